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
				let v44 = (!(v43 == 0f));
				let v45 = (v41 * 2f);
				let v46 = (v43 > 0f);
				var v47 = f32();
				var v48 = f32();
				var v49 = f32();
				var v50 = f32();
				var v51 = f32();
				var v52 = f32();
				var v53 = f32();
				var v54 = f32();
				var v55 = f32();
				var v56 = f32();
				var v57 = f32();
				var v58 = f32();
				var v59 = 0u;
				var v60 = 3e+38f;
				var v61 = 0u;
				var v62 = v26;
				var v63 = 0u;
				var v64 = f32();
				var v65 = u32();
				var v66 = f32();
				var v67 = f32();
				loop {
					let v68 = v47;
					let v69 = v48;
					let v70 = v49;
					let v71 = v50;
					let v72 = v51;
					let v73 = v52;
					let v74 = v53;
					let v75 = v54;
					let v76 = v55;
					let v77 = v56;
					let v78 = v57;
					let v79 = v58;
					let v80 = v59;
					let v81 = v60;
					let v82 = v61;
					let v83 = v62;
					let v84 = v63;
					var v85 = v81;
					var v86 = v82;
					var v87 = v83;
					var v88 = 0u;
					var v89 = 3e+38f;
					if v28 {
						var v90 = v34;
						var v91 = 0u;
						var v92 = v83;
						var v93 = v82;
						var v94 = v81;
						if v33 {
							let v95 = collider_bvh_[v35];
							let v96 = collider_bvh_[v35 + 1u];
							let v97 = max(max((bitcast<f32>(v95.x) - v22), ((v22 - bitcast<f32>(v96.x)) + 0f)), 0f);
							let v98 = max(max((bitcast<f32>(v95.y) - v23), ((v23 - bitcast<f32>(v96.y)) + 0f)), 0f);
							let v99 = max(max((bitcast<f32>(v95.z) - v24), ((v24 - bitcast<f32>(v96.z)) + 0f)), 0f);
							let v100 = (v84 == 0u);
							var v101 = v81;
							var v102 = v82;
							var v103 = v83;
							var v104 = 0u;
							var v105 = (((v97 * v97) + (v98 * v98)) + (v99 * v99));
							var v106 = (v96.w | (v95.w << 3u));
							var v107 = 3e+38f;
							var v108 = 0u;
							var v109 = f32();
							var v110 = u32();
							var v111 = f32();
							var v112 = u32();
							var v113 = f32();
							loop {
								let v114 = v101;
								let v115 = v102;
								let v116 = v103;
								let v117 = v104;
								let v118 = v105;
								let v119 = v106;
								let v120 = v107;
								let v121 = v108;
								let v122 = (v118 < v27);
								let v123 = (v119 & 7u);
								var v124 = v118;
								var v125 = v119;
								var v126 = v120;
								var v127 = v121;
								var v128 = v122;
								var v129 = v123;
								if (v122 & (v123 == 0u)) {
									var v130 = v121;
									var v131 = v120;
									var v132 = v119;
									var v133 = f32();
									var v134 = u32();
									var v135 = bool();
									var v136 = u32();
									var v137 = u32();
									var v138 = f32();
									loop {
										let v139 = v130;
										let v140 = v131;
										let v141 = v132;
										let v142 = v35 + (v141 >> 3u) * 2u;
										let v143 = collider_bvh_[v142];
										let v144 = collider_bvh_[v142 + 1u];
										let v145 = (v144.w | (v143.w << 3u));
										let v146 = max(max((bitcast<f32>(v143.x) - v22), ((v22 - bitcast<f32>(v144.x)) + 0f)), 0f);
										let v147 = max(max((bitcast<f32>(v143.y) - v23), ((v23 - bitcast<f32>(v144.y)) + 0f)), 0f);
										let v148 = max(max((bitcast<f32>(v143.z) - v24), ((v24 - bitcast<f32>(v144.z)) + 0f)), 0f);
										let v149 = (((v146 * v146) + (v147 * v147)) + (v148 * v148));
										let v150 = collider_bvh_[v142 + 2u];
										let v151 = collider_bvh_[v142 + 3u];
										let v152 = (v151.w | (v150.w << 3u));
										let v153 = max(max((bitcast<f32>(v150.x) - v22), ((v22 - bitcast<f32>(v151.x)) + 0f)), 0f);
										let v154 = max(max((bitcast<f32>(v150.y) - v23), ((v23 - bitcast<f32>(v151.y)) + 0f)), 0f);
										let v155 = max(max((bitcast<f32>(v150.z) - v24), ((v24 - bitcast<f32>(v151.z)) + 0f)), 0f);
										let v156 = (((v153 * v153) + (v154 * v154)) + (v155 * v155));
										let v157 = (v149 <= v156);
										let v158 = select(v149, v156, v157);
										let v159 = select(v152, v145, v157);
										let v160 = select(v156, v149, v157);
										var v161 = f32();
										var v162 = true;
										if (!(v158 < v27)) {
											v161 = min(v158, v140);
											v162 = false;
										}
										var v163 = v161;
										var v164 = v139;
										if v162 {
											stack[v139 * 2u] = select(v145, v152, v157);
											stack[v139 * 2u + 1u] = bitcast<u32>(v158);
											v163 = v140;
											v164 = (v139 + 1u);
										}
										let v165 = (v160 < v27);
										let v166 = (v159 & 7u);
										if (!(v165 & (v166 == 0u))) {
											v133 = v163;
											v134 = v164;
											v135 = v165;
											v136 = v166;
											v137 = v159;
											v138 = v160;
											break;
										}
										else {
											v130 = v164;
											v131 = v163;
											v132 = v159;
											continue;
										}
									}
									v124 = v138;
									v125 = v137;
									v126 = v133;
									v127 = v134;
									v128 = v135;
									v129 = v136;
								}
								var v167 = f32();
								var v168 = true;
								if (!v128) {
									v167 = min(v124, v126);
									v168 = false;
								}
								var v169 = v114;
								var v170 = v115;
								var v171 = v116;
								var v172 = v117;
								var v173 = v167;
								if v168 {
									var v174 = v117;
									var v175 = v116;
									var v176 = v115;
									var v177 = v114;
									if (v129 != 0u) {
										let v178 = (v125 >> 3u);
										var v179 = 0u;
										var v180 = v117;
										var v181 = v116;
										var v182 = v115;
										var v183 = v114;
										var v184 = f32();
										var v185 = u32();
										var v186 = f32();
										var v187 = u32();
										loop {
											let v188 = v179;
											let v189 = v180;
											let v190 = v181;
											let v191 = v182;
											let v192 = v183;
											let v193 = (v188 + v178);
											let v194 = v36 + v193 * 25u;
											let v195 = colliders_[v194 + 2u];
											var v196 = f32();
											var v197 = u32();
											var v198 = f32();
											var v199 = true;
											if (v195.x != 5u) {
												var v200 = v190;
												var v201 = v191;
												var v202 = v192;
												if v100 {
													let v203 = colliders_[v194 + 19u];
													let v204 = colliders_[v194 + 20u];
													let v205 = (v22 - bitcast<f32>(v203.w));
													let v206 = (v23 - bitcast<f32>(v204.x));
													let v207 = (v24 - bitcast<f32>(v204.y));
													let v208 = colliders_[v194 + 17u];
													let v209 = bitcast<f32>(v208.z);
													let v210 = bitcast<f32>(v208.w);
													let v211 = colliders_[v194 + 18u];
													let v212 = bitcast<f32>(v211.x);
													let v213 = (((v205 * v209) + (v206 * v210)) + (v207 * v212));
													let v214 = bitcast<f32>(v211.y);
													let v215 = bitcast<f32>(v211.z);
													let v216 = bitcast<f32>(v211.w);
													let v217 = (((v205 * v214) + (v206 * v215)) + (v207 * v216));
													let v218 = bitcast<f32>(v203.x);
													let v219 = bitcast<f32>(v203.y);
													let v220 = bitcast<f32>(v203.z);
													let v221 = (((v205 * v218) + (v206 * v219)) + (v207 * v220));
													let v222 = colliders_[v194 + 2u];
													let v223 = bitcast<f32>(v222.y);
													let v224 = bitcast<f32>(v222.z);
													let v225 = bitcast<f32>(v222.w);
													var v226 = f32();
													var v227 = f32();
													var v228 = f32();
													var v229 = f32();
													var v230 = false;
													var v231 = true;
													if (i32(v195.x) >= i32(2u)) {
														var v232 = f32();
														var v233 = f32();
														var v234 = f32();
														var v235 = f32();
														var v236 = false;
														var v237 = true;
														if (i32(v195.x) >= i32(3u)) {
															var v238 = f32();
															var v239 = f32();
															var v240 = f32();
															var v241 = f32();
															var v242 = true;
															if (v195.x == 3u) {
																let v243 = (v217 - min(max(v217, (v223 - v224)), (v224 - v223)));
																let v244 = sqrt(((v221 * v221) + ((v213 * v213) + (v243 * v243))));
																let v245 = (v244 > 1e-12f);
																let v246 = (1f / v244);
																v238 = select(0f, (v221 * v246), v245);
																v239 = select(1f, (v243 * v246), v245);
																v240 = select(0f, (v213 * v246), v245);
																v241 = (v244 - v223);
																v242 = false;
															}
															v232 = v238;
															v233 = v239;
															v234 = v240;
															v235 = v241;
															v236 = v242;
															v237 = false;
														}
														var v247 = v232;
														var v248 = v233;
														var v249 = v234;
														var v250 = v235;
														if v237 {
															let v251 = sqrt(((v213 * v213) + (v221 * v221)));
															var v252 = 1f;
															var v253 = 0f;
															if (v251 > 1e-12f) {
																v252 = (v213 / v251);
																v253 = (v221 / v251);
															}
															let v254 = select(1f, (-1f), (v217 < 0f));
															let v255 = (abs(v251) - v223);
															let v256 = (abs(v217) - v224);
															let v257 = max(v255, 0f);
															let v258 = max(v256, 0f);
															let v259 = sqrt(((v258 * v258) + (v257 * v257)));
															var v260 = f32();
															var v261 = f32();
															var v262 = f32();
															var v263 = true;
															if (!(v259 > 1e-12f)) {
																var v264 = v254;
																var v265 = 0f;
																var v266 = v256;
																if ((!(v256 >= (-1e+30f))) | (!(v256 >= v255))) {
																	let v267 = (!(v255 >= (-1e+30f)));
																	v264 = 0f;
																	v265 = select(1f, 0f, v267);
																	v266 = select(v255, (-1e+30f), v267);
																}
																v260 = v264;
																v261 = v265;
																v262 = v266;
																v263 = false;
															}
															var v268 = v262;
															var v269 = v261;
															var v270 = v260;
															if v263 {
																let v271 = (1f / v259);
																v268 = v259;
																v269 = (v257 * v271);
																v270 = ((v254 * v258) * v271);
															}
															v247 = ((v253 * v269) + 0f);
															v248 = ((v269 * 0f) + v270);
															v249 = ((v252 * v269) + 0f);
															v250 = v268;
														}
														v226 = v247;
														v227 = v248;
														v228 = v249;
														v229 = v250;
														v230 = v236;
														v231 = false;
													}
													var v272 = v226;
													var v273 = v227;
													var v274 = v228;
													var v275 = v229;
													var v276 = false;
													var v277 = v230;
													if v231 {
														var v278 = f32();
														var v279 = f32();
														var v280 = f32();
														var v281 = f32();
														var v282 = true;
														if (i32(v195.x) >= i32(1u)) {
															let v283 = select(1f, (-1f), (v213 < 0f));
															let v284 = select(1f, (-1f), (v217 < 0f));
															let v285 = select(1f, (-1f), (v221 < 0f));
															let v286 = (abs(v213) - v223);
															let v287 = (abs(v217) - v224);
															let v288 = (abs(v221) - v225);
															let v289 = max(v286, 0f);
															let v290 = max(v287, 0f);
															let v291 = max(v288, 0f);
															let v292 = sqrt((((v289 * v289) + (v290 * v290)) + (v291 * v291)));
															var v293 = f32();
															var v294 = f32();
															var v295 = f32();
															var v296 = f32();
															var v297 = true;
															if (!(v292 > 1e-12f)) {
																var v298 = 0f;
																var v299 = v284;
																var v300 = 0f;
																var v301 = v287;
																if select((!(v287 >= v288)), true, (!(v287 >= v286))) {
																	let v302 = (!(v286 >= v288));
																	v298 = select(0f, v285, v302);
																	v299 = 0f;
																	v300 = select(v283, 0f, v302);
																	v301 = select(v286, v288, v302);
																}
																v293 = v298;
																v294 = v299;
																v295 = v300;
																v296 = v301;
																v297 = false;
															}
															var v303 = v293;
															var v304 = v294;
															var v305 = v295;
															var v306 = v296;
															if v297 {
																let v307 = (1f / v292);
																v303 = ((v285 * v291) * v307);
																v304 = ((v284 * v290) * v307);
																v305 = ((v283 * v289) * v307);
																v306 = v292;
															}
															v278 = v303;
															v279 = v304;
															v280 = v305;
															v281 = v306;
															v282 = false;
														}
														var v308 = false;
														var v309 = v230;
														if v282 {
															v308 = true;
															v309 = (v195.x != 0u);
														}
														v272 = v278;
														v273 = v279;
														v274 = v280;
														v275 = v281;
														v276 = v308;
														v277 = v309;
													}
													var v310 = v272;
													var v311 = v273;
													var v312 = v274;
													var v313 = v275;
													var v314 = v276;
													if v277 {
														v310 = v225;
														v311 = v224;
														v312 = v223;
														v313 = (((v213 * v223) + (v217 * v224)) + (v221 * v225));
														v314 = false;
													}
													var v315 = v313;
													var v316 = v312;
													var v317 = v311;
													var v318 = v310;
													if v314 {
														let v319 = sqrt((((v213 * v213) + (v217 * v217)) + (v221 * v221)));
														let v320 = (v319 > 1e-12f);
														let v321 = (1f / v319);
														v315 = (v319 - v223);
														v316 = select(0f, (v213 * v321), v320);
														v317 = select(1f, (v217 * v321), v320);
														v318 = select(0f, (v221 * v321), v320);
													}
													var v322 = v191;
													if (v315 < v26) {
														var v323 = 0f;
														var v324 = 0f;
														var v325 = 0f;
														if v14 {
															let v326 = inverseSqrt(max(v315, 1e-09f));
															let v327 = inverseSqrt(max((v223 + v315), 1e-09f));
															var v328 = false;
															var v329 = true;
															if (i32(v195.x) >= i32(4u)) {
																v328 = (v195.x != 4u);
																v329 = false;
															}
															var v330 = false;
															var v331 = v328;
															if v329 {
																v330 = true;
																v331 = (v195.x != 1u);
															}
															var v332 = 0f;
															var v333 = 0f;
															var v334 = 0f;
															var v335 = v330;
															if v331 {
																let v336 = (v317 * 0f);
																let v337 = (v336 - v318);
																let v338 = ((v318 * 0f) - (v316 * 0f));
																let v339 = (v316 - v336);
																let v340 = inverseSqrt((((v339 * v339) + ((v337 * v337) + (v338 * v338))) + 1e-30f));
																let v341 = (v337 * v340);
																let v342 = (v338 * v340);
																let v343 = (v339 * v340);
																var v344 = f32();
																var v345 = f32();
																var v346 = f32();
																var v347 = true;
																if (!((v195.x != 0u) & (v317 == 0f))) {
																	var v348 = f32();
																	var v349 = f32();
																	var v350 = f32();
																	var v351 = true;
																	if (v195.x != 2u) {
																		v348 = (v318 * v327);
																		v349 = (v317 * v327);
																		v350 = (v316 * v327);
																		v351 = false;
																	}
																	var v352 = v348;
																	var v353 = v349;
																	var v354 = v350;
																	if v351 {
																		v352 = (v326 * ((v316 * v342) - (v317 * v341)));
																		v353 = (v326 * ((v318 * v341) - (v316 * v343)));
																		v354 = (v326 * ((v317 * v343) - (v318 * v342)));
																	}
																	v344 = v352;
																	v345 = v353;
																	v346 = v354;
																	v347 = false;
																}
																var v355 = v344;
																var v356 = v345;
																var v357 = v346;
																if v347 {
																	v355 = (v327 * v343);
																	v356 = (v327 * v342);
																	v357 = (v327 * v341);
																}
																v332 = v355;
																v333 = v356;
																v334 = v357;
																v335 = false;
															}
															var v358 = v332;
															var v359 = v333;
															var v360 = v334;
															if v335 {
																let v361 = select(0f, 1f, (v316 == 0f));
																let v362 = select(0f, 1f, (v317 == 0f));
																let v363 = select(0f, 1f, (v318 == 0f));
																let v364 = ((v361 + v362) + v363);
																var v365 = f32();
																var v366 = f32();
																var v367 = f32();
																var v368 = true;
																if (!(v364 == 0f)) {
																	var v369 = 0f;
																	var v370 = 0f;
																	var v371 = 0f;
																	if (v364 == 1f) {
																		v369 = (((v316 * v362) - (v317 * v361)) * v326);
																		v370 = (((v318 * v361) - (v316 * v363)) * v326);
																		v371 = (((v317 * v363) - (v318 * v362)) * v326);
																	}
																	v365 = v369;
																	v366 = v370;
																	v367 = v371;
																	v368 = false;
																}
																var v372 = v365;
																var v373 = v366;
																var v374 = v367;
																if v368 {
																	v372 = (v318 * v326);
																	v373 = (v317 * v326);
																	v374 = (v316 * v326);
																}
																v358 = v372;
																v359 = v373;
																v360 = v374;
															}
															v323 = v358;
															v324 = v359;
															v325 = v360;
														}
														var v375 = v315;
														var v376 = true;
														if v14 {
															let v377 = colliders_[v194 + 23u];
															var v378 = f32();
															var v379 = false;
															if (!(bitcast<f32>(v377.y) > 0f)) {
																let v380 = colliders_[v194 + 24u];
																let v381 = (v37 * bitcast<f32>(v380.y));
																let v382 = (v37 * bitcast<f32>(v380.z));
																let v383 = (v37 * bitcast<f32>(v380.w));
																v378 = (v315 + (v38 * min(((((v383 + (v381 + v382)) * 0.7853982f) / (((v381 * v383) + ((v381 * v382) + (v382 * v383))) + 1e-20f)) * 0.03f), 0.1f)));
																v379 = true;
															}
															v375 = v378;
															v376 = v379;
														}
														var v384 = v191;
														if v376 {
															let v385 = (((v209 * v316) + (v214 * v317)) + (v218 * v318));
															let v386 = (((v210 * v316) + (v215 * v317)) + (v219 * v318));
															let v387 = (((v212 * v316) + (v216 * v317)) + (v220 * v318));
															let v388 = (((v209 * v325) + (v214 * v324)) + (v218 * v323));
															let v389 = (((v210 * v325) + (v215 * v324)) + (v219 * v323));
															let v390 = (((v212 * v325) + (v216 * v324)) + (v220 * v323));
															var v391 = 0u;
															var v392 = true;
															if (v191 != 0u) {
																let v393 = (((v390 * v390) + ((v388 * v388) + (v389 * v389))) == 0f);
																let v394 = (!v393);
																let v395 = (v385 * v375);
																let v396 = (v386 * v375);
																let v397 = (v387 * v375);
																var v398 = 0u;
																var v399 = bool();
																var v400 = u32();
																loop {
																	let v401 = v398;
																	let v402 = v401 * 2u;
																	let v403 = stack[v402 * 4u + 67u];
																	let v404 = bitcast<f32>(v403);
																	var v405 = u32();
																	var v406 = true;
																	var v407 = v401;
																	var v408 = true;
																	if (v404 <= v375) {
																		let v409 = stack[v402 * 4u + 64u];
																		let v410 = bitcast<f32>(v409);
																		let v411 = stack[v402 * 4u + 65u];
																		let v412 = bitcast<f32>(v411);
																		let v413 = stack[v402 * 4u + 66u];
																		let v414 = bitcast<f32>(v413);
																		var v415 = true;
																		var v416 = false;
																		var v417 = true;
																		if v14 {
																			var v418 = false;
																			var v419 = false;
																			if (!((((v385 * v410) + (v386 * v412)) + (v387 * v414)) > 0.48f)) {
																				v418 = v393;
																				v419 = v394;
																			}
																			v415 = false;
																			v416 = v418;
																			v417 = v419;
																		}
																		var v420 = v415;
																		var v421 = v416;
																		if v417 {
																			v420 = false;
																			v421 = (!((v404 - ((v397 * v414) + ((v395 * v410) + (v396 * v412)))) <= (abs(v404) * 0.3f)));
																		}
																		var v422 = u32();
																		var v423 = v420;
																		var v424 = true;
																		if v421 {
																			let v425 = (v401 + 1u);
																			v422 = v425;
																			v423 = true;
																			v424 = (v425 == v191);
																		}
																		v405 = v422;
																		v406 = v423;
																		v407 = v191;
																		v408 = v424;
																	}
																	if v408 {
																		v399 = v406;
																		v400 = v407;
																		break;
																	}
																	else {
																		v398 = v405;
																		continue;
																	}
																}
																v391 = v400;
																v392 = v399;
															}
															var v426 = v191;
															if v392 {
																var v427 = v391;
																var v428 = v193;
																var v429 = v390;
																var v430 = v389;
																var v431 = v388;
																var v432 = v375;
																var v433 = v387;
																var v434 = v386;
																var v435 = v385;
																if (v391 < v191) {
																	let v436 = (abs(v375) * 0.3f);
																	var v437 = v391;
																	var v438 = v391;
																	var v439 = v193;
																	var v440 = v390;
																	var v441 = v389;
																	var v442 = v388;
																	var v443 = v375;
																	var v444 = v387;
																	var v445 = v386;
																	var v446 = v385;
																	var v447 = f32();
																	var v448 = f32();
																	var v449 = f32();
																	var v450 = f32();
																	var v451 = f32();
																	var v452 = f32();
																	var v453 = f32();
																	var v454 = u32();
																	var v455 = u32();
																	loop {
																		let v456 = v437;
																		let v457 = v438;
																		let v458 = v439;
																		let v459 = v440;
																		let v460 = v441;
																		let v461 = v442;
																		let v462 = v443;
																		let v463 = v444;
																		let v464 = v445;
																		let v465 = v446;
																		let v466 = v456 * 2u;
																		let v467 = stack[v466 * 4u + 64u];
																		let v468 = bitcast<f32>(v467);
																		let v469 = stack[v466 * 4u + 65u];
																		let v470 = bitcast<f32>(v469);
																		let v471 = stack[v466 * 4u + 66u];
																		let v472 = bitcast<f32>(v471);
																		let v473 = stack[v466 * 4u + 67u];
																		let v474 = bitcast<f32>(v473);
																		let v475 = stack[v466 * 4u + 68u];
																		let v476 = bitcast<f32>(v475);
																		let v477 = stack[v466 * 4u + 69u];
																		let v478 = bitcast<f32>(v477);
																		let v479 = stack[v466 * 4u + 70u];
																		let v480 = bitcast<f32>(v479);
																		let v481 = stack[v466 * 4u + 71u];
																		var v482 = false;
																		var v483 = true;
																		if v14 {
																			var v484 = false;
																			var v485 = false;
																			if (!((((v385 * v468) + (v386 * v470)) + (v387 * v472)) > 0.48f)) {
																				let v486 = ((((v476 * v476) + (v478 * v478)) + (v480 * v480)) == 0f);
																				v484 = v486;
																				v485 = (!v486);
																			}
																			v482 = v484;
																			v483 = v485;
																		}
																		var v487 = v482;
																		if v483 {
																			v487 = (!((v375 - ((v387 * (v472 * v474)) + ((v385 * (v468 * v474)) + (v386 * (v470 * v474))))) <= v436));
																		}
																		var v488 = v465;
																		var v489 = v464;
																		var v490 = v463;
																		var v491 = v462;
																		var v492 = v461;
																		var v493 = v460;
																		var v494 = v459;
																		var v495 = v458;
																		var v496 = v457;
																		if v487 {
																			let v497 = v457 * 2u;
																			stack[v497 * 4u + 64u] = bitcast<u32>(v465);
																			stack[v497 * 4u + 65u] = bitcast<u32>(v464);
																			stack[v497 * 4u + 66u] = bitcast<u32>(v463);
																			stack[v497 * 4u + 67u] = bitcast<u32>(v462);
																			stack[v497 * 4u + 68u] = bitcast<u32>(v461);
																			stack[v497 * 4u + 69u] = bitcast<u32>(v460);
																			stack[v497 * 4u + 70u] = bitcast<u32>(v459);
																			stack[v497 * 4u + 71u] = v458;
																			v488 = v468;
																			v489 = v470;
																			v490 = v472;
																			v491 = v474;
																			v492 = v476;
																			v493 = v478;
																			v494 = v480;
																			v495 = v481;
																			v496 = (v457 + 1u);
																		}
																		let v498 = (v456 + 1u);
																		if (v498 == v191) {
																			v447 = v488;
																			v448 = v489;
																			v449 = v490;
																			v450 = v491;
																			v451 = v492;
																			v452 = v493;
																			v453 = v494;
																			v454 = v495;
																			v455 = v496;
																			break;
																		}
																		else {
																			v437 = v498;
																			v438 = v496;
																			v439 = v495;
																			v440 = v494;
																			v441 = v493;
																			v442 = v492;
																			v443 = v491;
																			v444 = v490;
																			v445 = v489;
																			v446 = v488;
																			continue;
																		}
																	}
																	v427 = v455;
																	v428 = v454;
																	v429 = v453;
																	v430 = v452;
																	v431 = v451;
																	v432 = v450;
																	v433 = v449;
																	v434 = v448;
																	v435 = v447;
																}
																var v499 = v427;
																if (v427 < 4u) {
																	let v500 = v427 * 2u;
																	stack[v500 * 4u + 64u] = bitcast<u32>(v435);
																	stack[v500 * 4u + 65u] = bitcast<u32>(v434);
																	stack[v500 * 4u + 66u] = bitcast<u32>(v433);
																	stack[v500 * 4u + 67u] = bitcast<u32>(v432);
																	stack[v500 * 4u + 68u] = bitcast<u32>(v431);
																	stack[v500 * 4u + 69u] = bitcast<u32>(v430);
																	stack[v500 * 4u + 70u] = bitcast<u32>(v429);
																	stack[v500 * 4u + 71u] = v428;
																	v499 = (v427 + 1u);
																}
																v426 = v499;
															}
															v384 = v426;
														}
														v322 = v384;
													}
													let v501 = colliders_[v194 + 20u];
													let v502 = colliders_[v194 + 21u];
													let v503 = bitcast<f32>(v502.y);
													let v504 = bitcast<f32>(v502.z);
													let v505 = bitcast<f32>(v502.w);
													let v506 = colliders_[v194 + 19u];
													let v507 = (v22 - bitcast<f32>(v506.w));
													let v508 = (v23 - bitcast<f32>(v501.x));
													let v509 = (v24 - bitcast<f32>(v501.y));
													let v510 = (bitcast<f32>(v501.z) + ((v504 * v509) - (v505 * v508)));
													let v511 = (bitcast<f32>(v501.w) + ((v505 * v507) - (v503 * v509)));
													let v512 = (bitcast<f32>(v502.x) + ((v503 * v508) - (v504 * v507)));
													let v513 = (sqrt(((v512 * v512) + ((v510 * v510) + (v511 * v511)))) * 2f);
													let v514 = colliders_[v194 + 22u];
													let v515 = (v315 - (v40 * v513));
													v200 = min(v190, v515);
													v201 = v322;
													v202 = min(v192, (v515 - select(3e+38f, (v39 * v513), (v514.w == 4294967295u))));
												}
												v196 = v200;
												v197 = v201;
												v198 = v202;
												v199 = false;
											}
											var v516 = v198;
											var v517 = v197;
											var v518 = v196;
											var v519 = v189;
											if v199 {
												let v520 = (v189 + 1u);
												let v521 = (v189 - v84);
												if (v521 < 8u) {
													local0[v521] = v193;
												}
												v516 = v192;
												v517 = v191;
												v518 = v190;
												v519 = v520;
											}
											let v522 = (v188 + 1u);
											if (v522 == v129) {
												v184 = v516;
												v185 = v517;
												v186 = v518;
												v187 = v519;
												break;
											}
											else {
												v179 = v522;
												v180 = v519;
												v181 = v518;
												v182 = v517;
												v183 = v516;
												continue;
											}
										}
										v174 = v187;
										v175 = v186;
										v176 = v185;
										v177 = v184;
									}
									v169 = v177;
									v170 = v176;
									v171 = v175;
									v172 = v174;
									v173 = v126;
								}
								var v523 = u32();
								var v524 = u32();
								var v525 = f32();
								var v526 = true;
								if (v127 != 0u) {
									let v527 = (v127 + 4294967295u);
									let v528 = stack[v527 * 2u];
									let v529 = stack[v527 * 2u + 1u];
									v523 = v527;
									v524 = v528;
									v525 = bitcast<f32>(v529);
									v526 = false;
								}
								if v526 {
									v109 = v169;
									v110 = v170;
									v111 = v171;
									v112 = v172;
									v113 = v173;
									break;
								}
								else {
									v101 = v169;
									v102 = v170;
									v103 = v171;
									v104 = v172;
									v105 = v525;
									v106 = v524;
									v107 = v173;
									v108 = v523;
									continue;
								}
							}
							v90 = sqrt(v113);
							v91 = v112;
							v92 = v111;
							v93 = v110;
							v94 = v109;
						}
						v85 = v94;
						v86 = v93;
						v87 = v92;
						v88 = v91;
						v89 = v90;
					}
					var v530 = v87;
					var v531 = v86;
					var v532 = v85;
					var v533 = v79;
					var v534 = v78;
					var v535 = v77;
					var v536 = v76;
					var v537 = v75;
					var v538 = v74;
					var v539 = v73;
					var v540 = v72;
					var v541 = v71;
					var v542 = v70;
					var v543 = v69;
					var v544 = v68;
					if (v88 != v84) {
						let v545 = min(max((v88 + v80), 1u), 8u);
						var v546 = v68;
						var v547 = v69;
						var v548 = v70;
						var v549 = v71;
						var v550 = v72;
						var v551 = v73;
						var v552 = v74;
						var v553 = v75;
						var v554 = v76;
						var v555 = v77;
						var v556 = v78;
						var v557 = v79;
						var v558 = 0u;
						var v559 = v87;
						var v560 = v86;
						var v561 = v85;
						var v562 = f32();
						var v563 = f32();
						var v564 = u32();
						var v565 = f32();
						var v566 = f32();
						var v567 = f32();
						var v568 = f32();
						var v569 = f32();
						var v570 = f32();
						var v571 = f32();
						var v572 = f32();
						var v573 = f32();
						var v574 = f32();
						var v575 = f32();
						var v576 = f32();
						loop {
							let v577 = v546;
							let v578 = v547;
							let v579 = v548;
							let v580 = v549;
							let v581 = v550;
							let v582 = v551;
							let v583 = v552;
							let v584 = v553;
							let v585 = v554;
							let v586 = v555;
							let v587 = v556;
							let v588 = v557;
							let v589 = v558;
							let v590 = v559;
							let v591 = v560;
							let v592 = v561;
							let v593 = local0[v589];
							let v594 = v36 + v593 * 25u;
							let v595 = colliders_[v594 + 19u];
							let v596 = colliders_[v594 + 20u];
							let v597 = colliders_[v594 + 17u];
							let v598 = bitcast<f32>(v597.z);
							let v599 = bitcast<f32>(v597.w);
							let v600 = colliders_[v594 + 18u];
							let v601 = bitcast<f32>(v600.x);
							let v602 = bitcast<f32>(v600.y);
							let v603 = bitcast<f32>(v600.z);
							let v604 = bitcast<f32>(v600.w);
							let v605 = bitcast<f32>(v595.x);
							let v606 = bitcast<f32>(v595.y);
							let v607 = bitcast<f32>(v595.z);
							let v608 = colliders_[v594 + 3u];
							let v609 = bitcast<f32>(v608.x);
							let v610 = bitcast<f32>(v608.y);
							let v611 = bitcast<f32>(v608.z);
							let v612 = bitcast<f32>(v608.w);
							let v613 = colliders_[v594 + 4u];
							let v614 = bitcast<f32>(v613.x);
							let v615 = bitcast<f32>(v613.y);
							let v616 = bitcast<f32>(v613.z);
							let v617 = bitcast<f32>(v613.w);
							let v618 = colliders_[v594 + 5u];
							let v619 = bitcast<f32>(v618.x);
							let v620 = bitcast<f32>(v618.y);
							let v621 = bitcast<f32>(v618.z);
							let v622 = bitcast<f32>(v618.w);
							let v623 = colliders_[v594 + 6u];
							let v624 = bitcast<f32>(v623.x);
							let v625 = bitcast<f32>(v623.y);
							let v626 = bitcast<f32>(v623.z);
							let v627 = bitcast<f32>(v623.w);
							let v628 = colliders_[v594 + 7u];
							let v629 = bitcast<f32>(v628.x);
							let v630 = bitcast<f32>(v628.y);
							let v631 = bitcast<f32>(v628.z);
							let v632 = bitcast<f32>(v628.w);
							let v633 = colliders_[v594 + 8u];
							let v634 = bitcast<f32>(v633.x);
							let v635 = (v22 - bitcast<f32>(v595.w));
							let v636 = (v23 - bitcast<f32>(v596.x));
							let v637 = (v24 - bitcast<f32>(v596.y));
							let v638 = (((v635 * v598) + (v636 * v599)) + (v637 * v601));
							let v639 = (((v635 * v602) + (v636 * v603)) + (v637 * v604));
							let v640 = (((v635 * v605) + (v636 * v606)) + (v637 * v607));
							let v641 = (((v638 * v620) + (v639 * v624)) + (v640 * v627));
							let v642 = (((v638 * v621) + (v639 * v625)) + (v640 * v629));
							let v643 = (((v638 * v622) + (v639 * v626)) + (v640 * v630));
							let v644 = colliders_[v594];
							let v645 = pool_[v644.x * 4u];
							let v646 = pool_[v644.x * 4u + 1u];
							let v647 = pool_[v644.x * 4u + 2u];
							let v648 = pool_[v644.x * 4u + 3u];
							let v649 = pool_[v644.x * 4u + 4u];
							let v650 = pool_[v644.x * 4u + 5u];
							let v651 = pool_[v644.x * 4u + 6u];
							let v652 = pool_[v644.x * 4u + 7u];
							let v653 = (v631 * max(max((bitcast<f32>(v645) - v641), ((v641 - bitcast<f32>(v649)) + 0f)), 0f));
							let v654 = (v632 * max(max((bitcast<f32>(v646) - v642), ((v642 - bitcast<f32>(v650)) + 0f)), 0f));
							let v655 = (v634 * max(max((bitcast<f32>(v647) - v643), ((v643 - bitcast<f32>(v651)) + 0f)), 0f));
							let v656 = (!((((v616 * ((v610 * v615) - (v611 * v614))) + (((v611 * v612) - (v609 * v615)) * v617)) + (((v609 * v614) - (v610 * v612)) * v619)) > 0f));
							var v657 = 0f;
							var v658 = false;
							var v659 = 0u;
							var v660 = false;
							var v661 = 0f;
							var v662 = 0f;
							var v663 = 0f;
							var v664 = v27;
							var v665 = false;
							var v666 = (((v653 * v653) + (v654 * v654)) + (v655 * v655));
							var v667 = (v652 | (v648 << 3u));
							var v668 = 3e+38f;
							var v669 = 0u;
							var v670 = f32();
							var v671 = bool();
							var v672 = u32();
							var v673 = bool();
							var v674 = f32();
							var v675 = f32();
							var v676 = f32();
							var v677 = f32();
							var v678 = bool();
							var v679 = f32();
							var v680 = bool();
							loop {
								let v681 = v657;
								let v682 = v658;
								let v683 = v659;
								let v684 = v660;
								let v685 = v661;
								let v686 = v662;
								let v687 = v663;
								let v688 = v664;
								let v689 = v665;
								let v690 = v666;
								let v691 = v667;
								let v692 = v668;
								let v693 = v669;
								let v694 = (v690 < v688);
								let v695 = (v691 & 7u);
								var v696 = v690;
								var v697 = v691;
								var v698 = v692;
								var v699 = v693;
								var v700 = v694;
								var v701 = v695;
								if (v694 & (v695 == 0u)) {
									var v702 = v693;
									var v703 = v692;
									var v704 = v691;
									var v705 = f32();
									var v706 = u32();
									var v707 = bool();
									var v708 = u32();
									var v709 = u32();
									var v710 = f32();
									loop {
										let v711 = v702;
										let v712 = v703;
										let v713 = v704;
										let v714 = v644.x + (v713 >> 3u) * 2u;
										let v715 = pool_[v714 * 4u];
										let v716 = pool_[v714 * 4u + 1u];
										let v717 = pool_[v714 * 4u + 2u];
										let v718 = pool_[v714 * 4u + 3u];
										let v719 = pool_[v714 * 4u + 4u];
										let v720 = pool_[v714 * 4u + 5u];
										let v721 = pool_[v714 * 4u + 6u];
										let v722 = pool_[v714 * 4u + 7u];
										let v723 = (v722 | (v718 << 3u));
										let v724 = (v631 * max(max((bitcast<f32>(v715) - v641), ((v641 - bitcast<f32>(v719)) + 0f)), 0f));
										let v725 = (v632 * max(max((bitcast<f32>(v716) - v642), ((v642 - bitcast<f32>(v720)) + 0f)), 0f));
										let v726 = (v634 * max(max((bitcast<f32>(v717) - v643), ((v643 - bitcast<f32>(v721)) + 0f)), 0f));
										let v727 = (((v724 * v724) + (v725 * v725)) + (v726 * v726));
										let v728 = pool_[v714 * 4u + 8u];
										let v729 = pool_[v714 * 4u + 9u];
										let v730 = pool_[v714 * 4u + 10u];
										let v731 = pool_[v714 * 4u + 11u];
										let v732 = pool_[v714 * 4u + 12u];
										let v733 = pool_[v714 * 4u + 13u];
										let v734 = pool_[v714 * 4u + 14u];
										let v735 = pool_[v714 * 4u + 15u];
										let v736 = (v735 | (v731 << 3u));
										let v737 = (v631 * max(max((bitcast<f32>(v728) - v641), ((v641 - bitcast<f32>(v732)) + 0f)), 0f));
										let v738 = (v632 * max(max((bitcast<f32>(v729) - v642), ((v642 - bitcast<f32>(v733)) + 0f)), 0f));
										let v739 = (v634 * max(max((bitcast<f32>(v730) - v643), ((v643 - bitcast<f32>(v734)) + 0f)), 0f));
										let v740 = (((v737 * v737) + (v738 * v738)) + (v739 * v739));
										let v741 = (v727 <= v740);
										let v742 = select(v727, v740, v741);
										let v743 = select(v736, v723, v741);
										let v744 = select(v740, v727, v741);
										var v745 = f32();
										var v746 = true;
										if (!(v742 < v688)) {
											v745 = min(v742, v712);
											v746 = false;
										}
										var v747 = v745;
										var v748 = v711;
										if v746 {
											stack[v711 * 2u] = select(v723, v736, v741);
											stack[v711 * 2u + 1u] = bitcast<u32>(v742);
											v747 = v712;
											v748 = (v711 + 1u);
										}
										let v749 = (v744 < v688);
										let v750 = (v743 & 7u);
										if (!(v749 & (v750 == 0u))) {
											v705 = v747;
											v706 = v748;
											v707 = v749;
											v708 = v750;
											v709 = v743;
											v710 = v744;
											break;
										}
										else {
											v702 = v748;
											v703 = v747;
											v704 = v743;
											continue;
										}
									}
									v696 = v710;
									v697 = v709;
									v698 = v705;
									v699 = v706;
									v700 = v707;
									v701 = v708;
								}
								var v751 = f32();
								var v752 = true;
								if (!v700) {
									v751 = min(v696, v698);
									v752 = false;
								}
								var v753 = v681;
								var v754 = v682;
								var v755 = v683;
								var v756 = v684;
								var v757 = v685;
								var v758 = v686;
								var v759 = v687;
								var v760 = v688;
								var v761 = v689;
								var v762 = v751;
								if v752 {
									var v763 = v689;
									var v764 = v688;
									var v765 = v687;
									var v766 = v686;
									var v767 = v685;
									var v768 = v684;
									var v769 = v683;
									var v770 = v682;
									var v771 = v681;
									if (v701 != 0u) {
										let v772 = (v697 >> 3u);
										let v773 = colliders_[v594];
										var v774 = 0u;
										var v775 = v688;
										var v776 = v687;
										var v777 = v686;
										var v778 = v685;
										var v779 = v684;
										var v780 = v683;
										var v781 = v682;
										var v782 = v681;
										var v783 = f32();
										var v784 = bool();
										var v785 = u32();
										var v786 = bool();
										var v787 = f32();
										var v788 = f32();
										var v789 = f32();
										var v790 = f32();
										loop {
											let v791 = v774;
											let v792 = v775;
											let v793 = v776;
											let v794 = v777;
											let v795 = v778;
											let v796 = v779;
											let v797 = v780;
											let v798 = v781;
											let v799 = v782;
											let v800 = (v791 + v772);
											let v801 = v773.z + u32(i32((v800 * 48u)) >> 4u);
											let v802 = pool_[v801 * 4u];
											let v803 = pool_[v801 * 4u + 1u];
											let v804 = pool_[v801 * 4u + 2u];
											let v805 = (bitcast<f32>(v802) - v641);
											let v806 = (bitcast<f32>(v803) - v642);
											let v807 = (bitcast<f32>(v804) - v643);
											let v808 = pool_[v801 * 4u + 4u];
											let v809 = pool_[v801 * 4u + 5u];
											let v810 = pool_[v801 * 4u + 6u];
											let v811 = (bitcast<f32>(v808) - v641);
											let v812 = (bitcast<f32>(v809) - v642);
											let v813 = (bitcast<f32>(v810) - v643);
											let v814 = pool_[v801 * 4u + 8u];
											let v815 = pool_[v801 * 4u + 9u];
											let v816 = pool_[v801 * 4u + 10u];
											let v817 = (bitcast<f32>(v814) - v641);
											let v818 = (bitcast<f32>(v815) - v642);
											let v819 = (bitcast<f32>(v816) - v643);
											let v820 = (v631 * max(max(min(min(v805, v811), v817), (0f - max(max(v805, v811), v817))), 0f));
											let v821 = (v632 * max(max(min(min(v806, v812), v818), (0f - max(max(v806, v812), v818))), 0f));
											let v822 = (v634 * max(max(min(min(v807, v813), v819), (0f - max(max(v807, v813), v819))), 0f));
											var v823 = v799;
											var v824 = v798;
											var v825 = v797;
											var v826 = v796;
											var v827 = v795;
											var v828 = v794;
											var v829 = v793;
											var v830 = v792;
											if (!((((v820 * v820) + (v821 * v821)) + (v822 * v822)) >= v792)) {
												let v831 = (((v609 * v805) + (v612 * v806)) + (v616 * v807));
												let v832 = (((v610 * v805) + (v614 * v806)) + (v617 * v807));
												let v833 = (((v611 * v805) + (v615 * v806)) + (v619 * v807));
												let v834 = (((v609 * v811) + (v612 * v812)) + (v616 * v813));
												let v835 = (((v610 * v811) + (v614 * v812)) + (v617 * v813));
												let v836 = (((v611 * v811) + (v615 * v812)) + (v619 * v813));
												let v837 = (((v609 * v817) + (v612 * v818)) + (v616 * v819));
												let v838 = (((v610 * v817) + (v614 * v818)) + (v617 * v819));
												let v839 = (((v611 * v817) + (v615 * v818)) + (v619 * v819));
												let v840 = (v834 - v831);
												let v841 = (v835 - v832);
												let v842 = (v836 - v833);
												let v843 = (v837 - v834);
												let v844 = (v838 - v835);
												let v845 = (v839 - v836);
												let v846 = (v831 - v837);
												let v847 = (v832 - v838);
												let v848 = (v833 - v839);
												let v849 = ((v841 * v845) - (v842 * v844));
												let v850 = ((v842 * v843) - (v840 * v845));
												let v851 = ((v840 * v844) - (v841 * v843));
												let v852 = inverseSqrt((((v851 * v851) + ((v849 * v849) + (v850 * v850))) + 1e-30f));
												let v853 = (v849 * v852);
												let v854 = (v850 * v852);
												let v855 = (v851 * v852);
												let v856 = ((v833 * v855) + ((v831 * v853) + (v832 * v854)));
												let v857 = (-v856);
												var v858 = v792;
												var v859 = v793;
												var v860 = v794;
												var v861 = v795;
												var v862 = v796;
												var v863 = v797;
												var v864 = v798;
												var v865 = v799;
												if (!((v856 * v856) >= v792)) {
													let v866 = ((((((v831 * v841) - (v832 * v840)) * v855) + ((((v832 * v842) - (v833 * v841)) * v853) + (((v833 * v840) - (v831 * v842)) * v854))) > 0f) & (((((v834 * v844) - (v835 * v843)) * v855) + ((((v835 * v845) - (v836 * v844)) * v853) + (((v836 * v843) - (v834 * v845)) * v854))) > 0f));
													var v867 = f32();
													var v868 = f32();
													var v869 = f32();
													var v870 = false;
													var v871 = true;
													if (!((((((v837 * v847) - (v838 * v846)) * v855) + ((((v838 * v848) - (v839 * v847)) * v853) + (((v839 * v846) - (v837 * v848)) * v854))) > 0f) & v866)) {
														let v872 = min(max(((-((v833 * v842) + ((v831 * v840) + (v832 * v841)))) / ((v842 * v842) + ((v840 * v840) + (v841 * v841)))), 0f), 1f);
														let v873 = (v831 + (v840 * v872));
														let v874 = (v832 + (v841 * v872));
														let v875 = (v833 + (v842 * v872));
														let v876 = min(max(((-((v836 * v845) + ((v834 * v843) + (v835 * v844)))) / ((v845 * v845) + ((v843 * v843) + (v844 * v844)))), 0f), 1f);
														let v877 = (v834 + (v843 * v876));
														let v878 = (v835 + (v844 * v876));
														let v879 = (v836 + (v845 * v876));
														let v880 = (((v875 * v875) + ((v873 * v873) + (v874 * v874))) < ((v879 * v879) + ((v877 * v877) + (v878 * v878))));
														let v881 = select(v877, v873, v880);
														let v882 = select(v878, v874, v880);
														let v883 = select(v879, v875, v880);
														let v884 = min(max(((-((v839 * v848) + ((v837 * v846) + (v838 * v847)))) / ((v848 * v848) + ((v846 * v846) + (v847 * v847)))), 0f), 1f);
														let v885 = (v837 + (v846 * v884));
														let v886 = (v838 + (v847 * v884));
														let v887 = (v839 + (v848 * v884));
														let v888 = (((v883 * v883) + ((v881 * v881) + (v882 * v882))) < ((v887 * v887) + ((v885 * v885) + (v886 * v886))));
														let v889 = select(v885, v881, v888);
														let v890 = select(v886, v882, v888);
														let v891 = select(v887, v883, v888);
														v867 = (-v891);
														v868 = (-v890);
														v869 = (-v889);
														v870 = (((v891 * v891) + ((v889 * v889) + (v890 * v890))) < v792);
														v871 = false;
													}
													var v892 = v867;
													var v893 = v868;
													var v894 = v869;
													var v895 = v870;
													if v871 {
														v892 = (v855 * v857);
														v893 = (v854 * v857);
														v894 = (v853 * v857);
														v895 = true;
													}
													var v896 = v792;
													var v897 = v793;
													var v898 = v794;
													var v899 = v795;
													var v900 = v796;
													var v901 = v797;
													var v902 = v798;
													var v903 = v799;
													if v895 {
														let v904 = (((v853 * v894) + (v854 * v893)) + (v855 * v892));
														let v905 = (((v894 * v894) + (v893 * v893)) + (v892 * v892));
														let v906 = (v905 > 1e-24f);
														let v907 = select(v853, v894, v906);
														let v908 = select(v854, v893, v906);
														let v909 = select(v855, v892, v906);
														let v910 = (v904 * v904);
														let v911 = (v910 < (v905 * 0.9999f));
														var v912 = 0f;
														if (v910 > (v905 * 0.9f)) {
															let v913 = v801 + u32((v656 != (!(v904 > 0f))));
															let v914 = pool_[v913 * 4u + 3u];
															v912 = bitcast<f32>(v914);
														}
														v896 = v905;
														v897 = v907;
														v898 = v908;
														v899 = v909;
														v900 = true;
														v901 = v800;
														v902 = v911;
														v903 = v912;
													}
													v858 = v896;
													v859 = v897;
													v860 = v898;
													v861 = v899;
													v862 = v900;
													v863 = v901;
													v864 = v902;
													v865 = v903;
												}
												v823 = v865;
												v824 = v864;
												v825 = v863;
												v826 = v862;
												v827 = v861;
												v828 = v860;
												v829 = v859;
												v830 = v858;
											}
											let v915 = (v791 + 1u);
											if (v915 == v701) {
												v783 = v823;
												v784 = v824;
												v785 = v825;
												v786 = v826;
												v787 = v827;
												v788 = v828;
												v789 = v829;
												v790 = v830;
												break;
											}
											else {
												v774 = v915;
												v775 = v830;
												v776 = v829;
												v777 = v828;
												v778 = v827;
												v779 = v826;
												v780 = v825;
												v781 = v824;
												v782 = v823;
												continue;
											}
										}
										v763 = true;
										v764 = v790;
										v765 = v789;
										v766 = v788;
										v767 = v787;
										v768 = v786;
										v769 = v785;
										v770 = v784;
										v771 = v783;
									}
									v753 = v771;
									v754 = v770;
									v755 = v769;
									v756 = v768;
									v757 = v767;
									v758 = v766;
									v759 = v765;
									v760 = v764;
									v761 = v763;
									v762 = v698;
								}
								let v916 = (!v754);
								var v917 = u32();
								var v918 = u32();
								var v919 = f32();
								var v920 = true;
								if (v699 != 0u) {
									let v921 = (v699 + 4294967295u);
									let v922 = stack[v921 * 2u];
									let v923 = stack[v921 * 2u + 1u];
									v917 = v921;
									v918 = v922;
									v919 = bitcast<f32>(v923);
									v920 = false;
								}
								if v920 {
									v670 = v753;
									v671 = v754;
									v672 = v755;
									v673 = v756;
									v674 = v757;
									v675 = v758;
									v676 = v759;
									v677 = v760;
									v678 = v761;
									v679 = v762;
									v680 = v916;
									break;
								}
								else {
									v657 = v753;
									v658 = v754;
									v659 = v755;
									v660 = v756;
									v661 = v757;
									v662 = v758;
									v663 = v759;
									v664 = v760;
									v665 = v761;
									v666 = v919;
									v667 = v918;
									v668 = v762;
									v669 = v917;
									continue;
								}
							}
							let v924 = min(min(v631, v632), v634);
							let v925 = max(max((((v609 * v609) + (v610 * v610)) + (v611 * v611)), (((v612 * v612) + (v614 * v614)) + (v615 * v615))), (((v616 * v616) + (v617 * v617)) + (v619 * v619)));
							let v926 = select(select(max(sqrt(v679), v26), v26, v678), sqrt(v677), v673);
							let v927 = inverseSqrt((((v674 * v674) + ((v675 * v675) + (v676 * v676))) + 1e-30f));
							let v928 = (v676 * v927);
							let v929 = (v675 * v927);
							let v930 = (v674 * v927);
							let v931 = select(0f, (v924 * v670), ((v924 * v924) > (v925 * 0.6f)));
							var v932 = v591;
							var v933 = v588;
							var v934 = v587;
							var v935 = v586;
							var v936 = v585;
							var v937 = v584;
							var v938 = v583;
							var v939 = v582;
							var v940 = v581;
							var v941 = v580;
							var v942 = v579;
							var v943 = v578;
							var v944 = v577;
							if (v926 < v26) {
								var v945 = u32();
								var v946 = f32();
								var v947 = f32();
								var v948 = f32();
								var v949 = f32();
								var v950 = f32();
								var v951 = f32();
								var v952 = f32();
								var v953 = u32();
								var v954 = u32();
								var v955 = false;
								var v956 = true;
								if v18 {
									let v957 = ((v605 * v930) + ((v598 * v928) + (v602 * v929)));
									let v958 = ((v606 * v930) + ((v599 * v928) + (v603 * v929)));
									let v959 = ((v607 * v930) + ((v601 * v928) + (v604 * v929)));
									let v960 = (((v598 * 0f) + (v602 * 0f)) + (v605 * 0f));
									let v961 = (((v599 * 0f) + (v603 * 0f)) + (v606 * 0f));
									let v962 = (((v601 * 0f) + (v604 * 0f)) + (v607 * 0f));
									var v963 = 0u;
									var v964 = true;
									if (v591 != 0u) {
										let v965 = (v926 * v957);
										let v966 = (v926 * v958);
										let v967 = (v926 * v959);
										var v968 = 0u;
										var v969 = bool();
										var v970 = u32();
										loop {
											let v971 = v968;
											let v972 = v971 * 2u;
											let v973 = stack[v972 * 4u + 67u];
											let v974 = bitcast<f32>(v973);
											var v975 = u32();
											var v976 = true;
											var v977 = v971;
											var v978 = true;
											if (v974 <= v926) {
												let v979 = stack[v972 * 4u + 64u];
												let v980 = stack[v972 * 4u + 65u];
												let v981 = stack[v972 * 4u + 66u];
												var v982 = u32();
												var v983 = false;
												var v984 = true;
												if (!((v974 - ((v967 * bitcast<f32>(v981)) + ((v965 * bitcast<f32>(v979)) + (v966 * bitcast<f32>(v980))))) <= (abs(v974) * 0.3f))) {
													let v985 = (v971 + 1u);
													v982 = v985;
													v983 = true;
													v984 = (v985 == v591);
												}
												v975 = v982;
												v976 = v983;
												v977 = v591;
												v978 = v984;
											}
											if v978 {
												v969 = v976;
												v970 = v977;
												break;
											}
											else {
												v968 = v975;
												continue;
											}
										}
										v963 = v970;
										v964 = v969;
									}
									var v986 = u32();
									var v987 = f32();
									var v988 = f32();
									var v989 = f32();
									var v990 = f32();
									var v991 = f32();
									var v992 = f32();
									var v993 = f32();
									var v994 = u32();
									var v995 = v591;
									var v996 = false;
									if v964 {
										var v997 = v963;
										var v998 = v593;
										var v999 = v962;
										var v1000 = v961;
										var v1001 = v960;
										var v1002 = v926;
										var v1003 = v959;
										var v1004 = v958;
										var v1005 = v957;
										if (v963 < v591) {
											let v1006 = (abs(v926) * 0.3f);
											var v1007 = v963;
											var v1008 = v963;
											var v1009 = v593;
											var v1010 = v962;
											var v1011 = v961;
											var v1012 = v960;
											var v1013 = v926;
											var v1014 = v959;
											var v1015 = v958;
											var v1016 = v957;
											var v1017 = f32();
											var v1018 = f32();
											var v1019 = f32();
											var v1020 = f32();
											var v1021 = f32();
											var v1022 = f32();
											var v1023 = f32();
											var v1024 = u32();
											var v1025 = u32();
											loop {
												let v1026 = v1007;
												let v1027 = v1008;
												let v1028 = v1009;
												let v1029 = v1010;
												let v1030 = v1011;
												let v1031 = v1012;
												let v1032 = v1013;
												let v1033 = v1014;
												let v1034 = v1015;
												let v1035 = v1016;
												let v1036 = v1026 * 2u;
												let v1037 = stack[v1036 * 4u + 64u];
												let v1038 = bitcast<f32>(v1037);
												let v1039 = stack[v1036 * 4u + 65u];
												let v1040 = bitcast<f32>(v1039);
												let v1041 = stack[v1036 * 4u + 66u];
												let v1042 = bitcast<f32>(v1041);
												let v1043 = stack[v1036 * 4u + 67u];
												let v1044 = bitcast<f32>(v1043);
												var v1045 = v1035;
												var v1046 = v1034;
												var v1047 = v1033;
												var v1048 = v1032;
												var v1049 = v1031;
												var v1050 = v1030;
												var v1051 = v1029;
												var v1052 = v1028;
												var v1053 = v1027;
												if (!((v926 - ((v959 * (v1042 * v1044)) + ((v957 * (v1038 * v1044)) + (v958 * (v1040 * v1044))))) <= v1006)) {
													let v1054 = stack[v1036 * 4u + 71u];
													let v1055 = stack[v1036 * 4u + 70u];
													let v1056 = stack[v1036 * 4u + 69u];
													let v1057 = stack[v1036 * 4u + 68u];
													let v1058 = v1027 * 2u;
													stack[v1058 * 4u + 64u] = bitcast<u32>(v1035);
													stack[v1058 * 4u + 65u] = bitcast<u32>(v1034);
													stack[v1058 * 4u + 66u] = bitcast<u32>(v1033);
													stack[v1058 * 4u + 67u] = bitcast<u32>(v1032);
													stack[v1058 * 4u + 68u] = bitcast<u32>(v1031);
													stack[v1058 * 4u + 69u] = bitcast<u32>(v1030);
													stack[v1058 * 4u + 70u] = bitcast<u32>(v1029);
													stack[v1058 * 4u + 71u] = v1028;
													v1045 = v1038;
													v1046 = v1040;
													v1047 = v1042;
													v1048 = v1044;
													v1049 = bitcast<f32>(v1057);
													v1050 = bitcast<f32>(v1056);
													v1051 = bitcast<f32>(v1055);
													v1052 = v1054;
													v1053 = (v1027 + 1u);
												}
												let v1059 = (v1026 + 1u);
												if (v1059 == v591) {
													v1017 = v1045;
													v1018 = v1046;
													v1019 = v1047;
													v1020 = v1048;
													v1021 = v1049;
													v1022 = v1050;
													v1023 = v1051;
													v1024 = v1052;
													v1025 = v1053;
													break;
												}
												else {
													v1007 = v1059;
													v1008 = v1053;
													v1009 = v1052;
													v1010 = v1051;
													v1011 = v1050;
													v1012 = v1049;
													v1013 = v1048;
													v1014 = v1047;
													v1015 = v1046;
													v1016 = v1045;
													continue;
												}
											}
											v997 = v1025;
											v998 = v1024;
											v999 = v1023;
											v1000 = v1022;
											v1001 = v1021;
											v1002 = v1020;
											v1003 = v1019;
											v1004 = v1018;
											v1005 = v1017;
										}
										v986 = v998;
										v987 = v999;
										v988 = v1000;
										v989 = v1001;
										v990 = v1002;
										v991 = v1003;
										v992 = v1004;
										v993 = v1005;
										v994 = v997;
										v995 = v997;
										v996 = (v997 < 4u);
									}
									v945 = v986;
									v946 = v987;
									v947 = v988;
									v948 = v989;
									v949 = v990;
									v950 = v991;
									v951 = v992;
									v952 = v993;
									v953 = v994;
									v954 = v995;
									v955 = v996;
									v956 = false;
								}
								var v1060 = v945;
								var v1061 = v946;
								var v1062 = v947;
								var v1063 = v948;
								var v1064 = v949;
								var v1065 = v950;
								var v1066 = v951;
								var v1067 = v952;
								var v1068 = v953;
								var v1069 = v954;
								var v1070 = v582;
								var v1071 = v581;
								var v1072 = v580;
								var v1073 = v579;
								var v1074 = v578;
								var v1075 = v577;
								var v1076 = v955;
								if v956 {
									let v1077 = colliders_[v594 + 1u];
									let v1078 = (v672 * 3u);
									let v1079 = v1077.x * 4u + v1078;
									let v1080 = pool_[v1079];
									let v1081 = pool_[v1079 + 1u];
									let v1082 = pool_[v1079 + 2u];
									let v1083 = ((v1081 | v1080) | v1082);
									var v1084 = v930;
									var v1085 = v929;
									var v1086 = v928;
									var v1087 = v926;
									var v1088 = v582;
									var v1089 = v581;
									var v1090 = v580;
									var v1091 = v579;
									var v1092 = v578;
									var v1093 = v577;
									if ((v1083 & 1073741823u) != 0u) {
										let v1094 = colliders_[v594];
										let v1095 = (v640 - (v926 * v930));
										let v1096 = (v639 - (v926 * v929));
										let v1097 = (v638 - (v926 * v928));
										let v1098 = v1094.z + v1078;
										let v1099 = pool_[v1098 * 4u];
										let v1100 = bitcast<f32>(v1099);
										let v1101 = pool_[v1098 * 4u + 1u];
										let v1102 = bitcast<f32>(v1101);
										let v1103 = pool_[v1098 * 4u + 2u];
										let v1104 = bitcast<f32>(v1103);
										let v1105 = ((((v609 * v1100) + (v612 * v1102)) + (v616 * v1104)) - v1097);
										let v1106 = ((((v610 * v1100) + (v614 * v1102)) + (v617 * v1104)) - v1096);
										let v1107 = ((((v611 * v1100) + (v615 * v1102)) + (v619 * v1104)) - v1095);
										let v1108 = pool_[v1098 * 4u + 4u];
										let v1109 = bitcast<f32>(v1108);
										let v1110 = pool_[v1098 * 4u + 5u];
										let v1111 = bitcast<f32>(v1110);
										let v1112 = pool_[v1098 * 4u + 6u];
										let v1113 = bitcast<f32>(v1112);
										let v1114 = ((((v609 * v1109) + (v612 * v1111)) + (v616 * v1113)) - v1097);
										let v1115 = ((((v610 * v1109) + (v614 * v1111)) + (v617 * v1113)) - v1096);
										let v1116 = ((((v611 * v1109) + (v615 * v1111)) + (v619 * v1113)) - v1095);
										let v1117 = pool_[v1098 * 4u + 8u];
										let v1118 = bitcast<f32>(v1117);
										let v1119 = pool_[v1098 * 4u + 9u];
										let v1120 = bitcast<f32>(v1119);
										let v1121 = pool_[v1098 * 4u + 10u];
										let v1122 = bitcast<f32>(v1121);
										let v1123 = ((((v609 * v1118) + (v612 * v1120)) + (v616 * v1122)) - v1097);
										let v1124 = ((((v610 * v1118) + (v614 * v1120)) + (v617 * v1122)) - v1096);
										let v1125 = ((((v611 * v1118) + (v615 * v1120)) + (v619 * v1122)) - v1095);
										let v1126 = (v1114 - v1105);
										let v1127 = (v1115 - v1106);
										let v1128 = (v1116 - v1107);
										let v1129 = (v1123 - v1105);
										let v1130 = (v1124 - v1106);
										let v1131 = (v1125 - v1107);
										let v1132 = ((v1127 * v1131) - (v1128 * v1130));
										let v1133 = ((v1128 * v1129) - (v1126 * v1131));
										let v1134 = ((v1126 * v1130) - (v1127 * v1129));
										var v1135 = 1f;
										if v671 {
											let v1136 = inverseSqrt((((v1134 * v1134) + ((v1132 * v1132) + (v1133 * v1133))) + 1e-30f));
											v1135 = ((v930 * (v1134 * v1136)) + ((v928 * (v1132 * v1136)) + (v929 * (v1133 * v1136))));
										}
										var v1137 = v928;
										var v1138 = v929;
										var v1139 = v930;
										if v671 {
											let v1140 = inverseSqrt((((v1134 * v1134) + ((v1132 * v1132) + (v1133 * v1133))) + 1e-30f));
											let v1141 = select(1f, (-1f), (v1135 < 0f));
											v1137 = (v1141 * (v1132 * v1140));
											v1138 = (v1141 * (v1133 * v1140));
											v1139 = (v1141 * (v1134 * v1140));
										}
										let v1142 = (((v609 * v1137) + (v610 * v1138)) + (v611 * v1139));
										let v1143 = (((v612 * v1137) + (v614 * v1138)) + (v615 * v1139));
										let v1144 = (((v616 * v1137) + (v617 * v1138)) + (v619 * v1139));
										let v1145 = (v1109 - v1100);
										let v1146 = (v1111 - v1102);
										let v1147 = (v1113 - v1104);
										let v1148 = (v1118 - v1100);
										let v1149 = (v1120 - v1102);
										let v1150 = (v1122 - v1104);
										let v1151 = sqrt(((v1144 * v1144) + ((v1142 * v1142) + (v1143 * v1143))));
										let v1152 = select(v1151, (-v1151), (((((v1145 * v1149) - (v1146 * v1148)) * v1144) + ((((v1146 * v1150) - (v1147 * v1149)) * v1142) + (((v1147 * v1148) - (v1145 * v1150)) * v1143))) < 0f));
										let v1153 = (v1152 * 0.001953125f);
										let v1154 = f32(i32(u32(i32((v1080 << 22u)) >> 22u)));
										let v1155 = f32(i32(u32(i32((v1080 << 12u)) >> 22u)));
										let v1156 = f32(i32(u32(i32((v1080 << 2u)) >> 22u)));
										let v1157 = (((v622 * v1156) + ((v620 * v1154) + (v621 * v1155))) * v1153);
										let v1158 = (((v626 * v1156) + ((v624 * v1154) + (v625 * v1155))) * v1153);
										let v1159 = (((v630 * v1156) + ((v627 * v1154) + (v629 * v1155))) * v1153);
										var v1160 = v577;
										var v1161 = v578;
										var v1162 = v579;
										var v1163 = v580;
										var v1164 = v581;
										var v1165 = v582;
										var v1166 = false;
										var v1167 = v928;
										var v1168 = v929;
										var v1169 = v930;
										if (!(((v1159 * v1159) + ((v1157 * v1157) + (v1158 * v1158))) > 0.09f)) {
											let v1170 = f32(i32(u32(i32((v1081 << 22u)) >> 22u)));
											let v1171 = f32(i32(u32(i32((v1081 << 12u)) >> 22u)));
											let v1172 = f32(i32(u32(i32((v1081 << 2u)) >> 22u)));
											let v1173 = (((v622 * v1172) + ((v620 * v1170) + (v621 * v1171))) * v1153);
											let v1174 = (((v626 * v1172) + ((v624 * v1170) + (v625 * v1171))) * v1153);
											let v1175 = (((v630 * v1172) + ((v627 * v1170) + (v629 * v1171))) * v1153);
											var v1176 = v930;
											var v1177 = v929;
											var v1178 = v928;
											var v1179 = false;
											var v1180 = v582;
											var v1181 = v581;
											var v1182 = v580;
											if (!(((v1175 * v1175) + ((v1173 * v1173) + (v1174 * v1174))) > 0.09f)) {
												let v1183 = f32(i32(u32(i32((v1082 << 22u)) >> 22u)));
												let v1184 = f32(i32(u32(i32((v1082 << 12u)) >> 22u)));
												let v1185 = f32(i32(u32(i32((v1082 << 2u)) >> 22u)));
												let v1186 = (((v622 * v1185) + ((v620 * v1183) + (v621 * v1184))) * v1153);
												let v1187 = (((v626 * v1185) + ((v624 * v1183) + (v625 * v1184))) * v1153);
												let v1188 = (((v630 * v1185) + ((v627 * v1183) + (v629 * v1184))) * v1153);
												var v1189 = v930;
												var v1190 = v929;
												var v1191 = v928;
												var v1192 = false;
												if (!(((v1188 * v1188) + ((v1186 * v1186) + (v1187 * v1187))) > 0.09f)) {
													v1192 = true;
												}
												v1176 = v1189;
												v1177 = v1190;
												v1178 = v1191;
												v1179 = v1192;
												v1180 = v1188;
												v1181 = v1187;
												v1182 = v1186;
											}
											v1160 = v1173;
											v1161 = v1174;
											v1162 = v1175;
											v1163 = v1182;
											v1164 = v1181;
											v1165 = v1180;
											v1166 = v1179;
											v1167 = v1178;
											v1168 = v1177;
											v1169 = v1176;
										}
										var v1193 = v1169;
										var v1194 = v1168;
										var v1195 = v1167;
										var v1196 = v926;
										if v1166 {
											let v1197 = (1f / (((v1132 * v1137) + (v1133 * v1138)) + (v1134 * v1139)));
											let v1198 = (v1123 - v1114);
											let v1199 = (v1124 - v1115);
											let v1200 = (v1125 - v1116);
											let v1201 = (((v1200 * v1138) - (v1199 * v1139)) * v1197);
											let v1202 = (((v1198 * v1139) - (v1200 * v1137)) * v1197);
											let v1203 = (((v1199 * v1137) - (v1198 * v1138)) * v1197);
											let v1204 = ((v1116 * v1203) + ((v1114 * v1201) + (v1115 * v1202)));
											let v1205 = (((v1107 * v1159) + ((v1105 * v1157) + (v1106 * v1158))) * 0.5f);
											let v1206 = (v1105 - v1123);
											let v1207 = (v1106 - v1124);
											let v1208 = (v1107 - v1125);
											let v1209 = (((v1208 * v1138) - (v1207 * v1139)) * v1197);
											let v1210 = (((v1206 * v1139) - (v1208 * v1137)) * v1197);
											let v1211 = (((v1207 * v1137) - (v1206 * v1138)) * v1197);
											let v1212 = ((v1125 * v1211) + ((v1123 * v1209) + (v1124 * v1210)));
											let v1213 = ((((v1114 * v1160) + (v1115 * v1161)) + (v1116 * v1162)) * 0.5f);
											let v1214 = (((v1128 * v1138) - (v1127 * v1139)) * v1197);
											let v1215 = (((v1126 * v1139) - (v1128 * v1137)) * v1197);
											let v1216 = (((v1127 * v1137) - (v1126 * v1138)) * v1197);
											let v1217 = ((v1107 * v1216) + ((v1105 * v1214) + (v1106 * v1215)));
											let v1218 = ((((v1123 * v1163) + (v1124 * v1164)) + (v1125 * v1165)) * 0.5f);
											let v1219 = (((0f - (v1204 * v1205)) - (v1212 * v1213)) - (v1217 * v1218));
											var v1220 = v930;
											var v1221 = v929;
											var v1222 = v928;
											var v1223 = v926;
											if (!(v1219 >= 0f)) {
												let v1224 = (v1204 * (-0.5f));
												let v1225 = (v1212 * (-0.5f));
												let v1226 = (v1217 * (-0.5f));
												let v1227 = (((((v1203 * v1205) - (v1224 * v1159)) + 0f) + ((v1211 * v1213) - (v1225 * v1162))) + ((v1216 * v1218) - (v1226 * v1165)));
												let v1228 = (((((v1202 * v1205) - (v1224 * v1158)) + 0f) + ((v1210 * v1213) - (v1225 * v1161))) + ((v1215 * v1218) - (v1226 * v1164)));
												let v1229 = (((((v1201 * v1205) - (v1224 * v1157)) + 0f) + ((v1209 * v1213) - (v1225 * v1160))) + ((v1214 * v1218) - (v1226 * v1163)));
												let v1230 = min(max((((v1219 * 2f) / v42) + 2f), 0f), 1f);
												let v1231 = ((v1139 * v1227) + ((v1138 * v1228) + (v1137 * v1229)));
												let v1232 = (v1137 - (v1230 * (v1229 - (v1137 * v1231))));
												let v1233 = (v1138 - (v1230 * (v1228 - (v1138 * v1231))));
												let v1234 = (v1139 - (v1230 * (v1227 - (v1139 * v1231))));
												let v1235 = inverseSqrt((((v1234 * v1234) + ((v1232 * v1232) + (v1233 * v1233))) + 1e-30f));
												v1220 = (v1234 * v1235);
												v1221 = (v1233 * v1235);
												v1222 = (v1232 * v1235);
												v1223 = (v926 + (abs(v1135) * min((-v1219), v42)));
											}
											v1193 = v1220;
											v1194 = v1221;
											v1195 = v1222;
											v1196 = v1223;
										}
										v1084 = v1193;
										v1085 = v1194;
										v1086 = v1195;
										v1087 = v1196;
										v1088 = v1165;
										v1089 = v1164;
										v1090 = v1163;
										v1091 = v1162;
										v1092 = v1161;
										v1093 = v1160;
									}
									var v1236 = u32();
									var v1237 = f32();
									var v1238 = f32();
									var v1239 = f32();
									var v1240 = f32();
									var v1241 = f32();
									var v1242 = f32();
									var v1243 = f32();
									var v1244 = u32();
									var v1245 = u32();
									var v1246 = v955;
									var v1247 = true;
									if v680 {
										let v1248 = colliders_[v594];
										let v1249 = v1248.z + v1078;
										let v1250 = ((v611 * v930) + ((v609 * v928) + (v610 * v929)));
										let v1251 = ((v615 * v930) + ((v612 * v928) + (v614 * v929)));
										let v1252 = ((v619 * v930) + ((v616 * v928) + (v617 * v929)));
										let v1253 = pool_[v1249 * 4u];
										let v1254 = bitcast<f32>(v1253);
										let v1255 = pool_[v1249 * 4u + 1u];
										let v1256 = bitcast<f32>(v1255);
										let v1257 = pool_[v1249 * 4u + 2u];
										let v1258 = bitcast<f32>(v1257);
										let v1259 = pool_[v1249 * 4u + 4u];
										let v1260 = pool_[v1249 * 4u + 5u];
										let v1261 = pool_[v1249 * 4u + 6u];
										let v1262 = (bitcast<f32>(v1259) - v1254);
										let v1263 = (bitcast<f32>(v1260) - v1256);
										let v1264 = (bitcast<f32>(v1261) - v1258);
										let v1265 = pool_[v1249 * 4u + 8u];
										let v1266 = pool_[v1249 * 4u + 9u];
										let v1267 = pool_[v1249 * 4u + 10u];
										let v1268 = (bitcast<f32>(v1265) - v1254);
										let v1269 = (bitcast<f32>(v1266) - v1256);
										let v1270 = (bitcast<f32>(v1267) - v1258);
										let v1271 = (((v1252 * ((v1262 * v1269) - (v1263 * v1268))) + ((v1250 * ((v1263 * v1270) - (v1264 * v1269))) + (v1251 * ((v1264 * v1268) - (v1262 * v1270))))) < 0f);
										var v1272 = 0f;
										var v1273 = 0u;
										var v1274 = f32();
										loop {
											let v1275 = v1272;
											let v1276 = v1273;
											let v1277 = (v1276 + v1078);
											let v1278 = (v1276 + 1u);
											let v1279 = (v1278 == 3u);
											let v1280 = (select(v1278, 0u, v1279) + v1078);
											let v1281 = v1248.z + v1280;
											let v1282 = pool_[v1281 * 4u];
											let v1283 = pool_[v1281 * 4u + 1u];
											let v1284 = pool_[v1281 * 4u + 2u];
											let v1285 = v1248.z + v1277;
											let v1286 = pool_[v1285 * 4u];
											let v1287 = pool_[v1285 * 4u + 1u];
											let v1288 = pool_[v1285 * 4u + 2u];
											let v1289 = (bitcast<f32>(v1282) - bitcast<f32>(v1286));
											let v1290 = (bitcast<f32>(v1283) - bitcast<f32>(v1287));
											let v1291 = (bitcast<f32>(v1284) - bitcast<f32>(v1288));
											let v1292 = v1077.x * 4u + v1277;
											let v1293 = pool_[v1292];
											let v1294 = v1077.x * 4u + v1280;
											let v1295 = pool_[v1294];
											let v1296 = ((v1289 * f32(i32((u32(i32((v1293 << 22u)) >> 22u) - u32(i32((v1295 << 22u)) >> 22u))))) + (v1290 * f32(i32((u32(i32((v1293 << 12u)) >> 22u) - u32(i32((v1295 << 12u)) >> 22u))))));
											let v1297 = ((v1291 * f32(i32((u32(i32((v1293 << 2u)) >> 22u) - u32(i32((v1295 << 2u)) >> 22u))))) + v1296);
											let v1298 = max(v1275, (select(v1297, (-v1297), v1271) / ((((v1289 * v1289) + (v1290 * v1290)) + (v1291 * v1291)) * 512f)));
											if v1279 {
												v1274 = v1298;
												break;
											}
											else {
												v1272 = v1298;
												v1273 = v1278;
												continue;
											}
										}
										let v1299 = colliders_[v594 + 23u];
										var v1300 = u32();
										var v1301 = f32();
										var v1302 = f32();
										var v1303 = f32();
										var v1304 = f32();
										var v1305 = f32();
										var v1306 = f32();
										var v1307 = f32();
										var v1308 = u32();
										var v1309 = v591;
										var v1310 = v955;
										if (!(bitcast<f32>(v1299.y) > 0f)) {
											let v1311 = (v1274 / sqrt(((v1252 * v1252) + ((v1250 * v1250) + (v1251 * v1251)))));
											let v1312 = select(0f, (-sqrt(v1311)), ((v38 * v1311) > 0.25f));
											let v1313 = (v930 * v1312);
											let v1314 = (v929 * v1312);
											let v1315 = (v928 * v1312);
											let v1316 = colliders_[v594 + 24u];
											let v1317 = (v37 * bitcast<f32>(v1316.y));
											let v1318 = (v37 * bitcast<f32>(v1316.z));
											let v1319 = (v37 * bitcast<f32>(v1316.w));
											let v1320 = (v1087 + (v38 * min((((((v1317 + v1318) + v1319) * 0.7853982f) / (((v1317 * v1319) + ((v1317 * v1318) + (v1318 * v1319))) + 1e-20f)) * 0.03f), 0.1f)));
											let v1321 = (((v598 * v1086) + (v602 * v1085)) + (v605 * v1084));
											let v1322 = (((v599 * v1086) + (v603 * v1085)) + (v606 * v1084));
											let v1323 = (((v601 * v1086) + (v604 * v1085)) + (v607 * v1084));
											let v1324 = ((v605 * v1313) + ((v598 * v1315) + (v602 * v1314)));
											let v1325 = ((v606 * v1313) + ((v599 * v1315) + (v603 * v1314)));
											let v1326 = ((v607 * v1313) + ((v601 * v1315) + (v604 * v1314)));
											var v1327 = 0u;
											var v1328 = true;
											if (v591 != 0u) {
												let v1329 = (((v1326 * v1326) + ((v1324 * v1324) + (v1325 * v1325))) == 0f);
												let v1330 = (!v1329);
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
														var v1351 = u32();
														var v1352 = false;
														var v1353 = true;
														if (!((((v1321 * v1346) + (v1322 * v1348)) + (v1323 * v1350)) > 0.48f)) {
															var v1354 = v1329;
															if v1330 {
																v1354 = (!((v1340 - ((v1333 * v1350) + ((v1331 * v1346) + (v1332 * v1348)))) <= (abs(v1340) * 0.3f)));
															}
															var v1355 = u32();
															var v1356 = false;
															var v1357 = true;
															if v1354 {
																let v1358 = (v1337 + 1u);
																v1355 = v1358;
																v1356 = true;
																v1357 = (v1358 == v591);
															}
															v1351 = v1355;
															v1352 = v1356;
															v1353 = v1357;
														}
														v1341 = v1351;
														v1342 = v1352;
														v1343 = v591;
														v1344 = v1353;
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
												v1327 = v1336;
												v1328 = v1335;
											}
											var v1359 = u32();
											var v1360 = f32();
											var v1361 = f32();
											var v1362 = f32();
											var v1363 = f32();
											var v1364 = f32();
											var v1365 = f32();
											var v1366 = f32();
											var v1367 = u32();
											var v1368 = v591;
											var v1369 = v955;
											if v1328 {
												var v1370 = v1327;
												var v1371 = v593;
												var v1372 = v1326;
												var v1373 = v1325;
												var v1374 = v1324;
												var v1375 = v1320;
												var v1376 = v1323;
												var v1377 = v1322;
												var v1378 = v1321;
												if (v1327 < v591) {
													let v1379 = (abs(v1320) * 0.3f);
													var v1380 = v1327;
													var v1381 = v1327;
													var v1382 = v593;
													var v1383 = v1326;
													var v1384 = v1325;
													var v1385 = v1324;
													var v1386 = v1320;
													var v1387 = v1323;
													var v1388 = v1322;
													var v1389 = v1321;
													var v1390 = f32();
													var v1391 = f32();
													var v1392 = f32();
													var v1393 = f32();
													var v1394 = f32();
													var v1395 = f32();
													var v1396 = f32();
													var v1397 = u32();
													var v1398 = u32();
													loop {
														let v1399 = v1380;
														let v1400 = v1381;
														let v1401 = v1382;
														let v1402 = v1383;
														let v1403 = v1384;
														let v1404 = v1385;
														let v1405 = v1386;
														let v1406 = v1387;
														let v1407 = v1388;
														let v1408 = v1389;
														let v1409 = v1399 * 2u;
														let v1410 = stack[v1409 * 4u + 64u];
														let v1411 = bitcast<f32>(v1410);
														let v1412 = stack[v1409 * 4u + 65u];
														let v1413 = bitcast<f32>(v1412);
														let v1414 = stack[v1409 * 4u + 66u];
														let v1415 = bitcast<f32>(v1414);
														let v1416 = stack[v1409 * 4u + 67u];
														let v1417 = bitcast<f32>(v1416);
														let v1418 = stack[v1409 * 4u + 68u];
														let v1419 = bitcast<f32>(v1418);
														let v1420 = stack[v1409 * 4u + 69u];
														let v1421 = bitcast<f32>(v1420);
														let v1422 = stack[v1409 * 4u + 70u];
														let v1423 = bitcast<f32>(v1422);
														let v1424 = stack[v1409 * 4u + 71u];
														var v1425 = v1408;
														var v1426 = v1407;
														var v1427 = v1406;
														var v1428 = v1405;
														var v1429 = v1404;
														var v1430 = v1403;
														var v1431 = v1402;
														var v1432 = v1401;
														var v1433 = v1400;
														if (!((((v1321 * v1411) + (v1322 * v1413)) + (v1323 * v1415)) > 0.48f)) {
															let v1434 = ((((v1419 * v1419) + (v1421 * v1421)) + (v1423 * v1423)) == 0f);
															var v1435 = v1434;
															if (!v1434) {
																v1435 = (!((v1320 - ((v1323 * (v1415 * v1417)) + ((v1321 * (v1411 * v1417)) + (v1322 * (v1413 * v1417))))) <= v1379));
															}
															var v1436 = v1400;
															var v1437 = v1401;
															var v1438 = v1402;
															var v1439 = v1403;
															var v1440 = v1404;
															var v1441 = v1405;
															var v1442 = v1406;
															var v1443 = v1407;
															var v1444 = v1408;
															if v1435 {
																let v1445 = v1400 * 2u;
																stack[v1445 * 4u + 64u] = bitcast<u32>(v1408);
																stack[v1445 * 4u + 65u] = bitcast<u32>(v1407);
																stack[v1445 * 4u + 66u] = bitcast<u32>(v1406);
																stack[v1445 * 4u + 67u] = bitcast<u32>(v1405);
																stack[v1445 * 4u + 68u] = bitcast<u32>(v1404);
																stack[v1445 * 4u + 69u] = bitcast<u32>(v1403);
																stack[v1445 * 4u + 70u] = bitcast<u32>(v1402);
																stack[v1445 * 4u + 71u] = v1401;
																v1436 = (v1400 + 1u);
																v1437 = v1424;
																v1438 = v1423;
																v1439 = v1421;
																v1440 = v1419;
																v1441 = v1417;
																v1442 = v1415;
																v1443 = v1413;
																v1444 = v1411;
															}
															v1425 = v1444;
															v1426 = v1443;
															v1427 = v1442;
															v1428 = v1441;
															v1429 = v1440;
															v1430 = v1439;
															v1431 = v1438;
															v1432 = v1437;
															v1433 = v1436;
														}
														let v1446 = (v1399 + 1u);
														if (v1446 == v591) {
															v1390 = v1425;
															v1391 = v1426;
															v1392 = v1427;
															v1393 = v1428;
															v1394 = v1429;
															v1395 = v1430;
															v1396 = v1431;
															v1397 = v1432;
															v1398 = v1433;
															break;
														}
														else {
															v1380 = v1446;
															v1381 = v1433;
															v1382 = v1432;
															v1383 = v1431;
															v1384 = v1430;
															v1385 = v1429;
															v1386 = v1428;
															v1387 = v1427;
															v1388 = v1426;
															v1389 = v1425;
															continue;
														}
													}
													v1370 = v1398;
													v1371 = v1397;
													v1372 = v1396;
													v1373 = v1395;
													v1374 = v1394;
													v1375 = v1393;
													v1376 = v1392;
													v1377 = v1391;
													v1378 = v1390;
												}
												v1359 = v1371;
												v1360 = v1372;
												v1361 = v1373;
												v1362 = v1374;
												v1363 = v1375;
												v1364 = v1376;
												v1365 = v1377;
												v1366 = v1378;
												v1367 = v1370;
												v1368 = v1370;
												v1369 = (v1370 < 4u);
											}
											v1300 = v1359;
											v1301 = v1360;
											v1302 = v1361;
											v1303 = v1362;
											v1304 = v1363;
											v1305 = v1364;
											v1306 = v1365;
											v1307 = v1366;
											v1308 = v1367;
											v1309 = v1368;
											v1310 = v1369;
										}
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
										v1246 = v1310;
										v1247 = false;
									}
									var v1447 = v1236;
									var v1448 = v1237;
									var v1449 = v1238;
									var v1450 = v1239;
									var v1451 = v1240;
									var v1452 = v1241;
									var v1453 = v1242;
									var v1454 = v1243;
									var v1455 = v1244;
									var v1456 = v1245;
									var v1457 = v1246;
									if v1247 {
										let v1458 = colliders_[v594];
										var v1459 = f32();
										var v1460 = f32();
										var v1461 = f32();
										var v1462 = f32();
										var v1463 = f32();
										var v1464 = f32();
										var v1465 = f32();
										var v1466 = f32();
										var v1467 = f32();
										var v1468 = f32();
										var v1469 = true;
										if ((v1083 & 1073741824u) != 0u) {
											let v1470 = (v926 * v928);
											let v1471 = (v926 * v929);
											let v1472 = (v926 * v930);
											let v1473 = (v640 - v1472);
											let v1474 = (v639 - v1471);
											let v1475 = (v638 - v1470);
											let v1476 = v1458.z + v1078;
											let v1477 = pool_[v1476 * 4u];
											let v1478 = bitcast<f32>(v1477);
											let v1479 = pool_[v1476 * 4u + 1u];
											let v1480 = bitcast<f32>(v1479);
											let v1481 = pool_[v1476 * 4u + 2u];
											let v1482 = bitcast<f32>(v1481);
											let v1483 = ((((v609 * v1478) + (v612 * v1480)) + (v616 * v1482)) - v1475);
											let v1484 = ((((v610 * v1478) + (v614 * v1480)) + (v617 * v1482)) - v1474);
											let v1485 = ((((v611 * v1478) + (v615 * v1480)) + (v619 * v1482)) - v1473);
											let v1486 = pool_[v1476 * 4u + 4u];
											let v1487 = bitcast<f32>(v1486);
											let v1488 = pool_[v1476 * 4u + 5u];
											let v1489 = bitcast<f32>(v1488);
											let v1490 = pool_[v1476 * 4u + 6u];
											let v1491 = bitcast<f32>(v1490);
											let v1492 = ((((v609 * v1487) + (v612 * v1489)) + (v616 * v1491)) - v1475);
											let v1493 = ((((v610 * v1487) + (v614 * v1489)) + (v617 * v1491)) - v1474);
											let v1494 = ((((v611 * v1487) + (v615 * v1489)) + (v619 * v1491)) - v1473);
											let v1495 = pool_[v1476 * 4u + 8u];
											let v1496 = bitcast<f32>(v1495);
											let v1497 = pool_[v1476 * 4u + 9u];
											let v1498 = bitcast<f32>(v1497);
											let v1499 = pool_[v1476 * 4u + 10u];
											let v1500 = bitcast<f32>(v1499);
											let v1501 = ((((v609 * v1496) + (v612 * v1498)) + (v616 * v1500)) - v1475);
											let v1502 = ((((v610 * v1496) + (v614 * v1498)) + (v617 * v1500)) - v1474);
											let v1503 = ((((v611 * v1496) + (v615 * v1498)) + (v619 * v1500)) - v1473);
											let v1504 = (v926 * 0.01f);
											var v1505 = v1485;
											var v1506 = v1484;
											var v1507 = v1483;
											if (i32(v1080) <= i32(4294967295u)) {
												let v1508 = (v1492 - v1483);
												let v1509 = (v1493 - v1484);
												let v1510 = (v1494 - v1485);
												let v1511 = inverseSqrt((((v1510 * v1510) + ((v1508 * v1508) + (v1509 * v1509))) + 1e-30f));
												let v1512 = (v1508 * v1511);
												let v1513 = (v1509 * v1511);
												let v1514 = (v1510 * v1511);
												v1505 = ((v1483 * v1513) - (v1484 * v1512));
												v1506 = ((v1485 * v1512) - (v1483 * v1514));
												v1507 = ((v1484 * v1514) - (v1485 * v1513));
											}
											var v1515 = 0u;
											if ((v1080 & 1073741824u) != 0u) {
												v1515 = u32((sqrt(((v1505 * v1505) + ((v1506 * v1506) + (v1507 * v1507)))) < v1504));
											}
											var v1516 = v1494;
											var v1517 = v1493;
											var v1518 = v1492;
											if (i32(v1081) <= i32(4294967295u)) {
												let v1519 = (v1501 - v1492);
												let v1520 = (v1502 - v1493);
												let v1521 = (v1503 - v1494);
												let v1522 = inverseSqrt((((v1521 * v1521) + ((v1519 * v1519) + (v1520 * v1520))) + 1e-30f));
												let v1523 = (v1519 * v1522);
												let v1524 = (v1520 * v1522);
												let v1525 = (v1521 * v1522);
												v1516 = ((v1492 * v1524) - (v1493 * v1523));
												v1517 = ((v1494 * v1523) - (v1492 * v1525));
												v1518 = ((v1493 * v1525) - (v1494 * v1524));
											}
											var v1526 = v1515;
											if ((v1081 & 1073741824u) != 0u) {
												v1526 = (v1515 | u32((sqrt(((v1516 * v1516) + ((v1517 * v1517) + (v1518 * v1518)))) < v1504)));
											}
											var v1527 = v1503;
											var v1528 = v1502;
											var v1529 = v1501;
											if (i32(v1082) <= i32(4294967295u)) {
												let v1530 = (v1483 - v1501);
												let v1531 = (v1484 - v1502);
												let v1532 = (v1485 - v1503);
												let v1533 = inverseSqrt((((v1532 * v1532) + ((v1530 * v1530) + (v1531 * v1531))) + 1e-30f));
												let v1534 = (v1530 * v1533);
												let v1535 = (v1531 * v1533);
												let v1536 = (v1532 * v1533);
												v1527 = ((v1501 * v1535) - (v1502 * v1534));
												v1528 = ((v1503 * v1534) - (v1501 * v1536));
												v1529 = ((v1502 * v1536) - (v1503 * v1535));
											}
											var v1537 = v1526;
											if ((v1082 & 1073741824u) != 0u) {
												v1537 = (v1526 | u32((sqrt(((v1527 * v1527) + ((v1528 * v1528) + (v1529 * v1529)))) < v1504)));
											}
											var v1538 = v930;
											var v1539 = v929;
											var v1540 = v928;
											var v1541 = v926;
											if (v1537 != 0u) {
												let v1542 = (v1492 - v1483);
												let v1543 = (v1493 - v1484);
												let v1544 = (v1494 - v1485);
												let v1545 = (v1501 - v1483);
												let v1546 = (v1502 - v1484);
												let v1547 = (v1503 - v1485);
												let v1548 = ((v1543 * v1547) - (v1544 * v1546));
												let v1549 = ((v1544 * v1545) - (v1542 * v1547));
												let v1550 = ((v1542 * v1546) - (v1543 * v1545));
												let v1551 = inverseSqrt((((v1550 * v1550) + ((v1548 * v1548) + (v1549 * v1549))) + 1e-30f));
												let v1552 = (v1548 * v1551);
												let v1553 = (v1549 * v1551);
												let v1554 = (v1550 * v1551);
												let v1555 = ((v1472 * v1554) + ((v1470 * v1552) + (v1471 * v1553)));
												let v1556 = (v1470 - (v1552 * v1555));
												let v1557 = (v1471 - (v1553 * v1555));
												let v1558 = (v1472 - (v1554 * v1555));
												let v1559 = (v1470 + (v1556 * 2f));
												let v1560 = (v1471 + (v1557 * 2f));
												let v1561 = (v1472 + (v1558 * 2f));
												let v1562 = (v1470 + (v1556 * 8f));
												let v1563 = (v1471 + (v1557 * 8f));
												let v1564 = (v1472 + (v1558 * 8f));
												let v1565 = inverseSqrt((((v1564 * v1564) + ((v1562 * v1562) + (v1563 * v1563))) + 1e-30f));
												v1538 = (v1565 * v1564);
												v1539 = (v1565 * v1563);
												v1540 = (v1565 * v1562);
												v1541 = sqrt(((v1561 * v1561) + ((v1559 * v1559) + (v1560 * v1560))));
											}
											v1459 = v1538;
											v1460 = v1539;
											v1461 = v1540;
											v1462 = v1541;
											v1463 = v1487;
											v1464 = v1489;
											v1465 = v1491;
											v1466 = v1478;
											v1467 = v1480;
											v1468 = v1482;
											v1469 = false;
										}
										var v1566 = v1468;
										var v1567 = v1467;
										var v1568 = v1466;
										var v1569 = v1465;
										var v1570 = v1464;
										var v1571 = v1463;
										var v1572 = v1462;
										var v1573 = v1461;
										var v1574 = v1460;
										var v1575 = v1459;
										if v1469 {
											let v1576 = v1458.z + v1078;
											let v1577 = pool_[v1576 * 4u + 4u];
											let v1578 = pool_[v1576 * 4u + 5u];
											let v1579 = pool_[v1576 * 4u + 6u];
											let v1580 = pool_[v1576 * 4u];
											let v1581 = pool_[v1576 * 4u + 1u];
											let v1582 = pool_[v1576 * 4u + 2u];
											v1566 = bitcast<f32>(v1582);
											v1567 = bitcast<f32>(v1581);
											v1568 = bitcast<f32>(v1580);
											v1569 = bitcast<f32>(v1579);
											v1570 = bitcast<f32>(v1578);
											v1571 = bitcast<f32>(v1577);
											v1572 = v926;
											v1573 = v928;
											v1574 = v929;
											v1575 = v930;
										}
										let v1583 = v1458.z + v1078;
										let v1584 = (v1571 - v1568);
										let v1585 = (v1570 - v1567);
										let v1586 = (v1569 - v1566);
										let v1587 = (((v609 * v1584) + (v612 * v1585)) + (v616 * v1586));
										let v1588 = (((v610 * v1584) + (v614 * v1585)) + (v617 * v1586));
										let v1589 = (((v611 * v1584) + (v615 * v1585)) + (v619 * v1586));
										let v1590 = inverseSqrt((((v1589 * v1589) + ((v1587 * v1587) + (v1588 * v1588))) + 1e-30f));
										let v1591 = (v1590 * v1587);
										let v1592 = (v1590 * v1588);
										let v1593 = (v1590 * v1589);
										var v1594 = v928;
										var v1595 = v929;
										var v1596 = v930;
										if (abs(((v930 * v1593) + ((v928 * v1591) + (v929 * v1592)))) < 0.001f) {
											v1594 = ((v929 * v1593) - (v930 * v1592));
											v1595 = ((v930 * v1591) - (v928 * v1593));
											v1596 = ((v928 * v1592) - (v929 * v1591));
										}
										let v1597 = pool_[v1583 * 4u + 8u];
										let v1598 = bitcast<f32>(v1597);
										let v1599 = pool_[v1583 * 4u + 9u];
										let v1600 = bitcast<f32>(v1599);
										let v1601 = pool_[v1583 * 4u + 10u];
										let v1602 = bitcast<f32>(v1601);
										let v1603 = (v1598 - v1571);
										let v1604 = (v1600 - v1570);
										let v1605 = (v1602 - v1569);
										let v1606 = (((v609 * v1603) + (v612 * v1604)) + (v616 * v1605));
										let v1607 = (((v610 * v1603) + (v614 * v1604)) + (v617 * v1605));
										let v1608 = (((v611 * v1603) + (v615 * v1604)) + (v619 * v1605));
										let v1609 = inverseSqrt((((v1608 * v1608) + ((v1606 * v1606) + (v1607 * v1607))) + 1e-30f));
										let v1610 = (v1609 * v1606);
										let v1611 = (v1609 * v1607);
										let v1612 = (v1609 * v1608);
										var v1613 = v1594;
										var v1614 = v1595;
										var v1615 = v1596;
										if (abs(((v930 * v1612) + ((v928 * v1610) + (v929 * v1611)))) < 0.001f) {
											v1613 = ((v929 * v1612) - (v930 * v1611));
											v1614 = ((v930 * v1610) - (v928 * v1612));
											v1615 = ((v928 * v1611) - (v929 * v1610));
										}
										let v1616 = (v1568 - v1598);
										let v1617 = (v1567 - v1600);
										let v1618 = (v1566 - v1602);
										let v1619 = (((v609 * v1616) + (v612 * v1617)) + (v616 * v1618));
										let v1620 = (((v610 * v1616) + (v614 * v1617)) + (v617 * v1618));
										let v1621 = (((v611 * v1616) + (v615 * v1617)) + (v619 * v1618));
										let v1622 = inverseSqrt((((v1621 * v1621) + ((v1619 * v1619) + (v1620 * v1620))) + 1e-30f));
										let v1623 = (v1619 * v1622);
										let v1624 = (v1620 * v1622);
										let v1625 = (v1621 * v1622);
										var v1626 = v1613;
										var v1627 = v1614;
										var v1628 = v1615;
										if (abs(((v930 * v1625) + ((v928 * v1623) + (v929 * v1624)))) < 0.001f) {
											v1626 = ((v929 * v1625) - (v930 * v1624));
											v1627 = ((v930 * v1623) - (v928 * v1625));
											v1628 = ((v928 * v1624) - (v929 * v1623));
										}
										let v1629 = inverseSqrt(max(v926, 1e-09f));
										let v1630 = colliders_[v594 + 23u];
										var v1631 = u32();
										var v1632 = f32();
										var v1633 = f32();
										var v1634 = f32();
										var v1635 = f32();
										var v1636 = f32();
										var v1637 = f32();
										var v1638 = f32();
										var v1639 = u32();
										var v1640 = v591;
										var v1641 = v1246;
										if (!(bitcast<f32>(v1630.y) > 0f)) {
											let v1642 = (v1628 * v1629);
											let v1643 = (v1627 * v1629);
											let v1644 = (v1626 * v1629);
											let v1645 = colliders_[v594 + 24u];
											let v1646 = (v37 * bitcast<f32>(v1645.y));
											let v1647 = (v37 * bitcast<f32>(v1645.z));
											let v1648 = (v37 * bitcast<f32>(v1645.w));
											let v1649 = (((v1087 - v926) + v1572) + (v38 * min((((((v1646 + v1647) + v1648) * 0.7853982f) / (((v1646 * v1648) + ((v1646 * v1647) + (v1647 * v1648))) + 1e-20f)) * 0.03f), 0.1f)));
											let v1650 = (((v598 * v1573) + (v602 * v1574)) + (v605 * v1575));
											let v1651 = (((v599 * v1573) + (v603 * v1574)) + (v606 * v1575));
											let v1652 = (((v601 * v1573) + (v604 * v1574)) + (v607 * v1575));
											let v1653 = ((v605 * v1642) + ((v598 * v1644) + (v602 * v1643)));
											let v1654 = ((v606 * v1642) + ((v599 * v1644) + (v603 * v1643)));
											let v1655 = ((v607 * v1642) + ((v601 * v1644) + (v604 * v1643)));
											var v1656 = 0u;
											var v1657 = true;
											if (v591 != 0u) {
												let v1658 = (((v1655 * v1655) + ((v1653 * v1653) + (v1654 * v1654))) == 0f);
												let v1659 = (!v1658);
												let v1660 = (v1650 * v1649);
												let v1661 = (v1651 * v1649);
												let v1662 = (v1652 * v1649);
												var v1663 = 0u;
												var v1664 = bool();
												var v1665 = u32();
												loop {
													let v1666 = v1663;
													let v1667 = v1666 * 2u;
													let v1668 = stack[v1667 * 4u + 67u];
													let v1669 = bitcast<f32>(v1668);
													var v1670 = u32();
													var v1671 = true;
													var v1672 = v1666;
													var v1673 = true;
													if (v1669 <= v1649) {
														let v1674 = stack[v1667 * 4u + 64u];
														let v1675 = bitcast<f32>(v1674);
														let v1676 = stack[v1667 * 4u + 65u];
														let v1677 = bitcast<f32>(v1676);
														let v1678 = stack[v1667 * 4u + 66u];
														let v1679 = bitcast<f32>(v1678);
														var v1680 = u32();
														var v1681 = false;
														var v1682 = true;
														if (!((((v1650 * v1675) + (v1651 * v1677)) + (v1652 * v1679)) > 0.48f)) {
															var v1683 = v1658;
															if v1659 {
																v1683 = (!((v1669 - ((v1662 * v1679) + ((v1660 * v1675) + (v1661 * v1677)))) <= (abs(v1669) * 0.3f)));
															}
															var v1684 = u32();
															var v1685 = false;
															var v1686 = true;
															if v1683 {
																let v1687 = (v1666 + 1u);
																v1684 = v1687;
																v1685 = true;
																v1686 = (v1687 == v591);
															}
															v1680 = v1684;
															v1681 = v1685;
															v1682 = v1686;
														}
														v1670 = v1680;
														v1671 = v1681;
														v1672 = v591;
														v1673 = v1682;
													}
													if v1673 {
														v1664 = v1671;
														v1665 = v1672;
														break;
													}
													else {
														v1663 = v1670;
														continue;
													}
												}
												v1656 = v1665;
												v1657 = v1664;
											}
											var v1688 = u32();
											var v1689 = f32();
											var v1690 = f32();
											var v1691 = f32();
											var v1692 = f32();
											var v1693 = f32();
											var v1694 = f32();
											var v1695 = f32();
											var v1696 = u32();
											var v1697 = v591;
											var v1698 = v1246;
											if v1657 {
												var v1699 = v1656;
												var v1700 = v593;
												var v1701 = v1655;
												var v1702 = v1654;
												var v1703 = v1653;
												var v1704 = v1649;
												var v1705 = v1652;
												var v1706 = v1651;
												var v1707 = v1650;
												if (v1656 < v591) {
													let v1708 = (abs(v1649) * 0.3f);
													var v1709 = v1656;
													var v1710 = v1656;
													var v1711 = v593;
													var v1712 = v1655;
													var v1713 = v1654;
													var v1714 = v1653;
													var v1715 = v1649;
													var v1716 = v1652;
													var v1717 = v1651;
													var v1718 = v1650;
													var v1719 = f32();
													var v1720 = f32();
													var v1721 = f32();
													var v1722 = f32();
													var v1723 = f32();
													var v1724 = f32();
													var v1725 = f32();
													var v1726 = u32();
													var v1727 = u32();
													loop {
														let v1728 = v1709;
														let v1729 = v1710;
														let v1730 = v1711;
														let v1731 = v1712;
														let v1732 = v1713;
														let v1733 = v1714;
														let v1734 = v1715;
														let v1735 = v1716;
														let v1736 = v1717;
														let v1737 = v1718;
														let v1738 = v1728 * 2u;
														let v1739 = stack[v1738 * 4u + 64u];
														let v1740 = bitcast<f32>(v1739);
														let v1741 = stack[v1738 * 4u + 65u];
														let v1742 = bitcast<f32>(v1741);
														let v1743 = stack[v1738 * 4u + 66u];
														let v1744 = bitcast<f32>(v1743);
														let v1745 = stack[v1738 * 4u + 67u];
														let v1746 = bitcast<f32>(v1745);
														let v1747 = stack[v1738 * 4u + 68u];
														let v1748 = bitcast<f32>(v1747);
														let v1749 = stack[v1738 * 4u + 69u];
														let v1750 = bitcast<f32>(v1749);
														let v1751 = stack[v1738 * 4u + 70u];
														let v1752 = bitcast<f32>(v1751);
														let v1753 = stack[v1738 * 4u + 71u];
														var v1754 = v1737;
														var v1755 = v1736;
														var v1756 = v1735;
														var v1757 = v1734;
														var v1758 = v1733;
														var v1759 = v1732;
														var v1760 = v1731;
														var v1761 = v1730;
														var v1762 = v1729;
														if (!((((v1650 * v1740) + (v1651 * v1742)) + (v1652 * v1744)) > 0.48f)) {
															let v1763 = ((((v1748 * v1748) + (v1750 * v1750)) + (v1752 * v1752)) == 0f);
															var v1764 = v1763;
															if (!v1763) {
																v1764 = (!((v1649 - ((v1652 * (v1744 * v1746)) + ((v1650 * (v1740 * v1746)) + (v1651 * (v1742 * v1746))))) <= v1708));
															}
															var v1765 = v1729;
															var v1766 = v1730;
															var v1767 = v1731;
															var v1768 = v1732;
															var v1769 = v1733;
															var v1770 = v1734;
															var v1771 = v1735;
															var v1772 = v1736;
															var v1773 = v1737;
															if v1764 {
																let v1774 = v1729 * 2u;
																stack[v1774 * 4u + 64u] = bitcast<u32>(v1737);
																stack[v1774 * 4u + 65u] = bitcast<u32>(v1736);
																stack[v1774 * 4u + 66u] = bitcast<u32>(v1735);
																stack[v1774 * 4u + 67u] = bitcast<u32>(v1734);
																stack[v1774 * 4u + 68u] = bitcast<u32>(v1733);
																stack[v1774 * 4u + 69u] = bitcast<u32>(v1732);
																stack[v1774 * 4u + 70u] = bitcast<u32>(v1731);
																stack[v1774 * 4u + 71u] = v1730;
																v1765 = (v1729 + 1u);
																v1766 = v1753;
																v1767 = v1752;
																v1768 = v1750;
																v1769 = v1748;
																v1770 = v1746;
																v1771 = v1744;
																v1772 = v1742;
																v1773 = v1740;
															}
															v1754 = v1773;
															v1755 = v1772;
															v1756 = v1771;
															v1757 = v1770;
															v1758 = v1769;
															v1759 = v1768;
															v1760 = v1767;
															v1761 = v1766;
															v1762 = v1765;
														}
														let v1775 = (v1728 + 1u);
														if (v1775 == v591) {
															v1719 = v1754;
															v1720 = v1755;
															v1721 = v1756;
															v1722 = v1757;
															v1723 = v1758;
															v1724 = v1759;
															v1725 = v1760;
															v1726 = v1761;
															v1727 = v1762;
															break;
														}
														else {
															v1709 = v1775;
															v1710 = v1762;
															v1711 = v1761;
															v1712 = v1760;
															v1713 = v1759;
															v1714 = v1758;
															v1715 = v1757;
															v1716 = v1756;
															v1717 = v1755;
															v1718 = v1754;
															continue;
														}
													}
													v1699 = v1727;
													v1700 = v1726;
													v1701 = v1725;
													v1702 = v1724;
													v1703 = v1723;
													v1704 = v1722;
													v1705 = v1721;
													v1706 = v1720;
													v1707 = v1719;
												}
												v1688 = v1700;
												v1689 = v1701;
												v1690 = v1702;
												v1691 = v1703;
												v1692 = v1704;
												v1693 = v1705;
												v1694 = v1706;
												v1695 = v1707;
												v1696 = v1699;
												v1697 = v1699;
												v1698 = (v1699 < 4u);
											}
											v1631 = v1688;
											v1632 = v1689;
											v1633 = v1690;
											v1634 = v1691;
											v1635 = v1692;
											v1636 = v1693;
											v1637 = v1694;
											v1638 = v1695;
											v1639 = v1696;
											v1640 = v1697;
											v1641 = v1698;
										}
										v1447 = v1631;
										v1448 = v1632;
										v1449 = v1633;
										v1450 = v1634;
										v1451 = v1635;
										v1452 = v1636;
										v1453 = v1637;
										v1454 = v1638;
										v1455 = v1639;
										v1456 = v1640;
										v1457 = v1641;
									}
									v1060 = v1447;
									v1061 = v1448;
									v1062 = v1449;
									v1063 = v1450;
									v1064 = v1451;
									v1065 = v1452;
									v1066 = v1453;
									v1067 = v1454;
									v1068 = v1455;
									v1069 = v1456;
									v1070 = v1088;
									v1071 = v1089;
									v1072 = v1090;
									v1073 = v1091;
									v1074 = v1092;
									v1075 = v1093;
									v1076 = v1457;
								}
								var v1776 = v1069;
								if v1076 {
									let v1777 = v1068 * 2u;
									stack[v1777 * 4u + 64u] = bitcast<u32>(v1067);
									stack[v1777 * 4u + 65u] = bitcast<u32>(v1066);
									stack[v1777 * 4u + 66u] = bitcast<u32>(v1065);
									stack[v1777 * 4u + 67u] = bitcast<u32>(v1064);
									stack[v1777 * 4u + 68u] = bitcast<u32>(v1063);
									stack[v1777 * 4u + 69u] = bitcast<u32>(v1062);
									stack[v1777 * 4u + 70u] = bitcast<u32>(v1061);
									stack[v1777 * 4u + 71u] = v1060;
									v1776 = (v1068 + 1u);
								}
								var v1778 = v1776;
								var v1779 = v588;
								var v1780 = v587;
								var v1781 = v586;
								var v1782 = v585;
								var v1783 = v584;
								var v1784 = v583;
								if (!(v931 > (v26 + v926))) {
									let v1785 = (v672 * 3u);
									let v1786 = (v926 * (-0.7f));
									let v1787 = (abs(v926) * 0.3f);
									let v1788 = (v926 * v928);
									let v1789 = (v926 * v929);
									let v1790 = (v926 * v930);
									var v1791 = v583;
									var v1792 = v584;
									var v1793 = v930;
									var v1794 = v929;
									var v1795 = v928;
									var v1796 = v926;
									var v1797 = v930;
									var v1798 = v929;
									var v1799 = v928;
									var v1800 = v926;
									var v1801 = v585;
									var v1802 = v586;
									var v1803 = v587;
									var v1804 = v588;
									var v1805 = 1u;
									var v1806 = v1776;
									var v1807 = u32();
									var v1808 = f32();
									var v1809 = f32();
									var v1810 = f32();
									var v1811 = f32();
									var v1812 = f32();
									var v1813 = f32();
									loop {
										let v1814 = v1791;
										let v1815 = v1792;
										let v1816 = v1793;
										let v1817 = v1794;
										let v1818 = v1795;
										let v1819 = v1796;
										let v1820 = v1797;
										let v1821 = v1798;
										let v1822 = v1799;
										let v1823 = v1800;
										let v1824 = v1801;
										let v1825 = v1802;
										let v1826 = v1803;
										let v1827 = v1804;
										let v1828 = v1805;
										let v1829 = v1806;
										let v1830 = colliders_[v594 + 3u];
										let v1831 = bitcast<f32>(v1830.x);
										let v1832 = bitcast<f32>(v1830.y);
										let v1833 = bitcast<f32>(v1830.z);
										let v1834 = bitcast<f32>(v1830.w);
										let v1835 = colliders_[v594 + 4u];
										let v1836 = bitcast<f32>(v1835.x);
										let v1837 = bitcast<f32>(v1835.y);
										let v1838 = bitcast<f32>(v1835.z);
										let v1839 = bitcast<f32>(v1835.w);
										let v1840 = colliders_[v594 + 5u];
										let v1841 = bitcast<f32>(v1840.x);
										let v1842 = bitcast<f32>(v1840.y);
										let v1843 = bitcast<f32>(v1840.z);
										let v1844 = bitcast<f32>(v1840.w);
										let v1845 = colliders_[v594 + 6u];
										let v1846 = bitcast<f32>(v1845.x);
										let v1847 = bitcast<f32>(v1845.y);
										let v1848 = bitcast<f32>(v1845.z);
										let v1849 = bitcast<f32>(v1845.w);
										let v1850 = colliders_[v594 + 7u];
										let v1851 = bitcast<f32>(v1850.x);
										let v1852 = bitcast<f32>(v1850.y);
										let v1853 = bitcast<f32>(v1850.z);
										let v1854 = bitcast<f32>(v1850.w);
										let v1855 = colliders_[v594 + 8u];
										let v1856 = bitcast<f32>(v1855.x);
										let v1857 = (((v928 * v1831) + (v929 * v1832)) + (v930 * v1833));
										let v1858 = (((v928 * v1834) + (v929 * v1836)) + (v930 * v1837));
										let v1859 = (((v928 * v1838) + (v929 * v1839)) + (v930 * v1841));
										let v1860 = (((v1822 * v1831) + (v1821 * v1832)) + (v1820 * v1833));
										let v1861 = (((v1822 * v1834) + (v1821 * v1836)) + (v1820 * v1837));
										let v1862 = (((v1822 * v1838) + (v1821 * v1839)) + (v1820 * v1841));
										let v1863 = (((v1818 * v1831) + (v1817 * v1832)) + (v1816 * v1833));
										let v1864 = (((v1818 * v1834) + (v1817 * v1836)) + (v1816 * v1837));
										let v1865 = (((v1818 * v1838) + (v1817 * v1839)) + (v1816 * v1841));
										let v1866 = (((v638 * v1842) + (v639 * v1846)) + (v640 * v1849));
										let v1867 = (((v638 * v1843) + (v639 * v1847)) + (v640 * v1851));
										let v1868 = (((v638 * v1844) + (v639 * v1848)) + (v640 * v1852));
										let v1869 = colliders_[v594];
										let v1870 = pool_[v1869.x * 4u];
										let v1871 = bitcast<f32>(v1870);
										let v1872 = pool_[v1869.x * 4u + 1u];
										let v1873 = bitcast<f32>(v1872);
										let v1874 = pool_[v1869.x * 4u + 2u];
										let v1875 = bitcast<f32>(v1874);
										let v1876 = pool_[v1869.x * 4u + 3u];
										let v1877 = pool_[v1869.x * 4u + 4u];
										let v1878 = bitcast<f32>(v1877);
										let v1879 = pool_[v1869.x * 4u + 5u];
										let v1880 = bitcast<f32>(v1879);
										let v1881 = pool_[v1869.x * 4u + 6u];
										let v1882 = bitcast<f32>(v1881);
										let v1883 = pool_[v1869.x * 4u + 7u];
										let v1884 = (v1883 | (v1876 << 3u));
										let v1885 = (v1871 - v1866);
										let v1886 = (v1873 - v1867);
										let v1887 = (v1875 - v1868);
										let v1888 = (v1878 - v1866);
										let v1889 = (v1880 - v1867);
										let v1890 = (v1882 - v1868);
										var v1891 = 3e+38f;
										if (!(((max((v1857 * v1885), (v1857 * v1888)) + max((v1858 * v1886), (v1858 * v1889))) + max((v1859 * v1887), (v1859 * v1890))) <= v1786)) {
											let v1892 = (v1828 > 1u);
											var v1893 = (!v1892);
											if v1892 {
												v1893 = (!(((max((v1860 * v1885), (v1860 * v1888)) + max((v1861 * v1886), (v1861 * v1889))) + max((v1862 * v1887), (v1862 * v1890))) <= (v1823 * (-0.7f))));
											}
											var v1894 = 3e+38f;
											if v1893 {
												let v1895 = (v1828 > 2u);
												var v1896 = (!v1895);
												if v1895 {
													v1896 = (!(((max((v1863 * v1885), (v1863 * v1888)) + max((v1864 * v1886), (v1864 * v1889))) + max((v1865 * v1887), (v1865 * v1890))) <= (v1819 * (-0.7f))));
												}
												var v1897 = 3e+38f;
												if v1896 {
													let v1898 = (v1853 * max(max(v1885, ((v1866 - v1878) + 0f)), 0f));
													let v1899 = (v1854 * max(max(v1886, ((v1867 - v1880) + 0f)), 0f));
													let v1900 = (v1856 * max(max(v1887, ((v1868 - v1882) + 0f)), 0f));
													v1897 = (((v1898 * v1898) + (v1899 * v1899)) + (v1900 * v1900));
												}
												v1894 = v1897;
											}
											v1891 = v1894;
										}
										let v1901 = (!((((v1838 * ((v1832 * v1837) - (v1833 * v1836))) + (((v1833 * v1834) - (v1831 * v1837)) * v1839)) + (((v1831 * v1836) - (v1832 * v1834)) * v1841)) > 0f));
										let v1902 = (v1828 > 1u);
										let v1903 = (!v1902);
										let v1904 = (v1823 * (-0.7f));
										let v1905 = (v1828 > 2u);
										let v1906 = (!v1905);
										let v1907 = (v1819 * (-0.7f));
										let v1908 = (abs(v1823) * 0.3f);
										let v1909 = (abs(v1819) * 0.3f);
										let v1910 = (v1822 * v1823);
										let v1911 = (v1821 * v1823);
										let v1912 = (v1820 * v1823);
										let v1913 = (v1818 * v1819);
										let v1914 = (v1817 * v1819);
										let v1915 = (v1816 * v1819);
										var v1916 = false;
										var v1917 = 0u;
										var v1918 = false;
										var v1919 = 0f;
										var v1920 = 0f;
										var v1921 = 0f;
										var v1922 = v27;
										var v1923 = false;
										var v1924 = v1891;
										var v1925 = v1884;
										var v1926 = 3e+38f;
										var v1927 = 0u;
										var v1928 = bool();
										var v1929 = u32();
										var v1930 = bool();
										var v1931 = f32();
										var v1932 = f32();
										var v1933 = f32();
										var v1934 = f32();
										var v1935 = bool();
										var v1936 = f32();
										var v1937 = bool();
										loop {
											let v1938 = v1916;
											let v1939 = v1917;
											let v1940 = v1918;
											let v1941 = v1919;
											let v1942 = v1920;
											let v1943 = v1921;
											let v1944 = v1922;
											let v1945 = v1923;
											let v1946 = v1924;
											let v1947 = v1925;
											let v1948 = v1926;
											let v1949 = v1927;
											let v1950 = (v1946 < v1944);
											let v1951 = (v1947 & 7u);
											var v1952 = v1946;
											var v1953 = v1947;
											var v1954 = v1948;
											var v1955 = v1949;
											var v1956 = v1950;
											var v1957 = v1951;
											if (v1950 & (v1951 == 0u)) {
												var v1958 = v1949;
												var v1959 = v1948;
												var v1960 = v1947;
												var v1961 = f32();
												var v1962 = u32();
												var v1963 = bool();
												var v1964 = u32();
												var v1965 = u32();
												var v1966 = f32();
												loop {
													let v1967 = v1958;
													let v1968 = v1959;
													let v1969 = v1960;
													let v1970 = v1869.x + (v1969 >> 3u) * 2u;
													let v1971 = pool_[v1970 * 4u];
													let v1972 = pool_[v1970 * 4u + 1u];
													let v1973 = pool_[v1970 * 4u + 2u];
													let v1974 = pool_[v1970 * 4u + 3u];
													let v1975 = pool_[v1970 * 4u + 4u];
													let v1976 = bitcast<f32>(v1975);
													let v1977 = pool_[v1970 * 4u + 5u];
													let v1978 = bitcast<f32>(v1977);
													let v1979 = pool_[v1970 * 4u + 6u];
													let v1980 = bitcast<f32>(v1979);
													let v1981 = pool_[v1970 * 4u + 7u];
													let v1982 = (v1981 | (v1974 << 3u));
													let v1983 = (bitcast<f32>(v1971) - v1866);
													let v1984 = (bitcast<f32>(v1972) - v1867);
													let v1985 = (bitcast<f32>(v1973) - v1868);
													let v1986 = (v1976 - v1866);
													let v1987 = (v1978 - v1867);
													let v1988 = (v1980 - v1868);
													var v1989 = 3e+38f;
													if (!(((max((v1857 * v1983), (v1857 * v1986)) + max((v1858 * v1984), (v1858 * v1987))) + max((v1859 * v1985), (v1859 * v1988))) <= v1786)) {
														var v1990 = v1903;
														if v1902 {
															v1990 = (!(((max((v1860 * v1983), (v1860 * v1986)) + max((v1861 * v1984), (v1861 * v1987))) + max((v1862 * v1985), (v1862 * v1988))) <= v1904));
														}
														var v1991 = 3e+38f;
														if v1990 {
															var v1992 = v1906;
															if v1905 {
																v1992 = (!(((max((v1863 * v1983), (v1863 * v1986)) + max((v1864 * v1984), (v1864 * v1987))) + max((v1865 * v1985), (v1865 * v1988))) <= v1907));
															}
															var v1993 = 3e+38f;
															if v1992 {
																let v1994 = (v1853 * max(max(v1983, ((v1866 - v1976) + 0f)), 0f));
																let v1995 = (v1854 * max(max(v1984, ((v1867 - v1978) + 0f)), 0f));
																let v1996 = (v1856 * max(max(v1985, ((v1868 - v1980) + 0f)), 0f));
																v1993 = (((v1994 * v1994) + (v1995 * v1995)) + (v1996 * v1996));
															}
															v1991 = v1993;
														}
														v1989 = v1991;
													}
													let v1997 = pool_[v1970 * 4u + 8u];
													let v1998 = pool_[v1970 * 4u + 9u];
													let v1999 = pool_[v1970 * 4u + 10u];
													let v2000 = pool_[v1970 * 4u + 11u];
													let v2001 = pool_[v1970 * 4u + 12u];
													let v2002 = bitcast<f32>(v2001);
													let v2003 = pool_[v1970 * 4u + 13u];
													let v2004 = bitcast<f32>(v2003);
													let v2005 = pool_[v1970 * 4u + 14u];
													let v2006 = bitcast<f32>(v2005);
													let v2007 = pool_[v1970 * 4u + 15u];
													let v2008 = (v2007 | (v2000 << 3u));
													let v2009 = (bitcast<f32>(v1997) - v1866);
													let v2010 = (bitcast<f32>(v1998) - v1867);
													let v2011 = (bitcast<f32>(v1999) - v1868);
													let v2012 = (v2002 - v1866);
													let v2013 = (v2004 - v1867);
													let v2014 = (v2006 - v1868);
													var v2015 = 3e+38f;
													if (!(((max((v1857 * v2009), (v1857 * v2012)) + max((v1858 * v2010), (v1858 * v2013))) + max((v1859 * v2011), (v1859 * v2014))) <= v1786)) {
														var v2016 = v1903;
														if v1902 {
															v2016 = (!(((max((v1860 * v2009), (v1860 * v2012)) + max((v1861 * v2010), (v1861 * v2013))) + max((v1862 * v2011), (v1862 * v2014))) <= v1904));
														}
														var v2017 = 3e+38f;
														if v2016 {
															var v2018 = v1906;
															if v1905 {
																v2018 = (!(((max((v1863 * v2009), (v1863 * v2012)) + max((v1864 * v2010), (v1864 * v2013))) + max((v1865 * v2011), (v1865 * v2014))) <= v1907));
															}
															var v2019 = 3e+38f;
															if v2018 {
																let v2020 = (v1853 * max(max(v2009, ((v1866 - v2002) + 0f)), 0f));
																let v2021 = (v1854 * max(max(v2010, ((v1867 - v2004) + 0f)), 0f));
																let v2022 = (v1856 * max(max(v2011, ((v1868 - v2006) + 0f)), 0f));
																v2019 = (((v2020 * v2020) + (v2021 * v2021)) + (v2022 * v2022));
															}
															v2017 = v2019;
														}
														v2015 = v2017;
													}
													let v2023 = (v1989 <= v2015);
													let v2024 = select(v1989, v2015, v2023);
													let v2025 = select(v2008, v1982, v2023);
													let v2026 = select(v2015, v1989, v2023);
													var v2027 = f32();
													var v2028 = true;
													if (!(v2024 < v1944)) {
														v2027 = min(v2024, v1968);
														v2028 = false;
													}
													var v2029 = v2027;
													var v2030 = v1967;
													if v2028 {
														stack[v1967 * 2u] = select(v1982, v2008, v2023);
														stack[v1967 * 2u + 1u] = bitcast<u32>(v2024);
														v2029 = v1968;
														v2030 = (v1967 + 1u);
													}
													let v2031 = (v2026 < v1944);
													let v2032 = (v2025 & 7u);
													if (!(v2031 & (v2032 == 0u))) {
														v1961 = v2029;
														v1962 = v2030;
														v1963 = v2031;
														v1964 = v2032;
														v1965 = v2025;
														v1966 = v2026;
														break;
													}
													else {
														v1958 = v2030;
														v1959 = v2029;
														v1960 = v2025;
														continue;
													}
												}
												v1952 = v1966;
												v1953 = v1965;
												v1954 = v1961;
												v1955 = v1962;
												v1956 = v1963;
												v1957 = v1964;
											}
											var v2033 = f32();
											var v2034 = true;
											if (!v1956) {
												v2033 = min(v1952, v1954);
												v2034 = false;
											}
											var v2035 = v1938;
											var v2036 = v1939;
											var v2037 = v1940;
											var v2038 = v1941;
											var v2039 = v1942;
											var v2040 = v1943;
											var v2041 = v1944;
											var v2042 = v1945;
											var v2043 = v2033;
											if v2034 {
												var v2044 = v1945;
												var v2045 = v1944;
												var v2046 = v1943;
												var v2047 = v1942;
												var v2048 = v1941;
												var v2049 = v1940;
												var v2050 = v1939;
												var v2051 = v1938;
												if (v1957 != 0u) {
													let v2052 = (v1953 >> 3u);
													let v2053 = colliders_[v594];
													var v2054 = 0u;
													var v2055 = v1944;
													var v2056 = v1943;
													var v2057 = v1942;
													var v2058 = v1941;
													var v2059 = v1940;
													var v2060 = v1939;
													var v2061 = v1938;
													var v2062 = bool();
													var v2063 = u32();
													var v2064 = bool();
													var v2065 = f32();
													var v2066 = f32();
													var v2067 = f32();
													var v2068 = f32();
													loop {
														let v2069 = v2054;
														let v2070 = v2055;
														let v2071 = v2056;
														let v2072 = v2057;
														let v2073 = v2058;
														let v2074 = v2059;
														let v2075 = v2060;
														let v2076 = v2061;
														let v2077 = (v2069 + v2052);
														let v2078 = (v2077 * 3u);
														let v2079 = v2053.z + v2078;
														let v2080 = pool_[v2079 * 4u];
														let v2081 = pool_[v2079 * 4u + 1u];
														let v2082 = pool_[v2079 * 4u + 2u];
														let v2083 = (bitcast<f32>(v2080) - v1866);
														let v2084 = (bitcast<f32>(v2081) - v1867);
														let v2085 = (bitcast<f32>(v2082) - v1868);
														let v2086 = pool_[v2079 * 4u + 4u];
														let v2087 = pool_[v2079 * 4u + 5u];
														let v2088 = pool_[v2079 * 4u + 6u];
														let v2089 = (bitcast<f32>(v2086) - v1866);
														let v2090 = (bitcast<f32>(v2087) - v1867);
														let v2091 = (bitcast<f32>(v2088) - v1868);
														let v2092 = pool_[v2079 * 4u + 8u];
														let v2093 = pool_[v2079 * 4u + 9u];
														let v2094 = pool_[v2079 * 4u + 10u];
														let v2095 = (bitcast<f32>(v2092) - v1866);
														let v2096 = (bitcast<f32>(v2093) - v1867);
														let v2097 = (bitcast<f32>(v2094) - v1868);
														let v2098 = max(max((((v1857 * v2083) + (v1858 * v2084)) + (v1859 * v2085)), (((v1857 * v2089) + (v1858 * v2090)) + (v1859 * v2091))), (((v1857 * v2095) + (v1858 * v2096)) + (v1859 * v2097)));
														var v2099 = v2076;
														var v2100 = v2075;
														var v2101 = v2074;
														var v2102 = v2073;
														var v2103 = v2072;
														var v2104 = v2071;
														var v2105 = v2070;
														if (!(v2098 <= v1786)) {
															var v2106 = v1903;
															if v1902 {
																let v2107 = max(max((((v1860 * v2083) + (v1861 * v2084)) + (v1862 * v2085)), (((v1860 * v2089) + (v1861 * v2090)) + (v1862 * v2091))), (((v1860 * v2095) + (v1861 * v2096)) + (v1862 * v2097)));
																v2106 = (!(v2107 <= v1904));
															}
															var v2108 = v2070;
															var v2109 = v2071;
															var v2110 = v2072;
															var v2111 = v2073;
															var v2112 = v2074;
															var v2113 = v2075;
															var v2114 = v2076;
															if v2106 {
																var v2115 = v1906;
																if v1905 {
																	let v2116 = max(max((((v1863 * v2083) + (v1864 * v2084)) + (v1865 * v2085)), (((v1863 * v2089) + (v1864 * v2090)) + (v1865 * v2091))), (((v1863 * v2095) + (v1864 * v2096)) + (v1865 * v2097)));
																	v2115 = (!(v2116 <= v1907));
																}
																var v2117 = v2070;
																var v2118 = v2071;
																var v2119 = v2072;
																var v2120 = v2073;
																var v2121 = v2074;
																var v2122 = v2075;
																var v2123 = v2076;
																if v2115 {
																	let v2124 = (v1853 * max(max(min(min(v2083, v2089), v2095), (0f - max(max(v2083, v2089), v2095))), 0f));
																	let v2125 = (v1854 * max(max(min(min(v2084, v2090), v2096), (0f - max(max(v2084, v2090), v2096))), 0f));
																	let v2126 = (v1856 * max(max(min(min(v2085, v2091), v2097), (0f - max(max(v2085, v2091), v2097))), 0f));
																	var v2127 = v2070;
																	var v2128 = v2071;
																	var v2129 = v2072;
																	var v2130 = v2073;
																	var v2131 = v2074;
																	var v2132 = v2075;
																	var v2133 = v2076;
																	if (!((((v2124 * v2124) + (v2125 * v2125)) + (v2126 * v2126)) >= v2070)) {
																		let v2134 = (((v1831 * v2083) + (v1834 * v2084)) + (v1838 * v2085));
																		let v2135 = (((v1832 * v2083) + (v1836 * v2084)) + (v1839 * v2085));
																		let v2136 = (((v1833 * v2083) + (v1837 * v2084)) + (v1841 * v2085));
																		let v2137 = (((v1831 * v2089) + (v1834 * v2090)) + (v1838 * v2091));
																		let v2138 = (((v1832 * v2089) + (v1836 * v2090)) + (v1839 * v2091));
																		let v2139 = (((v1833 * v2089) + (v1837 * v2090)) + (v1841 * v2091));
																		let v2140 = (((v1831 * v2095) + (v1834 * v2096)) + (v1838 * v2097));
																		let v2141 = (((v1832 * v2095) + (v1836 * v2096)) + (v1839 * v2097));
																		let v2142 = (((v1833 * v2095) + (v1837 * v2096)) + (v1841 * v2097));
																		let v2143 = (v2137 - v2134);
																		let v2144 = (v2138 - v2135);
																		let v2145 = (v2139 - v2136);
																		let v2146 = (v2140 - v2137);
																		let v2147 = (v2141 - v2138);
																		let v2148 = (v2142 - v2139);
																		let v2149 = (v2134 - v2140);
																		let v2150 = (v2135 - v2141);
																		let v2151 = (v2136 - v2142);
																		let v2152 = ((v2144 * v2148) - (v2145 * v2147));
																		let v2153 = ((v2145 * v2146) - (v2143 * v2148));
																		let v2154 = ((v2143 * v2147) - (v2144 * v2146));
																		let v2155 = inverseSqrt((((v2154 * v2154) + ((v2152 * v2152) + (v2153 * v2153))) + 1e-30f));
																		let v2156 = (v2152 * v2155);
																		let v2157 = (v2153 * v2155);
																		let v2158 = (v2154 * v2155);
																		let v2159 = ((v2136 * v2158) + ((v2134 * v2156) + (v2135 * v2157)));
																		let v2160 = (-v2159);
																		var v2161 = v2070;
																		var v2162 = v2071;
																		var v2163 = v2072;
																		var v2164 = v2073;
																		var v2165 = v2074;
																		var v2166 = v2075;
																		var v2167 = v2076;
																		if (!((v2159 * v2159) >= v2070)) {
																			let v2168 = ((((((v2134 * v2144) - (v2135 * v2143)) * v2158) + ((((v2135 * v2145) - (v2136 * v2144)) * v2156) + (((v2136 * v2143) - (v2134 * v2145)) * v2157))) > 0f) & (((((v2137 * v2147) - (v2138 * v2146)) * v2158) + ((((v2138 * v2148) - (v2139 * v2147)) * v2156) + (((v2139 * v2146) - (v2137 * v2148)) * v2157))) > 0f));
																			let v2169 = ((((((v2140 * v2150) - (v2141 * v2149)) * v2158) + ((((v2141 * v2151) - (v2142 * v2150)) * v2156) + (((v2142 * v2149) - (v2140 * v2151)) * v2157))) > 0f) & v2168);
																			var v2170 = f32();
																			var v2171 = f32();
																			var v2172 = f32();
																			var v2173 = false;
																			var v2174 = true;
																			if (!v2169) {
																				let v2175 = min(max(((-((v2136 * v2145) + ((v2134 * v2143) + (v2135 * v2144)))) / ((v2145 * v2145) + ((v2143 * v2143) + (v2144 * v2144)))), 0f), 1f);
																				let v2176 = (v2134 + (v2143 * v2175));
																				let v2177 = (v2135 + (v2144 * v2175));
																				let v2178 = (v2136 + (v2145 * v2175));
																				let v2179 = min(max(((-((v2139 * v2148) + ((v2137 * v2146) + (v2138 * v2147)))) / ((v2148 * v2148) + ((v2146 * v2146) + (v2147 * v2147)))), 0f), 1f);
																				let v2180 = (v2137 + (v2146 * v2179));
																				let v2181 = (v2138 + (v2147 * v2179));
																				let v2182 = (v2139 + (v2148 * v2179));
																				let v2183 = (((v2178 * v2178) + ((v2176 * v2176) + (v2177 * v2177))) < ((v2182 * v2182) + ((v2180 * v2180) + (v2181 * v2181))));
																				let v2184 = select(v2180, v2176, v2183);
																				let v2185 = select(v2181, v2177, v2183);
																				let v2186 = select(v2182, v2178, v2183);
																				let v2187 = min(max(((-((v2142 * v2151) + ((v2140 * v2149) + (v2141 * v2150)))) / ((v2151 * v2151) + ((v2149 * v2149) + (v2150 * v2150)))), 0f), 1f);
																				let v2188 = (v2140 + (v2149 * v2187));
																				let v2189 = (v2141 + (v2150 * v2187));
																				let v2190 = (v2142 + (v2151 * v2187));
																				let v2191 = (((v2186 * v2186) + ((v2184 * v2184) + (v2185 * v2185))) < ((v2190 * v2190) + ((v2188 * v2188) + (v2189 * v2189))));
																				let v2192 = select(v2188, v2184, v2191);
																				let v2193 = select(v2189, v2185, v2191);
																				let v2194 = select(v2190, v2186, v2191);
																				v2170 = (-v2194);
																				v2171 = (-v2193);
																				v2172 = (-v2192);
																				v2173 = (((v2194 * v2194) + ((v2192 * v2192) + (v2193 * v2193))) < v2070);
																				v2174 = false;
																			}
																			var v2195 = v2170;
																			var v2196 = v2171;
																			var v2197 = v2172;
																			var v2198 = v2173;
																			if v2174 {
																				v2195 = (v2158 * v2160);
																				v2196 = (v2157 * v2160);
																				v2197 = (v2156 * v2160);
																				v2198 = true;
																			}
																			var v2199 = v2070;
																			var v2200 = v2071;
																			var v2201 = v2072;
																			var v2202 = v2073;
																			var v2203 = v2074;
																			var v2204 = v2075;
																			var v2205 = v2076;
																			if v2198 {
																				var v2206 = v2070;
																				var v2207 = v2071;
																				var v2208 = v2072;
																				var v2209 = v2073;
																				var v2210 = v2074;
																				var v2211 = v2075;
																				var v2212 = v2076;
																				if (!((v926 - (((v928 * v2197) + (v929 * v2196)) + (v930 * v2195))) <= v1787)) {
																					var v2213 = v1903;
																					if v1902 {
																						v2213 = (!((v1823 - (((v1822 * v2197) + (v1821 * v2196)) + (v1820 * v2195))) <= v1908));
																					}
																					var v2214 = v2070;
																					var v2215 = v2071;
																					var v2216 = v2072;
																					var v2217 = v2073;
																					var v2218 = v2074;
																					var v2219 = v2075;
																					var v2220 = v2076;
																					if v2213 {
																						var v2221 = v1906;
																						if v1905 {
																							v2221 = (!((v1819 - (((v1818 * v2197) + (v1817 * v2196)) + (v1816 * v2195))) <= v1909));
																						}
																						var v2222 = v2070;
																						var v2223 = v2071;
																						var v2224 = v2072;
																						var v2225 = v2073;
																						var v2226 = v2074;
																						var v2227 = v2075;
																						var v2228 = v2076;
																						if v2221 {
																							let v2229 = (((v2156 * v2197) + (v2157 * v2196)) + (v2158 * v2195));
																							var v2230 = 0f;
																							if v46 {
																								let v2231 = (v1901 != (v2229 > 0f));
																								let v2232 = colliders_[v594 + 1u];
																								var v2233 = 0f;
																								var v2234 = 0u;
																								var v2235 = f32();
																								loop {
																									let v2236 = v2233;
																									let v2237 = v2234;
																									let v2238 = (v2237 + v2078);
																									let v2239 = (v2237 + 1u);
																									let v2240 = (v2239 == 3u);
																									let v2241 = (select(v2239, 0u, v2240) + v2078);
																									let v2242 = v2053.z + v2241;
																									let v2243 = pool_[v2242 * 4u];
																									let v2244 = pool_[v2242 * 4u + 1u];
																									let v2245 = pool_[v2242 * 4u + 2u];
																									let v2246 = v2053.z + v2238;
																									let v2247 = pool_[v2246 * 4u];
																									let v2248 = pool_[v2246 * 4u + 1u];
																									let v2249 = pool_[v2246 * 4u + 2u];
																									let v2250 = (bitcast<f32>(v2243) - bitcast<f32>(v2247));
																									let v2251 = (bitcast<f32>(v2244) - bitcast<f32>(v2248));
																									let v2252 = (bitcast<f32>(v2245) - bitcast<f32>(v2249));
																									let v2253 = v2232.x * 4u + v2238;
																									let v2254 = pool_[v2253];
																									let v2255 = v2232.x * 4u + v2241;
																									let v2256 = pool_[v2255];
																									let v2257 = ((v2250 * f32(i32((u32(i32((v2254 << 22u)) >> 22u) - u32(i32((v2256 << 22u)) >> 22u))))) + (v2251 * f32(i32((u32(i32((v2254 << 12u)) >> 22u) - u32(i32((v2256 << 12u)) >> 22u))))));
																									let v2258 = ((v2252 * f32(i32((u32(i32((v2254 << 2u)) >> 22u) - u32(i32((v2256 << 2u)) >> 22u))))) + v2257);
																									let v2259 = max(v2236, (select((-v2258), v2258, v2231) / ((((v2250 * v2250) + (v2251 * v2251)) + (v2252 * v2252)) * 512f)));
																									if v2240 {
																										v2235 = v2259;
																										break;
																									}
																									else {
																										v2233 = v2259;
																										v2234 = v2239;
																										continue;
																									}
																								}
																								v2230 = v2235;
																							}
																							let v2260 = ((v1833 * v2158) + ((v1831 * v2156) + (v1832 * v2157)));
																							let v2261 = ((v1837 * v2158) + ((v1834 * v2156) + (v1836 * v2157)));
																							let v2262 = ((v1841 * v2158) + ((v1838 * v2156) + (v1839 * v2157)));
																							let v2263 = (v2229 < 0f);
																							let v2264 = abs(v2229);
																							let v2265 = select(0f, (v2230 * 2f), (!(v2230 <= (v43 * sqrt(((v2262 * v2262) + ((v2260 * v2260) + (v2261 * v2261))))))));
																							let v2266 = ((v930 * v2158) + ((v928 * v2156) + (v929 * v2157)));
																							let v2267 = select(v2266, (-v2266), v2263);
																							var v2268 = v2070;
																							var v2269 = v2071;
																							var v2270 = v2072;
																							var v2271 = v2073;
																							var v2272 = v2074;
																							var v2273 = v2075;
																							var v2274 = v2076;
																							if ((!(v2264 >= v926)) | (!(v2267 > 0.85f))) {
																								let v2275 = (v1788 - v2197);
																								let v2276 = (v1789 - v2196);
																								let v2277 = (v1790 - v2195);
																								let v2278 = ((((v1844 * v2275) + (v1848 * v2276)) + (v1852 * v2277)) * v2265);
																								let v2279 = ((((v1843 * v2275) + (v1847 * v2276)) + (v1851 * v2277)) * v2265);
																								let v2280 = ((((v1842 * v2275) + (v1846 * v2276)) + (v1849 * v2277)) * v2265);
																								var v2281 = v2070;
																								var v2282 = v2071;
																								var v2283 = v2072;
																								var v2284 = v2073;
																								var v2285 = v2074;
																								var v2286 = v2075;
																								var v2287 = v2076;
																								if (!((2f - (v2267 * 2f)) < ((v2278 * v2278) + ((v2280 * v2280) + (v2279 * v2279))))) {
																									var v2288 = true;
																									if v1902 {
																										let v2289 = ((v1820 * v2158) + ((v1822 * v2156) + (v1821 * v2157)));
																										let v2290 = select(v2289, (-v2289), v2263);
																										var v2291 = false;
																										if select((!(v2264 >= v1823)), true, (!(v2290 > 0.85f))) {
																											let v2292 = (v1910 - v2197);
																											let v2293 = (v1911 - v2196);
																											let v2294 = (v1912 - v2195);
																											let v2295 = ((((v1844 * v2292) + (v1848 * v2293)) + (v1852 * v2294)) * v2265);
																											let v2296 = ((((v1843 * v2292) + (v1847 * v2293)) + (v1851 * v2294)) * v2265);
																											let v2297 = ((((v1842 * v2292) + (v1846 * v2293)) + (v1849 * v2294)) * v2265);
																											v2291 = (!((2f - (v2290 * 2f)) < ((v2295 * v2295) + ((v2297 * v2297) + (v2296 * v2296)))));
																										}
																										v2288 = v2291;
																									}
																									var v2298 = v2070;
																									var v2299 = v2071;
																									var v2300 = v2072;
																									var v2301 = v2073;
																									var v2302 = v2074;
																									var v2303 = v2075;
																									var v2304 = v2076;
																									if v2288 {
																										var v2305 = true;
																										if v1905 {
																											let v2306 = ((v1816 * v2158) + ((v1818 * v2156) + (v1817 * v2157)));
																											let v2307 = select(v2306, (-v2306), v2263);
																											var v2308 = false;
																											if ((!(v2264 >= v1819)) | (!(v2307 > 0.85f))) {
																												let v2309 = (v1913 - v2197);
																												let v2310 = (v1914 - v2196);
																												let v2311 = (v1915 - v2195);
																												let v2312 = ((((v1844 * v2309) + (v1848 * v2310)) + (v1852 * v2311)) * v2265);
																												let v2313 = ((((v1843 * v2309) + (v1847 * v2310)) + (v1851 * v2311)) * v2265);
																												let v2314 = ((((v1842 * v2309) + (v1846 * v2310)) + (v1849 * v2311)) * v2265);
																												v2308 = (!((2f - (v2307 * 2f)) < ((v2312 * v2312) + ((v2314 * v2314) + (v2313 * v2313)))));
																											}
																											v2305 = v2308;
																										}
																										var v2315 = v2070;
																										var v2316 = v2071;
																										var v2317 = v2072;
																										var v2318 = v2073;
																										var v2319 = v2074;
																										var v2320 = v2075;
																										var v2321 = v2076;
																										if v2305 {
																											let v2322 = (((v2197 * v2197) + (v2196 * v2196)) + (v2195 * v2195));
																											let v2323 = (v2322 > 1e-24f);
																											v2315 = v2322;
																											v2316 = select(v2156, v2197, v2323);
																											v2317 = select(v2157, v2196, v2323);
																											v2318 = select(v2158, v2195, v2323);
																											v2319 = true;
																											v2320 = v2077;
																											v2321 = ((v2229 * v2229) < (v2322 * 0.9999f));
																										}
																										v2298 = v2315;
																										v2299 = v2316;
																										v2300 = v2317;
																										v2301 = v2318;
																										v2302 = v2319;
																										v2303 = v2320;
																										v2304 = v2321;
																									}
																									v2281 = v2298;
																									v2282 = v2299;
																									v2283 = v2300;
																									v2284 = v2301;
																									v2285 = v2302;
																									v2286 = v2303;
																									v2287 = v2304;
																								}
																								v2268 = v2281;
																								v2269 = v2282;
																								v2270 = v2283;
																								v2271 = v2284;
																								v2272 = v2285;
																								v2273 = v2286;
																								v2274 = v2287;
																							}
																							v2222 = v2268;
																							v2223 = v2269;
																							v2224 = v2270;
																							v2225 = v2271;
																							v2226 = v2272;
																							v2227 = v2273;
																							v2228 = v2274;
																						}
																						v2214 = v2222;
																						v2215 = v2223;
																						v2216 = v2224;
																						v2217 = v2225;
																						v2218 = v2226;
																						v2219 = v2227;
																						v2220 = v2228;
																					}
																					v2206 = v2214;
																					v2207 = v2215;
																					v2208 = v2216;
																					v2209 = v2217;
																					v2210 = v2218;
																					v2211 = v2219;
																					v2212 = v2220;
																				}
																				v2199 = v2206;
																				v2200 = v2207;
																				v2201 = v2208;
																				v2202 = v2209;
																				v2203 = v2210;
																				v2204 = v2211;
																				v2205 = v2212;
																			}
																			v2161 = v2199;
																			v2162 = v2200;
																			v2163 = v2201;
																			v2164 = v2202;
																			v2165 = v2203;
																			v2166 = v2204;
																			v2167 = v2205;
																		}
																		v2127 = v2161;
																		v2128 = v2162;
																		v2129 = v2163;
																		v2130 = v2164;
																		v2131 = v2165;
																		v2132 = v2166;
																		v2133 = v2167;
																	}
																	v2117 = v2127;
																	v2118 = v2128;
																	v2119 = v2129;
																	v2120 = v2130;
																	v2121 = v2131;
																	v2122 = v2132;
																	v2123 = v2133;
																}
																v2108 = v2117;
																v2109 = v2118;
																v2110 = v2119;
																v2111 = v2120;
																v2112 = v2121;
																v2113 = v2122;
																v2114 = v2123;
															}
															v2099 = v2114;
															v2100 = v2113;
															v2101 = v2112;
															v2102 = v2111;
															v2103 = v2110;
															v2104 = v2109;
															v2105 = v2108;
														}
														let v2324 = (v2069 + 1u);
														if (v2324 == v1957) {
															v2062 = v2099;
															v2063 = v2100;
															v2064 = v2101;
															v2065 = v2102;
															v2066 = v2103;
															v2067 = v2104;
															v2068 = v2105;
															break;
														}
														else {
															v2054 = v2324;
															v2055 = v2105;
															v2056 = v2104;
															v2057 = v2103;
															v2058 = v2102;
															v2059 = v2101;
															v2060 = v2100;
															v2061 = v2099;
															continue;
														}
													}
													v2044 = true;
													v2045 = v2068;
													v2046 = v2067;
													v2047 = v2066;
													v2048 = v2065;
													v2049 = v2064;
													v2050 = v2063;
													v2051 = v2062;
												}
												v2035 = v2051;
												v2036 = v2050;
												v2037 = v2049;
												v2038 = v2048;
												v2039 = v2047;
												v2040 = v2046;
												v2041 = v2045;
												v2042 = v2044;
												v2043 = v1954;
											}
											let v2325 = (!v2035);
											var v2326 = u32();
											var v2327 = u32();
											var v2328 = f32();
											var v2329 = true;
											if (v1955 != 0u) {
												let v2330 = (v1955 + 4294967295u);
												let v2331 = stack[v2330 * 2u];
												let v2332 = stack[v2330 * 2u + 1u];
												v2326 = v2330;
												v2327 = v2331;
												v2328 = bitcast<f32>(v2332);
												v2329 = false;
											}
											if v2329 {
												v1928 = v2035;
												v1929 = v2036;
												v1930 = v2037;
												v1931 = v2038;
												v1932 = v2039;
												v1933 = v2040;
												v1934 = v2041;
												v1935 = v2042;
												v1936 = v2043;
												v1937 = v2325;
												break;
											}
											else {
												v1916 = v2035;
												v1917 = v2036;
												v1918 = v2037;
												v1919 = v2038;
												v1920 = v2039;
												v1921 = v2040;
												v1922 = v2041;
												v1923 = v2042;
												v1924 = v2328;
												v1925 = v2327;
												v1926 = v2043;
												v1927 = v2326;
												continue;
											}
										}
										let v2333 = select(select(max(sqrt(v1936), v26), v26, v1935), sqrt(v1934), v1930);
										let v2334 = inverseSqrt((((v1931 * v1931) + ((v1932 * v1932) + (v1933 * v1933))) + 1e-30f));
										let v2335 = (v1933 * v2334);
										let v2336 = (v1932 * v2334);
										let v2337 = (v1931 * v2334);
										var v2338 = v1829;
										var v2339 = u32();
										var v2340 = v1827;
										var v2341 = v1826;
										var v2342 = v1825;
										var v2343 = v1824;
										var v2344 = f32();
										var v2345 = f32();
										var v2346 = f32();
										var v2347 = f32();
										var v2348 = v1815;
										var v2349 = v1814;
										var v2350 = true;
										if (v2333 < v26) {
											var v2351 = true;
											if (v44 & v1928) {
												let v2352 = colliders_[v594];
												let v2353 = v2352.z + v1785;
												let v2354 = pool_[v2353 * 4u];
												let v2355 = bitcast<f32>(v2354);
												let v2356 = pool_[v2353 * 4u + 1u];
												let v2357 = bitcast<f32>(v2356);
												let v2358 = pool_[v2353 * 4u + 2u];
												let v2359 = bitcast<f32>(v2358);
												let v2360 = pool_[v2353 * 4u + 4u];
												let v2361 = pool_[v2353 * 4u + 5u];
												let v2362 = pool_[v2353 * 4u + 6u];
												let v2363 = (bitcast<f32>(v2360) - v2355);
												let v2364 = (bitcast<f32>(v2361) - v2357);
												let v2365 = (bitcast<f32>(v2362) - v2359);
												let v2366 = pool_[v2353 * 4u + 8u];
												let v2367 = pool_[v2353 * 4u + 9u];
												let v2368 = pool_[v2353 * 4u + 10u];
												let v2369 = (bitcast<f32>(v2366) - v2355);
												let v2370 = (bitcast<f32>(v2367) - v2357);
												let v2371 = (bitcast<f32>(v2368) - v2359);
												let v2372 = (((v1859 * ((v2363 * v2370) - (v2364 * v2369))) + ((v1857 * ((v2364 * v2371) - (v2365 * v2370))) + (v1858 * ((v2365 * v2369) - (v2363 * v2371))))) < 0f);
												let v2373 = colliders_[v594 + 1u];
												var v2374 = 0f;
												var v2375 = 0u;
												var v2376 = f32();
												loop {
													let v2377 = v2374;
													let v2378 = v2375;
													let v2379 = (v2378 + v1785);
													let v2380 = (v2378 + 1u);
													let v2381 = (v2380 == 3u);
													let v2382 = (select(v2380, 0u, v2381) + v1785);
													let v2383 = v2352.z + v2382;
													let v2384 = pool_[v2383 * 4u];
													let v2385 = pool_[v2383 * 4u + 1u];
													let v2386 = pool_[v2383 * 4u + 2u];
													let v2387 = v2352.z + v2379;
													let v2388 = pool_[v2387 * 4u];
													let v2389 = pool_[v2387 * 4u + 1u];
													let v2390 = pool_[v2387 * 4u + 2u];
													let v2391 = (bitcast<f32>(v2384) - bitcast<f32>(v2388));
													let v2392 = (bitcast<f32>(v2385) - bitcast<f32>(v2389));
													let v2393 = (bitcast<f32>(v2386) - bitcast<f32>(v2390));
													let v2394 = v2373.x * 4u + v2379;
													let v2395 = pool_[v2394];
													let v2396 = v2373.x * 4u + v2382;
													let v2397 = pool_[v2396];
													let v2398 = ((v2391 * f32(i32((u32(i32((v2395 << 22u)) >> 22u) - u32(i32((v2397 << 22u)) >> 22u))))) + (v2392 * f32(i32((u32(i32((v2395 << 12u)) >> 22u) - u32(i32((v2397 << 12u)) >> 22u))))));
													let v2399 = ((v2393 * f32(i32((u32(i32((v2395 << 2u)) >> 22u) - u32(i32((v2397 << 2u)) >> 22u))))) + v2398);
													let v2400 = max(v2377, (select(v2399, (-v2399), v2372) / ((((v2391 * v2391) + (v2392 * v2392)) + (v2393 * v2393)) * 512f)));
													if v2381 {
														v2376 = v2400;
														break;
													}
													else {
														v2374 = v2400;
														v2375 = v2380;
														continue;
													}
												}
												let v2401 = (v2376 / sqrt((((v1857 * v1857) + (v1858 * v1858)) + (v1859 * v1859))));
												let v2402 = select(0f, (-sqrt(v2401)), ((v45 * v2401) > 0.25f));
												let v2403 = (v928 * v2402);
												let v2404 = (v929 * v2402);
												let v2405 = (v930 * v2402);
												var v2406 = true;
												if (!(((v2405 * v2405) + ((v2403 * v2403) + (v2404 * v2404))) > 0f)) {
													let v2407 = (v2333 * 0.25f);
													let v2408 = (v2333 - v2407);
													let v2409 = (v638 - (v2408 * v2335));
													let v2410 = (v639 - (v2408 * v2336));
													let v2411 = (v640 - (v2408 * v2337));
													let v2412 = (v2407 * 0.95f);
													let v2413 = ((v1849 * v2411) + ((v1842 * v2409) + (v1846 * v2410)));
													let v2414 = ((v1851 * v2411) + ((v1843 * v2409) + (v1847 * v2410)));
													let v2415 = ((v1852 * v2411) + ((v1844 * v2409) + (v1848 * v2410)));
													let v2416 = (v1856 * max(max((v1875 - v2415), ((v2415 - v1882) + 0f)), 0f));
													let v2417 = (v1853 * max(max((v1871 - v2413), ((v2413 - v1878) + 0f)), 0f));
													let v2418 = (v1854 * max(max((v1873 - v2414), ((v2414 - v1880) + 0f)), 0f));
													var v2419 = false;
													var v2420 = (v2412 * v2412);
													var v2421 = false;
													var v2422 = ((v2416 * v2416) + ((v2417 * v2417) + (v2418 * v2418)));
													var v2423 = v1884;
													var v2424 = 3e+38f;
													var v2425 = 0u;
													var v2426 = bool();
													var v2427 = f32();
													var v2428 = bool();
													var v2429 = f32();
													loop {
														let v2430 = v2419;
														let v2431 = v2420;
														let v2432 = v2421;
														let v2433 = v2422;
														let v2434 = v2423;
														let v2435 = v2424;
														let v2436 = v2425;
														let v2437 = (v2433 < v2431);
														let v2438 = (v2434 & 7u);
														var v2439 = v2433;
														var v2440 = v2434;
														var v2441 = v2435;
														var v2442 = v2436;
														var v2443 = v2437;
														var v2444 = v2438;
														if (v2437 & (v2438 == 0u)) {
															var v2445 = v2436;
															var v2446 = v2435;
															var v2447 = v2434;
															var v2448 = f32();
															var v2449 = u32();
															var v2450 = bool();
															var v2451 = u32();
															var v2452 = u32();
															var v2453 = f32();
															loop {
																let v2454 = v2445;
																let v2455 = v2446;
																let v2456 = v2447;
																let v2457 = v1869.x + (v2456 >> 3u) * 2u;
																let v2458 = pool_[v2457 * 4u];
																let v2459 = pool_[v2457 * 4u + 1u];
																let v2460 = pool_[v2457 * 4u + 2u];
																let v2461 = pool_[v2457 * 4u + 3u];
																let v2462 = pool_[v2457 * 4u + 4u];
																let v2463 = pool_[v2457 * 4u + 5u];
																let v2464 = pool_[v2457 * 4u + 6u];
																let v2465 = pool_[v2457 * 4u + 7u];
																let v2466 = (v2465 | (v2461 << 3u));
																let v2467 = (v1853 * max(max((bitcast<f32>(v2458) - v2413), ((v2413 - bitcast<f32>(v2462)) + 0f)), 0f));
																let v2468 = (v1854 * max(max((bitcast<f32>(v2459) - v2414), ((v2414 - bitcast<f32>(v2463)) + 0f)), 0f));
																let v2469 = (v1856 * max(max((bitcast<f32>(v2460) - v2415), ((v2415 - bitcast<f32>(v2464)) + 0f)), 0f));
																let v2470 = (((v2467 * v2467) + (v2468 * v2468)) + (v2469 * v2469));
																let v2471 = pool_[v2457 * 4u + 8u];
																let v2472 = pool_[v2457 * 4u + 9u];
																let v2473 = pool_[v2457 * 4u + 10u];
																let v2474 = pool_[v2457 * 4u + 11u];
																let v2475 = pool_[v2457 * 4u + 12u];
																let v2476 = pool_[v2457 * 4u + 13u];
																let v2477 = pool_[v2457 * 4u + 14u];
																let v2478 = pool_[v2457 * 4u + 15u];
																let v2479 = (v2478 | (v2474 << 3u));
																let v2480 = (v1853 * max(max((bitcast<f32>(v2471) - v2413), ((v2413 - bitcast<f32>(v2475)) + 0f)), 0f));
																let v2481 = (v1854 * max(max((bitcast<f32>(v2472) - v2414), ((v2414 - bitcast<f32>(v2476)) + 0f)), 0f));
																let v2482 = (v1856 * max(max((bitcast<f32>(v2473) - v2415), ((v2415 - bitcast<f32>(v2477)) + 0f)), 0f));
																let v2483 = (((v2480 * v2480) + (v2481 * v2481)) + (v2482 * v2482));
																let v2484 = (v2470 <= v2483);
																let v2485 = select(v2470, v2483, v2484);
																let v2486 = select(v2479, v2466, v2484);
																let v2487 = select(v2483, v2470, v2484);
																var v2488 = f32();
																var v2489 = true;
																if (!(v2485 < v2431)) {
																	v2488 = min(v2485, v2455);
																	v2489 = false;
																}
																var v2490 = v2488;
																var v2491 = v2454;
																if v2489 {
																	stack[v2454 * 2u] = select(v2466, v2479, v2484);
																	stack[v2454 * 2u + 1u] = bitcast<u32>(v2485);
																	v2490 = v2455;
																	v2491 = (v2454 + 1u);
																}
																let v2492 = (v2487 < v2431);
																let v2493 = (v2486 & 7u);
																if (!(v2492 & (v2493 == 0u))) {
																	v2448 = v2490;
																	v2449 = v2491;
																	v2450 = v2492;
																	v2451 = v2493;
																	v2452 = v2486;
																	v2453 = v2487;
																	break;
																}
																else {
																	v2445 = v2491;
																	v2446 = v2490;
																	v2447 = v2486;
																	continue;
																}
															}
															v2439 = v2453;
															v2440 = v2452;
															v2441 = v2448;
															v2442 = v2449;
															v2443 = v2450;
															v2444 = v2451;
														}
														var v2494 = f32();
														var v2495 = true;
														if (!v2443) {
															v2494 = min(v2439, v2441);
															v2495 = false;
														}
														var v2496 = v2430;
														var v2497 = v2431;
														var v2498 = v2432;
														var v2499 = v2494;
														if v2495 {
															var v2500 = v2432;
															var v2501 = v2431;
															var v2502 = v2430;
															if (v2444 != 0u) {
																let v2503 = (v2440 >> 3u);
																var v2504 = 0u;
																var v2505 = v2431;
																var v2506 = v2430;
																var v2507 = bool();
																var v2508 = f32();
																loop {
																	let v2509 = v2504;
																	let v2510 = v2505;
																	let v2511 = v2506;
																	let v2512 = v2352.z + u32(i32(((v2509 + v2503) * 48u)) >> 4u);
																	let v2513 = pool_[v2512 * 4u];
																	let v2514 = pool_[v2512 * 4u + 1u];
																	let v2515 = pool_[v2512 * 4u + 2u];
																	let v2516 = (bitcast<f32>(v2513) - v2413);
																	let v2517 = (bitcast<f32>(v2514) - v2414);
																	let v2518 = (bitcast<f32>(v2515) - v2415);
																	let v2519 = pool_[v2512 * 4u + 4u];
																	let v2520 = pool_[v2512 * 4u + 5u];
																	let v2521 = pool_[v2512 * 4u + 6u];
																	let v2522 = (bitcast<f32>(v2519) - v2413);
																	let v2523 = (bitcast<f32>(v2520) - v2414);
																	let v2524 = (bitcast<f32>(v2521) - v2415);
																	let v2525 = pool_[v2512 * 4u + 8u];
																	let v2526 = pool_[v2512 * 4u + 9u];
																	let v2527 = pool_[v2512 * 4u + 10u];
																	let v2528 = (bitcast<f32>(v2525) - v2413);
																	let v2529 = (bitcast<f32>(v2526) - v2414);
																	let v2530 = (bitcast<f32>(v2527) - v2415);
																	let v2531 = (v1853 * max(max(min(min(v2516, v2522), v2528), (0f - max(max(v2516, v2522), v2528))), 0f));
																	let v2532 = (v1854 * max(max(min(min(v2517, v2523), v2529), (0f - max(max(v2517, v2523), v2529))), 0f));
																	let v2533 = (v1856 * max(max(min(min(v2518, v2524), v2530), (0f - max(max(v2518, v2524), v2530))), 0f));
																	var v2534 = v2511;
																	var v2535 = v2510;
																	if (!((((v2531 * v2531) + (v2532 * v2532)) + (v2533 * v2533)) >= v2510)) {
																		let v2536 = (((v1831 * v2516) + (v1834 * v2517)) + (v1838 * v2518));
																		let v2537 = (((v1832 * v2516) + (v1836 * v2517)) + (v1839 * v2518));
																		let v2538 = (((v1833 * v2516) + (v1837 * v2517)) + (v1841 * v2518));
																		let v2539 = (((v1831 * v2522) + (v1834 * v2523)) + (v1838 * v2524));
																		let v2540 = (((v1832 * v2522) + (v1836 * v2523)) + (v1839 * v2524));
																		let v2541 = (((v1833 * v2522) + (v1837 * v2523)) + (v1841 * v2524));
																		let v2542 = (((v1831 * v2528) + (v1834 * v2529)) + (v1838 * v2530));
																		let v2543 = (((v1832 * v2528) + (v1836 * v2529)) + (v1839 * v2530));
																		let v2544 = (((v1833 * v2528) + (v1837 * v2529)) + (v1841 * v2530));
																		let v2545 = (v2539 - v2536);
																		let v2546 = (v2540 - v2537);
																		let v2547 = (v2541 - v2538);
																		let v2548 = (v2542 - v2539);
																		let v2549 = (v2543 - v2540);
																		let v2550 = (v2544 - v2541);
																		let v2551 = (v2536 - v2542);
																		let v2552 = (v2537 - v2543);
																		let v2553 = (v2538 - v2544);
																		let v2554 = ((v2546 * v2550) - (v2547 * v2549));
																		let v2555 = ((v2547 * v2548) - (v2545 * v2550));
																		let v2556 = ((v2545 * v2549) - (v2546 * v2548));
																		let v2557 = inverseSqrt((((v2556 * v2556) + ((v2554 * v2554) + (v2555 * v2555))) + 1e-30f));
																		let v2558 = (v2554 * v2557);
																		let v2559 = (v2555 * v2557);
																		let v2560 = (v2556 * v2557);
																		let v2561 = ((v2538 * v2560) + ((v2536 * v2558) + (v2537 * v2559)));
																		let v2562 = (-v2561);
																		var v2563 = v2510;
																		var v2564 = v2511;
																		if (!((v2561 * v2561) >= v2510)) {
																			let v2565 = ((((((v2536 * v2546) - (v2537 * v2545)) * v2560) + ((((v2537 * v2547) - (v2538 * v2546)) * v2558) + (((v2538 * v2545) - (v2536 * v2547)) * v2559))) > 0f) & (((((v2539 * v2549) - (v2540 * v2548)) * v2560) + ((((v2540 * v2550) - (v2541 * v2549)) * v2558) + (((v2541 * v2548) - (v2539 * v2550)) * v2559))) > 0f));
																			let v2566 = ((((((v2542 * v2552) - (v2543 * v2551)) * v2560) + ((((v2543 * v2553) - (v2544 * v2552)) * v2558) + (((v2544 * v2551) - (v2542 * v2553)) * v2559))) > 0f) & v2565);
																			var v2567 = f32();
																			var v2568 = f32();
																			var v2569 = f32();
																			var v2570 = false;
																			var v2571 = true;
																			if (!v2566) {
																				let v2572 = min(max(((-((v2538 * v2547) + ((v2536 * v2545) + (v2537 * v2546)))) / ((v2547 * v2547) + ((v2545 * v2545) + (v2546 * v2546)))), 0f), 1f);
																				let v2573 = (v2536 + (v2545 * v2572));
																				let v2574 = (v2537 + (v2546 * v2572));
																				let v2575 = (v2538 + (v2547 * v2572));
																				let v2576 = min(max(((-((v2541 * v2550) + ((v2539 * v2548) + (v2540 * v2549)))) / ((v2550 * v2550) + ((v2548 * v2548) + (v2549 * v2549)))), 0f), 1f);
																				let v2577 = (v2539 + (v2548 * v2576));
																				let v2578 = (v2540 + (v2549 * v2576));
																				let v2579 = (v2541 + (v2550 * v2576));
																				let v2580 = (((v2575 * v2575) + ((v2573 * v2573) + (v2574 * v2574))) < ((v2579 * v2579) + ((v2577 * v2577) + (v2578 * v2578))));
																				let v2581 = select(v2577, v2573, v2580);
																				let v2582 = select(v2578, v2574, v2580);
																				let v2583 = select(v2579, v2575, v2580);
																				let v2584 = min(max(((-((v2544 * v2553) + ((v2542 * v2551) + (v2543 * v2552)))) / ((v2553 * v2553) + ((v2551 * v2551) + (v2552 * v2552)))), 0f), 1f);
																				let v2585 = (v2542 + (v2551 * v2584));
																				let v2586 = (v2543 + (v2552 * v2584));
																				let v2587 = (v2544 + (v2553 * v2584));
																				let v2588 = (((v2583 * v2583) + ((v2581 * v2581) + (v2582 * v2582))) < ((v2587 * v2587) + ((v2585 * v2585) + (v2586 * v2586))));
																				let v2589 = select(v2585, v2581, v2588);
																				let v2590 = select(v2586, v2582, v2588);
																				let v2591 = select(v2587, v2583, v2588);
																				v2567 = (-v2591);
																				v2568 = (-v2590);
																				v2569 = (-v2589);
																				v2570 = (((v2591 * v2591) + ((v2589 * v2589) + (v2590 * v2590))) < v2510);
																				v2571 = false;
																			}
																			var v2592 = v2567;
																			var v2593 = v2568;
																			var v2594 = v2569;
																			var v2595 = v2570;
																			if v2571 {
																				v2592 = (v2560 * v2562);
																				v2593 = (v2559 * v2562);
																				v2594 = (v2558 * v2562);
																				v2595 = true;
																			}
																			var v2596 = v2510;
																			var v2597 = v2511;
																			if v2595 {
																				v2596 = (((v2594 * v2594) + (v2593 * v2593)) + (v2592 * v2592));
																				v2597 = true;
																			}
																			v2563 = v2596;
																			v2564 = v2597;
																		}
																		v2534 = v2564;
																		v2535 = v2563;
																	}
																	let v2598 = (v2509 + 1u);
																	if (v2598 == v2444) {
																		v2507 = v2534;
																		v2508 = v2535;
																		break;
																	}
																	else {
																		v2504 = v2598;
																		v2505 = v2535;
																		v2506 = v2534;
																		continue;
																	}
																}
																v2500 = true;
																v2501 = v2508;
																v2502 = v2507;
															}
															v2496 = v2502;
															v2497 = v2501;
															v2498 = v2500;
															v2499 = v2441;
														}
														var v2599 = u32();
														var v2600 = u32();
														var v2601 = f32();
														var v2602 = true;
														if (v2442 != 0u) {
															let v2603 = (v2442 + 4294967295u);
															let v2604 = stack[v2603 * 2u];
															let v2605 = stack[v2603 * 2u + 1u];
															v2599 = v2603;
															v2600 = v2604;
															v2601 = bitcast<f32>(v2605);
															v2602 = false;
														}
														if v2602 {
															v2426 = v2496;
															v2427 = v2497;
															v2428 = v2498;
															v2429 = v2499;
															break;
														}
														else {
															v2419 = v2496;
															v2420 = v2497;
															v2421 = v2498;
															v2422 = v2601;
															v2423 = v2600;
															v2424 = v2499;
															v2425 = v2599;
															continue;
														}
													}
													v2406 = (!(select(select(max(sqrt(v2429), v2412), v2412, v2428), sqrt(v2427), v2426) < v2412));
												}
												v2351 = v2406;
											}
											var v2606 = v1814;
											var v2607 = v1815;
											var v2608 = v1824;
											var v2609 = v1825;
											var v2610 = v1826;
											var v2611 = v1827;
											var v2612 = v1829;
											if v2351 {
												var v2613 = u32();
												var v2614 = u32();
												var v2615 = f32();
												var v2616 = f32();
												var v2617 = f32();
												var v2618 = f32();
												var v2619 = f32();
												var v2620 = f32();
												var v2621 = f32();
												var v2622 = u32();
												var v2623 = false;
												var v2624 = true;
												if v18 {
													let v2625 = colliders_[v594 + 17u];
													let v2626 = bitcast<f32>(v2625.z);
													let v2627 = bitcast<f32>(v2625.w);
													let v2628 = colliders_[v594 + 18u];
													let v2629 = bitcast<f32>(v2628.x);
													let v2630 = bitcast<f32>(v2628.y);
													let v2631 = bitcast<f32>(v2628.z);
													let v2632 = bitcast<f32>(v2628.w);
													let v2633 = colliders_[v594 + 19u];
													let v2634 = bitcast<f32>(v2633.x);
													let v2635 = bitcast<f32>(v2633.y);
													let v2636 = bitcast<f32>(v2633.z);
													let v2637 = (((v2335 * v2626) + (v2336 * v2630)) + (v2337 * v2634));
													let v2638 = (((v2335 * v2627) + (v2336 * v2631)) + (v2337 * v2635));
													let v2639 = (((v2335 * v2629) + (v2336 * v2632)) + (v2337 * v2636));
													let v2640 = (((v2626 * 0f) + (v2630 * 0f)) + (v2634 * 0f));
													let v2641 = (((v2627 * 0f) + (v2631 * 0f)) + (v2635 * 0f));
													let v2642 = (((v2629 * 0f) + (v2632 * 0f)) + (v2636 * 0f));
													var v2643 = 0u;
													var v2644 = true;
													if (v1829 != 0u) {
														let v2645 = (v2333 * v2637);
														let v2646 = (v2333 * v2638);
														let v2647 = (v2333 * v2639);
														var v2648 = 0u;
														var v2649 = bool();
														var v2650 = u32();
														loop {
															let v2651 = v2648;
															let v2652 = v2651 * 2u;
															let v2653 = stack[v2652 * 4u + 67u];
															let v2654 = bitcast<f32>(v2653);
															var v2655 = u32();
															var v2656 = true;
															var v2657 = v2651;
															var v2658 = true;
															if (v2654 <= v2333) {
																let v2659 = stack[v2652 * 4u + 64u];
																let v2660 = stack[v2652 * 4u + 65u];
																let v2661 = stack[v2652 * 4u + 66u];
																var v2662 = u32();
																var v2663 = false;
																var v2664 = true;
																if (!((v2654 - ((v2647 * bitcast<f32>(v2661)) + ((v2645 * bitcast<f32>(v2659)) + (v2646 * bitcast<f32>(v2660))))) <= (abs(v2654) * 0.3f))) {
																	let v2665 = (v2651 + 1u);
																	v2662 = v2665;
																	v2663 = true;
																	v2664 = (v2665 == v1829);
																}
																v2655 = v2662;
																v2656 = v2663;
																v2657 = v1829;
																v2658 = v2664;
															}
															if v2658 {
																v2649 = v2656;
																v2650 = v2657;
																break;
															}
															else {
																v2648 = v2655;
																continue;
															}
														}
														v2643 = v2650;
														v2644 = v2649;
													}
													var v2666 = v1829;
													var v2667 = u32();
													var v2668 = f32();
													var v2669 = f32();
													var v2670 = f32();
													var v2671 = f32();
													var v2672 = f32();
													var v2673 = f32();
													var v2674 = f32();
													var v2675 = u32();
													var v2676 = false;
													if v2644 {
														var v2677 = v2643;
														var v2678 = v593;
														var v2679 = v2642;
														var v2680 = v2641;
														var v2681 = v2640;
														var v2682 = v2333;
														var v2683 = v2639;
														var v2684 = v2638;
														var v2685 = v2637;
														if (v2643 < v1829) {
															let v2686 = (abs(v2333) * 0.3f);
															var v2687 = v2643;
															var v2688 = v2643;
															var v2689 = v593;
															var v2690 = v2642;
															var v2691 = v2641;
															var v2692 = v2640;
															var v2693 = v2333;
															var v2694 = v2639;
															var v2695 = v2638;
															var v2696 = v2637;
															var v2697 = f32();
															var v2698 = f32();
															var v2699 = f32();
															var v2700 = f32();
															var v2701 = f32();
															var v2702 = f32();
															var v2703 = f32();
															var v2704 = u32();
															var v2705 = u32();
															loop {
																let v2706 = v2687;
																let v2707 = v2688;
																let v2708 = v2689;
																let v2709 = v2690;
																let v2710 = v2691;
																let v2711 = v2692;
																let v2712 = v2693;
																let v2713 = v2694;
																let v2714 = v2695;
																let v2715 = v2696;
																let v2716 = v2706 * 2u;
																let v2717 = stack[v2716 * 4u + 64u];
																let v2718 = bitcast<f32>(v2717);
																let v2719 = stack[v2716 * 4u + 65u];
																let v2720 = bitcast<f32>(v2719);
																let v2721 = stack[v2716 * 4u + 66u];
																let v2722 = bitcast<f32>(v2721);
																let v2723 = stack[v2716 * 4u + 67u];
																let v2724 = bitcast<f32>(v2723);
																var v2725 = v2715;
																var v2726 = v2714;
																var v2727 = v2713;
																var v2728 = v2712;
																var v2729 = v2711;
																var v2730 = v2710;
																var v2731 = v2709;
																var v2732 = v2708;
																var v2733 = v2707;
																if (!((v2333 - ((v2639 * (v2722 * v2724)) + ((v2637 * (v2718 * v2724)) + (v2638 * (v2720 * v2724))))) <= v2686)) {
																	let v2734 = stack[v2716 * 4u + 71u];
																	let v2735 = stack[v2716 * 4u + 70u];
																	let v2736 = stack[v2716 * 4u + 69u];
																	let v2737 = stack[v2716 * 4u + 68u];
																	let v2738 = v2707 * 2u;
																	stack[v2738 * 4u + 64u] = bitcast<u32>(v2715);
																	stack[v2738 * 4u + 65u] = bitcast<u32>(v2714);
																	stack[v2738 * 4u + 66u] = bitcast<u32>(v2713);
																	stack[v2738 * 4u + 67u] = bitcast<u32>(v2712);
																	stack[v2738 * 4u + 68u] = bitcast<u32>(v2711);
																	stack[v2738 * 4u + 69u] = bitcast<u32>(v2710);
																	stack[v2738 * 4u + 70u] = bitcast<u32>(v2709);
																	stack[v2738 * 4u + 71u] = v2708;
																	v2725 = v2718;
																	v2726 = v2720;
																	v2727 = v2722;
																	v2728 = v2724;
																	v2729 = bitcast<f32>(v2737);
																	v2730 = bitcast<f32>(v2736);
																	v2731 = bitcast<f32>(v2735);
																	v2732 = v2734;
																	v2733 = (v2707 + 1u);
																}
																let v2739 = (v2706 + 1u);
																if (v2739 == v1829) {
																	v2697 = v2725;
																	v2698 = v2726;
																	v2699 = v2727;
																	v2700 = v2728;
																	v2701 = v2729;
																	v2702 = v2730;
																	v2703 = v2731;
																	v2704 = v2732;
																	v2705 = v2733;
																	break;
																}
																else {
																	v2687 = v2739;
																	v2688 = v2733;
																	v2689 = v2732;
																	v2690 = v2731;
																	v2691 = v2730;
																	v2692 = v2729;
																	v2693 = v2728;
																	v2694 = v2727;
																	v2695 = v2726;
																	v2696 = v2725;
																	continue;
																}
															}
															v2677 = v2705;
															v2678 = v2704;
															v2679 = v2703;
															v2680 = v2702;
															v2681 = v2701;
															v2682 = v2700;
															v2683 = v2699;
															v2684 = v2698;
															v2685 = v2697;
														}
														v2666 = v2677;
														v2667 = v2678;
														v2668 = v2679;
														v2669 = v2680;
														v2670 = v2681;
														v2671 = v2682;
														v2672 = v2683;
														v2673 = v2684;
														v2674 = v2685;
														v2675 = v2677;
														v2676 = (v2677 < 4u);
													}
													v2613 = v2666;
													v2614 = v2667;
													v2615 = v2668;
													v2616 = v2669;
													v2617 = v2670;
													v2618 = v2671;
													v2619 = v2672;
													v2620 = v2673;
													v2621 = v2674;
													v2622 = v2675;
													v2623 = v2676;
													v2624 = false;
												}
												var v2740 = v2613;
												var v2741 = v1827;
												var v2742 = v1826;
												var v2743 = v1825;
												var v2744 = v1824;
												var v2745 = v1815;
												var v2746 = v1814;
												var v2747 = v2614;
												var v2748 = v2615;
												var v2749 = v2616;
												var v2750 = v2617;
												var v2751 = v2618;
												var v2752 = v2619;
												var v2753 = v2620;
												var v2754 = v2621;
												var v2755 = v2622;
												var v2756 = v2623;
												if v2624 {
													let v2757 = colliders_[v594 + 1u];
													let v2758 = (v1929 * 3u);
													let v2759 = v2757.x * 4u + v2758;
													let v2760 = pool_[v2759];
													let v2761 = pool_[v2759 + 1u];
													let v2762 = pool_[v2759 + 2u];
													let v2763 = ((v2761 | v2760) | v2762);
													var v2764 = v2337;
													var v2765 = v2336;
													var v2766 = v2335;
													var v2767 = v2333;
													var v2768 = v1827;
													var v2769 = v1826;
													var v2770 = v1825;
													var v2771 = v1824;
													var v2772 = v1815;
													var v2773 = v1814;
													if ((v2763 & 1073741823u) != 0u) {
														let v2774 = colliders_[v594];
														let v2775 = (v640 - (v2333 * v2337));
														let v2776 = (v639 - (v2333 * v2336));
														let v2777 = (v638 - (v2333 * v2335));
														let v2778 = v2774.z + v2758;
														let v2779 = pool_[v2778 * 4u];
														let v2780 = bitcast<f32>(v2779);
														let v2781 = pool_[v2778 * 4u + 1u];
														let v2782 = bitcast<f32>(v2781);
														let v2783 = pool_[v2778 * 4u + 2u];
														let v2784 = bitcast<f32>(v2783);
														let v2785 = ((((v1831 * v2780) + (v1834 * v2782)) + (v1838 * v2784)) - v2777);
														let v2786 = ((((v1832 * v2780) + (v1836 * v2782)) + (v1839 * v2784)) - v2776);
														let v2787 = ((((v1833 * v2780) + (v1837 * v2782)) + (v1841 * v2784)) - v2775);
														let v2788 = pool_[v2778 * 4u + 4u];
														let v2789 = bitcast<f32>(v2788);
														let v2790 = pool_[v2778 * 4u + 5u];
														let v2791 = bitcast<f32>(v2790);
														let v2792 = pool_[v2778 * 4u + 6u];
														let v2793 = bitcast<f32>(v2792);
														let v2794 = ((((v1831 * v2789) + (v1834 * v2791)) + (v1838 * v2793)) - v2777);
														let v2795 = ((((v1832 * v2789) + (v1836 * v2791)) + (v1839 * v2793)) - v2776);
														let v2796 = ((((v1833 * v2789) + (v1837 * v2791)) + (v1841 * v2793)) - v2775);
														let v2797 = pool_[v2778 * 4u + 8u];
														let v2798 = bitcast<f32>(v2797);
														let v2799 = pool_[v2778 * 4u + 9u];
														let v2800 = bitcast<f32>(v2799);
														let v2801 = pool_[v2778 * 4u + 10u];
														let v2802 = bitcast<f32>(v2801);
														let v2803 = ((((v1831 * v2798) + (v1834 * v2800)) + (v1838 * v2802)) - v2777);
														let v2804 = ((((v1832 * v2798) + (v1836 * v2800)) + (v1839 * v2802)) - v2776);
														let v2805 = ((((v1833 * v2798) + (v1837 * v2800)) + (v1841 * v2802)) - v2775);
														let v2806 = (v2794 - v2785);
														let v2807 = (v2795 - v2786);
														let v2808 = (v2796 - v2787);
														let v2809 = (v2803 - v2785);
														let v2810 = (v2804 - v2786);
														let v2811 = (v2805 - v2787);
														let v2812 = ((v2807 * v2811) - (v2808 * v2810));
														let v2813 = ((v2808 * v2809) - (v2806 * v2811));
														let v2814 = ((v2806 * v2810) - (v2807 * v2809));
														var v2815 = 1f;
														if v1928 {
															let v2816 = inverseSqrt((((v2814 * v2814) + ((v2812 * v2812) + (v2813 * v2813))) + 1e-30f));
															v2815 = ((v2337 * (v2814 * v2816)) + ((v2335 * (v2812 * v2816)) + (v2336 * (v2813 * v2816))));
														}
														var v2817 = v2335;
														var v2818 = v2336;
														var v2819 = v2337;
														if v1928 {
															let v2820 = inverseSqrt((((v2814 * v2814) + ((v2812 * v2812) + (v2813 * v2813))) + 1e-30f));
															let v2821 = select(1f, (-1f), (v2815 < 0f));
															v2817 = (v2821 * (v2812 * v2820));
															v2818 = (v2821 * (v2813 * v2820));
															v2819 = (v2821 * (v2814 * v2820));
														}
														let v2822 = (((v1831 * v2817) + (v1832 * v2818)) + (v1833 * v2819));
														let v2823 = (((v1834 * v2817) + (v1836 * v2818)) + (v1837 * v2819));
														let v2824 = (((v1838 * v2817) + (v1839 * v2818)) + (v1841 * v2819));
														let v2825 = (v2789 - v2780);
														let v2826 = (v2791 - v2782);
														let v2827 = (v2793 - v2784);
														let v2828 = (v2798 - v2780);
														let v2829 = (v2800 - v2782);
														let v2830 = (v2802 - v2784);
														let v2831 = sqrt(((v2824 * v2824) + ((v2822 * v2822) + (v2823 * v2823))));
														let v2832 = select(v2831, (-v2831), (((((v2825 * v2829) - (v2826 * v2828)) * v2824) + ((((v2826 * v2830) - (v2827 * v2829)) * v2822) + (((v2827 * v2828) - (v2825 * v2830)) * v2823))) < 0f));
														let v2833 = (v2832 * 0.001953125f);
														let v2834 = f32(i32(u32(i32((v2760 << 22u)) >> 22u)));
														let v2835 = f32(i32(u32(i32((v2760 << 12u)) >> 22u)));
														let v2836 = f32(i32(u32(i32((v2760 << 2u)) >> 22u)));
														let v2837 = (((v1844 * v2836) + ((v1842 * v2834) + (v1843 * v2835))) * v2833);
														let v2838 = (((v1848 * v2836) + ((v1846 * v2834) + (v1847 * v2835))) * v2833);
														let v2839 = (((v1852 * v2836) + ((v1849 * v2834) + (v1851 * v2835))) * v2833);
														var v2840 = v1814;
														var v2841 = v1815;
														var v2842 = v1824;
														var v2843 = v1825;
														var v2844 = v1826;
														var v2845 = v1827;
														var v2846 = false;
														if (!(((v2839 * v2839) + ((v2837 * v2837) + (v2838 * v2838))) > 0.09f)) {
															let v2847 = f32(i32(u32(i32((v2761 << 22u)) >> 22u)));
															let v2848 = f32(i32(u32(i32((v2761 << 12u)) >> 22u)));
															let v2849 = f32(i32(u32(i32((v2761 << 2u)) >> 22u)));
															let v2850 = (((v1844 * v2849) + ((v1842 * v2847) + (v1843 * v2848))) * v2833);
															let v2851 = (((v1848 * v2849) + ((v1846 * v2847) + (v1847 * v2848))) * v2833);
															let v2852 = (((v1852 * v2849) + ((v1849 * v2847) + (v1851 * v2848))) * v2833);
															var v2853 = false;
															var v2854 = v1827;
															var v2855 = v1826;
															var v2856 = v1825;
															if (!(((v2852 * v2852) + ((v2850 * v2850) + (v2851 * v2851))) > 0.09f)) {
																let v2857 = f32(i32(u32(i32((v2762 << 22u)) >> 22u)));
																let v2858 = f32(i32(u32(i32((v2762 << 12u)) >> 22u)));
																let v2859 = f32(i32(u32(i32((v2762 << 2u)) >> 22u)));
																let v2860 = (((v1844 * v2859) + ((v1842 * v2857) + (v1843 * v2858))) * v2833);
																let v2861 = (((v1848 * v2859) + ((v1846 * v2857) + (v1847 * v2858))) * v2833);
																let v2862 = (((v1852 * v2859) + ((v1849 * v2857) + (v1851 * v2858))) * v2833);
																var v2863 = false;
																if (!(((v2862 * v2862) + ((v2860 * v2860) + (v2861 * v2861))) > 0.09f)) {
																	v2863 = true;
																}
																v2853 = v2863;
																v2854 = v2862;
																v2855 = v2861;
																v2856 = v2860;
															}
															v2840 = v2850;
															v2841 = v2851;
															v2842 = v2852;
															v2843 = v2856;
															v2844 = v2855;
															v2845 = v2854;
															v2846 = v2853;
														}
														var v2864 = v2337;
														var v2865 = v2336;
														var v2866 = v2335;
														var v2867 = v2333;
														if v2846 {
															let v2868 = (1f / (((v2812 * v2817) + (v2813 * v2818)) + (v2814 * v2819)));
															let v2869 = (v2803 - v2794);
															let v2870 = (v2804 - v2795);
															let v2871 = (v2805 - v2796);
															let v2872 = (((v2871 * v2818) - (v2870 * v2819)) * v2868);
															let v2873 = (((v2869 * v2819) - (v2871 * v2817)) * v2868);
															let v2874 = (((v2870 * v2817) - (v2869 * v2818)) * v2868);
															let v2875 = ((v2796 * v2874) + ((v2794 * v2872) + (v2795 * v2873)));
															let v2876 = (((v2787 * v2839) + ((v2785 * v2837) + (v2786 * v2838))) * 0.5f);
															let v2877 = (v2785 - v2803);
															let v2878 = (v2786 - v2804);
															let v2879 = (v2787 - v2805);
															let v2880 = (((v2879 * v2818) - (v2878 * v2819)) * v2868);
															let v2881 = (((v2877 * v2819) - (v2879 * v2817)) * v2868);
															let v2882 = (((v2878 * v2817) - (v2877 * v2818)) * v2868);
															let v2883 = ((v2805 * v2882) + ((v2803 * v2880) + (v2804 * v2881)));
															let v2884 = ((((v2794 * v2840) + (v2795 * v2841)) + (v2796 * v2842)) * 0.5f);
															let v2885 = (((v2808 * v2818) - (v2807 * v2819)) * v2868);
															let v2886 = (((v2806 * v2819) - (v2808 * v2817)) * v2868);
															let v2887 = (((v2807 * v2817) - (v2806 * v2818)) * v2868);
															let v2888 = ((v2787 * v2887) + ((v2785 * v2885) + (v2786 * v2886)));
															let v2889 = ((((v2803 * v2843) + (v2804 * v2844)) + (v2805 * v2845)) * 0.5f);
															let v2890 = (((0f - (v2875 * v2876)) - (v2883 * v2884)) - (v2888 * v2889));
															var v2891 = v2337;
															var v2892 = v2336;
															var v2893 = v2335;
															var v2894 = v2333;
															if (!(v2890 >= 0f)) {
																let v2895 = (v2875 * (-0.5f));
																let v2896 = (v2883 * (-0.5f));
																let v2897 = (v2888 * (-0.5f));
																let v2898 = (((((v2874 * v2876) - (v2895 * v2839)) + 0f) + ((v2882 * v2884) - (v2896 * v2842))) + ((v2887 * v2889) - (v2897 * v2845)));
																let v2899 = (((((v2873 * v2876) - (v2895 * v2838)) + 0f) + ((v2881 * v2884) - (v2896 * v2841))) + ((v2886 * v2889) - (v2897 * v2844)));
																let v2900 = (((((v2872 * v2876) - (v2895 * v2837)) + 0f) + ((v2880 * v2884) - (v2896 * v2840))) + ((v2885 * v2889) - (v2897 * v2843)));
																let v2901 = min(max((((v2890 * 2f) / v42) + 2f), 0f), 1f);
																let v2902 = ((v2819 * v2898) + ((v2818 * v2899) + (v2817 * v2900)));
																let v2903 = (v2817 - (v2901 * (v2900 - (v2817 * v2902))));
																let v2904 = (v2818 - (v2901 * (v2899 - (v2818 * v2902))));
																let v2905 = (v2819 - (v2901 * (v2898 - (v2819 * v2902))));
																let v2906 = inverseSqrt((((v2905 * v2905) + ((v2903 * v2903) + (v2904 * v2904))) + 1e-30f));
																v2891 = (v2905 * v2906);
																v2892 = (v2904 * v2906);
																v2893 = (v2903 * v2906);
																v2894 = (v2333 + (abs(v2815) * min((-v2890), v42)));
															}
															v2864 = v2891;
															v2865 = v2892;
															v2866 = v2893;
															v2867 = v2894;
														}
														v2764 = v2864;
														v2765 = v2865;
														v2766 = v2866;
														v2767 = v2867;
														v2768 = v2845;
														v2769 = v2844;
														v2770 = v2843;
														v2771 = v2842;
														v2772 = v2841;
														v2773 = v2840;
													}
													var v2907 = u32();
													var v2908 = u32();
													var v2909 = f32();
													var v2910 = f32();
													var v2911 = f32();
													var v2912 = f32();
													var v2913 = f32();
													var v2914 = f32();
													var v2915 = f32();
													var v2916 = u32();
													var v2917 = v2623;
													var v2918 = true;
													if v1937 {
														let v2919 = colliders_[v594];
														let v2920 = v2919.z + v2758;
														let v2921 = ((v1833 * v2337) + ((v1831 * v2335) + (v1832 * v2336)));
														let v2922 = ((v1837 * v2337) + ((v1834 * v2335) + (v1836 * v2336)));
														let v2923 = ((v1841 * v2337) + ((v1838 * v2335) + (v1839 * v2336)));
														let v2924 = pool_[v2920 * 4u];
														let v2925 = bitcast<f32>(v2924);
														let v2926 = pool_[v2920 * 4u + 1u];
														let v2927 = bitcast<f32>(v2926);
														let v2928 = pool_[v2920 * 4u + 2u];
														let v2929 = bitcast<f32>(v2928);
														let v2930 = pool_[v2920 * 4u + 4u];
														let v2931 = pool_[v2920 * 4u + 5u];
														let v2932 = pool_[v2920 * 4u + 6u];
														let v2933 = (bitcast<f32>(v2930) - v2925);
														let v2934 = (bitcast<f32>(v2931) - v2927);
														let v2935 = (bitcast<f32>(v2932) - v2929);
														let v2936 = pool_[v2920 * 4u + 8u];
														let v2937 = pool_[v2920 * 4u + 9u];
														let v2938 = pool_[v2920 * 4u + 10u];
														let v2939 = (bitcast<f32>(v2936) - v2925);
														let v2940 = (bitcast<f32>(v2937) - v2927);
														let v2941 = (bitcast<f32>(v2938) - v2929);
														let v2942 = (((v2923 * ((v2933 * v2940) - (v2934 * v2939))) + ((v2921 * ((v2934 * v2941) - (v2935 * v2940))) + (v2922 * ((v2935 * v2939) - (v2933 * v2941))))) < 0f);
														var v2943 = 0f;
														var v2944 = 0u;
														var v2945 = f32();
														loop {
															let v2946 = v2943;
															let v2947 = v2944;
															let v2948 = (v2947 + v2758);
															let v2949 = (v2947 + 1u);
															let v2950 = (v2949 == 3u);
															let v2951 = (select(v2949, 0u, v2950) + v2758);
															let v2952 = v2919.z + v2951;
															let v2953 = pool_[v2952 * 4u];
															let v2954 = pool_[v2952 * 4u + 1u];
															let v2955 = pool_[v2952 * 4u + 2u];
															let v2956 = v2919.z + v2948;
															let v2957 = pool_[v2956 * 4u];
															let v2958 = pool_[v2956 * 4u + 1u];
															let v2959 = pool_[v2956 * 4u + 2u];
															let v2960 = (bitcast<f32>(v2953) - bitcast<f32>(v2957));
															let v2961 = (bitcast<f32>(v2954) - bitcast<f32>(v2958));
															let v2962 = (bitcast<f32>(v2955) - bitcast<f32>(v2959));
															let v2963 = v2757.x * 4u + v2948;
															let v2964 = pool_[v2963];
															let v2965 = v2757.x * 4u + v2951;
															let v2966 = pool_[v2965];
															let v2967 = ((v2960 * f32(i32((u32(i32((v2964 << 22u)) >> 22u) - u32(i32((v2966 << 22u)) >> 22u))))) + (v2961 * f32(i32((u32(i32((v2964 << 12u)) >> 22u) - u32(i32((v2966 << 12u)) >> 22u))))));
															let v2968 = ((v2962 * f32(i32((u32(i32((v2964 << 2u)) >> 22u) - u32(i32((v2966 << 2u)) >> 22u))))) + v2967);
															let v2969 = max(v2946, (select(v2968, (-v2968), v2942) / ((((v2960 * v2960) + (v2961 * v2961)) + (v2962 * v2962)) * 512f)));
															if v2950 {
																v2945 = v2969;
																break;
															}
															else {
																v2943 = v2969;
																v2944 = v2949;
																continue;
															}
														}
														let v2970 = colliders_[v594 + 23u];
														var v2971 = v1829;
														var v2972 = u32();
														var v2973 = f32();
														var v2974 = f32();
														var v2975 = f32();
														var v2976 = f32();
														var v2977 = f32();
														var v2978 = f32();
														var v2979 = f32();
														var v2980 = u32();
														var v2981 = v2623;
														if (!(bitcast<f32>(v2970.y) > 0f)) {
															let v2982 = (v2945 / sqrt(((v2923 * v2923) + ((v2921 * v2921) + (v2922 * v2922)))));
															let v2983 = select(0f, (-sqrt(v2982)), ((v38 * v2982) > 0.25f));
															let v2984 = (v2337 * v2983);
															let v2985 = (v2336 * v2983);
															let v2986 = (v2335 * v2983);
															let v2987 = colliders_[v594 + 24u];
															let v2988 = (v37 * bitcast<f32>(v2987.y));
															let v2989 = (v37 * bitcast<f32>(v2987.z));
															let v2990 = (v37 * bitcast<f32>(v2987.w));
															let v2991 = (v2767 + (v38 * min((((((v2988 + v2989) + v2990) * 0.7853982f) / (((v2988 * v2990) + ((v2988 * v2989) + (v2989 * v2990))) + 1e-20f)) * 0.03f), 0.1f)));
															let v2992 = colliders_[v594 + 17u];
															let v2993 = bitcast<f32>(v2992.z);
															let v2994 = bitcast<f32>(v2992.w);
															let v2995 = colliders_[v594 + 18u];
															let v2996 = bitcast<f32>(v2995.x);
															let v2997 = bitcast<f32>(v2995.y);
															let v2998 = bitcast<f32>(v2995.z);
															let v2999 = bitcast<f32>(v2995.w);
															let v3000 = colliders_[v594 + 19u];
															let v3001 = bitcast<f32>(v3000.x);
															let v3002 = bitcast<f32>(v3000.y);
															let v3003 = bitcast<f32>(v3000.z);
															let v3004 = (((v2766 * v2993) + (v2765 * v2997)) + (v2764 * v3001));
															let v3005 = (((v2766 * v2994) + (v2765 * v2998)) + (v2764 * v3002));
															let v3006 = (((v2766 * v2996) + (v2765 * v2999)) + (v2764 * v3003));
															let v3007 = (((v2986 * v2993) + (v2985 * v2997)) + (v2984 * v3001));
															let v3008 = (((v2986 * v2994) + (v2985 * v2998)) + (v2984 * v3002));
															let v3009 = (((v2986 * v2996) + (v2985 * v2999)) + (v2984 * v3003));
															var v3010 = 0u;
															var v3011 = true;
															if (v1829 != 0u) {
																let v3012 = ((((v3007 * v3007) + (v3008 * v3008)) + (v3009 * v3009)) == 0f);
																let v3013 = (!v3012);
																let v3014 = (v3004 * v2991);
																let v3015 = (v3005 * v2991);
																let v3016 = (v2991 * v3006);
																var v3017 = 0u;
																var v3018 = bool();
																var v3019 = u32();
																loop {
																	let v3020 = v3017;
																	let v3021 = v3020 * 2u;
																	let v3022 = stack[v3021 * 4u + 67u];
																	let v3023 = bitcast<f32>(v3022);
																	var v3024 = u32();
																	var v3025 = true;
																	var v3026 = v3020;
																	var v3027 = true;
																	if (v3023 <= v2991) {
																		let v3028 = stack[v3021 * 4u + 64u];
																		let v3029 = bitcast<f32>(v3028);
																		let v3030 = stack[v3021 * 4u + 65u];
																		let v3031 = bitcast<f32>(v3030);
																		let v3032 = stack[v3021 * 4u + 66u];
																		let v3033 = bitcast<f32>(v3032);
																		var v3034 = u32();
																		var v3035 = false;
																		var v3036 = true;
																		if (!((((v3004 * v3029) + (v3005 * v3031)) + (v3006 * v3033)) > 0.48f)) {
																			var v3037 = v3012;
																			if v3013 {
																				v3037 = (!((v3023 - ((v3016 * v3033) + ((v3014 * v3029) + (v3015 * v3031)))) <= (abs(v3023) * 0.3f)));
																			}
																			var v3038 = u32();
																			var v3039 = false;
																			var v3040 = true;
																			if v3037 {
																				let v3041 = (v3020 + 1u);
																				v3038 = v3041;
																				v3039 = true;
																				v3040 = (v3041 == v1829);
																			}
																			v3034 = v3038;
																			v3035 = v3039;
																			v3036 = v3040;
																		}
																		v3024 = v3034;
																		v3025 = v3035;
																		v3026 = v1829;
																		v3027 = v3036;
																	}
																	if v3027 {
																		v3018 = v3025;
																		v3019 = v3026;
																		break;
																	}
																	else {
																		v3017 = v3024;
																		continue;
																	}
																}
																v3010 = v3019;
																v3011 = v3018;
															}
															var v3042 = v1829;
															var v3043 = u32();
															var v3044 = f32();
															var v3045 = f32();
															var v3046 = f32();
															var v3047 = f32();
															var v3048 = f32();
															var v3049 = f32();
															var v3050 = f32();
															var v3051 = u32();
															var v3052 = v2623;
															if v3011 {
																var v3053 = v3010;
																var v3054 = v593;
																var v3055 = v3009;
																var v3056 = v3008;
																var v3057 = v3007;
																var v3058 = v2991;
																var v3059 = v3006;
																var v3060 = v3005;
																var v3061 = v3004;
																if (v3010 < v1829) {
																	let v3062 = (abs(v2991) * 0.3f);
																	var v3063 = v3010;
																	var v3064 = v3010;
																	var v3065 = v593;
																	var v3066 = v3009;
																	var v3067 = v3008;
																	var v3068 = v3007;
																	var v3069 = v2991;
																	var v3070 = v3006;
																	var v3071 = v3005;
																	var v3072 = v3004;
																	var v3073 = f32();
																	var v3074 = f32();
																	var v3075 = f32();
																	var v3076 = f32();
																	var v3077 = f32();
																	var v3078 = f32();
																	var v3079 = f32();
																	var v3080 = u32();
																	var v3081 = u32();
																	loop {
																		let v3082 = v3063;
																		let v3083 = v3064;
																		let v3084 = v3065;
																		let v3085 = v3066;
																		let v3086 = v3067;
																		let v3087 = v3068;
																		let v3088 = v3069;
																		let v3089 = v3070;
																		let v3090 = v3071;
																		let v3091 = v3072;
																		let v3092 = v3082 * 2u;
																		let v3093 = stack[v3092 * 4u + 64u];
																		let v3094 = bitcast<f32>(v3093);
																		let v3095 = stack[v3092 * 4u + 65u];
																		let v3096 = bitcast<f32>(v3095);
																		let v3097 = stack[v3092 * 4u + 66u];
																		let v3098 = bitcast<f32>(v3097);
																		let v3099 = stack[v3092 * 4u + 67u];
																		let v3100 = bitcast<f32>(v3099);
																		let v3101 = stack[v3092 * 4u + 68u];
																		let v3102 = bitcast<f32>(v3101);
																		let v3103 = stack[v3092 * 4u + 69u];
																		let v3104 = bitcast<f32>(v3103);
																		let v3105 = stack[v3092 * 4u + 70u];
																		let v3106 = bitcast<f32>(v3105);
																		let v3107 = stack[v3092 * 4u + 71u];
																		var v3108 = v3091;
																		var v3109 = v3090;
																		var v3110 = v3089;
																		var v3111 = v3088;
																		var v3112 = v3087;
																		var v3113 = v3086;
																		var v3114 = v3085;
																		var v3115 = v3084;
																		var v3116 = v3083;
																		if (!((((v3004 * v3094) + (v3005 * v3096)) + (v3006 * v3098)) > 0.48f)) {
																			let v3117 = ((((v3102 * v3102) + (v3104 * v3104)) + (v3106 * v3106)) == 0f);
																			var v3118 = v3117;
																			if (!v3117) {
																				v3118 = (!((v2991 - ((v3006 * (v3098 * v3100)) + ((v3004 * (v3094 * v3100)) + (v3005 * (v3096 * v3100))))) <= v3062));
																			}
																			var v3119 = v3083;
																			var v3120 = v3084;
																			var v3121 = v3085;
																			var v3122 = v3086;
																			var v3123 = v3087;
																			var v3124 = v3088;
																			var v3125 = v3089;
																			var v3126 = v3090;
																			var v3127 = v3091;
																			if v3118 {
																				let v3128 = v3083 * 2u;
																				stack[v3128 * 4u + 64u] = bitcast<u32>(v3091);
																				stack[v3128 * 4u + 65u] = bitcast<u32>(v3090);
																				stack[v3128 * 4u + 66u] = bitcast<u32>(v3089);
																				stack[v3128 * 4u + 67u] = bitcast<u32>(v3088);
																				stack[v3128 * 4u + 68u] = bitcast<u32>(v3087);
																				stack[v3128 * 4u + 69u] = bitcast<u32>(v3086);
																				stack[v3128 * 4u + 70u] = bitcast<u32>(v3085);
																				stack[v3128 * 4u + 71u] = v3084;
																				v3119 = (v3083 + 1u);
																				v3120 = v3107;
																				v3121 = v3106;
																				v3122 = v3104;
																				v3123 = v3102;
																				v3124 = v3100;
																				v3125 = v3098;
																				v3126 = v3096;
																				v3127 = v3094;
																			}
																			v3108 = v3127;
																			v3109 = v3126;
																			v3110 = v3125;
																			v3111 = v3124;
																			v3112 = v3123;
																			v3113 = v3122;
																			v3114 = v3121;
																			v3115 = v3120;
																			v3116 = v3119;
																		}
																		let v3129 = (v3082 + 1u);
																		if (v3129 == v1829) {
																			v3073 = v3108;
																			v3074 = v3109;
																			v3075 = v3110;
																			v3076 = v3111;
																			v3077 = v3112;
																			v3078 = v3113;
																			v3079 = v3114;
																			v3080 = v3115;
																			v3081 = v3116;
																			break;
																		}
																		else {
																			v3063 = v3129;
																			v3064 = v3116;
																			v3065 = v3115;
																			v3066 = v3114;
																			v3067 = v3113;
																			v3068 = v3112;
																			v3069 = v3111;
																			v3070 = v3110;
																			v3071 = v3109;
																			v3072 = v3108;
																			continue;
																		}
																	}
																	v3053 = v3081;
																	v3054 = v3080;
																	v3055 = v3079;
																	v3056 = v3078;
																	v3057 = v3077;
																	v3058 = v3076;
																	v3059 = v3075;
																	v3060 = v3074;
																	v3061 = v3073;
																}
																v3042 = v3053;
																v3043 = v3054;
																v3044 = v3055;
																v3045 = v3056;
																v3046 = v3057;
																v3047 = v3058;
																v3048 = v3059;
																v3049 = v3060;
																v3050 = v3061;
																v3051 = v3053;
																v3052 = (v3053 < 4u);
															}
															v2971 = v3042;
															v2972 = v3043;
															v2973 = v3044;
															v2974 = v3045;
															v2975 = v3046;
															v2976 = v3047;
															v2977 = v3048;
															v2978 = v3049;
															v2979 = v3050;
															v2980 = v3051;
															v2981 = v3052;
														}
														v2907 = v2971;
														v2908 = v2972;
														v2909 = v2973;
														v2910 = v2974;
														v2911 = v2975;
														v2912 = v2976;
														v2913 = v2977;
														v2914 = v2978;
														v2915 = v2979;
														v2916 = v2980;
														v2917 = v2981;
														v2918 = false;
													}
													var v3130 = v2907;
													var v3131 = v2908;
													var v3132 = v2909;
													var v3133 = v2910;
													var v3134 = v2911;
													var v3135 = v2912;
													var v3136 = v2913;
													var v3137 = v2914;
													var v3138 = v2915;
													var v3139 = v2916;
													var v3140 = v2917;
													if v2918 {
														let v3141 = colliders_[v594];
														var v3142 = f32();
														var v3143 = f32();
														var v3144 = f32();
														var v3145 = f32();
														var v3146 = f32();
														var v3147 = f32();
														var v3148 = f32();
														var v3149 = f32();
														var v3150 = f32();
														var v3151 = f32();
														var v3152 = true;
														if ((v2763 & 1073741824u) != 0u) {
															let v3153 = (v2333 * v2335);
															let v3154 = (v2333 * v2336);
															let v3155 = (v2333 * v2337);
															let v3156 = (v640 - v3155);
															let v3157 = (v639 - v3154);
															let v3158 = (v638 - v3153);
															let v3159 = v3141.z + v2758;
															let v3160 = pool_[v3159 * 4u];
															let v3161 = bitcast<f32>(v3160);
															let v3162 = pool_[v3159 * 4u + 1u];
															let v3163 = bitcast<f32>(v3162);
															let v3164 = pool_[v3159 * 4u + 2u];
															let v3165 = bitcast<f32>(v3164);
															let v3166 = ((((v1831 * v3161) + (v1834 * v3163)) + (v1838 * v3165)) - v3158);
															let v3167 = ((((v1832 * v3161) + (v1836 * v3163)) + (v1839 * v3165)) - v3157);
															let v3168 = ((((v1833 * v3161) + (v1837 * v3163)) + (v1841 * v3165)) - v3156);
															let v3169 = pool_[v3159 * 4u + 4u];
															let v3170 = bitcast<f32>(v3169);
															let v3171 = pool_[v3159 * 4u + 5u];
															let v3172 = bitcast<f32>(v3171);
															let v3173 = pool_[v3159 * 4u + 6u];
															let v3174 = bitcast<f32>(v3173);
															let v3175 = ((((v1831 * v3170) + (v1834 * v3172)) + (v1838 * v3174)) - v3158);
															let v3176 = ((((v1832 * v3170) + (v1836 * v3172)) + (v1839 * v3174)) - v3157);
															let v3177 = ((((v1833 * v3170) + (v1837 * v3172)) + (v1841 * v3174)) - v3156);
															let v3178 = pool_[v3159 * 4u + 8u];
															let v3179 = bitcast<f32>(v3178);
															let v3180 = pool_[v3159 * 4u + 9u];
															let v3181 = bitcast<f32>(v3180);
															let v3182 = pool_[v3159 * 4u + 10u];
															let v3183 = bitcast<f32>(v3182);
															let v3184 = ((((v1831 * v3179) + (v1834 * v3181)) + (v1838 * v3183)) - v3158);
															let v3185 = ((((v1832 * v3179) + (v1836 * v3181)) + (v1839 * v3183)) - v3157);
															let v3186 = ((((v1833 * v3179) + (v1837 * v3181)) + (v1841 * v3183)) - v3156);
															let v3187 = (v2333 * 0.01f);
															var v3188 = v3168;
															var v3189 = v3167;
															var v3190 = v3166;
															if (i32(v2760) <= i32(4294967295u)) {
																let v3191 = (v3175 - v3166);
																let v3192 = (v3176 - v3167);
																let v3193 = (v3177 - v3168);
																let v3194 = inverseSqrt((((v3193 * v3193) + ((v3191 * v3191) + (v3192 * v3192))) + 1e-30f));
																let v3195 = (v3191 * v3194);
																let v3196 = (v3192 * v3194);
																let v3197 = (v3193 * v3194);
																v3188 = ((v3166 * v3196) - (v3167 * v3195));
																v3189 = ((v3168 * v3195) - (v3166 * v3197));
																v3190 = ((v3167 * v3197) - (v3168 * v3196));
															}
															var v3198 = 0u;
															if ((v2760 & 1073741824u) != 0u) {
																v3198 = u32((sqrt(((v3188 * v3188) + ((v3189 * v3189) + (v3190 * v3190)))) < v3187));
															}
															var v3199 = v3177;
															var v3200 = v3176;
															var v3201 = v3175;
															if (i32(v2761) <= i32(4294967295u)) {
																let v3202 = (v3184 - v3175);
																let v3203 = (v3185 - v3176);
																let v3204 = (v3186 - v3177);
																let v3205 = inverseSqrt((((v3204 * v3204) + ((v3202 * v3202) + (v3203 * v3203))) + 1e-30f));
																let v3206 = (v3202 * v3205);
																let v3207 = (v3203 * v3205);
																let v3208 = (v3204 * v3205);
																v3199 = ((v3175 * v3207) - (v3176 * v3206));
																v3200 = ((v3177 * v3206) - (v3175 * v3208));
																v3201 = ((v3176 * v3208) - (v3177 * v3207));
															}
															var v3209 = v3198;
															if ((v2761 & 1073741824u) != 0u) {
																v3209 = (v3198 | u32((sqrt(((v3199 * v3199) + ((v3200 * v3200) + (v3201 * v3201)))) < v3187)));
															}
															var v3210 = v3186;
															var v3211 = v3185;
															var v3212 = v3184;
															if (i32(v2762) <= i32(4294967295u)) {
																let v3213 = (v3166 - v3184);
																let v3214 = (v3167 - v3185);
																let v3215 = (v3168 - v3186);
																let v3216 = inverseSqrt((((v3215 * v3215) + ((v3213 * v3213) + (v3214 * v3214))) + 1e-30f));
																let v3217 = (v3213 * v3216);
																let v3218 = (v3214 * v3216);
																let v3219 = (v3215 * v3216);
																v3210 = ((v3184 * v3218) - (v3185 * v3217));
																v3211 = ((v3186 * v3217) - (v3184 * v3219));
																v3212 = ((v3185 * v3219) - (v3186 * v3218));
															}
															var v3220 = v3209;
															if ((v2762 & 1073741824u) != 0u) {
																v3220 = (v3209 | u32((sqrt(((v3210 * v3210) + ((v3211 * v3211) + (v3212 * v3212)))) < v3187)));
															}
															var v3221 = v2337;
															var v3222 = v2336;
															var v3223 = v2335;
															var v3224 = v2333;
															if (v3220 != 0u) {
																let v3225 = (v3175 - v3166);
																let v3226 = (v3176 - v3167);
																let v3227 = (v3177 - v3168);
																let v3228 = (v3184 - v3166);
																let v3229 = (v3185 - v3167);
																let v3230 = (v3186 - v3168);
																let v3231 = ((v3226 * v3230) - (v3227 * v3229));
																let v3232 = ((v3227 * v3228) - (v3225 * v3230));
																let v3233 = ((v3225 * v3229) - (v3226 * v3228));
																let v3234 = inverseSqrt((((v3233 * v3233) + ((v3231 * v3231) + (v3232 * v3232))) + 1e-30f));
																let v3235 = (v3231 * v3234);
																let v3236 = (v3232 * v3234);
																let v3237 = (v3233 * v3234);
																let v3238 = ((v3155 * v3237) + ((v3153 * v3235) + (v3154 * v3236)));
																let v3239 = (v3153 - (v3235 * v3238));
																let v3240 = (v3154 - (v3236 * v3238));
																let v3241 = (v3155 - (v3237 * v3238));
																let v3242 = (v3153 + (v3239 * 2f));
																let v3243 = (v3154 + (v3240 * 2f));
																let v3244 = (v3155 + (v3241 * 2f));
																let v3245 = (v3153 + (v3239 * 8f));
																let v3246 = (v3154 + (v3240 * 8f));
																let v3247 = (v3155 + (v3241 * 8f));
																let v3248 = inverseSqrt((((v3247 * v3247) + ((v3245 * v3245) + (v3246 * v3246))) + 1e-30f));
																v3221 = (v3248 * v3247);
																v3222 = (v3248 * v3246);
																v3223 = (v3248 * v3245);
																v3224 = sqrt(((v3244 * v3244) + ((v3242 * v3242) + (v3243 * v3243))));
															}
															v3142 = v3221;
															v3143 = v3222;
															v3144 = v3223;
															v3145 = v3224;
															v3146 = v3170;
															v3147 = v3172;
															v3148 = v3174;
															v3149 = v3161;
															v3150 = v3163;
															v3151 = v3165;
															v3152 = false;
														}
														var v3249 = v3151;
														var v3250 = v3150;
														var v3251 = v3149;
														var v3252 = v3148;
														var v3253 = v3147;
														var v3254 = v3146;
														var v3255 = v3145;
														var v3256 = v3144;
														var v3257 = v3143;
														var v3258 = v3142;
														if v3152 {
															let v3259 = v3141.z + v2758;
															let v3260 = pool_[v3259 * 4u + 4u];
															let v3261 = pool_[v3259 * 4u + 5u];
															let v3262 = pool_[v3259 * 4u + 6u];
															let v3263 = pool_[v3259 * 4u];
															let v3264 = pool_[v3259 * 4u + 1u];
															let v3265 = pool_[v3259 * 4u + 2u];
															v3249 = bitcast<f32>(v3265);
															v3250 = bitcast<f32>(v3264);
															v3251 = bitcast<f32>(v3263);
															v3252 = bitcast<f32>(v3262);
															v3253 = bitcast<f32>(v3261);
															v3254 = bitcast<f32>(v3260);
															v3255 = v2333;
															v3256 = v2335;
															v3257 = v2336;
															v3258 = v2337;
														}
														let v3266 = v3141.z + v2758;
														let v3267 = (v3254 - v3251);
														let v3268 = (v3253 - v3250);
														let v3269 = (v3252 - v3249);
														let v3270 = (((v1831 * v3267) + (v1834 * v3268)) + (v1838 * v3269));
														let v3271 = (((v1832 * v3267) + (v1836 * v3268)) + (v1839 * v3269));
														let v3272 = (((v1833 * v3267) + (v1837 * v3268)) + (v1841 * v3269));
														let v3273 = inverseSqrt((((v3272 * v3272) + ((v3270 * v3270) + (v3271 * v3271))) + 1e-30f));
														let v3274 = (v3273 * v3270);
														let v3275 = (v3273 * v3271);
														let v3276 = (v3273 * v3272);
														var v3277 = v2335;
														var v3278 = v2336;
														var v3279 = v2337;
														if (abs(((v2337 * v3276) + ((v2335 * v3274) + (v2336 * v3275)))) < 0.001f) {
															v3277 = ((v2336 * v3276) - (v2337 * v3275));
															v3278 = ((v2337 * v3274) - (v2335 * v3276));
															v3279 = ((v2335 * v3275) - (v2336 * v3274));
														}
														let v3280 = pool_[v3266 * 4u + 8u];
														let v3281 = bitcast<f32>(v3280);
														let v3282 = pool_[v3266 * 4u + 9u];
														let v3283 = bitcast<f32>(v3282);
														let v3284 = pool_[v3266 * 4u + 10u];
														let v3285 = bitcast<f32>(v3284);
														let v3286 = (v3281 - v3254);
														let v3287 = (v3283 - v3253);
														let v3288 = (v3285 - v3252);
														let v3289 = (((v1831 * v3286) + (v1834 * v3287)) + (v1838 * v3288));
														let v3290 = (((v1832 * v3286) + (v1836 * v3287)) + (v1839 * v3288));
														let v3291 = (((v1833 * v3286) + (v1837 * v3287)) + (v1841 * v3288));
														let v3292 = inverseSqrt((((v3291 * v3291) + ((v3289 * v3289) + (v3290 * v3290))) + 1e-30f));
														let v3293 = (v3292 * v3289);
														let v3294 = (v3292 * v3290);
														let v3295 = (v3292 * v3291);
														var v3296 = v3277;
														var v3297 = v3278;
														var v3298 = v3279;
														if (abs(((v2337 * v3295) + ((v2335 * v3293) + (v2336 * v3294)))) < 0.001f) {
															v3296 = ((v2336 * v3295) - (v2337 * v3294));
															v3297 = ((v2337 * v3293) - (v2335 * v3295));
															v3298 = ((v2335 * v3294) - (v2336 * v3293));
														}
														let v3299 = (v3251 - v3281);
														let v3300 = (v3250 - v3283);
														let v3301 = (v3249 - v3285);
														let v3302 = (((v1831 * v3299) + (v1834 * v3300)) + (v1838 * v3301));
														let v3303 = (((v1832 * v3299) + (v1836 * v3300)) + (v1839 * v3301));
														let v3304 = (((v1833 * v3299) + (v1837 * v3300)) + (v1841 * v3301));
														let v3305 = inverseSqrt((((v3304 * v3304) + ((v3302 * v3302) + (v3303 * v3303))) + 1e-30f));
														let v3306 = (v3302 * v3305);
														let v3307 = (v3303 * v3305);
														let v3308 = (v3304 * v3305);
														var v3309 = v3296;
														var v3310 = v3297;
														var v3311 = v3298;
														if (abs(((v2337 * v3308) + ((v2335 * v3306) + (v2336 * v3307)))) < 0.001f) {
															v3309 = ((v2336 * v3308) - (v2337 * v3307));
															v3310 = ((v2337 * v3306) - (v2335 * v3308));
															v3311 = ((v2335 * v3307) - (v2336 * v3306));
														}
														let v3312 = inverseSqrt(max(v2333, 1e-09f));
														let v3313 = colliders_[v594 + 23u];
														var v3314 = v1829;
														var v3315 = u32();
														var v3316 = f32();
														var v3317 = f32();
														var v3318 = f32();
														var v3319 = f32();
														var v3320 = f32();
														var v3321 = f32();
														var v3322 = f32();
														var v3323 = u32();
														var v3324 = v2917;
														if (!(bitcast<f32>(v3313.y) > 0f)) {
															let v3325 = (v3311 * v3312);
															let v3326 = (v3310 * v3312);
															let v3327 = (v3309 * v3312);
															let v3328 = colliders_[v594 + 24u];
															let v3329 = (v37 * bitcast<f32>(v3328.y));
															let v3330 = (v37 * bitcast<f32>(v3328.z));
															let v3331 = (v37 * bitcast<f32>(v3328.w));
															let v3332 = (((v2767 - v2333) + v3255) + (v38 * min((((((v3329 + v3330) + v3331) * 0.7853982f) / (((v3329 * v3331) + ((v3329 * v3330) + (v3330 * v3331))) + 1e-20f)) * 0.03f), 0.1f)));
															let v3333 = colliders_[v594 + 17u];
															let v3334 = bitcast<f32>(v3333.z);
															let v3335 = bitcast<f32>(v3333.w);
															let v3336 = colliders_[v594 + 18u];
															let v3337 = bitcast<f32>(v3336.x);
															let v3338 = bitcast<f32>(v3336.y);
															let v3339 = bitcast<f32>(v3336.z);
															let v3340 = bitcast<f32>(v3336.w);
															let v3341 = colliders_[v594 + 19u];
															let v3342 = bitcast<f32>(v3341.x);
															let v3343 = bitcast<f32>(v3341.y);
															let v3344 = bitcast<f32>(v3341.z);
															let v3345 = (((v3256 * v3334) + (v3257 * v3338)) + (v3258 * v3342));
															let v3346 = (((v3256 * v3335) + (v3257 * v3339)) + (v3258 * v3343));
															let v3347 = (((v3256 * v3337) + (v3257 * v3340)) + (v3258 * v3344));
															let v3348 = (((v3327 * v3334) + (v3326 * v3338)) + (v3325 * v3342));
															let v3349 = (((v3327 * v3335) + (v3326 * v3339)) + (v3325 * v3343));
															let v3350 = (((v3327 * v3337) + (v3326 * v3340)) + (v3325 * v3344));
															var v3351 = 0u;
															var v3352 = true;
															if (v1829 != 0u) {
																let v3353 = ((((v3348 * v3348) + (v3349 * v3349)) + (v3350 * v3350)) == 0f);
																let v3354 = (!v3353);
																let v3355 = (v3345 * v3332);
																let v3356 = (v3346 * v3332);
																let v3357 = (v3332 * v3347);
																var v3358 = 0u;
																var v3359 = bool();
																var v3360 = u32();
																loop {
																	let v3361 = v3358;
																	let v3362 = v3361 * 2u;
																	let v3363 = stack[v3362 * 4u + 67u];
																	let v3364 = bitcast<f32>(v3363);
																	var v3365 = u32();
																	var v3366 = true;
																	var v3367 = v3361;
																	var v3368 = true;
																	if (v3364 <= v3332) {
																		let v3369 = stack[v3362 * 4u + 64u];
																		let v3370 = bitcast<f32>(v3369);
																		let v3371 = stack[v3362 * 4u + 65u];
																		let v3372 = bitcast<f32>(v3371);
																		let v3373 = stack[v3362 * 4u + 66u];
																		let v3374 = bitcast<f32>(v3373);
																		var v3375 = u32();
																		var v3376 = false;
																		var v3377 = true;
																		if (!((((v3345 * v3370) + (v3346 * v3372)) + (v3347 * v3374)) > 0.48f)) {
																			var v3378 = v3353;
																			if v3354 {
																				v3378 = (!((v3364 - ((v3357 * v3374) + ((v3355 * v3370) + (v3356 * v3372)))) <= (abs(v3364) * 0.3f)));
																			}
																			var v3379 = u32();
																			var v3380 = false;
																			var v3381 = true;
																			if v3378 {
																				let v3382 = (v3361 + 1u);
																				v3379 = v3382;
																				v3380 = true;
																				v3381 = (v3382 == v1829);
																			}
																			v3375 = v3379;
																			v3376 = v3380;
																			v3377 = v3381;
																		}
																		v3365 = v3375;
																		v3366 = v3376;
																		v3367 = v1829;
																		v3368 = v3377;
																	}
																	if v3368 {
																		v3359 = v3366;
																		v3360 = v3367;
																		break;
																	}
																	else {
																		v3358 = v3365;
																		continue;
																	}
																}
																v3351 = v3360;
																v3352 = v3359;
															}
															var v3383 = v1829;
															var v3384 = u32();
															var v3385 = f32();
															var v3386 = f32();
															var v3387 = f32();
															var v3388 = f32();
															var v3389 = f32();
															var v3390 = f32();
															var v3391 = f32();
															var v3392 = u32();
															var v3393 = v2917;
															if v3352 {
																var v3394 = v3351;
																var v3395 = v593;
																var v3396 = v3350;
																var v3397 = v3349;
																var v3398 = v3348;
																var v3399 = v3332;
																var v3400 = v3347;
																var v3401 = v3346;
																var v3402 = v3345;
																if (v3351 < v1829) {
																	let v3403 = (abs(v3332) * 0.3f);
																	var v3404 = v3351;
																	var v3405 = v3351;
																	var v3406 = v593;
																	var v3407 = v3350;
																	var v3408 = v3349;
																	var v3409 = v3348;
																	var v3410 = v3332;
																	var v3411 = v3347;
																	var v3412 = v3346;
																	var v3413 = v3345;
																	var v3414 = f32();
																	var v3415 = f32();
																	var v3416 = f32();
																	var v3417 = f32();
																	var v3418 = f32();
																	var v3419 = f32();
																	var v3420 = f32();
																	var v3421 = u32();
																	var v3422 = u32();
																	loop {
																		let v3423 = v3404;
																		let v3424 = v3405;
																		let v3425 = v3406;
																		let v3426 = v3407;
																		let v3427 = v3408;
																		let v3428 = v3409;
																		let v3429 = v3410;
																		let v3430 = v3411;
																		let v3431 = v3412;
																		let v3432 = v3413;
																		let v3433 = v3423 * 2u;
																		let v3434 = stack[v3433 * 4u + 64u];
																		let v3435 = bitcast<f32>(v3434);
																		let v3436 = stack[v3433 * 4u + 65u];
																		let v3437 = bitcast<f32>(v3436);
																		let v3438 = stack[v3433 * 4u + 66u];
																		let v3439 = bitcast<f32>(v3438);
																		let v3440 = stack[v3433 * 4u + 67u];
																		let v3441 = bitcast<f32>(v3440);
																		let v3442 = stack[v3433 * 4u + 68u];
																		let v3443 = bitcast<f32>(v3442);
																		let v3444 = stack[v3433 * 4u + 69u];
																		let v3445 = bitcast<f32>(v3444);
																		let v3446 = stack[v3433 * 4u + 70u];
																		let v3447 = bitcast<f32>(v3446);
																		let v3448 = stack[v3433 * 4u + 71u];
																		var v3449 = v3432;
																		var v3450 = v3431;
																		var v3451 = v3430;
																		var v3452 = v3429;
																		var v3453 = v3428;
																		var v3454 = v3427;
																		var v3455 = v3426;
																		var v3456 = v3425;
																		var v3457 = v3424;
																		if (!((((v3345 * v3435) + (v3346 * v3437)) + (v3347 * v3439)) > 0.48f)) {
																			let v3458 = ((((v3443 * v3443) + (v3445 * v3445)) + (v3447 * v3447)) == 0f);
																			var v3459 = v3458;
																			if (!v3458) {
																				v3459 = (!((v3332 - ((v3347 * (v3439 * v3441)) + ((v3345 * (v3435 * v3441)) + (v3346 * (v3437 * v3441))))) <= v3403));
																			}
																			var v3460 = v3424;
																			var v3461 = v3425;
																			var v3462 = v3426;
																			var v3463 = v3427;
																			var v3464 = v3428;
																			var v3465 = v3429;
																			var v3466 = v3430;
																			var v3467 = v3431;
																			var v3468 = v3432;
																			if v3459 {
																				let v3469 = v3424 * 2u;
																				stack[v3469 * 4u + 64u] = bitcast<u32>(v3432);
																				stack[v3469 * 4u + 65u] = bitcast<u32>(v3431);
																				stack[v3469 * 4u + 66u] = bitcast<u32>(v3430);
																				stack[v3469 * 4u + 67u] = bitcast<u32>(v3429);
																				stack[v3469 * 4u + 68u] = bitcast<u32>(v3428);
																				stack[v3469 * 4u + 69u] = bitcast<u32>(v3427);
																				stack[v3469 * 4u + 70u] = bitcast<u32>(v3426);
																				stack[v3469 * 4u + 71u] = v3425;
																				v3460 = (v3424 + 1u);
																				v3461 = v3448;
																				v3462 = v3447;
																				v3463 = v3445;
																				v3464 = v3443;
																				v3465 = v3441;
																				v3466 = v3439;
																				v3467 = v3437;
																				v3468 = v3435;
																			}
																			v3449 = v3468;
																			v3450 = v3467;
																			v3451 = v3466;
																			v3452 = v3465;
																			v3453 = v3464;
																			v3454 = v3463;
																			v3455 = v3462;
																			v3456 = v3461;
																			v3457 = v3460;
																		}
																		let v3470 = (v3423 + 1u);
																		if (v3470 == v1829) {
																			v3414 = v3449;
																			v3415 = v3450;
																			v3416 = v3451;
																			v3417 = v3452;
																			v3418 = v3453;
																			v3419 = v3454;
																			v3420 = v3455;
																			v3421 = v3456;
																			v3422 = v3457;
																			break;
																		}
																		else {
																			v3404 = v3470;
																			v3405 = v3457;
																			v3406 = v3456;
																			v3407 = v3455;
																			v3408 = v3454;
																			v3409 = v3453;
																			v3410 = v3452;
																			v3411 = v3451;
																			v3412 = v3450;
																			v3413 = v3449;
																			continue;
																		}
																	}
																	v3394 = v3422;
																	v3395 = v3421;
																	v3396 = v3420;
																	v3397 = v3419;
																	v3398 = v3418;
																	v3399 = v3417;
																	v3400 = v3416;
																	v3401 = v3415;
																	v3402 = v3414;
																}
																v3383 = v3394;
																v3384 = v3395;
																v3385 = v3396;
																v3386 = v3397;
																v3387 = v3398;
																v3388 = v3399;
																v3389 = v3400;
																v3390 = v3401;
																v3391 = v3402;
																v3392 = v3394;
																v3393 = (v3394 < 4u);
															}
															v3314 = v3383;
															v3315 = v3384;
															v3316 = v3385;
															v3317 = v3386;
															v3318 = v3387;
															v3319 = v3388;
															v3320 = v3389;
															v3321 = v3390;
															v3322 = v3391;
															v3323 = v3392;
															v3324 = v3393;
														}
														v3130 = v3314;
														v3131 = v3315;
														v3132 = v3316;
														v3133 = v3317;
														v3134 = v3318;
														v3135 = v3319;
														v3136 = v3320;
														v3137 = v3321;
														v3138 = v3322;
														v3139 = v3323;
														v3140 = v3324;
													}
													v2740 = v3130;
													v2741 = v2768;
													v2742 = v2769;
													v2743 = v2770;
													v2744 = v2771;
													v2745 = v2772;
													v2746 = v2773;
													v2747 = v3131;
													v2748 = v3132;
													v2749 = v3133;
													v2750 = v3134;
													v2751 = v3135;
													v2752 = v3136;
													v2753 = v3137;
													v2754 = v3138;
													v2755 = v3139;
													v2756 = v3140;
												}
												var v3471 = v2740;
												if v2756 {
													let v3472 = v2755 * 2u;
													stack[v3472 * 4u + 64u] = bitcast<u32>(v2754);
													stack[v3472 * 4u + 65u] = bitcast<u32>(v2753);
													stack[v3472 * 4u + 66u] = bitcast<u32>(v2752);
													stack[v3472 * 4u + 67u] = bitcast<u32>(v2751);
													stack[v3472 * 4u + 68u] = bitcast<u32>(v2750);
													stack[v3472 * 4u + 69u] = bitcast<u32>(v2749);
													stack[v3472 * 4u + 70u] = bitcast<u32>(v2748);
													stack[v3472 * 4u + 71u] = v2747;
													v3471 = (v2755 + 1u);
												}
												v2606 = v2746;
												v2607 = v2745;
												v2608 = v2744;
												v2609 = v2743;
												v2610 = v2742;
												v2611 = v2741;
												v2612 = v3471;
											}
											var v3473 = v1820;
											var v3474 = v1821;
											var v3475 = v1822;
											var v3476 = v1823;
											if (v1828 == 1u) {
												v3473 = v2337;
												v3474 = v2336;
												v3475 = v2335;
												v3476 = v2333;
											}
											let v3477 = (v1828 + 1u);
											v2338 = v2612;
											v2339 = v3477;
											v2340 = v2611;
											v2341 = v2610;
											v2342 = v2609;
											v2343 = v2608;
											v2344 = v3476;
											v2345 = v3475;
											v2346 = v3474;
											v2347 = v3473;
											v2348 = v2607;
											v2349 = v2606;
											v2350 = (v3477 == 4u);
										}
										if v2350 {
											v1807 = v2338;
											v1808 = v2340;
											v1809 = v2341;
											v1810 = v2342;
											v1811 = v2343;
											v1812 = v2348;
											v1813 = v2349;
											break;
										}
										else {
											v1791 = v2349;
											v1792 = v2348;
											v1793 = v2337;
											v1794 = v2336;
											v1795 = v2335;
											v1796 = v2333;
											v1797 = v2347;
											v1798 = v2346;
											v1799 = v2345;
											v1800 = v2344;
											v1801 = v2343;
											v1802 = v2342;
											v1803 = v2341;
											v1804 = v2340;
											v1805 = v2339;
											v1806 = v2338;
											continue;
										}
									}
									v1778 = v1807;
									v1779 = v1808;
									v1780 = v1809;
									v1781 = v1810;
									v1782 = v1811;
									v1783 = v1812;
									v1784 = v1813;
								}
								v932 = v1778;
								v933 = v1779;
								v934 = v1780;
								v935 = v1781;
								v936 = v1782;
								v937 = v1783;
								v938 = v1784;
								v939 = v1070;
								v940 = v1071;
								v941 = v1072;
								v942 = v1073;
								v943 = v1074;
								v944 = v1075;
							}
							let v3478 = colliders_[v594 + 20u];
							let v3479 = colliders_[v594 + 21u];
							let v3480 = bitcast<f32>(v3479.y);
							let v3481 = bitcast<f32>(v3479.z);
							let v3482 = bitcast<f32>(v3479.w);
							let v3483 = colliders_[v594 + 19u];
							let v3484 = (v22 - bitcast<f32>(v3483.w));
							let v3485 = (v23 - bitcast<f32>(v3478.x));
							let v3486 = (v24 - bitcast<f32>(v3478.y));
							let v3487 = (bitcast<f32>(v3478.z) + ((v3481 * v3486) - (v3482 * v3485)));
							let v3488 = (bitcast<f32>(v3478.w) + ((v3482 * v3484) - (v3480 * v3486)));
							let v3489 = (bitcast<f32>(v3479.x) + ((v3480 * v3485) - (v3481 * v3484)));
							let v3490 = (sqrt(((v3489 * v3489) + ((v3487 * v3487) + (v3488 * v3488)))) * 2f);
							let v3491 = colliders_[v594 + 22u];
							let v3492 = (v926 - (v40 * v3490));
							let v3493 = min(v590, v3492);
							let v3494 = min(v592, (v3492 - select(3e+38f, (v39 * v3490), (v3491.w == 4294967295u))));
							let v3495 = (v589 + 1u);
							if (v3495 == v545) {
								v562 = v3493;
								v563 = v3494;
								v564 = v932;
								v565 = v933;
								v566 = v934;
								v567 = v935;
								v568 = v936;
								v569 = v937;
								v570 = v938;
								v571 = v939;
								v572 = v940;
								v573 = v941;
								v574 = v942;
								v575 = v943;
								v576 = v944;
								break;
							}
							else {
								v546 = v944;
								v547 = v943;
								v548 = v942;
								v549 = v941;
								v550 = v940;
								v551 = v939;
								v552 = v938;
								v553 = v937;
								v554 = v936;
								v555 = v935;
								v556 = v934;
								v557 = v933;
								v558 = v3495;
								v559 = v3493;
								v560 = v932;
								v561 = v3494;
								continue;
							}
						}
						v530 = v562;
						v531 = v564;
						v532 = v563;
						v533 = v565;
						v534 = v566;
						v535 = v567;
						v536 = v568;
						v537 = v569;
						v538 = v570;
						v539 = v571;
						v540 = v572;
						v541 = v573;
						v542 = v574;
						v543 = v575;
						v544 = v576;
					}
					let v3496 = (v84 + 8u);
					if (v88 <= v3496) {
						v64 = v530;
						v65 = v531;
						v66 = v532;
						v67 = v89;
						break;
					}
					else {
						v47 = v544;
						v48 = v543;
						v49 = v542;
						v50 = v541;
						v51 = v540;
						v52 = v539;
						v53 = v538;
						v54 = v537;
						v55 = v536;
						v56 = v535;
						v57 = v534;
						v58 = v533;
						v59 = (v80 + 4294967288u);
						v60 = v532;
						v61 = v531;
						v62 = v530;
						v63 = v3496;
						continue;
					}
				}
				let v3497 = select(v64, min(v66, v67), (v66 > v26));
				if (v65 != 0u) {
					let v3498 = signature_[17u].x;
					let v3499 = signature_[15u].x;
					let v3500 = (v65 & 1u);
					var v3501 = 0u;
					var v3502 = true;
					if (v65 != 1u) {
						let v3503 = (v65 & 4294967294u);
						let v3504 = v3498 + v6 * 2u;
						var v3505 = 0u;
						loop {
							let v3506 = v3505;
							let v3507 = v3506 * 2u;
							let v3508 = v3504 + (v3506 * v3499) * 2u;
							let v3509 = stack[v3507 * 4u + 64u];
							let v3510 = stack[v3507 * 4u + 65u];
							let v3511 = stack[v3507 * 4u + 66u];
							let v3512 = stack[v3507 * 4u + 67u];
							let v3513 = stack[v3507 * 4u + 68u];
							let v3514 = stack[v3507 * 4u + 69u];
							let v3515 = stack[v3507 * 4u + 70u];
							let v3516 = stack[v3507 * 4u + 71u];
							contacts_[v3508] = vec4u(v3509, v3510, v3511, v3512);
							let v3517 = (v3506 | 1u);
							let v3518 = v3517 * 2u;
							let v3519 = v3504 + (v3517 * v3499) * 2u;
							let v3520 = stack[v3518 * 4u + 64u];
							let v3521 = stack[v3518 * 4u + 65u];
							let v3522 = stack[v3518 * 4u + 66u];
							let v3523 = stack[v3518 * 4u + 67u];
							let v3524 = stack[v3518 * 4u + 68u];
							let v3525 = stack[v3518 * 4u + 69u];
							let v3526 = stack[v3518 * 4u + 70u];
							let v3527 = stack[v3518 * 4u + 71u];
							contacts_[v3508 + 1u] = vec4u(v3513, v3514, v3515, v3516);
							contacts_[v3519] = vec4u(v3520, v3521, v3522, v3523);
							let v3528 = (v3506 + 2u);
							contacts_[v3519 + 1u] = vec4u(v3524, v3525, v3526, v3527);
							if (v3528 == v3503) {
								break;
							}
							else {
								v3505 = v3528;
								continue;
							}
						}
						v3501 = v3503;
						v3502 = (v3500 != 0u);
					}
					if v3502 {
						let v3529 = v3501 * 2u;
						let v3530 = v3498 + (v3501 * v3499) * 2u;
						let v3531 = v3530 + v6 * 2u;
						let v3532 = stack[v3529 * 4u + 64u];
						let v3533 = stack[v3529 * 4u + 65u];
						let v3534 = stack[v3529 * 4u + 66u];
						let v3535 = stack[v3529 * 4u + 67u];
						let v3536 = stack[v3529 * 4u + 68u];
						let v3537 = stack[v3529 * 4u + 69u];
						let v3538 = stack[v3529 * 4u + 70u];
						let v3539 = stack[v3529 * 4u + 71u];
						contacts_[v3531] = vec4u(v3532, v3533, v3534, v3535);
						contacts_[v3531 + 1u] = vec4u(v3536, v3537, v3538, v3539);
					}
				}
				let v3540 = signature_[16u].z;
				let v3541 = v3540 * 2u + v6;
				nearby_[v3541] = vec2u(v65, bitcast<u32>(v3497));
				v12 = false;
			}
			if v12 {
				let v3542 = signature_[16u].z;
				let v3543 = v3542 * 2u + v6;
				nearby_[v3543] = vec2u(0u, 4284592614u);
			}
		}
		if (signature_[8u].z != 0u) {
			let v3544 = state_[v7];
			if (v6 < v3544.x) {
				let v3545 = signature_[17u].z;
				let v3546 = v3545 * 4u + v6;
				beside_contact_[v3546] = 0u;
			}
		}
	}
}
