@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(23) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(29) var<storage, read> state_: array<vec4u>;
@group(0) @binding(30) var<storage, read> point_: array<vec4u>;
@group(0) @binding(31) var<storage, read> cell_start_: array<u32>;
@group(0) @binding(32) var<storage, read_write> site_weights_: array<u32>;
@group(0) @binding(33) var<storage, read> fill_: array<vec4u>;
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
		let v7 = signature_[16u].z;
		let v8 = (signature_[17u].x + v6);
		let v9 = fill_[v7 + 13u];
		let v10 = (v8 / v9.w);
		let v11 = fill_[v7 + 14u];
		let v12 = (v10 / v11.y);
		let v13 = fill_[v7 + 11u];
		let v14 = fill_[v7 + 12u];
		let v15 = bitcast<f32>(v14.y);
		let v16 = bitcast<f32>(v14.z);
		let v17 = bitcast<f32>(v14.w);
		let v18 = f32((v12 & 1u));
		let v19 = ((bitcast<f32>(v13.z) + (v15 * f32((v8 - (v10 * v9.w))))) + (bitcast<f32>(v9.x) * v18));
		let v20 = ((bitcast<f32>(v13.w) + (v16 * f32(v12))) + (bitcast<f32>(v9.y) * v18));
		let v21 = ((bitcast<f32>(v14.x) + (v17 * f32((v10 - (v12 * v11.y))))) + (bitcast<f32>(v9.z) * v18));
		let v22 = fill_[v7 + 10u];
		let v23 = bitcast<f32>(v22.w);
		let v24 = bitcast<f32>(v13.x);
		let v25 = bitcast<f32>(v13.y);
		let v26 = fill_[v7 + 8u];
		let v27 = bitcast<f32>(v26.z);
		let v28 = bitcast<f32>(v26.w);
		let v29 = fill_[v7 + 9u];
		let v30 = bitcast<f32>(v29.x);
		let v31 = bitcast<f32>(v29.y);
		let v32 = bitcast<f32>(v29.z);
		let v33 = bitcast<f32>(v29.w);
		let v34 = bitcast<f32>(v22.x);
		let v35 = bitcast<f32>(v22.y);
		let v36 = bitcast<f32>(v22.z);
		let v37 = (v23 + (((v19 * v27) + (v20 * v31)) + (v21 * v34)));
		let v38 = (v24 + (((v19 * v28) + (v20 * v32)) + (v21 * v35)));
		let v39 = (v25 + (((v19 * v30) + (v20 * v33)) + (v21 * v36)));
		let v40 = (v11.z == 2u);
		var v41 = f32();
		var v42 = true;
		if (!v40) {
			v41 = (bitcast<f32>(signature_[0u].z) * 0.85f);
			v42 = false;
		}
		var v43 = v41;
		if v42 {
			v43 = (sqrt((((v15 * v15) + (v16 * v16)) + (v17 * v17))) * 0.5f);
		}
		let v44 = (signature_[13u].x == 0u);
		let v45 = (!v44);
		var v46 = true;
		if v45 {
			let v47 = max(max((bitcast<f32>(signature_[10u].x) - v37), ((v37 - bitcast<f32>(signature_[10u].w)) + 0f)), 0f);
			let v48 = max(max((bitcast<f32>(signature_[10u].y) - v38), ((v38 - bitcast<f32>(signature_[11u].x)) + 0f)), 0f);
			let v49 = max(max((bitcast<f32>(signature_[10u].z) - v39), ((v39 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
			let v50 = (v43 * v43);
			var v51 = true;
			if (!((((v47 * v47) + (v48 * v48)) + (v49 * v49)) >= v50)) {
				let v52 = signature_[11u].z;
				let v53 = collider_bvh_[v52];
				let v54 = collider_bvh_[v52 + 1u];
				let v55 = max(max((bitcast<f32>(v53.x) - v37), ((v37 - bitcast<f32>(v54.x)) + 0f)), 0f);
				let v56 = max(max((bitcast<f32>(v53.y) - v38), ((v38 - bitcast<f32>(v54.y)) + 0f)), 0f);
				let v57 = max(max((bitcast<f32>(v53.z) - v39), ((v39 - bitcast<f32>(v54.z)) + 0f)), 0f);
				let v58 = signature_[12u].z;
				var v59 = 4294967295u;
				var v60 = v43;
				var v61 = (((v55 * v55) + (v56 * v56)) + (v57 * v57));
				var v62 = (v54.w | (v53.w << 3u));
				var v63 = 0u;
				var v64 = u32();
				loop {
					let v65 = v59;
					let v66 = v60;
					let v67 = v61;
					let v68 = v62;
					let v69 = v63;
					let v70 = (v67 < v50);
					let v71 = (v68 & 7u);
					var v72 = v68;
					var v73 = v69;
					var v74 = v70;
					var v75 = v71;
					if (v70 & (v71 == 0u)) {
						var v76 = v69;
						var v77 = v68;
						var v78 = u32();
						var v79 = bool();
						var v80 = u32();
						var v81 = u32();
						loop {
							let v82 = v76;
							let v83 = v77;
							let v84 = v52 + (v83 >> 3u) * 2u;
							let v85 = collider_bvh_[v84];
							let v86 = collider_bvh_[v84 + 1u];
							let v87 = (v86.w | (v85.w << 3u));
							let v88 = max(max((bitcast<f32>(v85.x) - v37), ((v37 - bitcast<f32>(v86.x)) + 0f)), 0f);
							let v89 = max(max((bitcast<f32>(v85.y) - v38), ((v38 - bitcast<f32>(v86.y)) + 0f)), 0f);
							let v90 = max(max((bitcast<f32>(v85.z) - v39), ((v39 - bitcast<f32>(v86.z)) + 0f)), 0f);
							let v91 = (((v88 * v88) + (v89 * v89)) + (v90 * v90));
							let v92 = collider_bvh_[v84 + 2u];
							let v93 = collider_bvh_[v84 + 3u];
							let v94 = (v93.w | (v92.w << 3u));
							let v95 = max(max((bitcast<f32>(v92.x) - v37), ((v37 - bitcast<f32>(v93.x)) + 0f)), 0f);
							let v96 = max(max((bitcast<f32>(v92.y) - v38), ((v38 - bitcast<f32>(v93.y)) + 0f)), 0f);
							let v97 = max(max((bitcast<f32>(v92.z) - v39), ((v39 - bitcast<f32>(v93.z)) + 0f)), 0f);
							let v98 = (((v95 * v95) + (v96 * v96)) + (v97 * v97));
							let v99 = (v91 <= v98);
							let v100 = select(v91, v98, v99);
							let v101 = select(v94, v87, v99);
							let v102 = select(v98, v91, v99);
							var v103 = v82;
							if (v100 < v50) {
								stack[v82 * 2u + 64u] = select(v87, v94, v99);
								stack[v82 * 2u + 65u] = bitcast<u32>(v100);
								v103 = (v82 + 1u);
							}
							let v104 = (v102 < v50);
							let v105 = (v101 & 7u);
							if (!(v104 & (v105 == 0u))) {
								v78 = v103;
								v79 = v104;
								v80 = v105;
								v81 = v101;
								break;
							}
							else {
								v76 = v103;
								v77 = v101;
								continue;
							}
						}
						v72 = v81;
						v73 = v78;
						v74 = v79;
						v75 = v80;
					}
					var v106 = v66;
					var v107 = v65;
					if (v74 & (v75 != 0u)) {
						let v108 = (v72 >> 3u);
						var v109 = 0u;
						var v110 = v66;
						var v111 = v65;
						var v112 = u32();
						var v113 = f32();
						loop {
							let v114 = v109;
							let v115 = v110;
							let v116 = v111;
							let v117 = (v114 + v108);
							let v118 = v58 + v117 * 25u;
							let v119 = colliders_[v118 + 19u];
							let v120 = colliders_[v118 + 20u];
							let v121 = (v37 - bitcast<f32>(v119.w));
							let v122 = (v38 - bitcast<f32>(v120.x));
							let v123 = (v39 - bitcast<f32>(v120.y));
							let v124 = colliders_[v118 + 17u];
							let v125 = colliders_[v118 + 18u];
							let v126 = (((v121 * bitcast<f32>(v124.z)) + (v122 * bitcast<f32>(v124.w))) + (v123 * bitcast<f32>(v125.x)));
							let v127 = (((v121 * bitcast<f32>(v125.y)) + (v122 * bitcast<f32>(v125.z))) + (v123 * bitcast<f32>(v125.w)));
							let v128 = (((v121 * bitcast<f32>(v119.x)) + (v122 * bitcast<f32>(v119.y))) + (v123 * bitcast<f32>(v119.z)));
							let v129 = colliders_[v118 + 2u];
							var v130 = f32();
							var v131 = true;
							if (v129.x != 5u) {
								let v132 = colliders_[v118 + 2u];
								let v133 = bitcast<f32>(v132.y);
								let v134 = bitcast<f32>(v132.z);
								let v135 = bitcast<f32>(v132.w);
								var v136 = f32();
								var v137 = false;
								var v138 = true;
								if (i32(v129.x) >= i32(2u)) {
									var v139 = f32();
									var v140 = false;
									var v141 = true;
									if (i32(v129.x) >= i32(3u)) {
										var v142 = f32();
										var v143 = true;
										if (v129.x == 3u) {
											let v144 = (v127 - min(max(v127, (v133 - v134)), (v134 - v133)));
											v142 = (sqrt(((v128 * v128) + ((v126 * v126) + (v144 * v144)))) - v133);
											v143 = false;
										}
										v139 = v142;
										v140 = v143;
										v141 = false;
									}
									var v145 = v139;
									if v141 {
										let v146 = (abs(sqrt(((v126 * v126) + (v128 * v128)))) - v133);
										let v147 = (abs(v127) - v134);
										let v148 = max(v146, 0f);
										let v149 = max(v147, 0f);
										let v150 = sqrt(((v148 * v148) + (v149 * v149)));
										var v151 = v150;
										if (!(v150 > 1e-12f)) {
											v151 = select(v147, select((-1e+30f), v146, (v146 >= (-1e+30f))), ((!(v147 >= v146)) | (!(v147 >= (-1e+30f)))));
										}
										v145 = v151;
									}
									v136 = v145;
									v137 = v140;
									v138 = false;
								}
								var v152 = v136;
								var v153 = false;
								var v154 = v137;
								if v138 {
									var v155 = f32();
									var v156 = true;
									if (i32(v129.x) >= i32(1u)) {
										let v157 = (abs(v126) - v133);
										let v158 = (abs(v127) - v134);
										let v159 = (abs(v128) - v135);
										let v160 = max(v157, 0f);
										let v161 = max(v158, 0f);
										let v162 = max(v159, 0f);
										let v163 = sqrt((((v160 * v160) + (v161 * v161)) + (v162 * v162)));
										var v164 = v163;
										if (!(v163 > 1e-12f)) {
											v164 = select(v158, select(v159, v157, (v157 >= v159)), select((!(v158 >= v159)), true, (!(v158 >= v157))));
										}
										v155 = v164;
										v156 = false;
									}
									var v165 = false;
									var v166 = v137;
									if v156 {
										v165 = true;
										v166 = (v129.x != 0u);
									}
									v152 = v155;
									v153 = v165;
									v154 = v166;
								}
								var v167 = v152;
								var v168 = v153;
								if v154 {
									v167 = (((v126 * v133) + (v127 * v134)) + (v128 * v135));
									v168 = false;
								}
								var v169 = v167;
								if v168 {
									v169 = (sqrt((((v126 * v126) + (v127 * v127)) + (v128 * v128))) - v133);
								}
								v130 = v169;
								v131 = false;
							}
							var v170 = v130;
							if v131 {
								let v171 = colliders_[v118 + 3u];
								let v172 = bitcast<f32>(v171.x);
								let v173 = bitcast<f32>(v171.y);
								let v174 = bitcast<f32>(v171.z);
								let v175 = bitcast<f32>(v171.w);
								let v176 = colliders_[v118 + 4u];
								let v177 = bitcast<f32>(v176.x);
								let v178 = bitcast<f32>(v176.y);
								let v179 = bitcast<f32>(v176.z);
								let v180 = bitcast<f32>(v176.w);
								let v181 = colliders_[v118 + 5u];
								let v182 = bitcast<f32>(v181.x);
								let v183 = colliders_[v118 + 7u];
								let v184 = bitcast<f32>(v183.z);
								let v185 = bitcast<f32>(v183.w);
								let v186 = colliders_[v118 + 8u];
								let v187 = bitcast<f32>(v186.x);
								let v188 = colliders_[v118 + 6u];
								let v189 = ((v128 * bitcast<f32>(v188.w)) + ((v127 * bitcast<f32>(v188.x)) + (v126 * bitcast<f32>(v181.y))));
								let v190 = ((v128 * bitcast<f32>(v183.x)) + ((v127 * bitcast<f32>(v188.y)) + (v126 * bitcast<f32>(v181.z))));
								let v191 = ((v128 * bitcast<f32>(v183.y)) + ((v127 * bitcast<f32>(v188.z)) + (v126 * bitcast<f32>(v181.w))));
								let v192 = colliders_[v118];
								let v193 = pool_[v192.x];
								let v194 = pool_[v192.x + 1u];
								let v195 = (v184 * max(max((bitcast<f32>(v193.x) - v189), ((v189 - bitcast<f32>(v194.x)) + 0f)), 0f));
								let v196 = (v185 * max(max((bitcast<f32>(v193.y) - v190), ((v190 - bitcast<f32>(v194.y)) + 0f)), 0f));
								let v197 = (v187 * max(max((bitcast<f32>(v193.z) - v191), ((v191 - bitcast<f32>(v194.z)) + 0f)), 0f));
								var v198 = false;
								var v199 = v50;
								var v200 = false;
								var v201 = (((v195 * v195) + (v196 * v196)) + (v197 * v197));
								var v202 = (v194.w | (v193.w << 3u));
								var v203 = 3e+38f;
								var v204 = 0u;
								var v205 = bool();
								var v206 = f32();
								var v207 = bool();
								var v208 = f32();
								loop {
									let v209 = v198;
									let v210 = v199;
									let v211 = v200;
									let v212 = v201;
									let v213 = v202;
									let v214 = v203;
									let v215 = v204;
									let v216 = (v212 < v210);
									let v217 = (v213 & 7u);
									var v218 = v212;
									var v219 = v213;
									var v220 = v214;
									var v221 = v215;
									var v222 = v216;
									var v223 = v217;
									if (v216 & (v217 == 0u)) {
										var v224 = v215;
										var v225 = v214;
										var v226 = v213;
										var v227 = f32();
										var v228 = u32();
										var v229 = bool();
										var v230 = u32();
										var v231 = u32();
										var v232 = f32();
										loop {
											let v233 = v224;
											let v234 = v225;
											let v235 = v226;
											let v236 = v192.x + (v235 >> 3u) * 2u;
											let v237 = pool_[v236];
											let v238 = pool_[v236 + 1u];
											let v239 = (v238.w | (v237.w << 3u));
											let v240 = (v184 * max(max((bitcast<f32>(v237.x) - v189), ((v189 - bitcast<f32>(v238.x)) + 0f)), 0f));
											let v241 = (v185 * max(max((bitcast<f32>(v237.y) - v190), ((v190 - bitcast<f32>(v238.y)) + 0f)), 0f));
											let v242 = (v187 * max(max((bitcast<f32>(v237.z) - v191), ((v191 - bitcast<f32>(v238.z)) + 0f)), 0f));
											let v243 = (((v240 * v240) + (v241 * v241)) + (v242 * v242));
											let v244 = pool_[v236 + 2u];
											let v245 = pool_[v236 + 3u];
											let v246 = (v245.w | (v244.w << 3u));
											let v247 = (v184 * max(max((bitcast<f32>(v244.x) - v189), ((v189 - bitcast<f32>(v245.x)) + 0f)), 0f));
											let v248 = (v185 * max(max((bitcast<f32>(v244.y) - v190), ((v190 - bitcast<f32>(v245.y)) + 0f)), 0f));
											let v249 = (v187 * max(max((bitcast<f32>(v244.z) - v191), ((v191 - bitcast<f32>(v245.z)) + 0f)), 0f));
											let v250 = (((v247 * v247) + (v248 * v248)) + (v249 * v249));
											let v251 = (v243 <= v250);
											let v252 = select(v243, v250, v251);
											let v253 = select(v246, v239, v251);
											let v254 = select(v250, v243, v251);
											var v255 = f32();
											var v256 = true;
											if (!(v252 < v210)) {
												v255 = min(v252, v234);
												v256 = false;
											}
											var v257 = v255;
											var v258 = v233;
											if v256 {
												stack[v233 * 2u] = select(v239, v246, v251);
												stack[v233 * 2u + 1u] = bitcast<u32>(v252);
												v257 = v234;
												v258 = (v233 + 1u);
											}
											let v259 = (v254 < v210);
											let v260 = (v253 & 7u);
											if (!(v259 & (v260 == 0u))) {
												v227 = v257;
												v228 = v258;
												v229 = v259;
												v230 = v260;
												v231 = v253;
												v232 = v254;
												break;
											}
											else {
												v224 = v258;
												v225 = v257;
												v226 = v253;
												continue;
											}
										}
										v218 = v232;
										v219 = v231;
										v220 = v227;
										v221 = v228;
										v222 = v229;
										v223 = v230;
									}
									var v261 = f32();
									var v262 = true;
									if (!v222) {
										v261 = min(v218, v220);
										v262 = false;
									}
									var v263 = v209;
									var v264 = v210;
									var v265 = v211;
									var v266 = v261;
									if v262 {
										var v267 = v211;
										var v268 = v210;
										var v269 = v209;
										if (v223 != 0u) {
											let v270 = (v219 >> 3u);
											let v271 = colliders_[v118];
											var v272 = 0u;
											var v273 = v210;
											var v274 = v209;
											var v275 = bool();
											var v276 = f32();
											loop {
												let v277 = v272;
												let v278 = v273;
												let v279 = v274;
												let v280 = v271.z + u32(i32(((v277 + v270) * 48u)) >> 4u);
												let v281 = pool_[v280];
												let v282 = (bitcast<f32>(v281.x) - v189);
												let v283 = (bitcast<f32>(v281.y) - v190);
												let v284 = (bitcast<f32>(v281.z) - v191);
												let v285 = pool_[v280 + 1u];
												let v286 = (bitcast<f32>(v285.x) - v189);
												let v287 = (bitcast<f32>(v285.y) - v190);
												let v288 = (bitcast<f32>(v285.z) - v191);
												let v289 = pool_[v280 + 2u];
												let v290 = (bitcast<f32>(v289.x) - v189);
												let v291 = (bitcast<f32>(v289.y) - v190);
												let v292 = (bitcast<f32>(v289.z) - v191);
												let v293 = (v184 * max(max(min(min(v282, v286), v290), (0f - max(max(v282, v286), v290))), 0f));
												let v294 = (v185 * max(max(min(min(v283, v287), v291), (0f - max(max(v283, v287), v291))), 0f));
												let v295 = (v187 * max(max(min(min(v284, v288), v292), (0f - max(max(v284, v288), v292))), 0f));
												var v296 = v279;
												var v297 = v278;
												if (!((((v293 * v293) + (v294 * v294)) + (v295 * v295)) >= v278)) {
													let v298 = (((v172 * v282) + (v175 * v283)) + (v179 * v284));
													let v299 = (((v173 * v282) + (v177 * v283)) + (v180 * v284));
													let v300 = (((v174 * v282) + (v178 * v283)) + (v182 * v284));
													let v301 = (((v172 * v286) + (v175 * v287)) + (v179 * v288));
													let v302 = (((v173 * v286) + (v177 * v287)) + (v180 * v288));
													let v303 = (((v174 * v286) + (v178 * v287)) + (v182 * v288));
													let v304 = (((v172 * v290) + (v175 * v291)) + (v179 * v292));
													let v305 = (((v173 * v290) + (v177 * v291)) + (v180 * v292));
													let v306 = (((v174 * v290) + (v178 * v291)) + (v182 * v292));
													let v307 = (v301 - v298);
													let v308 = (v302 - v299);
													let v309 = (v303 - v300);
													let v310 = (v304 - v301);
													let v311 = (v305 - v302);
													let v312 = (v306 - v303);
													let v313 = (v298 - v304);
													let v314 = (v299 - v305);
													let v315 = (v300 - v306);
													let v316 = ((v308 * v312) - (v309 * v311));
													let v317 = ((v309 * v310) - (v307 * v312));
													let v318 = ((v307 * v311) - (v308 * v310));
													let v319 = inverseSqrt((((v318 * v318) + ((v316 * v316) + (v317 * v317))) + 1e-30f));
													let v320 = (v316 * v319);
													let v321 = (v317 * v319);
													let v322 = (v318 * v319);
													let v323 = ((v300 * v322) + ((v298 * v320) + (v299 * v321)));
													let v324 = (-v323);
													var v325 = v278;
													var v326 = v279;
													if (!((v323 * v323) >= v278)) {
														let v327 = ((((((v298 * v308) - (v299 * v307)) * v322) + ((((v299 * v309) - (v300 * v308)) * v320) + (((v300 * v307) - (v298 * v309)) * v321))) > 0f) & (((((v301 * v311) - (v302 * v310)) * v322) + ((((v302 * v312) - (v303 * v311)) * v320) + (((v303 * v310) - (v301 * v312)) * v321))) > 0f));
														var v328 = f32();
														var v329 = f32();
														var v330 = f32();
														var v331 = false;
														var v332 = true;
														if (!((((((v304 * v314) - (v305 * v313)) * v322) + ((((v305 * v315) - (v306 * v314)) * v320) + (((v306 * v313) - (v304 * v315)) * v321))) > 0f) & v327)) {
															let v333 = min(max(((-((v300 * v309) + ((v298 * v307) + (v299 * v308)))) / ((v309 * v309) + ((v307 * v307) + (v308 * v308)))), 0f), 1f);
															let v334 = (v298 + (v307 * v333));
															let v335 = (v299 + (v308 * v333));
															let v336 = (v300 + (v309 * v333));
															let v337 = min(max(((-((v303 * v312) + ((v301 * v310) + (v302 * v311)))) / ((v312 * v312) + ((v310 * v310) + (v311 * v311)))), 0f), 1f);
															let v338 = (v301 + (v310 * v337));
															let v339 = (v302 + (v311 * v337));
															let v340 = (v303 + (v312 * v337));
															let v341 = (((v336 * v336) + ((v334 * v334) + (v335 * v335))) < ((v340 * v340) + ((v338 * v338) + (v339 * v339))));
															let v342 = select(v338, v334, v341);
															let v343 = select(v339, v335, v341);
															let v344 = select(v340, v336, v341);
															let v345 = min(max(((-((v306 * v315) + ((v304 * v313) + (v305 * v314)))) / ((v315 * v315) + ((v313 * v313) + (v314 * v314)))), 0f), 1f);
															let v346 = (v304 + (v313 * v345));
															let v347 = (v305 + (v314 * v345));
															let v348 = (v306 + (v315 * v345));
															let v349 = (((v344 * v344) + ((v342 * v342) + (v343 * v343))) < ((v348 * v348) + ((v346 * v346) + (v347 * v347))));
															let v350 = select(v346, v342, v349);
															let v351 = select(v347, v343, v349);
															let v352 = select(v348, v344, v349);
															v328 = (-v352);
															v329 = (-v351);
															v330 = (-v350);
															v331 = (((v352 * v352) + ((v350 * v350) + (v351 * v351))) < v278);
															v332 = false;
														}
														var v353 = v328;
														var v354 = v329;
														var v355 = v330;
														var v356 = v331;
														if v332 {
															v353 = (v322 * v324);
															v354 = (v321 * v324);
															v355 = (v320 * v324);
															v356 = true;
														}
														var v357 = v278;
														var v358 = v279;
														if v356 {
															v357 = (((v355 * v355) + (v354 * v354)) + (v353 * v353));
															v358 = true;
														}
														v325 = v357;
														v326 = v358;
													}
													v296 = v326;
													v297 = v325;
												}
												let v359 = (v277 + 1u);
												if (v359 == v223) {
													v275 = v296;
													v276 = v297;
													break;
												}
												else {
													v272 = v359;
													v273 = v297;
													v274 = v296;
													continue;
												}
											}
											v267 = true;
											v268 = v276;
											v269 = v275;
										}
										v263 = v269;
										v264 = v268;
										v265 = v267;
										v266 = v220;
									}
									var v360 = u32();
									var v361 = u32();
									var v362 = f32();
									var v363 = true;
									if (v221 != 0u) {
										let v364 = (v221 + 4294967295u);
										let v365 = stack[v364 * 2u];
										let v366 = stack[v364 * 2u + 1u];
										v360 = v364;
										v361 = v365;
										v362 = bitcast<f32>(v366);
										v363 = false;
									}
									if v363 {
										v205 = v263;
										v206 = v264;
										v207 = v265;
										v208 = v266;
										break;
									}
									else {
										v198 = v263;
										v199 = v264;
										v200 = v265;
										v201 = v362;
										v202 = v361;
										v203 = v266;
										v204 = v360;
										continue;
									}
								}
								v170 = select(select(max(sqrt(v208), v43), v43, v207), sqrt(v206), v205);
							}
							var v367 = v116;
							var v368 = v115;
							if (v170 < v43) {
								var v369 = v115;
								var v370 = v116;
								if (abs(v170) < abs(v115)) {
									v369 = v170;
									v370 = v117;
								}
								v367 = v370;
								v368 = v369;
							}
							let v371 = (v114 + 1u);
							if (v371 == v75) {
								v112 = v367;
								v113 = v368;
								break;
							}
							else {
								v109 = v371;
								v110 = v368;
								v111 = v367;
								continue;
							}
						}
						v106 = v113;
						v107 = v112;
					}
					var v372 = u32();
					var v373 = u32();
					var v374 = f32();
					var v375 = true;
					if (v73 != 0u) {
						let v376 = (v73 + 4294967295u);
						let v377 = stack[v376 * 2u + 64u];
						let v378 = stack[v376 * 2u + 65u];
						v372 = v376;
						v373 = v377;
						v374 = bitcast<f32>(v378);
						v375 = false;
					}
					if v375 {
						v64 = v107;
						break;
					}
					else {
						v59 = v107;
						v60 = v106;
						v61 = v374;
						v62 = v373;
						v63 = v372;
						continue;
					}
				}
				v51 = (v64 == 4294967295u);
			}
			v46 = v51;
		}
		let v379 = (v11.z == 0u);
		let v380 = (!v379);
		var v381 = true;
		if v379 {
			var v382 = false;
			if v46 {
				let v383 = (bitcast<f32>(signature_[0u].z) * 0.45f);
				let v384 = bitcast<f32>(signature_[1u].y);
				var v385 = true;
				if (signature_[8u].x != 0u) {
					let v386 = bitcast<f32>(signature_[6u].x);
					let v387 = bitcast<f32>(signature_[6u].y);
					let v388 = bitcast<f32>(signature_[6u].z);
					let v389 = (((v386 * v386) + (v387 * v387)) + (v388 * v388));
					var v390 = f32();
					var v391 = f32();
					var v392 = f32();
					var v393 = f32();
					var v394 = f32();
					var v395 = f32();
					var v396 = f32();
					var v397 = f32();
					var v398 = f32();
					var v399 = true;
					if (!((abs(v384) * v389) < 1e-20f)) {
						let v400 = sqrt(v389);
						let v401 = (v400 * (-v384));
						let v402 = (1f / v400);
						let v403 = (v386 * v402);
						let v404 = (v387 * v402);
						let v405 = (v388 * v402);
						let v406 = (abs(v401) < 0.03f);
						var v407 = f32();
						var v408 = true;
						if (!v406) {
							v407 = sin(v401);
							v408 = false;
						}
						var v409 = v407;
						if v408 {
							v409 = (v401 * (1f - ((v401 * v401) / 6f)));
						}
						let v410 = select((1f - cos(v401)), (v401 * (v409 * 0.5f)), v406);
						let v411 = bitcast<f32>(signature_[2u].y);
						let v412 = bitcast<f32>(signature_[2u].z);
						let v413 = bitcast<f32>(signature_[2u].w);
						let v414 = ((v404 * v413) - (v405 * v412));
						let v415 = ((v405 * v411) - (v403 * v413));
						let v416 = ((v403 * v412) - (v404 * v411));
						let v417 = bitcast<f32>(signature_[3u].x);
						let v418 = bitcast<f32>(signature_[3u].y);
						let v419 = bitcast<f32>(signature_[3u].z);
						let v420 = ((v404 * v419) - (v405 * v418));
						let v421 = ((v405 * v417) - (v403 * v419));
						let v422 = ((v403 * v418) - (v404 * v417));
						let v423 = bitcast<f32>(signature_[3u].w);
						let v424 = bitcast<f32>(signature_[4u].x);
						let v425 = bitcast<f32>(signature_[4u].y);
						let v426 = ((v404 * v425) - (v405 * v424));
						let v427 = ((v405 * v423) - (v403 * v425));
						let v428 = ((v403 * v424) - (v404 * v423));
						v390 = ((v425 + (v409 * v428)) + (v410 * ((v403 * v427) - (v404 * v426))));
						v391 = ((v424 + (v409 * v427)) + (v410 * ((v405 * v426) - (v403 * v428))));
						v392 = ((v423 + (v409 * v426)) + (v410 * ((v404 * v428) - (v405 * v427))));
						v393 = ((v419 + (v409 * v422)) + (v410 * ((v403 * v421) - (v404 * v420))));
						v394 = ((v418 + (v409 * v421)) + (v410 * ((v405 * v420) - (v403 * v422))));
						v395 = ((v417 + (v409 * v420)) + (v410 * ((v404 * v422) - (v405 * v421))));
						v396 = ((v411 + (v409 * v414)) + (v410 * ((v404 * v416) - (v405 * v415))));
						v397 = ((v412 + (v409 * v415)) + (v410 * ((v405 * v414) - (v403 * v416))));
						v398 = ((v413 + (v409 * v416)) + (v410 * ((v403 * v415) - (v404 * v414))));
						v399 = false;
					}
					var v429 = v398;
					var v430 = v397;
					var v431 = v396;
					var v432 = v395;
					var v433 = v394;
					var v434 = v393;
					var v435 = v392;
					var v436 = v391;
					var v437 = v390;
					if v399 {
						v429 = bitcast<f32>(signature_[2u].w);
						v430 = bitcast<f32>(signature_[2u].z);
						v431 = bitcast<f32>(signature_[2u].y);
						v432 = bitcast<f32>(signature_[3u].x);
						v433 = bitcast<f32>(signature_[3u].y);
						v434 = bitcast<f32>(signature_[3u].z);
						v435 = bitcast<f32>(signature_[3u].w);
						v436 = bitcast<f32>(signature_[4u].x);
						v437 = bitcast<f32>(signature_[4u].y);
					}
					let v438 = (v37 - (bitcast<f32>(signature_[4u].z) - (v384 * bitcast<f32>(signature_[5u].y))));
					let v439 = (v38 - (bitcast<f32>(signature_[4u].w) - (v384 * bitcast<f32>(signature_[5u].z))));
					let v440 = (v39 - (bitcast<f32>(signature_[5u].x) - (v384 * bitcast<f32>(signature_[5u].w))));
					let v441 = (((v431 * v438) + (v430 * v439)) + (v429 * v440));
					let v442 = (((v432 * v438) + (v433 * v439)) + (v434 * v440));
					let v443 = (((v435 * v438) + (v436 * v439)) + (v437 * v440));
					let v444 = max((bitcast<f32>(signature_[6u].w) - v383), 0f);
					let v445 = max((bitcast<f32>(signature_[7u].x) - v383), 0f);
					let v446 = max((bitcast<f32>(signature_[7u].y) - v383), 0f);
					v385 = (((min(max(v441, (-v444)), v444) == v441) & (min(max(v442, (-v445)), v445) == v442)) & (min(max(v443, (-v446)), v446) == v443));
				}
				v382 = v385;
			}
			v381 = v382;
		}
		var v447 = 0u;
		var v448 = 0f;
		var v449 = 0f;
		var v450 = 0f;
		if v381 {
			var v451 = v40;
			if (v40 & v46) {
				let v452 = bitcast<f32>(signature_[1u].y);
				let v453 = (signature_[8u].x != 0u);
				var v454 = true;
				if v453 {
					let v455 = bitcast<f32>(signature_[6u].x);
					let v456 = bitcast<f32>(signature_[6u].y);
					let v457 = bitcast<f32>(signature_[6u].z);
					let v458 = (((v455 * v455) + (v456 * v456)) + (v457 * v457));
					var v459 = f32();
					var v460 = f32();
					var v461 = f32();
					var v462 = f32();
					var v463 = f32();
					var v464 = f32();
					var v465 = f32();
					var v466 = f32();
					var v467 = f32();
					var v468 = true;
					if (!((abs(v452) * v458) < 1e-20f)) {
						let v469 = sqrt(v458);
						let v470 = (v469 * (-v452));
						let v471 = (1f / v469);
						let v472 = (v455 * v471);
						let v473 = (v456 * v471);
						let v474 = (v457 * v471);
						let v475 = (abs(v470) < 0.03f);
						var v476 = f32();
						var v477 = true;
						if (!v475) {
							v476 = sin(v470);
							v477 = false;
						}
						var v478 = v476;
						if v477 {
							v478 = (v470 * (1f - ((v470 * v470) / 6f)));
						}
						let v479 = select((1f - cos(v470)), (v470 * (v478 * 0.5f)), v475);
						let v480 = bitcast<f32>(signature_[2u].y);
						let v481 = bitcast<f32>(signature_[2u].z);
						let v482 = bitcast<f32>(signature_[2u].w);
						let v483 = ((v473 * v482) - (v474 * v481));
						let v484 = ((v474 * v480) - (v472 * v482));
						let v485 = ((v472 * v481) - (v473 * v480));
						let v486 = bitcast<f32>(signature_[3u].x);
						let v487 = bitcast<f32>(signature_[3u].y);
						let v488 = bitcast<f32>(signature_[3u].z);
						let v489 = ((v473 * v488) - (v474 * v487));
						let v490 = ((v474 * v486) - (v472 * v488));
						let v491 = ((v472 * v487) - (v473 * v486));
						let v492 = bitcast<f32>(signature_[3u].w);
						let v493 = bitcast<f32>(signature_[4u].x);
						let v494 = bitcast<f32>(signature_[4u].y);
						let v495 = ((v473 * v494) - (v474 * v493));
						let v496 = ((v474 * v492) - (v472 * v494));
						let v497 = ((v472 * v493) - (v473 * v492));
						v459 = ((v494 + (v478 * v497)) + (v479 * ((v472 * v496) - (v473 * v495))));
						v460 = ((v493 + (v478 * v496)) + (v479 * ((v474 * v495) - (v472 * v497))));
						v461 = ((v492 + (v478 * v495)) + (v479 * ((v473 * v497) - (v474 * v496))));
						v462 = ((v488 + (v478 * v491)) + (v479 * ((v472 * v490) - (v473 * v489))));
						v463 = ((v487 + (v478 * v490)) + (v479 * ((v474 * v489) - (v472 * v491))));
						v464 = ((v486 + (v478 * v489)) + (v479 * ((v473 * v491) - (v474 * v490))));
						v465 = ((v480 + (v478 * v483)) + (v479 * ((v473 * v485) - (v474 * v484))));
						v466 = ((v481 + (v478 * v484)) + (v479 * ((v474 * v483) - (v472 * v485))));
						v467 = ((v482 + (v478 * v485)) + (v479 * ((v472 * v484) - (v473 * v483))));
						v468 = false;
					}
					var v498 = v467;
					var v499 = v466;
					var v500 = v465;
					var v501 = v464;
					var v502 = v463;
					var v503 = v462;
					var v504 = v461;
					var v505 = v460;
					var v506 = v459;
					if v468 {
						v498 = bitcast<f32>(signature_[2u].w);
						v499 = bitcast<f32>(signature_[2u].z);
						v500 = bitcast<f32>(signature_[2u].y);
						v501 = bitcast<f32>(signature_[3u].x);
						v502 = bitcast<f32>(signature_[3u].y);
						v503 = bitcast<f32>(signature_[3u].z);
						v504 = bitcast<f32>(signature_[3u].w);
						v505 = bitcast<f32>(signature_[4u].x);
						v506 = bitcast<f32>(signature_[4u].y);
					}
					let v507 = (v37 - (bitcast<f32>(signature_[4u].z) - (v452 * bitcast<f32>(signature_[5u].y))));
					let v508 = (v38 - (bitcast<f32>(signature_[4u].w) - (v452 * bitcast<f32>(signature_[5u].z))));
					let v509 = (v39 - (bitcast<f32>(signature_[5u].x) - (v452 * bitcast<f32>(signature_[5u].w))));
					let v510 = (((v500 * v507) + (v499 * v508)) + (v498 * v509));
					let v511 = (((v501 * v507) + (v502 * v508)) + (v503 * v509));
					let v512 = (((v504 * v507) + (v505 * v508)) + (v506 * v509));
					let v513 = max((bitcast<f32>(signature_[6u].w) - v43), 0f);
					let v514 = max((bitcast<f32>(signature_[7u].x) - v43), 0f);
					let v515 = max((bitcast<f32>(signature_[7u].y) - v43), 0f);
					v454 = (((min(max(v510, (-v513)), v513) == v510) & (min(max(v511, (-v514)), v514) == v511)) & (min(max(v512, (-v515)), v515) == v512));
				}
				var v516 = true;
				if v453 {
					let v517 = bitcast<f32>(signature_[6u].x);
					let v518 = bitcast<f32>(signature_[6u].y);
					let v519 = bitcast<f32>(signature_[6u].z);
					let v520 = (((v517 * v517) + (v518 * v518)) + (v519 * v519));
					var v521 = f32();
					var v522 = f32();
					var v523 = f32();
					var v524 = f32();
					var v525 = f32();
					var v526 = f32();
					var v527 = f32();
					var v528 = f32();
					var v529 = f32();
					var v530 = true;
					if (!((abs(v452) * v520) < 1e-20f)) {
						let v531 = sqrt(v520);
						let v532 = (v531 * (-v452));
						let v533 = (1f / v531);
						let v534 = (v517 * v533);
						let v535 = (v518 * v533);
						let v536 = (v519 * v533);
						let v537 = (abs(v532) < 0.03f);
						var v538 = f32();
						var v539 = true;
						if (!v537) {
							v538 = sin(v532);
							v539 = false;
						}
						var v540 = v538;
						if v539 {
							v540 = (v532 * (1f - ((v532 * v532) / 6f)));
						}
						let v541 = select((1f - cos(v532)), (v532 * (v540 * 0.5f)), v537);
						let v542 = bitcast<f32>(signature_[2u].y);
						let v543 = bitcast<f32>(signature_[2u].z);
						let v544 = bitcast<f32>(signature_[2u].w);
						let v545 = ((v535 * v544) - (v536 * v543));
						let v546 = ((v536 * v542) - (v534 * v544));
						let v547 = ((v534 * v543) - (v535 * v542));
						let v548 = bitcast<f32>(signature_[3u].x);
						let v549 = bitcast<f32>(signature_[3u].y);
						let v550 = bitcast<f32>(signature_[3u].z);
						let v551 = ((v535 * v550) - (v536 * v549));
						let v552 = ((v536 * v548) - (v534 * v550));
						let v553 = ((v534 * v549) - (v535 * v548));
						let v554 = bitcast<f32>(signature_[3u].w);
						let v555 = bitcast<f32>(signature_[4u].x);
						let v556 = bitcast<f32>(signature_[4u].y);
						let v557 = ((v535 * v556) - (v536 * v555));
						let v558 = ((v536 * v554) - (v534 * v556));
						let v559 = ((v534 * v555) - (v535 * v554));
						v521 = ((v556 + (v540 * v559)) + (v541 * ((v534 * v558) - (v535 * v557))));
						v522 = ((v555 + (v540 * v558)) + (v541 * ((v536 * v557) - (v534 * v559))));
						v523 = ((v554 + (v540 * v557)) + (v541 * ((v535 * v559) - (v536 * v558))));
						v524 = ((v550 + (v540 * v553)) + (v541 * ((v534 * v552) - (v535 * v551))));
						v525 = ((v549 + (v540 * v552)) + (v541 * ((v536 * v551) - (v534 * v553))));
						v526 = ((v548 + (v540 * v551)) + (v541 * ((v535 * v553) - (v536 * v552))));
						v527 = ((v542 + (v540 * v545)) + (v541 * ((v535 * v547) - (v536 * v546))));
						v528 = ((v543 + (v540 * v546)) + (v541 * ((v536 * v545) - (v534 * v547))));
						v529 = ((v544 + (v540 * v547)) + (v541 * ((v534 * v546) - (v535 * v545))));
						v530 = false;
					}
					var v560 = v529;
					var v561 = v528;
					var v562 = v527;
					var v563 = v526;
					var v564 = v525;
					var v565 = v524;
					var v566 = v523;
					var v567 = v522;
					var v568 = v521;
					if v530 {
						v560 = bitcast<f32>(signature_[2u].w);
						v561 = bitcast<f32>(signature_[2u].z);
						v562 = bitcast<f32>(signature_[2u].y);
						v563 = bitcast<f32>(signature_[3u].x);
						v564 = bitcast<f32>(signature_[3u].y);
						v565 = bitcast<f32>(signature_[3u].z);
						v566 = bitcast<f32>(signature_[3u].w);
						v567 = bitcast<f32>(signature_[4u].x);
						v568 = bitcast<f32>(signature_[4u].y);
					}
					let v569 = (v37 - (bitcast<f32>(signature_[4u].z) - (v452 * bitcast<f32>(signature_[5u].y))));
					let v570 = (v38 - (bitcast<f32>(signature_[4u].w) - (v452 * bitcast<f32>(signature_[5u].z))));
					let v571 = (v39 - (bitcast<f32>(signature_[5u].x) - (v452 * bitcast<f32>(signature_[5u].w))));
					let v572 = (((v562 * v569) + (v561 * v570)) + (v560 * v571));
					let v573 = (((v563 * v569) + (v564 * v570)) + (v565 * v571));
					let v574 = (((v566 * v569) + (v567 * v570)) + (v568 * v571));
					let v575 = max((v43 + bitcast<f32>(signature_[6u].w)), 0f);
					let v576 = max((v43 + bitcast<f32>(signature_[7u].x)), 0f);
					let v577 = max((v43 + bitcast<f32>(signature_[7u].y)), 0f);
					v516 = (((min(max(v572, (-v575)), v575) == v572) & (min(max(v573, (-v576)), v576) == v573)) & (min(max(v574, (-v577)), v577) == v574));
				}
				var v578 = true;
				if (!(v454 != v516)) {
					let v579 = fill_[v7 + 2u];
					var v580 = f32();
					var v581 = true;
					if (v579.x != 5u) {
						let v582 = fill_[v7 + 2u];
						let v583 = bitcast<f32>(v582.y);
						let v584 = bitcast<f32>(v582.z);
						let v585 = bitcast<f32>(v582.w);
						var v586 = f32();
						var v587 = false;
						var v588 = true;
						if (i32(v579.x) >= i32(2u)) {
							var v589 = f32();
							var v590 = false;
							var v591 = true;
							if (i32(v579.x) >= i32(3u)) {
								var v592 = f32();
								var v593 = true;
								if (v579.x == 3u) {
									let v594 = (v20 - min(max(v20, (v583 - v584)), (v584 - v583)));
									v592 = (sqrt(((v21 * v21) + ((v19 * v19) + (v594 * v594)))) - v583);
									v593 = false;
								}
								v589 = v592;
								v590 = v593;
								v591 = false;
							}
							var v595 = v589;
							if v591 {
								let v596 = (abs(sqrt(((v19 * v19) + (v21 * v21)))) - v583);
								let v597 = (abs(v20) - v584);
								let v598 = max(v596, 0f);
								let v599 = max(v597, 0f);
								let v600 = sqrt(((v598 * v598) + (v599 * v599)));
								var v601 = v600;
								if (!(v600 > 1e-12f)) {
									v601 = select(v597, select((-1e+30f), v596, (v596 >= (-1e+30f))), ((!(v597 >= v596)) | (!(v597 >= (-1e+30f)))));
								}
								v595 = v601;
							}
							v586 = v595;
							v587 = v590;
							v588 = false;
						}
						var v602 = v586;
						var v603 = false;
						var v604 = v587;
						if v588 {
							var v605 = f32();
							var v606 = true;
							if (i32(v579.x) >= i32(1u)) {
								let v607 = (abs(v19) - v583);
								let v608 = (abs(v20) - v584);
								let v609 = (abs(v21) - v585);
								let v610 = max(v607, 0f);
								let v611 = max(v608, 0f);
								let v612 = max(v609, 0f);
								let v613 = sqrt((((v610 * v610) + (v611 * v611)) + (v612 * v612)));
								var v614 = v613;
								if (!(v613 > 1e-12f)) {
									v614 = select(v608, select(v609, v607, (v607 >= v609)), select((!(v608 >= v609)), true, (!(v608 >= v607))));
								}
								v605 = v614;
								v606 = false;
							}
							var v615 = false;
							var v616 = v587;
							if v606 {
								v615 = true;
								v616 = (v579.x != 0u);
							}
							v602 = v605;
							v603 = v615;
							v604 = v616;
						}
						var v617 = v602;
						var v618 = v603;
						if v604 {
							v617 = (((v19 * v583) + (v20 * v584)) + (v21 * v585));
							v618 = false;
						}
						var v619 = v617;
						if v618 {
							v619 = (sqrt((((v19 * v19) + (v20 * v20)) + (v21 * v21))) - v583);
						}
						v580 = v619;
						v581 = false;
					}
					var v620 = v580;
					if v581 {
						let v621 = fill_[v7 + 3u];
						let v622 = bitcast<f32>(v621.x);
						let v623 = bitcast<f32>(v621.y);
						let v624 = bitcast<f32>(v621.z);
						let v625 = bitcast<f32>(v621.w);
						let v626 = fill_[v7 + 4u];
						let v627 = bitcast<f32>(v626.x);
						let v628 = bitcast<f32>(v626.y);
						let v629 = bitcast<f32>(v626.z);
						let v630 = bitcast<f32>(v626.w);
						let v631 = fill_[v7 + 5u];
						let v632 = bitcast<f32>(v631.x);
						let v633 = fill_[v7 + 7u];
						let v634 = bitcast<f32>(v633.z);
						let v635 = bitcast<f32>(v633.w);
						let v636 = fill_[v7 + 8u];
						let v637 = bitcast<f32>(v636.x);
						let v638 = fill_[v7 + 6u];
						let v639 = ((v21 * bitcast<f32>(v638.w)) + ((v20 * bitcast<f32>(v638.x)) + (v19 * bitcast<f32>(v631.y))));
						let v640 = ((v21 * bitcast<f32>(v633.x)) + ((v20 * bitcast<f32>(v638.y)) + (v19 * bitcast<f32>(v631.z))));
						let v641 = ((v21 * bitcast<f32>(v633.y)) + ((v20 * bitcast<f32>(v638.z)) + (v19 * bitcast<f32>(v631.w))));
						let v642 = fill_[v7];
						let v643 = pool_[v642.x];
						let v644 = pool_[v642.x + 1u];
						let v645 = (v634 * max(max((bitcast<f32>(v643.x) - v639), ((v639 - bitcast<f32>(v644.x)) + 0f)), 0f));
						let v646 = (v635 * max(max((bitcast<f32>(v643.y) - v640), ((v640 - bitcast<f32>(v644.y)) + 0f)), 0f));
						let v647 = (v637 * max(max((bitcast<f32>(v643.z) - v641), ((v641 - bitcast<f32>(v644.z)) + 0f)), 0f));
						var v648 = false;
						var v649 = (v43 * v43);
						var v650 = false;
						var v651 = (((v645 * v645) + (v646 * v646)) + (v647 * v647));
						var v652 = (v644.w | (v643.w << 3u));
						var v653 = 3e+38f;
						var v654 = 0u;
						var v655 = bool();
						var v656 = f32();
						var v657 = bool();
						var v658 = f32();
						loop {
							let v659 = v648;
							let v660 = v649;
							let v661 = v650;
							let v662 = v651;
							let v663 = v652;
							let v664 = v653;
							let v665 = v654;
							let v666 = (v662 < v660);
							let v667 = (v663 & 7u);
							var v668 = v662;
							var v669 = v663;
							var v670 = v664;
							var v671 = v665;
							var v672 = v666;
							var v673 = v667;
							if (v666 & (v667 == 0u)) {
								var v674 = v665;
								var v675 = v664;
								var v676 = v663;
								var v677 = f32();
								var v678 = u32();
								var v679 = bool();
								var v680 = u32();
								var v681 = u32();
								var v682 = f32();
								loop {
									let v683 = v674;
									let v684 = v675;
									let v685 = v676;
									let v686 = v642.x + (v685 >> 3u) * 2u;
									let v687 = pool_[v686];
									let v688 = pool_[v686 + 1u];
									let v689 = (v688.w | (v687.w << 3u));
									let v690 = (v634 * max(max((bitcast<f32>(v687.x) - v639), ((v639 - bitcast<f32>(v688.x)) + 0f)), 0f));
									let v691 = (v635 * max(max((bitcast<f32>(v687.y) - v640), ((v640 - bitcast<f32>(v688.y)) + 0f)), 0f));
									let v692 = (v637 * max(max((bitcast<f32>(v687.z) - v641), ((v641 - bitcast<f32>(v688.z)) + 0f)), 0f));
									let v693 = (((v690 * v690) + (v691 * v691)) + (v692 * v692));
									let v694 = pool_[v686 + 2u];
									let v695 = pool_[v686 + 3u];
									let v696 = (v695.w | (v694.w << 3u));
									let v697 = (v634 * max(max((bitcast<f32>(v694.x) - v639), ((v639 - bitcast<f32>(v695.x)) + 0f)), 0f));
									let v698 = (v635 * max(max((bitcast<f32>(v694.y) - v640), ((v640 - bitcast<f32>(v695.y)) + 0f)), 0f));
									let v699 = (v637 * max(max((bitcast<f32>(v694.z) - v641), ((v641 - bitcast<f32>(v695.z)) + 0f)), 0f));
									let v700 = (((v697 * v697) + (v698 * v698)) + (v699 * v699));
									let v701 = (v693 <= v700);
									let v702 = select(v693, v700, v701);
									let v703 = select(v696, v689, v701);
									let v704 = select(v700, v693, v701);
									var v705 = f32();
									var v706 = true;
									if (!(v702 < v660)) {
										v705 = min(v702, v684);
										v706 = false;
									}
									var v707 = v705;
									var v708 = v683;
									if v706 {
										stack[v683 * 2u] = select(v689, v696, v701);
										stack[v683 * 2u + 1u] = bitcast<u32>(v702);
										v707 = v684;
										v708 = (v683 + 1u);
									}
									let v709 = (v704 < v660);
									let v710 = (v703 & 7u);
									if (!(v709 & (v710 == 0u))) {
										v677 = v707;
										v678 = v708;
										v679 = v709;
										v680 = v710;
										v681 = v703;
										v682 = v704;
										break;
									}
									else {
										v674 = v708;
										v675 = v707;
										v676 = v703;
										continue;
									}
								}
								v668 = v682;
								v669 = v681;
								v670 = v677;
								v671 = v678;
								v672 = v679;
								v673 = v680;
							}
							var v711 = f32();
							var v712 = true;
							if (!v672) {
								v711 = min(v668, v670);
								v712 = false;
							}
							var v713 = v659;
							var v714 = v660;
							var v715 = v661;
							var v716 = v711;
							if v712 {
								var v717 = v661;
								var v718 = v660;
								var v719 = v659;
								if (v673 != 0u) {
									let v720 = (v669 >> 3u);
									let v721 = fill_[v7];
									var v722 = 0u;
									var v723 = v660;
									var v724 = v659;
									var v725 = bool();
									var v726 = f32();
									loop {
										let v727 = v722;
										let v728 = v723;
										let v729 = v724;
										let v730 = v721.z + u32(i32(((v727 + v720) * 48u)) >> 4u);
										let v731 = pool_[v730];
										let v732 = (bitcast<f32>(v731.x) - v639);
										let v733 = (bitcast<f32>(v731.y) - v640);
										let v734 = (bitcast<f32>(v731.z) - v641);
										let v735 = pool_[v730 + 1u];
										let v736 = (bitcast<f32>(v735.x) - v639);
										let v737 = (bitcast<f32>(v735.y) - v640);
										let v738 = (bitcast<f32>(v735.z) - v641);
										let v739 = pool_[v730 + 2u];
										let v740 = (bitcast<f32>(v739.x) - v639);
										let v741 = (bitcast<f32>(v739.y) - v640);
										let v742 = (bitcast<f32>(v739.z) - v641);
										let v743 = (v634 * max(max(min(min(v732, v736), v740), (0f - max(max(v732, v736), v740))), 0f));
										let v744 = (v635 * max(max(min(min(v733, v737), v741), (0f - max(max(v733, v737), v741))), 0f));
										let v745 = (v637 * max(max(min(min(v734, v738), v742), (0f - max(max(v734, v738), v742))), 0f));
										var v746 = v729;
										var v747 = v728;
										if (!((((v743 * v743) + (v744 * v744)) + (v745 * v745)) >= v728)) {
											let v748 = (((v622 * v732) + (v625 * v733)) + (v629 * v734));
											let v749 = (((v623 * v732) + (v627 * v733)) + (v630 * v734));
											let v750 = (((v624 * v732) + (v628 * v733)) + (v632 * v734));
											let v751 = (((v622 * v736) + (v625 * v737)) + (v629 * v738));
											let v752 = (((v623 * v736) + (v627 * v737)) + (v630 * v738));
											let v753 = (((v624 * v736) + (v628 * v737)) + (v632 * v738));
											let v754 = (((v622 * v740) + (v625 * v741)) + (v629 * v742));
											let v755 = (((v623 * v740) + (v627 * v741)) + (v630 * v742));
											let v756 = (((v624 * v740) + (v628 * v741)) + (v632 * v742));
											let v757 = (v751 - v748);
											let v758 = (v752 - v749);
											let v759 = (v753 - v750);
											let v760 = (v754 - v751);
											let v761 = (v755 - v752);
											let v762 = (v756 - v753);
											let v763 = (v748 - v754);
											let v764 = (v749 - v755);
											let v765 = (v750 - v756);
											let v766 = ((v758 * v762) - (v759 * v761));
											let v767 = ((v759 * v760) - (v757 * v762));
											let v768 = ((v757 * v761) - (v758 * v760));
											let v769 = inverseSqrt((((v768 * v768) + ((v766 * v766) + (v767 * v767))) + 1e-30f));
											let v770 = (v766 * v769);
											let v771 = (v767 * v769);
											let v772 = (v768 * v769);
											let v773 = ((v750 * v772) + ((v748 * v770) + (v749 * v771)));
											let v774 = (-v773);
											var v775 = v728;
											var v776 = v729;
											if (!((v773 * v773) >= v728)) {
												let v777 = ((((((v748 * v758) - (v749 * v757)) * v772) + ((((v749 * v759) - (v750 * v758)) * v770) + (((v750 * v757) - (v748 * v759)) * v771))) > 0f) & (((((v751 * v761) - (v752 * v760)) * v772) + ((((v752 * v762) - (v753 * v761)) * v770) + (((v753 * v760) - (v751 * v762)) * v771))) > 0f));
												var v778 = f32();
												var v779 = f32();
												var v780 = f32();
												var v781 = false;
												var v782 = true;
												if (!((((((v754 * v764) - (v755 * v763)) * v772) + ((((v755 * v765) - (v756 * v764)) * v770) + (((v756 * v763) - (v754 * v765)) * v771))) > 0f) & v777)) {
													let v783 = min(max(((-((v750 * v759) + ((v748 * v757) + (v749 * v758)))) / ((v759 * v759) + ((v757 * v757) + (v758 * v758)))), 0f), 1f);
													let v784 = (v748 + (v757 * v783));
													let v785 = (v749 + (v758 * v783));
													let v786 = (v750 + (v759 * v783));
													let v787 = min(max(((-((v753 * v762) + ((v751 * v760) + (v752 * v761)))) / ((v762 * v762) + ((v760 * v760) + (v761 * v761)))), 0f), 1f);
													let v788 = (v751 + (v760 * v787));
													let v789 = (v752 + (v761 * v787));
													let v790 = (v753 + (v762 * v787));
													let v791 = (((v786 * v786) + ((v784 * v784) + (v785 * v785))) < ((v790 * v790) + ((v788 * v788) + (v789 * v789))));
													let v792 = select(v788, v784, v791);
													let v793 = select(v789, v785, v791);
													let v794 = select(v790, v786, v791);
													let v795 = min(max(((-((v756 * v765) + ((v754 * v763) + (v755 * v764)))) / ((v765 * v765) + ((v763 * v763) + (v764 * v764)))), 0f), 1f);
													let v796 = (v754 + (v763 * v795));
													let v797 = (v755 + (v764 * v795));
													let v798 = (v756 + (v765 * v795));
													let v799 = (((v794 * v794) + ((v792 * v792) + (v793 * v793))) < ((v798 * v798) + ((v796 * v796) + (v797 * v797))));
													let v800 = select(v796, v792, v799);
													let v801 = select(v797, v793, v799);
													let v802 = select(v798, v794, v799);
													v778 = (-v802);
													v779 = (-v801);
													v780 = (-v800);
													v781 = (((v802 * v802) + ((v800 * v800) + (v801 * v801))) < v728);
													v782 = false;
												}
												var v803 = v778;
												var v804 = v779;
												var v805 = v780;
												var v806 = v781;
												if v782 {
													v803 = (v772 * v774);
													v804 = (v771 * v774);
													v805 = (v770 * v774);
													v806 = true;
												}
												var v807 = v728;
												var v808 = v729;
												if v806 {
													v807 = (((v805 * v805) + (v804 * v804)) + (v803 * v803));
													v808 = true;
												}
												v775 = v807;
												v776 = v808;
											}
											v746 = v776;
											v747 = v775;
										}
										let v809 = (v727 + 1u);
										if (v809 == v673) {
											v725 = v746;
											v726 = v747;
											break;
										}
										else {
											v722 = v809;
											v723 = v747;
											v724 = v746;
											continue;
										}
									}
									v717 = true;
									v718 = v726;
									v719 = v725;
								}
								v713 = v719;
								v714 = v718;
								v715 = v717;
								v716 = v670;
							}
							var v810 = u32();
							var v811 = u32();
							var v812 = f32();
							var v813 = true;
							if (v671 != 0u) {
								let v814 = (v671 + 4294967295u);
								let v815 = stack[v814 * 2u];
								let v816 = stack[v814 * 2u + 1u];
								v810 = v814;
								v811 = v815;
								v812 = bitcast<f32>(v816);
								v813 = false;
							}
							if v813 {
								v655 = v713;
								v656 = v714;
								v657 = v715;
								v658 = v716;
								break;
							}
							else {
								v648 = v713;
								v649 = v714;
								v650 = v715;
								v651 = v812;
								v652 = v811;
								v653 = v716;
								v654 = v810;
								continue;
							}
						}
						v620 = select(select(max(sqrt(v658), v43), v43, v657), sqrt(v656), v655);
					}
					v578 = (abs(v620) < v43);
				}
				v451 = v578;
			}
			let v817 = ((v8 * 28u) + 2654435769u);
			let v818 = signature_[14u].z;
			let v819 = state_[v818 + 2u];
			let v820 = fill_[v7 + 2u];
			let v821 = (v820.x != 5u);
			let v822 = bitcast<f32>(signature_[1u].y);
			let v823 = (signature_[8u].x != 0u);
			let v824 = bitcast<f32>(signature_[6u].x);
			let v825 = bitcast<f32>(signature_[6u].y);
			let v826 = bitcast<f32>(signature_[6u].z);
			let v827 = (((v824 * v824) + (v825 * v825)) + (v826 * v826));
			let v828 = (!((abs(v822) * v827) < 1e-20f));
			let v829 = sqrt(v827);
			let v830 = (v829 * (-v822));
			let v831 = (1f / v829);
			let v832 = (v824 * v831);
			let v833 = (v825 * v831);
			let v834 = (v826 * v831);
			let v835 = (abs(v830) < 0.03f);
			let v836 = bitcast<f32>(signature_[2u].y);
			let v837 = bitcast<f32>(signature_[2u].z);
			let v838 = bitcast<f32>(signature_[2u].w);
			let v839 = ((v838 * v833) - (v837 * v834));
			let v840 = ((v836 * v834) - (v838 * v832));
			let v841 = ((v837 * v832) - (v836 * v833));
			let v842 = bitcast<f32>(signature_[3u].x);
			let v843 = bitcast<f32>(signature_[3u].y);
			let v844 = bitcast<f32>(signature_[3u].z);
			let v845 = ((v833 * v844) - (v834 * v843));
			let v846 = ((v842 * v834) - (v832 * v844));
			let v847 = ((v832 * v843) - (v842 * v833));
			let v848 = bitcast<f32>(signature_[3u].w);
			let v849 = bitcast<f32>(signature_[4u].x);
			let v850 = bitcast<f32>(signature_[4u].y);
			let v851 = ((v833 * v850) - (v834 * v849));
			let v852 = ((v834 * v848) - (v832 * v850));
			let v853 = ((v832 * v849) - (v833 * v848));
			let v854 = (bitcast<f32>(signature_[4u].z) - (v822 * bitcast<f32>(signature_[5u].y)));
			let v855 = (bitcast<f32>(signature_[4u].w) - (v822 * bitcast<f32>(signature_[5u].z)));
			let v856 = (bitcast<f32>(signature_[5u].x) - (v822 * bitcast<f32>(signature_[5u].w)));
			let v857 = bitcast<f32>(signature_[6u].w);
			let v858 = bitcast<f32>(signature_[7u].x);
			let v859 = bitcast<f32>(signature_[7u].y);
			let v860 = max(v857, 0f);
			let v861 = max(v858, 0f);
			let v862 = max(v859, 0f);
			let v863 = (-v860);
			let v864 = (-v861);
			let v865 = (-v862);
			let v866 = select(7u, 3u, ((v819.w << 1u) > v819.y));
			let v867 = bitcast<f32>(signature_[0u].z);
			let v868 = (v867 * 0.001f);
			let v869 = bitcast<f32>(signature_[10u].x);
			let v870 = bitcast<f32>(signature_[10u].y);
			let v871 = bitcast<f32>(signature_[10u].z);
			let v872 = bitcast<f32>(signature_[10u].w);
			let v873 = bitcast<f32>(signature_[11u].x);
			let v874 = bitcast<f32>(signature_[11u].y);
			let v875 = (v868 * v868);
			let v876 = signature_[11u].z;
			let v877 = signature_[12u].z;
			let v878 = select(sin(v830), (v830 * (1f - ((v830 * v830) / 6f))), v835);
			let v879 = select((1f - cos(v830)), (v830 * (v878 * 0.5f)), v835);
			let v880 = ((v836 + (v839 * v878)) + (((v833 * v841) - (v834 * v840)) * v879));
			let v881 = ((v837 + (v840 * v878)) + (((v834 * v839) - (v832 * v841)) * v879));
			let v882 = ((v838 + (v841 * v878)) + (((v832 * v840) - (v833 * v839)) * v879));
			let v883 = ((v842 + (v845 * v878)) + (((v833 * v847) - (v834 * v846)) * v879));
			let v884 = ((v843 + (v846 * v878)) + (((v834 * v845) - (v832 * v847)) * v879));
			let v885 = ((v844 + (v847 * v878)) + (((v832 * v846) - (v833 * v845)) * v879));
			let v886 = ((v848 + (v878 * v851)) + (v879 * ((v833 * v853) - (v834 * v852))));
			let v887 = ((v849 + (v878 * v852)) + (v879 * ((v834 * v851) - (v832 * v853))));
			let v888 = ((v850 + (v878 * v853)) + (v879 * ((v832 * v852) - (v833 * v851))));
			var v889 = 0f;
			var v890 = 3e+38f;
			var v891 = 0u;
			var v892 = v19;
			var v893 = v20;
			var v894 = v21;
			var v895 = f32();
			var v896 = f32();
			var v897 = f32();
			var v898 = f32();
			loop {
				let v899 = v889;
				let v900 = v890;
				let v901 = v891;
				let v902 = v892;
				let v903 = v893;
				let v904 = v894;
				let v905 = (v901 & 255u);
				let v906 = ((v905 / 3u) & 255u);
				let v907 = (v901 < 27u);
				let v908 = (v817 + v901);
				let v909 = (((v908 >> 16u) ^ v908) * 2246822507u);
				let v910 = (((v909 >> 13u) ^ v909) * 3266489909u);
				let v911 = ((v910 >> 16u) ^ v910);
				let v912 = (v901 == 0u);
				let v913 = select(0.325f, 0f, v912);
				let v914 = (v913 * (v15 * ((((f32((v911 & 1023u)) + (-511.5f)) * 0.001953125f) * 0.5f) + f32(i32(((v901 + 4294967295u) + (v906 * 4294967293u)))))));
				let v915 = (v913 * (v16 * ((((f32(((v911 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f) * 0.5f) + f32(i32((((v906 % 3u) & 255u) + 4294967295u))))));
				let v916 = (v913 * (v17 * ((((f32(((v910 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f) * 0.5f) + f32(i32((select(4294967292u, 4294967295u, v907) + ((v905 / 9u) & 255u)))))));
				let v917 = (v19 + v914);
				let v918 = (v20 + v915);
				let v919 = (v21 + v916);
				let v920 = (v23 + ((v34 * v919) + ((v27 * v917) + (v31 * v918))));
				let v921 = (v24 + ((v35 * v919) + ((v28 * v917) + (v32 * v918))));
				let v922 = (v25 + ((v36 * v919) + ((v30 * v917) + (v33 * v918))));
				var v923 = bool();
				var v924 = false;
				var v925 = true;
				if v821 {
					let v926 = fill_[v7 + 2u];
					let v927 = bitcast<f32>(v926.y);
					let v928 = bitcast<f32>(v926.z);
					let v929 = bitcast<f32>(v926.w);
					var v930 = f32();
					var v931 = false;
					var v932 = true;
					if (i32(v820.x) >= i32(2u)) {
						var v933 = f32();
						var v934 = false;
						var v935 = true;
						if (i32(v820.x) >= i32(3u)) {
							var v936 = f32();
							var v937 = true;
							if (v820.x == 3u) {
								let v938 = (v918 - min(max(v918, (v927 - v928)), (v928 - v927)));
								v936 = (sqrt(((v919 * v919) + ((v917 * v917) + (v938 * v938)))) - v927);
								v937 = false;
							}
							v933 = v936;
							v934 = v937;
							v935 = false;
						}
						var v939 = v933;
						if v935 {
							let v940 = (abs(sqrt(((v919 * v919) + (v917 * v917)))) - v927);
							let v941 = (abs(v918) - v928);
							let v942 = max(v940, 0f);
							let v943 = max(v941, 0f);
							let v944 = sqrt(((v942 * v942) + (v943 * v943)));
							var v945 = v944;
							if (!(v944 > 1e-12f)) {
								v945 = select(v941, select((-1e+30f), v940, (v940 >= (-1e+30f))), ((!(v941 >= v940)) | (!(v941 >= (-1e+30f)))));
							}
							v939 = v945;
						}
						v930 = v939;
						v931 = v934;
						v932 = false;
					}
					var v946 = v930;
					var v947 = false;
					var v948 = v931;
					if v932 {
						var v949 = f32();
						var v950 = true;
						if (i32(v820.x) >= i32(1u)) {
							let v951 = (abs(v917) - v927);
							let v952 = (abs(v918) - v928);
							let v953 = (abs(v919) - v929);
							let v954 = max(v951, 0f);
							let v955 = max(v952, 0f);
							let v956 = max(v953, 0f);
							let v957 = sqrt((((v954 * v954) + (v955 * v955)) + (v956 * v956)));
							var v958 = v957;
							if (!(v957 > 1e-12f)) {
								v958 = select(v952, select(v953, v951, (v951 >= v953)), select((!(v952 >= v953)), true, (!(v952 >= v951))));
							}
							v949 = v958;
							v950 = false;
						}
						var v959 = false;
						var v960 = v931;
						if v950 {
							v959 = true;
							v960 = (v820.x != 0u);
						}
						v946 = v949;
						v947 = v959;
						v948 = v960;
					}
					var v961 = v946;
					var v962 = v947;
					if v948 {
						v961 = (((v917 * v927) + (v918 * v928)) + (v919 * v929));
						v962 = false;
					}
					var v963 = v961;
					if v962 {
						v963 = (sqrt(((v919 * v919) + ((v917 * v917) + (v918 * v918)))) - v927);
					}
					v923 = (v963 <= 0f);
					v924 = true;
					v925 = false;
				}
				var v964 = v923;
				var v965 = v924;
				if v925 {
					let v966 = fill_[v7 + 5u];
					let v967 = fill_[v7 + 6u];
					let v968 = fill_[v7 + 7u];
					let v969 = (((v917 * bitcast<f32>(v966.y)) + (v918 * bitcast<f32>(v967.x))) + (v919 * bitcast<f32>(v967.w)));
					let v970 = (((v917 * bitcast<f32>(v966.z)) + (v918 * bitcast<f32>(v967.y))) + (v919 * bitcast<f32>(v968.x)));
					let v971 = (((v917 * bitcast<f32>(v966.w)) + (v918 * bitcast<f32>(v967.z))) + (v919 * bitcast<f32>(v968.y)));
					let v972 = fill_[v7];
					let v973 = pool_[v972.x + 1u];
					let v974 = bitcast<f32>(v973.x);
					let v975 = bitcast<f32>(v973.y);
					let v976 = bitcast<f32>(v973.z);
					let v977 = fill_[v7 + 8u];
					var v978 = bool();
					var v979 = v924;
					if (v977.y != 0u) {
						let v980 = pool_[v972.x];
						let v981 = (bitcast<f32>(v980.z) - v971);
						let v982 = max(max(v981, (v971 - v976)), 0f);
						let v983 = (bitcast<f32>(v980.y) - v970);
						let v984 = max(max(v983, (v970 - v975)), 0f);
						let v985 = (bitcast<f32>(v980.x) - v969);
						let v986 = max(max(v985, (v969 - v974)), 0f);
						var v987 = bool();
						var v988 = v924;
						if (!(((v982 * v982) + ((v984 * v984) + (v986 * v986))) > 0f)) {
							let v989 = fill_[v7 + 1u];
							var v990 = bool();
							var v991 = true;
							if (v989.z != 0u) {
								stack[0u] = 0u;
								var v992 = 1u;
								var v993 = 0f;
								var v994 = f32();
								loop {
									let v995 = v992;
									let v996 = v993;
									let v997 = (v995 + 4294967295u);
									let v998 = stack[v997];
									let v999 = v989.z + v998 * 2u;
									let v1000 = pool_[v999];
									let v1001 = (bitcast<f32>(v1000.x) - v969);
									let v1002 = (bitcast<f32>(v1000.y) - v970);
									let v1003 = (bitcast<f32>(v1000.z) - v971);
									let v1004 = (((v1001 * v1001) + (v1002 * v1002)) + (v1003 * v1003));
									var v1005 = u32();
									var v1006 = f32();
									var v1007 = true;
									if (!(v1004 > bitcast<f32>(v1000.w))) {
										let v1008 = v972.x + v998 * 2u;
										let v1009 = pool_[v1008];
										let v1010 = pool_[v1008 + 1u];
										var v1011 = v997;
										if (v1010.w == 0u) {
											stack[v997] = v1009.w;
											stack[v995] = (v1009.w + 1u);
											v1011 = (v995 + 1u);
										}
										let v1012 = (v1009.w * 3u);
										let v1013 = ((v1010.w + v1009.w) * 3u);
										var v1014 = v996;
										if (v1012 < v1013) {
											let v1015 = fill_[v7];
											var v1016 = v996;
											var v1017 = v1012;
											var v1018 = f32();
											loop {
												let v1019 = v1016;
												let v1020 = v1017;
												let v1021 = v1015.z + v1020;
												let v1022 = pool_[v1021];
												let v1023 = (bitcast<f32>(v1022.x) - v969);
												let v1024 = (bitcast<f32>(v1022.y) - v970);
												let v1025 = (bitcast<f32>(v1022.z) - v971);
												let v1026 = inverseSqrt(((((v1023 * v1023) + (v1024 * v1024)) + (v1025 * v1025)) + 1e-30f));
												let v1027 = (v1023 * v1026);
												let v1028 = (v1024 * v1026);
												let v1029 = (v1025 * v1026);
												let v1030 = pool_[v1021 + 1u];
												let v1031 = (bitcast<f32>(v1030.x) - v969);
												let v1032 = (bitcast<f32>(v1030.y) - v970);
												let v1033 = (bitcast<f32>(v1030.z) - v971);
												let v1034 = inverseSqrt(((((v1031 * v1031) + (v1032 * v1032)) + (v1033 * v1033)) + 1e-30f));
												let v1035 = (v1031 * v1034);
												let v1036 = (v1032 * v1034);
												let v1037 = (v1033 * v1034);
												let v1038 = pool_[v1021 + 2u];
												let v1039 = (bitcast<f32>(v1038.x) - v969);
												let v1040 = (bitcast<f32>(v1038.y) - v970);
												let v1041 = (bitcast<f32>(v1038.z) - v971);
												let v1042 = inverseSqrt(((((v1039 * v1039) + (v1040 * v1040)) + (v1041 * v1041)) + 1e-30f));
												let v1043 = (v1039 * v1042);
												let v1044 = (v1040 * v1042);
												let v1045 = (v1041 * v1042);
												let v1046 = ((v1029 * ((v1035 * v1044) - (v1036 * v1043))) + ((v1027 * ((v1036 * v1045) - (v1037 * v1044))) + (v1028 * ((v1037 * v1043) - (v1035 * v1045)))));
												let v1047 = (((v1029 * v1045) + ((v1027 * v1043) + (v1028 * v1044))) + ((((v1029 * v1037) + ((v1027 * v1035) + (v1028 * v1036))) + 1f) + ((v1037 * v1045) + ((v1035 * v1043) + (v1036 * v1044)))));
												var v1048 = 0f;
												if (!((v1046 == 0f) & (v1047 >= 0f))) {
													v1048 = (atan2(v1046, v1047) * 2f);
												}
												let v1049 = (v1019 + v1048);
												let v1050 = (v1020 + 3u);
												if (v1050 >= v1013) {
													v1018 = v1049;
													break;
												}
												else {
													v1016 = v1049;
													v1017 = v1050;
													continue;
												}
											}
											v1014 = v1018;
										}
										v1005 = v1011;
										v1006 = v1014;
										v1007 = false;
									}
									var v1051 = v1006;
									var v1052 = v1005;
									if v1007 {
										let v1053 = pool_[v999 + 1u];
										let v1054 = inverseSqrt((v1004 + 1e-30f));
										v1051 = (v996 + (((bitcast<f32>(v1053.z) * (v1003 * v1054)) + ((bitcast<f32>(v1053.x) * (v1001 * v1054)) + (bitcast<f32>(v1053.y) * (v1002 * v1054)))) / v1004));
										v1052 = v997;
									}
									if (v1052 == 0u) {
										v994 = v1051;
										break;
									}
									else {
										v992 = v1052;
										v993 = v1051;
										continue;
									}
								}
								v990 = (((v994 * 0.07957747f) * f32(i32(v977.y))) > 0.5f);
								v991 = false;
							}
							var v1055 = v990;
							if v991 {
								let v1056 = inverseSqrt(1.0927265f);
								let v1057 = (v1056 * 0.1373f);
								let v1058 = (v1056 * 0.2718f);
								let v1059 = (abs(v1058) < 0.7f);
								let v1060 = select(1f, 0f, v1059);
								let v1061 = select(0f, 1f, v1059);
								let v1062 = ((v1056 * v1061) - (v1058 * 0f));
								let v1063 = ((v1058 * v1060) - (v1057 * v1061));
								let v1064 = ((v1057 * 0f) - (v1056 * v1060));
								let v1065 = inverseSqrt((((v1064 * v1064) + ((v1062 * v1062) + (v1063 * v1063))) + 1e-30f));
								let v1066 = (v1065 * v1062);
								let v1067 = (v1065 * v1063);
								let v1068 = (v1065 * v1064);
								let v1069 = ((v1058 * v1067) - (v1056 * v1068));
								let v1070 = ((v1057 * v1068) - (v1058 * v1066));
								let v1071 = ((v1056 * v1066) - (v1057 * v1067));
								let v1072 = pool_[v972.x];
								let v1073 = pool_[v972.x + 1u];
								let v1074 = (v985 * 7.2833214f);
								let v1075 = (v981 * 3.6791756f);
								let v1076 = (v975 - v970);
								let v1077 = ((v974 - v969) * 7.2833214f);
								let v1078 = ((v976 - v971) * 3.6791756f);
								var v1079 = 0u;
								var v1080 = (max(max(min(v1074, v1077), min(v983, v1076)), max(min(v1075, v1078), 0f)) - (min(min(max(v1074, v1077), max(v983, v1076)), max(v1075, v1078)) * 1.0001f));
								var v1081 = ((v1072.w << 3u) | v1073.w);
								var v1082 = 0u;
								var v1083 = u32();
								loop {
									let v1084 = v1079;
									let v1085 = v1080;
									let v1086 = v1081;
									let v1087 = v1082;
									let v1088 = (v1085 < 1e-30f);
									let v1089 = (v1086 & 7u);
									var v1090 = v1086;
									var v1091 = v1087;
									var v1092 = v1088;
									var v1093 = v1089;
									if (v1088 & (v1089 == 0u)) {
										var v1094 = v1087;
										var v1095 = v1086;
										var v1096 = u32();
										var v1097 = bool();
										var v1098 = u32();
										var v1099 = u32();
										loop {
											let v1100 = v1094;
											let v1101 = v1095;
											let v1102 = v972.x + (v1101 >> 3u) * 2u;
											let v1103 = pool_[v1102];
											let v1104 = pool_[v1102 + 1u];
											let v1105 = (v1104.w | (v1103.w << 3u));
											let v1106 = (bitcast<f32>(v1103.y) - v970);
											let v1107 = ((bitcast<f32>(v1103.x) - v969) * 7.2833214f);
											let v1108 = ((bitcast<f32>(v1103.z) - v971) * 3.6791756f);
											let v1109 = (bitcast<f32>(v1104.y) - v970);
											let v1110 = ((bitcast<f32>(v1104.x) - v969) * 7.2833214f);
											let v1111 = ((bitcast<f32>(v1104.z) - v971) * 3.6791756f);
											let v1112 = (max(max(min(v1107, v1110), min(v1106, v1109)), max(min(v1108, v1111), 0f)) - (min(min(max(v1107, v1110), max(v1106, v1109)), max(v1108, v1111)) * 1.0001f));
											let v1113 = pool_[v1102 + 2u];
											let v1114 = pool_[v1102 + 3u];
											let v1115 = (v1114.w | (v1113.w << 3u));
											let v1116 = (bitcast<f32>(v1113.y) - v970);
											let v1117 = ((bitcast<f32>(v1113.x) - v969) * 7.2833214f);
											let v1118 = ((bitcast<f32>(v1113.z) - v971) * 3.6791756f);
											let v1119 = (bitcast<f32>(v1114.y) - v970);
											let v1120 = ((bitcast<f32>(v1114.x) - v969) * 7.2833214f);
											let v1121 = ((bitcast<f32>(v1114.z) - v971) * 3.6791756f);
											let v1122 = (max(max(min(v1117, v1120), min(v1116, v1119)), max(min(v1118, v1121), 0f)) - (min(min(max(v1117, v1120), max(v1116, v1119)), max(v1118, v1121)) * 1.0001f));
											let v1123 = (v1112 <= v1122);
											let v1124 = select(v1112, v1122, v1123);
											let v1125 = select(v1115, v1105, v1123);
											let v1126 = select(v1122, v1112, v1123);
											var v1127 = v1100;
											if (v1124 < 1e-30f) {
												stack[v1100 * 2u] = select(v1105, v1115, v1123);
												stack[v1100 * 2u + 1u] = bitcast<u32>(v1124);
												v1127 = (v1100 + 1u);
											}
											let v1128 = (v1126 < 1e-30f);
											let v1129 = (v1125 & 7u);
											if (!(v1128 & (v1129 == 0u))) {
												v1096 = v1127;
												v1097 = v1128;
												v1098 = v1129;
												v1099 = v1125;
												break;
											}
											else {
												v1094 = v1127;
												v1095 = v1125;
												continue;
											}
										}
										v1090 = v1099;
										v1091 = v1096;
										v1092 = v1097;
										v1093 = v1098;
									}
									var v1130 = v1084;
									if (v1092 & (v1093 != 0u)) {
										let v1131 = (v1090 >> 3u);
										let v1132 = fill_[v7];
										var v1133 = 0u;
										var v1134 = v1084;
										var v1135 = u32();
										loop {
											let v1136 = v1133;
											let v1137 = v1134;
											let v1138 = v1132.z + u32(i32(((v1136 + v1131) * 48u)) >> 4u);
											let v1139 = pool_[v1138];
											let v1140 = (bitcast<f32>(v1139.x) - v969);
											let v1141 = (bitcast<f32>(v1139.y) - v970);
											let v1142 = (bitcast<f32>(v1139.z) - v971);
											let v1143 = (((v1066 * v1140) + (v1067 * v1141)) + (v1068 * v1142));
											let v1144 = (((v1057 * v1140) + (v1056 * v1141)) + (v1058 * v1142));
											let v1145 = (((v1069 * v1140) + (v1070 * v1141)) + (v1071 * v1142));
											let v1146 = pool_[v1138 + 1u];
											let v1147 = (bitcast<f32>(v1146.x) - v969);
											let v1148 = (bitcast<f32>(v1146.y) - v970);
											let v1149 = (bitcast<f32>(v1146.z) - v971);
											let v1150 = (((v1066 * v1147) + (v1067 * v1148)) + (v1068 * v1149));
											let v1151 = (((v1057 * v1147) + (v1056 * v1148)) + (v1058 * v1149));
											let v1152 = (((v1069 * v1147) + (v1070 * v1148)) + (v1071 * v1149));
											let v1153 = pool_[v1138 + 2u];
											let v1154 = (bitcast<f32>(v1153.x) - v969);
											let v1155 = (bitcast<f32>(v1153.y) - v970);
											let v1156 = (bitcast<f32>(v1153.z) - v971);
											let v1157 = (((v1066 * v1154) + (v1067 * v1155)) + (v1068 * v1156));
											let v1158 = (((v1057 * v1154) + (v1056 * v1155)) + (v1058 * v1156));
											let v1159 = (((v1069 * v1154) + (v1070 * v1155)) + (v1071 * v1156));
											var v1160 = true;
											if (!(v1143 > v1150)) {
												v1160 = ((v1143 == v1150) & (v1145 > v1152));
											}
											let v1161 = (v1160 != ((select(v1145, v1152, v1160) * select(v1150, v1143, v1160)) > (select(v1143, v1150, v1160) * select(v1152, v1145, v1160))));
											var v1162 = true;
											if (!(v1150 > v1157)) {
												v1162 = ((v1150 == v1157) & (v1152 > v1159));
											}
											var v1163 = v1137;
											if (!(v1161 != (v1162 != ((select(v1152, v1159, v1162) * select(v1157, v1150, v1162)) > (select(v1150, v1157, v1162) * select(v1159, v1152, v1162)))))) {
												var v1164 = true;
												if (!(v1157 > v1143)) {
													v1164 = ((v1157 == v1143) & (v1159 > v1145));
												}
												var v1165 = v1137;
												if (!(v1161 != (v1164 != ((select(v1159, v1145, v1164) * select(v1143, v1157, v1164)) > (select(v1157, v1143, v1164) * select(v1145, v1159, v1164)))))) {
													let v1166 = (v1150 - v1143);
													let v1167 = (v1151 - v1144);
													let v1168 = (v1152 - v1145);
													let v1169 = (v1157 - v1143);
													let v1170 = (v1158 - v1144);
													let v1171 = (v1159 - v1145);
													let v1172 = ((!(((v1145 * ((v1166 * v1170) - (v1167 * v1169))) + ((v1143 * ((v1167 * v1171) - (v1168 * v1170))) + (v1144 * ((v1168 * v1169) - (v1166 * v1171))))) > 0f)) != v1161);
													v1165 = (select(0u, select(4294967295u, 1u, v1161), v1172) + v1137);
												}
												v1163 = v1165;
											}
											let v1173 = (v1136 + 1u);
											if (v1173 == v1093) {
												v1135 = v1163;
												break;
											}
											else {
												v1133 = v1173;
												v1134 = v1163;
												continue;
											}
										}
										v1130 = v1135;
									}
									var v1174 = u32();
									var v1175 = u32();
									var v1176 = f32();
									var v1177 = true;
									if (v1091 != 0u) {
										let v1178 = (v1091 + 4294967295u);
										let v1179 = stack[v1178 * 2u];
										let v1180 = stack[v1178 * 2u + 1u];
										v1174 = v1178;
										v1175 = v1179;
										v1176 = bitcast<f32>(v1180);
										v1177 = false;
									}
									if v1177 {
										v1083 = v1130;
										break;
									}
									else {
										v1079 = v1130;
										v1080 = v1176;
										v1081 = v1175;
										v1082 = v1174;
										continue;
									}
								}
								v1055 = (i32((v1083 * v977.y)) > i32(0u));
							}
							v987 = v1055;
							v988 = true;
						}
						v978 = v987;
						v979 = v988;
					}
					v964 = v978;
					v965 = v979;
				}
				var v1181 = v904;
				var v1182 = v903;
				var v1183 = v902;
				var v1184 = v900;
				var v1185 = v899;
				if v965 {
					var v1186 = v899;
					var v1187 = v900;
					var v1188 = v902;
					var v1189 = v903;
					var v1190 = v904;
					if v964 {
						var v1191 = true;
						if v823 {
							var v1192 = v838;
							var v1193 = v837;
							var v1194 = v836;
							var v1195 = v842;
							var v1196 = v843;
							var v1197 = v844;
							var v1198 = v848;
							var v1199 = v849;
							var v1200 = v850;
							if v828 {
								v1192 = v882;
								v1193 = v881;
								v1194 = v880;
								v1195 = v883;
								v1196 = v884;
								v1197 = v885;
								v1198 = v886;
								v1199 = v887;
								v1200 = v888;
							}
							let v1201 = (v920 - v854);
							let v1202 = (v921 - v855);
							let v1203 = (v922 - v856);
							let v1204 = ((v1203 * v1192) + ((v1202 * v1193) + (v1201 * v1194)));
							let v1205 = (((v1201 * v1195) + (v1202 * v1196)) + (v1203 * v1197));
							let v1206 = (((v1201 * v1198) + (v1202 * v1199)) + (v1203 * v1200));
							v1191 = (((min(max(v1204, v863), v860) == v1204) & (min(max(v1205, v864), v861) == v1205)) & (min(max(v1206, v865), v862) == v1206));
						}
						var v1207 = v899;
						var v1208 = v900;
						var v1209 = v902;
						var v1210 = v903;
						var v1211 = v904;
						if v1191 {
							var v1212 = v44;
							if v45 {
								let v1213 = max(max((v869 - v920), ((v920 - v872) + 0f)), 0f);
								let v1214 = max(max((v870 - v921), ((v921 - v873) + 0f)), 0f);
								let v1215 = max(max((v871 - v922), ((v922 - v874) + 0f)), 0f);
								var v1216 = true;
								if (!(((v1215 * v1215) + ((v1213 * v1213) + (v1214 * v1214))) >= v875)) {
									let v1217 = collider_bvh_[v876];
									let v1218 = collider_bvh_[v876 + 1u];
									let v1219 = max(max((bitcast<f32>(v1217.x) - v920), ((v920 - bitcast<f32>(v1218.x)) + 0f)), 0f);
									let v1220 = max(max((bitcast<f32>(v1217.y) - v921), ((v921 - bitcast<f32>(v1218.y)) + 0f)), 0f);
									let v1221 = max(max((bitcast<f32>(v1217.z) - v922), ((v922 - bitcast<f32>(v1218.z)) + 0f)), 0f);
									var v1222 = 0u;
									var v1223 = (((v1219 * v1219) + (v1220 * v1220)) + (v1221 * v1221));
									var v1224 = (v1218.w | (v1217.w << 3u));
									var v1225 = 0u;
									var v1226 = u32();
									loop {
										let v1227 = v1222;
										let v1228 = v1223;
										let v1229 = v1224;
										let v1230 = v1225;
										let v1231 = (v1228 < v875);
										let v1232 = (v1229 & 7u);
										var v1233 = v1229;
										var v1234 = v1230;
										var v1235 = v1231;
										var v1236 = v1232;
										if (v1231 & (v1232 == 0u)) {
											var v1237 = v1230;
											var v1238 = v1229;
											var v1239 = u32();
											var v1240 = bool();
											var v1241 = u32();
											var v1242 = u32();
											loop {
												let v1243 = v1237;
												let v1244 = v1238;
												let v1245 = v876 + (v1244 >> 3u) * 2u;
												let v1246 = collider_bvh_[v1245];
												let v1247 = collider_bvh_[v1245 + 1u];
												let v1248 = (v1247.w | (v1246.w << 3u));
												let v1249 = max(max((bitcast<f32>(v1246.x) - v920), ((v920 - bitcast<f32>(v1247.x)) + 0f)), 0f);
												let v1250 = max(max((bitcast<f32>(v1246.y) - v921), ((v921 - bitcast<f32>(v1247.y)) + 0f)), 0f);
												let v1251 = max(max((bitcast<f32>(v1246.z) - v922), ((v922 - bitcast<f32>(v1247.z)) + 0f)), 0f);
												let v1252 = (((v1249 * v1249) + (v1250 * v1250)) + (v1251 * v1251));
												let v1253 = collider_bvh_[v1245 + 2u];
												let v1254 = collider_bvh_[v1245 + 3u];
												let v1255 = (v1254.w | (v1253.w << 3u));
												let v1256 = max(max((bitcast<f32>(v1253.x) - v920), ((v920 - bitcast<f32>(v1254.x)) + 0f)), 0f);
												let v1257 = max(max((bitcast<f32>(v1253.y) - v921), ((v921 - bitcast<f32>(v1254.y)) + 0f)), 0f);
												let v1258 = max(max((bitcast<f32>(v1253.z) - v922), ((v922 - bitcast<f32>(v1254.z)) + 0f)), 0f);
												let v1259 = (((v1256 * v1256) + (v1257 * v1257)) + (v1258 * v1258));
												let v1260 = (v1252 <= v1259);
												let v1261 = select(v1252, v1259, v1260);
												let v1262 = select(v1255, v1248, v1260);
												let v1263 = select(v1259, v1252, v1260);
												var v1264 = v1243;
												if (v1261 < v875) {
													stack[v1243 * 2u + 64u] = select(v1248, v1255, v1260);
													stack[v1243 * 2u + 65u] = bitcast<u32>(v1261);
													v1264 = (v1243 + 1u);
												}
												let v1265 = (v1263 < v875);
												let v1266 = (v1262 & 7u);
												if (!(v1265 & (v1266 == 0u))) {
													v1239 = v1264;
													v1240 = v1265;
													v1241 = v1266;
													v1242 = v1262;
													break;
												}
												else {
													v1237 = v1264;
													v1238 = v1262;
													continue;
												}
											}
											v1233 = v1242;
											v1234 = v1239;
											v1235 = v1240;
											v1236 = v1241;
										}
										var v1267 = v1227;
										if (v1235 & (v1236 != 0u)) {
											let v1268 = (v1233 >> 3u);
											var v1269 = 0u;
											var v1270 = v1227;
											var v1271 = u32();
											loop {
												let v1272 = v1269;
												let v1273 = v1270;
												let v1274 = (v1272 + v1268);
												let v1275 = v877 + v1274 * 25u;
												let v1276 = colliders_[v1275 + 2u];
												let v1277 = (v1276.x == 5u);
												let v1278 = (!v1277);
												let v1279 = colliders_[v1275 + 13u];
												let v1280 = (v1279.w == 2u);
												let v1281 = select(1u, select(2u, 4u, v1280), v1277);
												var v1282 = v1273;
												if (((v866 & (v1273 ^ 4294967295u)) & v1281) != 0u) {
													let v1283 = colliders_[v1275 + 14u];
													var v1284 = v1273;
													if (v1283.x <= v1274) {
														var v1285 = false;
														var v1286 = true;
														if (!(v1277 & v1280)) {
															var v1287 = bool();
															var v1288 = false;
															var v1289 = true;
															if v1278 {
																let v1290 = colliders_[v1275 + 19u];
																let v1291 = colliders_[v1275 + 20u];
																let v1292 = (v920 - bitcast<f32>(v1290.w));
																let v1293 = (v921 - bitcast<f32>(v1291.x));
																let v1294 = (v922 - bitcast<f32>(v1291.y));
																let v1295 = colliders_[v1275 + 17u];
																let v1296 = colliders_[v1275 + 18u];
																let v1297 = (((v1292 * bitcast<f32>(v1295.z)) + (v1293 * bitcast<f32>(v1295.w))) + (v1294 * bitcast<f32>(v1296.x)));
																let v1298 = (((v1292 * bitcast<f32>(v1296.y)) + (v1293 * bitcast<f32>(v1296.z))) + (v1294 * bitcast<f32>(v1296.w)));
																let v1299 = (((v1292 * bitcast<f32>(v1290.x)) + (v1293 * bitcast<f32>(v1290.y))) + (v1294 * bitcast<f32>(v1290.z)));
																let v1300 = colliders_[v1275 + 2u];
																let v1301 = bitcast<f32>(v1300.y);
																let v1302 = bitcast<f32>(v1300.z);
																let v1303 = bitcast<f32>(v1300.w);
																var v1304 = f32();
																var v1305 = false;
																var v1306 = true;
																if (i32(v1276.x) >= i32(2u)) {
																	var v1307 = f32();
																	var v1308 = false;
																	var v1309 = true;
																	if (i32(v1276.x) >= i32(3u)) {
																		var v1310 = f32();
																		var v1311 = true;
																		if (v1276.x == 3u) {
																			let v1312 = (v1298 - min(max(v1298, (v1301 - v1302)), (v1302 - v1301)));
																			v1310 = (sqrt(((v1299 * v1299) + ((v1297 * v1297) + (v1312 * v1312)))) - v1301);
																			v1311 = false;
																		}
																		v1307 = v1310;
																		v1308 = v1311;
																		v1309 = false;
																	}
																	var v1313 = v1307;
																	if v1309 {
																		let v1314 = (abs(sqrt(((v1297 * v1297) + (v1299 * v1299)))) - v1301);
																		let v1315 = (abs(v1298) - v1302);
																		let v1316 = max(v1314, 0f);
																		let v1317 = max(v1315, 0f);
																		let v1318 = sqrt(((v1317 * v1317) + (v1316 * v1316)));
																		var v1319 = v1318;
																		if (!(v1318 > 1e-12f)) {
																			v1319 = select(v1315, select((-1e+30f), v1314, (v1314 >= (-1e+30f))), ((!(v1315 >= (-1e+30f))) | (!(v1315 >= v1314))));
																		}
																		v1313 = v1319;
																	}
																	v1304 = v1313;
																	v1305 = v1308;
																	v1306 = false;
																}
																var v1320 = v1304;
																var v1321 = false;
																var v1322 = v1305;
																if v1306 {
																	var v1323 = f32();
																	var v1324 = true;
																	if (i32(v1276.x) >= i32(1u)) {
																		let v1325 = (abs(v1297) - v1301);
																		let v1326 = (abs(v1298) - v1302);
																		let v1327 = (abs(v1299) - v1303);
																		let v1328 = max(v1325, 0f);
																		let v1329 = max(v1326, 0f);
																		let v1330 = max(v1327, 0f);
																		let v1331 = sqrt((((v1328 * v1328) + (v1329 * v1329)) + (v1330 * v1330)));
																		var v1332 = v1331;
																		if (!(v1331 > 1e-12f)) {
																			v1332 = select(v1326, select(v1327, v1325, (v1325 >= v1327)), select((!(v1326 >= v1327)), true, (!(v1326 >= v1325))));
																		}
																		v1323 = v1332;
																		v1324 = false;
																	}
																	var v1333 = false;
																	var v1334 = v1305;
																	if v1324 {
																		v1333 = true;
																		v1334 = (v1276.x != 0u);
																	}
																	v1320 = v1323;
																	v1321 = v1333;
																	v1322 = v1334;
																}
																var v1335 = v1320;
																var v1336 = v1321;
																if v1322 {
																	v1335 = (((v1297 * v1301) + (v1298 * v1302)) + (v1299 * v1303));
																	v1336 = false;
																}
																var v1337 = v1335;
																if v1336 {
																	v1337 = (sqrt((((v1297 * v1297) + (v1298 * v1298)) + (v1299 * v1299))) - v1301);
																}
																v1287 = (v1337 <= 0f);
																v1288 = true;
																v1289 = false;
															}
															var v1338 = v1287;
															var v1339 = v1288;
															if v1289 {
																let v1340 = colliders_[v1275 + 8u];
																var v1341 = bool();
																var v1342 = v1288;
																if select((v1279.w == 1u), true, (v1340.y != 0u)) {
																	var v1343 = v1274;
																	var v1344 = 0f;
																	var v1345 = f32();
																	loop {
																		let v1346 = v1343;
																		let v1347 = v1344;
																		let v1348 = v877 + v1346 * 25u;
																		let v1349 = colliders_[v1348 + 19u];
																		let v1350 = colliders_[v1348 + 20u];
																		let v1351 = (v920 - bitcast<f32>(v1349.w));
																		let v1352 = (v921 - bitcast<f32>(v1350.x));
																		let v1353 = (v922 - bitcast<f32>(v1350.y));
																		let v1354 = colliders_[v1348 + 17u];
																		let v1355 = bitcast<f32>(v1354.z);
																		let v1356 = bitcast<f32>(v1354.w);
																		let v1357 = colliders_[v1348 + 18u];
																		let v1358 = bitcast<f32>(v1357.x);
																		let v1359 = (((v1351 * v1355) + (v1352 * v1356)) + (v1353 * v1358));
																		let v1360 = bitcast<f32>(v1357.y);
																		let v1361 = bitcast<f32>(v1357.z);
																		let v1362 = bitcast<f32>(v1357.w);
																		let v1363 = (((v1351 * v1360) + (v1352 * v1361)) + (v1353 * v1362));
																		let v1364 = bitcast<f32>(v1349.x);
																		let v1365 = bitcast<f32>(v1349.y);
																		let v1366 = bitcast<f32>(v1349.z);
																		let v1367 = (((v1351 * v1364) + (v1352 * v1365)) + (v1353 * v1366));
																		let v1368 = colliders_[v1348 + 5u];
																		let v1369 = bitcast<f32>(v1368.y);
																		let v1370 = bitcast<f32>(v1368.z);
																		let v1371 = bitcast<f32>(v1368.w);
																		let v1372 = colliders_[v1348 + 6u];
																		let v1373 = bitcast<f32>(v1372.x);
																		let v1374 = bitcast<f32>(v1372.y);
																		let v1375 = bitcast<f32>(v1372.z);
																		let v1376 = bitcast<f32>(v1372.w);
																		let v1377 = colliders_[v1348 + 7u];
																		let v1378 = bitcast<f32>(v1377.x);
																		let v1379 = bitcast<f32>(v1377.y);
																		let v1380 = (((v1359 * v1369) + (v1363 * v1373)) + (v1367 * v1376));
																		let v1381 = (((v1359 * v1370) + (v1363 * v1374)) + (v1367 * v1378));
																		let v1382 = (((v1359 * v1371) + (v1363 * v1375)) + (v1367 * v1379));
																		let v1383 = (((v1355 * 0.1373f) + v1356) + (v1358 * 0.2718f));
																		let v1384 = (((v1360 * 0.1373f) + v1361) + (v1362 * 0.2718f));
																		let v1385 = (((v1364 * 0.1373f) + v1365) + (v1366 * 0.2718f));
																		let v1386 = (((v1383 * v1369) + (v1384 * v1373)) + (v1385 * v1376));
																		let v1387 = (((v1383 * v1370) + (v1384 * v1374)) + (v1385 * v1378));
																		let v1388 = (((v1383 * v1371) + (v1384 * v1375)) + (v1385 * v1379));
																		let v1389 = (select(1f, (-1f), (v1386 < 0f)) / max(abs(v1386), 1e-12f));
																		let v1390 = (select(1f, (-1f), (v1387 < 0f)) / max(abs(v1387), 1e-12f));
																		let v1391 = (select(1f, (-1f), (v1388 < 0f)) / max(abs(v1388), 1e-12f));
																		let v1392 = inverseSqrt(((((v1386 * v1386) + (v1387 * v1387)) + (v1388 * v1388)) + 1e-30f));
																		let v1393 = (v1386 * v1392);
																		let v1394 = (v1387 * v1392);
																		let v1395 = (v1392 * v1388);
																		let v1396 = (abs(v1395) < 0.7f);
																		let v1397 = select(1f, 0f, v1396);
																		let v1398 = select(0f, 1f, v1396);
																		let v1399 = ((v1394 * v1398) - (v1395 * 0f));
																		let v1400 = ((v1395 * v1397) - (v1393 * v1398));
																		let v1401 = ((v1393 * 0f) - (v1394 * v1397));
																		let v1402 = inverseSqrt((((v1401 * v1401) + ((v1399 * v1399) + (v1400 * v1400))) + 1e-30f));
																		let v1403 = (v1402 * v1399);
																		let v1404 = (v1402 * v1400);
																		let v1405 = (v1402 * v1401);
																		let v1406 = ((v1395 * v1404) - (v1394 * v1405));
																		let v1407 = ((v1393 * v1405) - (v1395 * v1403));
																		let v1408 = ((v1394 * v1403) - (v1393 * v1404));
																		let v1409 = colliders_[v1348];
																		let v1410 = pool_[v1409.x];
																		let v1411 = pool_[v1409.x + 1u];
																		let v1412 = (v1389 * (bitcast<f32>(v1410.x) - v1380));
																		let v1413 = (v1390 * (bitcast<f32>(v1410.y) - v1381));
																		let v1414 = (v1391 * (bitcast<f32>(v1410.z) - v1382));
																		let v1415 = (v1389 * (bitcast<f32>(v1411.x) - v1380));
																		let v1416 = (v1390 * (bitcast<f32>(v1411.y) - v1381));
																		let v1417 = (v1391 * (bitcast<f32>(v1411.z) - v1382));
																		var v1418 = 0u;
																		var v1419 = (max(max(min(v1412, v1415), min(v1413, v1416)), max(min(v1414, v1417), 0f)) - (min(min(max(v1412, v1415), max(v1413, v1416)), max(v1414, v1417)) * 1.0001f));
																		var v1420 = (v1411.w | (v1410.w << 3u));
																		var v1421 = 0u;
																		var v1422 = u32();
																		loop {
																			let v1423 = v1418;
																			let v1424 = v1419;
																			let v1425 = v1420;
																			let v1426 = v1421;
																			let v1427 = (v1424 < 1e-30f);
																			let v1428 = (v1425 & 7u);
																			var v1429 = v1425;
																			var v1430 = v1426;
																			var v1431 = v1427;
																			var v1432 = v1428;
																			if (v1427 & (v1428 == 0u)) {
																				var v1433 = v1426;
																				var v1434 = v1425;
																				var v1435 = u32();
																				var v1436 = bool();
																				var v1437 = u32();
																				var v1438 = u32();
																				loop {
																					let v1439 = v1433;
																					let v1440 = v1434;
																					let v1441 = v1409.x + (v1440 >> 3u) * 2u;
																					let v1442 = pool_[v1441];
																					let v1443 = pool_[v1441 + 1u];
																					let v1444 = (v1443.w | (v1442.w << 3u));
																					let v1445 = (v1389 * (bitcast<f32>(v1442.x) - v1380));
																					let v1446 = (v1390 * (bitcast<f32>(v1442.y) - v1381));
																					let v1447 = (v1391 * (bitcast<f32>(v1442.z) - v1382));
																					let v1448 = (v1389 * (bitcast<f32>(v1443.x) - v1380));
																					let v1449 = (v1390 * (bitcast<f32>(v1443.y) - v1381));
																					let v1450 = (v1391 * (bitcast<f32>(v1443.z) - v1382));
																					let v1451 = (max(max(min(v1445, v1448), min(v1446, v1449)), max(min(v1447, v1450), 0f)) - (min(min(max(v1445, v1448), max(v1446, v1449)), max(v1447, v1450)) * 1.0001f));
																					let v1452 = pool_[v1441 + 2u];
																					let v1453 = pool_[v1441 + 3u];
																					let v1454 = (v1453.w | (v1452.w << 3u));
																					let v1455 = (v1389 * (bitcast<f32>(v1452.x) - v1380));
																					let v1456 = (v1390 * (bitcast<f32>(v1452.y) - v1381));
																					let v1457 = (v1391 * (bitcast<f32>(v1452.z) - v1382));
																					let v1458 = (v1389 * (bitcast<f32>(v1453.x) - v1380));
																					let v1459 = (v1390 * (bitcast<f32>(v1453.y) - v1381));
																					let v1460 = (v1391 * (bitcast<f32>(v1453.z) - v1382));
																					let v1461 = (max(max(min(v1455, v1458), min(v1456, v1459)), max(min(v1457, v1460), 0f)) - (min(min(max(v1455, v1458), max(v1456, v1459)), max(v1457, v1460)) * 1.0001f));
																					let v1462 = (v1451 <= v1461);
																					let v1463 = select(v1451, v1461, v1462);
																					let v1464 = select(v1454, v1444, v1462);
																					let v1465 = select(v1461, v1451, v1462);
																					var v1466 = v1439;
																					if (v1463 < 1e-30f) {
																						stack[v1439 * 2u] = select(v1444, v1454, v1462);
																						stack[v1439 * 2u + 1u] = bitcast<u32>(v1463);
																						v1466 = (v1439 + 1u);
																					}
																					let v1467 = (v1465 < 1e-30f);
																					let v1468 = (v1464 & 7u);
																					if (!(v1467 & (v1468 == 0u))) {
																						v1435 = v1466;
																						v1436 = v1467;
																						v1437 = v1468;
																						v1438 = v1464;
																						break;
																					}
																					else {
																						v1433 = v1466;
																						v1434 = v1464;
																						continue;
																					}
																				}
																				v1429 = v1438;
																				v1430 = v1435;
																				v1431 = v1436;
																				v1432 = v1437;
																			}
																			var v1469 = v1423;
																			if (v1431 & (v1432 != 0u)) {
																				let v1470 = (v1429 >> 3u);
																				let v1471 = colliders_[v1348];
																				var v1472 = 0u;
																				var v1473 = v1423;
																				var v1474 = u32();
																				loop {
																					let v1475 = v1472;
																					let v1476 = v1473;
																					let v1477 = v1471.z + u32(i32(((v1475 + v1470) * 48u)) >> 4u);
																					let v1478 = pool_[v1477];
																					let v1479 = (bitcast<f32>(v1478.x) - v1380);
																					let v1480 = (bitcast<f32>(v1478.y) - v1381);
																					let v1481 = (bitcast<f32>(v1478.z) - v1382);
																					let v1482 = (((v1403 * v1479) + (v1404 * v1480)) + (v1405 * v1481));
																					let v1483 = (((v1393 * v1479) + (v1394 * v1480)) + (v1395 * v1481));
																					let v1484 = (((v1406 * v1479) + (v1407 * v1480)) + (v1408 * v1481));
																					let v1485 = pool_[v1477 + 1u];
																					let v1486 = (bitcast<f32>(v1485.x) - v1380);
																					let v1487 = (bitcast<f32>(v1485.y) - v1381);
																					let v1488 = (bitcast<f32>(v1485.z) - v1382);
																					let v1489 = (((v1403 * v1486) + (v1404 * v1487)) + (v1405 * v1488));
																					let v1490 = (((v1393 * v1486) + (v1394 * v1487)) + (v1395 * v1488));
																					let v1491 = (((v1406 * v1486) + (v1407 * v1487)) + (v1408 * v1488));
																					let v1492 = pool_[v1477 + 2u];
																					let v1493 = (bitcast<f32>(v1492.x) - v1380);
																					let v1494 = (bitcast<f32>(v1492.y) - v1381);
																					let v1495 = (bitcast<f32>(v1492.z) - v1382);
																					let v1496 = (((v1403 * v1493) + (v1404 * v1494)) + (v1405 * v1495));
																					let v1497 = (((v1393 * v1493) + (v1394 * v1494)) + (v1395 * v1495));
																					let v1498 = (((v1406 * v1493) + (v1407 * v1494)) + (v1408 * v1495));
																					var v1499 = true;
																					if (!(v1482 > v1489)) {
																						v1499 = ((v1482 == v1489) & (v1484 > v1491));
																					}
																					let v1500 = (v1499 != ((select(v1484, v1491, v1499) * select(v1489, v1482, v1499)) > (select(v1482, v1489, v1499) * select(v1491, v1484, v1499))));
																					var v1501 = true;
																					if (!(v1489 > v1496)) {
																						v1501 = ((v1489 == v1496) & (v1491 > v1498));
																					}
																					var v1502 = v1476;
																					if (!(v1500 != (v1501 != ((select(v1491, v1498, v1501) * select(v1496, v1489, v1501)) > (select(v1489, v1496, v1501) * select(v1498, v1491, v1501)))))) {
																						var v1503 = true;
																						if (!(v1496 > v1482)) {
																							v1503 = ((v1496 == v1482) & (v1498 > v1484));
																						}
																						var v1504 = v1476;
																						if (!(v1500 != (v1503 != ((select(v1498, v1484, v1503) * select(v1482, v1496, v1503)) > (select(v1496, v1482, v1503) * select(v1484, v1498, v1503)))))) {
																							let v1505 = (v1489 - v1482);
																							let v1506 = (v1490 - v1483);
																							let v1507 = (v1491 - v1484);
																							let v1508 = (v1496 - v1482);
																							let v1509 = (v1497 - v1483);
																							let v1510 = (v1498 - v1484);
																							let v1511 = ((!(((v1484 * ((v1505 * v1509) - (v1506 * v1508))) + ((v1482 * ((v1506 * v1510) - (v1507 * v1509))) + (v1483 * ((v1507 * v1508) - (v1505 * v1510))))) > 0f)) != v1500);
																							v1504 = (select(0u, select(4294967295u, 1u, v1500), v1511) + v1476);
																						}
																						v1502 = v1504;
																					}
																					let v1512 = (v1475 + 1u);
																					if (v1512 == v1432) {
																						v1474 = v1502;
																						break;
																					}
																					else {
																						v1472 = v1512;
																						v1473 = v1502;
																						continue;
																					}
																				}
																				v1469 = v1474;
																			}
																			var v1513 = u32();
																			var v1514 = u32();
																			var v1515 = f32();
																			var v1516 = true;
																			if (v1430 != 0u) {
																				let v1517 = (v1430 + 4294967295u);
																				let v1518 = stack[v1517 * 2u];
																				let v1519 = stack[v1517 * 2u + 1u];
																				v1513 = v1517;
																				v1514 = v1518;
																				v1515 = bitcast<f32>(v1519);
																				v1516 = false;
																			}
																			if v1516 {
																				v1422 = v1469;
																				break;
																			}
																			else {
																				v1418 = v1469;
																				v1419 = v1515;
																				v1420 = v1514;
																				v1421 = v1513;
																				continue;
																			}
																		}
																		let v1520 = (v1347 + f32(i32(v1422)));
																		let v1521 = colliders_[v1348 + 14u];
																		if (v1521.x == v1274) {
																			v1345 = v1520;
																			break;
																		}
																		else {
																			v1343 = v1521.x;
																			v1344 = v1520;
																			continue;
																		}
																	}
																	v1341 = (v1345 > 0.5f);
																	v1342 = true;
																}
																v1338 = v1341;
																v1339 = v1342;
															}
															var v1522 = false;
															if v1339 {
																v1522 = v1338;
															}
															v1285 = v1522;
															v1286 = false;
														}
														var v1523 = v1285;
														if v1286 {
															var v1524 = v1274;
															var v1525 = 0f;
															var v1526 = f32();
															loop {
																let v1527 = v1524;
																let v1528 = v1525;
																let v1529 = v877 + v1527 * 25u;
																let v1530 = colliders_[v1529 + 19u];
																let v1531 = colliders_[v1529 + 20u];
																let v1532 = (v920 - bitcast<f32>(v1530.w));
																let v1533 = (v921 - bitcast<f32>(v1531.x));
																let v1534 = (v922 - bitcast<f32>(v1531.y));
																let v1535 = colliders_[v1529 + 17u];
																let v1536 = colliders_[v1529 + 18u];
																let v1537 = (((v1532 * bitcast<f32>(v1535.z)) + (v1533 * bitcast<f32>(v1535.w))) + (v1534 * bitcast<f32>(v1536.x)));
																let v1538 = (((v1532 * bitcast<f32>(v1536.y)) + (v1533 * bitcast<f32>(v1536.z))) + (v1534 * bitcast<f32>(v1536.w)));
																let v1539 = (((v1532 * bitcast<f32>(v1530.x)) + (v1533 * bitcast<f32>(v1530.y))) + (v1534 * bitcast<f32>(v1530.z)));
																let v1540 = colliders_[v1529 + 5u];
																let v1541 = colliders_[v1529 + 6u];
																let v1542 = colliders_[v1529 + 7u];
																let v1543 = (((v1537 * bitcast<f32>(v1540.y)) + (v1538 * bitcast<f32>(v1541.x))) + (v1539 * bitcast<f32>(v1541.w)));
																let v1544 = (((v1537 * bitcast<f32>(v1540.z)) + (v1538 * bitcast<f32>(v1541.y))) + (v1539 * bitcast<f32>(v1542.x)));
																let v1545 = (((v1537 * bitcast<f32>(v1540.w)) + (v1538 * bitcast<f32>(v1541.z))) + (v1539 * bitcast<f32>(v1542.y)));
																stack[0u] = 0u;
																let v1546 = colliders_[v1529 + 1u];
																var v1547 = 1u;
																var v1548 = 0f;
																var v1549 = f32();
																loop {
																	let v1550 = v1547;
																	let v1551 = v1548;
																	let v1552 = (v1550 + 4294967295u);
																	let v1553 = stack[v1552];
																	let v1554 = v1546.z + v1553 * 2u;
																	let v1555 = pool_[v1554];
																	let v1556 = (bitcast<f32>(v1555.x) - v1543);
																	let v1557 = (bitcast<f32>(v1555.y) - v1544);
																	let v1558 = (bitcast<f32>(v1555.z) - v1545);
																	let v1559 = (((v1556 * v1556) + (v1557 * v1557)) + (v1558 * v1558));
																	var v1560 = u32();
																	var v1561 = f32();
																	var v1562 = true;
																	if (!(v1559 > bitcast<f32>(v1555.w))) {
																		let v1563 = colliders_[v1529];
																		let v1564 = v1563.x + v1553 * 2u;
																		let v1565 = pool_[v1564];
																		let v1566 = pool_[v1564 + 1u];
																		var v1567 = v1552;
																		if (v1566.w == 0u) {
																			stack[v1552] = v1565.w;
																			stack[v1550] = (v1565.w + 1u);
																			v1567 = (v1550 + 1u);
																		}
																		let v1568 = (v1565.w * 3u);
																		let v1569 = ((v1566.w + v1565.w) * 3u);
																		var v1570 = v1551;
																		if (v1568 < v1569) {
																			let v1571 = colliders_[v1529];
																			var v1572 = v1551;
																			var v1573 = v1568;
																			var v1574 = f32();
																			loop {
																				let v1575 = v1572;
																				let v1576 = v1573;
																				let v1577 = v1571.z + v1576;
																				let v1578 = pool_[v1577];
																				let v1579 = (bitcast<f32>(v1578.x) - v1543);
																				let v1580 = (bitcast<f32>(v1578.y) - v1544);
																				let v1581 = (bitcast<f32>(v1578.z) - v1545);
																				let v1582 = inverseSqrt(((((v1579 * v1579) + (v1580 * v1580)) + (v1581 * v1581)) + 1e-30f));
																				let v1583 = (v1579 * v1582);
																				let v1584 = (v1580 * v1582);
																				let v1585 = (v1581 * v1582);
																				let v1586 = pool_[v1577 + 1u];
																				let v1587 = (bitcast<f32>(v1586.x) - v1543);
																				let v1588 = (bitcast<f32>(v1586.y) - v1544);
																				let v1589 = (bitcast<f32>(v1586.z) - v1545);
																				let v1590 = inverseSqrt(((((v1587 * v1587) + (v1588 * v1588)) + (v1589 * v1589)) + 1e-30f));
																				let v1591 = (v1587 * v1590);
																				let v1592 = (v1588 * v1590);
																				let v1593 = (v1589 * v1590);
																				let v1594 = pool_[v1577 + 2u];
																				let v1595 = (bitcast<f32>(v1594.x) - v1543);
																				let v1596 = (bitcast<f32>(v1594.y) - v1544);
																				let v1597 = (bitcast<f32>(v1594.z) - v1545);
																				let v1598 = inverseSqrt(((((v1595 * v1595) + (v1596 * v1596)) + (v1597 * v1597)) + 1e-30f));
																				let v1599 = (v1595 * v1598);
																				let v1600 = (v1596 * v1598);
																				let v1601 = (v1597 * v1598);
																				let v1602 = ((v1585 * ((v1591 * v1600) - (v1592 * v1599))) + ((v1583 * ((v1592 * v1601) - (v1593 * v1600))) + (v1584 * ((v1593 * v1599) - (v1591 * v1601)))));
																				let v1603 = (((v1585 * v1601) + ((v1583 * v1599) + (v1584 * v1600))) + ((((v1585 * v1593) + ((v1583 * v1591) + (v1584 * v1592))) + 1f) + ((v1593 * v1601) + ((v1591 * v1599) + (v1592 * v1600)))));
																				var v1604 = 0f;
																				if (!((v1602 == 0f) & (v1603 >= 0f))) {
																					v1604 = (atan2(v1602, v1603) * 2f);
																				}
																				let v1605 = (v1575 + v1604);
																				let v1606 = (v1576 + 3u);
																				if (v1606 >= v1569) {
																					v1574 = v1605;
																					break;
																				}
																				else {
																					v1572 = v1605;
																					v1573 = v1606;
																					continue;
																				}
																			}
																			v1570 = v1574;
																		}
																		v1560 = v1567;
																		v1561 = v1570;
																		v1562 = false;
																	}
																	var v1607 = v1561;
																	var v1608 = v1560;
																	if v1562 {
																		let v1609 = pool_[v1554 + 1u];
																		let v1610 = inverseSqrt((v1559 + 1e-30f));
																		v1607 = (v1551 + (((bitcast<f32>(v1609.z) * (v1558 * v1610)) + ((bitcast<f32>(v1609.x) * (v1556 * v1610)) + (bitcast<f32>(v1609.y) * (v1557 * v1610)))) / v1559));
																		v1608 = v1552;
																	}
																	if (v1608 == 0u) {
																		v1549 = v1607;
																		break;
																	}
																	else {
																		v1547 = v1608;
																		v1548 = v1607;
																		continue;
																	}
																}
																let v1611 = (v1528 + (v1549 * 0.07957747f));
																let v1612 = colliders_[v1529 + 14u];
																if (v1612.x == v1274) {
																	v1526 = v1611;
																	break;
																}
																else {
																	v1524 = v1612.x;
																	v1525 = v1611;
																	continue;
																}
															}
															v1523 = (v1526 > 0.5f);
														}
														var v1613 = v1273;
														if v1523 {
															v1613 = (v1281 | v1273);
														}
														v1284 = v1613;
													}
													v1282 = v1284;
												}
												let v1614 = (v1272 + 1u);
												if (v1614 == v1236) {
													v1271 = v1282;
													break;
												}
												else {
													v1269 = v1614;
													v1270 = v1282;
													continue;
												}
											}
											v1267 = v1271;
										}
										var v1615 = u32();
										var v1616 = u32();
										var v1617 = f32();
										var v1618 = true;
										if (v1234 != 0u) {
											let v1619 = (v1234 + 4294967295u);
											let v1620 = stack[v1619 * 2u + 64u];
											let v1621 = stack[v1619 * 2u + 65u];
											v1615 = v1619;
											v1616 = v1620;
											v1617 = bitcast<f32>(v1621);
											v1618 = false;
										}
										if v1618 {
											v1226 = v1267;
											break;
										}
										else {
											v1222 = v1267;
											v1223 = v1617;
											v1224 = v1616;
											v1225 = v1615;
											continue;
										}
									}
									v1216 = (v1226 == 0u);
								}
								v1212 = v1216;
							}
							var v1622 = v899;
							var v1623 = v900;
							var v1624 = v902;
							var v1625 = v903;
							var v1626 = v904;
							if v1212 {
								let v1627 = (v899 + select(1f, select(0.037037037f, 0f, v912), v451));
								let v1628 = ((v916 * v916) + ((v914 * v914) + (v915 * v915)));
								var v1629 = v900;
								var v1630 = v902;
								var v1631 = v903;
								var v1632 = v904;
								if (v1628 < v900) {
									v1629 = v1628;
									v1630 = v917;
									v1631 = v918;
									v1632 = v919;
								}
								v1622 = v1627;
								v1623 = v1629;
								v1624 = v1630;
								v1625 = v1631;
								v1626 = v1632;
							}
							v1207 = v1622;
							v1208 = v1623;
							v1209 = v1624;
							v1210 = v1625;
							v1211 = v1626;
						}
						v1186 = v1207;
						v1187 = v1208;
						v1188 = v1209;
						v1189 = v1210;
						v1190 = v1211;
					}
					v1181 = v1190;
					v1182 = v1189;
					v1183 = v1188;
					v1184 = v1187;
					v1185 = v1186;
				}
				if (!(v451 & v907)) {
					v895 = v1181;
					v896 = v1182;
					v897 = v1183;
					v898 = v1185;
					break;
				}
				else {
					v889 = v1185;
					v890 = v1184;
					v891 = (v901 + 1u);
					v892 = v1183;
					v893 = v1182;
					v894 = v1181;
					continue;
				}
			}
			let v1633 = fill_[v7 + 14u];
			let v1634 = (v898 * select(1f, bitcast<f32>(v1633.w), v40));
			var v1635 = 0u;
			var v1636 = 0f;
			var v1637 = 0f;
			var v1638 = 0f;
			if (!(v1634 == 0f)) {
				let v1639 = (v23 + ((v34 * v895) + ((v31 * v896) + (v27 * v897))));
				let v1640 = (v24 + ((v35 * v895) + ((v32 * v896) + (v28 * v897))));
				let v1641 = (v25 + ((v36 * v895) + ((v33 * v896) + (v30 * v897))));
				var v1642 = v1639;
				var v1643 = v1640;
				var v1644 = v1641;
				if v380 {
					let v1645 = (v867 * 0.85f);
					var v1646 = v1641;
					var v1647 = v1640;
					var v1648 = v1639;
					if v823 {
						var v1649 = v838;
						var v1650 = v837;
						var v1651 = v836;
						var v1652 = v842;
						var v1653 = v843;
						var v1654 = v844;
						var v1655 = v848;
						var v1656 = v849;
						var v1657 = v850;
						if v828 {
							v1649 = v882;
							v1650 = v881;
							v1651 = v880;
							v1652 = v883;
							v1653 = v884;
							v1654 = v885;
							v1655 = v886;
							v1656 = v887;
							v1657 = v888;
						}
						let v1658 = (v1639 - v854);
						let v1659 = (v1640 - v855);
						let v1660 = (v1641 - v856);
						let v1661 = ((v1660 * v1649) + ((v1659 * v1650) + (v1658 * v1651)));
						let v1662 = (((v1658 * v1652) + (v1659 * v1653)) + (v1660 * v1654));
						let v1663 = (((v1658 * v1655) + (v1659 * v1656)) + (v1660 * v1657));
						let v1664 = max((v857 - v1645), 0f);
						let v1665 = max((v858 - v1645), 0f);
						let v1666 = max((v859 - v1645), 0f);
						let v1667 = min(max(v1661, (-v1664)), v1664);
						let v1668 = min(max(v1662, (-v1665)), v1665);
						let v1669 = min(max(v1663, (-v1666)), v1666);
						var v1670 = v1641;
						var v1671 = v1640;
						var v1672 = v1639;
						if (!(((v1667 == v1661) & (v1668 == v1662)) & (v1669 == v1663))) {
							v1670 = (v856 + (((v1649 * v1667) + (v1654 * v1668)) + (v1657 * v1669)));
							v1671 = (v855 + (((v1650 * v1667) + (v1653 * v1668)) + (v1656 * v1669)));
							v1672 = (v854 + (((v1651 * v1667) + (v1652 * v1668)) + (v1655 * v1669)));
						}
						v1646 = v1670;
						v1647 = v1671;
						v1648 = v1672;
					}
					let v1673 = (v1645 * 0.99f);
					let v1674 = (v1673 * v1673);
					var v1675 = 0u;
					var v1676 = v1646;
					var v1677 = v1647;
					var v1678 = v1648;
					var v1679 = f32();
					var v1680 = f32();
					var v1681 = f32();
					loop {
						let v1682 = v1675;
						let v1683 = v1676;
						let v1684 = v1677;
						let v1685 = v1678;
						var v1686 = true;
						var v1687 = v1673;
						var v1688 = 0f;
						var v1689 = 0f;
						var v1690 = 0f;
						if v45 {
							let v1691 = max(max((v869 - v1685), ((v1685 - v872) + 0f)), 0f);
							let v1692 = max(max((v870 - v1684), ((v1684 - v873) + 0f)), 0f);
							let v1693 = max(max((v871 - v1683), ((v1683 - v874) + 0f)), 0f);
							var v1694 = 0f;
							var v1695 = 0f;
							var v1696 = 0f;
							var v1697 = v1673;
							var v1698 = true;
							if (!(((v1693 * v1693) + ((v1692 * v1692) + (v1691 * v1691))) >= v1674)) {
								let v1699 = collider_bvh_[v876];
								let v1700 = collider_bvh_[v876 + 1u];
								let v1701 = max(max((bitcast<f32>(v1699.x) - v1685), ((v1685 - bitcast<f32>(v1700.x)) + 0f)), 0f);
								let v1702 = max(max((bitcast<f32>(v1699.y) - v1684), ((v1684 - bitcast<f32>(v1700.y)) + 0f)), 0f);
								let v1703 = max(max((bitcast<f32>(v1699.z) - v1683), ((v1683 - bitcast<f32>(v1700.z)) + 0f)), 0f);
								var v1704 = 4294967295u;
								var v1705 = v1673;
								var v1706 = 0f;
								var v1707 = 0f;
								var v1708 = 0f;
								var v1709 = (((v1701 * v1701) + (v1702 * v1702)) + (v1703 * v1703));
								var v1710 = (v1700.w | (v1699.w << 3u));
								var v1711 = 0u;
								var v1712 = f32();
								var v1713 = f32();
								var v1714 = f32();
								var v1715 = f32();
								var v1716 = u32();
								loop {
									let v1717 = v1704;
									let v1718 = v1705;
									let v1719 = v1706;
									let v1720 = v1707;
									let v1721 = v1708;
									let v1722 = v1709;
									let v1723 = v1710;
									let v1724 = v1711;
									let v1725 = (v1722 < v1674);
									let v1726 = (v1723 & 7u);
									var v1727 = v1723;
									var v1728 = v1724;
									var v1729 = v1725;
									var v1730 = v1726;
									if (v1725 & (v1726 == 0u)) {
										var v1731 = v1724;
										var v1732 = v1723;
										var v1733 = u32();
										var v1734 = bool();
										var v1735 = u32();
										var v1736 = u32();
										loop {
											let v1737 = v1731;
											let v1738 = v1732;
											let v1739 = v876 + (v1738 >> 3u) * 2u;
											let v1740 = collider_bvh_[v1739];
											let v1741 = collider_bvh_[v1739 + 1u];
											let v1742 = (v1741.w | (v1740.w << 3u));
											let v1743 = max(max((bitcast<f32>(v1740.x) - v1685), ((v1685 - bitcast<f32>(v1741.x)) + 0f)), 0f);
											let v1744 = max(max((bitcast<f32>(v1740.y) - v1684), ((v1684 - bitcast<f32>(v1741.y)) + 0f)), 0f);
											let v1745 = max(max((bitcast<f32>(v1740.z) - v1683), ((v1683 - bitcast<f32>(v1741.z)) + 0f)), 0f);
											let v1746 = (((v1743 * v1743) + (v1744 * v1744)) + (v1745 * v1745));
											let v1747 = collider_bvh_[v1739 + 2u];
											let v1748 = collider_bvh_[v1739 + 3u];
											let v1749 = (v1748.w | (v1747.w << 3u));
											let v1750 = max(max((bitcast<f32>(v1747.x) - v1685), ((v1685 - bitcast<f32>(v1748.x)) + 0f)), 0f);
											let v1751 = max(max((bitcast<f32>(v1747.y) - v1684), ((v1684 - bitcast<f32>(v1748.y)) + 0f)), 0f);
											let v1752 = max(max((bitcast<f32>(v1747.z) - v1683), ((v1683 - bitcast<f32>(v1748.z)) + 0f)), 0f);
											let v1753 = (((v1750 * v1750) + (v1751 * v1751)) + (v1752 * v1752));
											let v1754 = (v1746 <= v1753);
											let v1755 = select(v1746, v1753, v1754);
											let v1756 = select(v1749, v1742, v1754);
											let v1757 = select(v1753, v1746, v1754);
											var v1758 = v1737;
											if (v1755 < v1674) {
												stack[v1737 * 2u + 64u] = select(v1742, v1749, v1754);
												stack[v1737 * 2u + 65u] = bitcast<u32>(v1755);
												v1758 = (v1737 + 1u);
											}
											let v1759 = (v1757 < v1674);
											let v1760 = (v1756 & 7u);
											if (!(v1759 & (v1760 == 0u))) {
												v1733 = v1758;
												v1734 = v1759;
												v1735 = v1760;
												v1736 = v1756;
												break;
											}
											else {
												v1731 = v1758;
												v1732 = v1756;
												continue;
											}
										}
										v1727 = v1736;
										v1728 = v1733;
										v1729 = v1734;
										v1730 = v1735;
									}
									var v1761 = v1721;
									var v1762 = v1720;
									var v1763 = v1719;
									var v1764 = v1718;
									var v1765 = v1717;
									if (v1729 & (v1730 != 0u)) {
										let v1766 = (v1727 >> 3u);
										var v1767 = 0u;
										var v1768 = v1721;
										var v1769 = v1720;
										var v1770 = v1719;
										var v1771 = v1718;
										var v1772 = v1717;
										var v1773 = u32();
										var v1774 = f32();
										var v1775 = f32();
										var v1776 = f32();
										var v1777 = f32();
										loop {
											let v1778 = v1767;
											let v1779 = v1768;
											let v1780 = v1769;
											let v1781 = v1770;
											let v1782 = v1771;
											let v1783 = v1772;
											let v1784 = (v1778 + v1766);
											let v1785 = v877 + v1784 * 25u;
											let v1786 = colliders_[v1785 + 19u];
											let v1787 = colliders_[v1785 + 20u];
											let v1788 = (v1685 - bitcast<f32>(v1786.w));
											let v1789 = (v1684 - bitcast<f32>(v1787.x));
											let v1790 = (v1683 - bitcast<f32>(v1787.y));
											let v1791 = colliders_[v1785 + 17u];
											let v1792 = bitcast<f32>(v1791.z);
											let v1793 = bitcast<f32>(v1791.w);
											let v1794 = colliders_[v1785 + 18u];
											let v1795 = bitcast<f32>(v1794.x);
											let v1796 = (((v1788 * v1792) + (v1789 * v1793)) + (v1790 * v1795));
											let v1797 = bitcast<f32>(v1794.y);
											let v1798 = bitcast<f32>(v1794.z);
											let v1799 = bitcast<f32>(v1794.w);
											let v1800 = (((v1788 * v1797) + (v1789 * v1798)) + (v1790 * v1799));
											let v1801 = bitcast<f32>(v1786.x);
											let v1802 = bitcast<f32>(v1786.y);
											let v1803 = bitcast<f32>(v1786.z);
											let v1804 = (((v1788 * v1801) + (v1789 * v1802)) + (v1790 * v1803));
											let v1805 = colliders_[v1785 + 2u];
											var v1806 = f32();
											var v1807 = f32();
											var v1808 = f32();
											var v1809 = f32();
											var v1810 = true;
											if (v1805.x != 5u) {
												let v1811 = colliders_[v1785 + 2u];
												let v1812 = bitcast<f32>(v1811.y);
												let v1813 = bitcast<f32>(v1811.z);
												let v1814 = bitcast<f32>(v1811.w);
												var v1815 = f32();
												var v1816 = f32();
												var v1817 = f32();
												var v1818 = f32();
												var v1819 = false;
												var v1820 = true;
												if (i32(v1805.x) >= i32(2u)) {
													var v1821 = f32();
													var v1822 = f32();
													var v1823 = f32();
													var v1824 = f32();
													var v1825 = false;
													var v1826 = true;
													if (i32(v1805.x) >= i32(3u)) {
														var v1827 = f32();
														var v1828 = f32();
														var v1829 = f32();
														var v1830 = f32();
														var v1831 = true;
														if (v1805.x == 3u) {
															let v1832 = (v1800 - min(max(v1800, (v1812 - v1813)), (v1813 - v1812)));
															let v1833 = sqrt(((v1804 * v1804) + ((v1796 * v1796) + (v1832 * v1832))));
															let v1834 = (v1833 > 1e-12f);
															let v1835 = (1f / v1833);
															v1827 = select(0f, (v1804 * v1835), v1834);
															v1828 = select(1f, (v1832 * v1835), v1834);
															v1829 = select(0f, (v1796 * v1835), v1834);
															v1830 = (v1833 - v1812);
															v1831 = false;
														}
														v1821 = v1827;
														v1822 = v1828;
														v1823 = v1829;
														v1824 = v1830;
														v1825 = v1831;
														v1826 = false;
													}
													var v1836 = v1821;
													var v1837 = v1822;
													var v1838 = v1823;
													var v1839 = v1824;
													if v1826 {
														let v1840 = sqrt(((v1796 * v1796) + (v1804 * v1804)));
														var v1841 = 1f;
														var v1842 = 0f;
														if (v1840 > 1e-12f) {
															v1841 = (v1796 / v1840);
															v1842 = (v1804 / v1840);
														}
														let v1843 = select(1f, (-1f), (v1800 < 0f));
														let v1844 = (abs(v1840) - v1812);
														let v1845 = (abs(v1800) - v1813);
														let v1846 = max(v1844, 0f);
														let v1847 = max(v1845, 0f);
														let v1848 = sqrt(((v1846 * v1846) + (v1847 * v1847)));
														var v1849 = f32();
														var v1850 = f32();
														var v1851 = f32();
														var v1852 = true;
														if (!(v1848 > 1e-12f)) {
															var v1853 = v1843;
															var v1854 = 0f;
															var v1855 = v1845;
															if ((!(v1845 >= v1844)) | (!(v1845 >= (-1e+30f)))) {
																let v1856 = (!(v1844 >= (-1e+30f)));
																v1853 = 0f;
																v1854 = select(1f, 0f, v1856);
																v1855 = select(v1844, (-1e+30f), v1856);
															}
															v1849 = v1853;
															v1850 = v1854;
															v1851 = v1855;
															v1852 = false;
														}
														var v1857 = v1851;
														var v1858 = v1850;
														var v1859 = v1849;
														if v1852 {
															let v1860 = (1f / v1848);
															v1857 = v1848;
															v1858 = (v1846 * v1860);
															v1859 = ((v1843 * v1847) * v1860);
														}
														v1836 = ((v1842 * v1858) + 0f);
														v1837 = ((v1858 * 0f) + v1859);
														v1838 = ((v1841 * v1858) + 0f);
														v1839 = v1857;
													}
													v1815 = v1836;
													v1816 = v1837;
													v1817 = v1838;
													v1818 = v1839;
													v1819 = v1825;
													v1820 = false;
												}
												var v1861 = v1815;
												var v1862 = v1816;
												var v1863 = v1817;
												var v1864 = v1818;
												var v1865 = false;
												var v1866 = v1819;
												if v1820 {
													var v1867 = f32();
													var v1868 = f32();
													var v1869 = f32();
													var v1870 = f32();
													var v1871 = true;
													if (i32(v1805.x) >= i32(1u)) {
														let v1872 = select(1f, (-1f), (v1796 < 0f));
														let v1873 = select(1f, (-1f), (v1800 < 0f));
														let v1874 = select(1f, (-1f), (v1804 < 0f));
														let v1875 = (abs(v1796) - v1812);
														let v1876 = (abs(v1800) - v1813);
														let v1877 = (abs(v1804) - v1814);
														let v1878 = max(v1875, 0f);
														let v1879 = max(v1876, 0f);
														let v1880 = max(v1877, 0f);
														let v1881 = sqrt((((v1878 * v1878) + (v1879 * v1879)) + (v1880 * v1880)));
														var v1882 = f32();
														var v1883 = f32();
														var v1884 = f32();
														var v1885 = f32();
														var v1886 = true;
														if (!(v1881 > 1e-12f)) {
															var v1887 = 0f;
															var v1888 = v1873;
															var v1889 = 0f;
															var v1890 = v1876;
															if select((!(v1876 >= v1877)), true, (!(v1876 >= v1875))) {
																let v1891 = (!(v1875 >= v1877));
																v1887 = select(0f, v1874, v1891);
																v1888 = 0f;
																v1889 = select(v1872, 0f, v1891);
																v1890 = select(v1875, v1877, v1891);
															}
															v1882 = v1887;
															v1883 = v1888;
															v1884 = v1889;
															v1885 = v1890;
															v1886 = false;
														}
														var v1892 = v1882;
														var v1893 = v1883;
														var v1894 = v1884;
														var v1895 = v1885;
														if v1886 {
															let v1896 = (1f / v1881);
															v1892 = ((v1874 * v1880) * v1896);
															v1893 = ((v1873 * v1879) * v1896);
															v1894 = ((v1872 * v1878) * v1896);
															v1895 = v1881;
														}
														v1867 = v1892;
														v1868 = v1893;
														v1869 = v1894;
														v1870 = v1895;
														v1871 = false;
													}
													var v1897 = false;
													var v1898 = v1819;
													if v1871 {
														v1897 = true;
														v1898 = (v1805.x != 0u);
													}
													v1861 = v1867;
													v1862 = v1868;
													v1863 = v1869;
													v1864 = v1870;
													v1865 = v1897;
													v1866 = v1898;
												}
												var v1899 = v1861;
												var v1900 = v1862;
												var v1901 = v1863;
												var v1902 = v1864;
												var v1903 = v1865;
												if v1866 {
													v1899 = v1814;
													v1900 = v1813;
													v1901 = v1812;
													v1902 = (((v1796 * v1812) + (v1800 * v1813)) + (v1804 * v1814));
													v1903 = false;
												}
												var v1904 = v1899;
												var v1905 = v1900;
												var v1906 = v1901;
												var v1907 = v1902;
												if v1903 {
													let v1908 = sqrt((((v1796 * v1796) + (v1800 * v1800)) + (v1804 * v1804)));
													let v1909 = (v1908 > 1e-12f);
													let v1910 = (1f / v1908);
													v1904 = select(0f, (v1804 * v1910), v1909);
													v1905 = select(1f, (v1800 * v1910), v1909);
													v1906 = select(0f, (v1796 * v1910), v1909);
													v1907 = (v1908 - v1812);
												}
												v1806 = v1904;
												v1807 = v1905;
												v1808 = v1906;
												v1809 = v1907;
												v1810 = false;
											}
											var v1911 = v1806;
											var v1912 = v1807;
											var v1913 = v1808;
											var v1914 = v1809;
											if v1810 {
												let v1915 = colliders_[v1785 + 3u];
												let v1916 = bitcast<f32>(v1915.x);
												let v1917 = bitcast<f32>(v1915.y);
												let v1918 = bitcast<f32>(v1915.z);
												let v1919 = bitcast<f32>(v1915.w);
												let v1920 = colliders_[v1785 + 4u];
												let v1921 = bitcast<f32>(v1920.x);
												let v1922 = bitcast<f32>(v1920.y);
												let v1923 = bitcast<f32>(v1920.z);
												let v1924 = bitcast<f32>(v1920.w);
												let v1925 = colliders_[v1785 + 5u];
												let v1926 = bitcast<f32>(v1925.x);
												let v1927 = colliders_[v1785 + 7u];
												let v1928 = bitcast<f32>(v1927.z);
												let v1929 = bitcast<f32>(v1927.w);
												let v1930 = colliders_[v1785 + 8u];
												let v1931 = bitcast<f32>(v1930.x);
												let v1932 = colliders_[v1785 + 6u];
												let v1933 = ((v1804 * bitcast<f32>(v1932.w)) + ((v1800 * bitcast<f32>(v1932.x)) + (v1796 * bitcast<f32>(v1925.y))));
												let v1934 = ((v1804 * bitcast<f32>(v1927.x)) + ((v1800 * bitcast<f32>(v1932.y)) + (v1796 * bitcast<f32>(v1925.z))));
												let v1935 = ((v1804 * bitcast<f32>(v1927.y)) + ((v1800 * bitcast<f32>(v1932.z)) + (v1796 * bitcast<f32>(v1925.w))));
												let v1936 = colliders_[v1785];
												let v1937 = pool_[v1936.x];
												let v1938 = pool_[v1936.x + 1u];
												let v1939 = (v1928 * max(max((bitcast<f32>(v1937.x) - v1933), ((v1933 - bitcast<f32>(v1938.x)) + 0f)), 0f));
												let v1940 = (v1929 * max(max((bitcast<f32>(v1937.y) - v1934), ((v1934 - bitcast<f32>(v1938.y)) + 0f)), 0f));
												let v1941 = (v1931 * max(max((bitcast<f32>(v1937.z) - v1935), ((v1935 - bitcast<f32>(v1938.z)) + 0f)), 0f));
												var v1942 = false;
												var v1943 = 0f;
												var v1944 = 0f;
												var v1945 = 0f;
												var v1946 = v1674;
												var v1947 = false;
												var v1948 = (((v1939 * v1939) + (v1940 * v1940)) + (v1941 * v1941));
												var v1949 = (v1938.w | (v1937.w << 3u));
												var v1950 = 3e+38f;
												var v1951 = 0u;
												var v1952 = bool();
												var v1953 = f32();
												var v1954 = f32();
												var v1955 = f32();
												var v1956 = f32();
												var v1957 = bool();
												var v1958 = f32();
												loop {
													let v1959 = v1942;
													let v1960 = v1943;
													let v1961 = v1944;
													let v1962 = v1945;
													let v1963 = v1946;
													let v1964 = v1947;
													let v1965 = v1948;
													let v1966 = v1949;
													let v1967 = v1950;
													let v1968 = v1951;
													let v1969 = (v1965 < v1963);
													let v1970 = (v1966 & 7u);
													var v1971 = v1965;
													var v1972 = v1966;
													var v1973 = v1967;
													var v1974 = v1968;
													var v1975 = v1969;
													var v1976 = v1970;
													if (v1969 & (v1970 == 0u)) {
														var v1977 = v1968;
														var v1978 = v1967;
														var v1979 = v1966;
														var v1980 = f32();
														var v1981 = u32();
														var v1982 = bool();
														var v1983 = u32();
														var v1984 = u32();
														var v1985 = f32();
														loop {
															let v1986 = v1977;
															let v1987 = v1978;
															let v1988 = v1979;
															let v1989 = v1936.x + (v1988 >> 3u) * 2u;
															let v1990 = pool_[v1989];
															let v1991 = pool_[v1989 + 1u];
															let v1992 = (v1991.w | (v1990.w << 3u));
															let v1993 = (v1928 * max(max((bitcast<f32>(v1990.x) - v1933), ((v1933 - bitcast<f32>(v1991.x)) + 0f)), 0f));
															let v1994 = (v1929 * max(max((bitcast<f32>(v1990.y) - v1934), ((v1934 - bitcast<f32>(v1991.y)) + 0f)), 0f));
															let v1995 = (v1931 * max(max((bitcast<f32>(v1990.z) - v1935), ((v1935 - bitcast<f32>(v1991.z)) + 0f)), 0f));
															let v1996 = (((v1993 * v1993) + (v1994 * v1994)) + (v1995 * v1995));
															let v1997 = pool_[v1989 + 2u];
															let v1998 = pool_[v1989 + 3u];
															let v1999 = (v1998.w | (v1997.w << 3u));
															let v2000 = (v1928 * max(max((bitcast<f32>(v1997.x) - v1933), ((v1933 - bitcast<f32>(v1998.x)) + 0f)), 0f));
															let v2001 = (v1929 * max(max((bitcast<f32>(v1997.y) - v1934), ((v1934 - bitcast<f32>(v1998.y)) + 0f)), 0f));
															let v2002 = (v1931 * max(max((bitcast<f32>(v1997.z) - v1935), ((v1935 - bitcast<f32>(v1998.z)) + 0f)), 0f));
															let v2003 = (((v2000 * v2000) + (v2001 * v2001)) + (v2002 * v2002));
															let v2004 = (v1996 <= v2003);
															let v2005 = select(v1996, v2003, v2004);
															let v2006 = select(v1999, v1992, v2004);
															let v2007 = select(v2003, v1996, v2004);
															var v2008 = f32();
															var v2009 = true;
															if (!(v2005 < v1963)) {
																v2008 = min(v2005, v1987);
																v2009 = false;
															}
															var v2010 = v2008;
															var v2011 = v1986;
															if v2009 {
																stack[v1986 * 2u] = select(v1992, v1999, v2004);
																stack[v1986 * 2u + 1u] = bitcast<u32>(v2005);
																v2010 = v1987;
																v2011 = (v1986 + 1u);
															}
															let v2012 = (v2007 < v1963);
															let v2013 = (v2006 & 7u);
															if (!(v2012 & (v2013 == 0u))) {
																v1980 = v2010;
																v1981 = v2011;
																v1982 = v2012;
																v1983 = v2013;
																v1984 = v2006;
																v1985 = v2007;
																break;
															}
															else {
																v1977 = v2011;
																v1978 = v2010;
																v1979 = v2006;
																continue;
															}
														}
														v1971 = v1985;
														v1972 = v1984;
														v1973 = v1980;
														v1974 = v1981;
														v1975 = v1982;
														v1976 = v1983;
													}
													var v2014 = f32();
													var v2015 = true;
													if (!v1975) {
														v2014 = min(v1971, v1973);
														v2015 = false;
													}
													var v2016 = v1959;
													var v2017 = v1960;
													var v2018 = v1961;
													var v2019 = v1962;
													var v2020 = v1963;
													var v2021 = v1964;
													var v2022 = v2014;
													if v2015 {
														var v2023 = v1964;
														var v2024 = v1963;
														var v2025 = v1962;
														var v2026 = v1961;
														var v2027 = v1960;
														var v2028 = v1959;
														if (v1976 != 0u) {
															let v2029 = (v1972 >> 3u);
															let v2030 = colliders_[v1785];
															var v2031 = 0u;
															var v2032 = v1963;
															var v2033 = v1962;
															var v2034 = v1961;
															var v2035 = v1960;
															var v2036 = v1959;
															var v2037 = bool();
															var v2038 = f32();
															var v2039 = f32();
															var v2040 = f32();
															var v2041 = f32();
															loop {
																let v2042 = v2031;
																let v2043 = v2032;
																let v2044 = v2033;
																let v2045 = v2034;
																let v2046 = v2035;
																let v2047 = v2036;
																let v2048 = v2030.z + u32(i32(((v2042 + v2029) * 48u)) >> 4u);
																let v2049 = pool_[v2048];
																let v2050 = (bitcast<f32>(v2049.x) - v1933);
																let v2051 = (bitcast<f32>(v2049.y) - v1934);
																let v2052 = (bitcast<f32>(v2049.z) - v1935);
																let v2053 = pool_[v2048 + 1u];
																let v2054 = (bitcast<f32>(v2053.x) - v1933);
																let v2055 = (bitcast<f32>(v2053.y) - v1934);
																let v2056 = (bitcast<f32>(v2053.z) - v1935);
																let v2057 = pool_[v2048 + 2u];
																let v2058 = (bitcast<f32>(v2057.x) - v1933);
																let v2059 = (bitcast<f32>(v2057.y) - v1934);
																let v2060 = (bitcast<f32>(v2057.z) - v1935);
																let v2061 = (v1928 * max(max(min(min(v2050, v2054), v2058), (0f - max(max(v2050, v2054), v2058))), 0f));
																let v2062 = (v1929 * max(max(min(min(v2051, v2055), v2059), (0f - max(max(v2051, v2055), v2059))), 0f));
																let v2063 = (v1931 * max(max(min(min(v2052, v2056), v2060), (0f - max(max(v2052, v2056), v2060))), 0f));
																var v2064 = v2047;
																var v2065 = v2046;
																var v2066 = v2045;
																var v2067 = v2044;
																var v2068 = v2043;
																if (!((((v2061 * v2061) + (v2062 * v2062)) + (v2063 * v2063)) >= v2043)) {
																	let v2069 = (((v1916 * v2050) + (v1919 * v2051)) + (v1923 * v2052));
																	let v2070 = (((v1917 * v2050) + (v1921 * v2051)) + (v1924 * v2052));
																	let v2071 = (((v1918 * v2050) + (v1922 * v2051)) + (v1926 * v2052));
																	let v2072 = (((v1916 * v2054) + (v1919 * v2055)) + (v1923 * v2056));
																	let v2073 = (((v1917 * v2054) + (v1921 * v2055)) + (v1924 * v2056));
																	let v2074 = (((v1918 * v2054) + (v1922 * v2055)) + (v1926 * v2056));
																	let v2075 = (((v1916 * v2058) + (v1919 * v2059)) + (v1923 * v2060));
																	let v2076 = (((v1917 * v2058) + (v1921 * v2059)) + (v1924 * v2060));
																	let v2077 = (((v1918 * v2058) + (v1922 * v2059)) + (v1926 * v2060));
																	let v2078 = (v2072 - v2069);
																	let v2079 = (v2073 - v2070);
																	let v2080 = (v2074 - v2071);
																	let v2081 = (v2075 - v2072);
																	let v2082 = (v2076 - v2073);
																	let v2083 = (v2077 - v2074);
																	let v2084 = (v2069 - v2075);
																	let v2085 = (v2070 - v2076);
																	let v2086 = (v2071 - v2077);
																	let v2087 = ((v2079 * v2083) - (v2080 * v2082));
																	let v2088 = ((v2080 * v2081) - (v2078 * v2083));
																	let v2089 = ((v2078 * v2082) - (v2079 * v2081));
																	let v2090 = inverseSqrt((((v2089 * v2089) + ((v2087 * v2087) + (v2088 * v2088))) + 1e-30f));
																	let v2091 = (v2087 * v2090);
																	let v2092 = (v2088 * v2090);
																	let v2093 = (v2089 * v2090);
																	let v2094 = ((v2071 * v2093) + ((v2069 * v2091) + (v2070 * v2092)));
																	let v2095 = (-v2094);
																	var v2096 = v2043;
																	var v2097 = v2044;
																	var v2098 = v2045;
																	var v2099 = v2046;
																	var v2100 = v2047;
																	if (!((v2094 * v2094) >= v2043)) {
																		let v2101 = ((((((v2069 * v2079) - (v2070 * v2078)) * v2093) + ((((v2070 * v2080) - (v2071 * v2079)) * v2091) + (((v2071 * v2078) - (v2069 * v2080)) * v2092))) > 0f) & (((((v2072 * v2082) - (v2073 * v2081)) * v2093) + ((((v2073 * v2083) - (v2074 * v2082)) * v2091) + (((v2074 * v2081) - (v2072 * v2083)) * v2092))) > 0f));
																		let v2102 = ((((((v2075 * v2085) - (v2076 * v2084)) * v2093) + ((((v2076 * v2086) - (v2077 * v2085)) * v2091) + (((v2077 * v2084) - (v2075 * v2086)) * v2092))) > 0f) & v2101);
																		var v2103 = f32();
																		var v2104 = f32();
																		var v2105 = f32();
																		var v2106 = false;
																		var v2107 = true;
																		if (!v2102) {
																			let v2108 = min(max(((-((v2071 * v2080) + ((v2069 * v2078) + (v2070 * v2079)))) / ((v2080 * v2080) + ((v2078 * v2078) + (v2079 * v2079)))), 0f), 1f);
																			let v2109 = (v2069 + (v2078 * v2108));
																			let v2110 = (v2070 + (v2079 * v2108));
																			let v2111 = (v2071 + (v2080 * v2108));
																			let v2112 = min(max(((-((v2074 * v2083) + ((v2072 * v2081) + (v2073 * v2082)))) / ((v2083 * v2083) + ((v2081 * v2081) + (v2082 * v2082)))), 0f), 1f);
																			let v2113 = (v2072 + (v2081 * v2112));
																			let v2114 = (v2073 + (v2082 * v2112));
																			let v2115 = (v2074 + (v2083 * v2112));
																			let v2116 = (((v2111 * v2111) + ((v2109 * v2109) + (v2110 * v2110))) < ((v2115 * v2115) + ((v2113 * v2113) + (v2114 * v2114))));
																			let v2117 = select(v2113, v2109, v2116);
																			let v2118 = select(v2114, v2110, v2116);
																			let v2119 = select(v2115, v2111, v2116);
																			let v2120 = min(max(((-((v2077 * v2086) + ((v2075 * v2084) + (v2076 * v2085)))) / ((v2086 * v2086) + ((v2084 * v2084) + (v2085 * v2085)))), 0f), 1f);
																			let v2121 = (v2075 + (v2084 * v2120));
																			let v2122 = (v2076 + (v2085 * v2120));
																			let v2123 = (v2077 + (v2086 * v2120));
																			let v2124 = (((v2119 * v2119) + ((v2117 * v2117) + (v2118 * v2118))) < ((v2123 * v2123) + ((v2121 * v2121) + (v2122 * v2122))));
																			let v2125 = select(v2121, v2117, v2124);
																			let v2126 = select(v2122, v2118, v2124);
																			let v2127 = select(v2123, v2119, v2124);
																			v2103 = (-v2127);
																			v2104 = (-v2126);
																			v2105 = (-v2125);
																			v2106 = (((v2127 * v2127) + ((v2125 * v2125) + (v2126 * v2126))) < v2043);
																			v2107 = false;
																		}
																		var v2128 = v2103;
																		var v2129 = v2104;
																		var v2130 = v2105;
																		var v2131 = v2106;
																		if v2107 {
																			v2128 = (v2093 * v2095);
																			v2129 = (v2092 * v2095);
																			v2130 = (v2091 * v2095);
																			v2131 = true;
																		}
																		var v2132 = v2043;
																		var v2133 = v2044;
																		var v2134 = v2045;
																		var v2135 = v2046;
																		var v2136 = v2047;
																		if v2131 {
																			let v2137 = (((v2130 * v2130) + (v2129 * v2129)) + (v2128 * v2128));
																			let v2138 = (v2137 > 1e-24f);
																			v2132 = v2137;
																			v2133 = select(v2091, v2130, v2138);
																			v2134 = select(v2092, v2129, v2138);
																			v2135 = select(v2093, v2128, v2138);
																			v2136 = true;
																		}
																		v2096 = v2132;
																		v2097 = v2133;
																		v2098 = v2134;
																		v2099 = v2135;
																		v2100 = v2136;
																	}
																	v2064 = v2100;
																	v2065 = v2099;
																	v2066 = v2098;
																	v2067 = v2097;
																	v2068 = v2096;
																}
																let v2139 = (v2042 + 1u);
																if (v2139 == v1976) {
																	v2037 = v2064;
																	v2038 = v2065;
																	v2039 = v2066;
																	v2040 = v2067;
																	v2041 = v2068;
																	break;
																}
																else {
																	v2031 = v2139;
																	v2032 = v2068;
																	v2033 = v2067;
																	v2034 = v2066;
																	v2035 = v2065;
																	v2036 = v2064;
																	continue;
																}
															}
															v2023 = true;
															v2024 = v2041;
															v2025 = v2040;
															v2026 = v2039;
															v2027 = v2038;
															v2028 = v2037;
														}
														v2016 = v2028;
														v2017 = v2027;
														v2018 = v2026;
														v2019 = v2025;
														v2020 = v2024;
														v2021 = v2023;
														v2022 = v1973;
													}
													var v2140 = u32();
													var v2141 = u32();
													var v2142 = f32();
													var v2143 = true;
													if (v1974 != 0u) {
														let v2144 = (v1974 + 4294967295u);
														let v2145 = stack[v2144 * 2u];
														let v2146 = stack[v2144 * 2u + 1u];
														v2140 = v2144;
														v2141 = v2145;
														v2142 = bitcast<f32>(v2146);
														v2143 = false;
													}
													if v2143 {
														v1952 = v2016;
														v1953 = v2017;
														v1954 = v2018;
														v1955 = v2019;
														v1956 = v2020;
														v1957 = v2021;
														v1958 = v2022;
														break;
													}
													else {
														v1942 = v2016;
														v1943 = v2017;
														v1944 = v2018;
														v1945 = v2019;
														v1946 = v2020;
														v1947 = v2021;
														v1948 = v2142;
														v1949 = v2141;
														v1950 = v2022;
														v1951 = v2140;
														continue;
													}
												}
												let v2147 = inverseSqrt((((v1953 * v1953) + ((v1954 * v1954) + (v1955 * v1955))) + 1e-30f));
												v1911 = (v1953 * v2147);
												v1912 = (v1954 * v2147);
												v1913 = (v1955 * v2147);
												v1914 = select(select(max(sqrt(v1958), v1673), v1673, v1957), sqrt(v1956), v1952);
											}
											var v2148 = v1783;
											var v2149 = v1782;
											var v2150 = v1781;
											var v2151 = v1780;
											var v2152 = v1779;
											if (v1914 < v1673) {
												var v2153 = v1779;
												var v2154 = v1780;
												var v2155 = v1781;
												var v2156 = v1782;
												var v2157 = v1783;
												if (abs(v1914) < abs(v1782)) {
													v2153 = (((v1792 * v1913) + (v1797 * v1912)) + (v1801 * v1911));
													v2154 = (((v1793 * v1913) + (v1798 * v1912)) + (v1802 * v1911));
													v2155 = (((v1795 * v1913) + (v1799 * v1912)) + (v1803 * v1911));
													v2156 = v1914;
													v2157 = v1784;
												}
												v2148 = v2157;
												v2149 = v2156;
												v2150 = v2155;
												v2151 = v2154;
												v2152 = v2153;
											}
											let v2158 = (v1778 + 1u);
											if (v2158 == v1730) {
												v1773 = v2148;
												v1774 = v2149;
												v1775 = v2150;
												v1776 = v2151;
												v1777 = v2152;
												break;
											}
											else {
												v1767 = v2158;
												v1768 = v2152;
												v1769 = v2151;
												v1770 = v2150;
												v1771 = v2149;
												v1772 = v2148;
												continue;
											}
										}
										v1761 = v1777;
										v1762 = v1776;
										v1763 = v1775;
										v1764 = v1774;
										v1765 = v1773;
									}
									var v2159 = u32();
									var v2160 = u32();
									var v2161 = f32();
									var v2162 = true;
									if (v1728 != 0u) {
										let v2163 = (v1728 + 4294967295u);
										let v2164 = stack[v2163 * 2u + 64u];
										let v2165 = stack[v2163 * 2u + 65u];
										v2159 = v2163;
										v2160 = v2164;
										v2161 = bitcast<f32>(v2165);
										v2162 = false;
									}
									if v2162 {
										v1712 = v1761;
										v1713 = v1762;
										v1714 = v1763;
										v1715 = v1764;
										v1716 = v1765;
										break;
									}
									else {
										v1704 = v1765;
										v1705 = v1764;
										v1706 = v1763;
										v1707 = v1762;
										v1708 = v1761;
										v1709 = v2161;
										v1710 = v2160;
										v1711 = v2159;
										continue;
									}
								}
								v1694 = v1712;
								v1695 = v1713;
								v1696 = v1714;
								v1697 = v1715;
								v1698 = (v1716 == 4294967295u);
							}
							v1686 = v1698;
							v1687 = v1697;
							v1688 = v1696;
							v1689 = v1695;
							v1690 = v1694;
						}
						var v2166 = v1685;
						var v2167 = v1684;
						var v2168 = v1683;
						var v2169 = u32();
						var v2170 = true;
						if (!v1686) {
							var v2171 = true;
							var v2172 = 1f;
							var v2173 = bool();
							var v2174 = f32();
							var v2175 = f32();
							var v2176 = f32();
							var v2177 = bool();
							var v2178 = f32();
							var v2179 = f32();
							var v2180 = f32();
							loop {
								let v2181 = v2171;
								let v2182 = v2172;
								let v2183 = ((v1645 * v2182) - v1687);
								let v2184 = (v1685 + (v1690 * v2183));
								let v2185 = (v1684 + (v1689 * v2183));
								let v2186 = (v1683 + (v1688 * v2183));
								let v2187 = (v2184 - v23);
								let v2188 = (v2185 - v24);
								let v2189 = (v2186 - v25);
								let v2190 = ((v30 * v2189) + ((v27 * v2187) + (v28 * v2188)));
								let v2191 = ((v33 * v2189) + ((v31 * v2187) + (v32 * v2188)));
								let v2192 = ((v36 * v2189) + ((v34 * v2187) + (v35 * v2188)));
								let v2193 = (v23 + ((v34 * v2192) + ((v27 * v2190) + (v31 * v2191))));
								let v2194 = (v24 + ((v35 * v2192) + ((v28 * v2190) + (v32 * v2191))));
								let v2195 = (v25 + ((v36 * v2192) + ((v30 * v2190) + (v33 * v2191))));
								var v2196 = bool();
								var v2197 = false;
								var v2198 = true;
								if v821 {
									let v2199 = fill_[v7 + 2u];
									let v2200 = bitcast<f32>(v2199.y);
									let v2201 = bitcast<f32>(v2199.z);
									let v2202 = bitcast<f32>(v2199.w);
									var v2203 = f32();
									var v2204 = false;
									var v2205 = true;
									if (i32(v820.x) >= i32(2u)) {
										var v2206 = f32();
										var v2207 = false;
										var v2208 = true;
										if (i32(v820.x) >= i32(3u)) {
											var v2209 = f32();
											var v2210 = true;
											if (v820.x == 3u) {
												let v2211 = (v2191 - min(max(v2191, (v2200 - v2201)), (v2201 - v2200)));
												v2209 = (sqrt(((v2192 * v2192) + ((v2190 * v2190) + (v2211 * v2211)))) - v2200);
												v2210 = false;
											}
											v2206 = v2209;
											v2207 = v2210;
											v2208 = false;
										}
										var v2212 = v2206;
										if v2208 {
											let v2213 = (abs(sqrt(((v2190 * v2190) + (v2192 * v2192)))) - v2200);
											let v2214 = (abs(v2191) - v2201);
											let v2215 = max(v2213, 0f);
											let v2216 = max(v2214, 0f);
											let v2217 = sqrt(((v2215 * v2215) + (v2216 * v2216)));
											var v2218 = v2217;
											if (!(v2217 > 1e-12f)) {
												v2218 = select(v2214, select((-1e+30f), v2213, (v2213 >= (-1e+30f))), ((!(v2214 >= v2213)) | (!(v2214 >= (-1e+30f)))));
											}
											v2212 = v2218;
										}
										v2203 = v2212;
										v2204 = v2207;
										v2205 = false;
									}
									var v2219 = v2203;
									var v2220 = false;
									var v2221 = v2204;
									if v2205 {
										var v2222 = f32();
										var v2223 = true;
										if (i32(v820.x) >= i32(1u)) {
											let v2224 = (abs(v2190) - v2200);
											let v2225 = (abs(v2191) - v2201);
											let v2226 = (abs(v2192) - v2202);
											let v2227 = max(v2224, 0f);
											let v2228 = max(v2225, 0f);
											let v2229 = max(v2226, 0f);
											let v2230 = sqrt((((v2227 * v2227) + (v2228 * v2228)) + (v2229 * v2229)));
											var v2231 = v2230;
											if (!(v2230 > 1e-12f)) {
												v2231 = select(v2225, select(v2226, v2224, (v2224 >= v2226)), select((!(v2225 >= v2226)), true, (!(v2225 >= v2224))));
											}
											v2222 = v2231;
											v2223 = false;
										}
										var v2232 = false;
										var v2233 = v2204;
										if v2223 {
											v2232 = true;
											v2233 = (v820.x != 0u);
										}
										v2219 = v2222;
										v2220 = v2232;
										v2221 = v2233;
									}
									var v2234 = v2219;
									var v2235 = v2220;
									if v2221 {
										v2234 = (((v2190 * v2200) + (v2191 * v2201)) + (v2192 * v2202));
										v2235 = false;
									}
									var v2236 = v2234;
									if v2235 {
										v2236 = (sqrt(((v2192 * v2192) + ((v2190 * v2190) + (v2191 * v2191)))) - v2200);
									}
									v2196 = (v2236 <= 0f);
									v2197 = true;
									v2198 = false;
								}
								var v2237 = v2196;
								var v2238 = false;
								var v2239 = v2197;
								if v2198 {
									let v2240 = fill_[v7 + 5u];
									let v2241 = fill_[v7 + 6u];
									let v2242 = fill_[v7 + 7u];
									let v2243 = (((v2190 * bitcast<f32>(v2240.y)) + (v2191 * bitcast<f32>(v2241.x))) + (v2192 * bitcast<f32>(v2241.w)));
									let v2244 = (((v2190 * bitcast<f32>(v2240.z)) + (v2191 * bitcast<f32>(v2241.y))) + (v2192 * bitcast<f32>(v2242.x)));
									let v2245 = (((v2190 * bitcast<f32>(v2240.w)) + (v2191 * bitcast<f32>(v2241.z))) + (v2192 * bitcast<f32>(v2242.y)));
									let v2246 = fill_[v7];
									let v2247 = pool_[v2246.x + 1u];
									let v2248 = bitcast<f32>(v2247.x);
									let v2249 = bitcast<f32>(v2247.y);
									let v2250 = bitcast<f32>(v2247.z);
									let v2251 = fill_[v7 + 8u];
									let v2252 = (v2251.y == 0u);
									var v2253 = bool();
									var v2254 = v2252;
									var v2255 = v2197;
									if (!v2252) {
										let v2256 = pool_[v2246.x];
										let v2257 = (bitcast<f32>(v2256.z) - v2245);
										let v2258 = max(max(v2257, (v2245 - v2250)), 0f);
										let v2259 = (bitcast<f32>(v2256.y) - v2244);
										let v2260 = max(max(v2259, (v2244 - v2249)), 0f);
										let v2261 = (bitcast<f32>(v2256.x) - v2243);
										let v2262 = max(max(v2261, (v2243 - v2248)), 0f);
										var v2263 = bool();
										var v2264 = true;
										var v2265 = v2197;
										if (!(((v2258 * v2258) + ((v2260 * v2260) + (v2262 * v2262))) > 0f)) {
											let v2266 = fill_[v7 + 1u];
											var v2267 = bool();
											var v2268 = true;
											if (v2266.z != 0u) {
												stack[0u] = 0u;
												var v2269 = 1u;
												var v2270 = 0f;
												var v2271 = f32();
												loop {
													let v2272 = v2269;
													let v2273 = v2270;
													let v2274 = (v2272 + 4294967295u);
													let v2275 = stack[v2274];
													let v2276 = v2266.z + v2275 * 2u;
													let v2277 = pool_[v2276];
													let v2278 = (bitcast<f32>(v2277.x) - v2243);
													let v2279 = (bitcast<f32>(v2277.y) - v2244);
													let v2280 = (bitcast<f32>(v2277.z) - v2245);
													let v2281 = (((v2278 * v2278) + (v2279 * v2279)) + (v2280 * v2280));
													var v2282 = u32();
													var v2283 = f32();
													var v2284 = true;
													if (!(v2281 > bitcast<f32>(v2277.w))) {
														let v2285 = v2246.x + v2275 * 2u;
														let v2286 = pool_[v2285];
														let v2287 = pool_[v2285 + 1u];
														var v2288 = v2274;
														if (v2287.w == 0u) {
															stack[v2274] = v2286.w;
															stack[v2272] = (v2286.w + 1u);
															v2288 = (v2272 + 1u);
														}
														let v2289 = (v2286.w * 3u);
														let v2290 = ((v2287.w + v2286.w) * 3u);
														var v2291 = v2273;
														if (v2289 < v2290) {
															let v2292 = fill_[v7];
															var v2293 = v2273;
															var v2294 = v2289;
															var v2295 = f32();
															loop {
																let v2296 = v2293;
																let v2297 = v2294;
																let v2298 = v2292.z + v2297;
																let v2299 = pool_[v2298];
																let v2300 = (bitcast<f32>(v2299.x) - v2243);
																let v2301 = (bitcast<f32>(v2299.y) - v2244);
																let v2302 = (bitcast<f32>(v2299.z) - v2245);
																let v2303 = inverseSqrt(((((v2300 * v2300) + (v2301 * v2301)) + (v2302 * v2302)) + 1e-30f));
																let v2304 = (v2300 * v2303);
																let v2305 = (v2301 * v2303);
																let v2306 = (v2302 * v2303);
																let v2307 = pool_[v2298 + 1u];
																let v2308 = (bitcast<f32>(v2307.x) - v2243);
																let v2309 = (bitcast<f32>(v2307.y) - v2244);
																let v2310 = (bitcast<f32>(v2307.z) - v2245);
																let v2311 = inverseSqrt(((((v2308 * v2308) + (v2309 * v2309)) + (v2310 * v2310)) + 1e-30f));
																let v2312 = (v2308 * v2311);
																let v2313 = (v2309 * v2311);
																let v2314 = (v2310 * v2311);
																let v2315 = pool_[v2298 + 2u];
																let v2316 = (bitcast<f32>(v2315.x) - v2243);
																let v2317 = (bitcast<f32>(v2315.y) - v2244);
																let v2318 = (bitcast<f32>(v2315.z) - v2245);
																let v2319 = inverseSqrt(((((v2316 * v2316) + (v2317 * v2317)) + (v2318 * v2318)) + 1e-30f));
																let v2320 = (v2316 * v2319);
																let v2321 = (v2317 * v2319);
																let v2322 = (v2318 * v2319);
																let v2323 = ((v2306 * ((v2312 * v2321) - (v2313 * v2320))) + ((v2304 * ((v2313 * v2322) - (v2314 * v2321))) + (v2305 * ((v2314 * v2320) - (v2312 * v2322)))));
																let v2324 = (((v2306 * v2322) + ((v2304 * v2320) + (v2305 * v2321))) + ((((v2306 * v2314) + ((v2304 * v2312) + (v2305 * v2313))) + 1f) + ((v2314 * v2322) + ((v2312 * v2320) + (v2313 * v2321)))));
																var v2325 = 0f;
																if (!((v2323 == 0f) & (v2324 >= 0f))) {
																	v2325 = (atan2(v2323, v2324) * 2f);
																}
																let v2326 = (v2296 + v2325);
																let v2327 = (v2297 + 3u);
																if (v2327 >= v2290) {
																	v2295 = v2326;
																	break;
																}
																else {
																	v2293 = v2326;
																	v2294 = v2327;
																	continue;
																}
															}
															v2291 = v2295;
														}
														v2282 = v2288;
														v2283 = v2291;
														v2284 = false;
													}
													var v2328 = v2283;
													var v2329 = v2282;
													if v2284 {
														let v2330 = pool_[v2276 + 1u];
														let v2331 = inverseSqrt((v2281 + 1e-30f));
														v2328 = (v2273 + (((bitcast<f32>(v2330.z) * (v2280 * v2331)) + ((bitcast<f32>(v2330.x) * (v2278 * v2331)) + (bitcast<f32>(v2330.y) * (v2279 * v2331)))) / v2281));
														v2329 = v2274;
													}
													if (v2329 == 0u) {
														v2271 = v2328;
														break;
													}
													else {
														v2269 = v2329;
														v2270 = v2328;
														continue;
													}
												}
												v2267 = (((v2271 * 0.07957747f) * f32(i32(v2251.y))) > 0.5f);
												v2268 = false;
											}
											var v2332 = v2267;
											if v2268 {
												let v2333 = inverseSqrt(1.0927265f);
												let v2334 = (v2333 * 0.1373f);
												let v2335 = (v2333 * 0.2718f);
												let v2336 = (abs(v2335) < 0.7f);
												let v2337 = select(1f, 0f, v2336);
												let v2338 = select(0f, 1f, v2336);
												let v2339 = ((v2333 * v2338) - (v2335 * 0f));
												let v2340 = ((v2335 * v2337) - (v2334 * v2338));
												let v2341 = ((v2334 * 0f) - (v2333 * v2337));
												let v2342 = inverseSqrt((((v2341 * v2341) + ((v2339 * v2339) + (v2340 * v2340))) + 1e-30f));
												let v2343 = (v2342 * v2339);
												let v2344 = (v2342 * v2340);
												let v2345 = (v2342 * v2341);
												let v2346 = ((v2335 * v2344) - (v2333 * v2345));
												let v2347 = ((v2334 * v2345) - (v2335 * v2343));
												let v2348 = ((v2333 * v2343) - (v2334 * v2344));
												let v2349 = pool_[v2246.x];
												let v2350 = pool_[v2246.x + 1u];
												let v2351 = (v2261 * 7.2833214f);
												let v2352 = (v2257 * 3.6791756f);
												let v2353 = (v2249 - v2244);
												let v2354 = ((v2248 - v2243) * 7.2833214f);
												let v2355 = ((v2250 - v2245) * 3.6791756f);
												var v2356 = 0u;
												var v2357 = (max(max(min(v2351, v2354), min(v2259, v2353)), max(min(v2352, v2355), 0f)) - (min(min(max(v2351, v2354), max(v2259, v2353)), max(v2352, v2355)) * 1.0001f));
												var v2358 = ((v2349.w << 3u) | v2350.w);
												var v2359 = 0u;
												var v2360 = u32();
												loop {
													let v2361 = v2356;
													let v2362 = v2357;
													let v2363 = v2358;
													let v2364 = v2359;
													let v2365 = (v2362 < 1e-30f);
													let v2366 = (v2363 & 7u);
													var v2367 = v2363;
													var v2368 = v2364;
													var v2369 = v2365;
													var v2370 = v2366;
													if (v2365 & (v2366 == 0u)) {
														var v2371 = v2364;
														var v2372 = v2363;
														var v2373 = u32();
														var v2374 = bool();
														var v2375 = u32();
														var v2376 = u32();
														loop {
															let v2377 = v2371;
															let v2378 = v2372;
															let v2379 = v2246.x + (v2378 >> 3u) * 2u;
															let v2380 = pool_[v2379];
															let v2381 = pool_[v2379 + 1u];
															let v2382 = (v2381.w | (v2380.w << 3u));
															let v2383 = (bitcast<f32>(v2380.y) - v2244);
															let v2384 = ((bitcast<f32>(v2380.x) - v2243) * 7.2833214f);
															let v2385 = ((bitcast<f32>(v2380.z) - v2245) * 3.6791756f);
															let v2386 = (bitcast<f32>(v2381.y) - v2244);
															let v2387 = ((bitcast<f32>(v2381.x) - v2243) * 7.2833214f);
															let v2388 = ((bitcast<f32>(v2381.z) - v2245) * 3.6791756f);
															let v2389 = (max(max(min(v2384, v2387), min(v2383, v2386)), max(min(v2385, v2388), 0f)) - (min(min(max(v2384, v2387), max(v2383, v2386)), max(v2385, v2388)) * 1.0001f));
															let v2390 = pool_[v2379 + 2u];
															let v2391 = pool_[v2379 + 3u];
															let v2392 = (v2391.w | (v2390.w << 3u));
															let v2393 = (bitcast<f32>(v2390.y) - v2244);
															let v2394 = ((bitcast<f32>(v2390.x) - v2243) * 7.2833214f);
															let v2395 = ((bitcast<f32>(v2390.z) - v2245) * 3.6791756f);
															let v2396 = (bitcast<f32>(v2391.y) - v2244);
															let v2397 = ((bitcast<f32>(v2391.x) - v2243) * 7.2833214f);
															let v2398 = ((bitcast<f32>(v2391.z) - v2245) * 3.6791756f);
															let v2399 = (max(max(min(v2394, v2397), min(v2393, v2396)), max(min(v2395, v2398), 0f)) - (min(min(max(v2394, v2397), max(v2393, v2396)), max(v2395, v2398)) * 1.0001f));
															let v2400 = (v2389 <= v2399);
															let v2401 = select(v2389, v2399, v2400);
															let v2402 = select(v2392, v2382, v2400);
															let v2403 = select(v2399, v2389, v2400);
															var v2404 = v2377;
															if (v2401 < 1e-30f) {
																stack[v2377 * 2u] = select(v2382, v2392, v2400);
																stack[v2377 * 2u + 1u] = bitcast<u32>(v2401);
																v2404 = (v2377 + 1u);
															}
															let v2405 = (v2403 < 1e-30f);
															let v2406 = (v2402 & 7u);
															if (!(v2405 & (v2406 == 0u))) {
																v2373 = v2404;
																v2374 = v2405;
																v2375 = v2406;
																v2376 = v2402;
																break;
															}
															else {
																v2371 = v2404;
																v2372 = v2402;
																continue;
															}
														}
														v2367 = v2376;
														v2368 = v2373;
														v2369 = v2374;
														v2370 = v2375;
													}
													var v2407 = v2361;
													if (v2369 & (v2370 != 0u)) {
														let v2408 = (v2367 >> 3u);
														let v2409 = fill_[v7];
														var v2410 = 0u;
														var v2411 = v2361;
														var v2412 = u32();
														loop {
															let v2413 = v2410;
															let v2414 = v2411;
															let v2415 = v2409.z + u32(i32(((v2413 + v2408) * 48u)) >> 4u);
															let v2416 = pool_[v2415];
															let v2417 = (bitcast<f32>(v2416.x) - v2243);
															let v2418 = (bitcast<f32>(v2416.y) - v2244);
															let v2419 = (bitcast<f32>(v2416.z) - v2245);
															let v2420 = (((v2343 * v2417) + (v2344 * v2418)) + (v2345 * v2419));
															let v2421 = (((v2334 * v2417) + (v2333 * v2418)) + (v2335 * v2419));
															let v2422 = (((v2346 * v2417) + (v2347 * v2418)) + (v2348 * v2419));
															let v2423 = pool_[v2415 + 1u];
															let v2424 = (bitcast<f32>(v2423.x) - v2243);
															let v2425 = (bitcast<f32>(v2423.y) - v2244);
															let v2426 = (bitcast<f32>(v2423.z) - v2245);
															let v2427 = (((v2343 * v2424) + (v2344 * v2425)) + (v2345 * v2426));
															let v2428 = (((v2334 * v2424) + (v2333 * v2425)) + (v2335 * v2426));
															let v2429 = (((v2346 * v2424) + (v2347 * v2425)) + (v2348 * v2426));
															let v2430 = pool_[v2415 + 2u];
															let v2431 = (bitcast<f32>(v2430.x) - v2243);
															let v2432 = (bitcast<f32>(v2430.y) - v2244);
															let v2433 = (bitcast<f32>(v2430.z) - v2245);
															let v2434 = (((v2343 * v2431) + (v2344 * v2432)) + (v2345 * v2433));
															let v2435 = (((v2334 * v2431) + (v2333 * v2432)) + (v2335 * v2433));
															let v2436 = (((v2346 * v2431) + (v2347 * v2432)) + (v2348 * v2433));
															var v2437 = true;
															if (!(v2420 > v2427)) {
																v2437 = ((v2420 == v2427) & (v2422 > v2429));
															}
															let v2438 = (v2437 != ((select(v2422, v2429, v2437) * select(v2427, v2420, v2437)) > (select(v2420, v2427, v2437) * select(v2429, v2422, v2437))));
															var v2439 = true;
															if (!(v2427 > v2434)) {
																v2439 = ((v2427 == v2434) & (v2429 > v2436));
															}
															var v2440 = v2414;
															if (!(v2438 != (v2439 != ((select(v2429, v2436, v2439) * select(v2434, v2427, v2439)) > (select(v2427, v2434, v2439) * select(v2436, v2429, v2439)))))) {
																var v2441 = true;
																if (!(v2434 > v2420)) {
																	v2441 = ((v2434 == v2420) & (v2436 > v2422));
																}
																var v2442 = v2414;
																if (!(v2438 != (v2441 != ((select(v2436, v2422, v2441) * select(v2420, v2434, v2441)) > (select(v2434, v2420, v2441) * select(v2422, v2436, v2441)))))) {
																	let v2443 = (v2427 - v2420);
																	let v2444 = (v2428 - v2421);
																	let v2445 = (v2429 - v2422);
																	let v2446 = (v2434 - v2420);
																	let v2447 = (v2435 - v2421);
																	let v2448 = (v2436 - v2422);
																	let v2449 = ((!(((v2422 * ((v2443 * v2447) - (v2444 * v2446))) + ((v2420 * ((v2444 * v2448) - (v2445 * v2447))) + (v2421 * ((v2445 * v2446) - (v2443 * v2448))))) > 0f)) != v2438);
																	v2442 = (select(0u, select(4294967295u, 1u, v2438), v2449) + v2414);
																}
																v2440 = v2442;
															}
															let v2450 = (v2413 + 1u);
															if (v2450 == v2370) {
																v2412 = v2440;
																break;
															}
															else {
																v2410 = v2450;
																v2411 = v2440;
																continue;
															}
														}
														v2407 = v2412;
													}
													var v2451 = u32();
													var v2452 = u32();
													var v2453 = f32();
													var v2454 = true;
													if (v2368 != 0u) {
														let v2455 = (v2368 + 4294967295u);
														let v2456 = stack[v2455 * 2u];
														let v2457 = stack[v2455 * 2u + 1u];
														v2451 = v2455;
														v2452 = v2456;
														v2453 = bitcast<f32>(v2457);
														v2454 = false;
													}
													if v2454 {
														v2360 = v2407;
														break;
													}
													else {
														v2356 = v2407;
														v2357 = v2453;
														v2358 = v2452;
														v2359 = v2451;
														continue;
													}
												}
												v2332 = (i32((v2360 * v2251.y)) > i32(0u));
											}
											v2263 = v2332;
											v2264 = false;
											v2265 = true;
										}
										v2253 = v2263;
										v2254 = v2264;
										v2255 = v2265;
									}
									v2237 = v2253;
									v2238 = v2254;
									v2239 = v2255;
								}
								var v2458 = bool();
								var v2459 = bool();
								var v2460 = false;
								var v2461 = v2238;
								if v2239 {
									var v2462 = bool();
									var v2463 = bool();
									var v2464 = false;
									var v2465 = true;
									if v2237 {
										var v2466 = false;
										var v2467 = true;
										if v823 {
											var v2468 = v838;
											var v2469 = v837;
											var v2470 = v836;
											var v2471 = v842;
											var v2472 = v843;
											var v2473 = v844;
											var v2474 = v848;
											var v2475 = v849;
											var v2476 = v850;
											if v828 {
												v2468 = v882;
												v2469 = v881;
												v2470 = v880;
												v2471 = v883;
												v2472 = v884;
												v2473 = v885;
												v2474 = v886;
												v2475 = v887;
												v2476 = v888;
											}
											let v2477 = (v2193 - v854);
											let v2478 = (v2194 - v855);
											let v2479 = (v2195 - v856);
											let v2480 = ((v2479 * v2468) + ((v2478 * v2469) + (v2477 * v2470)));
											let v2481 = (((v2477 * v2471) + (v2478 * v2472)) + (v2479 * v2473));
											let v2482 = (((v2477 * v2474) + (v2478 * v2475)) + (v2479 * v2476));
											v2466 = true;
											v2467 = (((min(max(v2480, v863), v860) == v2480) & (min(max(v2481, v864), v861) == v2481)) & (min(max(v2482, v865), v862) == v2482));
										}
										var v2483 = bool();
										var v2484 = bool();
										var v2485 = false;
										var v2486 = v2466;
										if v2467 {
											var v2487 = true;
											var v2488 = bool();
											var v2489 = false;
											if v45 {
												let v2490 = max(max((v869 - v2193), ((v2193 - v872) + 0f)), 0f);
												let v2491 = max(max((v870 - v2194), ((v2194 - v873) + 0f)), 0f);
												let v2492 = max(max((v871 - v2195), ((v2195 - v874) + 0f)), 0f);
												var v2493 = true;
												var v2494 = bool();
												var v2495 = false;
												if (!(((v2492 * v2492) + ((v2490 * v2490) + (v2491 * v2491))) >= v875)) {
													let v2496 = collider_bvh_[v876];
													let v2497 = collider_bvh_[v876 + 1u];
													let v2498 = max(max((bitcast<f32>(v2496.x) - v2193), ((v2193 - bitcast<f32>(v2497.x)) + 0f)), 0f);
													let v2499 = max(max((bitcast<f32>(v2496.y) - v2194), ((v2194 - bitcast<f32>(v2497.y)) + 0f)), 0f);
													let v2500 = max(max((bitcast<f32>(v2496.z) - v2195), ((v2195 - bitcast<f32>(v2497.z)) + 0f)), 0f);
													var v2501 = 0u;
													var v2502 = (((v2498 * v2498) + (v2499 * v2499)) + (v2500 * v2500));
													var v2503 = (v2497.w | (v2496.w << 3u));
													var v2504 = 0u;
													var v2505 = u32();
													loop {
														let v2506 = v2501;
														let v2507 = v2502;
														let v2508 = v2503;
														let v2509 = v2504;
														let v2510 = (v2507 < v875);
														let v2511 = (v2508 & 7u);
														var v2512 = v2508;
														var v2513 = v2509;
														var v2514 = v2510;
														var v2515 = v2511;
														if (v2510 & (v2511 == 0u)) {
															var v2516 = v2509;
															var v2517 = v2508;
															var v2518 = u32();
															var v2519 = bool();
															var v2520 = u32();
															var v2521 = u32();
															loop {
																let v2522 = v2516;
																let v2523 = v2517;
																let v2524 = v876 + (v2523 >> 3u) * 2u;
																let v2525 = collider_bvh_[v2524];
																let v2526 = collider_bvh_[v2524 + 1u];
																let v2527 = (v2526.w | (v2525.w << 3u));
																let v2528 = max(max((bitcast<f32>(v2525.x) - v2193), ((v2193 - bitcast<f32>(v2526.x)) + 0f)), 0f);
																let v2529 = max(max((bitcast<f32>(v2525.y) - v2194), ((v2194 - bitcast<f32>(v2526.y)) + 0f)), 0f);
																let v2530 = max(max((bitcast<f32>(v2525.z) - v2195), ((v2195 - bitcast<f32>(v2526.z)) + 0f)), 0f);
																let v2531 = (((v2528 * v2528) + (v2529 * v2529)) + (v2530 * v2530));
																let v2532 = collider_bvh_[v2524 + 2u];
																let v2533 = collider_bvh_[v2524 + 3u];
																let v2534 = (v2533.w | (v2532.w << 3u));
																let v2535 = max(max((bitcast<f32>(v2532.x) - v2193), ((v2193 - bitcast<f32>(v2533.x)) + 0f)), 0f);
																let v2536 = max(max((bitcast<f32>(v2532.y) - v2194), ((v2194 - bitcast<f32>(v2533.y)) + 0f)), 0f);
																let v2537 = max(max((bitcast<f32>(v2532.z) - v2195), ((v2195 - bitcast<f32>(v2533.z)) + 0f)), 0f);
																let v2538 = (((v2535 * v2535) + (v2536 * v2536)) + (v2537 * v2537));
																let v2539 = (v2531 <= v2538);
																let v2540 = select(v2531, v2538, v2539);
																let v2541 = select(v2534, v2527, v2539);
																let v2542 = select(v2538, v2531, v2539);
																var v2543 = v2522;
																if (v2540 < v875) {
																	stack[v2522 * 2u + 64u] = select(v2527, v2534, v2539);
																	stack[v2522 * 2u + 65u] = bitcast<u32>(v2540);
																	v2543 = (v2522 + 1u);
																}
																let v2544 = (v2542 < v875);
																let v2545 = (v2541 & 7u);
																if (!(v2544 & (v2545 == 0u))) {
																	v2518 = v2543;
																	v2519 = v2544;
																	v2520 = v2545;
																	v2521 = v2541;
																	break;
																}
																else {
																	v2516 = v2543;
																	v2517 = v2541;
																	continue;
																}
															}
															v2512 = v2521;
															v2513 = v2518;
															v2514 = v2519;
															v2515 = v2520;
														}
														var v2546 = v2506;
														if (v2514 & (v2515 != 0u)) {
															let v2547 = (v2512 >> 3u);
															var v2548 = 0u;
															var v2549 = v2506;
															var v2550 = u32();
															loop {
																let v2551 = v2548;
																let v2552 = v2549;
																let v2553 = (v2551 + v2547);
																let v2554 = v877 + v2553 * 25u;
																let v2555 = colliders_[v2554 + 2u];
																let v2556 = (v2555.x == 5u);
																let v2557 = (!v2556);
																let v2558 = colliders_[v2554 + 13u];
																let v2559 = (v2558.w == 2u);
																let v2560 = select(1u, select(2u, 4u, v2559), v2556);
																var v2561 = v2552;
																if (((v866 & (v2552 ^ 4294967295u)) & v2560) != 0u) {
																	let v2562 = colliders_[v2554 + 14u];
																	var v2563 = v2552;
																	if (v2562.x <= v2553) {
																		var v2564 = false;
																		var v2565 = true;
																		if (!(v2556 & v2559)) {
																			var v2566 = bool();
																			var v2567 = false;
																			var v2568 = true;
																			if v2557 {
																				let v2569 = colliders_[v2554 + 19u];
																				let v2570 = colliders_[v2554 + 20u];
																				let v2571 = (v2193 - bitcast<f32>(v2569.w));
																				let v2572 = (v2194 - bitcast<f32>(v2570.x));
																				let v2573 = (v2195 - bitcast<f32>(v2570.y));
																				let v2574 = colliders_[v2554 + 17u];
																				let v2575 = colliders_[v2554 + 18u];
																				let v2576 = (((v2571 * bitcast<f32>(v2574.z)) + (v2572 * bitcast<f32>(v2574.w))) + (v2573 * bitcast<f32>(v2575.x)));
																				let v2577 = (((v2571 * bitcast<f32>(v2575.y)) + (v2572 * bitcast<f32>(v2575.z))) + (v2573 * bitcast<f32>(v2575.w)));
																				let v2578 = (((v2571 * bitcast<f32>(v2569.x)) + (v2572 * bitcast<f32>(v2569.y))) + (v2573 * bitcast<f32>(v2569.z)));
																				let v2579 = colliders_[v2554 + 2u];
																				let v2580 = bitcast<f32>(v2579.y);
																				let v2581 = bitcast<f32>(v2579.z);
																				let v2582 = bitcast<f32>(v2579.w);
																				var v2583 = f32();
																				var v2584 = false;
																				var v2585 = true;
																				if (i32(v2555.x) >= i32(2u)) {
																					var v2586 = f32();
																					var v2587 = false;
																					var v2588 = true;
																					if (i32(v2555.x) >= i32(3u)) {
																						var v2589 = f32();
																						var v2590 = true;
																						if (v2555.x == 3u) {
																							let v2591 = (v2577 - min(max(v2577, (v2580 - v2581)), (v2581 - v2580)));
																							v2589 = (sqrt(((v2578 * v2578) + ((v2576 * v2576) + (v2591 * v2591)))) - v2580);
																							v2590 = false;
																						}
																						v2586 = v2589;
																						v2587 = v2590;
																						v2588 = false;
																					}
																					var v2592 = v2586;
																					if v2588 {
																						let v2593 = (abs(sqrt(((v2576 * v2576) + (v2578 * v2578)))) - v2580);
																						let v2594 = (abs(v2577) - v2581);
																						let v2595 = max(v2593, 0f);
																						let v2596 = max(v2594, 0f);
																						let v2597 = sqrt(((v2596 * v2596) + (v2595 * v2595)));
																						var v2598 = v2597;
																						if (!(v2597 > 1e-12f)) {
																							v2598 = select(v2594, select((-1e+30f), v2593, (v2593 >= (-1e+30f))), ((!(v2594 >= (-1e+30f))) | (!(v2594 >= v2593))));
																						}
																						v2592 = v2598;
																					}
																					v2583 = v2592;
																					v2584 = v2587;
																					v2585 = false;
																				}
																				var v2599 = v2583;
																				var v2600 = false;
																				var v2601 = v2584;
																				if v2585 {
																					var v2602 = f32();
																					var v2603 = true;
																					if (i32(v2555.x) >= i32(1u)) {
																						let v2604 = (abs(v2576) - v2580);
																						let v2605 = (abs(v2577) - v2581);
																						let v2606 = (abs(v2578) - v2582);
																						let v2607 = max(v2604, 0f);
																						let v2608 = max(v2605, 0f);
																						let v2609 = max(v2606, 0f);
																						let v2610 = sqrt((((v2607 * v2607) + (v2608 * v2608)) + (v2609 * v2609)));
																						var v2611 = v2610;
																						if (!(v2610 > 1e-12f)) {
																							v2611 = select(v2605, select(v2606, v2604, (v2604 >= v2606)), select((!(v2605 >= v2606)), true, (!(v2605 >= v2604))));
																						}
																						v2602 = v2611;
																						v2603 = false;
																					}
																					var v2612 = false;
																					var v2613 = v2584;
																					if v2603 {
																						v2612 = true;
																						v2613 = (v2555.x != 0u);
																					}
																					v2599 = v2602;
																					v2600 = v2612;
																					v2601 = v2613;
																				}
																				var v2614 = v2599;
																				var v2615 = v2600;
																				if v2601 {
																					v2614 = (((v2576 * v2580) + (v2577 * v2581)) + (v2578 * v2582));
																					v2615 = false;
																				}
																				var v2616 = v2614;
																				if v2615 {
																					v2616 = (sqrt((((v2576 * v2576) + (v2577 * v2577)) + (v2578 * v2578))) - v2580);
																				}
																				v2566 = (v2616 <= 0f);
																				v2567 = true;
																				v2568 = false;
																			}
																			var v2617 = v2566;
																			var v2618 = v2567;
																			if v2568 {
																				let v2619 = colliders_[v2554 + 8u];
																				var v2620 = bool();
																				var v2621 = v2567;
																				if select((v2558.w == 1u), true, (v2619.y != 0u)) {
																					var v2622 = v2553;
																					var v2623 = 0f;
																					var v2624 = f32();
																					loop {
																						let v2625 = v2622;
																						let v2626 = v2623;
																						let v2627 = v877 + v2625 * 25u;
																						let v2628 = colliders_[v2627 + 19u];
																						let v2629 = colliders_[v2627 + 20u];
																						let v2630 = (v2193 - bitcast<f32>(v2628.w));
																						let v2631 = (v2194 - bitcast<f32>(v2629.x));
																						let v2632 = (v2195 - bitcast<f32>(v2629.y));
																						let v2633 = colliders_[v2627 + 17u];
																						let v2634 = bitcast<f32>(v2633.z);
																						let v2635 = bitcast<f32>(v2633.w);
																						let v2636 = colliders_[v2627 + 18u];
																						let v2637 = bitcast<f32>(v2636.x);
																						let v2638 = (((v2630 * v2634) + (v2631 * v2635)) + (v2632 * v2637));
																						let v2639 = bitcast<f32>(v2636.y);
																						let v2640 = bitcast<f32>(v2636.z);
																						let v2641 = bitcast<f32>(v2636.w);
																						let v2642 = (((v2630 * v2639) + (v2631 * v2640)) + (v2632 * v2641));
																						let v2643 = bitcast<f32>(v2628.x);
																						let v2644 = bitcast<f32>(v2628.y);
																						let v2645 = bitcast<f32>(v2628.z);
																						let v2646 = (((v2630 * v2643) + (v2631 * v2644)) + (v2632 * v2645));
																						let v2647 = colliders_[v2627 + 5u];
																						let v2648 = bitcast<f32>(v2647.y);
																						let v2649 = bitcast<f32>(v2647.z);
																						let v2650 = bitcast<f32>(v2647.w);
																						let v2651 = colliders_[v2627 + 6u];
																						let v2652 = bitcast<f32>(v2651.x);
																						let v2653 = bitcast<f32>(v2651.y);
																						let v2654 = bitcast<f32>(v2651.z);
																						let v2655 = bitcast<f32>(v2651.w);
																						let v2656 = colliders_[v2627 + 7u];
																						let v2657 = bitcast<f32>(v2656.x);
																						let v2658 = bitcast<f32>(v2656.y);
																						let v2659 = (((v2638 * v2648) + (v2642 * v2652)) + (v2646 * v2655));
																						let v2660 = (((v2638 * v2649) + (v2642 * v2653)) + (v2646 * v2657));
																						let v2661 = (((v2638 * v2650) + (v2642 * v2654)) + (v2646 * v2658));
																						let v2662 = (((v2634 * 0.1373f) + v2635) + (v2637 * 0.2718f));
																						let v2663 = (((v2639 * 0.1373f) + v2640) + (v2641 * 0.2718f));
																						let v2664 = (((v2643 * 0.1373f) + v2644) + (v2645 * 0.2718f));
																						let v2665 = (((v2662 * v2648) + (v2663 * v2652)) + (v2664 * v2655));
																						let v2666 = (((v2662 * v2649) + (v2663 * v2653)) + (v2664 * v2657));
																						let v2667 = (((v2662 * v2650) + (v2663 * v2654)) + (v2664 * v2658));
																						let v2668 = (select(1f, (-1f), (v2665 < 0f)) / max(abs(v2665), 1e-12f));
																						let v2669 = (select(1f, (-1f), (v2666 < 0f)) / max(abs(v2666), 1e-12f));
																						let v2670 = (select(1f, (-1f), (v2667 < 0f)) / max(abs(v2667), 1e-12f));
																						let v2671 = inverseSqrt(((((v2665 * v2665) + (v2666 * v2666)) + (v2667 * v2667)) + 1e-30f));
																						let v2672 = (v2665 * v2671);
																						let v2673 = (v2666 * v2671);
																						let v2674 = (v2671 * v2667);
																						let v2675 = (abs(v2674) < 0.7f);
																						let v2676 = select(1f, 0f, v2675);
																						let v2677 = select(0f, 1f, v2675);
																						let v2678 = ((v2673 * v2677) - (v2674 * 0f));
																						let v2679 = ((v2674 * v2676) - (v2672 * v2677));
																						let v2680 = ((v2672 * 0f) - (v2673 * v2676));
																						let v2681 = inverseSqrt((((v2680 * v2680) + ((v2678 * v2678) + (v2679 * v2679))) + 1e-30f));
																						let v2682 = (v2681 * v2678);
																						let v2683 = (v2681 * v2679);
																						let v2684 = (v2681 * v2680);
																						let v2685 = ((v2674 * v2683) - (v2673 * v2684));
																						let v2686 = ((v2672 * v2684) - (v2674 * v2682));
																						let v2687 = ((v2673 * v2682) - (v2672 * v2683));
																						let v2688 = colliders_[v2627];
																						let v2689 = pool_[v2688.x];
																						let v2690 = pool_[v2688.x + 1u];
																						let v2691 = (v2668 * (bitcast<f32>(v2689.x) - v2659));
																						let v2692 = (v2669 * (bitcast<f32>(v2689.y) - v2660));
																						let v2693 = (v2670 * (bitcast<f32>(v2689.z) - v2661));
																						let v2694 = (v2668 * (bitcast<f32>(v2690.x) - v2659));
																						let v2695 = (v2669 * (bitcast<f32>(v2690.y) - v2660));
																						let v2696 = (v2670 * (bitcast<f32>(v2690.z) - v2661));
																						var v2697 = 0u;
																						var v2698 = (max(max(min(v2691, v2694), min(v2692, v2695)), max(min(v2693, v2696), 0f)) - (min(min(max(v2691, v2694), max(v2692, v2695)), max(v2693, v2696)) * 1.0001f));
																						var v2699 = (v2690.w | (v2689.w << 3u));
																						var v2700 = 0u;
																						var v2701 = u32();
																						loop {
																							let v2702 = v2697;
																							let v2703 = v2698;
																							let v2704 = v2699;
																							let v2705 = v2700;
																							let v2706 = (v2703 < 1e-30f);
																							let v2707 = (v2704 & 7u);
																							var v2708 = v2704;
																							var v2709 = v2705;
																							var v2710 = v2706;
																							var v2711 = v2707;
																							if (v2706 & (v2707 == 0u)) {
																								var v2712 = v2705;
																								var v2713 = v2704;
																								var v2714 = u32();
																								var v2715 = bool();
																								var v2716 = u32();
																								var v2717 = u32();
																								loop {
																									let v2718 = v2712;
																									let v2719 = v2713;
																									let v2720 = v2688.x + (v2719 >> 3u) * 2u;
																									let v2721 = pool_[v2720];
																									let v2722 = pool_[v2720 + 1u];
																									let v2723 = (v2722.w | (v2721.w << 3u));
																									let v2724 = (v2668 * (bitcast<f32>(v2721.x) - v2659));
																									let v2725 = (v2669 * (bitcast<f32>(v2721.y) - v2660));
																									let v2726 = (v2670 * (bitcast<f32>(v2721.z) - v2661));
																									let v2727 = (v2668 * (bitcast<f32>(v2722.x) - v2659));
																									let v2728 = (v2669 * (bitcast<f32>(v2722.y) - v2660));
																									let v2729 = (v2670 * (bitcast<f32>(v2722.z) - v2661));
																									let v2730 = (max(max(min(v2724, v2727), min(v2725, v2728)), max(min(v2726, v2729), 0f)) - (min(min(max(v2724, v2727), max(v2725, v2728)), max(v2726, v2729)) * 1.0001f));
																									let v2731 = pool_[v2720 + 2u];
																									let v2732 = pool_[v2720 + 3u];
																									let v2733 = (v2732.w | (v2731.w << 3u));
																									let v2734 = (v2668 * (bitcast<f32>(v2731.x) - v2659));
																									let v2735 = (v2669 * (bitcast<f32>(v2731.y) - v2660));
																									let v2736 = (v2670 * (bitcast<f32>(v2731.z) - v2661));
																									let v2737 = (v2668 * (bitcast<f32>(v2732.x) - v2659));
																									let v2738 = (v2669 * (bitcast<f32>(v2732.y) - v2660));
																									let v2739 = (v2670 * (bitcast<f32>(v2732.z) - v2661));
																									let v2740 = (max(max(min(v2734, v2737), min(v2735, v2738)), max(min(v2736, v2739), 0f)) - (min(min(max(v2734, v2737), max(v2735, v2738)), max(v2736, v2739)) * 1.0001f));
																									let v2741 = (v2730 <= v2740);
																									let v2742 = select(v2730, v2740, v2741);
																									let v2743 = select(v2733, v2723, v2741);
																									let v2744 = select(v2740, v2730, v2741);
																									var v2745 = v2718;
																									if (v2742 < 1e-30f) {
																										stack[v2718 * 2u] = select(v2723, v2733, v2741);
																										stack[v2718 * 2u + 1u] = bitcast<u32>(v2742);
																										v2745 = (v2718 + 1u);
																									}
																									let v2746 = (v2744 < 1e-30f);
																									let v2747 = (v2743 & 7u);
																									if (!(v2746 & (v2747 == 0u))) {
																										v2714 = v2745;
																										v2715 = v2746;
																										v2716 = v2747;
																										v2717 = v2743;
																										break;
																									}
																									else {
																										v2712 = v2745;
																										v2713 = v2743;
																										continue;
																									}
																								}
																								v2708 = v2717;
																								v2709 = v2714;
																								v2710 = v2715;
																								v2711 = v2716;
																							}
																							var v2748 = v2702;
																							if (v2710 & (v2711 != 0u)) {
																								let v2749 = (v2708 >> 3u);
																								let v2750 = colliders_[v2627];
																								var v2751 = 0u;
																								var v2752 = v2702;
																								var v2753 = u32();
																								loop {
																									let v2754 = v2751;
																									let v2755 = v2752;
																									let v2756 = v2750.z + u32(i32(((v2754 + v2749) * 48u)) >> 4u);
																									let v2757 = pool_[v2756];
																									let v2758 = (bitcast<f32>(v2757.x) - v2659);
																									let v2759 = (bitcast<f32>(v2757.y) - v2660);
																									let v2760 = (bitcast<f32>(v2757.z) - v2661);
																									let v2761 = (((v2682 * v2758) + (v2683 * v2759)) + (v2684 * v2760));
																									let v2762 = (((v2672 * v2758) + (v2673 * v2759)) + (v2674 * v2760));
																									let v2763 = (((v2685 * v2758) + (v2686 * v2759)) + (v2687 * v2760));
																									let v2764 = pool_[v2756 + 1u];
																									let v2765 = (bitcast<f32>(v2764.x) - v2659);
																									let v2766 = (bitcast<f32>(v2764.y) - v2660);
																									let v2767 = (bitcast<f32>(v2764.z) - v2661);
																									let v2768 = (((v2682 * v2765) + (v2683 * v2766)) + (v2684 * v2767));
																									let v2769 = (((v2672 * v2765) + (v2673 * v2766)) + (v2674 * v2767));
																									let v2770 = (((v2685 * v2765) + (v2686 * v2766)) + (v2687 * v2767));
																									let v2771 = pool_[v2756 + 2u];
																									let v2772 = (bitcast<f32>(v2771.x) - v2659);
																									let v2773 = (bitcast<f32>(v2771.y) - v2660);
																									let v2774 = (bitcast<f32>(v2771.z) - v2661);
																									let v2775 = (((v2682 * v2772) + (v2683 * v2773)) + (v2684 * v2774));
																									let v2776 = (((v2672 * v2772) + (v2673 * v2773)) + (v2674 * v2774));
																									let v2777 = (((v2685 * v2772) + (v2686 * v2773)) + (v2687 * v2774));
																									var v2778 = true;
																									if (!(v2761 > v2768)) {
																										v2778 = ((v2761 == v2768) & (v2763 > v2770));
																									}
																									let v2779 = (v2778 != ((select(v2763, v2770, v2778) * select(v2768, v2761, v2778)) > (select(v2761, v2768, v2778) * select(v2770, v2763, v2778))));
																									var v2780 = true;
																									if (!(v2768 > v2775)) {
																										v2780 = ((v2768 == v2775) & (v2770 > v2777));
																									}
																									var v2781 = v2755;
																									if (!(v2779 != (v2780 != ((select(v2770, v2777, v2780) * select(v2775, v2768, v2780)) > (select(v2768, v2775, v2780) * select(v2777, v2770, v2780)))))) {
																										var v2782 = true;
																										if (!(v2775 > v2761)) {
																											v2782 = ((v2775 == v2761) & (v2777 > v2763));
																										}
																										var v2783 = v2755;
																										if (!(v2779 != (v2782 != ((select(v2777, v2763, v2782) * select(v2761, v2775, v2782)) > (select(v2775, v2761, v2782) * select(v2763, v2777, v2782)))))) {
																											let v2784 = (v2768 - v2761);
																											let v2785 = (v2769 - v2762);
																											let v2786 = (v2770 - v2763);
																											let v2787 = (v2775 - v2761);
																											let v2788 = (v2776 - v2762);
																											let v2789 = (v2777 - v2763);
																											let v2790 = ((!(((v2763 * ((v2784 * v2788) - (v2785 * v2787))) + ((v2761 * ((v2785 * v2789) - (v2786 * v2788))) + (v2762 * ((v2786 * v2787) - (v2784 * v2789))))) > 0f)) != v2779);
																											v2783 = (select(0u, select(4294967295u, 1u, v2779), v2790) + v2755);
																										}
																										v2781 = v2783;
																									}
																									let v2791 = (v2754 + 1u);
																									if (v2791 == v2711) {
																										v2753 = v2781;
																										break;
																									}
																									else {
																										v2751 = v2791;
																										v2752 = v2781;
																										continue;
																									}
																								}
																								v2748 = v2753;
																							}
																							var v2792 = u32();
																							var v2793 = u32();
																							var v2794 = f32();
																							var v2795 = true;
																							if (v2709 != 0u) {
																								let v2796 = (v2709 + 4294967295u);
																								let v2797 = stack[v2796 * 2u];
																								let v2798 = stack[v2796 * 2u + 1u];
																								v2792 = v2796;
																								v2793 = v2797;
																								v2794 = bitcast<f32>(v2798);
																								v2795 = false;
																							}
																							if v2795 {
																								v2701 = v2748;
																								break;
																							}
																							else {
																								v2697 = v2748;
																								v2698 = v2794;
																								v2699 = v2793;
																								v2700 = v2792;
																								continue;
																							}
																						}
																						let v2799 = (v2626 + f32(i32(v2701)));
																						let v2800 = colliders_[v2627 + 14u];
																						if (v2800.x == v2553) {
																							v2624 = v2799;
																							break;
																						}
																						else {
																							v2622 = v2800.x;
																							v2623 = v2799;
																							continue;
																						}
																					}
																					v2620 = (v2624 > 0.5f);
																					v2621 = true;
																				}
																				v2617 = v2620;
																				v2618 = v2621;
																			}
																			var v2801 = false;
																			if v2618 {
																				v2801 = v2617;
																			}
																			v2564 = v2801;
																			v2565 = false;
																		}
																		var v2802 = v2564;
																		if v2565 {
																			var v2803 = v2553;
																			var v2804 = 0f;
																			var v2805 = f32();
																			loop {
																				let v2806 = v2803;
																				let v2807 = v2804;
																				let v2808 = v877 + v2806 * 25u;
																				let v2809 = colliders_[v2808 + 19u];
																				let v2810 = colliders_[v2808 + 20u];
																				let v2811 = (v2193 - bitcast<f32>(v2809.w));
																				let v2812 = (v2194 - bitcast<f32>(v2810.x));
																				let v2813 = (v2195 - bitcast<f32>(v2810.y));
																				let v2814 = colliders_[v2808 + 17u];
																				let v2815 = colliders_[v2808 + 18u];
																				let v2816 = (((v2811 * bitcast<f32>(v2814.z)) + (v2812 * bitcast<f32>(v2814.w))) + (v2813 * bitcast<f32>(v2815.x)));
																				let v2817 = (((v2811 * bitcast<f32>(v2815.y)) + (v2812 * bitcast<f32>(v2815.z))) + (v2813 * bitcast<f32>(v2815.w)));
																				let v2818 = (((v2811 * bitcast<f32>(v2809.x)) + (v2812 * bitcast<f32>(v2809.y))) + (v2813 * bitcast<f32>(v2809.z)));
																				let v2819 = colliders_[v2808 + 5u];
																				let v2820 = colliders_[v2808 + 6u];
																				let v2821 = colliders_[v2808 + 7u];
																				let v2822 = (((v2816 * bitcast<f32>(v2819.y)) + (v2817 * bitcast<f32>(v2820.x))) + (v2818 * bitcast<f32>(v2820.w)));
																				let v2823 = (((v2816 * bitcast<f32>(v2819.z)) + (v2817 * bitcast<f32>(v2820.y))) + (v2818 * bitcast<f32>(v2821.x)));
																				let v2824 = (((v2816 * bitcast<f32>(v2819.w)) + (v2817 * bitcast<f32>(v2820.z))) + (v2818 * bitcast<f32>(v2821.y)));
																				stack[0u] = 0u;
																				let v2825 = colliders_[v2808 + 1u];
																				var v2826 = 1u;
																				var v2827 = 0f;
																				var v2828 = f32();
																				loop {
																					let v2829 = v2826;
																					let v2830 = v2827;
																					let v2831 = (v2829 + 4294967295u);
																					let v2832 = stack[v2831];
																					let v2833 = v2825.z + v2832 * 2u;
																					let v2834 = pool_[v2833];
																					let v2835 = (bitcast<f32>(v2834.x) - v2822);
																					let v2836 = (bitcast<f32>(v2834.y) - v2823);
																					let v2837 = (bitcast<f32>(v2834.z) - v2824);
																					let v2838 = (((v2835 * v2835) + (v2836 * v2836)) + (v2837 * v2837));
																					var v2839 = u32();
																					var v2840 = f32();
																					var v2841 = true;
																					if (!(v2838 > bitcast<f32>(v2834.w))) {
																						let v2842 = colliders_[v2808];
																						let v2843 = v2842.x + v2832 * 2u;
																						let v2844 = pool_[v2843];
																						let v2845 = pool_[v2843 + 1u];
																						var v2846 = v2831;
																						if (v2845.w == 0u) {
																							stack[v2831] = v2844.w;
																							stack[v2829] = (v2844.w + 1u);
																							v2846 = (v2829 + 1u);
																						}
																						let v2847 = (v2844.w * 3u);
																						let v2848 = ((v2845.w + v2844.w) * 3u);
																						var v2849 = v2830;
																						if (v2847 < v2848) {
																							let v2850 = colliders_[v2808];
																							var v2851 = v2830;
																							var v2852 = v2847;
																							var v2853 = f32();
																							loop {
																								let v2854 = v2851;
																								let v2855 = v2852;
																								let v2856 = v2850.z + v2855;
																								let v2857 = pool_[v2856];
																								let v2858 = (bitcast<f32>(v2857.x) - v2822);
																								let v2859 = (bitcast<f32>(v2857.y) - v2823);
																								let v2860 = (bitcast<f32>(v2857.z) - v2824);
																								let v2861 = inverseSqrt(((((v2858 * v2858) + (v2859 * v2859)) + (v2860 * v2860)) + 1e-30f));
																								let v2862 = (v2858 * v2861);
																								let v2863 = (v2859 * v2861);
																								let v2864 = (v2860 * v2861);
																								let v2865 = pool_[v2856 + 1u];
																								let v2866 = (bitcast<f32>(v2865.x) - v2822);
																								let v2867 = (bitcast<f32>(v2865.y) - v2823);
																								let v2868 = (bitcast<f32>(v2865.z) - v2824);
																								let v2869 = inverseSqrt(((((v2866 * v2866) + (v2867 * v2867)) + (v2868 * v2868)) + 1e-30f));
																								let v2870 = (v2866 * v2869);
																								let v2871 = (v2867 * v2869);
																								let v2872 = (v2868 * v2869);
																								let v2873 = pool_[v2856 + 2u];
																								let v2874 = (bitcast<f32>(v2873.x) - v2822);
																								let v2875 = (bitcast<f32>(v2873.y) - v2823);
																								let v2876 = (bitcast<f32>(v2873.z) - v2824);
																								let v2877 = inverseSqrt(((((v2874 * v2874) + (v2875 * v2875)) + (v2876 * v2876)) + 1e-30f));
																								let v2878 = (v2874 * v2877);
																								let v2879 = (v2875 * v2877);
																								let v2880 = (v2876 * v2877);
																								let v2881 = ((v2864 * ((v2870 * v2879) - (v2871 * v2878))) + ((v2862 * ((v2871 * v2880) - (v2872 * v2879))) + (v2863 * ((v2872 * v2878) - (v2870 * v2880)))));
																								let v2882 = (((v2864 * v2880) + ((v2862 * v2878) + (v2863 * v2879))) + ((((v2864 * v2872) + ((v2862 * v2870) + (v2863 * v2871))) + 1f) + ((v2872 * v2880) + ((v2870 * v2878) + (v2871 * v2879)))));
																								var v2883 = 0f;
																								if (!((v2881 == 0f) & (v2882 >= 0f))) {
																									v2883 = (atan2(v2881, v2882) * 2f);
																								}
																								let v2884 = (v2854 + v2883);
																								let v2885 = (v2855 + 3u);
																								if (v2885 >= v2848) {
																									v2853 = v2884;
																									break;
																								}
																								else {
																									v2851 = v2884;
																									v2852 = v2885;
																									continue;
																								}
																							}
																							v2849 = v2853;
																						}
																						v2839 = v2846;
																						v2840 = v2849;
																						v2841 = false;
																					}
																					var v2886 = v2840;
																					var v2887 = v2839;
																					if v2841 {
																						let v2888 = pool_[v2833 + 1u];
																						let v2889 = inverseSqrt((v2838 + 1e-30f));
																						v2886 = (v2830 + (((bitcast<f32>(v2888.z) * (v2837 * v2889)) + ((bitcast<f32>(v2888.x) * (v2835 * v2889)) + (bitcast<f32>(v2888.y) * (v2836 * v2889)))) / v2838));
																						v2887 = v2831;
																					}
																					if (v2887 == 0u) {
																						v2828 = v2886;
																						break;
																					}
																					else {
																						v2826 = v2887;
																						v2827 = v2886;
																						continue;
																					}
																				}
																				let v2890 = (v2807 + (v2828 * 0.07957747f));
																				let v2891 = colliders_[v2808 + 14u];
																				if (v2891.x == v2553) {
																					v2805 = v2890;
																					break;
																				}
																				else {
																					v2803 = v2891.x;
																					v2804 = v2890;
																					continue;
																				}
																			}
																			v2802 = (v2805 > 0.5f);
																		}
																		var v2892 = v2552;
																		if v2802 {
																			v2892 = (v2560 | v2552);
																		}
																		v2563 = v2892;
																	}
																	v2561 = v2563;
																}
																let v2893 = (v2551 + 1u);
																if (v2893 == v2515) {
																	v2550 = v2561;
																	break;
																}
																else {
																	v2548 = v2893;
																	v2549 = v2561;
																	continue;
																}
															}
															v2546 = v2550;
														}
														var v2894 = u32();
														var v2895 = u32();
														var v2896 = f32();
														var v2897 = true;
														if (v2513 != 0u) {
															let v2898 = (v2513 + 4294967295u);
															let v2899 = stack[v2898 * 2u + 64u];
															let v2900 = stack[v2898 * 2u + 65u];
															v2894 = v2898;
															v2895 = v2899;
															v2896 = bitcast<f32>(v2900);
															v2897 = false;
														}
														if v2897 {
															v2505 = v2546;
															break;
														}
														else {
															v2501 = v2546;
															v2502 = v2896;
															v2503 = v2895;
															v2504 = v2894;
															continue;
														}
													}
													let v2901 = (v2505 != 0u);
													v2493 = false;
													v2494 = v2901;
													v2495 = (v2181 & v2901);
												}
												v2487 = v2493;
												v2488 = v2494;
												v2489 = v2495;
											}
											v2483 = v2487;
											v2484 = v2488;
											v2485 = v2489;
											v2486 = false;
										}
										v2462 = v2483;
										v2463 = v2484;
										v2464 = v2485;
										v2465 = v2486;
									}
									v2458 = v2462;
									v2459 = v2463;
									v2460 = v2464;
									v2461 = v2465;
								}
								var v2902 = v2458;
								var v2903 = v2184;
								var v2904 = v2185;
								var v2905 = v2186;
								var v2906 = v2460;
								if v2461 {
									v2902 = true;
									v2903 = v1685;
									v2904 = v1684;
									v2905 = v1683;
									v2906 = v2181;
								}
								var v2907 = true;
								if v2906 {
									v2907 = false;
								}
								if v2907 {
									v2173 = v2902;
									v2174 = v2903;
									v2175 = v2904;
									v2176 = v2905;
									v2177 = v2459;
									v2178 = v2184;
									v2179 = v2185;
									v2180 = v2186;
									break;
								}
								else {
									v2171 = false;
									v2172 = (-1f);
									continue;
								}
							}
							var v2908 = v2174;
							var v2909 = v2175;
							var v2910 = v2176;
							if (!v2173) {
								v2908 = select(v2178, v1685, v2177);
								v2909 = select(v2179, v1684, v2177);
								v2910 = select(v2180, v1683, v2177);
							}
							let v2911 = (v1682 + 1u);
							v2166 = v2908;
							v2167 = v2909;
							v2168 = v2910;
							v2169 = v2911;
							v2170 = (v2911 == 3u);
						}
						if v2170 {
							v1679 = v2166;
							v1680 = v2167;
							v1681 = v2168;
							break;
						}
						else {
							v1675 = v2169;
							v1676 = v2168;
							v1677 = v2167;
							v1678 = v2166;
							continue;
						}
					}
					v1642 = v1679;
					v1643 = v1680;
					v1644 = v1681;
				}
				v1635 = u32(((min(v1634, 1f) * 256f) + 0.5f));
				v1636 = v1644;
				v1637 = v1643;
				v1638 = v1642;
			}
			v447 = v1635;
			v448 = v1636;
			v449 = v1637;
			v450 = v1638;
		}
		var v2912 = 0u;
		if (v447 != 0u) {
			let v2913 = (bitcast<f32>(signature_[0u].z) * 1.8f);
			let v2914 = signature_[14u].z;
			let v2915 = state_[v2914 + 3u];
			let v2916 = state_[v2914 + 4u];
			let v2917 = bitcast<f32>(signature_[0u].w);
			let v2918 = (((v2916.x * u32(i32(floor(min(max((v448 * v2917), (-1e+09f)), 1e+09f))))) + u32(i32(floor(min(max((v450 * v2917), (-1e+09f)), 1e+09f))))) + (v2916.y * u32(i32(floor(min(max((v449 * v2917), (-1e+09f)), 1e+09f))))));
			let v2919 = ((v2918 & v2915.w) + 4294967295u);
			let v2920 = (v2915.w + 4294967294u);
			let v2921 = signature_[15u].z;
			let v2922 = signature_[15u].x;
			let v2923 = (v2913 * v2913);
			var v2924 = 0u;
			var v2925 = true;
			var v2926 = 1u;
			var v2927 = bool();
			var v2928 = u32();
			loop {
				let v2929 = v2924;
				let v2930 = v2925;
				let v2931 = v2926;
				let v2932 = (v2919 + ((v2929 + 4294967295u) * v2916.y));
				var v2933 = 0u;
				var v2934 = v2930;
				var v2935 = v2931;
				var v2936 = bool();
				var v2937 = u32();
				loop {
					let v2938 = v2933;
					let v2939 = v2934;
					let v2940 = v2935;
					let v2941 = ((v2932 + ((v2938 + 4294967295u) * v2916.x)) & v2915.w);
					let v2942 = v2921 * 4u + v2941;
					let v2943 = cell_start_[v2942];
					var v2944 = bool();
					var v2945 = u32();
					var v2946 = true;
					if (v2941 <= v2920) {
						let v2947 = cell_start_[v2942 + 3u];
						let v2948 = (v2947 - v2943);
						let v2949 = (v2948 < 513u);
						let v2950 = (v2939 & v2949);
						var v2951 = v2940;
						if ((v2943 < v2947) & v2949) {
							let v2952 = (v2940 != 0u);
							let v2953 = (v2943 + 1u);
							var v2954 = bool();
							var v2955 = v2952;
							var v2956 = v2943;
							if ((v2948 & 1u) != 0u) {
								let v2957 = v2922 + v2943;
								let v2958 = point_[v2957];
								let v2959 = (bitcast<f32>(v2958.x) - v450);
								let v2960 = (bitcast<f32>(v2958.y) - v449);
								let v2961 = (bitcast<f32>(v2958.z) - v448);
								let v2962 = (v2952 & ((((v2959 * v2959) + (v2960 * v2960)) + (v2961 * v2961)) >= v2923));
								v2954 = v2962;
								v2955 = v2962;
								v2956 = v2953;
							}
							var v2963 = v2954;
							if (v2947 != v2953) {
								var v2964 = v2955;
								var v2965 = v2956;
								var v2966 = bool();
								loop {
									let v2967 = v2964;
									let v2968 = v2965;
									let v2969 = v2922 + v2968;
									let v2970 = point_[v2969];
									let v2971 = (bitcast<f32>(v2970.x) - v450);
									let v2972 = (bitcast<f32>(v2970.y) - v449);
									let v2973 = (bitcast<f32>(v2970.z) - v448);
									let v2974 = point_[v2969 + 1u];
									let v2975 = (bitcast<f32>(v2974.x) - v450);
									let v2976 = (bitcast<f32>(v2974.y) - v449);
									let v2977 = (bitcast<f32>(v2974.z) - v448);
									let v2978 = ((v2967 & ((((v2971 * v2971) + (v2972 * v2972)) + (v2973 * v2973)) >= v2923)) & ((((v2975 * v2975) + (v2976 * v2976)) + (v2977 * v2977)) >= v2923));
									let v2979 = (v2968 + 2u);
									if (v2979 == v2947) {
										v2966 = v2978;
										break;
									}
									else {
										v2964 = v2978;
										v2965 = v2979;
										continue;
									}
								}
								v2963 = v2966;
							}
							v2951 = u32(v2963);
						}
						v2944 = v2950;
						v2945 = v2951;
						v2946 = false;
					}
					var v2980 = v2944;
					var v2981 = v2945;
					if v2946 {
						let v2982 = (v2941 + 1u);
						let v2983 = v2921 * 4u + v2982;
						let v2984 = cell_start_[v2983];
						let v2985 = (v2984 - v2943);
						let v2986 = (v2985 < 513u);
						let v2987 = (v2939 & v2986);
						var v2988 = v2940;
						if ((v2943 < v2984) & v2986) {
							let v2989 = (v2940 != 0u);
							let v2990 = (v2943 + 1u);
							var v2991 = bool();
							var v2992 = v2989;
							var v2993 = v2943;
							if ((v2985 & 1u) != 0u) {
								let v2994 = v2922 + v2943;
								let v2995 = point_[v2994];
								let v2996 = (bitcast<f32>(v2995.x) - v450);
								let v2997 = (bitcast<f32>(v2995.y) - v449);
								let v2998 = (bitcast<f32>(v2995.z) - v448);
								let v2999 = (v2989 & ((((v2996 * v2996) + (v2997 * v2997)) + (v2998 * v2998)) >= v2923));
								v2991 = v2999;
								v2992 = v2999;
								v2993 = v2990;
							}
							var v3000 = v2991;
							if (v2984 != v2990) {
								var v3001 = v2992;
								var v3002 = v2993;
								var v3003 = bool();
								loop {
									let v3004 = v3001;
									let v3005 = v3002;
									let v3006 = v2922 + v3005;
									let v3007 = point_[v3006];
									let v3008 = (bitcast<f32>(v3007.x) - v450);
									let v3009 = (bitcast<f32>(v3007.y) - v449);
									let v3010 = (bitcast<f32>(v3007.z) - v448);
									let v3011 = point_[v3006 + 1u];
									let v3012 = (bitcast<f32>(v3011.x) - v450);
									let v3013 = (bitcast<f32>(v3011.y) - v449);
									let v3014 = (bitcast<f32>(v3011.z) - v448);
									let v3015 = ((v3004 & ((((v3008 * v3008) + (v3009 * v3009)) + (v3010 * v3010)) >= v2923)) & ((((v3012 * v3012) + (v3013 * v3013)) + (v3014 * v3014)) >= v2923));
									let v3016 = (v3005 + 2u);
									if (v3016 == v2984) {
										v3003 = v3015;
										break;
									}
									else {
										v3001 = v3015;
										v3002 = v3016;
										continue;
									}
								}
								v3000 = v3003;
							}
							v2988 = u32(v3000);
						}
						let v3017 = v2921 * 4u + (v2982 & v2915.w);
						let v3018 = cell_start_[v3017];
						let v3019 = cell_start_[v3017 + 1u];
						let v3020 = (v3019 - v3018);
						let v3021 = (v3020 < 513u);
						let v3022 = (v2987 & v3021);
						var v3023 = v2988;
						if ((v3018 < v3019) & v3021) {
							let v3024 = (v2988 != 0u);
							let v3025 = (v3018 + 1u);
							var v3026 = bool();
							var v3027 = v3024;
							var v3028 = v3018;
							if ((v3020 & 1u) != 0u) {
								let v3029 = v2922 + v3018;
								let v3030 = point_[v3029];
								let v3031 = (bitcast<f32>(v3030.x) - v450);
								let v3032 = (bitcast<f32>(v3030.y) - v449);
								let v3033 = (bitcast<f32>(v3030.z) - v448);
								let v3034 = (v3024 & ((((v3031 * v3031) + (v3032 * v3032)) + (v3033 * v3033)) >= v2923));
								v3026 = v3034;
								v3027 = v3034;
								v3028 = v3025;
							}
							var v3035 = v3026;
							if (v3019 != v3025) {
								var v3036 = v3027;
								var v3037 = v3028;
								var v3038 = bool();
								loop {
									let v3039 = v3036;
									let v3040 = v3037;
									let v3041 = v2922 + v3040;
									let v3042 = point_[v3041];
									let v3043 = (bitcast<f32>(v3042.x) - v450);
									let v3044 = (bitcast<f32>(v3042.y) - v449);
									let v3045 = (bitcast<f32>(v3042.z) - v448);
									let v3046 = point_[v3041 + 1u];
									let v3047 = (bitcast<f32>(v3046.x) - v450);
									let v3048 = (bitcast<f32>(v3046.y) - v449);
									let v3049 = (bitcast<f32>(v3046.z) - v448);
									let v3050 = ((v3039 & ((((v3043 * v3043) + (v3044 * v3044)) + (v3045 * v3045)) >= v2923)) & ((((v3047 * v3047) + (v3048 * v3048)) + (v3049 * v3049)) >= v2923));
									let v3051 = (v3040 + 2u);
									if (v3051 == v3019) {
										v3038 = v3050;
										break;
									}
									else {
										v3036 = v3050;
										v3037 = v3051;
										continue;
									}
								}
								v3035 = v3038;
							}
							v3023 = u32(v3035);
						}
						let v3052 = v2921 * 4u + ((v2941 + 2u) & v2915.w);
						let v3053 = cell_start_[v3052];
						let v3054 = cell_start_[v3052 + 1u];
						let v3055 = (v3054 - v3053);
						let v3056 = (v3055 < 513u);
						let v3057 = (v3022 & v3056);
						var v3058 = v3023;
						if ((v3053 < v3054) & v3056) {
							let v3059 = (v3023 != 0u);
							let v3060 = (v3053 + 1u);
							var v3061 = bool();
							var v3062 = v3059;
							var v3063 = v3053;
							if ((v3055 & 1u) != 0u) {
								let v3064 = v2922 + v3053;
								let v3065 = point_[v3064];
								let v3066 = (bitcast<f32>(v3065.x) - v450);
								let v3067 = (bitcast<f32>(v3065.y) - v449);
								let v3068 = (bitcast<f32>(v3065.z) - v448);
								let v3069 = (v3059 & ((((v3066 * v3066) + (v3067 * v3067)) + (v3068 * v3068)) >= v2923));
								v3061 = v3069;
								v3062 = v3069;
								v3063 = v3060;
							}
							var v3070 = v3061;
							if (v3054 != v3060) {
								var v3071 = v3062;
								var v3072 = v3063;
								var v3073 = bool();
								loop {
									let v3074 = v3071;
									let v3075 = v3072;
									let v3076 = v2922 + v3075;
									let v3077 = point_[v3076];
									let v3078 = (bitcast<f32>(v3077.x) - v450);
									let v3079 = (bitcast<f32>(v3077.y) - v449);
									let v3080 = (bitcast<f32>(v3077.z) - v448);
									let v3081 = point_[v3076 + 1u];
									let v3082 = (bitcast<f32>(v3081.x) - v450);
									let v3083 = (bitcast<f32>(v3081.y) - v449);
									let v3084 = (bitcast<f32>(v3081.z) - v448);
									let v3085 = ((v3074 & ((((v3078 * v3078) + (v3079 * v3079)) + (v3080 * v3080)) >= v2923)) & ((((v3082 * v3082) + (v3083 * v3083)) + (v3084 * v3084)) >= v2923));
									let v3086 = (v3075 + 2u);
									if (v3086 == v3054) {
										v3073 = v3085;
										break;
									}
									else {
										v3071 = v3085;
										v3072 = v3086;
										continue;
									}
								}
								v3070 = v3073;
							}
							v3058 = u32(v3070);
						}
						v2980 = v3057;
						v2981 = v3058;
					}
					let v3087 = (v2938 + 1u);
					if (v3087 == 3u) {
						v2936 = v2980;
						v2937 = v2981;
						break;
					}
					else {
						v2933 = v3087;
						v2934 = v2980;
						v2935 = v2981;
						continue;
					}
				}
				let v3088 = (v2929 + 1u);
				if (v3088 == 3u) {
					v2927 = v2936;
					v2928 = v2937;
					break;
				}
				else {
					v2924 = v3088;
					v2925 = v2936;
					v2926 = v2937;
					continue;
				}
			}
			v2912 = select(0u, v447, (v2927 & (v2928 != 0u)));
		}
		let v3089 = signature_[16u].x;
		let v3090 = v3089 * 4u + v6;
		site_weights_[v3090] = v2912;
	}
}
