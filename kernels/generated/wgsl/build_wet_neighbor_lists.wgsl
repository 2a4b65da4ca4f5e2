@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(21) var<storage, read> point_: array<vec4u>;
@group(0) @binding(22) var<storage, read> motion_: array<vec4u>;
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
	var stack: array<u32, 184>;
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
				let v14 = signature_[11u].x;
				let v15 = v14 + v6;
				let v16 = motion_[v15];
				let v17 = signature_[10u].x;
				let v18 = v17 + ((v16.w >> 24u) & 15u) * 6u;
				let v19 = (materials_[v18 + 4u].x != 0u);
				let v20 = (bitcast<f32>(signature_[0u].z) * 4.4f);
				let v21 = signature_[10u].z;
				let v22 = v21 + v6;
				let v23 = bitcast<f32>(signature_[0u].w);
				let v24 = (signature_[2u].z != 0u);
				let v25 = u32(v24);
				let v26 = select(3u, 2u, v24);
				let v27 = signature_[11u].z;
				let v28 = signature_[13u].x;
				let v29 = signature_[9u].x;
				let v30 = (v29 > 2097152u);
				let v31 = (((signature_[9u].z + 5u) / 6u) << 2u);
				let v32 = signature_[14u].x;
				let v33 = v32 * 2u + v6;
				let v34 = v28 + v6;
				let v35 = v28 * 4u + v6;
				var v36 = (v20 * v20);
				var v37 = 0u;
				var v38 = u32();
				loop {
					let v39 = v36;
					let v40 = v37;
					let v41 = point_[v22];
					let v42 = bitcast<f32>(v41.x);
					let v43 = bitcast<f32>(v41.y);
					let v44 = bitcast<f32>(v41.z);
					let v45 = u32(atomicLoad(&state_[v7 * 4u + 31u]));
					let v46 = u32(atomicLoad(&state_[v7 * 4u + 32u]));
					let v47 = u32(atomicLoad(&state_[v7 * 4u + 33u]));
					let v48 = (((v47 * u32(i32(floor(min(max((v23 * v43), (-1e+09f)), 1e+09f))))) + u32(i32(floor(min(max((v23 * v42), (-1e+09f)), 1e+09f))))) + (v46 * u32(i32(floor(min(max((v23 * v44), (-1e+09f)), 1e+09f))))));
					let v49 = ((v48 & v45) + 4294967295u);
					let v50 = (v45 + 4294967294u);
					var v51 = 0u;
					var v52 = true;
					var v53 = 0u;
					var v54 = 0u;
					var v55 = 0u;
					var v56 = u32();
					var v57 = u32();
					var v58 = u32();
					var v59 = bool();
					loop {
						let v60 = v51;
						let v61 = v52;
						let v62 = v53;
						let v63 = v54;
						let v64 = v55;
						let v65 = (v49 + ((v60 + 4294967295u) * v47));
						var v66 = v25;
						var v67 = v61;
						var v68 = v62;
						var v69 = v63;
						var v70 = v64;
						var v71 = u32();
						var v72 = u32();
						var v73 = u32();
						var v74 = bool();
						loop {
							let v75 = v66;
							let v76 = v67;
							let v77 = v68;
							let v78 = v69;
							let v79 = v70;
							let v80 = ((v65 + ((v75 + 4294967295u) * v46)) & v45);
							var v81 = bool();
							var v82 = u32();
							var v83 = u32();
							var v84 = u32();
							var v85 = true;
							if (v80 <= v50) {
								let v86 = v27 * 4u + v80;
								let v87 = cell_start_[v86];
								let v88 = cell_start_[v86 + 3u];
								let v89 = ((v88 - v87) < 513u);
								let v90 = (v76 & v89);
								var v91 = v77;
								var v92 = v78;
								var v93 = v79;
								if ((v87 < v88) & v89) {
									var v94 = v87;
									var v95 = v77;
									var v96 = v78;
									var v97 = v79;
									var v98 = u32();
									var v99 = u32();
									var v100 = u32();
									loop {
										let v101 = v94;
										let v102 = v95;
										let v103 = v96;
										let v104 = v97;
										let v105 = min((v88 - v101), 32u);
										let v106 = ((v105 + 3u) >> 2u);
										var v107 = 0u;
										if (v106 != 0u) {
											let v108 = v21 + ((v105 + 4294967295u) & 4294967292u);
											let v109 = v108 + v101;
											var v110 = 0u;
											var v111 = v109;
											var v112 = v106;
											var v113 = u32();
											loop {
												let v114 = v110;
												let v115 = v111;
												let v116 = v112;
												let v117 = point_[v115 + 3u];
												let v118 = (bitcast<f32>(v117.x) - v42);
												let v119 = (bitcast<f32>(v117.y) - v43);
												let v120 = (bitcast<f32>(v117.z) - v44);
												let v121 = point_[v115 + 2u];
												let v122 = (bitcast<f32>(v121.x) - v42);
												let v123 = (bitcast<f32>(v121.y) - v43);
												let v124 = (bitcast<f32>(v121.z) - v44);
												let v125 = rotate_in(rotate_in(v114, bitcast<u32>(((v118 * v118) + ((v119 * v119) + ((v120 * v120) - v39)))), 1u), bitcast<u32>(((v122 * v122) + ((v123 * v123) + ((v124 * v124) - v39)))), 1u);
												let v126 = point_[v115 + 1u];
												let v127 = (bitcast<f32>(v126.x) - v42);
												let v128 = (bitcast<f32>(v126.y) - v43);
												let v129 = (bitcast<f32>(v126.z) - v44);
												let v130 = point_[v115];
												let v131 = (bitcast<f32>(v130.x) - v42);
												let v132 = (bitcast<f32>(v130.y) - v43);
												let v133 = (bitcast<f32>(v130.z) - v44);
												let v134 = rotate_in(rotate_in(v125, bitcast<u32>(((v127 * v127) + ((v128 * v128) + ((v129 * v129) - v39)))), 1u), bitcast<u32>(((v131 * v131) + ((v132 * v132) + ((v133 * v133) - v39)))), 1u);
												let v135 = (v116 + 4294967295u);
												if (v135 == 0u) {
													v113 = v134;
													break;
												}
												else {
													v110 = v134;
													v111 = v115 + 4294967292u;
													v112 = v135;
													continue;
												}
											}
											v107 = v113;
										}
										let v136 = (v6 - v101);
										let v137 = (((4294967295u >> (32u - v105)) & select(4294967295u, ((1u << v136) ^ 4294967295u), (v136 < 32u))) & v107);
										let v138 = (u32(countOneBits(v137)) + v104);
										var v139 = 0u;
										if (v137 != 0u) {
											let v140 = v14 + v101;
											var v141 = v137;
											var v142 = v137;
											var v143 = u32();
											loop {
												let v144 = v141;
												let v145 = v142;
												var v146 = true;
												if v19 {
													let v147 = v140 + countTrailingZeros(v144);
													let v148 = motion_[v147];
													let v149 = v17 + ((v148.w >> 24u) & 15u) * 6u;
													v146 = (materials_[v149 + 4u].x == 0u);
												}
												let v150 = (select((v144 & (0u - v144)), 0u, v146) ^ v145);
												let v151 = ((v144 + 4294967295u) & v144);
												if (v151 == 0u) {
													v143 = v150;
													break;
												}
												else {
													v141 = v151;
													v142 = v150;
													continue;
												}
											}
											v139 = v143;
										}
										let v152 = (u32(countOneBits(v139)) + v103);
										var v153 = v102;
										if ((v139 != 0u) & (v138 < 93u)) {
											stack[v102 * 2u] = v101;
											stack[v102 * 2u + 1u] = v139;
											v153 = (v102 + 1u);
										}
										let v154 = (v101 + 32u);
										if (v154 >= v88) {
											v98 = v153;
											v99 = v152;
											v100 = v138;
											break;
										}
										else {
											v94 = v154;
											v95 = v153;
											v96 = v152;
											v97 = v138;
											continue;
										}
									}
									v91 = v98;
									v92 = v99;
									v93 = v100;
								}
								v81 = v90;
								v82 = v91;
								v83 = v92;
								v84 = v93;
								v85 = false;
							}
							var v155 = v84;
							var v156 = v83;
							var v157 = v82;
							var v158 = v81;
							if v85 {
								var v159 = 0u;
								var v160 = v76;
								var v161 = v77;
								var v162 = v78;
								var v163 = v79;
								var v164 = u32();
								var v165 = u32();
								var v166 = u32();
								var v167 = bool();
								loop {
									let v168 = v159;
									let v169 = v160;
									let v170 = v161;
									let v171 = v162;
									let v172 = v163;
									let v173 = v27 * 4u + ((v168 + v80) & v45);
									let v174 = cell_start_[v173];
									let v175 = cell_start_[v173 + 1u];
									let v176 = ((v175 - v174) < 513u);
									let v177 = (v169 & v176);
									var v178 = v172;
									var v179 = v171;
									var v180 = v170;
									if ((v174 < v175) & v176) {
										var v181 = v174;
										var v182 = v170;
										var v183 = v171;
										var v184 = v172;
										var v185 = u32();
										var v186 = u32();
										var v187 = u32();
										loop {
											let v188 = v181;
											let v189 = v182;
											let v190 = v183;
											let v191 = v184;
											let v192 = min((v175 - v188), 32u);
											let v193 = ((v192 + 3u) >> 2u);
											var v194 = 0u;
											if (v193 != 0u) {
												let v195 = v21 + ((v192 + 4294967295u) & 4294967292u);
												let v196 = v195 + v188;
												var v197 = 0u;
												var v198 = v196;
												var v199 = v193;
												var v200 = u32();
												loop {
													let v201 = v197;
													let v202 = v198;
													let v203 = v199;
													let v204 = point_[v202 + 3u];
													let v205 = (bitcast<f32>(v204.x) - v42);
													let v206 = (bitcast<f32>(v204.y) - v43);
													let v207 = (bitcast<f32>(v204.z) - v44);
													let v208 = point_[v202 + 2u];
													let v209 = (bitcast<f32>(v208.x) - v42);
													let v210 = (bitcast<f32>(v208.y) - v43);
													let v211 = (bitcast<f32>(v208.z) - v44);
													let v212 = rotate_in(rotate_in(v201, bitcast<u32>(((v205 * v205) + ((v206 * v206) + ((v207 * v207) - v39)))), 1u), bitcast<u32>(((v209 * v209) + ((v210 * v210) + ((v211 * v211) - v39)))), 1u);
													let v213 = point_[v202 + 1u];
													let v214 = (bitcast<f32>(v213.x) - v42);
													let v215 = (bitcast<f32>(v213.y) - v43);
													let v216 = (bitcast<f32>(v213.z) - v44);
													let v217 = point_[v202];
													let v218 = (bitcast<f32>(v217.x) - v42);
													let v219 = (bitcast<f32>(v217.y) - v43);
													let v220 = (bitcast<f32>(v217.z) - v44);
													let v221 = rotate_in(rotate_in(v212, bitcast<u32>(((v214 * v214) + ((v215 * v215) + ((v216 * v216) - v39)))), 1u), bitcast<u32>(((v218 * v218) + ((v219 * v219) + ((v220 * v220) - v39)))), 1u);
													let v222 = (v203 + 4294967295u);
													if (v222 == 0u) {
														v200 = v221;
														break;
													}
													else {
														v197 = v221;
														v198 = v202 + 4294967292u;
														v199 = v222;
														continue;
													}
												}
												v194 = v200;
											}
											let v223 = (v6 - v188);
											let v224 = (((4294967295u >> (32u - v192)) & select(4294967295u, ((1u << v223) ^ 4294967295u), (v223 < 32u))) & v194);
											let v225 = (u32(countOneBits(v224)) + v191);
											var v226 = 0u;
											if (v224 != 0u) {
												let v227 = v14 + v188;
												var v228 = v224;
												var v229 = v224;
												var v230 = u32();
												loop {
													let v231 = v228;
													let v232 = v229;
													var v233 = true;
													if v19 {
														let v234 = v227 + countTrailingZeros(v231);
														let v235 = motion_[v234];
														let v236 = v17 + ((v235.w >> 24u) & 15u) * 6u;
														v233 = (materials_[v236 + 4u].x == 0u);
													}
													let v237 = (select((v231 & (0u - v231)), 0u, v233) ^ v232);
													let v238 = ((v231 + 4294967295u) & v231);
													if (v238 == 0u) {
														v230 = v237;
														break;
													}
													else {
														v228 = v238;
														v229 = v237;
														continue;
													}
												}
												v226 = v230;
											}
											let v239 = (u32(countOneBits(v226)) + v190);
											var v240 = v189;
											if ((v226 != 0u) & (v225 < 93u)) {
												stack[v189 * 2u] = v188;
												stack[v189 * 2u + 1u] = v226;
												v240 = (v189 + 1u);
											}
											let v241 = (v188 + 32u);
											if (v241 >= v175) {
												v185 = v240;
												v186 = v239;
												v187 = v225;
												break;
											}
											else {
												v181 = v241;
												v182 = v240;
												v183 = v239;
												v184 = v225;
												continue;
											}
										}
										v178 = v187;
										v179 = v186;
										v180 = v185;
									}
									let v242 = (v168 + 1u);
									if (v242 == 3u) {
										v164 = v178;
										v165 = v179;
										v166 = v180;
										v167 = v177;
										break;
									}
									else {
										v159 = v242;
										v160 = v177;
										v161 = v180;
										v162 = v179;
										v163 = v178;
										continue;
									}
								}
								v155 = v164;
								v156 = v165;
								v157 = v166;
								v158 = v167;
							}
							let v243 = (v75 + 1u);
							if (v243 == v26) {
								v71 = v155;
								v72 = v156;
								v73 = v157;
								v74 = v158;
								break;
							}
							else {
								v66 = v243;
								v67 = v158;
								v68 = v157;
								v69 = v156;
								v70 = v155;
								continue;
							}
						}
						let v244 = (v60 + 1u);
						if (v244 == 3u) {
							v56 = v71;
							v57 = v72;
							v58 = v73;
							v59 = v74;
							break;
						}
						else {
							v51 = v244;
							v52 = v74;
							v53 = v73;
							v54 = v72;
							v55 = v71;
							continue;
						}
					}
					var v245 = 4294967295u;
					if v59 {
						if ((v56 < 93u) & (v57 != 0u)) {
							var v246 = 0u;
							var v247 = 0u;
							var v248 = 0u;
							var v249 = 0u;
							loop {
								let v250 = v246;
								let v251 = v247;
								let v252 = v248;
								let v253 = v249;
								var v254 = v253;
								var v255 = v252;
								var v256 = v250;
								if (v252 == 0u) {
									var v257 = v250;
									var v258 = 0u;
									var v259 = v253;
									if (v250 < v58) {
										let v260 = stack[v250 * 2u];
										let v261 = stack[v250 * 2u + 1u];
										v257 = (v250 + 1u);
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
									if (v256 < v58) {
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
									if (v266 < v58) {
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
								var v284 = v274;
								var v285 = v283;
								var v286 = v276;
								if (v283 == 0u) {
									var v287 = v276;
									var v288 = 0u;
									var v289 = v274;
									if (v276 < v58) {
										let v290 = stack[v276 * 2u];
										let v291 = stack[v276 * 2u + 1u];
										v287 = (v276 + 1u);
										v288 = v291;
										v289 = v290;
									}
									v284 = v289;
									v285 = v288;
									v286 = v287;
								}
								var v292 = v6;
								if (v285 != 0u) {
									v292 = (countTrailingZeros(v285) + v284);
								}
								let v293 = ((v285 + 4294967295u) & v285);
								var v294 = v284;
								var v295 = v293;
								var v296 = v286;
								if (v293 == 0u) {
									var v297 = v286;
									var v298 = 0u;
									var v299 = v284;
									if (v286 < v58) {
										let v300 = stack[v286 * 2u];
										let v301 = stack[v286 * 2u + 1u];
										v297 = (v286 + 1u);
										v298 = v301;
										v299 = v300;
									}
									v294 = v299;
									v295 = v298;
									v296 = v297;
								}
								var v302 = v6;
								if (v295 != 0u) {
									v302 = (countTrailingZeros(v295) + v294);
								}
								let v303 = ((v295 + 4294967295u) & v295);
								var v304 = v294;
								var v305 = v303;
								var v306 = v296;
								if (v303 == 0u) {
									var v307 = v296;
									var v308 = 0u;
									var v309 = v294;
									if (v296 < v58) {
										let v310 = stack[v296 * 2u];
										let v311 = stack[v296 * 2u + 1u];
										v307 = (v296 + 1u);
										v308 = v311;
										v309 = v310;
									}
									v304 = v309;
									v305 = v308;
									v306 = v307;
								}
								var v312 = v6;
								if (v305 != 0u) {
									v312 = (countTrailingZeros(v305) + v304);
								}
								let v313 = ((v305 + 4294967295u) & v305);
								let v314 = v34 + (v251 * v29);
								neighbors_[v314 * 4u] = ((v272 << 21u) | (v262 & 2097151u));
								neighbors_[v314 * 4u + 1u] = (((v282 << 10u) & 2147482624u) | ((v272 >> 11u) & 1023u));
								neighbors_[v314 * 4u + 2u] = ((v302 << 21u) | (v292 & 2097151u));
								neighbors_[v314 * 4u + 3u] = (((v312 << 10u) & 2147482624u) | ((v302 >> 11u) & 1023u));
								if v30 {
									let v315 = (((((((v272 >> 17u) & 32752u) | (v262 >> 21u)) | ((v282 >> 13u) & 524032u)) | ((v292 >> 9u) & 8384512u)) | ((v302 >> 5u) & 134152192u)) | ((v312 >> 1u) & 2146435072u));
									let v316 = v35 + ((v251 + v31) * v29);
									neighbors_[v316] = v315;
								}
								let v317 = (v251 + 1u);
								if ((v317 * 6u) >= v57) {
									break;
								}
								else {
									v246 = v306;
									v247 = v317;
									v248 = v313;
									v249 = v304;
									continue;
								}
							}
						}
						v245 = v56;
					}
					var v318 = u32();
					var v319 = f32();
					var v320 = v57;
					var v321 = true;
					if (v245 >= 93u) {
						if (v40 == 0u) {
							atomicAdd(&state_[v7 * 4u + 4u], u32(1u));
						}
						density_state_[v33].x = 0u;
						var v322 = u32();
						var v323 = f32();
						var v324 = true;
						if (!select((v40 == 3u), true, (v245 == 4294967295u))) {
							let v325 = (73.6f / f32(v245));
							var v326 = 0f;
							if (v325 > 0f) {
								v326 = pow(v325, 0.6666667f);
							}
							v322 = (v40 + 1u);
							v323 = (v39 * v326);
							v324 = false;
						}
						v318 = v322;
						v319 = v323;
						v320 = 4294967295u;
						v321 = v324;
					}
					if v321 {
						v38 = v320;
						break;
					}
					else {
						v36 = v319;
						v37 = v318;
						continue;
					}
				}
				v13 = (v38 | select(1073741824u, 0u, (v10 == 0u)));
			}
			let v327 = signature_[13u].z;
			let v328 = v327 * 4u + v6;
			neighbor_count_[v328] = v13;
		}
	}
}
