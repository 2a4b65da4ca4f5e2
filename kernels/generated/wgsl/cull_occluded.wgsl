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
			var v11 = 0u;
			var v12 = 0f;
			var v13 = 0u;
			var v14 = 0u;
			if v10 {
				let v15 = signature_[17u].z;
				let v16 = v15 + v6 * 2u;
				let v17 = v9 * 2u + v6;
				let v18 = nearby_[v17];
				v11 = v18.x;
				v12 = bitcast<f32>(v18.y);
				v13 = signature_[15u].z;
				v14 = v16;
			}
			let v19 = signature_[18u].z;
			let v20 = v19 + v6;
			let v21 = motion_[v20];
			let v22 = signature_[18u].x;
			let v23 = v22 * 4u + v6;
			let v24 = beside_contact_[v23];
			let v25 = (v24 == 0u);
			var v26 = 0u;
			if ((v21.w & 268435456u) != 0u) {
				let v27 = signature_[16u].z;
				let v28 = v27 + v6;
				let v29 = point_[v28];
				let v30 = bitcast<f32>(v29.x);
				let v31 = bitcast<f32>(v29.y);
				let v32 = bitcast<f32>(v29.z);
				let v33 = signature_[19u].z;
				let v34 = v33 * 4u + v6;
				let v35 = neighbor_count_[v34];
				var v36 = 0u;
				var v37 = 0u;
				var v38 = 0u;
				var v39 = 0u;
				var v40 = 0u;
				var v41 = 0u;
				var v42 = 0u;
				var v43 = v35;
				if ((v35 + 4294967295u) < 4294967294u) {
					let v44 = signature_[19u].x;
					let v45 = signature_[15u].z;
					let v46 = (v45 > 2097152u);
					let v47 = (((signature_[16u].x + 5u) / 6u) << 2u);
					let v48 = signature_[17u].z;
					let v49 = (v11 != 0u);
					let v50 = bitcast<f32>(signature_[0u].z);
					let v51 = ((v50 * select(3.2f, 2.5f, (signature_[9u].x == 0u))) * (-0.95f));
					let v52 = signature_[13u].x;
					let v53 = (v50 * 0.1f);
					let v54 = (v53 * 0.99f);
					let v55 = v44 + v6;
					let v56 = v44 * 4u + v6;
					var v57 = 0u;
					var v58 = 0u;
					var v59 = 0u;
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
					var v71 = u32();
					var v72 = u32();
					var v73 = u32();
					var v74 = u32();
					var v75 = u32();
					var v76 = u32();
					var v77 = u32();
					loop {
						let v78 = v57;
						let v79 = v58;
						let v80 = v59;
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
						let v92 = (v89 / 6u);
						var v93 = v83;
						var v94 = v82;
						var v95 = v81;
						var v96 = v80;
						var v97 = v79;
						var v98 = v78;
						if ((v92 * 4294967290u) == (0u - v89)) {
							let v99 = v55 + (v92 * v45);
							let v100 = neighbors_[v99 * 4u];
							let v101 = neighbors_[v99 * 4u + 1u];
							let v102 = neighbors_[v99 * 4u + 2u];
							let v103 = neighbors_[v99 * 4u + 3u];
							var v104 = 0u;
							if v46 {
								let v105 = v56 + ((v92 + v47) * v45);
								let v106 = neighbors_[v105];
								v104 = v106;
							}
							let v107 = (v100 & 2097151u);
							let v108 = (rotate_in(v101, v100, 11u) & 2097151u);
							let v109 = (v101 >> 10u);
							let v110 = (v102 & 2097151u);
							let v111 = (rotate_in(v103, v102, 11u) & 2097151u);
							let v112 = (v103 >> 10u);
							var v113 = v112;
							var v114 = v111;
							var v115 = v110;
							var v116 = v109;
							var v117 = v108;
							var v118 = v107;
							if (v104 != 0u) {
								v113 = (((v104 << 1u) & 31457280u) | v112);
								v114 = (((v104 << 5u) & 31457280u) | v111);
								v115 = (((v104 << 9u) & 31457280u) | v110);
								v116 = (((v104 << 13u) & 31457280u) | v109);
								v117 = (((v104 << 17u) & 31457280u) | v108);
								v118 = (((v104 << 21u) & 31457280u) | v107);
							}
							v93 = v113;
							v94 = v114;
							v95 = v115;
							v96 = v116;
							v97 = v117;
							v98 = v118;
						}
						var v119 = 0u;
						var v120 = 0f;
						var v121 = 0u;
						var v122 = 0u;
						if v10 {
							let v123 = v9 * 2u + v98;
							let v124 = v48 + v98 * 2u;
							let v125 = nearby_[v123];
							v119 = v125.x;
							v120 = bitcast<f32>(v125.y);
							v121 = v45;
							v122 = v124;
						}
						var v126 = v91;
						var v127 = false;
						if (!(min(v12, v120) == (-3e+38f))) {
							var v128 = true;
							var v129 = v91;
							if (v11 != (0u - v119)) {
								let v130 = v27 + v98;
								let v131 = point_[v130];
								let v132 = (bitcast<f32>(v131.x) - v30);
								let v133 = (bitcast<f32>(v131.y) - v31);
								let v134 = (bitcast<f32>(v131.z) - v32);
								var v135 = 1f;
								var v136 = 4294967295u;
								var v137 = 4294967295u;
								if v49 {
									let v138 = (v119 != 0u);
									var v139 = 0u;
									var v140 = 1f;
									var v141 = 4294967295u;
									var v142 = 4294967295u;
									var v143 = f32();
									var v144 = u32();
									var v145 = u32();
									loop {
										let v146 = v139;
										let v147 = v140;
										let v148 = v141;
										let v149 = v142;
										let v150 = v14 + (v146 * v13) * 2u;
										let v151 = contacts_[v150];
										let v152 = bitcast<f32>(v151.x);
										let v153 = bitcast<f32>(v151.y);
										let v154 = bitcast<f32>(v151.z);
										let v155 = bitcast<f32>(v151.w);
										var v156 = v147;
										var v157 = v148;
										var v158 = v149;
										if v138 {
											let v159 = contacts_[v150 + 1u];
											let v160 = (v159.w & 4095u);
											var v161 = 0u;
											var v162 = v147;
											var v163 = v148;
											var v164 = v149;
											var v165 = u32();
											var v166 = u32();
											var v167 = f32();
											loop {
												let v168 = v161;
												let v169 = v162;
												let v170 = v163;
												let v171 = v164;
												let v172 = v122 + (v168 * v121) * 2u;
												let v173 = contacts_[v172];
												let v174 = bitcast<f32>(v173.x);
												let v175 = bitcast<f32>(v173.y);
												let v176 = bitcast<f32>(v173.z);
												let v177 = bitcast<f32>(v173.w);
												let v178 = (((v152 * v174) + (v153 * v175)) + (v154 * v176));
												var v179 = v171;
												var v180 = v170;
												var v181 = v169;
												if ((!(((v155 + v177) + (((v132 * (v152 - v174)) + (v133 * (v153 - v175))) + (v134 * (v154 - v176)))) >= 0f)) & (!(min(v155, v177) <= 0f))) {
													let v182 = contacts_[v172 + 1u];
													let v183 = (v182.w & 4095u);
													var v184 = u32();
													var v185 = u32();
													var v186 = true;
													if (v160 != v183) {
														var v187 = v170;
														var v188 = v171;
														if (v178 < (-0.65f)) {
															v187 = v160;
															v188 = v183;
														}
														v184 = v187;
														v185 = v188;
														v186 = false;
													}
													var v189 = v169;
													var v190 = v184;
													var v191 = v185;
													if v186 {
														var v192 = v169;
														if (v178 < v169) {
															v192 = v178;
														}
														v189 = v192;
														v190 = v170;
														v191 = v171;
													}
													v179 = v191;
													v180 = v190;
													v181 = v189;
												}
												let v193 = (v168 + 1u);
												if (v193 == v119) {
													v165 = v179;
													v166 = v180;
													v167 = v181;
													break;
												}
												else {
													v161 = v193;
													v162 = v181;
													v163 = v180;
													v164 = v179;
													continue;
												}
											}
											v156 = v167;
											v157 = v166;
											v158 = v165;
										}
										let v194 = (v146 + 1u);
										if (v194 == v11) {
											v143 = v156;
											v144 = v157;
											v145 = v158;
											break;
										}
										else {
											v139 = v194;
											v140 = v156;
											v141 = v157;
											v142 = v158;
											continue;
										}
									}
									v135 = v143;
									v136 = v144;
									v137 = v145;
								}
								var v195 = false;
								var v196 = v91;
								if (!(v135 < (-0.65f))) {
									var v197 = true;
									if v49 {
										var v198 = 0u;
										var v199 = false;
										var v200 = bool();
										loop {
											let v201 = v198;
											let v202 = v199;
											let v203 = v14 + (v201 * v13) * 2u;
											let v204 = contacts_[v203];
											let v205 = bitcast<f32>(v204.w);
											var v206 = v202;
											if (v205 > 0f) {
												let v207 = contacts_[v203];
												v206 = (v202 | ((v205 + ((v134 * bitcast<f32>(v207.z)) + ((v133 * bitcast<f32>(v207.y)) + (v132 * bitcast<f32>(v207.x))))) < v51));
											}
											let v208 = (v201 + 1u);
											if (v208 == v11) {
												v200 = (!v206);
												break;
											}
											else {
												v198 = v208;
												v199 = v206;
												continue;
											}
										}
										v197 = v200;
									}
									var v209 = false;
									var v210 = v91;
									if v197 {
										let v211 = (-v133);
										var v212 = true;
										if (v119 != 0u) {
											var v213 = 0u;
											var v214 = false;
											var v215 = bool();
											loop {
												let v216 = v213;
												let v217 = v214;
												let v218 = v122 + (v216 * v121) * 2u;
												let v219 = contacts_[v218];
												let v220 = bitcast<f32>(v219.w);
												var v221 = v217;
												if (v220 > 0f) {
													let v222 = contacts_[v218];
													v221 = (v217 | ((v220 + (((bitcast<f32>(v222.y) * v211) - (v132 * bitcast<f32>(v222.x))) - (v134 * bitcast<f32>(v222.z)))) < v51));
												}
												let v223 = (v216 + 1u);
												if (v223 == v119) {
													v215 = (!v221);
													break;
												}
												else {
													v213 = v223;
													v214 = v221;
													continue;
												}
											}
											v212 = v215;
										}
										var v224 = false;
										var v225 = v91;
										if v212 {
											let v226 = v27 + min(v6, v98);
											let v227 = point_[v226];
											let v228 = bitcast<f32>(v227.x);
											let v229 = bitcast<f32>(v227.y);
											let v230 = bitcast<f32>(v227.z);
											let v231 = v27 + max(v6, v98);
											let v232 = point_[v231];
											let v233 = bitcast<f32>(v232.x);
											let v234 = bitcast<f32>(v232.y);
											let v235 = bitcast<f32>(v232.z);
											var v236 = true;
											if (v136 != 4294967295u) {
												var v237 = true;
												var v238 = bool();
												loop {
													let v239 = v237;
													let v240 = (!v239);
													let v241 = v52 + select(v137, v136, v239) * 27u;
													let v242 = colliders_[v241 + 21u];
													let v243 = bitcast<f32>(v242.w);
													let v244 = colliders_[v241 + 22u];
													let v245 = bitcast<f32>(v244.x);
													let v246 = bitcast<f32>(v244.y);
													let v247 = (v228 - v243);
													let v248 = (v229 - v245);
													let v249 = (v230 - v246);
													let v250 = colliders_[v241 + 19u];
													let v251 = bitcast<f32>(v250.z);
													let v252 = bitcast<f32>(v250.w);
													let v253 = colliders_[v241 + 20u];
													let v254 = bitcast<f32>(v253.x);
													let v255 = (((v247 * v251) + (v248 * v252)) + (v249 * v254));
													let v256 = bitcast<f32>(v253.y);
													let v257 = bitcast<f32>(v253.z);
													let v258 = bitcast<f32>(v253.w);
													let v259 = (((v247 * v256) + (v248 * v257)) + (v249 * v258));
													let v260 = bitcast<f32>(v242.x);
													let v261 = bitcast<f32>(v242.y);
													let v262 = bitcast<f32>(v242.z);
													let v263 = (((v247 * v260) + (v248 * v261)) + (v249 * v262));
													let v264 = (v233 - v243);
													let v265 = (v234 - v245);
													let v266 = (v235 - v246);
													let v267 = (((v264 * v251) + (v265 * v252)) + (v266 * v254));
													let v268 = (((v264 * v256) + (v265 * v257)) + (v266 * v258));
													let v269 = (((v264 * v260) + (v265 * v261)) + (v266 * v262));
													let v270 = colliders_[v241 + 4u];
													var v271 = f32();
													var v272 = true;
													if (v270.x != 5u) {
														let v273 = (v267 - v255);
														let v274 = (v268 - v259);
														let v275 = (v269 - v263);
														let v276 = sqrt((((v273 * v273) + (v274 * v274)) + (v275 * v275)));
														let v277 = colliders_[v241 + 4u];
														let v278 = bitcast<f32>(v277.y);
														let v279 = bitcast<f32>(v277.z);
														let v280 = bitcast<f32>(v277.w);
														let v281 = (v278 - v279);
														let v282 = (v279 - v278);
														var v283 = 0u;
														var v284 = 0f;
														var v285 = 0f;
														var v286 = 0f;
														var v287 = f32();
														loop {
															let v288 = v283;
															let v289 = v284;
															let v290 = v285;
															let v291 = v286;
															let v292 = (v276 * (1f - v290));
															let v293 = (v255 + (v273 * v290));
															let v294 = (v259 + (v274 * v290));
															let v295 = (v263 + (v275 * v290));
															var v296 = f32();
															var v297 = false;
															var v298 = true;
															if (i32(v270.x) >= i32(2u)) {
																var v299 = f32();
																var v300 = false;
																var v301 = true;
																if (i32(v270.x) >= i32(3u)) {
																	var v302 = f32();
																	var v303 = true;
																	if (v270.x == 3u) {
																		let v304 = (v294 - min(max(v294, v281), v282));
																		v302 = (sqrt(((v295 * v295) + ((v293 * v293) + (v304 * v304)))) - v278);
																		v303 = false;
																	}
																	v299 = v302;
																	v300 = v303;
																	v301 = false;
																}
																var v305 = v299;
																if v301 {
																	let v306 = (abs(sqrt(((v293 * v293) + (v295 * v295)))) - v278);
																	let v307 = (abs(v294) - v279);
																	let v308 = max(v306, 0f);
																	let v309 = max(v307, 0f);
																	let v310 = sqrt(((v309 * v309) + (v308 * v308)));
																	var v311 = v310;
																	if (!(v310 > 1e-12f)) {
																		v311 = select(v307, select((-1e+30f), v306, (v306 >= (-1e+30f))), ((!(v307 >= (-1e+30f))) | (!(v307 >= v306))));
																	}
																	v305 = v311;
																}
																v296 = v305;
																v297 = v300;
																v298 = false;
															}
															var v312 = v296;
															var v313 = false;
															var v314 = v297;
															if v298 {
																var v315 = f32();
																var v316 = true;
																if (i32(v270.x) >= i32(1u)) {
																	let v317 = (abs(v293) - v278);
																	let v318 = (abs(v294) - v279);
																	let v319 = (abs(v295) - v280);
																	let v320 = max(v317, 0f);
																	let v321 = max(v318, 0f);
																	let v322 = max(v319, 0f);
																	let v323 = sqrt(((v322 * v322) + ((v320 * v320) + (v321 * v321))));
																	var v324 = v323;
																	if (!(v323 > 1e-12f)) {
																		v324 = select(v318, select(v319, v317, (v317 >= v319)), select((!(v318 >= v319)), true, (!(v318 >= v317))));
																	}
																	v315 = v324;
																	v316 = false;
																}
																var v325 = false;
																var v326 = v297;
																if v316 {
																	v325 = true;
																	v326 = (v270.x != 0u);
																}
																v312 = v315;
																v313 = v325;
																v314 = v326;
															}
															var v327 = v312;
															var v328 = v313;
															if v314 {
																v327 = ((v280 * v295) + ((v278 * v293) + (v279 * v294)));
																v328 = false;
															}
															var v329 = v327;
															if v328 {
																v329 = (sqrt(((v295 * v295) + ((v293 * v293) + (v294 * v294)))) - v278);
															}
															var v330 = v289;
															var v331 = false;
															var v332 = 1f;
															var v333 = v290;
															var v334 = v291;
															if (!((v288 == 0u) & (v329 <= 0f))) {
																var v335 = v291;
																var v336 = v290;
																var v337 = v291;
																var v338 = false;
																var v339 = v289;
																if (!(v329 < min(v54, v289))) {
																	let v340 = (v329 - v53);
																	var v341 = v291;
																	var v342 = v290;
																	var v343 = 1f;
																	var v344 = false;
																	if (!(v292 <= max(v340, 0f))) {
																		var v345 = v290;
																		var v346 = v290;
																		var v347 = false;
																		if (v288 != 47u) {
																			v345 = min((v290 + (max(v340, (v329 * 0.5f)) / v276)), 1f);
																			v346 = 1f;
																			v347 = true;
																		}
																		v341 = v290;
																		v342 = v345;
																		v343 = v346;
																		v344 = v347;
																	}
																	v335 = v341;
																	v336 = v342;
																	v337 = v343;
																	v338 = v344;
																	v339 = v329;
																}
																v330 = v339;
																v331 = v338;
																v332 = v337;
																v333 = v336;
																v334 = v335;
															}
															if (!v331) {
																v287 = v332;
																break;
															}
															else {
																v283 = (v288 + 1u);
																v284 = v330;
																v285 = v333;
																v286 = v334;
																continue;
															}
														}
														v271 = v287;
														v272 = false;
													}
													var v348 = v271;
													if v272 {
														let v349 = colliders_[v241 + 7u];
														let v350 = bitcast<f32>(v349.y);
														let v351 = bitcast<f32>(v349.z);
														let v352 = bitcast<f32>(v349.w);
														let v353 = colliders_[v241 + 8u];
														let v354 = bitcast<f32>(v353.x);
														let v355 = bitcast<f32>(v353.y);
														let v356 = bitcast<f32>(v353.z);
														let v357 = bitcast<f32>(v353.w);
														let v358 = colliders_[v241 + 9u];
														let v359 = bitcast<f32>(v358.x);
														let v360 = bitcast<f32>(v358.y);
														let v361 = (((v255 * v350) + (v259 * v354)) + (v263 * v357));
														let v362 = (((v255 * v351) + (v259 * v355)) + (v263 * v359));
														let v363 = (((v255 * v352) + (v259 * v356)) + (v263 * v360));
														let v364 = (v267 - v255);
														let v365 = (v268 - v259);
														let v366 = (v269 - v263);
														let v367 = (((v364 * v350) + (v365 * v354)) + (v366 * v357));
														let v368 = (((v364 * v351) + (v365 * v355)) + (v366 * v359));
														let v369 = (((v364 * v352) + (v365 * v356)) + (v366 * v360));
														let v370 = (select(1f, (-1f), (v367 < 0f)) / max(abs(v367), 1e-12f));
														let v371 = (select(1f, (-1f), (v368 < 0f)) / max(abs(v368), 1e-12f));
														let v372 = (select(1f, (-1f), (v369 < 0f)) / max(abs(v369), 1e-12f));
														let v373 = colliders_[v241 + 2u];
														let v374 = select(0f, (bitcast<f32>(v373.w) + 0f), (bitcast<f32>(v373.z) > 0f));
														let v375 = colliders_[v241 + 3u];
														let v376 = colliders_[v241];
														let v377 = v376.x + (v375.x * u32(min(max((bitcast<f32>(v375.y) * v374), 0f), 7f))) * 2u;
														let v378 = pool_[v377];
														let v379 = pool_[v377 + 1u];
														let v380 = (v370 * (bitcast<f32>(v378.x) - v361));
														let v381 = (v371 * (bitcast<f32>(v378.y) - v362));
														let v382 = (v372 * (bitcast<f32>(v378.z) - v363));
														let v383 = (v370 * (bitcast<f32>(v379.x) - v361));
														let v384 = (v371 * (bitcast<f32>(v379.y) - v362));
														let v385 = (v372 * (bitcast<f32>(v379.z) - v363));
														let v386 = max(max(min(v380, v383), min(v381, v384)), max(min(v382, v385), 0f));
														let v387 = (!(v374 == 0f));
														var v388 = 1f;
														var v389 = select(3e+38f, v386, (v386 <= (min(min(max(v380, v383), max(v381, v384)), max(v382, v385)) * 1.0001f)));
														var v390 = (v379.w | (v378.w << 3u));
														var v391 = 0u;
														var v392 = f32();
														loop {
															let v393 = v388;
															let v394 = v389;
															let v395 = v390;
															let v396 = v391;
															let v397 = (v394 < v393);
															let v398 = (v395 & 7u);
															var v399 = v395;
															var v400 = v396;
															var v401 = v397;
															var v402 = v398;
															if (v397 & (v398 == 0u)) {
																var v403 = v396;
																var v404 = v395;
																var v405 = u32();
																var v406 = bool();
																var v407 = u32();
																var v408 = u32();
																loop {
																	let v409 = v403;
																	let v410 = v404;
																	let v411 = v377 + (v410 >> 3u) * 2u;
																	let v412 = pool_[v411];
																	let v413 = pool_[v411 + 1u];
																	let v414 = (v413.w | (v412.w << 3u));
																	let v415 = (v370 * (bitcast<f32>(v412.x) - v361));
																	let v416 = (v371 * (bitcast<f32>(v412.y) - v362));
																	let v417 = (v372 * (bitcast<f32>(v412.z) - v363));
																	let v418 = (v370 * (bitcast<f32>(v413.x) - v361));
																	let v419 = (v371 * (bitcast<f32>(v413.y) - v362));
																	let v420 = (v372 * (bitcast<f32>(v413.z) - v363));
																	let v421 = max(max(min(v415, v418), min(v416, v419)), max(min(v417, v420), 0f));
																	let v422 = select(3e+38f, v421, (v421 <= (min(min(max(v415, v418), max(v416, v419)), max(v417, v420)) * 1.0001f)));
																	let v423 = pool_[v411 + 2u];
																	let v424 = pool_[v411 + 3u];
																	let v425 = (v424.w | (v423.w << 3u));
																	let v426 = (v370 * (bitcast<f32>(v423.x) - v361));
																	let v427 = (v371 * (bitcast<f32>(v423.y) - v362));
																	let v428 = (v372 * (bitcast<f32>(v423.z) - v363));
																	let v429 = (v370 * (bitcast<f32>(v424.x) - v361));
																	let v430 = (v371 * (bitcast<f32>(v424.y) - v362));
																	let v431 = (v372 * (bitcast<f32>(v424.z) - v363));
																	let v432 = max(max(min(v426, v429), min(v427, v430)), max(min(v428, v431), 0f));
																	let v433 = select(3e+38f, v432, (v432 <= (min(min(max(v426, v429), max(v427, v430)), max(v428, v431)) * 1.0001f)));
																	let v434 = (v422 <= v433);
																	let v435 = select(v422, v433, v434);
																	let v436 = select(v425, v414, v434);
																	let v437 = select(v433, v422, v434);
																	var v438 = v409;
																	if (v435 < v393) {
																		stack[v409 * 2u] = select(v414, v425, v434);
																		stack[v409 * 2u + 1u] = bitcast<u32>(v435);
																		v438 = (v409 + 1u);
																	}
																	let v439 = (v437 < v393);
																	let v440 = (v436 & 7u);
																	if (!(v439 & (v440 == 0u))) {
																		v405 = v438;
																		v406 = v439;
																		v407 = v440;
																		v408 = v436;
																		break;
																	}
																	else {
																		v403 = v438;
																		v404 = v436;
																		continue;
																	}
																}
																v399 = v408;
																v400 = v405;
																v401 = v406;
																v402 = v407;
															}
															var v441 = v393;
															if (v401 & (v402 != 0u)) {
																let v442 = (v399 >> 3u);
																let v443 = colliders_[v241];
																var v444 = 0u;
																var v445 = v393;
																var v446 = f32();
																loop {
																	let v447 = v444;
																	let v448 = v445;
																	let v449 = ((v447 + v442) * 3u);
																	let v450 = v443.z + v449;
																	let v451 = pool_[v450];
																	let v452 = bitcast<f32>(v451.x);
																	let v453 = bitcast<f32>(v451.y);
																	let v454 = bitcast<f32>(v451.z);
																	let v455 = pool_[v450 + 1u];
																	let v456 = bitcast<f32>(v455.x);
																	let v457 = bitcast<f32>(v455.y);
																	let v458 = bitcast<f32>(v455.z);
																	let v459 = pool_[v450 + 2u];
																	let v460 = bitcast<f32>(v459.x);
																	let v461 = bitcast<f32>(v459.y);
																	let v462 = bitcast<f32>(v459.z);
																	var v463 = v452;
																	var v464 = v453;
																	var v465 = v454;
																	var v466 = v456;
																	var v467 = v457;
																	var v468 = v458;
																	var v469 = v460;
																	var v470 = v461;
																	var v471 = v462;
																	if v387 {
																		let v472 = colliders_[v241 + 2u];
																		let v473 = v472.x + v449;
																		let v474 = pool_[v473];
																		let v475 = pool_[v473 + 1u];
																		let v476 = pool_[v473 + 2u];
																		v463 = (v452 - (v374 * bitcast<f32>(v474.x)));
																		v464 = (v453 - (v374 * bitcast<f32>(v474.y)));
																		v465 = (v454 - (v374 * bitcast<f32>(v474.z)));
																		v466 = (v456 - (v374 * bitcast<f32>(v475.x)));
																		v467 = (v457 - (v374 * bitcast<f32>(v475.y)));
																		v468 = (v458 - (v374 * bitcast<f32>(v475.z)));
																		v469 = (v460 - (v374 * bitcast<f32>(v476.x)));
																		v470 = (v461 - (v374 * bitcast<f32>(v476.y)));
																		v471 = (v462 - (v374 * bitcast<f32>(v476.z)));
																	}
																	let v477 = (v466 - v463);
																	let v478 = (v467 - v464);
																	let v479 = (v468 - v465);
																	let v480 = (v469 - v463);
																	let v481 = (v470 - v464);
																	let v482 = (v471 - v465);
																	let v483 = ((v478 * v482) - (v479 * v481));
																	let v484 = ((v479 * v480) - (v477 * v482));
																	let v485 = ((v477 * v481) - (v478 * v480));
																	let v486 = ((v369 * v485) + ((v367 * v483) + (v368 * v484)));
																	var v487 = v448;
																	if (!(abs(v486) < 1e-30f)) {
																		let v488 = (v463 - v361);
																		let v489 = (v464 - v362);
																		let v490 = ((v368 * v488) - (v367 * v489));
																		let v491 = (v465 - v363);
																		let v492 = ((v367 * v491) - (v369 * v488));
																		let v493 = ((v369 * v489) - (v368 * v491));
																		let v494 = (((v491 * v485) + ((v488 * v483) + (v489 * v484))) / v486);
																		let v495 = ((((v493 * v480) + (v492 * v481)) + (v490 * v482)) / v486);
																		let v496 = ((-(((v477 * v493) + (v492 * v478)) + (v490 * v479))) / v486);
																		v487 = select(v448, min(v494, v448), ((v494 >= 0f) & (min(min(v495, v496), ((1f - v495) - v496)) >= (-0.001f))));
																	}
																	let v497 = (v447 + 1u);
																	if (v497 == v402) {
																		v446 = v487;
																		break;
																	}
																	else {
																		v444 = v497;
																		v445 = v487;
																		continue;
																	}
																}
																v441 = v446;
															}
															var v498 = u32();
															var v499 = u32();
															var v500 = f32();
															var v501 = true;
															if (v400 != 0u) {
																let v502 = (v400 + 4294967295u);
																let v503 = stack[v502 * 2u];
																let v504 = stack[v502 * 2u + 1u];
																v498 = v502;
																v499 = v503;
																v500 = bitcast<f32>(v504);
																v501 = false;
															}
															if v501 {
																v392 = v441;
																break;
															}
															else {
																v388 = v441;
																v389 = v500;
																v390 = v499;
																v391 = v498;
																continue;
															}
														}
														v348 = v392;
													}
													var v505 = true;
													var v506 = true;
													if (!(v348 < 1f)) {
														v505 = false;
														v506 = v240;
													}
													if v506 {
														v238 = (!v505);
														break;
													}
													else {
														v237 = false;
														continue;
													}
												}
												v236 = v238;
											}
											var v507 = false;
											var v508 = v91;
											if v236 {
												v507 = true;
												v508 = ((v91 | u32((v135 < (-0.05f)))) & 255u);
											}
											v224 = v507;
											v225 = v508;
										}
										v209 = v224;
										v210 = v225;
									}
									v195 = v209;
									v196 = v210;
								}
								v128 = v195;
								v129 = v196;
							}
							v126 = v129;
							v127 = v128;
						}
						var v509 = v84;
						var v510 = v85;
						var v511 = v86;
						var v512 = v87;
						var v513 = v88;
						var v514 = v90;
						if v127 {
							let v515 = (v90 + 1u);
							let v516 = (v515 / 6u);
							if (((v516 * 4294967290u) ^ v90) == 4294967295u) {
								let v517 = (v516 + 4294967295u);
								let v518 = v55 + (v517 * v45);
								neighbors_[v518 * 4u] = ((v85 << 21u) | (v84 & 2097151u));
								neighbors_[v518 * 4u + 1u] = (((v86 << 10u) & 2147482624u) | ((v85 >> 11u) & 1023u));
								neighbors_[v518 * 4u + 2u] = ((v88 << 21u) | (v87 & 2097151u));
								neighbors_[v518 * 4u + 3u] = (((v98 << 10u) & 2147482624u) | ((v88 >> 11u) & 1023u));
								if v46 {
									let v519 = (((((((v85 >> 17u) & 32752u) | (v84 >> 21u)) | ((v86 >> 13u) & 524032u)) | ((v87 >> 9u) & 8384512u)) | ((v88 >> 5u) & 134152192u)) | ((v98 >> 1u) & 2146435072u));
									let v520 = v56 + ((v517 + v47) * v45);
									neighbors_[v520] = v519;
								}
							}
							v509 = v85;
							v510 = v86;
							v511 = v87;
							v512 = v88;
							v513 = v98;
							v514 = v515;
						}
						let v521 = (v89 + 1u);
						if (v521 == v35) {
							v71 = v509;
							v72 = v510;
							v73 = v511;
							v74 = v512;
							v75 = v513;
							v76 = v514;
							v77 = v126;
							break;
						}
						else {
							v57 = v97;
							v58 = v96;
							v59 = v95;
							v60 = v94;
							v61 = v93;
							v62 = v6;
							v63 = v509;
							v64 = v510;
							v65 = v511;
							v66 = v512;
							v67 = v513;
							v68 = v521;
							v69 = v514;
							v70 = v126;
							continue;
						}
					}
					let v522 = neighbor_count_[v34];
					v36 = v76;
					v37 = (v77 << 28u);
					v38 = v75;
					v39 = v74;
					v40 = v73;
					v41 = v72;
					v42 = v71;
					v43 = v522;
				}
				if (v36 != select(v43, 0u, (v43 == 4294967295u))) {
					neighbor_count_[v34] = v36;
					let v523 = (v36 / 6u);
					let v524 = ((v523 * 4294967290u) + v36);
					if (v524 != 0u) {
						var v525 = v42;
						var v526 = v41;
						var v527 = v40;
						var v528 = v39;
						var v529 = v38;
						var v530 = v524;
						var v531 = u32();
						var v532 = u32();
						var v533 = u32();
						var v534 = u32();
						var v535 = u32();
						loop {
							let v536 = v525;
							let v537 = v526;
							let v538 = v527;
							let v539 = v528;
							let v540 = v529;
							let v541 = v530;
							let v542 = (v541 + 1u);
							if (v542 == 6u) {
								v531 = v536;
								v532 = v537;
								v533 = v538;
								v534 = v539;
								v535 = v540;
								break;
							}
							else {
								v525 = v537;
								v526 = v538;
								v527 = v539;
								v528 = v540;
								v529 = v6;
								v530 = v542;
								continue;
							}
						}
						let v543 = signature_[19u].x;
						let v544 = signature_[15u].z;
						let v545 = v543 + (v544 * v523);
						let v546 = v545 + v6;
						neighbors_[v546 * 4u] = ((v532 << 21u) | (v531 & 2097151u));
						neighbors_[v546 * 4u + 1u] = (((v533 << 10u) & 2147482624u) | ((v532 >> 11u) & 1023u));
						neighbors_[v546 * 4u + 2u] = ((v535 << 21u) | (v534 & 2097151u));
						neighbors_[v546 * 4u + 3u] = (((v535 >> 11u) & 1023u) | ((v6 << 10u) & 2147482624u));
						if (v544 > 2097152u) {
							let v547 = ((((((v531 >> 21u) | ((v6 >> 1u) & 2146435072u)) | ((v532 >> 17u) & 32752u)) | ((v533 >> 13u) & 524032u)) | ((v534 >> 9u) & 8384512u)) | ((v535 >> 5u) & 134152192u));
							let v548 = v543 * 4u + (((((signature_[16u].x + 5u) / 6u) << 2u) + v523) * v544);
							let v549 = v548 + v6;
							neighbors_[v549] = v547;
						}
					}
				}
				v26 = v37;
			}
			let v550 = ((select(0u, 536870912u, v25) | (v21.w & 3489660927u)) | v26);
			if (v550 != v21.w) {
				motion_[v20].w = v550;
			}
		}
	}
}
