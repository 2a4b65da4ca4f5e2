@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(2) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(5) var<storage, read> state_: array<vec4u>;
@group(0) @binding(24) var<storage, read> point_: array<vec4u>;
@group(0) @binding(25) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(26) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(27) var<storage, read_write> motion_: array<atomic<u32>>;
@group(0) @binding(28) var<storage, read_write> beside_contact_: array<u32>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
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
		let v7 = signature_[2u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[12u].z;
			let v10 = (signature_[12u].w != 0u);
			var v11 = 0u;
			var v12 = 0u;
			var v13 = 0u;
			if v10 {
				let v14 = signature_[13u].x;
				let v15 = v14 + v6 * 2u;
				let v16 = v9 * 2u + v6;
				let v17 = nearby_[v16];
				v11 = (vec2u(v17.x, v17.y).x & 15u);
				v12 = signature_[2u].x;
				v13 = v15;
			}
			let v18 = signature_[13u].z;
			let v19 = v18 + v6;
			let v20 = u32(atomicLoad(&motion_[v19 * 4u + 3u]));
			if select(((v20 & 1073741824u) != 0u), true, (v11 != 0u)) {
				let v21 = signature_[12u].x;
				let v22 = v21 + v6;
				let v23 = point_[v22];
				let v24 = bitcast<f32>(v23.x);
				let v25 = bitcast<f32>(v23.y);
				let v26 = bitcast<f32>(v23.z);
				let v27 = bitcast<f32>(signature_[3u].x);
				let v28 = (v27 * (-0.01f));
				let v29 = (v20 > 3221225471u);
				let v30 = (!v29);
				let v31 = select((-3e+38f), 3e+38f, v29);
				let v32 = (v11 != 0u);
				var v33 = v31;
				if v32 {
					let v34 = signature_[1u].x;
					let v35 = v34 * 4u + v6;
					let v36 = neighbor_count_[v35];
					let v37 = select((v36 & 1073741823u), 0u, (v36 == 4294967295u));
					let v38 = signature_[0u].z;
					let v39 = v38 + v6;
					let v40 = neighbors_[v39 * 4u];
					let v41 = neighbors_[v39 * 4u + 1u];
					let v42 = neighbors_[v39 * 4u + 2u];
					let v43 = neighbors_[v39 * 4u + 3u];
					let v44 = signature_[2u].x;
					let v45 = (v44 > 2097152u);
					let v46 = ((signature_[1u].z + 5u) / 6u);
					let v47 = v38 + u32(i32(((v44 << 2u) * v46)) >> 2u);
					let v48 = v47 * 4u + v6;
					let v49 = (v37 != 0u);
					let v50 = (v46 << 2u);
					let v51 = (((v37 + 4294967295u) / 6u) + 1u);
					let v52 = v38 * 4u + v6;
					var v53 = 0u;
					var v54 = v31;
					var v55 = f32();
					loop {
						let v56 = v53;
						let v57 = v54;
						let v58 = v13 + (v56 * v12) * 2u;
						let v59 = contacts_[v58];
						let v60 = bitcast<f32>(v59.x);
						let v61 = bitcast<f32>(v59.y);
						let v62 = bitcast<f32>(v59.z);
						let v63 = bitcast<f32>(v59.w);
						var v64 = 0u;
						if v45 {
							let v65 = neighbors_[v48];
							v64 = v65;
						}
						var v66 = v57;
						if v49 {
							let v67 = (-v61);
							var v68 = v40;
							var v69 = v41;
							var v70 = v42;
							var v71 = v43;
							var v72 = 0u;
							var v73 = 1u;
							var v74 = v64;
							var v75 = v57;
							var v76 = f32();
							loop {
								let v77 = v68;
								let v78 = v69;
								let v79 = v70;
								let v80 = v71;
								let v81 = v72;
								let v82 = v73;
								let v83 = v74;
								let v84 = v75;
								let v85 = (v77 & 2097151u);
								let v86 = (rotate_in(v78, v77, 11u) & 2097151u);
								let v87 = (v78 >> 10u);
								let v88 = (v79 & 2097151u);
								let v89 = (rotate_in(v80, v79, 11u) & 2097151u);
								let v90 = (v80 >> 10u);
								var v91 = v85;
								var v92 = v86;
								var v93 = v87;
								var v94 = v88;
								var v95 = v89;
								var v96 = v90;
								if (v83 != 0u) {
									v91 = (((v83 << 21u) & 31457280u) | v85);
									v92 = (((v83 << 17u) & 31457280u) | v86);
									v93 = (((v83 << 13u) & 31457280u) | v87);
									v94 = (((v83 << 9u) & 31457280u) | v88);
									v95 = (((v83 << 5u) & 31457280u) | v89);
									v96 = (((v83 << 1u) & 31457280u) | v90);
								}
								let v97 = (v81 + 6u);
								var v98 = v77;
								var v99 = v78;
								var v100 = v79;
								var v101 = v80;
								var v102 = v83;
								if (v97 < v37) {
									let v103 = v39 + (v82 * v44);
									let v104 = neighbors_[v103 * 4u];
									let v105 = neighbors_[v103 * 4u + 1u];
									let v106 = neighbors_[v103 * 4u + 2u];
									let v107 = neighbors_[v103 * 4u + 3u];
									var v108 = 0u;
									if v45 {
										let v109 = v52 + ((v82 + v50) * v44);
										let v110 = neighbors_[v109];
										v108 = v110;
									}
									v98 = v104;
									v99 = v105;
									v100 = v106;
									v101 = v107;
									v102 = v108;
								}
								let v111 = v21 + v91;
								let v112 = point_[v111];
								let v113 = v21 + v92;
								let v114 = point_[v113];
								let v115 = max(max(v84, (((((bitcast<f32>(v112.y) - v25) * v67) - (v60 * (bitcast<f32>(v112.x) - v24))) - (v62 * (bitcast<f32>(v112.z) - v26))) - v63)), (((((bitcast<f32>(v114.y) - v25) * v67) - (v60 * (bitcast<f32>(v114.x) - v24))) - (v62 * (bitcast<f32>(v114.z) - v26))) - v63));
								let v116 = v21 + v93;
								let v117 = point_[v116];
								let v118 = v21 + v94;
								let v119 = point_[v118];
								let v120 = max(max(v115, (((((bitcast<f32>(v117.y) - v25) * v67) - (v60 * (bitcast<f32>(v117.x) - v24))) - (v62 * (bitcast<f32>(v117.z) - v26))) - v63)), (((((bitcast<f32>(v119.y) - v25) * v67) - (v60 * (bitcast<f32>(v119.x) - v24))) - (v62 * (bitcast<f32>(v119.z) - v26))) - v63));
								let v121 = v21 + v95;
								let v122 = point_[v121];
								let v123 = v21 + v96;
								let v124 = point_[v123];
								let v125 = max(max(v120, (((((bitcast<f32>(v122.y) - v25) * v67) - (v60 * (bitcast<f32>(v122.x) - v24))) - (v62 * (bitcast<f32>(v122.z) - v26))) - v63)), (((((bitcast<f32>(v124.y) - v25) * v67) - (v60 * (bitcast<f32>(v124.x) - v24))) - (v62 * (bitcast<f32>(v124.z) - v26))) - v63));
								if (v82 == v51) {
									v76 = v125;
									break;
								}
								else {
									v68 = v98;
									v69 = v99;
									v70 = v100;
									v71 = v101;
									v72 = v97;
									v73 = (v82 + 1u);
									v74 = v102;
									v75 = v125;
									continue;
								}
							}
							v66 = v76;
						}
						let v126 = (v56 + 1u);
						if (v126 == v11) {
							v55 = v66;
							break;
						}
						else {
							v53 = v126;
							v54 = v66;
							continue;
						}
					}
					v33 = v55;
				}
				let v127 = signature_[14u].x;
				let v128 = v127 * 4u + v6;
				beside_contact_[v128] = 1u;
				let v129 = signature_[1u].x;
				let v130 = v129 * 4u + v6;
				let v131 = neighbor_count_[v130];
				let v132 = select((v131 & 1073741823u), 0u, (v131 == 4294967295u));
				let v133 = signature_[0u].z;
				let v134 = v133 + v6;
				let v135 = neighbors_[v134 * 4u];
				let v136 = neighbors_[v134 * 4u + 1u];
				let v137 = neighbors_[v134 * 4u + 2u];
				let v138 = neighbors_[v134 * 4u + 3u];
				let v139 = signature_[2u].x;
				let v140 = (v139 > 2097152u);
				var v141 = 0u;
				if v140 {
					let v142 = v133 + u32(i32(((v139 << 2u) * ((signature_[1u].z + 5u) / 6u))) >> 2u);
					let v143 = v142 * 4u + v6;
					let v144 = neighbors_[v143];
					v141 = v144;
				}
				if (v132 != 0u) {
					let v145 = (((signature_[1u].z + 5u) / 6u) << 2u);
					let v146 = (((v132 + 4294967295u) / 6u) + 1u);
					let v147 = v133 * 4u + v6;
					var v148 = v138;
					var v149 = v137;
					var v150 = v136;
					var v151 = v135;
					var v152 = 0u;
					var v153 = 1u;
					var v154 = v141;
					loop {
						let v155 = v148;
						let v156 = v149;
						let v157 = v150;
						let v158 = v151;
						let v159 = v152;
						let v160 = v153;
						let v161 = v154;
						let v162 = (v158 & 2097151u);
						let v163 = (rotate_in(v157, v158, 11u) & 2097151u);
						let v164 = (v157 >> 10u);
						let v165 = (v156 & 2097151u);
						let v166 = (rotate_in(v155, v156, 11u) & 2097151u);
						let v167 = (v155 >> 10u);
						var v168 = v167;
						var v169 = v166;
						var v170 = v165;
						var v171 = v164;
						var v172 = v163;
						var v173 = v162;
						if (v161 != 0u) {
							v168 = (((v161 << 1u) & 31457280u) | v167);
							v169 = (((v161 << 5u) & 31457280u) | v166);
							v170 = (((v161 << 9u) & 31457280u) | v165);
							v171 = (((v161 << 13u) & 31457280u) | v164);
							v172 = (((v161 << 17u) & 31457280u) | v163);
							v173 = (((v161 << 21u) & 31457280u) | v162);
						}
						let v174 = (v159 + 6u);
						var v175 = v155;
						var v176 = v156;
						var v177 = v157;
						var v178 = v158;
						var v179 = v161;
						if (v174 < v132) {
							let v180 = v134 + (v160 * v139);
							let v181 = neighbors_[v180 * 4u];
							let v182 = neighbors_[v180 * 4u + 1u];
							let v183 = neighbors_[v180 * 4u + 2u];
							let v184 = neighbors_[v180 * 4u + 3u];
							var v185 = 0u;
							if v140 {
								let v186 = v147 + ((v160 + v145) * v139);
								let v187 = neighbors_[v186];
								v185 = v187;
							}
							v175 = v184;
							v176 = v183;
							v177 = v182;
							v178 = v181;
							v179 = v185;
						}
						let v188 = v127 * 4u + v173;
						beside_contact_[v188] = 1u;
						let v189 = v127 * 4u + v172;
						beside_contact_[v189] = 1u;
						let v190 = v127 * 4u + v171;
						beside_contact_[v190] = 1u;
						let v191 = v127 * 4u + v170;
						beside_contact_[v191] = 1u;
						let v192 = v127 * 4u + v169;
						beside_contact_[v192] = 1u;
						let v193 = v127 * 4u + v168;
						beside_contact_[v193] = 1u;
						if (v160 == v146) {
							break;
						}
						else {
							v148 = v175;
							v149 = v176;
							v150 = v177;
							v151 = v178;
							v152 = v174;
							v153 = (v160 + 1u);
							v154 = v179;
							continue;
						}
					}
				}
				if (!(v33 <= v28)) {
					let v194 = neighbor_count_[v130];
					let v195 = (v194 & 1073741823u);
					if ((v194 != 4294967295u) & (v195 != 0u)) {
						let v196 = (((signature_[1u].z + 5u) / 6u) << 2u);
						let v197 = (-v28);
						let v198 = (-(v28 + ((v27 * select(3.2f, 2.5f, (signature_[11u].z == 0u))) * 0.95f)));
						let v199 = signature_[13u].x;
						let v200 = v133 * 4u + v6;
						var v201 = 0u;
						var v202 = 0u;
						var v203 = 0u;
						var v204 = 0u;
						var v205 = 0u;
						var v206 = 0u;
						var v207 = 0u;
						var v208 = false;
						var v209 = bool();
						loop {
							let v210 = v201;
							let v211 = v202;
							let v212 = v203;
							let v213 = v204;
							let v214 = v205;
							let v215 = v206;
							let v216 = v207;
							let v217 = v208;
							let v218 = (v216 / 6u);
							var v219 = v215;
							var v220 = v214;
							var v221 = v213;
							var v222 = v212;
							var v223 = v211;
							var v224 = v210;
							if ((v218 * 4294967290u) == (0u - v216)) {
								let v225 = v134 + (v218 * v139);
								let v226 = neighbors_[v225 * 4u];
								let v227 = neighbors_[v225 * 4u + 1u];
								let v228 = neighbors_[v225 * 4u + 2u];
								let v229 = neighbors_[v225 * 4u + 3u];
								var v230 = 0u;
								if v140 {
									let v231 = v200 + ((v218 + v196) * v139);
									let v232 = neighbors_[v231];
									v230 = v232;
								}
								let v233 = (v226 & 2097151u);
								let v234 = (rotate_in(v227, v226, 11u) & 2097151u);
								let v235 = (v227 >> 10u);
								let v236 = (v228 & 2097151u);
								let v237 = (rotate_in(v229, v228, 11u) & 2097151u);
								let v238 = (v229 >> 10u);
								var v239 = v238;
								var v240 = v237;
								var v241 = v236;
								var v242 = v235;
								var v243 = v234;
								var v244 = v233;
								if (v230 != 0u) {
									v239 = (((v230 << 1u) & 31457280u) | v238);
									v240 = (((v230 << 5u) & 31457280u) | v237);
									v241 = (((v230 << 9u) & 31457280u) | v236);
									v242 = (((v230 << 13u) & 31457280u) | v235);
									v243 = (((v230 << 17u) & 31457280u) | v234);
									v244 = (((v230 << 21u) & 31457280u) | v233);
								}
								v219 = v239;
								v220 = v240;
								v221 = v241;
								v222 = v242;
								v223 = v243;
								v224 = v244;
							}
							let v245 = v21 + v224;
							let v246 = point_[v245];
							let v247 = (bitcast<f32>(v246.x) - v24);
							let v248 = (bitcast<f32>(v246.y) - v25);
							let v249 = (bitcast<f32>(v246.z) - v26);
							var v250 = true;
							if v30 {
								var v251 = false;
								if v32 {
									var v252 = 0u;
									var v253 = false;
									var v254 = bool();
									loop {
										let v255 = v252;
										let v256 = v253;
										let v257 = v13 + (v255 * v12) * 2u;
										let v258 = contacts_[v257];
										let v259 = bitcast<f32>(v258.w);
										var v260 = v256;
										if (v259 > 0f) {
											let v261 = contacts_[v257];
											v260 = (v256 | ((v259 + ((v249 * bitcast<f32>(v261.z)) + ((v248 * bitcast<f32>(v261.y)) + (v247 * bitcast<f32>(v261.x))))) < v197));
										}
										let v262 = (v255 + 1u);
										if (v262 == v11) {
											v254 = v260;
											break;
										}
										else {
											v252 = v262;
											v253 = v260;
											continue;
										}
									}
									var v263 = false;
									if v254 {
										var v264 = 0u;
										var v265 = false;
										var v266 = bool();
										loop {
											let v267 = v264;
											let v268 = v265;
											let v269 = v13 + (v267 * v12) * 2u;
											let v270 = contacts_[v269];
											let v271 = bitcast<f32>(v270.w);
											var v272 = v268;
											if (v271 > 0f) {
												let v273 = contacts_[v269];
												v272 = (v268 | ((v271 + ((v249 * bitcast<f32>(v273.z)) + ((v248 * bitcast<f32>(v273.y)) + (v247 * bitcast<f32>(v273.x))))) < v198));
											}
											let v274 = (v267 + 1u);
											if (v274 == v11) {
												v266 = (!v272);
												break;
											}
											else {
												v264 = v274;
												v265 = v272;
												continue;
											}
										}
										var v275 = true;
										if v266 {
											var v276 = 0u;
											var v277 = 0u;
											var v278 = 0u;
											if v10 {
												let v279 = v9 * 2u + v224;
												let v280 = v199 + v224 * 2u;
												let v281 = nearby_[v279];
												v276 = (vec2u(v281.x, v281.y).x & 15u);
												v277 = v139;
												v278 = v280;
											}
											let v282 = (v276 & 1u);
											let v283 = (v276 & 14u);
											let v284 = (v282 != 0u);
											let v285 = (v282 != 0u);
											let v286 = v278 + (v283 * v277) * 2u;
											var v287 = 0u;
											var v288 = false;
											var v289 = bool();
											loop {
												let v290 = v287;
												let v291 = v288;
												let v292 = v13 + (v290 * v12) * 2u;
												let v293 = contacts_[v292];
												let v294 = bitcast<f32>(v293.x);
												let v295 = bitcast<f32>(v293.y);
												let v296 = bitcast<f32>(v293.z);
												var v297 = v291;
												if (i32(v276) >= i32(1u)) {
													var v298 = bool();
													var v299 = v291;
													var v300 = true;
													if (v276 != 1u) {
														var v301 = 0u;
														var v302 = v291;
														var v303 = bool();
														loop {
															let v304 = v301;
															let v305 = v302;
															let v306 = v278 + (v304 * v277) * 2u;
															let v307 = contacts_[v306];
															let v308 = v278 + ((v304 | 1u) * v277) * 2u;
															let v309 = contacts_[v308];
															let v310 = ((v305 | ((((v294 * bitcast<f32>(v307.x)) + (v295 * bitcast<f32>(v307.y))) + (v296 * bitcast<f32>(v307.z))) < (-0.025f))) | ((((v294 * bitcast<f32>(v309.x)) + (v295 * bitcast<f32>(v309.y))) + (v296 * bitcast<f32>(v309.z))) < (-0.025f)));
															let v311 = (v304 + 2u);
															if (v311 == v283) {
																v303 = v310;
																break;
															}
															else {
																v301 = v311;
																v302 = v310;
																continue;
															}
														}
														v298 = v303;
														v299 = v303;
														v300 = v284;
													}
													var v312 = v298;
													if v300 {
														let v313 = contacts_[v286];
														v312 = (v299 | ((((v294 * bitcast<f32>(v313.x)) + (v295 * bitcast<f32>(v313.y))) + (v296 * bitcast<f32>(v313.z))) < (-0.025f)));
													}
													v297 = v312;
												}
												let v314 = (v290 + 1u);
												if (v314 == v11) {
													v289 = v297;
													break;
												}
												else {
													v287 = v314;
													v288 = v297;
													continue;
												}
											}
											v275 = v289;
										}
										v263 = v275;
									}
									v251 = v263;
								}
								v250 = v251;
							}
							var v315 = v217;
							if v250 {
								let v316 = v18 + v224;
								atomicOr(&motion_[v316 * 4u + 3u], u32(268435456u));
								v315 = true;
							}
							let v317 = (v216 + 1u);
							if (v317 == v195) {
								v209 = v315;
								break;
							}
							else {
								v201 = v223;
								v202 = v222;
								v203 = v221;
								v204 = v220;
								v205 = v219;
								v206 = v6;
								v207 = v317;
								v208 = v315;
								continue;
							}
						}
						if v209 {
							atomicOr(&motion_[v19 * 4u + 3u], u32(268435456u));
						}
					}
				}
			}
		}
	}
}
