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
				let v39 = bitcast<f32>(signature_[1u].z);
				let v40 = bitcast<f32>(signature_[1u].x);
				let v41 = (v24 * 0.16f);
				let v42 = (v24 * 1.5f);
				let v43 = (0.23f / v24);
				var v44 = 0u;
				var v45 = 3e+38f;
				var v46 = 0u;
				var v47 = v25;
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
					if v27 {
						var v63 = v33;
						var v64 = 0u;
						var v65 = v56;
						var v66 = v55;
						var v67 = v54;
						if v32 {
							let v68 = collider_bvh_[v34];
							let v69 = collider_bvh_[v34 + 1u];
							let v70 = max(max((bitcast<f32>(v68.x) - v21), ((v21 - bitcast<f32>(v69.x)) + 0f)), 0f);
							let v71 = max(max((bitcast<f32>(v68.y) - v22), ((v22 - bitcast<f32>(v69.y)) + 0f)), 0f);
							let v72 = max(max((bitcast<f32>(v68.z) - v23), ((v23 - bitcast<f32>(v69.z)) + 0f)), 0f);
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
								let v95 = (v91 < v26);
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
										let v115 = v34 + (v114 >> 3u) * 2u;
										let v116 = collider_bvh_[v115];
										let v117 = collider_bvh_[v115 + 1u];
										let v118 = (v117.w | (v116.w << 3u));
										let v119 = max(max((bitcast<f32>(v116.x) - v21), ((v21 - bitcast<f32>(v117.x)) + 0f)), 0f);
										let v120 = max(max((bitcast<f32>(v116.y) - v22), ((v22 - bitcast<f32>(v117.y)) + 0f)), 0f);
										let v121 = max(max((bitcast<f32>(v116.z) - v23), ((v23 - bitcast<f32>(v117.z)) + 0f)), 0f);
										let v122 = (((v119 * v119) + (v120 * v120)) + (v121 * v121));
										let v123 = collider_bvh_[v115 + 2u];
										let v124 = collider_bvh_[v115 + 3u];
										let v125 = (v124.w | (v123.w << 3u));
										let v126 = max(max((bitcast<f32>(v123.x) - v21), ((v21 - bitcast<f32>(v124.x)) + 0f)), 0f);
										let v127 = max(max((bitcast<f32>(v123.y) - v22), ((v22 - bitcast<f32>(v124.y)) + 0f)), 0f);
										let v128 = max(max((bitcast<f32>(v123.z) - v23), ((v23 - bitcast<f32>(v124.z)) + 0f)), 0f);
										let v129 = (((v126 * v126) + (v127 * v127)) + (v128 * v128));
										let v130 = (v122 <= v129);
										let v131 = select(v122, v129, v130);
										let v132 = select(v125, v118, v130);
										let v133 = select(v129, v122, v130);
										var v134 = f32();
										var v135 = true;
										if (!(v131 < v26)) {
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
										let v138 = (v133 < v26);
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
											let v167 = v35 + v166 * 27u;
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
													let v178 = (v21 - bitcast<f32>(v176.w));
													let v179 = (v22 - bitcast<f32>(v177.x));
													let v180 = (v23 - bitcast<f32>(v177.y));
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
													if (v288 < v25) {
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
																let v354 = (v36 * bitcast<f32>(v353.y));
																let v355 = (v36 * bitcast<f32>(v353.z));
																let v356 = (v36 * bitcast<f32>(v353.w));
																let v357 = select((v356 * 1e+06f), v356, v37);
																v351 = (v288 + (v38 * min((((((v354 + v355) + v357) * 0.7853982f) / (((v354 * v357) + ((v354 * v355) + (v355 * v357))) + 1e-20f)) * 0.03f), 0.1f)));
																v352 = true;
															}
															v348 = v351;
															v349 = v352;
														}
														var v358 = v164;
														if v349 {
															let v359 = (((v182 * v289) + (v187 * v290)) + (v191 * v291));
															let v360 = (((v183 * v289) + (v188 * v290)) + (v192 * v291));
															let v361 = (((v185 * v289) + (v189 * v290)) + (v193 * v291));
															let v362 = (((v182 * v298) + (v187 * v297)) + (v191 * v296));
															let v363 = (((v183 * v298) + (v188 * v297)) + (v192 * v296));
															let v364 = (((v185 * v298) + (v189 * v297)) + (v193 * v296));
															var v365 = 0u;
															var v366 = true;
															if (v164 != 0u) {
																let v367 = (v359 * v348);
																let v368 = (v360 * v348);
																let v369 = (v361 * v348);
																let v370 = (!(v14 & (((v364 * v364) + ((v362 * v362) + (v363 * v363))) == 0f)));
																var v371 = 0u;
																var v372 = bool();
																var v373 = u32();
																loop {
																	let v374 = v371;
																	let v375 = v374 * 2u;
																	let v376 = stack[v375 * 4u + 67u];
																	let v377 = bitcast<f32>(v376);
																	var v378 = u32();
																	var v379 = true;
																	var v380 = v374;
																	var v381 = true;
																	if (v377 <= v348) {
																		let v382 = stack[v375 * 4u + 64u];
																		let v383 = bitcast<f32>(v382);
																		let v384 = stack[v375 * 4u + 65u];
																		let v385 = bitcast<f32>(v384);
																		let v386 = stack[v375 * 4u + 66u];
																		let v387 = bitcast<f32>(v386);
																		let v388 = (((v359 * v383) + (v360 * v385)) + (v361 * v387));
																		let v389 = (v14 & (v388 > 0.42f));
																		var v390 = false;
																		var v391 = (!v389);
																		if v389 {
																			v390 = true;
																			v391 = (!((v348 - v377) < (v377 * (1f - v388))));
																		}
																		var v392 = true;
																		var v393 = v390;
																		if v391 {
																			var v394 = bool();
																			var v395 = false;
																			var v396 = true;
																			if v370 {
																				var v397 = bool();
																				var v398 = false;
																				if (!(v14 & (v388 > 0.48f))) {
																					v397 = ((v377 - ((v369 * v387) + ((v367 * v383) + (v368 * v385)))) <= (abs(v377) * 0.3f));
																					v398 = true;
																				}
																				v394 = v397;
																				v395 = v398;
																				v396 = false;
																			}
																			var v399 = v394;
																			var v400 = v395;
																			if v396 {
																				v399 = (v388 > 0.95f);
																				v400 = true;
																			}
																			var v401 = v396;
																			var v402 = false;
																			if v400 {
																				v401 = false;
																				v402 = (!v399);
																			}
																			v392 = v401;
																			v393 = v402;
																		}
																		var v403 = u32();
																		var v404 = v392;
																		var v405 = true;
																		if v393 {
																			let v406 = (v374 + 1u);
																			v403 = v406;
																			v404 = true;
																			v405 = (v406 == v164);
																		}
																		v378 = v403;
																		v379 = v404;
																		v380 = v164;
																		v381 = v405;
																	}
																	if v381 {
																		v372 = v379;
																		v373 = v380;
																		break;
																	}
																	else {
																		v371 = v378;
																		continue;
																	}
																}
																v365 = v373;
																v366 = v372;
															}
															var v407 = v164;
															if v366 {
																var v408 = v365;
																var v409 = v166;
																var v410 = v364;
																var v411 = v363;
																var v412 = v362;
																var v413 = v348;
																var v414 = v361;
																var v415 = v360;
																var v416 = v359;
																if (v365 < v164) {
																	let v417 = (abs(v348) * 0.3f);
																	var v418 = v365;
																	var v419 = v365;
																	var v420 = v166;
																	var v421 = v364;
																	var v422 = v363;
																	var v423 = v362;
																	var v424 = v348;
																	var v425 = v361;
																	var v426 = v360;
																	var v427 = v359;
																	var v428 = f32();
																	var v429 = f32();
																	var v430 = f32();
																	var v431 = f32();
																	var v432 = f32();
																	var v433 = f32();
																	var v434 = f32();
																	var v435 = u32();
																	var v436 = u32();
																	loop {
																		let v437 = v418;
																		let v438 = v419;
																		let v439 = v420;
																		let v440 = v421;
																		let v441 = v422;
																		let v442 = v423;
																		let v443 = v424;
																		let v444 = v425;
																		let v445 = v426;
																		let v446 = v427;
																		let v447 = v437 * 2u;
																		let v448 = stack[v447 * 4u + 64u];
																		let v449 = bitcast<f32>(v448);
																		let v450 = stack[v447 * 4u + 65u];
																		let v451 = bitcast<f32>(v450);
																		let v452 = stack[v447 * 4u + 66u];
																		let v453 = bitcast<f32>(v452);
																		let v454 = stack[v447 * 4u + 67u];
																		let v455 = bitcast<f32>(v454);
																		let v456 = stack[v447 * 4u + 68u];
																		let v457 = bitcast<f32>(v456);
																		let v458 = stack[v447 * 4u + 69u];
																		let v459 = bitcast<f32>(v458);
																		let v460 = stack[v447 * 4u + 70u];
																		let v461 = bitcast<f32>(v460);
																		let v462 = stack[v447 * 4u + 71u];
																		let v463 = (((v359 * v449) + (v360 * v451)) + (v361 * v453));
																		let v464 = (v14 & (v463 > 0.42f));
																		var v465 = false;
																		var v466 = (!v464);
																		if v464 {
																			v465 = true;
																			v466 = (!((v455 - v348) < (v348 * (1f - v463))));
																		}
																		var v467 = v465;
																		if v466 {
																			var v468 = false;
																			var v469 = v17;
																			if v14 {
																				v468 = true;
																				v469 = (!((((v457 * v457) + (v459 * v459)) + (v461 * v461)) == 0f));
																			}
																			var v470 = bool();
																			var v471 = false;
																			var v472 = v468;
																			if v469 {
																				var v473 = bool();
																				var v474 = false;
																				if (!(v14 & (v463 > 0.48f))) {
																					v473 = ((v348 - ((v361 * (v453 * v455)) + ((v359 * (v449 * v455)) + (v360 * (v451 * v455))))) <= v417);
																					v474 = true;
																				}
																				v470 = v473;
																				v471 = v474;
																				v472 = false;
																			}
																			var v475 = v470;
																			var v476 = v471;
																			if v472 {
																				v475 = (v463 > 0.95f);
																				v476 = true;
																			}
																			var v477 = false;
																			if v476 {
																				v477 = (!v475);
																			}
																			v467 = v477;
																		}
																		var v478 = v446;
																		var v479 = v445;
																		var v480 = v444;
																		var v481 = v443;
																		var v482 = v442;
																		var v483 = v441;
																		var v484 = v440;
																		var v485 = v439;
																		var v486 = v438;
																		if v467 {
																			let v487 = v438 * 2u;
																			stack[v487 * 4u + 64u] = bitcast<u32>(v446);
																			stack[v487 * 4u + 65u] = bitcast<u32>(v445);
																			stack[v487 * 4u + 66u] = bitcast<u32>(v444);
																			stack[v487 * 4u + 67u] = bitcast<u32>(v443);
																			stack[v487 * 4u + 68u] = bitcast<u32>(v442);
																			stack[v487 * 4u + 69u] = bitcast<u32>(v441);
																			stack[v487 * 4u + 70u] = bitcast<u32>(v440);
																			stack[v487 * 4u + 71u] = v439;
																			v478 = v449;
																			v479 = v451;
																			v480 = v453;
																			v481 = v455;
																			v482 = v457;
																			v483 = v459;
																			v484 = v461;
																			v485 = v462;
																			v486 = (v438 + 1u);
																		}
																		let v488 = (v437 + 1u);
																		if (v488 == v164) {
																			v428 = v478;
																			v429 = v479;
																			v430 = v480;
																			v431 = v481;
																			v432 = v482;
																			v433 = v483;
																			v434 = v484;
																			v435 = v485;
																			v436 = v486;
																			break;
																		}
																		else {
																			v418 = v488;
																			v419 = v486;
																			v420 = v485;
																			v421 = v484;
																			v422 = v483;
																			v423 = v482;
																			v424 = v481;
																			v425 = v480;
																			v426 = v479;
																			v427 = v478;
																			continue;
																		}
																	}
																	v408 = v436;
																	v409 = v435;
																	v410 = v434;
																	v411 = v433;
																	v412 = v432;
																	v413 = v431;
																	v414 = v430;
																	v415 = v429;
																	v416 = v428;
																}
																var v489 = v408;
																if (v408 < 4u) {
																	let v490 = v408 * 2u;
																	stack[v490 * 4u + 64u] = bitcast<u32>(v416);
																	stack[v490 * 4u + 65u] = bitcast<u32>(v415);
																	stack[v490 * 4u + 66u] = bitcast<u32>(v414);
																	stack[v490 * 4u + 67u] = bitcast<u32>(v413);
																	stack[v490 * 4u + 68u] = bitcast<u32>(v412);
																	stack[v490 * 4u + 69u] = bitcast<u32>(v411);
																	stack[v490 * 4u + 70u] = bitcast<u32>(v410);
																	stack[v490 * 4u + 71u] = v409;
																	v489 = (v408 + 1u);
																}
																v407 = v489;
															}
															v358 = v407;
														}
														v295 = v358;
													}
													let v491 = colliders_[v167 + 22u];
													let v492 = colliders_[v167 + 23u];
													let v493 = bitcast<f32>(v492.y);
													let v494 = bitcast<f32>(v492.z);
													let v495 = bitcast<f32>(v492.w);
													let v496 = colliders_[v167 + 21u];
													let v497 = (v21 - bitcast<f32>(v496.w));
													let v498 = (v22 - bitcast<f32>(v491.x));
													let v499 = (v23 - bitcast<f32>(v491.y));
													let v500 = (bitcast<f32>(v491.z) + ((v494 * v499) - (v495 * v498)));
													let v501 = (bitcast<f32>(v491.w) + ((v495 * v497) - (v493 * v499)));
													let v502 = (bitcast<f32>(v492.x) + ((v493 * v498) - (v494 * v497)));
													let v503 = colliders_[v167 + 2u];
													let v504 = (bitcast<f32>(v503.z) + (sqrt(((v502 * v502) + ((v500 * v500) + (v501 * v501)))) * 2f));
													let v505 = colliders_[v167 + 24u];
													let v506 = (v288 - (v40 * v504));
													v173 = min(v163, v506);
													v174 = v295;
													v175 = min(v165, (v506 - select(3e+38f, (v39 * v504), (v505.w == 4294967295u))));
												}
												v169 = v173;
												v170 = v174;
												v171 = v175;
												v172 = false;
											}
											var v507 = v171;
											var v508 = v170;
											var v509 = v169;
											var v510 = v162;
											if v172 {
												let v511 = (v162 + 1u);
												let v512 = (v162 - v57);
												if (v512 < 8u) {
													local0[v512] = v166;
												}
												v507 = v165;
												v508 = v164;
												v509 = v163;
												v510 = v511;
											}
											let v513 = (v161 + 1u);
											if (v513 == v102) {
												v157 = v507;
												v158 = v508;
												v159 = v509;
												v160 = v510;
												break;
											}
											else {
												v152 = v513;
												v153 = v510;
												v154 = v509;
												v155 = v508;
												v156 = v507;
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
								var v514 = u32();
								var v515 = u32();
								var v516 = f32();
								var v517 = true;
								if (v100 != 0u) {
									let v518 = (v100 + 4294967295u);
									let v519 = stack[v518 * 2u];
									let v520 = stack[v518 * 2u + 1u];
									v514 = v518;
									v515 = v519;
									v516 = bitcast<f32>(v520);
									v517 = false;
								}
								if v517 {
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
									v78 = v516;
									v79 = v515;
									v80 = v146;
									v81 = v514;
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
					var v521 = v60;
					var v522 = v59;
					var v523 = v58;
					if (v61 != v57) {
						let v524 = min(max((v61 + v53), 1u), 8u);
						var v525 = 0u;
						var v526 = v60;
						var v527 = v59;
						var v528 = v58;
						var v529 = f32();
						var v530 = f32();
						var v531 = u32();
						loop {
							let v532 = v525;
							let v533 = v526;
							let v534 = v527;
							let v535 = v528;
							let v536 = local0[v532];
							let v537 = v35 + v536 * 27u;
							let v538 = colliders_[v537 + 21u];
							let v539 = colliders_[v537 + 22u];
							let v540 = colliders_[v537 + 19u];
							let v541 = bitcast<f32>(v540.z);
							let v542 = bitcast<f32>(v540.w);
							let v543 = colliders_[v537 + 20u];
							let v544 = bitcast<f32>(v543.x);
							let v545 = bitcast<f32>(v543.y);
							let v546 = bitcast<f32>(v543.z);
							let v547 = bitcast<f32>(v543.w);
							let v548 = bitcast<f32>(v538.x);
							let v549 = bitcast<f32>(v538.y);
							let v550 = bitcast<f32>(v538.z);
							let v551 = colliders_[v537 + 5u];
							let v552 = bitcast<f32>(v551.x);
							let v553 = bitcast<f32>(v551.y);
							let v554 = bitcast<f32>(v551.z);
							let v555 = bitcast<f32>(v551.w);
							let v556 = colliders_[v537 + 6u];
							let v557 = bitcast<f32>(v556.x);
							let v558 = bitcast<f32>(v556.y);
							let v559 = bitcast<f32>(v556.z);
							let v560 = bitcast<f32>(v556.w);
							let v561 = colliders_[v537 + 7u];
							let v562 = bitcast<f32>(v561.x);
							let v563 = colliders_[v537 + 2u];
							let v564 = bitcast<f32>(v561.y);
							let v565 = bitcast<f32>(v561.z);
							let v566 = bitcast<f32>(v561.w);
							let v567 = colliders_[v537 + 8u];
							let v568 = bitcast<f32>(v567.x);
							let v569 = bitcast<f32>(v567.y);
							let v570 = bitcast<f32>(v567.z);
							let v571 = bitcast<f32>(v567.w);
							let v572 = colliders_[v537 + 9u];
							let v573 = bitcast<f32>(v572.x);
							let v574 = bitcast<f32>(v572.y);
							let v575 = bitcast<f32>(v572.z);
							let v576 = bitcast<f32>(v572.w);
							let v577 = colliders_[v537 + 10u];
							let v578 = bitcast<f32>(v577.x);
							let v579 = (v21 - bitcast<f32>(v538.w));
							let v580 = (v22 - bitcast<f32>(v539.x));
							let v581 = (v23 - bitcast<f32>(v539.y));
							let v582 = (((v579 * v541) + (v580 * v542)) + (v581 * v544));
							let v583 = (((v579 * v545) + (v580 * v546)) + (v581 * v547));
							let v584 = (((v579 * v548) + (v580 * v549)) + (v581 * v550));
							let v585 = select(0f, (bitcast<f32>(v563.w) + 0f), (bitcast<f32>(v563.z) > 0f));
							let v586 = (((v582 * v564) + (v583 * v568)) + (v584 * v571));
							let v587 = (((v582 * v565) + (v583 * v569)) + (v584 * v573));
							let v588 = (((v582 * v566) + (v583 * v570)) + (v584 * v574));
							let v589 = colliders_[v537 + 3u];
							let v590 = colliders_[v537];
							let v591 = v590.x + (v589.x * u32(min(max((bitcast<f32>(v589.y) * v585), 0f), 7f))) * 2u;
							let v592 = pool_[v591 * 4u];
							let v593 = pool_[v591 * 4u + 1u];
							let v594 = pool_[v591 * 4u + 2u];
							let v595 = pool_[v591 * 4u + 3u];
							let v596 = pool_[v591 * 4u + 4u];
							let v597 = pool_[v591 * 4u + 5u];
							let v598 = pool_[v591 * 4u + 6u];
							let v599 = pool_[v591 * 4u + 7u];
							let v600 = (v575 * max(max((bitcast<f32>(v592) - v586), ((v586 - bitcast<f32>(v596)) + 0f)), 0f));
							let v601 = (v576 * max(max((bitcast<f32>(v593) - v587), ((v587 - bitcast<f32>(v597)) + 0f)), 0f));
							let v602 = (v578 * max(max((bitcast<f32>(v594) - v588), ((v588 - bitcast<f32>(v598)) + 0f)), 0f));
							let v603 = (!(v585 == 0f));
							let v604 = (!((((v559 * ((v553 * v558) - (v554 * v557))) + (((v554 * v555) - (v552 * v558)) * v560)) + (((v552 * v557) - (v553 * v555)) * v562)) > 0f));
							var v605 = 0f;
							var v606 = false;
							var v607 = 0u;
							var v608 = false;
							var v609 = 0f;
							var v610 = 0f;
							var v611 = 0f;
							var v612 = v26;
							var v613 = false;
							var v614 = (((v600 * v600) + (v601 * v601)) + (v602 * v602));
							var v615 = (v599 | (v595 << 3u));
							var v616 = 3e+38f;
							var v617 = 0u;
							var v618 = f32();
							var v619 = bool();
							var v620 = u32();
							var v621 = bool();
							var v622 = f32();
							var v623 = f32();
							var v624 = f32();
							var v625 = f32();
							var v626 = bool();
							var v627 = f32();
							var v628 = bool();
							loop {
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
								let v641 = v617;
								let v642 = (v638 < v636);
								let v643 = (v639 & 7u);
								var v644 = v638;
								var v645 = v639;
								var v646 = v640;
								var v647 = v641;
								var v648 = v642;
								var v649 = v643;
								if (v642 & (v643 == 0u)) {
									var v650 = v641;
									var v651 = v640;
									var v652 = v639;
									var v653 = f32();
									var v654 = u32();
									var v655 = bool();
									var v656 = u32();
									var v657 = u32();
									var v658 = f32();
									loop {
										let v659 = v650;
										let v660 = v651;
										let v661 = v652;
										let v662 = v591 + (v661 >> 3u) * 2u;
										let v663 = pool_[v662 * 4u];
										let v664 = pool_[v662 * 4u + 1u];
										let v665 = pool_[v662 * 4u + 2u];
										let v666 = pool_[v662 * 4u + 3u];
										let v667 = pool_[v662 * 4u + 4u];
										let v668 = pool_[v662 * 4u + 5u];
										let v669 = pool_[v662 * 4u + 6u];
										let v670 = pool_[v662 * 4u + 7u];
										let v671 = (v670 | (v666 << 3u));
										let v672 = (v575 * max(max((bitcast<f32>(v663) - v586), ((v586 - bitcast<f32>(v667)) + 0f)), 0f));
										let v673 = (v576 * max(max((bitcast<f32>(v664) - v587), ((v587 - bitcast<f32>(v668)) + 0f)), 0f));
										let v674 = (v578 * max(max((bitcast<f32>(v665) - v588), ((v588 - bitcast<f32>(v669)) + 0f)), 0f));
										let v675 = (((v672 * v672) + (v673 * v673)) + (v674 * v674));
										let v676 = pool_[v662 * 4u + 8u];
										let v677 = pool_[v662 * 4u + 9u];
										let v678 = pool_[v662 * 4u + 10u];
										let v679 = pool_[v662 * 4u + 11u];
										let v680 = pool_[v662 * 4u + 12u];
										let v681 = pool_[v662 * 4u + 13u];
										let v682 = pool_[v662 * 4u + 14u];
										let v683 = pool_[v662 * 4u + 15u];
										let v684 = (v683 | (v679 << 3u));
										let v685 = (v575 * max(max((bitcast<f32>(v676) - v586), ((v586 - bitcast<f32>(v680)) + 0f)), 0f));
										let v686 = (v576 * max(max((bitcast<f32>(v677) - v587), ((v587 - bitcast<f32>(v681)) + 0f)), 0f));
										let v687 = (v578 * max(max((bitcast<f32>(v678) - v588), ((v588 - bitcast<f32>(v682)) + 0f)), 0f));
										let v688 = (((v685 * v685) + (v686 * v686)) + (v687 * v687));
										let v689 = (v675 <= v688);
										let v690 = select(v675, v688, v689);
										let v691 = select(v684, v671, v689);
										let v692 = select(v688, v675, v689);
										var v693 = f32();
										var v694 = true;
										if (!(v690 < v636)) {
											v693 = min(v690, v660);
											v694 = false;
										}
										var v695 = v693;
										var v696 = v659;
										if v694 {
											stack[v659 * 2u] = select(v671, v684, v689);
											stack[v659 * 2u + 1u] = bitcast<u32>(v690);
											v695 = v660;
											v696 = (v659 + 1u);
										}
										let v697 = (v692 < v636);
										let v698 = (v691 & 7u);
										if (!(v697 & (v698 == 0u))) {
											v653 = v695;
											v654 = v696;
											v655 = v697;
											v656 = v698;
											v657 = v691;
											v658 = v692;
											break;
										}
										else {
											v650 = v696;
											v651 = v695;
											v652 = v691;
											continue;
										}
									}
									v644 = v658;
									v645 = v657;
									v646 = v653;
									v647 = v654;
									v648 = v655;
									v649 = v656;
								}
								var v699 = f32();
								var v700 = true;
								if (!v648) {
									v699 = min(v644, v646);
									v700 = false;
								}
								var v701 = v629;
								var v702 = v630;
								var v703 = v631;
								var v704 = v632;
								var v705 = v633;
								var v706 = v634;
								var v707 = v635;
								var v708 = v636;
								var v709 = v637;
								var v710 = v699;
								if v700 {
									var v711 = v637;
									var v712 = v636;
									var v713 = v635;
									var v714 = v634;
									var v715 = v633;
									var v716 = v632;
									var v717 = v631;
									var v718 = v630;
									var v719 = v629;
									if (v649 != 0u) {
										let v720 = (v645 >> 3u);
										let v721 = colliders_[v537];
										var v722 = 0u;
										var v723 = v636;
										var v724 = v635;
										var v725 = v634;
										var v726 = v633;
										var v727 = v632;
										var v728 = v631;
										var v729 = v630;
										var v730 = v629;
										var v731 = f32();
										var v732 = bool();
										var v733 = u32();
										var v734 = bool();
										var v735 = f32();
										var v736 = f32();
										var v737 = f32();
										var v738 = f32();
										loop {
											let v739 = v722;
											let v740 = v723;
											let v741 = v724;
											let v742 = v725;
											let v743 = v726;
											let v744 = v727;
											let v745 = v728;
											let v746 = v729;
											let v747 = v730;
											let v748 = (v739 + v720);
											let v749 = (v748 * 3u);
											let v750 = v721.z + v749;
											let v751 = pool_[v750 * 4u];
											let v752 = bitcast<f32>(v751);
											let v753 = pool_[v750 * 4u + 1u];
											let v754 = bitcast<f32>(v753);
											let v755 = pool_[v750 * 4u + 2u];
											let v756 = bitcast<f32>(v755);
											let v757 = pool_[v750 * 4u + 4u];
											let v758 = bitcast<f32>(v757);
											let v759 = pool_[v750 * 4u + 5u];
											let v760 = bitcast<f32>(v759);
											let v761 = pool_[v750 * 4u + 6u];
											let v762 = bitcast<f32>(v761);
											let v763 = pool_[v750 * 4u + 8u];
											let v764 = bitcast<f32>(v763);
											let v765 = pool_[v750 * 4u + 9u];
											let v766 = bitcast<f32>(v765);
											let v767 = pool_[v750 * 4u + 10u];
											let v768 = bitcast<f32>(v767);
											var v769 = v752;
											var v770 = v754;
											var v771 = v756;
											var v772 = v758;
											var v773 = v760;
											var v774 = v762;
											var v775 = v764;
											var v776 = v766;
											var v777 = v768;
											if v603 {
												let v778 = colliders_[v537 + 2u];
												let v779 = v778.x + v749;
												let v780 = pool_[v779 * 4u];
												let v781 = pool_[v779 * 4u + 1u];
												let v782 = pool_[v779 * 4u + 2u];
												let v783 = pool_[v779 * 4u + 4u];
												let v784 = pool_[v779 * 4u + 5u];
												let v785 = pool_[v779 * 4u + 6u];
												let v786 = pool_[v779 * 4u + 8u];
												let v787 = pool_[v779 * 4u + 9u];
												let v788 = pool_[v779 * 4u + 10u];
												v769 = (v752 - (v585 * bitcast<f32>(v780)));
												v770 = (v754 - (v585 * bitcast<f32>(v781)));
												v771 = (v756 - (v585 * bitcast<f32>(v782)));
												v772 = (v758 - (v585 * bitcast<f32>(v783)));
												v773 = (v760 - (v585 * bitcast<f32>(v784)));
												v774 = (v762 - (v585 * bitcast<f32>(v785)));
												v775 = (v764 - (v585 * bitcast<f32>(v786)));
												v776 = (v766 - (v585 * bitcast<f32>(v787)));
												v777 = (v768 - (v585 * bitcast<f32>(v788)));
											}
											let v789 = (v769 - v586);
											let v790 = (v770 - v587);
											let v791 = (v771 - v588);
											let v792 = (v772 - v586);
											let v793 = (v773 - v587);
											let v794 = (v774 - v588);
											let v795 = (v775 - v586);
											let v796 = (v776 - v587);
											let v797 = (v777 - v588);
											let v798 = (v575 * max(max(min(min(v789, v792), v795), (0f - max(max(v789, v792), v795))), 0f));
											let v799 = (v576 * max(max(min(min(v790, v793), v796), (0f - max(max(v790, v793), v796))), 0f));
											let v800 = (v578 * max(max(min(min(v791, v794), v797), (0f - max(max(v791, v794), v797))), 0f));
											var v801 = v747;
											var v802 = v746;
											var v803 = v745;
											var v804 = v744;
											var v805 = v743;
											var v806 = v742;
											var v807 = v741;
											var v808 = v740;
											if (!((((v798 * v798) + (v799 * v799)) + (v800 * v800)) >= v740)) {
												let v809 = (((v552 * v789) + (v555 * v790)) + (v559 * v791));
												let v810 = (((v553 * v789) + (v557 * v790)) + (v560 * v791));
												let v811 = (((v554 * v789) + (v558 * v790)) + (v562 * v791));
												let v812 = (((v552 * v792) + (v555 * v793)) + (v559 * v794));
												let v813 = (((v553 * v792) + (v557 * v793)) + (v560 * v794));
												let v814 = (((v554 * v792) + (v558 * v793)) + (v562 * v794));
												let v815 = (((v552 * v795) + (v555 * v796)) + (v559 * v797));
												let v816 = (((v553 * v795) + (v557 * v796)) + (v560 * v797));
												let v817 = (((v554 * v795) + (v558 * v796)) + (v562 * v797));
												let v818 = (v812 - v809);
												let v819 = (v813 - v810);
												let v820 = (v814 - v811);
												let v821 = (v815 - v812);
												let v822 = (v816 - v813);
												let v823 = (v817 - v814);
												let v824 = (v809 - v815);
												let v825 = (v810 - v816);
												let v826 = (v811 - v817);
												let v827 = ((v819 * v823) - (v820 * v822));
												let v828 = ((v820 * v821) - (v818 * v823));
												let v829 = ((v818 * v822) - (v819 * v821));
												let v830 = inverseSqrt((((v829 * v829) + ((v827 * v827) + (v828 * v828))) + 1e-30f));
												let v831 = (v827 * v830);
												let v832 = (v828 * v830);
												let v833 = (v829 * v830);
												let v834 = ((v811 * v833) + ((v809 * v831) + (v810 * v832)));
												let v835 = (-v834);
												var v836 = v740;
												var v837 = v741;
												var v838 = v742;
												var v839 = v743;
												var v840 = v744;
												var v841 = v745;
												var v842 = v746;
												var v843 = v747;
												if (!((v834 * v834) >= v740)) {
													let v844 = ((((((v809 * v819) - (v810 * v818)) * v833) + ((((v810 * v820) - (v811 * v819)) * v831) + (((v811 * v818) - (v809 * v820)) * v832))) > 0f) & (((((v812 * v822) - (v813 * v821)) * v833) + ((((v813 * v823) - (v814 * v822)) * v831) + (((v814 * v821) - (v812 * v823)) * v832))) > 0f));
													var v845 = f32();
													var v846 = f32();
													var v847 = f32();
													var v848 = false;
													var v849 = true;
													if (!((((((v815 * v825) - (v816 * v824)) * v833) + ((((v816 * v826) - (v817 * v825)) * v831) + (((v817 * v824) - (v815 * v826)) * v832))) > 0f) & v844)) {
														let v850 = min(max(((-((v811 * v820) + ((v809 * v818) + (v810 * v819)))) / (((v820 * v820) + ((v818 * v818) + (v819 * v819))) + 1e-36f)), 0f), 1f);
														let v851 = (v809 + (v818 * v850));
														let v852 = (v810 + (v819 * v850));
														let v853 = (v811 + (v820 * v850));
														let v854 = min(max(((-((v814 * v823) + ((v812 * v821) + (v813 * v822)))) / (((v823 * v823) + ((v821 * v821) + (v822 * v822))) + 1e-36f)), 0f), 1f);
														let v855 = (v812 + (v821 * v854));
														let v856 = (v813 + (v822 * v854));
														let v857 = (v814 + (v823 * v854));
														let v858 = (((v853 * v853) + ((v851 * v851) + (v852 * v852))) < ((v857 * v857) + ((v855 * v855) + (v856 * v856))));
														let v859 = select(v855, v851, v858);
														let v860 = select(v856, v852, v858);
														let v861 = select(v857, v853, v858);
														let v862 = min(max(((-((v817 * v826) + ((v815 * v824) + (v816 * v825)))) / (((v826 * v826) + ((v824 * v824) + (v825 * v825))) + 1e-36f)), 0f), 1f);
														let v863 = (v815 + (v824 * v862));
														let v864 = (v816 + (v825 * v862));
														let v865 = (v817 + (v826 * v862));
														let v866 = (((v861 * v861) + ((v859 * v859) + (v860 * v860))) < ((v865 * v865) + ((v863 * v863) + (v864 * v864))));
														let v867 = select(v863, v859, v866);
														let v868 = select(v864, v860, v866);
														let v869 = select(v865, v861, v866);
														v845 = (-v869);
														v846 = (-v868);
														v847 = (-v867);
														v848 = (((v869 * v869) + ((v867 * v867) + (v868 * v868))) < v740);
														v849 = false;
													}
													var v870 = v845;
													var v871 = v846;
													var v872 = v847;
													var v873 = v848;
													if v849 {
														v870 = (v833 * v835);
														v871 = (v832 * v835);
														v872 = (v831 * v835);
														v873 = true;
													}
													var v874 = v740;
													var v875 = v741;
													var v876 = v742;
													var v877 = v743;
													var v878 = v744;
													var v879 = v745;
													var v880 = v746;
													var v881 = v747;
													if v873 {
														let v882 = (((v831 * v872) + (v832 * v871)) + (v833 * v870));
														let v883 = (((v872 * v872) + (v871 * v871)) + (v870 * v870));
														let v884 = (v883 > 1e-24f);
														let v885 = select(v831, v872, v884);
														let v886 = select(v832, v871, v884);
														let v887 = select(v833, v870, v884);
														let v888 = (v882 * v882);
														let v889 = (v888 < (v883 * 0.9999f));
														var v890 = 0f;
														if (v888 > (v883 * 0.9f)) {
															let v891 = v750 + u32((v604 != (!(v882 > 0f))));
															let v892 = pool_[v891 * 4u + 3u];
															v890 = bitcast<f32>(v892);
														}
														v874 = v883;
														v875 = v885;
														v876 = v886;
														v877 = v887;
														v878 = true;
														v879 = v748;
														v880 = v889;
														v881 = v890;
													}
													v836 = v874;
													v837 = v875;
													v838 = v876;
													v839 = v877;
													v840 = v878;
													v841 = v879;
													v842 = v880;
													v843 = v881;
												}
												v801 = v843;
												v802 = v842;
												v803 = v841;
												v804 = v840;
												v805 = v839;
												v806 = v838;
												v807 = v837;
												v808 = v836;
											}
											let v893 = (v739 + 1u);
											if (v893 == v649) {
												v731 = v801;
												v732 = v802;
												v733 = v803;
												v734 = v804;
												v735 = v805;
												v736 = v806;
												v737 = v807;
												v738 = v808;
												break;
											}
											else {
												v722 = v893;
												v723 = v808;
												v724 = v807;
												v725 = v806;
												v726 = v805;
												v727 = v804;
												v728 = v803;
												v729 = v802;
												v730 = v801;
												continue;
											}
										}
										v711 = true;
										v712 = v738;
										v713 = v737;
										v714 = v736;
										v715 = v735;
										v716 = v734;
										v717 = v733;
										v718 = v732;
										v719 = v731;
									}
									v701 = v719;
									v702 = v718;
									v703 = v717;
									v704 = v716;
									v705 = v715;
									v706 = v714;
									v707 = v713;
									v708 = v712;
									v709 = v711;
									v710 = v646;
								}
								let v894 = (!v702);
								var v895 = u32();
								var v896 = u32();
								var v897 = f32();
								var v898 = true;
								if (v647 != 0u) {
									let v899 = (v647 + 4294967295u);
									let v900 = stack[v899 * 2u];
									let v901 = stack[v899 * 2u + 1u];
									v895 = v899;
									v896 = v900;
									v897 = bitcast<f32>(v901);
									v898 = false;
								}
								if v898 {
									v618 = v701;
									v619 = v702;
									v620 = v703;
									v621 = v704;
									v622 = v705;
									v623 = v706;
									v624 = v707;
									v625 = v708;
									v626 = v709;
									v627 = v710;
									v628 = v894;
									break;
								}
								else {
									v605 = v701;
									v606 = v702;
									v607 = v703;
									v608 = v704;
									v609 = v705;
									v610 = v706;
									v611 = v707;
									v612 = v708;
									v613 = v709;
									v614 = v897;
									v615 = v896;
									v616 = v710;
									v617 = v895;
									continue;
								}
							}
							let v902 = select(select(max(sqrt(v627), v25), v25, v626), sqrt(v625), v621);
							let v903 = inverseSqrt((((v622 * v622) + ((v623 * v623) + (v624 * v624))) + 1e-30f));
							let v904 = (v624 * v903);
							let v905 = (v623 * v903);
							let v906 = (v622 * v903);
							let v907 = min(min(v575, v576), v578);
							let v908 = max(max((((v552 * v552) + (v553 * v553)) + (v554 * v554)), (((v555 * v555) + (v557 * v557)) + (v558 * v558))), (((v559 * v559) + (v560 * v560)) + (v562 * v562)));
							let v909 = select(0f, v907, ((v907 * v907) > (v908 * 0.6f)));
							let v910 = (v909 * v618);
							var v911 = v534;
							if (v902 < v25) {
								var v912 = u32();
								var v913 = f32();
								var v914 = f32();
								var v915 = f32();
								var v916 = f32();
								var v917 = f32();
								var v918 = f32();
								var v919 = f32();
								var v920 = u32();
								var v921 = u32();
								var v922 = false;
								var v923 = true;
								if v17 {
									let v924 = ((v548 * v906) + ((v541 * v904) + (v545 * v905)));
									let v925 = ((v549 * v906) + ((v542 * v904) + (v546 * v905)));
									let v926 = ((v550 * v906) + ((v544 * v904) + (v547 * v905)));
									let v927 = (((v541 * 0f) + (v545 * 0f)) + (v548 * 0f));
									let v928 = (((v542 * 0f) + (v546 * 0f)) + (v549 * 0f));
									let v929 = (((v544 * 0f) + (v547 * 0f)) + (v550 * 0f));
									let v930 = ((v620 << 12u) | v536);
									var v931 = 0u;
									var v932 = true;
									if (v534 != 0u) {
										let v933 = (v902 * v924);
										let v934 = (v902 * v925);
										let v935 = (v902 * v926);
										var v936 = 0u;
										var v937 = bool();
										var v938 = u32();
										loop {
											let v939 = v936;
											let v940 = v939 * 2u;
											let v941 = stack[v940 * 4u + 67u];
											let v942 = bitcast<f32>(v941);
											var v943 = u32();
											var v944 = true;
											var v945 = v939;
											var v946 = true;
											if (v942 <= v902) {
												let v947 = stack[v940 * 4u + 64u];
												let v948 = stack[v940 * 4u + 65u];
												let v949 = stack[v940 * 4u + 66u];
												var v950 = u32();
												var v951 = false;
												var v952 = true;
												if (!((v942 - ((v935 * bitcast<f32>(v949)) + ((v933 * bitcast<f32>(v947)) + (v934 * bitcast<f32>(v948))))) <= (abs(v942) * 0.3f))) {
													let v953 = (v939 + 1u);
													v950 = v953;
													v951 = true;
													v952 = (v953 == v534);
												}
												v943 = v950;
												v944 = v951;
												v945 = v534;
												v946 = v952;
											}
											if v946 {
												v937 = v944;
												v938 = v945;
												break;
											}
											else {
												v936 = v943;
												continue;
											}
										}
										v931 = v938;
										v932 = v937;
									}
									var v954 = u32();
									var v955 = f32();
									var v956 = f32();
									var v957 = f32();
									var v958 = f32();
									var v959 = f32();
									var v960 = f32();
									var v961 = f32();
									var v962 = u32();
									var v963 = v534;
									var v964 = false;
									if v932 {
										var v965 = v931;
										var v966 = v930;
										var v967 = v929;
										var v968 = v928;
										var v969 = v927;
										var v970 = v902;
										var v971 = v926;
										var v972 = v925;
										var v973 = v924;
										if (v931 < v534) {
											let v974 = (abs(v902) * 0.3f);
											var v975 = v931;
											var v976 = v931;
											var v977 = v930;
											var v978 = v929;
											var v979 = v928;
											var v980 = v927;
											var v981 = v902;
											var v982 = v926;
											var v983 = v925;
											var v984 = v924;
											var v985 = f32();
											var v986 = f32();
											var v987 = f32();
											var v988 = f32();
											var v989 = f32();
											var v990 = f32();
											var v991 = f32();
											var v992 = u32();
											var v993 = u32();
											loop {
												let v994 = v975;
												let v995 = v976;
												let v996 = v977;
												let v997 = v978;
												let v998 = v979;
												let v999 = v980;
												let v1000 = v981;
												let v1001 = v982;
												let v1002 = v983;
												let v1003 = v984;
												let v1004 = v994 * 2u;
												let v1005 = stack[v1004 * 4u + 64u];
												let v1006 = bitcast<f32>(v1005);
												let v1007 = stack[v1004 * 4u + 65u];
												let v1008 = bitcast<f32>(v1007);
												let v1009 = stack[v1004 * 4u + 66u];
												let v1010 = bitcast<f32>(v1009);
												let v1011 = stack[v1004 * 4u + 67u];
												let v1012 = bitcast<f32>(v1011);
												var v1013 = v1003;
												var v1014 = v1002;
												var v1015 = v1001;
												var v1016 = v1000;
												var v1017 = v999;
												var v1018 = v998;
												var v1019 = v997;
												var v1020 = v996;
												var v1021 = v995;
												if (!((v902 - ((v926 * (v1010 * v1012)) + ((v924 * (v1006 * v1012)) + (v925 * (v1008 * v1012))))) <= v974)) {
													let v1022 = stack[v1004 * 4u + 71u];
													let v1023 = stack[v1004 * 4u + 70u];
													let v1024 = stack[v1004 * 4u + 69u];
													let v1025 = stack[v1004 * 4u + 68u];
													let v1026 = v995 * 2u;
													stack[v1026 * 4u + 64u] = bitcast<u32>(v1003);
													stack[v1026 * 4u + 65u] = bitcast<u32>(v1002);
													stack[v1026 * 4u + 66u] = bitcast<u32>(v1001);
													stack[v1026 * 4u + 67u] = bitcast<u32>(v1000);
													stack[v1026 * 4u + 68u] = bitcast<u32>(v999);
													stack[v1026 * 4u + 69u] = bitcast<u32>(v998);
													stack[v1026 * 4u + 70u] = bitcast<u32>(v997);
													stack[v1026 * 4u + 71u] = v996;
													v1013 = v1006;
													v1014 = v1008;
													v1015 = v1010;
													v1016 = v1012;
													v1017 = bitcast<f32>(v1025);
													v1018 = bitcast<f32>(v1024);
													v1019 = bitcast<f32>(v1023);
													v1020 = v1022;
													v1021 = (v995 + 1u);
												}
												let v1027 = (v994 + 1u);
												if (v1027 == v534) {
													v985 = v1013;
													v986 = v1014;
													v987 = v1015;
													v988 = v1016;
													v989 = v1017;
													v990 = v1018;
													v991 = v1019;
													v992 = v1020;
													v993 = v1021;
													break;
												}
												else {
													v975 = v1027;
													v976 = v1021;
													v977 = v1020;
													v978 = v1019;
													v979 = v1018;
													v980 = v1017;
													v981 = v1016;
													v982 = v1015;
													v983 = v1014;
													v984 = v1013;
													continue;
												}
											}
											v965 = v993;
											v966 = v992;
											v967 = v991;
											v968 = v990;
											v969 = v989;
											v970 = v988;
											v971 = v987;
											v972 = v986;
											v973 = v985;
										}
										v954 = v966;
										v955 = v967;
										v956 = v968;
										v957 = v969;
										v958 = v970;
										v959 = v971;
										v960 = v972;
										v961 = v973;
										v962 = v965;
										v963 = v965;
										v964 = (v965 < 4u);
									}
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
									v922 = v964;
									v923 = false;
								}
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
								var v1038 = v922;
								if v923 {
									let v1039 = colliders_[v537 + 1u];
									let v1040 = (v620 * 3u);
									let v1041 = v1039.x * 4u + v1040;
									let v1042 = pool_[v1041];
									let v1043 = pool_[v1041 + 1u];
									let v1044 = pool_[v1041 + 2u];
									let v1045 = ((v1043 | v1042) | v1044);
									var v1046 = v906;
									var v1047 = v905;
									var v1048 = v904;
									var v1049 = v902;
									if ((v1045 & 1073741823u) != 0u) {
										let v1050 = colliders_[v537];
										let v1051 = (v584 - (v902 * v906));
										let v1052 = (v583 - (v902 * v905));
										let v1053 = (v582 - (v902 * v904));
										let v1054 = v1050.z + v1040;
										let v1055 = pool_[v1054 * 4u];
										let v1056 = bitcast<f32>(v1055);
										let v1057 = pool_[v1054 * 4u + 1u];
										let v1058 = bitcast<f32>(v1057);
										let v1059 = pool_[v1054 * 4u + 2u];
										let v1060 = bitcast<f32>(v1059);
										let v1061 = ((((v552 * v1056) + (v555 * v1058)) + (v559 * v1060)) - v1053);
										let v1062 = ((((v553 * v1056) + (v557 * v1058)) + (v560 * v1060)) - v1052);
										let v1063 = ((((v554 * v1056) + (v558 * v1058)) + (v562 * v1060)) - v1051);
										stack[0u] = bitcast<u32>(v1061);
										stack[1u] = bitcast<u32>(v1062);
										stack[2u] = bitcast<u32>(v1063);
										let v1064 = pool_[v1054 * 4u + 4u];
										let v1065 = bitcast<f32>(v1064);
										let v1066 = pool_[v1054 * 4u + 5u];
										let v1067 = bitcast<f32>(v1066);
										let v1068 = pool_[v1054 * 4u + 6u];
										let v1069 = bitcast<f32>(v1068);
										let v1070 = ((((v552 * v1065) + (v555 * v1067)) + (v559 * v1069)) - v1053);
										let v1071 = ((((v553 * v1065) + (v557 * v1067)) + (v560 * v1069)) - v1052);
										let v1072 = ((((v554 * v1065) + (v558 * v1067)) + (v562 * v1069)) - v1051);
										stack[3u] = bitcast<u32>(v1070);
										stack[4u] = bitcast<u32>(v1071);
										stack[5u] = bitcast<u32>(v1072);
										let v1073 = pool_[v1054 * 4u + 8u];
										let v1074 = bitcast<f32>(v1073);
										let v1075 = pool_[v1054 * 4u + 9u];
										let v1076 = bitcast<f32>(v1075);
										let v1077 = pool_[v1054 * 4u + 10u];
										let v1078 = bitcast<f32>(v1077);
										let v1079 = ((((v552 * v1074) + (v555 * v1076)) + (v559 * v1078)) - v1053);
										let v1080 = ((((v553 * v1074) + (v557 * v1076)) + (v560 * v1078)) - v1052);
										let v1081 = ((((v554 * v1074) + (v558 * v1076)) + (v562 * v1078)) - v1051);
										stack[6u] = bitcast<u32>(v1079);
										stack[7u] = bitcast<u32>(v1080);
										stack[8u] = bitcast<u32>(v1081);
										let v1082 = (v1070 - v1061);
										let v1083 = (v1071 - v1062);
										let v1084 = (v1072 - v1063);
										let v1085 = (v1079 - v1061);
										let v1086 = (v1080 - v1062);
										let v1087 = (v1081 - v1063);
										let v1088 = ((v1083 * v1087) - (v1084 * v1086));
										let v1089 = ((v1084 * v1085) - (v1082 * v1087));
										let v1090 = ((v1082 * v1086) - (v1083 * v1085));
										var v1091 = 1f;
										if v619 {
											let v1092 = inverseSqrt((((v1090 * v1090) + ((v1088 * v1088) + (v1089 * v1089))) + 1e-30f));
											v1091 = ((v906 * (v1090 * v1092)) + ((v904 * (v1088 * v1092)) + (v905 * (v1089 * v1092))));
										}
										var v1093 = v904;
										var v1094 = v905;
										var v1095 = v906;
										if v619 {
											let v1096 = inverseSqrt((((v1090 * v1090) + ((v1088 * v1088) + (v1089 * v1089))) + 1e-30f));
											let v1097 = select(1f, (-1f), (v1091 < 0f));
											v1093 = (v1097 * (v1088 * v1096));
											v1094 = (v1097 * (v1089 * v1096));
											v1095 = (v1097 * (v1090 * v1096));
										}
										let v1098 = (((v552 * v1093) + (v553 * v1094)) + (v554 * v1095));
										let v1099 = (((v555 * v1093) + (v557 * v1094)) + (v558 * v1095));
										let v1100 = (((v559 * v1093) + (v560 * v1094)) + (v562 * v1095));
										let v1101 = (v1065 - v1056);
										let v1102 = (v1067 - v1058);
										let v1103 = (v1069 - v1060);
										let v1104 = (v1074 - v1056);
										let v1105 = (v1076 - v1058);
										let v1106 = (v1078 - v1060);
										let v1107 = sqrt(((v1100 * v1100) + ((v1098 * v1098) + (v1099 * v1099))));
										let v1108 = select(v1107, (-v1107), (((((v1101 * v1105) - (v1102 * v1104)) * v1100) + ((((v1102 * v1106) - (v1103 * v1105)) * v1098) + (((v1103 * v1104) - (v1101 * v1106)) * v1099))) < 0f));
										let v1109 = (v1108 * 0.001953125f);
										let v1110 = (!(v909 == 0f));
										let v1111 = (1f / (((v1088 * v1093) + (v1089 * v1094)) + (v1090 * v1095)));
										var v1112 = 0u;
										var v1113 = f32();
										var v1114 = f32();
										var v1115 = f32();
										var v1116 = f32();
										var v1117 = f32();
										var v1118 = f32();
										var v1119 = f32();
										var v1120 = f32();
										var v1121 = u32();
										loop {
											let v1122 = v1112;
											let v1123 = v1113;
											let v1124 = v1114;
											let v1125 = v1115;
											let v1126 = v1116;
											var v1127 = u32();
											var v1128 = v1126;
											var v1129 = v1125;
											var v1130 = v1124;
											var v1131 = v1123;
											var v1132 = true;
											if (v1122 != 3u) {
												let v1133 = (v1122 + 1u);
												let v1134 = v1041 + v1122;
												let v1135 = pool_[v1134];
												let v1136 = f32(i32(u32(i32((v1135 << 22u)) >> 22u)));
												let v1137 = f32(i32(u32(i32((v1135 << 12u)) >> 22u)));
												let v1138 = f32(i32(u32(i32((v1135 << 2u)) >> 22u)));
												let v1139 = (v1109 * ((v566 * v1138) + ((v564 * v1136) + (v565 * v1137))));
												let v1140 = (v1109 * ((v570 * v1138) + ((v568 * v1136) + (v569 * v1137))));
												let v1141 = (v1109 * ((v574 * v1138) + ((v571 * v1136) + (v573 * v1137))));
												let v1142 = v1122 * 3u;
												stack[v1142 + 9u] = bitcast<u32>(v1139);
												stack[v1142 + 10u] = bitcast<u32>(v1140);
												stack[v1142 + 11u] = bitcast<u32>(v1141);
												let v1143 = (v1110 | (!(((v1141 * v1141) + ((v1139 * v1139) + (v1140 * v1140))) > 0.09f)));
												let v1144 = (!v1143);
												var v1145 = v902;
												var v1146 = v904;
												var v1147 = v905;
												var v1148 = v906;
												if v1143 {
													let v1149 = ((v1122 + 2u) % 3u) * 3u;
													let v1150 = stack[v1149];
													let v1151 = stack[v1149 + 1u];
													let v1152 = stack[v1149 + 2u];
													let v1153 = select(v1133, 0u, (v1133 == 3u)) * 3u;
													let v1154 = stack[v1153];
													let v1155 = bitcast<f32>(v1154);
													let v1156 = stack[v1153 + 1u];
													let v1157 = bitcast<f32>(v1156);
													let v1158 = stack[v1153 + 2u];
													let v1159 = bitcast<f32>(v1158);
													let v1160 = (bitcast<f32>(v1150) - v1155);
													let v1161 = (bitcast<f32>(v1151) - v1157);
													let v1162 = (bitcast<f32>(v1152) - v1159);
													let v1163 = (v1111 * ((v1094 * v1162) - (v1095 * v1161)));
													let v1164 = (v1111 * ((v1095 * v1160) - (v1093 * v1162)));
													let v1165 = (v1111 * ((v1093 * v1161) - (v1094 * v1160)));
													let v1166 = v1122 * 3u;
													stack[v1166 + 18u] = bitcast<u32>(v1163);
													stack[v1166 + 19u] = bitcast<u32>(v1164);
													stack[v1166 + 20u] = bitcast<u32>(v1165);
													local2[v1122] = bitcast<u32>((-((v1159 * v1165) + ((v1155 * v1163) + (v1157 * v1164)))));
													v1145 = v1123;
													v1146 = v1124;
													v1147 = v1125;
													v1148 = v1126;
												}
												v1127 = v1133;
												v1128 = v1148;
												v1129 = v1147;
												v1130 = v1146;
												v1131 = v1145;
												v1132 = v1144;
											}
											if v1132 {
												v1117 = v1128;
												v1118 = v1129;
												v1119 = v1130;
												v1120 = v1131;
												v1121 = v1122;
												break;
											}
											else {
												v1112 = v1127;
												v1113 = v1131;
												v1114 = v1130;
												v1115 = v1129;
												v1116 = v1128;
												continue;
											}
										}
										var v1167 = v1117;
										var v1168 = v1118;
										var v1169 = v1119;
										var v1170 = v1120;
										if (v1121 > 2u) {
											var v1171 = 0u;
											var v1172 = 0f;
											var v1173 = 0f;
											var v1174 = 0f;
											var v1175 = 0f;
											var v1176 = f32();
											var v1177 = f32();
											var v1178 = f32();
											var v1179 = f32();
											loop {
												let v1180 = v1171;
												let v1181 = v1172;
												let v1182 = v1173;
												let v1183 = v1174;
												let v1184 = v1175;
												let v1185 = (v1180 + 1u);
												let v1186 = (v1185 == 3u);
												let v1187 = select(v1185, 0u, v1186);
												let v1188 = v1180 * 3u;
												let v1189 = stack[v1188];
												let v1190 = stack[v1188 + 1u];
												let v1191 = stack[v1188 + 2u];
												let v1192 = v1187 * 3u;
												let v1193 = stack[v1192];
												let v1194 = stack[v1192 + 1u];
												let v1195 = stack[v1192 + 2u];
												let v1196 = (bitcast<f32>(v1189) - bitcast<f32>(v1193));
												let v1197 = (bitcast<f32>(v1190) - bitcast<f32>(v1194));
												let v1198 = (bitcast<f32>(v1191) - bitcast<f32>(v1195));
												let v1199 = v1180 * 3u;
												let v1200 = stack[v1199 + 9u];
												let v1201 = stack[v1199 + 10u];
												let v1202 = stack[v1199 + 11u];
												let v1203 = v1187 * 3u;
												let v1204 = stack[v1203 + 9u];
												let v1205 = stack[v1203 + 10u];
												let v1206 = stack[v1203 + 11u];
												let v1207 = (((v1196 * (bitcast<f32>(v1200) - bitcast<f32>(v1204))) + (v1197 * (bitcast<f32>(v1201) - bitcast<f32>(v1205)))) + (v1198 * (bitcast<f32>(v1202) - bitcast<f32>(v1206))));
												let v1208 = ((v1207 * 0.5f) * min(max((4f - ((abs(v1207) * 4f) / (sqrt((((v1196 * v1196) + (v1197 * v1197)) + (v1198 * v1198))) * 0.7f))), 0f), 1f));
												let v1209 = local2[v1180];
												let v1210 = bitcast<f32>(v1209);
												let v1211 = local2[v1187];
												let v1212 = bitcast<f32>(v1211);
												let v1213 = (v1181 + ((v1210 * v1212) * v1208));
												let v1214 = v1180 * 3u;
												let v1215 = stack[v1214 + 18u];
												let v1216 = stack[v1214 + 19u];
												let v1217 = stack[v1214 + 20u];
												let v1218 = v1187 * 3u;
												let v1219 = stack[v1218 + 18u];
												let v1220 = stack[v1218 + 19u];
												let v1221 = stack[v1218 + 20u];
												let v1222 = (v1182 + (((v1212 * bitcast<f32>(v1215)) + (v1210 * bitcast<f32>(v1219))) * v1208));
												let v1223 = (v1183 + (((v1212 * bitcast<f32>(v1216)) + (v1210 * bitcast<f32>(v1220))) * v1208));
												let v1224 = (v1184 + (((v1212 * bitcast<f32>(v1217)) + (v1210 * bitcast<f32>(v1221))) * v1208));
												if v1186 {
													v1176 = v1213;
													v1177 = v1222;
													v1178 = v1223;
													v1179 = v1224;
													break;
												}
												else {
													v1171 = v1185;
													v1172 = v1213;
													v1173 = v1222;
													v1174 = v1223;
													v1175 = v1224;
													continue;
												}
											}
											var v1225 = v906;
											var v1226 = v905;
											var v1227 = v904;
											var v1228 = v902;
											if (!(v1176 >= 0f)) {
												let v1229 = min(max((((v1176 * 2f) / v41) + 2f), 0f), 1f);
												let v1230 = ((v1095 * v1179) + ((v1094 * v1178) + (v1093 * v1177)));
												let v1231 = (v1093 - ((v1177 - (v1093 * v1230)) * v1229));
												let v1232 = (v1094 - ((v1178 - (v1094 * v1230)) * v1229));
												let v1233 = (v1095 - ((v1179 - (v1095 * v1230)) * v1229));
												let v1234 = inverseSqrt((((v1233 * v1233) + ((v1231 * v1231) + (v1232 * v1232))) + 1e-30f));
												v1225 = (v1233 * v1234);
												v1226 = (v1232 * v1234);
												v1227 = (v1231 * v1234);
												v1228 = (v902 + (abs(v1091) * min((-v1176), v41)));
											}
											v1167 = v1225;
											v1168 = v1226;
											v1169 = v1227;
											v1170 = v1228;
										}
										v1046 = v1167;
										v1047 = v1168;
										v1048 = v1169;
										v1049 = v1170;
									}
									var v1235 = u32();
									var v1236 = f32();
									var v1237 = f32();
									var v1238 = f32();
									var v1239 = f32();
									var v1240 = f32();
									var v1241 = f32();
									var v1242 = f32();
									var v1243 = u32();
									var v1244 = u32();
									var v1245 = v922;
									var v1246 = true;
									if v628 {
										let v1247 = colliders_[v537];
										let v1248 = v1247.z + v1040;
										let v1249 = ((v554 * v906) + ((v552 * v904) + (v553 * v905)));
										let v1250 = ((v558 * v906) + ((v555 * v904) + (v557 * v905)));
										let v1251 = ((v562 * v906) + ((v559 * v904) + (v560 * v905)));
										let v1252 = pool_[v1248 * 4u];
										let v1253 = bitcast<f32>(v1252);
										let v1254 = pool_[v1248 * 4u + 1u];
										let v1255 = bitcast<f32>(v1254);
										let v1256 = pool_[v1248 * 4u + 2u];
										let v1257 = bitcast<f32>(v1256);
										let v1258 = pool_[v1248 * 4u + 4u];
										let v1259 = pool_[v1248 * 4u + 5u];
										let v1260 = pool_[v1248 * 4u + 6u];
										let v1261 = (bitcast<f32>(v1258) - v1253);
										let v1262 = (bitcast<f32>(v1259) - v1255);
										let v1263 = (bitcast<f32>(v1260) - v1257);
										let v1264 = pool_[v1248 * 4u + 8u];
										let v1265 = pool_[v1248 * 4u + 9u];
										let v1266 = pool_[v1248 * 4u + 10u];
										let v1267 = (bitcast<f32>(v1264) - v1253);
										let v1268 = (bitcast<f32>(v1265) - v1255);
										let v1269 = (bitcast<f32>(v1266) - v1257);
										let v1270 = (((v1251 * ((v1261 * v1268) - (v1262 * v1267))) + ((v1249 * ((v1262 * v1269) - (v1263 * v1268))) + (v1250 * ((v1263 * v1267) - (v1261 * v1269))))) < 0f);
										var v1271 = 0f;
										var v1272 = 0u;
										var v1273 = f32();
										loop {
											let v1274 = v1271;
											let v1275 = v1272;
											let v1276 = (v1275 + v1040);
											let v1277 = (v1275 + 1u);
											let v1278 = (v1277 == 3u);
											let v1279 = (select(v1277, 0u, v1278) + v1040);
											let v1280 = v1247.z + v1279;
											let v1281 = pool_[v1280 * 4u];
											let v1282 = pool_[v1280 * 4u + 1u];
											let v1283 = pool_[v1280 * 4u + 2u];
											let v1284 = v1247.z + v1276;
											let v1285 = pool_[v1284 * 4u];
											let v1286 = pool_[v1284 * 4u + 1u];
											let v1287 = pool_[v1284 * 4u + 2u];
											let v1288 = (bitcast<f32>(v1281) - bitcast<f32>(v1285));
											let v1289 = (bitcast<f32>(v1282) - bitcast<f32>(v1286));
											let v1290 = (bitcast<f32>(v1283) - bitcast<f32>(v1287));
											let v1291 = v1039.x * 4u + v1276;
											let v1292 = pool_[v1291];
											let v1293 = v1039.x * 4u + v1279;
											let v1294 = pool_[v1293];
											let v1295 = ((v1288 * f32(i32((u32(i32((v1292 << 22u)) >> 22u) - u32(i32((v1294 << 22u)) >> 22u))))) + (v1289 * f32(i32((u32(i32((v1292 << 12u)) >> 22u) - u32(i32((v1294 << 12u)) >> 22u))))));
											let v1296 = ((v1290 * f32(i32((u32(i32((v1292 << 2u)) >> 22u) - u32(i32((v1294 << 2u)) >> 22u))))) + v1295);
											let v1297 = max(v1274, (select(v1296, (-v1296), v1270) / (((((v1288 * v1288) + (v1289 * v1289)) + (v1290 * v1290)) * 512f) + 1e-36f)));
											if v1278 {
												v1273 = v1297;
												break;
											}
											else {
												v1271 = v1297;
												v1272 = v1277;
												continue;
											}
										}
										let v1298 = colliders_[v537 + 25u];
										var v1299 = u32();
										var v1300 = f32();
										var v1301 = f32();
										var v1302 = f32();
										var v1303 = f32();
										var v1304 = f32();
										var v1305 = f32();
										var v1306 = f32();
										var v1307 = u32();
										var v1308 = v534;
										var v1309 = v922;
										if (!(bitcast<f32>(v1298.y) > 0f)) {
											let v1310 = (v1273 / sqrt(((v1251 * v1251) + ((v1249 * v1249) + (v1250 * v1250)))));
											let v1311 = select(0f, (-sqrt(v1310)), ((v38 * v1310) > 0.25f));
											let v1312 = (v906 * v1311);
											let v1313 = (v905 * v1311);
											let v1314 = (v904 * v1311);
											let v1315 = colliders_[v537 + 26u];
											let v1316 = (v36 * bitcast<f32>(v1315.y));
											let v1317 = (v36 * bitcast<f32>(v1315.z));
											let v1318 = (v36 * bitcast<f32>(v1315.w));
											let v1319 = select((v1318 * 1e+06f), v1318, v37);
											let v1320 = (v1049 + (v38 * min((((((v1316 + v1317) + v1319) * 0.7853982f) / (((v1316 * v1319) + ((v1316 * v1317) + (v1317 * v1319))) + 1e-20f)) * 0.03f), 0.1f)));
											let v1321 = (((v541 * v1048) + (v545 * v1047)) + (v548 * v1046));
											let v1322 = (((v542 * v1048) + (v546 * v1047)) + (v549 * v1046));
											let v1323 = (((v544 * v1048) + (v547 * v1047)) + (v550 * v1046));
											let v1324 = ((v548 * v1312) + ((v541 * v1314) + (v545 * v1313)));
											let v1325 = ((v549 * v1312) + ((v542 * v1314) + (v546 * v1313)));
											let v1326 = ((v550 * v1312) + ((v544 * v1314) + (v547 * v1313)));
											let v1327 = ((v620 << 12u) | v536);
											var v1328 = 0u;
											var v1329 = true;
											if (v534 != 0u) {
												let v1330 = (!(((v1326 * v1326) + ((v1324 * v1324) + (v1325 * v1325))) == 0f));
												let v1331 = (v1321 * v1320);
												let v1332 = (v1322 * v1320);
												let v1333 = (v1323 * v1320);
												var v1334 = 0u;
												var v1335 = bool();
												var v1336 = u32();
												loop {
													let v1337 = v1334;
													let v1338 = v1337 * 2u;
													let v1339 = stack[v1338 * 4u + 67u];
													let v1340 = bitcast<f32>(v1339);
													var v1341 = u32();
													var v1342 = true;
													var v1343 = v1337;
													var v1344 = true;
													if (v1340 <= v1320) {
														let v1345 = stack[v1338 * 4u + 64u];
														let v1346 = bitcast<f32>(v1345);
														let v1347 = stack[v1338 * 4u + 65u];
														let v1348 = bitcast<f32>(v1347);
														let v1349 = stack[v1338 * 4u + 66u];
														let v1350 = bitcast<f32>(v1349);
														let v1351 = (((v1321 * v1346) + (v1322 * v1348)) + (v1323 * v1350));
														let v1352 = (v1351 > 0.42f);
														var v1353 = false;
														var v1354 = (!v1352);
														if v1352 {
															v1353 = true;
															v1354 = (!((v1320 - v1340) < (v1340 * (1f - v1351))));
														}
														var v1355 = true;
														var v1356 = v1353;
														if v1354 {
															var v1357 = bool();
															var v1358 = false;
															var v1359 = true;
															if v1330 {
																var v1360 = bool();
																var v1361 = false;
																if (!(v1351 > 0.48f)) {
																	v1360 = ((v1340 - ((v1333 * v1350) + ((v1331 * v1346) + (v1332 * v1348)))) <= (abs(v1340) * 0.3f));
																	v1361 = true;
																}
																v1357 = v1360;
																v1358 = v1361;
																v1359 = false;
															}
															var v1362 = v1357;
															var v1363 = v1358;
															if v1359 {
																v1362 = (v1351 > 0.95f);
																v1363 = true;
															}
															var v1364 = v1359;
															var v1365 = false;
															if v1363 {
																v1364 = false;
																v1365 = (!v1362);
															}
															v1355 = v1364;
															v1356 = v1365;
														}
														var v1366 = u32();
														var v1367 = v1355;
														var v1368 = true;
														if v1356 {
															let v1369 = (v1337 + 1u);
															v1366 = v1369;
															v1367 = true;
															v1368 = (v1369 == v534);
														}
														v1341 = v1366;
														v1342 = v1367;
														v1343 = v534;
														v1344 = v1368;
													}
													if v1344 {
														v1335 = v1342;
														v1336 = v1343;
														break;
													}
													else {
														v1334 = v1341;
														continue;
													}
												}
												v1328 = v1336;
												v1329 = v1335;
											}
											var v1370 = u32();
											var v1371 = f32();
											var v1372 = f32();
											var v1373 = f32();
											var v1374 = f32();
											var v1375 = f32();
											var v1376 = f32();
											var v1377 = f32();
											var v1378 = u32();
											var v1379 = v534;
											var v1380 = v922;
											if v1329 {
												var v1381 = v1328;
												var v1382 = v1327;
												var v1383 = v1326;
												var v1384 = v1325;
												var v1385 = v1324;
												var v1386 = v1320;
												var v1387 = v1323;
												var v1388 = v1322;
												var v1389 = v1321;
												if (v1328 < v534) {
													let v1390 = (abs(v1320) * 0.3f);
													var v1391 = v1328;
													var v1392 = v1328;
													var v1393 = v1327;
													var v1394 = v1326;
													var v1395 = v1325;
													var v1396 = v1324;
													var v1397 = v1320;
													var v1398 = v1323;
													var v1399 = v1322;
													var v1400 = v1321;
													var v1401 = f32();
													var v1402 = f32();
													var v1403 = f32();
													var v1404 = f32();
													var v1405 = f32();
													var v1406 = f32();
													var v1407 = f32();
													var v1408 = u32();
													var v1409 = u32();
													loop {
														let v1410 = v1391;
														let v1411 = v1392;
														let v1412 = v1393;
														let v1413 = v1394;
														let v1414 = v1395;
														let v1415 = v1396;
														let v1416 = v1397;
														let v1417 = v1398;
														let v1418 = v1399;
														let v1419 = v1400;
														let v1420 = v1410 * 2u;
														let v1421 = stack[v1420 * 4u + 64u];
														let v1422 = bitcast<f32>(v1421);
														let v1423 = stack[v1420 * 4u + 65u];
														let v1424 = bitcast<f32>(v1423);
														let v1425 = stack[v1420 * 4u + 66u];
														let v1426 = bitcast<f32>(v1425);
														let v1427 = stack[v1420 * 4u + 67u];
														let v1428 = bitcast<f32>(v1427);
														let v1429 = stack[v1420 * 4u + 68u];
														let v1430 = bitcast<f32>(v1429);
														let v1431 = stack[v1420 * 4u + 69u];
														let v1432 = bitcast<f32>(v1431);
														let v1433 = stack[v1420 * 4u + 70u];
														let v1434 = bitcast<f32>(v1433);
														let v1435 = stack[v1420 * 4u + 71u];
														let v1436 = (((v1321 * v1422) + (v1322 * v1424)) + (v1323 * v1426));
														let v1437 = (v1436 > 0.42f);
														var v1438 = false;
														var v1439 = (!v1437);
														if v1437 {
															v1438 = true;
															v1439 = (!((v1428 - v1320) < (v1320 * (1f - v1436))));
														}
														var v1440 = v1438;
														if v1439 {
															var v1441 = bool();
															var v1442 = false;
															var v1443 = true;
															if (!((((v1430 * v1430) + (v1432 * v1432)) + (v1434 * v1434)) == 0f)) {
																var v1444 = bool();
																var v1445 = false;
																if (!(v1436 > 0.48f)) {
																	v1444 = ((v1320 - ((v1323 * (v1426 * v1428)) + ((v1321 * (v1422 * v1428)) + (v1322 * (v1424 * v1428))))) <= v1390);
																	v1445 = true;
																}
																v1441 = v1444;
																v1442 = v1445;
																v1443 = false;
															}
															var v1446 = v1441;
															var v1447 = v1442;
															if v1443 {
																v1446 = (v1436 > 0.95f);
																v1447 = true;
															}
															var v1448 = false;
															if v1447 {
																v1448 = (!v1446);
															}
															v1440 = v1448;
														}
														var v1449 = v1419;
														var v1450 = v1418;
														var v1451 = v1417;
														var v1452 = v1416;
														var v1453 = v1415;
														var v1454 = v1414;
														var v1455 = v1413;
														var v1456 = v1412;
														var v1457 = v1411;
														if v1440 {
															let v1458 = v1411 * 2u;
															stack[v1458 * 4u + 64u] = bitcast<u32>(v1419);
															stack[v1458 * 4u + 65u] = bitcast<u32>(v1418);
															stack[v1458 * 4u + 66u] = bitcast<u32>(v1417);
															stack[v1458 * 4u + 67u] = bitcast<u32>(v1416);
															stack[v1458 * 4u + 68u] = bitcast<u32>(v1415);
															stack[v1458 * 4u + 69u] = bitcast<u32>(v1414);
															stack[v1458 * 4u + 70u] = bitcast<u32>(v1413);
															stack[v1458 * 4u + 71u] = v1412;
															v1449 = v1422;
															v1450 = v1424;
															v1451 = v1426;
															v1452 = v1428;
															v1453 = v1430;
															v1454 = v1432;
															v1455 = v1434;
															v1456 = v1435;
															v1457 = (v1411 + 1u);
														}
														let v1459 = (v1410 + 1u);
														if (v1459 == v534) {
															v1401 = v1449;
															v1402 = v1450;
															v1403 = v1451;
															v1404 = v1452;
															v1405 = v1453;
															v1406 = v1454;
															v1407 = v1455;
															v1408 = v1456;
															v1409 = v1457;
															break;
														}
														else {
															v1391 = v1459;
															v1392 = v1457;
															v1393 = v1456;
															v1394 = v1455;
															v1395 = v1454;
															v1396 = v1453;
															v1397 = v1452;
															v1398 = v1451;
															v1399 = v1450;
															v1400 = v1449;
															continue;
														}
													}
													v1381 = v1409;
													v1382 = v1408;
													v1383 = v1407;
													v1384 = v1406;
													v1385 = v1405;
													v1386 = v1404;
													v1387 = v1403;
													v1388 = v1402;
													v1389 = v1401;
												}
												v1370 = v1382;
												v1371 = v1383;
												v1372 = v1384;
												v1373 = v1385;
												v1374 = v1386;
												v1375 = v1387;
												v1376 = v1388;
												v1377 = v1389;
												v1378 = v1381;
												v1379 = v1381;
												v1380 = (v1381 < 4u);
											}
											v1299 = v1370;
											v1300 = v1371;
											v1301 = v1372;
											v1302 = v1373;
											v1303 = v1374;
											v1304 = v1375;
											v1305 = v1376;
											v1306 = v1377;
											v1307 = v1378;
											v1308 = v1379;
											v1309 = v1380;
										}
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
										v1245 = v1309;
										v1246 = false;
									}
									var v1460 = v1235;
									var v1461 = v1236;
									var v1462 = v1237;
									var v1463 = v1238;
									var v1464 = v1239;
									var v1465 = v1240;
									var v1466 = v1241;
									var v1467 = v1242;
									var v1468 = v1243;
									var v1469 = v1244;
									var v1470 = v1245;
									if v1246 {
										let v1471 = colliders_[v537];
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
										var v1483 = f32();
										var v1484 = f32();
										var v1485 = true;
										if ((v1045 & 1073741824u) != 0u) {
											let v1486 = (v902 * v904);
											let v1487 = (v902 * v905);
											let v1488 = (v902 * v906);
											let v1489 = v1471.z + v1040;
											let v1490 = pool_[v1489 * 4u];
											let v1491 = bitcast<f32>(v1490);
											let v1492 = pool_[v1489 * 4u + 1u];
											let v1493 = bitcast<f32>(v1492);
											let v1494 = pool_[v1489 * 4u + 2u];
											let v1495 = bitcast<f32>(v1494);
											let v1496 = pool_[v1489 * 4u + 4u];
											let v1497 = bitcast<f32>(v1496);
											let v1498 = pool_[v1489 * 4u + 5u];
											let v1499 = bitcast<f32>(v1498);
											let v1500 = pool_[v1489 * 4u + 6u];
											let v1501 = bitcast<f32>(v1500);
											let v1502 = pool_[v1489 * 4u + 8u];
											let v1503 = bitcast<f32>(v1502);
											let v1504 = pool_[v1489 * 4u + 9u];
											let v1505 = bitcast<f32>(v1504);
											let v1506 = pool_[v1489 * 4u + 10u];
											let v1507 = bitcast<f32>(v1506);
											var v1508 = v1491;
											var v1509 = v1493;
											var v1510 = v1495;
											var v1511 = v1497;
											var v1512 = v1499;
											var v1513 = v1501;
											var v1514 = v1503;
											var v1515 = v1505;
											var v1516 = v1507;
											if v603 {
												let v1517 = colliders_[v537 + 2u];
												let v1518 = v1517.x + v1040;
												let v1519 = pool_[v1518 * 4u];
												let v1520 = pool_[v1518 * 4u + 1u];
												let v1521 = pool_[v1518 * 4u + 2u];
												let v1522 = pool_[v1518 * 4u + 4u];
												let v1523 = pool_[v1518 * 4u + 5u];
												let v1524 = pool_[v1518 * 4u + 6u];
												let v1525 = pool_[v1518 * 4u + 8u];
												let v1526 = pool_[v1518 * 4u + 9u];
												let v1527 = pool_[v1518 * 4u + 10u];
												v1508 = (v1491 - (v585 * bitcast<f32>(v1519)));
												v1509 = (v1493 - (v585 * bitcast<f32>(v1520)));
												v1510 = (v1495 - (v585 * bitcast<f32>(v1521)));
												v1511 = (v1497 - (v585 * bitcast<f32>(v1522)));
												v1512 = (v1499 - (v585 * bitcast<f32>(v1523)));
												v1513 = (v1501 - (v585 * bitcast<f32>(v1524)));
												v1514 = (v1503 - (v585 * bitcast<f32>(v1525)));
												v1515 = (v1505 - (v585 * bitcast<f32>(v1526)));
												v1516 = (v1507 - (v585 * bitcast<f32>(v1527)));
											}
											let v1528 = (v584 - v1488);
											let v1529 = (v583 - v1487);
											let v1530 = (v582 - v1486);
											let v1531 = ((((v552 * v1508) + (v555 * v1509)) + (v559 * v1510)) - v1530);
											let v1532 = ((((v553 * v1508) + (v557 * v1509)) + (v560 * v1510)) - v1529);
											let v1533 = ((((v554 * v1508) + (v558 * v1509)) + (v562 * v1510)) - v1528);
											let v1534 = ((((v552 * v1511) + (v555 * v1512)) + (v559 * v1513)) - v1530);
											let v1535 = ((((v553 * v1511) + (v557 * v1512)) + (v560 * v1513)) - v1529);
											let v1536 = ((((v554 * v1511) + (v558 * v1512)) + (v562 * v1513)) - v1528);
											let v1537 = ((((v552 * v1514) + (v555 * v1515)) + (v559 * v1516)) - v1530);
											let v1538 = ((((v553 * v1514) + (v557 * v1515)) + (v560 * v1516)) - v1529);
											let v1539 = ((((v554 * v1514) + (v558 * v1515)) + (v562 * v1516)) - v1528);
											let v1540 = (v902 * 0.01f);
											var v1541 = v1533;
											var v1542 = v1532;
											var v1543 = v1531;
											if (i32(v1042) <= i32(4294967295u)) {
												let v1544 = (v1534 - v1531);
												let v1545 = (v1535 - v1532);
												let v1546 = (v1536 - v1533);
												let v1547 = inverseSqrt((((v1546 * v1546) + ((v1544 * v1544) + (v1545 * v1545))) + 1e-30f));
												let v1548 = (v1544 * v1547);
												let v1549 = (v1545 * v1547);
												let v1550 = (v1546 * v1547);
												v1541 = ((v1531 * v1549) - (v1532 * v1548));
												v1542 = ((v1533 * v1548) - (v1531 * v1550));
												v1543 = ((v1532 * v1550) - (v1533 * v1549));
											}
											var v1551 = 0u;
											if ((v1042 & 1073741824u) != 0u) {
												v1551 = u32((sqrt(((v1541 * v1541) + ((v1542 * v1542) + (v1543 * v1543)))) < v1540));
											}
											var v1552 = v1536;
											var v1553 = v1535;
											var v1554 = v1534;
											if (i32(v1043) <= i32(4294967295u)) {
												let v1555 = (v1537 - v1534);
												let v1556 = (v1538 - v1535);
												let v1557 = (v1539 - v1536);
												let v1558 = inverseSqrt((((v1557 * v1557) + ((v1555 * v1555) + (v1556 * v1556))) + 1e-30f));
												let v1559 = (v1555 * v1558);
												let v1560 = (v1556 * v1558);
												let v1561 = (v1557 * v1558);
												v1552 = ((v1534 * v1560) - (v1535 * v1559));
												v1553 = ((v1536 * v1559) - (v1534 * v1561));
												v1554 = ((v1535 * v1561) - (v1536 * v1560));
											}
											var v1562 = v1551;
											if ((v1043 & 1073741824u) != 0u) {
												v1562 = (v1551 | u32((sqrt(((v1552 * v1552) + ((v1553 * v1553) + (v1554 * v1554)))) < v1540)));
											}
											var v1563 = v1539;
											var v1564 = v1538;
											var v1565 = v1537;
											if (i32(v1044) <= i32(4294967295u)) {
												let v1566 = (v1531 - v1537);
												let v1567 = (v1532 - v1538);
												let v1568 = (v1533 - v1539);
												let v1569 = inverseSqrt((((v1568 * v1568) + ((v1566 * v1566) + (v1567 * v1567))) + 1e-30f));
												let v1570 = (v1566 * v1569);
												let v1571 = (v1567 * v1569);
												let v1572 = (v1568 * v1569);
												v1563 = ((v1537 * v1571) - (v1538 * v1570));
												v1564 = ((v1539 * v1570) - (v1537 * v1572));
												v1565 = ((v1538 * v1572) - (v1539 * v1571));
											}
											var v1573 = v1562;
											if ((v1044 & 1073741824u) != 0u) {
												v1573 = (v1562 | u32((sqrt(((v1563 * v1563) + ((v1564 * v1564) + (v1565 * v1565)))) < v1540)));
											}
											var v1574 = v906;
											var v1575 = v905;
											var v1576 = v904;
											var v1577 = v902;
											if (v1573 != 0u) {
												let v1578 = (v1534 - v1531);
												let v1579 = (v1535 - v1532);
												let v1580 = (v1536 - v1533);
												let v1581 = (v1537 - v1531);
												let v1582 = (v1538 - v1532);
												let v1583 = (v1539 - v1533);
												let v1584 = ((v1579 * v1583) - (v1580 * v1582));
												let v1585 = ((v1580 * v1581) - (v1578 * v1583));
												let v1586 = ((v1578 * v1582) - (v1579 * v1581));
												let v1587 = inverseSqrt((((v1586 * v1586) + ((v1584 * v1584) + (v1585 * v1585))) + 1e-30f));
												let v1588 = (v1584 * v1587);
												let v1589 = (v1585 * v1587);
												let v1590 = (v1586 * v1587);
												let v1591 = ((v1488 * v1590) + ((v1486 * v1588) + (v1487 * v1589)));
												let v1592 = (v1486 - (v1588 * v1591));
												let v1593 = (v1487 - (v1589 * v1591));
												let v1594 = (v1488 - (v1590 * v1591));
												let v1595 = (v1486 + (v1592 * 2f));
												let v1596 = (v1487 + (v1593 * 2f));
												let v1597 = (v1488 + (v1594 * 2f));
												let v1598 = (v1486 + (v1592 * 8f));
												let v1599 = (v1487 + (v1593 * 8f));
												let v1600 = (v1488 + (v1594 * 8f));
												let v1601 = inverseSqrt((((v1600 * v1600) + ((v1598 * v1598) + (v1599 * v1599))) + 1e-30f));
												v1574 = (v1601 * v1600);
												v1575 = (v1601 * v1599);
												v1576 = (v1601 * v1598);
												v1577 = sqrt(((v1597 * v1597) + ((v1595 * v1595) + (v1596 * v1596))));
											}
											v1472 = v1574;
											v1473 = v1575;
											v1474 = v1576;
											v1475 = v1577;
											v1476 = v1491;
											v1477 = v1493;
											v1478 = v1495;
											v1479 = v1497;
											v1480 = v1499;
											v1481 = v1501;
											v1482 = v1503;
											v1483 = v1505;
											v1484 = v1507;
											v1485 = false;
										}
										var v1602 = v1484;
										var v1603 = v1483;
										var v1604 = v1482;
										var v1605 = v1481;
										var v1606 = v1480;
										var v1607 = v1479;
										var v1608 = v1478;
										var v1609 = v1477;
										var v1610 = v1476;
										var v1611 = v1475;
										var v1612 = v1474;
										var v1613 = v1473;
										var v1614 = v1472;
										if v1485 {
											let v1615 = v1471.z + v1040;
											let v1616 = pool_[v1615 * 4u];
											let v1617 = pool_[v1615 * 4u + 1u];
											let v1618 = pool_[v1615 * 4u + 2u];
											let v1619 = pool_[v1615 * 4u + 4u];
											let v1620 = pool_[v1615 * 4u + 5u];
											let v1621 = pool_[v1615 * 4u + 6u];
											let v1622 = pool_[v1615 * 4u + 8u];
											let v1623 = pool_[v1615 * 4u + 9u];
											let v1624 = pool_[v1615 * 4u + 10u];
											v1602 = bitcast<f32>(v1624);
											v1603 = bitcast<f32>(v1623);
											v1604 = bitcast<f32>(v1622);
											v1605 = bitcast<f32>(v1621);
											v1606 = bitcast<f32>(v1620);
											v1607 = bitcast<f32>(v1619);
											v1608 = bitcast<f32>(v1618);
											v1609 = bitcast<f32>(v1617);
											v1610 = bitcast<f32>(v1616);
											v1611 = v902;
											v1612 = v904;
											v1613 = v905;
											v1614 = v906;
										}
										let v1625 = ((v1049 - v902) + v1611);
										var v1626 = v1610;
										var v1627 = v1609;
										var v1628 = v1608;
										var v1629 = v1607;
										var v1630 = v1606;
										var v1631 = v1605;
										var v1632 = v1604;
										var v1633 = v1603;
										var v1634 = v1602;
										if v603 {
											let v1635 = colliders_[v537 + 2u];
											let v1636 = v1635.x + v1040;
											let v1637 = pool_[v1636 * 4u];
											let v1638 = pool_[v1636 * 4u + 1u];
											let v1639 = pool_[v1636 * 4u + 2u];
											let v1640 = pool_[v1636 * 4u + 4u];
											let v1641 = pool_[v1636 * 4u + 5u];
											let v1642 = pool_[v1636 * 4u + 6u];
											let v1643 = pool_[v1636 * 4u + 8u];
											let v1644 = pool_[v1636 * 4u + 9u];
											let v1645 = pool_[v1636 * 4u + 10u];
											v1626 = (v1610 - (v585 * bitcast<f32>(v1637)));
											v1627 = (v1609 - (v585 * bitcast<f32>(v1638)));
											v1628 = (v1608 - (v585 * bitcast<f32>(v1639)));
											v1629 = (v1607 - (v585 * bitcast<f32>(v1640)));
											v1630 = (v1606 - (v585 * bitcast<f32>(v1641)));
											v1631 = (v1605 - (v585 * bitcast<f32>(v1642)));
											v1632 = (v1604 - (v585 * bitcast<f32>(v1643)));
											v1633 = (v1603 - (v585 * bitcast<f32>(v1644)));
											v1634 = (v1602 - (v585 * bitcast<f32>(v1645)));
										}
										let v1646 = (v1629 - v1626);
										let v1647 = (v1630 - v1627);
										let v1648 = (v1631 - v1628);
										let v1649 = (v1632 - v1629);
										let v1650 = (v1633 - v1630);
										let v1651 = (v1634 - v1631);
										let v1652 = (v1626 - v1632);
										let v1653 = (v1627 - v1633);
										let v1654 = (v1628 - v1634);
										let v1655 = (((v552 * v1646) + (v555 * v1647)) + (v559 * v1648));
										let v1656 = (((v553 * v1646) + (v557 * v1647)) + (v560 * v1648));
										let v1657 = (((v554 * v1646) + (v558 * v1647)) + (v562 * v1648));
										let v1658 = inverseSqrt((((v1657 * v1657) + ((v1655 * v1655) + (v1656 * v1656))) + 1e-30f));
										let v1659 = (v1658 * v1655);
										let v1660 = (v1658 * v1656);
										let v1661 = (v1658 * v1657);
										var v1662 = v904;
										var v1663 = v905;
										var v1664 = v906;
										if (abs(((v906 * v1661) + ((v904 * v1659) + (v905 * v1660)))) < 0.001f) {
											v1662 = ((v905 * v1661) - (v906 * v1660));
											v1663 = ((v906 * v1659) - (v904 * v1661));
											v1664 = ((v904 * v1660) - (v905 * v1659));
										}
										let v1665 = (((v552 * v1649) + (v555 * v1650)) + (v559 * v1651));
										let v1666 = (((v553 * v1649) + (v557 * v1650)) + (v560 * v1651));
										let v1667 = (((v554 * v1649) + (v558 * v1650)) + (v562 * v1651));
										let v1668 = inverseSqrt((((v1667 * v1667) + ((v1665 * v1665) + (v1666 * v1666))) + 1e-30f));
										let v1669 = (v1668 * v1665);
										let v1670 = (v1668 * v1666);
										let v1671 = (v1668 * v1667);
										var v1672 = v1662;
										var v1673 = v1663;
										var v1674 = v1664;
										if (abs(((v906 * v1671) + ((v904 * v1669) + (v905 * v1670)))) < 0.001f) {
											v1672 = ((v905 * v1671) - (v906 * v1670));
											v1673 = ((v906 * v1669) - (v904 * v1671));
											v1674 = ((v904 * v1670) - (v905 * v1669));
										}
										let v1675 = (((v552 * v1652) + (v555 * v1653)) + (v559 * v1654));
										let v1676 = (((v553 * v1652) + (v557 * v1653)) + (v560 * v1654));
										let v1677 = (((v554 * v1652) + (v558 * v1653)) + (v562 * v1654));
										let v1678 = inverseSqrt((((v1677 * v1677) + ((v1675 * v1675) + (v1676 * v1676))) + 1e-30f));
										let v1679 = (v1678 * v1675);
										let v1680 = (v1678 * v1676);
										let v1681 = (v1678 * v1677);
										var v1682 = v1672;
										var v1683 = v1673;
										var v1684 = v1674;
										if (abs(((v906 * v1681) + ((v904 * v1679) + (v905 * v1680)))) < 0.001f) {
											v1682 = ((v905 * v1681) - (v906 * v1680));
											v1683 = ((v906 * v1679) - (v904 * v1681));
											v1684 = ((v904 * v1680) - (v905 * v1679));
										}
										let v1685 = inverseSqrt(max(v902, 1e-09f));
										let v1686 = colliders_[v537 + 25u];
										var v1687 = u32();
										var v1688 = f32();
										var v1689 = f32();
										var v1690 = f32();
										var v1691 = f32();
										var v1692 = f32();
										var v1693 = f32();
										var v1694 = f32();
										var v1695 = u32();
										var v1696 = v534;
										var v1697 = v1245;
										if (!(bitcast<f32>(v1686.y) > 0f)) {
											let v1698 = (v1684 * v1685);
											let v1699 = (v1683 * v1685);
											let v1700 = (v1682 * v1685);
											let v1701 = colliders_[v537 + 26u];
											let v1702 = (v36 * bitcast<f32>(v1701.y));
											let v1703 = (v36 * bitcast<f32>(v1701.z));
											let v1704 = (v36 * bitcast<f32>(v1701.w));
											let v1705 = select((v1704 * 1e+06f), v1704, v37);
											let v1706 = (v1625 + (v38 * min((((((v1702 + v1703) + v1705) * 0.7853982f) / (((v1702 * v1705) + ((v1702 * v1703) + (v1703 * v1705))) + 1e-20f)) * 0.03f), 0.1f)));
											let v1707 = (((v541 * v1612) + (v545 * v1613)) + (v548 * v1614));
											let v1708 = (((v542 * v1612) + (v546 * v1613)) + (v549 * v1614));
											let v1709 = (((v544 * v1612) + (v547 * v1613)) + (v550 * v1614));
											let v1710 = ((v548 * v1698) + ((v541 * v1700) + (v545 * v1699)));
											let v1711 = ((v549 * v1698) + ((v542 * v1700) + (v546 * v1699)));
											let v1712 = ((v550 * v1698) + ((v544 * v1700) + (v547 * v1699)));
											let v1713 = ((v620 << 12u) | v536);
											var v1714 = 0u;
											var v1715 = true;
											if (v534 != 0u) {
												let v1716 = (!(((v1712 * v1712) + ((v1710 * v1710) + (v1711 * v1711))) == 0f));
												let v1717 = (v1707 * v1706);
												let v1718 = (v1708 * v1706);
												let v1719 = (v1709 * v1706);
												var v1720 = 0u;
												var v1721 = bool();
												var v1722 = u32();
												loop {
													let v1723 = v1720;
													let v1724 = v1723 * 2u;
													let v1725 = stack[v1724 * 4u + 67u];
													let v1726 = bitcast<f32>(v1725);
													var v1727 = u32();
													var v1728 = true;
													var v1729 = v1723;
													var v1730 = true;
													if (v1726 <= v1706) {
														let v1731 = stack[v1724 * 4u + 64u];
														let v1732 = bitcast<f32>(v1731);
														let v1733 = stack[v1724 * 4u + 65u];
														let v1734 = bitcast<f32>(v1733);
														let v1735 = stack[v1724 * 4u + 66u];
														let v1736 = bitcast<f32>(v1735);
														let v1737 = (((v1707 * v1732) + (v1708 * v1734)) + (v1709 * v1736));
														let v1738 = (v1737 > 0.42f);
														var v1739 = false;
														var v1740 = (!v1738);
														if v1738 {
															v1739 = true;
															v1740 = (!((v1706 - v1726) < (v1726 * (1f - v1737))));
														}
														var v1741 = true;
														var v1742 = v1739;
														if v1740 {
															var v1743 = bool();
															var v1744 = false;
															var v1745 = true;
															if v1716 {
																var v1746 = bool();
																var v1747 = false;
																if (!(v1737 > 0.48f)) {
																	v1746 = ((v1726 - ((v1719 * v1736) + ((v1717 * v1732) + (v1718 * v1734)))) <= (abs(v1726) * 0.3f));
																	v1747 = true;
																}
																v1743 = v1746;
																v1744 = v1747;
																v1745 = false;
															}
															var v1748 = v1743;
															var v1749 = v1744;
															if v1745 {
																v1748 = (v1737 > 0.95f);
																v1749 = true;
															}
															var v1750 = v1745;
															var v1751 = false;
															if v1749 {
																v1750 = false;
																v1751 = (!v1748);
															}
															v1741 = v1750;
															v1742 = v1751;
														}
														var v1752 = u32();
														var v1753 = v1741;
														var v1754 = true;
														if v1742 {
															let v1755 = (v1723 + 1u);
															v1752 = v1755;
															v1753 = true;
															v1754 = (v1755 == v534);
														}
														v1727 = v1752;
														v1728 = v1753;
														v1729 = v534;
														v1730 = v1754;
													}
													if v1730 {
														v1721 = v1728;
														v1722 = v1729;
														break;
													}
													else {
														v1720 = v1727;
														continue;
													}
												}
												v1714 = v1722;
												v1715 = v1721;
											}
											var v1756 = u32();
											var v1757 = f32();
											var v1758 = f32();
											var v1759 = f32();
											var v1760 = f32();
											var v1761 = f32();
											var v1762 = f32();
											var v1763 = f32();
											var v1764 = u32();
											var v1765 = v534;
											var v1766 = v1245;
											if v1715 {
												var v1767 = v1714;
												var v1768 = v1713;
												var v1769 = v1712;
												var v1770 = v1711;
												var v1771 = v1710;
												var v1772 = v1706;
												var v1773 = v1709;
												var v1774 = v1708;
												var v1775 = v1707;
												if (v1714 < v534) {
													let v1776 = (abs(v1706) * 0.3f);
													var v1777 = v1714;
													var v1778 = v1714;
													var v1779 = v1713;
													var v1780 = v1712;
													var v1781 = v1711;
													var v1782 = v1710;
													var v1783 = v1706;
													var v1784 = v1709;
													var v1785 = v1708;
													var v1786 = v1707;
													var v1787 = f32();
													var v1788 = f32();
													var v1789 = f32();
													var v1790 = f32();
													var v1791 = f32();
													var v1792 = f32();
													var v1793 = f32();
													var v1794 = u32();
													var v1795 = u32();
													loop {
														let v1796 = v1777;
														let v1797 = v1778;
														let v1798 = v1779;
														let v1799 = v1780;
														let v1800 = v1781;
														let v1801 = v1782;
														let v1802 = v1783;
														let v1803 = v1784;
														let v1804 = v1785;
														let v1805 = v1786;
														let v1806 = v1796 * 2u;
														let v1807 = stack[v1806 * 4u + 64u];
														let v1808 = bitcast<f32>(v1807);
														let v1809 = stack[v1806 * 4u + 65u];
														let v1810 = bitcast<f32>(v1809);
														let v1811 = stack[v1806 * 4u + 66u];
														let v1812 = bitcast<f32>(v1811);
														let v1813 = stack[v1806 * 4u + 67u];
														let v1814 = bitcast<f32>(v1813);
														let v1815 = stack[v1806 * 4u + 68u];
														let v1816 = bitcast<f32>(v1815);
														let v1817 = stack[v1806 * 4u + 69u];
														let v1818 = bitcast<f32>(v1817);
														let v1819 = stack[v1806 * 4u + 70u];
														let v1820 = bitcast<f32>(v1819);
														let v1821 = stack[v1806 * 4u + 71u];
														let v1822 = (((v1707 * v1808) + (v1708 * v1810)) + (v1709 * v1812));
														let v1823 = (v1822 > 0.42f);
														var v1824 = false;
														var v1825 = (!v1823);
														if v1823 {
															v1824 = true;
															v1825 = (!((v1814 - v1706) < (v1706 * (1f - v1822))));
														}
														var v1826 = v1824;
														if v1825 {
															var v1827 = bool();
															var v1828 = false;
															var v1829 = true;
															if (!((((v1816 * v1816) + (v1818 * v1818)) + (v1820 * v1820)) == 0f)) {
																var v1830 = bool();
																var v1831 = false;
																if (!(v1822 > 0.48f)) {
																	v1830 = ((v1706 - ((v1709 * (v1812 * v1814)) + ((v1707 * (v1808 * v1814)) + (v1708 * (v1810 * v1814))))) <= v1776);
																	v1831 = true;
																}
																v1827 = v1830;
																v1828 = v1831;
																v1829 = false;
															}
															var v1832 = v1827;
															var v1833 = v1828;
															if v1829 {
																v1832 = (v1822 > 0.95f);
																v1833 = true;
															}
															var v1834 = false;
															if v1833 {
																v1834 = (!v1832);
															}
															v1826 = v1834;
														}
														var v1835 = v1805;
														var v1836 = v1804;
														var v1837 = v1803;
														var v1838 = v1802;
														var v1839 = v1801;
														var v1840 = v1800;
														var v1841 = v1799;
														var v1842 = v1798;
														var v1843 = v1797;
														if v1826 {
															let v1844 = v1797 * 2u;
															stack[v1844 * 4u + 64u] = bitcast<u32>(v1805);
															stack[v1844 * 4u + 65u] = bitcast<u32>(v1804);
															stack[v1844 * 4u + 66u] = bitcast<u32>(v1803);
															stack[v1844 * 4u + 67u] = bitcast<u32>(v1802);
															stack[v1844 * 4u + 68u] = bitcast<u32>(v1801);
															stack[v1844 * 4u + 69u] = bitcast<u32>(v1800);
															stack[v1844 * 4u + 70u] = bitcast<u32>(v1799);
															stack[v1844 * 4u + 71u] = v1798;
															v1835 = v1808;
															v1836 = v1810;
															v1837 = v1812;
															v1838 = v1814;
															v1839 = v1816;
															v1840 = v1818;
															v1841 = v1820;
															v1842 = v1821;
															v1843 = (v1797 + 1u);
														}
														let v1845 = (v1796 + 1u);
														if (v1845 == v534) {
															v1787 = v1835;
															v1788 = v1836;
															v1789 = v1837;
															v1790 = v1838;
															v1791 = v1839;
															v1792 = v1840;
															v1793 = v1841;
															v1794 = v1842;
															v1795 = v1843;
															break;
														}
														else {
															v1777 = v1845;
															v1778 = v1843;
															v1779 = v1842;
															v1780 = v1841;
															v1781 = v1840;
															v1782 = v1839;
															v1783 = v1838;
															v1784 = v1837;
															v1785 = v1836;
															v1786 = v1835;
															continue;
														}
													}
													v1767 = v1795;
													v1768 = v1794;
													v1769 = v1793;
													v1770 = v1792;
													v1771 = v1791;
													v1772 = v1790;
													v1773 = v1789;
													v1774 = v1788;
													v1775 = v1787;
												}
												v1756 = v1768;
												v1757 = v1769;
												v1758 = v1770;
												v1759 = v1771;
												v1760 = v1772;
												v1761 = v1773;
												v1762 = v1774;
												v1763 = v1775;
												v1764 = v1767;
												v1765 = v1767;
												v1766 = (v1767 < 4u);
											}
											v1687 = v1756;
											v1688 = v1757;
											v1689 = v1758;
											v1690 = v1759;
											v1691 = v1760;
											v1692 = v1761;
											v1693 = v1762;
											v1694 = v1763;
											v1695 = v1764;
											v1696 = v1765;
											v1697 = v1766;
										}
										v1460 = v1687;
										v1461 = v1688;
										v1462 = v1689;
										v1463 = v1690;
										v1464 = v1691;
										v1465 = v1692;
										v1466 = v1693;
										v1467 = v1694;
										v1468 = v1695;
										v1469 = v1696;
										v1470 = v1697;
									}
									v1028 = v1460;
									v1029 = v1461;
									v1030 = v1462;
									v1031 = v1463;
									v1032 = v1464;
									v1033 = v1465;
									v1034 = v1466;
									v1035 = v1467;
									v1036 = v1468;
									v1037 = v1469;
									v1038 = v1470;
								}
								var v1846 = v1037;
								if v1038 {
									let v1847 = v1036 * 2u;
									stack[v1847 * 4u + 64u] = bitcast<u32>(v1035);
									stack[v1847 * 4u + 65u] = bitcast<u32>(v1034);
									stack[v1847 * 4u + 66u] = bitcast<u32>(v1033);
									stack[v1847 * 4u + 67u] = bitcast<u32>(v1032);
									stack[v1847 * 4u + 68u] = bitcast<u32>(v1031);
									stack[v1847 * 4u + 69u] = bitcast<u32>(v1030);
									stack[v1847 * 4u + 70u] = bitcast<u32>(v1029);
									stack[v1847 * 4u + 71u] = v1028;
									v1846 = (v1036 + 1u);
								}
								let v1848 = colliders_[v537 + 3u];
								let v1849 = bitcast<f32>(v1848.z);
								let v1850 = max((v1849 * 2f), v42);
								let v1851 = ((!(v1849 > 0f)) | (!(v1850 < v25)));
								let v1852 = select(v1850, v25, v1851);
								var v1853 = v1846;
								if (!select((v910 > (v902 + v1852)), true, (v902 >= v1852))) {
									let v1854 = select(0f, v43, (v14 & v1851));
									let v1855 = (v1854 > 0f);
									var v1856 = false;
									if v1855 {
										let v1857 = colliders_[v537];
										let v1858 = (v620 * 3u);
										let v1859 = v1857.z + v1858;
										let v1860 = colliders_[v537 + 5u];
										let v1861 = (((v904 * bitcast<f32>(v1860.x)) + (v905 * bitcast<f32>(v1860.y))) + (v906 * bitcast<f32>(v1860.z)));
										let v1862 = colliders_[v537 + 6u];
										let v1863 = (((v904 * bitcast<f32>(v1860.w)) + (v905 * bitcast<f32>(v1862.x))) + (v906 * bitcast<f32>(v1862.y)));
										let v1864 = colliders_[v537 + 7u];
										let v1865 = (((v904 * bitcast<f32>(v1862.z)) + (v905 * bitcast<f32>(v1862.w))) + (v906 * bitcast<f32>(v1864.x)));
										let v1866 = pool_[v1859 * 4u];
										let v1867 = bitcast<f32>(v1866);
										let v1868 = pool_[v1859 * 4u + 1u];
										let v1869 = bitcast<f32>(v1868);
										let v1870 = pool_[v1859 * 4u + 2u];
										let v1871 = bitcast<f32>(v1870);
										let v1872 = pool_[v1859 * 4u + 4u];
										let v1873 = pool_[v1859 * 4u + 5u];
										let v1874 = pool_[v1859 * 4u + 6u];
										let v1875 = (bitcast<f32>(v1872) - v1867);
										let v1876 = (bitcast<f32>(v1873) - v1869);
										let v1877 = (bitcast<f32>(v1874) - v1871);
										let v1878 = pool_[v1859 * 4u + 8u];
										let v1879 = pool_[v1859 * 4u + 9u];
										let v1880 = pool_[v1859 * 4u + 10u];
										let v1881 = (bitcast<f32>(v1878) - v1867);
										let v1882 = (bitcast<f32>(v1879) - v1869);
										let v1883 = (bitcast<f32>(v1880) - v1871);
										let v1884 = (((v1865 * ((v1875 * v1882) - (v1876 * v1881))) + ((v1861 * ((v1876 * v1883) - (v1877 * v1882))) + (v1863 * ((v1877 * v1881) - (v1875 * v1883))))) < 0f);
										let v1885 = colliders_[v537 + 1u];
										var v1886 = 0f;
										var v1887 = 0u;
										var v1888 = f32();
										loop {
											let v1889 = v1886;
											let v1890 = v1887;
											let v1891 = (v1890 + v1858);
											let v1892 = (v1890 + 1u);
											let v1893 = (v1892 == 3u);
											let v1894 = (select(v1892, 0u, v1893) + v1858);
											let v1895 = v1857.z + v1894;
											let v1896 = pool_[v1895 * 4u];
											let v1897 = pool_[v1895 * 4u + 1u];
											let v1898 = pool_[v1895 * 4u + 2u];
											let v1899 = v1857.z + v1891;
											let v1900 = pool_[v1899 * 4u];
											let v1901 = pool_[v1899 * 4u + 1u];
											let v1902 = pool_[v1899 * 4u + 2u];
											let v1903 = (bitcast<f32>(v1896) - bitcast<f32>(v1900));
											let v1904 = (bitcast<f32>(v1897) - bitcast<f32>(v1901));
											let v1905 = (bitcast<f32>(v1898) - bitcast<f32>(v1902));
											let v1906 = v1885.x * 4u + v1891;
											let v1907 = pool_[v1906];
											let v1908 = v1885.x * 4u + v1894;
											let v1909 = pool_[v1908];
											let v1910 = ((v1903 * f32(i32((u32(i32((v1907 << 22u)) >> 22u) - u32(i32((v1909 << 22u)) >> 22u))))) + (v1904 * f32(i32((u32(i32((v1907 << 12u)) >> 22u) - u32(i32((v1909 << 12u)) >> 22u))))));
											let v1911 = ((v1905 * f32(i32((u32(i32((v1907 << 2u)) >> 22u) - u32(i32((v1909 << 2u)) >> 22u))))) + v1910);
											let v1912 = max(v1889, (select(v1911, (-v1911), v1884) / (((((v1903 * v1903) + (v1904 * v1904)) + (v1905 * v1905)) * 512f) + 1e-36f)));
											if v1893 {
												v1888 = v1912;
												break;
											}
											else {
												v1886 = v1912;
												v1887 = v1892;
												continue;
											}
										}
										let v1913 = (v1888 / sqrt((((v1861 * v1861) + (v1863 * v1863)) + (v1865 * v1865))));
										let v1914 = select(0f, (-sqrt(v1913)), ((v38 * v1913) > 0.25f));
										let v1915 = (v904 * v1914);
										let v1916 = (v905 * v1914);
										let v1917 = (v906 * v1914);
										v1856 = (!(((v1917 * v1917) + ((v1915 * v1915) + (v1916 * v1916))) > 0f));
									}
									let v1918 = (v1852 * v1852);
									let v1919 = select(0.3f, 0.050000012f, v1856);
									let v1920 = select(0.85f, 0.95f, v1856);
									let v1921 = (v1919 + (-1f));
									let v1922 = (v902 * v1921);
									let v1923 = (abs(v902) * v1919);
									let v1924 = (v902 * v904);
									let v1925 = (v902 * v905);
									let v1926 = (v902 * v906);
									var v1927 = v906;
									var v1928 = v905;
									var v1929 = v904;
									var v1930 = v902;
									var v1931 = v906;
									var v1932 = v905;
									var v1933 = v904;
									var v1934 = v902;
									var v1935 = 1u;
									var v1936 = v1846;
									var v1937 = u32();
									loop {
										let v1938 = v1927;
										let v1939 = v1928;
										let v1940 = v1929;
										let v1941 = v1930;
										let v1942 = v1931;
										let v1943 = v1932;
										let v1944 = v1933;
										let v1945 = v1934;
										let v1946 = v1935;
										let v1947 = v1936;
										let v1948 = colliders_[v537 + 5u];
										let v1949 = bitcast<f32>(v1948.x);
										let v1950 = bitcast<f32>(v1948.y);
										let v1951 = bitcast<f32>(v1948.z);
										let v1952 = bitcast<f32>(v1948.w);
										let v1953 = colliders_[v537 + 6u];
										let v1954 = bitcast<f32>(v1953.x);
										let v1955 = bitcast<f32>(v1953.y);
										let v1956 = bitcast<f32>(v1953.z);
										let v1957 = bitcast<f32>(v1953.w);
										let v1958 = colliders_[v537 + 7u];
										let v1959 = bitcast<f32>(v1958.x);
										let v1960 = colliders_[v537 + 2u];
										let v1961 = bitcast<f32>(v1958.y);
										let v1962 = bitcast<f32>(v1958.z);
										let v1963 = bitcast<f32>(v1958.w);
										let v1964 = colliders_[v537 + 8u];
										let v1965 = bitcast<f32>(v1964.x);
										let v1966 = bitcast<f32>(v1964.y);
										let v1967 = bitcast<f32>(v1964.z);
										let v1968 = bitcast<f32>(v1964.w);
										let v1969 = colliders_[v537 + 9u];
										let v1970 = bitcast<f32>(v1969.x);
										let v1971 = bitcast<f32>(v1969.y);
										let v1972 = bitcast<f32>(v1969.z);
										let v1973 = bitcast<f32>(v1969.w);
										let v1974 = colliders_[v537 + 10u];
										let v1975 = bitcast<f32>(v1974.x);
										let v1976 = (((v904 * v1949) + (v905 * v1950)) + (v906 * v1951));
										let v1977 = (((v904 * v1952) + (v905 * v1954)) + (v906 * v1955));
										let v1978 = (((v904 * v1956) + (v905 * v1957)) + (v906 * v1959));
										let v1979 = (((v1944 * v1949) + (v1943 * v1950)) + (v1942 * v1951));
										let v1980 = (((v1944 * v1952) + (v1943 * v1954)) + (v1942 * v1955));
										let v1981 = (((v1944 * v1956) + (v1943 * v1957)) + (v1942 * v1959));
										let v1982 = (((v1940 * v1949) + (v1939 * v1950)) + (v1938 * v1951));
										let v1983 = (((v1940 * v1952) + (v1939 * v1954)) + (v1938 * v1955));
										let v1984 = (((v1940 * v1956) + (v1939 * v1957)) + (v1938 * v1959));
										let v1985 = select(0f, (bitcast<f32>(v1960.w) + 0f), (bitcast<f32>(v1960.z) > 0f));
										let v1986 = (((v582 * v1961) + (v583 * v1965)) + (v584 * v1968));
										let v1987 = (((v582 * v1962) + (v583 * v1966)) + (v584 * v1970));
										let v1988 = (((v582 * v1963) + (v583 * v1967)) + (v584 * v1971));
										let v1989 = colliders_[v537 + 3u];
										let v1990 = colliders_[v537];
										let v1991 = v1990.x + (v1989.x * u32(min(max((bitcast<f32>(v1989.y) * v1985), 0f), 7f))) * 2u;
										let v1992 = pool_[v1991 * 4u];
										let v1993 = bitcast<f32>(v1992);
										let v1994 = pool_[v1991 * 4u + 1u];
										let v1995 = bitcast<f32>(v1994);
										let v1996 = pool_[v1991 * 4u + 2u];
										let v1997 = bitcast<f32>(v1996);
										let v1998 = pool_[v1991 * 4u + 3u];
										let v1999 = pool_[v1991 * 4u + 4u];
										let v2000 = bitcast<f32>(v1999);
										let v2001 = pool_[v1991 * 4u + 5u];
										let v2002 = bitcast<f32>(v2001);
										let v2003 = pool_[v1991 * 4u + 6u];
										let v2004 = bitcast<f32>(v2003);
										let v2005 = pool_[v1991 * 4u + 7u];
										let v2006 = (v2005 | (v1998 << 3u));
										let v2007 = (v1993 - v1986);
										let v2008 = (v1995 - v1987);
										let v2009 = (v1997 - v1988);
										let v2010 = (v2000 - v1986);
										let v2011 = (v2002 - v1987);
										let v2012 = (v2004 - v1988);
										var v2013 = 3e+38f;
										if (!(((max((v1976 * v2007), (v1976 * v2010)) + max((v1977 * v2008), (v1977 * v2011))) + max((v1978 * v2009), (v1978 * v2012))) <= v1922)) {
											let v2014 = (v1946 > 1u);
											var v2015 = (!v2014);
											if v2014 {
												v2015 = (!(((max((v1979 * v2007), (v1979 * v2010)) + max((v1980 * v2008), (v1980 * v2011))) + max((v1981 * v2009), (v1981 * v2012))) <= (v1921 * v1945)));
											}
											var v2016 = 3e+38f;
											if v2015 {
												let v2017 = (v1946 > 2u);
												var v2018 = (!v2017);
												if v2017 {
													v2018 = (!(((max((v1982 * v2007), (v1982 * v2010)) + max((v1983 * v2008), (v1983 * v2011))) + max((v1984 * v2009), (v1984 * v2012))) <= (v1921 * v1941)));
												}
												var v2019 = 3e+38f;
												if v2018 {
													let v2020 = (v1972 * max(max(v2007, ((v1986 - v2000) + 0f)), 0f));
													let v2021 = (v1973 * max(max(v2008, ((v1987 - v2002) + 0f)), 0f));
													let v2022 = (v1975 * max(max(v2009, ((v1988 - v2004) + 0f)), 0f));
													v2019 = (((v2020 * v2020) + (v2021 * v2021)) + (v2022 * v2022));
												}
												v2016 = v2019;
											}
											v2013 = v2016;
										}
										let v2023 = (!(v1985 == 0f));
										let v2024 = (!((((v1956 * ((v1950 * v1955) - (v1951 * v1954))) + (((v1951 * v1952) - (v1949 * v1955)) * v1957)) + (((v1949 * v1954) - (v1950 * v1952)) * v1959)) > 0f));
										let v2025 = (v1946 > 1u);
										let v2026 = (!v2025);
										let v2027 = (v1921 * v1945);
										let v2028 = (v1946 > 2u);
										let v2029 = (!v2028);
										let v2030 = (v1921 * v1941);
										let v2031 = (v1919 * abs(v1945));
										let v2032 = (v1919 * abs(v1941));
										let v2033 = (v1944 * v1945);
										let v2034 = (v1943 * v1945);
										let v2035 = (v1942 * v1945);
										let v2036 = (v1940 * v1941);
										let v2037 = (v1939 * v1941);
										let v2038 = (v1938 * v1941);
										var v2039 = false;
										var v2040 = 0u;
										var v2041 = false;
										var v2042 = 0f;
										var v2043 = 0f;
										var v2044 = 0f;
										var v2045 = v1918;
										var v2046 = false;
										var v2047 = v2013;
										var v2048 = v2006;
										var v2049 = 3e+38f;
										var v2050 = 0u;
										var v2051 = bool();
										var v2052 = u32();
										var v2053 = bool();
										var v2054 = f32();
										var v2055 = f32();
										var v2056 = f32();
										var v2057 = f32();
										var v2058 = bool();
										var v2059 = f32();
										var v2060 = bool();
										loop {
											let v2061 = v2039;
											let v2062 = v2040;
											let v2063 = v2041;
											let v2064 = v2042;
											let v2065 = v2043;
											let v2066 = v2044;
											let v2067 = v2045;
											let v2068 = v2046;
											let v2069 = v2047;
											let v2070 = v2048;
											let v2071 = v2049;
											let v2072 = v2050;
											let v2073 = (v2069 < v2067);
											let v2074 = (v2070 & 7u);
											var v2075 = v2069;
											var v2076 = v2070;
											var v2077 = v2071;
											var v2078 = v2072;
											var v2079 = v2073;
											var v2080 = v2074;
											if (v2073 & (v2074 == 0u)) {
												var v2081 = v2072;
												var v2082 = v2071;
												var v2083 = v2070;
												var v2084 = f32();
												var v2085 = u32();
												var v2086 = bool();
												var v2087 = u32();
												var v2088 = u32();
												var v2089 = f32();
												loop {
													let v2090 = v2081;
													let v2091 = v2082;
													let v2092 = v2083;
													let v2093 = v1991 + (v2092 >> 3u) * 2u;
													let v2094 = pool_[v2093 * 4u];
													let v2095 = pool_[v2093 * 4u + 1u];
													let v2096 = pool_[v2093 * 4u + 2u];
													let v2097 = pool_[v2093 * 4u + 3u];
													let v2098 = pool_[v2093 * 4u + 4u];
													let v2099 = bitcast<f32>(v2098);
													let v2100 = pool_[v2093 * 4u + 5u];
													let v2101 = bitcast<f32>(v2100);
													let v2102 = pool_[v2093 * 4u + 6u];
													let v2103 = bitcast<f32>(v2102);
													let v2104 = pool_[v2093 * 4u + 7u];
													let v2105 = (v2104 | (v2097 << 3u));
													let v2106 = (bitcast<f32>(v2094) - v1986);
													let v2107 = (bitcast<f32>(v2095) - v1987);
													let v2108 = (bitcast<f32>(v2096) - v1988);
													let v2109 = (v2099 - v1986);
													let v2110 = (v2101 - v1987);
													let v2111 = (v2103 - v1988);
													var v2112 = 3e+38f;
													if (!(((max((v1976 * v2106), (v1976 * v2109)) + max((v1977 * v2107), (v1977 * v2110))) + max((v1978 * v2108), (v1978 * v2111))) <= v1922)) {
														var v2113 = v2026;
														if v2025 {
															v2113 = (!(((max((v1979 * v2106), (v1979 * v2109)) + max((v1980 * v2107), (v1980 * v2110))) + max((v1981 * v2108), (v1981 * v2111))) <= v2027));
														}
														var v2114 = 3e+38f;
														if v2113 {
															var v2115 = v2029;
															if v2028 {
																v2115 = (!(((max((v1982 * v2106), (v1982 * v2109)) + max((v1983 * v2107), (v1983 * v2110))) + max((v1984 * v2108), (v1984 * v2111))) <= v2030));
															}
															var v2116 = 3e+38f;
															if v2115 {
																let v2117 = (v1972 * max(max(v2106, ((v1986 - v2099) + 0f)), 0f));
																let v2118 = (v1973 * max(max(v2107, ((v1987 - v2101) + 0f)), 0f));
																let v2119 = (v1975 * max(max(v2108, ((v1988 - v2103) + 0f)), 0f));
																v2116 = (((v2117 * v2117) + (v2118 * v2118)) + (v2119 * v2119));
															}
															v2114 = v2116;
														}
														v2112 = v2114;
													}
													let v2120 = pool_[v2093 * 4u + 8u];
													let v2121 = pool_[v2093 * 4u + 9u];
													let v2122 = pool_[v2093 * 4u + 10u];
													let v2123 = pool_[v2093 * 4u + 11u];
													let v2124 = pool_[v2093 * 4u + 12u];
													let v2125 = bitcast<f32>(v2124);
													let v2126 = pool_[v2093 * 4u + 13u];
													let v2127 = bitcast<f32>(v2126);
													let v2128 = pool_[v2093 * 4u + 14u];
													let v2129 = bitcast<f32>(v2128);
													let v2130 = pool_[v2093 * 4u + 15u];
													let v2131 = (v2130 | (v2123 << 3u));
													let v2132 = (bitcast<f32>(v2120) - v1986);
													let v2133 = (bitcast<f32>(v2121) - v1987);
													let v2134 = (bitcast<f32>(v2122) - v1988);
													let v2135 = (v2125 - v1986);
													let v2136 = (v2127 - v1987);
													let v2137 = (v2129 - v1988);
													var v2138 = 3e+38f;
													if (!(((max((v1976 * v2132), (v1976 * v2135)) + max((v1977 * v2133), (v1977 * v2136))) + max((v1978 * v2134), (v1978 * v2137))) <= v1922)) {
														var v2139 = v2026;
														if v2025 {
															v2139 = (!(((max((v1979 * v2132), (v1979 * v2135)) + max((v1980 * v2133), (v1980 * v2136))) + max((v1981 * v2134), (v1981 * v2137))) <= v2027));
														}
														var v2140 = 3e+38f;
														if v2139 {
															var v2141 = v2029;
															if v2028 {
																v2141 = (!(((max((v1982 * v2132), (v1982 * v2135)) + max((v1983 * v2133), (v1983 * v2136))) + max((v1984 * v2134), (v1984 * v2137))) <= v2030));
															}
															var v2142 = 3e+38f;
															if v2141 {
																let v2143 = (v1972 * max(max(v2132, ((v1986 - v2125) + 0f)), 0f));
																let v2144 = (v1973 * max(max(v2133, ((v1987 - v2127) + 0f)), 0f));
																let v2145 = (v1975 * max(max(v2134, ((v1988 - v2129) + 0f)), 0f));
																v2142 = (((v2143 * v2143) + (v2144 * v2144)) + (v2145 * v2145));
															}
															v2140 = v2142;
														}
														v2138 = v2140;
													}
													let v2146 = (v2112 <= v2138);
													let v2147 = select(v2112, v2138, v2146);
													let v2148 = select(v2131, v2105, v2146);
													let v2149 = select(v2138, v2112, v2146);
													var v2150 = f32();
													var v2151 = true;
													if (!(v2147 < v2067)) {
														v2150 = min(v2147, v2091);
														v2151 = false;
													}
													var v2152 = v2150;
													var v2153 = v2090;
													if v2151 {
														stack[v2090 * 2u] = select(v2105, v2131, v2146);
														stack[v2090 * 2u + 1u] = bitcast<u32>(v2147);
														v2152 = v2091;
														v2153 = (v2090 + 1u);
													}
													let v2154 = (v2149 < v2067);
													let v2155 = (v2148 & 7u);
													if (!(v2154 & (v2155 == 0u))) {
														v2084 = v2152;
														v2085 = v2153;
														v2086 = v2154;
														v2087 = v2155;
														v2088 = v2148;
														v2089 = v2149;
														break;
													}
													else {
														v2081 = v2153;
														v2082 = v2152;
														v2083 = v2148;
														continue;
													}
												}
												v2075 = v2089;
												v2076 = v2088;
												v2077 = v2084;
												v2078 = v2085;
												v2079 = v2086;
												v2080 = v2087;
											}
											var v2156 = f32();
											var v2157 = true;
											if (!v2079) {
												v2156 = min(v2075, v2077);
												v2157 = false;
											}
											var v2158 = v2061;
											var v2159 = v2062;
											var v2160 = v2063;
											var v2161 = v2064;
											var v2162 = v2065;
											var v2163 = v2066;
											var v2164 = v2067;
											var v2165 = v2068;
											var v2166 = v2156;
											if v2157 {
												var v2167 = v2068;
												var v2168 = v2067;
												var v2169 = v2066;
												var v2170 = v2065;
												var v2171 = v2064;
												var v2172 = v2063;
												var v2173 = v2062;
												var v2174 = v2061;
												if (v2080 != 0u) {
													let v2175 = (v2076 >> 3u);
													let v2176 = colliders_[v537];
													var v2177 = 0u;
													var v2178 = v2067;
													var v2179 = v2066;
													var v2180 = v2065;
													var v2181 = v2064;
													var v2182 = v2063;
													var v2183 = v2062;
													var v2184 = v2061;
													var v2185 = bool();
													var v2186 = u32();
													var v2187 = bool();
													var v2188 = f32();
													var v2189 = f32();
													var v2190 = f32();
													var v2191 = f32();
													loop {
														let v2192 = v2177;
														let v2193 = v2178;
														let v2194 = v2179;
														let v2195 = v2180;
														let v2196 = v2181;
														let v2197 = v2182;
														let v2198 = v2183;
														let v2199 = v2184;
														let v2200 = (v2192 + v2175);
														let v2201 = (v2200 * 3u);
														let v2202 = v2176.z + v2201;
														let v2203 = pool_[v2202 * 4u];
														let v2204 = bitcast<f32>(v2203);
														let v2205 = pool_[v2202 * 4u + 1u];
														let v2206 = bitcast<f32>(v2205);
														let v2207 = pool_[v2202 * 4u + 2u];
														let v2208 = bitcast<f32>(v2207);
														let v2209 = pool_[v2202 * 4u + 4u];
														let v2210 = bitcast<f32>(v2209);
														let v2211 = pool_[v2202 * 4u + 5u];
														let v2212 = bitcast<f32>(v2211);
														let v2213 = pool_[v2202 * 4u + 6u];
														let v2214 = bitcast<f32>(v2213);
														let v2215 = pool_[v2202 * 4u + 8u];
														let v2216 = bitcast<f32>(v2215);
														let v2217 = pool_[v2202 * 4u + 9u];
														let v2218 = bitcast<f32>(v2217);
														let v2219 = pool_[v2202 * 4u + 10u];
														let v2220 = bitcast<f32>(v2219);
														var v2221 = v2204;
														var v2222 = v2206;
														var v2223 = v2208;
														var v2224 = v2210;
														var v2225 = v2212;
														var v2226 = v2214;
														var v2227 = v2216;
														var v2228 = v2218;
														var v2229 = v2220;
														if v2023 {
															let v2230 = colliders_[v537 + 2u];
															let v2231 = v2230.x + v2201;
															let v2232 = pool_[v2231 * 4u];
															let v2233 = pool_[v2231 * 4u + 1u];
															let v2234 = pool_[v2231 * 4u + 2u];
															let v2235 = pool_[v2231 * 4u + 4u];
															let v2236 = pool_[v2231 * 4u + 5u];
															let v2237 = pool_[v2231 * 4u + 6u];
															let v2238 = pool_[v2231 * 4u + 8u];
															let v2239 = pool_[v2231 * 4u + 9u];
															let v2240 = pool_[v2231 * 4u + 10u];
															v2221 = (v2204 - (v1985 * bitcast<f32>(v2232)));
															v2222 = (v2206 - (v1985 * bitcast<f32>(v2233)));
															v2223 = (v2208 - (v1985 * bitcast<f32>(v2234)));
															v2224 = (v2210 - (v1985 * bitcast<f32>(v2235)));
															v2225 = (v2212 - (v1985 * bitcast<f32>(v2236)));
															v2226 = (v2214 - (v1985 * bitcast<f32>(v2237)));
															v2227 = (v2216 - (v1985 * bitcast<f32>(v2238)));
															v2228 = (v2218 - (v1985 * bitcast<f32>(v2239)));
															v2229 = (v2220 - (v1985 * bitcast<f32>(v2240)));
														}
														let v2241 = (v2221 - v1986);
														let v2242 = (v2222 - v1987);
														let v2243 = (v2223 - v1988);
														let v2244 = (v2224 - v1986);
														let v2245 = (v2225 - v1987);
														let v2246 = (v2226 - v1988);
														let v2247 = (v2227 - v1986);
														let v2248 = (v2228 - v1987);
														let v2249 = (v2229 - v1988);
														let v2250 = max(max((((v1976 * v2241) + (v1977 * v2242)) + (v1978 * v2243)), (((v1976 * v2244) + (v1977 * v2245)) + (v1978 * v2246))), (((v1976 * v2247) + (v1977 * v2248)) + (v1978 * v2249)));
														var v2251 = v2199;
														var v2252 = v2198;
														var v2253 = v2197;
														var v2254 = v2196;
														var v2255 = v2195;
														var v2256 = v2194;
														var v2257 = v2193;
														if (!(v2250 <= v1922)) {
															var v2258 = v2026;
															if v2025 {
																let v2259 = max(max((((v1979 * v2241) + (v1980 * v2242)) + (v1981 * v2243)), (((v1979 * v2244) + (v1980 * v2245)) + (v1981 * v2246))), (((v1979 * v2247) + (v1980 * v2248)) + (v1981 * v2249)));
																v2258 = (!(v2259 <= v2027));
															}
															var v2260 = v2193;
															var v2261 = v2194;
															var v2262 = v2195;
															var v2263 = v2196;
															var v2264 = v2197;
															var v2265 = v2198;
															var v2266 = v2199;
															if v2258 {
																var v2267 = v2029;
																if v2028 {
																	let v2268 = max(max((((v1982 * v2241) + (v1983 * v2242)) + (v1984 * v2243)), (((v1982 * v2244) + (v1983 * v2245)) + (v1984 * v2246))), (((v1982 * v2247) + (v1983 * v2248)) + (v1984 * v2249)));
																	v2267 = (!(v2268 <= v2030));
																}
																var v2269 = v2193;
																var v2270 = v2194;
																var v2271 = v2195;
																var v2272 = v2196;
																var v2273 = v2197;
																var v2274 = v2198;
																var v2275 = v2199;
																if v2267 {
																	let v2276 = (v1972 * max(max(min(min(v2241, v2244), v2247), (0f - max(max(v2241, v2244), v2247))), 0f));
																	let v2277 = (v1973 * max(max(min(min(v2242, v2245), v2248), (0f - max(max(v2242, v2245), v2248))), 0f));
																	let v2278 = (v1975 * max(max(min(min(v2243, v2246), v2249), (0f - max(max(v2243, v2246), v2249))), 0f));
																	var v2279 = v2193;
																	var v2280 = v2194;
																	var v2281 = v2195;
																	var v2282 = v2196;
																	var v2283 = v2197;
																	var v2284 = v2198;
																	var v2285 = v2199;
																	if (!((((v2276 * v2276) + (v2277 * v2277)) + (v2278 * v2278)) >= v2193)) {
																		let v2286 = (((v1949 * v2241) + (v1952 * v2242)) + (v1956 * v2243));
																		let v2287 = (((v1950 * v2241) + (v1954 * v2242)) + (v1957 * v2243));
																		let v2288 = (((v1951 * v2241) + (v1955 * v2242)) + (v1959 * v2243));
																		let v2289 = (((v1949 * v2244) + (v1952 * v2245)) + (v1956 * v2246));
																		let v2290 = (((v1950 * v2244) + (v1954 * v2245)) + (v1957 * v2246));
																		let v2291 = (((v1951 * v2244) + (v1955 * v2245)) + (v1959 * v2246));
																		let v2292 = (((v1949 * v2247) + (v1952 * v2248)) + (v1956 * v2249));
																		let v2293 = (((v1950 * v2247) + (v1954 * v2248)) + (v1957 * v2249));
																		let v2294 = (((v1951 * v2247) + (v1955 * v2248)) + (v1959 * v2249));
																		let v2295 = (v2289 - v2286);
																		let v2296 = (v2290 - v2287);
																		let v2297 = (v2291 - v2288);
																		let v2298 = (v2292 - v2289);
																		let v2299 = (v2293 - v2290);
																		let v2300 = (v2294 - v2291);
																		let v2301 = (v2286 - v2292);
																		let v2302 = (v2287 - v2293);
																		let v2303 = (v2288 - v2294);
																		let v2304 = ((v2296 * v2300) - (v2297 * v2299));
																		let v2305 = ((v2297 * v2298) - (v2295 * v2300));
																		let v2306 = ((v2295 * v2299) - (v2296 * v2298));
																		let v2307 = inverseSqrt((((v2306 * v2306) + ((v2304 * v2304) + (v2305 * v2305))) + 1e-30f));
																		let v2308 = (v2304 * v2307);
																		let v2309 = (v2305 * v2307);
																		let v2310 = (v2306 * v2307);
																		let v2311 = ((v2288 * v2310) + ((v2286 * v2308) + (v2287 * v2309)));
																		let v2312 = (-v2311);
																		var v2313 = v2193;
																		var v2314 = v2194;
																		var v2315 = v2195;
																		var v2316 = v2196;
																		var v2317 = v2197;
																		var v2318 = v2198;
																		var v2319 = v2199;
																		if (!((v2311 * v2311) >= v2193)) {
																			let v2320 = ((((((v2286 * v2296) - (v2287 * v2295)) * v2310) + ((((v2287 * v2297) - (v2288 * v2296)) * v2308) + (((v2288 * v2295) - (v2286 * v2297)) * v2309))) > 0f) & (((((v2289 * v2299) - (v2290 * v2298)) * v2310) + ((((v2290 * v2300) - (v2291 * v2299)) * v2308) + (((v2291 * v2298) - (v2289 * v2300)) * v2309))) > 0f));
																			let v2321 = ((((((v2292 * v2302) - (v2293 * v2301)) * v2310) + ((((v2293 * v2303) - (v2294 * v2302)) * v2308) + (((v2294 * v2301) - (v2292 * v2303)) * v2309))) > 0f) & v2320);
																			var v2322 = f32();
																			var v2323 = f32();
																			var v2324 = f32();
																			var v2325 = false;
																			var v2326 = true;
																			if (!v2321) {
																				let v2327 = min(max(((-((v2288 * v2297) + ((v2286 * v2295) + (v2287 * v2296)))) / (((v2297 * v2297) + ((v2295 * v2295) + (v2296 * v2296))) + 1e-36f)), 0f), 1f);
																				let v2328 = (v2286 + (v2295 * v2327));
																				let v2329 = (v2287 + (v2296 * v2327));
																				let v2330 = (v2288 + (v2297 * v2327));
																				let v2331 = min(max(((-((v2291 * v2300) + ((v2289 * v2298) + (v2290 * v2299)))) / (((v2300 * v2300) + ((v2298 * v2298) + (v2299 * v2299))) + 1e-36f)), 0f), 1f);
																				let v2332 = (v2289 + (v2298 * v2331));
																				let v2333 = (v2290 + (v2299 * v2331));
																				let v2334 = (v2291 + (v2300 * v2331));
																				let v2335 = (((v2330 * v2330) + ((v2328 * v2328) + (v2329 * v2329))) < ((v2334 * v2334) + ((v2332 * v2332) + (v2333 * v2333))));
																				let v2336 = select(v2332, v2328, v2335);
																				let v2337 = select(v2333, v2329, v2335);
																				let v2338 = select(v2334, v2330, v2335);
																				let v2339 = min(max(((-((v2294 * v2303) + ((v2292 * v2301) + (v2293 * v2302)))) / (((v2303 * v2303) + ((v2301 * v2301) + (v2302 * v2302))) + 1e-36f)), 0f), 1f);
																				let v2340 = (v2292 + (v2301 * v2339));
																				let v2341 = (v2293 + (v2302 * v2339));
																				let v2342 = (v2294 + (v2303 * v2339));
																				let v2343 = (((v2338 * v2338) + ((v2336 * v2336) + (v2337 * v2337))) < ((v2342 * v2342) + ((v2340 * v2340) + (v2341 * v2341))));
																				let v2344 = select(v2340, v2336, v2343);
																				let v2345 = select(v2341, v2337, v2343);
																				let v2346 = select(v2342, v2338, v2343);
																				v2322 = (-v2346);
																				v2323 = (-v2345);
																				v2324 = (-v2344);
																				v2325 = (((v2346 * v2346) + ((v2344 * v2344) + (v2345 * v2345))) < v2193);
																				v2326 = false;
																			}
																			var v2347 = v2322;
																			var v2348 = v2323;
																			var v2349 = v2324;
																			var v2350 = v2325;
																			if v2326 {
																				v2347 = (v2310 * v2312);
																				v2348 = (v2309 * v2312);
																				v2349 = (v2308 * v2312);
																				v2350 = true;
																			}
																			var v2351 = v2193;
																			var v2352 = v2194;
																			var v2353 = v2195;
																			var v2354 = v2196;
																			var v2355 = v2197;
																			var v2356 = v2198;
																			var v2357 = v2199;
																			if v2350 {
																				var v2358 = v2193;
																				var v2359 = v2194;
																				var v2360 = v2195;
																				var v2361 = v2196;
																				var v2362 = v2197;
																				var v2363 = v2198;
																				var v2364 = v2199;
																				if (!((v902 - (((v904 * v2349) + (v905 * v2348)) + (v906 * v2347))) <= v1923)) {
																					var v2365 = v2026;
																					if v2025 {
																						v2365 = (!((v1945 - (((v1944 * v2349) + (v1943 * v2348)) + (v1942 * v2347))) <= v2031));
																					}
																					var v2366 = v2193;
																					var v2367 = v2194;
																					var v2368 = v2195;
																					var v2369 = v2196;
																					var v2370 = v2197;
																					var v2371 = v2198;
																					var v2372 = v2199;
																					if v2365 {
																						var v2373 = v2029;
																						if v2028 {
																							v2373 = (!((v1941 - (((v1940 * v2349) + (v1939 * v2348)) + (v1938 * v2347))) <= v2032));
																						}
																						var v2374 = v2193;
																						var v2375 = v2194;
																						var v2376 = v2195;
																						var v2377 = v2196;
																						var v2378 = v2197;
																						var v2379 = v2198;
																						var v2380 = v2199;
																						if v2373 {
																							let v2381 = (((v2308 * v2349) + (v2309 * v2348)) + (v2310 * v2347));
																							var v2382 = 0f;
																							if v1855 {
																								let v2383 = (v2024 != (v2381 > 0f));
																								let v2384 = colliders_[v537 + 1u];
																								var v2385 = 0f;
																								var v2386 = 0u;
																								var v2387 = f32();
																								loop {
																									let v2388 = v2385;
																									let v2389 = v2386;
																									let v2390 = (v2389 + v2201);
																									let v2391 = (v2389 + 1u);
																									let v2392 = (v2391 == 3u);
																									let v2393 = (select(v2391, 0u, v2392) + v2201);
																									let v2394 = v2176.z + v2393;
																									let v2395 = pool_[v2394 * 4u];
																									let v2396 = pool_[v2394 * 4u + 1u];
																									let v2397 = pool_[v2394 * 4u + 2u];
																									let v2398 = v2176.z + v2390;
																									let v2399 = pool_[v2398 * 4u];
																									let v2400 = pool_[v2398 * 4u + 1u];
																									let v2401 = pool_[v2398 * 4u + 2u];
																									let v2402 = (bitcast<f32>(v2395) - bitcast<f32>(v2399));
																									let v2403 = (bitcast<f32>(v2396) - bitcast<f32>(v2400));
																									let v2404 = (bitcast<f32>(v2397) - bitcast<f32>(v2401));
																									let v2405 = v2384.x * 4u + v2390;
																									let v2406 = pool_[v2405];
																									let v2407 = v2384.x * 4u + v2393;
																									let v2408 = pool_[v2407];
																									let v2409 = ((v2402 * f32(i32((u32(i32((v2406 << 22u)) >> 22u) - u32(i32((v2408 << 22u)) >> 22u))))) + (v2403 * f32(i32((u32(i32((v2406 << 12u)) >> 22u) - u32(i32((v2408 << 12u)) >> 22u))))));
																									let v2410 = ((v2404 * f32(i32((u32(i32((v2406 << 2u)) >> 22u) - u32(i32((v2408 << 2u)) >> 22u))))) + v2409);
																									let v2411 = max(v2388, (select((-v2410), v2410, v2383) / (((((v2402 * v2402) + (v2403 * v2403)) + (v2404 * v2404)) * 512f) + 1e-36f)));
																									if v2392 {
																										v2387 = v2411;
																										break;
																									}
																									else {
																										v2385 = v2411;
																										v2386 = v2391;
																										continue;
																									}
																								}
																								v2382 = v2387;
																							}
																							let v2412 = ((v1951 * v2310) + ((v1949 * v2308) + (v1950 * v2309)));
																							let v2413 = ((v1955 * v2310) + ((v1952 * v2308) + (v1954 * v2309)));
																							let v2414 = ((v1959 * v2310) + ((v1956 * v2308) + (v1957 * v2309)));
																							let v2415 = (v2381 < 0f);
																							let v2416 = abs(v2381);
																							let v2417 = select(0f, (v2382 * 2f), (!(v2382 <= (v1854 * sqrt(((v2414 * v2414) + ((v2412 * v2412) + (v2413 * v2413))))))));
																							let v2418 = ((v906 * v2310) + ((v904 * v2308) + (v905 * v2309)));
																							let v2419 = select(v2418, (-v2418), v2415);
																							var v2420 = v2193;
																							var v2421 = v2194;
																							var v2422 = v2195;
																							var v2423 = v2196;
																							var v2424 = v2197;
																							var v2425 = v2198;
																							var v2426 = v2199;
																							if select((!(v2416 >= v902)), true, (!(v2419 > v1920))) {
																								let v2427 = (v1924 - v2349);
																								let v2428 = (v1925 - v2348);
																								let v2429 = (v1926 - v2347);
																								let v2430 = ((((v1963 * v2427) + (v1967 * v2428)) + (v1971 * v2429)) * v2417);
																								let v2431 = ((((v1962 * v2427) + (v1966 * v2428)) + (v1970 * v2429)) * v2417);
																								let v2432 = ((((v1961 * v2427) + (v1965 * v2428)) + (v1968 * v2429)) * v2417);
																								var v2433 = v2193;
																								var v2434 = v2194;
																								var v2435 = v2195;
																								var v2436 = v2196;
																								var v2437 = v2197;
																								var v2438 = v2198;
																								var v2439 = v2199;
																								if (!((2f - (v2419 * 2f)) < ((v2430 * v2430) + ((v2432 * v2432) + (v2431 * v2431))))) {
																									var v2440 = true;
																									if v2025 {
																										let v2441 = ((v1942 * v2310) + ((v1944 * v2308) + (v1943 * v2309)));
																										let v2442 = select(v2441, (-v2441), v2415);
																										var v2443 = false;
																										if select((!(v2416 >= v1945)), true, (!(v2442 > v1920))) {
																											let v2444 = (v2033 - v2349);
																											let v2445 = (v2034 - v2348);
																											let v2446 = (v2035 - v2347);
																											let v2447 = ((((v1963 * v2444) + (v1967 * v2445)) + (v1971 * v2446)) * v2417);
																											let v2448 = ((((v1962 * v2444) + (v1966 * v2445)) + (v1970 * v2446)) * v2417);
																											let v2449 = ((((v1961 * v2444) + (v1965 * v2445)) + (v1968 * v2446)) * v2417);
																											v2443 = (!((2f - (v2442 * 2f)) < ((v2447 * v2447) + ((v2449 * v2449) + (v2448 * v2448)))));
																										}
																										v2440 = v2443;
																									}
																									var v2450 = v2193;
																									var v2451 = v2194;
																									var v2452 = v2195;
																									var v2453 = v2196;
																									var v2454 = v2197;
																									var v2455 = v2198;
																									var v2456 = v2199;
																									if v2440 {
																										var v2457 = true;
																										if v2028 {
																											let v2458 = ((v1938 * v2310) + ((v1940 * v2308) + (v1939 * v2309)));
																											let v2459 = select(v2458, (-v2458), v2415);
																											var v2460 = false;
																											if select((!(v2416 >= v1941)), true, (!(v2459 > v1920))) {
																												let v2461 = (v2036 - v2349);
																												let v2462 = (v2037 - v2348);
																												let v2463 = (v2038 - v2347);
																												let v2464 = ((((v1963 * v2461) + (v1967 * v2462)) + (v1971 * v2463)) * v2417);
																												let v2465 = ((((v1962 * v2461) + (v1966 * v2462)) + (v1970 * v2463)) * v2417);
																												let v2466 = ((((v1961 * v2461) + (v1965 * v2462)) + (v1968 * v2463)) * v2417);
																												v2460 = (!((2f - (v2459 * 2f)) < ((v2464 * v2464) + ((v2466 * v2466) + (v2465 * v2465)))));
																											}
																											v2457 = v2460;
																										}
																										var v2467 = v2193;
																										var v2468 = v2194;
																										var v2469 = v2195;
																										var v2470 = v2196;
																										var v2471 = v2197;
																										var v2472 = v2198;
																										var v2473 = v2199;
																										if v2457 {
																											let v2474 = (((v2349 * v2349) + (v2348 * v2348)) + (v2347 * v2347));
																											let v2475 = (v2474 > 1e-24f);
																											v2467 = v2474;
																											v2468 = select(v2308, v2349, v2475);
																											v2469 = select(v2309, v2348, v2475);
																											v2470 = select(v2310, v2347, v2475);
																											v2471 = true;
																											v2472 = v2200;
																											v2473 = ((v2381 * v2381) < (v2474 * 0.9999f));
																										}
																										v2450 = v2467;
																										v2451 = v2468;
																										v2452 = v2469;
																										v2453 = v2470;
																										v2454 = v2471;
																										v2455 = v2472;
																										v2456 = v2473;
																									}
																									v2433 = v2450;
																									v2434 = v2451;
																									v2435 = v2452;
																									v2436 = v2453;
																									v2437 = v2454;
																									v2438 = v2455;
																									v2439 = v2456;
																								}
																								v2420 = v2433;
																								v2421 = v2434;
																								v2422 = v2435;
																								v2423 = v2436;
																								v2424 = v2437;
																								v2425 = v2438;
																								v2426 = v2439;
																							}
																							v2374 = v2420;
																							v2375 = v2421;
																							v2376 = v2422;
																							v2377 = v2423;
																							v2378 = v2424;
																							v2379 = v2425;
																							v2380 = v2426;
																						}
																						v2366 = v2374;
																						v2367 = v2375;
																						v2368 = v2376;
																						v2369 = v2377;
																						v2370 = v2378;
																						v2371 = v2379;
																						v2372 = v2380;
																					}
																					v2358 = v2366;
																					v2359 = v2367;
																					v2360 = v2368;
																					v2361 = v2369;
																					v2362 = v2370;
																					v2363 = v2371;
																					v2364 = v2372;
																				}
																				v2351 = v2358;
																				v2352 = v2359;
																				v2353 = v2360;
																				v2354 = v2361;
																				v2355 = v2362;
																				v2356 = v2363;
																				v2357 = v2364;
																			}
																			v2313 = v2351;
																			v2314 = v2352;
																			v2315 = v2353;
																			v2316 = v2354;
																			v2317 = v2355;
																			v2318 = v2356;
																			v2319 = v2357;
																		}
																		v2279 = v2313;
																		v2280 = v2314;
																		v2281 = v2315;
																		v2282 = v2316;
																		v2283 = v2317;
																		v2284 = v2318;
																		v2285 = v2319;
																	}
																	v2269 = v2279;
																	v2270 = v2280;
																	v2271 = v2281;
																	v2272 = v2282;
																	v2273 = v2283;
																	v2274 = v2284;
																	v2275 = v2285;
																}
																v2260 = v2269;
																v2261 = v2270;
																v2262 = v2271;
																v2263 = v2272;
																v2264 = v2273;
																v2265 = v2274;
																v2266 = v2275;
															}
															v2251 = v2266;
															v2252 = v2265;
															v2253 = v2264;
															v2254 = v2263;
															v2255 = v2262;
															v2256 = v2261;
															v2257 = v2260;
														}
														let v2476 = (v2192 + 1u);
														if (v2476 == v2080) {
															v2185 = v2251;
															v2186 = v2252;
															v2187 = v2253;
															v2188 = v2254;
															v2189 = v2255;
															v2190 = v2256;
															v2191 = v2257;
															break;
														}
														else {
															v2177 = v2476;
															v2178 = v2257;
															v2179 = v2256;
															v2180 = v2255;
															v2181 = v2254;
															v2182 = v2253;
															v2183 = v2252;
															v2184 = v2251;
															continue;
														}
													}
													v2167 = true;
													v2168 = v2191;
													v2169 = v2190;
													v2170 = v2189;
													v2171 = v2188;
													v2172 = v2187;
													v2173 = v2186;
													v2174 = v2185;
												}
												v2158 = v2174;
												v2159 = v2173;
												v2160 = v2172;
												v2161 = v2171;
												v2162 = v2170;
												v2163 = v2169;
												v2164 = v2168;
												v2165 = v2167;
												v2166 = v2077;
											}
											let v2477 = (!v2158);
											var v2478 = u32();
											var v2479 = u32();
											var v2480 = f32();
											var v2481 = true;
											if (v2078 != 0u) {
												let v2482 = (v2078 + 4294967295u);
												let v2483 = stack[v2482 * 2u];
												let v2484 = stack[v2482 * 2u + 1u];
												v2478 = v2482;
												v2479 = v2483;
												v2480 = bitcast<f32>(v2484);
												v2481 = false;
											}
											if v2481 {
												v2051 = v2158;
												v2052 = v2159;
												v2053 = v2160;
												v2054 = v2161;
												v2055 = v2162;
												v2056 = v2163;
												v2057 = v2164;
												v2058 = v2165;
												v2059 = v2166;
												v2060 = v2477;
												break;
											}
											else {
												v2039 = v2158;
												v2040 = v2159;
												v2041 = v2160;
												v2042 = v2161;
												v2043 = v2162;
												v2044 = v2163;
												v2045 = v2164;
												v2046 = v2165;
												v2047 = v2480;
												v2048 = v2479;
												v2049 = v2166;
												v2050 = v2478;
												continue;
											}
										}
										let v2485 = select(select(max(sqrt(v2059), v1852), v1852, v2058), sqrt(v2057), v2053);
										let v2486 = inverseSqrt((((v2054 * v2054) + ((v2055 * v2055) + (v2056 * v2056))) + 1e-30f));
										let v2487 = (v2056 * v2486);
										let v2488 = (v2055 * v2486);
										let v2489 = (v2054 * v2486);
										var v2490 = v1947;
										var v2491 = u32();
										var v2492 = f32();
										var v2493 = f32();
										var v2494 = f32();
										var v2495 = f32();
										var v2496 = true;
										if (v2485 < v1852) {
											var v2497 = true;
											if (v1856 & v2051) {
												let v2498 = (v2485 * 0.25f);
												let v2499 = (v2485 - v2498);
												let v2500 = (v582 - (v2499 * v2487));
												let v2501 = (v583 - (v2499 * v2488));
												let v2502 = (v584 - (v2499 * v2489));
												let v2503 = (v2498 * 0.95f);
												let v2504 = ((v1968 * v2502) + ((v1961 * v2500) + (v1965 * v2501)));
												let v2505 = ((v1970 * v2502) + ((v1962 * v2500) + (v1966 * v2501)));
												let v2506 = ((v1971 * v2502) + ((v1963 * v2500) + (v1967 * v2501)));
												let v2507 = (v1972 * max(max((v1993 - v2504), ((v2504 - v2000) + 0f)), 0f));
												let v2508 = (v1973 * max(max((v1995 - v2505), ((v2505 - v2002) + 0f)), 0f));
												let v2509 = (v1975 * max(max((v1997 - v2506), ((v2506 - v2004) + 0f)), 0f));
												var v2510 = false;
												var v2511 = (v2503 * v2503);
												var v2512 = false;
												var v2513 = ((v2509 * v2509) + ((v2507 * v2507) + (v2508 * v2508)));
												var v2514 = v2006;
												var v2515 = 3e+38f;
												var v2516 = 0u;
												var v2517 = bool();
												var v2518 = f32();
												var v2519 = bool();
												var v2520 = f32();
												loop {
													let v2521 = v2510;
													let v2522 = v2511;
													let v2523 = v2512;
													let v2524 = v2513;
													let v2525 = v2514;
													let v2526 = v2515;
													let v2527 = v2516;
													let v2528 = (v2524 < v2522);
													let v2529 = (v2525 & 7u);
													var v2530 = v2524;
													var v2531 = v2525;
													var v2532 = v2526;
													var v2533 = v2527;
													var v2534 = v2528;
													var v2535 = v2529;
													if (v2528 & (v2529 == 0u)) {
														var v2536 = v2527;
														var v2537 = v2526;
														var v2538 = v2525;
														var v2539 = f32();
														var v2540 = u32();
														var v2541 = bool();
														var v2542 = u32();
														var v2543 = u32();
														var v2544 = f32();
														loop {
															let v2545 = v2536;
															let v2546 = v2537;
															let v2547 = v2538;
															let v2548 = v1991 + (v2547 >> 3u) * 2u;
															let v2549 = pool_[v2548 * 4u];
															let v2550 = pool_[v2548 * 4u + 1u];
															let v2551 = pool_[v2548 * 4u + 2u];
															let v2552 = pool_[v2548 * 4u + 3u];
															let v2553 = pool_[v2548 * 4u + 4u];
															let v2554 = pool_[v2548 * 4u + 5u];
															let v2555 = pool_[v2548 * 4u + 6u];
															let v2556 = pool_[v2548 * 4u + 7u];
															let v2557 = (v2556 | (v2552 << 3u));
															let v2558 = (v1972 * max(max((bitcast<f32>(v2549) - v2504), ((v2504 - bitcast<f32>(v2553)) + 0f)), 0f));
															let v2559 = (v1973 * max(max((bitcast<f32>(v2550) - v2505), ((v2505 - bitcast<f32>(v2554)) + 0f)), 0f));
															let v2560 = (v1975 * max(max((bitcast<f32>(v2551) - v2506), ((v2506 - bitcast<f32>(v2555)) + 0f)), 0f));
															let v2561 = (((v2558 * v2558) + (v2559 * v2559)) + (v2560 * v2560));
															let v2562 = pool_[v2548 * 4u + 8u];
															let v2563 = pool_[v2548 * 4u + 9u];
															let v2564 = pool_[v2548 * 4u + 10u];
															let v2565 = pool_[v2548 * 4u + 11u];
															let v2566 = pool_[v2548 * 4u + 12u];
															let v2567 = pool_[v2548 * 4u + 13u];
															let v2568 = pool_[v2548 * 4u + 14u];
															let v2569 = pool_[v2548 * 4u + 15u];
															let v2570 = (v2569 | (v2565 << 3u));
															let v2571 = (v1972 * max(max((bitcast<f32>(v2562) - v2504), ((v2504 - bitcast<f32>(v2566)) + 0f)), 0f));
															let v2572 = (v1973 * max(max((bitcast<f32>(v2563) - v2505), ((v2505 - bitcast<f32>(v2567)) + 0f)), 0f));
															let v2573 = (v1975 * max(max((bitcast<f32>(v2564) - v2506), ((v2506 - bitcast<f32>(v2568)) + 0f)), 0f));
															let v2574 = (((v2571 * v2571) + (v2572 * v2572)) + (v2573 * v2573));
															let v2575 = (v2561 <= v2574);
															let v2576 = select(v2561, v2574, v2575);
															let v2577 = select(v2570, v2557, v2575);
															let v2578 = select(v2574, v2561, v2575);
															var v2579 = f32();
															var v2580 = true;
															if (!(v2576 < v2522)) {
																v2579 = min(v2576, v2546);
																v2580 = false;
															}
															var v2581 = v2579;
															var v2582 = v2545;
															if v2580 {
																stack[v2545 * 2u] = select(v2557, v2570, v2575);
																stack[v2545 * 2u + 1u] = bitcast<u32>(v2576);
																v2581 = v2546;
																v2582 = (v2545 + 1u);
															}
															let v2583 = (v2578 < v2522);
															let v2584 = (v2577 & 7u);
															if (!(v2583 & (v2584 == 0u))) {
																v2539 = v2581;
																v2540 = v2582;
																v2541 = v2583;
																v2542 = v2584;
																v2543 = v2577;
																v2544 = v2578;
																break;
															}
															else {
																v2536 = v2582;
																v2537 = v2581;
																v2538 = v2577;
																continue;
															}
														}
														v2530 = v2544;
														v2531 = v2543;
														v2532 = v2539;
														v2533 = v2540;
														v2534 = v2541;
														v2535 = v2542;
													}
													var v2585 = f32();
													var v2586 = true;
													if (!v2534) {
														v2585 = min(v2530, v2532);
														v2586 = false;
													}
													var v2587 = v2521;
													var v2588 = v2522;
													var v2589 = v2523;
													var v2590 = v2585;
													if v2586 {
														var v2591 = v2523;
														var v2592 = v2522;
														var v2593 = v2521;
														if (v2535 != 0u) {
															let v2594 = (v2531 >> 3u);
															let v2595 = colliders_[v537];
															var v2596 = 0u;
															var v2597 = v2522;
															var v2598 = v2521;
															var v2599 = bool();
															var v2600 = f32();
															loop {
																let v2601 = v2596;
																let v2602 = v2597;
																let v2603 = v2598;
																let v2604 = ((v2601 + v2594) * 3u);
																let v2605 = v2595.z + v2604;
																let v2606 = pool_[v2605 * 4u];
																let v2607 = bitcast<f32>(v2606);
																let v2608 = pool_[v2605 * 4u + 1u];
																let v2609 = bitcast<f32>(v2608);
																let v2610 = pool_[v2605 * 4u + 2u];
																let v2611 = bitcast<f32>(v2610);
																let v2612 = pool_[v2605 * 4u + 4u];
																let v2613 = bitcast<f32>(v2612);
																let v2614 = pool_[v2605 * 4u + 5u];
																let v2615 = bitcast<f32>(v2614);
																let v2616 = pool_[v2605 * 4u + 6u];
																let v2617 = bitcast<f32>(v2616);
																let v2618 = pool_[v2605 * 4u + 8u];
																let v2619 = bitcast<f32>(v2618);
																let v2620 = pool_[v2605 * 4u + 9u];
																let v2621 = bitcast<f32>(v2620);
																let v2622 = pool_[v2605 * 4u + 10u];
																let v2623 = bitcast<f32>(v2622);
																var v2624 = v2607;
																var v2625 = v2609;
																var v2626 = v2611;
																var v2627 = v2613;
																var v2628 = v2615;
																var v2629 = v2617;
																var v2630 = v2619;
																var v2631 = v2621;
																var v2632 = v2623;
																if v2023 {
																	let v2633 = colliders_[v537 + 2u];
																	let v2634 = v2633.x + v2604;
																	let v2635 = pool_[v2634 * 4u];
																	let v2636 = pool_[v2634 * 4u + 1u];
																	let v2637 = pool_[v2634 * 4u + 2u];
																	let v2638 = pool_[v2634 * 4u + 4u];
																	let v2639 = pool_[v2634 * 4u + 5u];
																	let v2640 = pool_[v2634 * 4u + 6u];
																	let v2641 = pool_[v2634 * 4u + 8u];
																	let v2642 = pool_[v2634 * 4u + 9u];
																	let v2643 = pool_[v2634 * 4u + 10u];
																	v2624 = (v2607 - (v1985 * bitcast<f32>(v2635)));
																	v2625 = (v2609 - (v1985 * bitcast<f32>(v2636)));
																	v2626 = (v2611 - (v1985 * bitcast<f32>(v2637)));
																	v2627 = (v2613 - (v1985 * bitcast<f32>(v2638)));
																	v2628 = (v2615 - (v1985 * bitcast<f32>(v2639)));
																	v2629 = (v2617 - (v1985 * bitcast<f32>(v2640)));
																	v2630 = (v2619 - (v1985 * bitcast<f32>(v2641)));
																	v2631 = (v2621 - (v1985 * bitcast<f32>(v2642)));
																	v2632 = (v2623 - (v1985 * bitcast<f32>(v2643)));
																}
																let v2644 = (v2624 - v2504);
																let v2645 = (v2625 - v2505);
																let v2646 = (v2626 - v2506);
																let v2647 = (v2627 - v2504);
																let v2648 = (v2628 - v2505);
																let v2649 = (v2629 - v2506);
																let v2650 = (v2630 - v2504);
																let v2651 = (v2631 - v2505);
																let v2652 = (v2632 - v2506);
																let v2653 = (v1972 * max(max(min(min(v2644, v2647), v2650), (0f - max(max(v2644, v2647), v2650))), 0f));
																let v2654 = (v1973 * max(max(min(min(v2645, v2648), v2651), (0f - max(max(v2645, v2648), v2651))), 0f));
																let v2655 = (v1975 * max(max(min(min(v2646, v2649), v2652), (0f - max(max(v2646, v2649), v2652))), 0f));
																var v2656 = v2603;
																var v2657 = v2602;
																if (!((((v2653 * v2653) + (v2654 * v2654)) + (v2655 * v2655)) >= v2602)) {
																	let v2658 = (((v1949 * v2644) + (v1952 * v2645)) + (v1956 * v2646));
																	let v2659 = (((v1950 * v2644) + (v1954 * v2645)) + (v1957 * v2646));
																	let v2660 = (((v1951 * v2644) + (v1955 * v2645)) + (v1959 * v2646));
																	let v2661 = (((v1949 * v2647) + (v1952 * v2648)) + (v1956 * v2649));
																	let v2662 = (((v1950 * v2647) + (v1954 * v2648)) + (v1957 * v2649));
																	let v2663 = (((v1951 * v2647) + (v1955 * v2648)) + (v1959 * v2649));
																	let v2664 = (((v1949 * v2650) + (v1952 * v2651)) + (v1956 * v2652));
																	let v2665 = (((v1950 * v2650) + (v1954 * v2651)) + (v1957 * v2652));
																	let v2666 = (((v1951 * v2650) + (v1955 * v2651)) + (v1959 * v2652));
																	let v2667 = (v2661 - v2658);
																	let v2668 = (v2662 - v2659);
																	let v2669 = (v2663 - v2660);
																	let v2670 = (v2664 - v2661);
																	let v2671 = (v2665 - v2662);
																	let v2672 = (v2666 - v2663);
																	let v2673 = (v2658 - v2664);
																	let v2674 = (v2659 - v2665);
																	let v2675 = (v2660 - v2666);
																	let v2676 = ((v2668 * v2672) - (v2669 * v2671));
																	let v2677 = ((v2669 * v2670) - (v2667 * v2672));
																	let v2678 = ((v2667 * v2671) - (v2668 * v2670));
																	let v2679 = inverseSqrt((((v2678 * v2678) + ((v2676 * v2676) + (v2677 * v2677))) + 1e-30f));
																	let v2680 = (v2676 * v2679);
																	let v2681 = (v2677 * v2679);
																	let v2682 = (v2678 * v2679);
																	let v2683 = ((v2660 * v2682) + ((v2658 * v2680) + (v2659 * v2681)));
																	let v2684 = (-v2683);
																	var v2685 = v2602;
																	var v2686 = v2603;
																	if (!((v2683 * v2683) >= v2602)) {
																		let v2687 = ((((((v2658 * v2668) - (v2659 * v2667)) * v2682) + ((((v2659 * v2669) - (v2660 * v2668)) * v2680) + (((v2660 * v2667) - (v2658 * v2669)) * v2681))) > 0f) & (((((v2661 * v2671) - (v2662 * v2670)) * v2682) + ((((v2662 * v2672) - (v2663 * v2671)) * v2680) + (((v2663 * v2670) - (v2661 * v2672)) * v2681))) > 0f));
																		let v2688 = ((((((v2664 * v2674) - (v2665 * v2673)) * v2682) + ((((v2665 * v2675) - (v2666 * v2674)) * v2680) + (((v2666 * v2673) - (v2664 * v2675)) * v2681))) > 0f) & v2687);
																		var v2689 = f32();
																		var v2690 = f32();
																		var v2691 = f32();
																		var v2692 = false;
																		var v2693 = true;
																		if (!v2688) {
																			let v2694 = min(max(((-((v2660 * v2669) + ((v2658 * v2667) + (v2659 * v2668)))) / (((v2669 * v2669) + ((v2667 * v2667) + (v2668 * v2668))) + 1e-36f)), 0f), 1f);
																			let v2695 = (v2658 + (v2667 * v2694));
																			let v2696 = (v2659 + (v2668 * v2694));
																			let v2697 = (v2660 + (v2669 * v2694));
																			let v2698 = min(max(((-((v2663 * v2672) + ((v2661 * v2670) + (v2662 * v2671)))) / (((v2672 * v2672) + ((v2670 * v2670) + (v2671 * v2671))) + 1e-36f)), 0f), 1f);
																			let v2699 = (v2661 + (v2670 * v2698));
																			let v2700 = (v2662 + (v2671 * v2698));
																			let v2701 = (v2663 + (v2672 * v2698));
																			let v2702 = (((v2697 * v2697) + ((v2695 * v2695) + (v2696 * v2696))) < ((v2701 * v2701) + ((v2699 * v2699) + (v2700 * v2700))));
																			let v2703 = select(v2699, v2695, v2702);
																			let v2704 = select(v2700, v2696, v2702);
																			let v2705 = select(v2701, v2697, v2702);
																			let v2706 = min(max(((-((v2666 * v2675) + ((v2664 * v2673) + (v2665 * v2674)))) / (((v2675 * v2675) + ((v2673 * v2673) + (v2674 * v2674))) + 1e-36f)), 0f), 1f);
																			let v2707 = (v2664 + (v2673 * v2706));
																			let v2708 = (v2665 + (v2674 * v2706));
																			let v2709 = (v2666 + (v2675 * v2706));
																			let v2710 = (((v2705 * v2705) + ((v2703 * v2703) + (v2704 * v2704))) < ((v2709 * v2709) + ((v2707 * v2707) + (v2708 * v2708))));
																			let v2711 = select(v2707, v2703, v2710);
																			let v2712 = select(v2708, v2704, v2710);
																			let v2713 = select(v2709, v2705, v2710);
																			v2689 = (-v2713);
																			v2690 = (-v2712);
																			v2691 = (-v2711);
																			v2692 = (((v2713 * v2713) + ((v2711 * v2711) + (v2712 * v2712))) < v2602);
																			v2693 = false;
																		}
																		var v2714 = v2689;
																		var v2715 = v2690;
																		var v2716 = v2691;
																		var v2717 = v2692;
																		if v2693 {
																			v2714 = (v2682 * v2684);
																			v2715 = (v2681 * v2684);
																			v2716 = (v2680 * v2684);
																			v2717 = true;
																		}
																		var v2718 = v2602;
																		var v2719 = v2603;
																		if v2717 {
																			v2718 = (((v2716 * v2716) + (v2715 * v2715)) + (v2714 * v2714));
																			v2719 = true;
																		}
																		v2685 = v2718;
																		v2686 = v2719;
																	}
																	v2656 = v2686;
																	v2657 = v2685;
																}
																let v2720 = (v2601 + 1u);
																if (v2720 == v2535) {
																	v2599 = v2656;
																	v2600 = v2657;
																	break;
																}
																else {
																	v2596 = v2720;
																	v2597 = v2657;
																	v2598 = v2656;
																	continue;
																}
															}
															v2591 = true;
															v2592 = v2600;
															v2593 = v2599;
														}
														v2587 = v2593;
														v2588 = v2592;
														v2589 = v2591;
														v2590 = v2532;
													}
													var v2721 = u32();
													var v2722 = u32();
													var v2723 = f32();
													var v2724 = true;
													if (v2533 != 0u) {
														let v2725 = (v2533 + 4294967295u);
														let v2726 = stack[v2725 * 2u];
														let v2727 = stack[v2725 * 2u + 1u];
														v2721 = v2725;
														v2722 = v2726;
														v2723 = bitcast<f32>(v2727);
														v2724 = false;
													}
													if v2724 {
														v2517 = v2587;
														v2518 = v2588;
														v2519 = v2589;
														v2520 = v2590;
														break;
													}
													else {
														v2510 = v2587;
														v2511 = v2588;
														v2512 = v2589;
														v2513 = v2723;
														v2514 = v2722;
														v2515 = v2590;
														v2516 = v2721;
														continue;
													}
												}
												v2497 = (!(select(select(max(sqrt(v2520), v2503), v2503, v2519), sqrt(v2518), v2517) < v2503));
											}
											var v2728 = v1947;
											if v2497 {
												var v2729 = u32();
												var v2730 = u32();
												var v2731 = f32();
												var v2732 = f32();
												var v2733 = f32();
												var v2734 = f32();
												var v2735 = f32();
												var v2736 = f32();
												var v2737 = f32();
												var v2738 = u32();
												var v2739 = false;
												var v2740 = true;
												if v17 {
													let v2741 = colliders_[v537 + 19u];
													let v2742 = bitcast<f32>(v2741.z);
													let v2743 = bitcast<f32>(v2741.w);
													let v2744 = colliders_[v537 + 20u];
													let v2745 = bitcast<f32>(v2744.x);
													let v2746 = bitcast<f32>(v2744.y);
													let v2747 = bitcast<f32>(v2744.z);
													let v2748 = bitcast<f32>(v2744.w);
													let v2749 = colliders_[v537 + 21u];
													let v2750 = bitcast<f32>(v2749.x);
													let v2751 = bitcast<f32>(v2749.y);
													let v2752 = bitcast<f32>(v2749.z);
													let v2753 = (((v2487 * v2742) + (v2488 * v2746)) + (v2489 * v2750));
													let v2754 = (((v2487 * v2743) + (v2488 * v2747)) + (v2489 * v2751));
													let v2755 = (((v2487 * v2745) + (v2488 * v2748)) + (v2489 * v2752));
													let v2756 = (((v2742 * 0f) + (v2746 * 0f)) + (v2750 * 0f));
													let v2757 = (((v2743 * 0f) + (v2747 * 0f)) + (v2751 * 0f));
													let v2758 = (((v2745 * 0f) + (v2748 * 0f)) + (v2752 * 0f));
													let v2759 = ((v2052 << 12u) | v536);
													var v2760 = 0u;
													var v2761 = true;
													if (v1947 != 0u) {
														let v2762 = (v2485 * v2753);
														let v2763 = (v2485 * v2754);
														let v2764 = (v2485 * v2755);
														var v2765 = 0u;
														var v2766 = bool();
														var v2767 = u32();
														loop {
															let v2768 = v2765;
															let v2769 = v2768 * 2u;
															let v2770 = stack[v2769 * 4u + 67u];
															let v2771 = bitcast<f32>(v2770);
															var v2772 = u32();
															var v2773 = true;
															var v2774 = v2768;
															var v2775 = true;
															if (v2771 <= v2485) {
																let v2776 = stack[v2769 * 4u + 64u];
																let v2777 = stack[v2769 * 4u + 65u];
																let v2778 = stack[v2769 * 4u + 66u];
																var v2779 = u32();
																var v2780 = false;
																var v2781 = true;
																if (!((v2771 - ((v2764 * bitcast<f32>(v2778)) + ((v2762 * bitcast<f32>(v2776)) + (v2763 * bitcast<f32>(v2777))))) <= (abs(v2771) * 0.3f))) {
																	let v2782 = (v2768 + 1u);
																	v2779 = v2782;
																	v2780 = true;
																	v2781 = (v2782 == v1947);
																}
																v2772 = v2779;
																v2773 = v2780;
																v2774 = v1947;
																v2775 = v2781;
															}
															if v2775 {
																v2766 = v2773;
																v2767 = v2774;
																break;
															}
															else {
																v2765 = v2772;
																continue;
															}
														}
														v2760 = v2767;
														v2761 = v2766;
													}
													var v2783 = v1947;
													var v2784 = u32();
													var v2785 = f32();
													var v2786 = f32();
													var v2787 = f32();
													var v2788 = f32();
													var v2789 = f32();
													var v2790 = f32();
													var v2791 = f32();
													var v2792 = u32();
													var v2793 = false;
													if v2761 {
														var v2794 = v2760;
														var v2795 = v2759;
														var v2796 = v2758;
														var v2797 = v2757;
														var v2798 = v2756;
														var v2799 = v2485;
														var v2800 = v2755;
														var v2801 = v2754;
														var v2802 = v2753;
														if (v2760 < v1947) {
															let v2803 = (abs(v2485) * 0.3f);
															var v2804 = v2760;
															var v2805 = v2760;
															var v2806 = v2759;
															var v2807 = v2758;
															var v2808 = v2757;
															var v2809 = v2756;
															var v2810 = v2485;
															var v2811 = v2755;
															var v2812 = v2754;
															var v2813 = v2753;
															var v2814 = f32();
															var v2815 = f32();
															var v2816 = f32();
															var v2817 = f32();
															var v2818 = f32();
															var v2819 = f32();
															var v2820 = f32();
															var v2821 = u32();
															var v2822 = u32();
															loop {
																let v2823 = v2804;
																let v2824 = v2805;
																let v2825 = v2806;
																let v2826 = v2807;
																let v2827 = v2808;
																let v2828 = v2809;
																let v2829 = v2810;
																let v2830 = v2811;
																let v2831 = v2812;
																let v2832 = v2813;
																let v2833 = v2823 * 2u;
																let v2834 = stack[v2833 * 4u + 64u];
																let v2835 = bitcast<f32>(v2834);
																let v2836 = stack[v2833 * 4u + 65u];
																let v2837 = bitcast<f32>(v2836);
																let v2838 = stack[v2833 * 4u + 66u];
																let v2839 = bitcast<f32>(v2838);
																let v2840 = stack[v2833 * 4u + 67u];
																let v2841 = bitcast<f32>(v2840);
																var v2842 = v2832;
																var v2843 = v2831;
																var v2844 = v2830;
																var v2845 = v2829;
																var v2846 = v2828;
																var v2847 = v2827;
																var v2848 = v2826;
																var v2849 = v2825;
																var v2850 = v2824;
																if (!((v2485 - ((v2755 * (v2839 * v2841)) + ((v2753 * (v2835 * v2841)) + (v2754 * (v2837 * v2841))))) <= v2803)) {
																	let v2851 = stack[v2833 * 4u + 71u];
																	let v2852 = stack[v2833 * 4u + 70u];
																	let v2853 = stack[v2833 * 4u + 69u];
																	let v2854 = stack[v2833 * 4u + 68u];
																	let v2855 = v2824 * 2u;
																	stack[v2855 * 4u + 64u] = bitcast<u32>(v2832);
																	stack[v2855 * 4u + 65u] = bitcast<u32>(v2831);
																	stack[v2855 * 4u + 66u] = bitcast<u32>(v2830);
																	stack[v2855 * 4u + 67u] = bitcast<u32>(v2829);
																	stack[v2855 * 4u + 68u] = bitcast<u32>(v2828);
																	stack[v2855 * 4u + 69u] = bitcast<u32>(v2827);
																	stack[v2855 * 4u + 70u] = bitcast<u32>(v2826);
																	stack[v2855 * 4u + 71u] = v2825;
																	v2842 = v2835;
																	v2843 = v2837;
																	v2844 = v2839;
																	v2845 = v2841;
																	v2846 = bitcast<f32>(v2854);
																	v2847 = bitcast<f32>(v2853);
																	v2848 = bitcast<f32>(v2852);
																	v2849 = v2851;
																	v2850 = (v2824 + 1u);
																}
																let v2856 = (v2823 + 1u);
																if (v2856 == v1947) {
																	v2814 = v2842;
																	v2815 = v2843;
																	v2816 = v2844;
																	v2817 = v2845;
																	v2818 = v2846;
																	v2819 = v2847;
																	v2820 = v2848;
																	v2821 = v2849;
																	v2822 = v2850;
																	break;
																}
																else {
																	v2804 = v2856;
																	v2805 = v2850;
																	v2806 = v2849;
																	v2807 = v2848;
																	v2808 = v2847;
																	v2809 = v2846;
																	v2810 = v2845;
																	v2811 = v2844;
																	v2812 = v2843;
																	v2813 = v2842;
																	continue;
																}
															}
															v2794 = v2822;
															v2795 = v2821;
															v2796 = v2820;
															v2797 = v2819;
															v2798 = v2818;
															v2799 = v2817;
															v2800 = v2816;
															v2801 = v2815;
															v2802 = v2814;
														}
														v2783 = v2794;
														v2784 = v2795;
														v2785 = v2796;
														v2786 = v2797;
														v2787 = v2798;
														v2788 = v2799;
														v2789 = v2800;
														v2790 = v2801;
														v2791 = v2802;
														v2792 = v2794;
														v2793 = (v2794 < 4u);
													}
													v2729 = v2783;
													v2730 = v2784;
													v2731 = v2785;
													v2732 = v2786;
													v2733 = v2787;
													v2734 = v2788;
													v2735 = v2789;
													v2736 = v2790;
													v2737 = v2791;
													v2738 = v2792;
													v2739 = v2793;
													v2740 = false;
												}
												var v2857 = v2729;
												var v2858 = v2730;
												var v2859 = v2731;
												var v2860 = v2732;
												var v2861 = v2733;
												var v2862 = v2734;
												var v2863 = v2735;
												var v2864 = v2736;
												var v2865 = v2737;
												var v2866 = v2738;
												var v2867 = v2739;
												if v2740 {
													let v2868 = colliders_[v537 + 1u];
													let v2869 = (v2052 * 3u);
													let v2870 = v2868.x * 4u + v2869;
													let v2871 = pool_[v2870];
													let v2872 = pool_[v2870 + 1u];
													let v2873 = pool_[v2870 + 2u];
													let v2874 = ((v2872 | v2871) | v2873);
													var v2875 = v2489;
													var v2876 = v2488;
													var v2877 = v2487;
													var v2878 = v2485;
													if ((v2874 & 1073741823u) != 0u) {
														let v2879 = colliders_[v537];
														let v2880 = (v584 - (v2485 * v2489));
														let v2881 = (v583 - (v2485 * v2488));
														let v2882 = (v582 - (v2485 * v2487));
														let v2883 = v2879.z + v2869;
														let v2884 = pool_[v2883 * 4u];
														let v2885 = bitcast<f32>(v2884);
														let v2886 = pool_[v2883 * 4u + 1u];
														let v2887 = bitcast<f32>(v2886);
														let v2888 = pool_[v2883 * 4u + 2u];
														let v2889 = bitcast<f32>(v2888);
														let v2890 = ((((v1949 * v2885) + (v1952 * v2887)) + (v1956 * v2889)) - v2882);
														let v2891 = ((((v1950 * v2885) + (v1954 * v2887)) + (v1957 * v2889)) - v2881);
														let v2892 = ((((v1951 * v2885) + (v1955 * v2887)) + (v1959 * v2889)) - v2880);
														stack[0u] = bitcast<u32>(v2890);
														stack[1u] = bitcast<u32>(v2891);
														stack[2u] = bitcast<u32>(v2892);
														let v2893 = pool_[v2883 * 4u + 4u];
														let v2894 = bitcast<f32>(v2893);
														let v2895 = pool_[v2883 * 4u + 5u];
														let v2896 = bitcast<f32>(v2895);
														let v2897 = pool_[v2883 * 4u + 6u];
														let v2898 = bitcast<f32>(v2897);
														let v2899 = ((((v1949 * v2894) + (v1952 * v2896)) + (v1956 * v2898)) - v2882);
														let v2900 = ((((v1950 * v2894) + (v1954 * v2896)) + (v1957 * v2898)) - v2881);
														let v2901 = ((((v1951 * v2894) + (v1955 * v2896)) + (v1959 * v2898)) - v2880);
														stack[3u] = bitcast<u32>(v2899);
														stack[4u] = bitcast<u32>(v2900);
														stack[5u] = bitcast<u32>(v2901);
														let v2902 = pool_[v2883 * 4u + 8u];
														let v2903 = bitcast<f32>(v2902);
														let v2904 = pool_[v2883 * 4u + 9u];
														let v2905 = bitcast<f32>(v2904);
														let v2906 = pool_[v2883 * 4u + 10u];
														let v2907 = bitcast<f32>(v2906);
														let v2908 = ((((v1949 * v2903) + (v1952 * v2905)) + (v1956 * v2907)) - v2882);
														let v2909 = ((((v1950 * v2903) + (v1954 * v2905)) + (v1957 * v2907)) - v2881);
														let v2910 = ((((v1951 * v2903) + (v1955 * v2905)) + (v1959 * v2907)) - v2880);
														stack[6u] = bitcast<u32>(v2908);
														stack[7u] = bitcast<u32>(v2909);
														stack[8u] = bitcast<u32>(v2910);
														let v2911 = (v2899 - v2890);
														let v2912 = (v2900 - v2891);
														let v2913 = (v2901 - v2892);
														let v2914 = (v2908 - v2890);
														let v2915 = (v2909 - v2891);
														let v2916 = (v2910 - v2892);
														let v2917 = ((v2912 * v2916) - (v2913 * v2915));
														let v2918 = ((v2913 * v2914) - (v2911 * v2916));
														let v2919 = ((v2911 * v2915) - (v2912 * v2914));
														var v2920 = 1f;
														if v2051 {
															let v2921 = inverseSqrt((((v2919 * v2919) + ((v2917 * v2917) + (v2918 * v2918))) + 1e-30f));
															v2920 = ((v2489 * (v2919 * v2921)) + ((v2487 * (v2917 * v2921)) + (v2488 * (v2918 * v2921))));
														}
														var v2922 = v2487;
														var v2923 = v2488;
														var v2924 = v2489;
														if v2051 {
															let v2925 = inverseSqrt((((v2919 * v2919) + ((v2917 * v2917) + (v2918 * v2918))) + 1e-30f));
															let v2926 = select(1f, (-1f), (v2920 < 0f));
															v2922 = (v2926 * (v2917 * v2925));
															v2923 = (v2926 * (v2918 * v2925));
															v2924 = (v2926 * (v2919 * v2925));
														}
														let v2927 = (((v1949 * v2922) + (v1950 * v2923)) + (v1951 * v2924));
														let v2928 = (((v1952 * v2922) + (v1954 * v2923)) + (v1955 * v2924));
														let v2929 = (((v1956 * v2922) + (v1957 * v2923)) + (v1959 * v2924));
														let v2930 = (v2894 - v2885);
														let v2931 = (v2896 - v2887);
														let v2932 = (v2898 - v2889);
														let v2933 = (v2903 - v2885);
														let v2934 = (v2905 - v2887);
														let v2935 = (v2907 - v2889);
														let v2936 = sqrt(((v2929 * v2929) + ((v2927 * v2927) + (v2928 * v2928))));
														let v2937 = select(v2936, (-v2936), (((((v2930 * v2934) - (v2931 * v2933)) * v2929) + ((((v2931 * v2935) - (v2932 * v2934)) * v2927) + (((v2932 * v2933) - (v2930 * v2935)) * v2928))) < 0f));
														let v2938 = (v2937 * 0.001953125f);
														let v2939 = (1f / (((v2917 * v2922) + (v2918 * v2923)) + (v2919 * v2924)));
														let v2940 = min(min(v1972, v1973), v1975);
														let v2941 = max(max((((v1949 * v1949) + (v1950 * v1950)) + (v1951 * v1951)), (((v1952 * v1952) + (v1954 * v1954)) + (v1955 * v1955))), (((v1956 * v1956) + (v1957 * v1957)) + (v1959 * v1959)));
														let v2942 = ((!(v2940 == 0f)) & ((v2940 * v2940) > (v2941 * 0.6f)));
														var v2943 = 0u;
														var v2944 = f32();
														var v2945 = f32();
														var v2946 = f32();
														var v2947 = f32();
														var v2948 = f32();
														var v2949 = f32();
														var v2950 = f32();
														var v2951 = f32();
														var v2952 = u32();
														loop {
															let v2953 = v2943;
															let v2954 = v2944;
															let v2955 = v2945;
															let v2956 = v2946;
															let v2957 = v2947;
															var v2958 = u32();
															var v2959 = v2957;
															var v2960 = v2956;
															var v2961 = v2955;
															var v2962 = v2954;
															var v2963 = true;
															if (v2953 != 3u) {
																let v2964 = (v2953 + 1u);
																let v2965 = v2870 + v2953;
																let v2966 = pool_[v2965];
																let v2967 = f32(i32(u32(i32((v2966 << 22u)) >> 22u)));
																let v2968 = f32(i32(u32(i32((v2966 << 12u)) >> 22u)));
																let v2969 = f32(i32(u32(i32((v2966 << 2u)) >> 22u)));
																let v2970 = (v2938 * ((v1963 * v2969) + ((v1961 * v2967) + (v1962 * v2968))));
																let v2971 = (v2938 * ((v1967 * v2969) + ((v1965 * v2967) + (v1966 * v2968))));
																let v2972 = (v2938 * ((v1971 * v2969) + ((v1968 * v2967) + (v1970 * v2968))));
																let v2973 = v2953 * 3u;
																stack[v2973 + 9u] = bitcast<u32>(v2970);
																stack[v2973 + 10u] = bitcast<u32>(v2971);
																stack[v2973 + 11u] = bitcast<u32>(v2972);
																let v2974 = select(v2942, true, (!(((v2972 * v2972) + ((v2970 * v2970) + (v2971 * v2971))) > 0.09f)));
																let v2975 = (!v2974);
																var v2976 = v2485;
																var v2977 = v2487;
																var v2978 = v2488;
																var v2979 = v2489;
																if v2974 {
																	let v2980 = ((v2953 + 2u) % 3u) * 3u;
																	let v2981 = stack[v2980];
																	let v2982 = stack[v2980 + 1u];
																	let v2983 = stack[v2980 + 2u];
																	let v2984 = select(v2964, 0u, (v2964 == 3u)) * 3u;
																	let v2985 = stack[v2984];
																	let v2986 = bitcast<f32>(v2985);
																	let v2987 = stack[v2984 + 1u];
																	let v2988 = bitcast<f32>(v2987);
																	let v2989 = stack[v2984 + 2u];
																	let v2990 = bitcast<f32>(v2989);
																	let v2991 = (bitcast<f32>(v2981) - v2986);
																	let v2992 = (bitcast<f32>(v2982) - v2988);
																	let v2993 = (bitcast<f32>(v2983) - v2990);
																	let v2994 = (v2939 * ((v2923 * v2993) - (v2924 * v2992)));
																	let v2995 = (v2939 * ((v2924 * v2991) - (v2922 * v2993)));
																	let v2996 = (v2939 * ((v2922 * v2992) - (v2923 * v2991)));
																	let v2997 = v2953 * 3u;
																	stack[v2997 + 18u] = bitcast<u32>(v2994);
																	stack[v2997 + 19u] = bitcast<u32>(v2995);
																	stack[v2997 + 20u] = bitcast<u32>(v2996);
																	local1[v2953] = bitcast<u32>((-((v2990 * v2996) + ((v2986 * v2994) + (v2988 * v2995)))));
																	v2976 = v2954;
																	v2977 = v2955;
																	v2978 = v2956;
																	v2979 = v2957;
																}
																v2958 = v2964;
																v2959 = v2979;
																v2960 = v2978;
																v2961 = v2977;
																v2962 = v2976;
																v2963 = v2975;
															}
															if v2963 {
																v2948 = v2959;
																v2949 = v2960;
																v2950 = v2961;
																v2951 = v2962;
																v2952 = v2953;
																break;
															}
															else {
																v2943 = v2958;
																v2944 = v2962;
																v2945 = v2961;
																v2946 = v2960;
																v2947 = v2959;
																continue;
															}
														}
														var v2998 = v2948;
														var v2999 = v2949;
														var v3000 = v2950;
														var v3001 = v2951;
														if (v2952 > 2u) {
															var v3002 = 0u;
															var v3003 = 0f;
															var v3004 = 0f;
															var v3005 = 0f;
															var v3006 = 0f;
															var v3007 = f32();
															var v3008 = f32();
															var v3009 = f32();
															var v3010 = f32();
															loop {
																let v3011 = v3002;
																let v3012 = v3003;
																let v3013 = v3004;
																let v3014 = v3005;
																let v3015 = v3006;
																let v3016 = (v3011 + 1u);
																let v3017 = (v3016 == 3u);
																let v3018 = select(v3016, 0u, v3017);
																let v3019 = v3011 * 3u;
																let v3020 = stack[v3019];
																let v3021 = stack[v3019 + 1u];
																let v3022 = stack[v3019 + 2u];
																let v3023 = v3018 * 3u;
																let v3024 = stack[v3023];
																let v3025 = stack[v3023 + 1u];
																let v3026 = stack[v3023 + 2u];
																let v3027 = (bitcast<f32>(v3020) - bitcast<f32>(v3024));
																let v3028 = (bitcast<f32>(v3021) - bitcast<f32>(v3025));
																let v3029 = (bitcast<f32>(v3022) - bitcast<f32>(v3026));
																let v3030 = v3011 * 3u;
																let v3031 = stack[v3030 + 9u];
																let v3032 = stack[v3030 + 10u];
																let v3033 = stack[v3030 + 11u];
																let v3034 = v3018 * 3u;
																let v3035 = stack[v3034 + 9u];
																let v3036 = stack[v3034 + 10u];
																let v3037 = stack[v3034 + 11u];
																let v3038 = (((v3027 * (bitcast<f32>(v3031) - bitcast<f32>(v3035))) + (v3028 * (bitcast<f32>(v3032) - bitcast<f32>(v3036)))) + (v3029 * (bitcast<f32>(v3033) - bitcast<f32>(v3037))));
																let v3039 = ((v3038 * 0.5f) * min(max((4f - ((abs(v3038) * 4f) / (sqrt((((v3027 * v3027) + (v3028 * v3028)) + (v3029 * v3029))) * 0.7f))), 0f), 1f));
																let v3040 = local1[v3011];
																let v3041 = bitcast<f32>(v3040);
																let v3042 = local1[v3018];
																let v3043 = bitcast<f32>(v3042);
																let v3044 = (v3012 + ((v3041 * v3043) * v3039));
																let v3045 = v3011 * 3u;
																let v3046 = stack[v3045 + 18u];
																let v3047 = stack[v3045 + 19u];
																let v3048 = stack[v3045 + 20u];
																let v3049 = v3018 * 3u;
																let v3050 = stack[v3049 + 18u];
																let v3051 = stack[v3049 + 19u];
																let v3052 = stack[v3049 + 20u];
																let v3053 = (v3013 + (((v3043 * bitcast<f32>(v3046)) + (v3041 * bitcast<f32>(v3050))) * v3039));
																let v3054 = (v3014 + (((v3043 * bitcast<f32>(v3047)) + (v3041 * bitcast<f32>(v3051))) * v3039));
																let v3055 = (v3015 + (((v3043 * bitcast<f32>(v3048)) + (v3041 * bitcast<f32>(v3052))) * v3039));
																if v3017 {
																	v3007 = v3044;
																	v3008 = v3053;
																	v3009 = v3054;
																	v3010 = v3055;
																	break;
																}
																else {
																	v3002 = v3016;
																	v3003 = v3044;
																	v3004 = v3053;
																	v3005 = v3054;
																	v3006 = v3055;
																	continue;
																}
															}
															var v3056 = v2489;
															var v3057 = v2488;
															var v3058 = v2487;
															var v3059 = v2485;
															if (!(v3007 >= 0f)) {
																let v3060 = min(max((((v3007 * 2f) / v41) + 2f), 0f), 1f);
																let v3061 = ((v2924 * v3010) + ((v2923 * v3009) + (v2922 * v3008)));
																let v3062 = (v2922 - ((v3008 - (v2922 * v3061)) * v3060));
																let v3063 = (v2923 - ((v3009 - (v2923 * v3061)) * v3060));
																let v3064 = (v2924 - ((v3010 - (v2924 * v3061)) * v3060));
																let v3065 = inverseSqrt((((v3064 * v3064) + ((v3062 * v3062) + (v3063 * v3063))) + 1e-30f));
																v3056 = (v3064 * v3065);
																v3057 = (v3063 * v3065);
																v3058 = (v3062 * v3065);
																v3059 = (v2485 + (abs(v2920) * min((-v3007), v41)));
															}
															v2998 = v3056;
															v2999 = v3057;
															v3000 = v3058;
															v3001 = v3059;
														}
														v2875 = v2998;
														v2876 = v2999;
														v2877 = v3000;
														v2878 = v3001;
													}
													var v3066 = u32();
													var v3067 = u32();
													var v3068 = f32();
													var v3069 = f32();
													var v3070 = f32();
													var v3071 = f32();
													var v3072 = f32();
													var v3073 = f32();
													var v3074 = f32();
													var v3075 = u32();
													var v3076 = v2739;
													var v3077 = true;
													if v2060 {
														let v3078 = colliders_[v537];
														let v3079 = v3078.z + v2869;
														let v3080 = ((v1951 * v2489) + ((v1949 * v2487) + (v1950 * v2488)));
														let v3081 = ((v1955 * v2489) + ((v1952 * v2487) + (v1954 * v2488)));
														let v3082 = ((v1959 * v2489) + ((v1956 * v2487) + (v1957 * v2488)));
														let v3083 = pool_[v3079 * 4u];
														let v3084 = bitcast<f32>(v3083);
														let v3085 = pool_[v3079 * 4u + 1u];
														let v3086 = bitcast<f32>(v3085);
														let v3087 = pool_[v3079 * 4u + 2u];
														let v3088 = bitcast<f32>(v3087);
														let v3089 = pool_[v3079 * 4u + 4u];
														let v3090 = pool_[v3079 * 4u + 5u];
														let v3091 = pool_[v3079 * 4u + 6u];
														let v3092 = (bitcast<f32>(v3089) - v3084);
														let v3093 = (bitcast<f32>(v3090) - v3086);
														let v3094 = (bitcast<f32>(v3091) - v3088);
														let v3095 = pool_[v3079 * 4u + 8u];
														let v3096 = pool_[v3079 * 4u + 9u];
														let v3097 = pool_[v3079 * 4u + 10u];
														let v3098 = (bitcast<f32>(v3095) - v3084);
														let v3099 = (bitcast<f32>(v3096) - v3086);
														let v3100 = (bitcast<f32>(v3097) - v3088);
														let v3101 = (((v3082 * ((v3092 * v3099) - (v3093 * v3098))) + ((v3080 * ((v3093 * v3100) - (v3094 * v3099))) + (v3081 * ((v3094 * v3098) - (v3092 * v3100))))) < 0f);
														var v3102 = 0f;
														var v3103 = 0u;
														var v3104 = f32();
														loop {
															let v3105 = v3102;
															let v3106 = v3103;
															let v3107 = (v3106 + v2869);
															let v3108 = (v3106 + 1u);
															let v3109 = (v3108 == 3u);
															let v3110 = (select(v3108, 0u, v3109) + v2869);
															let v3111 = v3078.z + v3110;
															let v3112 = pool_[v3111 * 4u];
															let v3113 = pool_[v3111 * 4u + 1u];
															let v3114 = pool_[v3111 * 4u + 2u];
															let v3115 = v3078.z + v3107;
															let v3116 = pool_[v3115 * 4u];
															let v3117 = pool_[v3115 * 4u + 1u];
															let v3118 = pool_[v3115 * 4u + 2u];
															let v3119 = (bitcast<f32>(v3112) - bitcast<f32>(v3116));
															let v3120 = (bitcast<f32>(v3113) - bitcast<f32>(v3117));
															let v3121 = (bitcast<f32>(v3114) - bitcast<f32>(v3118));
															let v3122 = v2868.x * 4u + v3107;
															let v3123 = pool_[v3122];
															let v3124 = v2868.x * 4u + v3110;
															let v3125 = pool_[v3124];
															let v3126 = ((v3119 * f32(i32((u32(i32((v3123 << 22u)) >> 22u) - u32(i32((v3125 << 22u)) >> 22u))))) + (v3120 * f32(i32((u32(i32((v3123 << 12u)) >> 22u) - u32(i32((v3125 << 12u)) >> 22u))))));
															let v3127 = ((v3121 * f32(i32((u32(i32((v3123 << 2u)) >> 22u) - u32(i32((v3125 << 2u)) >> 22u))))) + v3126);
															let v3128 = max(v3105, (select(v3127, (-v3127), v3101) / (((((v3119 * v3119) + (v3120 * v3120)) + (v3121 * v3121)) * 512f) + 1e-36f)));
															if v3109 {
																v3104 = v3128;
																break;
															}
															else {
																v3102 = v3128;
																v3103 = v3108;
																continue;
															}
														}
														let v3129 = colliders_[v537 + 25u];
														var v3130 = v1947;
														var v3131 = u32();
														var v3132 = f32();
														var v3133 = f32();
														var v3134 = f32();
														var v3135 = f32();
														var v3136 = f32();
														var v3137 = f32();
														var v3138 = f32();
														var v3139 = u32();
														var v3140 = v2739;
														if (!(bitcast<f32>(v3129.y) > 0f)) {
															let v3141 = (v3104 / sqrt(((v3082 * v3082) + ((v3080 * v3080) + (v3081 * v3081)))));
															let v3142 = select(0f, (-sqrt(v3141)), ((v38 * v3141) > 0.25f));
															let v3143 = (v2489 * v3142);
															let v3144 = (v2488 * v3142);
															let v3145 = (v2487 * v3142);
															let v3146 = colliders_[v537 + 26u];
															let v3147 = (v36 * bitcast<f32>(v3146.y));
															let v3148 = (v36 * bitcast<f32>(v3146.z));
															let v3149 = (v36 * bitcast<f32>(v3146.w));
															let v3150 = select((v3149 * 1e+06f), v3149, v37);
															let v3151 = (v2878 + (v38 * min((((((v3147 + v3148) + v3150) * 0.7853982f) / (((v3147 * v3150) + ((v3147 * v3148) + (v3148 * v3150))) + 1e-20f)) * 0.03f), 0.1f)));
															let v3152 = colliders_[v537 + 19u];
															let v3153 = bitcast<f32>(v3152.z);
															let v3154 = bitcast<f32>(v3152.w);
															let v3155 = colliders_[v537 + 20u];
															let v3156 = bitcast<f32>(v3155.x);
															let v3157 = bitcast<f32>(v3155.y);
															let v3158 = bitcast<f32>(v3155.z);
															let v3159 = bitcast<f32>(v3155.w);
															let v3160 = colliders_[v537 + 21u];
															let v3161 = bitcast<f32>(v3160.x);
															let v3162 = bitcast<f32>(v3160.y);
															let v3163 = bitcast<f32>(v3160.z);
															let v3164 = (((v2877 * v3153) + (v2876 * v3157)) + (v2875 * v3161));
															let v3165 = (((v2877 * v3154) + (v2876 * v3158)) + (v2875 * v3162));
															let v3166 = (((v2877 * v3156) + (v2876 * v3159)) + (v2875 * v3163));
															let v3167 = (((v3145 * v3153) + (v3144 * v3157)) + (v3143 * v3161));
															let v3168 = (((v3145 * v3154) + (v3144 * v3158)) + (v3143 * v3162));
															let v3169 = (((v3145 * v3156) + (v3144 * v3159)) + (v3143 * v3163));
															let v3170 = ((v2052 << 12u) | v536);
															var v3171 = 0u;
															var v3172 = true;
															if (v1947 != 0u) {
																let v3173 = (!((((v3167 * v3167) + (v3168 * v3168)) + (v3169 * v3169)) == 0f));
																let v3174 = (v3164 * v3151);
																let v3175 = (v3165 * v3151);
																let v3176 = (v3166 * v3151);
																var v3177 = 0u;
																var v3178 = bool();
																var v3179 = u32();
																loop {
																	let v3180 = v3177;
																	let v3181 = v3180 * 2u;
																	let v3182 = stack[v3181 * 4u + 67u];
																	let v3183 = bitcast<f32>(v3182);
																	var v3184 = u32();
																	var v3185 = true;
																	var v3186 = v3180;
																	var v3187 = true;
																	if (v3183 <= v3151) {
																		let v3188 = stack[v3181 * 4u + 64u];
																		let v3189 = bitcast<f32>(v3188);
																		let v3190 = stack[v3181 * 4u + 65u];
																		let v3191 = bitcast<f32>(v3190);
																		let v3192 = stack[v3181 * 4u + 66u];
																		let v3193 = bitcast<f32>(v3192);
																		let v3194 = (((v3164 * v3189) + (v3165 * v3191)) + (v3166 * v3193));
																		let v3195 = (v3194 > 0.42f);
																		var v3196 = false;
																		var v3197 = (!v3195);
																		if v3195 {
																			v3196 = true;
																			v3197 = (!((v3151 - v3183) < (v3183 * (1f - v3194))));
																		}
																		var v3198 = true;
																		var v3199 = v3196;
																		if v3197 {
																			var v3200 = bool();
																			var v3201 = false;
																			var v3202 = true;
																			if v3173 {
																				var v3203 = bool();
																				var v3204 = false;
																				if (!(v3194 > 0.48f)) {
																					v3203 = ((v3183 - ((v3176 * v3193) + ((v3174 * v3189) + (v3175 * v3191)))) <= (abs(v3183) * 0.3f));
																					v3204 = true;
																				}
																				v3200 = v3203;
																				v3201 = v3204;
																				v3202 = false;
																			}
																			var v3205 = v3200;
																			var v3206 = v3201;
																			if v3202 {
																				v3205 = (v3194 > 0.95f);
																				v3206 = true;
																			}
																			var v3207 = v3202;
																			var v3208 = false;
																			if v3206 {
																				v3207 = false;
																				v3208 = (!v3205);
																			}
																			v3198 = v3207;
																			v3199 = v3208;
																		}
																		var v3209 = u32();
																		var v3210 = v3198;
																		var v3211 = true;
																		if v3199 {
																			let v3212 = (v3180 + 1u);
																			v3209 = v3212;
																			v3210 = true;
																			v3211 = (v3212 == v1947);
																		}
																		v3184 = v3209;
																		v3185 = v3210;
																		v3186 = v1947;
																		v3187 = v3211;
																	}
																	if v3187 {
																		v3178 = v3185;
																		v3179 = v3186;
																		break;
																	}
																	else {
																		v3177 = v3184;
																		continue;
																	}
																}
																v3171 = v3179;
																v3172 = v3178;
															}
															var v3213 = v1947;
															var v3214 = u32();
															var v3215 = f32();
															var v3216 = f32();
															var v3217 = f32();
															var v3218 = f32();
															var v3219 = f32();
															var v3220 = f32();
															var v3221 = f32();
															var v3222 = u32();
															var v3223 = v2739;
															if v3172 {
																var v3224 = v3171;
																var v3225 = v3170;
																var v3226 = v3169;
																var v3227 = v3168;
																var v3228 = v3167;
																var v3229 = v3151;
																var v3230 = v3166;
																var v3231 = v3165;
																var v3232 = v3164;
																if (v3171 < v1947) {
																	let v3233 = (abs(v3151) * 0.3f);
																	var v3234 = v3171;
																	var v3235 = v3171;
																	var v3236 = v3170;
																	var v3237 = v3169;
																	var v3238 = v3168;
																	var v3239 = v3167;
																	var v3240 = v3151;
																	var v3241 = v3166;
																	var v3242 = v3165;
																	var v3243 = v3164;
																	var v3244 = f32();
																	var v3245 = f32();
																	var v3246 = f32();
																	var v3247 = f32();
																	var v3248 = f32();
																	var v3249 = f32();
																	var v3250 = f32();
																	var v3251 = u32();
																	var v3252 = u32();
																	loop {
																		let v3253 = v3234;
																		let v3254 = v3235;
																		let v3255 = v3236;
																		let v3256 = v3237;
																		let v3257 = v3238;
																		let v3258 = v3239;
																		let v3259 = v3240;
																		let v3260 = v3241;
																		let v3261 = v3242;
																		let v3262 = v3243;
																		let v3263 = v3253 * 2u;
																		let v3264 = stack[v3263 * 4u + 64u];
																		let v3265 = bitcast<f32>(v3264);
																		let v3266 = stack[v3263 * 4u + 65u];
																		let v3267 = bitcast<f32>(v3266);
																		let v3268 = stack[v3263 * 4u + 66u];
																		let v3269 = bitcast<f32>(v3268);
																		let v3270 = stack[v3263 * 4u + 67u];
																		let v3271 = bitcast<f32>(v3270);
																		let v3272 = stack[v3263 * 4u + 68u];
																		let v3273 = bitcast<f32>(v3272);
																		let v3274 = stack[v3263 * 4u + 69u];
																		let v3275 = bitcast<f32>(v3274);
																		let v3276 = stack[v3263 * 4u + 70u];
																		let v3277 = bitcast<f32>(v3276);
																		let v3278 = stack[v3263 * 4u + 71u];
																		let v3279 = (((v3164 * v3265) + (v3165 * v3267)) + (v3166 * v3269));
																		let v3280 = (v3279 > 0.42f);
																		var v3281 = false;
																		var v3282 = (!v3280);
																		if v3280 {
																			v3281 = true;
																			v3282 = (!((v3271 - v3151) < (v3151 * (1f - v3279))));
																		}
																		var v3283 = v3281;
																		if v3282 {
																			var v3284 = bool();
																			var v3285 = false;
																			var v3286 = true;
																			if (!((((v3273 * v3273) + (v3275 * v3275)) + (v3277 * v3277)) == 0f)) {
																				var v3287 = bool();
																				var v3288 = false;
																				if (!(v3279 > 0.48f)) {
																					v3287 = ((v3151 - ((v3166 * (v3269 * v3271)) + ((v3164 * (v3265 * v3271)) + (v3165 * (v3267 * v3271))))) <= v3233);
																					v3288 = true;
																				}
																				v3284 = v3287;
																				v3285 = v3288;
																				v3286 = false;
																			}
																			var v3289 = v3284;
																			var v3290 = v3285;
																			if v3286 {
																				v3289 = (v3279 > 0.95f);
																				v3290 = true;
																			}
																			var v3291 = false;
																			if v3290 {
																				v3291 = (!v3289);
																			}
																			v3283 = v3291;
																		}
																		var v3292 = v3262;
																		var v3293 = v3261;
																		var v3294 = v3260;
																		var v3295 = v3259;
																		var v3296 = v3258;
																		var v3297 = v3257;
																		var v3298 = v3256;
																		var v3299 = v3255;
																		var v3300 = v3254;
																		if v3283 {
																			let v3301 = v3254 * 2u;
																			stack[v3301 * 4u + 64u] = bitcast<u32>(v3262);
																			stack[v3301 * 4u + 65u] = bitcast<u32>(v3261);
																			stack[v3301 * 4u + 66u] = bitcast<u32>(v3260);
																			stack[v3301 * 4u + 67u] = bitcast<u32>(v3259);
																			stack[v3301 * 4u + 68u] = bitcast<u32>(v3258);
																			stack[v3301 * 4u + 69u] = bitcast<u32>(v3257);
																			stack[v3301 * 4u + 70u] = bitcast<u32>(v3256);
																			stack[v3301 * 4u + 71u] = v3255;
																			v3292 = v3265;
																			v3293 = v3267;
																			v3294 = v3269;
																			v3295 = v3271;
																			v3296 = v3273;
																			v3297 = v3275;
																			v3298 = v3277;
																			v3299 = v3278;
																			v3300 = (v3254 + 1u);
																		}
																		let v3302 = (v3253 + 1u);
																		if (v3302 == v1947) {
																			v3244 = v3292;
																			v3245 = v3293;
																			v3246 = v3294;
																			v3247 = v3295;
																			v3248 = v3296;
																			v3249 = v3297;
																			v3250 = v3298;
																			v3251 = v3299;
																			v3252 = v3300;
																			break;
																		}
																		else {
																			v3234 = v3302;
																			v3235 = v3300;
																			v3236 = v3299;
																			v3237 = v3298;
																			v3238 = v3297;
																			v3239 = v3296;
																			v3240 = v3295;
																			v3241 = v3294;
																			v3242 = v3293;
																			v3243 = v3292;
																			continue;
																		}
																	}
																	v3224 = v3252;
																	v3225 = v3251;
																	v3226 = v3250;
																	v3227 = v3249;
																	v3228 = v3248;
																	v3229 = v3247;
																	v3230 = v3246;
																	v3231 = v3245;
																	v3232 = v3244;
																}
																v3213 = v3224;
																v3214 = v3225;
																v3215 = v3226;
																v3216 = v3227;
																v3217 = v3228;
																v3218 = v3229;
																v3219 = v3230;
																v3220 = v3231;
																v3221 = v3232;
																v3222 = v3224;
																v3223 = (v3224 < 4u);
															}
															v3130 = v3213;
															v3131 = v3214;
															v3132 = v3215;
															v3133 = v3216;
															v3134 = v3217;
															v3135 = v3218;
															v3136 = v3219;
															v3137 = v3220;
															v3138 = v3221;
															v3139 = v3222;
															v3140 = v3223;
														}
														v3066 = v3130;
														v3067 = v3131;
														v3068 = v3132;
														v3069 = v3133;
														v3070 = v3134;
														v3071 = v3135;
														v3072 = v3136;
														v3073 = v3137;
														v3074 = v3138;
														v3075 = v3139;
														v3076 = v3140;
														v3077 = false;
													}
													var v3303 = v3066;
													var v3304 = v3067;
													var v3305 = v3068;
													var v3306 = v3069;
													var v3307 = v3070;
													var v3308 = v3071;
													var v3309 = v3072;
													var v3310 = v3073;
													var v3311 = v3074;
													var v3312 = v3075;
													var v3313 = v3076;
													if v3077 {
														let v3314 = colliders_[v537];
														var v3315 = f32();
														var v3316 = f32();
														var v3317 = f32();
														var v3318 = f32();
														var v3319 = f32();
														var v3320 = f32();
														var v3321 = f32();
														var v3322 = f32();
														var v3323 = f32();
														var v3324 = f32();
														var v3325 = f32();
														var v3326 = f32();
														var v3327 = f32();
														var v3328 = true;
														if ((v2874 & 1073741824u) != 0u) {
															let v3329 = (v2485 * v2487);
															let v3330 = (v2485 * v2488);
															let v3331 = (v2485 * v2489);
															let v3332 = v3314.z + v2869;
															let v3333 = pool_[v3332 * 4u];
															let v3334 = bitcast<f32>(v3333);
															let v3335 = pool_[v3332 * 4u + 1u];
															let v3336 = bitcast<f32>(v3335);
															let v3337 = pool_[v3332 * 4u + 2u];
															let v3338 = bitcast<f32>(v3337);
															let v3339 = pool_[v3332 * 4u + 4u];
															let v3340 = bitcast<f32>(v3339);
															let v3341 = pool_[v3332 * 4u + 5u];
															let v3342 = bitcast<f32>(v3341);
															let v3343 = pool_[v3332 * 4u + 6u];
															let v3344 = bitcast<f32>(v3343);
															let v3345 = pool_[v3332 * 4u + 8u];
															let v3346 = bitcast<f32>(v3345);
															let v3347 = pool_[v3332 * 4u + 9u];
															let v3348 = bitcast<f32>(v3347);
															let v3349 = pool_[v3332 * 4u + 10u];
															let v3350 = bitcast<f32>(v3349);
															var v3351 = v3334;
															var v3352 = v3336;
															var v3353 = v3338;
															var v3354 = v3340;
															var v3355 = v3342;
															var v3356 = v3344;
															var v3357 = v3346;
															var v3358 = v3348;
															var v3359 = v3350;
															if v2023 {
																let v3360 = colliders_[v537 + 2u];
																let v3361 = v3360.x + v2869;
																let v3362 = pool_[v3361 * 4u];
																let v3363 = pool_[v3361 * 4u + 1u];
																let v3364 = pool_[v3361 * 4u + 2u];
																let v3365 = pool_[v3361 * 4u + 4u];
																let v3366 = pool_[v3361 * 4u + 5u];
																let v3367 = pool_[v3361 * 4u + 6u];
																let v3368 = pool_[v3361 * 4u + 8u];
																let v3369 = pool_[v3361 * 4u + 9u];
																let v3370 = pool_[v3361 * 4u + 10u];
																v3351 = (v3334 - (v1985 * bitcast<f32>(v3362)));
																v3352 = (v3336 - (v1985 * bitcast<f32>(v3363)));
																v3353 = (v3338 - (v1985 * bitcast<f32>(v3364)));
																v3354 = (v3340 - (v1985 * bitcast<f32>(v3365)));
																v3355 = (v3342 - (v1985 * bitcast<f32>(v3366)));
																v3356 = (v3344 - (v1985 * bitcast<f32>(v3367)));
																v3357 = (v3346 - (v1985 * bitcast<f32>(v3368)));
																v3358 = (v3348 - (v1985 * bitcast<f32>(v3369)));
																v3359 = (v3350 - (v1985 * bitcast<f32>(v3370)));
															}
															let v3371 = (v584 - v3331);
															let v3372 = (v583 - v3330);
															let v3373 = (v582 - v3329);
															let v3374 = ((((v1949 * v3351) + (v1952 * v3352)) + (v1956 * v3353)) - v3373);
															let v3375 = ((((v1950 * v3351) + (v1954 * v3352)) + (v1957 * v3353)) - v3372);
															let v3376 = ((((v1951 * v3351) + (v1955 * v3352)) + (v1959 * v3353)) - v3371);
															let v3377 = ((((v1949 * v3354) + (v1952 * v3355)) + (v1956 * v3356)) - v3373);
															let v3378 = ((((v1950 * v3354) + (v1954 * v3355)) + (v1957 * v3356)) - v3372);
															let v3379 = ((((v1951 * v3354) + (v1955 * v3355)) + (v1959 * v3356)) - v3371);
															let v3380 = ((((v1949 * v3357) + (v1952 * v3358)) + (v1956 * v3359)) - v3373);
															let v3381 = ((((v1950 * v3357) + (v1954 * v3358)) + (v1957 * v3359)) - v3372);
															let v3382 = ((((v1951 * v3357) + (v1955 * v3358)) + (v1959 * v3359)) - v3371);
															let v3383 = (v2485 * 0.01f);
															var v3384 = v3376;
															var v3385 = v3375;
															var v3386 = v3374;
															if (i32(v2871) <= i32(4294967295u)) {
																let v3387 = (v3377 - v3374);
																let v3388 = (v3378 - v3375);
																let v3389 = (v3379 - v3376);
																let v3390 = inverseSqrt((((v3389 * v3389) + ((v3387 * v3387) + (v3388 * v3388))) + 1e-30f));
																let v3391 = (v3387 * v3390);
																let v3392 = (v3388 * v3390);
																let v3393 = (v3389 * v3390);
																v3384 = ((v3374 * v3392) - (v3375 * v3391));
																v3385 = ((v3376 * v3391) - (v3374 * v3393));
																v3386 = ((v3375 * v3393) - (v3376 * v3392));
															}
															var v3394 = 0u;
															if ((v2871 & 1073741824u) != 0u) {
																v3394 = u32((sqrt(((v3384 * v3384) + ((v3385 * v3385) + (v3386 * v3386)))) < v3383));
															}
															var v3395 = v3379;
															var v3396 = v3378;
															var v3397 = v3377;
															if (i32(v2872) <= i32(4294967295u)) {
																let v3398 = (v3380 - v3377);
																let v3399 = (v3381 - v3378);
																let v3400 = (v3382 - v3379);
																let v3401 = inverseSqrt((((v3400 * v3400) + ((v3398 * v3398) + (v3399 * v3399))) + 1e-30f));
																let v3402 = (v3398 * v3401);
																let v3403 = (v3399 * v3401);
																let v3404 = (v3400 * v3401);
																v3395 = ((v3377 * v3403) - (v3378 * v3402));
																v3396 = ((v3379 * v3402) - (v3377 * v3404));
																v3397 = ((v3378 * v3404) - (v3379 * v3403));
															}
															var v3405 = v3394;
															if ((v2872 & 1073741824u) != 0u) {
																v3405 = (v3394 | u32((sqrt(((v3395 * v3395) + ((v3396 * v3396) + (v3397 * v3397)))) < v3383)));
															}
															var v3406 = v3382;
															var v3407 = v3381;
															var v3408 = v3380;
															if (i32(v2873) <= i32(4294967295u)) {
																let v3409 = (v3374 - v3380);
																let v3410 = (v3375 - v3381);
																let v3411 = (v3376 - v3382);
																let v3412 = inverseSqrt((((v3411 * v3411) + ((v3409 * v3409) + (v3410 * v3410))) + 1e-30f));
																let v3413 = (v3409 * v3412);
																let v3414 = (v3410 * v3412);
																let v3415 = (v3411 * v3412);
																v3406 = ((v3380 * v3414) - (v3381 * v3413));
																v3407 = ((v3382 * v3413) - (v3380 * v3415));
																v3408 = ((v3381 * v3415) - (v3382 * v3414));
															}
															var v3416 = v3405;
															if ((v2873 & 1073741824u) != 0u) {
																v3416 = (v3405 | u32((sqrt(((v3406 * v3406) + ((v3407 * v3407) + (v3408 * v3408)))) < v3383)));
															}
															var v3417 = v2489;
															var v3418 = v2488;
															var v3419 = v2487;
															var v3420 = v2485;
															if (v3416 != 0u) {
																let v3421 = (v3377 - v3374);
																let v3422 = (v3378 - v3375);
																let v3423 = (v3379 - v3376);
																let v3424 = (v3380 - v3374);
																let v3425 = (v3381 - v3375);
																let v3426 = (v3382 - v3376);
																let v3427 = ((v3422 * v3426) - (v3423 * v3425));
																let v3428 = ((v3423 * v3424) - (v3421 * v3426));
																let v3429 = ((v3421 * v3425) - (v3422 * v3424));
																let v3430 = inverseSqrt((((v3429 * v3429) + ((v3427 * v3427) + (v3428 * v3428))) + 1e-30f));
																let v3431 = (v3427 * v3430);
																let v3432 = (v3428 * v3430);
																let v3433 = (v3429 * v3430);
																let v3434 = ((v3331 * v3433) + ((v3329 * v3431) + (v3330 * v3432)));
																let v3435 = (v3329 - (v3431 * v3434));
																let v3436 = (v3330 - (v3432 * v3434));
																let v3437 = (v3331 - (v3433 * v3434));
																let v3438 = (v3329 + (v3435 * 2f));
																let v3439 = (v3330 + (v3436 * 2f));
																let v3440 = (v3331 + (v3437 * 2f));
																let v3441 = (v3329 + (v3435 * 8f));
																let v3442 = (v3330 + (v3436 * 8f));
																let v3443 = (v3331 + (v3437 * 8f));
																let v3444 = inverseSqrt((((v3443 * v3443) + ((v3441 * v3441) + (v3442 * v3442))) + 1e-30f));
																v3417 = (v3444 * v3443);
																v3418 = (v3444 * v3442);
																v3419 = (v3444 * v3441);
																v3420 = sqrt(((v3440 * v3440) + ((v3438 * v3438) + (v3439 * v3439))));
															}
															v3315 = v3417;
															v3316 = v3418;
															v3317 = v3419;
															v3318 = v3420;
															v3319 = v3334;
															v3320 = v3336;
															v3321 = v3338;
															v3322 = v3340;
															v3323 = v3342;
															v3324 = v3344;
															v3325 = v3346;
															v3326 = v3348;
															v3327 = v3350;
															v3328 = false;
														}
														var v3445 = v3327;
														var v3446 = v3326;
														var v3447 = v3325;
														var v3448 = v3324;
														var v3449 = v3323;
														var v3450 = v3322;
														var v3451 = v3321;
														var v3452 = v3320;
														var v3453 = v3319;
														var v3454 = v3318;
														var v3455 = v3317;
														var v3456 = v3316;
														var v3457 = v3315;
														if v3328 {
															let v3458 = v3314.z + v2869;
															let v3459 = pool_[v3458 * 4u];
															let v3460 = pool_[v3458 * 4u + 1u];
															let v3461 = pool_[v3458 * 4u + 2u];
															let v3462 = pool_[v3458 * 4u + 4u];
															let v3463 = pool_[v3458 * 4u + 5u];
															let v3464 = pool_[v3458 * 4u + 6u];
															let v3465 = pool_[v3458 * 4u + 8u];
															let v3466 = pool_[v3458 * 4u + 9u];
															let v3467 = pool_[v3458 * 4u + 10u];
															v3445 = bitcast<f32>(v3467);
															v3446 = bitcast<f32>(v3466);
															v3447 = bitcast<f32>(v3465);
															v3448 = bitcast<f32>(v3464);
															v3449 = bitcast<f32>(v3463);
															v3450 = bitcast<f32>(v3462);
															v3451 = bitcast<f32>(v3461);
															v3452 = bitcast<f32>(v3460);
															v3453 = bitcast<f32>(v3459);
															v3454 = v2485;
															v3455 = v2487;
															v3456 = v2488;
															v3457 = v2489;
														}
														let v3468 = ((v2878 - v2485) + v3454);
														var v3469 = v3453;
														var v3470 = v3452;
														var v3471 = v3451;
														var v3472 = v3450;
														var v3473 = v3449;
														var v3474 = v3448;
														var v3475 = v3447;
														var v3476 = v3446;
														var v3477 = v3445;
														if v2023 {
															let v3478 = colliders_[v537 + 2u];
															let v3479 = v3478.x + v2869;
															let v3480 = pool_[v3479 * 4u];
															let v3481 = pool_[v3479 * 4u + 1u];
															let v3482 = pool_[v3479 * 4u + 2u];
															let v3483 = pool_[v3479 * 4u + 4u];
															let v3484 = pool_[v3479 * 4u + 5u];
															let v3485 = pool_[v3479 * 4u + 6u];
															let v3486 = pool_[v3479 * 4u + 8u];
															let v3487 = pool_[v3479 * 4u + 9u];
															let v3488 = pool_[v3479 * 4u + 10u];
															v3469 = (v3453 - (v1985 * bitcast<f32>(v3480)));
															v3470 = (v3452 - (v1985 * bitcast<f32>(v3481)));
															v3471 = (v3451 - (v1985 * bitcast<f32>(v3482)));
															v3472 = (v3450 - (v1985 * bitcast<f32>(v3483)));
															v3473 = (v3449 - (v1985 * bitcast<f32>(v3484)));
															v3474 = (v3448 - (v1985 * bitcast<f32>(v3485)));
															v3475 = (v3447 - (v1985 * bitcast<f32>(v3486)));
															v3476 = (v3446 - (v1985 * bitcast<f32>(v3487)));
															v3477 = (v3445 - (v1985 * bitcast<f32>(v3488)));
														}
														let v3489 = (v3472 - v3469);
														let v3490 = (v3473 - v3470);
														let v3491 = (v3474 - v3471);
														let v3492 = (v3475 - v3472);
														let v3493 = (v3476 - v3473);
														let v3494 = (v3477 - v3474);
														let v3495 = (v3469 - v3475);
														let v3496 = (v3470 - v3476);
														let v3497 = (v3471 - v3477);
														let v3498 = (((v1949 * v3489) + (v1952 * v3490)) + (v1956 * v3491));
														let v3499 = (((v1950 * v3489) + (v1954 * v3490)) + (v1957 * v3491));
														let v3500 = (((v1951 * v3489) + (v1955 * v3490)) + (v1959 * v3491));
														let v3501 = inverseSqrt((((v3500 * v3500) + ((v3498 * v3498) + (v3499 * v3499))) + 1e-30f));
														let v3502 = (v3501 * v3498);
														let v3503 = (v3501 * v3499);
														let v3504 = (v3501 * v3500);
														var v3505 = v2487;
														var v3506 = v2488;
														var v3507 = v2489;
														if (abs(((v2489 * v3504) + ((v2487 * v3502) + (v2488 * v3503)))) < 0.001f) {
															v3505 = ((v2488 * v3504) - (v2489 * v3503));
															v3506 = ((v2489 * v3502) - (v2487 * v3504));
															v3507 = ((v2487 * v3503) - (v2488 * v3502));
														}
														let v3508 = (((v1949 * v3492) + (v1952 * v3493)) + (v1956 * v3494));
														let v3509 = (((v1950 * v3492) + (v1954 * v3493)) + (v1957 * v3494));
														let v3510 = (((v1951 * v3492) + (v1955 * v3493)) + (v1959 * v3494));
														let v3511 = inverseSqrt((((v3510 * v3510) + ((v3508 * v3508) + (v3509 * v3509))) + 1e-30f));
														let v3512 = (v3511 * v3508);
														let v3513 = (v3511 * v3509);
														let v3514 = (v3511 * v3510);
														var v3515 = v3505;
														var v3516 = v3506;
														var v3517 = v3507;
														if (abs(((v2489 * v3514) + ((v2487 * v3512) + (v2488 * v3513)))) < 0.001f) {
															v3515 = ((v2488 * v3514) - (v2489 * v3513));
															v3516 = ((v2489 * v3512) - (v2487 * v3514));
															v3517 = ((v2487 * v3513) - (v2488 * v3512));
														}
														let v3518 = (((v1949 * v3495) + (v1952 * v3496)) + (v1956 * v3497));
														let v3519 = (((v1950 * v3495) + (v1954 * v3496)) + (v1957 * v3497));
														let v3520 = (((v1951 * v3495) + (v1955 * v3496)) + (v1959 * v3497));
														let v3521 = inverseSqrt((((v3520 * v3520) + ((v3518 * v3518) + (v3519 * v3519))) + 1e-30f));
														let v3522 = (v3521 * v3518);
														let v3523 = (v3521 * v3519);
														let v3524 = (v3521 * v3520);
														var v3525 = v3515;
														var v3526 = v3516;
														var v3527 = v3517;
														if (abs(((v2489 * v3524) + ((v2487 * v3522) + (v2488 * v3523)))) < 0.001f) {
															v3525 = ((v2488 * v3524) - (v2489 * v3523));
															v3526 = ((v2489 * v3522) - (v2487 * v3524));
															v3527 = ((v2487 * v3523) - (v2488 * v3522));
														}
														let v3528 = inverseSqrt(max(v2485, 1e-09f));
														let v3529 = colliders_[v537 + 25u];
														var v3530 = v1947;
														var v3531 = u32();
														var v3532 = f32();
														var v3533 = f32();
														var v3534 = f32();
														var v3535 = f32();
														var v3536 = f32();
														var v3537 = f32();
														var v3538 = f32();
														var v3539 = u32();
														var v3540 = v3076;
														if (!(bitcast<f32>(v3529.y) > 0f)) {
															let v3541 = (v3527 * v3528);
															let v3542 = (v3526 * v3528);
															let v3543 = (v3525 * v3528);
															let v3544 = colliders_[v537 + 26u];
															let v3545 = (v36 * bitcast<f32>(v3544.y));
															let v3546 = (v36 * bitcast<f32>(v3544.z));
															let v3547 = (v36 * bitcast<f32>(v3544.w));
															let v3548 = select((v3547 * 1e+06f), v3547, v37);
															let v3549 = (v3468 + (v38 * min((((((v3545 + v3546) + v3548) * 0.7853982f) / (((v3545 * v3548) + ((v3545 * v3546) + (v3546 * v3548))) + 1e-20f)) * 0.03f), 0.1f)));
															let v3550 = colliders_[v537 + 19u];
															let v3551 = bitcast<f32>(v3550.z);
															let v3552 = bitcast<f32>(v3550.w);
															let v3553 = colliders_[v537 + 20u];
															let v3554 = bitcast<f32>(v3553.x);
															let v3555 = bitcast<f32>(v3553.y);
															let v3556 = bitcast<f32>(v3553.z);
															let v3557 = bitcast<f32>(v3553.w);
															let v3558 = colliders_[v537 + 21u];
															let v3559 = bitcast<f32>(v3558.x);
															let v3560 = bitcast<f32>(v3558.y);
															let v3561 = bitcast<f32>(v3558.z);
															let v3562 = (((v3455 * v3551) + (v3456 * v3555)) + (v3457 * v3559));
															let v3563 = (((v3455 * v3552) + (v3456 * v3556)) + (v3457 * v3560));
															let v3564 = (((v3455 * v3554) + (v3456 * v3557)) + (v3457 * v3561));
															let v3565 = (((v3543 * v3551) + (v3542 * v3555)) + (v3541 * v3559));
															let v3566 = (((v3543 * v3552) + (v3542 * v3556)) + (v3541 * v3560));
															let v3567 = (((v3543 * v3554) + (v3542 * v3557)) + (v3541 * v3561));
															let v3568 = ((v2052 << 12u) | v536);
															var v3569 = 0u;
															var v3570 = true;
															if (v1947 != 0u) {
																let v3571 = (!((((v3565 * v3565) + (v3566 * v3566)) + (v3567 * v3567)) == 0f));
																let v3572 = (v3562 * v3549);
																let v3573 = (v3563 * v3549);
																let v3574 = (v3564 * v3549);
																var v3575 = 0u;
																var v3576 = bool();
																var v3577 = u32();
																loop {
																	let v3578 = v3575;
																	let v3579 = v3578 * 2u;
																	let v3580 = stack[v3579 * 4u + 67u];
																	let v3581 = bitcast<f32>(v3580);
																	var v3582 = u32();
																	var v3583 = true;
																	var v3584 = v3578;
																	var v3585 = true;
																	if (v3581 <= v3549) {
																		let v3586 = stack[v3579 * 4u + 64u];
																		let v3587 = bitcast<f32>(v3586);
																		let v3588 = stack[v3579 * 4u + 65u];
																		let v3589 = bitcast<f32>(v3588);
																		let v3590 = stack[v3579 * 4u + 66u];
																		let v3591 = bitcast<f32>(v3590);
																		let v3592 = (((v3562 * v3587) + (v3563 * v3589)) + (v3564 * v3591));
																		let v3593 = (v3592 > 0.42f);
																		var v3594 = false;
																		var v3595 = (!v3593);
																		if v3593 {
																			v3594 = true;
																			v3595 = (!((v3549 - v3581) < (v3581 * (1f - v3592))));
																		}
																		var v3596 = true;
																		var v3597 = v3594;
																		if v3595 {
																			var v3598 = bool();
																			var v3599 = false;
																			var v3600 = true;
																			if v3571 {
																				var v3601 = bool();
																				var v3602 = false;
																				if (!(v3592 > 0.48f)) {
																					v3601 = ((v3581 - ((v3574 * v3591) + ((v3572 * v3587) + (v3573 * v3589)))) <= (abs(v3581) * 0.3f));
																					v3602 = true;
																				}
																				v3598 = v3601;
																				v3599 = v3602;
																				v3600 = false;
																			}
																			var v3603 = v3598;
																			var v3604 = v3599;
																			if v3600 {
																				v3603 = (v3592 > 0.95f);
																				v3604 = true;
																			}
																			var v3605 = v3600;
																			var v3606 = false;
																			if v3604 {
																				v3605 = false;
																				v3606 = (!v3603);
																			}
																			v3596 = v3605;
																			v3597 = v3606;
																		}
																		var v3607 = u32();
																		var v3608 = v3596;
																		var v3609 = true;
																		if v3597 {
																			let v3610 = (v3578 + 1u);
																			v3607 = v3610;
																			v3608 = true;
																			v3609 = (v3610 == v1947);
																		}
																		v3582 = v3607;
																		v3583 = v3608;
																		v3584 = v1947;
																		v3585 = v3609;
																	}
																	if v3585 {
																		v3576 = v3583;
																		v3577 = v3584;
																		break;
																	}
																	else {
																		v3575 = v3582;
																		continue;
																	}
																}
																v3569 = v3577;
																v3570 = v3576;
															}
															var v3611 = v1947;
															var v3612 = u32();
															var v3613 = f32();
															var v3614 = f32();
															var v3615 = f32();
															var v3616 = f32();
															var v3617 = f32();
															var v3618 = f32();
															var v3619 = f32();
															var v3620 = u32();
															var v3621 = v3076;
															if v3570 {
																var v3622 = v3569;
																var v3623 = v3568;
																var v3624 = v3567;
																var v3625 = v3566;
																var v3626 = v3565;
																var v3627 = v3549;
																var v3628 = v3564;
																var v3629 = v3563;
																var v3630 = v3562;
																if (v3569 < v1947) {
																	let v3631 = (abs(v3549) * 0.3f);
																	var v3632 = v3569;
																	var v3633 = v3569;
																	var v3634 = v3568;
																	var v3635 = v3567;
																	var v3636 = v3566;
																	var v3637 = v3565;
																	var v3638 = v3549;
																	var v3639 = v3564;
																	var v3640 = v3563;
																	var v3641 = v3562;
																	var v3642 = f32();
																	var v3643 = f32();
																	var v3644 = f32();
																	var v3645 = f32();
																	var v3646 = f32();
																	var v3647 = f32();
																	var v3648 = f32();
																	var v3649 = u32();
																	var v3650 = u32();
																	loop {
																		let v3651 = v3632;
																		let v3652 = v3633;
																		let v3653 = v3634;
																		let v3654 = v3635;
																		let v3655 = v3636;
																		let v3656 = v3637;
																		let v3657 = v3638;
																		let v3658 = v3639;
																		let v3659 = v3640;
																		let v3660 = v3641;
																		let v3661 = v3651 * 2u;
																		let v3662 = stack[v3661 * 4u + 64u];
																		let v3663 = bitcast<f32>(v3662);
																		let v3664 = stack[v3661 * 4u + 65u];
																		let v3665 = bitcast<f32>(v3664);
																		let v3666 = stack[v3661 * 4u + 66u];
																		let v3667 = bitcast<f32>(v3666);
																		let v3668 = stack[v3661 * 4u + 67u];
																		let v3669 = bitcast<f32>(v3668);
																		let v3670 = stack[v3661 * 4u + 68u];
																		let v3671 = bitcast<f32>(v3670);
																		let v3672 = stack[v3661 * 4u + 69u];
																		let v3673 = bitcast<f32>(v3672);
																		let v3674 = stack[v3661 * 4u + 70u];
																		let v3675 = bitcast<f32>(v3674);
																		let v3676 = stack[v3661 * 4u + 71u];
																		let v3677 = (((v3562 * v3663) + (v3563 * v3665)) + (v3564 * v3667));
																		let v3678 = (v3677 > 0.42f);
																		var v3679 = false;
																		var v3680 = (!v3678);
																		if v3678 {
																			v3679 = true;
																			v3680 = (!((v3669 - v3549) < (v3549 * (1f - v3677))));
																		}
																		var v3681 = v3679;
																		if v3680 {
																			var v3682 = bool();
																			var v3683 = false;
																			var v3684 = true;
																			if (!((((v3671 * v3671) + (v3673 * v3673)) + (v3675 * v3675)) == 0f)) {
																				var v3685 = bool();
																				var v3686 = false;
																				if (!(v3677 > 0.48f)) {
																					v3685 = ((v3549 - ((v3564 * (v3667 * v3669)) + ((v3562 * (v3663 * v3669)) + (v3563 * (v3665 * v3669))))) <= v3631);
																					v3686 = true;
																				}
																				v3682 = v3685;
																				v3683 = v3686;
																				v3684 = false;
																			}
																			var v3687 = v3682;
																			var v3688 = v3683;
																			if v3684 {
																				v3687 = (v3677 > 0.95f);
																				v3688 = true;
																			}
																			var v3689 = false;
																			if v3688 {
																				v3689 = (!v3687);
																			}
																			v3681 = v3689;
																		}
																		var v3690 = v3660;
																		var v3691 = v3659;
																		var v3692 = v3658;
																		var v3693 = v3657;
																		var v3694 = v3656;
																		var v3695 = v3655;
																		var v3696 = v3654;
																		var v3697 = v3653;
																		var v3698 = v3652;
																		if v3681 {
																			let v3699 = v3652 * 2u;
																			stack[v3699 * 4u + 64u] = bitcast<u32>(v3660);
																			stack[v3699 * 4u + 65u] = bitcast<u32>(v3659);
																			stack[v3699 * 4u + 66u] = bitcast<u32>(v3658);
																			stack[v3699 * 4u + 67u] = bitcast<u32>(v3657);
																			stack[v3699 * 4u + 68u] = bitcast<u32>(v3656);
																			stack[v3699 * 4u + 69u] = bitcast<u32>(v3655);
																			stack[v3699 * 4u + 70u] = bitcast<u32>(v3654);
																			stack[v3699 * 4u + 71u] = v3653;
																			v3690 = v3663;
																			v3691 = v3665;
																			v3692 = v3667;
																			v3693 = v3669;
																			v3694 = v3671;
																			v3695 = v3673;
																			v3696 = v3675;
																			v3697 = v3676;
																			v3698 = (v3652 + 1u);
																		}
																		let v3700 = (v3651 + 1u);
																		if (v3700 == v1947) {
																			v3642 = v3690;
																			v3643 = v3691;
																			v3644 = v3692;
																			v3645 = v3693;
																			v3646 = v3694;
																			v3647 = v3695;
																			v3648 = v3696;
																			v3649 = v3697;
																			v3650 = v3698;
																			break;
																		}
																		else {
																			v3632 = v3700;
																			v3633 = v3698;
																			v3634 = v3697;
																			v3635 = v3696;
																			v3636 = v3695;
																			v3637 = v3694;
																			v3638 = v3693;
																			v3639 = v3692;
																			v3640 = v3691;
																			v3641 = v3690;
																			continue;
																		}
																	}
																	v3622 = v3650;
																	v3623 = v3649;
																	v3624 = v3648;
																	v3625 = v3647;
																	v3626 = v3646;
																	v3627 = v3645;
																	v3628 = v3644;
																	v3629 = v3643;
																	v3630 = v3642;
																}
																v3611 = v3622;
																v3612 = v3623;
																v3613 = v3624;
																v3614 = v3625;
																v3615 = v3626;
																v3616 = v3627;
																v3617 = v3628;
																v3618 = v3629;
																v3619 = v3630;
																v3620 = v3622;
																v3621 = (v3622 < 4u);
															}
															v3530 = v3611;
															v3531 = v3612;
															v3532 = v3613;
															v3533 = v3614;
															v3534 = v3615;
															v3535 = v3616;
															v3536 = v3617;
															v3537 = v3618;
															v3538 = v3619;
															v3539 = v3620;
															v3540 = v3621;
														}
														v3303 = v3530;
														v3304 = v3531;
														v3305 = v3532;
														v3306 = v3533;
														v3307 = v3534;
														v3308 = v3535;
														v3309 = v3536;
														v3310 = v3537;
														v3311 = v3538;
														v3312 = v3539;
														v3313 = v3540;
													}
													v2857 = v3303;
													v2858 = v3304;
													v2859 = v3305;
													v2860 = v3306;
													v2861 = v3307;
													v2862 = v3308;
													v2863 = v3309;
													v2864 = v3310;
													v2865 = v3311;
													v2866 = v3312;
													v2867 = v3313;
												}
												var v3701 = v2857;
												if v2867 {
													let v3702 = v2866 * 2u;
													stack[v3702 * 4u + 64u] = bitcast<u32>(v2865);
													stack[v3702 * 4u + 65u] = bitcast<u32>(v2864);
													stack[v3702 * 4u + 66u] = bitcast<u32>(v2863);
													stack[v3702 * 4u + 67u] = bitcast<u32>(v2862);
													stack[v3702 * 4u + 68u] = bitcast<u32>(v2861);
													stack[v3702 * 4u + 69u] = bitcast<u32>(v2860);
													stack[v3702 * 4u + 70u] = bitcast<u32>(v2859);
													stack[v3702 * 4u + 71u] = v2858;
													v3701 = (v2866 + 1u);
												}
												v2728 = v3701;
											}
											var v3703 = v1942;
											var v3704 = v1943;
											var v3705 = v1944;
											var v3706 = v1945;
											if (v1946 == 1u) {
												v3703 = v2489;
												v3704 = v2488;
												v3705 = v2487;
												v3706 = v2485;
											}
											let v3707 = (v1946 + 1u);
											v2490 = v2728;
											v2491 = v3707;
											v2492 = v3706;
											v2493 = v3705;
											v2494 = v3704;
											v2495 = v3703;
											v2496 = (v3707 == 4u);
										}
										if v2496 {
											v1937 = v2490;
											break;
										}
										else {
											v1927 = v2489;
											v1928 = v2488;
											v1929 = v2487;
											v1930 = v2485;
											v1931 = v2495;
											v1932 = v2494;
											v1933 = v2493;
											v1934 = v2492;
											v1935 = v2491;
											v1936 = v2490;
											continue;
										}
									}
									v1853 = v1937;
								}
								v911 = v1853;
							}
							let v3708 = colliders_[v537 + 22u];
							let v3709 = colliders_[v537 + 23u];
							let v3710 = bitcast<f32>(v3709.y);
							let v3711 = bitcast<f32>(v3709.z);
							let v3712 = bitcast<f32>(v3709.w);
							let v3713 = colliders_[v537 + 21u];
							let v3714 = (v21 - bitcast<f32>(v3713.w));
							let v3715 = (v22 - bitcast<f32>(v3708.x));
							let v3716 = (v23 - bitcast<f32>(v3708.y));
							let v3717 = (bitcast<f32>(v3708.z) + ((v3711 * v3716) - (v3712 * v3715)));
							let v3718 = (bitcast<f32>(v3708.w) + ((v3712 * v3714) - (v3710 * v3716)));
							let v3719 = (bitcast<f32>(v3709.x) + ((v3710 * v3715) - (v3711 * v3714)));
							let v3720 = colliders_[v537 + 2u];
							let v3721 = (bitcast<f32>(v3720.z) + (sqrt(((v3719 * v3719) + ((v3717 * v3717) + (v3718 * v3718)))) * 2f));
							let v3722 = colliders_[v537 + 24u];
							let v3723 = (v902 - (v40 * v3721));
							let v3724 = min(v533, v3723);
							let v3725 = min(v535, (v3723 - select(3e+38f, (v39 * v3721), (v3722.w == 4294967295u))));
							let v3726 = (v532 + 1u);
							if (v3726 == v524) {
								v529 = v3724;
								v530 = v3725;
								v531 = v911;
								break;
							}
							else {
								v525 = v3726;
								v526 = v3724;
								v527 = v911;
								v528 = v3725;
								continue;
							}
						}
						v521 = v529;
						v522 = v531;
						v523 = v530;
					}
					let v3727 = (v57 + 8u);
					if (v61 <= v3727) {
						v49 = v521;
						v50 = v522;
						v51 = v523;
						v52 = v62;
						break;
					}
					else {
						v44 = (v53 + 4294967288u);
						v45 = v523;
						v46 = v522;
						v47 = v521;
						v48 = v3727;
						continue;
					}
				}
				let v3728 = select(v49, min(v51, v52), (v51 > v25));
				if (v50 != 0u) {
					let v3729 = signature_[17u].z;
					let v3730 = signature_[15u].z;
					let v3731 = (v50 & 1u);
					var v3732 = 0u;
					var v3733 = true;
					if (v50 != 1u) {
						let v3734 = (v50 & 4294967294u);
						let v3735 = v3729 + v6 * 2u;
						var v3736 = 0u;
						loop {
							let v3737 = v3736;
							let v3738 = v3737 * 2u;
							let v3739 = v3735 + (v3737 * v3730) * 2u;
							let v3740 = stack[v3738 * 4u + 64u];
							let v3741 = stack[v3738 * 4u + 65u];
							let v3742 = stack[v3738 * 4u + 66u];
							let v3743 = stack[v3738 * 4u + 67u];
							let v3744 = stack[v3738 * 4u + 68u];
							let v3745 = stack[v3738 * 4u + 69u];
							let v3746 = stack[v3738 * 4u + 70u];
							let v3747 = stack[v3738 * 4u + 71u];
							contacts_[v3739] = vec4u(v3740, v3741, v3742, v3743);
							let v3748 = (v3737 | 1u);
							let v3749 = v3748 * 2u;
							let v3750 = v3735 + (v3748 * v3730) * 2u;
							let v3751 = stack[v3749 * 4u + 64u];
							let v3752 = stack[v3749 * 4u + 65u];
							let v3753 = stack[v3749 * 4u + 66u];
							let v3754 = stack[v3749 * 4u + 67u];
							let v3755 = stack[v3749 * 4u + 68u];
							let v3756 = stack[v3749 * 4u + 69u];
							let v3757 = stack[v3749 * 4u + 70u];
							let v3758 = stack[v3749 * 4u + 71u];
							contacts_[v3739 + 1u] = vec4u(v3744, v3745, v3746, v3747);
							contacts_[v3750] = vec4u(v3751, v3752, v3753, v3754);
							let v3759 = (v3737 + 2u);
							contacts_[v3750 + 1u] = vec4u(v3755, v3756, v3757, v3758);
							if (v3759 == v3734) {
								break;
							}
							else {
								v3736 = v3759;
								continue;
							}
						}
						v3732 = v3734;
						v3733 = (v3731 != 0u);
					}
					if v3733 {
						let v3760 = v3732 * 2u;
						let v3761 = v3729 + (v3732 * v3730) * 2u;
						let v3762 = v3761 + v6 * 2u;
						let v3763 = stack[v3760 * 4u + 64u];
						let v3764 = stack[v3760 * 4u + 65u];
						let v3765 = stack[v3760 * 4u + 66u];
						let v3766 = stack[v3760 * 4u + 67u];
						let v3767 = stack[v3760 * 4u + 68u];
						let v3768 = stack[v3760 * 4u + 69u];
						let v3769 = stack[v3760 * 4u + 70u];
						let v3770 = stack[v3760 * 4u + 71u];
						contacts_[v3762] = vec4u(v3763, v3764, v3765, v3766);
						contacts_[v3762 + 1u] = vec4u(v3767, v3768, v3769, v3770);
					}
				}
				let v3771 = signature_[17u].x;
				let v3772 = v3771 * 2u + v6;
				nearby_[v3772] = vec2u(v50, bitcast<u32>(v3728));
				v12 = false;
			}
			if v12 {
				let v3773 = signature_[17u].x;
				let v3774 = v3773 * 2u + v6;
				nearby_[v3774] = vec2u(0u, 4284592614u);
			}
		}
		if (signature_[9u].x != 0u) {
			let v3775 = state_[v7];
			if (v6 < v3775.x) {
				let v3776 = signature_[18u].x;
				let v3777 = v3776 * 4u + v6;
				beside_contact_[v3777] = 0u;
			}
		}
	}
}
