@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(24) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read> state_: array<vec4u>;
@group(0) @binding(32) var<storage, read> point_: array<vec4u>;
@group(0) @binding(33) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(34) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(35) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(36) var<storage, read> stainables_: array<u32>;
@group(0) @binding(38) var<storage, read_write> touch_slots_: array<atomic<i32>>;
@group(0) @binding(40) var<storage, read_write> touches_: array<vec2u>;
@group(0) @binding(42) var<storage, read_write> touch_counts_: array<atomic<u32>>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 64>;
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
			let v9 = signature_[13u].z;
			let v10 = signature_[19u].z;
			if (!select((signature_[21u].z == 0u), true, select((v10 < 4u), true, (signature_[18u].z <= v9)))) {
				let v11 = signature_[17u].x;
				var v12 = 0u;
				var v13 = 0f;
				var v14 = 0u;
				var v15 = 0u;
				if (signature_[17u].y != 0u) {
					let v16 = signature_[17u].z;
					let v17 = v16 + v6 * 2u;
					let v18 = v11 * 2u + v6;
					let v19 = nearby_[v18];
					v12 = v19.x;
					v13 = bitcast<f32>(v19.y);
					v14 = signature_[15u].z;
					v15 = v17;
				}
				let v20 = signature_[18u].x;
				let v21 = v20 * 4u + v9 * 3u;
				let v22 = stainables_[v21];
				let v23 = (v22 != 0u);
				let v24 = bitcast<f32>(signature_[0u].z);
				let v25 = (v24 * 1.5f);
				let v26 = ((signature_[22u].w != 0u) & (v13 < v25));
				if select(v26, true, select(v23, true, (v12 != 0u))) {
					let v27 = signature_[16u].z;
					let v28 = v27 + v6;
					let v29 = motion_[v28];
					let v30 = signature_[10u].x;
					let v31 = ((v29.w >> 24u) & 15u);
					let v32 = v30 + v31 * 6u;
					if (!select((materials_[v32 + 4u].w == 2u), true, (materials_[v32 + 4u].x != 0u))) {
						let v33 = signature_[16u].x;
						let v34 = v33 + v6;
						let v35 = point_[v34];
						let v36 = bitcast<f32>(v35.x);
						let v37 = bitcast<f32>(v35.y);
						let v38 = bitcast<f32>(v35.z);
						let v39 = (v6 << 4u);
						var v40 = v39;
						if (v12 != 0u) {
							let v41 = (1u << v31);
							let v42 = (v29.w & 266395872u);
							let v43 = signature_[13u].x;
							let v44 = (0.5f / v24);
							let v45 = (v10 + 4294967292u);
							let v46 = (signature_[22u].z != 0u);
							let v47 = signature_[19u].x;
							let v48 = signature_[21u].x;
							let v49 = signature_[20u].z;
							let v50 = signature_[20u].x;
							let v51 = signature_[22u].x;
							let v52 = signature_[22u].y;
							let v53 = (v52 + v51);
							let v54 = ((v52 + 1u) >> 1u);
							let v55 = (v51 ^ 4294967295u);
							var v56 = 0u;
							var v57 = v39;
							var v58 = u32();
							loop {
								let v59 = v56;
								let v60 = v57;
								let v61 = v15 + (v59 * v14) * 2u;
								let v62 = contacts_[v61];
								let v63 = bitcast<f32>(v62.x);
								let v64 = bitcast<f32>(v62.y);
								let v65 = bitcast<f32>(v62.z);
								let v66 = bitcast<f32>(v62.w);
								let v67 = contacts_[v61 + 1u];
								let v68 = (v67.w & 4095u);
								let v69 = (v67.w >> 12u);
								let v70 = v43 + v68 * 27u;
								var v71 = v60;
								if (!select(((v60 & 2147483663u) == 15u), true, (v66 > v25))) {
									let v72 = v20 * 4u + v68 * 3u;
									let v73 = stainables_[v72];
									var v74 = v60;
									if ((v73 & v41) != 0u) {
										let v75 = colliders_[v70 + 21u];
										let v76 = colliders_[v70 + 22u];
										let v77 = ((v36 - (v63 * v66)) - bitcast<f32>(v75.w));
										let v78 = ((v37 - (v64 * v66)) - bitcast<f32>(v76.x));
										let v79 = ((v38 - (v65 * v66)) - bitcast<f32>(v76.y));
										let v80 = colliders_[v70 + 19u];
										let v81 = bitcast<f32>(v80.z);
										let v82 = bitcast<f32>(v80.w);
										let v83 = colliders_[v70 + 20u];
										let v84 = bitcast<f32>(v83.x);
										let v85 = (((v77 * v81) + (v78 * v82)) + (v79 * v84));
										let v86 = bitcast<f32>(v83.y);
										let v87 = bitcast<f32>(v83.z);
										let v88 = bitcast<f32>(v83.w);
										let v89 = (((v77 * v86) + (v78 * v87)) + (v79 * v88));
										let v90 = bitcast<f32>(v75.x);
										let v91 = bitcast<f32>(v75.y);
										let v92 = bitcast<f32>(v75.z);
										let v93 = (((v77 * v90) + (v78 * v91)) + (v79 * v92));
										let v94 = (((v63 * v81) + (v64 * v82)) + (v65 * v84));
										let v95 = (((v63 * v86) + (v64 * v87)) + (v65 * v88));
										let v96 = (((v63 * v90) + (v64 * v91)) + (v65 * v92));
										let v97 = stainables_[v72 + 2u];
										var v98 = v93;
										var v99 = v89;
										var v100 = v85;
										var v101 = v96;
										var v102 = v95;
										var v103 = v94;
										var v104 = v93;
										var v105 = v89;
										var v106 = v85;
										var v107 = 0u;
										if (v97 != 0u) {
											let v108 = colliders_[v70 + 2u];
											let v109 = select(0f, (bitcast<f32>(v108.w) + 0f), (bitcast<f32>(v108.z) > 0f));
											let v110 = colliders_[v70];
											let v111 = (v69 * 3u);
											let v112 = v110.z + v111;
											let v113 = pool_[v112];
											let v114 = bitcast<f32>(v113.x);
											let v115 = bitcast<f32>(v113.y);
											let v116 = bitcast<f32>(v113.z);
											let v117 = pool_[v112 + 1u];
											let v118 = bitcast<f32>(v117.x);
											let v119 = bitcast<f32>(v117.y);
											let v120 = bitcast<f32>(v117.z);
											let v121 = pool_[v112 + 2u];
											let v122 = bitcast<f32>(v121.x);
											let v123 = bitcast<f32>(v121.y);
											let v124 = bitcast<f32>(v121.z);
											var v125 = v114;
											var v126 = v115;
											var v127 = v116;
											var v128 = v118;
											var v129 = v119;
											var v130 = v120;
											var v131 = v122;
											var v132 = v123;
											var v133 = v124;
											if (!(v109 == 0f)) {
												let v134 = colliders_[v70 + 2u];
												let v135 = v134.x + v111;
												let v136 = pool_[v135];
												let v137 = pool_[v135 + 1u];
												let v138 = pool_[v135 + 2u];
												v125 = (v114 - (v109 * bitcast<f32>(v136.x)));
												v126 = (v115 - (v109 * bitcast<f32>(v136.y)));
												v127 = (v116 - (v109 * bitcast<f32>(v136.z)));
												v128 = (v118 - (v109 * bitcast<f32>(v137.x)));
												v129 = (v119 - (v109 * bitcast<f32>(v137.y)));
												v130 = (v120 - (v109 * bitcast<f32>(v137.z)));
												v131 = (v122 - (v109 * bitcast<f32>(v138.x)));
												v132 = (v123 - (v109 * bitcast<f32>(v138.y)));
												v133 = (v124 - (v109 * bitcast<f32>(v138.z)));
											}
											let v139 = colliders_[v70 + 7u];
											let v140 = colliders_[v70 + 8u];
											let v141 = colliders_[v70 + 9u];
											let v142 = (((v85 * bitcast<f32>(v139.y)) + (v89 * bitcast<f32>(v140.x))) + (v93 * bitcast<f32>(v140.w)));
											let v143 = (((v85 * bitcast<f32>(v139.z)) + (v89 * bitcast<f32>(v140.y))) + (v93 * bitcast<f32>(v141.x)));
											let v144 = (((v85 * bitcast<f32>(v139.w)) + (v89 * bitcast<f32>(v140.z))) + (v93 * bitcast<f32>(v141.y)));
											let v145 = (v128 - v125);
											let v146 = (v129 - v126);
											let v147 = (v130 - v127);
											let v148 = (v131 - v125);
											let v149 = (v132 - v126);
											let v150 = (v133 - v127);
											let v151 = ((v146 * v150) - (v147 * v149));
											let v152 = ((v147 * v148) - (v145 * v150));
											let v153 = ((v145 * v149) - (v146 * v148));
											let v154 = (v125 - v142);
											let v155 = (v126 - v143);
											let v156 = (v127 - v144);
											let v157 = (v128 - v142);
											let v158 = (v129 - v143);
											let v159 = (v130 - v144);
											let v160 = (v131 - v142);
											let v161 = (v132 - v143);
											let v162 = (v133 - v144);
											let v163 = max(((v153 * ((v157 * v161) - (v160 * v158))) + ((v151 * ((v158 * v162) - (v161 * v159))) + (v152 * ((v160 * v159) - (v157 * v162))))), 1e-30f);
											let v164 = max(((v153 * ((v160 * v155) - (v154 * v161))) + ((v151 * ((v161 * v156) - (v155 * v162))) + (v152 * ((v154 * v162) - (v160 * v156))))), 1e-30f);
											let v165 = max(((v153 * ((v154 * v158) - (v157 * v155))) + ((v151 * ((v155 * v159) - (v158 * v156))) + (v152 * ((v157 * v156) - (v154 * v159))))), 1e-30f);
											let v166 = (1f / (v165 + (v163 + v164)));
											let v167 = (v164 * v166);
											let v168 = (v165 * v166);
											let v169 = colliders_[v70 + 5u];
											let v170 = bitcast<f32>(v169.x);
											let v171 = bitcast<f32>(v169.y);
											let v172 = bitcast<f32>(v169.z);
											let v173 = bitcast<f32>(v169.w);
											let v174 = colliders_[v70 + 6u];
											let v175 = bitcast<f32>(v174.x);
											let v176 = bitcast<f32>(v174.y);
											let v177 = bitcast<f32>(v174.z);
											let v178 = bitcast<f32>(v174.w);
											let v179 = bitcast<f32>(v139.x);
											let v180 = (((v151 * (((v94 * v170) + (v95 * v171)) + (v96 * v172))) + (v152 * (((v94 * v173) + (v95 * v175)) + (v96 * v176)))) + (v153 * (((v94 * v177) + (v95 * v178)) + (v96 * v179))));
											let v181 = (((v145 * v170) + (v146 * v173)) + (v147 * v177));
											let v182 = (((v145 * v171) + (v146 * v175)) + (v147 * v178));
											let v183 = (((v145 * v172) + (v146 * v176)) + (v147 * v179));
											let v184 = (((v148 * v170) + (v149 * v173)) + (v150 * v177));
											let v185 = (((v148 * v171) + (v149 * v175)) + (v150 * v178));
											let v186 = (((v148 * v172) + (v149 * v176)) + (v150 * v179));
											v98 = 0f;
											v99 = (v168 * sqrt((((v184 * v184) + (v185 * v185)) + (v186 * v186))));
											v100 = (v167 * sqrt((((v181 * v181) + (v182 * v182)) + (v183 * v183))));
											v101 = 0f;
											v102 = 0f;
											v103 = select(1f, (-1f), (v180 < 0f));
											v104 = v168;
											v105 = v167;
											v106 = (v163 * v166);
											v107 = v69;
										}
										let v187 = (v60 + 1u);
										let v188 = stainables_[v72 + 1u];
										let v189 = (((v188 >> 16u) ^ v188) * 2246822507u);
										let v190 = (((v189 >> 13u) ^ v189) * 3266489909u);
										let v191 = (((v190 >> 16u) ^ v190) + v107);
										let v192 = (((v191 >> 16u) ^ v191) * 2246822507u);
										let v193 = (((v192 >> 13u) ^ v192) * 3266489909u);
										let v194 = (((v193 >> 16u) ^ v193) + u32(i32(floor(((v44 * v100) + 0.5f)))));
										let v195 = (((v194 >> 16u) ^ v194) * 2246822507u);
										let v196 = (((v195 >> 13u) ^ v195) * 3266489909u);
										let v197 = (((v196 >> 16u) ^ v196) + u32(i32(floor(((v44 * v99) + 0.5f)))));
										let v198 = (((v197 >> 16u) ^ v197) * 2246822507u);
										let v199 = (((v198 >> 13u) ^ v198) * 3266489909u);
										let v200 = (((v199 >> 16u) ^ v199) + u32(i32(floor(((v44 * v98) + 0.5f)))));
										let v201 = (((v200 >> 16u) ^ v200) * 2246822507u);
										let v202 = (((v201 >> 13u) ^ v201) * 3266489909u);
										let v203 = (((v202 >> 16u) ^ v202) + v42);
										let v204 = (((v203 >> 16u) ^ v203) * 2246822507u);
										let v205 = (((v204 >> 13u) ^ v204) * 3266489909u);
										let v206 = (v205 >> 16u);
										let v207 = (v206 ^ v205);
										let v208 = (v207 & v45);
										var v209 = true;
										if v46 {
											let v210 = (v208 + 3u);
											var v211 = v208;
											loop {
												let v212 = v211;
												let v213 = v47 * 4u + v212 * 3u;
												let v214 = u32(atomicLoad(&touch_slots_[v213 + 2u]));
												var v215 = true;
												if (v214 == v187) {
													atomicStore(&touch_slots_[v213 + 2u], i32(0u));
													let v216 = u32(atomicLoad(&touch_counts_[v48 * 4u]));
													let v217 = max(v216, 1u);
													let v218 = (v217 + v207);
													let v219 = (((v218 >> 16u) ^ v218) * 2246822507u);
													let v220 = (((v219 >> 13u) ^ v219) * 3266489909u);
													var v221 = false;
													if ((((v220 >> 16u) ^ v220) % v217) <= 1535u) {
														let v222 = u32(atomicAdd(&touch_counts_[v48 * 4u + 1u], u32(1u)));
														var v223 = false;
														if (v222 < v49) {
															let v224 = v50 * 2u + v222 * 5u;
															touches_[v224] = vec2u(v207, v68);
															touches_[v224 + 1u] = vec2u(v107, v29.w);
															touches_[v224 + 2u] = vec2u(bitcast<u32>(v106), bitcast<u32>(v105));
															touches_[v224 + 3u] = vec2u(bitcast<u32>(v104), bitcast<u32>(v103));
															atomicStore(&touch_slots_[v213], i32(v207));
															atomicStore(&touch_slots_[v213 + 1u], i32((v53 - (v206 % v54))));
															touches_[v224 + 4u] = vec2u(bitcast<u32>(v102), bitcast<u32>(v101));
															v223 = true;
														}
														v221 = v223;
													}
													v215 = v221;
												}
												var v225 = u32();
												var v226 = true;
												if v215 {
													v225 = (v212 + 1u);
													v226 = (v212 == v210);
												}
												if v226 {
													break;
												}
												else {
													v211 = v225;
													continue;
												}
											}
											v209 = false;
										}
										if v209 {
											let v227 = v47 * 4u + v208 * 3u;
											let v228 = u32(atomicLoad(&touch_slots_[v227 + 1u]));
											var v229 = true;
											var v230 = v208;
											if ((v228 + v55) < v52) {
												let v231 = u32(atomicLoad(&touch_slots_[v227]));
												v229 = (v231 != v207);
												v230 = (((v207 + v51) & 3u) + v208);
											}
											if v229 {
												let v232 = (v208 + 1u);
												let v233 = v47 * 4u + v232 * 3u;
												let v234 = u32(atomicLoad(&touch_slots_[v233 + 1u]));
												var v235 = true;
												var v236 = v232;
												if ((v234 + v55) < v52) {
													let v237 = u32(atomicLoad(&touch_slots_[v233]));
													v235 = (v237 != v207);
													v236 = v230;
												}
												if v235 {
													let v238 = (v208 + 2u);
													let v239 = v47 * 4u + v238 * 3u;
													let v240 = u32(atomicLoad(&touch_slots_[v239 + 1u]));
													var v241 = true;
													var v242 = v238;
													if ((v240 + v55) < v52) {
														let v243 = u32(atomicLoad(&touch_slots_[v239]));
														v241 = (v243 != v207);
														v242 = v236;
													}
													if v241 {
														let v244 = (v208 + 3u);
														let v245 = v47 * 4u + v244 * 3u;
														let v246 = u32(atomicLoad(&touch_slots_[v245 + 1u]));
														var v247 = false;
														var v248 = v244;
														if ((v246 + v55) < v52) {
															let v249 = u32(atomicLoad(&touch_slots_[v245]));
															v247 = (v249 == v207);
															v248 = v242;
														}
														if (!v247) {
															let v250 = v47 * 4u + v248 * 3u;
															let v251 = u32(atomicMax(&touch_slots_[v250 + 2u], i32(v187)));
															if (v251 == 0u) {
																atomicAdd(&touch_counts_[v48 * 4u], u32(1u));
															}
														}
													}
												}
											}
										}
										v74 = v187;
									}
									v71 = v74;
								}
								let v252 = (v59 + 1u);
								if (v252 == v12) {
									v58 = v71;
									break;
								}
								else {
									v56 = v252;
									v57 = v71;
									continue;
								}
							}
							v40 = v58;
						}
						var v253 = v40;
						if ((v9 != 0u) & v26) {
							let v254 = max(max((bitcast<f32>(signature_[10u].z) - v36), ((v36 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
							let v255 = max(max((bitcast<f32>(signature_[10u].w) - v37), ((v37 - bitcast<f32>(signature_[11u].z)) + 0f)), 0f);
							let v256 = max(max((bitcast<f32>(signature_[11u].x) - v38), ((v38 - bitcast<f32>(signature_[11u].w)) + 0f)), 0f);
							let v257 = (v25 * v25);
							var v258 = v40;
							if (!((((v254 * v254) + (v255 * v255)) + (v256 * v256)) >= v257)) {
								let v259 = signature_[12u].x;
								let v260 = collider_bvh_[v259];
								let v261 = collider_bvh_[v259 + 1u];
								let v262 = max(max((bitcast<f32>(v260.x) - v36), ((v36 - bitcast<f32>(v261.x)) + 0f)), 0f);
								let v263 = max(max((bitcast<f32>(v260.y) - v37), ((v37 - bitcast<f32>(v261.y)) + 0f)), 0f);
								let v264 = max(max((bitcast<f32>(v260.z) - v38), ((v38 - bitcast<f32>(v261.z)) + 0f)), 0f);
								let v265 = (1u << v31);
								let v266 = (v29.w & 266395872u);
								let v267 = signature_[13u].x;
								let v268 = (0.5f / v24);
								let v269 = (v10 + 4294967292u);
								let v270 = (signature_[22u].z != 0u);
								let v271 = signature_[19u].x;
								let v272 = signature_[21u].x;
								let v273 = signature_[20u].z;
								let v274 = signature_[20u].x;
								let v275 = signature_[22u].x;
								let v276 = signature_[22u].y;
								let v277 = (v276 + v275);
								let v278 = ((v276 + 1u) >> 1u);
								let v279 = (v275 ^ 4294967295u);
								var v280 = v40;
								var v281 = (((v262 * v262) + (v263 * v263)) + (v264 * v264));
								var v282 = (v261.w | (v260.w << 3u));
								var v283 = 0u;
								var v284 = u32();
								loop {
									let v285 = v280;
									let v286 = v281;
									let v287 = v282;
									let v288 = v283;
									let v289 = (v286 < v257);
									let v290 = (v287 & 7u);
									var v291 = v287;
									var v292 = v288;
									var v293 = v289;
									var v294 = v290;
									if (v289 & (v290 == 0u)) {
										var v295 = v288;
										var v296 = v287;
										var v297 = u32();
										var v298 = bool();
										var v299 = u32();
										var v300 = u32();
										loop {
											let v301 = v295;
											let v302 = v296;
											let v303 = v259 + (v302 >> 3u) * 2u;
											let v304 = collider_bvh_[v303];
											let v305 = collider_bvh_[v303 + 1u];
											let v306 = (v305.w | (v304.w << 3u));
											let v307 = max(max((bitcast<f32>(v304.x) - v36), ((v36 - bitcast<f32>(v305.x)) + 0f)), 0f);
											let v308 = max(max((bitcast<f32>(v304.y) - v37), ((v37 - bitcast<f32>(v305.y)) + 0f)), 0f);
											let v309 = max(max((bitcast<f32>(v304.z) - v38), ((v38 - bitcast<f32>(v305.z)) + 0f)), 0f);
											let v310 = (((v307 * v307) + (v308 * v308)) + (v309 * v309));
											let v311 = collider_bvh_[v303 + 2u];
											let v312 = collider_bvh_[v303 + 3u];
											let v313 = (v312.w | (v311.w << 3u));
											let v314 = max(max((bitcast<f32>(v311.x) - v36), ((v36 - bitcast<f32>(v312.x)) + 0f)), 0f);
											let v315 = max(max((bitcast<f32>(v311.y) - v37), ((v37 - bitcast<f32>(v312.y)) + 0f)), 0f);
											let v316 = max(max((bitcast<f32>(v311.z) - v38), ((v38 - bitcast<f32>(v312.z)) + 0f)), 0f);
											let v317 = (((v314 * v314) + (v315 * v315)) + (v316 * v316));
											let v318 = (v310 <= v317);
											let v319 = select(v310, v317, v318);
											let v320 = select(v313, v306, v318);
											let v321 = select(v317, v310, v318);
											var v322 = v301;
											if (v319 < v257) {
												stack[v301 * 2u] = select(v306, v313, v318);
												stack[v301 * 2u + 1u] = bitcast<u32>(v319);
												v322 = (v301 + 1u);
											}
											let v323 = (v321 < v257);
											let v324 = (v320 & 7u);
											if (!(v323 & (v324 == 0u))) {
												v297 = v322;
												v298 = v323;
												v299 = v324;
												v300 = v320;
												break;
											}
											else {
												v295 = v322;
												v296 = v320;
												continue;
											}
										}
										v291 = v300;
										v292 = v297;
										v293 = v298;
										v294 = v299;
									}
									var v325 = v285;
									if (v293 & (v294 != 0u)) {
										let v326 = (v291 >> 3u);
										var v327 = 0u;
										var v328 = v285;
										var v329 = u32();
										loop {
											let v330 = v327;
											let v331 = v328;
											let v332 = (v330 + v326);
											let v333 = v267 + v332 * 27u;
											let v334 = colliders_[v333 + 25u];
											var v335 = v331;
											if (bitcast<f32>(v334.y) > 0f) {
												let v336 = v20 * 4u + v332 * 3u;
												let v337 = stainables_[v336 + 2u];
												var v338 = v331;
												if (v337 == 0u) {
													let v339 = colliders_[v333 + 26u];
													let v340 = colliders_[v333 + 21u];
													let v341 = bitcast<f32>(v340.w);
													let v342 = colliders_[v333 + 22u];
													let v343 = bitcast<f32>(v342.x);
													let v344 = bitcast<f32>(v342.y);
													let v345 = (v36 - v341);
													let v346 = (v37 - v343);
													let v347 = (v38 - v344);
													let v348 = colliders_[v333 + 19u];
													let v349 = bitcast<f32>(v348.z);
													let v350 = bitcast<f32>(v348.w);
													let v351 = colliders_[v333 + 20u];
													let v352 = bitcast<f32>(v351.x);
													let v353 = bitcast<f32>(v351.y);
													let v354 = bitcast<f32>(v351.z);
													let v355 = bitcast<f32>(v351.w);
													let v356 = bitcast<f32>(v340.x);
													let v357 = bitcast<f32>(v340.y);
													let v358 = bitcast<f32>(v340.z);
													let v359 = colliders_[v333 + 25u];
													let v360 = ((((v345 * v349) + (v346 * v350)) + (v347 * v352)) - bitcast<f32>(v359.z));
													let v361 = ((((v345 * v353) + (v346 * v354)) + (v347 * v355)) - bitcast<f32>(v359.w));
													let v362 = ((((v345 * v356) + (v346 * v357)) + (v347 * v358)) - bitcast<f32>(v339.x));
													let v363 = select(1f, (-1f), (v360 < 0f));
													let v364 = select(1f, (-1f), (v361 < 0f));
													let v365 = select(1f, (-1f), (v362 < 0f));
													let v366 = (abs(v360) - bitcast<f32>(v339.y));
													let v367 = (abs(v361) - bitcast<f32>(v339.z));
													let v368 = (abs(v362) - bitcast<f32>(v339.w));
													let v369 = max(v366, 0f);
													let v370 = max(v367, 0f);
													let v371 = max(v368, 0f);
													let v372 = sqrt((((v369 * v369) + (v370 * v370)) + (v371 * v371)));
													var v373 = f32();
													var v374 = f32();
													var v375 = f32();
													var v376 = f32();
													var v377 = true;
													if (!(v372 > 1e-12f)) {
														var v378 = 0f;
														var v379 = v364;
														var v380 = 0f;
														var v381 = v367;
														if select((!(v367 >= v368)), true, (!(v367 >= v366))) {
															let v382 = (!(v366 >= v368));
															v378 = select(0f, v365, v382);
															v379 = 0f;
															v380 = select(v363, 0f, v382);
															v381 = select(v366, v368, v382);
														}
														v373 = v378;
														v374 = v379;
														v375 = v380;
														v376 = v381;
														v377 = false;
													}
													var v383 = v376;
													var v384 = v375;
													var v385 = v374;
													var v386 = v373;
													if v377 {
														let v387 = (1f / v372);
														v383 = v372;
														v384 = ((v363 * v369) * v387);
														v385 = ((v364 * v370) * v387);
														v386 = ((v365 * v371) * v387);
													}
													let v388 = (((v349 * v384) + (v353 * v385)) + (v356 * v386));
													let v389 = (((v350 * v384) + (v354 * v385)) + (v357 * v386));
													let v390 = (((v352 * v384) + (v355 * v385)) + (v358 * v386));
													var v391 = v331;
													if (!select(((v331 & 2147483663u) == 15u), true, (v383 > v25))) {
														let v392 = stainables_[v336];
														var v393 = v331;
														if ((v392 & v265) != 0u) {
															let v394 = ((v36 - (v383 * v388)) - v341);
															let v395 = ((v37 - (v383 * v389)) - v343);
															let v396 = ((v38 - (v383 * v390)) - v344);
															let v397 = ((v352 * v396) + ((v349 * v394) + (v350 * v395)));
															let v398 = ((v355 * v396) + ((v353 * v394) + (v354 * v395)));
															let v399 = ((v358 * v396) + ((v356 * v394) + (v357 * v395)));
															let v400 = ((v352 * v390) + ((v349 * v388) + (v350 * v389)));
															let v401 = ((v355 * v390) + ((v353 * v388) + (v354 * v389)));
															let v402 = ((v358 * v390) + ((v356 * v388) + (v357 * v389)));
															let v403 = (v331 + 1u);
															let v404 = stainables_[v336 + 1u];
															let v405 = (((v404 >> 16u) ^ v404) * 2246822507u);
															let v406 = (((v405 >> 13u) ^ v405) * 3519783463u);
															let v407 = (((v406 >> 13u) ^ v406) * 3266489909u);
															let v408 = (((v407 >> 16u) ^ v407) + u32(i32(floor(((v268 * v397) + 0.5f)))));
															let v409 = (((v408 >> 16u) ^ v408) * 2246822507u);
															let v410 = (((v409 >> 13u) ^ v409) * 3266489909u);
															let v411 = (((v410 >> 16u) ^ v410) + u32(i32(floor(((v268 * v398) + 0.5f)))));
															let v412 = (((v411 >> 16u) ^ v411) * 2246822507u);
															let v413 = (((v412 >> 13u) ^ v412) * 3266489909u);
															let v414 = (((v413 >> 16u) ^ v413) + u32(i32(floor(((v268 * v399) + 0.5f)))));
															let v415 = (((v414 >> 16u) ^ v414) * 2246822507u);
															let v416 = (((v415 >> 13u) ^ v415) * 3266489909u);
															let v417 = (((v416 >> 16u) ^ v416) + v266);
															let v418 = (((v417 >> 16u) ^ v417) * 2246822507u);
															let v419 = (((v418 >> 13u) ^ v418) * 3266489909u);
															let v420 = (v419 >> 16u);
															let v421 = (v420 ^ v419);
															let v422 = (v421 & v269);
															var v423 = true;
															if v270 {
																let v424 = (v422 + 3u);
																var v425 = v422;
																loop {
																	let v426 = v425;
																	let v427 = v271 * 4u + v426 * 3u;
																	let v428 = u32(atomicLoad(&touch_slots_[v427 + 2u]));
																	var v429 = true;
																	if (v428 == v403) {
																		atomicStore(&touch_slots_[v427 + 2u], i32(0u));
																		let v430 = u32(atomicLoad(&touch_counts_[v272 * 4u]));
																		let v431 = max(v430, 1u);
																		let v432 = (v431 + v421);
																		let v433 = (((v432 >> 16u) ^ v432) * 2246822507u);
																		let v434 = (((v433 >> 13u) ^ v433) * 3266489909u);
																		var v435 = false;
																		if ((((v434 >> 16u) ^ v434) % v431) <= 1535u) {
																			let v436 = u32(atomicAdd(&touch_counts_[v272 * 4u + 1u], u32(1u)));
																			var v437 = false;
																			if (v436 < v273) {
																				let v438 = v274 * 2u + v436 * 5u;
																				touches_[v438] = vec2u(v421, v332);
																				touches_[v438 + 1u] = vec2u(0u, v29.w);
																				touches_[v438 + 2u] = vec2u(bitcast<u32>(v397), bitcast<u32>(v398));
																				touches_[v438 + 3u] = vec2u(bitcast<u32>(v399), bitcast<u32>(v400));
																				atomicStore(&touch_slots_[v427], i32(v421));
																				atomicStore(&touch_slots_[v427 + 1u], i32((v277 - (v420 % v278))));
																				touches_[v438 + 4u] = vec2u(bitcast<u32>(v401), bitcast<u32>(v402));
																				v437 = true;
																			}
																			v435 = v437;
																		}
																		v429 = v435;
																	}
																	var v439 = u32();
																	var v440 = true;
																	if v429 {
																		v439 = (v426 + 1u);
																		v440 = (v426 == v424);
																	}
																	if v440 {
																		break;
																	}
																	else {
																		v425 = v439;
																		continue;
																	}
																}
																v423 = false;
															}
															if v423 {
																let v441 = v271 * 4u + v422 * 3u;
																let v442 = u32(atomicLoad(&touch_slots_[v441 + 1u]));
																var v443 = true;
																var v444 = v422;
																if ((v442 + v279) < v276) {
																	let v445 = u32(atomicLoad(&touch_slots_[v441]));
																	v443 = (v445 != v421);
																	v444 = (((v421 + v275) & 3u) + v422);
																}
																if v443 {
																	let v446 = (v422 + 1u);
																	let v447 = v271 * 4u + v446 * 3u;
																	let v448 = u32(atomicLoad(&touch_slots_[v447 + 1u]));
																	var v449 = true;
																	var v450 = v446;
																	if ((v448 + v279) < v276) {
																		let v451 = u32(atomicLoad(&touch_slots_[v447]));
																		v449 = (v451 != v421);
																		v450 = v444;
																	}
																	if v449 {
																		let v452 = (v422 + 2u);
																		let v453 = v271 * 4u + v452 * 3u;
																		let v454 = u32(atomicLoad(&touch_slots_[v453 + 1u]));
																		var v455 = true;
																		var v456 = v452;
																		if ((v454 + v279) < v276) {
																			let v457 = u32(atomicLoad(&touch_slots_[v453]));
																			v455 = (v457 != v421);
																			v456 = v450;
																		}
																		if v455 {
																			let v458 = (v422 + 3u);
																			let v459 = v271 * 4u + v458 * 3u;
																			let v460 = u32(atomicLoad(&touch_slots_[v459 + 1u]));
																			var v461 = false;
																			var v462 = v458;
																			if ((v460 + v279) < v276) {
																				let v463 = u32(atomicLoad(&touch_slots_[v459]));
																				v461 = (v463 == v421);
																				v462 = v456;
																			}
																			if (!v461) {
																				let v464 = v271 * 4u + v462 * 3u;
																				let v465 = u32(atomicMax(&touch_slots_[v464 + 2u], i32(v403)));
																				if (v465 == 0u) {
																					atomicAdd(&touch_counts_[v272 * 4u], u32(1u));
																				}
																			}
																		}
																	}
																}
															}
															v393 = v403;
														}
														v391 = v393;
													}
													v338 = v391;
												}
												v335 = v338;
											}
											let v466 = (v330 + 1u);
											if (v466 == v294) {
												v329 = v335;
												break;
											}
											else {
												v327 = v466;
												v328 = v335;
												continue;
											}
										}
										v325 = v329;
									}
									var v467 = u32();
									var v468 = u32();
									var v469 = f32();
									var v470 = true;
									if (v292 != 0u) {
										let v471 = (v292 + 4294967295u);
										let v472 = stack[v471 * 2u];
										let v473 = stack[v471 * 2u + 1u];
										v467 = v471;
										v468 = v472;
										v469 = bitcast<f32>(v473);
										v470 = false;
									}
									if v470 {
										v284 = v325;
										break;
									}
									else {
										v280 = v325;
										v281 = v469;
										v282 = v468;
										v283 = v467;
										continue;
									}
								}
								v258 = v284;
							}
							v253 = v258;
						}
						if v23 {
							let v474 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
							let v475 = bitcast<f32>(signature_[6u].z);
							let v476 = bitcast<f32>(signature_[6u].w);
							let v477 = bitcast<f32>(signature_[7u].x);
							let v478 = (((v475 * v475) + (v476 * v476)) + (v477 * v477));
							let v479 = (!((abs(v474) * v478) < 1e-20f));
							var v480 = f32();
							var v481 = f32();
							var v482 = f32();
							var v483 = f32();
							var v484 = f32();
							var v485 = f32();
							var v486 = f32();
							var v487 = f32();
							var v488 = f32();
							var v489 = f32();
							var v490 = f32();
							var v491 = f32();
							var v492 = f32();
							var v493 = f32();
							var v494 = f32();
							var v495 = true;
							if v479 {
								let v496 = sqrt(v478);
								let v497 = (v496 * (-v474));
								let v498 = (1f / v496);
								let v499 = (v475 * v498);
								let v500 = (v476 * v498);
								let v501 = (v477 * v498);
								let v502 = (abs(v497) < 0.03f);
								var v503 = f32();
								var v504 = true;
								if (!v502) {
									v503 = sin(v497);
									v504 = false;
								}
								var v505 = v503;
								if v504 {
									v505 = (v497 * (1f - ((v497 * v497) / 6f)));
								}
								let v506 = select((1f - cos(v497)), (v497 * (v505 * 0.5f)), v502);
								let v507 = bitcast<f32>(signature_[2u].w);
								let v508 = bitcast<f32>(signature_[3u].x);
								let v509 = bitcast<f32>(signature_[3u].y);
								let v510 = ((v500 * v509) - (v501 * v508));
								let v511 = ((v501 * v507) - (v499 * v509));
								let v512 = ((v499 * v508) - (v500 * v507));
								let v513 = bitcast<f32>(signature_[3u].z);
								let v514 = bitcast<f32>(signature_[3u].w);
								let v515 = bitcast<f32>(signature_[4u].x);
								let v516 = ((v500 * v515) - (v501 * v514));
								let v517 = ((v501 * v513) - (v499 * v515));
								let v518 = ((v499 * v514) - (v500 * v513));
								let v519 = bitcast<f32>(signature_[4u].y);
								let v520 = bitcast<f32>(signature_[4u].z);
								let v521 = bitcast<f32>(signature_[4u].w);
								let v522 = ((v500 * v521) - (v501 * v520));
								let v523 = ((v501 * v519) - (v499 * v521));
								let v524 = ((v499 * v520) - (v500 * v519));
								v480 = ((v521 + (v505 * v524)) + (v506 * ((v499 * v523) - (v500 * v522))));
								v481 = ((v520 + (v505 * v523)) + (v506 * ((v501 * v522) - (v499 * v524))));
								v482 = ((v519 + (v505 * v522)) + (v506 * ((v500 * v524) - (v501 * v523))));
								v483 = ((v515 + (v505 * v518)) + (v506 * ((v499 * v517) - (v500 * v516))));
								v484 = ((v514 + (v505 * v517)) + (v506 * ((v501 * v516) - (v499 * v518))));
								v485 = ((v513 + (v505 * v516)) + (v506 * ((v500 * v518) - (v501 * v517))));
								v486 = ((v507 + (v505 * v510)) + (v506 * ((v500 * v512) - (v501 * v511))));
								v487 = ((v508 + (v505 * v511)) + (v506 * ((v501 * v510) - (v499 * v512))));
								v488 = ((v509 + (v505 * v512)) + (v506 * ((v499 * v511) - (v500 * v510))));
								v489 = v513;
								v490 = v514;
								v491 = v515;
								v492 = v519;
								v493 = v520;
								v494 = v521;
								v495 = false;
							}
							var v525 = v494;
							var v526 = v493;
							var v527 = v492;
							var v528 = v491;
							var v529 = v490;
							var v530 = v489;
							var v531 = v488;
							var v532 = v487;
							var v533 = v486;
							var v534 = v485;
							var v535 = v484;
							var v536 = v483;
							var v537 = v482;
							var v538 = v481;
							var v539 = v480;
							if v495 {
								let v540 = bitcast<f32>(signature_[3u].z);
								let v541 = bitcast<f32>(signature_[3u].w);
								let v542 = bitcast<f32>(signature_[4u].x);
								let v543 = bitcast<f32>(signature_[4u].y);
								let v544 = bitcast<f32>(signature_[4u].z);
								let v545 = bitcast<f32>(signature_[4u].w);
								v525 = v545;
								v526 = v544;
								v527 = v543;
								v528 = v542;
								v529 = v541;
								v530 = v540;
								v531 = bitcast<f32>(signature_[3u].y);
								v532 = bitcast<f32>(signature_[3u].x);
								v533 = bitcast<f32>(signature_[2u].w);
								v534 = v540;
								v535 = v541;
								v536 = v542;
								v537 = v543;
								v538 = v544;
								v539 = v545;
							}
							let v546 = (bitcast<f32>(signature_[5u].x) - (v474 * bitcast<f32>(signature_[5u].w)));
							let v547 = (bitcast<f32>(signature_[5u].y) - (v474 * bitcast<f32>(signature_[6u].x)));
							let v548 = (bitcast<f32>(signature_[5u].z) - (v474 * bitcast<f32>(signature_[6u].y)));
							var v549 = 0u;
							if (signature_[8u].z != 0u) {
								var v550 = f32();
								var v551 = f32();
								var v552 = f32();
								var v553 = f32();
								var v554 = f32();
								var v555 = f32();
								var v556 = f32();
								var v557 = f32();
								var v558 = f32();
								var v559 = true;
								if v479 {
									let v560 = sqrt(v478);
									let v561 = (v560 * (-v474));
									let v562 = (1f / v560);
									let v563 = (v475 * v562);
									let v564 = (v476 * v562);
									let v565 = (v477 * v562);
									let v566 = (abs(v561) < 0.03f);
									var v567 = f32();
									var v568 = true;
									if (!v566) {
										v567 = sin(v561);
										v568 = false;
									}
									var v569 = v567;
									if v568 {
										v569 = (v561 * (1f - ((v561 * v561) / 6f)));
									}
									let v570 = select((1f - cos(v561)), (v561 * (v569 * 0.5f)), v566);
									let v571 = bitcast<f32>(signature_[2u].w);
									let v572 = bitcast<f32>(signature_[3u].x);
									let v573 = bitcast<f32>(signature_[3u].y);
									let v574 = ((v564 * v573) - (v565 * v572));
									let v575 = ((v565 * v571) - (v563 * v573));
									let v576 = ((v563 * v572) - (v564 * v571));
									let v577 = ((v564 * v528) - (v565 * v529));
									let v578 = ((v565 * v530) - (v563 * v528));
									let v579 = ((v563 * v529) - (v564 * v530));
									let v580 = ((v564 * v525) - (v565 * v526));
									let v581 = ((v565 * v527) - (v563 * v525));
									let v582 = ((v563 * v526) - (v564 * v527));
									v550 = ((v525 + (v569 * v582)) + (v570 * ((v563 * v581) - (v564 * v580))));
									v551 = ((v526 + (v569 * v581)) + (v570 * ((v565 * v580) - (v563 * v582))));
									v552 = ((v527 + (v569 * v580)) + (v570 * ((v564 * v582) - (v565 * v581))));
									v553 = ((v528 + (v569 * v579)) + (v570 * ((v563 * v578) - (v564 * v577))));
									v554 = ((v529 + (v569 * v578)) + (v570 * ((v565 * v577) - (v563 * v579))));
									v555 = ((v530 + (v569 * v577)) + (v570 * ((v564 * v579) - (v565 * v578))));
									v556 = ((v571 + (v569 * v574)) + (v570 * ((v564 * v576) - (v565 * v575))));
									v557 = ((v572 + (v569 * v575)) + (v570 * ((v565 * v574) - (v563 * v576))));
									v558 = ((v573 + (v569 * v576)) + (v570 * ((v563 * v575) - (v564 * v574))));
									v559 = false;
								}
								var v583 = v558;
								var v584 = v557;
								var v585 = v556;
								var v586 = v555;
								var v587 = v554;
								var v588 = v553;
								var v589 = v552;
								var v590 = v551;
								var v591 = v550;
								if v559 {
									v583 = bitcast<f32>(signature_[3u].y);
									v584 = bitcast<f32>(signature_[3u].x);
									v585 = bitcast<f32>(signature_[2u].w);
									v586 = v530;
									v587 = v529;
									v588 = v528;
									v589 = v527;
									v590 = v526;
									v591 = v525;
								}
								let v592 = (v36 - v546);
								let v593 = (v37 - v547);
								let v594 = (v38 - v548);
								let v595 = ((v594 * v583) + ((v593 * v584) + (v592 * v585)));
								let v596 = (((v592 * v586) + (v593 * v587)) + (v594 * v588));
								let v597 = (((v592 * v589) + (v593 * v590)) + (v594 * v591));
								let v598 = (bitcast<f32>(signature_[7u].y) - v25);
								let v599 = (bitcast<f32>(signature_[7u].z) - v25);
								let v600 = (bitcast<f32>(signature_[7u].w) - v25);
								var v601 = 0u;
								if (max(max((abs(v595) - v598), (abs(v596) - v599)), (abs(v597) - v600)) > 0f) {
									let v602 = ((((select(0u, 2u, (v596 > v599)) | u32((v596 < (-v599)))) << 2u) | (select(0u, 2u, (v595 > v598)) | u32((v595 < (-v598))))) | ((select(0u, 2u, (v597 > v600)) | u32((v597 < (-v600)))) << 4u));
									v601 = v602;
								}
								v549 = v601;
							}
							if (v549 != 0u) {
								var v603 = f32();
								var v604 = f32();
								var v605 = f32();
								var v606 = f32();
								var v607 = f32();
								var v608 = f32();
								var v609 = f32();
								var v610 = f32();
								var v611 = f32();
								var v612 = true;
								if v479 {
									let v613 = sqrt(v478);
									let v614 = (v613 * (-v474));
									let v615 = (1f / v613);
									let v616 = (v475 * v615);
									let v617 = (v476 * v615);
									let v618 = (v477 * v615);
									let v619 = (abs(v614) < 0.03f);
									var v620 = f32();
									var v621 = true;
									if (!v619) {
										v620 = sin(v614);
										v621 = false;
									}
									var v622 = v620;
									if v621 {
										v622 = (v614 * (1f - ((v614 * v614) / 6f)));
									}
									let v623 = select((1f - cos(v614)), (v614 * (v622 * 0.5f)), v619);
									let v624 = bitcast<f32>(signature_[2u].w);
									let v625 = bitcast<f32>(signature_[3u].x);
									let v626 = bitcast<f32>(signature_[3u].y);
									let v627 = ((v617 * v626) - (v618 * v625));
									let v628 = ((v618 * v624) - (v616 * v626));
									let v629 = ((v616 * v625) - (v617 * v624));
									let v630 = bitcast<f32>(signature_[3u].z);
									let v631 = bitcast<f32>(signature_[3u].w);
									let v632 = bitcast<f32>(signature_[4u].x);
									let v633 = ((v617 * v632) - (v618 * v631));
									let v634 = ((v618 * v630) - (v616 * v632));
									let v635 = ((v616 * v631) - (v617 * v630));
									let v636 = bitcast<f32>(signature_[4u].y);
									let v637 = bitcast<f32>(signature_[4u].z);
									let v638 = bitcast<f32>(signature_[4u].w);
									let v639 = ((v617 * v638) - (v618 * v637));
									let v640 = ((v618 * v636) - (v616 * v638));
									let v641 = ((v616 * v637) - (v617 * v636));
									v603 = ((v638 + (v622 * v641)) + (v623 * ((v616 * v640) - (v617 * v639))));
									v604 = ((v637 + (v622 * v640)) + (v623 * ((v618 * v639) - (v616 * v641))));
									v605 = ((v636 + (v622 * v639)) + (v623 * ((v617 * v641) - (v618 * v640))));
									v606 = ((v632 + (v622 * v635)) + (v623 * ((v616 * v634) - (v617 * v633))));
									v607 = ((v631 + (v622 * v634)) + (v623 * ((v618 * v633) - (v616 * v635))));
									v608 = ((v630 + (v622 * v633)) + (v623 * ((v617 * v635) - (v618 * v634))));
									v609 = ((v624 + (v622 * v627)) + (v623 * ((v617 * v629) - (v618 * v628))));
									v610 = ((v625 + (v622 * v628)) + (v623 * ((v618 * v627) - (v616 * v629))));
									v611 = ((v626 + (v622 * v629)) + (v623 * ((v616 * v628) - (v617 * v627))));
									v612 = false;
								}
								var v642 = v611;
								var v643 = v610;
								var v644 = v609;
								var v645 = v608;
								var v646 = v607;
								var v647 = v606;
								var v648 = v605;
								var v649 = v604;
								var v650 = v603;
								if v612 {
									v642 = bitcast<f32>(signature_[3u].y);
									v643 = bitcast<f32>(signature_[3u].x);
									v644 = bitcast<f32>(signature_[2u].w);
									v645 = bitcast<f32>(signature_[3u].z);
									v646 = bitcast<f32>(signature_[3u].w);
									v647 = bitcast<f32>(signature_[4u].x);
									v648 = bitcast<f32>(signature_[4u].y);
									v649 = bitcast<f32>(signature_[4u].z);
									v650 = bitcast<f32>(signature_[4u].w);
								}
								let v651 = (v36 - v546);
								let v652 = (v37 - v547);
								let v653 = (v38 - v548);
								let v654 = ((v653 * v642) + ((v652 * v643) + (v651 * v644)));
								let v655 = (((v651 * v645) + (v652 * v646)) + (v653 * v647));
								let v656 = (((v651 * v648) + (v652 * v649)) + (v653 * v650));
								let v657 = (1u << v31);
								let v658 = (v29.w & 266395872u);
								let v659 = bitcast<f32>(signature_[7u].y);
								let v660 = bitcast<f32>(signature_[7u].z);
								let v661 = bitcast<f32>(signature_[7u].w);
								let v662 = signature_[13u].x;
								let v663 = v662 + v9 * 27u;
								let v664 = (0.5f / v24);
								let v665 = (v10 + 4294967292u);
								let v666 = (signature_[22u].z != 0u);
								let v667 = signature_[19u].x;
								let v668 = signature_[21u].x;
								let v669 = signature_[20u].z;
								let v670 = signature_[20u].x;
								let v671 = signature_[22u].x;
								let v672 = signature_[22u].y;
								let v673 = (v672 + v671);
								let v674 = ((v672 + 1u) >> 1u);
								let v675 = (v671 ^ 4294967295u);
								var v676 = v549;
								var v677 = v253;
								loop {
									let v678 = v676;
									let v679 = v677;
									let v680 = countTrailingZeros(v678);
									let v681 = select(0f, 1f, (v680 < 2u));
									let v682 = select(0f, 1f, ((v680 & 30u) == 2u));
									let v683 = select(0f, 1f, (v680 > 3u));
									let v684 = ((v680 & 1u) == 0u);
									let v685 = select((-v683), v683, v684);
									let v686 = select((-v682), v682, v684);
									let v687 = select((-v681), v681, v684);
									let v688 = (((v661 * v683) + ((v659 * v681) + (v660 * v682))) + ((v656 * v685) + ((v654 * v687) + (v655 * v686))));
									let v689 = ((v648 * v685) + ((v644 * v687) + (v645 * v686)));
									let v690 = ((v649 * v685) + ((v643 * v687) + (v646 * v686)));
									let v691 = ((v650 * v685) + ((v642 * v687) + (v647 * v686)));
									var v692 = v679;
									if (!select(((v679 & 2147483663u) == 15u), true, (v688 > v25))) {
										let v693 = stainables_[v21];
										var v694 = v679;
										if ((v693 & v657) != 0u) {
											let v695 = ((v36 - (v689 * v688)) - v546);
											let v696 = ((v37 - (v690 * v688)) - v547);
											let v697 = ((v38 - (v691 * v688)) - v548);
											let v698 = ((v531 * v697) + ((v533 * v695) + (v532 * v696)));
											let v699 = ((v536 * v697) + ((v534 * v695) + (v535 * v696)));
											let v700 = ((v539 * v697) + ((v537 * v695) + (v538 * v696)));
											let v701 = ((v531 * v691) + ((v533 * v689) + (v532 * v690)));
											let v702 = ((v536 * v691) + ((v534 * v689) + (v535 * v690)));
											let v703 = ((v539 * v691) + ((v537 * v689) + (v538 * v690)));
											let v704 = stainables_[v21 + 2u];
											var v705 = v700;
											var v706 = v699;
											var v707 = v698;
											var v708 = v703;
											var v709 = v702;
											var v710 = v701;
											var v711 = v700;
											var v712 = v699;
											var v713 = v698;
											if (v704 != 0u) {
												let v714 = colliders_[v663 + 2u];
												let v715 = select(0f, (bitcast<f32>(v714.w) + 0f), (bitcast<f32>(v714.z) > 0f));
												let v716 = colliders_[v663];
												let v717 = pool_[v716.z];
												let v718 = bitcast<f32>(v717.x);
												let v719 = bitcast<f32>(v717.y);
												let v720 = bitcast<f32>(v717.z);
												let v721 = pool_[v716.z + 1u];
												let v722 = bitcast<f32>(v721.x);
												let v723 = bitcast<f32>(v721.y);
												let v724 = bitcast<f32>(v721.z);
												let v725 = pool_[v716.z + 2u];
												let v726 = bitcast<f32>(v725.x);
												let v727 = bitcast<f32>(v725.y);
												let v728 = bitcast<f32>(v725.z);
												var v729 = v718;
												var v730 = v719;
												var v731 = v720;
												var v732 = v722;
												var v733 = v723;
												var v734 = v724;
												var v735 = v726;
												var v736 = v727;
												var v737 = v728;
												if (!(v715 == 0f)) {
													let v738 = colliders_[v663 + 2u];
													let v739 = pool_[v738.x];
													let v740 = pool_[v738.x + 1u];
													let v741 = pool_[v738.x + 2u];
													v729 = (v718 - (v715 * bitcast<f32>(v739.x)));
													v730 = (v719 - (v715 * bitcast<f32>(v739.y)));
													v731 = (v720 - (v715 * bitcast<f32>(v739.z)));
													v732 = (v722 - (v715 * bitcast<f32>(v740.x)));
													v733 = (v723 - (v715 * bitcast<f32>(v740.y)));
													v734 = (v724 - (v715 * bitcast<f32>(v740.z)));
													v735 = (v726 - (v715 * bitcast<f32>(v741.x)));
													v736 = (v727 - (v715 * bitcast<f32>(v741.y)));
													v737 = (v728 - (v715 * bitcast<f32>(v741.z)));
												}
												let v742 = colliders_[v663 + 7u];
												let v743 = colliders_[v663 + 8u];
												let v744 = colliders_[v663 + 9u];
												let v745 = (((v698 * bitcast<f32>(v742.y)) + (v699 * bitcast<f32>(v743.x))) + (v700 * bitcast<f32>(v743.w)));
												let v746 = (((v698 * bitcast<f32>(v742.z)) + (v699 * bitcast<f32>(v743.y))) + (v700 * bitcast<f32>(v744.x)));
												let v747 = (((v698 * bitcast<f32>(v742.w)) + (v699 * bitcast<f32>(v743.z))) + (v700 * bitcast<f32>(v744.y)));
												let v748 = (v732 - v729);
												let v749 = (v733 - v730);
												let v750 = (v734 - v731);
												let v751 = (v735 - v729);
												let v752 = (v736 - v730);
												let v753 = (v737 - v731);
												let v754 = ((v749 * v753) - (v750 * v752));
												let v755 = ((v750 * v751) - (v748 * v753));
												let v756 = ((v748 * v752) - (v749 * v751));
												let v757 = (v729 - v745);
												let v758 = (v730 - v746);
												let v759 = (v731 - v747);
												let v760 = (v732 - v745);
												let v761 = (v733 - v746);
												let v762 = (v734 - v747);
												let v763 = (v735 - v745);
												let v764 = (v736 - v746);
												let v765 = (v737 - v747);
												let v766 = max(((v756 * ((v760 * v764) - (v763 * v761))) + ((v754 * ((v761 * v765) - (v764 * v762))) + (v755 * ((v763 * v762) - (v760 * v765))))), 1e-30f);
												let v767 = max(((v756 * ((v763 * v758) - (v757 * v764))) + ((v754 * ((v764 * v759) - (v758 * v765))) + (v755 * ((v757 * v765) - (v763 * v759))))), 1e-30f);
												let v768 = max(((v756 * ((v757 * v761) - (v760 * v758))) + ((v754 * ((v758 * v762) - (v761 * v759))) + (v755 * ((v760 * v759) - (v757 * v762))))), 1e-30f);
												let v769 = (1f / (v768 + (v766 + v767)));
												let v770 = (v767 * v769);
												let v771 = (v768 * v769);
												let v772 = colliders_[v663 + 5u];
												let v773 = bitcast<f32>(v772.x);
												let v774 = bitcast<f32>(v772.y);
												let v775 = bitcast<f32>(v772.z);
												let v776 = bitcast<f32>(v772.w);
												let v777 = colliders_[v663 + 6u];
												let v778 = bitcast<f32>(v777.x);
												let v779 = bitcast<f32>(v777.y);
												let v780 = bitcast<f32>(v777.z);
												let v781 = bitcast<f32>(v777.w);
												let v782 = bitcast<f32>(v742.x);
												let v783 = (((v754 * (((v701 * v773) + (v702 * v774)) + (v703 * v775))) + (v755 * (((v701 * v776) + (v702 * v778)) + (v703 * v779)))) + (v756 * (((v701 * v780) + (v702 * v781)) + (v703 * v782))));
												let v784 = (((v748 * v773) + (v749 * v776)) + (v750 * v780));
												let v785 = (((v748 * v774) + (v749 * v778)) + (v750 * v781));
												let v786 = (((v748 * v775) + (v749 * v779)) + (v750 * v782));
												let v787 = (((v751 * v773) + (v752 * v776)) + (v753 * v780));
												let v788 = (((v751 * v774) + (v752 * v778)) + (v753 * v781));
												let v789 = (((v751 * v775) + (v752 * v779)) + (v753 * v782));
												v705 = 0f;
												v706 = (v771 * sqrt((((v787 * v787) + (v788 * v788)) + (v789 * v789))));
												v707 = (v770 * sqrt((((v784 * v784) + (v785 * v785)) + (v786 * v786))));
												v708 = 0f;
												v709 = 0f;
												v710 = select(1f, (-1f), (v783 < 0f));
												v711 = v771;
												v712 = v770;
												v713 = (v766 * v769);
											}
											let v790 = (v679 + 1u);
											let v791 = stainables_[v21 + 1u];
											let v792 = (((v791 >> 16u) ^ v791) * 2246822507u);
											let v793 = (((v792 >> 13u) ^ v792) * 3519783463u);
											let v794 = (((v793 >> 13u) ^ v793) * 3266489909u);
											let v795 = (((v794 >> 16u) ^ v794) + u32(i32(floor(((v664 * v707) + 0.5f)))));
											let v796 = (((v795 >> 16u) ^ v795) * 2246822507u);
											let v797 = (((v796 >> 13u) ^ v796) * 3266489909u);
											let v798 = (((v797 >> 16u) ^ v797) + u32(i32(floor(((v664 * v706) + 0.5f)))));
											let v799 = (((v798 >> 16u) ^ v798) * 2246822507u);
											let v800 = (((v799 >> 13u) ^ v799) * 3266489909u);
											let v801 = (((v800 >> 16u) ^ v800) + u32(i32(floor(((v664 * v705) + 0.5f)))));
											let v802 = (((v801 >> 16u) ^ v801) * 2246822507u);
											let v803 = (((v802 >> 13u) ^ v802) * 3266489909u);
											let v804 = (((v803 >> 16u) ^ v803) + v658);
											let v805 = (((v804 >> 16u) ^ v804) * 2246822507u);
											let v806 = (((v805 >> 13u) ^ v805) * 3266489909u);
											let v807 = (v806 >> 16u);
											let v808 = (v807 ^ v806);
											let v809 = (v808 & v665);
											var v810 = true;
											if v666 {
												let v811 = (v809 + 3u);
												var v812 = v809;
												loop {
													let v813 = v812;
													let v814 = v667 * 4u + v813 * 3u;
													let v815 = u32(atomicLoad(&touch_slots_[v814 + 2u]));
													var v816 = true;
													if (v815 == v790) {
														atomicStore(&touch_slots_[v814 + 2u], i32(0u));
														let v817 = u32(atomicLoad(&touch_counts_[v668 * 4u]));
														let v818 = max(v817, 1u);
														let v819 = (v818 + v808);
														let v820 = (((v819 >> 16u) ^ v819) * 2246822507u);
														let v821 = (((v820 >> 13u) ^ v820) * 3266489909u);
														var v822 = false;
														if ((((v821 >> 16u) ^ v821) % v818) <= 1535u) {
															let v823 = u32(atomicAdd(&touch_counts_[v668 * 4u + 1u], u32(1u)));
															var v824 = false;
															if (v823 < v669) {
																let v825 = v670 * 2u + v823 * 5u;
																touches_[v825] = vec2u(v808, v9);
																touches_[v825 + 1u] = vec2u(0u, v29.w);
																touches_[v825 + 2u] = vec2u(bitcast<u32>(v713), bitcast<u32>(v712));
																touches_[v825 + 3u] = vec2u(bitcast<u32>(v711), bitcast<u32>(v710));
																atomicStore(&touch_slots_[v814], i32(v808));
																atomicStore(&touch_slots_[v814 + 1u], i32((v673 - (v807 % v674))));
																touches_[v825 + 4u] = vec2u(bitcast<u32>(v709), bitcast<u32>(v708));
																v824 = true;
															}
															v822 = v824;
														}
														v816 = v822;
													}
													var v826 = u32();
													var v827 = true;
													if v816 {
														v826 = (v813 + 1u);
														v827 = (v813 == v811);
													}
													if v827 {
														break;
													}
													else {
														v812 = v826;
														continue;
													}
												}
												v810 = false;
											}
											if v810 {
												let v828 = v667 * 4u + v809 * 3u;
												let v829 = u32(atomicLoad(&touch_slots_[v828 + 1u]));
												var v830 = true;
												var v831 = v809;
												if ((v829 + v675) < v672) {
													let v832 = u32(atomicLoad(&touch_slots_[v828]));
													v830 = (v832 != v808);
													v831 = (((v808 + v671) & 3u) + v809);
												}
												if v830 {
													let v833 = (v809 + 1u);
													let v834 = v667 * 4u + v833 * 3u;
													let v835 = u32(atomicLoad(&touch_slots_[v834 + 1u]));
													var v836 = true;
													var v837 = v833;
													if ((v835 + v675) < v672) {
														let v838 = u32(atomicLoad(&touch_slots_[v834]));
														v836 = (v838 != v808);
														v837 = v831;
													}
													if v836 {
														let v839 = (v809 + 2u);
														let v840 = v667 * 4u + v839 * 3u;
														let v841 = u32(atomicLoad(&touch_slots_[v840 + 1u]));
														var v842 = true;
														var v843 = v839;
														if ((v841 + v675) < v672) {
															let v844 = u32(atomicLoad(&touch_slots_[v840]));
															v842 = (v844 != v808);
															v843 = v837;
														}
														if v842 {
															let v845 = (v809 + 3u);
															let v846 = v667 * 4u + v845 * 3u;
															let v847 = u32(atomicLoad(&touch_slots_[v846 + 1u]));
															var v848 = false;
															var v849 = v845;
															if ((v847 + v675) < v672) {
																let v850 = u32(atomicLoad(&touch_slots_[v846]));
																v848 = (v850 == v808);
																v849 = v843;
															}
															if (!v848) {
																let v851 = v667 * 4u + v849 * 3u;
																let v852 = u32(atomicMax(&touch_slots_[v851 + 2u], i32(v790)));
																if (v852 == 0u) {
																	atomicAdd(&touch_counts_[v668 * 4u], u32(1u));
																}
															}
														}
													}
												}
											}
											v694 = v790;
										}
										v692 = v694;
									}
									let v853 = ((v678 + 4294967295u) & v678);
									if (v853 == 0u) {
										break;
									}
									else {
										v676 = v853;
										v677 = v692;
										continue;
									}
								}
							}
						}
					}
				}
			}
		}
	}
}
