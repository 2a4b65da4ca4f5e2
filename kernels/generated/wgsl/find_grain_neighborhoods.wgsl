@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read> state_: array<vec4u>;
@group(0) @binding(32) var<storage, read> point_: array<vec4u>;
@group(0) @binding(33) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(34) var<storage, read> cell_start_: array<u32>;
@group(0) @binding(35) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(36) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(37) var<storage, read_write> neighborhood_: array<vec4u>;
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
		let v7 = signature_[15u].x;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[19u].y;
			let v10 = select((signature_[9u].x == 0u), true, (v9 != 0u));
			var v11 = v10;
			if (!v10) {
				let v12 = signature_[16u].z;
				let v13 = v12 + v6;
				let v14 = motion_[v13];
				let v15 = signature_[10u].x;
				let v16 = v15 + ((v14.w >> 24u) & 15u) * 6u;
				v11 = (materials_[v16 + 4u].x != 0u);
			}
			if v11 {
				let v17 = signature_[16u].x;
				let v18 = v17 + v6;
				let v19 = point_[v18];
				let v20 = bitcast<f32>(v19.x);
				let v21 = bitcast<f32>(v19.y);
				let v22 = bitcast<f32>(v19.z);
				var v23 = 0f;
				if (v9 != 0u) {
					let v24 = signature_[18u].z;
					let v25 = v24 + v6;
					let v26 = neighborhood_[v25];
					v23 = bitcast<f32>(v26.w);
				}
				var v27 = f32();
				var v28 = f32();
				var v29 = true;
				if (signature_[19u].x != 0u) {
					let v30 = state_[v7 + 7u];
					let v31 = state_[v7 + 8u];
					let v32 = bitcast<f32>(signature_[0u].w);
					let v33 = (((v31.x * u32(i32(floor(min(max((v22 * v32), (-1e+09f)), 1e+09f))))) + u32(i32(floor(min(max((v20 * v32), (-1e+09f)), 1e+09f))))) + (v31.y * u32(i32(floor(min(max((v21 * v32), (-1e+09f)), 1e+09f))))));
					let v34 = (signature_[2u].z == 0u);
					let v35 = select(2u, 0u, v34);
					let v36 = (5u - v35);
					let v37 = ((v33 & v30.w) + 4294967294u);
					let v38 = (v30.w + 4294967292u);
					let v39 = signature_[17u].x;
					let v40 = bitcast<f32>(signature_[0u].z);
					let v41 = (1f / (v40 * 4.4f));
					let v42 = (v41 * v41);
					let v43 = select(0.2613233f, 0.1451009f, v34);
					let v44 = signature_[16u].z;
					let v45 = signature_[10u].x;
					var v46 = 0u;
					var v47 = true;
					var v48 = v23;
					var v49 = f32();
					var v50 = bool();
					loop {
						let v51 = v46;
						let v52 = v47;
						let v53 = v48;
						let v54 = (v37 + ((v51 + 4294967294u) * v31.y));
						var v55 = v35;
						var v56 = v52;
						var v57 = v53;
						var v58 = f32();
						var v59 = bool();
						loop {
							let v60 = v55;
							let v61 = v56;
							let v62 = v57;
							let v63 = ((v54 + ((v60 + 4294967294u) * v31.x)) & v30.w);
							var v64 = bool();
							var v65 = f32();
							var v66 = true;
							if (v63 <= v38) {
								let v67 = v39 * 4u + v63;
								let v68 = cell_start_[v67];
								let v69 = cell_start_[v67 + 5u];
								let v70 = ((v69 - v68) < 513u);
								let v71 = (v61 & v70);
								var v72 = v62;
								if ((v68 < v69) & v70) {
									var v73 = v68;
									var v74 = v62;
									var v75 = f32();
									loop {
										let v76 = v73;
										let v77 = v74;
										let v78 = v17 + v76;
										let v79 = point_[v78];
										let v80 = (bitcast<f32>(v79.x) - v20);
										let v81 = (bitcast<f32>(v79.y) - v21);
										let v82 = (bitcast<f32>(v79.z) - v22);
										let v83 = max((1f - (v42 * (((v80 * v80) + (v81 * v81)) + (v82 * v82)))), 0f);
										let v84 = v44 + v76;
										let v85 = motion_[v84];
										let v86 = v45 + ((v85.w >> 24u) & 15u) * 6u;
										let v87 = (v77 + (bitcast<f32>(materials_[v86].x) * (v43 * (v83 * (v83 * v83)))));
										let v88 = (v76 + 1u);
										if (v88 == v69) {
											v75 = v87;
											break;
										}
										else {
											v73 = v88;
											v74 = v87;
											continue;
										}
									}
									v72 = v75;
								}
								v64 = v71;
								v65 = v72;
								v66 = false;
							}
							var v89 = v65;
							var v90 = v64;
							if v66 {
								var v91 = 0u;
								var v92 = v61;
								var v93 = v62;
								var v94 = f32();
								var v95 = bool();
								loop {
									let v96 = v91;
									let v97 = v92;
									let v98 = v93;
									let v99 = v39 * 4u + ((v96 + v63) & v30.w);
									let v100 = cell_start_[v99];
									let v101 = cell_start_[v99 + 1u];
									let v102 = ((v101 - v100) < 513u);
									let v103 = (v97 & v102);
									var v104 = v98;
									if ((v100 < v101) & v102) {
										var v105 = v100;
										var v106 = v98;
										var v107 = f32();
										loop {
											let v108 = v105;
											let v109 = v106;
											let v110 = v17 + v108;
											let v111 = point_[v110];
											let v112 = (bitcast<f32>(v111.x) - v20);
											let v113 = (bitcast<f32>(v111.y) - v21);
											let v114 = (bitcast<f32>(v111.z) - v22);
											let v115 = max((1f - (v42 * (((v112 * v112) + (v113 * v113)) + (v114 * v114)))), 0f);
											let v116 = v44 + v108;
											let v117 = motion_[v116];
											let v118 = v45 + ((v117.w >> 24u) & 15u) * 6u;
											let v119 = (v109 + (bitcast<f32>(materials_[v118].x) * (v43 * (v115 * (v115 * v115)))));
											let v120 = (v108 + 1u);
											if (v120 == v101) {
												v107 = v119;
												break;
											}
											else {
												v105 = v120;
												v106 = v119;
												continue;
											}
										}
										v104 = v107;
									}
									let v121 = (v96 + 1u);
									if (v121 == 5u) {
										v94 = v104;
										v95 = v103;
										break;
									}
									else {
										v91 = v121;
										v92 = v103;
										v93 = v104;
										continue;
									}
								}
								v89 = v94;
								v90 = v95;
							}
							let v122 = (v60 + 1u);
							if (v122 == v36) {
								v58 = v89;
								v59 = v90;
								break;
							}
							else {
								v55 = v122;
								v56 = v90;
								v57 = v89;
								continue;
							}
						}
						let v123 = (v51 + 1u);
						if (v123 == 5u) {
							v49 = v58;
							v50 = v59;
							break;
						}
						else {
							v46 = v123;
							v47 = v59;
							v48 = v58;
							continue;
						}
					}
					v27 = select(1f, v49, v50);
					v28 = v40;
					v29 = false;
				}
				var v124 = v28;
				var v125 = v27;
				if v29 {
					v124 = bitcast<f32>(signature_[0u].z);
					v125 = v23;
				}
				let v126 = (v124 * 3.2f);
				var v127 = 0u;
				if (signature_[8u].z != 0u) {
					let v128 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v129 = bitcast<f32>(signature_[6u].z);
					let v130 = bitcast<f32>(signature_[6u].w);
					let v131 = bitcast<f32>(signature_[7u].x);
					let v132 = (((v129 * v129) + (v130 * v130)) + (v131 * v131));
					var v133 = f32();
					var v134 = f32();
					var v135 = f32();
					var v136 = f32();
					var v137 = f32();
					var v138 = f32();
					var v139 = f32();
					var v140 = f32();
					var v141 = f32();
					var v142 = true;
					if (!((abs(v128) * v132) < 1e-20f)) {
						let v143 = sqrt(v132);
						let v144 = (v143 * (-v128));
						let v145 = (1f / v143);
						let v146 = (v129 * v145);
						let v147 = (v130 * v145);
						let v148 = (v131 * v145);
						let v149 = (abs(v144) < 0.03f);
						var v150 = f32();
						var v151 = true;
						if (!v149) {
							v150 = sin(v144);
							v151 = false;
						}
						var v152 = v150;
						if v151 {
							v152 = (v144 * (1f - ((v144 * v144) / 6f)));
						}
						let v153 = select((1f - cos(v144)), (v144 * (v152 * 0.5f)), v149);
						let v154 = bitcast<f32>(signature_[2u].w);
						let v155 = bitcast<f32>(signature_[3u].x);
						let v156 = bitcast<f32>(signature_[3u].y);
						let v157 = ((v147 * v156) - (v148 * v155));
						let v158 = ((v148 * v154) - (v146 * v156));
						let v159 = ((v146 * v155) - (v147 * v154));
						let v160 = bitcast<f32>(signature_[3u].z);
						let v161 = bitcast<f32>(signature_[3u].w);
						let v162 = bitcast<f32>(signature_[4u].x);
						let v163 = ((v147 * v162) - (v148 * v161));
						let v164 = ((v148 * v160) - (v146 * v162));
						let v165 = ((v146 * v161) - (v147 * v160));
						let v166 = bitcast<f32>(signature_[4u].y);
						let v167 = bitcast<f32>(signature_[4u].z);
						let v168 = bitcast<f32>(signature_[4u].w);
						let v169 = ((v147 * v168) - (v148 * v167));
						let v170 = ((v148 * v166) - (v146 * v168));
						let v171 = ((v146 * v167) - (v147 * v166));
						v133 = ((v168 + (v152 * v171)) + (v153 * ((v146 * v170) - (v147 * v169))));
						v134 = ((v167 + (v152 * v170)) + (v153 * ((v148 * v169) - (v146 * v171))));
						v135 = ((v166 + (v152 * v169)) + (v153 * ((v147 * v171) - (v148 * v170))));
						v136 = ((v162 + (v152 * v165)) + (v153 * ((v146 * v164) - (v147 * v163))));
						v137 = ((v161 + (v152 * v164)) + (v153 * ((v148 * v163) - (v146 * v165))));
						v138 = ((v160 + (v152 * v163)) + (v153 * ((v147 * v165) - (v148 * v164))));
						v139 = ((v154 + (v152 * v157)) + (v153 * ((v147 * v159) - (v148 * v158))));
						v140 = ((v155 + (v152 * v158)) + (v153 * ((v148 * v157) - (v146 * v159))));
						v141 = ((v156 + (v152 * v159)) + (v153 * ((v146 * v158) - (v147 * v157))));
						v142 = false;
					}
					var v172 = v141;
					var v173 = v140;
					var v174 = v139;
					var v175 = v138;
					var v176 = v137;
					var v177 = v136;
					var v178 = v135;
					var v179 = v134;
					var v180 = v133;
					if v142 {
						v172 = bitcast<f32>(signature_[3u].y);
						v173 = bitcast<f32>(signature_[3u].x);
						v174 = bitcast<f32>(signature_[2u].w);
						v175 = bitcast<f32>(signature_[3u].z);
						v176 = bitcast<f32>(signature_[3u].w);
						v177 = bitcast<f32>(signature_[4u].x);
						v178 = bitcast<f32>(signature_[4u].y);
						v179 = bitcast<f32>(signature_[4u].z);
						v180 = bitcast<f32>(signature_[4u].w);
					}
					let v181 = (v20 - (bitcast<f32>(signature_[5u].x) - (v128 * bitcast<f32>(signature_[5u].w))));
					let v182 = (v21 - (bitcast<f32>(signature_[5u].y) - (v128 * bitcast<f32>(signature_[6u].x))));
					let v183 = (v22 - (bitcast<f32>(signature_[5u].z) - (v128 * bitcast<f32>(signature_[6u].y))));
					let v184 = (((v174 * v181) + (v173 * v182)) + (v172 * v183));
					let v185 = (((v175 * v181) + (v176 * v182)) + (v177 * v183));
					let v186 = (((v178 * v181) + (v179 * v182)) + (v180 * v183));
					let v187 = (bitcast<f32>(signature_[7u].y) - v126);
					let v188 = (bitcast<f32>(signature_[7u].z) - v126);
					let v189 = (bitcast<f32>(signature_[7u].w) - v126);
					var v190 = 0u;
					if (max(max((abs(v184) - v187), (abs(v185) - v188)), (abs(v186) - v189)) > 0f) {
						let v191 = ((((select(0u, 2u, (v185 > v188)) | u32((v185 < (-v188)))) << 2u) | (select(0u, 2u, (v184 > v187)) | u32((v184 < (-v187))))) | ((select(0u, 2u, (v186 > v189)) | u32((v186 < (-v189)))) << 4u));
						v190 = v191;
					}
					v127 = v190;
				}
				let v192 = signature_[17u].z;
				var v193 = 0u;
				var v194 = 0u;
				var v195 = 0u;
				if (signature_[17u].w != 0u) {
					let v196 = v192 * 2u + v6;
					let v197 = signature_[18u].x;
					let v198 = v197 + v6 * 2u;
					let v199 = nearby_[v196];
					v193 = v199.x;
					v194 = signature_[15u].z;
					v195 = v198;
				}
				var v200 = 0u;
				var v201 = 0u;
				var v202 = 0u;
				if ((v193 | v127) != 0u) {
					var v203 = 0u;
					if (v127 != 0u) {
						let v204 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
						let v205 = bitcast<f32>(signature_[6u].z);
						let v206 = bitcast<f32>(signature_[6u].w);
						let v207 = bitcast<f32>(signature_[7u].x);
						let v208 = (((v205 * v205) + (v206 * v206)) + (v207 * v207));
						var v209 = f32();
						var v210 = f32();
						var v211 = f32();
						var v212 = f32();
						var v213 = f32();
						var v214 = f32();
						var v215 = f32();
						var v216 = f32();
						var v217 = f32();
						var v218 = true;
						if (!((abs(v204) * v208) < 1e-20f)) {
							let v219 = sqrt(v208);
							let v220 = (v219 * (-v204));
							let v221 = (1f / v219);
							let v222 = (v205 * v221);
							let v223 = (v206 * v221);
							let v224 = (v207 * v221);
							let v225 = (abs(v220) < 0.03f);
							var v226 = f32();
							var v227 = true;
							if (!v225) {
								v226 = sin(v220);
								v227 = false;
							}
							var v228 = v226;
							if v227 {
								v228 = (v220 * (1f - ((v220 * v220) / 6f)));
							}
							let v229 = select((1f - cos(v220)), (v220 * (v228 * 0.5f)), v225);
							let v230 = bitcast<f32>(signature_[2u].w);
							let v231 = bitcast<f32>(signature_[3u].x);
							let v232 = bitcast<f32>(signature_[3u].y);
							let v233 = ((v223 * v232) - (v224 * v231));
							let v234 = ((v224 * v230) - (v222 * v232));
							let v235 = ((v222 * v231) - (v223 * v230));
							let v236 = bitcast<f32>(signature_[3u].z);
							let v237 = bitcast<f32>(signature_[3u].w);
							let v238 = bitcast<f32>(signature_[4u].x);
							let v239 = ((v223 * v238) - (v224 * v237));
							let v240 = ((v224 * v236) - (v222 * v238));
							let v241 = ((v222 * v237) - (v223 * v236));
							let v242 = bitcast<f32>(signature_[4u].y);
							let v243 = bitcast<f32>(signature_[4u].z);
							let v244 = bitcast<f32>(signature_[4u].w);
							let v245 = ((v223 * v244) - (v224 * v243));
							let v246 = ((v224 * v242) - (v222 * v244));
							let v247 = ((v222 * v243) - (v223 * v242));
							v209 = ((v244 + (v228 * v247)) + (v229 * ((v222 * v246) - (v223 * v245))));
							v210 = ((v243 + (v228 * v246)) + (v229 * ((v224 * v245) - (v222 * v247))));
							v211 = ((v242 + (v228 * v245)) + (v229 * ((v223 * v247) - (v224 * v246))));
							v212 = ((v238 + (v228 * v241)) + (v229 * ((v222 * v240) - (v223 * v239))));
							v213 = ((v237 + (v228 * v240)) + (v229 * ((v224 * v239) - (v222 * v241))));
							v214 = ((v236 + (v228 * v239)) + (v229 * ((v223 * v241) - (v224 * v240))));
							v215 = ((v230 + (v228 * v233)) + (v229 * ((v223 * v235) - (v224 * v234))));
							v216 = ((v231 + (v228 * v234)) + (v229 * ((v224 * v233) - (v222 * v235))));
							v217 = ((v232 + (v228 * v235)) + (v229 * ((v222 * v234) - (v223 * v233))));
							v218 = false;
						}
						var v248 = v217;
						var v249 = v216;
						var v250 = v215;
						var v251 = v214;
						var v252 = v213;
						var v253 = v212;
						var v254 = v211;
						var v255 = v210;
						var v256 = v209;
						if v218 {
							v248 = bitcast<f32>(signature_[3u].y);
							v249 = bitcast<f32>(signature_[3u].x);
							v250 = bitcast<f32>(signature_[2u].w);
							v251 = bitcast<f32>(signature_[3u].z);
							v252 = bitcast<f32>(signature_[3u].w);
							v253 = bitcast<f32>(signature_[4u].x);
							v254 = bitcast<f32>(signature_[4u].y);
							v255 = bitcast<f32>(signature_[4u].z);
							v256 = bitcast<f32>(signature_[4u].w);
						}
						let v257 = (v20 - (bitcast<f32>(signature_[5u].x) - (v204 * bitcast<f32>(signature_[5u].w))));
						let v258 = (v21 - (bitcast<f32>(signature_[5u].y) - (v204 * bitcast<f32>(signature_[6u].x))));
						let v259 = (v22 - (bitcast<f32>(signature_[5u].z) - (v204 * bitcast<f32>(signature_[6u].y))));
						let v260 = (((v250 * v257) + (v249 * v258)) + (v248 * v259));
						let v261 = (((v251 * v257) + (v252 * v258)) + (v253 * v259));
						let v262 = (((v254 * v257) + (v255 * v258)) + (v256 * v259));
						let v263 = bitcast<f32>(signature_[7u].y);
						let v264 = bitcast<f32>(signature_[7u].z);
						let v265 = bitcast<f32>(signature_[7u].w);
						var v266 = v127;
						var v267 = 0u;
						var v268 = u32();
						loop {
							let v269 = v266;
							let v270 = v267;
							let v271 = countTrailingZeros(v269);
							let v272 = select(0f, 1f, (v271 < 2u));
							let v273 = select(0f, 1f, ((v271 & 30u) == 2u));
							let v274 = select(0f, 1f, (v271 > 3u));
							let v275 = ((v271 & 1u) == 0u);
							let v276 = select((-v274), v274, v275);
							let v277 = select((-v273), v273, v275);
							let v278 = select((-v272), v272, v275);
							let v279 = (((v265 * v274) + ((v263 * v272) + (v264 * v273))) + ((v262 * v276) + ((v260 * v278) + (v261 * v277))));
							let v280 = ((v254 * v276) + ((v250 * v278) + (v251 * v277)));
							let v281 = ((v255 * v276) + ((v249 * v278) + (v252 * v277)));
							let v282 = ((v256 * v276) + ((v248 * v278) + (v253 * v277)));
							var v283 = 0u;
							if (v270 != 0u) {
								var v284 = v270;
								var v285 = u32();
								loop {
									let v286 = v284;
									let v287 = (v286 + 4294967295u);
									let v288 = v287 * 2u;
									let v289 = stack[v288 * 4u + 4u];
									var v290 = v286;
									var v291 = true;
									if (bitcast<f32>(v289) > v279) {
										if (v286 < 5u) {
											let v292 = v286 * 2u;
											let v293 = stack[v288 * 4u + 1u];
											let v294 = stack[v288 * 4u + 2u];
											let v295 = stack[v288 * 4u + 3u];
											let v296 = stack[v288 * 4u + 4u];
											let v297 = stack[v288 * 4u + 5u];
											let v298 = stack[v288 * 4u + 6u];
											let v299 = stack[v288 * 4u + 7u];
											let v300 = stack[v288 * 4u + 8u];
											stack[v292 * 4u + 1u] = v293;
											stack[v292 * 4u + 2u] = v294;
											stack[v292 * 4u + 3u] = v295;
											stack[v292 * 4u + 4u] = v296;
											stack[v292 * 4u + 5u] = v297;
											stack[v292 * 4u + 6u] = v298;
											stack[v292 * 4u + 7u] = v299;
											stack[v292 * 4u + 8u] = v300;
										}
										v290 = 0u;
										v291 = (v287 == 0u);
									}
									if v291 {
										v285 = v290;
										break;
									}
									else {
										v284 = v287;
										continue;
									}
								}
								v283 = v285;
							}
							if (v283 < 5u) {
								let v301 = v283 * 2u;
								stack[v301 * 4u + 1u] = bitcast<u32>(v280);
								stack[v301 * 4u + 2u] = bitcast<u32>(v281);
								stack[v301 * 4u + 3u] = bitcast<u32>(v282);
								stack[v301 * 4u + 4u] = bitcast<u32>(v279);
								stack[v301 * 4u + 5u] = 1065353216u;
								stack[v301 * 4u + 6u] = 4294967295u;
								stack[v301 * 4u + 7u] = 0u;
								stack[v301 * 4u + 8u] = 2137108966u;
							}
							let v302 = (min(v270, 4u) + 1u);
							let v303 = ((v269 + 4294967295u) & v269);
							if (v303 == 0u) {
								v268 = v302;
								break;
							}
							else {
								v266 = v303;
								v267 = v302;
								continue;
							}
						}
						v203 = v268;
					}
					var v304 = v203;
					if (v193 != 0u) {
						let v305 = (v193 != 1u);
						let v306 = signature_[13u].x;
						var v307 = 0u;
						var v308 = v203;
						var v309 = u32();
						loop {
							let v310 = v307;
							let v311 = v308;
							let v312 = v195 + (v310 * v194) * 2u;
							let v313 = contacts_[v312];
							let v314 = bitcast<f32>(v313.x);
							let v315 = bitcast<f32>(v313.y);
							let v316 = bitcast<f32>(v313.z);
							let v317 = bitcast<f32>(v313.w);
							let v318 = contacts_[v312 + 1u];
							let v319 = bitcast<f32>(v318.x);
							let v320 = bitcast<f32>(v318.y);
							let v321 = bitcast<f32>(v318.z);
							let v322 = (v318.w & 4095u);
							var v323 = 0f;
							if v305 {
								let v324 = v306 + v322 * 27u;
								let v325 = colliders_[v324 + 26u];
								v323 = ((bitcast<f32>(v325.y) + bitcast<f32>(v325.z)) + bitcast<f32>(v325.w));
							}
							let v326 = (v318.w >> 12u);
							let v327 = (((v319 * v319) + (v320 * v320)) + (v321 * v321));
							let v328 = (v327 > 0f);
							let v329 = (((v314 * v319) + (v315 * v320)) + (v316 * v321));
							let v330 = ((v329 < 0f) & ((v329 * v329) > (v327 * 0.85f)));
							let v331 = select(3e+38f, v323, (v323 > 0f));
							var v332 = 0u;
							if (v311 != 0u) {
								var v333 = v311;
								var v334 = u32();
								loop {
									let v335 = v333;
									let v336 = (v335 + 4294967295u);
									let v337 = v336 * 2u;
									let v338 = stack[v337 * 4u + 4u];
									var v339 = v335;
									var v340 = true;
									if (bitcast<f32>(v338) > v317) {
										if (v335 < 5u) {
											let v341 = v335 * 2u;
											let v342 = stack[v337 * 4u + 1u];
											let v343 = stack[v337 * 4u + 2u];
											let v344 = stack[v337 * 4u + 3u];
											let v345 = stack[v337 * 4u + 4u];
											let v346 = stack[v337 * 4u + 5u];
											let v347 = stack[v337 * 4u + 6u];
											let v348 = stack[v337 * 4u + 7u];
											let v349 = stack[v337 * 4u + 8u];
											stack[v341 * 4u + 1u] = v342;
											stack[v341 * 4u + 2u] = v343;
											stack[v341 * 4u + 3u] = v344;
											stack[v341 * 4u + 4u] = v345;
											stack[v341 * 4u + 5u] = v346;
											stack[v341 * 4u + 6u] = v347;
											stack[v341 * 4u + 7u] = v348;
											stack[v341 * 4u + 8u] = v349;
										}
										v339 = 0u;
										v340 = (v336 == 0u);
									}
									if v340 {
										v334 = v339;
										break;
									}
									else {
										v333 = v336;
										continue;
									}
								}
								v332 = v334;
							}
							if (v332 < 5u) {
								let v350 = v332 * 2u;
								stack[v350 * 4u + 1u] = bitcast<u32>(v314);
								stack[v350 * 4u + 2u] = bitcast<u32>(v315);
								stack[v350 * 4u + 3u] = bitcast<u32>(v316);
								stack[v350 * 4u + 4u] = bitcast<u32>(v317);
								stack[v350 * 4u + 5u] = 1065353216u;
								stack[v350 * 4u + 6u] = v322;
								stack[v350 * 4u + 7u] = ((select(0u, 1048576u, v328) | v326) | select(0u, 2097152u, v330));
								stack[v350 * 4u + 8u] = bitcast<u32>(v331);
							}
							let v351 = (min(v311, 4u) + 1u);
							let v352 = (v310 + 1u);
							if (v352 == v193) {
								v309 = v351;
								break;
							}
							else {
								v307 = v352;
								v308 = v351;
								continue;
							}
						}
						v304 = v309;
					}
					let v353 = (v304 > 1u);
					if ((v193 != 0u) & v353) {
						var v354 = 0u;
						loop {
							let v355 = v354;
							let v356 = v355 * 2u;
							let v357 = stack[v356 * 4u + 4u];
							stack[v355 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v357));
							let v358 = stack[v356 * 4u + 1u];
							let v359 = stack[v356 * 4u + 2u];
							let v360 = stack[v356 * 4u + 3u];
							stack[v355 * 4u + 42u] = v358;
							stack[v355 * 4u + 43u] = v359;
							stack[v355 * 4u + 44u] = v360;
							let v361 = (v355 + 1u);
							if (v361 == v304) {
								break;
							}
							else {
								v354 = v361;
								continue;
							}
						}
						let v362 = stack[41u];
						let v363 = bitcast<f32>(v362);
						var v364 = 0u;
						loop {
							let v365 = v364;
							let v366 = stack[v365 * 4u + 41u];
							let v367 = stack[v365 * 4u + 42u];
							let v368 = bitcast<f32>(v367);
							let v369 = stack[v365 * 4u + 43u];
							let v370 = bitcast<f32>(v369);
							let v371 = stack[v365 * 4u + 44u];
							let v372 = bitcast<f32>(v371);
							var v373 = v372;
							var v374 = v370;
							var v375 = v368;
							var v376 = bitcast<f32>(v366);
							var v377 = 0u;
							var v378 = f32();
							var v379 = f32();
							var v380 = f32();
							var v381 = f32();
							loop {
								let v382 = v373;
								let v383 = v374;
								let v384 = v375;
								let v385 = v376;
								let v386 = v377;
								let v387 = stack[v386 * 4u + 42u];
								let v388 = bitcast<f32>(v387);
								let v389 = stack[v386 * 4u + 43u];
								let v390 = bitcast<f32>(v389);
								let v391 = stack[v386 * 4u + 44u];
								let v392 = bitcast<f32>(v391);
								let v393 = min(max((((((v368 * v388) + (v370 * v390)) + (v372 * v392)) + (-0.42f)) * 16.666666f), 0f), 1f);
								var v394 = v385;
								var v395 = v384;
								var v396 = v383;
								var v397 = v382;
								if (!((v386 == v365) | (v393 == 0f))) {
									let v398 = stack[v386 * 4u + 41u];
									let v399 = bitcast<f32>(v398);
									let v400 = (max((v363 * (1f - (((v384 * v388) + (v383 * v390)) + (v382 * v392)))), 0f) + 1e-09f);
									let v401 = min(max(((((v385 - v399) * 0.5f) / v400) + 0.5f), 0f), 1f);
									let v402 = (v393 * v401);
									let v403 = (v384 + ((v388 - v384) * v402));
									let v404 = (v383 + ((v390 - v383) * v402));
									let v405 = (v382 + ((v392 - v382) * v402));
									let v406 = inverseSqrt((((v405 * v405) + ((v403 * v403) + (v404 * v404))) + 1e-30f));
									v394 = (v385 + (v402 * ((v399 - v385) - (v400 * (1f - v401)))));
									v395 = (v406 * v403);
									v396 = (v406 * v404);
									v397 = (v406 * v405);
								}
								let v407 = (v386 + 1u);
								if (v407 == v304) {
									v378 = v394;
									v379 = v395;
									v380 = v396;
									v381 = v397;
									break;
								}
								else {
									v373 = v397;
									v374 = v396;
									v375 = v395;
									v376 = v394;
									v377 = v407;
									continue;
								}
							}
							let v408 = v365 * 2u;
							stack[v408 * 4u + 4u] = bitcast<u32>(v378);
							stack[v408 * 4u + 1u] = bitcast<u32>(v379);
							stack[v408 * 4u + 2u] = bitcast<u32>(v380);
							stack[v408 * 4u + 3u] = bitcast<u32>(v381);
							let v409 = (v365 + 1u);
							if (v409 == v304) {
								break;
							}
							else {
								v364 = v409;
								continue;
							}
						}
					}
					if v353 {
						var v410 = 1u;
						loop {
							let v411 = v410;
							let v412 = v411 * 2u;
							let v413 = stack[v412 * 4u + 5u];
							let v414 = stack[v412 * 4u + 1u];
							let v415 = bitcast<f32>(v414);
							let v416 = stack[v412 * 4u + 2u];
							let v417 = bitcast<f32>(v416);
							let v418 = stack[v412 * 4u + 3u];
							let v419 = bitcast<f32>(v418);
							var v420 = bitcast<f32>(v413);
							var v421 = 0u;
							var v422 = f32();
							loop {
								let v423 = v420;
								let v424 = v421;
								let v425 = v424 * 2u;
								let v426 = stack[v425 * 4u + 1u];
								let v427 = stack[v425 * 4u + 2u];
								let v428 = stack[v425 * 4u + 3u];
								let v429 = (v423 * (1f - min(max((((((v415 * bitcast<f32>(v426)) + (v417 * bitcast<f32>(v427))) + (v419 * bitcast<f32>(v428))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v430 = (v424 + 1u);
								if (v430 == v411) {
									v422 = v429;
									break;
								}
								else {
									v420 = v429;
									v421 = v430;
									continue;
								}
							}
							stack[v412 * 4u + 5u] = bitcast<u32>(v422);
							let v431 = (v411 + 1u);
							if (v431 == v304) {
								break;
							}
							else {
								v410 = v431;
								continue;
							}
						}
					}
					var v432 = 0u;
					var v433 = 0u;
					var v434 = 0u;
					if (v304 != 0u) {
						var v435 = 0u;
						var v436 = 0u;
						var v437 = 0u;
						var v438 = 0u;
						var v439 = u32();
						var v440 = u32();
						var v441 = u32();
						loop {
							let v442 = v435;
							let v443 = v436;
							let v444 = v437;
							let v445 = v438;
							let v446 = v442 * 2u;
							let v447 = stack[v446 * 4u + 5u];
							var v448 = v445;
							var v449 = v444;
							var v450 = v443;
							if ((!(bitcast<f32>(v447) < 0.5f)) & (v443 == 0u)) {
								let v451 = stack[v446 * 4u + 4u];
								let v452 = stack[v446 * 4u + 3u];
								let v453 = stack[v446 * 4u + 2u];
								let v454 = stack[v446 * 4u + 1u];
								let v455 = (((u32((min(max(((bitcast<f32>(v452) * 127f) + 128f), 0f), 255f) + 0.5f)) << 16u) | u32((min(max(((bitcast<f32>(v454) * 127f) + 128f), 0f), 255f) + 0.5f))) | (u32((min(max(((bitcast<f32>(v453) * 127f) + 128f), 0f), 255f) + 0.5f)) << 8u));
								let v456 = ((v455 | (u32((min(max(((((bitcast<f32>(v451) * 0.5f) / v124) * 128f) + 32f), 1f), 255f) + 0.5f)) << 24u)) ^ 8421504u);
								let v457 = (v444 != 0u);
								let v458 = (v445 == 0u);
								v448 = select(v445, v456, v458);
								v449 = select(v456, v444, select(v457, true, v458));
								v450 = select(0u, v456, v457);
							}
							let v459 = (v442 + 1u);
							if (v459 == v304) {
								v439 = v448;
								v440 = v449;
								v441 = v450;
								break;
							}
							else {
								v435 = v459;
								v436 = v450;
								v437 = v449;
								v438 = v448;
								continue;
							}
						}
						v432 = v441;
						v433 = v440;
						v434 = v439;
					}
					v200 = v432;
					v201 = v433;
					v202 = v434;
				}
				let v460 = signature_[18u].z;
				let v461 = v460 + v6;
				neighborhood_[v461] = vec4u(v202, v201, v200, bitcast<u32>(v125));
			}
		}
	}
}
