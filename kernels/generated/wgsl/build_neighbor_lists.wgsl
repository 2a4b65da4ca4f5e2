@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(21) var<storage, read> point_: array<vec4u>;
@group(0) @binding(23) var<storage, read> cell_start_: array<u32>;
@group(0) @binding(24) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(25) var<storage, read_write> neighbors_: array<u32>;
@group(0) @binding(26) var<storage, read_write> neighbor_count_: array<u32>;
@group(0) @binding(27) var<storage, read_write> density_state_: array<vec2u>;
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
		let v7 = signature_[12u].x;
		let v8 = u32(atomicLoad(&state_[v7 * 4u]));
		if (v6 < v8) {
			let v9 = (bitcast<f32>(signature_[0u].z) * 4.4f);
			let v10 = signature_[10u].z;
			let v11 = v10 + v6;
			let v12 = bitcast<f32>(signature_[0u].w);
			let v13 = (signature_[2u].z != 0u);
			let v14 = u32(v13);
			let v15 = select(3u, 2u, v13);
			let v16 = signature_[11u].z;
			let v17 = signature_[12u].z;
			let v18 = signature_[9u].x;
			let v19 = (v18 > 2097152u);
			let v20 = (((signature_[9u].z + 5u) / 6u) << 2u);
			let v21 = signature_[13u].z;
			let v22 = v21 * 2u + v6;
			let v23 = v17 + v6;
			let v24 = v17 * 4u + v6;
			var v25 = (v9 * v9);
			var v26 = 0u;
			var v27 = u32();
			loop {
				let v28 = v25;
				let v29 = v26;
				let v30 = point_[v11];
				let v31 = bitcast<f32>(v30.x);
				let v32 = bitcast<f32>(v30.y);
				let v33 = bitcast<f32>(v30.z);
				let v34 = u32(atomicLoad(&state_[v7 * 4u + 31u]));
				let v35 = u32(atomicLoad(&state_[v7 * 4u + 32u]));
				let v36 = u32(atomicLoad(&state_[v7 * 4u + 33u]));
				let v37 = (((v36 * u32(i32(floor(min(max((v12 * v32), (-1e+09f)), 1e+09f))))) + u32(i32(floor(min(max((v12 * v31), (-1e+09f)), 1e+09f))))) + (v35 * u32(i32(floor(min(max((v12 * v33), (-1e+09f)), 1e+09f))))));
				let v38 = ((v37 & v34) + 4294967295u);
				let v39 = (v34 + 4294967294u);
				var v40 = 0u;
				var v41 = true;
				var v42 = 0u;
				var v43 = 0u;
				var v44 = 0u;
				var v45 = u32();
				var v46 = u32();
				var v47 = u32();
				var v48 = bool();
				loop {
					let v49 = v40;
					let v50 = v41;
					let v51 = v42;
					let v52 = v43;
					let v53 = v44;
					let v54 = (v38 + ((v49 + 4294967295u) * v36));
					var v55 = v14;
					var v56 = v50;
					var v57 = v51;
					var v58 = v52;
					var v59 = v53;
					var v60 = u32();
					var v61 = u32();
					var v62 = u32();
					var v63 = bool();
					loop {
						let v64 = v55;
						let v65 = v56;
						let v66 = v57;
						let v67 = v58;
						let v68 = v59;
						let v69 = ((v54 + ((v64 + 4294967295u) * v35)) & v34);
						var v70 = bool();
						var v71 = u32();
						var v72 = u32();
						var v73 = u32();
						var v74 = true;
						if (v69 <= v39) {
							let v75 = v16 * 4u + v69;
							let v76 = cell_start_[v75];
							let v77 = cell_start_[v75 + 3u];
							let v78 = ((v77 - v76) < 513u);
							let v79 = (v65 & v78);
							var v80 = v66;
							var v81 = v67;
							var v82 = v68;
							if ((v76 < v77) & v78) {
								var v83 = v76;
								var v84 = v66;
								var v85 = v67;
								var v86 = v68;
								var v87 = u32();
								var v88 = u32();
								var v89 = u32();
								loop {
									let v90 = v83;
									let v91 = v84;
									let v92 = v85;
									let v93 = v86;
									let v94 = min((v77 - v90), 32u);
									let v95 = ((v94 + 3u) >> 2u);
									var v96 = 0u;
									if (v95 != 0u) {
										let v97 = v10 + ((v94 + 4294967295u) & 4294967292u);
										let v98 = v97 + v90;
										var v99 = 0u;
										var v100 = v98;
										var v101 = v95;
										var v102 = u32();
										loop {
											let v103 = v99;
											let v104 = v100;
											let v105 = v101;
											let v106 = point_[v104 + 3u];
											let v107 = (bitcast<f32>(v106.x) - v31);
											let v108 = (bitcast<f32>(v106.y) - v32);
											let v109 = (bitcast<f32>(v106.z) - v33);
											let v110 = point_[v104 + 2u];
											let v111 = (bitcast<f32>(v110.x) - v31);
											let v112 = (bitcast<f32>(v110.y) - v32);
											let v113 = (bitcast<f32>(v110.z) - v33);
											let v114 = rotate_in(rotate_in(v103, bitcast<u32>(((v107 * v107) + ((v108 * v108) + ((v109 * v109) - v28)))), 1u), bitcast<u32>(((v111 * v111) + ((v112 * v112) + ((v113 * v113) - v28)))), 1u);
											let v115 = point_[v104 + 1u];
											let v116 = (bitcast<f32>(v115.x) - v31);
											let v117 = (bitcast<f32>(v115.y) - v32);
											let v118 = (bitcast<f32>(v115.z) - v33);
											let v119 = point_[v104];
											let v120 = (bitcast<f32>(v119.x) - v31);
											let v121 = (bitcast<f32>(v119.y) - v32);
											let v122 = (bitcast<f32>(v119.z) - v33);
											let v123 = rotate_in(rotate_in(v114, bitcast<u32>(((v116 * v116) + ((v117 * v117) + ((v118 * v118) - v28)))), 1u), bitcast<u32>(((v120 * v120) + ((v121 * v121) + ((v122 * v122) - v28)))), 1u);
											let v124 = (v105 + 4294967295u);
											if (v124 == 0u) {
												v102 = v123;
												break;
											}
											else {
												v99 = v123;
												v100 = v104 + 4294967292u;
												v101 = v124;
												continue;
											}
										}
										v96 = v102;
									}
									let v125 = (v6 - v90);
									let v126 = (((4294967295u >> (32u - v94)) & select(4294967295u, ((1u << v125) ^ 4294967295u), (v125 < 32u))) & v96);
									let v127 = u32(countOneBits(v126));
									let v128 = (v127 + v93);
									let v129 = (v127 + v92);
									var v130 = v91;
									if ((v126 != 0u) & (v128 < 65u)) {
										stack[v91 * 2u] = v90;
										stack[v91 * 2u + 1u] = v126;
										v130 = (v91 + 1u);
									}
									let v131 = (v90 + 32u);
									if (v131 >= v77) {
										v87 = v130;
										v88 = v128;
										v89 = v129;
										break;
									}
									else {
										v83 = v131;
										v84 = v130;
										v85 = v129;
										v86 = v128;
										continue;
									}
								}
								v80 = v87;
								v81 = v89;
								v82 = v88;
							}
							v70 = v79;
							v71 = v80;
							v72 = v81;
							v73 = v82;
							v74 = false;
						}
						var v132 = v73;
						var v133 = v72;
						var v134 = v71;
						var v135 = v70;
						if v74 {
							var v136 = 0u;
							var v137 = v65;
							var v138 = v66;
							var v139 = v67;
							var v140 = v68;
							var v141 = u32();
							var v142 = u32();
							var v143 = u32();
							var v144 = bool();
							loop {
								let v145 = v136;
								let v146 = v137;
								let v147 = v138;
								let v148 = v139;
								let v149 = v140;
								let v150 = v16 * 4u + ((v145 + v69) & v34);
								let v151 = cell_start_[v150];
								let v152 = cell_start_[v150 + 1u];
								let v153 = ((v152 - v151) < 513u);
								let v154 = (v146 & v153);
								var v155 = v149;
								var v156 = v148;
								var v157 = v147;
								if ((v151 < v152) & v153) {
									var v158 = v151;
									var v159 = v147;
									var v160 = v148;
									var v161 = v149;
									var v162 = u32();
									var v163 = u32();
									var v164 = u32();
									loop {
										let v165 = v158;
										let v166 = v159;
										let v167 = v160;
										let v168 = v161;
										let v169 = min((v152 - v165), 32u);
										let v170 = ((v169 + 3u) >> 2u);
										var v171 = 0u;
										if (v170 != 0u) {
											let v172 = v10 + ((v169 + 4294967295u) & 4294967292u);
											let v173 = v172 + v165;
											var v174 = 0u;
											var v175 = v173;
											var v176 = v170;
											var v177 = u32();
											loop {
												let v178 = v174;
												let v179 = v175;
												let v180 = v176;
												let v181 = point_[v179 + 3u];
												let v182 = (bitcast<f32>(v181.x) - v31);
												let v183 = (bitcast<f32>(v181.y) - v32);
												let v184 = (bitcast<f32>(v181.z) - v33);
												let v185 = point_[v179 + 2u];
												let v186 = (bitcast<f32>(v185.x) - v31);
												let v187 = (bitcast<f32>(v185.y) - v32);
												let v188 = (bitcast<f32>(v185.z) - v33);
												let v189 = rotate_in(rotate_in(v178, bitcast<u32>(((v182 * v182) + ((v183 * v183) + ((v184 * v184) - v28)))), 1u), bitcast<u32>(((v186 * v186) + ((v187 * v187) + ((v188 * v188) - v28)))), 1u);
												let v190 = point_[v179 + 1u];
												let v191 = (bitcast<f32>(v190.x) - v31);
												let v192 = (bitcast<f32>(v190.y) - v32);
												let v193 = (bitcast<f32>(v190.z) - v33);
												let v194 = point_[v179];
												let v195 = (bitcast<f32>(v194.x) - v31);
												let v196 = (bitcast<f32>(v194.y) - v32);
												let v197 = (bitcast<f32>(v194.z) - v33);
												let v198 = rotate_in(rotate_in(v189, bitcast<u32>(((v191 * v191) + ((v192 * v192) + ((v193 * v193) - v28)))), 1u), bitcast<u32>(((v195 * v195) + ((v196 * v196) + ((v197 * v197) - v28)))), 1u);
												let v199 = (v180 + 4294967295u);
												if (v199 == 0u) {
													v177 = v198;
													break;
												}
												else {
													v174 = v198;
													v175 = v179 + 4294967292u;
													v176 = v199;
													continue;
												}
											}
											v171 = v177;
										}
										let v200 = (v6 - v165);
										let v201 = (((4294967295u >> (32u - v169)) & select(4294967295u, ((1u << v200) ^ 4294967295u), (v200 < 32u))) & v171);
										let v202 = u32(countOneBits(v201));
										let v203 = (v202 + v168);
										let v204 = (v202 + v167);
										var v205 = v166;
										if ((v201 != 0u) & (v203 < 65u)) {
											stack[v166 * 2u] = v165;
											stack[v166 * 2u + 1u] = v201;
											v205 = (v166 + 1u);
										}
										let v206 = (v165 + 32u);
										if (v206 >= v152) {
											v162 = v205;
											v163 = v203;
											v164 = v204;
											break;
										}
										else {
											v158 = v206;
											v159 = v205;
											v160 = v204;
											v161 = v203;
											continue;
										}
									}
									v155 = v163;
									v156 = v164;
									v157 = v162;
								}
								let v207 = (v145 + 1u);
								if (v207 == 3u) {
									v141 = v155;
									v142 = v156;
									v143 = v157;
									v144 = v154;
									break;
								}
								else {
									v136 = v207;
									v137 = v154;
									v138 = v157;
									v139 = v156;
									v140 = v155;
									continue;
								}
							}
							v132 = v141;
							v133 = v142;
							v134 = v143;
							v135 = v144;
						}
						let v208 = (v64 + 1u);
						if (v208 == v15) {
							v60 = v132;
							v61 = v133;
							v62 = v134;
							v63 = v135;
							break;
						}
						else {
							v55 = v208;
							v56 = v135;
							v57 = v134;
							v58 = v133;
							v59 = v132;
							continue;
						}
					}
					let v209 = (v49 + 1u);
					if (v209 == 3u) {
						v45 = v60;
						v46 = v61;
						v47 = v62;
						v48 = v63;
						break;
					}
					else {
						v40 = v209;
						v41 = v63;
						v42 = v62;
						v43 = v61;
						v44 = v60;
						continue;
					}
				}
				var v210 = 4294967295u;
				if v48 {
					if ((v45 < 65u) & (v46 != 0u)) {
						var v211 = 0u;
						var v212 = 0u;
						var v213 = 0u;
						var v214 = 0u;
						loop {
							let v215 = v211;
							let v216 = v212;
							let v217 = v213;
							let v218 = v214;
							var v219 = v218;
							var v220 = v217;
							var v221 = v215;
							if (v217 == 0u) {
								var v222 = v215;
								var v223 = 0u;
								var v224 = v218;
								if (v215 < v47) {
									let v225 = stack[v215 * 2u];
									let v226 = stack[v215 * 2u + 1u];
									v222 = (v215 + 1u);
									v223 = v226;
									v224 = v225;
								}
								v219 = v224;
								v220 = v223;
								v221 = v222;
							}
							var v227 = v6;
							if (v220 != 0u) {
								v227 = (countTrailingZeros(v220) + v219);
							}
							let v228 = ((v220 + 4294967295u) & v220);
							var v229 = v219;
							var v230 = v228;
							var v231 = v221;
							if (v228 == 0u) {
								var v232 = v221;
								var v233 = 0u;
								var v234 = v219;
								if (v221 < v47) {
									let v235 = stack[v221 * 2u];
									let v236 = stack[v221 * 2u + 1u];
									v232 = (v221 + 1u);
									v233 = v236;
									v234 = v235;
								}
								v229 = v234;
								v230 = v233;
								v231 = v232;
							}
							var v237 = v6;
							if (v230 != 0u) {
								v237 = (countTrailingZeros(v230) + v229);
							}
							let v238 = ((v230 + 4294967295u) & v230);
							var v239 = v229;
							var v240 = v238;
							var v241 = v231;
							if (v238 == 0u) {
								var v242 = v231;
								var v243 = 0u;
								var v244 = v229;
								if (v231 < v47) {
									let v245 = stack[v231 * 2u];
									let v246 = stack[v231 * 2u + 1u];
									v242 = (v231 + 1u);
									v243 = v246;
									v244 = v245;
								}
								v239 = v244;
								v240 = v243;
								v241 = v242;
							}
							var v247 = v6;
							if (v240 != 0u) {
								v247 = (countTrailingZeros(v240) + v239);
							}
							let v248 = ((v240 + 4294967295u) & v240);
							var v249 = v239;
							var v250 = v248;
							var v251 = v241;
							if (v248 == 0u) {
								var v252 = v241;
								var v253 = 0u;
								var v254 = v239;
								if (v241 < v47) {
									let v255 = stack[v241 * 2u];
									let v256 = stack[v241 * 2u + 1u];
									v252 = (v241 + 1u);
									v253 = v256;
									v254 = v255;
								}
								v249 = v254;
								v250 = v253;
								v251 = v252;
							}
							var v257 = v6;
							if (v250 != 0u) {
								v257 = (countTrailingZeros(v250) + v249);
							}
							let v258 = ((v250 + 4294967295u) & v250);
							var v259 = v249;
							var v260 = v258;
							var v261 = v251;
							if (v258 == 0u) {
								var v262 = v251;
								var v263 = 0u;
								var v264 = v249;
								if (v251 < v47) {
									let v265 = stack[v251 * 2u];
									let v266 = stack[v251 * 2u + 1u];
									v262 = (v251 + 1u);
									v263 = v266;
									v264 = v265;
								}
								v259 = v264;
								v260 = v263;
								v261 = v262;
							}
							var v267 = v6;
							if (v260 != 0u) {
								v267 = (countTrailingZeros(v260) + v259);
							}
							let v268 = ((v260 + 4294967295u) & v260);
							var v269 = v259;
							var v270 = v268;
							var v271 = v261;
							if (v268 == 0u) {
								var v272 = v261;
								var v273 = 0u;
								var v274 = v259;
								if (v261 < v47) {
									let v275 = stack[v261 * 2u];
									let v276 = stack[v261 * 2u + 1u];
									v272 = (v261 + 1u);
									v273 = v276;
									v274 = v275;
								}
								v269 = v274;
								v270 = v273;
								v271 = v272;
							}
							var v277 = v6;
							if (v270 != 0u) {
								v277 = (countTrailingZeros(v270) + v269);
							}
							let v278 = ((v270 + 4294967295u) & v270);
							let v279 = v23 + (v216 * v18);
							neighbors_[v279 * 4u] = ((v237 << 21u) | (v227 & 2097151u));
							neighbors_[v279 * 4u + 1u] = (((v247 << 10u) & 2147482624u) | ((v237 >> 11u) & 1023u));
							neighbors_[v279 * 4u + 2u] = ((v267 << 21u) | (v257 & 2097151u));
							neighbors_[v279 * 4u + 3u] = (((v277 << 10u) & 2147482624u) | ((v267 >> 11u) & 1023u));
							if v19 {
								let v280 = (((((((v237 >> 17u) & 32752u) | (v227 >> 21u)) | ((v247 >> 13u) & 524032u)) | ((v257 >> 9u) & 8384512u)) | ((v267 >> 5u) & 134152192u)) | ((v277 >> 1u) & 2146435072u));
								let v281 = v24 + ((v216 + v20) * v18);
								neighbors_[v281] = v280;
							}
							let v282 = (v216 + 1u);
							if ((v282 * 6u) >= v46) {
								break;
							}
							else {
								v211 = v271;
								v212 = v282;
								v213 = v278;
								v214 = v269;
								continue;
							}
						}
					}
					v210 = v45;
				}
				var v283 = u32();
				var v284 = f32();
				var v285 = v46;
				var v286 = true;
				if (v210 >= 65u) {
					if (v29 == 0u) {
						atomicAdd(&state_[v7 * 4u + 4u], u32(1u));
					}
					density_state_[v22].x = 0u;
					var v287 = u32();
					var v288 = f32();
					var v289 = true;
					if (!select((v29 == 3u), true, (v210 == 4294967295u))) {
						let v290 = (51.2f / f32(v210));
						var v291 = 0f;
						if (v290 > 0f) {
							v291 = pow(v290, 0.6666667f);
						}
						v287 = (v29 + 1u);
						v288 = (v28 * v291);
						v289 = false;
					}
					v283 = v287;
					v284 = v288;
					v285 = 4294967295u;
					v286 = v289;
				}
				if v286 {
					v27 = v285;
					break;
				}
				else {
					v25 = v284;
					v26 = v283;
					continue;
				}
			}
			let v292 = signature_[13u].x;
			let v293 = v292 * 4u + v6;
			neighbor_count_[v293] = v27;
		}
	}
}
