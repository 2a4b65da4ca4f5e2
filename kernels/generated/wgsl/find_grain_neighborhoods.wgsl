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
					let v31 = bitcast<f32>(signature_[0u].w);
					let v32 = (((v30.z * u32(i32(floor(min(max((v22 * v31), (-1e+09f)), 1e+09f))))) + u32(i32(floor(min(max((v20 * v31), (-1e+09f)), 1e+09f))))) + (v30.w * u32(i32(floor(min(max((v21 * v31), (-1e+09f)), 1e+09f))))));
					let v33 = ((v32 & v30.y) + 4294967294u);
					let v34 = (v30.y + 4294967292u);
					let v35 = signature_[16u].z;
					let v36 = bitcast<f32>(signature_[0u].z);
					let v37 = (1f / (v36 * 4.4f));
					let v38 = (v37 * v37);
					let v39 = signature_[16u].x;
					let v40 = signature_[9u].z;
					var v41 = 0u;
					var v42 = true;
					var v43 = v23;
					var v44 = f32();
					var v45 = bool();
					loop {
						let v46 = v41;
						let v47 = v42;
						let v48 = v43;
						let v49 = (v33 + ((v46 + 4294967294u) * v30.w));
						var v50 = 0u;
						var v51 = v47;
						var v52 = v48;
						var v53 = f32();
						var v54 = bool();
						loop {
							let v55 = v50;
							let v56 = v51;
							let v57 = v52;
							let v58 = ((v49 + ((v55 + 4294967294u) * v30.z)) & v30.y);
							var v59 = bool();
							var v60 = f32();
							var v61 = true;
							if (v58 <= v34) {
								let v62 = v35 * 4u + v58;
								let v63 = cell_start_[v62];
								let v64 = cell_start_[v62 + 5u];
								let v65 = ((v64 - v63) < 513u);
								let v66 = (v56 & v65);
								var v67 = v57;
								if ((v63 < v64) & v65) {
									var v68 = v63;
									var v69 = v57;
									var v70 = f32();
									loop {
										let v71 = v68;
										let v72 = v69;
										let v73 = v17 + v71;
										let v74 = point_[v73];
										let v75 = (bitcast<f32>(v74.x) - v20);
										let v76 = (bitcast<f32>(v74.y) - v21);
										let v77 = (bitcast<f32>(v74.z) - v22);
										let v78 = max((1f - (v38 * (((v75 * v75) + (v76 * v76)) + (v77 * v77)))), 0f);
										let v79 = v39 + v71;
										let v80 = motion_[v79];
										let v81 = v40 + ((v80.w >> 24u) & 15u) * 5u;
										let v82 = (v72 + (bitcast<f32>(materials_[v81].x) * ((v78 * (v78 * v78)) * 0.1451009f)));
										let v83 = (v71 + 1u);
										if (v83 == v64) {
											v70 = v82;
											break;
										}
										else {
											v68 = v83;
											v69 = v82;
											continue;
										}
									}
									v67 = v70;
								}
								v59 = v66;
								v60 = v67;
								v61 = false;
							}
							var v84 = v60;
							var v85 = v59;
							if v61 {
								var v86 = 0u;
								var v87 = v56;
								var v88 = v57;
								var v89 = f32();
								var v90 = bool();
								loop {
									let v91 = v86;
									let v92 = v87;
									let v93 = v88;
									let v94 = v35 * 4u + ((v91 + v58) & v30.y);
									let v95 = cell_start_[v94];
									let v96 = cell_start_[v94 + 1u];
									let v97 = ((v96 - v95) < 513u);
									let v98 = (v92 & v97);
									var v99 = v93;
									if ((v95 < v96) & v97) {
										var v100 = v95;
										var v101 = v93;
										var v102 = f32();
										loop {
											let v103 = v100;
											let v104 = v101;
											let v105 = v17 + v103;
											let v106 = point_[v105];
											let v107 = (bitcast<f32>(v106.x) - v20);
											let v108 = (bitcast<f32>(v106.y) - v21);
											let v109 = (bitcast<f32>(v106.z) - v22);
											let v110 = max((1f - (v38 * (((v107 * v107) + (v108 * v108)) + (v109 * v109)))), 0f);
											let v111 = v39 + v103;
											let v112 = motion_[v111];
											let v113 = v40 + ((v112.w >> 24u) & 15u) * 5u;
											let v114 = (v104 + (bitcast<f32>(materials_[v113].x) * ((v110 * (v110 * v110)) * 0.1451009f)));
											let v115 = (v103 + 1u);
											if (v115 == v96) {
												v102 = v114;
												break;
											}
											else {
												v100 = v115;
												v101 = v114;
												continue;
											}
										}
										v99 = v102;
									}
									let v116 = (v91 + 1u);
									if (v116 == 5u) {
										v89 = v99;
										v90 = v98;
										break;
									}
									else {
										v86 = v116;
										v87 = v98;
										v88 = v99;
										continue;
									}
								}
								v84 = v89;
								v85 = v90;
							}
							let v117 = (v55 + 1u);
							if (v117 == 5u) {
								v53 = v84;
								v54 = v85;
								break;
							}
							else {
								v50 = v117;
								v51 = v85;
								v52 = v84;
								continue;
							}
						}
						let v118 = (v46 + 1u);
						if (v118 == 5u) {
							v44 = v53;
							v45 = v54;
							break;
						}
						else {
							v41 = v118;
							v42 = v54;
							v43 = v53;
							continue;
						}
					}
					v27 = select(1f, v44, v45);
					v28 = v36;
					v29 = false;
				}
				var v119 = v28;
				var v120 = v27;
				if v29 {
					v119 = bitcast<f32>(signature_[0u].z);
					v120 = v23;
				}
				let v121 = (v119 * 3.2f);
				var v122 = 0f;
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
				var v134 = 0u;
				if (signature_[8u].x != 0u) {
					let v135 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v136 = bitcast<f32>(signature_[6u].x);
					let v137 = bitcast<f32>(signature_[6u].y);
					let v138 = bitcast<f32>(signature_[6u].z);
					let v139 = (((v136 * v136) + (v137 * v137)) + (v138 * v138));
					var v140 = f32();
					var v141 = f32();
					var v142 = f32();
					var v143 = f32();
					var v144 = f32();
					var v145 = f32();
					var v146 = f32();
					var v147 = f32();
					var v148 = f32();
					var v149 = true;
					if (!((abs(v135) * v139) < 1e-20f)) {
						let v150 = sqrt(v139);
						let v151 = (v150 * (-v135));
						let v152 = (1f / v150);
						let v153 = (v136 * v152);
						let v154 = (v137 * v152);
						let v155 = (v138 * v152);
						let v156 = (abs(v151) < 0.03f);
						var v157 = f32();
						var v158 = true;
						if (!v156) {
							v157 = sin(v151);
							v158 = false;
						}
						var v159 = v157;
						if v158 {
							v159 = (v151 * (1f - ((v151 * v151) / 6f)));
						}
						let v160 = select((1f - cos(v151)), (v151 * (v159 * 0.5f)), v156);
						let v161 = bitcast<f32>(signature_[2u].y);
						let v162 = bitcast<f32>(signature_[2u].z);
						let v163 = bitcast<f32>(signature_[2u].w);
						let v164 = ((v154 * v163) - (v155 * v162));
						let v165 = ((v155 * v161) - (v153 * v163));
						let v166 = ((v153 * v162) - (v154 * v161));
						let v167 = bitcast<f32>(signature_[3u].x);
						let v168 = bitcast<f32>(signature_[3u].y);
						let v169 = bitcast<f32>(signature_[3u].z);
						let v170 = ((v154 * v169) - (v155 * v168));
						let v171 = ((v155 * v167) - (v153 * v169));
						let v172 = ((v153 * v168) - (v154 * v167));
						let v173 = bitcast<f32>(signature_[3u].w);
						let v174 = bitcast<f32>(signature_[4u].x);
						let v175 = bitcast<f32>(signature_[4u].y);
						let v176 = ((v154 * v175) - (v155 * v174));
						let v177 = ((v155 * v173) - (v153 * v175));
						let v178 = ((v153 * v174) - (v154 * v173));
						v140 = ((v175 + (v159 * v178)) + (v160 * ((v153 * v177) - (v154 * v176))));
						v141 = ((v174 + (v159 * v177)) + (v160 * ((v155 * v176) - (v153 * v178))));
						v142 = ((v173 + (v159 * v176)) + (v160 * ((v154 * v178) - (v155 * v177))));
						v143 = ((v169 + (v159 * v172)) + (v160 * ((v153 * v171) - (v154 * v170))));
						v144 = ((v168 + (v159 * v171)) + (v160 * ((v155 * v170) - (v153 * v172))));
						v145 = ((v167 + (v159 * v170)) + (v160 * ((v154 * v172) - (v155 * v171))));
						v146 = ((v161 + (v159 * v164)) + (v160 * ((v154 * v166) - (v155 * v165))));
						v147 = ((v162 + (v159 * v165)) + (v160 * ((v155 * v164) - (v153 * v166))));
						v148 = ((v163 + (v159 * v166)) + (v160 * ((v153 * v165) - (v154 * v164))));
						v149 = false;
					}
					var v179 = v148;
					var v180 = v147;
					var v181 = v146;
					var v182 = v145;
					var v183 = v144;
					var v184 = v143;
					var v185 = v142;
					var v186 = v141;
					var v187 = v140;
					if v149 {
						v179 = bitcast<f32>(signature_[2u].w);
						v180 = bitcast<f32>(signature_[2u].z);
						v181 = bitcast<f32>(signature_[2u].y);
						v182 = bitcast<f32>(signature_[3u].x);
						v183 = bitcast<f32>(signature_[3u].y);
						v184 = bitcast<f32>(signature_[3u].z);
						v185 = bitcast<f32>(signature_[3u].w);
						v186 = bitcast<f32>(signature_[4u].x);
						v187 = bitcast<f32>(signature_[4u].y);
					}
					let v188 = (v20 - (bitcast<f32>(signature_[4u].z) - (v135 * bitcast<f32>(signature_[5u].y))));
					let v189 = (v21 - (bitcast<f32>(signature_[4u].w) - (v135 * bitcast<f32>(signature_[5u].z))));
					let v190 = (v22 - (bitcast<f32>(signature_[5u].x) - (v135 * bitcast<f32>(signature_[5u].w))));
					let v191 = (((v181 * v188) + (v180 * v189)) + (v179 * v190));
					let v192 = (((v182 * v188) + (v183 * v189)) + (v184 * v190));
					let v193 = (((v185 * v188) + (v186 * v189)) + (v187 * v190));
					let v194 = (bitcast<f32>(signature_[6u].w) - v121);
					let v195 = (bitcast<f32>(signature_[7u].x) - v121);
					let v196 = (bitcast<f32>(signature_[7u].y) - v121);
					let v197 = ((((select(0u, 2u, (v192 > v195)) | u32((v192 < (-v195)))) << 2u) | (select(0u, 2u, (v191 > v194)) | u32((v191 < (-v194))))) | ((select(0u, 2u, (v193 > v196)) | u32((v193 < (-v196)))) << 4u));
					v122 = v181;
					v123 = v180;
					v124 = v179;
					v125 = v182;
					v126 = v183;
					v127 = v184;
					v128 = v185;
					v129 = v186;
					v130 = v187;
					v131 = v191;
					v132 = v192;
					v133 = v193;
					v134 = v197;
				}
				let v198 = signature_[17u].x;
				var v199 = 0u;
				var v200 = 0u;
				var v201 = 0u;
				if (signature_[17u].y != 0u) {
					let v202 = v198 * 2u + v6;
					let v203 = signature_[17u].z;
					let v204 = v203 + v6 * 2u;
					let v205 = nearby_[v202];
					v199 = v205.x;
					v200 = signature_[15u].x;
					v201 = v204;
				}
				var v206 = 0u;
				var v207 = 0u;
				var v208 = 0u;
				if ((v199 | v134) != 0u) {
					var v209 = 0u;
					if (v134 != 0u) {
						let v210 = bitcast<f32>(signature_[6u].w);
						let v211 = bitcast<f32>(signature_[7u].x);
						let v212 = bitcast<f32>(signature_[7u].y);
						var v213 = v134;
						var v214 = 0u;
						var v215 = u32();
						loop {
							let v216 = v213;
							let v217 = v214;
							let v218 = countTrailingZeros(v216);
							let v219 = select(0f, 1f, (v218 < 2u));
							let v220 = select(0f, 1f, ((v218 & 30u) == 2u));
							let v221 = select(0f, 1f, (v218 > 3u));
							let v222 = ((v218 & 1u) == 0u);
							let v223 = select((-v221), v221, v222);
							let v224 = select((-v220), v220, v222);
							let v225 = select((-v219), v219, v222);
							let v226 = (((v212 * v221) + ((v210 * v219) + (v211 * v220))) + ((v133 * v223) + ((v131 * v225) + (v132 * v224))));
							let v227 = ((v128 * v223) + ((v122 * v225) + (v125 * v224)));
							let v228 = ((v129 * v223) + ((v123 * v225) + (v126 * v224)));
							let v229 = ((v130 * v223) + ((v124 * v225) + (v127 * v224)));
							var v230 = 0u;
							if (v217 != 0u) {
								var v231 = v217;
								var v232 = u32();
								loop {
									let v233 = v231;
									let v234 = (v233 + 4294967295u);
									let v235 = v234 * 2u;
									let v236 = stack[v235 * 4u + 4u];
									var v237 = v233;
									var v238 = true;
									if (bitcast<f32>(v236) > v226) {
										if (v233 < 5u) {
											let v239 = v233 * 2u;
											let v240 = stack[v235 * 4u + 1u];
											let v241 = stack[v235 * 4u + 2u];
											let v242 = stack[v235 * 4u + 3u];
											let v243 = stack[v235 * 4u + 4u];
											let v244 = stack[v235 * 4u + 5u];
											let v245 = stack[v235 * 4u + 6u];
											let v246 = stack[v235 * 4u + 7u];
											let v247 = stack[v235 * 4u + 8u];
											stack[v239 * 4u + 1u] = v240;
											stack[v239 * 4u + 2u] = v241;
											stack[v239 * 4u + 3u] = v242;
											stack[v239 * 4u + 4u] = v243;
											stack[v239 * 4u + 5u] = v244;
											stack[v239 * 4u + 6u] = v245;
											stack[v239 * 4u + 7u] = v246;
											stack[v239 * 4u + 8u] = v247;
										}
										v237 = 0u;
										v238 = (v234 == 0u);
									}
									if v238 {
										v232 = v237;
										break;
									}
									else {
										v231 = v234;
										continue;
									}
								}
								v230 = v232;
							}
							if (v230 < 5u) {
								let v248 = v230 * 2u;
								stack[v248 * 4u + 1u] = bitcast<u32>(v227);
								stack[v248 * 4u + 2u] = bitcast<u32>(v228);
								stack[v248 * 4u + 3u] = bitcast<u32>(v229);
								stack[v248 * 4u + 4u] = bitcast<u32>(v226);
								stack[v248 * 4u + 5u] = 1065353216u;
								stack[v248 * 4u + 6u] = 4294967295u;
								let v249 = stack[v248 * 4u + 7u];
								stack[v248 * 4u + 7u] = ((v249 & ~(255u << 0u)) | (u32(0u) << 0u));
								let v250 = stack[v248 * 4u + 7u];
								stack[v248 * 4u + 7u] = ((v250 & ~(255u << 8u)) | (u32(0u) << 8u));
								stack[v248 * 4u + 8u] = 2137108966u;
							}
							let v251 = (min(v217, 4u) + 1u);
							let v252 = ((v216 + 4294967295u) & v216);
							if (v252 == 0u) {
								v215 = v251;
								break;
							}
							else {
								v213 = v252;
								v214 = v251;
								continue;
							}
						}
						v209 = v215;
					}
					var v253 = v209;
					if (v199 != 0u) {
						let v254 = (v199 != 1u);
						let v255 = signature_[12u].z;
						var v256 = 0u;
						var v257 = v209;
						var v258 = u32();
						loop {
							let v259 = v256;
							let v260 = v257;
							let v261 = v201 + (v259 * v200) * 2u;
							let v262 = contacts_[v261];
							let v263 = bitcast<f32>(v262.x);
							let v264 = bitcast<f32>(v262.y);
							let v265 = bitcast<f32>(v262.z);
							let v266 = bitcast<f32>(v262.w);
							let v267 = contacts_[v261 + 1u];
							let v268 = bitcast<f32>(v267.x);
							let v269 = bitcast<f32>(v267.y);
							let v270 = bitcast<f32>(v267.z);
							var v271 = 0f;
							if v254 {
								let v272 = v255 + v267.w * 25u;
								let v273 = colliders_[v272 + 24u];
								v271 = ((bitcast<f32>(v273.y) + bitcast<f32>(v273.z)) + bitcast<f32>(v273.w));
							}
							let v274 = (((v268 * v268) + (v269 * v269)) + (v270 * v270));
							let v275 = (((v263 * v268) + (v264 * v269)) + (v265 * v270));
							let v276 = select(3e+38f, v271, (v271 > 0f));
							let v277 = u32((v274 > 0f));
							let v278 = u32(((v275 < 0f) & ((v275 * v275) > (v274 * 0.85f))));
							var v279 = 0u;
							if (v260 != 0u) {
								var v280 = v260;
								var v281 = u32();
								loop {
									let v282 = v280;
									let v283 = (v282 + 4294967295u);
									let v284 = v283 * 2u;
									let v285 = stack[v284 * 4u + 4u];
									var v286 = v282;
									var v287 = true;
									if (bitcast<f32>(v285) > v266) {
										if (v282 < 5u) {
											let v288 = v282 * 2u;
											let v289 = stack[v284 * 4u + 1u];
											let v290 = stack[v284 * 4u + 2u];
											let v291 = stack[v284 * 4u + 3u];
											let v292 = stack[v284 * 4u + 4u];
											let v293 = stack[v284 * 4u + 5u];
											let v294 = stack[v284 * 4u + 6u];
											let v295 = stack[v284 * 4u + 7u];
											let v296 = stack[v284 * 4u + 8u];
											stack[v288 * 4u + 1u] = v289;
											stack[v288 * 4u + 2u] = v290;
											stack[v288 * 4u + 3u] = v291;
											stack[v288 * 4u + 4u] = v292;
											stack[v288 * 4u + 5u] = v293;
											stack[v288 * 4u + 6u] = v294;
											stack[v288 * 4u + 7u] = v295;
											stack[v288 * 4u + 8u] = v296;
										}
										v286 = 0u;
										v287 = (v283 == 0u);
									}
									if v287 {
										v281 = v286;
										break;
									}
									else {
										v280 = v283;
										continue;
									}
								}
								v279 = v281;
							}
							if (v279 < 5u) {
								let v297 = v279 * 2u;
								stack[v297 * 4u + 1u] = bitcast<u32>(v263);
								stack[v297 * 4u + 2u] = bitcast<u32>(v264);
								stack[v297 * 4u + 3u] = bitcast<u32>(v265);
								stack[v297 * 4u + 4u] = bitcast<u32>(v266);
								stack[v297 * 4u + 5u] = 1065353216u;
								stack[v297 * 4u + 6u] = v267.w;
								let v298 = stack[v297 * 4u + 7u];
								stack[v297 * 4u + 7u] = ((v298 & ~(255u << 0u)) | (u32(v277) << 0u));
								let v299 = stack[v297 * 4u + 7u];
								stack[v297 * 4u + 7u] = ((v299 & ~(255u << 8u)) | (u32(v278) << 8u));
								stack[v297 * 4u + 8u] = bitcast<u32>(v276);
							}
							let v300 = (min(v260, 4u) + 1u);
							let v301 = (v259 + 1u);
							if (v301 == v199) {
								v258 = v300;
								break;
							}
							else {
								v256 = v301;
								v257 = v300;
								continue;
							}
						}
						v253 = v258;
					}
					let v302 = (v253 > 1u);
					if ((v199 != 0u) & v302) {
						var v303 = 0u;
						loop {
							let v304 = v303;
							let v305 = v304 * 2u;
							let v306 = stack[v305 * 4u + 4u];
							stack[v304 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v306));
							let v307 = stack[v305 * 4u + 1u];
							let v308 = stack[v305 * 4u + 2u];
							let v309 = stack[v305 * 4u + 3u];
							stack[v304 * 4u + 42u] = v307;
							stack[v304 * 4u + 43u] = v308;
							stack[v304 * 4u + 44u] = v309;
							let v310 = (v304 + 1u);
							if (v310 == v253) {
								break;
							}
							else {
								v303 = v310;
								continue;
							}
						}
						let v311 = stack[41u];
						let v312 = bitcast<f32>(v311);
						var v313 = 0u;
						loop {
							let v314 = v313;
							let v315 = stack[v314 * 4u + 41u];
							let v316 = stack[v314 * 4u + 42u];
							let v317 = bitcast<f32>(v316);
							let v318 = stack[v314 * 4u + 43u];
							let v319 = bitcast<f32>(v318);
							let v320 = stack[v314 * 4u + 44u];
							let v321 = bitcast<f32>(v320);
							var v322 = v321;
							var v323 = v319;
							var v324 = v317;
							var v325 = bitcast<f32>(v315);
							var v326 = 0u;
							var v327 = f32();
							var v328 = f32();
							var v329 = f32();
							var v330 = f32();
							loop {
								let v331 = v322;
								let v332 = v323;
								let v333 = v324;
								let v334 = v325;
								let v335 = v326;
								let v336 = stack[v335 * 4u + 42u];
								let v337 = bitcast<f32>(v336);
								let v338 = stack[v335 * 4u + 43u];
								let v339 = bitcast<f32>(v338);
								let v340 = stack[v335 * 4u + 44u];
								let v341 = bitcast<f32>(v340);
								let v342 = min(max((((((v317 * v337) + (v319 * v339)) + (v321 * v341)) + (-0.42f)) * 16.666666f), 0f), 1f);
								var v343 = v334;
								var v344 = v333;
								var v345 = v332;
								var v346 = v331;
								if (!((v335 == v314) | (v342 == 0f))) {
									let v347 = stack[v335 * 4u + 41u];
									let v348 = bitcast<f32>(v347);
									let v349 = (max((v312 * (1f - (((v333 * v337) + (v332 * v339)) + (v331 * v341)))), 0f) + 1e-09f);
									let v350 = min(max(((((v334 - v348) * 0.5f) / v349) + 0.5f), 0f), 1f);
									let v351 = (v342 * v350);
									let v352 = (v333 + ((v337 - v333) * v351));
									let v353 = (v332 + ((v339 - v332) * v351));
									let v354 = (v331 + ((v341 - v331) * v351));
									let v355 = inverseSqrt((((v354 * v354) + ((v352 * v352) + (v353 * v353))) + 1e-30f));
									v343 = (v334 + (v351 * ((v348 - v334) - (v349 * (1f - v350)))));
									v344 = (v355 * v352);
									v345 = (v355 * v353);
									v346 = (v355 * v354);
								}
								let v356 = (v335 + 1u);
								if (v356 == v253) {
									v327 = v343;
									v328 = v344;
									v329 = v345;
									v330 = v346;
									break;
								}
								else {
									v322 = v346;
									v323 = v345;
									v324 = v344;
									v325 = v343;
									v326 = v356;
									continue;
								}
							}
							let v357 = v314 * 2u;
							stack[v357 * 4u + 4u] = bitcast<u32>(v327);
							stack[v357 * 4u + 1u] = bitcast<u32>(v328);
							stack[v357 * 4u + 2u] = bitcast<u32>(v329);
							stack[v357 * 4u + 3u] = bitcast<u32>(v330);
							let v358 = (v314 + 1u);
							if (v358 == v253) {
								break;
							}
							else {
								v313 = v358;
								continue;
							}
						}
					}
					if v302 {
						var v359 = 1u;
						loop {
							let v360 = v359;
							let v361 = v360 * 2u;
							let v362 = stack[v361 * 4u + 5u];
							let v363 = stack[v361 * 4u + 1u];
							let v364 = bitcast<f32>(v363);
							let v365 = stack[v361 * 4u + 2u];
							let v366 = bitcast<f32>(v365);
							let v367 = stack[v361 * 4u + 3u];
							let v368 = bitcast<f32>(v367);
							var v369 = bitcast<f32>(v362);
							var v370 = 0u;
							var v371 = f32();
							loop {
								let v372 = v369;
								let v373 = v370;
								let v374 = v373 * 2u;
								let v375 = stack[v374 * 4u + 1u];
								let v376 = stack[v374 * 4u + 2u];
								let v377 = stack[v374 * 4u + 3u];
								let v378 = (v372 * (1f - min(max((((((v364 * bitcast<f32>(v375)) + (v366 * bitcast<f32>(v376))) + (v368 * bitcast<f32>(v377))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v379 = (v373 + 1u);
								if (v379 == v360) {
									v371 = v378;
									break;
								}
								else {
									v369 = v378;
									v370 = v379;
									continue;
								}
							}
							stack[v361 * 4u + 5u] = bitcast<u32>(v371);
							let v380 = (v360 + 1u);
							if (v380 == v253) {
								break;
							}
							else {
								v359 = v380;
								continue;
							}
						}
					}
					var v381 = 0u;
					var v382 = 0u;
					var v383 = 0u;
					if (v253 != 0u) {
						var v384 = 0u;
						var v385 = 0u;
						var v386 = 0u;
						var v387 = 0u;
						var v388 = u32();
						var v389 = u32();
						var v390 = u32();
						loop {
							let v391 = v384;
							let v392 = v385;
							let v393 = v386;
							let v394 = v387;
							let v395 = v391 * 2u;
							let v396 = stack[v395 * 4u + 5u];
							var v397 = v394;
							var v398 = v393;
							var v399 = v392;
							if ((!(bitcast<f32>(v396) < 0.5f)) & (v392 == 0u)) {
								let v400 = stack[v395 * 4u + 4u];
								let v401 = stack[v395 * 4u + 3u];
								let v402 = stack[v395 * 4u + 2u];
								let v403 = stack[v395 * 4u + 1u];
								let v404 = (((u32((min(max(((bitcast<f32>(v401) * 127f) + 128f), 0f), 255f) + 0.5f)) << 16u) | u32((min(max(((bitcast<f32>(v403) * 127f) + 128f), 0f), 255f) + 0.5f))) | (u32((min(max(((bitcast<f32>(v402) * 127f) + 128f), 0f), 255f) + 0.5f)) << 8u));
								let v405 = ((v404 | (u32((min(max(((((bitcast<f32>(v400) * 0.5f) / v119) * 128f) + 32f), 1f), 255f) + 0.5f)) << 24u)) ^ 8421504u);
								let v406 = (v393 != 0u);
								let v407 = (v394 == 0u);
								v397 = select(v394, v405, v407);
								v398 = select(v405, v393, select(v406, true, v407));
								v399 = select(0u, v405, v406);
							}
							let v408 = (v391 + 1u);
							if (v408 == v253) {
								v388 = v397;
								v389 = v398;
								v390 = v399;
								break;
							}
							else {
								v384 = v408;
								v385 = v399;
								v386 = v398;
								v387 = v397;
								continue;
							}
						}
						v381 = v390;
						v382 = v389;
						v383 = v388;
					}
					v206 = v381;
					v207 = v382;
					v208 = v383;
				}
				let v409 = signature_[18u].x;
				let v410 = v409 + v6;
				neighborhood_[v410] = vec4u(v208, v207, v206, bitcast<u32>(v120));
			}
		}
	}
}
