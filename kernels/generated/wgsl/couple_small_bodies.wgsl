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
			let v15 = (bitcast<f32>(signature_[1u].w) * v14);
			let v16 = (bitcast<f32>(signature_[2u].x) * v14);
			let v17 = (bitcast<f32>(signature_[2u].y) * v14);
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
			let v37 = (signature_[8u].y != 0u);
			let v38 = (v14 + bitcast<f32>(signature_[1u].y));
			let v39 = bitcast<f32>(signature_[6u].y);
			let v40 = bitcast<f32>(signature_[6u].z);
			let v41 = bitcast<f32>(signature_[6u].w);
			let v42 = (((v39 * v39) + (v40 * v40)) + (v41 * v41));
			let v43 = (!((abs(v38) * v42) < 1e-20f));
			let v44 = sqrt(v42);
			let v45 = (v44 * (-v38));
			let v46 = (1f / v44);
			let v47 = (v39 * v46);
			let v48 = (v40 * v46);
			let v49 = (v41 * v46);
			let v50 = (abs(v45) < 0.03f);
			let v51 = bitcast<f32>(signature_[2u].z);
			let v52 = bitcast<f32>(signature_[2u].w);
			let v53 = bitcast<f32>(signature_[3u].x);
			let v54 = ((v53 * v48) - (v52 * v49));
			let v55 = ((v51 * v49) - (v53 * v47));
			let v56 = ((v52 * v47) - (v51 * v48));
			let v57 = bitcast<f32>(signature_[3u].y);
			let v58 = bitcast<f32>(signature_[3u].z);
			let v59 = bitcast<f32>(signature_[3u].w);
			let v60 = ((v48 * v59) - (v49 * v58));
			let v61 = ((v57 * v49) - (v47 * v59));
			let v62 = ((v47 * v58) - (v57 * v48));
			let v63 = bitcast<f32>(signature_[4u].x);
			let v64 = bitcast<f32>(signature_[4u].y);
			let v65 = bitcast<f32>(signature_[4u].z);
			let v66 = ((v48 * v65) - (v49 * v64));
			let v67 = ((v49 * v63) - (v47 * v65));
			let v68 = ((v47 * v64) - (v48 * v63));
			let v69 = (bitcast<f32>(signature_[4u].w) - (v38 * bitcast<f32>(signature_[5u].z)));
			let v70 = (bitcast<f32>(signature_[5u].x) - (v38 * bitcast<f32>(signature_[5u].w)));
			let v71 = (bitcast<f32>(signature_[5u].y) - (v38 * bitcast<f32>(signature_[6u].x)));
			let v72 = bitcast<f32>(signature_[7u].x);
			let v73 = bitcast<f32>(signature_[7u].y);
			let v74 = bitcast<f32>(signature_[7u].z);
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
										let v209 = v29 + v208 * 27u;
										let v210 = colliders_[v209 + 25u];
										let v211 = bitcast<f32>(v210.y);
										var v212 = v207;
										var v213 = v206;
										var v214 = v205;
										if (v211 > 0f) {
											let v215 = colliders_[v209 + 26u];
											let v216 = bitcast<f32>(v215.y);
											let v217 = bitcast<f32>(v215.z);
											let v218 = bitcast<f32>(v215.w);
											let v219 = colliders_[v209 + 21u];
											let v220 = bitcast<f32>(v219.w);
											let v221 = colliders_[v209 + 22u];
											let v222 = bitcast<f32>(v221.x);
											let v223 = bitcast<f32>(v221.y);
											let v224 = (v109 - v220);
											let v225 = (v110 - v222);
											let v226 = (v111 - v223);
											let v227 = colliders_[v209 + 19u];
											let v228 = bitcast<f32>(v227.z);
											let v229 = bitcast<f32>(v227.w);
											let v230 = colliders_[v209 + 20u];
											let v231 = bitcast<f32>(v230.x);
											let v232 = bitcast<f32>(v230.y);
											let v233 = bitcast<f32>(v230.z);
											let v234 = bitcast<f32>(v230.w);
											let v235 = bitcast<f32>(v219.x);
											let v236 = bitcast<f32>(v219.y);
											let v237 = bitcast<f32>(v219.z);
											let v238 = colliders_[v209 + 25u];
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
																stack[v323 * 4u + 71u] = 0u;
																stack[v323 * 4u + 72u] = 2137108966u;
															}
															let v324 = (min(v292, 4u) + 1u);
															let v325 = ((v291 + 4294967295u) & v291);
															if (v325 == 0u) {
																v290 = v324;
																break;
															}
															else {
																v288 = v325;
																v289 = v324;
																continue;
															}
														}
														v287 = v290;
													}
													var v326 = v287;
													if (v282 != 0u) {
														let v327 = (v282 != 1u);
														var v328 = 0u;
														var v329 = v287;
														var v330 = u32();
														loop {
															let v331 = v328;
															let v332 = v329;
															let v333 = v284 + (v331 * v283) * 2u;
															let v334 = contacts_[v333];
															let v335 = bitcast<f32>(v334.x);
															let v336 = bitcast<f32>(v334.y);
															let v337 = bitcast<f32>(v334.z);
															let v338 = bitcast<f32>(v334.w);
															let v339 = contacts_[v333 + 1u];
															let v340 = bitcast<f32>(v339.x);
															let v341 = bitcast<f32>(v339.y);
															let v342 = bitcast<f32>(v339.z);
															let v343 = (v339.w & 4095u);
															var v344 = 0f;
															if v327 {
																let v345 = v29 + v343 * 27u;
																let v346 = colliders_[v345 + 26u];
																v344 = ((bitcast<f32>(v346.y) + bitcast<f32>(v346.z)) + bitcast<f32>(v346.w));
															}
															let v347 = (v339.w >> 12u);
															let v348 = (((v340 * v340) + (v341 * v341)) + (v342 * v342));
															let v349 = (v348 > 0f);
															let v350 = (((v335 * v340) + (v336 * v341)) + (v337 * v342));
															let v351 = ((v350 < 0f) & ((v350 * v350) > (v348 * 0.85f)));
															let v352 = select(3e+38f, v344, (v344 > 0f));
															var v353 = 0u;
															if (v332 != 0u) {
																var v354 = v332;
																var v355 = u32();
																loop {
																	let v356 = v354;
																	let v357 = (v356 + 4294967295u);
																	let v358 = v357 * 2u;
																	let v359 = stack[v358 * 4u + 68u];
																	var v360 = v356;
																	var v361 = true;
																	if (bitcast<f32>(v359) > v338) {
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
																stack[v371 * 4u + 65u] = bitcast<u32>(v335);
																stack[v371 * 4u + 66u] = bitcast<u32>(v336);
																stack[v371 * 4u + 67u] = bitcast<u32>(v337);
																stack[v371 * 4u + 68u] = bitcast<u32>(v338);
																stack[v371 * 4u + 69u] = 1065353216u;
																stack[v371 * 4u + 70u] = v343;
																stack[v371 * 4u + 71u] = ((select(0u, 1048576u, v349) | v347) | select(0u, 2097152u, v351));
																stack[v371 * 4u + 72u] = bitcast<u32>(v352);
															}
															let v372 = (min(v332, 4u) + 1u);
															let v373 = (v331 + 1u);
															if (v373 == v282) {
																v330 = v372;
																break;
															}
															else {
																v328 = v373;
																v329 = v372;
																continue;
															}
														}
														v326 = v330;
													}
													let v374 = (v326 > 1u);
													if ((v282 != 0u) & v374) {
														var v375 = 0u;
														loop {
															let v376 = v375;
															let v377 = v376 * 2u;
															let v378 = stack[v377 * 4u + 68u];
															stack[v376 * 4u + 105u] = bitcast<u32>(bitcast<f32>(v378));
															let v379 = stack[v377 * 4u + 65u];
															let v380 = stack[v377 * 4u + 66u];
															let v381 = stack[v377 * 4u + 67u];
															stack[v376 * 4u + 106u] = v379;
															stack[v376 * 4u + 107u] = v380;
															stack[v376 * 4u + 108u] = v381;
															let v382 = (v376 + 1u);
															if (v382 == v326) {
																break;
															}
															else {
																v375 = v382;
																continue;
															}
														}
														let v383 = stack[105u];
														let v384 = bitcast<f32>(v383);
														var v385 = 0u;
														loop {
															let v386 = v385;
															let v387 = stack[v386 * 4u + 105u];
															let v388 = stack[v386 * 4u + 106u];
															let v389 = bitcast<f32>(v388);
															let v390 = stack[v386 * 4u + 107u];
															let v391 = bitcast<f32>(v390);
															let v392 = stack[v386 * 4u + 108u];
															let v393 = bitcast<f32>(v392);
															var v394 = v393;
															var v395 = v391;
															var v396 = v389;
															var v397 = bitcast<f32>(v387);
															var v398 = 0u;
															var v399 = f32();
															var v400 = f32();
															var v401 = f32();
															var v402 = f32();
															loop {
																let v403 = v394;
																let v404 = v395;
																let v405 = v396;
																let v406 = v397;
																let v407 = v398;
																let v408 = stack[v407 * 4u + 106u];
																let v409 = bitcast<f32>(v408);
																let v410 = stack[v407 * 4u + 107u];
																let v411 = bitcast<f32>(v410);
																let v412 = stack[v407 * 4u + 108u];
																let v413 = bitcast<f32>(v412);
																let v414 = min(max((((((v389 * v409) + (v391 * v411)) + (v393 * v413)) + (-0.42f)) * 16.666666f), 0f), 1f);
																var v415 = v406;
																var v416 = v405;
																var v417 = v404;
																var v418 = v403;
																if (!((v407 == v386) | (v414 == 0f))) {
																	let v419 = stack[v407 * 4u + 105u];
																	let v420 = bitcast<f32>(v419);
																	let v421 = (max((v384 * (1f - (((v405 * v409) + (v404 * v411)) + (v403 * v413)))), 0f) + 1e-09f);
																	let v422 = min(max(((((v406 - v420) * 0.5f) / v421) + 0.5f), 0f), 1f);
																	let v423 = (v414 * v422);
																	let v424 = (v405 + ((v409 - v405) * v423));
																	let v425 = (v404 + ((v411 - v404) * v423));
																	let v426 = (v403 + ((v413 - v403) * v423));
																	let v427 = inverseSqrt((((v426 * v426) + ((v424 * v424) + (v425 * v425))) + 1e-30f));
																	v415 = (v406 + (v423 * ((v420 - v406) - (v421 * (1f - v422)))));
																	v416 = (v427 * v424);
																	v417 = (v427 * v425);
																	v418 = (v427 * v426);
																}
																let v428 = (v407 + 1u);
																if (v428 == v326) {
																	v399 = v415;
																	v400 = v416;
																	v401 = v417;
																	v402 = v418;
																	break;
																}
																else {
																	v394 = v418;
																	v395 = v417;
																	v396 = v416;
																	v397 = v415;
																	v398 = v428;
																	continue;
																}
															}
															let v429 = v386 * 2u;
															stack[v429 * 4u + 68u] = bitcast<u32>(v399);
															stack[v429 * 4u + 65u] = bitcast<u32>(v400);
															stack[v429 * 4u + 66u] = bitcast<u32>(v401);
															stack[v429 * 4u + 67u] = bitcast<u32>(v402);
															let v430 = (v386 + 1u);
															if (v430 == v326) {
																break;
															}
															else {
																v385 = v430;
																continue;
															}
														}
													}
													if v374 {
														var v431 = 1u;
														loop {
															let v432 = v431;
															let v433 = v432 * 2u;
															let v434 = stack[v433 * 4u + 69u];
															let v435 = stack[v433 * 4u + 65u];
															let v436 = bitcast<f32>(v435);
															let v437 = stack[v433 * 4u + 66u];
															let v438 = bitcast<f32>(v437);
															let v439 = stack[v433 * 4u + 67u];
															let v440 = bitcast<f32>(v439);
															var v441 = bitcast<f32>(v434);
															var v442 = 0u;
															var v443 = f32();
															loop {
																let v444 = v441;
																let v445 = v442;
																let v446 = v445 * 2u;
																let v447 = stack[v446 * 4u + 65u];
																let v448 = stack[v446 * 4u + 66u];
																let v449 = stack[v446 * 4u + 67u];
																let v450 = (v444 * (1f - min(max((((((v436 * bitcast<f32>(v447)) + (v438 * bitcast<f32>(v448))) + (v440 * bitcast<f32>(v449))) + (-0.42f)) * 16.666666f), 0f), 1f)));
																let v451 = (v445 + 1u);
																if (v451 == v432) {
																	v443 = v450;
																	break;
																}
																else {
																	v441 = v450;
																	v442 = v451;
																	continue;
																}
															}
															stack[v433 * 4u + 69u] = bitcast<u32>(v443);
															let v452 = (v432 + 1u);
															if (v452 == v326) {
																break;
															}
															else {
																v431 = v452;
																continue;
															}
														}
													}
													var v453 = 1f;
													if (v326 != 0u) {
														var v454 = 0u;
														var v455 = 1f;
														var v456 = f32();
														loop {
															let v457 = v454;
															let v458 = v455;
															let v459 = v457 * 2u;
															let v460 = stack[v459 * 4u + 68u];
															let v461 = stack[v459 * 4u + 69u];
															let v462 = (v458 * (1f - ((bitcast<f32>(v461) * 0.2f) * min(max(((1.25f - ((bitcast<f32>(v460) * 0.5f) / v19)) * 1.3333334f), 0f), 1f))));
															let v463 = (v457 + 1u);
															if (v463 == v326) {
																v456 = v462;
																break;
															}
															else {
																v454 = v463;
																v455 = v462;
																continue;
															}
														}
														v453 = v456;
													}
													v286 = v453;
												}
												let v464 = ((v33 * (v251 * v251)) / (v255 * v286));
												let v465 = (v239 + min(max(v242, (-v216)), v216));
												let v466 = (v240 + min(max(v243, (-v217)), v217));
												let v467 = (v241 + min(max(v244, (-v218)), v218));
												let v468 = (v220 + (((v228 * v465) + (v232 * v466)) + (v235 * v467)));
												let v469 = (v222 + (((v229 * v465) + (v233 * v466)) + (v236 * v467)));
												let v470 = (v223 + (((v231 * v465) + (v234 * v466)) + (v237 * v467)));
												let v471 = bitcast<f32>(materials_[v106 + 1u].x);
												let v472 = (v471 * v464);
												let v473 = (v118 * v472);
												let v474 = (v119 * v472);
												let v475 = (v120 * v472);
												let v476 = (v468 - v220);
												let v477 = (v469 - v222);
												let v478 = (v470 - v223);
												let v479 = colliders_[v209 + 24u];
												let v480 = (1f / bitcast<f32>(v479.z));
												let v481 = (v480 * ((v477 * v475) - (v478 * v474)));
												let v482 = (v480 * ((v478 * v473) - (v476 * v475)));
												let v483 = (v480 * ((v476 * v474) - (v477 * v473)));
												let v484 = v85 * 2u + v208 * 31u;
												let v485 = wide_from_float(min(max((v473 * 16777216f), (-1e+15f)), 1e+15f));
												let v486 = u32(atomicAdd(&impulse_sums_[v484 * 2u + 16u], u32(v485.x)));
												let v487 = (u32((v486 > (v485.x ^ 4294967295u))) + vec2u(v485.y >> 0u, 0u).x);
												if (v487 != 0u) {
													atomicAdd(&impulse_sums_[v484 * 2u + 17u], u32(v487));
												}
												let v488 = wide_from_float(min(max((v474 * 16777216f), (-1e+15f)), 1e+15f));
												let v489 = u32(atomicAdd(&impulse_sums_[v484 * 2u + 18u], u32(v488.x)));
												let v490 = (u32((v489 > (v488.x ^ 4294967295u))) + vec2u(v488.y >> 0u, 0u).x);
												if (v490 != 0u) {
													atomicAdd(&impulse_sums_[v484 * 2u + 19u], u32(v490));
												}
												let v491 = wide_from_float(min(max((v475 * 16777216f), (-1e+15f)), 1e+15f));
												let v492 = u32(atomicAdd(&impulse_sums_[v484 * 2u + 20u], u32(v491.x)));
												let v493 = (u32((v492 > (v491.x ^ 4294967295u))) + vec2u(v491.y >> 0u, 0u).x);
												if (v493 != 0u) {
													atomicAdd(&impulse_sums_[v484 * 2u + 21u], u32(v493));
												}
												let v494 = wide_from_float(min(max((v481 * 16777216f), (-1e+15f)), 1e+15f));
												let v495 = u32(atomicAdd(&impulse_sums_[v484 * 2u + 22u], u32(v494.x)));
												let v496 = (u32((v495 > (v494.x ^ 4294967295u))) + vec2u(v494.y >> 0u, 0u).x);
												if (v496 != 0u) {
													atomicAdd(&impulse_sums_[v484 * 2u + 23u], u32(v496));
												}
												let v497 = wide_from_float(min(max((v482 * 16777216f), (-1e+15f)), 1e+15f));
												let v498 = u32(atomicAdd(&impulse_sums_[v484 * 2u + 24u], u32(v497.x)));
												let v499 = (u32((v498 > (v497.x ^ 4294967295u))) + vec2u(v497.y >> 0u, 0u).x);
												if (v499 != 0u) {
													atomicAdd(&impulse_sums_[v484 * 2u + 25u], u32(v499));
												}
												let v500 = wide_from_float(min(max((v483 * 16777216f), (-1e+15f)), 1e+15f));
												let v501 = u32(atomicAdd(&impulse_sums_[v484 * 2u + 26u], u32(v500.x)));
												let v502 = (u32((v501 > (v500.x ^ 4294967295u))) + vec2u(v500.y >> 0u, 0u).x);
												if (v502 != 0u) {
													atomicAdd(&impulse_sums_[v484 * 2u + 27u], u32(v502));
												}
												let v503 = ((v211 * v471) / v33);
												let v504 = wide_from_float(min(max((v464 * 16777216f), (-1e+15f)), 1e+15f));
												let v505 = u32(atomicAdd(&impulse_sums_[v484 * 2u + 28u], u32(v504.x)));
												let v506 = (u32((v505 > (v504.x ^ 4294967295u))) + vec2u(v504.y >> 0u, 0u).x);
												if (v506 != 0u) {
													atomicAdd(&impulse_sums_[v484 * 2u + 29u], u32(v506));
												}
												let v507 = colliders_[v209 + 25u];
												let v508 = ((((v216 * v218) + ((v216 * v217) + (v217 * v218))) * 2f) * (bitcast<f32>(v507.y) / ((((v216 * 8f) * v217) * v218) + 1e-30f)));
												let v509 = sqrt(v508);
												let v510 = density_state_[v141];
												let v511 = bitcast<f32>(materials_[v106 + 1u].x);
												let v512 = colliders_[v209 + 22u];
												let v513 = colliders_[v209 + 23u];
												let v514 = bitcast<f32>(v513.y);
												let v515 = bitcast<f32>(v513.z);
												let v516 = bitcast<f32>(v513.w);
												let v517 = colliders_[v209 + 21u];
												let v518 = (v468 - bitcast<f32>(v517.w));
												let v519 = (v469 - bitcast<f32>(v512.x));
												let v520 = (v470 - bitcast<f32>(v512.y));
												let v521 = (v207 - (bitcast<f32>(v512.z) + ((v515 * v520) - (v516 * v519))));
												let v522 = (v206 - (bitcast<f32>(v512.w) + ((v516 * v518) - (v514 * v520))));
												let v523 = (v205 - (bitcast<f32>(v513.x) + ((v514 * v519) - (v515 * v518))));
												let v524 = ((sqrt((v140 * v509)) * min(max((1.5f - ((v86 * (v86 * bitcast<f32>(v510.y))) / ((v30 * (v140 * v511)) + 1e-20f))), 0f), 1f)) + sqrt(((v523 * v523) + ((v521 * v521) + (v522 * v522)))));
												let v525 = min(((v14 * (v464 * ((v509 * (bitcast<f32>(materials_[v106 + 1u].y) * 9.424778f)) + ((v508 * 0.4f) * v524)))) / v33), 0.5f);
												let v526 = (v207 - (v521 * v525));
												let v527 = (v206 - (v522 * v525));
												let v528 = (v205 - (v523 * v525));
												let v529 = (v511 * (-v525));
												let v530 = (v521 * v529);
												let v531 = (v522 * v529);
												let v532 = (v523 * v529);
												let v533 = colliders_[v209 + 24u];
												let v534 = bitcast<f32>(v533.z);
												if (!(v534 == 0f)) {
													if (!(((v532 * v532) + ((v530 * v530) + (v531 * v531))) == 0f)) {
														let v535 = (1f / v534);
														let v536 = (v535 * ((v520 * v531) - (v519 * v532)));
														let v537 = (v535 * ((v518 * v532) - (v520 * v530)));
														let v538 = (v535 * ((v519 * v530) - (v518 * v531)));
														let v539 = wide_from_float(min(max((v530 * (-16777216f)), (-1e+15f)), 1e+15f));
														let v540 = u32(atomicAdd(&impulse_sums_[v484 * 2u], u32(v539.x)));
														let v541 = (u32((v540 > (v539.x ^ 4294967295u))) + vec2u(v539.y >> 0u, 0u).x);
														if (v541 != 0u) {
															atomicAdd(&impulse_sums_[v484 * 2u + 1u], u32(v541));
														}
														let v542 = wide_from_float(min(max((v531 * (-16777216f)), (-1e+15f)), 1e+15f));
														let v543 = u32(atomicAdd(&impulse_sums_[v484 * 2u + 2u], u32(v542.x)));
														let v544 = (u32((v543 > (v542.x ^ 4294967295u))) + vec2u(v542.y >> 0u, 0u).x);
														if (v544 != 0u) {
															atomicAdd(&impulse_sums_[v484 * 2u + 3u], u32(v544));
														}
														let v545 = wide_from_float(min(max((v532 * (-16777216f)), (-1e+15f)), 1e+15f));
														let v546 = u32(atomicAdd(&impulse_sums_[v484 * 2u + 4u], u32(v545.x)));
														let v547 = (u32((v546 > (v545.x ^ 4294967295u))) + vec2u(v545.y >> 0u, 0u).x);
														if (v547 != 0u) {
															atomicAdd(&impulse_sums_[v484 * 2u + 5u], u32(v547));
														}
														let v548 = wide_from_float(min(max((v536 * 16777216f), (-1e+15f)), 1e+15f));
														let v549 = u32(atomicAdd(&impulse_sums_[v484 * 2u + 6u], u32(v548.x)));
														let v550 = (u32((v549 > (v548.x ^ 4294967295u))) + vec2u(v548.y >> 0u, 0u).x);
														if (v550 != 0u) {
															atomicAdd(&impulse_sums_[v484 * 2u + 7u], u32(v550));
														}
														let v551 = wide_from_float(min(max((v537 * 16777216f), (-1e+15f)), 1e+15f));
														let v552 = u32(atomicAdd(&impulse_sums_[v484 * 2u + 8u], u32(v551.x)));
														let v553 = (u32((v552 > (v551.x ^ 4294967295u))) + vec2u(v551.y >> 0u, 0u).x);
														if (v553 != 0u) {
															atomicAdd(&impulse_sums_[v484 * 2u + 9u], u32(v553));
														}
														let v554 = wide_from_float(min(max((v538 * 16777216f), (-1e+15f)), 1e+15f));
														let v555 = u32(atomicAdd(&impulse_sums_[v484 * 2u + 10u], u32(v554.x)));
														let v556 = (u32((v555 > (v554.x ^ 4294967295u))) + vec2u(v554.y >> 0u, 0u).x);
														if (v556 != 0u) {
															atomicAdd(&impulse_sums_[v484 * 2u + 11u], u32(v556));
														}
													}
												}
												let v557 = ((v464 * (v503 * 0.5f)) + (v525 * bitcast<f32>(materials_[v106 + 1u].x)));
												let v558 = colliders_[v209 + 24u];
												let v559 = v88 * 2u + v558.w * 77u;
												let v560 = bodies_[v559 + 4u];
												let v561 = bodies_[v559 + 5u];
												let v562 = (v468 - bitcast<f32>(v560.y));
												let v563 = (v469 - bitcast<f32>(v561.x));
												let v564 = (v470 - bitcast<f32>(v561.y));
												let v565 = bodies_[v559 + 66u];
												let v566 = (v563 * 0f);
												let v567 = (v564 * 0f);
												let v568 = (v566 - v567);
												let v569 = (v562 * 0f);
												let v570 = (v564 - v569);
												let v571 = (v569 - v563);
												let v572 = bitcast<f32>(v565.y);
												let v573 = bodies_[v559 + 67u];
												let v574 = bitcast<f32>(v573.x);
												let v575 = bitcast<f32>(v573.y);
												let v576 = bodies_[v559 + 68u];
												let v577 = bitcast<f32>(v576.x);
												let v578 = bitcast<f32>(v576.y);
												let v579 = bodies_[v559 + 69u];
												let v580 = bitcast<f32>(v579.x);
												let v581 = bitcast<f32>(v579.y);
												let v582 = bodies_[v559 + 70u];
												let v583 = bitcast<f32>(v582.x);
												let v584 = bitcast<f32>(v582.y);
												let v585 = (((v568 * (((v572 * v568) + (v570 * v577)) + (v571 * v581))) + (v570 * (((v574 * v568) + (v570 * v578)) + (v571 * v583)))) + (v571 * (((v568 * v575) + (v570 * v580)) + (v571 * v584))));
												let v586 = (v566 - v564);
												let v587 = (v567 - v569);
												let v588 = (v562 - v566);
												let v589 = (((v586 * (((v572 * v586) + (v587 * v577)) + (v588 * v581))) + (v587 * (((v586 * v574) + (v587 * v578)) + (v588 * v583)))) + (v588 * (((v586 * v575) + (v587 * v580)) + (v588 * v584))));
												let v590 = (v563 - v567);
												let v591 = (v567 - v562);
												let v592 = (v569 - v566);
												let v593 = (((v590 * (((v572 * v590) + (v591 * v577)) + (v592 * v581))) + (v591 * (((v574 * v590) + (v591 * v578)) + (v592 * v583)))) + (v592 * (((v590 * v575) + (v591 * v580)) + (v592 * v584))));
												let v594 = wide_from_float(min(max(((v557 * (bitcast<f32>(v565.x) + ((v593 + (v585 + v589)) * 0.33333334f))) * 16777216f), (-1e+15f)), 1e+15f));
												let v595 = u32(atomicAdd(&impulse_sums_[v484 * 2u + 12u], u32(v594.x)));
												let v596 = (u32((v595 > (v594.x ^ 4294967295u))) + vec2u(v594.y >> 0u, 0u).x);
												if (v596 != 0u) {
													atomicAdd(&impulse_sums_[v484 * 2u + 13u], u32(v596));
												}
												let v597 = wide_from_float(min(max((v557 * 16777216f), (-1e+15f)), 1e+15f));
												let v598 = u32(atomicAdd(&impulse_sums_[v484 * 2u + 14u], u32(v597.x)));
												let v599 = (u32((v598 > (v597.x ^ 4294967295u))) + vec2u(v597.y >> 0u, 0u).x);
												if (v599 != 0u) {
													atomicAdd(&impulse_sums_[v484 * 2u + 15u], u32(v599));
												}
												let v600 = colliders_[v209 + 24u];
												if (v600.w != 4294967295u) {
													let v601 = v88 * 2u + v600.w * 77u;
													let v602 = bodies_[v601 + 4u];
													let v603 = (v468 - bitcast<f32>(v602.y));
													let v604 = bodies_[v601 + 5u];
													let v605 = (v469 - bitcast<f32>(v604.x));
													let v606 = (v470 - bitcast<f32>(v604.y));
													let v607 = (sqrt((((v603 * v603) + (v605 * v605)) + (v606 * v606))) / v19);
													let v608 = wide_from_float(min(max(((v607 * ((v525 * bitcast<f32>(materials_[v106 + 1u].x)) * v607)) * 16777216f), (-1e+15f)), 1e+15f));
													let v609 = u32(atomicAdd(&impulse_sums_[v484 * 2u + 52u], u32(v608.x)));
													let v610 = (u32((v609 > (v608.x ^ 4294967295u))) + vec2u(v608.y >> 0u, 0u).x);
													if (v610 != 0u) {
														atomicAdd(&impulse_sums_[v484 * 2u + 53u], u32(v610));
													}
												}
												v252 = v528;
												v253 = v527;
												v254 = v526;
											}
											v212 = v254;
											v213 = v253;
											v214 = v252;
										}
										let v611 = (v204 + 1u);
										if (v611 == v162) {
											v201 = v212;
											v202 = v213;
											v203 = v214;
											break;
										}
										else {
											v197 = v611;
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
								var v612 = u32();
								var v613 = u32();
								var v614 = f32();
								var v615 = true;
								if (v160 != 0u) {
									let v616 = (v160 + 4294967295u);
									let v617 = stack[v616 * 2u];
									let v618 = stack[v616 * 2u + 1u];
									v612 = v616;
									v613 = v617;
									v614 = bitcast<f32>(v618);
									v615 = false;
								}
								if v615 {
									v148 = v193;
									v149 = v194;
									v150 = v195;
									break;
								}
								else {
									v142 = v195;
									v143 = v194;
									v144 = v193;
									v145 = v614;
									v146 = v613;
									v147 = v612;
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
				let v619 = (v101 + v1);
				let v620 = state_[v7 + 1u];
				if (v619 >= v620.y) {
					break;
				}
				else {
					v100 = v619;
					continue;
				}
			}
		}
	}
}
