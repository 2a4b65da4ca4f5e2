@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(21) var<storage, read> point_: array<vec4u>;
@group(0) @binding(22) var<storage, read> motion_: array<vec4u>;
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
		let v7 = signature_[12u].x;
		let v8 = u32(atomicLoad(&state_[v7 * 4u]));
		if (v6 < v8) {
			let v9 = signature_[11u].x;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			let v12 = signature_[10u].x;
			let v13 = v12 + ((v11.w >> 24u) & 15u) * 6u;
			let v14 = (materials_[v13 + 4u].x != 0u);
			let v15 = (bitcast<f32>(signature_[0u].z) * 4.4f);
			let v16 = signature_[10u].z;
			let v17 = v16 + v6;
			let v18 = bitcast<f32>(signature_[0u].w);
			let v19 = (signature_[2u].z != 0u);
			let v20 = u32(v19);
			let v21 = select(3u, 2u, v19);
			let v22 = signature_[11u].z;
			let v23 = signature_[12u].z;
			let v24 = signature_[9u].x;
			let v25 = (v24 > 2097152u);
			let v26 = (((signature_[9u].z + 5u) / 6u) << 2u);
			let v27 = signature_[13u].z;
			let v28 = v27 * 2u + v6;
			let v29 = v23 + v6;
			let v30 = v23 * 4u + v6;
			var v31 = (v15 * v15);
			var v32 = 0u;
			var v33 = u32();
			loop {
				let v34 = v31;
				let v35 = v32;
				let v36 = point_[v17];
				let v37 = bitcast<f32>(v36.x);
				let v38 = bitcast<f32>(v36.y);
				let v39 = bitcast<f32>(v36.z);
				let v40 = u32(atomicLoad(&state_[v7 * 4u + 31u]));
				let v41 = u32(atomicLoad(&state_[v7 * 4u + 32u]));
				let v42 = u32(atomicLoad(&state_[v7 * 4u + 33u]));
				let v43 = (((v42 * u32(i32(floor(min(max((v18 * v38), (-1e+09f)), 1e+09f))))) + u32(i32(floor(min(max((v18 * v37), (-1e+09f)), 1e+09f))))) + (v41 * u32(i32(floor(min(max((v18 * v39), (-1e+09f)), 1e+09f))))));
				let v44 = ((v43 & v40) + 4294967295u);
				let v45 = (v40 + 4294967294u);
				var v46 = 0u;
				var v47 = true;
				var v48 = 0u;
				var v49 = 0u;
				var v50 = 0u;
				var v51 = u32();
				var v52 = u32();
				var v53 = u32();
				var v54 = bool();
				loop {
					let v55 = v46;
					let v56 = v47;
					let v57 = v48;
					let v58 = v49;
					let v59 = v50;
					let v60 = (v44 + ((v55 + 4294967295u) * v42));
					var v61 = v20;
					var v62 = v56;
					var v63 = v57;
					var v64 = v58;
					var v65 = v59;
					var v66 = u32();
					var v67 = u32();
					var v68 = u32();
					var v69 = bool();
					loop {
						let v70 = v61;
						let v71 = v62;
						let v72 = v63;
						let v73 = v64;
						let v74 = v65;
						let v75 = ((v60 + ((v70 + 4294967295u) * v41)) & v40);
						var v76 = bool();
						var v77 = u32();
						var v78 = u32();
						var v79 = u32();
						var v80 = true;
						if (v75 <= v45) {
							let v81 = v22 * 4u + v75;
							let v82 = cell_start_[v81];
							let v83 = cell_start_[v81 + 3u];
							let v84 = ((v83 - v82) < 513u);
							let v85 = (v71 & v84);
							var v86 = v72;
							var v87 = v73;
							var v88 = v74;
							if ((v82 < v83) & v84) {
								var v89 = v82;
								var v90 = v72;
								var v91 = v73;
								var v92 = v74;
								var v93 = u32();
								var v94 = u32();
								var v95 = u32();
								loop {
									let v96 = v89;
									let v97 = v90;
									let v98 = v91;
									let v99 = v92;
									let v100 = min((v83 - v96), 32u);
									let v101 = ((v100 + 3u) >> 2u);
									var v102 = 0u;
									if (v101 != 0u) {
										let v103 = v16 + ((v100 + 4294967295u) & 4294967292u);
										let v104 = v103 + v96;
										var v105 = 0u;
										var v106 = v104;
										var v107 = v101;
										var v108 = u32();
										loop {
											let v109 = v105;
											let v110 = v106;
											let v111 = v107;
											let v112 = point_[v110 + 3u];
											let v113 = (bitcast<f32>(v112.x) - v37);
											let v114 = (bitcast<f32>(v112.y) - v38);
											let v115 = (bitcast<f32>(v112.z) - v39);
											let v116 = point_[v110 + 2u];
											let v117 = (bitcast<f32>(v116.x) - v37);
											let v118 = (bitcast<f32>(v116.y) - v38);
											let v119 = (bitcast<f32>(v116.z) - v39);
											let v120 = rotate_in(rotate_in(v109, bitcast<u32>(((v113 * v113) + ((v114 * v114) + ((v115 * v115) - v34)))), 1u), bitcast<u32>(((v117 * v117) + ((v118 * v118) + ((v119 * v119) - v34)))), 1u);
											let v121 = point_[v110 + 1u];
											let v122 = (bitcast<f32>(v121.x) - v37);
											let v123 = (bitcast<f32>(v121.y) - v38);
											let v124 = (bitcast<f32>(v121.z) - v39);
											let v125 = point_[v110];
											let v126 = (bitcast<f32>(v125.x) - v37);
											let v127 = (bitcast<f32>(v125.y) - v38);
											let v128 = (bitcast<f32>(v125.z) - v39);
											let v129 = rotate_in(rotate_in(v120, bitcast<u32>(((v122 * v122) + ((v123 * v123) + ((v124 * v124) - v34)))), 1u), bitcast<u32>(((v126 * v126) + ((v127 * v127) + ((v128 * v128) - v34)))), 1u);
											let v130 = (v111 + 4294967295u);
											if (v130 == 0u) {
												v108 = v129;
												break;
											}
											else {
												v105 = v129;
												v106 = v110 + 4294967292u;
												v107 = v130;
												continue;
											}
										}
										v102 = v108;
									}
									let v131 = (v6 - v96);
									let v132 = (((4294967295u >> (32u - v100)) & select(4294967295u, ((1u << v131) ^ 4294967295u), (v131 < 32u))) & v102);
									let v133 = (u32(countOneBits(v132)) + v99);
									var v134 = 0u;
									if (v132 != 0u) {
										let v135 = v9 + v96;
										var v136 = v132;
										var v137 = v132;
										var v138 = u32();
										loop {
											let v139 = v136;
											let v140 = v137;
											var v141 = true;
											if v14 {
												let v142 = v135 + countTrailingZeros(v139);
												let v143 = motion_[v142];
												let v144 = v12 + ((v143.w >> 24u) & 15u) * 6u;
												v141 = (materials_[v144 + 4u].x == 0u);
											}
											let v145 = (select((v139 & (0u - v139)), 0u, v141) ^ v140);
											let v146 = ((v139 + 4294967295u) & v139);
											if (v146 == 0u) {
												v138 = v145;
												break;
											}
											else {
												v136 = v146;
												v137 = v145;
												continue;
											}
										}
										v134 = v138;
									}
									let v147 = (u32(countOneBits(v134)) + v98);
									var v148 = v97;
									if ((v134 != 0u) & (v133 < 93u)) {
										stack[v97 * 2u] = v96;
										stack[v97 * 2u + 1u] = v134;
										v148 = (v97 + 1u);
									}
									let v149 = (v96 + 32u);
									if (v149 >= v83) {
										v93 = v148;
										v94 = v147;
										v95 = v133;
										break;
									}
									else {
										v89 = v149;
										v90 = v148;
										v91 = v147;
										v92 = v133;
										continue;
									}
								}
								v86 = v93;
								v87 = v94;
								v88 = v95;
							}
							v76 = v85;
							v77 = v86;
							v78 = v87;
							v79 = v88;
							v80 = false;
						}
						var v150 = v79;
						var v151 = v78;
						var v152 = v77;
						var v153 = v76;
						if v80 {
							var v154 = 0u;
							var v155 = v71;
							var v156 = v72;
							var v157 = v73;
							var v158 = v74;
							var v159 = u32();
							var v160 = u32();
							var v161 = u32();
							var v162 = bool();
							loop {
								let v163 = v154;
								let v164 = v155;
								let v165 = v156;
								let v166 = v157;
								let v167 = v158;
								let v168 = v22 * 4u + ((v163 + v75) & v40);
								let v169 = cell_start_[v168];
								let v170 = cell_start_[v168 + 1u];
								let v171 = ((v170 - v169) < 513u);
								let v172 = (v164 & v171);
								var v173 = v167;
								var v174 = v166;
								var v175 = v165;
								if ((v169 < v170) & v171) {
									var v176 = v169;
									var v177 = v165;
									var v178 = v166;
									var v179 = v167;
									var v180 = u32();
									var v181 = u32();
									var v182 = u32();
									loop {
										let v183 = v176;
										let v184 = v177;
										let v185 = v178;
										let v186 = v179;
										let v187 = min((v170 - v183), 32u);
										let v188 = ((v187 + 3u) >> 2u);
										var v189 = 0u;
										if (v188 != 0u) {
											let v190 = v16 + ((v187 + 4294967295u) & 4294967292u);
											let v191 = v190 + v183;
											var v192 = 0u;
											var v193 = v191;
											var v194 = v188;
											var v195 = u32();
											loop {
												let v196 = v192;
												let v197 = v193;
												let v198 = v194;
												let v199 = point_[v197 + 3u];
												let v200 = (bitcast<f32>(v199.x) - v37);
												let v201 = (bitcast<f32>(v199.y) - v38);
												let v202 = (bitcast<f32>(v199.z) - v39);
												let v203 = point_[v197 + 2u];
												let v204 = (bitcast<f32>(v203.x) - v37);
												let v205 = (bitcast<f32>(v203.y) - v38);
												let v206 = (bitcast<f32>(v203.z) - v39);
												let v207 = rotate_in(rotate_in(v196, bitcast<u32>(((v200 * v200) + ((v201 * v201) + ((v202 * v202) - v34)))), 1u), bitcast<u32>(((v204 * v204) + ((v205 * v205) + ((v206 * v206) - v34)))), 1u);
												let v208 = point_[v197 + 1u];
												let v209 = (bitcast<f32>(v208.x) - v37);
												let v210 = (bitcast<f32>(v208.y) - v38);
												let v211 = (bitcast<f32>(v208.z) - v39);
												let v212 = point_[v197];
												let v213 = (bitcast<f32>(v212.x) - v37);
												let v214 = (bitcast<f32>(v212.y) - v38);
												let v215 = (bitcast<f32>(v212.z) - v39);
												let v216 = rotate_in(rotate_in(v207, bitcast<u32>(((v209 * v209) + ((v210 * v210) + ((v211 * v211) - v34)))), 1u), bitcast<u32>(((v213 * v213) + ((v214 * v214) + ((v215 * v215) - v34)))), 1u);
												let v217 = (v198 + 4294967295u);
												if (v217 == 0u) {
													v195 = v216;
													break;
												}
												else {
													v192 = v216;
													v193 = v197 + 4294967292u;
													v194 = v217;
													continue;
												}
											}
											v189 = v195;
										}
										let v218 = (v6 - v183);
										let v219 = (((4294967295u >> (32u - v187)) & select(4294967295u, ((1u << v218) ^ 4294967295u), (v218 < 32u))) & v189);
										let v220 = (u32(countOneBits(v219)) + v186);
										var v221 = 0u;
										if (v219 != 0u) {
											let v222 = v9 + v183;
											var v223 = v219;
											var v224 = v219;
											var v225 = u32();
											loop {
												let v226 = v223;
												let v227 = v224;
												var v228 = true;
												if v14 {
													let v229 = v222 + countTrailingZeros(v226);
													let v230 = motion_[v229];
													let v231 = v12 + ((v230.w >> 24u) & 15u) * 6u;
													v228 = (materials_[v231 + 4u].x == 0u);
												}
												let v232 = (select((v226 & (0u - v226)), 0u, v228) ^ v227);
												let v233 = ((v226 + 4294967295u) & v226);
												if (v233 == 0u) {
													v225 = v232;
													break;
												}
												else {
													v223 = v233;
													v224 = v232;
													continue;
												}
											}
											v221 = v225;
										}
										let v234 = (u32(countOneBits(v221)) + v185);
										var v235 = v184;
										if ((v221 != 0u) & (v220 < 93u)) {
											stack[v184 * 2u] = v183;
											stack[v184 * 2u + 1u] = v221;
											v235 = (v184 + 1u);
										}
										let v236 = (v183 + 32u);
										if (v236 >= v170) {
											v180 = v235;
											v181 = v234;
											v182 = v220;
											break;
										}
										else {
											v176 = v236;
											v177 = v235;
											v178 = v234;
											v179 = v220;
											continue;
										}
									}
									v173 = v182;
									v174 = v181;
									v175 = v180;
								}
								let v237 = (v163 + 1u);
								if (v237 == 3u) {
									v159 = v173;
									v160 = v174;
									v161 = v175;
									v162 = v172;
									break;
								}
								else {
									v154 = v237;
									v155 = v172;
									v156 = v175;
									v157 = v174;
									v158 = v173;
									continue;
								}
							}
							v150 = v159;
							v151 = v160;
							v152 = v161;
							v153 = v162;
						}
						let v238 = (v70 + 1u);
						if (v238 == v21) {
							v66 = v150;
							v67 = v151;
							v68 = v152;
							v69 = v153;
							break;
						}
						else {
							v61 = v238;
							v62 = v153;
							v63 = v152;
							v64 = v151;
							v65 = v150;
							continue;
						}
					}
					let v239 = (v55 + 1u);
					if (v239 == 3u) {
						v51 = v66;
						v52 = v67;
						v53 = v68;
						v54 = v69;
						break;
					}
					else {
						v46 = v239;
						v47 = v69;
						v48 = v68;
						v49 = v67;
						v50 = v66;
						continue;
					}
				}
				var v240 = 4294967295u;
				if v54 {
					if ((v51 < 93u) & (v52 != 0u)) {
						var v241 = 0u;
						var v242 = 0u;
						var v243 = 0u;
						var v244 = 0u;
						loop {
							let v245 = v241;
							let v246 = v242;
							let v247 = v243;
							let v248 = v244;
							var v249 = v248;
							var v250 = v247;
							var v251 = v245;
							if (v247 == 0u) {
								var v252 = v245;
								var v253 = 0u;
								var v254 = v248;
								if (v245 < v53) {
									let v255 = stack[v245 * 2u];
									let v256 = stack[v245 * 2u + 1u];
									v252 = (v245 + 1u);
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
								if (v251 < v53) {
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
								if (v261 < v53) {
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
							var v279 = v269;
							var v280 = v278;
							var v281 = v271;
							if (v278 == 0u) {
								var v282 = v271;
								var v283 = 0u;
								var v284 = v269;
								if (v271 < v53) {
									let v285 = stack[v271 * 2u];
									let v286 = stack[v271 * 2u + 1u];
									v282 = (v271 + 1u);
									v283 = v286;
									v284 = v285;
								}
								v279 = v284;
								v280 = v283;
								v281 = v282;
							}
							var v287 = v6;
							if (v280 != 0u) {
								v287 = (countTrailingZeros(v280) + v279);
							}
							let v288 = ((v280 + 4294967295u) & v280);
							var v289 = v279;
							var v290 = v288;
							var v291 = v281;
							if (v288 == 0u) {
								var v292 = v281;
								var v293 = 0u;
								var v294 = v279;
								if (v281 < v53) {
									let v295 = stack[v281 * 2u];
									let v296 = stack[v281 * 2u + 1u];
									v292 = (v281 + 1u);
									v293 = v296;
									v294 = v295;
								}
								v289 = v294;
								v290 = v293;
								v291 = v292;
							}
							var v297 = v6;
							if (v290 != 0u) {
								v297 = (countTrailingZeros(v290) + v289);
							}
							let v298 = ((v290 + 4294967295u) & v290);
							var v299 = v289;
							var v300 = v298;
							var v301 = v291;
							if (v298 == 0u) {
								var v302 = v291;
								var v303 = 0u;
								var v304 = v289;
								if (v291 < v53) {
									let v305 = stack[v291 * 2u];
									let v306 = stack[v291 * 2u + 1u];
									v302 = (v291 + 1u);
									v303 = v306;
									v304 = v305;
								}
								v299 = v304;
								v300 = v303;
								v301 = v302;
							}
							var v307 = v6;
							if (v300 != 0u) {
								v307 = (countTrailingZeros(v300) + v299);
							}
							let v308 = ((v300 + 4294967295u) & v300);
							let v309 = v29 + (v246 * v24);
							neighbors_[v309 * 4u] = ((v267 << 21u) | (v257 & 2097151u));
							neighbors_[v309 * 4u + 1u] = (((v277 << 10u) & 2147482624u) | ((v267 >> 11u) & 1023u));
							neighbors_[v309 * 4u + 2u] = ((v297 << 21u) | (v287 & 2097151u));
							neighbors_[v309 * 4u + 3u] = (((v307 << 10u) & 2147482624u) | ((v297 >> 11u) & 1023u));
							if v25 {
								let v310 = (((((((v267 >> 17u) & 32752u) | (v257 >> 21u)) | ((v277 >> 13u) & 524032u)) | ((v287 >> 9u) & 8384512u)) | ((v297 >> 5u) & 134152192u)) | ((v307 >> 1u) & 2146435072u));
								let v311 = v30 + ((v246 + v26) * v24);
								neighbors_[v311] = v310;
							}
							let v312 = (v246 + 1u);
							if ((v312 * 6u) >= v52) {
								break;
							}
							else {
								v241 = v301;
								v242 = v312;
								v243 = v308;
								v244 = v299;
								continue;
							}
						}
					}
					v240 = v51;
				}
				var v313 = u32();
				var v314 = f32();
				var v315 = v52;
				var v316 = true;
				if (v240 >= 93u) {
					if (v35 == 0u) {
						atomicAdd(&state_[v7 * 4u + 4u], u32(1u));
					}
					density_state_[v28].x = 0u;
					var v317 = u32();
					var v318 = f32();
					var v319 = true;
					if (!select((v35 == 3u), true, (v240 == 4294967295u))) {
						let v320 = (73.6f / f32(v240));
						var v321 = 0f;
						if (v320 > 0f) {
							v321 = pow(v320, 0.6666667f);
						}
						v317 = (v35 + 1u);
						v318 = (v34 * v321);
						v319 = false;
					}
					v313 = v317;
					v314 = v318;
					v315 = 4294967295u;
					v316 = v319;
				}
				if v316 {
					v33 = v315;
					break;
				}
				else {
					v31 = v314;
					v32 = v313;
					continue;
				}
			}
			let v322 = signature_[13u].x;
			let v323 = v322 * 4u + v6;
			neighbor_count_[v323] = v33;
		}
	}
}
