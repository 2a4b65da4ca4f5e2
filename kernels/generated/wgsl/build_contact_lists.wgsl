@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(23) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(29) var<storage, read> state_: array<vec4u>;
@group(0) @binding(31) var<storage, read> point_: array<vec4u>;
@group(0) @binding(32) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(33) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(34) var<storage, read_write> contacts_: array<vec4u>;
@group(0) @binding(35) var<storage, read_write> beside_contact_: array<u32>;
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
		let v7 = signature_[14u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[16u].x;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			var v12 = true;
			if (v11.w <= 3221225471u) {
				var v13 = 2.5f;
				var v14 = false;
				if (signature_[8u].z != 0u) {
					var v15 = true;
					if (signature_[9u].x != 0u) {
						let v16 = signature_[9u].z;
						let v17 = v16 + ((v11.w >> 24u) & 15u) * 5u;
						v15 = (materials_[v17 + 4u].x == 0u);
					}
					v13 = 3.2f;
					v14 = v15;
				}
				let v18 = (!v14);
				let v19 = signature_[15u].z;
				let v20 = v19 + v6;
				let v21 = point_[v20];
				let v22 = bitcast<f32>(v21.x);
				let v23 = bitcast<f32>(v21.y);
				let v24 = bitcast<f32>(v21.z);
				let v25 = bitcast<f32>(signature_[0u].z);
				let v26 = (v13 * v25);
				let v27 = (v26 * v26);
				let v28 = (signature_[13u].x != 0u);
				let v29 = max(max((bitcast<f32>(signature_[10u].x) - v22), ((v22 - bitcast<f32>(signature_[10u].w)) + 0f)), 0f);
				let v30 = max(max((bitcast<f32>(signature_[10u].y) - v23), ((v23 - bitcast<f32>(signature_[11u].x)) + 0f)), 0f);
				let v31 = max(max((bitcast<f32>(signature_[10u].z) - v24), ((v24 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
				let v32 = (((v29 * v29) + (v30 * v30)) + (v31 * v31));
				let v33 = (!(v32 >= v27));
				let v34 = sqrt(v32);
				let v35 = signature_[11u].z;
				let v36 = signature_[12u].z;
				let v37 = (0.5f / v25);
				let v38 = (v25 * 2f);
				let v39 = bitcast<f32>(signature_[1u].y);
				let v40 = bitcast<f32>(signature_[1u].x);
				let v41 = select(0f, v25, v14);
				let v42 = (v25 * 0.16f);
				let v43 = select(0f, (0.23f / v41), (v41 > 0f));
				let v44 = (v43 > 0f);
				let v45 = (v41 * 2f);
				var v46 = 0u;
				var v47 = 3e+38f;
				var v48 = 0u;
				var v49 = v26;
				var v50 = 0u;
				var v51 = f32();
				var v52 = u32();
				var v53 = f32();
				var v54 = f32();
				loop {
					let v55 = v46;
					let v56 = v47;
					let v57 = v48;
					let v58 = v49;
					let v59 = v50;
					var v60 = v56;
					var v61 = v57;
					var v62 = v58;
					var v63 = 0u;
					var v64 = 3e+38f;
					if v28 {
						var v65 = v34;
						var v66 = 0u;
						var v67 = v58;
						var v68 = v57;
						var v69 = v56;
						if v33 {
							let v70 = collider_bvh_[v35];
							let v71 = collider_bvh_[v35 + 1u];
							let v72 = max(max((bitcast<f32>(v70.x) - v22), ((v22 - bitcast<f32>(v71.x)) + 0f)), 0f);
							let v73 = max(max((bitcast<f32>(v70.y) - v23), ((v23 - bitcast<f32>(v71.y)) + 0f)), 0f);
							let v74 = max(max((bitcast<f32>(v70.z) - v24), ((v24 - bitcast<f32>(v71.z)) + 0f)), 0f);
							let v75 = (v59 == 0u);
							var v76 = v56;
							var v77 = v57;
							var v78 = v58;
							var v79 = 0u;
							var v80 = (((v72 * v72) + (v73 * v73)) + (v74 * v74));
							var v81 = (v71.w | (v70.w << 3u));
							var v82 = 3e+38f;
							var v83 = 0u;
							var v84 = f32();
							var v85 = u32();
							var v86 = f32();
							var v87 = u32();
							var v88 = f32();
							loop {
								let v89 = v76;
								let v90 = v77;
								let v91 = v78;
								let v92 = v79;
								let v93 = v80;
								let v94 = v81;
								let v95 = v82;
								let v96 = v83;
								let v97 = (v93 < v27);
								let v98 = (v94 & 7u);
								var v99 = v93;
								var v100 = v94;
								var v101 = v95;
								var v102 = v96;
								var v103 = v97;
								var v104 = v98;
								if (v97 & (v98 == 0u)) {
									var v105 = v96;
									var v106 = v95;
									var v107 = v94;
									var v108 = f32();
									var v109 = u32();
									var v110 = bool();
									var v111 = u32();
									var v112 = u32();
									var v113 = f32();
									loop {
										let v114 = v105;
										let v115 = v106;
										let v116 = v107;
										let v117 = v35 + (v116 >> 3u) * 2u;
										let v118 = collider_bvh_[v117];
										let v119 = collider_bvh_[v117 + 1u];
										let v120 = (v119.w | (v118.w << 3u));
										let v121 = max(max((bitcast<f32>(v118.x) - v22), ((v22 - bitcast<f32>(v119.x)) + 0f)), 0f);
										let v122 = max(max((bitcast<f32>(v118.y) - v23), ((v23 - bitcast<f32>(v119.y)) + 0f)), 0f);
										let v123 = max(max((bitcast<f32>(v118.z) - v24), ((v24 - bitcast<f32>(v119.z)) + 0f)), 0f);
										let v124 = (((v121 * v121) + (v122 * v122)) + (v123 * v123));
										let v125 = collider_bvh_[v117 + 2u];
										let v126 = collider_bvh_[v117 + 3u];
										let v127 = (v126.w | (v125.w << 3u));
										let v128 = max(max((bitcast<f32>(v125.x) - v22), ((v22 - bitcast<f32>(v126.x)) + 0f)), 0f);
										let v129 = max(max((bitcast<f32>(v125.y) - v23), ((v23 - bitcast<f32>(v126.y)) + 0f)), 0f);
										let v130 = max(max((bitcast<f32>(v125.z) - v24), ((v24 - bitcast<f32>(v126.z)) + 0f)), 0f);
										let v131 = (((v128 * v128) + (v129 * v129)) + (v130 * v130));
										let v132 = (v124 <= v131);
										let v133 = select(v124, v131, v132);
										let v134 = select(v127, v120, v132);
										let v135 = select(v131, v124, v132);
										var v136 = f32();
										var v137 = true;
										if (!(v133 < v27)) {
											v136 = min(v133, v115);
											v137 = false;
										}
										var v138 = v136;
										var v139 = v114;
										if v137 {
											stack[v114 * 2u] = select(v120, v127, v132);
											stack[v114 * 2u + 1u] = bitcast<u32>(v133);
											v138 = v115;
											v139 = (v114 + 1u);
										}
										let v140 = (v135 < v27);
										let v141 = (v134 & 7u);
										if (!(v140 & (v141 == 0u))) {
											v108 = v138;
											v109 = v139;
											v110 = v140;
											v111 = v141;
											v112 = v134;
											v113 = v135;
											break;
										}
										else {
											v105 = v139;
											v106 = v138;
											v107 = v134;
											continue;
										}
									}
									v99 = v113;
									v100 = v112;
									v101 = v108;
									v102 = v109;
									v103 = v110;
									v104 = v111;
								}
								var v142 = f32();
								var v143 = true;
								if (!v103) {
									v142 = min(v99, v101);
									v143 = false;
								}
								var v144 = v89;
								var v145 = v90;
								var v146 = v91;
								var v147 = v92;
								var v148 = v142;
								if v143 {
									var v149 = v92;
									var v150 = v91;
									var v151 = v90;
									var v152 = v89;
									if (v104 != 0u) {
										let v153 = (v100 >> 3u);
										var v154 = 0u;
										var v155 = v92;
										var v156 = v91;
										var v157 = v90;
										var v158 = v89;
										var v159 = f32();
										var v160 = u32();
										var v161 = f32();
										var v162 = u32();
										loop {
											let v163 = v154;
											let v164 = v155;
											let v165 = v156;
											let v166 = v157;
											let v167 = v158;
											let v168 = (v163 + v153);
											let v169 = v36 + v168 * 25u;
											let v170 = colliders_[v169 + 2u];
											var v171 = f32();
											var v172 = u32();
											var v173 = f32();
											var v174 = true;
											if (v170.x != 5u) {
												var v175 = v165;
												var v176 = v166;
												var v177 = v167;
												if v75 {
													let v178 = colliders_[v169 + 19u];
													let v179 = colliders_[v169 + 20u];
													let v180 = (v22 - bitcast<f32>(v178.w));
													let v181 = (v23 - bitcast<f32>(v179.x));
													let v182 = (v24 - bitcast<f32>(v179.y));
													let v183 = colliders_[v169 + 17u];
													let v184 = bitcast<f32>(v183.z);
													let v185 = bitcast<f32>(v183.w);
													let v186 = colliders_[v169 + 18u];
													let v187 = bitcast<f32>(v186.x);
													let v188 = (((v180 * v184) + (v181 * v185)) + (v182 * v187));
													let v189 = bitcast<f32>(v186.y);
													let v190 = bitcast<f32>(v186.z);
													let v191 = bitcast<f32>(v186.w);
													let v192 = (((v180 * v189) + (v181 * v190)) + (v182 * v191));
													let v193 = bitcast<f32>(v178.x);
													let v194 = bitcast<f32>(v178.y);
													let v195 = bitcast<f32>(v178.z);
													let v196 = (((v180 * v193) + (v181 * v194)) + (v182 * v195));
													let v197 = colliders_[v169 + 2u];
													let v198 = bitcast<f32>(v197.y);
													let v199 = bitcast<f32>(v197.z);
													let v200 = bitcast<f32>(v197.w);
													var v201 = f32();
													var v202 = f32();
													var v203 = f32();
													var v204 = f32();
													var v205 = false;
													var v206 = true;
													if (i32(v170.x) >= i32(2u)) {
														var v207 = f32();
														var v208 = f32();
														var v209 = f32();
														var v210 = f32();
														var v211 = false;
														var v212 = true;
														if (i32(v170.x) >= i32(3u)) {
															var v213 = f32();
															var v214 = f32();
															var v215 = f32();
															var v216 = f32();
															var v217 = true;
															if (v170.x == 3u) {
																let v218 = (v192 - min(max(v192, (v198 - v199)), (v199 - v198)));
																let v219 = sqrt(((v196 * v196) + ((v188 * v188) + (v218 * v218))));
																let v220 = (v219 > 1e-12f);
																let v221 = (1f / v219);
																v213 = select(0f, (v196 * v221), v220);
																v214 = select(1f, (v218 * v221), v220);
																v215 = select(0f, (v188 * v221), v220);
																v216 = (v219 - v198);
																v217 = false;
															}
															v207 = v213;
															v208 = v214;
															v209 = v215;
															v210 = v216;
															v211 = v217;
															v212 = false;
														}
														var v222 = v207;
														var v223 = v208;
														var v224 = v209;
														var v225 = v210;
														if v212 {
															let v226 = sqrt(((v188 * v188) + (v196 * v196)));
															var v227 = 1f;
															var v228 = 0f;
															if (v226 > 1e-12f) {
																v227 = (v188 / v226);
																v228 = (v196 / v226);
															}
															let v229 = select(1f, (-1f), (v192 < 0f));
															let v230 = (abs(v226) - v198);
															let v231 = (abs(v192) - v199);
															let v232 = max(v230, 0f);
															let v233 = max(v231, 0f);
															let v234 = sqrt(((v233 * v233) + (v232 * v232)));
															var v235 = f32();
															var v236 = f32();
															var v237 = f32();
															var v238 = true;
															if (!(v234 > 1e-12f)) {
																var v239 = v229;
																var v240 = 0f;
																var v241 = v231;
																if ((!(v231 >= (-1e+30f))) | (!(v231 >= v230))) {
																	let v242 = (!(v230 >= (-1e+30f)));
																	v239 = 0f;
																	v240 = select(1f, 0f, v242);
																	v241 = select(v230, (-1e+30f), v242);
																}
																v235 = v239;
																v236 = v240;
																v237 = v241;
																v238 = false;
															}
															var v243 = v237;
															var v244 = v236;
															var v245 = v235;
															if v238 {
																let v246 = (1f / v234);
																v243 = v234;
																v244 = (v232 * v246);
																v245 = ((v229 * v233) * v246);
															}
															v222 = ((v228 * v244) + 0f);
															v223 = ((v244 * 0f) + v245);
															v224 = ((v227 * v244) + 0f);
															v225 = v243;
														}
														v201 = v222;
														v202 = v223;
														v203 = v224;
														v204 = v225;
														v205 = v211;
														v206 = false;
													}
													var v247 = v201;
													var v248 = v202;
													var v249 = v203;
													var v250 = v204;
													var v251 = false;
													var v252 = v205;
													if v206 {
														var v253 = f32();
														var v254 = f32();
														var v255 = f32();
														var v256 = f32();
														var v257 = true;
														if (i32(v170.x) >= i32(1u)) {
															let v258 = select(1f, (-1f), (v188 < 0f));
															let v259 = select(1f, (-1f), (v192 < 0f));
															let v260 = select(1f, (-1f), (v196 < 0f));
															let v261 = (abs(v188) - v198);
															let v262 = (abs(v192) - v199);
															let v263 = (abs(v196) - v200);
															let v264 = max(v261, 0f);
															let v265 = max(v262, 0f);
															let v266 = max(v263, 0f);
															let v267 = sqrt((((v264 * v264) + (v265 * v265)) + (v266 * v266)));
															var v268 = f32();
															var v269 = f32();
															var v270 = f32();
															var v271 = f32();
															var v272 = true;
															if (!(v267 > 1e-12f)) {
																var v273 = 0f;
																var v274 = v259;
																var v275 = 0f;
																var v276 = v262;
																if select((!(v262 >= v263)), true, (!(v262 >= v261))) {
																	let v277 = (!(v261 >= v263));
																	v273 = select(0f, v260, v277);
																	v274 = 0f;
																	v275 = select(v258, 0f, v277);
																	v276 = select(v261, v263, v277);
																}
																v268 = v273;
																v269 = v274;
																v270 = v275;
																v271 = v276;
																v272 = false;
															}
															var v278 = v268;
															var v279 = v269;
															var v280 = v270;
															var v281 = v271;
															if v272 {
																let v282 = (1f / v267);
																v278 = ((v260 * v266) * v282);
																v279 = ((v259 * v265) * v282);
																v280 = ((v258 * v264) * v282);
																v281 = v267;
															}
															v253 = v278;
															v254 = v279;
															v255 = v280;
															v256 = v281;
															v257 = false;
														}
														var v283 = false;
														var v284 = v205;
														if v257 {
															v283 = true;
															v284 = (v170.x != 0u);
														}
														v247 = v253;
														v248 = v254;
														v249 = v255;
														v250 = v256;
														v251 = v283;
														v252 = v284;
													}
													var v285 = v247;
													var v286 = v248;
													var v287 = v249;
													var v288 = v250;
													var v289 = v251;
													if v252 {
														v285 = v200;
														v286 = v199;
														v287 = v198;
														v288 = (((v188 * v198) + (v192 * v199)) + (v196 * v200));
														v289 = false;
													}
													var v290 = v288;
													var v291 = v287;
													var v292 = v286;
													var v293 = v285;
													if v289 {
														let v294 = sqrt((((v188 * v188) + (v192 * v192)) + (v196 * v196)));
														let v295 = (v294 > 1e-12f);
														let v296 = (1f / v294);
														v290 = (v294 - v198);
														v291 = select(0f, (v188 * v296), v295);
														v292 = select(1f, (v192 * v296), v295);
														v293 = select(0f, (v196 * v296), v295);
													}
													var v297 = v166;
													if (v290 < v26) {
														var v298 = 0f;
														var v299 = 0f;
														var v300 = 0f;
														if v14 {
															let v301 = inverseSqrt(max(v290, 1e-09f));
															let v302 = inverseSqrt(max((v198 + v290), 1e-09f));
															var v303 = false;
															var v304 = true;
															if (i32(v170.x) >= i32(4u)) {
																v303 = (v170.x != 4u);
																v304 = false;
															}
															var v305 = false;
															var v306 = v303;
															if v304 {
																v305 = true;
																v306 = (v170.x != 1u);
															}
															var v307 = 0f;
															var v308 = 0f;
															var v309 = 0f;
															var v310 = v305;
															if v306 {
																let v311 = (v292 * 0f);
																let v312 = (v311 - v293);
																let v313 = ((v293 * 0f) - (v291 * 0f));
																let v314 = (v291 - v311);
																let v315 = inverseSqrt((((v314 * v314) + ((v312 * v312) + (v313 * v313))) + 1e-30f));
																let v316 = (v312 * v315);
																let v317 = (v313 * v315);
																let v318 = (v314 * v315);
																var v319 = f32();
																var v320 = f32();
																var v321 = f32();
																var v322 = true;
																if (!((v170.x != 0u) & (v292 == 0f))) {
																	var v323 = f32();
																	var v324 = f32();
																	var v325 = f32();
																	var v326 = true;
																	if (v170.x != 2u) {
																		v323 = (v293 * v302);
																		v324 = (v292 * v302);
																		v325 = (v291 * v302);
																		v326 = false;
																	}
																	var v327 = v323;
																	var v328 = v324;
																	var v329 = v325;
																	if v326 {
																		v327 = (v301 * ((v291 * v317) - (v292 * v316)));
																		v328 = (v301 * ((v293 * v316) - (v291 * v318)));
																		v329 = (v301 * ((v292 * v318) - (v293 * v317)));
																	}
																	v319 = v327;
																	v320 = v328;
																	v321 = v329;
																	v322 = false;
																}
																var v330 = v319;
																var v331 = v320;
																var v332 = v321;
																if v322 {
																	v330 = (v302 * v318);
																	v331 = (v302 * v317);
																	v332 = (v302 * v316);
																}
																v307 = v330;
																v308 = v331;
																v309 = v332;
																v310 = false;
															}
															var v333 = v307;
															var v334 = v308;
															var v335 = v309;
															if v310 {
																let v336 = select(0f, 1f, (v291 == 0f));
																let v337 = select(0f, 1f, (v292 == 0f));
																let v338 = select(0f, 1f, (v293 == 0f));
																let v339 = ((v336 + v337) + v338);
																var v340 = f32();
																var v341 = f32();
																var v342 = f32();
																var v343 = true;
																if (!(v339 == 0f)) {
																	var v344 = 0f;
																	var v345 = 0f;
																	var v346 = 0f;
																	if (v339 == 1f) {
																		v344 = (((v291 * v337) - (v292 * v336)) * v301);
																		v345 = (((v293 * v336) - (v291 * v338)) * v301);
																		v346 = (((v292 * v338) - (v293 * v337)) * v301);
																	}
																	v340 = v344;
																	v341 = v345;
																	v342 = v346;
																	v343 = false;
																}
																var v347 = v340;
																var v348 = v341;
																var v349 = v342;
																if v343 {
																	v347 = (v293 * v301);
																	v348 = (v292 * v301);
																	v349 = (v291 * v301);
																}
																v333 = v347;
																v334 = v348;
																v335 = v349;
															}
															v298 = v333;
															v299 = v334;
															v300 = v335;
														}
														var v350 = v290;
														var v351 = true;
														if v14 {
															let v352 = colliders_[v169 + 23u];
															var v353 = f32();
															var v354 = false;
															if (!(bitcast<f32>(v352.y) > 0f)) {
																let v355 = colliders_[v169 + 24u];
																let v356 = (v37 * bitcast<f32>(v355.y));
																let v357 = (v37 * bitcast<f32>(v355.z));
																let v358 = (v37 * bitcast<f32>(v355.w));
																v353 = (v290 + (v38 * min(((((v358 + (v356 + v357)) * 0.7853982f) / (((v356 * v358) + ((v356 * v357) + (v357 * v358))) + 1e-20f)) * 0.03f), 0.1f)));
																v354 = true;
															}
															v350 = v353;
															v351 = v354;
														}
														var v359 = v166;
														if v351 {
															let v360 = (((v184 * v291) + (v189 * v292)) + (v193 * v293));
															let v361 = (((v185 * v291) + (v190 * v292)) + (v194 * v293));
															let v362 = (((v187 * v291) + (v191 * v292)) + (v195 * v293));
															let v363 = (((v184 * v300) + (v189 * v299)) + (v193 * v298));
															let v364 = (((v185 * v300) + (v190 * v299)) + (v194 * v298));
															let v365 = (((v187 * v300) + (v191 * v299)) + (v195 * v298));
															var v366 = 0u;
															var v367 = true;
															if (v166 != 0u) {
																let v368 = (v360 * v350);
																let v369 = (v361 * v350);
																let v370 = (v362 * v350);
																let v371 = (!(v14 & (((v365 * v365) + ((v363 * v363) + (v364 * v364))) == 0f)));
																var v372 = 0u;
																var v373 = bool();
																var v374 = u32();
																loop {
																	let v375 = v372;
																	let v376 = v375 * 2u;
																	let v377 = stack[v376 * 4u + 67u];
																	let v378 = bitcast<f32>(v377);
																	var v379 = u32();
																	var v380 = true;
																	var v381 = v375;
																	var v382 = true;
																	if (v378 <= v350) {
																		let v383 = stack[v376 * 4u + 64u];
																		let v384 = bitcast<f32>(v383);
																		let v385 = stack[v376 * 4u + 65u];
																		let v386 = bitcast<f32>(v385);
																		let v387 = stack[v376 * 4u + 66u];
																		let v388 = bitcast<f32>(v387);
																		let v389 = (((v360 * v384) + (v361 * v386)) + (v362 * v388));
																		var v390 = bool();
																		var v391 = false;
																		var v392 = true;
																		if v371 {
																			var v393 = bool();
																			var v394 = false;
																			if (!(v14 & (v389 > 0.48f))) {
																				v393 = ((v378 - ((v370 * v388) + ((v368 * v384) + (v369 * v386)))) <= (abs(v378) * 0.3f));
																				v394 = true;
																			}
																			v390 = v393;
																			v391 = v394;
																			v392 = false;
																		}
																		var v395 = v390;
																		var v396 = v391;
																		if v392 {
																			v395 = (v389 > 0.95f);
																			v396 = true;
																		}
																		var v397 = u32();
																		var v398 = v392;
																		var v399 = true;
																		if v396 {
																			var v400 = u32();
																			var v401 = false;
																			var v402 = true;
																			if (!v395) {
																				let v403 = (v375 + 1u);
																				v400 = v403;
																				v401 = true;
																				v402 = (v403 == v166);
																			}
																			v397 = v400;
																			v398 = v401;
																			v399 = v402;
																		}
																		v379 = v397;
																		v380 = v398;
																		v381 = v166;
																		v382 = v399;
																	}
																	if v382 {
																		v373 = v380;
																		v374 = v381;
																		break;
																	}
																	else {
																		v372 = v379;
																		continue;
																	}
																}
																v366 = v374;
																v367 = v373;
															}
															var v404 = v166;
															if v367 {
																var v405 = v366;
																var v406 = v168;
																var v407 = v365;
																var v408 = v364;
																var v409 = v363;
																var v410 = v350;
																var v411 = v362;
																var v412 = v361;
																var v413 = v360;
																if (v366 < v166) {
																	let v414 = (abs(v350) * 0.3f);
																	var v415 = v366;
																	var v416 = v366;
																	var v417 = v168;
																	var v418 = v365;
																	var v419 = v364;
																	var v420 = v363;
																	var v421 = v350;
																	var v422 = v362;
																	var v423 = v361;
																	var v424 = v360;
																	var v425 = f32();
																	var v426 = f32();
																	var v427 = f32();
																	var v428 = f32();
																	var v429 = f32();
																	var v430 = f32();
																	var v431 = f32();
																	var v432 = u32();
																	var v433 = u32();
																	loop {
																		let v434 = v415;
																		let v435 = v416;
																		let v436 = v417;
																		let v437 = v418;
																		let v438 = v419;
																		let v439 = v420;
																		let v440 = v421;
																		let v441 = v422;
																		let v442 = v423;
																		let v443 = v424;
																		let v444 = v434 * 2u;
																		let v445 = stack[v444 * 4u + 64u];
																		let v446 = bitcast<f32>(v445);
																		let v447 = stack[v444 * 4u + 65u];
																		let v448 = bitcast<f32>(v447);
																		let v449 = stack[v444 * 4u + 66u];
																		let v450 = bitcast<f32>(v449);
																		let v451 = stack[v444 * 4u + 67u];
																		let v452 = bitcast<f32>(v451);
																		let v453 = stack[v444 * 4u + 68u];
																		let v454 = bitcast<f32>(v453);
																		let v455 = stack[v444 * 4u + 69u];
																		let v456 = bitcast<f32>(v455);
																		let v457 = stack[v444 * 4u + 70u];
																		let v458 = bitcast<f32>(v457);
																		let v459 = stack[v444 * 4u + 71u];
																		let v460 = (((v360 * v446) + (v361 * v448)) + (v362 * v450));
																		var v461 = false;
																		var v462 = v18;
																		if v14 {
																			v461 = true;
																			v462 = (!((((v454 * v454) + (v456 * v456)) + (v458 * v458)) == 0f));
																		}
																		var v463 = bool();
																		var v464 = false;
																		var v465 = v461;
																		if v462 {
																			var v466 = bool();
																			var v467 = false;
																			if (!(v14 & (v460 > 0.48f))) {
																				v466 = ((v350 - ((v362 * (v450 * v452)) + ((v360 * (v446 * v452)) + (v361 * (v448 * v452))))) <= v414);
																				v467 = true;
																			}
																			v463 = v466;
																			v464 = v467;
																			v465 = false;
																		}
																		var v468 = v463;
																		var v469 = v464;
																		if v465 {
																			v468 = (v460 > 0.95f);
																			v469 = true;
																		}
																		var v470 = v443;
																		var v471 = v442;
																		var v472 = v441;
																		var v473 = v440;
																		var v474 = v439;
																		var v475 = v438;
																		var v476 = v437;
																		var v477 = v436;
																		var v478 = v435;
																		if v469 {
																			var v479 = v435;
																			var v480 = v436;
																			var v481 = v437;
																			var v482 = v438;
																			var v483 = v439;
																			var v484 = v440;
																			var v485 = v441;
																			var v486 = v442;
																			var v487 = v443;
																			if (!v468) {
																				let v488 = v435 * 2u;
																				stack[v488 * 4u + 64u] = bitcast<u32>(v443);
																				stack[v488 * 4u + 65u] = bitcast<u32>(v442);
																				stack[v488 * 4u + 66u] = bitcast<u32>(v441);
																				stack[v488 * 4u + 67u] = bitcast<u32>(v440);
																				stack[v488 * 4u + 68u] = bitcast<u32>(v439);
																				stack[v488 * 4u + 69u] = bitcast<u32>(v438);
																				stack[v488 * 4u + 70u] = bitcast<u32>(v437);
																				stack[v488 * 4u + 71u] = v436;
																				v479 = (v435 + 1u);
																				v480 = v459;
																				v481 = v458;
																				v482 = v456;
																				v483 = v454;
																				v484 = v452;
																				v485 = v450;
																				v486 = v448;
																				v487 = v446;
																			}
																			v470 = v487;
																			v471 = v486;
																			v472 = v485;
																			v473 = v484;
																			v474 = v483;
																			v475 = v482;
																			v476 = v481;
																			v477 = v480;
																			v478 = v479;
																		}
																		let v489 = (v434 + 1u);
																		if (v489 == v166) {
																			v425 = v470;
																			v426 = v471;
																			v427 = v472;
																			v428 = v473;
																			v429 = v474;
																			v430 = v475;
																			v431 = v476;
																			v432 = v477;
																			v433 = v478;
																			break;
																		}
																		else {
																			v415 = v489;
																			v416 = v478;
																			v417 = v477;
																			v418 = v476;
																			v419 = v475;
																			v420 = v474;
																			v421 = v473;
																			v422 = v472;
																			v423 = v471;
																			v424 = v470;
																			continue;
																		}
																	}
																	v405 = v433;
																	v406 = v432;
																	v407 = v431;
																	v408 = v430;
																	v409 = v429;
																	v410 = v428;
																	v411 = v427;
																	v412 = v426;
																	v413 = v425;
																}
																var v490 = v405;
																if (v405 < 4u) {
																	let v491 = v405 * 2u;
																	stack[v491 * 4u + 64u] = bitcast<u32>(v413);
																	stack[v491 * 4u + 65u] = bitcast<u32>(v412);
																	stack[v491 * 4u + 66u] = bitcast<u32>(v411);
																	stack[v491 * 4u + 67u] = bitcast<u32>(v410);
																	stack[v491 * 4u + 68u] = bitcast<u32>(v409);
																	stack[v491 * 4u + 69u] = bitcast<u32>(v408);
																	stack[v491 * 4u + 70u] = bitcast<u32>(v407);
																	stack[v491 * 4u + 71u] = v406;
																	v490 = (v405 + 1u);
																}
																v404 = v490;
															}
															v359 = v404;
														}
														v297 = v359;
													}
													let v492 = colliders_[v169 + 20u];
													let v493 = colliders_[v169 + 21u];
													let v494 = bitcast<f32>(v493.y);
													let v495 = bitcast<f32>(v493.z);
													let v496 = bitcast<f32>(v493.w);
													let v497 = colliders_[v169 + 19u];
													let v498 = (v22 - bitcast<f32>(v497.w));
													let v499 = (v23 - bitcast<f32>(v492.x));
													let v500 = (v24 - bitcast<f32>(v492.y));
													let v501 = (bitcast<f32>(v492.z) + ((v495 * v500) - (v496 * v499)));
													let v502 = (bitcast<f32>(v492.w) + ((v496 * v498) - (v494 * v500)));
													let v503 = (bitcast<f32>(v493.x) + ((v494 * v499) - (v495 * v498)));
													let v504 = (sqrt(((v503 * v503) + ((v501 * v501) + (v502 * v502)))) * 2f);
													let v505 = colliders_[v169 + 22u];
													let v506 = (v290 - (v40 * v504));
													v175 = min(v165, v506);
													v176 = v297;
													v177 = min(v167, (v506 - select(3e+38f, (v39 * v504), (v505.w == 4294967295u))));
												}
												v171 = v175;
												v172 = v176;
												v173 = v177;
												v174 = false;
											}
											var v507 = v173;
											var v508 = v172;
											var v509 = v171;
											var v510 = v164;
											if v174 {
												let v511 = (v164 + 1u);
												let v512 = (v164 - v59);
												if (v512 < 8u) {
													local0[v512] = v168;
												}
												v507 = v167;
												v508 = v166;
												v509 = v165;
												v510 = v511;
											}
											let v513 = (v163 + 1u);
											if (v513 == v104) {
												v159 = v507;
												v160 = v508;
												v161 = v509;
												v162 = v510;
												break;
											}
											else {
												v154 = v513;
												v155 = v510;
												v156 = v509;
												v157 = v508;
												v158 = v507;
												continue;
											}
										}
										v149 = v162;
										v150 = v161;
										v151 = v160;
										v152 = v159;
									}
									v144 = v152;
									v145 = v151;
									v146 = v150;
									v147 = v149;
									v148 = v101;
								}
								var v514 = u32();
								var v515 = u32();
								var v516 = f32();
								var v517 = true;
								if (v102 != 0u) {
									let v518 = (v102 + 4294967295u);
									let v519 = stack[v518 * 2u];
									let v520 = stack[v518 * 2u + 1u];
									v514 = v518;
									v515 = v519;
									v516 = bitcast<f32>(v520);
									v517 = false;
								}
								if v517 {
									v84 = v144;
									v85 = v145;
									v86 = v146;
									v87 = v147;
									v88 = v148;
									break;
								}
								else {
									v76 = v144;
									v77 = v145;
									v78 = v146;
									v79 = v147;
									v80 = v516;
									v81 = v515;
									v82 = v148;
									v83 = v514;
									continue;
								}
							}
							v65 = sqrt(v88);
							v66 = v87;
							v67 = v86;
							v68 = v85;
							v69 = v84;
						}
						v60 = v69;
						v61 = v68;
						v62 = v67;
						v63 = v66;
						v64 = v65;
					}
					var v521 = v62;
					var v522 = v61;
					var v523 = v60;
					if (v63 != v59) {
						let v524 = min(max((v63 + v55), 1u), 8u);
						var v525 = 0u;
						var v526 = v62;
						var v527 = v61;
						var v528 = v60;
						var v529 = f32();
						var v530 = f32();
						var v531 = u32();
						loop {
							let v532 = v525;
							let v533 = v526;
							let v534 = v527;
							let v535 = v528;
							let v536 = local0[v532];
							let v537 = v36 + v536 * 25u;
							let v538 = colliders_[v537 + 19u];
							let v539 = colliders_[v537 + 20u];
							let v540 = colliders_[v537 + 17u];
							let v541 = bitcast<f32>(v540.z);
							let v542 = bitcast<f32>(v540.w);
							let v543 = colliders_[v537 + 18u];
							let v544 = bitcast<f32>(v543.x);
							let v545 = bitcast<f32>(v543.y);
							let v546 = bitcast<f32>(v543.z);
							let v547 = bitcast<f32>(v543.w);
							let v548 = bitcast<f32>(v538.x);
							let v549 = bitcast<f32>(v538.y);
							let v550 = bitcast<f32>(v538.z);
							let v551 = colliders_[v537 + 3u];
							let v552 = bitcast<f32>(v551.x);
							let v553 = bitcast<f32>(v551.y);
							let v554 = bitcast<f32>(v551.z);
							let v555 = bitcast<f32>(v551.w);
							let v556 = colliders_[v537 + 4u];
							let v557 = bitcast<f32>(v556.x);
							let v558 = bitcast<f32>(v556.y);
							let v559 = bitcast<f32>(v556.z);
							let v560 = bitcast<f32>(v556.w);
							let v561 = colliders_[v537 + 5u];
							let v562 = bitcast<f32>(v561.x);
							let v563 = bitcast<f32>(v561.y);
							let v564 = bitcast<f32>(v561.z);
							let v565 = bitcast<f32>(v561.w);
							let v566 = colliders_[v537 + 6u];
							let v567 = bitcast<f32>(v566.x);
							let v568 = bitcast<f32>(v566.y);
							let v569 = bitcast<f32>(v566.z);
							let v570 = bitcast<f32>(v566.w);
							let v571 = colliders_[v537 + 7u];
							let v572 = bitcast<f32>(v571.x);
							let v573 = bitcast<f32>(v571.y);
							let v574 = bitcast<f32>(v571.z);
							let v575 = bitcast<f32>(v571.w);
							let v576 = colliders_[v537 + 8u];
							let v577 = bitcast<f32>(v576.x);
							let v578 = (v22 - bitcast<f32>(v538.w));
							let v579 = (v23 - bitcast<f32>(v539.x));
							let v580 = (v24 - bitcast<f32>(v539.y));
							let v581 = (((v578 * v541) + (v579 * v542)) + (v580 * v544));
							let v582 = (((v578 * v545) + (v579 * v546)) + (v580 * v547));
							let v583 = (((v578 * v548) + (v579 * v549)) + (v580 * v550));
							let v584 = (((v581 * v563) + (v582 * v567)) + (v583 * v570));
							let v585 = (((v581 * v564) + (v582 * v568)) + (v583 * v572));
							let v586 = (((v581 * v565) + (v582 * v569)) + (v583 * v573));
							let v587 = colliders_[v537];
							let v588 = pool_[v587.x * 4u];
							let v589 = pool_[v587.x * 4u + 1u];
							let v590 = pool_[v587.x * 4u + 2u];
							let v591 = pool_[v587.x * 4u + 3u];
							let v592 = pool_[v587.x * 4u + 4u];
							let v593 = pool_[v587.x * 4u + 5u];
							let v594 = pool_[v587.x * 4u + 6u];
							let v595 = pool_[v587.x * 4u + 7u];
							let v596 = (v574 * max(max((bitcast<f32>(v588) - v584), ((v584 - bitcast<f32>(v592)) + 0f)), 0f));
							let v597 = (v575 * max(max((bitcast<f32>(v589) - v585), ((v585 - bitcast<f32>(v593)) + 0f)), 0f));
							let v598 = (v577 * max(max((bitcast<f32>(v590) - v586), ((v586 - bitcast<f32>(v594)) + 0f)), 0f));
							let v599 = (!((((v559 * ((v553 * v558) - (v554 * v557))) + (((v554 * v555) - (v552 * v558)) * v560)) + (((v552 * v557) - (v553 * v555)) * v562)) > 0f));
							var v600 = 0f;
							var v601 = false;
							var v602 = 0u;
							var v603 = false;
							var v604 = 0f;
							var v605 = 0f;
							var v606 = 0f;
							var v607 = v27;
							var v608 = false;
							var v609 = (((v596 * v596) + (v597 * v597)) + (v598 * v598));
							var v610 = (v595 | (v591 << 3u));
							var v611 = 3e+38f;
							var v612 = 0u;
							var v613 = f32();
							var v614 = bool();
							var v615 = u32();
							var v616 = bool();
							var v617 = f32();
							var v618 = f32();
							var v619 = f32();
							var v620 = f32();
							var v621 = bool();
							var v622 = f32();
							var v623 = bool();
							loop {
								let v624 = v600;
								let v625 = v601;
								let v626 = v602;
								let v627 = v603;
								let v628 = v604;
								let v629 = v605;
								let v630 = v606;
								let v631 = v607;
								let v632 = v608;
								let v633 = v609;
								let v634 = v610;
								let v635 = v611;
								let v636 = v612;
								let v637 = (v633 < v631);
								let v638 = (v634 & 7u);
								var v639 = v633;
								var v640 = v634;
								var v641 = v635;
								var v642 = v636;
								var v643 = v637;
								var v644 = v638;
								if (v637 & (v638 == 0u)) {
									var v645 = v636;
									var v646 = v635;
									var v647 = v634;
									var v648 = f32();
									var v649 = u32();
									var v650 = bool();
									var v651 = u32();
									var v652 = u32();
									var v653 = f32();
									loop {
										let v654 = v645;
										let v655 = v646;
										let v656 = v647;
										let v657 = v587.x + (v656 >> 3u) * 2u;
										let v658 = pool_[v657 * 4u];
										let v659 = pool_[v657 * 4u + 1u];
										let v660 = pool_[v657 * 4u + 2u];
										let v661 = pool_[v657 * 4u + 3u];
										let v662 = pool_[v657 * 4u + 4u];
										let v663 = pool_[v657 * 4u + 5u];
										let v664 = pool_[v657 * 4u + 6u];
										let v665 = pool_[v657 * 4u + 7u];
										let v666 = (v665 | (v661 << 3u));
										let v667 = (v574 * max(max((bitcast<f32>(v658) - v584), ((v584 - bitcast<f32>(v662)) + 0f)), 0f));
										let v668 = (v575 * max(max((bitcast<f32>(v659) - v585), ((v585 - bitcast<f32>(v663)) + 0f)), 0f));
										let v669 = (v577 * max(max((bitcast<f32>(v660) - v586), ((v586 - bitcast<f32>(v664)) + 0f)), 0f));
										let v670 = (((v667 * v667) + (v668 * v668)) + (v669 * v669));
										let v671 = pool_[v657 * 4u + 8u];
										let v672 = pool_[v657 * 4u + 9u];
										let v673 = pool_[v657 * 4u + 10u];
										let v674 = pool_[v657 * 4u + 11u];
										let v675 = pool_[v657 * 4u + 12u];
										let v676 = pool_[v657 * 4u + 13u];
										let v677 = pool_[v657 * 4u + 14u];
										let v678 = pool_[v657 * 4u + 15u];
										let v679 = (v678 | (v674 << 3u));
										let v680 = (v574 * max(max((bitcast<f32>(v671) - v584), ((v584 - bitcast<f32>(v675)) + 0f)), 0f));
										let v681 = (v575 * max(max((bitcast<f32>(v672) - v585), ((v585 - bitcast<f32>(v676)) + 0f)), 0f));
										let v682 = (v577 * max(max((bitcast<f32>(v673) - v586), ((v586 - bitcast<f32>(v677)) + 0f)), 0f));
										let v683 = (((v680 * v680) + (v681 * v681)) + (v682 * v682));
										let v684 = (v670 <= v683);
										let v685 = select(v670, v683, v684);
										let v686 = select(v679, v666, v684);
										let v687 = select(v683, v670, v684);
										var v688 = f32();
										var v689 = true;
										if (!(v685 < v631)) {
											v688 = min(v685, v655);
											v689 = false;
										}
										var v690 = v688;
										var v691 = v654;
										if v689 {
											stack[v654 * 2u] = select(v666, v679, v684);
											stack[v654 * 2u + 1u] = bitcast<u32>(v685);
											v690 = v655;
											v691 = (v654 + 1u);
										}
										let v692 = (v687 < v631);
										let v693 = (v686 & 7u);
										if (!(v692 & (v693 == 0u))) {
											v648 = v690;
											v649 = v691;
											v650 = v692;
											v651 = v693;
											v652 = v686;
											v653 = v687;
											break;
										}
										else {
											v645 = v691;
											v646 = v690;
											v647 = v686;
											continue;
										}
									}
									v639 = v653;
									v640 = v652;
									v641 = v648;
									v642 = v649;
									v643 = v650;
									v644 = v651;
								}
								var v694 = f32();
								var v695 = true;
								if (!v643) {
									v694 = min(v639, v641);
									v695 = false;
								}
								var v696 = v624;
								var v697 = v625;
								var v698 = v626;
								var v699 = v627;
								var v700 = v628;
								var v701 = v629;
								var v702 = v630;
								var v703 = v631;
								var v704 = v632;
								var v705 = v694;
								if v695 {
									var v706 = v632;
									var v707 = v631;
									var v708 = v630;
									var v709 = v629;
									var v710 = v628;
									var v711 = v627;
									var v712 = v626;
									var v713 = v625;
									var v714 = v624;
									if (v644 != 0u) {
										let v715 = (v640 >> 3u);
										let v716 = colliders_[v537];
										var v717 = 0u;
										var v718 = v631;
										var v719 = v630;
										var v720 = v629;
										var v721 = v628;
										var v722 = v627;
										var v723 = v626;
										var v724 = v625;
										var v725 = v624;
										var v726 = f32();
										var v727 = bool();
										var v728 = u32();
										var v729 = bool();
										var v730 = f32();
										var v731 = f32();
										var v732 = f32();
										var v733 = f32();
										loop {
											let v734 = v717;
											let v735 = v718;
											let v736 = v719;
											let v737 = v720;
											let v738 = v721;
											let v739 = v722;
											let v740 = v723;
											let v741 = v724;
											let v742 = v725;
											let v743 = (v734 + v715);
											let v744 = v716.z + u32(i32((v743 * 48u)) >> 4u);
											let v745 = pool_[v744 * 4u];
											let v746 = pool_[v744 * 4u + 1u];
											let v747 = pool_[v744 * 4u + 2u];
											let v748 = (bitcast<f32>(v745) - v584);
											let v749 = (bitcast<f32>(v746) - v585);
											let v750 = (bitcast<f32>(v747) - v586);
											let v751 = pool_[v744 * 4u + 4u];
											let v752 = pool_[v744 * 4u + 5u];
											let v753 = pool_[v744 * 4u + 6u];
											let v754 = (bitcast<f32>(v751) - v584);
											let v755 = (bitcast<f32>(v752) - v585);
											let v756 = (bitcast<f32>(v753) - v586);
											let v757 = pool_[v744 * 4u + 8u];
											let v758 = pool_[v744 * 4u + 9u];
											let v759 = pool_[v744 * 4u + 10u];
											let v760 = (bitcast<f32>(v757) - v584);
											let v761 = (bitcast<f32>(v758) - v585);
											let v762 = (bitcast<f32>(v759) - v586);
											let v763 = (v574 * max(max(min(min(v748, v754), v760), (0f - max(max(v748, v754), v760))), 0f));
											let v764 = (v575 * max(max(min(min(v749, v755), v761), (0f - max(max(v749, v755), v761))), 0f));
											let v765 = (v577 * max(max(min(min(v750, v756), v762), (0f - max(max(v750, v756), v762))), 0f));
											var v766 = v742;
											var v767 = v741;
											var v768 = v740;
											var v769 = v739;
											var v770 = v738;
											var v771 = v737;
											var v772 = v736;
											var v773 = v735;
											if (!((((v763 * v763) + (v764 * v764)) + (v765 * v765)) >= v735)) {
												let v774 = (((v552 * v748) + (v555 * v749)) + (v559 * v750));
												let v775 = (((v553 * v748) + (v557 * v749)) + (v560 * v750));
												let v776 = (((v554 * v748) + (v558 * v749)) + (v562 * v750));
												let v777 = (((v552 * v754) + (v555 * v755)) + (v559 * v756));
												let v778 = (((v553 * v754) + (v557 * v755)) + (v560 * v756));
												let v779 = (((v554 * v754) + (v558 * v755)) + (v562 * v756));
												let v780 = (((v552 * v760) + (v555 * v761)) + (v559 * v762));
												let v781 = (((v553 * v760) + (v557 * v761)) + (v560 * v762));
												let v782 = (((v554 * v760) + (v558 * v761)) + (v562 * v762));
												let v783 = (v777 - v774);
												let v784 = (v778 - v775);
												let v785 = (v779 - v776);
												let v786 = (v780 - v777);
												let v787 = (v781 - v778);
												let v788 = (v782 - v779);
												let v789 = (v774 - v780);
												let v790 = (v775 - v781);
												let v791 = (v776 - v782);
												let v792 = ((v784 * v788) - (v785 * v787));
												let v793 = ((v785 * v786) - (v783 * v788));
												let v794 = ((v783 * v787) - (v784 * v786));
												let v795 = inverseSqrt((((v794 * v794) + ((v792 * v792) + (v793 * v793))) + 1e-30f));
												let v796 = (v792 * v795);
												let v797 = (v793 * v795);
												let v798 = (v794 * v795);
												let v799 = ((v776 * v798) + ((v774 * v796) + (v775 * v797)));
												let v800 = (-v799);
												var v801 = v735;
												var v802 = v736;
												var v803 = v737;
												var v804 = v738;
												var v805 = v739;
												var v806 = v740;
												var v807 = v741;
												var v808 = v742;
												if (!((v799 * v799) >= v735)) {
													let v809 = ((((((v774 * v784) - (v775 * v783)) * v798) + ((((v775 * v785) - (v776 * v784)) * v796) + (((v776 * v783) - (v774 * v785)) * v797))) > 0f) & (((((v777 * v787) - (v778 * v786)) * v798) + ((((v778 * v788) - (v779 * v787)) * v796) + (((v779 * v786) - (v777 * v788)) * v797))) > 0f));
													var v810 = f32();
													var v811 = f32();
													var v812 = f32();
													var v813 = false;
													var v814 = true;
													if (!((((((v780 * v790) - (v781 * v789)) * v798) + ((((v781 * v791) - (v782 * v790)) * v796) + (((v782 * v789) - (v780 * v791)) * v797))) > 0f) & v809)) {
														let v815 = min(max(((-((v776 * v785) + ((v774 * v783) + (v775 * v784)))) / ((v785 * v785) + ((v783 * v783) + (v784 * v784)))), 0f), 1f);
														let v816 = (v774 + (v783 * v815));
														let v817 = (v775 + (v784 * v815));
														let v818 = (v776 + (v785 * v815));
														let v819 = min(max(((-((v779 * v788) + ((v777 * v786) + (v778 * v787)))) / ((v788 * v788) + ((v786 * v786) + (v787 * v787)))), 0f), 1f);
														let v820 = (v777 + (v786 * v819));
														let v821 = (v778 + (v787 * v819));
														let v822 = (v779 + (v788 * v819));
														let v823 = (((v818 * v818) + ((v816 * v816) + (v817 * v817))) < ((v822 * v822) + ((v820 * v820) + (v821 * v821))));
														let v824 = select(v820, v816, v823);
														let v825 = select(v821, v817, v823);
														let v826 = select(v822, v818, v823);
														let v827 = min(max(((-((v782 * v791) + ((v780 * v789) + (v781 * v790)))) / ((v791 * v791) + ((v789 * v789) + (v790 * v790)))), 0f), 1f);
														let v828 = (v780 + (v789 * v827));
														let v829 = (v781 + (v790 * v827));
														let v830 = (v782 + (v791 * v827));
														let v831 = (((v826 * v826) + ((v824 * v824) + (v825 * v825))) < ((v830 * v830) + ((v828 * v828) + (v829 * v829))));
														let v832 = select(v828, v824, v831);
														let v833 = select(v829, v825, v831);
														let v834 = select(v830, v826, v831);
														v810 = (-v834);
														v811 = (-v833);
														v812 = (-v832);
														v813 = (((v834 * v834) + ((v832 * v832) + (v833 * v833))) < v735);
														v814 = false;
													}
													var v835 = v810;
													var v836 = v811;
													var v837 = v812;
													var v838 = v813;
													if v814 {
														v835 = (v798 * v800);
														v836 = (v797 * v800);
														v837 = (v796 * v800);
														v838 = true;
													}
													var v839 = v735;
													var v840 = v736;
													var v841 = v737;
													var v842 = v738;
													var v843 = v739;
													var v844 = v740;
													var v845 = v741;
													var v846 = v742;
													if v838 {
														let v847 = (((v796 * v837) + (v797 * v836)) + (v798 * v835));
														let v848 = (((v837 * v837) + (v836 * v836)) + (v835 * v835));
														let v849 = (v848 > 1e-24f);
														let v850 = select(v796, v837, v849);
														let v851 = select(v797, v836, v849);
														let v852 = select(v798, v835, v849);
														let v853 = (v847 * v847);
														let v854 = (v853 < (v848 * 0.9999f));
														var v855 = 0f;
														if (v853 > (v848 * 0.9f)) {
															let v856 = v744 + u32((v599 != (!(v847 > 0f))));
															let v857 = pool_[v856 * 4u + 3u];
															v855 = bitcast<f32>(v857);
														}
														v839 = v848;
														v840 = v850;
														v841 = v851;
														v842 = v852;
														v843 = true;
														v844 = v743;
														v845 = v854;
														v846 = v855;
													}
													v801 = v839;
													v802 = v840;
													v803 = v841;
													v804 = v842;
													v805 = v843;
													v806 = v844;
													v807 = v845;
													v808 = v846;
												}
												v766 = v808;
												v767 = v807;
												v768 = v806;
												v769 = v805;
												v770 = v804;
												v771 = v803;
												v772 = v802;
												v773 = v801;
											}
											let v858 = (v734 + 1u);
											if (v858 == v644) {
												v726 = v766;
												v727 = v767;
												v728 = v768;
												v729 = v769;
												v730 = v770;
												v731 = v771;
												v732 = v772;
												v733 = v773;
												break;
											}
											else {
												v717 = v858;
												v718 = v773;
												v719 = v772;
												v720 = v771;
												v721 = v770;
												v722 = v769;
												v723 = v768;
												v724 = v767;
												v725 = v766;
												continue;
											}
										}
										v706 = true;
										v707 = v733;
										v708 = v732;
										v709 = v731;
										v710 = v730;
										v711 = v729;
										v712 = v728;
										v713 = v727;
										v714 = v726;
									}
									v696 = v714;
									v697 = v713;
									v698 = v712;
									v699 = v711;
									v700 = v710;
									v701 = v709;
									v702 = v708;
									v703 = v707;
									v704 = v706;
									v705 = v641;
								}
								let v859 = (!v697);
								var v860 = u32();
								var v861 = u32();
								var v862 = f32();
								var v863 = true;
								if (v642 != 0u) {
									let v864 = (v642 + 4294967295u);
									let v865 = stack[v864 * 2u];
									let v866 = stack[v864 * 2u + 1u];
									v860 = v864;
									v861 = v865;
									v862 = bitcast<f32>(v866);
									v863 = false;
								}
								if v863 {
									v613 = v696;
									v614 = v697;
									v615 = v698;
									v616 = v699;
									v617 = v700;
									v618 = v701;
									v619 = v702;
									v620 = v703;
									v621 = v704;
									v622 = v705;
									v623 = v859;
									break;
								}
								else {
									v600 = v696;
									v601 = v697;
									v602 = v698;
									v603 = v699;
									v604 = v700;
									v605 = v701;
									v606 = v702;
									v607 = v703;
									v608 = v704;
									v609 = v862;
									v610 = v861;
									v611 = v705;
									v612 = v860;
									continue;
								}
							}
							let v867 = select(select(max(sqrt(v622), v26), v26, v621), sqrt(v620), v616);
							let v868 = inverseSqrt((((v617 * v617) + ((v618 * v618) + (v619 * v619))) + 1e-30f));
							let v869 = (v619 * v868);
							let v870 = (v618 * v868);
							let v871 = (v617 * v868);
							let v872 = min(min(v574, v575), v577);
							let v873 = max(max((((v552 * v552) + (v553 * v553)) + (v554 * v554)), (((v555 * v555) + (v557 * v557)) + (v558 * v558))), (((v559 * v559) + (v560 * v560)) + (v562 * v562)));
							let v874 = select(0f, v872, ((v872 * v872) > (v873 * 0.6f)));
							let v875 = (v874 * v613);
							var v876 = v534;
							if (v867 < v26) {
								var v877 = u32();
								var v878 = f32();
								var v879 = f32();
								var v880 = f32();
								var v881 = f32();
								var v882 = f32();
								var v883 = f32();
								var v884 = f32();
								var v885 = u32();
								var v886 = u32();
								var v887 = false;
								var v888 = true;
								if v18 {
									let v889 = ((v548 * v871) + ((v541 * v869) + (v545 * v870)));
									let v890 = ((v549 * v871) + ((v542 * v869) + (v546 * v870)));
									let v891 = ((v550 * v871) + ((v544 * v869) + (v547 * v870)));
									let v892 = (((v541 * 0f) + (v545 * 0f)) + (v548 * 0f));
									let v893 = (((v542 * 0f) + (v546 * 0f)) + (v549 * 0f));
									let v894 = (((v544 * 0f) + (v547 * 0f)) + (v550 * 0f));
									var v895 = 0u;
									var v896 = true;
									if (v534 != 0u) {
										let v897 = (v867 * v889);
										let v898 = (v867 * v890);
										let v899 = (v867 * v891);
										var v900 = 0u;
										var v901 = bool();
										var v902 = u32();
										loop {
											let v903 = v900;
											let v904 = v903 * 2u;
											let v905 = stack[v904 * 4u + 67u];
											let v906 = bitcast<f32>(v905);
											var v907 = u32();
											var v908 = true;
											var v909 = v903;
											var v910 = true;
											if (v906 <= v867) {
												let v911 = stack[v904 * 4u + 64u];
												let v912 = stack[v904 * 4u + 65u];
												let v913 = stack[v904 * 4u + 66u];
												var v914 = u32();
												var v915 = false;
												var v916 = true;
												if (!((v906 - ((v899 * bitcast<f32>(v913)) + ((v897 * bitcast<f32>(v911)) + (v898 * bitcast<f32>(v912))))) <= (abs(v906) * 0.3f))) {
													let v917 = (v903 + 1u);
													v914 = v917;
													v915 = true;
													v916 = (v917 == v534);
												}
												v907 = v914;
												v908 = v915;
												v909 = v534;
												v910 = v916;
											}
											if v910 {
												v901 = v908;
												v902 = v909;
												break;
											}
											else {
												v900 = v907;
												continue;
											}
										}
										v895 = v902;
										v896 = v901;
									}
									var v918 = u32();
									var v919 = f32();
									var v920 = f32();
									var v921 = f32();
									var v922 = f32();
									var v923 = f32();
									var v924 = f32();
									var v925 = f32();
									var v926 = u32();
									var v927 = v534;
									var v928 = false;
									if v896 {
										var v929 = v895;
										var v930 = v536;
										var v931 = v894;
										var v932 = v893;
										var v933 = v892;
										var v934 = v867;
										var v935 = v891;
										var v936 = v890;
										var v937 = v889;
										if (v895 < v534) {
											let v938 = (abs(v867) * 0.3f);
											var v939 = v895;
											var v940 = v895;
											var v941 = v536;
											var v942 = v894;
											var v943 = v893;
											var v944 = v892;
											var v945 = v867;
											var v946 = v891;
											var v947 = v890;
											var v948 = v889;
											var v949 = f32();
											var v950 = f32();
											var v951 = f32();
											var v952 = f32();
											var v953 = f32();
											var v954 = f32();
											var v955 = f32();
											var v956 = u32();
											var v957 = u32();
											loop {
												let v958 = v939;
												let v959 = v940;
												let v960 = v941;
												let v961 = v942;
												let v962 = v943;
												let v963 = v944;
												let v964 = v945;
												let v965 = v946;
												let v966 = v947;
												let v967 = v948;
												let v968 = v958 * 2u;
												let v969 = stack[v968 * 4u + 64u];
												let v970 = bitcast<f32>(v969);
												let v971 = stack[v968 * 4u + 65u];
												let v972 = bitcast<f32>(v971);
												let v973 = stack[v968 * 4u + 66u];
												let v974 = bitcast<f32>(v973);
												let v975 = stack[v968 * 4u + 67u];
												let v976 = bitcast<f32>(v975);
												var v977 = v967;
												var v978 = v966;
												var v979 = v965;
												var v980 = v964;
												var v981 = v963;
												var v982 = v962;
												var v983 = v961;
												var v984 = v960;
												var v985 = v959;
												if (!((v867 - ((v891 * (v974 * v976)) + ((v889 * (v970 * v976)) + (v890 * (v972 * v976))))) <= v938)) {
													let v986 = stack[v968 * 4u + 71u];
													let v987 = stack[v968 * 4u + 70u];
													let v988 = stack[v968 * 4u + 69u];
													let v989 = stack[v968 * 4u + 68u];
													let v990 = v959 * 2u;
													stack[v990 * 4u + 64u] = bitcast<u32>(v967);
													stack[v990 * 4u + 65u] = bitcast<u32>(v966);
													stack[v990 * 4u + 66u] = bitcast<u32>(v965);
													stack[v990 * 4u + 67u] = bitcast<u32>(v964);
													stack[v990 * 4u + 68u] = bitcast<u32>(v963);
													stack[v990 * 4u + 69u] = bitcast<u32>(v962);
													stack[v990 * 4u + 70u] = bitcast<u32>(v961);
													stack[v990 * 4u + 71u] = v960;
													v977 = v970;
													v978 = v972;
													v979 = v974;
													v980 = v976;
													v981 = bitcast<f32>(v989);
													v982 = bitcast<f32>(v988);
													v983 = bitcast<f32>(v987);
													v984 = v986;
													v985 = (v959 + 1u);
												}
												let v991 = (v958 + 1u);
												if (v991 == v534) {
													v949 = v977;
													v950 = v978;
													v951 = v979;
													v952 = v980;
													v953 = v981;
													v954 = v982;
													v955 = v983;
													v956 = v984;
													v957 = v985;
													break;
												}
												else {
													v939 = v991;
													v940 = v985;
													v941 = v984;
													v942 = v983;
													v943 = v982;
													v944 = v981;
													v945 = v980;
													v946 = v979;
													v947 = v978;
													v948 = v977;
													continue;
												}
											}
											v929 = v957;
											v930 = v956;
											v931 = v955;
											v932 = v954;
											v933 = v953;
											v934 = v952;
											v935 = v951;
											v936 = v950;
											v937 = v949;
										}
										v918 = v930;
										v919 = v931;
										v920 = v932;
										v921 = v933;
										v922 = v934;
										v923 = v935;
										v924 = v936;
										v925 = v937;
										v926 = v929;
										v927 = v929;
										v928 = (v929 < 4u);
									}
									v877 = v918;
									v878 = v919;
									v879 = v920;
									v880 = v921;
									v881 = v922;
									v882 = v923;
									v883 = v924;
									v884 = v925;
									v885 = v926;
									v886 = v927;
									v887 = v928;
									v888 = false;
								}
								var v992 = v877;
								var v993 = v878;
								var v994 = v879;
								var v995 = v880;
								var v996 = v881;
								var v997 = v882;
								var v998 = v883;
								var v999 = v884;
								var v1000 = v885;
								var v1001 = v886;
								var v1002 = v887;
								if v888 {
									let v1003 = colliders_[v537 + 1u];
									let v1004 = (v615 * 3u);
									let v1005 = v1003.x * 4u + v1004;
									let v1006 = pool_[v1005];
									let v1007 = pool_[v1005 + 1u];
									let v1008 = pool_[v1005 + 2u];
									let v1009 = ((v1007 | v1006) | v1008);
									var v1010 = v871;
									var v1011 = v870;
									var v1012 = v869;
									var v1013 = v867;
									if ((v1009 & 1073741823u) != 0u) {
										let v1014 = colliders_[v537];
										let v1015 = (v583 - (v867 * v871));
										let v1016 = (v582 - (v867 * v870));
										let v1017 = (v581 - (v867 * v869));
										let v1018 = v1014.z + v1004;
										let v1019 = pool_[v1018 * 4u];
										let v1020 = bitcast<f32>(v1019);
										let v1021 = pool_[v1018 * 4u + 1u];
										let v1022 = bitcast<f32>(v1021);
										let v1023 = pool_[v1018 * 4u + 2u];
										let v1024 = bitcast<f32>(v1023);
										let v1025 = ((((v552 * v1020) + (v555 * v1022)) + (v559 * v1024)) - v1017);
										let v1026 = ((((v553 * v1020) + (v557 * v1022)) + (v560 * v1024)) - v1016);
										let v1027 = ((((v554 * v1020) + (v558 * v1022)) + (v562 * v1024)) - v1015);
										stack[0u] = bitcast<u32>(v1025);
										stack[1u] = bitcast<u32>(v1026);
										stack[2u] = bitcast<u32>(v1027);
										let v1028 = pool_[v1018 * 4u + 4u];
										let v1029 = bitcast<f32>(v1028);
										let v1030 = pool_[v1018 * 4u + 5u];
										let v1031 = bitcast<f32>(v1030);
										let v1032 = pool_[v1018 * 4u + 6u];
										let v1033 = bitcast<f32>(v1032);
										let v1034 = ((((v552 * v1029) + (v555 * v1031)) + (v559 * v1033)) - v1017);
										let v1035 = ((((v553 * v1029) + (v557 * v1031)) + (v560 * v1033)) - v1016);
										let v1036 = ((((v554 * v1029) + (v558 * v1031)) + (v562 * v1033)) - v1015);
										stack[3u] = bitcast<u32>(v1034);
										stack[4u] = bitcast<u32>(v1035);
										stack[5u] = bitcast<u32>(v1036);
										let v1037 = pool_[v1018 * 4u + 8u];
										let v1038 = bitcast<f32>(v1037);
										let v1039 = pool_[v1018 * 4u + 9u];
										let v1040 = bitcast<f32>(v1039);
										let v1041 = pool_[v1018 * 4u + 10u];
										let v1042 = bitcast<f32>(v1041);
										let v1043 = ((((v552 * v1038) + (v555 * v1040)) + (v559 * v1042)) - v1017);
										let v1044 = ((((v553 * v1038) + (v557 * v1040)) + (v560 * v1042)) - v1016);
										let v1045 = ((((v554 * v1038) + (v558 * v1040)) + (v562 * v1042)) - v1015);
										stack[6u] = bitcast<u32>(v1043);
										stack[7u] = bitcast<u32>(v1044);
										stack[8u] = bitcast<u32>(v1045);
										let v1046 = (v1034 - v1025);
										let v1047 = (v1035 - v1026);
										let v1048 = (v1036 - v1027);
										let v1049 = (v1043 - v1025);
										let v1050 = (v1044 - v1026);
										let v1051 = (v1045 - v1027);
										let v1052 = ((v1047 * v1051) - (v1048 * v1050));
										let v1053 = ((v1048 * v1049) - (v1046 * v1051));
										let v1054 = ((v1046 * v1050) - (v1047 * v1049));
										var v1055 = 1f;
										if v614 {
											let v1056 = inverseSqrt((((v1054 * v1054) + ((v1052 * v1052) + (v1053 * v1053))) + 1e-30f));
											v1055 = ((v871 * (v1054 * v1056)) + ((v869 * (v1052 * v1056)) + (v870 * (v1053 * v1056))));
										}
										var v1057 = v869;
										var v1058 = v870;
										var v1059 = v871;
										if v614 {
											let v1060 = inverseSqrt((((v1054 * v1054) + ((v1052 * v1052) + (v1053 * v1053))) + 1e-30f));
											let v1061 = select(1f, (-1f), (v1055 < 0f));
											v1057 = (v1061 * (v1052 * v1060));
											v1058 = (v1061 * (v1053 * v1060));
											v1059 = (v1061 * (v1054 * v1060));
										}
										let v1062 = (((v552 * v1057) + (v553 * v1058)) + (v554 * v1059));
										let v1063 = (((v555 * v1057) + (v557 * v1058)) + (v558 * v1059));
										let v1064 = (((v559 * v1057) + (v560 * v1058)) + (v562 * v1059));
										let v1065 = (v1029 - v1020);
										let v1066 = (v1031 - v1022);
										let v1067 = (v1033 - v1024);
										let v1068 = (v1038 - v1020);
										let v1069 = (v1040 - v1022);
										let v1070 = (v1042 - v1024);
										let v1071 = sqrt(((v1064 * v1064) + ((v1062 * v1062) + (v1063 * v1063))));
										let v1072 = select(v1071, (-v1071), (((((v1065 * v1069) - (v1066 * v1068)) * v1064) + ((((v1066 * v1070) - (v1067 * v1069)) * v1062) + (((v1067 * v1068) - (v1065 * v1070)) * v1063))) < 0f));
										let v1073 = (v1072 * 0.001953125f);
										let v1074 = (!(v874 == 0f));
										let v1075 = (1f / (((v1052 * v1057) + (v1053 * v1058)) + (v1054 * v1059)));
										var v1076 = 0u;
										var v1077 = f32();
										var v1078 = f32();
										var v1079 = f32();
										var v1080 = f32();
										var v1081 = f32();
										var v1082 = f32();
										var v1083 = f32();
										var v1084 = f32();
										var v1085 = u32();
										loop {
											let v1086 = v1076;
											let v1087 = v1077;
											let v1088 = v1078;
											let v1089 = v1079;
											let v1090 = v1080;
											var v1091 = u32();
											var v1092 = v1090;
											var v1093 = v1089;
											var v1094 = v1088;
											var v1095 = v1087;
											var v1096 = true;
											if (v1086 != 3u) {
												let v1097 = (v1086 + 1u);
												let v1098 = v1005 + v1086;
												let v1099 = pool_[v1098];
												let v1100 = f32(i32(u32(i32((v1099 << 22u)) >> 22u)));
												let v1101 = f32(i32(u32(i32((v1099 << 12u)) >> 22u)));
												let v1102 = f32(i32(u32(i32((v1099 << 2u)) >> 22u)));
												let v1103 = (v1073 * ((v565 * v1102) + ((v563 * v1100) + (v564 * v1101))));
												let v1104 = (v1073 * ((v569 * v1102) + ((v567 * v1100) + (v568 * v1101))));
												let v1105 = (v1073 * ((v573 * v1102) + ((v570 * v1100) + (v572 * v1101))));
												let v1106 = v1086 * 3u;
												stack[v1106 + 9u] = bitcast<u32>(v1103);
												stack[v1106 + 10u] = bitcast<u32>(v1104);
												stack[v1106 + 11u] = bitcast<u32>(v1105);
												let v1107 = (v1074 | (!(((v1105 * v1105) + ((v1103 * v1103) + (v1104 * v1104))) > 0.09f)));
												let v1108 = (!v1107);
												var v1109 = v867;
												var v1110 = v869;
												var v1111 = v870;
												var v1112 = v871;
												if v1107 {
													let v1113 = ((v1086 + 2u) % 3u) * 3u;
													let v1114 = stack[v1113];
													let v1115 = stack[v1113 + 1u];
													let v1116 = stack[v1113 + 2u];
													let v1117 = select(v1097, 0u, (v1097 == 3u)) * 3u;
													let v1118 = stack[v1117];
													let v1119 = bitcast<f32>(v1118);
													let v1120 = stack[v1117 + 1u];
													let v1121 = bitcast<f32>(v1120);
													let v1122 = stack[v1117 + 2u];
													let v1123 = bitcast<f32>(v1122);
													let v1124 = (bitcast<f32>(v1114) - v1119);
													let v1125 = (bitcast<f32>(v1115) - v1121);
													let v1126 = (bitcast<f32>(v1116) - v1123);
													let v1127 = (v1075 * ((v1058 * v1126) - (v1059 * v1125)));
													let v1128 = (v1075 * ((v1059 * v1124) - (v1057 * v1126)));
													let v1129 = (v1075 * ((v1057 * v1125) - (v1058 * v1124)));
													let v1130 = v1086 * 3u;
													stack[v1130 + 18u] = bitcast<u32>(v1127);
													stack[v1130 + 19u] = bitcast<u32>(v1128);
													stack[v1130 + 20u] = bitcast<u32>(v1129);
													local2[v1086] = bitcast<u32>((-((v1123 * v1129) + ((v1119 * v1127) + (v1121 * v1128)))));
													v1109 = v1087;
													v1110 = v1088;
													v1111 = v1089;
													v1112 = v1090;
												}
												v1091 = v1097;
												v1092 = v1112;
												v1093 = v1111;
												v1094 = v1110;
												v1095 = v1109;
												v1096 = v1108;
											}
											if v1096 {
												v1081 = v1092;
												v1082 = v1093;
												v1083 = v1094;
												v1084 = v1095;
												v1085 = v1086;
												break;
											}
											else {
												v1076 = v1091;
												v1077 = v1095;
												v1078 = v1094;
												v1079 = v1093;
												v1080 = v1092;
												continue;
											}
										}
										var v1131 = v1081;
										var v1132 = v1082;
										var v1133 = v1083;
										var v1134 = v1084;
										if (v1085 > 2u) {
											var v1135 = 0u;
											var v1136 = 0f;
											var v1137 = 0f;
											var v1138 = 0f;
											var v1139 = 0f;
											var v1140 = f32();
											var v1141 = f32();
											var v1142 = f32();
											var v1143 = f32();
											loop {
												let v1144 = v1135;
												let v1145 = v1136;
												let v1146 = v1137;
												let v1147 = v1138;
												let v1148 = v1139;
												let v1149 = (v1144 + 1u);
												let v1150 = (v1149 == 3u);
												let v1151 = select(v1149, 0u, v1150);
												let v1152 = v1144 * 3u;
												let v1153 = stack[v1152];
												let v1154 = stack[v1152 + 1u];
												let v1155 = stack[v1152 + 2u];
												let v1156 = v1151 * 3u;
												let v1157 = stack[v1156];
												let v1158 = stack[v1156 + 1u];
												let v1159 = stack[v1156 + 2u];
												let v1160 = (bitcast<f32>(v1153) - bitcast<f32>(v1157));
												let v1161 = (bitcast<f32>(v1154) - bitcast<f32>(v1158));
												let v1162 = (bitcast<f32>(v1155) - bitcast<f32>(v1159));
												let v1163 = v1144 * 3u;
												let v1164 = stack[v1163 + 9u];
												let v1165 = stack[v1163 + 10u];
												let v1166 = stack[v1163 + 11u];
												let v1167 = v1151 * 3u;
												let v1168 = stack[v1167 + 9u];
												let v1169 = stack[v1167 + 10u];
												let v1170 = stack[v1167 + 11u];
												let v1171 = (((v1160 * (bitcast<f32>(v1164) - bitcast<f32>(v1168))) + (v1161 * (bitcast<f32>(v1165) - bitcast<f32>(v1169)))) + (v1162 * (bitcast<f32>(v1166) - bitcast<f32>(v1170))));
												let v1172 = ((v1171 * 0.5f) * min(max((4f - ((abs(v1171) * 4f) / (sqrt((((v1160 * v1160) + (v1161 * v1161)) + (v1162 * v1162))) * 0.7f))), 0f), 1f));
												let v1173 = local2[v1144];
												let v1174 = bitcast<f32>(v1173);
												let v1175 = local2[v1151];
												let v1176 = bitcast<f32>(v1175);
												let v1177 = (v1145 + ((v1174 * v1176) * v1172));
												let v1178 = v1144 * 3u;
												let v1179 = stack[v1178 + 18u];
												let v1180 = stack[v1178 + 19u];
												let v1181 = stack[v1178 + 20u];
												let v1182 = v1151 * 3u;
												let v1183 = stack[v1182 + 18u];
												let v1184 = stack[v1182 + 19u];
												let v1185 = stack[v1182 + 20u];
												let v1186 = (v1146 + (((v1176 * bitcast<f32>(v1179)) + (v1174 * bitcast<f32>(v1183))) * v1172));
												let v1187 = (v1147 + (((v1176 * bitcast<f32>(v1180)) + (v1174 * bitcast<f32>(v1184))) * v1172));
												let v1188 = (v1148 + (((v1176 * bitcast<f32>(v1181)) + (v1174 * bitcast<f32>(v1185))) * v1172));
												if v1150 {
													v1140 = v1177;
													v1141 = v1186;
													v1142 = v1187;
													v1143 = v1188;
													break;
												}
												else {
													v1135 = v1149;
													v1136 = v1177;
													v1137 = v1186;
													v1138 = v1187;
													v1139 = v1188;
													continue;
												}
											}
											var v1189 = v871;
											var v1190 = v870;
											var v1191 = v869;
											var v1192 = v867;
											if (!(v1140 >= 0f)) {
												let v1193 = min(max((((v1140 * 2f) / v42) + 2f), 0f), 1f);
												let v1194 = ((v1059 * v1143) + ((v1058 * v1142) + (v1057 * v1141)));
												let v1195 = (v1057 - ((v1141 - (v1057 * v1194)) * v1193));
												let v1196 = (v1058 - ((v1142 - (v1058 * v1194)) * v1193));
												let v1197 = (v1059 - ((v1143 - (v1059 * v1194)) * v1193));
												let v1198 = inverseSqrt((((v1197 * v1197) + ((v1195 * v1195) + (v1196 * v1196))) + 1e-30f));
												v1189 = (v1197 * v1198);
												v1190 = (v1196 * v1198);
												v1191 = (v1195 * v1198);
												v1192 = (v867 + (abs(v1055) * min((-v1140), v42)));
											}
											v1131 = v1189;
											v1132 = v1190;
											v1133 = v1191;
											v1134 = v1192;
										}
										v1010 = v1131;
										v1011 = v1132;
										v1012 = v1133;
										v1013 = v1134;
									}
									var v1199 = u32();
									var v1200 = f32();
									var v1201 = f32();
									var v1202 = f32();
									var v1203 = f32();
									var v1204 = f32();
									var v1205 = f32();
									var v1206 = f32();
									var v1207 = u32();
									var v1208 = u32();
									var v1209 = v887;
									var v1210 = true;
									if v623 {
										let v1211 = colliders_[v537];
										let v1212 = v1211.z + v1004;
										let v1213 = ((v554 * v871) + ((v552 * v869) + (v553 * v870)));
										let v1214 = ((v558 * v871) + ((v555 * v869) + (v557 * v870)));
										let v1215 = ((v562 * v871) + ((v559 * v869) + (v560 * v870)));
										let v1216 = pool_[v1212 * 4u];
										let v1217 = bitcast<f32>(v1216);
										let v1218 = pool_[v1212 * 4u + 1u];
										let v1219 = bitcast<f32>(v1218);
										let v1220 = pool_[v1212 * 4u + 2u];
										let v1221 = bitcast<f32>(v1220);
										let v1222 = pool_[v1212 * 4u + 4u];
										let v1223 = pool_[v1212 * 4u + 5u];
										let v1224 = pool_[v1212 * 4u + 6u];
										let v1225 = (bitcast<f32>(v1222) - v1217);
										let v1226 = (bitcast<f32>(v1223) - v1219);
										let v1227 = (bitcast<f32>(v1224) - v1221);
										let v1228 = pool_[v1212 * 4u + 8u];
										let v1229 = pool_[v1212 * 4u + 9u];
										let v1230 = pool_[v1212 * 4u + 10u];
										let v1231 = (bitcast<f32>(v1228) - v1217);
										let v1232 = (bitcast<f32>(v1229) - v1219);
										let v1233 = (bitcast<f32>(v1230) - v1221);
										let v1234 = (((v1215 * ((v1225 * v1232) - (v1226 * v1231))) + ((v1213 * ((v1226 * v1233) - (v1227 * v1232))) + (v1214 * ((v1227 * v1231) - (v1225 * v1233))))) < 0f);
										var v1235 = 0f;
										var v1236 = 0u;
										var v1237 = f32();
										loop {
											let v1238 = v1235;
											let v1239 = v1236;
											let v1240 = (v1239 + v1004);
											let v1241 = (v1239 + 1u);
											let v1242 = (v1241 == 3u);
											let v1243 = (select(v1241, 0u, v1242) + v1004);
											let v1244 = v1211.z + v1243;
											let v1245 = pool_[v1244 * 4u];
											let v1246 = pool_[v1244 * 4u + 1u];
											let v1247 = pool_[v1244 * 4u + 2u];
											let v1248 = v1211.z + v1240;
											let v1249 = pool_[v1248 * 4u];
											let v1250 = pool_[v1248 * 4u + 1u];
											let v1251 = pool_[v1248 * 4u + 2u];
											let v1252 = (bitcast<f32>(v1245) - bitcast<f32>(v1249));
											let v1253 = (bitcast<f32>(v1246) - bitcast<f32>(v1250));
											let v1254 = (bitcast<f32>(v1247) - bitcast<f32>(v1251));
											let v1255 = v1003.x * 4u + v1240;
											let v1256 = pool_[v1255];
											let v1257 = v1003.x * 4u + v1243;
											let v1258 = pool_[v1257];
											let v1259 = ((v1252 * f32(i32((u32(i32((v1256 << 22u)) >> 22u) - u32(i32((v1258 << 22u)) >> 22u))))) + (v1253 * f32(i32((u32(i32((v1256 << 12u)) >> 22u) - u32(i32((v1258 << 12u)) >> 22u))))));
											let v1260 = ((v1254 * f32(i32((u32(i32((v1256 << 2u)) >> 22u) - u32(i32((v1258 << 2u)) >> 22u))))) + v1259);
											let v1261 = max(v1238, (select(v1260, (-v1260), v1234) / ((((v1252 * v1252) + (v1253 * v1253)) + (v1254 * v1254)) * 512f)));
											if v1242 {
												v1237 = v1261;
												break;
											}
											else {
												v1235 = v1261;
												v1236 = v1241;
												continue;
											}
										}
										let v1262 = colliders_[v537 + 23u];
										var v1263 = u32();
										var v1264 = f32();
										var v1265 = f32();
										var v1266 = f32();
										var v1267 = f32();
										var v1268 = f32();
										var v1269 = f32();
										var v1270 = f32();
										var v1271 = u32();
										var v1272 = v534;
										var v1273 = v887;
										if (!(bitcast<f32>(v1262.y) > 0f)) {
											let v1274 = (v1237 / sqrt(((v1215 * v1215) + ((v1213 * v1213) + (v1214 * v1214)))));
											let v1275 = select(0f, (-sqrt(v1274)), ((v38 * v1274) > 0.25f));
											let v1276 = (v871 * v1275);
											let v1277 = (v870 * v1275);
											let v1278 = (v869 * v1275);
											let v1279 = colliders_[v537 + 24u];
											let v1280 = (v37 * bitcast<f32>(v1279.y));
											let v1281 = (v37 * bitcast<f32>(v1279.z));
											let v1282 = (v37 * bitcast<f32>(v1279.w));
											let v1283 = (v1013 + (v38 * min((((((v1280 + v1281) + v1282) * 0.7853982f) / (((v1280 * v1282) + ((v1280 * v1281) + (v1281 * v1282))) + 1e-20f)) * 0.03f), 0.1f)));
											let v1284 = (((v541 * v1012) + (v545 * v1011)) + (v548 * v1010));
											let v1285 = (((v542 * v1012) + (v546 * v1011)) + (v549 * v1010));
											let v1286 = (((v544 * v1012) + (v547 * v1011)) + (v550 * v1010));
											let v1287 = ((v548 * v1276) + ((v541 * v1278) + (v545 * v1277)));
											let v1288 = ((v549 * v1276) + ((v542 * v1278) + (v546 * v1277)));
											let v1289 = ((v550 * v1276) + ((v544 * v1278) + (v547 * v1277)));
											var v1290 = 0u;
											var v1291 = true;
											if (v534 != 0u) {
												let v1292 = (!(((v1289 * v1289) + ((v1287 * v1287) + (v1288 * v1288))) == 0f));
												let v1293 = (v1284 * v1283);
												let v1294 = (v1285 * v1283);
												let v1295 = (v1286 * v1283);
												var v1296 = 0u;
												var v1297 = bool();
												var v1298 = u32();
												loop {
													let v1299 = v1296;
													let v1300 = v1299 * 2u;
													let v1301 = stack[v1300 * 4u + 67u];
													let v1302 = bitcast<f32>(v1301);
													var v1303 = u32();
													var v1304 = true;
													var v1305 = v1299;
													var v1306 = true;
													if (v1302 <= v1283) {
														let v1307 = stack[v1300 * 4u + 64u];
														let v1308 = bitcast<f32>(v1307);
														let v1309 = stack[v1300 * 4u + 65u];
														let v1310 = bitcast<f32>(v1309);
														let v1311 = stack[v1300 * 4u + 66u];
														let v1312 = bitcast<f32>(v1311);
														let v1313 = (((v1284 * v1308) + (v1285 * v1310)) + (v1286 * v1312));
														var v1314 = bool();
														var v1315 = false;
														var v1316 = true;
														if v1292 {
															var v1317 = bool();
															var v1318 = false;
															if (!(v1313 > 0.48f)) {
																v1317 = ((v1302 - ((v1295 * v1312) + ((v1293 * v1308) + (v1294 * v1310)))) <= (abs(v1302) * 0.3f));
																v1318 = true;
															}
															v1314 = v1317;
															v1315 = v1318;
															v1316 = false;
														}
														var v1319 = v1314;
														var v1320 = v1315;
														if v1316 {
															v1319 = (v1313 > 0.95f);
															v1320 = true;
														}
														var v1321 = u32();
														var v1322 = v1316;
														var v1323 = true;
														if v1320 {
															var v1324 = u32();
															var v1325 = false;
															var v1326 = true;
															if (!v1319) {
																let v1327 = (v1299 + 1u);
																v1324 = v1327;
																v1325 = true;
																v1326 = (v1327 == v534);
															}
															v1321 = v1324;
															v1322 = v1325;
															v1323 = v1326;
														}
														v1303 = v1321;
														v1304 = v1322;
														v1305 = v534;
														v1306 = v1323;
													}
													if v1306 {
														v1297 = v1304;
														v1298 = v1305;
														break;
													}
													else {
														v1296 = v1303;
														continue;
													}
												}
												v1290 = v1298;
												v1291 = v1297;
											}
											var v1328 = u32();
											var v1329 = f32();
											var v1330 = f32();
											var v1331 = f32();
											var v1332 = f32();
											var v1333 = f32();
											var v1334 = f32();
											var v1335 = f32();
											var v1336 = u32();
											var v1337 = v534;
											var v1338 = v887;
											if v1291 {
												var v1339 = v1290;
												var v1340 = v536;
												var v1341 = v1289;
												var v1342 = v1288;
												var v1343 = v1287;
												var v1344 = v1283;
												var v1345 = v1286;
												var v1346 = v1285;
												var v1347 = v1284;
												if (v1290 < v534) {
													let v1348 = (abs(v1283) * 0.3f);
													var v1349 = v1290;
													var v1350 = v1290;
													var v1351 = v536;
													var v1352 = v1289;
													var v1353 = v1288;
													var v1354 = v1287;
													var v1355 = v1283;
													var v1356 = v1286;
													var v1357 = v1285;
													var v1358 = v1284;
													var v1359 = f32();
													var v1360 = f32();
													var v1361 = f32();
													var v1362 = f32();
													var v1363 = f32();
													var v1364 = f32();
													var v1365 = f32();
													var v1366 = u32();
													var v1367 = u32();
													loop {
														let v1368 = v1349;
														let v1369 = v1350;
														let v1370 = v1351;
														let v1371 = v1352;
														let v1372 = v1353;
														let v1373 = v1354;
														let v1374 = v1355;
														let v1375 = v1356;
														let v1376 = v1357;
														let v1377 = v1358;
														let v1378 = v1368 * 2u;
														let v1379 = stack[v1378 * 4u + 64u];
														let v1380 = bitcast<f32>(v1379);
														let v1381 = stack[v1378 * 4u + 65u];
														let v1382 = bitcast<f32>(v1381);
														let v1383 = stack[v1378 * 4u + 66u];
														let v1384 = bitcast<f32>(v1383);
														let v1385 = stack[v1378 * 4u + 67u];
														let v1386 = bitcast<f32>(v1385);
														let v1387 = stack[v1378 * 4u + 68u];
														let v1388 = bitcast<f32>(v1387);
														let v1389 = stack[v1378 * 4u + 69u];
														let v1390 = bitcast<f32>(v1389);
														let v1391 = stack[v1378 * 4u + 70u];
														let v1392 = bitcast<f32>(v1391);
														let v1393 = stack[v1378 * 4u + 71u];
														let v1394 = (((v1284 * v1380) + (v1285 * v1382)) + (v1286 * v1384));
														var v1395 = bool();
														var v1396 = false;
														var v1397 = true;
														if (!((((v1388 * v1388) + (v1390 * v1390)) + (v1392 * v1392)) == 0f)) {
															var v1398 = bool();
															var v1399 = false;
															if (!(v1394 > 0.48f)) {
																v1398 = ((v1283 - ((v1286 * (v1384 * v1386)) + ((v1284 * (v1380 * v1386)) + (v1285 * (v1382 * v1386))))) <= v1348);
																v1399 = true;
															}
															v1395 = v1398;
															v1396 = v1399;
															v1397 = false;
														}
														var v1400 = v1395;
														var v1401 = v1396;
														if v1397 {
															v1400 = (v1394 > 0.95f);
															v1401 = true;
														}
														var v1402 = v1377;
														var v1403 = v1376;
														var v1404 = v1375;
														var v1405 = v1374;
														var v1406 = v1373;
														var v1407 = v1372;
														var v1408 = v1371;
														var v1409 = v1370;
														var v1410 = v1369;
														if v1401 {
															var v1411 = v1369;
															var v1412 = v1370;
															var v1413 = v1371;
															var v1414 = v1372;
															var v1415 = v1373;
															var v1416 = v1374;
															var v1417 = v1375;
															var v1418 = v1376;
															var v1419 = v1377;
															if (!v1400) {
																let v1420 = v1369 * 2u;
																stack[v1420 * 4u + 64u] = bitcast<u32>(v1377);
																stack[v1420 * 4u + 65u] = bitcast<u32>(v1376);
																stack[v1420 * 4u + 66u] = bitcast<u32>(v1375);
																stack[v1420 * 4u + 67u] = bitcast<u32>(v1374);
																stack[v1420 * 4u + 68u] = bitcast<u32>(v1373);
																stack[v1420 * 4u + 69u] = bitcast<u32>(v1372);
																stack[v1420 * 4u + 70u] = bitcast<u32>(v1371);
																stack[v1420 * 4u + 71u] = v1370;
																v1411 = (v1369 + 1u);
																v1412 = v1393;
																v1413 = v1392;
																v1414 = v1390;
																v1415 = v1388;
																v1416 = v1386;
																v1417 = v1384;
																v1418 = v1382;
																v1419 = v1380;
															}
															v1402 = v1419;
															v1403 = v1418;
															v1404 = v1417;
															v1405 = v1416;
															v1406 = v1415;
															v1407 = v1414;
															v1408 = v1413;
															v1409 = v1412;
															v1410 = v1411;
														}
														let v1421 = (v1368 + 1u);
														if (v1421 == v534) {
															v1359 = v1402;
															v1360 = v1403;
															v1361 = v1404;
															v1362 = v1405;
															v1363 = v1406;
															v1364 = v1407;
															v1365 = v1408;
															v1366 = v1409;
															v1367 = v1410;
															break;
														}
														else {
															v1349 = v1421;
															v1350 = v1410;
															v1351 = v1409;
															v1352 = v1408;
															v1353 = v1407;
															v1354 = v1406;
															v1355 = v1405;
															v1356 = v1404;
															v1357 = v1403;
															v1358 = v1402;
															continue;
														}
													}
													v1339 = v1367;
													v1340 = v1366;
													v1341 = v1365;
													v1342 = v1364;
													v1343 = v1363;
													v1344 = v1362;
													v1345 = v1361;
													v1346 = v1360;
													v1347 = v1359;
												}
												v1328 = v1340;
												v1329 = v1341;
												v1330 = v1342;
												v1331 = v1343;
												v1332 = v1344;
												v1333 = v1345;
												v1334 = v1346;
												v1335 = v1347;
												v1336 = v1339;
												v1337 = v1339;
												v1338 = (v1339 < 4u);
											}
											v1263 = v1328;
											v1264 = v1329;
											v1265 = v1330;
											v1266 = v1331;
											v1267 = v1332;
											v1268 = v1333;
											v1269 = v1334;
											v1270 = v1335;
											v1271 = v1336;
											v1272 = v1337;
											v1273 = v1338;
										}
										v1199 = v1263;
										v1200 = v1264;
										v1201 = v1265;
										v1202 = v1266;
										v1203 = v1267;
										v1204 = v1268;
										v1205 = v1269;
										v1206 = v1270;
										v1207 = v1271;
										v1208 = v1272;
										v1209 = v1273;
										v1210 = false;
									}
									var v1422 = v1199;
									var v1423 = v1200;
									var v1424 = v1201;
									var v1425 = v1202;
									var v1426 = v1203;
									var v1427 = v1204;
									var v1428 = v1205;
									var v1429 = v1206;
									var v1430 = v1207;
									var v1431 = v1208;
									var v1432 = v1209;
									if v1210 {
										let v1433 = colliders_[v537];
										var v1434 = f32();
										var v1435 = f32();
										var v1436 = f32();
										var v1437 = f32();
										var v1438 = f32();
										var v1439 = f32();
										var v1440 = f32();
										var v1441 = f32();
										var v1442 = f32();
										var v1443 = f32();
										var v1444 = true;
										if ((v1009 & 1073741824u) != 0u) {
											let v1445 = (v867 * v869);
											let v1446 = (v867 * v870);
											let v1447 = (v867 * v871);
											let v1448 = (v583 - v1447);
											let v1449 = (v582 - v1446);
											let v1450 = (v581 - v1445);
											let v1451 = v1433.z + v1004;
											let v1452 = pool_[v1451 * 4u];
											let v1453 = bitcast<f32>(v1452);
											let v1454 = pool_[v1451 * 4u + 1u];
											let v1455 = bitcast<f32>(v1454);
											let v1456 = pool_[v1451 * 4u + 2u];
											let v1457 = bitcast<f32>(v1456);
											let v1458 = ((((v552 * v1453) + (v555 * v1455)) + (v559 * v1457)) - v1450);
											let v1459 = ((((v553 * v1453) + (v557 * v1455)) + (v560 * v1457)) - v1449);
											let v1460 = ((((v554 * v1453) + (v558 * v1455)) + (v562 * v1457)) - v1448);
											let v1461 = pool_[v1451 * 4u + 4u];
											let v1462 = bitcast<f32>(v1461);
											let v1463 = pool_[v1451 * 4u + 5u];
											let v1464 = bitcast<f32>(v1463);
											let v1465 = pool_[v1451 * 4u + 6u];
											let v1466 = bitcast<f32>(v1465);
											let v1467 = ((((v552 * v1462) + (v555 * v1464)) + (v559 * v1466)) - v1450);
											let v1468 = ((((v553 * v1462) + (v557 * v1464)) + (v560 * v1466)) - v1449);
											let v1469 = ((((v554 * v1462) + (v558 * v1464)) + (v562 * v1466)) - v1448);
											let v1470 = pool_[v1451 * 4u + 8u];
											let v1471 = bitcast<f32>(v1470);
											let v1472 = pool_[v1451 * 4u + 9u];
											let v1473 = bitcast<f32>(v1472);
											let v1474 = pool_[v1451 * 4u + 10u];
											let v1475 = bitcast<f32>(v1474);
											let v1476 = ((((v552 * v1471) + (v555 * v1473)) + (v559 * v1475)) - v1450);
											let v1477 = ((((v553 * v1471) + (v557 * v1473)) + (v560 * v1475)) - v1449);
											let v1478 = ((((v554 * v1471) + (v558 * v1473)) + (v562 * v1475)) - v1448);
											let v1479 = (v867 * 0.01f);
											var v1480 = v1460;
											var v1481 = v1459;
											var v1482 = v1458;
											if (i32(v1006) <= i32(4294967295u)) {
												let v1483 = (v1467 - v1458);
												let v1484 = (v1468 - v1459);
												let v1485 = (v1469 - v1460);
												let v1486 = inverseSqrt((((v1485 * v1485) + ((v1483 * v1483) + (v1484 * v1484))) + 1e-30f));
												let v1487 = (v1483 * v1486);
												let v1488 = (v1484 * v1486);
												let v1489 = (v1485 * v1486);
												v1480 = ((v1458 * v1488) - (v1459 * v1487));
												v1481 = ((v1460 * v1487) - (v1458 * v1489));
												v1482 = ((v1459 * v1489) - (v1460 * v1488));
											}
											var v1490 = 0u;
											if ((v1006 & 1073741824u) != 0u) {
												v1490 = u32((sqrt(((v1480 * v1480) + ((v1481 * v1481) + (v1482 * v1482)))) < v1479));
											}
											var v1491 = v1469;
											var v1492 = v1468;
											var v1493 = v1467;
											if (i32(v1007) <= i32(4294967295u)) {
												let v1494 = (v1476 - v1467);
												let v1495 = (v1477 - v1468);
												let v1496 = (v1478 - v1469);
												let v1497 = inverseSqrt((((v1496 * v1496) + ((v1494 * v1494) + (v1495 * v1495))) + 1e-30f));
												let v1498 = (v1494 * v1497);
												let v1499 = (v1495 * v1497);
												let v1500 = (v1496 * v1497);
												v1491 = ((v1467 * v1499) - (v1468 * v1498));
												v1492 = ((v1469 * v1498) - (v1467 * v1500));
												v1493 = ((v1468 * v1500) - (v1469 * v1499));
											}
											var v1501 = v1490;
											if ((v1007 & 1073741824u) != 0u) {
												v1501 = (v1490 | u32((sqrt(((v1491 * v1491) + ((v1492 * v1492) + (v1493 * v1493)))) < v1479)));
											}
											var v1502 = v1478;
											var v1503 = v1477;
											var v1504 = v1476;
											if (i32(v1008) <= i32(4294967295u)) {
												let v1505 = (v1458 - v1476);
												let v1506 = (v1459 - v1477);
												let v1507 = (v1460 - v1478);
												let v1508 = inverseSqrt((((v1507 * v1507) + ((v1505 * v1505) + (v1506 * v1506))) + 1e-30f));
												let v1509 = (v1505 * v1508);
												let v1510 = (v1506 * v1508);
												let v1511 = (v1507 * v1508);
												v1502 = ((v1476 * v1510) - (v1477 * v1509));
												v1503 = ((v1478 * v1509) - (v1476 * v1511));
												v1504 = ((v1477 * v1511) - (v1478 * v1510));
											}
											var v1512 = v1501;
											if ((v1008 & 1073741824u) != 0u) {
												v1512 = (v1501 | u32((sqrt(((v1502 * v1502) + ((v1503 * v1503) + (v1504 * v1504)))) < v1479)));
											}
											var v1513 = v871;
											var v1514 = v870;
											var v1515 = v869;
											var v1516 = v867;
											if (v1512 != 0u) {
												let v1517 = (v1467 - v1458);
												let v1518 = (v1468 - v1459);
												let v1519 = (v1469 - v1460);
												let v1520 = (v1476 - v1458);
												let v1521 = (v1477 - v1459);
												let v1522 = (v1478 - v1460);
												let v1523 = ((v1518 * v1522) - (v1519 * v1521));
												let v1524 = ((v1519 * v1520) - (v1517 * v1522));
												let v1525 = ((v1517 * v1521) - (v1518 * v1520));
												let v1526 = inverseSqrt((((v1525 * v1525) + ((v1523 * v1523) + (v1524 * v1524))) + 1e-30f));
												let v1527 = (v1523 * v1526);
												let v1528 = (v1524 * v1526);
												let v1529 = (v1525 * v1526);
												let v1530 = ((v1447 * v1529) + ((v1445 * v1527) + (v1446 * v1528)));
												let v1531 = (v1445 - (v1527 * v1530));
												let v1532 = (v1446 - (v1528 * v1530));
												let v1533 = (v1447 - (v1529 * v1530));
												let v1534 = (v1445 + (v1531 * 2f));
												let v1535 = (v1446 + (v1532 * 2f));
												let v1536 = (v1447 + (v1533 * 2f));
												let v1537 = (v1445 + (v1531 * 8f));
												let v1538 = (v1446 + (v1532 * 8f));
												let v1539 = (v1447 + (v1533 * 8f));
												let v1540 = inverseSqrt((((v1539 * v1539) + ((v1537 * v1537) + (v1538 * v1538))) + 1e-30f));
												v1513 = (v1540 * v1539);
												v1514 = (v1540 * v1538);
												v1515 = (v1540 * v1537);
												v1516 = sqrt(((v1536 * v1536) + ((v1534 * v1534) + (v1535 * v1535))));
											}
											v1434 = v1513;
											v1435 = v1514;
											v1436 = v1515;
											v1437 = v1516;
											v1438 = v1462;
											v1439 = v1464;
											v1440 = v1466;
											v1441 = v1453;
											v1442 = v1455;
											v1443 = v1457;
											v1444 = false;
										}
										var v1541 = v1443;
										var v1542 = v1442;
										var v1543 = v1441;
										var v1544 = v1440;
										var v1545 = v1439;
										var v1546 = v1438;
										var v1547 = v1437;
										var v1548 = v1436;
										var v1549 = v1435;
										var v1550 = v1434;
										if v1444 {
											let v1551 = v1433.z + v1004;
											let v1552 = pool_[v1551 * 4u + 4u];
											let v1553 = pool_[v1551 * 4u + 5u];
											let v1554 = pool_[v1551 * 4u + 6u];
											let v1555 = pool_[v1551 * 4u];
											let v1556 = pool_[v1551 * 4u + 1u];
											let v1557 = pool_[v1551 * 4u + 2u];
											v1541 = bitcast<f32>(v1557);
											v1542 = bitcast<f32>(v1556);
											v1543 = bitcast<f32>(v1555);
											v1544 = bitcast<f32>(v1554);
											v1545 = bitcast<f32>(v1553);
											v1546 = bitcast<f32>(v1552);
											v1547 = v867;
											v1548 = v869;
											v1549 = v870;
											v1550 = v871;
										}
										let v1558 = v1433.z + v1004;
										let v1559 = (v1546 - v1543);
										let v1560 = (v1545 - v1542);
										let v1561 = (v1544 - v1541);
										let v1562 = (((v552 * v1559) + (v555 * v1560)) + (v559 * v1561));
										let v1563 = (((v553 * v1559) + (v557 * v1560)) + (v560 * v1561));
										let v1564 = (((v554 * v1559) + (v558 * v1560)) + (v562 * v1561));
										let v1565 = inverseSqrt((((v1564 * v1564) + ((v1562 * v1562) + (v1563 * v1563))) + 1e-30f));
										let v1566 = (v1565 * v1562);
										let v1567 = (v1565 * v1563);
										let v1568 = (v1565 * v1564);
										var v1569 = v869;
										var v1570 = v870;
										var v1571 = v871;
										if (abs(((v871 * v1568) + ((v869 * v1566) + (v870 * v1567)))) < 0.001f) {
											v1569 = ((v870 * v1568) - (v871 * v1567));
											v1570 = ((v871 * v1566) - (v869 * v1568));
											v1571 = ((v869 * v1567) - (v870 * v1566));
										}
										let v1572 = pool_[v1558 * 4u + 8u];
										let v1573 = bitcast<f32>(v1572);
										let v1574 = pool_[v1558 * 4u + 9u];
										let v1575 = bitcast<f32>(v1574);
										let v1576 = pool_[v1558 * 4u + 10u];
										let v1577 = bitcast<f32>(v1576);
										let v1578 = (v1573 - v1546);
										let v1579 = (v1575 - v1545);
										let v1580 = (v1577 - v1544);
										let v1581 = (((v552 * v1578) + (v555 * v1579)) + (v559 * v1580));
										let v1582 = (((v553 * v1578) + (v557 * v1579)) + (v560 * v1580));
										let v1583 = (((v554 * v1578) + (v558 * v1579)) + (v562 * v1580));
										let v1584 = inverseSqrt((((v1583 * v1583) + ((v1581 * v1581) + (v1582 * v1582))) + 1e-30f));
										let v1585 = (v1584 * v1581);
										let v1586 = (v1584 * v1582);
										let v1587 = (v1584 * v1583);
										var v1588 = v1569;
										var v1589 = v1570;
										var v1590 = v1571;
										if (abs(((v871 * v1587) + ((v869 * v1585) + (v870 * v1586)))) < 0.001f) {
											v1588 = ((v870 * v1587) - (v871 * v1586));
											v1589 = ((v871 * v1585) - (v869 * v1587));
											v1590 = ((v869 * v1586) - (v870 * v1585));
										}
										let v1591 = (v1543 - v1573);
										let v1592 = (v1542 - v1575);
										let v1593 = (v1541 - v1577);
										let v1594 = (((v552 * v1591) + (v555 * v1592)) + (v559 * v1593));
										let v1595 = (((v553 * v1591) + (v557 * v1592)) + (v560 * v1593));
										let v1596 = (((v554 * v1591) + (v558 * v1592)) + (v562 * v1593));
										let v1597 = inverseSqrt((((v1596 * v1596) + ((v1594 * v1594) + (v1595 * v1595))) + 1e-30f));
										let v1598 = (v1594 * v1597);
										let v1599 = (v1595 * v1597);
										let v1600 = (v1596 * v1597);
										var v1601 = v1588;
										var v1602 = v1589;
										var v1603 = v1590;
										if (abs(((v871 * v1600) + ((v869 * v1598) + (v870 * v1599)))) < 0.001f) {
											v1601 = ((v870 * v1600) - (v871 * v1599));
											v1602 = ((v871 * v1598) - (v869 * v1600));
											v1603 = ((v869 * v1599) - (v870 * v1598));
										}
										let v1604 = inverseSqrt(max(v867, 1e-09f));
										let v1605 = colliders_[v537 + 23u];
										var v1606 = u32();
										var v1607 = f32();
										var v1608 = f32();
										var v1609 = f32();
										var v1610 = f32();
										var v1611 = f32();
										var v1612 = f32();
										var v1613 = f32();
										var v1614 = u32();
										var v1615 = v534;
										var v1616 = v1209;
										if (!(bitcast<f32>(v1605.y) > 0f)) {
											let v1617 = (v1603 * v1604);
											let v1618 = (v1602 * v1604);
											let v1619 = (v1601 * v1604);
											let v1620 = colliders_[v537 + 24u];
											let v1621 = (v37 * bitcast<f32>(v1620.y));
											let v1622 = (v37 * bitcast<f32>(v1620.z));
											let v1623 = (v37 * bitcast<f32>(v1620.w));
											let v1624 = (((v1013 - v867) + v1547) + (v38 * min((((((v1621 + v1622) + v1623) * 0.7853982f) / (((v1621 * v1623) + ((v1621 * v1622) + (v1622 * v1623))) + 1e-20f)) * 0.03f), 0.1f)));
											let v1625 = (((v541 * v1548) + (v545 * v1549)) + (v548 * v1550));
											let v1626 = (((v542 * v1548) + (v546 * v1549)) + (v549 * v1550));
											let v1627 = (((v544 * v1548) + (v547 * v1549)) + (v550 * v1550));
											let v1628 = ((v548 * v1617) + ((v541 * v1619) + (v545 * v1618)));
											let v1629 = ((v549 * v1617) + ((v542 * v1619) + (v546 * v1618)));
											let v1630 = ((v550 * v1617) + ((v544 * v1619) + (v547 * v1618)));
											var v1631 = 0u;
											var v1632 = true;
											if (v534 != 0u) {
												let v1633 = (!(((v1630 * v1630) + ((v1628 * v1628) + (v1629 * v1629))) == 0f));
												let v1634 = (v1625 * v1624);
												let v1635 = (v1626 * v1624);
												let v1636 = (v1627 * v1624);
												var v1637 = 0u;
												var v1638 = bool();
												var v1639 = u32();
												loop {
													let v1640 = v1637;
													let v1641 = v1640 * 2u;
													let v1642 = stack[v1641 * 4u + 67u];
													let v1643 = bitcast<f32>(v1642);
													var v1644 = u32();
													var v1645 = true;
													var v1646 = v1640;
													var v1647 = true;
													if (v1643 <= v1624) {
														let v1648 = stack[v1641 * 4u + 64u];
														let v1649 = bitcast<f32>(v1648);
														let v1650 = stack[v1641 * 4u + 65u];
														let v1651 = bitcast<f32>(v1650);
														let v1652 = stack[v1641 * 4u + 66u];
														let v1653 = bitcast<f32>(v1652);
														let v1654 = (((v1625 * v1649) + (v1626 * v1651)) + (v1627 * v1653));
														var v1655 = bool();
														var v1656 = false;
														var v1657 = true;
														if v1633 {
															var v1658 = bool();
															var v1659 = false;
															if (!(v1654 > 0.48f)) {
																v1658 = ((v1643 - ((v1636 * v1653) + ((v1634 * v1649) + (v1635 * v1651)))) <= (abs(v1643) * 0.3f));
																v1659 = true;
															}
															v1655 = v1658;
															v1656 = v1659;
															v1657 = false;
														}
														var v1660 = v1655;
														var v1661 = v1656;
														if v1657 {
															v1660 = (v1654 > 0.95f);
															v1661 = true;
														}
														var v1662 = u32();
														var v1663 = v1657;
														var v1664 = true;
														if v1661 {
															var v1665 = u32();
															var v1666 = false;
															var v1667 = true;
															if (!v1660) {
																let v1668 = (v1640 + 1u);
																v1665 = v1668;
																v1666 = true;
																v1667 = (v1668 == v534);
															}
															v1662 = v1665;
															v1663 = v1666;
															v1664 = v1667;
														}
														v1644 = v1662;
														v1645 = v1663;
														v1646 = v534;
														v1647 = v1664;
													}
													if v1647 {
														v1638 = v1645;
														v1639 = v1646;
														break;
													}
													else {
														v1637 = v1644;
														continue;
													}
												}
												v1631 = v1639;
												v1632 = v1638;
											}
											var v1669 = u32();
											var v1670 = f32();
											var v1671 = f32();
											var v1672 = f32();
											var v1673 = f32();
											var v1674 = f32();
											var v1675 = f32();
											var v1676 = f32();
											var v1677 = u32();
											var v1678 = v534;
											var v1679 = v1209;
											if v1632 {
												var v1680 = v1631;
												var v1681 = v536;
												var v1682 = v1630;
												var v1683 = v1629;
												var v1684 = v1628;
												var v1685 = v1624;
												var v1686 = v1627;
												var v1687 = v1626;
												var v1688 = v1625;
												if (v1631 < v534) {
													let v1689 = (abs(v1624) * 0.3f);
													var v1690 = v1631;
													var v1691 = v1631;
													var v1692 = v536;
													var v1693 = v1630;
													var v1694 = v1629;
													var v1695 = v1628;
													var v1696 = v1624;
													var v1697 = v1627;
													var v1698 = v1626;
													var v1699 = v1625;
													var v1700 = f32();
													var v1701 = f32();
													var v1702 = f32();
													var v1703 = f32();
													var v1704 = f32();
													var v1705 = f32();
													var v1706 = f32();
													var v1707 = u32();
													var v1708 = u32();
													loop {
														let v1709 = v1690;
														let v1710 = v1691;
														let v1711 = v1692;
														let v1712 = v1693;
														let v1713 = v1694;
														let v1714 = v1695;
														let v1715 = v1696;
														let v1716 = v1697;
														let v1717 = v1698;
														let v1718 = v1699;
														let v1719 = v1709 * 2u;
														let v1720 = stack[v1719 * 4u + 64u];
														let v1721 = bitcast<f32>(v1720);
														let v1722 = stack[v1719 * 4u + 65u];
														let v1723 = bitcast<f32>(v1722);
														let v1724 = stack[v1719 * 4u + 66u];
														let v1725 = bitcast<f32>(v1724);
														let v1726 = stack[v1719 * 4u + 67u];
														let v1727 = bitcast<f32>(v1726);
														let v1728 = stack[v1719 * 4u + 68u];
														let v1729 = bitcast<f32>(v1728);
														let v1730 = stack[v1719 * 4u + 69u];
														let v1731 = bitcast<f32>(v1730);
														let v1732 = stack[v1719 * 4u + 70u];
														let v1733 = bitcast<f32>(v1732);
														let v1734 = stack[v1719 * 4u + 71u];
														let v1735 = (((v1625 * v1721) + (v1626 * v1723)) + (v1627 * v1725));
														var v1736 = bool();
														var v1737 = false;
														var v1738 = true;
														if (!((((v1729 * v1729) + (v1731 * v1731)) + (v1733 * v1733)) == 0f)) {
															var v1739 = bool();
															var v1740 = false;
															if (!(v1735 > 0.48f)) {
																v1739 = ((v1624 - ((v1627 * (v1725 * v1727)) + ((v1625 * (v1721 * v1727)) + (v1626 * (v1723 * v1727))))) <= v1689);
																v1740 = true;
															}
															v1736 = v1739;
															v1737 = v1740;
															v1738 = false;
														}
														var v1741 = v1736;
														var v1742 = v1737;
														if v1738 {
															v1741 = (v1735 > 0.95f);
															v1742 = true;
														}
														var v1743 = v1718;
														var v1744 = v1717;
														var v1745 = v1716;
														var v1746 = v1715;
														var v1747 = v1714;
														var v1748 = v1713;
														var v1749 = v1712;
														var v1750 = v1711;
														var v1751 = v1710;
														if v1742 {
															var v1752 = v1710;
															var v1753 = v1711;
															var v1754 = v1712;
															var v1755 = v1713;
															var v1756 = v1714;
															var v1757 = v1715;
															var v1758 = v1716;
															var v1759 = v1717;
															var v1760 = v1718;
															if (!v1741) {
																let v1761 = v1710 * 2u;
																stack[v1761 * 4u + 64u] = bitcast<u32>(v1718);
																stack[v1761 * 4u + 65u] = bitcast<u32>(v1717);
																stack[v1761 * 4u + 66u] = bitcast<u32>(v1716);
																stack[v1761 * 4u + 67u] = bitcast<u32>(v1715);
																stack[v1761 * 4u + 68u] = bitcast<u32>(v1714);
																stack[v1761 * 4u + 69u] = bitcast<u32>(v1713);
																stack[v1761 * 4u + 70u] = bitcast<u32>(v1712);
																stack[v1761 * 4u + 71u] = v1711;
																v1752 = (v1710 + 1u);
																v1753 = v1734;
																v1754 = v1733;
																v1755 = v1731;
																v1756 = v1729;
																v1757 = v1727;
																v1758 = v1725;
																v1759 = v1723;
																v1760 = v1721;
															}
															v1743 = v1760;
															v1744 = v1759;
															v1745 = v1758;
															v1746 = v1757;
															v1747 = v1756;
															v1748 = v1755;
															v1749 = v1754;
															v1750 = v1753;
															v1751 = v1752;
														}
														let v1762 = (v1709 + 1u);
														if (v1762 == v534) {
															v1700 = v1743;
															v1701 = v1744;
															v1702 = v1745;
															v1703 = v1746;
															v1704 = v1747;
															v1705 = v1748;
															v1706 = v1749;
															v1707 = v1750;
															v1708 = v1751;
															break;
														}
														else {
															v1690 = v1762;
															v1691 = v1751;
															v1692 = v1750;
															v1693 = v1749;
															v1694 = v1748;
															v1695 = v1747;
															v1696 = v1746;
															v1697 = v1745;
															v1698 = v1744;
															v1699 = v1743;
															continue;
														}
													}
													v1680 = v1708;
													v1681 = v1707;
													v1682 = v1706;
													v1683 = v1705;
													v1684 = v1704;
													v1685 = v1703;
													v1686 = v1702;
													v1687 = v1701;
													v1688 = v1700;
												}
												v1669 = v1681;
												v1670 = v1682;
												v1671 = v1683;
												v1672 = v1684;
												v1673 = v1685;
												v1674 = v1686;
												v1675 = v1687;
												v1676 = v1688;
												v1677 = v1680;
												v1678 = v1680;
												v1679 = (v1680 < 4u);
											}
											v1606 = v1669;
											v1607 = v1670;
											v1608 = v1671;
											v1609 = v1672;
											v1610 = v1673;
											v1611 = v1674;
											v1612 = v1675;
											v1613 = v1676;
											v1614 = v1677;
											v1615 = v1678;
											v1616 = v1679;
										}
										v1422 = v1606;
										v1423 = v1607;
										v1424 = v1608;
										v1425 = v1609;
										v1426 = v1610;
										v1427 = v1611;
										v1428 = v1612;
										v1429 = v1613;
										v1430 = v1614;
										v1431 = v1615;
										v1432 = v1616;
									}
									v992 = v1422;
									v993 = v1423;
									v994 = v1424;
									v995 = v1425;
									v996 = v1426;
									v997 = v1427;
									v998 = v1428;
									v999 = v1429;
									v1000 = v1430;
									v1001 = v1431;
									v1002 = v1432;
								}
								var v1763 = v1001;
								if v1002 {
									let v1764 = v1000 * 2u;
									stack[v1764 * 4u + 64u] = bitcast<u32>(v999);
									stack[v1764 * 4u + 65u] = bitcast<u32>(v998);
									stack[v1764 * 4u + 66u] = bitcast<u32>(v997);
									stack[v1764 * 4u + 67u] = bitcast<u32>(v996);
									stack[v1764 * 4u + 68u] = bitcast<u32>(v995);
									stack[v1764 * 4u + 69u] = bitcast<u32>(v994);
									stack[v1764 * 4u + 70u] = bitcast<u32>(v993);
									stack[v1764 * 4u + 71u] = v992;
									v1763 = (v1000 + 1u);
								}
								var v1765 = v1763;
								if (!(v875 > (v26 + v867))) {
									var v1766 = false;
									if v44 {
										let v1767 = colliders_[v537];
										let v1768 = (v615 * 3u);
										let v1769 = v1767.z + v1768;
										let v1770 = colliders_[v537 + 3u];
										let v1771 = (((v869 * bitcast<f32>(v1770.x)) + (v870 * bitcast<f32>(v1770.y))) + (v871 * bitcast<f32>(v1770.z)));
										let v1772 = colliders_[v537 + 4u];
										let v1773 = (((v869 * bitcast<f32>(v1770.w)) + (v870 * bitcast<f32>(v1772.x))) + (v871 * bitcast<f32>(v1772.y)));
										let v1774 = colliders_[v537 + 5u];
										let v1775 = (((v869 * bitcast<f32>(v1772.z)) + (v870 * bitcast<f32>(v1772.w))) + (v871 * bitcast<f32>(v1774.x)));
										let v1776 = pool_[v1769 * 4u];
										let v1777 = bitcast<f32>(v1776);
										let v1778 = pool_[v1769 * 4u + 1u];
										let v1779 = bitcast<f32>(v1778);
										let v1780 = pool_[v1769 * 4u + 2u];
										let v1781 = bitcast<f32>(v1780);
										let v1782 = pool_[v1769 * 4u + 4u];
										let v1783 = pool_[v1769 * 4u + 5u];
										let v1784 = pool_[v1769 * 4u + 6u];
										let v1785 = (bitcast<f32>(v1782) - v1777);
										let v1786 = (bitcast<f32>(v1783) - v1779);
										let v1787 = (bitcast<f32>(v1784) - v1781);
										let v1788 = pool_[v1769 * 4u + 8u];
										let v1789 = pool_[v1769 * 4u + 9u];
										let v1790 = pool_[v1769 * 4u + 10u];
										let v1791 = (bitcast<f32>(v1788) - v1777);
										let v1792 = (bitcast<f32>(v1789) - v1779);
										let v1793 = (bitcast<f32>(v1790) - v1781);
										let v1794 = (((v1775 * ((v1785 * v1792) - (v1786 * v1791))) + ((v1771 * ((v1786 * v1793) - (v1787 * v1792))) + (v1773 * ((v1787 * v1791) - (v1785 * v1793))))) < 0f);
										let v1795 = colliders_[v537 + 1u];
										var v1796 = 0f;
										var v1797 = 0u;
										var v1798 = f32();
										loop {
											let v1799 = v1796;
											let v1800 = v1797;
											let v1801 = (v1800 + v1768);
											let v1802 = (v1800 + 1u);
											let v1803 = (v1802 == 3u);
											let v1804 = (select(v1802, 0u, v1803) + v1768);
											let v1805 = v1767.z + v1804;
											let v1806 = pool_[v1805 * 4u];
											let v1807 = pool_[v1805 * 4u + 1u];
											let v1808 = pool_[v1805 * 4u + 2u];
											let v1809 = v1767.z + v1801;
											let v1810 = pool_[v1809 * 4u];
											let v1811 = pool_[v1809 * 4u + 1u];
											let v1812 = pool_[v1809 * 4u + 2u];
											let v1813 = (bitcast<f32>(v1806) - bitcast<f32>(v1810));
											let v1814 = (bitcast<f32>(v1807) - bitcast<f32>(v1811));
											let v1815 = (bitcast<f32>(v1808) - bitcast<f32>(v1812));
											let v1816 = v1795.x * 4u + v1801;
											let v1817 = pool_[v1816];
											let v1818 = v1795.x * 4u + v1804;
											let v1819 = pool_[v1818];
											let v1820 = ((v1813 * f32(i32((u32(i32((v1817 << 22u)) >> 22u) - u32(i32((v1819 << 22u)) >> 22u))))) + (v1814 * f32(i32((u32(i32((v1817 << 12u)) >> 22u) - u32(i32((v1819 << 12u)) >> 22u))))));
											let v1821 = ((v1815 * f32(i32((u32(i32((v1817 << 2u)) >> 22u) - u32(i32((v1819 << 2u)) >> 22u))))) + v1820);
											let v1822 = max(v1799, (select(v1821, (-v1821), v1794) / ((((v1813 * v1813) + (v1814 * v1814)) + (v1815 * v1815)) * 512f)));
											if v1803 {
												v1798 = v1822;
												break;
											}
											else {
												v1796 = v1822;
												v1797 = v1802;
												continue;
											}
										}
										let v1823 = (v1798 / sqrt((((v1771 * v1771) + (v1773 * v1773)) + (v1775 * v1775))));
										let v1824 = select(0f, (-sqrt(v1823)), ((v45 * v1823) > 0.25f));
										let v1825 = (v869 * v1824);
										let v1826 = (v870 * v1824);
										let v1827 = (v871 * v1824);
										v1766 = (!(((v1827 * v1827) + ((v1825 * v1825) + (v1826 * v1826))) > 0f));
									}
									let v1828 = select(0.3f, 0.050000012f, v1766);
									let v1829 = select(0.85f, 0.95f, v1766);
									let v1830 = (v1828 + (-1f));
									let v1831 = (v867 * v1830);
									let v1832 = (abs(v867) * v1828);
									let v1833 = (v867 * v869);
									let v1834 = (v867 * v870);
									let v1835 = (v867 * v871);
									var v1836 = v871;
									var v1837 = v870;
									var v1838 = v869;
									var v1839 = v867;
									var v1840 = v871;
									var v1841 = v870;
									var v1842 = v869;
									var v1843 = v867;
									var v1844 = 1u;
									var v1845 = v1763;
									var v1846 = u32();
									loop {
										let v1847 = v1836;
										let v1848 = v1837;
										let v1849 = v1838;
										let v1850 = v1839;
										let v1851 = v1840;
										let v1852 = v1841;
										let v1853 = v1842;
										let v1854 = v1843;
										let v1855 = v1844;
										let v1856 = v1845;
										let v1857 = colliders_[v537 + 3u];
										let v1858 = bitcast<f32>(v1857.x);
										let v1859 = bitcast<f32>(v1857.y);
										let v1860 = bitcast<f32>(v1857.z);
										let v1861 = bitcast<f32>(v1857.w);
										let v1862 = colliders_[v537 + 4u];
										let v1863 = bitcast<f32>(v1862.x);
										let v1864 = bitcast<f32>(v1862.y);
										let v1865 = bitcast<f32>(v1862.z);
										let v1866 = bitcast<f32>(v1862.w);
										let v1867 = colliders_[v537 + 5u];
										let v1868 = bitcast<f32>(v1867.x);
										let v1869 = bitcast<f32>(v1867.y);
										let v1870 = bitcast<f32>(v1867.z);
										let v1871 = bitcast<f32>(v1867.w);
										let v1872 = colliders_[v537 + 6u];
										let v1873 = bitcast<f32>(v1872.x);
										let v1874 = bitcast<f32>(v1872.y);
										let v1875 = bitcast<f32>(v1872.z);
										let v1876 = bitcast<f32>(v1872.w);
										let v1877 = colliders_[v537 + 7u];
										let v1878 = bitcast<f32>(v1877.x);
										let v1879 = bitcast<f32>(v1877.y);
										let v1880 = bitcast<f32>(v1877.z);
										let v1881 = bitcast<f32>(v1877.w);
										let v1882 = colliders_[v537 + 8u];
										let v1883 = bitcast<f32>(v1882.x);
										let v1884 = (((v869 * v1858) + (v870 * v1859)) + (v871 * v1860));
										let v1885 = (((v869 * v1861) + (v870 * v1863)) + (v871 * v1864));
										let v1886 = (((v869 * v1865) + (v870 * v1866)) + (v871 * v1868));
										let v1887 = (((v1853 * v1858) + (v1852 * v1859)) + (v1851 * v1860));
										let v1888 = (((v1853 * v1861) + (v1852 * v1863)) + (v1851 * v1864));
										let v1889 = (((v1853 * v1865) + (v1852 * v1866)) + (v1851 * v1868));
										let v1890 = (((v1849 * v1858) + (v1848 * v1859)) + (v1847 * v1860));
										let v1891 = (((v1849 * v1861) + (v1848 * v1863)) + (v1847 * v1864));
										let v1892 = (((v1849 * v1865) + (v1848 * v1866)) + (v1847 * v1868));
										let v1893 = (((v581 * v1869) + (v582 * v1873)) + (v583 * v1876));
										let v1894 = (((v581 * v1870) + (v582 * v1874)) + (v583 * v1878));
										let v1895 = (((v581 * v1871) + (v582 * v1875)) + (v583 * v1879));
										let v1896 = colliders_[v537];
										let v1897 = pool_[v1896.x * 4u];
										let v1898 = bitcast<f32>(v1897);
										let v1899 = pool_[v1896.x * 4u + 1u];
										let v1900 = bitcast<f32>(v1899);
										let v1901 = pool_[v1896.x * 4u + 2u];
										let v1902 = bitcast<f32>(v1901);
										let v1903 = pool_[v1896.x * 4u + 3u];
										let v1904 = pool_[v1896.x * 4u + 4u];
										let v1905 = bitcast<f32>(v1904);
										let v1906 = pool_[v1896.x * 4u + 5u];
										let v1907 = bitcast<f32>(v1906);
										let v1908 = pool_[v1896.x * 4u + 6u];
										let v1909 = bitcast<f32>(v1908);
										let v1910 = pool_[v1896.x * 4u + 7u];
										let v1911 = (v1910 | (v1903 << 3u));
										let v1912 = (v1898 - v1893);
										let v1913 = (v1900 - v1894);
										let v1914 = (v1902 - v1895);
										let v1915 = (v1905 - v1893);
										let v1916 = (v1907 - v1894);
										let v1917 = (v1909 - v1895);
										var v1918 = 3e+38f;
										if (!(((max((v1884 * v1912), (v1884 * v1915)) + max((v1885 * v1913), (v1885 * v1916))) + max((v1886 * v1914), (v1886 * v1917))) <= v1831)) {
											let v1919 = (v1855 > 1u);
											var v1920 = (!v1919);
											if v1919 {
												v1920 = (!(((max((v1887 * v1912), (v1887 * v1915)) + max((v1888 * v1913), (v1888 * v1916))) + max((v1889 * v1914), (v1889 * v1917))) <= (v1830 * v1854)));
											}
											var v1921 = 3e+38f;
											if v1920 {
												let v1922 = (v1855 > 2u);
												var v1923 = (!v1922);
												if v1922 {
													v1923 = (!(((max((v1890 * v1912), (v1890 * v1915)) + max((v1891 * v1913), (v1891 * v1916))) + max((v1892 * v1914), (v1892 * v1917))) <= (v1830 * v1850)));
												}
												var v1924 = 3e+38f;
												if v1923 {
													let v1925 = (v1880 * max(max(v1912, ((v1893 - v1905) + 0f)), 0f));
													let v1926 = (v1881 * max(max(v1913, ((v1894 - v1907) + 0f)), 0f));
													let v1927 = (v1883 * max(max(v1914, ((v1895 - v1909) + 0f)), 0f));
													v1924 = (((v1925 * v1925) + (v1926 * v1926)) + (v1927 * v1927));
												}
												v1921 = v1924;
											}
											v1918 = v1921;
										}
										let v1928 = (!((((v1865 * ((v1859 * v1864) - (v1860 * v1863))) + (((v1860 * v1861) - (v1858 * v1864)) * v1866)) + (((v1858 * v1863) - (v1859 * v1861)) * v1868)) > 0f));
										let v1929 = (v1855 > 1u);
										let v1930 = (!v1929);
										let v1931 = (v1830 * v1854);
										let v1932 = (v1855 > 2u);
										let v1933 = (!v1932);
										let v1934 = (v1830 * v1850);
										let v1935 = (v1828 * abs(v1854));
										let v1936 = (v1828 * abs(v1850));
										let v1937 = (v1853 * v1854);
										let v1938 = (v1852 * v1854);
										let v1939 = (v1851 * v1854);
										let v1940 = (v1849 * v1850);
										let v1941 = (v1848 * v1850);
										let v1942 = (v1847 * v1850);
										var v1943 = false;
										var v1944 = 0u;
										var v1945 = false;
										var v1946 = 0f;
										var v1947 = 0f;
										var v1948 = 0f;
										var v1949 = v27;
										var v1950 = false;
										var v1951 = v1918;
										var v1952 = v1911;
										var v1953 = 3e+38f;
										var v1954 = 0u;
										var v1955 = bool();
										var v1956 = u32();
										var v1957 = bool();
										var v1958 = f32();
										var v1959 = f32();
										var v1960 = f32();
										var v1961 = f32();
										var v1962 = bool();
										var v1963 = f32();
										var v1964 = bool();
										loop {
											let v1965 = v1943;
											let v1966 = v1944;
											let v1967 = v1945;
											let v1968 = v1946;
											let v1969 = v1947;
											let v1970 = v1948;
											let v1971 = v1949;
											let v1972 = v1950;
											let v1973 = v1951;
											let v1974 = v1952;
											let v1975 = v1953;
											let v1976 = v1954;
											let v1977 = (v1973 < v1971);
											let v1978 = (v1974 & 7u);
											var v1979 = v1973;
											var v1980 = v1974;
											var v1981 = v1975;
											var v1982 = v1976;
											var v1983 = v1977;
											var v1984 = v1978;
											if (v1977 & (v1978 == 0u)) {
												var v1985 = v1976;
												var v1986 = v1975;
												var v1987 = v1974;
												var v1988 = f32();
												var v1989 = u32();
												var v1990 = bool();
												var v1991 = u32();
												var v1992 = u32();
												var v1993 = f32();
												loop {
													let v1994 = v1985;
													let v1995 = v1986;
													let v1996 = v1987;
													let v1997 = v1896.x + (v1996 >> 3u) * 2u;
													let v1998 = pool_[v1997 * 4u];
													let v1999 = pool_[v1997 * 4u + 1u];
													let v2000 = pool_[v1997 * 4u + 2u];
													let v2001 = pool_[v1997 * 4u + 3u];
													let v2002 = pool_[v1997 * 4u + 4u];
													let v2003 = bitcast<f32>(v2002);
													let v2004 = pool_[v1997 * 4u + 5u];
													let v2005 = bitcast<f32>(v2004);
													let v2006 = pool_[v1997 * 4u + 6u];
													let v2007 = bitcast<f32>(v2006);
													let v2008 = pool_[v1997 * 4u + 7u];
													let v2009 = (v2008 | (v2001 << 3u));
													let v2010 = (bitcast<f32>(v1998) - v1893);
													let v2011 = (bitcast<f32>(v1999) - v1894);
													let v2012 = (bitcast<f32>(v2000) - v1895);
													let v2013 = (v2003 - v1893);
													let v2014 = (v2005 - v1894);
													let v2015 = (v2007 - v1895);
													var v2016 = 3e+38f;
													if (!(((max((v1884 * v2010), (v1884 * v2013)) + max((v1885 * v2011), (v1885 * v2014))) + max((v1886 * v2012), (v1886 * v2015))) <= v1831)) {
														var v2017 = v1930;
														if v1929 {
															v2017 = (!(((max((v1887 * v2010), (v1887 * v2013)) + max((v1888 * v2011), (v1888 * v2014))) + max((v1889 * v2012), (v1889 * v2015))) <= v1931));
														}
														var v2018 = 3e+38f;
														if v2017 {
															var v2019 = v1933;
															if v1932 {
																v2019 = (!(((max((v1890 * v2010), (v1890 * v2013)) + max((v1891 * v2011), (v1891 * v2014))) + max((v1892 * v2012), (v1892 * v2015))) <= v1934));
															}
															var v2020 = 3e+38f;
															if v2019 {
																let v2021 = (v1880 * max(max(v2010, ((v1893 - v2003) + 0f)), 0f));
																let v2022 = (v1881 * max(max(v2011, ((v1894 - v2005) + 0f)), 0f));
																let v2023 = (v1883 * max(max(v2012, ((v1895 - v2007) + 0f)), 0f));
																v2020 = (((v2021 * v2021) + (v2022 * v2022)) + (v2023 * v2023));
															}
															v2018 = v2020;
														}
														v2016 = v2018;
													}
													let v2024 = pool_[v1997 * 4u + 8u];
													let v2025 = pool_[v1997 * 4u + 9u];
													let v2026 = pool_[v1997 * 4u + 10u];
													let v2027 = pool_[v1997 * 4u + 11u];
													let v2028 = pool_[v1997 * 4u + 12u];
													let v2029 = bitcast<f32>(v2028);
													let v2030 = pool_[v1997 * 4u + 13u];
													let v2031 = bitcast<f32>(v2030);
													let v2032 = pool_[v1997 * 4u + 14u];
													let v2033 = bitcast<f32>(v2032);
													let v2034 = pool_[v1997 * 4u + 15u];
													let v2035 = (v2034 | (v2027 << 3u));
													let v2036 = (bitcast<f32>(v2024) - v1893);
													let v2037 = (bitcast<f32>(v2025) - v1894);
													let v2038 = (bitcast<f32>(v2026) - v1895);
													let v2039 = (v2029 - v1893);
													let v2040 = (v2031 - v1894);
													let v2041 = (v2033 - v1895);
													var v2042 = 3e+38f;
													if (!(((max((v1884 * v2036), (v1884 * v2039)) + max((v1885 * v2037), (v1885 * v2040))) + max((v1886 * v2038), (v1886 * v2041))) <= v1831)) {
														var v2043 = v1930;
														if v1929 {
															v2043 = (!(((max((v1887 * v2036), (v1887 * v2039)) + max((v1888 * v2037), (v1888 * v2040))) + max((v1889 * v2038), (v1889 * v2041))) <= v1931));
														}
														var v2044 = 3e+38f;
														if v2043 {
															var v2045 = v1933;
															if v1932 {
																v2045 = (!(((max((v1890 * v2036), (v1890 * v2039)) + max((v1891 * v2037), (v1891 * v2040))) + max((v1892 * v2038), (v1892 * v2041))) <= v1934));
															}
															var v2046 = 3e+38f;
															if v2045 {
																let v2047 = (v1880 * max(max(v2036, ((v1893 - v2029) + 0f)), 0f));
																let v2048 = (v1881 * max(max(v2037, ((v1894 - v2031) + 0f)), 0f));
																let v2049 = (v1883 * max(max(v2038, ((v1895 - v2033) + 0f)), 0f));
																v2046 = (((v2047 * v2047) + (v2048 * v2048)) + (v2049 * v2049));
															}
															v2044 = v2046;
														}
														v2042 = v2044;
													}
													let v2050 = (v2016 <= v2042);
													let v2051 = select(v2016, v2042, v2050);
													let v2052 = select(v2035, v2009, v2050);
													let v2053 = select(v2042, v2016, v2050);
													var v2054 = f32();
													var v2055 = true;
													if (!(v2051 < v1971)) {
														v2054 = min(v2051, v1995);
														v2055 = false;
													}
													var v2056 = v2054;
													var v2057 = v1994;
													if v2055 {
														stack[v1994 * 2u] = select(v2009, v2035, v2050);
														stack[v1994 * 2u + 1u] = bitcast<u32>(v2051);
														v2056 = v1995;
														v2057 = (v1994 + 1u);
													}
													let v2058 = (v2053 < v1971);
													let v2059 = (v2052 & 7u);
													if (!(v2058 & (v2059 == 0u))) {
														v1988 = v2056;
														v1989 = v2057;
														v1990 = v2058;
														v1991 = v2059;
														v1992 = v2052;
														v1993 = v2053;
														break;
													}
													else {
														v1985 = v2057;
														v1986 = v2056;
														v1987 = v2052;
														continue;
													}
												}
												v1979 = v1993;
												v1980 = v1992;
												v1981 = v1988;
												v1982 = v1989;
												v1983 = v1990;
												v1984 = v1991;
											}
											var v2060 = f32();
											var v2061 = true;
											if (!v1983) {
												v2060 = min(v1979, v1981);
												v2061 = false;
											}
											var v2062 = v1965;
											var v2063 = v1966;
											var v2064 = v1967;
											var v2065 = v1968;
											var v2066 = v1969;
											var v2067 = v1970;
											var v2068 = v1971;
											var v2069 = v1972;
											var v2070 = v2060;
											if v2061 {
												var v2071 = v1972;
												var v2072 = v1971;
												var v2073 = v1970;
												var v2074 = v1969;
												var v2075 = v1968;
												var v2076 = v1967;
												var v2077 = v1966;
												var v2078 = v1965;
												if (v1984 != 0u) {
													let v2079 = (v1980 >> 3u);
													let v2080 = colliders_[v537];
													var v2081 = 0u;
													var v2082 = v1971;
													var v2083 = v1970;
													var v2084 = v1969;
													var v2085 = v1968;
													var v2086 = v1967;
													var v2087 = v1966;
													var v2088 = v1965;
													var v2089 = bool();
													var v2090 = u32();
													var v2091 = bool();
													var v2092 = f32();
													var v2093 = f32();
													var v2094 = f32();
													var v2095 = f32();
													loop {
														let v2096 = v2081;
														let v2097 = v2082;
														let v2098 = v2083;
														let v2099 = v2084;
														let v2100 = v2085;
														let v2101 = v2086;
														let v2102 = v2087;
														let v2103 = v2088;
														let v2104 = (v2096 + v2079);
														let v2105 = (v2104 * 3u);
														let v2106 = v2080.z + v2105;
														let v2107 = pool_[v2106 * 4u];
														let v2108 = pool_[v2106 * 4u + 1u];
														let v2109 = pool_[v2106 * 4u + 2u];
														let v2110 = (bitcast<f32>(v2107) - v1893);
														let v2111 = (bitcast<f32>(v2108) - v1894);
														let v2112 = (bitcast<f32>(v2109) - v1895);
														let v2113 = pool_[v2106 * 4u + 4u];
														let v2114 = pool_[v2106 * 4u + 5u];
														let v2115 = pool_[v2106 * 4u + 6u];
														let v2116 = (bitcast<f32>(v2113) - v1893);
														let v2117 = (bitcast<f32>(v2114) - v1894);
														let v2118 = (bitcast<f32>(v2115) - v1895);
														let v2119 = pool_[v2106 * 4u + 8u];
														let v2120 = pool_[v2106 * 4u + 9u];
														let v2121 = pool_[v2106 * 4u + 10u];
														let v2122 = (bitcast<f32>(v2119) - v1893);
														let v2123 = (bitcast<f32>(v2120) - v1894);
														let v2124 = (bitcast<f32>(v2121) - v1895);
														let v2125 = max(max((((v1884 * v2110) + (v1885 * v2111)) + (v1886 * v2112)), (((v1884 * v2116) + (v1885 * v2117)) + (v1886 * v2118))), (((v1884 * v2122) + (v1885 * v2123)) + (v1886 * v2124)));
														var v2126 = v2103;
														var v2127 = v2102;
														var v2128 = v2101;
														var v2129 = v2100;
														var v2130 = v2099;
														var v2131 = v2098;
														var v2132 = v2097;
														if (!(v2125 <= v1831)) {
															var v2133 = v1930;
															if v1929 {
																let v2134 = max(max((((v1887 * v2110) + (v1888 * v2111)) + (v1889 * v2112)), (((v1887 * v2116) + (v1888 * v2117)) + (v1889 * v2118))), (((v1887 * v2122) + (v1888 * v2123)) + (v1889 * v2124)));
																v2133 = (!(v2134 <= v1931));
															}
															var v2135 = v2097;
															var v2136 = v2098;
															var v2137 = v2099;
															var v2138 = v2100;
															var v2139 = v2101;
															var v2140 = v2102;
															var v2141 = v2103;
															if v2133 {
																var v2142 = v1933;
																if v1932 {
																	let v2143 = max(max((((v1890 * v2110) + (v1891 * v2111)) + (v1892 * v2112)), (((v1890 * v2116) + (v1891 * v2117)) + (v1892 * v2118))), (((v1890 * v2122) + (v1891 * v2123)) + (v1892 * v2124)));
																	v2142 = (!(v2143 <= v1934));
																}
																var v2144 = v2097;
																var v2145 = v2098;
																var v2146 = v2099;
																var v2147 = v2100;
																var v2148 = v2101;
																var v2149 = v2102;
																var v2150 = v2103;
																if v2142 {
																	let v2151 = (v1880 * max(max(min(min(v2110, v2116), v2122), (0f - max(max(v2110, v2116), v2122))), 0f));
																	let v2152 = (v1881 * max(max(min(min(v2111, v2117), v2123), (0f - max(max(v2111, v2117), v2123))), 0f));
																	let v2153 = (v1883 * max(max(min(min(v2112, v2118), v2124), (0f - max(max(v2112, v2118), v2124))), 0f));
																	var v2154 = v2097;
																	var v2155 = v2098;
																	var v2156 = v2099;
																	var v2157 = v2100;
																	var v2158 = v2101;
																	var v2159 = v2102;
																	var v2160 = v2103;
																	if (!((((v2151 * v2151) + (v2152 * v2152)) + (v2153 * v2153)) >= v2097)) {
																		let v2161 = (((v1858 * v2110) + (v1861 * v2111)) + (v1865 * v2112));
																		let v2162 = (((v1859 * v2110) + (v1863 * v2111)) + (v1866 * v2112));
																		let v2163 = (((v1860 * v2110) + (v1864 * v2111)) + (v1868 * v2112));
																		let v2164 = (((v1858 * v2116) + (v1861 * v2117)) + (v1865 * v2118));
																		let v2165 = (((v1859 * v2116) + (v1863 * v2117)) + (v1866 * v2118));
																		let v2166 = (((v1860 * v2116) + (v1864 * v2117)) + (v1868 * v2118));
																		let v2167 = (((v1858 * v2122) + (v1861 * v2123)) + (v1865 * v2124));
																		let v2168 = (((v1859 * v2122) + (v1863 * v2123)) + (v1866 * v2124));
																		let v2169 = (((v1860 * v2122) + (v1864 * v2123)) + (v1868 * v2124));
																		let v2170 = (v2164 - v2161);
																		let v2171 = (v2165 - v2162);
																		let v2172 = (v2166 - v2163);
																		let v2173 = (v2167 - v2164);
																		let v2174 = (v2168 - v2165);
																		let v2175 = (v2169 - v2166);
																		let v2176 = (v2161 - v2167);
																		let v2177 = (v2162 - v2168);
																		let v2178 = (v2163 - v2169);
																		let v2179 = ((v2171 * v2175) - (v2172 * v2174));
																		let v2180 = ((v2172 * v2173) - (v2170 * v2175));
																		let v2181 = ((v2170 * v2174) - (v2171 * v2173));
																		let v2182 = inverseSqrt((((v2181 * v2181) + ((v2179 * v2179) + (v2180 * v2180))) + 1e-30f));
																		let v2183 = (v2179 * v2182);
																		let v2184 = (v2180 * v2182);
																		let v2185 = (v2181 * v2182);
																		let v2186 = ((v2163 * v2185) + ((v2161 * v2183) + (v2162 * v2184)));
																		let v2187 = (-v2186);
																		var v2188 = v2097;
																		var v2189 = v2098;
																		var v2190 = v2099;
																		var v2191 = v2100;
																		var v2192 = v2101;
																		var v2193 = v2102;
																		var v2194 = v2103;
																		if (!((v2186 * v2186) >= v2097)) {
																			let v2195 = ((((((v2161 * v2171) - (v2162 * v2170)) * v2185) + ((((v2162 * v2172) - (v2163 * v2171)) * v2183) + (((v2163 * v2170) - (v2161 * v2172)) * v2184))) > 0f) & (((((v2164 * v2174) - (v2165 * v2173)) * v2185) + ((((v2165 * v2175) - (v2166 * v2174)) * v2183) + (((v2166 * v2173) - (v2164 * v2175)) * v2184))) > 0f));
																			let v2196 = ((((((v2167 * v2177) - (v2168 * v2176)) * v2185) + ((((v2168 * v2178) - (v2169 * v2177)) * v2183) + (((v2169 * v2176) - (v2167 * v2178)) * v2184))) > 0f) & v2195);
																			var v2197 = f32();
																			var v2198 = f32();
																			var v2199 = f32();
																			var v2200 = false;
																			var v2201 = true;
																			if (!v2196) {
																				let v2202 = min(max(((-((v2163 * v2172) + ((v2161 * v2170) + (v2162 * v2171)))) / ((v2172 * v2172) + ((v2170 * v2170) + (v2171 * v2171)))), 0f), 1f);
																				let v2203 = (v2161 + (v2170 * v2202));
																				let v2204 = (v2162 + (v2171 * v2202));
																				let v2205 = (v2163 + (v2172 * v2202));
																				let v2206 = min(max(((-((v2166 * v2175) + ((v2164 * v2173) + (v2165 * v2174)))) / ((v2175 * v2175) + ((v2173 * v2173) + (v2174 * v2174)))), 0f), 1f);
																				let v2207 = (v2164 + (v2173 * v2206));
																				let v2208 = (v2165 + (v2174 * v2206));
																				let v2209 = (v2166 + (v2175 * v2206));
																				let v2210 = (((v2205 * v2205) + ((v2203 * v2203) + (v2204 * v2204))) < ((v2209 * v2209) + ((v2207 * v2207) + (v2208 * v2208))));
																				let v2211 = select(v2207, v2203, v2210);
																				let v2212 = select(v2208, v2204, v2210);
																				let v2213 = select(v2209, v2205, v2210);
																				let v2214 = min(max(((-((v2169 * v2178) + ((v2167 * v2176) + (v2168 * v2177)))) / ((v2178 * v2178) + ((v2176 * v2176) + (v2177 * v2177)))), 0f), 1f);
																				let v2215 = (v2167 + (v2176 * v2214));
																				let v2216 = (v2168 + (v2177 * v2214));
																				let v2217 = (v2169 + (v2178 * v2214));
																				let v2218 = (((v2213 * v2213) + ((v2211 * v2211) + (v2212 * v2212))) < ((v2217 * v2217) + ((v2215 * v2215) + (v2216 * v2216))));
																				let v2219 = select(v2215, v2211, v2218);
																				let v2220 = select(v2216, v2212, v2218);
																				let v2221 = select(v2217, v2213, v2218);
																				v2197 = (-v2221);
																				v2198 = (-v2220);
																				v2199 = (-v2219);
																				v2200 = (((v2221 * v2221) + ((v2219 * v2219) + (v2220 * v2220))) < v2097);
																				v2201 = false;
																			}
																			var v2222 = v2197;
																			var v2223 = v2198;
																			var v2224 = v2199;
																			var v2225 = v2200;
																			if v2201 {
																				v2222 = (v2185 * v2187);
																				v2223 = (v2184 * v2187);
																				v2224 = (v2183 * v2187);
																				v2225 = true;
																			}
																			var v2226 = v2097;
																			var v2227 = v2098;
																			var v2228 = v2099;
																			var v2229 = v2100;
																			var v2230 = v2101;
																			var v2231 = v2102;
																			var v2232 = v2103;
																			if v2225 {
																				var v2233 = v2097;
																				var v2234 = v2098;
																				var v2235 = v2099;
																				var v2236 = v2100;
																				var v2237 = v2101;
																				var v2238 = v2102;
																				var v2239 = v2103;
																				if (!((v867 - (((v869 * v2224) + (v870 * v2223)) + (v871 * v2222))) <= v1832)) {
																					var v2240 = v1930;
																					if v1929 {
																						v2240 = (!((v1854 - (((v1853 * v2224) + (v1852 * v2223)) + (v1851 * v2222))) <= v1935));
																					}
																					var v2241 = v2097;
																					var v2242 = v2098;
																					var v2243 = v2099;
																					var v2244 = v2100;
																					var v2245 = v2101;
																					var v2246 = v2102;
																					var v2247 = v2103;
																					if v2240 {
																						var v2248 = v1933;
																						if v1932 {
																							v2248 = (!((v1850 - (((v1849 * v2224) + (v1848 * v2223)) + (v1847 * v2222))) <= v1936));
																						}
																						var v2249 = v2097;
																						var v2250 = v2098;
																						var v2251 = v2099;
																						var v2252 = v2100;
																						var v2253 = v2101;
																						var v2254 = v2102;
																						var v2255 = v2103;
																						if v2248 {
																							let v2256 = (((v2183 * v2224) + (v2184 * v2223)) + (v2185 * v2222));
																							var v2257 = 0f;
																							if v44 {
																								let v2258 = (v1928 != (v2256 > 0f));
																								let v2259 = colliders_[v537 + 1u];
																								var v2260 = 0f;
																								var v2261 = 0u;
																								var v2262 = f32();
																								loop {
																									let v2263 = v2260;
																									let v2264 = v2261;
																									let v2265 = (v2264 + v2105);
																									let v2266 = (v2264 + 1u);
																									let v2267 = (v2266 == 3u);
																									let v2268 = (select(v2266, 0u, v2267) + v2105);
																									let v2269 = v2080.z + v2268;
																									let v2270 = pool_[v2269 * 4u];
																									let v2271 = pool_[v2269 * 4u + 1u];
																									let v2272 = pool_[v2269 * 4u + 2u];
																									let v2273 = v2080.z + v2265;
																									let v2274 = pool_[v2273 * 4u];
																									let v2275 = pool_[v2273 * 4u + 1u];
																									let v2276 = pool_[v2273 * 4u + 2u];
																									let v2277 = (bitcast<f32>(v2270) - bitcast<f32>(v2274));
																									let v2278 = (bitcast<f32>(v2271) - bitcast<f32>(v2275));
																									let v2279 = (bitcast<f32>(v2272) - bitcast<f32>(v2276));
																									let v2280 = v2259.x * 4u + v2265;
																									let v2281 = pool_[v2280];
																									let v2282 = v2259.x * 4u + v2268;
																									let v2283 = pool_[v2282];
																									let v2284 = ((v2277 * f32(i32((u32(i32((v2281 << 22u)) >> 22u) - u32(i32((v2283 << 22u)) >> 22u))))) + (v2278 * f32(i32((u32(i32((v2281 << 12u)) >> 22u) - u32(i32((v2283 << 12u)) >> 22u))))));
																									let v2285 = ((v2279 * f32(i32((u32(i32((v2281 << 2u)) >> 22u) - u32(i32((v2283 << 2u)) >> 22u))))) + v2284);
																									let v2286 = max(v2263, (select((-v2285), v2285, v2258) / ((((v2277 * v2277) + (v2278 * v2278)) + (v2279 * v2279)) * 512f)));
																									if v2267 {
																										v2262 = v2286;
																										break;
																									}
																									else {
																										v2260 = v2286;
																										v2261 = v2266;
																										continue;
																									}
																								}
																								v2257 = v2262;
																							}
																							let v2287 = ((v1860 * v2185) + ((v1858 * v2183) + (v1859 * v2184)));
																							let v2288 = ((v1864 * v2185) + ((v1861 * v2183) + (v1863 * v2184)));
																							let v2289 = ((v1868 * v2185) + ((v1865 * v2183) + (v1866 * v2184)));
																							let v2290 = (v2256 < 0f);
																							let v2291 = abs(v2256);
																							let v2292 = select(0f, (v2257 * 2f), (!(v2257 <= (v43 * sqrt(((v2289 * v2289) + ((v2287 * v2287) + (v2288 * v2288))))))));
																							let v2293 = ((v871 * v2185) + ((v869 * v2183) + (v870 * v2184)));
																							let v2294 = select(v2293, (-v2293), v2290);
																							var v2295 = v2097;
																							var v2296 = v2098;
																							var v2297 = v2099;
																							var v2298 = v2100;
																							var v2299 = v2101;
																							var v2300 = v2102;
																							var v2301 = v2103;
																							if select((!(v2291 >= v867)), true, (!(v2294 > v1829))) {
																								let v2302 = (v1833 - v2224);
																								let v2303 = (v1834 - v2223);
																								let v2304 = (v1835 - v2222);
																								let v2305 = ((((v1871 * v2302) + (v1875 * v2303)) + (v1879 * v2304)) * v2292);
																								let v2306 = ((((v1870 * v2302) + (v1874 * v2303)) + (v1878 * v2304)) * v2292);
																								let v2307 = ((((v1869 * v2302) + (v1873 * v2303)) + (v1876 * v2304)) * v2292);
																								var v2308 = v2097;
																								var v2309 = v2098;
																								var v2310 = v2099;
																								var v2311 = v2100;
																								var v2312 = v2101;
																								var v2313 = v2102;
																								var v2314 = v2103;
																								if (!((2f - (v2294 * 2f)) < ((v2305 * v2305) + ((v2307 * v2307) + (v2306 * v2306))))) {
																									var v2315 = true;
																									if v1929 {
																										let v2316 = ((v1851 * v2185) + ((v1853 * v2183) + (v1852 * v2184)));
																										let v2317 = select(v2316, (-v2316), v2290);
																										var v2318 = false;
																										if select((!(v2291 >= v1854)), true, (!(v2317 > v1829))) {
																											let v2319 = (v1937 - v2224);
																											let v2320 = (v1938 - v2223);
																											let v2321 = (v1939 - v2222);
																											let v2322 = ((((v1871 * v2319) + (v1875 * v2320)) + (v1879 * v2321)) * v2292);
																											let v2323 = ((((v1870 * v2319) + (v1874 * v2320)) + (v1878 * v2321)) * v2292);
																											let v2324 = ((((v1869 * v2319) + (v1873 * v2320)) + (v1876 * v2321)) * v2292);
																											v2318 = (!((2f - (v2317 * 2f)) < ((v2322 * v2322) + ((v2324 * v2324) + (v2323 * v2323)))));
																										}
																										v2315 = v2318;
																									}
																									var v2325 = v2097;
																									var v2326 = v2098;
																									var v2327 = v2099;
																									var v2328 = v2100;
																									var v2329 = v2101;
																									var v2330 = v2102;
																									var v2331 = v2103;
																									if v2315 {
																										var v2332 = true;
																										if v1932 {
																											let v2333 = ((v1847 * v2185) + ((v1849 * v2183) + (v1848 * v2184)));
																											let v2334 = select(v2333, (-v2333), v2290);
																											var v2335 = false;
																											if select((!(v2291 >= v1850)), true, (!(v2334 > v1829))) {
																												let v2336 = (v1940 - v2224);
																												let v2337 = (v1941 - v2223);
																												let v2338 = (v1942 - v2222);
																												let v2339 = ((((v1871 * v2336) + (v1875 * v2337)) + (v1879 * v2338)) * v2292);
																												let v2340 = ((((v1870 * v2336) + (v1874 * v2337)) + (v1878 * v2338)) * v2292);
																												let v2341 = ((((v1869 * v2336) + (v1873 * v2337)) + (v1876 * v2338)) * v2292);
																												v2335 = (!((2f - (v2334 * 2f)) < ((v2339 * v2339) + ((v2341 * v2341) + (v2340 * v2340)))));
																											}
																											v2332 = v2335;
																										}
																										var v2342 = v2097;
																										var v2343 = v2098;
																										var v2344 = v2099;
																										var v2345 = v2100;
																										var v2346 = v2101;
																										var v2347 = v2102;
																										var v2348 = v2103;
																										if v2332 {
																											let v2349 = (((v2224 * v2224) + (v2223 * v2223)) + (v2222 * v2222));
																											let v2350 = (v2349 > 1e-24f);
																											v2342 = v2349;
																											v2343 = select(v2183, v2224, v2350);
																											v2344 = select(v2184, v2223, v2350);
																											v2345 = select(v2185, v2222, v2350);
																											v2346 = true;
																											v2347 = v2104;
																											v2348 = ((v2256 * v2256) < (v2349 * 0.9999f));
																										}
																										v2325 = v2342;
																										v2326 = v2343;
																										v2327 = v2344;
																										v2328 = v2345;
																										v2329 = v2346;
																										v2330 = v2347;
																										v2331 = v2348;
																									}
																									v2308 = v2325;
																									v2309 = v2326;
																									v2310 = v2327;
																									v2311 = v2328;
																									v2312 = v2329;
																									v2313 = v2330;
																									v2314 = v2331;
																								}
																								v2295 = v2308;
																								v2296 = v2309;
																								v2297 = v2310;
																								v2298 = v2311;
																								v2299 = v2312;
																								v2300 = v2313;
																								v2301 = v2314;
																							}
																							v2249 = v2295;
																							v2250 = v2296;
																							v2251 = v2297;
																							v2252 = v2298;
																							v2253 = v2299;
																							v2254 = v2300;
																							v2255 = v2301;
																						}
																						v2241 = v2249;
																						v2242 = v2250;
																						v2243 = v2251;
																						v2244 = v2252;
																						v2245 = v2253;
																						v2246 = v2254;
																						v2247 = v2255;
																					}
																					v2233 = v2241;
																					v2234 = v2242;
																					v2235 = v2243;
																					v2236 = v2244;
																					v2237 = v2245;
																					v2238 = v2246;
																					v2239 = v2247;
																				}
																				v2226 = v2233;
																				v2227 = v2234;
																				v2228 = v2235;
																				v2229 = v2236;
																				v2230 = v2237;
																				v2231 = v2238;
																				v2232 = v2239;
																			}
																			v2188 = v2226;
																			v2189 = v2227;
																			v2190 = v2228;
																			v2191 = v2229;
																			v2192 = v2230;
																			v2193 = v2231;
																			v2194 = v2232;
																		}
																		v2154 = v2188;
																		v2155 = v2189;
																		v2156 = v2190;
																		v2157 = v2191;
																		v2158 = v2192;
																		v2159 = v2193;
																		v2160 = v2194;
																	}
																	v2144 = v2154;
																	v2145 = v2155;
																	v2146 = v2156;
																	v2147 = v2157;
																	v2148 = v2158;
																	v2149 = v2159;
																	v2150 = v2160;
																}
																v2135 = v2144;
																v2136 = v2145;
																v2137 = v2146;
																v2138 = v2147;
																v2139 = v2148;
																v2140 = v2149;
																v2141 = v2150;
															}
															v2126 = v2141;
															v2127 = v2140;
															v2128 = v2139;
															v2129 = v2138;
															v2130 = v2137;
															v2131 = v2136;
															v2132 = v2135;
														}
														let v2351 = (v2096 + 1u);
														if (v2351 == v1984) {
															v2089 = v2126;
															v2090 = v2127;
															v2091 = v2128;
															v2092 = v2129;
															v2093 = v2130;
															v2094 = v2131;
															v2095 = v2132;
															break;
														}
														else {
															v2081 = v2351;
															v2082 = v2132;
															v2083 = v2131;
															v2084 = v2130;
															v2085 = v2129;
															v2086 = v2128;
															v2087 = v2127;
															v2088 = v2126;
															continue;
														}
													}
													v2071 = true;
													v2072 = v2095;
													v2073 = v2094;
													v2074 = v2093;
													v2075 = v2092;
													v2076 = v2091;
													v2077 = v2090;
													v2078 = v2089;
												}
												v2062 = v2078;
												v2063 = v2077;
												v2064 = v2076;
												v2065 = v2075;
												v2066 = v2074;
												v2067 = v2073;
												v2068 = v2072;
												v2069 = v2071;
												v2070 = v1981;
											}
											let v2352 = (!v2062);
											var v2353 = u32();
											var v2354 = u32();
											var v2355 = f32();
											var v2356 = true;
											if (v1982 != 0u) {
												let v2357 = (v1982 + 4294967295u);
												let v2358 = stack[v2357 * 2u];
												let v2359 = stack[v2357 * 2u + 1u];
												v2353 = v2357;
												v2354 = v2358;
												v2355 = bitcast<f32>(v2359);
												v2356 = false;
											}
											if v2356 {
												v1955 = v2062;
												v1956 = v2063;
												v1957 = v2064;
												v1958 = v2065;
												v1959 = v2066;
												v1960 = v2067;
												v1961 = v2068;
												v1962 = v2069;
												v1963 = v2070;
												v1964 = v2352;
												break;
											}
											else {
												v1943 = v2062;
												v1944 = v2063;
												v1945 = v2064;
												v1946 = v2065;
												v1947 = v2066;
												v1948 = v2067;
												v1949 = v2068;
												v1950 = v2069;
												v1951 = v2355;
												v1952 = v2354;
												v1953 = v2070;
												v1954 = v2353;
												continue;
											}
										}
										let v2360 = select(select(max(sqrt(v1963), v26), v26, v1962), sqrt(v1961), v1957);
										let v2361 = inverseSqrt((((v1958 * v1958) + ((v1959 * v1959) + (v1960 * v1960))) + 1e-30f));
										let v2362 = (v1960 * v2361);
										let v2363 = (v1959 * v2361);
										let v2364 = (v1958 * v2361);
										var v2365 = v1856;
										var v2366 = u32();
										var v2367 = f32();
										var v2368 = f32();
										var v2369 = f32();
										var v2370 = f32();
										var v2371 = true;
										if (v2360 < v26) {
											var v2372 = true;
											if (v1766 & v1955) {
												let v2373 = (v2360 * 0.25f);
												let v2374 = (v2360 - v2373);
												let v2375 = (v581 - (v2374 * v2362));
												let v2376 = (v582 - (v2374 * v2363));
												let v2377 = (v583 - (v2374 * v2364));
												let v2378 = (v2373 * 0.95f);
												let v2379 = ((v1876 * v2377) + ((v1869 * v2375) + (v1873 * v2376)));
												let v2380 = ((v1878 * v2377) + ((v1870 * v2375) + (v1874 * v2376)));
												let v2381 = ((v1879 * v2377) + ((v1871 * v2375) + (v1875 * v2376)));
												let v2382 = (v1883 * max(max((v1902 - v2381), ((v2381 - v1909) + 0f)), 0f));
												let v2383 = (v1880 * max(max((v1898 - v2379), ((v2379 - v1905) + 0f)), 0f));
												let v2384 = (v1881 * max(max((v1900 - v2380), ((v2380 - v1907) + 0f)), 0f));
												var v2385 = false;
												var v2386 = (v2378 * v2378);
												var v2387 = false;
												var v2388 = ((v2382 * v2382) + ((v2383 * v2383) + (v2384 * v2384)));
												var v2389 = v1911;
												var v2390 = 3e+38f;
												var v2391 = 0u;
												var v2392 = bool();
												var v2393 = f32();
												var v2394 = bool();
												var v2395 = f32();
												loop {
													let v2396 = v2385;
													let v2397 = v2386;
													let v2398 = v2387;
													let v2399 = v2388;
													let v2400 = v2389;
													let v2401 = v2390;
													let v2402 = v2391;
													let v2403 = (v2399 < v2397);
													let v2404 = (v2400 & 7u);
													var v2405 = v2399;
													var v2406 = v2400;
													var v2407 = v2401;
													var v2408 = v2402;
													var v2409 = v2403;
													var v2410 = v2404;
													if (v2403 & (v2404 == 0u)) {
														var v2411 = v2402;
														var v2412 = v2401;
														var v2413 = v2400;
														var v2414 = f32();
														var v2415 = u32();
														var v2416 = bool();
														var v2417 = u32();
														var v2418 = u32();
														var v2419 = f32();
														loop {
															let v2420 = v2411;
															let v2421 = v2412;
															let v2422 = v2413;
															let v2423 = v1896.x + (v2422 >> 3u) * 2u;
															let v2424 = pool_[v2423 * 4u];
															let v2425 = pool_[v2423 * 4u + 1u];
															let v2426 = pool_[v2423 * 4u + 2u];
															let v2427 = pool_[v2423 * 4u + 3u];
															let v2428 = pool_[v2423 * 4u + 4u];
															let v2429 = pool_[v2423 * 4u + 5u];
															let v2430 = pool_[v2423 * 4u + 6u];
															let v2431 = pool_[v2423 * 4u + 7u];
															let v2432 = (v2431 | (v2427 << 3u));
															let v2433 = (v1880 * max(max((bitcast<f32>(v2424) - v2379), ((v2379 - bitcast<f32>(v2428)) + 0f)), 0f));
															let v2434 = (v1881 * max(max((bitcast<f32>(v2425) - v2380), ((v2380 - bitcast<f32>(v2429)) + 0f)), 0f));
															let v2435 = (v1883 * max(max((bitcast<f32>(v2426) - v2381), ((v2381 - bitcast<f32>(v2430)) + 0f)), 0f));
															let v2436 = (((v2433 * v2433) + (v2434 * v2434)) + (v2435 * v2435));
															let v2437 = pool_[v2423 * 4u + 8u];
															let v2438 = pool_[v2423 * 4u + 9u];
															let v2439 = pool_[v2423 * 4u + 10u];
															let v2440 = pool_[v2423 * 4u + 11u];
															let v2441 = pool_[v2423 * 4u + 12u];
															let v2442 = pool_[v2423 * 4u + 13u];
															let v2443 = pool_[v2423 * 4u + 14u];
															let v2444 = pool_[v2423 * 4u + 15u];
															let v2445 = (v2444 | (v2440 << 3u));
															let v2446 = (v1880 * max(max((bitcast<f32>(v2437) - v2379), ((v2379 - bitcast<f32>(v2441)) + 0f)), 0f));
															let v2447 = (v1881 * max(max((bitcast<f32>(v2438) - v2380), ((v2380 - bitcast<f32>(v2442)) + 0f)), 0f));
															let v2448 = (v1883 * max(max((bitcast<f32>(v2439) - v2381), ((v2381 - bitcast<f32>(v2443)) + 0f)), 0f));
															let v2449 = (((v2446 * v2446) + (v2447 * v2447)) + (v2448 * v2448));
															let v2450 = (v2436 <= v2449);
															let v2451 = select(v2436, v2449, v2450);
															let v2452 = select(v2445, v2432, v2450);
															let v2453 = select(v2449, v2436, v2450);
															var v2454 = f32();
															var v2455 = true;
															if (!(v2451 < v2397)) {
																v2454 = min(v2451, v2421);
																v2455 = false;
															}
															var v2456 = v2454;
															var v2457 = v2420;
															if v2455 {
																stack[v2420 * 2u] = select(v2432, v2445, v2450);
																stack[v2420 * 2u + 1u] = bitcast<u32>(v2451);
																v2456 = v2421;
																v2457 = (v2420 + 1u);
															}
															let v2458 = (v2453 < v2397);
															let v2459 = (v2452 & 7u);
															if (!(v2458 & (v2459 == 0u))) {
																v2414 = v2456;
																v2415 = v2457;
																v2416 = v2458;
																v2417 = v2459;
																v2418 = v2452;
																v2419 = v2453;
																break;
															}
															else {
																v2411 = v2457;
																v2412 = v2456;
																v2413 = v2452;
																continue;
															}
														}
														v2405 = v2419;
														v2406 = v2418;
														v2407 = v2414;
														v2408 = v2415;
														v2409 = v2416;
														v2410 = v2417;
													}
													var v2460 = f32();
													var v2461 = true;
													if (!v2409) {
														v2460 = min(v2405, v2407);
														v2461 = false;
													}
													var v2462 = v2396;
													var v2463 = v2397;
													var v2464 = v2398;
													var v2465 = v2460;
													if v2461 {
														var v2466 = v2398;
														var v2467 = v2397;
														var v2468 = v2396;
														if (v2410 != 0u) {
															let v2469 = (v2406 >> 3u);
															let v2470 = colliders_[v537];
															var v2471 = 0u;
															var v2472 = v2397;
															var v2473 = v2396;
															var v2474 = bool();
															var v2475 = f32();
															loop {
																let v2476 = v2471;
																let v2477 = v2472;
																let v2478 = v2473;
																let v2479 = v2470.z + u32(i32(((v2476 + v2469) * 48u)) >> 4u);
																let v2480 = pool_[v2479 * 4u];
																let v2481 = pool_[v2479 * 4u + 1u];
																let v2482 = pool_[v2479 * 4u + 2u];
																let v2483 = (bitcast<f32>(v2480) - v2379);
																let v2484 = (bitcast<f32>(v2481) - v2380);
																let v2485 = (bitcast<f32>(v2482) - v2381);
																let v2486 = pool_[v2479 * 4u + 4u];
																let v2487 = pool_[v2479 * 4u + 5u];
																let v2488 = pool_[v2479 * 4u + 6u];
																let v2489 = (bitcast<f32>(v2486) - v2379);
																let v2490 = (bitcast<f32>(v2487) - v2380);
																let v2491 = (bitcast<f32>(v2488) - v2381);
																let v2492 = pool_[v2479 * 4u + 8u];
																let v2493 = pool_[v2479 * 4u + 9u];
																let v2494 = pool_[v2479 * 4u + 10u];
																let v2495 = (bitcast<f32>(v2492) - v2379);
																let v2496 = (bitcast<f32>(v2493) - v2380);
																let v2497 = (bitcast<f32>(v2494) - v2381);
																let v2498 = (v1880 * max(max(min(min(v2483, v2489), v2495), (0f - max(max(v2483, v2489), v2495))), 0f));
																let v2499 = (v1881 * max(max(min(min(v2484, v2490), v2496), (0f - max(max(v2484, v2490), v2496))), 0f));
																let v2500 = (v1883 * max(max(min(min(v2485, v2491), v2497), (0f - max(max(v2485, v2491), v2497))), 0f));
																var v2501 = v2478;
																var v2502 = v2477;
																if (!((((v2498 * v2498) + (v2499 * v2499)) + (v2500 * v2500)) >= v2477)) {
																	let v2503 = (((v1858 * v2483) + (v1861 * v2484)) + (v1865 * v2485));
																	let v2504 = (((v1859 * v2483) + (v1863 * v2484)) + (v1866 * v2485));
																	let v2505 = (((v1860 * v2483) + (v1864 * v2484)) + (v1868 * v2485));
																	let v2506 = (((v1858 * v2489) + (v1861 * v2490)) + (v1865 * v2491));
																	let v2507 = (((v1859 * v2489) + (v1863 * v2490)) + (v1866 * v2491));
																	let v2508 = (((v1860 * v2489) + (v1864 * v2490)) + (v1868 * v2491));
																	let v2509 = (((v1858 * v2495) + (v1861 * v2496)) + (v1865 * v2497));
																	let v2510 = (((v1859 * v2495) + (v1863 * v2496)) + (v1866 * v2497));
																	let v2511 = (((v1860 * v2495) + (v1864 * v2496)) + (v1868 * v2497));
																	let v2512 = (v2506 - v2503);
																	let v2513 = (v2507 - v2504);
																	let v2514 = (v2508 - v2505);
																	let v2515 = (v2509 - v2506);
																	let v2516 = (v2510 - v2507);
																	let v2517 = (v2511 - v2508);
																	let v2518 = (v2503 - v2509);
																	let v2519 = (v2504 - v2510);
																	let v2520 = (v2505 - v2511);
																	let v2521 = ((v2513 * v2517) - (v2514 * v2516));
																	let v2522 = ((v2514 * v2515) - (v2512 * v2517));
																	let v2523 = ((v2512 * v2516) - (v2513 * v2515));
																	let v2524 = inverseSqrt((((v2523 * v2523) + ((v2521 * v2521) + (v2522 * v2522))) + 1e-30f));
																	let v2525 = (v2521 * v2524);
																	let v2526 = (v2522 * v2524);
																	let v2527 = (v2523 * v2524);
																	let v2528 = ((v2505 * v2527) + ((v2503 * v2525) + (v2504 * v2526)));
																	let v2529 = (-v2528);
																	var v2530 = v2477;
																	var v2531 = v2478;
																	if (!((v2528 * v2528) >= v2477)) {
																		let v2532 = ((((((v2503 * v2513) - (v2504 * v2512)) * v2527) + ((((v2504 * v2514) - (v2505 * v2513)) * v2525) + (((v2505 * v2512) - (v2503 * v2514)) * v2526))) > 0f) & (((((v2506 * v2516) - (v2507 * v2515)) * v2527) + ((((v2507 * v2517) - (v2508 * v2516)) * v2525) + (((v2508 * v2515) - (v2506 * v2517)) * v2526))) > 0f));
																		let v2533 = ((((((v2509 * v2519) - (v2510 * v2518)) * v2527) + ((((v2510 * v2520) - (v2511 * v2519)) * v2525) + (((v2511 * v2518) - (v2509 * v2520)) * v2526))) > 0f) & v2532);
																		var v2534 = f32();
																		var v2535 = f32();
																		var v2536 = f32();
																		var v2537 = false;
																		var v2538 = true;
																		if (!v2533) {
																			let v2539 = min(max(((-((v2505 * v2514) + ((v2503 * v2512) + (v2504 * v2513)))) / ((v2514 * v2514) + ((v2512 * v2512) + (v2513 * v2513)))), 0f), 1f);
																			let v2540 = (v2503 + (v2512 * v2539));
																			let v2541 = (v2504 + (v2513 * v2539));
																			let v2542 = (v2505 + (v2514 * v2539));
																			let v2543 = min(max(((-((v2508 * v2517) + ((v2506 * v2515) + (v2507 * v2516)))) / ((v2517 * v2517) + ((v2515 * v2515) + (v2516 * v2516)))), 0f), 1f);
																			let v2544 = (v2506 + (v2515 * v2543));
																			let v2545 = (v2507 + (v2516 * v2543));
																			let v2546 = (v2508 + (v2517 * v2543));
																			let v2547 = (((v2542 * v2542) + ((v2540 * v2540) + (v2541 * v2541))) < ((v2546 * v2546) + ((v2544 * v2544) + (v2545 * v2545))));
																			let v2548 = select(v2544, v2540, v2547);
																			let v2549 = select(v2545, v2541, v2547);
																			let v2550 = select(v2546, v2542, v2547);
																			let v2551 = min(max(((-((v2511 * v2520) + ((v2509 * v2518) + (v2510 * v2519)))) / ((v2520 * v2520) + ((v2518 * v2518) + (v2519 * v2519)))), 0f), 1f);
																			let v2552 = (v2509 + (v2518 * v2551));
																			let v2553 = (v2510 + (v2519 * v2551));
																			let v2554 = (v2511 + (v2520 * v2551));
																			let v2555 = (((v2550 * v2550) + ((v2548 * v2548) + (v2549 * v2549))) < ((v2554 * v2554) + ((v2552 * v2552) + (v2553 * v2553))));
																			let v2556 = select(v2552, v2548, v2555);
																			let v2557 = select(v2553, v2549, v2555);
																			let v2558 = select(v2554, v2550, v2555);
																			v2534 = (-v2558);
																			v2535 = (-v2557);
																			v2536 = (-v2556);
																			v2537 = (((v2558 * v2558) + ((v2556 * v2556) + (v2557 * v2557))) < v2477);
																			v2538 = false;
																		}
																		var v2559 = v2534;
																		var v2560 = v2535;
																		var v2561 = v2536;
																		var v2562 = v2537;
																		if v2538 {
																			v2559 = (v2527 * v2529);
																			v2560 = (v2526 * v2529);
																			v2561 = (v2525 * v2529);
																			v2562 = true;
																		}
																		var v2563 = v2477;
																		var v2564 = v2478;
																		if v2562 {
																			v2563 = (((v2561 * v2561) + (v2560 * v2560)) + (v2559 * v2559));
																			v2564 = true;
																		}
																		v2530 = v2563;
																		v2531 = v2564;
																	}
																	v2501 = v2531;
																	v2502 = v2530;
																}
																let v2565 = (v2476 + 1u);
																if (v2565 == v2410) {
																	v2474 = v2501;
																	v2475 = v2502;
																	break;
																}
																else {
																	v2471 = v2565;
																	v2472 = v2502;
																	v2473 = v2501;
																	continue;
																}
															}
															v2466 = true;
															v2467 = v2475;
															v2468 = v2474;
														}
														v2462 = v2468;
														v2463 = v2467;
														v2464 = v2466;
														v2465 = v2407;
													}
													var v2566 = u32();
													var v2567 = u32();
													var v2568 = f32();
													var v2569 = true;
													if (v2408 != 0u) {
														let v2570 = (v2408 + 4294967295u);
														let v2571 = stack[v2570 * 2u];
														let v2572 = stack[v2570 * 2u + 1u];
														v2566 = v2570;
														v2567 = v2571;
														v2568 = bitcast<f32>(v2572);
														v2569 = false;
													}
													if v2569 {
														v2392 = v2462;
														v2393 = v2463;
														v2394 = v2464;
														v2395 = v2465;
														break;
													}
													else {
														v2385 = v2462;
														v2386 = v2463;
														v2387 = v2464;
														v2388 = v2568;
														v2389 = v2567;
														v2390 = v2465;
														v2391 = v2566;
														continue;
													}
												}
												v2372 = (!(select(select(max(sqrt(v2395), v2378), v2378, v2394), sqrt(v2393), v2392) < v2378));
											}
											var v2573 = v1856;
											if v2372 {
												var v2574 = u32();
												var v2575 = u32();
												var v2576 = f32();
												var v2577 = f32();
												var v2578 = f32();
												var v2579 = f32();
												var v2580 = f32();
												var v2581 = f32();
												var v2582 = f32();
												var v2583 = u32();
												var v2584 = false;
												var v2585 = true;
												if v18 {
													let v2586 = colliders_[v537 + 17u];
													let v2587 = bitcast<f32>(v2586.z);
													let v2588 = bitcast<f32>(v2586.w);
													let v2589 = colliders_[v537 + 18u];
													let v2590 = bitcast<f32>(v2589.x);
													let v2591 = bitcast<f32>(v2589.y);
													let v2592 = bitcast<f32>(v2589.z);
													let v2593 = bitcast<f32>(v2589.w);
													let v2594 = colliders_[v537 + 19u];
													let v2595 = bitcast<f32>(v2594.x);
													let v2596 = bitcast<f32>(v2594.y);
													let v2597 = bitcast<f32>(v2594.z);
													let v2598 = (((v2362 * v2587) + (v2363 * v2591)) + (v2364 * v2595));
													let v2599 = (((v2362 * v2588) + (v2363 * v2592)) + (v2364 * v2596));
													let v2600 = (((v2362 * v2590) + (v2363 * v2593)) + (v2364 * v2597));
													let v2601 = (((v2587 * 0f) + (v2591 * 0f)) + (v2595 * 0f));
													let v2602 = (((v2588 * 0f) + (v2592 * 0f)) + (v2596 * 0f));
													let v2603 = (((v2590 * 0f) + (v2593 * 0f)) + (v2597 * 0f));
													var v2604 = 0u;
													var v2605 = true;
													if (v1856 != 0u) {
														let v2606 = (v2360 * v2598);
														let v2607 = (v2360 * v2599);
														let v2608 = (v2360 * v2600);
														var v2609 = 0u;
														var v2610 = bool();
														var v2611 = u32();
														loop {
															let v2612 = v2609;
															let v2613 = v2612 * 2u;
															let v2614 = stack[v2613 * 4u + 67u];
															let v2615 = bitcast<f32>(v2614);
															var v2616 = u32();
															var v2617 = true;
															var v2618 = v2612;
															var v2619 = true;
															if (v2615 <= v2360) {
																let v2620 = stack[v2613 * 4u + 64u];
																let v2621 = stack[v2613 * 4u + 65u];
																let v2622 = stack[v2613 * 4u + 66u];
																var v2623 = u32();
																var v2624 = false;
																var v2625 = true;
																if (!((v2615 - ((v2608 * bitcast<f32>(v2622)) + ((v2606 * bitcast<f32>(v2620)) + (v2607 * bitcast<f32>(v2621))))) <= (abs(v2615) * 0.3f))) {
																	let v2626 = (v2612 + 1u);
																	v2623 = v2626;
																	v2624 = true;
																	v2625 = (v2626 == v1856);
																}
																v2616 = v2623;
																v2617 = v2624;
																v2618 = v1856;
																v2619 = v2625;
															}
															if v2619 {
																v2610 = v2617;
																v2611 = v2618;
																break;
															}
															else {
																v2609 = v2616;
																continue;
															}
														}
														v2604 = v2611;
														v2605 = v2610;
													}
													var v2627 = v1856;
													var v2628 = u32();
													var v2629 = f32();
													var v2630 = f32();
													var v2631 = f32();
													var v2632 = f32();
													var v2633 = f32();
													var v2634 = f32();
													var v2635 = f32();
													var v2636 = u32();
													var v2637 = false;
													if v2605 {
														var v2638 = v2604;
														var v2639 = v536;
														var v2640 = v2603;
														var v2641 = v2602;
														var v2642 = v2601;
														var v2643 = v2360;
														var v2644 = v2600;
														var v2645 = v2599;
														var v2646 = v2598;
														if (v2604 < v1856) {
															let v2647 = (abs(v2360) * 0.3f);
															var v2648 = v2604;
															var v2649 = v2604;
															var v2650 = v536;
															var v2651 = v2603;
															var v2652 = v2602;
															var v2653 = v2601;
															var v2654 = v2360;
															var v2655 = v2600;
															var v2656 = v2599;
															var v2657 = v2598;
															var v2658 = f32();
															var v2659 = f32();
															var v2660 = f32();
															var v2661 = f32();
															var v2662 = f32();
															var v2663 = f32();
															var v2664 = f32();
															var v2665 = u32();
															var v2666 = u32();
															loop {
																let v2667 = v2648;
																let v2668 = v2649;
																let v2669 = v2650;
																let v2670 = v2651;
																let v2671 = v2652;
																let v2672 = v2653;
																let v2673 = v2654;
																let v2674 = v2655;
																let v2675 = v2656;
																let v2676 = v2657;
																let v2677 = v2667 * 2u;
																let v2678 = stack[v2677 * 4u + 64u];
																let v2679 = bitcast<f32>(v2678);
																let v2680 = stack[v2677 * 4u + 65u];
																let v2681 = bitcast<f32>(v2680);
																let v2682 = stack[v2677 * 4u + 66u];
																let v2683 = bitcast<f32>(v2682);
																let v2684 = stack[v2677 * 4u + 67u];
																let v2685 = bitcast<f32>(v2684);
																var v2686 = v2676;
																var v2687 = v2675;
																var v2688 = v2674;
																var v2689 = v2673;
																var v2690 = v2672;
																var v2691 = v2671;
																var v2692 = v2670;
																var v2693 = v2669;
																var v2694 = v2668;
																if (!((v2360 - ((v2600 * (v2683 * v2685)) + ((v2598 * (v2679 * v2685)) + (v2599 * (v2681 * v2685))))) <= v2647)) {
																	let v2695 = stack[v2677 * 4u + 71u];
																	let v2696 = stack[v2677 * 4u + 70u];
																	let v2697 = stack[v2677 * 4u + 69u];
																	let v2698 = stack[v2677 * 4u + 68u];
																	let v2699 = v2668 * 2u;
																	stack[v2699 * 4u + 64u] = bitcast<u32>(v2676);
																	stack[v2699 * 4u + 65u] = bitcast<u32>(v2675);
																	stack[v2699 * 4u + 66u] = bitcast<u32>(v2674);
																	stack[v2699 * 4u + 67u] = bitcast<u32>(v2673);
																	stack[v2699 * 4u + 68u] = bitcast<u32>(v2672);
																	stack[v2699 * 4u + 69u] = bitcast<u32>(v2671);
																	stack[v2699 * 4u + 70u] = bitcast<u32>(v2670);
																	stack[v2699 * 4u + 71u] = v2669;
																	v2686 = v2679;
																	v2687 = v2681;
																	v2688 = v2683;
																	v2689 = v2685;
																	v2690 = bitcast<f32>(v2698);
																	v2691 = bitcast<f32>(v2697);
																	v2692 = bitcast<f32>(v2696);
																	v2693 = v2695;
																	v2694 = (v2668 + 1u);
																}
																let v2700 = (v2667 + 1u);
																if (v2700 == v1856) {
																	v2658 = v2686;
																	v2659 = v2687;
																	v2660 = v2688;
																	v2661 = v2689;
																	v2662 = v2690;
																	v2663 = v2691;
																	v2664 = v2692;
																	v2665 = v2693;
																	v2666 = v2694;
																	break;
																}
																else {
																	v2648 = v2700;
																	v2649 = v2694;
																	v2650 = v2693;
																	v2651 = v2692;
																	v2652 = v2691;
																	v2653 = v2690;
																	v2654 = v2689;
																	v2655 = v2688;
																	v2656 = v2687;
																	v2657 = v2686;
																	continue;
																}
															}
															v2638 = v2666;
															v2639 = v2665;
															v2640 = v2664;
															v2641 = v2663;
															v2642 = v2662;
															v2643 = v2661;
															v2644 = v2660;
															v2645 = v2659;
															v2646 = v2658;
														}
														v2627 = v2638;
														v2628 = v2639;
														v2629 = v2640;
														v2630 = v2641;
														v2631 = v2642;
														v2632 = v2643;
														v2633 = v2644;
														v2634 = v2645;
														v2635 = v2646;
														v2636 = v2638;
														v2637 = (v2638 < 4u);
													}
													v2574 = v2627;
													v2575 = v2628;
													v2576 = v2629;
													v2577 = v2630;
													v2578 = v2631;
													v2579 = v2632;
													v2580 = v2633;
													v2581 = v2634;
													v2582 = v2635;
													v2583 = v2636;
													v2584 = v2637;
													v2585 = false;
												}
												var v2701 = v2574;
												var v2702 = v2575;
												var v2703 = v2576;
												var v2704 = v2577;
												var v2705 = v2578;
												var v2706 = v2579;
												var v2707 = v2580;
												var v2708 = v2581;
												var v2709 = v2582;
												var v2710 = v2583;
												var v2711 = v2584;
												if v2585 {
													let v2712 = colliders_[v537 + 1u];
													let v2713 = (v1956 * 3u);
													let v2714 = v2712.x * 4u + v2713;
													let v2715 = pool_[v2714];
													let v2716 = pool_[v2714 + 1u];
													let v2717 = pool_[v2714 + 2u];
													let v2718 = ((v2716 | v2715) | v2717);
													var v2719 = v2364;
													var v2720 = v2363;
													var v2721 = v2362;
													var v2722 = v2360;
													if ((v2718 & 1073741823u) != 0u) {
														let v2723 = colliders_[v537];
														let v2724 = (v583 - (v2360 * v2364));
														let v2725 = (v582 - (v2360 * v2363));
														let v2726 = (v581 - (v2360 * v2362));
														let v2727 = v2723.z + v2713;
														let v2728 = pool_[v2727 * 4u];
														let v2729 = bitcast<f32>(v2728);
														let v2730 = pool_[v2727 * 4u + 1u];
														let v2731 = bitcast<f32>(v2730);
														let v2732 = pool_[v2727 * 4u + 2u];
														let v2733 = bitcast<f32>(v2732);
														let v2734 = ((((v1858 * v2729) + (v1861 * v2731)) + (v1865 * v2733)) - v2726);
														let v2735 = ((((v1859 * v2729) + (v1863 * v2731)) + (v1866 * v2733)) - v2725);
														let v2736 = ((((v1860 * v2729) + (v1864 * v2731)) + (v1868 * v2733)) - v2724);
														stack[0u] = bitcast<u32>(v2734);
														stack[1u] = bitcast<u32>(v2735);
														stack[2u] = bitcast<u32>(v2736);
														let v2737 = pool_[v2727 * 4u + 4u];
														let v2738 = bitcast<f32>(v2737);
														let v2739 = pool_[v2727 * 4u + 5u];
														let v2740 = bitcast<f32>(v2739);
														let v2741 = pool_[v2727 * 4u + 6u];
														let v2742 = bitcast<f32>(v2741);
														let v2743 = ((((v1858 * v2738) + (v1861 * v2740)) + (v1865 * v2742)) - v2726);
														let v2744 = ((((v1859 * v2738) + (v1863 * v2740)) + (v1866 * v2742)) - v2725);
														let v2745 = ((((v1860 * v2738) + (v1864 * v2740)) + (v1868 * v2742)) - v2724);
														stack[3u] = bitcast<u32>(v2743);
														stack[4u] = bitcast<u32>(v2744);
														stack[5u] = bitcast<u32>(v2745);
														let v2746 = pool_[v2727 * 4u + 8u];
														let v2747 = bitcast<f32>(v2746);
														let v2748 = pool_[v2727 * 4u + 9u];
														let v2749 = bitcast<f32>(v2748);
														let v2750 = pool_[v2727 * 4u + 10u];
														let v2751 = bitcast<f32>(v2750);
														let v2752 = ((((v1858 * v2747) + (v1861 * v2749)) + (v1865 * v2751)) - v2726);
														let v2753 = ((((v1859 * v2747) + (v1863 * v2749)) + (v1866 * v2751)) - v2725);
														let v2754 = ((((v1860 * v2747) + (v1864 * v2749)) + (v1868 * v2751)) - v2724);
														stack[6u] = bitcast<u32>(v2752);
														stack[7u] = bitcast<u32>(v2753);
														stack[8u] = bitcast<u32>(v2754);
														let v2755 = (v2743 - v2734);
														let v2756 = (v2744 - v2735);
														let v2757 = (v2745 - v2736);
														let v2758 = (v2752 - v2734);
														let v2759 = (v2753 - v2735);
														let v2760 = (v2754 - v2736);
														let v2761 = ((v2756 * v2760) - (v2757 * v2759));
														let v2762 = ((v2757 * v2758) - (v2755 * v2760));
														let v2763 = ((v2755 * v2759) - (v2756 * v2758));
														var v2764 = 1f;
														if v1955 {
															let v2765 = inverseSqrt((((v2763 * v2763) + ((v2761 * v2761) + (v2762 * v2762))) + 1e-30f));
															v2764 = ((v2364 * (v2763 * v2765)) + ((v2362 * (v2761 * v2765)) + (v2363 * (v2762 * v2765))));
														}
														var v2766 = v2362;
														var v2767 = v2363;
														var v2768 = v2364;
														if v1955 {
															let v2769 = inverseSqrt((((v2763 * v2763) + ((v2761 * v2761) + (v2762 * v2762))) + 1e-30f));
															let v2770 = select(1f, (-1f), (v2764 < 0f));
															v2766 = (v2770 * (v2761 * v2769));
															v2767 = (v2770 * (v2762 * v2769));
															v2768 = (v2770 * (v2763 * v2769));
														}
														let v2771 = (((v1858 * v2766) + (v1859 * v2767)) + (v1860 * v2768));
														let v2772 = (((v1861 * v2766) + (v1863 * v2767)) + (v1864 * v2768));
														let v2773 = (((v1865 * v2766) + (v1866 * v2767)) + (v1868 * v2768));
														let v2774 = (v2738 - v2729);
														let v2775 = (v2740 - v2731);
														let v2776 = (v2742 - v2733);
														let v2777 = (v2747 - v2729);
														let v2778 = (v2749 - v2731);
														let v2779 = (v2751 - v2733);
														let v2780 = sqrt(((v2773 * v2773) + ((v2771 * v2771) + (v2772 * v2772))));
														let v2781 = select(v2780, (-v2780), (((((v2774 * v2778) - (v2775 * v2777)) * v2773) + ((((v2775 * v2779) - (v2776 * v2778)) * v2771) + (((v2776 * v2777) - (v2774 * v2779)) * v2772))) < 0f));
														let v2782 = (v2781 * 0.001953125f);
														let v2783 = (1f / (((v2761 * v2766) + (v2762 * v2767)) + (v2763 * v2768)));
														let v2784 = min(min(v1880, v1881), v1883);
														let v2785 = max(max((((v1858 * v1858) + (v1859 * v1859)) + (v1860 * v1860)), (((v1861 * v1861) + (v1863 * v1863)) + (v1864 * v1864))), (((v1865 * v1865) + (v1866 * v1866)) + (v1868 * v1868)));
														let v2786 = ((!(v2784 == 0f)) & ((v2784 * v2784) > (v2785 * 0.6f)));
														var v2787 = 0u;
														var v2788 = f32();
														var v2789 = f32();
														var v2790 = f32();
														var v2791 = f32();
														var v2792 = f32();
														var v2793 = f32();
														var v2794 = f32();
														var v2795 = f32();
														var v2796 = u32();
														loop {
															let v2797 = v2787;
															let v2798 = v2788;
															let v2799 = v2789;
															let v2800 = v2790;
															let v2801 = v2791;
															var v2802 = u32();
															var v2803 = v2801;
															var v2804 = v2800;
															var v2805 = v2799;
															var v2806 = v2798;
															var v2807 = true;
															if (v2797 != 3u) {
																let v2808 = (v2797 + 1u);
																let v2809 = v2714 + v2797;
																let v2810 = pool_[v2809];
																let v2811 = f32(i32(u32(i32((v2810 << 22u)) >> 22u)));
																let v2812 = f32(i32(u32(i32((v2810 << 12u)) >> 22u)));
																let v2813 = f32(i32(u32(i32((v2810 << 2u)) >> 22u)));
																let v2814 = (v2782 * ((v1871 * v2813) + ((v1869 * v2811) + (v1870 * v2812))));
																let v2815 = (v2782 * ((v1875 * v2813) + ((v1873 * v2811) + (v1874 * v2812))));
																let v2816 = (v2782 * ((v1879 * v2813) + ((v1876 * v2811) + (v1878 * v2812))));
																let v2817 = v2797 * 3u;
																stack[v2817 + 9u] = bitcast<u32>(v2814);
																stack[v2817 + 10u] = bitcast<u32>(v2815);
																stack[v2817 + 11u] = bitcast<u32>(v2816);
																let v2818 = select(v2786, true, (!(((v2816 * v2816) + ((v2814 * v2814) + (v2815 * v2815))) > 0.09f)));
																let v2819 = (!v2818);
																var v2820 = v2360;
																var v2821 = v2362;
																var v2822 = v2363;
																var v2823 = v2364;
																if v2818 {
																	let v2824 = ((v2797 + 2u) % 3u) * 3u;
																	let v2825 = stack[v2824];
																	let v2826 = stack[v2824 + 1u];
																	let v2827 = stack[v2824 + 2u];
																	let v2828 = select(v2808, 0u, (v2808 == 3u)) * 3u;
																	let v2829 = stack[v2828];
																	let v2830 = bitcast<f32>(v2829);
																	let v2831 = stack[v2828 + 1u];
																	let v2832 = bitcast<f32>(v2831);
																	let v2833 = stack[v2828 + 2u];
																	let v2834 = bitcast<f32>(v2833);
																	let v2835 = (bitcast<f32>(v2825) - v2830);
																	let v2836 = (bitcast<f32>(v2826) - v2832);
																	let v2837 = (bitcast<f32>(v2827) - v2834);
																	let v2838 = (v2783 * ((v2767 * v2837) - (v2768 * v2836)));
																	let v2839 = (v2783 * ((v2768 * v2835) - (v2766 * v2837)));
																	let v2840 = (v2783 * ((v2766 * v2836) - (v2767 * v2835)));
																	let v2841 = v2797 * 3u;
																	stack[v2841 + 18u] = bitcast<u32>(v2838);
																	stack[v2841 + 19u] = bitcast<u32>(v2839);
																	stack[v2841 + 20u] = bitcast<u32>(v2840);
																	local1[v2797] = bitcast<u32>((-((v2834 * v2840) + ((v2830 * v2838) + (v2832 * v2839)))));
																	v2820 = v2798;
																	v2821 = v2799;
																	v2822 = v2800;
																	v2823 = v2801;
																}
																v2802 = v2808;
																v2803 = v2823;
																v2804 = v2822;
																v2805 = v2821;
																v2806 = v2820;
																v2807 = v2819;
															}
															if v2807 {
																v2792 = v2803;
																v2793 = v2804;
																v2794 = v2805;
																v2795 = v2806;
																v2796 = v2797;
																break;
															}
															else {
																v2787 = v2802;
																v2788 = v2806;
																v2789 = v2805;
																v2790 = v2804;
																v2791 = v2803;
																continue;
															}
														}
														var v2842 = v2792;
														var v2843 = v2793;
														var v2844 = v2794;
														var v2845 = v2795;
														if (v2796 > 2u) {
															var v2846 = 0u;
															var v2847 = 0f;
															var v2848 = 0f;
															var v2849 = 0f;
															var v2850 = 0f;
															var v2851 = f32();
															var v2852 = f32();
															var v2853 = f32();
															var v2854 = f32();
															loop {
																let v2855 = v2846;
																let v2856 = v2847;
																let v2857 = v2848;
																let v2858 = v2849;
																let v2859 = v2850;
																let v2860 = (v2855 + 1u);
																let v2861 = (v2860 == 3u);
																let v2862 = select(v2860, 0u, v2861);
																let v2863 = v2855 * 3u;
																let v2864 = stack[v2863];
																let v2865 = stack[v2863 + 1u];
																let v2866 = stack[v2863 + 2u];
																let v2867 = v2862 * 3u;
																let v2868 = stack[v2867];
																let v2869 = stack[v2867 + 1u];
																let v2870 = stack[v2867 + 2u];
																let v2871 = (bitcast<f32>(v2864) - bitcast<f32>(v2868));
																let v2872 = (bitcast<f32>(v2865) - bitcast<f32>(v2869));
																let v2873 = (bitcast<f32>(v2866) - bitcast<f32>(v2870));
																let v2874 = v2855 * 3u;
																let v2875 = stack[v2874 + 9u];
																let v2876 = stack[v2874 + 10u];
																let v2877 = stack[v2874 + 11u];
																let v2878 = v2862 * 3u;
																let v2879 = stack[v2878 + 9u];
																let v2880 = stack[v2878 + 10u];
																let v2881 = stack[v2878 + 11u];
																let v2882 = (((v2871 * (bitcast<f32>(v2875) - bitcast<f32>(v2879))) + (v2872 * (bitcast<f32>(v2876) - bitcast<f32>(v2880)))) + (v2873 * (bitcast<f32>(v2877) - bitcast<f32>(v2881))));
																let v2883 = ((v2882 * 0.5f) * min(max((4f - ((abs(v2882) * 4f) / (sqrt((((v2871 * v2871) + (v2872 * v2872)) + (v2873 * v2873))) * 0.7f))), 0f), 1f));
																let v2884 = local1[v2855];
																let v2885 = bitcast<f32>(v2884);
																let v2886 = local1[v2862];
																let v2887 = bitcast<f32>(v2886);
																let v2888 = (v2856 + ((v2885 * v2887) * v2883));
																let v2889 = v2855 * 3u;
																let v2890 = stack[v2889 + 18u];
																let v2891 = stack[v2889 + 19u];
																let v2892 = stack[v2889 + 20u];
																let v2893 = v2862 * 3u;
																let v2894 = stack[v2893 + 18u];
																let v2895 = stack[v2893 + 19u];
																let v2896 = stack[v2893 + 20u];
																let v2897 = (v2857 + (((v2887 * bitcast<f32>(v2890)) + (v2885 * bitcast<f32>(v2894))) * v2883));
																let v2898 = (v2858 + (((v2887 * bitcast<f32>(v2891)) + (v2885 * bitcast<f32>(v2895))) * v2883));
																let v2899 = (v2859 + (((v2887 * bitcast<f32>(v2892)) + (v2885 * bitcast<f32>(v2896))) * v2883));
																if v2861 {
																	v2851 = v2888;
																	v2852 = v2897;
																	v2853 = v2898;
																	v2854 = v2899;
																	break;
																}
																else {
																	v2846 = v2860;
																	v2847 = v2888;
																	v2848 = v2897;
																	v2849 = v2898;
																	v2850 = v2899;
																	continue;
																}
															}
															var v2900 = v2364;
															var v2901 = v2363;
															var v2902 = v2362;
															var v2903 = v2360;
															if (!(v2851 >= 0f)) {
																let v2904 = min(max((((v2851 * 2f) / v42) + 2f), 0f), 1f);
																let v2905 = ((v2768 * v2854) + ((v2767 * v2853) + (v2766 * v2852)));
																let v2906 = (v2766 - ((v2852 - (v2766 * v2905)) * v2904));
																let v2907 = (v2767 - ((v2853 - (v2767 * v2905)) * v2904));
																let v2908 = (v2768 - ((v2854 - (v2768 * v2905)) * v2904));
																let v2909 = inverseSqrt((((v2908 * v2908) + ((v2906 * v2906) + (v2907 * v2907))) + 1e-30f));
																v2900 = (v2908 * v2909);
																v2901 = (v2907 * v2909);
																v2902 = (v2906 * v2909);
																v2903 = (v2360 + (abs(v2764) * min((-v2851), v42)));
															}
															v2842 = v2900;
															v2843 = v2901;
															v2844 = v2902;
															v2845 = v2903;
														}
														v2719 = v2842;
														v2720 = v2843;
														v2721 = v2844;
														v2722 = v2845;
													}
													var v2910 = u32();
													var v2911 = u32();
													var v2912 = f32();
													var v2913 = f32();
													var v2914 = f32();
													var v2915 = f32();
													var v2916 = f32();
													var v2917 = f32();
													var v2918 = f32();
													var v2919 = u32();
													var v2920 = v2584;
													var v2921 = true;
													if v1964 {
														let v2922 = colliders_[v537];
														let v2923 = v2922.z + v2713;
														let v2924 = ((v1860 * v2364) + ((v1858 * v2362) + (v1859 * v2363)));
														let v2925 = ((v1864 * v2364) + ((v1861 * v2362) + (v1863 * v2363)));
														let v2926 = ((v1868 * v2364) + ((v1865 * v2362) + (v1866 * v2363)));
														let v2927 = pool_[v2923 * 4u];
														let v2928 = bitcast<f32>(v2927);
														let v2929 = pool_[v2923 * 4u + 1u];
														let v2930 = bitcast<f32>(v2929);
														let v2931 = pool_[v2923 * 4u + 2u];
														let v2932 = bitcast<f32>(v2931);
														let v2933 = pool_[v2923 * 4u + 4u];
														let v2934 = pool_[v2923 * 4u + 5u];
														let v2935 = pool_[v2923 * 4u + 6u];
														let v2936 = (bitcast<f32>(v2933) - v2928);
														let v2937 = (bitcast<f32>(v2934) - v2930);
														let v2938 = (bitcast<f32>(v2935) - v2932);
														let v2939 = pool_[v2923 * 4u + 8u];
														let v2940 = pool_[v2923 * 4u + 9u];
														let v2941 = pool_[v2923 * 4u + 10u];
														let v2942 = (bitcast<f32>(v2939) - v2928);
														let v2943 = (bitcast<f32>(v2940) - v2930);
														let v2944 = (bitcast<f32>(v2941) - v2932);
														let v2945 = (((v2926 * ((v2936 * v2943) - (v2937 * v2942))) + ((v2924 * ((v2937 * v2944) - (v2938 * v2943))) + (v2925 * ((v2938 * v2942) - (v2936 * v2944))))) < 0f);
														var v2946 = 0f;
														var v2947 = 0u;
														var v2948 = f32();
														loop {
															let v2949 = v2946;
															let v2950 = v2947;
															let v2951 = (v2950 + v2713);
															let v2952 = (v2950 + 1u);
															let v2953 = (v2952 == 3u);
															let v2954 = (select(v2952, 0u, v2953) + v2713);
															let v2955 = v2922.z + v2954;
															let v2956 = pool_[v2955 * 4u];
															let v2957 = pool_[v2955 * 4u + 1u];
															let v2958 = pool_[v2955 * 4u + 2u];
															let v2959 = v2922.z + v2951;
															let v2960 = pool_[v2959 * 4u];
															let v2961 = pool_[v2959 * 4u + 1u];
															let v2962 = pool_[v2959 * 4u + 2u];
															let v2963 = (bitcast<f32>(v2956) - bitcast<f32>(v2960));
															let v2964 = (bitcast<f32>(v2957) - bitcast<f32>(v2961));
															let v2965 = (bitcast<f32>(v2958) - bitcast<f32>(v2962));
															let v2966 = v2712.x * 4u + v2951;
															let v2967 = pool_[v2966];
															let v2968 = v2712.x * 4u + v2954;
															let v2969 = pool_[v2968];
															let v2970 = ((v2963 * f32(i32((u32(i32((v2967 << 22u)) >> 22u) - u32(i32((v2969 << 22u)) >> 22u))))) + (v2964 * f32(i32((u32(i32((v2967 << 12u)) >> 22u) - u32(i32((v2969 << 12u)) >> 22u))))));
															let v2971 = ((v2965 * f32(i32((u32(i32((v2967 << 2u)) >> 22u) - u32(i32((v2969 << 2u)) >> 22u))))) + v2970);
															let v2972 = max(v2949, (select(v2971, (-v2971), v2945) / ((((v2963 * v2963) + (v2964 * v2964)) + (v2965 * v2965)) * 512f)));
															if v2953 {
																v2948 = v2972;
																break;
															}
															else {
																v2946 = v2972;
																v2947 = v2952;
																continue;
															}
														}
														let v2973 = colliders_[v537 + 23u];
														var v2974 = v1856;
														var v2975 = u32();
														var v2976 = f32();
														var v2977 = f32();
														var v2978 = f32();
														var v2979 = f32();
														var v2980 = f32();
														var v2981 = f32();
														var v2982 = f32();
														var v2983 = u32();
														var v2984 = v2584;
														if (!(bitcast<f32>(v2973.y) > 0f)) {
															let v2985 = (v2948 / sqrt(((v2926 * v2926) + ((v2924 * v2924) + (v2925 * v2925)))));
															let v2986 = select(0f, (-sqrt(v2985)), ((v38 * v2985) > 0.25f));
															let v2987 = (v2364 * v2986);
															let v2988 = (v2363 * v2986);
															let v2989 = (v2362 * v2986);
															let v2990 = colliders_[v537 + 24u];
															let v2991 = (v37 * bitcast<f32>(v2990.y));
															let v2992 = (v37 * bitcast<f32>(v2990.z));
															let v2993 = (v37 * bitcast<f32>(v2990.w));
															let v2994 = (v2722 + (v38 * min((((((v2991 + v2992) + v2993) * 0.7853982f) / (((v2991 * v2993) + ((v2991 * v2992) + (v2992 * v2993))) + 1e-20f)) * 0.03f), 0.1f)));
															let v2995 = colliders_[v537 + 17u];
															let v2996 = bitcast<f32>(v2995.z);
															let v2997 = bitcast<f32>(v2995.w);
															let v2998 = colliders_[v537 + 18u];
															let v2999 = bitcast<f32>(v2998.x);
															let v3000 = bitcast<f32>(v2998.y);
															let v3001 = bitcast<f32>(v2998.z);
															let v3002 = bitcast<f32>(v2998.w);
															let v3003 = colliders_[v537 + 19u];
															let v3004 = bitcast<f32>(v3003.x);
															let v3005 = bitcast<f32>(v3003.y);
															let v3006 = bitcast<f32>(v3003.z);
															let v3007 = (((v2721 * v2996) + (v2720 * v3000)) + (v2719 * v3004));
															let v3008 = (((v2721 * v2997) + (v2720 * v3001)) + (v2719 * v3005));
															let v3009 = (((v2721 * v2999) + (v2720 * v3002)) + (v2719 * v3006));
															let v3010 = (((v2989 * v2996) + (v2988 * v3000)) + (v2987 * v3004));
															let v3011 = (((v2989 * v2997) + (v2988 * v3001)) + (v2987 * v3005));
															let v3012 = (((v2989 * v2999) + (v2988 * v3002)) + (v2987 * v3006));
															var v3013 = 0u;
															var v3014 = true;
															if (v1856 != 0u) {
																let v3015 = (!((((v3010 * v3010) + (v3011 * v3011)) + (v3012 * v3012)) == 0f));
																let v3016 = (v3007 * v2994);
																let v3017 = (v3008 * v2994);
																let v3018 = (v2994 * v3009);
																var v3019 = 0u;
																var v3020 = bool();
																var v3021 = u32();
																loop {
																	let v3022 = v3019;
																	let v3023 = v3022 * 2u;
																	let v3024 = stack[v3023 * 4u + 67u];
																	let v3025 = bitcast<f32>(v3024);
																	var v3026 = u32();
																	var v3027 = true;
																	var v3028 = v3022;
																	var v3029 = true;
																	if (v3025 <= v2994) {
																		let v3030 = stack[v3023 * 4u + 64u];
																		let v3031 = bitcast<f32>(v3030);
																		let v3032 = stack[v3023 * 4u + 65u];
																		let v3033 = bitcast<f32>(v3032);
																		let v3034 = stack[v3023 * 4u + 66u];
																		let v3035 = bitcast<f32>(v3034);
																		let v3036 = (((v3007 * v3031) + (v3008 * v3033)) + (v3009 * v3035));
																		var v3037 = bool();
																		var v3038 = false;
																		var v3039 = true;
																		if v3015 {
																			var v3040 = bool();
																			var v3041 = false;
																			if (!(v3036 > 0.48f)) {
																				v3040 = ((v3025 - ((v3018 * v3035) + ((v3016 * v3031) + (v3017 * v3033)))) <= (abs(v3025) * 0.3f));
																				v3041 = true;
																			}
																			v3037 = v3040;
																			v3038 = v3041;
																			v3039 = false;
																		}
																		var v3042 = v3037;
																		var v3043 = v3038;
																		if v3039 {
																			v3042 = (v3036 > 0.95f);
																			v3043 = true;
																		}
																		var v3044 = u32();
																		var v3045 = v3039;
																		var v3046 = true;
																		if v3043 {
																			var v3047 = u32();
																			var v3048 = false;
																			var v3049 = true;
																			if (!v3042) {
																				let v3050 = (v3022 + 1u);
																				v3047 = v3050;
																				v3048 = true;
																				v3049 = (v3050 == v1856);
																			}
																			v3044 = v3047;
																			v3045 = v3048;
																			v3046 = v3049;
																		}
																		v3026 = v3044;
																		v3027 = v3045;
																		v3028 = v1856;
																		v3029 = v3046;
																	}
																	if v3029 {
																		v3020 = v3027;
																		v3021 = v3028;
																		break;
																	}
																	else {
																		v3019 = v3026;
																		continue;
																	}
																}
																v3013 = v3021;
																v3014 = v3020;
															}
															var v3051 = v1856;
															var v3052 = u32();
															var v3053 = f32();
															var v3054 = f32();
															var v3055 = f32();
															var v3056 = f32();
															var v3057 = f32();
															var v3058 = f32();
															var v3059 = f32();
															var v3060 = u32();
															var v3061 = v2584;
															if v3014 {
																var v3062 = v3013;
																var v3063 = v536;
																var v3064 = v3012;
																var v3065 = v3011;
																var v3066 = v3010;
																var v3067 = v2994;
																var v3068 = v3009;
																var v3069 = v3008;
																var v3070 = v3007;
																if (v3013 < v1856) {
																	let v3071 = (abs(v2994) * 0.3f);
																	var v3072 = v3013;
																	var v3073 = v3013;
																	var v3074 = v536;
																	var v3075 = v3012;
																	var v3076 = v3011;
																	var v3077 = v3010;
																	var v3078 = v2994;
																	var v3079 = v3009;
																	var v3080 = v3008;
																	var v3081 = v3007;
																	var v3082 = f32();
																	var v3083 = f32();
																	var v3084 = f32();
																	var v3085 = f32();
																	var v3086 = f32();
																	var v3087 = f32();
																	var v3088 = f32();
																	var v3089 = u32();
																	var v3090 = u32();
																	loop {
																		let v3091 = v3072;
																		let v3092 = v3073;
																		let v3093 = v3074;
																		let v3094 = v3075;
																		let v3095 = v3076;
																		let v3096 = v3077;
																		let v3097 = v3078;
																		let v3098 = v3079;
																		let v3099 = v3080;
																		let v3100 = v3081;
																		let v3101 = v3091 * 2u;
																		let v3102 = stack[v3101 * 4u + 64u];
																		let v3103 = bitcast<f32>(v3102);
																		let v3104 = stack[v3101 * 4u + 65u];
																		let v3105 = bitcast<f32>(v3104);
																		let v3106 = stack[v3101 * 4u + 66u];
																		let v3107 = bitcast<f32>(v3106);
																		let v3108 = stack[v3101 * 4u + 67u];
																		let v3109 = bitcast<f32>(v3108);
																		let v3110 = stack[v3101 * 4u + 68u];
																		let v3111 = bitcast<f32>(v3110);
																		let v3112 = stack[v3101 * 4u + 69u];
																		let v3113 = bitcast<f32>(v3112);
																		let v3114 = stack[v3101 * 4u + 70u];
																		let v3115 = bitcast<f32>(v3114);
																		let v3116 = stack[v3101 * 4u + 71u];
																		let v3117 = (((v3007 * v3103) + (v3008 * v3105)) + (v3009 * v3107));
																		var v3118 = bool();
																		var v3119 = false;
																		var v3120 = true;
																		if (!((((v3111 * v3111) + (v3113 * v3113)) + (v3115 * v3115)) == 0f)) {
																			var v3121 = bool();
																			var v3122 = false;
																			if (!(v3117 > 0.48f)) {
																				v3121 = ((v2994 - ((v3009 * (v3107 * v3109)) + ((v3007 * (v3103 * v3109)) + (v3008 * (v3105 * v3109))))) <= v3071);
																				v3122 = true;
																			}
																			v3118 = v3121;
																			v3119 = v3122;
																			v3120 = false;
																		}
																		var v3123 = v3118;
																		var v3124 = v3119;
																		if v3120 {
																			v3123 = (v3117 > 0.95f);
																			v3124 = true;
																		}
																		var v3125 = v3100;
																		var v3126 = v3099;
																		var v3127 = v3098;
																		var v3128 = v3097;
																		var v3129 = v3096;
																		var v3130 = v3095;
																		var v3131 = v3094;
																		var v3132 = v3093;
																		var v3133 = v3092;
																		if v3124 {
																			var v3134 = v3092;
																			var v3135 = v3093;
																			var v3136 = v3094;
																			var v3137 = v3095;
																			var v3138 = v3096;
																			var v3139 = v3097;
																			var v3140 = v3098;
																			var v3141 = v3099;
																			var v3142 = v3100;
																			if (!v3123) {
																				let v3143 = v3092 * 2u;
																				stack[v3143 * 4u + 64u] = bitcast<u32>(v3100);
																				stack[v3143 * 4u + 65u] = bitcast<u32>(v3099);
																				stack[v3143 * 4u + 66u] = bitcast<u32>(v3098);
																				stack[v3143 * 4u + 67u] = bitcast<u32>(v3097);
																				stack[v3143 * 4u + 68u] = bitcast<u32>(v3096);
																				stack[v3143 * 4u + 69u] = bitcast<u32>(v3095);
																				stack[v3143 * 4u + 70u] = bitcast<u32>(v3094);
																				stack[v3143 * 4u + 71u] = v3093;
																				v3134 = (v3092 + 1u);
																				v3135 = v3116;
																				v3136 = v3115;
																				v3137 = v3113;
																				v3138 = v3111;
																				v3139 = v3109;
																				v3140 = v3107;
																				v3141 = v3105;
																				v3142 = v3103;
																			}
																			v3125 = v3142;
																			v3126 = v3141;
																			v3127 = v3140;
																			v3128 = v3139;
																			v3129 = v3138;
																			v3130 = v3137;
																			v3131 = v3136;
																			v3132 = v3135;
																			v3133 = v3134;
																		}
																		let v3144 = (v3091 + 1u);
																		if (v3144 == v1856) {
																			v3082 = v3125;
																			v3083 = v3126;
																			v3084 = v3127;
																			v3085 = v3128;
																			v3086 = v3129;
																			v3087 = v3130;
																			v3088 = v3131;
																			v3089 = v3132;
																			v3090 = v3133;
																			break;
																		}
																		else {
																			v3072 = v3144;
																			v3073 = v3133;
																			v3074 = v3132;
																			v3075 = v3131;
																			v3076 = v3130;
																			v3077 = v3129;
																			v3078 = v3128;
																			v3079 = v3127;
																			v3080 = v3126;
																			v3081 = v3125;
																			continue;
																		}
																	}
																	v3062 = v3090;
																	v3063 = v3089;
																	v3064 = v3088;
																	v3065 = v3087;
																	v3066 = v3086;
																	v3067 = v3085;
																	v3068 = v3084;
																	v3069 = v3083;
																	v3070 = v3082;
																}
																v3051 = v3062;
																v3052 = v3063;
																v3053 = v3064;
																v3054 = v3065;
																v3055 = v3066;
																v3056 = v3067;
																v3057 = v3068;
																v3058 = v3069;
																v3059 = v3070;
																v3060 = v3062;
																v3061 = (v3062 < 4u);
															}
															v2974 = v3051;
															v2975 = v3052;
															v2976 = v3053;
															v2977 = v3054;
															v2978 = v3055;
															v2979 = v3056;
															v2980 = v3057;
															v2981 = v3058;
															v2982 = v3059;
															v2983 = v3060;
															v2984 = v3061;
														}
														v2910 = v2974;
														v2911 = v2975;
														v2912 = v2976;
														v2913 = v2977;
														v2914 = v2978;
														v2915 = v2979;
														v2916 = v2980;
														v2917 = v2981;
														v2918 = v2982;
														v2919 = v2983;
														v2920 = v2984;
														v2921 = false;
													}
													var v3145 = v2910;
													var v3146 = v2911;
													var v3147 = v2912;
													var v3148 = v2913;
													var v3149 = v2914;
													var v3150 = v2915;
													var v3151 = v2916;
													var v3152 = v2917;
													var v3153 = v2918;
													var v3154 = v2919;
													var v3155 = v2920;
													if v2921 {
														let v3156 = colliders_[v537];
														var v3157 = f32();
														var v3158 = f32();
														var v3159 = f32();
														var v3160 = f32();
														var v3161 = f32();
														var v3162 = f32();
														var v3163 = f32();
														var v3164 = f32();
														var v3165 = f32();
														var v3166 = f32();
														var v3167 = true;
														if ((v2718 & 1073741824u) != 0u) {
															let v3168 = (v2360 * v2362);
															let v3169 = (v2360 * v2363);
															let v3170 = (v2360 * v2364);
															let v3171 = (v583 - v3170);
															let v3172 = (v582 - v3169);
															let v3173 = (v581 - v3168);
															let v3174 = v3156.z + v2713;
															let v3175 = pool_[v3174 * 4u];
															let v3176 = bitcast<f32>(v3175);
															let v3177 = pool_[v3174 * 4u + 1u];
															let v3178 = bitcast<f32>(v3177);
															let v3179 = pool_[v3174 * 4u + 2u];
															let v3180 = bitcast<f32>(v3179);
															let v3181 = ((((v1858 * v3176) + (v1861 * v3178)) + (v1865 * v3180)) - v3173);
															let v3182 = ((((v1859 * v3176) + (v1863 * v3178)) + (v1866 * v3180)) - v3172);
															let v3183 = ((((v1860 * v3176) + (v1864 * v3178)) + (v1868 * v3180)) - v3171);
															let v3184 = pool_[v3174 * 4u + 4u];
															let v3185 = bitcast<f32>(v3184);
															let v3186 = pool_[v3174 * 4u + 5u];
															let v3187 = bitcast<f32>(v3186);
															let v3188 = pool_[v3174 * 4u + 6u];
															let v3189 = bitcast<f32>(v3188);
															let v3190 = ((((v1858 * v3185) + (v1861 * v3187)) + (v1865 * v3189)) - v3173);
															let v3191 = ((((v1859 * v3185) + (v1863 * v3187)) + (v1866 * v3189)) - v3172);
															let v3192 = ((((v1860 * v3185) + (v1864 * v3187)) + (v1868 * v3189)) - v3171);
															let v3193 = pool_[v3174 * 4u + 8u];
															let v3194 = bitcast<f32>(v3193);
															let v3195 = pool_[v3174 * 4u + 9u];
															let v3196 = bitcast<f32>(v3195);
															let v3197 = pool_[v3174 * 4u + 10u];
															let v3198 = bitcast<f32>(v3197);
															let v3199 = ((((v1858 * v3194) + (v1861 * v3196)) + (v1865 * v3198)) - v3173);
															let v3200 = ((((v1859 * v3194) + (v1863 * v3196)) + (v1866 * v3198)) - v3172);
															let v3201 = ((((v1860 * v3194) + (v1864 * v3196)) + (v1868 * v3198)) - v3171);
															let v3202 = (v2360 * 0.01f);
															var v3203 = v3183;
															var v3204 = v3182;
															var v3205 = v3181;
															if (i32(v2715) <= i32(4294967295u)) {
																let v3206 = (v3190 - v3181);
																let v3207 = (v3191 - v3182);
																let v3208 = (v3192 - v3183);
																let v3209 = inverseSqrt((((v3208 * v3208) + ((v3206 * v3206) + (v3207 * v3207))) + 1e-30f));
																let v3210 = (v3206 * v3209);
																let v3211 = (v3207 * v3209);
																let v3212 = (v3208 * v3209);
																v3203 = ((v3181 * v3211) - (v3182 * v3210));
																v3204 = ((v3183 * v3210) - (v3181 * v3212));
																v3205 = ((v3182 * v3212) - (v3183 * v3211));
															}
															var v3213 = 0u;
															if ((v2715 & 1073741824u) != 0u) {
																v3213 = u32((sqrt(((v3203 * v3203) + ((v3204 * v3204) + (v3205 * v3205)))) < v3202));
															}
															var v3214 = v3192;
															var v3215 = v3191;
															var v3216 = v3190;
															if (i32(v2716) <= i32(4294967295u)) {
																let v3217 = (v3199 - v3190);
																let v3218 = (v3200 - v3191);
																let v3219 = (v3201 - v3192);
																let v3220 = inverseSqrt((((v3219 * v3219) + ((v3217 * v3217) + (v3218 * v3218))) + 1e-30f));
																let v3221 = (v3217 * v3220);
																let v3222 = (v3218 * v3220);
																let v3223 = (v3219 * v3220);
																v3214 = ((v3190 * v3222) - (v3191 * v3221));
																v3215 = ((v3192 * v3221) - (v3190 * v3223));
																v3216 = ((v3191 * v3223) - (v3192 * v3222));
															}
															var v3224 = v3213;
															if ((v2716 & 1073741824u) != 0u) {
																v3224 = (v3213 | u32((sqrt(((v3214 * v3214) + ((v3215 * v3215) + (v3216 * v3216)))) < v3202)));
															}
															var v3225 = v3201;
															var v3226 = v3200;
															var v3227 = v3199;
															if (i32(v2717) <= i32(4294967295u)) {
																let v3228 = (v3181 - v3199);
																let v3229 = (v3182 - v3200);
																let v3230 = (v3183 - v3201);
																let v3231 = inverseSqrt((((v3230 * v3230) + ((v3228 * v3228) + (v3229 * v3229))) + 1e-30f));
																let v3232 = (v3228 * v3231);
																let v3233 = (v3229 * v3231);
																let v3234 = (v3230 * v3231);
																v3225 = ((v3199 * v3233) - (v3200 * v3232));
																v3226 = ((v3201 * v3232) - (v3199 * v3234));
																v3227 = ((v3200 * v3234) - (v3201 * v3233));
															}
															var v3235 = v3224;
															if ((v2717 & 1073741824u) != 0u) {
																v3235 = (v3224 | u32((sqrt(((v3225 * v3225) + ((v3226 * v3226) + (v3227 * v3227)))) < v3202)));
															}
															var v3236 = v2364;
															var v3237 = v2363;
															var v3238 = v2362;
															var v3239 = v2360;
															if (v3235 != 0u) {
																let v3240 = (v3190 - v3181);
																let v3241 = (v3191 - v3182);
																let v3242 = (v3192 - v3183);
																let v3243 = (v3199 - v3181);
																let v3244 = (v3200 - v3182);
																let v3245 = (v3201 - v3183);
																let v3246 = ((v3241 * v3245) - (v3242 * v3244));
																let v3247 = ((v3242 * v3243) - (v3240 * v3245));
																let v3248 = ((v3240 * v3244) - (v3241 * v3243));
																let v3249 = inverseSqrt((((v3248 * v3248) + ((v3246 * v3246) + (v3247 * v3247))) + 1e-30f));
																let v3250 = (v3246 * v3249);
																let v3251 = (v3247 * v3249);
																let v3252 = (v3248 * v3249);
																let v3253 = ((v3170 * v3252) + ((v3168 * v3250) + (v3169 * v3251)));
																let v3254 = (v3168 - (v3250 * v3253));
																let v3255 = (v3169 - (v3251 * v3253));
																let v3256 = (v3170 - (v3252 * v3253));
																let v3257 = (v3168 + (v3254 * 2f));
																let v3258 = (v3169 + (v3255 * 2f));
																let v3259 = (v3170 + (v3256 * 2f));
																let v3260 = (v3168 + (v3254 * 8f));
																let v3261 = (v3169 + (v3255 * 8f));
																let v3262 = (v3170 + (v3256 * 8f));
																let v3263 = inverseSqrt((((v3262 * v3262) + ((v3260 * v3260) + (v3261 * v3261))) + 1e-30f));
																v3236 = (v3263 * v3262);
																v3237 = (v3263 * v3261);
																v3238 = (v3263 * v3260);
																v3239 = sqrt(((v3259 * v3259) + ((v3257 * v3257) + (v3258 * v3258))));
															}
															v3157 = v3236;
															v3158 = v3237;
															v3159 = v3238;
															v3160 = v3239;
															v3161 = v3185;
															v3162 = v3187;
															v3163 = v3189;
															v3164 = v3176;
															v3165 = v3178;
															v3166 = v3180;
															v3167 = false;
														}
														var v3264 = v3166;
														var v3265 = v3165;
														var v3266 = v3164;
														var v3267 = v3163;
														var v3268 = v3162;
														var v3269 = v3161;
														var v3270 = v3160;
														var v3271 = v3159;
														var v3272 = v3158;
														var v3273 = v3157;
														if v3167 {
															let v3274 = v3156.z + v2713;
															let v3275 = pool_[v3274 * 4u + 4u];
															let v3276 = pool_[v3274 * 4u + 5u];
															let v3277 = pool_[v3274 * 4u + 6u];
															let v3278 = pool_[v3274 * 4u];
															let v3279 = pool_[v3274 * 4u + 1u];
															let v3280 = pool_[v3274 * 4u + 2u];
															v3264 = bitcast<f32>(v3280);
															v3265 = bitcast<f32>(v3279);
															v3266 = bitcast<f32>(v3278);
															v3267 = bitcast<f32>(v3277);
															v3268 = bitcast<f32>(v3276);
															v3269 = bitcast<f32>(v3275);
															v3270 = v2360;
															v3271 = v2362;
															v3272 = v2363;
															v3273 = v2364;
														}
														let v3281 = v3156.z + v2713;
														let v3282 = (v3269 - v3266);
														let v3283 = (v3268 - v3265);
														let v3284 = (v3267 - v3264);
														let v3285 = (((v1858 * v3282) + (v1861 * v3283)) + (v1865 * v3284));
														let v3286 = (((v1859 * v3282) + (v1863 * v3283)) + (v1866 * v3284));
														let v3287 = (((v1860 * v3282) + (v1864 * v3283)) + (v1868 * v3284));
														let v3288 = inverseSqrt((((v3287 * v3287) + ((v3285 * v3285) + (v3286 * v3286))) + 1e-30f));
														let v3289 = (v3288 * v3285);
														let v3290 = (v3288 * v3286);
														let v3291 = (v3288 * v3287);
														var v3292 = v2362;
														var v3293 = v2363;
														var v3294 = v2364;
														if (abs(((v2364 * v3291) + ((v2362 * v3289) + (v2363 * v3290)))) < 0.001f) {
															v3292 = ((v2363 * v3291) - (v2364 * v3290));
															v3293 = ((v2364 * v3289) - (v2362 * v3291));
															v3294 = ((v2362 * v3290) - (v2363 * v3289));
														}
														let v3295 = pool_[v3281 * 4u + 8u];
														let v3296 = bitcast<f32>(v3295);
														let v3297 = pool_[v3281 * 4u + 9u];
														let v3298 = bitcast<f32>(v3297);
														let v3299 = pool_[v3281 * 4u + 10u];
														let v3300 = bitcast<f32>(v3299);
														let v3301 = (v3296 - v3269);
														let v3302 = (v3298 - v3268);
														let v3303 = (v3300 - v3267);
														let v3304 = (((v1858 * v3301) + (v1861 * v3302)) + (v1865 * v3303));
														let v3305 = (((v1859 * v3301) + (v1863 * v3302)) + (v1866 * v3303));
														let v3306 = (((v1860 * v3301) + (v1864 * v3302)) + (v1868 * v3303));
														let v3307 = inverseSqrt((((v3306 * v3306) + ((v3304 * v3304) + (v3305 * v3305))) + 1e-30f));
														let v3308 = (v3307 * v3304);
														let v3309 = (v3307 * v3305);
														let v3310 = (v3307 * v3306);
														var v3311 = v3292;
														var v3312 = v3293;
														var v3313 = v3294;
														if (abs(((v2364 * v3310) + ((v2362 * v3308) + (v2363 * v3309)))) < 0.001f) {
															v3311 = ((v2363 * v3310) - (v2364 * v3309));
															v3312 = ((v2364 * v3308) - (v2362 * v3310));
															v3313 = ((v2362 * v3309) - (v2363 * v3308));
														}
														let v3314 = (v3266 - v3296);
														let v3315 = (v3265 - v3298);
														let v3316 = (v3264 - v3300);
														let v3317 = (((v1858 * v3314) + (v1861 * v3315)) + (v1865 * v3316));
														let v3318 = (((v1859 * v3314) + (v1863 * v3315)) + (v1866 * v3316));
														let v3319 = (((v1860 * v3314) + (v1864 * v3315)) + (v1868 * v3316));
														let v3320 = inverseSqrt((((v3319 * v3319) + ((v3317 * v3317) + (v3318 * v3318))) + 1e-30f));
														let v3321 = (v3317 * v3320);
														let v3322 = (v3318 * v3320);
														let v3323 = (v3319 * v3320);
														var v3324 = v3311;
														var v3325 = v3312;
														var v3326 = v3313;
														if (abs(((v2364 * v3323) + ((v2362 * v3321) + (v2363 * v3322)))) < 0.001f) {
															v3324 = ((v2363 * v3323) - (v2364 * v3322));
															v3325 = ((v2364 * v3321) - (v2362 * v3323));
															v3326 = ((v2362 * v3322) - (v2363 * v3321));
														}
														let v3327 = inverseSqrt(max(v2360, 1e-09f));
														let v3328 = colliders_[v537 + 23u];
														var v3329 = v1856;
														var v3330 = u32();
														var v3331 = f32();
														var v3332 = f32();
														var v3333 = f32();
														var v3334 = f32();
														var v3335 = f32();
														var v3336 = f32();
														var v3337 = f32();
														var v3338 = u32();
														var v3339 = v2920;
														if (!(bitcast<f32>(v3328.y) > 0f)) {
															let v3340 = (v3326 * v3327);
															let v3341 = (v3325 * v3327);
															let v3342 = (v3324 * v3327);
															let v3343 = colliders_[v537 + 24u];
															let v3344 = (v37 * bitcast<f32>(v3343.y));
															let v3345 = (v37 * bitcast<f32>(v3343.z));
															let v3346 = (v37 * bitcast<f32>(v3343.w));
															let v3347 = (((v2722 - v2360) + v3270) + (v38 * min((((((v3344 + v3345) + v3346) * 0.7853982f) / (((v3344 * v3346) + ((v3344 * v3345) + (v3345 * v3346))) + 1e-20f)) * 0.03f), 0.1f)));
															let v3348 = colliders_[v537 + 17u];
															let v3349 = bitcast<f32>(v3348.z);
															let v3350 = bitcast<f32>(v3348.w);
															let v3351 = colliders_[v537 + 18u];
															let v3352 = bitcast<f32>(v3351.x);
															let v3353 = bitcast<f32>(v3351.y);
															let v3354 = bitcast<f32>(v3351.z);
															let v3355 = bitcast<f32>(v3351.w);
															let v3356 = colliders_[v537 + 19u];
															let v3357 = bitcast<f32>(v3356.x);
															let v3358 = bitcast<f32>(v3356.y);
															let v3359 = bitcast<f32>(v3356.z);
															let v3360 = (((v3271 * v3349) + (v3272 * v3353)) + (v3273 * v3357));
															let v3361 = (((v3271 * v3350) + (v3272 * v3354)) + (v3273 * v3358));
															let v3362 = (((v3271 * v3352) + (v3272 * v3355)) + (v3273 * v3359));
															let v3363 = (((v3342 * v3349) + (v3341 * v3353)) + (v3340 * v3357));
															let v3364 = (((v3342 * v3350) + (v3341 * v3354)) + (v3340 * v3358));
															let v3365 = (((v3342 * v3352) + (v3341 * v3355)) + (v3340 * v3359));
															var v3366 = 0u;
															var v3367 = true;
															if (v1856 != 0u) {
																let v3368 = (!((((v3363 * v3363) + (v3364 * v3364)) + (v3365 * v3365)) == 0f));
																let v3369 = (v3360 * v3347);
																let v3370 = (v3361 * v3347);
																let v3371 = (v3347 * v3362);
																var v3372 = 0u;
																var v3373 = bool();
																var v3374 = u32();
																loop {
																	let v3375 = v3372;
																	let v3376 = v3375 * 2u;
																	let v3377 = stack[v3376 * 4u + 67u];
																	let v3378 = bitcast<f32>(v3377);
																	var v3379 = u32();
																	var v3380 = true;
																	var v3381 = v3375;
																	var v3382 = true;
																	if (v3378 <= v3347) {
																		let v3383 = stack[v3376 * 4u + 64u];
																		let v3384 = bitcast<f32>(v3383);
																		let v3385 = stack[v3376 * 4u + 65u];
																		let v3386 = bitcast<f32>(v3385);
																		let v3387 = stack[v3376 * 4u + 66u];
																		let v3388 = bitcast<f32>(v3387);
																		let v3389 = (((v3360 * v3384) + (v3361 * v3386)) + (v3362 * v3388));
																		var v3390 = bool();
																		var v3391 = false;
																		var v3392 = true;
																		if v3368 {
																			var v3393 = bool();
																			var v3394 = false;
																			if (!(v3389 > 0.48f)) {
																				v3393 = ((v3378 - ((v3371 * v3388) + ((v3369 * v3384) + (v3370 * v3386)))) <= (abs(v3378) * 0.3f));
																				v3394 = true;
																			}
																			v3390 = v3393;
																			v3391 = v3394;
																			v3392 = false;
																		}
																		var v3395 = v3390;
																		var v3396 = v3391;
																		if v3392 {
																			v3395 = (v3389 > 0.95f);
																			v3396 = true;
																		}
																		var v3397 = u32();
																		var v3398 = v3392;
																		var v3399 = true;
																		if v3396 {
																			var v3400 = u32();
																			var v3401 = false;
																			var v3402 = true;
																			if (!v3395) {
																				let v3403 = (v3375 + 1u);
																				v3400 = v3403;
																				v3401 = true;
																				v3402 = (v3403 == v1856);
																			}
																			v3397 = v3400;
																			v3398 = v3401;
																			v3399 = v3402;
																		}
																		v3379 = v3397;
																		v3380 = v3398;
																		v3381 = v1856;
																		v3382 = v3399;
																	}
																	if v3382 {
																		v3373 = v3380;
																		v3374 = v3381;
																		break;
																	}
																	else {
																		v3372 = v3379;
																		continue;
																	}
																}
																v3366 = v3374;
																v3367 = v3373;
															}
															var v3404 = v1856;
															var v3405 = u32();
															var v3406 = f32();
															var v3407 = f32();
															var v3408 = f32();
															var v3409 = f32();
															var v3410 = f32();
															var v3411 = f32();
															var v3412 = f32();
															var v3413 = u32();
															var v3414 = v2920;
															if v3367 {
																var v3415 = v3366;
																var v3416 = v536;
																var v3417 = v3365;
																var v3418 = v3364;
																var v3419 = v3363;
																var v3420 = v3347;
																var v3421 = v3362;
																var v3422 = v3361;
																var v3423 = v3360;
																if (v3366 < v1856) {
																	let v3424 = (abs(v3347) * 0.3f);
																	var v3425 = v3366;
																	var v3426 = v3366;
																	var v3427 = v536;
																	var v3428 = v3365;
																	var v3429 = v3364;
																	var v3430 = v3363;
																	var v3431 = v3347;
																	var v3432 = v3362;
																	var v3433 = v3361;
																	var v3434 = v3360;
																	var v3435 = f32();
																	var v3436 = f32();
																	var v3437 = f32();
																	var v3438 = f32();
																	var v3439 = f32();
																	var v3440 = f32();
																	var v3441 = f32();
																	var v3442 = u32();
																	var v3443 = u32();
																	loop {
																		let v3444 = v3425;
																		let v3445 = v3426;
																		let v3446 = v3427;
																		let v3447 = v3428;
																		let v3448 = v3429;
																		let v3449 = v3430;
																		let v3450 = v3431;
																		let v3451 = v3432;
																		let v3452 = v3433;
																		let v3453 = v3434;
																		let v3454 = v3444 * 2u;
																		let v3455 = stack[v3454 * 4u + 64u];
																		let v3456 = bitcast<f32>(v3455);
																		let v3457 = stack[v3454 * 4u + 65u];
																		let v3458 = bitcast<f32>(v3457);
																		let v3459 = stack[v3454 * 4u + 66u];
																		let v3460 = bitcast<f32>(v3459);
																		let v3461 = stack[v3454 * 4u + 67u];
																		let v3462 = bitcast<f32>(v3461);
																		let v3463 = stack[v3454 * 4u + 68u];
																		let v3464 = bitcast<f32>(v3463);
																		let v3465 = stack[v3454 * 4u + 69u];
																		let v3466 = bitcast<f32>(v3465);
																		let v3467 = stack[v3454 * 4u + 70u];
																		let v3468 = bitcast<f32>(v3467);
																		let v3469 = stack[v3454 * 4u + 71u];
																		let v3470 = (((v3360 * v3456) + (v3361 * v3458)) + (v3362 * v3460));
																		var v3471 = bool();
																		var v3472 = false;
																		var v3473 = true;
																		if (!((((v3464 * v3464) + (v3466 * v3466)) + (v3468 * v3468)) == 0f)) {
																			var v3474 = bool();
																			var v3475 = false;
																			if (!(v3470 > 0.48f)) {
																				v3474 = ((v3347 - ((v3362 * (v3460 * v3462)) + ((v3360 * (v3456 * v3462)) + (v3361 * (v3458 * v3462))))) <= v3424);
																				v3475 = true;
																			}
																			v3471 = v3474;
																			v3472 = v3475;
																			v3473 = false;
																		}
																		var v3476 = v3471;
																		var v3477 = v3472;
																		if v3473 {
																			v3476 = (v3470 > 0.95f);
																			v3477 = true;
																		}
																		var v3478 = v3453;
																		var v3479 = v3452;
																		var v3480 = v3451;
																		var v3481 = v3450;
																		var v3482 = v3449;
																		var v3483 = v3448;
																		var v3484 = v3447;
																		var v3485 = v3446;
																		var v3486 = v3445;
																		if v3477 {
																			var v3487 = v3445;
																			var v3488 = v3446;
																			var v3489 = v3447;
																			var v3490 = v3448;
																			var v3491 = v3449;
																			var v3492 = v3450;
																			var v3493 = v3451;
																			var v3494 = v3452;
																			var v3495 = v3453;
																			if (!v3476) {
																				let v3496 = v3445 * 2u;
																				stack[v3496 * 4u + 64u] = bitcast<u32>(v3453);
																				stack[v3496 * 4u + 65u] = bitcast<u32>(v3452);
																				stack[v3496 * 4u + 66u] = bitcast<u32>(v3451);
																				stack[v3496 * 4u + 67u] = bitcast<u32>(v3450);
																				stack[v3496 * 4u + 68u] = bitcast<u32>(v3449);
																				stack[v3496 * 4u + 69u] = bitcast<u32>(v3448);
																				stack[v3496 * 4u + 70u] = bitcast<u32>(v3447);
																				stack[v3496 * 4u + 71u] = v3446;
																				v3487 = (v3445 + 1u);
																				v3488 = v3469;
																				v3489 = v3468;
																				v3490 = v3466;
																				v3491 = v3464;
																				v3492 = v3462;
																				v3493 = v3460;
																				v3494 = v3458;
																				v3495 = v3456;
																			}
																			v3478 = v3495;
																			v3479 = v3494;
																			v3480 = v3493;
																			v3481 = v3492;
																			v3482 = v3491;
																			v3483 = v3490;
																			v3484 = v3489;
																			v3485 = v3488;
																			v3486 = v3487;
																		}
																		let v3497 = (v3444 + 1u);
																		if (v3497 == v1856) {
																			v3435 = v3478;
																			v3436 = v3479;
																			v3437 = v3480;
																			v3438 = v3481;
																			v3439 = v3482;
																			v3440 = v3483;
																			v3441 = v3484;
																			v3442 = v3485;
																			v3443 = v3486;
																			break;
																		}
																		else {
																			v3425 = v3497;
																			v3426 = v3486;
																			v3427 = v3485;
																			v3428 = v3484;
																			v3429 = v3483;
																			v3430 = v3482;
																			v3431 = v3481;
																			v3432 = v3480;
																			v3433 = v3479;
																			v3434 = v3478;
																			continue;
																		}
																	}
																	v3415 = v3443;
																	v3416 = v3442;
																	v3417 = v3441;
																	v3418 = v3440;
																	v3419 = v3439;
																	v3420 = v3438;
																	v3421 = v3437;
																	v3422 = v3436;
																	v3423 = v3435;
																}
																v3404 = v3415;
																v3405 = v3416;
																v3406 = v3417;
																v3407 = v3418;
																v3408 = v3419;
																v3409 = v3420;
																v3410 = v3421;
																v3411 = v3422;
																v3412 = v3423;
																v3413 = v3415;
																v3414 = (v3415 < 4u);
															}
															v3329 = v3404;
															v3330 = v3405;
															v3331 = v3406;
															v3332 = v3407;
															v3333 = v3408;
															v3334 = v3409;
															v3335 = v3410;
															v3336 = v3411;
															v3337 = v3412;
															v3338 = v3413;
															v3339 = v3414;
														}
														v3145 = v3329;
														v3146 = v3330;
														v3147 = v3331;
														v3148 = v3332;
														v3149 = v3333;
														v3150 = v3334;
														v3151 = v3335;
														v3152 = v3336;
														v3153 = v3337;
														v3154 = v3338;
														v3155 = v3339;
													}
													v2701 = v3145;
													v2702 = v3146;
													v2703 = v3147;
													v2704 = v3148;
													v2705 = v3149;
													v2706 = v3150;
													v2707 = v3151;
													v2708 = v3152;
													v2709 = v3153;
													v2710 = v3154;
													v2711 = v3155;
												}
												var v3498 = v2701;
												if v2711 {
													let v3499 = v2710 * 2u;
													stack[v3499 * 4u + 64u] = bitcast<u32>(v2709);
													stack[v3499 * 4u + 65u] = bitcast<u32>(v2708);
													stack[v3499 * 4u + 66u] = bitcast<u32>(v2707);
													stack[v3499 * 4u + 67u] = bitcast<u32>(v2706);
													stack[v3499 * 4u + 68u] = bitcast<u32>(v2705);
													stack[v3499 * 4u + 69u] = bitcast<u32>(v2704);
													stack[v3499 * 4u + 70u] = bitcast<u32>(v2703);
													stack[v3499 * 4u + 71u] = v2702;
													v3498 = (v2710 + 1u);
												}
												v2573 = v3498;
											}
											var v3500 = v1851;
											var v3501 = v1852;
											var v3502 = v1853;
											var v3503 = v1854;
											if (v1855 == 1u) {
												v3500 = v2364;
												v3501 = v2363;
												v3502 = v2362;
												v3503 = v2360;
											}
											let v3504 = (v1855 + 1u);
											v2365 = v2573;
											v2366 = v3504;
											v2367 = v3503;
											v2368 = v3502;
											v2369 = v3501;
											v2370 = v3500;
											v2371 = (v3504 == 4u);
										}
										if v2371 {
											v1846 = v2365;
											break;
										}
										else {
											v1836 = v2364;
											v1837 = v2363;
											v1838 = v2362;
											v1839 = v2360;
											v1840 = v2370;
											v1841 = v2369;
											v1842 = v2368;
											v1843 = v2367;
											v1844 = v2366;
											v1845 = v2365;
											continue;
										}
									}
									v1765 = v1846;
								}
								v876 = v1765;
							}
							let v3505 = colliders_[v537 + 20u];
							let v3506 = colliders_[v537 + 21u];
							let v3507 = bitcast<f32>(v3506.y);
							let v3508 = bitcast<f32>(v3506.z);
							let v3509 = bitcast<f32>(v3506.w);
							let v3510 = colliders_[v537 + 19u];
							let v3511 = (v22 - bitcast<f32>(v3510.w));
							let v3512 = (v23 - bitcast<f32>(v3505.x));
							let v3513 = (v24 - bitcast<f32>(v3505.y));
							let v3514 = (bitcast<f32>(v3505.z) + ((v3508 * v3513) - (v3509 * v3512)));
							let v3515 = (bitcast<f32>(v3505.w) + ((v3509 * v3511) - (v3507 * v3513)));
							let v3516 = (bitcast<f32>(v3506.x) + ((v3507 * v3512) - (v3508 * v3511)));
							let v3517 = (sqrt(((v3516 * v3516) + ((v3514 * v3514) + (v3515 * v3515)))) * 2f);
							let v3518 = colliders_[v537 + 22u];
							let v3519 = (v867 - (v40 * v3517));
							let v3520 = min(v533, v3519);
							let v3521 = min(v535, (v3519 - select(3e+38f, (v39 * v3517), (v3518.w == 4294967295u))));
							let v3522 = (v532 + 1u);
							if (v3522 == v524) {
								v529 = v3520;
								v530 = v3521;
								v531 = v876;
								break;
							}
							else {
								v525 = v3522;
								v526 = v3520;
								v527 = v876;
								v528 = v3521;
								continue;
							}
						}
						v521 = v529;
						v522 = v531;
						v523 = v530;
					}
					let v3523 = (v59 + 8u);
					if (v63 <= v3523) {
						v51 = v521;
						v52 = v522;
						v53 = v523;
						v54 = v64;
						break;
					}
					else {
						v46 = (v55 + 4294967288u);
						v47 = v523;
						v48 = v522;
						v49 = v521;
						v50 = v3523;
						continue;
					}
				}
				let v3524 = select(v51, min(v53, v54), (v53 > v26));
				if (v52 != 0u) {
					let v3525 = signature_[17u].x;
					let v3526 = signature_[15u].x;
					let v3527 = (v52 & 1u);
					var v3528 = 0u;
					var v3529 = true;
					if (v52 != 1u) {
						let v3530 = (v52 & 4294967294u);
						let v3531 = v3525 + v6 * 2u;
						var v3532 = 0u;
						loop {
							let v3533 = v3532;
							let v3534 = v3533 * 2u;
							let v3535 = v3531 + (v3533 * v3526) * 2u;
							let v3536 = stack[v3534 * 4u + 64u];
							let v3537 = stack[v3534 * 4u + 65u];
							let v3538 = stack[v3534 * 4u + 66u];
							let v3539 = stack[v3534 * 4u + 67u];
							let v3540 = stack[v3534 * 4u + 68u];
							let v3541 = stack[v3534 * 4u + 69u];
							let v3542 = stack[v3534 * 4u + 70u];
							let v3543 = stack[v3534 * 4u + 71u];
							contacts_[v3535] = vec4u(v3536, v3537, v3538, v3539);
							let v3544 = (v3533 | 1u);
							let v3545 = v3544 * 2u;
							let v3546 = v3531 + (v3544 * v3526) * 2u;
							let v3547 = stack[v3545 * 4u + 64u];
							let v3548 = stack[v3545 * 4u + 65u];
							let v3549 = stack[v3545 * 4u + 66u];
							let v3550 = stack[v3545 * 4u + 67u];
							let v3551 = stack[v3545 * 4u + 68u];
							let v3552 = stack[v3545 * 4u + 69u];
							let v3553 = stack[v3545 * 4u + 70u];
							let v3554 = stack[v3545 * 4u + 71u];
							contacts_[v3535 + 1u] = vec4u(v3540, v3541, v3542, v3543);
							contacts_[v3546] = vec4u(v3547, v3548, v3549, v3550);
							let v3555 = (v3533 + 2u);
							contacts_[v3546 + 1u] = vec4u(v3551, v3552, v3553, v3554);
							if (v3555 == v3530) {
								break;
							}
							else {
								v3532 = v3555;
								continue;
							}
						}
						v3528 = v3530;
						v3529 = (v3527 != 0u);
					}
					if v3529 {
						let v3556 = v3528 * 2u;
						let v3557 = v3525 + (v3528 * v3526) * 2u;
						let v3558 = v3557 + v6 * 2u;
						let v3559 = stack[v3556 * 4u + 64u];
						let v3560 = stack[v3556 * 4u + 65u];
						let v3561 = stack[v3556 * 4u + 66u];
						let v3562 = stack[v3556 * 4u + 67u];
						let v3563 = stack[v3556 * 4u + 68u];
						let v3564 = stack[v3556 * 4u + 69u];
						let v3565 = stack[v3556 * 4u + 70u];
						let v3566 = stack[v3556 * 4u + 71u];
						contacts_[v3558] = vec4u(v3559, v3560, v3561, v3562);
						contacts_[v3558 + 1u] = vec4u(v3563, v3564, v3565, v3566);
					}
				}
				let v3567 = signature_[16u].z;
				let v3568 = v3567 * 2u + v6;
				nearby_[v3568] = vec2u(v52, bitcast<u32>(v3524));
				v12 = false;
			}
			if v12 {
				let v3569 = signature_[16u].z;
				let v3570 = v3569 * 2u + v6;
				nearby_[v3570] = vec2u(0u, 4284592614u);
			}
		}
		if (signature_[8u].z != 0u) {
			let v3571 = state_[v7];
			if (v6 < v3571.x) {
				let v3572 = signature_[17u].z;
				let v3573 = v3572 * 4u + v6;
				beside_contact_[v3573] = 0u;
			}
		}
	}
}
