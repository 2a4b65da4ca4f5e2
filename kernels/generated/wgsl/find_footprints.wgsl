@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(23) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(29) var<storage, read_write> probes_: array<u32>;
@group(0) @binding(31) var<storage, read_write> profiles_: array<u32>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 128>;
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
		let v7 = (v6 >> 4u);
		let v8 = (lane & 15u);
		if (v7 < signature_[15u].x) {
			if (v7 < (signature_[16u].x / 3072u)) {
				let v9 = signature_[15u].z;
				let v10 = v9 + u32(i32((v7 * 12288u)) >> 4u);
				var v11 = v8;
				loop {
					let v12 = v11;
					let v13 = v10 * 4u + v12;
					profiles_[v13] = 0u;
					profiles_[v13 + 16u] = 0u;
					profiles_[v13 + 32u] = 0u;
					profiles_[v13 + 48u] = 0u;
					if (v12 >= 3008u) {
						break;
					}
					else {
						v11 = (v12 + 64u);
						continue;
					}
				}
				let v14 = signature_[14u].z;
				let v15 = v14 * 2u + v7 * 57u;
				let v16 = probes_[v15 * 2u + 52u];
				let v17 = bitcast<f32>(v16);
				let v18 = probes_[v15 * 2u + 53u];
				let v19 = bitcast<f32>(v18);
				let v20 = probes_[v15 * 2u + 54u];
				let v21 = bitcast<f32>(v20);
				let v22 = bitcast<f32>(signature_[16u].z);
				let v23 = bitcast<f32>(signature_[16u].w);
				let v24 = bitcast<f32>(signature_[17u].x);
				let v25 = bitcast<f32>(signature_[17u].y);
				let v26 = bitcast<f32>(signature_[17u].z);
				let v27 = bitcast<f32>(signature_[17u].w);
				let v28 = bitcast<f32>(signature_[18u].x);
				let v29 = bitcast<f32>(signature_[18u].y);
				let v30 = bitcast<f32>(signature_[18u].z);
				let v31 = (((v17 * v22) + (v19 * v25)) + (v21 * v28));
				let v32 = (((v17 * v23) + (v19 * v26)) + (v21 * v29));
				let v33 = (((v17 * v24) + (v19 * v27)) + (v21 * v30));
				let v34 = bitcast<f32>(signature_[0u].z);
				let v35 = (v34 * 2f);
				let v36 = probes_[v15 * 2u + 55u];
				let v37 = bitcast<f32>(v36);
				let v38 = probes_[v15 * 2u + 56u];
				let v39 = bitcast<f32>(v38);
				let v40 = probes_[v15 * 2u + 57u];
				let v41 = bitcast<f32>(v40);
				let v42 = (v17 - v37);
				let v43 = (v19 - v39);
				let v44 = (v21 - v41);
				let v45 = (v17 + v37);
				let v46 = (v19 + v39);
				let v47 = (v21 + v41);
				let v48 = (signature_[13u].x != 0u);
				var v49 = 0u;
				var v50 = v42;
				var v51 = v43;
				var v52 = v44;
				var v53 = v45;
				var v54 = v46;
				var v55 = v47;
				if v48 {
					let v56 = (v34 + sqrt((((v37 * v37) + (v39 * v39)) + (v41 * v41))));
					let v57 = max(max((bitcast<f32>(signature_[10u].x) - v31), ((v31 - bitcast<f32>(signature_[10u].w)) + 0f)), 0f);
					let v58 = max(max((bitcast<f32>(signature_[10u].y) - v32), ((v32 - bitcast<f32>(signature_[11u].x)) + 0f)), 0f);
					let v59 = max(max((bitcast<f32>(signature_[10u].z) - v33), ((v33 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
					let v60 = (v56 * v56);
					var v61 = v47;
					var v62 = v46;
					var v63 = v45;
					var v64 = v44;
					var v65 = v43;
					var v66 = v42;
					var v67 = 0u;
					if (!((((v57 * v57) + (v58 * v58)) + (v59 * v59)) >= v60)) {
						let v68 = signature_[11u].z;
						let v69 = collider_bvh_[v68];
						let v70 = collider_bvh_[v68 + 1u];
						let v71 = max(max((bitcast<f32>(v69.x) - v31), ((v31 - bitcast<f32>(v70.x)) + 0f)), 0f);
						let v72 = max(max((bitcast<f32>(v69.y) - v32), ((v32 - bitcast<f32>(v70.y)) + 0f)), 0f);
						let v73 = max(max((bitcast<f32>(v69.z) - v33), ((v33 - bitcast<f32>(v70.z)) + 0f)), 0f);
						let v74 = signature_[12u].z;
						let v75 = (v34 * 0.5f);
						let v76 = (v75 * v75);
						var v77 = 0u;
						var v78 = v42;
						var v79 = v43;
						var v80 = v44;
						var v81 = v45;
						var v82 = v46;
						var v83 = v47;
						var v84 = (((v71 * v71) + (v72 * v72)) + (v73 * v73));
						var v85 = (v70.w | (v69.w << 3u));
						var v86 = 0u;
						var v87 = f32();
						var v88 = f32();
						var v89 = f32();
						var v90 = f32();
						var v91 = f32();
						var v92 = f32();
						var v93 = u32();
						loop {
							let v94 = v77;
							let v95 = v78;
							let v96 = v79;
							let v97 = v80;
							let v98 = v81;
							let v99 = v82;
							let v100 = v83;
							let v101 = v84;
							let v102 = v85;
							let v103 = v86;
							let v104 = (v101 < v60);
							let v105 = (v102 & 7u);
							var v106 = v102;
							var v107 = v103;
							var v108 = v104;
							var v109 = v105;
							if (v104 & (v105 == 0u)) {
								var v110 = v103;
								var v111 = v102;
								var v112 = u32();
								var v113 = bool();
								var v114 = u32();
								var v115 = u32();
								loop {
									let v116 = v110;
									let v117 = v111;
									let v118 = v68 + (v117 >> 3u) * 2u;
									let v119 = collider_bvh_[v118];
									let v120 = collider_bvh_[v118 + 1u];
									let v121 = (v120.w | (v119.w << 3u));
									let v122 = max(max((bitcast<f32>(v119.x) - v31), ((v31 - bitcast<f32>(v120.x)) + 0f)), 0f);
									let v123 = max(max((bitcast<f32>(v119.y) - v32), ((v32 - bitcast<f32>(v120.y)) + 0f)), 0f);
									let v124 = max(max((bitcast<f32>(v119.z) - v33), ((v33 - bitcast<f32>(v120.z)) + 0f)), 0f);
									let v125 = (((v122 * v122) + (v123 * v123)) + (v124 * v124));
									let v126 = collider_bvh_[v118 + 2u];
									let v127 = collider_bvh_[v118 + 3u];
									let v128 = (v127.w | (v126.w << 3u));
									let v129 = max(max((bitcast<f32>(v126.x) - v31), ((v31 - bitcast<f32>(v127.x)) + 0f)), 0f);
									let v130 = max(max((bitcast<f32>(v126.y) - v32), ((v32 - bitcast<f32>(v127.y)) + 0f)), 0f);
									let v131 = max(max((bitcast<f32>(v126.z) - v33), ((v33 - bitcast<f32>(v127.z)) + 0f)), 0f);
									let v132 = (((v129 * v129) + (v130 * v130)) + (v131 * v131));
									let v133 = (v125 <= v132);
									let v134 = select(v125, v132, v133);
									let v135 = select(v128, v121, v133);
									let v136 = select(v132, v125, v133);
									var v137 = v116;
									if (v134 < v60) {
										stack[v116 * 2u + 64u] = select(v121, v128, v133);
										stack[v116 * 2u + 65u] = bitcast<u32>(v134);
										v137 = (v116 + 1u);
									}
									let v138 = (v136 < v60);
									let v139 = (v135 & 7u);
									if (!(v138 & (v139 == 0u))) {
										v112 = v137;
										v113 = v138;
										v114 = v139;
										v115 = v135;
										break;
									}
									else {
										v110 = v137;
										v111 = v135;
										continue;
									}
								}
								v106 = v115;
								v107 = v112;
								v108 = v113;
								v109 = v114;
							}
							var v140 = v100;
							var v141 = v99;
							var v142 = v98;
							var v143 = v97;
							var v144 = v96;
							var v145 = v95;
							var v146 = v94;
							if (v108 & (v109 != 0u)) {
								let v147 = (v106 >> 3u);
								var v148 = 0u;
								var v149 = v100;
								var v150 = v99;
								var v151 = v98;
								var v152 = v97;
								var v153 = v96;
								var v154 = v95;
								var v155 = v94;
								var v156 = u32();
								var v157 = f32();
								var v158 = f32();
								var v159 = f32();
								var v160 = f32();
								var v161 = f32();
								var v162 = f32();
								loop {
									let v163 = v148;
									let v164 = v149;
									let v165 = v150;
									let v166 = v151;
									let v167 = v152;
									let v168 = v153;
									let v169 = v154;
									let v170 = v155;
									let v171 = (v163 + v147);
									let v172 = v74 + v171 * 25u;
									let v173 = colliders_[v172 + 23u];
									let v174 = bitcast<f32>(v173.z);
									let v175 = bitcast<f32>(v173.w);
									let v176 = colliders_[v172 + 24u];
									let v177 = bitcast<f32>(v176.x);
									let v178 = colliders_[v172 + 19u];
									let v179 = bitcast<f32>(v178.w);
									let v180 = colliders_[v172 + 20u];
									let v181 = bitcast<f32>(v180.x);
									let v182 = bitcast<f32>(v180.y);
									let v183 = colliders_[v172 + 17u];
									let v184 = bitcast<f32>(v183.z);
									let v185 = bitcast<f32>(v183.w);
									let v186 = colliders_[v172 + 18u];
									let v187 = bitcast<f32>(v186.x);
									let v188 = bitcast<f32>(v186.y);
									let v189 = bitcast<f32>(v186.z);
									let v190 = bitcast<f32>(v186.w);
									let v191 = bitcast<f32>(v178.x);
									let v192 = bitcast<f32>(v178.y);
									let v193 = bitcast<f32>(v178.z);
									let v194 = (v179 + (((v174 * v184) + (v175 * v188)) + (v177 * v191)));
									let v195 = (v181 + (((v174 * v185) + (v175 * v189)) + (v177 * v192)));
									let v196 = (v182 + (((v174 * v187) + (v175 * v190)) + (v177 * v193)));
									let v197 = (((v22 * v194) + (v23 * v195)) + (v24 * v196));
									let v198 = (((v25 * v194) + (v26 * v195)) + (v27 * v196));
									let v199 = (((v28 * v194) + (v29 * v195)) + (v30 * v196));
									let v200 = bitcast<f32>(v176.y);
									let v201 = bitcast<f32>(v176.z);
									let v202 = bitcast<f32>(v176.w);
									let v203 = (((abs((((v22 * v184) + (v23 * v185)) + (v24 * v187))) * v200) + (abs((((v22 * v188) + (v23 * v189)) + (v24 * v190))) * v201)) + (v202 * abs((((v22 * v191) + (v23 * v192)) + (v24 * v193)))));
									let v204 = (((abs((((v25 * v184) + (v26 * v185)) + (v27 * v187))) * v200) + (abs((((v25 * v188) + (v26 * v189)) + (v27 * v190))) * v201)) + (v202 * abs((((v25 * v191) + (v26 * v192)) + (v27 * v193)))));
									let v205 = (((abs((((v28 * v184) + (v29 * v185)) + (v30 * v187))) * v200) + (abs((((v28 * v188) + (v29 * v189)) + (v30 * v190))) * v201)) + (v202 * abs((((v28 * v191) + (v29 * v192)) + (v30 * v193)))));
									let v206 = (v197 - v203);
									let v207 = (v198 - v204);
									let v208 = (v199 - v205);
									let v209 = (v197 + v203);
									let v210 = (v198 + v204);
									let v211 = (v199 + v205);
									let v212 = ((v209 - v206) * 0.5f);
									let v213 = ((v211 - v208) * 0.5f);
									var v214 = v170;
									var v215 = v169;
									var v216 = v168;
									var v217 = v167;
									var v218 = v166;
									var v219 = v165;
									var v220 = v164;
									if (!select((max(v212, v213) > 2.5f), true, (v212 == 0f))) {
										var v221 = true;
										if (!(max(max((abs(((v206 + v212) - v17)) - v37), (abs(((v207 + ((v210 - v207) * 0.5f)) - v19)) - v39)), (abs(((v208 + v213) - v21)) - v41)) < 0f)) {
											let v222 = (v31 - v179);
											let v223 = (v32 - v181);
											let v224 = (v33 - v182);
											let v225 = (((v222 * v184) + (v223 * v185)) + (v224 * v187));
											let v226 = (((v222 * v188) + (v223 * v189)) + (v224 * v190));
											let v227 = (((v222 * v191) + (v223 * v192)) + (v224 * v193));
											let v228 = colliders_[v172 + 2u];
											let v229 = (v228.x != 5u);
											var v230 = f32();
											var v231 = true;
											if v229 {
												let v232 = colliders_[v172 + 2u];
												let v233 = bitcast<f32>(v232.y);
												let v234 = bitcast<f32>(v232.z);
												let v235 = bitcast<f32>(v232.w);
												var v236 = f32();
												var v237 = false;
												var v238 = true;
												if (i32(v228.x) >= i32(2u)) {
													var v239 = f32();
													var v240 = false;
													var v241 = true;
													if (i32(v228.x) >= i32(3u)) {
														var v242 = f32();
														var v243 = true;
														if (v228.x == 3u) {
															let v244 = (v226 - min(max(v226, (v233 - v234)), (v234 - v233)));
															v242 = (sqrt(((v227 * v227) + ((v225 * v225) + (v244 * v244)))) - v233);
															v243 = false;
														}
														v239 = v242;
														v240 = v243;
														v241 = false;
													}
													var v245 = v239;
													if v241 {
														let v246 = (abs(sqrt(((v225 * v225) + (v227 * v227)))) - v233);
														let v247 = (abs(v226) - v234);
														let v248 = max(v246, 0f);
														let v249 = max(v247, 0f);
														let v250 = sqrt(((v248 * v248) + (v249 * v249)));
														var v251 = v250;
														if (!(v250 > 1e-12f)) {
															v251 = select(v247, select((-1e+30f), v246, (v246 >= (-1e+30f))), ((!(v247 >= v246)) | (!(v247 >= (-1e+30f)))));
														}
														v245 = v251;
													}
													v236 = v245;
													v237 = v240;
													v238 = false;
												}
												var v252 = v236;
												var v253 = false;
												var v254 = v237;
												if v238 {
													var v255 = f32();
													var v256 = true;
													if (i32(v228.x) >= i32(1u)) {
														let v257 = (abs(v225) - v233);
														let v258 = (abs(v226) - v234);
														let v259 = (abs(v227) - v235);
														let v260 = max(v257, 0f);
														let v261 = max(v258, 0f);
														let v262 = max(v259, 0f);
														let v263 = sqrt((((v260 * v260) + (v261 * v261)) + (v262 * v262)));
														var v264 = v263;
														if (!(v263 > 1e-12f)) {
															v264 = select(v258, select(v259, v257, (v257 >= v259)), select((!(v258 >= v259)), true, (!(v258 >= v257))));
														}
														v255 = v264;
														v256 = false;
													}
													var v265 = false;
													var v266 = v237;
													if v256 {
														v265 = true;
														v266 = (v228.x != 0u);
													}
													v252 = v255;
													v253 = v265;
													v254 = v266;
												}
												var v267 = v252;
												var v268 = v253;
												if v254 {
													v267 = (((v225 * v233) + (v226 * v234)) + (v227 * v235));
													v268 = false;
												}
												var v269 = v267;
												if v268 {
													v269 = (sqrt((((v225 * v225) + (v226 * v226)) + (v227 * v227))) - v233);
												}
												v230 = v269;
												v231 = false;
											}
											var v270 = v230;
											if v231 {
												let v271 = colliders_[v172 + 3u];
												let v272 = bitcast<f32>(v271.x);
												let v273 = bitcast<f32>(v271.y);
												let v274 = bitcast<f32>(v271.z);
												let v275 = bitcast<f32>(v271.w);
												let v276 = colliders_[v172 + 4u];
												let v277 = bitcast<f32>(v276.x);
												let v278 = bitcast<f32>(v276.y);
												let v279 = bitcast<f32>(v276.z);
												let v280 = bitcast<f32>(v276.w);
												let v281 = colliders_[v172 + 5u];
												let v282 = bitcast<f32>(v281.x);
												let v283 = colliders_[v172 + 7u];
												let v284 = bitcast<f32>(v283.z);
												let v285 = bitcast<f32>(v283.w);
												let v286 = colliders_[v172 + 8u];
												let v287 = bitcast<f32>(v286.x);
												let v288 = colliders_[v172 + 6u];
												let v289 = ((v227 * bitcast<f32>(v288.w)) + ((v226 * bitcast<f32>(v288.x)) + (v225 * bitcast<f32>(v281.y))));
												let v290 = ((v227 * bitcast<f32>(v283.x)) + ((v226 * bitcast<f32>(v288.y)) + (v225 * bitcast<f32>(v281.z))));
												let v291 = ((v227 * bitcast<f32>(v283.y)) + ((v226 * bitcast<f32>(v288.z)) + (v225 * bitcast<f32>(v281.w))));
												let v292 = colliders_[v172];
												let v293 = pool_[v292.x];
												let v294 = pool_[v292.x + 1u];
												let v295 = (v284 * max(max((bitcast<f32>(v293.x) - v289), ((v289 - bitcast<f32>(v294.x)) + 0f)), 0f));
												let v296 = (v285 * max(max((bitcast<f32>(v293.y) - v290), ((v290 - bitcast<f32>(v294.y)) + 0f)), 0f));
												let v297 = (v287 * max(max((bitcast<f32>(v293.z) - v291), ((v291 - bitcast<f32>(v294.z)) + 0f)), 0f));
												var v298 = false;
												var v299 = v76;
												var v300 = false;
												var v301 = (((v295 * v295) + (v296 * v296)) + (v297 * v297));
												var v302 = (v294.w | (v293.w << 3u));
												var v303 = 3e+38f;
												var v304 = 0u;
												var v305 = bool();
												var v306 = f32();
												var v307 = bool();
												var v308 = f32();
												loop {
													let v309 = v298;
													let v310 = v299;
													let v311 = v300;
													let v312 = v301;
													let v313 = v302;
													let v314 = v303;
													let v315 = v304;
													let v316 = (v312 < v310);
													let v317 = (v313 & 7u);
													var v318 = v312;
													var v319 = v313;
													var v320 = v314;
													var v321 = v315;
													var v322 = v316;
													var v323 = v317;
													if (v316 & (v317 == 0u)) {
														var v324 = v315;
														var v325 = v314;
														var v326 = v313;
														var v327 = f32();
														var v328 = u32();
														var v329 = bool();
														var v330 = u32();
														var v331 = u32();
														var v332 = f32();
														loop {
															let v333 = v324;
															let v334 = v325;
															let v335 = v326;
															let v336 = v292.x + (v335 >> 3u) * 2u;
															let v337 = pool_[v336];
															let v338 = pool_[v336 + 1u];
															let v339 = (v338.w | (v337.w << 3u));
															let v340 = (v284 * max(max((bitcast<f32>(v337.x) - v289), ((v289 - bitcast<f32>(v338.x)) + 0f)), 0f));
															let v341 = (v285 * max(max((bitcast<f32>(v337.y) - v290), ((v290 - bitcast<f32>(v338.y)) + 0f)), 0f));
															let v342 = (v287 * max(max((bitcast<f32>(v337.z) - v291), ((v291 - bitcast<f32>(v338.z)) + 0f)), 0f));
															let v343 = (((v340 * v340) + (v341 * v341)) + (v342 * v342));
															let v344 = pool_[v336 + 2u];
															let v345 = pool_[v336 + 3u];
															let v346 = (v345.w | (v344.w << 3u));
															let v347 = (v284 * max(max((bitcast<f32>(v344.x) - v289), ((v289 - bitcast<f32>(v345.x)) + 0f)), 0f));
															let v348 = (v285 * max(max((bitcast<f32>(v344.y) - v290), ((v290 - bitcast<f32>(v345.y)) + 0f)), 0f));
															let v349 = (v287 * max(max((bitcast<f32>(v344.z) - v291), ((v291 - bitcast<f32>(v345.z)) + 0f)), 0f));
															let v350 = (((v347 * v347) + (v348 * v348)) + (v349 * v349));
															let v351 = (v343 <= v350);
															let v352 = select(v343, v350, v351);
															let v353 = select(v346, v339, v351);
															let v354 = select(v350, v343, v351);
															var v355 = f32();
															var v356 = true;
															if (!(v352 < v310)) {
																v355 = min(v352, v334);
																v356 = false;
															}
															var v357 = v355;
															var v358 = v333;
															if v356 {
																stack[v333 * 2u] = select(v339, v346, v351);
																stack[v333 * 2u + 1u] = bitcast<u32>(v352);
																v357 = v334;
																v358 = (v333 + 1u);
															}
															let v359 = (v354 < v310);
															let v360 = (v353 & 7u);
															if (!(v359 & (v360 == 0u))) {
																v327 = v357;
																v328 = v358;
																v329 = v359;
																v330 = v360;
																v331 = v353;
																v332 = v354;
																break;
															}
															else {
																v324 = v358;
																v325 = v357;
																v326 = v353;
																continue;
															}
														}
														v318 = v332;
														v319 = v331;
														v320 = v327;
														v321 = v328;
														v322 = v329;
														v323 = v330;
													}
													var v361 = f32();
													var v362 = true;
													if (!v322) {
														v361 = min(v318, v320);
														v362 = false;
													}
													var v363 = v309;
													var v364 = v310;
													var v365 = v311;
													var v366 = v361;
													if v362 {
														var v367 = v311;
														var v368 = v310;
														var v369 = v309;
														if (v323 != 0u) {
															let v370 = (v319 >> 3u);
															let v371 = colliders_[v172];
															var v372 = 0u;
															var v373 = v310;
															var v374 = v309;
															var v375 = bool();
															var v376 = f32();
															loop {
																let v377 = v372;
																let v378 = v373;
																let v379 = v374;
																let v380 = v371.z + u32(i32(((v377 + v370) * 48u)) >> 4u);
																let v381 = pool_[v380];
																let v382 = (bitcast<f32>(v381.x) - v289);
																let v383 = (bitcast<f32>(v381.y) - v290);
																let v384 = (bitcast<f32>(v381.z) - v291);
																let v385 = pool_[v380 + 1u];
																let v386 = (bitcast<f32>(v385.x) - v289);
																let v387 = (bitcast<f32>(v385.y) - v290);
																let v388 = (bitcast<f32>(v385.z) - v291);
																let v389 = pool_[v380 + 2u];
																let v390 = (bitcast<f32>(v389.x) - v289);
																let v391 = (bitcast<f32>(v389.y) - v290);
																let v392 = (bitcast<f32>(v389.z) - v291);
																let v393 = (v284 * max(max(min(min(v382, v386), v390), (0f - max(max(v382, v386), v390))), 0f));
																let v394 = (v285 * max(max(min(min(v383, v387), v391), (0f - max(max(v383, v387), v391))), 0f));
																let v395 = (v287 * max(max(min(min(v384, v388), v392), (0f - max(max(v384, v388), v392))), 0f));
																var v396 = v379;
																var v397 = v378;
																if (!((((v393 * v393) + (v394 * v394)) + (v395 * v395)) >= v378)) {
																	let v398 = (((v272 * v382) + (v275 * v383)) + (v279 * v384));
																	let v399 = (((v273 * v382) + (v277 * v383)) + (v280 * v384));
																	let v400 = (((v274 * v382) + (v278 * v383)) + (v282 * v384));
																	let v401 = (((v272 * v386) + (v275 * v387)) + (v279 * v388));
																	let v402 = (((v273 * v386) + (v277 * v387)) + (v280 * v388));
																	let v403 = (((v274 * v386) + (v278 * v387)) + (v282 * v388));
																	let v404 = (((v272 * v390) + (v275 * v391)) + (v279 * v392));
																	let v405 = (((v273 * v390) + (v277 * v391)) + (v280 * v392));
																	let v406 = (((v274 * v390) + (v278 * v391)) + (v282 * v392));
																	let v407 = (v401 - v398);
																	let v408 = (v402 - v399);
																	let v409 = (v403 - v400);
																	let v410 = (v404 - v401);
																	let v411 = (v405 - v402);
																	let v412 = (v406 - v403);
																	let v413 = (v398 - v404);
																	let v414 = (v399 - v405);
																	let v415 = (v400 - v406);
																	let v416 = ((v408 * v412) - (v409 * v411));
																	let v417 = ((v409 * v410) - (v407 * v412));
																	let v418 = ((v407 * v411) - (v408 * v410));
																	let v419 = inverseSqrt((((v418 * v418) + ((v416 * v416) + (v417 * v417))) + 1e-30f));
																	let v420 = (v416 * v419);
																	let v421 = (v417 * v419);
																	let v422 = (v418 * v419);
																	let v423 = ((v400 * v422) + ((v398 * v420) + (v399 * v421)));
																	let v424 = (-v423);
																	var v425 = v378;
																	var v426 = v379;
																	if (!((v423 * v423) >= v378)) {
																		let v427 = ((((((v398 * v408) - (v399 * v407)) * v422) + ((((v399 * v409) - (v400 * v408)) * v420) + (((v400 * v407) - (v398 * v409)) * v421))) > 0f) & (((((v401 * v411) - (v402 * v410)) * v422) + ((((v402 * v412) - (v403 * v411)) * v420) + (((v403 * v410) - (v401 * v412)) * v421))) > 0f));
																		var v428 = f32();
																		var v429 = f32();
																		var v430 = f32();
																		var v431 = false;
																		var v432 = true;
																		if (!((((((v404 * v414) - (v405 * v413)) * v422) + ((((v405 * v415) - (v406 * v414)) * v420) + (((v406 * v413) - (v404 * v415)) * v421))) > 0f) & v427)) {
																			let v433 = min(max(((-((v400 * v409) + ((v398 * v407) + (v399 * v408)))) / ((v409 * v409) + ((v407 * v407) + (v408 * v408)))), 0f), 1f);
																			let v434 = (v398 + (v407 * v433));
																			let v435 = (v399 + (v408 * v433));
																			let v436 = (v400 + (v409 * v433));
																			let v437 = min(max(((-((v403 * v412) + ((v401 * v410) + (v402 * v411)))) / ((v412 * v412) + ((v410 * v410) + (v411 * v411)))), 0f), 1f);
																			let v438 = (v401 + (v410 * v437));
																			let v439 = (v402 + (v411 * v437));
																			let v440 = (v403 + (v412 * v437));
																			let v441 = (((v436 * v436) + ((v434 * v434) + (v435 * v435))) < ((v440 * v440) + ((v438 * v438) + (v439 * v439))));
																			let v442 = select(v438, v434, v441);
																			let v443 = select(v439, v435, v441);
																			let v444 = select(v440, v436, v441);
																			let v445 = min(max(((-((v406 * v415) + ((v404 * v413) + (v405 * v414)))) / ((v415 * v415) + ((v413 * v413) + (v414 * v414)))), 0f), 1f);
																			let v446 = (v404 + (v413 * v445));
																			let v447 = (v405 + (v414 * v445));
																			let v448 = (v406 + (v415 * v445));
																			let v449 = (((v444 * v444) + ((v442 * v442) + (v443 * v443))) < ((v448 * v448) + ((v446 * v446) + (v447 * v447))));
																			let v450 = select(v446, v442, v449);
																			let v451 = select(v447, v443, v449);
																			let v452 = select(v448, v444, v449);
																			v428 = (-v452);
																			v429 = (-v451);
																			v430 = (-v450);
																			v431 = (((v452 * v452) + ((v450 * v450) + (v451 * v451))) < v378);
																			v432 = false;
																		}
																		var v453 = v428;
																		var v454 = v429;
																		var v455 = v430;
																		var v456 = v431;
																		if v432 {
																			v453 = (v422 * v424);
																			v454 = (v421 * v424);
																			v455 = (v420 * v424);
																			v456 = true;
																		}
																		var v457 = v378;
																		var v458 = v379;
																		if v456 {
																			v457 = (((v455 * v455) + (v454 * v454)) + (v453 * v453));
																			v458 = true;
																		}
																		v425 = v457;
																		v426 = v458;
																	}
																	v396 = v426;
																	v397 = v425;
																}
																let v459 = (v377 + 1u);
																if (v459 == v323) {
																	v375 = v396;
																	v376 = v397;
																	break;
																}
																else {
																	v372 = v459;
																	v373 = v397;
																	v374 = v396;
																	continue;
																}
															}
															v367 = true;
															v368 = v376;
															v369 = v375;
														}
														v363 = v369;
														v364 = v368;
														v365 = v367;
														v366 = v320;
													}
													var v460 = u32();
													var v461 = u32();
													var v462 = f32();
													var v463 = true;
													if (v321 != 0u) {
														let v464 = (v321 + 4294967295u);
														let v465 = stack[v464 * 2u];
														let v466 = stack[v464 * 2u + 1u];
														v460 = v464;
														v461 = v465;
														v462 = bitcast<f32>(v466);
														v463 = false;
													}
													if v463 {
														v305 = v363;
														v306 = v364;
														v307 = v365;
														v308 = v366;
														break;
													}
													else {
														v298 = v363;
														v299 = v364;
														v300 = v365;
														v301 = v462;
														v302 = v461;
														v303 = v366;
														v304 = v460;
														continue;
													}
												}
												v270 = select(select(max(sqrt(v308), v75), v75, v307), sqrt(v306), v305);
											}
											var v467 = true;
											if (!(v270 < v75)) {
												var v468 = bool();
												var v469 = false;
												var v470 = true;
												if v229 {
													let v471 = colliders_[v172 + 2u];
													let v472 = bitcast<f32>(v471.y);
													let v473 = bitcast<f32>(v471.z);
													let v474 = bitcast<f32>(v471.w);
													var v475 = f32();
													var v476 = false;
													var v477 = true;
													if (i32(v228.x) >= i32(2u)) {
														var v478 = f32();
														var v479 = false;
														var v480 = true;
														if (i32(v228.x) >= i32(3u)) {
															var v481 = f32();
															var v482 = true;
															if (v228.x == 3u) {
																let v483 = (v226 - min(max(v226, (v472 - v473)), (v473 - v472)));
																v481 = (sqrt(((v227 * v227) + ((v225 * v225) + (v483 * v483)))) - v472);
																v482 = false;
															}
															v478 = v481;
															v479 = v482;
															v480 = false;
														}
														var v484 = v478;
														if v480 {
															let v485 = (abs(sqrt(((v225 * v225) + (v227 * v227)))) - v472);
															let v486 = (abs(v226) - v473);
															let v487 = max(v485, 0f);
															let v488 = max(v486, 0f);
															let v489 = sqrt(((v487 * v487) + (v488 * v488)));
															var v490 = v489;
															if (!(v489 > 1e-12f)) {
																v490 = select(v486, select((-1e+30f), v485, (v485 >= (-1e+30f))), ((!(v486 >= v485)) | (!(v486 >= (-1e+30f)))));
															}
															v484 = v490;
														}
														v475 = v484;
														v476 = v479;
														v477 = false;
													}
													var v491 = v475;
													var v492 = false;
													var v493 = v476;
													if v477 {
														var v494 = f32();
														var v495 = true;
														if (i32(v228.x) >= i32(1u)) {
															let v496 = (abs(v225) - v472);
															let v497 = (abs(v226) - v473);
															let v498 = (abs(v227) - v474);
															let v499 = max(v496, 0f);
															let v500 = max(v497, 0f);
															let v501 = max(v498, 0f);
															let v502 = sqrt((((v499 * v499) + (v500 * v500)) + (v501 * v501)));
															var v503 = v502;
															if (!(v502 > 1e-12f)) {
																v503 = select(v497, select(v498, v496, (v496 >= v498)), select((!(v497 >= v498)), true, (!(v497 >= v496))));
															}
															v494 = v503;
															v495 = false;
														}
														var v504 = false;
														var v505 = v476;
														if v495 {
															v504 = true;
															v505 = (v228.x != 0u);
														}
														v491 = v494;
														v492 = v504;
														v493 = v505;
													}
													var v506 = v491;
													var v507 = v492;
													if v493 {
														v506 = (((v225 * v472) + (v226 * v473)) + (v227 * v474));
														v507 = false;
													}
													var v508 = v506;
													if v507 {
														v508 = (sqrt((((v225 * v225) + (v226 * v226)) + (v227 * v227))) - v472);
													}
													v468 = (v508 <= 0f);
													v469 = true;
													v470 = false;
												}
												var v509 = v468;
												var v510 = v469;
												if v470 {
													let v511 = colliders_[v172 + 8u];
													let v512 = (v511.y == 0u);
													var v513 = (!v512);
													if v512 {
														let v514 = colliders_[v172 + 13u];
														v513 = (v514.w == 1u);
													}
													var v515 = bool();
													var v516 = v469;
													if v513 {
														var v517 = v171;
														var v518 = 0f;
														var v519 = f32();
														loop {
															let v520 = v517;
															let v521 = v518;
															let v522 = v74 + v520 * 25u;
															let v523 = colliders_[v522 + 19u];
															let v524 = colliders_[v522 + 20u];
															let v525 = (v31 - bitcast<f32>(v523.w));
															let v526 = (v32 - bitcast<f32>(v524.x));
															let v527 = (v33 - bitcast<f32>(v524.y));
															let v528 = colliders_[v522 + 17u];
															let v529 = bitcast<f32>(v528.z);
															let v530 = bitcast<f32>(v528.w);
															let v531 = colliders_[v522 + 18u];
															let v532 = bitcast<f32>(v531.x);
															let v533 = (((v525 * v529) + (v526 * v530)) + (v527 * v532));
															let v534 = bitcast<f32>(v531.y);
															let v535 = bitcast<f32>(v531.z);
															let v536 = bitcast<f32>(v531.w);
															let v537 = (((v525 * v534) + (v526 * v535)) + (v527 * v536));
															let v538 = bitcast<f32>(v523.x);
															let v539 = bitcast<f32>(v523.y);
															let v540 = bitcast<f32>(v523.z);
															let v541 = (((v525 * v538) + (v526 * v539)) + (v527 * v540));
															let v542 = colliders_[v522 + 5u];
															let v543 = bitcast<f32>(v542.y);
															let v544 = bitcast<f32>(v542.z);
															let v545 = bitcast<f32>(v542.w);
															let v546 = colliders_[v522 + 6u];
															let v547 = bitcast<f32>(v546.x);
															let v548 = bitcast<f32>(v546.y);
															let v549 = bitcast<f32>(v546.z);
															let v550 = bitcast<f32>(v546.w);
															let v551 = colliders_[v522 + 7u];
															let v552 = bitcast<f32>(v551.x);
															let v553 = bitcast<f32>(v551.y);
															let v554 = (((v533 * v543) + (v537 * v547)) + (v541 * v550));
															let v555 = (((v533 * v544) + (v537 * v548)) + (v541 * v552));
															let v556 = (((v533 * v545) + (v537 * v549)) + (v541 * v553));
															let v557 = (((v529 * 0.1373f) + v530) + (v532 * 0.2718f));
															let v558 = (((v534 * 0.1373f) + v535) + (v536 * 0.2718f));
															let v559 = (((v538 * 0.1373f) + v539) + (v540 * 0.2718f));
															let v560 = (((v557 * v543) + (v558 * v547)) + (v559 * v550));
															let v561 = (((v557 * v544) + (v558 * v548)) + (v559 * v552));
															let v562 = (((v557 * v545) + (v558 * v549)) + (v559 * v553));
															let v563 = (select(1f, (-1f), (v560 < 0f)) / max(abs(v560), 1e-12f));
															let v564 = (select(1f, (-1f), (v561 < 0f)) / max(abs(v561), 1e-12f));
															let v565 = (select(1f, (-1f), (v562 < 0f)) / max(abs(v562), 1e-12f));
															let v566 = inverseSqrt(((((v560 * v560) + (v561 * v561)) + (v562 * v562)) + 1e-30f));
															let v567 = (v560 * v566);
															let v568 = (v561 * v566);
															let v569 = (v566 * v562);
															let v570 = (abs(v569) < 0.7f);
															let v571 = select(1f, 0f, v570);
															let v572 = select(0f, 1f, v570);
															let v573 = ((v568 * v572) - (v569 * 0f));
															let v574 = ((v569 * v571) - (v567 * v572));
															let v575 = ((v567 * 0f) - (v568 * v571));
															let v576 = inverseSqrt((((v575 * v575) + ((v573 * v573) + (v574 * v574))) + 1e-30f));
															let v577 = (v576 * v573);
															let v578 = (v576 * v574);
															let v579 = (v576 * v575);
															let v580 = ((v569 * v578) - (v568 * v579));
															let v581 = ((v567 * v579) - (v569 * v577));
															let v582 = ((v568 * v577) - (v567 * v578));
															let v583 = colliders_[v522];
															let v584 = pool_[v583.x];
															let v585 = pool_[v583.x + 1u];
															let v586 = (v563 * (bitcast<f32>(v584.x) - v554));
															let v587 = (v564 * (bitcast<f32>(v584.y) - v555));
															let v588 = (v565 * (bitcast<f32>(v584.z) - v556));
															let v589 = (v563 * (bitcast<f32>(v585.x) - v554));
															let v590 = (v564 * (bitcast<f32>(v585.y) - v555));
															let v591 = (v565 * (bitcast<f32>(v585.z) - v556));
															var v592 = 0u;
															var v593 = (max(max(min(v586, v589), min(v587, v590)), max(min(v588, v591), 0f)) - (min(min(max(v586, v589), max(v587, v590)), max(v588, v591)) * 1.0001f));
															var v594 = (v585.w | (v584.w << 3u));
															var v595 = 0u;
															var v596 = u32();
															loop {
																let v597 = v592;
																let v598 = v593;
																let v599 = v594;
																let v600 = v595;
																let v601 = (v598 < 1e-30f);
																let v602 = (v599 & 7u);
																var v603 = v599;
																var v604 = v600;
																var v605 = v601;
																var v606 = v602;
																if (v601 & (v602 == 0u)) {
																	var v607 = v600;
																	var v608 = v599;
																	var v609 = u32();
																	var v610 = bool();
																	var v611 = u32();
																	var v612 = u32();
																	loop {
																		let v613 = v607;
																		let v614 = v608;
																		let v615 = v583.x + (v614 >> 3u) * 2u;
																		let v616 = pool_[v615];
																		let v617 = pool_[v615 + 1u];
																		let v618 = (v617.w | (v616.w << 3u));
																		let v619 = (v563 * (bitcast<f32>(v616.x) - v554));
																		let v620 = (v564 * (bitcast<f32>(v616.y) - v555));
																		let v621 = (v565 * (bitcast<f32>(v616.z) - v556));
																		let v622 = (v563 * (bitcast<f32>(v617.x) - v554));
																		let v623 = (v564 * (bitcast<f32>(v617.y) - v555));
																		let v624 = (v565 * (bitcast<f32>(v617.z) - v556));
																		let v625 = (max(max(min(v619, v622), min(v620, v623)), max(min(v621, v624), 0f)) - (min(min(max(v619, v622), max(v620, v623)), max(v621, v624)) * 1.0001f));
																		let v626 = pool_[v615 + 2u];
																		let v627 = pool_[v615 + 3u];
																		let v628 = (v627.w | (v626.w << 3u));
																		let v629 = (v563 * (bitcast<f32>(v626.x) - v554));
																		let v630 = (v564 * (bitcast<f32>(v626.y) - v555));
																		let v631 = (v565 * (bitcast<f32>(v626.z) - v556));
																		let v632 = (v563 * (bitcast<f32>(v627.x) - v554));
																		let v633 = (v564 * (bitcast<f32>(v627.y) - v555));
																		let v634 = (v565 * (bitcast<f32>(v627.z) - v556));
																		let v635 = (max(max(min(v629, v632), min(v630, v633)), max(min(v631, v634), 0f)) - (min(min(max(v629, v632), max(v630, v633)), max(v631, v634)) * 1.0001f));
																		let v636 = (v625 <= v635);
																		let v637 = select(v625, v635, v636);
																		let v638 = select(v628, v618, v636);
																		let v639 = select(v635, v625, v636);
																		var v640 = v613;
																		if (v637 < 1e-30f) {
																			stack[v613 * 2u] = select(v618, v628, v636);
																			stack[v613 * 2u + 1u] = bitcast<u32>(v637);
																			v640 = (v613 + 1u);
																		}
																		let v641 = (v639 < 1e-30f);
																		let v642 = (v638 & 7u);
																		if (!(v641 & (v642 == 0u))) {
																			v609 = v640;
																			v610 = v641;
																			v611 = v642;
																			v612 = v638;
																			break;
																		}
																		else {
																			v607 = v640;
																			v608 = v638;
																			continue;
																		}
																	}
																	v603 = v612;
																	v604 = v609;
																	v605 = v610;
																	v606 = v611;
																}
																var v643 = v597;
																if (v605 & (v606 != 0u)) {
																	let v644 = (v603 >> 3u);
																	let v645 = colliders_[v522];
																	var v646 = 0u;
																	var v647 = v597;
																	var v648 = u32();
																	loop {
																		let v649 = v646;
																		let v650 = v647;
																		let v651 = v645.z + u32(i32(((v649 + v644) * 48u)) >> 4u);
																		let v652 = pool_[v651];
																		let v653 = (bitcast<f32>(v652.x) - v554);
																		let v654 = (bitcast<f32>(v652.y) - v555);
																		let v655 = (bitcast<f32>(v652.z) - v556);
																		let v656 = (((v577 * v653) + (v578 * v654)) + (v579 * v655));
																		let v657 = (((v567 * v653) + (v568 * v654)) + (v569 * v655));
																		let v658 = (((v580 * v653) + (v581 * v654)) + (v582 * v655));
																		let v659 = pool_[v651 + 1u];
																		let v660 = (bitcast<f32>(v659.x) - v554);
																		let v661 = (bitcast<f32>(v659.y) - v555);
																		let v662 = (bitcast<f32>(v659.z) - v556);
																		let v663 = (((v577 * v660) + (v578 * v661)) + (v579 * v662));
																		let v664 = (((v567 * v660) + (v568 * v661)) + (v569 * v662));
																		let v665 = (((v580 * v660) + (v581 * v661)) + (v582 * v662));
																		let v666 = pool_[v651 + 2u];
																		let v667 = (bitcast<f32>(v666.x) - v554);
																		let v668 = (bitcast<f32>(v666.y) - v555);
																		let v669 = (bitcast<f32>(v666.z) - v556);
																		let v670 = (((v577 * v667) + (v578 * v668)) + (v579 * v669));
																		let v671 = (((v567 * v667) + (v568 * v668)) + (v569 * v669));
																		let v672 = (((v580 * v667) + (v581 * v668)) + (v582 * v669));
																		var v673 = true;
																		if (!(v656 > v663)) {
																			v673 = ((v656 == v663) & (v658 > v665));
																		}
																		let v674 = (v673 != ((select(v658, v665, v673) * select(v663, v656, v673)) > (select(v656, v663, v673) * select(v665, v658, v673))));
																		var v675 = true;
																		if (!(v663 > v670)) {
																			v675 = ((v663 == v670) & (v665 > v672));
																		}
																		var v676 = v650;
																		if (!(v674 != (v675 != ((select(v665, v672, v675) * select(v670, v663, v675)) > (select(v663, v670, v675) * select(v672, v665, v675)))))) {
																			var v677 = true;
																			if (!(v670 > v656)) {
																				v677 = ((v670 == v656) & (v672 > v658));
																			}
																			var v678 = v650;
																			if (!(v674 != (v677 != ((select(v672, v658, v677) * select(v656, v670, v677)) > (select(v670, v656, v677) * select(v658, v672, v677)))))) {
																				let v679 = (v663 - v656);
																				let v680 = (v664 - v657);
																				let v681 = (v665 - v658);
																				let v682 = (v670 - v656);
																				let v683 = (v671 - v657);
																				let v684 = (v672 - v658);
																				let v685 = select(0u, select(4294967295u, 1u, v674), ((!(((v658 * ((v679 * v683) - (v680 * v682))) + ((v656 * ((v680 * v684) - (v681 * v683))) + (v657 * ((v681 * v682) - (v679 * v684))))) > 0f)) != v674));
																				v678 = (v685 + v650);
																			}
																			v676 = v678;
																		}
																		let v686 = (v649 + 1u);
																		if (v686 == v606) {
																			v648 = v676;
																			break;
																		}
																		else {
																			v646 = v686;
																			v647 = v676;
																			continue;
																		}
																	}
																	v643 = v648;
																}
																var v687 = u32();
																var v688 = u32();
																var v689 = f32();
																var v690 = true;
																if (v604 != 0u) {
																	let v691 = (v604 + 4294967295u);
																	let v692 = stack[v691 * 2u];
																	let v693 = stack[v691 * 2u + 1u];
																	v687 = v691;
																	v688 = v692;
																	v689 = bitcast<f32>(v693);
																	v690 = false;
																}
																if v690 {
																	v596 = v643;
																	break;
																}
																else {
																	v592 = v643;
																	v593 = v689;
																	v594 = v688;
																	v595 = v687;
																	continue;
																}
															}
															let v694 = (v521 + f32(i32(v596)));
															let v695 = colliders_[v522 + 14u];
															if (v695.x == v171) {
																v519 = v694;
																break;
															}
															else {
																v517 = v695.x;
																v518 = v694;
																continue;
															}
														}
														v515 = (v519 > 0.5f);
														v516 = true;
													}
													v509 = v515;
													v510 = v516;
												}
												var v696 = false;
												if v510 {
													v696 = v509;
												}
												v467 = v696;
											}
											v221 = v467;
										}
										var v697 = v164;
										var v698 = v165;
										var v699 = v166;
										var v700 = v167;
										var v701 = v168;
										var v702 = v169;
										var v703 = v170;
										if v221 {
											var v704 = v211;
											var v705 = v210;
											var v706 = v209;
											var v707 = v208;
											var v708 = v207;
											var v709 = v206;
											if ((v170 & 1u) != 0u) {
												v704 = max(v164, v211);
												v705 = max(v165, v210);
												v706 = max(v166, v209);
												v707 = min(v167, v208);
												v708 = min(v168, v207);
												v709 = min(v169, v206);
											}
											v697 = v704;
											v698 = v705;
											v699 = v706;
											v700 = v707;
											v701 = v708;
											v702 = v709;
											v703 = 1u;
										}
										v214 = v703;
										v215 = v702;
										v216 = v701;
										v217 = v700;
										v218 = v699;
										v219 = v698;
										v220 = v697;
									}
									let v710 = (v163 + 1u);
									if (v710 == v109) {
										v156 = v214;
										v157 = v215;
										v158 = v216;
										v159 = v217;
										v160 = v218;
										v161 = v219;
										v162 = v220;
										break;
									}
									else {
										v148 = v710;
										v149 = v220;
										v150 = v219;
										v151 = v218;
										v152 = v217;
										v153 = v216;
										v154 = v215;
										v155 = v214;
										continue;
									}
								}
								v140 = v162;
								v141 = v161;
								v142 = v160;
								v143 = v159;
								v144 = v158;
								v145 = v157;
								v146 = v156;
							}
							var v711 = u32();
							var v712 = u32();
							var v713 = f32();
							var v714 = true;
							if (v107 != 0u) {
								let v715 = (v107 + 4294967295u);
								let v716 = stack[v715 * 2u + 64u];
								let v717 = stack[v715 * 2u + 65u];
								v711 = v715;
								v712 = v716;
								v713 = bitcast<f32>(v717);
								v714 = false;
							}
							if v714 {
								v87 = v140;
								v88 = v141;
								v89 = v142;
								v90 = v143;
								v91 = v144;
								v92 = v145;
								v93 = v146;
								break;
							}
							else {
								v77 = v146;
								v78 = v145;
								v79 = v144;
								v80 = v143;
								v81 = v142;
								v82 = v141;
								v83 = v140;
								v84 = v713;
								v85 = v712;
								v86 = v711;
								continue;
							}
						}
						v61 = v87;
						v62 = v88;
						v63 = v89;
						v64 = v90;
						v65 = v91;
						v66 = v92;
						v67 = v93;
					}
					v49 = v67;
					v50 = v66;
					v51 = v65;
					v52 = v64;
					v53 = v63;
					v54 = v62;
					v55 = v61;
				}
				let v718 = ((v50 + v53) * 0.5f);
				let v719 = ((v52 + v55) * 0.5f);
				let v720 = ((v53 - v50) * 0.5f);
				let v721 = ((v55 - v52) * 0.5f);
				let v722 = (v34 * 7f);
				let v723 = (v722 + v720);
				let v724 = (v722 + v721);
				if (v8 == 0u) {
					probes_[v15 * 2u + 59u] = bitcast<u32>(v718);
					probes_[v15 * 2u + 60u] = bitcast<u32>(((v51 + v54) * 0.5f));
					probes_[v15 * 2u + 61u] = bitcast<u32>(v719);
					probes_[v15 * 2u + 62u] = bitcast<u32>(v720);
					probes_[v15 * 2u + 63u] = bitcast<u32>(((v54 - v51) * 0.5f));
					probes_[v15 * 2u + 64u] = bitcast<u32>(v721);
					probes_[v15 * 2u + 65u] = v49;
					probes_[v15 * 2u + 66u] = (u32(min(((((v723 * v724) - select(0f, (v720 * v721), ((v49 & 1u) != 0u))) * 4f) / (v35 * (v35 * 2048f))), 1e+03f)) + 1u);
				}
				let v725 = probes_[v15 * 2u + 53u];
				let v726 = bitcast<f32>(v725);
				let v727 = (v35 + v726);
				let v728 = ((v28 * v719) + ((v22 * v718) + (v25 * v727)));
				let v729 = ((v29 * v719) + ((v23 * v718) + (v26 * v727)));
				let v730 = ((v30 * v719) + ((v24 * v718) + (v27 * v727)));
				let v731 = (lane & 3u);
				let v732 = select((-1f), 1f, ((lane & 4u) == 0u));
				let v733 = (v8 < 8u);
				let v734 = (v25 * 0f);
				let v735 = (v26 * 0f);
				let v736 = (v27 * 0f);
				let v737 = bitcast<f32>(signature_[10u].x);
				let v738 = bitcast<f32>(signature_[10u].y);
				let v739 = bitcast<f32>(signature_[10u].z);
				let v740 = bitcast<f32>(signature_[10u].w);
				let v741 = bitcast<f32>(signature_[11u].x);
				let v742 = bitcast<f32>(signature_[11u].y);
				let v743 = (v35 * v35);
				let v744 = signature_[11u].z;
				let v745 = signature_[12u].z;
				let v746 = (v34 * 0.25f);
				let v747 = (v746 * 2f);
				let v748 = (v746 * 0.99f);
				let v749 = (v34 * 0.5f);
				let v750 = (v749 * v749);
				let v751 = (v25 * v726);
				let v752 = (v26 * v726);
				let v753 = (v27 * v726);
				var v754 = true;
				var v755 = 0u;
				var v756 = 1f;
				var v757 = f32();
				loop {
					let v758 = v754;
					let v759 = v755;
					let v760 = v756;
					let v761 = (!v758);
					let v762 = ((f32((v759 + v731)) * 0.5f) + (-1f));
					let v763 = (v723 * select(v762, v732, v733));
					let v764 = (v724 * select(v732, v762, v733));
					let v765 = (v728 + ((v28 * v764) + (v734 + (v22 * v763))));
					let v766 = (v729 + ((v29 * v764) + (v735 + (v23 * v763))));
					let v767 = (v730 + ((v30 * v764) + (v736 + (v24 * v763))));
					let v768 = min(v728, v765);
					let v769 = min(v729, v766);
					let v770 = min(v730, v767);
					let v771 = max(v728, v765);
					let v772 = max(v729, v766);
					let v773 = max(v730, v767);
					var v774 = v760;
					if v48 {
						let v775 = max(max((v737 - v771), ((v768 - v740) + 0f)), 0f);
						let v776 = max(max((v738 - v772), ((v769 - v741) + 0f)), 0f);
						let v777 = max(max((v739 - v773), ((v770 - v742) + 0f)), 0f);
						var v778 = v760;
						if (!(((v777 * v777) + ((v775 * v775) + (v776 * v776))) >= v743)) {
							let v779 = collider_bvh_[v744];
							let v780 = collider_bvh_[v744 + 1u];
							let v781 = max(max((bitcast<f32>(v779.x) - v771), ((v768 - bitcast<f32>(v780.x)) + 0f)), 0f);
							let v782 = max(max((bitcast<f32>(v779.y) - v772), ((v769 - bitcast<f32>(v780.y)) + 0f)), 0f);
							let v783 = max(max((bitcast<f32>(v779.z) - v773), ((v770 - bitcast<f32>(v780.z)) + 0f)), 0f);
							var v784 = v760;
							var v785 = (((v781 * v781) + (v782 * v782)) + (v783 * v783));
							var v786 = (v780.w | (v779.w << 3u));
							var v787 = 0u;
							var v788 = f32();
							loop {
								let v789 = v784;
								let v790 = v785;
								let v791 = v786;
								let v792 = v787;
								let v793 = (v790 < v743);
								let v794 = (v791 & 7u);
								var v795 = v791;
								var v796 = v792;
								var v797 = v793;
								var v798 = v794;
								if (v793 & (v794 == 0u)) {
									var v799 = v792;
									var v800 = v791;
									var v801 = u32();
									var v802 = bool();
									var v803 = u32();
									var v804 = u32();
									loop {
										let v805 = v799;
										let v806 = v800;
										let v807 = v744 + (v806 >> 3u) * 2u;
										let v808 = collider_bvh_[v807];
										let v809 = collider_bvh_[v807 + 1u];
										let v810 = (v809.w | (v808.w << 3u));
										let v811 = max(max((bitcast<f32>(v808.x) - v771), ((v768 - bitcast<f32>(v809.x)) + 0f)), 0f);
										let v812 = max(max((bitcast<f32>(v808.y) - v772), ((v769 - bitcast<f32>(v809.y)) + 0f)), 0f);
										let v813 = max(max((bitcast<f32>(v808.z) - v773), ((v770 - bitcast<f32>(v809.z)) + 0f)), 0f);
										let v814 = (((v811 * v811) + (v812 * v812)) + (v813 * v813));
										let v815 = collider_bvh_[v807 + 2u];
										let v816 = collider_bvh_[v807 + 3u];
										let v817 = (v816.w | (v815.w << 3u));
										let v818 = max(max((bitcast<f32>(v815.x) - v771), ((v768 - bitcast<f32>(v816.x)) + 0f)), 0f);
										let v819 = max(max((bitcast<f32>(v815.y) - v772), ((v769 - bitcast<f32>(v816.y)) + 0f)), 0f);
										let v820 = max(max((bitcast<f32>(v815.z) - v773), ((v770 - bitcast<f32>(v816.z)) + 0f)), 0f);
										let v821 = (((v818 * v818) + (v819 * v819)) + (v820 * v820));
										let v822 = (v814 <= v821);
										let v823 = select(v814, v821, v822);
										let v824 = select(v817, v810, v822);
										let v825 = select(v821, v814, v822);
										var v826 = v805;
										if (v823 < v743) {
											stack[v805 * 2u + 64u] = select(v810, v817, v822);
											stack[v805 * 2u + 65u] = bitcast<u32>(v823);
											v826 = (v805 + 1u);
										}
										let v827 = (v825 < v743);
										let v828 = (v824 & 7u);
										if (!(v827 & (v828 == 0u))) {
											v801 = v826;
											v802 = v827;
											v803 = v828;
											v804 = v824;
											break;
										}
										else {
											v799 = v826;
											v800 = v824;
											continue;
										}
									}
									v795 = v804;
									v796 = v801;
									v797 = v802;
									v798 = v803;
								}
								var v829 = v789;
								if (v797 & (v798 != 0u)) {
									let v830 = (v795 >> 3u);
									var v831 = 0u;
									var v832 = v789;
									var v833 = f32();
									loop {
										let v834 = v831;
										let v835 = v832;
										let v836 = (v834 + v830);
										let v837 = v745 + v836 * 25u;
										let v838 = colliders_[v837 + 19u];
										let v839 = bitcast<f32>(v838.w);
										let v840 = colliders_[v837 + 20u];
										let v841 = bitcast<f32>(v840.x);
										let v842 = bitcast<f32>(v840.y);
										let v843 = (v728 - v839);
										let v844 = (v729 - v841);
										let v845 = (v730 - v842);
										let v846 = colliders_[v837 + 17u];
										let v847 = bitcast<f32>(v846.z);
										let v848 = bitcast<f32>(v846.w);
										let v849 = colliders_[v837 + 18u];
										let v850 = bitcast<f32>(v849.x);
										let v851 = (((v843 * v847) + (v844 * v848)) + (v845 * v850));
										let v852 = bitcast<f32>(v849.y);
										let v853 = bitcast<f32>(v849.z);
										let v854 = bitcast<f32>(v849.w);
										let v855 = (((v843 * v852) + (v844 * v853)) + (v845 * v854));
										let v856 = bitcast<f32>(v838.x);
										let v857 = bitcast<f32>(v838.y);
										let v858 = bitcast<f32>(v838.z);
										let v859 = (((v843 * v856) + (v844 * v857)) + (v845 * v858));
										let v860 = (v765 - v839);
										let v861 = (v766 - v841);
										let v862 = (v767 - v842);
										let v863 = ((((v860 * v847) + (v861 * v848)) + (v862 * v850)) - v851);
										let v864 = ((((v860 * v852) + (v861 * v853)) + (v862 * v854)) - v855);
										let v865 = ((((v860 * v856) + (v861 * v857)) + (v862 * v858)) - v859);
										let v866 = sqrt((((v863 * v863) + (v864 * v864)) + (v865 * v865)));
										let v867 = colliders_[v837 + 2u];
										let v868 = (v867.x != 5u);
										var v869 = f32();
										var v870 = f32();
										var v871 = f32();
										var v872 = f32();
										var v873 = 0f;
										var v874 = 0u;
										var v875 = 0f;
										var v876 = 0f;
										var v877 = bool();
										var v878 = f32();
										var v879 = f32();
										var v880 = f32();
										var v881 = f32();
										var v882 = f32();
										loop {
											let v883 = v869;
											let v884 = v870;
											let v885 = v871;
											let v886 = v872;
											let v887 = v873;
											let v888 = v874;
											let v889 = v875;
											let v890 = v876;
											let v891 = (v866 * (1f - v890));
											let v892 = (v851 + (v863 * v890));
											let v893 = (v855 + (v864 * v890));
											let v894 = (v859 + (v865 * v890));
											let v895 = (v747 + v891);
											var v896 = f32();
											var v897 = f32();
											var v898 = f32();
											var v899 = f32();
											var v900 = true;
											if v868 {
												let v901 = colliders_[v837 + 2u];
												let v902 = bitcast<f32>(v901.y);
												let v903 = bitcast<f32>(v901.z);
												let v904 = bitcast<f32>(v901.w);
												var v905 = f32();
												var v906 = f32();
												var v907 = f32();
												var v908 = f32();
												var v909 = false;
												var v910 = true;
												if (i32(v867.x) >= i32(2u)) {
													var v911 = f32();
													var v912 = f32();
													var v913 = f32();
													var v914 = f32();
													var v915 = false;
													var v916 = true;
													if (i32(v867.x) >= i32(3u)) {
														var v917 = f32();
														var v918 = f32();
														var v919 = f32();
														var v920 = f32();
														var v921 = true;
														if (v867.x == 3u) {
															let v922 = (v893 - min(max(v893, (v902 - v903)), (v903 - v902)));
															let v923 = sqrt(((v894 * v894) + ((v892 * v892) + (v922 * v922))));
															let v924 = (v923 > 1e-12f);
															let v925 = (1f / v923);
															v917 = select(0f, (v894 * v925), v924);
															v918 = select(1f, (v922 * v925), v924);
															v919 = select(0f, (v892 * v925), v924);
															v920 = (v923 - v902);
															v921 = false;
														}
														v911 = v917;
														v912 = v918;
														v913 = v919;
														v914 = v920;
														v915 = v921;
														v916 = false;
													}
													var v926 = v911;
													var v927 = v912;
													var v928 = v913;
													var v929 = v914;
													if v916 {
														let v930 = sqrt(((v892 * v892) + (v894 * v894)));
														var v931 = 1f;
														var v932 = 0f;
														if (v930 > 1e-12f) {
															v931 = (v892 / v930);
															v932 = (v894 / v930);
														}
														let v933 = select(1f, (-1f), (v893 < 0f));
														let v934 = (abs(v930) - v902);
														let v935 = (abs(v893) - v903);
														let v936 = max(v934, 0f);
														let v937 = max(v935, 0f);
														let v938 = sqrt(((v936 * v936) + (v937 * v937)));
														var v939 = f32();
														var v940 = f32();
														var v941 = f32();
														var v942 = true;
														if (!(v938 > 1e-12f)) {
															var v943 = v933;
															var v944 = 0f;
															var v945 = v935;
															if ((!(v935 >= v934)) | (!(v935 >= (-1e+30f)))) {
																let v946 = (!(v934 >= (-1e+30f)));
																v943 = 0f;
																v944 = select(1f, 0f, v946);
																v945 = select(v934, (-1e+30f), v946);
															}
															v939 = v943;
															v940 = v944;
															v941 = v945;
															v942 = false;
														}
														var v947 = v941;
														var v948 = v940;
														var v949 = v939;
														if v942 {
															let v950 = (1f / v938);
															v947 = v938;
															v948 = (v936 * v950);
															v949 = ((v933 * v937) * v950);
														}
														v926 = ((v932 * v948) + 0f);
														v927 = ((v948 * 0f) + v949);
														v928 = ((v931 * v948) + 0f);
														v929 = v947;
													}
													v905 = v926;
													v906 = v927;
													v907 = v928;
													v908 = v929;
													v909 = v915;
													v910 = false;
												}
												var v951 = v905;
												var v952 = v906;
												var v953 = v907;
												var v954 = v908;
												var v955 = false;
												var v956 = v909;
												if v910 {
													var v957 = f32();
													var v958 = f32();
													var v959 = f32();
													var v960 = f32();
													var v961 = true;
													if (i32(v867.x) >= i32(1u)) {
														let v962 = select(1f, (-1f), (v892 < 0f));
														let v963 = select(1f, (-1f), (v893 < 0f));
														let v964 = select(1f, (-1f), (v894 < 0f));
														let v965 = (abs(v892) - v902);
														let v966 = (abs(v893) - v903);
														let v967 = (abs(v894) - v904);
														let v968 = max(v965, 0f);
														let v969 = max(v966, 0f);
														let v970 = max(v967, 0f);
														let v971 = sqrt((((v968 * v968) + (v969 * v969)) + (v970 * v970)));
														var v972 = f32();
														var v973 = f32();
														var v974 = f32();
														var v975 = f32();
														var v976 = true;
														if (!(v971 > 1e-12f)) {
															var v977 = 0f;
															var v978 = v963;
															var v979 = 0f;
															var v980 = v966;
															if select((!(v966 >= v967)), true, (!(v966 >= v965))) {
																let v981 = (!(v965 >= v967));
																v977 = select(0f, v964, v981);
																v978 = 0f;
																v979 = select(v962, 0f, v981);
																v980 = select(v965, v967, v981);
															}
															v972 = v977;
															v973 = v978;
															v974 = v979;
															v975 = v980;
															v976 = false;
														}
														var v982 = v972;
														var v983 = v973;
														var v984 = v974;
														var v985 = v975;
														if v976 {
															let v986 = (1f / v971);
															v982 = ((v964 * v970) * v986);
															v983 = ((v963 * v969) * v986);
															v984 = ((v962 * v968) * v986);
															v985 = v971;
														}
														v957 = v982;
														v958 = v983;
														v959 = v984;
														v960 = v985;
														v961 = false;
													}
													var v987 = false;
													var v988 = v909;
													if v961 {
														v987 = true;
														v988 = (v867.x != 0u);
													}
													v951 = v957;
													v952 = v958;
													v953 = v959;
													v954 = v960;
													v955 = v987;
													v956 = v988;
												}
												var v989 = v951;
												var v990 = v952;
												var v991 = v953;
												var v992 = v954;
												var v993 = v955;
												if v956 {
													v989 = v904;
													v990 = v903;
													v991 = v902;
													v992 = (((v892 * v902) + (v893 * v903)) + (v894 * v904));
													v993 = false;
												}
												var v994 = v989;
												var v995 = v990;
												var v996 = v991;
												var v997 = v992;
												if v993 {
													let v998 = sqrt(((v894 * v894) + ((v892 * v892) + (v893 * v893))));
													let v999 = (v998 > 1e-12f);
													let v1000 = (1f / v998);
													v994 = select(0f, (v894 * v1000), v999);
													v995 = select(1f, (v893 * v1000), v999);
													v996 = select(0f, (v892 * v1000), v999);
													v997 = (v998 - v902);
												}
												v896 = v994;
												v897 = v995;
												v898 = v996;
												v899 = v997;
												v900 = false;
											}
											var v1001 = v896;
											var v1002 = v897;
											var v1003 = v898;
											var v1004 = v899;
											if v900 {
												let v1005 = colliders_[v837 + 3u];
												let v1006 = bitcast<f32>(v1005.x);
												let v1007 = bitcast<f32>(v1005.y);
												let v1008 = bitcast<f32>(v1005.z);
												let v1009 = bitcast<f32>(v1005.w);
												let v1010 = colliders_[v837 + 4u];
												let v1011 = bitcast<f32>(v1010.x);
												let v1012 = bitcast<f32>(v1010.y);
												let v1013 = bitcast<f32>(v1010.z);
												let v1014 = bitcast<f32>(v1010.w);
												let v1015 = colliders_[v837 + 5u];
												let v1016 = bitcast<f32>(v1015.x);
												let v1017 = colliders_[v837 + 7u];
												let v1018 = bitcast<f32>(v1017.z);
												let v1019 = bitcast<f32>(v1017.w);
												let v1020 = colliders_[v837 + 8u];
												let v1021 = bitcast<f32>(v1020.x);
												let v1022 = colliders_[v837 + 6u];
												let v1023 = ((v894 * bitcast<f32>(v1022.w)) + ((v893 * bitcast<f32>(v1022.x)) + (v892 * bitcast<f32>(v1015.y))));
												let v1024 = ((v894 * bitcast<f32>(v1017.x)) + ((v893 * bitcast<f32>(v1022.y)) + (v892 * bitcast<f32>(v1015.z))));
												let v1025 = ((v894 * bitcast<f32>(v1017.y)) + ((v893 * bitcast<f32>(v1022.z)) + (v892 * bitcast<f32>(v1015.w))));
												let v1026 = colliders_[v837];
												let v1027 = pool_[v1026.x];
												let v1028 = pool_[v1026.x + 1u];
												let v1029 = (v1018 * max(max((bitcast<f32>(v1027.x) - v1023), ((v1023 - bitcast<f32>(v1028.x)) + 0f)), 0f));
												let v1030 = (v1019 * max(max((bitcast<f32>(v1027.y) - v1024), ((v1024 - bitcast<f32>(v1028.y)) + 0f)), 0f));
												let v1031 = (v1021 * max(max((bitcast<f32>(v1027.z) - v1025), ((v1025 - bitcast<f32>(v1028.z)) + 0f)), 0f));
												var v1032 = false;
												var v1033 = 0f;
												var v1034 = 0f;
												var v1035 = 0f;
												var v1036 = (v895 * v895);
												var v1037 = false;
												var v1038 = (((v1029 * v1029) + (v1030 * v1030)) + (v1031 * v1031));
												var v1039 = (v1028.w | (v1027.w << 3u));
												var v1040 = 3e+38f;
												var v1041 = 0u;
												var v1042 = bool();
												var v1043 = f32();
												var v1044 = f32();
												var v1045 = f32();
												var v1046 = f32();
												var v1047 = bool();
												var v1048 = f32();
												loop {
													let v1049 = v1032;
													let v1050 = v1033;
													let v1051 = v1034;
													let v1052 = v1035;
													let v1053 = v1036;
													let v1054 = v1037;
													let v1055 = v1038;
													let v1056 = v1039;
													let v1057 = v1040;
													let v1058 = v1041;
													let v1059 = (v1055 < v1053);
													let v1060 = (v1056 & 7u);
													var v1061 = v1055;
													var v1062 = v1056;
													var v1063 = v1057;
													var v1064 = v1058;
													var v1065 = v1059;
													var v1066 = v1060;
													if (v1059 & (v1060 == 0u)) {
														var v1067 = v1058;
														var v1068 = v1057;
														var v1069 = v1056;
														var v1070 = f32();
														var v1071 = u32();
														var v1072 = bool();
														var v1073 = u32();
														var v1074 = u32();
														var v1075 = f32();
														loop {
															let v1076 = v1067;
															let v1077 = v1068;
															let v1078 = v1069;
															let v1079 = v1026.x + (v1078 >> 3u) * 2u;
															let v1080 = pool_[v1079];
															let v1081 = pool_[v1079 + 1u];
															let v1082 = (v1081.w | (v1080.w << 3u));
															let v1083 = (v1018 * max(max((bitcast<f32>(v1080.x) - v1023), ((v1023 - bitcast<f32>(v1081.x)) + 0f)), 0f));
															let v1084 = (v1019 * max(max((bitcast<f32>(v1080.y) - v1024), ((v1024 - bitcast<f32>(v1081.y)) + 0f)), 0f));
															let v1085 = (v1021 * max(max((bitcast<f32>(v1080.z) - v1025), ((v1025 - bitcast<f32>(v1081.z)) + 0f)), 0f));
															let v1086 = (((v1083 * v1083) + (v1084 * v1084)) + (v1085 * v1085));
															let v1087 = pool_[v1079 + 2u];
															let v1088 = pool_[v1079 + 3u];
															let v1089 = (v1088.w | (v1087.w << 3u));
															let v1090 = (v1018 * max(max((bitcast<f32>(v1087.x) - v1023), ((v1023 - bitcast<f32>(v1088.x)) + 0f)), 0f));
															let v1091 = (v1019 * max(max((bitcast<f32>(v1087.y) - v1024), ((v1024 - bitcast<f32>(v1088.y)) + 0f)), 0f));
															let v1092 = (v1021 * max(max((bitcast<f32>(v1087.z) - v1025), ((v1025 - bitcast<f32>(v1088.z)) + 0f)), 0f));
															let v1093 = (((v1090 * v1090) + (v1091 * v1091)) + (v1092 * v1092));
															let v1094 = (v1086 <= v1093);
															let v1095 = select(v1086, v1093, v1094);
															let v1096 = select(v1089, v1082, v1094);
															let v1097 = select(v1093, v1086, v1094);
															var v1098 = f32();
															var v1099 = true;
															if (!(v1095 < v1053)) {
																v1098 = min(v1095, v1077);
																v1099 = false;
															}
															var v1100 = v1098;
															var v1101 = v1076;
															if v1099 {
																stack[v1076 * 2u] = select(v1082, v1089, v1094);
																stack[v1076 * 2u + 1u] = bitcast<u32>(v1095);
																v1100 = v1077;
																v1101 = (v1076 + 1u);
															}
															let v1102 = (v1097 < v1053);
															let v1103 = (v1096 & 7u);
															if (!(v1102 & (v1103 == 0u))) {
																v1070 = v1100;
																v1071 = v1101;
																v1072 = v1102;
																v1073 = v1103;
																v1074 = v1096;
																v1075 = v1097;
																break;
															}
															else {
																v1067 = v1101;
																v1068 = v1100;
																v1069 = v1096;
																continue;
															}
														}
														v1061 = v1075;
														v1062 = v1074;
														v1063 = v1070;
														v1064 = v1071;
														v1065 = v1072;
														v1066 = v1073;
													}
													var v1104 = f32();
													var v1105 = true;
													if (!v1065) {
														v1104 = min(v1061, v1063);
														v1105 = false;
													}
													var v1106 = v1049;
													var v1107 = v1050;
													var v1108 = v1051;
													var v1109 = v1052;
													var v1110 = v1053;
													var v1111 = v1054;
													var v1112 = v1104;
													if v1105 {
														var v1113 = v1054;
														var v1114 = v1053;
														var v1115 = v1052;
														var v1116 = v1051;
														var v1117 = v1050;
														var v1118 = v1049;
														if (v1066 != 0u) {
															let v1119 = (v1062 >> 3u);
															let v1120 = colliders_[v837];
															var v1121 = 0u;
															var v1122 = v1053;
															var v1123 = v1052;
															var v1124 = v1051;
															var v1125 = v1050;
															var v1126 = v1049;
															var v1127 = bool();
															var v1128 = f32();
															var v1129 = f32();
															var v1130 = f32();
															var v1131 = f32();
															loop {
																let v1132 = v1121;
																let v1133 = v1122;
																let v1134 = v1123;
																let v1135 = v1124;
																let v1136 = v1125;
																let v1137 = v1126;
																let v1138 = v1120.z + u32(i32(((v1132 + v1119) * 48u)) >> 4u);
																let v1139 = pool_[v1138];
																let v1140 = (bitcast<f32>(v1139.x) - v1023);
																let v1141 = (bitcast<f32>(v1139.y) - v1024);
																let v1142 = (bitcast<f32>(v1139.z) - v1025);
																let v1143 = pool_[v1138 + 1u];
																let v1144 = (bitcast<f32>(v1143.x) - v1023);
																let v1145 = (bitcast<f32>(v1143.y) - v1024);
																let v1146 = (bitcast<f32>(v1143.z) - v1025);
																let v1147 = pool_[v1138 + 2u];
																let v1148 = (bitcast<f32>(v1147.x) - v1023);
																let v1149 = (bitcast<f32>(v1147.y) - v1024);
																let v1150 = (bitcast<f32>(v1147.z) - v1025);
																let v1151 = (v1018 * max(max(min(min(v1140, v1144), v1148), (0f - max(max(v1140, v1144), v1148))), 0f));
																let v1152 = (v1019 * max(max(min(min(v1141, v1145), v1149), (0f - max(max(v1141, v1145), v1149))), 0f));
																let v1153 = (v1021 * max(max(min(min(v1142, v1146), v1150), (0f - max(max(v1142, v1146), v1150))), 0f));
																var v1154 = v1137;
																var v1155 = v1136;
																var v1156 = v1135;
																var v1157 = v1134;
																var v1158 = v1133;
																if (!((((v1151 * v1151) + (v1152 * v1152)) + (v1153 * v1153)) >= v1133)) {
																	let v1159 = (((v1006 * v1140) + (v1009 * v1141)) + (v1013 * v1142));
																	let v1160 = (((v1007 * v1140) + (v1011 * v1141)) + (v1014 * v1142));
																	let v1161 = (((v1008 * v1140) + (v1012 * v1141)) + (v1016 * v1142));
																	let v1162 = (((v1006 * v1144) + (v1009 * v1145)) + (v1013 * v1146));
																	let v1163 = (((v1007 * v1144) + (v1011 * v1145)) + (v1014 * v1146));
																	let v1164 = (((v1008 * v1144) + (v1012 * v1145)) + (v1016 * v1146));
																	let v1165 = (((v1006 * v1148) + (v1009 * v1149)) + (v1013 * v1150));
																	let v1166 = (((v1007 * v1148) + (v1011 * v1149)) + (v1014 * v1150));
																	let v1167 = (((v1008 * v1148) + (v1012 * v1149)) + (v1016 * v1150));
																	let v1168 = (v1162 - v1159);
																	let v1169 = (v1163 - v1160);
																	let v1170 = (v1164 - v1161);
																	let v1171 = (v1165 - v1162);
																	let v1172 = (v1166 - v1163);
																	let v1173 = (v1167 - v1164);
																	let v1174 = (v1159 - v1165);
																	let v1175 = (v1160 - v1166);
																	let v1176 = (v1161 - v1167);
																	let v1177 = ((v1169 * v1173) - (v1170 * v1172));
																	let v1178 = ((v1170 * v1171) - (v1168 * v1173));
																	let v1179 = ((v1168 * v1172) - (v1169 * v1171));
																	let v1180 = inverseSqrt((((v1179 * v1179) + ((v1177 * v1177) + (v1178 * v1178))) + 1e-30f));
																	let v1181 = (v1177 * v1180);
																	let v1182 = (v1178 * v1180);
																	let v1183 = (v1179 * v1180);
																	let v1184 = ((v1161 * v1183) + ((v1159 * v1181) + (v1160 * v1182)));
																	let v1185 = (-v1184);
																	var v1186 = v1133;
																	var v1187 = v1134;
																	var v1188 = v1135;
																	var v1189 = v1136;
																	var v1190 = v1137;
																	if (!((v1184 * v1184) >= v1133)) {
																		let v1191 = ((((((v1159 * v1169) - (v1160 * v1168)) * v1183) + ((((v1160 * v1170) - (v1161 * v1169)) * v1181) + (((v1161 * v1168) - (v1159 * v1170)) * v1182))) > 0f) & (((((v1162 * v1172) - (v1163 * v1171)) * v1183) + ((((v1163 * v1173) - (v1164 * v1172)) * v1181) + (((v1164 * v1171) - (v1162 * v1173)) * v1182))) > 0f));
																		let v1192 = ((((((v1165 * v1175) - (v1166 * v1174)) * v1183) + ((((v1166 * v1176) - (v1167 * v1175)) * v1181) + (((v1167 * v1174) - (v1165 * v1176)) * v1182))) > 0f) & v1191);
																		var v1193 = f32();
																		var v1194 = f32();
																		var v1195 = f32();
																		var v1196 = false;
																		var v1197 = true;
																		if (!v1192) {
																			let v1198 = min(max(((-((v1161 * v1170) + ((v1159 * v1168) + (v1160 * v1169)))) / ((v1170 * v1170) + ((v1168 * v1168) + (v1169 * v1169)))), 0f), 1f);
																			let v1199 = (v1159 + (v1168 * v1198));
																			let v1200 = (v1160 + (v1169 * v1198));
																			let v1201 = (v1161 + (v1170 * v1198));
																			let v1202 = min(max(((-((v1164 * v1173) + ((v1162 * v1171) + (v1163 * v1172)))) / ((v1173 * v1173) + ((v1171 * v1171) + (v1172 * v1172)))), 0f), 1f);
																			let v1203 = (v1162 + (v1171 * v1202));
																			let v1204 = (v1163 + (v1172 * v1202));
																			let v1205 = (v1164 + (v1173 * v1202));
																			let v1206 = (((v1201 * v1201) + ((v1199 * v1199) + (v1200 * v1200))) < ((v1205 * v1205) + ((v1203 * v1203) + (v1204 * v1204))));
																			let v1207 = select(v1203, v1199, v1206);
																			let v1208 = select(v1204, v1200, v1206);
																			let v1209 = select(v1205, v1201, v1206);
																			let v1210 = min(max(((-((v1167 * v1176) + ((v1165 * v1174) + (v1166 * v1175)))) / ((v1176 * v1176) + ((v1174 * v1174) + (v1175 * v1175)))), 0f), 1f);
																			let v1211 = (v1165 + (v1174 * v1210));
																			let v1212 = (v1166 + (v1175 * v1210));
																			let v1213 = (v1167 + (v1176 * v1210));
																			let v1214 = (((v1209 * v1209) + ((v1207 * v1207) + (v1208 * v1208))) < ((v1213 * v1213) + ((v1211 * v1211) + (v1212 * v1212))));
																			let v1215 = select(v1211, v1207, v1214);
																			let v1216 = select(v1212, v1208, v1214);
																			let v1217 = select(v1213, v1209, v1214);
																			v1193 = (-v1217);
																			v1194 = (-v1216);
																			v1195 = (-v1215);
																			v1196 = (((v1217 * v1217) + ((v1215 * v1215) + (v1216 * v1216))) < v1133);
																			v1197 = false;
																		}
																		var v1218 = v1193;
																		var v1219 = v1194;
																		var v1220 = v1195;
																		var v1221 = v1196;
																		if v1197 {
																			v1218 = (v1183 * v1185);
																			v1219 = (v1182 * v1185);
																			v1220 = (v1181 * v1185);
																			v1221 = true;
																		}
																		var v1222 = v1133;
																		var v1223 = v1134;
																		var v1224 = v1135;
																		var v1225 = v1136;
																		var v1226 = v1137;
																		if v1221 {
																			let v1227 = (((v1220 * v1220) + (v1219 * v1219)) + (v1218 * v1218));
																			let v1228 = (v1227 > 1e-24f);
																			v1222 = v1227;
																			v1223 = select(v1181, v1220, v1228);
																			v1224 = select(v1182, v1219, v1228);
																			v1225 = select(v1183, v1218, v1228);
																			v1226 = true;
																		}
																		v1186 = v1222;
																		v1187 = v1223;
																		v1188 = v1224;
																		v1189 = v1225;
																		v1190 = v1226;
																	}
																	v1154 = v1190;
																	v1155 = v1189;
																	v1156 = v1188;
																	v1157 = v1187;
																	v1158 = v1186;
																}
																let v1229 = (v1132 + 1u);
																if (v1229 == v1066) {
																	v1127 = v1154;
																	v1128 = v1155;
																	v1129 = v1156;
																	v1130 = v1157;
																	v1131 = v1158;
																	break;
																}
																else {
																	v1121 = v1229;
																	v1122 = v1158;
																	v1123 = v1157;
																	v1124 = v1156;
																	v1125 = v1155;
																	v1126 = v1154;
																	continue;
																}
															}
															v1113 = true;
															v1114 = v1131;
															v1115 = v1130;
															v1116 = v1129;
															v1117 = v1128;
															v1118 = v1127;
														}
														v1106 = v1118;
														v1107 = v1117;
														v1108 = v1116;
														v1109 = v1115;
														v1110 = v1114;
														v1111 = v1113;
														v1112 = v1063;
													}
													var v1230 = u32();
													var v1231 = u32();
													var v1232 = f32();
													var v1233 = true;
													if (v1064 != 0u) {
														let v1234 = (v1064 + 4294967295u);
														let v1235 = stack[v1234 * 2u];
														let v1236 = stack[v1234 * 2u + 1u];
														v1230 = v1234;
														v1231 = v1235;
														v1232 = bitcast<f32>(v1236);
														v1233 = false;
													}
													if v1233 {
														v1042 = v1106;
														v1043 = v1107;
														v1044 = v1108;
														v1045 = v1109;
														v1046 = v1110;
														v1047 = v1111;
														v1048 = v1112;
														break;
													}
													else {
														v1032 = v1106;
														v1033 = v1107;
														v1034 = v1108;
														v1035 = v1109;
														v1036 = v1110;
														v1037 = v1111;
														v1038 = v1232;
														v1039 = v1231;
														v1040 = v1112;
														v1041 = v1230;
														continue;
													}
												}
												let v1237 = inverseSqrt((((v1043 * v1043) + ((v1044 * v1044) + (v1045 * v1045))) + 1e-30f));
												v1001 = (v1043 * v1237);
												v1002 = (v1044 * v1237);
												v1003 = (v1045 * v1237);
												v1004 = select(select(max(sqrt(v1048), v895), v895, v1047), sqrt(v1046), v1042);
											}
											var v1238 = v890;
											var v1239 = v889;
											var v1240 = false;
											var v1241 = v887;
											var v1242 = 1f;
											var v1243 = 0f;
											var v1244 = 0f;
											var v1245 = 0f;
											if (!((v888 == 0u) & (v1004 <= 0f))) {
												var v1246 = v1001;
												var v1247 = v1002;
												var v1248 = v1003;
												var v1249 = v887;
												var v1250 = v887;
												var v1251 = false;
												var v1252 = v889;
												var v1253 = v890;
												if (!(v1004 < min(v748, v889))) {
													let v1254 = (v1004 - v746);
													var v1255 = 0f;
													var v1256 = 0f;
													var v1257 = 0f;
													var v1258 = 1f;
													var v1259 = v887;
													var v1260 = false;
													var v1261 = v890;
													if (!(v891 <= max(v1254, 0f))) {
														v1255 = v883;
														v1256 = v884;
														v1257 = v885;
														v1258 = v886;
														v1259 = v890;
														v1260 = true;
														v1261 = min((v890 + (max(v1254, (v1004 * 0.5f)) / v866)), 1f);
													}
													v1246 = v1255;
													v1247 = v1256;
													v1248 = v1257;
													v1249 = v1258;
													v1250 = v1259;
													v1251 = v1260;
													v1252 = v1004;
													v1253 = v1261;
												}
												v1238 = v1253;
												v1239 = v1252;
												v1240 = v1251;
												v1241 = v1250;
												v1242 = v1249;
												v1243 = v1248;
												v1244 = v1247;
												v1245 = v1246;
											}
											let v1262 = (v888 + 1u);
											if (!(v1240 & (v1262 != 48u))) {
												v877 = v1240;
												v878 = v1241;
												v879 = v1242;
												v880 = v1243;
												v881 = v1244;
												v882 = v1245;
												break;
											}
											else {
												v869 = v1245;
												v870 = v1244;
												v871 = v1243;
												v872 = v1242;
												v873 = v1241;
												v874 = v1262;
												v875 = v1239;
												v876 = v1238;
												continue;
											}
										}
										var v1263 = v879;
										var v1264 = v880;
										var v1265 = v881;
										var v1266 = v882;
										if v877 {
											v1263 = v878;
											v1264 = 0f;
											v1265 = 0f;
											v1266 = 0f;
										}
										var v1267 = v835;
										if (v1263 < v835) {
											var v1268 = v835;
											if ((((v1264 * v1264) + (v1265 * v1265)) + (v1266 * v1266)) > 0f) {
												let v1269 = colliders_[v837 + 23u];
												let v1270 = bitcast<f32>(v1269.z);
												let v1271 = bitcast<f32>(v1269.w);
												let v1272 = colliders_[v837 + 24u];
												let v1273 = bitcast<f32>(v1272.x);
												let v1274 = (v839 + (((v847 * v1270) + (v852 * v1271)) + (v856 * v1273)));
												let v1275 = (v841 + (((v848 * v1270) + (v853 * v1271)) + (v857 * v1273)));
												let v1276 = (v842 + (((v850 * v1270) + (v854 * v1271)) + (v858 * v1273)));
												let v1277 = ((v24 * v1276) + ((v22 * v1274) + (v23 * v1275)));
												let v1278 = ((v30 * v1276) + ((v28 * v1274) + (v29 * v1275)));
												let v1279 = bitcast<f32>(v1272.y);
												let v1280 = bitcast<f32>(v1272.z);
												let v1281 = bitcast<f32>(v1272.w);
												let v1282 = (((abs((((v22 * v847) + (v23 * v848)) + (v24 * v850))) * v1279) + (abs((((v22 * v852) + (v23 * v853)) + (v24 * v854))) * v1280)) + (abs((((v22 * v856) + (v23 * v857)) + (v24 * v858))) * v1281));
												let v1283 = (((abs((((v28 * v847) + (v29 * v848)) + (v30 * v850))) * v1279) + (abs((((v28 * v852) + (v29 * v853)) + (v30 * v854))) * v1280)) + (abs((((v28 * v856) + (v29 * v857)) + (v30 * v858))) * v1281));
												let v1284 = (v1277 - v1282);
												let v1285 = (v1278 - v1283);
												let v1286 = (((v1282 + v1277) - v1284) * 0.5f);
												let v1287 = (((v1283 + v1278) - v1285) * 0.5f);
												var v1288 = false;
												if (!select((max(v1286, v1287) > 2.5f), true, (v1286 == 0f))) {
													let v1289 = ((v27 * v1276) + ((v25 * v1274) + (v26 * v1275)));
													let v1290 = (((abs((((v25 * v847) + (v26 * v848)) + (v27 * v850))) * v1279) + (abs((((v25 * v852) + (v26 * v853)) + (v27 * v854))) * v1280)) + (abs((((v25 * v856) + (v26 * v857)) + (v27 * v858))) * v1281));
													let v1291 = (v1289 - v1290);
													let v1292 = probes_[v15 * 2u + 52u];
													let v1293 = bitcast<f32>(v1292);
													let v1294 = probes_[v15 * 2u + 54u];
													let v1295 = bitcast<f32>(v1294);
													let v1296 = probes_[v15 * 2u + 55u];
													let v1297 = probes_[v15 * 2u + 56u];
													let v1298 = probes_[v15 * 2u + 57u];
													let v1299 = max(max((abs(((v1284 + v1286) - v1293)) - bitcast<f32>(v1296)), (abs(((v1291 + (((v1290 + v1289) - v1291) * 0.5f)) - v726)) - bitcast<f32>(v1297))), (abs(((v1285 + v1287) - v1295)) - bitcast<f32>(v1298)));
													var v1300 = true;
													if (!(v1299 < 0f)) {
														let v1301 = ((v751 + (v22 * v1293)) + (v28 * v1295));
														let v1302 = ((v752 + (v23 * v1293)) + (v29 * v1295));
														let v1303 = ((v753 + (v24 * v1293)) + (v30 * v1295));
														let v1304 = (v1301 - v839);
														let v1305 = (v1302 - v841);
														let v1306 = (v1303 - v842);
														let v1307 = ((v850 * v1306) + ((v847 * v1304) + (v848 * v1305)));
														let v1308 = ((v854 * v1306) + ((v852 * v1304) + (v853 * v1305)));
														let v1309 = ((v858 * v1306) + ((v856 * v1304) + (v857 * v1305)));
														var v1310 = f32();
														var v1311 = true;
														if v868 {
															let v1312 = colliders_[v837 + 2u];
															let v1313 = bitcast<f32>(v1312.y);
															let v1314 = bitcast<f32>(v1312.z);
															let v1315 = bitcast<f32>(v1312.w);
															var v1316 = f32();
															var v1317 = false;
															var v1318 = true;
															if (i32(v867.x) >= i32(2u)) {
																var v1319 = f32();
																var v1320 = false;
																var v1321 = true;
																if (i32(v867.x) >= i32(3u)) {
																	var v1322 = f32();
																	var v1323 = true;
																	if (v867.x == 3u) {
																		let v1324 = (v1308 - min(max(v1308, (v1313 - v1314)), (v1314 - v1313)));
																		v1322 = (sqrt(((v1309 * v1309) + ((v1307 * v1307) + (v1324 * v1324)))) - v1313);
																		v1323 = false;
																	}
																	v1319 = v1322;
																	v1320 = v1323;
																	v1321 = false;
																}
																var v1325 = v1319;
																if v1321 {
																	let v1326 = (abs(sqrt(((v1307 * v1307) + (v1309 * v1309)))) - v1313);
																	let v1327 = (abs(v1308) - v1314);
																	let v1328 = max(v1326, 0f);
																	let v1329 = max(v1327, 0f);
																	let v1330 = sqrt(((v1328 * v1328) + (v1329 * v1329)));
																	var v1331 = v1330;
																	if (!(v1330 > 1e-12f)) {
																		v1331 = select(v1327, select((-1e+30f), v1326, (v1326 >= (-1e+30f))), ((!(v1327 >= v1326)) | (!(v1327 >= (-1e+30f)))));
																	}
																	v1325 = v1331;
																}
																v1316 = v1325;
																v1317 = v1320;
																v1318 = false;
															}
															var v1332 = v1316;
															var v1333 = false;
															var v1334 = v1317;
															if v1318 {
																var v1335 = f32();
																var v1336 = true;
																if (i32(v867.x) >= i32(1u)) {
																	let v1337 = (abs(v1307) - v1313);
																	let v1338 = (abs(v1308) - v1314);
																	let v1339 = (abs(v1309) - v1315);
																	let v1340 = max(v1337, 0f);
																	let v1341 = max(v1338, 0f);
																	let v1342 = max(v1339, 0f);
																	let v1343 = sqrt((((v1340 * v1340) + (v1341 * v1341)) + (v1342 * v1342)));
																	var v1344 = v1343;
																	if (!(v1343 > 1e-12f)) {
																		v1344 = select(v1338, select(v1339, v1337, (v1337 >= v1339)), select((!(v1338 >= v1339)), true, (!(v1338 >= v1337))));
																	}
																	v1335 = v1344;
																	v1336 = false;
																}
																var v1345 = false;
																var v1346 = v1317;
																if v1336 {
																	v1345 = true;
																	v1346 = (v867.x != 0u);
																}
																v1332 = v1335;
																v1333 = v1345;
																v1334 = v1346;
															}
															var v1347 = v1332;
															var v1348 = v1333;
															if v1334 {
																v1347 = (((v1307 * v1313) + (v1308 * v1314)) + (v1309 * v1315));
																v1348 = false;
															}
															var v1349 = v1347;
															if v1348 {
																v1349 = (sqrt(((v1309 * v1309) + ((v1307 * v1307) + (v1308 * v1308)))) - v1313);
															}
															v1310 = v1349;
															v1311 = false;
														}
														var v1350 = v1310;
														if v1311 {
															let v1351 = colliders_[v837 + 3u];
															let v1352 = bitcast<f32>(v1351.x);
															let v1353 = bitcast<f32>(v1351.y);
															let v1354 = bitcast<f32>(v1351.z);
															let v1355 = bitcast<f32>(v1351.w);
															let v1356 = colliders_[v837 + 4u];
															let v1357 = bitcast<f32>(v1356.x);
															let v1358 = bitcast<f32>(v1356.y);
															let v1359 = bitcast<f32>(v1356.z);
															let v1360 = bitcast<f32>(v1356.w);
															let v1361 = colliders_[v837 + 5u];
															let v1362 = bitcast<f32>(v1361.x);
															let v1363 = colliders_[v837 + 7u];
															let v1364 = bitcast<f32>(v1363.z);
															let v1365 = bitcast<f32>(v1363.w);
															let v1366 = colliders_[v837 + 8u];
															let v1367 = bitcast<f32>(v1366.x);
															let v1368 = colliders_[v837 + 6u];
															let v1369 = ((v1309 * bitcast<f32>(v1368.w)) + ((v1308 * bitcast<f32>(v1368.x)) + (v1307 * bitcast<f32>(v1361.y))));
															let v1370 = ((v1309 * bitcast<f32>(v1363.x)) + ((v1308 * bitcast<f32>(v1368.y)) + (v1307 * bitcast<f32>(v1361.z))));
															let v1371 = ((v1309 * bitcast<f32>(v1363.y)) + ((v1308 * bitcast<f32>(v1368.z)) + (v1307 * bitcast<f32>(v1361.w))));
															let v1372 = colliders_[v837];
															let v1373 = pool_[v1372.x];
															let v1374 = pool_[v1372.x + 1u];
															let v1375 = (v1364 * max(max((bitcast<f32>(v1373.x) - v1369), ((v1369 - bitcast<f32>(v1374.x)) + 0f)), 0f));
															let v1376 = (v1365 * max(max((bitcast<f32>(v1373.y) - v1370), ((v1370 - bitcast<f32>(v1374.y)) + 0f)), 0f));
															let v1377 = (v1367 * max(max((bitcast<f32>(v1373.z) - v1371), ((v1371 - bitcast<f32>(v1374.z)) + 0f)), 0f));
															var v1378 = v750;
															var v1379 = false;
															var v1380 = false;
															var v1381 = (((v1375 * v1375) + (v1376 * v1376)) + (v1377 * v1377));
															var v1382 = (v1374.w | (v1373.w << 3u));
															var v1383 = 3e+38f;
															var v1384 = 0u;
															var v1385 = f32();
															var v1386 = bool();
															var v1387 = bool();
															var v1388 = f32();
															loop {
																let v1389 = v1378;
																let v1390 = v1379;
																let v1391 = v1380;
																let v1392 = v1381;
																let v1393 = v1382;
																let v1394 = v1383;
																let v1395 = v1384;
																let v1396 = (v1392 < v1389);
																let v1397 = (v1393 & 7u);
																var v1398 = v1392;
																var v1399 = v1393;
																var v1400 = v1394;
																var v1401 = v1395;
																var v1402 = v1396;
																var v1403 = v1397;
																if (v1396 & (v1397 == 0u)) {
																	var v1404 = v1395;
																	var v1405 = v1394;
																	var v1406 = v1393;
																	var v1407 = f32();
																	var v1408 = u32();
																	var v1409 = bool();
																	var v1410 = u32();
																	var v1411 = u32();
																	var v1412 = f32();
																	loop {
																		let v1413 = v1404;
																		let v1414 = v1405;
																		let v1415 = v1406;
																		let v1416 = v1372.x + (v1415 >> 3u) * 2u;
																		let v1417 = pool_[v1416];
																		let v1418 = pool_[v1416 + 1u];
																		let v1419 = (v1418.w | (v1417.w << 3u));
																		let v1420 = (v1364 * max(max((bitcast<f32>(v1417.x) - v1369), ((v1369 - bitcast<f32>(v1418.x)) + 0f)), 0f));
																		let v1421 = (v1365 * max(max((bitcast<f32>(v1417.y) - v1370), ((v1370 - bitcast<f32>(v1418.y)) + 0f)), 0f));
																		let v1422 = (v1367 * max(max((bitcast<f32>(v1417.z) - v1371), ((v1371 - bitcast<f32>(v1418.z)) + 0f)), 0f));
																		let v1423 = (((v1420 * v1420) + (v1421 * v1421)) + (v1422 * v1422));
																		let v1424 = pool_[v1416 + 2u];
																		let v1425 = pool_[v1416 + 3u];
																		let v1426 = (v1425.w | (v1424.w << 3u));
																		let v1427 = (v1364 * max(max((bitcast<f32>(v1424.x) - v1369), ((v1369 - bitcast<f32>(v1425.x)) + 0f)), 0f));
																		let v1428 = (v1365 * max(max((bitcast<f32>(v1424.y) - v1370), ((v1370 - bitcast<f32>(v1425.y)) + 0f)), 0f));
																		let v1429 = (v1367 * max(max((bitcast<f32>(v1424.z) - v1371), ((v1371 - bitcast<f32>(v1425.z)) + 0f)), 0f));
																		let v1430 = (((v1427 * v1427) + (v1428 * v1428)) + (v1429 * v1429));
																		let v1431 = (v1423 <= v1430);
																		let v1432 = select(v1423, v1430, v1431);
																		let v1433 = select(v1426, v1419, v1431);
																		let v1434 = select(v1430, v1423, v1431);
																		var v1435 = f32();
																		var v1436 = true;
																		if (!(v1432 < v1389)) {
																			v1435 = min(v1432, v1414);
																			v1436 = false;
																		}
																		var v1437 = v1435;
																		var v1438 = v1413;
																		if v1436 {
																			stack[v1413 * 2u] = select(v1419, v1426, v1431);
																			stack[v1413 * 2u + 1u] = bitcast<u32>(v1432);
																			v1437 = v1414;
																			v1438 = (v1413 + 1u);
																		}
																		let v1439 = (v1434 < v1389);
																		let v1440 = (v1433 & 7u);
																		if (!(v1439 & (v1440 == 0u))) {
																			v1407 = v1437;
																			v1408 = v1438;
																			v1409 = v1439;
																			v1410 = v1440;
																			v1411 = v1433;
																			v1412 = v1434;
																			break;
																		}
																		else {
																			v1404 = v1438;
																			v1405 = v1437;
																			v1406 = v1433;
																			continue;
																		}
																	}
																	v1398 = v1412;
																	v1399 = v1411;
																	v1400 = v1407;
																	v1401 = v1408;
																	v1402 = v1409;
																	v1403 = v1410;
																}
																var v1441 = f32();
																var v1442 = true;
																if (!v1402) {
																	v1441 = min(v1398, v1400);
																	v1442 = false;
																}
																var v1443 = v1389;
																var v1444 = v1390;
																var v1445 = v1391;
																var v1446 = v1441;
																if v1442 {
																	var v1447 = v1391;
																	var v1448 = v1390;
																	var v1449 = v1389;
																	if (v1403 != 0u) {
																		let v1450 = (v1399 >> 3u);
																		let v1451 = colliders_[v837];
																		var v1452 = 0u;
																		var v1453 = v1390;
																		var v1454 = v1389;
																		var v1455 = f32();
																		var v1456 = bool();
																		loop {
																			let v1457 = v1452;
																			let v1458 = v1453;
																			let v1459 = v1454;
																			let v1460 = v1451.z + u32(i32(((v1457 + v1450) * 48u)) >> 4u);
																			let v1461 = pool_[v1460];
																			let v1462 = (bitcast<f32>(v1461.x) - v1369);
																			let v1463 = (bitcast<f32>(v1461.y) - v1370);
																			let v1464 = (bitcast<f32>(v1461.z) - v1371);
																			let v1465 = pool_[v1460 + 1u];
																			let v1466 = (bitcast<f32>(v1465.x) - v1369);
																			let v1467 = (bitcast<f32>(v1465.y) - v1370);
																			let v1468 = (bitcast<f32>(v1465.z) - v1371);
																			let v1469 = pool_[v1460 + 2u];
																			let v1470 = (bitcast<f32>(v1469.x) - v1369);
																			let v1471 = (bitcast<f32>(v1469.y) - v1370);
																			let v1472 = (bitcast<f32>(v1469.z) - v1371);
																			let v1473 = (v1364 * max(max(min(min(v1462, v1466), v1470), (0f - max(max(v1462, v1466), v1470))), 0f));
																			let v1474 = (v1365 * max(max(min(min(v1463, v1467), v1471), (0f - max(max(v1463, v1467), v1471))), 0f));
																			let v1475 = (v1367 * max(max(min(min(v1464, v1468), v1472), (0f - max(max(v1464, v1468), v1472))), 0f));
																			var v1476 = v1459;
																			var v1477 = v1458;
																			if (!((((v1473 * v1473) + (v1474 * v1474)) + (v1475 * v1475)) >= v1459)) {
																				let v1478 = (((v1352 * v1462) + (v1355 * v1463)) + (v1359 * v1464));
																				let v1479 = (((v1353 * v1462) + (v1357 * v1463)) + (v1360 * v1464));
																				let v1480 = (((v1354 * v1462) + (v1358 * v1463)) + (v1362 * v1464));
																				let v1481 = (((v1352 * v1466) + (v1355 * v1467)) + (v1359 * v1468));
																				let v1482 = (((v1353 * v1466) + (v1357 * v1467)) + (v1360 * v1468));
																				let v1483 = (((v1354 * v1466) + (v1358 * v1467)) + (v1362 * v1468));
																				let v1484 = (((v1352 * v1470) + (v1355 * v1471)) + (v1359 * v1472));
																				let v1485 = (((v1353 * v1470) + (v1357 * v1471)) + (v1360 * v1472));
																				let v1486 = (((v1354 * v1470) + (v1358 * v1471)) + (v1362 * v1472));
																				let v1487 = (v1481 - v1478);
																				let v1488 = (v1482 - v1479);
																				let v1489 = (v1483 - v1480);
																				let v1490 = (v1484 - v1481);
																				let v1491 = (v1485 - v1482);
																				let v1492 = (v1486 - v1483);
																				let v1493 = (v1478 - v1484);
																				let v1494 = (v1479 - v1485);
																				let v1495 = (v1480 - v1486);
																				let v1496 = ((v1488 * v1492) - (v1489 * v1491));
																				let v1497 = ((v1489 * v1490) - (v1487 * v1492));
																				let v1498 = ((v1487 * v1491) - (v1488 * v1490));
																				let v1499 = inverseSqrt((((v1498 * v1498) + ((v1496 * v1496) + (v1497 * v1497))) + 1e-30f));
																				let v1500 = (v1496 * v1499);
																				let v1501 = (v1497 * v1499);
																				let v1502 = (v1498 * v1499);
																				let v1503 = ((v1480 * v1502) + ((v1478 * v1500) + (v1479 * v1501)));
																				let v1504 = (-v1503);
																				var v1505 = v1458;
																				var v1506 = v1459;
																				if (!((v1503 * v1503) >= v1459)) {
																					let v1507 = ((((((v1478 * v1488) - (v1479 * v1487)) * v1502) + ((((v1479 * v1489) - (v1480 * v1488)) * v1500) + (((v1480 * v1487) - (v1478 * v1489)) * v1501))) > 0f) & (((((v1481 * v1491) - (v1482 * v1490)) * v1502) + ((((v1482 * v1492) - (v1483 * v1491)) * v1500) + (((v1483 * v1490) - (v1481 * v1492)) * v1501))) > 0f));
																					let v1508 = ((((((v1484 * v1494) - (v1485 * v1493)) * v1502) + ((((v1485 * v1495) - (v1486 * v1494)) * v1500) + (((v1486 * v1493) - (v1484 * v1495)) * v1501))) > 0f) & v1507);
																					var v1509 = f32();
																					var v1510 = f32();
																					var v1511 = f32();
																					var v1512 = false;
																					var v1513 = true;
																					if (!v1508) {
																						let v1514 = min(max(((-((v1480 * v1489) + ((v1478 * v1487) + (v1479 * v1488)))) / ((v1489 * v1489) + ((v1487 * v1487) + (v1488 * v1488)))), 0f), 1f);
																						let v1515 = (v1478 + (v1487 * v1514));
																						let v1516 = (v1479 + (v1488 * v1514));
																						let v1517 = (v1480 + (v1489 * v1514));
																						let v1518 = min(max(((-((v1483 * v1492) + ((v1481 * v1490) + (v1482 * v1491)))) / ((v1492 * v1492) + ((v1490 * v1490) + (v1491 * v1491)))), 0f), 1f);
																						let v1519 = (v1481 + (v1490 * v1518));
																						let v1520 = (v1482 + (v1491 * v1518));
																						let v1521 = (v1483 + (v1492 * v1518));
																						let v1522 = (((v1517 * v1517) + ((v1515 * v1515) + (v1516 * v1516))) < ((v1521 * v1521) + ((v1519 * v1519) + (v1520 * v1520))));
																						let v1523 = select(v1519, v1515, v1522);
																						let v1524 = select(v1520, v1516, v1522);
																						let v1525 = select(v1521, v1517, v1522);
																						let v1526 = min(max(((-((v1486 * v1495) + ((v1484 * v1493) + (v1485 * v1494)))) / ((v1495 * v1495) + ((v1493 * v1493) + (v1494 * v1494)))), 0f), 1f);
																						let v1527 = (v1484 + (v1493 * v1526));
																						let v1528 = (v1485 + (v1494 * v1526));
																						let v1529 = (v1486 + (v1495 * v1526));
																						let v1530 = (((v1525 * v1525) + ((v1523 * v1523) + (v1524 * v1524))) < ((v1529 * v1529) + ((v1527 * v1527) + (v1528 * v1528))));
																						let v1531 = select(v1527, v1523, v1530);
																						let v1532 = select(v1528, v1524, v1530);
																						let v1533 = select(v1529, v1525, v1530);
																						v1509 = (-v1533);
																						v1510 = (-v1532);
																						v1511 = (-v1531);
																						v1512 = (((v1533 * v1533) + ((v1531 * v1531) + (v1532 * v1532))) < v1459);
																						v1513 = false;
																					}
																					var v1534 = v1509;
																					var v1535 = v1510;
																					var v1536 = v1511;
																					var v1537 = v1512;
																					if v1513 {
																						v1534 = (v1502 * v1504);
																						v1535 = (v1501 * v1504);
																						v1536 = (v1500 * v1504);
																						v1537 = true;
																					}
																					var v1538 = v1458;
																					var v1539 = v1459;
																					if v1537 {
																						v1538 = true;
																						v1539 = (((v1536 * v1536) + (v1535 * v1535)) + (v1534 * v1534));
																					}
																					v1505 = v1538;
																					v1506 = v1539;
																				}
																				v1476 = v1506;
																				v1477 = v1505;
																			}
																			let v1540 = (v1457 + 1u);
																			if (v1540 == v1403) {
																				v1455 = v1476;
																				v1456 = v1477;
																				break;
																			}
																			else {
																				v1452 = v1540;
																				v1453 = v1477;
																				v1454 = v1476;
																				continue;
																			}
																		}
																		v1447 = true;
																		v1448 = v1456;
																		v1449 = v1455;
																	}
																	v1443 = v1449;
																	v1444 = v1448;
																	v1445 = v1447;
																	v1446 = v1400;
																}
																var v1541 = u32();
																var v1542 = u32();
																var v1543 = f32();
																var v1544 = true;
																if (v1401 != 0u) {
																	let v1545 = (v1401 + 4294967295u);
																	let v1546 = stack[v1545 * 2u];
																	let v1547 = stack[v1545 * 2u + 1u];
																	v1541 = v1545;
																	v1542 = v1546;
																	v1543 = bitcast<f32>(v1547);
																	v1544 = false;
																}
																if v1544 {
																	v1385 = v1443;
																	v1386 = v1444;
																	v1387 = v1445;
																	v1388 = v1446;
																	break;
																}
																else {
																	v1378 = v1443;
																	v1379 = v1444;
																	v1380 = v1445;
																	v1381 = v1543;
																	v1382 = v1542;
																	v1383 = v1446;
																	v1384 = v1541;
																	continue;
																}
															}
															v1350 = select(select(max(sqrt(v1388), v749), v749, v1387), sqrt(v1385), v1386);
														}
														var v1548 = true;
														if (!(v1350 < v749)) {
															var v1549 = bool();
															var v1550 = true;
															if v868 {
																let v1551 = colliders_[v837 + 2u];
																let v1552 = bitcast<f32>(v1551.y);
																let v1553 = bitcast<f32>(v1551.z);
																let v1554 = bitcast<f32>(v1551.w);
																var v1555 = f32();
																var v1556 = false;
																var v1557 = true;
																if (i32(v867.x) >= i32(2u)) {
																	var v1558 = f32();
																	var v1559 = false;
																	var v1560 = true;
																	if (i32(v867.x) >= i32(3u)) {
																		var v1561 = f32();
																		var v1562 = true;
																		if (v867.x == 3u) {
																			let v1563 = (v1308 - min(max(v1308, (v1552 - v1553)), (v1553 - v1552)));
																			v1561 = (sqrt(((v1309 * v1309) + ((v1307 * v1307) + (v1563 * v1563)))) - v1552);
																			v1562 = false;
																		}
																		v1558 = v1561;
																		v1559 = v1562;
																		v1560 = false;
																	}
																	var v1564 = v1558;
																	if v1560 {
																		let v1565 = (abs(sqrt(((v1307 * v1307) + (v1309 * v1309)))) - v1552);
																		let v1566 = (abs(v1308) - v1553);
																		let v1567 = max(v1565, 0f);
																		let v1568 = max(v1566, 0f);
																		let v1569 = sqrt(((v1567 * v1567) + (v1568 * v1568)));
																		var v1570 = v1569;
																		if (!(v1569 > 1e-12f)) {
																			v1570 = select(v1566, select((-1e+30f), v1565, (v1565 >= (-1e+30f))), ((!(v1566 >= (-1e+30f))) | (!(v1566 >= v1565))));
																		}
																		v1564 = v1570;
																	}
																	v1555 = v1564;
																	v1556 = v1559;
																	v1557 = false;
																}
																var v1571 = v1555;
																var v1572 = false;
																var v1573 = v1556;
																if v1557 {
																	var v1574 = f32();
																	var v1575 = true;
																	if (i32(v867.x) >= i32(1u)) {
																		let v1576 = (abs(v1307) - v1552);
																		let v1577 = (abs(v1308) - v1553);
																		let v1578 = (abs(v1309) - v1554);
																		let v1579 = max(v1576, 0f);
																		let v1580 = max(v1577, 0f);
																		let v1581 = max(v1578, 0f);
																		let v1582 = sqrt((((v1579 * v1579) + (v1580 * v1580)) + (v1581 * v1581)));
																		var v1583 = v1582;
																		if (!(v1582 > 1e-12f)) {
																			v1583 = select(v1577, select(v1578, v1576, (v1576 >= v1578)), select((!(v1577 >= v1578)), true, (!(v1577 >= v1576))));
																		}
																		v1574 = v1583;
																		v1575 = false;
																	}
																	var v1584 = false;
																	var v1585 = v1556;
																	if v1575 {
																		v1584 = true;
																		v1585 = (v867.x != 0u);
																	}
																	v1571 = v1574;
																	v1572 = v1584;
																	v1573 = v1585;
																}
																var v1586 = v1571;
																var v1587 = v1572;
																if v1573 {
																	v1586 = (((v1307 * v1552) + (v1308 * v1553)) + (v1309 * v1554));
																	v1587 = false;
																}
																var v1588 = v1586;
																if v1587 {
																	v1588 = (sqrt(((v1309 * v1309) + ((v1307 * v1307) + (v1308 * v1308)))) - v1552);
																}
																v1549 = (v1588 <= 0f);
																v1550 = false;
															}
															var v1589 = v1549;
															if v1550 {
																let v1590 = colliders_[v837 + 8u];
																let v1591 = (v1590.y == 0u);
																var v1592 = (!v1591);
																if v1591 {
																	let v1593 = colliders_[v837 + 13u];
																	v1592 = (v1593.w == 1u);
																}
																var v1594 = false;
																if v1592 {
																	var v1595 = v836;
																	var v1596 = 0f;
																	var v1597 = f32();
																	loop {
																		let v1598 = v1595;
																		let v1599 = v1596;
																		let v1600 = v745 + v1598 * 25u;
																		let v1601 = colliders_[v1600 + 19u];
																		let v1602 = colliders_[v1600 + 20u];
																		let v1603 = (v1301 - bitcast<f32>(v1601.w));
																		let v1604 = (v1302 - bitcast<f32>(v1602.x));
																		let v1605 = (v1303 - bitcast<f32>(v1602.y));
																		let v1606 = colliders_[v1600 + 17u];
																		let v1607 = bitcast<f32>(v1606.z);
																		let v1608 = bitcast<f32>(v1606.w);
																		let v1609 = colliders_[v1600 + 18u];
																		let v1610 = bitcast<f32>(v1609.x);
																		let v1611 = (((v1603 * v1607) + (v1604 * v1608)) + (v1605 * v1610));
																		let v1612 = bitcast<f32>(v1609.y);
																		let v1613 = bitcast<f32>(v1609.z);
																		let v1614 = bitcast<f32>(v1609.w);
																		let v1615 = (((v1603 * v1612) + (v1604 * v1613)) + (v1605 * v1614));
																		let v1616 = bitcast<f32>(v1601.x);
																		let v1617 = bitcast<f32>(v1601.y);
																		let v1618 = bitcast<f32>(v1601.z);
																		let v1619 = (((v1603 * v1616) + (v1604 * v1617)) + (v1605 * v1618));
																		let v1620 = colliders_[v1600 + 5u];
																		let v1621 = bitcast<f32>(v1620.y);
																		let v1622 = bitcast<f32>(v1620.z);
																		let v1623 = bitcast<f32>(v1620.w);
																		let v1624 = colliders_[v1600 + 6u];
																		let v1625 = bitcast<f32>(v1624.x);
																		let v1626 = bitcast<f32>(v1624.y);
																		let v1627 = bitcast<f32>(v1624.z);
																		let v1628 = bitcast<f32>(v1624.w);
																		let v1629 = colliders_[v1600 + 7u];
																		let v1630 = bitcast<f32>(v1629.x);
																		let v1631 = bitcast<f32>(v1629.y);
																		let v1632 = (((v1611 * v1621) + (v1615 * v1625)) + (v1619 * v1628));
																		let v1633 = (((v1611 * v1622) + (v1615 * v1626)) + (v1619 * v1630));
																		let v1634 = (((v1611 * v1623) + (v1615 * v1627)) + (v1619 * v1631));
																		let v1635 = (((v1607 * 0.1373f) + v1608) + (v1610 * 0.2718f));
																		let v1636 = (((v1612 * 0.1373f) + v1613) + (v1614 * 0.2718f));
																		let v1637 = (((v1616 * 0.1373f) + v1617) + (v1618 * 0.2718f));
																		let v1638 = (((v1635 * v1621) + (v1636 * v1625)) + (v1637 * v1628));
																		let v1639 = (((v1635 * v1622) + (v1636 * v1626)) + (v1637 * v1630));
																		let v1640 = (((v1635 * v1623) + (v1636 * v1627)) + (v1637 * v1631));
																		let v1641 = (select(1f, (-1f), (v1638 < 0f)) / max(abs(v1638), 1e-12f));
																		let v1642 = (select(1f, (-1f), (v1639 < 0f)) / max(abs(v1639), 1e-12f));
																		let v1643 = (select(1f, (-1f), (v1640 < 0f)) / max(abs(v1640), 1e-12f));
																		let v1644 = inverseSqrt(((((v1638 * v1638) + (v1639 * v1639)) + (v1640 * v1640)) + 1e-30f));
																		let v1645 = (v1638 * v1644);
																		let v1646 = (v1639 * v1644);
																		let v1647 = (v1644 * v1640);
																		let v1648 = (abs(v1647) < 0.7f);
																		let v1649 = select(1f, 0f, v1648);
																		let v1650 = select(0f, 1f, v1648);
																		let v1651 = ((v1646 * v1650) - (v1647 * 0f));
																		let v1652 = ((v1647 * v1649) - (v1645 * v1650));
																		let v1653 = ((v1645 * 0f) - (v1646 * v1649));
																		let v1654 = inverseSqrt((((v1653 * v1653) + ((v1651 * v1651) + (v1652 * v1652))) + 1e-30f));
																		let v1655 = (v1654 * v1651);
																		let v1656 = (v1654 * v1652);
																		let v1657 = (v1654 * v1653);
																		let v1658 = ((v1647 * v1656) - (v1646 * v1657));
																		let v1659 = ((v1645 * v1657) - (v1647 * v1655));
																		let v1660 = ((v1646 * v1655) - (v1645 * v1656));
																		let v1661 = colliders_[v1600];
																		let v1662 = pool_[v1661.x];
																		let v1663 = pool_[v1661.x + 1u];
																		let v1664 = (v1641 * (bitcast<f32>(v1662.x) - v1632));
																		let v1665 = (v1642 * (bitcast<f32>(v1662.y) - v1633));
																		let v1666 = (v1643 * (bitcast<f32>(v1662.z) - v1634));
																		let v1667 = (v1641 * (bitcast<f32>(v1663.x) - v1632));
																		let v1668 = (v1642 * (bitcast<f32>(v1663.y) - v1633));
																		let v1669 = (v1643 * (bitcast<f32>(v1663.z) - v1634));
																		var v1670 = 0u;
																		var v1671 = (max(max(min(v1664, v1667), min(v1665, v1668)), max(min(v1666, v1669), 0f)) - (min(min(max(v1664, v1667), max(v1665, v1668)), max(v1666, v1669)) * 1.0001f));
																		var v1672 = (v1663.w | (v1662.w << 3u));
																		var v1673 = 0u;
																		var v1674 = u32();
																		loop {
																			let v1675 = v1670;
																			let v1676 = v1671;
																			let v1677 = v1672;
																			let v1678 = v1673;
																			let v1679 = (v1676 < 1e-30f);
																			let v1680 = (v1677 & 7u);
																			var v1681 = v1677;
																			var v1682 = v1678;
																			var v1683 = v1679;
																			var v1684 = v1680;
																			if (v1679 & (v1680 == 0u)) {
																				var v1685 = v1678;
																				var v1686 = v1677;
																				var v1687 = u32();
																				var v1688 = bool();
																				var v1689 = u32();
																				var v1690 = u32();
																				loop {
																					let v1691 = v1685;
																					let v1692 = v1686;
																					let v1693 = v1661.x + (v1692 >> 3u) * 2u;
																					let v1694 = pool_[v1693];
																					let v1695 = pool_[v1693 + 1u];
																					let v1696 = (v1695.w | (v1694.w << 3u));
																					let v1697 = (v1641 * (bitcast<f32>(v1694.x) - v1632));
																					let v1698 = (v1642 * (bitcast<f32>(v1694.y) - v1633));
																					let v1699 = (v1643 * (bitcast<f32>(v1694.z) - v1634));
																					let v1700 = (v1641 * (bitcast<f32>(v1695.x) - v1632));
																					let v1701 = (v1642 * (bitcast<f32>(v1695.y) - v1633));
																					let v1702 = (v1643 * (bitcast<f32>(v1695.z) - v1634));
																					let v1703 = (max(max(min(v1697, v1700), min(v1698, v1701)), max(min(v1699, v1702), 0f)) - (min(min(max(v1697, v1700), max(v1698, v1701)), max(v1699, v1702)) * 1.0001f));
																					let v1704 = pool_[v1693 + 2u];
																					let v1705 = pool_[v1693 + 3u];
																					let v1706 = (v1705.w | (v1704.w << 3u));
																					let v1707 = (v1641 * (bitcast<f32>(v1704.x) - v1632));
																					let v1708 = (v1642 * (bitcast<f32>(v1704.y) - v1633));
																					let v1709 = (v1643 * (bitcast<f32>(v1704.z) - v1634));
																					let v1710 = (v1641 * (bitcast<f32>(v1705.x) - v1632));
																					let v1711 = (v1642 * (bitcast<f32>(v1705.y) - v1633));
																					let v1712 = (v1643 * (bitcast<f32>(v1705.z) - v1634));
																					let v1713 = (max(max(min(v1707, v1710), min(v1708, v1711)), max(min(v1709, v1712), 0f)) - (min(min(max(v1707, v1710), max(v1708, v1711)), max(v1709, v1712)) * 1.0001f));
																					let v1714 = (v1703 <= v1713);
																					let v1715 = select(v1703, v1713, v1714);
																					let v1716 = select(v1706, v1696, v1714);
																					let v1717 = select(v1713, v1703, v1714);
																					var v1718 = v1691;
																					if (v1715 < 1e-30f) {
																						stack[v1691 * 2u] = select(v1696, v1706, v1714);
																						stack[v1691 * 2u + 1u] = bitcast<u32>(v1715);
																						v1718 = (v1691 + 1u);
																					}
																					let v1719 = (v1717 < 1e-30f);
																					let v1720 = (v1716 & 7u);
																					if (!(v1719 & (v1720 == 0u))) {
																						v1687 = v1718;
																						v1688 = v1719;
																						v1689 = v1720;
																						v1690 = v1716;
																						break;
																					}
																					else {
																						v1685 = v1718;
																						v1686 = v1716;
																						continue;
																					}
																				}
																				v1681 = v1690;
																				v1682 = v1687;
																				v1683 = v1688;
																				v1684 = v1689;
																			}
																			var v1721 = v1675;
																			if (v1683 & (v1684 != 0u)) {
																				let v1722 = (v1681 >> 3u);
																				let v1723 = colliders_[v1600];
																				var v1724 = 0u;
																				var v1725 = v1675;
																				var v1726 = u32();
																				loop {
																					let v1727 = v1724;
																					let v1728 = v1725;
																					let v1729 = v1723.z + u32(i32(((v1727 + v1722) * 48u)) >> 4u);
																					let v1730 = pool_[v1729];
																					let v1731 = (bitcast<f32>(v1730.x) - v1632);
																					let v1732 = (bitcast<f32>(v1730.y) - v1633);
																					let v1733 = (bitcast<f32>(v1730.z) - v1634);
																					let v1734 = (((v1655 * v1731) + (v1656 * v1732)) + (v1657 * v1733));
																					let v1735 = (((v1645 * v1731) + (v1646 * v1732)) + (v1647 * v1733));
																					let v1736 = (((v1658 * v1731) + (v1659 * v1732)) + (v1660 * v1733));
																					let v1737 = pool_[v1729 + 1u];
																					let v1738 = (bitcast<f32>(v1737.x) - v1632);
																					let v1739 = (bitcast<f32>(v1737.y) - v1633);
																					let v1740 = (bitcast<f32>(v1737.z) - v1634);
																					let v1741 = (((v1655 * v1738) + (v1656 * v1739)) + (v1657 * v1740));
																					let v1742 = (((v1645 * v1738) + (v1646 * v1739)) + (v1647 * v1740));
																					let v1743 = (((v1658 * v1738) + (v1659 * v1739)) + (v1660 * v1740));
																					let v1744 = pool_[v1729 + 2u];
																					let v1745 = (bitcast<f32>(v1744.x) - v1632);
																					let v1746 = (bitcast<f32>(v1744.y) - v1633);
																					let v1747 = (bitcast<f32>(v1744.z) - v1634);
																					let v1748 = (((v1655 * v1745) + (v1656 * v1746)) + (v1657 * v1747));
																					let v1749 = (((v1645 * v1745) + (v1646 * v1746)) + (v1647 * v1747));
																					let v1750 = (((v1658 * v1745) + (v1659 * v1746)) + (v1660 * v1747));
																					var v1751 = true;
																					if (!(v1734 > v1741)) {
																						v1751 = ((v1734 == v1741) & (v1736 > v1743));
																					}
																					let v1752 = (v1751 != ((select(v1736, v1743, v1751) * select(v1741, v1734, v1751)) > (select(v1734, v1741, v1751) * select(v1743, v1736, v1751))));
																					var v1753 = true;
																					if (!(v1741 > v1748)) {
																						v1753 = ((v1741 == v1748) & (v1743 > v1750));
																					}
																					var v1754 = v1728;
																					if (!(v1752 != (v1753 != ((select(v1743, v1750, v1753) * select(v1748, v1741, v1753)) > (select(v1741, v1748, v1753) * select(v1750, v1743, v1753)))))) {
																						var v1755 = true;
																						if (!(v1748 > v1734)) {
																							v1755 = ((v1748 == v1734) & (v1750 > v1736));
																						}
																						var v1756 = v1728;
																						if (!(v1752 != (v1755 != ((select(v1750, v1736, v1755) * select(v1734, v1748, v1755)) > (select(v1748, v1734, v1755) * select(v1736, v1750, v1755)))))) {
																							let v1757 = (v1741 - v1734);
																							let v1758 = (v1742 - v1735);
																							let v1759 = (v1743 - v1736);
																							let v1760 = (v1748 - v1734);
																							let v1761 = (v1749 - v1735);
																							let v1762 = (v1750 - v1736);
																							let v1763 = ((!(((v1736 * ((v1757 * v1761) - (v1758 * v1760))) + ((v1734 * ((v1758 * v1762) - (v1759 * v1761))) + (v1735 * ((v1759 * v1760) - (v1757 * v1762))))) > 0f)) != v1752);
																							v1756 = (select(0u, select(4294967295u, 1u, v1752), v1763) + v1728);
																						}
																						v1754 = v1756;
																					}
																					let v1764 = (v1727 + 1u);
																					if (v1764 == v1684) {
																						v1726 = v1754;
																						break;
																					}
																					else {
																						v1724 = v1764;
																						v1725 = v1754;
																						continue;
																					}
																				}
																				v1721 = v1726;
																			}
																			var v1765 = u32();
																			var v1766 = u32();
																			var v1767 = f32();
																			var v1768 = true;
																			if (v1682 != 0u) {
																				let v1769 = (v1682 + 4294967295u);
																				let v1770 = stack[v1769 * 2u];
																				let v1771 = stack[v1769 * 2u + 1u];
																				v1765 = v1769;
																				v1766 = v1770;
																				v1767 = bitcast<f32>(v1771);
																				v1768 = false;
																			}
																			if v1768 {
																				v1674 = v1721;
																				break;
																			}
																			else {
																				v1670 = v1721;
																				v1671 = v1767;
																				v1672 = v1766;
																				v1673 = v1765;
																				continue;
																			}
																		}
																		let v1772 = (v1599 + f32(i32(v1674)));
																		let v1773 = colliders_[v1600 + 14u];
																		if (v1773.x == v836) {
																			v1597 = v1772;
																			break;
																		}
																		else {
																			v1595 = v1773.x;
																			v1596 = v1772;
																			continue;
																		}
																	}
																	v1594 = (v1597 > 0.5f);
																}
																v1589 = v1594;
															}
															v1548 = v1589;
														}
														v1300 = v1548;
													}
													v1288 = v1300;
												}
												v1268 = select(v1263, v835, v1288);
											}
											v1267 = v1268;
										}
										let v1774 = (v834 + 1u);
										if (v1774 == v798) {
											v833 = v1267;
											break;
										}
										else {
											v831 = v1774;
											v832 = v1267;
											continue;
										}
									}
									v829 = v833;
								}
								var v1775 = u32();
								var v1776 = u32();
								var v1777 = f32();
								var v1778 = true;
								if (v796 != 0u) {
									let v1779 = (v796 + 4294967295u);
									let v1780 = stack[v1779 * 2u + 64u];
									let v1781 = stack[v1779 * 2u + 65u];
									v1775 = v1779;
									v1776 = v1780;
									v1777 = bitcast<f32>(v1781);
									v1778 = false;
								}
								if v1778 {
									v788 = v829;
									break;
								}
								else {
									v784 = v829;
									v785 = v1777;
									v786 = v1776;
									v787 = v1775;
									continue;
								}
							}
							v778 = v788;
						}
						v774 = v778;
					}
					if v761 {
						v757 = v774;
						break;
					}
					else {
						v754 = false;
						v755 = 1u;
						v756 = v774;
						continue;
					}
				}
				let v1782 = v15 * 2u + v8;
				probes_[v1782 + 67u] = bitcast<u32>(v757);
			}
		}
	}
}
