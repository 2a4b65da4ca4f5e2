@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> state_: array<vec4u>;
@group(0) @binding(18) var<storage, read> point_: array<vec4u>;
@group(0) @binding(19) var<storage, read> external_acceleration_: array<u32>;
@group(0) @binding(20) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(21) var<storage, read> fields_: array<vec2u>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 65>;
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
		let v7 = signature_[0u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[9u].x;
			let v10 = v9 + v6;
			let v11 = point_[v10];
			let v12 = bitcast<f32>(v11.x);
			let v13 = bitcast<f32>(v11.y);
			let v14 = bitcast<f32>(v11.z);
			let v15 = signature_[10u].x;
			let v16 = v15 + v6;
			let v17 = motion_[v16];
			let v18 = bitcast<f32>(v17.x);
			let v19 = bitcast<f32>(v17.y);
			let v20 = bitcast<f32>(v17.z);
			let v21 = signature_[9u].z;
			var v22 = v18;
			var v23 = v19;
			var v24 = v20;
			if (signature_[9u].w != 0u) {
				let v25 = v21 * 4u + v6 * 3u;
				let v26 = external_acceleration_[v25];
				let v27 = bitcast<f32>(v26);
				let v28 = external_acceleration_[v25 + 1u];
				let v29 = bitcast<f32>(v28);
				let v30 = external_acceleration_[v25 + 2u];
				let v31 = bitcast<f32>(v30);
				var v32 = v20;
				var v33 = v19;
				var v34 = v18;
				if ((((v27 * v27) + (v29 * v29)) + (v31 * v31)) < 1e+30f) {
					let v35 = bitcast<f32>(signature_[1u].z);
					v32 = (v20 + (v31 * v35));
					v33 = (v19 + (v29 * v35));
					v34 = (v18 + (v27 * v35));
				}
				v22 = v34;
				v23 = v33;
				v24 = v32;
			}
			let v36 = signature_[11u].x;
			var v37 = v24;
			var v38 = v23;
			var v39 = v22;
			if (v36 != 0u) {
				let v40 = signature_[10u].z;
				let v41 = motion_[v16];
				let v42 = (1u << ((v41.w >> 24u) & 15u));
				let v43 = bitcast<f32>(signature_[1u].z);
				let v44 = (signature_[11u].z == 0u);
				var v45 = 0u;
				var v46 = v24;
				var v47 = v23;
				var v48 = v22;
				var v49 = f32();
				var v50 = f32();
				var v51 = f32();
				loop {
					let v52 = v45;
					let v53 = v46;
					let v54 = v47;
					let v55 = v48;
					let v56 = v40 * 2u + v52 * 35u;
					let v57 = fields_[v56 + 34u];
					var v58 = v53;
					var v59 = v54;
					var v60 = v55;
					if ((v57.x & v42) != 0u) {
						let v61 = fields_[v56 + 25u];
						let v62 = fields_[v56 + 26u];
						let v63 = (v12 - bitcast<f32>(v61.y));
						let v64 = (v13 - bitcast<f32>(v62.x));
						let v65 = (v14 - bitcast<f32>(v62.y));
						let v66 = fields_[v56 + 21u];
						let v67 = bitcast<f32>(v66.x);
						let v68 = bitcast<f32>(v66.y);
						let v69 = fields_[v56 + 22u];
						let v70 = bitcast<f32>(v69.x);
						let v71 = (((v63 * v67) + (v64 * v68)) + (v65 * v70));
						let v72 = bitcast<f32>(v69.y);
						let v73 = fields_[v56 + 23u];
						let v74 = bitcast<f32>(v73.x);
						let v75 = bitcast<f32>(v73.y);
						let v76 = (((v63 * v72) + (v64 * v74)) + (v65 * v75));
						let v77 = fields_[v56 + 24u];
						let v78 = bitcast<f32>(v77.x);
						let v79 = bitcast<f32>(v77.y);
						let v80 = bitcast<f32>(v61.x);
						let v81 = (((v63 * v78) + (v64 * v79)) + (v65 * v80));
						let v82 = fields_[v56 + 33u];
						let v83 = (v82.y != 0u);
						var v84 = true;
						if v83 {
							let v85 = fields_[v56 + 8u];
							var v86 = bool();
							var v87 = false;
							var v88 = true;
							if (v85.x != 5u) {
								let v89 = fields_[v56 + 8u];
								let v90 = bitcast<f32>(v89.y);
								let v91 = fields_[v56 + 9u];
								let v92 = bitcast<f32>(v91.x);
								let v93 = bitcast<f32>(v91.y);
								var v94 = f32();
								var v95 = false;
								var v96 = true;
								if (i32(v85.x) >= i32(2u)) {
									var v97 = f32();
									var v98 = false;
									var v99 = true;
									if (i32(v85.x) >= i32(3u)) {
										var v100 = f32();
										var v101 = true;
										if (v85.x == 3u) {
											let v102 = (v76 - min(max(v76, (v90 - v92)), (v92 - v90)));
											v100 = (sqrt(((v81 * v81) + ((v71 * v71) + (v102 * v102)))) - v90);
											v101 = false;
										}
										v97 = v100;
										v98 = v101;
										v99 = false;
									}
									var v103 = v97;
									if v99 {
										let v104 = (abs(sqrt(((v71 * v71) + (v81 * v81)))) - v90);
										let v105 = (abs(v76) - v92);
										let v106 = max(v104, 0f);
										let v107 = max(v105, 0f);
										let v108 = sqrt(((v106 * v106) + (v107 * v107)));
										var v109 = v108;
										if (!(v108 > 1e-12f)) {
											v109 = select(v105, select((-1e+30f), v104, (v104 >= (-1e+30f))), ((!(v105 >= v104)) | (!(v105 >= (-1e+30f)))));
										}
										v103 = v109;
									}
									v94 = v103;
									v95 = v98;
									v96 = false;
								}
								var v110 = v94;
								var v111 = false;
								var v112 = v95;
								if v96 {
									var v113 = f32();
									var v114 = true;
									if (i32(v85.x) >= i32(1u)) {
										let v115 = (abs(v71) - v90);
										let v116 = (abs(v76) - v92);
										let v117 = (abs(v81) - v93);
										let v118 = max(v115, 0f);
										let v119 = max(v116, 0f);
										let v120 = max(v117, 0f);
										let v121 = sqrt((((v118 * v118) + (v119 * v119)) + (v120 * v120)));
										var v122 = v121;
										if (!(v121 > 1e-12f)) {
											v122 = select(v116, select(v117, v115, (v115 >= v117)), select((!(v116 >= v117)), true, (!(v116 >= v115))));
										}
										v113 = v122;
										v114 = false;
									}
									var v123 = false;
									var v124 = v95;
									if v114 {
										v123 = true;
										v124 = (v85.x != 0u);
									}
									v110 = v113;
									v111 = v123;
									v112 = v124;
								}
								var v125 = v110;
								var v126 = v111;
								if v112 {
									v125 = (((v71 * v90) + (v76 * v92)) + (v81 * v93));
									v126 = false;
								}
								var v127 = v125;
								if v126 {
									v127 = (sqrt((((v71 * v71) + (v76 * v76)) + (v81 * v81))) - v90);
								}
								v86 = (v127 <= 0f);
								v87 = true;
								v88 = false;
							}
							var v128 = v86;
							var v129 = v87;
							if v88 {
								let v130 = fields_[v56 + 14u];
								let v131 = fields_[v56 + 15u];
								let v132 = fields_[v56 + 16u];
								let v133 = fields_[v56 + 17u];
								let v134 = fields_[v56 + 18u];
								let v135 = (((v71 * bitcast<f32>(v130.y)) + (v76 * bitcast<f32>(v132.x))) + (v81 * bitcast<f32>(v133.y)));
								let v136 = (((v71 * bitcast<f32>(v131.x)) + (v76 * bitcast<f32>(v132.y))) + (v81 * bitcast<f32>(v134.x)));
								let v137 = (((v71 * bitcast<f32>(v131.y)) + (v76 * bitcast<f32>(v133.x))) + (v81 * bitcast<f32>(v134.y)));
								let v138 = fields_[v56];
								let v139 = fields_[v56 + 20u];
								var v140 = bool();
								var v141 = v87;
								if (v139.y != 0u) {
									let v142 = pool_[v138.x];
									let v143 = pool_[v138.x + 1u];
									let v144 = max(max((bitcast<f32>(v142.z) - v137), (v137 - bitcast<f32>(v143.z))), 0f);
									let v145 = max(max((bitcast<f32>(v142.y) - v136), (v136 - bitcast<f32>(v143.y))), 0f);
									let v146 = max(max((bitcast<f32>(v142.x) - v135), (v135 - bitcast<f32>(v143.x))), 0f);
									var v147 = bool();
									var v148 = v87;
									if (!(((v144 * v144) + ((v145 * v145) + (v146 * v146))) > 0f)) {
										let v149 = fields_[v56 + 3u];
										var v150 = bool();
										var v151 = true;
										if (v149.x != 0u) {
											stack[0u] = 0u;
											var v152 = 1u;
											var v153 = 0f;
											var v154 = f32();
											loop {
												let v155 = v152;
												let v156 = v153;
												let v157 = (v155 + 4294967295u);
												let v158 = stack[v157];
												let v159 = v149.x + v158 * 2u;
												let v160 = pool_[v159];
												let v161 = (bitcast<f32>(v160.x) - v135);
												let v162 = (bitcast<f32>(v160.y) - v136);
												let v163 = (bitcast<f32>(v160.z) - v137);
												let v164 = (((v161 * v161) + (v162 * v162)) + (v163 * v163));
												var v165 = u32();
												var v166 = f32();
												var v167 = true;
												if (!(v164 > bitcast<f32>(v160.w))) {
													let v168 = v138.x + v158 * 2u;
													let v169 = pool_[v168];
													let v170 = pool_[v168 + 1u];
													var v171 = v157;
													if (v170.w == 0u) {
														stack[v157] = v169.w;
														stack[v155] = (v169.w + 1u);
														v171 = (v155 + 1u);
													}
													let v172 = (v170.w + v169.w);
													var v173 = v156;
													if (v169.w < v172) {
														let v174 = fields_[v56 + 5u];
														let v175 = select(0f, (bitcast<f32>(v174.y) + 0f), (bitcast<f32>(v174.x) > 0f));
														let v176 = fields_[v56 + 1u];
														let v177 = (!(v175 == 0f));
														var v178 = v156;
														var v179 = v169.w;
														var v180 = f32();
														loop {
															let v181 = v178;
															let v182 = v179;
															let v183 = (v182 * 3u);
															let v184 = v176.x + v183;
															let v185 = pool_[v184];
															let v186 = bitcast<f32>(v185.x);
															let v187 = bitcast<f32>(v185.y);
															let v188 = bitcast<f32>(v185.z);
															let v189 = pool_[v184 + 1u];
															let v190 = bitcast<f32>(v189.x);
															let v191 = bitcast<f32>(v189.y);
															let v192 = bitcast<f32>(v189.z);
															let v193 = pool_[v184 + 2u];
															let v194 = bitcast<f32>(v193.x);
															let v195 = bitcast<f32>(v193.y);
															let v196 = bitcast<f32>(v193.z);
															var v197 = v186;
															var v198 = v187;
															var v199 = v188;
															var v200 = v190;
															var v201 = v191;
															var v202 = v192;
															var v203 = v194;
															var v204 = v195;
															var v205 = v196;
															if v177 {
																let v206 = fields_[v56 + 4u];
																let v207 = v206.x + v183;
																let v208 = pool_[v207];
																let v209 = pool_[v207 + 1u];
																let v210 = pool_[v207 + 2u];
																v197 = (v186 - (v175 * bitcast<f32>(v208.x)));
																v198 = (v187 - (v175 * bitcast<f32>(v208.y)));
																v199 = (v188 - (v175 * bitcast<f32>(v208.z)));
																v200 = (v190 - (v175 * bitcast<f32>(v209.x)));
																v201 = (v191 - (v175 * bitcast<f32>(v209.y)));
																v202 = (v192 - (v175 * bitcast<f32>(v209.z)));
																v203 = (v194 - (v175 * bitcast<f32>(v210.x)));
																v204 = (v195 - (v175 * bitcast<f32>(v210.y)));
																v205 = (v196 - (v175 * bitcast<f32>(v210.z)));
															}
															let v211 = (v197 - v135);
															let v212 = (v198 - v136);
															let v213 = (v199 - v137);
															let v214 = inverseSqrt(((((v211 * v211) + (v212 * v212)) + (v213 * v213)) + 1e-30f));
															let v215 = (v211 * v214);
															let v216 = (v212 * v214);
															let v217 = (v213 * v214);
															let v218 = (v200 - v135);
															let v219 = (v201 - v136);
															let v220 = (v202 - v137);
															let v221 = inverseSqrt(((((v218 * v218) + (v219 * v219)) + (v220 * v220)) + 1e-30f));
															let v222 = (v218 * v221);
															let v223 = (v219 * v221);
															let v224 = (v220 * v221);
															let v225 = (v203 - v135);
															let v226 = (v204 - v136);
															let v227 = (v205 - v137);
															let v228 = inverseSqrt(((((v225 * v225) + (v226 * v226)) + (v227 * v227)) + 1e-30f));
															let v229 = (v225 * v228);
															let v230 = (v226 * v228);
															let v231 = (v227 * v228);
															let v232 = ((v217 * ((v222 * v230) - (v223 * v229))) + ((v215 * ((v223 * v231) - (v224 * v230))) + (v216 * ((v224 * v229) - (v222 * v231)))));
															let v233 = (((v217 * v231) + ((v215 * v229) + (v216 * v230))) + ((((v217 * v224) + ((v215 * v222) + (v216 * v223))) + 1f) + ((v224 * v231) + ((v222 * v229) + (v223 * v230)))));
															var v234 = 0f;
															if (!((v232 == 0f) & (v233 >= 0f))) {
																v234 = (atan2(v232, v233) * 2f);
															}
															let v235 = (v181 + v234);
															let v236 = (v182 + 1u);
															if (v236 == v172) {
																v180 = v235;
																break;
															}
															else {
																v178 = v235;
																v179 = v236;
																continue;
															}
														}
														v173 = v180;
													}
													v165 = v171;
													v166 = v173;
													v167 = false;
												}
												var v237 = v166;
												var v238 = v165;
												if v167 {
													let v239 = pool_[v159 + 1u];
													let v240 = inverseSqrt((v164 + 1e-30f));
													v237 = (v156 + (((bitcast<f32>(v239.z) * (v163 * v240)) + ((bitcast<f32>(v239.x) * (v161 * v240)) + (bitcast<f32>(v239.y) * (v162 * v240)))) / v164));
													v238 = v157;
												}
												if (v238 == 0u) {
													v154 = v237;
													break;
												}
												else {
													v152 = v238;
													v153 = v237;
													continue;
												}
											}
											v150 = (((v154 * 0.07957747f) * f32(i32(v139.y))) > 0.5f);
											v151 = false;
										}
										var v241 = v150;
										if v151 {
											let v242 = fields_[v56 + 5u];
											let v243 = select(0f, (bitcast<f32>(v242.y) + 0f), (bitcast<f32>(v242.x) > 0f));
											let v244 = inverseSqrt(1.0927265f);
											let v245 = (v244 * 0.1373f);
											let v246 = (v244 * 0.2718f);
											let v247 = (abs(v246) < 0.7f);
											let v248 = select(1f, 0f, v247);
											let v249 = select(0f, 1f, v247);
											let v250 = ((v244 * v249) - (v246 * 0f));
											let v251 = ((v246 * v248) - (v245 * v249));
											let v252 = ((v245 * 0f) - (v244 * v248));
											let v253 = inverseSqrt((((v252 * v252) + ((v250 * v250) + (v251 * v251))) + 1e-30f));
											let v254 = (v253 * v250);
											let v255 = (v253 * v251);
											let v256 = (v253 * v252);
											let v257 = ((v246 * v255) - (v244 * v256));
											let v258 = ((v245 * v256) - (v246 * v254));
											let v259 = ((v244 * v254) - (v245 * v255));
											let v260 = fields_[v56 + 6u];
											let v261 = v138.x + (v260.x * u32(min(max((v243 * bitcast<f32>(v260.y)), 0f), 7f))) * 2u;
											let v262 = pool_[v261];
											let v263 = pool_[v261 + 1u];
											let v264 = (bitcast<f32>(v262.y) - v136);
											let v265 = (bitcast<f32>(v263.y) - v136);
											let v266 = ((bitcast<f32>(v262.x) - v135) * 7.2833214f);
											let v267 = ((bitcast<f32>(v262.z) - v137) * 3.6791756f);
											let v268 = ((bitcast<f32>(v263.x) - v135) * 7.2833214f);
											let v269 = ((bitcast<f32>(v263.z) - v137) * 3.6791756f);
											let v270 = max(max(min(v266, v268), min(v264, v265)), max(min(v267, v269), 0f));
											let v271 = (!(v243 == 0f));
											var v272 = 0u;
											var v273 = select(3e+38f, v270, (v270 <= (min(min(max(v266, v268), max(v264, v265)), max(v267, v269)) * 1.0001f)));
											var v274 = (v263.w | (v262.w << 3u));
											var v275 = 0u;
											var v276 = u32();
											loop {
												let v277 = v272;
												let v278 = v273;
												let v279 = v274;
												let v280 = v275;
												let v281 = (v278 < 3e+38f);
												let v282 = (v279 & 7u);
												var v283 = v279;
												var v284 = v280;
												var v285 = v281;
												var v286 = v282;
												if (v281 & (v282 == 0u)) {
													var v287 = v280;
													var v288 = v279;
													var v289 = u32();
													var v290 = bool();
													var v291 = u32();
													var v292 = u32();
													loop {
														let v293 = v287;
														let v294 = v288;
														let v295 = v261 + (v294 >> 3u) * 2u;
														let v296 = pool_[v295];
														let v297 = pool_[v295 + 1u];
														let v298 = (v297.w | (v296.w << 3u));
														let v299 = (bitcast<f32>(v296.y) - v136);
														let v300 = (bitcast<f32>(v297.y) - v136);
														let v301 = ((bitcast<f32>(v296.x) - v135) * 7.2833214f);
														let v302 = ((bitcast<f32>(v296.z) - v137) * 3.6791756f);
														let v303 = ((bitcast<f32>(v297.x) - v135) * 7.2833214f);
														let v304 = ((bitcast<f32>(v297.z) - v137) * 3.6791756f);
														let v305 = max(max(min(v301, v303), min(v299, v300)), max(min(v302, v304), 0f));
														let v306 = select(3e+38f, v305, (v305 <= (min(min(max(v301, v303), max(v299, v300)), max(v302, v304)) * 1.0001f)));
														let v307 = pool_[v295 + 2u];
														let v308 = pool_[v295 + 3u];
														let v309 = (v308.w | (v307.w << 3u));
														let v310 = (bitcast<f32>(v307.y) - v136);
														let v311 = (bitcast<f32>(v308.y) - v136);
														let v312 = ((bitcast<f32>(v307.x) - v135) * 7.2833214f);
														let v313 = ((bitcast<f32>(v307.z) - v137) * 3.6791756f);
														let v314 = ((bitcast<f32>(v308.x) - v135) * 7.2833214f);
														let v315 = ((bitcast<f32>(v308.z) - v137) * 3.6791756f);
														let v316 = max(max(min(v312, v314), min(v310, v311)), max(min(v313, v315), 0f));
														let v317 = select(3e+38f, v316, (v316 <= (min(min(max(v312, v314), max(v310, v311)), max(v313, v315)) * 1.0001f)));
														let v318 = (v306 <= v317);
														let v319 = select(v306, v317, v318);
														let v320 = select(v309, v298, v318);
														let v321 = select(v317, v306, v318);
														var v322 = v293;
														if (v319 < 3e+38f) {
															stack[v293 * 2u] = select(v298, v309, v318);
															stack[v293 * 2u + 1u] = bitcast<u32>(v319);
															v322 = (v293 + 1u);
														}
														let v323 = (v321 < 3e+38f);
														let v324 = (v320 & 7u);
														if (!(v323 & (v324 == 0u))) {
															v289 = v322;
															v290 = v323;
															v291 = v324;
															v292 = v320;
															break;
														}
														else {
															v287 = v322;
															v288 = v320;
															continue;
														}
													}
													v283 = v292;
													v284 = v289;
													v285 = v290;
													v286 = v291;
												}
												var v325 = v277;
												if (v285 & (v286 != 0u)) {
													let v326 = (v283 >> 3u);
													let v327 = fields_[v56 + 1u];
													var v328 = 0u;
													var v329 = v277;
													var v330 = u32();
													loop {
														let v331 = v328;
														let v332 = v329;
														let v333 = ((v331 + v326) * 3u);
														let v334 = v327.x + v333;
														let v335 = pool_[v334];
														let v336 = bitcast<f32>(v335.x);
														let v337 = bitcast<f32>(v335.y);
														let v338 = bitcast<f32>(v335.z);
														let v339 = pool_[v334 + 1u];
														let v340 = bitcast<f32>(v339.x);
														let v341 = bitcast<f32>(v339.y);
														let v342 = bitcast<f32>(v339.z);
														let v343 = pool_[v334 + 2u];
														let v344 = bitcast<f32>(v343.x);
														let v345 = bitcast<f32>(v343.y);
														let v346 = bitcast<f32>(v343.z);
														var v347 = v336;
														var v348 = v337;
														var v349 = v338;
														var v350 = v340;
														var v351 = v341;
														var v352 = v342;
														var v353 = v344;
														var v354 = v345;
														var v355 = v346;
														if v271 {
															let v356 = fields_[v56 + 4u];
															let v357 = v356.x + v333;
															let v358 = pool_[v357];
															let v359 = pool_[v357 + 1u];
															let v360 = pool_[v357 + 2u];
															v347 = (v336 - (v243 * bitcast<f32>(v358.x)));
															v348 = (v337 - (v243 * bitcast<f32>(v358.y)));
															v349 = (v338 - (v243 * bitcast<f32>(v358.z)));
															v350 = (v340 - (v243 * bitcast<f32>(v359.x)));
															v351 = (v341 - (v243 * bitcast<f32>(v359.y)));
															v352 = (v342 - (v243 * bitcast<f32>(v359.z)));
															v353 = (v344 - (v243 * bitcast<f32>(v360.x)));
															v354 = (v345 - (v243 * bitcast<f32>(v360.y)));
															v355 = (v346 - (v243 * bitcast<f32>(v360.z)));
														}
														let v361 = (v347 - v135);
														let v362 = (v348 - v136);
														let v363 = (v349 - v137);
														let v364 = (((v254 * v361) + (v255 * v362)) + (v256 * v363));
														let v365 = (((v245 * v361) + (v244 * v362)) + (v246 * v363));
														let v366 = (((v257 * v361) + (v258 * v362)) + (v259 * v363));
														let v367 = (v350 - v135);
														let v368 = (v351 - v136);
														let v369 = (v352 - v137);
														let v370 = (((v254 * v367) + (v255 * v368)) + (v256 * v369));
														let v371 = (((v245 * v367) + (v244 * v368)) + (v246 * v369));
														let v372 = (((v257 * v367) + (v258 * v368)) + (v259 * v369));
														let v373 = (v353 - v135);
														let v374 = (v354 - v136);
														let v375 = (v355 - v137);
														let v376 = (((v254 * v373) + (v255 * v374)) + (v256 * v375));
														let v377 = (((v245 * v373) + (v244 * v374)) + (v246 * v375));
														let v378 = (((v257 * v373) + (v258 * v374)) + (v259 * v375));
														var v379 = true;
														if (!(v364 > v370)) {
															v379 = ((v364 == v370) & (v366 > v372));
														}
														let v380 = (v379 != ((select(v366, v372, v379) * select(v370, v364, v379)) > (select(v364, v370, v379) * select(v372, v366, v379))));
														var v381 = true;
														if (!(v370 > v376)) {
															v381 = ((v370 == v376) & (v372 > v378));
														}
														var v382 = v332;
														if (!(v380 != (v381 != ((select(v372, v378, v381) * select(v376, v370, v381)) > (select(v370, v376, v381) * select(v378, v372, v381)))))) {
															var v383 = true;
															if (!(v376 > v364)) {
																v383 = ((v376 == v364) & (v378 > v366));
															}
															var v384 = v332;
															if (!(v380 != (v383 != ((select(v378, v366, v383) * select(v364, v376, v383)) > (select(v376, v364, v383) * select(v366, v378, v383)))))) {
																let v385 = (v370 - v364);
																let v386 = (v371 - v365);
																let v387 = (v372 - v366);
																let v388 = (v376 - v364);
																let v389 = (v377 - v365);
																let v390 = (v378 - v366);
																let v391 = select(0u, select(4294967295u, 1u, v380), ((!(((v366 * ((v385 * v389) - (v386 * v388))) + ((v364 * ((v386 * v390) - (v387 * v389))) + (v365 * ((v387 * v388) - (v385 * v390))))) > 0f)) != v380));
																v384 = (v391 + v332);
															}
															v382 = v384;
														}
														let v392 = (v331 + 1u);
														if (v392 == v286) {
															v330 = v382;
															break;
														}
														else {
															v328 = v392;
															v329 = v382;
															continue;
														}
													}
													v325 = v330;
												}
												var v393 = u32();
												var v394 = u32();
												var v395 = f32();
												var v396 = true;
												if (v284 != 0u) {
													let v397 = (v284 + 4294967295u);
													let v398 = stack[v397 * 2u];
													let v399 = stack[v397 * 2u + 1u];
													v393 = v397;
													v394 = v398;
													v395 = bitcast<f32>(v399);
													v396 = false;
												}
												if v396 {
													v276 = v325;
													break;
												}
												else {
													v272 = v325;
													v273 = v395;
													v274 = v394;
													v275 = v393;
													continue;
												}
											}
											v241 = (i32((v276 * v139.y)) > i32(0u));
										}
										v147 = v241;
										v148 = true;
									}
									v140 = v147;
									v141 = v148;
								}
								v128 = v140;
								v129 = v141;
							}
							var v400 = false;
							if v129 {
								v400 = v128;
							}
							v84 = v400;
						}
						var v401 = 0f;
						if v84 {
							let v402 = fields_[v56 + 33u];
							let v403 = bitcast<f32>(v402.x);
							let v404 = fields_[v56 + 32u];
							var v405 = f32();
							var v406 = false;
							var v407 = true;
							if (i32(v404.y) >= i32(3u)) {
								var v408 = f32();
								var v409 = true;
								if (v404.y == 3u) {
									let v410 = (v403 * v403);
									v408 = (v410 / max((((v71 * v71) + (v76 * v76)) + (v81 * v81)), v410));
									v409 = false;
								}
								v405 = v408;
								v406 = v409;
								v407 = false;
							}
							var v411 = v405;
							var v412 = v406;
							if v407 {
								v411 = 1f;
								v412 = (v404.y != 0u);
							}
							var v413 = v411;
							if v412 {
								var v414 = f32();
								var v415 = true;
								if v83 {
									let v416 = fields_[v56 + 8u];
									var v417 = f32();
									var v418 = true;
									if (v416.x != 5u) {
										let v419 = fields_[v56 + 8u];
										let v420 = bitcast<f32>(v419.y);
										let v421 = fields_[v56 + 9u];
										let v422 = bitcast<f32>(v421.x);
										let v423 = bitcast<f32>(v421.y);
										var v424 = f32();
										var v425 = false;
										var v426 = true;
										if (i32(v416.x) >= i32(2u)) {
											var v427 = f32();
											var v428 = false;
											var v429 = true;
											if (i32(v416.x) >= i32(3u)) {
												var v430 = f32();
												var v431 = true;
												if (v416.x == 3u) {
													let v432 = (v76 - min(max(v76, (v420 - v422)), (v422 - v420)));
													v430 = (sqrt(((v81 * v81) + ((v71 * v71) + (v432 * v432)))) - v420);
													v431 = false;
												}
												v427 = v430;
												v428 = v431;
												v429 = false;
											}
											var v433 = v427;
											if v429 {
												let v434 = (abs(sqrt(((v71 * v71) + (v81 * v81)))) - v420);
												let v435 = (abs(v76) - v422);
												let v436 = max(v434, 0f);
												let v437 = max(v435, 0f);
												let v438 = sqrt(((v436 * v436) + (v437 * v437)));
												var v439 = v438;
												if (!(v438 > 1e-12f)) {
													v439 = select(v435, select((-1e+30f), v434, (v434 >= (-1e+30f))), ((!(v435 >= v434)) | (!(v435 >= (-1e+30f)))));
												}
												v433 = v439;
											}
											v424 = v433;
											v425 = v428;
											v426 = false;
										}
										var v440 = v424;
										var v441 = false;
										var v442 = v425;
										if v426 {
											var v443 = f32();
											var v444 = true;
											if (i32(v416.x) >= i32(1u)) {
												let v445 = (abs(v71) - v420);
												let v446 = (abs(v76) - v422);
												let v447 = (abs(v81) - v423);
												let v448 = max(v445, 0f);
												let v449 = max(v446, 0f);
												let v450 = max(v447, 0f);
												let v451 = sqrt((((v448 * v448) + (v449 * v449)) + (v450 * v450)));
												var v452 = v451;
												if (!(v451 > 1e-12f)) {
													v452 = select(v446, select(v447, v445, (v445 >= v447)), select((!(v446 >= v447)), true, (!(v446 >= v445))));
												}
												v443 = v452;
												v444 = false;
											}
											var v453 = false;
											var v454 = v425;
											if v444 {
												v453 = true;
												v454 = (v416.x != 0u);
											}
											v440 = v443;
											v441 = v453;
											v442 = v454;
										}
										var v455 = v440;
										var v456 = v441;
										if v442 {
											v455 = (((v71 * v420) + (v76 * v422)) + (v81 * v423));
											v456 = false;
										}
										var v457 = v455;
										if v456 {
											v457 = (sqrt((((v71 * v71) + (v76 * v76)) + (v81 * v81))) - v420);
										}
										v417 = v457;
										v418 = false;
									}
									var v458 = v417;
									if v418 {
										let v459 = fields_[v56 + 10u];
										let v460 = bitcast<f32>(v459.x);
										let v461 = bitcast<f32>(v459.y);
										let v462 = fields_[v56 + 11u];
										let v463 = bitcast<f32>(v462.x);
										let v464 = bitcast<f32>(v462.y);
										let v465 = fields_[v56 + 12u];
										let v466 = bitcast<f32>(v465.x);
										let v467 = bitcast<f32>(v465.y);
										let v468 = fields_[v56 + 13u];
										let v469 = bitcast<f32>(v468.x);
										let v470 = bitcast<f32>(v468.y);
										let v471 = fields_[v56 + 14u];
										let v472 = bitcast<f32>(v471.x);
										let v473 = fields_[v56 + 19u];
										let v474 = bitcast<f32>(v473.x);
										let v475 = bitcast<f32>(v473.y);
										let v476 = fields_[v56 + 20u];
										let v477 = bitcast<f32>(v476.x);
										let v478 = fields_[v56 + 18u];
										let v479 = fields_[v56 + 17u];
										let v480 = fields_[v56 + 16u];
										let v481 = fields_[v56 + 15u];
										let v482 = fields_[v56 + 5u];
										let v483 = select(0f, (bitcast<f32>(v482.y) + 0f), (bitcast<f32>(v482.x) > 0f));
										let v484 = ((v81 * bitcast<f32>(v479.y)) + ((v76 * bitcast<f32>(v480.x)) + (v71 * bitcast<f32>(v471.y))));
										let v485 = ((v81 * bitcast<f32>(v478.x)) + ((v76 * bitcast<f32>(v480.y)) + (v71 * bitcast<f32>(v481.x))));
										let v486 = ((v81 * bitcast<f32>(v478.y)) + ((v76 * bitcast<f32>(v479.x)) + (v71 * bitcast<f32>(v481.y))));
										let v487 = fields_[v56 + 6u];
										let v488 = fields_[v56];
										let v489 = v488.x + (v487.x * u32(min(max((bitcast<f32>(v487.y) * v483), 0f), 7f))) * 2u;
										let v490 = pool_[v489];
										let v491 = pool_[v489 + 1u];
										let v492 = (v474 * max(max((bitcast<f32>(v490.x) - v484), ((v484 - bitcast<f32>(v491.x)) + 0f)), 0f));
										let v493 = (v475 * max(max((bitcast<f32>(v490.y) - v485), ((v485 - bitcast<f32>(v491.y)) + 0f)), 0f));
										let v494 = (v477 * max(max((bitcast<f32>(v490.z) - v486), ((v486 - bitcast<f32>(v491.z)) + 0f)), 0f));
										let v495 = (!(v483 == 0f));
										var v496 = false;
										var v497 = (v403 * v403);
										var v498 = false;
										var v499 = (((v492 * v492) + (v493 * v493)) + (v494 * v494));
										var v500 = (v491.w | (v490.w << 3u));
										var v501 = 3e+38f;
										var v502 = 0u;
										var v503 = bool();
										var v504 = f32();
										var v505 = bool();
										var v506 = f32();
										loop {
											let v507 = v496;
											let v508 = v497;
											let v509 = v498;
											let v510 = v499;
											let v511 = v500;
											let v512 = v501;
											let v513 = v502;
											let v514 = (v510 < v508);
											let v515 = (v511 & 7u);
											var v516 = v510;
											var v517 = v511;
											var v518 = v512;
											var v519 = v513;
											var v520 = v514;
											var v521 = v515;
											if (v514 & (v515 == 0u)) {
												var v522 = v513;
												var v523 = v512;
												var v524 = v511;
												var v525 = f32();
												var v526 = u32();
												var v527 = bool();
												var v528 = u32();
												var v529 = u32();
												var v530 = f32();
												loop {
													let v531 = v522;
													let v532 = v523;
													let v533 = v524;
													let v534 = v489 + (v533 >> 3u) * 2u;
													let v535 = pool_[v534];
													let v536 = pool_[v534 + 1u];
													let v537 = (v536.w | (v535.w << 3u));
													let v538 = (v474 * max(max((bitcast<f32>(v535.x) - v484), ((v484 - bitcast<f32>(v536.x)) + 0f)), 0f));
													let v539 = (v475 * max(max((bitcast<f32>(v535.y) - v485), ((v485 - bitcast<f32>(v536.y)) + 0f)), 0f));
													let v540 = (v477 * max(max((bitcast<f32>(v535.z) - v486), ((v486 - bitcast<f32>(v536.z)) + 0f)), 0f));
													let v541 = (((v538 * v538) + (v539 * v539)) + (v540 * v540));
													let v542 = pool_[v534 + 2u];
													let v543 = pool_[v534 + 3u];
													let v544 = (v543.w | (v542.w << 3u));
													let v545 = (v474 * max(max((bitcast<f32>(v542.x) - v484), ((v484 - bitcast<f32>(v543.x)) + 0f)), 0f));
													let v546 = (v475 * max(max((bitcast<f32>(v542.y) - v485), ((v485 - bitcast<f32>(v543.y)) + 0f)), 0f));
													let v547 = (v477 * max(max((bitcast<f32>(v542.z) - v486), ((v486 - bitcast<f32>(v543.z)) + 0f)), 0f));
													let v548 = (((v545 * v545) + (v546 * v546)) + (v547 * v547));
													let v549 = (v541 <= v548);
													let v550 = select(v541, v548, v549);
													let v551 = select(v544, v537, v549);
													let v552 = select(v548, v541, v549);
													var v553 = f32();
													var v554 = true;
													if (!(v550 < v508)) {
														v553 = min(v550, v532);
														v554 = false;
													}
													var v555 = v553;
													var v556 = v531;
													if v554 {
														stack[v531 * 2u] = select(v537, v544, v549);
														stack[v531 * 2u + 1u] = bitcast<u32>(v550);
														v555 = v532;
														v556 = (v531 + 1u);
													}
													let v557 = (v552 < v508);
													let v558 = (v551 & 7u);
													if (!(v557 & (v558 == 0u))) {
														v525 = v555;
														v526 = v556;
														v527 = v557;
														v528 = v558;
														v529 = v551;
														v530 = v552;
														break;
													}
													else {
														v522 = v556;
														v523 = v555;
														v524 = v551;
														continue;
													}
												}
												v516 = v530;
												v517 = v529;
												v518 = v525;
												v519 = v526;
												v520 = v527;
												v521 = v528;
											}
											var v559 = f32();
											var v560 = true;
											if (!v520) {
												v559 = min(v516, v518);
												v560 = false;
											}
											var v561 = v507;
											var v562 = v508;
											var v563 = v509;
											var v564 = v559;
											if v560 {
												var v565 = v509;
												var v566 = v508;
												var v567 = v507;
												if (v521 != 0u) {
													let v568 = (v517 >> 3u);
													let v569 = fields_[v56 + 1u];
													var v570 = 0u;
													var v571 = v508;
													var v572 = v507;
													var v573 = bool();
													var v574 = f32();
													loop {
														let v575 = v570;
														let v576 = v571;
														let v577 = v572;
														let v578 = ((v575 + v568) * 3u);
														let v579 = v569.x + v578;
														let v580 = pool_[v579];
														let v581 = bitcast<f32>(v580.x);
														let v582 = bitcast<f32>(v580.y);
														let v583 = bitcast<f32>(v580.z);
														let v584 = pool_[v579 + 1u];
														let v585 = bitcast<f32>(v584.x);
														let v586 = bitcast<f32>(v584.y);
														let v587 = bitcast<f32>(v584.z);
														let v588 = pool_[v579 + 2u];
														let v589 = bitcast<f32>(v588.x);
														let v590 = bitcast<f32>(v588.y);
														let v591 = bitcast<f32>(v588.z);
														var v592 = v581;
														var v593 = v582;
														var v594 = v583;
														var v595 = v585;
														var v596 = v586;
														var v597 = v587;
														var v598 = v589;
														var v599 = v590;
														var v600 = v591;
														if v495 {
															let v601 = fields_[v56 + 4u];
															let v602 = v601.x + v578;
															let v603 = pool_[v602];
															let v604 = pool_[v602 + 1u];
															let v605 = pool_[v602 + 2u];
															v592 = (v581 - (v483 * bitcast<f32>(v603.x)));
															v593 = (v582 - (v483 * bitcast<f32>(v603.y)));
															v594 = (v583 - (v483 * bitcast<f32>(v603.z)));
															v595 = (v585 - (v483 * bitcast<f32>(v604.x)));
															v596 = (v586 - (v483 * bitcast<f32>(v604.y)));
															v597 = (v587 - (v483 * bitcast<f32>(v604.z)));
															v598 = (v589 - (v483 * bitcast<f32>(v605.x)));
															v599 = (v590 - (v483 * bitcast<f32>(v605.y)));
															v600 = (v591 - (v483 * bitcast<f32>(v605.z)));
														}
														let v606 = (v592 - v484);
														let v607 = (v593 - v485);
														let v608 = (v594 - v486);
														let v609 = (v595 - v484);
														let v610 = (v596 - v485);
														let v611 = (v597 - v486);
														let v612 = (v598 - v484);
														let v613 = (v599 - v485);
														let v614 = (v600 - v486);
														let v615 = (v474 * max(max(min(min(v606, v609), v612), (0f - max(max(v606, v609), v612))), 0f));
														let v616 = (v475 * max(max(min(min(v607, v610), v613), (0f - max(max(v607, v610), v613))), 0f));
														let v617 = (v477 * max(max(min(min(v608, v611), v614), (0f - max(max(v608, v611), v614))), 0f));
														var v618 = v577;
														var v619 = v576;
														if (!((((v615 * v615) + (v616 * v616)) + (v617 * v617)) >= v576)) {
															let v620 = (((v460 * v606) + (v464 * v607)) + (v469 * v608));
															let v621 = (((v461 * v606) + (v466 * v607)) + (v470 * v608));
															let v622 = (((v463 * v606) + (v467 * v607)) + (v472 * v608));
															let v623 = (((v460 * v609) + (v464 * v610)) + (v469 * v611));
															let v624 = (((v461 * v609) + (v466 * v610)) + (v470 * v611));
															let v625 = (((v463 * v609) + (v467 * v610)) + (v472 * v611));
															let v626 = (((v460 * v612) + (v464 * v613)) + (v469 * v614));
															let v627 = (((v461 * v612) + (v466 * v613)) + (v470 * v614));
															let v628 = (((v463 * v612) + (v467 * v613)) + (v472 * v614));
															let v629 = (v623 - v620);
															let v630 = (v624 - v621);
															let v631 = (v625 - v622);
															let v632 = (v626 - v623);
															let v633 = (v627 - v624);
															let v634 = (v628 - v625);
															let v635 = (v620 - v626);
															let v636 = (v621 - v627);
															let v637 = (v622 - v628);
															let v638 = ((v630 * v634) - (v631 * v633));
															let v639 = ((v631 * v632) - (v629 * v634));
															let v640 = ((v629 * v633) - (v630 * v632));
															let v641 = inverseSqrt((((v640 * v640) + ((v638 * v638) + (v639 * v639))) + 1e-30f));
															let v642 = (v638 * v641);
															let v643 = (v639 * v641);
															let v644 = (v640 * v641);
															let v645 = ((v622 * v644) + ((v620 * v642) + (v621 * v643)));
															let v646 = (-v645);
															var v647 = v576;
															var v648 = v577;
															if (!((v645 * v645) >= v576)) {
																let v649 = ((((((v620 * v630) - (v621 * v629)) * v644) + ((((v621 * v631) - (v622 * v630)) * v642) + (((v622 * v629) - (v620 * v631)) * v643))) > 0f) & (((((v623 * v633) - (v624 * v632)) * v644) + ((((v624 * v634) - (v625 * v633)) * v642) + (((v625 * v632) - (v623 * v634)) * v643))) > 0f));
																var v650 = f32();
																var v651 = f32();
																var v652 = f32();
																var v653 = false;
																var v654 = true;
																if (!((((((v626 * v636) - (v627 * v635)) * v644) + ((((v627 * v637) - (v628 * v636)) * v642) + (((v628 * v635) - (v626 * v637)) * v643))) > 0f) & v649)) {
																	let v655 = min(max(((-((v622 * v631) + ((v620 * v629) + (v621 * v630)))) / (((v631 * v631) + ((v629 * v629) + (v630 * v630))) + 1e-36f)), 0f), 1f);
																	let v656 = (v620 + (v629 * v655));
																	let v657 = (v621 + (v630 * v655));
																	let v658 = (v622 + (v631 * v655));
																	let v659 = min(max(((-((v625 * v634) + ((v623 * v632) + (v624 * v633)))) / (((v634 * v634) + ((v632 * v632) + (v633 * v633))) + 1e-36f)), 0f), 1f);
																	let v660 = (v623 + (v632 * v659));
																	let v661 = (v624 + (v633 * v659));
																	let v662 = (v625 + (v634 * v659));
																	let v663 = (((v658 * v658) + ((v656 * v656) + (v657 * v657))) < ((v662 * v662) + ((v660 * v660) + (v661 * v661))));
																	let v664 = select(v660, v656, v663);
																	let v665 = select(v661, v657, v663);
																	let v666 = select(v662, v658, v663);
																	let v667 = min(max(((-((v628 * v637) + ((v626 * v635) + (v627 * v636)))) / (((v637 * v637) + ((v635 * v635) + (v636 * v636))) + 1e-36f)), 0f), 1f);
																	let v668 = (v626 + (v635 * v667));
																	let v669 = (v627 + (v636 * v667));
																	let v670 = (v628 + (v637 * v667));
																	let v671 = (((v666 * v666) + ((v664 * v664) + (v665 * v665))) < ((v670 * v670) + ((v668 * v668) + (v669 * v669))));
																	let v672 = select(v668, v664, v671);
																	let v673 = select(v669, v665, v671);
																	let v674 = select(v670, v666, v671);
																	v650 = (-v674);
																	v651 = (-v673);
																	v652 = (-v672);
																	v653 = (((v674 * v674) + ((v672 * v672) + (v673 * v673))) < v576);
																	v654 = false;
																}
																var v675 = v650;
																var v676 = v651;
																var v677 = v652;
																var v678 = v653;
																if v654 {
																	v675 = (v644 * v646);
																	v676 = (v643 * v646);
																	v677 = (v642 * v646);
																	v678 = true;
																}
																var v679 = v576;
																var v680 = v577;
																if v678 {
																	v679 = (((v677 * v677) + (v676 * v676)) + (v675 * v675));
																	v680 = true;
																}
																v647 = v679;
																v648 = v680;
															}
															v618 = v648;
															v619 = v647;
														}
														let v681 = (v575 + 1u);
														if (v681 == v521) {
															v573 = v618;
															v574 = v619;
															break;
														}
														else {
															v570 = v681;
															v571 = v619;
															v572 = v618;
															continue;
														}
													}
													v565 = true;
													v566 = v574;
													v567 = v573;
												}
												v561 = v567;
												v562 = v566;
												v563 = v565;
												v564 = v518;
											}
											var v682 = u32();
											var v683 = u32();
											var v684 = f32();
											var v685 = true;
											if (v519 != 0u) {
												let v686 = (v519 + 4294967295u);
												let v687 = stack[v686 * 2u];
												let v688 = stack[v686 * 2u + 1u];
												v682 = v686;
												v683 = v687;
												v684 = bitcast<f32>(v688);
												v685 = false;
											}
											if v685 {
												v503 = v561;
												v504 = v562;
												v505 = v563;
												v506 = v564;
												break;
											}
											else {
												v496 = v561;
												v497 = v562;
												v498 = v563;
												v499 = v684;
												v500 = v683;
												v501 = v564;
												v502 = v682;
												continue;
											}
										}
										v458 = select(select(max(sqrt(v506), v403), v403, v505), sqrt(v504), v503);
									}
									v414 = abs(v458);
									v415 = false;
								}
								var v689 = v414;
								if v415 {
									v689 = (v403 - sqrt((((v71 * v71) + (v76 * v76)) + (v81 * v81))));
								}
								let v690 = min(max((v689 / v403), 0f), 1f);
								v413 = select(((v690 * v690) * (3f - (v690 * 2f))), v690, (v404.y == 1u));
							}
							v401 = v413;
						}
						var v691 = v53;
						var v692 = v54;
						var v693 = v55;
						if (!(v401 == 0f)) {
							let v694 = (v71 * v71);
							let v695 = (v81 * v81);
							let v696 = inverseSqrt((((v694 + (v76 * v76)) + v695) + 1e-30f));
							let v697 = (v71 * v696);
							let v698 = (v76 * v696);
							let v699 = (v81 * v696);
							let v700 = inverseSqrt(((v694 + v695) + 1e-30f));
							let v701 = (v71 * v700);
							let v702 = (v700 * 0f);
							let v703 = (v81 * v700);
							let v704 = fields_[v56 + 27u];
							let v705 = fields_[v56 + 28u];
							let v706 = bitcast<f32>(v705.y);
							let v707 = fields_[v56 + 29u];
							let v708 = bitcast<f32>(v707.x);
							let v709 = (v702 * 0f);
							let v710 = bitcast<f32>(v707.y);
							let v711 = (v43 * (((bitcast<f32>(v704.x) - (v697 * v706)) - (v701 * v708)) + ((v703 - v709) * v710)));
							let v712 = (v43 * (((bitcast<f32>(v704.y) - (v698 * v706)) - (v702 * v708)) + (((v701 * 0f) - (v703 * 0f)) * v710)));
							let v713 = (v43 * (((bitcast<f32>(v705.x) - (v699 * v706)) - (v703 * v708)) + ((v709 - v701) * v710)));
							var v714 = 0f;
							if v44 {
								let v715 = fields_[v56 + 32u];
								v714 = bitcast<f32>(v715.x);
							}
							let v716 = (v711 + (v697 * v714));
							let v717 = (v712 + (v698 * v714));
							let v718 = (v713 + (v699 * v714));
							let v719 = (v55 + (v401 * ((v78 * v718) + ((v67 * v716) + (v72 * v717)))));
							let v720 = (v54 + (v401 * ((v79 * v718) + ((v68 * v716) + (v74 * v717)))));
							let v721 = (v53 + (v401 * ((v80 * v718) + ((v70 * v716) + (v75 * v717)))));
							let v722 = fields_[v56 + 30u];
							let v723 = fields_[v56 + 31u];
							let v724 = (bitcast<f32>(v722.x) - v719);
							let v725 = (bitcast<f32>(v722.y) - v720);
							let v726 = (bitcast<f32>(v723.x) - v721);
							let v727 = (v43 * (v401 * (-bitcast<f32>(v723.y))));
							var v728 = f32();
							var v729 = true;
							if (!(abs(v727) < 0.1f)) {
								v728 = (exp(v727) + (-1f));
								v729 = false;
							}
							var v730 = v728;
							if v729 {
								v730 = (v727 + ((v727 * v727) * ((v727 * ((v727 * 0.041666668f) + 0.16666667f)) + 0.5f)));
							}
							v691 = (v721 - (v726 * v730));
							v692 = (v720 - (v725 * v730));
							v693 = (v719 - (v724 * v730));
						}
						v58 = v691;
						v59 = v692;
						v60 = v693;
					}
					let v731 = (v52 + 1u);
					if (v731 == v36) {
						v49 = v58;
						v50 = v59;
						v51 = v60;
						break;
					}
					else {
						v45 = v731;
						v46 = v58;
						v47 = v59;
						v48 = v60;
						continue;
					}
				}
				v37 = v49;
				v38 = v50;
				v39 = v51;
			}
			motion_[v16].x = bitcast<u32>(min(max(v39, (-1e+15f)), 1e+15f));
			motion_[v16].y = bitcast<u32>(min(max(v38, (-1e+15f)), 1e+15f));
			motion_[v16].z = bitcast<u32>(min(max(v37, (-1e+15f)), 1e+15f));
		}
	}
}
