@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(29) var<storage, read> state_: array<vec4u>;
@group(0) @binding(31) var<storage, read> point_: array<vec4u>;
@group(0) @binding(32) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(33) var<storage, read> cell_start_: array<u32>;
@group(0) @binding(34) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(35) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(36) var<storage, read_write> neighborhood_: array<vec4u>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 65>;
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
		let v7 = signature_[14u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[18u].w;
			let v10 = select((signature_[8u].z == 0u), true, (v9 != 0u));
			var v11 = v10;
			if (!v10) {
				let v12 = signature_[16u].x;
				let v13 = v12 + v6;
				let v14 = motion_[v13];
				let v15 = signature_[9u].z;
				let v16 = v15 + ((v14.w >> 24u) & 15u) * 5u;
				v11 = (materials_[v16 + 4u].x != 0u);
			}
			if v11 {
				let v17 = signature_[15u].z;
				let v18 = v17 + v6;
				let v19 = point_[v18];
				let v20 = bitcast<f32>(v19.x);
				let v21 = bitcast<f32>(v19.y);
				let v22 = bitcast<f32>(v19.z);
				var v23 = 0f;
				if (v9 != 0u) {
					let v24 = signature_[18u].x;
					let v25 = v24 + v6;
					let v26 = neighborhood_[v25];
					v23 = bitcast<f32>(v26.w);
				}
				var v27 = f32();
				var v28 = f32();
				var v29 = true;
				if (signature_[18u].z != 0u) {
					let v30 = state_[v7 + 3u];
					let v31 = state_[v7 + 4u];
					let v32 = bitcast<f32>(signature_[0u].w);
					let v33 = (((v31.x * u32(i32(floor(min(max((v22 * v32), (-1e+09f)), 1e+09f))))) + u32(i32(floor(min(max((v20 * v32), (-1e+09f)), 1e+09f))))) + (v31.y * u32(i32(floor(min(max((v21 * v32), (-1e+09f)), 1e+09f))))));
					let v34 = ((v33 & v30.w) + 4294967294u);
					let v35 = (v30.w + 4294967292u);
					let v36 = signature_[16u].z;
					let v37 = bitcast<f32>(signature_[0u].z);
					let v38 = (1f / (v37 * 4.4f));
					let v39 = (v38 * v38);
					let v40 = signature_[16u].x;
					let v41 = signature_[9u].z;
					var v42 = 0u;
					var v43 = true;
					var v44 = v23;
					var v45 = f32();
					var v46 = bool();
					loop {
						let v47 = v42;
						let v48 = v43;
						let v49 = v44;
						let v50 = (v34 + ((v47 + 4294967294u) * v31.y));
						var v51 = 0u;
						var v52 = v48;
						var v53 = v49;
						var v54 = f32();
						var v55 = bool();
						loop {
							let v56 = v51;
							let v57 = v52;
							let v58 = v53;
							let v59 = ((v50 + ((v56 + 4294967294u) * v31.x)) & v30.w);
							var v60 = bool();
							var v61 = f32();
							var v62 = true;
							if (v59 <= v35) {
								let v63 = v36 * 4u + v59;
								let v64 = cell_start_[v63];
								let v65 = cell_start_[v63 + 5u];
								let v66 = ((v65 - v64) < 513u);
								let v67 = (v57 & v66);
								var v68 = v58;
								if ((v64 < v65) & v66) {
									var v69 = v64;
									var v70 = v58;
									var v71 = f32();
									loop {
										let v72 = v69;
										let v73 = v70;
										let v74 = v17 + v72;
										let v75 = point_[v74];
										let v76 = (bitcast<f32>(v75.x) - v20);
										let v77 = (bitcast<f32>(v75.y) - v21);
										let v78 = (bitcast<f32>(v75.z) - v22);
										let v79 = max((1f - (v39 * (((v76 * v76) + (v77 * v77)) + (v78 * v78)))), 0f);
										let v80 = v40 + v72;
										let v81 = motion_[v80];
										let v82 = v41 + ((v81.w >> 24u) & 15u) * 5u;
										let v83 = (v73 + (bitcast<f32>(materials_[v82].x) * ((v79 * (v79 * v79)) * 0.1451009f)));
										let v84 = (v72 + 1u);
										if (v84 == v65) {
											v71 = v83;
											break;
										}
										else {
											v69 = v84;
											v70 = v83;
											continue;
										}
									}
									v68 = v71;
								}
								v60 = v67;
								v61 = v68;
								v62 = false;
							}
							var v85 = v61;
							var v86 = v60;
							if v62 {
								var v87 = 0u;
								var v88 = v57;
								var v89 = v58;
								var v90 = f32();
								var v91 = bool();
								loop {
									let v92 = v87;
									let v93 = v88;
									let v94 = v89;
									let v95 = v36 * 4u + ((v92 + v59) & v30.w);
									let v96 = cell_start_[v95];
									let v97 = cell_start_[v95 + 1u];
									let v98 = ((v97 - v96) < 513u);
									let v99 = (v93 & v98);
									var v100 = v94;
									if ((v96 < v97) & v98) {
										var v101 = v96;
										var v102 = v94;
										var v103 = f32();
										loop {
											let v104 = v101;
											let v105 = v102;
											let v106 = v17 + v104;
											let v107 = point_[v106];
											let v108 = (bitcast<f32>(v107.x) - v20);
											let v109 = (bitcast<f32>(v107.y) - v21);
											let v110 = (bitcast<f32>(v107.z) - v22);
											let v111 = max((1f - (v39 * (((v108 * v108) + (v109 * v109)) + (v110 * v110)))), 0f);
											let v112 = v40 + v104;
											let v113 = motion_[v112];
											let v114 = v41 + ((v113.w >> 24u) & 15u) * 5u;
											let v115 = (v105 + (bitcast<f32>(materials_[v114].x) * ((v111 * (v111 * v111)) * 0.1451009f)));
											let v116 = (v104 + 1u);
											if (v116 == v97) {
												v103 = v115;
												break;
											}
											else {
												v101 = v116;
												v102 = v115;
												continue;
											}
										}
										v100 = v103;
									}
									let v117 = (v92 + 1u);
									if (v117 == 5u) {
										v90 = v100;
										v91 = v99;
										break;
									}
									else {
										v87 = v117;
										v88 = v99;
										v89 = v100;
										continue;
									}
								}
								v85 = v90;
								v86 = v91;
							}
							let v118 = (v56 + 1u);
							if (v118 == 5u) {
								v54 = v85;
								v55 = v86;
								break;
							}
							else {
								v51 = v118;
								v52 = v86;
								v53 = v85;
								continue;
							}
						}
						let v119 = (v47 + 1u);
						if (v119 == 5u) {
							v45 = v54;
							v46 = v55;
							break;
						}
						else {
							v42 = v119;
							v43 = v55;
							v44 = v54;
							continue;
						}
					}
					v27 = select(1f, v45, v46);
					v28 = v37;
					v29 = false;
				}
				var v120 = v28;
				var v121 = v27;
				if v29 {
					v120 = bitcast<f32>(signature_[0u].z);
					v121 = v23;
				}
				let v122 = (v120 * 3.2f);
				var v123 = 0f;
				var v124 = 0f;
				var v125 = 0f;
				var v126 = 0f;
				var v127 = 0f;
				var v128 = 0f;
				var v129 = 0f;
				var v130 = 0f;
				var v131 = 0f;
				var v132 = 0f;
				var v133 = 0f;
				var v134 = 0f;
				var v135 = 0u;
				if (signature_[8u].x != 0u) {
					let v136 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v137 = bitcast<f32>(signature_[6u].x);
					let v138 = bitcast<f32>(signature_[6u].y);
					let v139 = bitcast<f32>(signature_[6u].z);
					let v140 = (((v137 * v137) + (v138 * v138)) + (v139 * v139));
					var v141 = f32();
					var v142 = f32();
					var v143 = f32();
					var v144 = f32();
					var v145 = f32();
					var v146 = f32();
					var v147 = f32();
					var v148 = f32();
					var v149 = f32();
					var v150 = true;
					if (!((abs(v136) * v140) < 1e-20f)) {
						let v151 = sqrt(v140);
						let v152 = (v151 * (-v136));
						let v153 = (1f / v151);
						let v154 = (v137 * v153);
						let v155 = (v138 * v153);
						let v156 = (v139 * v153);
						let v157 = (abs(v152) < 0.03f);
						var v158 = f32();
						var v159 = true;
						if (!v157) {
							v158 = sin(v152);
							v159 = false;
						}
						var v160 = v158;
						if v159 {
							v160 = (v152 * (1f - ((v152 * v152) / 6f)));
						}
						let v161 = select((1f - cos(v152)), (v152 * (v160 * 0.5f)), v157);
						let v162 = bitcast<f32>(signature_[2u].y);
						let v163 = bitcast<f32>(signature_[2u].z);
						let v164 = bitcast<f32>(signature_[2u].w);
						let v165 = ((v155 * v164) - (v156 * v163));
						let v166 = ((v156 * v162) - (v154 * v164));
						let v167 = ((v154 * v163) - (v155 * v162));
						let v168 = bitcast<f32>(signature_[3u].x);
						let v169 = bitcast<f32>(signature_[3u].y);
						let v170 = bitcast<f32>(signature_[3u].z);
						let v171 = ((v155 * v170) - (v156 * v169));
						let v172 = ((v156 * v168) - (v154 * v170));
						let v173 = ((v154 * v169) - (v155 * v168));
						let v174 = bitcast<f32>(signature_[3u].w);
						let v175 = bitcast<f32>(signature_[4u].x);
						let v176 = bitcast<f32>(signature_[4u].y);
						let v177 = ((v155 * v176) - (v156 * v175));
						let v178 = ((v156 * v174) - (v154 * v176));
						let v179 = ((v154 * v175) - (v155 * v174));
						v141 = ((v176 + (v160 * v179)) + (v161 * ((v154 * v178) - (v155 * v177))));
						v142 = ((v175 + (v160 * v178)) + (v161 * ((v156 * v177) - (v154 * v179))));
						v143 = ((v174 + (v160 * v177)) + (v161 * ((v155 * v179) - (v156 * v178))));
						v144 = ((v170 + (v160 * v173)) + (v161 * ((v154 * v172) - (v155 * v171))));
						v145 = ((v169 + (v160 * v172)) + (v161 * ((v156 * v171) - (v154 * v173))));
						v146 = ((v168 + (v160 * v171)) + (v161 * ((v155 * v173) - (v156 * v172))));
						v147 = ((v162 + (v160 * v165)) + (v161 * ((v155 * v167) - (v156 * v166))));
						v148 = ((v163 + (v160 * v166)) + (v161 * ((v156 * v165) - (v154 * v167))));
						v149 = ((v164 + (v160 * v167)) + (v161 * ((v154 * v166) - (v155 * v165))));
						v150 = false;
					}
					var v180 = v149;
					var v181 = v148;
					var v182 = v147;
					var v183 = v146;
					var v184 = v145;
					var v185 = v144;
					var v186 = v143;
					var v187 = v142;
					var v188 = v141;
					if v150 {
						v180 = bitcast<f32>(signature_[2u].w);
						v181 = bitcast<f32>(signature_[2u].z);
						v182 = bitcast<f32>(signature_[2u].y);
						v183 = bitcast<f32>(signature_[3u].x);
						v184 = bitcast<f32>(signature_[3u].y);
						v185 = bitcast<f32>(signature_[3u].z);
						v186 = bitcast<f32>(signature_[3u].w);
						v187 = bitcast<f32>(signature_[4u].x);
						v188 = bitcast<f32>(signature_[4u].y);
					}
					let v189 = (v20 - (bitcast<f32>(signature_[4u].z) - (v136 * bitcast<f32>(signature_[5u].y))));
					let v190 = (v21 - (bitcast<f32>(signature_[4u].w) - (v136 * bitcast<f32>(signature_[5u].z))));
					let v191 = (v22 - (bitcast<f32>(signature_[5u].x) - (v136 * bitcast<f32>(signature_[5u].w))));
					let v192 = (((v182 * v189) + (v181 * v190)) + (v180 * v191));
					let v193 = (((v183 * v189) + (v184 * v190)) + (v185 * v191));
					let v194 = (((v186 * v189) + (v187 * v190)) + (v188 * v191));
					let v195 = (bitcast<f32>(signature_[6u].w) - v122);
					let v196 = (bitcast<f32>(signature_[7u].x) - v122);
					let v197 = (bitcast<f32>(signature_[7u].y) - v122);
					let v198 = ((((select(0u, 2u, (v193 > v196)) | u32((v193 < (-v196)))) << 2u) | (select(0u, 2u, (v192 > v195)) | u32((v192 < (-v195))))) | ((select(0u, 2u, (v194 > v197)) | u32((v194 < (-v197)))) << 4u));
					v123 = v182;
					v124 = v181;
					v125 = v180;
					v126 = v183;
					v127 = v184;
					v128 = v185;
					v129 = v186;
					v130 = v187;
					v131 = v188;
					v132 = v192;
					v133 = v193;
					v134 = v194;
					v135 = v198;
				}
				let v199 = signature_[17u].x;
				var v200 = 0u;
				var v201 = 0u;
				var v202 = 0u;
				if (signature_[17u].y != 0u) {
					let v203 = v199 * 2u + v6;
					let v204 = signature_[17u].z;
					let v205 = v204 + v6 * 2u;
					let v206 = nearby_[v203];
					v200 = v206.x;
					v201 = signature_[15u].x;
					v202 = v205;
				}
				var v207 = 0u;
				var v208 = 0u;
				var v209 = 0u;
				if ((v200 | v135) != 0u) {
					var v210 = 0u;
					if (v135 != 0u) {
						let v211 = bitcast<f32>(signature_[6u].w);
						let v212 = bitcast<f32>(signature_[7u].x);
						let v213 = bitcast<f32>(signature_[7u].y);
						var v214 = v135;
						var v215 = 0u;
						var v216 = u32();
						loop {
							let v217 = v214;
							let v218 = v215;
							let v219 = countTrailingZeros(v217);
							let v220 = select(0f, 1f, (v219 < 2u));
							let v221 = select(0f, 1f, ((v219 & 30u) == 2u));
							let v222 = select(0f, 1f, (v219 > 3u));
							let v223 = ((v219 & 1u) == 0u);
							let v224 = select((-v222), v222, v223);
							let v225 = select((-v221), v221, v223);
							let v226 = select((-v220), v220, v223);
							let v227 = (((v213 * v222) + ((v211 * v220) + (v212 * v221))) + ((v134 * v224) + ((v132 * v226) + (v133 * v225))));
							let v228 = ((v129 * v224) + ((v123 * v226) + (v126 * v225)));
							let v229 = ((v130 * v224) + ((v124 * v226) + (v127 * v225)));
							let v230 = ((v131 * v224) + ((v125 * v226) + (v128 * v225)));
							var v231 = 0u;
							if (v218 != 0u) {
								var v232 = v218;
								var v233 = u32();
								loop {
									let v234 = v232;
									let v235 = (v234 + 4294967295u);
									let v236 = v235 * 2u;
									let v237 = stack[v236 * 4u + 4u];
									var v238 = v234;
									var v239 = true;
									if (bitcast<f32>(v237) > v227) {
										if (v234 < 5u) {
											let v240 = v234 * 2u;
											let v241 = stack[v236 * 4u + 1u];
											let v242 = stack[v236 * 4u + 2u];
											let v243 = stack[v236 * 4u + 3u];
											let v244 = stack[v236 * 4u + 4u];
											let v245 = stack[v236 * 4u + 5u];
											let v246 = stack[v236 * 4u + 6u];
											let v247 = stack[v236 * 4u + 7u];
											let v248 = stack[v236 * 4u + 8u];
											stack[v240 * 4u + 1u] = v241;
											stack[v240 * 4u + 2u] = v242;
											stack[v240 * 4u + 3u] = v243;
											stack[v240 * 4u + 4u] = v244;
											stack[v240 * 4u + 5u] = v245;
											stack[v240 * 4u + 6u] = v246;
											stack[v240 * 4u + 7u] = v247;
											stack[v240 * 4u + 8u] = v248;
										}
										v238 = 0u;
										v239 = (v235 == 0u);
									}
									if v239 {
										v233 = v238;
										break;
									}
									else {
										v232 = v235;
										continue;
									}
								}
								v231 = v233;
							}
							if (v231 < 5u) {
								let v249 = v231 * 2u;
								stack[v249 * 4u + 1u] = bitcast<u32>(v228);
								stack[v249 * 4u + 2u] = bitcast<u32>(v229);
								stack[v249 * 4u + 3u] = bitcast<u32>(v230);
								stack[v249 * 4u + 4u] = bitcast<u32>(v227);
								stack[v249 * 4u + 5u] = 1065353216u;
								stack[v249 * 4u + 6u] = 4294967295u;
								let v250 = stack[v249 * 4u + 7u];
								stack[v249 * 4u + 7u] = ((v250 & ~(255u << 0u)) | (u32(0u) << 0u));
								let v251 = stack[v249 * 4u + 7u];
								stack[v249 * 4u + 7u] = ((v251 & ~(255u << 8u)) | (u32(0u) << 8u));
								stack[v249 * 4u + 8u] = 2137108966u;
							}
							let v252 = (min(v218, 4u) + 1u);
							let v253 = ((v217 + 4294967295u) & v217);
							if (v253 == 0u) {
								v216 = v252;
								break;
							}
							else {
								v214 = v253;
								v215 = v252;
								continue;
							}
						}
						v210 = v216;
					}
					var v254 = v210;
					if (v200 != 0u) {
						let v255 = (v200 != 1u);
						let v256 = signature_[12u].z;
						var v257 = 0u;
						var v258 = v210;
						var v259 = u32();
						loop {
							let v260 = v257;
							let v261 = v258;
							let v262 = v202 + (v260 * v201) * 2u;
							let v263 = contacts_[v262];
							let v264 = bitcast<f32>(v263.x);
							let v265 = bitcast<f32>(v263.y);
							let v266 = bitcast<f32>(v263.z);
							let v267 = bitcast<f32>(v263.w);
							let v268 = contacts_[v262 + 1u];
							let v269 = bitcast<f32>(v268.x);
							let v270 = bitcast<f32>(v268.y);
							let v271 = bitcast<f32>(v268.z);
							var v272 = 0f;
							if v255 {
								let v273 = v256 + v268.w * 25u;
								let v274 = colliders_[v273 + 24u];
								v272 = ((bitcast<f32>(v274.y) + bitcast<f32>(v274.z)) + bitcast<f32>(v274.w));
							}
							let v275 = (((v269 * v269) + (v270 * v270)) + (v271 * v271));
							let v276 = (((v264 * v269) + (v265 * v270)) + (v266 * v271));
							let v277 = select(3e+38f, v272, (v272 > 0f));
							let v278 = u32((v275 > 0f));
							let v279 = u32(((v276 < 0f) & ((v276 * v276) > (v275 * 0.85f))));
							var v280 = 0u;
							if (v261 != 0u) {
								var v281 = v261;
								var v282 = u32();
								loop {
									let v283 = v281;
									let v284 = (v283 + 4294967295u);
									let v285 = v284 * 2u;
									let v286 = stack[v285 * 4u + 4u];
									var v287 = v283;
									var v288 = true;
									if (bitcast<f32>(v286) > v267) {
										if (v283 < 5u) {
											let v289 = v283 * 2u;
											let v290 = stack[v285 * 4u + 1u];
											let v291 = stack[v285 * 4u + 2u];
											let v292 = stack[v285 * 4u + 3u];
											let v293 = stack[v285 * 4u + 4u];
											let v294 = stack[v285 * 4u + 5u];
											let v295 = stack[v285 * 4u + 6u];
											let v296 = stack[v285 * 4u + 7u];
											let v297 = stack[v285 * 4u + 8u];
											stack[v289 * 4u + 1u] = v290;
											stack[v289 * 4u + 2u] = v291;
											stack[v289 * 4u + 3u] = v292;
											stack[v289 * 4u + 4u] = v293;
											stack[v289 * 4u + 5u] = v294;
											stack[v289 * 4u + 6u] = v295;
											stack[v289 * 4u + 7u] = v296;
											stack[v289 * 4u + 8u] = v297;
										}
										v287 = 0u;
										v288 = (v284 == 0u);
									}
									if v288 {
										v282 = v287;
										break;
									}
									else {
										v281 = v284;
										continue;
									}
								}
								v280 = v282;
							}
							if (v280 < 5u) {
								let v298 = v280 * 2u;
								stack[v298 * 4u + 1u] = bitcast<u32>(v264);
								stack[v298 * 4u + 2u] = bitcast<u32>(v265);
								stack[v298 * 4u + 3u] = bitcast<u32>(v266);
								stack[v298 * 4u + 4u] = bitcast<u32>(v267);
								stack[v298 * 4u + 5u] = 1065353216u;
								stack[v298 * 4u + 6u] = v268.w;
								let v299 = stack[v298 * 4u + 7u];
								stack[v298 * 4u + 7u] = ((v299 & ~(255u << 0u)) | (u32(v278) << 0u));
								let v300 = stack[v298 * 4u + 7u];
								stack[v298 * 4u + 7u] = ((v300 & ~(255u << 8u)) | (u32(v279) << 8u));
								stack[v298 * 4u + 8u] = bitcast<u32>(v277);
							}
							let v301 = (min(v261, 4u) + 1u);
							let v302 = (v260 + 1u);
							if (v302 == v200) {
								v259 = v301;
								break;
							}
							else {
								v257 = v302;
								v258 = v301;
								continue;
							}
						}
						v254 = v259;
					}
					let v303 = (v254 > 1u);
					if ((v200 != 0u) & v303) {
						var v304 = 0u;
						loop {
							let v305 = v304;
							let v306 = v305 * 2u;
							let v307 = stack[v306 * 4u + 4u];
							stack[v305 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v307));
							let v308 = stack[v306 * 4u + 1u];
							let v309 = stack[v306 * 4u + 2u];
							let v310 = stack[v306 * 4u + 3u];
							stack[v305 * 4u + 42u] = v308;
							stack[v305 * 4u + 43u] = v309;
							stack[v305 * 4u + 44u] = v310;
							let v311 = (v305 + 1u);
							if (v311 == v254) {
								break;
							}
							else {
								v304 = v311;
								continue;
							}
						}
						let v312 = stack[41u];
						let v313 = bitcast<f32>(v312);
						var v314 = 0u;
						loop {
							let v315 = v314;
							let v316 = stack[v315 * 4u + 41u];
							let v317 = stack[v315 * 4u + 42u];
							let v318 = bitcast<f32>(v317);
							let v319 = stack[v315 * 4u + 43u];
							let v320 = bitcast<f32>(v319);
							let v321 = stack[v315 * 4u + 44u];
							let v322 = bitcast<f32>(v321);
							var v323 = v322;
							var v324 = v320;
							var v325 = v318;
							var v326 = bitcast<f32>(v316);
							var v327 = 0u;
							var v328 = f32();
							var v329 = f32();
							var v330 = f32();
							var v331 = f32();
							loop {
								let v332 = v323;
								let v333 = v324;
								let v334 = v325;
								let v335 = v326;
								let v336 = v327;
								let v337 = stack[v336 * 4u + 42u];
								let v338 = bitcast<f32>(v337);
								let v339 = stack[v336 * 4u + 43u];
								let v340 = bitcast<f32>(v339);
								let v341 = stack[v336 * 4u + 44u];
								let v342 = bitcast<f32>(v341);
								let v343 = min(max((((((v318 * v338) + (v320 * v340)) + (v322 * v342)) + (-0.42f)) * 16.666666f), 0f), 1f);
								var v344 = v335;
								var v345 = v334;
								var v346 = v333;
								var v347 = v332;
								if (!((v336 == v315) | (v343 == 0f))) {
									let v348 = stack[v336 * 4u + 41u];
									let v349 = bitcast<f32>(v348);
									let v350 = (max((v313 * (1f - (((v334 * v338) + (v333 * v340)) + (v332 * v342)))), 0f) + 1e-09f);
									let v351 = min(max(((((v335 - v349) * 0.5f) / v350) + 0.5f), 0f), 1f);
									let v352 = (v343 * v351);
									let v353 = (v334 + ((v338 - v334) * v352));
									let v354 = (v333 + ((v340 - v333) * v352));
									let v355 = (v332 + ((v342 - v332) * v352));
									let v356 = inverseSqrt((((v355 * v355) + ((v353 * v353) + (v354 * v354))) + 1e-30f));
									v344 = (v335 + (v352 * ((v349 - v335) - (v350 * (1f - v351)))));
									v345 = (v356 * v353);
									v346 = (v356 * v354);
									v347 = (v356 * v355);
								}
								let v357 = (v336 + 1u);
								if (v357 == v254) {
									v328 = v344;
									v329 = v345;
									v330 = v346;
									v331 = v347;
									break;
								}
								else {
									v323 = v347;
									v324 = v346;
									v325 = v345;
									v326 = v344;
									v327 = v357;
									continue;
								}
							}
							let v358 = v315 * 2u;
							stack[v358 * 4u + 4u] = bitcast<u32>(v328);
							stack[v358 * 4u + 1u] = bitcast<u32>(v329);
							stack[v358 * 4u + 2u] = bitcast<u32>(v330);
							stack[v358 * 4u + 3u] = bitcast<u32>(v331);
							let v359 = (v315 + 1u);
							if (v359 == v254) {
								break;
							}
							else {
								v314 = v359;
								continue;
							}
						}
					}
					if v303 {
						var v360 = 1u;
						loop {
							let v361 = v360;
							let v362 = v361 * 2u;
							let v363 = stack[v362 * 4u + 5u];
							let v364 = stack[v362 * 4u + 1u];
							let v365 = bitcast<f32>(v364);
							let v366 = stack[v362 * 4u + 2u];
							let v367 = bitcast<f32>(v366);
							let v368 = stack[v362 * 4u + 3u];
							let v369 = bitcast<f32>(v368);
							var v370 = bitcast<f32>(v363);
							var v371 = 0u;
							var v372 = f32();
							loop {
								let v373 = v370;
								let v374 = v371;
								let v375 = v374 * 2u;
								let v376 = stack[v375 * 4u + 1u];
								let v377 = stack[v375 * 4u + 2u];
								let v378 = stack[v375 * 4u + 3u];
								let v379 = (v373 * (1f - min(max((((((v365 * bitcast<f32>(v376)) + (v367 * bitcast<f32>(v377))) + (v369 * bitcast<f32>(v378))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v380 = (v374 + 1u);
								if (v380 == v361) {
									v372 = v379;
									break;
								}
								else {
									v370 = v379;
									v371 = v380;
									continue;
								}
							}
							stack[v362 * 4u + 5u] = bitcast<u32>(v372);
							let v381 = (v361 + 1u);
							if (v381 == v254) {
								break;
							}
							else {
								v360 = v381;
								continue;
							}
						}
					}
					var v382 = 0u;
					var v383 = 0u;
					var v384 = 0u;
					if (v254 != 0u) {
						var v385 = 0u;
						var v386 = 0u;
						var v387 = 0u;
						var v388 = 0u;
						var v389 = u32();
						var v390 = u32();
						var v391 = u32();
						loop {
							let v392 = v385;
							let v393 = v386;
							let v394 = v387;
							let v395 = v388;
							let v396 = v392 * 2u;
							let v397 = stack[v396 * 4u + 5u];
							var v398 = v395;
							var v399 = v394;
							var v400 = v393;
							if ((!(bitcast<f32>(v397) < 0.5f)) & (v393 == 0u)) {
								let v401 = stack[v396 * 4u + 4u];
								let v402 = stack[v396 * 4u + 3u];
								let v403 = stack[v396 * 4u + 2u];
								let v404 = stack[v396 * 4u + 1u];
								let v405 = (((u32((min(max(((bitcast<f32>(v402) * 127f) + 128f), 0f), 255f) + 0.5f)) << 16u) | u32((min(max(((bitcast<f32>(v404) * 127f) + 128f), 0f), 255f) + 0.5f))) | (u32((min(max(((bitcast<f32>(v403) * 127f) + 128f), 0f), 255f) + 0.5f)) << 8u));
								let v406 = ((v405 | (u32((min(max(((((bitcast<f32>(v401) * 0.5f) / v120) * 128f) + 32f), 1f), 255f) + 0.5f)) << 24u)) ^ 8421504u);
								let v407 = (v394 != 0u);
								let v408 = (v395 == 0u);
								v398 = select(v395, v406, v408);
								v399 = select(v406, v394, select(v407, true, v408));
								v400 = select(0u, v406, v407);
							}
							let v409 = (v392 + 1u);
							if (v409 == v254) {
								v389 = v398;
								v390 = v399;
								v391 = v400;
								break;
							}
							else {
								v385 = v409;
								v386 = v400;
								v387 = v399;
								v388 = v398;
								continue;
							}
						}
						v382 = v391;
						v383 = v390;
						v384 = v389;
					}
					v207 = v382;
					v208 = v383;
					v209 = v384;
				}
				let v410 = signature_[18u].x;
				let v411 = v410 + v6;
				neighborhood_[v411] = vec4u(v209, v208, v207, bitcast<u32>(v121));
			}
		}
	}
}
