@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(23) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(29) var<storage, read> state_: array<vec4u>;
@group(0) @binding(30) var<storage, read> point_: array<vec4u>;
@group(0) @binding(31) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(32) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(33) var<storage, read_write> open_impact_: array<vec4u>;
@group(0) @binding(34) var<storage, read> listener_of_: array<u32>;
@group(0) @binding(36) var<storage, read_write> listeners_: array<atomic<u32>>;
@group(0) @binding(38) var<storage, read_write> ranks_: array<atomic<i32>>;
@group(0) @binding(40) var<storage, read_write> candidates_: array<vec2u>;
@group(0) @binding(42) var<storage, read_write> impact_counts_: array<atomic<u32>>;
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
		let v9 = signature_[18u].z;
		if (!select((signature_[21u].z == 0u), true, select((v9 == 0u), true, (v6 >= v8.x)))) {
			let v10 = signature_[13u].x;
			if (signature_[17u].z >= v10) {
				let v11 = signature_[15u].z;
				let v12 = v11 + v6;
				let v13 = motion_[v12];
				let v14 = bitcast<f32>(v13.x);
				let v15 = bitcast<f32>(v13.y);
				let v16 = bitcast<f32>(v13.z);
				let v17 = signature_[16u].z;
				let v18 = v17 + v6 * 3u;
				let v19 = open_impact_[v18];
				let v20 = (v19.w != 0u);
				let v21 = bitcast<f32>(signature_[1u].x);
				let v22 = (!(v21 == 0f));
				var v23 = true;
				if v20 {
					let v24 = open_impact_[v18];
					let v25 = bitcast<f32>(v24.x);
					let v26 = bitcast<f32>(v24.y);
					let v27 = bitcast<f32>(v24.z);
					let v28 = open_impact_[v18 + 1u];
					local0[0u] = v28.x;
					local0[1u] = v28.y;
					local0[2u] = v28.z;
					let v29 = bitcast<f32>(v28.w);
					let v30 = open_impact_[v18 + 2u];
					let v31 = bitcast<f32>(v30.x);
					let v32 = bitcast<f32>(v30.y);
					let v33 = bitcast<f32>(v30.z);
					let v34 = bitcast<f32>(v30.w);
					let v35 = (((v14 * v31) + (v15 * v32)) + (v16 * v33));
					var v36 = false;
					if (signature_[8u].z != 0u) {
						let v37 = signature_[9u].z;
						let v38 = v37 + ((v13.w >> 24u) & 15u) * 5u;
						var v39 = false;
						if (materials_[v38 + 4u].x == 0u) {
							v39 = ((v35 - (((v25 * v31) + (v26 * v32)) + (v27 * v33))) > (v29 * 0.9f));
						}
						v36 = v39;
					}
					let v40 = (!v36);
					var v41 = false;
					if select(v36, true, v22) {
						let v42 = bitcast<f32>(signature_[1u].z);
						let v43 = bitcast<f32>(signature_[1u].w);
						let v44 = bitcast<f32>(signature_[2u].x);
						var v45 = v36;
						if v40 {
							var v46 = true;
							if ((v35 - v34) > ((v29 * 0.005f) + (v21 * sqrt((((v42 * v42) + (v43 * v43)) + (v44 * v44)))))) {
								open_impact_[v18].x = bitcast<u32>((v25 + (v21 * v42)));
								open_impact_[v18].y = bitcast<u32>((v26 + (v21 * v43)));
								open_impact_[v18].z = bitcast<u32>((v27 + (v21 * v44)));
								open_impact_[v18 + 2u].w = bitcast<u32>(v35);
								v46 = false;
							}
							v45 = v46;
						}
						var v47 = false;
						if v45 {
							let v48 = signature_[15u].x;
							let v49 = v48 + v6;
							let v50 = point_[v49];
							let v51 = (v14 - v25);
							let v52 = (v15 - v26);
							let v53 = (v16 - v27);
							if (!((((v51 * v31) + (v52 * v32)) + (v53 * v33)) < (v29 * 0.1f))) {
								let v54 = signature_[18u].x;
								var v55 = 0u;
								if (v9 > 1u) {
									var v56 = 0u;
									var v57 = v9;
									var v58 = u32();
									loop {
										let v59 = v56;
										let v60 = v57;
										let v61 = (v60 >> 1u);
										let v62 = (v61 + v59);
										let v63 = v54 + v62 * 3u;
										let v64 = u32(atomicLoad(&listeners_[v63 * 4u + 7u]));
										let v65 = select(v62, v59, (v64 > v19.w));
										let v66 = (v60 - v61);
										if (v66 <= 1u) {
											v58 = v65;
											break;
										}
										else {
											v56 = v65;
											v57 = v66;
											continue;
										}
									}
									v55 = v58;
								}
								let v67 = v54 + v55 * 3u;
								let v68 = u32(atomicLoad(&listeners_[v67 * 4u + 7u]));
								if (v68 == v19.w) {
									let v69 = signature_[9u].z;
									let v70 = v69 + ((v13.w >> 24u) & 15u) * 5u;
									let v71 = (-bitcast<f32>(materials_[v70 + 1u].x));
									let v72 = (v51 * v71);
									let v73 = (v52 * v71);
									let v74 = (v53 * v71);
									atomicAdd(&listeners_[v67 * 4u + 6u], u32(1u));
									let v75 = wide_from_float(min(max((v72 * 1048576f), (-1e+15f)), 1e+15f));
									let v76 = u32(atomicAdd(&listeners_[v67 * 4u], u32(v75.x)));
									let v77 = (u32((v76 > (v75.x ^ 4294967295u))) + vec2u(v75.y >> 0u, 0u).x);
									if (v77 != 0u) {
										atomicAdd(&listeners_[v67 * 4u + 1u], u32(v77));
									}
									let v78 = wide_from_float(min(max((v73 * 1048576f), (-1e+15f)), 1e+15f));
									let v79 = u32(atomicAdd(&listeners_[v67 * 4u + 2u], u32(v78.x)));
									let v80 = (u32((v79 > (v78.x ^ 4294967295u))) + vec2u(v78.y >> 0u, 0u).x);
									if (v80 != 0u) {
										atomicAdd(&listeners_[v67 * 4u + 3u], u32(v80));
									}
									let v81 = wide_from_float(min(max((v74 * 1048576f), (-1e+15f)), 1e+15f));
									let v82 = u32(atomicAdd(&listeners_[v67 * 4u + 4u], u32(v81.x)));
									let v83 = (u32((v82 > (v81.x ^ 4294967295u))) + vec2u(v81.y >> 0u, 0u).x);
									if (v83 != 0u) {
										atomicAdd(&listeners_[v67 * 4u + 5u], u32(v83));
									}
									let v84 = (((v50.w >> 16u) ^ v50.w) * 2246822507u);
									let v85 = (((v84 >> 13u) ^ v84) * 3266489909u);
									let v86 = ((bitcast<u32>(sqrt(((v74 * v74) + ((v72 * v72) + (v73 * v73))))) & 2147450880u) | (((v85 >> 16u) ^ v85) & 32767u));
									let v87 = u32(atomicLoad(&listeners_[v67 * 4u + 10u]));
									let v88 = u32(atomicLoad(&listeners_[v67 * 4u + 11u]));
									if (v88 != 0u) {
										let v89 = (v88 + v87);
										let v90 = signature_[19u].x;
										let v91 = v90 * 4u + v89;
										let v92 = u32(atomicLoad(&ranks_[v91 + 4294967295u]));
										if (i32(v86) >= i32(v92)) {
											let v93 = signature_[21u].x;
											let v94 = u32(atomicAdd(&impact_counts_[v93 * 4u], u32(1u)));
											if (v94 < signature_[20u].z) {
												let v95 = signature_[20u].x;
												let v96 = v95 * 2u + v94 * 7u;
												candidates_[v96] = vec2u(v86, v55);
												let v97 = local0[0u];
												let v98 = local0[1u];
												let v99 = local0[2u];
												candidates_[v96 + 1u] = vec2u(v50.w, v13.w);
												candidates_[v96 + 2u] = vec2u(v97, v98);
												candidates_[v96 + 3u] = vec2u(v99, bitcast<u32>(v31));
												candidates_[v96 + 4u] = vec2u(bitcast<u32>(v32), bitcast<u32>(v33));
												candidates_[v96 + 5u] = vec2u(bitcast<u32>(v72), bitcast<u32>(v73));
												candidates_[v96 + 6u] = vec2u(bitcast<u32>(v74), bitcast<u32>(v29));
												if ((v87 < v89) & (v86 != 0u)) {
													var v100 = v86;
													var v101 = v87;
													loop {
														let v102 = v100;
														let v103 = v101;
														let v104 = v90 * 4u + v103;
														let v105 = u32(atomicLoad(&ranks_[v104]));
														var v106 = v102;
														if (i32(v105) < i32(v102)) {
															let v107 = u32(atomicMax(&ranks_[v104], i32(v102)));
															v106 = u32(min(i32(v107), i32(v102)));
														}
														let v108 = (v103 + 1u);
														if (!((v108 < v89) & (v106 != 0u))) {
															break;
														}
														else {
															v100 = v106;
															v101 = v108;
															continue;
														}
													}
												}
											}
										}
									}
								}
							}
							v47 = true;
						}
						v41 = v47;
					}
					v23 = v41;
				}
				if v23 {
					var v109 = 0f;
					var v110 = 0f;
					var v111 = 0f;
					var v112 = 0f;
					var v113 = 0f;
					var v114 = 0f;
					var v115 = 0f;
					var v116 = 0f;
					var v117 = 0u;
					var v118 = 0f;
					var v119 = 0f;
					var v120 = 0f;
					if v22 {
						let v121 = signature_[9u].z;
						let v122 = ((v13.w >> 24u) & 15u);
						let v123 = v121 + v122 * 5u;
						let v124 = ((bitcast<f32>(materials_[v123 + 3u].w) + 1.1f) * bitcast<f32>(signature_[0u].z));
						let v125 = (v14 * v21);
						let v126 = (v15 * v21);
						let v127 = (v16 * v21);
						var v128 = 0f;
						var v129 = 0f;
						var v130 = 0f;
						var v131 = 0u;
						var v132 = 0f;
						var v133 = 0f;
						var v134 = 0f;
						var v135 = 0f;
						var v136 = 0f;
						var v137 = 0f;
						var v138 = 0f;
						var v139 = 0f;
						if (v13.w <= 3221225471u) {
							let v140 = signature_[16u].x;
							let v141 = (signature_[16u].y == 0u);
							var v142 = v141;
							if (!v141) {
								let v143 = v140 * 2u + v6;
								let v144 = nearby_[v143];
								v142 = (!((bitcast<f32>(v144.y) - sqrt(((v127 * v127) + ((v125 * v125) + (v126 * v126))))) > v124));
							}
							var v145 = 0f;
							var v146 = 0f;
							var v147 = 0f;
							var v148 = 0u;
							var v149 = 0f;
							var v150 = 0f;
							var v151 = 0f;
							var v152 = 0f;
							var v153 = 0f;
							var v154 = 0f;
							var v155 = 0f;
							var v156 = 0f;
							if v142 {
								let v157 = signature_[15u].x;
								let v158 = v157 + v6;
								let v159 = point_[v158];
								let v160 = bitcast<f32>(v159.x);
								let v161 = bitcast<f32>(v159.y);
								let v162 = bitcast<f32>(v159.z);
								let v163 = (v125 + v160);
								let v164 = (v126 + v161);
								let v165 = (v127 + v162);
								let v166 = min(v160, v163);
								let v167 = min(v161, v164);
								let v168 = min(v162, v165);
								let v169 = max(v160, v163);
								let v170 = max(v161, v164);
								let v171 = max(v162, v165);
								let v172 = (v10 != 0u);
								let v173 = max(max((bitcast<f32>(signature_[10u].x) - v169), ((v166 - bitcast<f32>(signature_[10u].w)) + 0f)), 0f);
								let v174 = max(max((bitcast<f32>(signature_[10u].y) - v170), ((v167 - bitcast<f32>(signature_[11u].x)) + 0f)), 0f);
								let v175 = max(max((bitcast<f32>(signature_[10u].z) - v171), ((v168 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
								let v176 = (v124 * v124);
								let v177 = (!((((v173 * v173) + (v174 * v174)) + (v175 * v175)) >= v176));
								let v178 = signature_[11u].z;
								let v179 = signature_[17u].x;
								let v180 = signature_[18u].x;
								let v181 = (1u << v122);
								let v182 = signature_[12u].z;
								let v183 = (v124 * 2f);
								let v184 = (v124 * 0.9f);
								let v185 = (v124 * 0.5f);
								var v186 = false;
								var v187 = 1u;
								var v188 = 3e+38f;
								var v189 = 0u;
								var v190 = 0f;
								var v191 = 0f;
								var v192 = 0f;
								var v193 = 0f;
								var v194 = 0f;
								var v195 = 0f;
								var v196 = 0f;
								var v197 = 0u;
								var v198 = u32();
								var v199 = f32();
								var v200 = f32();
								var v201 = f32();
								var v202 = f32();
								var v203 = f32();
								var v204 = f32();
								var v205 = f32();
								var v206 = u32();
								loop {
									let v207 = v186;
									let v208 = v187;
									let v209 = v188;
									let v210 = v189;
									let v211 = v190;
									let v212 = v191;
									let v213 = v192;
									let v214 = v193;
									let v215 = v194;
									let v216 = v195;
									let v217 = v196;
									let v218 = v197;
									var v219 = v218;
									var v220 = v217;
									var v221 = v216;
									var v222 = v215;
									var v223 = v214;
									var v224 = v213;
									var v225 = v212;
									var v226 = v211;
									var v227 = v210;
									var v228 = v209;
									if v172 {
										var v229 = v209;
										var v230 = v210;
										var v231 = v211;
										var v232 = v212;
										var v233 = v213;
										var v234 = v214;
										var v235 = v215;
										var v236 = v216;
										var v237 = v217;
										var v238 = v218;
										if v177 {
											let v239 = collider_bvh_[v178];
											let v240 = collider_bvh_[v178 + 1u];
											let v241 = max(max((bitcast<f32>(v239.x) - v169), ((v166 - bitcast<f32>(v240.x)) + 0f)), 0f);
											let v242 = max(max((bitcast<f32>(v239.y) - v170), ((v167 - bitcast<f32>(v240.y)) + 0f)), 0f);
											let v243 = max(max((bitcast<f32>(v239.z) - v171), ((v168 - bitcast<f32>(v240.z)) + 0f)), 0f);
											var v244 = v218;
											var v245 = v217;
											var v246 = v216;
											var v247 = v215;
											var v248 = v214;
											var v249 = v213;
											var v250 = v212;
											var v251 = v211;
											var v252 = v210;
											var v253 = v209;
											var v254 = (((v241 * v241) + (v242 * v242)) + (v243 * v243));
											var v255 = (v240.w | (v239.w << 3u));
											var v256 = 0u;
											var v257 = f32();
											var v258 = u32();
											var v259 = f32();
											var v260 = f32();
											var v261 = f32();
											var v262 = f32();
											var v263 = f32();
											var v264 = f32();
											var v265 = f32();
											var v266 = u32();
											loop {
												let v267 = v244;
												let v268 = v245;
												let v269 = v246;
												let v270 = v247;
												let v271 = v248;
												let v272 = v249;
												let v273 = v250;
												let v274 = v251;
												let v275 = v252;
												let v276 = v253;
												let v277 = v254;
												let v278 = v255;
												let v279 = v256;
												let v280 = (v277 < v176);
												let v281 = (v278 & 7u);
												var v282 = v278;
												var v283 = v279;
												var v284 = v280;
												var v285 = v281;
												if (v280 & (v281 == 0u)) {
													var v286 = v279;
													var v287 = v278;
													var v288 = u32();
													var v289 = bool();
													var v290 = u32();
													var v291 = u32();
													loop {
														let v292 = v286;
														let v293 = v287;
														let v294 = v178 + (v293 >> 3u) * 2u;
														let v295 = collider_bvh_[v294];
														let v296 = collider_bvh_[v294 + 1u];
														let v297 = (v296.w | (v295.w << 3u));
														let v298 = max(max((bitcast<f32>(v295.x) - v169), ((v166 - bitcast<f32>(v296.x)) + 0f)), 0f);
														let v299 = max(max((bitcast<f32>(v295.y) - v170), ((v167 - bitcast<f32>(v296.y)) + 0f)), 0f);
														let v300 = max(max((bitcast<f32>(v295.z) - v171), ((v168 - bitcast<f32>(v296.z)) + 0f)), 0f);
														let v301 = (((v298 * v298) + (v299 * v299)) + (v300 * v300));
														let v302 = collider_bvh_[v294 + 2u];
														let v303 = collider_bvh_[v294 + 3u];
														let v304 = (v303.w | (v302.w << 3u));
														let v305 = max(max((bitcast<f32>(v302.x) - v169), ((v166 - bitcast<f32>(v303.x)) + 0f)), 0f);
														let v306 = max(max((bitcast<f32>(v302.y) - v170), ((v167 - bitcast<f32>(v303.y)) + 0f)), 0f);
														let v307 = max(max((bitcast<f32>(v302.z) - v171), ((v168 - bitcast<f32>(v303.z)) + 0f)), 0f);
														let v308 = (((v305 * v305) + (v306 * v306)) + (v307 * v307));
														let v309 = (v301 <= v308);
														let v310 = select(v301, v308, v309);
														let v311 = select(v304, v297, v309);
														let v312 = select(v308, v301, v309);
														var v313 = v292;
														if (v310 < v176) {
															stack[v292 * 2u + 64u] = select(v297, v304, v309);
															stack[v292 * 2u + 65u] = bitcast<u32>(v310);
															v313 = (v292 + 1u);
														}
														let v314 = (v312 < v176);
														let v315 = (v311 & 7u);
														if (!(v314 & (v315 == 0u))) {
															v288 = v313;
															v289 = v314;
															v290 = v315;
															v291 = v311;
															break;
														}
														else {
															v286 = v313;
															v287 = v311;
															continue;
														}
													}
													v282 = v291;
													v283 = v288;
													v284 = v289;
													v285 = v290;
												}
												var v316 = v276;
												var v317 = v275;
												var v318 = v274;
												var v319 = v273;
												var v320 = v272;
												var v321 = v271;
												var v322 = v270;
												var v323 = v269;
												var v324 = v268;
												var v325 = v267;
												if (v284 & (v285 != 0u)) {
													let v326 = (v282 >> 3u);
													var v327 = 0u;
													var v328 = v276;
													var v329 = v275;
													var v330 = v274;
													var v331 = v273;
													var v332 = v272;
													var v333 = v271;
													var v334 = v270;
													var v335 = v269;
													var v336 = v268;
													var v337 = v267;
													var v338 = f32();
													var v339 = u32();
													var v340 = f32();
													var v341 = f32();
													var v342 = f32();
													var v343 = f32();
													var v344 = f32();
													var v345 = f32();
													var v346 = f32();
													var v347 = u32();
													loop {
														let v348 = v327;
														let v349 = v328;
														let v350 = v329;
														let v351 = v330;
														let v352 = v331;
														let v353 = v332;
														let v354 = v333;
														let v355 = v334;
														let v356 = v335;
														let v357 = v336;
														let v358 = v337;
														let v359 = (v348 + v326);
														let v360 = v179 * 4u + v359;
														let v361 = listener_of_[v360];
														var v362 = false;
														if (v361 != 4294967295u) {
															let v363 = v180 + v361 * 3u;
															let v364 = u32(atomicLoad(&listeners_[v363 * 4u + 8u]));
															v362 = ((v364 & v181) != 0u);
														}
														let v365 = (!v362);
														let v366 = u32(v362);
														var v367 = v349;
														var v368 = v350;
														var v369 = v351;
														var v370 = v352;
														var v371 = v353;
														var v372 = v354;
														var v373 = v355;
														var v374 = v356;
														var v375 = v357;
														var v376 = v358;
														if (v207 != v362) {
															var v377 = f32();
															var v378 = true;
															if v365 {
																v377 = (v357 * 0.5f);
																v378 = false;
															}
															var v379 = v377;
															if v378 {
																let v380 = v180 + v361 * 3u;
																let v381 = u32(atomicLoad(&listeners_[v380 * 4u + 9u]));
																v379 = bitcast<f32>(v381);
															}
															let v382 = v182 + v359 * 25u;
															let v383 = colliders_[v382 + 20u];
															let v384 = bitcast<f32>(v383.z);
															let v385 = bitcast<f32>(v383.w);
															let v386 = colliders_[v382 + 21u];
															let v387 = bitcast<f32>(v386.x);
															let v388 = bitcast<f32>(v386.y);
															let v389 = bitcast<f32>(v386.z);
															let v390 = bitcast<f32>(v386.w);
															let v391 = colliders_[v382 + 19u];
															let v392 = bitcast<f32>(v391.w);
															let v393 = bitcast<f32>(v383.x);
															let v394 = bitcast<f32>(v383.y);
															let v395 = (v160 - v392);
															let v396 = (v161 - v393);
															let v397 = (v162 - v394);
															let v398 = (v14 - (v384 + ((v389 * v397) - (v390 * v396))));
															let v399 = (v15 - (v385 + ((v390 * v395) - (v388 * v397))));
															let v400 = (v16 - (v387 + ((v388 * v396) - (v389 * v395))));
															let v401 = colliders_[v382 + 17u];
															let v402 = bitcast<f32>(v401.z);
															let v403 = bitcast<f32>(v401.w);
															let v404 = colliders_[v382 + 18u];
															let v405 = bitcast<f32>(v404.x);
															let v406 = ((v405 * v400) + ((v402 * v398) + (v403 * v399)));
															let v407 = bitcast<f32>(v404.y);
															let v408 = bitcast<f32>(v404.z);
															let v409 = bitcast<f32>(v404.w);
															let v410 = (((v407 * v398) + (v408 * v399)) + (v400 * v409));
															let v411 = bitcast<f32>(v391.x);
															let v412 = bitcast<f32>(v391.y);
															let v413 = bitcast<f32>(v391.z);
															let v414 = (((v398 * v411) + (v399 * v412)) + (v400 * v413));
															let v415 = sqrt((((v406 * v406) + (v410 * v410)) + (v414 * v414)));
															let v416 = (v21 * v415);
															var v417 = v349;
															var v418 = v350;
															var v419 = v351;
															var v420 = v352;
															var v421 = v353;
															var v422 = v354;
															var v423 = v355;
															var v424 = v356;
															var v425 = v357;
															if (!(v415 <= v379)) {
																let v426 = (((v395 * v402) + (v396 * v403)) + (v397 * v405));
																let v427 = (((v395 * v407) + (v396 * v408)) + (v397 * v409));
																let v428 = (((v395 * v411) + (v396 * v412)) + (v397 * v413));
																let v429 = colliders_[v382 + 2u];
																let v430 = (v429.x != 5u);
																var v431 = 0f;
																var v432 = 0u;
																var v433 = bool();
																var v434 = f32();
																var v435 = f32();
																var v436 = f32();
																var v437 = f32();
																var v438 = f32();
																var v439 = f32();
																var v440 = f32();
																var v441 = f32();
																var v442 = f32();
																var v443 = f32();
																loop {
																	let v444 = v431;
																	let v445 = v432;
																	let v446 = (v444 / v415);
																	let v447 = (v426 + (v406 * v446));
																	let v448 = (v427 + (v410 * v446));
																	let v449 = (v428 + (v414 * v446));
																	let v450 = (v416 - v444);
																	let v451 = (v183 + v450);
																	var v452 = f32();
																	var v453 = f32();
																	var v454 = f32();
																	var v455 = f32();
																	var v456 = true;
																	if v430 {
																		let v457 = colliders_[v382 + 2u];
																		let v458 = bitcast<f32>(v457.y);
																		let v459 = bitcast<f32>(v457.z);
																		let v460 = bitcast<f32>(v457.w);
																		var v461 = f32();
																		var v462 = f32();
																		var v463 = f32();
																		var v464 = f32();
																		var v465 = false;
																		var v466 = true;
																		if (i32(v429.x) >= i32(2u)) {
																			var v467 = f32();
																			var v468 = f32();
																			var v469 = f32();
																			var v470 = f32();
																			var v471 = false;
																			var v472 = true;
																			if (i32(v429.x) >= i32(3u)) {
																				var v473 = f32();
																				var v474 = f32();
																				var v475 = f32();
																				var v476 = f32();
																				var v477 = true;
																				if (v429.x == 3u) {
																					let v478 = (v448 - min(max(v448, (v458 - v459)), (v459 - v458)));
																					let v479 = sqrt(((v449 * v449) + ((v447 * v447) + (v478 * v478))));
																					let v480 = (v479 > 1e-12f);
																					let v481 = (1f / v479);
																					v473 = select(0f, (v449 * v481), v480);
																					v474 = select(1f, (v478 * v481), v480);
																					v475 = select(0f, (v447 * v481), v480);
																					v476 = (v479 - v458);
																					v477 = false;
																				}
																				v467 = v473;
																				v468 = v474;
																				v469 = v475;
																				v470 = v476;
																				v471 = v477;
																				v472 = false;
																			}
																			var v482 = v467;
																			var v483 = v468;
																			var v484 = v469;
																			var v485 = v470;
																			if v472 {
																				let v486 = sqrt(((v447 * v447) + (v449 * v449)));
																				var v487 = 1f;
																				var v488 = 0f;
																				if (v486 > 1e-12f) {
																					v487 = (v447 / v486);
																					v488 = (v449 / v486);
																				}
																				let v489 = select(1f, (-1f), (v448 < 0f));
																				let v490 = (abs(v486) - v458);
																				let v491 = (abs(v448) - v459);
																				let v492 = max(v490, 0f);
																				let v493 = max(v491, 0f);
																				let v494 = sqrt(((v492 * v492) + (v493 * v493)));
																				var v495 = f32();
																				var v496 = f32();
																				var v497 = f32();
																				var v498 = true;
																				if (!(v494 > 1e-12f)) {
																					var v499 = v489;
																					var v500 = 0f;
																					var v501 = v491;
																					if ((!(v491 >= v490)) | (!(v491 >= (-1e+30f)))) {
																						let v502 = (!(v490 >= (-1e+30f)));
																						v499 = 0f;
																						v500 = select(1f, 0f, v502);
																						v501 = select(v490, (-1e+30f), v502);
																					}
																					v495 = v499;
																					v496 = v500;
																					v497 = v501;
																					v498 = false;
																				}
																				var v503 = v497;
																				var v504 = v496;
																				var v505 = v495;
																				if v498 {
																					let v506 = (1f / v494);
																					v503 = v494;
																					v504 = (v492 * v506);
																					v505 = ((v489 * v493) * v506);
																				}
																				v482 = ((v488 * v504) + 0f);
																				v483 = ((v504 * 0f) + v505);
																				v484 = ((v487 * v504) + 0f);
																				v485 = v503;
																			}
																			v461 = v482;
																			v462 = v483;
																			v463 = v484;
																			v464 = v485;
																			v465 = v471;
																			v466 = false;
																		}
																		var v507 = v461;
																		var v508 = v462;
																		var v509 = v463;
																		var v510 = v464;
																		var v511 = false;
																		var v512 = v465;
																		if v466 {
																			var v513 = f32();
																			var v514 = f32();
																			var v515 = f32();
																			var v516 = f32();
																			var v517 = true;
																			if (i32(v429.x) >= i32(1u)) {
																				let v518 = select(1f, (-1f), (v447 < 0f));
																				let v519 = select(1f, (-1f), (v448 < 0f));
																				let v520 = select(1f, (-1f), (v449 < 0f));
																				let v521 = (abs(v447) - v458);
																				let v522 = (abs(v448) - v459);
																				let v523 = (abs(v449) - v460);
																				let v524 = max(v521, 0f);
																				let v525 = max(v522, 0f);
																				let v526 = max(v523, 0f);
																				let v527 = sqrt((((v524 * v524) + (v525 * v525)) + (v526 * v526)));
																				var v528 = f32();
																				var v529 = f32();
																				var v530 = f32();
																				var v531 = f32();
																				var v532 = true;
																				if (!(v527 > 1e-12f)) {
																					var v533 = 0f;
																					var v534 = v519;
																					var v535 = 0f;
																					var v536 = v522;
																					if select((!(v522 >= v523)), true, (!(v522 >= v521))) {
																						let v537 = (!(v521 >= v523));
																						v533 = select(0f, v520, v537);
																						v534 = 0f;
																						v535 = select(v518, 0f, v537);
																						v536 = select(v521, v523, v537);
																					}
																					v528 = v533;
																					v529 = v534;
																					v530 = v535;
																					v531 = v536;
																					v532 = false;
																				}
																				var v538 = v528;
																				var v539 = v529;
																				var v540 = v530;
																				var v541 = v531;
																				if v532 {
																					let v542 = (1f / v527);
																					v538 = ((v520 * v526) * v542);
																					v539 = ((v519 * v525) * v542);
																					v540 = ((v518 * v524) * v542);
																					v541 = v527;
																				}
																				v513 = v538;
																				v514 = v539;
																				v515 = v540;
																				v516 = v541;
																				v517 = false;
																			}
																			var v543 = false;
																			var v544 = v465;
																			if v517 {
																				v543 = true;
																				v544 = (v429.x != 0u);
																			}
																			v507 = v513;
																			v508 = v514;
																			v509 = v515;
																			v510 = v516;
																			v511 = v543;
																			v512 = v544;
																		}
																		var v545 = v507;
																		var v546 = v508;
																		var v547 = v509;
																		var v548 = v510;
																		var v549 = v511;
																		if v512 {
																			v545 = v460;
																			v546 = v459;
																			v547 = v458;
																			v548 = (((v447 * v458) + (v448 * v459)) + (v449 * v460));
																			v549 = false;
																		}
																		var v550 = v545;
																		var v551 = v546;
																		var v552 = v547;
																		var v553 = v548;
																		if v549 {
																			let v554 = sqrt(((v449 * v449) + ((v447 * v447) + (v448 * v448))));
																			let v555 = (v554 > 1e-12f);
																			let v556 = (1f / v554);
																			v550 = select(0f, (v449 * v556), v555);
																			v551 = select(1f, (v448 * v556), v555);
																			v552 = select(0f, (v447 * v556), v555);
																			v553 = (v554 - v458);
																		}
																		v452 = v550;
																		v453 = v551;
																		v454 = v552;
																		v455 = v553;
																		v456 = false;
																	}
																	var v557 = v452;
																	var v558 = v453;
																	var v559 = v454;
																	var v560 = v455;
																	if v456 {
																		let v561 = colliders_[v382 + 3u];
																		let v562 = bitcast<f32>(v561.x);
																		let v563 = bitcast<f32>(v561.y);
																		let v564 = bitcast<f32>(v561.z);
																		let v565 = bitcast<f32>(v561.w);
																		let v566 = colliders_[v382 + 4u];
																		let v567 = bitcast<f32>(v566.x);
																		let v568 = bitcast<f32>(v566.y);
																		let v569 = bitcast<f32>(v566.z);
																		let v570 = bitcast<f32>(v566.w);
																		let v571 = colliders_[v382 + 5u];
																		let v572 = bitcast<f32>(v571.x);
																		let v573 = colliders_[v382 + 7u];
																		let v574 = bitcast<f32>(v573.z);
																		let v575 = bitcast<f32>(v573.w);
																		let v576 = colliders_[v382 + 8u];
																		let v577 = bitcast<f32>(v576.x);
																		let v578 = colliders_[v382 + 6u];
																		let v579 = ((v449 * bitcast<f32>(v578.w)) + ((v448 * bitcast<f32>(v578.x)) + (v447 * bitcast<f32>(v571.y))));
																		let v580 = ((v449 * bitcast<f32>(v573.x)) + ((v448 * bitcast<f32>(v578.y)) + (v447 * bitcast<f32>(v571.z))));
																		let v581 = ((v449 * bitcast<f32>(v573.y)) + ((v448 * bitcast<f32>(v578.z)) + (v447 * bitcast<f32>(v571.w))));
																		let v582 = colliders_[v382];
																		let v583 = pool_[v582.x];
																		let v584 = pool_[v582.x + 1u];
																		let v585 = (v574 * max(max((bitcast<f32>(v583.x) - v579), ((v579 - bitcast<f32>(v584.x)) + 0f)), 0f));
																		let v586 = (v575 * max(max((bitcast<f32>(v583.y) - v580), ((v580 - bitcast<f32>(v584.y)) + 0f)), 0f));
																		let v587 = (v577 * max(max((bitcast<f32>(v583.z) - v581), ((v581 - bitcast<f32>(v584.z)) + 0f)), 0f));
																		var v588 = false;
																		var v589 = 0f;
																		var v590 = 0f;
																		var v591 = 0f;
																		var v592 = (v451 * v451);
																		var v593 = false;
																		var v594 = (((v585 * v585) + (v586 * v586)) + (v587 * v587));
																		var v595 = (v584.w | (v583.w << 3u));
																		var v596 = 3e+38f;
																		var v597 = 0u;
																		var v598 = bool();
																		var v599 = f32();
																		var v600 = f32();
																		var v601 = f32();
																		var v602 = f32();
																		var v603 = bool();
																		var v604 = f32();
																		loop {
																			let v605 = v588;
																			let v606 = v589;
																			let v607 = v590;
																			let v608 = v591;
																			let v609 = v592;
																			let v610 = v593;
																			let v611 = v594;
																			let v612 = v595;
																			let v613 = v596;
																			let v614 = v597;
																			let v615 = (v611 < v609);
																			let v616 = (v612 & 7u);
																			var v617 = v611;
																			var v618 = v612;
																			var v619 = v613;
																			var v620 = v614;
																			var v621 = v615;
																			var v622 = v616;
																			if (v615 & (v616 == 0u)) {
																				var v623 = v614;
																				var v624 = v613;
																				var v625 = v612;
																				var v626 = f32();
																				var v627 = u32();
																				var v628 = bool();
																				var v629 = u32();
																				var v630 = u32();
																				var v631 = f32();
																				loop {
																					let v632 = v623;
																					let v633 = v624;
																					let v634 = v625;
																					let v635 = v582.x + (v634 >> 3u) * 2u;
																					let v636 = pool_[v635];
																					let v637 = pool_[v635 + 1u];
																					let v638 = (v637.w | (v636.w << 3u));
																					let v639 = (v574 * max(max((bitcast<f32>(v636.x) - v579), ((v579 - bitcast<f32>(v637.x)) + 0f)), 0f));
																					let v640 = (v575 * max(max((bitcast<f32>(v636.y) - v580), ((v580 - bitcast<f32>(v637.y)) + 0f)), 0f));
																					let v641 = (v577 * max(max((bitcast<f32>(v636.z) - v581), ((v581 - bitcast<f32>(v637.z)) + 0f)), 0f));
																					let v642 = (((v639 * v639) + (v640 * v640)) + (v641 * v641));
																					let v643 = pool_[v635 + 2u];
																					let v644 = pool_[v635 + 3u];
																					let v645 = (v644.w | (v643.w << 3u));
																					let v646 = (v574 * max(max((bitcast<f32>(v643.x) - v579), ((v579 - bitcast<f32>(v644.x)) + 0f)), 0f));
																					let v647 = (v575 * max(max((bitcast<f32>(v643.y) - v580), ((v580 - bitcast<f32>(v644.y)) + 0f)), 0f));
																					let v648 = (v577 * max(max((bitcast<f32>(v643.z) - v581), ((v581 - bitcast<f32>(v644.z)) + 0f)), 0f));
																					let v649 = (((v646 * v646) + (v647 * v647)) + (v648 * v648));
																					let v650 = (v642 <= v649);
																					let v651 = select(v642, v649, v650);
																					let v652 = select(v645, v638, v650);
																					let v653 = select(v649, v642, v650);
																					var v654 = f32();
																					var v655 = true;
																					if (!(v651 < v609)) {
																						v654 = min(v651, v633);
																						v655 = false;
																					}
																					var v656 = v654;
																					var v657 = v632;
																					if v655 {
																						stack[v632 * 2u] = select(v638, v645, v650);
																						stack[v632 * 2u + 1u] = bitcast<u32>(v651);
																						v656 = v633;
																						v657 = (v632 + 1u);
																					}
																					let v658 = (v653 < v609);
																					let v659 = (v652 & 7u);
																					if (!(v658 & (v659 == 0u))) {
																						v626 = v656;
																						v627 = v657;
																						v628 = v658;
																						v629 = v659;
																						v630 = v652;
																						v631 = v653;
																						break;
																					}
																					else {
																						v623 = v657;
																						v624 = v656;
																						v625 = v652;
																						continue;
																					}
																				}
																				v617 = v631;
																				v618 = v630;
																				v619 = v626;
																				v620 = v627;
																				v621 = v628;
																				v622 = v629;
																			}
																			var v660 = f32();
																			var v661 = true;
																			if (!v621) {
																				v660 = min(v617, v619);
																				v661 = false;
																			}
																			var v662 = v605;
																			var v663 = v606;
																			var v664 = v607;
																			var v665 = v608;
																			var v666 = v609;
																			var v667 = v610;
																			var v668 = v660;
																			if v661 {
																				var v669 = v610;
																				var v670 = v609;
																				var v671 = v608;
																				var v672 = v607;
																				var v673 = v606;
																				var v674 = v605;
																				if (v622 != 0u) {
																					let v675 = (v618 >> 3u);
																					let v676 = colliders_[v382];
																					var v677 = 0u;
																					var v678 = v609;
																					var v679 = v608;
																					var v680 = v607;
																					var v681 = v606;
																					var v682 = v605;
																					var v683 = bool();
																					var v684 = f32();
																					var v685 = f32();
																					var v686 = f32();
																					var v687 = f32();
																					loop {
																						let v688 = v677;
																						let v689 = v678;
																						let v690 = v679;
																						let v691 = v680;
																						let v692 = v681;
																						let v693 = v682;
																						let v694 = v676.z + u32(i32(((v688 + v675) * 48u)) >> 4u);
																						let v695 = pool_[v694];
																						let v696 = (bitcast<f32>(v695.x) - v579);
																						let v697 = (bitcast<f32>(v695.y) - v580);
																						let v698 = (bitcast<f32>(v695.z) - v581);
																						let v699 = pool_[v694 + 1u];
																						let v700 = (bitcast<f32>(v699.x) - v579);
																						let v701 = (bitcast<f32>(v699.y) - v580);
																						let v702 = (bitcast<f32>(v699.z) - v581);
																						let v703 = pool_[v694 + 2u];
																						let v704 = (bitcast<f32>(v703.x) - v579);
																						let v705 = (bitcast<f32>(v703.y) - v580);
																						let v706 = (bitcast<f32>(v703.z) - v581);
																						let v707 = (v574 * max(max(min(min(v696, v700), v704), (0f - max(max(v696, v700), v704))), 0f));
																						let v708 = (v575 * max(max(min(min(v697, v701), v705), (0f - max(max(v697, v701), v705))), 0f));
																						let v709 = (v577 * max(max(min(min(v698, v702), v706), (0f - max(max(v698, v702), v706))), 0f));
																						var v710 = v693;
																						var v711 = v692;
																						var v712 = v691;
																						var v713 = v690;
																						var v714 = v689;
																						if (!((((v707 * v707) + (v708 * v708)) + (v709 * v709)) >= v689)) {
																							let v715 = (((v562 * v696) + (v565 * v697)) + (v569 * v698));
																							let v716 = (((v563 * v696) + (v567 * v697)) + (v570 * v698));
																							let v717 = (((v564 * v696) + (v568 * v697)) + (v572 * v698));
																							let v718 = (((v562 * v700) + (v565 * v701)) + (v569 * v702));
																							let v719 = (((v563 * v700) + (v567 * v701)) + (v570 * v702));
																							let v720 = (((v564 * v700) + (v568 * v701)) + (v572 * v702));
																							let v721 = (((v562 * v704) + (v565 * v705)) + (v569 * v706));
																							let v722 = (((v563 * v704) + (v567 * v705)) + (v570 * v706));
																							let v723 = (((v564 * v704) + (v568 * v705)) + (v572 * v706));
																							let v724 = (v718 - v715);
																							let v725 = (v719 - v716);
																							let v726 = (v720 - v717);
																							let v727 = (v721 - v718);
																							let v728 = (v722 - v719);
																							let v729 = (v723 - v720);
																							let v730 = (v715 - v721);
																							let v731 = (v716 - v722);
																							let v732 = (v717 - v723);
																							let v733 = ((v725 * v729) - (v726 * v728));
																							let v734 = ((v726 * v727) - (v724 * v729));
																							let v735 = ((v724 * v728) - (v725 * v727));
																							let v736 = inverseSqrt((((v735 * v735) + ((v733 * v733) + (v734 * v734))) + 1e-30f));
																							let v737 = (v733 * v736);
																							let v738 = (v734 * v736);
																							let v739 = (v735 * v736);
																							let v740 = ((v717 * v739) + ((v715 * v737) + (v716 * v738)));
																							let v741 = (-v740);
																							var v742 = v689;
																							var v743 = v690;
																							var v744 = v691;
																							var v745 = v692;
																							var v746 = v693;
																							if (!((v740 * v740) >= v689)) {
																								let v747 = ((((((v715 * v725) - (v716 * v724)) * v739) + ((((v716 * v726) - (v717 * v725)) * v737) + (((v717 * v724) - (v715 * v726)) * v738))) > 0f) & (((((v718 * v728) - (v719 * v727)) * v739) + ((((v719 * v729) - (v720 * v728)) * v737) + (((v720 * v727) - (v718 * v729)) * v738))) > 0f));
																								var v748 = f32();
																								var v749 = f32();
																								var v750 = f32();
																								var v751 = false;
																								var v752 = true;
																								if (!((((((v721 * v731) - (v722 * v730)) * v739) + ((((v722 * v732) - (v723 * v731)) * v737) + (((v723 * v730) - (v721 * v732)) * v738))) > 0f) & v747)) {
																									let v753 = min(max(((-((v717 * v726) + ((v715 * v724) + (v716 * v725)))) / ((v726 * v726) + ((v724 * v724) + (v725 * v725)))), 0f), 1f);
																									let v754 = (v715 + (v724 * v753));
																									let v755 = (v716 + (v725 * v753));
																									let v756 = (v717 + (v726 * v753));
																									let v757 = min(max(((-((v720 * v729) + ((v718 * v727) + (v719 * v728)))) / ((v729 * v729) + ((v727 * v727) + (v728 * v728)))), 0f), 1f);
																									let v758 = (v718 + (v727 * v757));
																									let v759 = (v719 + (v728 * v757));
																									let v760 = (v720 + (v729 * v757));
																									let v761 = (((v756 * v756) + ((v754 * v754) + (v755 * v755))) < ((v760 * v760) + ((v758 * v758) + (v759 * v759))));
																									let v762 = select(v758, v754, v761);
																									let v763 = select(v759, v755, v761);
																									let v764 = select(v760, v756, v761);
																									let v765 = min(max(((-((v723 * v732) + ((v721 * v730) + (v722 * v731)))) / ((v732 * v732) + ((v730 * v730) + (v731 * v731)))), 0f), 1f);
																									let v766 = (v721 + (v730 * v765));
																									let v767 = (v722 + (v731 * v765));
																									let v768 = (v723 + (v732 * v765));
																									let v769 = (((v764 * v764) + ((v762 * v762) + (v763 * v763))) < ((v768 * v768) + ((v766 * v766) + (v767 * v767))));
																									let v770 = select(v766, v762, v769);
																									let v771 = select(v767, v763, v769);
																									let v772 = select(v768, v764, v769);
																									v748 = (-v772);
																									v749 = (-v771);
																									v750 = (-v770);
																									v751 = (((v772 * v772) + ((v770 * v770) + (v771 * v771))) < v689);
																									v752 = false;
																								}
																								var v773 = v748;
																								var v774 = v749;
																								var v775 = v750;
																								var v776 = v751;
																								if v752 {
																									v773 = (v739 * v741);
																									v774 = (v738 * v741);
																									v775 = (v737 * v741);
																									v776 = true;
																								}
																								var v777 = v689;
																								var v778 = v690;
																								var v779 = v691;
																								var v780 = v692;
																								var v781 = v693;
																								if v776 {
																									let v782 = (((v775 * v775) + (v774 * v774)) + (v773 * v773));
																									let v783 = (v782 > 1e-24f);
																									v777 = v782;
																									v778 = select(v737, v775, v783);
																									v779 = select(v738, v774, v783);
																									v780 = select(v739, v773, v783);
																									v781 = true;
																								}
																								v742 = v777;
																								v743 = v778;
																								v744 = v779;
																								v745 = v780;
																								v746 = v781;
																							}
																							v710 = v746;
																							v711 = v745;
																							v712 = v744;
																							v713 = v743;
																							v714 = v742;
																						}
																						let v784 = (v688 + 1u);
																						if (v784 == v622) {
																							v683 = v710;
																							v684 = v711;
																							v685 = v712;
																							v686 = v713;
																							v687 = v714;
																							break;
																						}
																						else {
																							v677 = v784;
																							v678 = v714;
																							v679 = v713;
																							v680 = v712;
																							v681 = v711;
																							v682 = v710;
																							continue;
																						}
																					}
																					v669 = true;
																					v670 = v687;
																					v671 = v686;
																					v672 = v685;
																					v673 = v684;
																					v674 = v683;
																				}
																				v662 = v674;
																				v663 = v673;
																				v664 = v672;
																				v665 = v671;
																				v666 = v670;
																				v667 = v669;
																				v668 = v619;
																			}
																			var v785 = u32();
																			var v786 = u32();
																			var v787 = f32();
																			var v788 = true;
																			if (v620 != 0u) {
																				let v789 = (v620 + 4294967295u);
																				let v790 = stack[v789 * 2u];
																				let v791 = stack[v789 * 2u + 1u];
																				v785 = v789;
																				v786 = v790;
																				v787 = bitcast<f32>(v791);
																				v788 = false;
																			}
																			if v788 {
																				v598 = v662;
																				v599 = v663;
																				v600 = v664;
																				v601 = v665;
																				v602 = v666;
																				v603 = v667;
																				v604 = v668;
																				break;
																			}
																			else {
																				v588 = v662;
																				v589 = v663;
																				v590 = v664;
																				v591 = v665;
																				v592 = v666;
																				v593 = v667;
																				v594 = v787;
																				v595 = v786;
																				v596 = v668;
																				v597 = v785;
																				continue;
																			}
																		}
																		let v792 = inverseSqrt((((v599 * v599) + ((v600 * v600) + (v601 * v601))) + 1e-30f));
																		v557 = (v599 * v792);
																		v558 = (v600 * v792);
																		v559 = (v601 * v792);
																		v560 = select(select(max(sqrt(v604), v451), v451, v603), sqrt(v602), v598);
																	}
																	let v793 = (-(((v406 * v559) + (v410 * v558)) + (v414 * v557)));
																	var v794 = u32();
																	var v795 = f32();
																	var v796 = true;
																	var v797 = true;
																	if (!((v560 < v124) & (v379 < v793))) {
																		var v798 = u32();
																		var v799 = f32();
																		var v800 = true;
																		if (!((v444 == v416) | ((v560 - v124) > v450))) {
																			let v801 = (v445 + 1u);
																			v798 = v801;
																			v799 = min((v444 + max((v560 - v184), v185)), v416);
																			v800 = (v801 == 48u);
																		}
																		v794 = v798;
																		v795 = v799;
																		v796 = false;
																		v797 = v800;
																	}
																	if v797 {
																		v433 = v796;
																		v434 = v793;
																		v435 = v557;
																		v436 = v558;
																		v437 = v559;
																		v438 = v560;
																		v439 = v444;
																		v440 = v446;
																		v441 = v447;
																		v442 = v448;
																		v443 = v449;
																		break;
																	}
																	else {
																		v431 = v795;
																		v432 = v794;
																		continue;
																	}
																}
																var v802 = v349;
																var v803 = v350;
																var v804 = v351;
																var v805 = v352;
																var v806 = v353;
																var v807 = v354;
																var v808 = v355;
																var v809 = v356;
																var v810 = v357;
																if v433 {
																	let v811 = (v439 + v438);
																	var v812 = v349;
																	var v813 = v350;
																	var v814 = v351;
																	var v815 = v352;
																	var v816 = v353;
																	var v817 = v354;
																	var v818 = v355;
																	var v819 = v356;
																	var v820 = v357;
																	if (!(v811 >= v349)) {
																		let v821 = (v441 - (v438 * v437));
																		let v822 = (v442 - (v438 * v436));
																		let v823 = (v443 - (v438 * v435));
																		let v824 = (v392 + (((v402 * v821) + (v407 * v822)) + (v411 * v823)));
																		let v825 = (v393 + (((v403 * v821) + (v408 * v822)) + (v412 * v823)));
																		let v826 = (v394 + (((v405 * v821) + (v409 * v822)) + (v413 * v823)));
																		let v827 = (v824 - v392);
																		let v828 = (v825 - v393);
																		let v829 = (v826 - v394);
																		v812 = v811;
																		v813 = v359;
																		v814 = (v824 + (v440 * (v384 + ((v389 * v829) - (v390 * v828)))));
																		v815 = (v825 + (v440 * (v385 + ((v390 * v827) - (v388 * v829)))));
																		v816 = (v826 + (v440 * (v387 + ((v388 * v828) - (v389 * v827)))));
																		v817 = (((v402 * v437) + (v407 * v436)) + (v411 * v435));
																		v818 = (((v403 * v437) + (v408 * v436)) + (v412 * v435));
																		v819 = (((v405 * v437) + (v409 * v436)) + (v413 * v435));
																		v820 = v434;
																	}
																	v802 = v812;
																	v803 = v813;
																	v804 = v814;
																	v805 = v815;
																	v806 = v816;
																	v807 = v817;
																	v808 = v818;
																	v809 = v819;
																	v810 = v820;
																}
																v417 = v802;
																v418 = v803;
																v419 = v804;
																v420 = v805;
																v421 = v806;
																v422 = v807;
																v423 = v808;
																v424 = v809;
																v425 = v810;
															}
															v367 = v417;
															v368 = v418;
															v369 = v419;
															v370 = v420;
															v371 = v421;
															v372 = v422;
															v373 = v423;
															v374 = v424;
															v375 = v425;
															v376 = select(v358, v366, ((v417 < 3e+38f) & (v418 == v359)));
														}
														let v830 = (v348 + 1u);
														if (v830 == v285) {
															v338 = v367;
															v339 = v368;
															v340 = v369;
															v341 = v370;
															v342 = v371;
															v343 = v372;
															v344 = v373;
															v345 = v374;
															v346 = v375;
															v347 = v376;
															break;
														}
														else {
															v327 = v830;
															v328 = v367;
															v329 = v368;
															v330 = v369;
															v331 = v370;
															v332 = v371;
															v333 = v372;
															v334 = v373;
															v335 = v374;
															v336 = v375;
															v337 = v376;
															continue;
														}
													}
													v316 = v338;
													v317 = v339;
													v318 = v340;
													v319 = v341;
													v320 = v342;
													v321 = v343;
													v322 = v344;
													v323 = v345;
													v324 = v346;
													v325 = v347;
												}
												var v831 = u32();
												var v832 = u32();
												var v833 = f32();
												var v834 = true;
												if (v283 != 0u) {
													let v835 = (v283 + 4294967295u);
													let v836 = stack[v835 * 2u + 64u];
													let v837 = stack[v835 * 2u + 65u];
													v831 = v835;
													v832 = v836;
													v833 = bitcast<f32>(v837);
													v834 = false;
												}
												if v834 {
													v257 = v316;
													v258 = v317;
													v259 = v318;
													v260 = v319;
													v261 = v320;
													v262 = v321;
													v263 = v322;
													v264 = v323;
													v265 = v324;
													v266 = v325;
													break;
												}
												else {
													v244 = v325;
													v245 = v324;
													v246 = v323;
													v247 = v322;
													v248 = v321;
													v249 = v320;
													v250 = v319;
													v251 = v318;
													v252 = v317;
													v253 = v316;
													v254 = v833;
													v255 = v832;
													v256 = v831;
													continue;
												}
											}
											v229 = v257;
											v230 = v258;
											v231 = v259;
											v232 = v260;
											v233 = v261;
											v234 = v262;
											v235 = v263;
											v236 = v264;
											v237 = v265;
											v238 = v266;
										}
										v219 = v238;
										v220 = v237;
										v221 = v236;
										v222 = v235;
										v223 = v234;
										v224 = v233;
										v225 = v232;
										v226 = v231;
										v227 = v230;
										v228 = v229;
									}
									if (v208 >= ((v219 + 1u) & 255u)) {
										v198 = v219;
										v199 = v220;
										v200 = v221;
										v201 = v222;
										v202 = v223;
										v203 = v224;
										v204 = v225;
										v205 = v226;
										v206 = v227;
										break;
									}
									else {
										v186 = true;
										v187 = 2u;
										v188 = v228;
										v189 = v227;
										v190 = v226;
										v191 = v225;
										v192 = v224;
										v193 = v223;
										v194 = v222;
										v195 = v221;
										v196 = v220;
										v197 = v219;
										continue;
									}
								}
								var v838 = 0f;
								var v839 = 0f;
								var v840 = 0f;
								var v841 = 0u;
								var v842 = 0f;
								var v843 = 0f;
								var v844 = 0f;
								var v845 = 0f;
								var v846 = 0f;
								var v847 = 0f;
								var v848 = 0f;
								var v849 = 0f;
								if ((v198 & 1u) != 0u) {
									let v850 = v179 * 4u + v206;
									let v851 = listener_of_[v850];
									let v852 = v180 + v851 * 3u;
									let v853 = u32(atomicLoad(&listeners_[v852 * 4u + 7u]));
									v838 = (v14 + (v21 * bitcast<f32>(signature_[1u].z)));
									v839 = (v15 + (v21 * bitcast<f32>(signature_[1u].w)));
									v840 = (v16 + (v21 * bitcast<f32>(signature_[2u].x)));
									v841 = v853;
									v842 = v205;
									v843 = v204;
									v844 = v203;
									v845 = v199;
									v846 = v202;
									v847 = v201;
									v848 = v200;
									v849 = ((v16 * v200) + ((v15 * v201) + (v14 * v202)));
								}
								v145 = v838;
								v146 = v839;
								v147 = v840;
								v148 = v841;
								v149 = v842;
								v150 = v843;
								v151 = v844;
								v152 = v845;
								v153 = v846;
								v154 = v847;
								v155 = v848;
								v156 = v849;
							}
							v128 = v145;
							v129 = v146;
							v130 = v147;
							v131 = v148;
							v132 = v149;
							v133 = v150;
							v134 = v151;
							v135 = v152;
							v136 = v153;
							v137 = v154;
							v138 = v155;
							v139 = v156;
						}
						v109 = v139;
						v110 = v138;
						v111 = v137;
						v112 = v136;
						v113 = v135;
						v114 = v134;
						v115 = v133;
						v116 = v132;
						v117 = v131;
						v118 = v130;
						v119 = v129;
						v120 = v128;
					}
					if select((v117 != 0u), true, v20) {
						open_impact_[v18] = vec4u(bitcast<u32>(v120), bitcast<u32>(v119), bitcast<u32>(v118), v117);
						open_impact_[v18 + 1u] = vec4u(bitcast<u32>(v116), bitcast<u32>(v115), bitcast<u32>(v114), bitcast<u32>(v113));
						open_impact_[v18 + 2u] = vec4u(bitcast<u32>(v112), bitcast<u32>(v111), bitcast<u32>(v110), bitcast<u32>(v109));
					}
				}
			}
		}
	}
}
