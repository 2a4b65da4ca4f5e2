@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(23) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(29) var<storage, read> state_: array<vec4u>;
@group(0) @binding(30) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(31) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(36) var<storage, read_write> previous_point_: array<vec4u>;
@group(0) @binding(37) var<storage, read_write> life_: array<vec2u>;
@group(0) @binding(44) var<storage, read> site_offsets_: array<u32>;
@group(0) @binding(45) var<storage, read> fill_: array<vec4u>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 128>;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[22u].x;
		let v8 = v7 * 4u + v6;
		let v9 = site_offsets_[v8];
		let v10 = ((v9 + 128u) >> 8u);
		let v11 = site_offsets_[v8 + 1u];
		if (((v11 + 128u) >> 8u) != v10) {
			let v12 = signature_[22u].z;
			let v13 = signature_[23u].x;
			let v14 = (v13 + v6);
			let v15 = fill_[v12 + 13u];
			let v16 = (v14 / v15.w);
			let v17 = fill_[v12 + 14u];
			let v18 = (v16 / v17.y);
			let v19 = fill_[v12 + 11u];
			let v20 = fill_[v12 + 12u];
			let v21 = bitcast<f32>(v20.y);
			let v22 = bitcast<f32>(v20.z);
			let v23 = bitcast<f32>(v20.w);
			let v24 = f32((v18 & 1u));
			let v25 = ((bitcast<f32>(v19.z) + (v21 * f32((v14 - (v16 * v15.w))))) + (bitcast<f32>(v15.x) * v24));
			let v26 = ((bitcast<f32>(v19.w) + (v22 * f32(v18))) + (bitcast<f32>(v15.y) * v24));
			let v27 = ((bitcast<f32>(v20.x) + (v23 * f32((v16 - (v18 * v17.y))))) + (bitcast<f32>(v15.z) * v24));
			let v28 = fill_[v12 + 10u];
			let v29 = bitcast<f32>(v28.w);
			let v30 = bitcast<f32>(v19.x);
			let v31 = bitcast<f32>(v19.y);
			let v32 = fill_[v12 + 8u];
			let v33 = bitcast<f32>(v32.z);
			let v34 = bitcast<f32>(v32.w);
			let v35 = fill_[v12 + 9u];
			let v36 = bitcast<f32>(v35.x);
			let v37 = bitcast<f32>(v35.y);
			let v38 = bitcast<f32>(v35.z);
			let v39 = bitcast<f32>(v35.w);
			let v40 = bitcast<f32>(v28.x);
			let v41 = bitcast<f32>(v28.y);
			let v42 = bitcast<f32>(v28.z);
			let v43 = (v29 + (((v25 * v33) + (v26 * v37)) + (v27 * v40)));
			let v44 = (v30 + (((v25 * v34) + (v26 * v38)) + (v27 * v41)));
			let v45 = (v31 + (((v25 * v36) + (v26 * v39)) + (v27 * v42)));
			let v46 = (v17.z == 2u);
			var v47 = f32();
			var v48 = true;
			if (!v46) {
				v47 = (bitcast<f32>(signature_[0u].z) * 0.85f);
				v48 = false;
			}
			var v49 = v47;
			if v48 {
				v49 = (sqrt((((v21 * v21) + (v22 * v22)) + (v23 * v23))) * 0.5f);
			}
			let v50 = (signature_[13u].x == 0u);
			let v51 = (!v50);
			var v52 = true;
			if v51 {
				let v53 = max(max((bitcast<f32>(signature_[10u].x) - v43), ((v43 - bitcast<f32>(signature_[10u].w)) + 0f)), 0f);
				let v54 = max(max((bitcast<f32>(signature_[10u].y) - v44), ((v44 - bitcast<f32>(signature_[11u].x)) + 0f)), 0f);
				let v55 = max(max((bitcast<f32>(signature_[10u].z) - v45), ((v45 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
				let v56 = (v49 * v49);
				var v57 = true;
				if (!((((v53 * v53) + (v54 * v54)) + (v55 * v55)) >= v56)) {
					let v58 = signature_[11u].z;
					let v59 = collider_bvh_[v58];
					let v60 = collider_bvh_[v58 + 1u];
					let v61 = max(max((bitcast<f32>(v59.x) - v43), ((v43 - bitcast<f32>(v60.x)) + 0f)), 0f);
					let v62 = max(max((bitcast<f32>(v59.y) - v44), ((v44 - bitcast<f32>(v60.y)) + 0f)), 0f);
					let v63 = max(max((bitcast<f32>(v59.z) - v45), ((v45 - bitcast<f32>(v60.z)) + 0f)), 0f);
					let v64 = signature_[12u].z;
					var v65 = 4294967295u;
					var v66 = v49;
					var v67 = (((v61 * v61) + (v62 * v62)) + (v63 * v63));
					var v68 = (v60.w | (v59.w << 3u));
					var v69 = 0u;
					var v70 = u32();
					loop {
						let v71 = v65;
						let v72 = v66;
						let v73 = v67;
						let v74 = v68;
						let v75 = v69;
						let v76 = (v73 < v56);
						let v77 = (v74 & 7u);
						var v78 = v74;
						var v79 = v75;
						var v80 = v76;
						var v81 = v77;
						if (v76 & (v77 == 0u)) {
							var v82 = v75;
							var v83 = v74;
							var v84 = u32();
							var v85 = bool();
							var v86 = u32();
							var v87 = u32();
							loop {
								let v88 = v82;
								let v89 = v83;
								let v90 = v58 + (v89 >> 3u) * 2u;
								let v91 = collider_bvh_[v90];
								let v92 = collider_bvh_[v90 + 1u];
								let v93 = (v92.w | (v91.w << 3u));
								let v94 = max(max((bitcast<f32>(v91.x) - v43), ((v43 - bitcast<f32>(v92.x)) + 0f)), 0f);
								let v95 = max(max((bitcast<f32>(v91.y) - v44), ((v44 - bitcast<f32>(v92.y)) + 0f)), 0f);
								let v96 = max(max((bitcast<f32>(v91.z) - v45), ((v45 - bitcast<f32>(v92.z)) + 0f)), 0f);
								let v97 = (((v94 * v94) + (v95 * v95)) + (v96 * v96));
								let v98 = collider_bvh_[v90 + 2u];
								let v99 = collider_bvh_[v90 + 3u];
								let v100 = (v99.w | (v98.w << 3u));
								let v101 = max(max((bitcast<f32>(v98.x) - v43), ((v43 - bitcast<f32>(v99.x)) + 0f)), 0f);
								let v102 = max(max((bitcast<f32>(v98.y) - v44), ((v44 - bitcast<f32>(v99.y)) + 0f)), 0f);
								let v103 = max(max((bitcast<f32>(v98.z) - v45), ((v45 - bitcast<f32>(v99.z)) + 0f)), 0f);
								let v104 = (((v101 * v101) + (v102 * v102)) + (v103 * v103));
								let v105 = (v97 <= v104);
								let v106 = select(v97, v104, v105);
								let v107 = select(v100, v93, v105);
								let v108 = select(v104, v97, v105);
								var v109 = v88;
								if (v106 < v56) {
									stack[v88 * 2u + 64u] = select(v93, v100, v105);
									stack[v88 * 2u + 65u] = bitcast<u32>(v106);
									v109 = (v88 + 1u);
								}
								let v110 = (v108 < v56);
								let v111 = (v107 & 7u);
								if (!(v110 & (v111 == 0u))) {
									v84 = v109;
									v85 = v110;
									v86 = v111;
									v87 = v107;
									break;
								}
								else {
									v82 = v109;
									v83 = v107;
									continue;
								}
							}
							v78 = v87;
							v79 = v84;
							v80 = v85;
							v81 = v86;
						}
						var v112 = v72;
						var v113 = v71;
						if (v80 & (v81 != 0u)) {
							let v114 = (v78 >> 3u);
							var v115 = 0u;
							var v116 = v72;
							var v117 = v71;
							var v118 = u32();
							var v119 = f32();
							loop {
								let v120 = v115;
								let v121 = v116;
								let v122 = v117;
								let v123 = (v120 + v114);
								let v124 = v64 + v123 * 25u;
								let v125 = colliders_[v124 + 19u];
								let v126 = colliders_[v124 + 20u];
								let v127 = (v43 - bitcast<f32>(v125.w));
								let v128 = (v44 - bitcast<f32>(v126.x));
								let v129 = (v45 - bitcast<f32>(v126.y));
								let v130 = colliders_[v124 + 17u];
								let v131 = colliders_[v124 + 18u];
								let v132 = (((v127 * bitcast<f32>(v130.z)) + (v128 * bitcast<f32>(v130.w))) + (v129 * bitcast<f32>(v131.x)));
								let v133 = (((v127 * bitcast<f32>(v131.y)) + (v128 * bitcast<f32>(v131.z))) + (v129 * bitcast<f32>(v131.w)));
								let v134 = (((v127 * bitcast<f32>(v125.x)) + (v128 * bitcast<f32>(v125.y))) + (v129 * bitcast<f32>(v125.z)));
								let v135 = colliders_[v124 + 2u];
								var v136 = f32();
								var v137 = true;
								if (v135.x != 5u) {
									let v138 = colliders_[v124 + 2u];
									let v139 = bitcast<f32>(v138.y);
									let v140 = bitcast<f32>(v138.z);
									let v141 = bitcast<f32>(v138.w);
									var v142 = f32();
									var v143 = false;
									var v144 = true;
									if (i32(v135.x) >= i32(2u)) {
										var v145 = f32();
										var v146 = false;
										var v147 = true;
										if (i32(v135.x) >= i32(3u)) {
											var v148 = f32();
											var v149 = true;
											if (v135.x == 3u) {
												let v150 = (v133 - min(max(v133, (v139 - v140)), (v140 - v139)));
												v148 = (sqrt(((v134 * v134) + ((v132 * v132) + (v150 * v150)))) - v139);
												v149 = false;
											}
											v145 = v148;
											v146 = v149;
											v147 = false;
										}
										var v151 = v145;
										if v147 {
											let v152 = (abs(sqrt(((v132 * v132) + (v134 * v134)))) - v139);
											let v153 = (abs(v133) - v140);
											let v154 = max(v152, 0f);
											let v155 = max(v153, 0f);
											let v156 = sqrt(((v154 * v154) + (v155 * v155)));
											var v157 = v156;
											if (!(v156 > 1e-12f)) {
												v157 = select(v153, select((-1e+30f), v152, (v152 >= (-1e+30f))), ((!(v153 >= v152)) | (!(v153 >= (-1e+30f)))));
											}
											v151 = v157;
										}
										v142 = v151;
										v143 = v146;
										v144 = false;
									}
									var v158 = v142;
									var v159 = false;
									var v160 = v143;
									if v144 {
										var v161 = f32();
										var v162 = true;
										if (i32(v135.x) >= i32(1u)) {
											let v163 = (abs(v132) - v139);
											let v164 = (abs(v133) - v140);
											let v165 = (abs(v134) - v141);
											let v166 = max(v163, 0f);
											let v167 = max(v164, 0f);
											let v168 = max(v165, 0f);
											let v169 = sqrt((((v166 * v166) + (v167 * v167)) + (v168 * v168)));
											var v170 = v169;
											if (!(v169 > 1e-12f)) {
												v170 = select(v164, select(v165, v163, (v163 >= v165)), select((!(v164 >= v165)), true, (!(v164 >= v163))));
											}
											v161 = v170;
											v162 = false;
										}
										var v171 = false;
										var v172 = v143;
										if v162 {
											v171 = true;
											v172 = (v135.x != 0u);
										}
										v158 = v161;
										v159 = v171;
										v160 = v172;
									}
									var v173 = v158;
									var v174 = v159;
									if v160 {
										v173 = (((v132 * v139) + (v133 * v140)) + (v134 * v141));
										v174 = false;
									}
									var v175 = v173;
									if v174 {
										v175 = (sqrt((((v132 * v132) + (v133 * v133)) + (v134 * v134))) - v139);
									}
									v136 = v175;
									v137 = false;
								}
								var v176 = v136;
								if v137 {
									let v177 = colliders_[v124 + 3u];
									let v178 = bitcast<f32>(v177.x);
									let v179 = bitcast<f32>(v177.y);
									let v180 = bitcast<f32>(v177.z);
									let v181 = bitcast<f32>(v177.w);
									let v182 = colliders_[v124 + 4u];
									let v183 = bitcast<f32>(v182.x);
									let v184 = bitcast<f32>(v182.y);
									let v185 = bitcast<f32>(v182.z);
									let v186 = bitcast<f32>(v182.w);
									let v187 = colliders_[v124 + 5u];
									let v188 = bitcast<f32>(v187.x);
									let v189 = colliders_[v124 + 7u];
									let v190 = bitcast<f32>(v189.z);
									let v191 = bitcast<f32>(v189.w);
									let v192 = colliders_[v124 + 8u];
									let v193 = bitcast<f32>(v192.x);
									let v194 = colliders_[v124 + 6u];
									let v195 = ((v134 * bitcast<f32>(v194.w)) + ((v133 * bitcast<f32>(v194.x)) + (v132 * bitcast<f32>(v187.y))));
									let v196 = ((v134 * bitcast<f32>(v189.x)) + ((v133 * bitcast<f32>(v194.y)) + (v132 * bitcast<f32>(v187.z))));
									let v197 = ((v134 * bitcast<f32>(v189.y)) + ((v133 * bitcast<f32>(v194.z)) + (v132 * bitcast<f32>(v187.w))));
									let v198 = colliders_[v124];
									let v199 = pool_[v198.x];
									let v200 = pool_[v198.x + 1u];
									let v201 = (v190 * max(max((bitcast<f32>(v199.x) - v195), ((v195 - bitcast<f32>(v200.x)) + 0f)), 0f));
									let v202 = (v191 * max(max((bitcast<f32>(v199.y) - v196), ((v196 - bitcast<f32>(v200.y)) + 0f)), 0f));
									let v203 = (v193 * max(max((bitcast<f32>(v199.z) - v197), ((v197 - bitcast<f32>(v200.z)) + 0f)), 0f));
									var v204 = false;
									var v205 = v56;
									var v206 = false;
									var v207 = (((v201 * v201) + (v202 * v202)) + (v203 * v203));
									var v208 = (v200.w | (v199.w << 3u));
									var v209 = 3e+38f;
									var v210 = 0u;
									var v211 = bool();
									var v212 = f32();
									var v213 = bool();
									var v214 = f32();
									loop {
										let v215 = v204;
										let v216 = v205;
										let v217 = v206;
										let v218 = v207;
										let v219 = v208;
										let v220 = v209;
										let v221 = v210;
										let v222 = (v218 < v216);
										let v223 = (v219 & 7u);
										var v224 = v218;
										var v225 = v219;
										var v226 = v220;
										var v227 = v221;
										var v228 = v222;
										var v229 = v223;
										if (v222 & (v223 == 0u)) {
											var v230 = v221;
											var v231 = v220;
											var v232 = v219;
											var v233 = f32();
											var v234 = u32();
											var v235 = bool();
											var v236 = u32();
											var v237 = u32();
											var v238 = f32();
											loop {
												let v239 = v230;
												let v240 = v231;
												let v241 = v232;
												let v242 = v198.x + (v241 >> 3u) * 2u;
												let v243 = pool_[v242];
												let v244 = pool_[v242 + 1u];
												let v245 = (v244.w | (v243.w << 3u));
												let v246 = (v190 * max(max((bitcast<f32>(v243.x) - v195), ((v195 - bitcast<f32>(v244.x)) + 0f)), 0f));
												let v247 = (v191 * max(max((bitcast<f32>(v243.y) - v196), ((v196 - bitcast<f32>(v244.y)) + 0f)), 0f));
												let v248 = (v193 * max(max((bitcast<f32>(v243.z) - v197), ((v197 - bitcast<f32>(v244.z)) + 0f)), 0f));
												let v249 = (((v246 * v246) + (v247 * v247)) + (v248 * v248));
												let v250 = pool_[v242 + 2u];
												let v251 = pool_[v242 + 3u];
												let v252 = (v251.w | (v250.w << 3u));
												let v253 = (v190 * max(max((bitcast<f32>(v250.x) - v195), ((v195 - bitcast<f32>(v251.x)) + 0f)), 0f));
												let v254 = (v191 * max(max((bitcast<f32>(v250.y) - v196), ((v196 - bitcast<f32>(v251.y)) + 0f)), 0f));
												let v255 = (v193 * max(max((bitcast<f32>(v250.z) - v197), ((v197 - bitcast<f32>(v251.z)) + 0f)), 0f));
												let v256 = (((v253 * v253) + (v254 * v254)) + (v255 * v255));
												let v257 = (v249 <= v256);
												let v258 = select(v249, v256, v257);
												let v259 = select(v252, v245, v257);
												let v260 = select(v256, v249, v257);
												var v261 = f32();
												var v262 = true;
												if (!(v258 < v216)) {
													v261 = min(v258, v240);
													v262 = false;
												}
												var v263 = v261;
												var v264 = v239;
												if v262 {
													stack[v239 * 2u] = select(v245, v252, v257);
													stack[v239 * 2u + 1u] = bitcast<u32>(v258);
													v263 = v240;
													v264 = (v239 + 1u);
												}
												let v265 = (v260 < v216);
												let v266 = (v259 & 7u);
												if (!(v265 & (v266 == 0u))) {
													v233 = v263;
													v234 = v264;
													v235 = v265;
													v236 = v266;
													v237 = v259;
													v238 = v260;
													break;
												}
												else {
													v230 = v264;
													v231 = v263;
													v232 = v259;
													continue;
												}
											}
											v224 = v238;
											v225 = v237;
											v226 = v233;
											v227 = v234;
											v228 = v235;
											v229 = v236;
										}
										var v267 = f32();
										var v268 = true;
										if (!v228) {
											v267 = min(v224, v226);
											v268 = false;
										}
										var v269 = v215;
										var v270 = v216;
										var v271 = v217;
										var v272 = v267;
										if v268 {
											var v273 = v217;
											var v274 = v216;
											var v275 = v215;
											if (v229 != 0u) {
												let v276 = (v225 >> 3u);
												let v277 = colliders_[v124];
												var v278 = 0u;
												var v279 = v216;
												var v280 = v215;
												var v281 = bool();
												var v282 = f32();
												loop {
													let v283 = v278;
													let v284 = v279;
													let v285 = v280;
													let v286 = v277.z + u32(i32(((v283 + v276) * 48u)) >> 4u);
													let v287 = pool_[v286];
													let v288 = (bitcast<f32>(v287.x) - v195);
													let v289 = (bitcast<f32>(v287.y) - v196);
													let v290 = (bitcast<f32>(v287.z) - v197);
													let v291 = pool_[v286 + 1u];
													let v292 = (bitcast<f32>(v291.x) - v195);
													let v293 = (bitcast<f32>(v291.y) - v196);
													let v294 = (bitcast<f32>(v291.z) - v197);
													let v295 = pool_[v286 + 2u];
													let v296 = (bitcast<f32>(v295.x) - v195);
													let v297 = (bitcast<f32>(v295.y) - v196);
													let v298 = (bitcast<f32>(v295.z) - v197);
													let v299 = (v190 * max(max(min(min(v288, v292), v296), (0f - max(max(v288, v292), v296))), 0f));
													let v300 = (v191 * max(max(min(min(v289, v293), v297), (0f - max(max(v289, v293), v297))), 0f));
													let v301 = (v193 * max(max(min(min(v290, v294), v298), (0f - max(max(v290, v294), v298))), 0f));
													var v302 = v285;
													var v303 = v284;
													if (!((((v299 * v299) + (v300 * v300)) + (v301 * v301)) >= v284)) {
														let v304 = (((v178 * v288) + (v181 * v289)) + (v185 * v290));
														let v305 = (((v179 * v288) + (v183 * v289)) + (v186 * v290));
														let v306 = (((v180 * v288) + (v184 * v289)) + (v188 * v290));
														let v307 = (((v178 * v292) + (v181 * v293)) + (v185 * v294));
														let v308 = (((v179 * v292) + (v183 * v293)) + (v186 * v294));
														let v309 = (((v180 * v292) + (v184 * v293)) + (v188 * v294));
														let v310 = (((v178 * v296) + (v181 * v297)) + (v185 * v298));
														let v311 = (((v179 * v296) + (v183 * v297)) + (v186 * v298));
														let v312 = (((v180 * v296) + (v184 * v297)) + (v188 * v298));
														let v313 = (v307 - v304);
														let v314 = (v308 - v305);
														let v315 = (v309 - v306);
														let v316 = (v310 - v307);
														let v317 = (v311 - v308);
														let v318 = (v312 - v309);
														let v319 = (v304 - v310);
														let v320 = (v305 - v311);
														let v321 = (v306 - v312);
														let v322 = ((v314 * v318) - (v315 * v317));
														let v323 = ((v315 * v316) - (v313 * v318));
														let v324 = ((v313 * v317) - (v314 * v316));
														let v325 = inverseSqrt((((v324 * v324) + ((v322 * v322) + (v323 * v323))) + 1e-30f));
														let v326 = (v322 * v325);
														let v327 = (v323 * v325);
														let v328 = (v324 * v325);
														let v329 = ((v306 * v328) + ((v304 * v326) + (v305 * v327)));
														let v330 = (-v329);
														var v331 = v284;
														var v332 = v285;
														if (!((v329 * v329) >= v284)) {
															let v333 = ((((((v304 * v314) - (v305 * v313)) * v328) + ((((v305 * v315) - (v306 * v314)) * v326) + (((v306 * v313) - (v304 * v315)) * v327))) > 0f) & (((((v307 * v317) - (v308 * v316)) * v328) + ((((v308 * v318) - (v309 * v317)) * v326) + (((v309 * v316) - (v307 * v318)) * v327))) > 0f));
															var v334 = f32();
															var v335 = f32();
															var v336 = f32();
															var v337 = false;
															var v338 = true;
															if (!((((((v310 * v320) - (v311 * v319)) * v328) + ((((v311 * v321) - (v312 * v320)) * v326) + (((v312 * v319) - (v310 * v321)) * v327))) > 0f) & v333)) {
																let v339 = min(max(((-((v306 * v315) + ((v304 * v313) + (v305 * v314)))) / ((v315 * v315) + ((v313 * v313) + (v314 * v314)))), 0f), 1f);
																let v340 = (v304 + (v313 * v339));
																let v341 = (v305 + (v314 * v339));
																let v342 = (v306 + (v315 * v339));
																let v343 = min(max(((-((v309 * v318) + ((v307 * v316) + (v308 * v317)))) / ((v318 * v318) + ((v316 * v316) + (v317 * v317)))), 0f), 1f);
																let v344 = (v307 + (v316 * v343));
																let v345 = (v308 + (v317 * v343));
																let v346 = (v309 + (v318 * v343));
																let v347 = (((v342 * v342) + ((v340 * v340) + (v341 * v341))) < ((v346 * v346) + ((v344 * v344) + (v345 * v345))));
																let v348 = select(v344, v340, v347);
																let v349 = select(v345, v341, v347);
																let v350 = select(v346, v342, v347);
																let v351 = min(max(((-((v312 * v321) + ((v310 * v319) + (v311 * v320)))) / ((v321 * v321) + ((v319 * v319) + (v320 * v320)))), 0f), 1f);
																let v352 = (v310 + (v319 * v351));
																let v353 = (v311 + (v320 * v351));
																let v354 = (v312 + (v321 * v351));
																let v355 = (((v350 * v350) + ((v348 * v348) + (v349 * v349))) < ((v354 * v354) + ((v352 * v352) + (v353 * v353))));
																let v356 = select(v352, v348, v355);
																let v357 = select(v353, v349, v355);
																let v358 = select(v354, v350, v355);
																v334 = (-v358);
																v335 = (-v357);
																v336 = (-v356);
																v337 = (((v358 * v358) + ((v356 * v356) + (v357 * v357))) < v284);
																v338 = false;
															}
															var v359 = v334;
															var v360 = v335;
															var v361 = v336;
															var v362 = v337;
															if v338 {
																v359 = (v328 * v330);
																v360 = (v327 * v330);
																v361 = (v326 * v330);
																v362 = true;
															}
															var v363 = v284;
															var v364 = v285;
															if v362 {
																v363 = (((v361 * v361) + (v360 * v360)) + (v359 * v359));
																v364 = true;
															}
															v331 = v363;
															v332 = v364;
														}
														v302 = v332;
														v303 = v331;
													}
													let v365 = (v283 + 1u);
													if (v365 == v229) {
														v281 = v302;
														v282 = v303;
														break;
													}
													else {
														v278 = v365;
														v279 = v303;
														v280 = v302;
														continue;
													}
												}
												v273 = true;
												v274 = v282;
												v275 = v281;
											}
											v269 = v275;
											v270 = v274;
											v271 = v273;
											v272 = v226;
										}
										var v366 = u32();
										var v367 = u32();
										var v368 = f32();
										var v369 = true;
										if (v227 != 0u) {
											let v370 = (v227 + 4294967295u);
											let v371 = stack[v370 * 2u];
											let v372 = stack[v370 * 2u + 1u];
											v366 = v370;
											v367 = v371;
											v368 = bitcast<f32>(v372);
											v369 = false;
										}
										if v369 {
											v211 = v269;
											v212 = v270;
											v213 = v271;
											v214 = v272;
											break;
										}
										else {
											v204 = v269;
											v205 = v270;
											v206 = v271;
											v207 = v368;
											v208 = v367;
											v209 = v272;
											v210 = v366;
											continue;
										}
									}
									v176 = select(select(max(sqrt(v214), v49), v49, v213), sqrt(v212), v211);
								}
								var v373 = v122;
								var v374 = v121;
								if (v176 < v49) {
									var v375 = v121;
									var v376 = v122;
									if (abs(v176) < abs(v121)) {
										v375 = v176;
										v376 = v123;
									}
									v373 = v376;
									v374 = v375;
								}
								let v377 = (v120 + 1u);
								if (v377 == v81) {
									v118 = v373;
									v119 = v374;
									break;
								}
								else {
									v115 = v377;
									v116 = v374;
									v117 = v373;
									continue;
								}
							}
							v112 = v119;
							v113 = v118;
						}
						var v378 = u32();
						var v379 = u32();
						var v380 = f32();
						var v381 = true;
						if (v79 != 0u) {
							let v382 = (v79 + 4294967295u);
							let v383 = stack[v382 * 2u + 64u];
							let v384 = stack[v382 * 2u + 65u];
							v378 = v382;
							v379 = v383;
							v380 = bitcast<f32>(v384);
							v381 = false;
						}
						if v381 {
							v70 = v113;
							break;
						}
						else {
							v65 = v113;
							v66 = v112;
							v67 = v380;
							v68 = v379;
							v69 = v378;
							continue;
						}
					}
					v57 = (v70 == 4294967295u);
				}
				v52 = v57;
			}
			let v385 = (v17.z == 0u);
			let v386 = (!v385);
			var v387 = true;
			if v385 {
				var v388 = false;
				if v52 {
					let v389 = (bitcast<f32>(signature_[0u].z) * 0.45f);
					let v390 = bitcast<f32>(signature_[1u].y);
					var v391 = true;
					if (signature_[8u].x != 0u) {
						let v392 = bitcast<f32>(signature_[6u].x);
						let v393 = bitcast<f32>(signature_[6u].y);
						let v394 = bitcast<f32>(signature_[6u].z);
						let v395 = (((v392 * v392) + (v393 * v393)) + (v394 * v394));
						var v396 = f32();
						var v397 = f32();
						var v398 = f32();
						var v399 = f32();
						var v400 = f32();
						var v401 = f32();
						var v402 = f32();
						var v403 = f32();
						var v404 = f32();
						var v405 = true;
						if (!((abs(v390) * v395) < 1e-20f)) {
							let v406 = sqrt(v395);
							let v407 = (v406 * (-v390));
							let v408 = (1f / v406);
							let v409 = (v392 * v408);
							let v410 = (v393 * v408);
							let v411 = (v394 * v408);
							let v412 = (abs(v407) < 0.03f);
							var v413 = f32();
							var v414 = true;
							if (!v412) {
								v413 = sin(v407);
								v414 = false;
							}
							var v415 = v413;
							if v414 {
								v415 = (v407 * (1f - ((v407 * v407) / 6f)));
							}
							let v416 = select((1f - cos(v407)), (v407 * (v415 * 0.5f)), v412);
							let v417 = bitcast<f32>(signature_[2u].y);
							let v418 = bitcast<f32>(signature_[2u].z);
							let v419 = bitcast<f32>(signature_[2u].w);
							let v420 = ((v410 * v419) - (v411 * v418));
							let v421 = ((v411 * v417) - (v409 * v419));
							let v422 = ((v409 * v418) - (v410 * v417));
							let v423 = bitcast<f32>(signature_[3u].x);
							let v424 = bitcast<f32>(signature_[3u].y);
							let v425 = bitcast<f32>(signature_[3u].z);
							let v426 = ((v410 * v425) - (v411 * v424));
							let v427 = ((v411 * v423) - (v409 * v425));
							let v428 = ((v409 * v424) - (v410 * v423));
							let v429 = bitcast<f32>(signature_[3u].w);
							let v430 = bitcast<f32>(signature_[4u].x);
							let v431 = bitcast<f32>(signature_[4u].y);
							let v432 = ((v410 * v431) - (v411 * v430));
							let v433 = ((v411 * v429) - (v409 * v431));
							let v434 = ((v409 * v430) - (v410 * v429));
							v396 = ((v431 + (v415 * v434)) + (v416 * ((v409 * v433) - (v410 * v432))));
							v397 = ((v430 + (v415 * v433)) + (v416 * ((v411 * v432) - (v409 * v434))));
							v398 = ((v429 + (v415 * v432)) + (v416 * ((v410 * v434) - (v411 * v433))));
							v399 = ((v425 + (v415 * v428)) + (v416 * ((v409 * v427) - (v410 * v426))));
							v400 = ((v424 + (v415 * v427)) + (v416 * ((v411 * v426) - (v409 * v428))));
							v401 = ((v423 + (v415 * v426)) + (v416 * ((v410 * v428) - (v411 * v427))));
							v402 = ((v417 + (v415 * v420)) + (v416 * ((v410 * v422) - (v411 * v421))));
							v403 = ((v418 + (v415 * v421)) + (v416 * ((v411 * v420) - (v409 * v422))));
							v404 = ((v419 + (v415 * v422)) + (v416 * ((v409 * v421) - (v410 * v420))));
							v405 = false;
						}
						var v435 = v404;
						var v436 = v403;
						var v437 = v402;
						var v438 = v401;
						var v439 = v400;
						var v440 = v399;
						var v441 = v398;
						var v442 = v397;
						var v443 = v396;
						if v405 {
							v435 = bitcast<f32>(signature_[2u].w);
							v436 = bitcast<f32>(signature_[2u].z);
							v437 = bitcast<f32>(signature_[2u].y);
							v438 = bitcast<f32>(signature_[3u].x);
							v439 = bitcast<f32>(signature_[3u].y);
							v440 = bitcast<f32>(signature_[3u].z);
							v441 = bitcast<f32>(signature_[3u].w);
							v442 = bitcast<f32>(signature_[4u].x);
							v443 = bitcast<f32>(signature_[4u].y);
						}
						let v444 = (v43 - (bitcast<f32>(signature_[4u].z) - (v390 * bitcast<f32>(signature_[5u].y))));
						let v445 = (v44 - (bitcast<f32>(signature_[4u].w) - (v390 * bitcast<f32>(signature_[5u].z))));
						let v446 = (v45 - (bitcast<f32>(signature_[5u].x) - (v390 * bitcast<f32>(signature_[5u].w))));
						let v447 = (((v437 * v444) + (v436 * v445)) + (v435 * v446));
						let v448 = (((v438 * v444) + (v439 * v445)) + (v440 * v446));
						let v449 = (((v441 * v444) + (v442 * v445)) + (v443 * v446));
						let v450 = max((bitcast<f32>(signature_[6u].w) - v389), 0f);
						let v451 = max((bitcast<f32>(signature_[7u].x) - v389), 0f);
						let v452 = max((bitcast<f32>(signature_[7u].y) - v389), 0f);
						v391 = (((min(max(v447, (-v450)), v450) == v447) & (min(max(v448, (-v451)), v451) == v448)) & (min(max(v449, (-v452)), v452) == v449));
					}
					v388 = v391;
				}
				v387 = v388;
			}
			var v453 = 0f;
			var v454 = 0f;
			var v455 = 0f;
			if v387 {
				var v456 = v46;
				if (v46 & v52) {
					let v457 = bitcast<f32>(signature_[1u].y);
					let v458 = (signature_[8u].x != 0u);
					var v459 = true;
					if v458 {
						let v460 = bitcast<f32>(signature_[6u].x);
						let v461 = bitcast<f32>(signature_[6u].y);
						let v462 = bitcast<f32>(signature_[6u].z);
						let v463 = (((v460 * v460) + (v461 * v461)) + (v462 * v462));
						var v464 = f32();
						var v465 = f32();
						var v466 = f32();
						var v467 = f32();
						var v468 = f32();
						var v469 = f32();
						var v470 = f32();
						var v471 = f32();
						var v472 = f32();
						var v473 = true;
						if (!((abs(v457) * v463) < 1e-20f)) {
							let v474 = sqrt(v463);
							let v475 = (v474 * (-v457));
							let v476 = (1f / v474);
							let v477 = (v460 * v476);
							let v478 = (v461 * v476);
							let v479 = (v462 * v476);
							let v480 = (abs(v475) < 0.03f);
							var v481 = f32();
							var v482 = true;
							if (!v480) {
								v481 = sin(v475);
								v482 = false;
							}
							var v483 = v481;
							if v482 {
								v483 = (v475 * (1f - ((v475 * v475) / 6f)));
							}
							let v484 = select((1f - cos(v475)), (v475 * (v483 * 0.5f)), v480);
							let v485 = bitcast<f32>(signature_[2u].y);
							let v486 = bitcast<f32>(signature_[2u].z);
							let v487 = bitcast<f32>(signature_[2u].w);
							let v488 = ((v478 * v487) - (v479 * v486));
							let v489 = ((v479 * v485) - (v477 * v487));
							let v490 = ((v477 * v486) - (v478 * v485));
							let v491 = bitcast<f32>(signature_[3u].x);
							let v492 = bitcast<f32>(signature_[3u].y);
							let v493 = bitcast<f32>(signature_[3u].z);
							let v494 = ((v478 * v493) - (v479 * v492));
							let v495 = ((v479 * v491) - (v477 * v493));
							let v496 = ((v477 * v492) - (v478 * v491));
							let v497 = bitcast<f32>(signature_[3u].w);
							let v498 = bitcast<f32>(signature_[4u].x);
							let v499 = bitcast<f32>(signature_[4u].y);
							let v500 = ((v478 * v499) - (v479 * v498));
							let v501 = ((v479 * v497) - (v477 * v499));
							let v502 = ((v477 * v498) - (v478 * v497));
							v464 = ((v499 + (v483 * v502)) + (v484 * ((v477 * v501) - (v478 * v500))));
							v465 = ((v498 + (v483 * v501)) + (v484 * ((v479 * v500) - (v477 * v502))));
							v466 = ((v497 + (v483 * v500)) + (v484 * ((v478 * v502) - (v479 * v501))));
							v467 = ((v493 + (v483 * v496)) + (v484 * ((v477 * v495) - (v478 * v494))));
							v468 = ((v492 + (v483 * v495)) + (v484 * ((v479 * v494) - (v477 * v496))));
							v469 = ((v491 + (v483 * v494)) + (v484 * ((v478 * v496) - (v479 * v495))));
							v470 = ((v485 + (v483 * v488)) + (v484 * ((v478 * v490) - (v479 * v489))));
							v471 = ((v486 + (v483 * v489)) + (v484 * ((v479 * v488) - (v477 * v490))));
							v472 = ((v487 + (v483 * v490)) + (v484 * ((v477 * v489) - (v478 * v488))));
							v473 = false;
						}
						var v503 = v472;
						var v504 = v471;
						var v505 = v470;
						var v506 = v469;
						var v507 = v468;
						var v508 = v467;
						var v509 = v466;
						var v510 = v465;
						var v511 = v464;
						if v473 {
							v503 = bitcast<f32>(signature_[2u].w);
							v504 = bitcast<f32>(signature_[2u].z);
							v505 = bitcast<f32>(signature_[2u].y);
							v506 = bitcast<f32>(signature_[3u].x);
							v507 = bitcast<f32>(signature_[3u].y);
							v508 = bitcast<f32>(signature_[3u].z);
							v509 = bitcast<f32>(signature_[3u].w);
							v510 = bitcast<f32>(signature_[4u].x);
							v511 = bitcast<f32>(signature_[4u].y);
						}
						let v512 = (v43 - (bitcast<f32>(signature_[4u].z) - (v457 * bitcast<f32>(signature_[5u].y))));
						let v513 = (v44 - (bitcast<f32>(signature_[4u].w) - (v457 * bitcast<f32>(signature_[5u].z))));
						let v514 = (v45 - (bitcast<f32>(signature_[5u].x) - (v457 * bitcast<f32>(signature_[5u].w))));
						let v515 = (((v505 * v512) + (v504 * v513)) + (v503 * v514));
						let v516 = (((v506 * v512) + (v507 * v513)) + (v508 * v514));
						let v517 = (((v509 * v512) + (v510 * v513)) + (v511 * v514));
						let v518 = max((bitcast<f32>(signature_[6u].w) - v49), 0f);
						let v519 = max((bitcast<f32>(signature_[7u].x) - v49), 0f);
						let v520 = max((bitcast<f32>(signature_[7u].y) - v49), 0f);
						v459 = (((min(max(v515, (-v518)), v518) == v515) & (min(max(v516, (-v519)), v519) == v516)) & (min(max(v517, (-v520)), v520) == v517));
					}
					var v521 = true;
					if v458 {
						let v522 = bitcast<f32>(signature_[6u].x);
						let v523 = bitcast<f32>(signature_[6u].y);
						let v524 = bitcast<f32>(signature_[6u].z);
						let v525 = (((v522 * v522) + (v523 * v523)) + (v524 * v524));
						var v526 = f32();
						var v527 = f32();
						var v528 = f32();
						var v529 = f32();
						var v530 = f32();
						var v531 = f32();
						var v532 = f32();
						var v533 = f32();
						var v534 = f32();
						var v535 = true;
						if (!((abs(v457) * v525) < 1e-20f)) {
							let v536 = sqrt(v525);
							let v537 = (v536 * (-v457));
							let v538 = (1f / v536);
							let v539 = (v522 * v538);
							let v540 = (v523 * v538);
							let v541 = (v524 * v538);
							let v542 = (abs(v537) < 0.03f);
							var v543 = f32();
							var v544 = true;
							if (!v542) {
								v543 = sin(v537);
								v544 = false;
							}
							var v545 = v543;
							if v544 {
								v545 = (v537 * (1f - ((v537 * v537) / 6f)));
							}
							let v546 = select((1f - cos(v537)), (v537 * (v545 * 0.5f)), v542);
							let v547 = bitcast<f32>(signature_[2u].y);
							let v548 = bitcast<f32>(signature_[2u].z);
							let v549 = bitcast<f32>(signature_[2u].w);
							let v550 = ((v540 * v549) - (v541 * v548));
							let v551 = ((v541 * v547) - (v539 * v549));
							let v552 = ((v539 * v548) - (v540 * v547));
							let v553 = bitcast<f32>(signature_[3u].x);
							let v554 = bitcast<f32>(signature_[3u].y);
							let v555 = bitcast<f32>(signature_[3u].z);
							let v556 = ((v540 * v555) - (v541 * v554));
							let v557 = ((v541 * v553) - (v539 * v555));
							let v558 = ((v539 * v554) - (v540 * v553));
							let v559 = bitcast<f32>(signature_[3u].w);
							let v560 = bitcast<f32>(signature_[4u].x);
							let v561 = bitcast<f32>(signature_[4u].y);
							let v562 = ((v540 * v561) - (v541 * v560));
							let v563 = ((v541 * v559) - (v539 * v561));
							let v564 = ((v539 * v560) - (v540 * v559));
							v526 = ((v561 + (v545 * v564)) + (v546 * ((v539 * v563) - (v540 * v562))));
							v527 = ((v560 + (v545 * v563)) + (v546 * ((v541 * v562) - (v539 * v564))));
							v528 = ((v559 + (v545 * v562)) + (v546 * ((v540 * v564) - (v541 * v563))));
							v529 = ((v555 + (v545 * v558)) + (v546 * ((v539 * v557) - (v540 * v556))));
							v530 = ((v554 + (v545 * v557)) + (v546 * ((v541 * v556) - (v539 * v558))));
							v531 = ((v553 + (v545 * v556)) + (v546 * ((v540 * v558) - (v541 * v557))));
							v532 = ((v547 + (v545 * v550)) + (v546 * ((v540 * v552) - (v541 * v551))));
							v533 = ((v548 + (v545 * v551)) + (v546 * ((v541 * v550) - (v539 * v552))));
							v534 = ((v549 + (v545 * v552)) + (v546 * ((v539 * v551) - (v540 * v550))));
							v535 = false;
						}
						var v565 = v534;
						var v566 = v533;
						var v567 = v532;
						var v568 = v531;
						var v569 = v530;
						var v570 = v529;
						var v571 = v528;
						var v572 = v527;
						var v573 = v526;
						if v535 {
							v565 = bitcast<f32>(signature_[2u].w);
							v566 = bitcast<f32>(signature_[2u].z);
							v567 = bitcast<f32>(signature_[2u].y);
							v568 = bitcast<f32>(signature_[3u].x);
							v569 = bitcast<f32>(signature_[3u].y);
							v570 = bitcast<f32>(signature_[3u].z);
							v571 = bitcast<f32>(signature_[3u].w);
							v572 = bitcast<f32>(signature_[4u].x);
							v573 = bitcast<f32>(signature_[4u].y);
						}
						let v574 = (v43 - (bitcast<f32>(signature_[4u].z) - (v457 * bitcast<f32>(signature_[5u].y))));
						let v575 = (v44 - (bitcast<f32>(signature_[4u].w) - (v457 * bitcast<f32>(signature_[5u].z))));
						let v576 = (v45 - (bitcast<f32>(signature_[5u].x) - (v457 * bitcast<f32>(signature_[5u].w))));
						let v577 = (((v567 * v574) + (v566 * v575)) + (v565 * v576));
						let v578 = (((v568 * v574) + (v569 * v575)) + (v570 * v576));
						let v579 = (((v571 * v574) + (v572 * v575)) + (v573 * v576));
						let v580 = max((v49 + bitcast<f32>(signature_[6u].w)), 0f);
						let v581 = max((v49 + bitcast<f32>(signature_[7u].x)), 0f);
						let v582 = max((v49 + bitcast<f32>(signature_[7u].y)), 0f);
						v521 = (((min(max(v577, (-v580)), v580) == v577) & (min(max(v578, (-v581)), v581) == v578)) & (min(max(v579, (-v582)), v582) == v579));
					}
					var v583 = true;
					if (!(v459 != v521)) {
						let v584 = fill_[v12 + 2u];
						var v585 = f32();
						var v586 = true;
						if (v584.x != 5u) {
							let v587 = fill_[v12 + 2u];
							let v588 = bitcast<f32>(v587.y);
							let v589 = bitcast<f32>(v587.z);
							let v590 = bitcast<f32>(v587.w);
							var v591 = f32();
							var v592 = false;
							var v593 = true;
							if (i32(v584.x) >= i32(2u)) {
								var v594 = f32();
								var v595 = false;
								var v596 = true;
								if (i32(v584.x) >= i32(3u)) {
									var v597 = f32();
									var v598 = true;
									if (v584.x == 3u) {
										let v599 = (v26 - min(max(v26, (v588 - v589)), (v589 - v588)));
										v597 = (sqrt(((v27 * v27) + ((v25 * v25) + (v599 * v599)))) - v588);
										v598 = false;
									}
									v594 = v597;
									v595 = v598;
									v596 = false;
								}
								var v600 = v594;
								if v596 {
									let v601 = (abs(sqrt(((v25 * v25) + (v27 * v27)))) - v588);
									let v602 = (abs(v26) - v589);
									let v603 = max(v601, 0f);
									let v604 = max(v602, 0f);
									let v605 = sqrt(((v603 * v603) + (v604 * v604)));
									var v606 = v605;
									if (!(v605 > 1e-12f)) {
										v606 = select(v602, select((-1e+30f), v601, (v601 >= (-1e+30f))), ((!(v602 >= v601)) | (!(v602 >= (-1e+30f)))));
									}
									v600 = v606;
								}
								v591 = v600;
								v592 = v595;
								v593 = false;
							}
							var v607 = v591;
							var v608 = false;
							var v609 = v592;
							if v593 {
								var v610 = f32();
								var v611 = true;
								if (i32(v584.x) >= i32(1u)) {
									let v612 = (abs(v25) - v588);
									let v613 = (abs(v26) - v589);
									let v614 = (abs(v27) - v590);
									let v615 = max(v612, 0f);
									let v616 = max(v613, 0f);
									let v617 = max(v614, 0f);
									let v618 = sqrt((((v615 * v615) + (v616 * v616)) + (v617 * v617)));
									var v619 = v618;
									if (!(v618 > 1e-12f)) {
										v619 = select(v613, select(v614, v612, (v612 >= v614)), select((!(v613 >= v614)), true, (!(v613 >= v612))));
									}
									v610 = v619;
									v611 = false;
								}
								var v620 = false;
								var v621 = v592;
								if v611 {
									v620 = true;
									v621 = (v584.x != 0u);
								}
								v607 = v610;
								v608 = v620;
								v609 = v621;
							}
							var v622 = v607;
							var v623 = v608;
							if v609 {
								v622 = (((v25 * v588) + (v26 * v589)) + (v27 * v590));
								v623 = false;
							}
							var v624 = v622;
							if v623 {
								v624 = (sqrt((((v25 * v25) + (v26 * v26)) + (v27 * v27))) - v588);
							}
							v585 = v624;
							v586 = false;
						}
						var v625 = v585;
						if v586 {
							let v626 = fill_[v12 + 3u];
							let v627 = bitcast<f32>(v626.x);
							let v628 = bitcast<f32>(v626.y);
							let v629 = bitcast<f32>(v626.z);
							let v630 = bitcast<f32>(v626.w);
							let v631 = fill_[v12 + 4u];
							let v632 = bitcast<f32>(v631.x);
							let v633 = bitcast<f32>(v631.y);
							let v634 = bitcast<f32>(v631.z);
							let v635 = bitcast<f32>(v631.w);
							let v636 = fill_[v12 + 5u];
							let v637 = bitcast<f32>(v636.x);
							let v638 = fill_[v12 + 7u];
							let v639 = bitcast<f32>(v638.z);
							let v640 = bitcast<f32>(v638.w);
							let v641 = fill_[v12 + 8u];
							let v642 = bitcast<f32>(v641.x);
							let v643 = fill_[v12 + 6u];
							let v644 = ((v27 * bitcast<f32>(v643.w)) + ((v26 * bitcast<f32>(v643.x)) + (v25 * bitcast<f32>(v636.y))));
							let v645 = ((v27 * bitcast<f32>(v638.x)) + ((v26 * bitcast<f32>(v643.y)) + (v25 * bitcast<f32>(v636.z))));
							let v646 = ((v27 * bitcast<f32>(v638.y)) + ((v26 * bitcast<f32>(v643.z)) + (v25 * bitcast<f32>(v636.w))));
							let v647 = fill_[v12];
							let v648 = pool_[v647.x];
							let v649 = pool_[v647.x + 1u];
							let v650 = (v639 * max(max((bitcast<f32>(v648.x) - v644), ((v644 - bitcast<f32>(v649.x)) + 0f)), 0f));
							let v651 = (v640 * max(max((bitcast<f32>(v648.y) - v645), ((v645 - bitcast<f32>(v649.y)) + 0f)), 0f));
							let v652 = (v642 * max(max((bitcast<f32>(v648.z) - v646), ((v646 - bitcast<f32>(v649.z)) + 0f)), 0f));
							var v653 = false;
							var v654 = (v49 * v49);
							var v655 = false;
							var v656 = (((v650 * v650) + (v651 * v651)) + (v652 * v652));
							var v657 = (v649.w | (v648.w << 3u));
							var v658 = 3e+38f;
							var v659 = 0u;
							var v660 = bool();
							var v661 = f32();
							var v662 = bool();
							var v663 = f32();
							loop {
								let v664 = v653;
								let v665 = v654;
								let v666 = v655;
								let v667 = v656;
								let v668 = v657;
								let v669 = v658;
								let v670 = v659;
								let v671 = (v667 < v665);
								let v672 = (v668 & 7u);
								var v673 = v667;
								var v674 = v668;
								var v675 = v669;
								var v676 = v670;
								var v677 = v671;
								var v678 = v672;
								if (v671 & (v672 == 0u)) {
									var v679 = v670;
									var v680 = v669;
									var v681 = v668;
									var v682 = f32();
									var v683 = u32();
									var v684 = bool();
									var v685 = u32();
									var v686 = u32();
									var v687 = f32();
									loop {
										let v688 = v679;
										let v689 = v680;
										let v690 = v681;
										let v691 = v647.x + (v690 >> 3u) * 2u;
										let v692 = pool_[v691];
										let v693 = pool_[v691 + 1u];
										let v694 = (v693.w | (v692.w << 3u));
										let v695 = (v639 * max(max((bitcast<f32>(v692.x) - v644), ((v644 - bitcast<f32>(v693.x)) + 0f)), 0f));
										let v696 = (v640 * max(max((bitcast<f32>(v692.y) - v645), ((v645 - bitcast<f32>(v693.y)) + 0f)), 0f));
										let v697 = (v642 * max(max((bitcast<f32>(v692.z) - v646), ((v646 - bitcast<f32>(v693.z)) + 0f)), 0f));
										let v698 = (((v695 * v695) + (v696 * v696)) + (v697 * v697));
										let v699 = pool_[v691 + 2u];
										let v700 = pool_[v691 + 3u];
										let v701 = (v700.w | (v699.w << 3u));
										let v702 = (v639 * max(max((bitcast<f32>(v699.x) - v644), ((v644 - bitcast<f32>(v700.x)) + 0f)), 0f));
										let v703 = (v640 * max(max((bitcast<f32>(v699.y) - v645), ((v645 - bitcast<f32>(v700.y)) + 0f)), 0f));
										let v704 = (v642 * max(max((bitcast<f32>(v699.z) - v646), ((v646 - bitcast<f32>(v700.z)) + 0f)), 0f));
										let v705 = (((v702 * v702) + (v703 * v703)) + (v704 * v704));
										let v706 = (v698 <= v705);
										let v707 = select(v698, v705, v706);
										let v708 = select(v701, v694, v706);
										let v709 = select(v705, v698, v706);
										var v710 = f32();
										var v711 = true;
										if (!(v707 < v665)) {
											v710 = min(v707, v689);
											v711 = false;
										}
										var v712 = v710;
										var v713 = v688;
										if v711 {
											stack[v688 * 2u] = select(v694, v701, v706);
											stack[v688 * 2u + 1u] = bitcast<u32>(v707);
											v712 = v689;
											v713 = (v688 + 1u);
										}
										let v714 = (v709 < v665);
										let v715 = (v708 & 7u);
										if (!(v714 & (v715 == 0u))) {
											v682 = v712;
											v683 = v713;
											v684 = v714;
											v685 = v715;
											v686 = v708;
											v687 = v709;
											break;
										}
										else {
											v679 = v713;
											v680 = v712;
											v681 = v708;
											continue;
										}
									}
									v673 = v687;
									v674 = v686;
									v675 = v682;
									v676 = v683;
									v677 = v684;
									v678 = v685;
								}
								var v716 = f32();
								var v717 = true;
								if (!v677) {
									v716 = min(v673, v675);
									v717 = false;
								}
								var v718 = v664;
								var v719 = v665;
								var v720 = v666;
								var v721 = v716;
								if v717 {
									var v722 = v666;
									var v723 = v665;
									var v724 = v664;
									if (v678 != 0u) {
										let v725 = (v674 >> 3u);
										let v726 = fill_[v12];
										var v727 = 0u;
										var v728 = v665;
										var v729 = v664;
										var v730 = bool();
										var v731 = f32();
										loop {
											let v732 = v727;
											let v733 = v728;
											let v734 = v729;
											let v735 = v726.z + u32(i32(((v732 + v725) * 48u)) >> 4u);
											let v736 = pool_[v735];
											let v737 = (bitcast<f32>(v736.x) - v644);
											let v738 = (bitcast<f32>(v736.y) - v645);
											let v739 = (bitcast<f32>(v736.z) - v646);
											let v740 = pool_[v735 + 1u];
											let v741 = (bitcast<f32>(v740.x) - v644);
											let v742 = (bitcast<f32>(v740.y) - v645);
											let v743 = (bitcast<f32>(v740.z) - v646);
											let v744 = pool_[v735 + 2u];
											let v745 = (bitcast<f32>(v744.x) - v644);
											let v746 = (bitcast<f32>(v744.y) - v645);
											let v747 = (bitcast<f32>(v744.z) - v646);
											let v748 = (v639 * max(max(min(min(v737, v741), v745), (0f - max(max(v737, v741), v745))), 0f));
											let v749 = (v640 * max(max(min(min(v738, v742), v746), (0f - max(max(v738, v742), v746))), 0f));
											let v750 = (v642 * max(max(min(min(v739, v743), v747), (0f - max(max(v739, v743), v747))), 0f));
											var v751 = v734;
											var v752 = v733;
											if (!((((v748 * v748) + (v749 * v749)) + (v750 * v750)) >= v733)) {
												let v753 = (((v627 * v737) + (v630 * v738)) + (v634 * v739));
												let v754 = (((v628 * v737) + (v632 * v738)) + (v635 * v739));
												let v755 = (((v629 * v737) + (v633 * v738)) + (v637 * v739));
												let v756 = (((v627 * v741) + (v630 * v742)) + (v634 * v743));
												let v757 = (((v628 * v741) + (v632 * v742)) + (v635 * v743));
												let v758 = (((v629 * v741) + (v633 * v742)) + (v637 * v743));
												let v759 = (((v627 * v745) + (v630 * v746)) + (v634 * v747));
												let v760 = (((v628 * v745) + (v632 * v746)) + (v635 * v747));
												let v761 = (((v629 * v745) + (v633 * v746)) + (v637 * v747));
												let v762 = (v756 - v753);
												let v763 = (v757 - v754);
												let v764 = (v758 - v755);
												let v765 = (v759 - v756);
												let v766 = (v760 - v757);
												let v767 = (v761 - v758);
												let v768 = (v753 - v759);
												let v769 = (v754 - v760);
												let v770 = (v755 - v761);
												let v771 = ((v763 * v767) - (v764 * v766));
												let v772 = ((v764 * v765) - (v762 * v767));
												let v773 = ((v762 * v766) - (v763 * v765));
												let v774 = inverseSqrt((((v773 * v773) + ((v771 * v771) + (v772 * v772))) + 1e-30f));
												let v775 = (v771 * v774);
												let v776 = (v772 * v774);
												let v777 = (v773 * v774);
												let v778 = ((v755 * v777) + ((v753 * v775) + (v754 * v776)));
												let v779 = (-v778);
												var v780 = v733;
												var v781 = v734;
												if (!((v778 * v778) >= v733)) {
													let v782 = ((((((v753 * v763) - (v754 * v762)) * v777) + ((((v754 * v764) - (v755 * v763)) * v775) + (((v755 * v762) - (v753 * v764)) * v776))) > 0f) & (((((v756 * v766) - (v757 * v765)) * v777) + ((((v757 * v767) - (v758 * v766)) * v775) + (((v758 * v765) - (v756 * v767)) * v776))) > 0f));
													var v783 = f32();
													var v784 = f32();
													var v785 = f32();
													var v786 = false;
													var v787 = true;
													if (!((((((v759 * v769) - (v760 * v768)) * v777) + ((((v760 * v770) - (v761 * v769)) * v775) + (((v761 * v768) - (v759 * v770)) * v776))) > 0f) & v782)) {
														let v788 = min(max(((-((v755 * v764) + ((v753 * v762) + (v754 * v763)))) / ((v764 * v764) + ((v762 * v762) + (v763 * v763)))), 0f), 1f);
														let v789 = (v753 + (v762 * v788));
														let v790 = (v754 + (v763 * v788));
														let v791 = (v755 + (v764 * v788));
														let v792 = min(max(((-((v758 * v767) + ((v756 * v765) + (v757 * v766)))) / ((v767 * v767) + ((v765 * v765) + (v766 * v766)))), 0f), 1f);
														let v793 = (v756 + (v765 * v792));
														let v794 = (v757 + (v766 * v792));
														let v795 = (v758 + (v767 * v792));
														let v796 = (((v791 * v791) + ((v789 * v789) + (v790 * v790))) < ((v795 * v795) + ((v793 * v793) + (v794 * v794))));
														let v797 = select(v793, v789, v796);
														let v798 = select(v794, v790, v796);
														let v799 = select(v795, v791, v796);
														let v800 = min(max(((-((v761 * v770) + ((v759 * v768) + (v760 * v769)))) / ((v770 * v770) + ((v768 * v768) + (v769 * v769)))), 0f), 1f);
														let v801 = (v759 + (v768 * v800));
														let v802 = (v760 + (v769 * v800));
														let v803 = (v761 + (v770 * v800));
														let v804 = (((v799 * v799) + ((v797 * v797) + (v798 * v798))) < ((v803 * v803) + ((v801 * v801) + (v802 * v802))));
														let v805 = select(v801, v797, v804);
														let v806 = select(v802, v798, v804);
														let v807 = select(v803, v799, v804);
														v783 = (-v807);
														v784 = (-v806);
														v785 = (-v805);
														v786 = (((v807 * v807) + ((v805 * v805) + (v806 * v806))) < v733);
														v787 = false;
													}
													var v808 = v783;
													var v809 = v784;
													var v810 = v785;
													var v811 = v786;
													if v787 {
														v808 = (v777 * v779);
														v809 = (v776 * v779);
														v810 = (v775 * v779);
														v811 = true;
													}
													var v812 = v733;
													var v813 = v734;
													if v811 {
														v812 = (((v810 * v810) + (v809 * v809)) + (v808 * v808));
														v813 = true;
													}
													v780 = v812;
													v781 = v813;
												}
												v751 = v781;
												v752 = v780;
											}
											let v814 = (v732 + 1u);
											if (v814 == v678) {
												v730 = v751;
												v731 = v752;
												break;
											}
											else {
												v727 = v814;
												v728 = v752;
												v729 = v751;
												continue;
											}
										}
										v722 = true;
										v723 = v731;
										v724 = v730;
									}
									v718 = v724;
									v719 = v723;
									v720 = v722;
									v721 = v675;
								}
								var v815 = u32();
								var v816 = u32();
								var v817 = f32();
								var v818 = true;
								if (v676 != 0u) {
									let v819 = (v676 + 4294967295u);
									let v820 = stack[v819 * 2u];
									let v821 = stack[v819 * 2u + 1u];
									v815 = v819;
									v816 = v820;
									v817 = bitcast<f32>(v821);
									v818 = false;
								}
								if v818 {
									v660 = v718;
									v661 = v719;
									v662 = v720;
									v663 = v721;
									break;
								}
								else {
									v653 = v718;
									v654 = v719;
									v655 = v720;
									v656 = v817;
									v657 = v816;
									v658 = v721;
									v659 = v815;
									continue;
								}
							}
							v625 = select(select(max(sqrt(v663), v49), v49, v662), sqrt(v661), v660);
						}
						v583 = (abs(v625) < v49);
					}
					v456 = v583;
				}
				let v822 = ((v14 * 28u) + 2654435769u);
				let v823 = signature_[14u].z;
				let v824 = state_[v823 + 2u];
				let v825 = fill_[v12 + 2u];
				let v826 = (v825.x != 5u);
				let v827 = bitcast<f32>(signature_[1u].y);
				let v828 = (signature_[8u].x != 0u);
				let v829 = bitcast<f32>(signature_[6u].x);
				let v830 = bitcast<f32>(signature_[6u].y);
				let v831 = bitcast<f32>(signature_[6u].z);
				let v832 = (((v829 * v829) + (v830 * v830)) + (v831 * v831));
				let v833 = (!((abs(v827) * v832) < 1e-20f));
				let v834 = sqrt(v832);
				let v835 = (v834 * (-v827));
				let v836 = (1f / v834);
				let v837 = (v829 * v836);
				let v838 = (v830 * v836);
				let v839 = (v831 * v836);
				let v840 = (abs(v835) < 0.03f);
				let v841 = bitcast<f32>(signature_[2u].y);
				let v842 = bitcast<f32>(signature_[2u].z);
				let v843 = bitcast<f32>(signature_[2u].w);
				let v844 = ((v843 * v838) - (v842 * v839));
				let v845 = ((v841 * v839) - (v843 * v837));
				let v846 = ((v842 * v837) - (v841 * v838));
				let v847 = bitcast<f32>(signature_[3u].x);
				let v848 = bitcast<f32>(signature_[3u].y);
				let v849 = bitcast<f32>(signature_[3u].z);
				let v850 = ((v838 * v849) - (v839 * v848));
				let v851 = ((v847 * v839) - (v837 * v849));
				let v852 = ((v837 * v848) - (v847 * v838));
				let v853 = bitcast<f32>(signature_[3u].w);
				let v854 = bitcast<f32>(signature_[4u].x);
				let v855 = bitcast<f32>(signature_[4u].y);
				let v856 = ((v838 * v855) - (v839 * v854));
				let v857 = ((v839 * v853) - (v837 * v855));
				let v858 = ((v837 * v854) - (v838 * v853));
				let v859 = (bitcast<f32>(signature_[4u].z) - (v827 * bitcast<f32>(signature_[5u].y)));
				let v860 = (bitcast<f32>(signature_[4u].w) - (v827 * bitcast<f32>(signature_[5u].z)));
				let v861 = (bitcast<f32>(signature_[5u].x) - (v827 * bitcast<f32>(signature_[5u].w)));
				let v862 = bitcast<f32>(signature_[6u].w);
				let v863 = bitcast<f32>(signature_[7u].x);
				let v864 = bitcast<f32>(signature_[7u].y);
				let v865 = max(v862, 0f);
				let v866 = max(v863, 0f);
				let v867 = max(v864, 0f);
				let v868 = (-v865);
				let v869 = (-v866);
				let v870 = (-v867);
				let v871 = select(7u, 3u, ((v824.w << 1u) > v824.y));
				let v872 = bitcast<f32>(signature_[0u].z);
				let v873 = (v872 * 0.001f);
				let v874 = bitcast<f32>(signature_[10u].x);
				let v875 = bitcast<f32>(signature_[10u].y);
				let v876 = bitcast<f32>(signature_[10u].z);
				let v877 = bitcast<f32>(signature_[10u].w);
				let v878 = bitcast<f32>(signature_[11u].x);
				let v879 = bitcast<f32>(signature_[11u].y);
				let v880 = (v873 * v873);
				let v881 = signature_[11u].z;
				let v882 = signature_[12u].z;
				let v883 = select(sin(v835), (v835 * (1f - ((v835 * v835) / 6f))), v840);
				let v884 = select((1f - cos(v835)), (v835 * (v883 * 0.5f)), v840);
				let v885 = ((v841 + (v844 * v883)) + (((v838 * v846) - (v839 * v845)) * v884));
				let v886 = ((v842 + (v845 * v883)) + (((v839 * v844) - (v837 * v846)) * v884));
				let v887 = ((v843 + (v846 * v883)) + (((v837 * v845) - (v838 * v844)) * v884));
				let v888 = ((v847 + (v850 * v883)) + (((v838 * v852) - (v839 * v851)) * v884));
				let v889 = ((v848 + (v851 * v883)) + (((v839 * v850) - (v837 * v852)) * v884));
				let v890 = ((v849 + (v852 * v883)) + (((v837 * v851) - (v838 * v850)) * v884));
				let v891 = ((v853 + (v883 * v856)) + (v884 * ((v838 * v858) - (v839 * v857))));
				let v892 = ((v854 + (v883 * v857)) + (v884 * ((v839 * v856) - (v837 * v858))));
				let v893 = ((v855 + (v883 * v858)) + (v884 * ((v837 * v857) - (v838 * v856))));
				var v894 = 0f;
				var v895 = 3e+38f;
				var v896 = 0u;
				var v897 = v27;
				var v898 = v26;
				var v899 = v25;
				var v900 = f32();
				var v901 = f32();
				var v902 = f32();
				var v903 = f32();
				loop {
					let v904 = v894;
					let v905 = v895;
					let v906 = v896;
					let v907 = v897;
					let v908 = v898;
					let v909 = v899;
					let v910 = (v906 & 255u);
					let v911 = ((v910 / 3u) & 255u);
					let v912 = (v906 < 27u);
					let v913 = (v822 + v906);
					let v914 = (((v913 >> 16u) ^ v913) * 2246822507u);
					let v915 = (((v914 >> 13u) ^ v914) * 3266489909u);
					let v916 = ((v915 >> 16u) ^ v915);
					let v917 = (v906 == 0u);
					let v918 = select(0.325f, 0f, v917);
					let v919 = (v918 * (v21 * ((((f32((v916 & 1023u)) + (-511.5f)) * 0.001953125f) * 0.5f) + f32(i32(((v906 + 4294967295u) + (v911 * 4294967293u)))))));
					let v920 = (v918 * (v22 * ((((f32(((v916 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f) * 0.5f) + f32(i32((((v911 % 3u) & 255u) + 4294967295u))))));
					let v921 = (v918 * (v23 * ((((f32(((v915 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f) * 0.5f) + f32(i32((select(4294967292u, 4294967295u, v912) + ((v910 / 9u) & 255u)))))));
					let v922 = (v25 + v919);
					let v923 = (v26 + v920);
					let v924 = (v27 + v921);
					let v925 = (v29 + ((v40 * v924) + ((v33 * v922) + (v37 * v923))));
					let v926 = (v30 + ((v41 * v924) + ((v34 * v922) + (v38 * v923))));
					let v927 = (v31 + ((v42 * v924) + ((v36 * v922) + (v39 * v923))));
					var v928 = bool();
					var v929 = false;
					var v930 = true;
					if v826 {
						let v931 = fill_[v12 + 2u];
						let v932 = bitcast<f32>(v931.y);
						let v933 = bitcast<f32>(v931.z);
						let v934 = bitcast<f32>(v931.w);
						var v935 = f32();
						var v936 = false;
						var v937 = true;
						if (i32(v825.x) >= i32(2u)) {
							var v938 = f32();
							var v939 = false;
							var v940 = true;
							if (i32(v825.x) >= i32(3u)) {
								var v941 = f32();
								var v942 = true;
								if (v825.x == 3u) {
									let v943 = (v923 - min(max(v923, (v932 - v933)), (v933 - v932)));
									v941 = (sqrt(((v924 * v924) + ((v922 * v922) + (v943 * v943)))) - v932);
									v942 = false;
								}
								v938 = v941;
								v939 = v942;
								v940 = false;
							}
							var v944 = v938;
							if v940 {
								let v945 = (abs(sqrt(((v924 * v924) + (v922 * v922)))) - v932);
								let v946 = (abs(v923) - v933);
								let v947 = max(v945, 0f);
								let v948 = max(v946, 0f);
								let v949 = sqrt(((v947 * v947) + (v948 * v948)));
								var v950 = v949;
								if (!(v949 > 1e-12f)) {
									v950 = select(v946, select((-1e+30f), v945, (v945 >= (-1e+30f))), ((!(v946 >= v945)) | (!(v946 >= (-1e+30f)))));
								}
								v944 = v950;
							}
							v935 = v944;
							v936 = v939;
							v937 = false;
						}
						var v951 = v935;
						var v952 = false;
						var v953 = v936;
						if v937 {
							var v954 = f32();
							var v955 = true;
							if (i32(v825.x) >= i32(1u)) {
								let v956 = (abs(v922) - v932);
								let v957 = (abs(v923) - v933);
								let v958 = (abs(v924) - v934);
								let v959 = max(v956, 0f);
								let v960 = max(v957, 0f);
								let v961 = max(v958, 0f);
								let v962 = sqrt((((v959 * v959) + (v960 * v960)) + (v961 * v961)));
								var v963 = v962;
								if (!(v962 > 1e-12f)) {
									v963 = select(v957, select(v958, v956, (v956 >= v958)), select((!(v957 >= v958)), true, (!(v957 >= v956))));
								}
								v954 = v963;
								v955 = false;
							}
							var v964 = false;
							var v965 = v936;
							if v955 {
								v964 = true;
								v965 = (v825.x != 0u);
							}
							v951 = v954;
							v952 = v964;
							v953 = v965;
						}
						var v966 = v951;
						var v967 = v952;
						if v953 {
							v966 = (((v922 * v932) + (v923 * v933)) + (v924 * v934));
							v967 = false;
						}
						var v968 = v966;
						if v967 {
							v968 = (sqrt(((v924 * v924) + ((v922 * v922) + (v923 * v923)))) - v932);
						}
						v928 = (v968 <= 0f);
						v929 = true;
						v930 = false;
					}
					var v969 = v928;
					var v970 = v929;
					if v930 {
						let v971 = fill_[v12 + 5u];
						let v972 = fill_[v12 + 6u];
						let v973 = fill_[v12 + 7u];
						let v974 = (((v922 * bitcast<f32>(v971.y)) + (v923 * bitcast<f32>(v972.x))) + (v924 * bitcast<f32>(v972.w)));
						let v975 = (((v922 * bitcast<f32>(v971.z)) + (v923 * bitcast<f32>(v972.y))) + (v924 * bitcast<f32>(v973.x)));
						let v976 = (((v922 * bitcast<f32>(v971.w)) + (v923 * bitcast<f32>(v972.z))) + (v924 * bitcast<f32>(v973.y)));
						let v977 = fill_[v12];
						let v978 = pool_[v977.x + 1u];
						let v979 = bitcast<f32>(v978.x);
						let v980 = bitcast<f32>(v978.y);
						let v981 = bitcast<f32>(v978.z);
						let v982 = fill_[v12 + 8u];
						var v983 = bool();
						var v984 = v929;
						if (v982.y != 0u) {
							let v985 = pool_[v977.x];
							let v986 = (bitcast<f32>(v985.z) - v976);
							let v987 = max(max(v986, (v976 - v981)), 0f);
							let v988 = (bitcast<f32>(v985.y) - v975);
							let v989 = max(max(v988, (v975 - v980)), 0f);
							let v990 = (bitcast<f32>(v985.x) - v974);
							let v991 = max(max(v990, (v974 - v979)), 0f);
							var v992 = bool();
							var v993 = v929;
							if (!(((v987 * v987) + ((v989 * v989) + (v991 * v991))) > 0f)) {
								let v994 = fill_[v12 + 1u];
								var v995 = bool();
								var v996 = true;
								if (v994.z != 0u) {
									stack[0u] = 0u;
									var v997 = 1u;
									var v998 = 0f;
									var v999 = f32();
									loop {
										let v1000 = v997;
										let v1001 = v998;
										let v1002 = (v1000 + 4294967295u);
										let v1003 = stack[v1002];
										let v1004 = v994.z + v1003 * 2u;
										let v1005 = pool_[v1004];
										let v1006 = (bitcast<f32>(v1005.x) - v974);
										let v1007 = (bitcast<f32>(v1005.y) - v975);
										let v1008 = (bitcast<f32>(v1005.z) - v976);
										let v1009 = (((v1006 * v1006) + (v1007 * v1007)) + (v1008 * v1008));
										var v1010 = u32();
										var v1011 = f32();
										var v1012 = true;
										if (!(v1009 > bitcast<f32>(v1005.w))) {
											let v1013 = v977.x + v1003 * 2u;
											let v1014 = pool_[v1013];
											let v1015 = pool_[v1013 + 1u];
											var v1016 = v1002;
											if (v1015.w == 0u) {
												stack[v1002] = v1014.w;
												stack[v1000] = (v1014.w + 1u);
												v1016 = (v1000 + 1u);
											}
											let v1017 = (v1014.w * 3u);
											let v1018 = ((v1015.w + v1014.w) * 3u);
											var v1019 = v1001;
											if (v1017 < v1018) {
												let v1020 = fill_[v12];
												var v1021 = v1001;
												var v1022 = v1017;
												var v1023 = f32();
												loop {
													let v1024 = v1021;
													let v1025 = v1022;
													let v1026 = v1020.z + v1025;
													let v1027 = pool_[v1026];
													let v1028 = (bitcast<f32>(v1027.x) - v974);
													let v1029 = (bitcast<f32>(v1027.y) - v975);
													let v1030 = (bitcast<f32>(v1027.z) - v976);
													let v1031 = inverseSqrt(((((v1028 * v1028) + (v1029 * v1029)) + (v1030 * v1030)) + 1e-30f));
													let v1032 = (v1028 * v1031);
													let v1033 = (v1029 * v1031);
													let v1034 = (v1030 * v1031);
													let v1035 = pool_[v1026 + 1u];
													let v1036 = (bitcast<f32>(v1035.x) - v974);
													let v1037 = (bitcast<f32>(v1035.y) - v975);
													let v1038 = (bitcast<f32>(v1035.z) - v976);
													let v1039 = inverseSqrt(((((v1036 * v1036) + (v1037 * v1037)) + (v1038 * v1038)) + 1e-30f));
													let v1040 = (v1036 * v1039);
													let v1041 = (v1037 * v1039);
													let v1042 = (v1038 * v1039);
													let v1043 = pool_[v1026 + 2u];
													let v1044 = (bitcast<f32>(v1043.x) - v974);
													let v1045 = (bitcast<f32>(v1043.y) - v975);
													let v1046 = (bitcast<f32>(v1043.z) - v976);
													let v1047 = inverseSqrt(((((v1044 * v1044) + (v1045 * v1045)) + (v1046 * v1046)) + 1e-30f));
													let v1048 = (v1044 * v1047);
													let v1049 = (v1045 * v1047);
													let v1050 = (v1046 * v1047);
													let v1051 = ((v1034 * ((v1040 * v1049) - (v1041 * v1048))) + ((v1032 * ((v1041 * v1050) - (v1042 * v1049))) + (v1033 * ((v1042 * v1048) - (v1040 * v1050)))));
													let v1052 = (((v1034 * v1050) + ((v1032 * v1048) + (v1033 * v1049))) + ((((v1034 * v1042) + ((v1032 * v1040) + (v1033 * v1041))) + 1f) + ((v1042 * v1050) + ((v1040 * v1048) + (v1041 * v1049)))));
													var v1053 = 0f;
													if (!((v1051 == 0f) & (v1052 >= 0f))) {
														v1053 = (atan2(v1051, v1052) * 2f);
													}
													let v1054 = (v1024 + v1053);
													let v1055 = (v1025 + 3u);
													if (v1055 >= v1018) {
														v1023 = v1054;
														break;
													}
													else {
														v1021 = v1054;
														v1022 = v1055;
														continue;
													}
												}
												v1019 = v1023;
											}
											v1010 = v1016;
											v1011 = v1019;
											v1012 = false;
										}
										var v1056 = v1011;
										var v1057 = v1010;
										if v1012 {
											let v1058 = pool_[v1004 + 1u];
											let v1059 = inverseSqrt((v1009 + 1e-30f));
											v1056 = (v1001 + (((bitcast<f32>(v1058.z) * (v1008 * v1059)) + ((bitcast<f32>(v1058.x) * (v1006 * v1059)) + (bitcast<f32>(v1058.y) * (v1007 * v1059)))) / v1009));
											v1057 = v1002;
										}
										if (v1057 == 0u) {
											v999 = v1056;
											break;
										}
										else {
											v997 = v1057;
											v998 = v1056;
											continue;
										}
									}
									v995 = (((v999 * 0.07957747f) * f32(i32(v982.y))) > 0.5f);
									v996 = false;
								}
								var v1060 = v995;
								if v996 {
									let v1061 = inverseSqrt(1.0927265f);
									let v1062 = (v1061 * 0.1373f);
									let v1063 = (v1061 * 0.2718f);
									let v1064 = (abs(v1063) < 0.7f);
									let v1065 = select(1f, 0f, v1064);
									let v1066 = select(0f, 1f, v1064);
									let v1067 = ((v1061 * v1066) - (v1063 * 0f));
									let v1068 = ((v1063 * v1065) - (v1062 * v1066));
									let v1069 = ((v1062 * 0f) - (v1061 * v1065));
									let v1070 = inverseSqrt((((v1069 * v1069) + ((v1067 * v1067) + (v1068 * v1068))) + 1e-30f));
									let v1071 = (v1070 * v1067);
									let v1072 = (v1070 * v1068);
									let v1073 = (v1070 * v1069);
									let v1074 = ((v1063 * v1072) - (v1061 * v1073));
									let v1075 = ((v1062 * v1073) - (v1063 * v1071));
									let v1076 = ((v1061 * v1071) - (v1062 * v1072));
									let v1077 = pool_[v977.x];
									let v1078 = pool_[v977.x + 1u];
									let v1079 = (v990 * 7.2833214f);
									let v1080 = (v986 * 3.6791756f);
									let v1081 = (v980 - v975);
									let v1082 = ((v979 - v974) * 7.2833214f);
									let v1083 = ((v981 - v976) * 3.6791756f);
									var v1084 = 0u;
									var v1085 = (max(max(min(v1079, v1082), min(v988, v1081)), max(min(v1080, v1083), 0f)) - (min(min(max(v1079, v1082), max(v988, v1081)), max(v1080, v1083)) * 1.0001f));
									var v1086 = ((v1077.w << 3u) | v1078.w);
									var v1087 = 0u;
									var v1088 = u32();
									loop {
										let v1089 = v1084;
										let v1090 = v1085;
										let v1091 = v1086;
										let v1092 = v1087;
										let v1093 = (v1090 < 1e-30f);
										let v1094 = (v1091 & 7u);
										var v1095 = v1091;
										var v1096 = v1092;
										var v1097 = v1093;
										var v1098 = v1094;
										if (v1093 & (v1094 == 0u)) {
											var v1099 = v1092;
											var v1100 = v1091;
											var v1101 = u32();
											var v1102 = bool();
											var v1103 = u32();
											var v1104 = u32();
											loop {
												let v1105 = v1099;
												let v1106 = v1100;
												let v1107 = v977.x + (v1106 >> 3u) * 2u;
												let v1108 = pool_[v1107];
												let v1109 = pool_[v1107 + 1u];
												let v1110 = (v1109.w | (v1108.w << 3u));
												let v1111 = (bitcast<f32>(v1108.y) - v975);
												let v1112 = ((bitcast<f32>(v1108.x) - v974) * 7.2833214f);
												let v1113 = ((bitcast<f32>(v1108.z) - v976) * 3.6791756f);
												let v1114 = (bitcast<f32>(v1109.y) - v975);
												let v1115 = ((bitcast<f32>(v1109.x) - v974) * 7.2833214f);
												let v1116 = ((bitcast<f32>(v1109.z) - v976) * 3.6791756f);
												let v1117 = (max(max(min(v1112, v1115), min(v1111, v1114)), max(min(v1113, v1116), 0f)) - (min(min(max(v1112, v1115), max(v1111, v1114)), max(v1113, v1116)) * 1.0001f));
												let v1118 = pool_[v1107 + 2u];
												let v1119 = pool_[v1107 + 3u];
												let v1120 = (v1119.w | (v1118.w << 3u));
												let v1121 = (bitcast<f32>(v1118.y) - v975);
												let v1122 = ((bitcast<f32>(v1118.x) - v974) * 7.2833214f);
												let v1123 = ((bitcast<f32>(v1118.z) - v976) * 3.6791756f);
												let v1124 = (bitcast<f32>(v1119.y) - v975);
												let v1125 = ((bitcast<f32>(v1119.x) - v974) * 7.2833214f);
												let v1126 = ((bitcast<f32>(v1119.z) - v976) * 3.6791756f);
												let v1127 = (max(max(min(v1122, v1125), min(v1121, v1124)), max(min(v1123, v1126), 0f)) - (min(min(max(v1122, v1125), max(v1121, v1124)), max(v1123, v1126)) * 1.0001f));
												let v1128 = (v1117 <= v1127);
												let v1129 = select(v1117, v1127, v1128);
												let v1130 = select(v1120, v1110, v1128);
												let v1131 = select(v1127, v1117, v1128);
												var v1132 = v1105;
												if (v1129 < 1e-30f) {
													stack[v1105 * 2u] = select(v1110, v1120, v1128);
													stack[v1105 * 2u + 1u] = bitcast<u32>(v1129);
													v1132 = (v1105 + 1u);
												}
												let v1133 = (v1131 < 1e-30f);
												let v1134 = (v1130 & 7u);
												if (!(v1133 & (v1134 == 0u))) {
													v1101 = v1132;
													v1102 = v1133;
													v1103 = v1134;
													v1104 = v1130;
													break;
												}
												else {
													v1099 = v1132;
													v1100 = v1130;
													continue;
												}
											}
											v1095 = v1104;
											v1096 = v1101;
											v1097 = v1102;
											v1098 = v1103;
										}
										var v1135 = v1089;
										if (v1097 & (v1098 != 0u)) {
											let v1136 = (v1095 >> 3u);
											let v1137 = fill_[v12];
											var v1138 = 0u;
											var v1139 = v1089;
											var v1140 = u32();
											loop {
												let v1141 = v1138;
												let v1142 = v1139;
												let v1143 = v1137.z + u32(i32(((v1141 + v1136) * 48u)) >> 4u);
												let v1144 = pool_[v1143];
												let v1145 = (bitcast<f32>(v1144.x) - v974);
												let v1146 = (bitcast<f32>(v1144.y) - v975);
												let v1147 = (bitcast<f32>(v1144.z) - v976);
												let v1148 = (((v1071 * v1145) + (v1072 * v1146)) + (v1073 * v1147));
												let v1149 = (((v1062 * v1145) + (v1061 * v1146)) + (v1063 * v1147));
												let v1150 = (((v1074 * v1145) + (v1075 * v1146)) + (v1076 * v1147));
												let v1151 = pool_[v1143 + 1u];
												let v1152 = (bitcast<f32>(v1151.x) - v974);
												let v1153 = (bitcast<f32>(v1151.y) - v975);
												let v1154 = (bitcast<f32>(v1151.z) - v976);
												let v1155 = (((v1071 * v1152) + (v1072 * v1153)) + (v1073 * v1154));
												let v1156 = (((v1062 * v1152) + (v1061 * v1153)) + (v1063 * v1154));
												let v1157 = (((v1074 * v1152) + (v1075 * v1153)) + (v1076 * v1154));
												let v1158 = pool_[v1143 + 2u];
												let v1159 = (bitcast<f32>(v1158.x) - v974);
												let v1160 = (bitcast<f32>(v1158.y) - v975);
												let v1161 = (bitcast<f32>(v1158.z) - v976);
												let v1162 = (((v1071 * v1159) + (v1072 * v1160)) + (v1073 * v1161));
												let v1163 = (((v1062 * v1159) + (v1061 * v1160)) + (v1063 * v1161));
												let v1164 = (((v1074 * v1159) + (v1075 * v1160)) + (v1076 * v1161));
												var v1165 = true;
												if (!(v1148 > v1155)) {
													v1165 = ((v1148 == v1155) & (v1150 > v1157));
												}
												let v1166 = (v1165 != ((select(v1150, v1157, v1165) * select(v1155, v1148, v1165)) > (select(v1148, v1155, v1165) * select(v1157, v1150, v1165))));
												var v1167 = true;
												if (!(v1155 > v1162)) {
													v1167 = ((v1155 == v1162) & (v1157 > v1164));
												}
												var v1168 = v1142;
												if (!(v1166 != (v1167 != ((select(v1157, v1164, v1167) * select(v1162, v1155, v1167)) > (select(v1155, v1162, v1167) * select(v1164, v1157, v1167)))))) {
													var v1169 = true;
													if (!(v1162 > v1148)) {
														v1169 = ((v1162 == v1148) & (v1164 > v1150));
													}
													var v1170 = v1142;
													if (!(v1166 != (v1169 != ((select(v1164, v1150, v1169) * select(v1148, v1162, v1169)) > (select(v1162, v1148, v1169) * select(v1150, v1164, v1169)))))) {
														let v1171 = (v1155 - v1148);
														let v1172 = (v1156 - v1149);
														let v1173 = (v1157 - v1150);
														let v1174 = (v1162 - v1148);
														let v1175 = (v1163 - v1149);
														let v1176 = (v1164 - v1150);
														let v1177 = ((!(((v1150 * ((v1171 * v1175) - (v1172 * v1174))) + ((v1148 * ((v1172 * v1176) - (v1173 * v1175))) + (v1149 * ((v1173 * v1174) - (v1171 * v1176))))) > 0f)) != v1166);
														v1170 = (select(0u, select(4294967295u, 1u, v1166), v1177) + v1142);
													}
													v1168 = v1170;
												}
												let v1178 = (v1141 + 1u);
												if (v1178 == v1098) {
													v1140 = v1168;
													break;
												}
												else {
													v1138 = v1178;
													v1139 = v1168;
													continue;
												}
											}
											v1135 = v1140;
										}
										var v1179 = u32();
										var v1180 = u32();
										var v1181 = f32();
										var v1182 = true;
										if (v1096 != 0u) {
											let v1183 = (v1096 + 4294967295u);
											let v1184 = stack[v1183 * 2u];
											let v1185 = stack[v1183 * 2u + 1u];
											v1179 = v1183;
											v1180 = v1184;
											v1181 = bitcast<f32>(v1185);
											v1182 = false;
										}
										if v1182 {
											v1088 = v1135;
											break;
										}
										else {
											v1084 = v1135;
											v1085 = v1181;
											v1086 = v1180;
											v1087 = v1179;
											continue;
										}
									}
									v1060 = (i32((v1088 * v982.y)) > i32(0u));
								}
								v992 = v1060;
								v993 = true;
							}
							v983 = v992;
							v984 = v993;
						}
						v969 = v983;
						v970 = v984;
					}
					var v1186 = v909;
					var v1187 = v908;
					var v1188 = v907;
					var v1189 = v905;
					var v1190 = v904;
					if v970 {
						var v1191 = v904;
						var v1192 = v905;
						var v1193 = v907;
						var v1194 = v908;
						var v1195 = v909;
						if v969 {
							var v1196 = true;
							if v828 {
								var v1197 = v843;
								var v1198 = v842;
								var v1199 = v841;
								var v1200 = v847;
								var v1201 = v848;
								var v1202 = v849;
								var v1203 = v853;
								var v1204 = v854;
								var v1205 = v855;
								if v833 {
									v1197 = v887;
									v1198 = v886;
									v1199 = v885;
									v1200 = v888;
									v1201 = v889;
									v1202 = v890;
									v1203 = v891;
									v1204 = v892;
									v1205 = v893;
								}
								let v1206 = (v925 - v859);
								let v1207 = (v926 - v860);
								let v1208 = (v927 - v861);
								let v1209 = ((v1208 * v1197) + ((v1207 * v1198) + (v1206 * v1199)));
								let v1210 = (((v1206 * v1200) + (v1207 * v1201)) + (v1208 * v1202));
								let v1211 = (((v1206 * v1203) + (v1207 * v1204)) + (v1208 * v1205));
								v1196 = (((min(max(v1209, v868), v865) == v1209) & (min(max(v1210, v869), v866) == v1210)) & (min(max(v1211, v870), v867) == v1211));
							}
							var v1212 = v904;
							var v1213 = v905;
							var v1214 = v907;
							var v1215 = v908;
							var v1216 = v909;
							if v1196 {
								var v1217 = v50;
								if v51 {
									let v1218 = max(max((v874 - v925), ((v925 - v877) + 0f)), 0f);
									let v1219 = max(max((v875 - v926), ((v926 - v878) + 0f)), 0f);
									let v1220 = max(max((v876 - v927), ((v927 - v879) + 0f)), 0f);
									var v1221 = true;
									if (!(((v1220 * v1220) + ((v1218 * v1218) + (v1219 * v1219))) >= v880)) {
										let v1222 = collider_bvh_[v881];
										let v1223 = collider_bvh_[v881 + 1u];
										let v1224 = max(max((bitcast<f32>(v1222.x) - v925), ((v925 - bitcast<f32>(v1223.x)) + 0f)), 0f);
										let v1225 = max(max((bitcast<f32>(v1222.y) - v926), ((v926 - bitcast<f32>(v1223.y)) + 0f)), 0f);
										let v1226 = max(max((bitcast<f32>(v1222.z) - v927), ((v927 - bitcast<f32>(v1223.z)) + 0f)), 0f);
										var v1227 = 0u;
										var v1228 = (((v1224 * v1224) + (v1225 * v1225)) + (v1226 * v1226));
										var v1229 = (v1223.w | (v1222.w << 3u));
										var v1230 = 0u;
										var v1231 = u32();
										loop {
											let v1232 = v1227;
											let v1233 = v1228;
											let v1234 = v1229;
											let v1235 = v1230;
											let v1236 = (v1233 < v880);
											let v1237 = (v1234 & 7u);
											var v1238 = v1234;
											var v1239 = v1235;
											var v1240 = v1236;
											var v1241 = v1237;
											if (v1236 & (v1237 == 0u)) {
												var v1242 = v1235;
												var v1243 = v1234;
												var v1244 = u32();
												var v1245 = bool();
												var v1246 = u32();
												var v1247 = u32();
												loop {
													let v1248 = v1242;
													let v1249 = v1243;
													let v1250 = v881 + (v1249 >> 3u) * 2u;
													let v1251 = collider_bvh_[v1250];
													let v1252 = collider_bvh_[v1250 + 1u];
													let v1253 = (v1252.w | (v1251.w << 3u));
													let v1254 = max(max((bitcast<f32>(v1251.x) - v925), ((v925 - bitcast<f32>(v1252.x)) + 0f)), 0f);
													let v1255 = max(max((bitcast<f32>(v1251.y) - v926), ((v926 - bitcast<f32>(v1252.y)) + 0f)), 0f);
													let v1256 = max(max((bitcast<f32>(v1251.z) - v927), ((v927 - bitcast<f32>(v1252.z)) + 0f)), 0f);
													let v1257 = (((v1254 * v1254) + (v1255 * v1255)) + (v1256 * v1256));
													let v1258 = collider_bvh_[v1250 + 2u];
													let v1259 = collider_bvh_[v1250 + 3u];
													let v1260 = (v1259.w | (v1258.w << 3u));
													let v1261 = max(max((bitcast<f32>(v1258.x) - v925), ((v925 - bitcast<f32>(v1259.x)) + 0f)), 0f);
													let v1262 = max(max((bitcast<f32>(v1258.y) - v926), ((v926 - bitcast<f32>(v1259.y)) + 0f)), 0f);
													let v1263 = max(max((bitcast<f32>(v1258.z) - v927), ((v927 - bitcast<f32>(v1259.z)) + 0f)), 0f);
													let v1264 = (((v1261 * v1261) + (v1262 * v1262)) + (v1263 * v1263));
													let v1265 = (v1257 <= v1264);
													let v1266 = select(v1257, v1264, v1265);
													let v1267 = select(v1260, v1253, v1265);
													let v1268 = select(v1264, v1257, v1265);
													var v1269 = v1248;
													if (v1266 < v880) {
														stack[v1248 * 2u + 64u] = select(v1253, v1260, v1265);
														stack[v1248 * 2u + 65u] = bitcast<u32>(v1266);
														v1269 = (v1248 + 1u);
													}
													let v1270 = (v1268 < v880);
													let v1271 = (v1267 & 7u);
													if (!(v1270 & (v1271 == 0u))) {
														v1244 = v1269;
														v1245 = v1270;
														v1246 = v1271;
														v1247 = v1267;
														break;
													}
													else {
														v1242 = v1269;
														v1243 = v1267;
														continue;
													}
												}
												v1238 = v1247;
												v1239 = v1244;
												v1240 = v1245;
												v1241 = v1246;
											}
											var v1272 = v1232;
											if (v1240 & (v1241 != 0u)) {
												let v1273 = (v1238 >> 3u);
												var v1274 = 0u;
												var v1275 = v1232;
												var v1276 = u32();
												loop {
													let v1277 = v1274;
													let v1278 = v1275;
													let v1279 = (v1277 + v1273);
													let v1280 = v882 + v1279 * 25u;
													let v1281 = colliders_[v1280 + 2u];
													let v1282 = (v1281.x == 5u);
													let v1283 = (!v1282);
													let v1284 = colliders_[v1280 + 13u];
													let v1285 = (v1284.w == 2u);
													let v1286 = select(1u, select(2u, 4u, v1285), v1282);
													var v1287 = v1278;
													if (((v871 & (v1278 ^ 4294967295u)) & v1286) != 0u) {
														let v1288 = colliders_[v1280 + 14u];
														var v1289 = v1278;
														if (v1288.x <= v1279) {
															var v1290 = false;
															var v1291 = true;
															if (!(v1282 & v1285)) {
																var v1292 = bool();
																var v1293 = false;
																var v1294 = true;
																if v1283 {
																	let v1295 = colliders_[v1280 + 19u];
																	let v1296 = colliders_[v1280 + 20u];
																	let v1297 = (v925 - bitcast<f32>(v1295.w));
																	let v1298 = (v926 - bitcast<f32>(v1296.x));
																	let v1299 = (v927 - bitcast<f32>(v1296.y));
																	let v1300 = colliders_[v1280 + 17u];
																	let v1301 = colliders_[v1280 + 18u];
																	let v1302 = (((v1297 * bitcast<f32>(v1300.z)) + (v1298 * bitcast<f32>(v1300.w))) + (v1299 * bitcast<f32>(v1301.x)));
																	let v1303 = (((v1297 * bitcast<f32>(v1301.y)) + (v1298 * bitcast<f32>(v1301.z))) + (v1299 * bitcast<f32>(v1301.w)));
																	let v1304 = (((v1297 * bitcast<f32>(v1295.x)) + (v1298 * bitcast<f32>(v1295.y))) + (v1299 * bitcast<f32>(v1295.z)));
																	let v1305 = colliders_[v1280 + 2u];
																	let v1306 = bitcast<f32>(v1305.y);
																	let v1307 = bitcast<f32>(v1305.z);
																	let v1308 = bitcast<f32>(v1305.w);
																	var v1309 = f32();
																	var v1310 = false;
																	var v1311 = true;
																	if (i32(v1281.x) >= i32(2u)) {
																		var v1312 = f32();
																		var v1313 = false;
																		var v1314 = true;
																		if (i32(v1281.x) >= i32(3u)) {
																			var v1315 = f32();
																			var v1316 = true;
																			if (v1281.x == 3u) {
																				let v1317 = (v1303 - min(max(v1303, (v1306 - v1307)), (v1307 - v1306)));
																				v1315 = (sqrt(((v1304 * v1304) + ((v1302 * v1302) + (v1317 * v1317)))) - v1306);
																				v1316 = false;
																			}
																			v1312 = v1315;
																			v1313 = v1316;
																			v1314 = false;
																		}
																		var v1318 = v1312;
																		if v1314 {
																			let v1319 = (abs(sqrt(((v1302 * v1302) + (v1304 * v1304)))) - v1306);
																			let v1320 = (abs(v1303) - v1307);
																			let v1321 = max(v1319, 0f);
																			let v1322 = max(v1320, 0f);
																			let v1323 = sqrt(((v1322 * v1322) + (v1321 * v1321)));
																			var v1324 = v1323;
																			if (!(v1323 > 1e-12f)) {
																				v1324 = select(v1320, select((-1e+30f), v1319, (v1319 >= (-1e+30f))), ((!(v1320 >= (-1e+30f))) | (!(v1320 >= v1319))));
																			}
																			v1318 = v1324;
																		}
																		v1309 = v1318;
																		v1310 = v1313;
																		v1311 = false;
																	}
																	var v1325 = v1309;
																	var v1326 = false;
																	var v1327 = v1310;
																	if v1311 {
																		var v1328 = f32();
																		var v1329 = true;
																		if (i32(v1281.x) >= i32(1u)) {
																			let v1330 = (abs(v1302) - v1306);
																			let v1331 = (abs(v1303) - v1307);
																			let v1332 = (abs(v1304) - v1308);
																			let v1333 = max(v1330, 0f);
																			let v1334 = max(v1331, 0f);
																			let v1335 = max(v1332, 0f);
																			let v1336 = sqrt((((v1333 * v1333) + (v1334 * v1334)) + (v1335 * v1335)));
																			var v1337 = v1336;
																			if (!(v1336 > 1e-12f)) {
																				v1337 = select(v1331, select(v1332, v1330, (v1330 >= v1332)), select((!(v1331 >= v1332)), true, (!(v1331 >= v1330))));
																			}
																			v1328 = v1337;
																			v1329 = false;
																		}
																		var v1338 = false;
																		var v1339 = v1310;
																		if v1329 {
																			v1338 = true;
																			v1339 = (v1281.x != 0u);
																		}
																		v1325 = v1328;
																		v1326 = v1338;
																		v1327 = v1339;
																	}
																	var v1340 = v1325;
																	var v1341 = v1326;
																	if v1327 {
																		v1340 = (((v1302 * v1306) + (v1303 * v1307)) + (v1304 * v1308));
																		v1341 = false;
																	}
																	var v1342 = v1340;
																	if v1341 {
																		v1342 = (sqrt((((v1302 * v1302) + (v1303 * v1303)) + (v1304 * v1304))) - v1306);
																	}
																	v1292 = (v1342 <= 0f);
																	v1293 = true;
																	v1294 = false;
																}
																var v1343 = v1292;
																var v1344 = v1293;
																if v1294 {
																	let v1345 = colliders_[v1280 + 8u];
																	var v1346 = bool();
																	var v1347 = v1293;
																	if select((v1284.w == 1u), true, (v1345.y != 0u)) {
																		var v1348 = v1279;
																		var v1349 = 0f;
																		var v1350 = f32();
																		loop {
																			let v1351 = v1348;
																			let v1352 = v1349;
																			let v1353 = v882 + v1351 * 25u;
																			let v1354 = colliders_[v1353 + 19u];
																			let v1355 = colliders_[v1353 + 20u];
																			let v1356 = (v925 - bitcast<f32>(v1354.w));
																			let v1357 = (v926 - bitcast<f32>(v1355.x));
																			let v1358 = (v927 - bitcast<f32>(v1355.y));
																			let v1359 = colliders_[v1353 + 17u];
																			let v1360 = bitcast<f32>(v1359.z);
																			let v1361 = bitcast<f32>(v1359.w);
																			let v1362 = colliders_[v1353 + 18u];
																			let v1363 = bitcast<f32>(v1362.x);
																			let v1364 = (((v1356 * v1360) + (v1357 * v1361)) + (v1358 * v1363));
																			let v1365 = bitcast<f32>(v1362.y);
																			let v1366 = bitcast<f32>(v1362.z);
																			let v1367 = bitcast<f32>(v1362.w);
																			let v1368 = (((v1356 * v1365) + (v1357 * v1366)) + (v1358 * v1367));
																			let v1369 = bitcast<f32>(v1354.x);
																			let v1370 = bitcast<f32>(v1354.y);
																			let v1371 = bitcast<f32>(v1354.z);
																			let v1372 = (((v1356 * v1369) + (v1357 * v1370)) + (v1358 * v1371));
																			let v1373 = colliders_[v1353 + 5u];
																			let v1374 = bitcast<f32>(v1373.y);
																			let v1375 = bitcast<f32>(v1373.z);
																			let v1376 = bitcast<f32>(v1373.w);
																			let v1377 = colliders_[v1353 + 6u];
																			let v1378 = bitcast<f32>(v1377.x);
																			let v1379 = bitcast<f32>(v1377.y);
																			let v1380 = bitcast<f32>(v1377.z);
																			let v1381 = bitcast<f32>(v1377.w);
																			let v1382 = colliders_[v1353 + 7u];
																			let v1383 = bitcast<f32>(v1382.x);
																			let v1384 = bitcast<f32>(v1382.y);
																			let v1385 = (((v1364 * v1374) + (v1368 * v1378)) + (v1372 * v1381));
																			let v1386 = (((v1364 * v1375) + (v1368 * v1379)) + (v1372 * v1383));
																			let v1387 = (((v1364 * v1376) + (v1368 * v1380)) + (v1372 * v1384));
																			let v1388 = (((v1360 * 0.1373f) + v1361) + (v1363 * 0.2718f));
																			let v1389 = (((v1365 * 0.1373f) + v1366) + (v1367 * 0.2718f));
																			let v1390 = (((v1369 * 0.1373f) + v1370) + (v1371 * 0.2718f));
																			let v1391 = (((v1388 * v1374) + (v1389 * v1378)) + (v1390 * v1381));
																			let v1392 = (((v1388 * v1375) + (v1389 * v1379)) + (v1390 * v1383));
																			let v1393 = (((v1388 * v1376) + (v1389 * v1380)) + (v1390 * v1384));
																			let v1394 = (select(1f, (-1f), (v1391 < 0f)) / max(abs(v1391), 1e-12f));
																			let v1395 = (select(1f, (-1f), (v1392 < 0f)) / max(abs(v1392), 1e-12f));
																			let v1396 = (select(1f, (-1f), (v1393 < 0f)) / max(abs(v1393), 1e-12f));
																			let v1397 = inverseSqrt(((((v1391 * v1391) + (v1392 * v1392)) + (v1393 * v1393)) + 1e-30f));
																			let v1398 = (v1391 * v1397);
																			let v1399 = (v1392 * v1397);
																			let v1400 = (v1397 * v1393);
																			let v1401 = (abs(v1400) < 0.7f);
																			let v1402 = select(1f, 0f, v1401);
																			let v1403 = select(0f, 1f, v1401);
																			let v1404 = ((v1399 * v1403) - (v1400 * 0f));
																			let v1405 = ((v1400 * v1402) - (v1398 * v1403));
																			let v1406 = ((v1398 * 0f) - (v1399 * v1402));
																			let v1407 = inverseSqrt((((v1406 * v1406) + ((v1404 * v1404) + (v1405 * v1405))) + 1e-30f));
																			let v1408 = (v1407 * v1404);
																			let v1409 = (v1407 * v1405);
																			let v1410 = (v1407 * v1406);
																			let v1411 = ((v1400 * v1409) - (v1399 * v1410));
																			let v1412 = ((v1398 * v1410) - (v1400 * v1408));
																			let v1413 = ((v1399 * v1408) - (v1398 * v1409));
																			let v1414 = colliders_[v1353];
																			let v1415 = pool_[v1414.x];
																			let v1416 = pool_[v1414.x + 1u];
																			let v1417 = (v1394 * (bitcast<f32>(v1415.x) - v1385));
																			let v1418 = (v1395 * (bitcast<f32>(v1415.y) - v1386));
																			let v1419 = (v1396 * (bitcast<f32>(v1415.z) - v1387));
																			let v1420 = (v1394 * (bitcast<f32>(v1416.x) - v1385));
																			let v1421 = (v1395 * (bitcast<f32>(v1416.y) - v1386));
																			let v1422 = (v1396 * (bitcast<f32>(v1416.z) - v1387));
																			var v1423 = 0u;
																			var v1424 = (max(max(min(v1417, v1420), min(v1418, v1421)), max(min(v1419, v1422), 0f)) - (min(min(max(v1417, v1420), max(v1418, v1421)), max(v1419, v1422)) * 1.0001f));
																			var v1425 = (v1416.w | (v1415.w << 3u));
																			var v1426 = 0u;
																			var v1427 = u32();
																			loop {
																				let v1428 = v1423;
																				let v1429 = v1424;
																				let v1430 = v1425;
																				let v1431 = v1426;
																				let v1432 = (v1429 < 1e-30f);
																				let v1433 = (v1430 & 7u);
																				var v1434 = v1430;
																				var v1435 = v1431;
																				var v1436 = v1432;
																				var v1437 = v1433;
																				if (v1432 & (v1433 == 0u)) {
																					var v1438 = v1431;
																					var v1439 = v1430;
																					var v1440 = u32();
																					var v1441 = bool();
																					var v1442 = u32();
																					var v1443 = u32();
																					loop {
																						let v1444 = v1438;
																						let v1445 = v1439;
																						let v1446 = v1414.x + (v1445 >> 3u) * 2u;
																						let v1447 = pool_[v1446];
																						let v1448 = pool_[v1446 + 1u];
																						let v1449 = (v1448.w | (v1447.w << 3u));
																						let v1450 = (v1394 * (bitcast<f32>(v1447.x) - v1385));
																						let v1451 = (v1395 * (bitcast<f32>(v1447.y) - v1386));
																						let v1452 = (v1396 * (bitcast<f32>(v1447.z) - v1387));
																						let v1453 = (v1394 * (bitcast<f32>(v1448.x) - v1385));
																						let v1454 = (v1395 * (bitcast<f32>(v1448.y) - v1386));
																						let v1455 = (v1396 * (bitcast<f32>(v1448.z) - v1387));
																						let v1456 = (max(max(min(v1450, v1453), min(v1451, v1454)), max(min(v1452, v1455), 0f)) - (min(min(max(v1450, v1453), max(v1451, v1454)), max(v1452, v1455)) * 1.0001f));
																						let v1457 = pool_[v1446 + 2u];
																						let v1458 = pool_[v1446 + 3u];
																						let v1459 = (v1458.w | (v1457.w << 3u));
																						let v1460 = (v1394 * (bitcast<f32>(v1457.x) - v1385));
																						let v1461 = (v1395 * (bitcast<f32>(v1457.y) - v1386));
																						let v1462 = (v1396 * (bitcast<f32>(v1457.z) - v1387));
																						let v1463 = (v1394 * (bitcast<f32>(v1458.x) - v1385));
																						let v1464 = (v1395 * (bitcast<f32>(v1458.y) - v1386));
																						let v1465 = (v1396 * (bitcast<f32>(v1458.z) - v1387));
																						let v1466 = (max(max(min(v1460, v1463), min(v1461, v1464)), max(min(v1462, v1465), 0f)) - (min(min(max(v1460, v1463), max(v1461, v1464)), max(v1462, v1465)) * 1.0001f));
																						let v1467 = (v1456 <= v1466);
																						let v1468 = select(v1456, v1466, v1467);
																						let v1469 = select(v1459, v1449, v1467);
																						let v1470 = select(v1466, v1456, v1467);
																						var v1471 = v1444;
																						if (v1468 < 1e-30f) {
																							stack[v1444 * 2u] = select(v1449, v1459, v1467);
																							stack[v1444 * 2u + 1u] = bitcast<u32>(v1468);
																							v1471 = (v1444 + 1u);
																						}
																						let v1472 = (v1470 < 1e-30f);
																						let v1473 = (v1469 & 7u);
																						if (!(v1472 & (v1473 == 0u))) {
																							v1440 = v1471;
																							v1441 = v1472;
																							v1442 = v1473;
																							v1443 = v1469;
																							break;
																						}
																						else {
																							v1438 = v1471;
																							v1439 = v1469;
																							continue;
																						}
																					}
																					v1434 = v1443;
																					v1435 = v1440;
																					v1436 = v1441;
																					v1437 = v1442;
																				}
																				var v1474 = v1428;
																				if (v1436 & (v1437 != 0u)) {
																					let v1475 = (v1434 >> 3u);
																					let v1476 = colliders_[v1353];
																					var v1477 = 0u;
																					var v1478 = v1428;
																					var v1479 = u32();
																					loop {
																						let v1480 = v1477;
																						let v1481 = v1478;
																						let v1482 = v1476.z + u32(i32(((v1480 + v1475) * 48u)) >> 4u);
																						let v1483 = pool_[v1482];
																						let v1484 = (bitcast<f32>(v1483.x) - v1385);
																						let v1485 = (bitcast<f32>(v1483.y) - v1386);
																						let v1486 = (bitcast<f32>(v1483.z) - v1387);
																						let v1487 = (((v1408 * v1484) + (v1409 * v1485)) + (v1410 * v1486));
																						let v1488 = (((v1398 * v1484) + (v1399 * v1485)) + (v1400 * v1486));
																						let v1489 = (((v1411 * v1484) + (v1412 * v1485)) + (v1413 * v1486));
																						let v1490 = pool_[v1482 + 1u];
																						let v1491 = (bitcast<f32>(v1490.x) - v1385);
																						let v1492 = (bitcast<f32>(v1490.y) - v1386);
																						let v1493 = (bitcast<f32>(v1490.z) - v1387);
																						let v1494 = (((v1408 * v1491) + (v1409 * v1492)) + (v1410 * v1493));
																						let v1495 = (((v1398 * v1491) + (v1399 * v1492)) + (v1400 * v1493));
																						let v1496 = (((v1411 * v1491) + (v1412 * v1492)) + (v1413 * v1493));
																						let v1497 = pool_[v1482 + 2u];
																						let v1498 = (bitcast<f32>(v1497.x) - v1385);
																						let v1499 = (bitcast<f32>(v1497.y) - v1386);
																						let v1500 = (bitcast<f32>(v1497.z) - v1387);
																						let v1501 = (((v1408 * v1498) + (v1409 * v1499)) + (v1410 * v1500));
																						let v1502 = (((v1398 * v1498) + (v1399 * v1499)) + (v1400 * v1500));
																						let v1503 = (((v1411 * v1498) + (v1412 * v1499)) + (v1413 * v1500));
																						var v1504 = true;
																						if (!(v1487 > v1494)) {
																							v1504 = ((v1487 == v1494) & (v1489 > v1496));
																						}
																						let v1505 = (v1504 != ((select(v1489, v1496, v1504) * select(v1494, v1487, v1504)) > (select(v1487, v1494, v1504) * select(v1496, v1489, v1504))));
																						var v1506 = true;
																						if (!(v1494 > v1501)) {
																							v1506 = ((v1494 == v1501) & (v1496 > v1503));
																						}
																						var v1507 = v1481;
																						if (!(v1505 != (v1506 != ((select(v1496, v1503, v1506) * select(v1501, v1494, v1506)) > (select(v1494, v1501, v1506) * select(v1503, v1496, v1506)))))) {
																							var v1508 = true;
																							if (!(v1501 > v1487)) {
																								v1508 = ((v1501 == v1487) & (v1503 > v1489));
																							}
																							var v1509 = v1481;
																							if (!(v1505 != (v1508 != ((select(v1503, v1489, v1508) * select(v1487, v1501, v1508)) > (select(v1501, v1487, v1508) * select(v1489, v1503, v1508)))))) {
																								let v1510 = (v1494 - v1487);
																								let v1511 = (v1495 - v1488);
																								let v1512 = (v1496 - v1489);
																								let v1513 = (v1501 - v1487);
																								let v1514 = (v1502 - v1488);
																								let v1515 = (v1503 - v1489);
																								let v1516 = ((!(((v1489 * ((v1510 * v1514) - (v1511 * v1513))) + ((v1487 * ((v1511 * v1515) - (v1512 * v1514))) + (v1488 * ((v1512 * v1513) - (v1510 * v1515))))) > 0f)) != v1505);
																								v1509 = (select(0u, select(4294967295u, 1u, v1505), v1516) + v1481);
																							}
																							v1507 = v1509;
																						}
																						let v1517 = (v1480 + 1u);
																						if (v1517 == v1437) {
																							v1479 = v1507;
																							break;
																						}
																						else {
																							v1477 = v1517;
																							v1478 = v1507;
																							continue;
																						}
																					}
																					v1474 = v1479;
																				}
																				var v1518 = u32();
																				var v1519 = u32();
																				var v1520 = f32();
																				var v1521 = true;
																				if (v1435 != 0u) {
																					let v1522 = (v1435 + 4294967295u);
																					let v1523 = stack[v1522 * 2u];
																					let v1524 = stack[v1522 * 2u + 1u];
																					v1518 = v1522;
																					v1519 = v1523;
																					v1520 = bitcast<f32>(v1524);
																					v1521 = false;
																				}
																				if v1521 {
																					v1427 = v1474;
																					break;
																				}
																				else {
																					v1423 = v1474;
																					v1424 = v1520;
																					v1425 = v1519;
																					v1426 = v1518;
																					continue;
																				}
																			}
																			let v1525 = (v1352 + f32(i32(v1427)));
																			let v1526 = colliders_[v1353 + 14u];
																			if (v1526.x == v1279) {
																				v1350 = v1525;
																				break;
																			}
																			else {
																				v1348 = v1526.x;
																				v1349 = v1525;
																				continue;
																			}
																		}
																		v1346 = (v1350 > 0.5f);
																		v1347 = true;
																	}
																	v1343 = v1346;
																	v1344 = v1347;
																}
																var v1527 = false;
																if v1344 {
																	v1527 = v1343;
																}
																v1290 = v1527;
																v1291 = false;
															}
															var v1528 = v1290;
															if v1291 {
																var v1529 = v1279;
																var v1530 = 0f;
																var v1531 = f32();
																loop {
																	let v1532 = v1529;
																	let v1533 = v1530;
																	let v1534 = v882 + v1532 * 25u;
																	let v1535 = colliders_[v1534 + 19u];
																	let v1536 = colliders_[v1534 + 20u];
																	let v1537 = (v925 - bitcast<f32>(v1535.w));
																	let v1538 = (v926 - bitcast<f32>(v1536.x));
																	let v1539 = (v927 - bitcast<f32>(v1536.y));
																	let v1540 = colliders_[v1534 + 17u];
																	let v1541 = colliders_[v1534 + 18u];
																	let v1542 = (((v1537 * bitcast<f32>(v1540.z)) + (v1538 * bitcast<f32>(v1540.w))) + (v1539 * bitcast<f32>(v1541.x)));
																	let v1543 = (((v1537 * bitcast<f32>(v1541.y)) + (v1538 * bitcast<f32>(v1541.z))) + (v1539 * bitcast<f32>(v1541.w)));
																	let v1544 = (((v1537 * bitcast<f32>(v1535.x)) + (v1538 * bitcast<f32>(v1535.y))) + (v1539 * bitcast<f32>(v1535.z)));
																	let v1545 = colliders_[v1534 + 5u];
																	let v1546 = colliders_[v1534 + 6u];
																	let v1547 = colliders_[v1534 + 7u];
																	let v1548 = (((v1542 * bitcast<f32>(v1545.y)) + (v1543 * bitcast<f32>(v1546.x))) + (v1544 * bitcast<f32>(v1546.w)));
																	let v1549 = (((v1542 * bitcast<f32>(v1545.z)) + (v1543 * bitcast<f32>(v1546.y))) + (v1544 * bitcast<f32>(v1547.x)));
																	let v1550 = (((v1542 * bitcast<f32>(v1545.w)) + (v1543 * bitcast<f32>(v1546.z))) + (v1544 * bitcast<f32>(v1547.y)));
																	stack[0u] = 0u;
																	let v1551 = colliders_[v1534 + 1u];
																	var v1552 = 1u;
																	var v1553 = 0f;
																	var v1554 = f32();
																	loop {
																		let v1555 = v1552;
																		let v1556 = v1553;
																		let v1557 = (v1555 + 4294967295u);
																		let v1558 = stack[v1557];
																		let v1559 = v1551.z + v1558 * 2u;
																		let v1560 = pool_[v1559];
																		let v1561 = (bitcast<f32>(v1560.x) - v1548);
																		let v1562 = (bitcast<f32>(v1560.y) - v1549);
																		let v1563 = (bitcast<f32>(v1560.z) - v1550);
																		let v1564 = (((v1561 * v1561) + (v1562 * v1562)) + (v1563 * v1563));
																		var v1565 = u32();
																		var v1566 = f32();
																		var v1567 = true;
																		if (!(v1564 > bitcast<f32>(v1560.w))) {
																			let v1568 = colliders_[v1534];
																			let v1569 = v1568.x + v1558 * 2u;
																			let v1570 = pool_[v1569];
																			let v1571 = pool_[v1569 + 1u];
																			var v1572 = v1557;
																			if (v1571.w == 0u) {
																				stack[v1557] = v1570.w;
																				stack[v1555] = (v1570.w + 1u);
																				v1572 = (v1555 + 1u);
																			}
																			let v1573 = (v1570.w * 3u);
																			let v1574 = ((v1571.w + v1570.w) * 3u);
																			var v1575 = v1556;
																			if (v1573 < v1574) {
																				let v1576 = colliders_[v1534];
																				var v1577 = v1556;
																				var v1578 = v1573;
																				var v1579 = f32();
																				loop {
																					let v1580 = v1577;
																					let v1581 = v1578;
																					let v1582 = v1576.z + v1581;
																					let v1583 = pool_[v1582];
																					let v1584 = (bitcast<f32>(v1583.x) - v1548);
																					let v1585 = (bitcast<f32>(v1583.y) - v1549);
																					let v1586 = (bitcast<f32>(v1583.z) - v1550);
																					let v1587 = inverseSqrt(((((v1584 * v1584) + (v1585 * v1585)) + (v1586 * v1586)) + 1e-30f));
																					let v1588 = (v1584 * v1587);
																					let v1589 = (v1585 * v1587);
																					let v1590 = (v1586 * v1587);
																					let v1591 = pool_[v1582 + 1u];
																					let v1592 = (bitcast<f32>(v1591.x) - v1548);
																					let v1593 = (bitcast<f32>(v1591.y) - v1549);
																					let v1594 = (bitcast<f32>(v1591.z) - v1550);
																					let v1595 = inverseSqrt(((((v1592 * v1592) + (v1593 * v1593)) + (v1594 * v1594)) + 1e-30f));
																					let v1596 = (v1592 * v1595);
																					let v1597 = (v1593 * v1595);
																					let v1598 = (v1594 * v1595);
																					let v1599 = pool_[v1582 + 2u];
																					let v1600 = (bitcast<f32>(v1599.x) - v1548);
																					let v1601 = (bitcast<f32>(v1599.y) - v1549);
																					let v1602 = (bitcast<f32>(v1599.z) - v1550);
																					let v1603 = inverseSqrt(((((v1600 * v1600) + (v1601 * v1601)) + (v1602 * v1602)) + 1e-30f));
																					let v1604 = (v1600 * v1603);
																					let v1605 = (v1601 * v1603);
																					let v1606 = (v1602 * v1603);
																					let v1607 = ((v1590 * ((v1596 * v1605) - (v1597 * v1604))) + ((v1588 * ((v1597 * v1606) - (v1598 * v1605))) + (v1589 * ((v1598 * v1604) - (v1596 * v1606)))));
																					let v1608 = (((v1590 * v1606) + ((v1588 * v1604) + (v1589 * v1605))) + ((((v1590 * v1598) + ((v1588 * v1596) + (v1589 * v1597))) + 1f) + ((v1598 * v1606) + ((v1596 * v1604) + (v1597 * v1605)))));
																					var v1609 = 0f;
																					if (!((v1607 == 0f) & (v1608 >= 0f))) {
																						v1609 = (atan2(v1607, v1608) * 2f);
																					}
																					let v1610 = (v1580 + v1609);
																					let v1611 = (v1581 + 3u);
																					if (v1611 >= v1574) {
																						v1579 = v1610;
																						break;
																					}
																					else {
																						v1577 = v1610;
																						v1578 = v1611;
																						continue;
																					}
																				}
																				v1575 = v1579;
																			}
																			v1565 = v1572;
																			v1566 = v1575;
																			v1567 = false;
																		}
																		var v1612 = v1566;
																		var v1613 = v1565;
																		if v1567 {
																			let v1614 = pool_[v1559 + 1u];
																			let v1615 = inverseSqrt((v1564 + 1e-30f));
																			v1612 = (v1556 + (((bitcast<f32>(v1614.z) * (v1563 * v1615)) + ((bitcast<f32>(v1614.x) * (v1561 * v1615)) + (bitcast<f32>(v1614.y) * (v1562 * v1615)))) / v1564));
																			v1613 = v1557;
																		}
																		if (v1613 == 0u) {
																			v1554 = v1612;
																			break;
																		}
																		else {
																			v1552 = v1613;
																			v1553 = v1612;
																			continue;
																		}
																	}
																	let v1616 = (v1533 + (v1554 * 0.07957747f));
																	let v1617 = colliders_[v1534 + 14u];
																	if (v1617.x == v1279) {
																		v1531 = v1616;
																		break;
																	}
																	else {
																		v1529 = v1617.x;
																		v1530 = v1616;
																		continue;
																	}
																}
																v1528 = (v1531 > 0.5f);
															}
															var v1618 = v1278;
															if v1528 {
																v1618 = (v1286 | v1278);
															}
															v1289 = v1618;
														}
														v1287 = v1289;
													}
													let v1619 = (v1277 + 1u);
													if (v1619 == v1241) {
														v1276 = v1287;
														break;
													}
													else {
														v1274 = v1619;
														v1275 = v1287;
														continue;
													}
												}
												v1272 = v1276;
											}
											var v1620 = u32();
											var v1621 = u32();
											var v1622 = f32();
											var v1623 = true;
											if (v1239 != 0u) {
												let v1624 = (v1239 + 4294967295u);
												let v1625 = stack[v1624 * 2u + 64u];
												let v1626 = stack[v1624 * 2u + 65u];
												v1620 = v1624;
												v1621 = v1625;
												v1622 = bitcast<f32>(v1626);
												v1623 = false;
											}
											if v1623 {
												v1231 = v1272;
												break;
											}
											else {
												v1227 = v1272;
												v1228 = v1622;
												v1229 = v1621;
												v1230 = v1620;
												continue;
											}
										}
										v1221 = (v1231 == 0u);
									}
									v1217 = v1221;
								}
								var v1627 = v904;
								var v1628 = v905;
								var v1629 = v907;
								var v1630 = v908;
								var v1631 = v909;
								if v1217 {
									let v1632 = (v904 + select(1f, select(0.037037037f, 0f, v917), v456));
									let v1633 = ((v921 * v921) + ((v919 * v919) + (v920 * v920)));
									var v1634 = v905;
									var v1635 = v907;
									var v1636 = v908;
									var v1637 = v909;
									if (v1633 < v905) {
										v1634 = v1633;
										v1635 = v924;
										v1636 = v923;
										v1637 = v922;
									}
									v1627 = v1632;
									v1628 = v1634;
									v1629 = v1635;
									v1630 = v1636;
									v1631 = v1637;
								}
								v1212 = v1627;
								v1213 = v1628;
								v1214 = v1629;
								v1215 = v1630;
								v1216 = v1631;
							}
							v1191 = v1212;
							v1192 = v1213;
							v1193 = v1214;
							v1194 = v1215;
							v1195 = v1216;
						}
						v1186 = v1195;
						v1187 = v1194;
						v1188 = v1193;
						v1189 = v1192;
						v1190 = v1191;
					}
					if (!(v456 & v912)) {
						v900 = v1186;
						v901 = v1187;
						v902 = v1188;
						v903 = v1190;
						break;
					}
					else {
						v894 = v1190;
						v895 = v1189;
						v896 = (v906 + 1u);
						v897 = v1188;
						v898 = v1187;
						v899 = v1186;
						continue;
					}
				}
				let v1638 = fill_[v12 + 14u];
				var v1639 = 0f;
				var v1640 = 0f;
				var v1641 = 0f;
				if (!((v903 * select(1f, bitcast<f32>(v1638.w), v46)) == 0f)) {
					let v1642 = (v29 + (((v33 * v900) + (v37 * v901)) + (v40 * v902)));
					let v1643 = (v30 + (((v34 * v900) + (v38 * v901)) + (v41 * v902)));
					let v1644 = (v31 + (((v36 * v900) + (v39 * v901)) + (v42 * v902)));
					var v1645 = v1644;
					var v1646 = v1643;
					var v1647 = v1642;
					if v386 {
						let v1648 = (v872 * 0.85f);
						var v1649 = v1644;
						var v1650 = v1643;
						var v1651 = v1642;
						if v828 {
							var v1652 = v843;
							var v1653 = v842;
							var v1654 = v841;
							var v1655 = v847;
							var v1656 = v848;
							var v1657 = v849;
							var v1658 = v853;
							var v1659 = v854;
							var v1660 = v855;
							if v833 {
								v1652 = v887;
								v1653 = v886;
								v1654 = v885;
								v1655 = v888;
								v1656 = v889;
								v1657 = v890;
								v1658 = v891;
								v1659 = v892;
								v1660 = v893;
							}
							let v1661 = (v1642 - v859);
							let v1662 = (v1643 - v860);
							let v1663 = (v1644 - v861);
							let v1664 = ((v1663 * v1652) + ((v1662 * v1653) + (v1661 * v1654)));
							let v1665 = (((v1661 * v1655) + (v1662 * v1656)) + (v1663 * v1657));
							let v1666 = (((v1661 * v1658) + (v1662 * v1659)) + (v1663 * v1660));
							let v1667 = max((v862 - v1648), 0f);
							let v1668 = max((v863 - v1648), 0f);
							let v1669 = max((v864 - v1648), 0f);
							let v1670 = min(max(v1664, (-v1667)), v1667);
							let v1671 = min(max(v1665, (-v1668)), v1668);
							let v1672 = min(max(v1666, (-v1669)), v1669);
							var v1673 = v1644;
							var v1674 = v1643;
							var v1675 = v1642;
							if (!(((v1670 == v1664) & (v1671 == v1665)) & (v1672 == v1666))) {
								v1673 = (v861 + (((v1652 * v1670) + (v1657 * v1671)) + (v1660 * v1672)));
								v1674 = (v860 + (((v1653 * v1670) + (v1656 * v1671)) + (v1659 * v1672)));
								v1675 = (v859 + (((v1654 * v1670) + (v1655 * v1671)) + (v1658 * v1672)));
							}
							v1649 = v1673;
							v1650 = v1674;
							v1651 = v1675;
						}
						let v1676 = (v1648 * 0.99f);
						let v1677 = (v1676 * v1676);
						var v1678 = 0u;
						var v1679 = v1649;
						var v1680 = v1650;
						var v1681 = v1651;
						var v1682 = f32();
						var v1683 = f32();
						var v1684 = f32();
						loop {
							let v1685 = v1678;
							let v1686 = v1679;
							let v1687 = v1680;
							let v1688 = v1681;
							var v1689 = true;
							var v1690 = v1676;
							var v1691 = 0f;
							var v1692 = 0f;
							var v1693 = 0f;
							if v51 {
								let v1694 = max(max((v874 - v1688), ((v1688 - v877) + 0f)), 0f);
								let v1695 = max(max((v875 - v1687), ((v1687 - v878) + 0f)), 0f);
								let v1696 = max(max((v876 - v1686), ((v1686 - v879) + 0f)), 0f);
								var v1697 = 0f;
								var v1698 = 0f;
								var v1699 = 0f;
								var v1700 = v1676;
								var v1701 = true;
								if (!(((v1696 * v1696) + ((v1695 * v1695) + (v1694 * v1694))) >= v1677)) {
									let v1702 = collider_bvh_[v881];
									let v1703 = collider_bvh_[v881 + 1u];
									let v1704 = max(max((bitcast<f32>(v1702.x) - v1688), ((v1688 - bitcast<f32>(v1703.x)) + 0f)), 0f);
									let v1705 = max(max((bitcast<f32>(v1702.y) - v1687), ((v1687 - bitcast<f32>(v1703.y)) + 0f)), 0f);
									let v1706 = max(max((bitcast<f32>(v1702.z) - v1686), ((v1686 - bitcast<f32>(v1703.z)) + 0f)), 0f);
									var v1707 = 4294967295u;
									var v1708 = v1676;
									var v1709 = 0f;
									var v1710 = 0f;
									var v1711 = 0f;
									var v1712 = (((v1704 * v1704) + (v1705 * v1705)) + (v1706 * v1706));
									var v1713 = (v1703.w | (v1702.w << 3u));
									var v1714 = 0u;
									var v1715 = f32();
									var v1716 = f32();
									var v1717 = f32();
									var v1718 = f32();
									var v1719 = u32();
									loop {
										let v1720 = v1707;
										let v1721 = v1708;
										let v1722 = v1709;
										let v1723 = v1710;
										let v1724 = v1711;
										let v1725 = v1712;
										let v1726 = v1713;
										let v1727 = v1714;
										let v1728 = (v1725 < v1677);
										let v1729 = (v1726 & 7u);
										var v1730 = v1726;
										var v1731 = v1727;
										var v1732 = v1728;
										var v1733 = v1729;
										if (v1728 & (v1729 == 0u)) {
											var v1734 = v1727;
											var v1735 = v1726;
											var v1736 = u32();
											var v1737 = bool();
											var v1738 = u32();
											var v1739 = u32();
											loop {
												let v1740 = v1734;
												let v1741 = v1735;
												let v1742 = v881 + (v1741 >> 3u) * 2u;
												let v1743 = collider_bvh_[v1742];
												let v1744 = collider_bvh_[v1742 + 1u];
												let v1745 = (v1744.w | (v1743.w << 3u));
												let v1746 = max(max((bitcast<f32>(v1743.x) - v1688), ((v1688 - bitcast<f32>(v1744.x)) + 0f)), 0f);
												let v1747 = max(max((bitcast<f32>(v1743.y) - v1687), ((v1687 - bitcast<f32>(v1744.y)) + 0f)), 0f);
												let v1748 = max(max((bitcast<f32>(v1743.z) - v1686), ((v1686 - bitcast<f32>(v1744.z)) + 0f)), 0f);
												let v1749 = (((v1746 * v1746) + (v1747 * v1747)) + (v1748 * v1748));
												let v1750 = collider_bvh_[v1742 + 2u];
												let v1751 = collider_bvh_[v1742 + 3u];
												let v1752 = (v1751.w | (v1750.w << 3u));
												let v1753 = max(max((bitcast<f32>(v1750.x) - v1688), ((v1688 - bitcast<f32>(v1751.x)) + 0f)), 0f);
												let v1754 = max(max((bitcast<f32>(v1750.y) - v1687), ((v1687 - bitcast<f32>(v1751.y)) + 0f)), 0f);
												let v1755 = max(max((bitcast<f32>(v1750.z) - v1686), ((v1686 - bitcast<f32>(v1751.z)) + 0f)), 0f);
												let v1756 = (((v1753 * v1753) + (v1754 * v1754)) + (v1755 * v1755));
												let v1757 = (v1749 <= v1756);
												let v1758 = select(v1749, v1756, v1757);
												let v1759 = select(v1752, v1745, v1757);
												let v1760 = select(v1756, v1749, v1757);
												var v1761 = v1740;
												if (v1758 < v1677) {
													stack[v1740 * 2u + 64u] = select(v1745, v1752, v1757);
													stack[v1740 * 2u + 65u] = bitcast<u32>(v1758);
													v1761 = (v1740 + 1u);
												}
												let v1762 = (v1760 < v1677);
												let v1763 = (v1759 & 7u);
												if (!(v1762 & (v1763 == 0u))) {
													v1736 = v1761;
													v1737 = v1762;
													v1738 = v1763;
													v1739 = v1759;
													break;
												}
												else {
													v1734 = v1761;
													v1735 = v1759;
													continue;
												}
											}
											v1730 = v1739;
											v1731 = v1736;
											v1732 = v1737;
											v1733 = v1738;
										}
										var v1764 = v1724;
										var v1765 = v1723;
										var v1766 = v1722;
										var v1767 = v1721;
										var v1768 = v1720;
										if (v1732 & (v1733 != 0u)) {
											let v1769 = (v1730 >> 3u);
											var v1770 = 0u;
											var v1771 = v1724;
											var v1772 = v1723;
											var v1773 = v1722;
											var v1774 = v1721;
											var v1775 = v1720;
											var v1776 = u32();
											var v1777 = f32();
											var v1778 = f32();
											var v1779 = f32();
											var v1780 = f32();
											loop {
												let v1781 = v1770;
												let v1782 = v1771;
												let v1783 = v1772;
												let v1784 = v1773;
												let v1785 = v1774;
												let v1786 = v1775;
												let v1787 = (v1781 + v1769);
												let v1788 = v882 + v1787 * 25u;
												let v1789 = colliders_[v1788 + 19u];
												let v1790 = colliders_[v1788 + 20u];
												let v1791 = (v1688 - bitcast<f32>(v1789.w));
												let v1792 = (v1687 - bitcast<f32>(v1790.x));
												let v1793 = (v1686 - bitcast<f32>(v1790.y));
												let v1794 = colliders_[v1788 + 17u];
												let v1795 = bitcast<f32>(v1794.z);
												let v1796 = bitcast<f32>(v1794.w);
												let v1797 = colliders_[v1788 + 18u];
												let v1798 = bitcast<f32>(v1797.x);
												let v1799 = (((v1791 * v1795) + (v1792 * v1796)) + (v1793 * v1798));
												let v1800 = bitcast<f32>(v1797.y);
												let v1801 = bitcast<f32>(v1797.z);
												let v1802 = bitcast<f32>(v1797.w);
												let v1803 = (((v1791 * v1800) + (v1792 * v1801)) + (v1793 * v1802));
												let v1804 = bitcast<f32>(v1789.x);
												let v1805 = bitcast<f32>(v1789.y);
												let v1806 = bitcast<f32>(v1789.z);
												let v1807 = (((v1791 * v1804) + (v1792 * v1805)) + (v1793 * v1806));
												let v1808 = colliders_[v1788 + 2u];
												var v1809 = f32();
												var v1810 = f32();
												var v1811 = f32();
												var v1812 = f32();
												var v1813 = true;
												if (v1808.x != 5u) {
													let v1814 = colliders_[v1788 + 2u];
													let v1815 = bitcast<f32>(v1814.y);
													let v1816 = bitcast<f32>(v1814.z);
													let v1817 = bitcast<f32>(v1814.w);
													var v1818 = f32();
													var v1819 = f32();
													var v1820 = f32();
													var v1821 = f32();
													var v1822 = false;
													var v1823 = true;
													if (i32(v1808.x) >= i32(2u)) {
														var v1824 = f32();
														var v1825 = f32();
														var v1826 = f32();
														var v1827 = f32();
														var v1828 = false;
														var v1829 = true;
														if (i32(v1808.x) >= i32(3u)) {
															var v1830 = f32();
															var v1831 = f32();
															var v1832 = f32();
															var v1833 = f32();
															var v1834 = true;
															if (v1808.x == 3u) {
																let v1835 = (v1803 - min(max(v1803, (v1815 - v1816)), (v1816 - v1815)));
																let v1836 = sqrt(((v1807 * v1807) + ((v1799 * v1799) + (v1835 * v1835))));
																let v1837 = (v1836 > 1e-12f);
																let v1838 = (1f / v1836);
																v1830 = select(0f, (v1807 * v1838), v1837);
																v1831 = select(1f, (v1835 * v1838), v1837);
																v1832 = select(0f, (v1799 * v1838), v1837);
																v1833 = (v1836 - v1815);
																v1834 = false;
															}
															v1824 = v1830;
															v1825 = v1831;
															v1826 = v1832;
															v1827 = v1833;
															v1828 = v1834;
															v1829 = false;
														}
														var v1839 = v1824;
														var v1840 = v1825;
														var v1841 = v1826;
														var v1842 = v1827;
														if v1829 {
															let v1843 = sqrt(((v1799 * v1799) + (v1807 * v1807)));
															var v1844 = 1f;
															var v1845 = 0f;
															if (v1843 > 1e-12f) {
																v1844 = (v1799 / v1843);
																v1845 = (v1807 / v1843);
															}
															let v1846 = select(1f, (-1f), (v1803 < 0f));
															let v1847 = (abs(v1843) - v1815);
															let v1848 = (abs(v1803) - v1816);
															let v1849 = max(v1847, 0f);
															let v1850 = max(v1848, 0f);
															let v1851 = sqrt(((v1849 * v1849) + (v1850 * v1850)));
															var v1852 = f32();
															var v1853 = f32();
															var v1854 = f32();
															var v1855 = true;
															if (!(v1851 > 1e-12f)) {
																var v1856 = v1846;
																var v1857 = 0f;
																var v1858 = v1848;
																if ((!(v1848 >= v1847)) | (!(v1848 >= (-1e+30f)))) {
																	let v1859 = (!(v1847 >= (-1e+30f)));
																	v1856 = 0f;
																	v1857 = select(1f, 0f, v1859);
																	v1858 = select(v1847, (-1e+30f), v1859);
																}
																v1852 = v1856;
																v1853 = v1857;
																v1854 = v1858;
																v1855 = false;
															}
															var v1860 = v1854;
															var v1861 = v1853;
															var v1862 = v1852;
															if v1855 {
																let v1863 = (1f / v1851);
																v1860 = v1851;
																v1861 = (v1849 * v1863);
																v1862 = ((v1846 * v1850) * v1863);
															}
															v1839 = ((v1845 * v1861) + 0f);
															v1840 = ((v1861 * 0f) + v1862);
															v1841 = ((v1844 * v1861) + 0f);
															v1842 = v1860;
														}
														v1818 = v1839;
														v1819 = v1840;
														v1820 = v1841;
														v1821 = v1842;
														v1822 = v1828;
														v1823 = false;
													}
													var v1864 = v1818;
													var v1865 = v1819;
													var v1866 = v1820;
													var v1867 = v1821;
													var v1868 = false;
													var v1869 = v1822;
													if v1823 {
														var v1870 = f32();
														var v1871 = f32();
														var v1872 = f32();
														var v1873 = f32();
														var v1874 = true;
														if (i32(v1808.x) >= i32(1u)) {
															let v1875 = select(1f, (-1f), (v1799 < 0f));
															let v1876 = select(1f, (-1f), (v1803 < 0f));
															let v1877 = select(1f, (-1f), (v1807 < 0f));
															let v1878 = (abs(v1799) - v1815);
															let v1879 = (abs(v1803) - v1816);
															let v1880 = (abs(v1807) - v1817);
															let v1881 = max(v1878, 0f);
															let v1882 = max(v1879, 0f);
															let v1883 = max(v1880, 0f);
															let v1884 = sqrt((((v1881 * v1881) + (v1882 * v1882)) + (v1883 * v1883)));
															var v1885 = f32();
															var v1886 = f32();
															var v1887 = f32();
															var v1888 = f32();
															var v1889 = true;
															if (!(v1884 > 1e-12f)) {
																var v1890 = 0f;
																var v1891 = v1876;
																var v1892 = 0f;
																var v1893 = v1879;
																if select((!(v1879 >= v1880)), true, (!(v1879 >= v1878))) {
																	let v1894 = (!(v1878 >= v1880));
																	v1890 = select(0f, v1877, v1894);
																	v1891 = 0f;
																	v1892 = select(v1875, 0f, v1894);
																	v1893 = select(v1878, v1880, v1894);
																}
																v1885 = v1890;
																v1886 = v1891;
																v1887 = v1892;
																v1888 = v1893;
																v1889 = false;
															}
															var v1895 = v1885;
															var v1896 = v1886;
															var v1897 = v1887;
															var v1898 = v1888;
															if v1889 {
																let v1899 = (1f / v1884);
																v1895 = ((v1877 * v1883) * v1899);
																v1896 = ((v1876 * v1882) * v1899);
																v1897 = ((v1875 * v1881) * v1899);
																v1898 = v1884;
															}
															v1870 = v1895;
															v1871 = v1896;
															v1872 = v1897;
															v1873 = v1898;
															v1874 = false;
														}
														var v1900 = false;
														var v1901 = v1822;
														if v1874 {
															v1900 = true;
															v1901 = (v1808.x != 0u);
														}
														v1864 = v1870;
														v1865 = v1871;
														v1866 = v1872;
														v1867 = v1873;
														v1868 = v1900;
														v1869 = v1901;
													}
													var v1902 = v1864;
													var v1903 = v1865;
													var v1904 = v1866;
													var v1905 = v1867;
													var v1906 = v1868;
													if v1869 {
														v1902 = v1817;
														v1903 = v1816;
														v1904 = v1815;
														v1905 = (((v1799 * v1815) + (v1803 * v1816)) + (v1807 * v1817));
														v1906 = false;
													}
													var v1907 = v1902;
													var v1908 = v1903;
													var v1909 = v1904;
													var v1910 = v1905;
													if v1906 {
														let v1911 = sqrt((((v1799 * v1799) + (v1803 * v1803)) + (v1807 * v1807)));
														let v1912 = (v1911 > 1e-12f);
														let v1913 = (1f / v1911);
														v1907 = select(0f, (v1807 * v1913), v1912);
														v1908 = select(1f, (v1803 * v1913), v1912);
														v1909 = select(0f, (v1799 * v1913), v1912);
														v1910 = (v1911 - v1815);
													}
													v1809 = v1907;
													v1810 = v1908;
													v1811 = v1909;
													v1812 = v1910;
													v1813 = false;
												}
												var v1914 = v1809;
												var v1915 = v1810;
												var v1916 = v1811;
												var v1917 = v1812;
												if v1813 {
													let v1918 = colliders_[v1788 + 3u];
													let v1919 = bitcast<f32>(v1918.x);
													let v1920 = bitcast<f32>(v1918.y);
													let v1921 = bitcast<f32>(v1918.z);
													let v1922 = bitcast<f32>(v1918.w);
													let v1923 = colliders_[v1788 + 4u];
													let v1924 = bitcast<f32>(v1923.x);
													let v1925 = bitcast<f32>(v1923.y);
													let v1926 = bitcast<f32>(v1923.z);
													let v1927 = bitcast<f32>(v1923.w);
													let v1928 = colliders_[v1788 + 5u];
													let v1929 = bitcast<f32>(v1928.x);
													let v1930 = colliders_[v1788 + 7u];
													let v1931 = bitcast<f32>(v1930.z);
													let v1932 = bitcast<f32>(v1930.w);
													let v1933 = colliders_[v1788 + 8u];
													let v1934 = bitcast<f32>(v1933.x);
													let v1935 = colliders_[v1788 + 6u];
													let v1936 = ((v1807 * bitcast<f32>(v1935.w)) + ((v1803 * bitcast<f32>(v1935.x)) + (v1799 * bitcast<f32>(v1928.y))));
													let v1937 = ((v1807 * bitcast<f32>(v1930.x)) + ((v1803 * bitcast<f32>(v1935.y)) + (v1799 * bitcast<f32>(v1928.z))));
													let v1938 = ((v1807 * bitcast<f32>(v1930.y)) + ((v1803 * bitcast<f32>(v1935.z)) + (v1799 * bitcast<f32>(v1928.w))));
													let v1939 = colliders_[v1788];
													let v1940 = pool_[v1939.x];
													let v1941 = pool_[v1939.x + 1u];
													let v1942 = (v1931 * max(max((bitcast<f32>(v1940.x) - v1936), ((v1936 - bitcast<f32>(v1941.x)) + 0f)), 0f));
													let v1943 = (v1932 * max(max((bitcast<f32>(v1940.y) - v1937), ((v1937 - bitcast<f32>(v1941.y)) + 0f)), 0f));
													let v1944 = (v1934 * max(max((bitcast<f32>(v1940.z) - v1938), ((v1938 - bitcast<f32>(v1941.z)) + 0f)), 0f));
													var v1945 = false;
													var v1946 = 0f;
													var v1947 = 0f;
													var v1948 = 0f;
													var v1949 = v1677;
													var v1950 = false;
													var v1951 = (((v1942 * v1942) + (v1943 * v1943)) + (v1944 * v1944));
													var v1952 = (v1941.w | (v1940.w << 3u));
													var v1953 = 3e+38f;
													var v1954 = 0u;
													var v1955 = bool();
													var v1956 = f32();
													var v1957 = f32();
													var v1958 = f32();
													var v1959 = f32();
													var v1960 = bool();
													var v1961 = f32();
													loop {
														let v1962 = v1945;
														let v1963 = v1946;
														let v1964 = v1947;
														let v1965 = v1948;
														let v1966 = v1949;
														let v1967 = v1950;
														let v1968 = v1951;
														let v1969 = v1952;
														let v1970 = v1953;
														let v1971 = v1954;
														let v1972 = (v1968 < v1966);
														let v1973 = (v1969 & 7u);
														var v1974 = v1968;
														var v1975 = v1969;
														var v1976 = v1970;
														var v1977 = v1971;
														var v1978 = v1972;
														var v1979 = v1973;
														if (v1972 & (v1973 == 0u)) {
															var v1980 = v1971;
															var v1981 = v1970;
															var v1982 = v1969;
															var v1983 = f32();
															var v1984 = u32();
															var v1985 = bool();
															var v1986 = u32();
															var v1987 = u32();
															var v1988 = f32();
															loop {
																let v1989 = v1980;
																let v1990 = v1981;
																let v1991 = v1982;
																let v1992 = v1939.x + (v1991 >> 3u) * 2u;
																let v1993 = pool_[v1992];
																let v1994 = pool_[v1992 + 1u];
																let v1995 = (v1994.w | (v1993.w << 3u));
																let v1996 = (v1931 * max(max((bitcast<f32>(v1993.x) - v1936), ((v1936 - bitcast<f32>(v1994.x)) + 0f)), 0f));
																let v1997 = (v1932 * max(max((bitcast<f32>(v1993.y) - v1937), ((v1937 - bitcast<f32>(v1994.y)) + 0f)), 0f));
																let v1998 = (v1934 * max(max((bitcast<f32>(v1993.z) - v1938), ((v1938 - bitcast<f32>(v1994.z)) + 0f)), 0f));
																let v1999 = (((v1996 * v1996) + (v1997 * v1997)) + (v1998 * v1998));
																let v2000 = pool_[v1992 + 2u];
																let v2001 = pool_[v1992 + 3u];
																let v2002 = (v2001.w | (v2000.w << 3u));
																let v2003 = (v1931 * max(max((bitcast<f32>(v2000.x) - v1936), ((v1936 - bitcast<f32>(v2001.x)) + 0f)), 0f));
																let v2004 = (v1932 * max(max((bitcast<f32>(v2000.y) - v1937), ((v1937 - bitcast<f32>(v2001.y)) + 0f)), 0f));
																let v2005 = (v1934 * max(max((bitcast<f32>(v2000.z) - v1938), ((v1938 - bitcast<f32>(v2001.z)) + 0f)), 0f));
																let v2006 = (((v2003 * v2003) + (v2004 * v2004)) + (v2005 * v2005));
																let v2007 = (v1999 <= v2006);
																let v2008 = select(v1999, v2006, v2007);
																let v2009 = select(v2002, v1995, v2007);
																let v2010 = select(v2006, v1999, v2007);
																var v2011 = f32();
																var v2012 = true;
																if (!(v2008 < v1966)) {
																	v2011 = min(v2008, v1990);
																	v2012 = false;
																}
																var v2013 = v2011;
																var v2014 = v1989;
																if v2012 {
																	stack[v1989 * 2u] = select(v1995, v2002, v2007);
																	stack[v1989 * 2u + 1u] = bitcast<u32>(v2008);
																	v2013 = v1990;
																	v2014 = (v1989 + 1u);
																}
																let v2015 = (v2010 < v1966);
																let v2016 = (v2009 & 7u);
																if (!(v2015 & (v2016 == 0u))) {
																	v1983 = v2013;
																	v1984 = v2014;
																	v1985 = v2015;
																	v1986 = v2016;
																	v1987 = v2009;
																	v1988 = v2010;
																	break;
																}
																else {
																	v1980 = v2014;
																	v1981 = v2013;
																	v1982 = v2009;
																	continue;
																}
															}
															v1974 = v1988;
															v1975 = v1987;
															v1976 = v1983;
															v1977 = v1984;
															v1978 = v1985;
															v1979 = v1986;
														}
														var v2017 = f32();
														var v2018 = true;
														if (!v1978) {
															v2017 = min(v1974, v1976);
															v2018 = false;
														}
														var v2019 = v1962;
														var v2020 = v1963;
														var v2021 = v1964;
														var v2022 = v1965;
														var v2023 = v1966;
														var v2024 = v1967;
														var v2025 = v2017;
														if v2018 {
															var v2026 = v1967;
															var v2027 = v1966;
															var v2028 = v1965;
															var v2029 = v1964;
															var v2030 = v1963;
															var v2031 = v1962;
															if (v1979 != 0u) {
																let v2032 = (v1975 >> 3u);
																let v2033 = colliders_[v1788];
																var v2034 = 0u;
																var v2035 = v1966;
																var v2036 = v1965;
																var v2037 = v1964;
																var v2038 = v1963;
																var v2039 = v1962;
																var v2040 = bool();
																var v2041 = f32();
																var v2042 = f32();
																var v2043 = f32();
																var v2044 = f32();
																loop {
																	let v2045 = v2034;
																	let v2046 = v2035;
																	let v2047 = v2036;
																	let v2048 = v2037;
																	let v2049 = v2038;
																	let v2050 = v2039;
																	let v2051 = v2033.z + u32(i32(((v2045 + v2032) * 48u)) >> 4u);
																	let v2052 = pool_[v2051];
																	let v2053 = (bitcast<f32>(v2052.x) - v1936);
																	let v2054 = (bitcast<f32>(v2052.y) - v1937);
																	let v2055 = (bitcast<f32>(v2052.z) - v1938);
																	let v2056 = pool_[v2051 + 1u];
																	let v2057 = (bitcast<f32>(v2056.x) - v1936);
																	let v2058 = (bitcast<f32>(v2056.y) - v1937);
																	let v2059 = (bitcast<f32>(v2056.z) - v1938);
																	let v2060 = pool_[v2051 + 2u];
																	let v2061 = (bitcast<f32>(v2060.x) - v1936);
																	let v2062 = (bitcast<f32>(v2060.y) - v1937);
																	let v2063 = (bitcast<f32>(v2060.z) - v1938);
																	let v2064 = (v1931 * max(max(min(min(v2053, v2057), v2061), (0f - max(max(v2053, v2057), v2061))), 0f));
																	let v2065 = (v1932 * max(max(min(min(v2054, v2058), v2062), (0f - max(max(v2054, v2058), v2062))), 0f));
																	let v2066 = (v1934 * max(max(min(min(v2055, v2059), v2063), (0f - max(max(v2055, v2059), v2063))), 0f));
																	var v2067 = v2050;
																	var v2068 = v2049;
																	var v2069 = v2048;
																	var v2070 = v2047;
																	var v2071 = v2046;
																	if (!((((v2064 * v2064) + (v2065 * v2065)) + (v2066 * v2066)) >= v2046)) {
																		let v2072 = (((v1919 * v2053) + (v1922 * v2054)) + (v1926 * v2055));
																		let v2073 = (((v1920 * v2053) + (v1924 * v2054)) + (v1927 * v2055));
																		let v2074 = (((v1921 * v2053) + (v1925 * v2054)) + (v1929 * v2055));
																		let v2075 = (((v1919 * v2057) + (v1922 * v2058)) + (v1926 * v2059));
																		let v2076 = (((v1920 * v2057) + (v1924 * v2058)) + (v1927 * v2059));
																		let v2077 = (((v1921 * v2057) + (v1925 * v2058)) + (v1929 * v2059));
																		let v2078 = (((v1919 * v2061) + (v1922 * v2062)) + (v1926 * v2063));
																		let v2079 = (((v1920 * v2061) + (v1924 * v2062)) + (v1927 * v2063));
																		let v2080 = (((v1921 * v2061) + (v1925 * v2062)) + (v1929 * v2063));
																		let v2081 = (v2075 - v2072);
																		let v2082 = (v2076 - v2073);
																		let v2083 = (v2077 - v2074);
																		let v2084 = (v2078 - v2075);
																		let v2085 = (v2079 - v2076);
																		let v2086 = (v2080 - v2077);
																		let v2087 = (v2072 - v2078);
																		let v2088 = (v2073 - v2079);
																		let v2089 = (v2074 - v2080);
																		let v2090 = ((v2082 * v2086) - (v2083 * v2085));
																		let v2091 = ((v2083 * v2084) - (v2081 * v2086));
																		let v2092 = ((v2081 * v2085) - (v2082 * v2084));
																		let v2093 = inverseSqrt((((v2092 * v2092) + ((v2090 * v2090) + (v2091 * v2091))) + 1e-30f));
																		let v2094 = (v2090 * v2093);
																		let v2095 = (v2091 * v2093);
																		let v2096 = (v2092 * v2093);
																		let v2097 = ((v2074 * v2096) + ((v2072 * v2094) + (v2073 * v2095)));
																		let v2098 = (-v2097);
																		var v2099 = v2046;
																		var v2100 = v2047;
																		var v2101 = v2048;
																		var v2102 = v2049;
																		var v2103 = v2050;
																		if (!((v2097 * v2097) >= v2046)) {
																			let v2104 = ((((((v2072 * v2082) - (v2073 * v2081)) * v2096) + ((((v2073 * v2083) - (v2074 * v2082)) * v2094) + (((v2074 * v2081) - (v2072 * v2083)) * v2095))) > 0f) & (((((v2075 * v2085) - (v2076 * v2084)) * v2096) + ((((v2076 * v2086) - (v2077 * v2085)) * v2094) + (((v2077 * v2084) - (v2075 * v2086)) * v2095))) > 0f));
																			let v2105 = ((((((v2078 * v2088) - (v2079 * v2087)) * v2096) + ((((v2079 * v2089) - (v2080 * v2088)) * v2094) + (((v2080 * v2087) - (v2078 * v2089)) * v2095))) > 0f) & v2104);
																			var v2106 = f32();
																			var v2107 = f32();
																			var v2108 = f32();
																			var v2109 = false;
																			var v2110 = true;
																			if (!v2105) {
																				let v2111 = min(max(((-((v2074 * v2083) + ((v2072 * v2081) + (v2073 * v2082)))) / ((v2083 * v2083) + ((v2081 * v2081) + (v2082 * v2082)))), 0f), 1f);
																				let v2112 = (v2072 + (v2081 * v2111));
																				let v2113 = (v2073 + (v2082 * v2111));
																				let v2114 = (v2074 + (v2083 * v2111));
																				let v2115 = min(max(((-((v2077 * v2086) + ((v2075 * v2084) + (v2076 * v2085)))) / ((v2086 * v2086) + ((v2084 * v2084) + (v2085 * v2085)))), 0f), 1f);
																				let v2116 = (v2075 + (v2084 * v2115));
																				let v2117 = (v2076 + (v2085 * v2115));
																				let v2118 = (v2077 + (v2086 * v2115));
																				let v2119 = (((v2114 * v2114) + ((v2112 * v2112) + (v2113 * v2113))) < ((v2118 * v2118) + ((v2116 * v2116) + (v2117 * v2117))));
																				let v2120 = select(v2116, v2112, v2119);
																				let v2121 = select(v2117, v2113, v2119);
																				let v2122 = select(v2118, v2114, v2119);
																				let v2123 = min(max(((-((v2080 * v2089) + ((v2078 * v2087) + (v2079 * v2088)))) / ((v2089 * v2089) + ((v2087 * v2087) + (v2088 * v2088)))), 0f), 1f);
																				let v2124 = (v2078 + (v2087 * v2123));
																				let v2125 = (v2079 + (v2088 * v2123));
																				let v2126 = (v2080 + (v2089 * v2123));
																				let v2127 = (((v2122 * v2122) + ((v2120 * v2120) + (v2121 * v2121))) < ((v2126 * v2126) + ((v2124 * v2124) + (v2125 * v2125))));
																				let v2128 = select(v2124, v2120, v2127);
																				let v2129 = select(v2125, v2121, v2127);
																				let v2130 = select(v2126, v2122, v2127);
																				v2106 = (-v2130);
																				v2107 = (-v2129);
																				v2108 = (-v2128);
																				v2109 = (((v2130 * v2130) + ((v2128 * v2128) + (v2129 * v2129))) < v2046);
																				v2110 = false;
																			}
																			var v2131 = v2106;
																			var v2132 = v2107;
																			var v2133 = v2108;
																			var v2134 = v2109;
																			if v2110 {
																				v2131 = (v2096 * v2098);
																				v2132 = (v2095 * v2098);
																				v2133 = (v2094 * v2098);
																				v2134 = true;
																			}
																			var v2135 = v2046;
																			var v2136 = v2047;
																			var v2137 = v2048;
																			var v2138 = v2049;
																			var v2139 = v2050;
																			if v2134 {
																				let v2140 = (((v2133 * v2133) + (v2132 * v2132)) + (v2131 * v2131));
																				let v2141 = (v2140 > 1e-24f);
																				v2135 = v2140;
																				v2136 = select(v2094, v2133, v2141);
																				v2137 = select(v2095, v2132, v2141);
																				v2138 = select(v2096, v2131, v2141);
																				v2139 = true;
																			}
																			v2099 = v2135;
																			v2100 = v2136;
																			v2101 = v2137;
																			v2102 = v2138;
																			v2103 = v2139;
																		}
																		v2067 = v2103;
																		v2068 = v2102;
																		v2069 = v2101;
																		v2070 = v2100;
																		v2071 = v2099;
																	}
																	let v2142 = (v2045 + 1u);
																	if (v2142 == v1979) {
																		v2040 = v2067;
																		v2041 = v2068;
																		v2042 = v2069;
																		v2043 = v2070;
																		v2044 = v2071;
																		break;
																	}
																	else {
																		v2034 = v2142;
																		v2035 = v2071;
																		v2036 = v2070;
																		v2037 = v2069;
																		v2038 = v2068;
																		v2039 = v2067;
																		continue;
																	}
																}
																v2026 = true;
																v2027 = v2044;
																v2028 = v2043;
																v2029 = v2042;
																v2030 = v2041;
																v2031 = v2040;
															}
															v2019 = v2031;
															v2020 = v2030;
															v2021 = v2029;
															v2022 = v2028;
															v2023 = v2027;
															v2024 = v2026;
															v2025 = v1976;
														}
														var v2143 = u32();
														var v2144 = u32();
														var v2145 = f32();
														var v2146 = true;
														if (v1977 != 0u) {
															let v2147 = (v1977 + 4294967295u);
															let v2148 = stack[v2147 * 2u];
															let v2149 = stack[v2147 * 2u + 1u];
															v2143 = v2147;
															v2144 = v2148;
															v2145 = bitcast<f32>(v2149);
															v2146 = false;
														}
														if v2146 {
															v1955 = v2019;
															v1956 = v2020;
															v1957 = v2021;
															v1958 = v2022;
															v1959 = v2023;
															v1960 = v2024;
															v1961 = v2025;
															break;
														}
														else {
															v1945 = v2019;
															v1946 = v2020;
															v1947 = v2021;
															v1948 = v2022;
															v1949 = v2023;
															v1950 = v2024;
															v1951 = v2145;
															v1952 = v2144;
															v1953 = v2025;
															v1954 = v2143;
															continue;
														}
													}
													let v2150 = inverseSqrt((((v1956 * v1956) + ((v1957 * v1957) + (v1958 * v1958))) + 1e-30f));
													v1914 = (v1956 * v2150);
													v1915 = (v1957 * v2150);
													v1916 = (v1958 * v2150);
													v1917 = select(select(max(sqrt(v1961), v1676), v1676, v1960), sqrt(v1959), v1955);
												}
												var v2151 = v1786;
												var v2152 = v1785;
												var v2153 = v1784;
												var v2154 = v1783;
												var v2155 = v1782;
												if (v1917 < v1676) {
													var v2156 = v1782;
													var v2157 = v1783;
													var v2158 = v1784;
													var v2159 = v1785;
													var v2160 = v1786;
													if (abs(v1917) < abs(v1785)) {
														v2156 = (((v1795 * v1916) + (v1800 * v1915)) + (v1804 * v1914));
														v2157 = (((v1796 * v1916) + (v1801 * v1915)) + (v1805 * v1914));
														v2158 = (((v1798 * v1916) + (v1802 * v1915)) + (v1806 * v1914));
														v2159 = v1917;
														v2160 = v1787;
													}
													v2151 = v2160;
													v2152 = v2159;
													v2153 = v2158;
													v2154 = v2157;
													v2155 = v2156;
												}
												let v2161 = (v1781 + 1u);
												if (v2161 == v1733) {
													v1776 = v2151;
													v1777 = v2152;
													v1778 = v2153;
													v1779 = v2154;
													v1780 = v2155;
													break;
												}
												else {
													v1770 = v2161;
													v1771 = v2155;
													v1772 = v2154;
													v1773 = v2153;
													v1774 = v2152;
													v1775 = v2151;
													continue;
												}
											}
											v1764 = v1780;
											v1765 = v1779;
											v1766 = v1778;
											v1767 = v1777;
											v1768 = v1776;
										}
										var v2162 = u32();
										var v2163 = u32();
										var v2164 = f32();
										var v2165 = true;
										if (v1731 != 0u) {
											let v2166 = (v1731 + 4294967295u);
											let v2167 = stack[v2166 * 2u + 64u];
											let v2168 = stack[v2166 * 2u + 65u];
											v2162 = v2166;
											v2163 = v2167;
											v2164 = bitcast<f32>(v2168);
											v2165 = false;
										}
										if v2165 {
											v1715 = v1764;
											v1716 = v1765;
											v1717 = v1766;
											v1718 = v1767;
											v1719 = v1768;
											break;
										}
										else {
											v1707 = v1768;
											v1708 = v1767;
											v1709 = v1766;
											v1710 = v1765;
											v1711 = v1764;
											v1712 = v2164;
											v1713 = v2163;
											v1714 = v2162;
											continue;
										}
									}
									v1697 = v1715;
									v1698 = v1716;
									v1699 = v1717;
									v1700 = v1718;
									v1701 = (v1719 == 4294967295u);
								}
								v1689 = v1701;
								v1690 = v1700;
								v1691 = v1699;
								v1692 = v1698;
								v1693 = v1697;
							}
							var v2169 = v1688;
							var v2170 = v1687;
							var v2171 = v1686;
							var v2172 = u32();
							var v2173 = true;
							if (!v1689) {
								var v2174 = true;
								var v2175 = 1f;
								var v2176 = bool();
								var v2177 = f32();
								var v2178 = f32();
								var v2179 = f32();
								var v2180 = bool();
								var v2181 = f32();
								var v2182 = f32();
								var v2183 = f32();
								loop {
									let v2184 = v2174;
									let v2185 = v2175;
									let v2186 = ((v1648 * v2185) - v1690);
									let v2187 = (v1688 + (v1693 * v2186));
									let v2188 = (v1687 + (v1692 * v2186));
									let v2189 = (v1686 + (v1691 * v2186));
									let v2190 = (v2187 - v29);
									let v2191 = (v2188 - v30);
									let v2192 = (v2189 - v31);
									let v2193 = ((v36 * v2192) + ((v33 * v2190) + (v34 * v2191)));
									let v2194 = ((v39 * v2192) + ((v37 * v2190) + (v38 * v2191)));
									let v2195 = ((v42 * v2192) + ((v40 * v2190) + (v41 * v2191)));
									let v2196 = (v29 + ((v40 * v2195) + ((v33 * v2193) + (v37 * v2194))));
									let v2197 = (v30 + ((v41 * v2195) + ((v34 * v2193) + (v38 * v2194))));
									let v2198 = (v31 + ((v42 * v2195) + ((v36 * v2193) + (v39 * v2194))));
									var v2199 = bool();
									var v2200 = false;
									var v2201 = true;
									if v826 {
										let v2202 = fill_[v12 + 2u];
										let v2203 = bitcast<f32>(v2202.y);
										let v2204 = bitcast<f32>(v2202.z);
										let v2205 = bitcast<f32>(v2202.w);
										var v2206 = f32();
										var v2207 = false;
										var v2208 = true;
										if (i32(v825.x) >= i32(2u)) {
											var v2209 = f32();
											var v2210 = false;
											var v2211 = true;
											if (i32(v825.x) >= i32(3u)) {
												var v2212 = f32();
												var v2213 = true;
												if (v825.x == 3u) {
													let v2214 = (v2194 - min(max(v2194, (v2203 - v2204)), (v2204 - v2203)));
													v2212 = (sqrt(((v2195 * v2195) + ((v2193 * v2193) + (v2214 * v2214)))) - v2203);
													v2213 = false;
												}
												v2209 = v2212;
												v2210 = v2213;
												v2211 = false;
											}
											var v2215 = v2209;
											if v2211 {
												let v2216 = (abs(sqrt(((v2193 * v2193) + (v2195 * v2195)))) - v2203);
												let v2217 = (abs(v2194) - v2204);
												let v2218 = max(v2216, 0f);
												let v2219 = max(v2217, 0f);
												let v2220 = sqrt(((v2218 * v2218) + (v2219 * v2219)));
												var v2221 = v2220;
												if (!(v2220 > 1e-12f)) {
													v2221 = select(v2217, select((-1e+30f), v2216, (v2216 >= (-1e+30f))), ((!(v2217 >= v2216)) | (!(v2217 >= (-1e+30f)))));
												}
												v2215 = v2221;
											}
											v2206 = v2215;
											v2207 = v2210;
											v2208 = false;
										}
										var v2222 = v2206;
										var v2223 = false;
										var v2224 = v2207;
										if v2208 {
											var v2225 = f32();
											var v2226 = true;
											if (i32(v825.x) >= i32(1u)) {
												let v2227 = (abs(v2193) - v2203);
												let v2228 = (abs(v2194) - v2204);
												let v2229 = (abs(v2195) - v2205);
												let v2230 = max(v2227, 0f);
												let v2231 = max(v2228, 0f);
												let v2232 = max(v2229, 0f);
												let v2233 = sqrt((((v2230 * v2230) + (v2231 * v2231)) + (v2232 * v2232)));
												var v2234 = v2233;
												if (!(v2233 > 1e-12f)) {
													v2234 = select(v2228, select(v2229, v2227, (v2227 >= v2229)), select((!(v2228 >= v2229)), true, (!(v2228 >= v2227))));
												}
												v2225 = v2234;
												v2226 = false;
											}
											var v2235 = false;
											var v2236 = v2207;
											if v2226 {
												v2235 = true;
												v2236 = (v825.x != 0u);
											}
											v2222 = v2225;
											v2223 = v2235;
											v2224 = v2236;
										}
										var v2237 = v2222;
										var v2238 = v2223;
										if v2224 {
											v2237 = (((v2193 * v2203) + (v2194 * v2204)) + (v2195 * v2205));
											v2238 = false;
										}
										var v2239 = v2237;
										if v2238 {
											v2239 = (sqrt(((v2195 * v2195) + ((v2193 * v2193) + (v2194 * v2194)))) - v2203);
										}
										v2199 = (v2239 <= 0f);
										v2200 = true;
										v2201 = false;
									}
									var v2240 = v2199;
									var v2241 = false;
									var v2242 = v2200;
									if v2201 {
										let v2243 = fill_[v12 + 5u];
										let v2244 = fill_[v12 + 6u];
										let v2245 = fill_[v12 + 7u];
										let v2246 = (((v2193 * bitcast<f32>(v2243.y)) + (v2194 * bitcast<f32>(v2244.x))) + (v2195 * bitcast<f32>(v2244.w)));
										let v2247 = (((v2193 * bitcast<f32>(v2243.z)) + (v2194 * bitcast<f32>(v2244.y))) + (v2195 * bitcast<f32>(v2245.x)));
										let v2248 = (((v2193 * bitcast<f32>(v2243.w)) + (v2194 * bitcast<f32>(v2244.z))) + (v2195 * bitcast<f32>(v2245.y)));
										let v2249 = fill_[v12];
										let v2250 = pool_[v2249.x + 1u];
										let v2251 = bitcast<f32>(v2250.x);
										let v2252 = bitcast<f32>(v2250.y);
										let v2253 = bitcast<f32>(v2250.z);
										let v2254 = fill_[v12 + 8u];
										let v2255 = (v2254.y == 0u);
										var v2256 = bool();
										var v2257 = v2255;
										var v2258 = v2200;
										if (!v2255) {
											let v2259 = pool_[v2249.x];
											let v2260 = (bitcast<f32>(v2259.z) - v2248);
											let v2261 = max(max(v2260, (v2248 - v2253)), 0f);
											let v2262 = (bitcast<f32>(v2259.y) - v2247);
											let v2263 = max(max(v2262, (v2247 - v2252)), 0f);
											let v2264 = (bitcast<f32>(v2259.x) - v2246);
											let v2265 = max(max(v2264, (v2246 - v2251)), 0f);
											var v2266 = bool();
											var v2267 = true;
											var v2268 = v2200;
											if (!(((v2261 * v2261) + ((v2263 * v2263) + (v2265 * v2265))) > 0f)) {
												let v2269 = fill_[v12 + 1u];
												var v2270 = bool();
												var v2271 = true;
												if (v2269.z != 0u) {
													stack[0u] = 0u;
													var v2272 = 1u;
													var v2273 = 0f;
													var v2274 = f32();
													loop {
														let v2275 = v2272;
														let v2276 = v2273;
														let v2277 = (v2275 + 4294967295u);
														let v2278 = stack[v2277];
														let v2279 = v2269.z + v2278 * 2u;
														let v2280 = pool_[v2279];
														let v2281 = (bitcast<f32>(v2280.x) - v2246);
														let v2282 = (bitcast<f32>(v2280.y) - v2247);
														let v2283 = (bitcast<f32>(v2280.z) - v2248);
														let v2284 = (((v2281 * v2281) + (v2282 * v2282)) + (v2283 * v2283));
														var v2285 = u32();
														var v2286 = f32();
														var v2287 = true;
														if (!(v2284 > bitcast<f32>(v2280.w))) {
															let v2288 = v2249.x + v2278 * 2u;
															let v2289 = pool_[v2288];
															let v2290 = pool_[v2288 + 1u];
															var v2291 = v2277;
															if (v2290.w == 0u) {
																stack[v2277] = v2289.w;
																stack[v2275] = (v2289.w + 1u);
																v2291 = (v2275 + 1u);
															}
															let v2292 = (v2289.w * 3u);
															let v2293 = ((v2290.w + v2289.w) * 3u);
															var v2294 = v2276;
															if (v2292 < v2293) {
																let v2295 = fill_[v12];
																var v2296 = v2276;
																var v2297 = v2292;
																var v2298 = f32();
																loop {
																	let v2299 = v2296;
																	let v2300 = v2297;
																	let v2301 = v2295.z + v2300;
																	let v2302 = pool_[v2301];
																	let v2303 = (bitcast<f32>(v2302.x) - v2246);
																	let v2304 = (bitcast<f32>(v2302.y) - v2247);
																	let v2305 = (bitcast<f32>(v2302.z) - v2248);
																	let v2306 = inverseSqrt(((((v2303 * v2303) + (v2304 * v2304)) + (v2305 * v2305)) + 1e-30f));
																	let v2307 = (v2303 * v2306);
																	let v2308 = (v2304 * v2306);
																	let v2309 = (v2305 * v2306);
																	let v2310 = pool_[v2301 + 1u];
																	let v2311 = (bitcast<f32>(v2310.x) - v2246);
																	let v2312 = (bitcast<f32>(v2310.y) - v2247);
																	let v2313 = (bitcast<f32>(v2310.z) - v2248);
																	let v2314 = inverseSqrt(((((v2311 * v2311) + (v2312 * v2312)) + (v2313 * v2313)) + 1e-30f));
																	let v2315 = (v2311 * v2314);
																	let v2316 = (v2312 * v2314);
																	let v2317 = (v2313 * v2314);
																	let v2318 = pool_[v2301 + 2u];
																	let v2319 = (bitcast<f32>(v2318.x) - v2246);
																	let v2320 = (bitcast<f32>(v2318.y) - v2247);
																	let v2321 = (bitcast<f32>(v2318.z) - v2248);
																	let v2322 = inverseSqrt(((((v2319 * v2319) + (v2320 * v2320)) + (v2321 * v2321)) + 1e-30f));
																	let v2323 = (v2319 * v2322);
																	let v2324 = (v2320 * v2322);
																	let v2325 = (v2321 * v2322);
																	let v2326 = ((v2309 * ((v2315 * v2324) - (v2316 * v2323))) + ((v2307 * ((v2316 * v2325) - (v2317 * v2324))) + (v2308 * ((v2317 * v2323) - (v2315 * v2325)))));
																	let v2327 = (((v2309 * v2325) + ((v2307 * v2323) + (v2308 * v2324))) + ((((v2309 * v2317) + ((v2307 * v2315) + (v2308 * v2316))) + 1f) + ((v2317 * v2325) + ((v2315 * v2323) + (v2316 * v2324)))));
																	var v2328 = 0f;
																	if (!((v2326 == 0f) & (v2327 >= 0f))) {
																		v2328 = (atan2(v2326, v2327) * 2f);
																	}
																	let v2329 = (v2299 + v2328);
																	let v2330 = (v2300 + 3u);
																	if (v2330 >= v2293) {
																		v2298 = v2329;
																		break;
																	}
																	else {
																		v2296 = v2329;
																		v2297 = v2330;
																		continue;
																	}
																}
																v2294 = v2298;
															}
															v2285 = v2291;
															v2286 = v2294;
															v2287 = false;
														}
														var v2331 = v2286;
														var v2332 = v2285;
														if v2287 {
															let v2333 = pool_[v2279 + 1u];
															let v2334 = inverseSqrt((v2284 + 1e-30f));
															v2331 = (v2276 + (((bitcast<f32>(v2333.z) * (v2283 * v2334)) + ((bitcast<f32>(v2333.x) * (v2281 * v2334)) + (bitcast<f32>(v2333.y) * (v2282 * v2334)))) / v2284));
															v2332 = v2277;
														}
														if (v2332 == 0u) {
															v2274 = v2331;
															break;
														}
														else {
															v2272 = v2332;
															v2273 = v2331;
															continue;
														}
													}
													v2270 = (((v2274 * 0.07957747f) * f32(i32(v2254.y))) > 0.5f);
													v2271 = false;
												}
												var v2335 = v2270;
												if v2271 {
													let v2336 = inverseSqrt(1.0927265f);
													let v2337 = (v2336 * 0.1373f);
													let v2338 = (v2336 * 0.2718f);
													let v2339 = (abs(v2338) < 0.7f);
													let v2340 = select(1f, 0f, v2339);
													let v2341 = select(0f, 1f, v2339);
													let v2342 = ((v2336 * v2341) - (v2338 * 0f));
													let v2343 = ((v2338 * v2340) - (v2337 * v2341));
													let v2344 = ((v2337 * 0f) - (v2336 * v2340));
													let v2345 = inverseSqrt((((v2344 * v2344) + ((v2342 * v2342) + (v2343 * v2343))) + 1e-30f));
													let v2346 = (v2345 * v2342);
													let v2347 = (v2345 * v2343);
													let v2348 = (v2345 * v2344);
													let v2349 = ((v2338 * v2347) - (v2336 * v2348));
													let v2350 = ((v2337 * v2348) - (v2338 * v2346));
													let v2351 = ((v2336 * v2346) - (v2337 * v2347));
													let v2352 = pool_[v2249.x];
													let v2353 = pool_[v2249.x + 1u];
													let v2354 = (v2264 * 7.2833214f);
													let v2355 = (v2260 * 3.6791756f);
													let v2356 = (v2252 - v2247);
													let v2357 = ((v2251 - v2246) * 7.2833214f);
													let v2358 = ((v2253 - v2248) * 3.6791756f);
													var v2359 = 0u;
													var v2360 = (max(max(min(v2354, v2357), min(v2262, v2356)), max(min(v2355, v2358), 0f)) - (min(min(max(v2354, v2357), max(v2262, v2356)), max(v2355, v2358)) * 1.0001f));
													var v2361 = ((v2352.w << 3u) | v2353.w);
													var v2362 = 0u;
													var v2363 = u32();
													loop {
														let v2364 = v2359;
														let v2365 = v2360;
														let v2366 = v2361;
														let v2367 = v2362;
														let v2368 = (v2365 < 1e-30f);
														let v2369 = (v2366 & 7u);
														var v2370 = v2366;
														var v2371 = v2367;
														var v2372 = v2368;
														var v2373 = v2369;
														if (v2368 & (v2369 == 0u)) {
															var v2374 = v2367;
															var v2375 = v2366;
															var v2376 = u32();
															var v2377 = bool();
															var v2378 = u32();
															var v2379 = u32();
															loop {
																let v2380 = v2374;
																let v2381 = v2375;
																let v2382 = v2249.x + (v2381 >> 3u) * 2u;
																let v2383 = pool_[v2382];
																let v2384 = pool_[v2382 + 1u];
																let v2385 = (v2384.w | (v2383.w << 3u));
																let v2386 = (bitcast<f32>(v2383.y) - v2247);
																let v2387 = ((bitcast<f32>(v2383.x) - v2246) * 7.2833214f);
																let v2388 = ((bitcast<f32>(v2383.z) - v2248) * 3.6791756f);
																let v2389 = (bitcast<f32>(v2384.y) - v2247);
																let v2390 = ((bitcast<f32>(v2384.x) - v2246) * 7.2833214f);
																let v2391 = ((bitcast<f32>(v2384.z) - v2248) * 3.6791756f);
																let v2392 = (max(max(min(v2387, v2390), min(v2386, v2389)), max(min(v2388, v2391), 0f)) - (min(min(max(v2387, v2390), max(v2386, v2389)), max(v2388, v2391)) * 1.0001f));
																let v2393 = pool_[v2382 + 2u];
																let v2394 = pool_[v2382 + 3u];
																let v2395 = (v2394.w | (v2393.w << 3u));
																let v2396 = (bitcast<f32>(v2393.y) - v2247);
																let v2397 = ((bitcast<f32>(v2393.x) - v2246) * 7.2833214f);
																let v2398 = ((bitcast<f32>(v2393.z) - v2248) * 3.6791756f);
																let v2399 = (bitcast<f32>(v2394.y) - v2247);
																let v2400 = ((bitcast<f32>(v2394.x) - v2246) * 7.2833214f);
																let v2401 = ((bitcast<f32>(v2394.z) - v2248) * 3.6791756f);
																let v2402 = (max(max(min(v2397, v2400), min(v2396, v2399)), max(min(v2398, v2401), 0f)) - (min(min(max(v2397, v2400), max(v2396, v2399)), max(v2398, v2401)) * 1.0001f));
																let v2403 = (v2392 <= v2402);
																let v2404 = select(v2392, v2402, v2403);
																let v2405 = select(v2395, v2385, v2403);
																let v2406 = select(v2402, v2392, v2403);
																var v2407 = v2380;
																if (v2404 < 1e-30f) {
																	stack[v2380 * 2u] = select(v2385, v2395, v2403);
																	stack[v2380 * 2u + 1u] = bitcast<u32>(v2404);
																	v2407 = (v2380 + 1u);
																}
																let v2408 = (v2406 < 1e-30f);
																let v2409 = (v2405 & 7u);
																if (!(v2408 & (v2409 == 0u))) {
																	v2376 = v2407;
																	v2377 = v2408;
																	v2378 = v2409;
																	v2379 = v2405;
																	break;
																}
																else {
																	v2374 = v2407;
																	v2375 = v2405;
																	continue;
																}
															}
															v2370 = v2379;
															v2371 = v2376;
															v2372 = v2377;
															v2373 = v2378;
														}
														var v2410 = v2364;
														if (v2372 & (v2373 != 0u)) {
															let v2411 = (v2370 >> 3u);
															let v2412 = fill_[v12];
															var v2413 = 0u;
															var v2414 = v2364;
															var v2415 = u32();
															loop {
																let v2416 = v2413;
																let v2417 = v2414;
																let v2418 = v2412.z + u32(i32(((v2416 + v2411) * 48u)) >> 4u);
																let v2419 = pool_[v2418];
																let v2420 = (bitcast<f32>(v2419.x) - v2246);
																let v2421 = (bitcast<f32>(v2419.y) - v2247);
																let v2422 = (bitcast<f32>(v2419.z) - v2248);
																let v2423 = (((v2346 * v2420) + (v2347 * v2421)) + (v2348 * v2422));
																let v2424 = (((v2337 * v2420) + (v2336 * v2421)) + (v2338 * v2422));
																let v2425 = (((v2349 * v2420) + (v2350 * v2421)) + (v2351 * v2422));
																let v2426 = pool_[v2418 + 1u];
																let v2427 = (bitcast<f32>(v2426.x) - v2246);
																let v2428 = (bitcast<f32>(v2426.y) - v2247);
																let v2429 = (bitcast<f32>(v2426.z) - v2248);
																let v2430 = (((v2346 * v2427) + (v2347 * v2428)) + (v2348 * v2429));
																let v2431 = (((v2337 * v2427) + (v2336 * v2428)) + (v2338 * v2429));
																let v2432 = (((v2349 * v2427) + (v2350 * v2428)) + (v2351 * v2429));
																let v2433 = pool_[v2418 + 2u];
																let v2434 = (bitcast<f32>(v2433.x) - v2246);
																let v2435 = (bitcast<f32>(v2433.y) - v2247);
																let v2436 = (bitcast<f32>(v2433.z) - v2248);
																let v2437 = (((v2346 * v2434) + (v2347 * v2435)) + (v2348 * v2436));
																let v2438 = (((v2337 * v2434) + (v2336 * v2435)) + (v2338 * v2436));
																let v2439 = (((v2349 * v2434) + (v2350 * v2435)) + (v2351 * v2436));
																var v2440 = true;
																if (!(v2423 > v2430)) {
																	v2440 = ((v2423 == v2430) & (v2425 > v2432));
																}
																let v2441 = (v2440 != ((select(v2425, v2432, v2440) * select(v2430, v2423, v2440)) > (select(v2423, v2430, v2440) * select(v2432, v2425, v2440))));
																var v2442 = true;
																if (!(v2430 > v2437)) {
																	v2442 = ((v2430 == v2437) & (v2432 > v2439));
																}
																var v2443 = v2417;
																if (!(v2441 != (v2442 != ((select(v2432, v2439, v2442) * select(v2437, v2430, v2442)) > (select(v2430, v2437, v2442) * select(v2439, v2432, v2442)))))) {
																	var v2444 = true;
																	if (!(v2437 > v2423)) {
																		v2444 = ((v2437 == v2423) & (v2439 > v2425));
																	}
																	var v2445 = v2417;
																	if (!(v2441 != (v2444 != ((select(v2439, v2425, v2444) * select(v2423, v2437, v2444)) > (select(v2437, v2423, v2444) * select(v2425, v2439, v2444)))))) {
																		let v2446 = (v2430 - v2423);
																		let v2447 = (v2431 - v2424);
																		let v2448 = (v2432 - v2425);
																		let v2449 = (v2437 - v2423);
																		let v2450 = (v2438 - v2424);
																		let v2451 = (v2439 - v2425);
																		let v2452 = ((!(((v2425 * ((v2446 * v2450) - (v2447 * v2449))) + ((v2423 * ((v2447 * v2451) - (v2448 * v2450))) + (v2424 * ((v2448 * v2449) - (v2446 * v2451))))) > 0f)) != v2441);
																		v2445 = (select(0u, select(4294967295u, 1u, v2441), v2452) + v2417);
																	}
																	v2443 = v2445;
																}
																let v2453 = (v2416 + 1u);
																if (v2453 == v2373) {
																	v2415 = v2443;
																	break;
																}
																else {
																	v2413 = v2453;
																	v2414 = v2443;
																	continue;
																}
															}
															v2410 = v2415;
														}
														var v2454 = u32();
														var v2455 = u32();
														var v2456 = f32();
														var v2457 = true;
														if (v2371 != 0u) {
															let v2458 = (v2371 + 4294967295u);
															let v2459 = stack[v2458 * 2u];
															let v2460 = stack[v2458 * 2u + 1u];
															v2454 = v2458;
															v2455 = v2459;
															v2456 = bitcast<f32>(v2460);
															v2457 = false;
														}
														if v2457 {
															v2363 = v2410;
															break;
														}
														else {
															v2359 = v2410;
															v2360 = v2456;
															v2361 = v2455;
															v2362 = v2454;
															continue;
														}
													}
													v2335 = (i32((v2363 * v2254.y)) > i32(0u));
												}
												v2266 = v2335;
												v2267 = false;
												v2268 = true;
											}
											v2256 = v2266;
											v2257 = v2267;
											v2258 = v2268;
										}
										v2240 = v2256;
										v2241 = v2257;
										v2242 = v2258;
									}
									var v2461 = bool();
									var v2462 = bool();
									var v2463 = false;
									var v2464 = v2241;
									if v2242 {
										var v2465 = bool();
										var v2466 = bool();
										var v2467 = false;
										var v2468 = true;
										if v2240 {
											var v2469 = false;
											var v2470 = true;
											if v828 {
												var v2471 = v843;
												var v2472 = v842;
												var v2473 = v841;
												var v2474 = v847;
												var v2475 = v848;
												var v2476 = v849;
												var v2477 = v853;
												var v2478 = v854;
												var v2479 = v855;
												if v833 {
													v2471 = v887;
													v2472 = v886;
													v2473 = v885;
													v2474 = v888;
													v2475 = v889;
													v2476 = v890;
													v2477 = v891;
													v2478 = v892;
													v2479 = v893;
												}
												let v2480 = (v2196 - v859);
												let v2481 = (v2197 - v860);
												let v2482 = (v2198 - v861);
												let v2483 = ((v2482 * v2471) + ((v2481 * v2472) + (v2480 * v2473)));
												let v2484 = (((v2480 * v2474) + (v2481 * v2475)) + (v2482 * v2476));
												let v2485 = (((v2480 * v2477) + (v2481 * v2478)) + (v2482 * v2479));
												v2469 = true;
												v2470 = (((min(max(v2483, v868), v865) == v2483) & (min(max(v2484, v869), v866) == v2484)) & (min(max(v2485, v870), v867) == v2485));
											}
											var v2486 = bool();
											var v2487 = bool();
											var v2488 = false;
											var v2489 = v2469;
											if v2470 {
												var v2490 = true;
												var v2491 = bool();
												var v2492 = false;
												if v51 {
													let v2493 = max(max((v874 - v2196), ((v2196 - v877) + 0f)), 0f);
													let v2494 = max(max((v875 - v2197), ((v2197 - v878) + 0f)), 0f);
													let v2495 = max(max((v876 - v2198), ((v2198 - v879) + 0f)), 0f);
													var v2496 = true;
													var v2497 = bool();
													var v2498 = false;
													if (!(((v2495 * v2495) + ((v2493 * v2493) + (v2494 * v2494))) >= v880)) {
														let v2499 = collider_bvh_[v881];
														let v2500 = collider_bvh_[v881 + 1u];
														let v2501 = max(max((bitcast<f32>(v2499.x) - v2196), ((v2196 - bitcast<f32>(v2500.x)) + 0f)), 0f);
														let v2502 = max(max((bitcast<f32>(v2499.y) - v2197), ((v2197 - bitcast<f32>(v2500.y)) + 0f)), 0f);
														let v2503 = max(max((bitcast<f32>(v2499.z) - v2198), ((v2198 - bitcast<f32>(v2500.z)) + 0f)), 0f);
														var v2504 = 0u;
														var v2505 = (((v2501 * v2501) + (v2502 * v2502)) + (v2503 * v2503));
														var v2506 = (v2500.w | (v2499.w << 3u));
														var v2507 = 0u;
														var v2508 = u32();
														loop {
															let v2509 = v2504;
															let v2510 = v2505;
															let v2511 = v2506;
															let v2512 = v2507;
															let v2513 = (v2510 < v880);
															let v2514 = (v2511 & 7u);
															var v2515 = v2511;
															var v2516 = v2512;
															var v2517 = v2513;
															var v2518 = v2514;
															if (v2513 & (v2514 == 0u)) {
																var v2519 = v2512;
																var v2520 = v2511;
																var v2521 = u32();
																var v2522 = bool();
																var v2523 = u32();
																var v2524 = u32();
																loop {
																	let v2525 = v2519;
																	let v2526 = v2520;
																	let v2527 = v881 + (v2526 >> 3u) * 2u;
																	let v2528 = collider_bvh_[v2527];
																	let v2529 = collider_bvh_[v2527 + 1u];
																	let v2530 = (v2529.w | (v2528.w << 3u));
																	let v2531 = max(max((bitcast<f32>(v2528.x) - v2196), ((v2196 - bitcast<f32>(v2529.x)) + 0f)), 0f);
																	let v2532 = max(max((bitcast<f32>(v2528.y) - v2197), ((v2197 - bitcast<f32>(v2529.y)) + 0f)), 0f);
																	let v2533 = max(max((bitcast<f32>(v2528.z) - v2198), ((v2198 - bitcast<f32>(v2529.z)) + 0f)), 0f);
																	let v2534 = (((v2531 * v2531) + (v2532 * v2532)) + (v2533 * v2533));
																	let v2535 = collider_bvh_[v2527 + 2u];
																	let v2536 = collider_bvh_[v2527 + 3u];
																	let v2537 = (v2536.w | (v2535.w << 3u));
																	let v2538 = max(max((bitcast<f32>(v2535.x) - v2196), ((v2196 - bitcast<f32>(v2536.x)) + 0f)), 0f);
																	let v2539 = max(max((bitcast<f32>(v2535.y) - v2197), ((v2197 - bitcast<f32>(v2536.y)) + 0f)), 0f);
																	let v2540 = max(max((bitcast<f32>(v2535.z) - v2198), ((v2198 - bitcast<f32>(v2536.z)) + 0f)), 0f);
																	let v2541 = (((v2538 * v2538) + (v2539 * v2539)) + (v2540 * v2540));
																	let v2542 = (v2534 <= v2541);
																	let v2543 = select(v2534, v2541, v2542);
																	let v2544 = select(v2537, v2530, v2542);
																	let v2545 = select(v2541, v2534, v2542);
																	var v2546 = v2525;
																	if (v2543 < v880) {
																		stack[v2525 * 2u + 64u] = select(v2530, v2537, v2542);
																		stack[v2525 * 2u + 65u] = bitcast<u32>(v2543);
																		v2546 = (v2525 + 1u);
																	}
																	let v2547 = (v2545 < v880);
																	let v2548 = (v2544 & 7u);
																	if (!(v2547 & (v2548 == 0u))) {
																		v2521 = v2546;
																		v2522 = v2547;
																		v2523 = v2548;
																		v2524 = v2544;
																		break;
																	}
																	else {
																		v2519 = v2546;
																		v2520 = v2544;
																		continue;
																	}
																}
																v2515 = v2524;
																v2516 = v2521;
																v2517 = v2522;
																v2518 = v2523;
															}
															var v2549 = v2509;
															if (v2517 & (v2518 != 0u)) {
																let v2550 = (v2515 >> 3u);
																var v2551 = 0u;
																var v2552 = v2509;
																var v2553 = u32();
																loop {
																	let v2554 = v2551;
																	let v2555 = v2552;
																	let v2556 = (v2554 + v2550);
																	let v2557 = v882 + v2556 * 25u;
																	let v2558 = colliders_[v2557 + 2u];
																	let v2559 = (v2558.x == 5u);
																	let v2560 = (!v2559);
																	let v2561 = colliders_[v2557 + 13u];
																	let v2562 = (v2561.w == 2u);
																	let v2563 = select(1u, select(2u, 4u, v2562), v2559);
																	var v2564 = v2555;
																	if (((v871 & (v2555 ^ 4294967295u)) & v2563) != 0u) {
																		let v2565 = colliders_[v2557 + 14u];
																		var v2566 = v2555;
																		if (v2565.x <= v2556) {
																			var v2567 = false;
																			var v2568 = true;
																			if (!(v2559 & v2562)) {
																				var v2569 = bool();
																				var v2570 = false;
																				var v2571 = true;
																				if v2560 {
																					let v2572 = colliders_[v2557 + 19u];
																					let v2573 = colliders_[v2557 + 20u];
																					let v2574 = (v2196 - bitcast<f32>(v2572.w));
																					let v2575 = (v2197 - bitcast<f32>(v2573.x));
																					let v2576 = (v2198 - bitcast<f32>(v2573.y));
																					let v2577 = colliders_[v2557 + 17u];
																					let v2578 = colliders_[v2557 + 18u];
																					let v2579 = (((v2574 * bitcast<f32>(v2577.z)) + (v2575 * bitcast<f32>(v2577.w))) + (v2576 * bitcast<f32>(v2578.x)));
																					let v2580 = (((v2574 * bitcast<f32>(v2578.y)) + (v2575 * bitcast<f32>(v2578.z))) + (v2576 * bitcast<f32>(v2578.w)));
																					let v2581 = (((v2574 * bitcast<f32>(v2572.x)) + (v2575 * bitcast<f32>(v2572.y))) + (v2576 * bitcast<f32>(v2572.z)));
																					let v2582 = colliders_[v2557 + 2u];
																					let v2583 = bitcast<f32>(v2582.y);
																					let v2584 = bitcast<f32>(v2582.z);
																					let v2585 = bitcast<f32>(v2582.w);
																					var v2586 = f32();
																					var v2587 = false;
																					var v2588 = true;
																					if (i32(v2558.x) >= i32(2u)) {
																						var v2589 = f32();
																						var v2590 = false;
																						var v2591 = true;
																						if (i32(v2558.x) >= i32(3u)) {
																							var v2592 = f32();
																							var v2593 = true;
																							if (v2558.x == 3u) {
																								let v2594 = (v2580 - min(max(v2580, (v2583 - v2584)), (v2584 - v2583)));
																								v2592 = (sqrt(((v2581 * v2581) + ((v2579 * v2579) + (v2594 * v2594)))) - v2583);
																								v2593 = false;
																							}
																							v2589 = v2592;
																							v2590 = v2593;
																							v2591 = false;
																						}
																						var v2595 = v2589;
																						if v2591 {
																							let v2596 = (abs(sqrt(((v2579 * v2579) + (v2581 * v2581)))) - v2583);
																							let v2597 = (abs(v2580) - v2584);
																							let v2598 = max(v2596, 0f);
																							let v2599 = max(v2597, 0f);
																							let v2600 = sqrt(((v2599 * v2599) + (v2598 * v2598)));
																							var v2601 = v2600;
																							if (!(v2600 > 1e-12f)) {
																								v2601 = select(v2597, select((-1e+30f), v2596, (v2596 >= (-1e+30f))), ((!(v2597 >= (-1e+30f))) | (!(v2597 >= v2596))));
																							}
																							v2595 = v2601;
																						}
																						v2586 = v2595;
																						v2587 = v2590;
																						v2588 = false;
																					}
																					var v2602 = v2586;
																					var v2603 = false;
																					var v2604 = v2587;
																					if v2588 {
																						var v2605 = f32();
																						var v2606 = true;
																						if (i32(v2558.x) >= i32(1u)) {
																							let v2607 = (abs(v2579) - v2583);
																							let v2608 = (abs(v2580) - v2584);
																							let v2609 = (abs(v2581) - v2585);
																							let v2610 = max(v2607, 0f);
																							let v2611 = max(v2608, 0f);
																							let v2612 = max(v2609, 0f);
																							let v2613 = sqrt((((v2610 * v2610) + (v2611 * v2611)) + (v2612 * v2612)));
																							var v2614 = v2613;
																							if (!(v2613 > 1e-12f)) {
																								v2614 = select(v2608, select(v2609, v2607, (v2607 >= v2609)), select((!(v2608 >= v2609)), true, (!(v2608 >= v2607))));
																							}
																							v2605 = v2614;
																							v2606 = false;
																						}
																						var v2615 = false;
																						var v2616 = v2587;
																						if v2606 {
																							v2615 = true;
																							v2616 = (v2558.x != 0u);
																						}
																						v2602 = v2605;
																						v2603 = v2615;
																						v2604 = v2616;
																					}
																					var v2617 = v2602;
																					var v2618 = v2603;
																					if v2604 {
																						v2617 = (((v2579 * v2583) + (v2580 * v2584)) + (v2581 * v2585));
																						v2618 = false;
																					}
																					var v2619 = v2617;
																					if v2618 {
																						v2619 = (sqrt((((v2579 * v2579) + (v2580 * v2580)) + (v2581 * v2581))) - v2583);
																					}
																					v2569 = (v2619 <= 0f);
																					v2570 = true;
																					v2571 = false;
																				}
																				var v2620 = v2569;
																				var v2621 = v2570;
																				if v2571 {
																					let v2622 = colliders_[v2557 + 8u];
																					var v2623 = bool();
																					var v2624 = v2570;
																					if select((v2561.w == 1u), true, (v2622.y != 0u)) {
																						var v2625 = v2556;
																						var v2626 = 0f;
																						var v2627 = f32();
																						loop {
																							let v2628 = v2625;
																							let v2629 = v2626;
																							let v2630 = v882 + v2628 * 25u;
																							let v2631 = colliders_[v2630 + 19u];
																							let v2632 = colliders_[v2630 + 20u];
																							let v2633 = (v2196 - bitcast<f32>(v2631.w));
																							let v2634 = (v2197 - bitcast<f32>(v2632.x));
																							let v2635 = (v2198 - bitcast<f32>(v2632.y));
																							let v2636 = colliders_[v2630 + 17u];
																							let v2637 = bitcast<f32>(v2636.z);
																							let v2638 = bitcast<f32>(v2636.w);
																							let v2639 = colliders_[v2630 + 18u];
																							let v2640 = bitcast<f32>(v2639.x);
																							let v2641 = (((v2633 * v2637) + (v2634 * v2638)) + (v2635 * v2640));
																							let v2642 = bitcast<f32>(v2639.y);
																							let v2643 = bitcast<f32>(v2639.z);
																							let v2644 = bitcast<f32>(v2639.w);
																							let v2645 = (((v2633 * v2642) + (v2634 * v2643)) + (v2635 * v2644));
																							let v2646 = bitcast<f32>(v2631.x);
																							let v2647 = bitcast<f32>(v2631.y);
																							let v2648 = bitcast<f32>(v2631.z);
																							let v2649 = (((v2633 * v2646) + (v2634 * v2647)) + (v2635 * v2648));
																							let v2650 = colliders_[v2630 + 5u];
																							let v2651 = bitcast<f32>(v2650.y);
																							let v2652 = bitcast<f32>(v2650.z);
																							let v2653 = bitcast<f32>(v2650.w);
																							let v2654 = colliders_[v2630 + 6u];
																							let v2655 = bitcast<f32>(v2654.x);
																							let v2656 = bitcast<f32>(v2654.y);
																							let v2657 = bitcast<f32>(v2654.z);
																							let v2658 = bitcast<f32>(v2654.w);
																							let v2659 = colliders_[v2630 + 7u];
																							let v2660 = bitcast<f32>(v2659.x);
																							let v2661 = bitcast<f32>(v2659.y);
																							let v2662 = (((v2641 * v2651) + (v2645 * v2655)) + (v2649 * v2658));
																							let v2663 = (((v2641 * v2652) + (v2645 * v2656)) + (v2649 * v2660));
																							let v2664 = (((v2641 * v2653) + (v2645 * v2657)) + (v2649 * v2661));
																							let v2665 = (((v2637 * 0.1373f) + v2638) + (v2640 * 0.2718f));
																							let v2666 = (((v2642 * 0.1373f) + v2643) + (v2644 * 0.2718f));
																							let v2667 = (((v2646 * 0.1373f) + v2647) + (v2648 * 0.2718f));
																							let v2668 = (((v2665 * v2651) + (v2666 * v2655)) + (v2667 * v2658));
																							let v2669 = (((v2665 * v2652) + (v2666 * v2656)) + (v2667 * v2660));
																							let v2670 = (((v2665 * v2653) + (v2666 * v2657)) + (v2667 * v2661));
																							let v2671 = (select(1f, (-1f), (v2668 < 0f)) / max(abs(v2668), 1e-12f));
																							let v2672 = (select(1f, (-1f), (v2669 < 0f)) / max(abs(v2669), 1e-12f));
																							let v2673 = (select(1f, (-1f), (v2670 < 0f)) / max(abs(v2670), 1e-12f));
																							let v2674 = inverseSqrt(((((v2668 * v2668) + (v2669 * v2669)) + (v2670 * v2670)) + 1e-30f));
																							let v2675 = (v2668 * v2674);
																							let v2676 = (v2669 * v2674);
																							let v2677 = (v2674 * v2670);
																							let v2678 = (abs(v2677) < 0.7f);
																							let v2679 = select(1f, 0f, v2678);
																							let v2680 = select(0f, 1f, v2678);
																							let v2681 = ((v2676 * v2680) - (v2677 * 0f));
																							let v2682 = ((v2677 * v2679) - (v2675 * v2680));
																							let v2683 = ((v2675 * 0f) - (v2676 * v2679));
																							let v2684 = inverseSqrt((((v2683 * v2683) + ((v2681 * v2681) + (v2682 * v2682))) + 1e-30f));
																							let v2685 = (v2684 * v2681);
																							let v2686 = (v2684 * v2682);
																							let v2687 = (v2684 * v2683);
																							let v2688 = ((v2677 * v2686) - (v2676 * v2687));
																							let v2689 = ((v2675 * v2687) - (v2677 * v2685));
																							let v2690 = ((v2676 * v2685) - (v2675 * v2686));
																							let v2691 = colliders_[v2630];
																							let v2692 = pool_[v2691.x];
																							let v2693 = pool_[v2691.x + 1u];
																							let v2694 = (v2671 * (bitcast<f32>(v2692.x) - v2662));
																							let v2695 = (v2672 * (bitcast<f32>(v2692.y) - v2663));
																							let v2696 = (v2673 * (bitcast<f32>(v2692.z) - v2664));
																							let v2697 = (v2671 * (bitcast<f32>(v2693.x) - v2662));
																							let v2698 = (v2672 * (bitcast<f32>(v2693.y) - v2663));
																							let v2699 = (v2673 * (bitcast<f32>(v2693.z) - v2664));
																							var v2700 = 0u;
																							var v2701 = (max(max(min(v2694, v2697), min(v2695, v2698)), max(min(v2696, v2699), 0f)) - (min(min(max(v2694, v2697), max(v2695, v2698)), max(v2696, v2699)) * 1.0001f));
																							var v2702 = (v2693.w | (v2692.w << 3u));
																							var v2703 = 0u;
																							var v2704 = u32();
																							loop {
																								let v2705 = v2700;
																								let v2706 = v2701;
																								let v2707 = v2702;
																								let v2708 = v2703;
																								let v2709 = (v2706 < 1e-30f);
																								let v2710 = (v2707 & 7u);
																								var v2711 = v2707;
																								var v2712 = v2708;
																								var v2713 = v2709;
																								var v2714 = v2710;
																								if (v2709 & (v2710 == 0u)) {
																									var v2715 = v2708;
																									var v2716 = v2707;
																									var v2717 = u32();
																									var v2718 = bool();
																									var v2719 = u32();
																									var v2720 = u32();
																									loop {
																										let v2721 = v2715;
																										let v2722 = v2716;
																										let v2723 = v2691.x + (v2722 >> 3u) * 2u;
																										let v2724 = pool_[v2723];
																										let v2725 = pool_[v2723 + 1u];
																										let v2726 = (v2725.w | (v2724.w << 3u));
																										let v2727 = (v2671 * (bitcast<f32>(v2724.x) - v2662));
																										let v2728 = (v2672 * (bitcast<f32>(v2724.y) - v2663));
																										let v2729 = (v2673 * (bitcast<f32>(v2724.z) - v2664));
																										let v2730 = (v2671 * (bitcast<f32>(v2725.x) - v2662));
																										let v2731 = (v2672 * (bitcast<f32>(v2725.y) - v2663));
																										let v2732 = (v2673 * (bitcast<f32>(v2725.z) - v2664));
																										let v2733 = (max(max(min(v2727, v2730), min(v2728, v2731)), max(min(v2729, v2732), 0f)) - (min(min(max(v2727, v2730), max(v2728, v2731)), max(v2729, v2732)) * 1.0001f));
																										let v2734 = pool_[v2723 + 2u];
																										let v2735 = pool_[v2723 + 3u];
																										let v2736 = (v2735.w | (v2734.w << 3u));
																										let v2737 = (v2671 * (bitcast<f32>(v2734.x) - v2662));
																										let v2738 = (v2672 * (bitcast<f32>(v2734.y) - v2663));
																										let v2739 = (v2673 * (bitcast<f32>(v2734.z) - v2664));
																										let v2740 = (v2671 * (bitcast<f32>(v2735.x) - v2662));
																										let v2741 = (v2672 * (bitcast<f32>(v2735.y) - v2663));
																										let v2742 = (v2673 * (bitcast<f32>(v2735.z) - v2664));
																										let v2743 = (max(max(min(v2737, v2740), min(v2738, v2741)), max(min(v2739, v2742), 0f)) - (min(min(max(v2737, v2740), max(v2738, v2741)), max(v2739, v2742)) * 1.0001f));
																										let v2744 = (v2733 <= v2743);
																										let v2745 = select(v2733, v2743, v2744);
																										let v2746 = select(v2736, v2726, v2744);
																										let v2747 = select(v2743, v2733, v2744);
																										var v2748 = v2721;
																										if (v2745 < 1e-30f) {
																											stack[v2721 * 2u] = select(v2726, v2736, v2744);
																											stack[v2721 * 2u + 1u] = bitcast<u32>(v2745);
																											v2748 = (v2721 + 1u);
																										}
																										let v2749 = (v2747 < 1e-30f);
																										let v2750 = (v2746 & 7u);
																										if (!(v2749 & (v2750 == 0u))) {
																											v2717 = v2748;
																											v2718 = v2749;
																											v2719 = v2750;
																											v2720 = v2746;
																											break;
																										}
																										else {
																											v2715 = v2748;
																											v2716 = v2746;
																											continue;
																										}
																									}
																									v2711 = v2720;
																									v2712 = v2717;
																									v2713 = v2718;
																									v2714 = v2719;
																								}
																								var v2751 = v2705;
																								if (v2713 & (v2714 != 0u)) {
																									let v2752 = (v2711 >> 3u);
																									let v2753 = colliders_[v2630];
																									var v2754 = 0u;
																									var v2755 = v2705;
																									var v2756 = u32();
																									loop {
																										let v2757 = v2754;
																										let v2758 = v2755;
																										let v2759 = v2753.z + u32(i32(((v2757 + v2752) * 48u)) >> 4u);
																										let v2760 = pool_[v2759];
																										let v2761 = (bitcast<f32>(v2760.x) - v2662);
																										let v2762 = (bitcast<f32>(v2760.y) - v2663);
																										let v2763 = (bitcast<f32>(v2760.z) - v2664);
																										let v2764 = (((v2685 * v2761) + (v2686 * v2762)) + (v2687 * v2763));
																										let v2765 = (((v2675 * v2761) + (v2676 * v2762)) + (v2677 * v2763));
																										let v2766 = (((v2688 * v2761) + (v2689 * v2762)) + (v2690 * v2763));
																										let v2767 = pool_[v2759 + 1u];
																										let v2768 = (bitcast<f32>(v2767.x) - v2662);
																										let v2769 = (bitcast<f32>(v2767.y) - v2663);
																										let v2770 = (bitcast<f32>(v2767.z) - v2664);
																										let v2771 = (((v2685 * v2768) + (v2686 * v2769)) + (v2687 * v2770));
																										let v2772 = (((v2675 * v2768) + (v2676 * v2769)) + (v2677 * v2770));
																										let v2773 = (((v2688 * v2768) + (v2689 * v2769)) + (v2690 * v2770));
																										let v2774 = pool_[v2759 + 2u];
																										let v2775 = (bitcast<f32>(v2774.x) - v2662);
																										let v2776 = (bitcast<f32>(v2774.y) - v2663);
																										let v2777 = (bitcast<f32>(v2774.z) - v2664);
																										let v2778 = (((v2685 * v2775) + (v2686 * v2776)) + (v2687 * v2777));
																										let v2779 = (((v2675 * v2775) + (v2676 * v2776)) + (v2677 * v2777));
																										let v2780 = (((v2688 * v2775) + (v2689 * v2776)) + (v2690 * v2777));
																										var v2781 = true;
																										if (!(v2764 > v2771)) {
																											v2781 = ((v2764 == v2771) & (v2766 > v2773));
																										}
																										let v2782 = (v2781 != ((select(v2766, v2773, v2781) * select(v2771, v2764, v2781)) > (select(v2764, v2771, v2781) * select(v2773, v2766, v2781))));
																										var v2783 = true;
																										if (!(v2771 > v2778)) {
																											v2783 = ((v2771 == v2778) & (v2773 > v2780));
																										}
																										var v2784 = v2758;
																										if (!(v2782 != (v2783 != ((select(v2773, v2780, v2783) * select(v2778, v2771, v2783)) > (select(v2771, v2778, v2783) * select(v2780, v2773, v2783)))))) {
																											var v2785 = true;
																											if (!(v2778 > v2764)) {
																												v2785 = ((v2778 == v2764) & (v2780 > v2766));
																											}
																											var v2786 = v2758;
																											if (!(v2782 != (v2785 != ((select(v2780, v2766, v2785) * select(v2764, v2778, v2785)) > (select(v2778, v2764, v2785) * select(v2766, v2780, v2785)))))) {
																												let v2787 = (v2771 - v2764);
																												let v2788 = (v2772 - v2765);
																												let v2789 = (v2773 - v2766);
																												let v2790 = (v2778 - v2764);
																												let v2791 = (v2779 - v2765);
																												let v2792 = (v2780 - v2766);
																												let v2793 = ((!(((v2766 * ((v2787 * v2791) - (v2788 * v2790))) + ((v2764 * ((v2788 * v2792) - (v2789 * v2791))) + (v2765 * ((v2789 * v2790) - (v2787 * v2792))))) > 0f)) != v2782);
																												v2786 = (select(0u, select(4294967295u, 1u, v2782), v2793) + v2758);
																											}
																											v2784 = v2786;
																										}
																										let v2794 = (v2757 + 1u);
																										if (v2794 == v2714) {
																											v2756 = v2784;
																											break;
																										}
																										else {
																											v2754 = v2794;
																											v2755 = v2784;
																											continue;
																										}
																									}
																									v2751 = v2756;
																								}
																								var v2795 = u32();
																								var v2796 = u32();
																								var v2797 = f32();
																								var v2798 = true;
																								if (v2712 != 0u) {
																									let v2799 = (v2712 + 4294967295u);
																									let v2800 = stack[v2799 * 2u];
																									let v2801 = stack[v2799 * 2u + 1u];
																									v2795 = v2799;
																									v2796 = v2800;
																									v2797 = bitcast<f32>(v2801);
																									v2798 = false;
																								}
																								if v2798 {
																									v2704 = v2751;
																									break;
																								}
																								else {
																									v2700 = v2751;
																									v2701 = v2797;
																									v2702 = v2796;
																									v2703 = v2795;
																									continue;
																								}
																							}
																							let v2802 = (v2629 + f32(i32(v2704)));
																							let v2803 = colliders_[v2630 + 14u];
																							if (v2803.x == v2556) {
																								v2627 = v2802;
																								break;
																							}
																							else {
																								v2625 = v2803.x;
																								v2626 = v2802;
																								continue;
																							}
																						}
																						v2623 = (v2627 > 0.5f);
																						v2624 = true;
																					}
																					v2620 = v2623;
																					v2621 = v2624;
																				}
																				var v2804 = false;
																				if v2621 {
																					v2804 = v2620;
																				}
																				v2567 = v2804;
																				v2568 = false;
																			}
																			var v2805 = v2567;
																			if v2568 {
																				var v2806 = v2556;
																				var v2807 = 0f;
																				var v2808 = f32();
																				loop {
																					let v2809 = v2806;
																					let v2810 = v2807;
																					let v2811 = v882 + v2809 * 25u;
																					let v2812 = colliders_[v2811 + 19u];
																					let v2813 = colliders_[v2811 + 20u];
																					let v2814 = (v2196 - bitcast<f32>(v2812.w));
																					let v2815 = (v2197 - bitcast<f32>(v2813.x));
																					let v2816 = (v2198 - bitcast<f32>(v2813.y));
																					let v2817 = colliders_[v2811 + 17u];
																					let v2818 = colliders_[v2811 + 18u];
																					let v2819 = (((v2814 * bitcast<f32>(v2817.z)) + (v2815 * bitcast<f32>(v2817.w))) + (v2816 * bitcast<f32>(v2818.x)));
																					let v2820 = (((v2814 * bitcast<f32>(v2818.y)) + (v2815 * bitcast<f32>(v2818.z))) + (v2816 * bitcast<f32>(v2818.w)));
																					let v2821 = (((v2814 * bitcast<f32>(v2812.x)) + (v2815 * bitcast<f32>(v2812.y))) + (v2816 * bitcast<f32>(v2812.z)));
																					let v2822 = colliders_[v2811 + 5u];
																					let v2823 = colliders_[v2811 + 6u];
																					let v2824 = colliders_[v2811 + 7u];
																					let v2825 = (((v2819 * bitcast<f32>(v2822.y)) + (v2820 * bitcast<f32>(v2823.x))) + (v2821 * bitcast<f32>(v2823.w)));
																					let v2826 = (((v2819 * bitcast<f32>(v2822.z)) + (v2820 * bitcast<f32>(v2823.y))) + (v2821 * bitcast<f32>(v2824.x)));
																					let v2827 = (((v2819 * bitcast<f32>(v2822.w)) + (v2820 * bitcast<f32>(v2823.z))) + (v2821 * bitcast<f32>(v2824.y)));
																					stack[0u] = 0u;
																					let v2828 = colliders_[v2811 + 1u];
																					var v2829 = 1u;
																					var v2830 = 0f;
																					var v2831 = f32();
																					loop {
																						let v2832 = v2829;
																						let v2833 = v2830;
																						let v2834 = (v2832 + 4294967295u);
																						let v2835 = stack[v2834];
																						let v2836 = v2828.z + v2835 * 2u;
																						let v2837 = pool_[v2836];
																						let v2838 = (bitcast<f32>(v2837.x) - v2825);
																						let v2839 = (bitcast<f32>(v2837.y) - v2826);
																						let v2840 = (bitcast<f32>(v2837.z) - v2827);
																						let v2841 = (((v2838 * v2838) + (v2839 * v2839)) + (v2840 * v2840));
																						var v2842 = u32();
																						var v2843 = f32();
																						var v2844 = true;
																						if (!(v2841 > bitcast<f32>(v2837.w))) {
																							let v2845 = colliders_[v2811];
																							let v2846 = v2845.x + v2835 * 2u;
																							let v2847 = pool_[v2846];
																							let v2848 = pool_[v2846 + 1u];
																							var v2849 = v2834;
																							if (v2848.w == 0u) {
																								stack[v2834] = v2847.w;
																								stack[v2832] = (v2847.w + 1u);
																								v2849 = (v2832 + 1u);
																							}
																							let v2850 = (v2847.w * 3u);
																							let v2851 = ((v2848.w + v2847.w) * 3u);
																							var v2852 = v2833;
																							if (v2850 < v2851) {
																								let v2853 = colliders_[v2811];
																								var v2854 = v2833;
																								var v2855 = v2850;
																								var v2856 = f32();
																								loop {
																									let v2857 = v2854;
																									let v2858 = v2855;
																									let v2859 = v2853.z + v2858;
																									let v2860 = pool_[v2859];
																									let v2861 = (bitcast<f32>(v2860.x) - v2825);
																									let v2862 = (bitcast<f32>(v2860.y) - v2826);
																									let v2863 = (bitcast<f32>(v2860.z) - v2827);
																									let v2864 = inverseSqrt(((((v2861 * v2861) + (v2862 * v2862)) + (v2863 * v2863)) + 1e-30f));
																									let v2865 = (v2861 * v2864);
																									let v2866 = (v2862 * v2864);
																									let v2867 = (v2863 * v2864);
																									let v2868 = pool_[v2859 + 1u];
																									let v2869 = (bitcast<f32>(v2868.x) - v2825);
																									let v2870 = (bitcast<f32>(v2868.y) - v2826);
																									let v2871 = (bitcast<f32>(v2868.z) - v2827);
																									let v2872 = inverseSqrt(((((v2869 * v2869) + (v2870 * v2870)) + (v2871 * v2871)) + 1e-30f));
																									let v2873 = (v2869 * v2872);
																									let v2874 = (v2870 * v2872);
																									let v2875 = (v2871 * v2872);
																									let v2876 = pool_[v2859 + 2u];
																									let v2877 = (bitcast<f32>(v2876.x) - v2825);
																									let v2878 = (bitcast<f32>(v2876.y) - v2826);
																									let v2879 = (bitcast<f32>(v2876.z) - v2827);
																									let v2880 = inverseSqrt(((((v2877 * v2877) + (v2878 * v2878)) + (v2879 * v2879)) + 1e-30f));
																									let v2881 = (v2877 * v2880);
																									let v2882 = (v2878 * v2880);
																									let v2883 = (v2879 * v2880);
																									let v2884 = ((v2867 * ((v2873 * v2882) - (v2874 * v2881))) + ((v2865 * ((v2874 * v2883) - (v2875 * v2882))) + (v2866 * ((v2875 * v2881) - (v2873 * v2883)))));
																									let v2885 = (((v2867 * v2883) + ((v2865 * v2881) + (v2866 * v2882))) + ((((v2867 * v2875) + ((v2865 * v2873) + (v2866 * v2874))) + 1f) + ((v2875 * v2883) + ((v2873 * v2881) + (v2874 * v2882)))));
																									var v2886 = 0f;
																									if (!((v2884 == 0f) & (v2885 >= 0f))) {
																										v2886 = (atan2(v2884, v2885) * 2f);
																									}
																									let v2887 = (v2857 + v2886);
																									let v2888 = (v2858 + 3u);
																									if (v2888 >= v2851) {
																										v2856 = v2887;
																										break;
																									}
																									else {
																										v2854 = v2887;
																										v2855 = v2888;
																										continue;
																									}
																								}
																								v2852 = v2856;
																							}
																							v2842 = v2849;
																							v2843 = v2852;
																							v2844 = false;
																						}
																						var v2889 = v2843;
																						var v2890 = v2842;
																						if v2844 {
																							let v2891 = pool_[v2836 + 1u];
																							let v2892 = inverseSqrt((v2841 + 1e-30f));
																							v2889 = (v2833 + (((bitcast<f32>(v2891.z) * (v2840 * v2892)) + ((bitcast<f32>(v2891.x) * (v2838 * v2892)) + (bitcast<f32>(v2891.y) * (v2839 * v2892)))) / v2841));
																							v2890 = v2834;
																						}
																						if (v2890 == 0u) {
																							v2831 = v2889;
																							break;
																						}
																						else {
																							v2829 = v2890;
																							v2830 = v2889;
																							continue;
																						}
																					}
																					let v2893 = (v2810 + (v2831 * 0.07957747f));
																					let v2894 = colliders_[v2811 + 14u];
																					if (v2894.x == v2556) {
																						v2808 = v2893;
																						break;
																					}
																					else {
																						v2806 = v2894.x;
																						v2807 = v2893;
																						continue;
																					}
																				}
																				v2805 = (v2808 > 0.5f);
																			}
																			var v2895 = v2555;
																			if v2805 {
																				v2895 = (v2563 | v2555);
																			}
																			v2566 = v2895;
																		}
																		v2564 = v2566;
																	}
																	let v2896 = (v2554 + 1u);
																	if (v2896 == v2518) {
																		v2553 = v2564;
																		break;
																	}
																	else {
																		v2551 = v2896;
																		v2552 = v2564;
																		continue;
																	}
																}
																v2549 = v2553;
															}
															var v2897 = u32();
															var v2898 = u32();
															var v2899 = f32();
															var v2900 = true;
															if (v2516 != 0u) {
																let v2901 = (v2516 + 4294967295u);
																let v2902 = stack[v2901 * 2u + 64u];
																let v2903 = stack[v2901 * 2u + 65u];
																v2897 = v2901;
																v2898 = v2902;
																v2899 = bitcast<f32>(v2903);
																v2900 = false;
															}
															if v2900 {
																v2508 = v2549;
																break;
															}
															else {
																v2504 = v2549;
																v2505 = v2899;
																v2506 = v2898;
																v2507 = v2897;
																continue;
															}
														}
														let v2904 = (v2508 != 0u);
														v2496 = false;
														v2497 = v2904;
														v2498 = (v2184 & v2904);
													}
													v2490 = v2496;
													v2491 = v2497;
													v2492 = v2498;
												}
												v2486 = v2490;
												v2487 = v2491;
												v2488 = v2492;
												v2489 = false;
											}
											v2465 = v2486;
											v2466 = v2487;
											v2467 = v2488;
											v2468 = v2489;
										}
										v2461 = v2465;
										v2462 = v2466;
										v2463 = v2467;
										v2464 = v2468;
									}
									var v2905 = v2461;
									var v2906 = v2187;
									var v2907 = v2188;
									var v2908 = v2189;
									var v2909 = v2463;
									if v2464 {
										v2905 = true;
										v2906 = v1688;
										v2907 = v1687;
										v2908 = v1686;
										v2909 = v2184;
									}
									var v2910 = true;
									if v2909 {
										v2910 = false;
									}
									if v2910 {
										v2176 = v2905;
										v2177 = v2906;
										v2178 = v2907;
										v2179 = v2908;
										v2180 = v2462;
										v2181 = v2187;
										v2182 = v2188;
										v2183 = v2189;
										break;
									}
									else {
										v2174 = false;
										v2175 = (-1f);
										continue;
									}
								}
								var v2911 = v2177;
								var v2912 = v2178;
								var v2913 = v2179;
								if (!v2176) {
									v2911 = select(v2181, v1688, v2180);
									v2912 = select(v2182, v1687, v2180);
									v2913 = select(v2183, v1686, v2180);
								}
								let v2914 = (v1685 + 1u);
								v2169 = v2911;
								v2170 = v2912;
								v2171 = v2913;
								v2172 = v2914;
								v2173 = (v2914 == 3u);
							}
							if v2173 {
								v1682 = v2169;
								v1683 = v2170;
								v1684 = v2171;
								break;
							}
							else {
								v1678 = v2172;
								v1679 = v2171;
								v1680 = v2170;
								v1681 = v2169;
								continue;
							}
						}
						v1645 = v1684;
						v1646 = v1683;
						v1647 = v1682;
					}
					v1639 = v1645;
					v1640 = v1646;
					v1641 = v1647;
				}
				v453 = v1639;
				v454 = v1640;
				v455 = v1641;
			}
			let v2915 = ((v6 + 2654435769u) + v13);
			let v2916 = (((v2915 >> 16u) ^ v2915) * 2246822507u);
			let v2917 = (((v2916 >> 13u) ^ v2916) * 3266489909u);
			let v2918 = ((v2917 >> 16u) ^ v2917);
			let v2919 = fill_[v12 + 15u];
			let v2920 = bitcast<f32>(v2919.x);
			let v2921 = (((f32((v2918 & 1023u)) + (-511.5f)) * 0.001953125f) * v2920);
			let v2922 = (((f32(((v2918 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f) * v2920);
			let v2923 = (((f32(((v2917 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f) * v2920);
			let v2924 = (v455 + ((v40 * v2923) + ((v33 * v2921) + (v37 * v2922))));
			let v2925 = (v454 + ((v41 * v2923) + ((v34 * v2921) + (v38 * v2922))));
			let v2926 = (v453 + ((v42 * v2923) + ((v36 * v2921) + (v39 * v2922))));
			let v2927 = fill_[v12 + 16u];
			let v2928 = bitcast<f32>(v2927.x);
			let v2929 = bitcast<f32>(v2927.y);
			let v2930 = bitcast<f32>(v2927.z);
			let v2931 = (v2924 - v29);
			let v2932 = (v2925 - v30);
			let v2933 = (v2926 - v31);
			let v2934 = (bitcast<f32>(v2919.y) + ((v2929 * v2933) - (v2930 * v2932)));
			let v2935 = (bitcast<f32>(v2919.z) + ((v2930 * v2931) - (v2928 * v2933)));
			let v2936 = (bitcast<f32>(v2919.w) + ((v2928 * v2932) - (v2929 * v2931)));
			let v2937 = fill_[v12 + 17u];
			let v2938 = vec2u(v2937.x, v2937.y);
			let v2939 = vec2u(v2938.y >> 0u, 0u).x;
			let v2940 = signature_[14u].z;
			let v2941 = state_[v2940];
			if (v10 < (signature_[20u].z - v2941.x)) {
				let v2942 = state_[v2940];
				let v2943 = (v2942.y + v10);
				let v2944 = (v2941.x + v10);
				let v2945 = signature_[15u].x;
				if (signature_[15u].y != 0u) {
					let v2946 = v2945 + v2944;
					point_[v2946] = vec4u(bitcast<u32>(v2924), bitcast<u32>(v2925), bitcast<u32>(v2926), v2943);
				}
				let v2947 = signature_[15u].z;
				if (signature_[15u].w != 0u) {
					let v2948 = v2947 + v2944;
					motion_[v2948] = vec4u(bitcast<u32>(v2934), bitcast<u32>(v2935), bitcast<u32>(v2936), v2938.x);
				}
				let v2949 = signature_[18u].x;
				if (signature_[18u].y != 0u) {
					let v2950 = v2949 + v2944;
					previous_point_[v2950] = vec4u(bitcast<u32>(v2924), bitcast<u32>(v2925), bitcast<u32>(v2926), v2943);
				}
				let v2951 = signature_[18u].z;
				if (signature_[18u].w != 0u) {
					let v2952 = v2951 * 2u + v2944;
					life_[v2952] = vec2u(0u, v2939);
				}
			}
		}
	}
}
