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
				var v12 = 0f;
				var v13 = 0u;
				var v14 = 0u;
				var v15 = 0u;
				if (signature_[17u].y != 0u) {
					let v16 = signature_[17u].z;
					let v17 = v16 + v6 * 2u;
					let v18 = v11 * 2u + v6;
					let v19 = nearby_[v18];
					let v20 = vec2u(v19.x, v19.y);
					v12 = bitcast<f32>(vec2u(v20.y >> 0u, 0u).x);
					v13 = (v20.x & 15u);
					v14 = signature_[15u].z;
					v15 = v17;
				}
				let v21 = signature_[18u].x;
				let v22 = v21 * 4u + v9 * 3u;
				let v23 = stainables_[v22];
				let v24 = (v23 != 0u);
				let v25 = bitcast<f32>(signature_[0u].z);
				let v26 = (v25 * 1.5f);
				let v27 = ((signature_[22u].w != 0u) & (v12 < v26));
				if select(v27, true, select(v24, true, (v13 != 0u))) {
					let v28 = signature_[16u].z;
					let v29 = v28 + v6;
					let v30 = motion_[v29];
					let v31 = signature_[10u].x;
					let v32 = ((v30.w >> 24u) & 15u);
					let v33 = v31 + v32 * 6u;
					if (!select((materials_[v33 + 4u].w == 2u), true, (materials_[v33 + 4u].x != 0u))) {
						let v34 = signature_[16u].x;
						let v35 = v34 + v6;
						let v36 = point_[v35];
						let v37 = bitcast<f32>(v36.x);
						let v38 = bitcast<f32>(v36.y);
						let v39 = bitcast<f32>(v36.z);
						let v40 = (v6 << 4u);
						var v41 = v40;
						if (v13 != 0u) {
							let v42 = (1u << v32);
							let v43 = (v30.w & 266395872u);
							let v44 = signature_[13u].x;
							let v45 = (0.5f / v25);
							let v46 = (v10 + 4294967292u);
							let v47 = (signature_[22u].z != 0u);
							let v48 = signature_[19u].x;
							let v49 = signature_[21u].x;
							let v50 = signature_[20u].z;
							let v51 = signature_[20u].x;
							let v52 = signature_[22u].x;
							let v53 = signature_[22u].y;
							let v54 = (v53 + v52);
							let v55 = ((v53 + 1u) >> 1u);
							let v56 = (v52 ^ 4294967295u);
							var v57 = 0u;
							var v58 = v40;
							var v59 = u32();
							loop {
								let v60 = v57;
								let v61 = v58;
								let v62 = v15 + (v60 * v14) * 2u;
								let v63 = contacts_[v62];
								let v64 = bitcast<f32>(v63.x);
								let v65 = bitcast<f32>(v63.y);
								let v66 = bitcast<f32>(v63.z);
								let v67 = bitcast<f32>(v63.w);
								let v68 = contacts_[v62 + 1u];
								let v69 = (v68.w & 4095u);
								let v70 = (v68.w >> 12u);
								let v71 = v44 + v69 * 27u;
								var v72 = v61;
								if (!select(((v61 & 2147483663u) == 15u), true, (v67 > v26))) {
									let v73 = v21 * 4u + v69 * 3u;
									let v74 = stainables_[v73];
									var v75 = v61;
									if ((v74 & v42) != 0u) {
										let v76 = colliders_[v71 + 21u];
										let v77 = colliders_[v71 + 22u];
										let v78 = ((v37 - (v64 * v67)) - bitcast<f32>(v76.w));
										let v79 = ((v38 - (v65 * v67)) - bitcast<f32>(v77.x));
										let v80 = ((v39 - (v66 * v67)) - bitcast<f32>(v77.y));
										let v81 = colliders_[v71 + 19u];
										let v82 = bitcast<f32>(v81.z);
										let v83 = bitcast<f32>(v81.w);
										let v84 = colliders_[v71 + 20u];
										let v85 = bitcast<f32>(v84.x);
										let v86 = (((v78 * v82) + (v79 * v83)) + (v80 * v85));
										let v87 = bitcast<f32>(v84.y);
										let v88 = bitcast<f32>(v84.z);
										let v89 = bitcast<f32>(v84.w);
										let v90 = (((v78 * v87) + (v79 * v88)) + (v80 * v89));
										let v91 = bitcast<f32>(v76.x);
										let v92 = bitcast<f32>(v76.y);
										let v93 = bitcast<f32>(v76.z);
										let v94 = (((v78 * v91) + (v79 * v92)) + (v80 * v93));
										let v95 = (((v64 * v82) + (v65 * v83)) + (v66 * v85));
										let v96 = (((v64 * v87) + (v65 * v88)) + (v66 * v89));
										let v97 = (((v64 * v91) + (v65 * v92)) + (v66 * v93));
										let v98 = stainables_[v73 + 2u];
										var v99 = v94;
										var v100 = v90;
										var v101 = v86;
										var v102 = v97;
										var v103 = v96;
										var v104 = v95;
										var v105 = v94;
										var v106 = v90;
										var v107 = v86;
										var v108 = 0u;
										if (v98 != 0u) {
											let v109 = colliders_[v71 + 2u];
											let v110 = select(0f, (bitcast<f32>(v109.w) + 0f), (bitcast<f32>(v109.z) > 0f));
											let v111 = colliders_[v71];
											let v112 = (v70 * 3u);
											let v113 = v111.z + v112;
											let v114 = pool_[v113];
											let v115 = bitcast<f32>(v114.x);
											let v116 = bitcast<f32>(v114.y);
											let v117 = bitcast<f32>(v114.z);
											let v118 = pool_[v113 + 1u];
											let v119 = bitcast<f32>(v118.x);
											let v120 = bitcast<f32>(v118.y);
											let v121 = bitcast<f32>(v118.z);
											let v122 = pool_[v113 + 2u];
											let v123 = bitcast<f32>(v122.x);
											let v124 = bitcast<f32>(v122.y);
											let v125 = bitcast<f32>(v122.z);
											var v126 = v115;
											var v127 = v116;
											var v128 = v117;
											var v129 = v119;
											var v130 = v120;
											var v131 = v121;
											var v132 = v123;
											var v133 = v124;
											var v134 = v125;
											if (!(v110 == 0f)) {
												let v135 = colliders_[v71 + 2u];
												let v136 = v135.x + v112;
												let v137 = pool_[v136];
												let v138 = pool_[v136 + 1u];
												let v139 = pool_[v136 + 2u];
												v126 = (v115 - (v110 * bitcast<f32>(v137.x)));
												v127 = (v116 - (v110 * bitcast<f32>(v137.y)));
												v128 = (v117 - (v110 * bitcast<f32>(v137.z)));
												v129 = (v119 - (v110 * bitcast<f32>(v138.x)));
												v130 = (v120 - (v110 * bitcast<f32>(v138.y)));
												v131 = (v121 - (v110 * bitcast<f32>(v138.z)));
												v132 = (v123 - (v110 * bitcast<f32>(v139.x)));
												v133 = (v124 - (v110 * bitcast<f32>(v139.y)));
												v134 = (v125 - (v110 * bitcast<f32>(v139.z)));
											}
											let v140 = colliders_[v71 + 7u];
											let v141 = colliders_[v71 + 8u];
											let v142 = colliders_[v71 + 9u];
											let v143 = (((v86 * bitcast<f32>(v140.y)) + (v90 * bitcast<f32>(v141.x))) + (v94 * bitcast<f32>(v141.w)));
											let v144 = (((v86 * bitcast<f32>(v140.z)) + (v90 * bitcast<f32>(v141.y))) + (v94 * bitcast<f32>(v142.x)));
											let v145 = (((v86 * bitcast<f32>(v140.w)) + (v90 * bitcast<f32>(v141.z))) + (v94 * bitcast<f32>(v142.y)));
											let v146 = (v129 - v126);
											let v147 = (v130 - v127);
											let v148 = (v131 - v128);
											let v149 = (v132 - v126);
											let v150 = (v133 - v127);
											let v151 = (v134 - v128);
											let v152 = ((v147 * v151) - (v148 * v150));
											let v153 = ((v148 * v149) - (v146 * v151));
											let v154 = ((v146 * v150) - (v147 * v149));
											let v155 = (v126 - v143);
											let v156 = (v127 - v144);
											let v157 = (v128 - v145);
											let v158 = (v129 - v143);
											let v159 = (v130 - v144);
											let v160 = (v131 - v145);
											let v161 = (v132 - v143);
											let v162 = (v133 - v144);
											let v163 = (v134 - v145);
											let v164 = max(((v154 * ((v158 * v162) - (v161 * v159))) + ((v152 * ((v159 * v163) - (v162 * v160))) + (v153 * ((v161 * v160) - (v158 * v163))))), 1e-30f);
											let v165 = max(((v154 * ((v161 * v156) - (v155 * v162))) + ((v152 * ((v162 * v157) - (v156 * v163))) + (v153 * ((v155 * v163) - (v161 * v157))))), 1e-30f);
											let v166 = max(((v154 * ((v155 * v159) - (v158 * v156))) + ((v152 * ((v156 * v160) - (v159 * v157))) + (v153 * ((v158 * v157) - (v155 * v160))))), 1e-30f);
											let v167 = (1f / (v166 + (v164 + v165)));
											let v168 = (v165 * v167);
											let v169 = (v166 * v167);
											let v170 = colliders_[v71 + 5u];
											let v171 = bitcast<f32>(v170.x);
											let v172 = bitcast<f32>(v170.y);
											let v173 = bitcast<f32>(v170.z);
											let v174 = bitcast<f32>(v170.w);
											let v175 = colliders_[v71 + 6u];
											let v176 = bitcast<f32>(v175.x);
											let v177 = bitcast<f32>(v175.y);
											let v178 = bitcast<f32>(v175.z);
											let v179 = bitcast<f32>(v175.w);
											let v180 = bitcast<f32>(v140.x);
											let v181 = (((v152 * (((v95 * v171) + (v96 * v172)) + (v97 * v173))) + (v153 * (((v95 * v174) + (v96 * v176)) + (v97 * v177)))) + (v154 * (((v95 * v178) + (v96 * v179)) + (v97 * v180))));
											let v182 = (((v146 * v171) + (v147 * v174)) + (v148 * v178));
											let v183 = (((v146 * v172) + (v147 * v176)) + (v148 * v179));
											let v184 = (((v146 * v173) + (v147 * v177)) + (v148 * v180));
											let v185 = (((v149 * v171) + (v150 * v174)) + (v151 * v178));
											let v186 = (((v149 * v172) + (v150 * v176)) + (v151 * v179));
											let v187 = (((v149 * v173) + (v150 * v177)) + (v151 * v180));
											v99 = 0f;
											v100 = (v169 * sqrt((((v185 * v185) + (v186 * v186)) + (v187 * v187))));
											v101 = (v168 * sqrt((((v182 * v182) + (v183 * v183)) + (v184 * v184))));
											v102 = 0f;
											v103 = 0f;
											v104 = select(1f, (-1f), (v181 < 0f));
											v105 = v169;
											v106 = v168;
											v107 = (v164 * v167);
											v108 = v70;
										}
										let v188 = (v61 + 1u);
										let v189 = stainables_[v73 + 1u];
										let v190 = (((v189 >> 16u) ^ v189) * 2246822507u);
										let v191 = (((v190 >> 13u) ^ v190) * 3266489909u);
										let v192 = (((v191 >> 16u) ^ v191) + v108);
										let v193 = (((v192 >> 16u) ^ v192) * 2246822507u);
										let v194 = (((v193 >> 13u) ^ v193) * 3266489909u);
										let v195 = (((v194 >> 16u) ^ v194) + u32(i32(floor(((v45 * v101) + 0.5f)))));
										let v196 = (((v195 >> 16u) ^ v195) * 2246822507u);
										let v197 = (((v196 >> 13u) ^ v196) * 3266489909u);
										let v198 = (((v197 >> 16u) ^ v197) + u32(i32(floor(((v45 * v100) + 0.5f)))));
										let v199 = (((v198 >> 16u) ^ v198) * 2246822507u);
										let v200 = (((v199 >> 13u) ^ v199) * 3266489909u);
										let v201 = (((v200 >> 16u) ^ v200) + u32(i32(floor(((v45 * v99) + 0.5f)))));
										let v202 = (((v201 >> 16u) ^ v201) * 2246822507u);
										let v203 = (((v202 >> 13u) ^ v202) * 3266489909u);
										let v204 = (((v203 >> 16u) ^ v203) + v43);
										let v205 = (((v204 >> 16u) ^ v204) * 2246822507u);
										let v206 = (((v205 >> 13u) ^ v205) * 3266489909u);
										let v207 = (v206 >> 16u);
										let v208 = (v207 ^ v206);
										let v209 = (v208 & v46);
										var v210 = true;
										if v47 {
											let v211 = (v209 + 3u);
											var v212 = v209;
											loop {
												let v213 = v212;
												let v214 = v48 * 4u + v213 * 3u;
												let v215 = u32(atomicLoad(&touch_slots_[v214 + 2u]));
												var v216 = true;
												if (v215 == v188) {
													atomicStore(&touch_slots_[v214 + 2u], i32(0u));
													let v217 = u32(atomicLoad(&touch_counts_[v49 * 4u]));
													let v218 = max(v217, 1u);
													let v219 = (v218 + v208);
													let v220 = (((v219 >> 16u) ^ v219) * 2246822507u);
													let v221 = (((v220 >> 13u) ^ v220) * 3266489909u);
													var v222 = false;
													if ((((v221 >> 16u) ^ v221) % v218) <= 1535u) {
														let v223 = u32(atomicAdd(&touch_counts_[v49 * 4u + 1u], u32(1u)));
														var v224 = false;
														if (v223 < v50) {
															let v225 = v51 * 2u + v223 * 5u;
															touches_[v225] = vec2u(v208, v69);
															touches_[v225 + 1u] = vec2u(v108, v30.w);
															touches_[v225 + 2u] = vec2u(bitcast<u32>(v107), bitcast<u32>(v106));
															touches_[v225 + 3u] = vec2u(bitcast<u32>(v105), bitcast<u32>(v104));
															atomicStore(&touch_slots_[v214], i32(v208));
															atomicStore(&touch_slots_[v214 + 1u], i32((v54 - (v207 % v55))));
															touches_[v225 + 4u] = vec2u(bitcast<u32>(v103), bitcast<u32>(v102));
															v224 = true;
														}
														v222 = v224;
													}
													v216 = v222;
												}
												var v226 = u32();
												var v227 = true;
												if v216 {
													v226 = (v213 + 1u);
													v227 = (v213 == v211);
												}
												if v227 {
													break;
												}
												else {
													v212 = v226;
													continue;
												}
											}
											v210 = false;
										}
										if v210 {
											let v228 = v48 * 4u + v209 * 3u;
											let v229 = u32(atomicLoad(&touch_slots_[v228 + 1u]));
											var v230 = true;
											var v231 = v209;
											if ((v229 + v56) < v53) {
												let v232 = u32(atomicLoad(&touch_slots_[v228]));
												v230 = (v232 != v208);
												v231 = (((v208 + v52) & 3u) + v209);
											}
											if v230 {
												let v233 = (v209 + 1u);
												let v234 = v48 * 4u + v233 * 3u;
												let v235 = u32(atomicLoad(&touch_slots_[v234 + 1u]));
												var v236 = true;
												var v237 = v233;
												if ((v235 + v56) < v53) {
													let v238 = u32(atomicLoad(&touch_slots_[v234]));
													v236 = (v238 != v208);
													v237 = v231;
												}
												if v236 {
													let v239 = (v209 + 2u);
													let v240 = v48 * 4u + v239 * 3u;
													let v241 = u32(atomicLoad(&touch_slots_[v240 + 1u]));
													var v242 = true;
													var v243 = v239;
													if ((v241 + v56) < v53) {
														let v244 = u32(atomicLoad(&touch_slots_[v240]));
														v242 = (v244 != v208);
														v243 = v237;
													}
													if v242 {
														let v245 = (v209 + 3u);
														let v246 = v48 * 4u + v245 * 3u;
														let v247 = u32(atomicLoad(&touch_slots_[v246 + 1u]));
														var v248 = false;
														var v249 = v245;
														if ((v247 + v56) < v53) {
															let v250 = u32(atomicLoad(&touch_slots_[v246]));
															v248 = (v250 == v208);
															v249 = v243;
														}
														if (!v248) {
															let v251 = v48 * 4u + v249 * 3u;
															let v252 = u32(atomicMax(&touch_slots_[v251 + 2u], i32(v188)));
															if (v252 == 0u) {
																atomicAdd(&touch_counts_[v49 * 4u], u32(1u));
															}
														}
													}
												}
											}
										}
										v75 = v188;
									}
									v72 = v75;
								}
								let v253 = (v60 + 1u);
								if (v253 == v13) {
									v59 = v72;
									break;
								}
								else {
									v57 = v253;
									v58 = v72;
									continue;
								}
							}
							v41 = v59;
						}
						var v254 = v41;
						if ((v9 != 0u) & v27) {
							let v255 = max(max((bitcast<f32>(signature_[10u].z) - v37), ((v37 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
							let v256 = max(max((bitcast<f32>(signature_[10u].w) - v38), ((v38 - bitcast<f32>(signature_[11u].z)) + 0f)), 0f);
							let v257 = max(max((bitcast<f32>(signature_[11u].x) - v39), ((v39 - bitcast<f32>(signature_[11u].w)) + 0f)), 0f);
							let v258 = (v26 * v26);
							var v259 = v41;
							if (!((((v255 * v255) + (v256 * v256)) + (v257 * v257)) >= v258)) {
								let v260 = signature_[12u].x;
								let v261 = collider_bvh_[v260];
								let v262 = collider_bvh_[v260 + 1u];
								let v263 = max(max((bitcast<f32>(v261.x) - v37), ((v37 - bitcast<f32>(v262.x)) + 0f)), 0f);
								let v264 = max(max((bitcast<f32>(v261.y) - v38), ((v38 - bitcast<f32>(v262.y)) + 0f)), 0f);
								let v265 = max(max((bitcast<f32>(v261.z) - v39), ((v39 - bitcast<f32>(v262.z)) + 0f)), 0f);
								let v266 = (1u << v32);
								let v267 = (v30.w & 266395872u);
								let v268 = signature_[13u].x;
								let v269 = (0.5f / v25);
								let v270 = (v10 + 4294967292u);
								let v271 = (signature_[22u].z != 0u);
								let v272 = signature_[19u].x;
								let v273 = signature_[21u].x;
								let v274 = signature_[20u].z;
								let v275 = signature_[20u].x;
								let v276 = signature_[22u].x;
								let v277 = signature_[22u].y;
								let v278 = (v277 + v276);
								let v279 = ((v277 + 1u) >> 1u);
								let v280 = (v276 ^ 4294967295u);
								var v281 = v41;
								var v282 = (((v263 * v263) + (v264 * v264)) + (v265 * v265));
								var v283 = (v262.w | (v261.w << 3u));
								var v284 = 0u;
								var v285 = u32();
								loop {
									let v286 = v281;
									let v287 = v282;
									let v288 = v283;
									let v289 = v284;
									let v290 = (v287 < v258);
									let v291 = (v288 & 7u);
									var v292 = v288;
									var v293 = v289;
									var v294 = v290;
									var v295 = v291;
									if (v290 & (v291 == 0u)) {
										var v296 = v289;
										var v297 = v288;
										var v298 = u32();
										var v299 = bool();
										var v300 = u32();
										var v301 = u32();
										loop {
											let v302 = v296;
											let v303 = v297;
											let v304 = v260 + (v303 >> 3u) * 2u;
											let v305 = collider_bvh_[v304];
											let v306 = collider_bvh_[v304 + 1u];
											let v307 = (v306.w | (v305.w << 3u));
											let v308 = max(max((bitcast<f32>(v305.x) - v37), ((v37 - bitcast<f32>(v306.x)) + 0f)), 0f);
											let v309 = max(max((bitcast<f32>(v305.y) - v38), ((v38 - bitcast<f32>(v306.y)) + 0f)), 0f);
											let v310 = max(max((bitcast<f32>(v305.z) - v39), ((v39 - bitcast<f32>(v306.z)) + 0f)), 0f);
											let v311 = (((v308 * v308) + (v309 * v309)) + (v310 * v310));
											let v312 = collider_bvh_[v304 + 2u];
											let v313 = collider_bvh_[v304 + 3u];
											let v314 = (v313.w | (v312.w << 3u));
											let v315 = max(max((bitcast<f32>(v312.x) - v37), ((v37 - bitcast<f32>(v313.x)) + 0f)), 0f);
											let v316 = max(max((bitcast<f32>(v312.y) - v38), ((v38 - bitcast<f32>(v313.y)) + 0f)), 0f);
											let v317 = max(max((bitcast<f32>(v312.z) - v39), ((v39 - bitcast<f32>(v313.z)) + 0f)), 0f);
											let v318 = (((v315 * v315) + (v316 * v316)) + (v317 * v317));
											let v319 = (v311 <= v318);
											let v320 = select(v311, v318, v319);
											let v321 = select(v314, v307, v319);
											let v322 = select(v318, v311, v319);
											var v323 = v302;
											if (v320 < v258) {
												stack[v302 * 2u] = select(v307, v314, v319);
												stack[v302 * 2u + 1u] = bitcast<u32>(v320);
												v323 = (v302 + 1u);
											}
											let v324 = (v322 < v258);
											let v325 = (v321 & 7u);
											if (!(v324 & (v325 == 0u))) {
												v298 = v323;
												v299 = v324;
												v300 = v325;
												v301 = v321;
												break;
											}
											else {
												v296 = v323;
												v297 = v321;
												continue;
											}
										}
										v292 = v301;
										v293 = v298;
										v294 = v299;
										v295 = v300;
									}
									var v326 = v286;
									if (v294 & (v295 != 0u)) {
										let v327 = (v292 >> 3u);
										var v328 = 0u;
										var v329 = v286;
										var v330 = u32();
										loop {
											let v331 = v328;
											let v332 = v329;
											let v333 = (v331 + v327);
											let v334 = v268 + v333 * 27u;
											let v335 = colliders_[v334 + 25u];
											var v336 = v332;
											if (bitcast<f32>(v335.y) > 0f) {
												let v337 = v21 * 4u + v333 * 3u;
												let v338 = stainables_[v337 + 2u];
												var v339 = v332;
												if (v338 == 0u) {
													let v340 = colliders_[v334 + 26u];
													let v341 = colliders_[v334 + 21u];
													let v342 = bitcast<f32>(v341.w);
													let v343 = colliders_[v334 + 22u];
													let v344 = bitcast<f32>(v343.x);
													let v345 = bitcast<f32>(v343.y);
													let v346 = (v37 - v342);
													let v347 = (v38 - v344);
													let v348 = (v39 - v345);
													let v349 = colliders_[v334 + 19u];
													let v350 = bitcast<f32>(v349.z);
													let v351 = bitcast<f32>(v349.w);
													let v352 = colliders_[v334 + 20u];
													let v353 = bitcast<f32>(v352.x);
													let v354 = bitcast<f32>(v352.y);
													let v355 = bitcast<f32>(v352.z);
													let v356 = bitcast<f32>(v352.w);
													let v357 = bitcast<f32>(v341.x);
													let v358 = bitcast<f32>(v341.y);
													let v359 = bitcast<f32>(v341.z);
													let v360 = colliders_[v334 + 25u];
													let v361 = ((((v346 * v350) + (v347 * v351)) + (v348 * v353)) - bitcast<f32>(v360.z));
													let v362 = ((((v346 * v354) + (v347 * v355)) + (v348 * v356)) - bitcast<f32>(v360.w));
													let v363 = ((((v346 * v357) + (v347 * v358)) + (v348 * v359)) - bitcast<f32>(v340.x));
													let v364 = select(1f, (-1f), (v361 < 0f));
													let v365 = select(1f, (-1f), (v362 < 0f));
													let v366 = select(1f, (-1f), (v363 < 0f));
													let v367 = (abs(v361) - bitcast<f32>(v340.y));
													let v368 = (abs(v362) - bitcast<f32>(v340.z));
													let v369 = (abs(v363) - bitcast<f32>(v340.w));
													let v370 = max(v367, 0f);
													let v371 = max(v368, 0f);
													let v372 = max(v369, 0f);
													let v373 = sqrt((((v370 * v370) + (v371 * v371)) + (v372 * v372)));
													var v374 = f32();
													var v375 = f32();
													var v376 = f32();
													var v377 = f32();
													var v378 = true;
													if (!(v373 > 1e-12f)) {
														var v379 = 0f;
														var v380 = v365;
														var v381 = 0f;
														var v382 = v368;
														if select((!(v368 >= v369)), true, (!(v368 >= v367))) {
															let v383 = (!(v367 >= v369));
															v379 = select(0f, v366, v383);
															v380 = 0f;
															v381 = select(v364, 0f, v383);
															v382 = select(v367, v369, v383);
														}
														v374 = v379;
														v375 = v380;
														v376 = v381;
														v377 = v382;
														v378 = false;
													}
													var v384 = v377;
													var v385 = v376;
													var v386 = v375;
													var v387 = v374;
													if v378 {
														let v388 = (1f / v373);
														v384 = v373;
														v385 = ((v364 * v370) * v388);
														v386 = ((v365 * v371) * v388);
														v387 = ((v366 * v372) * v388);
													}
													let v389 = (((v350 * v385) + (v354 * v386)) + (v357 * v387));
													let v390 = (((v351 * v385) + (v355 * v386)) + (v358 * v387));
													let v391 = (((v353 * v385) + (v356 * v386)) + (v359 * v387));
													var v392 = v332;
													if (!select(((v332 & 2147483663u) == 15u), true, (v384 > v26))) {
														let v393 = stainables_[v337];
														var v394 = v332;
														if ((v393 & v266) != 0u) {
															let v395 = ((v37 - (v384 * v389)) - v342);
															let v396 = ((v38 - (v384 * v390)) - v344);
															let v397 = ((v39 - (v384 * v391)) - v345);
															let v398 = ((v353 * v397) + ((v350 * v395) + (v351 * v396)));
															let v399 = ((v356 * v397) + ((v354 * v395) + (v355 * v396)));
															let v400 = ((v359 * v397) + ((v357 * v395) + (v358 * v396)));
															let v401 = ((v353 * v391) + ((v350 * v389) + (v351 * v390)));
															let v402 = ((v356 * v391) + ((v354 * v389) + (v355 * v390)));
															let v403 = ((v359 * v391) + ((v357 * v389) + (v358 * v390)));
															let v404 = (v332 + 1u);
															let v405 = stainables_[v337 + 1u];
															let v406 = (((v405 >> 16u) ^ v405) * 2246822507u);
															let v407 = (((v406 >> 13u) ^ v406) * 3519783463u);
															let v408 = (((v407 >> 13u) ^ v407) * 3266489909u);
															let v409 = (((v408 >> 16u) ^ v408) + u32(i32(floor(((v269 * v398) + 0.5f)))));
															let v410 = (((v409 >> 16u) ^ v409) * 2246822507u);
															let v411 = (((v410 >> 13u) ^ v410) * 3266489909u);
															let v412 = (((v411 >> 16u) ^ v411) + u32(i32(floor(((v269 * v399) + 0.5f)))));
															let v413 = (((v412 >> 16u) ^ v412) * 2246822507u);
															let v414 = (((v413 >> 13u) ^ v413) * 3266489909u);
															let v415 = (((v414 >> 16u) ^ v414) + u32(i32(floor(((v269 * v400) + 0.5f)))));
															let v416 = (((v415 >> 16u) ^ v415) * 2246822507u);
															let v417 = (((v416 >> 13u) ^ v416) * 3266489909u);
															let v418 = (((v417 >> 16u) ^ v417) + v267);
															let v419 = (((v418 >> 16u) ^ v418) * 2246822507u);
															let v420 = (((v419 >> 13u) ^ v419) * 3266489909u);
															let v421 = (v420 >> 16u);
															let v422 = (v421 ^ v420);
															let v423 = (v422 & v270);
															var v424 = true;
															if v271 {
																let v425 = (v423 + 3u);
																var v426 = v423;
																loop {
																	let v427 = v426;
																	let v428 = v272 * 4u + v427 * 3u;
																	let v429 = u32(atomicLoad(&touch_slots_[v428 + 2u]));
																	var v430 = true;
																	if (v429 == v404) {
																		atomicStore(&touch_slots_[v428 + 2u], i32(0u));
																		let v431 = u32(atomicLoad(&touch_counts_[v273 * 4u]));
																		let v432 = max(v431, 1u);
																		let v433 = (v432 + v422);
																		let v434 = (((v433 >> 16u) ^ v433) * 2246822507u);
																		let v435 = (((v434 >> 13u) ^ v434) * 3266489909u);
																		var v436 = false;
																		if ((((v435 >> 16u) ^ v435) % v432) <= 1535u) {
																			let v437 = u32(atomicAdd(&touch_counts_[v273 * 4u + 1u], u32(1u)));
																			var v438 = false;
																			if (v437 < v274) {
																				let v439 = v275 * 2u + v437 * 5u;
																				touches_[v439] = vec2u(v422, v333);
																				touches_[v439 + 1u] = vec2u(0u, v30.w);
																				touches_[v439 + 2u] = vec2u(bitcast<u32>(v398), bitcast<u32>(v399));
																				touches_[v439 + 3u] = vec2u(bitcast<u32>(v400), bitcast<u32>(v401));
																				atomicStore(&touch_slots_[v428], i32(v422));
																				atomicStore(&touch_slots_[v428 + 1u], i32((v278 - (v421 % v279))));
																				touches_[v439 + 4u] = vec2u(bitcast<u32>(v402), bitcast<u32>(v403));
																				v438 = true;
																			}
																			v436 = v438;
																		}
																		v430 = v436;
																	}
																	var v440 = u32();
																	var v441 = true;
																	if v430 {
																		v440 = (v427 + 1u);
																		v441 = (v427 == v425);
																	}
																	if v441 {
																		break;
																	}
																	else {
																		v426 = v440;
																		continue;
																	}
																}
																v424 = false;
															}
															if v424 {
																let v442 = v272 * 4u + v423 * 3u;
																let v443 = u32(atomicLoad(&touch_slots_[v442 + 1u]));
																var v444 = true;
																var v445 = v423;
																if ((v443 + v280) < v277) {
																	let v446 = u32(atomicLoad(&touch_slots_[v442]));
																	v444 = (v446 != v422);
																	v445 = (((v422 + v276) & 3u) + v423);
																}
																if v444 {
																	let v447 = (v423 + 1u);
																	let v448 = v272 * 4u + v447 * 3u;
																	let v449 = u32(atomicLoad(&touch_slots_[v448 + 1u]));
																	var v450 = true;
																	var v451 = v447;
																	if ((v449 + v280) < v277) {
																		let v452 = u32(atomicLoad(&touch_slots_[v448]));
																		v450 = (v452 != v422);
																		v451 = v445;
																	}
																	if v450 {
																		let v453 = (v423 + 2u);
																		let v454 = v272 * 4u + v453 * 3u;
																		let v455 = u32(atomicLoad(&touch_slots_[v454 + 1u]));
																		var v456 = true;
																		var v457 = v453;
																		if ((v455 + v280) < v277) {
																			let v458 = u32(atomicLoad(&touch_slots_[v454]));
																			v456 = (v458 != v422);
																			v457 = v451;
																		}
																		if v456 {
																			let v459 = (v423 + 3u);
																			let v460 = v272 * 4u + v459 * 3u;
																			let v461 = u32(atomicLoad(&touch_slots_[v460 + 1u]));
																			var v462 = false;
																			var v463 = v459;
																			if ((v461 + v280) < v277) {
																				let v464 = u32(atomicLoad(&touch_slots_[v460]));
																				v462 = (v464 == v422);
																				v463 = v457;
																			}
																			if (!v462) {
																				let v465 = v272 * 4u + v463 * 3u;
																				let v466 = u32(atomicMax(&touch_slots_[v465 + 2u], i32(v404)));
																				if (v466 == 0u) {
																					atomicAdd(&touch_counts_[v273 * 4u], u32(1u));
																				}
																			}
																		}
																	}
																}
															}
															v394 = v404;
														}
														v392 = v394;
													}
													v339 = v392;
												}
												v336 = v339;
											}
											let v467 = (v331 + 1u);
											if (v467 == v295) {
												v330 = v336;
												break;
											}
											else {
												v328 = v467;
												v329 = v336;
												continue;
											}
										}
										v326 = v330;
									}
									var v468 = u32();
									var v469 = u32();
									var v470 = f32();
									var v471 = true;
									if (v293 != 0u) {
										let v472 = (v293 + 4294967295u);
										let v473 = stack[v472 * 2u];
										let v474 = stack[v472 * 2u + 1u];
										v468 = v472;
										v469 = v473;
										v470 = bitcast<f32>(v474);
										v471 = false;
									}
									if v471 {
										v285 = v326;
										break;
									}
									else {
										v281 = v326;
										v282 = v470;
										v283 = v469;
										v284 = v468;
										continue;
									}
								}
								v259 = v285;
							}
							v254 = v259;
						}
						if v24 {
							let v475 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
							let v476 = bitcast<f32>(signature_[6u].z);
							let v477 = bitcast<f32>(signature_[6u].w);
							let v478 = bitcast<f32>(signature_[7u].x);
							let v479 = (((v476 * v476) + (v477 * v477)) + (v478 * v478));
							let v480 = (!((abs(v475) * v479) < 1e-20f));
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
							var v495 = f32();
							var v496 = true;
							if v480 {
								let v497 = sqrt(v479);
								let v498 = (v497 * (-v475));
								let v499 = (1f / v497);
								let v500 = (v476 * v499);
								let v501 = (v477 * v499);
								let v502 = (v478 * v499);
								let v503 = (abs(v498) < 0.03f);
								var v504 = f32();
								var v505 = true;
								if (!v503) {
									v504 = sin(v498);
									v505 = false;
								}
								var v506 = v504;
								if v505 {
									v506 = (v498 * (1f - ((v498 * v498) / 6f)));
								}
								let v507 = select((1f - cos(v498)), (v498 * (v506 * 0.5f)), v503);
								let v508 = bitcast<f32>(signature_[2u].w);
								let v509 = bitcast<f32>(signature_[3u].x);
								let v510 = bitcast<f32>(signature_[3u].y);
								let v511 = ((v501 * v510) - (v502 * v509));
								let v512 = ((v502 * v508) - (v500 * v510));
								let v513 = ((v500 * v509) - (v501 * v508));
								let v514 = bitcast<f32>(signature_[3u].z);
								let v515 = bitcast<f32>(signature_[3u].w);
								let v516 = bitcast<f32>(signature_[4u].x);
								let v517 = ((v501 * v516) - (v502 * v515));
								let v518 = ((v502 * v514) - (v500 * v516));
								let v519 = ((v500 * v515) - (v501 * v514));
								let v520 = bitcast<f32>(signature_[4u].y);
								let v521 = bitcast<f32>(signature_[4u].z);
								let v522 = bitcast<f32>(signature_[4u].w);
								let v523 = ((v501 * v522) - (v502 * v521));
								let v524 = ((v502 * v520) - (v500 * v522));
								let v525 = ((v500 * v521) - (v501 * v520));
								v481 = ((v522 + (v506 * v525)) + (v507 * ((v500 * v524) - (v501 * v523))));
								v482 = ((v521 + (v506 * v524)) + (v507 * ((v502 * v523) - (v500 * v525))));
								v483 = ((v520 + (v506 * v523)) + (v507 * ((v501 * v525) - (v502 * v524))));
								v484 = ((v516 + (v506 * v519)) + (v507 * ((v500 * v518) - (v501 * v517))));
								v485 = ((v515 + (v506 * v518)) + (v507 * ((v502 * v517) - (v500 * v519))));
								v486 = ((v514 + (v506 * v517)) + (v507 * ((v501 * v519) - (v502 * v518))));
								v487 = ((v508 + (v506 * v511)) + (v507 * ((v501 * v513) - (v502 * v512))));
								v488 = ((v509 + (v506 * v512)) + (v507 * ((v502 * v511) - (v500 * v513))));
								v489 = ((v510 + (v506 * v513)) + (v507 * ((v500 * v512) - (v501 * v511))));
								v490 = v514;
								v491 = v515;
								v492 = v516;
								v493 = v520;
								v494 = v521;
								v495 = v522;
								v496 = false;
							}
							var v526 = v495;
							var v527 = v494;
							var v528 = v493;
							var v529 = v492;
							var v530 = v491;
							var v531 = v490;
							var v532 = v489;
							var v533 = v488;
							var v534 = v487;
							var v535 = v486;
							var v536 = v485;
							var v537 = v484;
							var v538 = v483;
							var v539 = v482;
							var v540 = v481;
							if v496 {
								let v541 = bitcast<f32>(signature_[3u].z);
								let v542 = bitcast<f32>(signature_[3u].w);
								let v543 = bitcast<f32>(signature_[4u].x);
								let v544 = bitcast<f32>(signature_[4u].y);
								let v545 = bitcast<f32>(signature_[4u].z);
								let v546 = bitcast<f32>(signature_[4u].w);
								v526 = v546;
								v527 = v545;
								v528 = v544;
								v529 = v543;
								v530 = v542;
								v531 = v541;
								v532 = bitcast<f32>(signature_[3u].y);
								v533 = bitcast<f32>(signature_[3u].x);
								v534 = bitcast<f32>(signature_[2u].w);
								v535 = v541;
								v536 = v542;
								v537 = v543;
								v538 = v544;
								v539 = v545;
								v540 = v546;
							}
							let v547 = (bitcast<f32>(signature_[5u].x) - (v475 * bitcast<f32>(signature_[5u].w)));
							let v548 = (bitcast<f32>(signature_[5u].y) - (v475 * bitcast<f32>(signature_[6u].x)));
							let v549 = (bitcast<f32>(signature_[5u].z) - (v475 * bitcast<f32>(signature_[6u].y)));
							var v550 = 0u;
							if (signature_[8u].z != 0u) {
								var v551 = f32();
								var v552 = f32();
								var v553 = f32();
								var v554 = f32();
								var v555 = f32();
								var v556 = f32();
								var v557 = f32();
								var v558 = f32();
								var v559 = f32();
								var v560 = true;
								if v480 {
									let v561 = sqrt(v479);
									let v562 = (v561 * (-v475));
									let v563 = (1f / v561);
									let v564 = (v476 * v563);
									let v565 = (v477 * v563);
									let v566 = (v478 * v563);
									let v567 = (abs(v562) < 0.03f);
									var v568 = f32();
									var v569 = true;
									if (!v567) {
										v568 = sin(v562);
										v569 = false;
									}
									var v570 = v568;
									if v569 {
										v570 = (v562 * (1f - ((v562 * v562) / 6f)));
									}
									let v571 = select((1f - cos(v562)), (v562 * (v570 * 0.5f)), v567);
									let v572 = bitcast<f32>(signature_[2u].w);
									let v573 = bitcast<f32>(signature_[3u].x);
									let v574 = bitcast<f32>(signature_[3u].y);
									let v575 = ((v565 * v574) - (v566 * v573));
									let v576 = ((v566 * v572) - (v564 * v574));
									let v577 = ((v564 * v573) - (v565 * v572));
									let v578 = ((v565 * v529) - (v566 * v530));
									let v579 = ((v566 * v531) - (v564 * v529));
									let v580 = ((v564 * v530) - (v565 * v531));
									let v581 = ((v565 * v526) - (v566 * v527));
									let v582 = ((v566 * v528) - (v564 * v526));
									let v583 = ((v564 * v527) - (v565 * v528));
									v551 = ((v526 + (v570 * v583)) + (v571 * ((v564 * v582) - (v565 * v581))));
									v552 = ((v527 + (v570 * v582)) + (v571 * ((v566 * v581) - (v564 * v583))));
									v553 = ((v528 + (v570 * v581)) + (v571 * ((v565 * v583) - (v566 * v582))));
									v554 = ((v529 + (v570 * v580)) + (v571 * ((v564 * v579) - (v565 * v578))));
									v555 = ((v530 + (v570 * v579)) + (v571 * ((v566 * v578) - (v564 * v580))));
									v556 = ((v531 + (v570 * v578)) + (v571 * ((v565 * v580) - (v566 * v579))));
									v557 = ((v572 + (v570 * v575)) + (v571 * ((v565 * v577) - (v566 * v576))));
									v558 = ((v573 + (v570 * v576)) + (v571 * ((v566 * v575) - (v564 * v577))));
									v559 = ((v574 + (v570 * v577)) + (v571 * ((v564 * v576) - (v565 * v575))));
									v560 = false;
								}
								var v584 = v559;
								var v585 = v558;
								var v586 = v557;
								var v587 = v556;
								var v588 = v555;
								var v589 = v554;
								var v590 = v553;
								var v591 = v552;
								var v592 = v551;
								if v560 {
									v584 = bitcast<f32>(signature_[3u].y);
									v585 = bitcast<f32>(signature_[3u].x);
									v586 = bitcast<f32>(signature_[2u].w);
									v587 = v531;
									v588 = v530;
									v589 = v529;
									v590 = v528;
									v591 = v527;
									v592 = v526;
								}
								let v593 = (v37 - v547);
								let v594 = (v38 - v548);
								let v595 = (v39 - v549);
								let v596 = ((v595 * v584) + ((v594 * v585) + (v593 * v586)));
								let v597 = (((v593 * v587) + (v594 * v588)) + (v595 * v589));
								let v598 = (((v593 * v590) + (v594 * v591)) + (v595 * v592));
								let v599 = (bitcast<f32>(signature_[7u].y) - v26);
								let v600 = (bitcast<f32>(signature_[7u].z) - v26);
								let v601 = (bitcast<f32>(signature_[7u].w) - v26);
								var v602 = 0u;
								if (max(max((abs(v596) - v599), (abs(v597) - v600)), (abs(v598) - v601)) > 0f) {
									let v603 = ((((select(0u, 2u, (v597 > v600)) | u32((v597 < (-v600)))) << 2u) | (select(0u, 2u, (v596 > v599)) | u32((v596 < (-v599))))) | ((select(0u, 2u, (v598 > v601)) | u32((v598 < (-v601)))) << 4u));
									v602 = v603;
								}
								v550 = v602;
							}
							if (v550 != 0u) {
								var v604 = f32();
								var v605 = f32();
								var v606 = f32();
								var v607 = f32();
								var v608 = f32();
								var v609 = f32();
								var v610 = f32();
								var v611 = f32();
								var v612 = f32();
								var v613 = true;
								if v480 {
									let v614 = sqrt(v479);
									let v615 = (v614 * (-v475));
									let v616 = (1f / v614);
									let v617 = (v476 * v616);
									let v618 = (v477 * v616);
									let v619 = (v478 * v616);
									let v620 = (abs(v615) < 0.03f);
									var v621 = f32();
									var v622 = true;
									if (!v620) {
										v621 = sin(v615);
										v622 = false;
									}
									var v623 = v621;
									if v622 {
										v623 = (v615 * (1f - ((v615 * v615) / 6f)));
									}
									let v624 = select((1f - cos(v615)), (v615 * (v623 * 0.5f)), v620);
									let v625 = bitcast<f32>(signature_[2u].w);
									let v626 = bitcast<f32>(signature_[3u].x);
									let v627 = bitcast<f32>(signature_[3u].y);
									let v628 = ((v618 * v627) - (v619 * v626));
									let v629 = ((v619 * v625) - (v617 * v627));
									let v630 = ((v617 * v626) - (v618 * v625));
									let v631 = bitcast<f32>(signature_[3u].z);
									let v632 = bitcast<f32>(signature_[3u].w);
									let v633 = bitcast<f32>(signature_[4u].x);
									let v634 = ((v618 * v633) - (v619 * v632));
									let v635 = ((v619 * v631) - (v617 * v633));
									let v636 = ((v617 * v632) - (v618 * v631));
									let v637 = bitcast<f32>(signature_[4u].y);
									let v638 = bitcast<f32>(signature_[4u].z);
									let v639 = bitcast<f32>(signature_[4u].w);
									let v640 = ((v618 * v639) - (v619 * v638));
									let v641 = ((v619 * v637) - (v617 * v639));
									let v642 = ((v617 * v638) - (v618 * v637));
									v604 = ((v639 + (v623 * v642)) + (v624 * ((v617 * v641) - (v618 * v640))));
									v605 = ((v638 + (v623 * v641)) + (v624 * ((v619 * v640) - (v617 * v642))));
									v606 = ((v637 + (v623 * v640)) + (v624 * ((v618 * v642) - (v619 * v641))));
									v607 = ((v633 + (v623 * v636)) + (v624 * ((v617 * v635) - (v618 * v634))));
									v608 = ((v632 + (v623 * v635)) + (v624 * ((v619 * v634) - (v617 * v636))));
									v609 = ((v631 + (v623 * v634)) + (v624 * ((v618 * v636) - (v619 * v635))));
									v610 = ((v625 + (v623 * v628)) + (v624 * ((v618 * v630) - (v619 * v629))));
									v611 = ((v626 + (v623 * v629)) + (v624 * ((v619 * v628) - (v617 * v630))));
									v612 = ((v627 + (v623 * v630)) + (v624 * ((v617 * v629) - (v618 * v628))));
									v613 = false;
								}
								var v643 = v612;
								var v644 = v611;
								var v645 = v610;
								var v646 = v609;
								var v647 = v608;
								var v648 = v607;
								var v649 = v606;
								var v650 = v605;
								var v651 = v604;
								if v613 {
									v643 = bitcast<f32>(signature_[3u].y);
									v644 = bitcast<f32>(signature_[3u].x);
									v645 = bitcast<f32>(signature_[2u].w);
									v646 = bitcast<f32>(signature_[3u].z);
									v647 = bitcast<f32>(signature_[3u].w);
									v648 = bitcast<f32>(signature_[4u].x);
									v649 = bitcast<f32>(signature_[4u].y);
									v650 = bitcast<f32>(signature_[4u].z);
									v651 = bitcast<f32>(signature_[4u].w);
								}
								let v652 = (v37 - v547);
								let v653 = (v38 - v548);
								let v654 = (v39 - v549);
								let v655 = ((v654 * v643) + ((v653 * v644) + (v652 * v645)));
								let v656 = (((v652 * v646) + (v653 * v647)) + (v654 * v648));
								let v657 = (((v652 * v649) + (v653 * v650)) + (v654 * v651));
								let v658 = (1u << v32);
								let v659 = (v30.w & 266395872u);
								let v660 = bitcast<f32>(signature_[7u].y);
								let v661 = bitcast<f32>(signature_[7u].z);
								let v662 = bitcast<f32>(signature_[7u].w);
								let v663 = signature_[13u].x;
								let v664 = v663 + v9 * 27u;
								let v665 = (0.5f / v25);
								let v666 = (v10 + 4294967292u);
								let v667 = (signature_[22u].z != 0u);
								let v668 = signature_[19u].x;
								let v669 = signature_[21u].x;
								let v670 = signature_[20u].z;
								let v671 = signature_[20u].x;
								let v672 = signature_[22u].x;
								let v673 = signature_[22u].y;
								let v674 = (v673 + v672);
								let v675 = ((v673 + 1u) >> 1u);
								let v676 = (v672 ^ 4294967295u);
								var v677 = v550;
								var v678 = v254;
								loop {
									let v679 = v677;
									let v680 = v678;
									let v681 = countTrailingZeros(v679);
									let v682 = select(0f, 1f, (v681 < 2u));
									let v683 = select(0f, 1f, ((v681 & 30u) == 2u));
									let v684 = select(0f, 1f, (v681 > 3u));
									let v685 = ((v681 & 1u) == 0u);
									let v686 = select((-v684), v684, v685);
									let v687 = select((-v683), v683, v685);
									let v688 = select((-v682), v682, v685);
									let v689 = (((v662 * v684) + ((v660 * v682) + (v661 * v683))) + ((v657 * v686) + ((v655 * v688) + (v656 * v687))));
									let v690 = ((v649 * v686) + ((v645 * v688) + (v646 * v687)));
									let v691 = ((v650 * v686) + ((v644 * v688) + (v647 * v687)));
									let v692 = ((v651 * v686) + ((v643 * v688) + (v648 * v687)));
									var v693 = v680;
									if (!select(((v680 & 2147483663u) == 15u), true, (v689 > v26))) {
										let v694 = stainables_[v22];
										var v695 = v680;
										if ((v694 & v658) != 0u) {
											let v696 = ((v37 - (v690 * v689)) - v547);
											let v697 = ((v38 - (v691 * v689)) - v548);
											let v698 = ((v39 - (v692 * v689)) - v549);
											let v699 = ((v532 * v698) + ((v534 * v696) + (v533 * v697)));
											let v700 = ((v537 * v698) + ((v535 * v696) + (v536 * v697)));
											let v701 = ((v540 * v698) + ((v538 * v696) + (v539 * v697)));
											let v702 = ((v532 * v692) + ((v534 * v690) + (v533 * v691)));
											let v703 = ((v537 * v692) + ((v535 * v690) + (v536 * v691)));
											let v704 = ((v540 * v692) + ((v538 * v690) + (v539 * v691)));
											let v705 = stainables_[v22 + 2u];
											var v706 = v701;
											var v707 = v700;
											var v708 = v699;
											var v709 = v704;
											var v710 = v703;
											var v711 = v702;
											var v712 = v701;
											var v713 = v700;
											var v714 = v699;
											if (v705 != 0u) {
												let v715 = colliders_[v664 + 2u];
												let v716 = select(0f, (bitcast<f32>(v715.w) + 0f), (bitcast<f32>(v715.z) > 0f));
												let v717 = colliders_[v664];
												let v718 = pool_[v717.z];
												let v719 = bitcast<f32>(v718.x);
												let v720 = bitcast<f32>(v718.y);
												let v721 = bitcast<f32>(v718.z);
												let v722 = pool_[v717.z + 1u];
												let v723 = bitcast<f32>(v722.x);
												let v724 = bitcast<f32>(v722.y);
												let v725 = bitcast<f32>(v722.z);
												let v726 = pool_[v717.z + 2u];
												let v727 = bitcast<f32>(v726.x);
												let v728 = bitcast<f32>(v726.y);
												let v729 = bitcast<f32>(v726.z);
												var v730 = v719;
												var v731 = v720;
												var v732 = v721;
												var v733 = v723;
												var v734 = v724;
												var v735 = v725;
												var v736 = v727;
												var v737 = v728;
												var v738 = v729;
												if (!(v716 == 0f)) {
													let v739 = colliders_[v664 + 2u];
													let v740 = pool_[v739.x];
													let v741 = pool_[v739.x + 1u];
													let v742 = pool_[v739.x + 2u];
													v730 = (v719 - (v716 * bitcast<f32>(v740.x)));
													v731 = (v720 - (v716 * bitcast<f32>(v740.y)));
													v732 = (v721 - (v716 * bitcast<f32>(v740.z)));
													v733 = (v723 - (v716 * bitcast<f32>(v741.x)));
													v734 = (v724 - (v716 * bitcast<f32>(v741.y)));
													v735 = (v725 - (v716 * bitcast<f32>(v741.z)));
													v736 = (v727 - (v716 * bitcast<f32>(v742.x)));
													v737 = (v728 - (v716 * bitcast<f32>(v742.y)));
													v738 = (v729 - (v716 * bitcast<f32>(v742.z)));
												}
												let v743 = colliders_[v664 + 7u];
												let v744 = colliders_[v664 + 8u];
												let v745 = colliders_[v664 + 9u];
												let v746 = (((v699 * bitcast<f32>(v743.y)) + (v700 * bitcast<f32>(v744.x))) + (v701 * bitcast<f32>(v744.w)));
												let v747 = (((v699 * bitcast<f32>(v743.z)) + (v700 * bitcast<f32>(v744.y))) + (v701 * bitcast<f32>(v745.x)));
												let v748 = (((v699 * bitcast<f32>(v743.w)) + (v700 * bitcast<f32>(v744.z))) + (v701 * bitcast<f32>(v745.y)));
												let v749 = (v733 - v730);
												let v750 = (v734 - v731);
												let v751 = (v735 - v732);
												let v752 = (v736 - v730);
												let v753 = (v737 - v731);
												let v754 = (v738 - v732);
												let v755 = ((v750 * v754) - (v751 * v753));
												let v756 = ((v751 * v752) - (v749 * v754));
												let v757 = ((v749 * v753) - (v750 * v752));
												let v758 = (v730 - v746);
												let v759 = (v731 - v747);
												let v760 = (v732 - v748);
												let v761 = (v733 - v746);
												let v762 = (v734 - v747);
												let v763 = (v735 - v748);
												let v764 = (v736 - v746);
												let v765 = (v737 - v747);
												let v766 = (v738 - v748);
												let v767 = max(((v757 * ((v761 * v765) - (v764 * v762))) + ((v755 * ((v762 * v766) - (v765 * v763))) + (v756 * ((v764 * v763) - (v761 * v766))))), 1e-30f);
												let v768 = max(((v757 * ((v764 * v759) - (v758 * v765))) + ((v755 * ((v765 * v760) - (v759 * v766))) + (v756 * ((v758 * v766) - (v764 * v760))))), 1e-30f);
												let v769 = max(((v757 * ((v758 * v762) - (v761 * v759))) + ((v755 * ((v759 * v763) - (v762 * v760))) + (v756 * ((v761 * v760) - (v758 * v763))))), 1e-30f);
												let v770 = (1f / (v769 + (v767 + v768)));
												let v771 = (v768 * v770);
												let v772 = (v769 * v770);
												let v773 = colliders_[v664 + 5u];
												let v774 = bitcast<f32>(v773.x);
												let v775 = bitcast<f32>(v773.y);
												let v776 = bitcast<f32>(v773.z);
												let v777 = bitcast<f32>(v773.w);
												let v778 = colliders_[v664 + 6u];
												let v779 = bitcast<f32>(v778.x);
												let v780 = bitcast<f32>(v778.y);
												let v781 = bitcast<f32>(v778.z);
												let v782 = bitcast<f32>(v778.w);
												let v783 = bitcast<f32>(v743.x);
												let v784 = (((v755 * (((v702 * v774) + (v703 * v775)) + (v704 * v776))) + (v756 * (((v702 * v777) + (v703 * v779)) + (v704 * v780)))) + (v757 * (((v702 * v781) + (v703 * v782)) + (v704 * v783))));
												let v785 = (((v749 * v774) + (v750 * v777)) + (v751 * v781));
												let v786 = (((v749 * v775) + (v750 * v779)) + (v751 * v782));
												let v787 = (((v749 * v776) + (v750 * v780)) + (v751 * v783));
												let v788 = (((v752 * v774) + (v753 * v777)) + (v754 * v781));
												let v789 = (((v752 * v775) + (v753 * v779)) + (v754 * v782));
												let v790 = (((v752 * v776) + (v753 * v780)) + (v754 * v783));
												v706 = 0f;
												v707 = (v772 * sqrt((((v788 * v788) + (v789 * v789)) + (v790 * v790))));
												v708 = (v771 * sqrt((((v785 * v785) + (v786 * v786)) + (v787 * v787))));
												v709 = 0f;
												v710 = 0f;
												v711 = select(1f, (-1f), (v784 < 0f));
												v712 = v772;
												v713 = v771;
												v714 = (v767 * v770);
											}
											let v791 = (v680 + 1u);
											let v792 = stainables_[v22 + 1u];
											let v793 = (((v792 >> 16u) ^ v792) * 2246822507u);
											let v794 = (((v793 >> 13u) ^ v793) * 3519783463u);
											let v795 = (((v794 >> 13u) ^ v794) * 3266489909u);
											let v796 = (((v795 >> 16u) ^ v795) + u32(i32(floor(((v665 * v708) + 0.5f)))));
											let v797 = (((v796 >> 16u) ^ v796) * 2246822507u);
											let v798 = (((v797 >> 13u) ^ v797) * 3266489909u);
											let v799 = (((v798 >> 16u) ^ v798) + u32(i32(floor(((v665 * v707) + 0.5f)))));
											let v800 = (((v799 >> 16u) ^ v799) * 2246822507u);
											let v801 = (((v800 >> 13u) ^ v800) * 3266489909u);
											let v802 = (((v801 >> 16u) ^ v801) + u32(i32(floor(((v665 * v706) + 0.5f)))));
											let v803 = (((v802 >> 16u) ^ v802) * 2246822507u);
											let v804 = (((v803 >> 13u) ^ v803) * 3266489909u);
											let v805 = (((v804 >> 16u) ^ v804) + v659);
											let v806 = (((v805 >> 16u) ^ v805) * 2246822507u);
											let v807 = (((v806 >> 13u) ^ v806) * 3266489909u);
											let v808 = (v807 >> 16u);
											let v809 = (v808 ^ v807);
											let v810 = (v809 & v666);
											var v811 = true;
											if v667 {
												let v812 = (v810 + 3u);
												var v813 = v810;
												loop {
													let v814 = v813;
													let v815 = v668 * 4u + v814 * 3u;
													let v816 = u32(atomicLoad(&touch_slots_[v815 + 2u]));
													var v817 = true;
													if (v816 == v791) {
														atomicStore(&touch_slots_[v815 + 2u], i32(0u));
														let v818 = u32(atomicLoad(&touch_counts_[v669 * 4u]));
														let v819 = max(v818, 1u);
														let v820 = (v819 + v809);
														let v821 = (((v820 >> 16u) ^ v820) * 2246822507u);
														let v822 = (((v821 >> 13u) ^ v821) * 3266489909u);
														var v823 = false;
														if ((((v822 >> 16u) ^ v822) % v819) <= 1535u) {
															let v824 = u32(atomicAdd(&touch_counts_[v669 * 4u + 1u], u32(1u)));
															var v825 = false;
															if (v824 < v670) {
																let v826 = v671 * 2u + v824 * 5u;
																touches_[v826] = vec2u(v809, v9);
																touches_[v826 + 1u] = vec2u(0u, v30.w);
																touches_[v826 + 2u] = vec2u(bitcast<u32>(v714), bitcast<u32>(v713));
																touches_[v826 + 3u] = vec2u(bitcast<u32>(v712), bitcast<u32>(v711));
																atomicStore(&touch_slots_[v815], i32(v809));
																atomicStore(&touch_slots_[v815 + 1u], i32((v674 - (v808 % v675))));
																touches_[v826 + 4u] = vec2u(bitcast<u32>(v710), bitcast<u32>(v709));
																v825 = true;
															}
															v823 = v825;
														}
														v817 = v823;
													}
													var v827 = u32();
													var v828 = true;
													if v817 {
														v827 = (v814 + 1u);
														v828 = (v814 == v812);
													}
													if v828 {
														break;
													}
													else {
														v813 = v827;
														continue;
													}
												}
												v811 = false;
											}
											if v811 {
												let v829 = v668 * 4u + v810 * 3u;
												let v830 = u32(atomicLoad(&touch_slots_[v829 + 1u]));
												var v831 = true;
												var v832 = v810;
												if ((v830 + v676) < v673) {
													let v833 = u32(atomicLoad(&touch_slots_[v829]));
													v831 = (v833 != v809);
													v832 = (((v809 + v672) & 3u) + v810);
												}
												if v831 {
													let v834 = (v810 + 1u);
													let v835 = v668 * 4u + v834 * 3u;
													let v836 = u32(atomicLoad(&touch_slots_[v835 + 1u]));
													var v837 = true;
													var v838 = v834;
													if ((v836 + v676) < v673) {
														let v839 = u32(atomicLoad(&touch_slots_[v835]));
														v837 = (v839 != v809);
														v838 = v832;
													}
													if v837 {
														let v840 = (v810 + 2u);
														let v841 = v668 * 4u + v840 * 3u;
														let v842 = u32(atomicLoad(&touch_slots_[v841 + 1u]));
														var v843 = true;
														var v844 = v840;
														if ((v842 + v676) < v673) {
															let v845 = u32(atomicLoad(&touch_slots_[v841]));
															v843 = (v845 != v809);
															v844 = v838;
														}
														if v843 {
															let v846 = (v810 + 3u);
															let v847 = v668 * 4u + v846 * 3u;
															let v848 = u32(atomicLoad(&touch_slots_[v847 + 1u]));
															var v849 = false;
															var v850 = v846;
															if ((v848 + v676) < v673) {
																let v851 = u32(atomicLoad(&touch_slots_[v847]));
																v849 = (v851 == v809);
																v850 = v844;
															}
															if (!v849) {
																let v852 = v668 * 4u + v850 * 3u;
																let v853 = u32(atomicMax(&touch_slots_[v852 + 2u], i32(v791)));
																if (v853 == 0u) {
																	atomicAdd(&touch_counts_[v669 * 4u], u32(1u));
																}
															}
														}
													}
												}
											}
											v695 = v791;
										}
										v693 = v695;
									}
									let v854 = ((v679 + 4294967295u) & v679);
									if (v854 == 0u) {
										break;
									}
									else {
										v677 = v854;
										v678 = v693;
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
