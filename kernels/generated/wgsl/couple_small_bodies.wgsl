@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(24) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(28) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<u32>>;
@group(0) @binding(32) var<storage, read> state_: array<vec4u>;
@group(0) @binding(38) var<storage, read> near_colliders_: array<u32>;
@group(0) @binding(39) var<storage, read> point_: array<vec4u>;
@group(0) @binding(40) var<storage, read> motion_before_: array<vec4u>;
@group(0) @binding(41) var<storage, read> density_state_: array<vec2u>;
@group(0) @binding(42) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(43) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(44) var<storage, read> rheologies_: array<vec4u>;
@group(0) @binding(45) var<storage, read> heat_: array<vec4u>;
@group(0) @binding(46) var<storage, read_write> motion_: array<vec4u>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 125>;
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
		let v7 = signature_[16u].x;
		let v8 = state_[v7 + 1u];
		if (v6 < v8.y) {
			let v9 = signature_[19u].x;
			let v10 = signature_[23u].x;
			let v11 = signature_[10u].x;
			let v12 = signature_[19u].z;
			let v13 = signature_[20u].x;
			let v14 = bitcast<f32>(signature_[1u].w);
			let v15 = bitcast<f32>(signature_[2u].x);
			let v16 = bitcast<f32>(signature_[2u].y);
			let v17 = bitcast<f32>(signature_[1u].x);
			let v18 = (v14 * v17);
			let v19 = (v15 * v17);
			let v20 = (v16 * v17);
			let v21 = (signature_[13u].z != 0u);
			let v22 = bitcast<f32>(signature_[0u].z);
			let v23 = (v22 * select(3.2f, 2.5f, (signature_[9u].x == 0u)));
			let v24 = bitcast<f32>(signature_[10u].z);
			let v25 = bitcast<f32>(signature_[10u].w);
			let v26 = bitcast<f32>(signature_[11u].x);
			let v27 = bitcast<f32>(signature_[11u].y);
			let v28 = bitcast<f32>(signature_[11u].z);
			let v29 = bitcast<f32>(signature_[11u].w);
			let v30 = (v23 * v23);
			let v31 = signature_[12u].x;
			let v32 = signature_[13u].x;
			let v33 = (v22 * 2f);
			let v34 = (v33 * 1.6f);
			let v35 = (1f / v34);
			let v36 = (v33 * (v33 * v33));
			let v37 = (signature_[2u].z != 0u);
			let v38 = (v33 * v34);
			let v39 = (v34 * 1.0471976f);
			let v40 = (v34 * (v34 * 6.2831855f));
			let v41 = (v34 * 0.15238096f);
			let v42 = (v22 * 3.2f);
			let v43 = (signature_[8u].z != 0u);
			let v44 = (v17 + bitcast<f32>(signature_[1u].y));
			let v45 = bitcast<f32>(signature_[6u].z);
			let v46 = bitcast<f32>(signature_[6u].w);
			let v47 = bitcast<f32>(signature_[7u].x);
			let v48 = (((v45 * v45) + (v46 * v46)) + (v47 * v47));
			let v49 = (!((abs(v44) * v48) < 1e-20f));
			let v50 = sqrt(v48);
			let v51 = (v50 * (-v44));
			let v52 = (1f / v50);
			let v53 = (v45 * v52);
			let v54 = (v46 * v52);
			let v55 = (v47 * v52);
			let v56 = (abs(v51) < 0.03f);
			let v57 = bitcast<f32>(signature_[2u].w);
			let v58 = bitcast<f32>(signature_[3u].x);
			let v59 = bitcast<f32>(signature_[3u].y);
			let v60 = ((v59 * v54) - (v58 * v55));
			let v61 = ((v57 * v55) - (v59 * v53));
			let v62 = ((v58 * v53) - (v57 * v54));
			let v63 = bitcast<f32>(signature_[3u].z);
			let v64 = bitcast<f32>(signature_[3u].w);
			let v65 = bitcast<f32>(signature_[4u].x);
			let v66 = ((v54 * v65) - (v55 * v64));
			let v67 = ((v63 * v55) - (v53 * v65));
			let v68 = ((v53 * v64) - (v63 * v54));
			let v69 = bitcast<f32>(signature_[4u].y);
			let v70 = bitcast<f32>(signature_[4u].z);
			let v71 = bitcast<f32>(signature_[4u].w);
			let v72 = ((v54 * v71) - (v55 * v70));
			let v73 = ((v55 * v69) - (v53 * v71));
			let v74 = ((v53 * v70) - (v54 * v69));
			let v75 = (bitcast<f32>(signature_[5u].x) - (v44 * bitcast<f32>(signature_[5u].w)));
			let v76 = (bitcast<f32>(signature_[5u].y) - (v44 * bitcast<f32>(signature_[6u].x)));
			let v77 = (bitcast<f32>(signature_[5u].z) - (v44 * bitcast<f32>(signature_[6u].y)));
			let v78 = bitcast<f32>(signature_[7u].y);
			let v79 = bitcast<f32>(signature_[7u].z);
			let v80 = bitcast<f32>(signature_[7u].w);
			let v81 = (v78 - v42);
			let v82 = (v79 - v42);
			let v83 = (v80 - v42);
			let v84 = (-v81);
			let v85 = (-v82);
			let v86 = (-v83);
			let v87 = signature_[21u].x;
			let v88 = (signature_[21u].y != 0u);
			let v89 = signature_[21u].z;
			let v90 = signature_[18u].z;
			let v91 = bitcast<f32>(signature_[16u].z);
			let v92 = signature_[20u].z;
			let v93 = signature_[22u].x;
			let v94 = (signature_[22u].y == 0u);
			let v95 = signature_[22u].z;
			let v96 = (signature_[22u].w != 0u);
			let v97 = signature_[14u].x;
			let v98 = sqrt((((v14 * v14) + (v15 * v15)) + (v16 * v16)));
			let v99 = (-v17);
			let v100 = signature_[15u].x;
			let v101 = select(sin(v51), (v51 * (1f - ((v51 * v51) / 6f))), v56);
			let v102 = select((1f - cos(v51)), (v51 * (v101 * 0.5f)), v56);
			let v103 = ((v57 + (v60 * v101)) + (((v54 * v62) - (v55 * v61)) * v102));
			let v104 = ((v58 + (v61 * v101)) + (((v55 * v60) - (v53 * v62)) * v102));
			let v105 = ((v59 + (v62 * v101)) + (((v53 * v61) - (v54 * v60)) * v102));
			let v106 = ((v63 + (v66 * v101)) + (((v54 * v68) - (v55 * v67)) * v102));
			let v107 = ((v64 + (v67 * v101)) + (((v55 * v66) - (v53 * v68)) * v102));
			let v108 = ((v65 + (v68 * v101)) + (((v53 * v67) - (v54 * v66)) * v102));
			let v109 = ((v69 + (v101 * v72)) + (v102 * ((v54 * v74) - (v55 * v73))));
			let v110 = ((v70 + (v101 * v73)) + (v102 * ((v55 * v72) - (v53 * v74))));
			let v111 = ((v71 + (v101 * v74)) + (v102 * ((v53 * v73) - (v54 * v72))));
			var v112 = v6;
			loop {
				let v113 = v112;
				let v114 = v9 * 4u + v113;
				let v115 = near_colliders_[v114];
				let v116 = v10 + v115;
				let v117 = motion_[v116];
				let v118 = v11 + ((v117.w >> 24u) & 15u) * 6u;
				if (!select((materials_[v118 + 4u].w == 2u), true, (materials_[v118 + 4u].x != 0u))) {
					let v119 = v12 + v115;
					let v120 = point_[v119];
					let v121 = bitcast<f32>(v120.x);
					let v122 = bitcast<f32>(v120.y);
					let v123 = bitcast<f32>(v120.z);
					let v124 = motion_[v116];
					let v125 = bitcast<f32>(v124.x);
					let v126 = bitcast<f32>(v124.y);
					let v127 = bitcast<f32>(v124.z);
					let v128 = v13 + v115;
					let v129 = motion_before_[v128];
					let v130 = ((v125 - bitcast<f32>(v129.x)) - v18);
					let v131 = ((v126 - bitcast<f32>(v129.y)) - v19);
					let v132 = ((v127 - bitcast<f32>(v129.z)) - v20);
					var v133 = v125;
					var v134 = v126;
					var v135 = v127;
					if v21 {
						let v136 = max(max((v24 - v121), ((v121 - v27) + 0f)), 0f);
						let v137 = max(max((v25 - v122), ((v122 - v28) + 0f)), 0f);
						let v138 = max(max((v26 - v123), ((v123 - v29) + 0f)), 0f);
						var v139 = v127;
						var v140 = v126;
						var v141 = v125;
						if (!((((v136 * v136) + (v137 * v137)) + (v138 * v138)) >= v30)) {
							let v142 = collider_bvh_[v31];
							let v143 = collider_bvh_[v31 + 1u];
							let v144 = max(max((bitcast<f32>(v142.x) - v121), ((v121 - bitcast<f32>(v143.x)) + 0f)), 0f);
							let v145 = max(max((bitcast<f32>(v142.y) - v122), ((v122 - bitcast<f32>(v143.y)) + 0f)), 0f);
							let v146 = max(max((bitcast<f32>(v142.z) - v123), ((v123 - bitcast<f32>(v143.z)) + 0f)), 0f);
							let v147 = (v121 - v75);
							let v148 = (v122 - v76);
							let v149 = (v123 - v77);
							let v150 = v89 + v115 * 2u;
							let v151 = v87 * 2u + v115;
							let v152 = (sqrt(((v132 * v132) + ((v130 * v130) + (v131 * v131)))) / v17);
							let v153 = v92 * 2u + v115;
							let v154 = v95 + v115;
							var v155 = v125;
							var v156 = v126;
							var v157 = v127;
							var v158 = (((v144 * v144) + (v145 * v145)) + (v146 * v146));
							var v159 = (v143.w | (v142.w << 3u));
							var v160 = 0u;
							var v161 = f32();
							var v162 = f32();
							var v163 = f32();
							loop {
								let v164 = v155;
								let v165 = v156;
								let v166 = v157;
								let v167 = v158;
								let v168 = v159;
								let v169 = v160;
								let v170 = (v167 < v30);
								let v171 = (v168 & 7u);
								var v172 = v168;
								var v173 = v169;
								var v174 = v170;
								var v175 = v171;
								if (v170 & (v171 == 0u)) {
									var v176 = v169;
									var v177 = v168;
									var v178 = u32();
									var v179 = bool();
									var v180 = u32();
									var v181 = u32();
									loop {
										let v182 = v176;
										let v183 = v177;
										let v184 = v31 + (v183 >> 3u) * 2u;
										let v185 = collider_bvh_[v184];
										let v186 = collider_bvh_[v184 + 1u];
										let v187 = (v186.w | (v185.w << 3u));
										let v188 = max(max((bitcast<f32>(v185.x) - v121), ((v121 - bitcast<f32>(v186.x)) + 0f)), 0f);
										let v189 = max(max((bitcast<f32>(v185.y) - v122), ((v122 - bitcast<f32>(v186.y)) + 0f)), 0f);
										let v190 = max(max((bitcast<f32>(v185.z) - v123), ((v123 - bitcast<f32>(v186.z)) + 0f)), 0f);
										let v191 = (((v188 * v188) + (v189 * v189)) + (v190 * v190));
										let v192 = collider_bvh_[v184 + 2u];
										let v193 = collider_bvh_[v184 + 3u];
										let v194 = (v193.w | (v192.w << 3u));
										let v195 = max(max((bitcast<f32>(v192.x) - v121), ((v121 - bitcast<f32>(v193.x)) + 0f)), 0f);
										let v196 = max(max((bitcast<f32>(v192.y) - v122), ((v122 - bitcast<f32>(v193.y)) + 0f)), 0f);
										let v197 = max(max((bitcast<f32>(v192.z) - v123), ((v123 - bitcast<f32>(v193.z)) + 0f)), 0f);
										let v198 = (((v195 * v195) + (v196 * v196)) + (v197 * v197));
										let v199 = (v191 <= v198);
										let v200 = select(v191, v198, v199);
										let v201 = select(v194, v187, v199);
										let v202 = select(v198, v191, v199);
										var v203 = v182;
										if (v200 < v30) {
											stack[v182 * 2u] = select(v187, v194, v199);
											stack[v182 * 2u + 1u] = bitcast<u32>(v200);
											v203 = (v182 + 1u);
										}
										let v204 = (v202 < v30);
										let v205 = (v201 & 7u);
										if (!(v204 & (v205 == 0u))) {
											v178 = v203;
											v179 = v204;
											v180 = v205;
											v181 = v201;
											break;
										}
										else {
											v176 = v203;
											v177 = v201;
											continue;
										}
									}
									v172 = v181;
									v173 = v178;
									v174 = v179;
									v175 = v180;
								}
								var v206 = v166;
								var v207 = v165;
								var v208 = v164;
								if (v174 & (v175 != 0u)) {
									let v209 = (v172 >> 3u);
									var v210 = 0u;
									var v211 = v166;
									var v212 = v165;
									var v213 = v164;
									var v214 = f32();
									var v215 = f32();
									var v216 = f32();
									loop {
										let v217 = v210;
										let v218 = v211;
										let v219 = v212;
										let v220 = v213;
										let v221 = (v217 + v209);
										let v222 = v32 + v221 * 27u;
										let v223 = colliders_[v222 + 25u];
										let v224 = bitcast<f32>(v223.y);
										var v225 = v220;
										var v226 = v219;
										var v227 = v218;
										if (v224 > 0f) {
											let v228 = colliders_[v222 + 26u];
											let v229 = bitcast<f32>(v228.y);
											let v230 = bitcast<f32>(v228.z);
											let v231 = bitcast<f32>(v228.w);
											let v232 = colliders_[v222 + 21u];
											let v233 = bitcast<f32>(v232.w);
											let v234 = colliders_[v222 + 22u];
											let v235 = bitcast<f32>(v234.x);
											let v236 = bitcast<f32>(v234.y);
											let v237 = (v121 - v233);
											let v238 = (v122 - v235);
											let v239 = (v123 - v236);
											let v240 = colliders_[v222 + 19u];
											let v241 = bitcast<f32>(v240.z);
											let v242 = bitcast<f32>(v240.w);
											let v243 = colliders_[v222 + 20u];
											let v244 = bitcast<f32>(v243.x);
											let v245 = bitcast<f32>(v243.y);
											let v246 = bitcast<f32>(v243.z);
											let v247 = bitcast<f32>(v243.w);
											let v248 = bitcast<f32>(v232.x);
											let v249 = bitcast<f32>(v232.y);
											let v250 = bitcast<f32>(v232.z);
											let v251 = colliders_[v222 + 25u];
											let v252 = bitcast<f32>(v251.z);
											let v253 = bitcast<f32>(v251.w);
											let v254 = bitcast<f32>(v228.x);
											let v255 = ((((v237 * v241) + (v238 * v242)) + (v239 * v244)) - v252);
											let v256 = ((((v237 * v245) + (v238 * v246)) + (v239 * v247)) - v253);
											let v257 = ((((v237 * v248) + (v238 * v249)) + (v239 * v250)) - v254);
											let v258 = max((v229 - v33), 0f);
											let v259 = max((v230 - v33), 0f);
											let v260 = max((v231 - v33), 0f);
											let v261 = (v35 * max(max(((-v258) - v255), (v255 - v258)), 0f));
											let v262 = (v35 * max(max(((-v259) - v256), (v256 - v259)), 0f));
											let v263 = (v35 * max(max(((-v260) - v257), (v257 - v260)), 0f));
											let v264 = (1f - (((v261 * v261) + (v262 * v262)) + (v263 * v263)));
											var v265 = v218;
											var v266 = v219;
											var v267 = v220;
											if (!(v264 <= 0f)) {
												let v268 = ((v258 + v259) + v260);
												var v269 = f32();
												var v270 = true;
												if v37 {
													v269 = (v38 * (v39 + (v268 * 2.1333334f)));
													v270 = false;
												}
												var v271 = v269;
												if v270 {
													v271 = (v40 * (v41 + (v268 / 3f)));
												}
												var v272 = 0u;
												if v43 {
													var v273 = v59;
													var v274 = v58;
													var v275 = v57;
													var v276 = v63;
													var v277 = v64;
													var v278 = v65;
													var v279 = v69;
													var v280 = v70;
													var v281 = v71;
													if v49 {
														v273 = v105;
														v274 = v104;
														v275 = v103;
														v276 = v106;
														v277 = v107;
														v278 = v108;
														v279 = v109;
														v280 = v110;
														v281 = v111;
													}
													let v282 = ((v149 * v273) + ((v148 * v274) + (v147 * v275)));
													let v283 = (((v147 * v276) + (v148 * v277)) + (v149 * v278));
													let v284 = (((v147 * v279) + (v148 * v280)) + (v149 * v281));
													var v285 = 0u;
													if (max(max((abs(v282) - v81), (abs(v283) - v82)), (abs(v284) - v83)) > 0f) {
														let v286 = (((select(0u, 2u, (v284 > v83)) | u32((v284 < v86))) << 4u) | (((select(0u, 2u, (v283 > v82)) | u32((v283 < v85))) << 2u) | (select(0u, 2u, (v282 > v81)) | u32((v282 < v84)))));
														v285 = v286;
													}
													v272 = v285;
												}
												var v287 = 0u;
												var v288 = 0u;
												var v289 = 0u;
												if v88 {
													let v290 = nearby_[v151];
													v287 = (vec2u(v290.x, v290.y).x & 15u);
													v288 = v90;
													v289 = v150;
												}
												var v291 = 1f;
												if ((v287 | v272) != 0u) {
													var v292 = 0u;
													if (v272 != 0u) {
														var v293 = v59;
														var v294 = v58;
														var v295 = v57;
														var v296 = v63;
														var v297 = v64;
														var v298 = v65;
														var v299 = v69;
														var v300 = v70;
														var v301 = v71;
														if v49 {
															v293 = v105;
															v294 = v104;
															v295 = v103;
															v296 = v106;
															v297 = v107;
															v298 = v108;
															v299 = v109;
															v300 = v110;
															v301 = v111;
														}
														let v302 = ((v149 * v293) + ((v148 * v294) + (v147 * v295)));
														let v303 = (((v147 * v296) + (v148 * v297)) + (v149 * v298));
														let v304 = (((v147 * v299) + (v148 * v300)) + (v149 * v301));
														var v305 = v272;
														var v306 = 0u;
														var v307 = u32();
														loop {
															let v308 = v305;
															let v309 = v306;
															let v310 = countTrailingZeros(v308);
															let v311 = select(0f, 1f, (v310 < 2u));
															let v312 = select(0f, 1f, ((v310 & 30u) == 2u));
															let v313 = select(0f, 1f, (v310 > 3u));
															let v314 = ((v310 & 1u) == 0u);
															let v315 = select((-v313), v313, v314);
															let v316 = select((-v312), v312, v314);
															let v317 = select((-v311), v311, v314);
															let v318 = (((v80 * v313) + ((v78 * v311) + (v79 * v312))) + ((v304 * v315) + ((v302 * v317) + (v303 * v316))));
															let v319 = ((v299 * v315) + ((v295 * v317) + (v296 * v316)));
															let v320 = ((v300 * v315) + ((v294 * v317) + (v297 * v316)));
															let v321 = ((v301 * v315) + ((v293 * v317) + (v298 * v316)));
															var v322 = 0u;
															if (v309 != 0u) {
																var v323 = v309;
																var v324 = u32();
																loop {
																	let v325 = v323;
																	let v326 = (v325 + 4294967295u);
																	let v327 = v326 * 2u;
																	let v328 = stack[v327 * 4u + 68u];
																	var v329 = v325;
																	var v330 = true;
																	if (bitcast<f32>(v328) > v318) {
																		if (v325 < 5u) {
																			let v331 = v325 * 2u;
																			let v332 = stack[v327 * 4u + 65u];
																			let v333 = stack[v327 * 4u + 66u];
																			let v334 = stack[v327 * 4u + 67u];
																			let v335 = stack[v327 * 4u + 68u];
																			let v336 = stack[v327 * 4u + 69u];
																			let v337 = stack[v327 * 4u + 70u];
																			let v338 = stack[v327 * 4u + 71u];
																			let v339 = stack[v327 * 4u + 72u];
																			stack[v331 * 4u + 65u] = v332;
																			stack[v331 * 4u + 66u] = v333;
																			stack[v331 * 4u + 67u] = v334;
																			stack[v331 * 4u + 68u] = v335;
																			stack[v331 * 4u + 69u] = v336;
																			stack[v331 * 4u + 70u] = v337;
																			stack[v331 * 4u + 71u] = v338;
																			stack[v331 * 4u + 72u] = v339;
																		}
																		v329 = 0u;
																		v330 = (v326 == 0u);
																	}
																	if v330 {
																		v324 = v329;
																		break;
																	}
																	else {
																		v323 = v326;
																		continue;
																	}
																}
																v322 = v324;
															}
															if (v322 < 5u) {
																let v340 = v322 * 2u;
																stack[v340 * 4u + 65u] = bitcast<u32>(v319);
																stack[v340 * 4u + 66u] = bitcast<u32>(v320);
																stack[v340 * 4u + 67u] = bitcast<u32>(v321);
																stack[v340 * 4u + 68u] = bitcast<u32>(v318);
																stack[v340 * 4u + 69u] = 1065353216u;
																stack[v340 * 4u + 70u] = 4294967295u;
																stack[v340 * 4u + 71u] = 0u;
																stack[v340 * 4u + 72u] = 2137108966u;
															}
															let v341 = (min(v309, 4u) + 1u);
															let v342 = ((v308 + 4294967295u) & v308);
															if (v342 == 0u) {
																v307 = v341;
																break;
															}
															else {
																v305 = v342;
																v306 = v341;
																continue;
															}
														}
														v292 = v307;
													}
													var v343 = v292;
													if (v287 != 0u) {
														let v344 = (v287 != 1u);
														var v345 = 0u;
														var v346 = v292;
														var v347 = u32();
														loop {
															let v348 = v345;
															let v349 = v346;
															let v350 = v289 + (v348 * v288) * 2u;
															let v351 = contacts_[v350];
															let v352 = bitcast<f32>(v351.x);
															let v353 = bitcast<f32>(v351.y);
															let v354 = bitcast<f32>(v351.z);
															let v355 = bitcast<f32>(v351.w);
															let v356 = contacts_[v350 + 1u];
															let v357 = bitcast<f32>(v356.x);
															let v358 = bitcast<f32>(v356.y);
															let v359 = bitcast<f32>(v356.z);
															let v360 = (v356.w & 4095u);
															var v361 = 0f;
															if v344 {
																let v362 = v32 + v360 * 27u;
																let v363 = colliders_[v362 + 26u];
																v361 = ((bitcast<f32>(v363.y) + bitcast<f32>(v363.z)) + bitcast<f32>(v363.w));
															}
															let v364 = (v356.w >> 12u);
															let v365 = (((v357 * v357) + (v358 * v358)) + (v359 * v359));
															let v366 = (v365 > 0f);
															let v367 = (((v352 * v357) + (v353 * v358)) + (v354 * v359));
															let v368 = ((v367 < 0f) & ((v367 * v367) > (v365 * 0.85f)));
															let v369 = select(3e+38f, v361, (v361 > 0f));
															var v370 = 0u;
															if (v349 != 0u) {
																var v371 = v349;
																var v372 = u32();
																loop {
																	let v373 = v371;
																	let v374 = (v373 + 4294967295u);
																	let v375 = v374 * 2u;
																	let v376 = stack[v375 * 4u + 68u];
																	var v377 = v373;
																	var v378 = true;
																	if (bitcast<f32>(v376) > v355) {
																		if (v373 < 5u) {
																			let v379 = v373 * 2u;
																			let v380 = stack[v375 * 4u + 65u];
																			let v381 = stack[v375 * 4u + 66u];
																			let v382 = stack[v375 * 4u + 67u];
																			let v383 = stack[v375 * 4u + 68u];
																			let v384 = stack[v375 * 4u + 69u];
																			let v385 = stack[v375 * 4u + 70u];
																			let v386 = stack[v375 * 4u + 71u];
																			let v387 = stack[v375 * 4u + 72u];
																			stack[v379 * 4u + 65u] = v380;
																			stack[v379 * 4u + 66u] = v381;
																			stack[v379 * 4u + 67u] = v382;
																			stack[v379 * 4u + 68u] = v383;
																			stack[v379 * 4u + 69u] = v384;
																			stack[v379 * 4u + 70u] = v385;
																			stack[v379 * 4u + 71u] = v386;
																			stack[v379 * 4u + 72u] = v387;
																		}
																		v377 = 0u;
																		v378 = (v374 == 0u);
																	}
																	if v378 {
																		v372 = v377;
																		break;
																	}
																	else {
																		v371 = v374;
																		continue;
																	}
																}
																v370 = v372;
															}
															if (v370 < 5u) {
																let v388 = v370 * 2u;
																stack[v388 * 4u + 65u] = bitcast<u32>(v352);
																stack[v388 * 4u + 66u] = bitcast<u32>(v353);
																stack[v388 * 4u + 67u] = bitcast<u32>(v354);
																stack[v388 * 4u + 68u] = bitcast<u32>(v355);
																stack[v388 * 4u + 69u] = 1065353216u;
																stack[v388 * 4u + 70u] = v360;
																stack[v388 * 4u + 71u] = ((select(0u, 1048576u, v366) | v364) | select(0u, 2097152u, v368));
																stack[v388 * 4u + 72u] = bitcast<u32>(v369);
															}
															let v389 = (min(v349, 4u) + 1u);
															let v390 = (v348 + 1u);
															if (v390 == v287) {
																v347 = v389;
																break;
															}
															else {
																v345 = v390;
																v346 = v389;
																continue;
															}
														}
														v343 = v347;
													}
													let v391 = (v343 > 1u);
													if ((v287 != 0u) & v391) {
														var v392 = 0u;
														loop {
															let v393 = v392;
															let v394 = v393 * 2u;
															let v395 = stack[v394 * 4u + 68u];
															stack[v393 * 4u + 105u] = bitcast<u32>(bitcast<f32>(v395));
															let v396 = stack[v394 * 4u + 65u];
															let v397 = stack[v394 * 4u + 66u];
															let v398 = stack[v394 * 4u + 67u];
															stack[v393 * 4u + 106u] = v396;
															stack[v393 * 4u + 107u] = v397;
															stack[v393 * 4u + 108u] = v398;
															let v399 = (v393 + 1u);
															if (v399 == v343) {
																break;
															}
															else {
																v392 = v399;
																continue;
															}
														}
														let v400 = stack[105u];
														let v401 = bitcast<f32>(v400);
														var v402 = 0u;
														loop {
															let v403 = v402;
															let v404 = stack[v403 * 4u + 105u];
															let v405 = stack[v403 * 4u + 106u];
															let v406 = bitcast<f32>(v405);
															let v407 = stack[v403 * 4u + 107u];
															let v408 = bitcast<f32>(v407);
															let v409 = stack[v403 * 4u + 108u];
															let v410 = bitcast<f32>(v409);
															var v411 = v410;
															var v412 = v408;
															var v413 = v406;
															var v414 = bitcast<f32>(v404);
															var v415 = 0u;
															var v416 = f32();
															var v417 = f32();
															var v418 = f32();
															var v419 = f32();
															loop {
																let v420 = v411;
																let v421 = v412;
																let v422 = v413;
																let v423 = v414;
																let v424 = v415;
																let v425 = stack[v424 * 4u + 106u];
																let v426 = bitcast<f32>(v425);
																let v427 = stack[v424 * 4u + 107u];
																let v428 = bitcast<f32>(v427);
																let v429 = stack[v424 * 4u + 108u];
																let v430 = bitcast<f32>(v429);
																let v431 = min(max((((((v406 * v426) + (v408 * v428)) + (v410 * v430)) + (-0.42f)) * 16.666666f), 0f), 1f);
																var v432 = v423;
																var v433 = v422;
																var v434 = v421;
																var v435 = v420;
																if (!((v424 == v403) | (v431 == 0f))) {
																	let v436 = stack[v424 * 4u + 105u];
																	let v437 = bitcast<f32>(v436);
																	let v438 = (max((v401 * (1f - (((v422 * v426) + (v421 * v428)) + (v420 * v430)))), 0f) + 1e-09f);
																	let v439 = min(max(((((v423 - v437) * 0.5f) / v438) + 0.5f), 0f), 1f);
																	let v440 = (v431 * v439);
																	let v441 = (v422 + ((v426 - v422) * v440));
																	let v442 = (v421 + ((v428 - v421) * v440));
																	let v443 = (v420 + ((v430 - v420) * v440));
																	let v444 = inverseSqrt((((v443 * v443) + ((v441 * v441) + (v442 * v442))) + 1e-30f));
																	v432 = (v423 + (v440 * ((v437 - v423) - (v438 * (1f - v439)))));
																	v433 = (v444 * v441);
																	v434 = (v444 * v442);
																	v435 = (v444 * v443);
																}
																let v445 = (v424 + 1u);
																if (v445 == v343) {
																	v416 = v432;
																	v417 = v433;
																	v418 = v434;
																	v419 = v435;
																	break;
																}
																else {
																	v411 = v435;
																	v412 = v434;
																	v413 = v433;
																	v414 = v432;
																	v415 = v445;
																	continue;
																}
															}
															let v446 = v403 * 2u;
															stack[v446 * 4u + 68u] = bitcast<u32>(v416);
															stack[v446 * 4u + 65u] = bitcast<u32>(v417);
															stack[v446 * 4u + 66u] = bitcast<u32>(v418);
															stack[v446 * 4u + 67u] = bitcast<u32>(v419);
															let v447 = (v403 + 1u);
															if (v447 == v343) {
																break;
															}
															else {
																v402 = v447;
																continue;
															}
														}
													}
													if v391 {
														var v448 = 1u;
														loop {
															let v449 = v448;
															let v450 = v449 * 2u;
															let v451 = stack[v450 * 4u + 69u];
															let v452 = stack[v450 * 4u + 65u];
															let v453 = bitcast<f32>(v452);
															let v454 = stack[v450 * 4u + 66u];
															let v455 = bitcast<f32>(v454);
															let v456 = stack[v450 * 4u + 67u];
															let v457 = bitcast<f32>(v456);
															var v458 = bitcast<f32>(v451);
															var v459 = 0u;
															var v460 = f32();
															loop {
																let v461 = v458;
																let v462 = v459;
																let v463 = v462 * 2u;
																let v464 = stack[v463 * 4u + 65u];
																let v465 = stack[v463 * 4u + 66u];
																let v466 = stack[v463 * 4u + 67u];
																let v467 = (v461 * (1f - min(max((((((v453 * bitcast<f32>(v464)) + (v455 * bitcast<f32>(v465))) + (v457 * bitcast<f32>(v466))) + (-0.42f)) * 16.666666f), 0f), 1f)));
																let v468 = (v462 + 1u);
																if (v468 == v449) {
																	v460 = v467;
																	break;
																}
																else {
																	v458 = v467;
																	v459 = v468;
																	continue;
																}
															}
															stack[v450 * 4u + 69u] = bitcast<u32>(v460);
															let v469 = (v449 + 1u);
															if (v469 == v343) {
																break;
															}
															else {
																v448 = v469;
																continue;
															}
														}
													}
													var v470 = 1f;
													if (v343 != 0u) {
														var v471 = 0u;
														var v472 = 1f;
														var v473 = f32();
														loop {
															let v474 = v471;
															let v475 = v472;
															let v476 = v474 * 2u;
															let v477 = stack[v476 * 4u + 68u];
															let v478 = stack[v476 * 4u + 69u];
															let v479 = (v475 * (1f - ((bitcast<f32>(v478) * 0.2f) * min(max(((1.25f - ((bitcast<f32>(v477) * 0.5f) / v22)) * 1.3333334f), 0f), 1f))));
															let v480 = (v474 + 1u);
															if (v480 == v343) {
																v473 = v479;
																break;
															}
															else {
																v471 = v480;
																v472 = v479;
																continue;
															}
														}
														v470 = v473;
													}
													v291 = v470;
												}
												let v481 = ((v36 * (v264 * v264)) / (v271 * v291));
												let v482 = (v252 + min(max(v255, (-v229)), v229));
												let v483 = (v253 + min(max(v256, (-v230)), v230));
												let v484 = (v254 + min(max(v257, (-v231)), v231));
												let v485 = (v233 + (((v241 * v482) + (v245 * v483)) + (v248 * v484)));
												let v486 = (v235 + (((v242 * v482) + (v246 * v483)) + (v249 * v484)));
												let v487 = (v236 + (((v244 * v482) + (v247 * v483)) + (v250 * v484)));
												let v488 = bitcast<f32>(materials_[v118 + 1u].x);
												let v489 = ((v224 * v488) / v36);
												let v490 = (v224 / ((((v229 * 8f) * v230) * v231) + 1e-30f));
												var v491 = f32();
												var v492 = true;
												if v37 {
													v491 = (v33 * ((v229 + v230) * 1.2732395f));
													v492 = false;
												}
												var v493 = v491;
												if v492 {
													v493 = (((v229 * v231) + ((v229 * v230) + (v230 * v231))) * 2f);
												}
												let v494 = (v490 * v493);
												let v495 = sqrt(v494);
												let v496 = density_state_[v153];
												let v497 = colliders_[v222 + 22u];
												let v498 = colliders_[v222 + 23u];
												let v499 = bitcast<f32>(v498.y);
												let v500 = bitcast<f32>(v498.z);
												let v501 = bitcast<f32>(v498.w);
												let v502 = (v485 - v233);
												let v503 = (v486 - v235);
												let v504 = (v487 - v236);
												let v505 = (v220 - (bitcast<f32>(v497.z) + ((v504 * v500) - (v503 * v501))));
												let v506 = (v219 - (bitcast<f32>(v497.w) + ((v502 * v501) - (v504 * v499))));
												let v507 = (v218 - (bitcast<f32>(v498.x) + ((v503 * v499) - (v502 * v500))));
												let v508 = sqrt(((v507 * v507) + ((v505 * v505) + (v506 * v506))));
												let v509 = ((v495 * (bitcast<f32>(materials_[v118 + 1u].y) * 9.424778f)) + ((v494 * 0.4f) * ((sqrt((v152 * v495)) * min(max((1.5f - ((v91 * (v91 * bitcast<f32>(v496.y))) / ((v33 * (v152 * v488)) + 1e-20f))), 0f), 1f)) + v508)));
												let v510 = (v130 * v488);
												let v511 = (v131 * v488);
												let v512 = (v132 * v488);
												var v513 = v509;
												var v514 = v512;
												var v515 = v511;
												var v516 = v510;
												var v517 = v481;
												if (!select((materials_[v118 + 4u].w == 0u), true, v94)) {
													let v518 = motion_[v116];
													let v519 = v93 + ((v518.w >> 24u) & 15u) * 3u;
													let v520 = rheologies_[v519 + 1u];
													let v521 = bitcast<f32>(v520.y);
													var v522 = 2e+01f;
													if v96 {
														let v523 = heat_[v154];
														v522 = bitcast<f32>(v523.x);
													}
													let v524 = rheologies_[v519 + 1u];
													let v525 = rheologies_[v519];
													let v526 = ((v494 * 14f) * bitcast<f32>(v525.y));
													let v527 = ((bitcast<f32>(v525.z) * pow(2.7182817f, min(max((bitcast<f32>(v524.x) * (v521 - v522)), (-3e+01f)), 3e+01f))) * pow(max((v508 / v495), 1e-06f), (bitcast<f32>(v525.w) + (-1f))));
													let v528 = (v509 + (((v526 / (v508 + 1e-09f)) + (v495 * (v527 * 9.424778f))) / v488));
													let v529 = colliders_[v222 + 24u];
													let v530 = v97 * 2u + v529.w * 77u;
													let v531 = bodies_[v530 + 66u];
													let v532 = bodies_[v530 + 73u];
													let v533 = (1f / (bitcast<f32>(v531.x) * f32(v532.y)));
													var v534 = v512;
													var v535 = v511;
													var v536 = v510;
													var v537 = v481;
													if ((v98 * (v36 * abs((v533 - v489)))) < v526) {
														let v538 = ((v36 * (v533 * v99)) / v224);
														v534 = (v16 * v538);
														v535 = (v15 * v538);
														v536 = (v14 * v538);
														v537 = (v481 * 3f);
													}
													v513 = v528;
													v514 = v534;
													v515 = v535;
													v516 = v536;
													v517 = v537;
												}
												let v539 = (v517 * v516);
												let v540 = (v517 * v515);
												let v541 = (v517 * v514);
												let v542 = colliders_[v222 + 24u];
												let v543 = (1f / bitcast<f32>(v542.z));
												let v544 = (((v503 * v541) - (v504 * v540)) * v543);
												let v545 = (((v504 * v539) - (v502 * v541)) * v543);
												let v546 = (((v502 * v540) - (v503 * v539)) * v543);
												let v547 = v100 * 2u + v221 * 31u;
												let v548 = wide_from_float(min(max((v539 * 16777216f), (-1e+15f)), 1e+15f));
												let v549 = u32(atomicAdd(&impulse_sums_[v547 * 2u + 16u], u32(v548.x)));
												let v550 = (u32((v549 > (v548.x ^ 4294967295u))) + vec2u(v548.y >> 0u, 0u).x);
												if (v550 != 0u) {
													atomicAdd(&impulse_sums_[v547 * 2u + 17u], u32(v550));
												}
												let v551 = wide_from_float(min(max((v540 * 16777216f), (-1e+15f)), 1e+15f));
												let v552 = u32(atomicAdd(&impulse_sums_[v547 * 2u + 18u], u32(v551.x)));
												let v553 = (u32((v552 > (v551.x ^ 4294967295u))) + vec2u(v551.y >> 0u, 0u).x);
												if (v553 != 0u) {
													atomicAdd(&impulse_sums_[v547 * 2u + 19u], u32(v553));
												}
												let v554 = wide_from_float(min(max((v541 * 16777216f), (-1e+15f)), 1e+15f));
												let v555 = u32(atomicAdd(&impulse_sums_[v547 * 2u + 20u], u32(v554.x)));
												let v556 = (u32((v555 > (v554.x ^ 4294967295u))) + vec2u(v554.y >> 0u, 0u).x);
												if (v556 != 0u) {
													atomicAdd(&impulse_sums_[v547 * 2u + 21u], u32(v556));
												}
												let v557 = wide_from_float(min(max((v544 * 16777216f), (-1e+15f)), 1e+15f));
												let v558 = u32(atomicAdd(&impulse_sums_[v547 * 2u + 22u], u32(v557.x)));
												let v559 = (u32((v558 > (v557.x ^ 4294967295u))) + vec2u(v557.y >> 0u, 0u).x);
												if (v559 != 0u) {
													atomicAdd(&impulse_sums_[v547 * 2u + 23u], u32(v559));
												}
												let v560 = wide_from_float(min(max((v545 * 16777216f), (-1e+15f)), 1e+15f));
												let v561 = u32(atomicAdd(&impulse_sums_[v547 * 2u + 24u], u32(v560.x)));
												let v562 = (u32((v561 > (v560.x ^ 4294967295u))) + vec2u(v560.y >> 0u, 0u).x);
												if (v562 != 0u) {
													atomicAdd(&impulse_sums_[v547 * 2u + 25u], u32(v562));
												}
												let v563 = wide_from_float(min(max((v546 * 16777216f), (-1e+15f)), 1e+15f));
												let v564 = u32(atomicAdd(&impulse_sums_[v547 * 2u + 26u], u32(v563.x)));
												let v565 = (u32((v564 > (v563.x ^ 4294967295u))) + vec2u(v563.y >> 0u, 0u).x);
												if (v565 != 0u) {
													atomicAdd(&impulse_sums_[v547 * 2u + 27u], u32(v565));
												}
												let v566 = wide_from_float(min(max((v517 * 16777216f), (-1e+15f)), 1e+15f));
												let v567 = u32(atomicAdd(&impulse_sums_[v547 * 2u + 28u], u32(v566.x)));
												let v568 = (u32((v567 > (v566.x ^ 4294967295u))) + vec2u(v566.y >> 0u, 0u).x);
												if (v568 != 0u) {
													atomicAdd(&impulse_sums_[v547 * 2u + 29u], u32(v568));
												}
												let v569 = min(((v17 * (v481 * v513)) / v36), 0.5f);
												let v570 = (v220 - (v505 * v569));
												let v571 = (v219 - (v506 * v569));
												let v572 = (v218 - (v507 * v569));
												let v573 = (bitcast<f32>(materials_[v118 + 1u].x) * (-v569));
												let v574 = (v505 * v573);
												let v575 = (v506 * v573);
												let v576 = (v507 * v573);
												let v577 = colliders_[v222 + 24u];
												let v578 = bitcast<f32>(v577.z);
												if (!(v578 == 0f)) {
													if (!(((v576 * v576) + ((v574 * v574) + (v575 * v575))) == 0f)) {
														let v579 = colliders_[v222 + 21u];
														let v580 = colliders_[v222 + 22u];
														let v581 = (v485 - bitcast<f32>(v579.w));
														let v582 = (v486 - bitcast<f32>(v580.x));
														let v583 = (v487 - bitcast<f32>(v580.y));
														let v584 = (1f / v578);
														let v585 = (v584 * ((v575 * v583) - (v576 * v582)));
														let v586 = (v584 * ((v576 * v581) - (v574 * v583)));
														let v587 = (v584 * ((v574 * v582) - (v575 * v581)));
														let v588 = wide_from_float(min(max((v574 * (-16777216f)), (-1e+15f)), 1e+15f));
														let v589 = u32(atomicAdd(&impulse_sums_[v547 * 2u], u32(v588.x)));
														let v590 = (u32((v589 > (v588.x ^ 4294967295u))) + vec2u(v588.y >> 0u, 0u).x);
														if (v590 != 0u) {
															atomicAdd(&impulse_sums_[v547 * 2u + 1u], u32(v590));
														}
														let v591 = wide_from_float(min(max((v575 * (-16777216f)), (-1e+15f)), 1e+15f));
														let v592 = u32(atomicAdd(&impulse_sums_[v547 * 2u + 2u], u32(v591.x)));
														let v593 = (u32((v592 > (v591.x ^ 4294967295u))) + vec2u(v591.y >> 0u, 0u).x);
														if (v593 != 0u) {
															atomicAdd(&impulse_sums_[v547 * 2u + 3u], u32(v593));
														}
														let v594 = wide_from_float(min(max((v576 * (-16777216f)), (-1e+15f)), 1e+15f));
														let v595 = u32(atomicAdd(&impulse_sums_[v547 * 2u + 4u], u32(v594.x)));
														let v596 = (u32((v595 > (v594.x ^ 4294967295u))) + vec2u(v594.y >> 0u, 0u).x);
														if (v596 != 0u) {
															atomicAdd(&impulse_sums_[v547 * 2u + 5u], u32(v596));
														}
														let v597 = wide_from_float(min(max((v585 * 16777216f), (-1e+15f)), 1e+15f));
														let v598 = u32(atomicAdd(&impulse_sums_[v547 * 2u + 6u], u32(v597.x)));
														let v599 = (u32((v598 > (v597.x ^ 4294967295u))) + vec2u(v597.y >> 0u, 0u).x);
														if (v599 != 0u) {
															atomicAdd(&impulse_sums_[v547 * 2u + 7u], u32(v599));
														}
														let v600 = wide_from_float(min(max((v586 * 16777216f), (-1e+15f)), 1e+15f));
														let v601 = u32(atomicAdd(&impulse_sums_[v547 * 2u + 8u], u32(v600.x)));
														let v602 = (u32((v601 > (v600.x ^ 4294967295u))) + vec2u(v600.y >> 0u, 0u).x);
														if (v602 != 0u) {
															atomicAdd(&impulse_sums_[v547 * 2u + 9u], u32(v602));
														}
														let v603 = wide_from_float(min(max((v587 * 16777216f), (-1e+15f)), 1e+15f));
														let v604 = u32(atomicAdd(&impulse_sums_[v547 * 2u + 10u], u32(v603.x)));
														let v605 = (u32((v604 > (v603.x ^ 4294967295u))) + vec2u(v603.y >> 0u, 0u).x);
														if (v605 != 0u) {
															atomicAdd(&impulse_sums_[v547 * 2u + 11u], u32(v605));
														}
													}
												}
												let v606 = ((v481 * (v489 * 0.5f)) + (v569 * bitcast<f32>(materials_[v118 + 1u].x)));
												let v607 = colliders_[v222 + 24u];
												let v608 = v97 * 2u + v607.w * 77u;
												let v609 = bodies_[v608 + 4u];
												let v610 = bodies_[v608 + 5u];
												let v611 = (v485 - bitcast<f32>(v609.y));
												let v612 = (v486 - bitcast<f32>(v610.x));
												let v613 = (v487 - bitcast<f32>(v610.y));
												let v614 = bodies_[v608 + 66u];
												let v615 = (v612 * 0f);
												let v616 = (v613 * 0f);
												let v617 = (v615 - v616);
												let v618 = (v611 * 0f);
												let v619 = (v613 - v618);
												let v620 = (v618 - v612);
												let v621 = bitcast<f32>(v614.y);
												let v622 = bodies_[v608 + 67u];
												let v623 = bitcast<f32>(v622.x);
												let v624 = bitcast<f32>(v622.y);
												let v625 = bodies_[v608 + 68u];
												let v626 = bitcast<f32>(v625.x);
												let v627 = bitcast<f32>(v625.y);
												let v628 = bodies_[v608 + 69u];
												let v629 = bitcast<f32>(v628.x);
												let v630 = bitcast<f32>(v628.y);
												let v631 = bodies_[v608 + 70u];
												let v632 = bitcast<f32>(v631.x);
												let v633 = bitcast<f32>(v631.y);
												let v634 = (((v617 * (((v621 * v617) + (v619 * v626)) + (v620 * v630))) + (v619 * (((v623 * v617) + (v619 * v627)) + (v620 * v632)))) + (v620 * (((v617 * v624) + (v619 * v629)) + (v620 * v633))));
												let v635 = (v615 - v613);
												let v636 = (v616 - v618);
												let v637 = (v611 - v615);
												let v638 = (((v635 * (((v621 * v635) + (v636 * v626)) + (v637 * v630))) + (v636 * (((v635 * v623) + (v636 * v627)) + (v637 * v632)))) + (v637 * (((v635 * v624) + (v636 * v629)) + (v637 * v633))));
												let v639 = (v612 - v616);
												let v640 = (v616 - v611);
												let v641 = (v618 - v615);
												let v642 = (((v639 * (((v621 * v639) + (v640 * v626)) + (v641 * v630))) + (v640 * (((v623 * v639) + (v640 * v627)) + (v641 * v632)))) + (v641 * (((v639 * v624) + (v640 * v629)) + (v641 * v633))));
												let v643 = wide_from_float(min(max(((v606 * (bitcast<f32>(v614.x) + ((v642 + (v634 + v638)) * 0.33333334f))) * 16777216f), (-1e+15f)), 1e+15f));
												let v644 = u32(atomicAdd(&impulse_sums_[v547 * 2u + 12u], u32(v643.x)));
												let v645 = (u32((v644 > (v643.x ^ 4294967295u))) + vec2u(v643.y >> 0u, 0u).x);
												if (v645 != 0u) {
													atomicAdd(&impulse_sums_[v547 * 2u + 13u], u32(v645));
												}
												let v646 = wide_from_float(min(max((v606 * 16777216f), (-1e+15f)), 1e+15f));
												let v647 = u32(atomicAdd(&impulse_sums_[v547 * 2u + 14u], u32(v646.x)));
												let v648 = (u32((v647 > (v646.x ^ 4294967295u))) + vec2u(v646.y >> 0u, 0u).x);
												if (v648 != 0u) {
													atomicAdd(&impulse_sums_[v547 * 2u + 15u], u32(v648));
												}
												let v649 = colliders_[v222 + 24u];
												if (v649.w != 4294967295u) {
													let v650 = v97 * 2u + v649.w * 77u;
													let v651 = bodies_[v650 + 4u];
													let v652 = (v485 - bitcast<f32>(v651.y));
													let v653 = bodies_[v650 + 5u];
													let v654 = (v486 - bitcast<f32>(v653.x));
													let v655 = (v487 - bitcast<f32>(v653.y));
													let v656 = (sqrt((((v652 * v652) + (v654 * v654)) + (v655 * v655))) / v22);
													let v657 = wide_from_float(min(max(((v656 * ((v569 * bitcast<f32>(materials_[v118 + 1u].x)) * v656)) * 16777216f), (-1e+15f)), 1e+15f));
													let v658 = u32(atomicAdd(&impulse_sums_[v547 * 2u + 52u], u32(v657.x)));
													let v659 = (u32((v658 > (v657.x ^ 4294967295u))) + vec2u(v657.y >> 0u, 0u).x);
													if (v659 != 0u) {
														atomicAdd(&impulse_sums_[v547 * 2u + 53u], u32(v659));
													}
												}
												v265 = v572;
												v266 = v571;
												v267 = v570;
											}
											v225 = v267;
											v226 = v266;
											v227 = v265;
										}
										let v660 = (v217 + 1u);
										if (v660 == v175) {
											v214 = v225;
											v215 = v226;
											v216 = v227;
											break;
										}
										else {
											v210 = v660;
											v211 = v227;
											v212 = v226;
											v213 = v225;
											continue;
										}
									}
									v206 = v216;
									v207 = v215;
									v208 = v214;
								}
								var v661 = u32();
								var v662 = u32();
								var v663 = f32();
								var v664 = true;
								if (v173 != 0u) {
									let v665 = (v173 + 4294967295u);
									let v666 = stack[v665 * 2u];
									let v667 = stack[v665 * 2u + 1u];
									v661 = v665;
									v662 = v666;
									v663 = bitcast<f32>(v667);
									v664 = false;
								}
								if v664 {
									v161 = v206;
									v162 = v207;
									v163 = v208;
									break;
								}
								else {
									v155 = v208;
									v156 = v207;
									v157 = v206;
									v158 = v663;
									v159 = v662;
									v160 = v661;
									continue;
								}
							}
							v139 = v161;
							v140 = v162;
							v141 = v163;
						}
						v133 = v141;
						v134 = v140;
						v135 = v139;
					}
					motion_[v116].x = bitcast<u32>(v133);
					motion_[v116].y = bitcast<u32>(v134);
					motion_[v116].z = bitcast<u32>(v135);
				}
				let v668 = (v113 + v1);
				let v669 = state_[v7 + 1u];
				if (v668 >= v669.y) {
					break;
				}
				else {
					v112 = v668;
					continue;
				}
			}
		}
	}
}
