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
				let v36 = (v35 & 1073741823u);
				var v37 = 0u;
				var v38 = 0u;
				var v39 = 0u;
				var v40 = 0u;
				var v41 = 0u;
				var v42 = 0u;
				var v43 = 0u;
				var v44 = v35;
				var v45 = v36;
				if ((v35 != 4294967295u) & (v36 != 0u)) {
					let v46 = signature_[19u].x;
					let v47 = signature_[15u].z;
					let v48 = (v47 > 2097152u);
					let v49 = (((signature_[16u].x + 5u) / 6u) << 2u);
					let v50 = signature_[17u].z;
					let v51 = (v11 != 0u);
					let v52 = bitcast<f32>(signature_[0u].z);
					let v53 = ((v52 * select(3.2f, 2.5f, (signature_[9u].x == 0u))) * (-0.95f));
					let v54 = signature_[13u].x;
					let v55 = (v52 * 0.1f);
					let v56 = (v55 * 0.99f);
					let v57 = v46 + v6;
					let v58 = v46 * 4u + v6;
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
					var v71 = 0u;
					var v72 = 0u;
					var v73 = u32();
					var v74 = u32();
					var v75 = u32();
					var v76 = u32();
					var v77 = u32();
					var v78 = u32();
					var v79 = u32();
					loop {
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
						let v92 = v71;
						let v93 = v72;
						let v94 = (v91 / 6u);
						var v95 = v85;
						var v96 = v84;
						var v97 = v83;
						var v98 = v82;
						var v99 = v81;
						var v100 = v80;
						if ((v94 * 4294967290u) == (0u - v91)) {
							let v101 = v57 + (v94 * v47);
							let v102 = neighbors_[v101 * 4u];
							let v103 = neighbors_[v101 * 4u + 1u];
							let v104 = neighbors_[v101 * 4u + 2u];
							let v105 = neighbors_[v101 * 4u + 3u];
							var v106 = 0u;
							if v48 {
								let v107 = v58 + ((v94 + v49) * v47);
								let v108 = neighbors_[v107];
								v106 = v108;
							}
							let v109 = (v102 & 2097151u);
							let v110 = (rotate_in(v103, v102, 11u) & 2097151u);
							let v111 = (v103 >> 10u);
							let v112 = (v104 & 2097151u);
							let v113 = (rotate_in(v105, v104, 11u) & 2097151u);
							let v114 = (v105 >> 10u);
							var v115 = v114;
							var v116 = v113;
							var v117 = v112;
							var v118 = v111;
							var v119 = v110;
							var v120 = v109;
							if (v106 != 0u) {
								v115 = (((v106 << 1u) & 31457280u) | v114);
								v116 = (((v106 << 5u) & 31457280u) | v113);
								v117 = (((v106 << 9u) & 31457280u) | v112);
								v118 = (((v106 << 13u) & 31457280u) | v111);
								v119 = (((v106 << 17u) & 31457280u) | v110);
								v120 = (((v106 << 21u) & 31457280u) | v109);
							}
							v95 = v115;
							v96 = v116;
							v97 = v117;
							v98 = v118;
							v99 = v119;
							v100 = v120;
						}
						var v121 = 0u;
						var v122 = 0f;
						var v123 = 0u;
						var v124 = 0u;
						if v10 {
							let v125 = v9 * 2u + v100;
							let v126 = v50 + v100 * 2u;
							let v127 = nearby_[v125];
							v121 = v127.x;
							v122 = bitcast<f32>(v127.y);
							v123 = v47;
							v124 = v126;
						}
						var v128 = v93;
						var v129 = false;
						if (!(min(v12, v122) == (-3e+38f))) {
							var v130 = true;
							var v131 = v93;
							if (v11 != (0u - v121)) {
								let v132 = v27 + v100;
								let v133 = point_[v132];
								let v134 = (bitcast<f32>(v133.x) - v30);
								let v135 = (bitcast<f32>(v133.y) - v31);
								let v136 = (bitcast<f32>(v133.z) - v32);
								var v137 = 1f;
								var v138 = 4294967295u;
								var v139 = 4294967295u;
								if v51 {
									let v140 = (v121 != 0u);
									var v141 = 0u;
									var v142 = 1f;
									var v143 = 4294967295u;
									var v144 = 4294967295u;
									var v145 = f32();
									var v146 = u32();
									var v147 = u32();
									loop {
										let v148 = v141;
										let v149 = v142;
										let v150 = v143;
										let v151 = v144;
										let v152 = v14 + (v148 * v13) * 2u;
										let v153 = contacts_[v152];
										let v154 = bitcast<f32>(v153.x);
										let v155 = bitcast<f32>(v153.y);
										let v156 = bitcast<f32>(v153.z);
										let v157 = bitcast<f32>(v153.w);
										var v158 = v149;
										var v159 = v150;
										var v160 = v151;
										if v140 {
											let v161 = contacts_[v152 + 1u];
											let v162 = (v161.w & 4095u);
											var v163 = 0u;
											var v164 = v149;
											var v165 = v150;
											var v166 = v151;
											var v167 = u32();
											var v168 = u32();
											var v169 = f32();
											loop {
												let v170 = v163;
												let v171 = v164;
												let v172 = v165;
												let v173 = v166;
												let v174 = v124 + (v170 * v123) * 2u;
												let v175 = contacts_[v174];
												let v176 = bitcast<f32>(v175.x);
												let v177 = bitcast<f32>(v175.y);
												let v178 = bitcast<f32>(v175.z);
												let v179 = bitcast<f32>(v175.w);
												let v180 = (((v154 * v176) + (v155 * v177)) + (v156 * v178));
												var v181 = v173;
												var v182 = v172;
												var v183 = v171;
												if ((!(((v157 + v179) + (((v134 * (v154 - v176)) + (v135 * (v155 - v177))) + (v136 * (v156 - v178)))) >= 0f)) & (!(min(v157, v179) <= 0f))) {
													let v184 = contacts_[v174 + 1u];
													let v185 = (v184.w & 4095u);
													var v186 = u32();
													var v187 = u32();
													var v188 = true;
													if (v162 != v185) {
														var v189 = v172;
														var v190 = v173;
														if (v180 < (-0.65f)) {
															v189 = v162;
															v190 = v185;
														}
														v186 = v189;
														v187 = v190;
														v188 = false;
													}
													var v191 = v171;
													var v192 = v186;
													var v193 = v187;
													if v188 {
														var v194 = v171;
														if (v180 < v171) {
															v194 = v180;
														}
														v191 = v194;
														v192 = v172;
														v193 = v173;
													}
													v181 = v193;
													v182 = v192;
													v183 = v191;
												}
												let v195 = (v170 + 1u);
												if (v195 == v121) {
													v167 = v181;
													v168 = v182;
													v169 = v183;
													break;
												}
												else {
													v163 = v195;
													v164 = v183;
													v165 = v182;
													v166 = v181;
													continue;
												}
											}
											v158 = v169;
											v159 = v168;
											v160 = v167;
										}
										let v196 = (v148 + 1u);
										if (v196 == v11) {
											v145 = v158;
											v146 = v159;
											v147 = v160;
											break;
										}
										else {
											v141 = v196;
											v142 = v158;
											v143 = v159;
											v144 = v160;
											continue;
										}
									}
									v137 = v145;
									v138 = v146;
									v139 = v147;
								}
								var v197 = false;
								var v198 = v93;
								if (!(v137 < (-0.65f))) {
									var v199 = true;
									if v51 {
										var v200 = 0u;
										var v201 = false;
										var v202 = bool();
										loop {
											let v203 = v200;
											let v204 = v201;
											let v205 = v14 + (v203 * v13) * 2u;
											let v206 = contacts_[v205];
											let v207 = bitcast<f32>(v206.w);
											var v208 = v204;
											if (v207 > 0f) {
												let v209 = contacts_[v205];
												v208 = (v204 | ((v207 + ((v136 * bitcast<f32>(v209.z)) + ((v135 * bitcast<f32>(v209.y)) + (v134 * bitcast<f32>(v209.x))))) < v53));
											}
											let v210 = (v203 + 1u);
											if (v210 == v11) {
												v202 = (!v208);
												break;
											}
											else {
												v200 = v210;
												v201 = v208;
												continue;
											}
										}
										v199 = v202;
									}
									var v211 = false;
									var v212 = v93;
									if v199 {
										let v213 = (-v135);
										var v214 = true;
										if (v121 != 0u) {
											var v215 = 0u;
											var v216 = false;
											var v217 = bool();
											loop {
												let v218 = v215;
												let v219 = v216;
												let v220 = v124 + (v218 * v123) * 2u;
												let v221 = contacts_[v220];
												let v222 = bitcast<f32>(v221.w);
												var v223 = v219;
												if (v222 > 0f) {
													let v224 = contacts_[v220];
													v223 = (v219 | ((v222 + (((bitcast<f32>(v224.y) * v213) - (v134 * bitcast<f32>(v224.x))) - (v136 * bitcast<f32>(v224.z)))) < v53));
												}
												let v225 = (v218 + 1u);
												if (v225 == v121) {
													v217 = (!v223);
													break;
												}
												else {
													v215 = v225;
													v216 = v223;
													continue;
												}
											}
											v214 = v217;
										}
										var v226 = false;
										var v227 = v93;
										if v214 {
											let v228 = v27 + min(v6, v100);
											let v229 = point_[v228];
											let v230 = bitcast<f32>(v229.x);
											let v231 = bitcast<f32>(v229.y);
											let v232 = bitcast<f32>(v229.z);
											let v233 = v27 + max(v6, v100);
											let v234 = point_[v233];
											let v235 = bitcast<f32>(v234.x);
											let v236 = bitcast<f32>(v234.y);
											let v237 = bitcast<f32>(v234.z);
											var v238 = true;
											if (v138 != 4294967295u) {
												var v239 = true;
												var v240 = bool();
												loop {
													let v241 = v239;
													let v242 = (!v241);
													let v243 = v54 + select(v139, v138, v241) * 27u;
													let v244 = colliders_[v243 + 21u];
													let v245 = bitcast<f32>(v244.w);
													let v246 = colliders_[v243 + 22u];
													let v247 = bitcast<f32>(v246.x);
													let v248 = bitcast<f32>(v246.y);
													let v249 = (v230 - v245);
													let v250 = (v231 - v247);
													let v251 = (v232 - v248);
													let v252 = colliders_[v243 + 19u];
													let v253 = bitcast<f32>(v252.z);
													let v254 = bitcast<f32>(v252.w);
													let v255 = colliders_[v243 + 20u];
													let v256 = bitcast<f32>(v255.x);
													let v257 = (((v249 * v253) + (v250 * v254)) + (v251 * v256));
													let v258 = bitcast<f32>(v255.y);
													let v259 = bitcast<f32>(v255.z);
													let v260 = bitcast<f32>(v255.w);
													let v261 = (((v249 * v258) + (v250 * v259)) + (v251 * v260));
													let v262 = bitcast<f32>(v244.x);
													let v263 = bitcast<f32>(v244.y);
													let v264 = bitcast<f32>(v244.z);
													let v265 = (((v249 * v262) + (v250 * v263)) + (v251 * v264));
													let v266 = (v235 - v245);
													let v267 = (v236 - v247);
													let v268 = (v237 - v248);
													let v269 = (((v266 * v253) + (v267 * v254)) + (v268 * v256));
													let v270 = (((v266 * v258) + (v267 * v259)) + (v268 * v260));
													let v271 = (((v266 * v262) + (v267 * v263)) + (v268 * v264));
													let v272 = colliders_[v243 + 4u];
													var v273 = f32();
													var v274 = true;
													if (v272.x != 5u) {
														let v275 = (v269 - v257);
														let v276 = (v270 - v261);
														let v277 = (v271 - v265);
														let v278 = sqrt((((v275 * v275) + (v276 * v276)) + (v277 * v277)));
														let v279 = colliders_[v243 + 4u];
														let v280 = bitcast<f32>(v279.y);
														let v281 = bitcast<f32>(v279.z);
														let v282 = bitcast<f32>(v279.w);
														let v283 = (v280 - v281);
														let v284 = (v281 - v280);
														var v285 = 0u;
														var v286 = 0f;
														var v287 = 0f;
														var v288 = 0f;
														var v289 = f32();
														loop {
															let v290 = v285;
															let v291 = v286;
															let v292 = v287;
															let v293 = v288;
															let v294 = (v278 * (1f - v292));
															let v295 = (v257 + (v275 * v292));
															let v296 = (v261 + (v276 * v292));
															let v297 = (v265 + (v277 * v292));
															var v298 = f32();
															var v299 = false;
															var v300 = true;
															if (i32(v272.x) >= i32(2u)) {
																var v301 = f32();
																var v302 = false;
																var v303 = true;
																if (i32(v272.x) >= i32(3u)) {
																	var v304 = f32();
																	var v305 = true;
																	if (v272.x == 3u) {
																		let v306 = (v296 - min(max(v296, v283), v284));
																		v304 = (sqrt(((v297 * v297) + ((v295 * v295) + (v306 * v306)))) - v280);
																		v305 = false;
																	}
																	v301 = v304;
																	v302 = v305;
																	v303 = false;
																}
																var v307 = v301;
																if v303 {
																	let v308 = (abs(sqrt(((v295 * v295) + (v297 * v297)))) - v280);
																	let v309 = (abs(v296) - v281);
																	let v310 = max(v308, 0f);
																	let v311 = max(v309, 0f);
																	let v312 = sqrt(((v311 * v311) + (v310 * v310)));
																	var v313 = v312;
																	if (!(v312 > 1e-12f)) {
																		v313 = select(v309, select((-1e+30f), v308, (v308 >= (-1e+30f))), ((!(v309 >= (-1e+30f))) | (!(v309 >= v308))));
																	}
																	v307 = v313;
																}
																v298 = v307;
																v299 = v302;
																v300 = false;
															}
															var v314 = v298;
															var v315 = false;
															var v316 = v299;
															if v300 {
																var v317 = f32();
																var v318 = true;
																if (i32(v272.x) >= i32(1u)) {
																	let v319 = (abs(v295) - v280);
																	let v320 = (abs(v296) - v281);
																	let v321 = (abs(v297) - v282);
																	let v322 = max(v319, 0f);
																	let v323 = max(v320, 0f);
																	let v324 = max(v321, 0f);
																	let v325 = sqrt(((v324 * v324) + ((v322 * v322) + (v323 * v323))));
																	var v326 = v325;
																	if (!(v325 > 1e-12f)) {
																		v326 = select(v320, select(v321, v319, (v319 >= v321)), select((!(v320 >= v321)), true, (!(v320 >= v319))));
																	}
																	v317 = v326;
																	v318 = false;
																}
																var v327 = false;
																var v328 = v299;
																if v318 {
																	v327 = true;
																	v328 = (v272.x != 0u);
																}
																v314 = v317;
																v315 = v327;
																v316 = v328;
															}
															var v329 = v314;
															var v330 = v315;
															if v316 {
																v329 = ((v282 * v297) + ((v280 * v295) + (v281 * v296)));
																v330 = false;
															}
															var v331 = v329;
															if v330 {
																v331 = (sqrt(((v297 * v297) + ((v295 * v295) + (v296 * v296)))) - v280);
															}
															var v332 = v291;
															var v333 = false;
															var v334 = 1f;
															var v335 = v292;
															var v336 = v293;
															if (!((v290 == 0u) & (v331 <= 0f))) {
																var v337 = v293;
																var v338 = v292;
																var v339 = v293;
																var v340 = false;
																var v341 = v291;
																if (!(v331 < min(v56, v291))) {
																	let v342 = (v331 - v55);
																	var v343 = v293;
																	var v344 = v292;
																	var v345 = 1f;
																	var v346 = false;
																	if (!(v294 <= max(v342, 0f))) {
																		var v347 = v292;
																		var v348 = v292;
																		var v349 = false;
																		if (v290 != 47u) {
																			v347 = min((v292 + (max(v342, (v331 * 0.5f)) / v278)), 1f);
																			v348 = 1f;
																			v349 = true;
																		}
																		v343 = v292;
																		v344 = v347;
																		v345 = v348;
																		v346 = v349;
																	}
																	v337 = v343;
																	v338 = v344;
																	v339 = v345;
																	v340 = v346;
																	v341 = v331;
																}
																v332 = v341;
																v333 = v340;
																v334 = v339;
																v335 = v338;
																v336 = v337;
															}
															if (!v333) {
																v289 = v334;
																break;
															}
															else {
																v285 = (v290 + 1u);
																v286 = v332;
																v287 = v335;
																v288 = v336;
																continue;
															}
														}
														v273 = v289;
														v274 = false;
													}
													var v350 = v273;
													if v274 {
														let v351 = colliders_[v243 + 7u];
														let v352 = bitcast<f32>(v351.y);
														let v353 = bitcast<f32>(v351.z);
														let v354 = bitcast<f32>(v351.w);
														let v355 = colliders_[v243 + 8u];
														let v356 = bitcast<f32>(v355.x);
														let v357 = bitcast<f32>(v355.y);
														let v358 = bitcast<f32>(v355.z);
														let v359 = bitcast<f32>(v355.w);
														let v360 = colliders_[v243 + 9u];
														let v361 = bitcast<f32>(v360.x);
														let v362 = bitcast<f32>(v360.y);
														let v363 = (((v257 * v352) + (v261 * v356)) + (v265 * v359));
														let v364 = (((v257 * v353) + (v261 * v357)) + (v265 * v361));
														let v365 = (((v257 * v354) + (v261 * v358)) + (v265 * v362));
														let v366 = (v269 - v257);
														let v367 = (v270 - v261);
														let v368 = (v271 - v265);
														let v369 = (((v366 * v352) + (v367 * v356)) + (v368 * v359));
														let v370 = (((v366 * v353) + (v367 * v357)) + (v368 * v361));
														let v371 = (((v366 * v354) + (v367 * v358)) + (v368 * v362));
														let v372 = (select(1f, (-1f), (v369 < 0f)) / max(abs(v369), 1e-12f));
														let v373 = (select(1f, (-1f), (v370 < 0f)) / max(abs(v370), 1e-12f));
														let v374 = (select(1f, (-1f), (v371 < 0f)) / max(abs(v371), 1e-12f));
														let v375 = colliders_[v243 + 2u];
														let v376 = select(0f, (bitcast<f32>(v375.w) + 0f), (bitcast<f32>(v375.z) > 0f));
														let v377 = colliders_[v243 + 3u];
														let v378 = colliders_[v243];
														let v379 = v378.x + (v377.x * u32(min(max((bitcast<f32>(v377.y) * v376), 0f), 7f))) * 2u;
														let v380 = pool_[v379];
														let v381 = pool_[v379 + 1u];
														let v382 = (v372 * (bitcast<f32>(v380.x) - v363));
														let v383 = (v373 * (bitcast<f32>(v380.y) - v364));
														let v384 = (v374 * (bitcast<f32>(v380.z) - v365));
														let v385 = (v372 * (bitcast<f32>(v381.x) - v363));
														let v386 = (v373 * (bitcast<f32>(v381.y) - v364));
														let v387 = (v374 * (bitcast<f32>(v381.z) - v365));
														let v388 = max(max(min(v382, v385), min(v383, v386)), max(min(v384, v387), 0f));
														let v389 = (!(v376 == 0f));
														var v390 = 1f;
														var v391 = select(3e+38f, v388, (v388 <= (min(min(max(v382, v385), max(v383, v386)), max(v384, v387)) * 1.0001f)));
														var v392 = (v381.w | (v380.w << 3u));
														var v393 = 0u;
														var v394 = f32();
														loop {
															let v395 = v390;
															let v396 = v391;
															let v397 = v392;
															let v398 = v393;
															let v399 = (v396 < v395);
															let v400 = (v397 & 7u);
															var v401 = v397;
															var v402 = v398;
															var v403 = v399;
															var v404 = v400;
															if (v399 & (v400 == 0u)) {
																var v405 = v398;
																var v406 = v397;
																var v407 = u32();
																var v408 = bool();
																var v409 = u32();
																var v410 = u32();
																loop {
																	let v411 = v405;
																	let v412 = v406;
																	let v413 = v379 + (v412 >> 3u) * 2u;
																	let v414 = pool_[v413];
																	let v415 = pool_[v413 + 1u];
																	let v416 = (v415.w | (v414.w << 3u));
																	let v417 = (v372 * (bitcast<f32>(v414.x) - v363));
																	let v418 = (v373 * (bitcast<f32>(v414.y) - v364));
																	let v419 = (v374 * (bitcast<f32>(v414.z) - v365));
																	let v420 = (v372 * (bitcast<f32>(v415.x) - v363));
																	let v421 = (v373 * (bitcast<f32>(v415.y) - v364));
																	let v422 = (v374 * (bitcast<f32>(v415.z) - v365));
																	let v423 = max(max(min(v417, v420), min(v418, v421)), max(min(v419, v422), 0f));
																	let v424 = select(3e+38f, v423, (v423 <= (min(min(max(v417, v420), max(v418, v421)), max(v419, v422)) * 1.0001f)));
																	let v425 = pool_[v413 + 2u];
																	let v426 = pool_[v413 + 3u];
																	let v427 = (v426.w | (v425.w << 3u));
																	let v428 = (v372 * (bitcast<f32>(v425.x) - v363));
																	let v429 = (v373 * (bitcast<f32>(v425.y) - v364));
																	let v430 = (v374 * (bitcast<f32>(v425.z) - v365));
																	let v431 = (v372 * (bitcast<f32>(v426.x) - v363));
																	let v432 = (v373 * (bitcast<f32>(v426.y) - v364));
																	let v433 = (v374 * (bitcast<f32>(v426.z) - v365));
																	let v434 = max(max(min(v428, v431), min(v429, v432)), max(min(v430, v433), 0f));
																	let v435 = select(3e+38f, v434, (v434 <= (min(min(max(v428, v431), max(v429, v432)), max(v430, v433)) * 1.0001f)));
																	let v436 = (v424 <= v435);
																	let v437 = select(v424, v435, v436);
																	let v438 = select(v427, v416, v436);
																	let v439 = select(v435, v424, v436);
																	var v440 = v411;
																	if (v437 < v395) {
																		stack[v411 * 2u] = select(v416, v427, v436);
																		stack[v411 * 2u + 1u] = bitcast<u32>(v437);
																		v440 = (v411 + 1u);
																	}
																	let v441 = (v439 < v395);
																	let v442 = (v438 & 7u);
																	if (!(v441 & (v442 == 0u))) {
																		v407 = v440;
																		v408 = v441;
																		v409 = v442;
																		v410 = v438;
																		break;
																	}
																	else {
																		v405 = v440;
																		v406 = v438;
																		continue;
																	}
																}
																v401 = v410;
																v402 = v407;
																v403 = v408;
																v404 = v409;
															}
															var v443 = v395;
															if (v403 & (v404 != 0u)) {
																let v444 = (v401 >> 3u);
																let v445 = colliders_[v243];
																var v446 = 0u;
																var v447 = v395;
																var v448 = f32();
																loop {
																	let v449 = v446;
																	let v450 = v447;
																	let v451 = ((v449 + v444) * 3u);
																	let v452 = v445.z + v451;
																	let v453 = pool_[v452];
																	let v454 = bitcast<f32>(v453.x);
																	let v455 = bitcast<f32>(v453.y);
																	let v456 = bitcast<f32>(v453.z);
																	let v457 = pool_[v452 + 1u];
																	let v458 = bitcast<f32>(v457.x);
																	let v459 = bitcast<f32>(v457.y);
																	let v460 = bitcast<f32>(v457.z);
																	let v461 = pool_[v452 + 2u];
																	let v462 = bitcast<f32>(v461.x);
																	let v463 = bitcast<f32>(v461.y);
																	let v464 = bitcast<f32>(v461.z);
																	var v465 = v454;
																	var v466 = v455;
																	var v467 = v456;
																	var v468 = v458;
																	var v469 = v459;
																	var v470 = v460;
																	var v471 = v462;
																	var v472 = v463;
																	var v473 = v464;
																	if v389 {
																		let v474 = colliders_[v243 + 2u];
																		let v475 = v474.x + v451;
																		let v476 = pool_[v475];
																		let v477 = pool_[v475 + 1u];
																		let v478 = pool_[v475 + 2u];
																		v465 = (v454 - (v376 * bitcast<f32>(v476.x)));
																		v466 = (v455 - (v376 * bitcast<f32>(v476.y)));
																		v467 = (v456 - (v376 * bitcast<f32>(v476.z)));
																		v468 = (v458 - (v376 * bitcast<f32>(v477.x)));
																		v469 = (v459 - (v376 * bitcast<f32>(v477.y)));
																		v470 = (v460 - (v376 * bitcast<f32>(v477.z)));
																		v471 = (v462 - (v376 * bitcast<f32>(v478.x)));
																		v472 = (v463 - (v376 * bitcast<f32>(v478.y)));
																		v473 = (v464 - (v376 * bitcast<f32>(v478.z)));
																	}
																	let v479 = (v468 - v465);
																	let v480 = (v469 - v466);
																	let v481 = (v470 - v467);
																	let v482 = (v471 - v465);
																	let v483 = (v472 - v466);
																	let v484 = (v473 - v467);
																	let v485 = ((v480 * v484) - (v481 * v483));
																	let v486 = ((v481 * v482) - (v479 * v484));
																	let v487 = ((v479 * v483) - (v480 * v482));
																	let v488 = ((v371 * v487) + ((v369 * v485) + (v370 * v486)));
																	var v489 = v450;
																	if (!(abs(v488) < 1e-30f)) {
																		let v490 = (v465 - v363);
																		let v491 = (v466 - v364);
																		let v492 = ((v370 * v490) - (v369 * v491));
																		let v493 = (v467 - v365);
																		let v494 = ((v369 * v493) - (v371 * v490));
																		let v495 = ((v371 * v491) - (v370 * v493));
																		let v496 = (((v493 * v487) + ((v490 * v485) + (v491 * v486))) / v488);
																		let v497 = ((((v495 * v482) + (v494 * v483)) + (v492 * v484)) / v488);
																		let v498 = ((-(((v479 * v495) + (v494 * v480)) + (v492 * v481))) / v488);
																		v489 = select(v450, min(v496, v450), ((v496 >= 0f) & (min(min(v497, v498), ((1f - v497) - v498)) >= (-0.001f))));
																	}
																	let v499 = (v449 + 1u);
																	if (v499 == v404) {
																		v448 = v489;
																		break;
																	}
																	else {
																		v446 = v499;
																		v447 = v489;
																		continue;
																	}
																}
																v443 = v448;
															}
															var v500 = u32();
															var v501 = u32();
															var v502 = f32();
															var v503 = true;
															if (v402 != 0u) {
																let v504 = (v402 + 4294967295u);
																let v505 = stack[v504 * 2u];
																let v506 = stack[v504 * 2u + 1u];
																v500 = v504;
																v501 = v505;
																v502 = bitcast<f32>(v506);
																v503 = false;
															}
															if v503 {
																v394 = v443;
																break;
															}
															else {
																v390 = v443;
																v391 = v502;
																v392 = v501;
																v393 = v500;
																continue;
															}
														}
														v350 = v394;
													}
													var v507 = true;
													var v508 = true;
													if (!(v350 < 1f)) {
														v507 = false;
														v508 = v242;
													}
													if v508 {
														v240 = (!v507);
														break;
													}
													else {
														v239 = false;
														continue;
													}
												}
												v238 = v240;
											}
											var v509 = false;
											var v510 = v93;
											if v238 {
												v509 = true;
												v510 = ((v93 | u32((v137 < (-0.05f)))) & 255u);
											}
											v226 = v509;
											v227 = v510;
										}
										v211 = v226;
										v212 = v227;
									}
									v197 = v211;
									v198 = v212;
								}
								v130 = v197;
								v131 = v198;
							}
							v128 = v131;
							v129 = v130;
						}
						var v511 = v86;
						var v512 = v87;
						var v513 = v88;
						var v514 = v89;
						var v515 = v90;
						var v516 = v92;
						if v129 {
							let v517 = (v92 + 1u);
							let v518 = (v517 / 6u);
							if (((v518 * 4294967290u) ^ v92) == 4294967295u) {
								let v519 = (v518 + 4294967295u);
								let v520 = v57 + (v519 * v47);
								neighbors_[v520 * 4u] = ((v87 << 21u) | (v86 & 2097151u));
								neighbors_[v520 * 4u + 1u] = (((v88 << 10u) & 2147482624u) | ((v87 >> 11u) & 1023u));
								neighbors_[v520 * 4u + 2u] = ((v90 << 21u) | (v89 & 2097151u));
								neighbors_[v520 * 4u + 3u] = (((v100 << 10u) & 2147482624u) | ((v90 >> 11u) & 1023u));
								if v48 {
									let v521 = (((((((v87 >> 17u) & 32752u) | (v86 >> 21u)) | ((v88 >> 13u) & 524032u)) | ((v89 >> 9u) & 8384512u)) | ((v90 >> 5u) & 134152192u)) | ((v100 >> 1u) & 2146435072u));
									let v522 = v58 + ((v519 + v49) * v47);
									neighbors_[v522] = v521;
								}
							}
							v511 = v87;
							v512 = v88;
							v513 = v89;
							v514 = v90;
							v515 = v100;
							v516 = v517;
						}
						let v523 = (v91 + 1u);
						if (v523 == v36) {
							v73 = v511;
							v74 = v512;
							v75 = v513;
							v76 = v514;
							v77 = v515;
							v78 = v516;
							v79 = v128;
							break;
						}
						else {
							v59 = v99;
							v60 = v98;
							v61 = v97;
							v62 = v96;
							v63 = v95;
							v64 = v6;
							v65 = v511;
							v66 = v512;
							v67 = v513;
							v68 = v514;
							v69 = v515;
							v70 = v523;
							v71 = v516;
							v72 = v128;
							continue;
						}
					}
					let v524 = neighbor_count_[v34];
					v37 = v78;
					v38 = (v79 << 28u);
					v39 = v77;
					v40 = v76;
					v41 = v75;
					v42 = v74;
					v43 = v73;
					v44 = v524;
					v45 = (v524 & 1073741823u);
				}
				if (v37 != select(v45, 0u, (v44 == 4294967295u))) {
					neighbor_count_[v34] = ((v44 & 1073741824u) | v37);
					let v525 = (v37 / 6u);
					let v526 = ((v525 * 4294967290u) + v37);
					if (v526 != 0u) {
						var v527 = v43;
						var v528 = v42;
						var v529 = v41;
						var v530 = v40;
						var v531 = v39;
						var v532 = v526;
						var v533 = u32();
						var v534 = u32();
						var v535 = u32();
						var v536 = u32();
						var v537 = u32();
						loop {
							let v538 = v527;
							let v539 = v528;
							let v540 = v529;
							let v541 = v530;
							let v542 = v531;
							let v543 = v532;
							let v544 = (v543 + 1u);
							if (v544 == 6u) {
								v533 = v538;
								v534 = v539;
								v535 = v540;
								v536 = v541;
								v537 = v542;
								break;
							}
							else {
								v527 = v539;
								v528 = v540;
								v529 = v541;
								v530 = v542;
								v531 = v6;
								v532 = v544;
								continue;
							}
						}
						let v545 = signature_[19u].x;
						let v546 = signature_[15u].z;
						let v547 = v545 + (v546 * v525);
						let v548 = v547 + v6;
						neighbors_[v548 * 4u] = ((v534 << 21u) | (v533 & 2097151u));
						neighbors_[v548 * 4u + 1u] = (((v535 << 10u) & 2147482624u) | ((v534 >> 11u) & 1023u));
						neighbors_[v548 * 4u + 2u] = ((v537 << 21u) | (v536 & 2097151u));
						neighbors_[v548 * 4u + 3u] = (((v537 >> 11u) & 1023u) | ((v6 << 10u) & 2147482624u));
						if (v546 > 2097152u) {
							let v549 = ((((((v533 >> 21u) | ((v6 >> 1u) & 2146435072u)) | ((v534 >> 17u) & 32752u)) | ((v535 >> 13u) & 524032u)) | ((v536 >> 9u) & 8384512u)) | ((v537 >> 5u) & 134152192u));
							let v550 = v545 * 4u + (((((signature_[16u].x + 5u) / 6u) << 2u) + v525) * v546);
							let v551 = v550 + v6;
							neighbors_[v551] = v549;
						}
					}
				}
				v26 = v38;
			}
			let v552 = ((select(0u, 536870912u, v25) | (v21.w & 3489660927u)) | v26);
			if (v552 != v21.w) {
				motion_[v20].w = v552;
			}
		}
	}
}
