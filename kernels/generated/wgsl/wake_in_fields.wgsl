@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> state_: array<vec4u>;
@group(0) @binding(2) var<storage, read> point_: array<vec4u>;
@group(0) @binding(3) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(4) var<storage, read> external_acceleration_: array<u32>;
@group(0) @binding(5) var<storage, read_write> calm_: array<vec4u>;
@group(0) @binding(6) var<storage, read> fields_: array<vec2u>;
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
			let v9 = signature_[2u].x;
			var v10 = false;
			if (signature_[2u].y != 0u) {
				let v11 = v9 * 4u + v6 * 3u;
				let v12 = external_acceleration_[v11];
				let v13 = bitcast<f32>(v12);
				let v14 = external_acceleration_[v11 + 1u];
				let v15 = bitcast<f32>(v14);
				let v16 = external_acceleration_[v11 + 2u];
				let v17 = bitcast<f32>(v16);
				v10 = ((((v13 * v13) + (v15 * v15)) + (v17 * v17)) > 0f);
			}
			let v18 = signature_[3u].z;
			var v19 = v10;
			if (!(v10 | (v18 == 0u))) {
				let v20 = signature_[3u].x;
				let v21 = signature_[1u].z;
				let v22 = v21 + v6;
				let v23 = motion_[v22];
				let v24 = (1u << ((v23.w >> 24u) & 15u));
				let v25 = signature_[1u].x;
				let v26 = v25 + v6;
				var v27 = 0u;
				var v28 = bool();
				loop {
					let v29 = v27;
					let v30 = v20 * 2u + v29 * 35u;
					let v31 = fields_[v30 + 34u];
					var v32 = false;
					if ((v31.x & v24) != 0u) {
						let v33 = point_[v26];
						let v34 = fields_[v30 + 25u];
						let v35 = fields_[v30 + 26u];
						let v36 = (bitcast<f32>(v33.x) - bitcast<f32>(v34.y));
						let v37 = (bitcast<f32>(v33.y) - bitcast<f32>(v35.x));
						let v38 = (bitcast<f32>(v33.z) - bitcast<f32>(v35.y));
						let v39 = fields_[v30 + 21u];
						let v40 = fields_[v30 + 22u];
						let v41 = (((v36 * bitcast<f32>(v39.x)) + (v37 * bitcast<f32>(v39.y))) + (v38 * bitcast<f32>(v40.x)));
						let v42 = fields_[v30 + 23u];
						let v43 = (((v36 * bitcast<f32>(v40.y)) + (v37 * bitcast<f32>(v42.x))) + (v38 * bitcast<f32>(v42.y)));
						let v44 = fields_[v30 + 24u];
						let v45 = (((v36 * bitcast<f32>(v44.x)) + (v37 * bitcast<f32>(v44.y))) + (v38 * bitcast<f32>(v34.x)));
						let v46 = fields_[v30 + 33u];
						let v47 = (v46.y != 0u);
						var v48 = true;
						if v47 {
							let v49 = fields_[v30 + 8u];
							var v50 = bool();
							var v51 = false;
							var v52 = true;
							if (v49.x != 5u) {
								let v53 = fields_[v30 + 8u];
								let v54 = bitcast<f32>(v53.y);
								let v55 = fields_[v30 + 9u];
								let v56 = bitcast<f32>(v55.x);
								let v57 = bitcast<f32>(v55.y);
								var v58 = f32();
								var v59 = false;
								var v60 = true;
								if (i32(v49.x) >= i32(2u)) {
									var v61 = f32();
									var v62 = false;
									var v63 = true;
									if (i32(v49.x) >= i32(3u)) {
										var v64 = f32();
										var v65 = true;
										if (v49.x == 3u) {
											let v66 = (v43 - min(max(v43, (v54 - v56)), (v56 - v54)));
											v64 = (sqrt(((v45 * v45) + ((v41 * v41) + (v66 * v66)))) - v54);
											v65 = false;
										}
										v61 = v64;
										v62 = v65;
										v63 = false;
									}
									var v67 = v61;
									if v63 {
										let v68 = (abs(sqrt(((v41 * v41) + (v45 * v45)))) - v54);
										let v69 = (abs(v43) - v56);
										let v70 = max(v68, 0f);
										let v71 = max(v69, 0f);
										let v72 = sqrt(((v70 * v70) + (v71 * v71)));
										var v73 = v72;
										if (!(v72 > 1e-12f)) {
											v73 = select(v69, select((-1e+30f), v68, (v68 >= (-1e+30f))), ((!(v69 >= v68)) | (!(v69 >= (-1e+30f)))));
										}
										v67 = v73;
									}
									v58 = v67;
									v59 = v62;
									v60 = false;
								}
								var v74 = v58;
								var v75 = false;
								var v76 = v59;
								if v60 {
									var v77 = f32();
									var v78 = true;
									if (i32(v49.x) >= i32(1u)) {
										let v79 = (abs(v41) - v54);
										let v80 = (abs(v43) - v56);
										let v81 = (abs(v45) - v57);
										let v82 = max(v79, 0f);
										let v83 = max(v80, 0f);
										let v84 = max(v81, 0f);
										let v85 = sqrt((((v82 * v82) + (v83 * v83)) + (v84 * v84)));
										var v86 = v85;
										if (!(v85 > 1e-12f)) {
											v86 = select(v80, select(v81, v79, (v79 >= v81)), select((!(v80 >= v81)), true, (!(v80 >= v79))));
										}
										v77 = v86;
										v78 = false;
									}
									var v87 = false;
									var v88 = v59;
									if v78 {
										v87 = true;
										v88 = (v49.x != 0u);
									}
									v74 = v77;
									v75 = v87;
									v76 = v88;
								}
								var v89 = v74;
								var v90 = v75;
								if v76 {
									v89 = (((v41 * v54) + (v43 * v56)) + (v45 * v57));
									v90 = false;
								}
								var v91 = v89;
								if v90 {
									v91 = (sqrt((((v41 * v41) + (v43 * v43)) + (v45 * v45))) - v54);
								}
								v50 = (v91 <= 0f);
								v51 = true;
								v52 = false;
							}
							var v92 = v50;
							var v93 = v51;
							if v52 {
								let v94 = fields_[v30 + 14u];
								let v95 = fields_[v30 + 15u];
								let v96 = fields_[v30 + 16u];
								let v97 = fields_[v30 + 17u];
								let v98 = fields_[v30 + 18u];
								let v99 = (((v41 * bitcast<f32>(v94.y)) + (v43 * bitcast<f32>(v96.x))) + (v45 * bitcast<f32>(v97.y)));
								let v100 = (((v41 * bitcast<f32>(v95.x)) + (v43 * bitcast<f32>(v96.y))) + (v45 * bitcast<f32>(v98.x)));
								let v101 = (((v41 * bitcast<f32>(v95.y)) + (v43 * bitcast<f32>(v97.x))) + (v45 * bitcast<f32>(v98.y)));
								let v102 = fields_[v30];
								let v103 = fields_[v30 + 20u];
								var v104 = bool();
								var v105 = v51;
								if (v103.y != 0u) {
									let v106 = pool_[v102.x];
									let v107 = pool_[v102.x + 1u];
									let v108 = max(max((bitcast<f32>(v106.z) - v101), (v101 - bitcast<f32>(v107.z))), 0f);
									let v109 = max(max((bitcast<f32>(v106.y) - v100), (v100 - bitcast<f32>(v107.y))), 0f);
									let v110 = max(max((bitcast<f32>(v106.x) - v99), (v99 - bitcast<f32>(v107.x))), 0f);
									var v111 = bool();
									var v112 = v51;
									if (!(((v108 * v108) + ((v109 * v109) + (v110 * v110))) > 0f)) {
										let v113 = fields_[v30 + 3u];
										var v114 = bool();
										var v115 = true;
										if (v113.x != 0u) {
											stack[0u] = 0u;
											var v116 = 1u;
											var v117 = 0f;
											var v118 = f32();
											loop {
												let v119 = v116;
												let v120 = v117;
												let v121 = (v119 + 4294967295u);
												let v122 = stack[v121];
												let v123 = v113.x + v122 * 2u;
												let v124 = pool_[v123];
												let v125 = (bitcast<f32>(v124.x) - v99);
												let v126 = (bitcast<f32>(v124.y) - v100);
												let v127 = (bitcast<f32>(v124.z) - v101);
												let v128 = (((v125 * v125) + (v126 * v126)) + (v127 * v127));
												var v129 = u32();
												var v130 = f32();
												var v131 = true;
												if (!(v128 > bitcast<f32>(v124.w))) {
													let v132 = v102.x + v122 * 2u;
													let v133 = pool_[v132];
													let v134 = pool_[v132 + 1u];
													var v135 = v121;
													if (v134.w == 0u) {
														stack[v121] = v133.w;
														stack[v119] = (v133.w + 1u);
														v135 = (v119 + 1u);
													}
													let v136 = (v134.w + v133.w);
													var v137 = v120;
													if (v133.w < v136) {
														let v138 = fields_[v30 + 5u];
														let v139 = select(0f, (bitcast<f32>(v138.y) + 0f), (bitcast<f32>(v138.x) > 0f));
														let v140 = fields_[v30 + 1u];
														let v141 = (!(v139 == 0f));
														var v142 = v120;
														var v143 = v133.w;
														var v144 = f32();
														loop {
															let v145 = v142;
															let v146 = v143;
															let v147 = (v146 * 3u);
															let v148 = v140.x + v147;
															let v149 = pool_[v148];
															let v150 = bitcast<f32>(v149.x);
															let v151 = bitcast<f32>(v149.y);
															let v152 = bitcast<f32>(v149.z);
															let v153 = pool_[v148 + 1u];
															let v154 = bitcast<f32>(v153.x);
															let v155 = bitcast<f32>(v153.y);
															let v156 = bitcast<f32>(v153.z);
															let v157 = pool_[v148 + 2u];
															let v158 = bitcast<f32>(v157.x);
															let v159 = bitcast<f32>(v157.y);
															let v160 = bitcast<f32>(v157.z);
															var v161 = v150;
															var v162 = v151;
															var v163 = v152;
															var v164 = v154;
															var v165 = v155;
															var v166 = v156;
															var v167 = v158;
															var v168 = v159;
															var v169 = v160;
															if v141 {
																let v170 = fields_[v30 + 4u];
																let v171 = v170.x + v147;
																let v172 = pool_[v171];
																let v173 = pool_[v171 + 1u];
																let v174 = pool_[v171 + 2u];
																v161 = (v150 - (v139 * bitcast<f32>(v172.x)));
																v162 = (v151 - (v139 * bitcast<f32>(v172.y)));
																v163 = (v152 - (v139 * bitcast<f32>(v172.z)));
																v164 = (v154 - (v139 * bitcast<f32>(v173.x)));
																v165 = (v155 - (v139 * bitcast<f32>(v173.y)));
																v166 = (v156 - (v139 * bitcast<f32>(v173.z)));
																v167 = (v158 - (v139 * bitcast<f32>(v174.x)));
																v168 = (v159 - (v139 * bitcast<f32>(v174.y)));
																v169 = (v160 - (v139 * bitcast<f32>(v174.z)));
															}
															let v175 = (v161 - v99);
															let v176 = (v162 - v100);
															let v177 = (v163 - v101);
															let v178 = inverseSqrt(((((v175 * v175) + (v176 * v176)) + (v177 * v177)) + 1e-30f));
															let v179 = (v175 * v178);
															let v180 = (v176 * v178);
															let v181 = (v177 * v178);
															let v182 = (v164 - v99);
															let v183 = (v165 - v100);
															let v184 = (v166 - v101);
															let v185 = inverseSqrt(((((v182 * v182) + (v183 * v183)) + (v184 * v184)) + 1e-30f));
															let v186 = (v182 * v185);
															let v187 = (v183 * v185);
															let v188 = (v184 * v185);
															let v189 = (v167 - v99);
															let v190 = (v168 - v100);
															let v191 = (v169 - v101);
															let v192 = inverseSqrt(((((v189 * v189) + (v190 * v190)) + (v191 * v191)) + 1e-30f));
															let v193 = (v189 * v192);
															let v194 = (v190 * v192);
															let v195 = (v191 * v192);
															let v196 = ((v181 * ((v186 * v194) - (v187 * v193))) + ((v179 * ((v187 * v195) - (v188 * v194))) + (v180 * ((v188 * v193) - (v186 * v195)))));
															let v197 = (((v181 * v195) + ((v179 * v193) + (v180 * v194))) + ((((v181 * v188) + ((v179 * v186) + (v180 * v187))) + 1f) + ((v188 * v195) + ((v186 * v193) + (v187 * v194)))));
															var v198 = 0f;
															if (!((v196 == 0f) & (v197 >= 0f))) {
																v198 = (atan2(v196, v197) * 2f);
															}
															let v199 = (v145 + v198);
															let v200 = (v146 + 1u);
															if (v200 == v136) {
																v144 = v199;
																break;
															}
															else {
																v142 = v199;
																v143 = v200;
																continue;
															}
														}
														v137 = v144;
													}
													v129 = v135;
													v130 = v137;
													v131 = false;
												}
												var v201 = v130;
												var v202 = v129;
												if v131 {
													let v203 = pool_[v123 + 1u];
													let v204 = inverseSqrt((v128 + 1e-30f));
													v201 = (v120 + (((bitcast<f32>(v203.z) * (v127 * v204)) + ((bitcast<f32>(v203.x) * (v125 * v204)) + (bitcast<f32>(v203.y) * (v126 * v204)))) / v128));
													v202 = v121;
												}
												if (v202 == 0u) {
													v118 = v201;
													break;
												}
												else {
													v116 = v202;
													v117 = v201;
													continue;
												}
											}
											v114 = (((v118 * 0.07957747f) * f32(i32(v103.y))) > 0.5f);
											v115 = false;
										}
										var v205 = v114;
										if v115 {
											let v206 = fields_[v30 + 5u];
											let v207 = select(0f, (bitcast<f32>(v206.y) + 0f), (bitcast<f32>(v206.x) > 0f));
											let v208 = inverseSqrt(1.0927265f);
											let v209 = (v208 * 0.1373f);
											let v210 = (v208 * 0.2718f);
											let v211 = (abs(v210) < 0.7f);
											let v212 = select(1f, 0f, v211);
											let v213 = select(0f, 1f, v211);
											let v214 = ((v208 * v213) - (v210 * 0f));
											let v215 = ((v210 * v212) - (v209 * v213));
											let v216 = ((v209 * 0f) - (v208 * v212));
											let v217 = inverseSqrt((((v216 * v216) + ((v214 * v214) + (v215 * v215))) + 1e-30f));
											let v218 = (v217 * v214);
											let v219 = (v217 * v215);
											let v220 = (v217 * v216);
											let v221 = ((v210 * v219) - (v208 * v220));
											let v222 = ((v209 * v220) - (v210 * v218));
											let v223 = ((v208 * v218) - (v209 * v219));
											let v224 = fields_[v30 + 6u];
											let v225 = v102.x + (v224.x * u32(min(max((v207 * bitcast<f32>(v224.y)), 0f), 7f))) * 2u;
											let v226 = pool_[v225];
											let v227 = pool_[v225 + 1u];
											let v228 = (bitcast<f32>(v226.y) - v100);
											let v229 = (bitcast<f32>(v227.y) - v100);
											let v230 = ((bitcast<f32>(v226.x) - v99) * 7.2833214f);
											let v231 = ((bitcast<f32>(v226.z) - v101) * 3.6791756f);
											let v232 = ((bitcast<f32>(v227.x) - v99) * 7.2833214f);
											let v233 = ((bitcast<f32>(v227.z) - v101) * 3.6791756f);
											let v234 = max(max(min(v230, v232), min(v228, v229)), max(min(v231, v233), 0f));
											let v235 = (!(v207 == 0f));
											var v236 = 0u;
											var v237 = select(3e+38f, v234, (v234 <= (min(min(max(v230, v232), max(v228, v229)), max(v231, v233)) * 1.0001f)));
											var v238 = (v227.w | (v226.w << 3u));
											var v239 = 0u;
											var v240 = u32();
											loop {
												let v241 = v236;
												let v242 = v237;
												let v243 = v238;
												let v244 = v239;
												let v245 = (v242 < 3e+38f);
												let v246 = (v243 & 7u);
												var v247 = v243;
												var v248 = v244;
												var v249 = v245;
												var v250 = v246;
												if (v245 & (v246 == 0u)) {
													var v251 = v244;
													var v252 = v243;
													var v253 = u32();
													var v254 = bool();
													var v255 = u32();
													var v256 = u32();
													loop {
														let v257 = v251;
														let v258 = v252;
														let v259 = v225 + (v258 >> 3u) * 2u;
														let v260 = pool_[v259];
														let v261 = pool_[v259 + 1u];
														let v262 = (v261.w | (v260.w << 3u));
														let v263 = (bitcast<f32>(v260.y) - v100);
														let v264 = (bitcast<f32>(v261.y) - v100);
														let v265 = ((bitcast<f32>(v260.x) - v99) * 7.2833214f);
														let v266 = ((bitcast<f32>(v260.z) - v101) * 3.6791756f);
														let v267 = ((bitcast<f32>(v261.x) - v99) * 7.2833214f);
														let v268 = ((bitcast<f32>(v261.z) - v101) * 3.6791756f);
														let v269 = max(max(min(v265, v267), min(v263, v264)), max(min(v266, v268), 0f));
														let v270 = select(3e+38f, v269, (v269 <= (min(min(max(v265, v267), max(v263, v264)), max(v266, v268)) * 1.0001f)));
														let v271 = pool_[v259 + 2u];
														let v272 = pool_[v259 + 3u];
														let v273 = (v272.w | (v271.w << 3u));
														let v274 = (bitcast<f32>(v271.y) - v100);
														let v275 = (bitcast<f32>(v272.y) - v100);
														let v276 = ((bitcast<f32>(v271.x) - v99) * 7.2833214f);
														let v277 = ((bitcast<f32>(v271.z) - v101) * 3.6791756f);
														let v278 = ((bitcast<f32>(v272.x) - v99) * 7.2833214f);
														let v279 = ((bitcast<f32>(v272.z) - v101) * 3.6791756f);
														let v280 = max(max(min(v276, v278), min(v274, v275)), max(min(v277, v279), 0f));
														let v281 = select(3e+38f, v280, (v280 <= (min(min(max(v276, v278), max(v274, v275)), max(v277, v279)) * 1.0001f)));
														let v282 = (v270 <= v281);
														let v283 = select(v270, v281, v282);
														let v284 = select(v273, v262, v282);
														let v285 = select(v281, v270, v282);
														var v286 = v257;
														if (v283 < 3e+38f) {
															stack[v257 * 2u] = select(v262, v273, v282);
															stack[v257 * 2u + 1u] = bitcast<u32>(v283);
															v286 = (v257 + 1u);
														}
														let v287 = (v285 < 3e+38f);
														let v288 = (v284 & 7u);
														if (!(v287 & (v288 == 0u))) {
															v253 = v286;
															v254 = v287;
															v255 = v288;
															v256 = v284;
															break;
														}
														else {
															v251 = v286;
															v252 = v284;
															continue;
														}
													}
													v247 = v256;
													v248 = v253;
													v249 = v254;
													v250 = v255;
												}
												var v289 = v241;
												if (v249 & (v250 != 0u)) {
													let v290 = (v247 >> 3u);
													let v291 = fields_[v30 + 1u];
													var v292 = 0u;
													var v293 = v241;
													var v294 = u32();
													loop {
														let v295 = v292;
														let v296 = v293;
														let v297 = ((v295 + v290) * 3u);
														let v298 = v291.x + v297;
														let v299 = pool_[v298];
														let v300 = bitcast<f32>(v299.x);
														let v301 = bitcast<f32>(v299.y);
														let v302 = bitcast<f32>(v299.z);
														let v303 = pool_[v298 + 1u];
														let v304 = bitcast<f32>(v303.x);
														let v305 = bitcast<f32>(v303.y);
														let v306 = bitcast<f32>(v303.z);
														let v307 = pool_[v298 + 2u];
														let v308 = bitcast<f32>(v307.x);
														let v309 = bitcast<f32>(v307.y);
														let v310 = bitcast<f32>(v307.z);
														var v311 = v300;
														var v312 = v301;
														var v313 = v302;
														var v314 = v304;
														var v315 = v305;
														var v316 = v306;
														var v317 = v308;
														var v318 = v309;
														var v319 = v310;
														if v235 {
															let v320 = fields_[v30 + 4u];
															let v321 = v320.x + v297;
															let v322 = pool_[v321];
															let v323 = pool_[v321 + 1u];
															let v324 = pool_[v321 + 2u];
															v311 = (v300 - (v207 * bitcast<f32>(v322.x)));
															v312 = (v301 - (v207 * bitcast<f32>(v322.y)));
															v313 = (v302 - (v207 * bitcast<f32>(v322.z)));
															v314 = (v304 - (v207 * bitcast<f32>(v323.x)));
															v315 = (v305 - (v207 * bitcast<f32>(v323.y)));
															v316 = (v306 - (v207 * bitcast<f32>(v323.z)));
															v317 = (v308 - (v207 * bitcast<f32>(v324.x)));
															v318 = (v309 - (v207 * bitcast<f32>(v324.y)));
															v319 = (v310 - (v207 * bitcast<f32>(v324.z)));
														}
														let v325 = (v311 - v99);
														let v326 = (v312 - v100);
														let v327 = (v313 - v101);
														let v328 = (((v218 * v325) + (v219 * v326)) + (v220 * v327));
														let v329 = (((v209 * v325) + (v208 * v326)) + (v210 * v327));
														let v330 = (((v221 * v325) + (v222 * v326)) + (v223 * v327));
														let v331 = (v314 - v99);
														let v332 = (v315 - v100);
														let v333 = (v316 - v101);
														let v334 = (((v218 * v331) + (v219 * v332)) + (v220 * v333));
														let v335 = (((v209 * v331) + (v208 * v332)) + (v210 * v333));
														let v336 = (((v221 * v331) + (v222 * v332)) + (v223 * v333));
														let v337 = (v317 - v99);
														let v338 = (v318 - v100);
														let v339 = (v319 - v101);
														let v340 = (((v218 * v337) + (v219 * v338)) + (v220 * v339));
														let v341 = (((v209 * v337) + (v208 * v338)) + (v210 * v339));
														let v342 = (((v221 * v337) + (v222 * v338)) + (v223 * v339));
														var v343 = true;
														if (!(v328 > v334)) {
															v343 = ((v328 == v334) & (v330 > v336));
														}
														let v344 = (v343 != ((select(v330, v336, v343) * select(v334, v328, v343)) > (select(v328, v334, v343) * select(v336, v330, v343))));
														var v345 = true;
														if (!(v334 > v340)) {
															v345 = ((v334 == v340) & (v336 > v342));
														}
														var v346 = v296;
														if (!(v344 != (v345 != ((select(v336, v342, v345) * select(v340, v334, v345)) > (select(v334, v340, v345) * select(v342, v336, v345)))))) {
															var v347 = true;
															if (!(v340 > v328)) {
																v347 = ((v340 == v328) & (v342 > v330));
															}
															var v348 = v296;
															if (!(v344 != (v347 != ((select(v342, v330, v347) * select(v328, v340, v347)) > (select(v340, v328, v347) * select(v330, v342, v347)))))) {
																let v349 = (v334 - v328);
																let v350 = (v335 - v329);
																let v351 = (v336 - v330);
																let v352 = (v340 - v328);
																let v353 = (v341 - v329);
																let v354 = (v342 - v330);
																let v355 = select(0u, select(4294967295u, 1u, v344), ((!(((v330 * ((v349 * v353) - (v350 * v352))) + ((v328 * ((v350 * v354) - (v351 * v353))) + (v329 * ((v351 * v352) - (v349 * v354))))) > 0f)) != v344));
																v348 = (v355 + v296);
															}
															v346 = v348;
														}
														let v356 = (v295 + 1u);
														if (v356 == v250) {
															v294 = v346;
															break;
														}
														else {
															v292 = v356;
															v293 = v346;
															continue;
														}
													}
													v289 = v294;
												}
												var v357 = u32();
												var v358 = u32();
												var v359 = f32();
												var v360 = true;
												if (v248 != 0u) {
													let v361 = (v248 + 4294967295u);
													let v362 = stack[v361 * 2u];
													let v363 = stack[v361 * 2u + 1u];
													v357 = v361;
													v358 = v362;
													v359 = bitcast<f32>(v363);
													v360 = false;
												}
												if v360 {
													v240 = v289;
													break;
												}
												else {
													v236 = v289;
													v237 = v359;
													v238 = v358;
													v239 = v357;
													continue;
												}
											}
											v205 = (i32((v240 * v103.y)) > i32(0u));
										}
										v111 = v205;
										v112 = true;
									}
									v104 = v111;
									v105 = v112;
								}
								v92 = v104;
								v93 = v105;
							}
							var v364 = false;
							if v93 {
								v364 = v92;
							}
							v48 = v364;
						}
						var v365 = 0f;
						if v48 {
							let v366 = fields_[v30 + 33u];
							let v367 = bitcast<f32>(v366.x);
							let v368 = fields_[v30 + 32u];
							var v369 = f32();
							var v370 = false;
							var v371 = true;
							if (i32(v368.y) >= i32(3u)) {
								var v372 = f32();
								var v373 = true;
								if (v368.y == 3u) {
									let v374 = (v367 * v367);
									v372 = (v374 / max((((v41 * v41) + (v43 * v43)) + (v45 * v45)), v374));
									v373 = false;
								}
								v369 = v372;
								v370 = v373;
								v371 = false;
							}
							var v375 = v369;
							var v376 = v370;
							if v371 {
								v375 = 1f;
								v376 = (v368.y != 0u);
							}
							var v377 = v375;
							if v376 {
								var v378 = f32();
								var v379 = true;
								if v47 {
									let v380 = fields_[v30 + 8u];
									var v381 = f32();
									var v382 = true;
									if (v380.x != 5u) {
										let v383 = fields_[v30 + 8u];
										let v384 = bitcast<f32>(v383.y);
										let v385 = fields_[v30 + 9u];
										let v386 = bitcast<f32>(v385.x);
										let v387 = bitcast<f32>(v385.y);
										var v388 = f32();
										var v389 = false;
										var v390 = true;
										if (i32(v380.x) >= i32(2u)) {
											var v391 = f32();
											var v392 = false;
											var v393 = true;
											if (i32(v380.x) >= i32(3u)) {
												var v394 = f32();
												var v395 = true;
												if (v380.x == 3u) {
													let v396 = (v43 - min(max(v43, (v384 - v386)), (v386 - v384)));
													v394 = (sqrt(((v45 * v45) + ((v41 * v41) + (v396 * v396)))) - v384);
													v395 = false;
												}
												v391 = v394;
												v392 = v395;
												v393 = false;
											}
											var v397 = v391;
											if v393 {
												let v398 = (abs(sqrt(((v41 * v41) + (v45 * v45)))) - v384);
												let v399 = (abs(v43) - v386);
												let v400 = max(v398, 0f);
												let v401 = max(v399, 0f);
												let v402 = sqrt(((v400 * v400) + (v401 * v401)));
												var v403 = v402;
												if (!(v402 > 1e-12f)) {
													v403 = select(v399, select((-1e+30f), v398, (v398 >= (-1e+30f))), ((!(v399 >= v398)) | (!(v399 >= (-1e+30f)))));
												}
												v397 = v403;
											}
											v388 = v397;
											v389 = v392;
											v390 = false;
										}
										var v404 = v388;
										var v405 = false;
										var v406 = v389;
										if v390 {
											var v407 = f32();
											var v408 = true;
											if (i32(v380.x) >= i32(1u)) {
												let v409 = (abs(v41) - v384);
												let v410 = (abs(v43) - v386);
												let v411 = (abs(v45) - v387);
												let v412 = max(v409, 0f);
												let v413 = max(v410, 0f);
												let v414 = max(v411, 0f);
												let v415 = sqrt((((v412 * v412) + (v413 * v413)) + (v414 * v414)));
												var v416 = v415;
												if (!(v415 > 1e-12f)) {
													v416 = select(v410, select(v411, v409, (v409 >= v411)), select((!(v410 >= v411)), true, (!(v410 >= v409))));
												}
												v407 = v416;
												v408 = false;
											}
											var v417 = false;
											var v418 = v389;
											if v408 {
												v417 = true;
												v418 = (v380.x != 0u);
											}
											v404 = v407;
											v405 = v417;
											v406 = v418;
										}
										var v419 = v404;
										var v420 = v405;
										if v406 {
											v419 = (((v41 * v384) + (v43 * v386)) + (v45 * v387));
											v420 = false;
										}
										var v421 = v419;
										if v420 {
											v421 = (sqrt((((v41 * v41) + (v43 * v43)) + (v45 * v45))) - v384);
										}
										v381 = v421;
										v382 = false;
									}
									var v422 = v381;
									if v382 {
										let v423 = fields_[v30 + 10u];
										let v424 = bitcast<f32>(v423.x);
										let v425 = bitcast<f32>(v423.y);
										let v426 = fields_[v30 + 11u];
										let v427 = bitcast<f32>(v426.x);
										let v428 = bitcast<f32>(v426.y);
										let v429 = fields_[v30 + 12u];
										let v430 = bitcast<f32>(v429.x);
										let v431 = bitcast<f32>(v429.y);
										let v432 = fields_[v30 + 13u];
										let v433 = bitcast<f32>(v432.x);
										let v434 = bitcast<f32>(v432.y);
										let v435 = fields_[v30 + 14u];
										let v436 = bitcast<f32>(v435.x);
										let v437 = fields_[v30 + 19u];
										let v438 = bitcast<f32>(v437.x);
										let v439 = bitcast<f32>(v437.y);
										let v440 = fields_[v30 + 20u];
										let v441 = bitcast<f32>(v440.x);
										let v442 = fields_[v30 + 18u];
										let v443 = fields_[v30 + 17u];
										let v444 = fields_[v30 + 16u];
										let v445 = fields_[v30 + 15u];
										let v446 = fields_[v30 + 5u];
										let v447 = select(0f, (bitcast<f32>(v446.y) + 0f), (bitcast<f32>(v446.x) > 0f));
										let v448 = ((v45 * bitcast<f32>(v443.y)) + ((v43 * bitcast<f32>(v444.x)) + (v41 * bitcast<f32>(v435.y))));
										let v449 = ((v45 * bitcast<f32>(v442.x)) + ((v43 * bitcast<f32>(v444.y)) + (v41 * bitcast<f32>(v445.x))));
										let v450 = ((v45 * bitcast<f32>(v442.y)) + ((v43 * bitcast<f32>(v443.x)) + (v41 * bitcast<f32>(v445.y))));
										let v451 = fields_[v30 + 6u];
										let v452 = fields_[v30];
										let v453 = v452.x + (v451.x * u32(min(max((bitcast<f32>(v451.y) * v447), 0f), 7f))) * 2u;
										let v454 = pool_[v453];
										let v455 = pool_[v453 + 1u];
										let v456 = (v438 * max(max((bitcast<f32>(v454.x) - v448), ((v448 - bitcast<f32>(v455.x)) + 0f)), 0f));
										let v457 = (v439 * max(max((bitcast<f32>(v454.y) - v449), ((v449 - bitcast<f32>(v455.y)) + 0f)), 0f));
										let v458 = (v441 * max(max((bitcast<f32>(v454.z) - v450), ((v450 - bitcast<f32>(v455.z)) + 0f)), 0f));
										let v459 = (!(v447 == 0f));
										var v460 = false;
										var v461 = (v367 * v367);
										var v462 = false;
										var v463 = (((v456 * v456) + (v457 * v457)) + (v458 * v458));
										var v464 = (v455.w | (v454.w << 3u));
										var v465 = 3e+38f;
										var v466 = 0u;
										var v467 = bool();
										var v468 = f32();
										var v469 = bool();
										var v470 = f32();
										loop {
											let v471 = v460;
											let v472 = v461;
											let v473 = v462;
											let v474 = v463;
											let v475 = v464;
											let v476 = v465;
											let v477 = v466;
											let v478 = (v474 < v472);
											let v479 = (v475 & 7u);
											var v480 = v474;
											var v481 = v475;
											var v482 = v476;
											var v483 = v477;
											var v484 = v478;
											var v485 = v479;
											if (v478 & (v479 == 0u)) {
												var v486 = v477;
												var v487 = v476;
												var v488 = v475;
												var v489 = f32();
												var v490 = u32();
												var v491 = bool();
												var v492 = u32();
												var v493 = u32();
												var v494 = f32();
												loop {
													let v495 = v486;
													let v496 = v487;
													let v497 = v488;
													let v498 = v453 + (v497 >> 3u) * 2u;
													let v499 = pool_[v498];
													let v500 = pool_[v498 + 1u];
													let v501 = (v500.w | (v499.w << 3u));
													let v502 = (v438 * max(max((bitcast<f32>(v499.x) - v448), ((v448 - bitcast<f32>(v500.x)) + 0f)), 0f));
													let v503 = (v439 * max(max((bitcast<f32>(v499.y) - v449), ((v449 - bitcast<f32>(v500.y)) + 0f)), 0f));
													let v504 = (v441 * max(max((bitcast<f32>(v499.z) - v450), ((v450 - bitcast<f32>(v500.z)) + 0f)), 0f));
													let v505 = (((v502 * v502) + (v503 * v503)) + (v504 * v504));
													let v506 = pool_[v498 + 2u];
													let v507 = pool_[v498 + 3u];
													let v508 = (v507.w | (v506.w << 3u));
													let v509 = (v438 * max(max((bitcast<f32>(v506.x) - v448), ((v448 - bitcast<f32>(v507.x)) + 0f)), 0f));
													let v510 = (v439 * max(max((bitcast<f32>(v506.y) - v449), ((v449 - bitcast<f32>(v507.y)) + 0f)), 0f));
													let v511 = (v441 * max(max((bitcast<f32>(v506.z) - v450), ((v450 - bitcast<f32>(v507.z)) + 0f)), 0f));
													let v512 = (((v509 * v509) + (v510 * v510)) + (v511 * v511));
													let v513 = (v505 <= v512);
													let v514 = select(v505, v512, v513);
													let v515 = select(v508, v501, v513);
													let v516 = select(v512, v505, v513);
													var v517 = f32();
													var v518 = true;
													if (!(v514 < v472)) {
														v517 = min(v514, v496);
														v518 = false;
													}
													var v519 = v517;
													var v520 = v495;
													if v518 {
														stack[v495 * 2u] = select(v501, v508, v513);
														stack[v495 * 2u + 1u] = bitcast<u32>(v514);
														v519 = v496;
														v520 = (v495 + 1u);
													}
													let v521 = (v516 < v472);
													let v522 = (v515 & 7u);
													if (!(v521 & (v522 == 0u))) {
														v489 = v519;
														v490 = v520;
														v491 = v521;
														v492 = v522;
														v493 = v515;
														v494 = v516;
														break;
													}
													else {
														v486 = v520;
														v487 = v519;
														v488 = v515;
														continue;
													}
												}
												v480 = v494;
												v481 = v493;
												v482 = v489;
												v483 = v490;
												v484 = v491;
												v485 = v492;
											}
											var v523 = f32();
											var v524 = true;
											if (!v484) {
												v523 = min(v480, v482);
												v524 = false;
											}
											var v525 = v471;
											var v526 = v472;
											var v527 = v473;
											var v528 = v523;
											if v524 {
												var v529 = v473;
												var v530 = v472;
												var v531 = v471;
												if (v485 != 0u) {
													let v532 = (v481 >> 3u);
													let v533 = fields_[v30 + 1u];
													var v534 = 0u;
													var v535 = v472;
													var v536 = v471;
													var v537 = bool();
													var v538 = f32();
													loop {
														let v539 = v534;
														let v540 = v535;
														let v541 = v536;
														let v542 = ((v539 + v532) * 3u);
														let v543 = v533.x + v542;
														let v544 = pool_[v543];
														let v545 = bitcast<f32>(v544.x);
														let v546 = bitcast<f32>(v544.y);
														let v547 = bitcast<f32>(v544.z);
														let v548 = pool_[v543 + 1u];
														let v549 = bitcast<f32>(v548.x);
														let v550 = bitcast<f32>(v548.y);
														let v551 = bitcast<f32>(v548.z);
														let v552 = pool_[v543 + 2u];
														let v553 = bitcast<f32>(v552.x);
														let v554 = bitcast<f32>(v552.y);
														let v555 = bitcast<f32>(v552.z);
														var v556 = v545;
														var v557 = v546;
														var v558 = v547;
														var v559 = v549;
														var v560 = v550;
														var v561 = v551;
														var v562 = v553;
														var v563 = v554;
														var v564 = v555;
														if v459 {
															let v565 = fields_[v30 + 4u];
															let v566 = v565.x + v542;
															let v567 = pool_[v566];
															let v568 = pool_[v566 + 1u];
															let v569 = pool_[v566 + 2u];
															v556 = (v545 - (v447 * bitcast<f32>(v567.x)));
															v557 = (v546 - (v447 * bitcast<f32>(v567.y)));
															v558 = (v547 - (v447 * bitcast<f32>(v567.z)));
															v559 = (v549 - (v447 * bitcast<f32>(v568.x)));
															v560 = (v550 - (v447 * bitcast<f32>(v568.y)));
															v561 = (v551 - (v447 * bitcast<f32>(v568.z)));
															v562 = (v553 - (v447 * bitcast<f32>(v569.x)));
															v563 = (v554 - (v447 * bitcast<f32>(v569.y)));
															v564 = (v555 - (v447 * bitcast<f32>(v569.z)));
														}
														let v570 = (v556 - v448);
														let v571 = (v557 - v449);
														let v572 = (v558 - v450);
														let v573 = (v559 - v448);
														let v574 = (v560 - v449);
														let v575 = (v561 - v450);
														let v576 = (v562 - v448);
														let v577 = (v563 - v449);
														let v578 = (v564 - v450);
														let v579 = (v438 * max(max(min(min(v570, v573), v576), (0f - max(max(v570, v573), v576))), 0f));
														let v580 = (v439 * max(max(min(min(v571, v574), v577), (0f - max(max(v571, v574), v577))), 0f));
														let v581 = (v441 * max(max(min(min(v572, v575), v578), (0f - max(max(v572, v575), v578))), 0f));
														var v582 = v541;
														var v583 = v540;
														if (!((((v579 * v579) + (v580 * v580)) + (v581 * v581)) >= v540)) {
															let v584 = (((v424 * v570) + (v428 * v571)) + (v433 * v572));
															let v585 = (((v425 * v570) + (v430 * v571)) + (v434 * v572));
															let v586 = (((v427 * v570) + (v431 * v571)) + (v436 * v572));
															let v587 = (((v424 * v573) + (v428 * v574)) + (v433 * v575));
															let v588 = (((v425 * v573) + (v430 * v574)) + (v434 * v575));
															let v589 = (((v427 * v573) + (v431 * v574)) + (v436 * v575));
															let v590 = (((v424 * v576) + (v428 * v577)) + (v433 * v578));
															let v591 = (((v425 * v576) + (v430 * v577)) + (v434 * v578));
															let v592 = (((v427 * v576) + (v431 * v577)) + (v436 * v578));
															let v593 = (v587 - v584);
															let v594 = (v588 - v585);
															let v595 = (v589 - v586);
															let v596 = (v590 - v587);
															let v597 = (v591 - v588);
															let v598 = (v592 - v589);
															let v599 = (v584 - v590);
															let v600 = (v585 - v591);
															let v601 = (v586 - v592);
															let v602 = ((v594 * v598) - (v595 * v597));
															let v603 = ((v595 * v596) - (v593 * v598));
															let v604 = ((v593 * v597) - (v594 * v596));
															let v605 = inverseSqrt((((v604 * v604) + ((v602 * v602) + (v603 * v603))) + 1e-30f));
															let v606 = (v602 * v605);
															let v607 = (v603 * v605);
															let v608 = (v604 * v605);
															let v609 = ((v586 * v608) + ((v584 * v606) + (v585 * v607)));
															let v610 = (-v609);
															var v611 = v540;
															var v612 = v541;
															if (!((v609 * v609) >= v540)) {
																let v613 = ((((((v584 * v594) - (v585 * v593)) * v608) + ((((v585 * v595) - (v586 * v594)) * v606) + (((v586 * v593) - (v584 * v595)) * v607))) > 0f) & (((((v587 * v597) - (v588 * v596)) * v608) + ((((v588 * v598) - (v589 * v597)) * v606) + (((v589 * v596) - (v587 * v598)) * v607))) > 0f));
																var v614 = f32();
																var v615 = f32();
																var v616 = f32();
																var v617 = false;
																var v618 = true;
																if (!((((((v590 * v600) - (v591 * v599)) * v608) + ((((v591 * v601) - (v592 * v600)) * v606) + (((v592 * v599) - (v590 * v601)) * v607))) > 0f) & v613)) {
																	let v619 = min(max(((-((v586 * v595) + ((v584 * v593) + (v585 * v594)))) / (((v595 * v595) + ((v593 * v593) + (v594 * v594))) + 1e-36f)), 0f), 1f);
																	let v620 = (v584 + (v593 * v619));
																	let v621 = (v585 + (v594 * v619));
																	let v622 = (v586 + (v595 * v619));
																	let v623 = min(max(((-((v589 * v598) + ((v587 * v596) + (v588 * v597)))) / (((v598 * v598) + ((v596 * v596) + (v597 * v597))) + 1e-36f)), 0f), 1f);
																	let v624 = (v587 + (v596 * v623));
																	let v625 = (v588 + (v597 * v623));
																	let v626 = (v589 + (v598 * v623));
																	let v627 = (((v622 * v622) + ((v620 * v620) + (v621 * v621))) < ((v626 * v626) + ((v624 * v624) + (v625 * v625))));
																	let v628 = select(v624, v620, v627);
																	let v629 = select(v625, v621, v627);
																	let v630 = select(v626, v622, v627);
																	let v631 = min(max(((-((v592 * v601) + ((v590 * v599) + (v591 * v600)))) / (((v601 * v601) + ((v599 * v599) + (v600 * v600))) + 1e-36f)), 0f), 1f);
																	let v632 = (v590 + (v599 * v631));
																	let v633 = (v591 + (v600 * v631));
																	let v634 = (v592 + (v601 * v631));
																	let v635 = (((v630 * v630) + ((v628 * v628) + (v629 * v629))) < ((v634 * v634) + ((v632 * v632) + (v633 * v633))));
																	let v636 = select(v632, v628, v635);
																	let v637 = select(v633, v629, v635);
																	let v638 = select(v634, v630, v635);
																	v614 = (-v638);
																	v615 = (-v637);
																	v616 = (-v636);
																	v617 = (((v638 * v638) + ((v636 * v636) + (v637 * v637))) < v540);
																	v618 = false;
																}
																var v639 = v614;
																var v640 = v615;
																var v641 = v616;
																var v642 = v617;
																if v618 {
																	v639 = (v608 * v610);
																	v640 = (v607 * v610);
																	v641 = (v606 * v610);
																	v642 = true;
																}
																var v643 = v540;
																var v644 = v541;
																if v642 {
																	v643 = (((v641 * v641) + (v640 * v640)) + (v639 * v639));
																	v644 = true;
																}
																v611 = v643;
																v612 = v644;
															}
															v582 = v612;
															v583 = v611;
														}
														let v645 = (v539 + 1u);
														if (v645 == v485) {
															v537 = v582;
															v538 = v583;
															break;
														}
														else {
															v534 = v645;
															v535 = v583;
															v536 = v582;
															continue;
														}
													}
													v529 = true;
													v530 = v538;
													v531 = v537;
												}
												v525 = v531;
												v526 = v530;
												v527 = v529;
												v528 = v482;
											}
											var v646 = u32();
											var v647 = u32();
											var v648 = f32();
											var v649 = true;
											if (v483 != 0u) {
												let v650 = (v483 + 4294967295u);
												let v651 = stack[v650 * 2u];
												let v652 = stack[v650 * 2u + 1u];
												v646 = v650;
												v647 = v651;
												v648 = bitcast<f32>(v652);
												v649 = false;
											}
											if v649 {
												v467 = v525;
												v468 = v526;
												v469 = v527;
												v470 = v528;
												break;
											}
											else {
												v460 = v525;
												v461 = v526;
												v462 = v527;
												v463 = v648;
												v464 = v647;
												v465 = v528;
												v466 = v646;
												continue;
											}
										}
										v422 = select(select(max(sqrt(v470), v367), v367, v469), sqrt(v468), v467);
									}
									v378 = abs(v422);
									v379 = false;
								}
								var v653 = v378;
								if v379 {
									v653 = (v367 - sqrt((((v41 * v41) + (v43 * v43)) + (v45 * v45))));
								}
								let v654 = min(max((v653 / v367), 0f), 1f);
								v377 = select(((v654 * v654) * (3f - (v654 * 2f))), v654, (v368.y == 1u));
							}
							v365 = v377;
						}
						v32 = (!(v365 == 0f));
					}
					let v655 = (v29 + 1u);
					if ((v655 >= v18) | v32) {
						v28 = v32;
						break;
					}
					else {
						v27 = v655;
						continue;
					}
				}
				v19 = v28;
			}
			if v19 {
				let v656 = signature_[2u].z;
				let v657 = v656 + v6;
				calm_[v657].x = 0u;
			}
		}
	}
}
