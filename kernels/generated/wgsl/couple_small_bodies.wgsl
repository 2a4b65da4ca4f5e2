@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(23) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(27) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(29) var<storage, read_write> impulse_sums_: array<atomic<u32>>;
@group(0) @binding(31) var<storage, read> state_: array<vec4u>;
@group(0) @binding(36) var<storage, read> near_colliders_: array<u32>;
@group(0) @binding(37) var<storage, read> point_: array<vec4u>;
@group(0) @binding(38) var<storage, read> motion_before_: array<vec4u>;
@group(0) @binding(39) var<storage, read> density_state_: array<vec2u>;
@group(0) @binding(40) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(41) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(42) var<storage, read_write> motion_: array<vec4u>;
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
	var stack: array<u32, 125>;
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
		let v7 = signature_[15u].z;
		let v8 = state_[v7 + 1u];
		if (v6 < v8.y) {
			let v9 = signature_[18u].x;
			let v10 = signature_[21u].x;
			let v11 = signature_[9u].z;
			let v12 = signature_[18u].z;
			let v13 = signature_[19u].x;
			let v14 = bitcast<f32>(signature_[1u].x);
			let v15 = (bitcast<f32>(signature_[1u].z) * v14);
			let v16 = (bitcast<f32>(signature_[1u].w) * v14);
			let v17 = (bitcast<f32>(signature_[2u].x) * v14);
			let v18 = (signature_[13u].x != 0u);
			let v19 = bitcast<f32>(signature_[0u].z);
			let v20 = (v19 * select(3.2f, 2.5f, (signature_[8u].z == 0u)));
			let v21 = bitcast<f32>(signature_[10u].x);
			let v22 = bitcast<f32>(signature_[10u].y);
			let v23 = bitcast<f32>(signature_[10u].z);
			let v24 = bitcast<f32>(signature_[10u].w);
			let v25 = bitcast<f32>(signature_[11u].x);
			let v26 = bitcast<f32>(signature_[11u].y);
			let v27 = (v20 * v20);
			let v28 = signature_[11u].z;
			let v29 = signature_[12u].z;
			let v30 = (v19 * 2f);
			let v31 = (v30 * 1.6f);
			let v32 = (1f / v31);
			let v33 = (v30 * (v30 * v30));
			let v34 = (v31 * (v31 * 6.2831855f));
			let v35 = (v31 * 0.15238096f);
			let v36 = (v19 * 3.2f);
			let v37 = (signature_[8u].x != 0u);
			let v38 = (v14 + bitcast<f32>(signature_[1u].y));
			let v39 = bitcast<f32>(signature_[6u].x);
			let v40 = bitcast<f32>(signature_[6u].y);
			let v41 = bitcast<f32>(signature_[6u].z);
			let v42 = (((v39 * v39) + (v40 * v40)) + (v41 * v41));
			let v43 = (!((abs(v38) * v42) < 1e-20f));
			let v44 = sqrt(v42);
			let v45 = (v44 * (-v38));
			let v46 = (1f / v44);
			let v47 = (v39 * v46);
			let v48 = (v40 * v46);
			let v49 = (v41 * v46);
			let v50 = (abs(v45) < 0.03f);
			let v51 = bitcast<f32>(signature_[2u].y);
			let v52 = bitcast<f32>(signature_[2u].z);
			let v53 = bitcast<f32>(signature_[2u].w);
			let v54 = ((v53 * v48) - (v52 * v49));
			let v55 = ((v51 * v49) - (v53 * v47));
			let v56 = ((v52 * v47) - (v51 * v48));
			let v57 = bitcast<f32>(signature_[3u].x);
			let v58 = bitcast<f32>(signature_[3u].y);
			let v59 = bitcast<f32>(signature_[3u].z);
			let v60 = ((v48 * v59) - (v49 * v58));
			let v61 = ((v57 * v49) - (v47 * v59));
			let v62 = ((v47 * v58) - (v57 * v48));
			let v63 = bitcast<f32>(signature_[3u].w);
			let v64 = bitcast<f32>(signature_[4u].x);
			let v65 = bitcast<f32>(signature_[4u].y);
			let v66 = ((v48 * v65) - (v49 * v64));
			let v67 = ((v49 * v63) - (v47 * v65));
			let v68 = ((v47 * v64) - (v48 * v63));
			let v69 = (bitcast<f32>(signature_[4u].z) - (v38 * bitcast<f32>(signature_[5u].y)));
			let v70 = (bitcast<f32>(signature_[4u].w) - (v38 * bitcast<f32>(signature_[5u].z)));
			let v71 = (bitcast<f32>(signature_[5u].x) - (v38 * bitcast<f32>(signature_[5u].w)));
			let v72 = bitcast<f32>(signature_[6u].w);
			let v73 = bitcast<f32>(signature_[7u].x);
			let v74 = bitcast<f32>(signature_[7u].y);
			let v75 = (v72 - v36);
			let v76 = (v73 - v36);
			let v77 = (v74 - v36);
			let v78 = (-v75);
			let v79 = (-v76);
			let v80 = (-v77);
			let v81 = signature_[20u].x;
			let v82 = (signature_[20u].y != 0u);
			let v83 = signature_[20u].z;
			let v84 = signature_[17u].z;
			let v85 = signature_[14u].z;
			let v86 = bitcast<f32>(signature_[16u].x);
			let v87 = signature_[19u].z;
			let v88 = signature_[13u].z;
			let v89 = select(sin(v45), (v45 * (1f - ((v45 * v45) / 6f))), v50);
			let v90 = select((1f - cos(v45)), (v45 * (v89 * 0.5f)), v50);
			let v91 = ((v51 + (v54 * v89)) + (((v48 * v56) - (v49 * v55)) * v90));
			let v92 = ((v52 + (v55 * v89)) + (((v49 * v54) - (v47 * v56)) * v90));
			let v93 = ((v53 + (v56 * v89)) + (((v47 * v55) - (v48 * v54)) * v90));
			let v94 = ((v57 + (v60 * v89)) + (((v48 * v62) - (v49 * v61)) * v90));
			let v95 = ((v58 + (v61 * v89)) + (((v49 * v60) - (v47 * v62)) * v90));
			let v96 = ((v59 + (v62 * v89)) + (((v47 * v61) - (v48 * v60)) * v90));
			let v97 = ((v63 + (v89 * v66)) + (v90 * ((v48 * v68) - (v49 * v67))));
			let v98 = ((v64 + (v89 * v67)) + (v90 * ((v49 * v66) - (v47 * v68))));
			let v99 = ((v65 + (v89 * v68)) + (v90 * ((v47 * v67) - (v48 * v66))));
			var v100 = v6;
			loop {
				let v101 = v100;
				let v102 = v9 * 4u + v101;
				let v103 = near_colliders_[v102];
				let v104 = v10 + v103;
				let v105 = motion_[v104];
				let v106 = v11 + ((v105.w >> 24u) & 15u) * 5u;
				if (materials_[v106 + 4u].x == 0u) {
					let v107 = v12 + v103;
					let v108 = point_[v107];
					let v109 = bitcast<f32>(v108.x);
					let v110 = bitcast<f32>(v108.y);
					let v111 = bitcast<f32>(v108.z);
					let v112 = motion_[v104];
					let v113 = bitcast<f32>(v112.x);
					let v114 = bitcast<f32>(v112.y);
					let v115 = bitcast<f32>(v112.z);
					let v116 = v13 + v103;
					let v117 = motion_before_[v116];
					let v118 = ((v113 - bitcast<f32>(v117.x)) - v15);
					let v119 = ((v114 - bitcast<f32>(v117.y)) - v16);
					let v120 = ((v115 - bitcast<f32>(v117.z)) - v17);
					var v121 = v113;
					var v122 = v114;
					var v123 = v115;
					if v18 {
						let v124 = max(max((v21 - v109), ((v109 - v24) + 0f)), 0f);
						let v125 = max(max((v22 - v110), ((v110 - v25) + 0f)), 0f);
						let v126 = max(max((v23 - v111), ((v111 - v26) + 0f)), 0f);
						var v127 = v115;
						var v128 = v114;
						var v129 = v113;
						if (!((((v124 * v124) + (v125 * v125)) + (v126 * v126)) >= v27)) {
							let v130 = collider_bvh_[v28];
							let v131 = collider_bvh_[v28 + 1u];
							let v132 = max(max((bitcast<f32>(v130.x) - v109), ((v109 - bitcast<f32>(v131.x)) + 0f)), 0f);
							let v133 = max(max((bitcast<f32>(v130.y) - v110), ((v110 - bitcast<f32>(v131.y)) + 0f)), 0f);
							let v134 = max(max((bitcast<f32>(v130.z) - v111), ((v111 - bitcast<f32>(v131.z)) + 0f)), 0f);
							let v135 = (v109 - v69);
							let v136 = (v110 - v70);
							let v137 = (v111 - v71);
							let v138 = v83 + v103 * 2u;
							let v139 = v81 * 2u + v103;
							let v140 = (sqrt(((v120 * v120) + ((v118 * v118) + (v119 * v119)))) / v14);
							let v141 = v87 * 2u + v103;
							var v142 = v113;
							var v143 = v114;
							var v144 = v115;
							var v145 = (((v132 * v132) + (v133 * v133)) + (v134 * v134));
							var v146 = (v131.w | (v130.w << 3u));
							var v147 = 0u;
							var v148 = f32();
							var v149 = f32();
							var v150 = f32();
							loop {
								let v151 = v142;
								let v152 = v143;
								let v153 = v144;
								let v154 = v145;
								let v155 = v146;
								let v156 = v147;
								let v157 = (v154 < v27);
								let v158 = (v155 & 7u);
								var v159 = v155;
								var v160 = v156;
								var v161 = v157;
								var v162 = v158;
								if (v157 & (v158 == 0u)) {
									var v163 = v156;
									var v164 = v155;
									var v165 = u32();
									var v166 = bool();
									var v167 = u32();
									var v168 = u32();
									loop {
										let v169 = v163;
										let v170 = v164;
										let v171 = v28 + (v170 >> 3u) * 2u;
										let v172 = collider_bvh_[v171];
										let v173 = collider_bvh_[v171 + 1u];
										let v174 = (v173.w | (v172.w << 3u));
										let v175 = max(max((bitcast<f32>(v172.x) - v109), ((v109 - bitcast<f32>(v173.x)) + 0f)), 0f);
										let v176 = max(max((bitcast<f32>(v172.y) - v110), ((v110 - bitcast<f32>(v173.y)) + 0f)), 0f);
										let v177 = max(max((bitcast<f32>(v172.z) - v111), ((v111 - bitcast<f32>(v173.z)) + 0f)), 0f);
										let v178 = (((v175 * v175) + (v176 * v176)) + (v177 * v177));
										let v179 = collider_bvh_[v171 + 2u];
										let v180 = collider_bvh_[v171 + 3u];
										let v181 = (v180.w | (v179.w << 3u));
										let v182 = max(max((bitcast<f32>(v179.x) - v109), ((v109 - bitcast<f32>(v180.x)) + 0f)), 0f);
										let v183 = max(max((bitcast<f32>(v179.y) - v110), ((v110 - bitcast<f32>(v180.y)) + 0f)), 0f);
										let v184 = max(max((bitcast<f32>(v179.z) - v111), ((v111 - bitcast<f32>(v180.z)) + 0f)), 0f);
										let v185 = (((v182 * v182) + (v183 * v183)) + (v184 * v184));
										let v186 = (v178 <= v185);
										let v187 = select(v178, v185, v186);
										let v188 = select(v181, v174, v186);
										let v189 = select(v185, v178, v186);
										var v190 = v169;
										if (v187 < v27) {
											stack[v169 * 2u] = select(v174, v181, v186);
											stack[v169 * 2u + 1u] = bitcast<u32>(v187);
											v190 = (v169 + 1u);
										}
										let v191 = (v189 < v27);
										let v192 = (v188 & 7u);
										if (!(v191 & (v192 == 0u))) {
											v165 = v190;
											v166 = v191;
											v167 = v192;
											v168 = v188;
											break;
										}
										else {
											v163 = v190;
											v164 = v188;
											continue;
										}
									}
									v159 = v168;
									v160 = v165;
									v161 = v166;
									v162 = v167;
								}
								var v193 = v153;
								var v194 = v152;
								var v195 = v151;
								if (v161 & (v162 != 0u)) {
									let v196 = (v159 >> 3u);
									var v197 = 0u;
									var v198 = v153;
									var v199 = v152;
									var v200 = v151;
									var v201 = f32();
									var v202 = f32();
									var v203 = f32();
									loop {
										let v204 = v197;
										let v205 = v198;
										let v206 = v199;
										let v207 = v200;
										let v208 = (v204 + v196);
										let v209 = v29 + v208 * 25u;
										let v210 = colliders_[v209 + 23u];
										let v211 = bitcast<f32>(v210.y);
										var v212 = v207;
										var v213 = v206;
										var v214 = v205;
										if (v211 > 0f) {
											let v215 = colliders_[v209 + 24u];
											let v216 = bitcast<f32>(v215.y);
											let v217 = bitcast<f32>(v215.z);
											let v218 = bitcast<f32>(v215.w);
											let v219 = colliders_[v209 + 19u];
											let v220 = bitcast<f32>(v219.w);
											let v221 = colliders_[v209 + 20u];
											let v222 = bitcast<f32>(v221.x);
											let v223 = bitcast<f32>(v221.y);
											let v224 = (v109 - v220);
											let v225 = (v110 - v222);
											let v226 = (v111 - v223);
											let v227 = colliders_[v209 + 17u];
											let v228 = bitcast<f32>(v227.z);
											let v229 = bitcast<f32>(v227.w);
											let v230 = colliders_[v209 + 18u];
											let v231 = bitcast<f32>(v230.x);
											let v232 = bitcast<f32>(v230.y);
											let v233 = bitcast<f32>(v230.z);
											let v234 = bitcast<f32>(v230.w);
											let v235 = bitcast<f32>(v219.x);
											let v236 = bitcast<f32>(v219.y);
											let v237 = bitcast<f32>(v219.z);
											let v238 = colliders_[v209 + 23u];
											let v239 = bitcast<f32>(v238.z);
											let v240 = bitcast<f32>(v238.w);
											let v241 = bitcast<f32>(v215.x);
											let v242 = ((((v224 * v228) + (v225 * v229)) + (v226 * v231)) - v239);
											let v243 = ((((v224 * v232) + (v225 * v233)) + (v226 * v234)) - v240);
											let v244 = ((((v224 * v235) + (v225 * v236)) + (v226 * v237)) - v241);
											let v245 = max((v216 - v30), 0f);
											let v246 = max((v217 - v30), 0f);
											let v247 = max((v218 - v30), 0f);
											let v248 = (v32 * max(max(((-v245) - v242), (v242 - v245)), 0f));
											let v249 = (v32 * max(max(((-v246) - v243), (v243 - v246)), 0f));
											let v250 = (v32 * max(max(((-v247) - v244), (v244 - v247)), 0f));
											let v251 = (1f - (((v248 * v248) + (v249 * v249)) + (v250 * v250)));
											var v252 = v205;
											var v253 = v206;
											var v254 = v207;
											if (!(v251 <= 0f)) {
												let v255 = (v34 * (v35 + (((v245 + v246) + v247) / 3f)));
												var v256 = 0f;
												var v257 = 0f;
												var v258 = 0f;
												var v259 = 0f;
												var v260 = 0f;
												var v261 = 0f;
												var v262 = 0f;
												var v263 = 0f;
												var v264 = 0f;
												var v265 = 0f;
												var v266 = 0f;
												var v267 = 0f;
												var v268 = 0u;
												if v37 {
													var v269 = v53;
													var v270 = v52;
													var v271 = v51;
													var v272 = v57;
													var v273 = v58;
													var v274 = v59;
													var v275 = v63;
													var v276 = v64;
													var v277 = v65;
													if v43 {
														v269 = v93;
														v270 = v92;
														v271 = v91;
														v272 = v94;
														v273 = v95;
														v274 = v96;
														v275 = v97;
														v276 = v98;
														v277 = v99;
													}
													let v278 = ((v137 * v269) + ((v136 * v270) + (v135 * v271)));
													let v279 = (((v135 * v272) + (v136 * v273)) + (v137 * v274));
													let v280 = (((v135 * v275) + (v136 * v276)) + (v137 * v277));
													let v281 = (((select(0u, 2u, (v280 > v77)) | u32((v280 < v80))) << 4u) | (((select(0u, 2u, (v279 > v76)) | u32((v279 < v79))) << 2u) | (select(0u, 2u, (v278 > v75)) | u32((v278 < v78)))));
													v256 = v271;
													v257 = v270;
													v258 = v269;
													v259 = v272;
													v260 = v273;
													v261 = v274;
													v262 = v275;
													v263 = v276;
													v264 = v277;
													v265 = v278;
													v266 = v279;
													v267 = v280;
													v268 = v281;
												}
												var v282 = 0u;
												var v283 = 0u;
												var v284 = 0u;
												if v82 {
													let v285 = nearby_[v139];
													v282 = v285.x;
													v283 = v84;
													v284 = v138;
												}
												var v286 = 1f;
												if ((v282 | v268) != 0u) {
													var v287 = 0u;
													if (v268 != 0u) {
														var v288 = v268;
														var v289 = 0u;
														var v290 = u32();
														loop {
															let v291 = v288;
															let v292 = v289;
															let v293 = countTrailingZeros(v291);
															let v294 = select(0f, 1f, (v293 < 2u));
															let v295 = select(0f, 1f, ((v293 & 30u) == 2u));
															let v296 = select(0f, 1f, (v293 > 3u));
															let v297 = ((v293 & 1u) == 0u);
															let v298 = select((-v296), v296, v297);
															let v299 = select((-v295), v295, v297);
															let v300 = select((-v294), v294, v297);
															let v301 = (((v74 * v296) + ((v72 * v294) + (v73 * v295))) + ((v267 * v298) + ((v265 * v300) + (v266 * v299))));
															let v302 = ((v262 * v298) + ((v256 * v300) + (v259 * v299)));
															let v303 = ((v263 * v298) + ((v257 * v300) + (v260 * v299)));
															let v304 = ((v264 * v298) + ((v258 * v300) + (v261 * v299)));
															var v305 = 0u;
															if (v292 != 0u) {
																var v306 = v292;
																var v307 = u32();
																loop {
																	let v308 = v306;
																	let v309 = (v308 + 4294967295u);
																	let v310 = v309 * 2u;
																	let v311 = stack[v310 * 4u + 68u];
																	var v312 = v308;
																	var v313 = true;
																	if (bitcast<f32>(v311) > v301) {
																		if (v308 < 5u) {
																			let v314 = v308 * 2u;
																			let v315 = stack[v310 * 4u + 65u];
																			let v316 = stack[v310 * 4u + 66u];
																			let v317 = stack[v310 * 4u + 67u];
																			let v318 = stack[v310 * 4u + 68u];
																			let v319 = stack[v310 * 4u + 69u];
																			let v320 = stack[v310 * 4u + 70u];
																			let v321 = stack[v310 * 4u + 71u];
																			let v322 = stack[v310 * 4u + 72u];
																			stack[v314 * 4u + 65u] = v315;
																			stack[v314 * 4u + 66u] = v316;
																			stack[v314 * 4u + 67u] = v317;
																			stack[v314 * 4u + 68u] = v318;
																			stack[v314 * 4u + 69u] = v319;
																			stack[v314 * 4u + 70u] = v320;
																			stack[v314 * 4u + 71u] = v321;
																			stack[v314 * 4u + 72u] = v322;
																		}
																		v312 = 0u;
																		v313 = (v309 == 0u);
																	}
																	if v313 {
																		v307 = v312;
																		break;
																	}
																	else {
																		v306 = v309;
																		continue;
																	}
																}
																v305 = v307;
															}
															if (v305 < 5u) {
																let v323 = v305 * 2u;
																stack[v323 * 4u + 65u] = bitcast<u32>(v302);
																stack[v323 * 4u + 66u] = bitcast<u32>(v303);
																stack[v323 * 4u + 67u] = bitcast<u32>(v304);
																stack[v323 * 4u + 68u] = bitcast<u32>(v301);
																stack[v323 * 4u + 69u] = 1065353216u;
																stack[v323 * 4u + 70u] = 4294967295u;
																let v324 = stack[v323 * 4u + 71u];
																stack[v323 * 4u + 71u] = ((v324 & ~(255u << 0u)) | (u32(0u) << 0u));
																let v325 = stack[v323 * 4u + 71u];
																stack[v323 * 4u + 71u] = ((v325 & ~(255u << 8u)) | (u32(0u) << 8u));
																stack[v323 * 4u + 72u] = 2137108966u;
															}
															let v326 = (min(v292, 4u) + 1u);
															let v327 = ((v291 + 4294967295u) & v291);
															if (v327 == 0u) {
																v290 = v326;
																break;
															}
															else {
																v288 = v327;
																v289 = v326;
																continue;
															}
														}
														v287 = v290;
													}
													var v328 = v287;
													if (v282 != 0u) {
														let v329 = (v282 != 1u);
														var v330 = 0u;
														var v331 = v287;
														var v332 = u32();
														loop {
															let v333 = v330;
															let v334 = v331;
															let v335 = v284 + (v333 * v283) * 2u;
															let v336 = contacts_[v335];
															let v337 = bitcast<f32>(v336.x);
															let v338 = bitcast<f32>(v336.y);
															let v339 = bitcast<f32>(v336.z);
															let v340 = bitcast<f32>(v336.w);
															let v341 = contacts_[v335 + 1u];
															let v342 = bitcast<f32>(v341.x);
															let v343 = bitcast<f32>(v341.y);
															let v344 = bitcast<f32>(v341.z);
															var v345 = 0f;
															if v329 {
																let v346 = v29 + v341.w * 25u;
																let v347 = colliders_[v346 + 24u];
																v345 = ((bitcast<f32>(v347.y) + bitcast<f32>(v347.z)) + bitcast<f32>(v347.w));
															}
															let v348 = (((v342 * v342) + (v343 * v343)) + (v344 * v344));
															let v349 = (((v337 * v342) + (v338 * v343)) + (v339 * v344));
															let v350 = select(3e+38f, v345, (v345 > 0f));
															let v351 = u32((v348 > 0f));
															let v352 = u32(((v349 < 0f) & ((v349 * v349) > (v348 * 0.85f))));
															var v353 = 0u;
															if (v334 != 0u) {
																var v354 = v334;
																var v355 = u32();
																loop {
																	let v356 = v354;
																	let v357 = (v356 + 4294967295u);
																	let v358 = v357 * 2u;
																	let v359 = stack[v358 * 4u + 68u];
																	var v360 = v356;
																	var v361 = true;
																	if (bitcast<f32>(v359) > v340) {
																		if (v356 < 5u) {
																			let v362 = v356 * 2u;
																			let v363 = stack[v358 * 4u + 65u];
																			let v364 = stack[v358 * 4u + 66u];
																			let v365 = stack[v358 * 4u + 67u];
																			let v366 = stack[v358 * 4u + 68u];
																			let v367 = stack[v358 * 4u + 69u];
																			let v368 = stack[v358 * 4u + 70u];
																			let v369 = stack[v358 * 4u + 71u];
																			let v370 = stack[v358 * 4u + 72u];
																			stack[v362 * 4u + 65u] = v363;
																			stack[v362 * 4u + 66u] = v364;
																			stack[v362 * 4u + 67u] = v365;
																			stack[v362 * 4u + 68u] = v366;
																			stack[v362 * 4u + 69u] = v367;
																			stack[v362 * 4u + 70u] = v368;
																			stack[v362 * 4u + 71u] = v369;
																			stack[v362 * 4u + 72u] = v370;
																		}
																		v360 = 0u;
																		v361 = (v357 == 0u);
																	}
																	if v361 {
																		v355 = v360;
																		break;
																	}
																	else {
																		v354 = v357;
																		continue;
																	}
																}
																v353 = v355;
															}
															if (v353 < 5u) {
																let v371 = v353 * 2u;
																stack[v371 * 4u + 65u] = bitcast<u32>(v337);
																stack[v371 * 4u + 66u] = bitcast<u32>(v338);
																stack[v371 * 4u + 67u] = bitcast<u32>(v339);
																stack[v371 * 4u + 68u] = bitcast<u32>(v340);
																stack[v371 * 4u + 69u] = 1065353216u;
																stack[v371 * 4u + 70u] = v341.w;
																let v372 = stack[v371 * 4u + 71u];
																stack[v371 * 4u + 71u] = ((v372 & ~(255u << 0u)) | (u32(v351) << 0u));
																let v373 = stack[v371 * 4u + 71u];
																stack[v371 * 4u + 71u] = ((v373 & ~(255u << 8u)) | (u32(v352) << 8u));
																stack[v371 * 4u + 72u] = bitcast<u32>(v350);
															}
															let v374 = (min(v334, 4u) + 1u);
															let v375 = (v333 + 1u);
															if (v375 == v282) {
																v332 = v374;
																break;
															}
															else {
																v330 = v375;
																v331 = v374;
																continue;
															}
														}
														v328 = v332;
													}
													let v376 = (v328 > 1u);
													if ((v282 != 0u) & v376) {
														var v377 = 0u;
														loop {
															let v378 = v377;
															let v379 = v378 * 2u;
															let v380 = stack[v379 * 4u + 68u];
															stack[v378 * 4u + 105u] = bitcast<u32>(bitcast<f32>(v380));
															let v381 = stack[v379 * 4u + 65u];
															let v382 = stack[v379 * 4u + 66u];
															let v383 = stack[v379 * 4u + 67u];
															stack[v378 * 4u + 106u] = v381;
															stack[v378 * 4u + 107u] = v382;
															stack[v378 * 4u + 108u] = v383;
															let v384 = (v378 + 1u);
															if (v384 == v328) {
																break;
															}
															else {
																v377 = v384;
																continue;
															}
														}
														let v385 = stack[105u];
														let v386 = bitcast<f32>(v385);
														var v387 = 0u;
														loop {
															let v388 = v387;
															let v389 = stack[v388 * 4u + 105u];
															let v390 = stack[v388 * 4u + 106u];
															let v391 = bitcast<f32>(v390);
															let v392 = stack[v388 * 4u + 107u];
															let v393 = bitcast<f32>(v392);
															let v394 = stack[v388 * 4u + 108u];
															let v395 = bitcast<f32>(v394);
															var v396 = v395;
															var v397 = v393;
															var v398 = v391;
															var v399 = bitcast<f32>(v389);
															var v400 = 0u;
															var v401 = f32();
															var v402 = f32();
															var v403 = f32();
															var v404 = f32();
															loop {
																let v405 = v396;
																let v406 = v397;
																let v407 = v398;
																let v408 = v399;
																let v409 = v400;
																let v410 = stack[v409 * 4u + 106u];
																let v411 = bitcast<f32>(v410);
																let v412 = stack[v409 * 4u + 107u];
																let v413 = bitcast<f32>(v412);
																let v414 = stack[v409 * 4u + 108u];
																let v415 = bitcast<f32>(v414);
																let v416 = min(max((((((v391 * v411) + (v393 * v413)) + (v395 * v415)) + (-0.42f)) * 16.666666f), 0f), 1f);
																var v417 = v408;
																var v418 = v407;
																var v419 = v406;
																var v420 = v405;
																if (!((v409 == v388) | (v416 == 0f))) {
																	let v421 = stack[v409 * 4u + 105u];
																	let v422 = bitcast<f32>(v421);
																	let v423 = (max((v386 * (1f - (((v407 * v411) + (v406 * v413)) + (v405 * v415)))), 0f) + 1e-09f);
																	let v424 = min(max(((((v408 - v422) * 0.5f) / v423) + 0.5f), 0f), 1f);
																	let v425 = (v416 * v424);
																	let v426 = (v407 + ((v411 - v407) * v425));
																	let v427 = (v406 + ((v413 - v406) * v425));
																	let v428 = (v405 + ((v415 - v405) * v425));
																	let v429 = inverseSqrt((((v428 * v428) + ((v426 * v426) + (v427 * v427))) + 1e-30f));
																	v417 = (v408 + (v425 * ((v422 - v408) - (v423 * (1f - v424)))));
																	v418 = (v429 * v426);
																	v419 = (v429 * v427);
																	v420 = (v429 * v428);
																}
																let v430 = (v409 + 1u);
																if (v430 == v328) {
																	v401 = v417;
																	v402 = v418;
																	v403 = v419;
																	v404 = v420;
																	break;
																}
																else {
																	v396 = v420;
																	v397 = v419;
																	v398 = v418;
																	v399 = v417;
																	v400 = v430;
																	continue;
																}
															}
															let v431 = v388 * 2u;
															stack[v431 * 4u + 68u] = bitcast<u32>(v401);
															stack[v431 * 4u + 65u] = bitcast<u32>(v402);
															stack[v431 * 4u + 66u] = bitcast<u32>(v403);
															stack[v431 * 4u + 67u] = bitcast<u32>(v404);
															let v432 = (v388 + 1u);
															if (v432 == v328) {
																break;
															}
															else {
																v387 = v432;
																continue;
															}
														}
													}
													if v376 {
														var v433 = 1u;
														loop {
															let v434 = v433;
															let v435 = v434 * 2u;
															let v436 = stack[v435 * 4u + 69u];
															let v437 = stack[v435 * 4u + 65u];
															let v438 = bitcast<f32>(v437);
															let v439 = stack[v435 * 4u + 66u];
															let v440 = bitcast<f32>(v439);
															let v441 = stack[v435 * 4u + 67u];
															let v442 = bitcast<f32>(v441);
															var v443 = bitcast<f32>(v436);
															var v444 = 0u;
															var v445 = f32();
															loop {
																let v446 = v443;
																let v447 = v444;
																let v448 = v447 * 2u;
																let v449 = stack[v448 * 4u + 65u];
																let v450 = stack[v448 * 4u + 66u];
																let v451 = stack[v448 * 4u + 67u];
																let v452 = (v446 * (1f - min(max((((((v438 * bitcast<f32>(v449)) + (v440 * bitcast<f32>(v450))) + (v442 * bitcast<f32>(v451))) + (-0.42f)) * 16.666666f), 0f), 1f)));
																let v453 = (v447 + 1u);
																if (v453 == v434) {
																	v445 = v452;
																	break;
																}
																else {
																	v443 = v452;
																	v444 = v453;
																	continue;
																}
															}
															stack[v435 * 4u + 69u] = bitcast<u32>(v445);
															let v454 = (v434 + 1u);
															if (v454 == v328) {
																break;
															}
															else {
																v433 = v454;
																continue;
															}
														}
													}
													var v455 = 1f;
													if (v328 != 0u) {
														var v456 = 0u;
														var v457 = 1f;
														var v458 = f32();
														loop {
															let v459 = v456;
															let v460 = v457;
															let v461 = v459 * 2u;
															let v462 = stack[v461 * 4u + 68u];
															let v463 = stack[v461 * 4u + 69u];
															let v464 = (v460 * (1f - ((bitcast<f32>(v463) * 0.2f) * min(max(((1.25f - ((bitcast<f32>(v462) * 0.5f) / v19)) * 1.3333334f), 0f), 1f))));
															let v465 = (v459 + 1u);
															if (v465 == v328) {
																v458 = v464;
																break;
															}
															else {
																v456 = v465;
																v457 = v464;
																continue;
															}
														}
														v455 = v458;
													}
													v286 = v455;
												}
												let v466 = ((v33 * (v251 * v251)) / (v255 * v286));
												let v467 = (v239 + min(max(v242, (-v216)), v216));
												let v468 = (v240 + min(max(v243, (-v217)), v217));
												let v469 = (v241 + min(max(v244, (-v218)), v218));
												let v470 = (v220 + (((v228 * v467) + (v232 * v468)) + (v235 * v469)));
												let v471 = (v222 + (((v229 * v467) + (v233 * v468)) + (v236 * v469)));
												let v472 = (v223 + (((v231 * v467) + (v234 * v468)) + (v237 * v469)));
												let v473 = bitcast<f32>(materials_[v106 + 1u].x);
												let v474 = (v473 * v466);
												let v475 = (v118 * v474);
												let v476 = (v119 * v474);
												let v477 = (v120 * v474);
												let v478 = (v470 - v220);
												let v479 = (v471 - v222);
												let v480 = (v472 - v223);
												let v481 = colliders_[v209 + 22u];
												let v482 = (1f / bitcast<f32>(v481.z));
												let v483 = (v482 * ((v479 * v477) - (v480 * v476)));
												let v484 = (v482 * ((v480 * v475) - (v478 * v477)));
												let v485 = (v482 * ((v478 * v476) - (v479 * v475)));
												let v486 = v85 * 2u + v208 * 31u;
												let v487 = wide_from_float(min(max((v475 * 16777216f), (-1e+15f)), 1e+15f));
												let v488 = u32(atomicAdd(&impulse_sums_[v486 * 2u + 16u], u32(v487.x)));
												let v489 = (u32((v488 > (v487.x ^ 4294967295u))) + vec2u(v487.y >> 0u, 0u).x);
												if (v489 != 0u) {
													atomicAdd(&impulse_sums_[v486 * 2u + 17u], u32(v489));
												}
												let v490 = wide_from_float(min(max((v476 * 16777216f), (-1e+15f)), 1e+15f));
												let v491 = u32(atomicAdd(&impulse_sums_[v486 * 2u + 18u], u32(v490.x)));
												let v492 = (u32((v491 > (v490.x ^ 4294967295u))) + vec2u(v490.y >> 0u, 0u).x);
												if (v492 != 0u) {
													atomicAdd(&impulse_sums_[v486 * 2u + 19u], u32(v492));
												}
												let v493 = wide_from_float(min(max((v477 * 16777216f), (-1e+15f)), 1e+15f));
												let v494 = u32(atomicAdd(&impulse_sums_[v486 * 2u + 20u], u32(v493.x)));
												let v495 = (u32((v494 > (v493.x ^ 4294967295u))) + vec2u(v493.y >> 0u, 0u).x);
												if (v495 != 0u) {
													atomicAdd(&impulse_sums_[v486 * 2u + 21u], u32(v495));
												}
												let v496 = wide_from_float(min(max((v483 * 16777216f), (-1e+15f)), 1e+15f));
												let v497 = u32(atomicAdd(&impulse_sums_[v486 * 2u + 22u], u32(v496.x)));
												let v498 = (u32((v497 > (v496.x ^ 4294967295u))) + vec2u(v496.y >> 0u, 0u).x);
												if (v498 != 0u) {
													atomicAdd(&impulse_sums_[v486 * 2u + 23u], u32(v498));
												}
												let v499 = wide_from_float(min(max((v484 * 16777216f), (-1e+15f)), 1e+15f));
												let v500 = u32(atomicAdd(&impulse_sums_[v486 * 2u + 24u], u32(v499.x)));
												let v501 = (u32((v500 > (v499.x ^ 4294967295u))) + vec2u(v499.y >> 0u, 0u).x);
												if (v501 != 0u) {
													atomicAdd(&impulse_sums_[v486 * 2u + 25u], u32(v501));
												}
												let v502 = wide_from_float(min(max((v485 * 16777216f), (-1e+15f)), 1e+15f));
												let v503 = u32(atomicAdd(&impulse_sums_[v486 * 2u + 26u], u32(v502.x)));
												let v504 = (u32((v503 > (v502.x ^ 4294967295u))) + vec2u(v502.y >> 0u, 0u).x);
												if (v504 != 0u) {
													atomicAdd(&impulse_sums_[v486 * 2u + 27u], u32(v504));
												}
												let v505 = ((v211 * v473) / v33);
												let v506 = wide_from_float(min(max((v466 * 16777216f), (-1e+15f)), 1e+15f));
												let v507 = u32(atomicAdd(&impulse_sums_[v486 * 2u + 28u], u32(v506.x)));
												let v508 = (u32((v507 > (v506.x ^ 4294967295u))) + vec2u(v506.y >> 0u, 0u).x);
												if (v508 != 0u) {
													atomicAdd(&impulse_sums_[v486 * 2u + 29u], u32(v508));
												}
												let v509 = colliders_[v209 + 23u];
												let v510 = ((((v216 * v218) + ((v216 * v217) + (v217 * v218))) * 2f) * (bitcast<f32>(v509.y) / ((((v216 * 8f) * v217) * v218) + 1e-30f)));
												let v511 = sqrt(v510);
												let v512 = density_state_[v141];
												let v513 = bitcast<f32>(materials_[v106 + 1u].x);
												let v514 = colliders_[v209 + 20u];
												let v515 = colliders_[v209 + 21u];
												let v516 = bitcast<f32>(v515.y);
												let v517 = bitcast<f32>(v515.z);
												let v518 = bitcast<f32>(v515.w);
												let v519 = colliders_[v209 + 19u];
												let v520 = (v470 - bitcast<f32>(v519.w));
												let v521 = (v471 - bitcast<f32>(v514.x));
												let v522 = (v472 - bitcast<f32>(v514.y));
												let v523 = (v207 - (bitcast<f32>(v514.z) + ((v517 * v522) - (v518 * v521))));
												let v524 = (v206 - (bitcast<f32>(v514.w) + ((v518 * v520) - (v516 * v522))));
												let v525 = (v205 - (bitcast<f32>(v515.x) + ((v516 * v521) - (v517 * v520))));
												let v526 = ((sqrt((v140 * v511)) * min(max((1.5f - ((v86 * (v86 * bitcast<f32>(v512.y))) / ((v30 * (v140 * v513)) + 1e-20f))), 0f), 1f)) + sqrt(((v525 * v525) + ((v523 * v523) + (v524 * v524)))));
												let v527 = min(((v14 * (v466 * ((v511 * (bitcast<f32>(materials_[v106 + 1u].y) * 9.424778f)) + ((v510 * 0.4f) * v526)))) / v33), 0.5f);
												let v528 = (v207 - (v523 * v527));
												let v529 = (v206 - (v524 * v527));
												let v530 = (v205 - (v525 * v527));
												let v531 = (v513 * (-v527));
												let v532 = (v523 * v531);
												let v533 = (v524 * v531);
												let v534 = (v525 * v531);
												let v535 = colliders_[v209 + 22u];
												let v536 = bitcast<f32>(v535.z);
												if (!(v536 == 0f)) {
													if (!(((v534 * v534) + ((v532 * v532) + (v533 * v533))) == 0f)) {
														let v537 = (1f / v536);
														let v538 = (v537 * ((v522 * v533) - (v521 * v534)));
														let v539 = (v537 * ((v520 * v534) - (v522 * v532)));
														let v540 = (v537 * ((v521 * v532) - (v520 * v533)));
														let v541 = wide_from_float(min(max((v532 * (-16777216f)), (-1e+15f)), 1e+15f));
														let v542 = u32(atomicAdd(&impulse_sums_[v486 * 2u], u32(v541.x)));
														let v543 = (u32((v542 > (v541.x ^ 4294967295u))) + vec2u(v541.y >> 0u, 0u).x);
														if (v543 != 0u) {
															atomicAdd(&impulse_sums_[v486 * 2u + 1u], u32(v543));
														}
														let v544 = wide_from_float(min(max((v533 * (-16777216f)), (-1e+15f)), 1e+15f));
														let v545 = u32(atomicAdd(&impulse_sums_[v486 * 2u + 2u], u32(v544.x)));
														let v546 = (u32((v545 > (v544.x ^ 4294967295u))) + vec2u(v544.y >> 0u, 0u).x);
														if (v546 != 0u) {
															atomicAdd(&impulse_sums_[v486 * 2u + 3u], u32(v546));
														}
														let v547 = wide_from_float(min(max((v534 * (-16777216f)), (-1e+15f)), 1e+15f));
														let v548 = u32(atomicAdd(&impulse_sums_[v486 * 2u + 4u], u32(v547.x)));
														let v549 = (u32((v548 > (v547.x ^ 4294967295u))) + vec2u(v547.y >> 0u, 0u).x);
														if (v549 != 0u) {
															atomicAdd(&impulse_sums_[v486 * 2u + 5u], u32(v549));
														}
														let v550 = wide_from_float(min(max((v538 * 16777216f), (-1e+15f)), 1e+15f));
														let v551 = u32(atomicAdd(&impulse_sums_[v486 * 2u + 6u], u32(v550.x)));
														let v552 = (u32((v551 > (v550.x ^ 4294967295u))) + vec2u(v550.y >> 0u, 0u).x);
														if (v552 != 0u) {
															atomicAdd(&impulse_sums_[v486 * 2u + 7u], u32(v552));
														}
														let v553 = wide_from_float(min(max((v539 * 16777216f), (-1e+15f)), 1e+15f));
														let v554 = u32(atomicAdd(&impulse_sums_[v486 * 2u + 8u], u32(v553.x)));
														let v555 = (u32((v554 > (v553.x ^ 4294967295u))) + vec2u(v553.y >> 0u, 0u).x);
														if (v555 != 0u) {
															atomicAdd(&impulse_sums_[v486 * 2u + 9u], u32(v555));
														}
														let v556 = wide_from_float(min(max((v540 * 16777216f), (-1e+15f)), 1e+15f));
														let v557 = u32(atomicAdd(&impulse_sums_[v486 * 2u + 10u], u32(v556.x)));
														let v558 = (u32((v557 > (v556.x ^ 4294967295u))) + vec2u(v556.y >> 0u, 0u).x);
														if (v558 != 0u) {
															atomicAdd(&impulse_sums_[v486 * 2u + 11u], u32(v558));
														}
													}
												}
												let v559 = ((v466 * (v505 * 0.5f)) + (v527 * bitcast<f32>(materials_[v106 + 1u].x)));
												let v560 = colliders_[v209 + 22u];
												let v561 = v88 * 2u + v560.w * 77u;
												let v562 = bodies_[v561 + 4u];
												let v563 = bodies_[v561 + 5u];
												let v564 = (v470 - bitcast<f32>(v562.y));
												let v565 = (v471 - bitcast<f32>(v563.x));
												let v566 = (v472 - bitcast<f32>(v563.y));
												let v567 = bodies_[v561 + 66u];
												let v568 = (v565 * 0f);
												let v569 = (v566 * 0f);
												let v570 = (v568 - v569);
												let v571 = (v564 * 0f);
												let v572 = (v566 - v571);
												let v573 = (v571 - v565);
												let v574 = bitcast<f32>(v567.y);
												let v575 = bodies_[v561 + 67u];
												let v576 = bitcast<f32>(v575.x);
												let v577 = bitcast<f32>(v575.y);
												let v578 = bodies_[v561 + 68u];
												let v579 = bitcast<f32>(v578.x);
												let v580 = bitcast<f32>(v578.y);
												let v581 = bodies_[v561 + 69u];
												let v582 = bitcast<f32>(v581.x);
												let v583 = bitcast<f32>(v581.y);
												let v584 = bodies_[v561 + 70u];
												let v585 = bitcast<f32>(v584.x);
												let v586 = bitcast<f32>(v584.y);
												let v587 = (((v570 * (((v574 * v570) + (v572 * v579)) + (v573 * v583))) + (v572 * (((v576 * v570) + (v572 * v580)) + (v573 * v585)))) + (v573 * (((v570 * v577) + (v572 * v582)) + (v573 * v586))));
												let v588 = (v568 - v566);
												let v589 = (v569 - v571);
												let v590 = (v564 - v568);
												let v591 = (((v588 * (((v574 * v588) + (v589 * v579)) + (v590 * v583))) + (v589 * (((v588 * v576) + (v589 * v580)) + (v590 * v585)))) + (v590 * (((v588 * v577) + (v589 * v582)) + (v590 * v586))));
												let v592 = (v565 - v569);
												let v593 = (v569 - v564);
												let v594 = (v571 - v568);
												let v595 = (((v592 * (((v574 * v592) + (v593 * v579)) + (v594 * v583))) + (v593 * (((v576 * v592) + (v593 * v580)) + (v594 * v585)))) + (v594 * (((v592 * v577) + (v593 * v582)) + (v594 * v586))));
												let v596 = wide_from_float(min(max(((v559 * (bitcast<f32>(v567.x) + ((v595 + (v587 + v591)) * 0.33333334f))) * 16777216f), (-1e+15f)), 1e+15f));
												let v597 = u32(atomicAdd(&impulse_sums_[v486 * 2u + 12u], u32(v596.x)));
												let v598 = (u32((v597 > (v596.x ^ 4294967295u))) + vec2u(v596.y >> 0u, 0u).x);
												if (v598 != 0u) {
													atomicAdd(&impulse_sums_[v486 * 2u + 13u], u32(v598));
												}
												let v599 = wide_from_float(min(max((v559 * 16777216f), (-1e+15f)), 1e+15f));
												let v600 = u32(atomicAdd(&impulse_sums_[v486 * 2u + 14u], u32(v599.x)));
												let v601 = (u32((v600 > (v599.x ^ 4294967295u))) + vec2u(v599.y >> 0u, 0u).x);
												if (v601 != 0u) {
													atomicAdd(&impulse_sums_[v486 * 2u + 15u], u32(v601));
												}
												let v602 = colliders_[v209 + 22u];
												if (v602.w != 4294967295u) {
													let v603 = v88 * 2u + v602.w * 77u;
													let v604 = bodies_[v603 + 4u];
													let v605 = (v470 - bitcast<f32>(v604.y));
													let v606 = bodies_[v603 + 5u];
													let v607 = (v471 - bitcast<f32>(v606.x));
													let v608 = (v472 - bitcast<f32>(v606.y));
													let v609 = (sqrt((((v605 * v605) + (v607 * v607)) + (v608 * v608))) / v19);
													let v610 = wide_from_float(min(max(((v609 * ((v527 * bitcast<f32>(materials_[v106 + 1u].x)) * v609)) * 16777216f), (-1e+15f)), 1e+15f));
													let v611 = u32(atomicAdd(&impulse_sums_[v486 * 2u + 52u], u32(v610.x)));
													let v612 = (u32((v611 > (v610.x ^ 4294967295u))) + vec2u(v610.y >> 0u, 0u).x);
													if (v612 != 0u) {
														atomicAdd(&impulse_sums_[v486 * 2u + 53u], u32(v612));
													}
												}
												v252 = v530;
												v253 = v529;
												v254 = v528;
											}
											v212 = v254;
											v213 = v253;
											v214 = v252;
										}
										let v613 = (v204 + 1u);
										if (v613 == v162) {
											v201 = v212;
											v202 = v213;
											v203 = v214;
											break;
										}
										else {
											v197 = v613;
											v198 = v214;
											v199 = v213;
											v200 = v212;
											continue;
										}
									}
									v193 = v203;
									v194 = v202;
									v195 = v201;
								}
								var v614 = u32();
								var v615 = u32();
								var v616 = f32();
								var v617 = true;
								if (v160 != 0u) {
									let v618 = (v160 + 4294967295u);
									let v619 = stack[v618 * 2u];
									let v620 = stack[v618 * 2u + 1u];
									v614 = v618;
									v615 = v619;
									v616 = bitcast<f32>(v620);
									v617 = false;
								}
								if v617 {
									v148 = v193;
									v149 = v194;
									v150 = v195;
									break;
								}
								else {
									v142 = v195;
									v143 = v194;
									v144 = v193;
									v145 = v616;
									v146 = v615;
									v147 = v614;
									continue;
								}
							}
							v127 = v148;
							v128 = v149;
							v129 = v150;
						}
						v121 = v129;
						v122 = v128;
						v123 = v127;
					}
					motion_[v104].x = bitcast<u32>(v121);
					motion_[v104].y = bitcast<u32>(v122);
					motion_[v104].z = bitcast<u32>(v123);
				}
				let v621 = (v101 + v1);
				let v622 = state_[v7 + 1u];
				if (v621 >= v622.y) {
					break;
				}
				else {
					v100 = v621;
					continue;
				}
			}
		}
	}
}
