@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(23) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(29) var<storage, read_write> probes_: array<u32>;
@group(0) @binding(31) var<storage, read_write> profiles_: array<u32>;
@group(0) @binding(33) var<storage, read> probe_of_: array<u32>;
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
		let v7 = (v6 >> 4u);
		let v8 = (lane & 15u);
		if (v7 < signature_[15u].x) {
			if (v7 < (signature_[16u].x / 3072u)) {
				let v9 = signature_[13u].x;
				if (signature_[17u].x >= v9) {
					let v10 = signature_[15u].z;
					let v11 = v10 + u32(i32((v7 * 12288u)) >> 4u);
					var v12 = v8;
					loop {
						let v13 = v12;
						let v14 = v11 * 4u + v13;
						profiles_[v14] = 0u;
						profiles_[v14 + 16u] = 0u;
						profiles_[v14 + 32u] = 0u;
						profiles_[v14 + 48u] = 0u;
						if (v13 >= 3008u) {
							break;
						}
						else {
							v12 = (v13 + 64u);
							continue;
						}
					}
					let v15 = signature_[14u].z;
					let v16 = v15 + v7 * 34u;
					let v17 = probes_[v16 * 4u + 52u];
					let v18 = bitcast<f32>(v17);
					let v19 = probes_[v16 * 4u + 53u];
					let v20 = bitcast<f32>(v19);
					let v21 = probes_[v16 * 4u + 54u];
					let v22 = bitcast<f32>(v21);
					let v23 = bitcast<f32>(signature_[17u].z);
					let v24 = bitcast<f32>(signature_[17u].w);
					let v25 = bitcast<f32>(signature_[18u].x);
					let v26 = bitcast<f32>(signature_[18u].y);
					let v27 = bitcast<f32>(signature_[18u].z);
					let v28 = bitcast<f32>(signature_[18u].w);
					let v29 = bitcast<f32>(signature_[19u].x);
					let v30 = bitcast<f32>(signature_[19u].y);
					let v31 = bitcast<f32>(signature_[19u].z);
					let v32 = (((v18 * v23) + (v20 * v26)) + (v22 * v29));
					let v33 = (((v18 * v24) + (v20 * v27)) + (v22 * v30));
					let v34 = (((v18 * v25) + (v20 * v28)) + (v22 * v31));
					let v35 = bitcast<f32>(signature_[0u].z);
					let v36 = (v35 * 2f);
					let v37 = probes_[v16 * 4u + 59u];
					let v38 = bitcast<f32>(v37);
					let v39 = probes_[v16 * 4u + 62u];
					let v40 = bitcast<f32>(v39);
					let v41 = (v38 <= v40);
					let v42 = u32(v41);
					let v43 = probes_[v16 * 4u + 55u];
					let v44 = bitcast<f32>(v43);
					let v45 = probes_[v16 * 4u + 56u];
					let v46 = bitcast<f32>(v45);
					let v47 = probes_[v16 * 4u + 57u];
					let v48 = bitcast<f32>(v47);
					var v49 = (v18 - v44);
					var v50 = (v20 - v46);
					var v51 = (v22 - v48);
					var v52 = (v18 + v44);
					var v53 = (v20 + v46);
					var v54 = (v22 + v48);
					if v41 {
						let v55 = probes_[v16 * 4u + 60u];
						let v56 = probes_[v16 * 4u + 61u];
						let v57 = probes_[v16 * 4u + 63u];
						let v58 = probes_[v16 * 4u + 64u];
						v49 = v38;
						v50 = bitcast<f32>(v55);
						v51 = bitcast<f32>(v56);
						v52 = v40;
						v53 = bitcast<f32>(v57);
						v54 = bitcast<f32>(v58);
					}
					let v59 = (v9 != 0u);
					var v60 = v42;
					var v61 = v49;
					var v62 = v50;
					var v63 = v51;
					var v64 = v52;
					var v65 = v53;
					var v66 = v54;
					if v59 {
						let v67 = max(max((bitcast<f32>(signature_[10u].x) - v32), ((v32 - bitcast<f32>(signature_[10u].w)) + 0f)), 0f);
						let v68 = max(max((bitcast<f32>(signature_[10u].y) - v33), ((v33 - bitcast<f32>(signature_[11u].x)) + 0f)), 0f);
						let v69 = max(max((bitcast<f32>(signature_[10u].z) - v34), ((v34 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
						let v70 = (v36 * v36);
						var v71 = v54;
						var v72 = v53;
						var v73 = v52;
						var v74 = v51;
						var v75 = v50;
						var v76 = v49;
						var v77 = v42;
						if (!((((v67 * v67) + (v68 * v68)) + (v69 * v69)) >= v70)) {
							let v78 = signature_[11u].z;
							let v79 = collider_bvh_[v78];
							let v80 = collider_bvh_[v78 + 1u];
							let v81 = max(max((bitcast<f32>(v79.x) - v32), ((v32 - bitcast<f32>(v80.x)) + 0f)), 0f);
							let v82 = max(max((bitcast<f32>(v79.y) - v33), ((v33 - bitcast<f32>(v80.y)) + 0f)), 0f);
							let v83 = max(max((bitcast<f32>(v79.z) - v34), ((v34 - bitcast<f32>(v80.z)) + 0f)), 0f);
							let v84 = signature_[16u].z;
							let v85 = signature_[12u].z;
							let v86 = (v18 + 0f);
							let v87 = (v20 + v35);
							let v88 = (v22 + 0f);
							let v89 = ((v88 * v29) + ((v86 * v23) + (v26 * v87)));
							let v90 = ((v88 * v30) + ((v86 * v24) + (v27 * v87)));
							let v91 = ((v88 * v31) + ((v86 * v25) + (v28 * v87)));
							var v92 = v42;
							var v93 = v49;
							var v94 = v50;
							var v95 = v51;
							var v96 = v52;
							var v97 = v53;
							var v98 = v54;
							var v99 = (((v81 * v81) + (v82 * v82)) + (v83 * v83));
							var v100 = (v80.w | (v79.w << 3u));
							var v101 = 0u;
							var v102 = f32();
							var v103 = f32();
							var v104 = f32();
							var v105 = f32();
							var v106 = f32();
							var v107 = f32();
							var v108 = u32();
							loop {
								let v109 = v92;
								let v110 = v93;
								let v111 = v94;
								let v112 = v95;
								let v113 = v96;
								let v114 = v97;
								let v115 = v98;
								let v116 = v99;
								let v117 = v100;
								let v118 = v101;
								let v119 = (v116 < v70);
								let v120 = (v117 & 7u);
								var v121 = v117;
								var v122 = v118;
								var v123 = v119;
								var v124 = v120;
								if (v119 & (v120 == 0u)) {
									var v125 = v118;
									var v126 = v117;
									var v127 = u32();
									var v128 = bool();
									var v129 = u32();
									var v130 = u32();
									loop {
										let v131 = v125;
										let v132 = v126;
										let v133 = v78 + (v132 >> 3u) * 2u;
										let v134 = collider_bvh_[v133];
										let v135 = collider_bvh_[v133 + 1u];
										let v136 = (v135.w | (v134.w << 3u));
										let v137 = max(max((bitcast<f32>(v134.x) - v32), ((v32 - bitcast<f32>(v135.x)) + 0f)), 0f);
										let v138 = max(max((bitcast<f32>(v134.y) - v33), ((v33 - bitcast<f32>(v135.y)) + 0f)), 0f);
										let v139 = max(max((bitcast<f32>(v134.z) - v34), ((v34 - bitcast<f32>(v135.z)) + 0f)), 0f);
										let v140 = (((v137 * v137) + (v138 * v138)) + (v139 * v139));
										let v141 = collider_bvh_[v133 + 2u];
										let v142 = collider_bvh_[v133 + 3u];
										let v143 = (v142.w | (v141.w << 3u));
										let v144 = max(max((bitcast<f32>(v141.x) - v32), ((v32 - bitcast<f32>(v142.x)) + 0f)), 0f);
										let v145 = max(max((bitcast<f32>(v141.y) - v33), ((v33 - bitcast<f32>(v142.y)) + 0f)), 0f);
										let v146 = max(max((bitcast<f32>(v141.z) - v34), ((v34 - bitcast<f32>(v142.z)) + 0f)), 0f);
										let v147 = (((v144 * v144) + (v145 * v145)) + (v146 * v146));
										let v148 = (v140 <= v147);
										let v149 = select(v140, v147, v148);
										let v150 = select(v143, v136, v148);
										let v151 = select(v147, v140, v148);
										var v152 = v131;
										if (v149 < v70) {
											stack[v131 * 2u + 64u] = select(v136, v143, v148);
											stack[v131 * 2u + 65u] = bitcast<u32>(v149);
											v152 = (v131 + 1u);
										}
										let v153 = (v151 < v70);
										let v154 = (v150 & 7u);
										if (!(v153 & (v154 == 0u))) {
											v127 = v152;
											v128 = v153;
											v129 = v154;
											v130 = v150;
											break;
										}
										else {
											v125 = v152;
											v126 = v150;
											continue;
										}
									}
									v121 = v130;
									v122 = v127;
									v123 = v128;
									v124 = v129;
								}
								var v155 = v115;
								var v156 = v114;
								var v157 = v113;
								var v158 = v112;
								var v159 = v111;
								var v160 = v110;
								var v161 = v109;
								if (v123 & (v124 != 0u)) {
									let v162 = (v121 >> 3u);
									var v163 = 0u;
									var v164 = v115;
									var v165 = v114;
									var v166 = v113;
									var v167 = v112;
									var v168 = v111;
									var v169 = v110;
									var v170 = v109;
									var v171 = u32();
									var v172 = f32();
									var v173 = f32();
									var v174 = f32();
									var v175 = f32();
									var v176 = f32();
									var v177 = f32();
									loop {
										let v178 = v163;
										let v179 = v164;
										let v180 = v165;
										let v181 = v166;
										let v182 = v167;
										let v183 = v168;
										let v184 = v169;
										let v185 = v170;
										let v186 = (v178 + v162);
										let v187 = v84 * 4u + v186;
										let v188 = probe_of_[v187];
										var v189 = v185;
										var v190 = v184;
										var v191 = v183;
										var v192 = v182;
										var v193 = v181;
										var v194 = v180;
										var v195 = v179;
										if (v188 != v7) {
											let v196 = v85 + v186 * 25u;
											let v197 = colliders_[v196 + 24u];
											let v198 = bitcast<f32>(v197.y);
											var v199 = v179;
											var v200 = v180;
											var v201 = v181;
											var v202 = v182;
											var v203 = v183;
											var v204 = v184;
											var v205 = v185;
											if (v198 > 0f) {
												let v206 = colliders_[v196 + 24u];
												let v207 = bitcast<f32>(v206.w);
												let v208 = bitcast<f32>(v206.z);
												var v209 = v179;
												var v210 = v180;
												var v211 = v181;
												var v212 = v182;
												var v213 = v183;
												var v214 = v184;
												var v215 = v185;
												if (max(max(v198, v208), v207) <= 2.5f) {
													let v216 = colliders_[v196 + 2u];
													var v217 = bool();
													var v218 = false;
													var v219 = true;
													if (v216.x != 5u) {
														let v220 = colliders_[v196 + 19u];
														let v221 = colliders_[v196 + 20u];
														let v222 = (v89 - bitcast<f32>(v220.w));
														let v223 = (v90 - bitcast<f32>(v221.x));
														let v224 = (v91 - bitcast<f32>(v221.y));
														let v225 = colliders_[v196 + 17u];
														let v226 = colliders_[v196 + 18u];
														let v227 = (((v222 * bitcast<f32>(v225.z)) + (v223 * bitcast<f32>(v225.w))) + (v224 * bitcast<f32>(v226.x)));
														let v228 = (((v222 * bitcast<f32>(v226.y)) + (v223 * bitcast<f32>(v226.z))) + (v224 * bitcast<f32>(v226.w)));
														let v229 = (((v222 * bitcast<f32>(v220.x)) + (v223 * bitcast<f32>(v220.y))) + (v224 * bitcast<f32>(v220.z)));
														let v230 = colliders_[v196 + 2u];
														let v231 = bitcast<f32>(v230.y);
														let v232 = bitcast<f32>(v230.z);
														let v233 = bitcast<f32>(v230.w);
														var v234 = f32();
														var v235 = false;
														var v236 = true;
														if (i32(v216.x) >= i32(2u)) {
															var v237 = f32();
															var v238 = false;
															var v239 = true;
															if (i32(v216.x) >= i32(3u)) {
																var v240 = f32();
																var v241 = true;
																if (v216.x == 3u) {
																	let v242 = (v228 - min(max(v228, (v231 - v232)), (v232 - v231)));
																	v240 = (sqrt(((v229 * v229) + ((v227 * v227) + (v242 * v242)))) - v231);
																	v241 = false;
																}
																v237 = v240;
																v238 = v241;
																v239 = false;
															}
															var v243 = v237;
															if v239 {
																let v244 = (abs(sqrt(((v227 * v227) + (v229 * v229)))) - v231);
																let v245 = (abs(v228) - v232);
																let v246 = max(v244, 0f);
																let v247 = max(v245, 0f);
																let v248 = sqrt(((v247 * v247) + (v246 * v246)));
																var v249 = v248;
																if (!(v248 > 1e-12f)) {
																	v249 = select(v245, select((-1e+30f), v244, (v244 >= (-1e+30f))), ((!(v245 >= (-1e+30f))) | (!(v245 >= v244))));
																}
																v243 = v249;
															}
															v234 = v243;
															v235 = v238;
															v236 = false;
														}
														var v250 = v234;
														var v251 = false;
														var v252 = v235;
														if v236 {
															var v253 = f32();
															var v254 = true;
															if (i32(v216.x) >= i32(1u)) {
																let v255 = (abs(v227) - v231);
																let v256 = (abs(v228) - v232);
																let v257 = (abs(v229) - v233);
																let v258 = max(v255, 0f);
																let v259 = max(v256, 0f);
																let v260 = max(v257, 0f);
																let v261 = sqrt((((v258 * v258) + (v259 * v259)) + (v260 * v260)));
																var v262 = v261;
																if (!(v261 > 1e-12f)) {
																	v262 = select(v256, select(v257, v255, (v255 >= v257)), select((!(v256 >= v257)), true, (!(v256 >= v255))));
																}
																v253 = v262;
																v254 = false;
															}
															var v263 = false;
															var v264 = v235;
															if v254 {
																v263 = true;
																v264 = (v216.x != 0u);
															}
															v250 = v253;
															v251 = v263;
															v252 = v264;
														}
														var v265 = v250;
														var v266 = v251;
														if v252 {
															v265 = (((v227 * v231) + (v228 * v232)) + (v229 * v233));
															v266 = false;
														}
														var v267 = v265;
														if v266 {
															v267 = (sqrt((((v227 * v227) + (v228 * v228)) + (v229 * v229))) - v231);
														}
														v217 = (v267 <= 0f);
														v218 = true;
														v219 = false;
													}
													var v268 = v217;
													var v269 = v218;
													if v219 {
														let v270 = colliders_[v196 + 8u];
														let v271 = (v270.y == 0u);
														var v272 = (!v271);
														if v271 {
															let v273 = colliders_[v196 + 13u];
															v272 = (v273.w == 1u);
														}
														var v274 = bool();
														var v275 = v218;
														if v272 {
															var v276 = v186;
															var v277 = 0f;
															var v278 = f32();
															loop {
																let v279 = v276;
																let v280 = v277;
																let v281 = v85 + v279 * 25u;
																let v282 = colliders_[v281 + 19u];
																let v283 = colliders_[v281 + 20u];
																let v284 = (v89 - bitcast<f32>(v282.w));
																let v285 = (v90 - bitcast<f32>(v283.x));
																let v286 = (v91 - bitcast<f32>(v283.y));
																let v287 = colliders_[v281 + 17u];
																let v288 = bitcast<f32>(v287.z);
																let v289 = bitcast<f32>(v287.w);
																let v290 = colliders_[v281 + 18u];
																let v291 = bitcast<f32>(v290.x);
																let v292 = (((v284 * v288) + (v285 * v289)) + (v286 * v291));
																let v293 = bitcast<f32>(v290.y);
																let v294 = bitcast<f32>(v290.z);
																let v295 = bitcast<f32>(v290.w);
																let v296 = (((v284 * v293) + (v285 * v294)) + (v286 * v295));
																let v297 = bitcast<f32>(v282.x);
																let v298 = bitcast<f32>(v282.y);
																let v299 = bitcast<f32>(v282.z);
																let v300 = (((v284 * v297) + (v285 * v298)) + (v286 * v299));
																let v301 = colliders_[v281 + 5u];
																let v302 = bitcast<f32>(v301.y);
																let v303 = bitcast<f32>(v301.z);
																let v304 = bitcast<f32>(v301.w);
																let v305 = colliders_[v281 + 6u];
																let v306 = bitcast<f32>(v305.x);
																let v307 = bitcast<f32>(v305.y);
																let v308 = bitcast<f32>(v305.z);
																let v309 = bitcast<f32>(v305.w);
																let v310 = colliders_[v281 + 7u];
																let v311 = bitcast<f32>(v310.x);
																let v312 = bitcast<f32>(v310.y);
																let v313 = (((v292 * v302) + (v296 * v306)) + (v300 * v309));
																let v314 = (((v292 * v303) + (v296 * v307)) + (v300 * v311));
																let v315 = (((v292 * v304) + (v296 * v308)) + (v300 * v312));
																let v316 = (((v288 * 0.1373f) + v289) + (v291 * 0.2718f));
																let v317 = (((v293 * 0.1373f) + v294) + (v295 * 0.2718f));
																let v318 = (((v297 * 0.1373f) + v298) + (v299 * 0.2718f));
																let v319 = (((v316 * v302) + (v317 * v306)) + (v318 * v309));
																let v320 = (((v316 * v303) + (v317 * v307)) + (v318 * v311));
																let v321 = (((v316 * v304) + (v317 * v308)) + (v318 * v312));
																let v322 = (select(1f, (-1f), (v319 < 0f)) / max(abs(v319), 1e-12f));
																let v323 = (select(1f, (-1f), (v320 < 0f)) / max(abs(v320), 1e-12f));
																let v324 = (select(1f, (-1f), (v321 < 0f)) / max(abs(v321), 1e-12f));
																let v325 = inverseSqrt(((((v319 * v319) + (v320 * v320)) + (v321 * v321)) + 1e-30f));
																let v326 = (v319 * v325);
																let v327 = (v320 * v325);
																let v328 = (v325 * v321);
																let v329 = (abs(v328) < 0.7f);
																let v330 = select(1f, 0f, v329);
																let v331 = select(0f, 1f, v329);
																let v332 = ((v327 * v331) - (v328 * 0f));
																let v333 = ((v328 * v330) - (v326 * v331));
																let v334 = ((v326 * 0f) - (v327 * v330));
																let v335 = inverseSqrt((((v334 * v334) + ((v332 * v332) + (v333 * v333))) + 1e-30f));
																let v336 = (v335 * v332);
																let v337 = (v335 * v333);
																let v338 = (v335 * v334);
																let v339 = ((v328 * v337) - (v327 * v338));
																let v340 = ((v326 * v338) - (v328 * v336));
																let v341 = ((v327 * v336) - (v326 * v337));
																let v342 = colliders_[v281];
																let v343 = pool_[v342.x];
																let v344 = pool_[v342.x + 1u];
																let v345 = (v322 * (bitcast<f32>(v343.x) - v313));
																let v346 = (v323 * (bitcast<f32>(v343.y) - v314));
																let v347 = (v324 * (bitcast<f32>(v343.z) - v315));
																let v348 = (v322 * (bitcast<f32>(v344.x) - v313));
																let v349 = (v323 * (bitcast<f32>(v344.y) - v314));
																let v350 = (v324 * (bitcast<f32>(v344.z) - v315));
																var v351 = 0u;
																var v352 = (max(max(min(v345, v348), min(v346, v349)), max(min(v347, v350), 0f)) - (min(min(max(v345, v348), max(v346, v349)), max(v347, v350)) * 1.0001f));
																var v353 = (v344.w | (v343.w << 3u));
																var v354 = 0u;
																var v355 = u32();
																loop {
																	let v356 = v351;
																	let v357 = v352;
																	let v358 = v353;
																	let v359 = v354;
																	let v360 = (v357 < 1e-30f);
																	let v361 = (v358 & 7u);
																	var v362 = v358;
																	var v363 = v359;
																	var v364 = v360;
																	var v365 = v361;
																	if (v360 & (v361 == 0u)) {
																		var v366 = v359;
																		var v367 = v358;
																		var v368 = u32();
																		var v369 = bool();
																		var v370 = u32();
																		var v371 = u32();
																		loop {
																			let v372 = v366;
																			let v373 = v367;
																			let v374 = v342.x + (v373 >> 3u) * 2u;
																			let v375 = pool_[v374];
																			let v376 = pool_[v374 + 1u];
																			let v377 = (v376.w | (v375.w << 3u));
																			let v378 = (v322 * (bitcast<f32>(v375.x) - v313));
																			let v379 = (v323 * (bitcast<f32>(v375.y) - v314));
																			let v380 = (v324 * (bitcast<f32>(v375.z) - v315));
																			let v381 = (v322 * (bitcast<f32>(v376.x) - v313));
																			let v382 = (v323 * (bitcast<f32>(v376.y) - v314));
																			let v383 = (v324 * (bitcast<f32>(v376.z) - v315));
																			let v384 = (max(max(min(v378, v381), min(v379, v382)), max(min(v380, v383), 0f)) - (min(min(max(v378, v381), max(v379, v382)), max(v380, v383)) * 1.0001f));
																			let v385 = pool_[v374 + 2u];
																			let v386 = pool_[v374 + 3u];
																			let v387 = (v386.w | (v385.w << 3u));
																			let v388 = (v322 * (bitcast<f32>(v385.x) - v313));
																			let v389 = (v323 * (bitcast<f32>(v385.y) - v314));
																			let v390 = (v324 * (bitcast<f32>(v385.z) - v315));
																			let v391 = (v322 * (bitcast<f32>(v386.x) - v313));
																			let v392 = (v323 * (bitcast<f32>(v386.y) - v314));
																			let v393 = (v324 * (bitcast<f32>(v386.z) - v315));
																			let v394 = (max(max(min(v388, v391), min(v389, v392)), max(min(v390, v393), 0f)) - (min(min(max(v388, v391), max(v389, v392)), max(v390, v393)) * 1.0001f));
																			let v395 = (v384 <= v394);
																			let v396 = select(v384, v394, v395);
																			let v397 = select(v387, v377, v395);
																			let v398 = select(v394, v384, v395);
																			var v399 = v372;
																			if (v396 < 1e-30f) {
																				stack[v372 * 2u] = select(v377, v387, v395);
																				stack[v372 * 2u + 1u] = bitcast<u32>(v396);
																				v399 = (v372 + 1u);
																			}
																			let v400 = (v398 < 1e-30f);
																			let v401 = (v397 & 7u);
																			if (!(v400 & (v401 == 0u))) {
																				v368 = v399;
																				v369 = v400;
																				v370 = v401;
																				v371 = v397;
																				break;
																			}
																			else {
																				v366 = v399;
																				v367 = v397;
																				continue;
																			}
																		}
																		v362 = v371;
																		v363 = v368;
																		v364 = v369;
																		v365 = v370;
																	}
																	var v402 = v356;
																	if (v364 & (v365 != 0u)) {
																		let v403 = (v362 >> 3u);
																		let v404 = colliders_[v281];
																		var v405 = 0u;
																		var v406 = v356;
																		var v407 = u32();
																		loop {
																			let v408 = v405;
																			let v409 = v406;
																			let v410 = v404.z + u32(i32(((v408 + v403) * 48u)) >> 4u);
																			let v411 = pool_[v410];
																			let v412 = (bitcast<f32>(v411.x) - v313);
																			let v413 = (bitcast<f32>(v411.y) - v314);
																			let v414 = (bitcast<f32>(v411.z) - v315);
																			let v415 = (((v336 * v412) + (v337 * v413)) + (v338 * v414));
																			let v416 = (((v326 * v412) + (v327 * v413)) + (v328 * v414));
																			let v417 = (((v339 * v412) + (v340 * v413)) + (v341 * v414));
																			let v418 = pool_[v410 + 1u];
																			let v419 = (bitcast<f32>(v418.x) - v313);
																			let v420 = (bitcast<f32>(v418.y) - v314);
																			let v421 = (bitcast<f32>(v418.z) - v315);
																			let v422 = (((v336 * v419) + (v337 * v420)) + (v338 * v421));
																			let v423 = (((v326 * v419) + (v327 * v420)) + (v328 * v421));
																			let v424 = (((v339 * v419) + (v340 * v420)) + (v341 * v421));
																			let v425 = pool_[v410 + 2u];
																			let v426 = (bitcast<f32>(v425.x) - v313);
																			let v427 = (bitcast<f32>(v425.y) - v314);
																			let v428 = (bitcast<f32>(v425.z) - v315);
																			let v429 = (((v336 * v426) + (v337 * v427)) + (v338 * v428));
																			let v430 = (((v326 * v426) + (v327 * v427)) + (v328 * v428));
																			let v431 = (((v339 * v426) + (v340 * v427)) + (v341 * v428));
																			var v432 = true;
																			if (!(v415 > v422)) {
																				v432 = ((v415 == v422) & (v417 > v424));
																			}
																			let v433 = (v432 != ((select(v417, v424, v432) * select(v422, v415, v432)) > (select(v415, v422, v432) * select(v424, v417, v432))));
																			var v434 = true;
																			if (!(v422 > v429)) {
																				v434 = ((v422 == v429) & (v424 > v431));
																			}
																			var v435 = v409;
																			if (!(v433 != (v434 != ((select(v424, v431, v434) * select(v429, v422, v434)) > (select(v422, v429, v434) * select(v431, v424, v434)))))) {
																				var v436 = true;
																				if (!(v429 > v415)) {
																					v436 = ((v429 == v415) & (v431 > v417));
																				}
																				var v437 = v409;
																				if (!(v433 != (v436 != ((select(v431, v417, v436) * select(v415, v429, v436)) > (select(v429, v415, v436) * select(v417, v431, v436)))))) {
																					let v438 = (v422 - v415);
																					let v439 = (v423 - v416);
																					let v440 = (v424 - v417);
																					let v441 = (v429 - v415);
																					let v442 = (v430 - v416);
																					let v443 = (v431 - v417);
																					let v444 = select(0u, select(4294967295u, 1u, v433), ((!(((v417 * ((v438 * v442) - (v439 * v441))) + ((v415 * ((v439 * v443) - (v440 * v442))) + (v416 * ((v440 * v441) - (v438 * v443))))) > 0f)) != v433));
																					v437 = (v444 + v409);
																				}
																				v435 = v437;
																			}
																			let v445 = (v408 + 1u);
																			if (v445 == v365) {
																				v407 = v435;
																				break;
																			}
																			else {
																				v405 = v445;
																				v406 = v435;
																				continue;
																			}
																		}
																		v402 = v407;
																	}
																	var v446 = u32();
																	var v447 = u32();
																	var v448 = f32();
																	var v449 = true;
																	if (v363 != 0u) {
																		let v450 = (v363 + 4294967295u);
																		let v451 = stack[v450 * 2u];
																		let v452 = stack[v450 * 2u + 1u];
																		v446 = v450;
																		v447 = v451;
																		v448 = bitcast<f32>(v452);
																		v449 = false;
																	}
																	if v449 {
																		v355 = v402;
																		break;
																	}
																	else {
																		v351 = v402;
																		v352 = v448;
																		v353 = v447;
																		v354 = v446;
																		continue;
																	}
																}
																let v453 = (v280 + f32(i32(v355)));
																let v454 = colliders_[v281 + 14u];
																if (v454.x == v186) {
																	v278 = v453;
																	break;
																}
																else {
																	v276 = v454.x;
																	v277 = v453;
																	continue;
																}
															}
															v274 = (v278 > 0.5f);
															v275 = true;
														}
														v268 = v274;
														v269 = v275;
													}
													var v455 = v179;
													var v456 = v180;
													var v457 = v181;
													var v458 = v182;
													var v459 = v183;
													var v460 = v184;
													var v461 = v185;
													if v269 {
														var v462 = v179;
														var v463 = v180;
														var v464 = v181;
														var v465 = v182;
														var v466 = v183;
														var v467 = v184;
														var v468 = v185;
														if v268 {
															let v469 = colliders_[v196 + 23u];
															let v470 = bitcast<f32>(v469.z);
															let v471 = bitcast<f32>(v469.w);
															let v472 = colliders_[v196 + 24u];
															let v473 = bitcast<f32>(v472.x);
															let v474 = colliders_[v196 + 19u];
															let v475 = colliders_[v196 + 20u];
															let v476 = colliders_[v196 + 17u];
															let v477 = bitcast<f32>(v476.z);
															let v478 = bitcast<f32>(v476.w);
															let v479 = colliders_[v196 + 18u];
															let v480 = bitcast<f32>(v479.x);
															let v481 = bitcast<f32>(v479.y);
															let v482 = bitcast<f32>(v479.z);
															let v483 = bitcast<f32>(v479.w);
															let v484 = bitcast<f32>(v474.x);
															let v485 = bitcast<f32>(v474.y);
															let v486 = bitcast<f32>(v474.z);
															let v487 = (bitcast<f32>(v474.w) + (((v470 * v477) + (v471 * v481)) + (v473 * v484)));
															let v488 = (bitcast<f32>(v475.x) + (((v470 * v478) + (v471 * v482)) + (v473 * v485)));
															let v489 = (bitcast<f32>(v475.y) + (((v470 * v480) + (v471 * v483)) + (v473 * v486)));
															let v490 = (((v23 * v487) + (v24 * v488)) + (v25 * v489));
															let v491 = (((v26 * v487) + (v27 * v488)) + (v28 * v489));
															let v492 = (((v29 * v487) + (v30 * v488)) + (v31 * v489));
															let v493 = (((v198 * abs((((v23 * v477) + (v24 * v478)) + (v25 * v480)))) + (v208 * abs((((v23 * v481) + (v24 * v482)) + (v25 * v483))))) + (v207 * abs((((v23 * v484) + (v24 * v485)) + (v25 * v486)))));
															let v494 = (((v198 * abs((((v26 * v477) + (v27 * v478)) + (v28 * v480)))) + (v208 * abs((((v26 * v481) + (v27 * v482)) + (v28 * v483))))) + (v207 * abs((((v26 * v484) + (v27 * v485)) + (v28 * v486)))));
															let v495 = (((v198 * abs((((v29 * v477) + (v30 * v478)) + (v31 * v480)))) + (v208 * abs((((v29 * v481) + (v30 * v482)) + (v31 * v483))))) + (v207 * abs((((v29 * v484) + (v30 * v485)) + (v31 * v486)))));
															let v496 = (v490 - v493);
															let v497 = (v491 - v494);
															let v498 = (v492 - v495);
															let v499 = (v490 + v493);
															let v500 = (v491 + v494);
															let v501 = (v492 + v495);
															var v502 = v501;
															var v503 = v500;
															var v504 = v499;
															var v505 = v498;
															var v506 = v497;
															var v507 = v496;
															if ((v185 & 1u) != 0u) {
																v502 = max(v179, v501);
																v503 = max(v180, v500);
																v504 = max(v181, v499);
																v505 = min(v182, v498);
																v506 = min(v183, v497);
																v507 = min(v184, v496);
															}
															v462 = v502;
															v463 = v503;
															v464 = v504;
															v465 = v505;
															v466 = v506;
															v467 = v507;
															v468 = 1u;
														}
														v455 = v462;
														v456 = v463;
														v457 = v464;
														v458 = v465;
														v459 = v466;
														v460 = v467;
														v461 = v468;
													}
													v209 = v455;
													v210 = v456;
													v211 = v457;
													v212 = v458;
													v213 = v459;
													v214 = v460;
													v215 = v461;
												}
												v199 = v209;
												v200 = v210;
												v201 = v211;
												v202 = v212;
												v203 = v213;
												v204 = v214;
												v205 = v215;
											}
											v189 = v205;
											v190 = v204;
											v191 = v203;
											v192 = v202;
											v193 = v201;
											v194 = v200;
											v195 = v199;
										}
										let v508 = (v178 + 1u);
										if (v508 == v124) {
											v171 = v189;
											v172 = v190;
											v173 = v191;
											v174 = v192;
											v175 = v193;
											v176 = v194;
											v177 = v195;
											break;
										}
										else {
											v163 = v508;
											v164 = v195;
											v165 = v194;
											v166 = v193;
											v167 = v192;
											v168 = v191;
											v169 = v190;
											v170 = v189;
											continue;
										}
									}
									v155 = v177;
									v156 = v176;
									v157 = v175;
									v158 = v174;
									v159 = v173;
									v160 = v172;
									v161 = v171;
								}
								var v509 = u32();
								var v510 = u32();
								var v511 = f32();
								var v512 = true;
								if (v122 != 0u) {
									let v513 = (v122 + 4294967295u);
									let v514 = stack[v513 * 2u + 64u];
									let v515 = stack[v513 * 2u + 65u];
									v509 = v513;
									v510 = v514;
									v511 = bitcast<f32>(v515);
									v512 = false;
								}
								if v512 {
									v102 = v155;
									v103 = v156;
									v104 = v157;
									v105 = v158;
									v106 = v159;
									v107 = v160;
									v108 = v161;
									break;
								}
								else {
									v92 = v161;
									v93 = v160;
									v94 = v159;
									v95 = v158;
									v96 = v157;
									v97 = v156;
									v98 = v155;
									v99 = v511;
									v100 = v510;
									v101 = v509;
									continue;
								}
							}
							v71 = v102;
							v72 = v103;
							v73 = v104;
							v74 = v105;
							v75 = v106;
							v76 = v107;
							v77 = v108;
						}
						v60 = v77;
						v61 = v76;
						v62 = v75;
						v63 = v74;
						v64 = v73;
						v65 = v72;
						v66 = v71;
					}
					let v516 = ((v61 + v64) * 0.5f);
					let v517 = ((v63 + v66) * 0.5f);
					let v518 = ((v64 - v61) * 0.5f);
					let v519 = ((v66 - v63) * 0.5f);
					let v520 = (v35 * 7f);
					let v521 = (v520 + v518);
					let v522 = (v520 + v519);
					if (v8 == 0u) {
						probes_[v16 * 4u + 65u] = bitcast<u32>(v516);
						probes_[v16 * 4u + 66u] = bitcast<u32>(((v62 + v65) * 0.5f));
						probes_[v16 * 4u + 67u] = bitcast<u32>(v517);
						probes_[v16 * 4u + 68u] = bitcast<u32>(v518);
						probes_[v16 * 4u + 69u] = bitcast<u32>(((v65 - v62) * 0.5f));
						probes_[v16 * 4u + 70u] = bitcast<u32>(v519);
						probes_[v16 * 4u + 71u] = v60;
						probes_[v16 * 4u + 72u] = (u32(min(((((v521 * v522) - select(0f, (v518 * v519), ((v60 & 1u) != 0u))) * 4f) / (v36 * (v36 * 2048f))), 1e+03f)) + 1u);
					}
					let v523 = probes_[v16 * 4u + 53u];
					let v524 = (v35 * 512f);
					let v525 = (lane & 3u);
					let v526 = (((f32(v525) + 0.5f) * 0.5f) + (-1f));
					let v527 = select((-1f), 1f, ((lane & 4u) == 0u));
					let v528 = (v8 < 8u);
					let v529 = (select(v526, v527, v528) * v521);
					let v530 = (select(v527, v526, v528) * v522);
					let v531 = (-v524);
					let v532 = bitcast<f32>(signature_[10u].x);
					let v533 = bitcast<f32>(signature_[10u].y);
					let v534 = bitcast<f32>(signature_[10u].z);
					let v535 = bitcast<f32>(signature_[10u].w);
					let v536 = bitcast<f32>(signature_[11u].x);
					let v537 = bitcast<f32>(signature_[11u].y);
					let v538 = (v35 * v35);
					let v539 = signature_[11u].z;
					let v540 = signature_[16u].z;
					let v541 = signature_[12u].z;
					let v542 = (v35 * 0.25f);
					let v543 = (v542 * 2f);
					let v544 = (v542 * 0.99f);
					let v545 = v16 * 4u + v8;
					var v546 = 0u;
					var v547 = 1f;
					var v548 = v517;
					var v549 = (v35 + bitcast<f32>(v523));
					var v550 = v516;
					var v551 = f32();
					loop {
						let v552 = v546;
						let v553 = v547;
						let v554 = v548;
						let v555 = v549;
						let v556 = v550;
						let v557 = (v552 == 2u);
						let v558 = (!v557);
						let v559 = (v553 * 0.6f);
						let v560 = select(v556, ((v529 * v559) + v556), v557);
						let v561 = select(v555, (v555 + (v559 * 0f)), v557);
						let v562 = select(v554, (v554 + (v530 * v559)), v557);
						var v563 = 0f;
						var v564 = v531;
						var v565 = 0f;
						if v558 {
							let v566 = ((f32((v552 + v525)) * 0.5f) + (-1f));
							v563 = (v522 * select(v527, v566, v528));
							v564 = 0f;
							v565 = (v521 * select(v566, v527, v528));
						}
						let v567 = (v560 + v565);
						let v568 = (v561 + v564);
						let v569 = (v562 + v563);
						let v570 = ((v29 * v562) + ((v26 * v561) + (v23 * v560)));
						let v571 = ((v30 * v562) + ((v27 * v561) + (v24 * v560)));
						let v572 = ((v31 * v562) + ((v28 * v561) + (v25 * v560)));
						let v573 = ((v29 * v569) + ((v26 * v568) + (v23 * v567)));
						let v574 = ((v30 * v569) + ((v27 * v568) + (v24 * v567)));
						let v575 = ((v31 * v569) + ((v28 * v568) + (v25 * v567)));
						let v576 = min(v570, v573);
						let v577 = min(v571, v574);
						let v578 = min(v572, v575);
						let v579 = max(v570, v573);
						let v580 = max(v571, v574);
						let v581 = max(v572, v575);
						var v582 = 1f;
						if v59 {
							let v583 = max(max((v532 - v579), ((v576 - v535) + 0f)), 0f);
							let v584 = max(max((v533 - v580), ((v577 - v536) + 0f)), 0f);
							let v585 = max(max((v534 - v581), ((v578 - v537) + 0f)), 0f);
							var v586 = 1f;
							if (!(((v585 * v585) + ((v583 * v583) + (v584 * v584))) >= v538)) {
								let v587 = collider_bvh_[v539];
								let v588 = collider_bvh_[v539 + 1u];
								let v589 = max(max((bitcast<f32>(v587.x) - v579), ((v576 - bitcast<f32>(v588.x)) + 0f)), 0f);
								let v590 = max(max((bitcast<f32>(v587.y) - v580), ((v577 - bitcast<f32>(v588.y)) + 0f)), 0f);
								let v591 = max(max((bitcast<f32>(v587.z) - v581), ((v578 - bitcast<f32>(v588.z)) + 0f)), 0f);
								var v592 = 1f;
								var v593 = (((v589 * v589) + (v590 * v590)) + (v591 * v591));
								var v594 = (v588.w | (v587.w << 3u));
								var v595 = 0u;
								var v596 = f32();
								loop {
									let v597 = v592;
									let v598 = v593;
									let v599 = v594;
									let v600 = v595;
									let v601 = (v598 < v538);
									let v602 = (v599 & 7u);
									var v603 = v599;
									var v604 = v600;
									var v605 = v601;
									var v606 = v602;
									if (v601 & (v602 == 0u)) {
										var v607 = v600;
										var v608 = v599;
										var v609 = u32();
										var v610 = bool();
										var v611 = u32();
										var v612 = u32();
										loop {
											let v613 = v607;
											let v614 = v608;
											let v615 = v539 + (v614 >> 3u) * 2u;
											let v616 = collider_bvh_[v615];
											let v617 = collider_bvh_[v615 + 1u];
											let v618 = (v617.w | (v616.w << 3u));
											let v619 = max(max((bitcast<f32>(v616.x) - v579), ((v576 - bitcast<f32>(v617.x)) + 0f)), 0f);
											let v620 = max(max((bitcast<f32>(v616.y) - v580), ((v577 - bitcast<f32>(v617.y)) + 0f)), 0f);
											let v621 = max(max((bitcast<f32>(v616.z) - v581), ((v578 - bitcast<f32>(v617.z)) + 0f)), 0f);
											let v622 = (((v619 * v619) + (v620 * v620)) + (v621 * v621));
											let v623 = collider_bvh_[v615 + 2u];
											let v624 = collider_bvh_[v615 + 3u];
											let v625 = (v624.w | (v623.w << 3u));
											let v626 = max(max((bitcast<f32>(v623.x) - v579), ((v576 - bitcast<f32>(v624.x)) + 0f)), 0f);
											let v627 = max(max((bitcast<f32>(v623.y) - v580), ((v577 - bitcast<f32>(v624.y)) + 0f)), 0f);
											let v628 = max(max((bitcast<f32>(v623.z) - v581), ((v578 - bitcast<f32>(v624.z)) + 0f)), 0f);
											let v629 = (((v626 * v626) + (v627 * v627)) + (v628 * v628));
											let v630 = (v622 <= v629);
											let v631 = select(v622, v629, v630);
											let v632 = select(v625, v618, v630);
											let v633 = select(v629, v622, v630);
											var v634 = v613;
											if (v631 < v538) {
												stack[v613 * 2u + 64u] = select(v618, v625, v630);
												stack[v613 * 2u + 65u] = bitcast<u32>(v631);
												v634 = (v613 + 1u);
											}
											let v635 = (v633 < v538);
											let v636 = (v632 & 7u);
											if (!(v635 & (v636 == 0u))) {
												v609 = v634;
												v610 = v635;
												v611 = v636;
												v612 = v632;
												break;
											}
											else {
												v607 = v634;
												v608 = v632;
												continue;
											}
										}
										v603 = v612;
										v604 = v609;
										v605 = v610;
										v606 = v611;
									}
									var v637 = v597;
									if (v605 & (v606 != 0u)) {
										let v638 = (v603 >> 3u);
										var v639 = 0u;
										var v640 = v597;
										var v641 = f32();
										loop {
											let v642 = v639;
											let v643 = v640;
											let v644 = (v642 + v638);
											let v645 = v540 * 4u + v644;
											let v646 = probe_of_[v645];
											var v647 = v643;
											if (v646 != v7) {
												let v648 = v541 + v644 * 25u;
												let v649 = colliders_[v648 + 19u];
												let v650 = bitcast<f32>(v649.w);
												let v651 = colliders_[v648 + 20u];
												let v652 = bitcast<f32>(v651.x);
												let v653 = bitcast<f32>(v651.y);
												let v654 = (v570 - v650);
												let v655 = (v571 - v652);
												let v656 = (v572 - v653);
												let v657 = colliders_[v648 + 17u];
												let v658 = bitcast<f32>(v657.z);
												let v659 = bitcast<f32>(v657.w);
												let v660 = colliders_[v648 + 18u];
												let v661 = bitcast<f32>(v660.x);
												let v662 = (((v654 * v658) + (v655 * v659)) + (v656 * v661));
												let v663 = bitcast<f32>(v660.y);
												let v664 = bitcast<f32>(v660.z);
												let v665 = bitcast<f32>(v660.w);
												let v666 = (((v654 * v663) + (v655 * v664)) + (v656 * v665));
												let v667 = bitcast<f32>(v649.x);
												let v668 = bitcast<f32>(v649.y);
												let v669 = bitcast<f32>(v649.z);
												let v670 = (((v654 * v667) + (v655 * v668)) + (v656 * v669));
												let v671 = (v573 - v650);
												let v672 = (v574 - v652);
												let v673 = (v575 - v653);
												let v674 = ((((v671 * v658) + (v672 * v659)) + (v673 * v661)) - v662);
												let v675 = ((((v671 * v663) + (v672 * v664)) + (v673 * v665)) - v666);
												let v676 = ((((v671 * v667) + (v672 * v668)) + (v673 * v669)) - v670);
												let v677 = sqrt((((v674 * v674) + (v675 * v675)) + (v676 * v676)));
												let v678 = colliders_[v648 + 2u];
												let v679 = (v678.x != 5u);
												var v680 = f32();
												var v681 = f32();
												var v682 = f32();
												var v683 = f32();
												var v684 = 0f;
												var v685 = 0u;
												var v686 = 0f;
												var v687 = 0f;
												var v688 = bool();
												var v689 = f32();
												var v690 = f32();
												var v691 = f32();
												var v692 = f32();
												var v693 = f32();
												loop {
													let v694 = v680;
													let v695 = v681;
													let v696 = v682;
													let v697 = v683;
													let v698 = v684;
													let v699 = v685;
													let v700 = v686;
													let v701 = v687;
													let v702 = (v677 * (1f - v701));
													let v703 = (v662 + (v674 * v701));
													let v704 = (v666 + (v675 * v701));
													let v705 = (v670 + (v676 * v701));
													let v706 = (v543 + v702);
													var v707 = f32();
													var v708 = f32();
													var v709 = f32();
													var v710 = f32();
													var v711 = true;
													if v679 {
														let v712 = colliders_[v648 + 2u];
														let v713 = bitcast<f32>(v712.y);
														let v714 = bitcast<f32>(v712.z);
														let v715 = bitcast<f32>(v712.w);
														var v716 = f32();
														var v717 = f32();
														var v718 = f32();
														var v719 = f32();
														var v720 = false;
														var v721 = true;
														if (i32(v678.x) >= i32(2u)) {
															var v722 = f32();
															var v723 = f32();
															var v724 = f32();
															var v725 = f32();
															var v726 = false;
															var v727 = true;
															if (i32(v678.x) >= i32(3u)) {
																var v728 = f32();
																var v729 = f32();
																var v730 = f32();
																var v731 = f32();
																var v732 = true;
																if (v678.x == 3u) {
																	let v733 = (v704 - min(max(v704, (v713 - v714)), (v714 - v713)));
																	let v734 = sqrt(((v705 * v705) + ((v703 * v703) + (v733 * v733))));
																	let v735 = (v734 > 1e-12f);
																	let v736 = (1f / v734);
																	v728 = select(0f, (v705 * v736), v735);
																	v729 = select(1f, (v733 * v736), v735);
																	v730 = select(0f, (v703 * v736), v735);
																	v731 = (v734 - v713);
																	v732 = false;
																}
																v722 = v728;
																v723 = v729;
																v724 = v730;
																v725 = v731;
																v726 = v732;
																v727 = false;
															}
															var v737 = v722;
															var v738 = v723;
															var v739 = v724;
															var v740 = v725;
															if v727 {
																let v741 = sqrt(((v703 * v703) + (v705 * v705)));
																var v742 = 1f;
																var v743 = 0f;
																if (v741 > 1e-12f) {
																	v742 = (v703 / v741);
																	v743 = (v705 / v741);
																}
																let v744 = select(1f, (-1f), (v704 < 0f));
																let v745 = (abs(v741) - v713);
																let v746 = (abs(v704) - v714);
																let v747 = max(v745, 0f);
																let v748 = max(v746, 0f);
																let v749 = sqrt(((v747 * v747) + (v748 * v748)));
																var v750 = f32();
																var v751 = f32();
																var v752 = f32();
																var v753 = true;
																if (!(v749 > 1e-12f)) {
																	var v754 = v744;
																	var v755 = 0f;
																	var v756 = v746;
																	if ((!(v746 >= v745)) | (!(v746 >= (-1e+30f)))) {
																		let v757 = (!(v745 >= (-1e+30f)));
																		v754 = 0f;
																		v755 = select(1f, 0f, v757);
																		v756 = select(v745, (-1e+30f), v757);
																	}
																	v750 = v754;
																	v751 = v755;
																	v752 = v756;
																	v753 = false;
																}
																var v758 = v752;
																var v759 = v751;
																var v760 = v750;
																if v753 {
																	let v761 = (1f / v749);
																	v758 = v749;
																	v759 = (v747 * v761);
																	v760 = ((v744 * v748) * v761);
																}
																v737 = ((v743 * v759) + 0f);
																v738 = ((v759 * 0f) + v760);
																v739 = ((v742 * v759) + 0f);
																v740 = v758;
															}
															v716 = v737;
															v717 = v738;
															v718 = v739;
															v719 = v740;
															v720 = v726;
															v721 = false;
														}
														var v762 = v716;
														var v763 = v717;
														var v764 = v718;
														var v765 = v719;
														var v766 = false;
														var v767 = v720;
														if v721 {
															var v768 = f32();
															var v769 = f32();
															var v770 = f32();
															var v771 = f32();
															var v772 = true;
															if (i32(v678.x) >= i32(1u)) {
																let v773 = select(1f, (-1f), (v703 < 0f));
																let v774 = select(1f, (-1f), (v704 < 0f));
																let v775 = select(1f, (-1f), (v705 < 0f));
																let v776 = (abs(v703) - v713);
																let v777 = (abs(v704) - v714);
																let v778 = (abs(v705) - v715);
																let v779 = max(v776, 0f);
																let v780 = max(v777, 0f);
																let v781 = max(v778, 0f);
																let v782 = sqrt((((v779 * v779) + (v780 * v780)) + (v781 * v781)));
																var v783 = f32();
																var v784 = f32();
																var v785 = f32();
																var v786 = f32();
																var v787 = true;
																if (!(v782 > 1e-12f)) {
																	var v788 = 0f;
																	var v789 = v774;
																	var v790 = 0f;
																	var v791 = v777;
																	if select((!(v777 >= v778)), true, (!(v777 >= v776))) {
																		let v792 = (!(v776 >= v778));
																		v788 = select(0f, v775, v792);
																		v789 = 0f;
																		v790 = select(v773, 0f, v792);
																		v791 = select(v776, v778, v792);
																	}
																	v783 = v788;
																	v784 = v789;
																	v785 = v790;
																	v786 = v791;
																	v787 = false;
																}
																var v793 = v783;
																var v794 = v784;
																var v795 = v785;
																var v796 = v786;
																if v787 {
																	let v797 = (1f / v782);
																	v793 = ((v775 * v781) * v797);
																	v794 = ((v774 * v780) * v797);
																	v795 = ((v773 * v779) * v797);
																	v796 = v782;
																}
																v768 = v793;
																v769 = v794;
																v770 = v795;
																v771 = v796;
																v772 = false;
															}
															var v798 = false;
															var v799 = v720;
															if v772 {
																v798 = true;
																v799 = (v678.x != 0u);
															}
															v762 = v768;
															v763 = v769;
															v764 = v770;
															v765 = v771;
															v766 = v798;
															v767 = v799;
														}
														var v800 = v762;
														var v801 = v763;
														var v802 = v764;
														var v803 = v765;
														var v804 = v766;
														if v767 {
															v800 = v715;
															v801 = v714;
															v802 = v713;
															v803 = (((v703 * v713) + (v704 * v714)) + (v705 * v715));
															v804 = false;
														}
														var v805 = v800;
														var v806 = v801;
														var v807 = v802;
														var v808 = v803;
														if v804 {
															let v809 = sqrt(((v705 * v705) + ((v703 * v703) + (v704 * v704))));
															let v810 = (v809 > 1e-12f);
															let v811 = (1f / v809);
															v805 = select(0f, (v705 * v811), v810);
															v806 = select(1f, (v704 * v811), v810);
															v807 = select(0f, (v703 * v811), v810);
															v808 = (v809 - v713);
														}
														v707 = v805;
														v708 = v806;
														v709 = v807;
														v710 = v808;
														v711 = false;
													}
													var v812 = v707;
													var v813 = v708;
													var v814 = v709;
													var v815 = v710;
													if v711 {
														let v816 = colliders_[v648 + 3u];
														let v817 = bitcast<f32>(v816.x);
														let v818 = bitcast<f32>(v816.y);
														let v819 = bitcast<f32>(v816.z);
														let v820 = bitcast<f32>(v816.w);
														let v821 = colliders_[v648 + 4u];
														let v822 = bitcast<f32>(v821.x);
														let v823 = bitcast<f32>(v821.y);
														let v824 = bitcast<f32>(v821.z);
														let v825 = bitcast<f32>(v821.w);
														let v826 = colliders_[v648 + 5u];
														let v827 = bitcast<f32>(v826.x);
														let v828 = colliders_[v648 + 7u];
														let v829 = bitcast<f32>(v828.z);
														let v830 = bitcast<f32>(v828.w);
														let v831 = colliders_[v648 + 8u];
														let v832 = bitcast<f32>(v831.x);
														let v833 = colliders_[v648 + 6u];
														let v834 = ((v705 * bitcast<f32>(v833.w)) + ((v704 * bitcast<f32>(v833.x)) + (v703 * bitcast<f32>(v826.y))));
														let v835 = ((v705 * bitcast<f32>(v828.x)) + ((v704 * bitcast<f32>(v833.y)) + (v703 * bitcast<f32>(v826.z))));
														let v836 = ((v705 * bitcast<f32>(v828.y)) + ((v704 * bitcast<f32>(v833.z)) + (v703 * bitcast<f32>(v826.w))));
														let v837 = colliders_[v648];
														let v838 = pool_[v837.x];
														let v839 = pool_[v837.x + 1u];
														let v840 = (v829 * max(max((bitcast<f32>(v838.x) - v834), ((v834 - bitcast<f32>(v839.x)) + 0f)), 0f));
														let v841 = (v830 * max(max((bitcast<f32>(v838.y) - v835), ((v835 - bitcast<f32>(v839.y)) + 0f)), 0f));
														let v842 = (v832 * max(max((bitcast<f32>(v838.z) - v836), ((v836 - bitcast<f32>(v839.z)) + 0f)), 0f));
														var v843 = false;
														var v844 = 0f;
														var v845 = 0f;
														var v846 = 0f;
														var v847 = (v706 * v706);
														var v848 = false;
														var v849 = (((v840 * v840) + (v841 * v841)) + (v842 * v842));
														var v850 = (v839.w | (v838.w << 3u));
														var v851 = 3e+38f;
														var v852 = 0u;
														var v853 = bool();
														var v854 = f32();
														var v855 = f32();
														var v856 = f32();
														var v857 = f32();
														var v858 = bool();
														var v859 = f32();
														loop {
															let v860 = v843;
															let v861 = v844;
															let v862 = v845;
															let v863 = v846;
															let v864 = v847;
															let v865 = v848;
															let v866 = v849;
															let v867 = v850;
															let v868 = v851;
															let v869 = v852;
															let v870 = (v866 < v864);
															let v871 = (v867 & 7u);
															var v872 = v866;
															var v873 = v867;
															var v874 = v868;
															var v875 = v869;
															var v876 = v870;
															var v877 = v871;
															if (v870 & (v871 == 0u)) {
																var v878 = v869;
																var v879 = v868;
																var v880 = v867;
																var v881 = f32();
																var v882 = u32();
																var v883 = bool();
																var v884 = u32();
																var v885 = u32();
																var v886 = f32();
																loop {
																	let v887 = v878;
																	let v888 = v879;
																	let v889 = v880;
																	let v890 = v837.x + (v889 >> 3u) * 2u;
																	let v891 = pool_[v890];
																	let v892 = pool_[v890 + 1u];
																	let v893 = (v892.w | (v891.w << 3u));
																	let v894 = (v829 * max(max((bitcast<f32>(v891.x) - v834), ((v834 - bitcast<f32>(v892.x)) + 0f)), 0f));
																	let v895 = (v830 * max(max((bitcast<f32>(v891.y) - v835), ((v835 - bitcast<f32>(v892.y)) + 0f)), 0f));
																	let v896 = (v832 * max(max((bitcast<f32>(v891.z) - v836), ((v836 - bitcast<f32>(v892.z)) + 0f)), 0f));
																	let v897 = (((v894 * v894) + (v895 * v895)) + (v896 * v896));
																	let v898 = pool_[v890 + 2u];
																	let v899 = pool_[v890 + 3u];
																	let v900 = (v899.w | (v898.w << 3u));
																	let v901 = (v829 * max(max((bitcast<f32>(v898.x) - v834), ((v834 - bitcast<f32>(v899.x)) + 0f)), 0f));
																	let v902 = (v830 * max(max((bitcast<f32>(v898.y) - v835), ((v835 - bitcast<f32>(v899.y)) + 0f)), 0f));
																	let v903 = (v832 * max(max((bitcast<f32>(v898.z) - v836), ((v836 - bitcast<f32>(v899.z)) + 0f)), 0f));
																	let v904 = (((v901 * v901) + (v902 * v902)) + (v903 * v903));
																	let v905 = (v897 <= v904);
																	let v906 = select(v897, v904, v905);
																	let v907 = select(v900, v893, v905);
																	let v908 = select(v904, v897, v905);
																	var v909 = f32();
																	var v910 = true;
																	if (!(v906 < v864)) {
																		v909 = min(v906, v888);
																		v910 = false;
																	}
																	var v911 = v909;
																	var v912 = v887;
																	if v910 {
																		stack[v887 * 2u] = select(v893, v900, v905);
																		stack[v887 * 2u + 1u] = bitcast<u32>(v906);
																		v911 = v888;
																		v912 = (v887 + 1u);
																	}
																	let v913 = (v908 < v864);
																	let v914 = (v907 & 7u);
																	if (!(v913 & (v914 == 0u))) {
																		v881 = v911;
																		v882 = v912;
																		v883 = v913;
																		v884 = v914;
																		v885 = v907;
																		v886 = v908;
																		break;
																	}
																	else {
																		v878 = v912;
																		v879 = v911;
																		v880 = v907;
																		continue;
																	}
																}
																v872 = v886;
																v873 = v885;
																v874 = v881;
																v875 = v882;
																v876 = v883;
																v877 = v884;
															}
															var v915 = f32();
															var v916 = true;
															if (!v876) {
																v915 = min(v872, v874);
																v916 = false;
															}
															var v917 = v860;
															var v918 = v861;
															var v919 = v862;
															var v920 = v863;
															var v921 = v864;
															var v922 = v865;
															var v923 = v915;
															if v916 {
																var v924 = v865;
																var v925 = v864;
																var v926 = v863;
																var v927 = v862;
																var v928 = v861;
																var v929 = v860;
																if (v877 != 0u) {
																	let v930 = (v873 >> 3u);
																	let v931 = colliders_[v648];
																	var v932 = 0u;
																	var v933 = v864;
																	var v934 = v863;
																	var v935 = v862;
																	var v936 = v861;
																	var v937 = v860;
																	var v938 = bool();
																	var v939 = f32();
																	var v940 = f32();
																	var v941 = f32();
																	var v942 = f32();
																	loop {
																		let v943 = v932;
																		let v944 = v933;
																		let v945 = v934;
																		let v946 = v935;
																		let v947 = v936;
																		let v948 = v937;
																		let v949 = v931.z + u32(i32(((v943 + v930) * 48u)) >> 4u);
																		let v950 = pool_[v949];
																		let v951 = (bitcast<f32>(v950.x) - v834);
																		let v952 = (bitcast<f32>(v950.y) - v835);
																		let v953 = (bitcast<f32>(v950.z) - v836);
																		let v954 = pool_[v949 + 1u];
																		let v955 = (bitcast<f32>(v954.x) - v834);
																		let v956 = (bitcast<f32>(v954.y) - v835);
																		let v957 = (bitcast<f32>(v954.z) - v836);
																		let v958 = pool_[v949 + 2u];
																		let v959 = (bitcast<f32>(v958.x) - v834);
																		let v960 = (bitcast<f32>(v958.y) - v835);
																		let v961 = (bitcast<f32>(v958.z) - v836);
																		let v962 = (v829 * max(max(min(min(v951, v955), v959), (0f - max(max(v951, v955), v959))), 0f));
																		let v963 = (v830 * max(max(min(min(v952, v956), v960), (0f - max(max(v952, v956), v960))), 0f));
																		let v964 = (v832 * max(max(min(min(v953, v957), v961), (0f - max(max(v953, v957), v961))), 0f));
																		var v965 = v948;
																		var v966 = v947;
																		var v967 = v946;
																		var v968 = v945;
																		var v969 = v944;
																		if (!((((v962 * v962) + (v963 * v963)) + (v964 * v964)) >= v944)) {
																			let v970 = (((v817 * v951) + (v820 * v952)) + (v824 * v953));
																			let v971 = (((v818 * v951) + (v822 * v952)) + (v825 * v953));
																			let v972 = (((v819 * v951) + (v823 * v952)) + (v827 * v953));
																			let v973 = (((v817 * v955) + (v820 * v956)) + (v824 * v957));
																			let v974 = (((v818 * v955) + (v822 * v956)) + (v825 * v957));
																			let v975 = (((v819 * v955) + (v823 * v956)) + (v827 * v957));
																			let v976 = (((v817 * v959) + (v820 * v960)) + (v824 * v961));
																			let v977 = (((v818 * v959) + (v822 * v960)) + (v825 * v961));
																			let v978 = (((v819 * v959) + (v823 * v960)) + (v827 * v961));
																			let v979 = (v973 - v970);
																			let v980 = (v974 - v971);
																			let v981 = (v975 - v972);
																			let v982 = (v976 - v973);
																			let v983 = (v977 - v974);
																			let v984 = (v978 - v975);
																			let v985 = (v970 - v976);
																			let v986 = (v971 - v977);
																			let v987 = (v972 - v978);
																			let v988 = ((v980 * v984) - (v981 * v983));
																			let v989 = ((v981 * v982) - (v979 * v984));
																			let v990 = ((v979 * v983) - (v980 * v982));
																			let v991 = inverseSqrt((((v990 * v990) + ((v988 * v988) + (v989 * v989))) + 1e-30f));
																			let v992 = (v988 * v991);
																			let v993 = (v989 * v991);
																			let v994 = (v990 * v991);
																			let v995 = ((v972 * v994) + ((v970 * v992) + (v971 * v993)));
																			let v996 = (-v995);
																			var v997 = v944;
																			var v998 = v945;
																			var v999 = v946;
																			var v1000 = v947;
																			var v1001 = v948;
																			if (!((v995 * v995) >= v944)) {
																				let v1002 = ((((((v970 * v980) - (v971 * v979)) * v994) + ((((v971 * v981) - (v972 * v980)) * v992) + (((v972 * v979) - (v970 * v981)) * v993))) > 0f) & (((((v973 * v983) - (v974 * v982)) * v994) + ((((v974 * v984) - (v975 * v983)) * v992) + (((v975 * v982) - (v973 * v984)) * v993))) > 0f));
																				var v1003 = f32();
																				var v1004 = f32();
																				var v1005 = f32();
																				var v1006 = false;
																				var v1007 = true;
																				if (!((((((v976 * v986) - (v977 * v985)) * v994) + ((((v977 * v987) - (v978 * v986)) * v992) + (((v978 * v985) - (v976 * v987)) * v993))) > 0f) & v1002)) {
																					let v1008 = min(max(((-((v972 * v981) + ((v970 * v979) + (v971 * v980)))) / ((v981 * v981) + ((v979 * v979) + (v980 * v980)))), 0f), 1f);
																					let v1009 = (v970 + (v979 * v1008));
																					let v1010 = (v971 + (v980 * v1008));
																					let v1011 = (v972 + (v981 * v1008));
																					let v1012 = min(max(((-((v975 * v984) + ((v973 * v982) + (v974 * v983)))) / ((v984 * v984) + ((v982 * v982) + (v983 * v983)))), 0f), 1f);
																					let v1013 = (v973 + (v982 * v1012));
																					let v1014 = (v974 + (v983 * v1012));
																					let v1015 = (v975 + (v984 * v1012));
																					let v1016 = (((v1011 * v1011) + ((v1009 * v1009) + (v1010 * v1010))) < ((v1015 * v1015) + ((v1013 * v1013) + (v1014 * v1014))));
																					let v1017 = select(v1013, v1009, v1016);
																					let v1018 = select(v1014, v1010, v1016);
																					let v1019 = select(v1015, v1011, v1016);
																					let v1020 = min(max(((-((v978 * v987) + ((v976 * v985) + (v977 * v986)))) / ((v987 * v987) + ((v985 * v985) + (v986 * v986)))), 0f), 1f);
																					let v1021 = (v976 + (v985 * v1020));
																					let v1022 = (v977 + (v986 * v1020));
																					let v1023 = (v978 + (v987 * v1020));
																					let v1024 = (((v1019 * v1019) + ((v1017 * v1017) + (v1018 * v1018))) < ((v1023 * v1023) + ((v1021 * v1021) + (v1022 * v1022))));
																					let v1025 = select(v1021, v1017, v1024);
																					let v1026 = select(v1022, v1018, v1024);
																					let v1027 = select(v1023, v1019, v1024);
																					v1003 = (-v1027);
																					v1004 = (-v1026);
																					v1005 = (-v1025);
																					v1006 = (((v1027 * v1027) + ((v1025 * v1025) + (v1026 * v1026))) < v944);
																					v1007 = false;
																				}
																				var v1028 = v1003;
																				var v1029 = v1004;
																				var v1030 = v1005;
																				var v1031 = v1006;
																				if v1007 {
																					v1028 = (v994 * v996);
																					v1029 = (v993 * v996);
																					v1030 = (v992 * v996);
																					v1031 = true;
																				}
																				var v1032 = v944;
																				var v1033 = v945;
																				var v1034 = v946;
																				var v1035 = v947;
																				var v1036 = v948;
																				if v1031 {
																					let v1037 = (((v1030 * v1030) + (v1029 * v1029)) + (v1028 * v1028));
																					let v1038 = (v1037 > 1e-24f);
																					v1032 = v1037;
																					v1033 = select(v992, v1030, v1038);
																					v1034 = select(v993, v1029, v1038);
																					v1035 = select(v994, v1028, v1038);
																					v1036 = true;
																				}
																				v997 = v1032;
																				v998 = v1033;
																				v999 = v1034;
																				v1000 = v1035;
																				v1001 = v1036;
																			}
																			v965 = v1001;
																			v966 = v1000;
																			v967 = v999;
																			v968 = v998;
																			v969 = v997;
																		}
																		let v1039 = (v943 + 1u);
																		if (v1039 == v877) {
																			v938 = v965;
																			v939 = v966;
																			v940 = v967;
																			v941 = v968;
																			v942 = v969;
																			break;
																		}
																		else {
																			v932 = v1039;
																			v933 = v969;
																			v934 = v968;
																			v935 = v967;
																			v936 = v966;
																			v937 = v965;
																			continue;
																		}
																	}
																	v924 = true;
																	v925 = v942;
																	v926 = v941;
																	v927 = v940;
																	v928 = v939;
																	v929 = v938;
																}
																v917 = v929;
																v918 = v928;
																v919 = v927;
																v920 = v926;
																v921 = v925;
																v922 = v924;
																v923 = v874;
															}
															var v1040 = u32();
															var v1041 = u32();
															var v1042 = f32();
															var v1043 = true;
															if (v875 != 0u) {
																let v1044 = (v875 + 4294967295u);
																let v1045 = stack[v1044 * 2u];
																let v1046 = stack[v1044 * 2u + 1u];
																v1040 = v1044;
																v1041 = v1045;
																v1042 = bitcast<f32>(v1046);
																v1043 = false;
															}
															if v1043 {
																v853 = v917;
																v854 = v918;
																v855 = v919;
																v856 = v920;
																v857 = v921;
																v858 = v922;
																v859 = v923;
																break;
															}
															else {
																v843 = v917;
																v844 = v918;
																v845 = v919;
																v846 = v920;
																v847 = v921;
																v848 = v922;
																v849 = v1042;
																v850 = v1041;
																v851 = v923;
																v852 = v1040;
																continue;
															}
														}
														let v1047 = inverseSqrt((((v854 * v854) + ((v855 * v855) + (v856 * v856))) + 1e-30f));
														v812 = (v854 * v1047);
														v813 = (v855 * v1047);
														v814 = (v856 * v1047);
														v815 = select(select(max(sqrt(v859), v706), v706, v858), sqrt(v857), v853);
													}
													var v1048 = v701;
													var v1049 = v700;
													var v1050 = false;
													var v1051 = v698;
													var v1052 = 1f;
													var v1053 = 0f;
													var v1054 = 0f;
													var v1055 = 0f;
													if (!((v699 == 0u) & (v815 <= 0f))) {
														var v1056 = v812;
														var v1057 = v813;
														var v1058 = v814;
														var v1059 = v698;
														var v1060 = v698;
														var v1061 = false;
														var v1062 = v700;
														var v1063 = v701;
														if (!(v815 < min(v544, v700))) {
															let v1064 = (v815 - v542);
															var v1065 = 0f;
															var v1066 = 0f;
															var v1067 = 0f;
															var v1068 = 1f;
															var v1069 = v698;
															var v1070 = false;
															var v1071 = v701;
															if (!(v702 <= max(v1064, 0f))) {
																v1065 = v694;
																v1066 = v695;
																v1067 = v696;
																v1068 = v697;
																v1069 = v701;
																v1070 = true;
																v1071 = min((v701 + (max(v1064, (v815 * 0.5f)) / v677)), 1f);
															}
															v1056 = v1065;
															v1057 = v1066;
															v1058 = v1067;
															v1059 = v1068;
															v1060 = v1069;
															v1061 = v1070;
															v1062 = v815;
															v1063 = v1071;
														}
														v1048 = v1063;
														v1049 = v1062;
														v1050 = v1061;
														v1051 = v1060;
														v1052 = v1059;
														v1053 = v1058;
														v1054 = v1057;
														v1055 = v1056;
													}
													let v1072 = (v699 + 1u);
													if (!(v1050 & (v1072 != 48u))) {
														v688 = v1050;
														v689 = v1051;
														v690 = v1052;
														v691 = v1053;
														v692 = v1054;
														v693 = v1055;
														break;
													}
													else {
														v680 = v1055;
														v681 = v1054;
														v682 = v1053;
														v683 = v1052;
														v684 = v1051;
														v685 = v1072;
														v686 = v1049;
														v687 = v1048;
														continue;
													}
												}
												var v1073 = v690;
												var v1074 = v691;
												var v1075 = v692;
												var v1076 = v693;
												if v688 {
													v1073 = v689;
													v1074 = 0f;
													v1075 = 0f;
													v1076 = 0f;
												}
												var v1077 = v643;
												if (v1073 < v643) {
													var v1078 = v643;
													if ((((v1074 * v1074) + (v1075 * v1075)) + (v1076 * v1076)) > 0f) {
														let v1079 = colliders_[v648 + 24u];
														let v1080 = bitcast<f32>(v1079.y);
														var v1081 = false;
														if (v1080 > 0f) {
															let v1082 = colliders_[v648 + 24u];
															var v1083 = false;
															if (max(max(v1080, bitcast<f32>(v1082.z)), bitcast<f32>(v1082.w)) <= 2.5f) {
																let v1084 = probes_[v16 * 4u + 52u];
																let v1085 = probes_[v16 * 4u + 53u];
																let v1086 = probes_[v16 * 4u + 54u];
																let v1087 = (bitcast<f32>(v1084) + 0f);
																let v1088 = (v35 + bitcast<f32>(v1085));
																let v1089 = (bitcast<f32>(v1086) + 0f);
																let v1090 = (((v23 * v1087) + (v26 * v1088)) + (v29 * v1089));
																let v1091 = (((v24 * v1087) + (v27 * v1088)) + (v30 * v1089));
																let v1092 = (((v25 * v1087) + (v28 * v1088)) + (v31 * v1089));
																var v1093 = bool();
																var v1094 = true;
																if v679 {
																	let v1095 = (v1090 - v650);
																	let v1096 = (v1091 - v652);
																	let v1097 = (v1092 - v653);
																	let v1098 = ((v661 * v1097) + ((v658 * v1095) + (v659 * v1096)));
																	let v1099 = ((v665 * v1097) + ((v663 * v1095) + (v664 * v1096)));
																	let v1100 = ((v669 * v1097) + ((v667 * v1095) + (v668 * v1096)));
																	let v1101 = colliders_[v648 + 2u];
																	let v1102 = bitcast<f32>(v1101.y);
																	let v1103 = bitcast<f32>(v1101.z);
																	let v1104 = bitcast<f32>(v1101.w);
																	var v1105 = f32();
																	var v1106 = false;
																	var v1107 = true;
																	if (i32(v678.x) >= i32(2u)) {
																		var v1108 = f32();
																		var v1109 = false;
																		var v1110 = true;
																		if (i32(v678.x) >= i32(3u)) {
																			var v1111 = f32();
																			var v1112 = true;
																			if (v678.x == 3u) {
																				let v1113 = (v1099 - min(max(v1099, (v1102 - v1103)), (v1103 - v1102)));
																				v1111 = (sqrt(((v1100 * v1100) + ((v1098 * v1098) + (v1113 * v1113)))) - v1102);
																				v1112 = false;
																			}
																			v1108 = v1111;
																			v1109 = v1112;
																			v1110 = false;
																		}
																		var v1114 = v1108;
																		if v1110 {
																			let v1115 = (abs(sqrt(((v1098 * v1098) + (v1100 * v1100)))) - v1102);
																			let v1116 = (abs(v1099) - v1103);
																			let v1117 = max(v1115, 0f);
																			let v1118 = max(v1116, 0f);
																			let v1119 = sqrt(((v1117 * v1117) + (v1118 * v1118)));
																			var v1120 = v1119;
																			if (!(v1119 > 1e-12f)) {
																				v1120 = select(v1116, select((-1e+30f), v1115, (v1115 >= (-1e+30f))), ((!(v1116 >= v1115)) | (!(v1116 >= (-1e+30f)))));
																			}
																			v1114 = v1120;
																		}
																		v1105 = v1114;
																		v1106 = v1109;
																		v1107 = false;
																	}
																	var v1121 = v1105;
																	var v1122 = false;
																	var v1123 = v1106;
																	if v1107 {
																		var v1124 = f32();
																		var v1125 = true;
																		if (i32(v678.x) >= i32(1u)) {
																			let v1126 = (abs(v1098) - v1102);
																			let v1127 = (abs(v1099) - v1103);
																			let v1128 = (abs(v1100) - v1104);
																			let v1129 = max(v1126, 0f);
																			let v1130 = max(v1127, 0f);
																			let v1131 = max(v1128, 0f);
																			let v1132 = sqrt((((v1129 * v1129) + (v1130 * v1130)) + (v1131 * v1131)));
																			var v1133 = v1132;
																			if (!(v1132 > 1e-12f)) {
																				v1133 = select(v1127, select(v1128, v1126, (v1126 >= v1128)), select((!(v1127 >= v1128)), true, (!(v1127 >= v1126))));
																			}
																			v1124 = v1133;
																			v1125 = false;
																		}
																		var v1134 = false;
																		var v1135 = v1106;
																		if v1125 {
																			v1134 = true;
																			v1135 = (v678.x != 0u);
																		}
																		v1121 = v1124;
																		v1122 = v1134;
																		v1123 = v1135;
																	}
																	var v1136 = v1121;
																	var v1137 = v1122;
																	if v1123 {
																		v1136 = (((v1098 * v1102) + (v1099 * v1103)) + (v1100 * v1104));
																		v1137 = false;
																	}
																	var v1138 = v1136;
																	if v1137 {
																		v1138 = (sqrt(((v1100 * v1100) + ((v1098 * v1098) + (v1099 * v1099)))) - v1102);
																	}
																	v1093 = (v1138 <= 0f);
																	v1094 = false;
																}
																var v1139 = v1093;
																if v1094 {
																	let v1140 = colliders_[v648 + 8u];
																	let v1141 = (v1140.y == 0u);
																	var v1142 = (!v1141);
																	if v1141 {
																		let v1143 = colliders_[v648 + 13u];
																		v1142 = (v1143.w == 1u);
																	}
																	var v1144 = false;
																	if v1142 {
																		var v1145 = v644;
																		var v1146 = 0f;
																		var v1147 = f32();
																		loop {
																			let v1148 = v1145;
																			let v1149 = v1146;
																			let v1150 = v541 + v1148 * 25u;
																			let v1151 = colliders_[v1150 + 19u];
																			let v1152 = colliders_[v1150 + 20u];
																			let v1153 = (v1090 - bitcast<f32>(v1151.w));
																			let v1154 = (v1091 - bitcast<f32>(v1152.x));
																			let v1155 = (v1092 - bitcast<f32>(v1152.y));
																			let v1156 = colliders_[v1150 + 17u];
																			let v1157 = bitcast<f32>(v1156.z);
																			let v1158 = bitcast<f32>(v1156.w);
																			let v1159 = colliders_[v1150 + 18u];
																			let v1160 = bitcast<f32>(v1159.x);
																			let v1161 = (((v1153 * v1157) + (v1154 * v1158)) + (v1155 * v1160));
																			let v1162 = bitcast<f32>(v1159.y);
																			let v1163 = bitcast<f32>(v1159.z);
																			let v1164 = bitcast<f32>(v1159.w);
																			let v1165 = (((v1153 * v1162) + (v1154 * v1163)) + (v1155 * v1164));
																			let v1166 = bitcast<f32>(v1151.x);
																			let v1167 = bitcast<f32>(v1151.y);
																			let v1168 = bitcast<f32>(v1151.z);
																			let v1169 = (((v1153 * v1166) + (v1154 * v1167)) + (v1155 * v1168));
																			let v1170 = colliders_[v1150 + 5u];
																			let v1171 = bitcast<f32>(v1170.y);
																			let v1172 = bitcast<f32>(v1170.z);
																			let v1173 = bitcast<f32>(v1170.w);
																			let v1174 = colliders_[v1150 + 6u];
																			let v1175 = bitcast<f32>(v1174.x);
																			let v1176 = bitcast<f32>(v1174.y);
																			let v1177 = bitcast<f32>(v1174.z);
																			let v1178 = bitcast<f32>(v1174.w);
																			let v1179 = colliders_[v1150 + 7u];
																			let v1180 = bitcast<f32>(v1179.x);
																			let v1181 = bitcast<f32>(v1179.y);
																			let v1182 = (((v1161 * v1171) + (v1165 * v1175)) + (v1169 * v1178));
																			let v1183 = (((v1161 * v1172) + (v1165 * v1176)) + (v1169 * v1180));
																			let v1184 = (((v1161 * v1173) + (v1165 * v1177)) + (v1169 * v1181));
																			let v1185 = (((v1157 * 0.1373f) + v1158) + (v1160 * 0.2718f));
																			let v1186 = (((v1162 * 0.1373f) + v1163) + (v1164 * 0.2718f));
																			let v1187 = (((v1166 * 0.1373f) + v1167) + (v1168 * 0.2718f));
																			let v1188 = (((v1185 * v1171) + (v1186 * v1175)) + (v1187 * v1178));
																			let v1189 = (((v1185 * v1172) + (v1186 * v1176)) + (v1187 * v1180));
																			let v1190 = (((v1185 * v1173) + (v1186 * v1177)) + (v1187 * v1181));
																			let v1191 = (select(1f, (-1f), (v1188 < 0f)) / max(abs(v1188), 1e-12f));
																			let v1192 = (select(1f, (-1f), (v1189 < 0f)) / max(abs(v1189), 1e-12f));
																			let v1193 = (select(1f, (-1f), (v1190 < 0f)) / max(abs(v1190), 1e-12f));
																			let v1194 = inverseSqrt(((((v1188 * v1188) + (v1189 * v1189)) + (v1190 * v1190)) + 1e-30f));
																			let v1195 = (v1188 * v1194);
																			let v1196 = (v1189 * v1194);
																			let v1197 = (v1194 * v1190);
																			let v1198 = (abs(v1197) < 0.7f);
																			let v1199 = select(1f, 0f, v1198);
																			let v1200 = select(0f, 1f, v1198);
																			let v1201 = ((v1196 * v1200) - (v1197 * 0f));
																			let v1202 = ((v1197 * v1199) - (v1195 * v1200));
																			let v1203 = ((v1195 * 0f) - (v1196 * v1199));
																			let v1204 = inverseSqrt((((v1203 * v1203) + ((v1201 * v1201) + (v1202 * v1202))) + 1e-30f));
																			let v1205 = (v1204 * v1201);
																			let v1206 = (v1204 * v1202);
																			let v1207 = (v1204 * v1203);
																			let v1208 = ((v1197 * v1206) - (v1196 * v1207));
																			let v1209 = ((v1195 * v1207) - (v1197 * v1205));
																			let v1210 = ((v1196 * v1205) - (v1195 * v1206));
																			let v1211 = colliders_[v1150];
																			let v1212 = pool_[v1211.x];
																			let v1213 = pool_[v1211.x + 1u];
																			let v1214 = (v1191 * (bitcast<f32>(v1212.x) - v1182));
																			let v1215 = (v1192 * (bitcast<f32>(v1212.y) - v1183));
																			let v1216 = (v1193 * (bitcast<f32>(v1212.z) - v1184));
																			let v1217 = (v1191 * (bitcast<f32>(v1213.x) - v1182));
																			let v1218 = (v1192 * (bitcast<f32>(v1213.y) - v1183));
																			let v1219 = (v1193 * (bitcast<f32>(v1213.z) - v1184));
																			var v1220 = 0u;
																			var v1221 = (max(max(min(v1214, v1217), min(v1215, v1218)), max(min(v1216, v1219), 0f)) - (min(min(max(v1214, v1217), max(v1215, v1218)), max(v1216, v1219)) * 1.0001f));
																			var v1222 = (v1213.w | (v1212.w << 3u));
																			var v1223 = 0u;
																			var v1224 = u32();
																			loop {
																				let v1225 = v1220;
																				let v1226 = v1221;
																				let v1227 = v1222;
																				let v1228 = v1223;
																				let v1229 = (v1226 < 1e-30f);
																				let v1230 = (v1227 & 7u);
																				var v1231 = v1227;
																				var v1232 = v1228;
																				var v1233 = v1229;
																				var v1234 = v1230;
																				if (v1229 & (v1230 == 0u)) {
																					var v1235 = v1228;
																					var v1236 = v1227;
																					var v1237 = u32();
																					var v1238 = bool();
																					var v1239 = u32();
																					var v1240 = u32();
																					loop {
																						let v1241 = v1235;
																						let v1242 = v1236;
																						let v1243 = v1211.x + (v1242 >> 3u) * 2u;
																						let v1244 = pool_[v1243];
																						let v1245 = pool_[v1243 + 1u];
																						let v1246 = (v1245.w | (v1244.w << 3u));
																						let v1247 = (v1191 * (bitcast<f32>(v1244.x) - v1182));
																						let v1248 = (v1192 * (bitcast<f32>(v1244.y) - v1183));
																						let v1249 = (v1193 * (bitcast<f32>(v1244.z) - v1184));
																						let v1250 = (v1191 * (bitcast<f32>(v1245.x) - v1182));
																						let v1251 = (v1192 * (bitcast<f32>(v1245.y) - v1183));
																						let v1252 = (v1193 * (bitcast<f32>(v1245.z) - v1184));
																						let v1253 = (max(max(min(v1247, v1250), min(v1248, v1251)), max(min(v1249, v1252), 0f)) - (min(min(max(v1247, v1250), max(v1248, v1251)), max(v1249, v1252)) * 1.0001f));
																						let v1254 = pool_[v1243 + 2u];
																						let v1255 = pool_[v1243 + 3u];
																						let v1256 = (v1255.w | (v1254.w << 3u));
																						let v1257 = (v1191 * (bitcast<f32>(v1254.x) - v1182));
																						let v1258 = (v1192 * (bitcast<f32>(v1254.y) - v1183));
																						let v1259 = (v1193 * (bitcast<f32>(v1254.z) - v1184));
																						let v1260 = (v1191 * (bitcast<f32>(v1255.x) - v1182));
																						let v1261 = (v1192 * (bitcast<f32>(v1255.y) - v1183));
																						let v1262 = (v1193 * (bitcast<f32>(v1255.z) - v1184));
																						let v1263 = (max(max(min(v1257, v1260), min(v1258, v1261)), max(min(v1259, v1262), 0f)) - (min(min(max(v1257, v1260), max(v1258, v1261)), max(v1259, v1262)) * 1.0001f));
																						let v1264 = (v1253 <= v1263);
																						let v1265 = select(v1253, v1263, v1264);
																						let v1266 = select(v1256, v1246, v1264);
																						let v1267 = select(v1263, v1253, v1264);
																						var v1268 = v1241;
																						if (v1265 < 1e-30f) {
																							stack[v1241 * 2u] = select(v1246, v1256, v1264);
																							stack[v1241 * 2u + 1u] = bitcast<u32>(v1265);
																							v1268 = (v1241 + 1u);
																						}
																						let v1269 = (v1267 < 1e-30f);
																						let v1270 = (v1266 & 7u);
																						if (!(v1269 & (v1270 == 0u))) {
																							v1237 = v1268;
																							v1238 = v1269;
																							v1239 = v1270;
																							v1240 = v1266;
																							break;
																						}
																						else {
																							v1235 = v1268;
																							v1236 = v1266;
																							continue;
																						}
																					}
																					v1231 = v1240;
																					v1232 = v1237;
																					v1233 = v1238;
																					v1234 = v1239;
																				}
																				var v1271 = v1225;
																				if (v1233 & (v1234 != 0u)) {
																					let v1272 = (v1231 >> 3u);
																					let v1273 = colliders_[v1150];
																					var v1274 = 0u;
																					var v1275 = v1225;
																					var v1276 = u32();
																					loop {
																						let v1277 = v1274;
																						let v1278 = v1275;
																						let v1279 = v1273.z + u32(i32(((v1277 + v1272) * 48u)) >> 4u);
																						let v1280 = pool_[v1279];
																						let v1281 = (bitcast<f32>(v1280.x) - v1182);
																						let v1282 = (bitcast<f32>(v1280.y) - v1183);
																						let v1283 = (bitcast<f32>(v1280.z) - v1184);
																						let v1284 = (((v1205 * v1281) + (v1206 * v1282)) + (v1207 * v1283));
																						let v1285 = (((v1195 * v1281) + (v1196 * v1282)) + (v1197 * v1283));
																						let v1286 = (((v1208 * v1281) + (v1209 * v1282)) + (v1210 * v1283));
																						let v1287 = pool_[v1279 + 1u];
																						let v1288 = (bitcast<f32>(v1287.x) - v1182);
																						let v1289 = (bitcast<f32>(v1287.y) - v1183);
																						let v1290 = (bitcast<f32>(v1287.z) - v1184);
																						let v1291 = (((v1205 * v1288) + (v1206 * v1289)) + (v1207 * v1290));
																						let v1292 = (((v1195 * v1288) + (v1196 * v1289)) + (v1197 * v1290));
																						let v1293 = (((v1208 * v1288) + (v1209 * v1289)) + (v1210 * v1290));
																						let v1294 = pool_[v1279 + 2u];
																						let v1295 = (bitcast<f32>(v1294.x) - v1182);
																						let v1296 = (bitcast<f32>(v1294.y) - v1183);
																						let v1297 = (bitcast<f32>(v1294.z) - v1184);
																						let v1298 = (((v1205 * v1295) + (v1206 * v1296)) + (v1207 * v1297));
																						let v1299 = (((v1195 * v1295) + (v1196 * v1296)) + (v1197 * v1297));
																						let v1300 = (((v1208 * v1295) + (v1209 * v1296)) + (v1210 * v1297));
																						var v1301 = true;
																						if (!(v1284 > v1291)) {
																							v1301 = ((v1284 == v1291) & (v1286 > v1293));
																						}
																						let v1302 = (v1301 != ((select(v1286, v1293, v1301) * select(v1291, v1284, v1301)) > (select(v1284, v1291, v1301) * select(v1293, v1286, v1301))));
																						var v1303 = true;
																						if (!(v1291 > v1298)) {
																							v1303 = ((v1291 == v1298) & (v1293 > v1300));
																						}
																						var v1304 = v1278;
																						if (!(v1302 != (v1303 != ((select(v1293, v1300, v1303) * select(v1298, v1291, v1303)) > (select(v1291, v1298, v1303) * select(v1300, v1293, v1303)))))) {
																							var v1305 = true;
																							if (!(v1298 > v1284)) {
																								v1305 = ((v1298 == v1284) & (v1300 > v1286));
																							}
																							var v1306 = v1278;
																							if (!(v1302 != (v1305 != ((select(v1300, v1286, v1305) * select(v1284, v1298, v1305)) > (select(v1298, v1284, v1305) * select(v1286, v1300, v1305)))))) {
																								let v1307 = (v1291 - v1284);
																								let v1308 = (v1292 - v1285);
																								let v1309 = (v1293 - v1286);
																								let v1310 = (v1298 - v1284);
																								let v1311 = (v1299 - v1285);
																								let v1312 = (v1300 - v1286);
																								let v1313 = ((!(((v1286 * ((v1307 * v1311) - (v1308 * v1310))) + ((v1284 * ((v1308 * v1312) - (v1309 * v1311))) + (v1285 * ((v1309 * v1310) - (v1307 * v1312))))) > 0f)) != v1302);
																								v1306 = (select(0u, select(4294967295u, 1u, v1302), v1313) + v1278);
																							}
																							v1304 = v1306;
																						}
																						let v1314 = (v1277 + 1u);
																						if (v1314 == v1234) {
																							v1276 = v1304;
																							break;
																						}
																						else {
																							v1274 = v1314;
																							v1275 = v1304;
																							continue;
																						}
																					}
																					v1271 = v1276;
																				}
																				var v1315 = u32();
																				var v1316 = u32();
																				var v1317 = f32();
																				var v1318 = true;
																				if (v1232 != 0u) {
																					let v1319 = (v1232 + 4294967295u);
																					let v1320 = stack[v1319 * 2u];
																					let v1321 = stack[v1319 * 2u + 1u];
																					v1315 = v1319;
																					v1316 = v1320;
																					v1317 = bitcast<f32>(v1321);
																					v1318 = false;
																				}
																				if v1318 {
																					v1224 = v1271;
																					break;
																				}
																				else {
																					v1220 = v1271;
																					v1221 = v1317;
																					v1222 = v1316;
																					v1223 = v1315;
																					continue;
																				}
																			}
																			let v1322 = (v1149 + f32(i32(v1224)));
																			let v1323 = colliders_[v1150 + 14u];
																			if (v1323.x == v644) {
																				v1147 = v1322;
																				break;
																			}
																			else {
																				v1145 = v1323.x;
																				v1146 = v1322;
																				continue;
																			}
																		}
																		v1144 = (v1147 > 0.5f);
																	}
																	v1139 = v1144;
																}
																v1083 = v1139;
															}
															v1081 = v1083;
														}
														v1078 = select(v1073, v643, v1081);
													}
													v1077 = v1078;
												}
												v647 = v1077;
											}
											let v1324 = (v642 + 1u);
											if (v1324 == v606) {
												v641 = v647;
												break;
											}
											else {
												v639 = v1324;
												v640 = v647;
												continue;
											}
										}
										v637 = v641;
									}
									var v1325 = u32();
									var v1326 = u32();
									var v1327 = f32();
									var v1328 = true;
									if (v604 != 0u) {
										let v1329 = (v604 + 4294967295u);
										let v1330 = stack[v1329 * 2u + 64u];
										let v1331 = stack[v1329 * 2u + 65u];
										v1325 = v1329;
										v1326 = v1330;
										v1327 = bitcast<f32>(v1331);
										v1328 = false;
									}
									if v1328 {
										v596 = v637;
										break;
									}
									else {
										v592 = v637;
										v593 = v1327;
										v594 = v1326;
										v595 = v1325;
										continue;
									}
								}
								v586 = v596;
							}
							v582 = v586;
						}
						var v1332 = f32();
						var v1333 = true;
						if v558 {
							v1332 = min(v582, v553);
							v1333 = false;
						}
						var v1334 = v1332;
						if v1333 {
							probes_[v545 + 89u] = bitcast<u32>((v524 * (-v582)));
							v1334 = v553;
						}
						let v1335 = (v552 + 1u);
						if (v1335 == 3u) {
							v551 = v1334;
							break;
						}
						else {
							v546 = v1335;
							v547 = v1334;
							v548 = v562;
							v549 = v561;
							v550 = v560;
							continue;
						}
					}
					let v1336 = v16 * 4u + v8;
					probes_[v1336 + 73u] = bitcast<u32>(v551);
				}
			}
		}
	}
}
