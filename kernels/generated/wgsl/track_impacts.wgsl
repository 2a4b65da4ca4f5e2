@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(23) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(29) var<storage, read> state_: array<vec4u>;
@group(0) @binding(30) var<storage, read> point_: array<vec4u>;
@group(0) @binding(31) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(32) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(33) var<storage, read> tally_: array<u32>;
@group(0) @binding(34) var<storage, read_write> open_impact_: array<vec4u>;
@group(0) @binding(35) var<storage, read> listener_of_: array<u32>;
@group(0) @binding(37) var<storage, read_write> listeners_: array<atomic<u32>>;
@group(0) @binding(39) var<storage, read_write> ranks_: array<atomic<i32>>;
@group(0) @binding(41) var<storage, read_write> candidates_: array<vec2u>;
@group(0) @binding(43) var<storage, read_write> impact_counts_: array<atomic<u32>>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var local0: array<u32, 3>;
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
		let v7 = signature_[14u].z;
		let v8 = state_[v7];
		let v9 = signature_[19u].x;
		if (!select((signature_[22u].x == 0u), true, select((v9 == 0u), true, (v6 >= v8.x)))) {
			let v10 = signature_[13u].x;
			if (signature_[18u].x >= v10) {
				let v11 = signature_[15u].z;
				let v12 = v11 + v6;
				let v13 = motion_[v12];
				let v14 = bitcast<f32>(v13.x);
				let v15 = bitcast<f32>(v13.y);
				let v16 = bitcast<f32>(v13.z);
				let v17 = signature_[17u].x;
				let v18 = v17 + v6 * 3u;
				let v19 = open_impact_[v18];
				let v20 = (v19.w != 0u);
				var v21 = u32();
				var v22 = false;
				var v23 = true;
				if (!v20) {
					v21 = signature_[22u].z;
					v22 = true;
					v23 = false;
				}
				var v24 = v21;
				var v25 = v22;
				if v23 {
					let v26 = open_impact_[v18];
					let v27 = bitcast<f32>(v26.x);
					let v28 = bitcast<f32>(v26.y);
					let v29 = bitcast<f32>(v26.z);
					let v30 = open_impact_[v18 + 1u];
					local0[0u] = v30.x;
					local0[1u] = v30.y;
					local0[2u] = v30.z;
					let v31 = bitcast<f32>(v30.w);
					let v32 = open_impact_[v18 + 2u];
					let v33 = bitcast<f32>(v32.x);
					let v34 = bitcast<f32>(v32.y);
					let v35 = bitcast<f32>(v32.z);
					let v36 = bitcast<f32>(v32.w);
					let v37 = (((v14 * v33) + (v15 * v34)) + (v16 * v35));
					let v38 = (signature_[8u].z == 0u);
					var v39 = v38;
					if (!v38) {
						let v40 = signature_[9u].z;
						let v41 = v40 + ((v13.w >> 24u) & 15u) * 5u;
						let v42 = (materials_[v41 + 4u].x == 0u);
						var v43 = (!v42);
						if v42 {
							v43 = (!((v37 - (((v27 * v33) + (v28 * v34)) + (v29 * v35))) > (v31 * 0.9f)));
						}
						v39 = v43;
					}
					var v44 = true;
					if v39 {
						var v45 = false;
						if (signature_[22u].w != 0u) {
							let v46 = signature_[16u].z;
							let v47 = v46 * 4u + v6;
							let v48 = tally_[v47];
							v45 = (v48 == 0u);
						}
						v44 = v45;
					}
					let v49 = (!v44);
					let v50 = signature_[22u].z;
					var v51 = v22;
					if select(v44, true, (v50 == 0u)) {
						let v52 = bitcast<f32>(signature_[1u].z);
						let v53 = bitcast<f32>(signature_[1u].w);
						let v54 = bitcast<f32>(signature_[2u].x);
						var v55 = v44;
						if v49 {
							let v56 = bitcast<f32>(signature_[1u].x);
							var v57 = true;
							if ((v37 - v36) > (((v31 * 0.5f) + sqrt((((v52 * v52) + (v53 * v53)) + (v54 * v54)))) * v56)) {
								open_impact_[v18].x = bitcast<u32>((v27 + (v52 * v56)));
								open_impact_[v18].y = bitcast<u32>((v28 + (v53 * v56)));
								open_impact_[v18].z = bitcast<u32>((v29 + (v54 * v56)));
								open_impact_[v18 + 2u].w = bitcast<u32>(v37);
								v57 = false;
							}
							v55 = v57;
						}
						var v58 = v22;
						if v55 {
							let v59 = signature_[15u].x;
							let v60 = v59 + v6;
							let v61 = point_[v60];
							let v62 = (v14 - v27);
							let v63 = (v15 - v28);
							let v64 = (v16 - v29);
							if (!((((v62 * v33) + (v63 * v34)) + (v64 * v35)) < (v31 * 0.1f))) {
								let v65 = signature_[18u].z;
								var v66 = 0u;
								if (v9 > 1u) {
									var v67 = 0u;
									var v68 = v9;
									var v69 = u32();
									loop {
										let v70 = v67;
										let v71 = v68;
										let v72 = (v71 >> 1u);
										let v73 = (v72 + v70);
										let v74 = v65 + v73 * 3u;
										let v75 = u32(atomicLoad(&listeners_[v74 * 4u + 7u]));
										let v76 = select(v73, v70, (v75 > v19.w));
										let v77 = (v71 - v72);
										if (v77 <= 1u) {
											v69 = v76;
											break;
										}
										else {
											v67 = v76;
											v68 = v77;
											continue;
										}
									}
									v66 = v69;
								}
								let v78 = v65 + v66 * 3u;
								let v79 = u32(atomicLoad(&listeners_[v78 * 4u + 7u]));
								if (v79 == v19.w) {
									let v80 = signature_[9u].z;
									let v81 = v80 + ((v13.w >> 24u) & 15u) * 5u;
									let v82 = (-bitcast<f32>(materials_[v81 + 1u].x));
									let v83 = (v62 * v82);
									let v84 = (v63 * v82);
									let v85 = (v64 * v82);
									atomicAdd(&listeners_[v78 * 4u + 6u], u32(1u));
									let v86 = wide_from_float(min(max((v83 * 1048576f), (-1e+15f)), 1e+15f));
									let v87 = u32(atomicAdd(&listeners_[v78 * 4u], u32(v86.x)));
									let v88 = (u32((v87 > (v86.x ^ 4294967295u))) + vec2u(v86.y >> 0u, 0u).x);
									if (v88 != 0u) {
										atomicAdd(&listeners_[v78 * 4u + 1u], u32(v88));
									}
									let v89 = wide_from_float(min(max((v84 * 1048576f), (-1e+15f)), 1e+15f));
									let v90 = u32(atomicAdd(&listeners_[v78 * 4u + 2u], u32(v89.x)));
									let v91 = (u32((v90 > (v89.x ^ 4294967295u))) + vec2u(v89.y >> 0u, 0u).x);
									if (v91 != 0u) {
										atomicAdd(&listeners_[v78 * 4u + 3u], u32(v91));
									}
									let v92 = wide_from_float(min(max((v85 * 1048576f), (-1e+15f)), 1e+15f));
									let v93 = u32(atomicAdd(&listeners_[v78 * 4u + 4u], u32(v92.x)));
									let v94 = (u32((v93 > (v92.x ^ 4294967295u))) + vec2u(v92.y >> 0u, 0u).x);
									if (v94 != 0u) {
										atomicAdd(&listeners_[v78 * 4u + 5u], u32(v94));
									}
									let v95 = (((v61.w >> 16u) ^ v61.w) * 2246822507u);
									let v96 = (((v95 >> 13u) ^ v95) * 3266489909u);
									let v97 = ((bitcast<u32>(sqrt(((v85 * v85) + ((v83 * v83) + (v84 * v84))))) & 2147450880u) | (((v96 >> 16u) ^ v96) & 32767u));
									let v98 = u32(atomicLoad(&listeners_[v78 * 4u + 10u]));
									let v99 = u32(atomicLoad(&listeners_[v78 * 4u + 11u]));
									if (v99 != 0u) {
										let v100 = (v99 + v98);
										let v101 = signature_[19u].z;
										let v102 = v101 * 4u + v100;
										let v103 = u32(atomicLoad(&ranks_[v102 + 4294967295u]));
										if (i32(v97) >= i32(v103)) {
											let v104 = signature_[21u].z;
											let v105 = u32(atomicAdd(&impact_counts_[v104 * 4u], u32(1u)));
											if (v105 < signature_[21u].x) {
												let v106 = signature_[20u].z;
												let v107 = v106 * 2u + v105 * 7u;
												candidates_[v107] = vec2u(v97, v66);
												let v108 = local0[0u];
												let v109 = local0[1u];
												let v110 = local0[2u];
												candidates_[v107 + 1u] = vec2u(v61.w, v13.w);
												candidates_[v107 + 2u] = vec2u(v108, v109);
												candidates_[v107 + 3u] = vec2u(v110, bitcast<u32>(v33));
												candidates_[v107 + 4u] = vec2u(bitcast<u32>(v34), bitcast<u32>(v35));
												candidates_[v107 + 5u] = vec2u(bitcast<u32>(v83), bitcast<u32>(v84));
												candidates_[v107 + 6u] = vec2u(bitcast<u32>(v85), bitcast<u32>(v31));
												var v111 = v98;
												if (v99 != 1u) {
													var v112 = v99;
													var v113 = v98;
													var v114 = u32();
													loop {
														let v115 = v112;
														let v116 = v113;
														let v117 = (v115 >> 1u);
														let v118 = (v117 + v116);
														let v119 = v101 * 4u + v118;
														let v120 = u32(atomicLoad(&ranks_[v119]));
														let v121 = select(v118, v116, (i32(v120) < i32(v97)));
														let v122 = (v115 - v117);
														if (v122 <= 1u) {
															v114 = v121;
															break;
														}
														else {
															v112 = v122;
															v113 = v121;
															continue;
														}
													}
													v111 = v114;
												}
												if ((v111 < v100) & (v97 != 0u)) {
													var v123 = v97;
													var v124 = v111;
													loop {
														let v125 = v123;
														let v126 = v124;
														let v127 = v101 * 4u + v126;
														let v128 = u32(atomicLoad(&ranks_[v127]));
														var v129 = v125;
														if (i32(v128) < i32(v125)) {
															let v130 = u32(atomicMax(&ranks_[v127], i32(v125)));
															v129 = u32(min(i32(v130), i32(v125)));
														}
														let v131 = (v126 + 1u);
														if (!((v131 < v100) & (v129 != 0u))) {
															break;
														}
														else {
															v123 = v129;
															v124 = v131;
															continue;
														}
													}
												}
											}
										}
									}
								}
							}
							v58 = true;
						}
						v51 = v58;
					}
					v24 = v50;
					v25 = v51;
				}
				if v25 {
					var v132 = 0f;
					var v133 = 0f;
					var v134 = 0f;
					var v135 = 0f;
					var v136 = 0f;
					var v137 = 0f;
					var v138 = 0f;
					var v139 = 0f;
					var v140 = 0u;
					var v141 = 0f;
					var v142 = 0f;
					var v143 = 0f;
					if (v24 == 0u) {
						let v144 = signature_[9u].z;
						let v145 = ((v13.w >> 24u) & 15u);
						let v146 = v144 + v145 * 5u;
						let v147 = ((bitcast<f32>(materials_[v146 + 3u].w) + 1.1f) * bitcast<f32>(signature_[0u].z));
						let v148 = bitcast<f32>(signature_[1u].x);
						let v149 = (v14 * v148);
						let v150 = (v15 * v148);
						let v151 = (v16 * v148);
						var v152 = 0f;
						var v153 = 0f;
						var v154 = 0f;
						var v155 = 0u;
						var v156 = 0f;
						var v157 = 0f;
						var v158 = 0f;
						var v159 = 0f;
						var v160 = 0f;
						var v161 = 0f;
						var v162 = 0f;
						var v163 = 0f;
						if (v13.w <= 3221225471u) {
							let v164 = signature_[16u].x;
							let v165 = (signature_[16u].y == 0u);
							var v166 = v165;
							if (!v165) {
								let v167 = v164 * 2u + v6;
								let v168 = nearby_[v167];
								v166 = (!((bitcast<f32>(v168.y) - sqrt(((v151 * v151) + ((v149 * v149) + (v150 * v150))))) > v147));
							}
							var v169 = 0f;
							var v170 = 0f;
							var v171 = 0f;
							var v172 = 0u;
							var v173 = 0f;
							var v174 = 0f;
							var v175 = 0f;
							var v176 = 0f;
							var v177 = 0f;
							var v178 = 0f;
							var v179 = 0f;
							var v180 = 0f;
							if v166 {
								let v181 = signature_[15u].x;
								let v182 = v181 + v6;
								let v183 = point_[v182];
								let v184 = bitcast<f32>(v183.x);
								let v185 = bitcast<f32>(v183.y);
								let v186 = bitcast<f32>(v183.z);
								let v187 = (v149 + v184);
								let v188 = (v150 + v185);
								let v189 = (v151 + v186);
								let v190 = min(v184, v187);
								let v191 = min(v185, v188);
								let v192 = min(v186, v189);
								let v193 = max(v184, v187);
								let v194 = max(v185, v188);
								let v195 = max(v186, v189);
								let v196 = (v10 != 0u);
								let v197 = max(max((bitcast<f32>(signature_[10u].x) - v193), ((v190 - bitcast<f32>(signature_[10u].w)) + 0f)), 0f);
								let v198 = max(max((bitcast<f32>(signature_[10u].y) - v194), ((v191 - bitcast<f32>(signature_[11u].x)) + 0f)), 0f);
								let v199 = max(max((bitcast<f32>(signature_[10u].z) - v195), ((v192 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
								let v200 = (v147 * v147);
								let v201 = (!((((v197 * v197) + (v198 * v198)) + (v199 * v199)) >= v200));
								let v202 = signature_[11u].z;
								let v203 = signature_[17u].z;
								let v204 = signature_[18u].z;
								let v205 = (1u << v145);
								let v206 = signature_[12u].z;
								let v207 = (v147 * 2f);
								let v208 = (v147 * 0.9f);
								let v209 = (v147 * 0.5f);
								var v210 = false;
								var v211 = 1u;
								var v212 = 3e+38f;
								var v213 = 0u;
								var v214 = 0f;
								var v215 = 0f;
								var v216 = 0f;
								var v217 = 0f;
								var v218 = 0f;
								var v219 = 0f;
								var v220 = 0f;
								var v221 = 0u;
								var v222 = u32();
								var v223 = f32();
								var v224 = f32();
								var v225 = f32();
								var v226 = f32();
								var v227 = f32();
								var v228 = f32();
								var v229 = f32();
								var v230 = u32();
								loop {
									let v231 = v210;
									let v232 = v211;
									let v233 = v212;
									let v234 = v213;
									let v235 = v214;
									let v236 = v215;
									let v237 = v216;
									let v238 = v217;
									let v239 = v218;
									let v240 = v219;
									let v241 = v220;
									let v242 = v221;
									var v243 = v242;
									var v244 = v241;
									var v245 = v240;
									var v246 = v239;
									var v247 = v238;
									var v248 = v237;
									var v249 = v236;
									var v250 = v235;
									var v251 = v234;
									var v252 = v233;
									if v196 {
										var v253 = v233;
										var v254 = v234;
										var v255 = v235;
										var v256 = v236;
										var v257 = v237;
										var v258 = v238;
										var v259 = v239;
										var v260 = v240;
										var v261 = v241;
										var v262 = v242;
										if v201 {
											let v263 = collider_bvh_[v202];
											let v264 = collider_bvh_[v202 + 1u];
											let v265 = max(max((bitcast<f32>(v263.x) - v193), ((v190 - bitcast<f32>(v264.x)) + 0f)), 0f);
											let v266 = max(max((bitcast<f32>(v263.y) - v194), ((v191 - bitcast<f32>(v264.y)) + 0f)), 0f);
											let v267 = max(max((bitcast<f32>(v263.z) - v195), ((v192 - bitcast<f32>(v264.z)) + 0f)), 0f);
											var v268 = v242;
											var v269 = v241;
											var v270 = v240;
											var v271 = v239;
											var v272 = v238;
											var v273 = v237;
											var v274 = v236;
											var v275 = v235;
											var v276 = v234;
											var v277 = v233;
											var v278 = (((v265 * v265) + (v266 * v266)) + (v267 * v267));
											var v279 = (v264.w | (v263.w << 3u));
											var v280 = 0u;
											var v281 = f32();
											var v282 = u32();
											var v283 = f32();
											var v284 = f32();
											var v285 = f32();
											var v286 = f32();
											var v287 = f32();
											var v288 = f32();
											var v289 = f32();
											var v290 = u32();
											loop {
												let v291 = v268;
												let v292 = v269;
												let v293 = v270;
												let v294 = v271;
												let v295 = v272;
												let v296 = v273;
												let v297 = v274;
												let v298 = v275;
												let v299 = v276;
												let v300 = v277;
												let v301 = v278;
												let v302 = v279;
												let v303 = v280;
												let v304 = (v301 < v200);
												let v305 = (v302 & 7u);
												var v306 = v302;
												var v307 = v303;
												var v308 = v304;
												var v309 = v305;
												if (v304 & (v305 == 0u)) {
													var v310 = v303;
													var v311 = v302;
													var v312 = u32();
													var v313 = bool();
													var v314 = u32();
													var v315 = u32();
													loop {
														let v316 = v310;
														let v317 = v311;
														let v318 = v202 + (v317 >> 3u) * 2u;
														let v319 = collider_bvh_[v318];
														let v320 = collider_bvh_[v318 + 1u];
														let v321 = (v320.w | (v319.w << 3u));
														let v322 = max(max((bitcast<f32>(v319.x) - v193), ((v190 - bitcast<f32>(v320.x)) + 0f)), 0f);
														let v323 = max(max((bitcast<f32>(v319.y) - v194), ((v191 - bitcast<f32>(v320.y)) + 0f)), 0f);
														let v324 = max(max((bitcast<f32>(v319.z) - v195), ((v192 - bitcast<f32>(v320.z)) + 0f)), 0f);
														let v325 = (((v322 * v322) + (v323 * v323)) + (v324 * v324));
														let v326 = collider_bvh_[v318 + 2u];
														let v327 = collider_bvh_[v318 + 3u];
														let v328 = (v327.w | (v326.w << 3u));
														let v329 = max(max((bitcast<f32>(v326.x) - v193), ((v190 - bitcast<f32>(v327.x)) + 0f)), 0f);
														let v330 = max(max((bitcast<f32>(v326.y) - v194), ((v191 - bitcast<f32>(v327.y)) + 0f)), 0f);
														let v331 = max(max((bitcast<f32>(v326.z) - v195), ((v192 - bitcast<f32>(v327.z)) + 0f)), 0f);
														let v332 = (((v329 * v329) + (v330 * v330)) + (v331 * v331));
														let v333 = (v325 <= v332);
														let v334 = select(v325, v332, v333);
														let v335 = select(v328, v321, v333);
														let v336 = select(v332, v325, v333);
														var v337 = v316;
														if (v334 < v200) {
															stack[v316 * 2u + 64u] = select(v321, v328, v333);
															stack[v316 * 2u + 65u] = bitcast<u32>(v334);
															v337 = (v316 + 1u);
														}
														let v338 = (v336 < v200);
														let v339 = (v335 & 7u);
														if (!(v338 & (v339 == 0u))) {
															v312 = v337;
															v313 = v338;
															v314 = v339;
															v315 = v335;
															break;
														}
														else {
															v310 = v337;
															v311 = v335;
															continue;
														}
													}
													v306 = v315;
													v307 = v312;
													v308 = v313;
													v309 = v314;
												}
												var v340 = v300;
												var v341 = v299;
												var v342 = v298;
												var v343 = v297;
												var v344 = v296;
												var v345 = v295;
												var v346 = v294;
												var v347 = v293;
												var v348 = v292;
												var v349 = v291;
												if (v308 & (v309 != 0u)) {
													let v350 = (v306 >> 3u);
													var v351 = 0u;
													var v352 = v300;
													var v353 = v299;
													var v354 = v298;
													var v355 = v297;
													var v356 = v296;
													var v357 = v295;
													var v358 = v294;
													var v359 = v293;
													var v360 = v292;
													var v361 = v291;
													var v362 = f32();
													var v363 = u32();
													var v364 = f32();
													var v365 = f32();
													var v366 = f32();
													var v367 = f32();
													var v368 = f32();
													var v369 = f32();
													var v370 = f32();
													var v371 = u32();
													loop {
														let v372 = v351;
														let v373 = v352;
														let v374 = v353;
														let v375 = v354;
														let v376 = v355;
														let v377 = v356;
														let v378 = v357;
														let v379 = v358;
														let v380 = v359;
														let v381 = v360;
														let v382 = v361;
														let v383 = (v372 + v350);
														let v384 = v203 * 4u + v383;
														let v385 = listener_of_[v384];
														var v386 = false;
														if (v385 != 4294967295u) {
															let v387 = v204 + v385 * 3u;
															let v388 = u32(atomicLoad(&listeners_[v387 * 4u + 8u]));
															v386 = ((v388 & v205) != 0u);
														}
														let v389 = (!v386);
														let v390 = u32(v386);
														var v391 = v373;
														var v392 = v374;
														var v393 = v375;
														var v394 = v376;
														var v395 = v377;
														var v396 = v378;
														var v397 = v379;
														var v398 = v380;
														var v399 = v381;
														var v400 = v382;
														if (v231 != v386) {
															var v401 = f32();
															var v402 = true;
															if v389 {
																v401 = (v381 * 0.5f);
																v402 = false;
															}
															var v403 = v401;
															if v402 {
																let v404 = v204 + v385 * 3u;
																let v405 = u32(atomicLoad(&listeners_[v404 * 4u + 9u]));
																v403 = bitcast<f32>(v405);
															}
															let v406 = v206 + v383 * 25u;
															let v407 = colliders_[v406 + 20u];
															let v408 = bitcast<f32>(v407.z);
															let v409 = bitcast<f32>(v407.w);
															let v410 = colliders_[v406 + 21u];
															let v411 = bitcast<f32>(v410.x);
															let v412 = bitcast<f32>(v410.y);
															let v413 = bitcast<f32>(v410.z);
															let v414 = bitcast<f32>(v410.w);
															let v415 = colliders_[v406 + 19u];
															let v416 = bitcast<f32>(v415.w);
															let v417 = bitcast<f32>(v407.x);
															let v418 = bitcast<f32>(v407.y);
															let v419 = (v184 - v416);
															let v420 = (v185 - v417);
															let v421 = (v186 - v418);
															let v422 = (v14 - (v408 + ((v413 * v421) - (v414 * v420))));
															let v423 = (v15 - (v409 + ((v414 * v419) - (v412 * v421))));
															let v424 = (v16 - (v411 + ((v412 * v420) - (v413 * v419))));
															let v425 = colliders_[v406 + 17u];
															let v426 = bitcast<f32>(v425.z);
															let v427 = bitcast<f32>(v425.w);
															let v428 = colliders_[v406 + 18u];
															let v429 = bitcast<f32>(v428.x);
															let v430 = ((v429 * v424) + ((v426 * v422) + (v427 * v423)));
															let v431 = bitcast<f32>(v428.y);
															let v432 = bitcast<f32>(v428.z);
															let v433 = bitcast<f32>(v428.w);
															let v434 = (((v431 * v422) + (v432 * v423)) + (v424 * v433));
															let v435 = bitcast<f32>(v415.x);
															let v436 = bitcast<f32>(v415.y);
															let v437 = bitcast<f32>(v415.z);
															let v438 = (((v422 * v435) + (v423 * v436)) + (v424 * v437));
															let v439 = sqrt((((v430 * v430) + (v434 * v434)) + (v438 * v438)));
															let v440 = (v148 * v439);
															var v441 = v373;
															var v442 = v374;
															var v443 = v375;
															var v444 = v376;
															var v445 = v377;
															var v446 = v378;
															var v447 = v379;
															var v448 = v380;
															var v449 = v381;
															if (!(v439 <= v403)) {
																let v450 = (((v419 * v426) + (v420 * v427)) + (v421 * v429));
																let v451 = (((v419 * v431) + (v420 * v432)) + (v421 * v433));
																let v452 = (((v419 * v435) + (v420 * v436)) + (v421 * v437));
																let v453 = colliders_[v406 + 2u];
																let v454 = (v453.x != 5u);
																var v455 = 0f;
																var v456 = 0u;
																var v457 = bool();
																var v458 = f32();
																var v459 = f32();
																var v460 = f32();
																var v461 = f32();
																var v462 = f32();
																var v463 = f32();
																var v464 = f32();
																var v465 = f32();
																var v466 = f32();
																var v467 = f32();
																loop {
																	let v468 = v455;
																	let v469 = v456;
																	let v470 = (v468 / v439);
																	let v471 = (v450 + (v430 * v470));
																	let v472 = (v451 + (v434 * v470));
																	let v473 = (v452 + (v438 * v470));
																	let v474 = (v440 - v468);
																	let v475 = (v207 + v474);
																	var v476 = f32();
																	var v477 = f32();
																	var v478 = f32();
																	var v479 = f32();
																	var v480 = true;
																	if v454 {
																		let v481 = colliders_[v406 + 2u];
																		let v482 = bitcast<f32>(v481.y);
																		let v483 = bitcast<f32>(v481.z);
																		let v484 = bitcast<f32>(v481.w);
																		var v485 = f32();
																		var v486 = f32();
																		var v487 = f32();
																		var v488 = f32();
																		var v489 = false;
																		var v490 = true;
																		if (i32(v453.x) >= i32(2u)) {
																			var v491 = f32();
																			var v492 = f32();
																			var v493 = f32();
																			var v494 = f32();
																			var v495 = false;
																			var v496 = true;
																			if (i32(v453.x) >= i32(3u)) {
																				var v497 = f32();
																				var v498 = f32();
																				var v499 = f32();
																				var v500 = f32();
																				var v501 = true;
																				if (v453.x == 3u) {
																					let v502 = (v472 - min(max(v472, (v482 - v483)), (v483 - v482)));
																					let v503 = sqrt(((v473 * v473) + ((v471 * v471) + (v502 * v502))));
																					let v504 = (v503 > 1e-12f);
																					let v505 = (1f / v503);
																					v497 = select(0f, (v473 * v505), v504);
																					v498 = select(1f, (v502 * v505), v504);
																					v499 = select(0f, (v471 * v505), v504);
																					v500 = (v503 - v482);
																					v501 = false;
																				}
																				v491 = v497;
																				v492 = v498;
																				v493 = v499;
																				v494 = v500;
																				v495 = v501;
																				v496 = false;
																			}
																			var v506 = v491;
																			var v507 = v492;
																			var v508 = v493;
																			var v509 = v494;
																			if v496 {
																				let v510 = sqrt(((v471 * v471) + (v473 * v473)));
																				var v511 = 1f;
																				var v512 = 0f;
																				if (v510 > 1e-12f) {
																					v511 = (v471 / v510);
																					v512 = (v473 / v510);
																				}
																				let v513 = select(1f, (-1f), (v472 < 0f));
																				let v514 = (abs(v510) - v482);
																				let v515 = (abs(v472) - v483);
																				let v516 = max(v514, 0f);
																				let v517 = max(v515, 0f);
																				let v518 = sqrt(((v516 * v516) + (v517 * v517)));
																				var v519 = f32();
																				var v520 = f32();
																				var v521 = f32();
																				var v522 = true;
																				if (!(v518 > 1e-12f)) {
																					var v523 = v513;
																					var v524 = 0f;
																					var v525 = v515;
																					if ((!(v515 >= v514)) | (!(v515 >= (-1e+30f)))) {
																						let v526 = (!(v514 >= (-1e+30f)));
																						v523 = 0f;
																						v524 = select(1f, 0f, v526);
																						v525 = select(v514, (-1e+30f), v526);
																					}
																					v519 = v523;
																					v520 = v524;
																					v521 = v525;
																					v522 = false;
																				}
																				var v527 = v521;
																				var v528 = v520;
																				var v529 = v519;
																				if v522 {
																					let v530 = (1f / v518);
																					v527 = v518;
																					v528 = (v516 * v530);
																					v529 = ((v513 * v517) * v530);
																				}
																				v506 = ((v512 * v528) + 0f);
																				v507 = ((v528 * 0f) + v529);
																				v508 = ((v511 * v528) + 0f);
																				v509 = v527;
																			}
																			v485 = v506;
																			v486 = v507;
																			v487 = v508;
																			v488 = v509;
																			v489 = v495;
																			v490 = false;
																		}
																		var v531 = v485;
																		var v532 = v486;
																		var v533 = v487;
																		var v534 = v488;
																		var v535 = false;
																		var v536 = v489;
																		if v490 {
																			var v537 = f32();
																			var v538 = f32();
																			var v539 = f32();
																			var v540 = f32();
																			var v541 = true;
																			if (i32(v453.x) >= i32(1u)) {
																				let v542 = select(1f, (-1f), (v471 < 0f));
																				let v543 = select(1f, (-1f), (v472 < 0f));
																				let v544 = select(1f, (-1f), (v473 < 0f));
																				let v545 = (abs(v471) - v482);
																				let v546 = (abs(v472) - v483);
																				let v547 = (abs(v473) - v484);
																				let v548 = max(v545, 0f);
																				let v549 = max(v546, 0f);
																				let v550 = max(v547, 0f);
																				let v551 = sqrt((((v548 * v548) + (v549 * v549)) + (v550 * v550)));
																				var v552 = f32();
																				var v553 = f32();
																				var v554 = f32();
																				var v555 = f32();
																				var v556 = true;
																				if (!(v551 > 1e-12f)) {
																					var v557 = 0f;
																					var v558 = v543;
																					var v559 = 0f;
																					var v560 = v546;
																					if select((!(v546 >= v547)), true, (!(v546 >= v545))) {
																						let v561 = (!(v545 >= v547));
																						v557 = select(0f, v544, v561);
																						v558 = 0f;
																						v559 = select(v542, 0f, v561);
																						v560 = select(v545, v547, v561);
																					}
																					v552 = v557;
																					v553 = v558;
																					v554 = v559;
																					v555 = v560;
																					v556 = false;
																				}
																				var v562 = v552;
																				var v563 = v553;
																				var v564 = v554;
																				var v565 = v555;
																				if v556 {
																					let v566 = (1f / v551);
																					v562 = ((v544 * v550) * v566);
																					v563 = ((v543 * v549) * v566);
																					v564 = ((v542 * v548) * v566);
																					v565 = v551;
																				}
																				v537 = v562;
																				v538 = v563;
																				v539 = v564;
																				v540 = v565;
																				v541 = false;
																			}
																			var v567 = false;
																			var v568 = v489;
																			if v541 {
																				v567 = true;
																				v568 = (v453.x != 0u);
																			}
																			v531 = v537;
																			v532 = v538;
																			v533 = v539;
																			v534 = v540;
																			v535 = v567;
																			v536 = v568;
																		}
																		var v569 = v531;
																		var v570 = v532;
																		var v571 = v533;
																		var v572 = v534;
																		var v573 = v535;
																		if v536 {
																			v569 = v484;
																			v570 = v483;
																			v571 = v482;
																			v572 = (((v471 * v482) + (v472 * v483)) + (v473 * v484));
																			v573 = false;
																		}
																		var v574 = v569;
																		var v575 = v570;
																		var v576 = v571;
																		var v577 = v572;
																		if v573 {
																			let v578 = sqrt(((v473 * v473) + ((v471 * v471) + (v472 * v472))));
																			let v579 = (v578 > 1e-12f);
																			let v580 = (1f / v578);
																			v574 = select(0f, (v473 * v580), v579);
																			v575 = select(1f, (v472 * v580), v579);
																			v576 = select(0f, (v471 * v580), v579);
																			v577 = (v578 - v482);
																		}
																		v476 = v574;
																		v477 = v575;
																		v478 = v576;
																		v479 = v577;
																		v480 = false;
																	}
																	var v581 = v476;
																	var v582 = v477;
																	var v583 = v478;
																	var v584 = v479;
																	if v480 {
																		let v585 = colliders_[v406 + 3u];
																		let v586 = bitcast<f32>(v585.x);
																		let v587 = bitcast<f32>(v585.y);
																		let v588 = bitcast<f32>(v585.z);
																		let v589 = bitcast<f32>(v585.w);
																		let v590 = colliders_[v406 + 4u];
																		let v591 = bitcast<f32>(v590.x);
																		let v592 = bitcast<f32>(v590.y);
																		let v593 = bitcast<f32>(v590.z);
																		let v594 = bitcast<f32>(v590.w);
																		let v595 = colliders_[v406 + 5u];
																		let v596 = bitcast<f32>(v595.x);
																		let v597 = colliders_[v406 + 7u];
																		let v598 = bitcast<f32>(v597.z);
																		let v599 = bitcast<f32>(v597.w);
																		let v600 = colliders_[v406 + 8u];
																		let v601 = bitcast<f32>(v600.x);
																		let v602 = colliders_[v406 + 6u];
																		let v603 = ((v473 * bitcast<f32>(v602.w)) + ((v472 * bitcast<f32>(v602.x)) + (v471 * bitcast<f32>(v595.y))));
																		let v604 = ((v473 * bitcast<f32>(v597.x)) + ((v472 * bitcast<f32>(v602.y)) + (v471 * bitcast<f32>(v595.z))));
																		let v605 = ((v473 * bitcast<f32>(v597.y)) + ((v472 * bitcast<f32>(v602.z)) + (v471 * bitcast<f32>(v595.w))));
																		let v606 = colliders_[v406];
																		let v607 = pool_[v606.x];
																		let v608 = pool_[v606.x + 1u];
																		let v609 = (v598 * max(max((bitcast<f32>(v607.x) - v603), ((v603 - bitcast<f32>(v608.x)) + 0f)), 0f));
																		let v610 = (v599 * max(max((bitcast<f32>(v607.y) - v604), ((v604 - bitcast<f32>(v608.y)) + 0f)), 0f));
																		let v611 = (v601 * max(max((bitcast<f32>(v607.z) - v605), ((v605 - bitcast<f32>(v608.z)) + 0f)), 0f));
																		var v612 = false;
																		var v613 = 0f;
																		var v614 = 0f;
																		var v615 = 0f;
																		var v616 = (v475 * v475);
																		var v617 = false;
																		var v618 = (((v609 * v609) + (v610 * v610)) + (v611 * v611));
																		var v619 = (v608.w | (v607.w << 3u));
																		var v620 = 3e+38f;
																		var v621 = 0u;
																		var v622 = bool();
																		var v623 = f32();
																		var v624 = f32();
																		var v625 = f32();
																		var v626 = f32();
																		var v627 = bool();
																		var v628 = f32();
																		loop {
																			let v629 = v612;
																			let v630 = v613;
																			let v631 = v614;
																			let v632 = v615;
																			let v633 = v616;
																			let v634 = v617;
																			let v635 = v618;
																			let v636 = v619;
																			let v637 = v620;
																			let v638 = v621;
																			let v639 = (v635 < v633);
																			let v640 = (v636 & 7u);
																			var v641 = v635;
																			var v642 = v636;
																			var v643 = v637;
																			var v644 = v638;
																			var v645 = v639;
																			var v646 = v640;
																			if (v639 & (v640 == 0u)) {
																				var v647 = v638;
																				var v648 = v637;
																				var v649 = v636;
																				var v650 = f32();
																				var v651 = u32();
																				var v652 = bool();
																				var v653 = u32();
																				var v654 = u32();
																				var v655 = f32();
																				loop {
																					let v656 = v647;
																					let v657 = v648;
																					let v658 = v649;
																					let v659 = v606.x + (v658 >> 3u) * 2u;
																					let v660 = pool_[v659];
																					let v661 = pool_[v659 + 1u];
																					let v662 = (v661.w | (v660.w << 3u));
																					let v663 = (v598 * max(max((bitcast<f32>(v660.x) - v603), ((v603 - bitcast<f32>(v661.x)) + 0f)), 0f));
																					let v664 = (v599 * max(max((bitcast<f32>(v660.y) - v604), ((v604 - bitcast<f32>(v661.y)) + 0f)), 0f));
																					let v665 = (v601 * max(max((bitcast<f32>(v660.z) - v605), ((v605 - bitcast<f32>(v661.z)) + 0f)), 0f));
																					let v666 = (((v663 * v663) + (v664 * v664)) + (v665 * v665));
																					let v667 = pool_[v659 + 2u];
																					let v668 = pool_[v659 + 3u];
																					let v669 = (v668.w | (v667.w << 3u));
																					let v670 = (v598 * max(max((bitcast<f32>(v667.x) - v603), ((v603 - bitcast<f32>(v668.x)) + 0f)), 0f));
																					let v671 = (v599 * max(max((bitcast<f32>(v667.y) - v604), ((v604 - bitcast<f32>(v668.y)) + 0f)), 0f));
																					let v672 = (v601 * max(max((bitcast<f32>(v667.z) - v605), ((v605 - bitcast<f32>(v668.z)) + 0f)), 0f));
																					let v673 = (((v670 * v670) + (v671 * v671)) + (v672 * v672));
																					let v674 = (v666 <= v673);
																					let v675 = select(v666, v673, v674);
																					let v676 = select(v669, v662, v674);
																					let v677 = select(v673, v666, v674);
																					var v678 = f32();
																					var v679 = true;
																					if (!(v675 < v633)) {
																						v678 = min(v675, v657);
																						v679 = false;
																					}
																					var v680 = v678;
																					var v681 = v656;
																					if v679 {
																						stack[v656 * 2u] = select(v662, v669, v674);
																						stack[v656 * 2u + 1u] = bitcast<u32>(v675);
																						v680 = v657;
																						v681 = (v656 + 1u);
																					}
																					let v682 = (v677 < v633);
																					let v683 = (v676 & 7u);
																					if (!(v682 & (v683 == 0u))) {
																						v650 = v680;
																						v651 = v681;
																						v652 = v682;
																						v653 = v683;
																						v654 = v676;
																						v655 = v677;
																						break;
																					}
																					else {
																						v647 = v681;
																						v648 = v680;
																						v649 = v676;
																						continue;
																					}
																				}
																				v641 = v655;
																				v642 = v654;
																				v643 = v650;
																				v644 = v651;
																				v645 = v652;
																				v646 = v653;
																			}
																			var v684 = f32();
																			var v685 = true;
																			if (!v645) {
																				v684 = min(v641, v643);
																				v685 = false;
																			}
																			var v686 = v629;
																			var v687 = v630;
																			var v688 = v631;
																			var v689 = v632;
																			var v690 = v633;
																			var v691 = v634;
																			var v692 = v684;
																			if v685 {
																				var v693 = v634;
																				var v694 = v633;
																				var v695 = v632;
																				var v696 = v631;
																				var v697 = v630;
																				var v698 = v629;
																				if (v646 != 0u) {
																					let v699 = (v642 >> 3u);
																					let v700 = colliders_[v406];
																					var v701 = 0u;
																					var v702 = v633;
																					var v703 = v632;
																					var v704 = v631;
																					var v705 = v630;
																					var v706 = v629;
																					var v707 = bool();
																					var v708 = f32();
																					var v709 = f32();
																					var v710 = f32();
																					var v711 = f32();
																					loop {
																						let v712 = v701;
																						let v713 = v702;
																						let v714 = v703;
																						let v715 = v704;
																						let v716 = v705;
																						let v717 = v706;
																						let v718 = v700.z + u32(i32(((v712 + v699) * 48u)) >> 4u);
																						let v719 = pool_[v718];
																						let v720 = (bitcast<f32>(v719.x) - v603);
																						let v721 = (bitcast<f32>(v719.y) - v604);
																						let v722 = (bitcast<f32>(v719.z) - v605);
																						let v723 = pool_[v718 + 1u];
																						let v724 = (bitcast<f32>(v723.x) - v603);
																						let v725 = (bitcast<f32>(v723.y) - v604);
																						let v726 = (bitcast<f32>(v723.z) - v605);
																						let v727 = pool_[v718 + 2u];
																						let v728 = (bitcast<f32>(v727.x) - v603);
																						let v729 = (bitcast<f32>(v727.y) - v604);
																						let v730 = (bitcast<f32>(v727.z) - v605);
																						let v731 = (v598 * max(max(min(min(v720, v724), v728), (0f - max(max(v720, v724), v728))), 0f));
																						let v732 = (v599 * max(max(min(min(v721, v725), v729), (0f - max(max(v721, v725), v729))), 0f));
																						let v733 = (v601 * max(max(min(min(v722, v726), v730), (0f - max(max(v722, v726), v730))), 0f));
																						var v734 = v717;
																						var v735 = v716;
																						var v736 = v715;
																						var v737 = v714;
																						var v738 = v713;
																						if (!((((v731 * v731) + (v732 * v732)) + (v733 * v733)) >= v713)) {
																							let v739 = (((v586 * v720) + (v589 * v721)) + (v593 * v722));
																							let v740 = (((v587 * v720) + (v591 * v721)) + (v594 * v722));
																							let v741 = (((v588 * v720) + (v592 * v721)) + (v596 * v722));
																							let v742 = (((v586 * v724) + (v589 * v725)) + (v593 * v726));
																							let v743 = (((v587 * v724) + (v591 * v725)) + (v594 * v726));
																							let v744 = (((v588 * v724) + (v592 * v725)) + (v596 * v726));
																							let v745 = (((v586 * v728) + (v589 * v729)) + (v593 * v730));
																							let v746 = (((v587 * v728) + (v591 * v729)) + (v594 * v730));
																							let v747 = (((v588 * v728) + (v592 * v729)) + (v596 * v730));
																							let v748 = (v742 - v739);
																							let v749 = (v743 - v740);
																							let v750 = (v744 - v741);
																							let v751 = (v745 - v742);
																							let v752 = (v746 - v743);
																							let v753 = (v747 - v744);
																							let v754 = (v739 - v745);
																							let v755 = (v740 - v746);
																							let v756 = (v741 - v747);
																							let v757 = ((v749 * v753) - (v750 * v752));
																							let v758 = ((v750 * v751) - (v748 * v753));
																							let v759 = ((v748 * v752) - (v749 * v751));
																							let v760 = inverseSqrt((((v759 * v759) + ((v757 * v757) + (v758 * v758))) + 1e-30f));
																							let v761 = (v757 * v760);
																							let v762 = (v758 * v760);
																							let v763 = (v759 * v760);
																							let v764 = ((v741 * v763) + ((v739 * v761) + (v740 * v762)));
																							let v765 = (-v764);
																							var v766 = v713;
																							var v767 = v714;
																							var v768 = v715;
																							var v769 = v716;
																							var v770 = v717;
																							if (!((v764 * v764) >= v713)) {
																								let v771 = ((((((v739 * v749) - (v740 * v748)) * v763) + ((((v740 * v750) - (v741 * v749)) * v761) + (((v741 * v748) - (v739 * v750)) * v762))) > 0f) & (((((v742 * v752) - (v743 * v751)) * v763) + ((((v743 * v753) - (v744 * v752)) * v761) + (((v744 * v751) - (v742 * v753)) * v762))) > 0f));
																								var v772 = f32();
																								var v773 = f32();
																								var v774 = f32();
																								var v775 = false;
																								var v776 = true;
																								if (!((((((v745 * v755) - (v746 * v754)) * v763) + ((((v746 * v756) - (v747 * v755)) * v761) + (((v747 * v754) - (v745 * v756)) * v762))) > 0f) & v771)) {
																									let v777 = min(max(((-((v741 * v750) + ((v739 * v748) + (v740 * v749)))) / ((v750 * v750) + ((v748 * v748) + (v749 * v749)))), 0f), 1f);
																									let v778 = (v739 + (v748 * v777));
																									let v779 = (v740 + (v749 * v777));
																									let v780 = (v741 + (v750 * v777));
																									let v781 = min(max(((-((v744 * v753) + ((v742 * v751) + (v743 * v752)))) / ((v753 * v753) + ((v751 * v751) + (v752 * v752)))), 0f), 1f);
																									let v782 = (v742 + (v751 * v781));
																									let v783 = (v743 + (v752 * v781));
																									let v784 = (v744 + (v753 * v781));
																									let v785 = (((v780 * v780) + ((v778 * v778) + (v779 * v779))) < ((v784 * v784) + ((v782 * v782) + (v783 * v783))));
																									let v786 = select(v782, v778, v785);
																									let v787 = select(v783, v779, v785);
																									let v788 = select(v784, v780, v785);
																									let v789 = min(max(((-((v747 * v756) + ((v745 * v754) + (v746 * v755)))) / ((v756 * v756) + ((v754 * v754) + (v755 * v755)))), 0f), 1f);
																									let v790 = (v745 + (v754 * v789));
																									let v791 = (v746 + (v755 * v789));
																									let v792 = (v747 + (v756 * v789));
																									let v793 = (((v788 * v788) + ((v786 * v786) + (v787 * v787))) < ((v792 * v792) + ((v790 * v790) + (v791 * v791))));
																									let v794 = select(v790, v786, v793);
																									let v795 = select(v791, v787, v793);
																									let v796 = select(v792, v788, v793);
																									v772 = (-v796);
																									v773 = (-v795);
																									v774 = (-v794);
																									v775 = (((v796 * v796) + ((v794 * v794) + (v795 * v795))) < v713);
																									v776 = false;
																								}
																								var v797 = v772;
																								var v798 = v773;
																								var v799 = v774;
																								var v800 = v775;
																								if v776 {
																									v797 = (v763 * v765);
																									v798 = (v762 * v765);
																									v799 = (v761 * v765);
																									v800 = true;
																								}
																								var v801 = v713;
																								var v802 = v714;
																								var v803 = v715;
																								var v804 = v716;
																								var v805 = v717;
																								if v800 {
																									let v806 = (((v799 * v799) + (v798 * v798)) + (v797 * v797));
																									let v807 = (v806 > 1e-24f);
																									v801 = v806;
																									v802 = select(v761, v799, v807);
																									v803 = select(v762, v798, v807);
																									v804 = select(v763, v797, v807);
																									v805 = true;
																								}
																								v766 = v801;
																								v767 = v802;
																								v768 = v803;
																								v769 = v804;
																								v770 = v805;
																							}
																							v734 = v770;
																							v735 = v769;
																							v736 = v768;
																							v737 = v767;
																							v738 = v766;
																						}
																						let v808 = (v712 + 1u);
																						if (v808 == v646) {
																							v707 = v734;
																							v708 = v735;
																							v709 = v736;
																							v710 = v737;
																							v711 = v738;
																							break;
																						}
																						else {
																							v701 = v808;
																							v702 = v738;
																							v703 = v737;
																							v704 = v736;
																							v705 = v735;
																							v706 = v734;
																							continue;
																						}
																					}
																					v693 = true;
																					v694 = v711;
																					v695 = v710;
																					v696 = v709;
																					v697 = v708;
																					v698 = v707;
																				}
																				v686 = v698;
																				v687 = v697;
																				v688 = v696;
																				v689 = v695;
																				v690 = v694;
																				v691 = v693;
																				v692 = v643;
																			}
																			var v809 = u32();
																			var v810 = u32();
																			var v811 = f32();
																			var v812 = true;
																			if (v644 != 0u) {
																				let v813 = (v644 + 4294967295u);
																				let v814 = stack[v813 * 2u];
																				let v815 = stack[v813 * 2u + 1u];
																				v809 = v813;
																				v810 = v814;
																				v811 = bitcast<f32>(v815);
																				v812 = false;
																			}
																			if v812 {
																				v622 = v686;
																				v623 = v687;
																				v624 = v688;
																				v625 = v689;
																				v626 = v690;
																				v627 = v691;
																				v628 = v692;
																				break;
																			}
																			else {
																				v612 = v686;
																				v613 = v687;
																				v614 = v688;
																				v615 = v689;
																				v616 = v690;
																				v617 = v691;
																				v618 = v811;
																				v619 = v810;
																				v620 = v692;
																				v621 = v809;
																				continue;
																			}
																		}
																		let v816 = inverseSqrt((((v623 * v623) + ((v624 * v624) + (v625 * v625))) + 1e-30f));
																		v581 = (v623 * v816);
																		v582 = (v624 * v816);
																		v583 = (v625 * v816);
																		v584 = select(select(max(sqrt(v628), v475), v475, v627), sqrt(v626), v622);
																	}
																	let v817 = (-(((v430 * v583) + (v434 * v582)) + (v438 * v581)));
																	var v818 = u32();
																	var v819 = f32();
																	var v820 = true;
																	var v821 = true;
																	if (!((v584 < v147) & (v403 < v817))) {
																		var v822 = u32();
																		var v823 = f32();
																		var v824 = true;
																		if (!((v468 == v440) | ((v584 - v147) > v474))) {
																			let v825 = (v469 + 1u);
																			v822 = v825;
																			v823 = min((v468 + max((v584 - v208), v209)), v440);
																			v824 = (v825 == 48u);
																		}
																		v818 = v822;
																		v819 = v823;
																		v820 = false;
																		v821 = v824;
																	}
																	if v821 {
																		v457 = v820;
																		v458 = v817;
																		v459 = v581;
																		v460 = v582;
																		v461 = v583;
																		v462 = v584;
																		v463 = v468;
																		v464 = v470;
																		v465 = v471;
																		v466 = v472;
																		v467 = v473;
																		break;
																	}
																	else {
																		v455 = v819;
																		v456 = v818;
																		continue;
																	}
																}
																var v826 = v373;
																var v827 = v374;
																var v828 = v375;
																var v829 = v376;
																var v830 = v377;
																var v831 = v378;
																var v832 = v379;
																var v833 = v380;
																var v834 = v381;
																if v457 {
																	let v835 = (v463 + v462);
																	var v836 = v373;
																	var v837 = v374;
																	var v838 = v375;
																	var v839 = v376;
																	var v840 = v377;
																	var v841 = v378;
																	var v842 = v379;
																	var v843 = v380;
																	var v844 = v381;
																	if (!(v835 >= v373)) {
																		let v845 = (v465 - (v462 * v461));
																		let v846 = (v466 - (v462 * v460));
																		let v847 = (v467 - (v462 * v459));
																		let v848 = (v416 + (((v426 * v845) + (v431 * v846)) + (v435 * v847)));
																		let v849 = (v417 + (((v427 * v845) + (v432 * v846)) + (v436 * v847)));
																		let v850 = (v418 + (((v429 * v845) + (v433 * v846)) + (v437 * v847)));
																		let v851 = (v848 - v416);
																		let v852 = (v849 - v417);
																		let v853 = (v850 - v418);
																		v836 = v835;
																		v837 = v383;
																		v838 = (v848 + (v464 * (v408 + ((v413 * v853) - (v414 * v852)))));
																		v839 = (v849 + (v464 * (v409 + ((v414 * v851) - (v412 * v853)))));
																		v840 = (v850 + (v464 * (v411 + ((v412 * v852) - (v413 * v851)))));
																		v841 = (((v426 * v461) + (v431 * v460)) + (v435 * v459));
																		v842 = (((v427 * v461) + (v432 * v460)) + (v436 * v459));
																		v843 = (((v429 * v461) + (v433 * v460)) + (v437 * v459));
																		v844 = v458;
																	}
																	v826 = v836;
																	v827 = v837;
																	v828 = v838;
																	v829 = v839;
																	v830 = v840;
																	v831 = v841;
																	v832 = v842;
																	v833 = v843;
																	v834 = v844;
																}
																v441 = v826;
																v442 = v827;
																v443 = v828;
																v444 = v829;
																v445 = v830;
																v446 = v831;
																v447 = v832;
																v448 = v833;
																v449 = v834;
															}
															v391 = v441;
															v392 = v442;
															v393 = v443;
															v394 = v444;
															v395 = v445;
															v396 = v446;
															v397 = v447;
															v398 = v448;
															v399 = v449;
															v400 = select(v382, v390, ((v441 < 3e+38f) & (v442 == v383)));
														}
														let v854 = (v372 + 1u);
														if (v854 == v309) {
															v362 = v391;
															v363 = v392;
															v364 = v393;
															v365 = v394;
															v366 = v395;
															v367 = v396;
															v368 = v397;
															v369 = v398;
															v370 = v399;
															v371 = v400;
															break;
														}
														else {
															v351 = v854;
															v352 = v391;
															v353 = v392;
															v354 = v393;
															v355 = v394;
															v356 = v395;
															v357 = v396;
															v358 = v397;
															v359 = v398;
															v360 = v399;
															v361 = v400;
															continue;
														}
													}
													v340 = v362;
													v341 = v363;
													v342 = v364;
													v343 = v365;
													v344 = v366;
													v345 = v367;
													v346 = v368;
													v347 = v369;
													v348 = v370;
													v349 = v371;
												}
												var v855 = u32();
												var v856 = u32();
												var v857 = f32();
												var v858 = true;
												if (v307 != 0u) {
													let v859 = (v307 + 4294967295u);
													let v860 = stack[v859 * 2u + 64u];
													let v861 = stack[v859 * 2u + 65u];
													v855 = v859;
													v856 = v860;
													v857 = bitcast<f32>(v861);
													v858 = false;
												}
												if v858 {
													v281 = v340;
													v282 = v341;
													v283 = v342;
													v284 = v343;
													v285 = v344;
													v286 = v345;
													v287 = v346;
													v288 = v347;
													v289 = v348;
													v290 = v349;
													break;
												}
												else {
													v268 = v349;
													v269 = v348;
													v270 = v347;
													v271 = v346;
													v272 = v345;
													v273 = v344;
													v274 = v343;
													v275 = v342;
													v276 = v341;
													v277 = v340;
													v278 = v857;
													v279 = v856;
													v280 = v855;
													continue;
												}
											}
											v253 = v281;
											v254 = v282;
											v255 = v283;
											v256 = v284;
											v257 = v285;
											v258 = v286;
											v259 = v287;
											v260 = v288;
											v261 = v289;
											v262 = v290;
										}
										v243 = v262;
										v244 = v261;
										v245 = v260;
										v246 = v259;
										v247 = v258;
										v248 = v257;
										v249 = v256;
										v250 = v255;
										v251 = v254;
										v252 = v253;
									}
									if (v232 >= ((v243 + 1u) & 255u)) {
										v222 = v243;
										v223 = v244;
										v224 = v245;
										v225 = v246;
										v226 = v247;
										v227 = v248;
										v228 = v249;
										v229 = v250;
										v230 = v251;
										break;
									}
									else {
										v210 = true;
										v211 = 2u;
										v212 = v252;
										v213 = v251;
										v214 = v250;
										v215 = v249;
										v216 = v248;
										v217 = v247;
										v218 = v246;
										v219 = v245;
										v220 = v244;
										v221 = v243;
										continue;
									}
								}
								var v862 = 0f;
								var v863 = 0f;
								var v864 = 0f;
								var v865 = 0u;
								var v866 = 0f;
								var v867 = 0f;
								var v868 = 0f;
								var v869 = 0f;
								var v870 = 0f;
								var v871 = 0f;
								var v872 = 0f;
								var v873 = 0f;
								if ((v222 & 1u) != 0u) {
									let v874 = v203 * 4u + v230;
									let v875 = listener_of_[v874];
									let v876 = v204 + v875 * 3u;
									let v877 = u32(atomicLoad(&listeners_[v876 * 4u + 7u]));
									v862 = (v14 + (v148 * bitcast<f32>(signature_[1u].z)));
									v863 = (v15 + (v148 * bitcast<f32>(signature_[1u].w)));
									v864 = (v16 + (v148 * bitcast<f32>(signature_[2u].x)));
									v865 = v877;
									v866 = v229;
									v867 = v228;
									v868 = v227;
									v869 = v223;
									v870 = v226;
									v871 = v225;
									v872 = v224;
									v873 = ((v16 * v224) + ((v15 * v225) + (v14 * v226)));
								}
								v169 = v862;
								v170 = v863;
								v171 = v864;
								v172 = v865;
								v173 = v866;
								v174 = v867;
								v175 = v868;
								v176 = v869;
								v177 = v870;
								v178 = v871;
								v179 = v872;
								v180 = v873;
							}
							v152 = v169;
							v153 = v170;
							v154 = v171;
							v155 = v172;
							v156 = v173;
							v157 = v174;
							v158 = v175;
							v159 = v176;
							v160 = v177;
							v161 = v178;
							v162 = v179;
							v163 = v180;
						}
						v132 = v163;
						v133 = v162;
						v134 = v161;
						v135 = v160;
						v136 = v159;
						v137 = v158;
						v138 = v157;
						v139 = v156;
						v140 = v155;
						v141 = v154;
						v142 = v153;
						v143 = v152;
					}
					if select((v140 != 0u), true, v20) {
						open_impact_[v18] = vec4u(bitcast<u32>(v143), bitcast<u32>(v142), bitcast<u32>(v141), v140);
						open_impact_[v18 + 1u] = vec4u(bitcast<u32>(v139), bitcast<u32>(v138), bitcast<u32>(v137), bitcast<u32>(v136));
						open_impact_[v18 + 2u] = vec4u(bitcast<u32>(v135), bitcast<u32>(v134), bitcast<u32>(v133), bitcast<u32>(v132));
					}
				}
			}
		}
	}
}
