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
			let v9 = (signature_[8u].z == 0u);
			var v10 = v9;
			if (!v9) {
				let v11 = signature_[16u].x;
				let v12 = v11 + v6;
				let v13 = motion_[v12];
				let v14 = signature_[9u].z;
				let v15 = v14 + ((v13.w >> 24u) & 15u) * 5u;
				v10 = (materials_[v15 + 4u].x != 0u);
			}
			if v10 {
				let v16 = signature_[15u].z;
				let v17 = v16 + v6;
				let v18 = point_[v17];
				let v19 = bitcast<f32>(v18.x);
				let v20 = bitcast<f32>(v18.y);
				let v21 = bitcast<f32>(v18.z);
				var v22 = f32();
				var v23 = f32();
				var v24 = true;
				if (signature_[18u].z != 0u) {
					let v25 = state_[v7 + 3u];
					let v26 = bitcast<f32>(signature_[0u].w);
					let v27 = (((v25.z * u32(i32(floor(min(max((v21 * v26), (-1e+09f)), 1e+09f))))) + u32(i32(floor(min(max((v19 * v26), (-1e+09f)), 1e+09f))))) + (v25.w * u32(i32(floor(min(max((v20 * v26), (-1e+09f)), 1e+09f))))));
					let v28 = ((v27 & v25.y) + 4294967294u);
					let v29 = (v25.y + 4294967292u);
					let v30 = signature_[16u].z;
					let v31 = bitcast<f32>(signature_[0u].z);
					let v32 = (1f / (v31 * 4.4f));
					let v33 = (v32 * v32);
					let v34 = signature_[16u].x;
					let v35 = signature_[9u].z;
					var v36 = 0u;
					var v37 = true;
					var v38 = 0f;
					var v39 = f32();
					var v40 = bool();
					loop {
						let v41 = v36;
						let v42 = v37;
						let v43 = v38;
						let v44 = (v28 + ((v41 + 4294967294u) * v25.w));
						var v45 = 0u;
						var v46 = v42;
						var v47 = v43;
						var v48 = f32();
						var v49 = bool();
						loop {
							let v50 = v45;
							let v51 = v46;
							let v52 = v47;
							let v53 = ((v44 + ((v50 + 4294967294u) * v25.z)) & v25.y);
							var v54 = bool();
							var v55 = f32();
							var v56 = true;
							if (v53 <= v29) {
								let v57 = v30 * 4u + v53;
								let v58 = cell_start_[v57];
								let v59 = cell_start_[v57 + 5u];
								let v60 = ((v59 - v58) < 513u);
								let v61 = (v51 & v60);
								var v62 = v52;
								if ((v58 < v59) & v60) {
									var v63 = v58;
									var v64 = v52;
									var v65 = f32();
									loop {
										let v66 = v63;
										let v67 = v64;
										let v68 = v16 + v66;
										let v69 = point_[v68];
										let v70 = (bitcast<f32>(v69.x) - v19);
										let v71 = (bitcast<f32>(v69.y) - v20);
										let v72 = (bitcast<f32>(v69.z) - v21);
										let v73 = max((1f - (v33 * (((v70 * v70) + (v71 * v71)) + (v72 * v72)))), 0f);
										let v74 = v34 + v66;
										let v75 = motion_[v74];
										let v76 = v35 + ((v75.w >> 24u) & 15u) * 5u;
										let v77 = (v67 + (bitcast<f32>(materials_[v76].x) * ((v73 * (v73 * v73)) * 0.1451009f)));
										let v78 = (v66 + 1u);
										if (v78 == v59) {
											v65 = v77;
											break;
										}
										else {
											v63 = v78;
											v64 = v77;
											continue;
										}
									}
									v62 = v65;
								}
								v54 = v61;
								v55 = v62;
								v56 = false;
							}
							var v79 = v55;
							var v80 = v54;
							if v56 {
								var v81 = 0u;
								var v82 = v51;
								var v83 = v52;
								var v84 = f32();
								var v85 = bool();
								loop {
									let v86 = v81;
									let v87 = v82;
									let v88 = v83;
									let v89 = v30 * 4u + ((v86 + v53) & v25.y);
									let v90 = cell_start_[v89];
									let v91 = cell_start_[v89 + 1u];
									let v92 = ((v91 - v90) < 513u);
									let v93 = (v87 & v92);
									var v94 = v88;
									if ((v90 < v91) & v92) {
										var v95 = v90;
										var v96 = v88;
										var v97 = f32();
										loop {
											let v98 = v95;
											let v99 = v96;
											let v100 = v16 + v98;
											let v101 = point_[v100];
											let v102 = (bitcast<f32>(v101.x) - v19);
											let v103 = (bitcast<f32>(v101.y) - v20);
											let v104 = (bitcast<f32>(v101.z) - v21);
											let v105 = max((1f - (v33 * (((v102 * v102) + (v103 * v103)) + (v104 * v104)))), 0f);
											let v106 = v34 + v98;
											let v107 = motion_[v106];
											let v108 = v35 + ((v107.w >> 24u) & 15u) * 5u;
											let v109 = (v99 + (bitcast<f32>(materials_[v108].x) * ((v105 * (v105 * v105)) * 0.1451009f)));
											let v110 = (v98 + 1u);
											if (v110 == v91) {
												v97 = v109;
												break;
											}
											else {
												v95 = v110;
												v96 = v109;
												continue;
											}
										}
										v94 = v97;
									}
									let v111 = (v86 + 1u);
									if (v111 == 5u) {
										v84 = v94;
										v85 = v93;
										break;
									}
									else {
										v81 = v111;
										v82 = v93;
										v83 = v94;
										continue;
									}
								}
								v79 = v84;
								v80 = v85;
							}
							let v112 = (v50 + 1u);
							if (v112 == 5u) {
								v48 = v79;
								v49 = v80;
								break;
							}
							else {
								v45 = v112;
								v46 = v80;
								v47 = v79;
								continue;
							}
						}
						let v113 = (v41 + 1u);
						if (v113 == 5u) {
							v39 = v48;
							v40 = v49;
							break;
						}
						else {
							v36 = v113;
							v37 = v49;
							v38 = v48;
							continue;
						}
					}
					v22 = select(1f, v39, v40);
					v23 = v31;
					v24 = false;
				}
				var v114 = v23;
				var v115 = v22;
				if v24 {
					v114 = bitcast<f32>(signature_[0u].z);
					v115 = 0f;
				}
				let v116 = (v114 * 3.2f);
				var v117 = 0f;
				var v118 = 0f;
				var v119 = 0f;
				var v120 = 0f;
				var v121 = 0f;
				var v122 = 0f;
				var v123 = 0f;
				var v124 = 0f;
				var v125 = 0f;
				var v126 = 0f;
				var v127 = 0f;
				var v128 = 0f;
				var v129 = 0u;
				if (signature_[8u].x != 0u) {
					let v130 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v131 = bitcast<f32>(signature_[6u].x);
					let v132 = bitcast<f32>(signature_[6u].y);
					let v133 = bitcast<f32>(signature_[6u].z);
					let v134 = (((v131 * v131) + (v132 * v132)) + (v133 * v133));
					var v135 = f32();
					var v136 = f32();
					var v137 = f32();
					var v138 = f32();
					var v139 = f32();
					var v140 = f32();
					var v141 = f32();
					var v142 = f32();
					var v143 = f32();
					var v144 = true;
					if (!((abs(v130) * v134) < 1e-20f)) {
						let v145 = sqrt(v134);
						let v146 = (v145 * (-v130));
						let v147 = (1f / v145);
						let v148 = (v131 * v147);
						let v149 = (v132 * v147);
						let v150 = (v133 * v147);
						let v151 = (abs(v146) < 0.03f);
						var v152 = f32();
						var v153 = true;
						if (!v151) {
							v152 = sin(v146);
							v153 = false;
						}
						var v154 = v152;
						if v153 {
							v154 = (v146 * (1f - ((v146 * v146) / 6f)));
						}
						let v155 = select((1f - cos(v146)), (v146 * (v154 * 0.5f)), v151);
						let v156 = bitcast<f32>(signature_[2u].y);
						let v157 = bitcast<f32>(signature_[2u].z);
						let v158 = bitcast<f32>(signature_[2u].w);
						let v159 = ((v149 * v158) - (v150 * v157));
						let v160 = ((v150 * v156) - (v148 * v158));
						let v161 = ((v148 * v157) - (v149 * v156));
						let v162 = bitcast<f32>(signature_[3u].x);
						let v163 = bitcast<f32>(signature_[3u].y);
						let v164 = bitcast<f32>(signature_[3u].z);
						let v165 = ((v149 * v164) - (v150 * v163));
						let v166 = ((v150 * v162) - (v148 * v164));
						let v167 = ((v148 * v163) - (v149 * v162));
						let v168 = bitcast<f32>(signature_[3u].w);
						let v169 = bitcast<f32>(signature_[4u].x);
						let v170 = bitcast<f32>(signature_[4u].y);
						let v171 = ((v149 * v170) - (v150 * v169));
						let v172 = ((v150 * v168) - (v148 * v170));
						let v173 = ((v148 * v169) - (v149 * v168));
						v135 = ((v170 + (v154 * v173)) + (v155 * ((v148 * v172) - (v149 * v171))));
						v136 = ((v169 + (v154 * v172)) + (v155 * ((v150 * v171) - (v148 * v173))));
						v137 = ((v168 + (v154 * v171)) + (v155 * ((v149 * v173) - (v150 * v172))));
						v138 = ((v164 + (v154 * v167)) + (v155 * ((v148 * v166) - (v149 * v165))));
						v139 = ((v163 + (v154 * v166)) + (v155 * ((v150 * v165) - (v148 * v167))));
						v140 = ((v162 + (v154 * v165)) + (v155 * ((v149 * v167) - (v150 * v166))));
						v141 = ((v156 + (v154 * v159)) + (v155 * ((v149 * v161) - (v150 * v160))));
						v142 = ((v157 + (v154 * v160)) + (v155 * ((v150 * v159) - (v148 * v161))));
						v143 = ((v158 + (v154 * v161)) + (v155 * ((v148 * v160) - (v149 * v159))));
						v144 = false;
					}
					var v174 = v143;
					var v175 = v142;
					var v176 = v141;
					var v177 = v140;
					var v178 = v139;
					var v179 = v138;
					var v180 = v137;
					var v181 = v136;
					var v182 = v135;
					if v144 {
						v174 = bitcast<f32>(signature_[2u].w);
						v175 = bitcast<f32>(signature_[2u].z);
						v176 = bitcast<f32>(signature_[2u].y);
						v177 = bitcast<f32>(signature_[3u].x);
						v178 = bitcast<f32>(signature_[3u].y);
						v179 = bitcast<f32>(signature_[3u].z);
						v180 = bitcast<f32>(signature_[3u].w);
						v181 = bitcast<f32>(signature_[4u].x);
						v182 = bitcast<f32>(signature_[4u].y);
					}
					let v183 = (v19 - (bitcast<f32>(signature_[4u].z) - (v130 * bitcast<f32>(signature_[5u].y))));
					let v184 = (v20 - (bitcast<f32>(signature_[4u].w) - (v130 * bitcast<f32>(signature_[5u].z))));
					let v185 = (v21 - (bitcast<f32>(signature_[5u].x) - (v130 * bitcast<f32>(signature_[5u].w))));
					let v186 = (((v176 * v183) + (v175 * v184)) + (v174 * v185));
					let v187 = (((v177 * v183) + (v178 * v184)) + (v179 * v185));
					let v188 = (((v180 * v183) + (v181 * v184)) + (v182 * v185));
					let v189 = (bitcast<f32>(signature_[6u].w) - v116);
					let v190 = (bitcast<f32>(signature_[7u].x) - v116);
					let v191 = (bitcast<f32>(signature_[7u].y) - v116);
					let v192 = ((((select(0u, 2u, (v187 > v190)) | u32((v187 < (-v190)))) << 2u) | (select(0u, 2u, (v186 > v189)) | u32((v186 < (-v189))))) | ((select(0u, 2u, (v188 > v191)) | u32((v188 < (-v191)))) << 4u));
					v117 = v176;
					v118 = v175;
					v119 = v174;
					v120 = v177;
					v121 = v178;
					v122 = v179;
					v123 = v180;
					v124 = v181;
					v125 = v182;
					v126 = v186;
					v127 = v187;
					v128 = v188;
					v129 = v192;
				}
				let v193 = signature_[17u].x;
				var v194 = 0u;
				var v195 = 0u;
				var v196 = 0u;
				if (signature_[17u].y != 0u) {
					let v197 = v193 * 2u + v6;
					let v198 = signature_[17u].z;
					let v199 = v198 + v6 * 2u;
					let v200 = nearby_[v197];
					v194 = v200.x;
					v195 = signature_[15u].x;
					v196 = v199;
				}
				var v201 = 0u;
				var v202 = 0u;
				var v203 = 0u;
				if ((v194 | v129) != 0u) {
					var v204 = 0u;
					if (v129 != 0u) {
						let v205 = bitcast<f32>(signature_[6u].w);
						let v206 = bitcast<f32>(signature_[7u].x);
						let v207 = bitcast<f32>(signature_[7u].y);
						var v208 = v129;
						var v209 = 0u;
						var v210 = u32();
						loop {
							let v211 = v208;
							let v212 = v209;
							let v213 = countTrailingZeros(v211);
							let v214 = select(0f, 1f, (v213 < 2u));
							let v215 = select(0f, 1f, ((v213 & 30u) == 2u));
							let v216 = select(0f, 1f, (v213 > 3u));
							let v217 = ((v213 & 1u) == 0u);
							let v218 = select((-v216), v216, v217);
							let v219 = select((-v215), v215, v217);
							let v220 = select((-v214), v214, v217);
							let v221 = (((v207 * v216) + ((v205 * v214) + (v206 * v215))) + ((v128 * v218) + ((v126 * v220) + (v127 * v219))));
							let v222 = ((v123 * v218) + ((v117 * v220) + (v120 * v219)));
							let v223 = ((v124 * v218) + ((v118 * v220) + (v121 * v219)));
							let v224 = ((v125 * v218) + ((v119 * v220) + (v122 * v219)));
							var v225 = 0u;
							if (v212 != 0u) {
								var v226 = v212;
								var v227 = u32();
								loop {
									let v228 = v226;
									let v229 = (v228 + 4294967295u);
									let v230 = v229 * 2u;
									let v231 = stack[v230 * 4u + 4u];
									var v232 = v228;
									var v233 = true;
									if (bitcast<f32>(v231) > v221) {
										if (v228 < 5u) {
											let v234 = v228 * 2u;
											let v235 = stack[v230 * 4u + 1u];
											let v236 = stack[v230 * 4u + 2u];
											let v237 = stack[v230 * 4u + 3u];
											let v238 = stack[v230 * 4u + 4u];
											let v239 = stack[v230 * 4u + 5u];
											let v240 = stack[v230 * 4u + 6u];
											let v241 = stack[v230 * 4u + 7u];
											let v242 = stack[v230 * 4u + 8u];
											stack[v234 * 4u + 1u] = v235;
											stack[v234 * 4u + 2u] = v236;
											stack[v234 * 4u + 3u] = v237;
											stack[v234 * 4u + 4u] = v238;
											stack[v234 * 4u + 5u] = v239;
											stack[v234 * 4u + 6u] = v240;
											stack[v234 * 4u + 7u] = v241;
											stack[v234 * 4u + 8u] = v242;
										}
										v232 = 0u;
										v233 = (v229 == 0u);
									}
									if v233 {
										v227 = v232;
										break;
									}
									else {
										v226 = v229;
										continue;
									}
								}
								v225 = v227;
							}
							if (v225 < 5u) {
								let v243 = v225 * 2u;
								stack[v243 * 4u + 1u] = bitcast<u32>(v222);
								stack[v243 * 4u + 2u] = bitcast<u32>(v223);
								stack[v243 * 4u + 3u] = bitcast<u32>(v224);
								stack[v243 * 4u + 4u] = bitcast<u32>(v221);
								stack[v243 * 4u + 5u] = 1065353216u;
								stack[v243 * 4u + 6u] = 4294967295u;
								let v244 = stack[v243 * 4u + 7u];
								stack[v243 * 4u + 7u] = ((v244 & ~(255u << 0u)) | (u32(0u) << 0u));
								let v245 = stack[v243 * 4u + 7u];
								stack[v243 * 4u + 7u] = ((v245 & ~(255u << 8u)) | (u32(0u) << 8u));
								stack[v243 * 4u + 8u] = 2137108966u;
							}
							let v246 = (min(v212, 4u) + 1u);
							let v247 = ((v211 + 4294967295u) & v211);
							if (v247 == 0u) {
								v210 = v246;
								break;
							}
							else {
								v208 = v247;
								v209 = v246;
								continue;
							}
						}
						v204 = v210;
					}
					var v248 = v204;
					if (v194 != 0u) {
						let v249 = (v194 != 1u);
						let v250 = signature_[12u].z;
						var v251 = 0u;
						var v252 = v204;
						var v253 = u32();
						loop {
							let v254 = v251;
							let v255 = v252;
							let v256 = v196 + (v254 * v195) * 2u;
							let v257 = contacts_[v256];
							let v258 = bitcast<f32>(v257.x);
							let v259 = bitcast<f32>(v257.y);
							let v260 = bitcast<f32>(v257.z);
							let v261 = bitcast<f32>(v257.w);
							let v262 = contacts_[v256 + 1u];
							let v263 = bitcast<f32>(v262.x);
							let v264 = bitcast<f32>(v262.y);
							let v265 = bitcast<f32>(v262.z);
							var v266 = 0f;
							if v249 {
								let v267 = v250 + v262.w * 25u;
								let v268 = colliders_[v267 + 24u];
								v266 = ((bitcast<f32>(v268.y) + bitcast<f32>(v268.z)) + bitcast<f32>(v268.w));
							}
							let v269 = (((v263 * v263) + (v264 * v264)) + (v265 * v265));
							let v270 = (((v258 * v263) + (v259 * v264)) + (v260 * v265));
							let v271 = select(3e+38f, v266, (v266 > 0f));
							let v272 = u32((v269 > 0f));
							let v273 = u32(((v270 < 0f) & ((v270 * v270) > (v269 * 0.85f))));
							var v274 = 0u;
							if (v255 != 0u) {
								var v275 = v255;
								var v276 = u32();
								loop {
									let v277 = v275;
									let v278 = (v277 + 4294967295u);
									let v279 = v278 * 2u;
									let v280 = stack[v279 * 4u + 4u];
									var v281 = v277;
									var v282 = true;
									if (bitcast<f32>(v280) > v261) {
										if (v277 < 5u) {
											let v283 = v277 * 2u;
											let v284 = stack[v279 * 4u + 1u];
											let v285 = stack[v279 * 4u + 2u];
											let v286 = stack[v279 * 4u + 3u];
											let v287 = stack[v279 * 4u + 4u];
											let v288 = stack[v279 * 4u + 5u];
											let v289 = stack[v279 * 4u + 6u];
											let v290 = stack[v279 * 4u + 7u];
											let v291 = stack[v279 * 4u + 8u];
											stack[v283 * 4u + 1u] = v284;
											stack[v283 * 4u + 2u] = v285;
											stack[v283 * 4u + 3u] = v286;
											stack[v283 * 4u + 4u] = v287;
											stack[v283 * 4u + 5u] = v288;
											stack[v283 * 4u + 6u] = v289;
											stack[v283 * 4u + 7u] = v290;
											stack[v283 * 4u + 8u] = v291;
										}
										v281 = 0u;
										v282 = (v278 == 0u);
									}
									if v282 {
										v276 = v281;
										break;
									}
									else {
										v275 = v278;
										continue;
									}
								}
								v274 = v276;
							}
							if (v274 < 5u) {
								let v292 = v274 * 2u;
								stack[v292 * 4u + 1u] = bitcast<u32>(v258);
								stack[v292 * 4u + 2u] = bitcast<u32>(v259);
								stack[v292 * 4u + 3u] = bitcast<u32>(v260);
								stack[v292 * 4u + 4u] = bitcast<u32>(v261);
								stack[v292 * 4u + 5u] = 1065353216u;
								stack[v292 * 4u + 6u] = v262.w;
								let v293 = stack[v292 * 4u + 7u];
								stack[v292 * 4u + 7u] = ((v293 & ~(255u << 0u)) | (u32(v272) << 0u));
								let v294 = stack[v292 * 4u + 7u];
								stack[v292 * 4u + 7u] = ((v294 & ~(255u << 8u)) | (u32(v273) << 8u));
								stack[v292 * 4u + 8u] = bitcast<u32>(v271);
							}
							let v295 = (min(v255, 4u) + 1u);
							let v296 = (v254 + 1u);
							if (v296 == v194) {
								v253 = v295;
								break;
							}
							else {
								v251 = v296;
								v252 = v295;
								continue;
							}
						}
						v248 = v253;
					}
					let v297 = (v248 > 1u);
					if ((v194 != 0u) & v297) {
						var v298 = 0u;
						loop {
							let v299 = v298;
							let v300 = v299 * 2u;
							let v301 = stack[v300 * 4u + 4u];
							stack[v299 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v301));
							let v302 = stack[v300 * 4u + 1u];
							let v303 = stack[v300 * 4u + 2u];
							let v304 = stack[v300 * 4u + 3u];
							stack[v299 * 4u + 42u] = v302;
							stack[v299 * 4u + 43u] = v303;
							stack[v299 * 4u + 44u] = v304;
							let v305 = (v299 + 1u);
							if (v305 == v248) {
								break;
							}
							else {
								v298 = v305;
								continue;
							}
						}
						let v306 = stack[41u];
						let v307 = bitcast<f32>(v306);
						var v308 = 0u;
						loop {
							let v309 = v308;
							let v310 = stack[v309 * 4u + 41u];
							let v311 = stack[v309 * 4u + 42u];
							let v312 = bitcast<f32>(v311);
							let v313 = stack[v309 * 4u + 43u];
							let v314 = bitcast<f32>(v313);
							let v315 = stack[v309 * 4u + 44u];
							let v316 = bitcast<f32>(v315);
							var v317 = v316;
							var v318 = v314;
							var v319 = v312;
							var v320 = bitcast<f32>(v310);
							var v321 = 0u;
							var v322 = f32();
							var v323 = f32();
							var v324 = f32();
							var v325 = f32();
							loop {
								let v326 = v317;
								let v327 = v318;
								let v328 = v319;
								let v329 = v320;
								let v330 = v321;
								let v331 = stack[v330 * 4u + 42u];
								let v332 = bitcast<f32>(v331);
								let v333 = stack[v330 * 4u + 43u];
								let v334 = bitcast<f32>(v333);
								let v335 = stack[v330 * 4u + 44u];
								let v336 = bitcast<f32>(v335);
								let v337 = min(max((((((v312 * v332) + (v314 * v334)) + (v316 * v336)) + (-0.42f)) * 16.666666f), 0f), 1f);
								var v338 = v329;
								var v339 = v328;
								var v340 = v327;
								var v341 = v326;
								if (!((v330 == v309) | (v337 == 0f))) {
									let v342 = stack[v330 * 4u + 41u];
									let v343 = bitcast<f32>(v342);
									let v344 = (max((v307 * (1f - (((v328 * v332) + (v327 * v334)) + (v326 * v336)))), 0f) + 1e-09f);
									let v345 = min(max(((((v329 - v343) * 0.5f) / v344) + 0.5f), 0f), 1f);
									let v346 = (v337 * v345);
									let v347 = (v328 + ((v332 - v328) * v346));
									let v348 = (v327 + ((v334 - v327) * v346));
									let v349 = (v326 + ((v336 - v326) * v346));
									let v350 = inverseSqrt((((v349 * v349) + ((v347 * v347) + (v348 * v348))) + 1e-30f));
									v338 = (v329 + (v346 * ((v343 - v329) - (v344 * (1f - v345)))));
									v339 = (v350 * v347);
									v340 = (v350 * v348);
									v341 = (v350 * v349);
								}
								let v351 = (v330 + 1u);
								if (v351 == v248) {
									v322 = v338;
									v323 = v339;
									v324 = v340;
									v325 = v341;
									break;
								}
								else {
									v317 = v341;
									v318 = v340;
									v319 = v339;
									v320 = v338;
									v321 = v351;
									continue;
								}
							}
							let v352 = v309 * 2u;
							stack[v352 * 4u + 4u] = bitcast<u32>(v322);
							stack[v352 * 4u + 1u] = bitcast<u32>(v323);
							stack[v352 * 4u + 2u] = bitcast<u32>(v324);
							stack[v352 * 4u + 3u] = bitcast<u32>(v325);
							let v353 = (v309 + 1u);
							if (v353 == v248) {
								break;
							}
							else {
								v308 = v353;
								continue;
							}
						}
					}
					if v297 {
						var v354 = 1u;
						loop {
							let v355 = v354;
							let v356 = v355 * 2u;
							let v357 = stack[v356 * 4u + 5u];
							let v358 = stack[v356 * 4u + 1u];
							let v359 = bitcast<f32>(v358);
							let v360 = stack[v356 * 4u + 2u];
							let v361 = bitcast<f32>(v360);
							let v362 = stack[v356 * 4u + 3u];
							let v363 = bitcast<f32>(v362);
							var v364 = bitcast<f32>(v357);
							var v365 = 0u;
							var v366 = f32();
							loop {
								let v367 = v364;
								let v368 = v365;
								let v369 = v368 * 2u;
								let v370 = stack[v369 * 4u + 1u];
								let v371 = stack[v369 * 4u + 2u];
								let v372 = stack[v369 * 4u + 3u];
								let v373 = (v367 * (1f - min(max((((((v359 * bitcast<f32>(v370)) + (v361 * bitcast<f32>(v371))) + (v363 * bitcast<f32>(v372))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v374 = (v368 + 1u);
								if (v374 == v355) {
									v366 = v373;
									break;
								}
								else {
									v364 = v373;
									v365 = v374;
									continue;
								}
							}
							stack[v356 * 4u + 5u] = bitcast<u32>(v366);
							let v375 = (v355 + 1u);
							if (v375 == v248) {
								break;
							}
							else {
								v354 = v375;
								continue;
							}
						}
					}
					var v376 = 0u;
					var v377 = 0u;
					var v378 = 0u;
					if (v248 != 0u) {
						var v379 = 0u;
						var v380 = 0u;
						var v381 = 0u;
						var v382 = 0u;
						var v383 = u32();
						var v384 = u32();
						var v385 = u32();
						loop {
							let v386 = v379;
							let v387 = v380;
							let v388 = v381;
							let v389 = v382;
							let v390 = v386 * 2u;
							let v391 = stack[v390 * 4u + 5u];
							var v392 = v389;
							var v393 = v388;
							var v394 = v387;
							if ((!(bitcast<f32>(v391) < 0.5f)) & (v387 == 0u)) {
								let v395 = stack[v390 * 4u + 4u];
								let v396 = stack[v390 * 4u + 3u];
								let v397 = stack[v390 * 4u + 2u];
								let v398 = stack[v390 * 4u + 1u];
								let v399 = (((u32((min(max(((bitcast<f32>(v396) * 127f) + 128f), 0f), 255f) + 0.5f)) << 16u) | u32((min(max(((bitcast<f32>(v398) * 127f) + 128f), 0f), 255f) + 0.5f))) | (u32((min(max(((bitcast<f32>(v397) * 127f) + 128f), 0f), 255f) + 0.5f)) << 8u));
								let v400 = ((v399 | (u32((min(max(((((bitcast<f32>(v395) * 0.5f) / v114) * 128f) + 32f), 1f), 255f) + 0.5f)) << 24u)) ^ 8421504u);
								let v401 = (v388 != 0u);
								let v402 = (v389 == 0u);
								v392 = select(v389, v400, v402);
								v393 = select(v400, v388, select(v401, true, v402));
								v394 = select(0u, v400, v401);
							}
							let v403 = (v386 + 1u);
							if (v403 == v248) {
								v383 = v392;
								v384 = v393;
								v385 = v394;
								break;
							}
							else {
								v379 = v403;
								v380 = v394;
								v381 = v393;
								v382 = v392;
								continue;
							}
						}
						v376 = v385;
						v377 = v384;
						v378 = v383;
					}
					v201 = v376;
					v202 = v377;
					v203 = v378;
				}
				let v404 = signature_[18u].x;
				let v405 = v404 + v6;
				neighborhood_[v405] = vec4u(v203, v202, v201, bitcast<u32>(v115));
			}
		}
	}
}
