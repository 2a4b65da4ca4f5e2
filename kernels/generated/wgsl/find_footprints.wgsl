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
					let v16 = v15 + v7 * 30u;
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
					var v523 = 2u;
					if (v8 == 0u) {
						probes_[v16 * 4u + 65u] = bitcast<u32>(v516);
						probes_[v16 * 4u + 66u] = bitcast<u32>(((v62 + v65) * 0.5f));
						probes_[v16 * 4u + 67u] = bitcast<u32>(v517);
						probes_[v16 * 4u + 68u] = bitcast<u32>(v518);
						probes_[v16 * 4u + 69u] = bitcast<u32>(((v65 - v62) * 0.5f));
						probes_[v16 * 4u + 70u] = bitcast<u32>(v519);
						probes_[v16 * 4u + 71u] = v60;
						probes_[v16 * 4u + 72u] = (u32(min(((((v521 * v522) - select(0f, (v518 * v519), ((v60 & 1u) != 0u))) * 4f) / (v36 * (v36 * 2048f))), 1e+03f)) + 1u);
						v523 = 3u;
					}
					let v524 = probes_[v16 * 4u + 53u];
					let v525 = (v36 + bitcast<f32>(v524));
					let v526 = (v35 * 512f);
					let v527 = ((v29 * v517) + ((v23 * v516) + (v26 * v525)));
					let v528 = ((v30 * v517) + ((v24 * v516) + (v27 * v525)));
					let v529 = ((v31 * v517) + ((v25 * v516) + (v28 * v525)));
					let v530 = (-v526);
					let v531 = f32((lane & 3u));
					let v532 = select((-1f), 1f, ((lane & 4u) == 0u));
					let v533 = (v8 < 8u);
					let v534 = bitcast<f32>(signature_[10u].x);
					let v535 = bitcast<f32>(signature_[10u].y);
					let v536 = bitcast<f32>(signature_[10u].z);
					let v537 = bitcast<f32>(signature_[10u].w);
					let v538 = bitcast<f32>(signature_[11u].x);
					let v539 = bitcast<f32>(signature_[11u].y);
					let v540 = (v35 * v35);
					let v541 = signature_[11u].z;
					let v542 = signature_[16u].z;
					let v543 = signature_[12u].z;
					let v544 = (v35 * 0.25f);
					let v545 = (v544 * 2f);
					let v546 = (v544 * 0.99f);
					var v547 = 0u;
					var v548 = 1f;
					var v549 = f32();
					loop {
						let v550 = v547;
						let v551 = v548;
						let v552 = (v550 < 2u);
						let v553 = (!v552);
						var v554 = 0f;
						var v555 = v530;
						var v556 = 0f;
						if v552 {
							let v557 = (((v531 + f32(v550)) * 0.5f) + (-1f));
							v554 = (v522 * select(v532, v557, v533));
							v555 = 0f;
							v556 = (v521 * select(v557, v532, v533));
						}
						let v558 = (v516 + v556);
						let v559 = (v525 + v555);
						let v560 = (v517 + v554);
						let v561 = ((v29 * v560) + ((v26 * v559) + (v23 * v558)));
						let v562 = ((v30 * v560) + ((v27 * v559) + (v24 * v558)));
						let v563 = ((v31 * v560) + ((v28 * v559) + (v25 * v558)));
						let v564 = min(v527, v561);
						let v565 = min(v528, v562);
						let v566 = min(v529, v563);
						let v567 = max(v527, v561);
						let v568 = max(v528, v562);
						let v569 = max(v529, v563);
						var v570 = 1f;
						if v59 {
							let v571 = max(max((v534 - v567), ((v564 - v537) + 0f)), 0f);
							let v572 = max(max((v535 - v568), ((v565 - v538) + 0f)), 0f);
							let v573 = max(max((v536 - v569), ((v566 - v539) + 0f)), 0f);
							var v574 = 1f;
							if (!(((v573 * v573) + ((v571 * v571) + (v572 * v572))) >= v540)) {
								let v575 = collider_bvh_[v541];
								let v576 = collider_bvh_[v541 + 1u];
								let v577 = max(max((bitcast<f32>(v575.x) - v567), ((v564 - bitcast<f32>(v576.x)) + 0f)), 0f);
								let v578 = max(max((bitcast<f32>(v575.y) - v568), ((v565 - bitcast<f32>(v576.y)) + 0f)), 0f);
								let v579 = max(max((bitcast<f32>(v575.z) - v569), ((v566 - bitcast<f32>(v576.z)) + 0f)), 0f);
								var v580 = 1f;
								var v581 = (((v577 * v577) + (v578 * v578)) + (v579 * v579));
								var v582 = (v576.w | (v575.w << 3u));
								var v583 = 0u;
								var v584 = f32();
								loop {
									let v585 = v580;
									let v586 = v581;
									let v587 = v582;
									let v588 = v583;
									let v589 = (v586 < v540);
									let v590 = (v587 & 7u);
									var v591 = v587;
									var v592 = v588;
									var v593 = v589;
									var v594 = v590;
									if (v589 & (v590 == 0u)) {
										var v595 = v588;
										var v596 = v587;
										var v597 = u32();
										var v598 = bool();
										var v599 = u32();
										var v600 = u32();
										loop {
											let v601 = v595;
											let v602 = v596;
											let v603 = v541 + (v602 >> 3u) * 2u;
											let v604 = collider_bvh_[v603];
											let v605 = collider_bvh_[v603 + 1u];
											let v606 = (v605.w | (v604.w << 3u));
											let v607 = max(max((bitcast<f32>(v604.x) - v567), ((v564 - bitcast<f32>(v605.x)) + 0f)), 0f);
											let v608 = max(max((bitcast<f32>(v604.y) - v568), ((v565 - bitcast<f32>(v605.y)) + 0f)), 0f);
											let v609 = max(max((bitcast<f32>(v604.z) - v569), ((v566 - bitcast<f32>(v605.z)) + 0f)), 0f);
											let v610 = (((v607 * v607) + (v608 * v608)) + (v609 * v609));
											let v611 = collider_bvh_[v603 + 2u];
											let v612 = collider_bvh_[v603 + 3u];
											let v613 = (v612.w | (v611.w << 3u));
											let v614 = max(max((bitcast<f32>(v611.x) - v567), ((v564 - bitcast<f32>(v612.x)) + 0f)), 0f);
											let v615 = max(max((bitcast<f32>(v611.y) - v568), ((v565 - bitcast<f32>(v612.y)) + 0f)), 0f);
											let v616 = max(max((bitcast<f32>(v611.z) - v569), ((v566 - bitcast<f32>(v612.z)) + 0f)), 0f);
											let v617 = (((v614 * v614) + (v615 * v615)) + (v616 * v616));
											let v618 = (v610 <= v617);
											let v619 = select(v610, v617, v618);
											let v620 = select(v613, v606, v618);
											let v621 = select(v617, v610, v618);
											var v622 = v601;
											if (v619 < v540) {
												stack[v601 * 2u + 64u] = select(v606, v613, v618);
												stack[v601 * 2u + 65u] = bitcast<u32>(v619);
												v622 = (v601 + 1u);
											}
											let v623 = (v621 < v540);
											let v624 = (v620 & 7u);
											if (!(v623 & (v624 == 0u))) {
												v597 = v622;
												v598 = v623;
												v599 = v624;
												v600 = v620;
												break;
											}
											else {
												v595 = v622;
												v596 = v620;
												continue;
											}
										}
										v591 = v600;
										v592 = v597;
										v593 = v598;
										v594 = v599;
									}
									var v625 = v585;
									if (v593 & (v594 != 0u)) {
										let v626 = (v591 >> 3u);
										var v627 = 0u;
										var v628 = v585;
										var v629 = f32();
										loop {
											let v630 = v627;
											let v631 = v628;
											let v632 = (v630 + v626);
											let v633 = v542 * 4u + v632;
											let v634 = probe_of_[v633];
											var v635 = v631;
											if (v634 != v7) {
												let v636 = v543 + v632 * 25u;
												let v637 = colliders_[v636 + 19u];
												let v638 = bitcast<f32>(v637.w);
												let v639 = colliders_[v636 + 20u];
												let v640 = bitcast<f32>(v639.x);
												let v641 = bitcast<f32>(v639.y);
												let v642 = (v527 - v638);
												let v643 = (v528 - v640);
												let v644 = (v529 - v641);
												let v645 = colliders_[v636 + 17u];
												let v646 = bitcast<f32>(v645.z);
												let v647 = bitcast<f32>(v645.w);
												let v648 = colliders_[v636 + 18u];
												let v649 = bitcast<f32>(v648.x);
												let v650 = (((v642 * v646) + (v643 * v647)) + (v644 * v649));
												let v651 = bitcast<f32>(v648.y);
												let v652 = bitcast<f32>(v648.z);
												let v653 = bitcast<f32>(v648.w);
												let v654 = (((v642 * v651) + (v643 * v652)) + (v644 * v653));
												let v655 = bitcast<f32>(v637.x);
												let v656 = bitcast<f32>(v637.y);
												let v657 = bitcast<f32>(v637.z);
												let v658 = (((v642 * v655) + (v643 * v656)) + (v644 * v657));
												let v659 = (v561 - v638);
												let v660 = (v562 - v640);
												let v661 = (v563 - v641);
												let v662 = ((((v659 * v646) + (v660 * v647)) + (v661 * v649)) - v650);
												let v663 = ((((v659 * v651) + (v660 * v652)) + (v661 * v653)) - v654);
												let v664 = ((((v659 * v655) + (v660 * v656)) + (v661 * v657)) - v658);
												let v665 = sqrt((((v662 * v662) + (v663 * v663)) + (v664 * v664)));
												let v666 = colliders_[v636 + 2u];
												let v667 = (v666.x != 5u);
												var v668 = f32();
												var v669 = f32();
												var v670 = f32();
												var v671 = f32();
												var v672 = 0f;
												var v673 = 0u;
												var v674 = 0f;
												var v675 = 0f;
												var v676 = bool();
												var v677 = f32();
												var v678 = f32();
												var v679 = f32();
												var v680 = f32();
												var v681 = f32();
												loop {
													let v682 = v668;
													let v683 = v669;
													let v684 = v670;
													let v685 = v671;
													let v686 = v672;
													let v687 = v673;
													let v688 = v674;
													let v689 = v675;
													let v690 = (v665 * (1f - v689));
													let v691 = (v650 + (v662 * v689));
													let v692 = (v654 + (v663 * v689));
													let v693 = (v658 + (v664 * v689));
													let v694 = (v545 + v690);
													var v695 = f32();
													var v696 = f32();
													var v697 = f32();
													var v698 = f32();
													var v699 = true;
													if v667 {
														let v700 = colliders_[v636 + 2u];
														let v701 = bitcast<f32>(v700.y);
														let v702 = bitcast<f32>(v700.z);
														let v703 = bitcast<f32>(v700.w);
														var v704 = f32();
														var v705 = f32();
														var v706 = f32();
														var v707 = f32();
														var v708 = false;
														var v709 = true;
														if (i32(v666.x) >= i32(2u)) {
															var v710 = f32();
															var v711 = f32();
															var v712 = f32();
															var v713 = f32();
															var v714 = false;
															var v715 = true;
															if (i32(v666.x) >= i32(3u)) {
																var v716 = f32();
																var v717 = f32();
																var v718 = f32();
																var v719 = f32();
																var v720 = true;
																if (v666.x == 3u) {
																	let v721 = (v692 - min(max(v692, (v701 - v702)), (v702 - v701)));
																	let v722 = sqrt(((v693 * v693) + ((v691 * v691) + (v721 * v721))));
																	let v723 = (v722 > 1e-12f);
																	let v724 = (1f / v722);
																	v716 = select(0f, (v693 * v724), v723);
																	v717 = select(1f, (v721 * v724), v723);
																	v718 = select(0f, (v691 * v724), v723);
																	v719 = (v722 - v701);
																	v720 = false;
																}
																v710 = v716;
																v711 = v717;
																v712 = v718;
																v713 = v719;
																v714 = v720;
																v715 = false;
															}
															var v725 = v710;
															var v726 = v711;
															var v727 = v712;
															var v728 = v713;
															if v715 {
																let v729 = sqrt(((v691 * v691) + (v693 * v693)));
																var v730 = 1f;
																var v731 = 0f;
																if (v729 > 1e-12f) {
																	v730 = (v691 / v729);
																	v731 = (v693 / v729);
																}
																let v732 = select(1f, (-1f), (v692 < 0f));
																let v733 = (abs(v729) - v701);
																let v734 = (abs(v692) - v702);
																let v735 = max(v733, 0f);
																let v736 = max(v734, 0f);
																let v737 = sqrt(((v735 * v735) + (v736 * v736)));
																var v738 = f32();
																var v739 = f32();
																var v740 = f32();
																var v741 = true;
																if (!(v737 > 1e-12f)) {
																	var v742 = v732;
																	var v743 = 0f;
																	var v744 = v734;
																	if ((!(v734 >= v733)) | (!(v734 >= (-1e+30f)))) {
																		let v745 = (!(v733 >= (-1e+30f)));
																		v742 = 0f;
																		v743 = select(1f, 0f, v745);
																		v744 = select(v733, (-1e+30f), v745);
																	}
																	v738 = v742;
																	v739 = v743;
																	v740 = v744;
																	v741 = false;
																}
																var v746 = v740;
																var v747 = v739;
																var v748 = v738;
																if v741 {
																	let v749 = (1f / v737);
																	v746 = v737;
																	v747 = (v735 * v749);
																	v748 = ((v732 * v736) * v749);
																}
																v725 = ((v731 * v747) + 0f);
																v726 = ((v747 * 0f) + v748);
																v727 = ((v730 * v747) + 0f);
																v728 = v746;
															}
															v704 = v725;
															v705 = v726;
															v706 = v727;
															v707 = v728;
															v708 = v714;
															v709 = false;
														}
														var v750 = v704;
														var v751 = v705;
														var v752 = v706;
														var v753 = v707;
														var v754 = false;
														var v755 = v708;
														if v709 {
															var v756 = f32();
															var v757 = f32();
															var v758 = f32();
															var v759 = f32();
															var v760 = true;
															if (i32(v666.x) >= i32(1u)) {
																let v761 = select(1f, (-1f), (v691 < 0f));
																let v762 = select(1f, (-1f), (v692 < 0f));
																let v763 = select(1f, (-1f), (v693 < 0f));
																let v764 = (abs(v691) - v701);
																let v765 = (abs(v692) - v702);
																let v766 = (abs(v693) - v703);
																let v767 = max(v764, 0f);
																let v768 = max(v765, 0f);
																let v769 = max(v766, 0f);
																let v770 = sqrt((((v767 * v767) + (v768 * v768)) + (v769 * v769)));
																var v771 = f32();
																var v772 = f32();
																var v773 = f32();
																var v774 = f32();
																var v775 = true;
																if (!(v770 > 1e-12f)) {
																	var v776 = 0f;
																	var v777 = v762;
																	var v778 = 0f;
																	var v779 = v765;
																	if select((!(v765 >= v766)), true, (!(v765 >= v764))) {
																		let v780 = (!(v764 >= v766));
																		v776 = select(0f, v763, v780);
																		v777 = 0f;
																		v778 = select(v761, 0f, v780);
																		v779 = select(v764, v766, v780);
																	}
																	v771 = v776;
																	v772 = v777;
																	v773 = v778;
																	v774 = v779;
																	v775 = false;
																}
																var v781 = v771;
																var v782 = v772;
																var v783 = v773;
																var v784 = v774;
																if v775 {
																	let v785 = (1f / v770);
																	v781 = ((v763 * v769) * v785);
																	v782 = ((v762 * v768) * v785);
																	v783 = ((v761 * v767) * v785);
																	v784 = v770;
																}
																v756 = v781;
																v757 = v782;
																v758 = v783;
																v759 = v784;
																v760 = false;
															}
															var v786 = false;
															var v787 = v708;
															if v760 {
																v786 = true;
																v787 = (v666.x != 0u);
															}
															v750 = v756;
															v751 = v757;
															v752 = v758;
															v753 = v759;
															v754 = v786;
															v755 = v787;
														}
														var v788 = v750;
														var v789 = v751;
														var v790 = v752;
														var v791 = v753;
														var v792 = v754;
														if v755 {
															v788 = v703;
															v789 = v702;
															v790 = v701;
															v791 = (((v691 * v701) + (v692 * v702)) + (v693 * v703));
															v792 = false;
														}
														var v793 = v788;
														var v794 = v789;
														var v795 = v790;
														var v796 = v791;
														if v792 {
															let v797 = sqrt(((v693 * v693) + ((v691 * v691) + (v692 * v692))));
															let v798 = (v797 > 1e-12f);
															let v799 = (1f / v797);
															v793 = select(0f, (v693 * v799), v798);
															v794 = select(1f, (v692 * v799), v798);
															v795 = select(0f, (v691 * v799), v798);
															v796 = (v797 - v701);
														}
														v695 = v793;
														v696 = v794;
														v697 = v795;
														v698 = v796;
														v699 = false;
													}
													var v800 = v695;
													var v801 = v696;
													var v802 = v697;
													var v803 = v698;
													if v699 {
														let v804 = colliders_[v636 + 3u];
														let v805 = bitcast<f32>(v804.x);
														let v806 = bitcast<f32>(v804.y);
														let v807 = bitcast<f32>(v804.z);
														let v808 = bitcast<f32>(v804.w);
														let v809 = colliders_[v636 + 4u];
														let v810 = bitcast<f32>(v809.x);
														let v811 = bitcast<f32>(v809.y);
														let v812 = bitcast<f32>(v809.z);
														let v813 = bitcast<f32>(v809.w);
														let v814 = colliders_[v636 + 5u];
														let v815 = bitcast<f32>(v814.x);
														let v816 = colliders_[v636 + 7u];
														let v817 = bitcast<f32>(v816.z);
														let v818 = bitcast<f32>(v816.w);
														let v819 = colliders_[v636 + 8u];
														let v820 = bitcast<f32>(v819.x);
														let v821 = colliders_[v636 + 6u];
														let v822 = ((v693 * bitcast<f32>(v821.w)) + ((v692 * bitcast<f32>(v821.x)) + (v691 * bitcast<f32>(v814.y))));
														let v823 = ((v693 * bitcast<f32>(v816.x)) + ((v692 * bitcast<f32>(v821.y)) + (v691 * bitcast<f32>(v814.z))));
														let v824 = ((v693 * bitcast<f32>(v816.y)) + ((v692 * bitcast<f32>(v821.z)) + (v691 * bitcast<f32>(v814.w))));
														let v825 = colliders_[v636];
														let v826 = pool_[v825.x];
														let v827 = pool_[v825.x + 1u];
														let v828 = (v817 * max(max((bitcast<f32>(v826.x) - v822), ((v822 - bitcast<f32>(v827.x)) + 0f)), 0f));
														let v829 = (v818 * max(max((bitcast<f32>(v826.y) - v823), ((v823 - bitcast<f32>(v827.y)) + 0f)), 0f));
														let v830 = (v820 * max(max((bitcast<f32>(v826.z) - v824), ((v824 - bitcast<f32>(v827.z)) + 0f)), 0f));
														var v831 = false;
														var v832 = 0f;
														var v833 = 0f;
														var v834 = 0f;
														var v835 = (v694 * v694);
														var v836 = false;
														var v837 = (((v828 * v828) + (v829 * v829)) + (v830 * v830));
														var v838 = (v827.w | (v826.w << 3u));
														var v839 = 3e+38f;
														var v840 = 0u;
														var v841 = bool();
														var v842 = f32();
														var v843 = f32();
														var v844 = f32();
														var v845 = f32();
														var v846 = bool();
														var v847 = f32();
														loop {
															let v848 = v831;
															let v849 = v832;
															let v850 = v833;
															let v851 = v834;
															let v852 = v835;
															let v853 = v836;
															let v854 = v837;
															let v855 = v838;
															let v856 = v839;
															let v857 = v840;
															let v858 = (v854 < v852);
															let v859 = (v855 & 7u);
															var v860 = v854;
															var v861 = v855;
															var v862 = v856;
															var v863 = v857;
															var v864 = v858;
															var v865 = v859;
															if (v858 & (v859 == 0u)) {
																var v866 = v857;
																var v867 = v856;
																var v868 = v855;
																var v869 = f32();
																var v870 = u32();
																var v871 = bool();
																var v872 = u32();
																var v873 = u32();
																var v874 = f32();
																loop {
																	let v875 = v866;
																	let v876 = v867;
																	let v877 = v868;
																	let v878 = v825.x + (v877 >> 3u) * 2u;
																	let v879 = pool_[v878];
																	let v880 = pool_[v878 + 1u];
																	let v881 = (v880.w | (v879.w << 3u));
																	let v882 = (v817 * max(max((bitcast<f32>(v879.x) - v822), ((v822 - bitcast<f32>(v880.x)) + 0f)), 0f));
																	let v883 = (v818 * max(max((bitcast<f32>(v879.y) - v823), ((v823 - bitcast<f32>(v880.y)) + 0f)), 0f));
																	let v884 = (v820 * max(max((bitcast<f32>(v879.z) - v824), ((v824 - bitcast<f32>(v880.z)) + 0f)), 0f));
																	let v885 = (((v882 * v882) + (v883 * v883)) + (v884 * v884));
																	let v886 = pool_[v878 + 2u];
																	let v887 = pool_[v878 + 3u];
																	let v888 = (v887.w | (v886.w << 3u));
																	let v889 = (v817 * max(max((bitcast<f32>(v886.x) - v822), ((v822 - bitcast<f32>(v887.x)) + 0f)), 0f));
																	let v890 = (v818 * max(max((bitcast<f32>(v886.y) - v823), ((v823 - bitcast<f32>(v887.y)) + 0f)), 0f));
																	let v891 = (v820 * max(max((bitcast<f32>(v886.z) - v824), ((v824 - bitcast<f32>(v887.z)) + 0f)), 0f));
																	let v892 = (((v889 * v889) + (v890 * v890)) + (v891 * v891));
																	let v893 = (v885 <= v892);
																	let v894 = select(v885, v892, v893);
																	let v895 = select(v888, v881, v893);
																	let v896 = select(v892, v885, v893);
																	var v897 = f32();
																	var v898 = true;
																	if (!(v894 < v852)) {
																		v897 = min(v894, v876);
																		v898 = false;
																	}
																	var v899 = v897;
																	var v900 = v875;
																	if v898 {
																		stack[v875 * 2u] = select(v881, v888, v893);
																		stack[v875 * 2u + 1u] = bitcast<u32>(v894);
																		v899 = v876;
																		v900 = (v875 + 1u);
																	}
																	let v901 = (v896 < v852);
																	let v902 = (v895 & 7u);
																	if (!(v901 & (v902 == 0u))) {
																		v869 = v899;
																		v870 = v900;
																		v871 = v901;
																		v872 = v902;
																		v873 = v895;
																		v874 = v896;
																		break;
																	}
																	else {
																		v866 = v900;
																		v867 = v899;
																		v868 = v895;
																		continue;
																	}
																}
																v860 = v874;
																v861 = v873;
																v862 = v869;
																v863 = v870;
																v864 = v871;
																v865 = v872;
															}
															var v903 = f32();
															var v904 = true;
															if (!v864) {
																v903 = min(v860, v862);
																v904 = false;
															}
															var v905 = v848;
															var v906 = v849;
															var v907 = v850;
															var v908 = v851;
															var v909 = v852;
															var v910 = v853;
															var v911 = v903;
															if v904 {
																var v912 = v853;
																var v913 = v852;
																var v914 = v851;
																var v915 = v850;
																var v916 = v849;
																var v917 = v848;
																if (v865 != 0u) {
																	let v918 = (v861 >> 3u);
																	let v919 = colliders_[v636];
																	var v920 = 0u;
																	var v921 = v852;
																	var v922 = v851;
																	var v923 = v850;
																	var v924 = v849;
																	var v925 = v848;
																	var v926 = bool();
																	var v927 = f32();
																	var v928 = f32();
																	var v929 = f32();
																	var v930 = f32();
																	loop {
																		let v931 = v920;
																		let v932 = v921;
																		let v933 = v922;
																		let v934 = v923;
																		let v935 = v924;
																		let v936 = v925;
																		let v937 = v919.z + u32(i32(((v931 + v918) * 48u)) >> 4u);
																		let v938 = pool_[v937];
																		let v939 = (bitcast<f32>(v938.x) - v822);
																		let v940 = (bitcast<f32>(v938.y) - v823);
																		let v941 = (bitcast<f32>(v938.z) - v824);
																		let v942 = pool_[v937 + 1u];
																		let v943 = (bitcast<f32>(v942.x) - v822);
																		let v944 = (bitcast<f32>(v942.y) - v823);
																		let v945 = (bitcast<f32>(v942.z) - v824);
																		let v946 = pool_[v937 + 2u];
																		let v947 = (bitcast<f32>(v946.x) - v822);
																		let v948 = (bitcast<f32>(v946.y) - v823);
																		let v949 = (bitcast<f32>(v946.z) - v824);
																		let v950 = (v817 * max(max(min(min(v939, v943), v947), (0f - max(max(v939, v943), v947))), 0f));
																		let v951 = (v818 * max(max(min(min(v940, v944), v948), (0f - max(max(v940, v944), v948))), 0f));
																		let v952 = (v820 * max(max(min(min(v941, v945), v949), (0f - max(max(v941, v945), v949))), 0f));
																		var v953 = v936;
																		var v954 = v935;
																		var v955 = v934;
																		var v956 = v933;
																		var v957 = v932;
																		if (!((((v950 * v950) + (v951 * v951)) + (v952 * v952)) >= v932)) {
																			let v958 = (((v805 * v939) + (v808 * v940)) + (v812 * v941));
																			let v959 = (((v806 * v939) + (v810 * v940)) + (v813 * v941));
																			let v960 = (((v807 * v939) + (v811 * v940)) + (v815 * v941));
																			let v961 = (((v805 * v943) + (v808 * v944)) + (v812 * v945));
																			let v962 = (((v806 * v943) + (v810 * v944)) + (v813 * v945));
																			let v963 = (((v807 * v943) + (v811 * v944)) + (v815 * v945));
																			let v964 = (((v805 * v947) + (v808 * v948)) + (v812 * v949));
																			let v965 = (((v806 * v947) + (v810 * v948)) + (v813 * v949));
																			let v966 = (((v807 * v947) + (v811 * v948)) + (v815 * v949));
																			let v967 = (v961 - v958);
																			let v968 = (v962 - v959);
																			let v969 = (v963 - v960);
																			let v970 = (v964 - v961);
																			let v971 = (v965 - v962);
																			let v972 = (v966 - v963);
																			let v973 = (v958 - v964);
																			let v974 = (v959 - v965);
																			let v975 = (v960 - v966);
																			let v976 = ((v968 * v972) - (v969 * v971));
																			let v977 = ((v969 * v970) - (v967 * v972));
																			let v978 = ((v967 * v971) - (v968 * v970));
																			let v979 = inverseSqrt((((v978 * v978) + ((v976 * v976) + (v977 * v977))) + 1e-30f));
																			let v980 = (v976 * v979);
																			let v981 = (v977 * v979);
																			let v982 = (v978 * v979);
																			let v983 = ((v960 * v982) + ((v958 * v980) + (v959 * v981)));
																			let v984 = (-v983);
																			var v985 = v932;
																			var v986 = v933;
																			var v987 = v934;
																			var v988 = v935;
																			var v989 = v936;
																			if (!((v983 * v983) >= v932)) {
																				let v990 = ((((((v958 * v968) - (v959 * v967)) * v982) + ((((v959 * v969) - (v960 * v968)) * v980) + (((v960 * v967) - (v958 * v969)) * v981))) > 0f) & (((((v961 * v971) - (v962 * v970)) * v982) + ((((v962 * v972) - (v963 * v971)) * v980) + (((v963 * v970) - (v961 * v972)) * v981))) > 0f));
																				var v991 = f32();
																				var v992 = f32();
																				var v993 = f32();
																				var v994 = false;
																				var v995 = true;
																				if (!((((((v964 * v974) - (v965 * v973)) * v982) + ((((v965 * v975) - (v966 * v974)) * v980) + (((v966 * v973) - (v964 * v975)) * v981))) > 0f) & v990)) {
																					let v996 = min(max(((-((v960 * v969) + ((v958 * v967) + (v959 * v968)))) / ((v969 * v969) + ((v967 * v967) + (v968 * v968)))), 0f), 1f);
																					let v997 = (v958 + (v967 * v996));
																					let v998 = (v959 + (v968 * v996));
																					let v999 = (v960 + (v969 * v996));
																					let v1000 = min(max(((-((v963 * v972) + ((v961 * v970) + (v962 * v971)))) / ((v972 * v972) + ((v970 * v970) + (v971 * v971)))), 0f), 1f);
																					let v1001 = (v961 + (v970 * v1000));
																					let v1002 = (v962 + (v971 * v1000));
																					let v1003 = (v963 + (v972 * v1000));
																					let v1004 = (((v999 * v999) + ((v997 * v997) + (v998 * v998))) < ((v1003 * v1003) + ((v1001 * v1001) + (v1002 * v1002))));
																					let v1005 = select(v1001, v997, v1004);
																					let v1006 = select(v1002, v998, v1004);
																					let v1007 = select(v1003, v999, v1004);
																					let v1008 = min(max(((-((v966 * v975) + ((v964 * v973) + (v965 * v974)))) / ((v975 * v975) + ((v973 * v973) + (v974 * v974)))), 0f), 1f);
																					let v1009 = (v964 + (v973 * v1008));
																					let v1010 = (v965 + (v974 * v1008));
																					let v1011 = (v966 + (v975 * v1008));
																					let v1012 = (((v1007 * v1007) + ((v1005 * v1005) + (v1006 * v1006))) < ((v1011 * v1011) + ((v1009 * v1009) + (v1010 * v1010))));
																					let v1013 = select(v1009, v1005, v1012);
																					let v1014 = select(v1010, v1006, v1012);
																					let v1015 = select(v1011, v1007, v1012);
																					v991 = (-v1015);
																					v992 = (-v1014);
																					v993 = (-v1013);
																					v994 = (((v1015 * v1015) + ((v1013 * v1013) + (v1014 * v1014))) < v932);
																					v995 = false;
																				}
																				var v1016 = v991;
																				var v1017 = v992;
																				var v1018 = v993;
																				var v1019 = v994;
																				if v995 {
																					v1016 = (v982 * v984);
																					v1017 = (v981 * v984);
																					v1018 = (v980 * v984);
																					v1019 = true;
																				}
																				var v1020 = v932;
																				var v1021 = v933;
																				var v1022 = v934;
																				var v1023 = v935;
																				var v1024 = v936;
																				if v1019 {
																					let v1025 = (((v1018 * v1018) + (v1017 * v1017)) + (v1016 * v1016));
																					let v1026 = (v1025 > 1e-24f);
																					v1020 = v1025;
																					v1021 = select(v980, v1018, v1026);
																					v1022 = select(v981, v1017, v1026);
																					v1023 = select(v982, v1016, v1026);
																					v1024 = true;
																				}
																				v985 = v1020;
																				v986 = v1021;
																				v987 = v1022;
																				v988 = v1023;
																				v989 = v1024;
																			}
																			v953 = v989;
																			v954 = v988;
																			v955 = v987;
																			v956 = v986;
																			v957 = v985;
																		}
																		let v1027 = (v931 + 1u);
																		if (v1027 == v865) {
																			v926 = v953;
																			v927 = v954;
																			v928 = v955;
																			v929 = v956;
																			v930 = v957;
																			break;
																		}
																		else {
																			v920 = v1027;
																			v921 = v957;
																			v922 = v956;
																			v923 = v955;
																			v924 = v954;
																			v925 = v953;
																			continue;
																		}
																	}
																	v912 = true;
																	v913 = v930;
																	v914 = v929;
																	v915 = v928;
																	v916 = v927;
																	v917 = v926;
																}
																v905 = v917;
																v906 = v916;
																v907 = v915;
																v908 = v914;
																v909 = v913;
																v910 = v912;
																v911 = v862;
															}
															var v1028 = u32();
															var v1029 = u32();
															var v1030 = f32();
															var v1031 = true;
															if (v863 != 0u) {
																let v1032 = (v863 + 4294967295u);
																let v1033 = stack[v1032 * 2u];
																let v1034 = stack[v1032 * 2u + 1u];
																v1028 = v1032;
																v1029 = v1033;
																v1030 = bitcast<f32>(v1034);
																v1031 = false;
															}
															if v1031 {
																v841 = v905;
																v842 = v906;
																v843 = v907;
																v844 = v908;
																v845 = v909;
																v846 = v910;
																v847 = v911;
																break;
															}
															else {
																v831 = v905;
																v832 = v906;
																v833 = v907;
																v834 = v908;
																v835 = v909;
																v836 = v910;
																v837 = v1030;
																v838 = v1029;
																v839 = v911;
																v840 = v1028;
																continue;
															}
														}
														let v1035 = inverseSqrt((((v842 * v842) + ((v843 * v843) + (v844 * v844))) + 1e-30f));
														v800 = (v842 * v1035);
														v801 = (v843 * v1035);
														v802 = (v844 * v1035);
														v803 = select(select(max(sqrt(v847), v694), v694, v846), sqrt(v845), v841);
													}
													var v1036 = v689;
													var v1037 = v688;
													var v1038 = false;
													var v1039 = v686;
													var v1040 = 1f;
													var v1041 = 0f;
													var v1042 = 0f;
													var v1043 = 0f;
													if (!((v687 == 0u) & (v803 <= 0f))) {
														var v1044 = v800;
														var v1045 = v801;
														var v1046 = v802;
														var v1047 = v686;
														var v1048 = v686;
														var v1049 = false;
														var v1050 = v688;
														var v1051 = v689;
														if (!(v803 < min(v546, v688))) {
															let v1052 = (v803 - v544);
															var v1053 = 0f;
															var v1054 = 0f;
															var v1055 = 0f;
															var v1056 = 1f;
															var v1057 = v686;
															var v1058 = false;
															var v1059 = v689;
															if (!(v690 <= max(v1052, 0f))) {
																v1053 = v682;
																v1054 = v683;
																v1055 = v684;
																v1056 = v685;
																v1057 = v689;
																v1058 = true;
																v1059 = min((v689 + (max(v1052, (v803 * 0.5f)) / v665)), 1f);
															}
															v1044 = v1053;
															v1045 = v1054;
															v1046 = v1055;
															v1047 = v1056;
															v1048 = v1057;
															v1049 = v1058;
															v1050 = v803;
															v1051 = v1059;
														}
														v1036 = v1051;
														v1037 = v1050;
														v1038 = v1049;
														v1039 = v1048;
														v1040 = v1047;
														v1041 = v1046;
														v1042 = v1045;
														v1043 = v1044;
													}
													let v1060 = (v687 + 1u);
													if (!(v1038 & (v1060 != 48u))) {
														v676 = v1038;
														v677 = v1039;
														v678 = v1040;
														v679 = v1041;
														v680 = v1042;
														v681 = v1043;
														break;
													}
													else {
														v668 = v1043;
														v669 = v1042;
														v670 = v1041;
														v671 = v1040;
														v672 = v1039;
														v673 = v1060;
														v674 = v1037;
														v675 = v1036;
														continue;
													}
												}
												var v1061 = v678;
												var v1062 = v679;
												var v1063 = v680;
												var v1064 = v681;
												if v676 {
													v1061 = v677;
													v1062 = 0f;
													v1063 = 0f;
													v1064 = 0f;
												}
												var v1065 = v631;
												if (v1061 < v631) {
													var v1066 = v631;
													if ((((v1062 * v1062) + (v1063 * v1063)) + (v1064 * v1064)) > 0f) {
														let v1067 = colliders_[v636 + 24u];
														let v1068 = bitcast<f32>(v1067.y);
														var v1069 = false;
														if (v1068 > 0f) {
															let v1070 = colliders_[v636 + 24u];
															var v1071 = false;
															if (max(max(v1068, bitcast<f32>(v1070.z)), bitcast<f32>(v1070.w)) <= 2.5f) {
																let v1072 = probes_[v16 * 4u + 52u];
																let v1073 = probes_[v16 * 4u + 53u];
																let v1074 = probes_[v16 * 4u + 54u];
																let v1075 = (bitcast<f32>(v1072) + 0f);
																let v1076 = (v35 + bitcast<f32>(v1073));
																let v1077 = (bitcast<f32>(v1074) + 0f);
																let v1078 = (((v23 * v1075) + (v26 * v1076)) + (v29 * v1077));
																let v1079 = (((v24 * v1075) + (v27 * v1076)) + (v30 * v1077));
																let v1080 = (((v25 * v1075) + (v28 * v1076)) + (v31 * v1077));
																var v1081 = bool();
																var v1082 = true;
																if v667 {
																	let v1083 = (v1078 - v638);
																	let v1084 = (v1079 - v640);
																	let v1085 = (v1080 - v641);
																	let v1086 = ((v649 * v1085) + ((v646 * v1083) + (v647 * v1084)));
																	let v1087 = ((v653 * v1085) + ((v651 * v1083) + (v652 * v1084)));
																	let v1088 = ((v657 * v1085) + ((v655 * v1083) + (v656 * v1084)));
																	let v1089 = colliders_[v636 + 2u];
																	let v1090 = bitcast<f32>(v1089.y);
																	let v1091 = bitcast<f32>(v1089.z);
																	let v1092 = bitcast<f32>(v1089.w);
																	var v1093 = f32();
																	var v1094 = false;
																	var v1095 = true;
																	if (i32(v666.x) >= i32(2u)) {
																		var v1096 = f32();
																		var v1097 = false;
																		var v1098 = true;
																		if (i32(v666.x) >= i32(3u)) {
																			var v1099 = f32();
																			var v1100 = true;
																			if (v666.x == 3u) {
																				let v1101 = (v1087 - min(max(v1087, (v1090 - v1091)), (v1091 - v1090)));
																				v1099 = (sqrt(((v1088 * v1088) + ((v1086 * v1086) + (v1101 * v1101)))) - v1090);
																				v1100 = false;
																			}
																			v1096 = v1099;
																			v1097 = v1100;
																			v1098 = false;
																		}
																		var v1102 = v1096;
																		if v1098 {
																			let v1103 = (abs(sqrt(((v1086 * v1086) + (v1088 * v1088)))) - v1090);
																			let v1104 = (abs(v1087) - v1091);
																			let v1105 = max(v1103, 0f);
																			let v1106 = max(v1104, 0f);
																			let v1107 = sqrt(((v1105 * v1105) + (v1106 * v1106)));
																			var v1108 = v1107;
																			if (!(v1107 > 1e-12f)) {
																				v1108 = select(v1104, select((-1e+30f), v1103, (v1103 >= (-1e+30f))), ((!(v1104 >= v1103)) | (!(v1104 >= (-1e+30f)))));
																			}
																			v1102 = v1108;
																		}
																		v1093 = v1102;
																		v1094 = v1097;
																		v1095 = false;
																	}
																	var v1109 = v1093;
																	var v1110 = false;
																	var v1111 = v1094;
																	if v1095 {
																		var v1112 = f32();
																		var v1113 = true;
																		if (i32(v666.x) >= i32(1u)) {
																			let v1114 = (abs(v1086) - v1090);
																			let v1115 = (abs(v1087) - v1091);
																			let v1116 = (abs(v1088) - v1092);
																			let v1117 = max(v1114, 0f);
																			let v1118 = max(v1115, 0f);
																			let v1119 = max(v1116, 0f);
																			let v1120 = sqrt((((v1117 * v1117) + (v1118 * v1118)) + (v1119 * v1119)));
																			var v1121 = v1120;
																			if (!(v1120 > 1e-12f)) {
																				v1121 = select(v1115, select(v1116, v1114, (v1114 >= v1116)), select((!(v1115 >= v1116)), true, (!(v1115 >= v1114))));
																			}
																			v1112 = v1121;
																			v1113 = false;
																		}
																		var v1122 = false;
																		var v1123 = v1094;
																		if v1113 {
																			v1122 = true;
																			v1123 = (v666.x != 0u);
																		}
																		v1109 = v1112;
																		v1110 = v1122;
																		v1111 = v1123;
																	}
																	var v1124 = v1109;
																	var v1125 = v1110;
																	if v1111 {
																		v1124 = (((v1086 * v1090) + (v1087 * v1091)) + (v1088 * v1092));
																		v1125 = false;
																	}
																	var v1126 = v1124;
																	if v1125 {
																		v1126 = (sqrt(((v1088 * v1088) + ((v1086 * v1086) + (v1087 * v1087)))) - v1090);
																	}
																	v1081 = (v1126 <= 0f);
																	v1082 = false;
																}
																var v1127 = v1081;
																if v1082 {
																	let v1128 = colliders_[v636 + 8u];
																	let v1129 = (v1128.y == 0u);
																	var v1130 = (!v1129);
																	if v1129 {
																		let v1131 = colliders_[v636 + 13u];
																		v1130 = (v1131.w == 1u);
																	}
																	var v1132 = false;
																	if v1130 {
																		var v1133 = v632;
																		var v1134 = 0f;
																		var v1135 = f32();
																		loop {
																			let v1136 = v1133;
																			let v1137 = v1134;
																			let v1138 = v543 + v1136 * 25u;
																			let v1139 = colliders_[v1138 + 19u];
																			let v1140 = colliders_[v1138 + 20u];
																			let v1141 = (v1078 - bitcast<f32>(v1139.w));
																			let v1142 = (v1079 - bitcast<f32>(v1140.x));
																			let v1143 = (v1080 - bitcast<f32>(v1140.y));
																			let v1144 = colliders_[v1138 + 17u];
																			let v1145 = bitcast<f32>(v1144.z);
																			let v1146 = bitcast<f32>(v1144.w);
																			let v1147 = colliders_[v1138 + 18u];
																			let v1148 = bitcast<f32>(v1147.x);
																			let v1149 = (((v1141 * v1145) + (v1142 * v1146)) + (v1143 * v1148));
																			let v1150 = bitcast<f32>(v1147.y);
																			let v1151 = bitcast<f32>(v1147.z);
																			let v1152 = bitcast<f32>(v1147.w);
																			let v1153 = (((v1141 * v1150) + (v1142 * v1151)) + (v1143 * v1152));
																			let v1154 = bitcast<f32>(v1139.x);
																			let v1155 = bitcast<f32>(v1139.y);
																			let v1156 = bitcast<f32>(v1139.z);
																			let v1157 = (((v1141 * v1154) + (v1142 * v1155)) + (v1143 * v1156));
																			let v1158 = colliders_[v1138 + 5u];
																			let v1159 = bitcast<f32>(v1158.y);
																			let v1160 = bitcast<f32>(v1158.z);
																			let v1161 = bitcast<f32>(v1158.w);
																			let v1162 = colliders_[v1138 + 6u];
																			let v1163 = bitcast<f32>(v1162.x);
																			let v1164 = bitcast<f32>(v1162.y);
																			let v1165 = bitcast<f32>(v1162.z);
																			let v1166 = bitcast<f32>(v1162.w);
																			let v1167 = colliders_[v1138 + 7u];
																			let v1168 = bitcast<f32>(v1167.x);
																			let v1169 = bitcast<f32>(v1167.y);
																			let v1170 = (((v1149 * v1159) + (v1153 * v1163)) + (v1157 * v1166));
																			let v1171 = (((v1149 * v1160) + (v1153 * v1164)) + (v1157 * v1168));
																			let v1172 = (((v1149 * v1161) + (v1153 * v1165)) + (v1157 * v1169));
																			let v1173 = (((v1145 * 0.1373f) + v1146) + (v1148 * 0.2718f));
																			let v1174 = (((v1150 * 0.1373f) + v1151) + (v1152 * 0.2718f));
																			let v1175 = (((v1154 * 0.1373f) + v1155) + (v1156 * 0.2718f));
																			let v1176 = (((v1173 * v1159) + (v1174 * v1163)) + (v1175 * v1166));
																			let v1177 = (((v1173 * v1160) + (v1174 * v1164)) + (v1175 * v1168));
																			let v1178 = (((v1173 * v1161) + (v1174 * v1165)) + (v1175 * v1169));
																			let v1179 = (select(1f, (-1f), (v1176 < 0f)) / max(abs(v1176), 1e-12f));
																			let v1180 = (select(1f, (-1f), (v1177 < 0f)) / max(abs(v1177), 1e-12f));
																			let v1181 = (select(1f, (-1f), (v1178 < 0f)) / max(abs(v1178), 1e-12f));
																			let v1182 = inverseSqrt(((((v1176 * v1176) + (v1177 * v1177)) + (v1178 * v1178)) + 1e-30f));
																			let v1183 = (v1176 * v1182);
																			let v1184 = (v1177 * v1182);
																			let v1185 = (v1182 * v1178);
																			let v1186 = (abs(v1185) < 0.7f);
																			let v1187 = select(1f, 0f, v1186);
																			let v1188 = select(0f, 1f, v1186);
																			let v1189 = ((v1184 * v1188) - (v1185 * 0f));
																			let v1190 = ((v1185 * v1187) - (v1183 * v1188));
																			let v1191 = ((v1183 * 0f) - (v1184 * v1187));
																			let v1192 = inverseSqrt((((v1191 * v1191) + ((v1189 * v1189) + (v1190 * v1190))) + 1e-30f));
																			let v1193 = (v1192 * v1189);
																			let v1194 = (v1192 * v1190);
																			let v1195 = (v1192 * v1191);
																			let v1196 = ((v1185 * v1194) - (v1184 * v1195));
																			let v1197 = ((v1183 * v1195) - (v1185 * v1193));
																			let v1198 = ((v1184 * v1193) - (v1183 * v1194));
																			let v1199 = colliders_[v1138];
																			let v1200 = pool_[v1199.x];
																			let v1201 = pool_[v1199.x + 1u];
																			let v1202 = (v1179 * (bitcast<f32>(v1200.x) - v1170));
																			let v1203 = (v1180 * (bitcast<f32>(v1200.y) - v1171));
																			let v1204 = (v1181 * (bitcast<f32>(v1200.z) - v1172));
																			let v1205 = (v1179 * (bitcast<f32>(v1201.x) - v1170));
																			let v1206 = (v1180 * (bitcast<f32>(v1201.y) - v1171));
																			let v1207 = (v1181 * (bitcast<f32>(v1201.z) - v1172));
																			var v1208 = 0u;
																			var v1209 = (max(max(min(v1202, v1205), min(v1203, v1206)), max(min(v1204, v1207), 0f)) - (min(min(max(v1202, v1205), max(v1203, v1206)), max(v1204, v1207)) * 1.0001f));
																			var v1210 = (v1201.w | (v1200.w << 3u));
																			var v1211 = 0u;
																			var v1212 = u32();
																			loop {
																				let v1213 = v1208;
																				let v1214 = v1209;
																				let v1215 = v1210;
																				let v1216 = v1211;
																				let v1217 = (v1214 < 1e-30f);
																				let v1218 = (v1215 & 7u);
																				var v1219 = v1215;
																				var v1220 = v1216;
																				var v1221 = v1217;
																				var v1222 = v1218;
																				if (v1217 & (v1218 == 0u)) {
																					var v1223 = v1216;
																					var v1224 = v1215;
																					var v1225 = u32();
																					var v1226 = bool();
																					var v1227 = u32();
																					var v1228 = u32();
																					loop {
																						let v1229 = v1223;
																						let v1230 = v1224;
																						let v1231 = v1199.x + (v1230 >> 3u) * 2u;
																						let v1232 = pool_[v1231];
																						let v1233 = pool_[v1231 + 1u];
																						let v1234 = (v1233.w | (v1232.w << 3u));
																						let v1235 = (v1179 * (bitcast<f32>(v1232.x) - v1170));
																						let v1236 = (v1180 * (bitcast<f32>(v1232.y) - v1171));
																						let v1237 = (v1181 * (bitcast<f32>(v1232.z) - v1172));
																						let v1238 = (v1179 * (bitcast<f32>(v1233.x) - v1170));
																						let v1239 = (v1180 * (bitcast<f32>(v1233.y) - v1171));
																						let v1240 = (v1181 * (bitcast<f32>(v1233.z) - v1172));
																						let v1241 = (max(max(min(v1235, v1238), min(v1236, v1239)), max(min(v1237, v1240), 0f)) - (min(min(max(v1235, v1238), max(v1236, v1239)), max(v1237, v1240)) * 1.0001f));
																						let v1242 = pool_[v1231 + 2u];
																						let v1243 = pool_[v1231 + 3u];
																						let v1244 = (v1243.w | (v1242.w << 3u));
																						let v1245 = (v1179 * (bitcast<f32>(v1242.x) - v1170));
																						let v1246 = (v1180 * (bitcast<f32>(v1242.y) - v1171));
																						let v1247 = (v1181 * (bitcast<f32>(v1242.z) - v1172));
																						let v1248 = (v1179 * (bitcast<f32>(v1243.x) - v1170));
																						let v1249 = (v1180 * (bitcast<f32>(v1243.y) - v1171));
																						let v1250 = (v1181 * (bitcast<f32>(v1243.z) - v1172));
																						let v1251 = (max(max(min(v1245, v1248), min(v1246, v1249)), max(min(v1247, v1250), 0f)) - (min(min(max(v1245, v1248), max(v1246, v1249)), max(v1247, v1250)) * 1.0001f));
																						let v1252 = (v1241 <= v1251);
																						let v1253 = select(v1241, v1251, v1252);
																						let v1254 = select(v1244, v1234, v1252);
																						let v1255 = select(v1251, v1241, v1252);
																						var v1256 = v1229;
																						if (v1253 < 1e-30f) {
																							stack[v1229 * 2u] = select(v1234, v1244, v1252);
																							stack[v1229 * 2u + 1u] = bitcast<u32>(v1253);
																							v1256 = (v1229 + 1u);
																						}
																						let v1257 = (v1255 < 1e-30f);
																						let v1258 = (v1254 & 7u);
																						if (!(v1257 & (v1258 == 0u))) {
																							v1225 = v1256;
																							v1226 = v1257;
																							v1227 = v1258;
																							v1228 = v1254;
																							break;
																						}
																						else {
																							v1223 = v1256;
																							v1224 = v1254;
																							continue;
																						}
																					}
																					v1219 = v1228;
																					v1220 = v1225;
																					v1221 = v1226;
																					v1222 = v1227;
																				}
																				var v1259 = v1213;
																				if (v1221 & (v1222 != 0u)) {
																					let v1260 = (v1219 >> 3u);
																					let v1261 = colliders_[v1138];
																					var v1262 = 0u;
																					var v1263 = v1213;
																					var v1264 = u32();
																					loop {
																						let v1265 = v1262;
																						let v1266 = v1263;
																						let v1267 = v1261.z + u32(i32(((v1265 + v1260) * 48u)) >> 4u);
																						let v1268 = pool_[v1267];
																						let v1269 = (bitcast<f32>(v1268.x) - v1170);
																						let v1270 = (bitcast<f32>(v1268.y) - v1171);
																						let v1271 = (bitcast<f32>(v1268.z) - v1172);
																						let v1272 = (((v1193 * v1269) + (v1194 * v1270)) + (v1195 * v1271));
																						let v1273 = (((v1183 * v1269) + (v1184 * v1270)) + (v1185 * v1271));
																						let v1274 = (((v1196 * v1269) + (v1197 * v1270)) + (v1198 * v1271));
																						let v1275 = pool_[v1267 + 1u];
																						let v1276 = (bitcast<f32>(v1275.x) - v1170);
																						let v1277 = (bitcast<f32>(v1275.y) - v1171);
																						let v1278 = (bitcast<f32>(v1275.z) - v1172);
																						let v1279 = (((v1193 * v1276) + (v1194 * v1277)) + (v1195 * v1278));
																						let v1280 = (((v1183 * v1276) + (v1184 * v1277)) + (v1185 * v1278));
																						let v1281 = (((v1196 * v1276) + (v1197 * v1277)) + (v1198 * v1278));
																						let v1282 = pool_[v1267 + 2u];
																						let v1283 = (bitcast<f32>(v1282.x) - v1170);
																						let v1284 = (bitcast<f32>(v1282.y) - v1171);
																						let v1285 = (bitcast<f32>(v1282.z) - v1172);
																						let v1286 = (((v1193 * v1283) + (v1194 * v1284)) + (v1195 * v1285));
																						let v1287 = (((v1183 * v1283) + (v1184 * v1284)) + (v1185 * v1285));
																						let v1288 = (((v1196 * v1283) + (v1197 * v1284)) + (v1198 * v1285));
																						var v1289 = true;
																						if (!(v1272 > v1279)) {
																							v1289 = ((v1272 == v1279) & (v1274 > v1281));
																						}
																						let v1290 = (v1289 != ((select(v1274, v1281, v1289) * select(v1279, v1272, v1289)) > (select(v1272, v1279, v1289) * select(v1281, v1274, v1289))));
																						var v1291 = true;
																						if (!(v1279 > v1286)) {
																							v1291 = ((v1279 == v1286) & (v1281 > v1288));
																						}
																						var v1292 = v1266;
																						if (!(v1290 != (v1291 != ((select(v1281, v1288, v1291) * select(v1286, v1279, v1291)) > (select(v1279, v1286, v1291) * select(v1288, v1281, v1291)))))) {
																							var v1293 = true;
																							if (!(v1286 > v1272)) {
																								v1293 = ((v1286 == v1272) & (v1288 > v1274));
																							}
																							var v1294 = v1266;
																							if (!(v1290 != (v1293 != ((select(v1288, v1274, v1293) * select(v1272, v1286, v1293)) > (select(v1286, v1272, v1293) * select(v1274, v1288, v1293)))))) {
																								let v1295 = (v1279 - v1272);
																								let v1296 = (v1280 - v1273);
																								let v1297 = (v1281 - v1274);
																								let v1298 = (v1286 - v1272);
																								let v1299 = (v1287 - v1273);
																								let v1300 = (v1288 - v1274);
																								let v1301 = ((!(((v1274 * ((v1295 * v1299) - (v1296 * v1298))) + ((v1272 * ((v1296 * v1300) - (v1297 * v1299))) + (v1273 * ((v1297 * v1298) - (v1295 * v1300))))) > 0f)) != v1290);
																								v1294 = (select(0u, select(4294967295u, 1u, v1290), v1301) + v1266);
																							}
																							v1292 = v1294;
																						}
																						let v1302 = (v1265 + 1u);
																						if (v1302 == v1222) {
																							v1264 = v1292;
																							break;
																						}
																						else {
																							v1262 = v1302;
																							v1263 = v1292;
																							continue;
																						}
																					}
																					v1259 = v1264;
																				}
																				var v1303 = u32();
																				var v1304 = u32();
																				var v1305 = f32();
																				var v1306 = true;
																				if (v1220 != 0u) {
																					let v1307 = (v1220 + 4294967295u);
																					let v1308 = stack[v1307 * 2u];
																					let v1309 = stack[v1307 * 2u + 1u];
																					v1303 = v1307;
																					v1304 = v1308;
																					v1305 = bitcast<f32>(v1309);
																					v1306 = false;
																				}
																				if v1306 {
																					v1212 = v1259;
																					break;
																				}
																				else {
																					v1208 = v1259;
																					v1209 = v1305;
																					v1210 = v1304;
																					v1211 = v1303;
																					continue;
																				}
																			}
																			let v1310 = (v1137 + f32(i32(v1212)));
																			let v1311 = colliders_[v1138 + 14u];
																			if (v1311.x == v632) {
																				v1135 = v1310;
																				break;
																			}
																			else {
																				v1133 = v1311.x;
																				v1134 = v1310;
																				continue;
																			}
																		}
																		v1132 = (v1135 > 0.5f);
																	}
																	v1127 = v1132;
																}
																v1071 = v1127;
															}
															v1069 = v1071;
														}
														v1066 = select(v1061, v631, v1069);
													}
													v1065 = v1066;
												}
												v635 = v1065;
											}
											let v1312 = (v630 + 1u);
											if (v1312 == v594) {
												v629 = v635;
												break;
											}
											else {
												v627 = v1312;
												v628 = v635;
												continue;
											}
										}
										v625 = v629;
									}
									var v1313 = u32();
									var v1314 = u32();
									var v1315 = f32();
									var v1316 = true;
									if (v592 != 0u) {
										let v1317 = (v592 + 4294967295u);
										let v1318 = stack[v1317 * 2u + 64u];
										let v1319 = stack[v1317 * 2u + 65u];
										v1313 = v1317;
										v1314 = v1318;
										v1315 = bitcast<f32>(v1319);
										v1316 = false;
									}
									if v1316 {
										v584 = v625;
										break;
									}
									else {
										v580 = v625;
										v581 = v1315;
										v582 = v1314;
										v583 = v1313;
										continue;
									}
								}
								v574 = v584;
							}
							v570 = v574;
						}
						var v1320 = true;
						if v553 {
							probes_[v16 * 4u + 89u] = bitcast<u32>(((v36 - (v526 * v570)) - v35));
							v1320 = false;
						}
						var v1321 = v551;
						if v1320 {
							v1321 = min(v570, v551);
						}
						let v1322 = (v550 + 1u);
						if (v1322 == v523) {
							v549 = v1321;
							break;
						}
						else {
							v547 = v1322;
							v548 = v1321;
							continue;
						}
					}
					let v1323 = v16 * 4u + v8;
					probes_[v1323 + 73u] = bitcast<u32>(v549);
				}
			}
		}
	}
}
