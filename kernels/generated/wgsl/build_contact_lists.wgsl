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
				let v39 = bitcast<f32>(signature_[1u].z);
				let v40 = bitcast<f32>(signature_[1u].x);
				let v41 = (v25 * 0.16f);
				let v42 = (v25 * 1.5f);
				let v43 = (0.23f / v25);
				var v44 = 0u;
				var v45 = 3e+38f;
				var v46 = 0u;
				var v47 = v26;
				var v48 = 0u;
				var v49 = f32();
				var v50 = u32();
				var v51 = f32();
				var v52 = f32();
				loop {
					let v53 = v44;
					let v54 = v45;
					let v55 = v46;
					let v56 = v47;
					let v57 = v48;
					var v58 = v54;
					var v59 = v55;
					var v60 = v56;
					var v61 = 0u;
					var v62 = 3e+38f;
					if v28 {
						var v63 = v34;
						var v64 = 0u;
						var v65 = v56;
						var v66 = v55;
						var v67 = v54;
						if v33 {
							let v68 = collider_bvh_[v35];
							let v69 = collider_bvh_[v35 + 1u];
							let v70 = max(max((bitcast<f32>(v68.x) - v22), ((v22 - bitcast<f32>(v69.x)) + 0f)), 0f);
							let v71 = max(max((bitcast<f32>(v68.y) - v23), ((v23 - bitcast<f32>(v69.y)) + 0f)), 0f);
							let v72 = max(max((bitcast<f32>(v68.z) - v24), ((v24 - bitcast<f32>(v69.z)) + 0f)), 0f);
							let v73 = (v57 == 0u);
							var v74 = v54;
							var v75 = v55;
							var v76 = v56;
							var v77 = 0u;
							var v78 = (((v70 * v70) + (v71 * v71)) + (v72 * v72));
							var v79 = (v69.w | (v68.w << 3u));
							var v80 = 3e+38f;
							var v81 = 0u;
							var v82 = f32();
							var v83 = u32();
							var v84 = f32();
							var v85 = u32();
							var v86 = f32();
							loop {
								let v87 = v74;
								let v88 = v75;
								let v89 = v76;
								let v90 = v77;
								let v91 = v78;
								let v92 = v79;
								let v93 = v80;
								let v94 = v81;
								let v95 = (v91 < v27);
								let v96 = (v92 & 7u);
								var v97 = v91;
								var v98 = v92;
								var v99 = v93;
								var v100 = v94;
								var v101 = v95;
								var v102 = v96;
								if (v95 & (v96 == 0u)) {
									var v103 = v94;
									var v104 = v93;
									var v105 = v92;
									var v106 = f32();
									var v107 = u32();
									var v108 = bool();
									var v109 = u32();
									var v110 = u32();
									var v111 = f32();
									loop {
										let v112 = v103;
										let v113 = v104;
										let v114 = v105;
										let v115 = v35 + (v114 >> 3u) * 2u;
										let v116 = collider_bvh_[v115];
										let v117 = collider_bvh_[v115 + 1u];
										let v118 = (v117.w | (v116.w << 3u));
										let v119 = max(max((bitcast<f32>(v116.x) - v22), ((v22 - bitcast<f32>(v117.x)) + 0f)), 0f);
										let v120 = max(max((bitcast<f32>(v116.y) - v23), ((v23 - bitcast<f32>(v117.y)) + 0f)), 0f);
										let v121 = max(max((bitcast<f32>(v116.z) - v24), ((v24 - bitcast<f32>(v117.z)) + 0f)), 0f);
										let v122 = (((v119 * v119) + (v120 * v120)) + (v121 * v121));
										let v123 = collider_bvh_[v115 + 2u];
										let v124 = collider_bvh_[v115 + 3u];
										let v125 = (v124.w | (v123.w << 3u));
										let v126 = max(max((bitcast<f32>(v123.x) - v22), ((v22 - bitcast<f32>(v124.x)) + 0f)), 0f);
										let v127 = max(max((bitcast<f32>(v123.y) - v23), ((v23 - bitcast<f32>(v124.y)) + 0f)), 0f);
										let v128 = max(max((bitcast<f32>(v123.z) - v24), ((v24 - bitcast<f32>(v124.z)) + 0f)), 0f);
										let v129 = (((v126 * v126) + (v127 * v127)) + (v128 * v128));
										let v130 = (v122 <= v129);
										let v131 = select(v122, v129, v130);
										let v132 = select(v125, v118, v130);
										let v133 = select(v129, v122, v130);
										var v134 = f32();
										var v135 = true;
										if (!(v131 < v27)) {
											v134 = min(v131, v113);
											v135 = false;
										}
										var v136 = v134;
										var v137 = v112;
										if v135 {
											stack[v112 * 2u] = select(v118, v125, v130);
											stack[v112 * 2u + 1u] = bitcast<u32>(v131);
											v136 = v113;
											v137 = (v112 + 1u);
										}
										let v138 = (v133 < v27);
										let v139 = (v132 & 7u);
										if (!(v138 & (v139 == 0u))) {
											v106 = v136;
											v107 = v137;
											v108 = v138;
											v109 = v139;
											v110 = v132;
											v111 = v133;
											break;
										}
										else {
											v103 = v137;
											v104 = v136;
											v105 = v132;
											continue;
										}
									}
									v97 = v111;
									v98 = v110;
									v99 = v106;
									v100 = v107;
									v101 = v108;
									v102 = v109;
								}
								var v140 = f32();
								var v141 = true;
								if (!v101) {
									v140 = min(v97, v99);
									v141 = false;
								}
								var v142 = v87;
								var v143 = v88;
								var v144 = v89;
								var v145 = v90;
								var v146 = v140;
								if v141 {
									var v147 = v90;
									var v148 = v89;
									var v149 = v88;
									var v150 = v87;
									if (v102 != 0u) {
										let v151 = (v98 >> 3u);
										var v152 = 0u;
										var v153 = v90;
										var v154 = v89;
										var v155 = v88;
										var v156 = v87;
										var v157 = f32();
										var v158 = u32();
										var v159 = f32();
										var v160 = u32();
										loop {
											let v161 = v152;
											let v162 = v153;
											let v163 = v154;
											let v164 = v155;
											let v165 = v156;
											let v166 = (v161 + v151);
											let v167 = v36 + v166 * 27u;
											let v168 = colliders_[v167 + 4u];
											var v169 = f32();
											var v170 = u32();
											var v171 = f32();
											var v172 = true;
											if (v168.x != 5u) {
												var v173 = v163;
												var v174 = v164;
												var v175 = v165;
												if v73 {
													let v176 = colliders_[v167 + 21u];
													let v177 = colliders_[v167 + 22u];
													let v178 = (v22 - bitcast<f32>(v176.w));
													let v179 = (v23 - bitcast<f32>(v177.x));
													let v180 = (v24 - bitcast<f32>(v177.y));
													let v181 = colliders_[v167 + 19u];
													let v182 = bitcast<f32>(v181.z);
													let v183 = bitcast<f32>(v181.w);
													let v184 = colliders_[v167 + 20u];
													let v185 = bitcast<f32>(v184.x);
													let v186 = (((v178 * v182) + (v179 * v183)) + (v180 * v185));
													let v187 = bitcast<f32>(v184.y);
													let v188 = bitcast<f32>(v184.z);
													let v189 = bitcast<f32>(v184.w);
													let v190 = (((v178 * v187) + (v179 * v188)) + (v180 * v189));
													let v191 = bitcast<f32>(v176.x);
													let v192 = bitcast<f32>(v176.y);
													let v193 = bitcast<f32>(v176.z);
													let v194 = (((v178 * v191) + (v179 * v192)) + (v180 * v193));
													let v195 = colliders_[v167 + 4u];
													let v196 = bitcast<f32>(v195.y);
													let v197 = bitcast<f32>(v195.z);
													let v198 = bitcast<f32>(v195.w);
													var v199 = f32();
													var v200 = f32();
													var v201 = f32();
													var v202 = f32();
													var v203 = false;
													var v204 = true;
													if (i32(v168.x) >= i32(2u)) {
														var v205 = f32();
														var v206 = f32();
														var v207 = f32();
														var v208 = f32();
														var v209 = false;
														var v210 = true;
														if (i32(v168.x) >= i32(3u)) {
															var v211 = f32();
															var v212 = f32();
															var v213 = f32();
															var v214 = f32();
															var v215 = true;
															if (v168.x == 3u) {
																let v216 = (v190 - min(max(v190, (v196 - v197)), (v197 - v196)));
																let v217 = sqrt(((v194 * v194) + ((v186 * v186) + (v216 * v216))));
																let v218 = (v217 > 1e-12f);
																let v219 = (1f / v217);
																v211 = select(0f, (v194 * v219), v218);
																v212 = select(1f, (v216 * v219), v218);
																v213 = select(0f, (v186 * v219), v218);
																v214 = (v217 - v196);
																v215 = false;
															}
															v205 = v211;
															v206 = v212;
															v207 = v213;
															v208 = v214;
															v209 = v215;
															v210 = false;
														}
														var v220 = v205;
														var v221 = v206;
														var v222 = v207;
														var v223 = v208;
														if v210 {
															let v224 = sqrt(((v186 * v186) + (v194 * v194)));
															var v225 = 1f;
															var v226 = 0f;
															if (v224 > 1e-12f) {
																v225 = (v186 / v224);
																v226 = (v194 / v224);
															}
															let v227 = select(1f, (-1f), (v190 < 0f));
															let v228 = (abs(v224) - v196);
															let v229 = (abs(v190) - v197);
															let v230 = max(v228, 0f);
															let v231 = max(v229, 0f);
															let v232 = sqrt(((v231 * v231) + (v230 * v230)));
															var v233 = f32();
															var v234 = f32();
															var v235 = f32();
															var v236 = true;
															if (!(v232 > 1e-12f)) {
																var v237 = v227;
																var v238 = 0f;
																var v239 = v229;
																if ((!(v229 >= (-1e+30f))) | (!(v229 >= v228))) {
																	let v240 = (!(v228 >= (-1e+30f)));
																	v237 = 0f;
																	v238 = select(1f, 0f, v240);
																	v239 = select(v228, (-1e+30f), v240);
																}
																v233 = v237;
																v234 = v238;
																v235 = v239;
																v236 = false;
															}
															var v241 = v235;
															var v242 = v234;
															var v243 = v233;
															if v236 {
																let v244 = (1f / v232);
																v241 = v232;
																v242 = (v230 * v244);
																v243 = ((v227 * v231) * v244);
															}
															v220 = ((v226 * v242) + 0f);
															v221 = ((v242 * 0f) + v243);
															v222 = ((v225 * v242) + 0f);
															v223 = v241;
														}
														v199 = v220;
														v200 = v221;
														v201 = v222;
														v202 = v223;
														v203 = v209;
														v204 = false;
													}
													var v245 = v199;
													var v246 = v200;
													var v247 = v201;
													var v248 = v202;
													var v249 = false;
													var v250 = v203;
													if v204 {
														var v251 = f32();
														var v252 = f32();
														var v253 = f32();
														var v254 = f32();
														var v255 = true;
														if (i32(v168.x) >= i32(1u)) {
															let v256 = select(1f, (-1f), (v186 < 0f));
															let v257 = select(1f, (-1f), (v190 < 0f));
															let v258 = select(1f, (-1f), (v194 < 0f));
															let v259 = (abs(v186) - v196);
															let v260 = (abs(v190) - v197);
															let v261 = (abs(v194) - v198);
															let v262 = max(v259, 0f);
															let v263 = max(v260, 0f);
															let v264 = max(v261, 0f);
															let v265 = sqrt((((v262 * v262) + (v263 * v263)) + (v264 * v264)));
															var v266 = f32();
															var v267 = f32();
															var v268 = f32();
															var v269 = f32();
															var v270 = true;
															if (!(v265 > 1e-12f)) {
																var v271 = 0f;
																var v272 = v257;
																var v273 = 0f;
																var v274 = v260;
																if select((!(v260 >= v261)), true, (!(v260 >= v259))) {
																	let v275 = (!(v259 >= v261));
																	v271 = select(0f, v258, v275);
																	v272 = 0f;
																	v273 = select(v256, 0f, v275);
																	v274 = select(v259, v261, v275);
																}
																v266 = v271;
																v267 = v272;
																v268 = v273;
																v269 = v274;
																v270 = false;
															}
															var v276 = v266;
															var v277 = v267;
															var v278 = v268;
															var v279 = v269;
															if v270 {
																let v280 = (1f / v265);
																v276 = ((v258 * v264) * v280);
																v277 = ((v257 * v263) * v280);
																v278 = ((v256 * v262) * v280);
																v279 = v265;
															}
															v251 = v276;
															v252 = v277;
															v253 = v278;
															v254 = v279;
															v255 = false;
														}
														var v281 = false;
														var v282 = v203;
														if v255 {
															v281 = true;
															v282 = (v168.x != 0u);
														}
														v245 = v251;
														v246 = v252;
														v247 = v253;
														v248 = v254;
														v249 = v281;
														v250 = v282;
													}
													var v283 = v245;
													var v284 = v246;
													var v285 = v247;
													var v286 = v248;
													var v287 = v249;
													if v250 {
														v283 = v198;
														v284 = v197;
														v285 = v196;
														v286 = (((v186 * v196) + (v190 * v197)) + (v194 * v198));
														v287 = false;
													}
													var v288 = v286;
													var v289 = v285;
													var v290 = v284;
													var v291 = v283;
													if v287 {
														let v292 = sqrt((((v186 * v186) + (v190 * v190)) + (v194 * v194)));
														let v293 = (v292 > 1e-12f);
														let v294 = (1f / v292);
														v288 = (v292 - v196);
														v289 = select(0f, (v186 * v294), v293);
														v290 = select(1f, (v190 * v294), v293);
														v291 = select(0f, (v194 * v294), v293);
													}
													var v295 = v164;
													if (v288 < v26) {
														var v296 = 0f;
														var v297 = 0f;
														var v298 = 0f;
														if v14 {
															let v299 = inverseSqrt(max(v288, 1e-09f));
															let v300 = inverseSqrt(max((v196 + v288), 1e-09f));
															var v301 = false;
															var v302 = true;
															if (i32(v168.x) >= i32(4u)) {
																v301 = (v168.x != 4u);
																v302 = false;
															}
															var v303 = false;
															var v304 = v301;
															if v302 {
																v303 = true;
																v304 = (v168.x != 1u);
															}
															var v305 = 0f;
															var v306 = 0f;
															var v307 = 0f;
															var v308 = v303;
															if v304 {
																let v309 = (v290 * 0f);
																let v310 = (v309 - v291);
																let v311 = ((v291 * 0f) - (v289 * 0f));
																let v312 = (v289 - v309);
																let v313 = inverseSqrt((((v312 * v312) + ((v310 * v310) + (v311 * v311))) + 1e-30f));
																let v314 = (v310 * v313);
																let v315 = (v311 * v313);
																let v316 = (v312 * v313);
																var v317 = f32();
																var v318 = f32();
																var v319 = f32();
																var v320 = true;
																if (!((v168.x != 0u) & (v290 == 0f))) {
																	var v321 = f32();
																	var v322 = f32();
																	var v323 = f32();
																	var v324 = true;
																	if (v168.x != 2u) {
																		v321 = (v291 * v300);
																		v322 = (v290 * v300);
																		v323 = (v289 * v300);
																		v324 = false;
																	}
																	var v325 = v321;
																	var v326 = v322;
																	var v327 = v323;
																	if v324 {
																		v325 = (v299 * ((v289 * v315) - (v290 * v314)));
																		v326 = (v299 * ((v291 * v314) - (v289 * v316)));
																		v327 = (v299 * ((v290 * v316) - (v291 * v315)));
																	}
																	v317 = v325;
																	v318 = v326;
																	v319 = v327;
																	v320 = false;
																}
																var v328 = v317;
																var v329 = v318;
																var v330 = v319;
																if v320 {
																	v328 = (v300 * v316);
																	v329 = (v300 * v315);
																	v330 = (v300 * v314);
																}
																v305 = v328;
																v306 = v329;
																v307 = v330;
																v308 = false;
															}
															var v331 = v305;
															var v332 = v306;
															var v333 = v307;
															if v308 {
																let v334 = select(0f, 1f, (v289 == 0f));
																let v335 = select(0f, 1f, (v290 == 0f));
																let v336 = select(0f, 1f, (v291 == 0f));
																let v337 = ((v334 + v335) + v336);
																var v338 = f32();
																var v339 = f32();
																var v340 = f32();
																var v341 = true;
																if (!(v337 == 0f)) {
																	var v342 = 0f;
																	var v343 = 0f;
																	var v344 = 0f;
																	if (v337 == 1f) {
																		v342 = (((v289 * v335) - (v290 * v334)) * v299);
																		v343 = (((v291 * v334) - (v289 * v336)) * v299);
																		v344 = (((v290 * v336) - (v291 * v335)) * v299);
																	}
																	v338 = v342;
																	v339 = v343;
																	v340 = v344;
																	v341 = false;
																}
																var v345 = v338;
																var v346 = v339;
																var v347 = v340;
																if v341 {
																	v345 = (v291 * v299);
																	v346 = (v290 * v299);
																	v347 = (v289 * v299);
																}
																v331 = v345;
																v332 = v346;
																v333 = v347;
															}
															v296 = v331;
															v297 = v332;
															v298 = v333;
														}
														var v348 = v288;
														var v349 = true;
														if v14 {
															let v350 = colliders_[v167 + 25u];
															var v351 = f32();
															var v352 = false;
															if (!(bitcast<f32>(v350.y) > 0f)) {
																let v353 = colliders_[v167 + 26u];
																let v354 = (v37 * bitcast<f32>(v353.y));
																let v355 = (v37 * bitcast<f32>(v353.z));
																let v356 = (v37 * bitcast<f32>(v353.w));
																v351 = (v288 + (v38 * min(((((v356 + (v354 + v355)) * 0.7853982f) / (((v354 * v356) + ((v354 * v355) + (v355 * v356))) + 1e-20f)) * 0.03f), 0.1f)));
																v352 = true;
															}
															v348 = v351;
															v349 = v352;
														}
														var v357 = v164;
														if v349 {
															let v358 = (((v182 * v289) + (v187 * v290)) + (v191 * v291));
															let v359 = (((v183 * v289) + (v188 * v290)) + (v192 * v291));
															let v360 = (((v185 * v289) + (v189 * v290)) + (v193 * v291));
															let v361 = (((v182 * v298) + (v187 * v297)) + (v191 * v296));
															let v362 = (((v183 * v298) + (v188 * v297)) + (v192 * v296));
															let v363 = (((v185 * v298) + (v189 * v297)) + (v193 * v296));
															var v364 = 0u;
															var v365 = true;
															if (v164 != 0u) {
																let v366 = (v358 * v348);
																let v367 = (v359 * v348);
																let v368 = (v360 * v348);
																let v369 = (!(v14 & (((v363 * v363) + ((v361 * v361) + (v362 * v362))) == 0f)));
																var v370 = 0u;
																var v371 = bool();
																var v372 = u32();
																loop {
																	let v373 = v370;
																	let v374 = v373 * 2u;
																	let v375 = stack[v374 * 4u + 67u];
																	let v376 = bitcast<f32>(v375);
																	var v377 = u32();
																	var v378 = true;
																	var v379 = v373;
																	var v380 = true;
																	if (v376 <= v348) {
																		let v381 = stack[v374 * 4u + 64u];
																		let v382 = bitcast<f32>(v381);
																		let v383 = stack[v374 * 4u + 65u];
																		let v384 = bitcast<f32>(v383);
																		let v385 = stack[v374 * 4u + 66u];
																		let v386 = bitcast<f32>(v385);
																		let v387 = (((v358 * v382) + (v359 * v384)) + (v360 * v386));
																		var v388 = bool();
																		var v389 = false;
																		var v390 = true;
																		if v369 {
																			var v391 = bool();
																			var v392 = false;
																			if (!(v14 & (v387 > 0.48f))) {
																				v391 = ((v376 - ((v368 * v386) + ((v366 * v382) + (v367 * v384)))) <= (abs(v376) * 0.3f));
																				v392 = true;
																			}
																			v388 = v391;
																			v389 = v392;
																			v390 = false;
																		}
																		var v393 = v388;
																		var v394 = v389;
																		if v390 {
																			v393 = (v387 > 0.95f);
																			v394 = true;
																		}
																		var v395 = u32();
																		var v396 = v390;
																		var v397 = true;
																		if v394 {
																			var v398 = u32();
																			var v399 = false;
																			var v400 = true;
																			if (!v393) {
																				let v401 = (v373 + 1u);
																				v398 = v401;
																				v399 = true;
																				v400 = (v401 == v164);
																			}
																			v395 = v398;
																			v396 = v399;
																			v397 = v400;
																		}
																		v377 = v395;
																		v378 = v396;
																		v379 = v164;
																		v380 = v397;
																	}
																	if v380 {
																		v371 = v378;
																		v372 = v379;
																		break;
																	}
																	else {
																		v370 = v377;
																		continue;
																	}
																}
																v364 = v372;
																v365 = v371;
															}
															var v402 = v164;
															if v365 {
																var v403 = v364;
																var v404 = v166;
																var v405 = v363;
																var v406 = v362;
																var v407 = v361;
																var v408 = v348;
																var v409 = v360;
																var v410 = v359;
																var v411 = v358;
																if (v364 < v164) {
																	let v412 = (abs(v348) * 0.3f);
																	var v413 = v364;
																	var v414 = v364;
																	var v415 = v166;
																	var v416 = v363;
																	var v417 = v362;
																	var v418 = v361;
																	var v419 = v348;
																	var v420 = v360;
																	var v421 = v359;
																	var v422 = v358;
																	var v423 = f32();
																	var v424 = f32();
																	var v425 = f32();
																	var v426 = f32();
																	var v427 = f32();
																	var v428 = f32();
																	var v429 = f32();
																	var v430 = u32();
																	var v431 = u32();
																	loop {
																		let v432 = v413;
																		let v433 = v414;
																		let v434 = v415;
																		let v435 = v416;
																		let v436 = v417;
																		let v437 = v418;
																		let v438 = v419;
																		let v439 = v420;
																		let v440 = v421;
																		let v441 = v422;
																		let v442 = v432 * 2u;
																		let v443 = stack[v442 * 4u + 64u];
																		let v444 = bitcast<f32>(v443);
																		let v445 = stack[v442 * 4u + 65u];
																		let v446 = bitcast<f32>(v445);
																		let v447 = stack[v442 * 4u + 66u];
																		let v448 = bitcast<f32>(v447);
																		let v449 = stack[v442 * 4u + 67u];
																		let v450 = bitcast<f32>(v449);
																		let v451 = stack[v442 * 4u + 68u];
																		let v452 = bitcast<f32>(v451);
																		let v453 = stack[v442 * 4u + 69u];
																		let v454 = bitcast<f32>(v453);
																		let v455 = stack[v442 * 4u + 70u];
																		let v456 = bitcast<f32>(v455);
																		let v457 = stack[v442 * 4u + 71u];
																		let v458 = (((v358 * v444) + (v359 * v446)) + (v360 * v448));
																		var v459 = false;
																		var v460 = v18;
																		if v14 {
																			v459 = true;
																			v460 = (!((((v452 * v452) + (v454 * v454)) + (v456 * v456)) == 0f));
																		}
																		var v461 = bool();
																		var v462 = false;
																		var v463 = v459;
																		if v460 {
																			var v464 = bool();
																			var v465 = false;
																			if (!(v14 & (v458 > 0.48f))) {
																				v464 = ((v348 - ((v360 * (v448 * v450)) + ((v358 * (v444 * v450)) + (v359 * (v446 * v450))))) <= v412);
																				v465 = true;
																			}
																			v461 = v464;
																			v462 = v465;
																			v463 = false;
																		}
																		var v466 = v461;
																		var v467 = v462;
																		if v463 {
																			v466 = (v458 > 0.95f);
																			v467 = true;
																		}
																		var v468 = v441;
																		var v469 = v440;
																		var v470 = v439;
																		var v471 = v438;
																		var v472 = v437;
																		var v473 = v436;
																		var v474 = v435;
																		var v475 = v434;
																		var v476 = v433;
																		if v467 {
																			var v477 = v433;
																			var v478 = v434;
																			var v479 = v435;
																			var v480 = v436;
																			var v481 = v437;
																			var v482 = v438;
																			var v483 = v439;
																			var v484 = v440;
																			var v485 = v441;
																			if (!v466) {
																				let v486 = v433 * 2u;
																				stack[v486 * 4u + 64u] = bitcast<u32>(v441);
																				stack[v486 * 4u + 65u] = bitcast<u32>(v440);
																				stack[v486 * 4u + 66u] = bitcast<u32>(v439);
																				stack[v486 * 4u + 67u] = bitcast<u32>(v438);
																				stack[v486 * 4u + 68u] = bitcast<u32>(v437);
																				stack[v486 * 4u + 69u] = bitcast<u32>(v436);
																				stack[v486 * 4u + 70u] = bitcast<u32>(v435);
																				stack[v486 * 4u + 71u] = v434;
																				v477 = (v433 + 1u);
																				v478 = v457;
																				v479 = v456;
																				v480 = v454;
																				v481 = v452;
																				v482 = v450;
																				v483 = v448;
																				v484 = v446;
																				v485 = v444;
																			}
																			v468 = v485;
																			v469 = v484;
																			v470 = v483;
																			v471 = v482;
																			v472 = v481;
																			v473 = v480;
																			v474 = v479;
																			v475 = v478;
																			v476 = v477;
																		}
																		let v487 = (v432 + 1u);
																		if (v487 == v164) {
																			v423 = v468;
																			v424 = v469;
																			v425 = v470;
																			v426 = v471;
																			v427 = v472;
																			v428 = v473;
																			v429 = v474;
																			v430 = v475;
																			v431 = v476;
																			break;
																		}
																		else {
																			v413 = v487;
																			v414 = v476;
																			v415 = v475;
																			v416 = v474;
																			v417 = v473;
																			v418 = v472;
																			v419 = v471;
																			v420 = v470;
																			v421 = v469;
																			v422 = v468;
																			continue;
																		}
																	}
																	v403 = v431;
																	v404 = v430;
																	v405 = v429;
																	v406 = v428;
																	v407 = v427;
																	v408 = v426;
																	v409 = v425;
																	v410 = v424;
																	v411 = v423;
																}
																var v488 = v403;
																if (v403 < 4u) {
																	let v489 = v403 * 2u;
																	stack[v489 * 4u + 64u] = bitcast<u32>(v411);
																	stack[v489 * 4u + 65u] = bitcast<u32>(v410);
																	stack[v489 * 4u + 66u] = bitcast<u32>(v409);
																	stack[v489 * 4u + 67u] = bitcast<u32>(v408);
																	stack[v489 * 4u + 68u] = bitcast<u32>(v407);
																	stack[v489 * 4u + 69u] = bitcast<u32>(v406);
																	stack[v489 * 4u + 70u] = bitcast<u32>(v405);
																	stack[v489 * 4u + 71u] = v404;
																	v488 = (v403 + 1u);
																}
																v402 = v488;
															}
															v357 = v402;
														}
														v295 = v357;
													}
													let v490 = colliders_[v167 + 22u];
													let v491 = colliders_[v167 + 23u];
													let v492 = bitcast<f32>(v491.y);
													let v493 = bitcast<f32>(v491.z);
													let v494 = bitcast<f32>(v491.w);
													let v495 = colliders_[v167 + 21u];
													let v496 = (v22 - bitcast<f32>(v495.w));
													let v497 = (v23 - bitcast<f32>(v490.x));
													let v498 = (v24 - bitcast<f32>(v490.y));
													let v499 = (bitcast<f32>(v490.z) + ((v493 * v498) - (v494 * v497)));
													let v500 = (bitcast<f32>(v490.w) + ((v494 * v496) - (v492 * v498)));
													let v501 = (bitcast<f32>(v491.x) + ((v492 * v497) - (v493 * v496)));
													let v502 = colliders_[v167 + 2u];
													let v503 = (bitcast<f32>(v502.z) + (sqrt(((v501 * v501) + ((v499 * v499) + (v500 * v500)))) * 2f));
													let v504 = colliders_[v167 + 24u];
													let v505 = (v288 - (v40 * v503));
													v173 = min(v163, v505);
													v174 = v295;
													v175 = min(v165, (v505 - select(3e+38f, (v39 * v503), (v504.w == 4294967295u))));
												}
												v169 = v173;
												v170 = v174;
												v171 = v175;
												v172 = false;
											}
											var v506 = v171;
											var v507 = v170;
											var v508 = v169;
											var v509 = v162;
											if v172 {
												let v510 = (v162 + 1u);
												let v511 = (v162 - v57);
												if (v511 < 8u) {
													local0[v511] = v166;
												}
												v506 = v165;
												v507 = v164;
												v508 = v163;
												v509 = v510;
											}
											let v512 = (v161 + 1u);
											if (v512 == v102) {
												v157 = v506;
												v158 = v507;
												v159 = v508;
												v160 = v509;
												break;
											}
											else {
												v152 = v512;
												v153 = v509;
												v154 = v508;
												v155 = v507;
												v156 = v506;
												continue;
											}
										}
										v147 = v160;
										v148 = v159;
										v149 = v158;
										v150 = v157;
									}
									v142 = v150;
									v143 = v149;
									v144 = v148;
									v145 = v147;
									v146 = v99;
								}
								var v513 = u32();
								var v514 = u32();
								var v515 = f32();
								var v516 = true;
								if (v100 != 0u) {
									let v517 = (v100 + 4294967295u);
									let v518 = stack[v517 * 2u];
									let v519 = stack[v517 * 2u + 1u];
									v513 = v517;
									v514 = v518;
									v515 = bitcast<f32>(v519);
									v516 = false;
								}
								if v516 {
									v82 = v142;
									v83 = v143;
									v84 = v144;
									v85 = v145;
									v86 = v146;
									break;
								}
								else {
									v74 = v142;
									v75 = v143;
									v76 = v144;
									v77 = v145;
									v78 = v515;
									v79 = v514;
									v80 = v146;
									v81 = v513;
									continue;
								}
							}
							v63 = sqrt(v86);
							v64 = v85;
							v65 = v84;
							v66 = v83;
							v67 = v82;
						}
						v58 = v67;
						v59 = v66;
						v60 = v65;
						v61 = v64;
						v62 = v63;
					}
					var v520 = v60;
					var v521 = v59;
					var v522 = v58;
					if (v61 != v57) {
						let v523 = min(max((v61 + v53), 1u), 8u);
						var v524 = 0u;
						var v525 = v60;
						var v526 = v59;
						var v527 = v58;
						var v528 = f32();
						var v529 = f32();
						var v530 = u32();
						loop {
							let v531 = v524;
							let v532 = v525;
							let v533 = v526;
							let v534 = v527;
							let v535 = local0[v531];
							let v536 = v36 + v535 * 27u;
							let v537 = colliders_[v536 + 21u];
							let v538 = colliders_[v536 + 22u];
							let v539 = colliders_[v536 + 19u];
							let v540 = bitcast<f32>(v539.z);
							let v541 = bitcast<f32>(v539.w);
							let v542 = colliders_[v536 + 20u];
							let v543 = bitcast<f32>(v542.x);
							let v544 = bitcast<f32>(v542.y);
							let v545 = bitcast<f32>(v542.z);
							let v546 = bitcast<f32>(v542.w);
							let v547 = bitcast<f32>(v537.x);
							let v548 = bitcast<f32>(v537.y);
							let v549 = bitcast<f32>(v537.z);
							let v550 = colliders_[v536 + 5u];
							let v551 = bitcast<f32>(v550.x);
							let v552 = bitcast<f32>(v550.y);
							let v553 = bitcast<f32>(v550.z);
							let v554 = bitcast<f32>(v550.w);
							let v555 = colliders_[v536 + 6u];
							let v556 = bitcast<f32>(v555.x);
							let v557 = bitcast<f32>(v555.y);
							let v558 = bitcast<f32>(v555.z);
							let v559 = bitcast<f32>(v555.w);
							let v560 = colliders_[v536 + 7u];
							let v561 = bitcast<f32>(v560.x);
							let v562 = colliders_[v536 + 2u];
							let v563 = bitcast<f32>(v560.y);
							let v564 = bitcast<f32>(v560.z);
							let v565 = bitcast<f32>(v560.w);
							let v566 = colliders_[v536 + 8u];
							let v567 = bitcast<f32>(v566.x);
							let v568 = bitcast<f32>(v566.y);
							let v569 = bitcast<f32>(v566.z);
							let v570 = bitcast<f32>(v566.w);
							let v571 = colliders_[v536 + 9u];
							let v572 = bitcast<f32>(v571.x);
							let v573 = bitcast<f32>(v571.y);
							let v574 = bitcast<f32>(v571.z);
							let v575 = bitcast<f32>(v571.w);
							let v576 = colliders_[v536 + 10u];
							let v577 = bitcast<f32>(v576.x);
							let v578 = (v22 - bitcast<f32>(v537.w));
							let v579 = (v23 - bitcast<f32>(v538.x));
							let v580 = (v24 - bitcast<f32>(v538.y));
							let v581 = (((v578 * v540) + (v579 * v541)) + (v580 * v543));
							let v582 = (((v578 * v544) + (v579 * v545)) + (v580 * v546));
							let v583 = (((v578 * v547) + (v579 * v548)) + (v580 * v549));
							let v584 = select(0f, (bitcast<f32>(v562.w) + 0f), (bitcast<f32>(v562.z) > 0f));
							let v585 = (((v581 * v563) + (v582 * v567)) + (v583 * v570));
							let v586 = (((v581 * v564) + (v582 * v568)) + (v583 * v572));
							let v587 = (((v581 * v565) + (v582 * v569)) + (v583 * v573));
							let v588 = colliders_[v536 + 3u];
							let v589 = colliders_[v536];
							let v590 = v589.x + (v588.x * u32(min(max((bitcast<f32>(v588.y) * v584), 0f), 7f))) * 2u;
							let v591 = pool_[v590 * 4u];
							let v592 = pool_[v590 * 4u + 1u];
							let v593 = pool_[v590 * 4u + 2u];
							let v594 = pool_[v590 * 4u + 3u];
							let v595 = pool_[v590 * 4u + 4u];
							let v596 = pool_[v590 * 4u + 5u];
							let v597 = pool_[v590 * 4u + 6u];
							let v598 = pool_[v590 * 4u + 7u];
							let v599 = (v574 * max(max((bitcast<f32>(v591) - v585), ((v585 - bitcast<f32>(v595)) + 0f)), 0f));
							let v600 = (v575 * max(max((bitcast<f32>(v592) - v586), ((v586 - bitcast<f32>(v596)) + 0f)), 0f));
							let v601 = (v577 * max(max((bitcast<f32>(v593) - v587), ((v587 - bitcast<f32>(v597)) + 0f)), 0f));
							let v602 = (!(v584 == 0f));
							let v603 = (!((((v558 * ((v552 * v557) - (v553 * v556))) + (((v553 * v554) - (v551 * v557)) * v559)) + (((v551 * v556) - (v552 * v554)) * v561)) > 0f));
							var v604 = 0f;
							var v605 = false;
							var v606 = 0u;
							var v607 = false;
							var v608 = 0f;
							var v609 = 0f;
							var v610 = 0f;
							var v611 = v27;
							var v612 = false;
							var v613 = (((v599 * v599) + (v600 * v600)) + (v601 * v601));
							var v614 = (v598 | (v594 << 3u));
							var v615 = 3e+38f;
							var v616 = 0u;
							var v617 = f32();
							var v618 = bool();
							var v619 = u32();
							var v620 = bool();
							var v621 = f32();
							var v622 = f32();
							var v623 = f32();
							var v624 = f32();
							var v625 = bool();
							var v626 = f32();
							var v627 = bool();
							loop {
								let v628 = v604;
								let v629 = v605;
								let v630 = v606;
								let v631 = v607;
								let v632 = v608;
								let v633 = v609;
								let v634 = v610;
								let v635 = v611;
								let v636 = v612;
								let v637 = v613;
								let v638 = v614;
								let v639 = v615;
								let v640 = v616;
								let v641 = (v637 < v635);
								let v642 = (v638 & 7u);
								var v643 = v637;
								var v644 = v638;
								var v645 = v639;
								var v646 = v640;
								var v647 = v641;
								var v648 = v642;
								if (v641 & (v642 == 0u)) {
									var v649 = v640;
									var v650 = v639;
									var v651 = v638;
									var v652 = f32();
									var v653 = u32();
									var v654 = bool();
									var v655 = u32();
									var v656 = u32();
									var v657 = f32();
									loop {
										let v658 = v649;
										let v659 = v650;
										let v660 = v651;
										let v661 = v590 + (v660 >> 3u) * 2u;
										let v662 = pool_[v661 * 4u];
										let v663 = pool_[v661 * 4u + 1u];
										let v664 = pool_[v661 * 4u + 2u];
										let v665 = pool_[v661 * 4u + 3u];
										let v666 = pool_[v661 * 4u + 4u];
										let v667 = pool_[v661 * 4u + 5u];
										let v668 = pool_[v661 * 4u + 6u];
										let v669 = pool_[v661 * 4u + 7u];
										let v670 = (v669 | (v665 << 3u));
										let v671 = (v574 * max(max((bitcast<f32>(v662) - v585), ((v585 - bitcast<f32>(v666)) + 0f)), 0f));
										let v672 = (v575 * max(max((bitcast<f32>(v663) - v586), ((v586 - bitcast<f32>(v667)) + 0f)), 0f));
										let v673 = (v577 * max(max((bitcast<f32>(v664) - v587), ((v587 - bitcast<f32>(v668)) + 0f)), 0f));
										let v674 = (((v671 * v671) + (v672 * v672)) + (v673 * v673));
										let v675 = pool_[v661 * 4u + 8u];
										let v676 = pool_[v661 * 4u + 9u];
										let v677 = pool_[v661 * 4u + 10u];
										let v678 = pool_[v661 * 4u + 11u];
										let v679 = pool_[v661 * 4u + 12u];
										let v680 = pool_[v661 * 4u + 13u];
										let v681 = pool_[v661 * 4u + 14u];
										let v682 = pool_[v661 * 4u + 15u];
										let v683 = (v682 | (v678 << 3u));
										let v684 = (v574 * max(max((bitcast<f32>(v675) - v585), ((v585 - bitcast<f32>(v679)) + 0f)), 0f));
										let v685 = (v575 * max(max((bitcast<f32>(v676) - v586), ((v586 - bitcast<f32>(v680)) + 0f)), 0f));
										let v686 = (v577 * max(max((bitcast<f32>(v677) - v587), ((v587 - bitcast<f32>(v681)) + 0f)), 0f));
										let v687 = (((v684 * v684) + (v685 * v685)) + (v686 * v686));
										let v688 = (v674 <= v687);
										let v689 = select(v674, v687, v688);
										let v690 = select(v683, v670, v688);
										let v691 = select(v687, v674, v688);
										var v692 = f32();
										var v693 = true;
										if (!(v689 < v635)) {
											v692 = min(v689, v659);
											v693 = false;
										}
										var v694 = v692;
										var v695 = v658;
										if v693 {
											stack[v658 * 2u] = select(v670, v683, v688);
											stack[v658 * 2u + 1u] = bitcast<u32>(v689);
											v694 = v659;
											v695 = (v658 + 1u);
										}
										let v696 = (v691 < v635);
										let v697 = (v690 & 7u);
										if (!(v696 & (v697 == 0u))) {
											v652 = v694;
											v653 = v695;
											v654 = v696;
											v655 = v697;
											v656 = v690;
											v657 = v691;
											break;
										}
										else {
											v649 = v695;
											v650 = v694;
											v651 = v690;
											continue;
										}
									}
									v643 = v657;
									v644 = v656;
									v645 = v652;
									v646 = v653;
									v647 = v654;
									v648 = v655;
								}
								var v698 = f32();
								var v699 = true;
								if (!v647) {
									v698 = min(v643, v645);
									v699 = false;
								}
								var v700 = v628;
								var v701 = v629;
								var v702 = v630;
								var v703 = v631;
								var v704 = v632;
								var v705 = v633;
								var v706 = v634;
								var v707 = v635;
								var v708 = v636;
								var v709 = v698;
								if v699 {
									var v710 = v636;
									var v711 = v635;
									var v712 = v634;
									var v713 = v633;
									var v714 = v632;
									var v715 = v631;
									var v716 = v630;
									var v717 = v629;
									var v718 = v628;
									if (v648 != 0u) {
										let v719 = (v644 >> 3u);
										let v720 = colliders_[v536];
										var v721 = 0u;
										var v722 = v635;
										var v723 = v634;
										var v724 = v633;
										var v725 = v632;
										var v726 = v631;
										var v727 = v630;
										var v728 = v629;
										var v729 = v628;
										var v730 = f32();
										var v731 = bool();
										var v732 = u32();
										var v733 = bool();
										var v734 = f32();
										var v735 = f32();
										var v736 = f32();
										var v737 = f32();
										loop {
											let v738 = v721;
											let v739 = v722;
											let v740 = v723;
											let v741 = v724;
											let v742 = v725;
											let v743 = v726;
											let v744 = v727;
											let v745 = v728;
											let v746 = v729;
											let v747 = (v738 + v719);
											let v748 = (v747 * 3u);
											let v749 = v720.z + v748;
											let v750 = pool_[v749 * 4u];
											let v751 = bitcast<f32>(v750);
											let v752 = pool_[v749 * 4u + 1u];
											let v753 = bitcast<f32>(v752);
											let v754 = pool_[v749 * 4u + 2u];
											let v755 = bitcast<f32>(v754);
											let v756 = pool_[v749 * 4u + 4u];
											let v757 = bitcast<f32>(v756);
											let v758 = pool_[v749 * 4u + 5u];
											let v759 = bitcast<f32>(v758);
											let v760 = pool_[v749 * 4u + 6u];
											let v761 = bitcast<f32>(v760);
											let v762 = pool_[v749 * 4u + 8u];
											let v763 = bitcast<f32>(v762);
											let v764 = pool_[v749 * 4u + 9u];
											let v765 = bitcast<f32>(v764);
											let v766 = pool_[v749 * 4u + 10u];
											let v767 = bitcast<f32>(v766);
											var v768 = v751;
											var v769 = v753;
											var v770 = v755;
											var v771 = v757;
											var v772 = v759;
											var v773 = v761;
											var v774 = v763;
											var v775 = v765;
											var v776 = v767;
											if v602 {
												let v777 = colliders_[v536 + 2u];
												let v778 = v777.x + v748;
												let v779 = pool_[v778 * 4u];
												let v780 = pool_[v778 * 4u + 1u];
												let v781 = pool_[v778 * 4u + 2u];
												let v782 = pool_[v778 * 4u + 4u];
												let v783 = pool_[v778 * 4u + 5u];
												let v784 = pool_[v778 * 4u + 6u];
												let v785 = pool_[v778 * 4u + 8u];
												let v786 = pool_[v778 * 4u + 9u];
												let v787 = pool_[v778 * 4u + 10u];
												v768 = (v751 - (v584 * bitcast<f32>(v779)));
												v769 = (v753 - (v584 * bitcast<f32>(v780)));
												v770 = (v755 - (v584 * bitcast<f32>(v781)));
												v771 = (v757 - (v584 * bitcast<f32>(v782)));
												v772 = (v759 - (v584 * bitcast<f32>(v783)));
												v773 = (v761 - (v584 * bitcast<f32>(v784)));
												v774 = (v763 - (v584 * bitcast<f32>(v785)));
												v775 = (v765 - (v584 * bitcast<f32>(v786)));
												v776 = (v767 - (v584 * bitcast<f32>(v787)));
											}
											let v788 = (v768 - v585);
											let v789 = (v769 - v586);
											let v790 = (v770 - v587);
											let v791 = (v771 - v585);
											let v792 = (v772 - v586);
											let v793 = (v773 - v587);
											let v794 = (v774 - v585);
											let v795 = (v775 - v586);
											let v796 = (v776 - v587);
											let v797 = (v574 * max(max(min(min(v788, v791), v794), (0f - max(max(v788, v791), v794))), 0f));
											let v798 = (v575 * max(max(min(min(v789, v792), v795), (0f - max(max(v789, v792), v795))), 0f));
											let v799 = (v577 * max(max(min(min(v790, v793), v796), (0f - max(max(v790, v793), v796))), 0f));
											var v800 = v746;
											var v801 = v745;
											var v802 = v744;
											var v803 = v743;
											var v804 = v742;
											var v805 = v741;
											var v806 = v740;
											var v807 = v739;
											if (!((((v797 * v797) + (v798 * v798)) + (v799 * v799)) >= v739)) {
												let v808 = (((v551 * v788) + (v554 * v789)) + (v558 * v790));
												let v809 = (((v552 * v788) + (v556 * v789)) + (v559 * v790));
												let v810 = (((v553 * v788) + (v557 * v789)) + (v561 * v790));
												let v811 = (((v551 * v791) + (v554 * v792)) + (v558 * v793));
												let v812 = (((v552 * v791) + (v556 * v792)) + (v559 * v793));
												let v813 = (((v553 * v791) + (v557 * v792)) + (v561 * v793));
												let v814 = (((v551 * v794) + (v554 * v795)) + (v558 * v796));
												let v815 = (((v552 * v794) + (v556 * v795)) + (v559 * v796));
												let v816 = (((v553 * v794) + (v557 * v795)) + (v561 * v796));
												let v817 = (v811 - v808);
												let v818 = (v812 - v809);
												let v819 = (v813 - v810);
												let v820 = (v814 - v811);
												let v821 = (v815 - v812);
												let v822 = (v816 - v813);
												let v823 = (v808 - v814);
												let v824 = (v809 - v815);
												let v825 = (v810 - v816);
												let v826 = ((v818 * v822) - (v819 * v821));
												let v827 = ((v819 * v820) - (v817 * v822));
												let v828 = ((v817 * v821) - (v818 * v820));
												let v829 = inverseSqrt((((v828 * v828) + ((v826 * v826) + (v827 * v827))) + 1e-30f));
												let v830 = (v826 * v829);
												let v831 = (v827 * v829);
												let v832 = (v828 * v829);
												let v833 = ((v810 * v832) + ((v808 * v830) + (v809 * v831)));
												let v834 = (-v833);
												var v835 = v739;
												var v836 = v740;
												var v837 = v741;
												var v838 = v742;
												var v839 = v743;
												var v840 = v744;
												var v841 = v745;
												var v842 = v746;
												if (!((v833 * v833) >= v739)) {
													let v843 = ((((((v808 * v818) - (v809 * v817)) * v832) + ((((v809 * v819) - (v810 * v818)) * v830) + (((v810 * v817) - (v808 * v819)) * v831))) > 0f) & (((((v811 * v821) - (v812 * v820)) * v832) + ((((v812 * v822) - (v813 * v821)) * v830) + (((v813 * v820) - (v811 * v822)) * v831))) > 0f));
													var v844 = f32();
													var v845 = f32();
													var v846 = f32();
													var v847 = false;
													var v848 = true;
													if (!((((((v814 * v824) - (v815 * v823)) * v832) + ((((v815 * v825) - (v816 * v824)) * v830) + (((v816 * v823) - (v814 * v825)) * v831))) > 0f) & v843)) {
														let v849 = min(max(((-((v810 * v819) + ((v808 * v817) + (v809 * v818)))) / (((v819 * v819) + ((v817 * v817) + (v818 * v818))) + 1e-36f)), 0f), 1f);
														let v850 = (v808 + (v817 * v849));
														let v851 = (v809 + (v818 * v849));
														let v852 = (v810 + (v819 * v849));
														let v853 = min(max(((-((v813 * v822) + ((v811 * v820) + (v812 * v821)))) / (((v822 * v822) + ((v820 * v820) + (v821 * v821))) + 1e-36f)), 0f), 1f);
														let v854 = (v811 + (v820 * v853));
														let v855 = (v812 + (v821 * v853));
														let v856 = (v813 + (v822 * v853));
														let v857 = (((v852 * v852) + ((v850 * v850) + (v851 * v851))) < ((v856 * v856) + ((v854 * v854) + (v855 * v855))));
														let v858 = select(v854, v850, v857);
														let v859 = select(v855, v851, v857);
														let v860 = select(v856, v852, v857);
														let v861 = min(max(((-((v816 * v825) + ((v814 * v823) + (v815 * v824)))) / (((v825 * v825) + ((v823 * v823) + (v824 * v824))) + 1e-36f)), 0f), 1f);
														let v862 = (v814 + (v823 * v861));
														let v863 = (v815 + (v824 * v861));
														let v864 = (v816 + (v825 * v861));
														let v865 = (((v860 * v860) + ((v858 * v858) + (v859 * v859))) < ((v864 * v864) + ((v862 * v862) + (v863 * v863))));
														let v866 = select(v862, v858, v865);
														let v867 = select(v863, v859, v865);
														let v868 = select(v864, v860, v865);
														v844 = (-v868);
														v845 = (-v867);
														v846 = (-v866);
														v847 = (((v868 * v868) + ((v866 * v866) + (v867 * v867))) < v739);
														v848 = false;
													}
													var v869 = v844;
													var v870 = v845;
													var v871 = v846;
													var v872 = v847;
													if v848 {
														v869 = (v832 * v834);
														v870 = (v831 * v834);
														v871 = (v830 * v834);
														v872 = true;
													}
													var v873 = v739;
													var v874 = v740;
													var v875 = v741;
													var v876 = v742;
													var v877 = v743;
													var v878 = v744;
													var v879 = v745;
													var v880 = v746;
													if v872 {
														let v881 = (((v830 * v871) + (v831 * v870)) + (v832 * v869));
														let v882 = (((v871 * v871) + (v870 * v870)) + (v869 * v869));
														let v883 = (v882 > 1e-24f);
														let v884 = select(v830, v871, v883);
														let v885 = select(v831, v870, v883);
														let v886 = select(v832, v869, v883);
														let v887 = (v881 * v881);
														let v888 = (v887 < (v882 * 0.9999f));
														var v889 = 0f;
														if (v887 > (v882 * 0.9f)) {
															let v890 = v749 + u32((v603 != (!(v881 > 0f))));
															let v891 = pool_[v890 * 4u + 3u];
															v889 = bitcast<f32>(v891);
														}
														v873 = v882;
														v874 = v884;
														v875 = v885;
														v876 = v886;
														v877 = true;
														v878 = v747;
														v879 = v888;
														v880 = v889;
													}
													v835 = v873;
													v836 = v874;
													v837 = v875;
													v838 = v876;
													v839 = v877;
													v840 = v878;
													v841 = v879;
													v842 = v880;
												}
												v800 = v842;
												v801 = v841;
												v802 = v840;
												v803 = v839;
												v804 = v838;
												v805 = v837;
												v806 = v836;
												v807 = v835;
											}
											let v892 = (v738 + 1u);
											if (v892 == v648) {
												v730 = v800;
												v731 = v801;
												v732 = v802;
												v733 = v803;
												v734 = v804;
												v735 = v805;
												v736 = v806;
												v737 = v807;
												break;
											}
											else {
												v721 = v892;
												v722 = v807;
												v723 = v806;
												v724 = v805;
												v725 = v804;
												v726 = v803;
												v727 = v802;
												v728 = v801;
												v729 = v800;
												continue;
											}
										}
										v710 = true;
										v711 = v737;
										v712 = v736;
										v713 = v735;
										v714 = v734;
										v715 = v733;
										v716 = v732;
										v717 = v731;
										v718 = v730;
									}
									v700 = v718;
									v701 = v717;
									v702 = v716;
									v703 = v715;
									v704 = v714;
									v705 = v713;
									v706 = v712;
									v707 = v711;
									v708 = v710;
									v709 = v645;
								}
								let v893 = (!v701);
								var v894 = u32();
								var v895 = u32();
								var v896 = f32();
								var v897 = true;
								if (v646 != 0u) {
									let v898 = (v646 + 4294967295u);
									let v899 = stack[v898 * 2u];
									let v900 = stack[v898 * 2u + 1u];
									v894 = v898;
									v895 = v899;
									v896 = bitcast<f32>(v900);
									v897 = false;
								}
								if v897 {
									v617 = v700;
									v618 = v701;
									v619 = v702;
									v620 = v703;
									v621 = v704;
									v622 = v705;
									v623 = v706;
									v624 = v707;
									v625 = v708;
									v626 = v709;
									v627 = v893;
									break;
								}
								else {
									v604 = v700;
									v605 = v701;
									v606 = v702;
									v607 = v703;
									v608 = v704;
									v609 = v705;
									v610 = v706;
									v611 = v707;
									v612 = v708;
									v613 = v896;
									v614 = v895;
									v615 = v709;
									v616 = v894;
									continue;
								}
							}
							let v901 = select(select(max(sqrt(v626), v26), v26, v625), sqrt(v624), v620);
							let v902 = inverseSqrt((((v621 * v621) + ((v622 * v622) + (v623 * v623))) + 1e-30f));
							let v903 = (v623 * v902);
							let v904 = (v622 * v902);
							let v905 = (v621 * v902);
							let v906 = min(min(v574, v575), v577);
							let v907 = max(max((((v551 * v551) + (v552 * v552)) + (v553 * v553)), (((v554 * v554) + (v556 * v556)) + (v557 * v557))), (((v558 * v558) + (v559 * v559)) + (v561 * v561)));
							let v908 = select(0f, v906, ((v906 * v906) > (v907 * 0.6f)));
							let v909 = (v908 * v617);
							var v910 = v533;
							if (v901 < v26) {
								var v911 = u32();
								var v912 = f32();
								var v913 = f32();
								var v914 = f32();
								var v915 = f32();
								var v916 = f32();
								var v917 = f32();
								var v918 = f32();
								var v919 = u32();
								var v920 = u32();
								var v921 = false;
								var v922 = true;
								if v18 {
									let v923 = ((v547 * v905) + ((v540 * v903) + (v544 * v904)));
									let v924 = ((v548 * v905) + ((v541 * v903) + (v545 * v904)));
									let v925 = ((v549 * v905) + ((v543 * v903) + (v546 * v904)));
									let v926 = (((v540 * 0f) + (v544 * 0f)) + (v547 * 0f));
									let v927 = (((v541 * 0f) + (v545 * 0f)) + (v548 * 0f));
									let v928 = (((v543 * 0f) + (v546 * 0f)) + (v549 * 0f));
									let v929 = ((v619 << 12u) | v535);
									var v930 = 0u;
									var v931 = true;
									if (v533 != 0u) {
										let v932 = (v901 * v923);
										let v933 = (v901 * v924);
										let v934 = (v901 * v925);
										var v935 = 0u;
										var v936 = bool();
										var v937 = u32();
										loop {
											let v938 = v935;
											let v939 = v938 * 2u;
											let v940 = stack[v939 * 4u + 67u];
											let v941 = bitcast<f32>(v940);
											var v942 = u32();
											var v943 = true;
											var v944 = v938;
											var v945 = true;
											if (v941 <= v901) {
												let v946 = stack[v939 * 4u + 64u];
												let v947 = stack[v939 * 4u + 65u];
												let v948 = stack[v939 * 4u + 66u];
												var v949 = u32();
												var v950 = false;
												var v951 = true;
												if (!((v941 - ((v934 * bitcast<f32>(v948)) + ((v932 * bitcast<f32>(v946)) + (v933 * bitcast<f32>(v947))))) <= (abs(v941) * 0.3f))) {
													let v952 = (v938 + 1u);
													v949 = v952;
													v950 = true;
													v951 = (v952 == v533);
												}
												v942 = v949;
												v943 = v950;
												v944 = v533;
												v945 = v951;
											}
											if v945 {
												v936 = v943;
												v937 = v944;
												break;
											}
											else {
												v935 = v942;
												continue;
											}
										}
										v930 = v937;
										v931 = v936;
									}
									var v953 = u32();
									var v954 = f32();
									var v955 = f32();
									var v956 = f32();
									var v957 = f32();
									var v958 = f32();
									var v959 = f32();
									var v960 = f32();
									var v961 = u32();
									var v962 = v533;
									var v963 = false;
									if v931 {
										var v964 = v930;
										var v965 = v929;
										var v966 = v928;
										var v967 = v927;
										var v968 = v926;
										var v969 = v901;
										var v970 = v925;
										var v971 = v924;
										var v972 = v923;
										if (v930 < v533) {
											let v973 = (abs(v901) * 0.3f);
											var v974 = v930;
											var v975 = v930;
											var v976 = v929;
											var v977 = v928;
											var v978 = v927;
											var v979 = v926;
											var v980 = v901;
											var v981 = v925;
											var v982 = v924;
											var v983 = v923;
											var v984 = f32();
											var v985 = f32();
											var v986 = f32();
											var v987 = f32();
											var v988 = f32();
											var v989 = f32();
											var v990 = f32();
											var v991 = u32();
											var v992 = u32();
											loop {
												let v993 = v974;
												let v994 = v975;
												let v995 = v976;
												let v996 = v977;
												let v997 = v978;
												let v998 = v979;
												let v999 = v980;
												let v1000 = v981;
												let v1001 = v982;
												let v1002 = v983;
												let v1003 = v993 * 2u;
												let v1004 = stack[v1003 * 4u + 64u];
												let v1005 = bitcast<f32>(v1004);
												let v1006 = stack[v1003 * 4u + 65u];
												let v1007 = bitcast<f32>(v1006);
												let v1008 = stack[v1003 * 4u + 66u];
												let v1009 = bitcast<f32>(v1008);
												let v1010 = stack[v1003 * 4u + 67u];
												let v1011 = bitcast<f32>(v1010);
												var v1012 = v1002;
												var v1013 = v1001;
												var v1014 = v1000;
												var v1015 = v999;
												var v1016 = v998;
												var v1017 = v997;
												var v1018 = v996;
												var v1019 = v995;
												var v1020 = v994;
												if (!((v901 - ((v925 * (v1009 * v1011)) + ((v923 * (v1005 * v1011)) + (v924 * (v1007 * v1011))))) <= v973)) {
													let v1021 = stack[v1003 * 4u + 71u];
													let v1022 = stack[v1003 * 4u + 70u];
													let v1023 = stack[v1003 * 4u + 69u];
													let v1024 = stack[v1003 * 4u + 68u];
													let v1025 = v994 * 2u;
													stack[v1025 * 4u + 64u] = bitcast<u32>(v1002);
													stack[v1025 * 4u + 65u] = bitcast<u32>(v1001);
													stack[v1025 * 4u + 66u] = bitcast<u32>(v1000);
													stack[v1025 * 4u + 67u] = bitcast<u32>(v999);
													stack[v1025 * 4u + 68u] = bitcast<u32>(v998);
													stack[v1025 * 4u + 69u] = bitcast<u32>(v997);
													stack[v1025 * 4u + 70u] = bitcast<u32>(v996);
													stack[v1025 * 4u + 71u] = v995;
													v1012 = v1005;
													v1013 = v1007;
													v1014 = v1009;
													v1015 = v1011;
													v1016 = bitcast<f32>(v1024);
													v1017 = bitcast<f32>(v1023);
													v1018 = bitcast<f32>(v1022);
													v1019 = v1021;
													v1020 = (v994 + 1u);
												}
												let v1026 = (v993 + 1u);
												if (v1026 == v533) {
													v984 = v1012;
													v985 = v1013;
													v986 = v1014;
													v987 = v1015;
													v988 = v1016;
													v989 = v1017;
													v990 = v1018;
													v991 = v1019;
													v992 = v1020;
													break;
												}
												else {
													v974 = v1026;
													v975 = v1020;
													v976 = v1019;
													v977 = v1018;
													v978 = v1017;
													v979 = v1016;
													v980 = v1015;
													v981 = v1014;
													v982 = v1013;
													v983 = v1012;
													continue;
												}
											}
											v964 = v992;
											v965 = v991;
											v966 = v990;
											v967 = v989;
											v968 = v988;
											v969 = v987;
											v970 = v986;
											v971 = v985;
											v972 = v984;
										}
										v953 = v965;
										v954 = v966;
										v955 = v967;
										v956 = v968;
										v957 = v969;
										v958 = v970;
										v959 = v971;
										v960 = v972;
										v961 = v964;
										v962 = v964;
										v963 = (v964 < 4u);
									}
									v911 = v953;
									v912 = v954;
									v913 = v955;
									v914 = v956;
									v915 = v957;
									v916 = v958;
									v917 = v959;
									v918 = v960;
									v919 = v961;
									v920 = v962;
									v921 = v963;
									v922 = false;
								}
								var v1027 = v911;
								var v1028 = v912;
								var v1029 = v913;
								var v1030 = v914;
								var v1031 = v915;
								var v1032 = v916;
								var v1033 = v917;
								var v1034 = v918;
								var v1035 = v919;
								var v1036 = v920;
								var v1037 = v921;
								if v922 {
									let v1038 = colliders_[v536 + 1u];
									let v1039 = (v619 * 3u);
									let v1040 = v1038.x * 4u + v1039;
									let v1041 = pool_[v1040];
									let v1042 = pool_[v1040 + 1u];
									let v1043 = pool_[v1040 + 2u];
									let v1044 = ((v1042 | v1041) | v1043);
									var v1045 = v905;
									var v1046 = v904;
									var v1047 = v903;
									var v1048 = v901;
									if ((v1044 & 1073741823u) != 0u) {
										let v1049 = colliders_[v536];
										let v1050 = (v583 - (v901 * v905));
										let v1051 = (v582 - (v901 * v904));
										let v1052 = (v581 - (v901 * v903));
										let v1053 = v1049.z + v1039;
										let v1054 = pool_[v1053 * 4u];
										let v1055 = bitcast<f32>(v1054);
										let v1056 = pool_[v1053 * 4u + 1u];
										let v1057 = bitcast<f32>(v1056);
										let v1058 = pool_[v1053 * 4u + 2u];
										let v1059 = bitcast<f32>(v1058);
										let v1060 = ((((v551 * v1055) + (v554 * v1057)) + (v558 * v1059)) - v1052);
										let v1061 = ((((v552 * v1055) + (v556 * v1057)) + (v559 * v1059)) - v1051);
										let v1062 = ((((v553 * v1055) + (v557 * v1057)) + (v561 * v1059)) - v1050);
										stack[0u] = bitcast<u32>(v1060);
										stack[1u] = bitcast<u32>(v1061);
										stack[2u] = bitcast<u32>(v1062);
										let v1063 = pool_[v1053 * 4u + 4u];
										let v1064 = bitcast<f32>(v1063);
										let v1065 = pool_[v1053 * 4u + 5u];
										let v1066 = bitcast<f32>(v1065);
										let v1067 = pool_[v1053 * 4u + 6u];
										let v1068 = bitcast<f32>(v1067);
										let v1069 = ((((v551 * v1064) + (v554 * v1066)) + (v558 * v1068)) - v1052);
										let v1070 = ((((v552 * v1064) + (v556 * v1066)) + (v559 * v1068)) - v1051);
										let v1071 = ((((v553 * v1064) + (v557 * v1066)) + (v561 * v1068)) - v1050);
										stack[3u] = bitcast<u32>(v1069);
										stack[4u] = bitcast<u32>(v1070);
										stack[5u] = bitcast<u32>(v1071);
										let v1072 = pool_[v1053 * 4u + 8u];
										let v1073 = bitcast<f32>(v1072);
										let v1074 = pool_[v1053 * 4u + 9u];
										let v1075 = bitcast<f32>(v1074);
										let v1076 = pool_[v1053 * 4u + 10u];
										let v1077 = bitcast<f32>(v1076);
										let v1078 = ((((v551 * v1073) + (v554 * v1075)) + (v558 * v1077)) - v1052);
										let v1079 = ((((v552 * v1073) + (v556 * v1075)) + (v559 * v1077)) - v1051);
										let v1080 = ((((v553 * v1073) + (v557 * v1075)) + (v561 * v1077)) - v1050);
										stack[6u] = bitcast<u32>(v1078);
										stack[7u] = bitcast<u32>(v1079);
										stack[8u] = bitcast<u32>(v1080);
										let v1081 = (v1069 - v1060);
										let v1082 = (v1070 - v1061);
										let v1083 = (v1071 - v1062);
										let v1084 = (v1078 - v1060);
										let v1085 = (v1079 - v1061);
										let v1086 = (v1080 - v1062);
										let v1087 = ((v1082 * v1086) - (v1083 * v1085));
										let v1088 = ((v1083 * v1084) - (v1081 * v1086));
										let v1089 = ((v1081 * v1085) - (v1082 * v1084));
										var v1090 = 1f;
										if v618 {
											let v1091 = inverseSqrt((((v1089 * v1089) + ((v1087 * v1087) + (v1088 * v1088))) + 1e-30f));
											v1090 = ((v905 * (v1089 * v1091)) + ((v903 * (v1087 * v1091)) + (v904 * (v1088 * v1091))));
										}
										var v1092 = v903;
										var v1093 = v904;
										var v1094 = v905;
										if v618 {
											let v1095 = inverseSqrt((((v1089 * v1089) + ((v1087 * v1087) + (v1088 * v1088))) + 1e-30f));
											let v1096 = select(1f, (-1f), (v1090 < 0f));
											v1092 = (v1096 * (v1087 * v1095));
											v1093 = (v1096 * (v1088 * v1095));
											v1094 = (v1096 * (v1089 * v1095));
										}
										let v1097 = (((v551 * v1092) + (v552 * v1093)) + (v553 * v1094));
										let v1098 = (((v554 * v1092) + (v556 * v1093)) + (v557 * v1094));
										let v1099 = (((v558 * v1092) + (v559 * v1093)) + (v561 * v1094));
										let v1100 = (v1064 - v1055);
										let v1101 = (v1066 - v1057);
										let v1102 = (v1068 - v1059);
										let v1103 = (v1073 - v1055);
										let v1104 = (v1075 - v1057);
										let v1105 = (v1077 - v1059);
										let v1106 = sqrt(((v1099 * v1099) + ((v1097 * v1097) + (v1098 * v1098))));
										let v1107 = select(v1106, (-v1106), (((((v1100 * v1104) - (v1101 * v1103)) * v1099) + ((((v1101 * v1105) - (v1102 * v1104)) * v1097) + (((v1102 * v1103) - (v1100 * v1105)) * v1098))) < 0f));
										let v1108 = (v1107 * 0.001953125f);
										let v1109 = (!(v908 == 0f));
										let v1110 = (1f / (((v1087 * v1092) + (v1088 * v1093)) + (v1089 * v1094)));
										var v1111 = 0u;
										var v1112 = f32();
										var v1113 = f32();
										var v1114 = f32();
										var v1115 = f32();
										var v1116 = f32();
										var v1117 = f32();
										var v1118 = f32();
										var v1119 = f32();
										var v1120 = u32();
										loop {
											let v1121 = v1111;
											let v1122 = v1112;
											let v1123 = v1113;
											let v1124 = v1114;
											let v1125 = v1115;
											var v1126 = u32();
											var v1127 = v1125;
											var v1128 = v1124;
											var v1129 = v1123;
											var v1130 = v1122;
											var v1131 = true;
											if (v1121 != 3u) {
												let v1132 = (v1121 + 1u);
												let v1133 = v1040 + v1121;
												let v1134 = pool_[v1133];
												let v1135 = f32(i32(u32(i32((v1134 << 22u)) >> 22u)));
												let v1136 = f32(i32(u32(i32((v1134 << 12u)) >> 22u)));
												let v1137 = f32(i32(u32(i32((v1134 << 2u)) >> 22u)));
												let v1138 = (v1108 * ((v565 * v1137) + ((v563 * v1135) + (v564 * v1136))));
												let v1139 = (v1108 * ((v569 * v1137) + ((v567 * v1135) + (v568 * v1136))));
												let v1140 = (v1108 * ((v573 * v1137) + ((v570 * v1135) + (v572 * v1136))));
												let v1141 = v1121 * 3u;
												stack[v1141 + 9u] = bitcast<u32>(v1138);
												stack[v1141 + 10u] = bitcast<u32>(v1139);
												stack[v1141 + 11u] = bitcast<u32>(v1140);
												let v1142 = (v1109 | (!(((v1140 * v1140) + ((v1138 * v1138) + (v1139 * v1139))) > 0.09f)));
												let v1143 = (!v1142);
												var v1144 = v901;
												var v1145 = v903;
												var v1146 = v904;
												var v1147 = v905;
												if v1142 {
													let v1148 = ((v1121 + 2u) % 3u) * 3u;
													let v1149 = stack[v1148];
													let v1150 = stack[v1148 + 1u];
													let v1151 = stack[v1148 + 2u];
													let v1152 = select(v1132, 0u, (v1132 == 3u)) * 3u;
													let v1153 = stack[v1152];
													let v1154 = bitcast<f32>(v1153);
													let v1155 = stack[v1152 + 1u];
													let v1156 = bitcast<f32>(v1155);
													let v1157 = stack[v1152 + 2u];
													let v1158 = bitcast<f32>(v1157);
													let v1159 = (bitcast<f32>(v1149) - v1154);
													let v1160 = (bitcast<f32>(v1150) - v1156);
													let v1161 = (bitcast<f32>(v1151) - v1158);
													let v1162 = (v1110 * ((v1093 * v1161) - (v1094 * v1160)));
													let v1163 = (v1110 * ((v1094 * v1159) - (v1092 * v1161)));
													let v1164 = (v1110 * ((v1092 * v1160) - (v1093 * v1159)));
													let v1165 = v1121 * 3u;
													stack[v1165 + 18u] = bitcast<u32>(v1162);
													stack[v1165 + 19u] = bitcast<u32>(v1163);
													stack[v1165 + 20u] = bitcast<u32>(v1164);
													local2[v1121] = bitcast<u32>((-((v1158 * v1164) + ((v1154 * v1162) + (v1156 * v1163)))));
													v1144 = v1122;
													v1145 = v1123;
													v1146 = v1124;
													v1147 = v1125;
												}
												v1126 = v1132;
												v1127 = v1147;
												v1128 = v1146;
												v1129 = v1145;
												v1130 = v1144;
												v1131 = v1143;
											}
											if v1131 {
												v1116 = v1127;
												v1117 = v1128;
												v1118 = v1129;
												v1119 = v1130;
												v1120 = v1121;
												break;
											}
											else {
												v1111 = v1126;
												v1112 = v1130;
												v1113 = v1129;
												v1114 = v1128;
												v1115 = v1127;
												continue;
											}
										}
										var v1166 = v1116;
										var v1167 = v1117;
										var v1168 = v1118;
										var v1169 = v1119;
										if (v1120 > 2u) {
											var v1170 = 0u;
											var v1171 = 0f;
											var v1172 = 0f;
											var v1173 = 0f;
											var v1174 = 0f;
											var v1175 = f32();
											var v1176 = f32();
											var v1177 = f32();
											var v1178 = f32();
											loop {
												let v1179 = v1170;
												let v1180 = v1171;
												let v1181 = v1172;
												let v1182 = v1173;
												let v1183 = v1174;
												let v1184 = (v1179 + 1u);
												let v1185 = (v1184 == 3u);
												let v1186 = select(v1184, 0u, v1185);
												let v1187 = v1179 * 3u;
												let v1188 = stack[v1187];
												let v1189 = stack[v1187 + 1u];
												let v1190 = stack[v1187 + 2u];
												let v1191 = v1186 * 3u;
												let v1192 = stack[v1191];
												let v1193 = stack[v1191 + 1u];
												let v1194 = stack[v1191 + 2u];
												let v1195 = (bitcast<f32>(v1188) - bitcast<f32>(v1192));
												let v1196 = (bitcast<f32>(v1189) - bitcast<f32>(v1193));
												let v1197 = (bitcast<f32>(v1190) - bitcast<f32>(v1194));
												let v1198 = v1179 * 3u;
												let v1199 = stack[v1198 + 9u];
												let v1200 = stack[v1198 + 10u];
												let v1201 = stack[v1198 + 11u];
												let v1202 = v1186 * 3u;
												let v1203 = stack[v1202 + 9u];
												let v1204 = stack[v1202 + 10u];
												let v1205 = stack[v1202 + 11u];
												let v1206 = (((v1195 * (bitcast<f32>(v1199) - bitcast<f32>(v1203))) + (v1196 * (bitcast<f32>(v1200) - bitcast<f32>(v1204)))) + (v1197 * (bitcast<f32>(v1201) - bitcast<f32>(v1205))));
												let v1207 = ((v1206 * 0.5f) * min(max((4f - ((abs(v1206) * 4f) / (sqrt((((v1195 * v1195) + (v1196 * v1196)) + (v1197 * v1197))) * 0.7f))), 0f), 1f));
												let v1208 = local2[v1179];
												let v1209 = bitcast<f32>(v1208);
												let v1210 = local2[v1186];
												let v1211 = bitcast<f32>(v1210);
												let v1212 = (v1180 + ((v1209 * v1211) * v1207));
												let v1213 = v1179 * 3u;
												let v1214 = stack[v1213 + 18u];
												let v1215 = stack[v1213 + 19u];
												let v1216 = stack[v1213 + 20u];
												let v1217 = v1186 * 3u;
												let v1218 = stack[v1217 + 18u];
												let v1219 = stack[v1217 + 19u];
												let v1220 = stack[v1217 + 20u];
												let v1221 = (v1181 + (((v1211 * bitcast<f32>(v1214)) + (v1209 * bitcast<f32>(v1218))) * v1207));
												let v1222 = (v1182 + (((v1211 * bitcast<f32>(v1215)) + (v1209 * bitcast<f32>(v1219))) * v1207));
												let v1223 = (v1183 + (((v1211 * bitcast<f32>(v1216)) + (v1209 * bitcast<f32>(v1220))) * v1207));
												if v1185 {
													v1175 = v1212;
													v1176 = v1221;
													v1177 = v1222;
													v1178 = v1223;
													break;
												}
												else {
													v1170 = v1184;
													v1171 = v1212;
													v1172 = v1221;
													v1173 = v1222;
													v1174 = v1223;
													continue;
												}
											}
											var v1224 = v905;
											var v1225 = v904;
											var v1226 = v903;
											var v1227 = v901;
											if (!(v1175 >= 0f)) {
												let v1228 = min(max((((v1175 * 2f) / v41) + 2f), 0f), 1f);
												let v1229 = ((v1094 * v1178) + ((v1093 * v1177) + (v1092 * v1176)));
												let v1230 = (v1092 - ((v1176 - (v1092 * v1229)) * v1228));
												let v1231 = (v1093 - ((v1177 - (v1093 * v1229)) * v1228));
												let v1232 = (v1094 - ((v1178 - (v1094 * v1229)) * v1228));
												let v1233 = inverseSqrt((((v1232 * v1232) + ((v1230 * v1230) + (v1231 * v1231))) + 1e-30f));
												v1224 = (v1232 * v1233);
												v1225 = (v1231 * v1233);
												v1226 = (v1230 * v1233);
												v1227 = (v901 + (abs(v1090) * min((-v1175), v41)));
											}
											v1166 = v1224;
											v1167 = v1225;
											v1168 = v1226;
											v1169 = v1227;
										}
										v1045 = v1166;
										v1046 = v1167;
										v1047 = v1168;
										v1048 = v1169;
									}
									var v1234 = u32();
									var v1235 = f32();
									var v1236 = f32();
									var v1237 = f32();
									var v1238 = f32();
									var v1239 = f32();
									var v1240 = f32();
									var v1241 = f32();
									var v1242 = u32();
									var v1243 = u32();
									var v1244 = v921;
									var v1245 = true;
									if v627 {
										let v1246 = colliders_[v536];
										let v1247 = v1246.z + v1039;
										let v1248 = ((v553 * v905) + ((v551 * v903) + (v552 * v904)));
										let v1249 = ((v557 * v905) + ((v554 * v903) + (v556 * v904)));
										let v1250 = ((v561 * v905) + ((v558 * v903) + (v559 * v904)));
										let v1251 = pool_[v1247 * 4u];
										let v1252 = bitcast<f32>(v1251);
										let v1253 = pool_[v1247 * 4u + 1u];
										let v1254 = bitcast<f32>(v1253);
										let v1255 = pool_[v1247 * 4u + 2u];
										let v1256 = bitcast<f32>(v1255);
										let v1257 = pool_[v1247 * 4u + 4u];
										let v1258 = pool_[v1247 * 4u + 5u];
										let v1259 = pool_[v1247 * 4u + 6u];
										let v1260 = (bitcast<f32>(v1257) - v1252);
										let v1261 = (bitcast<f32>(v1258) - v1254);
										let v1262 = (bitcast<f32>(v1259) - v1256);
										let v1263 = pool_[v1247 * 4u + 8u];
										let v1264 = pool_[v1247 * 4u + 9u];
										let v1265 = pool_[v1247 * 4u + 10u];
										let v1266 = (bitcast<f32>(v1263) - v1252);
										let v1267 = (bitcast<f32>(v1264) - v1254);
										let v1268 = (bitcast<f32>(v1265) - v1256);
										let v1269 = (((v1250 * ((v1260 * v1267) - (v1261 * v1266))) + ((v1248 * ((v1261 * v1268) - (v1262 * v1267))) + (v1249 * ((v1262 * v1266) - (v1260 * v1268))))) < 0f);
										var v1270 = 0f;
										var v1271 = 0u;
										var v1272 = f32();
										loop {
											let v1273 = v1270;
											let v1274 = v1271;
											let v1275 = (v1274 + v1039);
											let v1276 = (v1274 + 1u);
											let v1277 = (v1276 == 3u);
											let v1278 = (select(v1276, 0u, v1277) + v1039);
											let v1279 = v1246.z + v1278;
											let v1280 = pool_[v1279 * 4u];
											let v1281 = pool_[v1279 * 4u + 1u];
											let v1282 = pool_[v1279 * 4u + 2u];
											let v1283 = v1246.z + v1275;
											let v1284 = pool_[v1283 * 4u];
											let v1285 = pool_[v1283 * 4u + 1u];
											let v1286 = pool_[v1283 * 4u + 2u];
											let v1287 = (bitcast<f32>(v1280) - bitcast<f32>(v1284));
											let v1288 = (bitcast<f32>(v1281) - bitcast<f32>(v1285));
											let v1289 = (bitcast<f32>(v1282) - bitcast<f32>(v1286));
											let v1290 = v1038.x * 4u + v1275;
											let v1291 = pool_[v1290];
											let v1292 = v1038.x * 4u + v1278;
											let v1293 = pool_[v1292];
											let v1294 = ((v1287 * f32(i32((u32(i32((v1291 << 22u)) >> 22u) - u32(i32((v1293 << 22u)) >> 22u))))) + (v1288 * f32(i32((u32(i32((v1291 << 12u)) >> 22u) - u32(i32((v1293 << 12u)) >> 22u))))));
											let v1295 = ((v1289 * f32(i32((u32(i32((v1291 << 2u)) >> 22u) - u32(i32((v1293 << 2u)) >> 22u))))) + v1294);
											let v1296 = max(v1273, (select(v1295, (-v1295), v1269) / (((((v1287 * v1287) + (v1288 * v1288)) + (v1289 * v1289)) * 512f) + 1e-36f)));
											if v1277 {
												v1272 = v1296;
												break;
											}
											else {
												v1270 = v1296;
												v1271 = v1276;
												continue;
											}
										}
										let v1297 = colliders_[v536 + 25u];
										var v1298 = u32();
										var v1299 = f32();
										var v1300 = f32();
										var v1301 = f32();
										var v1302 = f32();
										var v1303 = f32();
										var v1304 = f32();
										var v1305 = f32();
										var v1306 = u32();
										var v1307 = v533;
										var v1308 = v921;
										if (!(bitcast<f32>(v1297.y) > 0f)) {
											let v1309 = (v1272 / sqrt(((v1250 * v1250) + ((v1248 * v1248) + (v1249 * v1249)))));
											let v1310 = select(0f, (-sqrt(v1309)), ((v38 * v1309) > 0.25f));
											let v1311 = (v905 * v1310);
											let v1312 = (v904 * v1310);
											let v1313 = (v903 * v1310);
											let v1314 = colliders_[v536 + 26u];
											let v1315 = (v37 * bitcast<f32>(v1314.y));
											let v1316 = (v37 * bitcast<f32>(v1314.z));
											let v1317 = (v37 * bitcast<f32>(v1314.w));
											let v1318 = (v1048 + (v38 * min((((((v1315 + v1316) + v1317) * 0.7853982f) / (((v1315 * v1317) + ((v1315 * v1316) + (v1316 * v1317))) + 1e-20f)) * 0.03f), 0.1f)));
											let v1319 = (((v540 * v1047) + (v544 * v1046)) + (v547 * v1045));
											let v1320 = (((v541 * v1047) + (v545 * v1046)) + (v548 * v1045));
											let v1321 = (((v543 * v1047) + (v546 * v1046)) + (v549 * v1045));
											let v1322 = ((v547 * v1311) + ((v540 * v1313) + (v544 * v1312)));
											let v1323 = ((v548 * v1311) + ((v541 * v1313) + (v545 * v1312)));
											let v1324 = ((v549 * v1311) + ((v543 * v1313) + (v546 * v1312)));
											let v1325 = ((v619 << 12u) | v535);
											var v1326 = 0u;
											var v1327 = true;
											if (v533 != 0u) {
												let v1328 = (!(((v1324 * v1324) + ((v1322 * v1322) + (v1323 * v1323))) == 0f));
												let v1329 = (v1319 * v1318);
												let v1330 = (v1320 * v1318);
												let v1331 = (v1321 * v1318);
												var v1332 = 0u;
												var v1333 = bool();
												var v1334 = u32();
												loop {
													let v1335 = v1332;
													let v1336 = v1335 * 2u;
													let v1337 = stack[v1336 * 4u + 67u];
													let v1338 = bitcast<f32>(v1337);
													var v1339 = u32();
													var v1340 = true;
													var v1341 = v1335;
													var v1342 = true;
													if (v1338 <= v1318) {
														let v1343 = stack[v1336 * 4u + 64u];
														let v1344 = bitcast<f32>(v1343);
														let v1345 = stack[v1336 * 4u + 65u];
														let v1346 = bitcast<f32>(v1345);
														let v1347 = stack[v1336 * 4u + 66u];
														let v1348 = bitcast<f32>(v1347);
														let v1349 = (((v1319 * v1344) + (v1320 * v1346)) + (v1321 * v1348));
														var v1350 = bool();
														var v1351 = false;
														var v1352 = true;
														if v1328 {
															var v1353 = bool();
															var v1354 = false;
															if (!(v1349 > 0.48f)) {
																v1353 = ((v1338 - ((v1331 * v1348) + ((v1329 * v1344) + (v1330 * v1346)))) <= (abs(v1338) * 0.3f));
																v1354 = true;
															}
															v1350 = v1353;
															v1351 = v1354;
															v1352 = false;
														}
														var v1355 = v1350;
														var v1356 = v1351;
														if v1352 {
															v1355 = (v1349 > 0.95f);
															v1356 = true;
														}
														var v1357 = u32();
														var v1358 = v1352;
														var v1359 = true;
														if v1356 {
															var v1360 = u32();
															var v1361 = false;
															var v1362 = true;
															if (!v1355) {
																let v1363 = (v1335 + 1u);
																v1360 = v1363;
																v1361 = true;
																v1362 = (v1363 == v533);
															}
															v1357 = v1360;
															v1358 = v1361;
															v1359 = v1362;
														}
														v1339 = v1357;
														v1340 = v1358;
														v1341 = v533;
														v1342 = v1359;
													}
													if v1342 {
														v1333 = v1340;
														v1334 = v1341;
														break;
													}
													else {
														v1332 = v1339;
														continue;
													}
												}
												v1326 = v1334;
												v1327 = v1333;
											}
											var v1364 = u32();
											var v1365 = f32();
											var v1366 = f32();
											var v1367 = f32();
											var v1368 = f32();
											var v1369 = f32();
											var v1370 = f32();
											var v1371 = f32();
											var v1372 = u32();
											var v1373 = v533;
											var v1374 = v921;
											if v1327 {
												var v1375 = v1326;
												var v1376 = v1325;
												var v1377 = v1324;
												var v1378 = v1323;
												var v1379 = v1322;
												var v1380 = v1318;
												var v1381 = v1321;
												var v1382 = v1320;
												var v1383 = v1319;
												if (v1326 < v533) {
													let v1384 = (abs(v1318) * 0.3f);
													var v1385 = v1326;
													var v1386 = v1326;
													var v1387 = v1325;
													var v1388 = v1324;
													var v1389 = v1323;
													var v1390 = v1322;
													var v1391 = v1318;
													var v1392 = v1321;
													var v1393 = v1320;
													var v1394 = v1319;
													var v1395 = f32();
													var v1396 = f32();
													var v1397 = f32();
													var v1398 = f32();
													var v1399 = f32();
													var v1400 = f32();
													var v1401 = f32();
													var v1402 = u32();
													var v1403 = u32();
													loop {
														let v1404 = v1385;
														let v1405 = v1386;
														let v1406 = v1387;
														let v1407 = v1388;
														let v1408 = v1389;
														let v1409 = v1390;
														let v1410 = v1391;
														let v1411 = v1392;
														let v1412 = v1393;
														let v1413 = v1394;
														let v1414 = v1404 * 2u;
														let v1415 = stack[v1414 * 4u + 64u];
														let v1416 = bitcast<f32>(v1415);
														let v1417 = stack[v1414 * 4u + 65u];
														let v1418 = bitcast<f32>(v1417);
														let v1419 = stack[v1414 * 4u + 66u];
														let v1420 = bitcast<f32>(v1419);
														let v1421 = stack[v1414 * 4u + 67u];
														let v1422 = bitcast<f32>(v1421);
														let v1423 = stack[v1414 * 4u + 68u];
														let v1424 = bitcast<f32>(v1423);
														let v1425 = stack[v1414 * 4u + 69u];
														let v1426 = bitcast<f32>(v1425);
														let v1427 = stack[v1414 * 4u + 70u];
														let v1428 = bitcast<f32>(v1427);
														let v1429 = stack[v1414 * 4u + 71u];
														let v1430 = (((v1319 * v1416) + (v1320 * v1418)) + (v1321 * v1420));
														var v1431 = bool();
														var v1432 = false;
														var v1433 = true;
														if (!((((v1424 * v1424) + (v1426 * v1426)) + (v1428 * v1428)) == 0f)) {
															var v1434 = bool();
															var v1435 = false;
															if (!(v1430 > 0.48f)) {
																v1434 = ((v1318 - ((v1321 * (v1420 * v1422)) + ((v1319 * (v1416 * v1422)) + (v1320 * (v1418 * v1422))))) <= v1384);
																v1435 = true;
															}
															v1431 = v1434;
															v1432 = v1435;
															v1433 = false;
														}
														var v1436 = v1431;
														var v1437 = v1432;
														if v1433 {
															v1436 = (v1430 > 0.95f);
															v1437 = true;
														}
														var v1438 = v1413;
														var v1439 = v1412;
														var v1440 = v1411;
														var v1441 = v1410;
														var v1442 = v1409;
														var v1443 = v1408;
														var v1444 = v1407;
														var v1445 = v1406;
														var v1446 = v1405;
														if v1437 {
															var v1447 = v1405;
															var v1448 = v1406;
															var v1449 = v1407;
															var v1450 = v1408;
															var v1451 = v1409;
															var v1452 = v1410;
															var v1453 = v1411;
															var v1454 = v1412;
															var v1455 = v1413;
															if (!v1436) {
																let v1456 = v1405 * 2u;
																stack[v1456 * 4u + 64u] = bitcast<u32>(v1413);
																stack[v1456 * 4u + 65u] = bitcast<u32>(v1412);
																stack[v1456 * 4u + 66u] = bitcast<u32>(v1411);
																stack[v1456 * 4u + 67u] = bitcast<u32>(v1410);
																stack[v1456 * 4u + 68u] = bitcast<u32>(v1409);
																stack[v1456 * 4u + 69u] = bitcast<u32>(v1408);
																stack[v1456 * 4u + 70u] = bitcast<u32>(v1407);
																stack[v1456 * 4u + 71u] = v1406;
																v1447 = (v1405 + 1u);
																v1448 = v1429;
																v1449 = v1428;
																v1450 = v1426;
																v1451 = v1424;
																v1452 = v1422;
																v1453 = v1420;
																v1454 = v1418;
																v1455 = v1416;
															}
															v1438 = v1455;
															v1439 = v1454;
															v1440 = v1453;
															v1441 = v1452;
															v1442 = v1451;
															v1443 = v1450;
															v1444 = v1449;
															v1445 = v1448;
															v1446 = v1447;
														}
														let v1457 = (v1404 + 1u);
														if (v1457 == v533) {
															v1395 = v1438;
															v1396 = v1439;
															v1397 = v1440;
															v1398 = v1441;
															v1399 = v1442;
															v1400 = v1443;
															v1401 = v1444;
															v1402 = v1445;
															v1403 = v1446;
															break;
														}
														else {
															v1385 = v1457;
															v1386 = v1446;
															v1387 = v1445;
															v1388 = v1444;
															v1389 = v1443;
															v1390 = v1442;
															v1391 = v1441;
															v1392 = v1440;
															v1393 = v1439;
															v1394 = v1438;
															continue;
														}
													}
													v1375 = v1403;
													v1376 = v1402;
													v1377 = v1401;
													v1378 = v1400;
													v1379 = v1399;
													v1380 = v1398;
													v1381 = v1397;
													v1382 = v1396;
													v1383 = v1395;
												}
												v1364 = v1376;
												v1365 = v1377;
												v1366 = v1378;
												v1367 = v1379;
												v1368 = v1380;
												v1369 = v1381;
												v1370 = v1382;
												v1371 = v1383;
												v1372 = v1375;
												v1373 = v1375;
												v1374 = (v1375 < 4u);
											}
											v1298 = v1364;
											v1299 = v1365;
											v1300 = v1366;
											v1301 = v1367;
											v1302 = v1368;
											v1303 = v1369;
											v1304 = v1370;
											v1305 = v1371;
											v1306 = v1372;
											v1307 = v1373;
											v1308 = v1374;
										}
										v1234 = v1298;
										v1235 = v1299;
										v1236 = v1300;
										v1237 = v1301;
										v1238 = v1302;
										v1239 = v1303;
										v1240 = v1304;
										v1241 = v1305;
										v1242 = v1306;
										v1243 = v1307;
										v1244 = v1308;
										v1245 = false;
									}
									var v1458 = v1234;
									var v1459 = v1235;
									var v1460 = v1236;
									var v1461 = v1237;
									var v1462 = v1238;
									var v1463 = v1239;
									var v1464 = v1240;
									var v1465 = v1241;
									var v1466 = v1242;
									var v1467 = v1243;
									var v1468 = v1244;
									if v1245 {
										let v1469 = colliders_[v536];
										var v1470 = f32();
										var v1471 = f32();
										var v1472 = f32();
										var v1473 = f32();
										var v1474 = f32();
										var v1475 = f32();
										var v1476 = f32();
										var v1477 = f32();
										var v1478 = f32();
										var v1479 = f32();
										var v1480 = f32();
										var v1481 = f32();
										var v1482 = f32();
										var v1483 = true;
										if ((v1044 & 1073741824u) != 0u) {
											let v1484 = (v901 * v903);
											let v1485 = (v901 * v904);
											let v1486 = (v901 * v905);
											let v1487 = v1469.z + v1039;
											let v1488 = pool_[v1487 * 4u];
											let v1489 = bitcast<f32>(v1488);
											let v1490 = pool_[v1487 * 4u + 1u];
											let v1491 = bitcast<f32>(v1490);
											let v1492 = pool_[v1487 * 4u + 2u];
											let v1493 = bitcast<f32>(v1492);
											let v1494 = pool_[v1487 * 4u + 4u];
											let v1495 = bitcast<f32>(v1494);
											let v1496 = pool_[v1487 * 4u + 5u];
											let v1497 = bitcast<f32>(v1496);
											let v1498 = pool_[v1487 * 4u + 6u];
											let v1499 = bitcast<f32>(v1498);
											let v1500 = pool_[v1487 * 4u + 8u];
											let v1501 = bitcast<f32>(v1500);
											let v1502 = pool_[v1487 * 4u + 9u];
											let v1503 = bitcast<f32>(v1502);
											let v1504 = pool_[v1487 * 4u + 10u];
											let v1505 = bitcast<f32>(v1504);
											var v1506 = v1489;
											var v1507 = v1491;
											var v1508 = v1493;
											var v1509 = v1495;
											var v1510 = v1497;
											var v1511 = v1499;
											var v1512 = v1501;
											var v1513 = v1503;
											var v1514 = v1505;
											if v602 {
												let v1515 = colliders_[v536 + 2u];
												let v1516 = v1515.x + v1039;
												let v1517 = pool_[v1516 * 4u];
												let v1518 = pool_[v1516 * 4u + 1u];
												let v1519 = pool_[v1516 * 4u + 2u];
												let v1520 = pool_[v1516 * 4u + 4u];
												let v1521 = pool_[v1516 * 4u + 5u];
												let v1522 = pool_[v1516 * 4u + 6u];
												let v1523 = pool_[v1516 * 4u + 8u];
												let v1524 = pool_[v1516 * 4u + 9u];
												let v1525 = pool_[v1516 * 4u + 10u];
												v1506 = (v1489 - (v584 * bitcast<f32>(v1517)));
												v1507 = (v1491 - (v584 * bitcast<f32>(v1518)));
												v1508 = (v1493 - (v584 * bitcast<f32>(v1519)));
												v1509 = (v1495 - (v584 * bitcast<f32>(v1520)));
												v1510 = (v1497 - (v584 * bitcast<f32>(v1521)));
												v1511 = (v1499 - (v584 * bitcast<f32>(v1522)));
												v1512 = (v1501 - (v584 * bitcast<f32>(v1523)));
												v1513 = (v1503 - (v584 * bitcast<f32>(v1524)));
												v1514 = (v1505 - (v584 * bitcast<f32>(v1525)));
											}
											let v1526 = (v583 - v1486);
											let v1527 = (v582 - v1485);
											let v1528 = (v581 - v1484);
											let v1529 = ((((v551 * v1506) + (v554 * v1507)) + (v558 * v1508)) - v1528);
											let v1530 = ((((v552 * v1506) + (v556 * v1507)) + (v559 * v1508)) - v1527);
											let v1531 = ((((v553 * v1506) + (v557 * v1507)) + (v561 * v1508)) - v1526);
											let v1532 = ((((v551 * v1509) + (v554 * v1510)) + (v558 * v1511)) - v1528);
											let v1533 = ((((v552 * v1509) + (v556 * v1510)) + (v559 * v1511)) - v1527);
											let v1534 = ((((v553 * v1509) + (v557 * v1510)) + (v561 * v1511)) - v1526);
											let v1535 = ((((v551 * v1512) + (v554 * v1513)) + (v558 * v1514)) - v1528);
											let v1536 = ((((v552 * v1512) + (v556 * v1513)) + (v559 * v1514)) - v1527);
											let v1537 = ((((v553 * v1512) + (v557 * v1513)) + (v561 * v1514)) - v1526);
											let v1538 = (v901 * 0.01f);
											var v1539 = v1531;
											var v1540 = v1530;
											var v1541 = v1529;
											if (i32(v1041) <= i32(4294967295u)) {
												let v1542 = (v1532 - v1529);
												let v1543 = (v1533 - v1530);
												let v1544 = (v1534 - v1531);
												let v1545 = inverseSqrt((((v1544 * v1544) + ((v1542 * v1542) + (v1543 * v1543))) + 1e-30f));
												let v1546 = (v1542 * v1545);
												let v1547 = (v1543 * v1545);
												let v1548 = (v1544 * v1545);
												v1539 = ((v1529 * v1547) - (v1530 * v1546));
												v1540 = ((v1531 * v1546) - (v1529 * v1548));
												v1541 = ((v1530 * v1548) - (v1531 * v1547));
											}
											var v1549 = 0u;
											if ((v1041 & 1073741824u) != 0u) {
												v1549 = u32((sqrt(((v1539 * v1539) + ((v1540 * v1540) + (v1541 * v1541)))) < v1538));
											}
											var v1550 = v1534;
											var v1551 = v1533;
											var v1552 = v1532;
											if (i32(v1042) <= i32(4294967295u)) {
												let v1553 = (v1535 - v1532);
												let v1554 = (v1536 - v1533);
												let v1555 = (v1537 - v1534);
												let v1556 = inverseSqrt((((v1555 * v1555) + ((v1553 * v1553) + (v1554 * v1554))) + 1e-30f));
												let v1557 = (v1553 * v1556);
												let v1558 = (v1554 * v1556);
												let v1559 = (v1555 * v1556);
												v1550 = ((v1532 * v1558) - (v1533 * v1557));
												v1551 = ((v1534 * v1557) - (v1532 * v1559));
												v1552 = ((v1533 * v1559) - (v1534 * v1558));
											}
											var v1560 = v1549;
											if ((v1042 & 1073741824u) != 0u) {
												v1560 = (v1549 | u32((sqrt(((v1550 * v1550) + ((v1551 * v1551) + (v1552 * v1552)))) < v1538)));
											}
											var v1561 = v1537;
											var v1562 = v1536;
											var v1563 = v1535;
											if (i32(v1043) <= i32(4294967295u)) {
												let v1564 = (v1529 - v1535);
												let v1565 = (v1530 - v1536);
												let v1566 = (v1531 - v1537);
												let v1567 = inverseSqrt((((v1566 * v1566) + ((v1564 * v1564) + (v1565 * v1565))) + 1e-30f));
												let v1568 = (v1564 * v1567);
												let v1569 = (v1565 * v1567);
												let v1570 = (v1566 * v1567);
												v1561 = ((v1535 * v1569) - (v1536 * v1568));
												v1562 = ((v1537 * v1568) - (v1535 * v1570));
												v1563 = ((v1536 * v1570) - (v1537 * v1569));
											}
											var v1571 = v1560;
											if ((v1043 & 1073741824u) != 0u) {
												v1571 = (v1560 | u32((sqrt(((v1561 * v1561) + ((v1562 * v1562) + (v1563 * v1563)))) < v1538)));
											}
											var v1572 = v905;
											var v1573 = v904;
											var v1574 = v903;
											var v1575 = v901;
											if (v1571 != 0u) {
												let v1576 = (v1532 - v1529);
												let v1577 = (v1533 - v1530);
												let v1578 = (v1534 - v1531);
												let v1579 = (v1535 - v1529);
												let v1580 = (v1536 - v1530);
												let v1581 = (v1537 - v1531);
												let v1582 = ((v1577 * v1581) - (v1578 * v1580));
												let v1583 = ((v1578 * v1579) - (v1576 * v1581));
												let v1584 = ((v1576 * v1580) - (v1577 * v1579));
												let v1585 = inverseSqrt((((v1584 * v1584) + ((v1582 * v1582) + (v1583 * v1583))) + 1e-30f));
												let v1586 = (v1582 * v1585);
												let v1587 = (v1583 * v1585);
												let v1588 = (v1584 * v1585);
												let v1589 = ((v1486 * v1588) + ((v1484 * v1586) + (v1485 * v1587)));
												let v1590 = (v1484 - (v1586 * v1589));
												let v1591 = (v1485 - (v1587 * v1589));
												let v1592 = (v1486 - (v1588 * v1589));
												let v1593 = (v1484 + (v1590 * 2f));
												let v1594 = (v1485 + (v1591 * 2f));
												let v1595 = (v1486 + (v1592 * 2f));
												let v1596 = (v1484 + (v1590 * 8f));
												let v1597 = (v1485 + (v1591 * 8f));
												let v1598 = (v1486 + (v1592 * 8f));
												let v1599 = inverseSqrt((((v1598 * v1598) + ((v1596 * v1596) + (v1597 * v1597))) + 1e-30f));
												v1572 = (v1599 * v1598);
												v1573 = (v1599 * v1597);
												v1574 = (v1599 * v1596);
												v1575 = sqrt(((v1595 * v1595) + ((v1593 * v1593) + (v1594 * v1594))));
											}
											v1470 = v1572;
											v1471 = v1573;
											v1472 = v1574;
											v1473 = v1575;
											v1474 = v1489;
											v1475 = v1491;
											v1476 = v1493;
											v1477 = v1495;
											v1478 = v1497;
											v1479 = v1499;
											v1480 = v1501;
											v1481 = v1503;
											v1482 = v1505;
											v1483 = false;
										}
										var v1600 = v1482;
										var v1601 = v1481;
										var v1602 = v1480;
										var v1603 = v1479;
										var v1604 = v1478;
										var v1605 = v1477;
										var v1606 = v1476;
										var v1607 = v1475;
										var v1608 = v1474;
										var v1609 = v1473;
										var v1610 = v1472;
										var v1611 = v1471;
										var v1612 = v1470;
										if v1483 {
											let v1613 = v1469.z + v1039;
											let v1614 = pool_[v1613 * 4u];
											let v1615 = pool_[v1613 * 4u + 1u];
											let v1616 = pool_[v1613 * 4u + 2u];
											let v1617 = pool_[v1613 * 4u + 4u];
											let v1618 = pool_[v1613 * 4u + 5u];
											let v1619 = pool_[v1613 * 4u + 6u];
											let v1620 = pool_[v1613 * 4u + 8u];
											let v1621 = pool_[v1613 * 4u + 9u];
											let v1622 = pool_[v1613 * 4u + 10u];
											v1600 = bitcast<f32>(v1622);
											v1601 = bitcast<f32>(v1621);
											v1602 = bitcast<f32>(v1620);
											v1603 = bitcast<f32>(v1619);
											v1604 = bitcast<f32>(v1618);
											v1605 = bitcast<f32>(v1617);
											v1606 = bitcast<f32>(v1616);
											v1607 = bitcast<f32>(v1615);
											v1608 = bitcast<f32>(v1614);
											v1609 = v901;
											v1610 = v903;
											v1611 = v904;
											v1612 = v905;
										}
										let v1623 = ((v1048 - v901) + v1609);
										var v1624 = v1608;
										var v1625 = v1607;
										var v1626 = v1606;
										var v1627 = v1605;
										var v1628 = v1604;
										var v1629 = v1603;
										var v1630 = v1602;
										var v1631 = v1601;
										var v1632 = v1600;
										if v602 {
											let v1633 = colliders_[v536 + 2u];
											let v1634 = v1633.x + v1039;
											let v1635 = pool_[v1634 * 4u];
											let v1636 = pool_[v1634 * 4u + 1u];
											let v1637 = pool_[v1634 * 4u + 2u];
											let v1638 = pool_[v1634 * 4u + 4u];
											let v1639 = pool_[v1634 * 4u + 5u];
											let v1640 = pool_[v1634 * 4u + 6u];
											let v1641 = pool_[v1634 * 4u + 8u];
											let v1642 = pool_[v1634 * 4u + 9u];
											let v1643 = pool_[v1634 * 4u + 10u];
											v1624 = (v1608 - (v584 * bitcast<f32>(v1635)));
											v1625 = (v1607 - (v584 * bitcast<f32>(v1636)));
											v1626 = (v1606 - (v584 * bitcast<f32>(v1637)));
											v1627 = (v1605 - (v584 * bitcast<f32>(v1638)));
											v1628 = (v1604 - (v584 * bitcast<f32>(v1639)));
											v1629 = (v1603 - (v584 * bitcast<f32>(v1640)));
											v1630 = (v1602 - (v584 * bitcast<f32>(v1641)));
											v1631 = (v1601 - (v584 * bitcast<f32>(v1642)));
											v1632 = (v1600 - (v584 * bitcast<f32>(v1643)));
										}
										let v1644 = (v1627 - v1624);
										let v1645 = (v1628 - v1625);
										let v1646 = (v1629 - v1626);
										let v1647 = (v1630 - v1627);
										let v1648 = (v1631 - v1628);
										let v1649 = (v1632 - v1629);
										let v1650 = (v1624 - v1630);
										let v1651 = (v1625 - v1631);
										let v1652 = (v1626 - v1632);
										let v1653 = (((v551 * v1644) + (v554 * v1645)) + (v558 * v1646));
										let v1654 = (((v552 * v1644) + (v556 * v1645)) + (v559 * v1646));
										let v1655 = (((v553 * v1644) + (v557 * v1645)) + (v561 * v1646));
										let v1656 = inverseSqrt((((v1655 * v1655) + ((v1653 * v1653) + (v1654 * v1654))) + 1e-30f));
										let v1657 = (v1656 * v1653);
										let v1658 = (v1656 * v1654);
										let v1659 = (v1656 * v1655);
										var v1660 = v903;
										var v1661 = v904;
										var v1662 = v905;
										if (abs(((v905 * v1659) + ((v903 * v1657) + (v904 * v1658)))) < 0.001f) {
											v1660 = ((v904 * v1659) - (v905 * v1658));
											v1661 = ((v905 * v1657) - (v903 * v1659));
											v1662 = ((v903 * v1658) - (v904 * v1657));
										}
										let v1663 = (((v551 * v1647) + (v554 * v1648)) + (v558 * v1649));
										let v1664 = (((v552 * v1647) + (v556 * v1648)) + (v559 * v1649));
										let v1665 = (((v553 * v1647) + (v557 * v1648)) + (v561 * v1649));
										let v1666 = inverseSqrt((((v1665 * v1665) + ((v1663 * v1663) + (v1664 * v1664))) + 1e-30f));
										let v1667 = (v1666 * v1663);
										let v1668 = (v1666 * v1664);
										let v1669 = (v1666 * v1665);
										var v1670 = v1660;
										var v1671 = v1661;
										var v1672 = v1662;
										if (abs(((v905 * v1669) + ((v903 * v1667) + (v904 * v1668)))) < 0.001f) {
											v1670 = ((v904 * v1669) - (v905 * v1668));
											v1671 = ((v905 * v1667) - (v903 * v1669));
											v1672 = ((v903 * v1668) - (v904 * v1667));
										}
										let v1673 = (((v551 * v1650) + (v554 * v1651)) + (v558 * v1652));
										let v1674 = (((v552 * v1650) + (v556 * v1651)) + (v559 * v1652));
										let v1675 = (((v553 * v1650) + (v557 * v1651)) + (v561 * v1652));
										let v1676 = inverseSqrt((((v1675 * v1675) + ((v1673 * v1673) + (v1674 * v1674))) + 1e-30f));
										let v1677 = (v1676 * v1673);
										let v1678 = (v1676 * v1674);
										let v1679 = (v1676 * v1675);
										var v1680 = v1670;
										var v1681 = v1671;
										var v1682 = v1672;
										if (abs(((v905 * v1679) + ((v903 * v1677) + (v904 * v1678)))) < 0.001f) {
											v1680 = ((v904 * v1679) - (v905 * v1678));
											v1681 = ((v905 * v1677) - (v903 * v1679));
											v1682 = ((v903 * v1678) - (v904 * v1677));
										}
										let v1683 = inverseSqrt(max(v901, 1e-09f));
										let v1684 = colliders_[v536 + 25u];
										var v1685 = u32();
										var v1686 = f32();
										var v1687 = f32();
										var v1688 = f32();
										var v1689 = f32();
										var v1690 = f32();
										var v1691 = f32();
										var v1692 = f32();
										var v1693 = u32();
										var v1694 = v533;
										var v1695 = v1244;
										if (!(bitcast<f32>(v1684.y) > 0f)) {
											let v1696 = (v1682 * v1683);
											let v1697 = (v1681 * v1683);
											let v1698 = (v1680 * v1683);
											let v1699 = colliders_[v536 + 26u];
											let v1700 = (v37 * bitcast<f32>(v1699.y));
											let v1701 = (v37 * bitcast<f32>(v1699.z));
											let v1702 = (v37 * bitcast<f32>(v1699.w));
											let v1703 = (v1623 + (v38 * min(((((v1702 + (v1700 + v1701)) * 0.7853982f) / (((v1700 * v1702) + ((v1700 * v1701) + (v1701 * v1702))) + 1e-20f)) * 0.03f), 0.1f)));
											let v1704 = (((v540 * v1610) + (v544 * v1611)) + (v547 * v1612));
											let v1705 = (((v541 * v1610) + (v545 * v1611)) + (v548 * v1612));
											let v1706 = (((v543 * v1610) + (v546 * v1611)) + (v549 * v1612));
											let v1707 = ((v547 * v1696) + ((v540 * v1698) + (v544 * v1697)));
											let v1708 = ((v548 * v1696) + ((v541 * v1698) + (v545 * v1697)));
											let v1709 = ((v549 * v1696) + ((v543 * v1698) + (v546 * v1697)));
											let v1710 = ((v619 << 12u) | v535);
											var v1711 = 0u;
											var v1712 = true;
											if (v533 != 0u) {
												let v1713 = (!(((v1709 * v1709) + ((v1707 * v1707) + (v1708 * v1708))) == 0f));
												let v1714 = (v1704 * v1703);
												let v1715 = (v1705 * v1703);
												let v1716 = (v1706 * v1703);
												var v1717 = 0u;
												var v1718 = bool();
												var v1719 = u32();
												loop {
													let v1720 = v1717;
													let v1721 = v1720 * 2u;
													let v1722 = stack[v1721 * 4u + 67u];
													let v1723 = bitcast<f32>(v1722);
													var v1724 = u32();
													var v1725 = true;
													var v1726 = v1720;
													var v1727 = true;
													if (v1723 <= v1703) {
														let v1728 = stack[v1721 * 4u + 64u];
														let v1729 = bitcast<f32>(v1728);
														let v1730 = stack[v1721 * 4u + 65u];
														let v1731 = bitcast<f32>(v1730);
														let v1732 = stack[v1721 * 4u + 66u];
														let v1733 = bitcast<f32>(v1732);
														let v1734 = (((v1704 * v1729) + (v1705 * v1731)) + (v1706 * v1733));
														var v1735 = bool();
														var v1736 = false;
														var v1737 = true;
														if v1713 {
															var v1738 = bool();
															var v1739 = false;
															if (!(v1734 > 0.48f)) {
																v1738 = ((v1723 - ((v1716 * v1733) + ((v1714 * v1729) + (v1715 * v1731)))) <= (abs(v1723) * 0.3f));
																v1739 = true;
															}
															v1735 = v1738;
															v1736 = v1739;
															v1737 = false;
														}
														var v1740 = v1735;
														var v1741 = v1736;
														if v1737 {
															v1740 = (v1734 > 0.95f);
															v1741 = true;
														}
														var v1742 = u32();
														var v1743 = v1737;
														var v1744 = true;
														if v1741 {
															var v1745 = u32();
															var v1746 = false;
															var v1747 = true;
															if (!v1740) {
																let v1748 = (v1720 + 1u);
																v1745 = v1748;
																v1746 = true;
																v1747 = (v1748 == v533);
															}
															v1742 = v1745;
															v1743 = v1746;
															v1744 = v1747;
														}
														v1724 = v1742;
														v1725 = v1743;
														v1726 = v533;
														v1727 = v1744;
													}
													if v1727 {
														v1718 = v1725;
														v1719 = v1726;
														break;
													}
													else {
														v1717 = v1724;
														continue;
													}
												}
												v1711 = v1719;
												v1712 = v1718;
											}
											var v1749 = u32();
											var v1750 = f32();
											var v1751 = f32();
											var v1752 = f32();
											var v1753 = f32();
											var v1754 = f32();
											var v1755 = f32();
											var v1756 = f32();
											var v1757 = u32();
											var v1758 = v533;
											var v1759 = v1244;
											if v1712 {
												var v1760 = v1711;
												var v1761 = v1710;
												var v1762 = v1709;
												var v1763 = v1708;
												var v1764 = v1707;
												var v1765 = v1703;
												var v1766 = v1706;
												var v1767 = v1705;
												var v1768 = v1704;
												if (v1711 < v533) {
													let v1769 = (abs(v1703) * 0.3f);
													var v1770 = v1711;
													var v1771 = v1711;
													var v1772 = v1710;
													var v1773 = v1709;
													var v1774 = v1708;
													var v1775 = v1707;
													var v1776 = v1703;
													var v1777 = v1706;
													var v1778 = v1705;
													var v1779 = v1704;
													var v1780 = f32();
													var v1781 = f32();
													var v1782 = f32();
													var v1783 = f32();
													var v1784 = f32();
													var v1785 = f32();
													var v1786 = f32();
													var v1787 = u32();
													var v1788 = u32();
													loop {
														let v1789 = v1770;
														let v1790 = v1771;
														let v1791 = v1772;
														let v1792 = v1773;
														let v1793 = v1774;
														let v1794 = v1775;
														let v1795 = v1776;
														let v1796 = v1777;
														let v1797 = v1778;
														let v1798 = v1779;
														let v1799 = v1789 * 2u;
														let v1800 = stack[v1799 * 4u + 64u];
														let v1801 = bitcast<f32>(v1800);
														let v1802 = stack[v1799 * 4u + 65u];
														let v1803 = bitcast<f32>(v1802);
														let v1804 = stack[v1799 * 4u + 66u];
														let v1805 = bitcast<f32>(v1804);
														let v1806 = stack[v1799 * 4u + 67u];
														let v1807 = bitcast<f32>(v1806);
														let v1808 = stack[v1799 * 4u + 68u];
														let v1809 = bitcast<f32>(v1808);
														let v1810 = stack[v1799 * 4u + 69u];
														let v1811 = bitcast<f32>(v1810);
														let v1812 = stack[v1799 * 4u + 70u];
														let v1813 = bitcast<f32>(v1812);
														let v1814 = stack[v1799 * 4u + 71u];
														let v1815 = (((v1704 * v1801) + (v1705 * v1803)) + (v1706 * v1805));
														var v1816 = bool();
														var v1817 = false;
														var v1818 = true;
														if (!((((v1809 * v1809) + (v1811 * v1811)) + (v1813 * v1813)) == 0f)) {
															var v1819 = bool();
															var v1820 = false;
															if (!(v1815 > 0.48f)) {
																v1819 = ((v1703 - ((v1706 * (v1805 * v1807)) + ((v1704 * (v1801 * v1807)) + (v1705 * (v1803 * v1807))))) <= v1769);
																v1820 = true;
															}
															v1816 = v1819;
															v1817 = v1820;
															v1818 = false;
														}
														var v1821 = v1816;
														var v1822 = v1817;
														if v1818 {
															v1821 = (v1815 > 0.95f);
															v1822 = true;
														}
														var v1823 = v1798;
														var v1824 = v1797;
														var v1825 = v1796;
														var v1826 = v1795;
														var v1827 = v1794;
														var v1828 = v1793;
														var v1829 = v1792;
														var v1830 = v1791;
														var v1831 = v1790;
														if v1822 {
															var v1832 = v1790;
															var v1833 = v1791;
															var v1834 = v1792;
															var v1835 = v1793;
															var v1836 = v1794;
															var v1837 = v1795;
															var v1838 = v1796;
															var v1839 = v1797;
															var v1840 = v1798;
															if (!v1821) {
																let v1841 = v1790 * 2u;
																stack[v1841 * 4u + 64u] = bitcast<u32>(v1798);
																stack[v1841 * 4u + 65u] = bitcast<u32>(v1797);
																stack[v1841 * 4u + 66u] = bitcast<u32>(v1796);
																stack[v1841 * 4u + 67u] = bitcast<u32>(v1795);
																stack[v1841 * 4u + 68u] = bitcast<u32>(v1794);
																stack[v1841 * 4u + 69u] = bitcast<u32>(v1793);
																stack[v1841 * 4u + 70u] = bitcast<u32>(v1792);
																stack[v1841 * 4u + 71u] = v1791;
																v1832 = (v1790 + 1u);
																v1833 = v1814;
																v1834 = v1813;
																v1835 = v1811;
																v1836 = v1809;
																v1837 = v1807;
																v1838 = v1805;
																v1839 = v1803;
																v1840 = v1801;
															}
															v1823 = v1840;
															v1824 = v1839;
															v1825 = v1838;
															v1826 = v1837;
															v1827 = v1836;
															v1828 = v1835;
															v1829 = v1834;
															v1830 = v1833;
															v1831 = v1832;
														}
														let v1842 = (v1789 + 1u);
														if (v1842 == v533) {
															v1780 = v1823;
															v1781 = v1824;
															v1782 = v1825;
															v1783 = v1826;
															v1784 = v1827;
															v1785 = v1828;
															v1786 = v1829;
															v1787 = v1830;
															v1788 = v1831;
															break;
														}
														else {
															v1770 = v1842;
															v1771 = v1831;
															v1772 = v1830;
															v1773 = v1829;
															v1774 = v1828;
															v1775 = v1827;
															v1776 = v1826;
															v1777 = v1825;
															v1778 = v1824;
															v1779 = v1823;
															continue;
														}
													}
													v1760 = v1788;
													v1761 = v1787;
													v1762 = v1786;
													v1763 = v1785;
													v1764 = v1784;
													v1765 = v1783;
													v1766 = v1782;
													v1767 = v1781;
													v1768 = v1780;
												}
												v1749 = v1761;
												v1750 = v1762;
												v1751 = v1763;
												v1752 = v1764;
												v1753 = v1765;
												v1754 = v1766;
												v1755 = v1767;
												v1756 = v1768;
												v1757 = v1760;
												v1758 = v1760;
												v1759 = (v1760 < 4u);
											}
											v1685 = v1749;
											v1686 = v1750;
											v1687 = v1751;
											v1688 = v1752;
											v1689 = v1753;
											v1690 = v1754;
											v1691 = v1755;
											v1692 = v1756;
											v1693 = v1757;
											v1694 = v1758;
											v1695 = v1759;
										}
										v1458 = v1685;
										v1459 = v1686;
										v1460 = v1687;
										v1461 = v1688;
										v1462 = v1689;
										v1463 = v1690;
										v1464 = v1691;
										v1465 = v1692;
										v1466 = v1693;
										v1467 = v1694;
										v1468 = v1695;
									}
									v1027 = v1458;
									v1028 = v1459;
									v1029 = v1460;
									v1030 = v1461;
									v1031 = v1462;
									v1032 = v1463;
									v1033 = v1464;
									v1034 = v1465;
									v1035 = v1466;
									v1036 = v1467;
									v1037 = v1468;
								}
								var v1843 = v1036;
								if v1037 {
									let v1844 = v1035 * 2u;
									stack[v1844 * 4u + 64u] = bitcast<u32>(v1034);
									stack[v1844 * 4u + 65u] = bitcast<u32>(v1033);
									stack[v1844 * 4u + 66u] = bitcast<u32>(v1032);
									stack[v1844 * 4u + 67u] = bitcast<u32>(v1031);
									stack[v1844 * 4u + 68u] = bitcast<u32>(v1030);
									stack[v1844 * 4u + 69u] = bitcast<u32>(v1029);
									stack[v1844 * 4u + 70u] = bitcast<u32>(v1028);
									stack[v1844 * 4u + 71u] = v1027;
									v1843 = (v1035 + 1u);
								}
								let v1845 = colliders_[v536 + 3u];
								let v1846 = bitcast<f32>(v1845.z);
								let v1847 = max((v1846 * 2f), v42);
								let v1848 = ((!(v1846 > 0f)) | (!(v1847 < v26)));
								let v1849 = select(v1847, v26, v1848);
								var v1850 = v1843;
								if (!select((v909 > (v901 + v1849)), true, (v901 >= v1849))) {
									let v1851 = select(0f, v43, (v14 & v1848));
									let v1852 = (v1851 > 0f);
									var v1853 = false;
									if v1852 {
										let v1854 = colliders_[v536];
										let v1855 = (v619 * 3u);
										let v1856 = v1854.z + v1855;
										let v1857 = colliders_[v536 + 5u];
										let v1858 = (((v903 * bitcast<f32>(v1857.x)) + (v904 * bitcast<f32>(v1857.y))) + (v905 * bitcast<f32>(v1857.z)));
										let v1859 = colliders_[v536 + 6u];
										let v1860 = (((v903 * bitcast<f32>(v1857.w)) + (v904 * bitcast<f32>(v1859.x))) + (v905 * bitcast<f32>(v1859.y)));
										let v1861 = colliders_[v536 + 7u];
										let v1862 = (((v903 * bitcast<f32>(v1859.z)) + (v904 * bitcast<f32>(v1859.w))) + (v905 * bitcast<f32>(v1861.x)));
										let v1863 = pool_[v1856 * 4u];
										let v1864 = bitcast<f32>(v1863);
										let v1865 = pool_[v1856 * 4u + 1u];
										let v1866 = bitcast<f32>(v1865);
										let v1867 = pool_[v1856 * 4u + 2u];
										let v1868 = bitcast<f32>(v1867);
										let v1869 = pool_[v1856 * 4u + 4u];
										let v1870 = pool_[v1856 * 4u + 5u];
										let v1871 = pool_[v1856 * 4u + 6u];
										let v1872 = (bitcast<f32>(v1869) - v1864);
										let v1873 = (bitcast<f32>(v1870) - v1866);
										let v1874 = (bitcast<f32>(v1871) - v1868);
										let v1875 = pool_[v1856 * 4u + 8u];
										let v1876 = pool_[v1856 * 4u + 9u];
										let v1877 = pool_[v1856 * 4u + 10u];
										let v1878 = (bitcast<f32>(v1875) - v1864);
										let v1879 = (bitcast<f32>(v1876) - v1866);
										let v1880 = (bitcast<f32>(v1877) - v1868);
										let v1881 = (((v1862 * ((v1872 * v1879) - (v1873 * v1878))) + ((v1858 * ((v1873 * v1880) - (v1874 * v1879))) + (v1860 * ((v1874 * v1878) - (v1872 * v1880))))) < 0f);
										let v1882 = colliders_[v536 + 1u];
										var v1883 = 0f;
										var v1884 = 0u;
										var v1885 = f32();
										loop {
											let v1886 = v1883;
											let v1887 = v1884;
											let v1888 = (v1887 + v1855);
											let v1889 = (v1887 + 1u);
											let v1890 = (v1889 == 3u);
											let v1891 = (select(v1889, 0u, v1890) + v1855);
											let v1892 = v1854.z + v1891;
											let v1893 = pool_[v1892 * 4u];
											let v1894 = pool_[v1892 * 4u + 1u];
											let v1895 = pool_[v1892 * 4u + 2u];
											let v1896 = v1854.z + v1888;
											let v1897 = pool_[v1896 * 4u];
											let v1898 = pool_[v1896 * 4u + 1u];
											let v1899 = pool_[v1896 * 4u + 2u];
											let v1900 = (bitcast<f32>(v1893) - bitcast<f32>(v1897));
											let v1901 = (bitcast<f32>(v1894) - bitcast<f32>(v1898));
											let v1902 = (bitcast<f32>(v1895) - bitcast<f32>(v1899));
											let v1903 = v1882.x * 4u + v1888;
											let v1904 = pool_[v1903];
											let v1905 = v1882.x * 4u + v1891;
											let v1906 = pool_[v1905];
											let v1907 = ((v1900 * f32(i32((u32(i32((v1904 << 22u)) >> 22u) - u32(i32((v1906 << 22u)) >> 22u))))) + (v1901 * f32(i32((u32(i32((v1904 << 12u)) >> 22u) - u32(i32((v1906 << 12u)) >> 22u))))));
											let v1908 = ((v1902 * f32(i32((u32(i32((v1904 << 2u)) >> 22u) - u32(i32((v1906 << 2u)) >> 22u))))) + v1907);
											let v1909 = max(v1886, (select(v1908, (-v1908), v1881) / (((((v1900 * v1900) + (v1901 * v1901)) + (v1902 * v1902)) * 512f) + 1e-36f)));
											if v1890 {
												v1885 = v1909;
												break;
											}
											else {
												v1883 = v1909;
												v1884 = v1889;
												continue;
											}
										}
										let v1910 = (v1885 / sqrt((((v1858 * v1858) + (v1860 * v1860)) + (v1862 * v1862))));
										let v1911 = select(0f, (-sqrt(v1910)), ((v38 * v1910) > 0.25f));
										let v1912 = (v903 * v1911);
										let v1913 = (v904 * v1911);
										let v1914 = (v905 * v1911);
										v1853 = (!(((v1914 * v1914) + ((v1912 * v1912) + (v1913 * v1913))) > 0f));
									}
									let v1915 = (v1849 * v1849);
									let v1916 = select(0.3f, 0.050000012f, v1853);
									let v1917 = select(0.85f, 0.95f, v1853);
									let v1918 = (v1916 + (-1f));
									let v1919 = (v901 * v1918);
									let v1920 = (abs(v901) * v1916);
									let v1921 = (v901 * v903);
									let v1922 = (v901 * v904);
									let v1923 = (v901 * v905);
									var v1924 = v905;
									var v1925 = v904;
									var v1926 = v903;
									var v1927 = v901;
									var v1928 = v905;
									var v1929 = v904;
									var v1930 = v903;
									var v1931 = v901;
									var v1932 = 1u;
									var v1933 = v1843;
									var v1934 = u32();
									loop {
										let v1935 = v1924;
										let v1936 = v1925;
										let v1937 = v1926;
										let v1938 = v1927;
										let v1939 = v1928;
										let v1940 = v1929;
										let v1941 = v1930;
										let v1942 = v1931;
										let v1943 = v1932;
										let v1944 = v1933;
										let v1945 = colliders_[v536 + 5u];
										let v1946 = bitcast<f32>(v1945.x);
										let v1947 = bitcast<f32>(v1945.y);
										let v1948 = bitcast<f32>(v1945.z);
										let v1949 = bitcast<f32>(v1945.w);
										let v1950 = colliders_[v536 + 6u];
										let v1951 = bitcast<f32>(v1950.x);
										let v1952 = bitcast<f32>(v1950.y);
										let v1953 = bitcast<f32>(v1950.z);
										let v1954 = bitcast<f32>(v1950.w);
										let v1955 = colliders_[v536 + 7u];
										let v1956 = bitcast<f32>(v1955.x);
										let v1957 = colliders_[v536 + 2u];
										let v1958 = bitcast<f32>(v1955.y);
										let v1959 = bitcast<f32>(v1955.z);
										let v1960 = bitcast<f32>(v1955.w);
										let v1961 = colliders_[v536 + 8u];
										let v1962 = bitcast<f32>(v1961.x);
										let v1963 = bitcast<f32>(v1961.y);
										let v1964 = bitcast<f32>(v1961.z);
										let v1965 = bitcast<f32>(v1961.w);
										let v1966 = colliders_[v536 + 9u];
										let v1967 = bitcast<f32>(v1966.x);
										let v1968 = bitcast<f32>(v1966.y);
										let v1969 = bitcast<f32>(v1966.z);
										let v1970 = bitcast<f32>(v1966.w);
										let v1971 = colliders_[v536 + 10u];
										let v1972 = bitcast<f32>(v1971.x);
										let v1973 = (((v903 * v1946) + (v904 * v1947)) + (v905 * v1948));
										let v1974 = (((v903 * v1949) + (v904 * v1951)) + (v905 * v1952));
										let v1975 = (((v903 * v1953) + (v904 * v1954)) + (v905 * v1956));
										let v1976 = (((v1941 * v1946) + (v1940 * v1947)) + (v1939 * v1948));
										let v1977 = (((v1941 * v1949) + (v1940 * v1951)) + (v1939 * v1952));
										let v1978 = (((v1941 * v1953) + (v1940 * v1954)) + (v1939 * v1956));
										let v1979 = (((v1937 * v1946) + (v1936 * v1947)) + (v1935 * v1948));
										let v1980 = (((v1937 * v1949) + (v1936 * v1951)) + (v1935 * v1952));
										let v1981 = (((v1937 * v1953) + (v1936 * v1954)) + (v1935 * v1956));
										let v1982 = select(0f, (bitcast<f32>(v1957.w) + 0f), (bitcast<f32>(v1957.z) > 0f));
										let v1983 = (((v581 * v1958) + (v582 * v1962)) + (v583 * v1965));
										let v1984 = (((v581 * v1959) + (v582 * v1963)) + (v583 * v1967));
										let v1985 = (((v581 * v1960) + (v582 * v1964)) + (v583 * v1968));
										let v1986 = colliders_[v536 + 3u];
										let v1987 = colliders_[v536];
										let v1988 = v1987.x + (v1986.x * u32(min(max((bitcast<f32>(v1986.y) * v1982), 0f), 7f))) * 2u;
										let v1989 = pool_[v1988 * 4u];
										let v1990 = bitcast<f32>(v1989);
										let v1991 = pool_[v1988 * 4u + 1u];
										let v1992 = bitcast<f32>(v1991);
										let v1993 = pool_[v1988 * 4u + 2u];
										let v1994 = bitcast<f32>(v1993);
										let v1995 = pool_[v1988 * 4u + 3u];
										let v1996 = pool_[v1988 * 4u + 4u];
										let v1997 = bitcast<f32>(v1996);
										let v1998 = pool_[v1988 * 4u + 5u];
										let v1999 = bitcast<f32>(v1998);
										let v2000 = pool_[v1988 * 4u + 6u];
										let v2001 = bitcast<f32>(v2000);
										let v2002 = pool_[v1988 * 4u + 7u];
										let v2003 = (v2002 | (v1995 << 3u));
										let v2004 = (v1990 - v1983);
										let v2005 = (v1992 - v1984);
										let v2006 = (v1994 - v1985);
										let v2007 = (v1997 - v1983);
										let v2008 = (v1999 - v1984);
										let v2009 = (v2001 - v1985);
										var v2010 = 3e+38f;
										if (!(((max((v1973 * v2004), (v1973 * v2007)) + max((v1974 * v2005), (v1974 * v2008))) + max((v1975 * v2006), (v1975 * v2009))) <= v1919)) {
											let v2011 = (v1943 > 1u);
											var v2012 = (!v2011);
											if v2011 {
												v2012 = (!(((max((v1976 * v2004), (v1976 * v2007)) + max((v1977 * v2005), (v1977 * v2008))) + max((v1978 * v2006), (v1978 * v2009))) <= (v1918 * v1942)));
											}
											var v2013 = 3e+38f;
											if v2012 {
												let v2014 = (v1943 > 2u);
												var v2015 = (!v2014);
												if v2014 {
													v2015 = (!(((max((v1979 * v2004), (v1979 * v2007)) + max((v1980 * v2005), (v1980 * v2008))) + max((v1981 * v2006), (v1981 * v2009))) <= (v1918 * v1938)));
												}
												var v2016 = 3e+38f;
												if v2015 {
													let v2017 = (v1969 * max(max(v2004, ((v1983 - v1997) + 0f)), 0f));
													let v2018 = (v1970 * max(max(v2005, ((v1984 - v1999) + 0f)), 0f));
													let v2019 = (v1972 * max(max(v2006, ((v1985 - v2001) + 0f)), 0f));
													v2016 = (((v2017 * v2017) + (v2018 * v2018)) + (v2019 * v2019));
												}
												v2013 = v2016;
											}
											v2010 = v2013;
										}
										let v2020 = (!(v1982 == 0f));
										let v2021 = (!((((v1953 * ((v1947 * v1952) - (v1948 * v1951))) + (((v1948 * v1949) - (v1946 * v1952)) * v1954)) + (((v1946 * v1951) - (v1947 * v1949)) * v1956)) > 0f));
										let v2022 = (v1943 > 1u);
										let v2023 = (!v2022);
										let v2024 = (v1918 * v1942);
										let v2025 = (v1943 > 2u);
										let v2026 = (!v2025);
										let v2027 = (v1918 * v1938);
										let v2028 = (v1916 * abs(v1942));
										let v2029 = (v1916 * abs(v1938));
										let v2030 = (v1941 * v1942);
										let v2031 = (v1940 * v1942);
										let v2032 = (v1939 * v1942);
										let v2033 = (v1937 * v1938);
										let v2034 = (v1936 * v1938);
										let v2035 = (v1935 * v1938);
										var v2036 = false;
										var v2037 = 0u;
										var v2038 = false;
										var v2039 = 0f;
										var v2040 = 0f;
										var v2041 = 0f;
										var v2042 = v1915;
										var v2043 = false;
										var v2044 = v2010;
										var v2045 = v2003;
										var v2046 = 3e+38f;
										var v2047 = 0u;
										var v2048 = bool();
										var v2049 = u32();
										var v2050 = bool();
										var v2051 = f32();
										var v2052 = f32();
										var v2053 = f32();
										var v2054 = f32();
										var v2055 = bool();
										var v2056 = f32();
										var v2057 = bool();
										loop {
											let v2058 = v2036;
											let v2059 = v2037;
											let v2060 = v2038;
											let v2061 = v2039;
											let v2062 = v2040;
											let v2063 = v2041;
											let v2064 = v2042;
											let v2065 = v2043;
											let v2066 = v2044;
											let v2067 = v2045;
											let v2068 = v2046;
											let v2069 = v2047;
											let v2070 = (v2066 < v2064);
											let v2071 = (v2067 & 7u);
											var v2072 = v2066;
											var v2073 = v2067;
											var v2074 = v2068;
											var v2075 = v2069;
											var v2076 = v2070;
											var v2077 = v2071;
											if (v2070 & (v2071 == 0u)) {
												var v2078 = v2069;
												var v2079 = v2068;
												var v2080 = v2067;
												var v2081 = f32();
												var v2082 = u32();
												var v2083 = bool();
												var v2084 = u32();
												var v2085 = u32();
												var v2086 = f32();
												loop {
													let v2087 = v2078;
													let v2088 = v2079;
													let v2089 = v2080;
													let v2090 = v1988 + (v2089 >> 3u) * 2u;
													let v2091 = pool_[v2090 * 4u];
													let v2092 = pool_[v2090 * 4u + 1u];
													let v2093 = pool_[v2090 * 4u + 2u];
													let v2094 = pool_[v2090 * 4u + 3u];
													let v2095 = pool_[v2090 * 4u + 4u];
													let v2096 = bitcast<f32>(v2095);
													let v2097 = pool_[v2090 * 4u + 5u];
													let v2098 = bitcast<f32>(v2097);
													let v2099 = pool_[v2090 * 4u + 6u];
													let v2100 = bitcast<f32>(v2099);
													let v2101 = pool_[v2090 * 4u + 7u];
													let v2102 = (v2101 | (v2094 << 3u));
													let v2103 = (bitcast<f32>(v2091) - v1983);
													let v2104 = (bitcast<f32>(v2092) - v1984);
													let v2105 = (bitcast<f32>(v2093) - v1985);
													let v2106 = (v2096 - v1983);
													let v2107 = (v2098 - v1984);
													let v2108 = (v2100 - v1985);
													var v2109 = 3e+38f;
													if (!(((max((v1973 * v2103), (v1973 * v2106)) + max((v1974 * v2104), (v1974 * v2107))) + max((v1975 * v2105), (v1975 * v2108))) <= v1919)) {
														var v2110 = v2023;
														if v2022 {
															v2110 = (!(((max((v1976 * v2103), (v1976 * v2106)) + max((v1977 * v2104), (v1977 * v2107))) + max((v1978 * v2105), (v1978 * v2108))) <= v2024));
														}
														var v2111 = 3e+38f;
														if v2110 {
															var v2112 = v2026;
															if v2025 {
																v2112 = (!(((max((v1979 * v2103), (v1979 * v2106)) + max((v1980 * v2104), (v1980 * v2107))) + max((v1981 * v2105), (v1981 * v2108))) <= v2027));
															}
															var v2113 = 3e+38f;
															if v2112 {
																let v2114 = (v1969 * max(max(v2103, ((v1983 - v2096) + 0f)), 0f));
																let v2115 = (v1970 * max(max(v2104, ((v1984 - v2098) + 0f)), 0f));
																let v2116 = (v1972 * max(max(v2105, ((v1985 - v2100) + 0f)), 0f));
																v2113 = (((v2114 * v2114) + (v2115 * v2115)) + (v2116 * v2116));
															}
															v2111 = v2113;
														}
														v2109 = v2111;
													}
													let v2117 = pool_[v2090 * 4u + 8u];
													let v2118 = pool_[v2090 * 4u + 9u];
													let v2119 = pool_[v2090 * 4u + 10u];
													let v2120 = pool_[v2090 * 4u + 11u];
													let v2121 = pool_[v2090 * 4u + 12u];
													let v2122 = bitcast<f32>(v2121);
													let v2123 = pool_[v2090 * 4u + 13u];
													let v2124 = bitcast<f32>(v2123);
													let v2125 = pool_[v2090 * 4u + 14u];
													let v2126 = bitcast<f32>(v2125);
													let v2127 = pool_[v2090 * 4u + 15u];
													let v2128 = (v2127 | (v2120 << 3u));
													let v2129 = (bitcast<f32>(v2117) - v1983);
													let v2130 = (bitcast<f32>(v2118) - v1984);
													let v2131 = (bitcast<f32>(v2119) - v1985);
													let v2132 = (v2122 - v1983);
													let v2133 = (v2124 - v1984);
													let v2134 = (v2126 - v1985);
													var v2135 = 3e+38f;
													if (!(((max((v1973 * v2129), (v1973 * v2132)) + max((v1974 * v2130), (v1974 * v2133))) + max((v1975 * v2131), (v1975 * v2134))) <= v1919)) {
														var v2136 = v2023;
														if v2022 {
															v2136 = (!(((max((v1976 * v2129), (v1976 * v2132)) + max((v1977 * v2130), (v1977 * v2133))) + max((v1978 * v2131), (v1978 * v2134))) <= v2024));
														}
														var v2137 = 3e+38f;
														if v2136 {
															var v2138 = v2026;
															if v2025 {
																v2138 = (!(((max((v1979 * v2129), (v1979 * v2132)) + max((v1980 * v2130), (v1980 * v2133))) + max((v1981 * v2131), (v1981 * v2134))) <= v2027));
															}
															var v2139 = 3e+38f;
															if v2138 {
																let v2140 = (v1969 * max(max(v2129, ((v1983 - v2122) + 0f)), 0f));
																let v2141 = (v1970 * max(max(v2130, ((v1984 - v2124) + 0f)), 0f));
																let v2142 = (v1972 * max(max(v2131, ((v1985 - v2126) + 0f)), 0f));
																v2139 = (((v2140 * v2140) + (v2141 * v2141)) + (v2142 * v2142));
															}
															v2137 = v2139;
														}
														v2135 = v2137;
													}
													let v2143 = (v2109 <= v2135);
													let v2144 = select(v2109, v2135, v2143);
													let v2145 = select(v2128, v2102, v2143);
													let v2146 = select(v2135, v2109, v2143);
													var v2147 = f32();
													var v2148 = true;
													if (!(v2144 < v2064)) {
														v2147 = min(v2144, v2088);
														v2148 = false;
													}
													var v2149 = v2147;
													var v2150 = v2087;
													if v2148 {
														stack[v2087 * 2u] = select(v2102, v2128, v2143);
														stack[v2087 * 2u + 1u] = bitcast<u32>(v2144);
														v2149 = v2088;
														v2150 = (v2087 + 1u);
													}
													let v2151 = (v2146 < v2064);
													let v2152 = (v2145 & 7u);
													if (!(v2151 & (v2152 == 0u))) {
														v2081 = v2149;
														v2082 = v2150;
														v2083 = v2151;
														v2084 = v2152;
														v2085 = v2145;
														v2086 = v2146;
														break;
													}
													else {
														v2078 = v2150;
														v2079 = v2149;
														v2080 = v2145;
														continue;
													}
												}
												v2072 = v2086;
												v2073 = v2085;
												v2074 = v2081;
												v2075 = v2082;
												v2076 = v2083;
												v2077 = v2084;
											}
											var v2153 = f32();
											var v2154 = true;
											if (!v2076) {
												v2153 = min(v2072, v2074);
												v2154 = false;
											}
											var v2155 = v2058;
											var v2156 = v2059;
											var v2157 = v2060;
											var v2158 = v2061;
											var v2159 = v2062;
											var v2160 = v2063;
											var v2161 = v2064;
											var v2162 = v2065;
											var v2163 = v2153;
											if v2154 {
												var v2164 = v2065;
												var v2165 = v2064;
												var v2166 = v2063;
												var v2167 = v2062;
												var v2168 = v2061;
												var v2169 = v2060;
												var v2170 = v2059;
												var v2171 = v2058;
												if (v2077 != 0u) {
													let v2172 = (v2073 >> 3u);
													let v2173 = colliders_[v536];
													var v2174 = 0u;
													var v2175 = v2064;
													var v2176 = v2063;
													var v2177 = v2062;
													var v2178 = v2061;
													var v2179 = v2060;
													var v2180 = v2059;
													var v2181 = v2058;
													var v2182 = bool();
													var v2183 = u32();
													var v2184 = bool();
													var v2185 = f32();
													var v2186 = f32();
													var v2187 = f32();
													var v2188 = f32();
													loop {
														let v2189 = v2174;
														let v2190 = v2175;
														let v2191 = v2176;
														let v2192 = v2177;
														let v2193 = v2178;
														let v2194 = v2179;
														let v2195 = v2180;
														let v2196 = v2181;
														let v2197 = (v2189 + v2172);
														let v2198 = (v2197 * 3u);
														let v2199 = v2173.z + v2198;
														let v2200 = pool_[v2199 * 4u];
														let v2201 = bitcast<f32>(v2200);
														let v2202 = pool_[v2199 * 4u + 1u];
														let v2203 = bitcast<f32>(v2202);
														let v2204 = pool_[v2199 * 4u + 2u];
														let v2205 = bitcast<f32>(v2204);
														let v2206 = pool_[v2199 * 4u + 4u];
														let v2207 = bitcast<f32>(v2206);
														let v2208 = pool_[v2199 * 4u + 5u];
														let v2209 = bitcast<f32>(v2208);
														let v2210 = pool_[v2199 * 4u + 6u];
														let v2211 = bitcast<f32>(v2210);
														let v2212 = pool_[v2199 * 4u + 8u];
														let v2213 = bitcast<f32>(v2212);
														let v2214 = pool_[v2199 * 4u + 9u];
														let v2215 = bitcast<f32>(v2214);
														let v2216 = pool_[v2199 * 4u + 10u];
														let v2217 = bitcast<f32>(v2216);
														var v2218 = v2201;
														var v2219 = v2203;
														var v2220 = v2205;
														var v2221 = v2207;
														var v2222 = v2209;
														var v2223 = v2211;
														var v2224 = v2213;
														var v2225 = v2215;
														var v2226 = v2217;
														if v2020 {
															let v2227 = colliders_[v536 + 2u];
															let v2228 = v2227.x + v2198;
															let v2229 = pool_[v2228 * 4u];
															let v2230 = pool_[v2228 * 4u + 1u];
															let v2231 = pool_[v2228 * 4u + 2u];
															let v2232 = pool_[v2228 * 4u + 4u];
															let v2233 = pool_[v2228 * 4u + 5u];
															let v2234 = pool_[v2228 * 4u + 6u];
															let v2235 = pool_[v2228 * 4u + 8u];
															let v2236 = pool_[v2228 * 4u + 9u];
															let v2237 = pool_[v2228 * 4u + 10u];
															v2218 = (v2201 - (v1982 * bitcast<f32>(v2229)));
															v2219 = (v2203 - (v1982 * bitcast<f32>(v2230)));
															v2220 = (v2205 - (v1982 * bitcast<f32>(v2231)));
															v2221 = (v2207 - (v1982 * bitcast<f32>(v2232)));
															v2222 = (v2209 - (v1982 * bitcast<f32>(v2233)));
															v2223 = (v2211 - (v1982 * bitcast<f32>(v2234)));
															v2224 = (v2213 - (v1982 * bitcast<f32>(v2235)));
															v2225 = (v2215 - (v1982 * bitcast<f32>(v2236)));
															v2226 = (v2217 - (v1982 * bitcast<f32>(v2237)));
														}
														let v2238 = (v2218 - v1983);
														let v2239 = (v2219 - v1984);
														let v2240 = (v2220 - v1985);
														let v2241 = (v2221 - v1983);
														let v2242 = (v2222 - v1984);
														let v2243 = (v2223 - v1985);
														let v2244 = (v2224 - v1983);
														let v2245 = (v2225 - v1984);
														let v2246 = (v2226 - v1985);
														let v2247 = max(max((((v1973 * v2238) + (v1974 * v2239)) + (v1975 * v2240)), (((v1973 * v2241) + (v1974 * v2242)) + (v1975 * v2243))), (((v1973 * v2244) + (v1974 * v2245)) + (v1975 * v2246)));
														var v2248 = v2196;
														var v2249 = v2195;
														var v2250 = v2194;
														var v2251 = v2193;
														var v2252 = v2192;
														var v2253 = v2191;
														var v2254 = v2190;
														if (!(v2247 <= v1919)) {
															var v2255 = v2023;
															if v2022 {
																let v2256 = max(max((((v1976 * v2238) + (v1977 * v2239)) + (v1978 * v2240)), (((v1976 * v2241) + (v1977 * v2242)) + (v1978 * v2243))), (((v1976 * v2244) + (v1977 * v2245)) + (v1978 * v2246)));
																v2255 = (!(v2256 <= v2024));
															}
															var v2257 = v2190;
															var v2258 = v2191;
															var v2259 = v2192;
															var v2260 = v2193;
															var v2261 = v2194;
															var v2262 = v2195;
															var v2263 = v2196;
															if v2255 {
																var v2264 = v2026;
																if v2025 {
																	let v2265 = max(max((((v1979 * v2238) + (v1980 * v2239)) + (v1981 * v2240)), (((v1979 * v2241) + (v1980 * v2242)) + (v1981 * v2243))), (((v1979 * v2244) + (v1980 * v2245)) + (v1981 * v2246)));
																	v2264 = (!(v2265 <= v2027));
																}
																var v2266 = v2190;
																var v2267 = v2191;
																var v2268 = v2192;
																var v2269 = v2193;
																var v2270 = v2194;
																var v2271 = v2195;
																var v2272 = v2196;
																if v2264 {
																	let v2273 = (v1969 * max(max(min(min(v2238, v2241), v2244), (0f - max(max(v2238, v2241), v2244))), 0f));
																	let v2274 = (v1970 * max(max(min(min(v2239, v2242), v2245), (0f - max(max(v2239, v2242), v2245))), 0f));
																	let v2275 = (v1972 * max(max(min(min(v2240, v2243), v2246), (0f - max(max(v2240, v2243), v2246))), 0f));
																	var v2276 = v2190;
																	var v2277 = v2191;
																	var v2278 = v2192;
																	var v2279 = v2193;
																	var v2280 = v2194;
																	var v2281 = v2195;
																	var v2282 = v2196;
																	if (!((((v2273 * v2273) + (v2274 * v2274)) + (v2275 * v2275)) >= v2190)) {
																		let v2283 = (((v1946 * v2238) + (v1949 * v2239)) + (v1953 * v2240));
																		let v2284 = (((v1947 * v2238) + (v1951 * v2239)) + (v1954 * v2240));
																		let v2285 = (((v1948 * v2238) + (v1952 * v2239)) + (v1956 * v2240));
																		let v2286 = (((v1946 * v2241) + (v1949 * v2242)) + (v1953 * v2243));
																		let v2287 = (((v1947 * v2241) + (v1951 * v2242)) + (v1954 * v2243));
																		let v2288 = (((v1948 * v2241) + (v1952 * v2242)) + (v1956 * v2243));
																		let v2289 = (((v1946 * v2244) + (v1949 * v2245)) + (v1953 * v2246));
																		let v2290 = (((v1947 * v2244) + (v1951 * v2245)) + (v1954 * v2246));
																		let v2291 = (((v1948 * v2244) + (v1952 * v2245)) + (v1956 * v2246));
																		let v2292 = (v2286 - v2283);
																		let v2293 = (v2287 - v2284);
																		let v2294 = (v2288 - v2285);
																		let v2295 = (v2289 - v2286);
																		let v2296 = (v2290 - v2287);
																		let v2297 = (v2291 - v2288);
																		let v2298 = (v2283 - v2289);
																		let v2299 = (v2284 - v2290);
																		let v2300 = (v2285 - v2291);
																		let v2301 = ((v2293 * v2297) - (v2294 * v2296));
																		let v2302 = ((v2294 * v2295) - (v2292 * v2297));
																		let v2303 = ((v2292 * v2296) - (v2293 * v2295));
																		let v2304 = inverseSqrt((((v2303 * v2303) + ((v2301 * v2301) + (v2302 * v2302))) + 1e-30f));
																		let v2305 = (v2301 * v2304);
																		let v2306 = (v2302 * v2304);
																		let v2307 = (v2303 * v2304);
																		let v2308 = ((v2285 * v2307) + ((v2283 * v2305) + (v2284 * v2306)));
																		let v2309 = (-v2308);
																		var v2310 = v2190;
																		var v2311 = v2191;
																		var v2312 = v2192;
																		var v2313 = v2193;
																		var v2314 = v2194;
																		var v2315 = v2195;
																		var v2316 = v2196;
																		if (!((v2308 * v2308) >= v2190)) {
																			let v2317 = ((((((v2283 * v2293) - (v2284 * v2292)) * v2307) + ((((v2284 * v2294) - (v2285 * v2293)) * v2305) + (((v2285 * v2292) - (v2283 * v2294)) * v2306))) > 0f) & (((((v2286 * v2296) - (v2287 * v2295)) * v2307) + ((((v2287 * v2297) - (v2288 * v2296)) * v2305) + (((v2288 * v2295) - (v2286 * v2297)) * v2306))) > 0f));
																			let v2318 = ((((((v2289 * v2299) - (v2290 * v2298)) * v2307) + ((((v2290 * v2300) - (v2291 * v2299)) * v2305) + (((v2291 * v2298) - (v2289 * v2300)) * v2306))) > 0f) & v2317);
																			var v2319 = f32();
																			var v2320 = f32();
																			var v2321 = f32();
																			var v2322 = false;
																			var v2323 = true;
																			if (!v2318) {
																				let v2324 = min(max(((-((v2285 * v2294) + ((v2283 * v2292) + (v2284 * v2293)))) / (((v2294 * v2294) + ((v2292 * v2292) + (v2293 * v2293))) + 1e-36f)), 0f), 1f);
																				let v2325 = (v2283 + (v2292 * v2324));
																				let v2326 = (v2284 + (v2293 * v2324));
																				let v2327 = (v2285 + (v2294 * v2324));
																				let v2328 = min(max(((-((v2288 * v2297) + ((v2286 * v2295) + (v2287 * v2296)))) / (((v2297 * v2297) + ((v2295 * v2295) + (v2296 * v2296))) + 1e-36f)), 0f), 1f);
																				let v2329 = (v2286 + (v2295 * v2328));
																				let v2330 = (v2287 + (v2296 * v2328));
																				let v2331 = (v2288 + (v2297 * v2328));
																				let v2332 = (((v2327 * v2327) + ((v2325 * v2325) + (v2326 * v2326))) < ((v2331 * v2331) + ((v2329 * v2329) + (v2330 * v2330))));
																				let v2333 = select(v2329, v2325, v2332);
																				let v2334 = select(v2330, v2326, v2332);
																				let v2335 = select(v2331, v2327, v2332);
																				let v2336 = min(max(((-((v2291 * v2300) + ((v2289 * v2298) + (v2290 * v2299)))) / (((v2300 * v2300) + ((v2298 * v2298) + (v2299 * v2299))) + 1e-36f)), 0f), 1f);
																				let v2337 = (v2289 + (v2298 * v2336));
																				let v2338 = (v2290 + (v2299 * v2336));
																				let v2339 = (v2291 + (v2300 * v2336));
																				let v2340 = (((v2335 * v2335) + ((v2333 * v2333) + (v2334 * v2334))) < ((v2339 * v2339) + ((v2337 * v2337) + (v2338 * v2338))));
																				let v2341 = select(v2337, v2333, v2340);
																				let v2342 = select(v2338, v2334, v2340);
																				let v2343 = select(v2339, v2335, v2340);
																				v2319 = (-v2343);
																				v2320 = (-v2342);
																				v2321 = (-v2341);
																				v2322 = (((v2343 * v2343) + ((v2341 * v2341) + (v2342 * v2342))) < v2190);
																				v2323 = false;
																			}
																			var v2344 = v2319;
																			var v2345 = v2320;
																			var v2346 = v2321;
																			var v2347 = v2322;
																			if v2323 {
																				v2344 = (v2307 * v2309);
																				v2345 = (v2306 * v2309);
																				v2346 = (v2305 * v2309);
																				v2347 = true;
																			}
																			var v2348 = v2190;
																			var v2349 = v2191;
																			var v2350 = v2192;
																			var v2351 = v2193;
																			var v2352 = v2194;
																			var v2353 = v2195;
																			var v2354 = v2196;
																			if v2347 {
																				var v2355 = v2190;
																				var v2356 = v2191;
																				var v2357 = v2192;
																				var v2358 = v2193;
																				var v2359 = v2194;
																				var v2360 = v2195;
																				var v2361 = v2196;
																				if (!((v901 - (((v903 * v2346) + (v904 * v2345)) + (v905 * v2344))) <= v1920)) {
																					var v2362 = v2023;
																					if v2022 {
																						v2362 = (!((v1942 - (((v1941 * v2346) + (v1940 * v2345)) + (v1939 * v2344))) <= v2028));
																					}
																					var v2363 = v2190;
																					var v2364 = v2191;
																					var v2365 = v2192;
																					var v2366 = v2193;
																					var v2367 = v2194;
																					var v2368 = v2195;
																					var v2369 = v2196;
																					if v2362 {
																						var v2370 = v2026;
																						if v2025 {
																							v2370 = (!((v1938 - (((v1937 * v2346) + (v1936 * v2345)) + (v1935 * v2344))) <= v2029));
																						}
																						var v2371 = v2190;
																						var v2372 = v2191;
																						var v2373 = v2192;
																						var v2374 = v2193;
																						var v2375 = v2194;
																						var v2376 = v2195;
																						var v2377 = v2196;
																						if v2370 {
																							let v2378 = (((v2305 * v2346) + (v2306 * v2345)) + (v2307 * v2344));
																							var v2379 = 0f;
																							if v1852 {
																								let v2380 = (v2021 != (v2378 > 0f));
																								let v2381 = colliders_[v536 + 1u];
																								var v2382 = 0f;
																								var v2383 = 0u;
																								var v2384 = f32();
																								loop {
																									let v2385 = v2382;
																									let v2386 = v2383;
																									let v2387 = (v2386 + v2198);
																									let v2388 = (v2386 + 1u);
																									let v2389 = (v2388 == 3u);
																									let v2390 = (select(v2388, 0u, v2389) + v2198);
																									let v2391 = v2173.z + v2390;
																									let v2392 = pool_[v2391 * 4u];
																									let v2393 = pool_[v2391 * 4u + 1u];
																									let v2394 = pool_[v2391 * 4u + 2u];
																									let v2395 = v2173.z + v2387;
																									let v2396 = pool_[v2395 * 4u];
																									let v2397 = pool_[v2395 * 4u + 1u];
																									let v2398 = pool_[v2395 * 4u + 2u];
																									let v2399 = (bitcast<f32>(v2392) - bitcast<f32>(v2396));
																									let v2400 = (bitcast<f32>(v2393) - bitcast<f32>(v2397));
																									let v2401 = (bitcast<f32>(v2394) - bitcast<f32>(v2398));
																									let v2402 = v2381.x * 4u + v2387;
																									let v2403 = pool_[v2402];
																									let v2404 = v2381.x * 4u + v2390;
																									let v2405 = pool_[v2404];
																									let v2406 = ((v2399 * f32(i32((u32(i32((v2403 << 22u)) >> 22u) - u32(i32((v2405 << 22u)) >> 22u))))) + (v2400 * f32(i32((u32(i32((v2403 << 12u)) >> 22u) - u32(i32((v2405 << 12u)) >> 22u))))));
																									let v2407 = ((v2401 * f32(i32((u32(i32((v2403 << 2u)) >> 22u) - u32(i32((v2405 << 2u)) >> 22u))))) + v2406);
																									let v2408 = max(v2385, (select((-v2407), v2407, v2380) / (((((v2399 * v2399) + (v2400 * v2400)) + (v2401 * v2401)) * 512f) + 1e-36f)));
																									if v2389 {
																										v2384 = v2408;
																										break;
																									}
																									else {
																										v2382 = v2408;
																										v2383 = v2388;
																										continue;
																									}
																								}
																								v2379 = v2384;
																							}
																							let v2409 = ((v1948 * v2307) + ((v1946 * v2305) + (v1947 * v2306)));
																							let v2410 = ((v1952 * v2307) + ((v1949 * v2305) + (v1951 * v2306)));
																							let v2411 = ((v1956 * v2307) + ((v1953 * v2305) + (v1954 * v2306)));
																							let v2412 = (v2378 < 0f);
																							let v2413 = abs(v2378);
																							let v2414 = select(0f, (v2379 * 2f), (!(v2379 <= (v1851 * sqrt(((v2411 * v2411) + ((v2409 * v2409) + (v2410 * v2410))))))));
																							let v2415 = ((v905 * v2307) + ((v903 * v2305) + (v904 * v2306)));
																							let v2416 = select(v2415, (-v2415), v2412);
																							var v2417 = v2190;
																							var v2418 = v2191;
																							var v2419 = v2192;
																							var v2420 = v2193;
																							var v2421 = v2194;
																							var v2422 = v2195;
																							var v2423 = v2196;
																							if select((!(v2413 >= v901)), true, (!(v2416 > v1917))) {
																								let v2424 = (v1921 - v2346);
																								let v2425 = (v1922 - v2345);
																								let v2426 = (v1923 - v2344);
																								let v2427 = ((((v1960 * v2424) + (v1964 * v2425)) + (v1968 * v2426)) * v2414);
																								let v2428 = ((((v1959 * v2424) + (v1963 * v2425)) + (v1967 * v2426)) * v2414);
																								let v2429 = ((((v1958 * v2424) + (v1962 * v2425)) + (v1965 * v2426)) * v2414);
																								var v2430 = v2190;
																								var v2431 = v2191;
																								var v2432 = v2192;
																								var v2433 = v2193;
																								var v2434 = v2194;
																								var v2435 = v2195;
																								var v2436 = v2196;
																								if (!((2f - (v2416 * 2f)) < ((v2427 * v2427) + ((v2429 * v2429) + (v2428 * v2428))))) {
																									var v2437 = true;
																									if v2022 {
																										let v2438 = ((v1939 * v2307) + ((v1941 * v2305) + (v1940 * v2306)));
																										let v2439 = select(v2438, (-v2438), v2412);
																										var v2440 = false;
																										if select((!(v2413 >= v1942)), true, (!(v2439 > v1917))) {
																											let v2441 = (v2030 - v2346);
																											let v2442 = (v2031 - v2345);
																											let v2443 = (v2032 - v2344);
																											let v2444 = ((((v1960 * v2441) + (v1964 * v2442)) + (v1968 * v2443)) * v2414);
																											let v2445 = ((((v1959 * v2441) + (v1963 * v2442)) + (v1967 * v2443)) * v2414);
																											let v2446 = ((((v1958 * v2441) + (v1962 * v2442)) + (v1965 * v2443)) * v2414);
																											v2440 = (!((2f - (v2439 * 2f)) < ((v2444 * v2444) + ((v2446 * v2446) + (v2445 * v2445)))));
																										}
																										v2437 = v2440;
																									}
																									var v2447 = v2190;
																									var v2448 = v2191;
																									var v2449 = v2192;
																									var v2450 = v2193;
																									var v2451 = v2194;
																									var v2452 = v2195;
																									var v2453 = v2196;
																									if v2437 {
																										var v2454 = true;
																										if v2025 {
																											let v2455 = ((v1935 * v2307) + ((v1937 * v2305) + (v1936 * v2306)));
																											let v2456 = select(v2455, (-v2455), v2412);
																											var v2457 = false;
																											if select((!(v2413 >= v1938)), true, (!(v2456 > v1917))) {
																												let v2458 = (v2033 - v2346);
																												let v2459 = (v2034 - v2345);
																												let v2460 = (v2035 - v2344);
																												let v2461 = ((((v1960 * v2458) + (v1964 * v2459)) + (v1968 * v2460)) * v2414);
																												let v2462 = ((((v1959 * v2458) + (v1963 * v2459)) + (v1967 * v2460)) * v2414);
																												let v2463 = ((((v1958 * v2458) + (v1962 * v2459)) + (v1965 * v2460)) * v2414);
																												v2457 = (!((2f - (v2456 * 2f)) < ((v2461 * v2461) + ((v2463 * v2463) + (v2462 * v2462)))));
																											}
																											v2454 = v2457;
																										}
																										var v2464 = v2190;
																										var v2465 = v2191;
																										var v2466 = v2192;
																										var v2467 = v2193;
																										var v2468 = v2194;
																										var v2469 = v2195;
																										var v2470 = v2196;
																										if v2454 {
																											let v2471 = (((v2346 * v2346) + (v2345 * v2345)) + (v2344 * v2344));
																											let v2472 = (v2471 > 1e-24f);
																											v2464 = v2471;
																											v2465 = select(v2305, v2346, v2472);
																											v2466 = select(v2306, v2345, v2472);
																											v2467 = select(v2307, v2344, v2472);
																											v2468 = true;
																											v2469 = v2197;
																											v2470 = ((v2378 * v2378) < (v2471 * 0.9999f));
																										}
																										v2447 = v2464;
																										v2448 = v2465;
																										v2449 = v2466;
																										v2450 = v2467;
																										v2451 = v2468;
																										v2452 = v2469;
																										v2453 = v2470;
																									}
																									v2430 = v2447;
																									v2431 = v2448;
																									v2432 = v2449;
																									v2433 = v2450;
																									v2434 = v2451;
																									v2435 = v2452;
																									v2436 = v2453;
																								}
																								v2417 = v2430;
																								v2418 = v2431;
																								v2419 = v2432;
																								v2420 = v2433;
																								v2421 = v2434;
																								v2422 = v2435;
																								v2423 = v2436;
																							}
																							v2371 = v2417;
																							v2372 = v2418;
																							v2373 = v2419;
																							v2374 = v2420;
																							v2375 = v2421;
																							v2376 = v2422;
																							v2377 = v2423;
																						}
																						v2363 = v2371;
																						v2364 = v2372;
																						v2365 = v2373;
																						v2366 = v2374;
																						v2367 = v2375;
																						v2368 = v2376;
																						v2369 = v2377;
																					}
																					v2355 = v2363;
																					v2356 = v2364;
																					v2357 = v2365;
																					v2358 = v2366;
																					v2359 = v2367;
																					v2360 = v2368;
																					v2361 = v2369;
																				}
																				v2348 = v2355;
																				v2349 = v2356;
																				v2350 = v2357;
																				v2351 = v2358;
																				v2352 = v2359;
																				v2353 = v2360;
																				v2354 = v2361;
																			}
																			v2310 = v2348;
																			v2311 = v2349;
																			v2312 = v2350;
																			v2313 = v2351;
																			v2314 = v2352;
																			v2315 = v2353;
																			v2316 = v2354;
																		}
																		v2276 = v2310;
																		v2277 = v2311;
																		v2278 = v2312;
																		v2279 = v2313;
																		v2280 = v2314;
																		v2281 = v2315;
																		v2282 = v2316;
																	}
																	v2266 = v2276;
																	v2267 = v2277;
																	v2268 = v2278;
																	v2269 = v2279;
																	v2270 = v2280;
																	v2271 = v2281;
																	v2272 = v2282;
																}
																v2257 = v2266;
																v2258 = v2267;
																v2259 = v2268;
																v2260 = v2269;
																v2261 = v2270;
																v2262 = v2271;
																v2263 = v2272;
															}
															v2248 = v2263;
															v2249 = v2262;
															v2250 = v2261;
															v2251 = v2260;
															v2252 = v2259;
															v2253 = v2258;
															v2254 = v2257;
														}
														let v2473 = (v2189 + 1u);
														if (v2473 == v2077) {
															v2182 = v2248;
															v2183 = v2249;
															v2184 = v2250;
															v2185 = v2251;
															v2186 = v2252;
															v2187 = v2253;
															v2188 = v2254;
															break;
														}
														else {
															v2174 = v2473;
															v2175 = v2254;
															v2176 = v2253;
															v2177 = v2252;
															v2178 = v2251;
															v2179 = v2250;
															v2180 = v2249;
															v2181 = v2248;
															continue;
														}
													}
													v2164 = true;
													v2165 = v2188;
													v2166 = v2187;
													v2167 = v2186;
													v2168 = v2185;
													v2169 = v2184;
													v2170 = v2183;
													v2171 = v2182;
												}
												v2155 = v2171;
												v2156 = v2170;
												v2157 = v2169;
												v2158 = v2168;
												v2159 = v2167;
												v2160 = v2166;
												v2161 = v2165;
												v2162 = v2164;
												v2163 = v2074;
											}
											let v2474 = (!v2155);
											var v2475 = u32();
											var v2476 = u32();
											var v2477 = f32();
											var v2478 = true;
											if (v2075 != 0u) {
												let v2479 = (v2075 + 4294967295u);
												let v2480 = stack[v2479 * 2u];
												let v2481 = stack[v2479 * 2u + 1u];
												v2475 = v2479;
												v2476 = v2480;
												v2477 = bitcast<f32>(v2481);
												v2478 = false;
											}
											if v2478 {
												v2048 = v2155;
												v2049 = v2156;
												v2050 = v2157;
												v2051 = v2158;
												v2052 = v2159;
												v2053 = v2160;
												v2054 = v2161;
												v2055 = v2162;
												v2056 = v2163;
												v2057 = v2474;
												break;
											}
											else {
												v2036 = v2155;
												v2037 = v2156;
												v2038 = v2157;
												v2039 = v2158;
												v2040 = v2159;
												v2041 = v2160;
												v2042 = v2161;
												v2043 = v2162;
												v2044 = v2477;
												v2045 = v2476;
												v2046 = v2163;
												v2047 = v2475;
												continue;
											}
										}
										let v2482 = select(select(max(sqrt(v2056), v1849), v1849, v2055), sqrt(v2054), v2050);
										let v2483 = inverseSqrt((((v2051 * v2051) + ((v2052 * v2052) + (v2053 * v2053))) + 1e-30f));
										let v2484 = (v2053 * v2483);
										let v2485 = (v2052 * v2483);
										let v2486 = (v2051 * v2483);
										var v2487 = v1944;
										var v2488 = u32();
										var v2489 = f32();
										var v2490 = f32();
										var v2491 = f32();
										var v2492 = f32();
										var v2493 = true;
										if (v2482 < v1849) {
											var v2494 = true;
											if (v1853 & v2048) {
												let v2495 = (v2482 * 0.25f);
												let v2496 = (v2482 - v2495);
												let v2497 = (v581 - (v2496 * v2484));
												let v2498 = (v582 - (v2496 * v2485));
												let v2499 = (v583 - (v2496 * v2486));
												let v2500 = (v2495 * 0.95f);
												let v2501 = ((v1965 * v2499) + ((v1958 * v2497) + (v1962 * v2498)));
												let v2502 = ((v1967 * v2499) + ((v1959 * v2497) + (v1963 * v2498)));
												let v2503 = ((v1968 * v2499) + ((v1960 * v2497) + (v1964 * v2498)));
												let v2504 = (v1969 * max(max((v1990 - v2501), ((v2501 - v1997) + 0f)), 0f));
												let v2505 = (v1970 * max(max((v1992 - v2502), ((v2502 - v1999) + 0f)), 0f));
												let v2506 = (v1972 * max(max((v1994 - v2503), ((v2503 - v2001) + 0f)), 0f));
												var v2507 = false;
												var v2508 = (v2500 * v2500);
												var v2509 = false;
												var v2510 = ((v2506 * v2506) + ((v2504 * v2504) + (v2505 * v2505)));
												var v2511 = v2003;
												var v2512 = 3e+38f;
												var v2513 = 0u;
												var v2514 = bool();
												var v2515 = f32();
												var v2516 = bool();
												var v2517 = f32();
												loop {
													let v2518 = v2507;
													let v2519 = v2508;
													let v2520 = v2509;
													let v2521 = v2510;
													let v2522 = v2511;
													let v2523 = v2512;
													let v2524 = v2513;
													let v2525 = (v2521 < v2519);
													let v2526 = (v2522 & 7u);
													var v2527 = v2521;
													var v2528 = v2522;
													var v2529 = v2523;
													var v2530 = v2524;
													var v2531 = v2525;
													var v2532 = v2526;
													if (v2525 & (v2526 == 0u)) {
														var v2533 = v2524;
														var v2534 = v2523;
														var v2535 = v2522;
														var v2536 = f32();
														var v2537 = u32();
														var v2538 = bool();
														var v2539 = u32();
														var v2540 = u32();
														var v2541 = f32();
														loop {
															let v2542 = v2533;
															let v2543 = v2534;
															let v2544 = v2535;
															let v2545 = v1988 + (v2544 >> 3u) * 2u;
															let v2546 = pool_[v2545 * 4u];
															let v2547 = pool_[v2545 * 4u + 1u];
															let v2548 = pool_[v2545 * 4u + 2u];
															let v2549 = pool_[v2545 * 4u + 3u];
															let v2550 = pool_[v2545 * 4u + 4u];
															let v2551 = pool_[v2545 * 4u + 5u];
															let v2552 = pool_[v2545 * 4u + 6u];
															let v2553 = pool_[v2545 * 4u + 7u];
															let v2554 = (v2553 | (v2549 << 3u));
															let v2555 = (v1969 * max(max((bitcast<f32>(v2546) - v2501), ((v2501 - bitcast<f32>(v2550)) + 0f)), 0f));
															let v2556 = (v1970 * max(max((bitcast<f32>(v2547) - v2502), ((v2502 - bitcast<f32>(v2551)) + 0f)), 0f));
															let v2557 = (v1972 * max(max((bitcast<f32>(v2548) - v2503), ((v2503 - bitcast<f32>(v2552)) + 0f)), 0f));
															let v2558 = (((v2555 * v2555) + (v2556 * v2556)) + (v2557 * v2557));
															let v2559 = pool_[v2545 * 4u + 8u];
															let v2560 = pool_[v2545 * 4u + 9u];
															let v2561 = pool_[v2545 * 4u + 10u];
															let v2562 = pool_[v2545 * 4u + 11u];
															let v2563 = pool_[v2545 * 4u + 12u];
															let v2564 = pool_[v2545 * 4u + 13u];
															let v2565 = pool_[v2545 * 4u + 14u];
															let v2566 = pool_[v2545 * 4u + 15u];
															let v2567 = (v2566 | (v2562 << 3u));
															let v2568 = (v1969 * max(max((bitcast<f32>(v2559) - v2501), ((v2501 - bitcast<f32>(v2563)) + 0f)), 0f));
															let v2569 = (v1970 * max(max((bitcast<f32>(v2560) - v2502), ((v2502 - bitcast<f32>(v2564)) + 0f)), 0f));
															let v2570 = (v1972 * max(max((bitcast<f32>(v2561) - v2503), ((v2503 - bitcast<f32>(v2565)) + 0f)), 0f));
															let v2571 = (((v2568 * v2568) + (v2569 * v2569)) + (v2570 * v2570));
															let v2572 = (v2558 <= v2571);
															let v2573 = select(v2558, v2571, v2572);
															let v2574 = select(v2567, v2554, v2572);
															let v2575 = select(v2571, v2558, v2572);
															var v2576 = f32();
															var v2577 = true;
															if (!(v2573 < v2519)) {
																v2576 = min(v2573, v2543);
																v2577 = false;
															}
															var v2578 = v2576;
															var v2579 = v2542;
															if v2577 {
																stack[v2542 * 2u] = select(v2554, v2567, v2572);
																stack[v2542 * 2u + 1u] = bitcast<u32>(v2573);
																v2578 = v2543;
																v2579 = (v2542 + 1u);
															}
															let v2580 = (v2575 < v2519);
															let v2581 = (v2574 & 7u);
															if (!(v2580 & (v2581 == 0u))) {
																v2536 = v2578;
																v2537 = v2579;
																v2538 = v2580;
																v2539 = v2581;
																v2540 = v2574;
																v2541 = v2575;
																break;
															}
															else {
																v2533 = v2579;
																v2534 = v2578;
																v2535 = v2574;
																continue;
															}
														}
														v2527 = v2541;
														v2528 = v2540;
														v2529 = v2536;
														v2530 = v2537;
														v2531 = v2538;
														v2532 = v2539;
													}
													var v2582 = f32();
													var v2583 = true;
													if (!v2531) {
														v2582 = min(v2527, v2529);
														v2583 = false;
													}
													var v2584 = v2518;
													var v2585 = v2519;
													var v2586 = v2520;
													var v2587 = v2582;
													if v2583 {
														var v2588 = v2520;
														var v2589 = v2519;
														var v2590 = v2518;
														if (v2532 != 0u) {
															let v2591 = (v2528 >> 3u);
															let v2592 = colliders_[v536];
															var v2593 = 0u;
															var v2594 = v2519;
															var v2595 = v2518;
															var v2596 = bool();
															var v2597 = f32();
															loop {
																let v2598 = v2593;
																let v2599 = v2594;
																let v2600 = v2595;
																let v2601 = ((v2598 + v2591) * 3u);
																let v2602 = v2592.z + v2601;
																let v2603 = pool_[v2602 * 4u];
																let v2604 = bitcast<f32>(v2603);
																let v2605 = pool_[v2602 * 4u + 1u];
																let v2606 = bitcast<f32>(v2605);
																let v2607 = pool_[v2602 * 4u + 2u];
																let v2608 = bitcast<f32>(v2607);
																let v2609 = pool_[v2602 * 4u + 4u];
																let v2610 = bitcast<f32>(v2609);
																let v2611 = pool_[v2602 * 4u + 5u];
																let v2612 = bitcast<f32>(v2611);
																let v2613 = pool_[v2602 * 4u + 6u];
																let v2614 = bitcast<f32>(v2613);
																let v2615 = pool_[v2602 * 4u + 8u];
																let v2616 = bitcast<f32>(v2615);
																let v2617 = pool_[v2602 * 4u + 9u];
																let v2618 = bitcast<f32>(v2617);
																let v2619 = pool_[v2602 * 4u + 10u];
																let v2620 = bitcast<f32>(v2619);
																var v2621 = v2604;
																var v2622 = v2606;
																var v2623 = v2608;
																var v2624 = v2610;
																var v2625 = v2612;
																var v2626 = v2614;
																var v2627 = v2616;
																var v2628 = v2618;
																var v2629 = v2620;
																if v2020 {
																	let v2630 = colliders_[v536 + 2u];
																	let v2631 = v2630.x + v2601;
																	let v2632 = pool_[v2631 * 4u];
																	let v2633 = pool_[v2631 * 4u + 1u];
																	let v2634 = pool_[v2631 * 4u + 2u];
																	let v2635 = pool_[v2631 * 4u + 4u];
																	let v2636 = pool_[v2631 * 4u + 5u];
																	let v2637 = pool_[v2631 * 4u + 6u];
																	let v2638 = pool_[v2631 * 4u + 8u];
																	let v2639 = pool_[v2631 * 4u + 9u];
																	let v2640 = pool_[v2631 * 4u + 10u];
																	v2621 = (v2604 - (v1982 * bitcast<f32>(v2632)));
																	v2622 = (v2606 - (v1982 * bitcast<f32>(v2633)));
																	v2623 = (v2608 - (v1982 * bitcast<f32>(v2634)));
																	v2624 = (v2610 - (v1982 * bitcast<f32>(v2635)));
																	v2625 = (v2612 - (v1982 * bitcast<f32>(v2636)));
																	v2626 = (v2614 - (v1982 * bitcast<f32>(v2637)));
																	v2627 = (v2616 - (v1982 * bitcast<f32>(v2638)));
																	v2628 = (v2618 - (v1982 * bitcast<f32>(v2639)));
																	v2629 = (v2620 - (v1982 * bitcast<f32>(v2640)));
																}
																let v2641 = (v2621 - v2501);
																let v2642 = (v2622 - v2502);
																let v2643 = (v2623 - v2503);
																let v2644 = (v2624 - v2501);
																let v2645 = (v2625 - v2502);
																let v2646 = (v2626 - v2503);
																let v2647 = (v2627 - v2501);
																let v2648 = (v2628 - v2502);
																let v2649 = (v2629 - v2503);
																let v2650 = (v1969 * max(max(min(min(v2641, v2644), v2647), (0f - max(max(v2641, v2644), v2647))), 0f));
																let v2651 = (v1970 * max(max(min(min(v2642, v2645), v2648), (0f - max(max(v2642, v2645), v2648))), 0f));
																let v2652 = (v1972 * max(max(min(min(v2643, v2646), v2649), (0f - max(max(v2643, v2646), v2649))), 0f));
																var v2653 = v2600;
																var v2654 = v2599;
																if (!((((v2650 * v2650) + (v2651 * v2651)) + (v2652 * v2652)) >= v2599)) {
																	let v2655 = (((v1946 * v2641) + (v1949 * v2642)) + (v1953 * v2643));
																	let v2656 = (((v1947 * v2641) + (v1951 * v2642)) + (v1954 * v2643));
																	let v2657 = (((v1948 * v2641) + (v1952 * v2642)) + (v1956 * v2643));
																	let v2658 = (((v1946 * v2644) + (v1949 * v2645)) + (v1953 * v2646));
																	let v2659 = (((v1947 * v2644) + (v1951 * v2645)) + (v1954 * v2646));
																	let v2660 = (((v1948 * v2644) + (v1952 * v2645)) + (v1956 * v2646));
																	let v2661 = (((v1946 * v2647) + (v1949 * v2648)) + (v1953 * v2649));
																	let v2662 = (((v1947 * v2647) + (v1951 * v2648)) + (v1954 * v2649));
																	let v2663 = (((v1948 * v2647) + (v1952 * v2648)) + (v1956 * v2649));
																	let v2664 = (v2658 - v2655);
																	let v2665 = (v2659 - v2656);
																	let v2666 = (v2660 - v2657);
																	let v2667 = (v2661 - v2658);
																	let v2668 = (v2662 - v2659);
																	let v2669 = (v2663 - v2660);
																	let v2670 = (v2655 - v2661);
																	let v2671 = (v2656 - v2662);
																	let v2672 = (v2657 - v2663);
																	let v2673 = ((v2665 * v2669) - (v2666 * v2668));
																	let v2674 = ((v2666 * v2667) - (v2664 * v2669));
																	let v2675 = ((v2664 * v2668) - (v2665 * v2667));
																	let v2676 = inverseSqrt((((v2675 * v2675) + ((v2673 * v2673) + (v2674 * v2674))) + 1e-30f));
																	let v2677 = (v2673 * v2676);
																	let v2678 = (v2674 * v2676);
																	let v2679 = (v2675 * v2676);
																	let v2680 = ((v2657 * v2679) + ((v2655 * v2677) + (v2656 * v2678)));
																	let v2681 = (-v2680);
																	var v2682 = v2599;
																	var v2683 = v2600;
																	if (!((v2680 * v2680) >= v2599)) {
																		let v2684 = ((((((v2655 * v2665) - (v2656 * v2664)) * v2679) + ((((v2656 * v2666) - (v2657 * v2665)) * v2677) + (((v2657 * v2664) - (v2655 * v2666)) * v2678))) > 0f) & (((((v2658 * v2668) - (v2659 * v2667)) * v2679) + ((((v2659 * v2669) - (v2660 * v2668)) * v2677) + (((v2660 * v2667) - (v2658 * v2669)) * v2678))) > 0f));
																		let v2685 = ((((((v2661 * v2671) - (v2662 * v2670)) * v2679) + ((((v2662 * v2672) - (v2663 * v2671)) * v2677) + (((v2663 * v2670) - (v2661 * v2672)) * v2678))) > 0f) & v2684);
																		var v2686 = f32();
																		var v2687 = f32();
																		var v2688 = f32();
																		var v2689 = false;
																		var v2690 = true;
																		if (!v2685) {
																			let v2691 = min(max(((-((v2657 * v2666) + ((v2655 * v2664) + (v2656 * v2665)))) / (((v2666 * v2666) + ((v2664 * v2664) + (v2665 * v2665))) + 1e-36f)), 0f), 1f);
																			let v2692 = (v2655 + (v2664 * v2691));
																			let v2693 = (v2656 + (v2665 * v2691));
																			let v2694 = (v2657 + (v2666 * v2691));
																			let v2695 = min(max(((-((v2660 * v2669) + ((v2658 * v2667) + (v2659 * v2668)))) / (((v2669 * v2669) + ((v2667 * v2667) + (v2668 * v2668))) + 1e-36f)), 0f), 1f);
																			let v2696 = (v2658 + (v2667 * v2695));
																			let v2697 = (v2659 + (v2668 * v2695));
																			let v2698 = (v2660 + (v2669 * v2695));
																			let v2699 = (((v2694 * v2694) + ((v2692 * v2692) + (v2693 * v2693))) < ((v2698 * v2698) + ((v2696 * v2696) + (v2697 * v2697))));
																			let v2700 = select(v2696, v2692, v2699);
																			let v2701 = select(v2697, v2693, v2699);
																			let v2702 = select(v2698, v2694, v2699);
																			let v2703 = min(max(((-((v2663 * v2672) + ((v2661 * v2670) + (v2662 * v2671)))) / (((v2672 * v2672) + ((v2670 * v2670) + (v2671 * v2671))) + 1e-36f)), 0f), 1f);
																			let v2704 = (v2661 + (v2670 * v2703));
																			let v2705 = (v2662 + (v2671 * v2703));
																			let v2706 = (v2663 + (v2672 * v2703));
																			let v2707 = (((v2702 * v2702) + ((v2700 * v2700) + (v2701 * v2701))) < ((v2706 * v2706) + ((v2704 * v2704) + (v2705 * v2705))));
																			let v2708 = select(v2704, v2700, v2707);
																			let v2709 = select(v2705, v2701, v2707);
																			let v2710 = select(v2706, v2702, v2707);
																			v2686 = (-v2710);
																			v2687 = (-v2709);
																			v2688 = (-v2708);
																			v2689 = (((v2710 * v2710) + ((v2708 * v2708) + (v2709 * v2709))) < v2599);
																			v2690 = false;
																		}
																		var v2711 = v2686;
																		var v2712 = v2687;
																		var v2713 = v2688;
																		var v2714 = v2689;
																		if v2690 {
																			v2711 = (v2679 * v2681);
																			v2712 = (v2678 * v2681);
																			v2713 = (v2677 * v2681);
																			v2714 = true;
																		}
																		var v2715 = v2599;
																		var v2716 = v2600;
																		if v2714 {
																			v2715 = (((v2713 * v2713) + (v2712 * v2712)) + (v2711 * v2711));
																			v2716 = true;
																		}
																		v2682 = v2715;
																		v2683 = v2716;
																	}
																	v2653 = v2683;
																	v2654 = v2682;
																}
																let v2717 = (v2598 + 1u);
																if (v2717 == v2532) {
																	v2596 = v2653;
																	v2597 = v2654;
																	break;
																}
																else {
																	v2593 = v2717;
																	v2594 = v2654;
																	v2595 = v2653;
																	continue;
																}
															}
															v2588 = true;
															v2589 = v2597;
															v2590 = v2596;
														}
														v2584 = v2590;
														v2585 = v2589;
														v2586 = v2588;
														v2587 = v2529;
													}
													var v2718 = u32();
													var v2719 = u32();
													var v2720 = f32();
													var v2721 = true;
													if (v2530 != 0u) {
														let v2722 = (v2530 + 4294967295u);
														let v2723 = stack[v2722 * 2u];
														let v2724 = stack[v2722 * 2u + 1u];
														v2718 = v2722;
														v2719 = v2723;
														v2720 = bitcast<f32>(v2724);
														v2721 = false;
													}
													if v2721 {
														v2514 = v2584;
														v2515 = v2585;
														v2516 = v2586;
														v2517 = v2587;
														break;
													}
													else {
														v2507 = v2584;
														v2508 = v2585;
														v2509 = v2586;
														v2510 = v2720;
														v2511 = v2719;
														v2512 = v2587;
														v2513 = v2718;
														continue;
													}
												}
												v2494 = (!(select(select(max(sqrt(v2517), v2500), v2500, v2516), sqrt(v2515), v2514) < v2500));
											}
											var v2725 = v1944;
											if v2494 {
												var v2726 = u32();
												var v2727 = u32();
												var v2728 = f32();
												var v2729 = f32();
												var v2730 = f32();
												var v2731 = f32();
												var v2732 = f32();
												var v2733 = f32();
												var v2734 = f32();
												var v2735 = u32();
												var v2736 = false;
												var v2737 = true;
												if v18 {
													let v2738 = colliders_[v536 + 19u];
													let v2739 = bitcast<f32>(v2738.z);
													let v2740 = bitcast<f32>(v2738.w);
													let v2741 = colliders_[v536 + 20u];
													let v2742 = bitcast<f32>(v2741.x);
													let v2743 = bitcast<f32>(v2741.y);
													let v2744 = bitcast<f32>(v2741.z);
													let v2745 = bitcast<f32>(v2741.w);
													let v2746 = colliders_[v536 + 21u];
													let v2747 = bitcast<f32>(v2746.x);
													let v2748 = bitcast<f32>(v2746.y);
													let v2749 = bitcast<f32>(v2746.z);
													let v2750 = (((v2484 * v2739) + (v2485 * v2743)) + (v2486 * v2747));
													let v2751 = (((v2484 * v2740) + (v2485 * v2744)) + (v2486 * v2748));
													let v2752 = (((v2484 * v2742) + (v2485 * v2745)) + (v2486 * v2749));
													let v2753 = (((v2739 * 0f) + (v2743 * 0f)) + (v2747 * 0f));
													let v2754 = (((v2740 * 0f) + (v2744 * 0f)) + (v2748 * 0f));
													let v2755 = (((v2742 * 0f) + (v2745 * 0f)) + (v2749 * 0f));
													let v2756 = ((v2049 << 12u) | v535);
													var v2757 = 0u;
													var v2758 = true;
													if (v1944 != 0u) {
														let v2759 = (v2482 * v2750);
														let v2760 = (v2482 * v2751);
														let v2761 = (v2482 * v2752);
														var v2762 = 0u;
														var v2763 = bool();
														var v2764 = u32();
														loop {
															let v2765 = v2762;
															let v2766 = v2765 * 2u;
															let v2767 = stack[v2766 * 4u + 67u];
															let v2768 = bitcast<f32>(v2767);
															var v2769 = u32();
															var v2770 = true;
															var v2771 = v2765;
															var v2772 = true;
															if (v2768 <= v2482) {
																let v2773 = stack[v2766 * 4u + 64u];
																let v2774 = stack[v2766 * 4u + 65u];
																let v2775 = stack[v2766 * 4u + 66u];
																var v2776 = u32();
																var v2777 = false;
																var v2778 = true;
																if (!((v2768 - ((v2761 * bitcast<f32>(v2775)) + ((v2759 * bitcast<f32>(v2773)) + (v2760 * bitcast<f32>(v2774))))) <= (abs(v2768) * 0.3f))) {
																	let v2779 = (v2765 + 1u);
																	v2776 = v2779;
																	v2777 = true;
																	v2778 = (v2779 == v1944);
																}
																v2769 = v2776;
																v2770 = v2777;
																v2771 = v1944;
																v2772 = v2778;
															}
															if v2772 {
																v2763 = v2770;
																v2764 = v2771;
																break;
															}
															else {
																v2762 = v2769;
																continue;
															}
														}
														v2757 = v2764;
														v2758 = v2763;
													}
													var v2780 = v1944;
													var v2781 = u32();
													var v2782 = f32();
													var v2783 = f32();
													var v2784 = f32();
													var v2785 = f32();
													var v2786 = f32();
													var v2787 = f32();
													var v2788 = f32();
													var v2789 = u32();
													var v2790 = false;
													if v2758 {
														var v2791 = v2757;
														var v2792 = v2756;
														var v2793 = v2755;
														var v2794 = v2754;
														var v2795 = v2753;
														var v2796 = v2482;
														var v2797 = v2752;
														var v2798 = v2751;
														var v2799 = v2750;
														if (v2757 < v1944) {
															let v2800 = (abs(v2482) * 0.3f);
															var v2801 = v2757;
															var v2802 = v2757;
															var v2803 = v2756;
															var v2804 = v2755;
															var v2805 = v2754;
															var v2806 = v2753;
															var v2807 = v2482;
															var v2808 = v2752;
															var v2809 = v2751;
															var v2810 = v2750;
															var v2811 = f32();
															var v2812 = f32();
															var v2813 = f32();
															var v2814 = f32();
															var v2815 = f32();
															var v2816 = f32();
															var v2817 = f32();
															var v2818 = u32();
															var v2819 = u32();
															loop {
																let v2820 = v2801;
																let v2821 = v2802;
																let v2822 = v2803;
																let v2823 = v2804;
																let v2824 = v2805;
																let v2825 = v2806;
																let v2826 = v2807;
																let v2827 = v2808;
																let v2828 = v2809;
																let v2829 = v2810;
																let v2830 = v2820 * 2u;
																let v2831 = stack[v2830 * 4u + 64u];
																let v2832 = bitcast<f32>(v2831);
																let v2833 = stack[v2830 * 4u + 65u];
																let v2834 = bitcast<f32>(v2833);
																let v2835 = stack[v2830 * 4u + 66u];
																let v2836 = bitcast<f32>(v2835);
																let v2837 = stack[v2830 * 4u + 67u];
																let v2838 = bitcast<f32>(v2837);
																var v2839 = v2829;
																var v2840 = v2828;
																var v2841 = v2827;
																var v2842 = v2826;
																var v2843 = v2825;
																var v2844 = v2824;
																var v2845 = v2823;
																var v2846 = v2822;
																var v2847 = v2821;
																if (!((v2482 - ((v2752 * (v2836 * v2838)) + ((v2750 * (v2832 * v2838)) + (v2751 * (v2834 * v2838))))) <= v2800)) {
																	let v2848 = stack[v2830 * 4u + 71u];
																	let v2849 = stack[v2830 * 4u + 70u];
																	let v2850 = stack[v2830 * 4u + 69u];
																	let v2851 = stack[v2830 * 4u + 68u];
																	let v2852 = v2821 * 2u;
																	stack[v2852 * 4u + 64u] = bitcast<u32>(v2829);
																	stack[v2852 * 4u + 65u] = bitcast<u32>(v2828);
																	stack[v2852 * 4u + 66u] = bitcast<u32>(v2827);
																	stack[v2852 * 4u + 67u] = bitcast<u32>(v2826);
																	stack[v2852 * 4u + 68u] = bitcast<u32>(v2825);
																	stack[v2852 * 4u + 69u] = bitcast<u32>(v2824);
																	stack[v2852 * 4u + 70u] = bitcast<u32>(v2823);
																	stack[v2852 * 4u + 71u] = v2822;
																	v2839 = v2832;
																	v2840 = v2834;
																	v2841 = v2836;
																	v2842 = v2838;
																	v2843 = bitcast<f32>(v2851);
																	v2844 = bitcast<f32>(v2850);
																	v2845 = bitcast<f32>(v2849);
																	v2846 = v2848;
																	v2847 = (v2821 + 1u);
																}
																let v2853 = (v2820 + 1u);
																if (v2853 == v1944) {
																	v2811 = v2839;
																	v2812 = v2840;
																	v2813 = v2841;
																	v2814 = v2842;
																	v2815 = v2843;
																	v2816 = v2844;
																	v2817 = v2845;
																	v2818 = v2846;
																	v2819 = v2847;
																	break;
																}
																else {
																	v2801 = v2853;
																	v2802 = v2847;
																	v2803 = v2846;
																	v2804 = v2845;
																	v2805 = v2844;
																	v2806 = v2843;
																	v2807 = v2842;
																	v2808 = v2841;
																	v2809 = v2840;
																	v2810 = v2839;
																	continue;
																}
															}
															v2791 = v2819;
															v2792 = v2818;
															v2793 = v2817;
															v2794 = v2816;
															v2795 = v2815;
															v2796 = v2814;
															v2797 = v2813;
															v2798 = v2812;
															v2799 = v2811;
														}
														v2780 = v2791;
														v2781 = v2792;
														v2782 = v2793;
														v2783 = v2794;
														v2784 = v2795;
														v2785 = v2796;
														v2786 = v2797;
														v2787 = v2798;
														v2788 = v2799;
														v2789 = v2791;
														v2790 = (v2791 < 4u);
													}
													v2726 = v2780;
													v2727 = v2781;
													v2728 = v2782;
													v2729 = v2783;
													v2730 = v2784;
													v2731 = v2785;
													v2732 = v2786;
													v2733 = v2787;
													v2734 = v2788;
													v2735 = v2789;
													v2736 = v2790;
													v2737 = false;
												}
												var v2854 = v2726;
												var v2855 = v2727;
												var v2856 = v2728;
												var v2857 = v2729;
												var v2858 = v2730;
												var v2859 = v2731;
												var v2860 = v2732;
												var v2861 = v2733;
												var v2862 = v2734;
												var v2863 = v2735;
												var v2864 = v2736;
												if v2737 {
													let v2865 = colliders_[v536 + 1u];
													let v2866 = (v2049 * 3u);
													let v2867 = v2865.x * 4u + v2866;
													let v2868 = pool_[v2867];
													let v2869 = pool_[v2867 + 1u];
													let v2870 = pool_[v2867 + 2u];
													let v2871 = ((v2869 | v2868) | v2870);
													var v2872 = v2486;
													var v2873 = v2485;
													var v2874 = v2484;
													var v2875 = v2482;
													if ((v2871 & 1073741823u) != 0u) {
														let v2876 = colliders_[v536];
														let v2877 = (v583 - (v2482 * v2486));
														let v2878 = (v582 - (v2482 * v2485));
														let v2879 = (v581 - (v2482 * v2484));
														let v2880 = v2876.z + v2866;
														let v2881 = pool_[v2880 * 4u];
														let v2882 = bitcast<f32>(v2881);
														let v2883 = pool_[v2880 * 4u + 1u];
														let v2884 = bitcast<f32>(v2883);
														let v2885 = pool_[v2880 * 4u + 2u];
														let v2886 = bitcast<f32>(v2885);
														let v2887 = ((((v1946 * v2882) + (v1949 * v2884)) + (v1953 * v2886)) - v2879);
														let v2888 = ((((v1947 * v2882) + (v1951 * v2884)) + (v1954 * v2886)) - v2878);
														let v2889 = ((((v1948 * v2882) + (v1952 * v2884)) + (v1956 * v2886)) - v2877);
														stack[0u] = bitcast<u32>(v2887);
														stack[1u] = bitcast<u32>(v2888);
														stack[2u] = bitcast<u32>(v2889);
														let v2890 = pool_[v2880 * 4u + 4u];
														let v2891 = bitcast<f32>(v2890);
														let v2892 = pool_[v2880 * 4u + 5u];
														let v2893 = bitcast<f32>(v2892);
														let v2894 = pool_[v2880 * 4u + 6u];
														let v2895 = bitcast<f32>(v2894);
														let v2896 = ((((v1946 * v2891) + (v1949 * v2893)) + (v1953 * v2895)) - v2879);
														let v2897 = ((((v1947 * v2891) + (v1951 * v2893)) + (v1954 * v2895)) - v2878);
														let v2898 = ((((v1948 * v2891) + (v1952 * v2893)) + (v1956 * v2895)) - v2877);
														stack[3u] = bitcast<u32>(v2896);
														stack[4u] = bitcast<u32>(v2897);
														stack[5u] = bitcast<u32>(v2898);
														let v2899 = pool_[v2880 * 4u + 8u];
														let v2900 = bitcast<f32>(v2899);
														let v2901 = pool_[v2880 * 4u + 9u];
														let v2902 = bitcast<f32>(v2901);
														let v2903 = pool_[v2880 * 4u + 10u];
														let v2904 = bitcast<f32>(v2903);
														let v2905 = ((((v1946 * v2900) + (v1949 * v2902)) + (v1953 * v2904)) - v2879);
														let v2906 = ((((v1947 * v2900) + (v1951 * v2902)) + (v1954 * v2904)) - v2878);
														let v2907 = ((((v1948 * v2900) + (v1952 * v2902)) + (v1956 * v2904)) - v2877);
														stack[6u] = bitcast<u32>(v2905);
														stack[7u] = bitcast<u32>(v2906);
														stack[8u] = bitcast<u32>(v2907);
														let v2908 = (v2896 - v2887);
														let v2909 = (v2897 - v2888);
														let v2910 = (v2898 - v2889);
														let v2911 = (v2905 - v2887);
														let v2912 = (v2906 - v2888);
														let v2913 = (v2907 - v2889);
														let v2914 = ((v2909 * v2913) - (v2910 * v2912));
														let v2915 = ((v2910 * v2911) - (v2908 * v2913));
														let v2916 = ((v2908 * v2912) - (v2909 * v2911));
														var v2917 = 1f;
														if v2048 {
															let v2918 = inverseSqrt((((v2916 * v2916) + ((v2914 * v2914) + (v2915 * v2915))) + 1e-30f));
															v2917 = ((v2486 * (v2916 * v2918)) + ((v2484 * (v2914 * v2918)) + (v2485 * (v2915 * v2918))));
														}
														var v2919 = v2484;
														var v2920 = v2485;
														var v2921 = v2486;
														if v2048 {
															let v2922 = inverseSqrt((((v2916 * v2916) + ((v2914 * v2914) + (v2915 * v2915))) + 1e-30f));
															let v2923 = select(1f, (-1f), (v2917 < 0f));
															v2919 = (v2923 * (v2914 * v2922));
															v2920 = (v2923 * (v2915 * v2922));
															v2921 = (v2923 * (v2916 * v2922));
														}
														let v2924 = (((v1946 * v2919) + (v1947 * v2920)) + (v1948 * v2921));
														let v2925 = (((v1949 * v2919) + (v1951 * v2920)) + (v1952 * v2921));
														let v2926 = (((v1953 * v2919) + (v1954 * v2920)) + (v1956 * v2921));
														let v2927 = (v2891 - v2882);
														let v2928 = (v2893 - v2884);
														let v2929 = (v2895 - v2886);
														let v2930 = (v2900 - v2882);
														let v2931 = (v2902 - v2884);
														let v2932 = (v2904 - v2886);
														let v2933 = sqrt(((v2926 * v2926) + ((v2924 * v2924) + (v2925 * v2925))));
														let v2934 = select(v2933, (-v2933), (((((v2927 * v2931) - (v2928 * v2930)) * v2926) + ((((v2928 * v2932) - (v2929 * v2931)) * v2924) + (((v2929 * v2930) - (v2927 * v2932)) * v2925))) < 0f));
														let v2935 = (v2934 * 0.001953125f);
														let v2936 = (1f / (((v2914 * v2919) + (v2915 * v2920)) + (v2916 * v2921)));
														let v2937 = min(min(v1969, v1970), v1972);
														let v2938 = max(max((((v1946 * v1946) + (v1947 * v1947)) + (v1948 * v1948)), (((v1949 * v1949) + (v1951 * v1951)) + (v1952 * v1952))), (((v1953 * v1953) + (v1954 * v1954)) + (v1956 * v1956)));
														let v2939 = ((!(v2937 == 0f)) & ((v2937 * v2937) > (v2938 * 0.6f)));
														var v2940 = 0u;
														var v2941 = f32();
														var v2942 = f32();
														var v2943 = f32();
														var v2944 = f32();
														var v2945 = f32();
														var v2946 = f32();
														var v2947 = f32();
														var v2948 = f32();
														var v2949 = u32();
														loop {
															let v2950 = v2940;
															let v2951 = v2941;
															let v2952 = v2942;
															let v2953 = v2943;
															let v2954 = v2944;
															var v2955 = u32();
															var v2956 = v2954;
															var v2957 = v2953;
															var v2958 = v2952;
															var v2959 = v2951;
															var v2960 = true;
															if (v2950 != 3u) {
																let v2961 = (v2950 + 1u);
																let v2962 = v2867 + v2950;
																let v2963 = pool_[v2962];
																let v2964 = f32(i32(u32(i32((v2963 << 22u)) >> 22u)));
																let v2965 = f32(i32(u32(i32((v2963 << 12u)) >> 22u)));
																let v2966 = f32(i32(u32(i32((v2963 << 2u)) >> 22u)));
																let v2967 = (v2935 * ((v1960 * v2966) + ((v1958 * v2964) + (v1959 * v2965))));
																let v2968 = (v2935 * ((v1964 * v2966) + ((v1962 * v2964) + (v1963 * v2965))));
																let v2969 = (v2935 * ((v1968 * v2966) + ((v1965 * v2964) + (v1967 * v2965))));
																let v2970 = v2950 * 3u;
																stack[v2970 + 9u] = bitcast<u32>(v2967);
																stack[v2970 + 10u] = bitcast<u32>(v2968);
																stack[v2970 + 11u] = bitcast<u32>(v2969);
																let v2971 = select(v2939, true, (!(((v2969 * v2969) + ((v2967 * v2967) + (v2968 * v2968))) > 0.09f)));
																let v2972 = (!v2971);
																var v2973 = v2482;
																var v2974 = v2484;
																var v2975 = v2485;
																var v2976 = v2486;
																if v2971 {
																	let v2977 = ((v2950 + 2u) % 3u) * 3u;
																	let v2978 = stack[v2977];
																	let v2979 = stack[v2977 + 1u];
																	let v2980 = stack[v2977 + 2u];
																	let v2981 = select(v2961, 0u, (v2961 == 3u)) * 3u;
																	let v2982 = stack[v2981];
																	let v2983 = bitcast<f32>(v2982);
																	let v2984 = stack[v2981 + 1u];
																	let v2985 = bitcast<f32>(v2984);
																	let v2986 = stack[v2981 + 2u];
																	let v2987 = bitcast<f32>(v2986);
																	let v2988 = (bitcast<f32>(v2978) - v2983);
																	let v2989 = (bitcast<f32>(v2979) - v2985);
																	let v2990 = (bitcast<f32>(v2980) - v2987);
																	let v2991 = (v2936 * ((v2920 * v2990) - (v2921 * v2989)));
																	let v2992 = (v2936 * ((v2921 * v2988) - (v2919 * v2990)));
																	let v2993 = (v2936 * ((v2919 * v2989) - (v2920 * v2988)));
																	let v2994 = v2950 * 3u;
																	stack[v2994 + 18u] = bitcast<u32>(v2991);
																	stack[v2994 + 19u] = bitcast<u32>(v2992);
																	stack[v2994 + 20u] = bitcast<u32>(v2993);
																	local1[v2950] = bitcast<u32>((-((v2987 * v2993) + ((v2983 * v2991) + (v2985 * v2992)))));
																	v2973 = v2951;
																	v2974 = v2952;
																	v2975 = v2953;
																	v2976 = v2954;
																}
																v2955 = v2961;
																v2956 = v2976;
																v2957 = v2975;
																v2958 = v2974;
																v2959 = v2973;
																v2960 = v2972;
															}
															if v2960 {
																v2945 = v2956;
																v2946 = v2957;
																v2947 = v2958;
																v2948 = v2959;
																v2949 = v2950;
																break;
															}
															else {
																v2940 = v2955;
																v2941 = v2959;
																v2942 = v2958;
																v2943 = v2957;
																v2944 = v2956;
																continue;
															}
														}
														var v2995 = v2945;
														var v2996 = v2946;
														var v2997 = v2947;
														var v2998 = v2948;
														if (v2949 > 2u) {
															var v2999 = 0u;
															var v3000 = 0f;
															var v3001 = 0f;
															var v3002 = 0f;
															var v3003 = 0f;
															var v3004 = f32();
															var v3005 = f32();
															var v3006 = f32();
															var v3007 = f32();
															loop {
																let v3008 = v2999;
																let v3009 = v3000;
																let v3010 = v3001;
																let v3011 = v3002;
																let v3012 = v3003;
																let v3013 = (v3008 + 1u);
																let v3014 = (v3013 == 3u);
																let v3015 = select(v3013, 0u, v3014);
																let v3016 = v3008 * 3u;
																let v3017 = stack[v3016];
																let v3018 = stack[v3016 + 1u];
																let v3019 = stack[v3016 + 2u];
																let v3020 = v3015 * 3u;
																let v3021 = stack[v3020];
																let v3022 = stack[v3020 + 1u];
																let v3023 = stack[v3020 + 2u];
																let v3024 = (bitcast<f32>(v3017) - bitcast<f32>(v3021));
																let v3025 = (bitcast<f32>(v3018) - bitcast<f32>(v3022));
																let v3026 = (bitcast<f32>(v3019) - bitcast<f32>(v3023));
																let v3027 = v3008 * 3u;
																let v3028 = stack[v3027 + 9u];
																let v3029 = stack[v3027 + 10u];
																let v3030 = stack[v3027 + 11u];
																let v3031 = v3015 * 3u;
																let v3032 = stack[v3031 + 9u];
																let v3033 = stack[v3031 + 10u];
																let v3034 = stack[v3031 + 11u];
																let v3035 = (((v3024 * (bitcast<f32>(v3028) - bitcast<f32>(v3032))) + (v3025 * (bitcast<f32>(v3029) - bitcast<f32>(v3033)))) + (v3026 * (bitcast<f32>(v3030) - bitcast<f32>(v3034))));
																let v3036 = ((v3035 * 0.5f) * min(max((4f - ((abs(v3035) * 4f) / (sqrt((((v3024 * v3024) + (v3025 * v3025)) + (v3026 * v3026))) * 0.7f))), 0f), 1f));
																let v3037 = local1[v3008];
																let v3038 = bitcast<f32>(v3037);
																let v3039 = local1[v3015];
																let v3040 = bitcast<f32>(v3039);
																let v3041 = (v3009 + ((v3038 * v3040) * v3036));
																let v3042 = v3008 * 3u;
																let v3043 = stack[v3042 + 18u];
																let v3044 = stack[v3042 + 19u];
																let v3045 = stack[v3042 + 20u];
																let v3046 = v3015 * 3u;
																let v3047 = stack[v3046 + 18u];
																let v3048 = stack[v3046 + 19u];
																let v3049 = stack[v3046 + 20u];
																let v3050 = (v3010 + (((v3040 * bitcast<f32>(v3043)) + (v3038 * bitcast<f32>(v3047))) * v3036));
																let v3051 = (v3011 + (((v3040 * bitcast<f32>(v3044)) + (v3038 * bitcast<f32>(v3048))) * v3036));
																let v3052 = (v3012 + (((v3040 * bitcast<f32>(v3045)) + (v3038 * bitcast<f32>(v3049))) * v3036));
																if v3014 {
																	v3004 = v3041;
																	v3005 = v3050;
																	v3006 = v3051;
																	v3007 = v3052;
																	break;
																}
																else {
																	v2999 = v3013;
																	v3000 = v3041;
																	v3001 = v3050;
																	v3002 = v3051;
																	v3003 = v3052;
																	continue;
																}
															}
															var v3053 = v2486;
															var v3054 = v2485;
															var v3055 = v2484;
															var v3056 = v2482;
															if (!(v3004 >= 0f)) {
																let v3057 = min(max((((v3004 * 2f) / v41) + 2f), 0f), 1f);
																let v3058 = ((v2921 * v3007) + ((v2920 * v3006) + (v2919 * v3005)));
																let v3059 = (v2919 - ((v3005 - (v2919 * v3058)) * v3057));
																let v3060 = (v2920 - ((v3006 - (v2920 * v3058)) * v3057));
																let v3061 = (v2921 - ((v3007 - (v2921 * v3058)) * v3057));
																let v3062 = inverseSqrt((((v3061 * v3061) + ((v3059 * v3059) + (v3060 * v3060))) + 1e-30f));
																v3053 = (v3061 * v3062);
																v3054 = (v3060 * v3062);
																v3055 = (v3059 * v3062);
																v3056 = (v2482 + (abs(v2917) * min((-v3004), v41)));
															}
															v2995 = v3053;
															v2996 = v3054;
															v2997 = v3055;
															v2998 = v3056;
														}
														v2872 = v2995;
														v2873 = v2996;
														v2874 = v2997;
														v2875 = v2998;
													}
													var v3063 = u32();
													var v3064 = u32();
													var v3065 = f32();
													var v3066 = f32();
													var v3067 = f32();
													var v3068 = f32();
													var v3069 = f32();
													var v3070 = f32();
													var v3071 = f32();
													var v3072 = u32();
													var v3073 = v2736;
													var v3074 = true;
													if v2057 {
														let v3075 = colliders_[v536];
														let v3076 = v3075.z + v2866;
														let v3077 = ((v1948 * v2486) + ((v1946 * v2484) + (v1947 * v2485)));
														let v3078 = ((v1952 * v2486) + ((v1949 * v2484) + (v1951 * v2485)));
														let v3079 = ((v1956 * v2486) + ((v1953 * v2484) + (v1954 * v2485)));
														let v3080 = pool_[v3076 * 4u];
														let v3081 = bitcast<f32>(v3080);
														let v3082 = pool_[v3076 * 4u + 1u];
														let v3083 = bitcast<f32>(v3082);
														let v3084 = pool_[v3076 * 4u + 2u];
														let v3085 = bitcast<f32>(v3084);
														let v3086 = pool_[v3076 * 4u + 4u];
														let v3087 = pool_[v3076 * 4u + 5u];
														let v3088 = pool_[v3076 * 4u + 6u];
														let v3089 = (bitcast<f32>(v3086) - v3081);
														let v3090 = (bitcast<f32>(v3087) - v3083);
														let v3091 = (bitcast<f32>(v3088) - v3085);
														let v3092 = pool_[v3076 * 4u + 8u];
														let v3093 = pool_[v3076 * 4u + 9u];
														let v3094 = pool_[v3076 * 4u + 10u];
														let v3095 = (bitcast<f32>(v3092) - v3081);
														let v3096 = (bitcast<f32>(v3093) - v3083);
														let v3097 = (bitcast<f32>(v3094) - v3085);
														let v3098 = (((v3079 * ((v3089 * v3096) - (v3090 * v3095))) + ((v3077 * ((v3090 * v3097) - (v3091 * v3096))) + (v3078 * ((v3091 * v3095) - (v3089 * v3097))))) < 0f);
														var v3099 = 0f;
														var v3100 = 0u;
														var v3101 = f32();
														loop {
															let v3102 = v3099;
															let v3103 = v3100;
															let v3104 = (v3103 + v2866);
															let v3105 = (v3103 + 1u);
															let v3106 = (v3105 == 3u);
															let v3107 = (select(v3105, 0u, v3106) + v2866);
															let v3108 = v3075.z + v3107;
															let v3109 = pool_[v3108 * 4u];
															let v3110 = pool_[v3108 * 4u + 1u];
															let v3111 = pool_[v3108 * 4u + 2u];
															let v3112 = v3075.z + v3104;
															let v3113 = pool_[v3112 * 4u];
															let v3114 = pool_[v3112 * 4u + 1u];
															let v3115 = pool_[v3112 * 4u + 2u];
															let v3116 = (bitcast<f32>(v3109) - bitcast<f32>(v3113));
															let v3117 = (bitcast<f32>(v3110) - bitcast<f32>(v3114));
															let v3118 = (bitcast<f32>(v3111) - bitcast<f32>(v3115));
															let v3119 = v2865.x * 4u + v3104;
															let v3120 = pool_[v3119];
															let v3121 = v2865.x * 4u + v3107;
															let v3122 = pool_[v3121];
															let v3123 = ((v3116 * f32(i32((u32(i32((v3120 << 22u)) >> 22u) - u32(i32((v3122 << 22u)) >> 22u))))) + (v3117 * f32(i32((u32(i32((v3120 << 12u)) >> 22u) - u32(i32((v3122 << 12u)) >> 22u))))));
															let v3124 = ((v3118 * f32(i32((u32(i32((v3120 << 2u)) >> 22u) - u32(i32((v3122 << 2u)) >> 22u))))) + v3123);
															let v3125 = max(v3102, (select(v3124, (-v3124), v3098) / (((((v3116 * v3116) + (v3117 * v3117)) + (v3118 * v3118)) * 512f) + 1e-36f)));
															if v3106 {
																v3101 = v3125;
																break;
															}
															else {
																v3099 = v3125;
																v3100 = v3105;
																continue;
															}
														}
														let v3126 = colliders_[v536 + 25u];
														var v3127 = v1944;
														var v3128 = u32();
														var v3129 = f32();
														var v3130 = f32();
														var v3131 = f32();
														var v3132 = f32();
														var v3133 = f32();
														var v3134 = f32();
														var v3135 = f32();
														var v3136 = u32();
														var v3137 = v2736;
														if (!(bitcast<f32>(v3126.y) > 0f)) {
															let v3138 = (v3101 / sqrt(((v3079 * v3079) + ((v3077 * v3077) + (v3078 * v3078)))));
															let v3139 = select(0f, (-sqrt(v3138)), ((v38 * v3138) > 0.25f));
															let v3140 = (v2486 * v3139);
															let v3141 = (v2485 * v3139);
															let v3142 = (v2484 * v3139);
															let v3143 = colliders_[v536 + 26u];
															let v3144 = (v37 * bitcast<f32>(v3143.y));
															let v3145 = (v37 * bitcast<f32>(v3143.z));
															let v3146 = (v37 * bitcast<f32>(v3143.w));
															let v3147 = (v2875 + (v38 * min((((((v3144 + v3145) + v3146) * 0.7853982f) / (((v3144 * v3146) + ((v3144 * v3145) + (v3145 * v3146))) + 1e-20f)) * 0.03f), 0.1f)));
															let v3148 = colliders_[v536 + 19u];
															let v3149 = bitcast<f32>(v3148.z);
															let v3150 = bitcast<f32>(v3148.w);
															let v3151 = colliders_[v536 + 20u];
															let v3152 = bitcast<f32>(v3151.x);
															let v3153 = bitcast<f32>(v3151.y);
															let v3154 = bitcast<f32>(v3151.z);
															let v3155 = bitcast<f32>(v3151.w);
															let v3156 = colliders_[v536 + 21u];
															let v3157 = bitcast<f32>(v3156.x);
															let v3158 = bitcast<f32>(v3156.y);
															let v3159 = bitcast<f32>(v3156.z);
															let v3160 = (((v2874 * v3149) + (v2873 * v3153)) + (v2872 * v3157));
															let v3161 = (((v2874 * v3150) + (v2873 * v3154)) + (v2872 * v3158));
															let v3162 = (((v2874 * v3152) + (v2873 * v3155)) + (v2872 * v3159));
															let v3163 = (((v3142 * v3149) + (v3141 * v3153)) + (v3140 * v3157));
															let v3164 = (((v3142 * v3150) + (v3141 * v3154)) + (v3140 * v3158));
															let v3165 = (((v3142 * v3152) + (v3141 * v3155)) + (v3140 * v3159));
															let v3166 = ((v2049 << 12u) | v535);
															var v3167 = 0u;
															var v3168 = true;
															if (v1944 != 0u) {
																let v3169 = (!((((v3163 * v3163) + (v3164 * v3164)) + (v3165 * v3165)) == 0f));
																let v3170 = (v3160 * v3147);
																let v3171 = (v3161 * v3147);
																let v3172 = (v3147 * v3162);
																var v3173 = 0u;
																var v3174 = bool();
																var v3175 = u32();
																loop {
																	let v3176 = v3173;
																	let v3177 = v3176 * 2u;
																	let v3178 = stack[v3177 * 4u + 67u];
																	let v3179 = bitcast<f32>(v3178);
																	var v3180 = u32();
																	var v3181 = true;
																	var v3182 = v3176;
																	var v3183 = true;
																	if (v3179 <= v3147) {
																		let v3184 = stack[v3177 * 4u + 64u];
																		let v3185 = bitcast<f32>(v3184);
																		let v3186 = stack[v3177 * 4u + 65u];
																		let v3187 = bitcast<f32>(v3186);
																		let v3188 = stack[v3177 * 4u + 66u];
																		let v3189 = bitcast<f32>(v3188);
																		let v3190 = (((v3160 * v3185) + (v3161 * v3187)) + (v3162 * v3189));
																		var v3191 = bool();
																		var v3192 = false;
																		var v3193 = true;
																		if v3169 {
																			var v3194 = bool();
																			var v3195 = false;
																			if (!(v3190 > 0.48f)) {
																				v3194 = ((v3179 - ((v3172 * v3189) + ((v3170 * v3185) + (v3171 * v3187)))) <= (abs(v3179) * 0.3f));
																				v3195 = true;
																			}
																			v3191 = v3194;
																			v3192 = v3195;
																			v3193 = false;
																		}
																		var v3196 = v3191;
																		var v3197 = v3192;
																		if v3193 {
																			v3196 = (v3190 > 0.95f);
																			v3197 = true;
																		}
																		var v3198 = u32();
																		var v3199 = v3193;
																		var v3200 = true;
																		if v3197 {
																			var v3201 = u32();
																			var v3202 = false;
																			var v3203 = true;
																			if (!v3196) {
																				let v3204 = (v3176 + 1u);
																				v3201 = v3204;
																				v3202 = true;
																				v3203 = (v3204 == v1944);
																			}
																			v3198 = v3201;
																			v3199 = v3202;
																			v3200 = v3203;
																		}
																		v3180 = v3198;
																		v3181 = v3199;
																		v3182 = v1944;
																		v3183 = v3200;
																	}
																	if v3183 {
																		v3174 = v3181;
																		v3175 = v3182;
																		break;
																	}
																	else {
																		v3173 = v3180;
																		continue;
																	}
																}
																v3167 = v3175;
																v3168 = v3174;
															}
															var v3205 = v1944;
															var v3206 = u32();
															var v3207 = f32();
															var v3208 = f32();
															var v3209 = f32();
															var v3210 = f32();
															var v3211 = f32();
															var v3212 = f32();
															var v3213 = f32();
															var v3214 = u32();
															var v3215 = v2736;
															if v3168 {
																var v3216 = v3167;
																var v3217 = v3166;
																var v3218 = v3165;
																var v3219 = v3164;
																var v3220 = v3163;
																var v3221 = v3147;
																var v3222 = v3162;
																var v3223 = v3161;
																var v3224 = v3160;
																if (v3167 < v1944) {
																	let v3225 = (abs(v3147) * 0.3f);
																	var v3226 = v3167;
																	var v3227 = v3167;
																	var v3228 = v3166;
																	var v3229 = v3165;
																	var v3230 = v3164;
																	var v3231 = v3163;
																	var v3232 = v3147;
																	var v3233 = v3162;
																	var v3234 = v3161;
																	var v3235 = v3160;
																	var v3236 = f32();
																	var v3237 = f32();
																	var v3238 = f32();
																	var v3239 = f32();
																	var v3240 = f32();
																	var v3241 = f32();
																	var v3242 = f32();
																	var v3243 = u32();
																	var v3244 = u32();
																	loop {
																		let v3245 = v3226;
																		let v3246 = v3227;
																		let v3247 = v3228;
																		let v3248 = v3229;
																		let v3249 = v3230;
																		let v3250 = v3231;
																		let v3251 = v3232;
																		let v3252 = v3233;
																		let v3253 = v3234;
																		let v3254 = v3235;
																		let v3255 = v3245 * 2u;
																		let v3256 = stack[v3255 * 4u + 64u];
																		let v3257 = bitcast<f32>(v3256);
																		let v3258 = stack[v3255 * 4u + 65u];
																		let v3259 = bitcast<f32>(v3258);
																		let v3260 = stack[v3255 * 4u + 66u];
																		let v3261 = bitcast<f32>(v3260);
																		let v3262 = stack[v3255 * 4u + 67u];
																		let v3263 = bitcast<f32>(v3262);
																		let v3264 = stack[v3255 * 4u + 68u];
																		let v3265 = bitcast<f32>(v3264);
																		let v3266 = stack[v3255 * 4u + 69u];
																		let v3267 = bitcast<f32>(v3266);
																		let v3268 = stack[v3255 * 4u + 70u];
																		let v3269 = bitcast<f32>(v3268);
																		let v3270 = stack[v3255 * 4u + 71u];
																		let v3271 = (((v3160 * v3257) + (v3161 * v3259)) + (v3162 * v3261));
																		var v3272 = bool();
																		var v3273 = false;
																		var v3274 = true;
																		if (!((((v3265 * v3265) + (v3267 * v3267)) + (v3269 * v3269)) == 0f)) {
																			var v3275 = bool();
																			var v3276 = false;
																			if (!(v3271 > 0.48f)) {
																				v3275 = ((v3147 - ((v3162 * (v3261 * v3263)) + ((v3160 * (v3257 * v3263)) + (v3161 * (v3259 * v3263))))) <= v3225);
																				v3276 = true;
																			}
																			v3272 = v3275;
																			v3273 = v3276;
																			v3274 = false;
																		}
																		var v3277 = v3272;
																		var v3278 = v3273;
																		if v3274 {
																			v3277 = (v3271 > 0.95f);
																			v3278 = true;
																		}
																		var v3279 = v3254;
																		var v3280 = v3253;
																		var v3281 = v3252;
																		var v3282 = v3251;
																		var v3283 = v3250;
																		var v3284 = v3249;
																		var v3285 = v3248;
																		var v3286 = v3247;
																		var v3287 = v3246;
																		if v3278 {
																			var v3288 = v3246;
																			var v3289 = v3247;
																			var v3290 = v3248;
																			var v3291 = v3249;
																			var v3292 = v3250;
																			var v3293 = v3251;
																			var v3294 = v3252;
																			var v3295 = v3253;
																			var v3296 = v3254;
																			if (!v3277) {
																				let v3297 = v3246 * 2u;
																				stack[v3297 * 4u + 64u] = bitcast<u32>(v3254);
																				stack[v3297 * 4u + 65u] = bitcast<u32>(v3253);
																				stack[v3297 * 4u + 66u] = bitcast<u32>(v3252);
																				stack[v3297 * 4u + 67u] = bitcast<u32>(v3251);
																				stack[v3297 * 4u + 68u] = bitcast<u32>(v3250);
																				stack[v3297 * 4u + 69u] = bitcast<u32>(v3249);
																				stack[v3297 * 4u + 70u] = bitcast<u32>(v3248);
																				stack[v3297 * 4u + 71u] = v3247;
																				v3288 = (v3246 + 1u);
																				v3289 = v3270;
																				v3290 = v3269;
																				v3291 = v3267;
																				v3292 = v3265;
																				v3293 = v3263;
																				v3294 = v3261;
																				v3295 = v3259;
																				v3296 = v3257;
																			}
																			v3279 = v3296;
																			v3280 = v3295;
																			v3281 = v3294;
																			v3282 = v3293;
																			v3283 = v3292;
																			v3284 = v3291;
																			v3285 = v3290;
																			v3286 = v3289;
																			v3287 = v3288;
																		}
																		let v3298 = (v3245 + 1u);
																		if (v3298 == v1944) {
																			v3236 = v3279;
																			v3237 = v3280;
																			v3238 = v3281;
																			v3239 = v3282;
																			v3240 = v3283;
																			v3241 = v3284;
																			v3242 = v3285;
																			v3243 = v3286;
																			v3244 = v3287;
																			break;
																		}
																		else {
																			v3226 = v3298;
																			v3227 = v3287;
																			v3228 = v3286;
																			v3229 = v3285;
																			v3230 = v3284;
																			v3231 = v3283;
																			v3232 = v3282;
																			v3233 = v3281;
																			v3234 = v3280;
																			v3235 = v3279;
																			continue;
																		}
																	}
																	v3216 = v3244;
																	v3217 = v3243;
																	v3218 = v3242;
																	v3219 = v3241;
																	v3220 = v3240;
																	v3221 = v3239;
																	v3222 = v3238;
																	v3223 = v3237;
																	v3224 = v3236;
																}
																v3205 = v3216;
																v3206 = v3217;
																v3207 = v3218;
																v3208 = v3219;
																v3209 = v3220;
																v3210 = v3221;
																v3211 = v3222;
																v3212 = v3223;
																v3213 = v3224;
																v3214 = v3216;
																v3215 = (v3216 < 4u);
															}
															v3127 = v3205;
															v3128 = v3206;
															v3129 = v3207;
															v3130 = v3208;
															v3131 = v3209;
															v3132 = v3210;
															v3133 = v3211;
															v3134 = v3212;
															v3135 = v3213;
															v3136 = v3214;
															v3137 = v3215;
														}
														v3063 = v3127;
														v3064 = v3128;
														v3065 = v3129;
														v3066 = v3130;
														v3067 = v3131;
														v3068 = v3132;
														v3069 = v3133;
														v3070 = v3134;
														v3071 = v3135;
														v3072 = v3136;
														v3073 = v3137;
														v3074 = false;
													}
													var v3299 = v3063;
													var v3300 = v3064;
													var v3301 = v3065;
													var v3302 = v3066;
													var v3303 = v3067;
													var v3304 = v3068;
													var v3305 = v3069;
													var v3306 = v3070;
													var v3307 = v3071;
													var v3308 = v3072;
													var v3309 = v3073;
													if v3074 {
														let v3310 = colliders_[v536];
														var v3311 = f32();
														var v3312 = f32();
														var v3313 = f32();
														var v3314 = f32();
														var v3315 = f32();
														var v3316 = f32();
														var v3317 = f32();
														var v3318 = f32();
														var v3319 = f32();
														var v3320 = f32();
														var v3321 = f32();
														var v3322 = f32();
														var v3323 = f32();
														var v3324 = true;
														if ((v2871 & 1073741824u) != 0u) {
															let v3325 = (v2482 * v2484);
															let v3326 = (v2482 * v2485);
															let v3327 = (v2482 * v2486);
															let v3328 = v3310.z + v2866;
															let v3329 = pool_[v3328 * 4u];
															let v3330 = bitcast<f32>(v3329);
															let v3331 = pool_[v3328 * 4u + 1u];
															let v3332 = bitcast<f32>(v3331);
															let v3333 = pool_[v3328 * 4u + 2u];
															let v3334 = bitcast<f32>(v3333);
															let v3335 = pool_[v3328 * 4u + 4u];
															let v3336 = bitcast<f32>(v3335);
															let v3337 = pool_[v3328 * 4u + 5u];
															let v3338 = bitcast<f32>(v3337);
															let v3339 = pool_[v3328 * 4u + 6u];
															let v3340 = bitcast<f32>(v3339);
															let v3341 = pool_[v3328 * 4u + 8u];
															let v3342 = bitcast<f32>(v3341);
															let v3343 = pool_[v3328 * 4u + 9u];
															let v3344 = bitcast<f32>(v3343);
															let v3345 = pool_[v3328 * 4u + 10u];
															let v3346 = bitcast<f32>(v3345);
															var v3347 = v3330;
															var v3348 = v3332;
															var v3349 = v3334;
															var v3350 = v3336;
															var v3351 = v3338;
															var v3352 = v3340;
															var v3353 = v3342;
															var v3354 = v3344;
															var v3355 = v3346;
															if v2020 {
																let v3356 = colliders_[v536 + 2u];
																let v3357 = v3356.x + v2866;
																let v3358 = pool_[v3357 * 4u];
																let v3359 = pool_[v3357 * 4u + 1u];
																let v3360 = pool_[v3357 * 4u + 2u];
																let v3361 = pool_[v3357 * 4u + 4u];
																let v3362 = pool_[v3357 * 4u + 5u];
																let v3363 = pool_[v3357 * 4u + 6u];
																let v3364 = pool_[v3357 * 4u + 8u];
																let v3365 = pool_[v3357 * 4u + 9u];
																let v3366 = pool_[v3357 * 4u + 10u];
																v3347 = (v3330 - (v1982 * bitcast<f32>(v3358)));
																v3348 = (v3332 - (v1982 * bitcast<f32>(v3359)));
																v3349 = (v3334 - (v1982 * bitcast<f32>(v3360)));
																v3350 = (v3336 - (v1982 * bitcast<f32>(v3361)));
																v3351 = (v3338 - (v1982 * bitcast<f32>(v3362)));
																v3352 = (v3340 - (v1982 * bitcast<f32>(v3363)));
																v3353 = (v3342 - (v1982 * bitcast<f32>(v3364)));
																v3354 = (v3344 - (v1982 * bitcast<f32>(v3365)));
																v3355 = (v3346 - (v1982 * bitcast<f32>(v3366)));
															}
															let v3367 = (v583 - v3327);
															let v3368 = (v582 - v3326);
															let v3369 = (v581 - v3325);
															let v3370 = ((((v1946 * v3347) + (v1949 * v3348)) + (v1953 * v3349)) - v3369);
															let v3371 = ((((v1947 * v3347) + (v1951 * v3348)) + (v1954 * v3349)) - v3368);
															let v3372 = ((((v1948 * v3347) + (v1952 * v3348)) + (v1956 * v3349)) - v3367);
															let v3373 = ((((v1946 * v3350) + (v1949 * v3351)) + (v1953 * v3352)) - v3369);
															let v3374 = ((((v1947 * v3350) + (v1951 * v3351)) + (v1954 * v3352)) - v3368);
															let v3375 = ((((v1948 * v3350) + (v1952 * v3351)) + (v1956 * v3352)) - v3367);
															let v3376 = ((((v1946 * v3353) + (v1949 * v3354)) + (v1953 * v3355)) - v3369);
															let v3377 = ((((v1947 * v3353) + (v1951 * v3354)) + (v1954 * v3355)) - v3368);
															let v3378 = ((((v1948 * v3353) + (v1952 * v3354)) + (v1956 * v3355)) - v3367);
															let v3379 = (v2482 * 0.01f);
															var v3380 = v3372;
															var v3381 = v3371;
															var v3382 = v3370;
															if (i32(v2868) <= i32(4294967295u)) {
																let v3383 = (v3373 - v3370);
																let v3384 = (v3374 - v3371);
																let v3385 = (v3375 - v3372);
																let v3386 = inverseSqrt((((v3385 * v3385) + ((v3383 * v3383) + (v3384 * v3384))) + 1e-30f));
																let v3387 = (v3383 * v3386);
																let v3388 = (v3384 * v3386);
																let v3389 = (v3385 * v3386);
																v3380 = ((v3370 * v3388) - (v3371 * v3387));
																v3381 = ((v3372 * v3387) - (v3370 * v3389));
																v3382 = ((v3371 * v3389) - (v3372 * v3388));
															}
															var v3390 = 0u;
															if ((v2868 & 1073741824u) != 0u) {
																v3390 = u32((sqrt(((v3380 * v3380) + ((v3381 * v3381) + (v3382 * v3382)))) < v3379));
															}
															var v3391 = v3375;
															var v3392 = v3374;
															var v3393 = v3373;
															if (i32(v2869) <= i32(4294967295u)) {
																let v3394 = (v3376 - v3373);
																let v3395 = (v3377 - v3374);
																let v3396 = (v3378 - v3375);
																let v3397 = inverseSqrt((((v3396 * v3396) + ((v3394 * v3394) + (v3395 * v3395))) + 1e-30f));
																let v3398 = (v3394 * v3397);
																let v3399 = (v3395 * v3397);
																let v3400 = (v3396 * v3397);
																v3391 = ((v3373 * v3399) - (v3374 * v3398));
																v3392 = ((v3375 * v3398) - (v3373 * v3400));
																v3393 = ((v3374 * v3400) - (v3375 * v3399));
															}
															var v3401 = v3390;
															if ((v2869 & 1073741824u) != 0u) {
																v3401 = (v3390 | u32((sqrt(((v3391 * v3391) + ((v3392 * v3392) + (v3393 * v3393)))) < v3379)));
															}
															var v3402 = v3378;
															var v3403 = v3377;
															var v3404 = v3376;
															if (i32(v2870) <= i32(4294967295u)) {
																let v3405 = (v3370 - v3376);
																let v3406 = (v3371 - v3377);
																let v3407 = (v3372 - v3378);
																let v3408 = inverseSqrt((((v3407 * v3407) + ((v3405 * v3405) + (v3406 * v3406))) + 1e-30f));
																let v3409 = (v3405 * v3408);
																let v3410 = (v3406 * v3408);
																let v3411 = (v3407 * v3408);
																v3402 = ((v3376 * v3410) - (v3377 * v3409));
																v3403 = ((v3378 * v3409) - (v3376 * v3411));
																v3404 = ((v3377 * v3411) - (v3378 * v3410));
															}
															var v3412 = v3401;
															if ((v2870 & 1073741824u) != 0u) {
																v3412 = (v3401 | u32((sqrt(((v3402 * v3402) + ((v3403 * v3403) + (v3404 * v3404)))) < v3379)));
															}
															var v3413 = v2486;
															var v3414 = v2485;
															var v3415 = v2484;
															var v3416 = v2482;
															if (v3412 != 0u) {
																let v3417 = (v3373 - v3370);
																let v3418 = (v3374 - v3371);
																let v3419 = (v3375 - v3372);
																let v3420 = (v3376 - v3370);
																let v3421 = (v3377 - v3371);
																let v3422 = (v3378 - v3372);
																let v3423 = ((v3418 * v3422) - (v3419 * v3421));
																let v3424 = ((v3419 * v3420) - (v3417 * v3422));
																let v3425 = ((v3417 * v3421) - (v3418 * v3420));
																let v3426 = inverseSqrt((((v3425 * v3425) + ((v3423 * v3423) + (v3424 * v3424))) + 1e-30f));
																let v3427 = (v3423 * v3426);
																let v3428 = (v3424 * v3426);
																let v3429 = (v3425 * v3426);
																let v3430 = ((v3327 * v3429) + ((v3325 * v3427) + (v3326 * v3428)));
																let v3431 = (v3325 - (v3427 * v3430));
																let v3432 = (v3326 - (v3428 * v3430));
																let v3433 = (v3327 - (v3429 * v3430));
																let v3434 = (v3325 + (v3431 * 2f));
																let v3435 = (v3326 + (v3432 * 2f));
																let v3436 = (v3327 + (v3433 * 2f));
																let v3437 = (v3325 + (v3431 * 8f));
																let v3438 = (v3326 + (v3432 * 8f));
																let v3439 = (v3327 + (v3433 * 8f));
																let v3440 = inverseSqrt((((v3439 * v3439) + ((v3437 * v3437) + (v3438 * v3438))) + 1e-30f));
																v3413 = (v3440 * v3439);
																v3414 = (v3440 * v3438);
																v3415 = (v3440 * v3437);
																v3416 = sqrt(((v3436 * v3436) + ((v3434 * v3434) + (v3435 * v3435))));
															}
															v3311 = v3413;
															v3312 = v3414;
															v3313 = v3415;
															v3314 = v3416;
															v3315 = v3330;
															v3316 = v3332;
															v3317 = v3334;
															v3318 = v3336;
															v3319 = v3338;
															v3320 = v3340;
															v3321 = v3342;
															v3322 = v3344;
															v3323 = v3346;
															v3324 = false;
														}
														var v3441 = v3323;
														var v3442 = v3322;
														var v3443 = v3321;
														var v3444 = v3320;
														var v3445 = v3319;
														var v3446 = v3318;
														var v3447 = v3317;
														var v3448 = v3316;
														var v3449 = v3315;
														var v3450 = v3314;
														var v3451 = v3313;
														var v3452 = v3312;
														var v3453 = v3311;
														if v3324 {
															let v3454 = v3310.z + v2866;
															let v3455 = pool_[v3454 * 4u];
															let v3456 = pool_[v3454 * 4u + 1u];
															let v3457 = pool_[v3454 * 4u + 2u];
															let v3458 = pool_[v3454 * 4u + 4u];
															let v3459 = pool_[v3454 * 4u + 5u];
															let v3460 = pool_[v3454 * 4u + 6u];
															let v3461 = pool_[v3454 * 4u + 8u];
															let v3462 = pool_[v3454 * 4u + 9u];
															let v3463 = pool_[v3454 * 4u + 10u];
															v3441 = bitcast<f32>(v3463);
															v3442 = bitcast<f32>(v3462);
															v3443 = bitcast<f32>(v3461);
															v3444 = bitcast<f32>(v3460);
															v3445 = bitcast<f32>(v3459);
															v3446 = bitcast<f32>(v3458);
															v3447 = bitcast<f32>(v3457);
															v3448 = bitcast<f32>(v3456);
															v3449 = bitcast<f32>(v3455);
															v3450 = v2482;
															v3451 = v2484;
															v3452 = v2485;
															v3453 = v2486;
														}
														let v3464 = ((v2875 - v2482) + v3450);
														var v3465 = v3449;
														var v3466 = v3448;
														var v3467 = v3447;
														var v3468 = v3446;
														var v3469 = v3445;
														var v3470 = v3444;
														var v3471 = v3443;
														var v3472 = v3442;
														var v3473 = v3441;
														if v2020 {
															let v3474 = colliders_[v536 + 2u];
															let v3475 = v3474.x + v2866;
															let v3476 = pool_[v3475 * 4u];
															let v3477 = pool_[v3475 * 4u + 1u];
															let v3478 = pool_[v3475 * 4u + 2u];
															let v3479 = pool_[v3475 * 4u + 4u];
															let v3480 = pool_[v3475 * 4u + 5u];
															let v3481 = pool_[v3475 * 4u + 6u];
															let v3482 = pool_[v3475 * 4u + 8u];
															let v3483 = pool_[v3475 * 4u + 9u];
															let v3484 = pool_[v3475 * 4u + 10u];
															v3465 = (v3449 - (v1982 * bitcast<f32>(v3476)));
															v3466 = (v3448 - (v1982 * bitcast<f32>(v3477)));
															v3467 = (v3447 - (v1982 * bitcast<f32>(v3478)));
															v3468 = (v3446 - (v1982 * bitcast<f32>(v3479)));
															v3469 = (v3445 - (v1982 * bitcast<f32>(v3480)));
															v3470 = (v3444 - (v1982 * bitcast<f32>(v3481)));
															v3471 = (v3443 - (v1982 * bitcast<f32>(v3482)));
															v3472 = (v3442 - (v1982 * bitcast<f32>(v3483)));
															v3473 = (v3441 - (v1982 * bitcast<f32>(v3484)));
														}
														let v3485 = (v3468 - v3465);
														let v3486 = (v3469 - v3466);
														let v3487 = (v3470 - v3467);
														let v3488 = (v3471 - v3468);
														let v3489 = (v3472 - v3469);
														let v3490 = (v3473 - v3470);
														let v3491 = (v3465 - v3471);
														let v3492 = (v3466 - v3472);
														let v3493 = (v3467 - v3473);
														let v3494 = (((v1946 * v3485) + (v1949 * v3486)) + (v1953 * v3487));
														let v3495 = (((v1947 * v3485) + (v1951 * v3486)) + (v1954 * v3487));
														let v3496 = (((v1948 * v3485) + (v1952 * v3486)) + (v1956 * v3487));
														let v3497 = inverseSqrt((((v3496 * v3496) + ((v3494 * v3494) + (v3495 * v3495))) + 1e-30f));
														let v3498 = (v3497 * v3494);
														let v3499 = (v3497 * v3495);
														let v3500 = (v3497 * v3496);
														var v3501 = v2484;
														var v3502 = v2485;
														var v3503 = v2486;
														if (abs(((v2486 * v3500) + ((v2484 * v3498) + (v2485 * v3499)))) < 0.001f) {
															v3501 = ((v2485 * v3500) - (v2486 * v3499));
															v3502 = ((v2486 * v3498) - (v2484 * v3500));
															v3503 = ((v2484 * v3499) - (v2485 * v3498));
														}
														let v3504 = (((v1946 * v3488) + (v1949 * v3489)) + (v1953 * v3490));
														let v3505 = (((v1947 * v3488) + (v1951 * v3489)) + (v1954 * v3490));
														let v3506 = (((v1948 * v3488) + (v1952 * v3489)) + (v1956 * v3490));
														let v3507 = inverseSqrt((((v3506 * v3506) + ((v3504 * v3504) + (v3505 * v3505))) + 1e-30f));
														let v3508 = (v3507 * v3504);
														let v3509 = (v3507 * v3505);
														let v3510 = (v3507 * v3506);
														var v3511 = v3501;
														var v3512 = v3502;
														var v3513 = v3503;
														if (abs(((v2486 * v3510) + ((v2484 * v3508) + (v2485 * v3509)))) < 0.001f) {
															v3511 = ((v2485 * v3510) - (v2486 * v3509));
															v3512 = ((v2486 * v3508) - (v2484 * v3510));
															v3513 = ((v2484 * v3509) - (v2485 * v3508));
														}
														let v3514 = (((v1946 * v3491) + (v1949 * v3492)) + (v1953 * v3493));
														let v3515 = (((v1947 * v3491) + (v1951 * v3492)) + (v1954 * v3493));
														let v3516 = (((v1948 * v3491) + (v1952 * v3492)) + (v1956 * v3493));
														let v3517 = inverseSqrt((((v3516 * v3516) + ((v3514 * v3514) + (v3515 * v3515))) + 1e-30f));
														let v3518 = (v3517 * v3514);
														let v3519 = (v3517 * v3515);
														let v3520 = (v3517 * v3516);
														var v3521 = v3511;
														var v3522 = v3512;
														var v3523 = v3513;
														if (abs(((v2486 * v3520) + ((v2484 * v3518) + (v2485 * v3519)))) < 0.001f) {
															v3521 = ((v2485 * v3520) - (v2486 * v3519));
															v3522 = ((v2486 * v3518) - (v2484 * v3520));
															v3523 = ((v2484 * v3519) - (v2485 * v3518));
														}
														let v3524 = inverseSqrt(max(v2482, 1e-09f));
														let v3525 = colliders_[v536 + 25u];
														var v3526 = v1944;
														var v3527 = u32();
														var v3528 = f32();
														var v3529 = f32();
														var v3530 = f32();
														var v3531 = f32();
														var v3532 = f32();
														var v3533 = f32();
														var v3534 = f32();
														var v3535 = u32();
														var v3536 = v3073;
														if (!(bitcast<f32>(v3525.y) > 0f)) {
															let v3537 = (v3523 * v3524);
															let v3538 = (v3522 * v3524);
															let v3539 = (v3521 * v3524);
															let v3540 = colliders_[v536 + 26u];
															let v3541 = (v37 * bitcast<f32>(v3540.y));
															let v3542 = (v37 * bitcast<f32>(v3540.z));
															let v3543 = (v37 * bitcast<f32>(v3540.w));
															let v3544 = (v3464 + (v38 * min((((((v3541 + v3542) + v3543) * 0.7853982f) / (((v3541 * v3543) + ((v3541 * v3542) + (v3542 * v3543))) + 1e-20f)) * 0.03f), 0.1f)));
															let v3545 = colliders_[v536 + 19u];
															let v3546 = bitcast<f32>(v3545.z);
															let v3547 = bitcast<f32>(v3545.w);
															let v3548 = colliders_[v536 + 20u];
															let v3549 = bitcast<f32>(v3548.x);
															let v3550 = bitcast<f32>(v3548.y);
															let v3551 = bitcast<f32>(v3548.z);
															let v3552 = bitcast<f32>(v3548.w);
															let v3553 = colliders_[v536 + 21u];
															let v3554 = bitcast<f32>(v3553.x);
															let v3555 = bitcast<f32>(v3553.y);
															let v3556 = bitcast<f32>(v3553.z);
															let v3557 = (((v3451 * v3546) + (v3452 * v3550)) + (v3453 * v3554));
															let v3558 = (((v3451 * v3547) + (v3452 * v3551)) + (v3453 * v3555));
															let v3559 = (((v3451 * v3549) + (v3452 * v3552)) + (v3453 * v3556));
															let v3560 = (((v3539 * v3546) + (v3538 * v3550)) + (v3537 * v3554));
															let v3561 = (((v3539 * v3547) + (v3538 * v3551)) + (v3537 * v3555));
															let v3562 = (((v3539 * v3549) + (v3538 * v3552)) + (v3537 * v3556));
															let v3563 = ((v2049 << 12u) | v535);
															var v3564 = 0u;
															var v3565 = true;
															if (v1944 != 0u) {
																let v3566 = (!((((v3560 * v3560) + (v3561 * v3561)) + (v3562 * v3562)) == 0f));
																let v3567 = (v3557 * v3544);
																let v3568 = (v3558 * v3544);
																let v3569 = (v3544 * v3559);
																var v3570 = 0u;
																var v3571 = bool();
																var v3572 = u32();
																loop {
																	let v3573 = v3570;
																	let v3574 = v3573 * 2u;
																	let v3575 = stack[v3574 * 4u + 67u];
																	let v3576 = bitcast<f32>(v3575);
																	var v3577 = u32();
																	var v3578 = true;
																	var v3579 = v3573;
																	var v3580 = true;
																	if (v3576 <= v3544) {
																		let v3581 = stack[v3574 * 4u + 64u];
																		let v3582 = bitcast<f32>(v3581);
																		let v3583 = stack[v3574 * 4u + 65u];
																		let v3584 = bitcast<f32>(v3583);
																		let v3585 = stack[v3574 * 4u + 66u];
																		let v3586 = bitcast<f32>(v3585);
																		let v3587 = (((v3557 * v3582) + (v3558 * v3584)) + (v3559 * v3586));
																		var v3588 = bool();
																		var v3589 = false;
																		var v3590 = true;
																		if v3566 {
																			var v3591 = bool();
																			var v3592 = false;
																			if (!(v3587 > 0.48f)) {
																				v3591 = ((v3576 - ((v3569 * v3586) + ((v3567 * v3582) + (v3568 * v3584)))) <= (abs(v3576) * 0.3f));
																				v3592 = true;
																			}
																			v3588 = v3591;
																			v3589 = v3592;
																			v3590 = false;
																		}
																		var v3593 = v3588;
																		var v3594 = v3589;
																		if v3590 {
																			v3593 = (v3587 > 0.95f);
																			v3594 = true;
																		}
																		var v3595 = u32();
																		var v3596 = v3590;
																		var v3597 = true;
																		if v3594 {
																			var v3598 = u32();
																			var v3599 = false;
																			var v3600 = true;
																			if (!v3593) {
																				let v3601 = (v3573 + 1u);
																				v3598 = v3601;
																				v3599 = true;
																				v3600 = (v3601 == v1944);
																			}
																			v3595 = v3598;
																			v3596 = v3599;
																			v3597 = v3600;
																		}
																		v3577 = v3595;
																		v3578 = v3596;
																		v3579 = v1944;
																		v3580 = v3597;
																	}
																	if v3580 {
																		v3571 = v3578;
																		v3572 = v3579;
																		break;
																	}
																	else {
																		v3570 = v3577;
																		continue;
																	}
																}
																v3564 = v3572;
																v3565 = v3571;
															}
															var v3602 = v1944;
															var v3603 = u32();
															var v3604 = f32();
															var v3605 = f32();
															var v3606 = f32();
															var v3607 = f32();
															var v3608 = f32();
															var v3609 = f32();
															var v3610 = f32();
															var v3611 = u32();
															var v3612 = v3073;
															if v3565 {
																var v3613 = v3564;
																var v3614 = v3563;
																var v3615 = v3562;
																var v3616 = v3561;
																var v3617 = v3560;
																var v3618 = v3544;
																var v3619 = v3559;
																var v3620 = v3558;
																var v3621 = v3557;
																if (v3564 < v1944) {
																	let v3622 = (abs(v3544) * 0.3f);
																	var v3623 = v3564;
																	var v3624 = v3564;
																	var v3625 = v3563;
																	var v3626 = v3562;
																	var v3627 = v3561;
																	var v3628 = v3560;
																	var v3629 = v3544;
																	var v3630 = v3559;
																	var v3631 = v3558;
																	var v3632 = v3557;
																	var v3633 = f32();
																	var v3634 = f32();
																	var v3635 = f32();
																	var v3636 = f32();
																	var v3637 = f32();
																	var v3638 = f32();
																	var v3639 = f32();
																	var v3640 = u32();
																	var v3641 = u32();
																	loop {
																		let v3642 = v3623;
																		let v3643 = v3624;
																		let v3644 = v3625;
																		let v3645 = v3626;
																		let v3646 = v3627;
																		let v3647 = v3628;
																		let v3648 = v3629;
																		let v3649 = v3630;
																		let v3650 = v3631;
																		let v3651 = v3632;
																		let v3652 = v3642 * 2u;
																		let v3653 = stack[v3652 * 4u + 64u];
																		let v3654 = bitcast<f32>(v3653);
																		let v3655 = stack[v3652 * 4u + 65u];
																		let v3656 = bitcast<f32>(v3655);
																		let v3657 = stack[v3652 * 4u + 66u];
																		let v3658 = bitcast<f32>(v3657);
																		let v3659 = stack[v3652 * 4u + 67u];
																		let v3660 = bitcast<f32>(v3659);
																		let v3661 = stack[v3652 * 4u + 68u];
																		let v3662 = bitcast<f32>(v3661);
																		let v3663 = stack[v3652 * 4u + 69u];
																		let v3664 = bitcast<f32>(v3663);
																		let v3665 = stack[v3652 * 4u + 70u];
																		let v3666 = bitcast<f32>(v3665);
																		let v3667 = stack[v3652 * 4u + 71u];
																		let v3668 = (((v3557 * v3654) + (v3558 * v3656)) + (v3559 * v3658));
																		var v3669 = bool();
																		var v3670 = false;
																		var v3671 = true;
																		if (!((((v3662 * v3662) + (v3664 * v3664)) + (v3666 * v3666)) == 0f)) {
																			var v3672 = bool();
																			var v3673 = false;
																			if (!(v3668 > 0.48f)) {
																				v3672 = ((v3544 - ((v3559 * (v3658 * v3660)) + ((v3557 * (v3654 * v3660)) + (v3558 * (v3656 * v3660))))) <= v3622);
																				v3673 = true;
																			}
																			v3669 = v3672;
																			v3670 = v3673;
																			v3671 = false;
																		}
																		var v3674 = v3669;
																		var v3675 = v3670;
																		if v3671 {
																			v3674 = (v3668 > 0.95f);
																			v3675 = true;
																		}
																		var v3676 = v3651;
																		var v3677 = v3650;
																		var v3678 = v3649;
																		var v3679 = v3648;
																		var v3680 = v3647;
																		var v3681 = v3646;
																		var v3682 = v3645;
																		var v3683 = v3644;
																		var v3684 = v3643;
																		if v3675 {
																			var v3685 = v3643;
																			var v3686 = v3644;
																			var v3687 = v3645;
																			var v3688 = v3646;
																			var v3689 = v3647;
																			var v3690 = v3648;
																			var v3691 = v3649;
																			var v3692 = v3650;
																			var v3693 = v3651;
																			if (!v3674) {
																				let v3694 = v3643 * 2u;
																				stack[v3694 * 4u + 64u] = bitcast<u32>(v3651);
																				stack[v3694 * 4u + 65u] = bitcast<u32>(v3650);
																				stack[v3694 * 4u + 66u] = bitcast<u32>(v3649);
																				stack[v3694 * 4u + 67u] = bitcast<u32>(v3648);
																				stack[v3694 * 4u + 68u] = bitcast<u32>(v3647);
																				stack[v3694 * 4u + 69u] = bitcast<u32>(v3646);
																				stack[v3694 * 4u + 70u] = bitcast<u32>(v3645);
																				stack[v3694 * 4u + 71u] = v3644;
																				v3685 = (v3643 + 1u);
																				v3686 = v3667;
																				v3687 = v3666;
																				v3688 = v3664;
																				v3689 = v3662;
																				v3690 = v3660;
																				v3691 = v3658;
																				v3692 = v3656;
																				v3693 = v3654;
																			}
																			v3676 = v3693;
																			v3677 = v3692;
																			v3678 = v3691;
																			v3679 = v3690;
																			v3680 = v3689;
																			v3681 = v3688;
																			v3682 = v3687;
																			v3683 = v3686;
																			v3684 = v3685;
																		}
																		let v3695 = (v3642 + 1u);
																		if (v3695 == v1944) {
																			v3633 = v3676;
																			v3634 = v3677;
																			v3635 = v3678;
																			v3636 = v3679;
																			v3637 = v3680;
																			v3638 = v3681;
																			v3639 = v3682;
																			v3640 = v3683;
																			v3641 = v3684;
																			break;
																		}
																		else {
																			v3623 = v3695;
																			v3624 = v3684;
																			v3625 = v3683;
																			v3626 = v3682;
																			v3627 = v3681;
																			v3628 = v3680;
																			v3629 = v3679;
																			v3630 = v3678;
																			v3631 = v3677;
																			v3632 = v3676;
																			continue;
																		}
																	}
																	v3613 = v3641;
																	v3614 = v3640;
																	v3615 = v3639;
																	v3616 = v3638;
																	v3617 = v3637;
																	v3618 = v3636;
																	v3619 = v3635;
																	v3620 = v3634;
																	v3621 = v3633;
																}
																v3602 = v3613;
																v3603 = v3614;
																v3604 = v3615;
																v3605 = v3616;
																v3606 = v3617;
																v3607 = v3618;
																v3608 = v3619;
																v3609 = v3620;
																v3610 = v3621;
																v3611 = v3613;
																v3612 = (v3613 < 4u);
															}
															v3526 = v3602;
															v3527 = v3603;
															v3528 = v3604;
															v3529 = v3605;
															v3530 = v3606;
															v3531 = v3607;
															v3532 = v3608;
															v3533 = v3609;
															v3534 = v3610;
															v3535 = v3611;
															v3536 = v3612;
														}
														v3299 = v3526;
														v3300 = v3527;
														v3301 = v3528;
														v3302 = v3529;
														v3303 = v3530;
														v3304 = v3531;
														v3305 = v3532;
														v3306 = v3533;
														v3307 = v3534;
														v3308 = v3535;
														v3309 = v3536;
													}
													v2854 = v3299;
													v2855 = v3300;
													v2856 = v3301;
													v2857 = v3302;
													v2858 = v3303;
													v2859 = v3304;
													v2860 = v3305;
													v2861 = v3306;
													v2862 = v3307;
													v2863 = v3308;
													v2864 = v3309;
												}
												var v3696 = v2854;
												if v2864 {
													let v3697 = v2863 * 2u;
													stack[v3697 * 4u + 64u] = bitcast<u32>(v2862);
													stack[v3697 * 4u + 65u] = bitcast<u32>(v2861);
													stack[v3697 * 4u + 66u] = bitcast<u32>(v2860);
													stack[v3697 * 4u + 67u] = bitcast<u32>(v2859);
													stack[v3697 * 4u + 68u] = bitcast<u32>(v2858);
													stack[v3697 * 4u + 69u] = bitcast<u32>(v2857);
													stack[v3697 * 4u + 70u] = bitcast<u32>(v2856);
													stack[v3697 * 4u + 71u] = v2855;
													v3696 = (v2863 + 1u);
												}
												v2725 = v3696;
											}
											var v3698 = v1939;
											var v3699 = v1940;
											var v3700 = v1941;
											var v3701 = v1942;
											if (v1943 == 1u) {
												v3698 = v2486;
												v3699 = v2485;
												v3700 = v2484;
												v3701 = v2482;
											}
											let v3702 = (v1943 + 1u);
											v2487 = v2725;
											v2488 = v3702;
											v2489 = v3701;
											v2490 = v3700;
											v2491 = v3699;
											v2492 = v3698;
											v2493 = (v3702 == 4u);
										}
										if v2493 {
											v1934 = v2487;
											break;
										}
										else {
											v1924 = v2486;
											v1925 = v2485;
											v1926 = v2484;
											v1927 = v2482;
											v1928 = v2492;
											v1929 = v2491;
											v1930 = v2490;
											v1931 = v2489;
											v1932 = v2488;
											v1933 = v2487;
											continue;
										}
									}
									v1850 = v1934;
								}
								v910 = v1850;
							}
							let v3703 = colliders_[v536 + 22u];
							let v3704 = colliders_[v536 + 23u];
							let v3705 = bitcast<f32>(v3704.y);
							let v3706 = bitcast<f32>(v3704.z);
							let v3707 = bitcast<f32>(v3704.w);
							let v3708 = colliders_[v536 + 21u];
							let v3709 = (v22 - bitcast<f32>(v3708.w));
							let v3710 = (v23 - bitcast<f32>(v3703.x));
							let v3711 = (v24 - bitcast<f32>(v3703.y));
							let v3712 = (bitcast<f32>(v3703.z) + ((v3706 * v3711) - (v3707 * v3710)));
							let v3713 = (bitcast<f32>(v3703.w) + ((v3707 * v3709) - (v3705 * v3711)));
							let v3714 = (bitcast<f32>(v3704.x) + ((v3705 * v3710) - (v3706 * v3709)));
							let v3715 = colliders_[v536 + 2u];
							let v3716 = (bitcast<f32>(v3715.z) + (sqrt(((v3714 * v3714) + ((v3712 * v3712) + (v3713 * v3713)))) * 2f));
							let v3717 = colliders_[v536 + 24u];
							let v3718 = (v901 - (v40 * v3716));
							let v3719 = min(v532, v3718);
							let v3720 = min(v534, (v3718 - select(3e+38f, (v39 * v3716), (v3717.w == 4294967295u))));
							let v3721 = (v531 + 1u);
							if (v3721 == v523) {
								v528 = v3719;
								v529 = v3720;
								v530 = v910;
								break;
							}
							else {
								v524 = v3721;
								v525 = v3719;
								v526 = v910;
								v527 = v3720;
								continue;
							}
						}
						v520 = v528;
						v521 = v530;
						v522 = v529;
					}
					let v3722 = (v57 + 8u);
					if (v61 <= v3722) {
						v49 = v520;
						v50 = v521;
						v51 = v522;
						v52 = v62;
						break;
					}
					else {
						v44 = (v53 + 4294967288u);
						v45 = v522;
						v46 = v521;
						v47 = v520;
						v48 = v3722;
						continue;
					}
				}
				let v3723 = select(v49, min(v51, v52), (v51 > v26));
				if (v50 != 0u) {
					let v3724 = signature_[17u].x;
					let v3725 = signature_[15u].x;
					let v3726 = (v50 & 1u);
					var v3727 = 0u;
					var v3728 = true;
					if (v50 != 1u) {
						let v3729 = (v50 & 4294967294u);
						let v3730 = v3724 + v6 * 2u;
						var v3731 = 0u;
						loop {
							let v3732 = v3731;
							let v3733 = v3732 * 2u;
							let v3734 = v3730 + (v3732 * v3725) * 2u;
							let v3735 = stack[v3733 * 4u + 64u];
							let v3736 = stack[v3733 * 4u + 65u];
							let v3737 = stack[v3733 * 4u + 66u];
							let v3738 = stack[v3733 * 4u + 67u];
							let v3739 = stack[v3733 * 4u + 68u];
							let v3740 = stack[v3733 * 4u + 69u];
							let v3741 = stack[v3733 * 4u + 70u];
							let v3742 = stack[v3733 * 4u + 71u];
							contacts_[v3734] = vec4u(v3735, v3736, v3737, v3738);
							let v3743 = (v3732 | 1u);
							let v3744 = v3743 * 2u;
							let v3745 = v3730 + (v3743 * v3725) * 2u;
							let v3746 = stack[v3744 * 4u + 64u];
							let v3747 = stack[v3744 * 4u + 65u];
							let v3748 = stack[v3744 * 4u + 66u];
							let v3749 = stack[v3744 * 4u + 67u];
							let v3750 = stack[v3744 * 4u + 68u];
							let v3751 = stack[v3744 * 4u + 69u];
							let v3752 = stack[v3744 * 4u + 70u];
							let v3753 = stack[v3744 * 4u + 71u];
							contacts_[v3734 + 1u] = vec4u(v3739, v3740, v3741, v3742);
							contacts_[v3745] = vec4u(v3746, v3747, v3748, v3749);
							let v3754 = (v3732 + 2u);
							contacts_[v3745 + 1u] = vec4u(v3750, v3751, v3752, v3753);
							if (v3754 == v3729) {
								break;
							}
							else {
								v3731 = v3754;
								continue;
							}
						}
						v3727 = v3729;
						v3728 = (v3726 != 0u);
					}
					if v3728 {
						let v3755 = v3727 * 2u;
						let v3756 = v3724 + (v3727 * v3725) * 2u;
						let v3757 = v3756 + v6 * 2u;
						let v3758 = stack[v3755 * 4u + 64u];
						let v3759 = stack[v3755 * 4u + 65u];
						let v3760 = stack[v3755 * 4u + 66u];
						let v3761 = stack[v3755 * 4u + 67u];
						let v3762 = stack[v3755 * 4u + 68u];
						let v3763 = stack[v3755 * 4u + 69u];
						let v3764 = stack[v3755 * 4u + 70u];
						let v3765 = stack[v3755 * 4u + 71u];
						contacts_[v3757] = vec4u(v3758, v3759, v3760, v3761);
						contacts_[v3757 + 1u] = vec4u(v3762, v3763, v3764, v3765);
					}
				}
				let v3766 = signature_[16u].z;
				let v3767 = v3766 * 2u + v6;
				nearby_[v3767] = vec2u(v50, bitcast<u32>(v3723));
				v12 = false;
			}
			if v12 {
				let v3768 = signature_[16u].z;
				let v3769 = v3768 * 2u + v6;
				nearby_[v3769] = vec2u(0u, 4284592614u);
			}
		}
		if (signature_[8u].z != 0u) {
			let v3770 = state_[v7];
			if (v6 < v3770.x) {
				let v3771 = signature_[17u].z;
				let v3772 = v3771 * 4u + v6;
				beside_contact_[v3772] = 0u;
			}
		}
	}
}
