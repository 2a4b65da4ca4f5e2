@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(21) var<storage, read> point_: array<vec4u>;
@group(0) @binding(23) var<storage, read> cell_start_: array<u32>;
@group(0) @binding(24) var<storage, read> calm_: array<vec4u>;
@group(0) @binding(25) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(26) var<storage, read_write> neighbors_: array<u32>;
@group(0) @binding(27) var<storage, read_write> neighbor_count_: array<u32>;
@group(0) @binding(28) var<storage, read_write> density_state_: array<vec2u>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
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
		let v7 = signature_[12u].z;
		let v8 = u32(atomicLoad(&state_[v7 * 4u]));
		if (v6 < v8) {
			let v9 = signature_[12u].x;
			var v10 = 0u;
			if (signature_[12u].y != 0u) {
				let v11 = v9 + v6;
				let v12 = calm_[v11];
				v10 = (v12.w & 3u);
			}
			var v13 = 1073741824u;
			if (v10 != 2u) {
				let v14 = (bitcast<f32>(signature_[0u].z) * 4.4f);
				let v15 = signature_[10u].z;
				let v16 = v15 + v6;
				let v17 = bitcast<f32>(signature_[0u].w);
				let v18 = (signature_[2u].z != 0u);
				let v19 = u32(v18);
				let v20 = select(3u, 2u, v18);
				let v21 = signature_[11u].z;
				let v22 = signature_[13u].x;
				let v23 = signature_[9u].x;
				let v24 = (v23 > 2097152u);
				let v25 = (((signature_[9u].z + 5u) / 6u) << 2u);
				let v26 = signature_[14u].x;
				let v27 = v26 * 2u + v6;
				let v28 = v22 + v6;
				let v29 = v22 * 4u + v6;
				var v30 = (v14 * v14);
				var v31 = 0u;
				var v32 = u32();
				loop {
					let v33 = v30;
					let v34 = v31;
					let v35 = point_[v16];
					let v36 = bitcast<f32>(v35.x);
					let v37 = bitcast<f32>(v35.y);
					let v38 = bitcast<f32>(v35.z);
					let v39 = u32(atomicLoad(&state_[v7 * 4u + 31u]));
					let v40 = u32(atomicLoad(&state_[v7 * 4u + 32u]));
					let v41 = u32(atomicLoad(&state_[v7 * 4u + 33u]));
					let v42 = (((v41 * u32(i32(floor(min(max((v17 * v37), (-1e+09f)), 1e+09f))))) + u32(i32(floor(min(max((v17 * v36), (-1e+09f)), 1e+09f))))) + (v40 * u32(i32(floor(min(max((v17 * v38), (-1e+09f)), 1e+09f))))));
					let v43 = ((v42 & v39) + 4294967295u);
					let v44 = (v39 + 4294967294u);
					var v45 = 0u;
					var v46 = true;
					var v47 = 0u;
					var v48 = 0u;
					var v49 = 0u;
					var v50 = u32();
					var v51 = u32();
					var v52 = u32();
					var v53 = bool();
					loop {
						let v54 = v45;
						let v55 = v46;
						let v56 = v47;
						let v57 = v48;
						let v58 = v49;
						let v59 = (v43 + ((v54 + 4294967295u) * v41));
						var v60 = v19;
						var v61 = v55;
						var v62 = v56;
						var v63 = v57;
						var v64 = v58;
						var v65 = u32();
						var v66 = u32();
						var v67 = u32();
						var v68 = bool();
						loop {
							let v69 = v60;
							let v70 = v61;
							let v71 = v62;
							let v72 = v63;
							let v73 = v64;
							let v74 = ((v59 + ((v69 + 4294967295u) * v40)) & v39);
							var v75 = bool();
							var v76 = u32();
							var v77 = u32();
							var v78 = u32();
							var v79 = true;
							if (v74 <= v44) {
								let v80 = v21 * 4u + v74;
								let v81 = cell_start_[v80];
								let v82 = cell_start_[v80 + 3u];
								let v83 = ((v82 - v81) < 513u);
								let v84 = (v70 & v83);
								var v85 = v71;
								var v86 = v72;
								var v87 = v73;
								if ((v81 < v82) & v83) {
									var v88 = v81;
									var v89 = v71;
									var v90 = v72;
									var v91 = v73;
									var v92 = u32();
									var v93 = u32();
									var v94 = u32();
									loop {
										let v95 = v88;
										let v96 = v89;
										let v97 = v90;
										let v98 = v91;
										let v99 = min((v82 - v95), 32u);
										let v100 = ((v99 + 3u) >> 2u);
										var v101 = 0u;
										if (v100 != 0u) {
											let v102 = v15 + ((v99 + 4294967295u) & 4294967292u);
											let v103 = v102 + v95;
											var v104 = 0u;
											var v105 = v103;
											var v106 = v100;
											var v107 = u32();
											loop {
												let v108 = v104;
												let v109 = v105;
												let v110 = v106;
												let v111 = point_[v109 + 3u];
												let v112 = (bitcast<f32>(v111.x) - v36);
												let v113 = (bitcast<f32>(v111.y) - v37);
												let v114 = (bitcast<f32>(v111.z) - v38);
												let v115 = point_[v109 + 2u];
												let v116 = (bitcast<f32>(v115.x) - v36);
												let v117 = (bitcast<f32>(v115.y) - v37);
												let v118 = (bitcast<f32>(v115.z) - v38);
												let v119 = rotate_in(rotate_in(v108, bitcast<u32>(((v112 * v112) + ((v113 * v113) + ((v114 * v114) - v33)))), 1u), bitcast<u32>(((v116 * v116) + ((v117 * v117) + ((v118 * v118) - v33)))), 1u);
												let v120 = point_[v109 + 1u];
												let v121 = (bitcast<f32>(v120.x) - v36);
												let v122 = (bitcast<f32>(v120.y) - v37);
												let v123 = (bitcast<f32>(v120.z) - v38);
												let v124 = point_[v109];
												let v125 = (bitcast<f32>(v124.x) - v36);
												let v126 = (bitcast<f32>(v124.y) - v37);
												let v127 = (bitcast<f32>(v124.z) - v38);
												let v128 = rotate_in(rotate_in(v119, bitcast<u32>(((v121 * v121) + ((v122 * v122) + ((v123 * v123) - v33)))), 1u), bitcast<u32>(((v125 * v125) + ((v126 * v126) + ((v127 * v127) - v33)))), 1u);
												let v129 = (v110 + 4294967295u);
												if (v129 == 0u) {
													v107 = v128;
													break;
												}
												else {
													v104 = v128;
													v105 = v109 + 4294967292u;
													v106 = v129;
													continue;
												}
											}
											v101 = v107;
										}
										let v130 = (v6 - v95);
										let v131 = (((4294967295u >> (32u - v99)) & select(4294967295u, ((1u << v130) ^ 4294967295u), (v130 < 32u))) & v101);
										let v132 = u32(countOneBits(v131));
										let v133 = (v132 + v98);
										let v134 = (v132 + v97);
										var v135 = v96;
										if ((v131 != 0u) & (v133 < 65u)) {
											stack[v96 * 2u] = v95;
											stack[v96 * 2u + 1u] = v131;
											v135 = (v96 + 1u);
										}
										let v136 = (v95 + 32u);
										if (v136 >= v82) {
											v92 = v135;
											v93 = v133;
											v94 = v134;
											break;
										}
										else {
											v88 = v136;
											v89 = v135;
											v90 = v134;
											v91 = v133;
											continue;
										}
									}
									v85 = v92;
									v86 = v94;
									v87 = v93;
								}
								v75 = v84;
								v76 = v85;
								v77 = v86;
								v78 = v87;
								v79 = false;
							}
							var v137 = v78;
							var v138 = v77;
							var v139 = v76;
							var v140 = v75;
							if v79 {
								var v141 = 0u;
								var v142 = v70;
								var v143 = v71;
								var v144 = v72;
								var v145 = v73;
								var v146 = u32();
								var v147 = u32();
								var v148 = u32();
								var v149 = bool();
								loop {
									let v150 = v141;
									let v151 = v142;
									let v152 = v143;
									let v153 = v144;
									let v154 = v145;
									let v155 = v21 * 4u + ((v150 + v74) & v39);
									let v156 = cell_start_[v155];
									let v157 = cell_start_[v155 + 1u];
									let v158 = ((v157 - v156) < 513u);
									let v159 = (v151 & v158);
									var v160 = v154;
									var v161 = v153;
									var v162 = v152;
									if ((v156 < v157) & v158) {
										var v163 = v156;
										var v164 = v152;
										var v165 = v153;
										var v166 = v154;
										var v167 = u32();
										var v168 = u32();
										var v169 = u32();
										loop {
											let v170 = v163;
											let v171 = v164;
											let v172 = v165;
											let v173 = v166;
											let v174 = min((v157 - v170), 32u);
											let v175 = ((v174 + 3u) >> 2u);
											var v176 = 0u;
											if (v175 != 0u) {
												let v177 = v15 + ((v174 + 4294967295u) & 4294967292u);
												let v178 = v177 + v170;
												var v179 = 0u;
												var v180 = v178;
												var v181 = v175;
												var v182 = u32();
												loop {
													let v183 = v179;
													let v184 = v180;
													let v185 = v181;
													let v186 = point_[v184 + 3u];
													let v187 = (bitcast<f32>(v186.x) - v36);
													let v188 = (bitcast<f32>(v186.y) - v37);
													let v189 = (bitcast<f32>(v186.z) - v38);
													let v190 = point_[v184 + 2u];
													let v191 = (bitcast<f32>(v190.x) - v36);
													let v192 = (bitcast<f32>(v190.y) - v37);
													let v193 = (bitcast<f32>(v190.z) - v38);
													let v194 = rotate_in(rotate_in(v183, bitcast<u32>(((v187 * v187) + ((v188 * v188) + ((v189 * v189) - v33)))), 1u), bitcast<u32>(((v191 * v191) + ((v192 * v192) + ((v193 * v193) - v33)))), 1u);
													let v195 = point_[v184 + 1u];
													let v196 = (bitcast<f32>(v195.x) - v36);
													let v197 = (bitcast<f32>(v195.y) - v37);
													let v198 = (bitcast<f32>(v195.z) - v38);
													let v199 = point_[v184];
													let v200 = (bitcast<f32>(v199.x) - v36);
													let v201 = (bitcast<f32>(v199.y) - v37);
													let v202 = (bitcast<f32>(v199.z) - v38);
													let v203 = rotate_in(rotate_in(v194, bitcast<u32>(((v196 * v196) + ((v197 * v197) + ((v198 * v198) - v33)))), 1u), bitcast<u32>(((v200 * v200) + ((v201 * v201) + ((v202 * v202) - v33)))), 1u);
													let v204 = (v185 + 4294967295u);
													if (v204 == 0u) {
														v182 = v203;
														break;
													}
													else {
														v179 = v203;
														v180 = v184 + 4294967292u;
														v181 = v204;
														continue;
													}
												}
												v176 = v182;
											}
											let v205 = (v6 - v170);
											let v206 = (((4294967295u >> (32u - v174)) & select(4294967295u, ((1u << v205) ^ 4294967295u), (v205 < 32u))) & v176);
											let v207 = u32(countOneBits(v206));
											let v208 = (v207 + v173);
											let v209 = (v207 + v172);
											var v210 = v171;
											if ((v206 != 0u) & (v208 < 65u)) {
												stack[v171 * 2u] = v170;
												stack[v171 * 2u + 1u] = v206;
												v210 = (v171 + 1u);
											}
											let v211 = (v170 + 32u);
											if (v211 >= v157) {
												v167 = v210;
												v168 = v208;
												v169 = v209;
												break;
											}
											else {
												v163 = v211;
												v164 = v210;
												v165 = v209;
												v166 = v208;
												continue;
											}
										}
										v160 = v168;
										v161 = v169;
										v162 = v167;
									}
									let v212 = (v150 + 1u);
									if (v212 == 3u) {
										v146 = v160;
										v147 = v161;
										v148 = v162;
										v149 = v159;
										break;
									}
									else {
										v141 = v212;
										v142 = v159;
										v143 = v162;
										v144 = v161;
										v145 = v160;
										continue;
									}
								}
								v137 = v146;
								v138 = v147;
								v139 = v148;
								v140 = v149;
							}
							let v213 = (v69 + 1u);
							if (v213 == v20) {
								v65 = v137;
								v66 = v138;
								v67 = v139;
								v68 = v140;
								break;
							}
							else {
								v60 = v213;
								v61 = v140;
								v62 = v139;
								v63 = v138;
								v64 = v137;
								continue;
							}
						}
						let v214 = (v54 + 1u);
						if (v214 == 3u) {
							v50 = v65;
							v51 = v66;
							v52 = v67;
							v53 = v68;
							break;
						}
						else {
							v45 = v214;
							v46 = v68;
							v47 = v67;
							v48 = v66;
							v49 = v65;
							continue;
						}
					}
					var v215 = 4294967295u;
					if v53 {
						if ((v50 < 65u) & (v51 != 0u)) {
							var v216 = 0u;
							var v217 = 0u;
							var v218 = 0u;
							var v219 = 0u;
							loop {
								let v220 = v216;
								let v221 = v217;
								let v222 = v218;
								let v223 = v219;
								var v224 = v223;
								var v225 = v222;
								var v226 = v220;
								if (v222 == 0u) {
									var v227 = v220;
									var v228 = 0u;
									var v229 = v223;
									if (v220 < v52) {
										let v230 = stack[v220 * 2u];
										let v231 = stack[v220 * 2u + 1u];
										v227 = (v220 + 1u);
										v228 = v231;
										v229 = v230;
									}
									v224 = v229;
									v225 = v228;
									v226 = v227;
								}
								var v232 = v6;
								if (v225 != 0u) {
									v232 = (countTrailingZeros(v225) + v224);
								}
								let v233 = ((v225 + 4294967295u) & v225);
								var v234 = v224;
								var v235 = v233;
								var v236 = v226;
								if (v233 == 0u) {
									var v237 = v226;
									var v238 = 0u;
									var v239 = v224;
									if (v226 < v52) {
										let v240 = stack[v226 * 2u];
										let v241 = stack[v226 * 2u + 1u];
										v237 = (v226 + 1u);
										v238 = v241;
										v239 = v240;
									}
									v234 = v239;
									v235 = v238;
									v236 = v237;
								}
								var v242 = v6;
								if (v235 != 0u) {
									v242 = (countTrailingZeros(v235) + v234);
								}
								let v243 = ((v235 + 4294967295u) & v235);
								var v244 = v234;
								var v245 = v243;
								var v246 = v236;
								if (v243 == 0u) {
									var v247 = v236;
									var v248 = 0u;
									var v249 = v234;
									if (v236 < v52) {
										let v250 = stack[v236 * 2u];
										let v251 = stack[v236 * 2u + 1u];
										v247 = (v236 + 1u);
										v248 = v251;
										v249 = v250;
									}
									v244 = v249;
									v245 = v248;
									v246 = v247;
								}
								var v252 = v6;
								if (v245 != 0u) {
									v252 = (countTrailingZeros(v245) + v244);
								}
								let v253 = ((v245 + 4294967295u) & v245);
								var v254 = v244;
								var v255 = v253;
								var v256 = v246;
								if (v253 == 0u) {
									var v257 = v246;
									var v258 = 0u;
									var v259 = v244;
									if (v246 < v52) {
										let v260 = stack[v246 * 2u];
										let v261 = stack[v246 * 2u + 1u];
										v257 = (v246 + 1u);
										v258 = v261;
										v259 = v260;
									}
									v254 = v259;
									v255 = v258;
									v256 = v257;
								}
								var v262 = v6;
								if (v255 != 0u) {
									v262 = (countTrailingZeros(v255) + v254);
								}
								let v263 = ((v255 + 4294967295u) & v255);
								var v264 = v254;
								var v265 = v263;
								var v266 = v256;
								if (v263 == 0u) {
									var v267 = v256;
									var v268 = 0u;
									var v269 = v254;
									if (v256 < v52) {
										let v270 = stack[v256 * 2u];
										let v271 = stack[v256 * 2u + 1u];
										v267 = (v256 + 1u);
										v268 = v271;
										v269 = v270;
									}
									v264 = v269;
									v265 = v268;
									v266 = v267;
								}
								var v272 = v6;
								if (v265 != 0u) {
									v272 = (countTrailingZeros(v265) + v264);
								}
								let v273 = ((v265 + 4294967295u) & v265);
								var v274 = v264;
								var v275 = v273;
								var v276 = v266;
								if (v273 == 0u) {
									var v277 = v266;
									var v278 = 0u;
									var v279 = v264;
									if (v266 < v52) {
										let v280 = stack[v266 * 2u];
										let v281 = stack[v266 * 2u + 1u];
										v277 = (v266 + 1u);
										v278 = v281;
										v279 = v280;
									}
									v274 = v279;
									v275 = v278;
									v276 = v277;
								}
								var v282 = v6;
								if (v275 != 0u) {
									v282 = (countTrailingZeros(v275) + v274);
								}
								let v283 = ((v275 + 4294967295u) & v275);
								let v284 = v28 + (v221 * v23);
								neighbors_[v284 * 4u] = ((v242 << 21u) | (v232 & 2097151u));
								neighbors_[v284 * 4u + 1u] = (((v252 << 10u) & 2147482624u) | ((v242 >> 11u) & 1023u));
								neighbors_[v284 * 4u + 2u] = ((v272 << 21u) | (v262 & 2097151u));
								neighbors_[v284 * 4u + 3u] = (((v282 << 10u) & 2147482624u) | ((v272 >> 11u) & 1023u));
								if v24 {
									let v285 = (((((((v242 >> 17u) & 32752u) | (v232 >> 21u)) | ((v252 >> 13u) & 524032u)) | ((v262 >> 9u) & 8384512u)) | ((v272 >> 5u) & 134152192u)) | ((v282 >> 1u) & 2146435072u));
									let v286 = v29 + ((v221 + v25) * v23);
									neighbors_[v286] = v285;
								}
								let v287 = (v221 + 1u);
								if ((v287 * 6u) >= v51) {
									break;
								}
								else {
									v216 = v276;
									v217 = v287;
									v218 = v283;
									v219 = v274;
									continue;
								}
							}
						}
						v215 = v50;
					}
					var v288 = u32();
					var v289 = f32();
					var v290 = v51;
					var v291 = true;
					if (v215 >= 65u) {
						if (v34 == 0u) {
							atomicAdd(&state_[v7 * 4u + 4u], u32(1u));
						}
						density_state_[v27].x = 0u;
						var v292 = u32();
						var v293 = f32();
						var v294 = true;
						if (!select((v34 == 3u), true, (v215 == 4294967295u))) {
							let v295 = (51.2f / f32(v215));
							var v296 = 0f;
							if (v295 > 0f) {
								v296 = pow(v295, 0.6666667f);
							}
							v292 = (v34 + 1u);
							v293 = (v33 * v296);
							v294 = false;
						}
						v288 = v292;
						v289 = v293;
						v290 = 4294967295u;
						v291 = v294;
					}
					if v291 {
						v32 = v290;
						break;
					}
					else {
						v30 = v289;
						v31 = v288;
						continue;
					}
				}
				v13 = (v32 | select(1073741824u, 0u, (v10 == 0u)));
			}
			let v297 = signature_[13u].z;
			let v298 = v297 * 4u + v6;
			neighbor_count_[v298] = v13;
		}
	}
}
