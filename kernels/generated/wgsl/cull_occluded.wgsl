@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read> state_: array<vec4u>;
@group(0) @binding(33) var<storage, read> point_: array<vec4u>;
@group(0) @binding(34) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(35) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(36) var<storage, read> beside_contact_: array<u32>;
@group(0) @binding(37) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(38) var<storage, read_write> neighbors_: array<u32>;
@group(0) @binding(39) var<storage, read_write> neighbor_count_: array<u32>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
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
			let v9 = signature_[17u].x;
			let v10 = (signature_[17u].y != 0u);
			var v11 = 0f;
			var v12 = 0u;
			var v13 = 0u;
			var v14 = 0u;
			if v10 {
				let v15 = signature_[17u].z;
				let v16 = v15 + v6 * 2u;
				let v17 = v9 * 2u + v6;
				let v18 = nearby_[v17];
				let v19 = vec2u(v18.x, v18.y);
				v11 = bitcast<f32>(vec2u(v19.y >> 0u, 0u).x);
				v12 = (v19.x & 15u);
				v13 = signature_[15u].z;
				v14 = v16;
			}
			let v20 = signature_[18u].z;
			let v21 = v20 + v6;
			let v22 = motion_[v21];
			let v23 = signature_[18u].x;
			let v24 = v23 * 4u + v6;
			let v25 = beside_contact_[v24];
			let v26 = (v25 == 0u);
			var v27 = 0u;
			if ((v22.w & 268435456u) != 0u) {
				let v28 = signature_[16u].z;
				let v29 = v28 + v6;
				let v30 = point_[v29];
				let v31 = bitcast<f32>(v30.x);
				let v32 = bitcast<f32>(v30.y);
				let v33 = bitcast<f32>(v30.z);
				let v34 = signature_[19u].z;
				let v35 = v34 * 4u + v6;
				let v36 = neighbor_count_[v35];
				let v37 = (v36 & 1073741823u);
				var v38 = 0u;
				var v39 = 0u;
				var v40 = 0u;
				var v41 = 0u;
				var v42 = 0u;
				var v43 = 0u;
				var v44 = 0u;
				var v45 = v36;
				var v46 = v37;
				if ((v36 != 4294967295u) & (v37 != 0u)) {
					let v47 = signature_[19u].x;
					let v48 = signature_[15u].z;
					let v49 = (v48 > 2097152u);
					let v50 = (((signature_[16u].x + 5u) / 6u) << 2u);
					let v51 = signature_[17u].z;
					let v52 = (v12 != 0u);
					let v53 = bitcast<f32>(signature_[0u].z);
					let v54 = ((v53 * select(3.2f, 2.5f, (signature_[9u].x == 0u))) * (-0.95f));
					let v55 = signature_[13u].x;
					let v56 = (v53 * 0.1f);
					let v57 = (v56 * 0.99f);
					let v58 = v47 + v6;
					let v59 = v47 * 4u + v6;
					var v60 = 0u;
					var v61 = 0u;
					var v62 = 0u;
					var v63 = 0u;
					var v64 = 0u;
					var v65 = 0u;
					var v66 = 0u;
					var v67 = 0u;
					var v68 = 0u;
					var v69 = 0u;
					var v70 = 0u;
					var v71 = 0u;
					var v72 = 0u;
					var v73 = 0u;
					var v74 = u32();
					var v75 = u32();
					var v76 = u32();
					var v77 = u32();
					var v78 = u32();
					var v79 = u32();
					var v80 = u32();
					loop {
						let v81 = v60;
						let v82 = v61;
						let v83 = v62;
						let v84 = v63;
						let v85 = v64;
						let v86 = v65;
						let v87 = v66;
						let v88 = v67;
						let v89 = v68;
						let v90 = v69;
						let v91 = v70;
						let v92 = v71;
						let v93 = v72;
						let v94 = v73;
						let v95 = (v92 / 6u);
						var v96 = v86;
						var v97 = v85;
						var v98 = v84;
						var v99 = v83;
						var v100 = v82;
						var v101 = v81;
						if ((v95 * 4294967290u) == (0u - v92)) {
							let v102 = v58 + (v95 * v48);
							let v103 = neighbors_[v102 * 4u];
							let v104 = neighbors_[v102 * 4u + 1u];
							let v105 = neighbors_[v102 * 4u + 2u];
							let v106 = neighbors_[v102 * 4u + 3u];
							var v107 = 0u;
							if v49 {
								let v108 = v59 + ((v95 + v50) * v48);
								let v109 = neighbors_[v108];
								v107 = v109;
							}
							let v110 = (v103 & 2097151u);
							let v111 = (rotate_in(v104, v103, 11u) & 2097151u);
							let v112 = (v104 >> 10u);
							let v113 = (v105 & 2097151u);
							let v114 = (rotate_in(v106, v105, 11u) & 2097151u);
							let v115 = (v106 >> 10u);
							var v116 = v115;
							var v117 = v114;
							var v118 = v113;
							var v119 = v112;
							var v120 = v111;
							var v121 = v110;
							if (v107 != 0u) {
								v116 = (((v107 << 1u) & 31457280u) | v115);
								v117 = (((v107 << 5u) & 31457280u) | v114);
								v118 = (((v107 << 9u) & 31457280u) | v113);
								v119 = (((v107 << 13u) & 31457280u) | v112);
								v120 = (((v107 << 17u) & 31457280u) | v111);
								v121 = (((v107 << 21u) & 31457280u) | v110);
							}
							v96 = v116;
							v97 = v117;
							v98 = v118;
							v99 = v119;
							v100 = v120;
							v101 = v121;
						}
						var v122 = 0f;
						var v123 = 0u;
						var v124 = 0u;
						var v125 = 0u;
						if v10 {
							let v126 = v51 + v101 * 2u;
							let v127 = v9 * 2u + v101;
							let v128 = nearby_[v127];
							let v129 = vec2u(v128.x, v128.y);
							v122 = bitcast<f32>(vec2u(v129.y >> 0u, 0u).x);
							v123 = (v129.x & 15u);
							v124 = v48;
							v125 = v126;
						}
						var v130 = v94;
						var v131 = false;
						if (!(min(v11, v122) == (-3e+38f))) {
							var v132 = true;
							var v133 = v94;
							if (v12 != (0u - v123)) {
								let v134 = v28 + v101;
								let v135 = point_[v134];
								let v136 = (bitcast<f32>(v135.x) - v31);
								let v137 = (bitcast<f32>(v135.y) - v32);
								let v138 = (bitcast<f32>(v135.z) - v33);
								var v139 = 1f;
								var v140 = 4294967295u;
								var v141 = 4294967295u;
								if v52 {
									let v142 = (v123 != 0u);
									var v143 = 0u;
									var v144 = 1f;
									var v145 = 4294967295u;
									var v146 = 4294967295u;
									var v147 = f32();
									var v148 = u32();
									var v149 = u32();
									loop {
										let v150 = v143;
										let v151 = v144;
										let v152 = v145;
										let v153 = v146;
										let v154 = v14 + (v150 * v13) * 2u;
										let v155 = contacts_[v154];
										let v156 = bitcast<f32>(v155.x);
										let v157 = bitcast<f32>(v155.y);
										let v158 = bitcast<f32>(v155.z);
										let v159 = bitcast<f32>(v155.w);
										var v160 = v151;
										var v161 = v152;
										var v162 = v153;
										if v142 {
											let v163 = contacts_[v154 + 1u];
											let v164 = (v163.w & 4095u);
											var v165 = 0u;
											var v166 = v151;
											var v167 = v152;
											var v168 = v153;
											var v169 = u32();
											var v170 = u32();
											var v171 = f32();
											loop {
												let v172 = v165;
												let v173 = v166;
												let v174 = v167;
												let v175 = v168;
												let v176 = v125 + (v172 * v124) * 2u;
												let v177 = contacts_[v176];
												let v178 = bitcast<f32>(v177.x);
												let v179 = bitcast<f32>(v177.y);
												let v180 = bitcast<f32>(v177.z);
												let v181 = bitcast<f32>(v177.w);
												let v182 = (((v156 * v178) + (v157 * v179)) + (v158 * v180));
												var v183 = v175;
												var v184 = v174;
												var v185 = v173;
												if ((!(((v159 + v181) + (((v136 * (v156 - v178)) + (v137 * (v157 - v179))) + (v138 * (v158 - v180)))) >= 0f)) & (!(min(v159, v181) <= 0f))) {
													let v186 = contacts_[v176 + 1u];
													let v187 = (v186.w & 4095u);
													var v188 = u32();
													var v189 = u32();
													var v190 = true;
													if (v164 != v187) {
														var v191 = v174;
														var v192 = v175;
														if (v182 < (-0.65f)) {
															v191 = v164;
															v192 = v187;
														}
														v188 = v191;
														v189 = v192;
														v190 = false;
													}
													var v193 = v173;
													var v194 = v188;
													var v195 = v189;
													if v190 {
														var v196 = v173;
														if (v182 < v173) {
															v196 = v182;
														}
														v193 = v196;
														v194 = v174;
														v195 = v175;
													}
													v183 = v195;
													v184 = v194;
													v185 = v193;
												}
												let v197 = (v172 + 1u);
												if (v197 == v123) {
													v169 = v183;
													v170 = v184;
													v171 = v185;
													break;
												}
												else {
													v165 = v197;
													v166 = v185;
													v167 = v184;
													v168 = v183;
													continue;
												}
											}
											v160 = v171;
											v161 = v170;
											v162 = v169;
										}
										let v198 = (v150 + 1u);
										if (v198 == v12) {
											v147 = v160;
											v148 = v161;
											v149 = v162;
											break;
										}
										else {
											v143 = v198;
											v144 = v160;
											v145 = v161;
											v146 = v162;
											continue;
										}
									}
									v139 = v147;
									v140 = v148;
									v141 = v149;
								}
								var v199 = false;
								var v200 = v94;
								if (!(v139 < (-0.65f))) {
									var v201 = true;
									if v52 {
										var v202 = 0u;
										var v203 = false;
										var v204 = bool();
										loop {
											let v205 = v202;
											let v206 = v203;
											let v207 = v14 + (v205 * v13) * 2u;
											let v208 = contacts_[v207];
											let v209 = bitcast<f32>(v208.w);
											var v210 = v206;
											if (v209 > 0f) {
												let v211 = contacts_[v207];
												v210 = (v206 | ((v209 + ((v138 * bitcast<f32>(v211.z)) + ((v137 * bitcast<f32>(v211.y)) + (v136 * bitcast<f32>(v211.x))))) < v54));
											}
											let v212 = (v205 + 1u);
											if (v212 == v12) {
												v204 = (!v210);
												break;
											}
											else {
												v202 = v212;
												v203 = v210;
												continue;
											}
										}
										v201 = v204;
									}
									var v213 = false;
									var v214 = v94;
									if v201 {
										let v215 = (-v137);
										var v216 = true;
										if (v123 != 0u) {
											var v217 = 0u;
											var v218 = false;
											var v219 = bool();
											loop {
												let v220 = v217;
												let v221 = v218;
												let v222 = v125 + (v220 * v124) * 2u;
												let v223 = contacts_[v222];
												let v224 = bitcast<f32>(v223.w);
												var v225 = v221;
												if (v224 > 0f) {
													let v226 = contacts_[v222];
													v225 = (v221 | ((v224 + (((bitcast<f32>(v226.y) * v215) - (v136 * bitcast<f32>(v226.x))) - (v138 * bitcast<f32>(v226.z)))) < v54));
												}
												let v227 = (v220 + 1u);
												if (v227 == v123) {
													v219 = (!v225);
													break;
												}
												else {
													v217 = v227;
													v218 = v225;
													continue;
												}
											}
											v216 = v219;
										}
										var v228 = false;
										var v229 = v94;
										if v216 {
											let v230 = v28 + min(v6, v101);
											let v231 = point_[v230];
											let v232 = bitcast<f32>(v231.x);
											let v233 = bitcast<f32>(v231.y);
											let v234 = bitcast<f32>(v231.z);
											let v235 = v28 + max(v6, v101);
											let v236 = point_[v235];
											let v237 = bitcast<f32>(v236.x);
											let v238 = bitcast<f32>(v236.y);
											let v239 = bitcast<f32>(v236.z);
											var v240 = true;
											if (v140 != 4294967295u) {
												var v241 = true;
												var v242 = bool();
												loop {
													let v243 = v241;
													let v244 = (!v243);
													let v245 = v55 + select(v141, v140, v243) * 27u;
													let v246 = colliders_[v245 + 21u];
													let v247 = bitcast<f32>(v246.w);
													let v248 = colliders_[v245 + 22u];
													let v249 = bitcast<f32>(v248.x);
													let v250 = bitcast<f32>(v248.y);
													let v251 = (v232 - v247);
													let v252 = (v233 - v249);
													let v253 = (v234 - v250);
													let v254 = colliders_[v245 + 19u];
													let v255 = bitcast<f32>(v254.z);
													let v256 = bitcast<f32>(v254.w);
													let v257 = colliders_[v245 + 20u];
													let v258 = bitcast<f32>(v257.x);
													let v259 = (((v251 * v255) + (v252 * v256)) + (v253 * v258));
													let v260 = bitcast<f32>(v257.y);
													let v261 = bitcast<f32>(v257.z);
													let v262 = bitcast<f32>(v257.w);
													let v263 = (((v251 * v260) + (v252 * v261)) + (v253 * v262));
													let v264 = bitcast<f32>(v246.x);
													let v265 = bitcast<f32>(v246.y);
													let v266 = bitcast<f32>(v246.z);
													let v267 = (((v251 * v264) + (v252 * v265)) + (v253 * v266));
													let v268 = (v237 - v247);
													let v269 = (v238 - v249);
													let v270 = (v239 - v250);
													let v271 = (((v268 * v255) + (v269 * v256)) + (v270 * v258));
													let v272 = (((v268 * v260) + (v269 * v261)) + (v270 * v262));
													let v273 = (((v268 * v264) + (v269 * v265)) + (v270 * v266));
													let v274 = colliders_[v245 + 4u];
													var v275 = f32();
													var v276 = true;
													if (v274.x != 5u) {
														let v277 = (v271 - v259);
														let v278 = (v272 - v263);
														let v279 = (v273 - v267);
														let v280 = sqrt((((v277 * v277) + (v278 * v278)) + (v279 * v279)));
														let v281 = colliders_[v245 + 4u];
														let v282 = bitcast<f32>(v281.y);
														let v283 = bitcast<f32>(v281.z);
														let v284 = bitcast<f32>(v281.w);
														let v285 = (v282 - v283);
														let v286 = (v283 - v282);
														var v287 = 0u;
														var v288 = 0f;
														var v289 = 0f;
														var v290 = 0f;
														var v291 = f32();
														loop {
															let v292 = v287;
															let v293 = v288;
															let v294 = v289;
															let v295 = v290;
															let v296 = (v280 * (1f - v294));
															let v297 = (v259 + (v277 * v294));
															let v298 = (v263 + (v278 * v294));
															let v299 = (v267 + (v279 * v294));
															var v300 = f32();
															var v301 = false;
															var v302 = true;
															if (i32(v274.x) >= i32(2u)) {
																var v303 = f32();
																var v304 = false;
																var v305 = true;
																if (i32(v274.x) >= i32(3u)) {
																	var v306 = f32();
																	var v307 = true;
																	if (v274.x == 3u) {
																		let v308 = (v298 - min(max(v298, v285), v286));
																		v306 = (sqrt(((v299 * v299) + ((v297 * v297) + (v308 * v308)))) - v282);
																		v307 = false;
																	}
																	v303 = v306;
																	v304 = v307;
																	v305 = false;
																}
																var v309 = v303;
																if v305 {
																	let v310 = (abs(sqrt(((v297 * v297) + (v299 * v299)))) - v282);
																	let v311 = (abs(v298) - v283);
																	let v312 = max(v310, 0f);
																	let v313 = max(v311, 0f);
																	let v314 = sqrt(((v313 * v313) + (v312 * v312)));
																	var v315 = v314;
																	if (!(v314 > 1e-12f)) {
																		v315 = select(v311, select((-1e+30f), v310, (v310 >= (-1e+30f))), ((!(v311 >= (-1e+30f))) | (!(v311 >= v310))));
																	}
																	v309 = v315;
																}
																v300 = v309;
																v301 = v304;
																v302 = false;
															}
															var v316 = v300;
															var v317 = false;
															var v318 = v301;
															if v302 {
																var v319 = f32();
																var v320 = true;
																if (i32(v274.x) >= i32(1u)) {
																	let v321 = (abs(v297) - v282);
																	let v322 = (abs(v298) - v283);
																	let v323 = (abs(v299) - v284);
																	let v324 = max(v321, 0f);
																	let v325 = max(v322, 0f);
																	let v326 = max(v323, 0f);
																	let v327 = sqrt(((v326 * v326) + ((v324 * v324) + (v325 * v325))));
																	var v328 = v327;
																	if (!(v327 > 1e-12f)) {
																		v328 = select(v322, select(v323, v321, (v321 >= v323)), select((!(v322 >= v323)), true, (!(v322 >= v321))));
																	}
																	v319 = v328;
																	v320 = false;
																}
																var v329 = false;
																var v330 = v301;
																if v320 {
																	v329 = true;
																	v330 = (v274.x != 0u);
																}
																v316 = v319;
																v317 = v329;
																v318 = v330;
															}
															var v331 = v316;
															var v332 = v317;
															if v318 {
																v331 = ((v284 * v299) + ((v282 * v297) + (v283 * v298)));
																v332 = false;
															}
															var v333 = v331;
															if v332 {
																v333 = (sqrt(((v299 * v299) + ((v297 * v297) + (v298 * v298)))) - v282);
															}
															var v334 = v293;
															var v335 = false;
															var v336 = 1f;
															var v337 = v294;
															var v338 = v295;
															if (!((v292 == 0u) & (v333 <= 0f))) {
																var v339 = v295;
																var v340 = v294;
																var v341 = v295;
																var v342 = false;
																var v343 = v293;
																if (!(v333 < min(v57, v293))) {
																	let v344 = (v333 - v56);
																	var v345 = v295;
																	var v346 = v294;
																	var v347 = 1f;
																	var v348 = false;
																	if (!(v296 <= max(v344, 0f))) {
																		var v349 = v294;
																		var v350 = v294;
																		var v351 = false;
																		if (v292 != 47u) {
																			v349 = min((v294 + (max(v344, (v333 * 0.5f)) / v280)), 1f);
																			v350 = 1f;
																			v351 = true;
																		}
																		v345 = v294;
																		v346 = v349;
																		v347 = v350;
																		v348 = v351;
																	}
																	v339 = v345;
																	v340 = v346;
																	v341 = v347;
																	v342 = v348;
																	v343 = v333;
																}
																v334 = v343;
																v335 = v342;
																v336 = v341;
																v337 = v340;
																v338 = v339;
															}
															if (!v335) {
																v291 = v336;
																break;
															}
															else {
																v287 = (v292 + 1u);
																v288 = v334;
																v289 = v337;
																v290 = v338;
																continue;
															}
														}
														v275 = v291;
														v276 = false;
													}
													var v352 = v275;
													if v276 {
														let v353 = colliders_[v245 + 7u];
														let v354 = bitcast<f32>(v353.y);
														let v355 = bitcast<f32>(v353.z);
														let v356 = bitcast<f32>(v353.w);
														let v357 = colliders_[v245 + 8u];
														let v358 = bitcast<f32>(v357.x);
														let v359 = bitcast<f32>(v357.y);
														let v360 = bitcast<f32>(v357.z);
														let v361 = bitcast<f32>(v357.w);
														let v362 = colliders_[v245 + 9u];
														let v363 = bitcast<f32>(v362.x);
														let v364 = bitcast<f32>(v362.y);
														let v365 = (((v259 * v354) + (v263 * v358)) + (v267 * v361));
														let v366 = (((v259 * v355) + (v263 * v359)) + (v267 * v363));
														let v367 = (((v259 * v356) + (v263 * v360)) + (v267 * v364));
														let v368 = (v271 - v259);
														let v369 = (v272 - v263);
														let v370 = (v273 - v267);
														let v371 = (((v368 * v354) + (v369 * v358)) + (v370 * v361));
														let v372 = (((v368 * v355) + (v369 * v359)) + (v370 * v363));
														let v373 = (((v368 * v356) + (v369 * v360)) + (v370 * v364));
														let v374 = (select(1f, (-1f), (v371 < 0f)) / max(abs(v371), 1e-12f));
														let v375 = (select(1f, (-1f), (v372 < 0f)) / max(abs(v372), 1e-12f));
														let v376 = (select(1f, (-1f), (v373 < 0f)) / max(abs(v373), 1e-12f));
														let v377 = colliders_[v245 + 2u];
														let v378 = select(0f, (bitcast<f32>(v377.w) + 0f), (bitcast<f32>(v377.z) > 0f));
														let v379 = colliders_[v245 + 3u];
														let v380 = colliders_[v245];
														let v381 = v380.x + (v379.x * u32(min(max((bitcast<f32>(v379.y) * v378), 0f), 7f))) * 2u;
														let v382 = pool_[v381];
														let v383 = pool_[v381 + 1u];
														let v384 = (v374 * (bitcast<f32>(v382.x) - v365));
														let v385 = (v375 * (bitcast<f32>(v382.y) - v366));
														let v386 = (v376 * (bitcast<f32>(v382.z) - v367));
														let v387 = (v374 * (bitcast<f32>(v383.x) - v365));
														let v388 = (v375 * (bitcast<f32>(v383.y) - v366));
														let v389 = (v376 * (bitcast<f32>(v383.z) - v367));
														let v390 = max(max(min(v384, v387), min(v385, v388)), max(min(v386, v389), 0f));
														let v391 = (!(v378 == 0f));
														var v392 = 1f;
														var v393 = select(3e+38f, v390, (v390 <= (min(min(max(v384, v387), max(v385, v388)), max(v386, v389)) * 1.0001f)));
														var v394 = (v383.w | (v382.w << 3u));
														var v395 = 0u;
														var v396 = f32();
														loop {
															let v397 = v392;
															let v398 = v393;
															let v399 = v394;
															let v400 = v395;
															let v401 = (v398 < v397);
															let v402 = (v399 & 7u);
															var v403 = v399;
															var v404 = v400;
															var v405 = v401;
															var v406 = v402;
															if (v401 & (v402 == 0u)) {
																var v407 = v400;
																var v408 = v399;
																var v409 = u32();
																var v410 = bool();
																var v411 = u32();
																var v412 = u32();
																loop {
																	let v413 = v407;
																	let v414 = v408;
																	let v415 = v381 + (v414 >> 3u) * 2u;
																	let v416 = pool_[v415];
																	let v417 = pool_[v415 + 1u];
																	let v418 = (v417.w | (v416.w << 3u));
																	let v419 = (v374 * (bitcast<f32>(v416.x) - v365));
																	let v420 = (v375 * (bitcast<f32>(v416.y) - v366));
																	let v421 = (v376 * (bitcast<f32>(v416.z) - v367));
																	let v422 = (v374 * (bitcast<f32>(v417.x) - v365));
																	let v423 = (v375 * (bitcast<f32>(v417.y) - v366));
																	let v424 = (v376 * (bitcast<f32>(v417.z) - v367));
																	let v425 = max(max(min(v419, v422), min(v420, v423)), max(min(v421, v424), 0f));
																	let v426 = select(3e+38f, v425, (v425 <= (min(min(max(v419, v422), max(v420, v423)), max(v421, v424)) * 1.0001f)));
																	let v427 = pool_[v415 + 2u];
																	let v428 = pool_[v415 + 3u];
																	let v429 = (v428.w | (v427.w << 3u));
																	let v430 = (v374 * (bitcast<f32>(v427.x) - v365));
																	let v431 = (v375 * (bitcast<f32>(v427.y) - v366));
																	let v432 = (v376 * (bitcast<f32>(v427.z) - v367));
																	let v433 = (v374 * (bitcast<f32>(v428.x) - v365));
																	let v434 = (v375 * (bitcast<f32>(v428.y) - v366));
																	let v435 = (v376 * (bitcast<f32>(v428.z) - v367));
																	let v436 = max(max(min(v430, v433), min(v431, v434)), max(min(v432, v435), 0f));
																	let v437 = select(3e+38f, v436, (v436 <= (min(min(max(v430, v433), max(v431, v434)), max(v432, v435)) * 1.0001f)));
																	let v438 = (v426 <= v437);
																	let v439 = select(v426, v437, v438);
																	let v440 = select(v429, v418, v438);
																	let v441 = select(v437, v426, v438);
																	var v442 = v413;
																	if (v439 < v397) {
																		stack[v413 * 2u] = select(v418, v429, v438);
																		stack[v413 * 2u + 1u] = bitcast<u32>(v439);
																		v442 = (v413 + 1u);
																	}
																	let v443 = (v441 < v397);
																	let v444 = (v440 & 7u);
																	if (!(v443 & (v444 == 0u))) {
																		v409 = v442;
																		v410 = v443;
																		v411 = v444;
																		v412 = v440;
																		break;
																	}
																	else {
																		v407 = v442;
																		v408 = v440;
																		continue;
																	}
																}
																v403 = v412;
																v404 = v409;
																v405 = v410;
																v406 = v411;
															}
															var v445 = v397;
															if (v405 & (v406 != 0u)) {
																let v446 = (v403 >> 3u);
																let v447 = colliders_[v245];
																var v448 = 0u;
																var v449 = v397;
																var v450 = f32();
																loop {
																	let v451 = v448;
																	let v452 = v449;
																	let v453 = ((v451 + v446) * 3u);
																	let v454 = v447.z + v453;
																	let v455 = pool_[v454];
																	let v456 = bitcast<f32>(v455.x);
																	let v457 = bitcast<f32>(v455.y);
																	let v458 = bitcast<f32>(v455.z);
																	let v459 = pool_[v454 + 1u];
																	let v460 = bitcast<f32>(v459.x);
																	let v461 = bitcast<f32>(v459.y);
																	let v462 = bitcast<f32>(v459.z);
																	let v463 = pool_[v454 + 2u];
																	let v464 = bitcast<f32>(v463.x);
																	let v465 = bitcast<f32>(v463.y);
																	let v466 = bitcast<f32>(v463.z);
																	var v467 = v456;
																	var v468 = v457;
																	var v469 = v458;
																	var v470 = v460;
																	var v471 = v461;
																	var v472 = v462;
																	var v473 = v464;
																	var v474 = v465;
																	var v475 = v466;
																	if v391 {
																		let v476 = colliders_[v245 + 2u];
																		let v477 = v476.x + v453;
																		let v478 = pool_[v477];
																		let v479 = pool_[v477 + 1u];
																		let v480 = pool_[v477 + 2u];
																		v467 = (v456 - (v378 * bitcast<f32>(v478.x)));
																		v468 = (v457 - (v378 * bitcast<f32>(v478.y)));
																		v469 = (v458 - (v378 * bitcast<f32>(v478.z)));
																		v470 = (v460 - (v378 * bitcast<f32>(v479.x)));
																		v471 = (v461 - (v378 * bitcast<f32>(v479.y)));
																		v472 = (v462 - (v378 * bitcast<f32>(v479.z)));
																		v473 = (v464 - (v378 * bitcast<f32>(v480.x)));
																		v474 = (v465 - (v378 * bitcast<f32>(v480.y)));
																		v475 = (v466 - (v378 * bitcast<f32>(v480.z)));
																	}
																	let v481 = (v470 - v467);
																	let v482 = (v471 - v468);
																	let v483 = (v472 - v469);
																	let v484 = (v473 - v467);
																	let v485 = (v474 - v468);
																	let v486 = (v475 - v469);
																	let v487 = ((v482 * v486) - (v483 * v485));
																	let v488 = ((v483 * v484) - (v481 * v486));
																	let v489 = ((v481 * v485) - (v482 * v484));
																	let v490 = ((v373 * v489) + ((v371 * v487) + (v372 * v488)));
																	var v491 = v452;
																	if (!(abs(v490) < 1e-30f)) {
																		let v492 = (v467 - v365);
																		let v493 = (v468 - v366);
																		let v494 = ((v372 * v492) - (v371 * v493));
																		let v495 = (v469 - v367);
																		let v496 = ((v371 * v495) - (v373 * v492));
																		let v497 = ((v373 * v493) - (v372 * v495));
																		let v498 = (((v495 * v489) + ((v492 * v487) + (v493 * v488))) / v490);
																		let v499 = ((((v497 * v484) + (v496 * v485)) + (v494 * v486)) / v490);
																		let v500 = ((-(((v481 * v497) + (v496 * v482)) + (v494 * v483))) / v490);
																		v491 = select(v452, min(v498, v452), ((v498 >= 0f) & (min(min(v499, v500), ((1f - v499) - v500)) >= (-0.001f))));
																	}
																	let v501 = (v451 + 1u);
																	if (v501 == v406) {
																		v450 = v491;
																		break;
																	}
																	else {
																		v448 = v501;
																		v449 = v491;
																		continue;
																	}
																}
																v445 = v450;
															}
															var v502 = u32();
															var v503 = u32();
															var v504 = f32();
															var v505 = true;
															if (v404 != 0u) {
																let v506 = (v404 + 4294967295u);
																let v507 = stack[v506 * 2u];
																let v508 = stack[v506 * 2u + 1u];
																v502 = v506;
																v503 = v507;
																v504 = bitcast<f32>(v508);
																v505 = false;
															}
															if v505 {
																v396 = v445;
																break;
															}
															else {
																v392 = v445;
																v393 = v504;
																v394 = v503;
																v395 = v502;
																continue;
															}
														}
														v352 = v396;
													}
													var v509 = true;
													var v510 = true;
													if (!(v352 < 1f)) {
														v509 = false;
														v510 = v244;
													}
													if v510 {
														v242 = (!v509);
														break;
													}
													else {
														v241 = false;
														continue;
													}
												}
												v240 = v242;
											}
											var v511 = false;
											var v512 = v94;
											if v240 {
												v511 = true;
												v512 = ((v94 | u32((v139 < (-0.05f)))) & 255u);
											}
											v228 = v511;
											v229 = v512;
										}
										v213 = v228;
										v214 = v229;
									}
									v199 = v213;
									v200 = v214;
								}
								v132 = v199;
								v133 = v200;
							}
							v130 = v133;
							v131 = v132;
						}
						var v513 = v87;
						var v514 = v88;
						var v515 = v89;
						var v516 = v90;
						var v517 = v91;
						var v518 = v93;
						if v131 {
							let v519 = (v93 + 1u);
							let v520 = (v519 / 6u);
							if (((v520 * 4294967290u) ^ v93) == 4294967295u) {
								let v521 = (v520 + 4294967295u);
								let v522 = v58 + (v521 * v48);
								neighbors_[v522 * 4u] = ((v88 << 21u) | (v87 & 2097151u));
								neighbors_[v522 * 4u + 1u] = (((v89 << 10u) & 2147482624u) | ((v88 >> 11u) & 1023u));
								neighbors_[v522 * 4u + 2u] = ((v91 << 21u) | (v90 & 2097151u));
								neighbors_[v522 * 4u + 3u] = (((v101 << 10u) & 2147482624u) | ((v91 >> 11u) & 1023u));
								if v49 {
									let v523 = (((((((v88 >> 17u) & 32752u) | (v87 >> 21u)) | ((v89 >> 13u) & 524032u)) | ((v90 >> 9u) & 8384512u)) | ((v91 >> 5u) & 134152192u)) | ((v101 >> 1u) & 2146435072u));
									let v524 = v59 + ((v521 + v50) * v48);
									neighbors_[v524] = v523;
								}
							}
							v513 = v88;
							v514 = v89;
							v515 = v90;
							v516 = v91;
							v517 = v101;
							v518 = v519;
						}
						let v525 = (v92 + 1u);
						if (v525 == v37) {
							v74 = v513;
							v75 = v514;
							v76 = v515;
							v77 = v516;
							v78 = v517;
							v79 = v518;
							v80 = v130;
							break;
						}
						else {
							v60 = v100;
							v61 = v99;
							v62 = v98;
							v63 = v97;
							v64 = v96;
							v65 = v6;
							v66 = v513;
							v67 = v514;
							v68 = v515;
							v69 = v516;
							v70 = v517;
							v71 = v525;
							v72 = v518;
							v73 = v130;
							continue;
						}
					}
					let v526 = neighbor_count_[v35];
					v38 = v79;
					v39 = (v80 << 28u);
					v40 = v78;
					v41 = v77;
					v42 = v76;
					v43 = v75;
					v44 = v74;
					v45 = v526;
					v46 = (v526 & 1073741823u);
				}
				if (v38 != select(v46, 0u, (v45 == 4294967295u))) {
					neighbor_count_[v35] = ((v45 & 1073741824u) | v38);
					let v527 = (v38 / 6u);
					let v528 = ((v527 * 4294967290u) + v38);
					if (v528 != 0u) {
						var v529 = v44;
						var v530 = v43;
						var v531 = v42;
						var v532 = v41;
						var v533 = v40;
						var v534 = v528;
						var v535 = u32();
						var v536 = u32();
						var v537 = u32();
						var v538 = u32();
						var v539 = u32();
						loop {
							let v540 = v529;
							let v541 = v530;
							let v542 = v531;
							let v543 = v532;
							let v544 = v533;
							let v545 = v534;
							let v546 = (v545 + 1u);
							if (v546 == 6u) {
								v535 = v540;
								v536 = v541;
								v537 = v542;
								v538 = v543;
								v539 = v544;
								break;
							}
							else {
								v529 = v541;
								v530 = v542;
								v531 = v543;
								v532 = v544;
								v533 = v6;
								v534 = v546;
								continue;
							}
						}
						let v547 = signature_[19u].x;
						let v548 = signature_[15u].z;
						let v549 = v547 + (v548 * v527);
						let v550 = v549 + v6;
						neighbors_[v550 * 4u] = ((v536 << 21u) | (v535 & 2097151u));
						neighbors_[v550 * 4u + 1u] = (((v537 << 10u) & 2147482624u) | ((v536 >> 11u) & 1023u));
						neighbors_[v550 * 4u + 2u] = ((v539 << 21u) | (v538 & 2097151u));
						neighbors_[v550 * 4u + 3u] = (((v539 >> 11u) & 1023u) | ((v6 << 10u) & 2147482624u));
						if (v548 > 2097152u) {
							let v551 = ((((((v535 >> 21u) | ((v6 >> 1u) & 2146435072u)) | ((v536 >> 17u) & 32752u)) | ((v537 >> 13u) & 524032u)) | ((v538 >> 9u) & 8384512u)) | ((v539 >> 5u) & 134152192u));
							let v552 = v547 * 4u + (((((signature_[16u].x + 5u) / 6u) << 2u) + v527) * v548);
							let v553 = v552 + v6;
							neighbors_[v553] = v551;
						}
					}
				}
				v27 = v39;
			}
			let v554 = ((select(0u, 536870912u, v26) | (v22.w & 3489660927u)) | v27);
			if (v554 != v22.w) {
				motion_[v21].w = v554;
			}
		}
	}
}
