@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(24) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read> state_: array<vec4u>;
@group(0) @binding(32) var<storage, read> point_: array<vec4u>;
@group(0) @binding(33) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(34) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(35) var<storage, read_write> contacts_: array<vec4u>;
@group(0) @binding(36) var<storage, read_write> beside_contact_: array<u32>;
@group(0) @binding(64) var<storage, read> pool_: array<u32>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var local0: array<u32, 8>;
	var local1: array<u32, 3>;
	var local2: array<u32, 3>;
	var stack: array<u32, 96>;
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
			let v9 = signature_[16u].z;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			var v12 = true;
			if (v11.w <= 3221225471u) {
				var v13 = 2.5f;
				var v14 = false;
				if (signature_[9u].x != 0u) {
					let v15 = signature_[10u].x;
					let v16 = v15 + ((v11.w >> 24u) & 15u) * 6u;
					v13 = 3.2f;
					v14 = ((materials_[v16 + 4u].x == 0u) & (materials_[v16 + 4u].w != 2u));
				}
				let v17 = (!v14);
				let v18 = signature_[16u].x;
				let v19 = v18 + v6;
				let v20 = point_[v19];
				let v21 = bitcast<f32>(v20.x);
				let v22 = bitcast<f32>(v20.y);
				let v23 = bitcast<f32>(v20.z);
				let v24 = bitcast<f32>(signature_[0u].z);
				let v25 = (v13 * v24);
				let v26 = (v25 * v25);
				let v27 = (signature_[13u].z != 0u);
				let v28 = max(max((bitcast<f32>(signature_[10u].z) - v21), ((v21 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
				let v29 = max(max((bitcast<f32>(signature_[10u].w) - v22), ((v22 - bitcast<f32>(signature_[11u].z)) + 0f)), 0f);
				let v30 = max(max((bitcast<f32>(signature_[11u].x) - v23), ((v23 - bitcast<f32>(signature_[11u].w)) + 0f)), 0f);
				let v31 = (((v28 * v28) + (v29 * v29)) + (v30 * v30));
				let v32 = (!(v31 >= v26));
				let v33 = sqrt(v31);
				let v34 = signature_[12u].x;
				let v35 = signature_[13u].x;
				let v36 = (0.5f / v24);
				let v37 = (signature_[2u].z == 0u);
				let v38 = (v24 * 2f);
				let v39 = (signature_[14u].z == 0u);
				let v40 = bitcast<f32>(signature_[1u].z);
				let v41 = bitcast<f32>(signature_[1u].x);
				let v42 = (v24 * 0.16f);
				let v43 = (v24 * 1.5f);
				let v44 = (0.23f / v24);
				var v45 = 0u;
				var v46 = 3e+38f;
				var v47 = 3e+38f;
				var v48 = 0f;
				var v49 = 0f;
				var v50 = 0f;
				var v51 = 0u;
				var v52 = 0u;
				var v53 = v25;
				var v54 = 0u;
				var v55 = f32();
				var v56 = u32();
				var v57 = u32();
				var v58 = f32();
				var v59 = f32();
				var v60 = f32();
				var v61 = f32();
				var v62 = f32();
				var v63 = f32();
				loop {
					let v64 = v45;
					let v65 = v46;
					let v66 = v47;
					let v67 = v48;
					let v68 = v49;
					let v69 = v50;
					let v70 = v51;
					let v71 = v52;
					let v72 = v53;
					let v73 = v54;
					var v74 = v65;
					var v75 = v66;
					var v76 = v67;
					var v77 = v68;
					var v78 = v69;
					var v79 = v70;
					var v80 = v71;
					var v81 = v72;
					var v82 = 0u;
					var v83 = 3e+38f;
					if v27 {
						var v84 = v33;
						var v85 = 0u;
						var v86 = v72;
						var v87 = v71;
						var v88 = v70;
						var v89 = v69;
						var v90 = v68;
						var v91 = v67;
						var v92 = v66;
						var v93 = v65;
						if v32 {
							let v94 = collider_bvh_[v34];
							let v95 = collider_bvh_[v34 + 1u];
							let v96 = max(max((bitcast<f32>(v94.x) - v21), ((v21 - bitcast<f32>(v95.x)) + 0f)), 0f);
							let v97 = max(max((bitcast<f32>(v94.y) - v22), ((v22 - bitcast<f32>(v95.y)) + 0f)), 0f);
							let v98 = max(max((bitcast<f32>(v94.z) - v23), ((v23 - bitcast<f32>(v95.z)) + 0f)), 0f);
							let v99 = (v73 == 0u);
							var v100 = v65;
							var v101 = v66;
							var v102 = v67;
							var v103 = v68;
							var v104 = v69;
							var v105 = v70;
							var v106 = v71;
							var v107 = v72;
							var v108 = 0u;
							var v109 = (((v96 * v96) + (v97 * v97)) + (v98 * v98));
							var v110 = (v95.w | (v94.w << 3u));
							var v111 = 3e+38f;
							var v112 = 0u;
							var v113 = f32();
							var v114 = f32();
							var v115 = f32();
							var v116 = f32();
							var v117 = f32();
							var v118 = u32();
							var v119 = u32();
							var v120 = f32();
							var v121 = u32();
							var v122 = f32();
							loop {
								let v123 = v100;
								let v124 = v101;
								let v125 = v102;
								let v126 = v103;
								let v127 = v104;
								let v128 = v105;
								let v129 = v106;
								let v130 = v107;
								let v131 = v108;
								let v132 = v109;
								let v133 = v110;
								let v134 = v111;
								let v135 = v112;
								let v136 = (v132 < v26);
								let v137 = (v133 & 7u);
								var v138 = v132;
								var v139 = v133;
								var v140 = v134;
								var v141 = v135;
								var v142 = v136;
								var v143 = v137;
								if (v136 & (v137 == 0u)) {
									var v144 = v135;
									var v145 = v134;
									var v146 = v133;
									var v147 = f32();
									var v148 = u32();
									var v149 = bool();
									var v150 = u32();
									var v151 = u32();
									var v152 = f32();
									loop {
										let v153 = v144;
										let v154 = v145;
										let v155 = v146;
										let v156 = v34 + (v155 >> 3u) * 2u;
										let v157 = collider_bvh_[v156];
										let v158 = collider_bvh_[v156 + 1u];
										let v159 = (v158.w | (v157.w << 3u));
										let v160 = max(max((bitcast<f32>(v157.x) - v21), ((v21 - bitcast<f32>(v158.x)) + 0f)), 0f);
										let v161 = max(max((bitcast<f32>(v157.y) - v22), ((v22 - bitcast<f32>(v158.y)) + 0f)), 0f);
										let v162 = max(max((bitcast<f32>(v157.z) - v23), ((v23 - bitcast<f32>(v158.z)) + 0f)), 0f);
										let v163 = (((v160 * v160) + (v161 * v161)) + (v162 * v162));
										let v164 = collider_bvh_[v156 + 2u];
										let v165 = collider_bvh_[v156 + 3u];
										let v166 = (v165.w | (v164.w << 3u));
										let v167 = max(max((bitcast<f32>(v164.x) - v21), ((v21 - bitcast<f32>(v165.x)) + 0f)), 0f);
										let v168 = max(max((bitcast<f32>(v164.y) - v22), ((v22 - bitcast<f32>(v165.y)) + 0f)), 0f);
										let v169 = max(max((bitcast<f32>(v164.z) - v23), ((v23 - bitcast<f32>(v165.z)) + 0f)), 0f);
										let v170 = (((v167 * v167) + (v168 * v168)) + (v169 * v169));
										let v171 = (v163 <= v170);
										let v172 = select(v163, v170, v171);
										let v173 = select(v166, v159, v171);
										let v174 = select(v170, v163, v171);
										var v175 = f32();
										var v176 = true;
										if (!(v172 < v26)) {
											v175 = min(v172, v154);
											v176 = false;
										}
										var v177 = v175;
										var v178 = v153;
										if v176 {
											stack[v153 * 2u] = select(v159, v166, v171);
											stack[v153 * 2u + 1u] = bitcast<u32>(v172);
											v177 = v154;
											v178 = (v153 + 1u);
										}
										let v179 = (v174 < v26);
										let v180 = (v173 & 7u);
										if (!(v179 & (v180 == 0u))) {
											v147 = v177;
											v148 = v178;
											v149 = v179;
											v150 = v180;
											v151 = v173;
											v152 = v174;
											break;
										}
										else {
											v144 = v178;
											v145 = v177;
											v146 = v173;
											continue;
										}
									}
									v138 = v152;
									v139 = v151;
									v140 = v147;
									v141 = v148;
									v142 = v149;
									v143 = v150;
								}
								var v181 = f32();
								var v182 = true;
								if (!v142) {
									v181 = min(v138, v140);
									v182 = false;
								}
								var v183 = v123;
								var v184 = v124;
								var v185 = v125;
								var v186 = v126;
								var v187 = v127;
								var v188 = v128;
								var v189 = v129;
								var v190 = v130;
								var v191 = v131;
								var v192 = v181;
								if v182 {
									var v193 = v131;
									var v194 = v130;
									var v195 = v129;
									var v196 = v128;
									var v197 = v127;
									var v198 = v126;
									var v199 = v125;
									var v200 = v124;
									var v201 = v123;
									if (v143 != 0u) {
										let v202 = (v139 >> 3u);
										var v203 = 0u;
										var v204 = v131;
										var v205 = v130;
										var v206 = v129;
										var v207 = v128;
										var v208 = v127;
										var v209 = v126;
										var v210 = v125;
										var v211 = v124;
										var v212 = v123;
										var v213 = f32();
										var v214 = f32();
										var v215 = f32();
										var v216 = f32();
										var v217 = f32();
										var v218 = u32();
										var v219 = u32();
										var v220 = f32();
										var v221 = u32();
										loop {
											let v222 = v203;
											let v223 = v204;
											let v224 = v205;
											let v225 = v206;
											let v226 = v207;
											let v227 = v208;
											let v228 = v209;
											let v229 = v210;
											let v230 = v211;
											let v231 = v212;
											let v232 = (v222 + v202);
											let v233 = v35 + v232 * 27u;
											let v234 = colliders_[v233 + 4u];
											var v235 = f32();
											var v236 = u32();
											var v237 = u32();
											var v238 = f32();
											var v239 = f32();
											var v240 = f32();
											var v241 = f32();
											var v242 = f32();
											var v243 = true;
											if (v234.x != 5u) {
												var v244 = v224;
												var v245 = v225;
												var v246 = v226;
												var v247 = v227;
												var v248 = v228;
												var v249 = v229;
												var v250 = v230;
												var v251 = v231;
												if v99 {
													let v252 = colliders_[v233 + 21u];
													let v253 = colliders_[v233 + 22u];
													let v254 = (v21 - bitcast<f32>(v252.w));
													let v255 = (v22 - bitcast<f32>(v253.x));
													let v256 = (v23 - bitcast<f32>(v253.y));
													let v257 = colliders_[v233 + 19u];
													let v258 = bitcast<f32>(v257.z);
													let v259 = bitcast<f32>(v257.w);
													let v260 = colliders_[v233 + 20u];
													let v261 = bitcast<f32>(v260.x);
													let v262 = (((v254 * v258) + (v255 * v259)) + (v256 * v261));
													let v263 = bitcast<f32>(v260.y);
													let v264 = bitcast<f32>(v260.z);
													let v265 = bitcast<f32>(v260.w);
													let v266 = (((v254 * v263) + (v255 * v264)) + (v256 * v265));
													let v267 = bitcast<f32>(v252.x);
													let v268 = bitcast<f32>(v252.y);
													let v269 = bitcast<f32>(v252.z);
													let v270 = (((v254 * v267) + (v255 * v268)) + (v256 * v269));
													let v271 = colliders_[v233 + 4u];
													let v272 = bitcast<f32>(v271.y);
													let v273 = bitcast<f32>(v271.z);
													let v274 = bitcast<f32>(v271.w);
													var v275 = f32();
													var v276 = f32();
													var v277 = f32();
													var v278 = f32();
													var v279 = false;
													var v280 = true;
													if (i32(v234.x) >= i32(2u)) {
														var v281 = f32();
														var v282 = f32();
														var v283 = f32();
														var v284 = f32();
														var v285 = false;
														var v286 = true;
														if (i32(v234.x) >= i32(3u)) {
															var v287 = f32();
															var v288 = f32();
															var v289 = f32();
															var v290 = f32();
															var v291 = true;
															if (v234.x == 3u) {
																let v292 = (v266 - min(max(v266, (v272 - v273)), (v273 - v272)));
																let v293 = sqrt(((v270 * v270) + ((v262 * v262) + (v292 * v292))));
																let v294 = (v293 > 1e-12f);
																let v295 = (1f / v293);
																v287 = select(0f, (v270 * v295), v294);
																v288 = select(1f, (v292 * v295), v294);
																v289 = select(0f, (v262 * v295), v294);
																v290 = (v293 - v272);
																v291 = false;
															}
															v281 = v287;
															v282 = v288;
															v283 = v289;
															v284 = v290;
															v285 = v291;
															v286 = false;
														}
														var v296 = v281;
														var v297 = v282;
														var v298 = v283;
														var v299 = v284;
														if v286 {
															let v300 = sqrt(((v262 * v262) + (v270 * v270)));
															var v301 = 1f;
															var v302 = 0f;
															if (v300 > 1e-12f) {
																v301 = (v262 / v300);
																v302 = (v270 / v300);
															}
															let v303 = select(1f, (-1f), (v266 < 0f));
															let v304 = (abs(v300) - v272);
															let v305 = (abs(v266) - v273);
															let v306 = max(v304, 0f);
															let v307 = max(v305, 0f);
															let v308 = sqrt(((v307 * v307) + (v306 * v306)));
															var v309 = f32();
															var v310 = f32();
															var v311 = f32();
															var v312 = true;
															if (!(v308 > 1e-12f)) {
																var v313 = v303;
																var v314 = 0f;
																var v315 = v305;
																if ((!(v305 >= (-1e+30f))) | (!(v305 >= v304))) {
																	let v316 = (!(v304 >= (-1e+30f)));
																	v313 = 0f;
																	v314 = select(1f, 0f, v316);
																	v315 = select(v304, (-1e+30f), v316);
																}
																v309 = v313;
																v310 = v314;
																v311 = v315;
																v312 = false;
															}
															var v317 = v311;
															var v318 = v310;
															var v319 = v309;
															if v312 {
																let v320 = (1f / v308);
																v317 = v308;
																v318 = (v306 * v320);
																v319 = ((v303 * v307) * v320);
															}
															v296 = ((v302 * v318) + 0f);
															v297 = ((v318 * 0f) + v319);
															v298 = ((v301 * v318) + 0f);
															v299 = v317;
														}
														v275 = v296;
														v276 = v297;
														v277 = v298;
														v278 = v299;
														v279 = v285;
														v280 = false;
													}
													var v321 = v275;
													var v322 = v276;
													var v323 = v277;
													var v324 = v278;
													var v325 = false;
													var v326 = v279;
													if v280 {
														var v327 = f32();
														var v328 = f32();
														var v329 = f32();
														var v330 = f32();
														var v331 = true;
														if (i32(v234.x) >= i32(1u)) {
															let v332 = select(1f, (-1f), (v262 < 0f));
															let v333 = select(1f, (-1f), (v266 < 0f));
															let v334 = select(1f, (-1f), (v270 < 0f));
															let v335 = (abs(v262) - v272);
															let v336 = (abs(v266) - v273);
															let v337 = (abs(v270) - v274);
															let v338 = max(v335, 0f);
															let v339 = max(v336, 0f);
															let v340 = max(v337, 0f);
															let v341 = sqrt((((v338 * v338) + (v339 * v339)) + (v340 * v340)));
															var v342 = f32();
															var v343 = f32();
															var v344 = f32();
															var v345 = f32();
															var v346 = true;
															if (!(v341 > 1e-12f)) {
																var v347 = 0f;
																var v348 = v333;
																var v349 = 0f;
																var v350 = v336;
																if select((!(v336 >= v337)), true, (!(v336 >= v335))) {
																	let v351 = (!(v335 >= v337));
																	v347 = select(0f, v334, v351);
																	v348 = 0f;
																	v349 = select(v332, 0f, v351);
																	v350 = select(v335, v337, v351);
																}
																v342 = v347;
																v343 = v348;
																v344 = v349;
																v345 = v350;
																v346 = false;
															}
															var v352 = v342;
															var v353 = v343;
															var v354 = v344;
															var v355 = v345;
															if v346 {
																let v356 = (1f / v341);
																v352 = ((v334 * v340) * v356);
																v353 = ((v333 * v339) * v356);
																v354 = ((v332 * v338) * v356);
																v355 = v341;
															}
															v327 = v352;
															v328 = v353;
															v329 = v354;
															v330 = v355;
															v331 = false;
														}
														var v357 = false;
														var v358 = v279;
														if v331 {
															v357 = true;
															v358 = (v234.x != 0u);
														}
														v321 = v327;
														v322 = v328;
														v323 = v329;
														v324 = v330;
														v325 = v357;
														v326 = v358;
													}
													var v359 = v321;
													var v360 = v322;
													var v361 = v323;
													var v362 = v324;
													var v363 = v325;
													if v326 {
														v359 = v274;
														v360 = v273;
														v361 = v272;
														v362 = (((v262 * v272) + (v266 * v273)) + (v270 * v274));
														v363 = false;
													}
													var v364 = v362;
													var v365 = v361;
													var v366 = v360;
													var v367 = v359;
													if v363 {
														let v368 = sqrt((((v262 * v262) + (v266 * v266)) + (v270 * v270)));
														let v369 = (v368 > 1e-12f);
														let v370 = (1f / v368);
														v364 = (v368 - v272);
														v365 = select(0f, (v262 * v370), v369);
														v366 = select(1f, (v266 * v370), v369);
														v367 = select(0f, (v270 * v370), v369);
													}
													var v371 = v225;
													var v372 = v226;
													var v373 = v227;
													var v374 = v228;
													var v375 = v229;
													var v376 = v230;
													if (v364 < v25) {
														var v377 = 0f;
														var v378 = 0f;
														var v379 = 0f;
														if v14 {
															let v380 = inverseSqrt(max(v364, 1e-09f));
															let v381 = inverseSqrt(max((v272 + v364), 1e-09f));
															var v382 = false;
															var v383 = true;
															if (i32(v234.x) >= i32(4u)) {
																v382 = (v234.x != 4u);
																v383 = false;
															}
															var v384 = false;
															var v385 = v382;
															if v383 {
																v384 = true;
																v385 = (v234.x != 1u);
															}
															var v386 = 0f;
															var v387 = 0f;
															var v388 = 0f;
															var v389 = v384;
															if v385 {
																let v390 = (v366 * 0f);
																let v391 = (v390 - v367);
																let v392 = ((v367 * 0f) - (v365 * 0f));
																let v393 = (v365 - v390);
																let v394 = inverseSqrt((((v393 * v393) + ((v391 * v391) + (v392 * v392))) + 1e-30f));
																let v395 = (v391 * v394);
																let v396 = (v392 * v394);
																let v397 = (v393 * v394);
																var v398 = f32();
																var v399 = f32();
																var v400 = f32();
																var v401 = true;
																if (!((v234.x != 0u) & (v366 == 0f))) {
																	var v402 = f32();
																	var v403 = f32();
																	var v404 = f32();
																	var v405 = true;
																	if (v234.x != 2u) {
																		v402 = (v367 * v381);
																		v403 = (v366 * v381);
																		v404 = (v365 * v381);
																		v405 = false;
																	}
																	var v406 = v402;
																	var v407 = v403;
																	var v408 = v404;
																	if v405 {
																		v406 = (v380 * ((v365 * v396) - (v366 * v395)));
																		v407 = (v380 * ((v367 * v395) - (v365 * v397)));
																		v408 = (v380 * ((v366 * v397) - (v367 * v396)));
																	}
																	v398 = v406;
																	v399 = v407;
																	v400 = v408;
																	v401 = false;
																}
																var v409 = v398;
																var v410 = v399;
																var v411 = v400;
																if v401 {
																	v409 = (v381 * v397);
																	v410 = (v381 * v396);
																	v411 = (v381 * v395);
																}
																v386 = v409;
																v387 = v410;
																v388 = v411;
																v389 = false;
															}
															var v412 = v386;
															var v413 = v387;
															var v414 = v388;
															if v389 {
																let v415 = select(0f, 1f, (v365 == 0f));
																let v416 = select(0f, 1f, (v366 == 0f));
																let v417 = select(0f, 1f, (v367 == 0f));
																let v418 = ((v415 + v416) + v417);
																var v419 = f32();
																var v420 = f32();
																var v421 = f32();
																var v422 = true;
																if (!(v418 == 0f)) {
																	var v423 = 0f;
																	var v424 = 0f;
																	var v425 = 0f;
																	if (v418 == 1f) {
																		v423 = (((v365 * v416) - (v366 * v415)) * v380);
																		v424 = (((v367 * v415) - (v365 * v417)) * v380);
																		v425 = (((v366 * v417) - (v367 * v416)) * v380);
																	}
																	v419 = v423;
																	v420 = v424;
																	v421 = v425;
																	v422 = false;
																}
																var v426 = v419;
																var v427 = v420;
																var v428 = v421;
																if v422 {
																	v426 = (v367 * v380);
																	v427 = (v366 * v380);
																	v428 = (v365 * v380);
																}
																v412 = v426;
																v413 = v427;
																v414 = v428;
															}
															v377 = v412;
															v378 = v413;
															v379 = v414;
														}
														var v429 = v364;
														var v430 = true;
														if v14 {
															let v431 = colliders_[v233 + 25u];
															var v432 = f32();
															var v433 = false;
															if (!(bitcast<f32>(v431.y) > 0f)) {
																let v434 = colliders_[v233 + 26u];
																let v435 = (v36 * bitcast<f32>(v434.y));
																let v436 = (v36 * bitcast<f32>(v434.z));
																let v437 = (v36 * bitcast<f32>(v434.w));
																let v438 = select((v437 * 1e+06f), v437, v37);
																v432 = (v364 + (v38 * min((((((v435 + v436) + v438) * 0.7853982f) / (((v435 * v438) + ((v435 * v436) + (v436 * v438))) + 1e-20f)) * 0.03f), 0.1f)));
																v433 = true;
															}
															v429 = v432;
															v430 = v433;
														}
														var v439 = v225;
														var v440 = v226;
														var v441 = v227;
														var v442 = v228;
														var v443 = v229;
														var v444 = v230;
														if v430 {
															let v445 = (((v258 * v365) + (v263 * v366)) + (v267 * v367));
															let v446 = (((v259 * v365) + (v264 * v366)) + (v268 * v367));
															let v447 = (((v261 * v365) + (v265 * v366)) + (v269 * v367));
															let v448 = (((v258 * v379) + (v263 * v378)) + (v267 * v377));
															let v449 = (((v259 * v379) + (v264 * v378)) + (v268 * v377));
															let v450 = (((v261 * v379) + (v265 * v378)) + (v269 * v377));
															let v451 = (v225 == 0u);
															let v452 = (!v451);
															var v453 = v230;
															var v454 = v229;
															var v455 = v228;
															var v456 = v227;
															var v457 = v226;
															if (!select(v451, true, v39)) {
																let v458 = stack[71u];
																let v459 = v35 + (v458 & 4095u) * 27u;
																let v460 = colliders_[v459 + 24u];
																let v461 = v35 + (v232 & 4095u) * 27u;
																let v462 = colliders_[v461 + 24u];
																var v463 = v226;
																var v464 = v227;
																var v465 = v228;
																var v466 = v229;
																var v467 = v230;
																if (v460.w != v462.w) {
																	let v468 = stack[67u];
																	let v469 = bitcast<f32>(v468);
																	var v470 = u32();
																	var v471 = f32();
																	var v472 = f32();
																	var v473 = f32();
																	var v474 = f32();
																	var v475 = true;
																	if (!(v429 < v469)) {
																		var v476 = v226;
																		var v477 = v227;
																		var v478 = v228;
																		var v479 = v229;
																		var v480 = v230;
																		if (v429 < v230) {
																			v476 = v232;
																			v477 = v447;
																			v478 = v446;
																			v479 = v445;
																			v480 = v429;
																		}
																		v470 = v476;
																		v471 = v477;
																		v472 = v478;
																		v473 = v479;
																		v474 = v480;
																		v475 = false;
																	}
																	var v481 = v470;
																	var v482 = v471;
																	var v483 = v472;
																	var v484 = v473;
																	var v485 = v474;
																	if v475 {
																		let v486 = stack[64u];
																		let v487 = stack[65u];
																		let v488 = stack[66u];
																		v481 = v458;
																		v482 = bitcast<f32>(v488);
																		v483 = bitcast<f32>(v487);
																		v484 = bitcast<f32>(v486);
																		v485 = v469;
																	}
																	v463 = v481;
																	v464 = v482;
																	v465 = v483;
																	v466 = v484;
																	v467 = v485;
																}
																v453 = v467;
																v454 = v466;
																v455 = v465;
																v456 = v464;
																v457 = v463;
															}
															var v489 = 0u;
															var v490 = true;
															if v452 {
																let v491 = (v445 * v429);
																let v492 = (v446 * v429);
																let v493 = (v447 * v429);
																let v494 = (!(v14 & (((v450 * v450) + ((v448 * v448) + (v449 * v449))) == 0f)));
																var v495 = 0u;
																var v496 = bool();
																var v497 = u32();
																loop {
																	let v498 = v495;
																	let v499 = v498 * 2u;
																	let v500 = stack[v499 * 4u + 67u];
																	let v501 = bitcast<f32>(v500);
																	var v502 = u32();
																	var v503 = true;
																	var v504 = v498;
																	var v505 = true;
																	if (v501 <= v429) {
																		let v506 = stack[v499 * 4u + 64u];
																		let v507 = bitcast<f32>(v506);
																		let v508 = stack[v499 * 4u + 65u];
																		let v509 = bitcast<f32>(v508);
																		let v510 = stack[v499 * 4u + 66u];
																		let v511 = bitcast<f32>(v510);
																		let v512 = (((v445 * v507) + (v446 * v509)) + (v447 * v511));
																		let v513 = (v14 & (v512 > 0.42f));
																		var v514 = false;
																		var v515 = (!v513);
																		if v513 {
																			v514 = true;
																			v515 = (!((v429 - v501) < (v501 * (1f - v512))));
																		}
																		var v516 = true;
																		var v517 = v514;
																		if v515 {
																			var v518 = bool();
																			var v519 = false;
																			var v520 = true;
																			if v494 {
																				var v521 = bool();
																				var v522 = false;
																				if (!(v14 & (v512 > 0.48f))) {
																					v521 = ((v501 - ((v493 * v511) + ((v491 * v507) + (v492 * v509)))) <= (abs(v501) * 0.3f));
																					v522 = true;
																				}
																				v518 = v521;
																				v519 = v522;
																				v520 = false;
																			}
																			var v523 = v518;
																			var v524 = v519;
																			if v520 {
																				v523 = (v512 > 0.95f);
																				v524 = true;
																			}
																			var v525 = v520;
																			var v526 = false;
																			if v524 {
																				v525 = false;
																				v526 = (!v523);
																			}
																			v516 = v525;
																			v517 = v526;
																		}
																		var v527 = u32();
																		var v528 = v516;
																		var v529 = true;
																		if v517 {
																			let v530 = (v498 + 1u);
																			v527 = v530;
																			v528 = true;
																			v529 = (v530 == v225);
																		}
																		v502 = v527;
																		v503 = v528;
																		v504 = v225;
																		v505 = v529;
																	}
																	if v505 {
																		v496 = v503;
																		v497 = v504;
																		break;
																	}
																	else {
																		v495 = v502;
																		continue;
																	}
																}
																v489 = v497;
																v490 = v496;
															}
															var v531 = v225;
															if v490 {
																var v532 = v489;
																var v533 = v232;
																var v534 = v450;
																var v535 = v449;
																var v536 = v448;
																var v537 = v429;
																var v538 = v447;
																var v539 = v446;
																var v540 = v445;
																if (v489 < v225) {
																	let v541 = (abs(v429) * 0.3f);
																	var v542 = v489;
																	var v543 = v489;
																	var v544 = v232;
																	var v545 = v450;
																	var v546 = v449;
																	var v547 = v448;
																	var v548 = v429;
																	var v549 = v447;
																	var v550 = v446;
																	var v551 = v445;
																	var v552 = f32();
																	var v553 = f32();
																	var v554 = f32();
																	var v555 = f32();
																	var v556 = f32();
																	var v557 = f32();
																	var v558 = f32();
																	var v559 = u32();
																	var v560 = u32();
																	loop {
																		let v561 = v542;
																		let v562 = v543;
																		let v563 = v544;
																		let v564 = v545;
																		let v565 = v546;
																		let v566 = v547;
																		let v567 = v548;
																		let v568 = v549;
																		let v569 = v550;
																		let v570 = v551;
																		let v571 = v561 * 2u;
																		let v572 = stack[v571 * 4u + 64u];
																		let v573 = bitcast<f32>(v572);
																		let v574 = stack[v571 * 4u + 65u];
																		let v575 = bitcast<f32>(v574);
																		let v576 = stack[v571 * 4u + 66u];
																		let v577 = bitcast<f32>(v576);
																		let v578 = stack[v571 * 4u + 67u];
																		let v579 = bitcast<f32>(v578);
																		let v580 = stack[v571 * 4u + 68u];
																		let v581 = bitcast<f32>(v580);
																		let v582 = stack[v571 * 4u + 69u];
																		let v583 = bitcast<f32>(v582);
																		let v584 = stack[v571 * 4u + 70u];
																		let v585 = bitcast<f32>(v584);
																		let v586 = stack[v571 * 4u + 71u];
																		let v587 = (((v445 * v573) + (v446 * v575)) + (v447 * v577));
																		let v588 = (v14 & (v587 > 0.42f));
																		var v589 = false;
																		var v590 = (!v588);
																		if v588 {
																			v589 = true;
																			v590 = (!((v579 - v429) < (v429 * (1f - v587))));
																		}
																		var v591 = v589;
																		if v590 {
																			var v592 = false;
																			var v593 = v17;
																			if v14 {
																				v592 = true;
																				v593 = (!((((v581 * v581) + (v583 * v583)) + (v585 * v585)) == 0f));
																			}
																			var v594 = bool();
																			var v595 = false;
																			var v596 = v592;
																			if v593 {
																				var v597 = bool();
																				var v598 = false;
																				if (!(v14 & (v587 > 0.48f))) {
																					v597 = ((v429 - ((v447 * (v577 * v579)) + ((v445 * (v573 * v579)) + (v446 * (v575 * v579))))) <= v541);
																					v598 = true;
																				}
																				v594 = v597;
																				v595 = v598;
																				v596 = false;
																			}
																			var v599 = v594;
																			var v600 = v595;
																			if v596 {
																				v599 = (v587 > 0.95f);
																				v600 = true;
																			}
																			var v601 = false;
																			if v600 {
																				v601 = (!v599);
																			}
																			v591 = v601;
																		}
																		var v602 = v570;
																		var v603 = v569;
																		var v604 = v568;
																		var v605 = v567;
																		var v606 = v566;
																		var v607 = v565;
																		var v608 = v564;
																		var v609 = v563;
																		var v610 = v562;
																		if v591 {
																			let v611 = v562 * 2u;
																			stack[v611 * 4u + 64u] = bitcast<u32>(v570);
																			stack[v611 * 4u + 65u] = bitcast<u32>(v569);
																			stack[v611 * 4u + 66u] = bitcast<u32>(v568);
																			stack[v611 * 4u + 67u] = bitcast<u32>(v567);
																			stack[v611 * 4u + 68u] = bitcast<u32>(v566);
																			stack[v611 * 4u + 69u] = bitcast<u32>(v565);
																			stack[v611 * 4u + 70u] = bitcast<u32>(v564);
																			stack[v611 * 4u + 71u] = v563;
																			v602 = v573;
																			v603 = v575;
																			v604 = v577;
																			v605 = v579;
																			v606 = v581;
																			v607 = v583;
																			v608 = v585;
																			v609 = v586;
																			v610 = (v562 + 1u);
																		}
																		let v612 = (v561 + 1u);
																		if (v612 == v225) {
																			v552 = v602;
																			v553 = v603;
																			v554 = v604;
																			v555 = v605;
																			v556 = v606;
																			v557 = v607;
																			v558 = v608;
																			v559 = v609;
																			v560 = v610;
																			break;
																		}
																		else {
																			v542 = v612;
																			v543 = v610;
																			v544 = v609;
																			v545 = v608;
																			v546 = v607;
																			v547 = v606;
																			v548 = v605;
																			v549 = v604;
																			v550 = v603;
																			v551 = v602;
																			continue;
																		}
																	}
																	v532 = v560;
																	v533 = v559;
																	v534 = v558;
																	v535 = v557;
																	v536 = v556;
																	v537 = v555;
																	v538 = v554;
																	v539 = v553;
																	v540 = v552;
																}
																var v613 = v532;
																if (v532 < 4u) {
																	let v614 = v532 * 2u;
																	stack[v614 * 4u + 64u] = bitcast<u32>(v540);
																	stack[v614 * 4u + 65u] = bitcast<u32>(v539);
																	stack[v614 * 4u + 66u] = bitcast<u32>(v538);
																	stack[v614 * 4u + 67u] = bitcast<u32>(v537);
																	stack[v614 * 4u + 68u] = bitcast<u32>(v536);
																	stack[v614 * 4u + 69u] = bitcast<u32>(v535);
																	stack[v614 * 4u + 70u] = bitcast<u32>(v534);
																	stack[v614 * 4u + 71u] = v533;
																	v613 = (v532 + 1u);
																}
																v531 = v613;
															}
															v439 = v531;
															v440 = v457;
															v441 = v456;
															v442 = v455;
															v443 = v454;
															v444 = v453;
														}
														v371 = v439;
														v372 = v440;
														v373 = v441;
														v374 = v442;
														v375 = v443;
														v376 = v444;
													}
													let v615 = colliders_[v233 + 22u];
													let v616 = colliders_[v233 + 23u];
													let v617 = bitcast<f32>(v616.y);
													let v618 = bitcast<f32>(v616.z);
													let v619 = bitcast<f32>(v616.w);
													let v620 = colliders_[v233 + 21u];
													let v621 = (v21 - bitcast<f32>(v620.w));
													let v622 = (v22 - bitcast<f32>(v615.x));
													let v623 = (v23 - bitcast<f32>(v615.y));
													let v624 = (bitcast<f32>(v615.z) + ((v618 * v623) - (v619 * v622)));
													let v625 = (bitcast<f32>(v615.w) + ((v619 * v621) - (v617 * v623)));
													let v626 = (bitcast<f32>(v616.x) + ((v617 * v622) - (v618 * v621)));
													let v627 = colliders_[v233 + 2u];
													let v628 = (bitcast<f32>(v627.z) + (sqrt(((v626 * v626) + ((v624 * v624) + (v625 * v625)))) * 2f));
													let v629 = colliders_[v233 + 24u];
													let v630 = (v364 - (v41 * v628));
													v244 = min(v224, v630);
													v245 = v371;
													v246 = v372;
													v247 = v373;
													v248 = v374;
													v249 = v375;
													v250 = v376;
													v251 = min(v231, (v630 - select(3e+38f, (v40 * v628), (v629.w == 4294967295u))));
												}
												v235 = v244;
												v236 = v245;
												v237 = v246;
												v238 = v247;
												v239 = v248;
												v240 = v249;
												v241 = v250;
												v242 = v251;
												v243 = false;
											}
											var v631 = v242;
											var v632 = v241;
											var v633 = v240;
											var v634 = v239;
											var v635 = v238;
											var v636 = v237;
											var v637 = v236;
											var v638 = v235;
											var v639 = v223;
											if v243 {
												let v640 = (v223 + 1u);
												let v641 = (v223 - v73);
												if (v641 < 8u) {
													local0[v641] = v232;
												}
												v631 = v231;
												v632 = v230;
												v633 = v229;
												v634 = v228;
												v635 = v227;
												v636 = v226;
												v637 = v225;
												v638 = v224;
												v639 = v640;
											}
											let v642 = (v222 + 1u);
											if (v642 == v143) {
												v213 = v631;
												v214 = v632;
												v215 = v633;
												v216 = v634;
												v217 = v635;
												v218 = v636;
												v219 = v637;
												v220 = v638;
												v221 = v639;
												break;
											}
											else {
												v203 = v642;
												v204 = v639;
												v205 = v638;
												v206 = v637;
												v207 = v636;
												v208 = v635;
												v209 = v634;
												v210 = v633;
												v211 = v632;
												v212 = v631;
												continue;
											}
										}
										v193 = v221;
										v194 = v220;
										v195 = v219;
										v196 = v218;
										v197 = v217;
										v198 = v216;
										v199 = v215;
										v200 = v214;
										v201 = v213;
									}
									v183 = v201;
									v184 = v200;
									v185 = v199;
									v186 = v198;
									v187 = v197;
									v188 = v196;
									v189 = v195;
									v190 = v194;
									v191 = v193;
									v192 = v140;
								}
								var v643 = u32();
								var v644 = u32();
								var v645 = f32();
								var v646 = true;
								if (v141 != 0u) {
									let v647 = (v141 + 4294967295u);
									let v648 = stack[v647 * 2u];
									let v649 = stack[v647 * 2u + 1u];
									v643 = v647;
									v644 = v648;
									v645 = bitcast<f32>(v649);
									v646 = false;
								}
								if v646 {
									v113 = v183;
									v114 = v184;
									v115 = v185;
									v116 = v186;
									v117 = v187;
									v118 = v188;
									v119 = v189;
									v120 = v190;
									v121 = v191;
									v122 = v192;
									break;
								}
								else {
									v100 = v183;
									v101 = v184;
									v102 = v185;
									v103 = v186;
									v104 = v187;
									v105 = v188;
									v106 = v189;
									v107 = v190;
									v108 = v191;
									v109 = v645;
									v110 = v644;
									v111 = v192;
									v112 = v643;
									continue;
								}
							}
							v84 = sqrt(v122);
							v85 = v121;
							v86 = v120;
							v87 = v119;
							v88 = v118;
							v89 = v117;
							v90 = v116;
							v91 = v115;
							v92 = v114;
							v93 = v113;
						}
						v74 = v93;
						v75 = v92;
						v76 = v91;
						v77 = v90;
						v78 = v89;
						v79 = v88;
						v80 = v87;
						v81 = v86;
						v82 = v85;
						v83 = v84;
					}
					var v650 = v81;
					var v651 = v80;
					var v652 = v79;
					var v653 = v78;
					var v654 = v77;
					var v655 = v76;
					var v656 = v75;
					var v657 = v74;
					if (v82 != v73) {
						let v658 = min(max((v82 + v64), 1u), 8u);
						var v659 = 0u;
						var v660 = v81;
						var v661 = v80;
						var v662 = v79;
						var v663 = v78;
						var v664 = v77;
						var v665 = v76;
						var v666 = v75;
						var v667 = v74;
						var v668 = f32();
						var v669 = f32();
						var v670 = u32();
						var v671 = u32();
						var v672 = f32();
						var v673 = f32();
						var v674 = f32();
						var v675 = f32();
						loop {
							let v676 = v659;
							let v677 = v660;
							let v678 = v661;
							let v679 = v662;
							let v680 = v663;
							let v681 = v664;
							let v682 = v665;
							let v683 = v666;
							let v684 = v667;
							let v685 = local0[v676];
							let v686 = v35 + v685 * 27u;
							let v687 = colliders_[v686 + 21u];
							let v688 = colliders_[v686 + 22u];
							let v689 = colliders_[v686 + 19u];
							let v690 = bitcast<f32>(v689.z);
							let v691 = bitcast<f32>(v689.w);
							let v692 = colliders_[v686 + 20u];
							let v693 = bitcast<f32>(v692.x);
							let v694 = bitcast<f32>(v692.y);
							let v695 = bitcast<f32>(v692.z);
							let v696 = bitcast<f32>(v692.w);
							let v697 = bitcast<f32>(v687.x);
							let v698 = bitcast<f32>(v687.y);
							let v699 = bitcast<f32>(v687.z);
							let v700 = colliders_[v686 + 5u];
							let v701 = bitcast<f32>(v700.x);
							let v702 = bitcast<f32>(v700.y);
							let v703 = bitcast<f32>(v700.z);
							let v704 = bitcast<f32>(v700.w);
							let v705 = colliders_[v686 + 6u];
							let v706 = bitcast<f32>(v705.x);
							let v707 = bitcast<f32>(v705.y);
							let v708 = bitcast<f32>(v705.z);
							let v709 = bitcast<f32>(v705.w);
							let v710 = colliders_[v686 + 7u];
							let v711 = bitcast<f32>(v710.x);
							let v712 = colliders_[v686 + 2u];
							let v713 = bitcast<f32>(v710.y);
							let v714 = bitcast<f32>(v710.z);
							let v715 = bitcast<f32>(v710.w);
							let v716 = colliders_[v686 + 8u];
							let v717 = bitcast<f32>(v716.x);
							let v718 = bitcast<f32>(v716.y);
							let v719 = bitcast<f32>(v716.z);
							let v720 = bitcast<f32>(v716.w);
							let v721 = colliders_[v686 + 9u];
							let v722 = bitcast<f32>(v721.x);
							let v723 = bitcast<f32>(v721.y);
							let v724 = bitcast<f32>(v721.z);
							let v725 = bitcast<f32>(v721.w);
							let v726 = colliders_[v686 + 10u];
							let v727 = bitcast<f32>(v726.x);
							let v728 = (v21 - bitcast<f32>(v687.w));
							let v729 = (v22 - bitcast<f32>(v688.x));
							let v730 = (v23 - bitcast<f32>(v688.y));
							let v731 = (((v728 * v690) + (v729 * v691)) + (v730 * v693));
							let v732 = (((v728 * v694) + (v729 * v695)) + (v730 * v696));
							let v733 = (((v728 * v697) + (v729 * v698)) + (v730 * v699));
							let v734 = select(0f, (bitcast<f32>(v712.w) + 0f), (bitcast<f32>(v712.z) > 0f));
							let v735 = (((v731 * v713) + (v732 * v717)) + (v733 * v720));
							let v736 = (((v731 * v714) + (v732 * v718)) + (v733 * v722));
							let v737 = (((v731 * v715) + (v732 * v719)) + (v733 * v723));
							let v738 = colliders_[v686 + 3u];
							let v739 = colliders_[v686];
							let v740 = v739.x + (v738.x * u32(min(max((bitcast<f32>(v738.y) * v734), 0f), 7f))) * 2u;
							let v741 = pool_[v740 * 4u];
							let v742 = pool_[v740 * 4u + 1u];
							let v743 = pool_[v740 * 4u + 2u];
							let v744 = pool_[v740 * 4u + 3u];
							let v745 = pool_[v740 * 4u + 4u];
							let v746 = pool_[v740 * 4u + 5u];
							let v747 = pool_[v740 * 4u + 6u];
							let v748 = pool_[v740 * 4u + 7u];
							let v749 = (v724 * max(max((bitcast<f32>(v741) - v735), ((v735 - bitcast<f32>(v745)) + 0f)), 0f));
							let v750 = (v725 * max(max((bitcast<f32>(v742) - v736), ((v736 - bitcast<f32>(v746)) + 0f)), 0f));
							let v751 = (v727 * max(max((bitcast<f32>(v743) - v737), ((v737 - bitcast<f32>(v747)) + 0f)), 0f));
							let v752 = (!(v734 == 0f));
							let v753 = (!((((v708 * ((v702 * v707) - (v703 * v706))) + (((v703 * v704) - (v701 * v707)) * v709)) + (((v701 * v706) - (v702 * v704)) * v711)) > 0f));
							var v754 = 0f;
							var v755 = false;
							var v756 = 0u;
							var v757 = false;
							var v758 = 0f;
							var v759 = 0f;
							var v760 = 0f;
							var v761 = v26;
							var v762 = false;
							var v763 = (((v749 * v749) + (v750 * v750)) + (v751 * v751));
							var v764 = (v748 | (v744 << 3u));
							var v765 = 3e+38f;
							var v766 = 0u;
							var v767 = f32();
							var v768 = bool();
							var v769 = u32();
							var v770 = bool();
							var v771 = f32();
							var v772 = f32();
							var v773 = f32();
							var v774 = f32();
							var v775 = bool();
							var v776 = f32();
							var v777 = bool();
							loop {
								let v778 = v754;
								let v779 = v755;
								let v780 = v756;
								let v781 = v757;
								let v782 = v758;
								let v783 = v759;
								let v784 = v760;
								let v785 = v761;
								let v786 = v762;
								let v787 = v763;
								let v788 = v764;
								let v789 = v765;
								let v790 = v766;
								let v791 = (v787 < v785);
								let v792 = (v788 & 7u);
								var v793 = v787;
								var v794 = v788;
								var v795 = v789;
								var v796 = v790;
								var v797 = v791;
								var v798 = v792;
								if (v791 & (v792 == 0u)) {
									var v799 = v790;
									var v800 = v789;
									var v801 = v788;
									var v802 = f32();
									var v803 = u32();
									var v804 = bool();
									var v805 = u32();
									var v806 = u32();
									var v807 = f32();
									loop {
										let v808 = v799;
										let v809 = v800;
										let v810 = v801;
										let v811 = v740 + (v810 >> 3u) * 2u;
										let v812 = pool_[v811 * 4u];
										let v813 = pool_[v811 * 4u + 1u];
										let v814 = pool_[v811 * 4u + 2u];
										let v815 = pool_[v811 * 4u + 3u];
										let v816 = pool_[v811 * 4u + 4u];
										let v817 = pool_[v811 * 4u + 5u];
										let v818 = pool_[v811 * 4u + 6u];
										let v819 = pool_[v811 * 4u + 7u];
										let v820 = (v819 | (v815 << 3u));
										let v821 = (v724 * max(max((bitcast<f32>(v812) - v735), ((v735 - bitcast<f32>(v816)) + 0f)), 0f));
										let v822 = (v725 * max(max((bitcast<f32>(v813) - v736), ((v736 - bitcast<f32>(v817)) + 0f)), 0f));
										let v823 = (v727 * max(max((bitcast<f32>(v814) - v737), ((v737 - bitcast<f32>(v818)) + 0f)), 0f));
										let v824 = (((v821 * v821) + (v822 * v822)) + (v823 * v823));
										let v825 = pool_[v811 * 4u + 8u];
										let v826 = pool_[v811 * 4u + 9u];
										let v827 = pool_[v811 * 4u + 10u];
										let v828 = pool_[v811 * 4u + 11u];
										let v829 = pool_[v811 * 4u + 12u];
										let v830 = pool_[v811 * 4u + 13u];
										let v831 = pool_[v811 * 4u + 14u];
										let v832 = pool_[v811 * 4u + 15u];
										let v833 = (v832 | (v828 << 3u));
										let v834 = (v724 * max(max((bitcast<f32>(v825) - v735), ((v735 - bitcast<f32>(v829)) + 0f)), 0f));
										let v835 = (v725 * max(max((bitcast<f32>(v826) - v736), ((v736 - bitcast<f32>(v830)) + 0f)), 0f));
										let v836 = (v727 * max(max((bitcast<f32>(v827) - v737), ((v737 - bitcast<f32>(v831)) + 0f)), 0f));
										let v837 = (((v834 * v834) + (v835 * v835)) + (v836 * v836));
										let v838 = (v824 <= v837);
										let v839 = select(v824, v837, v838);
										let v840 = select(v833, v820, v838);
										let v841 = select(v837, v824, v838);
										var v842 = f32();
										var v843 = true;
										if (!(v839 < v785)) {
											v842 = min(v839, v809);
											v843 = false;
										}
										var v844 = v842;
										var v845 = v808;
										if v843 {
											stack[v808 * 2u] = select(v820, v833, v838);
											stack[v808 * 2u + 1u] = bitcast<u32>(v839);
											v844 = v809;
											v845 = (v808 + 1u);
										}
										let v846 = (v841 < v785);
										let v847 = (v840 & 7u);
										if (!(v846 & (v847 == 0u))) {
											v802 = v844;
											v803 = v845;
											v804 = v846;
											v805 = v847;
											v806 = v840;
											v807 = v841;
											break;
										}
										else {
											v799 = v845;
											v800 = v844;
											v801 = v840;
											continue;
										}
									}
									v793 = v807;
									v794 = v806;
									v795 = v802;
									v796 = v803;
									v797 = v804;
									v798 = v805;
								}
								var v848 = f32();
								var v849 = true;
								if (!v797) {
									v848 = min(v793, v795);
									v849 = false;
								}
								var v850 = v778;
								var v851 = v779;
								var v852 = v780;
								var v853 = v781;
								var v854 = v782;
								var v855 = v783;
								var v856 = v784;
								var v857 = v785;
								var v858 = v786;
								var v859 = v848;
								if v849 {
									var v860 = v786;
									var v861 = v785;
									var v862 = v784;
									var v863 = v783;
									var v864 = v782;
									var v865 = v781;
									var v866 = v780;
									var v867 = v779;
									var v868 = v778;
									if (v798 != 0u) {
										let v869 = (v794 >> 3u);
										let v870 = colliders_[v686];
										var v871 = 0u;
										var v872 = v785;
										var v873 = v784;
										var v874 = v783;
										var v875 = v782;
										var v876 = v781;
										var v877 = v780;
										var v878 = v779;
										var v879 = v778;
										var v880 = f32();
										var v881 = bool();
										var v882 = u32();
										var v883 = bool();
										var v884 = f32();
										var v885 = f32();
										var v886 = f32();
										var v887 = f32();
										loop {
											let v888 = v871;
											let v889 = v872;
											let v890 = v873;
											let v891 = v874;
											let v892 = v875;
											let v893 = v876;
											let v894 = v877;
											let v895 = v878;
											let v896 = v879;
											let v897 = (v888 + v869);
											let v898 = (v897 * 3u);
											let v899 = v870.z + v898;
											let v900 = pool_[v899 * 4u];
											let v901 = bitcast<f32>(v900);
											let v902 = pool_[v899 * 4u + 1u];
											let v903 = bitcast<f32>(v902);
											let v904 = pool_[v899 * 4u + 2u];
											let v905 = bitcast<f32>(v904);
											let v906 = pool_[v899 * 4u + 4u];
											let v907 = bitcast<f32>(v906);
											let v908 = pool_[v899 * 4u + 5u];
											let v909 = bitcast<f32>(v908);
											let v910 = pool_[v899 * 4u + 6u];
											let v911 = bitcast<f32>(v910);
											let v912 = pool_[v899 * 4u + 8u];
											let v913 = bitcast<f32>(v912);
											let v914 = pool_[v899 * 4u + 9u];
											let v915 = bitcast<f32>(v914);
											let v916 = pool_[v899 * 4u + 10u];
											let v917 = bitcast<f32>(v916);
											var v918 = v901;
											var v919 = v903;
											var v920 = v905;
											var v921 = v907;
											var v922 = v909;
											var v923 = v911;
											var v924 = v913;
											var v925 = v915;
											var v926 = v917;
											if v752 {
												let v927 = colliders_[v686 + 2u];
												let v928 = v927.x + v898;
												let v929 = pool_[v928 * 4u];
												let v930 = pool_[v928 * 4u + 1u];
												let v931 = pool_[v928 * 4u + 2u];
												let v932 = pool_[v928 * 4u + 4u];
												let v933 = pool_[v928 * 4u + 5u];
												let v934 = pool_[v928 * 4u + 6u];
												let v935 = pool_[v928 * 4u + 8u];
												let v936 = pool_[v928 * 4u + 9u];
												let v937 = pool_[v928 * 4u + 10u];
												v918 = (v901 - (v734 * bitcast<f32>(v929)));
												v919 = (v903 - (v734 * bitcast<f32>(v930)));
												v920 = (v905 - (v734 * bitcast<f32>(v931)));
												v921 = (v907 - (v734 * bitcast<f32>(v932)));
												v922 = (v909 - (v734 * bitcast<f32>(v933)));
												v923 = (v911 - (v734 * bitcast<f32>(v934)));
												v924 = (v913 - (v734 * bitcast<f32>(v935)));
												v925 = (v915 - (v734 * bitcast<f32>(v936)));
												v926 = (v917 - (v734 * bitcast<f32>(v937)));
											}
											let v938 = (v918 - v735);
											let v939 = (v919 - v736);
											let v940 = (v920 - v737);
											let v941 = (v921 - v735);
											let v942 = (v922 - v736);
											let v943 = (v923 - v737);
											let v944 = (v924 - v735);
											let v945 = (v925 - v736);
											let v946 = (v926 - v737);
											let v947 = (v724 * max(max(min(min(v938, v941), v944), (0f - max(max(v938, v941), v944))), 0f));
											let v948 = (v725 * max(max(min(min(v939, v942), v945), (0f - max(max(v939, v942), v945))), 0f));
											let v949 = (v727 * max(max(min(min(v940, v943), v946), (0f - max(max(v940, v943), v946))), 0f));
											var v950 = v896;
											var v951 = v895;
											var v952 = v894;
											var v953 = v893;
											var v954 = v892;
											var v955 = v891;
											var v956 = v890;
											var v957 = v889;
											if (!((((v947 * v947) + (v948 * v948)) + (v949 * v949)) >= v889)) {
												let v958 = (((v701 * v938) + (v704 * v939)) + (v708 * v940));
												let v959 = (((v702 * v938) + (v706 * v939)) + (v709 * v940));
												let v960 = (((v703 * v938) + (v707 * v939)) + (v711 * v940));
												let v961 = (((v701 * v941) + (v704 * v942)) + (v708 * v943));
												let v962 = (((v702 * v941) + (v706 * v942)) + (v709 * v943));
												let v963 = (((v703 * v941) + (v707 * v942)) + (v711 * v943));
												let v964 = (((v701 * v944) + (v704 * v945)) + (v708 * v946));
												let v965 = (((v702 * v944) + (v706 * v945)) + (v709 * v946));
												let v966 = (((v703 * v944) + (v707 * v945)) + (v711 * v946));
												let v967 = (v961 - v958);
												let v968 = (v962 - v959);
												let v969 = (v963 - v960);
												let v970 = (v964 - v961);
												let v971 = (v965 - v962);
												let v972 = (v966 - v963);
												let v973 = (v958 - v964);
												let v974 = (v959 - v965);
												let v975 = (v960 - v966);
												let v976 = ((v968 * v972) - (v969 * v971));
												let v977 = ((v969 * v970) - (v967 * v972));
												let v978 = ((v967 * v971) - (v968 * v970));
												let v979 = inverseSqrt((((v978 * v978) + ((v976 * v976) + (v977 * v977))) + 1e-30f));
												let v980 = (v976 * v979);
												let v981 = (v977 * v979);
												let v982 = (v978 * v979);
												let v983 = ((v960 * v982) + ((v958 * v980) + (v959 * v981)));
												let v984 = (-v983);
												var v985 = v889;
												var v986 = v890;
												var v987 = v891;
												var v988 = v892;
												var v989 = v893;
												var v990 = v894;
												var v991 = v895;
												var v992 = v896;
												if (!((v983 * v983) >= v889)) {
													let v993 = ((((((v958 * v968) - (v959 * v967)) * v982) + ((((v959 * v969) - (v960 * v968)) * v980) + (((v960 * v967) - (v958 * v969)) * v981))) > 0f) & (((((v961 * v971) - (v962 * v970)) * v982) + ((((v962 * v972) - (v963 * v971)) * v980) + (((v963 * v970) - (v961 * v972)) * v981))) > 0f));
													var v994 = f32();
													var v995 = f32();
													var v996 = f32();
													var v997 = false;
													var v998 = true;
													if (!((((((v964 * v974) - (v965 * v973)) * v982) + ((((v965 * v975) - (v966 * v974)) * v980) + (((v966 * v973) - (v964 * v975)) * v981))) > 0f) & v993)) {
														let v999 = min(max(((-((v960 * v969) + ((v958 * v967) + (v959 * v968)))) / (((v969 * v969) + ((v967 * v967) + (v968 * v968))) + 1e-36f)), 0f), 1f);
														let v1000 = (v958 + (v967 * v999));
														let v1001 = (v959 + (v968 * v999));
														let v1002 = (v960 + (v969 * v999));
														let v1003 = min(max(((-((v963 * v972) + ((v961 * v970) + (v962 * v971)))) / (((v972 * v972) + ((v970 * v970) + (v971 * v971))) + 1e-36f)), 0f), 1f);
														let v1004 = (v961 + (v970 * v1003));
														let v1005 = (v962 + (v971 * v1003));
														let v1006 = (v963 + (v972 * v1003));
														let v1007 = (((v1002 * v1002) + ((v1000 * v1000) + (v1001 * v1001))) < ((v1006 * v1006) + ((v1004 * v1004) + (v1005 * v1005))));
														let v1008 = select(v1004, v1000, v1007);
														let v1009 = select(v1005, v1001, v1007);
														let v1010 = select(v1006, v1002, v1007);
														let v1011 = min(max(((-((v966 * v975) + ((v964 * v973) + (v965 * v974)))) / (((v975 * v975) + ((v973 * v973) + (v974 * v974))) + 1e-36f)), 0f), 1f);
														let v1012 = (v964 + (v973 * v1011));
														let v1013 = (v965 + (v974 * v1011));
														let v1014 = (v966 + (v975 * v1011));
														let v1015 = (((v1010 * v1010) + ((v1008 * v1008) + (v1009 * v1009))) < ((v1014 * v1014) + ((v1012 * v1012) + (v1013 * v1013))));
														let v1016 = select(v1012, v1008, v1015);
														let v1017 = select(v1013, v1009, v1015);
														let v1018 = select(v1014, v1010, v1015);
														v994 = (-v1018);
														v995 = (-v1017);
														v996 = (-v1016);
														v997 = (((v1018 * v1018) + ((v1016 * v1016) + (v1017 * v1017))) < v889);
														v998 = false;
													}
													var v1019 = v994;
													var v1020 = v995;
													var v1021 = v996;
													var v1022 = v997;
													if v998 {
														v1019 = (v982 * v984);
														v1020 = (v981 * v984);
														v1021 = (v980 * v984);
														v1022 = true;
													}
													var v1023 = v889;
													var v1024 = v890;
													var v1025 = v891;
													var v1026 = v892;
													var v1027 = v893;
													var v1028 = v894;
													var v1029 = v895;
													var v1030 = v896;
													if v1022 {
														let v1031 = (((v980 * v1021) + (v981 * v1020)) + (v982 * v1019));
														let v1032 = (((v1021 * v1021) + (v1020 * v1020)) + (v1019 * v1019));
														let v1033 = (v1032 > 1e-24f);
														let v1034 = select(v980, v1021, v1033);
														let v1035 = select(v981, v1020, v1033);
														let v1036 = select(v982, v1019, v1033);
														let v1037 = (v1031 * v1031);
														let v1038 = (v1037 < (v1032 * 0.9999f));
														var v1039 = 0f;
														if (v1037 > (v1032 * 0.9f)) {
															let v1040 = v899 + u32((v753 != (!(v1031 > 0f))));
															let v1041 = pool_[v1040 * 4u + 3u];
															v1039 = bitcast<f32>(v1041);
														}
														v1023 = v1032;
														v1024 = v1034;
														v1025 = v1035;
														v1026 = v1036;
														v1027 = true;
														v1028 = v897;
														v1029 = v1038;
														v1030 = v1039;
													}
													v985 = v1023;
													v986 = v1024;
													v987 = v1025;
													v988 = v1026;
													v989 = v1027;
													v990 = v1028;
													v991 = v1029;
													v992 = v1030;
												}
												v950 = v992;
												v951 = v991;
												v952 = v990;
												v953 = v989;
												v954 = v988;
												v955 = v987;
												v956 = v986;
												v957 = v985;
											}
											let v1042 = (v888 + 1u);
											if (v1042 == v798) {
												v880 = v950;
												v881 = v951;
												v882 = v952;
												v883 = v953;
												v884 = v954;
												v885 = v955;
												v886 = v956;
												v887 = v957;
												break;
											}
											else {
												v871 = v1042;
												v872 = v957;
												v873 = v956;
												v874 = v955;
												v875 = v954;
												v876 = v953;
												v877 = v952;
												v878 = v951;
												v879 = v950;
												continue;
											}
										}
										v860 = true;
										v861 = v887;
										v862 = v886;
										v863 = v885;
										v864 = v884;
										v865 = v883;
										v866 = v882;
										v867 = v881;
										v868 = v880;
									}
									v850 = v868;
									v851 = v867;
									v852 = v866;
									v853 = v865;
									v854 = v864;
									v855 = v863;
									v856 = v862;
									v857 = v861;
									v858 = v860;
									v859 = v795;
								}
								let v1043 = (!v851);
								var v1044 = u32();
								var v1045 = u32();
								var v1046 = f32();
								var v1047 = true;
								if (v796 != 0u) {
									let v1048 = (v796 + 4294967295u);
									let v1049 = stack[v1048 * 2u];
									let v1050 = stack[v1048 * 2u + 1u];
									v1044 = v1048;
									v1045 = v1049;
									v1046 = bitcast<f32>(v1050);
									v1047 = false;
								}
								if v1047 {
									v767 = v850;
									v768 = v851;
									v769 = v852;
									v770 = v853;
									v771 = v854;
									v772 = v855;
									v773 = v856;
									v774 = v857;
									v775 = v858;
									v776 = v859;
									v777 = v1043;
									break;
								}
								else {
									v754 = v850;
									v755 = v851;
									v756 = v852;
									v757 = v853;
									v758 = v854;
									v759 = v855;
									v760 = v856;
									v761 = v857;
									v762 = v858;
									v763 = v1046;
									v764 = v1045;
									v765 = v859;
									v766 = v1044;
									continue;
								}
							}
							let v1051 = select(select(max(sqrt(v776), v25), v25, v775), sqrt(v774), v770);
							let v1052 = inverseSqrt((((v771 * v771) + ((v772 * v772) + (v773 * v773))) + 1e-30f));
							let v1053 = (v773 * v1052);
							let v1054 = (v772 * v1052);
							let v1055 = (v771 * v1052);
							let v1056 = min(min(v724, v725), v727);
							let v1057 = max(max((((v701 * v701) + (v702 * v702)) + (v703 * v703)), (((v704 * v704) + (v706 * v706)) + (v707 * v707))), (((v708 * v708) + (v709 * v709)) + (v711 * v711)));
							let v1058 = select(0f, v1056, ((v1056 * v1056) > (v1057 * 0.6f)));
							let v1059 = (v1058 * v767);
							var v1060 = v678;
							var v1061 = v679;
							var v1062 = v680;
							var v1063 = v681;
							var v1064 = v682;
							var v1065 = v683;
							if (v1051 < v25) {
								var v1066 = u32();
								var v1067 = f32();
								var v1068 = f32();
								var v1069 = f32();
								var v1070 = f32();
								var v1071 = f32();
								var v1072 = f32();
								var v1073 = f32();
								var v1074 = u32();
								var v1075 = u32();
								var v1076 = u32();
								var v1077 = f32();
								var v1078 = f32();
								var v1079 = f32();
								var v1080 = f32();
								var v1081 = false;
								var v1082 = true;
								if v17 {
									let v1083 = ((v697 * v1055) + ((v690 * v1053) + (v694 * v1054)));
									let v1084 = ((v698 * v1055) + ((v691 * v1053) + (v695 * v1054)));
									let v1085 = ((v699 * v1055) + ((v693 * v1053) + (v696 * v1054)));
									let v1086 = (((v690 * 0f) + (v694 * 0f)) + (v697 * 0f));
									let v1087 = (((v691 * 0f) + (v695 * 0f)) + (v698 * 0f));
									let v1088 = (((v693 * 0f) + (v696 * 0f)) + (v699 * 0f));
									let v1089 = ((v769 << 12u) | v685);
									let v1090 = (v678 == 0u);
									let v1091 = (!v1090);
									var v1092 = v683;
									var v1093 = v682;
									var v1094 = v681;
									var v1095 = v680;
									var v1096 = v679;
									if (!select(v1090, true, v39)) {
										let v1097 = stack[71u];
										let v1098 = v35 + (v1097 & 4095u) * 27u;
										let v1099 = colliders_[v1098 + 24u];
										let v1100 = v35 + (v685 & 4095u) * 27u;
										let v1101 = colliders_[v1100 + 24u];
										var v1102 = v679;
										var v1103 = v680;
										var v1104 = v681;
										var v1105 = v682;
										var v1106 = v683;
										if (v1099.w != v1101.w) {
											let v1107 = stack[67u];
											let v1108 = bitcast<f32>(v1107);
											var v1109 = u32();
											var v1110 = f32();
											var v1111 = f32();
											var v1112 = f32();
											var v1113 = f32();
											var v1114 = true;
											if (!(v1051 < v1108)) {
												var v1115 = v679;
												var v1116 = v680;
												var v1117 = v681;
												var v1118 = v682;
												var v1119 = v683;
												if (v1051 < v683) {
													v1115 = v1089;
													v1116 = v1085;
													v1117 = v1084;
													v1118 = v1083;
													v1119 = v1051;
												}
												v1109 = v1115;
												v1110 = v1116;
												v1111 = v1117;
												v1112 = v1118;
												v1113 = v1119;
												v1114 = false;
											}
											var v1120 = v1109;
											var v1121 = v1110;
											var v1122 = v1111;
											var v1123 = v1112;
											var v1124 = v1113;
											if v1114 {
												let v1125 = stack[64u];
												let v1126 = stack[65u];
												let v1127 = stack[66u];
												v1120 = v1097;
												v1121 = bitcast<f32>(v1127);
												v1122 = bitcast<f32>(v1126);
												v1123 = bitcast<f32>(v1125);
												v1124 = v1108;
											}
											v1102 = v1120;
											v1103 = v1121;
											v1104 = v1122;
											v1105 = v1123;
											v1106 = v1124;
										}
										v1092 = v1106;
										v1093 = v1105;
										v1094 = v1104;
										v1095 = v1103;
										v1096 = v1102;
									}
									var v1128 = 0u;
									var v1129 = true;
									if v1091 {
										let v1130 = (v1051 * v1083);
										let v1131 = (v1051 * v1084);
										let v1132 = (v1051 * v1085);
										var v1133 = 0u;
										var v1134 = bool();
										var v1135 = u32();
										loop {
											let v1136 = v1133;
											let v1137 = v1136 * 2u;
											let v1138 = stack[v1137 * 4u + 67u];
											let v1139 = bitcast<f32>(v1138);
											var v1140 = u32();
											var v1141 = true;
											var v1142 = v1136;
											var v1143 = true;
											if (v1139 <= v1051) {
												let v1144 = stack[v1137 * 4u + 64u];
												let v1145 = stack[v1137 * 4u + 65u];
												let v1146 = stack[v1137 * 4u + 66u];
												var v1147 = u32();
												var v1148 = false;
												var v1149 = true;
												if (!((v1139 - ((v1132 * bitcast<f32>(v1146)) + ((v1130 * bitcast<f32>(v1144)) + (v1131 * bitcast<f32>(v1145))))) <= (abs(v1139) * 0.3f))) {
													let v1150 = (v1136 + 1u);
													v1147 = v1150;
													v1148 = true;
													v1149 = (v1150 == v678);
												}
												v1140 = v1147;
												v1141 = v1148;
												v1142 = v678;
												v1143 = v1149;
											}
											if v1143 {
												v1134 = v1141;
												v1135 = v1142;
												break;
											}
											else {
												v1133 = v1140;
												continue;
											}
										}
										v1128 = v1135;
										v1129 = v1134;
									}
									var v1151 = u32();
									var v1152 = f32();
									var v1153 = f32();
									var v1154 = f32();
									var v1155 = f32();
									var v1156 = f32();
									var v1157 = f32();
									var v1158 = f32();
									var v1159 = u32();
									var v1160 = v678;
									var v1161 = false;
									if v1129 {
										var v1162 = v1128;
										var v1163 = v1089;
										var v1164 = v1088;
										var v1165 = v1087;
										var v1166 = v1086;
										var v1167 = v1051;
										var v1168 = v1085;
										var v1169 = v1084;
										var v1170 = v1083;
										if (v1128 < v678) {
											let v1171 = (abs(v1051) * 0.3f);
											var v1172 = v1128;
											var v1173 = v1128;
											var v1174 = v1089;
											var v1175 = v1088;
											var v1176 = v1087;
											var v1177 = v1086;
											var v1178 = v1051;
											var v1179 = v1085;
											var v1180 = v1084;
											var v1181 = v1083;
											var v1182 = f32();
											var v1183 = f32();
											var v1184 = f32();
											var v1185 = f32();
											var v1186 = f32();
											var v1187 = f32();
											var v1188 = f32();
											var v1189 = u32();
											var v1190 = u32();
											loop {
												let v1191 = v1172;
												let v1192 = v1173;
												let v1193 = v1174;
												let v1194 = v1175;
												let v1195 = v1176;
												let v1196 = v1177;
												let v1197 = v1178;
												let v1198 = v1179;
												let v1199 = v1180;
												let v1200 = v1181;
												let v1201 = v1191 * 2u;
												let v1202 = stack[v1201 * 4u + 64u];
												let v1203 = bitcast<f32>(v1202);
												let v1204 = stack[v1201 * 4u + 65u];
												let v1205 = bitcast<f32>(v1204);
												let v1206 = stack[v1201 * 4u + 66u];
												let v1207 = bitcast<f32>(v1206);
												let v1208 = stack[v1201 * 4u + 67u];
												let v1209 = bitcast<f32>(v1208);
												var v1210 = v1200;
												var v1211 = v1199;
												var v1212 = v1198;
												var v1213 = v1197;
												var v1214 = v1196;
												var v1215 = v1195;
												var v1216 = v1194;
												var v1217 = v1193;
												var v1218 = v1192;
												if (!((v1051 - ((v1085 * (v1207 * v1209)) + ((v1083 * (v1203 * v1209)) + (v1084 * (v1205 * v1209))))) <= v1171)) {
													let v1219 = stack[v1201 * 4u + 71u];
													let v1220 = stack[v1201 * 4u + 70u];
													let v1221 = stack[v1201 * 4u + 69u];
													let v1222 = stack[v1201 * 4u + 68u];
													let v1223 = v1192 * 2u;
													stack[v1223 * 4u + 64u] = bitcast<u32>(v1200);
													stack[v1223 * 4u + 65u] = bitcast<u32>(v1199);
													stack[v1223 * 4u + 66u] = bitcast<u32>(v1198);
													stack[v1223 * 4u + 67u] = bitcast<u32>(v1197);
													stack[v1223 * 4u + 68u] = bitcast<u32>(v1196);
													stack[v1223 * 4u + 69u] = bitcast<u32>(v1195);
													stack[v1223 * 4u + 70u] = bitcast<u32>(v1194);
													stack[v1223 * 4u + 71u] = v1193;
													v1210 = v1203;
													v1211 = v1205;
													v1212 = v1207;
													v1213 = v1209;
													v1214 = bitcast<f32>(v1222);
													v1215 = bitcast<f32>(v1221);
													v1216 = bitcast<f32>(v1220);
													v1217 = v1219;
													v1218 = (v1192 + 1u);
												}
												let v1224 = (v1191 + 1u);
												if (v1224 == v678) {
													v1182 = v1210;
													v1183 = v1211;
													v1184 = v1212;
													v1185 = v1213;
													v1186 = v1214;
													v1187 = v1215;
													v1188 = v1216;
													v1189 = v1217;
													v1190 = v1218;
													break;
												}
												else {
													v1172 = v1224;
													v1173 = v1218;
													v1174 = v1217;
													v1175 = v1216;
													v1176 = v1215;
													v1177 = v1214;
													v1178 = v1213;
													v1179 = v1212;
													v1180 = v1211;
													v1181 = v1210;
													continue;
												}
											}
											v1162 = v1190;
											v1163 = v1189;
											v1164 = v1188;
											v1165 = v1187;
											v1166 = v1186;
											v1167 = v1185;
											v1168 = v1184;
											v1169 = v1183;
											v1170 = v1182;
										}
										v1151 = v1163;
										v1152 = v1164;
										v1153 = v1165;
										v1154 = v1166;
										v1155 = v1167;
										v1156 = v1168;
										v1157 = v1169;
										v1158 = v1170;
										v1159 = v1162;
										v1160 = v1162;
										v1161 = (v1162 < 4u);
									}
									v1066 = v1151;
									v1067 = v1152;
									v1068 = v1153;
									v1069 = v1154;
									v1070 = v1155;
									v1071 = v1156;
									v1072 = v1157;
									v1073 = v1158;
									v1074 = v1159;
									v1075 = v1160;
									v1076 = v1096;
									v1077 = v1095;
									v1078 = v1094;
									v1079 = v1093;
									v1080 = v1092;
									v1081 = v1161;
									v1082 = false;
								}
								var v1225 = v1066;
								var v1226 = v1067;
								var v1227 = v1068;
								var v1228 = v1069;
								var v1229 = v1070;
								var v1230 = v1071;
								var v1231 = v1072;
								var v1232 = v1073;
								var v1233 = v1074;
								var v1234 = v1075;
								var v1235 = v1076;
								var v1236 = v1077;
								var v1237 = v1078;
								var v1238 = v1079;
								var v1239 = v1080;
								var v1240 = v1081;
								if v1082 {
									let v1241 = colliders_[v686 + 1u];
									let v1242 = (v769 * 3u);
									let v1243 = v1241.x * 4u + v1242;
									let v1244 = pool_[v1243];
									let v1245 = pool_[v1243 + 1u];
									let v1246 = pool_[v1243 + 2u];
									let v1247 = ((v1245 | v1244) | v1246);
									var v1248 = v1055;
									var v1249 = v1054;
									var v1250 = v1053;
									var v1251 = v1051;
									if ((v1247 & 1073741823u) != 0u) {
										let v1252 = colliders_[v686];
										let v1253 = (v733 - (v1051 * v1055));
										let v1254 = (v732 - (v1051 * v1054));
										let v1255 = (v731 - (v1051 * v1053));
										let v1256 = v1252.z + v1242;
										let v1257 = pool_[v1256 * 4u];
										let v1258 = bitcast<f32>(v1257);
										let v1259 = pool_[v1256 * 4u + 1u];
										let v1260 = bitcast<f32>(v1259);
										let v1261 = pool_[v1256 * 4u + 2u];
										let v1262 = bitcast<f32>(v1261);
										let v1263 = ((((v701 * v1258) + (v704 * v1260)) + (v708 * v1262)) - v1255);
										let v1264 = ((((v702 * v1258) + (v706 * v1260)) + (v709 * v1262)) - v1254);
										let v1265 = ((((v703 * v1258) + (v707 * v1260)) + (v711 * v1262)) - v1253);
										stack[0u] = bitcast<u32>(v1263);
										stack[1u] = bitcast<u32>(v1264);
										stack[2u] = bitcast<u32>(v1265);
										let v1266 = pool_[v1256 * 4u + 4u];
										let v1267 = bitcast<f32>(v1266);
										let v1268 = pool_[v1256 * 4u + 5u];
										let v1269 = bitcast<f32>(v1268);
										let v1270 = pool_[v1256 * 4u + 6u];
										let v1271 = bitcast<f32>(v1270);
										let v1272 = ((((v701 * v1267) + (v704 * v1269)) + (v708 * v1271)) - v1255);
										let v1273 = ((((v702 * v1267) + (v706 * v1269)) + (v709 * v1271)) - v1254);
										let v1274 = ((((v703 * v1267) + (v707 * v1269)) + (v711 * v1271)) - v1253);
										stack[3u] = bitcast<u32>(v1272);
										stack[4u] = bitcast<u32>(v1273);
										stack[5u] = bitcast<u32>(v1274);
										let v1275 = pool_[v1256 * 4u + 8u];
										let v1276 = bitcast<f32>(v1275);
										let v1277 = pool_[v1256 * 4u + 9u];
										let v1278 = bitcast<f32>(v1277);
										let v1279 = pool_[v1256 * 4u + 10u];
										let v1280 = bitcast<f32>(v1279);
										let v1281 = ((((v701 * v1276) + (v704 * v1278)) + (v708 * v1280)) - v1255);
										let v1282 = ((((v702 * v1276) + (v706 * v1278)) + (v709 * v1280)) - v1254);
										let v1283 = ((((v703 * v1276) + (v707 * v1278)) + (v711 * v1280)) - v1253);
										stack[6u] = bitcast<u32>(v1281);
										stack[7u] = bitcast<u32>(v1282);
										stack[8u] = bitcast<u32>(v1283);
										let v1284 = (v1272 - v1263);
										let v1285 = (v1273 - v1264);
										let v1286 = (v1274 - v1265);
										let v1287 = (v1281 - v1263);
										let v1288 = (v1282 - v1264);
										let v1289 = (v1283 - v1265);
										let v1290 = ((v1285 * v1289) - (v1286 * v1288));
										let v1291 = ((v1286 * v1287) - (v1284 * v1289));
										let v1292 = ((v1284 * v1288) - (v1285 * v1287));
										var v1293 = 1f;
										if v768 {
											let v1294 = inverseSqrt((((v1292 * v1292) + ((v1290 * v1290) + (v1291 * v1291))) + 1e-30f));
											v1293 = ((v1055 * (v1292 * v1294)) + ((v1053 * (v1290 * v1294)) + (v1054 * (v1291 * v1294))));
										}
										var v1295 = v1053;
										var v1296 = v1054;
										var v1297 = v1055;
										if v768 {
											let v1298 = inverseSqrt((((v1292 * v1292) + ((v1290 * v1290) + (v1291 * v1291))) + 1e-30f));
											let v1299 = select(1f, (-1f), (v1293 < 0f));
											v1295 = (v1299 * (v1290 * v1298));
											v1296 = (v1299 * (v1291 * v1298));
											v1297 = (v1299 * (v1292 * v1298));
										}
										let v1300 = (((v701 * v1295) + (v702 * v1296)) + (v703 * v1297));
										let v1301 = (((v704 * v1295) + (v706 * v1296)) + (v707 * v1297));
										let v1302 = (((v708 * v1295) + (v709 * v1296)) + (v711 * v1297));
										let v1303 = (v1267 - v1258);
										let v1304 = (v1269 - v1260);
										let v1305 = (v1271 - v1262);
										let v1306 = (v1276 - v1258);
										let v1307 = (v1278 - v1260);
										let v1308 = (v1280 - v1262);
										let v1309 = sqrt(((v1302 * v1302) + ((v1300 * v1300) + (v1301 * v1301))));
										let v1310 = select(v1309, (-v1309), (((((v1303 * v1307) - (v1304 * v1306)) * v1302) + ((((v1304 * v1308) - (v1305 * v1307)) * v1300) + (((v1305 * v1306) - (v1303 * v1308)) * v1301))) < 0f));
										let v1311 = (v1310 * 0.001953125f);
										let v1312 = (!(v1058 == 0f));
										let v1313 = (1f / (((v1290 * v1295) + (v1291 * v1296)) + (v1292 * v1297)));
										var v1314 = 0u;
										var v1315 = f32();
										var v1316 = f32();
										var v1317 = f32();
										var v1318 = f32();
										var v1319 = f32();
										var v1320 = f32();
										var v1321 = f32();
										var v1322 = f32();
										var v1323 = u32();
										loop {
											let v1324 = v1314;
											let v1325 = v1315;
											let v1326 = v1316;
											let v1327 = v1317;
											let v1328 = v1318;
											var v1329 = u32();
											var v1330 = v1328;
											var v1331 = v1327;
											var v1332 = v1326;
											var v1333 = v1325;
											var v1334 = true;
											if (v1324 != 3u) {
												let v1335 = (v1324 + 1u);
												let v1336 = v1243 + v1324;
												let v1337 = pool_[v1336];
												let v1338 = f32(i32(u32(i32((v1337 << 22u)) >> 22u)));
												let v1339 = f32(i32(u32(i32((v1337 << 12u)) >> 22u)));
												let v1340 = f32(i32(u32(i32((v1337 << 2u)) >> 22u)));
												let v1341 = (v1311 * ((v715 * v1340) + ((v713 * v1338) + (v714 * v1339))));
												let v1342 = (v1311 * ((v719 * v1340) + ((v717 * v1338) + (v718 * v1339))));
												let v1343 = (v1311 * ((v723 * v1340) + ((v720 * v1338) + (v722 * v1339))));
												let v1344 = v1324 * 3u;
												stack[v1344 + 9u] = bitcast<u32>(v1341);
												stack[v1344 + 10u] = bitcast<u32>(v1342);
												stack[v1344 + 11u] = bitcast<u32>(v1343);
												let v1345 = (v1312 | (!(((v1343 * v1343) + ((v1341 * v1341) + (v1342 * v1342))) > 0.09f)));
												let v1346 = (!v1345);
												var v1347 = v1051;
												var v1348 = v1053;
												var v1349 = v1054;
												var v1350 = v1055;
												if v1345 {
													let v1351 = ((v1324 + 2u) % 3u) * 3u;
													let v1352 = stack[v1351];
													let v1353 = stack[v1351 + 1u];
													let v1354 = stack[v1351 + 2u];
													let v1355 = select(v1335, 0u, (v1335 == 3u)) * 3u;
													let v1356 = stack[v1355];
													let v1357 = bitcast<f32>(v1356);
													let v1358 = stack[v1355 + 1u];
													let v1359 = bitcast<f32>(v1358);
													let v1360 = stack[v1355 + 2u];
													let v1361 = bitcast<f32>(v1360);
													let v1362 = (bitcast<f32>(v1352) - v1357);
													let v1363 = (bitcast<f32>(v1353) - v1359);
													let v1364 = (bitcast<f32>(v1354) - v1361);
													let v1365 = (v1313 * ((v1296 * v1364) - (v1297 * v1363)));
													let v1366 = (v1313 * ((v1297 * v1362) - (v1295 * v1364)));
													let v1367 = (v1313 * ((v1295 * v1363) - (v1296 * v1362)));
													let v1368 = v1324 * 3u;
													stack[v1368 + 18u] = bitcast<u32>(v1365);
													stack[v1368 + 19u] = bitcast<u32>(v1366);
													stack[v1368 + 20u] = bitcast<u32>(v1367);
													local2[v1324] = bitcast<u32>((-((v1361 * v1367) + ((v1357 * v1365) + (v1359 * v1366)))));
													v1347 = v1325;
													v1348 = v1326;
													v1349 = v1327;
													v1350 = v1328;
												}
												v1329 = v1335;
												v1330 = v1350;
												v1331 = v1349;
												v1332 = v1348;
												v1333 = v1347;
												v1334 = v1346;
											}
											if v1334 {
												v1319 = v1330;
												v1320 = v1331;
												v1321 = v1332;
												v1322 = v1333;
												v1323 = v1324;
												break;
											}
											else {
												v1314 = v1329;
												v1315 = v1333;
												v1316 = v1332;
												v1317 = v1331;
												v1318 = v1330;
												continue;
											}
										}
										var v1369 = v1319;
										var v1370 = v1320;
										var v1371 = v1321;
										var v1372 = v1322;
										if (v1323 > 2u) {
											var v1373 = 0u;
											var v1374 = 0f;
											var v1375 = 0f;
											var v1376 = 0f;
											var v1377 = 0f;
											var v1378 = f32();
											var v1379 = f32();
											var v1380 = f32();
											var v1381 = f32();
											loop {
												let v1382 = v1373;
												let v1383 = v1374;
												let v1384 = v1375;
												let v1385 = v1376;
												let v1386 = v1377;
												let v1387 = (v1382 + 1u);
												let v1388 = (v1387 == 3u);
												let v1389 = select(v1387, 0u, v1388);
												let v1390 = v1382 * 3u;
												let v1391 = stack[v1390];
												let v1392 = stack[v1390 + 1u];
												let v1393 = stack[v1390 + 2u];
												let v1394 = v1389 * 3u;
												let v1395 = stack[v1394];
												let v1396 = stack[v1394 + 1u];
												let v1397 = stack[v1394 + 2u];
												let v1398 = (bitcast<f32>(v1391) - bitcast<f32>(v1395));
												let v1399 = (bitcast<f32>(v1392) - bitcast<f32>(v1396));
												let v1400 = (bitcast<f32>(v1393) - bitcast<f32>(v1397));
												let v1401 = v1382 * 3u;
												let v1402 = stack[v1401 + 9u];
												let v1403 = stack[v1401 + 10u];
												let v1404 = stack[v1401 + 11u];
												let v1405 = v1389 * 3u;
												let v1406 = stack[v1405 + 9u];
												let v1407 = stack[v1405 + 10u];
												let v1408 = stack[v1405 + 11u];
												let v1409 = (((v1398 * (bitcast<f32>(v1402) - bitcast<f32>(v1406))) + (v1399 * (bitcast<f32>(v1403) - bitcast<f32>(v1407)))) + (v1400 * (bitcast<f32>(v1404) - bitcast<f32>(v1408))));
												let v1410 = ((v1409 * 0.5f) * min(max((4f - ((abs(v1409) * 4f) / (sqrt((((v1398 * v1398) + (v1399 * v1399)) + (v1400 * v1400))) * 0.7f))), 0f), 1f));
												let v1411 = local2[v1382];
												let v1412 = bitcast<f32>(v1411);
												let v1413 = local2[v1389];
												let v1414 = bitcast<f32>(v1413);
												let v1415 = (v1383 + ((v1412 * v1414) * v1410));
												let v1416 = v1382 * 3u;
												let v1417 = stack[v1416 + 18u];
												let v1418 = stack[v1416 + 19u];
												let v1419 = stack[v1416 + 20u];
												let v1420 = v1389 * 3u;
												let v1421 = stack[v1420 + 18u];
												let v1422 = stack[v1420 + 19u];
												let v1423 = stack[v1420 + 20u];
												let v1424 = (v1384 + (((v1414 * bitcast<f32>(v1417)) + (v1412 * bitcast<f32>(v1421))) * v1410));
												let v1425 = (v1385 + (((v1414 * bitcast<f32>(v1418)) + (v1412 * bitcast<f32>(v1422))) * v1410));
												let v1426 = (v1386 + (((v1414 * bitcast<f32>(v1419)) + (v1412 * bitcast<f32>(v1423))) * v1410));
												if v1388 {
													v1378 = v1415;
													v1379 = v1424;
													v1380 = v1425;
													v1381 = v1426;
													break;
												}
												else {
													v1373 = v1387;
													v1374 = v1415;
													v1375 = v1424;
													v1376 = v1425;
													v1377 = v1426;
													continue;
												}
											}
											var v1427 = v1055;
											var v1428 = v1054;
											var v1429 = v1053;
											var v1430 = v1051;
											if (!(v1378 >= 0f)) {
												let v1431 = min(max((((v1378 * 2f) / v42) + 2f), 0f), 1f);
												let v1432 = ((v1297 * v1381) + ((v1296 * v1380) + (v1295 * v1379)));
												let v1433 = (v1295 - ((v1379 - (v1295 * v1432)) * v1431));
												let v1434 = (v1296 - ((v1380 - (v1296 * v1432)) * v1431));
												let v1435 = (v1297 - ((v1381 - (v1297 * v1432)) * v1431));
												let v1436 = inverseSqrt((((v1435 * v1435) + ((v1433 * v1433) + (v1434 * v1434))) + 1e-30f));
												v1427 = (v1435 * v1436);
												v1428 = (v1434 * v1436);
												v1429 = (v1433 * v1436);
												v1430 = (v1051 + (abs(v1293) * min((-v1378), v42)));
											}
											v1369 = v1427;
											v1370 = v1428;
											v1371 = v1429;
											v1372 = v1430;
										}
										v1248 = v1369;
										v1249 = v1370;
										v1250 = v1371;
										v1251 = v1372;
									}
									var v1437 = u32();
									var v1438 = f32();
									var v1439 = f32();
									var v1440 = f32();
									var v1441 = f32();
									var v1442 = f32();
									var v1443 = f32();
									var v1444 = f32();
									var v1445 = u32();
									var v1446 = u32();
									var v1447 = u32();
									var v1448 = f32();
									var v1449 = f32();
									var v1450 = f32();
									var v1451 = f32();
									var v1452 = v1081;
									var v1453 = true;
									if v777 {
										let v1454 = colliders_[v686];
										let v1455 = v1454.z + v1242;
										let v1456 = ((v703 * v1055) + ((v701 * v1053) + (v702 * v1054)));
										let v1457 = ((v707 * v1055) + ((v704 * v1053) + (v706 * v1054)));
										let v1458 = ((v711 * v1055) + ((v708 * v1053) + (v709 * v1054)));
										let v1459 = pool_[v1455 * 4u];
										let v1460 = bitcast<f32>(v1459);
										let v1461 = pool_[v1455 * 4u + 1u];
										let v1462 = bitcast<f32>(v1461);
										let v1463 = pool_[v1455 * 4u + 2u];
										let v1464 = bitcast<f32>(v1463);
										let v1465 = pool_[v1455 * 4u + 4u];
										let v1466 = pool_[v1455 * 4u + 5u];
										let v1467 = pool_[v1455 * 4u + 6u];
										let v1468 = (bitcast<f32>(v1465) - v1460);
										let v1469 = (bitcast<f32>(v1466) - v1462);
										let v1470 = (bitcast<f32>(v1467) - v1464);
										let v1471 = pool_[v1455 * 4u + 8u];
										let v1472 = pool_[v1455 * 4u + 9u];
										let v1473 = pool_[v1455 * 4u + 10u];
										let v1474 = (bitcast<f32>(v1471) - v1460);
										let v1475 = (bitcast<f32>(v1472) - v1462);
										let v1476 = (bitcast<f32>(v1473) - v1464);
										let v1477 = (((v1458 * ((v1468 * v1475) - (v1469 * v1474))) + ((v1456 * ((v1469 * v1476) - (v1470 * v1475))) + (v1457 * ((v1470 * v1474) - (v1468 * v1476))))) < 0f);
										var v1478 = 0f;
										var v1479 = 0u;
										var v1480 = f32();
										loop {
											let v1481 = v1478;
											let v1482 = v1479;
											let v1483 = (v1482 + v1242);
											let v1484 = (v1482 + 1u);
											let v1485 = (v1484 == 3u);
											let v1486 = (select(v1484, 0u, v1485) + v1242);
											let v1487 = v1454.z + v1486;
											let v1488 = pool_[v1487 * 4u];
											let v1489 = pool_[v1487 * 4u + 1u];
											let v1490 = pool_[v1487 * 4u + 2u];
											let v1491 = v1454.z + v1483;
											let v1492 = pool_[v1491 * 4u];
											let v1493 = pool_[v1491 * 4u + 1u];
											let v1494 = pool_[v1491 * 4u + 2u];
											let v1495 = (bitcast<f32>(v1488) - bitcast<f32>(v1492));
											let v1496 = (bitcast<f32>(v1489) - bitcast<f32>(v1493));
											let v1497 = (bitcast<f32>(v1490) - bitcast<f32>(v1494));
											let v1498 = v1241.x * 4u + v1483;
											let v1499 = pool_[v1498];
											let v1500 = v1241.x * 4u + v1486;
											let v1501 = pool_[v1500];
											let v1502 = ((v1495 * f32(i32((u32(i32((v1499 << 22u)) >> 22u) - u32(i32((v1501 << 22u)) >> 22u))))) + (v1496 * f32(i32((u32(i32((v1499 << 12u)) >> 22u) - u32(i32((v1501 << 12u)) >> 22u))))));
											let v1503 = ((v1497 * f32(i32((u32(i32((v1499 << 2u)) >> 22u) - u32(i32((v1501 << 2u)) >> 22u))))) + v1502);
											let v1504 = max(v1481, (select(v1503, (-v1503), v1477) / (((((v1495 * v1495) + (v1496 * v1496)) + (v1497 * v1497)) * 512f) + 1e-36f)));
											if v1485 {
												v1480 = v1504;
												break;
											}
											else {
												v1478 = v1504;
												v1479 = v1484;
												continue;
											}
										}
										let v1505 = colliders_[v686 + 25u];
										var v1506 = u32();
										var v1507 = f32();
										var v1508 = f32();
										var v1509 = f32();
										var v1510 = f32();
										var v1511 = f32();
										var v1512 = f32();
										var v1513 = f32();
										var v1514 = u32();
										var v1515 = v678;
										var v1516 = v679;
										var v1517 = v680;
										var v1518 = v681;
										var v1519 = v682;
										var v1520 = v683;
										var v1521 = v1081;
										if (!(bitcast<f32>(v1505.y) > 0f)) {
											let v1522 = (v1480 / sqrt(((v1458 * v1458) + ((v1456 * v1456) + (v1457 * v1457)))));
											let v1523 = select(0f, (-sqrt(v1522)), ((v38 * v1522) > 0.25f));
											let v1524 = (v1055 * v1523);
											let v1525 = (v1054 * v1523);
											let v1526 = (v1053 * v1523);
											let v1527 = colliders_[v686 + 26u];
											let v1528 = (v36 * bitcast<f32>(v1527.y));
											let v1529 = (v36 * bitcast<f32>(v1527.z));
											let v1530 = (v36 * bitcast<f32>(v1527.w));
											let v1531 = select((v1530 * 1e+06f), v1530, v37);
											let v1532 = (v1251 + (v38 * min((((((v1528 + v1529) + v1531) * 0.7853982f) / (((v1528 * v1531) + ((v1528 * v1529) + (v1529 * v1531))) + 1e-20f)) * 0.03f), 0.1f)));
											let v1533 = (((v690 * v1250) + (v694 * v1249)) + (v697 * v1248));
											let v1534 = (((v691 * v1250) + (v695 * v1249)) + (v698 * v1248));
											let v1535 = (((v693 * v1250) + (v696 * v1249)) + (v699 * v1248));
											let v1536 = ((v697 * v1524) + ((v690 * v1526) + (v694 * v1525)));
											let v1537 = ((v698 * v1524) + ((v691 * v1526) + (v695 * v1525)));
											let v1538 = ((v699 * v1524) + ((v693 * v1526) + (v696 * v1525)));
											let v1539 = ((v769 << 12u) | v685);
											let v1540 = (v678 == 0u);
											let v1541 = (!v1540);
											var v1542 = v683;
											var v1543 = v682;
											var v1544 = v681;
											var v1545 = v680;
											var v1546 = v679;
											if (!select(v1540, true, v39)) {
												let v1547 = stack[71u];
												let v1548 = v35 + (v1547 & 4095u) * 27u;
												let v1549 = colliders_[v1548 + 24u];
												let v1550 = v35 + (v685 & 4095u) * 27u;
												let v1551 = colliders_[v1550 + 24u];
												var v1552 = v679;
												var v1553 = v680;
												var v1554 = v681;
												var v1555 = v682;
												var v1556 = v683;
												if (v1549.w != v1551.w) {
													let v1557 = stack[67u];
													let v1558 = bitcast<f32>(v1557);
													var v1559 = u32();
													var v1560 = f32();
													var v1561 = f32();
													var v1562 = f32();
													var v1563 = f32();
													var v1564 = true;
													if (!(v1532 < v1558)) {
														var v1565 = v679;
														var v1566 = v680;
														var v1567 = v681;
														var v1568 = v682;
														var v1569 = v683;
														if (v1532 < v683) {
															v1565 = v1539;
															v1566 = v1535;
															v1567 = v1534;
															v1568 = v1533;
															v1569 = v1532;
														}
														v1559 = v1565;
														v1560 = v1566;
														v1561 = v1567;
														v1562 = v1568;
														v1563 = v1569;
														v1564 = false;
													}
													var v1570 = v1559;
													var v1571 = v1560;
													var v1572 = v1561;
													var v1573 = v1562;
													var v1574 = v1563;
													if v1564 {
														let v1575 = stack[64u];
														let v1576 = stack[65u];
														let v1577 = stack[66u];
														v1570 = v1547;
														v1571 = bitcast<f32>(v1577);
														v1572 = bitcast<f32>(v1576);
														v1573 = bitcast<f32>(v1575);
														v1574 = v1558;
													}
													v1552 = v1570;
													v1553 = v1571;
													v1554 = v1572;
													v1555 = v1573;
													v1556 = v1574;
												}
												v1542 = v1556;
												v1543 = v1555;
												v1544 = v1554;
												v1545 = v1553;
												v1546 = v1552;
											}
											var v1578 = 0u;
											var v1579 = true;
											if v1541 {
												let v1580 = (!(((v1538 * v1538) + ((v1536 * v1536) + (v1537 * v1537))) == 0f));
												let v1581 = (v1533 * v1532);
												let v1582 = (v1534 * v1532);
												let v1583 = (v1535 * v1532);
												var v1584 = 0u;
												var v1585 = bool();
												var v1586 = u32();
												loop {
													let v1587 = v1584;
													let v1588 = v1587 * 2u;
													let v1589 = stack[v1588 * 4u + 67u];
													let v1590 = bitcast<f32>(v1589);
													var v1591 = u32();
													var v1592 = true;
													var v1593 = v1587;
													var v1594 = true;
													if (v1590 <= v1532) {
														let v1595 = stack[v1588 * 4u + 64u];
														let v1596 = bitcast<f32>(v1595);
														let v1597 = stack[v1588 * 4u + 65u];
														let v1598 = bitcast<f32>(v1597);
														let v1599 = stack[v1588 * 4u + 66u];
														let v1600 = bitcast<f32>(v1599);
														let v1601 = (((v1533 * v1596) + (v1534 * v1598)) + (v1535 * v1600));
														let v1602 = (v1601 > 0.42f);
														var v1603 = false;
														var v1604 = (!v1602);
														if v1602 {
															v1603 = true;
															v1604 = (!((v1532 - v1590) < (v1590 * (1f - v1601))));
														}
														var v1605 = true;
														var v1606 = v1603;
														if v1604 {
															var v1607 = bool();
															var v1608 = false;
															var v1609 = true;
															if v1580 {
																var v1610 = bool();
																var v1611 = false;
																if (!(v1601 > 0.48f)) {
																	v1610 = ((v1590 - ((v1583 * v1600) + ((v1581 * v1596) + (v1582 * v1598)))) <= (abs(v1590) * 0.3f));
																	v1611 = true;
																}
																v1607 = v1610;
																v1608 = v1611;
																v1609 = false;
															}
															var v1612 = v1607;
															var v1613 = v1608;
															if v1609 {
																v1612 = (v1601 > 0.95f);
																v1613 = true;
															}
															var v1614 = v1609;
															var v1615 = false;
															if v1613 {
																v1614 = false;
																v1615 = (!v1612);
															}
															v1605 = v1614;
															v1606 = v1615;
														}
														var v1616 = u32();
														var v1617 = v1605;
														var v1618 = true;
														if v1606 {
															let v1619 = (v1587 + 1u);
															v1616 = v1619;
															v1617 = true;
															v1618 = (v1619 == v678);
														}
														v1591 = v1616;
														v1592 = v1617;
														v1593 = v678;
														v1594 = v1618;
													}
													if v1594 {
														v1585 = v1592;
														v1586 = v1593;
														break;
													}
													else {
														v1584 = v1591;
														continue;
													}
												}
												v1578 = v1586;
												v1579 = v1585;
											}
											var v1620 = u32();
											var v1621 = f32();
											var v1622 = f32();
											var v1623 = f32();
											var v1624 = f32();
											var v1625 = f32();
											var v1626 = f32();
											var v1627 = f32();
											var v1628 = u32();
											var v1629 = v678;
											var v1630 = v1081;
											if v1579 {
												var v1631 = v1578;
												var v1632 = v1539;
												var v1633 = v1538;
												var v1634 = v1537;
												var v1635 = v1536;
												var v1636 = v1532;
												var v1637 = v1535;
												var v1638 = v1534;
												var v1639 = v1533;
												if (v1578 < v678) {
													let v1640 = (abs(v1532) * 0.3f);
													var v1641 = v1578;
													var v1642 = v1578;
													var v1643 = v1539;
													var v1644 = v1538;
													var v1645 = v1537;
													var v1646 = v1536;
													var v1647 = v1532;
													var v1648 = v1535;
													var v1649 = v1534;
													var v1650 = v1533;
													var v1651 = f32();
													var v1652 = f32();
													var v1653 = f32();
													var v1654 = f32();
													var v1655 = f32();
													var v1656 = f32();
													var v1657 = f32();
													var v1658 = u32();
													var v1659 = u32();
													loop {
														let v1660 = v1641;
														let v1661 = v1642;
														let v1662 = v1643;
														let v1663 = v1644;
														let v1664 = v1645;
														let v1665 = v1646;
														let v1666 = v1647;
														let v1667 = v1648;
														let v1668 = v1649;
														let v1669 = v1650;
														let v1670 = v1660 * 2u;
														let v1671 = stack[v1670 * 4u + 64u];
														let v1672 = bitcast<f32>(v1671);
														let v1673 = stack[v1670 * 4u + 65u];
														let v1674 = bitcast<f32>(v1673);
														let v1675 = stack[v1670 * 4u + 66u];
														let v1676 = bitcast<f32>(v1675);
														let v1677 = stack[v1670 * 4u + 67u];
														let v1678 = bitcast<f32>(v1677);
														let v1679 = stack[v1670 * 4u + 68u];
														let v1680 = bitcast<f32>(v1679);
														let v1681 = stack[v1670 * 4u + 69u];
														let v1682 = bitcast<f32>(v1681);
														let v1683 = stack[v1670 * 4u + 70u];
														let v1684 = bitcast<f32>(v1683);
														let v1685 = stack[v1670 * 4u + 71u];
														let v1686 = (((v1533 * v1672) + (v1534 * v1674)) + (v1535 * v1676));
														let v1687 = (v1686 > 0.42f);
														var v1688 = false;
														var v1689 = (!v1687);
														if v1687 {
															v1688 = true;
															v1689 = (!((v1678 - v1532) < (v1532 * (1f - v1686))));
														}
														var v1690 = v1688;
														if v1689 {
															var v1691 = bool();
															var v1692 = false;
															var v1693 = true;
															if (!((((v1680 * v1680) + (v1682 * v1682)) + (v1684 * v1684)) == 0f)) {
																var v1694 = bool();
																var v1695 = false;
																if (!(v1686 > 0.48f)) {
																	v1694 = ((v1532 - ((v1535 * (v1676 * v1678)) + ((v1533 * (v1672 * v1678)) + (v1534 * (v1674 * v1678))))) <= v1640);
																	v1695 = true;
																}
																v1691 = v1694;
																v1692 = v1695;
																v1693 = false;
															}
															var v1696 = v1691;
															var v1697 = v1692;
															if v1693 {
																v1696 = (v1686 > 0.95f);
																v1697 = true;
															}
															var v1698 = false;
															if v1697 {
																v1698 = (!v1696);
															}
															v1690 = v1698;
														}
														var v1699 = v1669;
														var v1700 = v1668;
														var v1701 = v1667;
														var v1702 = v1666;
														var v1703 = v1665;
														var v1704 = v1664;
														var v1705 = v1663;
														var v1706 = v1662;
														var v1707 = v1661;
														if v1690 {
															let v1708 = v1661 * 2u;
															stack[v1708 * 4u + 64u] = bitcast<u32>(v1669);
															stack[v1708 * 4u + 65u] = bitcast<u32>(v1668);
															stack[v1708 * 4u + 66u] = bitcast<u32>(v1667);
															stack[v1708 * 4u + 67u] = bitcast<u32>(v1666);
															stack[v1708 * 4u + 68u] = bitcast<u32>(v1665);
															stack[v1708 * 4u + 69u] = bitcast<u32>(v1664);
															stack[v1708 * 4u + 70u] = bitcast<u32>(v1663);
															stack[v1708 * 4u + 71u] = v1662;
															v1699 = v1672;
															v1700 = v1674;
															v1701 = v1676;
															v1702 = v1678;
															v1703 = v1680;
															v1704 = v1682;
															v1705 = v1684;
															v1706 = v1685;
															v1707 = (v1661 + 1u);
														}
														let v1709 = (v1660 + 1u);
														if (v1709 == v678) {
															v1651 = v1699;
															v1652 = v1700;
															v1653 = v1701;
															v1654 = v1702;
															v1655 = v1703;
															v1656 = v1704;
															v1657 = v1705;
															v1658 = v1706;
															v1659 = v1707;
															break;
														}
														else {
															v1641 = v1709;
															v1642 = v1707;
															v1643 = v1706;
															v1644 = v1705;
															v1645 = v1704;
															v1646 = v1703;
															v1647 = v1702;
															v1648 = v1701;
															v1649 = v1700;
															v1650 = v1699;
															continue;
														}
													}
													v1631 = v1659;
													v1632 = v1658;
													v1633 = v1657;
													v1634 = v1656;
													v1635 = v1655;
													v1636 = v1654;
													v1637 = v1653;
													v1638 = v1652;
													v1639 = v1651;
												}
												v1620 = v1632;
												v1621 = v1633;
												v1622 = v1634;
												v1623 = v1635;
												v1624 = v1636;
												v1625 = v1637;
												v1626 = v1638;
												v1627 = v1639;
												v1628 = v1631;
												v1629 = v1631;
												v1630 = (v1631 < 4u);
											}
											v1506 = v1620;
											v1507 = v1621;
											v1508 = v1622;
											v1509 = v1623;
											v1510 = v1624;
											v1511 = v1625;
											v1512 = v1626;
											v1513 = v1627;
											v1514 = v1628;
											v1515 = v1629;
											v1516 = v1546;
											v1517 = v1545;
											v1518 = v1544;
											v1519 = v1543;
											v1520 = v1542;
											v1521 = v1630;
										}
										v1437 = v1506;
										v1438 = v1507;
										v1439 = v1508;
										v1440 = v1509;
										v1441 = v1510;
										v1442 = v1511;
										v1443 = v1512;
										v1444 = v1513;
										v1445 = v1514;
										v1446 = v1515;
										v1447 = v1516;
										v1448 = v1517;
										v1449 = v1518;
										v1450 = v1519;
										v1451 = v1520;
										v1452 = v1521;
										v1453 = false;
									}
									var v1710 = v1437;
									var v1711 = v1438;
									var v1712 = v1439;
									var v1713 = v1440;
									var v1714 = v1441;
									var v1715 = v1442;
									var v1716 = v1443;
									var v1717 = v1444;
									var v1718 = v1445;
									var v1719 = v1446;
									var v1720 = v1447;
									var v1721 = v1448;
									var v1722 = v1449;
									var v1723 = v1450;
									var v1724 = v1451;
									var v1725 = v1452;
									if v1453 {
										let v1726 = colliders_[v686];
										var v1727 = f32();
										var v1728 = f32();
										var v1729 = f32();
										var v1730 = f32();
										var v1731 = f32();
										var v1732 = f32();
										var v1733 = f32();
										var v1734 = f32();
										var v1735 = f32();
										var v1736 = f32();
										var v1737 = f32();
										var v1738 = f32();
										var v1739 = f32();
										var v1740 = true;
										if ((v1247 & 1073741824u) != 0u) {
											let v1741 = (v1051 * v1053);
											let v1742 = (v1051 * v1054);
											let v1743 = (v1051 * v1055);
											let v1744 = v1726.z + v1242;
											let v1745 = pool_[v1744 * 4u];
											let v1746 = bitcast<f32>(v1745);
											let v1747 = pool_[v1744 * 4u + 1u];
											let v1748 = bitcast<f32>(v1747);
											let v1749 = pool_[v1744 * 4u + 2u];
											let v1750 = bitcast<f32>(v1749);
											let v1751 = pool_[v1744 * 4u + 4u];
											let v1752 = bitcast<f32>(v1751);
											let v1753 = pool_[v1744 * 4u + 5u];
											let v1754 = bitcast<f32>(v1753);
											let v1755 = pool_[v1744 * 4u + 6u];
											let v1756 = bitcast<f32>(v1755);
											let v1757 = pool_[v1744 * 4u + 8u];
											let v1758 = bitcast<f32>(v1757);
											let v1759 = pool_[v1744 * 4u + 9u];
											let v1760 = bitcast<f32>(v1759);
											let v1761 = pool_[v1744 * 4u + 10u];
											let v1762 = bitcast<f32>(v1761);
											var v1763 = v1746;
											var v1764 = v1748;
											var v1765 = v1750;
											var v1766 = v1752;
											var v1767 = v1754;
											var v1768 = v1756;
											var v1769 = v1758;
											var v1770 = v1760;
											var v1771 = v1762;
											if v752 {
												let v1772 = colliders_[v686 + 2u];
												let v1773 = v1772.x + v1242;
												let v1774 = pool_[v1773 * 4u];
												let v1775 = pool_[v1773 * 4u + 1u];
												let v1776 = pool_[v1773 * 4u + 2u];
												let v1777 = pool_[v1773 * 4u + 4u];
												let v1778 = pool_[v1773 * 4u + 5u];
												let v1779 = pool_[v1773 * 4u + 6u];
												let v1780 = pool_[v1773 * 4u + 8u];
												let v1781 = pool_[v1773 * 4u + 9u];
												let v1782 = pool_[v1773 * 4u + 10u];
												v1763 = (v1746 - (v734 * bitcast<f32>(v1774)));
												v1764 = (v1748 - (v734 * bitcast<f32>(v1775)));
												v1765 = (v1750 - (v734 * bitcast<f32>(v1776)));
												v1766 = (v1752 - (v734 * bitcast<f32>(v1777)));
												v1767 = (v1754 - (v734 * bitcast<f32>(v1778)));
												v1768 = (v1756 - (v734 * bitcast<f32>(v1779)));
												v1769 = (v1758 - (v734 * bitcast<f32>(v1780)));
												v1770 = (v1760 - (v734 * bitcast<f32>(v1781)));
												v1771 = (v1762 - (v734 * bitcast<f32>(v1782)));
											}
											let v1783 = (v733 - v1743);
											let v1784 = (v732 - v1742);
											let v1785 = (v731 - v1741);
											let v1786 = ((((v701 * v1763) + (v704 * v1764)) + (v708 * v1765)) - v1785);
											let v1787 = ((((v702 * v1763) + (v706 * v1764)) + (v709 * v1765)) - v1784);
											let v1788 = ((((v703 * v1763) + (v707 * v1764)) + (v711 * v1765)) - v1783);
											let v1789 = ((((v701 * v1766) + (v704 * v1767)) + (v708 * v1768)) - v1785);
											let v1790 = ((((v702 * v1766) + (v706 * v1767)) + (v709 * v1768)) - v1784);
											let v1791 = ((((v703 * v1766) + (v707 * v1767)) + (v711 * v1768)) - v1783);
											let v1792 = ((((v701 * v1769) + (v704 * v1770)) + (v708 * v1771)) - v1785);
											let v1793 = ((((v702 * v1769) + (v706 * v1770)) + (v709 * v1771)) - v1784);
											let v1794 = ((((v703 * v1769) + (v707 * v1770)) + (v711 * v1771)) - v1783);
											let v1795 = (v1051 * 0.01f);
											var v1796 = v1788;
											var v1797 = v1787;
											var v1798 = v1786;
											if (i32(v1244) <= i32(4294967295u)) {
												let v1799 = (v1789 - v1786);
												let v1800 = (v1790 - v1787);
												let v1801 = (v1791 - v1788);
												let v1802 = inverseSqrt((((v1801 * v1801) + ((v1799 * v1799) + (v1800 * v1800))) + 1e-30f));
												let v1803 = (v1799 * v1802);
												let v1804 = (v1800 * v1802);
												let v1805 = (v1801 * v1802);
												v1796 = ((v1786 * v1804) - (v1787 * v1803));
												v1797 = ((v1788 * v1803) - (v1786 * v1805));
												v1798 = ((v1787 * v1805) - (v1788 * v1804));
											}
											var v1806 = 0u;
											if ((v1244 & 1073741824u) != 0u) {
												v1806 = u32((sqrt(((v1796 * v1796) + ((v1797 * v1797) + (v1798 * v1798)))) < v1795));
											}
											var v1807 = v1791;
											var v1808 = v1790;
											var v1809 = v1789;
											if (i32(v1245) <= i32(4294967295u)) {
												let v1810 = (v1792 - v1789);
												let v1811 = (v1793 - v1790);
												let v1812 = (v1794 - v1791);
												let v1813 = inverseSqrt((((v1812 * v1812) + ((v1810 * v1810) + (v1811 * v1811))) + 1e-30f));
												let v1814 = (v1810 * v1813);
												let v1815 = (v1811 * v1813);
												let v1816 = (v1812 * v1813);
												v1807 = ((v1789 * v1815) - (v1790 * v1814));
												v1808 = ((v1791 * v1814) - (v1789 * v1816));
												v1809 = ((v1790 * v1816) - (v1791 * v1815));
											}
											var v1817 = v1806;
											if ((v1245 & 1073741824u) != 0u) {
												v1817 = (v1806 | u32((sqrt(((v1807 * v1807) + ((v1808 * v1808) + (v1809 * v1809)))) < v1795)));
											}
											var v1818 = v1794;
											var v1819 = v1793;
											var v1820 = v1792;
											if (i32(v1246) <= i32(4294967295u)) {
												let v1821 = (v1786 - v1792);
												let v1822 = (v1787 - v1793);
												let v1823 = (v1788 - v1794);
												let v1824 = inverseSqrt((((v1823 * v1823) + ((v1821 * v1821) + (v1822 * v1822))) + 1e-30f));
												let v1825 = (v1821 * v1824);
												let v1826 = (v1822 * v1824);
												let v1827 = (v1823 * v1824);
												v1818 = ((v1792 * v1826) - (v1793 * v1825));
												v1819 = ((v1794 * v1825) - (v1792 * v1827));
												v1820 = ((v1793 * v1827) - (v1794 * v1826));
											}
											var v1828 = v1817;
											if ((v1246 & 1073741824u) != 0u) {
												v1828 = (v1817 | u32((sqrt(((v1818 * v1818) + ((v1819 * v1819) + (v1820 * v1820)))) < v1795)));
											}
											var v1829 = v1055;
											var v1830 = v1054;
											var v1831 = v1053;
											var v1832 = v1051;
											if (v1828 != 0u) {
												let v1833 = (v1789 - v1786);
												let v1834 = (v1790 - v1787);
												let v1835 = (v1791 - v1788);
												let v1836 = (v1792 - v1786);
												let v1837 = (v1793 - v1787);
												let v1838 = (v1794 - v1788);
												let v1839 = ((v1834 * v1838) - (v1835 * v1837));
												let v1840 = ((v1835 * v1836) - (v1833 * v1838));
												let v1841 = ((v1833 * v1837) - (v1834 * v1836));
												let v1842 = inverseSqrt((((v1841 * v1841) + ((v1839 * v1839) + (v1840 * v1840))) + 1e-30f));
												let v1843 = (v1839 * v1842);
												let v1844 = (v1840 * v1842);
												let v1845 = (v1841 * v1842);
												let v1846 = ((v1743 * v1845) + ((v1741 * v1843) + (v1742 * v1844)));
												let v1847 = (v1741 - (v1843 * v1846));
												let v1848 = (v1742 - (v1844 * v1846));
												let v1849 = (v1743 - (v1845 * v1846));
												let v1850 = (v1741 + (v1847 * 2f));
												let v1851 = (v1742 + (v1848 * 2f));
												let v1852 = (v1743 + (v1849 * 2f));
												let v1853 = (v1741 + (v1847 * 8f));
												let v1854 = (v1742 + (v1848 * 8f));
												let v1855 = (v1743 + (v1849 * 8f));
												let v1856 = inverseSqrt((((v1855 * v1855) + ((v1853 * v1853) + (v1854 * v1854))) + 1e-30f));
												v1829 = (v1856 * v1855);
												v1830 = (v1856 * v1854);
												v1831 = (v1856 * v1853);
												v1832 = sqrt(((v1852 * v1852) + ((v1850 * v1850) + (v1851 * v1851))));
											}
											v1727 = v1829;
											v1728 = v1830;
											v1729 = v1831;
											v1730 = v1832;
											v1731 = v1746;
											v1732 = v1748;
											v1733 = v1750;
											v1734 = v1752;
											v1735 = v1754;
											v1736 = v1756;
											v1737 = v1758;
											v1738 = v1760;
											v1739 = v1762;
											v1740 = false;
										}
										var v1857 = v1739;
										var v1858 = v1738;
										var v1859 = v1737;
										var v1860 = v1736;
										var v1861 = v1735;
										var v1862 = v1734;
										var v1863 = v1733;
										var v1864 = v1732;
										var v1865 = v1731;
										var v1866 = v1730;
										var v1867 = v1729;
										var v1868 = v1728;
										var v1869 = v1727;
										if v1740 {
											let v1870 = v1726.z + v1242;
											let v1871 = pool_[v1870 * 4u];
											let v1872 = pool_[v1870 * 4u + 1u];
											let v1873 = pool_[v1870 * 4u + 2u];
											let v1874 = pool_[v1870 * 4u + 4u];
											let v1875 = pool_[v1870 * 4u + 5u];
											let v1876 = pool_[v1870 * 4u + 6u];
											let v1877 = pool_[v1870 * 4u + 8u];
											let v1878 = pool_[v1870 * 4u + 9u];
											let v1879 = pool_[v1870 * 4u + 10u];
											v1857 = bitcast<f32>(v1879);
											v1858 = bitcast<f32>(v1878);
											v1859 = bitcast<f32>(v1877);
											v1860 = bitcast<f32>(v1876);
											v1861 = bitcast<f32>(v1875);
											v1862 = bitcast<f32>(v1874);
											v1863 = bitcast<f32>(v1873);
											v1864 = bitcast<f32>(v1872);
											v1865 = bitcast<f32>(v1871);
											v1866 = v1051;
											v1867 = v1053;
											v1868 = v1054;
											v1869 = v1055;
										}
										let v1880 = ((v1251 - v1051) + v1866);
										var v1881 = v1865;
										var v1882 = v1864;
										var v1883 = v1863;
										var v1884 = v1862;
										var v1885 = v1861;
										var v1886 = v1860;
										var v1887 = v1859;
										var v1888 = v1858;
										var v1889 = v1857;
										if v752 {
											let v1890 = colliders_[v686 + 2u];
											let v1891 = v1890.x + v1242;
											let v1892 = pool_[v1891 * 4u];
											let v1893 = pool_[v1891 * 4u + 1u];
											let v1894 = pool_[v1891 * 4u + 2u];
											let v1895 = pool_[v1891 * 4u + 4u];
											let v1896 = pool_[v1891 * 4u + 5u];
											let v1897 = pool_[v1891 * 4u + 6u];
											let v1898 = pool_[v1891 * 4u + 8u];
											let v1899 = pool_[v1891 * 4u + 9u];
											let v1900 = pool_[v1891 * 4u + 10u];
											v1881 = (v1865 - (v734 * bitcast<f32>(v1892)));
											v1882 = (v1864 - (v734 * bitcast<f32>(v1893)));
											v1883 = (v1863 - (v734 * bitcast<f32>(v1894)));
											v1884 = (v1862 - (v734 * bitcast<f32>(v1895)));
											v1885 = (v1861 - (v734 * bitcast<f32>(v1896)));
											v1886 = (v1860 - (v734 * bitcast<f32>(v1897)));
											v1887 = (v1859 - (v734 * bitcast<f32>(v1898)));
											v1888 = (v1858 - (v734 * bitcast<f32>(v1899)));
											v1889 = (v1857 - (v734 * bitcast<f32>(v1900)));
										}
										let v1901 = (v1884 - v1881);
										let v1902 = (v1885 - v1882);
										let v1903 = (v1886 - v1883);
										let v1904 = (v1887 - v1884);
										let v1905 = (v1888 - v1885);
										let v1906 = (v1889 - v1886);
										let v1907 = (v1881 - v1887);
										let v1908 = (v1882 - v1888);
										let v1909 = (v1883 - v1889);
										let v1910 = (((v701 * v1901) + (v704 * v1902)) + (v708 * v1903));
										let v1911 = (((v702 * v1901) + (v706 * v1902)) + (v709 * v1903));
										let v1912 = (((v703 * v1901) + (v707 * v1902)) + (v711 * v1903));
										let v1913 = inverseSqrt((((v1912 * v1912) + ((v1910 * v1910) + (v1911 * v1911))) + 1e-30f));
										let v1914 = (v1913 * v1910);
										let v1915 = (v1913 * v1911);
										let v1916 = (v1913 * v1912);
										var v1917 = v1053;
										var v1918 = v1054;
										var v1919 = v1055;
										if (abs(((v1055 * v1916) + ((v1053 * v1914) + (v1054 * v1915)))) < 0.001f) {
											v1917 = ((v1054 * v1916) - (v1055 * v1915));
											v1918 = ((v1055 * v1914) - (v1053 * v1916));
											v1919 = ((v1053 * v1915) - (v1054 * v1914));
										}
										let v1920 = (((v701 * v1904) + (v704 * v1905)) + (v708 * v1906));
										let v1921 = (((v702 * v1904) + (v706 * v1905)) + (v709 * v1906));
										let v1922 = (((v703 * v1904) + (v707 * v1905)) + (v711 * v1906));
										let v1923 = inverseSqrt((((v1922 * v1922) + ((v1920 * v1920) + (v1921 * v1921))) + 1e-30f));
										let v1924 = (v1923 * v1920);
										let v1925 = (v1923 * v1921);
										let v1926 = (v1923 * v1922);
										var v1927 = v1917;
										var v1928 = v1918;
										var v1929 = v1919;
										if (abs(((v1055 * v1926) + ((v1053 * v1924) + (v1054 * v1925)))) < 0.001f) {
											v1927 = ((v1054 * v1926) - (v1055 * v1925));
											v1928 = ((v1055 * v1924) - (v1053 * v1926));
											v1929 = ((v1053 * v1925) - (v1054 * v1924));
										}
										let v1930 = (((v701 * v1907) + (v704 * v1908)) + (v708 * v1909));
										let v1931 = (((v702 * v1907) + (v706 * v1908)) + (v709 * v1909));
										let v1932 = (((v703 * v1907) + (v707 * v1908)) + (v711 * v1909));
										let v1933 = inverseSqrt((((v1932 * v1932) + ((v1930 * v1930) + (v1931 * v1931))) + 1e-30f));
										let v1934 = (v1933 * v1930);
										let v1935 = (v1933 * v1931);
										let v1936 = (v1933 * v1932);
										var v1937 = v1927;
										var v1938 = v1928;
										var v1939 = v1929;
										if (abs(((v1055 * v1936) + ((v1053 * v1934) + (v1054 * v1935)))) < 0.001f) {
											v1937 = ((v1054 * v1936) - (v1055 * v1935));
											v1938 = ((v1055 * v1934) - (v1053 * v1936));
											v1939 = ((v1053 * v1935) - (v1054 * v1934));
										}
										let v1940 = inverseSqrt(max(v1051, 1e-09f));
										let v1941 = colliders_[v686 + 25u];
										var v1942 = u32();
										var v1943 = f32();
										var v1944 = f32();
										var v1945 = f32();
										var v1946 = f32();
										var v1947 = f32();
										var v1948 = f32();
										var v1949 = f32();
										var v1950 = u32();
										var v1951 = v678;
										var v1952 = v679;
										var v1953 = v680;
										var v1954 = v681;
										var v1955 = v682;
										var v1956 = v683;
										var v1957 = v1452;
										if (!(bitcast<f32>(v1941.y) > 0f)) {
											let v1958 = (v1939 * v1940);
											let v1959 = (v1938 * v1940);
											let v1960 = (v1937 * v1940);
											let v1961 = colliders_[v686 + 26u];
											let v1962 = (v36 * bitcast<f32>(v1961.y));
											let v1963 = (v36 * bitcast<f32>(v1961.z));
											let v1964 = (v36 * bitcast<f32>(v1961.w));
											let v1965 = select((v1964 * 1e+06f), v1964, v37);
											let v1966 = (v1880 + (v38 * min((((((v1962 + v1963) + v1965) * 0.7853982f) / (((v1962 * v1965) + ((v1962 * v1963) + (v1963 * v1965))) + 1e-20f)) * 0.03f), 0.1f)));
											let v1967 = (((v690 * v1867) + (v694 * v1868)) + (v697 * v1869));
											let v1968 = (((v691 * v1867) + (v695 * v1868)) + (v698 * v1869));
											let v1969 = (((v693 * v1867) + (v696 * v1868)) + (v699 * v1869));
											let v1970 = ((v697 * v1958) + ((v690 * v1960) + (v694 * v1959)));
											let v1971 = ((v698 * v1958) + ((v691 * v1960) + (v695 * v1959)));
											let v1972 = ((v699 * v1958) + ((v693 * v1960) + (v696 * v1959)));
											let v1973 = ((v769 << 12u) | v685);
											let v1974 = (v678 == 0u);
											let v1975 = (!v1974);
											var v1976 = v683;
											var v1977 = v682;
											var v1978 = v681;
											var v1979 = v680;
											var v1980 = v679;
											if (!select(v1974, true, v39)) {
												let v1981 = stack[71u];
												let v1982 = v35 + (v1981 & 4095u) * 27u;
												let v1983 = colliders_[v1982 + 24u];
												let v1984 = v35 + (v685 & 4095u) * 27u;
												let v1985 = colliders_[v1984 + 24u];
												var v1986 = v679;
												var v1987 = v680;
												var v1988 = v681;
												var v1989 = v682;
												var v1990 = v683;
												if (v1983.w != v1985.w) {
													let v1991 = stack[67u];
													let v1992 = bitcast<f32>(v1991);
													var v1993 = u32();
													var v1994 = f32();
													var v1995 = f32();
													var v1996 = f32();
													var v1997 = f32();
													var v1998 = true;
													if (!(v1966 < v1992)) {
														var v1999 = v679;
														var v2000 = v680;
														var v2001 = v681;
														var v2002 = v682;
														var v2003 = v683;
														if (v1966 < v683) {
															v1999 = v1973;
															v2000 = v1969;
															v2001 = v1968;
															v2002 = v1967;
															v2003 = v1966;
														}
														v1993 = v1999;
														v1994 = v2000;
														v1995 = v2001;
														v1996 = v2002;
														v1997 = v2003;
														v1998 = false;
													}
													var v2004 = v1993;
													var v2005 = v1994;
													var v2006 = v1995;
													var v2007 = v1996;
													var v2008 = v1997;
													if v1998 {
														let v2009 = stack[64u];
														let v2010 = stack[65u];
														let v2011 = stack[66u];
														v2004 = v1981;
														v2005 = bitcast<f32>(v2011);
														v2006 = bitcast<f32>(v2010);
														v2007 = bitcast<f32>(v2009);
														v2008 = v1992;
													}
													v1986 = v2004;
													v1987 = v2005;
													v1988 = v2006;
													v1989 = v2007;
													v1990 = v2008;
												}
												v1976 = v1990;
												v1977 = v1989;
												v1978 = v1988;
												v1979 = v1987;
												v1980 = v1986;
											}
											var v2012 = 0u;
											var v2013 = true;
											if v1975 {
												let v2014 = (!(((v1972 * v1972) + ((v1970 * v1970) + (v1971 * v1971))) == 0f));
												let v2015 = (v1967 * v1966);
												let v2016 = (v1968 * v1966);
												let v2017 = (v1969 * v1966);
												var v2018 = 0u;
												var v2019 = bool();
												var v2020 = u32();
												loop {
													let v2021 = v2018;
													let v2022 = v2021 * 2u;
													let v2023 = stack[v2022 * 4u + 67u];
													let v2024 = bitcast<f32>(v2023);
													var v2025 = u32();
													var v2026 = true;
													var v2027 = v2021;
													var v2028 = true;
													if (v2024 <= v1966) {
														let v2029 = stack[v2022 * 4u + 64u];
														let v2030 = bitcast<f32>(v2029);
														let v2031 = stack[v2022 * 4u + 65u];
														let v2032 = bitcast<f32>(v2031);
														let v2033 = stack[v2022 * 4u + 66u];
														let v2034 = bitcast<f32>(v2033);
														let v2035 = (((v1967 * v2030) + (v1968 * v2032)) + (v1969 * v2034));
														let v2036 = (v2035 > 0.42f);
														var v2037 = false;
														var v2038 = (!v2036);
														if v2036 {
															v2037 = true;
															v2038 = (!((v1966 - v2024) < (v2024 * (1f - v2035))));
														}
														var v2039 = true;
														var v2040 = v2037;
														if v2038 {
															var v2041 = bool();
															var v2042 = false;
															var v2043 = true;
															if v2014 {
																var v2044 = bool();
																var v2045 = false;
																if (!(v2035 > 0.48f)) {
																	v2044 = ((v2024 - ((v2017 * v2034) + ((v2015 * v2030) + (v2016 * v2032)))) <= (abs(v2024) * 0.3f));
																	v2045 = true;
																}
																v2041 = v2044;
																v2042 = v2045;
																v2043 = false;
															}
															var v2046 = v2041;
															var v2047 = v2042;
															if v2043 {
																v2046 = (v2035 > 0.95f);
																v2047 = true;
															}
															var v2048 = v2043;
															var v2049 = false;
															if v2047 {
																v2048 = false;
																v2049 = (!v2046);
															}
															v2039 = v2048;
															v2040 = v2049;
														}
														var v2050 = u32();
														var v2051 = v2039;
														var v2052 = true;
														if v2040 {
															let v2053 = (v2021 + 1u);
															v2050 = v2053;
															v2051 = true;
															v2052 = (v2053 == v678);
														}
														v2025 = v2050;
														v2026 = v2051;
														v2027 = v678;
														v2028 = v2052;
													}
													if v2028 {
														v2019 = v2026;
														v2020 = v2027;
														break;
													}
													else {
														v2018 = v2025;
														continue;
													}
												}
												v2012 = v2020;
												v2013 = v2019;
											}
											var v2054 = u32();
											var v2055 = f32();
											var v2056 = f32();
											var v2057 = f32();
											var v2058 = f32();
											var v2059 = f32();
											var v2060 = f32();
											var v2061 = f32();
											var v2062 = u32();
											var v2063 = v678;
											var v2064 = v1452;
											if v2013 {
												var v2065 = v2012;
												var v2066 = v1973;
												var v2067 = v1972;
												var v2068 = v1971;
												var v2069 = v1970;
												var v2070 = v1966;
												var v2071 = v1969;
												var v2072 = v1968;
												var v2073 = v1967;
												if (v2012 < v678) {
													let v2074 = (abs(v1966) * 0.3f);
													var v2075 = v2012;
													var v2076 = v2012;
													var v2077 = v1973;
													var v2078 = v1972;
													var v2079 = v1971;
													var v2080 = v1970;
													var v2081 = v1966;
													var v2082 = v1969;
													var v2083 = v1968;
													var v2084 = v1967;
													var v2085 = f32();
													var v2086 = f32();
													var v2087 = f32();
													var v2088 = f32();
													var v2089 = f32();
													var v2090 = f32();
													var v2091 = f32();
													var v2092 = u32();
													var v2093 = u32();
													loop {
														let v2094 = v2075;
														let v2095 = v2076;
														let v2096 = v2077;
														let v2097 = v2078;
														let v2098 = v2079;
														let v2099 = v2080;
														let v2100 = v2081;
														let v2101 = v2082;
														let v2102 = v2083;
														let v2103 = v2084;
														let v2104 = v2094 * 2u;
														let v2105 = stack[v2104 * 4u + 64u];
														let v2106 = bitcast<f32>(v2105);
														let v2107 = stack[v2104 * 4u + 65u];
														let v2108 = bitcast<f32>(v2107);
														let v2109 = stack[v2104 * 4u + 66u];
														let v2110 = bitcast<f32>(v2109);
														let v2111 = stack[v2104 * 4u + 67u];
														let v2112 = bitcast<f32>(v2111);
														let v2113 = stack[v2104 * 4u + 68u];
														let v2114 = bitcast<f32>(v2113);
														let v2115 = stack[v2104 * 4u + 69u];
														let v2116 = bitcast<f32>(v2115);
														let v2117 = stack[v2104 * 4u + 70u];
														let v2118 = bitcast<f32>(v2117);
														let v2119 = stack[v2104 * 4u + 71u];
														let v2120 = (((v1967 * v2106) + (v1968 * v2108)) + (v1969 * v2110));
														let v2121 = (v2120 > 0.42f);
														var v2122 = false;
														var v2123 = (!v2121);
														if v2121 {
															v2122 = true;
															v2123 = (!((v2112 - v1966) < (v1966 * (1f - v2120))));
														}
														var v2124 = v2122;
														if v2123 {
															var v2125 = bool();
															var v2126 = false;
															var v2127 = true;
															if (!((((v2114 * v2114) + (v2116 * v2116)) + (v2118 * v2118)) == 0f)) {
																var v2128 = bool();
																var v2129 = false;
																if (!(v2120 > 0.48f)) {
																	v2128 = ((v1966 - ((v1969 * (v2110 * v2112)) + ((v1967 * (v2106 * v2112)) + (v1968 * (v2108 * v2112))))) <= v2074);
																	v2129 = true;
																}
																v2125 = v2128;
																v2126 = v2129;
																v2127 = false;
															}
															var v2130 = v2125;
															var v2131 = v2126;
															if v2127 {
																v2130 = (v2120 > 0.95f);
																v2131 = true;
															}
															var v2132 = false;
															if v2131 {
																v2132 = (!v2130);
															}
															v2124 = v2132;
														}
														var v2133 = v2103;
														var v2134 = v2102;
														var v2135 = v2101;
														var v2136 = v2100;
														var v2137 = v2099;
														var v2138 = v2098;
														var v2139 = v2097;
														var v2140 = v2096;
														var v2141 = v2095;
														if v2124 {
															let v2142 = v2095 * 2u;
															stack[v2142 * 4u + 64u] = bitcast<u32>(v2103);
															stack[v2142 * 4u + 65u] = bitcast<u32>(v2102);
															stack[v2142 * 4u + 66u] = bitcast<u32>(v2101);
															stack[v2142 * 4u + 67u] = bitcast<u32>(v2100);
															stack[v2142 * 4u + 68u] = bitcast<u32>(v2099);
															stack[v2142 * 4u + 69u] = bitcast<u32>(v2098);
															stack[v2142 * 4u + 70u] = bitcast<u32>(v2097);
															stack[v2142 * 4u + 71u] = v2096;
															v2133 = v2106;
															v2134 = v2108;
															v2135 = v2110;
															v2136 = v2112;
															v2137 = v2114;
															v2138 = v2116;
															v2139 = v2118;
															v2140 = v2119;
															v2141 = (v2095 + 1u);
														}
														let v2143 = (v2094 + 1u);
														if (v2143 == v678) {
															v2085 = v2133;
															v2086 = v2134;
															v2087 = v2135;
															v2088 = v2136;
															v2089 = v2137;
															v2090 = v2138;
															v2091 = v2139;
															v2092 = v2140;
															v2093 = v2141;
															break;
														}
														else {
															v2075 = v2143;
															v2076 = v2141;
															v2077 = v2140;
															v2078 = v2139;
															v2079 = v2138;
															v2080 = v2137;
															v2081 = v2136;
															v2082 = v2135;
															v2083 = v2134;
															v2084 = v2133;
															continue;
														}
													}
													v2065 = v2093;
													v2066 = v2092;
													v2067 = v2091;
													v2068 = v2090;
													v2069 = v2089;
													v2070 = v2088;
													v2071 = v2087;
													v2072 = v2086;
													v2073 = v2085;
												}
												v2054 = v2066;
												v2055 = v2067;
												v2056 = v2068;
												v2057 = v2069;
												v2058 = v2070;
												v2059 = v2071;
												v2060 = v2072;
												v2061 = v2073;
												v2062 = v2065;
												v2063 = v2065;
												v2064 = (v2065 < 4u);
											}
											v1942 = v2054;
											v1943 = v2055;
											v1944 = v2056;
											v1945 = v2057;
											v1946 = v2058;
											v1947 = v2059;
											v1948 = v2060;
											v1949 = v2061;
											v1950 = v2062;
											v1951 = v2063;
											v1952 = v1980;
											v1953 = v1979;
											v1954 = v1978;
											v1955 = v1977;
											v1956 = v1976;
											v1957 = v2064;
										}
										v1710 = v1942;
										v1711 = v1943;
										v1712 = v1944;
										v1713 = v1945;
										v1714 = v1946;
										v1715 = v1947;
										v1716 = v1948;
										v1717 = v1949;
										v1718 = v1950;
										v1719 = v1951;
										v1720 = v1952;
										v1721 = v1953;
										v1722 = v1954;
										v1723 = v1955;
										v1724 = v1956;
										v1725 = v1957;
									}
									v1225 = v1710;
									v1226 = v1711;
									v1227 = v1712;
									v1228 = v1713;
									v1229 = v1714;
									v1230 = v1715;
									v1231 = v1716;
									v1232 = v1717;
									v1233 = v1718;
									v1234 = v1719;
									v1235 = v1720;
									v1236 = v1721;
									v1237 = v1722;
									v1238 = v1723;
									v1239 = v1724;
									v1240 = v1725;
								}
								var v2144 = v1234;
								if v1240 {
									let v2145 = v1233 * 2u;
									stack[v2145 * 4u + 64u] = bitcast<u32>(v1232);
									stack[v2145 * 4u + 65u] = bitcast<u32>(v1231);
									stack[v2145 * 4u + 66u] = bitcast<u32>(v1230);
									stack[v2145 * 4u + 67u] = bitcast<u32>(v1229);
									stack[v2145 * 4u + 68u] = bitcast<u32>(v1228);
									stack[v2145 * 4u + 69u] = bitcast<u32>(v1227);
									stack[v2145 * 4u + 70u] = bitcast<u32>(v1226);
									stack[v2145 * 4u + 71u] = v1225;
									v2144 = (v1233 + 1u);
								}
								let v2146 = colliders_[v686 + 3u];
								let v2147 = bitcast<f32>(v2146.z);
								let v2148 = max((v2147 * 2f), v43);
								let v2149 = ((!(v2147 > 0f)) | (!(v2148 < v25)));
								let v2150 = select(v2148, v25, v2149);
								var v2151 = v2144;
								var v2152 = v1235;
								var v2153 = v1236;
								var v2154 = v1237;
								var v2155 = v1238;
								var v2156 = v1239;
								if (!select((v1059 > (v1051 + v2150)), true, (v1051 >= v2150))) {
									let v2157 = select(0f, v44, (v14 & v2149));
									let v2158 = (v2157 > 0f);
									var v2159 = false;
									if v2158 {
										let v2160 = colliders_[v686];
										let v2161 = (v769 * 3u);
										let v2162 = v2160.z + v2161;
										let v2163 = colliders_[v686 + 5u];
										let v2164 = (((v1053 * bitcast<f32>(v2163.x)) + (v1054 * bitcast<f32>(v2163.y))) + (v1055 * bitcast<f32>(v2163.z)));
										let v2165 = colliders_[v686 + 6u];
										let v2166 = (((v1053 * bitcast<f32>(v2163.w)) + (v1054 * bitcast<f32>(v2165.x))) + (v1055 * bitcast<f32>(v2165.y)));
										let v2167 = colliders_[v686 + 7u];
										let v2168 = (((v1053 * bitcast<f32>(v2165.z)) + (v1054 * bitcast<f32>(v2165.w))) + (v1055 * bitcast<f32>(v2167.x)));
										let v2169 = pool_[v2162 * 4u];
										let v2170 = bitcast<f32>(v2169);
										let v2171 = pool_[v2162 * 4u + 1u];
										let v2172 = bitcast<f32>(v2171);
										let v2173 = pool_[v2162 * 4u + 2u];
										let v2174 = bitcast<f32>(v2173);
										let v2175 = pool_[v2162 * 4u + 4u];
										let v2176 = pool_[v2162 * 4u + 5u];
										let v2177 = pool_[v2162 * 4u + 6u];
										let v2178 = (bitcast<f32>(v2175) - v2170);
										let v2179 = (bitcast<f32>(v2176) - v2172);
										let v2180 = (bitcast<f32>(v2177) - v2174);
										let v2181 = pool_[v2162 * 4u + 8u];
										let v2182 = pool_[v2162 * 4u + 9u];
										let v2183 = pool_[v2162 * 4u + 10u];
										let v2184 = (bitcast<f32>(v2181) - v2170);
										let v2185 = (bitcast<f32>(v2182) - v2172);
										let v2186 = (bitcast<f32>(v2183) - v2174);
										let v2187 = (((v2168 * ((v2178 * v2185) - (v2179 * v2184))) + ((v2164 * ((v2179 * v2186) - (v2180 * v2185))) + (v2166 * ((v2180 * v2184) - (v2178 * v2186))))) < 0f);
										let v2188 = colliders_[v686 + 1u];
										var v2189 = 0f;
										var v2190 = 0u;
										var v2191 = f32();
										loop {
											let v2192 = v2189;
											let v2193 = v2190;
											let v2194 = (v2193 + v2161);
											let v2195 = (v2193 + 1u);
											let v2196 = (v2195 == 3u);
											let v2197 = (select(v2195, 0u, v2196) + v2161);
											let v2198 = v2160.z + v2197;
											let v2199 = pool_[v2198 * 4u];
											let v2200 = pool_[v2198 * 4u + 1u];
											let v2201 = pool_[v2198 * 4u + 2u];
											let v2202 = v2160.z + v2194;
											let v2203 = pool_[v2202 * 4u];
											let v2204 = pool_[v2202 * 4u + 1u];
											let v2205 = pool_[v2202 * 4u + 2u];
											let v2206 = (bitcast<f32>(v2199) - bitcast<f32>(v2203));
											let v2207 = (bitcast<f32>(v2200) - bitcast<f32>(v2204));
											let v2208 = (bitcast<f32>(v2201) - bitcast<f32>(v2205));
											let v2209 = v2188.x * 4u + v2194;
											let v2210 = pool_[v2209];
											let v2211 = v2188.x * 4u + v2197;
											let v2212 = pool_[v2211];
											let v2213 = ((v2206 * f32(i32((u32(i32((v2210 << 22u)) >> 22u) - u32(i32((v2212 << 22u)) >> 22u))))) + (v2207 * f32(i32((u32(i32((v2210 << 12u)) >> 22u) - u32(i32((v2212 << 12u)) >> 22u))))));
											let v2214 = ((v2208 * f32(i32((u32(i32((v2210 << 2u)) >> 22u) - u32(i32((v2212 << 2u)) >> 22u))))) + v2213);
											let v2215 = max(v2192, (select(v2214, (-v2214), v2187) / (((((v2206 * v2206) + (v2207 * v2207)) + (v2208 * v2208)) * 512f) + 1e-36f)));
											if v2196 {
												v2191 = v2215;
												break;
											}
											else {
												v2189 = v2215;
												v2190 = v2195;
												continue;
											}
										}
										let v2216 = (v2191 / sqrt((((v2164 * v2164) + (v2166 * v2166)) + (v2168 * v2168))));
										let v2217 = select(0f, (-sqrt(v2216)), ((v38 * v2216) > 0.25f));
										let v2218 = (v1053 * v2217);
										let v2219 = (v1054 * v2217);
										let v2220 = (v1055 * v2217);
										v2159 = (!(((v2220 * v2220) + ((v2218 * v2218) + (v2219 * v2219))) > 0f));
									}
									let v2221 = (v2150 * v2150);
									let v2222 = select(0.3f, 0.050000012f, v2159);
									let v2223 = select(0.85f, 0.95f, v2159);
									let v2224 = (v2222 + (-1f));
									let v2225 = (v1051 * v2224);
									let v2226 = (abs(v1051) * v2222);
									let v2227 = (v1051 * v1053);
									let v2228 = (v1051 * v1054);
									let v2229 = (v1051 * v1055);
									let v2230 = v35 + (v685 & 4095u) * 27u;
									var v2231 = v1055;
									var v2232 = v1054;
									var v2233 = v1053;
									var v2234 = v1051;
									var v2235 = v1055;
									var v2236 = v1054;
									var v2237 = v1053;
									var v2238 = v1051;
									var v2239 = 1u;
									var v2240 = v2144;
									var v2241 = v1235;
									var v2242 = v1236;
									var v2243 = v1237;
									var v2244 = v1238;
									var v2245 = v1239;
									var v2246 = f32();
									var v2247 = f32();
									var v2248 = f32();
									var v2249 = f32();
									var v2250 = u32();
									var v2251 = u32();
									loop {
										let v2252 = v2231;
										let v2253 = v2232;
										let v2254 = v2233;
										let v2255 = v2234;
										let v2256 = v2235;
										let v2257 = v2236;
										let v2258 = v2237;
										let v2259 = v2238;
										let v2260 = v2239;
										let v2261 = v2240;
										let v2262 = v2241;
										let v2263 = v2242;
										let v2264 = v2243;
										let v2265 = v2244;
										let v2266 = v2245;
										let v2267 = colliders_[v686 + 5u];
										let v2268 = bitcast<f32>(v2267.x);
										let v2269 = bitcast<f32>(v2267.y);
										let v2270 = bitcast<f32>(v2267.z);
										let v2271 = bitcast<f32>(v2267.w);
										let v2272 = colliders_[v686 + 6u];
										let v2273 = bitcast<f32>(v2272.x);
										let v2274 = bitcast<f32>(v2272.y);
										let v2275 = bitcast<f32>(v2272.z);
										let v2276 = bitcast<f32>(v2272.w);
										let v2277 = colliders_[v686 + 7u];
										let v2278 = bitcast<f32>(v2277.x);
										let v2279 = colliders_[v686 + 2u];
										let v2280 = bitcast<f32>(v2277.y);
										let v2281 = bitcast<f32>(v2277.z);
										let v2282 = bitcast<f32>(v2277.w);
										let v2283 = colliders_[v686 + 8u];
										let v2284 = bitcast<f32>(v2283.x);
										let v2285 = bitcast<f32>(v2283.y);
										let v2286 = bitcast<f32>(v2283.z);
										let v2287 = bitcast<f32>(v2283.w);
										let v2288 = colliders_[v686 + 9u];
										let v2289 = bitcast<f32>(v2288.x);
										let v2290 = bitcast<f32>(v2288.y);
										let v2291 = bitcast<f32>(v2288.z);
										let v2292 = bitcast<f32>(v2288.w);
										let v2293 = colliders_[v686 + 10u];
										let v2294 = bitcast<f32>(v2293.x);
										let v2295 = (((v1053 * v2268) + (v1054 * v2269)) + (v1055 * v2270));
										let v2296 = (((v1053 * v2271) + (v1054 * v2273)) + (v1055 * v2274));
										let v2297 = (((v1053 * v2275) + (v1054 * v2276)) + (v1055 * v2278));
										let v2298 = (((v2258 * v2268) + (v2257 * v2269)) + (v2256 * v2270));
										let v2299 = (((v2258 * v2271) + (v2257 * v2273)) + (v2256 * v2274));
										let v2300 = (((v2258 * v2275) + (v2257 * v2276)) + (v2256 * v2278));
										let v2301 = (((v2254 * v2268) + (v2253 * v2269)) + (v2252 * v2270));
										let v2302 = (((v2254 * v2271) + (v2253 * v2273)) + (v2252 * v2274));
										let v2303 = (((v2254 * v2275) + (v2253 * v2276)) + (v2252 * v2278));
										let v2304 = select(0f, (bitcast<f32>(v2279.w) + 0f), (bitcast<f32>(v2279.z) > 0f));
										let v2305 = (((v731 * v2280) + (v732 * v2284)) + (v733 * v2287));
										let v2306 = (((v731 * v2281) + (v732 * v2285)) + (v733 * v2289));
										let v2307 = (((v731 * v2282) + (v732 * v2286)) + (v733 * v2290));
										let v2308 = colliders_[v686 + 3u];
										let v2309 = colliders_[v686];
										let v2310 = v2309.x + (v2308.x * u32(min(max((bitcast<f32>(v2308.y) * v2304), 0f), 7f))) * 2u;
										let v2311 = pool_[v2310 * 4u];
										let v2312 = bitcast<f32>(v2311);
										let v2313 = pool_[v2310 * 4u + 1u];
										let v2314 = bitcast<f32>(v2313);
										let v2315 = pool_[v2310 * 4u + 2u];
										let v2316 = bitcast<f32>(v2315);
										let v2317 = pool_[v2310 * 4u + 3u];
										let v2318 = pool_[v2310 * 4u + 4u];
										let v2319 = bitcast<f32>(v2318);
										let v2320 = pool_[v2310 * 4u + 5u];
										let v2321 = bitcast<f32>(v2320);
										let v2322 = pool_[v2310 * 4u + 6u];
										let v2323 = bitcast<f32>(v2322);
										let v2324 = pool_[v2310 * 4u + 7u];
										let v2325 = (v2324 | (v2317 << 3u));
										let v2326 = (v2312 - v2305);
										let v2327 = (v2314 - v2306);
										let v2328 = (v2316 - v2307);
										let v2329 = (v2319 - v2305);
										let v2330 = (v2321 - v2306);
										let v2331 = (v2323 - v2307);
										var v2332 = 3e+38f;
										if (!(((max((v2295 * v2326), (v2295 * v2329)) + max((v2296 * v2327), (v2296 * v2330))) + max((v2297 * v2328), (v2297 * v2331))) <= v2225)) {
											let v2333 = (v2260 > 1u);
											var v2334 = (!v2333);
											if v2333 {
												v2334 = (!(((max((v2298 * v2326), (v2298 * v2329)) + max((v2299 * v2327), (v2299 * v2330))) + max((v2300 * v2328), (v2300 * v2331))) <= (v2224 * v2259)));
											}
											var v2335 = 3e+38f;
											if v2334 {
												let v2336 = (v2260 > 2u);
												var v2337 = (!v2336);
												if v2336 {
													v2337 = (!(((max((v2301 * v2326), (v2301 * v2329)) + max((v2302 * v2327), (v2302 * v2330))) + max((v2303 * v2328), (v2303 * v2331))) <= (v2224 * v2255)));
												}
												var v2338 = 3e+38f;
												if v2337 {
													let v2339 = (v2291 * max(max(v2326, ((v2305 - v2319) + 0f)), 0f));
													let v2340 = (v2292 * max(max(v2327, ((v2306 - v2321) + 0f)), 0f));
													let v2341 = (v2294 * max(max(v2328, ((v2307 - v2323) + 0f)), 0f));
													v2338 = (((v2339 * v2339) + (v2340 * v2340)) + (v2341 * v2341));
												}
												v2335 = v2338;
											}
											v2332 = v2335;
										}
										let v2342 = (!(v2304 == 0f));
										let v2343 = (!((((v2275 * ((v2269 * v2274) - (v2270 * v2273))) + (((v2270 * v2271) - (v2268 * v2274)) * v2276)) + (((v2268 * v2273) - (v2269 * v2271)) * v2278)) > 0f));
										let v2344 = (v2260 > 1u);
										let v2345 = (!v2344);
										let v2346 = (v2224 * v2259);
										let v2347 = (v2260 > 2u);
										let v2348 = (!v2347);
										let v2349 = (v2224 * v2255);
										let v2350 = (v2222 * abs(v2259));
										let v2351 = (v2222 * abs(v2255));
										let v2352 = (v2258 * v2259);
										let v2353 = (v2257 * v2259);
										let v2354 = (v2256 * v2259);
										let v2355 = (v2254 * v2255);
										let v2356 = (v2253 * v2255);
										let v2357 = (v2252 * v2255);
										var v2358 = false;
										var v2359 = 0u;
										var v2360 = false;
										var v2361 = 0f;
										var v2362 = 0f;
										var v2363 = 0f;
										var v2364 = v2221;
										var v2365 = false;
										var v2366 = v2332;
										var v2367 = v2325;
										var v2368 = 3e+38f;
										var v2369 = 0u;
										var v2370 = bool();
										var v2371 = u32();
										var v2372 = bool();
										var v2373 = f32();
										var v2374 = f32();
										var v2375 = f32();
										var v2376 = f32();
										var v2377 = bool();
										var v2378 = f32();
										var v2379 = bool();
										loop {
											let v2380 = v2358;
											let v2381 = v2359;
											let v2382 = v2360;
											let v2383 = v2361;
											let v2384 = v2362;
											let v2385 = v2363;
											let v2386 = v2364;
											let v2387 = v2365;
											let v2388 = v2366;
											let v2389 = v2367;
											let v2390 = v2368;
											let v2391 = v2369;
											let v2392 = (v2388 < v2386);
											let v2393 = (v2389 & 7u);
											var v2394 = v2388;
											var v2395 = v2389;
											var v2396 = v2390;
											var v2397 = v2391;
											var v2398 = v2392;
											var v2399 = v2393;
											if (v2392 & (v2393 == 0u)) {
												var v2400 = v2391;
												var v2401 = v2390;
												var v2402 = v2389;
												var v2403 = f32();
												var v2404 = u32();
												var v2405 = bool();
												var v2406 = u32();
												var v2407 = u32();
												var v2408 = f32();
												loop {
													let v2409 = v2400;
													let v2410 = v2401;
													let v2411 = v2402;
													let v2412 = v2310 + (v2411 >> 3u) * 2u;
													let v2413 = pool_[v2412 * 4u];
													let v2414 = pool_[v2412 * 4u + 1u];
													let v2415 = pool_[v2412 * 4u + 2u];
													let v2416 = pool_[v2412 * 4u + 3u];
													let v2417 = pool_[v2412 * 4u + 4u];
													let v2418 = bitcast<f32>(v2417);
													let v2419 = pool_[v2412 * 4u + 5u];
													let v2420 = bitcast<f32>(v2419);
													let v2421 = pool_[v2412 * 4u + 6u];
													let v2422 = bitcast<f32>(v2421);
													let v2423 = pool_[v2412 * 4u + 7u];
													let v2424 = (v2423 | (v2416 << 3u));
													let v2425 = (bitcast<f32>(v2413) - v2305);
													let v2426 = (bitcast<f32>(v2414) - v2306);
													let v2427 = (bitcast<f32>(v2415) - v2307);
													let v2428 = (v2418 - v2305);
													let v2429 = (v2420 - v2306);
													let v2430 = (v2422 - v2307);
													var v2431 = 3e+38f;
													if (!(((max((v2295 * v2425), (v2295 * v2428)) + max((v2296 * v2426), (v2296 * v2429))) + max((v2297 * v2427), (v2297 * v2430))) <= v2225)) {
														var v2432 = v2345;
														if v2344 {
															v2432 = (!(((max((v2298 * v2425), (v2298 * v2428)) + max((v2299 * v2426), (v2299 * v2429))) + max((v2300 * v2427), (v2300 * v2430))) <= v2346));
														}
														var v2433 = 3e+38f;
														if v2432 {
															var v2434 = v2348;
															if v2347 {
																v2434 = (!(((max((v2301 * v2425), (v2301 * v2428)) + max((v2302 * v2426), (v2302 * v2429))) + max((v2303 * v2427), (v2303 * v2430))) <= v2349));
															}
															var v2435 = 3e+38f;
															if v2434 {
																let v2436 = (v2291 * max(max(v2425, ((v2305 - v2418) + 0f)), 0f));
																let v2437 = (v2292 * max(max(v2426, ((v2306 - v2420) + 0f)), 0f));
																let v2438 = (v2294 * max(max(v2427, ((v2307 - v2422) + 0f)), 0f));
																v2435 = (((v2436 * v2436) + (v2437 * v2437)) + (v2438 * v2438));
															}
															v2433 = v2435;
														}
														v2431 = v2433;
													}
													let v2439 = pool_[v2412 * 4u + 8u];
													let v2440 = pool_[v2412 * 4u + 9u];
													let v2441 = pool_[v2412 * 4u + 10u];
													let v2442 = pool_[v2412 * 4u + 11u];
													let v2443 = pool_[v2412 * 4u + 12u];
													let v2444 = bitcast<f32>(v2443);
													let v2445 = pool_[v2412 * 4u + 13u];
													let v2446 = bitcast<f32>(v2445);
													let v2447 = pool_[v2412 * 4u + 14u];
													let v2448 = bitcast<f32>(v2447);
													let v2449 = pool_[v2412 * 4u + 15u];
													let v2450 = (v2449 | (v2442 << 3u));
													let v2451 = (bitcast<f32>(v2439) - v2305);
													let v2452 = (bitcast<f32>(v2440) - v2306);
													let v2453 = (bitcast<f32>(v2441) - v2307);
													let v2454 = (v2444 - v2305);
													let v2455 = (v2446 - v2306);
													let v2456 = (v2448 - v2307);
													var v2457 = 3e+38f;
													if (!(((max((v2295 * v2451), (v2295 * v2454)) + max((v2296 * v2452), (v2296 * v2455))) + max((v2297 * v2453), (v2297 * v2456))) <= v2225)) {
														var v2458 = v2345;
														if v2344 {
															v2458 = (!(((max((v2298 * v2451), (v2298 * v2454)) + max((v2299 * v2452), (v2299 * v2455))) + max((v2300 * v2453), (v2300 * v2456))) <= v2346));
														}
														var v2459 = 3e+38f;
														if v2458 {
															var v2460 = v2348;
															if v2347 {
																v2460 = (!(((max((v2301 * v2451), (v2301 * v2454)) + max((v2302 * v2452), (v2302 * v2455))) + max((v2303 * v2453), (v2303 * v2456))) <= v2349));
															}
															var v2461 = 3e+38f;
															if v2460 {
																let v2462 = (v2291 * max(max(v2451, ((v2305 - v2444) + 0f)), 0f));
																let v2463 = (v2292 * max(max(v2452, ((v2306 - v2446) + 0f)), 0f));
																let v2464 = (v2294 * max(max(v2453, ((v2307 - v2448) + 0f)), 0f));
																v2461 = (((v2462 * v2462) + (v2463 * v2463)) + (v2464 * v2464));
															}
															v2459 = v2461;
														}
														v2457 = v2459;
													}
													let v2465 = (v2431 <= v2457);
													let v2466 = select(v2431, v2457, v2465);
													let v2467 = select(v2450, v2424, v2465);
													let v2468 = select(v2457, v2431, v2465);
													var v2469 = f32();
													var v2470 = true;
													if (!(v2466 < v2386)) {
														v2469 = min(v2466, v2410);
														v2470 = false;
													}
													var v2471 = v2469;
													var v2472 = v2409;
													if v2470 {
														stack[v2409 * 2u] = select(v2424, v2450, v2465);
														stack[v2409 * 2u + 1u] = bitcast<u32>(v2466);
														v2471 = v2410;
														v2472 = (v2409 + 1u);
													}
													let v2473 = (v2468 < v2386);
													let v2474 = (v2467 & 7u);
													if (!(v2473 & (v2474 == 0u))) {
														v2403 = v2471;
														v2404 = v2472;
														v2405 = v2473;
														v2406 = v2474;
														v2407 = v2467;
														v2408 = v2468;
														break;
													}
													else {
														v2400 = v2472;
														v2401 = v2471;
														v2402 = v2467;
														continue;
													}
												}
												v2394 = v2408;
												v2395 = v2407;
												v2396 = v2403;
												v2397 = v2404;
												v2398 = v2405;
												v2399 = v2406;
											}
											var v2475 = f32();
											var v2476 = true;
											if (!v2398) {
												v2475 = min(v2394, v2396);
												v2476 = false;
											}
											var v2477 = v2380;
											var v2478 = v2381;
											var v2479 = v2382;
											var v2480 = v2383;
											var v2481 = v2384;
											var v2482 = v2385;
											var v2483 = v2386;
											var v2484 = v2387;
											var v2485 = v2475;
											if v2476 {
												var v2486 = v2387;
												var v2487 = v2386;
												var v2488 = v2385;
												var v2489 = v2384;
												var v2490 = v2383;
												var v2491 = v2382;
												var v2492 = v2381;
												var v2493 = v2380;
												if (v2399 != 0u) {
													let v2494 = (v2395 >> 3u);
													let v2495 = colliders_[v686];
													var v2496 = 0u;
													var v2497 = v2386;
													var v2498 = v2385;
													var v2499 = v2384;
													var v2500 = v2383;
													var v2501 = v2382;
													var v2502 = v2381;
													var v2503 = v2380;
													var v2504 = bool();
													var v2505 = u32();
													var v2506 = bool();
													var v2507 = f32();
													var v2508 = f32();
													var v2509 = f32();
													var v2510 = f32();
													loop {
														let v2511 = v2496;
														let v2512 = v2497;
														let v2513 = v2498;
														let v2514 = v2499;
														let v2515 = v2500;
														let v2516 = v2501;
														let v2517 = v2502;
														let v2518 = v2503;
														let v2519 = (v2511 + v2494);
														let v2520 = (v2519 * 3u);
														let v2521 = v2495.z + v2520;
														let v2522 = pool_[v2521 * 4u];
														let v2523 = bitcast<f32>(v2522);
														let v2524 = pool_[v2521 * 4u + 1u];
														let v2525 = bitcast<f32>(v2524);
														let v2526 = pool_[v2521 * 4u + 2u];
														let v2527 = bitcast<f32>(v2526);
														let v2528 = pool_[v2521 * 4u + 4u];
														let v2529 = bitcast<f32>(v2528);
														let v2530 = pool_[v2521 * 4u + 5u];
														let v2531 = bitcast<f32>(v2530);
														let v2532 = pool_[v2521 * 4u + 6u];
														let v2533 = bitcast<f32>(v2532);
														let v2534 = pool_[v2521 * 4u + 8u];
														let v2535 = bitcast<f32>(v2534);
														let v2536 = pool_[v2521 * 4u + 9u];
														let v2537 = bitcast<f32>(v2536);
														let v2538 = pool_[v2521 * 4u + 10u];
														let v2539 = bitcast<f32>(v2538);
														var v2540 = v2523;
														var v2541 = v2525;
														var v2542 = v2527;
														var v2543 = v2529;
														var v2544 = v2531;
														var v2545 = v2533;
														var v2546 = v2535;
														var v2547 = v2537;
														var v2548 = v2539;
														if v2342 {
															let v2549 = colliders_[v686 + 2u];
															let v2550 = v2549.x + v2520;
															let v2551 = pool_[v2550 * 4u];
															let v2552 = pool_[v2550 * 4u + 1u];
															let v2553 = pool_[v2550 * 4u + 2u];
															let v2554 = pool_[v2550 * 4u + 4u];
															let v2555 = pool_[v2550 * 4u + 5u];
															let v2556 = pool_[v2550 * 4u + 6u];
															let v2557 = pool_[v2550 * 4u + 8u];
															let v2558 = pool_[v2550 * 4u + 9u];
															let v2559 = pool_[v2550 * 4u + 10u];
															v2540 = (v2523 - (v2304 * bitcast<f32>(v2551)));
															v2541 = (v2525 - (v2304 * bitcast<f32>(v2552)));
															v2542 = (v2527 - (v2304 * bitcast<f32>(v2553)));
															v2543 = (v2529 - (v2304 * bitcast<f32>(v2554)));
															v2544 = (v2531 - (v2304 * bitcast<f32>(v2555)));
															v2545 = (v2533 - (v2304 * bitcast<f32>(v2556)));
															v2546 = (v2535 - (v2304 * bitcast<f32>(v2557)));
															v2547 = (v2537 - (v2304 * bitcast<f32>(v2558)));
															v2548 = (v2539 - (v2304 * bitcast<f32>(v2559)));
														}
														let v2560 = (v2540 - v2305);
														let v2561 = (v2541 - v2306);
														let v2562 = (v2542 - v2307);
														let v2563 = (v2543 - v2305);
														let v2564 = (v2544 - v2306);
														let v2565 = (v2545 - v2307);
														let v2566 = (v2546 - v2305);
														let v2567 = (v2547 - v2306);
														let v2568 = (v2548 - v2307);
														let v2569 = max(max((((v2295 * v2560) + (v2296 * v2561)) + (v2297 * v2562)), (((v2295 * v2563) + (v2296 * v2564)) + (v2297 * v2565))), (((v2295 * v2566) + (v2296 * v2567)) + (v2297 * v2568)));
														var v2570 = v2518;
														var v2571 = v2517;
														var v2572 = v2516;
														var v2573 = v2515;
														var v2574 = v2514;
														var v2575 = v2513;
														var v2576 = v2512;
														if (!(v2569 <= v2225)) {
															var v2577 = v2345;
															if v2344 {
																let v2578 = max(max((((v2298 * v2560) + (v2299 * v2561)) + (v2300 * v2562)), (((v2298 * v2563) + (v2299 * v2564)) + (v2300 * v2565))), (((v2298 * v2566) + (v2299 * v2567)) + (v2300 * v2568)));
																v2577 = (!(v2578 <= v2346));
															}
															var v2579 = v2512;
															var v2580 = v2513;
															var v2581 = v2514;
															var v2582 = v2515;
															var v2583 = v2516;
															var v2584 = v2517;
															var v2585 = v2518;
															if v2577 {
																var v2586 = v2348;
																if v2347 {
																	let v2587 = max(max((((v2301 * v2560) + (v2302 * v2561)) + (v2303 * v2562)), (((v2301 * v2563) + (v2302 * v2564)) + (v2303 * v2565))), (((v2301 * v2566) + (v2302 * v2567)) + (v2303 * v2568)));
																	v2586 = (!(v2587 <= v2349));
																}
																var v2588 = v2512;
																var v2589 = v2513;
																var v2590 = v2514;
																var v2591 = v2515;
																var v2592 = v2516;
																var v2593 = v2517;
																var v2594 = v2518;
																if v2586 {
																	let v2595 = (v2291 * max(max(min(min(v2560, v2563), v2566), (0f - max(max(v2560, v2563), v2566))), 0f));
																	let v2596 = (v2292 * max(max(min(min(v2561, v2564), v2567), (0f - max(max(v2561, v2564), v2567))), 0f));
																	let v2597 = (v2294 * max(max(min(min(v2562, v2565), v2568), (0f - max(max(v2562, v2565), v2568))), 0f));
																	var v2598 = v2512;
																	var v2599 = v2513;
																	var v2600 = v2514;
																	var v2601 = v2515;
																	var v2602 = v2516;
																	var v2603 = v2517;
																	var v2604 = v2518;
																	if (!((((v2595 * v2595) + (v2596 * v2596)) + (v2597 * v2597)) >= v2512)) {
																		let v2605 = (((v2268 * v2560) + (v2271 * v2561)) + (v2275 * v2562));
																		let v2606 = (((v2269 * v2560) + (v2273 * v2561)) + (v2276 * v2562));
																		let v2607 = (((v2270 * v2560) + (v2274 * v2561)) + (v2278 * v2562));
																		let v2608 = (((v2268 * v2563) + (v2271 * v2564)) + (v2275 * v2565));
																		let v2609 = (((v2269 * v2563) + (v2273 * v2564)) + (v2276 * v2565));
																		let v2610 = (((v2270 * v2563) + (v2274 * v2564)) + (v2278 * v2565));
																		let v2611 = (((v2268 * v2566) + (v2271 * v2567)) + (v2275 * v2568));
																		let v2612 = (((v2269 * v2566) + (v2273 * v2567)) + (v2276 * v2568));
																		let v2613 = (((v2270 * v2566) + (v2274 * v2567)) + (v2278 * v2568));
																		let v2614 = (v2608 - v2605);
																		let v2615 = (v2609 - v2606);
																		let v2616 = (v2610 - v2607);
																		let v2617 = (v2611 - v2608);
																		let v2618 = (v2612 - v2609);
																		let v2619 = (v2613 - v2610);
																		let v2620 = (v2605 - v2611);
																		let v2621 = (v2606 - v2612);
																		let v2622 = (v2607 - v2613);
																		let v2623 = ((v2615 * v2619) - (v2616 * v2618));
																		let v2624 = ((v2616 * v2617) - (v2614 * v2619));
																		let v2625 = ((v2614 * v2618) - (v2615 * v2617));
																		let v2626 = inverseSqrt((((v2625 * v2625) + ((v2623 * v2623) + (v2624 * v2624))) + 1e-30f));
																		let v2627 = (v2623 * v2626);
																		let v2628 = (v2624 * v2626);
																		let v2629 = (v2625 * v2626);
																		let v2630 = ((v2607 * v2629) + ((v2605 * v2627) + (v2606 * v2628)));
																		let v2631 = (-v2630);
																		var v2632 = v2512;
																		var v2633 = v2513;
																		var v2634 = v2514;
																		var v2635 = v2515;
																		var v2636 = v2516;
																		var v2637 = v2517;
																		var v2638 = v2518;
																		if (!((v2630 * v2630) >= v2512)) {
																			let v2639 = ((((((v2605 * v2615) - (v2606 * v2614)) * v2629) + ((((v2606 * v2616) - (v2607 * v2615)) * v2627) + (((v2607 * v2614) - (v2605 * v2616)) * v2628))) > 0f) & (((((v2608 * v2618) - (v2609 * v2617)) * v2629) + ((((v2609 * v2619) - (v2610 * v2618)) * v2627) + (((v2610 * v2617) - (v2608 * v2619)) * v2628))) > 0f));
																			let v2640 = ((((((v2611 * v2621) - (v2612 * v2620)) * v2629) + ((((v2612 * v2622) - (v2613 * v2621)) * v2627) + (((v2613 * v2620) - (v2611 * v2622)) * v2628))) > 0f) & v2639);
																			var v2641 = f32();
																			var v2642 = f32();
																			var v2643 = f32();
																			var v2644 = false;
																			var v2645 = true;
																			if (!v2640) {
																				let v2646 = min(max(((-((v2607 * v2616) + ((v2605 * v2614) + (v2606 * v2615)))) / (((v2616 * v2616) + ((v2614 * v2614) + (v2615 * v2615))) + 1e-36f)), 0f), 1f);
																				let v2647 = (v2605 + (v2614 * v2646));
																				let v2648 = (v2606 + (v2615 * v2646));
																				let v2649 = (v2607 + (v2616 * v2646));
																				let v2650 = min(max(((-((v2610 * v2619) + ((v2608 * v2617) + (v2609 * v2618)))) / (((v2619 * v2619) + ((v2617 * v2617) + (v2618 * v2618))) + 1e-36f)), 0f), 1f);
																				let v2651 = (v2608 + (v2617 * v2650));
																				let v2652 = (v2609 + (v2618 * v2650));
																				let v2653 = (v2610 + (v2619 * v2650));
																				let v2654 = (((v2649 * v2649) + ((v2647 * v2647) + (v2648 * v2648))) < ((v2653 * v2653) + ((v2651 * v2651) + (v2652 * v2652))));
																				let v2655 = select(v2651, v2647, v2654);
																				let v2656 = select(v2652, v2648, v2654);
																				let v2657 = select(v2653, v2649, v2654);
																				let v2658 = min(max(((-((v2613 * v2622) + ((v2611 * v2620) + (v2612 * v2621)))) / (((v2622 * v2622) + ((v2620 * v2620) + (v2621 * v2621))) + 1e-36f)), 0f), 1f);
																				let v2659 = (v2611 + (v2620 * v2658));
																				let v2660 = (v2612 + (v2621 * v2658));
																				let v2661 = (v2613 + (v2622 * v2658));
																				let v2662 = (((v2657 * v2657) + ((v2655 * v2655) + (v2656 * v2656))) < ((v2661 * v2661) + ((v2659 * v2659) + (v2660 * v2660))));
																				let v2663 = select(v2659, v2655, v2662);
																				let v2664 = select(v2660, v2656, v2662);
																				let v2665 = select(v2661, v2657, v2662);
																				v2641 = (-v2665);
																				v2642 = (-v2664);
																				v2643 = (-v2663);
																				v2644 = (((v2665 * v2665) + ((v2663 * v2663) + (v2664 * v2664))) < v2512);
																				v2645 = false;
																			}
																			var v2666 = v2641;
																			var v2667 = v2642;
																			var v2668 = v2643;
																			var v2669 = v2644;
																			if v2645 {
																				v2666 = (v2629 * v2631);
																				v2667 = (v2628 * v2631);
																				v2668 = (v2627 * v2631);
																				v2669 = true;
																			}
																			var v2670 = v2512;
																			var v2671 = v2513;
																			var v2672 = v2514;
																			var v2673 = v2515;
																			var v2674 = v2516;
																			var v2675 = v2517;
																			var v2676 = v2518;
																			if v2669 {
																				var v2677 = v2512;
																				var v2678 = v2513;
																				var v2679 = v2514;
																				var v2680 = v2515;
																				var v2681 = v2516;
																				var v2682 = v2517;
																				var v2683 = v2518;
																				if (!((v1051 - (((v1053 * v2668) + (v1054 * v2667)) + (v1055 * v2666))) <= v2226)) {
																					var v2684 = v2345;
																					if v2344 {
																						v2684 = (!((v2259 - (((v2258 * v2668) + (v2257 * v2667)) + (v2256 * v2666))) <= v2350));
																					}
																					var v2685 = v2512;
																					var v2686 = v2513;
																					var v2687 = v2514;
																					var v2688 = v2515;
																					var v2689 = v2516;
																					var v2690 = v2517;
																					var v2691 = v2518;
																					if v2684 {
																						var v2692 = v2348;
																						if v2347 {
																							v2692 = (!((v2255 - (((v2254 * v2668) + (v2253 * v2667)) + (v2252 * v2666))) <= v2351));
																						}
																						var v2693 = v2512;
																						var v2694 = v2513;
																						var v2695 = v2514;
																						var v2696 = v2515;
																						var v2697 = v2516;
																						var v2698 = v2517;
																						var v2699 = v2518;
																						if v2692 {
																							let v2700 = (((v2627 * v2668) + (v2628 * v2667)) + (v2629 * v2666));
																							var v2701 = 0f;
																							if v2158 {
																								let v2702 = (v2343 != (v2700 > 0f));
																								let v2703 = colliders_[v686 + 1u];
																								var v2704 = 0f;
																								var v2705 = 0u;
																								var v2706 = f32();
																								loop {
																									let v2707 = v2704;
																									let v2708 = v2705;
																									let v2709 = (v2708 + v2520);
																									let v2710 = (v2708 + 1u);
																									let v2711 = (v2710 == 3u);
																									let v2712 = (select(v2710, 0u, v2711) + v2520);
																									let v2713 = v2495.z + v2712;
																									let v2714 = pool_[v2713 * 4u];
																									let v2715 = pool_[v2713 * 4u + 1u];
																									let v2716 = pool_[v2713 * 4u + 2u];
																									let v2717 = v2495.z + v2709;
																									let v2718 = pool_[v2717 * 4u];
																									let v2719 = pool_[v2717 * 4u + 1u];
																									let v2720 = pool_[v2717 * 4u + 2u];
																									let v2721 = (bitcast<f32>(v2714) - bitcast<f32>(v2718));
																									let v2722 = (bitcast<f32>(v2715) - bitcast<f32>(v2719));
																									let v2723 = (bitcast<f32>(v2716) - bitcast<f32>(v2720));
																									let v2724 = v2703.x * 4u + v2709;
																									let v2725 = pool_[v2724];
																									let v2726 = v2703.x * 4u + v2712;
																									let v2727 = pool_[v2726];
																									let v2728 = ((v2721 * f32(i32((u32(i32((v2725 << 22u)) >> 22u) - u32(i32((v2727 << 22u)) >> 22u))))) + (v2722 * f32(i32((u32(i32((v2725 << 12u)) >> 22u) - u32(i32((v2727 << 12u)) >> 22u))))));
																									let v2729 = ((v2723 * f32(i32((u32(i32((v2725 << 2u)) >> 22u) - u32(i32((v2727 << 2u)) >> 22u))))) + v2728);
																									let v2730 = max(v2707, (select((-v2729), v2729, v2702) / (((((v2721 * v2721) + (v2722 * v2722)) + (v2723 * v2723)) * 512f) + 1e-36f)));
																									if v2711 {
																										v2706 = v2730;
																										break;
																									}
																									else {
																										v2704 = v2730;
																										v2705 = v2710;
																										continue;
																									}
																								}
																								v2701 = v2706;
																							}
																							let v2731 = ((v2270 * v2629) + ((v2268 * v2627) + (v2269 * v2628)));
																							let v2732 = ((v2274 * v2629) + ((v2271 * v2627) + (v2273 * v2628)));
																							let v2733 = ((v2278 * v2629) + ((v2275 * v2627) + (v2276 * v2628)));
																							let v2734 = (v2700 < 0f);
																							let v2735 = abs(v2700);
																							let v2736 = select(0f, (v2701 * 2f), (!(v2701 <= (v2157 * sqrt(((v2733 * v2733) + ((v2731 * v2731) + (v2732 * v2732))))))));
																							let v2737 = ((v1055 * v2629) + ((v1053 * v2627) + (v1054 * v2628)));
																							let v2738 = select(v2737, (-v2737), v2734);
																							var v2739 = v2512;
																							var v2740 = v2513;
																							var v2741 = v2514;
																							var v2742 = v2515;
																							var v2743 = v2516;
																							var v2744 = v2517;
																							var v2745 = v2518;
																							if select((!(v2735 >= v1051)), true, (!(v2738 > v2223))) {
																								let v2746 = (v2227 - v2668);
																								let v2747 = (v2228 - v2667);
																								let v2748 = (v2229 - v2666);
																								let v2749 = ((((v2282 * v2746) + (v2286 * v2747)) + (v2290 * v2748)) * v2736);
																								let v2750 = ((((v2281 * v2746) + (v2285 * v2747)) + (v2289 * v2748)) * v2736);
																								let v2751 = ((((v2280 * v2746) + (v2284 * v2747)) + (v2287 * v2748)) * v2736);
																								var v2752 = v2512;
																								var v2753 = v2513;
																								var v2754 = v2514;
																								var v2755 = v2515;
																								var v2756 = v2516;
																								var v2757 = v2517;
																								var v2758 = v2518;
																								if (!((2f - (v2738 * 2f)) < ((v2749 * v2749) + ((v2751 * v2751) + (v2750 * v2750))))) {
																									var v2759 = true;
																									if v2344 {
																										let v2760 = ((v2256 * v2629) + ((v2258 * v2627) + (v2257 * v2628)));
																										let v2761 = select(v2760, (-v2760), v2734);
																										var v2762 = false;
																										if select((!(v2735 >= v2259)), true, (!(v2761 > v2223))) {
																											let v2763 = (v2352 - v2668);
																											let v2764 = (v2353 - v2667);
																											let v2765 = (v2354 - v2666);
																											let v2766 = ((((v2282 * v2763) + (v2286 * v2764)) + (v2290 * v2765)) * v2736);
																											let v2767 = ((((v2281 * v2763) + (v2285 * v2764)) + (v2289 * v2765)) * v2736);
																											let v2768 = ((((v2280 * v2763) + (v2284 * v2764)) + (v2287 * v2765)) * v2736);
																											v2762 = (!((2f - (v2761 * 2f)) < ((v2766 * v2766) + ((v2768 * v2768) + (v2767 * v2767)))));
																										}
																										v2759 = v2762;
																									}
																									var v2769 = v2512;
																									var v2770 = v2513;
																									var v2771 = v2514;
																									var v2772 = v2515;
																									var v2773 = v2516;
																									var v2774 = v2517;
																									var v2775 = v2518;
																									if v2759 {
																										var v2776 = true;
																										if v2347 {
																											let v2777 = ((v2252 * v2629) + ((v2254 * v2627) + (v2253 * v2628)));
																											let v2778 = select(v2777, (-v2777), v2734);
																											var v2779 = false;
																											if select((!(v2735 >= v2255)), true, (!(v2778 > v2223))) {
																												let v2780 = (v2355 - v2668);
																												let v2781 = (v2356 - v2667);
																												let v2782 = (v2357 - v2666);
																												let v2783 = ((((v2282 * v2780) + (v2286 * v2781)) + (v2290 * v2782)) * v2736);
																												let v2784 = ((((v2281 * v2780) + (v2285 * v2781)) + (v2289 * v2782)) * v2736);
																												let v2785 = ((((v2280 * v2780) + (v2284 * v2781)) + (v2287 * v2782)) * v2736);
																												v2779 = (!((2f - (v2778 * 2f)) < ((v2783 * v2783) + ((v2785 * v2785) + (v2784 * v2784)))));
																											}
																											v2776 = v2779;
																										}
																										var v2786 = v2512;
																										var v2787 = v2513;
																										var v2788 = v2514;
																										var v2789 = v2515;
																										var v2790 = v2516;
																										var v2791 = v2517;
																										var v2792 = v2518;
																										if v2776 {
																											let v2793 = (((v2668 * v2668) + (v2667 * v2667)) + (v2666 * v2666));
																											let v2794 = (v2793 > 1e-24f);
																											v2786 = v2793;
																											v2787 = select(v2627, v2668, v2794);
																											v2788 = select(v2628, v2667, v2794);
																											v2789 = select(v2629, v2666, v2794);
																											v2790 = true;
																											v2791 = v2519;
																											v2792 = ((v2700 * v2700) < (v2793 * 0.9999f));
																										}
																										v2769 = v2786;
																										v2770 = v2787;
																										v2771 = v2788;
																										v2772 = v2789;
																										v2773 = v2790;
																										v2774 = v2791;
																										v2775 = v2792;
																									}
																									v2752 = v2769;
																									v2753 = v2770;
																									v2754 = v2771;
																									v2755 = v2772;
																									v2756 = v2773;
																									v2757 = v2774;
																									v2758 = v2775;
																								}
																								v2739 = v2752;
																								v2740 = v2753;
																								v2741 = v2754;
																								v2742 = v2755;
																								v2743 = v2756;
																								v2744 = v2757;
																								v2745 = v2758;
																							}
																							v2693 = v2739;
																							v2694 = v2740;
																							v2695 = v2741;
																							v2696 = v2742;
																							v2697 = v2743;
																							v2698 = v2744;
																							v2699 = v2745;
																						}
																						v2685 = v2693;
																						v2686 = v2694;
																						v2687 = v2695;
																						v2688 = v2696;
																						v2689 = v2697;
																						v2690 = v2698;
																						v2691 = v2699;
																					}
																					v2677 = v2685;
																					v2678 = v2686;
																					v2679 = v2687;
																					v2680 = v2688;
																					v2681 = v2689;
																					v2682 = v2690;
																					v2683 = v2691;
																				}
																				v2670 = v2677;
																				v2671 = v2678;
																				v2672 = v2679;
																				v2673 = v2680;
																				v2674 = v2681;
																				v2675 = v2682;
																				v2676 = v2683;
																			}
																			v2632 = v2670;
																			v2633 = v2671;
																			v2634 = v2672;
																			v2635 = v2673;
																			v2636 = v2674;
																			v2637 = v2675;
																			v2638 = v2676;
																		}
																		v2598 = v2632;
																		v2599 = v2633;
																		v2600 = v2634;
																		v2601 = v2635;
																		v2602 = v2636;
																		v2603 = v2637;
																		v2604 = v2638;
																	}
																	v2588 = v2598;
																	v2589 = v2599;
																	v2590 = v2600;
																	v2591 = v2601;
																	v2592 = v2602;
																	v2593 = v2603;
																	v2594 = v2604;
																}
																v2579 = v2588;
																v2580 = v2589;
																v2581 = v2590;
																v2582 = v2591;
																v2583 = v2592;
																v2584 = v2593;
																v2585 = v2594;
															}
															v2570 = v2585;
															v2571 = v2584;
															v2572 = v2583;
															v2573 = v2582;
															v2574 = v2581;
															v2575 = v2580;
															v2576 = v2579;
														}
														let v2795 = (v2511 + 1u);
														if (v2795 == v2399) {
															v2504 = v2570;
															v2505 = v2571;
															v2506 = v2572;
															v2507 = v2573;
															v2508 = v2574;
															v2509 = v2575;
															v2510 = v2576;
															break;
														}
														else {
															v2496 = v2795;
															v2497 = v2576;
															v2498 = v2575;
															v2499 = v2574;
															v2500 = v2573;
															v2501 = v2572;
															v2502 = v2571;
															v2503 = v2570;
															continue;
														}
													}
													v2486 = true;
													v2487 = v2510;
													v2488 = v2509;
													v2489 = v2508;
													v2490 = v2507;
													v2491 = v2506;
													v2492 = v2505;
													v2493 = v2504;
												}
												v2477 = v2493;
												v2478 = v2492;
												v2479 = v2491;
												v2480 = v2490;
												v2481 = v2489;
												v2482 = v2488;
												v2483 = v2487;
												v2484 = v2486;
												v2485 = v2396;
											}
											let v2796 = (!v2477);
											var v2797 = u32();
											var v2798 = u32();
											var v2799 = f32();
											var v2800 = true;
											if (v2397 != 0u) {
												let v2801 = (v2397 + 4294967295u);
												let v2802 = stack[v2801 * 2u];
												let v2803 = stack[v2801 * 2u + 1u];
												v2797 = v2801;
												v2798 = v2802;
												v2799 = bitcast<f32>(v2803);
												v2800 = false;
											}
											if v2800 {
												v2370 = v2477;
												v2371 = v2478;
												v2372 = v2479;
												v2373 = v2480;
												v2374 = v2481;
												v2375 = v2482;
												v2376 = v2483;
												v2377 = v2484;
												v2378 = v2485;
												v2379 = v2796;
												break;
											}
											else {
												v2358 = v2477;
												v2359 = v2478;
												v2360 = v2479;
												v2361 = v2480;
												v2362 = v2481;
												v2363 = v2482;
												v2364 = v2483;
												v2365 = v2484;
												v2366 = v2799;
												v2367 = v2798;
												v2368 = v2485;
												v2369 = v2797;
												continue;
											}
										}
										let v2804 = select(select(max(sqrt(v2378), v2150), v2150, v2377), sqrt(v2376), v2372);
										let v2805 = inverseSqrt((((v2373 * v2373) + ((v2374 * v2374) + (v2375 * v2375))) + 1e-30f));
										let v2806 = (v2375 * v2805);
										let v2807 = (v2374 * v2805);
										let v2808 = (v2373 * v2805);
										var v2809 = v2266;
										var v2810 = v2265;
										var v2811 = v2264;
										var v2812 = v2263;
										var v2813 = v2262;
										var v2814 = v2261;
										var v2815 = u32();
										var v2816 = f32();
										var v2817 = f32();
										var v2818 = f32();
										var v2819 = f32();
										var v2820 = true;
										if (v2804 < v2150) {
											var v2821 = true;
											if (v2159 & v2370) {
												let v2822 = (v2804 * 0.25f);
												let v2823 = (v2804 - v2822);
												let v2824 = (v731 - (v2823 * v2806));
												let v2825 = (v732 - (v2823 * v2807));
												let v2826 = (v733 - (v2823 * v2808));
												let v2827 = (v2822 * 0.95f);
												let v2828 = ((v2287 * v2826) + ((v2280 * v2824) + (v2284 * v2825)));
												let v2829 = ((v2289 * v2826) + ((v2281 * v2824) + (v2285 * v2825)));
												let v2830 = ((v2290 * v2826) + ((v2282 * v2824) + (v2286 * v2825)));
												let v2831 = (v2291 * max(max((v2312 - v2828), ((v2828 - v2319) + 0f)), 0f));
												let v2832 = (v2292 * max(max((v2314 - v2829), ((v2829 - v2321) + 0f)), 0f));
												let v2833 = (v2294 * max(max((v2316 - v2830), ((v2830 - v2323) + 0f)), 0f));
												var v2834 = (v2827 * v2827);
												var v2835 = false;
												var v2836 = false;
												var v2837 = ((v2833 * v2833) + ((v2831 * v2831) + (v2832 * v2832)));
												var v2838 = v2325;
												var v2839 = 3e+38f;
												var v2840 = 0u;
												var v2841 = f32();
												var v2842 = bool();
												var v2843 = bool();
												var v2844 = f32();
												loop {
													let v2845 = v2834;
													let v2846 = v2835;
													let v2847 = v2836;
													let v2848 = v2837;
													let v2849 = v2838;
													let v2850 = v2839;
													let v2851 = v2840;
													let v2852 = (v2848 < v2845);
													let v2853 = (v2849 & 7u);
													var v2854 = v2848;
													var v2855 = v2849;
													var v2856 = v2850;
													var v2857 = v2851;
													var v2858 = v2852;
													var v2859 = v2853;
													if (v2852 & (v2853 == 0u)) {
														var v2860 = v2851;
														var v2861 = v2850;
														var v2862 = v2849;
														var v2863 = f32();
														var v2864 = u32();
														var v2865 = bool();
														var v2866 = u32();
														var v2867 = u32();
														var v2868 = f32();
														loop {
															let v2869 = v2860;
															let v2870 = v2861;
															let v2871 = v2862;
															let v2872 = v2310 + (v2871 >> 3u) * 2u;
															let v2873 = pool_[v2872 * 4u];
															let v2874 = pool_[v2872 * 4u + 1u];
															let v2875 = pool_[v2872 * 4u + 2u];
															let v2876 = pool_[v2872 * 4u + 3u];
															let v2877 = pool_[v2872 * 4u + 4u];
															let v2878 = pool_[v2872 * 4u + 5u];
															let v2879 = pool_[v2872 * 4u + 6u];
															let v2880 = pool_[v2872 * 4u + 7u];
															let v2881 = (v2880 | (v2876 << 3u));
															let v2882 = (v2291 * max(max((bitcast<f32>(v2873) - v2828), ((v2828 - bitcast<f32>(v2877)) + 0f)), 0f));
															let v2883 = (v2292 * max(max((bitcast<f32>(v2874) - v2829), ((v2829 - bitcast<f32>(v2878)) + 0f)), 0f));
															let v2884 = (v2294 * max(max((bitcast<f32>(v2875) - v2830), ((v2830 - bitcast<f32>(v2879)) + 0f)), 0f));
															let v2885 = (((v2882 * v2882) + (v2883 * v2883)) + (v2884 * v2884));
															let v2886 = pool_[v2872 * 4u + 8u];
															let v2887 = pool_[v2872 * 4u + 9u];
															let v2888 = pool_[v2872 * 4u + 10u];
															let v2889 = pool_[v2872 * 4u + 11u];
															let v2890 = pool_[v2872 * 4u + 12u];
															let v2891 = pool_[v2872 * 4u + 13u];
															let v2892 = pool_[v2872 * 4u + 14u];
															let v2893 = pool_[v2872 * 4u + 15u];
															let v2894 = (v2893 | (v2889 << 3u));
															let v2895 = (v2291 * max(max((bitcast<f32>(v2886) - v2828), ((v2828 - bitcast<f32>(v2890)) + 0f)), 0f));
															let v2896 = (v2292 * max(max((bitcast<f32>(v2887) - v2829), ((v2829 - bitcast<f32>(v2891)) + 0f)), 0f));
															let v2897 = (v2294 * max(max((bitcast<f32>(v2888) - v2830), ((v2830 - bitcast<f32>(v2892)) + 0f)), 0f));
															let v2898 = (((v2895 * v2895) + (v2896 * v2896)) + (v2897 * v2897));
															let v2899 = (v2885 <= v2898);
															let v2900 = select(v2885, v2898, v2899);
															let v2901 = select(v2894, v2881, v2899);
															let v2902 = select(v2898, v2885, v2899);
															var v2903 = f32();
															var v2904 = true;
															if (!(v2900 < v2845)) {
																v2903 = min(v2900, v2870);
																v2904 = false;
															}
															var v2905 = v2903;
															var v2906 = v2869;
															if v2904 {
																stack[v2869 * 2u] = select(v2881, v2894, v2899);
																stack[v2869 * 2u + 1u] = bitcast<u32>(v2900);
																v2905 = v2870;
																v2906 = (v2869 + 1u);
															}
															let v2907 = (v2902 < v2845);
															let v2908 = (v2901 & 7u);
															if (!(v2907 & (v2908 == 0u))) {
																v2863 = v2905;
																v2864 = v2906;
																v2865 = v2907;
																v2866 = v2908;
																v2867 = v2901;
																v2868 = v2902;
																break;
															}
															else {
																v2860 = v2906;
																v2861 = v2905;
																v2862 = v2901;
																continue;
															}
														}
														v2854 = v2868;
														v2855 = v2867;
														v2856 = v2863;
														v2857 = v2864;
														v2858 = v2865;
														v2859 = v2866;
													}
													var v2909 = f32();
													var v2910 = true;
													if (!v2858) {
														v2909 = min(v2854, v2856);
														v2910 = false;
													}
													var v2911 = v2845;
													var v2912 = v2846;
													var v2913 = v2847;
													var v2914 = v2909;
													if v2910 {
														var v2915 = v2847;
														var v2916 = v2846;
														var v2917 = v2845;
														if (v2859 != 0u) {
															let v2918 = (v2855 >> 3u);
															let v2919 = colliders_[v686];
															var v2920 = 0u;
															var v2921 = v2846;
															var v2922 = v2845;
															var v2923 = f32();
															var v2924 = bool();
															loop {
																let v2925 = v2920;
																let v2926 = v2921;
																let v2927 = v2922;
																let v2928 = ((v2925 + v2918) * 3u);
																let v2929 = v2919.z + v2928;
																let v2930 = pool_[v2929 * 4u];
																let v2931 = bitcast<f32>(v2930);
																let v2932 = pool_[v2929 * 4u + 1u];
																let v2933 = bitcast<f32>(v2932);
																let v2934 = pool_[v2929 * 4u + 2u];
																let v2935 = bitcast<f32>(v2934);
																let v2936 = pool_[v2929 * 4u + 4u];
																let v2937 = bitcast<f32>(v2936);
																let v2938 = pool_[v2929 * 4u + 5u];
																let v2939 = bitcast<f32>(v2938);
																let v2940 = pool_[v2929 * 4u + 6u];
																let v2941 = bitcast<f32>(v2940);
																let v2942 = pool_[v2929 * 4u + 8u];
																let v2943 = bitcast<f32>(v2942);
																let v2944 = pool_[v2929 * 4u + 9u];
																let v2945 = bitcast<f32>(v2944);
																let v2946 = pool_[v2929 * 4u + 10u];
																let v2947 = bitcast<f32>(v2946);
																var v2948 = v2931;
																var v2949 = v2933;
																var v2950 = v2935;
																var v2951 = v2937;
																var v2952 = v2939;
																var v2953 = v2941;
																var v2954 = v2943;
																var v2955 = v2945;
																var v2956 = v2947;
																if v2342 {
																	let v2957 = colliders_[v686 + 2u];
																	let v2958 = v2957.x + v2928;
																	let v2959 = pool_[v2958 * 4u];
																	let v2960 = pool_[v2958 * 4u + 1u];
																	let v2961 = pool_[v2958 * 4u + 2u];
																	let v2962 = pool_[v2958 * 4u + 4u];
																	let v2963 = pool_[v2958 * 4u + 5u];
																	let v2964 = pool_[v2958 * 4u + 6u];
																	let v2965 = pool_[v2958 * 4u + 8u];
																	let v2966 = pool_[v2958 * 4u + 9u];
																	let v2967 = pool_[v2958 * 4u + 10u];
																	v2948 = (v2931 - (v2304 * bitcast<f32>(v2959)));
																	v2949 = (v2933 - (v2304 * bitcast<f32>(v2960)));
																	v2950 = (v2935 - (v2304 * bitcast<f32>(v2961)));
																	v2951 = (v2937 - (v2304 * bitcast<f32>(v2962)));
																	v2952 = (v2939 - (v2304 * bitcast<f32>(v2963)));
																	v2953 = (v2941 - (v2304 * bitcast<f32>(v2964)));
																	v2954 = (v2943 - (v2304 * bitcast<f32>(v2965)));
																	v2955 = (v2945 - (v2304 * bitcast<f32>(v2966)));
																	v2956 = (v2947 - (v2304 * bitcast<f32>(v2967)));
																}
																let v2968 = (v2948 - v2828);
																let v2969 = (v2949 - v2829);
																let v2970 = (v2950 - v2830);
																let v2971 = (v2951 - v2828);
																let v2972 = (v2952 - v2829);
																let v2973 = (v2953 - v2830);
																let v2974 = (v2954 - v2828);
																let v2975 = (v2955 - v2829);
																let v2976 = (v2956 - v2830);
																let v2977 = (v2291 * max(max(min(min(v2968, v2971), v2974), (0f - max(max(v2968, v2971), v2974))), 0f));
																let v2978 = (v2292 * max(max(min(min(v2969, v2972), v2975), (0f - max(max(v2969, v2972), v2975))), 0f));
																let v2979 = (v2294 * max(max(min(min(v2970, v2973), v2976), (0f - max(max(v2970, v2973), v2976))), 0f));
																var v2980 = v2927;
																var v2981 = v2926;
																if (!((((v2977 * v2977) + (v2978 * v2978)) + (v2979 * v2979)) >= v2927)) {
																	let v2982 = (((v2268 * v2968) + (v2271 * v2969)) + (v2275 * v2970));
																	let v2983 = (((v2269 * v2968) + (v2273 * v2969)) + (v2276 * v2970));
																	let v2984 = (((v2270 * v2968) + (v2274 * v2969)) + (v2278 * v2970));
																	let v2985 = (((v2268 * v2971) + (v2271 * v2972)) + (v2275 * v2973));
																	let v2986 = (((v2269 * v2971) + (v2273 * v2972)) + (v2276 * v2973));
																	let v2987 = (((v2270 * v2971) + (v2274 * v2972)) + (v2278 * v2973));
																	let v2988 = (((v2268 * v2974) + (v2271 * v2975)) + (v2275 * v2976));
																	let v2989 = (((v2269 * v2974) + (v2273 * v2975)) + (v2276 * v2976));
																	let v2990 = (((v2270 * v2974) + (v2274 * v2975)) + (v2278 * v2976));
																	let v2991 = (v2985 - v2982);
																	let v2992 = (v2986 - v2983);
																	let v2993 = (v2987 - v2984);
																	let v2994 = (v2988 - v2985);
																	let v2995 = (v2989 - v2986);
																	let v2996 = (v2990 - v2987);
																	let v2997 = (v2982 - v2988);
																	let v2998 = (v2983 - v2989);
																	let v2999 = (v2984 - v2990);
																	let v3000 = ((v2992 * v2996) - (v2993 * v2995));
																	let v3001 = ((v2993 * v2994) - (v2991 * v2996));
																	let v3002 = ((v2991 * v2995) - (v2992 * v2994));
																	let v3003 = inverseSqrt((((v3002 * v3002) + ((v3000 * v3000) + (v3001 * v3001))) + 1e-30f));
																	let v3004 = (v3000 * v3003);
																	let v3005 = (v3001 * v3003);
																	let v3006 = (v3002 * v3003);
																	let v3007 = ((v2984 * v3006) + ((v2982 * v3004) + (v2983 * v3005)));
																	let v3008 = (-v3007);
																	var v3009 = v2926;
																	var v3010 = v2927;
																	if (!((v3007 * v3007) >= v2927)) {
																		let v3011 = ((((((v2982 * v2992) - (v2983 * v2991)) * v3006) + ((((v2983 * v2993) - (v2984 * v2992)) * v3004) + (((v2984 * v2991) - (v2982 * v2993)) * v3005))) > 0f) & (((((v2985 * v2995) - (v2986 * v2994)) * v3006) + ((((v2986 * v2996) - (v2987 * v2995)) * v3004) + (((v2987 * v2994) - (v2985 * v2996)) * v3005))) > 0f));
																		let v3012 = ((((((v2988 * v2998) - (v2989 * v2997)) * v3006) + ((((v2989 * v2999) - (v2990 * v2998)) * v3004) + (((v2990 * v2997) - (v2988 * v2999)) * v3005))) > 0f) & v3011);
																		var v3013 = f32();
																		var v3014 = f32();
																		var v3015 = f32();
																		var v3016 = false;
																		var v3017 = true;
																		if (!v3012) {
																			let v3018 = min(max(((-((v2984 * v2993) + ((v2982 * v2991) + (v2983 * v2992)))) / (((v2993 * v2993) + ((v2991 * v2991) + (v2992 * v2992))) + 1e-36f)), 0f), 1f);
																			let v3019 = (v2982 + (v2991 * v3018));
																			let v3020 = (v2983 + (v2992 * v3018));
																			let v3021 = (v2984 + (v2993 * v3018));
																			let v3022 = min(max(((-((v2987 * v2996) + ((v2985 * v2994) + (v2986 * v2995)))) / (((v2996 * v2996) + ((v2994 * v2994) + (v2995 * v2995))) + 1e-36f)), 0f), 1f);
																			let v3023 = (v2985 + (v2994 * v3022));
																			let v3024 = (v2986 + (v2995 * v3022));
																			let v3025 = (v2987 + (v2996 * v3022));
																			let v3026 = (((v3021 * v3021) + ((v3019 * v3019) + (v3020 * v3020))) < ((v3025 * v3025) + ((v3023 * v3023) + (v3024 * v3024))));
																			let v3027 = select(v3023, v3019, v3026);
																			let v3028 = select(v3024, v3020, v3026);
																			let v3029 = select(v3025, v3021, v3026);
																			let v3030 = min(max(((-((v2990 * v2999) + ((v2988 * v2997) + (v2989 * v2998)))) / (((v2999 * v2999) + ((v2997 * v2997) + (v2998 * v2998))) + 1e-36f)), 0f), 1f);
																			let v3031 = (v2988 + (v2997 * v3030));
																			let v3032 = (v2989 + (v2998 * v3030));
																			let v3033 = (v2990 + (v2999 * v3030));
																			let v3034 = (((v3029 * v3029) + ((v3027 * v3027) + (v3028 * v3028))) < ((v3033 * v3033) + ((v3031 * v3031) + (v3032 * v3032))));
																			let v3035 = select(v3031, v3027, v3034);
																			let v3036 = select(v3032, v3028, v3034);
																			let v3037 = select(v3033, v3029, v3034);
																			v3013 = (-v3037);
																			v3014 = (-v3036);
																			v3015 = (-v3035);
																			v3016 = (((v3037 * v3037) + ((v3035 * v3035) + (v3036 * v3036))) < v2927);
																			v3017 = false;
																		}
																		var v3038 = v3013;
																		var v3039 = v3014;
																		var v3040 = v3015;
																		var v3041 = v3016;
																		if v3017 {
																			v3038 = (v3006 * v3008);
																			v3039 = (v3005 * v3008);
																			v3040 = (v3004 * v3008);
																			v3041 = true;
																		}
																		var v3042 = v2926;
																		var v3043 = v2927;
																		if v3041 {
																			v3042 = true;
																			v3043 = (((v3040 * v3040) + (v3039 * v3039)) + (v3038 * v3038));
																		}
																		v3009 = v3042;
																		v3010 = v3043;
																	}
																	v2980 = v3010;
																	v2981 = v3009;
																}
																let v3044 = (v2925 + 1u);
																if (v3044 == v2859) {
																	v2923 = v2980;
																	v2924 = v2981;
																	break;
																}
																else {
																	v2920 = v3044;
																	v2921 = v2981;
																	v2922 = v2980;
																	continue;
																}
															}
															v2915 = true;
															v2916 = v2924;
															v2917 = v2923;
														}
														v2911 = v2917;
														v2912 = v2916;
														v2913 = v2915;
														v2914 = v2856;
													}
													var v3045 = u32();
													var v3046 = u32();
													var v3047 = f32();
													var v3048 = true;
													if (v2857 != 0u) {
														let v3049 = (v2857 + 4294967295u);
														let v3050 = stack[v3049 * 2u];
														let v3051 = stack[v3049 * 2u + 1u];
														v3045 = v3049;
														v3046 = v3050;
														v3047 = bitcast<f32>(v3051);
														v3048 = false;
													}
													if v3048 {
														v2841 = v2911;
														v2842 = v2912;
														v2843 = v2913;
														v2844 = v2914;
														break;
													}
													else {
														v2834 = v2911;
														v2835 = v2912;
														v2836 = v2913;
														v2837 = v3047;
														v2838 = v3046;
														v2839 = v2914;
														v2840 = v3045;
														continue;
													}
												}
												v2821 = (!(select(select(max(sqrt(v2844), v2827), v2827, v2843), sqrt(v2841), v2842) < v2827));
											}
											var v3052 = v2266;
											var v3053 = v2265;
											var v3054 = v2264;
											var v3055 = v2263;
											var v3056 = v2262;
											var v3057 = v2261;
											if v2821 {
												var v3058 = u32();
												var v3059 = u32();
												var v3060 = f32();
												var v3061 = f32();
												var v3062 = f32();
												var v3063 = f32();
												var v3064 = u32();
												var v3065 = f32();
												var v3066 = f32();
												var v3067 = f32();
												var v3068 = f32();
												var v3069 = f32();
												var v3070 = f32();
												var v3071 = f32();
												var v3072 = u32();
												var v3073 = false;
												var v3074 = true;
												if v17 {
													let v3075 = colliders_[v686 + 19u];
													let v3076 = bitcast<f32>(v3075.z);
													let v3077 = bitcast<f32>(v3075.w);
													let v3078 = colliders_[v686 + 20u];
													let v3079 = bitcast<f32>(v3078.x);
													let v3080 = bitcast<f32>(v3078.y);
													let v3081 = bitcast<f32>(v3078.z);
													let v3082 = bitcast<f32>(v3078.w);
													let v3083 = colliders_[v686 + 21u];
													let v3084 = bitcast<f32>(v3083.x);
													let v3085 = bitcast<f32>(v3083.y);
													let v3086 = bitcast<f32>(v3083.z);
													let v3087 = (((v2806 * v3076) + (v2807 * v3080)) + (v2808 * v3084));
													let v3088 = (((v2806 * v3077) + (v2807 * v3081)) + (v2808 * v3085));
													let v3089 = (((v2806 * v3079) + (v2807 * v3082)) + (v2808 * v3086));
													let v3090 = (((v3076 * 0f) + (v3080 * 0f)) + (v3084 * 0f));
													let v3091 = (((v3077 * 0f) + (v3081 * 0f)) + (v3085 * 0f));
													let v3092 = (((v3079 * 0f) + (v3082 * 0f)) + (v3086 * 0f));
													let v3093 = ((v2371 << 12u) | v685);
													let v3094 = (v2261 == 0u);
													let v3095 = (!v3094);
													var v3096 = v2266;
													var v3097 = v2265;
													var v3098 = v2264;
													var v3099 = v2263;
													var v3100 = v2262;
													if (!select(v3094, true, v39)) {
														let v3101 = stack[71u];
														let v3102 = v35 + (v3101 & 4095u) * 27u;
														let v3103 = colliders_[v3102 + 24u];
														let v3104 = colliders_[v2230 + 24u];
														var v3105 = v2262;
														var v3106 = v2263;
														var v3107 = v2264;
														var v3108 = v2265;
														var v3109 = v2266;
														if (v3103.w != v3104.w) {
															let v3110 = stack[67u];
															let v3111 = bitcast<f32>(v3110);
															var v3112 = u32();
															var v3113 = f32();
															var v3114 = f32();
															var v3115 = f32();
															var v3116 = f32();
															var v3117 = true;
															if (!(v2804 < v3111)) {
																var v3118 = v2262;
																var v3119 = v2263;
																var v3120 = v2264;
																var v3121 = v2265;
																var v3122 = v2266;
																if (v2804 < v2266) {
																	v3118 = v3093;
																	v3119 = v3089;
																	v3120 = v3088;
																	v3121 = v3087;
																	v3122 = v2804;
																}
																v3112 = v3118;
																v3113 = v3119;
																v3114 = v3120;
																v3115 = v3121;
																v3116 = v3122;
																v3117 = false;
															}
															var v3123 = v3112;
															var v3124 = v3113;
															var v3125 = v3114;
															var v3126 = v3115;
															var v3127 = v3116;
															if v3117 {
																let v3128 = stack[64u];
																let v3129 = stack[65u];
																let v3130 = stack[66u];
																v3123 = v3101;
																v3124 = bitcast<f32>(v3130);
																v3125 = bitcast<f32>(v3129);
																v3126 = bitcast<f32>(v3128);
																v3127 = v3111;
															}
															v3105 = v3123;
															v3106 = v3124;
															v3107 = v3125;
															v3108 = v3126;
															v3109 = v3127;
														}
														v3096 = v3109;
														v3097 = v3108;
														v3098 = v3107;
														v3099 = v3106;
														v3100 = v3105;
													}
													var v3131 = 0u;
													var v3132 = true;
													if v3095 {
														let v3133 = (v2804 * v3087);
														let v3134 = (v2804 * v3088);
														let v3135 = (v2804 * v3089);
														var v3136 = 0u;
														var v3137 = bool();
														var v3138 = u32();
														loop {
															let v3139 = v3136;
															let v3140 = v3139 * 2u;
															let v3141 = stack[v3140 * 4u + 67u];
															let v3142 = bitcast<f32>(v3141);
															var v3143 = u32();
															var v3144 = true;
															var v3145 = v3139;
															var v3146 = true;
															if (v3142 <= v2804) {
																let v3147 = stack[v3140 * 4u + 64u];
																let v3148 = stack[v3140 * 4u + 65u];
																let v3149 = stack[v3140 * 4u + 66u];
																var v3150 = u32();
																var v3151 = false;
																var v3152 = true;
																if (!((v3142 - ((v3135 * bitcast<f32>(v3149)) + ((v3133 * bitcast<f32>(v3147)) + (v3134 * bitcast<f32>(v3148))))) <= (abs(v3142) * 0.3f))) {
																	let v3153 = (v3139 + 1u);
																	v3150 = v3153;
																	v3151 = true;
																	v3152 = (v3153 == v2261);
																}
																v3143 = v3150;
																v3144 = v3151;
																v3145 = v2261;
																v3146 = v3152;
															}
															if v3146 {
																v3137 = v3144;
																v3138 = v3145;
																break;
															}
															else {
																v3136 = v3143;
																continue;
															}
														}
														v3131 = v3138;
														v3132 = v3137;
													}
													var v3154 = v2261;
													var v3155 = u32();
													var v3156 = f32();
													var v3157 = f32();
													var v3158 = f32();
													var v3159 = f32();
													var v3160 = f32();
													var v3161 = f32();
													var v3162 = f32();
													var v3163 = u32();
													var v3164 = false;
													if v3132 {
														var v3165 = v3131;
														var v3166 = v3093;
														var v3167 = v3092;
														var v3168 = v3091;
														var v3169 = v3090;
														var v3170 = v2804;
														var v3171 = v3089;
														var v3172 = v3088;
														var v3173 = v3087;
														if (v3131 < v2261) {
															let v3174 = (abs(v2804) * 0.3f);
															var v3175 = v3131;
															var v3176 = v3131;
															var v3177 = v3093;
															var v3178 = v3092;
															var v3179 = v3091;
															var v3180 = v3090;
															var v3181 = v2804;
															var v3182 = v3089;
															var v3183 = v3088;
															var v3184 = v3087;
															var v3185 = f32();
															var v3186 = f32();
															var v3187 = f32();
															var v3188 = f32();
															var v3189 = f32();
															var v3190 = f32();
															var v3191 = f32();
															var v3192 = u32();
															var v3193 = u32();
															loop {
																let v3194 = v3175;
																let v3195 = v3176;
																let v3196 = v3177;
																let v3197 = v3178;
																let v3198 = v3179;
																let v3199 = v3180;
																let v3200 = v3181;
																let v3201 = v3182;
																let v3202 = v3183;
																let v3203 = v3184;
																let v3204 = v3194 * 2u;
																let v3205 = stack[v3204 * 4u + 64u];
																let v3206 = bitcast<f32>(v3205);
																let v3207 = stack[v3204 * 4u + 65u];
																let v3208 = bitcast<f32>(v3207);
																let v3209 = stack[v3204 * 4u + 66u];
																let v3210 = bitcast<f32>(v3209);
																let v3211 = stack[v3204 * 4u + 67u];
																let v3212 = bitcast<f32>(v3211);
																var v3213 = v3203;
																var v3214 = v3202;
																var v3215 = v3201;
																var v3216 = v3200;
																var v3217 = v3199;
																var v3218 = v3198;
																var v3219 = v3197;
																var v3220 = v3196;
																var v3221 = v3195;
																if (!((v2804 - ((v3089 * (v3210 * v3212)) + ((v3087 * (v3206 * v3212)) + (v3088 * (v3208 * v3212))))) <= v3174)) {
																	let v3222 = stack[v3204 * 4u + 71u];
																	let v3223 = stack[v3204 * 4u + 70u];
																	let v3224 = stack[v3204 * 4u + 69u];
																	let v3225 = stack[v3204 * 4u + 68u];
																	let v3226 = v3195 * 2u;
																	stack[v3226 * 4u + 64u] = bitcast<u32>(v3203);
																	stack[v3226 * 4u + 65u] = bitcast<u32>(v3202);
																	stack[v3226 * 4u + 66u] = bitcast<u32>(v3201);
																	stack[v3226 * 4u + 67u] = bitcast<u32>(v3200);
																	stack[v3226 * 4u + 68u] = bitcast<u32>(v3199);
																	stack[v3226 * 4u + 69u] = bitcast<u32>(v3198);
																	stack[v3226 * 4u + 70u] = bitcast<u32>(v3197);
																	stack[v3226 * 4u + 71u] = v3196;
																	v3213 = v3206;
																	v3214 = v3208;
																	v3215 = v3210;
																	v3216 = v3212;
																	v3217 = bitcast<f32>(v3225);
																	v3218 = bitcast<f32>(v3224);
																	v3219 = bitcast<f32>(v3223);
																	v3220 = v3222;
																	v3221 = (v3195 + 1u);
																}
																let v3227 = (v3194 + 1u);
																if (v3227 == v2261) {
																	v3185 = v3213;
																	v3186 = v3214;
																	v3187 = v3215;
																	v3188 = v3216;
																	v3189 = v3217;
																	v3190 = v3218;
																	v3191 = v3219;
																	v3192 = v3220;
																	v3193 = v3221;
																	break;
																}
																else {
																	v3175 = v3227;
																	v3176 = v3221;
																	v3177 = v3220;
																	v3178 = v3219;
																	v3179 = v3218;
																	v3180 = v3217;
																	v3181 = v3216;
																	v3182 = v3215;
																	v3183 = v3214;
																	v3184 = v3213;
																	continue;
																}
															}
															v3165 = v3193;
															v3166 = v3192;
															v3167 = v3191;
															v3168 = v3190;
															v3169 = v3189;
															v3170 = v3188;
															v3171 = v3187;
															v3172 = v3186;
															v3173 = v3185;
														}
														v3154 = v3165;
														v3155 = v3166;
														v3156 = v3167;
														v3157 = v3168;
														v3158 = v3169;
														v3159 = v3170;
														v3160 = v3171;
														v3161 = v3172;
														v3162 = v3173;
														v3163 = v3165;
														v3164 = (v3165 < 4u);
													}
													v3058 = v3154;
													v3059 = v3100;
													v3060 = v3099;
													v3061 = v3098;
													v3062 = v3097;
													v3063 = v3096;
													v3064 = v3155;
													v3065 = v3156;
													v3066 = v3157;
													v3067 = v3158;
													v3068 = v3159;
													v3069 = v3160;
													v3070 = v3161;
													v3071 = v3162;
													v3072 = v3163;
													v3073 = v3164;
													v3074 = false;
												}
												var v3228 = v3058;
												var v3229 = v3059;
												var v3230 = v3060;
												var v3231 = v3061;
												var v3232 = v3062;
												var v3233 = v3063;
												var v3234 = v3064;
												var v3235 = v3065;
												var v3236 = v3066;
												var v3237 = v3067;
												var v3238 = v3068;
												var v3239 = v3069;
												var v3240 = v3070;
												var v3241 = v3071;
												var v3242 = v3072;
												var v3243 = v3073;
												if v3074 {
													let v3244 = colliders_[v686 + 1u];
													let v3245 = (v2371 * 3u);
													let v3246 = v3244.x * 4u + v3245;
													let v3247 = pool_[v3246];
													let v3248 = pool_[v3246 + 1u];
													let v3249 = pool_[v3246 + 2u];
													let v3250 = ((v3248 | v3247) | v3249);
													var v3251 = v2808;
													var v3252 = v2807;
													var v3253 = v2806;
													var v3254 = v2804;
													if ((v3250 & 1073741823u) != 0u) {
														let v3255 = colliders_[v686];
														let v3256 = (v733 - (v2804 * v2808));
														let v3257 = (v732 - (v2804 * v2807));
														let v3258 = (v731 - (v2804 * v2806));
														let v3259 = v3255.z + v3245;
														let v3260 = pool_[v3259 * 4u];
														let v3261 = bitcast<f32>(v3260);
														let v3262 = pool_[v3259 * 4u + 1u];
														let v3263 = bitcast<f32>(v3262);
														let v3264 = pool_[v3259 * 4u + 2u];
														let v3265 = bitcast<f32>(v3264);
														let v3266 = ((((v2268 * v3261) + (v2271 * v3263)) + (v2275 * v3265)) - v3258);
														let v3267 = ((((v2269 * v3261) + (v2273 * v3263)) + (v2276 * v3265)) - v3257);
														let v3268 = ((((v2270 * v3261) + (v2274 * v3263)) + (v2278 * v3265)) - v3256);
														stack[0u] = bitcast<u32>(v3266);
														stack[1u] = bitcast<u32>(v3267);
														stack[2u] = bitcast<u32>(v3268);
														let v3269 = pool_[v3259 * 4u + 4u];
														let v3270 = bitcast<f32>(v3269);
														let v3271 = pool_[v3259 * 4u + 5u];
														let v3272 = bitcast<f32>(v3271);
														let v3273 = pool_[v3259 * 4u + 6u];
														let v3274 = bitcast<f32>(v3273);
														let v3275 = ((((v2268 * v3270) + (v2271 * v3272)) + (v2275 * v3274)) - v3258);
														let v3276 = ((((v2269 * v3270) + (v2273 * v3272)) + (v2276 * v3274)) - v3257);
														let v3277 = ((((v2270 * v3270) + (v2274 * v3272)) + (v2278 * v3274)) - v3256);
														stack[3u] = bitcast<u32>(v3275);
														stack[4u] = bitcast<u32>(v3276);
														stack[5u] = bitcast<u32>(v3277);
														let v3278 = pool_[v3259 * 4u + 8u];
														let v3279 = bitcast<f32>(v3278);
														let v3280 = pool_[v3259 * 4u + 9u];
														let v3281 = bitcast<f32>(v3280);
														let v3282 = pool_[v3259 * 4u + 10u];
														let v3283 = bitcast<f32>(v3282);
														let v3284 = ((((v2268 * v3279) + (v2271 * v3281)) + (v2275 * v3283)) - v3258);
														let v3285 = ((((v2269 * v3279) + (v2273 * v3281)) + (v2276 * v3283)) - v3257);
														let v3286 = ((((v2270 * v3279) + (v2274 * v3281)) + (v2278 * v3283)) - v3256);
														stack[6u] = bitcast<u32>(v3284);
														stack[7u] = bitcast<u32>(v3285);
														stack[8u] = bitcast<u32>(v3286);
														let v3287 = (v3275 - v3266);
														let v3288 = (v3276 - v3267);
														let v3289 = (v3277 - v3268);
														let v3290 = (v3284 - v3266);
														let v3291 = (v3285 - v3267);
														let v3292 = (v3286 - v3268);
														let v3293 = ((v3288 * v3292) - (v3289 * v3291));
														let v3294 = ((v3289 * v3290) - (v3287 * v3292));
														let v3295 = ((v3287 * v3291) - (v3288 * v3290));
														var v3296 = 1f;
														if v2370 {
															let v3297 = inverseSqrt((((v3295 * v3295) + ((v3293 * v3293) + (v3294 * v3294))) + 1e-30f));
															v3296 = ((v2808 * (v3295 * v3297)) + ((v2806 * (v3293 * v3297)) + (v2807 * (v3294 * v3297))));
														}
														var v3298 = v2806;
														var v3299 = v2807;
														var v3300 = v2808;
														if v2370 {
															let v3301 = inverseSqrt((((v3295 * v3295) + ((v3293 * v3293) + (v3294 * v3294))) + 1e-30f));
															let v3302 = select(1f, (-1f), (v3296 < 0f));
															v3298 = (v3302 * (v3293 * v3301));
															v3299 = (v3302 * (v3294 * v3301));
															v3300 = (v3302 * (v3295 * v3301));
														}
														let v3303 = (((v2268 * v3298) + (v2269 * v3299)) + (v2270 * v3300));
														let v3304 = (((v2271 * v3298) + (v2273 * v3299)) + (v2274 * v3300));
														let v3305 = (((v2275 * v3298) + (v2276 * v3299)) + (v2278 * v3300));
														let v3306 = (v3270 - v3261);
														let v3307 = (v3272 - v3263);
														let v3308 = (v3274 - v3265);
														let v3309 = (v3279 - v3261);
														let v3310 = (v3281 - v3263);
														let v3311 = (v3283 - v3265);
														let v3312 = sqrt(((v3305 * v3305) + ((v3303 * v3303) + (v3304 * v3304))));
														let v3313 = select(v3312, (-v3312), (((((v3306 * v3310) - (v3307 * v3309)) * v3305) + ((((v3307 * v3311) - (v3308 * v3310)) * v3303) + (((v3308 * v3309) - (v3306 * v3311)) * v3304))) < 0f));
														let v3314 = (v3313 * 0.001953125f);
														let v3315 = (1f / (((v3293 * v3298) + (v3294 * v3299)) + (v3295 * v3300)));
														let v3316 = min(min(v2291, v2292), v2294);
														let v3317 = max(max((((v2268 * v2268) + (v2269 * v2269)) + (v2270 * v2270)), (((v2271 * v2271) + (v2273 * v2273)) + (v2274 * v2274))), (((v2275 * v2275) + (v2276 * v2276)) + (v2278 * v2278)));
														let v3318 = ((!(v3316 == 0f)) & ((v3316 * v3316) > (v3317 * 0.6f)));
														var v3319 = 0u;
														var v3320 = f32();
														var v3321 = f32();
														var v3322 = f32();
														var v3323 = f32();
														var v3324 = f32();
														var v3325 = f32();
														var v3326 = f32();
														var v3327 = f32();
														var v3328 = u32();
														loop {
															let v3329 = v3319;
															let v3330 = v3320;
															let v3331 = v3321;
															let v3332 = v3322;
															let v3333 = v3323;
															var v3334 = u32();
															var v3335 = v3333;
															var v3336 = v3332;
															var v3337 = v3331;
															var v3338 = v3330;
															var v3339 = true;
															if (v3329 != 3u) {
																let v3340 = (v3329 + 1u);
																let v3341 = v3246 + v3329;
																let v3342 = pool_[v3341];
																let v3343 = f32(i32(u32(i32((v3342 << 22u)) >> 22u)));
																let v3344 = f32(i32(u32(i32((v3342 << 12u)) >> 22u)));
																let v3345 = f32(i32(u32(i32((v3342 << 2u)) >> 22u)));
																let v3346 = (v3314 * ((v2282 * v3345) + ((v2280 * v3343) + (v2281 * v3344))));
																let v3347 = (v3314 * ((v2286 * v3345) + ((v2284 * v3343) + (v2285 * v3344))));
																let v3348 = (v3314 * ((v2290 * v3345) + ((v2287 * v3343) + (v2289 * v3344))));
																let v3349 = v3329 * 3u;
																stack[v3349 + 9u] = bitcast<u32>(v3346);
																stack[v3349 + 10u] = bitcast<u32>(v3347);
																stack[v3349 + 11u] = bitcast<u32>(v3348);
																let v3350 = select(v3318, true, (!(((v3348 * v3348) + ((v3346 * v3346) + (v3347 * v3347))) > 0.09f)));
																let v3351 = (!v3350);
																var v3352 = v2804;
																var v3353 = v2806;
																var v3354 = v2807;
																var v3355 = v2808;
																if v3350 {
																	let v3356 = ((v3329 + 2u) % 3u) * 3u;
																	let v3357 = stack[v3356];
																	let v3358 = stack[v3356 + 1u];
																	let v3359 = stack[v3356 + 2u];
																	let v3360 = select(v3340, 0u, (v3340 == 3u)) * 3u;
																	let v3361 = stack[v3360];
																	let v3362 = bitcast<f32>(v3361);
																	let v3363 = stack[v3360 + 1u];
																	let v3364 = bitcast<f32>(v3363);
																	let v3365 = stack[v3360 + 2u];
																	let v3366 = bitcast<f32>(v3365);
																	let v3367 = (bitcast<f32>(v3357) - v3362);
																	let v3368 = (bitcast<f32>(v3358) - v3364);
																	let v3369 = (bitcast<f32>(v3359) - v3366);
																	let v3370 = (v3315 * ((v3299 * v3369) - (v3300 * v3368)));
																	let v3371 = (v3315 * ((v3300 * v3367) - (v3298 * v3369)));
																	let v3372 = (v3315 * ((v3298 * v3368) - (v3299 * v3367)));
																	let v3373 = v3329 * 3u;
																	stack[v3373 + 18u] = bitcast<u32>(v3370);
																	stack[v3373 + 19u] = bitcast<u32>(v3371);
																	stack[v3373 + 20u] = bitcast<u32>(v3372);
																	local1[v3329] = bitcast<u32>((-((v3366 * v3372) + ((v3362 * v3370) + (v3364 * v3371)))));
																	v3352 = v3330;
																	v3353 = v3331;
																	v3354 = v3332;
																	v3355 = v3333;
																}
																v3334 = v3340;
																v3335 = v3355;
																v3336 = v3354;
																v3337 = v3353;
																v3338 = v3352;
																v3339 = v3351;
															}
															if v3339 {
																v3324 = v3335;
																v3325 = v3336;
																v3326 = v3337;
																v3327 = v3338;
																v3328 = v3329;
																break;
															}
															else {
																v3319 = v3334;
																v3320 = v3338;
																v3321 = v3337;
																v3322 = v3336;
																v3323 = v3335;
																continue;
															}
														}
														var v3374 = v3324;
														var v3375 = v3325;
														var v3376 = v3326;
														var v3377 = v3327;
														if (v3328 > 2u) {
															var v3378 = 0u;
															var v3379 = 0f;
															var v3380 = 0f;
															var v3381 = 0f;
															var v3382 = 0f;
															var v3383 = f32();
															var v3384 = f32();
															var v3385 = f32();
															var v3386 = f32();
															loop {
																let v3387 = v3378;
																let v3388 = v3379;
																let v3389 = v3380;
																let v3390 = v3381;
																let v3391 = v3382;
																let v3392 = (v3387 + 1u);
																let v3393 = (v3392 == 3u);
																let v3394 = select(v3392, 0u, v3393);
																let v3395 = v3387 * 3u;
																let v3396 = stack[v3395];
																let v3397 = stack[v3395 + 1u];
																let v3398 = stack[v3395 + 2u];
																let v3399 = v3394 * 3u;
																let v3400 = stack[v3399];
																let v3401 = stack[v3399 + 1u];
																let v3402 = stack[v3399 + 2u];
																let v3403 = (bitcast<f32>(v3396) - bitcast<f32>(v3400));
																let v3404 = (bitcast<f32>(v3397) - bitcast<f32>(v3401));
																let v3405 = (bitcast<f32>(v3398) - bitcast<f32>(v3402));
																let v3406 = v3387 * 3u;
																let v3407 = stack[v3406 + 9u];
																let v3408 = stack[v3406 + 10u];
																let v3409 = stack[v3406 + 11u];
																let v3410 = v3394 * 3u;
																let v3411 = stack[v3410 + 9u];
																let v3412 = stack[v3410 + 10u];
																let v3413 = stack[v3410 + 11u];
																let v3414 = (((v3403 * (bitcast<f32>(v3407) - bitcast<f32>(v3411))) + (v3404 * (bitcast<f32>(v3408) - bitcast<f32>(v3412)))) + (v3405 * (bitcast<f32>(v3409) - bitcast<f32>(v3413))));
																let v3415 = ((v3414 * 0.5f) * min(max((4f - ((abs(v3414) * 4f) / (sqrt((((v3403 * v3403) + (v3404 * v3404)) + (v3405 * v3405))) * 0.7f))), 0f), 1f));
																let v3416 = local1[v3387];
																let v3417 = bitcast<f32>(v3416);
																let v3418 = local1[v3394];
																let v3419 = bitcast<f32>(v3418);
																let v3420 = (v3388 + ((v3417 * v3419) * v3415));
																let v3421 = v3387 * 3u;
																let v3422 = stack[v3421 + 18u];
																let v3423 = stack[v3421 + 19u];
																let v3424 = stack[v3421 + 20u];
																let v3425 = v3394 * 3u;
																let v3426 = stack[v3425 + 18u];
																let v3427 = stack[v3425 + 19u];
																let v3428 = stack[v3425 + 20u];
																let v3429 = (v3389 + (((v3419 * bitcast<f32>(v3422)) + (v3417 * bitcast<f32>(v3426))) * v3415));
																let v3430 = (v3390 + (((v3419 * bitcast<f32>(v3423)) + (v3417 * bitcast<f32>(v3427))) * v3415));
																let v3431 = (v3391 + (((v3419 * bitcast<f32>(v3424)) + (v3417 * bitcast<f32>(v3428))) * v3415));
																if v3393 {
																	v3383 = v3420;
																	v3384 = v3429;
																	v3385 = v3430;
																	v3386 = v3431;
																	break;
																}
																else {
																	v3378 = v3392;
																	v3379 = v3420;
																	v3380 = v3429;
																	v3381 = v3430;
																	v3382 = v3431;
																	continue;
																}
															}
															var v3432 = v2808;
															var v3433 = v2807;
															var v3434 = v2806;
															var v3435 = v2804;
															if (!(v3383 >= 0f)) {
																let v3436 = min(max((((v3383 * 2f) / v42) + 2f), 0f), 1f);
																let v3437 = ((v3300 * v3386) + ((v3299 * v3385) + (v3298 * v3384)));
																let v3438 = (v3298 - ((v3384 - (v3298 * v3437)) * v3436));
																let v3439 = (v3299 - ((v3385 - (v3299 * v3437)) * v3436));
																let v3440 = (v3300 - ((v3386 - (v3300 * v3437)) * v3436));
																let v3441 = inverseSqrt((((v3440 * v3440) + ((v3438 * v3438) + (v3439 * v3439))) + 1e-30f));
																v3432 = (v3440 * v3441);
																v3433 = (v3439 * v3441);
																v3434 = (v3438 * v3441);
																v3435 = (v2804 + (abs(v3296) * min((-v3383), v42)));
															}
															v3374 = v3432;
															v3375 = v3433;
															v3376 = v3434;
															v3377 = v3435;
														}
														v3251 = v3374;
														v3252 = v3375;
														v3253 = v3376;
														v3254 = v3377;
													}
													var v3442 = u32();
													var v3443 = u32();
													var v3444 = f32();
													var v3445 = f32();
													var v3446 = f32();
													var v3447 = f32();
													var v3448 = u32();
													var v3449 = f32();
													var v3450 = f32();
													var v3451 = f32();
													var v3452 = f32();
													var v3453 = f32();
													var v3454 = f32();
													var v3455 = f32();
													var v3456 = u32();
													var v3457 = v3073;
													var v3458 = true;
													if v2379 {
														let v3459 = colliders_[v686];
														let v3460 = v3459.z + v3245;
														let v3461 = ((v2270 * v2808) + ((v2268 * v2806) + (v2269 * v2807)));
														let v3462 = ((v2274 * v2808) + ((v2271 * v2806) + (v2273 * v2807)));
														let v3463 = ((v2278 * v2808) + ((v2275 * v2806) + (v2276 * v2807)));
														let v3464 = pool_[v3460 * 4u];
														let v3465 = bitcast<f32>(v3464);
														let v3466 = pool_[v3460 * 4u + 1u];
														let v3467 = bitcast<f32>(v3466);
														let v3468 = pool_[v3460 * 4u + 2u];
														let v3469 = bitcast<f32>(v3468);
														let v3470 = pool_[v3460 * 4u + 4u];
														let v3471 = pool_[v3460 * 4u + 5u];
														let v3472 = pool_[v3460 * 4u + 6u];
														let v3473 = (bitcast<f32>(v3470) - v3465);
														let v3474 = (bitcast<f32>(v3471) - v3467);
														let v3475 = (bitcast<f32>(v3472) - v3469);
														let v3476 = pool_[v3460 * 4u + 8u];
														let v3477 = pool_[v3460 * 4u + 9u];
														let v3478 = pool_[v3460 * 4u + 10u];
														let v3479 = (bitcast<f32>(v3476) - v3465);
														let v3480 = (bitcast<f32>(v3477) - v3467);
														let v3481 = (bitcast<f32>(v3478) - v3469);
														let v3482 = (((v3463 * ((v3473 * v3480) - (v3474 * v3479))) + ((v3461 * ((v3474 * v3481) - (v3475 * v3480))) + (v3462 * ((v3475 * v3479) - (v3473 * v3481))))) < 0f);
														var v3483 = 0f;
														var v3484 = 0u;
														var v3485 = f32();
														loop {
															let v3486 = v3483;
															let v3487 = v3484;
															let v3488 = (v3487 + v3245);
															let v3489 = (v3487 + 1u);
															let v3490 = (v3489 == 3u);
															let v3491 = (select(v3489, 0u, v3490) + v3245);
															let v3492 = v3459.z + v3491;
															let v3493 = pool_[v3492 * 4u];
															let v3494 = pool_[v3492 * 4u + 1u];
															let v3495 = pool_[v3492 * 4u + 2u];
															let v3496 = v3459.z + v3488;
															let v3497 = pool_[v3496 * 4u];
															let v3498 = pool_[v3496 * 4u + 1u];
															let v3499 = pool_[v3496 * 4u + 2u];
															let v3500 = (bitcast<f32>(v3493) - bitcast<f32>(v3497));
															let v3501 = (bitcast<f32>(v3494) - bitcast<f32>(v3498));
															let v3502 = (bitcast<f32>(v3495) - bitcast<f32>(v3499));
															let v3503 = v3244.x * 4u + v3488;
															let v3504 = pool_[v3503];
															let v3505 = v3244.x * 4u + v3491;
															let v3506 = pool_[v3505];
															let v3507 = ((v3500 * f32(i32((u32(i32((v3504 << 22u)) >> 22u) - u32(i32((v3506 << 22u)) >> 22u))))) + (v3501 * f32(i32((u32(i32((v3504 << 12u)) >> 22u) - u32(i32((v3506 << 12u)) >> 22u))))));
															let v3508 = ((v3502 * f32(i32((u32(i32((v3504 << 2u)) >> 22u) - u32(i32((v3506 << 2u)) >> 22u))))) + v3507);
															let v3509 = max(v3486, (select(v3508, (-v3508), v3482) / (((((v3500 * v3500) + (v3501 * v3501)) + (v3502 * v3502)) * 512f) + 1e-36f)));
															if v3490 {
																v3485 = v3509;
																break;
															}
															else {
																v3483 = v3509;
																v3484 = v3489;
																continue;
															}
														}
														let v3510 = colliders_[v686 + 25u];
														var v3511 = v2261;
														var v3512 = v2262;
														var v3513 = v2263;
														var v3514 = v2264;
														var v3515 = v2265;
														var v3516 = v2266;
														var v3517 = u32();
														var v3518 = f32();
														var v3519 = f32();
														var v3520 = f32();
														var v3521 = f32();
														var v3522 = f32();
														var v3523 = f32();
														var v3524 = f32();
														var v3525 = u32();
														var v3526 = v3073;
														if (!(bitcast<f32>(v3510.y) > 0f)) {
															let v3527 = (v3485 / sqrt(((v3463 * v3463) + ((v3461 * v3461) + (v3462 * v3462)))));
															let v3528 = select(0f, (-sqrt(v3527)), ((v38 * v3527) > 0.25f));
															let v3529 = (v2808 * v3528);
															let v3530 = (v2807 * v3528);
															let v3531 = (v2806 * v3528);
															let v3532 = colliders_[v686 + 26u];
															let v3533 = (v36 * bitcast<f32>(v3532.y));
															let v3534 = (v36 * bitcast<f32>(v3532.z));
															let v3535 = (v36 * bitcast<f32>(v3532.w));
															let v3536 = select((v3535 * 1e+06f), v3535, v37);
															let v3537 = (v3254 + (v38 * min((((((v3533 + v3534) + v3536) * 0.7853982f) / (((v3533 * v3536) + ((v3533 * v3534) + (v3534 * v3536))) + 1e-20f)) * 0.03f), 0.1f)));
															let v3538 = colliders_[v686 + 19u];
															let v3539 = bitcast<f32>(v3538.z);
															let v3540 = bitcast<f32>(v3538.w);
															let v3541 = colliders_[v686 + 20u];
															let v3542 = bitcast<f32>(v3541.x);
															let v3543 = bitcast<f32>(v3541.y);
															let v3544 = bitcast<f32>(v3541.z);
															let v3545 = bitcast<f32>(v3541.w);
															let v3546 = colliders_[v686 + 21u];
															let v3547 = bitcast<f32>(v3546.x);
															let v3548 = bitcast<f32>(v3546.y);
															let v3549 = bitcast<f32>(v3546.z);
															let v3550 = (((v3253 * v3539) + (v3252 * v3543)) + (v3251 * v3547));
															let v3551 = (((v3253 * v3540) + (v3252 * v3544)) + (v3251 * v3548));
															let v3552 = (((v3253 * v3542) + (v3252 * v3545)) + (v3251 * v3549));
															let v3553 = (((v3531 * v3539) + (v3530 * v3543)) + (v3529 * v3547));
															let v3554 = (((v3531 * v3540) + (v3530 * v3544)) + (v3529 * v3548));
															let v3555 = (((v3531 * v3542) + (v3530 * v3545)) + (v3529 * v3549));
															let v3556 = ((v2371 << 12u) | v685);
															let v3557 = (v2261 == 0u);
															let v3558 = (!v3557);
															var v3559 = v2266;
															var v3560 = v2265;
															var v3561 = v2264;
															var v3562 = v2263;
															var v3563 = v2262;
															if (!select(v3557, true, v39)) {
																let v3564 = stack[71u];
																let v3565 = v35 + (v3564 & 4095u) * 27u;
																let v3566 = colliders_[v3565 + 24u];
																let v3567 = colliders_[v2230 + 24u];
																var v3568 = v2262;
																var v3569 = v2263;
																var v3570 = v2264;
																var v3571 = v2265;
																var v3572 = v2266;
																if (v3566.w != v3567.w) {
																	let v3573 = stack[67u];
																	let v3574 = bitcast<f32>(v3573);
																	var v3575 = u32();
																	var v3576 = f32();
																	var v3577 = f32();
																	var v3578 = f32();
																	var v3579 = f32();
																	var v3580 = true;
																	if (!(v3537 < v3574)) {
																		var v3581 = v2262;
																		var v3582 = v2263;
																		var v3583 = v2264;
																		var v3584 = v2265;
																		var v3585 = v2266;
																		if (v3537 < v2266) {
																			v3581 = v3556;
																			v3582 = v3552;
																			v3583 = v3551;
																			v3584 = v3550;
																			v3585 = v3537;
																		}
																		v3575 = v3581;
																		v3576 = v3582;
																		v3577 = v3583;
																		v3578 = v3584;
																		v3579 = v3585;
																		v3580 = false;
																	}
																	var v3586 = v3575;
																	var v3587 = v3576;
																	var v3588 = v3577;
																	var v3589 = v3578;
																	var v3590 = v3579;
																	if v3580 {
																		let v3591 = stack[64u];
																		let v3592 = stack[65u];
																		let v3593 = stack[66u];
																		v3586 = v3564;
																		v3587 = bitcast<f32>(v3593);
																		v3588 = bitcast<f32>(v3592);
																		v3589 = bitcast<f32>(v3591);
																		v3590 = v3574;
																	}
																	v3568 = v3586;
																	v3569 = v3587;
																	v3570 = v3588;
																	v3571 = v3589;
																	v3572 = v3590;
																}
																v3559 = v3572;
																v3560 = v3571;
																v3561 = v3570;
																v3562 = v3569;
																v3563 = v3568;
															}
															var v3594 = 0u;
															var v3595 = true;
															if v3558 {
																let v3596 = (!((((v3553 * v3553) + (v3554 * v3554)) + (v3555 * v3555)) == 0f));
																let v3597 = (v3550 * v3537);
																let v3598 = (v3551 * v3537);
																let v3599 = (v3552 * v3537);
																var v3600 = 0u;
																var v3601 = bool();
																var v3602 = u32();
																loop {
																	let v3603 = v3600;
																	let v3604 = v3603 * 2u;
																	let v3605 = stack[v3604 * 4u + 67u];
																	let v3606 = bitcast<f32>(v3605);
																	var v3607 = u32();
																	var v3608 = true;
																	var v3609 = v3603;
																	var v3610 = true;
																	if (v3606 <= v3537) {
																		let v3611 = stack[v3604 * 4u + 64u];
																		let v3612 = bitcast<f32>(v3611);
																		let v3613 = stack[v3604 * 4u + 65u];
																		let v3614 = bitcast<f32>(v3613);
																		let v3615 = stack[v3604 * 4u + 66u];
																		let v3616 = bitcast<f32>(v3615);
																		let v3617 = (((v3550 * v3612) + (v3551 * v3614)) + (v3552 * v3616));
																		let v3618 = (v3617 > 0.42f);
																		var v3619 = false;
																		var v3620 = (!v3618);
																		if v3618 {
																			v3619 = true;
																			v3620 = (!((v3537 - v3606) < (v3606 * (1f - v3617))));
																		}
																		var v3621 = true;
																		var v3622 = v3619;
																		if v3620 {
																			var v3623 = bool();
																			var v3624 = false;
																			var v3625 = true;
																			if v3596 {
																				var v3626 = bool();
																				var v3627 = false;
																				if (!(v3617 > 0.48f)) {
																					v3626 = ((v3606 - ((v3599 * v3616) + ((v3597 * v3612) + (v3598 * v3614)))) <= (abs(v3606) * 0.3f));
																					v3627 = true;
																				}
																				v3623 = v3626;
																				v3624 = v3627;
																				v3625 = false;
																			}
																			var v3628 = v3623;
																			var v3629 = v3624;
																			if v3625 {
																				v3628 = (v3617 > 0.95f);
																				v3629 = true;
																			}
																			var v3630 = v3625;
																			var v3631 = false;
																			if v3629 {
																				v3630 = false;
																				v3631 = (!v3628);
																			}
																			v3621 = v3630;
																			v3622 = v3631;
																		}
																		var v3632 = u32();
																		var v3633 = v3621;
																		var v3634 = true;
																		if v3622 {
																			let v3635 = (v3603 + 1u);
																			v3632 = v3635;
																			v3633 = true;
																			v3634 = (v3635 == v2261);
																		}
																		v3607 = v3632;
																		v3608 = v3633;
																		v3609 = v2261;
																		v3610 = v3634;
																	}
																	if v3610 {
																		v3601 = v3608;
																		v3602 = v3609;
																		break;
																	}
																	else {
																		v3600 = v3607;
																		continue;
																	}
																}
																v3594 = v3602;
																v3595 = v3601;
															}
															var v3636 = v2261;
															var v3637 = u32();
															var v3638 = f32();
															var v3639 = f32();
															var v3640 = f32();
															var v3641 = f32();
															var v3642 = f32();
															var v3643 = f32();
															var v3644 = f32();
															var v3645 = u32();
															var v3646 = v3073;
															if v3595 {
																var v3647 = v3594;
																var v3648 = v3556;
																var v3649 = v3555;
																var v3650 = v3554;
																var v3651 = v3553;
																var v3652 = v3537;
																var v3653 = v3552;
																var v3654 = v3551;
																var v3655 = v3550;
																if (v3594 < v2261) {
																	let v3656 = (abs(v3537) * 0.3f);
																	var v3657 = v3594;
																	var v3658 = v3594;
																	var v3659 = v3556;
																	var v3660 = v3555;
																	var v3661 = v3554;
																	var v3662 = v3553;
																	var v3663 = v3537;
																	var v3664 = v3552;
																	var v3665 = v3551;
																	var v3666 = v3550;
																	var v3667 = f32();
																	var v3668 = f32();
																	var v3669 = f32();
																	var v3670 = f32();
																	var v3671 = f32();
																	var v3672 = f32();
																	var v3673 = f32();
																	var v3674 = u32();
																	var v3675 = u32();
																	loop {
																		let v3676 = v3657;
																		let v3677 = v3658;
																		let v3678 = v3659;
																		let v3679 = v3660;
																		let v3680 = v3661;
																		let v3681 = v3662;
																		let v3682 = v3663;
																		let v3683 = v3664;
																		let v3684 = v3665;
																		let v3685 = v3666;
																		let v3686 = v3676 * 2u;
																		let v3687 = stack[v3686 * 4u + 64u];
																		let v3688 = bitcast<f32>(v3687);
																		let v3689 = stack[v3686 * 4u + 65u];
																		let v3690 = bitcast<f32>(v3689);
																		let v3691 = stack[v3686 * 4u + 66u];
																		let v3692 = bitcast<f32>(v3691);
																		let v3693 = stack[v3686 * 4u + 67u];
																		let v3694 = bitcast<f32>(v3693);
																		let v3695 = stack[v3686 * 4u + 68u];
																		let v3696 = bitcast<f32>(v3695);
																		let v3697 = stack[v3686 * 4u + 69u];
																		let v3698 = bitcast<f32>(v3697);
																		let v3699 = stack[v3686 * 4u + 70u];
																		let v3700 = bitcast<f32>(v3699);
																		let v3701 = stack[v3686 * 4u + 71u];
																		let v3702 = (((v3550 * v3688) + (v3551 * v3690)) + (v3552 * v3692));
																		let v3703 = (v3702 > 0.42f);
																		var v3704 = false;
																		var v3705 = (!v3703);
																		if v3703 {
																			v3704 = true;
																			v3705 = (!((v3694 - v3537) < (v3537 * (1f - v3702))));
																		}
																		var v3706 = v3704;
																		if v3705 {
																			var v3707 = bool();
																			var v3708 = false;
																			var v3709 = true;
																			if (!((((v3696 * v3696) + (v3698 * v3698)) + (v3700 * v3700)) == 0f)) {
																				var v3710 = bool();
																				var v3711 = false;
																				if (!(v3702 > 0.48f)) {
																					v3710 = ((v3537 - ((v3552 * (v3692 * v3694)) + ((v3550 * (v3688 * v3694)) + (v3551 * (v3690 * v3694))))) <= v3656);
																					v3711 = true;
																				}
																				v3707 = v3710;
																				v3708 = v3711;
																				v3709 = false;
																			}
																			var v3712 = v3707;
																			var v3713 = v3708;
																			if v3709 {
																				v3712 = (v3702 > 0.95f);
																				v3713 = true;
																			}
																			var v3714 = false;
																			if v3713 {
																				v3714 = (!v3712);
																			}
																			v3706 = v3714;
																		}
																		var v3715 = v3685;
																		var v3716 = v3684;
																		var v3717 = v3683;
																		var v3718 = v3682;
																		var v3719 = v3681;
																		var v3720 = v3680;
																		var v3721 = v3679;
																		var v3722 = v3678;
																		var v3723 = v3677;
																		if v3706 {
																			let v3724 = v3677 * 2u;
																			stack[v3724 * 4u + 64u] = bitcast<u32>(v3685);
																			stack[v3724 * 4u + 65u] = bitcast<u32>(v3684);
																			stack[v3724 * 4u + 66u] = bitcast<u32>(v3683);
																			stack[v3724 * 4u + 67u] = bitcast<u32>(v3682);
																			stack[v3724 * 4u + 68u] = bitcast<u32>(v3681);
																			stack[v3724 * 4u + 69u] = bitcast<u32>(v3680);
																			stack[v3724 * 4u + 70u] = bitcast<u32>(v3679);
																			stack[v3724 * 4u + 71u] = v3678;
																			v3715 = v3688;
																			v3716 = v3690;
																			v3717 = v3692;
																			v3718 = v3694;
																			v3719 = v3696;
																			v3720 = v3698;
																			v3721 = v3700;
																			v3722 = v3701;
																			v3723 = (v3677 + 1u);
																		}
																		let v3725 = (v3676 + 1u);
																		if (v3725 == v2261) {
																			v3667 = v3715;
																			v3668 = v3716;
																			v3669 = v3717;
																			v3670 = v3718;
																			v3671 = v3719;
																			v3672 = v3720;
																			v3673 = v3721;
																			v3674 = v3722;
																			v3675 = v3723;
																			break;
																		}
																		else {
																			v3657 = v3725;
																			v3658 = v3723;
																			v3659 = v3722;
																			v3660 = v3721;
																			v3661 = v3720;
																			v3662 = v3719;
																			v3663 = v3718;
																			v3664 = v3717;
																			v3665 = v3716;
																			v3666 = v3715;
																			continue;
																		}
																	}
																	v3647 = v3675;
																	v3648 = v3674;
																	v3649 = v3673;
																	v3650 = v3672;
																	v3651 = v3671;
																	v3652 = v3670;
																	v3653 = v3669;
																	v3654 = v3668;
																	v3655 = v3667;
																}
																v3636 = v3647;
																v3637 = v3648;
																v3638 = v3649;
																v3639 = v3650;
																v3640 = v3651;
																v3641 = v3652;
																v3642 = v3653;
																v3643 = v3654;
																v3644 = v3655;
																v3645 = v3647;
																v3646 = (v3647 < 4u);
															}
															v3511 = v3636;
															v3512 = v3563;
															v3513 = v3562;
															v3514 = v3561;
															v3515 = v3560;
															v3516 = v3559;
															v3517 = v3637;
															v3518 = v3638;
															v3519 = v3639;
															v3520 = v3640;
															v3521 = v3641;
															v3522 = v3642;
															v3523 = v3643;
															v3524 = v3644;
															v3525 = v3645;
															v3526 = v3646;
														}
														v3442 = v3511;
														v3443 = v3512;
														v3444 = v3513;
														v3445 = v3514;
														v3446 = v3515;
														v3447 = v3516;
														v3448 = v3517;
														v3449 = v3518;
														v3450 = v3519;
														v3451 = v3520;
														v3452 = v3521;
														v3453 = v3522;
														v3454 = v3523;
														v3455 = v3524;
														v3456 = v3525;
														v3457 = v3526;
														v3458 = false;
													}
													var v3726 = v3442;
													var v3727 = v3443;
													var v3728 = v3444;
													var v3729 = v3445;
													var v3730 = v3446;
													var v3731 = v3447;
													var v3732 = v3448;
													var v3733 = v3449;
													var v3734 = v3450;
													var v3735 = v3451;
													var v3736 = v3452;
													var v3737 = v3453;
													var v3738 = v3454;
													var v3739 = v3455;
													var v3740 = v3456;
													var v3741 = v3457;
													if v3458 {
														let v3742 = colliders_[v686];
														var v3743 = f32();
														var v3744 = f32();
														var v3745 = f32();
														var v3746 = f32();
														var v3747 = f32();
														var v3748 = f32();
														var v3749 = f32();
														var v3750 = f32();
														var v3751 = f32();
														var v3752 = f32();
														var v3753 = f32();
														var v3754 = f32();
														var v3755 = f32();
														var v3756 = true;
														if ((v3250 & 1073741824u) != 0u) {
															let v3757 = (v2804 * v2806);
															let v3758 = (v2804 * v2807);
															let v3759 = (v2804 * v2808);
															let v3760 = v3742.z + v3245;
															let v3761 = pool_[v3760 * 4u];
															let v3762 = bitcast<f32>(v3761);
															let v3763 = pool_[v3760 * 4u + 1u];
															let v3764 = bitcast<f32>(v3763);
															let v3765 = pool_[v3760 * 4u + 2u];
															let v3766 = bitcast<f32>(v3765);
															let v3767 = pool_[v3760 * 4u + 4u];
															let v3768 = bitcast<f32>(v3767);
															let v3769 = pool_[v3760 * 4u + 5u];
															let v3770 = bitcast<f32>(v3769);
															let v3771 = pool_[v3760 * 4u + 6u];
															let v3772 = bitcast<f32>(v3771);
															let v3773 = pool_[v3760 * 4u + 8u];
															let v3774 = bitcast<f32>(v3773);
															let v3775 = pool_[v3760 * 4u + 9u];
															let v3776 = bitcast<f32>(v3775);
															let v3777 = pool_[v3760 * 4u + 10u];
															let v3778 = bitcast<f32>(v3777);
															var v3779 = v3762;
															var v3780 = v3764;
															var v3781 = v3766;
															var v3782 = v3768;
															var v3783 = v3770;
															var v3784 = v3772;
															var v3785 = v3774;
															var v3786 = v3776;
															var v3787 = v3778;
															if v2342 {
																let v3788 = colliders_[v686 + 2u];
																let v3789 = v3788.x + v3245;
																let v3790 = pool_[v3789 * 4u];
																let v3791 = pool_[v3789 * 4u + 1u];
																let v3792 = pool_[v3789 * 4u + 2u];
																let v3793 = pool_[v3789 * 4u + 4u];
																let v3794 = pool_[v3789 * 4u + 5u];
																let v3795 = pool_[v3789 * 4u + 6u];
																let v3796 = pool_[v3789 * 4u + 8u];
																let v3797 = pool_[v3789 * 4u + 9u];
																let v3798 = pool_[v3789 * 4u + 10u];
																v3779 = (v3762 - (v2304 * bitcast<f32>(v3790)));
																v3780 = (v3764 - (v2304 * bitcast<f32>(v3791)));
																v3781 = (v3766 - (v2304 * bitcast<f32>(v3792)));
																v3782 = (v3768 - (v2304 * bitcast<f32>(v3793)));
																v3783 = (v3770 - (v2304 * bitcast<f32>(v3794)));
																v3784 = (v3772 - (v2304 * bitcast<f32>(v3795)));
																v3785 = (v3774 - (v2304 * bitcast<f32>(v3796)));
																v3786 = (v3776 - (v2304 * bitcast<f32>(v3797)));
																v3787 = (v3778 - (v2304 * bitcast<f32>(v3798)));
															}
															let v3799 = (v733 - v3759);
															let v3800 = (v732 - v3758);
															let v3801 = (v731 - v3757);
															let v3802 = ((((v2268 * v3779) + (v2271 * v3780)) + (v2275 * v3781)) - v3801);
															let v3803 = ((((v2269 * v3779) + (v2273 * v3780)) + (v2276 * v3781)) - v3800);
															let v3804 = ((((v2270 * v3779) + (v2274 * v3780)) + (v2278 * v3781)) - v3799);
															let v3805 = ((((v2268 * v3782) + (v2271 * v3783)) + (v2275 * v3784)) - v3801);
															let v3806 = ((((v2269 * v3782) + (v2273 * v3783)) + (v2276 * v3784)) - v3800);
															let v3807 = ((((v2270 * v3782) + (v2274 * v3783)) + (v2278 * v3784)) - v3799);
															let v3808 = ((((v2268 * v3785) + (v2271 * v3786)) + (v2275 * v3787)) - v3801);
															let v3809 = ((((v2269 * v3785) + (v2273 * v3786)) + (v2276 * v3787)) - v3800);
															let v3810 = ((((v2270 * v3785) + (v2274 * v3786)) + (v2278 * v3787)) - v3799);
															let v3811 = (v2804 * 0.01f);
															var v3812 = v3804;
															var v3813 = v3803;
															var v3814 = v3802;
															if (i32(v3247) <= i32(4294967295u)) {
																let v3815 = (v3805 - v3802);
																let v3816 = (v3806 - v3803);
																let v3817 = (v3807 - v3804);
																let v3818 = inverseSqrt((((v3817 * v3817) + ((v3815 * v3815) + (v3816 * v3816))) + 1e-30f));
																let v3819 = (v3815 * v3818);
																let v3820 = (v3816 * v3818);
																let v3821 = (v3817 * v3818);
																v3812 = ((v3802 * v3820) - (v3803 * v3819));
																v3813 = ((v3804 * v3819) - (v3802 * v3821));
																v3814 = ((v3803 * v3821) - (v3804 * v3820));
															}
															var v3822 = 0u;
															if ((v3247 & 1073741824u) != 0u) {
																v3822 = u32((sqrt(((v3812 * v3812) + ((v3813 * v3813) + (v3814 * v3814)))) < v3811));
															}
															var v3823 = v3807;
															var v3824 = v3806;
															var v3825 = v3805;
															if (i32(v3248) <= i32(4294967295u)) {
																let v3826 = (v3808 - v3805);
																let v3827 = (v3809 - v3806);
																let v3828 = (v3810 - v3807);
																let v3829 = inverseSqrt((((v3828 * v3828) + ((v3826 * v3826) + (v3827 * v3827))) + 1e-30f));
																let v3830 = (v3826 * v3829);
																let v3831 = (v3827 * v3829);
																let v3832 = (v3828 * v3829);
																v3823 = ((v3805 * v3831) - (v3806 * v3830));
																v3824 = ((v3807 * v3830) - (v3805 * v3832));
																v3825 = ((v3806 * v3832) - (v3807 * v3831));
															}
															var v3833 = v3822;
															if ((v3248 & 1073741824u) != 0u) {
																v3833 = (v3822 | u32((sqrt(((v3823 * v3823) + ((v3824 * v3824) + (v3825 * v3825)))) < v3811)));
															}
															var v3834 = v3810;
															var v3835 = v3809;
															var v3836 = v3808;
															if (i32(v3249) <= i32(4294967295u)) {
																let v3837 = (v3802 - v3808);
																let v3838 = (v3803 - v3809);
																let v3839 = (v3804 - v3810);
																let v3840 = inverseSqrt((((v3839 * v3839) + ((v3837 * v3837) + (v3838 * v3838))) + 1e-30f));
																let v3841 = (v3837 * v3840);
																let v3842 = (v3838 * v3840);
																let v3843 = (v3839 * v3840);
																v3834 = ((v3808 * v3842) - (v3809 * v3841));
																v3835 = ((v3810 * v3841) - (v3808 * v3843));
																v3836 = ((v3809 * v3843) - (v3810 * v3842));
															}
															var v3844 = v3833;
															if ((v3249 & 1073741824u) != 0u) {
																v3844 = (v3833 | u32((sqrt(((v3834 * v3834) + ((v3835 * v3835) + (v3836 * v3836)))) < v3811)));
															}
															var v3845 = v2808;
															var v3846 = v2807;
															var v3847 = v2806;
															var v3848 = v2804;
															if (v3844 != 0u) {
																let v3849 = (v3805 - v3802);
																let v3850 = (v3806 - v3803);
																let v3851 = (v3807 - v3804);
																let v3852 = (v3808 - v3802);
																let v3853 = (v3809 - v3803);
																let v3854 = (v3810 - v3804);
																let v3855 = ((v3850 * v3854) - (v3851 * v3853));
																let v3856 = ((v3851 * v3852) - (v3849 * v3854));
																let v3857 = ((v3849 * v3853) - (v3850 * v3852));
																let v3858 = inverseSqrt((((v3857 * v3857) + ((v3855 * v3855) + (v3856 * v3856))) + 1e-30f));
																let v3859 = (v3855 * v3858);
																let v3860 = (v3856 * v3858);
																let v3861 = (v3857 * v3858);
																let v3862 = ((v3759 * v3861) + ((v3757 * v3859) + (v3758 * v3860)));
																let v3863 = (v3757 - (v3859 * v3862));
																let v3864 = (v3758 - (v3860 * v3862));
																let v3865 = (v3759 - (v3861 * v3862));
																let v3866 = (v3757 + (v3863 * 2f));
																let v3867 = (v3758 + (v3864 * 2f));
																let v3868 = (v3759 + (v3865 * 2f));
																let v3869 = (v3757 + (v3863 * 8f));
																let v3870 = (v3758 + (v3864 * 8f));
																let v3871 = (v3759 + (v3865 * 8f));
																let v3872 = inverseSqrt((((v3871 * v3871) + ((v3869 * v3869) + (v3870 * v3870))) + 1e-30f));
																v3845 = (v3872 * v3871);
																v3846 = (v3872 * v3870);
																v3847 = (v3872 * v3869);
																v3848 = sqrt(((v3868 * v3868) + ((v3866 * v3866) + (v3867 * v3867))));
															}
															v3743 = v3845;
															v3744 = v3846;
															v3745 = v3847;
															v3746 = v3848;
															v3747 = v3762;
															v3748 = v3764;
															v3749 = v3766;
															v3750 = v3768;
															v3751 = v3770;
															v3752 = v3772;
															v3753 = v3774;
															v3754 = v3776;
															v3755 = v3778;
															v3756 = false;
														}
														var v3873 = v3755;
														var v3874 = v3754;
														var v3875 = v3753;
														var v3876 = v3752;
														var v3877 = v3751;
														var v3878 = v3750;
														var v3879 = v3749;
														var v3880 = v3748;
														var v3881 = v3747;
														var v3882 = v3746;
														var v3883 = v3745;
														var v3884 = v3744;
														var v3885 = v3743;
														if v3756 {
															let v3886 = v3742.z + v3245;
															let v3887 = pool_[v3886 * 4u];
															let v3888 = pool_[v3886 * 4u + 1u];
															let v3889 = pool_[v3886 * 4u + 2u];
															let v3890 = pool_[v3886 * 4u + 4u];
															let v3891 = pool_[v3886 * 4u + 5u];
															let v3892 = pool_[v3886 * 4u + 6u];
															let v3893 = pool_[v3886 * 4u + 8u];
															let v3894 = pool_[v3886 * 4u + 9u];
															let v3895 = pool_[v3886 * 4u + 10u];
															v3873 = bitcast<f32>(v3895);
															v3874 = bitcast<f32>(v3894);
															v3875 = bitcast<f32>(v3893);
															v3876 = bitcast<f32>(v3892);
															v3877 = bitcast<f32>(v3891);
															v3878 = bitcast<f32>(v3890);
															v3879 = bitcast<f32>(v3889);
															v3880 = bitcast<f32>(v3888);
															v3881 = bitcast<f32>(v3887);
															v3882 = v2804;
															v3883 = v2806;
															v3884 = v2807;
															v3885 = v2808;
														}
														let v3896 = ((v3254 - v2804) + v3882);
														var v3897 = v3881;
														var v3898 = v3880;
														var v3899 = v3879;
														var v3900 = v3878;
														var v3901 = v3877;
														var v3902 = v3876;
														var v3903 = v3875;
														var v3904 = v3874;
														var v3905 = v3873;
														if v2342 {
															let v3906 = colliders_[v686 + 2u];
															let v3907 = v3906.x + v3245;
															let v3908 = pool_[v3907 * 4u];
															let v3909 = pool_[v3907 * 4u + 1u];
															let v3910 = pool_[v3907 * 4u + 2u];
															let v3911 = pool_[v3907 * 4u + 4u];
															let v3912 = pool_[v3907 * 4u + 5u];
															let v3913 = pool_[v3907 * 4u + 6u];
															let v3914 = pool_[v3907 * 4u + 8u];
															let v3915 = pool_[v3907 * 4u + 9u];
															let v3916 = pool_[v3907 * 4u + 10u];
															v3897 = (v3881 - (v2304 * bitcast<f32>(v3908)));
															v3898 = (v3880 - (v2304 * bitcast<f32>(v3909)));
															v3899 = (v3879 - (v2304 * bitcast<f32>(v3910)));
															v3900 = (v3878 - (v2304 * bitcast<f32>(v3911)));
															v3901 = (v3877 - (v2304 * bitcast<f32>(v3912)));
															v3902 = (v3876 - (v2304 * bitcast<f32>(v3913)));
															v3903 = (v3875 - (v2304 * bitcast<f32>(v3914)));
															v3904 = (v3874 - (v2304 * bitcast<f32>(v3915)));
															v3905 = (v3873 - (v2304 * bitcast<f32>(v3916)));
														}
														let v3917 = (v3900 - v3897);
														let v3918 = (v3901 - v3898);
														let v3919 = (v3902 - v3899);
														let v3920 = (v3903 - v3900);
														let v3921 = (v3904 - v3901);
														let v3922 = (v3905 - v3902);
														let v3923 = (v3897 - v3903);
														let v3924 = (v3898 - v3904);
														let v3925 = (v3899 - v3905);
														let v3926 = (((v2268 * v3917) + (v2271 * v3918)) + (v2275 * v3919));
														let v3927 = (((v2269 * v3917) + (v2273 * v3918)) + (v2276 * v3919));
														let v3928 = (((v2270 * v3917) + (v2274 * v3918)) + (v2278 * v3919));
														let v3929 = inverseSqrt((((v3928 * v3928) + ((v3926 * v3926) + (v3927 * v3927))) + 1e-30f));
														let v3930 = (v3929 * v3926);
														let v3931 = (v3929 * v3927);
														let v3932 = (v3929 * v3928);
														var v3933 = v2806;
														var v3934 = v2807;
														var v3935 = v2808;
														if (abs(((v2808 * v3932) + ((v2806 * v3930) + (v2807 * v3931)))) < 0.001f) {
															v3933 = ((v2807 * v3932) - (v2808 * v3931));
															v3934 = ((v2808 * v3930) - (v2806 * v3932));
															v3935 = ((v2806 * v3931) - (v2807 * v3930));
														}
														let v3936 = (((v2268 * v3920) + (v2271 * v3921)) + (v2275 * v3922));
														let v3937 = (((v2269 * v3920) + (v2273 * v3921)) + (v2276 * v3922));
														let v3938 = (((v2270 * v3920) + (v2274 * v3921)) + (v2278 * v3922));
														let v3939 = inverseSqrt((((v3938 * v3938) + ((v3936 * v3936) + (v3937 * v3937))) + 1e-30f));
														let v3940 = (v3939 * v3936);
														let v3941 = (v3939 * v3937);
														let v3942 = (v3939 * v3938);
														var v3943 = v3933;
														var v3944 = v3934;
														var v3945 = v3935;
														if (abs(((v2808 * v3942) + ((v2806 * v3940) + (v2807 * v3941)))) < 0.001f) {
															v3943 = ((v2807 * v3942) - (v2808 * v3941));
															v3944 = ((v2808 * v3940) - (v2806 * v3942));
															v3945 = ((v2806 * v3941) - (v2807 * v3940));
														}
														let v3946 = (((v2268 * v3923) + (v2271 * v3924)) + (v2275 * v3925));
														let v3947 = (((v2269 * v3923) + (v2273 * v3924)) + (v2276 * v3925));
														let v3948 = (((v2270 * v3923) + (v2274 * v3924)) + (v2278 * v3925));
														let v3949 = inverseSqrt((((v3948 * v3948) + ((v3946 * v3946) + (v3947 * v3947))) + 1e-30f));
														let v3950 = (v3949 * v3946);
														let v3951 = (v3949 * v3947);
														let v3952 = (v3949 * v3948);
														var v3953 = v3943;
														var v3954 = v3944;
														var v3955 = v3945;
														if (abs(((v2808 * v3952) + ((v2806 * v3950) + (v2807 * v3951)))) < 0.001f) {
															v3953 = ((v2807 * v3952) - (v2808 * v3951));
															v3954 = ((v2808 * v3950) - (v2806 * v3952));
															v3955 = ((v2806 * v3951) - (v2807 * v3950));
														}
														let v3956 = inverseSqrt(max(v2804, 1e-09f));
														let v3957 = colliders_[v686 + 25u];
														var v3958 = v2261;
														var v3959 = v2262;
														var v3960 = v2263;
														var v3961 = v2264;
														var v3962 = v2265;
														var v3963 = v2266;
														var v3964 = u32();
														var v3965 = f32();
														var v3966 = f32();
														var v3967 = f32();
														var v3968 = f32();
														var v3969 = f32();
														var v3970 = f32();
														var v3971 = f32();
														var v3972 = u32();
														var v3973 = v3457;
														if (!(bitcast<f32>(v3957.y) > 0f)) {
															let v3974 = (v3955 * v3956);
															let v3975 = (v3954 * v3956);
															let v3976 = (v3953 * v3956);
															let v3977 = colliders_[v686 + 26u];
															let v3978 = (v36 * bitcast<f32>(v3977.y));
															let v3979 = (v36 * bitcast<f32>(v3977.z));
															let v3980 = (v36 * bitcast<f32>(v3977.w));
															let v3981 = select((v3980 * 1e+06f), v3980, v37);
															let v3982 = (v3896 + (v38 * min((((((v3978 + v3979) + v3981) * 0.7853982f) / (((v3978 * v3981) + ((v3978 * v3979) + (v3979 * v3981))) + 1e-20f)) * 0.03f), 0.1f)));
															let v3983 = colliders_[v686 + 19u];
															let v3984 = bitcast<f32>(v3983.z);
															let v3985 = bitcast<f32>(v3983.w);
															let v3986 = colliders_[v686 + 20u];
															let v3987 = bitcast<f32>(v3986.x);
															let v3988 = bitcast<f32>(v3986.y);
															let v3989 = bitcast<f32>(v3986.z);
															let v3990 = bitcast<f32>(v3986.w);
															let v3991 = colliders_[v686 + 21u];
															let v3992 = bitcast<f32>(v3991.x);
															let v3993 = bitcast<f32>(v3991.y);
															let v3994 = bitcast<f32>(v3991.z);
															let v3995 = (((v3883 * v3984) + (v3884 * v3988)) + (v3885 * v3992));
															let v3996 = (((v3883 * v3985) + (v3884 * v3989)) + (v3885 * v3993));
															let v3997 = (((v3883 * v3987) + (v3884 * v3990)) + (v3885 * v3994));
															let v3998 = (((v3976 * v3984) + (v3975 * v3988)) + (v3974 * v3992));
															let v3999 = (((v3976 * v3985) + (v3975 * v3989)) + (v3974 * v3993));
															let v4000 = (((v3976 * v3987) + (v3975 * v3990)) + (v3974 * v3994));
															let v4001 = ((v2371 << 12u) | v685);
															let v4002 = (v2261 == 0u);
															let v4003 = (!v4002);
															var v4004 = v2266;
															var v4005 = v2265;
															var v4006 = v2264;
															var v4007 = v2263;
															var v4008 = v2262;
															if (!select(v4002, true, v39)) {
																let v4009 = stack[71u];
																let v4010 = v35 + (v4009 & 4095u) * 27u;
																let v4011 = colliders_[v4010 + 24u];
																let v4012 = colliders_[v2230 + 24u];
																var v4013 = v2262;
																var v4014 = v2263;
																var v4015 = v2264;
																var v4016 = v2265;
																var v4017 = v2266;
																if (v4011.w != v4012.w) {
																	let v4018 = stack[67u];
																	let v4019 = bitcast<f32>(v4018);
																	var v4020 = u32();
																	var v4021 = f32();
																	var v4022 = f32();
																	var v4023 = f32();
																	var v4024 = f32();
																	var v4025 = true;
																	if (!(v3982 < v4019)) {
																		var v4026 = v2262;
																		var v4027 = v2263;
																		var v4028 = v2264;
																		var v4029 = v2265;
																		var v4030 = v2266;
																		if (v3982 < v2266) {
																			v4026 = v4001;
																			v4027 = v3997;
																			v4028 = v3996;
																			v4029 = v3995;
																			v4030 = v3982;
																		}
																		v4020 = v4026;
																		v4021 = v4027;
																		v4022 = v4028;
																		v4023 = v4029;
																		v4024 = v4030;
																		v4025 = false;
																	}
																	var v4031 = v4020;
																	var v4032 = v4021;
																	var v4033 = v4022;
																	var v4034 = v4023;
																	var v4035 = v4024;
																	if v4025 {
																		let v4036 = stack[64u];
																		let v4037 = stack[65u];
																		let v4038 = stack[66u];
																		v4031 = v4009;
																		v4032 = bitcast<f32>(v4038);
																		v4033 = bitcast<f32>(v4037);
																		v4034 = bitcast<f32>(v4036);
																		v4035 = v4019;
																	}
																	v4013 = v4031;
																	v4014 = v4032;
																	v4015 = v4033;
																	v4016 = v4034;
																	v4017 = v4035;
																}
																v4004 = v4017;
																v4005 = v4016;
																v4006 = v4015;
																v4007 = v4014;
																v4008 = v4013;
															}
															var v4039 = 0u;
															var v4040 = true;
															if v4003 {
																let v4041 = (!((((v3998 * v3998) + (v3999 * v3999)) + (v4000 * v4000)) == 0f));
																let v4042 = (v3995 * v3982);
																let v4043 = (v3996 * v3982);
																let v4044 = (v3997 * v3982);
																var v4045 = 0u;
																var v4046 = bool();
																var v4047 = u32();
																loop {
																	let v4048 = v4045;
																	let v4049 = v4048 * 2u;
																	let v4050 = stack[v4049 * 4u + 67u];
																	let v4051 = bitcast<f32>(v4050);
																	var v4052 = u32();
																	var v4053 = true;
																	var v4054 = v4048;
																	var v4055 = true;
																	if (v4051 <= v3982) {
																		let v4056 = stack[v4049 * 4u + 64u];
																		let v4057 = bitcast<f32>(v4056);
																		let v4058 = stack[v4049 * 4u + 65u];
																		let v4059 = bitcast<f32>(v4058);
																		let v4060 = stack[v4049 * 4u + 66u];
																		let v4061 = bitcast<f32>(v4060);
																		let v4062 = (((v3995 * v4057) + (v3996 * v4059)) + (v3997 * v4061));
																		let v4063 = (v4062 > 0.42f);
																		var v4064 = false;
																		var v4065 = (!v4063);
																		if v4063 {
																			v4064 = true;
																			v4065 = (!((v3982 - v4051) < (v4051 * (1f - v4062))));
																		}
																		var v4066 = true;
																		var v4067 = v4064;
																		if v4065 {
																			var v4068 = bool();
																			var v4069 = false;
																			var v4070 = true;
																			if v4041 {
																				var v4071 = bool();
																				var v4072 = false;
																				if (!(v4062 > 0.48f)) {
																					v4071 = ((v4051 - ((v4044 * v4061) + ((v4042 * v4057) + (v4043 * v4059)))) <= (abs(v4051) * 0.3f));
																					v4072 = true;
																				}
																				v4068 = v4071;
																				v4069 = v4072;
																				v4070 = false;
																			}
																			var v4073 = v4068;
																			var v4074 = v4069;
																			if v4070 {
																				v4073 = (v4062 > 0.95f);
																				v4074 = true;
																			}
																			var v4075 = v4070;
																			var v4076 = false;
																			if v4074 {
																				v4075 = false;
																				v4076 = (!v4073);
																			}
																			v4066 = v4075;
																			v4067 = v4076;
																		}
																		var v4077 = u32();
																		var v4078 = v4066;
																		var v4079 = true;
																		if v4067 {
																			let v4080 = (v4048 + 1u);
																			v4077 = v4080;
																			v4078 = true;
																			v4079 = (v4080 == v2261);
																		}
																		v4052 = v4077;
																		v4053 = v4078;
																		v4054 = v2261;
																		v4055 = v4079;
																	}
																	if v4055 {
																		v4046 = v4053;
																		v4047 = v4054;
																		break;
																	}
																	else {
																		v4045 = v4052;
																		continue;
																	}
																}
																v4039 = v4047;
																v4040 = v4046;
															}
															var v4081 = v2261;
															var v4082 = u32();
															var v4083 = f32();
															var v4084 = f32();
															var v4085 = f32();
															var v4086 = f32();
															var v4087 = f32();
															var v4088 = f32();
															var v4089 = f32();
															var v4090 = u32();
															var v4091 = v3457;
															if v4040 {
																var v4092 = v4039;
																var v4093 = v4001;
																var v4094 = v4000;
																var v4095 = v3999;
																var v4096 = v3998;
																var v4097 = v3982;
																var v4098 = v3997;
																var v4099 = v3996;
																var v4100 = v3995;
																if (v4039 < v2261) {
																	let v4101 = (abs(v3982) * 0.3f);
																	var v4102 = v4039;
																	var v4103 = v4039;
																	var v4104 = v4001;
																	var v4105 = v4000;
																	var v4106 = v3999;
																	var v4107 = v3998;
																	var v4108 = v3982;
																	var v4109 = v3997;
																	var v4110 = v3996;
																	var v4111 = v3995;
																	var v4112 = f32();
																	var v4113 = f32();
																	var v4114 = f32();
																	var v4115 = f32();
																	var v4116 = f32();
																	var v4117 = f32();
																	var v4118 = f32();
																	var v4119 = u32();
																	var v4120 = u32();
																	loop {
																		let v4121 = v4102;
																		let v4122 = v4103;
																		let v4123 = v4104;
																		let v4124 = v4105;
																		let v4125 = v4106;
																		let v4126 = v4107;
																		let v4127 = v4108;
																		let v4128 = v4109;
																		let v4129 = v4110;
																		let v4130 = v4111;
																		let v4131 = v4121 * 2u;
																		let v4132 = stack[v4131 * 4u + 64u];
																		let v4133 = bitcast<f32>(v4132);
																		let v4134 = stack[v4131 * 4u + 65u];
																		let v4135 = bitcast<f32>(v4134);
																		let v4136 = stack[v4131 * 4u + 66u];
																		let v4137 = bitcast<f32>(v4136);
																		let v4138 = stack[v4131 * 4u + 67u];
																		let v4139 = bitcast<f32>(v4138);
																		let v4140 = stack[v4131 * 4u + 68u];
																		let v4141 = bitcast<f32>(v4140);
																		let v4142 = stack[v4131 * 4u + 69u];
																		let v4143 = bitcast<f32>(v4142);
																		let v4144 = stack[v4131 * 4u + 70u];
																		let v4145 = bitcast<f32>(v4144);
																		let v4146 = stack[v4131 * 4u + 71u];
																		let v4147 = (((v3995 * v4133) + (v3996 * v4135)) + (v3997 * v4137));
																		let v4148 = (v4147 > 0.42f);
																		var v4149 = false;
																		var v4150 = (!v4148);
																		if v4148 {
																			v4149 = true;
																			v4150 = (!((v4139 - v3982) < (v3982 * (1f - v4147))));
																		}
																		var v4151 = v4149;
																		if v4150 {
																			var v4152 = bool();
																			var v4153 = false;
																			var v4154 = true;
																			if (!((((v4141 * v4141) + (v4143 * v4143)) + (v4145 * v4145)) == 0f)) {
																				var v4155 = bool();
																				var v4156 = false;
																				if (!(v4147 > 0.48f)) {
																					v4155 = ((v3982 - ((v3997 * (v4137 * v4139)) + ((v3995 * (v4133 * v4139)) + (v3996 * (v4135 * v4139))))) <= v4101);
																					v4156 = true;
																				}
																				v4152 = v4155;
																				v4153 = v4156;
																				v4154 = false;
																			}
																			var v4157 = v4152;
																			var v4158 = v4153;
																			if v4154 {
																				v4157 = (v4147 > 0.95f);
																				v4158 = true;
																			}
																			var v4159 = false;
																			if v4158 {
																				v4159 = (!v4157);
																			}
																			v4151 = v4159;
																		}
																		var v4160 = v4130;
																		var v4161 = v4129;
																		var v4162 = v4128;
																		var v4163 = v4127;
																		var v4164 = v4126;
																		var v4165 = v4125;
																		var v4166 = v4124;
																		var v4167 = v4123;
																		var v4168 = v4122;
																		if v4151 {
																			let v4169 = v4122 * 2u;
																			stack[v4169 * 4u + 64u] = bitcast<u32>(v4130);
																			stack[v4169 * 4u + 65u] = bitcast<u32>(v4129);
																			stack[v4169 * 4u + 66u] = bitcast<u32>(v4128);
																			stack[v4169 * 4u + 67u] = bitcast<u32>(v4127);
																			stack[v4169 * 4u + 68u] = bitcast<u32>(v4126);
																			stack[v4169 * 4u + 69u] = bitcast<u32>(v4125);
																			stack[v4169 * 4u + 70u] = bitcast<u32>(v4124);
																			stack[v4169 * 4u + 71u] = v4123;
																			v4160 = v4133;
																			v4161 = v4135;
																			v4162 = v4137;
																			v4163 = v4139;
																			v4164 = v4141;
																			v4165 = v4143;
																			v4166 = v4145;
																			v4167 = v4146;
																			v4168 = (v4122 + 1u);
																		}
																		let v4170 = (v4121 + 1u);
																		if (v4170 == v2261) {
																			v4112 = v4160;
																			v4113 = v4161;
																			v4114 = v4162;
																			v4115 = v4163;
																			v4116 = v4164;
																			v4117 = v4165;
																			v4118 = v4166;
																			v4119 = v4167;
																			v4120 = v4168;
																			break;
																		}
																		else {
																			v4102 = v4170;
																			v4103 = v4168;
																			v4104 = v4167;
																			v4105 = v4166;
																			v4106 = v4165;
																			v4107 = v4164;
																			v4108 = v4163;
																			v4109 = v4162;
																			v4110 = v4161;
																			v4111 = v4160;
																			continue;
																		}
																	}
																	v4092 = v4120;
																	v4093 = v4119;
																	v4094 = v4118;
																	v4095 = v4117;
																	v4096 = v4116;
																	v4097 = v4115;
																	v4098 = v4114;
																	v4099 = v4113;
																	v4100 = v4112;
																}
																v4081 = v4092;
																v4082 = v4093;
																v4083 = v4094;
																v4084 = v4095;
																v4085 = v4096;
																v4086 = v4097;
																v4087 = v4098;
																v4088 = v4099;
																v4089 = v4100;
																v4090 = v4092;
																v4091 = (v4092 < 4u);
															}
															v3958 = v4081;
															v3959 = v4008;
															v3960 = v4007;
															v3961 = v4006;
															v3962 = v4005;
															v3963 = v4004;
															v3964 = v4082;
															v3965 = v4083;
															v3966 = v4084;
															v3967 = v4085;
															v3968 = v4086;
															v3969 = v4087;
															v3970 = v4088;
															v3971 = v4089;
															v3972 = v4090;
															v3973 = v4091;
														}
														v3726 = v3958;
														v3727 = v3959;
														v3728 = v3960;
														v3729 = v3961;
														v3730 = v3962;
														v3731 = v3963;
														v3732 = v3964;
														v3733 = v3965;
														v3734 = v3966;
														v3735 = v3967;
														v3736 = v3968;
														v3737 = v3969;
														v3738 = v3970;
														v3739 = v3971;
														v3740 = v3972;
														v3741 = v3973;
													}
													v3228 = v3726;
													v3229 = v3727;
													v3230 = v3728;
													v3231 = v3729;
													v3232 = v3730;
													v3233 = v3731;
													v3234 = v3732;
													v3235 = v3733;
													v3236 = v3734;
													v3237 = v3735;
													v3238 = v3736;
													v3239 = v3737;
													v3240 = v3738;
													v3241 = v3739;
													v3242 = v3740;
													v3243 = v3741;
												}
												var v4171 = v3228;
												if v3243 {
													let v4172 = v3242 * 2u;
													stack[v4172 * 4u + 64u] = bitcast<u32>(v3241);
													stack[v4172 * 4u + 65u] = bitcast<u32>(v3240);
													stack[v4172 * 4u + 66u] = bitcast<u32>(v3239);
													stack[v4172 * 4u + 67u] = bitcast<u32>(v3238);
													stack[v4172 * 4u + 68u] = bitcast<u32>(v3237);
													stack[v4172 * 4u + 69u] = bitcast<u32>(v3236);
													stack[v4172 * 4u + 70u] = bitcast<u32>(v3235);
													stack[v4172 * 4u + 71u] = v3234;
													v4171 = (v3242 + 1u);
												}
												v3052 = v3233;
												v3053 = v3232;
												v3054 = v3231;
												v3055 = v3230;
												v3056 = v3229;
												v3057 = v4171;
											}
											var v4173 = v2256;
											var v4174 = v2257;
											var v4175 = v2258;
											var v4176 = v2259;
											if (v2260 == 1u) {
												v4173 = v2808;
												v4174 = v2807;
												v4175 = v2806;
												v4176 = v2804;
											}
											let v4177 = (v2260 + 1u);
											v2809 = v3052;
											v2810 = v3053;
											v2811 = v3054;
											v2812 = v3055;
											v2813 = v3056;
											v2814 = v3057;
											v2815 = v4177;
											v2816 = v4176;
											v2817 = v4175;
											v2818 = v4174;
											v2819 = v4173;
											v2820 = (v4177 == 4u);
										}
										if v2820 {
											v2246 = v2809;
											v2247 = v2810;
											v2248 = v2811;
											v2249 = v2812;
											v2250 = v2813;
											v2251 = v2814;
											break;
										}
										else {
											v2231 = v2808;
											v2232 = v2807;
											v2233 = v2806;
											v2234 = v2804;
											v2235 = v2819;
											v2236 = v2818;
											v2237 = v2817;
											v2238 = v2816;
											v2239 = v2815;
											v2240 = v2814;
											v2241 = v2813;
											v2242 = v2812;
											v2243 = v2811;
											v2244 = v2810;
											v2245 = v2809;
											continue;
										}
									}
									v2151 = v2251;
									v2152 = v2250;
									v2153 = v2249;
									v2154 = v2248;
									v2155 = v2247;
									v2156 = v2246;
								}
								v1060 = v2151;
								v1061 = v2152;
								v1062 = v2153;
								v1063 = v2154;
								v1064 = v2155;
								v1065 = v2156;
							}
							let v4178 = colliders_[v686 + 22u];
							let v4179 = colliders_[v686 + 23u];
							let v4180 = bitcast<f32>(v4179.y);
							let v4181 = bitcast<f32>(v4179.z);
							let v4182 = bitcast<f32>(v4179.w);
							let v4183 = colliders_[v686 + 21u];
							let v4184 = (v21 - bitcast<f32>(v4183.w));
							let v4185 = (v22 - bitcast<f32>(v4178.x));
							let v4186 = (v23 - bitcast<f32>(v4178.y));
							let v4187 = (bitcast<f32>(v4178.z) + ((v4181 * v4186) - (v4182 * v4185)));
							let v4188 = (bitcast<f32>(v4178.w) + ((v4182 * v4184) - (v4180 * v4186)));
							let v4189 = (bitcast<f32>(v4179.x) + ((v4180 * v4185) - (v4181 * v4184)));
							let v4190 = colliders_[v686 + 2u];
							let v4191 = (bitcast<f32>(v4190.z) + (sqrt(((v4189 * v4189) + ((v4187 * v4187) + (v4188 * v4188)))) * 2f));
							let v4192 = colliders_[v686 + 24u];
							let v4193 = (v1051 - (v41 * v4191));
							let v4194 = min(v677, v4193);
							let v4195 = min(v684, (v4193 - select(3e+38f, (v40 * v4191), (v4192.w == 4294967295u))));
							let v4196 = (v676 + 1u);
							if (v4196 == v658) {
								v668 = v4194;
								v669 = v4195;
								v670 = v1060;
								v671 = v1061;
								v672 = v1062;
								v673 = v1063;
								v674 = v1064;
								v675 = v1065;
								break;
							}
							else {
								v659 = v4196;
								v660 = v4194;
								v661 = v1060;
								v662 = v1061;
								v663 = v1062;
								v664 = v1063;
								v665 = v1064;
								v666 = v1065;
								v667 = v4195;
								continue;
							}
						}
						v650 = v668;
						v651 = v670;
						v652 = v671;
						v653 = v672;
						v654 = v673;
						v655 = v674;
						v656 = v675;
						v657 = v669;
					}
					let v4197 = (v73 + 8u);
					if (v82 <= v4197) {
						v55 = v650;
						v56 = v651;
						v57 = v652;
						v58 = v653;
						v59 = v654;
						v60 = v655;
						v61 = v656;
						v62 = v657;
						v63 = v83;
						break;
					}
					else {
						v45 = (v64 + 4294967288u);
						v46 = v657;
						v47 = v656;
						v48 = v655;
						v49 = v654;
						v50 = v653;
						v51 = v652;
						v52 = v651;
						v53 = v650;
						v54 = v4197;
						continue;
					}
				}
				let v4198 = select(v55, min(v62, v63), (v62 > v25));
				var v4199 = v56;
				if (v61 < 3e+38f) {
					let v4200 = stack[67u];
					let v4201 = (v61 - bitcast<f32>(v4200));
					let v4202 = (v24 * 0.3f);
					let v4203 = stack[64u];
					let v4204 = bitcast<f32>(v4203);
					let v4205 = stack[65u];
					let v4206 = bitcast<f32>(v4205);
					let v4207 = stack[66u];
					let v4208 = bitcast<f32>(v4207);
					let v4209 = min(max((((((v60 * v4204) + (v59 * v4206)) + (v58 * v4208)) + (-0.7f)) * 5.0000005f), 0f), 1f);
					let v4210 = ((v24 * 0.5f) + v61);
					let v4211 = (v21 - (v4210 * v4204));
					let v4212 = (v22 - (v4210 * v4206));
					let v4213 = (v23 - (v4210 * v4208));
					var v4214 = v56;
					if (!((v4201 >= v4202) | (v4209 == 0f))) {
						let v4215 = stack[71u];
						let v4216 = (v4215 & 4095u);
						let v4217 = v35 + v4216 * 27u;
						let v4218 = colliders_[v4217 + 4u];
						var v4219 = bool();
						var v4220 = false;
						var v4221 = true;
						if (v4218.x != 5u) {
							let v4222 = colliders_[v4217 + 21u];
							let v4223 = colliders_[v4217 + 22u];
							let v4224 = (v4211 - bitcast<f32>(v4222.w));
							let v4225 = (v4212 - bitcast<f32>(v4223.x));
							let v4226 = (v4213 - bitcast<f32>(v4223.y));
							let v4227 = colliders_[v4217 + 19u];
							let v4228 = colliders_[v4217 + 20u];
							let v4229 = (((v4224 * bitcast<f32>(v4227.z)) + (v4225 * bitcast<f32>(v4227.w))) + (v4226 * bitcast<f32>(v4228.x)));
							let v4230 = (((v4224 * bitcast<f32>(v4228.y)) + (v4225 * bitcast<f32>(v4228.z))) + (v4226 * bitcast<f32>(v4228.w)));
							let v4231 = (((v4224 * bitcast<f32>(v4222.x)) + (v4225 * bitcast<f32>(v4222.y))) + (v4226 * bitcast<f32>(v4222.z)));
							let v4232 = colliders_[v4217 + 4u];
							let v4233 = bitcast<f32>(v4232.y);
							let v4234 = bitcast<f32>(v4232.z);
							let v4235 = bitcast<f32>(v4232.w);
							var v4236 = f32();
							var v4237 = false;
							var v4238 = true;
							if (i32(v4218.x) >= i32(2u)) {
								var v4239 = f32();
								var v4240 = false;
								var v4241 = true;
								if (i32(v4218.x) >= i32(3u)) {
									var v4242 = f32();
									var v4243 = true;
									if (v4218.x == 3u) {
										let v4244 = (v4230 - min(max(v4230, (v4233 - v4234)), (v4234 - v4233)));
										v4242 = (sqrt(((v4231 * v4231) + ((v4229 * v4229) + (v4244 * v4244)))) - v4233);
										v4243 = false;
									}
									v4239 = v4242;
									v4240 = v4243;
									v4241 = false;
								}
								var v4245 = v4239;
								if v4241 {
									let v4246 = (abs(sqrt(((v4229 * v4229) + (v4231 * v4231)))) - v4233);
									let v4247 = (abs(v4230) - v4234);
									let v4248 = max(v4246, 0f);
									let v4249 = max(v4247, 0f);
									let v4250 = sqrt(((v4249 * v4249) + (v4248 * v4248)));
									var v4251 = v4250;
									if (!(v4250 > 1e-12f)) {
										v4251 = select(v4247, select((-1e+30f), v4246, (v4246 >= (-1e+30f))), ((!(v4247 >= (-1e+30f))) | (!(v4247 >= v4246))));
									}
									v4245 = v4251;
								}
								v4236 = v4245;
								v4237 = v4240;
								v4238 = false;
							}
							var v4252 = v4236;
							var v4253 = false;
							var v4254 = v4237;
							if v4238 {
								var v4255 = f32();
								var v4256 = true;
								if (i32(v4218.x) >= i32(1u)) {
									let v4257 = (abs(v4229) - v4233);
									let v4258 = (abs(v4230) - v4234);
									let v4259 = (abs(v4231) - v4235);
									let v4260 = max(v4257, 0f);
									let v4261 = max(v4258, 0f);
									let v4262 = max(v4259, 0f);
									let v4263 = sqrt((((v4260 * v4260) + (v4261 * v4261)) + (v4262 * v4262)));
									var v4264 = v4263;
									if (!(v4263 > 1e-12f)) {
										v4264 = select(v4258, select(v4259, v4257, (v4257 >= v4259)), select((!(v4258 >= v4259)), true, (!(v4258 >= v4257))));
									}
									v4255 = v4264;
									v4256 = false;
								}
								var v4265 = false;
								var v4266 = v4237;
								if v4256 {
									v4265 = true;
									v4266 = (v4218.x != 0u);
								}
								v4252 = v4255;
								v4253 = v4265;
								v4254 = v4266;
							}
							var v4267 = v4252;
							var v4268 = v4253;
							if v4254 {
								v4267 = (((v4229 * v4233) + (v4230 * v4234)) + (v4231 * v4235));
								v4268 = false;
							}
							var v4269 = v4267;
							if v4268 {
								v4269 = (sqrt((((v4229 * v4229) + (v4230 * v4230)) + (v4231 * v4231))) - v4233);
							}
							v4219 = (v4269 <= 0f);
							v4220 = true;
							v4221 = false;
						}
						var v4270 = v4219;
						var v4271 = v4220;
						if v4221 {
							let v4272 = colliders_[v4217 + 10u];
							let v4273 = (v4272.y == 0u);
							var v4274 = (!v4273);
							if v4273 {
								let v4275 = colliders_[v4217 + 15u];
								v4274 = (v4275.w == 1u);
							}
							var v4276 = bool();
							var v4277 = v4220;
							if v4274 {
								var v4278 = v4216;
								var v4279 = 0f;
								var v4280 = f32();
								loop {
									let v4281 = v4278;
									let v4282 = v4279;
									let v4283 = v35 + v4281 * 27u;
									let v4284 = colliders_[v4283 + 21u];
									let v4285 = colliders_[v4283 + 22u];
									let v4286 = (v4211 - bitcast<f32>(v4284.w));
									let v4287 = (v4212 - bitcast<f32>(v4285.x));
									let v4288 = (v4213 - bitcast<f32>(v4285.y));
									let v4289 = colliders_[v4283 + 19u];
									let v4290 = bitcast<f32>(v4289.z);
									let v4291 = bitcast<f32>(v4289.w);
									let v4292 = colliders_[v4283 + 20u];
									let v4293 = bitcast<f32>(v4292.x);
									let v4294 = (((v4286 * v4290) + (v4287 * v4291)) + (v4288 * v4293));
									let v4295 = bitcast<f32>(v4292.y);
									let v4296 = bitcast<f32>(v4292.z);
									let v4297 = bitcast<f32>(v4292.w);
									let v4298 = (((v4286 * v4295) + (v4287 * v4296)) + (v4288 * v4297));
									let v4299 = bitcast<f32>(v4284.x);
									let v4300 = bitcast<f32>(v4284.y);
									let v4301 = bitcast<f32>(v4284.z);
									let v4302 = (((v4286 * v4299) + (v4287 * v4300)) + (v4288 * v4301));
									let v4303 = colliders_[v4283 + 7u];
									let v4304 = bitcast<f32>(v4303.y);
									let v4305 = bitcast<f32>(v4303.z);
									let v4306 = bitcast<f32>(v4303.w);
									let v4307 = colliders_[v4283 + 8u];
									let v4308 = bitcast<f32>(v4307.x);
									let v4309 = bitcast<f32>(v4307.y);
									let v4310 = bitcast<f32>(v4307.z);
									let v4311 = bitcast<f32>(v4307.w);
									let v4312 = colliders_[v4283 + 9u];
									let v4313 = bitcast<f32>(v4312.x);
									let v4314 = bitcast<f32>(v4312.y);
									let v4315 = (((v4294 * v4304) + (v4298 * v4308)) + (v4302 * v4311));
									let v4316 = (((v4294 * v4305) + (v4298 * v4309)) + (v4302 * v4313));
									let v4317 = (((v4294 * v4306) + (v4298 * v4310)) + (v4302 * v4314));
									let v4318 = (((v4290 * 0.1373f) + v4291) + (v4293 * 0.2718f));
									let v4319 = (((v4295 * 0.1373f) + v4296) + (v4297 * 0.2718f));
									let v4320 = (((v4299 * 0.1373f) + v4300) + (v4301 * 0.2718f));
									let v4321 = (((v4318 * v4304) + (v4319 * v4308)) + (v4320 * v4311));
									let v4322 = (((v4318 * v4305) + (v4319 * v4309)) + (v4320 * v4313));
									let v4323 = (((v4318 * v4306) + (v4319 * v4310)) + (v4320 * v4314));
									let v4324 = colliders_[v4283 + 2u];
									let v4325 = select(0f, (bitcast<f32>(v4324.w) + 0f), (bitcast<f32>(v4324.z) > 0f));
									let v4326 = (select(1f, (-1f), (v4321 < 0f)) / max(abs(v4321), 1e-12f));
									let v4327 = (select(1f, (-1f), (v4322 < 0f)) / max(abs(v4322), 1e-12f));
									let v4328 = (select(1f, (-1f), (v4323 < 0f)) / max(abs(v4323), 1e-12f));
									let v4329 = inverseSqrt(((((v4321 * v4321) + (v4322 * v4322)) + (v4323 * v4323)) + 1e-30f));
									let v4330 = (v4321 * v4329);
									let v4331 = (v4322 * v4329);
									let v4332 = (v4323 * v4329);
									let v4333 = (abs(v4332) < 0.7f);
									let v4334 = select(1f, 0f, v4333);
									let v4335 = select(0f, 1f, v4333);
									let v4336 = ((v4331 * v4335) - (v4332 * 0f));
									let v4337 = ((v4332 * v4334) - (v4330 * v4335));
									let v4338 = ((v4330 * 0f) - (v4331 * v4334));
									let v4339 = inverseSqrt((((v4338 * v4338) + ((v4336 * v4336) + (v4337 * v4337))) + 1e-30f));
									let v4340 = (v4339 * v4336);
									let v4341 = (v4339 * v4337);
									let v4342 = (v4339 * v4338);
									let v4343 = ((v4332 * v4341) - (v4331 * v4342));
									let v4344 = ((v4330 * v4342) - (v4332 * v4340));
									let v4345 = ((v4331 * v4340) - (v4330 * v4341));
									let v4346 = colliders_[v4283 + 3u];
									let v4347 = colliders_[v4283];
									let v4348 = v4347.x + (v4346.x * u32(min(max((v4325 * bitcast<f32>(v4346.y)), 0f), 7f))) * 2u;
									let v4349 = pool_[v4348 * 4u];
									let v4350 = pool_[v4348 * 4u + 1u];
									let v4351 = pool_[v4348 * 4u + 2u];
									let v4352 = pool_[v4348 * 4u + 3u];
									let v4353 = pool_[v4348 * 4u + 4u];
									let v4354 = pool_[v4348 * 4u + 5u];
									let v4355 = pool_[v4348 * 4u + 6u];
									let v4356 = pool_[v4348 * 4u + 7u];
									let v4357 = (v4326 * (bitcast<f32>(v4349) - v4315));
									let v4358 = (v4327 * (bitcast<f32>(v4350) - v4316));
									let v4359 = (v4328 * (bitcast<f32>(v4351) - v4317));
									let v4360 = (v4326 * (bitcast<f32>(v4353) - v4315));
									let v4361 = (v4327 * (bitcast<f32>(v4354) - v4316));
									let v4362 = (v4328 * (bitcast<f32>(v4355) - v4317));
									let v4363 = max(max(min(v4357, v4360), min(v4358, v4361)), max(min(v4359, v4362), 0f));
									let v4364 = (!(v4325 == 0f));
									var v4365 = 0u;
									var v4366 = select(3e+38f, v4363, (v4363 <= (min(min(max(v4357, v4360), max(v4358, v4361)), max(v4359, v4362)) * 1.0001f)));
									var v4367 = (v4356 | (v4352 << 3u));
									var v4368 = 0u;
									var v4369 = u32();
									loop {
										let v4370 = v4365;
										let v4371 = v4366;
										let v4372 = v4367;
										let v4373 = v4368;
										let v4374 = (v4371 < 3e+38f);
										let v4375 = (v4372 & 7u);
										var v4376 = v4372;
										var v4377 = v4373;
										var v4378 = v4374;
										var v4379 = v4375;
										if (v4374 & (v4375 == 0u)) {
											var v4380 = v4373;
											var v4381 = v4372;
											var v4382 = u32();
											var v4383 = bool();
											var v4384 = u32();
											var v4385 = u32();
											loop {
												let v4386 = v4380;
												let v4387 = v4381;
												let v4388 = v4348 + (v4387 >> 3u) * 2u;
												let v4389 = pool_[v4388 * 4u];
												let v4390 = pool_[v4388 * 4u + 1u];
												let v4391 = pool_[v4388 * 4u + 2u];
												let v4392 = pool_[v4388 * 4u + 3u];
												let v4393 = pool_[v4388 * 4u + 4u];
												let v4394 = pool_[v4388 * 4u + 5u];
												let v4395 = pool_[v4388 * 4u + 6u];
												let v4396 = pool_[v4388 * 4u + 7u];
												let v4397 = (v4396 | (v4392 << 3u));
												let v4398 = (v4326 * (bitcast<f32>(v4389) - v4315));
												let v4399 = (v4327 * (bitcast<f32>(v4390) - v4316));
												let v4400 = (v4328 * (bitcast<f32>(v4391) - v4317));
												let v4401 = (v4326 * (bitcast<f32>(v4393) - v4315));
												let v4402 = (v4327 * (bitcast<f32>(v4394) - v4316));
												let v4403 = (v4328 * (bitcast<f32>(v4395) - v4317));
												let v4404 = max(max(min(v4398, v4401), min(v4399, v4402)), max(min(v4400, v4403), 0f));
												let v4405 = select(3e+38f, v4404, (v4404 <= (min(min(max(v4398, v4401), max(v4399, v4402)), max(v4400, v4403)) * 1.0001f)));
												let v4406 = pool_[v4388 * 4u + 8u];
												let v4407 = pool_[v4388 * 4u + 9u];
												let v4408 = pool_[v4388 * 4u + 10u];
												let v4409 = pool_[v4388 * 4u + 11u];
												let v4410 = pool_[v4388 * 4u + 12u];
												let v4411 = pool_[v4388 * 4u + 13u];
												let v4412 = pool_[v4388 * 4u + 14u];
												let v4413 = pool_[v4388 * 4u + 15u];
												let v4414 = (v4413 | (v4409 << 3u));
												let v4415 = (v4326 * (bitcast<f32>(v4406) - v4315));
												let v4416 = (v4327 * (bitcast<f32>(v4407) - v4316));
												let v4417 = (v4328 * (bitcast<f32>(v4408) - v4317));
												let v4418 = (v4326 * (bitcast<f32>(v4410) - v4315));
												let v4419 = (v4327 * (bitcast<f32>(v4411) - v4316));
												let v4420 = (v4328 * (bitcast<f32>(v4412) - v4317));
												let v4421 = max(max(min(v4415, v4418), min(v4416, v4419)), max(min(v4417, v4420), 0f));
												let v4422 = select(3e+38f, v4421, (v4421 <= (min(min(max(v4415, v4418), max(v4416, v4419)), max(v4417, v4420)) * 1.0001f)));
												let v4423 = (v4405 <= v4422);
												let v4424 = select(v4405, v4422, v4423);
												let v4425 = select(v4414, v4397, v4423);
												let v4426 = select(v4422, v4405, v4423);
												var v4427 = v4386;
												if (v4424 < 3e+38f) {
													stack[v4386 * 2u] = select(v4397, v4414, v4423);
													stack[v4386 * 2u + 1u] = bitcast<u32>(v4424);
													v4427 = (v4386 + 1u);
												}
												let v4428 = (v4426 < 3e+38f);
												let v4429 = (v4425 & 7u);
												if (!(v4428 & (v4429 == 0u))) {
													v4382 = v4427;
													v4383 = v4428;
													v4384 = v4429;
													v4385 = v4425;
													break;
												}
												else {
													v4380 = v4427;
													v4381 = v4425;
													continue;
												}
											}
											v4376 = v4385;
											v4377 = v4382;
											v4378 = v4383;
											v4379 = v4384;
										}
										var v4430 = v4370;
										if (v4378 & (v4379 != 0u)) {
											let v4431 = (v4376 >> 3u);
											let v4432 = colliders_[v4283];
											var v4433 = 0u;
											var v4434 = v4370;
											var v4435 = u32();
											loop {
												let v4436 = v4433;
												let v4437 = v4434;
												let v4438 = ((v4436 + v4431) * 3u);
												let v4439 = v4432.z + v4438;
												let v4440 = pool_[v4439 * 4u];
												let v4441 = bitcast<f32>(v4440);
												let v4442 = pool_[v4439 * 4u + 1u];
												let v4443 = bitcast<f32>(v4442);
												let v4444 = pool_[v4439 * 4u + 2u];
												let v4445 = bitcast<f32>(v4444);
												let v4446 = pool_[v4439 * 4u + 4u];
												let v4447 = bitcast<f32>(v4446);
												let v4448 = pool_[v4439 * 4u + 5u];
												let v4449 = bitcast<f32>(v4448);
												let v4450 = pool_[v4439 * 4u + 6u];
												let v4451 = bitcast<f32>(v4450);
												let v4452 = pool_[v4439 * 4u + 8u];
												let v4453 = bitcast<f32>(v4452);
												let v4454 = pool_[v4439 * 4u + 9u];
												let v4455 = bitcast<f32>(v4454);
												let v4456 = pool_[v4439 * 4u + 10u];
												let v4457 = bitcast<f32>(v4456);
												var v4458 = v4441;
												var v4459 = v4443;
												var v4460 = v4445;
												var v4461 = v4447;
												var v4462 = v4449;
												var v4463 = v4451;
												var v4464 = v4453;
												var v4465 = v4455;
												var v4466 = v4457;
												if v4364 {
													let v4467 = colliders_[v4283 + 2u];
													let v4468 = v4467.x + v4438;
													let v4469 = pool_[v4468 * 4u];
													let v4470 = pool_[v4468 * 4u + 1u];
													let v4471 = pool_[v4468 * 4u + 2u];
													let v4472 = pool_[v4468 * 4u + 4u];
													let v4473 = pool_[v4468 * 4u + 5u];
													let v4474 = pool_[v4468 * 4u + 6u];
													let v4475 = pool_[v4468 * 4u + 8u];
													let v4476 = pool_[v4468 * 4u + 9u];
													let v4477 = pool_[v4468 * 4u + 10u];
													v4458 = (v4441 - (v4325 * bitcast<f32>(v4469)));
													v4459 = (v4443 - (v4325 * bitcast<f32>(v4470)));
													v4460 = (v4445 - (v4325 * bitcast<f32>(v4471)));
													v4461 = (v4447 - (v4325 * bitcast<f32>(v4472)));
													v4462 = (v4449 - (v4325 * bitcast<f32>(v4473)));
													v4463 = (v4451 - (v4325 * bitcast<f32>(v4474)));
													v4464 = (v4453 - (v4325 * bitcast<f32>(v4475)));
													v4465 = (v4455 - (v4325 * bitcast<f32>(v4476)));
													v4466 = (v4457 - (v4325 * bitcast<f32>(v4477)));
												}
												let v4478 = (v4458 - v4315);
												let v4479 = (v4459 - v4316);
												let v4480 = (v4460 - v4317);
												let v4481 = (((v4340 * v4478) + (v4341 * v4479)) + (v4342 * v4480));
												let v4482 = (((v4330 * v4478) + (v4331 * v4479)) + (v4332 * v4480));
												let v4483 = (((v4343 * v4478) + (v4344 * v4479)) + (v4345 * v4480));
												let v4484 = (v4461 - v4315);
												let v4485 = (v4462 - v4316);
												let v4486 = (v4463 - v4317);
												let v4487 = (((v4340 * v4484) + (v4341 * v4485)) + (v4342 * v4486));
												let v4488 = (((v4330 * v4484) + (v4331 * v4485)) + (v4332 * v4486));
												let v4489 = (((v4343 * v4484) + (v4344 * v4485)) + (v4345 * v4486));
												let v4490 = (v4464 - v4315);
												let v4491 = (v4465 - v4316);
												let v4492 = (v4466 - v4317);
												let v4493 = (((v4340 * v4490) + (v4341 * v4491)) + (v4342 * v4492));
												let v4494 = (((v4330 * v4490) + (v4331 * v4491)) + (v4332 * v4492));
												let v4495 = (((v4343 * v4490) + (v4344 * v4491)) + (v4345 * v4492));
												var v4496 = true;
												if (!(v4481 > v4487)) {
													v4496 = ((v4481 == v4487) & (v4483 > v4489));
												}
												let v4497 = (v4496 != ((select(v4483, v4489, v4496) * select(v4487, v4481, v4496)) > (select(v4481, v4487, v4496) * select(v4489, v4483, v4496))));
												var v4498 = true;
												if (!(v4487 > v4493)) {
													v4498 = ((v4487 == v4493) & (v4489 > v4495));
												}
												var v4499 = v4437;
												if (!(v4497 != (v4498 != ((select(v4489, v4495, v4498) * select(v4493, v4487, v4498)) > (select(v4487, v4493, v4498) * select(v4495, v4489, v4498)))))) {
													var v4500 = true;
													if (!(v4493 > v4481)) {
														v4500 = ((v4493 == v4481) & (v4495 > v4483));
													}
													var v4501 = v4437;
													if (!(v4497 != (v4500 != ((select(v4495, v4483, v4500) * select(v4481, v4493, v4500)) > (select(v4493, v4481, v4500) * select(v4483, v4495, v4500)))))) {
														let v4502 = (v4487 - v4481);
														let v4503 = (v4488 - v4482);
														let v4504 = (v4489 - v4483);
														let v4505 = (v4493 - v4481);
														let v4506 = (v4494 - v4482);
														let v4507 = (v4495 - v4483);
														let v4508 = ((!(((v4483 * ((v4502 * v4506) - (v4503 * v4505))) + ((v4481 * ((v4503 * v4507) - (v4504 * v4506))) + (v4482 * ((v4504 * v4505) - (v4502 * v4507))))) > 0f)) != v4497);
														v4501 = (select(0u, select(4294967295u, 1u, v4497), v4508) + v4437);
													}
													v4499 = v4501;
												}
												let v4509 = (v4436 + 1u);
												if (v4509 == v4379) {
													v4435 = v4499;
													break;
												}
												else {
													v4433 = v4509;
													v4434 = v4499;
													continue;
												}
											}
											v4430 = v4435;
										}
										var v4510 = u32();
										var v4511 = u32();
										var v4512 = f32();
										var v4513 = true;
										if (v4377 != 0u) {
											let v4514 = (v4377 + 4294967295u);
											let v4515 = stack[v4514 * 2u];
											let v4516 = stack[v4514 * 2u + 1u];
											v4510 = v4514;
											v4511 = v4515;
											v4512 = bitcast<f32>(v4516);
											v4513 = false;
										}
										if v4513 {
											v4369 = v4430;
											break;
										}
										else {
											v4365 = v4430;
											v4366 = v4512;
											v4367 = v4511;
											v4368 = v4510;
											continue;
										}
									}
									let v4517 = (v4282 + f32(i32(v4369)));
									let v4518 = colliders_[v4283 + 16u];
									if (v4518.x == v4216) {
										v4280 = v4517;
										break;
									}
									else {
										v4278 = v4518.x;
										v4279 = v4517;
										continue;
									}
								}
								v4276 = (v4280 > 0.5f);
								v4277 = true;
							}
							v4270 = v4276;
							v4271 = v4277;
						}
						var v4519 = v56;
						if v4271 {
							var v4520 = v56;
							if v4270 {
								let v4521 = (v57 & 4095u);
								let v4522 = v35 + v4521 * 27u;
								let v4523 = colliders_[v4522 + 22u];
								let v4524 = colliders_[v4522 + 23u];
								let v4525 = bitcast<f32>(v4524.y);
								let v4526 = bitcast<f32>(v4524.z);
								let v4527 = bitcast<f32>(v4524.w);
								let v4528 = colliders_[v4522 + 21u];
								let v4529 = (v21 - bitcast<f32>(v4528.w));
								let v4530 = (v22 - bitcast<f32>(v4523.x));
								let v4531 = (v23 - bitcast<f32>(v4523.y));
								let v4532 = (bitcast<f32>(v4523.z) + ((v4526 * v4531) - (v4527 * v4530)));
								let v4533 = (bitcast<f32>(v4523.w) + ((v4527 * v4529) - (v4525 * v4531)));
								let v4534 = (bitcast<f32>(v4524.x) + ((v4525 * v4530) - (v4526 * v4529)));
								let v4535 = colliders_[v4522 + 2u];
								var v4536 = 0f;
								var v4537 = 0f;
								var v4538 = 0f;
								if (!(bitcast<f32>(v4535.z) == 0f)) {
									let v4539 = colliders_[v4522 + 19u];
									let v4540 = bitcast<f32>(v4539.z);
									let v4541 = bitcast<f32>(v4539.w);
									let v4542 = colliders_[v4522 + 20u];
									let v4543 = bitcast<f32>(v4542.x);
									let v4544 = (((v4529 * v4540) + (v4530 * v4541)) + (v4531 * v4543));
									let v4545 = bitcast<f32>(v4542.y);
									let v4546 = bitcast<f32>(v4542.z);
									let v4547 = bitcast<f32>(v4542.w);
									let v4548 = (((v4529 * v4545) + (v4530 * v4546)) + (v4531 * v4547));
									let v4549 = colliders_[v4522 + 21u];
									let v4550 = bitcast<f32>(v4549.x);
									let v4551 = bitcast<f32>(v4549.y);
									let v4552 = bitcast<f32>(v4549.z);
									let v4553 = (((v4529 * v4550) + (v4530 * v4551)) + (v4531 * v4552));
									let v4554 = colliders_[v4522 + 2u];
									let v4555 = bitcast<f32>(v4554.w);
									let v4556 = colliders_[v4522];
									let v4557 = ((v57 >> 12u) * 3u);
									let v4558 = v4556.z + v4557;
									let v4559 = pool_[v4558 * 4u];
									let v4560 = bitcast<f32>(v4559);
									let v4561 = pool_[v4558 * 4u + 1u];
									let v4562 = bitcast<f32>(v4561);
									let v4563 = pool_[v4558 * 4u + 2u];
									let v4564 = bitcast<f32>(v4563);
									let v4565 = pool_[v4558 * 4u + 4u];
									let v4566 = bitcast<f32>(v4565);
									let v4567 = pool_[v4558 * 4u + 5u];
									let v4568 = bitcast<f32>(v4567);
									let v4569 = pool_[v4558 * 4u + 6u];
									let v4570 = bitcast<f32>(v4569);
									let v4571 = pool_[v4558 * 4u + 8u];
									let v4572 = bitcast<f32>(v4571);
									let v4573 = pool_[v4558 * 4u + 9u];
									let v4574 = bitcast<f32>(v4573);
									let v4575 = pool_[v4558 * 4u + 10u];
									let v4576 = bitcast<f32>(v4575);
									var v4577 = v4560;
									var v4578 = v4562;
									var v4579 = v4564;
									var v4580 = v4566;
									var v4581 = v4568;
									var v4582 = v4570;
									var v4583 = v4572;
									var v4584 = v4574;
									var v4585 = v4576;
									if (!(v4555 == 0f)) {
										let v4586 = colliders_[v4522 + 2u];
										let v4587 = v4586.x + v4557;
										let v4588 = pool_[v4587 * 4u];
										let v4589 = pool_[v4587 * 4u + 1u];
										let v4590 = pool_[v4587 * 4u + 2u];
										let v4591 = pool_[v4587 * 4u + 4u];
										let v4592 = pool_[v4587 * 4u + 5u];
										let v4593 = pool_[v4587 * 4u + 6u];
										let v4594 = pool_[v4587 * 4u + 8u];
										let v4595 = pool_[v4587 * 4u + 9u];
										let v4596 = pool_[v4587 * 4u + 10u];
										v4577 = (v4560 - (v4555 * bitcast<f32>(v4588)));
										v4578 = (v4562 - (v4555 * bitcast<f32>(v4589)));
										v4579 = (v4564 - (v4555 * bitcast<f32>(v4590)));
										v4580 = (v4566 - (v4555 * bitcast<f32>(v4591)));
										v4581 = (v4568 - (v4555 * bitcast<f32>(v4592)));
										v4582 = (v4570 - (v4555 * bitcast<f32>(v4593)));
										v4583 = (v4572 - (v4555 * bitcast<f32>(v4594)));
										v4584 = (v4574 - (v4555 * bitcast<f32>(v4595)));
										v4585 = (v4576 - (v4555 * bitcast<f32>(v4596)));
									}
									let v4597 = colliders_[v4522 + 7u];
									let v4598 = colliders_[v4522 + 8u];
									let v4599 = colliders_[v4522 + 9u];
									let v4600 = (((v4544 * bitcast<f32>(v4597.y)) + (v4548 * bitcast<f32>(v4598.x))) + (v4553 * bitcast<f32>(v4598.w)));
									let v4601 = (((v4544 * bitcast<f32>(v4597.z)) + (v4548 * bitcast<f32>(v4598.y))) + (v4553 * bitcast<f32>(v4599.x)));
									let v4602 = (((v4544 * bitcast<f32>(v4597.w)) + (v4548 * bitcast<f32>(v4598.z))) + (v4553 * bitcast<f32>(v4599.y)));
									let v4603 = (v4580 - v4577);
									let v4604 = (v4581 - v4578);
									let v4605 = (v4582 - v4579);
									let v4606 = (v4583 - v4577);
									let v4607 = (v4584 - v4578);
									let v4608 = (v4585 - v4579);
									let v4609 = ((v4604 * v4608) - (v4605 * v4607));
									let v4610 = ((v4605 * v4606) - (v4603 * v4608));
									let v4611 = ((v4603 * v4607) - (v4604 * v4606));
									let v4612 = (v4577 - v4600);
									let v4613 = (v4578 - v4601);
									let v4614 = (v4579 - v4602);
									let v4615 = (v4580 - v4600);
									let v4616 = (v4581 - v4601);
									let v4617 = (v4582 - v4602);
									let v4618 = (v4583 - v4600);
									let v4619 = (v4584 - v4601);
									let v4620 = (v4585 - v4602);
									let v4621 = max(((v4611 * ((v4615 * v4619) - (v4618 * v4616))) + ((v4609 * ((v4616 * v4620) - (v4619 * v4617))) + (v4610 * ((v4618 * v4617) - (v4615 * v4620))))), 1e-30f);
									let v4622 = max(((v4611 * ((v4618 * v4613) - (v4612 * v4619))) + ((v4609 * ((v4619 * v4614) - (v4613 * v4620))) + (v4610 * ((v4612 * v4620) - (v4618 * v4614))))), 1e-30f);
									let v4623 = max(((v4611 * ((v4612 * v4616) - (v4615 * v4613))) + ((v4609 * ((v4613 * v4617) - (v4616 * v4614))) + (v4610 * ((v4615 * v4614) - (v4612 * v4617))))), 1e-30f);
									let v4624 = (1f / (v4623 + (v4621 + v4622)));
									let v4625 = (v4621 * v4624);
									let v4626 = (v4622 * v4624);
									let v4627 = (v4623 * v4624);
									let v4628 = colliders_[v4522 + 2u];
									let v4629 = v4628.x + v4557;
									let v4630 = pool_[v4629 * 4u];
									let v4631 = pool_[v4629 * 4u + 1u];
									let v4632 = pool_[v4629 * 4u + 2u];
									let v4633 = pool_[v4629 * 4u + 4u];
									let v4634 = pool_[v4629 * 4u + 5u];
									let v4635 = pool_[v4629 * 4u + 6u];
									let v4636 = pool_[v4629 * 4u + 8u];
									let v4637 = pool_[v4629 * 4u + 9u];
									let v4638 = pool_[v4629 * 4u + 10u];
									let v4639 = ((bitcast<f32>(v4636) * v4627) + ((bitcast<f32>(v4630) * v4625) + (bitcast<f32>(v4633) * v4626)));
									let v4640 = ((bitcast<f32>(v4637) * v4627) + ((bitcast<f32>(v4631) * v4625) + (bitcast<f32>(v4634) * v4626)));
									let v4641 = ((bitcast<f32>(v4638) * v4627) + ((bitcast<f32>(v4632) * v4625) + (bitcast<f32>(v4635) * v4626)));
									let v4642 = colliders_[v4522 + 5u];
									let v4643 = colliders_[v4522 + 6u];
									let v4644 = (((bitcast<f32>(v4642.x) * v4639) + (bitcast<f32>(v4642.w) * v4640)) + (v4641 * bitcast<f32>(v4643.z)));
									let v4645 = (((bitcast<f32>(v4642.y) * v4639) + (bitcast<f32>(v4643.x) * v4640)) + (v4641 * bitcast<f32>(v4643.w)));
									let v4646 = (((bitcast<f32>(v4642.z) * v4639) + (bitcast<f32>(v4643.y) * v4640)) + (v4641 * bitcast<f32>(v4597.x)));
									v4536 = (((v4543 * v4644) + (v4547 * v4645)) + (v4552 * v4646));
									v4537 = (((v4541 * v4644) + (v4546 * v4645)) + (v4551 * v4646));
									v4538 = (((v4540 * v4644) + (v4545 * v4645)) + (v4550 * v4646));
								}
								let v4647 = (v4532 + v4538);
								let v4648 = (v4533 + v4537);
								let v4649 = (v4534 + v4536);
								let v4650 = colliders_[v4217 + 22u];
								let v4651 = colliders_[v4217 + 23u];
								let v4652 = bitcast<f32>(v4651.y);
								let v4653 = bitcast<f32>(v4651.z);
								let v4654 = bitcast<f32>(v4651.w);
								let v4655 = colliders_[v4217 + 21u];
								let v4656 = (v21 - bitcast<f32>(v4655.w));
								let v4657 = (v22 - bitcast<f32>(v4650.x));
								let v4658 = (v23 - bitcast<f32>(v4650.y));
								let v4659 = (bitcast<f32>(v4650.z) + ((v4653 * v4658) - (v4654 * v4657)));
								let v4660 = (bitcast<f32>(v4650.w) + ((v4654 * v4656) - (v4652 * v4658)));
								let v4661 = (bitcast<f32>(v4651.x) + ((v4652 * v4657) - (v4653 * v4656)));
								let v4662 = colliders_[v4217 + 2u];
								var v4663 = 0f;
								var v4664 = 0f;
								var v4665 = 0f;
								if (!(bitcast<f32>(v4662.z) == 0f)) {
									let v4666 = colliders_[v4217 + 19u];
									let v4667 = bitcast<f32>(v4666.z);
									let v4668 = bitcast<f32>(v4666.w);
									let v4669 = colliders_[v4217 + 20u];
									let v4670 = bitcast<f32>(v4669.x);
									let v4671 = (((v4656 * v4667) + (v4657 * v4668)) + (v4658 * v4670));
									let v4672 = bitcast<f32>(v4669.y);
									let v4673 = bitcast<f32>(v4669.z);
									let v4674 = bitcast<f32>(v4669.w);
									let v4675 = (((v4656 * v4672) + (v4657 * v4673)) + (v4658 * v4674));
									let v4676 = colliders_[v4217 + 21u];
									let v4677 = bitcast<f32>(v4676.x);
									let v4678 = bitcast<f32>(v4676.y);
									let v4679 = bitcast<f32>(v4676.z);
									let v4680 = (((v4656 * v4677) + (v4657 * v4678)) + (v4658 * v4679));
									let v4681 = colliders_[v4217 + 2u];
									let v4682 = bitcast<f32>(v4681.w);
									let v4683 = colliders_[v4217];
									let v4684 = ((v4215 >> 12u) * 3u);
									let v4685 = v4683.z + v4684;
									let v4686 = pool_[v4685 * 4u];
									let v4687 = bitcast<f32>(v4686);
									let v4688 = pool_[v4685 * 4u + 1u];
									let v4689 = bitcast<f32>(v4688);
									let v4690 = pool_[v4685 * 4u + 2u];
									let v4691 = bitcast<f32>(v4690);
									let v4692 = pool_[v4685 * 4u + 4u];
									let v4693 = bitcast<f32>(v4692);
									let v4694 = pool_[v4685 * 4u + 5u];
									let v4695 = bitcast<f32>(v4694);
									let v4696 = pool_[v4685 * 4u + 6u];
									let v4697 = bitcast<f32>(v4696);
									let v4698 = pool_[v4685 * 4u + 8u];
									let v4699 = bitcast<f32>(v4698);
									let v4700 = pool_[v4685 * 4u + 9u];
									let v4701 = bitcast<f32>(v4700);
									let v4702 = pool_[v4685 * 4u + 10u];
									let v4703 = bitcast<f32>(v4702);
									var v4704 = v4687;
									var v4705 = v4689;
									var v4706 = v4691;
									var v4707 = v4693;
									var v4708 = v4695;
									var v4709 = v4697;
									var v4710 = v4699;
									var v4711 = v4701;
									var v4712 = v4703;
									if (!(v4682 == 0f)) {
										let v4713 = colliders_[v4217 + 2u];
										let v4714 = v4713.x + v4684;
										let v4715 = pool_[v4714 * 4u];
										let v4716 = pool_[v4714 * 4u + 1u];
										let v4717 = pool_[v4714 * 4u + 2u];
										let v4718 = pool_[v4714 * 4u + 4u];
										let v4719 = pool_[v4714 * 4u + 5u];
										let v4720 = pool_[v4714 * 4u + 6u];
										let v4721 = pool_[v4714 * 4u + 8u];
										let v4722 = pool_[v4714 * 4u + 9u];
										let v4723 = pool_[v4714 * 4u + 10u];
										v4704 = (v4687 - (v4682 * bitcast<f32>(v4715)));
										v4705 = (v4689 - (v4682 * bitcast<f32>(v4716)));
										v4706 = (v4691 - (v4682 * bitcast<f32>(v4717)));
										v4707 = (v4693 - (v4682 * bitcast<f32>(v4718)));
										v4708 = (v4695 - (v4682 * bitcast<f32>(v4719)));
										v4709 = (v4697 - (v4682 * bitcast<f32>(v4720)));
										v4710 = (v4699 - (v4682 * bitcast<f32>(v4721)));
										v4711 = (v4701 - (v4682 * bitcast<f32>(v4722)));
										v4712 = (v4703 - (v4682 * bitcast<f32>(v4723)));
									}
									let v4724 = colliders_[v4217 + 7u];
									let v4725 = colliders_[v4217 + 8u];
									let v4726 = colliders_[v4217 + 9u];
									let v4727 = (((v4671 * bitcast<f32>(v4724.y)) + (v4675 * bitcast<f32>(v4725.x))) + (v4680 * bitcast<f32>(v4725.w)));
									let v4728 = (((v4671 * bitcast<f32>(v4724.z)) + (v4675 * bitcast<f32>(v4725.y))) + (v4680 * bitcast<f32>(v4726.x)));
									let v4729 = (((v4671 * bitcast<f32>(v4724.w)) + (v4675 * bitcast<f32>(v4725.z))) + (v4680 * bitcast<f32>(v4726.y)));
									let v4730 = (v4707 - v4704);
									let v4731 = (v4708 - v4705);
									let v4732 = (v4709 - v4706);
									let v4733 = (v4710 - v4704);
									let v4734 = (v4711 - v4705);
									let v4735 = (v4712 - v4706);
									let v4736 = ((v4731 * v4735) - (v4732 * v4734));
									let v4737 = ((v4732 * v4733) - (v4730 * v4735));
									let v4738 = ((v4730 * v4734) - (v4731 * v4733));
									let v4739 = (v4704 - v4727);
									let v4740 = (v4705 - v4728);
									let v4741 = (v4706 - v4729);
									let v4742 = (v4707 - v4727);
									let v4743 = (v4708 - v4728);
									let v4744 = (v4709 - v4729);
									let v4745 = (v4710 - v4727);
									let v4746 = (v4711 - v4728);
									let v4747 = (v4712 - v4729);
									let v4748 = max(((v4738 * ((v4742 * v4746) - (v4745 * v4743))) + ((v4736 * ((v4743 * v4747) - (v4746 * v4744))) + (v4737 * ((v4745 * v4744) - (v4742 * v4747))))), 1e-30f);
									let v4749 = max(((v4738 * ((v4745 * v4740) - (v4739 * v4746))) + ((v4736 * ((v4746 * v4741) - (v4740 * v4747))) + (v4737 * ((v4739 * v4747) - (v4745 * v4741))))), 1e-30f);
									let v4750 = max(((v4738 * ((v4739 * v4743) - (v4742 * v4740))) + ((v4736 * ((v4740 * v4744) - (v4743 * v4741))) + (v4737 * ((v4742 * v4741) - (v4739 * v4744))))), 1e-30f);
									let v4751 = (1f / (v4750 + (v4748 + v4749)));
									let v4752 = (v4748 * v4751);
									let v4753 = (v4749 * v4751);
									let v4754 = (v4750 * v4751);
									let v4755 = colliders_[v4217 + 2u];
									let v4756 = v4755.x + v4684;
									let v4757 = pool_[v4756 * 4u];
									let v4758 = pool_[v4756 * 4u + 1u];
									let v4759 = pool_[v4756 * 4u + 2u];
									let v4760 = pool_[v4756 * 4u + 4u];
									let v4761 = pool_[v4756 * 4u + 5u];
									let v4762 = pool_[v4756 * 4u + 6u];
									let v4763 = pool_[v4756 * 4u + 8u];
									let v4764 = pool_[v4756 * 4u + 9u];
									let v4765 = pool_[v4756 * 4u + 10u];
									let v4766 = ((bitcast<f32>(v4763) * v4754) + ((bitcast<f32>(v4757) * v4752) + (bitcast<f32>(v4760) * v4753)));
									let v4767 = ((bitcast<f32>(v4764) * v4754) + ((bitcast<f32>(v4758) * v4752) + (bitcast<f32>(v4761) * v4753)));
									let v4768 = ((bitcast<f32>(v4765) * v4754) + ((bitcast<f32>(v4759) * v4752) + (bitcast<f32>(v4762) * v4753)));
									let v4769 = colliders_[v4217 + 5u];
									let v4770 = colliders_[v4217 + 6u];
									let v4771 = (((bitcast<f32>(v4769.x) * v4766) + (bitcast<f32>(v4769.w) * v4767)) + (v4768 * bitcast<f32>(v4770.z)));
									let v4772 = (((bitcast<f32>(v4769.y) * v4766) + (bitcast<f32>(v4770.x) * v4767)) + (v4768 * bitcast<f32>(v4770.w)));
									let v4773 = (((bitcast<f32>(v4769.z) * v4766) + (bitcast<f32>(v4770.y) * v4767)) + (v4768 * bitcast<f32>(v4724.x)));
									v4663 = (((v4670 * v4771) + (v4674 * v4772)) + (v4679 * v4773));
									v4664 = (((v4668 * v4771) + (v4673 * v4772)) + (v4678 * v4773));
									v4665 = (((v4667 * v4771) + (v4672 * v4772)) + (v4677 * v4773));
								}
								let v4774 = (0.5f - (((v4201 - ((v41 * 16f) * (((v4204 * (v4647 - (v4659 + v4665))) + (v4206 * (v4648 - (v4660 + v4664)))) + (v4208 * (v4649 - (v4661 + v4663)))))) * 0.5f) / v4202));
								v4520 = (((u32(((v4209 * min(max(v4774, 0f), 1f)) * 65535f)) << 16u) | (v4521 << 4u)) | v56);
							}
							v4519 = v4520;
						}
						v4214 = v4519;
					}
					v4199 = v4214;
				}
				if (v56 != 0u) {
					let v4775 = signature_[17u].z;
					let v4776 = signature_[15u].z;
					let v4777 = (v56 & 1u);
					var v4778 = 0u;
					var v4779 = true;
					if (v56 != 1u) {
						let v4780 = (v56 & 4294967294u);
						let v4781 = v4775 + v6 * 2u;
						var v4782 = 0u;
						loop {
							let v4783 = v4782;
							let v4784 = v4783 * 2u;
							let v4785 = v4781 + (v4783 * v4776) * 2u;
							let v4786 = stack[v4784 * 4u + 64u];
							let v4787 = stack[v4784 * 4u + 65u];
							let v4788 = stack[v4784 * 4u + 66u];
							let v4789 = stack[v4784 * 4u + 67u];
							let v4790 = stack[v4784 * 4u + 68u];
							let v4791 = stack[v4784 * 4u + 69u];
							let v4792 = stack[v4784 * 4u + 70u];
							let v4793 = stack[v4784 * 4u + 71u];
							contacts_[v4785] = vec4u(v4786, v4787, v4788, v4789);
							let v4794 = (v4783 | 1u);
							let v4795 = v4794 * 2u;
							let v4796 = v4781 + (v4794 * v4776) * 2u;
							let v4797 = stack[v4795 * 4u + 64u];
							let v4798 = stack[v4795 * 4u + 65u];
							let v4799 = stack[v4795 * 4u + 66u];
							let v4800 = stack[v4795 * 4u + 67u];
							let v4801 = stack[v4795 * 4u + 68u];
							let v4802 = stack[v4795 * 4u + 69u];
							let v4803 = stack[v4795 * 4u + 70u];
							let v4804 = stack[v4795 * 4u + 71u];
							contacts_[v4785 + 1u] = vec4u(v4790, v4791, v4792, v4793);
							contacts_[v4796] = vec4u(v4797, v4798, v4799, v4800);
							let v4805 = (v4783 + 2u);
							contacts_[v4796 + 1u] = vec4u(v4801, v4802, v4803, v4804);
							if (v4805 == v4780) {
								break;
							}
							else {
								v4782 = v4805;
								continue;
							}
						}
						v4778 = v4780;
						v4779 = (v4777 != 0u);
					}
					if v4779 {
						let v4806 = v4778 * 2u;
						let v4807 = v4775 + (v4778 * v4776) * 2u;
						let v4808 = v4807 + v6 * 2u;
						let v4809 = stack[v4806 * 4u + 64u];
						let v4810 = stack[v4806 * 4u + 65u];
						let v4811 = stack[v4806 * 4u + 66u];
						let v4812 = stack[v4806 * 4u + 67u];
						let v4813 = stack[v4806 * 4u + 68u];
						let v4814 = stack[v4806 * 4u + 69u];
						let v4815 = stack[v4806 * 4u + 70u];
						let v4816 = stack[v4806 * 4u + 71u];
						contacts_[v4808] = vec4u(v4809, v4810, v4811, v4812);
						contacts_[v4808 + 1u] = vec4u(v4813, v4814, v4815, v4816);
					}
				}
				let v4817 = signature_[17u].x;
				let v4818 = v4817 * 2u + v6;
				nearby_[v4818] = vec2u(v4199, bitcast<u32>(v4198));
				v12 = false;
			}
			if v12 {
				let v4819 = signature_[17u].x;
				let v4820 = v4819 * 2u + v6;
				nearby_[v4820] = vec2u(0u, 4284592614u);
			}
		}
		if (signature_[9u].x != 0u) {
			let v4821 = state_[v7];
			if (v6 < v4821.x) {
				let v4822 = signature_[18u].x;
				let v4823 = v4822 * 4u + v6;
				beside_contact_[v4823] = 0u;
			}
		}
	}
}
