@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(24) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read> state_: array<vec4u>;
@group(0) @binding(31) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(32) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(39) var<storage, read_write> heat_: array<vec4u>;
@group(0) @binding(42) var<storage, read_write> previous_point_: array<vec4u>;
@group(0) @binding(43) var<storage, read_write> life_: array<vec2u>;
@group(0) @binding(50) var<storage, read> site_offsets_: array<u32>;
@group(0) @binding(51) var<storage, read> fill_: array<vec4u>;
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
		let v7 = signature_[25u].x;
		let v8 = v7 * 4u + v6;
		let v9 = site_offsets_[v8];
		let v10 = ((v9 + 128u) >> 8u);
		let v11 = site_offsets_[v8 + 1u];
		if (((v11 + 128u) >> 8u) != v10) {
			let v12 = signature_[25u].z;
			let v13 = signature_[26u].x;
			let v14 = (v13 + v6);
			let v15 = fill_[v12 + 15u];
			let v16 = (v14 / v15.w);
			let v17 = fill_[v12 + 16u];
			let v18 = (v16 / v17.y);
			let v19 = fill_[v12 + 13u];
			let v20 = fill_[v12 + 14u];
			let v21 = bitcast<f32>(v20.y);
			let v22 = bitcast<f32>(v20.z);
			let v23 = bitcast<f32>(v20.w);
			let v24 = f32((v18 & 1u));
			let v25 = ((bitcast<f32>(v19.z) + (v21 * f32((v14 - (v16 * v15.w))))) + (bitcast<f32>(v15.x) * v24));
			let v26 = ((bitcast<f32>(v19.w) + (v22 * f32(v18))) + (bitcast<f32>(v15.y) * v24));
			let v27 = ((bitcast<f32>(v20.x) + (v23 * f32((v16 - (v18 * v17.y))))) + (bitcast<f32>(v15.z) * v24));
			let v28 = fill_[v12 + 12u];
			let v29 = bitcast<f32>(v28.w);
			let v30 = bitcast<f32>(v19.x);
			let v31 = bitcast<f32>(v19.y);
			let v32 = fill_[v12 + 10u];
			let v33 = bitcast<f32>(v32.z);
			let v34 = bitcast<f32>(v32.w);
			let v35 = fill_[v12 + 11u];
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
			let v46 = (v17.z != 2u);
			var v47 = f32();
			var v48 = true;
			if (!v46) {
				v47 = (sqrt((((v21 * v21) + (v22 * v22)) + (v23 * v23))) * 0.5f);
				v48 = false;
			}
			var v49 = v47;
			if v48 {
				v49 = (bitcast<f32>(signature_[0u].z) * 0.85f);
			}
			let v50 = (signature_[13u].z == 0u);
			let v51 = (!v50);
			var v52 = v49;
			if v51 {
				let v53 = max(max((bitcast<f32>(signature_[10u].z) - v43), ((v43 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
				let v54 = max(max((bitcast<f32>(signature_[10u].w) - v44), ((v44 - bitcast<f32>(signature_[11u].z)) + 0f)), 0f);
				let v55 = max(max((bitcast<f32>(signature_[11u].x) - v45), ((v45 - bitcast<f32>(signature_[11u].w)) + 0f)), 0f);
				let v56 = (v49 * v49);
				var v57 = v49;
				if (!((((v53 * v53) + (v54 * v54)) + (v55 * v55)) >= v56)) {
					let v58 = signature_[12u].x;
					let v59 = collider_bvh_[v58];
					let v60 = collider_bvh_[v58 + 1u];
					let v61 = max(max((bitcast<f32>(v59.x) - v43), ((v43 - bitcast<f32>(v60.x)) + 0f)), 0f);
					let v62 = max(max((bitcast<f32>(v59.y) - v44), ((v44 - bitcast<f32>(v60.y)) + 0f)), 0f);
					let v63 = max(max((bitcast<f32>(v59.z) - v45), ((v45 - bitcast<f32>(v60.z)) + 0f)), 0f);
					let v64 = signature_[13u].x;
					var v65 = v49;
					var v66 = (((v61 * v61) + (v62 * v62)) + (v63 * v63));
					var v67 = (v60.w | (v59.w << 3u));
					var v68 = 0u;
					var v69 = f32();
					loop {
						let v70 = v65;
						let v71 = v66;
						let v72 = v67;
						let v73 = v68;
						let v74 = (v71 < v56);
						let v75 = (v72 & 7u);
						var v76 = v72;
						var v77 = v73;
						var v78 = v74;
						var v79 = v75;
						if (v74 & (v75 == 0u)) {
							var v80 = v73;
							var v81 = v72;
							var v82 = u32();
							var v83 = bool();
							var v84 = u32();
							var v85 = u32();
							loop {
								let v86 = v80;
								let v87 = v81;
								let v88 = v58 + (v87 >> 3u) * 2u;
								let v89 = collider_bvh_[v88];
								let v90 = collider_bvh_[v88 + 1u];
								let v91 = (v90.w | (v89.w << 3u));
								let v92 = max(max((bitcast<f32>(v89.x) - v43), ((v43 - bitcast<f32>(v90.x)) + 0f)), 0f);
								let v93 = max(max((bitcast<f32>(v89.y) - v44), ((v44 - bitcast<f32>(v90.y)) + 0f)), 0f);
								let v94 = max(max((bitcast<f32>(v89.z) - v45), ((v45 - bitcast<f32>(v90.z)) + 0f)), 0f);
								let v95 = (((v92 * v92) + (v93 * v93)) + (v94 * v94));
								let v96 = collider_bvh_[v88 + 2u];
								let v97 = collider_bvh_[v88 + 3u];
								let v98 = (v97.w | (v96.w << 3u));
								let v99 = max(max((bitcast<f32>(v96.x) - v43), ((v43 - bitcast<f32>(v97.x)) + 0f)), 0f);
								let v100 = max(max((bitcast<f32>(v96.y) - v44), ((v44 - bitcast<f32>(v97.y)) + 0f)), 0f);
								let v101 = max(max((bitcast<f32>(v96.z) - v45), ((v45 - bitcast<f32>(v97.z)) + 0f)), 0f);
								let v102 = (((v99 * v99) + (v100 * v100)) + (v101 * v101));
								let v103 = (v95 <= v102);
								let v104 = select(v95, v102, v103);
								let v105 = select(v98, v91, v103);
								let v106 = select(v102, v95, v103);
								var v107 = v86;
								if (v104 < v56) {
									stack[v86 * 2u + 64u] = select(v91, v98, v103);
									stack[v86 * 2u + 65u] = bitcast<u32>(v104);
									v107 = (v86 + 1u);
								}
								let v108 = (v106 < v56);
								let v109 = (v105 & 7u);
								if (!(v108 & (v109 == 0u))) {
									v82 = v107;
									v83 = v108;
									v84 = v109;
									v85 = v105;
									break;
								}
								else {
									v80 = v107;
									v81 = v105;
									continue;
								}
							}
							v76 = v85;
							v77 = v82;
							v78 = v83;
							v79 = v84;
						}
						var v110 = v70;
						if (v78 & (v79 != 0u)) {
							let v111 = v64 + (v76 >> 3u) * 27u;
							var v112 = 0u;
							var v113 = v70;
							var v114 = f32();
							loop {
								let v115 = v112;
								let v116 = v113;
								let v117 = v111 + v115 * 27u;
								let v118 = colliders_[v117 + 21u];
								let v119 = colliders_[v117 + 22u];
								let v120 = (v43 - bitcast<f32>(v118.w));
								let v121 = (v44 - bitcast<f32>(v119.x));
								let v122 = (v45 - bitcast<f32>(v119.y));
								let v123 = colliders_[v117 + 19u];
								let v124 = colliders_[v117 + 20u];
								let v125 = (((v120 * bitcast<f32>(v123.z)) + (v121 * bitcast<f32>(v123.w))) + (v122 * bitcast<f32>(v124.x)));
								let v126 = (((v120 * bitcast<f32>(v124.y)) + (v121 * bitcast<f32>(v124.z))) + (v122 * bitcast<f32>(v124.w)));
								let v127 = (((v120 * bitcast<f32>(v118.x)) + (v121 * bitcast<f32>(v118.y))) + (v122 * bitcast<f32>(v118.z)));
								let v128 = colliders_[v117 + 4u];
								var v129 = f32();
								var v130 = true;
								if (v128.x != 5u) {
									let v131 = colliders_[v117 + 4u];
									let v132 = bitcast<f32>(v131.y);
									let v133 = bitcast<f32>(v131.z);
									let v134 = bitcast<f32>(v131.w);
									var v135 = f32();
									var v136 = false;
									var v137 = true;
									if (i32(v128.x) >= i32(2u)) {
										var v138 = f32();
										var v139 = false;
										var v140 = true;
										if (i32(v128.x) >= i32(3u)) {
											var v141 = f32();
											var v142 = true;
											if (v128.x == 3u) {
												let v143 = (v126 - min(max(v126, (v132 - v133)), (v133 - v132)));
												v141 = (sqrt(((v127 * v127) + ((v125 * v125) + (v143 * v143)))) - v132);
												v142 = false;
											}
											v138 = v141;
											v139 = v142;
											v140 = false;
										}
										var v144 = v138;
										if v140 {
											let v145 = (abs(sqrt(((v125 * v125) + (v127 * v127)))) - v132);
											let v146 = (abs(v126) - v133);
											let v147 = max(v145, 0f);
											let v148 = max(v146, 0f);
											let v149 = sqrt(((v147 * v147) + (v148 * v148)));
											var v150 = v149;
											if (!(v149 > 1e-12f)) {
												v150 = select(v146, select((-1e+30f), v145, (v145 >= (-1e+30f))), ((!(v146 >= v145)) | (!(v146 >= (-1e+30f)))));
											}
											v144 = v150;
										}
										v135 = v144;
										v136 = v139;
										v137 = false;
									}
									var v151 = v135;
									var v152 = false;
									var v153 = v136;
									if v137 {
										var v154 = f32();
										var v155 = true;
										if (i32(v128.x) >= i32(1u)) {
											let v156 = (abs(v125) - v132);
											let v157 = (abs(v126) - v133);
											let v158 = (abs(v127) - v134);
											let v159 = max(v156, 0f);
											let v160 = max(v157, 0f);
											let v161 = max(v158, 0f);
											let v162 = sqrt((((v159 * v159) + (v160 * v160)) + (v161 * v161)));
											var v163 = v162;
											if (!(v162 > 1e-12f)) {
												v163 = select(v157, select(v158, v156, (v156 >= v158)), select((!(v157 >= v158)), true, (!(v157 >= v156))));
											}
											v154 = v163;
											v155 = false;
										}
										var v164 = false;
										var v165 = v136;
										if v155 {
											v164 = true;
											v165 = (v128.x != 0u);
										}
										v151 = v154;
										v152 = v164;
										v153 = v165;
									}
									var v166 = v151;
									var v167 = v152;
									if v153 {
										v166 = (((v125 * v132) + (v126 * v133)) + (v127 * v134));
										v167 = false;
									}
									var v168 = v166;
									if v167 {
										v168 = (sqrt((((v125 * v125) + (v126 * v126)) + (v127 * v127))) - v132);
									}
									v129 = v168;
									v130 = false;
								}
								var v169 = v129;
								if v130 {
									let v170 = colliders_[v117 + 5u];
									let v171 = bitcast<f32>(v170.x);
									let v172 = bitcast<f32>(v170.y);
									let v173 = bitcast<f32>(v170.z);
									let v174 = bitcast<f32>(v170.w);
									let v175 = colliders_[v117 + 6u];
									let v176 = bitcast<f32>(v175.x);
									let v177 = bitcast<f32>(v175.y);
									let v178 = bitcast<f32>(v175.z);
									let v179 = bitcast<f32>(v175.w);
									let v180 = colliders_[v117 + 7u];
									let v181 = bitcast<f32>(v180.x);
									let v182 = colliders_[v117 + 9u];
									let v183 = bitcast<f32>(v182.z);
									let v184 = bitcast<f32>(v182.w);
									let v185 = colliders_[v117 + 10u];
									let v186 = bitcast<f32>(v185.x);
									let v187 = colliders_[v117 + 8u];
									let v188 = colliders_[v117 + 2u];
									let v189 = select(0f, (bitcast<f32>(v188.w) + 0f), (bitcast<f32>(v188.z) > 0f));
									let v190 = ((v127 * bitcast<f32>(v187.w)) + ((v126 * bitcast<f32>(v187.x)) + (v125 * bitcast<f32>(v180.y))));
									let v191 = ((v127 * bitcast<f32>(v182.x)) + ((v126 * bitcast<f32>(v187.y)) + (v125 * bitcast<f32>(v180.z))));
									let v192 = ((v127 * bitcast<f32>(v182.y)) + ((v126 * bitcast<f32>(v187.z)) + (v125 * bitcast<f32>(v180.w))));
									let v193 = colliders_[v117 + 3u];
									let v194 = colliders_[v117];
									let v195 = v194.x + (v193.x * u32(min(max((bitcast<f32>(v193.y) * v189), 0f), 7f))) * 2u;
									let v196 = pool_[v195];
									let v197 = pool_[v195 + 1u];
									let v198 = (v183 * max(max((bitcast<f32>(v196.x) - v190), ((v190 - bitcast<f32>(v197.x)) + 0f)), 0f));
									let v199 = (v184 * max(max((bitcast<f32>(v196.y) - v191), ((v191 - bitcast<f32>(v197.y)) + 0f)), 0f));
									let v200 = (v186 * max(max((bitcast<f32>(v196.z) - v192), ((v192 - bitcast<f32>(v197.z)) + 0f)), 0f));
									let v201 = (!(v189 == 0f));
									var v202 = false;
									var v203 = v56;
									var v204 = false;
									var v205 = (((v198 * v198) + (v199 * v199)) + (v200 * v200));
									var v206 = (v197.w | (v196.w << 3u));
									var v207 = 3e+38f;
									var v208 = 0u;
									var v209 = bool();
									var v210 = f32();
									var v211 = bool();
									var v212 = f32();
									loop {
										let v213 = v202;
										let v214 = v203;
										let v215 = v204;
										let v216 = v205;
										let v217 = v206;
										let v218 = v207;
										let v219 = v208;
										let v220 = (v216 < v214);
										let v221 = (v217 & 7u);
										var v222 = v216;
										var v223 = v217;
										var v224 = v218;
										var v225 = v219;
										var v226 = v220;
										var v227 = v221;
										if (v220 & (v221 == 0u)) {
											var v228 = v219;
											var v229 = v218;
											var v230 = v217;
											var v231 = f32();
											var v232 = u32();
											var v233 = bool();
											var v234 = u32();
											var v235 = u32();
											var v236 = f32();
											loop {
												let v237 = v228;
												let v238 = v229;
												let v239 = v230;
												let v240 = v195 + (v239 >> 3u) * 2u;
												let v241 = pool_[v240];
												let v242 = pool_[v240 + 1u];
												let v243 = (v242.w | (v241.w << 3u));
												let v244 = (v183 * max(max((bitcast<f32>(v241.x) - v190), ((v190 - bitcast<f32>(v242.x)) + 0f)), 0f));
												let v245 = (v184 * max(max((bitcast<f32>(v241.y) - v191), ((v191 - bitcast<f32>(v242.y)) + 0f)), 0f));
												let v246 = (v186 * max(max((bitcast<f32>(v241.z) - v192), ((v192 - bitcast<f32>(v242.z)) + 0f)), 0f));
												let v247 = (((v244 * v244) + (v245 * v245)) + (v246 * v246));
												let v248 = pool_[v240 + 2u];
												let v249 = pool_[v240 + 3u];
												let v250 = (v249.w | (v248.w << 3u));
												let v251 = (v183 * max(max((bitcast<f32>(v248.x) - v190), ((v190 - bitcast<f32>(v249.x)) + 0f)), 0f));
												let v252 = (v184 * max(max((bitcast<f32>(v248.y) - v191), ((v191 - bitcast<f32>(v249.y)) + 0f)), 0f));
												let v253 = (v186 * max(max((bitcast<f32>(v248.z) - v192), ((v192 - bitcast<f32>(v249.z)) + 0f)), 0f));
												let v254 = (((v251 * v251) + (v252 * v252)) + (v253 * v253));
												let v255 = (v247 <= v254);
												let v256 = select(v247, v254, v255);
												let v257 = select(v250, v243, v255);
												let v258 = select(v254, v247, v255);
												var v259 = f32();
												var v260 = true;
												if (!(v256 < v214)) {
													v259 = min(v256, v238);
													v260 = false;
												}
												var v261 = v259;
												var v262 = v237;
												if v260 {
													stack[v237 * 2u] = select(v243, v250, v255);
													stack[v237 * 2u + 1u] = bitcast<u32>(v256);
													v261 = v238;
													v262 = (v237 + 1u);
												}
												let v263 = (v258 < v214);
												let v264 = (v257 & 7u);
												if (!(v263 & (v264 == 0u))) {
													v231 = v261;
													v232 = v262;
													v233 = v263;
													v234 = v264;
													v235 = v257;
													v236 = v258;
													break;
												}
												else {
													v228 = v262;
													v229 = v261;
													v230 = v257;
													continue;
												}
											}
											v222 = v236;
											v223 = v235;
											v224 = v231;
											v225 = v232;
											v226 = v233;
											v227 = v234;
										}
										var v265 = f32();
										var v266 = true;
										if (!v226) {
											v265 = min(v222, v224);
											v266 = false;
										}
										var v267 = v213;
										var v268 = v214;
										var v269 = v215;
										var v270 = v265;
										if v266 {
											var v271 = v215;
											var v272 = v214;
											var v273 = v213;
											if (v227 != 0u) {
												let v274 = (v223 >> 3u);
												let v275 = colliders_[v117];
												var v276 = 0u;
												var v277 = v214;
												var v278 = v213;
												var v279 = bool();
												var v280 = f32();
												loop {
													let v281 = v276;
													let v282 = v277;
													let v283 = v278;
													let v284 = ((v281 + v274) * 3u);
													let v285 = v275.z + v284;
													let v286 = pool_[v285];
													let v287 = bitcast<f32>(v286.x);
													let v288 = bitcast<f32>(v286.y);
													let v289 = bitcast<f32>(v286.z);
													let v290 = pool_[v285 + 1u];
													let v291 = bitcast<f32>(v290.x);
													let v292 = bitcast<f32>(v290.y);
													let v293 = bitcast<f32>(v290.z);
													let v294 = pool_[v285 + 2u];
													let v295 = bitcast<f32>(v294.x);
													let v296 = bitcast<f32>(v294.y);
													let v297 = bitcast<f32>(v294.z);
													var v298 = v287;
													var v299 = v288;
													var v300 = v289;
													var v301 = v291;
													var v302 = v292;
													var v303 = v293;
													var v304 = v295;
													var v305 = v296;
													var v306 = v297;
													if v201 {
														let v307 = colliders_[v117 + 2u];
														let v308 = v307.x + v284;
														let v309 = pool_[v308];
														let v310 = pool_[v308 + 1u];
														let v311 = pool_[v308 + 2u];
														v298 = (v287 - (v189 * bitcast<f32>(v309.x)));
														v299 = (v288 - (v189 * bitcast<f32>(v309.y)));
														v300 = (v289 - (v189 * bitcast<f32>(v309.z)));
														v301 = (v291 - (v189 * bitcast<f32>(v310.x)));
														v302 = (v292 - (v189 * bitcast<f32>(v310.y)));
														v303 = (v293 - (v189 * bitcast<f32>(v310.z)));
														v304 = (v295 - (v189 * bitcast<f32>(v311.x)));
														v305 = (v296 - (v189 * bitcast<f32>(v311.y)));
														v306 = (v297 - (v189 * bitcast<f32>(v311.z)));
													}
													let v312 = (v298 - v190);
													let v313 = (v299 - v191);
													let v314 = (v300 - v192);
													let v315 = (v301 - v190);
													let v316 = (v302 - v191);
													let v317 = (v303 - v192);
													let v318 = (v304 - v190);
													let v319 = (v305 - v191);
													let v320 = (v306 - v192);
													let v321 = (v183 * max(max(min(min(v312, v315), v318), (0f - max(max(v312, v315), v318))), 0f));
													let v322 = (v184 * max(max(min(min(v313, v316), v319), (0f - max(max(v313, v316), v319))), 0f));
													let v323 = (v186 * max(max(min(min(v314, v317), v320), (0f - max(max(v314, v317), v320))), 0f));
													var v324 = v283;
													var v325 = v282;
													if (!((((v321 * v321) + (v322 * v322)) + (v323 * v323)) >= v282)) {
														let v326 = (((v171 * v312) + (v174 * v313)) + (v178 * v314));
														let v327 = (((v172 * v312) + (v176 * v313)) + (v179 * v314));
														let v328 = (((v173 * v312) + (v177 * v313)) + (v181 * v314));
														let v329 = (((v171 * v315) + (v174 * v316)) + (v178 * v317));
														let v330 = (((v172 * v315) + (v176 * v316)) + (v179 * v317));
														let v331 = (((v173 * v315) + (v177 * v316)) + (v181 * v317));
														let v332 = (((v171 * v318) + (v174 * v319)) + (v178 * v320));
														let v333 = (((v172 * v318) + (v176 * v319)) + (v179 * v320));
														let v334 = (((v173 * v318) + (v177 * v319)) + (v181 * v320));
														let v335 = (v329 - v326);
														let v336 = (v330 - v327);
														let v337 = (v331 - v328);
														let v338 = (v332 - v329);
														let v339 = (v333 - v330);
														let v340 = (v334 - v331);
														let v341 = (v326 - v332);
														let v342 = (v327 - v333);
														let v343 = (v328 - v334);
														let v344 = ((v336 * v340) - (v337 * v339));
														let v345 = ((v337 * v338) - (v335 * v340));
														let v346 = ((v335 * v339) - (v336 * v338));
														let v347 = inverseSqrt((((v346 * v346) + ((v344 * v344) + (v345 * v345))) + 1e-30f));
														let v348 = (v344 * v347);
														let v349 = (v345 * v347);
														let v350 = (v346 * v347);
														let v351 = ((v328 * v350) + ((v326 * v348) + (v327 * v349)));
														let v352 = (-v351);
														var v353 = v282;
														var v354 = v283;
														if (!((v351 * v351) >= v282)) {
															let v355 = ((((((v326 * v336) - (v327 * v335)) * v350) + ((((v327 * v337) - (v328 * v336)) * v348) + (((v328 * v335) - (v326 * v337)) * v349))) > 0f) & (((((v329 * v339) - (v330 * v338)) * v350) + ((((v330 * v340) - (v331 * v339)) * v348) + (((v331 * v338) - (v329 * v340)) * v349))) > 0f));
															var v356 = f32();
															var v357 = f32();
															var v358 = f32();
															var v359 = false;
															var v360 = true;
															if (!((((((v332 * v342) - (v333 * v341)) * v350) + ((((v333 * v343) - (v334 * v342)) * v348) + (((v334 * v341) - (v332 * v343)) * v349))) > 0f) & v355)) {
																let v361 = min(max(((-((v328 * v337) + ((v326 * v335) + (v327 * v336)))) / (((v337 * v337) + ((v335 * v335) + (v336 * v336))) + 1e-36f)), 0f), 1f);
																let v362 = (v326 + (v335 * v361));
																let v363 = (v327 + (v336 * v361));
																let v364 = (v328 + (v337 * v361));
																let v365 = min(max(((-((v331 * v340) + ((v329 * v338) + (v330 * v339)))) / (((v340 * v340) + ((v338 * v338) + (v339 * v339))) + 1e-36f)), 0f), 1f);
																let v366 = (v329 + (v338 * v365));
																let v367 = (v330 + (v339 * v365));
																let v368 = (v331 + (v340 * v365));
																let v369 = (((v364 * v364) + ((v362 * v362) + (v363 * v363))) < ((v368 * v368) + ((v366 * v366) + (v367 * v367))));
																let v370 = select(v366, v362, v369);
																let v371 = select(v367, v363, v369);
																let v372 = select(v368, v364, v369);
																let v373 = min(max(((-((v334 * v343) + ((v332 * v341) + (v333 * v342)))) / (((v343 * v343) + ((v341 * v341) + (v342 * v342))) + 1e-36f)), 0f), 1f);
																let v374 = (v332 + (v341 * v373));
																let v375 = (v333 + (v342 * v373));
																let v376 = (v334 + (v343 * v373));
																let v377 = (((v372 * v372) + ((v370 * v370) + (v371 * v371))) < ((v376 * v376) + ((v374 * v374) + (v375 * v375))));
																let v378 = select(v374, v370, v377);
																let v379 = select(v375, v371, v377);
																let v380 = select(v376, v372, v377);
																v356 = (-v380);
																v357 = (-v379);
																v358 = (-v378);
																v359 = (((v380 * v380) + ((v378 * v378) + (v379 * v379))) < v282);
																v360 = false;
															}
															var v381 = v356;
															var v382 = v357;
															var v383 = v358;
															var v384 = v359;
															if v360 {
																v381 = (v350 * v352);
																v382 = (v349 * v352);
																v383 = (v348 * v352);
																v384 = true;
															}
															var v385 = v282;
															var v386 = v283;
															if v384 {
																v385 = (((v383 * v383) + (v382 * v382)) + (v381 * v381));
																v386 = true;
															}
															v353 = v385;
															v354 = v386;
														}
														v324 = v354;
														v325 = v353;
													}
													let v387 = (v281 + 1u);
													if (v387 == v227) {
														v279 = v324;
														v280 = v325;
														break;
													}
													else {
														v276 = v387;
														v277 = v325;
														v278 = v324;
														continue;
													}
												}
												v271 = true;
												v272 = v280;
												v273 = v279;
											}
											v267 = v273;
											v268 = v272;
											v269 = v271;
											v270 = v224;
										}
										var v388 = u32();
										var v389 = u32();
										var v390 = f32();
										var v391 = true;
										if (v225 != 0u) {
											let v392 = (v225 + 4294967295u);
											let v393 = stack[v392 * 2u];
											let v394 = stack[v392 * 2u + 1u];
											v388 = v392;
											v389 = v393;
											v390 = bitcast<f32>(v394);
											v391 = false;
										}
										if v391 {
											v209 = v267;
											v210 = v268;
											v211 = v269;
											v212 = v270;
											break;
										}
										else {
											v202 = v267;
											v203 = v268;
											v204 = v269;
											v205 = v390;
											v206 = v389;
											v207 = v270;
											v208 = v388;
											continue;
										}
									}
									v169 = select(select(max(sqrt(v212), v49), v49, v211), sqrt(v210), v209);
								}
								var v395 = v116;
								if (!(v169 >= v49)) {
									var v396 = v116;
									if (abs(v169) < abs(v116)) {
										v396 = v169;
									}
									v395 = v396;
								}
								let v397 = (v115 + 1u);
								if (v397 == v79) {
									v114 = v395;
									break;
								}
								else {
									v112 = v397;
									v113 = v395;
									continue;
								}
							}
							v110 = v114;
						}
						var v398 = u32();
						var v399 = u32();
						var v400 = f32();
						var v401 = true;
						if (v77 != 0u) {
							let v402 = (v77 + 4294967295u);
							let v403 = stack[v402 * 2u + 64u];
							let v404 = stack[v402 * 2u + 65u];
							v398 = v402;
							v399 = v403;
							v400 = bitcast<f32>(v404);
							v401 = false;
						}
						if v401 {
							v69 = v110;
							break;
						}
						else {
							v65 = v110;
							v66 = v400;
							v67 = v399;
							v68 = v398;
							continue;
						}
					}
					v57 = v69;
				}
				v52 = v57;
			}
			let v405 = (v52 < v49);
			let v406 = (!v405);
			let v407 = (v17.z == 0u);
			let v408 = (!v407);
			var v409 = true;
			if v407 {
				var v410 = false;
				if v406 {
					let v411 = (bitcast<f32>(signature_[0u].z) * 0.45f);
					let v412 = bitcast<f32>(signature_[1u].y);
					var v413 = true;
					if (signature_[8u].z != 0u) {
						let v414 = bitcast<f32>(signature_[6u].z);
						let v415 = bitcast<f32>(signature_[6u].w);
						let v416 = bitcast<f32>(signature_[7u].x);
						let v417 = (((v414 * v414) + (v415 * v415)) + (v416 * v416));
						var v418 = f32();
						var v419 = f32();
						var v420 = f32();
						var v421 = f32();
						var v422 = f32();
						var v423 = f32();
						var v424 = f32();
						var v425 = f32();
						var v426 = f32();
						var v427 = true;
						if (!((abs(v412) * v417) < 1e-20f)) {
							let v428 = sqrt(v417);
							let v429 = (v428 * (-v412));
							let v430 = (1f / v428);
							let v431 = (v414 * v430);
							let v432 = (v415 * v430);
							let v433 = (v416 * v430);
							let v434 = (abs(v429) < 0.03f);
							var v435 = f32();
							var v436 = true;
							if (!v434) {
								v435 = sin(v429);
								v436 = false;
							}
							var v437 = v435;
							if v436 {
								v437 = (v429 * (1f - ((v429 * v429) / 6f)));
							}
							let v438 = select((1f - cos(v429)), (v429 * (v437 * 0.5f)), v434);
							let v439 = bitcast<f32>(signature_[2u].w);
							let v440 = bitcast<f32>(signature_[3u].x);
							let v441 = bitcast<f32>(signature_[3u].y);
							let v442 = ((v432 * v441) - (v433 * v440));
							let v443 = ((v433 * v439) - (v431 * v441));
							let v444 = ((v431 * v440) - (v432 * v439));
							let v445 = bitcast<f32>(signature_[3u].z);
							let v446 = bitcast<f32>(signature_[3u].w);
							let v447 = bitcast<f32>(signature_[4u].x);
							let v448 = ((v432 * v447) - (v433 * v446));
							let v449 = ((v433 * v445) - (v431 * v447));
							let v450 = ((v431 * v446) - (v432 * v445));
							let v451 = bitcast<f32>(signature_[4u].y);
							let v452 = bitcast<f32>(signature_[4u].z);
							let v453 = bitcast<f32>(signature_[4u].w);
							let v454 = ((v432 * v453) - (v433 * v452));
							let v455 = ((v433 * v451) - (v431 * v453));
							let v456 = ((v431 * v452) - (v432 * v451));
							v418 = ((v453 + (v437 * v456)) + (v438 * ((v431 * v455) - (v432 * v454))));
							v419 = ((v452 + (v437 * v455)) + (v438 * ((v433 * v454) - (v431 * v456))));
							v420 = ((v451 + (v437 * v454)) + (v438 * ((v432 * v456) - (v433 * v455))));
							v421 = ((v447 + (v437 * v450)) + (v438 * ((v431 * v449) - (v432 * v448))));
							v422 = ((v446 + (v437 * v449)) + (v438 * ((v433 * v448) - (v431 * v450))));
							v423 = ((v445 + (v437 * v448)) + (v438 * ((v432 * v450) - (v433 * v449))));
							v424 = ((v439 + (v437 * v442)) + (v438 * ((v432 * v444) - (v433 * v443))));
							v425 = ((v440 + (v437 * v443)) + (v438 * ((v433 * v442) - (v431 * v444))));
							v426 = ((v441 + (v437 * v444)) + (v438 * ((v431 * v443) - (v432 * v442))));
							v427 = false;
						}
						var v457 = v426;
						var v458 = v425;
						var v459 = v424;
						var v460 = v423;
						var v461 = v422;
						var v462 = v421;
						var v463 = v420;
						var v464 = v419;
						var v465 = v418;
						if v427 {
							v457 = bitcast<f32>(signature_[3u].y);
							v458 = bitcast<f32>(signature_[3u].x);
							v459 = bitcast<f32>(signature_[2u].w);
							v460 = bitcast<f32>(signature_[3u].z);
							v461 = bitcast<f32>(signature_[3u].w);
							v462 = bitcast<f32>(signature_[4u].x);
							v463 = bitcast<f32>(signature_[4u].y);
							v464 = bitcast<f32>(signature_[4u].z);
							v465 = bitcast<f32>(signature_[4u].w);
						}
						let v466 = (v43 - (bitcast<f32>(signature_[5u].x) - (v412 * bitcast<f32>(signature_[5u].w))));
						let v467 = (v44 - (bitcast<f32>(signature_[5u].y) - (v412 * bitcast<f32>(signature_[6u].x))));
						let v468 = (v45 - (bitcast<f32>(signature_[5u].z) - (v412 * bitcast<f32>(signature_[6u].y))));
						let v469 = ((abs((((v459 * v466) + (v458 * v467)) + (v457 * v468))) <= max((bitcast<f32>(signature_[7u].y) - v411), 0f)) & (abs((((v460 * v466) + (v461 * v467)) + (v462 * v468))) <= max((bitcast<f32>(signature_[7u].z) - v411), 0f)));
						v413 = ((abs((((v463 * v466) + (v464 * v467)) + (v465 * v468))) <= max((bitcast<f32>(signature_[7u].w) - v411), 0f)) & v469);
					}
					v410 = v413;
				}
				v409 = v410;
			}
			var v470 = 0f;
			var v471 = 0f;
			var v472 = 0f;
			if v409 {
				var v473 = (!v46);
				if (!select(v405, true, v46)) {
					let v474 = bitcast<f32>(signature_[1u].y);
					let v475 = (signature_[8u].z != 0u);
					var v476 = true;
					if v475 {
						let v477 = bitcast<f32>(signature_[6u].z);
						let v478 = bitcast<f32>(signature_[6u].w);
						let v479 = bitcast<f32>(signature_[7u].x);
						let v480 = (((v477 * v477) + (v478 * v478)) + (v479 * v479));
						var v481 = f32();
						var v482 = f32();
						var v483 = f32();
						var v484 = f32();
						var v485 = f32();
						var v486 = f32();
						var v487 = f32();
						var v488 = f32();
						var v489 = f32();
						var v490 = true;
						if (!((abs(v474) * v480) < 1e-20f)) {
							let v491 = sqrt(v480);
							let v492 = (v491 * (-v474));
							let v493 = (1f / v491);
							let v494 = (v477 * v493);
							let v495 = (v478 * v493);
							let v496 = (v479 * v493);
							let v497 = (abs(v492) < 0.03f);
							var v498 = f32();
							var v499 = true;
							if (!v497) {
								v498 = sin(v492);
								v499 = false;
							}
							var v500 = v498;
							if v499 {
								v500 = (v492 * (1f - ((v492 * v492) / 6f)));
							}
							let v501 = select((1f - cos(v492)), (v492 * (v500 * 0.5f)), v497);
							let v502 = bitcast<f32>(signature_[2u].w);
							let v503 = bitcast<f32>(signature_[3u].x);
							let v504 = bitcast<f32>(signature_[3u].y);
							let v505 = ((v495 * v504) - (v496 * v503));
							let v506 = ((v496 * v502) - (v494 * v504));
							let v507 = ((v494 * v503) - (v495 * v502));
							let v508 = bitcast<f32>(signature_[3u].z);
							let v509 = bitcast<f32>(signature_[3u].w);
							let v510 = bitcast<f32>(signature_[4u].x);
							let v511 = ((v495 * v510) - (v496 * v509));
							let v512 = ((v496 * v508) - (v494 * v510));
							let v513 = ((v494 * v509) - (v495 * v508));
							let v514 = bitcast<f32>(signature_[4u].y);
							let v515 = bitcast<f32>(signature_[4u].z);
							let v516 = bitcast<f32>(signature_[4u].w);
							let v517 = ((v495 * v516) - (v496 * v515));
							let v518 = ((v496 * v514) - (v494 * v516));
							let v519 = ((v494 * v515) - (v495 * v514));
							v481 = ((v516 + (v500 * v519)) + (v501 * ((v494 * v518) - (v495 * v517))));
							v482 = ((v515 + (v500 * v518)) + (v501 * ((v496 * v517) - (v494 * v519))));
							v483 = ((v514 + (v500 * v517)) + (v501 * ((v495 * v519) - (v496 * v518))));
							v484 = ((v510 + (v500 * v513)) + (v501 * ((v494 * v512) - (v495 * v511))));
							v485 = ((v509 + (v500 * v512)) + (v501 * ((v496 * v511) - (v494 * v513))));
							v486 = ((v508 + (v500 * v511)) + (v501 * ((v495 * v513) - (v496 * v512))));
							v487 = ((v502 + (v500 * v505)) + (v501 * ((v495 * v507) - (v496 * v506))));
							v488 = ((v503 + (v500 * v506)) + (v501 * ((v496 * v505) - (v494 * v507))));
							v489 = ((v504 + (v500 * v507)) + (v501 * ((v494 * v506) - (v495 * v505))));
							v490 = false;
						}
						var v520 = v489;
						var v521 = v488;
						var v522 = v487;
						var v523 = v486;
						var v524 = v485;
						var v525 = v484;
						var v526 = v483;
						var v527 = v482;
						var v528 = v481;
						if v490 {
							v520 = bitcast<f32>(signature_[3u].y);
							v521 = bitcast<f32>(signature_[3u].x);
							v522 = bitcast<f32>(signature_[2u].w);
							v523 = bitcast<f32>(signature_[3u].z);
							v524 = bitcast<f32>(signature_[3u].w);
							v525 = bitcast<f32>(signature_[4u].x);
							v526 = bitcast<f32>(signature_[4u].y);
							v527 = bitcast<f32>(signature_[4u].z);
							v528 = bitcast<f32>(signature_[4u].w);
						}
						let v529 = (v43 - (bitcast<f32>(signature_[5u].x) - (v474 * bitcast<f32>(signature_[5u].w))));
						let v530 = (v44 - (bitcast<f32>(signature_[5u].y) - (v474 * bitcast<f32>(signature_[6u].x))));
						let v531 = (v45 - (bitcast<f32>(signature_[5u].z) - (v474 * bitcast<f32>(signature_[6u].y))));
						let v532 = ((abs((((v522 * v529) + (v521 * v530)) + (v520 * v531))) <= max((bitcast<f32>(signature_[7u].y) - v49), 0f)) & (abs((((v523 * v529) + (v524 * v530)) + (v525 * v531))) <= max((bitcast<f32>(signature_[7u].z) - v49), 0f)));
						v476 = ((abs((((v526 * v529) + (v527 * v530)) + (v528 * v531))) <= max((bitcast<f32>(signature_[7u].w) - v49), 0f)) & v532);
					}
					var v533 = true;
					if v475 {
						let v534 = bitcast<f32>(signature_[6u].z);
						let v535 = bitcast<f32>(signature_[6u].w);
						let v536 = bitcast<f32>(signature_[7u].x);
						let v537 = (((v534 * v534) + (v535 * v535)) + (v536 * v536));
						var v538 = f32();
						var v539 = f32();
						var v540 = f32();
						var v541 = f32();
						var v542 = f32();
						var v543 = f32();
						var v544 = f32();
						var v545 = f32();
						var v546 = f32();
						var v547 = true;
						if (!((abs(v474) * v537) < 1e-20f)) {
							let v548 = sqrt(v537);
							let v549 = (v548 * (-v474));
							let v550 = (1f / v548);
							let v551 = (v534 * v550);
							let v552 = (v535 * v550);
							let v553 = (v536 * v550);
							let v554 = (abs(v549) < 0.03f);
							var v555 = f32();
							var v556 = true;
							if (!v554) {
								v555 = sin(v549);
								v556 = false;
							}
							var v557 = v555;
							if v556 {
								v557 = (v549 * (1f - ((v549 * v549) / 6f)));
							}
							let v558 = select((1f - cos(v549)), (v549 * (v557 * 0.5f)), v554);
							let v559 = bitcast<f32>(signature_[2u].w);
							let v560 = bitcast<f32>(signature_[3u].x);
							let v561 = bitcast<f32>(signature_[3u].y);
							let v562 = ((v552 * v561) - (v553 * v560));
							let v563 = ((v553 * v559) - (v551 * v561));
							let v564 = ((v551 * v560) - (v552 * v559));
							let v565 = bitcast<f32>(signature_[3u].z);
							let v566 = bitcast<f32>(signature_[3u].w);
							let v567 = bitcast<f32>(signature_[4u].x);
							let v568 = ((v552 * v567) - (v553 * v566));
							let v569 = ((v553 * v565) - (v551 * v567));
							let v570 = ((v551 * v566) - (v552 * v565));
							let v571 = bitcast<f32>(signature_[4u].y);
							let v572 = bitcast<f32>(signature_[4u].z);
							let v573 = bitcast<f32>(signature_[4u].w);
							let v574 = ((v552 * v573) - (v553 * v572));
							let v575 = ((v553 * v571) - (v551 * v573));
							let v576 = ((v551 * v572) - (v552 * v571));
							v538 = ((v573 + (v557 * v576)) + (v558 * ((v551 * v575) - (v552 * v574))));
							v539 = ((v572 + (v557 * v575)) + (v558 * ((v553 * v574) - (v551 * v576))));
							v540 = ((v571 + (v557 * v574)) + (v558 * ((v552 * v576) - (v553 * v575))));
							v541 = ((v567 + (v557 * v570)) + (v558 * ((v551 * v569) - (v552 * v568))));
							v542 = ((v566 + (v557 * v569)) + (v558 * ((v553 * v568) - (v551 * v570))));
							v543 = ((v565 + (v557 * v568)) + (v558 * ((v552 * v570) - (v553 * v569))));
							v544 = ((v559 + (v557 * v562)) + (v558 * ((v552 * v564) - (v553 * v563))));
							v545 = ((v560 + (v557 * v563)) + (v558 * ((v553 * v562) - (v551 * v564))));
							v546 = ((v561 + (v557 * v564)) + (v558 * ((v551 * v563) - (v552 * v562))));
							v547 = false;
						}
						var v577 = v546;
						var v578 = v545;
						var v579 = v544;
						var v580 = v543;
						var v581 = v542;
						var v582 = v541;
						var v583 = v540;
						var v584 = v539;
						var v585 = v538;
						if v547 {
							v577 = bitcast<f32>(signature_[3u].y);
							v578 = bitcast<f32>(signature_[3u].x);
							v579 = bitcast<f32>(signature_[2u].w);
							v580 = bitcast<f32>(signature_[3u].z);
							v581 = bitcast<f32>(signature_[3u].w);
							v582 = bitcast<f32>(signature_[4u].x);
							v583 = bitcast<f32>(signature_[4u].y);
							v584 = bitcast<f32>(signature_[4u].z);
							v585 = bitcast<f32>(signature_[4u].w);
						}
						let v586 = (v43 - (bitcast<f32>(signature_[5u].x) - (v474 * bitcast<f32>(signature_[5u].w))));
						let v587 = (v44 - (bitcast<f32>(signature_[5u].y) - (v474 * bitcast<f32>(signature_[6u].x))));
						let v588 = (v45 - (bitcast<f32>(signature_[5u].z) - (v474 * bitcast<f32>(signature_[6u].y))));
						let v589 = ((abs((((v579 * v586) + (v578 * v587)) + (v577 * v588))) <= max((v49 + bitcast<f32>(signature_[7u].y)), 0f)) & (abs((((v580 * v586) + (v581 * v587)) + (v582 * v588))) <= max((v49 + bitcast<f32>(signature_[7u].z)), 0f)));
						v533 = ((abs((((v583 * v586) + (v584 * v587)) + (v585 * v588))) <= max((v49 + bitcast<f32>(signature_[7u].w)), 0f)) & v589);
					}
					var v590 = true;
					if (!(v476 != v533)) {
						let v591 = fill_[v12 + 4u];
						var v592 = f32();
						var v593 = true;
						if (v591.x != 5u) {
							let v594 = fill_[v12 + 4u];
							let v595 = bitcast<f32>(v594.y);
							let v596 = bitcast<f32>(v594.z);
							let v597 = bitcast<f32>(v594.w);
							var v598 = f32();
							var v599 = false;
							var v600 = true;
							if (i32(v591.x) >= i32(2u)) {
								var v601 = f32();
								var v602 = false;
								var v603 = true;
								if (i32(v591.x) >= i32(3u)) {
									var v604 = f32();
									var v605 = true;
									if (v591.x == 3u) {
										let v606 = (v26 - min(max(v26, (v595 - v596)), (v596 - v595)));
										v604 = (sqrt(((v27 * v27) + ((v25 * v25) + (v606 * v606)))) - v595);
										v605 = false;
									}
									v601 = v604;
									v602 = v605;
									v603 = false;
								}
								var v607 = v601;
								if v603 {
									let v608 = (abs(sqrt(((v25 * v25) + (v27 * v27)))) - v595);
									let v609 = (abs(v26) - v596);
									let v610 = max(v608, 0f);
									let v611 = max(v609, 0f);
									let v612 = sqrt(((v610 * v610) + (v611 * v611)));
									var v613 = v612;
									if (!(v612 > 1e-12f)) {
										v613 = select(v609, select((-1e+30f), v608, (v608 >= (-1e+30f))), ((!(v609 >= v608)) | (!(v609 >= (-1e+30f)))));
									}
									v607 = v613;
								}
								v598 = v607;
								v599 = v602;
								v600 = false;
							}
							var v614 = v598;
							var v615 = false;
							var v616 = v599;
							if v600 {
								var v617 = f32();
								var v618 = true;
								if (i32(v591.x) >= i32(1u)) {
									let v619 = (abs(v25) - v595);
									let v620 = (abs(v26) - v596);
									let v621 = (abs(v27) - v597);
									let v622 = max(v619, 0f);
									let v623 = max(v620, 0f);
									let v624 = max(v621, 0f);
									let v625 = sqrt((((v622 * v622) + (v623 * v623)) + (v624 * v624)));
									var v626 = v625;
									if (!(v625 > 1e-12f)) {
										v626 = select(v620, select(v621, v619, (v619 >= v621)), select((!(v620 >= v621)), true, (!(v620 >= v619))));
									}
									v617 = v626;
									v618 = false;
								}
								var v627 = false;
								var v628 = v599;
								if v618 {
									v627 = true;
									v628 = (v591.x != 0u);
								}
								v614 = v617;
								v615 = v627;
								v616 = v628;
							}
							var v629 = v614;
							var v630 = v615;
							if v616 {
								v629 = (((v25 * v595) + (v26 * v596)) + (v27 * v597));
								v630 = false;
							}
							var v631 = v629;
							if v630 {
								v631 = (sqrt((((v25 * v25) + (v26 * v26)) + (v27 * v27))) - v595);
							}
							v592 = v631;
							v593 = false;
						}
						var v632 = v592;
						if v593 {
							let v633 = fill_[v12 + 5u];
							let v634 = bitcast<f32>(v633.x);
							let v635 = bitcast<f32>(v633.y);
							let v636 = bitcast<f32>(v633.z);
							let v637 = bitcast<f32>(v633.w);
							let v638 = fill_[v12 + 6u];
							let v639 = bitcast<f32>(v638.x);
							let v640 = bitcast<f32>(v638.y);
							let v641 = bitcast<f32>(v638.z);
							let v642 = bitcast<f32>(v638.w);
							let v643 = fill_[v12 + 7u];
							let v644 = bitcast<f32>(v643.x);
							let v645 = fill_[v12 + 9u];
							let v646 = bitcast<f32>(v645.z);
							let v647 = bitcast<f32>(v645.w);
							let v648 = fill_[v12 + 10u];
							let v649 = bitcast<f32>(v648.x);
							let v650 = fill_[v12 + 8u];
							let v651 = fill_[v12 + 2u];
							let v652 = select(0f, (bitcast<f32>(v651.w) + 0f), (bitcast<f32>(v651.z) > 0f));
							let v653 = ((v27 * bitcast<f32>(v650.w)) + ((v26 * bitcast<f32>(v650.x)) + (v25 * bitcast<f32>(v643.y))));
							let v654 = ((v27 * bitcast<f32>(v645.x)) + ((v26 * bitcast<f32>(v650.y)) + (v25 * bitcast<f32>(v643.z))));
							let v655 = ((v27 * bitcast<f32>(v645.y)) + ((v26 * bitcast<f32>(v650.z)) + (v25 * bitcast<f32>(v643.w))));
							let v656 = fill_[v12 + 3u];
							let v657 = fill_[v12];
							let v658 = v657.x + (v656.x * u32(min(max((bitcast<f32>(v656.y) * v652), 0f), 7f))) * 2u;
							let v659 = pool_[v658];
							let v660 = pool_[v658 + 1u];
							let v661 = (v646 * max(max((bitcast<f32>(v659.x) - v653), ((v653 - bitcast<f32>(v660.x)) + 0f)), 0f));
							let v662 = (v647 * max(max((bitcast<f32>(v659.y) - v654), ((v654 - bitcast<f32>(v660.y)) + 0f)), 0f));
							let v663 = (v649 * max(max((bitcast<f32>(v659.z) - v655), ((v655 - bitcast<f32>(v660.z)) + 0f)), 0f));
							let v664 = (!(v652 == 0f));
							var v665 = false;
							var v666 = (v49 * v49);
							var v667 = false;
							var v668 = (((v661 * v661) + (v662 * v662)) + (v663 * v663));
							var v669 = (v660.w | (v659.w << 3u));
							var v670 = 3e+38f;
							var v671 = 0u;
							var v672 = bool();
							var v673 = f32();
							var v674 = bool();
							var v675 = f32();
							loop {
								let v676 = v665;
								let v677 = v666;
								let v678 = v667;
								let v679 = v668;
								let v680 = v669;
								let v681 = v670;
								let v682 = v671;
								let v683 = (v679 < v677);
								let v684 = (v680 & 7u);
								var v685 = v679;
								var v686 = v680;
								var v687 = v681;
								var v688 = v682;
								var v689 = v683;
								var v690 = v684;
								if (v683 & (v684 == 0u)) {
									var v691 = v682;
									var v692 = v681;
									var v693 = v680;
									var v694 = f32();
									var v695 = u32();
									var v696 = bool();
									var v697 = u32();
									var v698 = u32();
									var v699 = f32();
									loop {
										let v700 = v691;
										let v701 = v692;
										let v702 = v693;
										let v703 = v658 + (v702 >> 3u) * 2u;
										let v704 = pool_[v703];
										let v705 = pool_[v703 + 1u];
										let v706 = (v705.w | (v704.w << 3u));
										let v707 = (v646 * max(max((bitcast<f32>(v704.x) - v653), ((v653 - bitcast<f32>(v705.x)) + 0f)), 0f));
										let v708 = (v647 * max(max((bitcast<f32>(v704.y) - v654), ((v654 - bitcast<f32>(v705.y)) + 0f)), 0f));
										let v709 = (v649 * max(max((bitcast<f32>(v704.z) - v655), ((v655 - bitcast<f32>(v705.z)) + 0f)), 0f));
										let v710 = (((v707 * v707) + (v708 * v708)) + (v709 * v709));
										let v711 = pool_[v703 + 2u];
										let v712 = pool_[v703 + 3u];
										let v713 = (v712.w | (v711.w << 3u));
										let v714 = (v646 * max(max((bitcast<f32>(v711.x) - v653), ((v653 - bitcast<f32>(v712.x)) + 0f)), 0f));
										let v715 = (v647 * max(max((bitcast<f32>(v711.y) - v654), ((v654 - bitcast<f32>(v712.y)) + 0f)), 0f));
										let v716 = (v649 * max(max((bitcast<f32>(v711.z) - v655), ((v655 - bitcast<f32>(v712.z)) + 0f)), 0f));
										let v717 = (((v714 * v714) + (v715 * v715)) + (v716 * v716));
										let v718 = (v710 <= v717);
										let v719 = select(v710, v717, v718);
										let v720 = select(v713, v706, v718);
										let v721 = select(v717, v710, v718);
										var v722 = f32();
										var v723 = true;
										if (!(v719 < v677)) {
											v722 = min(v719, v701);
											v723 = false;
										}
										var v724 = v722;
										var v725 = v700;
										if v723 {
											stack[v700 * 2u] = select(v706, v713, v718);
											stack[v700 * 2u + 1u] = bitcast<u32>(v719);
											v724 = v701;
											v725 = (v700 + 1u);
										}
										let v726 = (v721 < v677);
										let v727 = (v720 & 7u);
										if (!(v726 & (v727 == 0u))) {
											v694 = v724;
											v695 = v725;
											v696 = v726;
											v697 = v727;
											v698 = v720;
											v699 = v721;
											break;
										}
										else {
											v691 = v725;
											v692 = v724;
											v693 = v720;
											continue;
										}
									}
									v685 = v699;
									v686 = v698;
									v687 = v694;
									v688 = v695;
									v689 = v696;
									v690 = v697;
								}
								var v728 = f32();
								var v729 = true;
								if (!v689) {
									v728 = min(v685, v687);
									v729 = false;
								}
								var v730 = v676;
								var v731 = v677;
								var v732 = v678;
								var v733 = v728;
								if v729 {
									var v734 = v678;
									var v735 = v677;
									var v736 = v676;
									if (v690 != 0u) {
										let v737 = (v686 >> 3u);
										let v738 = fill_[v12];
										var v739 = 0u;
										var v740 = v677;
										var v741 = v676;
										var v742 = bool();
										var v743 = f32();
										loop {
											let v744 = v739;
											let v745 = v740;
											let v746 = v741;
											let v747 = ((v744 + v737) * 3u);
											let v748 = v738.z + v747;
											let v749 = pool_[v748];
											let v750 = bitcast<f32>(v749.x);
											let v751 = bitcast<f32>(v749.y);
											let v752 = bitcast<f32>(v749.z);
											let v753 = pool_[v748 + 1u];
											let v754 = bitcast<f32>(v753.x);
											let v755 = bitcast<f32>(v753.y);
											let v756 = bitcast<f32>(v753.z);
											let v757 = pool_[v748 + 2u];
											let v758 = bitcast<f32>(v757.x);
											let v759 = bitcast<f32>(v757.y);
											let v760 = bitcast<f32>(v757.z);
											var v761 = v750;
											var v762 = v751;
											var v763 = v752;
											var v764 = v754;
											var v765 = v755;
											var v766 = v756;
											var v767 = v758;
											var v768 = v759;
											var v769 = v760;
											if v664 {
												let v770 = fill_[v12 + 2u];
												let v771 = v770.x + v747;
												let v772 = pool_[v771];
												let v773 = pool_[v771 + 1u];
												let v774 = pool_[v771 + 2u];
												v761 = (v750 - (v652 * bitcast<f32>(v772.x)));
												v762 = (v751 - (v652 * bitcast<f32>(v772.y)));
												v763 = (v752 - (v652 * bitcast<f32>(v772.z)));
												v764 = (v754 - (v652 * bitcast<f32>(v773.x)));
												v765 = (v755 - (v652 * bitcast<f32>(v773.y)));
												v766 = (v756 - (v652 * bitcast<f32>(v773.z)));
												v767 = (v758 - (v652 * bitcast<f32>(v774.x)));
												v768 = (v759 - (v652 * bitcast<f32>(v774.y)));
												v769 = (v760 - (v652 * bitcast<f32>(v774.z)));
											}
											let v775 = (v761 - v653);
											let v776 = (v762 - v654);
											let v777 = (v763 - v655);
											let v778 = (v764 - v653);
											let v779 = (v765 - v654);
											let v780 = (v766 - v655);
											let v781 = (v767 - v653);
											let v782 = (v768 - v654);
											let v783 = (v769 - v655);
											let v784 = (v646 * max(max(min(min(v775, v778), v781), (0f - max(max(v775, v778), v781))), 0f));
											let v785 = (v647 * max(max(min(min(v776, v779), v782), (0f - max(max(v776, v779), v782))), 0f));
											let v786 = (v649 * max(max(min(min(v777, v780), v783), (0f - max(max(v777, v780), v783))), 0f));
											var v787 = v746;
											var v788 = v745;
											if (!((((v784 * v784) + (v785 * v785)) + (v786 * v786)) >= v745)) {
												let v789 = (((v634 * v775) + (v637 * v776)) + (v641 * v777));
												let v790 = (((v635 * v775) + (v639 * v776)) + (v642 * v777));
												let v791 = (((v636 * v775) + (v640 * v776)) + (v644 * v777));
												let v792 = (((v634 * v778) + (v637 * v779)) + (v641 * v780));
												let v793 = (((v635 * v778) + (v639 * v779)) + (v642 * v780));
												let v794 = (((v636 * v778) + (v640 * v779)) + (v644 * v780));
												let v795 = (((v634 * v781) + (v637 * v782)) + (v641 * v783));
												let v796 = (((v635 * v781) + (v639 * v782)) + (v642 * v783));
												let v797 = (((v636 * v781) + (v640 * v782)) + (v644 * v783));
												let v798 = (v792 - v789);
												let v799 = (v793 - v790);
												let v800 = (v794 - v791);
												let v801 = (v795 - v792);
												let v802 = (v796 - v793);
												let v803 = (v797 - v794);
												let v804 = (v789 - v795);
												let v805 = (v790 - v796);
												let v806 = (v791 - v797);
												let v807 = ((v799 * v803) - (v800 * v802));
												let v808 = ((v800 * v801) - (v798 * v803));
												let v809 = ((v798 * v802) - (v799 * v801));
												let v810 = inverseSqrt((((v809 * v809) + ((v807 * v807) + (v808 * v808))) + 1e-30f));
												let v811 = (v807 * v810);
												let v812 = (v808 * v810);
												let v813 = (v809 * v810);
												let v814 = ((v791 * v813) + ((v789 * v811) + (v790 * v812)));
												let v815 = (-v814);
												var v816 = v745;
												var v817 = v746;
												if (!((v814 * v814) >= v745)) {
													let v818 = ((((((v789 * v799) - (v790 * v798)) * v813) + ((((v790 * v800) - (v791 * v799)) * v811) + (((v791 * v798) - (v789 * v800)) * v812))) > 0f) & (((((v792 * v802) - (v793 * v801)) * v813) + ((((v793 * v803) - (v794 * v802)) * v811) + (((v794 * v801) - (v792 * v803)) * v812))) > 0f));
													var v819 = f32();
													var v820 = f32();
													var v821 = f32();
													var v822 = false;
													var v823 = true;
													if (!((((((v795 * v805) - (v796 * v804)) * v813) + ((((v796 * v806) - (v797 * v805)) * v811) + (((v797 * v804) - (v795 * v806)) * v812))) > 0f) & v818)) {
														let v824 = min(max(((-((v791 * v800) + ((v789 * v798) + (v790 * v799)))) / (((v800 * v800) + ((v798 * v798) + (v799 * v799))) + 1e-36f)), 0f), 1f);
														let v825 = (v789 + (v798 * v824));
														let v826 = (v790 + (v799 * v824));
														let v827 = (v791 + (v800 * v824));
														let v828 = min(max(((-((v794 * v803) + ((v792 * v801) + (v793 * v802)))) / (((v803 * v803) + ((v801 * v801) + (v802 * v802))) + 1e-36f)), 0f), 1f);
														let v829 = (v792 + (v801 * v828));
														let v830 = (v793 + (v802 * v828));
														let v831 = (v794 + (v803 * v828));
														let v832 = (((v827 * v827) + ((v825 * v825) + (v826 * v826))) < ((v831 * v831) + ((v829 * v829) + (v830 * v830))));
														let v833 = select(v829, v825, v832);
														let v834 = select(v830, v826, v832);
														let v835 = select(v831, v827, v832);
														let v836 = min(max(((-((v797 * v806) + ((v795 * v804) + (v796 * v805)))) / (((v806 * v806) + ((v804 * v804) + (v805 * v805))) + 1e-36f)), 0f), 1f);
														let v837 = (v795 + (v804 * v836));
														let v838 = (v796 + (v805 * v836));
														let v839 = (v797 + (v806 * v836));
														let v840 = (((v835 * v835) + ((v833 * v833) + (v834 * v834))) < ((v839 * v839) + ((v837 * v837) + (v838 * v838))));
														let v841 = select(v837, v833, v840);
														let v842 = select(v838, v834, v840);
														let v843 = select(v839, v835, v840);
														v819 = (-v843);
														v820 = (-v842);
														v821 = (-v841);
														v822 = (((v843 * v843) + ((v841 * v841) + (v842 * v842))) < v745);
														v823 = false;
													}
													var v844 = v819;
													var v845 = v820;
													var v846 = v821;
													var v847 = v822;
													if v823 {
														v844 = (v813 * v815);
														v845 = (v812 * v815);
														v846 = (v811 * v815);
														v847 = true;
													}
													var v848 = v745;
													var v849 = v746;
													if v847 {
														v848 = (((v846 * v846) + (v845 * v845)) + (v844 * v844));
														v849 = true;
													}
													v816 = v848;
													v817 = v849;
												}
												v787 = v817;
												v788 = v816;
											}
											let v850 = (v744 + 1u);
											if (v850 == v690) {
												v742 = v787;
												v743 = v788;
												break;
											}
											else {
												v739 = v850;
												v740 = v788;
												v741 = v787;
												continue;
											}
										}
										v734 = true;
										v735 = v743;
										v736 = v742;
									}
									v730 = v736;
									v731 = v735;
									v732 = v734;
									v733 = v687;
								}
								var v851 = u32();
								var v852 = u32();
								var v853 = f32();
								var v854 = true;
								if (v688 != 0u) {
									let v855 = (v688 + 4294967295u);
									let v856 = stack[v855 * 2u];
									let v857 = stack[v855 * 2u + 1u];
									v851 = v855;
									v852 = v856;
									v853 = bitcast<f32>(v857);
									v854 = false;
								}
								if v854 {
									v672 = v730;
									v673 = v731;
									v674 = v732;
									v675 = v733;
									break;
								}
								else {
									v665 = v730;
									v666 = v731;
									v667 = v732;
									v668 = v853;
									v669 = v852;
									v670 = v733;
									v671 = v851;
									continue;
								}
							}
							v632 = select(select(max(sqrt(v675), v49), v49, v674), sqrt(v673), v672);
						}
						v590 = (abs(v632) < v49);
					}
					v473 = v590;
				}
				let v858 = ((v14 * 28u) + 2654435769u);
				let v859 = signature_[15u].x;
				let v860 = state_[v859 + 2u];
				let v861 = fill_[v12 + 4u];
				let v862 = (v861.x != 5u);
				let v863 = bitcast<f32>(signature_[1u].y);
				let v864 = (signature_[8u].z != 0u);
				let v865 = bitcast<f32>(signature_[6u].z);
				let v866 = bitcast<f32>(signature_[6u].w);
				let v867 = bitcast<f32>(signature_[7u].x);
				let v868 = (((v865 * v865) + (v866 * v866)) + (v867 * v867));
				let v869 = (!((abs(v863) * v868) < 1e-20f));
				let v870 = sqrt(v868);
				let v871 = (v870 * (-v863));
				let v872 = (1f / v870);
				let v873 = (v865 * v872);
				let v874 = (v866 * v872);
				let v875 = (v867 * v872);
				let v876 = (abs(v871) < 0.03f);
				let v877 = bitcast<f32>(signature_[2u].w);
				let v878 = bitcast<f32>(signature_[3u].x);
				let v879 = bitcast<f32>(signature_[3u].y);
				let v880 = ((v879 * v874) - (v878 * v875));
				let v881 = ((v877 * v875) - (v879 * v873));
				let v882 = ((v878 * v873) - (v877 * v874));
				let v883 = bitcast<f32>(signature_[3u].z);
				let v884 = bitcast<f32>(signature_[3u].w);
				let v885 = bitcast<f32>(signature_[4u].x);
				let v886 = ((v874 * v885) - (v875 * v884));
				let v887 = ((v883 * v875) - (v873 * v885));
				let v888 = ((v873 * v884) - (v883 * v874));
				let v889 = bitcast<f32>(signature_[4u].y);
				let v890 = bitcast<f32>(signature_[4u].z);
				let v891 = bitcast<f32>(signature_[4u].w);
				let v892 = ((v874 * v891) - (v875 * v890));
				let v893 = ((v875 * v889) - (v873 * v891));
				let v894 = ((v873 * v890) - (v874 * v889));
				let v895 = (bitcast<f32>(signature_[5u].x) - (v863 * bitcast<f32>(signature_[5u].w)));
				let v896 = (bitcast<f32>(signature_[5u].y) - (v863 * bitcast<f32>(signature_[6u].x)));
				let v897 = (bitcast<f32>(signature_[5u].z) - (v863 * bitcast<f32>(signature_[6u].y)));
				let v898 = bitcast<f32>(signature_[7u].y);
				let v899 = bitcast<f32>(signature_[7u].z);
				let v900 = bitcast<f32>(signature_[7u].w);
				let v901 = max(v898, 0f);
				let v902 = max(v899, 0f);
				let v903 = max(v900, 0f);
				let v904 = select(7u, 3u, ((v860.w << 1u) > v860.y));
				let v905 = bitcast<f32>(signature_[0u].z);
				let v906 = (v905 * 0.001f);
				let v907 = bitcast<f32>(signature_[10u].z);
				let v908 = bitcast<f32>(signature_[10u].w);
				let v909 = bitcast<f32>(signature_[11u].x);
				let v910 = bitcast<f32>(signature_[11u].y);
				let v911 = bitcast<f32>(signature_[11u].z);
				let v912 = bitcast<f32>(signature_[11u].w);
				let v913 = (v906 * v906);
				let v914 = signature_[12u].x;
				let v915 = signature_[13u].x;
				let v916 = select(sin(v871), (v871 * (1f - ((v871 * v871) / 6f))), v876);
				let v917 = select((1f - cos(v871)), (v871 * (v916 * 0.5f)), v876);
				let v918 = ((v877 + (v880 * v916)) + (((v874 * v882) - (v875 * v881)) * v917));
				let v919 = ((v878 + (v881 * v916)) + (((v875 * v880) - (v873 * v882)) * v917));
				let v920 = ((v879 + (v882 * v916)) + (((v873 * v881) - (v874 * v880)) * v917));
				let v921 = ((v883 + (v886 * v916)) + (((v874 * v888) - (v875 * v887)) * v917));
				let v922 = ((v884 + (v887 * v916)) + (((v875 * v886) - (v873 * v888)) * v917));
				let v923 = ((v885 + (v888 * v916)) + (((v873 * v887) - (v874 * v886)) * v917));
				let v924 = ((v889 + (v916 * v892)) + (v917 * ((v874 * v894) - (v875 * v893))));
				let v925 = ((v890 + (v916 * v893)) + (v917 * ((v875 * v892) - (v873 * v894))));
				let v926 = ((v891 + (v916 * v894)) + (v917 * ((v873 * v893) - (v874 * v892))));
				var v927 = 0f;
				var v928 = 3e+38f;
				var v929 = 0u;
				var v930 = v27;
				var v931 = v26;
				var v932 = v25;
				var v933 = f32();
				var v934 = f32();
				var v935 = f32();
				var v936 = f32();
				loop {
					let v937 = v927;
					let v938 = v928;
					let v939 = v929;
					let v940 = v930;
					let v941 = v931;
					let v942 = v932;
					let v943 = (v939 & 255u);
					let v944 = ((v943 / 3u) & 255u);
					let v945 = (v939 < 27u);
					let v946 = (v858 + v939);
					let v947 = (((v946 >> 16u) ^ v946) * 2246822507u);
					let v948 = (((v947 >> 13u) ^ v947) * 3266489909u);
					let v949 = ((v948 >> 16u) ^ v948);
					let v950 = (v939 == 0u);
					let v951 = select(0.325f, 0f, v950);
					let v952 = (v951 * (v21 * ((((f32((v949 & 1023u)) + (-511.5f)) * 0.001953125f) * 0.5f) + f32(i32(((v939 + 4294967295u) + (v944 * 4294967293u)))))));
					let v953 = (v951 * (v22 * ((((f32(((v949 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f) * 0.5f) + f32(i32((((v944 % 3u) & 255u) + 4294967295u))))));
					let v954 = (v951 * (v23 * ((((f32(((v948 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f) * 0.5f) + f32(i32((select(4294967292u, 4294967295u, v945) + ((v943 / 9u) & 255u)))))));
					let v955 = (v25 + v952);
					let v956 = (v26 + v953);
					let v957 = (v27 + v954);
					let v958 = (v29 + ((v40 * v957) + ((v33 * v955) + (v37 * v956))));
					let v959 = (v30 + ((v41 * v957) + ((v34 * v955) + (v38 * v956))));
					let v960 = (v31 + ((v42 * v957) + ((v36 * v955) + (v39 * v956))));
					var v961 = bool();
					var v962 = false;
					var v963 = true;
					if v862 {
						let v964 = fill_[v12 + 4u];
						let v965 = bitcast<f32>(v964.y);
						let v966 = bitcast<f32>(v964.z);
						let v967 = bitcast<f32>(v964.w);
						var v968 = f32();
						var v969 = false;
						var v970 = true;
						if (i32(v861.x) >= i32(2u)) {
							var v971 = f32();
							var v972 = false;
							var v973 = true;
							if (i32(v861.x) >= i32(3u)) {
								var v974 = f32();
								var v975 = true;
								if (v861.x == 3u) {
									let v976 = (v956 - min(max(v956, (v965 - v966)), (v966 - v965)));
									v974 = (sqrt(((v957 * v957) + ((v955 * v955) + (v976 * v976)))) - v965);
									v975 = false;
								}
								v971 = v974;
								v972 = v975;
								v973 = false;
							}
							var v977 = v971;
							if v973 {
								let v978 = (abs(sqrt(((v957 * v957) + (v955 * v955)))) - v965);
								let v979 = (abs(v956) - v966);
								let v980 = max(v978, 0f);
								let v981 = max(v979, 0f);
								let v982 = sqrt(((v980 * v980) + (v981 * v981)));
								var v983 = v982;
								if (!(v982 > 1e-12f)) {
									v983 = select(v979, select((-1e+30f), v978, (v978 >= (-1e+30f))), ((!(v979 >= v978)) | (!(v979 >= (-1e+30f)))));
								}
								v977 = v983;
							}
							v968 = v977;
							v969 = v972;
							v970 = false;
						}
						var v984 = v968;
						var v985 = false;
						var v986 = v969;
						if v970 {
							var v987 = f32();
							var v988 = true;
							if (i32(v861.x) >= i32(1u)) {
								let v989 = (abs(v955) - v965);
								let v990 = (abs(v956) - v966);
								let v991 = (abs(v957) - v967);
								let v992 = max(v989, 0f);
								let v993 = max(v990, 0f);
								let v994 = max(v991, 0f);
								let v995 = sqrt((((v992 * v992) + (v993 * v993)) + (v994 * v994)));
								var v996 = v995;
								if (!(v995 > 1e-12f)) {
									v996 = select(v990, select(v991, v989, (v989 >= v991)), select((!(v990 >= v991)), true, (!(v990 >= v989))));
								}
								v987 = v996;
								v988 = false;
							}
							var v997 = false;
							var v998 = v969;
							if v988 {
								v997 = true;
								v998 = (v861.x != 0u);
							}
							v984 = v987;
							v985 = v997;
							v986 = v998;
						}
						var v999 = v984;
						var v1000 = v985;
						if v986 {
							v999 = (((v955 * v965) + (v956 * v966)) + (v957 * v967));
							v1000 = false;
						}
						var v1001 = v999;
						if v1000 {
							v1001 = (sqrt(((v957 * v957) + ((v955 * v955) + (v956 * v956)))) - v965);
						}
						v961 = (v1001 <= 0f);
						v962 = true;
						v963 = false;
					}
					var v1002 = v961;
					var v1003 = v962;
					if v963 {
						let v1004 = fill_[v12 + 7u];
						let v1005 = fill_[v12 + 8u];
						let v1006 = fill_[v12 + 9u];
						let v1007 = (((v955 * bitcast<f32>(v1004.y)) + (v956 * bitcast<f32>(v1005.x))) + (v957 * bitcast<f32>(v1005.w)));
						let v1008 = (((v955 * bitcast<f32>(v1004.z)) + (v956 * bitcast<f32>(v1005.y))) + (v957 * bitcast<f32>(v1006.x)));
						let v1009 = (((v955 * bitcast<f32>(v1004.w)) + (v956 * bitcast<f32>(v1005.z))) + (v957 * bitcast<f32>(v1006.y)));
						let v1010 = fill_[v12];
						let v1011 = fill_[v12 + 10u];
						var v1012 = bool();
						var v1013 = v962;
						if (v1011.y != 0u) {
							let v1014 = pool_[v1010.x];
							let v1015 = pool_[v1010.x + 1u];
							let v1016 = max(max((bitcast<f32>(v1014.z) - v1009), (v1009 - bitcast<f32>(v1015.z))), 0f);
							let v1017 = max(max((bitcast<f32>(v1014.y) - v1008), (v1008 - bitcast<f32>(v1015.y))), 0f);
							let v1018 = max(max((bitcast<f32>(v1014.x) - v1007), (v1007 - bitcast<f32>(v1015.x))), 0f);
							var v1019 = bool();
							var v1020 = v962;
							if (!(((v1016 * v1016) + ((v1017 * v1017) + (v1018 * v1018))) > 0f)) {
								let v1021 = fill_[v12 + 1u];
								var v1022 = bool();
								var v1023 = true;
								if (v1021.z != 0u) {
									stack[0u] = 0u;
									var v1024 = 1u;
									var v1025 = 0f;
									var v1026 = f32();
									loop {
										let v1027 = v1024;
										let v1028 = v1025;
										let v1029 = (v1027 + 4294967295u);
										let v1030 = stack[v1029];
										let v1031 = v1021.z + v1030 * 2u;
										let v1032 = pool_[v1031];
										let v1033 = (bitcast<f32>(v1032.x) - v1007);
										let v1034 = (bitcast<f32>(v1032.y) - v1008);
										let v1035 = (bitcast<f32>(v1032.z) - v1009);
										let v1036 = (((v1033 * v1033) + (v1034 * v1034)) + (v1035 * v1035));
										var v1037 = u32();
										var v1038 = f32();
										var v1039 = true;
										if (!(v1036 > bitcast<f32>(v1032.w))) {
											let v1040 = v1010.x + v1030 * 2u;
											let v1041 = pool_[v1040];
											let v1042 = pool_[v1040 + 1u];
											var v1043 = v1029;
											if (v1042.w == 0u) {
												stack[v1029] = v1041.w;
												stack[v1027] = (v1041.w + 1u);
												v1043 = (v1027 + 1u);
											}
											let v1044 = (v1042.w + v1041.w);
											var v1045 = v1028;
											if (v1041.w < v1044) {
												let v1046 = fill_[v12 + 2u];
												let v1047 = select(0f, (bitcast<f32>(v1046.w) + 0f), (bitcast<f32>(v1046.z) > 0f));
												let v1048 = fill_[v12];
												let v1049 = (!(v1047 == 0f));
												var v1050 = v1028;
												var v1051 = v1041.w;
												var v1052 = f32();
												loop {
													let v1053 = v1050;
													let v1054 = v1051;
													let v1055 = (v1054 * 3u);
													let v1056 = v1048.z + v1055;
													let v1057 = pool_[v1056];
													let v1058 = bitcast<f32>(v1057.x);
													let v1059 = bitcast<f32>(v1057.y);
													let v1060 = bitcast<f32>(v1057.z);
													let v1061 = pool_[v1056 + 1u];
													let v1062 = bitcast<f32>(v1061.x);
													let v1063 = bitcast<f32>(v1061.y);
													let v1064 = bitcast<f32>(v1061.z);
													let v1065 = pool_[v1056 + 2u];
													let v1066 = bitcast<f32>(v1065.x);
													let v1067 = bitcast<f32>(v1065.y);
													let v1068 = bitcast<f32>(v1065.z);
													var v1069 = v1058;
													var v1070 = v1059;
													var v1071 = v1060;
													var v1072 = v1062;
													var v1073 = v1063;
													var v1074 = v1064;
													var v1075 = v1066;
													var v1076 = v1067;
													var v1077 = v1068;
													if v1049 {
														let v1078 = fill_[v12 + 2u];
														let v1079 = v1078.x + v1055;
														let v1080 = pool_[v1079];
														let v1081 = pool_[v1079 + 1u];
														let v1082 = pool_[v1079 + 2u];
														v1069 = (v1058 - (v1047 * bitcast<f32>(v1080.x)));
														v1070 = (v1059 - (v1047 * bitcast<f32>(v1080.y)));
														v1071 = (v1060 - (v1047 * bitcast<f32>(v1080.z)));
														v1072 = (v1062 - (v1047 * bitcast<f32>(v1081.x)));
														v1073 = (v1063 - (v1047 * bitcast<f32>(v1081.y)));
														v1074 = (v1064 - (v1047 * bitcast<f32>(v1081.z)));
														v1075 = (v1066 - (v1047 * bitcast<f32>(v1082.x)));
														v1076 = (v1067 - (v1047 * bitcast<f32>(v1082.y)));
														v1077 = (v1068 - (v1047 * bitcast<f32>(v1082.z)));
													}
													let v1083 = (v1069 - v1007);
													let v1084 = (v1070 - v1008);
													let v1085 = (v1071 - v1009);
													let v1086 = inverseSqrt(((((v1083 * v1083) + (v1084 * v1084)) + (v1085 * v1085)) + 1e-30f));
													let v1087 = (v1083 * v1086);
													let v1088 = (v1084 * v1086);
													let v1089 = (v1085 * v1086);
													let v1090 = (v1072 - v1007);
													let v1091 = (v1073 - v1008);
													let v1092 = (v1074 - v1009);
													let v1093 = inverseSqrt(((((v1090 * v1090) + (v1091 * v1091)) + (v1092 * v1092)) + 1e-30f));
													let v1094 = (v1090 * v1093);
													let v1095 = (v1091 * v1093);
													let v1096 = (v1092 * v1093);
													let v1097 = (v1075 - v1007);
													let v1098 = (v1076 - v1008);
													let v1099 = (v1077 - v1009);
													let v1100 = inverseSqrt(((((v1097 * v1097) + (v1098 * v1098)) + (v1099 * v1099)) + 1e-30f));
													let v1101 = (v1097 * v1100);
													let v1102 = (v1098 * v1100);
													let v1103 = (v1099 * v1100);
													let v1104 = ((v1089 * ((v1094 * v1102) - (v1095 * v1101))) + ((v1087 * ((v1095 * v1103) - (v1096 * v1102))) + (v1088 * ((v1096 * v1101) - (v1094 * v1103)))));
													let v1105 = (((v1089 * v1103) + ((v1087 * v1101) + (v1088 * v1102))) + ((((v1089 * v1096) + ((v1087 * v1094) + (v1088 * v1095))) + 1f) + ((v1096 * v1103) + ((v1094 * v1101) + (v1095 * v1102)))));
													var v1106 = 0f;
													if (!((v1104 == 0f) & (v1105 >= 0f))) {
														v1106 = (atan2(v1104, v1105) * 2f);
													}
													let v1107 = (v1053 + v1106);
													let v1108 = (v1054 + 1u);
													if (v1108 == v1044) {
														v1052 = v1107;
														break;
													}
													else {
														v1050 = v1107;
														v1051 = v1108;
														continue;
													}
												}
												v1045 = v1052;
											}
											v1037 = v1043;
											v1038 = v1045;
											v1039 = false;
										}
										var v1109 = v1038;
										var v1110 = v1037;
										if v1039 {
											let v1111 = pool_[v1031 + 1u];
											let v1112 = inverseSqrt((v1036 + 1e-30f));
											v1109 = (v1028 + (((bitcast<f32>(v1111.z) * (v1035 * v1112)) + ((bitcast<f32>(v1111.x) * (v1033 * v1112)) + (bitcast<f32>(v1111.y) * (v1034 * v1112)))) / v1036));
											v1110 = v1029;
										}
										if (v1110 == 0u) {
											v1026 = v1109;
											break;
										}
										else {
											v1024 = v1110;
											v1025 = v1109;
											continue;
										}
									}
									v1022 = (((v1026 * 0.07957747f) * f32(i32(v1011.y))) > 0.5f);
									v1023 = false;
								}
								var v1113 = v1022;
								if v1023 {
									let v1114 = fill_[v12 + 2u];
									let v1115 = select(0f, (bitcast<f32>(v1114.w) + 0f), (bitcast<f32>(v1114.z) > 0f));
									let v1116 = inverseSqrt(1.0927265f);
									let v1117 = (v1116 * 0.1373f);
									let v1118 = (v1116 * 0.2718f);
									let v1119 = (abs(v1118) < 0.7f);
									let v1120 = select(1f, 0f, v1119);
									let v1121 = select(0f, 1f, v1119);
									let v1122 = ((v1116 * v1121) - (v1118 * 0f));
									let v1123 = ((v1118 * v1120) - (v1117 * v1121));
									let v1124 = ((v1117 * 0f) - (v1116 * v1120));
									let v1125 = inverseSqrt((((v1124 * v1124) + ((v1122 * v1122) + (v1123 * v1123))) + 1e-30f));
									let v1126 = (v1125 * v1122);
									let v1127 = (v1125 * v1123);
									let v1128 = (v1125 * v1124);
									let v1129 = ((v1118 * v1127) - (v1116 * v1128));
									let v1130 = ((v1117 * v1128) - (v1118 * v1126));
									let v1131 = ((v1116 * v1126) - (v1117 * v1127));
									let v1132 = fill_[v12 + 3u];
									let v1133 = v1010.x + (v1132.x * u32(min(max((v1115 * bitcast<f32>(v1132.y)), 0f), 7f))) * 2u;
									let v1134 = pool_[v1133];
									let v1135 = pool_[v1133 + 1u];
									let v1136 = (bitcast<f32>(v1134.y) - v1008);
									let v1137 = (bitcast<f32>(v1135.y) - v1008);
									let v1138 = ((bitcast<f32>(v1134.x) - v1007) * 7.2833214f);
									let v1139 = ((bitcast<f32>(v1134.z) - v1009) * 3.6791756f);
									let v1140 = ((bitcast<f32>(v1135.x) - v1007) * 7.2833214f);
									let v1141 = ((bitcast<f32>(v1135.z) - v1009) * 3.6791756f);
									let v1142 = max(max(min(v1138, v1140), min(v1136, v1137)), max(min(v1139, v1141), 0f));
									let v1143 = (!(v1115 == 0f));
									var v1144 = 0u;
									var v1145 = select(3e+38f, v1142, (v1142 <= (min(min(max(v1138, v1140), max(v1136, v1137)), max(v1139, v1141)) * 1.0001f)));
									var v1146 = (v1135.w | (v1134.w << 3u));
									var v1147 = 0u;
									var v1148 = u32();
									loop {
										let v1149 = v1144;
										let v1150 = v1145;
										let v1151 = v1146;
										let v1152 = v1147;
										let v1153 = (v1150 < 3e+38f);
										let v1154 = (v1151 & 7u);
										var v1155 = v1151;
										var v1156 = v1152;
										var v1157 = v1153;
										var v1158 = v1154;
										if (v1153 & (v1154 == 0u)) {
											var v1159 = v1152;
											var v1160 = v1151;
											var v1161 = u32();
											var v1162 = bool();
											var v1163 = u32();
											var v1164 = u32();
											loop {
												let v1165 = v1159;
												let v1166 = v1160;
												let v1167 = v1133 + (v1166 >> 3u) * 2u;
												let v1168 = pool_[v1167];
												let v1169 = pool_[v1167 + 1u];
												let v1170 = (v1169.w | (v1168.w << 3u));
												let v1171 = (bitcast<f32>(v1168.y) - v1008);
												let v1172 = (bitcast<f32>(v1169.y) - v1008);
												let v1173 = ((bitcast<f32>(v1168.x) - v1007) * 7.2833214f);
												let v1174 = ((bitcast<f32>(v1168.z) - v1009) * 3.6791756f);
												let v1175 = ((bitcast<f32>(v1169.x) - v1007) * 7.2833214f);
												let v1176 = ((bitcast<f32>(v1169.z) - v1009) * 3.6791756f);
												let v1177 = max(max(min(v1173, v1175), min(v1171, v1172)), max(min(v1174, v1176), 0f));
												let v1178 = select(3e+38f, v1177, (v1177 <= (min(min(max(v1173, v1175), max(v1171, v1172)), max(v1174, v1176)) * 1.0001f)));
												let v1179 = pool_[v1167 + 2u];
												let v1180 = pool_[v1167 + 3u];
												let v1181 = (v1180.w | (v1179.w << 3u));
												let v1182 = (bitcast<f32>(v1179.y) - v1008);
												let v1183 = (bitcast<f32>(v1180.y) - v1008);
												let v1184 = ((bitcast<f32>(v1179.x) - v1007) * 7.2833214f);
												let v1185 = ((bitcast<f32>(v1179.z) - v1009) * 3.6791756f);
												let v1186 = ((bitcast<f32>(v1180.x) - v1007) * 7.2833214f);
												let v1187 = ((bitcast<f32>(v1180.z) - v1009) * 3.6791756f);
												let v1188 = max(max(min(v1184, v1186), min(v1182, v1183)), max(min(v1185, v1187), 0f));
												let v1189 = select(3e+38f, v1188, (v1188 <= (min(min(max(v1184, v1186), max(v1182, v1183)), max(v1185, v1187)) * 1.0001f)));
												let v1190 = (v1178 <= v1189);
												let v1191 = select(v1178, v1189, v1190);
												let v1192 = select(v1181, v1170, v1190);
												let v1193 = select(v1189, v1178, v1190);
												var v1194 = v1165;
												if (v1191 < 3e+38f) {
													stack[v1165 * 2u] = select(v1170, v1181, v1190);
													stack[v1165 * 2u + 1u] = bitcast<u32>(v1191);
													v1194 = (v1165 + 1u);
												}
												let v1195 = (v1193 < 3e+38f);
												let v1196 = (v1192 & 7u);
												if (!(v1195 & (v1196 == 0u))) {
													v1161 = v1194;
													v1162 = v1195;
													v1163 = v1196;
													v1164 = v1192;
													break;
												}
												else {
													v1159 = v1194;
													v1160 = v1192;
													continue;
												}
											}
											v1155 = v1164;
											v1156 = v1161;
											v1157 = v1162;
											v1158 = v1163;
										}
										var v1197 = v1149;
										if (v1157 & (v1158 != 0u)) {
											let v1198 = (v1155 >> 3u);
											let v1199 = fill_[v12];
											var v1200 = 0u;
											var v1201 = v1149;
											var v1202 = u32();
											loop {
												let v1203 = v1200;
												let v1204 = v1201;
												let v1205 = ((v1203 + v1198) * 3u);
												let v1206 = v1199.z + v1205;
												let v1207 = pool_[v1206];
												let v1208 = bitcast<f32>(v1207.x);
												let v1209 = bitcast<f32>(v1207.y);
												let v1210 = bitcast<f32>(v1207.z);
												let v1211 = pool_[v1206 + 1u];
												let v1212 = bitcast<f32>(v1211.x);
												let v1213 = bitcast<f32>(v1211.y);
												let v1214 = bitcast<f32>(v1211.z);
												let v1215 = pool_[v1206 + 2u];
												let v1216 = bitcast<f32>(v1215.x);
												let v1217 = bitcast<f32>(v1215.y);
												let v1218 = bitcast<f32>(v1215.z);
												var v1219 = v1208;
												var v1220 = v1209;
												var v1221 = v1210;
												var v1222 = v1212;
												var v1223 = v1213;
												var v1224 = v1214;
												var v1225 = v1216;
												var v1226 = v1217;
												var v1227 = v1218;
												if v1143 {
													let v1228 = fill_[v12 + 2u];
													let v1229 = v1228.x + v1205;
													let v1230 = pool_[v1229];
													let v1231 = pool_[v1229 + 1u];
													let v1232 = pool_[v1229 + 2u];
													v1219 = (v1208 - (v1115 * bitcast<f32>(v1230.x)));
													v1220 = (v1209 - (v1115 * bitcast<f32>(v1230.y)));
													v1221 = (v1210 - (v1115 * bitcast<f32>(v1230.z)));
													v1222 = (v1212 - (v1115 * bitcast<f32>(v1231.x)));
													v1223 = (v1213 - (v1115 * bitcast<f32>(v1231.y)));
													v1224 = (v1214 - (v1115 * bitcast<f32>(v1231.z)));
													v1225 = (v1216 - (v1115 * bitcast<f32>(v1232.x)));
													v1226 = (v1217 - (v1115 * bitcast<f32>(v1232.y)));
													v1227 = (v1218 - (v1115 * bitcast<f32>(v1232.z)));
												}
												let v1233 = (v1219 - v1007);
												let v1234 = (v1220 - v1008);
												let v1235 = (v1221 - v1009);
												let v1236 = (((v1126 * v1233) + (v1127 * v1234)) + (v1128 * v1235));
												let v1237 = (((v1117 * v1233) + (v1116 * v1234)) + (v1118 * v1235));
												let v1238 = (((v1129 * v1233) + (v1130 * v1234)) + (v1131 * v1235));
												let v1239 = (v1222 - v1007);
												let v1240 = (v1223 - v1008);
												let v1241 = (v1224 - v1009);
												let v1242 = (((v1126 * v1239) + (v1127 * v1240)) + (v1128 * v1241));
												let v1243 = (((v1117 * v1239) + (v1116 * v1240)) + (v1118 * v1241));
												let v1244 = (((v1129 * v1239) + (v1130 * v1240)) + (v1131 * v1241));
												let v1245 = (v1225 - v1007);
												let v1246 = (v1226 - v1008);
												let v1247 = (v1227 - v1009);
												let v1248 = (((v1126 * v1245) + (v1127 * v1246)) + (v1128 * v1247));
												let v1249 = (((v1117 * v1245) + (v1116 * v1246)) + (v1118 * v1247));
												let v1250 = (((v1129 * v1245) + (v1130 * v1246)) + (v1131 * v1247));
												var v1251 = true;
												if (!(v1236 > v1242)) {
													v1251 = ((v1236 == v1242) & (v1238 > v1244));
												}
												let v1252 = (v1251 != ((select(v1238, v1244, v1251) * select(v1242, v1236, v1251)) > (select(v1236, v1242, v1251) * select(v1244, v1238, v1251))));
												var v1253 = true;
												if (!(v1242 > v1248)) {
													v1253 = ((v1242 == v1248) & (v1244 > v1250));
												}
												var v1254 = v1204;
												if (!(v1252 != (v1253 != ((select(v1244, v1250, v1253) * select(v1248, v1242, v1253)) > (select(v1242, v1248, v1253) * select(v1250, v1244, v1253)))))) {
													var v1255 = true;
													if (!(v1248 > v1236)) {
														v1255 = ((v1248 == v1236) & (v1250 > v1238));
													}
													var v1256 = v1204;
													if (!(v1252 != (v1255 != ((select(v1250, v1238, v1255) * select(v1236, v1248, v1255)) > (select(v1248, v1236, v1255) * select(v1238, v1250, v1255)))))) {
														let v1257 = (v1242 - v1236);
														let v1258 = (v1243 - v1237);
														let v1259 = (v1244 - v1238);
														let v1260 = (v1248 - v1236);
														let v1261 = (v1249 - v1237);
														let v1262 = (v1250 - v1238);
														let v1263 = ((!(((v1238 * ((v1257 * v1261) - (v1258 * v1260))) + ((v1236 * ((v1258 * v1262) - (v1259 * v1261))) + (v1237 * ((v1259 * v1260) - (v1257 * v1262))))) > 0f)) != v1252);
														v1256 = (select(0u, select(4294967295u, 1u, v1252), v1263) + v1204);
													}
													v1254 = v1256;
												}
												let v1264 = (v1203 + 1u);
												if (v1264 == v1158) {
													v1202 = v1254;
													break;
												}
												else {
													v1200 = v1264;
													v1201 = v1254;
													continue;
												}
											}
											v1197 = v1202;
										}
										var v1265 = u32();
										var v1266 = u32();
										var v1267 = f32();
										var v1268 = true;
										if (v1156 != 0u) {
											let v1269 = (v1156 + 4294967295u);
											let v1270 = stack[v1269 * 2u];
											let v1271 = stack[v1269 * 2u + 1u];
											v1265 = v1269;
											v1266 = v1270;
											v1267 = bitcast<f32>(v1271);
											v1268 = false;
										}
										if v1268 {
											v1148 = v1197;
											break;
										}
										else {
											v1144 = v1197;
											v1145 = v1267;
											v1146 = v1266;
											v1147 = v1265;
											continue;
										}
									}
									v1113 = (i32((v1148 * v1011.y)) > i32(0u));
								}
								v1019 = v1113;
								v1020 = true;
							}
							v1012 = v1019;
							v1013 = v1020;
						}
						v1002 = v1012;
						v1003 = v1013;
					}
					var v1272 = v942;
					var v1273 = v941;
					var v1274 = v940;
					var v1275 = v938;
					var v1276 = v937;
					if v1003 {
						var v1277 = v937;
						var v1278 = v938;
						var v1279 = v940;
						var v1280 = v941;
						var v1281 = v942;
						if v1002 {
							var v1282 = true;
							if v864 {
								var v1283 = v879;
								var v1284 = v878;
								var v1285 = v877;
								var v1286 = v883;
								var v1287 = v884;
								var v1288 = v885;
								var v1289 = v889;
								var v1290 = v890;
								var v1291 = v891;
								if v869 {
									v1283 = v920;
									v1284 = v919;
									v1285 = v918;
									v1286 = v921;
									v1287 = v922;
									v1288 = v923;
									v1289 = v924;
									v1290 = v925;
									v1291 = v926;
								}
								let v1292 = (v958 - v895);
								let v1293 = (v959 - v896);
								let v1294 = (v960 - v897);
								let v1295 = (((abs(((v1294 * v1283) + ((v1293 * v1284) + (v1292 * v1285)))) <= v901) & (abs((((v1292 * v1286) + (v1293 * v1287)) + (v1294 * v1288))) <= v902)) & (abs((((v1292 * v1289) + (v1293 * v1290)) + (v1294 * v1291))) <= v903));
								v1282 = v1295;
							}
							var v1296 = v937;
							var v1297 = v938;
							var v1298 = v940;
							var v1299 = v941;
							var v1300 = v942;
							if v1282 {
								var v1301 = v50;
								if v51 {
									let v1302 = max(max((v907 - v958), ((v958 - v910) + 0f)), 0f);
									let v1303 = max(max((v908 - v959), ((v959 - v911) + 0f)), 0f);
									let v1304 = max(max((v909 - v960), ((v960 - v912) + 0f)), 0f);
									var v1305 = true;
									if (!(((v1304 * v1304) + ((v1302 * v1302) + (v1303 * v1303))) >= v913)) {
										let v1306 = collider_bvh_[v914];
										let v1307 = collider_bvh_[v914 + 1u];
										let v1308 = max(max((bitcast<f32>(v1306.x) - v958), ((v958 - bitcast<f32>(v1307.x)) + 0f)), 0f);
										let v1309 = max(max((bitcast<f32>(v1306.y) - v959), ((v959 - bitcast<f32>(v1307.y)) + 0f)), 0f);
										let v1310 = max(max((bitcast<f32>(v1306.z) - v960), ((v960 - bitcast<f32>(v1307.z)) + 0f)), 0f);
										var v1311 = 0u;
										var v1312 = (((v1308 * v1308) + (v1309 * v1309)) + (v1310 * v1310));
										var v1313 = (v1307.w | (v1306.w << 3u));
										var v1314 = 0u;
										var v1315 = u32();
										loop {
											let v1316 = v1311;
											let v1317 = v1312;
											let v1318 = v1313;
											let v1319 = v1314;
											let v1320 = (v1317 < v913);
											let v1321 = (v1318 & 7u);
											var v1322 = v1318;
											var v1323 = v1319;
											var v1324 = v1320;
											var v1325 = v1321;
											if (v1320 & (v1321 == 0u)) {
												var v1326 = v1319;
												var v1327 = v1318;
												var v1328 = u32();
												var v1329 = bool();
												var v1330 = u32();
												var v1331 = u32();
												loop {
													let v1332 = v1326;
													let v1333 = v1327;
													let v1334 = v914 + (v1333 >> 3u) * 2u;
													let v1335 = collider_bvh_[v1334];
													let v1336 = collider_bvh_[v1334 + 1u];
													let v1337 = (v1336.w | (v1335.w << 3u));
													let v1338 = max(max((bitcast<f32>(v1335.x) - v958), ((v958 - bitcast<f32>(v1336.x)) + 0f)), 0f);
													let v1339 = max(max((bitcast<f32>(v1335.y) - v959), ((v959 - bitcast<f32>(v1336.y)) + 0f)), 0f);
													let v1340 = max(max((bitcast<f32>(v1335.z) - v960), ((v960 - bitcast<f32>(v1336.z)) + 0f)), 0f);
													let v1341 = (((v1338 * v1338) + (v1339 * v1339)) + (v1340 * v1340));
													let v1342 = collider_bvh_[v1334 + 2u];
													let v1343 = collider_bvh_[v1334 + 3u];
													let v1344 = (v1343.w | (v1342.w << 3u));
													let v1345 = max(max((bitcast<f32>(v1342.x) - v958), ((v958 - bitcast<f32>(v1343.x)) + 0f)), 0f);
													let v1346 = max(max((bitcast<f32>(v1342.y) - v959), ((v959 - bitcast<f32>(v1343.y)) + 0f)), 0f);
													let v1347 = max(max((bitcast<f32>(v1342.z) - v960), ((v960 - bitcast<f32>(v1343.z)) + 0f)), 0f);
													let v1348 = (((v1345 * v1345) + (v1346 * v1346)) + (v1347 * v1347));
													let v1349 = (v1341 <= v1348);
													let v1350 = select(v1341, v1348, v1349);
													let v1351 = select(v1344, v1337, v1349);
													let v1352 = select(v1348, v1341, v1349);
													var v1353 = v1332;
													if (v1350 < v913) {
														stack[v1332 * 2u + 64u] = select(v1337, v1344, v1349);
														stack[v1332 * 2u + 65u] = bitcast<u32>(v1350);
														v1353 = (v1332 + 1u);
													}
													let v1354 = (v1352 < v913);
													let v1355 = (v1351 & 7u);
													if (!(v1354 & (v1355 == 0u))) {
														v1328 = v1353;
														v1329 = v1354;
														v1330 = v1355;
														v1331 = v1351;
														break;
													}
													else {
														v1326 = v1353;
														v1327 = v1351;
														continue;
													}
												}
												v1322 = v1331;
												v1323 = v1328;
												v1324 = v1329;
												v1325 = v1330;
											}
											var v1356 = v1316;
											if (v1324 & (v1325 != 0u)) {
												let v1357 = (v1322 >> 3u);
												var v1358 = 0u;
												var v1359 = v1316;
												var v1360 = u32();
												loop {
													let v1361 = v1358;
													let v1362 = v1359;
													let v1363 = (v1361 + v1357);
													let v1364 = v915 + v1363 * 27u;
													let v1365 = colliders_[v1364 + 4u];
													let v1366 = (v1365.x == 5u);
													let v1367 = (!v1366);
													let v1368 = colliders_[v1364 + 15u];
													let v1369 = (v1368.w == 2u);
													let v1370 = select(1u, select(2u, 4u, v1369), v1366);
													var v1371 = v1362;
													if (((v904 & (v1362 ^ 4294967295u)) & v1370) != 0u) {
														let v1372 = colliders_[v1364 + 16u];
														var v1373 = v1362;
														if (v1372.x <= v1363) {
															var v1374 = false;
															var v1375 = true;
															if (!(v1366 & v1369)) {
																var v1376 = bool();
																var v1377 = false;
																var v1378 = true;
																if v1367 {
																	let v1379 = colliders_[v1364 + 21u];
																	let v1380 = colliders_[v1364 + 22u];
																	let v1381 = (v958 - bitcast<f32>(v1379.w));
																	let v1382 = (v959 - bitcast<f32>(v1380.x));
																	let v1383 = (v960 - bitcast<f32>(v1380.y));
																	let v1384 = colliders_[v1364 + 19u];
																	let v1385 = colliders_[v1364 + 20u];
																	let v1386 = (((v1381 * bitcast<f32>(v1384.z)) + (v1382 * bitcast<f32>(v1384.w))) + (v1383 * bitcast<f32>(v1385.x)));
																	let v1387 = (((v1381 * bitcast<f32>(v1385.y)) + (v1382 * bitcast<f32>(v1385.z))) + (v1383 * bitcast<f32>(v1385.w)));
																	let v1388 = (((v1381 * bitcast<f32>(v1379.x)) + (v1382 * bitcast<f32>(v1379.y))) + (v1383 * bitcast<f32>(v1379.z)));
																	let v1389 = colliders_[v1364 + 4u];
																	let v1390 = bitcast<f32>(v1389.y);
																	let v1391 = bitcast<f32>(v1389.z);
																	let v1392 = bitcast<f32>(v1389.w);
																	var v1393 = f32();
																	var v1394 = false;
																	var v1395 = true;
																	if (i32(v1365.x) >= i32(2u)) {
																		var v1396 = f32();
																		var v1397 = false;
																		var v1398 = true;
																		if (i32(v1365.x) >= i32(3u)) {
																			var v1399 = f32();
																			var v1400 = true;
																			if (v1365.x == 3u) {
																				let v1401 = (v1387 - min(max(v1387, (v1390 - v1391)), (v1391 - v1390)));
																				v1399 = (sqrt(((v1388 * v1388) + ((v1386 * v1386) + (v1401 * v1401)))) - v1390);
																				v1400 = false;
																			}
																			v1396 = v1399;
																			v1397 = v1400;
																			v1398 = false;
																		}
																		var v1402 = v1396;
																		if v1398 {
																			let v1403 = (abs(sqrt(((v1386 * v1386) + (v1388 * v1388)))) - v1390);
																			let v1404 = (abs(v1387) - v1391);
																			let v1405 = max(v1403, 0f);
																			let v1406 = max(v1404, 0f);
																			let v1407 = sqrt(((v1406 * v1406) + (v1405 * v1405)));
																			var v1408 = v1407;
																			if (!(v1407 > 1e-12f)) {
																				v1408 = select(v1404, select((-1e+30f), v1403, (v1403 >= (-1e+30f))), ((!(v1404 >= (-1e+30f))) | (!(v1404 >= v1403))));
																			}
																			v1402 = v1408;
																		}
																		v1393 = v1402;
																		v1394 = v1397;
																		v1395 = false;
																	}
																	var v1409 = v1393;
																	var v1410 = false;
																	var v1411 = v1394;
																	if v1395 {
																		var v1412 = f32();
																		var v1413 = true;
																		if (i32(v1365.x) >= i32(1u)) {
																			let v1414 = (abs(v1386) - v1390);
																			let v1415 = (abs(v1387) - v1391);
																			let v1416 = (abs(v1388) - v1392);
																			let v1417 = max(v1414, 0f);
																			let v1418 = max(v1415, 0f);
																			let v1419 = max(v1416, 0f);
																			let v1420 = sqrt((((v1417 * v1417) + (v1418 * v1418)) + (v1419 * v1419)));
																			var v1421 = v1420;
																			if (!(v1420 > 1e-12f)) {
																				v1421 = select(v1415, select(v1416, v1414, (v1414 >= v1416)), select((!(v1415 >= v1416)), true, (!(v1415 >= v1414))));
																			}
																			v1412 = v1421;
																			v1413 = false;
																		}
																		var v1422 = false;
																		var v1423 = v1394;
																		if v1413 {
																			v1422 = true;
																			v1423 = (v1365.x != 0u);
																		}
																		v1409 = v1412;
																		v1410 = v1422;
																		v1411 = v1423;
																	}
																	var v1424 = v1409;
																	var v1425 = v1410;
																	if v1411 {
																		v1424 = (((v1386 * v1390) + (v1387 * v1391)) + (v1388 * v1392));
																		v1425 = false;
																	}
																	var v1426 = v1424;
																	if v1425 {
																		v1426 = (sqrt((((v1386 * v1386) + (v1387 * v1387)) + (v1388 * v1388))) - v1390);
																	}
																	v1376 = (v1426 <= 0f);
																	v1377 = true;
																	v1378 = false;
																}
																var v1427 = v1376;
																var v1428 = v1377;
																if v1378 {
																	let v1429 = colliders_[v1364 + 10u];
																	var v1430 = bool();
																	var v1431 = v1377;
																	if select((v1368.w == 1u), true, (v1429.y != 0u)) {
																		var v1432 = v1363;
																		var v1433 = 0f;
																		var v1434 = f32();
																		loop {
																			let v1435 = v1432;
																			let v1436 = v1433;
																			let v1437 = v915 + v1435 * 27u;
																			let v1438 = colliders_[v1437 + 21u];
																			let v1439 = colliders_[v1437 + 22u];
																			let v1440 = (v958 - bitcast<f32>(v1438.w));
																			let v1441 = (v959 - bitcast<f32>(v1439.x));
																			let v1442 = (v960 - bitcast<f32>(v1439.y));
																			let v1443 = colliders_[v1437 + 19u];
																			let v1444 = bitcast<f32>(v1443.z);
																			let v1445 = bitcast<f32>(v1443.w);
																			let v1446 = colliders_[v1437 + 20u];
																			let v1447 = bitcast<f32>(v1446.x);
																			let v1448 = (((v1440 * v1444) + (v1441 * v1445)) + (v1442 * v1447));
																			let v1449 = bitcast<f32>(v1446.y);
																			let v1450 = bitcast<f32>(v1446.z);
																			let v1451 = bitcast<f32>(v1446.w);
																			let v1452 = (((v1440 * v1449) + (v1441 * v1450)) + (v1442 * v1451));
																			let v1453 = bitcast<f32>(v1438.x);
																			let v1454 = bitcast<f32>(v1438.y);
																			let v1455 = bitcast<f32>(v1438.z);
																			let v1456 = (((v1440 * v1453) + (v1441 * v1454)) + (v1442 * v1455));
																			let v1457 = colliders_[v1437 + 7u];
																			let v1458 = bitcast<f32>(v1457.y);
																			let v1459 = bitcast<f32>(v1457.z);
																			let v1460 = bitcast<f32>(v1457.w);
																			let v1461 = colliders_[v1437 + 8u];
																			let v1462 = bitcast<f32>(v1461.x);
																			let v1463 = bitcast<f32>(v1461.y);
																			let v1464 = bitcast<f32>(v1461.z);
																			let v1465 = bitcast<f32>(v1461.w);
																			let v1466 = colliders_[v1437 + 9u];
																			let v1467 = bitcast<f32>(v1466.x);
																			let v1468 = bitcast<f32>(v1466.y);
																			let v1469 = (((v1448 * v1458) + (v1452 * v1462)) + (v1456 * v1465));
																			let v1470 = (((v1448 * v1459) + (v1452 * v1463)) + (v1456 * v1467));
																			let v1471 = (((v1448 * v1460) + (v1452 * v1464)) + (v1456 * v1468));
																			let v1472 = (((v1444 * 0.1373f) + v1445) + (v1447 * 0.2718f));
																			let v1473 = (((v1449 * 0.1373f) + v1450) + (v1451 * 0.2718f));
																			let v1474 = (((v1453 * 0.1373f) + v1454) + (v1455 * 0.2718f));
																			let v1475 = (((v1472 * v1458) + (v1473 * v1462)) + (v1474 * v1465));
																			let v1476 = (((v1472 * v1459) + (v1473 * v1463)) + (v1474 * v1467));
																			let v1477 = (((v1472 * v1460) + (v1473 * v1464)) + (v1474 * v1468));
																			let v1478 = colliders_[v1437 + 2u];
																			let v1479 = select(0f, (bitcast<f32>(v1478.w) + 0f), (bitcast<f32>(v1478.z) > 0f));
																			let v1480 = (select(1f, (-1f), (v1475 < 0f)) / max(abs(v1475), 1e-12f));
																			let v1481 = (select(1f, (-1f), (v1476 < 0f)) / max(abs(v1476), 1e-12f));
																			let v1482 = (select(1f, (-1f), (v1477 < 0f)) / max(abs(v1477), 1e-12f));
																			let v1483 = inverseSqrt(((((v1475 * v1475) + (v1476 * v1476)) + (v1477 * v1477)) + 1e-30f));
																			let v1484 = (v1475 * v1483);
																			let v1485 = (v1476 * v1483);
																			let v1486 = (v1477 * v1483);
																			let v1487 = (abs(v1486) < 0.7f);
																			let v1488 = select(1f, 0f, v1487);
																			let v1489 = select(0f, 1f, v1487);
																			let v1490 = ((v1485 * v1489) - (v1486 * 0f));
																			let v1491 = ((v1486 * v1488) - (v1484 * v1489));
																			let v1492 = ((v1484 * 0f) - (v1485 * v1488));
																			let v1493 = inverseSqrt((((v1492 * v1492) + ((v1490 * v1490) + (v1491 * v1491))) + 1e-30f));
																			let v1494 = (v1493 * v1490);
																			let v1495 = (v1493 * v1491);
																			let v1496 = (v1493 * v1492);
																			let v1497 = ((v1486 * v1495) - (v1485 * v1496));
																			let v1498 = ((v1484 * v1496) - (v1486 * v1494));
																			let v1499 = ((v1485 * v1494) - (v1484 * v1495));
																			let v1500 = colliders_[v1437 + 3u];
																			let v1501 = colliders_[v1437];
																			let v1502 = v1501.x + (v1500.x * u32(min(max((v1479 * bitcast<f32>(v1500.y)), 0f), 7f))) * 2u;
																			let v1503 = pool_[v1502];
																			let v1504 = pool_[v1502 + 1u];
																			let v1505 = (v1480 * (bitcast<f32>(v1503.x) - v1469));
																			let v1506 = (v1481 * (bitcast<f32>(v1503.y) - v1470));
																			let v1507 = (v1482 * (bitcast<f32>(v1503.z) - v1471));
																			let v1508 = (v1480 * (bitcast<f32>(v1504.x) - v1469));
																			let v1509 = (v1481 * (bitcast<f32>(v1504.y) - v1470));
																			let v1510 = (v1482 * (bitcast<f32>(v1504.z) - v1471));
																			let v1511 = max(max(min(v1505, v1508), min(v1506, v1509)), max(min(v1507, v1510), 0f));
																			let v1512 = (!(v1479 == 0f));
																			var v1513 = 0u;
																			var v1514 = select(3e+38f, v1511, (v1511 <= (min(min(max(v1505, v1508), max(v1506, v1509)), max(v1507, v1510)) * 1.0001f)));
																			var v1515 = (v1504.w | (v1503.w << 3u));
																			var v1516 = 0u;
																			var v1517 = u32();
																			loop {
																				let v1518 = v1513;
																				let v1519 = v1514;
																				let v1520 = v1515;
																				let v1521 = v1516;
																				let v1522 = (v1519 < 3e+38f);
																				let v1523 = (v1520 & 7u);
																				var v1524 = v1520;
																				var v1525 = v1521;
																				var v1526 = v1522;
																				var v1527 = v1523;
																				if (v1522 & (v1523 == 0u)) {
																					var v1528 = v1521;
																					var v1529 = v1520;
																					var v1530 = u32();
																					var v1531 = bool();
																					var v1532 = u32();
																					var v1533 = u32();
																					loop {
																						let v1534 = v1528;
																						let v1535 = v1529;
																						let v1536 = v1502 + (v1535 >> 3u) * 2u;
																						let v1537 = pool_[v1536];
																						let v1538 = pool_[v1536 + 1u];
																						let v1539 = (v1538.w | (v1537.w << 3u));
																						let v1540 = (v1480 * (bitcast<f32>(v1537.x) - v1469));
																						let v1541 = (v1481 * (bitcast<f32>(v1537.y) - v1470));
																						let v1542 = (v1482 * (bitcast<f32>(v1537.z) - v1471));
																						let v1543 = (v1480 * (bitcast<f32>(v1538.x) - v1469));
																						let v1544 = (v1481 * (bitcast<f32>(v1538.y) - v1470));
																						let v1545 = (v1482 * (bitcast<f32>(v1538.z) - v1471));
																						let v1546 = max(max(min(v1540, v1543), min(v1541, v1544)), max(min(v1542, v1545), 0f));
																						let v1547 = select(3e+38f, v1546, (v1546 <= (min(min(max(v1540, v1543), max(v1541, v1544)), max(v1542, v1545)) * 1.0001f)));
																						let v1548 = pool_[v1536 + 2u];
																						let v1549 = pool_[v1536 + 3u];
																						let v1550 = (v1549.w | (v1548.w << 3u));
																						let v1551 = (v1480 * (bitcast<f32>(v1548.x) - v1469));
																						let v1552 = (v1481 * (bitcast<f32>(v1548.y) - v1470));
																						let v1553 = (v1482 * (bitcast<f32>(v1548.z) - v1471));
																						let v1554 = (v1480 * (bitcast<f32>(v1549.x) - v1469));
																						let v1555 = (v1481 * (bitcast<f32>(v1549.y) - v1470));
																						let v1556 = (v1482 * (bitcast<f32>(v1549.z) - v1471));
																						let v1557 = max(max(min(v1551, v1554), min(v1552, v1555)), max(min(v1553, v1556), 0f));
																						let v1558 = select(3e+38f, v1557, (v1557 <= (min(min(max(v1551, v1554), max(v1552, v1555)), max(v1553, v1556)) * 1.0001f)));
																						let v1559 = (v1547 <= v1558);
																						let v1560 = select(v1547, v1558, v1559);
																						let v1561 = select(v1550, v1539, v1559);
																						let v1562 = select(v1558, v1547, v1559);
																						var v1563 = v1534;
																						if (v1560 < 3e+38f) {
																							stack[v1534 * 2u] = select(v1539, v1550, v1559);
																							stack[v1534 * 2u + 1u] = bitcast<u32>(v1560);
																							v1563 = (v1534 + 1u);
																						}
																						let v1564 = (v1562 < 3e+38f);
																						let v1565 = (v1561 & 7u);
																						if (!(v1564 & (v1565 == 0u))) {
																							v1530 = v1563;
																							v1531 = v1564;
																							v1532 = v1565;
																							v1533 = v1561;
																							break;
																						}
																						else {
																							v1528 = v1563;
																							v1529 = v1561;
																							continue;
																						}
																					}
																					v1524 = v1533;
																					v1525 = v1530;
																					v1526 = v1531;
																					v1527 = v1532;
																				}
																				var v1566 = v1518;
																				if (v1526 & (v1527 != 0u)) {
																					let v1567 = (v1524 >> 3u);
																					let v1568 = colliders_[v1437];
																					var v1569 = 0u;
																					var v1570 = v1518;
																					var v1571 = u32();
																					loop {
																						let v1572 = v1569;
																						let v1573 = v1570;
																						let v1574 = ((v1572 + v1567) * 3u);
																						let v1575 = v1568.z + v1574;
																						let v1576 = pool_[v1575];
																						let v1577 = bitcast<f32>(v1576.x);
																						let v1578 = bitcast<f32>(v1576.y);
																						let v1579 = bitcast<f32>(v1576.z);
																						let v1580 = pool_[v1575 + 1u];
																						let v1581 = bitcast<f32>(v1580.x);
																						let v1582 = bitcast<f32>(v1580.y);
																						let v1583 = bitcast<f32>(v1580.z);
																						let v1584 = pool_[v1575 + 2u];
																						let v1585 = bitcast<f32>(v1584.x);
																						let v1586 = bitcast<f32>(v1584.y);
																						let v1587 = bitcast<f32>(v1584.z);
																						var v1588 = v1577;
																						var v1589 = v1578;
																						var v1590 = v1579;
																						var v1591 = v1581;
																						var v1592 = v1582;
																						var v1593 = v1583;
																						var v1594 = v1585;
																						var v1595 = v1586;
																						var v1596 = v1587;
																						if v1512 {
																							let v1597 = colliders_[v1437 + 2u];
																							let v1598 = v1597.x + v1574;
																							let v1599 = pool_[v1598];
																							let v1600 = pool_[v1598 + 1u];
																							let v1601 = pool_[v1598 + 2u];
																							v1588 = (v1577 - (v1479 * bitcast<f32>(v1599.x)));
																							v1589 = (v1578 - (v1479 * bitcast<f32>(v1599.y)));
																							v1590 = (v1579 - (v1479 * bitcast<f32>(v1599.z)));
																							v1591 = (v1581 - (v1479 * bitcast<f32>(v1600.x)));
																							v1592 = (v1582 - (v1479 * bitcast<f32>(v1600.y)));
																							v1593 = (v1583 - (v1479 * bitcast<f32>(v1600.z)));
																							v1594 = (v1585 - (v1479 * bitcast<f32>(v1601.x)));
																							v1595 = (v1586 - (v1479 * bitcast<f32>(v1601.y)));
																							v1596 = (v1587 - (v1479 * bitcast<f32>(v1601.z)));
																						}
																						let v1602 = (v1588 - v1469);
																						let v1603 = (v1589 - v1470);
																						let v1604 = (v1590 - v1471);
																						let v1605 = (((v1494 * v1602) + (v1495 * v1603)) + (v1496 * v1604));
																						let v1606 = (((v1484 * v1602) + (v1485 * v1603)) + (v1486 * v1604));
																						let v1607 = (((v1497 * v1602) + (v1498 * v1603)) + (v1499 * v1604));
																						let v1608 = (v1591 - v1469);
																						let v1609 = (v1592 - v1470);
																						let v1610 = (v1593 - v1471);
																						let v1611 = (((v1494 * v1608) + (v1495 * v1609)) + (v1496 * v1610));
																						let v1612 = (((v1484 * v1608) + (v1485 * v1609)) + (v1486 * v1610));
																						let v1613 = (((v1497 * v1608) + (v1498 * v1609)) + (v1499 * v1610));
																						let v1614 = (v1594 - v1469);
																						let v1615 = (v1595 - v1470);
																						let v1616 = (v1596 - v1471);
																						let v1617 = (((v1494 * v1614) + (v1495 * v1615)) + (v1496 * v1616));
																						let v1618 = (((v1484 * v1614) + (v1485 * v1615)) + (v1486 * v1616));
																						let v1619 = (((v1497 * v1614) + (v1498 * v1615)) + (v1499 * v1616));
																						var v1620 = true;
																						if (!(v1605 > v1611)) {
																							v1620 = ((v1605 == v1611) & (v1607 > v1613));
																						}
																						let v1621 = (v1620 != ((select(v1607, v1613, v1620) * select(v1611, v1605, v1620)) > (select(v1605, v1611, v1620) * select(v1613, v1607, v1620))));
																						var v1622 = true;
																						if (!(v1611 > v1617)) {
																							v1622 = ((v1611 == v1617) & (v1613 > v1619));
																						}
																						var v1623 = v1573;
																						if (!(v1621 != (v1622 != ((select(v1613, v1619, v1622) * select(v1617, v1611, v1622)) > (select(v1611, v1617, v1622) * select(v1619, v1613, v1622)))))) {
																							var v1624 = true;
																							if (!(v1617 > v1605)) {
																								v1624 = ((v1617 == v1605) & (v1619 > v1607));
																							}
																							var v1625 = v1573;
																							if (!(v1621 != (v1624 != ((select(v1619, v1607, v1624) * select(v1605, v1617, v1624)) > (select(v1617, v1605, v1624) * select(v1607, v1619, v1624)))))) {
																								let v1626 = (v1611 - v1605);
																								let v1627 = (v1612 - v1606);
																								let v1628 = (v1613 - v1607);
																								let v1629 = (v1617 - v1605);
																								let v1630 = (v1618 - v1606);
																								let v1631 = (v1619 - v1607);
																								let v1632 = ((!(((v1607 * ((v1626 * v1630) - (v1627 * v1629))) + ((v1605 * ((v1627 * v1631) - (v1628 * v1630))) + (v1606 * ((v1628 * v1629) - (v1626 * v1631))))) > 0f)) != v1621);
																								v1625 = (select(0u, select(4294967295u, 1u, v1621), v1632) + v1573);
																							}
																							v1623 = v1625;
																						}
																						let v1633 = (v1572 + 1u);
																						if (v1633 == v1527) {
																							v1571 = v1623;
																							break;
																						}
																						else {
																							v1569 = v1633;
																							v1570 = v1623;
																							continue;
																						}
																					}
																					v1566 = v1571;
																				}
																				var v1634 = u32();
																				var v1635 = u32();
																				var v1636 = f32();
																				var v1637 = true;
																				if (v1525 != 0u) {
																					let v1638 = (v1525 + 4294967295u);
																					let v1639 = stack[v1638 * 2u];
																					let v1640 = stack[v1638 * 2u + 1u];
																					v1634 = v1638;
																					v1635 = v1639;
																					v1636 = bitcast<f32>(v1640);
																					v1637 = false;
																				}
																				if v1637 {
																					v1517 = v1566;
																					break;
																				}
																				else {
																					v1513 = v1566;
																					v1514 = v1636;
																					v1515 = v1635;
																					v1516 = v1634;
																					continue;
																				}
																			}
																			let v1641 = (v1436 + f32(i32(v1517)));
																			let v1642 = colliders_[v1437 + 16u];
																			if (v1642.x == v1363) {
																				v1434 = v1641;
																				break;
																			}
																			else {
																				v1432 = v1642.x;
																				v1433 = v1641;
																				continue;
																			}
																		}
																		v1430 = (v1434 > 0.5f);
																		v1431 = true;
																	}
																	v1427 = v1430;
																	v1428 = v1431;
																}
																var v1643 = false;
																if v1428 {
																	v1643 = v1427;
																}
																v1374 = v1643;
																v1375 = false;
															}
															var v1644 = v1374;
															if v1375 {
																var v1645 = v1363;
																var v1646 = 0f;
																var v1647 = f32();
																loop {
																	let v1648 = v1645;
																	let v1649 = v1646;
																	let v1650 = v915 + v1648 * 27u;
																	let v1651 = colliders_[v1650 + 21u];
																	let v1652 = colliders_[v1650 + 22u];
																	let v1653 = (v958 - bitcast<f32>(v1651.w));
																	let v1654 = (v959 - bitcast<f32>(v1652.x));
																	let v1655 = (v960 - bitcast<f32>(v1652.y));
																	let v1656 = colliders_[v1650 + 19u];
																	let v1657 = colliders_[v1650 + 20u];
																	let v1658 = (((v1653 * bitcast<f32>(v1656.z)) + (v1654 * bitcast<f32>(v1656.w))) + (v1655 * bitcast<f32>(v1657.x)));
																	let v1659 = (((v1653 * bitcast<f32>(v1657.y)) + (v1654 * bitcast<f32>(v1657.z))) + (v1655 * bitcast<f32>(v1657.w)));
																	let v1660 = (((v1653 * bitcast<f32>(v1651.x)) + (v1654 * bitcast<f32>(v1651.y))) + (v1655 * bitcast<f32>(v1651.z)));
																	let v1661 = colliders_[v1650 + 7u];
																	let v1662 = colliders_[v1650 + 8u];
																	let v1663 = colliders_[v1650 + 9u];
																	let v1664 = (((v1658 * bitcast<f32>(v1661.y)) + (v1659 * bitcast<f32>(v1662.x))) + (v1660 * bitcast<f32>(v1662.w)));
																	let v1665 = (((v1658 * bitcast<f32>(v1661.z)) + (v1659 * bitcast<f32>(v1662.y))) + (v1660 * bitcast<f32>(v1663.x)));
																	let v1666 = (((v1658 * bitcast<f32>(v1661.w)) + (v1659 * bitcast<f32>(v1662.z))) + (v1660 * bitcast<f32>(v1663.y)));
																	stack[0u] = 0u;
																	let v1667 = colliders_[v1650 + 1u];
																	var v1668 = 1u;
																	var v1669 = 0f;
																	var v1670 = f32();
																	loop {
																		let v1671 = v1668;
																		let v1672 = v1669;
																		let v1673 = (v1671 + 4294967295u);
																		let v1674 = stack[v1673];
																		let v1675 = v1667.z + v1674 * 2u;
																		let v1676 = pool_[v1675];
																		let v1677 = (bitcast<f32>(v1676.x) - v1664);
																		let v1678 = (bitcast<f32>(v1676.y) - v1665);
																		let v1679 = (bitcast<f32>(v1676.z) - v1666);
																		let v1680 = (((v1677 * v1677) + (v1678 * v1678)) + (v1679 * v1679));
																		var v1681 = u32();
																		var v1682 = f32();
																		var v1683 = true;
																		if (!(v1680 > bitcast<f32>(v1676.w))) {
																			let v1684 = colliders_[v1650];
																			let v1685 = v1684.x + v1674 * 2u;
																			let v1686 = pool_[v1685];
																			let v1687 = pool_[v1685 + 1u];
																			var v1688 = v1673;
																			if (v1687.w == 0u) {
																				stack[v1673] = v1686.w;
																				stack[v1671] = (v1686.w + 1u);
																				v1688 = (v1671 + 1u);
																			}
																			let v1689 = (v1687.w + v1686.w);
																			var v1690 = v1672;
																			if (v1686.w < v1689) {
																				let v1691 = colliders_[v1650 + 2u];
																				let v1692 = select(0f, (bitcast<f32>(v1691.w) + 0f), (bitcast<f32>(v1691.z) > 0f));
																				let v1693 = colliders_[v1650];
																				let v1694 = (!(v1692 == 0f));
																				var v1695 = v1672;
																				var v1696 = v1686.w;
																				var v1697 = f32();
																				loop {
																					let v1698 = v1695;
																					let v1699 = v1696;
																					let v1700 = (v1699 * 3u);
																					let v1701 = v1693.z + v1700;
																					let v1702 = pool_[v1701];
																					let v1703 = bitcast<f32>(v1702.x);
																					let v1704 = bitcast<f32>(v1702.y);
																					let v1705 = bitcast<f32>(v1702.z);
																					let v1706 = pool_[v1701 + 1u];
																					let v1707 = bitcast<f32>(v1706.x);
																					let v1708 = bitcast<f32>(v1706.y);
																					let v1709 = bitcast<f32>(v1706.z);
																					let v1710 = pool_[v1701 + 2u];
																					let v1711 = bitcast<f32>(v1710.x);
																					let v1712 = bitcast<f32>(v1710.y);
																					let v1713 = bitcast<f32>(v1710.z);
																					var v1714 = v1703;
																					var v1715 = v1704;
																					var v1716 = v1705;
																					var v1717 = v1707;
																					var v1718 = v1708;
																					var v1719 = v1709;
																					var v1720 = v1711;
																					var v1721 = v1712;
																					var v1722 = v1713;
																					if v1694 {
																						let v1723 = colliders_[v1650 + 2u];
																						let v1724 = v1723.x + v1700;
																						let v1725 = pool_[v1724];
																						let v1726 = pool_[v1724 + 1u];
																						let v1727 = pool_[v1724 + 2u];
																						v1714 = (v1703 - (v1692 * bitcast<f32>(v1725.x)));
																						v1715 = (v1704 - (v1692 * bitcast<f32>(v1725.y)));
																						v1716 = (v1705 - (v1692 * bitcast<f32>(v1725.z)));
																						v1717 = (v1707 - (v1692 * bitcast<f32>(v1726.x)));
																						v1718 = (v1708 - (v1692 * bitcast<f32>(v1726.y)));
																						v1719 = (v1709 - (v1692 * bitcast<f32>(v1726.z)));
																						v1720 = (v1711 - (v1692 * bitcast<f32>(v1727.x)));
																						v1721 = (v1712 - (v1692 * bitcast<f32>(v1727.y)));
																						v1722 = (v1713 - (v1692 * bitcast<f32>(v1727.z)));
																					}
																					let v1728 = (v1714 - v1664);
																					let v1729 = (v1715 - v1665);
																					let v1730 = (v1716 - v1666);
																					let v1731 = inverseSqrt(((((v1728 * v1728) + (v1729 * v1729)) + (v1730 * v1730)) + 1e-30f));
																					let v1732 = (v1728 * v1731);
																					let v1733 = (v1729 * v1731);
																					let v1734 = (v1730 * v1731);
																					let v1735 = (v1717 - v1664);
																					let v1736 = (v1718 - v1665);
																					let v1737 = (v1719 - v1666);
																					let v1738 = inverseSqrt(((((v1735 * v1735) + (v1736 * v1736)) + (v1737 * v1737)) + 1e-30f));
																					let v1739 = (v1735 * v1738);
																					let v1740 = (v1736 * v1738);
																					let v1741 = (v1737 * v1738);
																					let v1742 = (v1720 - v1664);
																					let v1743 = (v1721 - v1665);
																					let v1744 = (v1722 - v1666);
																					let v1745 = inverseSqrt(((((v1742 * v1742) + (v1743 * v1743)) + (v1744 * v1744)) + 1e-30f));
																					let v1746 = (v1742 * v1745);
																					let v1747 = (v1743 * v1745);
																					let v1748 = (v1744 * v1745);
																					let v1749 = ((v1734 * ((v1739 * v1747) - (v1740 * v1746))) + ((v1732 * ((v1740 * v1748) - (v1741 * v1747))) + (v1733 * ((v1741 * v1746) - (v1739 * v1748)))));
																					let v1750 = (((v1734 * v1748) + ((v1732 * v1746) + (v1733 * v1747))) + ((((v1734 * v1741) + ((v1732 * v1739) + (v1733 * v1740))) + 1f) + ((v1741 * v1748) + ((v1739 * v1746) + (v1740 * v1747)))));
																					var v1751 = 0f;
																					if (!((v1749 == 0f) & (v1750 >= 0f))) {
																						v1751 = (atan2(v1749, v1750) * 2f);
																					}
																					let v1752 = (v1698 + v1751);
																					let v1753 = (v1699 + 1u);
																					if (v1753 == v1689) {
																						v1697 = v1752;
																						break;
																					}
																					else {
																						v1695 = v1752;
																						v1696 = v1753;
																						continue;
																					}
																				}
																				v1690 = v1697;
																			}
																			v1681 = v1688;
																			v1682 = v1690;
																			v1683 = false;
																		}
																		var v1754 = v1682;
																		var v1755 = v1681;
																		if v1683 {
																			let v1756 = pool_[v1675 + 1u];
																			let v1757 = inverseSqrt((v1680 + 1e-30f));
																			v1754 = (v1672 + (((bitcast<f32>(v1756.z) * (v1679 * v1757)) + ((bitcast<f32>(v1756.x) * (v1677 * v1757)) + (bitcast<f32>(v1756.y) * (v1678 * v1757)))) / v1680));
																			v1755 = v1673;
																		}
																		if (v1755 == 0u) {
																			v1670 = v1754;
																			break;
																		}
																		else {
																			v1668 = v1755;
																			v1669 = v1754;
																			continue;
																		}
																	}
																	let v1758 = (v1649 + (v1670 * 0.07957747f));
																	let v1759 = colliders_[v1650 + 16u];
																	if (v1759.x == v1363) {
																		v1647 = v1758;
																		break;
																	}
																	else {
																		v1645 = v1759.x;
																		v1646 = v1758;
																		continue;
																	}
																}
																v1644 = (v1647 > 0.5f);
															}
															var v1760 = v1362;
															if v1644 {
																v1760 = (v1370 | v1362);
															}
															v1373 = v1760;
														}
														v1371 = v1373;
													}
													let v1761 = (v1361 + 1u);
													if (v1761 == v1325) {
														v1360 = v1371;
														break;
													}
													else {
														v1358 = v1761;
														v1359 = v1371;
														continue;
													}
												}
												v1356 = v1360;
											}
											var v1762 = u32();
											var v1763 = u32();
											var v1764 = f32();
											var v1765 = true;
											if (v1323 != 0u) {
												let v1766 = (v1323 + 4294967295u);
												let v1767 = stack[v1766 * 2u + 64u];
												let v1768 = stack[v1766 * 2u + 65u];
												v1762 = v1766;
												v1763 = v1767;
												v1764 = bitcast<f32>(v1768);
												v1765 = false;
											}
											if v1765 {
												v1315 = v1356;
												break;
											}
											else {
												v1311 = v1356;
												v1312 = v1764;
												v1313 = v1763;
												v1314 = v1762;
												continue;
											}
										}
										v1305 = (v1315 == 0u);
									}
									v1301 = v1305;
								}
								var v1769 = v937;
								var v1770 = v938;
								var v1771 = v940;
								var v1772 = v941;
								var v1773 = v942;
								if v1301 {
									let v1774 = (v937 + select(1f, select(0.037037037f, 0f, v950), v473));
									let v1775 = ((v954 * v954) + ((v952 * v952) + (v953 * v953)));
									var v1776 = v938;
									var v1777 = v940;
									var v1778 = v941;
									var v1779 = v942;
									if (v1775 < v938) {
										v1776 = v1775;
										v1777 = v957;
										v1778 = v956;
										v1779 = v955;
									}
									v1769 = v1774;
									v1770 = v1776;
									v1771 = v1777;
									v1772 = v1778;
									v1773 = v1779;
								}
								v1296 = v1769;
								v1297 = v1770;
								v1298 = v1771;
								v1299 = v1772;
								v1300 = v1773;
							}
							v1277 = v1296;
							v1278 = v1297;
							v1279 = v1298;
							v1280 = v1299;
							v1281 = v1300;
						}
						v1272 = v1281;
						v1273 = v1280;
						v1274 = v1279;
						v1275 = v1278;
						v1276 = v1277;
					}
					if (!(v473 & v945)) {
						v933 = v1272;
						v934 = v1273;
						v935 = v1274;
						v936 = v1276;
						break;
					}
					else {
						v927 = v1276;
						v928 = v1275;
						v929 = (v939 + 1u);
						v930 = v1274;
						v931 = v1273;
						v932 = v1272;
						continue;
					}
				}
				let v1780 = fill_[v12 + 16u];
				var v1781 = 0f;
				var v1782 = 0f;
				var v1783 = 0f;
				if (!((v936 * select(bitcast<f32>(v1780.w), 1f, v46)) == 0f)) {
					let v1784 = (v29 + (((v33 * v933) + (v37 * v934)) + (v40 * v935)));
					let v1785 = (v30 + (((v34 * v933) + (v38 * v934)) + (v41 * v935)));
					let v1786 = (v31 + (((v36 * v933) + (v39 * v934)) + (v42 * v935)));
					var v1787 = v1786;
					var v1788 = v1785;
					var v1789 = v1784;
					if v408 {
						let v1790 = (v905 * 0.85f);
						var v1791 = v1786;
						var v1792 = v1785;
						var v1793 = v1784;
						if v864 {
							var v1794 = v879;
							var v1795 = v878;
							var v1796 = v877;
							var v1797 = v883;
							var v1798 = v884;
							var v1799 = v885;
							var v1800 = v889;
							var v1801 = v890;
							var v1802 = v891;
							if v869 {
								v1794 = v920;
								v1795 = v919;
								v1796 = v918;
								v1797 = v921;
								v1798 = v922;
								v1799 = v923;
								v1800 = v924;
								v1801 = v925;
								v1802 = v926;
							}
							let v1803 = (v1784 - v895);
							let v1804 = (v1785 - v896);
							let v1805 = (v1786 - v897);
							let v1806 = ((v1805 * v1794) + ((v1804 * v1795) + (v1803 * v1796)));
							let v1807 = (((v1803 * v1797) + (v1804 * v1798)) + (v1805 * v1799));
							let v1808 = (((v1803 * v1800) + (v1804 * v1801)) + (v1805 * v1802));
							let v1809 = max((v898 - v1790), 0f);
							let v1810 = max((v899 - v1790), 0f);
							let v1811 = max((v900 - v1790), 0f);
							var v1812 = v1786;
							var v1813 = v1785;
							var v1814 = v1784;
							if (((!(abs(v1806) <= v1809)) | (!(abs(v1807) <= v1810))) | (!(abs(v1808) <= v1811))) {
								let v1815 = min(max(v1806, (-v1809)), v1809);
								let v1816 = min(max(v1807, (-v1810)), v1810);
								let v1817 = min(max(v1808, (-v1811)), v1811);
								v1812 = (v897 + (((v1794 * v1815) + (v1799 * v1816)) + (v1802 * v1817)));
								v1813 = (v896 + (((v1795 * v1815) + (v1798 * v1816)) + (v1801 * v1817)));
								v1814 = (v895 + (((v1796 * v1815) + (v1797 * v1816)) + (v1800 * v1817)));
							}
							v1791 = v1812;
							v1792 = v1813;
							v1793 = v1814;
						}
						let v1818 = (v1790 * 0.99f);
						let v1819 = (v1818 * v1818);
						var v1820 = 0u;
						var v1821 = v1791;
						var v1822 = v1792;
						var v1823 = v1793;
						var v1824 = f32();
						var v1825 = f32();
						var v1826 = f32();
						loop {
							let v1827 = v1820;
							let v1828 = v1821;
							let v1829 = v1822;
							let v1830 = v1823;
							var v1831 = v1818;
							var v1832 = 0f;
							var v1833 = 0f;
							var v1834 = 0f;
							if v51 {
								let v1835 = max(max((v907 - v1830), ((v1830 - v910) + 0f)), 0f);
								let v1836 = max(max((v908 - v1829), ((v1829 - v911) + 0f)), 0f);
								let v1837 = max(max((v909 - v1828), ((v1828 - v912) + 0f)), 0f);
								var v1838 = 0f;
								var v1839 = 0f;
								var v1840 = 0f;
								var v1841 = v1818;
								if (!(((v1837 * v1837) + ((v1836 * v1836) + (v1835 * v1835))) >= v1819)) {
									let v1842 = collider_bvh_[v914];
									let v1843 = collider_bvh_[v914 + 1u];
									let v1844 = max(max((bitcast<f32>(v1842.x) - v1830), ((v1830 - bitcast<f32>(v1843.x)) + 0f)), 0f);
									let v1845 = max(max((bitcast<f32>(v1842.y) - v1829), ((v1829 - bitcast<f32>(v1843.y)) + 0f)), 0f);
									let v1846 = max(max((bitcast<f32>(v1842.z) - v1828), ((v1828 - bitcast<f32>(v1843.z)) + 0f)), 0f);
									var v1847 = v1818;
									var v1848 = 0f;
									var v1849 = 0f;
									var v1850 = 0f;
									var v1851 = (((v1844 * v1844) + (v1845 * v1845)) + (v1846 * v1846));
									var v1852 = (v1843.w | (v1842.w << 3u));
									var v1853 = 0u;
									var v1854 = f32();
									var v1855 = f32();
									var v1856 = f32();
									var v1857 = f32();
									loop {
										let v1858 = v1847;
										let v1859 = v1848;
										let v1860 = v1849;
										let v1861 = v1850;
										let v1862 = v1851;
										let v1863 = v1852;
										let v1864 = v1853;
										let v1865 = (v1862 < v1819);
										let v1866 = (v1863 & 7u);
										var v1867 = v1863;
										var v1868 = v1864;
										var v1869 = v1865;
										var v1870 = v1866;
										if (v1865 & (v1866 == 0u)) {
											var v1871 = v1864;
											var v1872 = v1863;
											var v1873 = u32();
											var v1874 = bool();
											var v1875 = u32();
											var v1876 = u32();
											loop {
												let v1877 = v1871;
												let v1878 = v1872;
												let v1879 = v914 + (v1878 >> 3u) * 2u;
												let v1880 = collider_bvh_[v1879];
												let v1881 = collider_bvh_[v1879 + 1u];
												let v1882 = (v1881.w | (v1880.w << 3u));
												let v1883 = max(max((bitcast<f32>(v1880.x) - v1830), ((v1830 - bitcast<f32>(v1881.x)) + 0f)), 0f);
												let v1884 = max(max((bitcast<f32>(v1880.y) - v1829), ((v1829 - bitcast<f32>(v1881.y)) + 0f)), 0f);
												let v1885 = max(max((bitcast<f32>(v1880.z) - v1828), ((v1828 - bitcast<f32>(v1881.z)) + 0f)), 0f);
												let v1886 = (((v1883 * v1883) + (v1884 * v1884)) + (v1885 * v1885));
												let v1887 = collider_bvh_[v1879 + 2u];
												let v1888 = collider_bvh_[v1879 + 3u];
												let v1889 = (v1888.w | (v1887.w << 3u));
												let v1890 = max(max((bitcast<f32>(v1887.x) - v1830), ((v1830 - bitcast<f32>(v1888.x)) + 0f)), 0f);
												let v1891 = max(max((bitcast<f32>(v1887.y) - v1829), ((v1829 - bitcast<f32>(v1888.y)) + 0f)), 0f);
												let v1892 = max(max((bitcast<f32>(v1887.z) - v1828), ((v1828 - bitcast<f32>(v1888.z)) + 0f)), 0f);
												let v1893 = (((v1890 * v1890) + (v1891 * v1891)) + (v1892 * v1892));
												let v1894 = (v1886 <= v1893);
												let v1895 = select(v1886, v1893, v1894);
												let v1896 = select(v1889, v1882, v1894);
												let v1897 = select(v1893, v1886, v1894);
												var v1898 = v1877;
												if (v1895 < v1819) {
													stack[v1877 * 2u + 64u] = select(v1882, v1889, v1894);
													stack[v1877 * 2u + 65u] = bitcast<u32>(v1895);
													v1898 = (v1877 + 1u);
												}
												let v1899 = (v1897 < v1819);
												let v1900 = (v1896 & 7u);
												if (!(v1899 & (v1900 == 0u))) {
													v1873 = v1898;
													v1874 = v1899;
													v1875 = v1900;
													v1876 = v1896;
													break;
												}
												else {
													v1871 = v1898;
													v1872 = v1896;
													continue;
												}
											}
											v1867 = v1876;
											v1868 = v1873;
											v1869 = v1874;
											v1870 = v1875;
										}
										var v1901 = v1861;
										var v1902 = v1860;
										var v1903 = v1859;
										var v1904 = v1858;
										if (v1869 & (v1870 != 0u)) {
											let v1905 = v915 + (v1867 >> 3u) * 27u;
											var v1906 = 0u;
											var v1907 = v1861;
											var v1908 = v1860;
											var v1909 = v1859;
											var v1910 = v1858;
											var v1911 = f32();
											var v1912 = f32();
											var v1913 = f32();
											var v1914 = f32();
											loop {
												let v1915 = v1906;
												let v1916 = v1907;
												let v1917 = v1908;
												let v1918 = v1909;
												let v1919 = v1910;
												let v1920 = v1905 + v1915 * 27u;
												let v1921 = colliders_[v1920 + 21u];
												let v1922 = colliders_[v1920 + 22u];
												let v1923 = (v1830 - bitcast<f32>(v1921.w));
												let v1924 = (v1829 - bitcast<f32>(v1922.x));
												let v1925 = (v1828 - bitcast<f32>(v1922.y));
												let v1926 = colliders_[v1920 + 19u];
												let v1927 = bitcast<f32>(v1926.z);
												let v1928 = bitcast<f32>(v1926.w);
												let v1929 = colliders_[v1920 + 20u];
												let v1930 = bitcast<f32>(v1929.x);
												let v1931 = (((v1923 * v1927) + (v1924 * v1928)) + (v1925 * v1930));
												let v1932 = bitcast<f32>(v1929.y);
												let v1933 = bitcast<f32>(v1929.z);
												let v1934 = bitcast<f32>(v1929.w);
												let v1935 = (((v1923 * v1932) + (v1924 * v1933)) + (v1925 * v1934));
												let v1936 = bitcast<f32>(v1921.x);
												let v1937 = bitcast<f32>(v1921.y);
												let v1938 = bitcast<f32>(v1921.z);
												let v1939 = (((v1923 * v1936) + (v1924 * v1937)) + (v1925 * v1938));
												let v1940 = colliders_[v1920 + 4u];
												var v1941 = f32();
												var v1942 = f32();
												var v1943 = f32();
												var v1944 = f32();
												var v1945 = true;
												if (v1940.x != 5u) {
													let v1946 = colliders_[v1920 + 4u];
													let v1947 = bitcast<f32>(v1946.y);
													let v1948 = bitcast<f32>(v1946.z);
													let v1949 = bitcast<f32>(v1946.w);
													var v1950 = f32();
													var v1951 = f32();
													var v1952 = f32();
													var v1953 = f32();
													var v1954 = false;
													var v1955 = true;
													if (i32(v1940.x) >= i32(2u)) {
														var v1956 = f32();
														var v1957 = f32();
														var v1958 = f32();
														var v1959 = f32();
														var v1960 = false;
														var v1961 = true;
														if (i32(v1940.x) >= i32(3u)) {
															var v1962 = f32();
															var v1963 = f32();
															var v1964 = f32();
															var v1965 = f32();
															var v1966 = true;
															if (v1940.x == 3u) {
																let v1967 = (v1935 - min(max(v1935, (v1947 - v1948)), (v1948 - v1947)));
																let v1968 = sqrt(((v1939 * v1939) + ((v1931 * v1931) + (v1967 * v1967))));
																let v1969 = (v1968 > 1e-12f);
																let v1970 = (1f / v1968);
																v1962 = select(0f, (v1939 * v1970), v1969);
																v1963 = select(1f, (v1967 * v1970), v1969);
																v1964 = select(0f, (v1931 * v1970), v1969);
																v1965 = (v1968 - v1947);
																v1966 = false;
															}
															v1956 = v1962;
															v1957 = v1963;
															v1958 = v1964;
															v1959 = v1965;
															v1960 = v1966;
															v1961 = false;
														}
														var v1971 = v1956;
														var v1972 = v1957;
														var v1973 = v1958;
														var v1974 = v1959;
														if v1961 {
															let v1975 = sqrt(((v1931 * v1931) + (v1939 * v1939)));
															var v1976 = 1f;
															var v1977 = 0f;
															if (v1975 > 1e-12f) {
																v1976 = (v1931 / v1975);
																v1977 = (v1939 / v1975);
															}
															let v1978 = select(1f, (-1f), (v1935 < 0f));
															let v1979 = (abs(v1975) - v1947);
															let v1980 = (abs(v1935) - v1948);
															let v1981 = max(v1979, 0f);
															let v1982 = max(v1980, 0f);
															let v1983 = sqrt(((v1981 * v1981) + (v1982 * v1982)));
															var v1984 = f32();
															var v1985 = f32();
															var v1986 = f32();
															var v1987 = true;
															if (!(v1983 > 1e-12f)) {
																var v1988 = v1978;
																var v1989 = 0f;
																var v1990 = v1980;
																if ((!(v1980 >= v1979)) | (!(v1980 >= (-1e+30f)))) {
																	let v1991 = (!(v1979 >= (-1e+30f)));
																	v1988 = 0f;
																	v1989 = select(1f, 0f, v1991);
																	v1990 = select(v1979, (-1e+30f), v1991);
																}
																v1984 = v1988;
																v1985 = v1989;
																v1986 = v1990;
																v1987 = false;
															}
															var v1992 = v1986;
															var v1993 = v1985;
															var v1994 = v1984;
															if v1987 {
																let v1995 = (1f / v1983);
																v1992 = v1983;
																v1993 = (v1981 * v1995);
																v1994 = ((v1978 * v1982) * v1995);
															}
															v1971 = ((v1977 * v1993) + 0f);
															v1972 = ((v1993 * 0f) + v1994);
															v1973 = ((v1976 * v1993) + 0f);
															v1974 = v1992;
														}
														v1950 = v1971;
														v1951 = v1972;
														v1952 = v1973;
														v1953 = v1974;
														v1954 = v1960;
														v1955 = false;
													}
													var v1996 = v1950;
													var v1997 = v1951;
													var v1998 = v1952;
													var v1999 = v1953;
													var v2000 = false;
													var v2001 = v1954;
													if v1955 {
														var v2002 = f32();
														var v2003 = f32();
														var v2004 = f32();
														var v2005 = f32();
														var v2006 = true;
														if (i32(v1940.x) >= i32(1u)) {
															let v2007 = select(1f, (-1f), (v1931 < 0f));
															let v2008 = select(1f, (-1f), (v1935 < 0f));
															let v2009 = select(1f, (-1f), (v1939 < 0f));
															let v2010 = (abs(v1931) - v1947);
															let v2011 = (abs(v1935) - v1948);
															let v2012 = (abs(v1939) - v1949);
															let v2013 = max(v2010, 0f);
															let v2014 = max(v2011, 0f);
															let v2015 = max(v2012, 0f);
															let v2016 = sqrt((((v2013 * v2013) + (v2014 * v2014)) + (v2015 * v2015)));
															var v2017 = f32();
															var v2018 = f32();
															var v2019 = f32();
															var v2020 = f32();
															var v2021 = true;
															if (!(v2016 > 1e-12f)) {
																var v2022 = 0f;
																var v2023 = v2008;
																var v2024 = 0f;
																var v2025 = v2011;
																if select((!(v2011 >= v2012)), true, (!(v2011 >= v2010))) {
																	let v2026 = (!(v2010 >= v2012));
																	v2022 = select(0f, v2009, v2026);
																	v2023 = 0f;
																	v2024 = select(v2007, 0f, v2026);
																	v2025 = select(v2010, v2012, v2026);
																}
																v2017 = v2022;
																v2018 = v2023;
																v2019 = v2024;
																v2020 = v2025;
																v2021 = false;
															}
															var v2027 = v2017;
															var v2028 = v2018;
															var v2029 = v2019;
															var v2030 = v2020;
															if v2021 {
																let v2031 = (1f / v2016);
																v2027 = ((v2009 * v2015) * v2031);
																v2028 = ((v2008 * v2014) * v2031);
																v2029 = ((v2007 * v2013) * v2031);
																v2030 = v2016;
															}
															v2002 = v2027;
															v2003 = v2028;
															v2004 = v2029;
															v2005 = v2030;
															v2006 = false;
														}
														var v2032 = false;
														var v2033 = v1954;
														if v2006 {
															v2032 = true;
															v2033 = (v1940.x != 0u);
														}
														v1996 = v2002;
														v1997 = v2003;
														v1998 = v2004;
														v1999 = v2005;
														v2000 = v2032;
														v2001 = v2033;
													}
													var v2034 = v1996;
													var v2035 = v1997;
													var v2036 = v1998;
													var v2037 = v1999;
													var v2038 = v2000;
													if v2001 {
														v2034 = v1949;
														v2035 = v1948;
														v2036 = v1947;
														v2037 = (((v1931 * v1947) + (v1935 * v1948)) + (v1939 * v1949));
														v2038 = false;
													}
													var v2039 = v2034;
													var v2040 = v2035;
													var v2041 = v2036;
													var v2042 = v2037;
													if v2038 {
														let v2043 = sqrt((((v1931 * v1931) + (v1935 * v1935)) + (v1939 * v1939)));
														let v2044 = (v2043 > 1e-12f);
														let v2045 = (1f / v2043);
														v2039 = select(0f, (v1939 * v2045), v2044);
														v2040 = select(1f, (v1935 * v2045), v2044);
														v2041 = select(0f, (v1931 * v2045), v2044);
														v2042 = (v2043 - v1947);
													}
													v1941 = v2039;
													v1942 = v2040;
													v1943 = v2041;
													v1944 = v2042;
													v1945 = false;
												}
												var v2046 = v1941;
												var v2047 = v1942;
												var v2048 = v1943;
												var v2049 = v1944;
												if v1945 {
													let v2050 = colliders_[v1920 + 5u];
													let v2051 = bitcast<f32>(v2050.x);
													let v2052 = bitcast<f32>(v2050.y);
													let v2053 = bitcast<f32>(v2050.z);
													let v2054 = bitcast<f32>(v2050.w);
													let v2055 = colliders_[v1920 + 6u];
													let v2056 = bitcast<f32>(v2055.x);
													let v2057 = bitcast<f32>(v2055.y);
													let v2058 = bitcast<f32>(v2055.z);
													let v2059 = bitcast<f32>(v2055.w);
													let v2060 = colliders_[v1920 + 7u];
													let v2061 = bitcast<f32>(v2060.x);
													let v2062 = colliders_[v1920 + 9u];
													let v2063 = bitcast<f32>(v2062.z);
													let v2064 = bitcast<f32>(v2062.w);
													let v2065 = colliders_[v1920 + 10u];
													let v2066 = bitcast<f32>(v2065.x);
													let v2067 = colliders_[v1920 + 8u];
													let v2068 = colliders_[v1920 + 2u];
													let v2069 = select(0f, (bitcast<f32>(v2068.w) + 0f), (bitcast<f32>(v2068.z) > 0f));
													let v2070 = ((v1939 * bitcast<f32>(v2067.w)) + ((v1935 * bitcast<f32>(v2067.x)) + (v1931 * bitcast<f32>(v2060.y))));
													let v2071 = ((v1939 * bitcast<f32>(v2062.x)) + ((v1935 * bitcast<f32>(v2067.y)) + (v1931 * bitcast<f32>(v2060.z))));
													let v2072 = ((v1939 * bitcast<f32>(v2062.y)) + ((v1935 * bitcast<f32>(v2067.z)) + (v1931 * bitcast<f32>(v2060.w))));
													let v2073 = colliders_[v1920 + 3u];
													let v2074 = colliders_[v1920];
													let v2075 = v2074.x + (v2073.x * u32(min(max((bitcast<f32>(v2073.y) * v2069), 0f), 7f))) * 2u;
													let v2076 = pool_[v2075];
													let v2077 = pool_[v2075 + 1u];
													let v2078 = (v2063 * max(max((bitcast<f32>(v2076.x) - v2070), ((v2070 - bitcast<f32>(v2077.x)) + 0f)), 0f));
													let v2079 = (v2064 * max(max((bitcast<f32>(v2076.y) - v2071), ((v2071 - bitcast<f32>(v2077.y)) + 0f)), 0f));
													let v2080 = (v2066 * max(max((bitcast<f32>(v2076.z) - v2072), ((v2072 - bitcast<f32>(v2077.z)) + 0f)), 0f));
													let v2081 = (!(v2069 == 0f));
													var v2082 = false;
													var v2083 = 0f;
													var v2084 = 0f;
													var v2085 = 0f;
													var v2086 = v1819;
													var v2087 = false;
													var v2088 = (((v2078 * v2078) + (v2079 * v2079)) + (v2080 * v2080));
													var v2089 = (v2077.w | (v2076.w << 3u));
													var v2090 = 3e+38f;
													var v2091 = 0u;
													var v2092 = bool();
													var v2093 = f32();
													var v2094 = f32();
													var v2095 = f32();
													var v2096 = f32();
													var v2097 = bool();
													var v2098 = f32();
													loop {
														let v2099 = v2082;
														let v2100 = v2083;
														let v2101 = v2084;
														let v2102 = v2085;
														let v2103 = v2086;
														let v2104 = v2087;
														let v2105 = v2088;
														let v2106 = v2089;
														let v2107 = v2090;
														let v2108 = v2091;
														let v2109 = (v2105 < v2103);
														let v2110 = (v2106 & 7u);
														var v2111 = v2105;
														var v2112 = v2106;
														var v2113 = v2107;
														var v2114 = v2108;
														var v2115 = v2109;
														var v2116 = v2110;
														if (v2109 & (v2110 == 0u)) {
															var v2117 = v2108;
															var v2118 = v2107;
															var v2119 = v2106;
															var v2120 = f32();
															var v2121 = u32();
															var v2122 = bool();
															var v2123 = u32();
															var v2124 = u32();
															var v2125 = f32();
															loop {
																let v2126 = v2117;
																let v2127 = v2118;
																let v2128 = v2119;
																let v2129 = v2075 + (v2128 >> 3u) * 2u;
																let v2130 = pool_[v2129];
																let v2131 = pool_[v2129 + 1u];
																let v2132 = (v2131.w | (v2130.w << 3u));
																let v2133 = (v2063 * max(max((bitcast<f32>(v2130.x) - v2070), ((v2070 - bitcast<f32>(v2131.x)) + 0f)), 0f));
																let v2134 = (v2064 * max(max((bitcast<f32>(v2130.y) - v2071), ((v2071 - bitcast<f32>(v2131.y)) + 0f)), 0f));
																let v2135 = (v2066 * max(max((bitcast<f32>(v2130.z) - v2072), ((v2072 - bitcast<f32>(v2131.z)) + 0f)), 0f));
																let v2136 = (((v2133 * v2133) + (v2134 * v2134)) + (v2135 * v2135));
																let v2137 = pool_[v2129 + 2u];
																let v2138 = pool_[v2129 + 3u];
																let v2139 = (v2138.w | (v2137.w << 3u));
																let v2140 = (v2063 * max(max((bitcast<f32>(v2137.x) - v2070), ((v2070 - bitcast<f32>(v2138.x)) + 0f)), 0f));
																let v2141 = (v2064 * max(max((bitcast<f32>(v2137.y) - v2071), ((v2071 - bitcast<f32>(v2138.y)) + 0f)), 0f));
																let v2142 = (v2066 * max(max((bitcast<f32>(v2137.z) - v2072), ((v2072 - bitcast<f32>(v2138.z)) + 0f)), 0f));
																let v2143 = (((v2140 * v2140) + (v2141 * v2141)) + (v2142 * v2142));
																let v2144 = (v2136 <= v2143);
																let v2145 = select(v2136, v2143, v2144);
																let v2146 = select(v2139, v2132, v2144);
																let v2147 = select(v2143, v2136, v2144);
																var v2148 = f32();
																var v2149 = true;
																if (!(v2145 < v2103)) {
																	v2148 = min(v2145, v2127);
																	v2149 = false;
																}
																var v2150 = v2148;
																var v2151 = v2126;
																if v2149 {
																	stack[v2126 * 2u] = select(v2132, v2139, v2144);
																	stack[v2126 * 2u + 1u] = bitcast<u32>(v2145);
																	v2150 = v2127;
																	v2151 = (v2126 + 1u);
																}
																let v2152 = (v2147 < v2103);
																let v2153 = (v2146 & 7u);
																if (!(v2152 & (v2153 == 0u))) {
																	v2120 = v2150;
																	v2121 = v2151;
																	v2122 = v2152;
																	v2123 = v2153;
																	v2124 = v2146;
																	v2125 = v2147;
																	break;
																}
																else {
																	v2117 = v2151;
																	v2118 = v2150;
																	v2119 = v2146;
																	continue;
																}
															}
															v2111 = v2125;
															v2112 = v2124;
															v2113 = v2120;
															v2114 = v2121;
															v2115 = v2122;
															v2116 = v2123;
														}
														var v2154 = f32();
														var v2155 = true;
														if (!v2115) {
															v2154 = min(v2111, v2113);
															v2155 = false;
														}
														var v2156 = v2099;
														var v2157 = v2100;
														var v2158 = v2101;
														var v2159 = v2102;
														var v2160 = v2103;
														var v2161 = v2104;
														var v2162 = v2154;
														if v2155 {
															var v2163 = v2104;
															var v2164 = v2103;
															var v2165 = v2102;
															var v2166 = v2101;
															var v2167 = v2100;
															var v2168 = v2099;
															if (v2116 != 0u) {
																let v2169 = (v2112 >> 3u);
																let v2170 = colliders_[v1920];
																var v2171 = 0u;
																var v2172 = v2103;
																var v2173 = v2102;
																var v2174 = v2101;
																var v2175 = v2100;
																var v2176 = v2099;
																var v2177 = bool();
																var v2178 = f32();
																var v2179 = f32();
																var v2180 = f32();
																var v2181 = f32();
																loop {
																	let v2182 = v2171;
																	let v2183 = v2172;
																	let v2184 = v2173;
																	let v2185 = v2174;
																	let v2186 = v2175;
																	let v2187 = v2176;
																	let v2188 = ((v2182 + v2169) * 3u);
																	let v2189 = v2170.z + v2188;
																	let v2190 = pool_[v2189];
																	let v2191 = bitcast<f32>(v2190.x);
																	let v2192 = bitcast<f32>(v2190.y);
																	let v2193 = bitcast<f32>(v2190.z);
																	let v2194 = pool_[v2189 + 1u];
																	let v2195 = bitcast<f32>(v2194.x);
																	let v2196 = bitcast<f32>(v2194.y);
																	let v2197 = bitcast<f32>(v2194.z);
																	let v2198 = pool_[v2189 + 2u];
																	let v2199 = bitcast<f32>(v2198.x);
																	let v2200 = bitcast<f32>(v2198.y);
																	let v2201 = bitcast<f32>(v2198.z);
																	var v2202 = v2191;
																	var v2203 = v2192;
																	var v2204 = v2193;
																	var v2205 = v2195;
																	var v2206 = v2196;
																	var v2207 = v2197;
																	var v2208 = v2199;
																	var v2209 = v2200;
																	var v2210 = v2201;
																	if v2081 {
																		let v2211 = colliders_[v1920 + 2u];
																		let v2212 = v2211.x + v2188;
																		let v2213 = pool_[v2212];
																		let v2214 = pool_[v2212 + 1u];
																		let v2215 = pool_[v2212 + 2u];
																		v2202 = (v2191 - (v2069 * bitcast<f32>(v2213.x)));
																		v2203 = (v2192 - (v2069 * bitcast<f32>(v2213.y)));
																		v2204 = (v2193 - (v2069 * bitcast<f32>(v2213.z)));
																		v2205 = (v2195 - (v2069 * bitcast<f32>(v2214.x)));
																		v2206 = (v2196 - (v2069 * bitcast<f32>(v2214.y)));
																		v2207 = (v2197 - (v2069 * bitcast<f32>(v2214.z)));
																		v2208 = (v2199 - (v2069 * bitcast<f32>(v2215.x)));
																		v2209 = (v2200 - (v2069 * bitcast<f32>(v2215.y)));
																		v2210 = (v2201 - (v2069 * bitcast<f32>(v2215.z)));
																	}
																	let v2216 = (v2202 - v2070);
																	let v2217 = (v2203 - v2071);
																	let v2218 = (v2204 - v2072);
																	let v2219 = (v2205 - v2070);
																	let v2220 = (v2206 - v2071);
																	let v2221 = (v2207 - v2072);
																	let v2222 = (v2208 - v2070);
																	let v2223 = (v2209 - v2071);
																	let v2224 = (v2210 - v2072);
																	let v2225 = (v2063 * max(max(min(min(v2216, v2219), v2222), (0f - max(max(v2216, v2219), v2222))), 0f));
																	let v2226 = (v2064 * max(max(min(min(v2217, v2220), v2223), (0f - max(max(v2217, v2220), v2223))), 0f));
																	let v2227 = (v2066 * max(max(min(min(v2218, v2221), v2224), (0f - max(max(v2218, v2221), v2224))), 0f));
																	var v2228 = v2187;
																	var v2229 = v2186;
																	var v2230 = v2185;
																	var v2231 = v2184;
																	var v2232 = v2183;
																	if (!((((v2225 * v2225) + (v2226 * v2226)) + (v2227 * v2227)) >= v2183)) {
																		let v2233 = (((v2051 * v2216) + (v2054 * v2217)) + (v2058 * v2218));
																		let v2234 = (((v2052 * v2216) + (v2056 * v2217)) + (v2059 * v2218));
																		let v2235 = (((v2053 * v2216) + (v2057 * v2217)) + (v2061 * v2218));
																		let v2236 = (((v2051 * v2219) + (v2054 * v2220)) + (v2058 * v2221));
																		let v2237 = (((v2052 * v2219) + (v2056 * v2220)) + (v2059 * v2221));
																		let v2238 = (((v2053 * v2219) + (v2057 * v2220)) + (v2061 * v2221));
																		let v2239 = (((v2051 * v2222) + (v2054 * v2223)) + (v2058 * v2224));
																		let v2240 = (((v2052 * v2222) + (v2056 * v2223)) + (v2059 * v2224));
																		let v2241 = (((v2053 * v2222) + (v2057 * v2223)) + (v2061 * v2224));
																		let v2242 = (v2236 - v2233);
																		let v2243 = (v2237 - v2234);
																		let v2244 = (v2238 - v2235);
																		let v2245 = (v2239 - v2236);
																		let v2246 = (v2240 - v2237);
																		let v2247 = (v2241 - v2238);
																		let v2248 = (v2233 - v2239);
																		let v2249 = (v2234 - v2240);
																		let v2250 = (v2235 - v2241);
																		let v2251 = ((v2243 * v2247) - (v2244 * v2246));
																		let v2252 = ((v2244 * v2245) - (v2242 * v2247));
																		let v2253 = ((v2242 * v2246) - (v2243 * v2245));
																		let v2254 = inverseSqrt((((v2253 * v2253) + ((v2251 * v2251) + (v2252 * v2252))) + 1e-30f));
																		let v2255 = (v2251 * v2254);
																		let v2256 = (v2252 * v2254);
																		let v2257 = (v2253 * v2254);
																		let v2258 = ((v2235 * v2257) + ((v2233 * v2255) + (v2234 * v2256)));
																		let v2259 = (-v2258);
																		var v2260 = v2183;
																		var v2261 = v2184;
																		var v2262 = v2185;
																		var v2263 = v2186;
																		var v2264 = v2187;
																		if (!((v2258 * v2258) >= v2183)) {
																			let v2265 = ((((((v2233 * v2243) - (v2234 * v2242)) * v2257) + ((((v2234 * v2244) - (v2235 * v2243)) * v2255) + (((v2235 * v2242) - (v2233 * v2244)) * v2256))) > 0f) & (((((v2236 * v2246) - (v2237 * v2245)) * v2257) + ((((v2237 * v2247) - (v2238 * v2246)) * v2255) + (((v2238 * v2245) - (v2236 * v2247)) * v2256))) > 0f));
																			let v2266 = ((((((v2239 * v2249) - (v2240 * v2248)) * v2257) + ((((v2240 * v2250) - (v2241 * v2249)) * v2255) + (((v2241 * v2248) - (v2239 * v2250)) * v2256))) > 0f) & v2265);
																			var v2267 = f32();
																			var v2268 = f32();
																			var v2269 = f32();
																			var v2270 = false;
																			var v2271 = true;
																			if (!v2266) {
																				let v2272 = min(max(((-((v2235 * v2244) + ((v2233 * v2242) + (v2234 * v2243)))) / (((v2244 * v2244) + ((v2242 * v2242) + (v2243 * v2243))) + 1e-36f)), 0f), 1f);
																				let v2273 = (v2233 + (v2242 * v2272));
																				let v2274 = (v2234 + (v2243 * v2272));
																				let v2275 = (v2235 + (v2244 * v2272));
																				let v2276 = min(max(((-((v2238 * v2247) + ((v2236 * v2245) + (v2237 * v2246)))) / (((v2247 * v2247) + ((v2245 * v2245) + (v2246 * v2246))) + 1e-36f)), 0f), 1f);
																				let v2277 = (v2236 + (v2245 * v2276));
																				let v2278 = (v2237 + (v2246 * v2276));
																				let v2279 = (v2238 + (v2247 * v2276));
																				let v2280 = (((v2275 * v2275) + ((v2273 * v2273) + (v2274 * v2274))) < ((v2279 * v2279) + ((v2277 * v2277) + (v2278 * v2278))));
																				let v2281 = select(v2277, v2273, v2280);
																				let v2282 = select(v2278, v2274, v2280);
																				let v2283 = select(v2279, v2275, v2280);
																				let v2284 = min(max(((-((v2241 * v2250) + ((v2239 * v2248) + (v2240 * v2249)))) / (((v2250 * v2250) + ((v2248 * v2248) + (v2249 * v2249))) + 1e-36f)), 0f), 1f);
																				let v2285 = (v2239 + (v2248 * v2284));
																				let v2286 = (v2240 + (v2249 * v2284));
																				let v2287 = (v2241 + (v2250 * v2284));
																				let v2288 = (((v2283 * v2283) + ((v2281 * v2281) + (v2282 * v2282))) < ((v2287 * v2287) + ((v2285 * v2285) + (v2286 * v2286))));
																				let v2289 = select(v2285, v2281, v2288);
																				let v2290 = select(v2286, v2282, v2288);
																				let v2291 = select(v2287, v2283, v2288);
																				v2267 = (-v2291);
																				v2268 = (-v2290);
																				v2269 = (-v2289);
																				v2270 = (((v2291 * v2291) + ((v2289 * v2289) + (v2290 * v2290))) < v2183);
																				v2271 = false;
																			}
																			var v2292 = v2267;
																			var v2293 = v2268;
																			var v2294 = v2269;
																			var v2295 = v2270;
																			if v2271 {
																				v2292 = (v2257 * v2259);
																				v2293 = (v2256 * v2259);
																				v2294 = (v2255 * v2259);
																				v2295 = true;
																			}
																			var v2296 = v2183;
																			var v2297 = v2184;
																			var v2298 = v2185;
																			var v2299 = v2186;
																			var v2300 = v2187;
																			if v2295 {
																				let v2301 = (((v2294 * v2294) + (v2293 * v2293)) + (v2292 * v2292));
																				let v2302 = (v2301 > 1e-24f);
																				v2296 = v2301;
																				v2297 = select(v2255, v2294, v2302);
																				v2298 = select(v2256, v2293, v2302);
																				v2299 = select(v2257, v2292, v2302);
																				v2300 = true;
																			}
																			v2260 = v2296;
																			v2261 = v2297;
																			v2262 = v2298;
																			v2263 = v2299;
																			v2264 = v2300;
																		}
																		v2228 = v2264;
																		v2229 = v2263;
																		v2230 = v2262;
																		v2231 = v2261;
																		v2232 = v2260;
																	}
																	let v2303 = (v2182 + 1u);
																	if (v2303 == v2116) {
																		v2177 = v2228;
																		v2178 = v2229;
																		v2179 = v2230;
																		v2180 = v2231;
																		v2181 = v2232;
																		break;
																	}
																	else {
																		v2171 = v2303;
																		v2172 = v2232;
																		v2173 = v2231;
																		v2174 = v2230;
																		v2175 = v2229;
																		v2176 = v2228;
																		continue;
																	}
																}
																v2163 = true;
																v2164 = v2181;
																v2165 = v2180;
																v2166 = v2179;
																v2167 = v2178;
																v2168 = v2177;
															}
															v2156 = v2168;
															v2157 = v2167;
															v2158 = v2166;
															v2159 = v2165;
															v2160 = v2164;
															v2161 = v2163;
															v2162 = v2113;
														}
														var v2304 = u32();
														var v2305 = u32();
														var v2306 = f32();
														var v2307 = true;
														if (v2114 != 0u) {
															let v2308 = (v2114 + 4294967295u);
															let v2309 = stack[v2308 * 2u];
															let v2310 = stack[v2308 * 2u + 1u];
															v2304 = v2308;
															v2305 = v2309;
															v2306 = bitcast<f32>(v2310);
															v2307 = false;
														}
														if v2307 {
															v2092 = v2156;
															v2093 = v2157;
															v2094 = v2158;
															v2095 = v2159;
															v2096 = v2160;
															v2097 = v2161;
															v2098 = v2162;
															break;
														}
														else {
															v2082 = v2156;
															v2083 = v2157;
															v2084 = v2158;
															v2085 = v2159;
															v2086 = v2160;
															v2087 = v2161;
															v2088 = v2306;
															v2089 = v2305;
															v2090 = v2162;
															v2091 = v2304;
															continue;
														}
													}
													let v2311 = inverseSqrt((((v2093 * v2093) + ((v2094 * v2094) + (v2095 * v2095))) + 1e-30f));
													v2046 = (v2093 * v2311);
													v2047 = (v2094 * v2311);
													v2048 = (v2095 * v2311);
													v2049 = select(select(max(sqrt(v2098), v1818), v1818, v2097), sqrt(v2096), v2092);
												}
												var v2312 = v1919;
												var v2313 = v1918;
												var v2314 = v1917;
												var v2315 = v1916;
												if (!(v2049 >= v1818)) {
													var v2316 = v1916;
													var v2317 = v1917;
													var v2318 = v1918;
													var v2319 = v1919;
													if (abs(v2049) < abs(v1919)) {
														v2316 = (((v1927 * v2048) + (v1932 * v2047)) + (v1936 * v2046));
														v2317 = (((v1928 * v2048) + (v1933 * v2047)) + (v1937 * v2046));
														v2318 = (((v1930 * v2048) + (v1934 * v2047)) + (v1938 * v2046));
														v2319 = v2049;
													}
													v2312 = v2319;
													v2313 = v2318;
													v2314 = v2317;
													v2315 = v2316;
												}
												let v2320 = (v1915 + 1u);
												if (v2320 == v1870) {
													v1911 = v2312;
													v1912 = v2313;
													v1913 = v2314;
													v1914 = v2315;
													break;
												}
												else {
													v1906 = v2320;
													v1907 = v2315;
													v1908 = v2314;
													v1909 = v2313;
													v1910 = v2312;
													continue;
												}
											}
											v1901 = v1914;
											v1902 = v1913;
											v1903 = v1912;
											v1904 = v1911;
										}
										var v2321 = u32();
										var v2322 = u32();
										var v2323 = f32();
										var v2324 = true;
										if (v1868 != 0u) {
											let v2325 = (v1868 + 4294967295u);
											let v2326 = stack[v2325 * 2u + 64u];
											let v2327 = stack[v2325 * 2u + 65u];
											v2321 = v2325;
											v2322 = v2326;
											v2323 = bitcast<f32>(v2327);
											v2324 = false;
										}
										if v2324 {
											v1854 = v1901;
											v1855 = v1902;
											v1856 = v1903;
											v1857 = v1904;
											break;
										}
										else {
											v1847 = v1904;
											v1848 = v1903;
											v1849 = v1902;
											v1850 = v1901;
											v1851 = v2323;
											v1852 = v2322;
											v1853 = v2321;
											continue;
										}
									}
									v1838 = v1854;
									v1839 = v1855;
									v1840 = v1856;
									v1841 = v1857;
								}
								v1831 = v1841;
								v1832 = v1840;
								v1833 = v1839;
								v1834 = v1838;
							}
							var v2328 = v1830;
							var v2329 = v1829;
							var v2330 = v1828;
							var v2331 = u32();
							var v2332 = true;
							if (!(v1831 >= v1818)) {
								var v2333 = true;
								var v2334 = 1f;
								var v2335 = bool();
								var v2336 = f32();
								var v2337 = f32();
								var v2338 = f32();
								var v2339 = bool();
								var v2340 = f32();
								var v2341 = f32();
								var v2342 = f32();
								loop {
									let v2343 = v2333;
									let v2344 = v2334;
									let v2345 = ((v1790 * v2344) - v1831);
									let v2346 = (v1830 + (v1834 * v2345));
									let v2347 = (v1829 + (v1833 * v2345));
									let v2348 = (v1828 + (v1832 * v2345));
									let v2349 = (v2346 - v29);
									let v2350 = (v2347 - v30);
									let v2351 = (v2348 - v31);
									let v2352 = ((v36 * v2351) + ((v33 * v2349) + (v34 * v2350)));
									let v2353 = ((v39 * v2351) + ((v37 * v2349) + (v38 * v2350)));
									let v2354 = ((v42 * v2351) + ((v40 * v2349) + (v41 * v2350)));
									let v2355 = (v29 + ((v40 * v2354) + ((v33 * v2352) + (v37 * v2353))));
									let v2356 = (v30 + ((v41 * v2354) + ((v34 * v2352) + (v38 * v2353))));
									let v2357 = (v31 + ((v42 * v2354) + ((v36 * v2352) + (v39 * v2353))));
									var v2358 = bool();
									var v2359 = false;
									var v2360 = true;
									if v862 {
										let v2361 = fill_[v12 + 4u];
										let v2362 = bitcast<f32>(v2361.y);
										let v2363 = bitcast<f32>(v2361.z);
										let v2364 = bitcast<f32>(v2361.w);
										var v2365 = f32();
										var v2366 = false;
										var v2367 = true;
										if (i32(v861.x) >= i32(2u)) {
											var v2368 = f32();
											var v2369 = false;
											var v2370 = true;
											if (i32(v861.x) >= i32(3u)) {
												var v2371 = f32();
												var v2372 = true;
												if (v861.x == 3u) {
													let v2373 = (v2353 - min(max(v2353, (v2362 - v2363)), (v2363 - v2362)));
													v2371 = (sqrt(((v2354 * v2354) + ((v2352 * v2352) + (v2373 * v2373)))) - v2362);
													v2372 = false;
												}
												v2368 = v2371;
												v2369 = v2372;
												v2370 = false;
											}
											var v2374 = v2368;
											if v2370 {
												let v2375 = (abs(sqrt(((v2352 * v2352) + (v2354 * v2354)))) - v2362);
												let v2376 = (abs(v2353) - v2363);
												let v2377 = max(v2375, 0f);
												let v2378 = max(v2376, 0f);
												let v2379 = sqrt(((v2377 * v2377) + (v2378 * v2378)));
												var v2380 = v2379;
												if (!(v2379 > 1e-12f)) {
													v2380 = select(v2376, select((-1e+30f), v2375, (v2375 >= (-1e+30f))), ((!(v2376 >= v2375)) | (!(v2376 >= (-1e+30f)))));
												}
												v2374 = v2380;
											}
											v2365 = v2374;
											v2366 = v2369;
											v2367 = false;
										}
										var v2381 = v2365;
										var v2382 = false;
										var v2383 = v2366;
										if v2367 {
											var v2384 = f32();
											var v2385 = true;
											if (i32(v861.x) >= i32(1u)) {
												let v2386 = (abs(v2352) - v2362);
												let v2387 = (abs(v2353) - v2363);
												let v2388 = (abs(v2354) - v2364);
												let v2389 = max(v2386, 0f);
												let v2390 = max(v2387, 0f);
												let v2391 = max(v2388, 0f);
												let v2392 = sqrt((((v2389 * v2389) + (v2390 * v2390)) + (v2391 * v2391)));
												var v2393 = v2392;
												if (!(v2392 > 1e-12f)) {
													v2393 = select(v2387, select(v2388, v2386, (v2386 >= v2388)), select((!(v2387 >= v2388)), true, (!(v2387 >= v2386))));
												}
												v2384 = v2393;
												v2385 = false;
											}
											var v2394 = false;
											var v2395 = v2366;
											if v2385 {
												v2394 = true;
												v2395 = (v861.x != 0u);
											}
											v2381 = v2384;
											v2382 = v2394;
											v2383 = v2395;
										}
										var v2396 = v2381;
										var v2397 = v2382;
										if v2383 {
											v2396 = (((v2352 * v2362) + (v2353 * v2363)) + (v2354 * v2364));
											v2397 = false;
										}
										var v2398 = v2396;
										if v2397 {
											v2398 = (sqrt(((v2354 * v2354) + ((v2352 * v2352) + (v2353 * v2353)))) - v2362);
										}
										v2358 = (v2398 <= 0f);
										v2359 = true;
										v2360 = false;
									}
									var v2399 = v2358;
									var v2400 = false;
									var v2401 = v2359;
									if v2360 {
										let v2402 = fill_[v12 + 7u];
										let v2403 = fill_[v12 + 8u];
										let v2404 = fill_[v12 + 9u];
										let v2405 = (((v2352 * bitcast<f32>(v2402.y)) + (v2353 * bitcast<f32>(v2403.x))) + (v2354 * bitcast<f32>(v2403.w)));
										let v2406 = (((v2352 * bitcast<f32>(v2402.z)) + (v2353 * bitcast<f32>(v2403.y))) + (v2354 * bitcast<f32>(v2404.x)));
										let v2407 = (((v2352 * bitcast<f32>(v2402.w)) + (v2353 * bitcast<f32>(v2403.z))) + (v2354 * bitcast<f32>(v2404.y)));
										let v2408 = fill_[v12];
										let v2409 = fill_[v12 + 10u];
										let v2410 = (v2409.y == 0u);
										var v2411 = bool();
										var v2412 = v2410;
										var v2413 = v2359;
										if (!v2410) {
											let v2414 = pool_[v2408.x];
											let v2415 = pool_[v2408.x + 1u];
											let v2416 = max(max((bitcast<f32>(v2414.z) - v2407), (v2407 - bitcast<f32>(v2415.z))), 0f);
											let v2417 = max(max((bitcast<f32>(v2414.y) - v2406), (v2406 - bitcast<f32>(v2415.y))), 0f);
											let v2418 = max(max((bitcast<f32>(v2414.x) - v2405), (v2405 - bitcast<f32>(v2415.x))), 0f);
											var v2419 = bool();
											var v2420 = true;
											var v2421 = v2359;
											if (!(((v2416 * v2416) + ((v2417 * v2417) + (v2418 * v2418))) > 0f)) {
												let v2422 = fill_[v12 + 1u];
												var v2423 = bool();
												var v2424 = true;
												if (v2422.z != 0u) {
													stack[0u] = 0u;
													var v2425 = 1u;
													var v2426 = 0f;
													var v2427 = f32();
													loop {
														let v2428 = v2425;
														let v2429 = v2426;
														let v2430 = (v2428 + 4294967295u);
														let v2431 = stack[v2430];
														let v2432 = v2422.z + v2431 * 2u;
														let v2433 = pool_[v2432];
														let v2434 = (bitcast<f32>(v2433.x) - v2405);
														let v2435 = (bitcast<f32>(v2433.y) - v2406);
														let v2436 = (bitcast<f32>(v2433.z) - v2407);
														let v2437 = (((v2434 * v2434) + (v2435 * v2435)) + (v2436 * v2436));
														var v2438 = u32();
														var v2439 = f32();
														var v2440 = true;
														if (!(v2437 > bitcast<f32>(v2433.w))) {
															let v2441 = v2408.x + v2431 * 2u;
															let v2442 = pool_[v2441];
															let v2443 = pool_[v2441 + 1u];
															var v2444 = v2430;
															if (v2443.w == 0u) {
																stack[v2430] = v2442.w;
																stack[v2428] = (v2442.w + 1u);
																v2444 = (v2428 + 1u);
															}
															let v2445 = (v2443.w + v2442.w);
															var v2446 = v2429;
															if (v2442.w < v2445) {
																let v2447 = fill_[v12 + 2u];
																let v2448 = select(0f, (bitcast<f32>(v2447.w) + 0f), (bitcast<f32>(v2447.z) > 0f));
																let v2449 = fill_[v12];
																let v2450 = (!(v2448 == 0f));
																var v2451 = v2429;
																var v2452 = v2442.w;
																var v2453 = f32();
																loop {
																	let v2454 = v2451;
																	let v2455 = v2452;
																	let v2456 = (v2455 * 3u);
																	let v2457 = v2449.z + v2456;
																	let v2458 = pool_[v2457];
																	let v2459 = bitcast<f32>(v2458.x);
																	let v2460 = bitcast<f32>(v2458.y);
																	let v2461 = bitcast<f32>(v2458.z);
																	let v2462 = pool_[v2457 + 1u];
																	let v2463 = bitcast<f32>(v2462.x);
																	let v2464 = bitcast<f32>(v2462.y);
																	let v2465 = bitcast<f32>(v2462.z);
																	let v2466 = pool_[v2457 + 2u];
																	let v2467 = bitcast<f32>(v2466.x);
																	let v2468 = bitcast<f32>(v2466.y);
																	let v2469 = bitcast<f32>(v2466.z);
																	var v2470 = v2459;
																	var v2471 = v2460;
																	var v2472 = v2461;
																	var v2473 = v2463;
																	var v2474 = v2464;
																	var v2475 = v2465;
																	var v2476 = v2467;
																	var v2477 = v2468;
																	var v2478 = v2469;
																	if v2450 {
																		let v2479 = fill_[v12 + 2u];
																		let v2480 = v2479.x + v2456;
																		let v2481 = pool_[v2480];
																		let v2482 = pool_[v2480 + 1u];
																		let v2483 = pool_[v2480 + 2u];
																		v2470 = (v2459 - (v2448 * bitcast<f32>(v2481.x)));
																		v2471 = (v2460 - (v2448 * bitcast<f32>(v2481.y)));
																		v2472 = (v2461 - (v2448 * bitcast<f32>(v2481.z)));
																		v2473 = (v2463 - (v2448 * bitcast<f32>(v2482.x)));
																		v2474 = (v2464 - (v2448 * bitcast<f32>(v2482.y)));
																		v2475 = (v2465 - (v2448 * bitcast<f32>(v2482.z)));
																		v2476 = (v2467 - (v2448 * bitcast<f32>(v2483.x)));
																		v2477 = (v2468 - (v2448 * bitcast<f32>(v2483.y)));
																		v2478 = (v2469 - (v2448 * bitcast<f32>(v2483.z)));
																	}
																	let v2484 = (v2470 - v2405);
																	let v2485 = (v2471 - v2406);
																	let v2486 = (v2472 - v2407);
																	let v2487 = inverseSqrt(((((v2484 * v2484) + (v2485 * v2485)) + (v2486 * v2486)) + 1e-30f));
																	let v2488 = (v2484 * v2487);
																	let v2489 = (v2485 * v2487);
																	let v2490 = (v2486 * v2487);
																	let v2491 = (v2473 - v2405);
																	let v2492 = (v2474 - v2406);
																	let v2493 = (v2475 - v2407);
																	let v2494 = inverseSqrt(((((v2491 * v2491) + (v2492 * v2492)) + (v2493 * v2493)) + 1e-30f));
																	let v2495 = (v2491 * v2494);
																	let v2496 = (v2492 * v2494);
																	let v2497 = (v2493 * v2494);
																	let v2498 = (v2476 - v2405);
																	let v2499 = (v2477 - v2406);
																	let v2500 = (v2478 - v2407);
																	let v2501 = inverseSqrt(((((v2498 * v2498) + (v2499 * v2499)) + (v2500 * v2500)) + 1e-30f));
																	let v2502 = (v2498 * v2501);
																	let v2503 = (v2499 * v2501);
																	let v2504 = (v2500 * v2501);
																	let v2505 = ((v2490 * ((v2495 * v2503) - (v2496 * v2502))) + ((v2488 * ((v2496 * v2504) - (v2497 * v2503))) + (v2489 * ((v2497 * v2502) - (v2495 * v2504)))));
																	let v2506 = (((v2490 * v2504) + ((v2488 * v2502) + (v2489 * v2503))) + ((((v2490 * v2497) + ((v2488 * v2495) + (v2489 * v2496))) + 1f) + ((v2497 * v2504) + ((v2495 * v2502) + (v2496 * v2503)))));
																	var v2507 = 0f;
																	if (!((v2505 == 0f) & (v2506 >= 0f))) {
																		v2507 = (atan2(v2505, v2506) * 2f);
																	}
																	let v2508 = (v2454 + v2507);
																	let v2509 = (v2455 + 1u);
																	if (v2509 == v2445) {
																		v2453 = v2508;
																		break;
																	}
																	else {
																		v2451 = v2508;
																		v2452 = v2509;
																		continue;
																	}
																}
																v2446 = v2453;
															}
															v2438 = v2444;
															v2439 = v2446;
															v2440 = false;
														}
														var v2510 = v2439;
														var v2511 = v2438;
														if v2440 {
															let v2512 = pool_[v2432 + 1u];
															let v2513 = inverseSqrt((v2437 + 1e-30f));
															v2510 = (v2429 + (((bitcast<f32>(v2512.z) * (v2436 * v2513)) + ((bitcast<f32>(v2512.x) * (v2434 * v2513)) + (bitcast<f32>(v2512.y) * (v2435 * v2513)))) / v2437));
															v2511 = v2430;
														}
														if (v2511 == 0u) {
															v2427 = v2510;
															break;
														}
														else {
															v2425 = v2511;
															v2426 = v2510;
															continue;
														}
													}
													v2423 = (((v2427 * 0.07957747f) * f32(i32(v2409.y))) > 0.5f);
													v2424 = false;
												}
												var v2514 = v2423;
												if v2424 {
													let v2515 = fill_[v12 + 2u];
													let v2516 = select(0f, (bitcast<f32>(v2515.w) + 0f), (bitcast<f32>(v2515.z) > 0f));
													let v2517 = inverseSqrt(1.0927265f);
													let v2518 = (v2517 * 0.1373f);
													let v2519 = (v2517 * 0.2718f);
													let v2520 = (abs(v2519) < 0.7f);
													let v2521 = select(1f, 0f, v2520);
													let v2522 = select(0f, 1f, v2520);
													let v2523 = ((v2517 * v2522) - (v2519 * 0f));
													let v2524 = ((v2519 * v2521) - (v2518 * v2522));
													let v2525 = ((v2518 * 0f) - (v2517 * v2521));
													let v2526 = inverseSqrt((((v2525 * v2525) + ((v2523 * v2523) + (v2524 * v2524))) + 1e-30f));
													let v2527 = (v2526 * v2523);
													let v2528 = (v2526 * v2524);
													let v2529 = (v2526 * v2525);
													let v2530 = ((v2519 * v2528) - (v2517 * v2529));
													let v2531 = ((v2518 * v2529) - (v2519 * v2527));
													let v2532 = ((v2517 * v2527) - (v2518 * v2528));
													let v2533 = fill_[v12 + 3u];
													let v2534 = v2408.x + (v2533.x * u32(min(max((v2516 * bitcast<f32>(v2533.y)), 0f), 7f))) * 2u;
													let v2535 = pool_[v2534];
													let v2536 = pool_[v2534 + 1u];
													let v2537 = (bitcast<f32>(v2535.y) - v2406);
													let v2538 = (bitcast<f32>(v2536.y) - v2406);
													let v2539 = ((bitcast<f32>(v2535.x) - v2405) * 7.2833214f);
													let v2540 = ((bitcast<f32>(v2535.z) - v2407) * 3.6791756f);
													let v2541 = ((bitcast<f32>(v2536.x) - v2405) * 7.2833214f);
													let v2542 = ((bitcast<f32>(v2536.z) - v2407) * 3.6791756f);
													let v2543 = max(max(min(v2539, v2541), min(v2537, v2538)), max(min(v2540, v2542), 0f));
													let v2544 = (!(v2516 == 0f));
													var v2545 = 0u;
													var v2546 = select(3e+38f, v2543, (v2543 <= (min(min(max(v2539, v2541), max(v2537, v2538)), max(v2540, v2542)) * 1.0001f)));
													var v2547 = (v2536.w | (v2535.w << 3u));
													var v2548 = 0u;
													var v2549 = u32();
													loop {
														let v2550 = v2545;
														let v2551 = v2546;
														let v2552 = v2547;
														let v2553 = v2548;
														let v2554 = (v2551 < 3e+38f);
														let v2555 = (v2552 & 7u);
														var v2556 = v2552;
														var v2557 = v2553;
														var v2558 = v2554;
														var v2559 = v2555;
														if (v2554 & (v2555 == 0u)) {
															var v2560 = v2553;
															var v2561 = v2552;
															var v2562 = u32();
															var v2563 = bool();
															var v2564 = u32();
															var v2565 = u32();
															loop {
																let v2566 = v2560;
																let v2567 = v2561;
																let v2568 = v2534 + (v2567 >> 3u) * 2u;
																let v2569 = pool_[v2568];
																let v2570 = pool_[v2568 + 1u];
																let v2571 = (v2570.w | (v2569.w << 3u));
																let v2572 = (bitcast<f32>(v2569.y) - v2406);
																let v2573 = (bitcast<f32>(v2570.y) - v2406);
																let v2574 = ((bitcast<f32>(v2569.x) - v2405) * 7.2833214f);
																let v2575 = ((bitcast<f32>(v2569.z) - v2407) * 3.6791756f);
																let v2576 = ((bitcast<f32>(v2570.x) - v2405) * 7.2833214f);
																let v2577 = ((bitcast<f32>(v2570.z) - v2407) * 3.6791756f);
																let v2578 = max(max(min(v2574, v2576), min(v2572, v2573)), max(min(v2575, v2577), 0f));
																let v2579 = select(3e+38f, v2578, (v2578 <= (min(min(max(v2574, v2576), max(v2572, v2573)), max(v2575, v2577)) * 1.0001f)));
																let v2580 = pool_[v2568 + 2u];
																let v2581 = pool_[v2568 + 3u];
																let v2582 = (v2581.w | (v2580.w << 3u));
																let v2583 = (bitcast<f32>(v2580.y) - v2406);
																let v2584 = (bitcast<f32>(v2581.y) - v2406);
																let v2585 = ((bitcast<f32>(v2580.x) - v2405) * 7.2833214f);
																let v2586 = ((bitcast<f32>(v2580.z) - v2407) * 3.6791756f);
																let v2587 = ((bitcast<f32>(v2581.x) - v2405) * 7.2833214f);
																let v2588 = ((bitcast<f32>(v2581.z) - v2407) * 3.6791756f);
																let v2589 = max(max(min(v2585, v2587), min(v2583, v2584)), max(min(v2586, v2588), 0f));
																let v2590 = select(3e+38f, v2589, (v2589 <= (min(min(max(v2585, v2587), max(v2583, v2584)), max(v2586, v2588)) * 1.0001f)));
																let v2591 = (v2579 <= v2590);
																let v2592 = select(v2579, v2590, v2591);
																let v2593 = select(v2582, v2571, v2591);
																let v2594 = select(v2590, v2579, v2591);
																var v2595 = v2566;
																if (v2592 < 3e+38f) {
																	stack[v2566 * 2u] = select(v2571, v2582, v2591);
																	stack[v2566 * 2u + 1u] = bitcast<u32>(v2592);
																	v2595 = (v2566 + 1u);
																}
																let v2596 = (v2594 < 3e+38f);
																let v2597 = (v2593 & 7u);
																if (!(v2596 & (v2597 == 0u))) {
																	v2562 = v2595;
																	v2563 = v2596;
																	v2564 = v2597;
																	v2565 = v2593;
																	break;
																}
																else {
																	v2560 = v2595;
																	v2561 = v2593;
																	continue;
																}
															}
															v2556 = v2565;
															v2557 = v2562;
															v2558 = v2563;
															v2559 = v2564;
														}
														var v2598 = v2550;
														if (v2558 & (v2559 != 0u)) {
															let v2599 = (v2556 >> 3u);
															let v2600 = fill_[v12];
															var v2601 = 0u;
															var v2602 = v2550;
															var v2603 = u32();
															loop {
																let v2604 = v2601;
																let v2605 = v2602;
																let v2606 = ((v2604 + v2599) * 3u);
																let v2607 = v2600.z + v2606;
																let v2608 = pool_[v2607];
																let v2609 = bitcast<f32>(v2608.x);
																let v2610 = bitcast<f32>(v2608.y);
																let v2611 = bitcast<f32>(v2608.z);
																let v2612 = pool_[v2607 + 1u];
																let v2613 = bitcast<f32>(v2612.x);
																let v2614 = bitcast<f32>(v2612.y);
																let v2615 = bitcast<f32>(v2612.z);
																let v2616 = pool_[v2607 + 2u];
																let v2617 = bitcast<f32>(v2616.x);
																let v2618 = bitcast<f32>(v2616.y);
																let v2619 = bitcast<f32>(v2616.z);
																var v2620 = v2609;
																var v2621 = v2610;
																var v2622 = v2611;
																var v2623 = v2613;
																var v2624 = v2614;
																var v2625 = v2615;
																var v2626 = v2617;
																var v2627 = v2618;
																var v2628 = v2619;
																if v2544 {
																	let v2629 = fill_[v12 + 2u];
																	let v2630 = v2629.x + v2606;
																	let v2631 = pool_[v2630];
																	let v2632 = pool_[v2630 + 1u];
																	let v2633 = pool_[v2630 + 2u];
																	v2620 = (v2609 - (v2516 * bitcast<f32>(v2631.x)));
																	v2621 = (v2610 - (v2516 * bitcast<f32>(v2631.y)));
																	v2622 = (v2611 - (v2516 * bitcast<f32>(v2631.z)));
																	v2623 = (v2613 - (v2516 * bitcast<f32>(v2632.x)));
																	v2624 = (v2614 - (v2516 * bitcast<f32>(v2632.y)));
																	v2625 = (v2615 - (v2516 * bitcast<f32>(v2632.z)));
																	v2626 = (v2617 - (v2516 * bitcast<f32>(v2633.x)));
																	v2627 = (v2618 - (v2516 * bitcast<f32>(v2633.y)));
																	v2628 = (v2619 - (v2516 * bitcast<f32>(v2633.z)));
																}
																let v2634 = (v2620 - v2405);
																let v2635 = (v2621 - v2406);
																let v2636 = (v2622 - v2407);
																let v2637 = (((v2527 * v2634) + (v2528 * v2635)) + (v2529 * v2636));
																let v2638 = (((v2518 * v2634) + (v2517 * v2635)) + (v2519 * v2636));
																let v2639 = (((v2530 * v2634) + (v2531 * v2635)) + (v2532 * v2636));
																let v2640 = (v2623 - v2405);
																let v2641 = (v2624 - v2406);
																let v2642 = (v2625 - v2407);
																let v2643 = (((v2527 * v2640) + (v2528 * v2641)) + (v2529 * v2642));
																let v2644 = (((v2518 * v2640) + (v2517 * v2641)) + (v2519 * v2642));
																let v2645 = (((v2530 * v2640) + (v2531 * v2641)) + (v2532 * v2642));
																let v2646 = (v2626 - v2405);
																let v2647 = (v2627 - v2406);
																let v2648 = (v2628 - v2407);
																let v2649 = (((v2527 * v2646) + (v2528 * v2647)) + (v2529 * v2648));
																let v2650 = (((v2518 * v2646) + (v2517 * v2647)) + (v2519 * v2648));
																let v2651 = (((v2530 * v2646) + (v2531 * v2647)) + (v2532 * v2648));
																var v2652 = true;
																if (!(v2637 > v2643)) {
																	v2652 = ((v2637 == v2643) & (v2639 > v2645));
																}
																let v2653 = (v2652 != ((select(v2639, v2645, v2652) * select(v2643, v2637, v2652)) > (select(v2637, v2643, v2652) * select(v2645, v2639, v2652))));
																var v2654 = true;
																if (!(v2643 > v2649)) {
																	v2654 = ((v2643 == v2649) & (v2645 > v2651));
																}
																var v2655 = v2605;
																if (!(v2653 != (v2654 != ((select(v2645, v2651, v2654) * select(v2649, v2643, v2654)) > (select(v2643, v2649, v2654) * select(v2651, v2645, v2654)))))) {
																	var v2656 = true;
																	if (!(v2649 > v2637)) {
																		v2656 = ((v2649 == v2637) & (v2651 > v2639));
																	}
																	var v2657 = v2605;
																	if (!(v2653 != (v2656 != ((select(v2651, v2639, v2656) * select(v2637, v2649, v2656)) > (select(v2649, v2637, v2656) * select(v2639, v2651, v2656)))))) {
																		let v2658 = (v2643 - v2637);
																		let v2659 = (v2644 - v2638);
																		let v2660 = (v2645 - v2639);
																		let v2661 = (v2649 - v2637);
																		let v2662 = (v2650 - v2638);
																		let v2663 = (v2651 - v2639);
																		let v2664 = ((!(((v2639 * ((v2658 * v2662) - (v2659 * v2661))) + ((v2637 * ((v2659 * v2663) - (v2660 * v2662))) + (v2638 * ((v2660 * v2661) - (v2658 * v2663))))) > 0f)) != v2653);
																		v2657 = (select(0u, select(4294967295u, 1u, v2653), v2664) + v2605);
																	}
																	v2655 = v2657;
																}
																let v2665 = (v2604 + 1u);
																if (v2665 == v2559) {
																	v2603 = v2655;
																	break;
																}
																else {
																	v2601 = v2665;
																	v2602 = v2655;
																	continue;
																}
															}
															v2598 = v2603;
														}
														var v2666 = u32();
														var v2667 = u32();
														var v2668 = f32();
														var v2669 = true;
														if (v2557 != 0u) {
															let v2670 = (v2557 + 4294967295u);
															let v2671 = stack[v2670 * 2u];
															let v2672 = stack[v2670 * 2u + 1u];
															v2666 = v2670;
															v2667 = v2671;
															v2668 = bitcast<f32>(v2672);
															v2669 = false;
														}
														if v2669 {
															v2549 = v2598;
															break;
														}
														else {
															v2545 = v2598;
															v2546 = v2668;
															v2547 = v2667;
															v2548 = v2666;
															continue;
														}
													}
													v2514 = (i32((v2549 * v2409.y)) > i32(0u));
												}
												v2419 = v2514;
												v2420 = false;
												v2421 = true;
											}
											v2411 = v2419;
											v2412 = v2420;
											v2413 = v2421;
										}
										v2399 = v2411;
										v2400 = v2412;
										v2401 = v2413;
									}
									var v2673 = bool();
									var v2674 = bool();
									var v2675 = false;
									var v2676 = v2400;
									if v2401 {
										var v2677 = bool();
										var v2678 = bool();
										var v2679 = false;
										var v2680 = true;
										if v2399 {
											var v2681 = false;
											var v2682 = true;
											if v864 {
												var v2683 = v879;
												var v2684 = v878;
												var v2685 = v877;
												var v2686 = v883;
												var v2687 = v884;
												var v2688 = v885;
												var v2689 = v889;
												var v2690 = v890;
												var v2691 = v891;
												if v869 {
													v2683 = v920;
													v2684 = v919;
													v2685 = v918;
													v2686 = v921;
													v2687 = v922;
													v2688 = v923;
													v2689 = v924;
													v2690 = v925;
													v2691 = v926;
												}
												let v2692 = (v2355 - v895);
												let v2693 = (v2356 - v896);
												let v2694 = (v2357 - v897);
												let v2695 = (((abs(((v2694 * v2683) + ((v2693 * v2684) + (v2692 * v2685)))) <= v901) & (abs((((v2692 * v2686) + (v2693 * v2687)) + (v2694 * v2688))) <= v902)) & (abs((((v2692 * v2689) + (v2693 * v2690)) + (v2694 * v2691))) <= v903));
												v2681 = true;
												v2682 = v2695;
											}
											var v2696 = bool();
											var v2697 = bool();
											var v2698 = false;
											var v2699 = v2681;
											if v2682 {
												var v2700 = true;
												var v2701 = bool();
												var v2702 = false;
												if v51 {
													let v2703 = max(max((v907 - v2355), ((v2355 - v910) + 0f)), 0f);
													let v2704 = max(max((v908 - v2356), ((v2356 - v911) + 0f)), 0f);
													let v2705 = max(max((v909 - v2357), ((v2357 - v912) + 0f)), 0f);
													var v2706 = true;
													var v2707 = bool();
													var v2708 = false;
													if (!(((v2705 * v2705) + ((v2703 * v2703) + (v2704 * v2704))) >= v913)) {
														let v2709 = collider_bvh_[v914];
														let v2710 = collider_bvh_[v914 + 1u];
														let v2711 = max(max((bitcast<f32>(v2709.x) - v2355), ((v2355 - bitcast<f32>(v2710.x)) + 0f)), 0f);
														let v2712 = max(max((bitcast<f32>(v2709.y) - v2356), ((v2356 - bitcast<f32>(v2710.y)) + 0f)), 0f);
														let v2713 = max(max((bitcast<f32>(v2709.z) - v2357), ((v2357 - bitcast<f32>(v2710.z)) + 0f)), 0f);
														var v2714 = 0u;
														var v2715 = (((v2711 * v2711) + (v2712 * v2712)) + (v2713 * v2713));
														var v2716 = (v2710.w | (v2709.w << 3u));
														var v2717 = 0u;
														var v2718 = u32();
														loop {
															let v2719 = v2714;
															let v2720 = v2715;
															let v2721 = v2716;
															let v2722 = v2717;
															let v2723 = (v2720 < v913);
															let v2724 = (v2721 & 7u);
															var v2725 = v2721;
															var v2726 = v2722;
															var v2727 = v2723;
															var v2728 = v2724;
															if (v2723 & (v2724 == 0u)) {
																var v2729 = v2722;
																var v2730 = v2721;
																var v2731 = u32();
																var v2732 = bool();
																var v2733 = u32();
																var v2734 = u32();
																loop {
																	let v2735 = v2729;
																	let v2736 = v2730;
																	let v2737 = v914 + (v2736 >> 3u) * 2u;
																	let v2738 = collider_bvh_[v2737];
																	let v2739 = collider_bvh_[v2737 + 1u];
																	let v2740 = (v2739.w | (v2738.w << 3u));
																	let v2741 = max(max((bitcast<f32>(v2738.x) - v2355), ((v2355 - bitcast<f32>(v2739.x)) + 0f)), 0f);
																	let v2742 = max(max((bitcast<f32>(v2738.y) - v2356), ((v2356 - bitcast<f32>(v2739.y)) + 0f)), 0f);
																	let v2743 = max(max((bitcast<f32>(v2738.z) - v2357), ((v2357 - bitcast<f32>(v2739.z)) + 0f)), 0f);
																	let v2744 = (((v2741 * v2741) + (v2742 * v2742)) + (v2743 * v2743));
																	let v2745 = collider_bvh_[v2737 + 2u];
																	let v2746 = collider_bvh_[v2737 + 3u];
																	let v2747 = (v2746.w | (v2745.w << 3u));
																	let v2748 = max(max((bitcast<f32>(v2745.x) - v2355), ((v2355 - bitcast<f32>(v2746.x)) + 0f)), 0f);
																	let v2749 = max(max((bitcast<f32>(v2745.y) - v2356), ((v2356 - bitcast<f32>(v2746.y)) + 0f)), 0f);
																	let v2750 = max(max((bitcast<f32>(v2745.z) - v2357), ((v2357 - bitcast<f32>(v2746.z)) + 0f)), 0f);
																	let v2751 = (((v2748 * v2748) + (v2749 * v2749)) + (v2750 * v2750));
																	let v2752 = (v2744 <= v2751);
																	let v2753 = select(v2744, v2751, v2752);
																	let v2754 = select(v2747, v2740, v2752);
																	let v2755 = select(v2751, v2744, v2752);
																	var v2756 = v2735;
																	if (v2753 < v913) {
																		stack[v2735 * 2u + 64u] = select(v2740, v2747, v2752);
																		stack[v2735 * 2u + 65u] = bitcast<u32>(v2753);
																		v2756 = (v2735 + 1u);
																	}
																	let v2757 = (v2755 < v913);
																	let v2758 = (v2754 & 7u);
																	if (!(v2757 & (v2758 == 0u))) {
																		v2731 = v2756;
																		v2732 = v2757;
																		v2733 = v2758;
																		v2734 = v2754;
																		break;
																	}
																	else {
																		v2729 = v2756;
																		v2730 = v2754;
																		continue;
																	}
																}
																v2725 = v2734;
																v2726 = v2731;
																v2727 = v2732;
																v2728 = v2733;
															}
															var v2759 = v2719;
															if (v2727 & (v2728 != 0u)) {
																let v2760 = (v2725 >> 3u);
																var v2761 = 0u;
																var v2762 = v2719;
																var v2763 = u32();
																loop {
																	let v2764 = v2761;
																	let v2765 = v2762;
																	let v2766 = (v2764 + v2760);
																	let v2767 = v915 + v2766 * 27u;
																	let v2768 = colliders_[v2767 + 4u];
																	let v2769 = (v2768.x == 5u);
																	let v2770 = (!v2769);
																	let v2771 = colliders_[v2767 + 15u];
																	let v2772 = (v2771.w == 2u);
																	let v2773 = select(1u, select(2u, 4u, v2772), v2769);
																	var v2774 = v2765;
																	if (((v904 & (v2765 ^ 4294967295u)) & v2773) != 0u) {
																		let v2775 = colliders_[v2767 + 16u];
																		var v2776 = v2765;
																		if (v2775.x <= v2766) {
																			var v2777 = false;
																			var v2778 = true;
																			if (!(v2769 & v2772)) {
																				var v2779 = bool();
																				var v2780 = false;
																				var v2781 = true;
																				if v2770 {
																					let v2782 = colliders_[v2767 + 21u];
																					let v2783 = colliders_[v2767 + 22u];
																					let v2784 = (v2355 - bitcast<f32>(v2782.w));
																					let v2785 = (v2356 - bitcast<f32>(v2783.x));
																					let v2786 = (v2357 - bitcast<f32>(v2783.y));
																					let v2787 = colliders_[v2767 + 19u];
																					let v2788 = colliders_[v2767 + 20u];
																					let v2789 = (((v2784 * bitcast<f32>(v2787.z)) + (v2785 * bitcast<f32>(v2787.w))) + (v2786 * bitcast<f32>(v2788.x)));
																					let v2790 = (((v2784 * bitcast<f32>(v2788.y)) + (v2785 * bitcast<f32>(v2788.z))) + (v2786 * bitcast<f32>(v2788.w)));
																					let v2791 = (((v2784 * bitcast<f32>(v2782.x)) + (v2785 * bitcast<f32>(v2782.y))) + (v2786 * bitcast<f32>(v2782.z)));
																					let v2792 = colliders_[v2767 + 4u];
																					let v2793 = bitcast<f32>(v2792.y);
																					let v2794 = bitcast<f32>(v2792.z);
																					let v2795 = bitcast<f32>(v2792.w);
																					var v2796 = f32();
																					var v2797 = false;
																					var v2798 = true;
																					if (i32(v2768.x) >= i32(2u)) {
																						var v2799 = f32();
																						var v2800 = false;
																						var v2801 = true;
																						if (i32(v2768.x) >= i32(3u)) {
																							var v2802 = f32();
																							var v2803 = true;
																							if (v2768.x == 3u) {
																								let v2804 = (v2790 - min(max(v2790, (v2793 - v2794)), (v2794 - v2793)));
																								v2802 = (sqrt(((v2791 * v2791) + ((v2789 * v2789) + (v2804 * v2804)))) - v2793);
																								v2803 = false;
																							}
																							v2799 = v2802;
																							v2800 = v2803;
																							v2801 = false;
																						}
																						var v2805 = v2799;
																						if v2801 {
																							let v2806 = (abs(sqrt(((v2789 * v2789) + (v2791 * v2791)))) - v2793);
																							let v2807 = (abs(v2790) - v2794);
																							let v2808 = max(v2806, 0f);
																							let v2809 = max(v2807, 0f);
																							let v2810 = sqrt(((v2809 * v2809) + (v2808 * v2808)));
																							var v2811 = v2810;
																							if (!(v2810 > 1e-12f)) {
																								v2811 = select(v2807, select((-1e+30f), v2806, (v2806 >= (-1e+30f))), ((!(v2807 >= (-1e+30f))) | (!(v2807 >= v2806))));
																							}
																							v2805 = v2811;
																						}
																						v2796 = v2805;
																						v2797 = v2800;
																						v2798 = false;
																					}
																					var v2812 = v2796;
																					var v2813 = false;
																					var v2814 = v2797;
																					if v2798 {
																						var v2815 = f32();
																						var v2816 = true;
																						if (i32(v2768.x) >= i32(1u)) {
																							let v2817 = (abs(v2789) - v2793);
																							let v2818 = (abs(v2790) - v2794);
																							let v2819 = (abs(v2791) - v2795);
																							let v2820 = max(v2817, 0f);
																							let v2821 = max(v2818, 0f);
																							let v2822 = max(v2819, 0f);
																							let v2823 = sqrt((((v2820 * v2820) + (v2821 * v2821)) + (v2822 * v2822)));
																							var v2824 = v2823;
																							if (!(v2823 > 1e-12f)) {
																								v2824 = select(v2818, select(v2819, v2817, (v2817 >= v2819)), select((!(v2818 >= v2819)), true, (!(v2818 >= v2817))));
																							}
																							v2815 = v2824;
																							v2816 = false;
																						}
																						var v2825 = false;
																						var v2826 = v2797;
																						if v2816 {
																							v2825 = true;
																							v2826 = (v2768.x != 0u);
																						}
																						v2812 = v2815;
																						v2813 = v2825;
																						v2814 = v2826;
																					}
																					var v2827 = v2812;
																					var v2828 = v2813;
																					if v2814 {
																						v2827 = (((v2789 * v2793) + (v2790 * v2794)) + (v2791 * v2795));
																						v2828 = false;
																					}
																					var v2829 = v2827;
																					if v2828 {
																						v2829 = (sqrt((((v2789 * v2789) + (v2790 * v2790)) + (v2791 * v2791))) - v2793);
																					}
																					v2779 = (v2829 <= 0f);
																					v2780 = true;
																					v2781 = false;
																				}
																				var v2830 = v2779;
																				var v2831 = v2780;
																				if v2781 {
																					let v2832 = colliders_[v2767 + 10u];
																					var v2833 = bool();
																					var v2834 = v2780;
																					if select((v2771.w == 1u), true, (v2832.y != 0u)) {
																						var v2835 = v2766;
																						var v2836 = 0f;
																						var v2837 = f32();
																						loop {
																							let v2838 = v2835;
																							let v2839 = v2836;
																							let v2840 = v915 + v2838 * 27u;
																							let v2841 = colliders_[v2840 + 21u];
																							let v2842 = colliders_[v2840 + 22u];
																							let v2843 = (v2355 - bitcast<f32>(v2841.w));
																							let v2844 = (v2356 - bitcast<f32>(v2842.x));
																							let v2845 = (v2357 - bitcast<f32>(v2842.y));
																							let v2846 = colliders_[v2840 + 19u];
																							let v2847 = bitcast<f32>(v2846.z);
																							let v2848 = bitcast<f32>(v2846.w);
																							let v2849 = colliders_[v2840 + 20u];
																							let v2850 = bitcast<f32>(v2849.x);
																							let v2851 = (((v2843 * v2847) + (v2844 * v2848)) + (v2845 * v2850));
																							let v2852 = bitcast<f32>(v2849.y);
																							let v2853 = bitcast<f32>(v2849.z);
																							let v2854 = bitcast<f32>(v2849.w);
																							let v2855 = (((v2843 * v2852) + (v2844 * v2853)) + (v2845 * v2854));
																							let v2856 = bitcast<f32>(v2841.x);
																							let v2857 = bitcast<f32>(v2841.y);
																							let v2858 = bitcast<f32>(v2841.z);
																							let v2859 = (((v2843 * v2856) + (v2844 * v2857)) + (v2845 * v2858));
																							let v2860 = colliders_[v2840 + 7u];
																							let v2861 = bitcast<f32>(v2860.y);
																							let v2862 = bitcast<f32>(v2860.z);
																							let v2863 = bitcast<f32>(v2860.w);
																							let v2864 = colliders_[v2840 + 8u];
																							let v2865 = bitcast<f32>(v2864.x);
																							let v2866 = bitcast<f32>(v2864.y);
																							let v2867 = bitcast<f32>(v2864.z);
																							let v2868 = bitcast<f32>(v2864.w);
																							let v2869 = colliders_[v2840 + 9u];
																							let v2870 = bitcast<f32>(v2869.x);
																							let v2871 = bitcast<f32>(v2869.y);
																							let v2872 = (((v2851 * v2861) + (v2855 * v2865)) + (v2859 * v2868));
																							let v2873 = (((v2851 * v2862) + (v2855 * v2866)) + (v2859 * v2870));
																							let v2874 = (((v2851 * v2863) + (v2855 * v2867)) + (v2859 * v2871));
																							let v2875 = (((v2847 * 0.1373f) + v2848) + (v2850 * 0.2718f));
																							let v2876 = (((v2852 * 0.1373f) + v2853) + (v2854 * 0.2718f));
																							let v2877 = (((v2856 * 0.1373f) + v2857) + (v2858 * 0.2718f));
																							let v2878 = (((v2875 * v2861) + (v2876 * v2865)) + (v2877 * v2868));
																							let v2879 = (((v2875 * v2862) + (v2876 * v2866)) + (v2877 * v2870));
																							let v2880 = (((v2875 * v2863) + (v2876 * v2867)) + (v2877 * v2871));
																							let v2881 = colliders_[v2840 + 2u];
																							let v2882 = select(0f, (bitcast<f32>(v2881.w) + 0f), (bitcast<f32>(v2881.z) > 0f));
																							let v2883 = (select(1f, (-1f), (v2878 < 0f)) / max(abs(v2878), 1e-12f));
																							let v2884 = (select(1f, (-1f), (v2879 < 0f)) / max(abs(v2879), 1e-12f));
																							let v2885 = (select(1f, (-1f), (v2880 < 0f)) / max(abs(v2880), 1e-12f));
																							let v2886 = inverseSqrt(((((v2878 * v2878) + (v2879 * v2879)) + (v2880 * v2880)) + 1e-30f));
																							let v2887 = (v2878 * v2886);
																							let v2888 = (v2879 * v2886);
																							let v2889 = (v2880 * v2886);
																							let v2890 = (abs(v2889) < 0.7f);
																							let v2891 = select(1f, 0f, v2890);
																							let v2892 = select(0f, 1f, v2890);
																							let v2893 = ((v2888 * v2892) - (v2889 * 0f));
																							let v2894 = ((v2889 * v2891) - (v2887 * v2892));
																							let v2895 = ((v2887 * 0f) - (v2888 * v2891));
																							let v2896 = inverseSqrt((((v2895 * v2895) + ((v2893 * v2893) + (v2894 * v2894))) + 1e-30f));
																							let v2897 = (v2896 * v2893);
																							let v2898 = (v2896 * v2894);
																							let v2899 = (v2896 * v2895);
																							let v2900 = ((v2889 * v2898) - (v2888 * v2899));
																							let v2901 = ((v2887 * v2899) - (v2889 * v2897));
																							let v2902 = ((v2888 * v2897) - (v2887 * v2898));
																							let v2903 = colliders_[v2840 + 3u];
																							let v2904 = colliders_[v2840];
																							let v2905 = v2904.x + (v2903.x * u32(min(max((v2882 * bitcast<f32>(v2903.y)), 0f), 7f))) * 2u;
																							let v2906 = pool_[v2905];
																							let v2907 = pool_[v2905 + 1u];
																							let v2908 = (v2883 * (bitcast<f32>(v2906.x) - v2872));
																							let v2909 = (v2884 * (bitcast<f32>(v2906.y) - v2873));
																							let v2910 = (v2885 * (bitcast<f32>(v2906.z) - v2874));
																							let v2911 = (v2883 * (bitcast<f32>(v2907.x) - v2872));
																							let v2912 = (v2884 * (bitcast<f32>(v2907.y) - v2873));
																							let v2913 = (v2885 * (bitcast<f32>(v2907.z) - v2874));
																							let v2914 = max(max(min(v2908, v2911), min(v2909, v2912)), max(min(v2910, v2913), 0f));
																							let v2915 = (!(v2882 == 0f));
																							var v2916 = 0u;
																							var v2917 = select(3e+38f, v2914, (v2914 <= (min(min(max(v2908, v2911), max(v2909, v2912)), max(v2910, v2913)) * 1.0001f)));
																							var v2918 = (v2907.w | (v2906.w << 3u));
																							var v2919 = 0u;
																							var v2920 = u32();
																							loop {
																								let v2921 = v2916;
																								let v2922 = v2917;
																								let v2923 = v2918;
																								let v2924 = v2919;
																								let v2925 = (v2922 < 3e+38f);
																								let v2926 = (v2923 & 7u);
																								var v2927 = v2923;
																								var v2928 = v2924;
																								var v2929 = v2925;
																								var v2930 = v2926;
																								if (v2925 & (v2926 == 0u)) {
																									var v2931 = v2924;
																									var v2932 = v2923;
																									var v2933 = u32();
																									var v2934 = bool();
																									var v2935 = u32();
																									var v2936 = u32();
																									loop {
																										let v2937 = v2931;
																										let v2938 = v2932;
																										let v2939 = v2905 + (v2938 >> 3u) * 2u;
																										let v2940 = pool_[v2939];
																										let v2941 = pool_[v2939 + 1u];
																										let v2942 = (v2941.w | (v2940.w << 3u));
																										let v2943 = (v2883 * (bitcast<f32>(v2940.x) - v2872));
																										let v2944 = (v2884 * (bitcast<f32>(v2940.y) - v2873));
																										let v2945 = (v2885 * (bitcast<f32>(v2940.z) - v2874));
																										let v2946 = (v2883 * (bitcast<f32>(v2941.x) - v2872));
																										let v2947 = (v2884 * (bitcast<f32>(v2941.y) - v2873));
																										let v2948 = (v2885 * (bitcast<f32>(v2941.z) - v2874));
																										let v2949 = max(max(min(v2943, v2946), min(v2944, v2947)), max(min(v2945, v2948), 0f));
																										let v2950 = select(3e+38f, v2949, (v2949 <= (min(min(max(v2943, v2946), max(v2944, v2947)), max(v2945, v2948)) * 1.0001f)));
																										let v2951 = pool_[v2939 + 2u];
																										let v2952 = pool_[v2939 + 3u];
																										let v2953 = (v2952.w | (v2951.w << 3u));
																										let v2954 = (v2883 * (bitcast<f32>(v2951.x) - v2872));
																										let v2955 = (v2884 * (bitcast<f32>(v2951.y) - v2873));
																										let v2956 = (v2885 * (bitcast<f32>(v2951.z) - v2874));
																										let v2957 = (v2883 * (bitcast<f32>(v2952.x) - v2872));
																										let v2958 = (v2884 * (bitcast<f32>(v2952.y) - v2873));
																										let v2959 = (v2885 * (bitcast<f32>(v2952.z) - v2874));
																										let v2960 = max(max(min(v2954, v2957), min(v2955, v2958)), max(min(v2956, v2959), 0f));
																										let v2961 = select(3e+38f, v2960, (v2960 <= (min(min(max(v2954, v2957), max(v2955, v2958)), max(v2956, v2959)) * 1.0001f)));
																										let v2962 = (v2950 <= v2961);
																										let v2963 = select(v2950, v2961, v2962);
																										let v2964 = select(v2953, v2942, v2962);
																										let v2965 = select(v2961, v2950, v2962);
																										var v2966 = v2937;
																										if (v2963 < 3e+38f) {
																											stack[v2937 * 2u] = select(v2942, v2953, v2962);
																											stack[v2937 * 2u + 1u] = bitcast<u32>(v2963);
																											v2966 = (v2937 + 1u);
																										}
																										let v2967 = (v2965 < 3e+38f);
																										let v2968 = (v2964 & 7u);
																										if (!(v2967 & (v2968 == 0u))) {
																											v2933 = v2966;
																											v2934 = v2967;
																											v2935 = v2968;
																											v2936 = v2964;
																											break;
																										}
																										else {
																											v2931 = v2966;
																											v2932 = v2964;
																											continue;
																										}
																									}
																									v2927 = v2936;
																									v2928 = v2933;
																									v2929 = v2934;
																									v2930 = v2935;
																								}
																								var v2969 = v2921;
																								if (v2929 & (v2930 != 0u)) {
																									let v2970 = (v2927 >> 3u);
																									let v2971 = colliders_[v2840];
																									var v2972 = 0u;
																									var v2973 = v2921;
																									var v2974 = u32();
																									loop {
																										let v2975 = v2972;
																										let v2976 = v2973;
																										let v2977 = ((v2975 + v2970) * 3u);
																										let v2978 = v2971.z + v2977;
																										let v2979 = pool_[v2978];
																										let v2980 = bitcast<f32>(v2979.x);
																										let v2981 = bitcast<f32>(v2979.y);
																										let v2982 = bitcast<f32>(v2979.z);
																										let v2983 = pool_[v2978 + 1u];
																										let v2984 = bitcast<f32>(v2983.x);
																										let v2985 = bitcast<f32>(v2983.y);
																										let v2986 = bitcast<f32>(v2983.z);
																										let v2987 = pool_[v2978 + 2u];
																										let v2988 = bitcast<f32>(v2987.x);
																										let v2989 = bitcast<f32>(v2987.y);
																										let v2990 = bitcast<f32>(v2987.z);
																										var v2991 = v2980;
																										var v2992 = v2981;
																										var v2993 = v2982;
																										var v2994 = v2984;
																										var v2995 = v2985;
																										var v2996 = v2986;
																										var v2997 = v2988;
																										var v2998 = v2989;
																										var v2999 = v2990;
																										if v2915 {
																											let v3000 = colliders_[v2840 + 2u];
																											let v3001 = v3000.x + v2977;
																											let v3002 = pool_[v3001];
																											let v3003 = pool_[v3001 + 1u];
																											let v3004 = pool_[v3001 + 2u];
																											v2991 = (v2980 - (v2882 * bitcast<f32>(v3002.x)));
																											v2992 = (v2981 - (v2882 * bitcast<f32>(v3002.y)));
																											v2993 = (v2982 - (v2882 * bitcast<f32>(v3002.z)));
																											v2994 = (v2984 - (v2882 * bitcast<f32>(v3003.x)));
																											v2995 = (v2985 - (v2882 * bitcast<f32>(v3003.y)));
																											v2996 = (v2986 - (v2882 * bitcast<f32>(v3003.z)));
																											v2997 = (v2988 - (v2882 * bitcast<f32>(v3004.x)));
																											v2998 = (v2989 - (v2882 * bitcast<f32>(v3004.y)));
																											v2999 = (v2990 - (v2882 * bitcast<f32>(v3004.z)));
																										}
																										let v3005 = (v2991 - v2872);
																										let v3006 = (v2992 - v2873);
																										let v3007 = (v2993 - v2874);
																										let v3008 = (((v2897 * v3005) + (v2898 * v3006)) + (v2899 * v3007));
																										let v3009 = (((v2887 * v3005) + (v2888 * v3006)) + (v2889 * v3007));
																										let v3010 = (((v2900 * v3005) + (v2901 * v3006)) + (v2902 * v3007));
																										let v3011 = (v2994 - v2872);
																										let v3012 = (v2995 - v2873);
																										let v3013 = (v2996 - v2874);
																										let v3014 = (((v2897 * v3011) + (v2898 * v3012)) + (v2899 * v3013));
																										let v3015 = (((v2887 * v3011) + (v2888 * v3012)) + (v2889 * v3013));
																										let v3016 = (((v2900 * v3011) + (v2901 * v3012)) + (v2902 * v3013));
																										let v3017 = (v2997 - v2872);
																										let v3018 = (v2998 - v2873);
																										let v3019 = (v2999 - v2874);
																										let v3020 = (((v2897 * v3017) + (v2898 * v3018)) + (v2899 * v3019));
																										let v3021 = (((v2887 * v3017) + (v2888 * v3018)) + (v2889 * v3019));
																										let v3022 = (((v2900 * v3017) + (v2901 * v3018)) + (v2902 * v3019));
																										var v3023 = true;
																										if (!(v3008 > v3014)) {
																											v3023 = ((v3008 == v3014) & (v3010 > v3016));
																										}
																										let v3024 = (v3023 != ((select(v3010, v3016, v3023) * select(v3014, v3008, v3023)) > (select(v3008, v3014, v3023) * select(v3016, v3010, v3023))));
																										var v3025 = true;
																										if (!(v3014 > v3020)) {
																											v3025 = ((v3014 == v3020) & (v3016 > v3022));
																										}
																										var v3026 = v2976;
																										if (!(v3024 != (v3025 != ((select(v3016, v3022, v3025) * select(v3020, v3014, v3025)) > (select(v3014, v3020, v3025) * select(v3022, v3016, v3025)))))) {
																											var v3027 = true;
																											if (!(v3020 > v3008)) {
																												v3027 = ((v3020 == v3008) & (v3022 > v3010));
																											}
																											var v3028 = v2976;
																											if (!(v3024 != (v3027 != ((select(v3022, v3010, v3027) * select(v3008, v3020, v3027)) > (select(v3020, v3008, v3027) * select(v3010, v3022, v3027)))))) {
																												let v3029 = (v3014 - v3008);
																												let v3030 = (v3015 - v3009);
																												let v3031 = (v3016 - v3010);
																												let v3032 = (v3020 - v3008);
																												let v3033 = (v3021 - v3009);
																												let v3034 = (v3022 - v3010);
																												let v3035 = ((!(((v3010 * ((v3029 * v3033) - (v3030 * v3032))) + ((v3008 * ((v3030 * v3034) - (v3031 * v3033))) + (v3009 * ((v3031 * v3032) - (v3029 * v3034))))) > 0f)) != v3024);
																												v3028 = (select(0u, select(4294967295u, 1u, v3024), v3035) + v2976);
																											}
																											v3026 = v3028;
																										}
																										let v3036 = (v2975 + 1u);
																										if (v3036 == v2930) {
																											v2974 = v3026;
																											break;
																										}
																										else {
																											v2972 = v3036;
																											v2973 = v3026;
																											continue;
																										}
																									}
																									v2969 = v2974;
																								}
																								var v3037 = u32();
																								var v3038 = u32();
																								var v3039 = f32();
																								var v3040 = true;
																								if (v2928 != 0u) {
																									let v3041 = (v2928 + 4294967295u);
																									let v3042 = stack[v3041 * 2u];
																									let v3043 = stack[v3041 * 2u + 1u];
																									v3037 = v3041;
																									v3038 = v3042;
																									v3039 = bitcast<f32>(v3043);
																									v3040 = false;
																								}
																								if v3040 {
																									v2920 = v2969;
																									break;
																								}
																								else {
																									v2916 = v2969;
																									v2917 = v3039;
																									v2918 = v3038;
																									v2919 = v3037;
																									continue;
																								}
																							}
																							let v3044 = (v2839 + f32(i32(v2920)));
																							let v3045 = colliders_[v2840 + 16u];
																							if (v3045.x == v2766) {
																								v2837 = v3044;
																								break;
																							}
																							else {
																								v2835 = v3045.x;
																								v2836 = v3044;
																								continue;
																							}
																						}
																						v2833 = (v2837 > 0.5f);
																						v2834 = true;
																					}
																					v2830 = v2833;
																					v2831 = v2834;
																				}
																				var v3046 = false;
																				if v2831 {
																					v3046 = v2830;
																				}
																				v2777 = v3046;
																				v2778 = false;
																			}
																			var v3047 = v2777;
																			if v2778 {
																				var v3048 = v2766;
																				var v3049 = 0f;
																				var v3050 = f32();
																				loop {
																					let v3051 = v3048;
																					let v3052 = v3049;
																					let v3053 = v915 + v3051 * 27u;
																					let v3054 = colliders_[v3053 + 21u];
																					let v3055 = colliders_[v3053 + 22u];
																					let v3056 = (v2355 - bitcast<f32>(v3054.w));
																					let v3057 = (v2356 - bitcast<f32>(v3055.x));
																					let v3058 = (v2357 - bitcast<f32>(v3055.y));
																					let v3059 = colliders_[v3053 + 19u];
																					let v3060 = colliders_[v3053 + 20u];
																					let v3061 = (((v3056 * bitcast<f32>(v3059.z)) + (v3057 * bitcast<f32>(v3059.w))) + (v3058 * bitcast<f32>(v3060.x)));
																					let v3062 = (((v3056 * bitcast<f32>(v3060.y)) + (v3057 * bitcast<f32>(v3060.z))) + (v3058 * bitcast<f32>(v3060.w)));
																					let v3063 = (((v3056 * bitcast<f32>(v3054.x)) + (v3057 * bitcast<f32>(v3054.y))) + (v3058 * bitcast<f32>(v3054.z)));
																					let v3064 = colliders_[v3053 + 7u];
																					let v3065 = colliders_[v3053 + 8u];
																					let v3066 = colliders_[v3053 + 9u];
																					let v3067 = (((v3061 * bitcast<f32>(v3064.y)) + (v3062 * bitcast<f32>(v3065.x))) + (v3063 * bitcast<f32>(v3065.w)));
																					let v3068 = (((v3061 * bitcast<f32>(v3064.z)) + (v3062 * bitcast<f32>(v3065.y))) + (v3063 * bitcast<f32>(v3066.x)));
																					let v3069 = (((v3061 * bitcast<f32>(v3064.w)) + (v3062 * bitcast<f32>(v3065.z))) + (v3063 * bitcast<f32>(v3066.y)));
																					stack[0u] = 0u;
																					let v3070 = colliders_[v3053 + 1u];
																					var v3071 = 1u;
																					var v3072 = 0f;
																					var v3073 = f32();
																					loop {
																						let v3074 = v3071;
																						let v3075 = v3072;
																						let v3076 = (v3074 + 4294967295u);
																						let v3077 = stack[v3076];
																						let v3078 = v3070.z + v3077 * 2u;
																						let v3079 = pool_[v3078];
																						let v3080 = (bitcast<f32>(v3079.x) - v3067);
																						let v3081 = (bitcast<f32>(v3079.y) - v3068);
																						let v3082 = (bitcast<f32>(v3079.z) - v3069);
																						let v3083 = (((v3080 * v3080) + (v3081 * v3081)) + (v3082 * v3082));
																						var v3084 = u32();
																						var v3085 = f32();
																						var v3086 = true;
																						if (!(v3083 > bitcast<f32>(v3079.w))) {
																							let v3087 = colliders_[v3053];
																							let v3088 = v3087.x + v3077 * 2u;
																							let v3089 = pool_[v3088];
																							let v3090 = pool_[v3088 + 1u];
																							var v3091 = v3076;
																							if (v3090.w == 0u) {
																								stack[v3076] = v3089.w;
																								stack[v3074] = (v3089.w + 1u);
																								v3091 = (v3074 + 1u);
																							}
																							let v3092 = (v3090.w + v3089.w);
																							var v3093 = v3075;
																							if (v3089.w < v3092) {
																								let v3094 = colliders_[v3053 + 2u];
																								let v3095 = select(0f, (bitcast<f32>(v3094.w) + 0f), (bitcast<f32>(v3094.z) > 0f));
																								let v3096 = colliders_[v3053];
																								let v3097 = (!(v3095 == 0f));
																								var v3098 = v3075;
																								var v3099 = v3089.w;
																								var v3100 = f32();
																								loop {
																									let v3101 = v3098;
																									let v3102 = v3099;
																									let v3103 = (v3102 * 3u);
																									let v3104 = v3096.z + v3103;
																									let v3105 = pool_[v3104];
																									let v3106 = bitcast<f32>(v3105.x);
																									let v3107 = bitcast<f32>(v3105.y);
																									let v3108 = bitcast<f32>(v3105.z);
																									let v3109 = pool_[v3104 + 1u];
																									let v3110 = bitcast<f32>(v3109.x);
																									let v3111 = bitcast<f32>(v3109.y);
																									let v3112 = bitcast<f32>(v3109.z);
																									let v3113 = pool_[v3104 + 2u];
																									let v3114 = bitcast<f32>(v3113.x);
																									let v3115 = bitcast<f32>(v3113.y);
																									let v3116 = bitcast<f32>(v3113.z);
																									var v3117 = v3106;
																									var v3118 = v3107;
																									var v3119 = v3108;
																									var v3120 = v3110;
																									var v3121 = v3111;
																									var v3122 = v3112;
																									var v3123 = v3114;
																									var v3124 = v3115;
																									var v3125 = v3116;
																									if v3097 {
																										let v3126 = colliders_[v3053 + 2u];
																										let v3127 = v3126.x + v3103;
																										let v3128 = pool_[v3127];
																										let v3129 = pool_[v3127 + 1u];
																										let v3130 = pool_[v3127 + 2u];
																										v3117 = (v3106 - (v3095 * bitcast<f32>(v3128.x)));
																										v3118 = (v3107 - (v3095 * bitcast<f32>(v3128.y)));
																										v3119 = (v3108 - (v3095 * bitcast<f32>(v3128.z)));
																										v3120 = (v3110 - (v3095 * bitcast<f32>(v3129.x)));
																										v3121 = (v3111 - (v3095 * bitcast<f32>(v3129.y)));
																										v3122 = (v3112 - (v3095 * bitcast<f32>(v3129.z)));
																										v3123 = (v3114 - (v3095 * bitcast<f32>(v3130.x)));
																										v3124 = (v3115 - (v3095 * bitcast<f32>(v3130.y)));
																										v3125 = (v3116 - (v3095 * bitcast<f32>(v3130.z)));
																									}
																									let v3131 = (v3117 - v3067);
																									let v3132 = (v3118 - v3068);
																									let v3133 = (v3119 - v3069);
																									let v3134 = inverseSqrt(((((v3131 * v3131) + (v3132 * v3132)) + (v3133 * v3133)) + 1e-30f));
																									let v3135 = (v3131 * v3134);
																									let v3136 = (v3132 * v3134);
																									let v3137 = (v3133 * v3134);
																									let v3138 = (v3120 - v3067);
																									let v3139 = (v3121 - v3068);
																									let v3140 = (v3122 - v3069);
																									let v3141 = inverseSqrt(((((v3138 * v3138) + (v3139 * v3139)) + (v3140 * v3140)) + 1e-30f));
																									let v3142 = (v3138 * v3141);
																									let v3143 = (v3139 * v3141);
																									let v3144 = (v3140 * v3141);
																									let v3145 = (v3123 - v3067);
																									let v3146 = (v3124 - v3068);
																									let v3147 = (v3125 - v3069);
																									let v3148 = inverseSqrt(((((v3145 * v3145) + (v3146 * v3146)) + (v3147 * v3147)) + 1e-30f));
																									let v3149 = (v3145 * v3148);
																									let v3150 = (v3146 * v3148);
																									let v3151 = (v3147 * v3148);
																									let v3152 = ((v3137 * ((v3142 * v3150) - (v3143 * v3149))) + ((v3135 * ((v3143 * v3151) - (v3144 * v3150))) + (v3136 * ((v3144 * v3149) - (v3142 * v3151)))));
																									let v3153 = (((v3137 * v3151) + ((v3135 * v3149) + (v3136 * v3150))) + ((((v3137 * v3144) + ((v3135 * v3142) + (v3136 * v3143))) + 1f) + ((v3144 * v3151) + ((v3142 * v3149) + (v3143 * v3150)))));
																									var v3154 = 0f;
																									if (!((v3152 == 0f) & (v3153 >= 0f))) {
																										v3154 = (atan2(v3152, v3153) * 2f);
																									}
																									let v3155 = (v3101 + v3154);
																									let v3156 = (v3102 + 1u);
																									if (v3156 == v3092) {
																										v3100 = v3155;
																										break;
																									}
																									else {
																										v3098 = v3155;
																										v3099 = v3156;
																										continue;
																									}
																								}
																								v3093 = v3100;
																							}
																							v3084 = v3091;
																							v3085 = v3093;
																							v3086 = false;
																						}
																						var v3157 = v3085;
																						var v3158 = v3084;
																						if v3086 {
																							let v3159 = pool_[v3078 + 1u];
																							let v3160 = inverseSqrt((v3083 + 1e-30f));
																							v3157 = (v3075 + (((bitcast<f32>(v3159.z) * (v3082 * v3160)) + ((bitcast<f32>(v3159.x) * (v3080 * v3160)) + (bitcast<f32>(v3159.y) * (v3081 * v3160)))) / v3083));
																							v3158 = v3076;
																						}
																						if (v3158 == 0u) {
																							v3073 = v3157;
																							break;
																						}
																						else {
																							v3071 = v3158;
																							v3072 = v3157;
																							continue;
																						}
																					}
																					let v3161 = (v3052 + (v3073 * 0.07957747f));
																					let v3162 = colliders_[v3053 + 16u];
																					if (v3162.x == v2766) {
																						v3050 = v3161;
																						break;
																					}
																					else {
																						v3048 = v3162.x;
																						v3049 = v3161;
																						continue;
																					}
																				}
																				v3047 = (v3050 > 0.5f);
																			}
																			var v3163 = v2765;
																			if v3047 {
																				v3163 = (v2773 | v2765);
																			}
																			v2776 = v3163;
																		}
																		v2774 = v2776;
																	}
																	let v3164 = (v2764 + 1u);
																	if (v3164 == v2728) {
																		v2763 = v2774;
																		break;
																	}
																	else {
																		v2761 = v3164;
																		v2762 = v2774;
																		continue;
																	}
																}
																v2759 = v2763;
															}
															var v3165 = u32();
															var v3166 = u32();
															var v3167 = f32();
															var v3168 = true;
															if (v2726 != 0u) {
																let v3169 = (v2726 + 4294967295u);
																let v3170 = stack[v3169 * 2u + 64u];
																let v3171 = stack[v3169 * 2u + 65u];
																v3165 = v3169;
																v3166 = v3170;
																v3167 = bitcast<f32>(v3171);
																v3168 = false;
															}
															if v3168 {
																v2718 = v2759;
																break;
															}
															else {
																v2714 = v2759;
																v2715 = v3167;
																v2716 = v3166;
																v2717 = v3165;
																continue;
															}
														}
														let v3172 = (v2718 != 0u);
														v2706 = false;
														v2707 = v3172;
														v2708 = (v2343 & v3172);
													}
													v2700 = v2706;
													v2701 = v2707;
													v2702 = v2708;
												}
												v2696 = v2700;
												v2697 = v2701;
												v2698 = v2702;
												v2699 = false;
											}
											v2677 = v2696;
											v2678 = v2697;
											v2679 = v2698;
											v2680 = v2699;
										}
										v2673 = v2677;
										v2674 = v2678;
										v2675 = v2679;
										v2676 = v2680;
									}
									var v3173 = v2673;
									var v3174 = v2346;
									var v3175 = v2347;
									var v3176 = v2348;
									var v3177 = v2675;
									if v2676 {
										v3173 = true;
										v3174 = v1830;
										v3175 = v1829;
										v3176 = v1828;
										v3177 = v2343;
									}
									var v3178 = true;
									if v3177 {
										v3178 = false;
									}
									if v3178 {
										v2335 = v3173;
										v2336 = v3174;
										v2337 = v3175;
										v2338 = v3176;
										v2339 = v2674;
										v2340 = v2346;
										v2341 = v2347;
										v2342 = v2348;
										break;
									}
									else {
										v2333 = false;
										v2334 = (-1f);
										continue;
									}
								}
								var v3179 = v2336;
								var v3180 = v2337;
								var v3181 = v2338;
								if (!v2335) {
									v3179 = select(v2340, v1830, v2339);
									v3180 = select(v2341, v1829, v2339);
									v3181 = select(v2342, v1828, v2339);
								}
								let v3182 = (v1827 + 1u);
								v2328 = v3179;
								v2329 = v3180;
								v2330 = v3181;
								v2331 = v3182;
								v2332 = (v3182 == 3u);
							}
							if v2332 {
								v1824 = v2328;
								v1825 = v2329;
								v1826 = v2330;
								break;
							}
							else {
								v1820 = v2331;
								v1821 = v2330;
								v1822 = v2329;
								v1823 = v2328;
								continue;
							}
						}
						v1787 = v1826;
						v1788 = v1825;
						v1789 = v1824;
					}
					v1781 = v1787;
					v1782 = v1788;
					v1783 = v1789;
				}
				v470 = v1781;
				v471 = v1782;
				v472 = v1783;
			}
			let v3183 = ((v6 + 2654435769u) + v13);
			let v3184 = (((v3183 >> 16u) ^ v3183) * 2246822507u);
			let v3185 = (((v3184 >> 13u) ^ v3184) * 3266489909u);
			let v3186 = ((v3185 >> 16u) ^ v3185);
			let v3187 = fill_[v12 + 17u];
			let v3188 = bitcast<f32>(v3187.x);
			let v3189 = (((f32((v3186 & 1023u)) + (-511.5f)) * 0.001953125f) * v3188);
			let v3190 = (((f32(((v3186 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f) * v3188);
			let v3191 = (v3188 * (((f32(((v3185 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f) * select(0f, 1f, (signature_[2u].z == 0u))));
			let v3192 = (v472 + (((v33 * v3189) + (v37 * v3190)) + (v40 * v3191)));
			let v3193 = (v471 + (((v34 * v3189) + (v38 * v3190)) + (v41 * v3191)));
			let v3194 = (v470 + (((v36 * v3189) + (v39 * v3190)) + (v42 * v3191)));
			let v3195 = fill_[v12 + 18u];
			let v3196 = bitcast<f32>(v3195.x);
			let v3197 = bitcast<f32>(v3195.y);
			let v3198 = bitcast<f32>(v3195.z);
			let v3199 = (v3192 - v29);
			let v3200 = (v3193 - v30);
			let v3201 = (v3194 - v31);
			let v3202 = (bitcast<f32>(v3187.y) + ((v3197 * v3201) - (v3198 * v3200)));
			let v3203 = (bitcast<f32>(v3187.z) + ((v3198 * v3199) - (v3196 * v3201)));
			let v3204 = (bitcast<f32>(v3187.w) + ((v3196 * v3200) - (v3197 * v3199)));
			let v3205 = fill_[v12 + 19u];
			let v3206 = bitcast<f32>(v3205.z);
			let v3207 = signature_[15u].x;
			let v3208 = state_[v3207];
			if (v10 < (signature_[23u].z - v3208.x)) {
				let v3209 = state_[v3207];
				let v3210 = (v3209.y + v10);
				let v3211 = (v3208.x + v10);
				let v3212 = signature_[15u].z;
				if (signature_[15u].w != 0u) {
					let v3213 = v3212 + v3211;
					point_[v3213] = vec4u(bitcast<u32>(v3192), bitcast<u32>(v3193), bitcast<u32>(v3194), v3210);
				}
				let v3214 = signature_[16u].x;
				if (signature_[16u].y != 0u) {
					let v3215 = v3214 + v3211;
					motion_[v3215] = vec4u(bitcast<u32>(v3202), bitcast<u32>(v3203), bitcast<u32>(v3204), v3205.x);
				}
				let v3216 = signature_[19u].z;
				if (signature_[19u].w != 0u) {
					let v3217 = v3216 + v3211;
					heat_[v3217] = vec4u(bitcast<u32>(v3206), 0u, 0u, 0u);
				}
				let v3218 = signature_[21u].x;
				if (signature_[21u].y != 0u) {
					let v3219 = v3218 + v3211;
					previous_point_[v3219] = vec4u(bitcast<u32>(v3192), bitcast<u32>(v3193), bitcast<u32>(v3194), v3210);
				}
				let v3220 = signature_[21u].z;
				if (signature_[21u].w != 0u) {
					let v3221 = v3220 * 2u + v3211;
					life_[v3221] = vec2u(0u, v3205.y);
				}
			}
		}
	}
}
