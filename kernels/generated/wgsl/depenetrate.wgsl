@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(23) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(25) var<storage, read> colliders_: array<u32>;
@group(0) @binding(29) var<storage, read> state_: array<vec4u>;
@group(0) @binding(30) var<storage, read> history_index_: array<u32>;
@group(0) @binding(31) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(32) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(33) var<storage, read_write> density_state_: array<vec2u>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 192>;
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
			let v9 = signature_[15u].z;
			let v10 = v9 + v6;
			let v11 = point_[v10];
			let v12 = bitcast<f32>(v11.x);
			let v13 = bitcast<f32>(v11.y);
			let v14 = bitcast<f32>(v11.z);
			let v15 = signature_[16u].x;
			let v16 = v15 + v6;
			let v17 = motion_[v16];
			let v18 = bitcast<f32>(v17.x);
			let v19 = bitcast<f32>(v17.y);
			let v20 = bitcast<f32>(v17.z);
			let v21 = (v17.w > 3221225471u);
			var v22 = true;
			if (!v21) {
				let v23 = signature_[16u].z;
				var v24 = bool();
				var v25 = true;
				if (signature_[16u].w != 0u) {
					let v26 = v23 * 2u + v6;
					let v27 = density_state_[v26];
					v24 = (bitcast<f32>(v27.x) == 0f);
					v25 = false;
				}
				var v28 = v24;
				if v25 {
					let v29 = signature_[15u].x;
					var v30 = true;
					if (signature_[15u].y != 0u) {
						let v31 = v29 * 4u + v6;
						let v32 = history_index_[v31];
						v30 = (v32 == 0u);
					}
					v28 = v30;
				}
				v22 = v28;
			}
			let v33 = bitcast<f32>(signature_[0u].z);
			let v34 = (signature_[13u].x != 0u);
			var v35 = 4294967295u;
			if v34 {
				let v36 = (v33 * 0.001f);
				let v37 = max(max((bitcast<f32>(signature_[10u].x) - v12), ((v12 - bitcast<f32>(signature_[10u].w)) + 0f)), 0f);
				let v38 = max(max((bitcast<f32>(signature_[10u].y) - v13), ((v13 - bitcast<f32>(signature_[11u].x)) + 0f)), 0f);
				let v39 = max(max((bitcast<f32>(signature_[10u].z) - v14), ((v14 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
				let v40 = (v36 * v36);
				var v41 = 4294967295u;
				if (!((((v37 * v37) + (v38 * v38)) + (v39 * v39)) >= v40)) {
					let v42 = signature_[11u].z;
					let v43 = collider_bvh_[v42];
					let v44 = collider_bvh_[v42 + 1u];
					let v45 = max(max((bitcast<f32>(v43.x) - v12), ((v12 - bitcast<f32>(v44.x)) + 0f)), 0f);
					let v46 = max(max((bitcast<f32>(v43.y) - v13), ((v13 - bitcast<f32>(v44.y)) + 0f)), 0f);
					let v47 = max(max((bitcast<f32>(v43.z) - v14), ((v14 - bitcast<f32>(v44.z)) + 0f)), 0f);
					let v48 = signature_[12u].z;
					let v49 = (!((signature_[8u].z == 0u) & (signature_[9u].x == 0u)));
					let v50 = signature_[9u].z;
					let v51 = v50 + ((v17.w >> 24u) & 15u) * 5u;
					var v52 = 4294967295u;
					var v53 = (((v45 * v45) + (v46 * v46)) + (v47 * v47));
					var v54 = (v44.w | (v43.w << 3u));
					var v55 = 0u;
					var v56 = u32();
					loop {
						let v57 = v52;
						let v58 = v53;
						let v59 = v54;
						let v60 = v55;
						let v61 = (v58 < v40);
						let v62 = (v59 & 7u);
						var v63 = v59;
						var v64 = v60;
						var v65 = v61;
						var v66 = v62;
						if (v61 & (v62 == 0u)) {
							var v67 = v60;
							var v68 = v59;
							var v69 = u32();
							var v70 = bool();
							var v71 = u32();
							var v72 = u32();
							loop {
								let v73 = v67;
								let v74 = v68;
								let v75 = v42 + (v74 >> 3u) * 2u;
								let v76 = collider_bvh_[v75];
								let v77 = collider_bvh_[v75 + 1u];
								let v78 = (v77.w | (v76.w << 3u));
								let v79 = max(max((bitcast<f32>(v76.x) - v12), ((v12 - bitcast<f32>(v77.x)) + 0f)), 0f);
								let v80 = max(max((bitcast<f32>(v76.y) - v13), ((v13 - bitcast<f32>(v77.y)) + 0f)), 0f);
								let v81 = max(max((bitcast<f32>(v76.z) - v14), ((v14 - bitcast<f32>(v77.z)) + 0f)), 0f);
								let v82 = (((v79 * v79) + (v80 * v80)) + (v81 * v81));
								let v83 = collider_bvh_[v75 + 2u];
								let v84 = collider_bvh_[v75 + 3u];
								let v85 = (v84.w | (v83.w << 3u));
								let v86 = max(max((bitcast<f32>(v83.x) - v12), ((v12 - bitcast<f32>(v84.x)) + 0f)), 0f);
								let v87 = max(max((bitcast<f32>(v83.y) - v13), ((v13 - bitcast<f32>(v84.y)) + 0f)), 0f);
								let v88 = max(max((bitcast<f32>(v83.z) - v14), ((v14 - bitcast<f32>(v84.z)) + 0f)), 0f);
								let v89 = (((v86 * v86) + (v87 * v87)) + (v88 * v88));
								let v90 = (v82 <= v89);
								let v91 = select(v82, v89, v90);
								let v92 = select(v85, v78, v90);
								let v93 = select(v89, v82, v90);
								var v94 = v73;
								if (v91 < v40) {
									stack[v73 * 2u + 64u] = select(v78, v85, v90);
									stack[v73 * 2u + 65u] = bitcast<u32>(v91);
									v94 = (v73 + 1u);
								}
								let v95 = (v93 < v40);
								let v96 = (v92 & 7u);
								if (!(v95 & (v96 == 0u))) {
									v69 = v94;
									v70 = v95;
									v71 = v96;
									v72 = v92;
									break;
								}
								else {
									v67 = v94;
									v68 = v92;
									continue;
								}
							}
							v63 = v72;
							v64 = v69;
							v65 = v70;
							v66 = v71;
						}
						var v97 = v57;
						if (v65 & (v66 != 0u)) {
							let v98 = (v63 >> 3u);
							var v99 = 0u;
							var v100 = v57;
							var v101 = u32();
							loop {
								let v102 = v99;
								let v103 = v100;
								let v104 = (v102 + v98);
								let v105 = v48 + v104 * 27u;
								var v106 = v103;
								if (v104 < v103) {
									let v107 = colliders_[v105 * 4u + 64u];
									var v108 = v103;
									if (v107 <= v104) {
										let v109 = colliders_[v105 * 4u + 65u];
										var v110 = v103;
										if select((v109 == 0u), true, v22) {
											var v111 = v105 + 25u;
											var v112 = 0u;
											var v113 = false;
											var v114 = false;
											var v115 = true;
											if v49 {
												let v116 = colliders_[v105 * 4u + 101u];
												let v117 = (bitcast<f32>(v116) > 0f);
												v111 = v51 + 4u;
												v112 = 1u;
												v113 = (!v117);
												v114 = v117;
												v115 = false;
											}
											var v118 = v114;
											if v115 {
												v118 = true;
											}
											var v119 = v113;
											if v118 {
												let v120 = colliders_[v111 * 4u];
												v119 = (select(v120, materials_[v111].x, v112 == 1u) != 0u);
											}
											var v121 = v103;
											if v119 {
												let v122 = colliders_[v105 * 4u + 16u];
												var v123 = bool();
												var v124 = true;
												if (v122 != 5u) {
													let v125 = colliders_[v105 * 4u + 87u];
													let v126 = colliders_[v105 * 4u + 88u];
													let v127 = colliders_[v105 * 4u + 89u];
													let v128 = (v12 - bitcast<f32>(v125));
													let v129 = (v13 - bitcast<f32>(v126));
													let v130 = (v14 - bitcast<f32>(v127));
													let v131 = colliders_[v105 * 4u + 78u];
													let v132 = colliders_[v105 * 4u + 79u];
													let v133 = colliders_[v105 * 4u + 80u];
													let v134 = (((v128 * bitcast<f32>(v131)) + (v129 * bitcast<f32>(v132))) + (v130 * bitcast<f32>(v133)));
													let v135 = colliders_[v105 * 4u + 81u];
													let v136 = colliders_[v105 * 4u + 82u];
													let v137 = colliders_[v105 * 4u + 83u];
													let v138 = (((v128 * bitcast<f32>(v135)) + (v129 * bitcast<f32>(v136))) + (v130 * bitcast<f32>(v137)));
													let v139 = colliders_[v105 * 4u + 84u];
													let v140 = colliders_[v105 * 4u + 85u];
													let v141 = colliders_[v105 * 4u + 86u];
													let v142 = (((v128 * bitcast<f32>(v139)) + (v129 * bitcast<f32>(v140))) + (v130 * bitcast<f32>(v141)));
													let v143 = colliders_[v105 * 4u + 17u];
													let v144 = bitcast<f32>(v143);
													let v145 = colliders_[v105 * 4u + 18u];
													let v146 = bitcast<f32>(v145);
													let v147 = colliders_[v105 * 4u + 19u];
													let v148 = bitcast<f32>(v147);
													var v149 = f32();
													var v150 = false;
													var v151 = true;
													if (i32(v122) >= i32(2u)) {
														var v152 = f32();
														var v153 = false;
														var v154 = true;
														if (i32(v122) >= i32(3u)) {
															var v155 = f32();
															var v156 = true;
															if (v122 == 3u) {
																let v157 = (v138 - min(max(v138, (v144 - v146)), (v146 - v144)));
																v155 = (sqrt(((v142 * v142) + ((v134 * v134) + (v157 * v157)))) - v144);
																v156 = false;
															}
															v152 = v155;
															v153 = v156;
															v154 = false;
														}
														var v158 = v152;
														if v154 {
															let v159 = (abs(sqrt(((v134 * v134) + (v142 * v142)))) - v144);
															let v160 = (abs(v138) - v146);
															let v161 = max(v159, 0f);
															let v162 = max(v160, 0f);
															let v163 = sqrt(((v162 * v162) + (v161 * v161)));
															var v164 = v163;
															if (!(v163 > 1e-12f)) {
																v164 = select(v160, select((-1e+30f), v159, (v159 >= (-1e+30f))), ((!(v160 >= (-1e+30f))) | (!(v160 >= v159))));
															}
															v158 = v164;
														}
														v149 = v158;
														v150 = v153;
														v151 = false;
													}
													var v165 = v149;
													var v166 = false;
													var v167 = v150;
													if v151 {
														var v168 = f32();
														var v169 = true;
														if (i32(v122) >= i32(1u)) {
															let v170 = (abs(v134) - v144);
															let v171 = (abs(v138) - v146);
															let v172 = (abs(v142) - v148);
															let v173 = max(v170, 0f);
															let v174 = max(v171, 0f);
															let v175 = max(v172, 0f);
															let v176 = sqrt((((v173 * v173) + (v174 * v174)) + (v175 * v175)));
															var v177 = v176;
															if (!(v176 > 1e-12f)) {
																v177 = select(v171, select(v172, v170, (v170 >= v172)), select((!(v171 >= v172)), true, (!(v171 >= v170))));
															}
															v168 = v177;
															v169 = false;
														}
														var v178 = false;
														var v179 = v150;
														if v169 {
															v178 = true;
															v179 = (v122 != 0u);
														}
														v165 = v168;
														v166 = v178;
														v167 = v179;
													}
													var v180 = v165;
													var v181 = v166;
													if v167 {
														v180 = (((v134 * v144) + (v138 * v146)) + (v142 * v148));
														v181 = false;
													}
													var v182 = v180;
													if v181 {
														v182 = (sqrt((((v134 * v134) + (v138 * v138)) + (v142 * v142))) - v144);
													}
													v123 = (v182 <= 0f);
													v124 = false;
												}
												var v183 = v123;
												if v124 {
													let v184 = colliders_[v105 * 4u + 41u];
													let v185 = (v184 == 0u);
													var v186 = (!v185);
													if v185 {
														let v187 = colliders_[v105 * 4u + 63u];
														v186 = (v187 == 1u);
													}
													var v188 = false;
													if v186 {
														var v189 = v104;
														var v190 = 0f;
														var v191 = f32();
														loop {
															let v192 = v189;
															let v193 = v190;
															let v194 = v48 + v192 * 27u;
															let v195 = colliders_[v194 * 4u + 87u];
															let v196 = colliders_[v194 * 4u + 88u];
															let v197 = colliders_[v194 * 4u + 89u];
															let v198 = (v12 - bitcast<f32>(v195));
															let v199 = (v13 - bitcast<f32>(v196));
															let v200 = (v14 - bitcast<f32>(v197));
															let v201 = colliders_[v194 * 4u + 78u];
															let v202 = bitcast<f32>(v201);
															let v203 = colliders_[v194 * 4u + 79u];
															let v204 = bitcast<f32>(v203);
															let v205 = colliders_[v194 * 4u + 80u];
															let v206 = bitcast<f32>(v205);
															let v207 = (((v198 * v202) + (v199 * v204)) + (v200 * v206));
															let v208 = colliders_[v194 * 4u + 81u];
															let v209 = bitcast<f32>(v208);
															let v210 = colliders_[v194 * 4u + 82u];
															let v211 = bitcast<f32>(v210);
															let v212 = colliders_[v194 * 4u + 83u];
															let v213 = bitcast<f32>(v212);
															let v214 = (((v198 * v209) + (v199 * v211)) + (v200 * v213));
															let v215 = colliders_[v194 * 4u + 84u];
															let v216 = bitcast<f32>(v215);
															let v217 = colliders_[v194 * 4u + 85u];
															let v218 = bitcast<f32>(v217);
															let v219 = colliders_[v194 * 4u + 86u];
															let v220 = bitcast<f32>(v219);
															let v221 = (((v198 * v216) + (v199 * v218)) + (v200 * v220));
															let v222 = colliders_[v194 * 4u + 29u];
															let v223 = bitcast<f32>(v222);
															let v224 = colliders_[v194 * 4u + 30u];
															let v225 = bitcast<f32>(v224);
															let v226 = colliders_[v194 * 4u + 31u];
															let v227 = bitcast<f32>(v226);
															let v228 = colliders_[v194 * 4u + 32u];
															let v229 = bitcast<f32>(v228);
															let v230 = colliders_[v194 * 4u + 33u];
															let v231 = bitcast<f32>(v230);
															let v232 = colliders_[v194 * 4u + 34u];
															let v233 = bitcast<f32>(v232);
															let v234 = colliders_[v194 * 4u + 35u];
															let v235 = bitcast<f32>(v234);
															let v236 = colliders_[v194 * 4u + 36u];
															let v237 = bitcast<f32>(v236);
															let v238 = colliders_[v194 * 4u + 37u];
															let v239 = bitcast<f32>(v238);
															let v240 = (((v207 * v223) + (v214 * v229)) + (v221 * v235));
															let v241 = (((v207 * v225) + (v214 * v231)) + (v221 * v237));
															let v242 = (((v207 * v227) + (v214 * v233)) + (v221 * v239));
															let v243 = (((v202 * 0.1373f) + v204) + (v206 * 0.2718f));
															let v244 = (((v209 * 0.1373f) + v211) + (v213 * 0.2718f));
															let v245 = (((v216 * 0.1373f) + v218) + (v220 * 0.2718f));
															let v246 = (((v243 * v223) + (v244 * v229)) + (v245 * v235));
															let v247 = (((v243 * v225) + (v244 * v231)) + (v245 * v237));
															let v248 = (((v243 * v227) + (v244 * v233)) + (v245 * v239));
															let v249 = colliders_[v194 * 4u + 10u];
															let v250 = colliders_[v194 * 4u + 11u];
															let v251 = select(0f, (bitcast<f32>(v250) + 0f), (bitcast<f32>(v249) > 0f));
															let v252 = (select(1f, (-1f), (v246 < 0f)) / max(abs(v246), 1e-12f));
															let v253 = (select(1f, (-1f), (v247 < 0f)) / max(abs(v247), 1e-12f));
															let v254 = (select(1f, (-1f), (v248 < 0f)) / max(abs(v248), 1e-12f));
															let v255 = inverseSqrt(((((v246 * v246) + (v247 * v247)) + (v248 * v248)) + 1e-30f));
															let v256 = (v246 * v255);
															let v257 = (v247 * v255);
															let v258 = (v248 * v255);
															let v259 = (abs(v258) < 0.7f);
															let v260 = select(1f, 0f, v259);
															let v261 = select(0f, 1f, v259);
															let v262 = ((v257 * v261) - (v258 * 0f));
															let v263 = ((v258 * v260) - (v256 * v261));
															let v264 = ((v256 * 0f) - (v257 * v260));
															let v265 = inverseSqrt((((v264 * v264) + ((v262 * v262) + (v263 * v263))) + 1e-30f));
															let v266 = (v265 * v262);
															let v267 = (v265 * v263);
															let v268 = (v265 * v264);
															let v269 = ((v258 * v267) - (v257 * v268));
															let v270 = ((v256 * v268) - (v258 * v266));
															let v271 = ((v257 * v266) - (v256 * v267));
															let v272 = colliders_[v194 * 4u + 13u];
															let v273 = colliders_[v194 * 4u];
															let v274 = colliders_[v194 * 4u + 12u];
															let v275 = v273 + (v274 * u32(min(max((v251 * bitcast<f32>(v272)), 0f), 7f))) * 2u;
															let v276 = pool_[v275];
															let v277 = pool_[v275 + 1u];
															let v278 = (v252 * (bitcast<f32>(v276.x) - v240));
															let v279 = (v253 * (bitcast<f32>(v276.y) - v241));
															let v280 = (v254 * (bitcast<f32>(v276.z) - v242));
															let v281 = (v252 * (bitcast<f32>(v277.x) - v240));
															let v282 = (v253 * (bitcast<f32>(v277.y) - v241));
															let v283 = (v254 * (bitcast<f32>(v277.z) - v242));
															let v284 = max(max(min(v278, v281), min(v279, v282)), max(min(v280, v283), 0f));
															let v285 = (!(v251 == 0f));
															var v286 = 0u;
															var v287 = select(3e+38f, v284, (v284 <= (min(min(max(v278, v281), max(v279, v282)), max(v280, v283)) * 1.0001f)));
															var v288 = (v277.w | (v276.w << 3u));
															var v289 = 0u;
															var v290 = u32();
															loop {
																let v291 = v286;
																let v292 = v287;
																let v293 = v288;
																let v294 = v289;
																let v295 = (v292 < 3e+38f);
																let v296 = (v293 & 7u);
																var v297 = v293;
																var v298 = v294;
																var v299 = v295;
																var v300 = v296;
																if (v295 & (v296 == 0u)) {
																	var v301 = v294;
																	var v302 = v293;
																	var v303 = u32();
																	var v304 = bool();
																	var v305 = u32();
																	var v306 = u32();
																	loop {
																		let v307 = v301;
																		let v308 = v302;
																		let v309 = v275 + (v308 >> 3u) * 2u;
																		let v310 = pool_[v309];
																		let v311 = pool_[v309 + 1u];
																		let v312 = (v311.w | (v310.w << 3u));
																		let v313 = (v252 * (bitcast<f32>(v310.x) - v240));
																		let v314 = (v253 * (bitcast<f32>(v310.y) - v241));
																		let v315 = (v254 * (bitcast<f32>(v310.z) - v242));
																		let v316 = (v252 * (bitcast<f32>(v311.x) - v240));
																		let v317 = (v253 * (bitcast<f32>(v311.y) - v241));
																		let v318 = (v254 * (bitcast<f32>(v311.z) - v242));
																		let v319 = max(max(min(v313, v316), min(v314, v317)), max(min(v315, v318), 0f));
																		let v320 = select(3e+38f, v319, (v319 <= (min(min(max(v313, v316), max(v314, v317)), max(v315, v318)) * 1.0001f)));
																		let v321 = pool_[v309 + 2u];
																		let v322 = pool_[v309 + 3u];
																		let v323 = (v322.w | (v321.w << 3u));
																		let v324 = (v252 * (bitcast<f32>(v321.x) - v240));
																		let v325 = (v253 * (bitcast<f32>(v321.y) - v241));
																		let v326 = (v254 * (bitcast<f32>(v321.z) - v242));
																		let v327 = (v252 * (bitcast<f32>(v322.x) - v240));
																		let v328 = (v253 * (bitcast<f32>(v322.y) - v241));
																		let v329 = (v254 * (bitcast<f32>(v322.z) - v242));
																		let v330 = max(max(min(v324, v327), min(v325, v328)), max(min(v326, v329), 0f));
																		let v331 = select(3e+38f, v330, (v330 <= (min(min(max(v324, v327), max(v325, v328)), max(v326, v329)) * 1.0001f)));
																		let v332 = (v320 <= v331);
																		let v333 = select(v320, v331, v332);
																		let v334 = select(v323, v312, v332);
																		let v335 = select(v331, v320, v332);
																		var v336 = v307;
																		if (v333 < 3e+38f) {
																			stack[v307 * 2u] = select(v312, v323, v332);
																			stack[v307 * 2u + 1u] = bitcast<u32>(v333);
																			v336 = (v307 + 1u);
																		}
																		let v337 = (v335 < 3e+38f);
																		let v338 = (v334 & 7u);
																		if (!(v337 & (v338 == 0u))) {
																			v303 = v336;
																			v304 = v337;
																			v305 = v338;
																			v306 = v334;
																			break;
																		}
																		else {
																			v301 = v336;
																			v302 = v334;
																			continue;
																		}
																	}
																	v297 = v306;
																	v298 = v303;
																	v299 = v304;
																	v300 = v305;
																}
																var v339 = v291;
																if (v299 & (v300 != 0u)) {
																	let v340 = (v297 >> 3u);
																	let v341 = colliders_[v194 * 4u + 2u];
																	var v342 = 0u;
																	var v343 = v291;
																	var v344 = u32();
																	loop {
																		let v345 = v342;
																		let v346 = v343;
																		let v347 = ((v345 + v340) * 3u);
																		let v348 = v341 + v347;
																		let v349 = pool_[v348];
																		let v350 = bitcast<f32>(v349.x);
																		let v351 = bitcast<f32>(v349.y);
																		let v352 = bitcast<f32>(v349.z);
																		let v353 = pool_[v348 + 1u];
																		let v354 = bitcast<f32>(v353.x);
																		let v355 = bitcast<f32>(v353.y);
																		let v356 = bitcast<f32>(v353.z);
																		let v357 = pool_[v348 + 2u];
																		let v358 = bitcast<f32>(v357.x);
																		let v359 = bitcast<f32>(v357.y);
																		let v360 = bitcast<f32>(v357.z);
																		var v361 = v350;
																		var v362 = v351;
																		var v363 = v352;
																		var v364 = v354;
																		var v365 = v355;
																		var v366 = v356;
																		var v367 = v358;
																		var v368 = v359;
																		var v369 = v360;
																		if v285 {
																			let v370 = colliders_[v194 * 4u + 8u];
																			let v371 = v370 + v347;
																			let v372 = pool_[v371];
																			let v373 = pool_[v371 + 1u];
																			let v374 = pool_[v371 + 2u];
																			v361 = (v350 - (v251 * bitcast<f32>(v372.x)));
																			v362 = (v351 - (v251 * bitcast<f32>(v372.y)));
																			v363 = (v352 - (v251 * bitcast<f32>(v372.z)));
																			v364 = (v354 - (v251 * bitcast<f32>(v373.x)));
																			v365 = (v355 - (v251 * bitcast<f32>(v373.y)));
																			v366 = (v356 - (v251 * bitcast<f32>(v373.z)));
																			v367 = (v358 - (v251 * bitcast<f32>(v374.x)));
																			v368 = (v359 - (v251 * bitcast<f32>(v374.y)));
																			v369 = (v360 - (v251 * bitcast<f32>(v374.z)));
																		}
																		let v375 = (v361 - v240);
																		let v376 = (v362 - v241);
																		let v377 = (v363 - v242);
																		let v378 = (((v266 * v375) + (v267 * v376)) + (v268 * v377));
																		let v379 = (((v256 * v375) + (v257 * v376)) + (v258 * v377));
																		let v380 = (((v269 * v375) + (v270 * v376)) + (v271 * v377));
																		let v381 = (v364 - v240);
																		let v382 = (v365 - v241);
																		let v383 = (v366 - v242);
																		let v384 = (((v266 * v381) + (v267 * v382)) + (v268 * v383));
																		let v385 = (((v256 * v381) + (v257 * v382)) + (v258 * v383));
																		let v386 = (((v269 * v381) + (v270 * v382)) + (v271 * v383));
																		let v387 = (v367 - v240);
																		let v388 = (v368 - v241);
																		let v389 = (v369 - v242);
																		let v390 = (((v266 * v387) + (v267 * v388)) + (v268 * v389));
																		let v391 = (((v256 * v387) + (v257 * v388)) + (v258 * v389));
																		let v392 = (((v269 * v387) + (v270 * v388)) + (v271 * v389));
																		var v393 = true;
																		if (!(v378 > v384)) {
																			v393 = ((v378 == v384) & (v380 > v386));
																		}
																		let v394 = (v393 != ((select(v380, v386, v393) * select(v384, v378, v393)) > (select(v378, v384, v393) * select(v386, v380, v393))));
																		var v395 = true;
																		if (!(v384 > v390)) {
																			v395 = ((v384 == v390) & (v386 > v392));
																		}
																		var v396 = v346;
																		if (!(v394 != (v395 != ((select(v386, v392, v395) * select(v390, v384, v395)) > (select(v384, v390, v395) * select(v392, v386, v395)))))) {
																			var v397 = true;
																			if (!(v390 > v378)) {
																				v397 = ((v390 == v378) & (v392 > v380));
																			}
																			var v398 = v346;
																			if (!(v394 != (v397 != ((select(v392, v380, v397) * select(v378, v390, v397)) > (select(v390, v378, v397) * select(v380, v392, v397)))))) {
																				let v399 = (v384 - v378);
																				let v400 = (v385 - v379);
																				let v401 = (v386 - v380);
																				let v402 = (v390 - v378);
																				let v403 = (v391 - v379);
																				let v404 = (v392 - v380);
																				let v405 = select(0u, select(4294967295u, 1u, v394), ((!(((v380 * ((v399 * v403) - (v400 * v402))) + ((v378 * ((v400 * v404) - (v401 * v403))) + (v379 * ((v401 * v402) - (v399 * v404))))) > 0f)) != v394));
																				v398 = (v405 + v346);
																			}
																			v396 = v398;
																		}
																		let v406 = (v345 + 1u);
																		if (v406 == v300) {
																			v344 = v396;
																			break;
																		}
																		else {
																			v342 = v406;
																			v343 = v396;
																			continue;
																		}
																	}
																	v339 = v344;
																}
																var v407 = u32();
																var v408 = u32();
																var v409 = f32();
																var v410 = true;
																if (v298 != 0u) {
																	let v411 = (v298 + 4294967295u);
																	let v412 = stack[v411 * 2u];
																	let v413 = stack[v411 * 2u + 1u];
																	v407 = v411;
																	v408 = v412;
																	v409 = bitcast<f32>(v413);
																	v410 = false;
																}
																if v410 {
																	v290 = v339;
																	break;
																}
																else {
																	v286 = v339;
																	v287 = v409;
																	v288 = v408;
																	v289 = v407;
																	continue;
																}
															}
															let v414 = (v193 + f32(i32(v290)));
															let v415 = colliders_[v194 * 4u + 64u];
															if (v415 == v104) {
																v191 = v414;
																break;
															}
															else {
																v189 = v415;
																v190 = v414;
																continue;
															}
														}
														v188 = (v191 > 0.5f);
													}
													v183 = v188;
												}
												v121 = select(v103, v104, v183);
											}
											v110 = v121;
										}
										v108 = v110;
									}
									v106 = v108;
								}
								let v416 = (v102 + 1u);
								if (v416 == v66) {
									v101 = v106;
									break;
								}
								else {
									v99 = v416;
									v100 = v106;
									continue;
								}
							}
							v97 = v101;
						}
						var v417 = u32();
						var v418 = u32();
						var v419 = f32();
						var v420 = true;
						if (v64 != 0u) {
							let v421 = (v64 + 4294967295u);
							let v422 = stack[v421 * 2u + 64u];
							let v423 = stack[v421 * 2u + 65u];
							v417 = v421;
							v418 = v422;
							v419 = bitcast<f32>(v423);
							v420 = false;
						}
						if v420 {
							v56 = v97;
							break;
						}
						else {
							v52 = v97;
							v53 = v419;
							v54 = v418;
							v55 = v417;
							continue;
						}
					}
					v41 = v56;
				}
				v35 = v41;
			}
			var v424 = v35;
			if (v35 == 4294967295u) {
				var v425 = 4294967295u;
				if (!((signature_[8u].z == 0u) & (signature_[9u].x == 0u))) {
					var v426 = v21;
					if v34 {
						let v427 = max(max((bitcast<f32>(signature_[10u].x) - v12), ((v12 - bitcast<f32>(signature_[10u].w)) + 0f)), 0f);
						let v428 = max(max((bitcast<f32>(signature_[10u].y) - v13), ((v13 - bitcast<f32>(signature_[11u].x)) + 0f)), 0f);
						let v429 = max(max((bitcast<f32>(signature_[10u].z) - v14), ((v14 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
						let v430 = (v33 * v33);
						var v431 = v21;
						if (!((((v427 * v427) + (v428 * v428)) + (v429 * v429)) >= v430)) {
							let v432 = signature_[11u].z;
							let v433 = collider_bvh_[v432];
							let v434 = collider_bvh_[v432 + 1u];
							let v435 = max(max((bitcast<f32>(v433.x) - v12), ((v12 - bitcast<f32>(v434.x)) + 0f)), 0f);
							let v436 = max(max((bitcast<f32>(v433.y) - v13), ((v13 - bitcast<f32>(v434.y)) + 0f)), 0f);
							let v437 = max(max((bitcast<f32>(v433.z) - v14), ((v14 - bitcast<f32>(v434.z)) + 0f)), 0f);
							let v438 = signature_[12u].z;
							var v439 = v21;
							var v440 = (((v435 * v435) + (v436 * v436)) + (v437 * v437));
							var v441 = (v434.w | (v433.w << 3u));
							var v442 = 0u;
							var v443 = bool();
							loop {
								let v444 = v439;
								let v445 = v440;
								let v446 = v441;
								let v447 = v442;
								let v448 = (v445 < v430);
								let v449 = (v446 & 7u);
								var v450 = v446;
								var v451 = v447;
								var v452 = v448;
								var v453 = v449;
								if (v448 & (v449 == 0u)) {
									var v454 = v447;
									var v455 = v446;
									var v456 = u32();
									var v457 = bool();
									var v458 = u32();
									var v459 = u32();
									loop {
										let v460 = v454;
										let v461 = v455;
										let v462 = v432 + (v461 >> 3u) * 2u;
										let v463 = collider_bvh_[v462];
										let v464 = collider_bvh_[v462 + 1u];
										let v465 = (v464.w | (v463.w << 3u));
										let v466 = max(max((bitcast<f32>(v463.x) - v12), ((v12 - bitcast<f32>(v464.x)) + 0f)), 0f);
										let v467 = max(max((bitcast<f32>(v463.y) - v13), ((v13 - bitcast<f32>(v464.y)) + 0f)), 0f);
										let v468 = max(max((bitcast<f32>(v463.z) - v14), ((v14 - bitcast<f32>(v464.z)) + 0f)), 0f);
										let v469 = (((v466 * v466) + (v467 * v467)) + (v468 * v468));
										let v470 = collider_bvh_[v462 + 2u];
										let v471 = collider_bvh_[v462 + 3u];
										let v472 = (v471.w | (v470.w << 3u));
										let v473 = max(max((bitcast<f32>(v470.x) - v12), ((v12 - bitcast<f32>(v471.x)) + 0f)), 0f);
										let v474 = max(max((bitcast<f32>(v470.y) - v13), ((v13 - bitcast<f32>(v471.y)) + 0f)), 0f);
										let v475 = max(max((bitcast<f32>(v470.z) - v14), ((v14 - bitcast<f32>(v471.z)) + 0f)), 0f);
										let v476 = (((v473 * v473) + (v474 * v474)) + (v475 * v475));
										let v477 = (v469 <= v476);
										let v478 = select(v469, v476, v477);
										let v479 = select(v472, v465, v477);
										let v480 = select(v476, v469, v477);
										var v481 = v460;
										if (v478 < v430) {
											stack[v460 * 2u] = select(v465, v472, v477);
											stack[v460 * 2u + 1u] = bitcast<u32>(v478);
											v481 = (v460 + 1u);
										}
										let v482 = (v480 < v430);
										let v483 = (v479 & 7u);
										if (!(v482 & (v483 == 0u))) {
											v456 = v481;
											v457 = v482;
											v458 = v483;
											v459 = v479;
											break;
										}
										else {
											v454 = v481;
											v455 = v479;
											continue;
										}
									}
									v450 = v459;
									v451 = v456;
									v452 = v457;
									v453 = v458;
								}
								var v484 = v444;
								if (v452 & (v453 != 0u)) {
									let v485 = v438 + (v450 >> 3u) * 27u;
									var v486 = 0u;
									var v487 = v444;
									var v488 = bool();
									loop {
										let v489 = v486;
										let v490 = v487;
										let v491 = v485 + v489 * 27u;
										let v492 = colliders_[v491 * 4u + 65u];
										let v493 = (v490 | (v492 == 0u));
										let v494 = (v489 + 1u);
										if (v494 == v453) {
											v488 = v493;
											break;
										}
										else {
											v486 = v494;
											v487 = v493;
											continue;
										}
									}
									v484 = v488;
								}
								var v495 = u32();
								var v496 = u32();
								var v497 = f32();
								var v498 = true;
								if (v451 != 0u) {
									let v499 = (v451 + 4294967295u);
									let v500 = stack[v499 * 2u];
									let v501 = stack[v499 * 2u + 1u];
									v495 = v499;
									v496 = v500;
									v497 = bitcast<f32>(v501);
									v498 = false;
								}
								if v498 {
									v443 = v484;
									break;
								}
								else {
									v439 = v484;
									v440 = v497;
									v441 = v496;
									v442 = v495;
									continue;
								}
							}
							v431 = v443;
						}
						v426 = v431;
					}
					var v502 = 4294967295u;
					if v426 {
						let v503 = (v33 * 1.2f);
						var v504 = 0u;
						if v34 {
							let v505 = max(max((bitcast<f32>(signature_[10u].x) - v12), ((v12 - bitcast<f32>(signature_[10u].w)) + 0f)), 0f);
							let v506 = max(max((bitcast<f32>(signature_[10u].y) - v13), ((v13 - bitcast<f32>(signature_[11u].x)) + 0f)), 0f);
							let v507 = max(max((bitcast<f32>(signature_[10u].z) - v14), ((v14 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
							let v508 = (v503 * v503);
							var v509 = 0u;
							if (!((((v505 * v505) + (v506 * v506)) + (v507 * v507)) >= v508)) {
								let v510 = signature_[11u].z;
								let v511 = collider_bvh_[v510];
								let v512 = collider_bvh_[v510 + 1u];
								let v513 = max(max((bitcast<f32>(v511.x) - v12), ((v12 - bitcast<f32>(v512.x)) + 0f)), 0f);
								let v514 = max(max((bitcast<f32>(v511.y) - v13), ((v13 - bitcast<f32>(v512.y)) + 0f)), 0f);
								let v515 = max(max((bitcast<f32>(v511.z) - v14), ((v14 - bitcast<f32>(v512.z)) + 0f)), 0f);
								let v516 = signature_[12u].z;
								let v517 = signature_[9u].z;
								let v518 = v517 + ((v17.w >> 24u) & 15u) * 5u;
								var v519 = 0u;
								var v520 = (((v513 * v513) + (v514 * v514)) + (v515 * v515));
								var v521 = (v512.w | (v511.w << 3u));
								var v522 = 0u;
								var v523 = u32();
								loop {
									let v524 = v519;
									let v525 = v520;
									let v526 = v521;
									let v527 = v522;
									let v528 = (v525 < v508);
									let v529 = (v526 & 7u);
									var v530 = v526;
									var v531 = v527;
									var v532 = v528;
									var v533 = v529;
									if (v528 & (v529 == 0u)) {
										var v534 = v527;
										var v535 = v526;
										var v536 = u32();
										var v537 = bool();
										var v538 = u32();
										var v539 = u32();
										loop {
											let v540 = v534;
											let v541 = v535;
											let v542 = v510 + (v541 >> 3u) * 2u;
											let v543 = collider_bvh_[v542];
											let v544 = collider_bvh_[v542 + 1u];
											let v545 = (v544.w | (v543.w << 3u));
											let v546 = max(max((bitcast<f32>(v543.x) - v12), ((v12 - bitcast<f32>(v544.x)) + 0f)), 0f);
											let v547 = max(max((bitcast<f32>(v543.y) - v13), ((v13 - bitcast<f32>(v544.y)) + 0f)), 0f);
											let v548 = max(max((bitcast<f32>(v543.z) - v14), ((v14 - bitcast<f32>(v544.z)) + 0f)), 0f);
											let v549 = (((v546 * v546) + (v547 * v547)) + (v548 * v548));
											let v550 = collider_bvh_[v542 + 2u];
											let v551 = collider_bvh_[v542 + 3u];
											let v552 = (v551.w | (v550.w << 3u));
											let v553 = max(max((bitcast<f32>(v550.x) - v12), ((v12 - bitcast<f32>(v551.x)) + 0f)), 0f);
											let v554 = max(max((bitcast<f32>(v550.y) - v13), ((v13 - bitcast<f32>(v551.y)) + 0f)), 0f);
											let v555 = max(max((bitcast<f32>(v550.z) - v14), ((v14 - bitcast<f32>(v551.z)) + 0f)), 0f);
											let v556 = (((v553 * v553) + (v554 * v554)) + (v555 * v555));
											let v557 = (v549 <= v556);
											let v558 = select(v549, v556, v557);
											let v559 = select(v552, v545, v557);
											let v560 = select(v556, v549, v557);
											var v561 = v540;
											if (v558 < v508) {
												stack[v540 * 2u + 64u] = select(v545, v552, v557);
												stack[v540 * 2u + 65u] = bitcast<u32>(v558);
												v561 = (v540 + 1u);
											}
											let v562 = (v560 < v508);
											let v563 = (v559 & 7u);
											if (!(v562 & (v563 == 0u))) {
												v536 = v561;
												v537 = v562;
												v538 = v563;
												v539 = v559;
												break;
											}
											else {
												v534 = v561;
												v535 = v559;
												continue;
											}
										}
										v530 = v539;
										v531 = v536;
										v532 = v537;
										v533 = v538;
									}
									var v564 = v524;
									if (v532 & (v533 != 0u)) {
										let v565 = (v530 >> 3u);
										var v566 = 0u;
										var v567 = v524;
										var v568 = u32();
										loop {
											let v569 = v566;
											let v570 = v567;
											let v571 = (v569 + v565);
											let v572 = v516 + v571 * 27u;
											let v573 = colliders_[v572 * 4u + 87u];
											let v574 = colliders_[v572 * 4u + 88u];
											let v575 = colliders_[v572 * 4u + 89u];
											let v576 = (v12 - bitcast<f32>(v573));
											let v577 = (v13 - bitcast<f32>(v574));
											let v578 = (v14 - bitcast<f32>(v575));
											let v579 = colliders_[v572 * 4u + 78u];
											let v580 = bitcast<f32>(v579);
											let v581 = colliders_[v572 * 4u + 79u];
											let v582 = bitcast<f32>(v581);
											let v583 = colliders_[v572 * 4u + 80u];
											let v584 = bitcast<f32>(v583);
											let v585 = (((v576 * v580) + (v577 * v582)) + (v578 * v584));
											let v586 = colliders_[v572 * 4u + 81u];
											let v587 = bitcast<f32>(v586);
											let v588 = colliders_[v572 * 4u + 82u];
											let v589 = bitcast<f32>(v588);
											let v590 = colliders_[v572 * 4u + 83u];
											let v591 = bitcast<f32>(v590);
											let v592 = (((v576 * v587) + (v577 * v589)) + (v578 * v591));
											let v593 = colliders_[v572 * 4u + 84u];
											let v594 = bitcast<f32>(v593);
											let v595 = colliders_[v572 * 4u + 85u];
											let v596 = bitcast<f32>(v595);
											let v597 = colliders_[v572 * 4u + 86u];
											let v598 = bitcast<f32>(v597);
											let v599 = (((v576 * v594) + (v577 * v596)) + (v578 * v598));
											let v600 = colliders_[v572 * 4u + 16u];
											var v601 = f32();
											var v602 = f32();
											var v603 = f32();
											var v604 = f32();
											var v605 = true;
											if (v600 != 5u) {
												let v606 = colliders_[v572 * 4u + 17u];
												let v607 = bitcast<f32>(v606);
												let v608 = colliders_[v572 * 4u + 18u];
												let v609 = bitcast<f32>(v608);
												let v610 = colliders_[v572 * 4u + 19u];
												let v611 = bitcast<f32>(v610);
												var v612 = f32();
												var v613 = f32();
												var v614 = f32();
												var v615 = f32();
												var v616 = false;
												var v617 = true;
												if (i32(v600) >= i32(2u)) {
													var v618 = f32();
													var v619 = f32();
													var v620 = f32();
													var v621 = f32();
													var v622 = false;
													var v623 = true;
													if (i32(v600) >= i32(3u)) {
														var v624 = f32();
														var v625 = f32();
														var v626 = f32();
														var v627 = f32();
														var v628 = true;
														if (v600 == 3u) {
															let v629 = (v592 - min(max(v592, (v607 - v609)), (v609 - v607)));
															let v630 = sqrt(((v599 * v599) + ((v585 * v585) + (v629 * v629))));
															let v631 = (v630 > 1e-12f);
															let v632 = (1f / v630);
															v624 = select(0f, (v599 * v632), v631);
															v625 = select(1f, (v629 * v632), v631);
															v626 = select(0f, (v585 * v632), v631);
															v627 = (v630 - v607);
															v628 = false;
														}
														v618 = v624;
														v619 = v625;
														v620 = v626;
														v621 = v627;
														v622 = v628;
														v623 = false;
													}
													var v633 = v618;
													var v634 = v619;
													var v635 = v620;
													var v636 = v621;
													if v623 {
														let v637 = sqrt(((v585 * v585) + (v599 * v599)));
														var v638 = 1f;
														var v639 = 0f;
														if (v637 > 1e-12f) {
															v638 = (v585 / v637);
															v639 = (v599 / v637);
														}
														let v640 = select(1f, (-1f), (v592 < 0f));
														let v641 = (abs(v637) - v607);
														let v642 = (abs(v592) - v609);
														let v643 = max(v641, 0f);
														let v644 = max(v642, 0f);
														let v645 = sqrt(((v643 * v643) + (v644 * v644)));
														var v646 = f32();
														var v647 = f32();
														var v648 = f32();
														var v649 = true;
														if (!(v645 > 1e-12f)) {
															var v650 = v640;
															var v651 = 0f;
															var v652 = v642;
															if ((!(v642 >= v641)) | (!(v642 >= (-1e+30f)))) {
																let v653 = (!(v641 >= (-1e+30f)));
																v650 = 0f;
																v651 = select(1f, 0f, v653);
																v652 = select(v641, (-1e+30f), v653);
															}
															v646 = v650;
															v647 = v651;
															v648 = v652;
															v649 = false;
														}
														var v654 = v648;
														var v655 = v647;
														var v656 = v646;
														if v649 {
															let v657 = (1f / v645);
															v654 = v645;
															v655 = (v643 * v657);
															v656 = ((v640 * v644) * v657);
														}
														v633 = ((v639 * v655) + 0f);
														v634 = ((v655 * 0f) + v656);
														v635 = ((v638 * v655) + 0f);
														v636 = v654;
													}
													v612 = v633;
													v613 = v634;
													v614 = v635;
													v615 = v636;
													v616 = v622;
													v617 = false;
												}
												var v658 = v612;
												var v659 = v613;
												var v660 = v614;
												var v661 = v615;
												var v662 = false;
												var v663 = v616;
												if v617 {
													var v664 = f32();
													var v665 = f32();
													var v666 = f32();
													var v667 = f32();
													var v668 = true;
													if (i32(v600) >= i32(1u)) {
														let v669 = select(1f, (-1f), (v585 < 0f));
														let v670 = select(1f, (-1f), (v592 < 0f));
														let v671 = select(1f, (-1f), (v599 < 0f));
														let v672 = (abs(v585) - v607);
														let v673 = (abs(v592) - v609);
														let v674 = (abs(v599) - v611);
														let v675 = max(v672, 0f);
														let v676 = max(v673, 0f);
														let v677 = max(v674, 0f);
														let v678 = sqrt((((v675 * v675) + (v676 * v676)) + (v677 * v677)));
														var v679 = f32();
														var v680 = f32();
														var v681 = f32();
														var v682 = f32();
														var v683 = true;
														if (!(v678 > 1e-12f)) {
															var v684 = 0f;
															var v685 = v670;
															var v686 = 0f;
															var v687 = v673;
															if select((!(v673 >= v674)), true, (!(v673 >= v672))) {
																let v688 = (!(v672 >= v674));
																v684 = select(0f, v671, v688);
																v685 = 0f;
																v686 = select(v669, 0f, v688);
																v687 = select(v672, v674, v688);
															}
															v679 = v684;
															v680 = v685;
															v681 = v686;
															v682 = v687;
															v683 = false;
														}
														var v689 = v679;
														var v690 = v680;
														var v691 = v681;
														var v692 = v682;
														if v683 {
															let v693 = (1f / v678);
															v689 = ((v671 * v677) * v693);
															v690 = ((v670 * v676) * v693);
															v691 = ((v669 * v675) * v693);
															v692 = v678;
														}
														v664 = v689;
														v665 = v690;
														v666 = v691;
														v667 = v692;
														v668 = false;
													}
													var v694 = false;
													var v695 = v616;
													if v668 {
														v694 = true;
														v695 = (v600 != 0u);
													}
													v658 = v664;
													v659 = v665;
													v660 = v666;
													v661 = v667;
													v662 = v694;
													v663 = v695;
												}
												var v696 = v658;
												var v697 = v659;
												var v698 = v660;
												var v699 = v661;
												var v700 = v662;
												if v663 {
													v696 = v611;
													v697 = v609;
													v698 = v607;
													v699 = (((v585 * v607) + (v592 * v609)) + (v599 * v611));
													v700 = false;
												}
												var v701 = v696;
												var v702 = v697;
												var v703 = v698;
												var v704 = v699;
												if v700 {
													let v705 = sqrt((((v585 * v585) + (v592 * v592)) + (v599 * v599)));
													let v706 = (v705 > 1e-12f);
													let v707 = (1f / v705);
													v701 = select(0f, (v599 * v707), v706);
													v702 = select(1f, (v592 * v707), v706);
													v703 = select(0f, (v585 * v707), v706);
													v704 = (v705 - v607);
												}
												v601 = v701;
												v602 = v702;
												v603 = v703;
												v604 = v704;
												v605 = false;
											}
											var v708 = v571;
											var v709 = v601;
											var v710 = v602;
											var v711 = v603;
											var v712 = v604;
											if v605 {
												let v713 = colliders_[v572 * 4u + 20u];
												let v714 = bitcast<f32>(v713);
												let v715 = colliders_[v572 * 4u + 21u];
												let v716 = bitcast<f32>(v715);
												let v717 = colliders_[v572 * 4u + 22u];
												let v718 = bitcast<f32>(v717);
												let v719 = colliders_[v572 * 4u + 23u];
												let v720 = bitcast<f32>(v719);
												let v721 = colliders_[v572 * 4u + 24u];
												let v722 = bitcast<f32>(v721);
												let v723 = colliders_[v572 * 4u + 25u];
												let v724 = bitcast<f32>(v723);
												let v725 = colliders_[v572 * 4u + 26u];
												let v726 = bitcast<f32>(v725);
												let v727 = colliders_[v572 * 4u + 27u];
												let v728 = bitcast<f32>(v727);
												let v729 = colliders_[v572 * 4u + 28u];
												let v730 = bitcast<f32>(v729);
												let v731 = colliders_[v572 * 4u + 38u];
												let v732 = bitcast<f32>(v731);
												let v733 = colliders_[v572 * 4u + 39u];
												let v734 = bitcast<f32>(v733);
												let v735 = colliders_[v572 * 4u + 40u];
												let v736 = bitcast<f32>(v735);
												let v737 = colliders_[v572 * 4u + 37u];
												let v738 = colliders_[v572 * 4u + 36u];
												let v739 = colliders_[v572 * 4u + 35u];
												let v740 = colliders_[v572 * 4u + 34u];
												let v741 = colliders_[v572 * 4u + 33u];
												let v742 = colliders_[v572 * 4u + 32u];
												let v743 = colliders_[v572 * 4u + 31u];
												let v744 = colliders_[v572 * 4u + 30u];
												let v745 = colliders_[v572 * 4u + 29u];
												let v746 = colliders_[v572 * 4u + 11u];
												let v747 = colliders_[v572 * 4u + 10u];
												let v748 = select(0f, (bitcast<f32>(v746) + 0f), (bitcast<f32>(v747) > 0f));
												let v749 = ((v599 * bitcast<f32>(v739)) + ((v592 * bitcast<f32>(v742)) + (v585 * bitcast<f32>(v745))));
												let v750 = ((v599 * bitcast<f32>(v738)) + ((v592 * bitcast<f32>(v741)) + (v585 * bitcast<f32>(v744))));
												let v751 = ((v599 * bitcast<f32>(v737)) + ((v592 * bitcast<f32>(v740)) + (v585 * bitcast<f32>(v743))));
												let v752 = colliders_[v572 * 4u + 13u];
												let v753 = colliders_[v572 * 4u];
												let v754 = colliders_[v572 * 4u + 12u];
												let v755 = v753 + (v754 * u32(min(max((bitcast<f32>(v752) * v748), 0f), 7f))) * 2u;
												let v756 = pool_[v755];
												let v757 = pool_[v755 + 1u];
												let v758 = (v732 * max(max((bitcast<f32>(v756.x) - v749), ((v749 - bitcast<f32>(v757.x)) + 0f)), 0f));
												let v759 = (v734 * max(max((bitcast<f32>(v756.y) - v750), ((v750 - bitcast<f32>(v757.y)) + 0f)), 0f));
												let v760 = (v736 * max(max((bitcast<f32>(v756.z) - v751), ((v751 - bitcast<f32>(v757.z)) + 0f)), 0f));
												let v761 = (!(v748 == 0f));
												var v762 = 0u;
												var v763 = false;
												var v764 = 0f;
												var v765 = 0f;
												var v766 = 0f;
												var v767 = v508;
												var v768 = false;
												var v769 = (((v758 * v758) + (v759 * v759)) + (v760 * v760));
												var v770 = (v757.w | (v756.w << 3u));
												var v771 = 3e+38f;
												var v772 = 0u;
												var v773 = u32();
												var v774 = bool();
												var v775 = f32();
												var v776 = f32();
												var v777 = f32();
												var v778 = f32();
												var v779 = bool();
												var v780 = f32();
												loop {
													let v781 = v762;
													let v782 = v763;
													let v783 = v764;
													let v784 = v765;
													let v785 = v766;
													let v786 = v767;
													let v787 = v768;
													let v788 = v769;
													let v789 = v770;
													let v790 = v771;
													let v791 = v772;
													let v792 = (v788 < v786);
													let v793 = (v789 & 7u);
													var v794 = v788;
													var v795 = v789;
													var v796 = v790;
													var v797 = v791;
													var v798 = v792;
													var v799 = v793;
													if (v792 & (v793 == 0u)) {
														var v800 = v791;
														var v801 = v790;
														var v802 = v789;
														var v803 = f32();
														var v804 = u32();
														var v805 = bool();
														var v806 = u32();
														var v807 = u32();
														var v808 = f32();
														loop {
															let v809 = v800;
															let v810 = v801;
															let v811 = v802;
															let v812 = v755 + (v811 >> 3u) * 2u;
															let v813 = pool_[v812];
															let v814 = pool_[v812 + 1u];
															let v815 = (v814.w | (v813.w << 3u));
															let v816 = (v732 * max(max((bitcast<f32>(v813.x) - v749), ((v749 - bitcast<f32>(v814.x)) + 0f)), 0f));
															let v817 = (v734 * max(max((bitcast<f32>(v813.y) - v750), ((v750 - bitcast<f32>(v814.y)) + 0f)), 0f));
															let v818 = (v736 * max(max((bitcast<f32>(v813.z) - v751), ((v751 - bitcast<f32>(v814.z)) + 0f)), 0f));
															let v819 = (((v816 * v816) + (v817 * v817)) + (v818 * v818));
															let v820 = pool_[v812 + 2u];
															let v821 = pool_[v812 + 3u];
															let v822 = (v821.w | (v820.w << 3u));
															let v823 = (v732 * max(max((bitcast<f32>(v820.x) - v749), ((v749 - bitcast<f32>(v821.x)) + 0f)), 0f));
															let v824 = (v734 * max(max((bitcast<f32>(v820.y) - v750), ((v750 - bitcast<f32>(v821.y)) + 0f)), 0f));
															let v825 = (v736 * max(max((bitcast<f32>(v820.z) - v751), ((v751 - bitcast<f32>(v821.z)) + 0f)), 0f));
															let v826 = (((v823 * v823) + (v824 * v824)) + (v825 * v825));
															let v827 = (v819 <= v826);
															let v828 = select(v819, v826, v827);
															let v829 = select(v822, v815, v827);
															let v830 = select(v826, v819, v827);
															var v831 = f32();
															var v832 = true;
															if (!(v828 < v786)) {
																v831 = min(v828, v810);
																v832 = false;
															}
															var v833 = v831;
															var v834 = v809;
															if v832 {
																stack[v809 * 2u] = select(v815, v822, v827);
																stack[v809 * 2u + 1u] = bitcast<u32>(v828);
																v833 = v810;
																v834 = (v809 + 1u);
															}
															let v835 = (v830 < v786);
															let v836 = (v829 & 7u);
															if (!(v835 & (v836 == 0u))) {
																v803 = v833;
																v804 = v834;
																v805 = v835;
																v806 = v836;
																v807 = v829;
																v808 = v830;
																break;
															}
															else {
																v800 = v834;
																v801 = v833;
																v802 = v829;
																continue;
															}
														}
														v794 = v808;
														v795 = v807;
														v796 = v803;
														v797 = v804;
														v798 = v805;
														v799 = v806;
													}
													var v837 = f32();
													var v838 = true;
													if (!v798) {
														v837 = min(v794, v796);
														v838 = false;
													}
													var v839 = v781;
													var v840 = v782;
													var v841 = v783;
													var v842 = v784;
													var v843 = v785;
													var v844 = v786;
													var v845 = v787;
													var v846 = v837;
													if v838 {
														var v847 = v787;
														var v848 = v786;
														var v849 = v785;
														var v850 = v784;
														var v851 = v783;
														var v852 = v782;
														var v853 = v781;
														if (v799 != 0u) {
															let v854 = (v795 >> 3u);
															let v855 = colliders_[v572 * 4u + 2u];
															var v856 = 0u;
															var v857 = v786;
															var v858 = v785;
															var v859 = v784;
															var v860 = v783;
															var v861 = v782;
															var v862 = v781;
															var v863 = u32();
															var v864 = bool();
															var v865 = f32();
															var v866 = f32();
															var v867 = f32();
															var v868 = f32();
															loop {
																let v869 = v856;
																let v870 = v857;
																let v871 = v858;
																let v872 = v859;
																let v873 = v860;
																let v874 = v861;
																let v875 = v862;
																let v876 = (v869 + v854);
																let v877 = (v876 * 3u);
																let v878 = v855 + v877;
																let v879 = pool_[v878];
																let v880 = bitcast<f32>(v879.x);
																let v881 = bitcast<f32>(v879.y);
																let v882 = bitcast<f32>(v879.z);
																let v883 = pool_[v878 + 1u];
																let v884 = bitcast<f32>(v883.x);
																let v885 = bitcast<f32>(v883.y);
																let v886 = bitcast<f32>(v883.z);
																let v887 = pool_[v878 + 2u];
																let v888 = bitcast<f32>(v887.x);
																let v889 = bitcast<f32>(v887.y);
																let v890 = bitcast<f32>(v887.z);
																var v891 = v880;
																var v892 = v881;
																var v893 = v882;
																var v894 = v884;
																var v895 = v885;
																var v896 = v886;
																var v897 = v888;
																var v898 = v889;
																var v899 = v890;
																if v761 {
																	let v900 = colliders_[v572 * 4u + 8u];
																	let v901 = v900 + v877;
																	let v902 = pool_[v901];
																	let v903 = pool_[v901 + 1u];
																	let v904 = pool_[v901 + 2u];
																	v891 = (v880 - (v748 * bitcast<f32>(v902.x)));
																	v892 = (v881 - (v748 * bitcast<f32>(v902.y)));
																	v893 = (v882 - (v748 * bitcast<f32>(v902.z)));
																	v894 = (v884 - (v748 * bitcast<f32>(v903.x)));
																	v895 = (v885 - (v748 * bitcast<f32>(v903.y)));
																	v896 = (v886 - (v748 * bitcast<f32>(v903.z)));
																	v897 = (v888 - (v748 * bitcast<f32>(v904.x)));
																	v898 = (v889 - (v748 * bitcast<f32>(v904.y)));
																	v899 = (v890 - (v748 * bitcast<f32>(v904.z)));
																}
																let v905 = (v891 - v749);
																let v906 = (v892 - v750);
																let v907 = (v893 - v751);
																let v908 = (v894 - v749);
																let v909 = (v895 - v750);
																let v910 = (v896 - v751);
																let v911 = (v897 - v749);
																let v912 = (v898 - v750);
																let v913 = (v899 - v751);
																let v914 = (v732 * max(max(min(min(v905, v908), v911), (0f - max(max(v905, v908), v911))), 0f));
																let v915 = (v734 * max(max(min(min(v906, v909), v912), (0f - max(max(v906, v909), v912))), 0f));
																let v916 = (v736 * max(max(min(min(v907, v910), v913), (0f - max(max(v907, v910), v913))), 0f));
																var v917 = v875;
																var v918 = v874;
																var v919 = v873;
																var v920 = v872;
																var v921 = v871;
																var v922 = v870;
																if (!((((v914 * v914) + (v915 * v915)) + (v916 * v916)) >= v870)) {
																	let v923 = (((v714 * v905) + (v720 * v906)) + (v726 * v907));
																	let v924 = (((v716 * v905) + (v722 * v906)) + (v728 * v907));
																	let v925 = (((v718 * v905) + (v724 * v906)) + (v730 * v907));
																	let v926 = (((v714 * v908) + (v720 * v909)) + (v726 * v910));
																	let v927 = (((v716 * v908) + (v722 * v909)) + (v728 * v910));
																	let v928 = (((v718 * v908) + (v724 * v909)) + (v730 * v910));
																	let v929 = (((v714 * v911) + (v720 * v912)) + (v726 * v913));
																	let v930 = (((v716 * v911) + (v722 * v912)) + (v728 * v913));
																	let v931 = (((v718 * v911) + (v724 * v912)) + (v730 * v913));
																	let v932 = (v926 - v923);
																	let v933 = (v927 - v924);
																	let v934 = (v928 - v925);
																	let v935 = (v929 - v926);
																	let v936 = (v930 - v927);
																	let v937 = (v931 - v928);
																	let v938 = (v923 - v929);
																	let v939 = (v924 - v930);
																	let v940 = (v925 - v931);
																	let v941 = ((v933 * v937) - (v934 * v936));
																	let v942 = ((v934 * v935) - (v932 * v937));
																	let v943 = ((v932 * v936) - (v933 * v935));
																	let v944 = inverseSqrt((((v943 * v943) + ((v941 * v941) + (v942 * v942))) + 1e-30f));
																	let v945 = (v941 * v944);
																	let v946 = (v942 * v944);
																	let v947 = (v943 * v944);
																	let v948 = ((v925 * v947) + ((v923 * v945) + (v924 * v946)));
																	let v949 = (-v948);
																	var v950 = v870;
																	var v951 = v871;
																	var v952 = v872;
																	var v953 = v873;
																	var v954 = v874;
																	var v955 = v875;
																	if (!((v948 * v948) >= v870)) {
																		let v956 = ((((((v923 * v933) - (v924 * v932)) * v947) + ((((v924 * v934) - (v925 * v933)) * v945) + (((v925 * v932) - (v923 * v934)) * v946))) > 0f) & (((((v926 * v936) - (v927 * v935)) * v947) + ((((v927 * v937) - (v928 * v936)) * v945) + (((v928 * v935) - (v926 * v937)) * v946))) > 0f));
																		var v957 = f32();
																		var v958 = f32();
																		var v959 = f32();
																		var v960 = false;
																		var v961 = true;
																		if (!((((((v929 * v939) - (v930 * v938)) * v947) + ((((v930 * v940) - (v931 * v939)) * v945) + (((v931 * v938) - (v929 * v940)) * v946))) > 0f) & v956)) {
																			let v962 = min(max(((-((v925 * v934) + ((v923 * v932) + (v924 * v933)))) / (((v934 * v934) + ((v932 * v932) + (v933 * v933))) + 1e-36f)), 0f), 1f);
																			let v963 = (v923 + (v932 * v962));
																			let v964 = (v924 + (v933 * v962));
																			let v965 = (v925 + (v934 * v962));
																			let v966 = min(max(((-((v928 * v937) + ((v926 * v935) + (v927 * v936)))) / (((v937 * v937) + ((v935 * v935) + (v936 * v936))) + 1e-36f)), 0f), 1f);
																			let v967 = (v926 + (v935 * v966));
																			let v968 = (v927 + (v936 * v966));
																			let v969 = (v928 + (v937 * v966));
																			let v970 = (((v965 * v965) + ((v963 * v963) + (v964 * v964))) < ((v969 * v969) + ((v967 * v967) + (v968 * v968))));
																			let v971 = select(v967, v963, v970);
																			let v972 = select(v968, v964, v970);
																			let v973 = select(v969, v965, v970);
																			let v974 = min(max(((-((v931 * v940) + ((v929 * v938) + (v930 * v939)))) / (((v940 * v940) + ((v938 * v938) + (v939 * v939))) + 1e-36f)), 0f), 1f);
																			let v975 = (v929 + (v938 * v974));
																			let v976 = (v930 + (v939 * v974));
																			let v977 = (v931 + (v940 * v974));
																			let v978 = (((v973 * v973) + ((v971 * v971) + (v972 * v972))) < ((v977 * v977) + ((v975 * v975) + (v976 * v976))));
																			let v979 = select(v975, v971, v978);
																			let v980 = select(v976, v972, v978);
																			let v981 = select(v977, v973, v978);
																			v957 = (-v981);
																			v958 = (-v980);
																			v959 = (-v979);
																			v960 = (((v981 * v981) + ((v979 * v979) + (v980 * v980))) < v870);
																			v961 = false;
																		}
																		var v982 = v957;
																		var v983 = v958;
																		var v984 = v959;
																		var v985 = v960;
																		if v961 {
																			v982 = (v947 * v949);
																			v983 = (v946 * v949);
																			v984 = (v945 * v949);
																			v985 = true;
																		}
																		var v986 = v870;
																		var v987 = v871;
																		var v988 = v872;
																		var v989 = v873;
																		var v990 = v874;
																		var v991 = v875;
																		if v985 {
																			let v992 = (((v984 * v984) + (v983 * v983)) + (v982 * v982));
																			let v993 = (v992 > 1e-24f);
																			v986 = v992;
																			v987 = select(v945, v984, v993);
																			v988 = select(v946, v983, v993);
																			v989 = select(v947, v982, v993);
																			v990 = true;
																			v991 = v876;
																		}
																		v950 = v986;
																		v951 = v987;
																		v952 = v988;
																		v953 = v989;
																		v954 = v990;
																		v955 = v991;
																	}
																	v917 = v955;
																	v918 = v954;
																	v919 = v953;
																	v920 = v952;
																	v921 = v951;
																	v922 = v950;
																}
																let v994 = (v869 + 1u);
																if (v994 == v799) {
																	v863 = v917;
																	v864 = v918;
																	v865 = v919;
																	v866 = v920;
																	v867 = v921;
																	v868 = v922;
																	break;
																}
																else {
																	v856 = v994;
																	v857 = v922;
																	v858 = v921;
																	v859 = v920;
																	v860 = v919;
																	v861 = v918;
																	v862 = v917;
																	continue;
																}
															}
															v847 = true;
															v848 = v868;
															v849 = v867;
															v850 = v866;
															v851 = v865;
															v852 = v864;
															v853 = v863;
														}
														v839 = v853;
														v840 = v852;
														v841 = v851;
														v842 = v850;
														v843 = v849;
														v844 = v848;
														v845 = v847;
														v846 = v796;
													}
													var v995 = u32();
													var v996 = u32();
													var v997 = f32();
													var v998 = true;
													if (v797 != 0u) {
														let v999 = (v797 + 4294967295u);
														let v1000 = stack[v999 * 2u];
														let v1001 = stack[v999 * 2u + 1u];
														v995 = v999;
														v996 = v1000;
														v997 = bitcast<f32>(v1001);
														v998 = false;
													}
													if v998 {
														v773 = v839;
														v774 = v840;
														v775 = v841;
														v776 = v842;
														v777 = v843;
														v778 = v844;
														v779 = v845;
														v780 = v846;
														break;
													}
													else {
														v762 = v839;
														v763 = v840;
														v764 = v841;
														v765 = v842;
														v766 = v843;
														v767 = v844;
														v768 = v845;
														v769 = v997;
														v770 = v996;
														v771 = v846;
														v772 = v995;
														continue;
													}
												}
												let v1002 = inverseSqrt((((v775 * v775) + ((v776 * v776) + (v777 * v777))) + 1e-30f));
												v708 = ((v773 << 12u) | v571);
												v709 = (v775 * v1002);
												v710 = (v776 * v1002);
												v711 = (v777 * v1002);
												v712 = select(select(max(sqrt(v780), v503), v503, v779), sqrt(v778), v774);
											}
											var v1003 = v570;
											if (!(v712 >= v503)) {
												let v1004 = (((v580 * v711) + (v587 * v710)) + (v594 * v709));
												let v1005 = (((v582 * v711) + (v589 * v710)) + (v596 * v709));
												let v1006 = (((v584 * v711) + (v591 * v710)) + (v598 * v709));
												let v1007 = v516 + (v571 & 4095u) * 27u;
												let v1008 = colliders_[v1007 * 4u + 101u];
												let v1009 = (bitcast<f32>(v1008) > 0f);
												var v1010 = (!v1009);
												if v1009 {
													v1010 = (materials_[v518 + 4u].x != 0u);
												}
												var v1011 = v570;
												if v1010 {
													var v1012 = 0u;
													var v1013 = true;
													if (v570 != 0u) {
														let v1014 = (v712 * v1004);
														let v1015 = (v712 * v1005);
														let v1016 = (v712 * v1006);
														var v1017 = 0u;
														var v1018 = bool();
														var v1019 = u32();
														loop {
															let v1020 = v1017;
															let v1021 = v1020 * 2u;
															let v1022 = stack[v1021 * 4u + 163u];
															let v1023 = bitcast<f32>(v1022);
															var v1024 = u32();
															var v1025 = true;
															var v1026 = v1020;
															var v1027 = true;
															if (v1023 <= v712) {
																let v1028 = stack[v1021 * 4u + 160u];
																let v1029 = stack[v1021 * 4u + 161u];
																let v1030 = stack[v1021 * 4u + 162u];
																var v1031 = u32();
																var v1032 = false;
																var v1033 = true;
																if (!((v1023 - ((v1016 * bitcast<f32>(v1030)) + ((v1014 * bitcast<f32>(v1028)) + (v1015 * bitcast<f32>(v1029))))) <= (abs(v1023) * 0.3f))) {
																	let v1034 = (v1020 + 1u);
																	v1031 = v1034;
																	v1032 = true;
																	v1033 = (v1034 == v570);
																}
																v1024 = v1031;
																v1025 = v1032;
																v1026 = v570;
																v1027 = v1033;
															}
															if v1027 {
																v1018 = v1025;
																v1019 = v1026;
																break;
															}
															else {
																v1017 = v1024;
																continue;
															}
														}
														v1012 = v1019;
														v1013 = v1018;
													}
													var v1035 = v570;
													if v1013 {
														var v1036 = v1012;
														var v1037 = v708;
														var v1038 = 0f;
														var v1039 = 0f;
														var v1040 = 0f;
														var v1041 = v712;
														var v1042 = v1006;
														var v1043 = v1005;
														var v1044 = v1004;
														if (v1012 < v570) {
															let v1045 = (abs(v712) * 0.3f);
															var v1046 = v1012;
															var v1047 = v1012;
															var v1048 = v708;
															var v1049 = 0f;
															var v1050 = 0f;
															var v1051 = 0f;
															var v1052 = v712;
															var v1053 = v1006;
															var v1054 = v1005;
															var v1055 = v1004;
															var v1056 = f32();
															var v1057 = f32();
															var v1058 = f32();
															var v1059 = f32();
															var v1060 = f32();
															var v1061 = f32();
															var v1062 = f32();
															var v1063 = u32();
															var v1064 = u32();
															loop {
																let v1065 = v1046;
																let v1066 = v1047;
																let v1067 = v1048;
																let v1068 = v1049;
																let v1069 = v1050;
																let v1070 = v1051;
																let v1071 = v1052;
																let v1072 = v1053;
																let v1073 = v1054;
																let v1074 = v1055;
																let v1075 = v1065 * 2u;
																let v1076 = stack[v1075 * 4u + 160u];
																let v1077 = bitcast<f32>(v1076);
																let v1078 = stack[v1075 * 4u + 161u];
																let v1079 = bitcast<f32>(v1078);
																let v1080 = stack[v1075 * 4u + 162u];
																let v1081 = bitcast<f32>(v1080);
																let v1082 = stack[v1075 * 4u + 163u];
																let v1083 = bitcast<f32>(v1082);
																var v1084 = v1074;
																var v1085 = v1073;
																var v1086 = v1072;
																var v1087 = v1071;
																var v1088 = v1070;
																var v1089 = v1069;
																var v1090 = v1068;
																var v1091 = v1067;
																var v1092 = v1066;
																if (!((v712 - ((v1006 * (v1081 * v1083)) + ((v1004 * (v1077 * v1083)) + (v1005 * (v1079 * v1083))))) <= v1045)) {
																	let v1093 = stack[v1075 * 4u + 167u];
																	let v1094 = stack[v1075 * 4u + 166u];
																	let v1095 = stack[v1075 * 4u + 165u];
																	let v1096 = stack[v1075 * 4u + 164u];
																	let v1097 = v1066 * 2u;
																	stack[v1097 * 4u + 160u] = bitcast<u32>(v1074);
																	stack[v1097 * 4u + 161u] = bitcast<u32>(v1073);
																	stack[v1097 * 4u + 162u] = bitcast<u32>(v1072);
																	stack[v1097 * 4u + 163u] = bitcast<u32>(v1071);
																	stack[v1097 * 4u + 164u] = bitcast<u32>(v1070);
																	stack[v1097 * 4u + 165u] = bitcast<u32>(v1069);
																	stack[v1097 * 4u + 166u] = bitcast<u32>(v1068);
																	stack[v1097 * 4u + 167u] = v1067;
																	v1084 = v1077;
																	v1085 = v1079;
																	v1086 = v1081;
																	v1087 = v1083;
																	v1088 = bitcast<f32>(v1096);
																	v1089 = bitcast<f32>(v1095);
																	v1090 = bitcast<f32>(v1094);
																	v1091 = v1093;
																	v1092 = (v1066 + 1u);
																}
																let v1098 = (v1065 + 1u);
																if (v1098 == v570) {
																	v1056 = v1084;
																	v1057 = v1085;
																	v1058 = v1086;
																	v1059 = v1087;
																	v1060 = v1088;
																	v1061 = v1089;
																	v1062 = v1090;
																	v1063 = v1091;
																	v1064 = v1092;
																	break;
																}
																else {
																	v1046 = v1098;
																	v1047 = v1092;
																	v1048 = v1091;
																	v1049 = v1090;
																	v1050 = v1089;
																	v1051 = v1088;
																	v1052 = v1087;
																	v1053 = v1086;
																	v1054 = v1085;
																	v1055 = v1084;
																	continue;
																}
															}
															v1036 = v1064;
															v1037 = v1063;
															v1038 = v1062;
															v1039 = v1061;
															v1040 = v1060;
															v1041 = v1059;
															v1042 = v1058;
															v1043 = v1057;
															v1044 = v1056;
														}
														var v1099 = v1036;
														if (v1036 < 4u) {
															let v1100 = v1036 * 2u;
															stack[v1100 * 4u + 160u] = bitcast<u32>(v1044);
															stack[v1100 * 4u + 161u] = bitcast<u32>(v1043);
															stack[v1100 * 4u + 162u] = bitcast<u32>(v1042);
															stack[v1100 * 4u + 163u] = bitcast<u32>(v1041);
															stack[v1100 * 4u + 164u] = bitcast<u32>(v1040);
															stack[v1100 * 4u + 165u] = bitcast<u32>(v1039);
															stack[v1100 * 4u + 166u] = bitcast<u32>(v1038);
															stack[v1100 * 4u + 167u] = v1037;
															v1099 = (v1036 + 1u);
														}
														v1035 = v1099;
													}
													v1011 = v1035;
												}
												v1003 = v1011;
											}
											let v1101 = (v569 + 1u);
											if (v1101 == v533) {
												v568 = v1003;
												break;
											}
											else {
												v566 = v1101;
												v567 = v1003;
												continue;
											}
										}
										v564 = v568;
									}
									var v1102 = u32();
									var v1103 = u32();
									var v1104 = f32();
									var v1105 = true;
									if (v531 != 0u) {
										let v1106 = (v531 + 4294967295u);
										let v1107 = stack[v1106 * 2u + 64u];
										let v1108 = stack[v1106 * 2u + 65u];
										v1102 = v1106;
										v1103 = v1107;
										v1104 = bitcast<f32>(v1108);
										v1105 = false;
									}
									if v1105 {
										v523 = v564;
										break;
									}
									else {
										v519 = v564;
										v520 = v1104;
										v521 = v1103;
										v522 = v1102;
										continue;
									}
								}
								v509 = v523;
							}
							v504 = v509;
						}
						var v1109 = 0f;
						var v1110 = 0f;
						var v1111 = 0f;
						var v1112 = 0f;
						var v1113 = 0f;
						var v1114 = 0f;
						var v1115 = 0f;
						var v1116 = 0f;
						var v1117 = 0f;
						var v1118 = 0f;
						var v1119 = 0f;
						var v1120 = 0f;
						var v1121 = 0u;
						if (signature_[8u].y != 0u) {
							let v1122 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
							let v1123 = bitcast<f32>(signature_[6u].y);
							let v1124 = bitcast<f32>(signature_[6u].z);
							let v1125 = bitcast<f32>(signature_[6u].w);
							let v1126 = (((v1123 * v1123) + (v1124 * v1124)) + (v1125 * v1125));
							var v1127 = f32();
							var v1128 = f32();
							var v1129 = f32();
							var v1130 = f32();
							var v1131 = f32();
							var v1132 = f32();
							var v1133 = f32();
							var v1134 = f32();
							var v1135 = f32();
							var v1136 = true;
							if (!((abs(v1122) * v1126) < 1e-20f)) {
								let v1137 = sqrt(v1126);
								let v1138 = (v1137 * (-v1122));
								let v1139 = (1f / v1137);
								let v1140 = (v1123 * v1139);
								let v1141 = (v1124 * v1139);
								let v1142 = (v1125 * v1139);
								let v1143 = (abs(v1138) < 0.03f);
								var v1144 = f32();
								var v1145 = true;
								if (!v1143) {
									v1144 = sin(v1138);
									v1145 = false;
								}
								var v1146 = v1144;
								if v1145 {
									v1146 = (v1138 * (1f - ((v1138 * v1138) / 6f)));
								}
								let v1147 = select((1f - cos(v1138)), (v1138 * (v1146 * 0.5f)), v1143);
								let v1148 = bitcast<f32>(signature_[2u].z);
								let v1149 = bitcast<f32>(signature_[2u].w);
								let v1150 = bitcast<f32>(signature_[3u].x);
								let v1151 = ((v1141 * v1150) - (v1142 * v1149));
								let v1152 = ((v1142 * v1148) - (v1140 * v1150));
								let v1153 = ((v1140 * v1149) - (v1141 * v1148));
								let v1154 = bitcast<f32>(signature_[3u].y);
								let v1155 = bitcast<f32>(signature_[3u].z);
								let v1156 = bitcast<f32>(signature_[3u].w);
								let v1157 = ((v1141 * v1156) - (v1142 * v1155));
								let v1158 = ((v1142 * v1154) - (v1140 * v1156));
								let v1159 = ((v1140 * v1155) - (v1141 * v1154));
								let v1160 = bitcast<f32>(signature_[4u].x);
								let v1161 = bitcast<f32>(signature_[4u].y);
								let v1162 = bitcast<f32>(signature_[4u].z);
								let v1163 = ((v1141 * v1162) - (v1142 * v1161));
								let v1164 = ((v1142 * v1160) - (v1140 * v1162));
								let v1165 = ((v1140 * v1161) - (v1141 * v1160));
								v1127 = ((v1162 + (v1146 * v1165)) + (v1147 * ((v1140 * v1164) - (v1141 * v1163))));
								v1128 = ((v1161 + (v1146 * v1164)) + (v1147 * ((v1142 * v1163) - (v1140 * v1165))));
								v1129 = ((v1160 + (v1146 * v1163)) + (v1147 * ((v1141 * v1165) - (v1142 * v1164))));
								v1130 = ((v1156 + (v1146 * v1159)) + (v1147 * ((v1140 * v1158) - (v1141 * v1157))));
								v1131 = ((v1155 + (v1146 * v1158)) + (v1147 * ((v1142 * v1157) - (v1140 * v1159))));
								v1132 = ((v1154 + (v1146 * v1157)) + (v1147 * ((v1141 * v1159) - (v1142 * v1158))));
								v1133 = ((v1148 + (v1146 * v1151)) + (v1147 * ((v1141 * v1153) - (v1142 * v1152))));
								v1134 = ((v1149 + (v1146 * v1152)) + (v1147 * ((v1142 * v1151) - (v1140 * v1153))));
								v1135 = ((v1150 + (v1146 * v1153)) + (v1147 * ((v1140 * v1152) - (v1141 * v1151))));
								v1136 = false;
							}
							var v1166 = v1135;
							var v1167 = v1134;
							var v1168 = v1133;
							var v1169 = v1132;
							var v1170 = v1131;
							var v1171 = v1130;
							var v1172 = v1129;
							var v1173 = v1128;
							var v1174 = v1127;
							if v1136 {
								v1166 = bitcast<f32>(signature_[3u].x);
								v1167 = bitcast<f32>(signature_[2u].w);
								v1168 = bitcast<f32>(signature_[2u].z);
								v1169 = bitcast<f32>(signature_[3u].y);
								v1170 = bitcast<f32>(signature_[3u].z);
								v1171 = bitcast<f32>(signature_[3u].w);
								v1172 = bitcast<f32>(signature_[4u].x);
								v1173 = bitcast<f32>(signature_[4u].y);
								v1174 = bitcast<f32>(signature_[4u].z);
							}
							let v1175 = (v12 - (bitcast<f32>(signature_[4u].w) - (v1122 * bitcast<f32>(signature_[5u].z))));
							let v1176 = (v13 - (bitcast<f32>(signature_[5u].x) - (v1122 * bitcast<f32>(signature_[5u].w))));
							let v1177 = (v14 - (bitcast<f32>(signature_[5u].y) - (v1122 * bitcast<f32>(signature_[6u].x))));
							let v1178 = (((v1168 * v1175) + (v1167 * v1176)) + (v1166 * v1177));
							let v1179 = (((v1169 * v1175) + (v1170 * v1176)) + (v1171 * v1177));
							let v1180 = (((v1172 * v1175) + (v1173 * v1176)) + (v1174 * v1177));
							let v1181 = (bitcast<f32>(signature_[7u].x) - v503);
							let v1182 = (bitcast<f32>(signature_[7u].y) - v503);
							let v1183 = (bitcast<f32>(signature_[7u].z) - v503);
							let v1184 = ((((select(0u, 2u, (v1179 > v1182)) | u32((v1179 < (-v1182)))) << 2u) | (select(0u, 2u, (v1178 > v1181)) | u32((v1178 < (-v1181))))) | ((select(0u, 2u, (v1180 > v1183)) | u32((v1180 < (-v1183)))) << 4u));
							v1109 = v1168;
							v1110 = v1167;
							v1111 = v1166;
							v1112 = v1169;
							v1113 = v1170;
							v1114 = v1171;
							v1115 = v1172;
							v1116 = v1173;
							v1117 = v1174;
							v1118 = v1178;
							v1119 = v1179;
							v1120 = v1180;
							v1121 = v1184;
						}
						var v1185 = 4294967295u;
						if (v504 != 0u) {
							let v1186 = (v1121 != 0u);
							let v1187 = bitcast<f32>(signature_[7u].x);
							let v1188 = bitcast<f32>(signature_[7u].y);
							let v1189 = bitcast<f32>(signature_[7u].z);
							let v1190 = signature_[12u].z;
							var v1191 = 0u;
							var v1192 = 4294967295u;
							var v1193 = u32();
							loop {
								let v1194 = v1191;
								let v1195 = v1192;
								let v1196 = v1194 * 2u;
								let v1197 = stack[v1196 * 4u + 160u];
								let v1198 = bitcast<f32>(v1197);
								let v1199 = stack[v1196 * 4u + 161u];
								let v1200 = bitcast<f32>(v1199);
								let v1201 = stack[v1196 * 4u + 162u];
								let v1202 = bitcast<f32>(v1201);
								let v1203 = stack[v1196 * 4u + 163u];
								let v1204 = bitcast<f32>(v1203);
								let v1205 = stack[v1196 * 4u + 167u];
								let v1206 = (v1205 & 4095u);
								var v1207 = v1195;
								if v1186 {
									let v1208 = v1190 + v1206 * 27u;
									var v1209 = v1121;
									var v1210 = v1195;
									var v1211 = u32();
									loop {
										let v1212 = v1209;
										let v1213 = v1210;
										let v1214 = countTrailingZeros(v1212);
										let v1215 = select(0f, 1f, (v1214 < 2u));
										let v1216 = select(0f, 1f, ((v1214 & 30u) == 2u));
										let v1217 = select(0f, 1f, (v1214 > 3u));
										let v1218 = ((v1214 & 1u) == 0u);
										let v1219 = select((-v1217), v1217, v1218);
										let v1220 = select((-v1216), v1216, v1218);
										let v1221 = select((-v1215), v1215, v1218);
										let v1222 = ((v1202 * ((v1117 * v1219) + ((v1111 * v1221) + (v1114 * v1220)))) + ((v1198 * ((v1115 * v1219) + ((v1109 * v1221) + (v1112 * v1220)))) + (v1200 * ((v1116 * v1219) + ((v1110 * v1221) + (v1113 * v1220))))));
										var v1223 = v1213;
										if ((v1222 < (-0.7f)) & ((v1204 + (((v1189 * v1217) + ((v1187 * v1215) + (v1188 * v1216))) + ((v1120 * v1219) + ((v1118 * v1221) + (v1119 * v1220))))) < v503)) {
											var v1224 = true;
											if (v1213 != 4294967295u) {
												let v1225 = colliders_[v1208 * 4u + 90u];
												let v1226 = bitcast<f32>(v1225);
												let v1227 = colliders_[v1208 * 4u + 91u];
												let v1228 = bitcast<f32>(v1227);
												let v1229 = colliders_[v1208 * 4u + 92u];
												let v1230 = bitcast<f32>(v1229);
												let v1231 = colliders_[v1208 * 4u + 93u];
												let v1232 = bitcast<f32>(v1231);
												let v1233 = colliders_[v1208 * 4u + 94u];
												let v1234 = bitcast<f32>(v1233);
												let v1235 = colliders_[v1208 * 4u + 95u];
												let v1236 = bitcast<f32>(v1235);
												let v1237 = colliders_[v1208 * 4u + 10u];
												let v1238 = colliders_[v1208 * 4u + 99u];
												let v1239 = ((v1238 == 4294967295u) & ((bitcast<f32>(v1237) + ((((v1226 * v1226) + (v1228 * v1228)) + (v1230 * v1230)) + (((v1232 * v1232) + (v1234 * v1234)) + (v1236 * v1236)))) == 0f));
												var v1240 = 3e+38f;
												if (!v1239) {
													let v1241 = colliders_[v1208 * 4u + 105u];
													let v1242 = bitcast<f32>(v1241);
													let v1243 = colliders_[v1208 * 4u + 106u];
													let v1244 = bitcast<f32>(v1243);
													let v1245 = colliders_[v1208 * 4u + 107u];
													let v1246 = bitcast<f32>(v1245);
													let v1247 = (((v1242 * v1242) + (v1244 * v1244)) + (v1246 * v1246));
													v1240 = select(1.5e+38f, sqrt(v1247), (v1247 > 0f));
												}
												let v1248 = v1190 + v1213 * 27u;
												let v1249 = colliders_[v1248 * 4u + 90u];
												let v1250 = bitcast<f32>(v1249);
												let v1251 = colliders_[v1248 * 4u + 91u];
												let v1252 = bitcast<f32>(v1251);
												let v1253 = colliders_[v1248 * 4u + 92u];
												let v1254 = bitcast<f32>(v1253);
												let v1255 = colliders_[v1248 * 4u + 93u];
												let v1256 = bitcast<f32>(v1255);
												let v1257 = colliders_[v1248 * 4u + 94u];
												let v1258 = bitcast<f32>(v1257);
												let v1259 = colliders_[v1248 * 4u + 95u];
												let v1260 = bitcast<f32>(v1259);
												let v1261 = colliders_[v1248 * 4u + 10u];
												let v1262 = colliders_[v1248 * 4u + 99u];
												let v1263 = ((v1262 == 4294967295u) & ((bitcast<f32>(v1261) + ((((v1250 * v1250) + (v1252 * v1252)) + (v1254 * v1254)) + (((v1256 * v1256) + (v1258 * v1258)) + (v1260 * v1260)))) == 0f));
												var v1264 = 3e+38f;
												if (!v1263) {
													let v1265 = colliders_[v1248 * 4u + 105u];
													let v1266 = bitcast<f32>(v1265);
													let v1267 = colliders_[v1248 * 4u + 106u];
													let v1268 = bitcast<f32>(v1267);
													let v1269 = colliders_[v1248 * 4u + 107u];
													let v1270 = bitcast<f32>(v1269);
													let v1271 = (((v1266 * v1266) + (v1268 * v1268)) + (v1270 * v1270));
													v1264 = select(1.5e+38f, sqrt(v1271), (v1271 > 0f));
												}
												v1224 = (v1240 < v1264);
											}
											var v1272 = v1213;
											if v1224 {
												v1272 = v1206;
											}
											v1223 = v1272;
										}
										let v1273 = ((v1212 + 4294967295u) & v1212);
										if (v1273 == 0u) {
											v1211 = v1223;
											break;
										}
										else {
											v1209 = v1273;
											v1210 = v1223;
											continue;
										}
									}
									v1207 = v1211;
								}
								let v1274 = v1190 + v1206 * 27u;
								var v1275 = 0u;
								var v1276 = v1207;
								var v1277 = u32();
								loop {
									let v1278 = v1275;
									let v1279 = v1276;
									let v1280 = v1278 * 2u;
									let v1281 = stack[v1280 * 4u + 160u];
									let v1282 = stack[v1280 * 4u + 161u];
									let v1283 = stack[v1280 * 4u + 162u];
									let v1284 = stack[v1280 * 4u + 163u];
									var v1285 = v1279;
									if (((((v1198 * bitcast<f32>(v1281)) + (v1200 * bitcast<f32>(v1282))) + (v1202 * bitcast<f32>(v1283))) < (-0.7f)) & ((v1204 + bitcast<f32>(v1284)) < v503)) {
										var v1286 = true;
										if (v1279 != 4294967295u) {
											let v1287 = colliders_[v1274 * 4u + 90u];
											let v1288 = bitcast<f32>(v1287);
											let v1289 = colliders_[v1274 * 4u + 91u];
											let v1290 = bitcast<f32>(v1289);
											let v1291 = colliders_[v1274 * 4u + 92u];
											let v1292 = bitcast<f32>(v1291);
											let v1293 = colliders_[v1274 * 4u + 93u];
											let v1294 = bitcast<f32>(v1293);
											let v1295 = colliders_[v1274 * 4u + 94u];
											let v1296 = bitcast<f32>(v1295);
											let v1297 = colliders_[v1274 * 4u + 95u];
											let v1298 = bitcast<f32>(v1297);
											let v1299 = colliders_[v1274 * 4u + 10u];
											let v1300 = colliders_[v1274 * 4u + 99u];
											let v1301 = ((v1300 == 4294967295u) & ((bitcast<f32>(v1299) + ((((v1288 * v1288) + (v1290 * v1290)) + (v1292 * v1292)) + (((v1294 * v1294) + (v1296 * v1296)) + (v1298 * v1298)))) == 0f));
											var v1302 = 3e+38f;
											if (!v1301) {
												let v1303 = colliders_[v1274 * 4u + 105u];
												let v1304 = bitcast<f32>(v1303);
												let v1305 = colliders_[v1274 * 4u + 106u];
												let v1306 = bitcast<f32>(v1305);
												let v1307 = colliders_[v1274 * 4u + 107u];
												let v1308 = bitcast<f32>(v1307);
												let v1309 = (((v1304 * v1304) + (v1306 * v1306)) + (v1308 * v1308));
												v1302 = select(1.5e+38f, sqrt(v1309), (v1309 > 0f));
											}
											let v1310 = v1190 + v1279 * 27u;
											let v1311 = colliders_[v1310 * 4u + 90u];
											let v1312 = bitcast<f32>(v1311);
											let v1313 = colliders_[v1310 * 4u + 91u];
											let v1314 = bitcast<f32>(v1313);
											let v1315 = colliders_[v1310 * 4u + 92u];
											let v1316 = bitcast<f32>(v1315);
											let v1317 = colliders_[v1310 * 4u + 93u];
											let v1318 = bitcast<f32>(v1317);
											let v1319 = colliders_[v1310 * 4u + 94u];
											let v1320 = bitcast<f32>(v1319);
											let v1321 = colliders_[v1310 * 4u + 95u];
											let v1322 = bitcast<f32>(v1321);
											let v1323 = colliders_[v1310 * 4u + 10u];
											let v1324 = colliders_[v1310 * 4u + 99u];
											let v1325 = ((v1324 == 4294967295u) & ((bitcast<f32>(v1323) + ((((v1312 * v1312) + (v1314 * v1314)) + (v1316 * v1316)) + (((v1318 * v1318) + (v1320 * v1320)) + (v1322 * v1322)))) == 0f));
											var v1326 = 3e+38f;
											if (!v1325) {
												let v1327 = colliders_[v1310 * 4u + 105u];
												let v1328 = bitcast<f32>(v1327);
												let v1329 = colliders_[v1310 * 4u + 106u];
												let v1330 = bitcast<f32>(v1329);
												let v1331 = colliders_[v1310 * 4u + 107u];
												let v1332 = bitcast<f32>(v1331);
												let v1333 = (((v1328 * v1328) + (v1330 * v1330)) + (v1332 * v1332));
												v1326 = select(1.5e+38f, sqrt(v1333), (v1333 > 0f));
											}
											v1286 = (v1302 < v1326);
										}
										var v1334 = v1279;
										if v1286 {
											v1334 = v1206;
										}
										v1285 = v1334;
									}
									let v1335 = (v1278 + 1u);
									if (v1335 == v504) {
										v1277 = v1285;
										break;
									}
									else {
										v1275 = v1335;
										v1276 = v1285;
										continue;
									}
								}
								let v1336 = (v1194 + 1u);
								if (v1336 == v504) {
									v1193 = v1277;
									break;
								}
								else {
									v1191 = v1336;
									v1192 = v1277;
									continue;
								}
							}
							v1185 = v1193;
						}
						v502 = v1185;
					}
					v425 = v502;
				}
				v424 = v425;
			}
			var v1337 = true;
			if (v424 != 4294967295u) {
				let v1338 = signature_[12u].z;
				let v1339 = v1338 + v424 * 27u;
				let v1340 = colliders_[v1339 * 4u + 87u];
				let v1341 = colliders_[v1339 * 4u + 88u];
				let v1342 = colliders_[v1339 * 4u + 89u];
				let v1343 = (v12 - bitcast<f32>(v1340));
				let v1344 = (v13 - bitcast<f32>(v1341));
				let v1345 = (v14 - bitcast<f32>(v1342));
				let v1346 = colliders_[v1339 * 4u + 78u];
				let v1347 = bitcast<f32>(v1346);
				let v1348 = colliders_[v1339 * 4u + 79u];
				let v1349 = bitcast<f32>(v1348);
				let v1350 = colliders_[v1339 * 4u + 80u];
				let v1351 = bitcast<f32>(v1350);
				let v1352 = (((v1343 * v1347) + (v1344 * v1349)) + (v1345 * v1351));
				let v1353 = colliders_[v1339 * 4u + 81u];
				let v1354 = bitcast<f32>(v1353);
				let v1355 = colliders_[v1339 * 4u + 82u];
				let v1356 = bitcast<f32>(v1355);
				let v1357 = colliders_[v1339 * 4u + 83u];
				let v1358 = bitcast<f32>(v1357);
				let v1359 = (((v1343 * v1354) + (v1344 * v1356)) + (v1345 * v1358));
				let v1360 = colliders_[v1339 * 4u + 84u];
				let v1361 = bitcast<f32>(v1360);
				let v1362 = colliders_[v1339 * 4u + 85u];
				let v1363 = bitcast<f32>(v1362);
				let v1364 = colliders_[v1339 * 4u + 86u];
				let v1365 = bitcast<f32>(v1364);
				let v1366 = (((v1343 * v1361) + (v1344 * v1363)) + (v1345 * v1365));
				let v1367 = (v33 * 1e+04f);
				let v1368 = colliders_[v1339 * 4u + 16u];
				let v1369 = (v1368 == 5u);
				let v1370 = (!v1369);
				var v1371 = f32();
				var v1372 = f32();
				var v1373 = f32();
				var v1374 = f32();
				var v1375 = true;
				if v1370 {
					let v1376 = colliders_[v1339 * 4u + 17u];
					let v1377 = bitcast<f32>(v1376);
					let v1378 = colliders_[v1339 * 4u + 18u];
					let v1379 = bitcast<f32>(v1378);
					let v1380 = colliders_[v1339 * 4u + 19u];
					let v1381 = bitcast<f32>(v1380);
					var v1382 = f32();
					var v1383 = f32();
					var v1384 = f32();
					var v1385 = f32();
					var v1386 = false;
					var v1387 = true;
					if (i32(v1368) >= i32(2u)) {
						var v1388 = f32();
						var v1389 = f32();
						var v1390 = f32();
						var v1391 = f32();
						var v1392 = false;
						var v1393 = true;
						if (i32(v1368) >= i32(3u)) {
							var v1394 = f32();
							var v1395 = f32();
							var v1396 = f32();
							var v1397 = f32();
							var v1398 = true;
							if (v1368 == 3u) {
								let v1399 = (v1359 - min(max(v1359, (v1377 - v1379)), (v1379 - v1377)));
								let v1400 = sqrt(((v1366 * v1366) + ((v1352 * v1352) + (v1399 * v1399))));
								let v1401 = (v1400 > 1e-12f);
								let v1402 = (1f / v1400);
								v1394 = select(0f, (v1366 * v1402), v1401);
								v1395 = select(1f, (v1399 * v1402), v1401);
								v1396 = select(0f, (v1352 * v1402), v1401);
								v1397 = (v1400 - v1377);
								v1398 = false;
							}
							v1388 = v1394;
							v1389 = v1395;
							v1390 = v1396;
							v1391 = v1397;
							v1392 = v1398;
							v1393 = false;
						}
						var v1403 = v1388;
						var v1404 = v1389;
						var v1405 = v1390;
						var v1406 = v1391;
						if v1393 {
							let v1407 = sqrt(((v1352 * v1352) + (v1366 * v1366)));
							var v1408 = 1f;
							var v1409 = 0f;
							if (v1407 > 1e-12f) {
								v1408 = (v1352 / v1407);
								v1409 = (v1366 / v1407);
							}
							let v1410 = select(1f, (-1f), (v1359 < 0f));
							let v1411 = (abs(v1407) - v1377);
							let v1412 = (abs(v1359) - v1379);
							let v1413 = max(v1411, 0f);
							let v1414 = max(v1412, 0f);
							let v1415 = sqrt(((v1413 * v1413) + (v1414 * v1414)));
							var v1416 = f32();
							var v1417 = f32();
							var v1418 = f32();
							var v1419 = true;
							if (!(v1415 > 1e-12f)) {
								var v1420 = v1410;
								var v1421 = 0f;
								var v1422 = v1412;
								if ((!(v1412 >= v1411)) | (!(v1412 >= (-1e+30f)))) {
									let v1423 = (!(v1411 >= (-1e+30f)));
									v1420 = 0f;
									v1421 = select(1f, 0f, v1423);
									v1422 = select(v1411, (-1e+30f), v1423);
								}
								v1416 = v1420;
								v1417 = v1421;
								v1418 = v1422;
								v1419 = false;
							}
							var v1424 = v1418;
							var v1425 = v1417;
							var v1426 = v1416;
							if v1419 {
								let v1427 = (1f / v1415);
								v1424 = v1415;
								v1425 = (v1413 * v1427);
								v1426 = ((v1410 * v1414) * v1427);
							}
							v1403 = ((v1409 * v1425) + 0f);
							v1404 = ((v1425 * 0f) + v1426);
							v1405 = ((v1408 * v1425) + 0f);
							v1406 = v1424;
						}
						v1382 = v1403;
						v1383 = v1404;
						v1384 = v1405;
						v1385 = v1406;
						v1386 = v1392;
						v1387 = false;
					}
					var v1428 = v1382;
					var v1429 = v1383;
					var v1430 = v1384;
					var v1431 = v1385;
					var v1432 = false;
					var v1433 = v1386;
					if v1387 {
						var v1434 = f32();
						var v1435 = f32();
						var v1436 = f32();
						var v1437 = f32();
						var v1438 = true;
						if (i32(v1368) >= i32(1u)) {
							let v1439 = select(1f, (-1f), (v1352 < 0f));
							let v1440 = select(1f, (-1f), (v1359 < 0f));
							let v1441 = select(1f, (-1f), (v1366 < 0f));
							let v1442 = (abs(v1352) - v1377);
							let v1443 = (abs(v1359) - v1379);
							let v1444 = (abs(v1366) - v1381);
							let v1445 = max(v1442, 0f);
							let v1446 = max(v1443, 0f);
							let v1447 = max(v1444, 0f);
							let v1448 = sqrt((((v1445 * v1445) + (v1446 * v1446)) + (v1447 * v1447)));
							var v1449 = f32();
							var v1450 = f32();
							var v1451 = f32();
							var v1452 = f32();
							var v1453 = true;
							if (!(v1448 > 1e-12f)) {
								var v1454 = 0f;
								var v1455 = v1440;
								var v1456 = 0f;
								var v1457 = v1443;
								if select((!(v1443 >= v1444)), true, (!(v1443 >= v1442))) {
									let v1458 = (!(v1442 >= v1444));
									v1454 = select(0f, v1441, v1458);
									v1455 = 0f;
									v1456 = select(v1439, 0f, v1458);
									v1457 = select(v1442, v1444, v1458);
								}
								v1449 = v1454;
								v1450 = v1455;
								v1451 = v1456;
								v1452 = v1457;
								v1453 = false;
							}
							var v1459 = v1449;
							var v1460 = v1450;
							var v1461 = v1451;
							var v1462 = v1452;
							if v1453 {
								let v1463 = (1f / v1448);
								v1459 = ((v1441 * v1447) * v1463);
								v1460 = ((v1440 * v1446) * v1463);
								v1461 = ((v1439 * v1445) * v1463);
								v1462 = v1448;
							}
							v1434 = v1459;
							v1435 = v1460;
							v1436 = v1461;
							v1437 = v1462;
							v1438 = false;
						}
						var v1464 = false;
						var v1465 = v1386;
						if v1438 {
							v1464 = true;
							v1465 = (v1368 != 0u);
						}
						v1428 = v1434;
						v1429 = v1435;
						v1430 = v1436;
						v1431 = v1437;
						v1432 = v1464;
						v1433 = v1465;
					}
					var v1466 = v1428;
					var v1467 = v1429;
					var v1468 = v1430;
					var v1469 = v1431;
					var v1470 = v1432;
					if v1433 {
						v1466 = v1381;
						v1467 = v1379;
						v1468 = v1377;
						v1469 = (((v1352 * v1377) + (v1359 * v1379)) + (v1366 * v1381));
						v1470 = false;
					}
					var v1471 = v1466;
					var v1472 = v1467;
					var v1473 = v1468;
					var v1474 = v1469;
					if v1470 {
						let v1475 = sqrt((((v1352 * v1352) + (v1359 * v1359)) + (v1366 * v1366)));
						let v1476 = (v1475 > 1e-12f);
						let v1477 = (1f / v1475);
						v1471 = select(0f, (v1366 * v1477), v1476);
						v1472 = select(1f, (v1359 * v1477), v1476);
						v1473 = select(0f, (v1352 * v1477), v1476);
						v1474 = (v1475 - v1377);
					}
					v1371 = v1471;
					v1372 = v1472;
					v1373 = v1473;
					v1374 = v1474;
					v1375 = false;
				}
				var v1478 = v424;
				var v1479 = v1371;
				var v1480 = v1372;
				var v1481 = v1373;
				var v1482 = v1374;
				if v1375 {
					let v1483 = colliders_[v1339 * 4u + 20u];
					let v1484 = bitcast<f32>(v1483);
					let v1485 = colliders_[v1339 * 4u + 21u];
					let v1486 = bitcast<f32>(v1485);
					let v1487 = colliders_[v1339 * 4u + 22u];
					let v1488 = bitcast<f32>(v1487);
					let v1489 = colliders_[v1339 * 4u + 23u];
					let v1490 = bitcast<f32>(v1489);
					let v1491 = colliders_[v1339 * 4u + 24u];
					let v1492 = bitcast<f32>(v1491);
					let v1493 = colliders_[v1339 * 4u + 25u];
					let v1494 = bitcast<f32>(v1493);
					let v1495 = colliders_[v1339 * 4u + 26u];
					let v1496 = bitcast<f32>(v1495);
					let v1497 = colliders_[v1339 * 4u + 27u];
					let v1498 = bitcast<f32>(v1497);
					let v1499 = colliders_[v1339 * 4u + 28u];
					let v1500 = bitcast<f32>(v1499);
					let v1501 = colliders_[v1339 * 4u + 38u];
					let v1502 = bitcast<f32>(v1501);
					let v1503 = colliders_[v1339 * 4u + 39u];
					let v1504 = bitcast<f32>(v1503);
					let v1505 = colliders_[v1339 * 4u + 40u];
					let v1506 = bitcast<f32>(v1505);
					let v1507 = colliders_[v1339 * 4u + 37u];
					let v1508 = colliders_[v1339 * 4u + 36u];
					let v1509 = colliders_[v1339 * 4u + 35u];
					let v1510 = colliders_[v1339 * 4u + 34u];
					let v1511 = colliders_[v1339 * 4u + 33u];
					let v1512 = colliders_[v1339 * 4u + 32u];
					let v1513 = colliders_[v1339 * 4u + 31u];
					let v1514 = colliders_[v1339 * 4u + 30u];
					let v1515 = colliders_[v1339 * 4u + 29u];
					let v1516 = colliders_[v1339 * 4u + 11u];
					let v1517 = colliders_[v1339 * 4u + 10u];
					let v1518 = select(0f, (bitcast<f32>(v1516) + 0f), (bitcast<f32>(v1517) > 0f));
					let v1519 = ((v1366 * bitcast<f32>(v1509)) + ((v1359 * bitcast<f32>(v1512)) + (v1352 * bitcast<f32>(v1515))));
					let v1520 = ((v1366 * bitcast<f32>(v1508)) + ((v1359 * bitcast<f32>(v1511)) + (v1352 * bitcast<f32>(v1514))));
					let v1521 = ((v1366 * bitcast<f32>(v1507)) + ((v1359 * bitcast<f32>(v1510)) + (v1352 * bitcast<f32>(v1513))));
					let v1522 = colliders_[v1339 * 4u + 13u];
					let v1523 = colliders_[v1339 * 4u];
					let v1524 = colliders_[v1339 * 4u + 12u];
					let v1525 = v1523 + (v1524 * u32(min(max((bitcast<f32>(v1522) * v1518), 0f), 7f))) * 2u;
					let v1526 = pool_[v1525];
					let v1527 = pool_[v1525 + 1u];
					let v1528 = (v1502 * max(max((bitcast<f32>(v1526.x) - v1519), ((v1519 - bitcast<f32>(v1527.x)) + 0f)), 0f));
					let v1529 = (v1504 * max(max((bitcast<f32>(v1526.y) - v1520), ((v1520 - bitcast<f32>(v1527.y)) + 0f)), 0f));
					let v1530 = (v1506 * max(max((bitcast<f32>(v1526.z) - v1521), ((v1521 - bitcast<f32>(v1527.z)) + 0f)), 0f));
					let v1531 = (!(v1518 == 0f));
					var v1532 = 0u;
					var v1533 = false;
					var v1534 = 0f;
					var v1535 = 0f;
					var v1536 = 0f;
					var v1537 = (v1367 * v1367);
					var v1538 = false;
					var v1539 = (((v1528 * v1528) + (v1529 * v1529)) + (v1530 * v1530));
					var v1540 = (v1527.w | (v1526.w << 3u));
					var v1541 = 3e+38f;
					var v1542 = 0u;
					var v1543 = u32();
					var v1544 = bool();
					var v1545 = f32();
					var v1546 = f32();
					var v1547 = f32();
					var v1548 = f32();
					var v1549 = bool();
					var v1550 = f32();
					loop {
						let v1551 = v1532;
						let v1552 = v1533;
						let v1553 = v1534;
						let v1554 = v1535;
						let v1555 = v1536;
						let v1556 = v1537;
						let v1557 = v1538;
						let v1558 = v1539;
						let v1559 = v1540;
						let v1560 = v1541;
						let v1561 = v1542;
						let v1562 = (v1558 < v1556);
						let v1563 = (v1559 & 7u);
						var v1564 = v1558;
						var v1565 = v1559;
						var v1566 = v1560;
						var v1567 = v1561;
						var v1568 = v1562;
						var v1569 = v1563;
						if (v1562 & (v1563 == 0u)) {
							var v1570 = v1561;
							var v1571 = v1560;
							var v1572 = v1559;
							var v1573 = f32();
							var v1574 = u32();
							var v1575 = bool();
							var v1576 = u32();
							var v1577 = u32();
							var v1578 = f32();
							loop {
								let v1579 = v1570;
								let v1580 = v1571;
								let v1581 = v1572;
								let v1582 = v1525 + (v1581 >> 3u) * 2u;
								let v1583 = pool_[v1582];
								let v1584 = pool_[v1582 + 1u];
								let v1585 = (v1584.w | (v1583.w << 3u));
								let v1586 = (v1502 * max(max((bitcast<f32>(v1583.x) - v1519), ((v1519 - bitcast<f32>(v1584.x)) + 0f)), 0f));
								let v1587 = (v1504 * max(max((bitcast<f32>(v1583.y) - v1520), ((v1520 - bitcast<f32>(v1584.y)) + 0f)), 0f));
								let v1588 = (v1506 * max(max((bitcast<f32>(v1583.z) - v1521), ((v1521 - bitcast<f32>(v1584.z)) + 0f)), 0f));
								let v1589 = (((v1586 * v1586) + (v1587 * v1587)) + (v1588 * v1588));
								let v1590 = pool_[v1582 + 2u];
								let v1591 = pool_[v1582 + 3u];
								let v1592 = (v1591.w | (v1590.w << 3u));
								let v1593 = (v1502 * max(max((bitcast<f32>(v1590.x) - v1519), ((v1519 - bitcast<f32>(v1591.x)) + 0f)), 0f));
								let v1594 = (v1504 * max(max((bitcast<f32>(v1590.y) - v1520), ((v1520 - bitcast<f32>(v1591.y)) + 0f)), 0f));
								let v1595 = (v1506 * max(max((bitcast<f32>(v1590.z) - v1521), ((v1521 - bitcast<f32>(v1591.z)) + 0f)), 0f));
								let v1596 = (((v1593 * v1593) + (v1594 * v1594)) + (v1595 * v1595));
								let v1597 = (v1589 <= v1596);
								let v1598 = select(v1589, v1596, v1597);
								let v1599 = select(v1592, v1585, v1597);
								let v1600 = select(v1596, v1589, v1597);
								var v1601 = f32();
								var v1602 = true;
								if (!(v1598 < v1556)) {
									v1601 = min(v1598, v1580);
									v1602 = false;
								}
								var v1603 = v1601;
								var v1604 = v1579;
								if v1602 {
									stack[v1579 * 2u] = select(v1585, v1592, v1597);
									stack[v1579 * 2u + 1u] = bitcast<u32>(v1598);
									v1603 = v1580;
									v1604 = (v1579 + 1u);
								}
								let v1605 = (v1600 < v1556);
								let v1606 = (v1599 & 7u);
								if (!(v1605 & (v1606 == 0u))) {
									v1573 = v1603;
									v1574 = v1604;
									v1575 = v1605;
									v1576 = v1606;
									v1577 = v1599;
									v1578 = v1600;
									break;
								}
								else {
									v1570 = v1604;
									v1571 = v1603;
									v1572 = v1599;
									continue;
								}
							}
							v1564 = v1578;
							v1565 = v1577;
							v1566 = v1573;
							v1567 = v1574;
							v1568 = v1575;
							v1569 = v1576;
						}
						var v1607 = f32();
						var v1608 = true;
						if (!v1568) {
							v1607 = min(v1564, v1566);
							v1608 = false;
						}
						var v1609 = v1551;
						var v1610 = v1552;
						var v1611 = v1553;
						var v1612 = v1554;
						var v1613 = v1555;
						var v1614 = v1556;
						var v1615 = v1557;
						var v1616 = v1607;
						if v1608 {
							var v1617 = v1557;
							var v1618 = v1556;
							var v1619 = v1555;
							var v1620 = v1554;
							var v1621 = v1553;
							var v1622 = v1552;
							var v1623 = v1551;
							if (v1569 != 0u) {
								let v1624 = (v1565 >> 3u);
								let v1625 = colliders_[v1339 * 4u + 2u];
								var v1626 = 0u;
								var v1627 = v1556;
								var v1628 = v1555;
								var v1629 = v1554;
								var v1630 = v1553;
								var v1631 = v1552;
								var v1632 = v1551;
								var v1633 = u32();
								var v1634 = bool();
								var v1635 = f32();
								var v1636 = f32();
								var v1637 = f32();
								var v1638 = f32();
								loop {
									let v1639 = v1626;
									let v1640 = v1627;
									let v1641 = v1628;
									let v1642 = v1629;
									let v1643 = v1630;
									let v1644 = v1631;
									let v1645 = v1632;
									let v1646 = (v1639 + v1624);
									let v1647 = (v1646 * 3u);
									let v1648 = v1625 + v1647;
									let v1649 = pool_[v1648];
									let v1650 = bitcast<f32>(v1649.x);
									let v1651 = bitcast<f32>(v1649.y);
									let v1652 = bitcast<f32>(v1649.z);
									let v1653 = pool_[v1648 + 1u];
									let v1654 = bitcast<f32>(v1653.x);
									let v1655 = bitcast<f32>(v1653.y);
									let v1656 = bitcast<f32>(v1653.z);
									let v1657 = pool_[v1648 + 2u];
									let v1658 = bitcast<f32>(v1657.x);
									let v1659 = bitcast<f32>(v1657.y);
									let v1660 = bitcast<f32>(v1657.z);
									var v1661 = v1650;
									var v1662 = v1651;
									var v1663 = v1652;
									var v1664 = v1654;
									var v1665 = v1655;
									var v1666 = v1656;
									var v1667 = v1658;
									var v1668 = v1659;
									var v1669 = v1660;
									if v1531 {
										let v1670 = colliders_[v1339 * 4u + 8u];
										let v1671 = v1670 + v1647;
										let v1672 = pool_[v1671];
										let v1673 = pool_[v1671 + 1u];
										let v1674 = pool_[v1671 + 2u];
										v1661 = (v1650 - (v1518 * bitcast<f32>(v1672.x)));
										v1662 = (v1651 - (v1518 * bitcast<f32>(v1672.y)));
										v1663 = (v1652 - (v1518 * bitcast<f32>(v1672.z)));
										v1664 = (v1654 - (v1518 * bitcast<f32>(v1673.x)));
										v1665 = (v1655 - (v1518 * bitcast<f32>(v1673.y)));
										v1666 = (v1656 - (v1518 * bitcast<f32>(v1673.z)));
										v1667 = (v1658 - (v1518 * bitcast<f32>(v1674.x)));
										v1668 = (v1659 - (v1518 * bitcast<f32>(v1674.y)));
										v1669 = (v1660 - (v1518 * bitcast<f32>(v1674.z)));
									}
									let v1675 = (v1661 - v1519);
									let v1676 = (v1662 - v1520);
									let v1677 = (v1663 - v1521);
									let v1678 = (v1664 - v1519);
									let v1679 = (v1665 - v1520);
									let v1680 = (v1666 - v1521);
									let v1681 = (v1667 - v1519);
									let v1682 = (v1668 - v1520);
									let v1683 = (v1669 - v1521);
									let v1684 = (v1502 * max(max(min(min(v1675, v1678), v1681), (0f - max(max(v1675, v1678), v1681))), 0f));
									let v1685 = (v1504 * max(max(min(min(v1676, v1679), v1682), (0f - max(max(v1676, v1679), v1682))), 0f));
									let v1686 = (v1506 * max(max(min(min(v1677, v1680), v1683), (0f - max(max(v1677, v1680), v1683))), 0f));
									var v1687 = v1645;
									var v1688 = v1644;
									var v1689 = v1643;
									var v1690 = v1642;
									var v1691 = v1641;
									var v1692 = v1640;
									if (!((((v1684 * v1684) + (v1685 * v1685)) + (v1686 * v1686)) >= v1640)) {
										let v1693 = (((v1484 * v1675) + (v1490 * v1676)) + (v1496 * v1677));
										let v1694 = (((v1486 * v1675) + (v1492 * v1676)) + (v1498 * v1677));
										let v1695 = (((v1488 * v1675) + (v1494 * v1676)) + (v1500 * v1677));
										let v1696 = (((v1484 * v1678) + (v1490 * v1679)) + (v1496 * v1680));
										let v1697 = (((v1486 * v1678) + (v1492 * v1679)) + (v1498 * v1680));
										let v1698 = (((v1488 * v1678) + (v1494 * v1679)) + (v1500 * v1680));
										let v1699 = (((v1484 * v1681) + (v1490 * v1682)) + (v1496 * v1683));
										let v1700 = (((v1486 * v1681) + (v1492 * v1682)) + (v1498 * v1683));
										let v1701 = (((v1488 * v1681) + (v1494 * v1682)) + (v1500 * v1683));
										let v1702 = (v1696 - v1693);
										let v1703 = (v1697 - v1694);
										let v1704 = (v1698 - v1695);
										let v1705 = (v1699 - v1696);
										let v1706 = (v1700 - v1697);
										let v1707 = (v1701 - v1698);
										let v1708 = (v1693 - v1699);
										let v1709 = (v1694 - v1700);
										let v1710 = (v1695 - v1701);
										let v1711 = ((v1703 * v1707) - (v1704 * v1706));
										let v1712 = ((v1704 * v1705) - (v1702 * v1707));
										let v1713 = ((v1702 * v1706) - (v1703 * v1705));
										let v1714 = inverseSqrt((((v1713 * v1713) + ((v1711 * v1711) + (v1712 * v1712))) + 1e-30f));
										let v1715 = (v1711 * v1714);
										let v1716 = (v1712 * v1714);
										let v1717 = (v1713 * v1714);
										let v1718 = ((v1695 * v1717) + ((v1693 * v1715) + (v1694 * v1716)));
										let v1719 = (-v1718);
										var v1720 = v1640;
										var v1721 = v1641;
										var v1722 = v1642;
										var v1723 = v1643;
										var v1724 = v1644;
										var v1725 = v1645;
										if (!((v1718 * v1718) >= v1640)) {
											let v1726 = ((((((v1693 * v1703) - (v1694 * v1702)) * v1717) + ((((v1694 * v1704) - (v1695 * v1703)) * v1715) + (((v1695 * v1702) - (v1693 * v1704)) * v1716))) > 0f) & (((((v1696 * v1706) - (v1697 * v1705)) * v1717) + ((((v1697 * v1707) - (v1698 * v1706)) * v1715) + (((v1698 * v1705) - (v1696 * v1707)) * v1716))) > 0f));
											let v1727 = ((((((v1699 * v1709) - (v1700 * v1708)) * v1717) + ((((v1700 * v1710) - (v1701 * v1709)) * v1715) + (((v1701 * v1708) - (v1699 * v1710)) * v1716))) > 0f) & v1726);
											var v1728 = f32();
											var v1729 = f32();
											var v1730 = f32();
											var v1731 = false;
											var v1732 = true;
											if (!v1727) {
												let v1733 = min(max(((-((v1695 * v1704) + ((v1693 * v1702) + (v1694 * v1703)))) / (((v1704 * v1704) + ((v1702 * v1702) + (v1703 * v1703))) + 1e-36f)), 0f), 1f);
												let v1734 = (v1693 + (v1702 * v1733));
												let v1735 = (v1694 + (v1703 * v1733));
												let v1736 = (v1695 + (v1704 * v1733));
												let v1737 = min(max(((-((v1698 * v1707) + ((v1696 * v1705) + (v1697 * v1706)))) / (((v1707 * v1707) + ((v1705 * v1705) + (v1706 * v1706))) + 1e-36f)), 0f), 1f);
												let v1738 = (v1696 + (v1705 * v1737));
												let v1739 = (v1697 + (v1706 * v1737));
												let v1740 = (v1698 + (v1707 * v1737));
												let v1741 = (((v1736 * v1736) + ((v1734 * v1734) + (v1735 * v1735))) < ((v1740 * v1740) + ((v1738 * v1738) + (v1739 * v1739))));
												let v1742 = select(v1738, v1734, v1741);
												let v1743 = select(v1739, v1735, v1741);
												let v1744 = select(v1740, v1736, v1741);
												let v1745 = min(max(((-((v1701 * v1710) + ((v1699 * v1708) + (v1700 * v1709)))) / (((v1710 * v1710) + ((v1708 * v1708) + (v1709 * v1709))) + 1e-36f)), 0f), 1f);
												let v1746 = (v1699 + (v1708 * v1745));
												let v1747 = (v1700 + (v1709 * v1745));
												let v1748 = (v1701 + (v1710 * v1745));
												let v1749 = (((v1744 * v1744) + ((v1742 * v1742) + (v1743 * v1743))) < ((v1748 * v1748) + ((v1746 * v1746) + (v1747 * v1747))));
												let v1750 = select(v1746, v1742, v1749);
												let v1751 = select(v1747, v1743, v1749);
												let v1752 = select(v1748, v1744, v1749);
												v1728 = (-v1752);
												v1729 = (-v1751);
												v1730 = (-v1750);
												v1731 = (((v1752 * v1752) + ((v1750 * v1750) + (v1751 * v1751))) < v1640);
												v1732 = false;
											}
											var v1753 = v1728;
											var v1754 = v1729;
											var v1755 = v1730;
											var v1756 = v1731;
											if v1732 {
												v1753 = (v1717 * v1719);
												v1754 = (v1716 * v1719);
												v1755 = (v1715 * v1719);
												v1756 = true;
											}
											var v1757 = v1640;
											var v1758 = v1641;
											var v1759 = v1642;
											var v1760 = v1643;
											var v1761 = v1644;
											var v1762 = v1645;
											if v1756 {
												let v1763 = (((v1755 * v1755) + (v1754 * v1754)) + (v1753 * v1753));
												let v1764 = (v1763 > 1e-24f);
												v1757 = v1763;
												v1758 = select(v1715, v1755, v1764);
												v1759 = select(v1716, v1754, v1764);
												v1760 = select(v1717, v1753, v1764);
												v1761 = true;
												v1762 = v1646;
											}
											v1720 = v1757;
											v1721 = v1758;
											v1722 = v1759;
											v1723 = v1760;
											v1724 = v1761;
											v1725 = v1762;
										}
										v1687 = v1725;
										v1688 = v1724;
										v1689 = v1723;
										v1690 = v1722;
										v1691 = v1721;
										v1692 = v1720;
									}
									let v1765 = (v1639 + 1u);
									if (v1765 == v1569) {
										v1633 = v1687;
										v1634 = v1688;
										v1635 = v1689;
										v1636 = v1690;
										v1637 = v1691;
										v1638 = v1692;
										break;
									}
									else {
										v1626 = v1765;
										v1627 = v1692;
										v1628 = v1691;
										v1629 = v1690;
										v1630 = v1689;
										v1631 = v1688;
										v1632 = v1687;
										continue;
									}
								}
								v1617 = true;
								v1618 = v1638;
								v1619 = v1637;
								v1620 = v1636;
								v1621 = v1635;
								v1622 = v1634;
								v1623 = v1633;
							}
							v1609 = v1623;
							v1610 = v1622;
							v1611 = v1621;
							v1612 = v1620;
							v1613 = v1619;
							v1614 = v1618;
							v1615 = v1617;
							v1616 = v1566;
						}
						var v1766 = u32();
						var v1767 = u32();
						var v1768 = f32();
						var v1769 = true;
						if (v1567 != 0u) {
							let v1770 = (v1567 + 4294967295u);
							let v1771 = stack[v1770 * 2u];
							let v1772 = stack[v1770 * 2u + 1u];
							v1766 = v1770;
							v1767 = v1771;
							v1768 = bitcast<f32>(v1772);
							v1769 = false;
						}
						if v1769 {
							v1543 = v1609;
							v1544 = v1610;
							v1545 = v1611;
							v1546 = v1612;
							v1547 = v1613;
							v1548 = v1614;
							v1549 = v1615;
							v1550 = v1616;
							break;
						}
						else {
							v1532 = v1609;
							v1533 = v1610;
							v1534 = v1611;
							v1535 = v1612;
							v1536 = v1613;
							v1537 = v1614;
							v1538 = v1615;
							v1539 = v1768;
							v1540 = v1767;
							v1541 = v1616;
							v1542 = v1766;
							continue;
						}
					}
					let v1773 = inverseSqrt((((v1545 * v1545) + ((v1546 * v1546) + (v1547 * v1547))) + 1e-30f));
					v1478 = ((v1543 << 12u) | v424);
					v1479 = (v1545 * v1773);
					v1480 = (v1546 * v1773);
					v1481 = (v1547 * v1773);
					v1482 = select(select(max(sqrt(v1550), v1367), v1367, v1549), sqrt(v1548), v1544);
				}
				let v1774 = v1338 + (v424 & 4095u) * 27u;
				let v1775 = colliders_[v1774 * 4u + 90u];
				let v1776 = colliders_[v1774 * 4u + 91u];
				let v1777 = colliders_[v1774 * 4u + 92u];
				let v1778 = colliders_[v1774 * 4u + 93u];
				let v1779 = bitcast<f32>(v1778);
				let v1780 = colliders_[v1774 * 4u + 94u];
				let v1781 = bitcast<f32>(v1780);
				let v1782 = colliders_[v1774 * 4u + 95u];
				let v1783 = bitcast<f32>(v1782);
				let v1784 = colliders_[v1774 * 4u + 87u];
				let v1785 = colliders_[v1774 * 4u + 88u];
				let v1786 = colliders_[v1774 * 4u + 89u];
				let v1787 = (v12 - bitcast<f32>(v1784));
				let v1788 = (v13 - bitcast<f32>(v1785));
				let v1789 = (v14 - bitcast<f32>(v1786));
				let v1790 = (bitcast<f32>(v1775) + ((v1781 * v1789) - (v1783 * v1788)));
				let v1791 = (bitcast<f32>(v1776) + ((v1783 * v1787) - (v1779 * v1789)));
				let v1792 = (bitcast<f32>(v1777) + ((v1779 * v1788) - (v1781 * v1787)));
				let v1793 = colliders_[v1774 * 4u + 10u];
				var v1794 = 0f;
				var v1795 = 0f;
				var v1796 = 0f;
				if (!(bitcast<f32>(v1793) == 0f)) {
					let v1797 = colliders_[v1774 * 4u + 78u];
					let v1798 = bitcast<f32>(v1797);
					let v1799 = colliders_[v1774 * 4u + 79u];
					let v1800 = bitcast<f32>(v1799);
					let v1801 = colliders_[v1774 * 4u + 80u];
					let v1802 = bitcast<f32>(v1801);
					let v1803 = (((v1787 * v1798) + (v1788 * v1800)) + (v1789 * v1802));
					let v1804 = colliders_[v1774 * 4u + 81u];
					let v1805 = bitcast<f32>(v1804);
					let v1806 = colliders_[v1774 * 4u + 82u];
					let v1807 = bitcast<f32>(v1806);
					let v1808 = colliders_[v1774 * 4u + 83u];
					let v1809 = bitcast<f32>(v1808);
					let v1810 = (((v1787 * v1805) + (v1788 * v1807)) + (v1789 * v1809));
					let v1811 = colliders_[v1774 * 4u + 84u];
					let v1812 = bitcast<f32>(v1811);
					let v1813 = colliders_[v1774 * 4u + 85u];
					let v1814 = bitcast<f32>(v1813);
					let v1815 = colliders_[v1774 * 4u + 86u];
					let v1816 = bitcast<f32>(v1815);
					let v1817 = (((v1787 * v1812) + (v1788 * v1814)) + (v1789 * v1816));
					let v1818 = colliders_[v1774 * 4u + 11u];
					let v1819 = bitcast<f32>(v1818);
					let v1820 = colliders_[v1774 * 4u + 2u];
					let v1821 = ((v1478 >> 12u) * 3u);
					let v1822 = v1820 + v1821;
					let v1823 = pool_[v1822];
					let v1824 = bitcast<f32>(v1823.x);
					let v1825 = bitcast<f32>(v1823.y);
					let v1826 = bitcast<f32>(v1823.z);
					let v1827 = pool_[v1822 + 1u];
					let v1828 = bitcast<f32>(v1827.x);
					let v1829 = bitcast<f32>(v1827.y);
					let v1830 = bitcast<f32>(v1827.z);
					let v1831 = pool_[v1822 + 2u];
					let v1832 = bitcast<f32>(v1831.x);
					let v1833 = bitcast<f32>(v1831.y);
					let v1834 = bitcast<f32>(v1831.z);
					var v1835 = v1824;
					var v1836 = v1825;
					var v1837 = v1826;
					var v1838 = v1828;
					var v1839 = v1829;
					var v1840 = v1830;
					var v1841 = v1832;
					var v1842 = v1833;
					var v1843 = v1834;
					if (!(v1819 == 0f)) {
						let v1844 = colliders_[v1774 * 4u + 8u];
						let v1845 = v1844 + v1821;
						let v1846 = pool_[v1845];
						let v1847 = pool_[v1845 + 1u];
						let v1848 = pool_[v1845 + 2u];
						v1835 = (v1824 - (v1819 * bitcast<f32>(v1846.x)));
						v1836 = (v1825 - (v1819 * bitcast<f32>(v1846.y)));
						v1837 = (v1826 - (v1819 * bitcast<f32>(v1846.z)));
						v1838 = (v1828 - (v1819 * bitcast<f32>(v1847.x)));
						v1839 = (v1829 - (v1819 * bitcast<f32>(v1847.y)));
						v1840 = (v1830 - (v1819 * bitcast<f32>(v1847.z)));
						v1841 = (v1832 - (v1819 * bitcast<f32>(v1848.x)));
						v1842 = (v1833 - (v1819 * bitcast<f32>(v1848.y)));
						v1843 = (v1834 - (v1819 * bitcast<f32>(v1848.z)));
					}
					let v1849 = colliders_[v1774 * 4u + 29u];
					let v1850 = colliders_[v1774 * 4u + 30u];
					let v1851 = colliders_[v1774 * 4u + 31u];
					let v1852 = colliders_[v1774 * 4u + 32u];
					let v1853 = colliders_[v1774 * 4u + 33u];
					let v1854 = colliders_[v1774 * 4u + 34u];
					let v1855 = colliders_[v1774 * 4u + 35u];
					let v1856 = colliders_[v1774 * 4u + 36u];
					let v1857 = colliders_[v1774 * 4u + 37u];
					let v1858 = (((v1803 * bitcast<f32>(v1849)) + (v1810 * bitcast<f32>(v1852))) + (v1817 * bitcast<f32>(v1855)));
					let v1859 = (((v1803 * bitcast<f32>(v1850)) + (v1810 * bitcast<f32>(v1853))) + (v1817 * bitcast<f32>(v1856)));
					let v1860 = (((v1803 * bitcast<f32>(v1851)) + (v1810 * bitcast<f32>(v1854))) + (v1817 * bitcast<f32>(v1857)));
					let v1861 = (v1838 - v1835);
					let v1862 = (v1839 - v1836);
					let v1863 = (v1840 - v1837);
					let v1864 = (v1841 - v1835);
					let v1865 = (v1842 - v1836);
					let v1866 = (v1843 - v1837);
					let v1867 = ((v1862 * v1866) - (v1863 * v1865));
					let v1868 = ((v1863 * v1864) - (v1861 * v1866));
					let v1869 = ((v1861 * v1865) - (v1862 * v1864));
					let v1870 = (v1835 - v1858);
					let v1871 = (v1836 - v1859);
					let v1872 = (v1837 - v1860);
					let v1873 = (v1838 - v1858);
					let v1874 = (v1839 - v1859);
					let v1875 = (v1840 - v1860);
					let v1876 = (v1841 - v1858);
					let v1877 = (v1842 - v1859);
					let v1878 = (v1843 - v1860);
					let v1879 = max(((v1869 * ((v1873 * v1877) - (v1876 * v1874))) + ((v1867 * ((v1874 * v1878) - (v1877 * v1875))) + (v1868 * ((v1876 * v1875) - (v1873 * v1878))))), 1e-30f);
					let v1880 = max(((v1869 * ((v1876 * v1871) - (v1870 * v1877))) + ((v1867 * ((v1877 * v1872) - (v1871 * v1878))) + (v1868 * ((v1870 * v1878) - (v1876 * v1872))))), 1e-30f);
					let v1881 = max(((v1869 * ((v1870 * v1874) - (v1873 * v1871))) + ((v1867 * ((v1871 * v1875) - (v1874 * v1872))) + (v1868 * ((v1873 * v1872) - (v1870 * v1875))))), 1e-30f);
					let v1882 = (1f / (v1881 + (v1879 + v1880)));
					let v1883 = (v1879 * v1882);
					let v1884 = (v1880 * v1882);
					let v1885 = (v1881 * v1882);
					let v1886 = colliders_[v1774 * 4u + 8u];
					let v1887 = v1886 + v1821;
					let v1888 = pool_[v1887];
					let v1889 = pool_[v1887 + 1u];
					let v1890 = pool_[v1887 + 2u];
					let v1891 = ((bitcast<f32>(v1890.x) * v1885) + ((bitcast<f32>(v1888.x) * v1883) + (bitcast<f32>(v1889.x) * v1884)));
					let v1892 = ((bitcast<f32>(v1890.y) * v1885) + ((bitcast<f32>(v1888.y) * v1883) + (bitcast<f32>(v1889.y) * v1884)));
					let v1893 = ((bitcast<f32>(v1890.z) * v1885) + ((bitcast<f32>(v1888.z) * v1883) + (bitcast<f32>(v1889.z) * v1884)));
					let v1894 = colliders_[v1774 * 4u + 20u];
					let v1895 = colliders_[v1774 * 4u + 21u];
					let v1896 = colliders_[v1774 * 4u + 22u];
					let v1897 = colliders_[v1774 * 4u + 23u];
					let v1898 = colliders_[v1774 * 4u + 24u];
					let v1899 = colliders_[v1774 * 4u + 25u];
					let v1900 = colliders_[v1774 * 4u + 26u];
					let v1901 = colliders_[v1774 * 4u + 27u];
					let v1902 = colliders_[v1774 * 4u + 28u];
					let v1903 = (((bitcast<f32>(v1894) * v1891) + (bitcast<f32>(v1897) * v1892)) + (v1893 * bitcast<f32>(v1900)));
					let v1904 = (((bitcast<f32>(v1895) * v1891) + (bitcast<f32>(v1898) * v1892)) + (v1893 * bitcast<f32>(v1901)));
					let v1905 = (((bitcast<f32>(v1896) * v1891) + (bitcast<f32>(v1899) * v1892)) + (v1893 * bitcast<f32>(v1902)));
					v1794 = (((v1802 * v1903) + (v1809 * v1904)) + (v1816 * v1905));
					v1795 = (((v1800 * v1903) + (v1807 * v1904)) + (v1814 * v1905));
					v1796 = (((v1798 * v1903) + (v1805 * v1904)) + (v1812 * v1905));
				}
				let v1906 = (v1790 + v1796);
				let v1907 = (v1791 + v1795);
				let v1908 = (v1792 + v1794);
				let v1909 = (v18 - v1906);
				let v1910 = (v19 - v1907);
				let v1911 = (v20 - v1908);
				let v1912 = select(1f, (-1f), v1369);
				let v1913 = (v1912 * (((v1347 * v1481) + (v1354 * v1480)) + (v1361 * v1479)));
				let v1914 = (v1912 * (((v1349 * v1481) + (v1356 * v1480)) + (v1363 * v1479)));
				let v1915 = (v1912 * (((v1351 * v1481) + (v1358 * v1480)) + (v1365 * v1479)));
				let v1916 = (v33 + abs(v1482));
				let v1917 = (!(sqrt((((v1909 * v1909) + (v1910 * v1910)) + (v1911 * v1911))) < 0.25f));
				let v1918 = (!(v1482 < 0f));
				let v1919 = bitcast<f32>(signature_[1u].y);
				let v1920 = (signature_[8u].y != 0u);
				let v1921 = bitcast<f32>(signature_[6u].y);
				let v1922 = bitcast<f32>(signature_[6u].z);
				let v1923 = bitcast<f32>(signature_[6u].w);
				let v1924 = (((v1921 * v1921) + (v1922 * v1922)) + (v1923 * v1923));
				let v1925 = (!((abs(v1919) * v1924) < 1e-20f));
				let v1926 = sqrt(v1924);
				let v1927 = (v1926 * (-v1919));
				let v1928 = (1f / v1926);
				let v1929 = (v1921 * v1928);
				let v1930 = (v1922 * v1928);
				let v1931 = (v1923 * v1928);
				let v1932 = (abs(v1927) < 0.03f);
				let v1933 = bitcast<f32>(signature_[2u].z);
				let v1934 = bitcast<f32>(signature_[2u].w);
				let v1935 = bitcast<f32>(signature_[3u].x);
				let v1936 = ((v1935 * v1930) - (v1934 * v1931));
				let v1937 = ((v1933 * v1931) - (v1935 * v1929));
				let v1938 = ((v1934 * v1929) - (v1933 * v1930));
				let v1939 = ((v1930 * v1938) - (v1931 * v1937));
				let v1940 = ((v1931 * v1936) - (v1929 * v1938));
				let v1941 = ((v1929 * v1937) - (v1930 * v1936));
				let v1942 = bitcast<f32>(signature_[3u].y);
				let v1943 = bitcast<f32>(signature_[3u].z);
				let v1944 = bitcast<f32>(signature_[3u].w);
				let v1945 = ((v1930 * v1944) - (v1931 * v1943));
				let v1946 = ((v1942 * v1931) - (v1929 * v1944));
				let v1947 = ((v1929 * v1943) - (v1942 * v1930));
				let v1948 = ((v1930 * v1947) - (v1931 * v1946));
				let v1949 = ((v1931 * v1945) - (v1929 * v1947));
				let v1950 = ((v1929 * v1946) - (v1930 * v1945));
				let v1951 = bitcast<f32>(signature_[4u].x);
				let v1952 = bitcast<f32>(signature_[4u].y);
				let v1953 = bitcast<f32>(signature_[4u].z);
				let v1954 = ((v1930 * v1953) - (v1931 * v1952));
				let v1955 = ((v1931 * v1951) - (v1929 * v1953));
				let v1956 = ((v1929 * v1952) - (v1930 * v1951));
				let v1957 = ((v1930 * v1956) - (v1931 * v1955));
				let v1958 = ((v1931 * v1954) - (v1929 * v1956));
				let v1959 = ((v1929 * v1955) - (v1930 * v1954));
				let v1960 = bitcast<f32>(signature_[4u].w);
				let v1961 = bitcast<f32>(signature_[5u].x);
				let v1962 = bitcast<f32>(signature_[5u].y);
				let v1963 = bitcast<f32>(signature_[5u].z);
				let v1964 = bitcast<f32>(signature_[5u].w);
				let v1965 = bitcast<f32>(signature_[6u].x);
				let v1966 = (v1960 - (v1919 * v1963));
				let v1967 = (v1961 - (v1919 * v1964));
				let v1968 = (v1962 - (v1919 * v1965));
				let v1969 = bitcast<f32>(signature_[7u].x);
				let v1970 = bitcast<f32>(signature_[7u].y);
				let v1971 = bitcast<f32>(signature_[7u].z);
				let v1972 = bitcast<f32>(signature_[10u].x);
				let v1973 = bitcast<f32>(signature_[10u].y);
				let v1974 = bitcast<f32>(signature_[10u].z);
				let v1975 = bitcast<f32>(signature_[10u].w);
				let v1976 = bitcast<f32>(signature_[11u].x);
				let v1977 = bitcast<f32>(signature_[11u].y);
				let v1978 = signature_[11u].z;
				let v1979 = (!((signature_[8u].z == 0u) & (signature_[9u].x == 0u)));
				let v1980 = signature_[9u].z;
				let v1981 = v1980 + ((v17.w >> 24u) & 15u) * 5u;
				let v1982 = (v1919 + bitcast<f32>(signature_[1u].x));
				let v1983 = (!((v1924 * abs(v1982)) < 1e-20f));
				let v1984 = (v1926 * (-v1982));
				let v1985 = (abs(v1984) < 0.03f);
				let v1986 = (v1960 - (v1963 * v1982));
				let v1987 = (v1961 - (v1964 * v1982));
				let v1988 = (v1962 - (v1965 * v1982));
				let v1989 = (v33 * 0.25f);
				let v1990 = (v1989 * v1989);
				let v1991 = (v33 * 0.125f);
				let v1992 = (v1991 * 2f);
				let v1993 = (v1991 * 0.99f);
				let v1994 = (v33 * 0.99f);
				let v1995 = (v1916 - v33);
				let v1996 = select(sin(v1927), (v1927 * (1f - ((v1927 * v1927) / 6f))), v1932);
				let v1997 = select((1f - cos(v1927)), (v1927 * (v1996 * 0.5f)), v1932);
				let v1998 = ((v1933 + (v1936 * v1996)) + (v1939 * v1997));
				let v1999 = ((v1934 + (v1937 * v1996)) + (v1940 * v1997));
				let v2000 = ((v1935 + (v1938 * v1996)) + (v1941 * v1997));
				let v2001 = ((v1942 + (v1945 * v1996)) + (v1948 * v1997));
				let v2002 = ((v1943 + (v1946 * v1996)) + (v1949 * v1997));
				let v2003 = ((v1944 + (v1947 * v1996)) + (v1950 * v1997));
				let v2004 = ((v1951 + (v1996 * v1954)) + (v1997 * v1957));
				let v2005 = ((v1952 + (v1996 * v1955)) + (v1997 * v1958));
				let v2006 = ((v1953 + (v1996 * v1956)) + (v1997 * v1959));
				let v2007 = max((v1969 - v1991), 0f);
				let v2008 = max((v1970 - v1991), 0f);
				let v2009 = max((v1971 - v1991), 0f);
				let v2010 = (-v2007);
				let v2011 = (-v2008);
				let v2012 = (-v2009);
				let v2013 = (v33 * 0.001f);
				let v2014 = (v2013 * v2013);
				let v2015 = (v33 * 1.7f);
				let v2016 = (v2015 * v2015);
				let v2017 = select(sin(v1984), (v1984 * (1f - ((v1984 * v1984) / 6f))), v1985);
				let v2018 = select((1f - cos(v1984)), (v1984 * (v2017 * 0.5f)), v1985);
				let v2019 = ((v1933 + (v1936 * v2017)) + (v1939 * v2018));
				let v2020 = ((v1934 + (v1937 * v2017)) + (v1940 * v2018));
				let v2021 = ((v1935 + (v1938 * v2017)) + (v1941 * v2018));
				let v2022 = ((v1942 + (v1945 * v2017)) + (v1948 * v2018));
				let v2023 = ((v1943 + (v1946 * v2017)) + (v1949 * v2018));
				let v2024 = ((v1944 + (v1947 * v2017)) + (v1950 * v2018));
				let v2025 = ((v1951 + (v1954 * v2017)) + (v1957 * v2018));
				let v2026 = ((v1952 + (v1955 * v2017)) + (v1958 * v2018));
				let v2027 = ((v1953 + (v1956 * v2017)) + (v1959 * v2018));
				let v2028 = (v1969 - v2015);
				let v2029 = (v1970 - v2015);
				let v2030 = (v1971 - v2015);
				let v2031 = (-v2028);
				let v2032 = (-v2029);
				let v2033 = (-v2030);
				var v2034 = 0u;
				var v2035 = 0f;
				var v2036 = 0f;
				var v2037 = 0f;
				var v2038 = 0f;
				var v2039 = (v33 * 0.1224f);
				var v2040 = 0u;
				var v2041 = u32();
				var v2042 = f32();
				var v2043 = f32();
				var v2044 = f32();
				var v2045 = f32();
				loop {
					let v2046 = v2034;
					let v2047 = v2035;
					let v2048 = v2036;
					let v2049 = v2037;
					let v2050 = v2038;
					let v2051 = v2039;
					let v2052 = v2040;
					let v2053 = (v2051 * 3f);
					let v2054 = max(v2051, v1916);
					let v2055 = ((!(v1916 > v2051)) != (v2052 == 30u));
					let v2056 = (!(v2051 < v1994));
					let v2057 = (!(v2051 < v1995));
					var v2058 = v2046;
					var v2059 = v2047;
					var v2060 = v2048;
					var v2061 = v2049;
					var v2062 = v2050;
					var v2063 = 0u;
					var v2064 = bool();
					var v2065 = u32();
					var v2066 = f32();
					var v2067 = f32();
					var v2068 = f32();
					var v2069 = f32();
					loop {
						let v2070 = v2058;
						let v2071 = v2059;
						let v2072 = v2060;
						let v2073 = v2061;
						let v2074 = v2062;
						let v2075 = v2063;
						let v2076 = (v2075 != 0u);
						let v2077 = select(v1917, true, v2076);
						var v2078 = bool();
						var v2079 = v2070;
						var v2080 = v2071;
						var v2081 = v2072;
						var v2082 = v2073;
						var v2083 = v2074;
						var v2084 = (!v2077);
						if v2077 {
							let v2085 = (v2075 != 1u);
							var v2086 = bool();
							var v2087 = v2070;
							var v2088 = v2071;
							var v2089 = v2072;
							var v2090 = v2073;
							var v2091 = v2074;
							var v2092 = true;
							if select(v2055, true, v2085) {
								let v2093 = (v2075 < 2u);
								let v2094 = (!v2093);
								var v2095 = true;
								var v2096 = v2070;
								var v2097 = v2071;
								var v2098 = v2072;
								var v2099 = v2073;
								var v2100 = v2074;
								var v2101 = false;
								if select(v1918, true, select(v2057, true, v2093)) {
									var v2102 = select(v1909, v1913, v2076);
									var v2103 = select(v1910, v1914, v2076);
									var v2104 = select(v1911, v1915, v2076);
									if v2094 {
										let v2105 = select((-1f), 1f, ((v2075 & 1u) == 0u));
										let v2106 = select((-1f), 1f, ((v2075 & 2u) == 0u));
										let v2107 = select((-1f), 1f, ((v2075 & 4u) == 0u));
										var v2108 = ((v1365 * v2107) + ((v1351 * v2105) + (v1358 * v2106)));
										var v2109 = ((v1363 * v2107) + ((v1349 * v2105) + (v1356 * v2106)));
										var v2110 = ((v1361 * v2107) + ((v1347 * v2105) + (v1354 * v2106)));
										if (v2075 < 8u) {
											let v2111 = v1339 * 4u + u32(i32(select(324u, 336u, (v2075 < 6u))) >> 2u);
											let v2112 = (v2075 < 4u);
											let v2113 = select(v2111, v1339 * 4u + 78u, v2112);
											let v2114 = colliders_[v2113 + 2u];
											let v2115 = colliders_[v2113 + 1u];
											let v2116 = colliders_[v2113];
											v2108 = (v2105 * bitcast<f32>(v2114));
											v2109 = (v2105 * bitcast<f32>(v2115));
											v2110 = (v2105 * bitcast<f32>(v2116));
										}
										v2102 = v2110;
										v2103 = v2109;
										v2104 = v2108;
									}
									let v2117 = inverseSqrt(((((v2102 * v2102) + (v2103 * v2103)) + (v2104 * v2104)) + 1e-30f));
									let v2118 = (v2102 * v2117);
									let v2119 = (v2103 * v2117);
									let v2120 = (v2104 * v2117);
									let v2121 = select(v2053, select(v2054, v2051, v2085), v2076);
									let v2122 = (v12 + (v2121 * v2118));
									let v2123 = (v13 + (v2121 * v2119));
									let v2124 = (v14 + (v2121 * v2120));
									var v2125 = true;
									if v1920 {
										var v2126 = v1935;
										var v2127 = v1934;
										var v2128 = v1933;
										var v2129 = v1942;
										var v2130 = v1943;
										var v2131 = v1944;
										var v2132 = v1951;
										var v2133 = v1952;
										var v2134 = v1953;
										if v1925 {
											v2126 = v2000;
											v2127 = v1999;
											v2128 = v1998;
											v2129 = v2001;
											v2130 = v2002;
											v2131 = v2003;
											v2132 = v2004;
											v2133 = v2005;
											v2134 = v2006;
										}
										let v2135 = (v2122 - v1966);
										let v2136 = (v2123 - v1967);
										let v2137 = (v2124 - v1968);
										let v2138 = ((v2137 * v2126) + ((v2136 * v2127) + (v2135 * v2128)));
										let v2139 = (((v2135 * v2129) + (v2136 * v2130)) + (v2137 * v2131));
										let v2140 = (((v2135 * v2132) + (v2136 * v2133)) + (v2137 * v2134));
										let v2141 = select((!(min(max(v2140, v2012), v2009) == v2140)), true, select((!(min(max(v2139, v2011), v2008) == v2139)), true, (!(min(max(v2138, v2010), v2007) == v2138))));
										v2125 = (!v2141);
									}
									var v2142 = 0u;
									if v2125 {
										var v2143 = u32();
										var v2144 = false;
										var v2145 = true;
										if v34 {
											let v2146 = max(max((v1972 - v2122), ((v2122 - v1975) + 0f)), 0f);
											let v2147 = max(max((v1973 - v2123), ((v2123 - v1976) + 0f)), 0f);
											let v2148 = max(max((v1974 - v2124), ((v2124 - v1977) + 0f)), 0f);
											let v2149 = ((v2148 * v2148) + ((v2146 * v2146) + (v2147 * v2147)));
											var v2150 = true;
											if (!(v2149 >= v2014)) {
												let v2151 = collider_bvh_[v1978];
												let v2152 = collider_bvh_[v1978 + 1u];
												let v2153 = max(max((bitcast<f32>(v2151.x) - v2122), ((v2122 - bitcast<f32>(v2152.x)) + 0f)), 0f);
												let v2154 = max(max((bitcast<f32>(v2151.y) - v2123), ((v2123 - bitcast<f32>(v2152.y)) + 0f)), 0f);
												let v2155 = max(max((bitcast<f32>(v2151.z) - v2124), ((v2124 - bitcast<f32>(v2152.z)) + 0f)), 0f);
												var v2156 = 4294967295u;
												var v2157 = (((v2153 * v2153) + (v2154 * v2154)) + (v2155 * v2155));
												var v2158 = (v2152.w | (v2151.w << 3u));
												var v2159 = 0u;
												var v2160 = u32();
												loop {
													let v2161 = v2156;
													let v2162 = v2157;
													let v2163 = v2158;
													let v2164 = v2159;
													let v2165 = (v2162 < v2014);
													let v2166 = (v2163 & 7u);
													var v2167 = v2163;
													var v2168 = v2164;
													var v2169 = v2165;
													var v2170 = v2166;
													if (v2165 & (v2166 == 0u)) {
														var v2171 = v2164;
														var v2172 = v2163;
														var v2173 = u32();
														var v2174 = bool();
														var v2175 = u32();
														var v2176 = u32();
														loop {
															let v2177 = v2171;
															let v2178 = v2172;
															let v2179 = v1978 + (v2178 >> 3u) * 2u;
															let v2180 = collider_bvh_[v2179];
															let v2181 = collider_bvh_[v2179 + 1u];
															let v2182 = (v2181.w | (v2180.w << 3u));
															let v2183 = max(max((bitcast<f32>(v2180.x) - v2122), ((v2122 - bitcast<f32>(v2181.x)) + 0f)), 0f);
															let v2184 = max(max((bitcast<f32>(v2180.y) - v2123), ((v2123 - bitcast<f32>(v2181.y)) + 0f)), 0f);
															let v2185 = max(max((bitcast<f32>(v2180.z) - v2124), ((v2124 - bitcast<f32>(v2181.z)) + 0f)), 0f);
															let v2186 = (((v2183 * v2183) + (v2184 * v2184)) + (v2185 * v2185));
															let v2187 = collider_bvh_[v2179 + 2u];
															let v2188 = collider_bvh_[v2179 + 3u];
															let v2189 = (v2188.w | (v2187.w << 3u));
															let v2190 = max(max((bitcast<f32>(v2187.x) - v2122), ((v2122 - bitcast<f32>(v2188.x)) + 0f)), 0f);
															let v2191 = max(max((bitcast<f32>(v2187.y) - v2123), ((v2123 - bitcast<f32>(v2188.y)) + 0f)), 0f);
															let v2192 = max(max((bitcast<f32>(v2187.z) - v2124), ((v2124 - bitcast<f32>(v2188.z)) + 0f)), 0f);
															let v2193 = (((v2190 * v2190) + (v2191 * v2191)) + (v2192 * v2192));
															let v2194 = (v2186 <= v2193);
															let v2195 = select(v2186, v2193, v2194);
															let v2196 = select(v2189, v2182, v2194);
															let v2197 = select(v2193, v2186, v2194);
															var v2198 = v2177;
															if (v2195 < v2014) {
																stack[v2177 * 2u + 64u] = select(v2182, v2189, v2194);
																stack[v2177 * 2u + 65u] = bitcast<u32>(v2195);
																v2198 = (v2177 + 1u);
															}
															let v2199 = (v2197 < v2014);
															let v2200 = (v2196 & 7u);
															if (!(v2199 & (v2200 == 0u))) {
																v2173 = v2198;
																v2174 = v2199;
																v2175 = v2200;
																v2176 = v2196;
																break;
															}
															else {
																v2171 = v2198;
																v2172 = v2196;
																continue;
															}
														}
														v2167 = v2176;
														v2168 = v2173;
														v2169 = v2174;
														v2170 = v2175;
													}
													var v2201 = v2161;
													if (v2169 & (v2170 != 0u)) {
														let v2202 = (v2167 >> 3u);
														var v2203 = 0u;
														var v2204 = v2161;
														var v2205 = u32();
														loop {
															let v2206 = v2203;
															let v2207 = v2204;
															let v2208 = (v2206 + v2202);
															let v2209 = v1338 + v2208 * 27u;
															var v2210 = v2207;
															if (v2208 < v2207) {
																let v2211 = colliders_[v2209 * 4u + 64u];
																var v2212 = v2207;
																if (v2211 <= v2208) {
																	var v2213 = v2209 + 25u;
																	var v2214 = 0u;
																	var v2215 = false;
																	var v2216 = false;
																	var v2217 = true;
																	if v1979 {
																		let v2218 = colliders_[v2209 * 4u + 101u];
																		let v2219 = (bitcast<f32>(v2218) > 0f);
																		v2213 = v1981 + 4u;
																		v2214 = 1u;
																		v2215 = (!v2219);
																		v2216 = v2219;
																		v2217 = false;
																	}
																	var v2220 = v2216;
																	if v2217 {
																		v2220 = true;
																	}
																	var v2221 = v2215;
																	if v2220 {
																		let v2222 = colliders_[v2213 * 4u];
																		v2221 = (select(v2222, materials_[v2213].x, v2214 == 1u) != 0u);
																	}
																	var v2223 = v2207;
																	if v2221 {
																		let v2224 = colliders_[v2209 * 4u + 16u];
																		var v2225 = bool();
																		var v2226 = true;
																		if (v2224 != 5u) {
																			let v2227 = colliders_[v2209 * 4u + 87u];
																			let v2228 = colliders_[v2209 * 4u + 88u];
																			let v2229 = colliders_[v2209 * 4u + 89u];
																			let v2230 = (v2122 - bitcast<f32>(v2227));
																			let v2231 = (v2123 - bitcast<f32>(v2228));
																			let v2232 = (v2124 - bitcast<f32>(v2229));
																			let v2233 = colliders_[v2209 * 4u + 78u];
																			let v2234 = colliders_[v2209 * 4u + 79u];
																			let v2235 = colliders_[v2209 * 4u + 80u];
																			let v2236 = (((v2230 * bitcast<f32>(v2233)) + (v2231 * bitcast<f32>(v2234))) + (v2232 * bitcast<f32>(v2235)));
																			let v2237 = colliders_[v2209 * 4u + 81u];
																			let v2238 = colliders_[v2209 * 4u + 82u];
																			let v2239 = colliders_[v2209 * 4u + 83u];
																			let v2240 = (((v2230 * bitcast<f32>(v2237)) + (v2231 * bitcast<f32>(v2238))) + (v2232 * bitcast<f32>(v2239)));
																			let v2241 = colliders_[v2209 * 4u + 84u];
																			let v2242 = colliders_[v2209 * 4u + 85u];
																			let v2243 = colliders_[v2209 * 4u + 86u];
																			let v2244 = (((v2230 * bitcast<f32>(v2241)) + (v2231 * bitcast<f32>(v2242))) + (v2232 * bitcast<f32>(v2243)));
																			let v2245 = colliders_[v2209 * 4u + 17u];
																			let v2246 = bitcast<f32>(v2245);
																			let v2247 = colliders_[v2209 * 4u + 18u];
																			let v2248 = bitcast<f32>(v2247);
																			let v2249 = colliders_[v2209 * 4u + 19u];
																			let v2250 = bitcast<f32>(v2249);
																			var v2251 = f32();
																			var v2252 = false;
																			var v2253 = true;
																			if (i32(v2224) >= i32(2u)) {
																				var v2254 = f32();
																				var v2255 = false;
																				var v2256 = true;
																				if (i32(v2224) >= i32(3u)) {
																					var v2257 = f32();
																					var v2258 = true;
																					if (v2224 == 3u) {
																						let v2259 = (v2240 - min(max(v2240, (v2246 - v2248)), (v2248 - v2246)));
																						v2257 = (sqrt(((v2244 * v2244) + ((v2236 * v2236) + (v2259 * v2259)))) - v2246);
																						v2258 = false;
																					}
																					v2254 = v2257;
																					v2255 = v2258;
																					v2256 = false;
																				}
																				var v2260 = v2254;
																				if v2256 {
																					let v2261 = (abs(sqrt(((v2236 * v2236) + (v2244 * v2244)))) - v2246);
																					let v2262 = (abs(v2240) - v2248);
																					let v2263 = max(v2261, 0f);
																					let v2264 = max(v2262, 0f);
																					let v2265 = sqrt(((v2264 * v2264) + (v2263 * v2263)));
																					var v2266 = v2265;
																					if (!(v2265 > 1e-12f)) {
																						v2266 = select(v2262, select((-1e+30f), v2261, (v2261 >= (-1e+30f))), ((!(v2262 >= (-1e+30f))) | (!(v2262 >= v2261))));
																					}
																					v2260 = v2266;
																				}
																				v2251 = v2260;
																				v2252 = v2255;
																				v2253 = false;
																			}
																			var v2267 = v2251;
																			var v2268 = false;
																			var v2269 = v2252;
																			if v2253 {
																				var v2270 = f32();
																				var v2271 = true;
																				if (i32(v2224) >= i32(1u)) {
																					let v2272 = (abs(v2236) - v2246);
																					let v2273 = (abs(v2240) - v2248);
																					let v2274 = (abs(v2244) - v2250);
																					let v2275 = max(v2272, 0f);
																					let v2276 = max(v2273, 0f);
																					let v2277 = max(v2274, 0f);
																					let v2278 = sqrt((((v2275 * v2275) + (v2276 * v2276)) + (v2277 * v2277)));
																					var v2279 = v2278;
																					if (!(v2278 > 1e-12f)) {
																						v2279 = select(v2273, select(v2274, v2272, (v2272 >= v2274)), select((!(v2273 >= v2274)), true, (!(v2273 >= v2272))));
																					}
																					v2270 = v2279;
																					v2271 = false;
																				}
																				var v2280 = false;
																				var v2281 = v2252;
																				if v2271 {
																					v2280 = true;
																					v2281 = (v2224 != 0u);
																				}
																				v2267 = v2270;
																				v2268 = v2280;
																				v2269 = v2281;
																			}
																			var v2282 = v2267;
																			var v2283 = v2268;
																			if v2269 {
																				v2282 = (((v2236 * v2246) + (v2240 * v2248)) + (v2244 * v2250));
																				v2283 = false;
																			}
																			var v2284 = v2282;
																			if v2283 {
																				v2284 = (sqrt((((v2236 * v2236) + (v2240 * v2240)) + (v2244 * v2244))) - v2246);
																			}
																			v2225 = (v2284 <= 0f);
																			v2226 = false;
																		}
																		var v2285 = v2225;
																		if v2226 {
																			let v2286 = colliders_[v2209 * 4u + 41u];
																			let v2287 = (v2286 == 0u);
																			var v2288 = (!v2287);
																			if v2287 {
																				let v2289 = colliders_[v2209 * 4u + 63u];
																				v2288 = (v2289 == 1u);
																			}
																			var v2290 = false;
																			if v2288 {
																				var v2291 = v2208;
																				var v2292 = 0f;
																				var v2293 = f32();
																				loop {
																					let v2294 = v2291;
																					let v2295 = v2292;
																					let v2296 = v1338 + v2294 * 27u;
																					let v2297 = colliders_[v2296 * 4u + 87u];
																					let v2298 = colliders_[v2296 * 4u + 88u];
																					let v2299 = colliders_[v2296 * 4u + 89u];
																					let v2300 = (v2122 - bitcast<f32>(v2297));
																					let v2301 = (v2123 - bitcast<f32>(v2298));
																					let v2302 = (v2124 - bitcast<f32>(v2299));
																					let v2303 = colliders_[v2296 * 4u + 78u];
																					let v2304 = bitcast<f32>(v2303);
																					let v2305 = colliders_[v2296 * 4u + 79u];
																					let v2306 = bitcast<f32>(v2305);
																					let v2307 = colliders_[v2296 * 4u + 80u];
																					let v2308 = bitcast<f32>(v2307);
																					let v2309 = (((v2300 * v2304) + (v2301 * v2306)) + (v2302 * v2308));
																					let v2310 = colliders_[v2296 * 4u + 81u];
																					let v2311 = bitcast<f32>(v2310);
																					let v2312 = colliders_[v2296 * 4u + 82u];
																					let v2313 = bitcast<f32>(v2312);
																					let v2314 = colliders_[v2296 * 4u + 83u];
																					let v2315 = bitcast<f32>(v2314);
																					let v2316 = (((v2300 * v2311) + (v2301 * v2313)) + (v2302 * v2315));
																					let v2317 = colliders_[v2296 * 4u + 84u];
																					let v2318 = bitcast<f32>(v2317);
																					let v2319 = colliders_[v2296 * 4u + 85u];
																					let v2320 = bitcast<f32>(v2319);
																					let v2321 = colliders_[v2296 * 4u + 86u];
																					let v2322 = bitcast<f32>(v2321);
																					let v2323 = (((v2300 * v2318) + (v2301 * v2320)) + (v2302 * v2322));
																					let v2324 = colliders_[v2296 * 4u + 29u];
																					let v2325 = bitcast<f32>(v2324);
																					let v2326 = colliders_[v2296 * 4u + 30u];
																					let v2327 = bitcast<f32>(v2326);
																					let v2328 = colliders_[v2296 * 4u + 31u];
																					let v2329 = bitcast<f32>(v2328);
																					let v2330 = colliders_[v2296 * 4u + 32u];
																					let v2331 = bitcast<f32>(v2330);
																					let v2332 = colliders_[v2296 * 4u + 33u];
																					let v2333 = bitcast<f32>(v2332);
																					let v2334 = colliders_[v2296 * 4u + 34u];
																					let v2335 = bitcast<f32>(v2334);
																					let v2336 = colliders_[v2296 * 4u + 35u];
																					let v2337 = bitcast<f32>(v2336);
																					let v2338 = colliders_[v2296 * 4u + 36u];
																					let v2339 = bitcast<f32>(v2338);
																					let v2340 = colliders_[v2296 * 4u + 37u];
																					let v2341 = bitcast<f32>(v2340);
																					let v2342 = (((v2309 * v2325) + (v2316 * v2331)) + (v2323 * v2337));
																					let v2343 = (((v2309 * v2327) + (v2316 * v2333)) + (v2323 * v2339));
																					let v2344 = (((v2309 * v2329) + (v2316 * v2335)) + (v2323 * v2341));
																					let v2345 = (((v2304 * 0.1373f) + v2306) + (v2308 * 0.2718f));
																					let v2346 = (((v2311 * 0.1373f) + v2313) + (v2315 * 0.2718f));
																					let v2347 = (((v2318 * 0.1373f) + v2320) + (v2322 * 0.2718f));
																					let v2348 = (((v2345 * v2325) + (v2346 * v2331)) + (v2347 * v2337));
																					let v2349 = (((v2345 * v2327) + (v2346 * v2333)) + (v2347 * v2339));
																					let v2350 = (((v2345 * v2329) + (v2346 * v2335)) + (v2347 * v2341));
																					let v2351 = colliders_[v2296 * 4u + 10u];
																					let v2352 = colliders_[v2296 * 4u + 11u];
																					let v2353 = select(0f, (bitcast<f32>(v2352) + 0f), (bitcast<f32>(v2351) > 0f));
																					let v2354 = (select(1f, (-1f), (v2348 < 0f)) / max(abs(v2348), 1e-12f));
																					let v2355 = (select(1f, (-1f), (v2349 < 0f)) / max(abs(v2349), 1e-12f));
																					let v2356 = (select(1f, (-1f), (v2350 < 0f)) / max(abs(v2350), 1e-12f));
																					let v2357 = inverseSqrt(((((v2348 * v2348) + (v2349 * v2349)) + (v2350 * v2350)) + 1e-30f));
																					let v2358 = (v2348 * v2357);
																					let v2359 = (v2349 * v2357);
																					let v2360 = (v2350 * v2357);
																					let v2361 = (abs(v2360) < 0.7f);
																					let v2362 = select(1f, 0f, v2361);
																					let v2363 = select(0f, 1f, v2361);
																					let v2364 = ((v2359 * v2363) - (v2360 * 0f));
																					let v2365 = ((v2360 * v2362) - (v2358 * v2363));
																					let v2366 = ((v2358 * 0f) - (v2359 * v2362));
																					let v2367 = inverseSqrt((((v2366 * v2366) + ((v2364 * v2364) + (v2365 * v2365))) + 1e-30f));
																					let v2368 = (v2367 * v2364);
																					let v2369 = (v2367 * v2365);
																					let v2370 = (v2367 * v2366);
																					let v2371 = ((v2360 * v2369) - (v2359 * v2370));
																					let v2372 = ((v2358 * v2370) - (v2360 * v2368));
																					let v2373 = ((v2359 * v2368) - (v2358 * v2369));
																					let v2374 = colliders_[v2296 * 4u + 13u];
																					let v2375 = colliders_[v2296 * 4u];
																					let v2376 = colliders_[v2296 * 4u + 12u];
																					let v2377 = v2375 + (v2376 * u32(min(max((v2353 * bitcast<f32>(v2374)), 0f), 7f))) * 2u;
																					let v2378 = pool_[v2377];
																					let v2379 = pool_[v2377 + 1u];
																					let v2380 = (v2354 * (bitcast<f32>(v2378.x) - v2342));
																					let v2381 = (v2355 * (bitcast<f32>(v2378.y) - v2343));
																					let v2382 = (v2356 * (bitcast<f32>(v2378.z) - v2344));
																					let v2383 = (v2354 * (bitcast<f32>(v2379.x) - v2342));
																					let v2384 = (v2355 * (bitcast<f32>(v2379.y) - v2343));
																					let v2385 = (v2356 * (bitcast<f32>(v2379.z) - v2344));
																					let v2386 = max(max(min(v2380, v2383), min(v2381, v2384)), max(min(v2382, v2385), 0f));
																					let v2387 = (!(v2353 == 0f));
																					var v2388 = 0u;
																					var v2389 = select(3e+38f, v2386, (v2386 <= (min(min(max(v2380, v2383), max(v2381, v2384)), max(v2382, v2385)) * 1.0001f)));
																					var v2390 = (v2379.w | (v2378.w << 3u));
																					var v2391 = 0u;
																					var v2392 = u32();
																					loop {
																						let v2393 = v2388;
																						let v2394 = v2389;
																						let v2395 = v2390;
																						let v2396 = v2391;
																						let v2397 = (v2394 < 3e+38f);
																						let v2398 = (v2395 & 7u);
																						var v2399 = v2395;
																						var v2400 = v2396;
																						var v2401 = v2397;
																						var v2402 = v2398;
																						if (v2397 & (v2398 == 0u)) {
																							var v2403 = v2396;
																							var v2404 = v2395;
																							var v2405 = u32();
																							var v2406 = bool();
																							var v2407 = u32();
																							var v2408 = u32();
																							loop {
																								let v2409 = v2403;
																								let v2410 = v2404;
																								let v2411 = v2377 + (v2410 >> 3u) * 2u;
																								let v2412 = pool_[v2411];
																								let v2413 = pool_[v2411 + 1u];
																								let v2414 = (v2413.w | (v2412.w << 3u));
																								let v2415 = (v2354 * (bitcast<f32>(v2412.x) - v2342));
																								let v2416 = (v2355 * (bitcast<f32>(v2412.y) - v2343));
																								let v2417 = (v2356 * (bitcast<f32>(v2412.z) - v2344));
																								let v2418 = (v2354 * (bitcast<f32>(v2413.x) - v2342));
																								let v2419 = (v2355 * (bitcast<f32>(v2413.y) - v2343));
																								let v2420 = (v2356 * (bitcast<f32>(v2413.z) - v2344));
																								let v2421 = max(max(min(v2415, v2418), min(v2416, v2419)), max(min(v2417, v2420), 0f));
																								let v2422 = select(3e+38f, v2421, (v2421 <= (min(min(max(v2415, v2418), max(v2416, v2419)), max(v2417, v2420)) * 1.0001f)));
																								let v2423 = pool_[v2411 + 2u];
																								let v2424 = pool_[v2411 + 3u];
																								let v2425 = (v2424.w | (v2423.w << 3u));
																								let v2426 = (v2354 * (bitcast<f32>(v2423.x) - v2342));
																								let v2427 = (v2355 * (bitcast<f32>(v2423.y) - v2343));
																								let v2428 = (v2356 * (bitcast<f32>(v2423.z) - v2344));
																								let v2429 = (v2354 * (bitcast<f32>(v2424.x) - v2342));
																								let v2430 = (v2355 * (bitcast<f32>(v2424.y) - v2343));
																								let v2431 = (v2356 * (bitcast<f32>(v2424.z) - v2344));
																								let v2432 = max(max(min(v2426, v2429), min(v2427, v2430)), max(min(v2428, v2431), 0f));
																								let v2433 = select(3e+38f, v2432, (v2432 <= (min(min(max(v2426, v2429), max(v2427, v2430)), max(v2428, v2431)) * 1.0001f)));
																								let v2434 = (v2422 <= v2433);
																								let v2435 = select(v2422, v2433, v2434);
																								let v2436 = select(v2425, v2414, v2434);
																								let v2437 = select(v2433, v2422, v2434);
																								var v2438 = v2409;
																								if (v2435 < 3e+38f) {
																									stack[v2409 * 2u] = select(v2414, v2425, v2434);
																									stack[v2409 * 2u + 1u] = bitcast<u32>(v2435);
																									v2438 = (v2409 + 1u);
																								}
																								let v2439 = (v2437 < 3e+38f);
																								let v2440 = (v2436 & 7u);
																								if (!(v2439 & (v2440 == 0u))) {
																									v2405 = v2438;
																									v2406 = v2439;
																									v2407 = v2440;
																									v2408 = v2436;
																									break;
																								}
																								else {
																									v2403 = v2438;
																									v2404 = v2436;
																									continue;
																								}
																							}
																							v2399 = v2408;
																							v2400 = v2405;
																							v2401 = v2406;
																							v2402 = v2407;
																						}
																						var v2441 = v2393;
																						if (v2401 & (v2402 != 0u)) {
																							let v2442 = (v2399 >> 3u);
																							let v2443 = colliders_[v2296 * 4u + 2u];
																							var v2444 = 0u;
																							var v2445 = v2393;
																							var v2446 = u32();
																							loop {
																								let v2447 = v2444;
																								let v2448 = v2445;
																								let v2449 = ((v2447 + v2442) * 3u);
																								let v2450 = v2443 + v2449;
																								let v2451 = pool_[v2450];
																								let v2452 = bitcast<f32>(v2451.x);
																								let v2453 = bitcast<f32>(v2451.y);
																								let v2454 = bitcast<f32>(v2451.z);
																								let v2455 = pool_[v2450 + 1u];
																								let v2456 = bitcast<f32>(v2455.x);
																								let v2457 = bitcast<f32>(v2455.y);
																								let v2458 = bitcast<f32>(v2455.z);
																								let v2459 = pool_[v2450 + 2u];
																								let v2460 = bitcast<f32>(v2459.x);
																								let v2461 = bitcast<f32>(v2459.y);
																								let v2462 = bitcast<f32>(v2459.z);
																								var v2463 = v2452;
																								var v2464 = v2453;
																								var v2465 = v2454;
																								var v2466 = v2456;
																								var v2467 = v2457;
																								var v2468 = v2458;
																								var v2469 = v2460;
																								var v2470 = v2461;
																								var v2471 = v2462;
																								if v2387 {
																									let v2472 = colliders_[v2296 * 4u + 8u];
																									let v2473 = v2472 + v2449;
																									let v2474 = pool_[v2473];
																									let v2475 = pool_[v2473 + 1u];
																									let v2476 = pool_[v2473 + 2u];
																									v2463 = (v2452 - (v2353 * bitcast<f32>(v2474.x)));
																									v2464 = (v2453 - (v2353 * bitcast<f32>(v2474.y)));
																									v2465 = (v2454 - (v2353 * bitcast<f32>(v2474.z)));
																									v2466 = (v2456 - (v2353 * bitcast<f32>(v2475.x)));
																									v2467 = (v2457 - (v2353 * bitcast<f32>(v2475.y)));
																									v2468 = (v2458 - (v2353 * bitcast<f32>(v2475.z)));
																									v2469 = (v2460 - (v2353 * bitcast<f32>(v2476.x)));
																									v2470 = (v2461 - (v2353 * bitcast<f32>(v2476.y)));
																									v2471 = (v2462 - (v2353 * bitcast<f32>(v2476.z)));
																								}
																								let v2477 = (v2463 - v2342);
																								let v2478 = (v2464 - v2343);
																								let v2479 = (v2465 - v2344);
																								let v2480 = (((v2368 * v2477) + (v2369 * v2478)) + (v2370 * v2479));
																								let v2481 = (((v2358 * v2477) + (v2359 * v2478)) + (v2360 * v2479));
																								let v2482 = (((v2371 * v2477) + (v2372 * v2478)) + (v2373 * v2479));
																								let v2483 = (v2466 - v2342);
																								let v2484 = (v2467 - v2343);
																								let v2485 = (v2468 - v2344);
																								let v2486 = (((v2368 * v2483) + (v2369 * v2484)) + (v2370 * v2485));
																								let v2487 = (((v2358 * v2483) + (v2359 * v2484)) + (v2360 * v2485));
																								let v2488 = (((v2371 * v2483) + (v2372 * v2484)) + (v2373 * v2485));
																								let v2489 = (v2469 - v2342);
																								let v2490 = (v2470 - v2343);
																								let v2491 = (v2471 - v2344);
																								let v2492 = (((v2368 * v2489) + (v2369 * v2490)) + (v2370 * v2491));
																								let v2493 = (((v2358 * v2489) + (v2359 * v2490)) + (v2360 * v2491));
																								let v2494 = (((v2371 * v2489) + (v2372 * v2490)) + (v2373 * v2491));
																								var v2495 = true;
																								if (!(v2480 > v2486)) {
																									v2495 = ((v2480 == v2486) & (v2482 > v2488));
																								}
																								let v2496 = (v2495 != ((select(v2482, v2488, v2495) * select(v2486, v2480, v2495)) > (select(v2480, v2486, v2495) * select(v2488, v2482, v2495))));
																								var v2497 = true;
																								if (!(v2486 > v2492)) {
																									v2497 = ((v2486 == v2492) & (v2488 > v2494));
																								}
																								var v2498 = v2448;
																								if (!(v2496 != (v2497 != ((select(v2488, v2494, v2497) * select(v2492, v2486, v2497)) > (select(v2486, v2492, v2497) * select(v2494, v2488, v2497)))))) {
																									var v2499 = true;
																									if (!(v2492 > v2480)) {
																										v2499 = ((v2492 == v2480) & (v2494 > v2482));
																									}
																									var v2500 = v2448;
																									if (!(v2496 != (v2499 != ((select(v2494, v2482, v2499) * select(v2480, v2492, v2499)) > (select(v2492, v2480, v2499) * select(v2482, v2494, v2499)))))) {
																										let v2501 = (v2486 - v2480);
																										let v2502 = (v2487 - v2481);
																										let v2503 = (v2488 - v2482);
																										let v2504 = (v2492 - v2480);
																										let v2505 = (v2493 - v2481);
																										let v2506 = (v2494 - v2482);
																										let v2507 = ((!(((v2482 * ((v2501 * v2505) - (v2502 * v2504))) + ((v2480 * ((v2502 * v2506) - (v2503 * v2505))) + (v2481 * ((v2503 * v2504) - (v2501 * v2506))))) > 0f)) != v2496);
																										v2500 = (select(0u, select(4294967295u, 1u, v2496), v2507) + v2448);
																									}
																									v2498 = v2500;
																								}
																								let v2508 = (v2447 + 1u);
																								if (v2508 == v2402) {
																									v2446 = v2498;
																									break;
																								}
																								else {
																									v2444 = v2508;
																									v2445 = v2498;
																									continue;
																								}
																							}
																							v2441 = v2446;
																						}
																						var v2509 = u32();
																						var v2510 = u32();
																						var v2511 = f32();
																						var v2512 = true;
																						if (v2400 != 0u) {
																							let v2513 = (v2400 + 4294967295u);
																							let v2514 = stack[v2513 * 2u];
																							let v2515 = stack[v2513 * 2u + 1u];
																							v2509 = v2513;
																							v2510 = v2514;
																							v2511 = bitcast<f32>(v2515);
																							v2512 = false;
																						}
																						if v2512 {
																							v2392 = v2441;
																							break;
																						}
																						else {
																							v2388 = v2441;
																							v2389 = v2511;
																							v2390 = v2510;
																							v2391 = v2509;
																							continue;
																						}
																					}
																					let v2516 = (v2295 + f32(i32(v2392)));
																					let v2517 = colliders_[v2296 * 4u + 64u];
																					if (v2517 == v2208) {
																						v2293 = v2516;
																						break;
																					}
																					else {
																						v2291 = v2517;
																						v2292 = v2516;
																						continue;
																					}
																				}
																				v2290 = (v2293 > 0.5f);
																			}
																			v2285 = v2290;
																		}
																		v2223 = select(v2207, v2208, v2285);
																	}
																	v2212 = v2223;
																}
																v2210 = v2212;
															}
															let v2518 = (v2206 + 1u);
															if (v2518 == v2170) {
																v2205 = v2210;
																break;
															}
															else {
																v2203 = v2518;
																v2204 = v2210;
																continue;
															}
														}
														v2201 = v2205;
													}
													var v2519 = u32();
													var v2520 = u32();
													var v2521 = f32();
													var v2522 = true;
													if (v2168 != 0u) {
														let v2523 = (v2168 + 4294967295u);
														let v2524 = stack[v2523 * 2u + 64u];
														let v2525 = stack[v2523 * 2u + 65u];
														v2519 = v2523;
														v2520 = v2524;
														v2521 = bitcast<f32>(v2525);
														v2522 = false;
													}
													if v2522 {
														v2160 = v2201;
														break;
													}
													else {
														v2156 = v2201;
														v2157 = v2521;
														v2158 = v2520;
														v2159 = v2519;
														continue;
													}
												}
												v2150 = (v2160 == 4294967295u);
											}
											var v2526 = u32();
											var v2527 = false;
											if v2150 {
												var v2528 = 0u;
												if (!(v2149 >= v2016)) {
													let v2529 = collider_bvh_[v1978];
													let v2530 = collider_bvh_[v1978 + 1u];
													let v2531 = max(max((bitcast<f32>(v2529.x) - v2122), ((v2122 - bitcast<f32>(v2530.x)) + 0f)), 0f);
													let v2532 = max(max((bitcast<f32>(v2529.y) - v2123), ((v2123 - bitcast<f32>(v2530.y)) + 0f)), 0f);
													let v2533 = max(max((bitcast<f32>(v2529.z) - v2124), ((v2124 - bitcast<f32>(v2530.z)) + 0f)), 0f);
													var v2534 = 0u;
													var v2535 = (((v2531 * v2531) + (v2532 * v2532)) + (v2533 * v2533));
													var v2536 = (v2530.w | (v2529.w << 3u));
													var v2537 = 0u;
													var v2538 = u32();
													loop {
														let v2539 = v2534;
														let v2540 = v2535;
														let v2541 = v2536;
														let v2542 = v2537;
														let v2543 = (v2540 < v2016);
														let v2544 = (v2541 & 7u);
														var v2545 = v2541;
														var v2546 = v2542;
														var v2547 = v2543;
														var v2548 = v2544;
														if (v2543 & (v2544 == 0u)) {
															var v2549 = v2542;
															var v2550 = v2541;
															var v2551 = u32();
															var v2552 = bool();
															var v2553 = u32();
															var v2554 = u32();
															loop {
																let v2555 = v2549;
																let v2556 = v2550;
																let v2557 = v1978 + (v2556 >> 3u) * 2u;
																let v2558 = collider_bvh_[v2557];
																let v2559 = collider_bvh_[v2557 + 1u];
																let v2560 = (v2559.w | (v2558.w << 3u));
																let v2561 = max(max((bitcast<f32>(v2558.x) - v2122), ((v2122 - bitcast<f32>(v2559.x)) + 0f)), 0f);
																let v2562 = max(max((bitcast<f32>(v2558.y) - v2123), ((v2123 - bitcast<f32>(v2559.y)) + 0f)), 0f);
																let v2563 = max(max((bitcast<f32>(v2558.z) - v2124), ((v2124 - bitcast<f32>(v2559.z)) + 0f)), 0f);
																let v2564 = (((v2561 * v2561) + (v2562 * v2562)) + (v2563 * v2563));
																let v2565 = collider_bvh_[v2557 + 2u];
																let v2566 = collider_bvh_[v2557 + 3u];
																let v2567 = (v2566.w | (v2565.w << 3u));
																let v2568 = max(max((bitcast<f32>(v2565.x) - v2122), ((v2122 - bitcast<f32>(v2566.x)) + 0f)), 0f);
																let v2569 = max(max((bitcast<f32>(v2565.y) - v2123), ((v2123 - bitcast<f32>(v2566.y)) + 0f)), 0f);
																let v2570 = max(max((bitcast<f32>(v2565.z) - v2124), ((v2124 - bitcast<f32>(v2566.z)) + 0f)), 0f);
																let v2571 = (((v2568 * v2568) + (v2569 * v2569)) + (v2570 * v2570));
																let v2572 = (v2564 <= v2571);
																let v2573 = select(v2564, v2571, v2572);
																let v2574 = select(v2567, v2560, v2572);
																let v2575 = select(v2571, v2564, v2572);
																var v2576 = v2555;
																if (v2573 < v2016) {
																	stack[v2555 * 2u + 64u] = select(v2560, v2567, v2572);
																	stack[v2555 * 2u + 65u] = bitcast<u32>(v2573);
																	v2576 = (v2555 + 1u);
																}
																let v2577 = (v2575 < v2016);
																let v2578 = (v2574 & 7u);
																if (!(v2577 & (v2578 == 0u))) {
																	v2551 = v2576;
																	v2552 = v2577;
																	v2553 = v2578;
																	v2554 = v2574;
																	break;
																}
																else {
																	v2549 = v2576;
																	v2550 = v2574;
																	continue;
																}
															}
															v2545 = v2554;
															v2546 = v2551;
															v2547 = v2552;
															v2548 = v2553;
														}
														var v2579 = v2539;
														if (v2547 & (v2548 != 0u)) {
															let v2580 = (v2545 >> 3u);
															var v2581 = 0u;
															var v2582 = v2539;
															var v2583 = u32();
															loop {
																let v2584 = v2581;
																let v2585 = v2582;
																let v2586 = (v2584 + v2580);
																let v2587 = v1338 + v2586 * 27u;
																let v2588 = colliders_[v2587 * 4u + 87u];
																let v2589 = colliders_[v2587 * 4u + 88u];
																let v2590 = colliders_[v2587 * 4u + 89u];
																let v2591 = (v2122 - bitcast<f32>(v2588));
																let v2592 = (v2123 - bitcast<f32>(v2589));
																let v2593 = (v2124 - bitcast<f32>(v2590));
																let v2594 = colliders_[v2587 * 4u + 78u];
																let v2595 = bitcast<f32>(v2594);
																let v2596 = colliders_[v2587 * 4u + 79u];
																let v2597 = bitcast<f32>(v2596);
																let v2598 = colliders_[v2587 * 4u + 80u];
																let v2599 = bitcast<f32>(v2598);
																let v2600 = (((v2591 * v2595) + (v2592 * v2597)) + (v2593 * v2599));
																let v2601 = colliders_[v2587 * 4u + 81u];
																let v2602 = bitcast<f32>(v2601);
																let v2603 = colliders_[v2587 * 4u + 82u];
																let v2604 = bitcast<f32>(v2603);
																let v2605 = colliders_[v2587 * 4u + 83u];
																let v2606 = bitcast<f32>(v2605);
																let v2607 = (((v2591 * v2602) + (v2592 * v2604)) + (v2593 * v2606));
																let v2608 = colliders_[v2587 * 4u + 84u];
																let v2609 = bitcast<f32>(v2608);
																let v2610 = colliders_[v2587 * 4u + 85u];
																let v2611 = bitcast<f32>(v2610);
																let v2612 = colliders_[v2587 * 4u + 86u];
																let v2613 = bitcast<f32>(v2612);
																let v2614 = (((v2591 * v2609) + (v2592 * v2611)) + (v2593 * v2613));
																let v2615 = colliders_[v2587 * 4u + 16u];
																var v2616 = f32();
																var v2617 = f32();
																var v2618 = f32();
																var v2619 = f32();
																var v2620 = true;
																if (v2615 != 5u) {
																	let v2621 = colliders_[v2587 * 4u + 17u];
																	let v2622 = bitcast<f32>(v2621);
																	let v2623 = colliders_[v2587 * 4u + 18u];
																	let v2624 = bitcast<f32>(v2623);
																	let v2625 = colliders_[v2587 * 4u + 19u];
																	let v2626 = bitcast<f32>(v2625);
																	var v2627 = f32();
																	var v2628 = f32();
																	var v2629 = f32();
																	var v2630 = f32();
																	var v2631 = false;
																	var v2632 = true;
																	if (i32(v2615) >= i32(2u)) {
																		var v2633 = f32();
																		var v2634 = f32();
																		var v2635 = f32();
																		var v2636 = f32();
																		var v2637 = false;
																		var v2638 = true;
																		if (i32(v2615) >= i32(3u)) {
																			var v2639 = f32();
																			var v2640 = f32();
																			var v2641 = f32();
																			var v2642 = f32();
																			var v2643 = true;
																			if (v2615 == 3u) {
																				let v2644 = (v2607 - min(max(v2607, (v2622 - v2624)), (v2624 - v2622)));
																				let v2645 = sqrt(((v2614 * v2614) + ((v2600 * v2600) + (v2644 * v2644))));
																				let v2646 = (v2645 > 1e-12f);
																				let v2647 = (1f / v2645);
																				v2639 = select(0f, (v2614 * v2647), v2646);
																				v2640 = select(1f, (v2644 * v2647), v2646);
																				v2641 = select(0f, (v2600 * v2647), v2646);
																				v2642 = (v2645 - v2622);
																				v2643 = false;
																			}
																			v2633 = v2639;
																			v2634 = v2640;
																			v2635 = v2641;
																			v2636 = v2642;
																			v2637 = v2643;
																			v2638 = false;
																		}
																		var v2648 = v2633;
																		var v2649 = v2634;
																		var v2650 = v2635;
																		var v2651 = v2636;
																		if v2638 {
																			let v2652 = sqrt(((v2600 * v2600) + (v2614 * v2614)));
																			var v2653 = 1f;
																			var v2654 = 0f;
																			if (v2652 > 1e-12f) {
																				v2653 = (v2600 / v2652);
																				v2654 = (v2614 / v2652);
																			}
																			let v2655 = select(1f, (-1f), (v2607 < 0f));
																			let v2656 = (abs(v2652) - v2622);
																			let v2657 = (abs(v2607) - v2624);
																			let v2658 = max(v2656, 0f);
																			let v2659 = max(v2657, 0f);
																			let v2660 = sqrt(((v2658 * v2658) + (v2659 * v2659)));
																			var v2661 = f32();
																			var v2662 = f32();
																			var v2663 = f32();
																			var v2664 = true;
																			if (!(v2660 > 1e-12f)) {
																				var v2665 = v2655;
																				var v2666 = 0f;
																				var v2667 = v2657;
																				if ((!(v2657 >= v2656)) | (!(v2657 >= (-1e+30f)))) {
																					let v2668 = (!(v2656 >= (-1e+30f)));
																					v2665 = 0f;
																					v2666 = select(1f, 0f, v2668);
																					v2667 = select(v2656, (-1e+30f), v2668);
																				}
																				v2661 = v2665;
																				v2662 = v2666;
																				v2663 = v2667;
																				v2664 = false;
																			}
																			var v2669 = v2663;
																			var v2670 = v2662;
																			var v2671 = v2661;
																			if v2664 {
																				let v2672 = (1f / v2660);
																				v2669 = v2660;
																				v2670 = (v2658 * v2672);
																				v2671 = ((v2655 * v2659) * v2672);
																			}
																			v2648 = ((v2654 * v2670) + 0f);
																			v2649 = ((v2670 * 0f) + v2671);
																			v2650 = ((v2653 * v2670) + 0f);
																			v2651 = v2669;
																		}
																		v2627 = v2648;
																		v2628 = v2649;
																		v2629 = v2650;
																		v2630 = v2651;
																		v2631 = v2637;
																		v2632 = false;
																	}
																	var v2673 = v2627;
																	var v2674 = v2628;
																	var v2675 = v2629;
																	var v2676 = v2630;
																	var v2677 = false;
																	var v2678 = v2631;
																	if v2632 {
																		var v2679 = f32();
																		var v2680 = f32();
																		var v2681 = f32();
																		var v2682 = f32();
																		var v2683 = true;
																		if (i32(v2615) >= i32(1u)) {
																			let v2684 = select(1f, (-1f), (v2600 < 0f));
																			let v2685 = select(1f, (-1f), (v2607 < 0f));
																			let v2686 = select(1f, (-1f), (v2614 < 0f));
																			let v2687 = (abs(v2600) - v2622);
																			let v2688 = (abs(v2607) - v2624);
																			let v2689 = (abs(v2614) - v2626);
																			let v2690 = max(v2687, 0f);
																			let v2691 = max(v2688, 0f);
																			let v2692 = max(v2689, 0f);
																			let v2693 = sqrt((((v2690 * v2690) + (v2691 * v2691)) + (v2692 * v2692)));
																			var v2694 = f32();
																			var v2695 = f32();
																			var v2696 = f32();
																			var v2697 = f32();
																			var v2698 = true;
																			if (!(v2693 > 1e-12f)) {
																				var v2699 = 0f;
																				var v2700 = v2685;
																				var v2701 = 0f;
																				var v2702 = v2688;
																				if select((!(v2688 >= v2689)), true, (!(v2688 >= v2687))) {
																					let v2703 = (!(v2687 >= v2689));
																					v2699 = select(0f, v2686, v2703);
																					v2700 = 0f;
																					v2701 = select(v2684, 0f, v2703);
																					v2702 = select(v2687, v2689, v2703);
																				}
																				v2694 = v2699;
																				v2695 = v2700;
																				v2696 = v2701;
																				v2697 = v2702;
																				v2698 = false;
																			}
																			var v2704 = v2694;
																			var v2705 = v2695;
																			var v2706 = v2696;
																			var v2707 = v2697;
																			if v2698 {
																				let v2708 = (1f / v2693);
																				v2704 = ((v2686 * v2692) * v2708);
																				v2705 = ((v2685 * v2691) * v2708);
																				v2706 = ((v2684 * v2690) * v2708);
																				v2707 = v2693;
																			}
																			v2679 = v2704;
																			v2680 = v2705;
																			v2681 = v2706;
																			v2682 = v2707;
																			v2683 = false;
																		}
																		var v2709 = false;
																		var v2710 = v2631;
																		if v2683 {
																			v2709 = true;
																			v2710 = (v2615 != 0u);
																		}
																		v2673 = v2679;
																		v2674 = v2680;
																		v2675 = v2681;
																		v2676 = v2682;
																		v2677 = v2709;
																		v2678 = v2710;
																	}
																	var v2711 = v2673;
																	var v2712 = v2674;
																	var v2713 = v2675;
																	var v2714 = v2676;
																	var v2715 = v2677;
																	if v2678 {
																		v2711 = v2626;
																		v2712 = v2624;
																		v2713 = v2622;
																		v2714 = (((v2600 * v2622) + (v2607 * v2624)) + (v2614 * v2626));
																		v2715 = false;
																	}
																	var v2716 = v2711;
																	var v2717 = v2712;
																	var v2718 = v2713;
																	var v2719 = v2714;
																	if v2715 {
																		let v2720 = sqrt((((v2600 * v2600) + (v2607 * v2607)) + (v2614 * v2614)));
																		let v2721 = (v2720 > 1e-12f);
																		let v2722 = (1f / v2720);
																		v2716 = select(0f, (v2614 * v2722), v2721);
																		v2717 = select(1f, (v2607 * v2722), v2721);
																		v2718 = select(0f, (v2600 * v2722), v2721);
																		v2719 = (v2720 - v2622);
																	}
																	v2616 = v2716;
																	v2617 = v2717;
																	v2618 = v2718;
																	v2619 = v2719;
																	v2620 = false;
																}
																var v2723 = v2586;
																var v2724 = v2616;
																var v2725 = v2617;
																var v2726 = v2618;
																var v2727 = v2619;
																if v2620 {
																	let v2728 = colliders_[v2587 * 4u + 20u];
																	let v2729 = bitcast<f32>(v2728);
																	let v2730 = colliders_[v2587 * 4u + 21u];
																	let v2731 = bitcast<f32>(v2730);
																	let v2732 = colliders_[v2587 * 4u + 22u];
																	let v2733 = bitcast<f32>(v2732);
																	let v2734 = colliders_[v2587 * 4u + 23u];
																	let v2735 = bitcast<f32>(v2734);
																	let v2736 = colliders_[v2587 * 4u + 24u];
																	let v2737 = bitcast<f32>(v2736);
																	let v2738 = colliders_[v2587 * 4u + 25u];
																	let v2739 = bitcast<f32>(v2738);
																	let v2740 = colliders_[v2587 * 4u + 26u];
																	let v2741 = bitcast<f32>(v2740);
																	let v2742 = colliders_[v2587 * 4u + 27u];
																	let v2743 = bitcast<f32>(v2742);
																	let v2744 = colliders_[v2587 * 4u + 28u];
																	let v2745 = bitcast<f32>(v2744);
																	let v2746 = colliders_[v2587 * 4u + 38u];
																	let v2747 = bitcast<f32>(v2746);
																	let v2748 = colliders_[v2587 * 4u + 39u];
																	let v2749 = bitcast<f32>(v2748);
																	let v2750 = colliders_[v2587 * 4u + 40u];
																	let v2751 = bitcast<f32>(v2750);
																	let v2752 = colliders_[v2587 * 4u + 37u];
																	let v2753 = colliders_[v2587 * 4u + 36u];
																	let v2754 = colliders_[v2587 * 4u + 35u];
																	let v2755 = colliders_[v2587 * 4u + 34u];
																	let v2756 = colliders_[v2587 * 4u + 33u];
																	let v2757 = colliders_[v2587 * 4u + 32u];
																	let v2758 = colliders_[v2587 * 4u + 31u];
																	let v2759 = colliders_[v2587 * 4u + 30u];
																	let v2760 = colliders_[v2587 * 4u + 29u];
																	let v2761 = colliders_[v2587 * 4u + 11u];
																	let v2762 = colliders_[v2587 * 4u + 10u];
																	let v2763 = select(0f, (bitcast<f32>(v2761) + 0f), (bitcast<f32>(v2762) > 0f));
																	let v2764 = ((v2614 * bitcast<f32>(v2754)) + ((v2607 * bitcast<f32>(v2757)) + (v2600 * bitcast<f32>(v2760))));
																	let v2765 = ((v2614 * bitcast<f32>(v2753)) + ((v2607 * bitcast<f32>(v2756)) + (v2600 * bitcast<f32>(v2759))));
																	let v2766 = ((v2614 * bitcast<f32>(v2752)) + ((v2607 * bitcast<f32>(v2755)) + (v2600 * bitcast<f32>(v2758))));
																	let v2767 = colliders_[v2587 * 4u + 13u];
																	let v2768 = colliders_[v2587 * 4u];
																	let v2769 = colliders_[v2587 * 4u + 12u];
																	let v2770 = v2768 + (v2769 * u32(min(max((bitcast<f32>(v2767) * v2763), 0f), 7f))) * 2u;
																	let v2771 = pool_[v2770];
																	let v2772 = pool_[v2770 + 1u];
																	let v2773 = (v2747 * max(max((bitcast<f32>(v2771.x) - v2764), ((v2764 - bitcast<f32>(v2772.x)) + 0f)), 0f));
																	let v2774 = (v2749 * max(max((bitcast<f32>(v2771.y) - v2765), ((v2765 - bitcast<f32>(v2772.y)) + 0f)), 0f));
																	let v2775 = (v2751 * max(max((bitcast<f32>(v2771.z) - v2766), ((v2766 - bitcast<f32>(v2772.z)) + 0f)), 0f));
																	let v2776 = (!(v2763 == 0f));
																	var v2777 = 0u;
																	var v2778 = false;
																	var v2779 = 0f;
																	var v2780 = 0f;
																	var v2781 = 0f;
																	var v2782 = v2016;
																	var v2783 = false;
																	var v2784 = (((v2773 * v2773) + (v2774 * v2774)) + (v2775 * v2775));
																	var v2785 = (v2772.w | (v2771.w << 3u));
																	var v2786 = 3e+38f;
																	var v2787 = 0u;
																	var v2788 = u32();
																	var v2789 = bool();
																	var v2790 = f32();
																	var v2791 = f32();
																	var v2792 = f32();
																	var v2793 = f32();
																	var v2794 = bool();
																	var v2795 = f32();
																	loop {
																		let v2796 = v2777;
																		let v2797 = v2778;
																		let v2798 = v2779;
																		let v2799 = v2780;
																		let v2800 = v2781;
																		let v2801 = v2782;
																		let v2802 = v2783;
																		let v2803 = v2784;
																		let v2804 = v2785;
																		let v2805 = v2786;
																		let v2806 = v2787;
																		let v2807 = (v2803 < v2801);
																		let v2808 = (v2804 & 7u);
																		var v2809 = v2803;
																		var v2810 = v2804;
																		var v2811 = v2805;
																		var v2812 = v2806;
																		var v2813 = v2807;
																		var v2814 = v2808;
																		if (v2807 & (v2808 == 0u)) {
																			var v2815 = v2806;
																			var v2816 = v2805;
																			var v2817 = v2804;
																			var v2818 = f32();
																			var v2819 = u32();
																			var v2820 = bool();
																			var v2821 = u32();
																			var v2822 = u32();
																			var v2823 = f32();
																			loop {
																				let v2824 = v2815;
																				let v2825 = v2816;
																				let v2826 = v2817;
																				let v2827 = v2770 + (v2826 >> 3u) * 2u;
																				let v2828 = pool_[v2827];
																				let v2829 = pool_[v2827 + 1u];
																				let v2830 = (v2829.w | (v2828.w << 3u));
																				let v2831 = (v2747 * max(max((bitcast<f32>(v2828.x) - v2764), ((v2764 - bitcast<f32>(v2829.x)) + 0f)), 0f));
																				let v2832 = (v2749 * max(max((bitcast<f32>(v2828.y) - v2765), ((v2765 - bitcast<f32>(v2829.y)) + 0f)), 0f));
																				let v2833 = (v2751 * max(max((bitcast<f32>(v2828.z) - v2766), ((v2766 - bitcast<f32>(v2829.z)) + 0f)), 0f));
																				let v2834 = (((v2831 * v2831) + (v2832 * v2832)) + (v2833 * v2833));
																				let v2835 = pool_[v2827 + 2u];
																				let v2836 = pool_[v2827 + 3u];
																				let v2837 = (v2836.w | (v2835.w << 3u));
																				let v2838 = (v2747 * max(max((bitcast<f32>(v2835.x) - v2764), ((v2764 - bitcast<f32>(v2836.x)) + 0f)), 0f));
																				let v2839 = (v2749 * max(max((bitcast<f32>(v2835.y) - v2765), ((v2765 - bitcast<f32>(v2836.y)) + 0f)), 0f));
																				let v2840 = (v2751 * max(max((bitcast<f32>(v2835.z) - v2766), ((v2766 - bitcast<f32>(v2836.z)) + 0f)), 0f));
																				let v2841 = (((v2838 * v2838) + (v2839 * v2839)) + (v2840 * v2840));
																				let v2842 = (v2834 <= v2841);
																				let v2843 = select(v2834, v2841, v2842);
																				let v2844 = select(v2837, v2830, v2842);
																				let v2845 = select(v2841, v2834, v2842);
																				var v2846 = f32();
																				var v2847 = true;
																				if (!(v2843 < v2801)) {
																					v2846 = min(v2843, v2825);
																					v2847 = false;
																				}
																				var v2848 = v2846;
																				var v2849 = v2824;
																				if v2847 {
																					stack[v2824 * 2u] = select(v2830, v2837, v2842);
																					stack[v2824 * 2u + 1u] = bitcast<u32>(v2843);
																					v2848 = v2825;
																					v2849 = (v2824 + 1u);
																				}
																				let v2850 = (v2845 < v2801);
																				let v2851 = (v2844 & 7u);
																				if (!(v2850 & (v2851 == 0u))) {
																					v2818 = v2848;
																					v2819 = v2849;
																					v2820 = v2850;
																					v2821 = v2851;
																					v2822 = v2844;
																					v2823 = v2845;
																					break;
																				}
																				else {
																					v2815 = v2849;
																					v2816 = v2848;
																					v2817 = v2844;
																					continue;
																				}
																			}
																			v2809 = v2823;
																			v2810 = v2822;
																			v2811 = v2818;
																			v2812 = v2819;
																			v2813 = v2820;
																			v2814 = v2821;
																		}
																		var v2852 = f32();
																		var v2853 = true;
																		if (!v2813) {
																			v2852 = min(v2809, v2811);
																			v2853 = false;
																		}
																		var v2854 = v2796;
																		var v2855 = v2797;
																		var v2856 = v2798;
																		var v2857 = v2799;
																		var v2858 = v2800;
																		var v2859 = v2801;
																		var v2860 = v2802;
																		var v2861 = v2852;
																		if v2853 {
																			var v2862 = v2802;
																			var v2863 = v2801;
																			var v2864 = v2800;
																			var v2865 = v2799;
																			var v2866 = v2798;
																			var v2867 = v2797;
																			var v2868 = v2796;
																			if (v2814 != 0u) {
																				let v2869 = (v2810 >> 3u);
																				let v2870 = colliders_[v2587 * 4u + 2u];
																				var v2871 = 0u;
																				var v2872 = v2801;
																				var v2873 = v2800;
																				var v2874 = v2799;
																				var v2875 = v2798;
																				var v2876 = v2797;
																				var v2877 = v2796;
																				var v2878 = u32();
																				var v2879 = bool();
																				var v2880 = f32();
																				var v2881 = f32();
																				var v2882 = f32();
																				var v2883 = f32();
																				loop {
																					let v2884 = v2871;
																					let v2885 = v2872;
																					let v2886 = v2873;
																					let v2887 = v2874;
																					let v2888 = v2875;
																					let v2889 = v2876;
																					let v2890 = v2877;
																					let v2891 = (v2884 + v2869);
																					let v2892 = (v2891 * 3u);
																					let v2893 = v2870 + v2892;
																					let v2894 = pool_[v2893];
																					let v2895 = bitcast<f32>(v2894.x);
																					let v2896 = bitcast<f32>(v2894.y);
																					let v2897 = bitcast<f32>(v2894.z);
																					let v2898 = pool_[v2893 + 1u];
																					let v2899 = bitcast<f32>(v2898.x);
																					let v2900 = bitcast<f32>(v2898.y);
																					let v2901 = bitcast<f32>(v2898.z);
																					let v2902 = pool_[v2893 + 2u];
																					let v2903 = bitcast<f32>(v2902.x);
																					let v2904 = bitcast<f32>(v2902.y);
																					let v2905 = bitcast<f32>(v2902.z);
																					var v2906 = v2895;
																					var v2907 = v2896;
																					var v2908 = v2897;
																					var v2909 = v2899;
																					var v2910 = v2900;
																					var v2911 = v2901;
																					var v2912 = v2903;
																					var v2913 = v2904;
																					var v2914 = v2905;
																					if v2776 {
																						let v2915 = colliders_[v2587 * 4u + 8u];
																						let v2916 = v2915 + v2892;
																						let v2917 = pool_[v2916];
																						let v2918 = pool_[v2916 + 1u];
																						let v2919 = pool_[v2916 + 2u];
																						v2906 = (v2895 - (v2763 * bitcast<f32>(v2917.x)));
																						v2907 = (v2896 - (v2763 * bitcast<f32>(v2917.y)));
																						v2908 = (v2897 - (v2763 * bitcast<f32>(v2917.z)));
																						v2909 = (v2899 - (v2763 * bitcast<f32>(v2918.x)));
																						v2910 = (v2900 - (v2763 * bitcast<f32>(v2918.y)));
																						v2911 = (v2901 - (v2763 * bitcast<f32>(v2918.z)));
																						v2912 = (v2903 - (v2763 * bitcast<f32>(v2919.x)));
																						v2913 = (v2904 - (v2763 * bitcast<f32>(v2919.y)));
																						v2914 = (v2905 - (v2763 * bitcast<f32>(v2919.z)));
																					}
																					let v2920 = (v2906 - v2764);
																					let v2921 = (v2907 - v2765);
																					let v2922 = (v2908 - v2766);
																					let v2923 = (v2909 - v2764);
																					let v2924 = (v2910 - v2765);
																					let v2925 = (v2911 - v2766);
																					let v2926 = (v2912 - v2764);
																					let v2927 = (v2913 - v2765);
																					let v2928 = (v2914 - v2766);
																					let v2929 = (v2747 * max(max(min(min(v2920, v2923), v2926), (0f - max(max(v2920, v2923), v2926))), 0f));
																					let v2930 = (v2749 * max(max(min(min(v2921, v2924), v2927), (0f - max(max(v2921, v2924), v2927))), 0f));
																					let v2931 = (v2751 * max(max(min(min(v2922, v2925), v2928), (0f - max(max(v2922, v2925), v2928))), 0f));
																					var v2932 = v2890;
																					var v2933 = v2889;
																					var v2934 = v2888;
																					var v2935 = v2887;
																					var v2936 = v2886;
																					var v2937 = v2885;
																					if (!((((v2929 * v2929) + (v2930 * v2930)) + (v2931 * v2931)) >= v2885)) {
																						let v2938 = (((v2729 * v2920) + (v2735 * v2921)) + (v2741 * v2922));
																						let v2939 = (((v2731 * v2920) + (v2737 * v2921)) + (v2743 * v2922));
																						let v2940 = (((v2733 * v2920) + (v2739 * v2921)) + (v2745 * v2922));
																						let v2941 = (((v2729 * v2923) + (v2735 * v2924)) + (v2741 * v2925));
																						let v2942 = (((v2731 * v2923) + (v2737 * v2924)) + (v2743 * v2925));
																						let v2943 = (((v2733 * v2923) + (v2739 * v2924)) + (v2745 * v2925));
																						let v2944 = (((v2729 * v2926) + (v2735 * v2927)) + (v2741 * v2928));
																						let v2945 = (((v2731 * v2926) + (v2737 * v2927)) + (v2743 * v2928));
																						let v2946 = (((v2733 * v2926) + (v2739 * v2927)) + (v2745 * v2928));
																						let v2947 = (v2941 - v2938);
																						let v2948 = (v2942 - v2939);
																						let v2949 = (v2943 - v2940);
																						let v2950 = (v2944 - v2941);
																						let v2951 = (v2945 - v2942);
																						let v2952 = (v2946 - v2943);
																						let v2953 = (v2938 - v2944);
																						let v2954 = (v2939 - v2945);
																						let v2955 = (v2940 - v2946);
																						let v2956 = ((v2948 * v2952) - (v2949 * v2951));
																						let v2957 = ((v2949 * v2950) - (v2947 * v2952));
																						let v2958 = ((v2947 * v2951) - (v2948 * v2950));
																						let v2959 = inverseSqrt((((v2958 * v2958) + ((v2956 * v2956) + (v2957 * v2957))) + 1e-30f));
																						let v2960 = (v2956 * v2959);
																						let v2961 = (v2957 * v2959);
																						let v2962 = (v2958 * v2959);
																						let v2963 = ((v2940 * v2962) + ((v2938 * v2960) + (v2939 * v2961)));
																						let v2964 = (-v2963);
																						var v2965 = v2885;
																						var v2966 = v2886;
																						var v2967 = v2887;
																						var v2968 = v2888;
																						var v2969 = v2889;
																						var v2970 = v2890;
																						if (!((v2963 * v2963) >= v2885)) {
																							let v2971 = ((((((v2938 * v2948) - (v2939 * v2947)) * v2962) + ((((v2939 * v2949) - (v2940 * v2948)) * v2960) + (((v2940 * v2947) - (v2938 * v2949)) * v2961))) > 0f) & (((((v2941 * v2951) - (v2942 * v2950)) * v2962) + ((((v2942 * v2952) - (v2943 * v2951)) * v2960) + (((v2943 * v2950) - (v2941 * v2952)) * v2961))) > 0f));
																							let v2972 = ((((((v2944 * v2954) - (v2945 * v2953)) * v2962) + ((((v2945 * v2955) - (v2946 * v2954)) * v2960) + (((v2946 * v2953) - (v2944 * v2955)) * v2961))) > 0f) & v2971);
																							var v2973 = f32();
																							var v2974 = f32();
																							var v2975 = f32();
																							var v2976 = false;
																							var v2977 = true;
																							if (!v2972) {
																								let v2978 = min(max(((-((v2940 * v2949) + ((v2938 * v2947) + (v2939 * v2948)))) / (((v2949 * v2949) + ((v2947 * v2947) + (v2948 * v2948))) + 1e-36f)), 0f), 1f);
																								let v2979 = (v2938 + (v2947 * v2978));
																								let v2980 = (v2939 + (v2948 * v2978));
																								let v2981 = (v2940 + (v2949 * v2978));
																								let v2982 = min(max(((-((v2943 * v2952) + ((v2941 * v2950) + (v2942 * v2951)))) / (((v2952 * v2952) + ((v2950 * v2950) + (v2951 * v2951))) + 1e-36f)), 0f), 1f);
																								let v2983 = (v2941 + (v2950 * v2982));
																								let v2984 = (v2942 + (v2951 * v2982));
																								let v2985 = (v2943 + (v2952 * v2982));
																								let v2986 = (((v2981 * v2981) + ((v2979 * v2979) + (v2980 * v2980))) < ((v2985 * v2985) + ((v2983 * v2983) + (v2984 * v2984))));
																								let v2987 = select(v2983, v2979, v2986);
																								let v2988 = select(v2984, v2980, v2986);
																								let v2989 = select(v2985, v2981, v2986);
																								let v2990 = min(max(((-((v2946 * v2955) + ((v2944 * v2953) + (v2945 * v2954)))) / (((v2955 * v2955) + ((v2953 * v2953) + (v2954 * v2954))) + 1e-36f)), 0f), 1f);
																								let v2991 = (v2944 + (v2953 * v2990));
																								let v2992 = (v2945 + (v2954 * v2990));
																								let v2993 = (v2946 + (v2955 * v2990));
																								let v2994 = (((v2989 * v2989) + ((v2987 * v2987) + (v2988 * v2988))) < ((v2993 * v2993) + ((v2991 * v2991) + (v2992 * v2992))));
																								let v2995 = select(v2991, v2987, v2994);
																								let v2996 = select(v2992, v2988, v2994);
																								let v2997 = select(v2993, v2989, v2994);
																								v2973 = (-v2997);
																								v2974 = (-v2996);
																								v2975 = (-v2995);
																								v2976 = (((v2997 * v2997) + ((v2995 * v2995) + (v2996 * v2996))) < v2885);
																								v2977 = false;
																							}
																							var v2998 = v2973;
																							var v2999 = v2974;
																							var v3000 = v2975;
																							var v3001 = v2976;
																							if v2977 {
																								v2998 = (v2962 * v2964);
																								v2999 = (v2961 * v2964);
																								v3000 = (v2960 * v2964);
																								v3001 = true;
																							}
																							var v3002 = v2885;
																							var v3003 = v2886;
																							var v3004 = v2887;
																							var v3005 = v2888;
																							var v3006 = v2889;
																							var v3007 = v2890;
																							if v3001 {
																								let v3008 = (((v3000 * v3000) + (v2999 * v2999)) + (v2998 * v2998));
																								let v3009 = (v3008 > 1e-24f);
																								v3002 = v3008;
																								v3003 = select(v2960, v3000, v3009);
																								v3004 = select(v2961, v2999, v3009);
																								v3005 = select(v2962, v2998, v3009);
																								v3006 = true;
																								v3007 = v2891;
																							}
																							v2965 = v3002;
																							v2966 = v3003;
																							v2967 = v3004;
																							v2968 = v3005;
																							v2969 = v3006;
																							v2970 = v3007;
																						}
																						v2932 = v2970;
																						v2933 = v2969;
																						v2934 = v2968;
																						v2935 = v2967;
																						v2936 = v2966;
																						v2937 = v2965;
																					}
																					let v3010 = (v2884 + 1u);
																					if (v3010 == v2814) {
																						v2878 = v2932;
																						v2879 = v2933;
																						v2880 = v2934;
																						v2881 = v2935;
																						v2882 = v2936;
																						v2883 = v2937;
																						break;
																					}
																					else {
																						v2871 = v3010;
																						v2872 = v2937;
																						v2873 = v2936;
																						v2874 = v2935;
																						v2875 = v2934;
																						v2876 = v2933;
																						v2877 = v2932;
																						continue;
																					}
																				}
																				v2862 = true;
																				v2863 = v2883;
																				v2864 = v2882;
																				v2865 = v2881;
																				v2866 = v2880;
																				v2867 = v2879;
																				v2868 = v2878;
																			}
																			v2854 = v2868;
																			v2855 = v2867;
																			v2856 = v2866;
																			v2857 = v2865;
																			v2858 = v2864;
																			v2859 = v2863;
																			v2860 = v2862;
																			v2861 = v2811;
																		}
																		var v3011 = u32();
																		var v3012 = u32();
																		var v3013 = f32();
																		var v3014 = true;
																		if (v2812 != 0u) {
																			let v3015 = (v2812 + 4294967295u);
																			let v3016 = stack[v3015 * 2u];
																			let v3017 = stack[v3015 * 2u + 1u];
																			v3011 = v3015;
																			v3012 = v3016;
																			v3013 = bitcast<f32>(v3017);
																			v3014 = false;
																		}
																		if v3014 {
																			v2788 = v2854;
																			v2789 = v2855;
																			v2790 = v2856;
																			v2791 = v2857;
																			v2792 = v2858;
																			v2793 = v2859;
																			v2794 = v2860;
																			v2795 = v2861;
																			break;
																		}
																		else {
																			v2777 = v2854;
																			v2778 = v2855;
																			v2779 = v2856;
																			v2780 = v2857;
																			v2781 = v2858;
																			v2782 = v2859;
																			v2783 = v2860;
																			v2784 = v3013;
																			v2785 = v3012;
																			v2786 = v2861;
																			v2787 = v3011;
																			continue;
																		}
																	}
																	let v3018 = inverseSqrt((((v2790 * v2790) + ((v2791 * v2791) + (v2792 * v2792))) + 1e-30f));
																	v2723 = ((v2788 << 12u) | v2586);
																	v2724 = (v2790 * v3018);
																	v2725 = (v2791 * v3018);
																	v2726 = (v2792 * v3018);
																	v2727 = select(select(max(sqrt(v2795), v2015), v2015, v2794), sqrt(v2793), v2789);
																}
																var v3019 = v2585;
																if (!(v2727 >= v2015)) {
																	let v3020 = (((v2595 * v2726) + (v2602 * v2725)) + (v2609 * v2724));
																	let v3021 = (((v2597 * v2726) + (v2604 * v2725)) + (v2611 * v2724));
																	let v3022 = (((v2599 * v2726) + (v2606 * v2725)) + (v2613 * v2724));
																	let v3023 = v1338 + (v2586 & 4095u) * 27u;
																	var v3024 = v3023 + 25u;
																	var v3025 = 0u;
																	var v3026 = false;
																	var v3027 = false;
																	var v3028 = true;
																	if v1979 {
																		let v3029 = colliders_[v3023 * 4u + 101u];
																		let v3030 = (bitcast<f32>(v3029) > 0f);
																		v3024 = v1981 + 4u;
																		v3025 = 1u;
																		v3026 = (!v3030);
																		v3027 = v3030;
																		v3028 = false;
																	}
																	var v3031 = v3027;
																	if v3028 {
																		v3031 = true;
																	}
																	var v3032 = v3026;
																	if v3031 {
																		let v3033 = colliders_[v3024 * 4u];
																		v3032 = (select(v3033, materials_[v3024].x, v3025 == 1u) != 0u);
																	}
																	var v3034 = v2585;
																	if v3032 {
																		var v3035 = 0u;
																		var v3036 = true;
																		if (v2585 != 0u) {
																			let v3037 = (v2727 * v3020);
																			let v3038 = (v2727 * v3021);
																			let v3039 = (v2727 * v3022);
																			var v3040 = 0u;
																			var v3041 = bool();
																			var v3042 = u32();
																			loop {
																				let v3043 = v3040;
																				let v3044 = v3043 * 2u;
																				let v3045 = stack[v3044 * 4u + 131u];
																				let v3046 = bitcast<f32>(v3045);
																				var v3047 = u32();
																				var v3048 = true;
																				var v3049 = v3043;
																				var v3050 = true;
																				if (v3046 <= v2727) {
																					let v3051 = stack[v3044 * 4u + 128u];
																					let v3052 = stack[v3044 * 4u + 129u];
																					let v3053 = stack[v3044 * 4u + 130u];
																					var v3054 = u32();
																					var v3055 = false;
																					var v3056 = true;
																					if (!((v3046 - ((v3039 * bitcast<f32>(v3053)) + ((v3037 * bitcast<f32>(v3051)) + (v3038 * bitcast<f32>(v3052))))) <= (abs(v3046) * 0.3f))) {
																						let v3057 = (v3043 + 1u);
																						v3054 = v3057;
																						v3055 = true;
																						v3056 = (v3057 == v2585);
																					}
																					v3047 = v3054;
																					v3048 = v3055;
																					v3049 = v2585;
																					v3050 = v3056;
																				}
																				if v3050 {
																					v3041 = v3048;
																					v3042 = v3049;
																					break;
																				}
																				else {
																					v3040 = v3047;
																					continue;
																				}
																			}
																			v3035 = v3042;
																			v3036 = v3041;
																		}
																		var v3058 = v2585;
																		if v3036 {
																			var v3059 = v3035;
																			var v3060 = v2723;
																			var v3061 = 0f;
																			var v3062 = 0f;
																			var v3063 = 0f;
																			var v3064 = v2727;
																			var v3065 = v3022;
																			var v3066 = v3021;
																			var v3067 = v3020;
																			if (v3035 < v2585) {
																				let v3068 = (abs(v2727) * 0.3f);
																				var v3069 = v3035;
																				var v3070 = v3035;
																				var v3071 = v2723;
																				var v3072 = 0f;
																				var v3073 = 0f;
																				var v3074 = 0f;
																				var v3075 = v2727;
																				var v3076 = v3022;
																				var v3077 = v3021;
																				var v3078 = v3020;
																				var v3079 = f32();
																				var v3080 = f32();
																				var v3081 = f32();
																				var v3082 = f32();
																				var v3083 = f32();
																				var v3084 = f32();
																				var v3085 = f32();
																				var v3086 = u32();
																				var v3087 = u32();
																				loop {
																					let v3088 = v3069;
																					let v3089 = v3070;
																					let v3090 = v3071;
																					let v3091 = v3072;
																					let v3092 = v3073;
																					let v3093 = v3074;
																					let v3094 = v3075;
																					let v3095 = v3076;
																					let v3096 = v3077;
																					let v3097 = v3078;
																					let v3098 = v3088 * 2u;
																					let v3099 = stack[v3098 * 4u + 128u];
																					let v3100 = bitcast<f32>(v3099);
																					let v3101 = stack[v3098 * 4u + 129u];
																					let v3102 = bitcast<f32>(v3101);
																					let v3103 = stack[v3098 * 4u + 130u];
																					let v3104 = bitcast<f32>(v3103);
																					let v3105 = stack[v3098 * 4u + 131u];
																					let v3106 = bitcast<f32>(v3105);
																					var v3107 = v3097;
																					var v3108 = v3096;
																					var v3109 = v3095;
																					var v3110 = v3094;
																					var v3111 = v3093;
																					var v3112 = v3092;
																					var v3113 = v3091;
																					var v3114 = v3090;
																					var v3115 = v3089;
																					if (!((v2727 - ((v3022 * (v3104 * v3106)) + ((v3020 * (v3100 * v3106)) + (v3021 * (v3102 * v3106))))) <= v3068)) {
																						let v3116 = stack[v3098 * 4u + 135u];
																						let v3117 = stack[v3098 * 4u + 134u];
																						let v3118 = stack[v3098 * 4u + 133u];
																						let v3119 = stack[v3098 * 4u + 132u];
																						let v3120 = v3089 * 2u;
																						stack[v3120 * 4u + 128u] = bitcast<u32>(v3097);
																						stack[v3120 * 4u + 129u] = bitcast<u32>(v3096);
																						stack[v3120 * 4u + 130u] = bitcast<u32>(v3095);
																						stack[v3120 * 4u + 131u] = bitcast<u32>(v3094);
																						stack[v3120 * 4u + 132u] = bitcast<u32>(v3093);
																						stack[v3120 * 4u + 133u] = bitcast<u32>(v3092);
																						stack[v3120 * 4u + 134u] = bitcast<u32>(v3091);
																						stack[v3120 * 4u + 135u] = v3090;
																						v3107 = v3100;
																						v3108 = v3102;
																						v3109 = v3104;
																						v3110 = v3106;
																						v3111 = bitcast<f32>(v3119);
																						v3112 = bitcast<f32>(v3118);
																						v3113 = bitcast<f32>(v3117);
																						v3114 = v3116;
																						v3115 = (v3089 + 1u);
																					}
																					let v3121 = (v3088 + 1u);
																					if (v3121 == v2585) {
																						v3079 = v3107;
																						v3080 = v3108;
																						v3081 = v3109;
																						v3082 = v3110;
																						v3083 = v3111;
																						v3084 = v3112;
																						v3085 = v3113;
																						v3086 = v3114;
																						v3087 = v3115;
																						break;
																					}
																					else {
																						v3069 = v3121;
																						v3070 = v3115;
																						v3071 = v3114;
																						v3072 = v3113;
																						v3073 = v3112;
																						v3074 = v3111;
																						v3075 = v3110;
																						v3076 = v3109;
																						v3077 = v3108;
																						v3078 = v3107;
																						continue;
																					}
																				}
																				v3059 = v3087;
																				v3060 = v3086;
																				v3061 = v3085;
																				v3062 = v3084;
																				v3063 = v3083;
																				v3064 = v3082;
																				v3065 = v3081;
																				v3066 = v3080;
																				v3067 = v3079;
																			}
																			var v3122 = v3059;
																			if (v3059 < 4u) {
																				let v3123 = v3059 * 2u;
																				stack[v3123 * 4u + 128u] = bitcast<u32>(v3067);
																				stack[v3123 * 4u + 129u] = bitcast<u32>(v3066);
																				stack[v3123 * 4u + 130u] = bitcast<u32>(v3065);
																				stack[v3123 * 4u + 131u] = bitcast<u32>(v3064);
																				stack[v3123 * 4u + 132u] = bitcast<u32>(v3063);
																				stack[v3123 * 4u + 133u] = bitcast<u32>(v3062);
																				stack[v3123 * 4u + 134u] = bitcast<u32>(v3061);
																				stack[v3123 * 4u + 135u] = v3060;
																				v3122 = (v3059 + 1u);
																			}
																			v3058 = v3122;
																		}
																		v3034 = v3058;
																	}
																	v3019 = v3034;
																}
																let v3124 = (v2584 + 1u);
																if (v3124 == v2548) {
																	v2583 = v3019;
																	break;
																}
																else {
																	v2581 = v3124;
																	v2582 = v3019;
																	continue;
																}
															}
															v2579 = v2583;
														}
														var v3125 = u32();
														var v3126 = u32();
														var v3127 = f32();
														var v3128 = true;
														if (v2546 != 0u) {
															let v3129 = (v2546 + 4294967295u);
															let v3130 = stack[v3129 * 2u + 64u];
															let v3131 = stack[v3129 * 2u + 65u];
															v3125 = v3129;
															v3126 = v3130;
															v3127 = bitcast<f32>(v3131);
															v3128 = false;
														}
														if v3128 {
															v2538 = v2579;
															break;
														}
														else {
															v2534 = v2579;
															v2535 = v3127;
															v2536 = v3126;
															v2537 = v3125;
															continue;
														}
													}
													v2528 = v2538;
												}
												v2526 = v2528;
												v2527 = true;
											}
											v2143 = v2526;
											v2144 = v2527;
											v2145 = false;
										}
										var v3132 = v2143;
										var v3133 = v2144;
										if v2145 {
											v3132 = 0u;
											v3133 = true;
										}
										var v3134 = 0u;
										if v3133 {
											var v3135 = 0f;
											var v3136 = 0f;
											var v3137 = 0f;
											var v3138 = 0f;
											var v3139 = 0f;
											var v3140 = 0f;
											var v3141 = 0f;
											var v3142 = 0f;
											var v3143 = 0f;
											var v3144 = 0f;
											var v3145 = 0f;
											var v3146 = 0f;
											var v3147 = 0u;
											if v1920 {
												var v3148 = v1935;
												var v3149 = v1934;
												var v3150 = v1933;
												var v3151 = v1942;
												var v3152 = v1943;
												var v3153 = v1944;
												var v3154 = v1951;
												var v3155 = v1952;
												var v3156 = v1953;
												if v1983 {
													v3148 = v2021;
													v3149 = v2020;
													v3150 = v2019;
													v3151 = v2022;
													v3152 = v2023;
													v3153 = v2024;
													v3154 = v2025;
													v3155 = v2026;
													v3156 = v2027;
												}
												let v3157 = (v2122 - v1986);
												let v3158 = (v2123 - v1987);
												let v3159 = (v2124 - v1988);
												let v3160 = ((v3159 * v3148) + ((v3158 * v3149) + (v3157 * v3150)));
												let v3161 = (((v3157 * v3151) + (v3158 * v3152)) + (v3159 * v3153));
												let v3162 = (((v3157 * v3154) + (v3158 * v3155)) + (v3159 * v3156));
												let v3163 = (((select(0u, 2u, (v3162 > v2030)) | u32((v3162 < v2033))) << 4u) | (((select(0u, 2u, (v3161 > v2029)) | u32((v3161 < v2032))) << 2u) | (select(0u, 2u, (v3160 > v2028)) | u32((v3160 < v2031)))));
												v3135 = v3150;
												v3136 = v3149;
												v3137 = v3148;
												v3138 = v3151;
												v3139 = v3152;
												v3140 = v3153;
												v3141 = v3154;
												v3142 = v3155;
												v3143 = v3156;
												v3144 = v3160;
												v3145 = v3161;
												v3146 = v3162;
												v3147 = v3163;
											}
											var v3164 = false;
											var v3165 = true;
											if (v3132 != 0u) {
												let v3166 = (v3147 != 0u);
												var v3167 = 0u;
												var v3168 = 4294967295u;
												var v3169 = u32();
												loop {
													let v3170 = v3167;
													let v3171 = v3168;
													let v3172 = v3170 * 2u;
													let v3173 = stack[v3172 * 4u + 128u];
													let v3174 = bitcast<f32>(v3173);
													let v3175 = stack[v3172 * 4u + 129u];
													let v3176 = bitcast<f32>(v3175);
													let v3177 = stack[v3172 * 4u + 130u];
													let v3178 = bitcast<f32>(v3177);
													let v3179 = stack[v3172 * 4u + 131u];
													let v3180 = bitcast<f32>(v3179);
													let v3181 = stack[v3172 * 4u + 135u];
													let v3182 = (v3181 & 4095u);
													var v3183 = v3171;
													if v3166 {
														let v3184 = v1338 + v3182 * 27u;
														var v3185 = v3147;
														var v3186 = v3171;
														var v3187 = u32();
														loop {
															let v3188 = v3185;
															let v3189 = v3186;
															let v3190 = countTrailingZeros(v3188);
															let v3191 = select(0f, 1f, (v3190 < 2u));
															let v3192 = select(0f, 1f, ((v3190 & 30u) == 2u));
															let v3193 = select(0f, 1f, (v3190 > 3u));
															let v3194 = ((v3190 & 1u) == 0u);
															let v3195 = select((-v3193), v3193, v3194);
															let v3196 = select((-v3192), v3192, v3194);
															let v3197 = select((-v3191), v3191, v3194);
															let v3198 = ((v3178 * ((v3143 * v3195) + ((v3137 * v3197) + (v3140 * v3196)))) + ((v3174 * ((v3141 * v3195) + ((v3135 * v3197) + (v3138 * v3196)))) + (v3176 * ((v3142 * v3195) + ((v3136 * v3197) + (v3139 * v3196))))));
															var v3199 = v3189;
															if ((v3198 < (-0.7f)) & ((v3180 + (((v1971 * v3193) + ((v1969 * v3191) + (v1970 * v3192))) + ((v3146 * v3195) + ((v3144 * v3197) + (v3145 * v3196))))) < v2015)) {
																var v3200 = true;
																if (v3189 != 4294967295u) {
																	let v3201 = colliders_[v3184 * 4u + 90u];
																	let v3202 = bitcast<f32>(v3201);
																	let v3203 = colliders_[v3184 * 4u + 91u];
																	let v3204 = bitcast<f32>(v3203);
																	let v3205 = colliders_[v3184 * 4u + 92u];
																	let v3206 = bitcast<f32>(v3205);
																	let v3207 = colliders_[v3184 * 4u + 93u];
																	let v3208 = bitcast<f32>(v3207);
																	let v3209 = colliders_[v3184 * 4u + 94u];
																	let v3210 = bitcast<f32>(v3209);
																	let v3211 = colliders_[v3184 * 4u + 95u];
																	let v3212 = bitcast<f32>(v3211);
																	let v3213 = colliders_[v3184 * 4u + 10u];
																	let v3214 = colliders_[v3184 * 4u + 99u];
																	let v3215 = ((v3214 == 4294967295u) & ((bitcast<f32>(v3213) + ((((v3202 * v3202) + (v3204 * v3204)) + (v3206 * v3206)) + (((v3208 * v3208) + (v3210 * v3210)) + (v3212 * v3212)))) == 0f));
																	var v3216 = 3e+38f;
																	if (!v3215) {
																		let v3217 = colliders_[v3184 * 4u + 105u];
																		let v3218 = bitcast<f32>(v3217);
																		let v3219 = colliders_[v3184 * 4u + 106u];
																		let v3220 = bitcast<f32>(v3219);
																		let v3221 = colliders_[v3184 * 4u + 107u];
																		let v3222 = bitcast<f32>(v3221);
																		let v3223 = (((v3218 * v3218) + (v3220 * v3220)) + (v3222 * v3222));
																		v3216 = select(1.5e+38f, sqrt(v3223), (v3223 > 0f));
																	}
																	let v3224 = v1338 + v3189 * 27u;
																	let v3225 = colliders_[v3224 * 4u + 90u];
																	let v3226 = bitcast<f32>(v3225);
																	let v3227 = colliders_[v3224 * 4u + 91u];
																	let v3228 = bitcast<f32>(v3227);
																	let v3229 = colliders_[v3224 * 4u + 92u];
																	let v3230 = bitcast<f32>(v3229);
																	let v3231 = colliders_[v3224 * 4u + 93u];
																	let v3232 = bitcast<f32>(v3231);
																	let v3233 = colliders_[v3224 * 4u + 94u];
																	let v3234 = bitcast<f32>(v3233);
																	let v3235 = colliders_[v3224 * 4u + 95u];
																	let v3236 = bitcast<f32>(v3235);
																	let v3237 = colliders_[v3224 * 4u + 10u];
																	let v3238 = colliders_[v3224 * 4u + 99u];
																	let v3239 = ((v3238 == 4294967295u) & ((bitcast<f32>(v3237) + ((((v3226 * v3226) + (v3228 * v3228)) + (v3230 * v3230)) + (((v3232 * v3232) + (v3234 * v3234)) + (v3236 * v3236)))) == 0f));
																	var v3240 = 3e+38f;
																	if (!v3239) {
																		let v3241 = colliders_[v3224 * 4u + 105u];
																		let v3242 = bitcast<f32>(v3241);
																		let v3243 = colliders_[v3224 * 4u + 106u];
																		let v3244 = bitcast<f32>(v3243);
																		let v3245 = colliders_[v3224 * 4u + 107u];
																		let v3246 = bitcast<f32>(v3245);
																		let v3247 = (((v3242 * v3242) + (v3244 * v3244)) + (v3246 * v3246));
																		v3240 = select(1.5e+38f, sqrt(v3247), (v3247 > 0f));
																	}
																	v3200 = (v3216 < v3240);
																}
																var v3248 = v3189;
																if v3200 {
																	v3248 = v3182;
																}
																v3199 = v3248;
															}
															let v3249 = ((v3188 + 4294967295u) & v3188);
															if (v3249 == 0u) {
																v3187 = v3199;
																break;
															}
															else {
																v3185 = v3249;
																v3186 = v3199;
																continue;
															}
														}
														v3183 = v3187;
													}
													let v3250 = v1338 + v3182 * 27u;
													var v3251 = 0u;
													var v3252 = v3183;
													var v3253 = u32();
													loop {
														let v3254 = v3251;
														let v3255 = v3252;
														let v3256 = v3254 * 2u;
														let v3257 = stack[v3256 * 4u + 128u];
														let v3258 = stack[v3256 * 4u + 129u];
														let v3259 = stack[v3256 * 4u + 130u];
														let v3260 = stack[v3256 * 4u + 131u];
														var v3261 = v3255;
														if (((((v3174 * bitcast<f32>(v3257)) + (v3176 * bitcast<f32>(v3258))) + (v3178 * bitcast<f32>(v3259))) < (-0.7f)) & ((v3180 + bitcast<f32>(v3260)) < v2015)) {
															var v3262 = true;
															if (v3255 != 4294967295u) {
																let v3263 = colliders_[v3250 * 4u + 90u];
																let v3264 = bitcast<f32>(v3263);
																let v3265 = colliders_[v3250 * 4u + 91u];
																let v3266 = bitcast<f32>(v3265);
																let v3267 = colliders_[v3250 * 4u + 92u];
																let v3268 = bitcast<f32>(v3267);
																let v3269 = colliders_[v3250 * 4u + 93u];
																let v3270 = bitcast<f32>(v3269);
																let v3271 = colliders_[v3250 * 4u + 94u];
																let v3272 = bitcast<f32>(v3271);
																let v3273 = colliders_[v3250 * 4u + 95u];
																let v3274 = bitcast<f32>(v3273);
																let v3275 = colliders_[v3250 * 4u + 10u];
																let v3276 = colliders_[v3250 * 4u + 99u];
																let v3277 = ((v3276 == 4294967295u) & ((bitcast<f32>(v3275) + ((((v3264 * v3264) + (v3266 * v3266)) + (v3268 * v3268)) + (((v3270 * v3270) + (v3272 * v3272)) + (v3274 * v3274)))) == 0f));
																var v3278 = 3e+38f;
																if (!v3277) {
																	let v3279 = colliders_[v3250 * 4u + 105u];
																	let v3280 = bitcast<f32>(v3279);
																	let v3281 = colliders_[v3250 * 4u + 106u];
																	let v3282 = bitcast<f32>(v3281);
																	let v3283 = colliders_[v3250 * 4u + 107u];
																	let v3284 = bitcast<f32>(v3283);
																	let v3285 = (((v3280 * v3280) + (v3282 * v3282)) + (v3284 * v3284));
																	v3278 = select(1.5e+38f, sqrt(v3285), (v3285 > 0f));
																}
																let v3286 = v1338 + v3255 * 27u;
																let v3287 = colliders_[v3286 * 4u + 90u];
																let v3288 = bitcast<f32>(v3287);
																let v3289 = colliders_[v3286 * 4u + 91u];
																let v3290 = bitcast<f32>(v3289);
																let v3291 = colliders_[v3286 * 4u + 92u];
																let v3292 = bitcast<f32>(v3291);
																let v3293 = colliders_[v3286 * 4u + 93u];
																let v3294 = bitcast<f32>(v3293);
																let v3295 = colliders_[v3286 * 4u + 94u];
																let v3296 = bitcast<f32>(v3295);
																let v3297 = colliders_[v3286 * 4u + 95u];
																let v3298 = bitcast<f32>(v3297);
																let v3299 = colliders_[v3286 * 4u + 10u];
																let v3300 = colliders_[v3286 * 4u + 99u];
																let v3301 = ((v3300 == 4294967295u) & ((bitcast<f32>(v3299) + ((((v3288 * v3288) + (v3290 * v3290)) + (v3292 * v3292)) + (((v3294 * v3294) + (v3296 * v3296)) + (v3298 * v3298)))) == 0f));
																var v3302 = 3e+38f;
																if (!v3301) {
																	let v3303 = colliders_[v3286 * 4u + 105u];
																	let v3304 = bitcast<f32>(v3303);
																	let v3305 = colliders_[v3286 * 4u + 106u];
																	let v3306 = bitcast<f32>(v3305);
																	let v3307 = colliders_[v3286 * 4u + 107u];
																	let v3308 = bitcast<f32>(v3307);
																	let v3309 = (((v3304 * v3304) + (v3306 * v3306)) + (v3308 * v3308));
																	v3302 = select(1.5e+38f, sqrt(v3309), (v3309 > 0f));
																}
																v3262 = (v3278 < v3302);
															}
															var v3310 = v3255;
															if v3262 {
																v3310 = v3182;
															}
															v3261 = v3310;
														}
														let v3311 = (v3254 + 1u);
														if (v3311 == v3132) {
															v3253 = v3261;
															break;
														}
														else {
															v3251 = v3311;
															v3252 = v3261;
															continue;
														}
													}
													let v3312 = (v3170 + 1u);
													if (v3312 == v3132) {
														v3169 = v3253;
														break;
													}
													else {
														v3167 = v3312;
														v3168 = v3253;
														continue;
													}
												}
												v3164 = (v3169 == 4294967295u);
												v3165 = false;
											}
											var v3313 = v3164;
											if v3165 {
												v3313 = true;
											}
											var v3314 = 0u;
											if v3313 {
												let v3315 = min(v12, v2122);
												let v3316 = min(v13, v2123);
												let v3317 = min(v14, v2124);
												let v3318 = max(v12, v2122);
												let v3319 = max(v13, v2123);
												let v3320 = max(v14, v2124);
												var v3321 = 3u;
												if v34 {
													let v3322 = max(max((v1972 - v3318), ((v3315 - v1975) + 0f)), 0f);
													let v3323 = max(max((v1973 - v3319), ((v3316 - v1976) + 0f)), 0f);
													let v3324 = max(max((v1974 - v3320), ((v3317 - v1977) + 0f)), 0f);
													var v3325 = 3u;
													if (!(((v3324 * v3324) + ((v3322 * v3322) + (v3323 * v3323))) >= v1990)) {
														let v3326 = collider_bvh_[v1978];
														let v3327 = collider_bvh_[v1978 + 1u];
														let v3328 = max(max((bitcast<f32>(v3326.x) - v3318), ((v3315 - bitcast<f32>(v3327.x)) + 0f)), 0f);
														let v3329 = max(max((bitcast<f32>(v3326.y) - v3319), ((v3316 - bitcast<f32>(v3327.y)) + 0f)), 0f);
														let v3330 = max(max((bitcast<f32>(v3326.z) - v3320), ((v3317 - bitcast<f32>(v3327.z)) + 0f)), 0f);
														var v3331 = 3u;
														var v3332 = (((v3328 * v3328) + (v3329 * v3329)) + (v3330 * v3330));
														var v3333 = (v3327.w | (v3326.w << 3u));
														var v3334 = 0u;
														var v3335 = u32();
														loop {
															let v3336 = v3331;
															let v3337 = v3332;
															let v3338 = v3333;
															let v3339 = v3334;
															let v3340 = (v3337 < v1990);
															let v3341 = (v3338 & 7u);
															var v3342 = v3338;
															var v3343 = v3339;
															var v3344 = v3340;
															var v3345 = v3341;
															if (v3340 & (v3341 == 0u)) {
																var v3346 = v3339;
																var v3347 = v3338;
																var v3348 = u32();
																var v3349 = bool();
																var v3350 = u32();
																var v3351 = u32();
																loop {
																	let v3352 = v3346;
																	let v3353 = v3347;
																	let v3354 = v1978 + (v3353 >> 3u) * 2u;
																	let v3355 = collider_bvh_[v3354];
																	let v3356 = collider_bvh_[v3354 + 1u];
																	let v3357 = (v3356.w | (v3355.w << 3u));
																	let v3358 = max(max((bitcast<f32>(v3355.x) - v3318), ((v3315 - bitcast<f32>(v3356.x)) + 0f)), 0f);
																	let v3359 = max(max((bitcast<f32>(v3355.y) - v3319), ((v3316 - bitcast<f32>(v3356.y)) + 0f)), 0f);
																	let v3360 = max(max((bitcast<f32>(v3355.z) - v3320), ((v3317 - bitcast<f32>(v3356.z)) + 0f)), 0f);
																	let v3361 = (((v3358 * v3358) + (v3359 * v3359)) + (v3360 * v3360));
																	let v3362 = collider_bvh_[v3354 + 2u];
																	let v3363 = collider_bvh_[v3354 + 3u];
																	let v3364 = (v3363.w | (v3362.w << 3u));
																	let v3365 = max(max((bitcast<f32>(v3362.x) - v3318), ((v3315 - bitcast<f32>(v3363.x)) + 0f)), 0f);
																	let v3366 = max(max((bitcast<f32>(v3362.y) - v3319), ((v3316 - bitcast<f32>(v3363.y)) + 0f)), 0f);
																	let v3367 = max(max((bitcast<f32>(v3362.z) - v3320), ((v3317 - bitcast<f32>(v3363.z)) + 0f)), 0f);
																	let v3368 = (((v3365 * v3365) + (v3366 * v3366)) + (v3367 * v3367));
																	let v3369 = (v3361 <= v3368);
																	let v3370 = select(v3361, v3368, v3369);
																	let v3371 = select(v3364, v3357, v3369);
																	let v3372 = select(v3368, v3361, v3369);
																	var v3373 = v3352;
																	if (v3370 < v1990) {
																		stack[v3352 * 2u + 64u] = select(v3357, v3364, v3369);
																		stack[v3352 * 2u + 65u] = bitcast<u32>(v3370);
																		v3373 = (v3352 + 1u);
																	}
																	let v3374 = (v3372 < v1990);
																	let v3375 = (v3371 & 7u);
																	if (!(v3374 & (v3375 == 0u))) {
																		v3348 = v3373;
																		v3349 = v3374;
																		v3350 = v3375;
																		v3351 = v3371;
																		break;
																	}
																	else {
																		v3346 = v3373;
																		v3347 = v3371;
																		continue;
																	}
																}
																v3342 = v3351;
																v3343 = v3348;
																v3344 = v3349;
																v3345 = v3350;
															}
															var v3376 = v3336;
															if (v3344 & (v3345 != 0u)) {
																let v3377 = (v3342 >> 3u);
																var v3378 = 0u;
																var v3379 = v3336;
																var v3380 = u32();
																loop {
																	let v3381 = v3378;
																	let v3382 = v3379;
																	let v3383 = (v3381 + v3377);
																	let v3384 = v1338 + v3383 * 27u;
																	var v3385 = 0u;
																	if (v3382 != 0u) {
																		var v3386 = v3384 + 25u;
																		var v3387 = 0u;
																		var v3388 = false;
																		var v3389 = false;
																		var v3390 = true;
																		if v1979 {
																			let v3391 = colliders_[v3384 * 4u + 101u];
																			let v3392 = (bitcast<f32>(v3391) > 0f);
																			v3386 = v1981 + 4u;
																			v3387 = 1u;
																			v3388 = (!v3392);
																			v3389 = v3392;
																			v3390 = false;
																		}
																		var v3393 = v3389;
																		if v3390 {
																			v3393 = true;
																		}
																		var v3394 = v3388;
																		if v3393 {
																			let v3395 = colliders_[v3386 * 4u];
																			v3394 = (select(v3395, materials_[v3386].x, v3387 == 1u) != 0u);
																		}
																		var v3396 = v3382;
																		if v3394 {
																			let v3397 = colliders_[v3384 * 4u + 16u];
																			let v3398 = (v3397 == 5u);
																			let v3399 = (!v3398);
																			var v3400 = bool();
																			var v3401 = false;
																			var v3402 = true;
																			if v3399 {
																				let v3403 = colliders_[v3384 * 4u + 87u];
																				let v3404 = colliders_[v3384 * 4u + 88u];
																				let v3405 = colliders_[v3384 * 4u + 89u];
																				let v3406 = (v12 - bitcast<f32>(v3403));
																				let v3407 = (v13 - bitcast<f32>(v3404));
																				let v3408 = (v14 - bitcast<f32>(v3405));
																				let v3409 = colliders_[v3384 * 4u + 78u];
																				let v3410 = colliders_[v3384 * 4u + 79u];
																				let v3411 = colliders_[v3384 * 4u + 80u];
																				let v3412 = (((v3406 * bitcast<f32>(v3409)) + (v3407 * bitcast<f32>(v3410))) + (v3408 * bitcast<f32>(v3411)));
																				let v3413 = colliders_[v3384 * 4u + 81u];
																				let v3414 = colliders_[v3384 * 4u + 82u];
																				let v3415 = colliders_[v3384 * 4u + 83u];
																				let v3416 = (((v3406 * bitcast<f32>(v3413)) + (v3407 * bitcast<f32>(v3414))) + (v3408 * bitcast<f32>(v3415)));
																				let v3417 = colliders_[v3384 * 4u + 84u];
																				let v3418 = colliders_[v3384 * 4u + 85u];
																				let v3419 = colliders_[v3384 * 4u + 86u];
																				let v3420 = (((v3406 * bitcast<f32>(v3417)) + (v3407 * bitcast<f32>(v3418))) + (v3408 * bitcast<f32>(v3419)));
																				let v3421 = colliders_[v3384 * 4u + 17u];
																				let v3422 = bitcast<f32>(v3421);
																				let v3423 = colliders_[v3384 * 4u + 18u];
																				let v3424 = bitcast<f32>(v3423);
																				let v3425 = colliders_[v3384 * 4u + 19u];
																				let v3426 = bitcast<f32>(v3425);
																				var v3427 = f32();
																				var v3428 = false;
																				var v3429 = true;
																				if (i32(v3397) >= i32(2u)) {
																					var v3430 = f32();
																					var v3431 = false;
																					var v3432 = true;
																					if (i32(v3397) >= i32(3u)) {
																						var v3433 = f32();
																						var v3434 = true;
																						if (v3397 == 3u) {
																							let v3435 = (v3416 - min(max(v3416, (v3422 - v3424)), (v3424 - v3422)));
																							v3433 = (sqrt(((v3420 * v3420) + ((v3412 * v3412) + (v3435 * v3435)))) - v3422);
																							v3434 = false;
																						}
																						v3430 = v3433;
																						v3431 = v3434;
																						v3432 = false;
																					}
																					var v3436 = v3430;
																					if v3432 {
																						let v3437 = (abs(sqrt(((v3412 * v3412) + (v3420 * v3420)))) - v3422);
																						let v3438 = (abs(v3416) - v3424);
																						let v3439 = max(v3437, 0f);
																						let v3440 = max(v3438, 0f);
																						let v3441 = sqrt(((v3440 * v3440) + (v3439 * v3439)));
																						var v3442 = v3441;
																						if (!(v3441 > 1e-12f)) {
																							v3442 = select(v3438, select((-1e+30f), v3437, (v3437 >= (-1e+30f))), ((!(v3438 >= (-1e+30f))) | (!(v3438 >= v3437))));
																						}
																						v3436 = v3442;
																					}
																					v3427 = v3436;
																					v3428 = v3431;
																					v3429 = false;
																				}
																				var v3443 = v3427;
																				var v3444 = false;
																				var v3445 = v3428;
																				if v3429 {
																					var v3446 = f32();
																					var v3447 = true;
																					if (i32(v3397) >= i32(1u)) {
																						let v3448 = (abs(v3412) - v3422);
																						let v3449 = (abs(v3416) - v3424);
																						let v3450 = (abs(v3420) - v3426);
																						let v3451 = max(v3448, 0f);
																						let v3452 = max(v3449, 0f);
																						let v3453 = max(v3450, 0f);
																						let v3454 = sqrt((((v3451 * v3451) + (v3452 * v3452)) + (v3453 * v3453)));
																						var v3455 = v3454;
																						if (!(v3454 > 1e-12f)) {
																							v3455 = select(v3449, select(v3450, v3448, (v3448 >= v3450)), select((!(v3449 >= v3450)), true, (!(v3449 >= v3448))));
																						}
																						v3446 = v3455;
																						v3447 = false;
																					}
																					var v3456 = false;
																					var v3457 = v3428;
																					if v3447 {
																						v3456 = true;
																						v3457 = (v3397 != 0u);
																					}
																					v3443 = v3446;
																					v3444 = v3456;
																					v3445 = v3457;
																				}
																				var v3458 = v3443;
																				var v3459 = v3444;
																				if v3445 {
																					v3458 = (((v3412 * v3422) + (v3416 * v3424)) + (v3420 * v3426));
																					v3459 = false;
																				}
																				var v3460 = v3458;
																				if v3459 {
																					v3460 = (sqrt((((v3412 * v3412) + (v3416 * v3416)) + (v3420 * v3420))) - v3422);
																				}
																				v3400 = (v3460 <= 0f);
																				v3401 = true;
																				v3402 = false;
																			}
																			var v3461 = v3400;
																			var v3462 = false;
																			var v3463 = v3401;
																			if v3402 {
																				let v3464 = colliders_[v3384 * 4u + 41u];
																				let v3465 = (v3464 == 0u);
																				var v3466 = false;
																				var v3467 = (!v3465);
																				if v3465 {
																					let v3468 = colliders_[v3384 * 4u + 63u];
																					v3466 = true;
																					v3467 = (v3468 == 1u);
																				}
																				var v3469 = bool();
																				var v3470 = v3466;
																				var v3471 = v3401;
																				if v3467 {
																					var v3472 = v3383;
																					var v3473 = 0f;
																					var v3474 = f32();
																					loop {
																						let v3475 = v3472;
																						let v3476 = v3473;
																						let v3477 = v1338 + v3475 * 27u;
																						let v3478 = colliders_[v3477 * 4u + 87u];
																						let v3479 = colliders_[v3477 * 4u + 88u];
																						let v3480 = colliders_[v3477 * 4u + 89u];
																						let v3481 = (v12 - bitcast<f32>(v3478));
																						let v3482 = (v13 - bitcast<f32>(v3479));
																						let v3483 = (v14 - bitcast<f32>(v3480));
																						let v3484 = colliders_[v3477 * 4u + 78u];
																						let v3485 = bitcast<f32>(v3484);
																						let v3486 = colliders_[v3477 * 4u + 79u];
																						let v3487 = bitcast<f32>(v3486);
																						let v3488 = colliders_[v3477 * 4u + 80u];
																						let v3489 = bitcast<f32>(v3488);
																						let v3490 = (((v3481 * v3485) + (v3482 * v3487)) + (v3483 * v3489));
																						let v3491 = colliders_[v3477 * 4u + 81u];
																						let v3492 = bitcast<f32>(v3491);
																						let v3493 = colliders_[v3477 * 4u + 82u];
																						let v3494 = bitcast<f32>(v3493);
																						let v3495 = colliders_[v3477 * 4u + 83u];
																						let v3496 = bitcast<f32>(v3495);
																						let v3497 = (((v3481 * v3492) + (v3482 * v3494)) + (v3483 * v3496));
																						let v3498 = colliders_[v3477 * 4u + 84u];
																						let v3499 = bitcast<f32>(v3498);
																						let v3500 = colliders_[v3477 * 4u + 85u];
																						let v3501 = bitcast<f32>(v3500);
																						let v3502 = colliders_[v3477 * 4u + 86u];
																						let v3503 = bitcast<f32>(v3502);
																						let v3504 = (((v3481 * v3499) + (v3482 * v3501)) + (v3483 * v3503));
																						let v3505 = colliders_[v3477 * 4u + 29u];
																						let v3506 = bitcast<f32>(v3505);
																						let v3507 = colliders_[v3477 * 4u + 30u];
																						let v3508 = bitcast<f32>(v3507);
																						let v3509 = colliders_[v3477 * 4u + 31u];
																						let v3510 = bitcast<f32>(v3509);
																						let v3511 = colliders_[v3477 * 4u + 32u];
																						let v3512 = bitcast<f32>(v3511);
																						let v3513 = colliders_[v3477 * 4u + 33u];
																						let v3514 = bitcast<f32>(v3513);
																						let v3515 = colliders_[v3477 * 4u + 34u];
																						let v3516 = bitcast<f32>(v3515);
																						let v3517 = colliders_[v3477 * 4u + 35u];
																						let v3518 = bitcast<f32>(v3517);
																						let v3519 = colliders_[v3477 * 4u + 36u];
																						let v3520 = bitcast<f32>(v3519);
																						let v3521 = colliders_[v3477 * 4u + 37u];
																						let v3522 = bitcast<f32>(v3521);
																						let v3523 = (((v3490 * v3506) + (v3497 * v3512)) + (v3504 * v3518));
																						let v3524 = (((v3490 * v3508) + (v3497 * v3514)) + (v3504 * v3520));
																						let v3525 = (((v3490 * v3510) + (v3497 * v3516)) + (v3504 * v3522));
																						let v3526 = (((v3485 * 0.1373f) + v3487) + (v3489 * 0.2718f));
																						let v3527 = (((v3492 * 0.1373f) + v3494) + (v3496 * 0.2718f));
																						let v3528 = (((v3499 * 0.1373f) + v3501) + (v3503 * 0.2718f));
																						let v3529 = (((v3526 * v3506) + (v3527 * v3512)) + (v3528 * v3518));
																						let v3530 = (((v3526 * v3508) + (v3527 * v3514)) + (v3528 * v3520));
																						let v3531 = (((v3526 * v3510) + (v3527 * v3516)) + (v3528 * v3522));
																						let v3532 = colliders_[v3477 * 4u + 10u];
																						let v3533 = colliders_[v3477 * 4u + 11u];
																						let v3534 = select(0f, (bitcast<f32>(v3533) + 0f), (bitcast<f32>(v3532) > 0f));
																						let v3535 = (select(1f, (-1f), (v3529 < 0f)) / max(abs(v3529), 1e-12f));
																						let v3536 = (select(1f, (-1f), (v3530 < 0f)) / max(abs(v3530), 1e-12f));
																						let v3537 = (select(1f, (-1f), (v3531 < 0f)) / max(abs(v3531), 1e-12f));
																						let v3538 = inverseSqrt(((((v3529 * v3529) + (v3530 * v3530)) + (v3531 * v3531)) + 1e-30f));
																						let v3539 = (v3529 * v3538);
																						let v3540 = (v3530 * v3538);
																						let v3541 = (v3531 * v3538);
																						let v3542 = (abs(v3541) < 0.7f);
																						let v3543 = select(1f, 0f, v3542);
																						let v3544 = select(0f, 1f, v3542);
																						let v3545 = ((v3540 * v3544) - (v3541 * 0f));
																						let v3546 = ((v3541 * v3543) - (v3539 * v3544));
																						let v3547 = ((v3539 * 0f) - (v3540 * v3543));
																						let v3548 = inverseSqrt((((v3547 * v3547) + ((v3545 * v3545) + (v3546 * v3546))) + 1e-30f));
																						let v3549 = (v3548 * v3545);
																						let v3550 = (v3548 * v3546);
																						let v3551 = (v3548 * v3547);
																						let v3552 = ((v3541 * v3550) - (v3540 * v3551));
																						let v3553 = ((v3539 * v3551) - (v3541 * v3549));
																						let v3554 = ((v3540 * v3549) - (v3539 * v3550));
																						let v3555 = colliders_[v3477 * 4u + 13u];
																						let v3556 = colliders_[v3477 * 4u];
																						let v3557 = colliders_[v3477 * 4u + 12u];
																						let v3558 = v3556 + (v3557 * u32(min(max((v3534 * bitcast<f32>(v3555)), 0f), 7f))) * 2u;
																						let v3559 = pool_[v3558];
																						let v3560 = pool_[v3558 + 1u];
																						let v3561 = (v3535 * (bitcast<f32>(v3559.x) - v3523));
																						let v3562 = (v3536 * (bitcast<f32>(v3559.y) - v3524));
																						let v3563 = (v3537 * (bitcast<f32>(v3559.z) - v3525));
																						let v3564 = (v3535 * (bitcast<f32>(v3560.x) - v3523));
																						let v3565 = (v3536 * (bitcast<f32>(v3560.y) - v3524));
																						let v3566 = (v3537 * (bitcast<f32>(v3560.z) - v3525));
																						let v3567 = max(max(min(v3561, v3564), min(v3562, v3565)), max(min(v3563, v3566), 0f));
																						let v3568 = (!(v3534 == 0f));
																						var v3569 = 0u;
																						var v3570 = select(3e+38f, v3567, (v3567 <= (min(min(max(v3561, v3564), max(v3562, v3565)), max(v3563, v3566)) * 1.0001f)));
																						var v3571 = (v3560.w | (v3559.w << 3u));
																						var v3572 = 0u;
																						var v3573 = u32();
																						loop {
																							let v3574 = v3569;
																							let v3575 = v3570;
																							let v3576 = v3571;
																							let v3577 = v3572;
																							let v3578 = (v3575 < 3e+38f);
																							let v3579 = (v3576 & 7u);
																							var v3580 = v3576;
																							var v3581 = v3577;
																							var v3582 = v3578;
																							var v3583 = v3579;
																							if (v3578 & (v3579 == 0u)) {
																								var v3584 = v3577;
																								var v3585 = v3576;
																								var v3586 = u32();
																								var v3587 = bool();
																								var v3588 = u32();
																								var v3589 = u32();
																								loop {
																									let v3590 = v3584;
																									let v3591 = v3585;
																									let v3592 = v3558 + (v3591 >> 3u) * 2u;
																									let v3593 = pool_[v3592];
																									let v3594 = pool_[v3592 + 1u];
																									let v3595 = (v3594.w | (v3593.w << 3u));
																									let v3596 = (v3535 * (bitcast<f32>(v3593.x) - v3523));
																									let v3597 = (v3536 * (bitcast<f32>(v3593.y) - v3524));
																									let v3598 = (v3537 * (bitcast<f32>(v3593.z) - v3525));
																									let v3599 = (v3535 * (bitcast<f32>(v3594.x) - v3523));
																									let v3600 = (v3536 * (bitcast<f32>(v3594.y) - v3524));
																									let v3601 = (v3537 * (bitcast<f32>(v3594.z) - v3525));
																									let v3602 = max(max(min(v3596, v3599), min(v3597, v3600)), max(min(v3598, v3601), 0f));
																									let v3603 = select(3e+38f, v3602, (v3602 <= (min(min(max(v3596, v3599), max(v3597, v3600)), max(v3598, v3601)) * 1.0001f)));
																									let v3604 = pool_[v3592 + 2u];
																									let v3605 = pool_[v3592 + 3u];
																									let v3606 = (v3605.w | (v3604.w << 3u));
																									let v3607 = (v3535 * (bitcast<f32>(v3604.x) - v3523));
																									let v3608 = (v3536 * (bitcast<f32>(v3604.y) - v3524));
																									let v3609 = (v3537 * (bitcast<f32>(v3604.z) - v3525));
																									let v3610 = (v3535 * (bitcast<f32>(v3605.x) - v3523));
																									let v3611 = (v3536 * (bitcast<f32>(v3605.y) - v3524));
																									let v3612 = (v3537 * (bitcast<f32>(v3605.z) - v3525));
																									let v3613 = max(max(min(v3607, v3610), min(v3608, v3611)), max(min(v3609, v3612), 0f));
																									let v3614 = select(3e+38f, v3613, (v3613 <= (min(min(max(v3607, v3610), max(v3608, v3611)), max(v3609, v3612)) * 1.0001f)));
																									let v3615 = (v3603 <= v3614);
																									let v3616 = select(v3603, v3614, v3615);
																									let v3617 = select(v3606, v3595, v3615);
																									let v3618 = select(v3614, v3603, v3615);
																									var v3619 = v3590;
																									if (v3616 < 3e+38f) {
																										stack[v3590 * 2u] = select(v3595, v3606, v3615);
																										stack[v3590 * 2u + 1u] = bitcast<u32>(v3616);
																										v3619 = (v3590 + 1u);
																									}
																									let v3620 = (v3618 < 3e+38f);
																									let v3621 = (v3617 & 7u);
																									if (!(v3620 & (v3621 == 0u))) {
																										v3586 = v3619;
																										v3587 = v3620;
																										v3588 = v3621;
																										v3589 = v3617;
																										break;
																									}
																									else {
																										v3584 = v3619;
																										v3585 = v3617;
																										continue;
																									}
																								}
																								v3580 = v3589;
																								v3581 = v3586;
																								v3582 = v3587;
																								v3583 = v3588;
																							}
																							var v3622 = v3574;
																							if (v3582 & (v3583 != 0u)) {
																								let v3623 = (v3580 >> 3u);
																								let v3624 = colliders_[v3477 * 4u + 2u];
																								var v3625 = 0u;
																								var v3626 = v3574;
																								var v3627 = u32();
																								loop {
																									let v3628 = v3625;
																									let v3629 = v3626;
																									let v3630 = ((v3628 + v3623) * 3u);
																									let v3631 = v3624 + v3630;
																									let v3632 = pool_[v3631];
																									let v3633 = bitcast<f32>(v3632.x);
																									let v3634 = bitcast<f32>(v3632.y);
																									let v3635 = bitcast<f32>(v3632.z);
																									let v3636 = pool_[v3631 + 1u];
																									let v3637 = bitcast<f32>(v3636.x);
																									let v3638 = bitcast<f32>(v3636.y);
																									let v3639 = bitcast<f32>(v3636.z);
																									let v3640 = pool_[v3631 + 2u];
																									let v3641 = bitcast<f32>(v3640.x);
																									let v3642 = bitcast<f32>(v3640.y);
																									let v3643 = bitcast<f32>(v3640.z);
																									var v3644 = v3633;
																									var v3645 = v3634;
																									var v3646 = v3635;
																									var v3647 = v3637;
																									var v3648 = v3638;
																									var v3649 = v3639;
																									var v3650 = v3641;
																									var v3651 = v3642;
																									var v3652 = v3643;
																									if v3568 {
																										let v3653 = colliders_[v3477 * 4u + 8u];
																										let v3654 = v3653 + v3630;
																										let v3655 = pool_[v3654];
																										let v3656 = pool_[v3654 + 1u];
																										let v3657 = pool_[v3654 + 2u];
																										v3644 = (v3633 - (v3534 * bitcast<f32>(v3655.x)));
																										v3645 = (v3634 - (v3534 * bitcast<f32>(v3655.y)));
																										v3646 = (v3635 - (v3534 * bitcast<f32>(v3655.z)));
																										v3647 = (v3637 - (v3534 * bitcast<f32>(v3656.x)));
																										v3648 = (v3638 - (v3534 * bitcast<f32>(v3656.y)));
																										v3649 = (v3639 - (v3534 * bitcast<f32>(v3656.z)));
																										v3650 = (v3641 - (v3534 * bitcast<f32>(v3657.x)));
																										v3651 = (v3642 - (v3534 * bitcast<f32>(v3657.y)));
																										v3652 = (v3643 - (v3534 * bitcast<f32>(v3657.z)));
																									}
																									let v3658 = (v3644 - v3523);
																									let v3659 = (v3645 - v3524);
																									let v3660 = (v3646 - v3525);
																									let v3661 = (((v3549 * v3658) + (v3550 * v3659)) + (v3551 * v3660));
																									let v3662 = (((v3539 * v3658) + (v3540 * v3659)) + (v3541 * v3660));
																									let v3663 = (((v3552 * v3658) + (v3553 * v3659)) + (v3554 * v3660));
																									let v3664 = (v3647 - v3523);
																									let v3665 = (v3648 - v3524);
																									let v3666 = (v3649 - v3525);
																									let v3667 = (((v3549 * v3664) + (v3550 * v3665)) + (v3551 * v3666));
																									let v3668 = (((v3539 * v3664) + (v3540 * v3665)) + (v3541 * v3666));
																									let v3669 = (((v3552 * v3664) + (v3553 * v3665)) + (v3554 * v3666));
																									let v3670 = (v3650 - v3523);
																									let v3671 = (v3651 - v3524);
																									let v3672 = (v3652 - v3525);
																									let v3673 = (((v3549 * v3670) + (v3550 * v3671)) + (v3551 * v3672));
																									let v3674 = (((v3539 * v3670) + (v3540 * v3671)) + (v3541 * v3672));
																									let v3675 = (((v3552 * v3670) + (v3553 * v3671)) + (v3554 * v3672));
																									var v3676 = true;
																									if (!(v3661 > v3667)) {
																										v3676 = ((v3661 == v3667) & (v3663 > v3669));
																									}
																									let v3677 = (v3676 != ((select(v3663, v3669, v3676) * select(v3667, v3661, v3676)) > (select(v3661, v3667, v3676) * select(v3669, v3663, v3676))));
																									var v3678 = true;
																									if (!(v3667 > v3673)) {
																										v3678 = ((v3667 == v3673) & (v3669 > v3675));
																									}
																									var v3679 = v3629;
																									if (!(v3677 != (v3678 != ((select(v3669, v3675, v3678) * select(v3673, v3667, v3678)) > (select(v3667, v3673, v3678) * select(v3675, v3669, v3678)))))) {
																										var v3680 = true;
																										if (!(v3673 > v3661)) {
																											v3680 = ((v3673 == v3661) & (v3675 > v3663));
																										}
																										var v3681 = v3629;
																										if (!(v3677 != (v3680 != ((select(v3675, v3663, v3680) * select(v3661, v3673, v3680)) > (select(v3673, v3661, v3680) * select(v3663, v3675, v3680)))))) {
																											let v3682 = (v3667 - v3661);
																											let v3683 = (v3668 - v3662);
																											let v3684 = (v3669 - v3663);
																											let v3685 = (v3673 - v3661);
																											let v3686 = (v3674 - v3662);
																											let v3687 = (v3675 - v3663);
																											let v3688 = ((!(((v3663 * ((v3682 * v3686) - (v3683 * v3685))) + ((v3661 * ((v3683 * v3687) - (v3684 * v3686))) + (v3662 * ((v3684 * v3685) - (v3682 * v3687))))) > 0f)) != v3677);
																											v3681 = (select(0u, select(4294967295u, 1u, v3677), v3688) + v3629);
																										}
																										v3679 = v3681;
																									}
																									let v3689 = (v3628 + 1u);
																									if (v3689 == v3583) {
																										v3627 = v3679;
																										break;
																									}
																									else {
																										v3625 = v3689;
																										v3626 = v3679;
																										continue;
																									}
																								}
																								v3622 = v3627;
																							}
																							var v3690 = u32();
																							var v3691 = u32();
																							var v3692 = f32();
																							var v3693 = true;
																							if (v3581 != 0u) {
																								let v3694 = (v3581 + 4294967295u);
																								let v3695 = stack[v3694 * 2u];
																								let v3696 = stack[v3694 * 2u + 1u];
																								v3690 = v3694;
																								v3691 = v3695;
																								v3692 = bitcast<f32>(v3696);
																								v3693 = false;
																							}
																							if v3693 {
																								v3573 = v3622;
																								break;
																							}
																							else {
																								v3569 = v3622;
																								v3570 = v3692;
																								v3571 = v3691;
																								v3572 = v3690;
																								continue;
																							}
																						}
																						let v3697 = (v3476 + f32(i32(v3573)));
																						let v3698 = colliders_[v3477 * 4u + 64u];
																						if (v3698 == v3383) {
																							v3474 = v3697;
																							break;
																						}
																						else {
																							v3472 = v3698;
																							v3473 = v3697;
																							continue;
																						}
																					}
																					v3469 = (v3474 > 0.5f);
																					v3470 = false;
																					v3471 = true;
																				}
																				v3461 = v3469;
																				v3462 = v3470;
																				v3463 = v3471;
																			}
																			var v3699 = v3462;
																			if v3463 {
																				v3699 = (!v3461);
																			}
																			var v3700 = v3382;
																			if v3699 {
																				let v3701 = colliders_[v3384 * 4u + 87u];
																				let v3702 = bitcast<f32>(v3701);
																				let v3703 = colliders_[v3384 * 4u + 88u];
																				let v3704 = bitcast<f32>(v3703);
																				let v3705 = colliders_[v3384 * 4u + 89u];
																				let v3706 = bitcast<f32>(v3705);
																				let v3707 = (v12 - v3702);
																				let v3708 = (v13 - v3704);
																				let v3709 = (v14 - v3706);
																				let v3710 = colliders_[v3384 * 4u + 78u];
																				let v3711 = bitcast<f32>(v3710);
																				let v3712 = colliders_[v3384 * 4u + 79u];
																				let v3713 = bitcast<f32>(v3712);
																				let v3714 = colliders_[v3384 * 4u + 80u];
																				let v3715 = bitcast<f32>(v3714);
																				let v3716 = (((v3707 * v3711) + (v3708 * v3713)) + (v3709 * v3715));
																				let v3717 = colliders_[v3384 * 4u + 81u];
																				let v3718 = bitcast<f32>(v3717);
																				let v3719 = colliders_[v3384 * 4u + 82u];
																				let v3720 = bitcast<f32>(v3719);
																				let v3721 = colliders_[v3384 * 4u + 83u];
																				let v3722 = bitcast<f32>(v3721);
																				let v3723 = (((v3707 * v3718) + (v3708 * v3720)) + (v3709 * v3722));
																				let v3724 = colliders_[v3384 * 4u + 84u];
																				let v3725 = bitcast<f32>(v3724);
																				let v3726 = colliders_[v3384 * 4u + 85u];
																				let v3727 = bitcast<f32>(v3726);
																				let v3728 = colliders_[v3384 * 4u + 86u];
																				let v3729 = bitcast<f32>(v3728);
																				let v3730 = (((v3707 * v3725) + (v3708 * v3727)) + (v3709 * v3729));
																				let v3731 = (v2122 - v3702);
																				let v3732 = (v2123 - v3704);
																				let v3733 = (v2124 - v3706);
																				let v3734 = colliders_[v3384 * 4u + 10u];
																				let v3735 = bitcast<f32>(v3734);
																				let v3736 = ((((v3731 * v3711) + (v3732 * v3713)) + (v3733 * v3715)) - v3716);
																				let v3737 = ((((v3731 * v3718) + (v3732 * v3720)) + (v3733 * v3722)) - v3723);
																				let v3738 = ((((v3731 * v3725) + (v3732 * v3727)) + (v3733 * v3729)) - v3730);
																				let v3739 = sqrt((((v3736 * v3736) + (v3737 * v3737)) + (v3738 * v3738)));
																				let v3740 = (v3735 > 0f);
																				var v3741 = 0u;
																				var v3742 = 0f;
																				var v3743 = 0f;
																				var v3744 = 0f;
																				var v3745 = bool();
																				var v3746 = f32();
																				loop {
																					let v3747 = v3741;
																					let v3748 = v3742;
																					let v3749 = v3743;
																					let v3750 = v3744;
																					let v3751 = (v3739 * (1f - v3749));
																					let v3752 = (v3716 + (v3736 * v3749));
																					let v3753 = (v3723 + (v3737 * v3749));
																					let v3754 = (v3730 + (v3738 * v3749));
																					let v3755 = (v1992 + v3751);
																					var v3756 = f32();
																					var v3757 = true;
																					if v3399 {
																						let v3758 = colliders_[v3384 * 4u + 17u];
																						let v3759 = bitcast<f32>(v3758);
																						let v3760 = colliders_[v3384 * 4u + 18u];
																						let v3761 = bitcast<f32>(v3760);
																						let v3762 = colliders_[v3384 * 4u + 19u];
																						let v3763 = bitcast<f32>(v3762);
																						var v3764 = f32();
																						var v3765 = false;
																						var v3766 = true;
																						if (i32(v3397) >= i32(2u)) {
																							var v3767 = f32();
																							var v3768 = false;
																							var v3769 = true;
																							if (i32(v3397) >= i32(3u)) {
																								var v3770 = f32();
																								var v3771 = true;
																								if (v3397 == 3u) {
																									let v3772 = (v3753 - min(max(v3753, (v3759 - v3761)), (v3761 - v3759)));
																									v3770 = (sqrt(((v3754 * v3754) + ((v3752 * v3752) + (v3772 * v3772)))) - v3759);
																									v3771 = false;
																								}
																								v3767 = v3770;
																								v3768 = v3771;
																								v3769 = false;
																							}
																							var v3773 = v3767;
																							if v3769 {
																								let v3774 = (abs(sqrt(((v3752 * v3752) + (v3754 * v3754)))) - v3759);
																								let v3775 = (abs(v3753) - v3761);
																								let v3776 = max(v3774, 0f);
																								let v3777 = max(v3775, 0f);
																								let v3778 = sqrt(((v3776 * v3776) + (v3777 * v3777)));
																								var v3779 = v3778;
																								if (!(v3778 > 1e-12f)) {
																									v3779 = select(v3775, select((-1e+30f), v3774, (v3774 >= (-1e+30f))), ((!(v3775 >= v3774)) | (!(v3775 >= (-1e+30f)))));
																								}
																								v3773 = v3779;
																							}
																							v3764 = v3773;
																							v3765 = v3768;
																							v3766 = false;
																						}
																						var v3780 = v3764;
																						var v3781 = false;
																						var v3782 = v3765;
																						if v3766 {
																							var v3783 = f32();
																							var v3784 = true;
																							if (i32(v3397) >= i32(1u)) {
																								let v3785 = (abs(v3752) - v3759);
																								let v3786 = (abs(v3753) - v3761);
																								let v3787 = (abs(v3754) - v3763);
																								let v3788 = max(v3785, 0f);
																								let v3789 = max(v3786, 0f);
																								let v3790 = max(v3787, 0f);
																								let v3791 = sqrt((((v3788 * v3788) + (v3789 * v3789)) + (v3790 * v3790)));
																								var v3792 = v3791;
																								if (!(v3791 > 1e-12f)) {
																									v3792 = select(v3786, select(v3787, v3785, (v3785 >= v3787)), select((!(v3786 >= v3787)), true, (!(v3786 >= v3785))));
																								}
																								v3783 = v3792;
																								v3784 = false;
																							}
																							var v3793 = false;
																							var v3794 = v3765;
																							if v3784 {
																								v3793 = true;
																								v3794 = (v3397 != 0u);
																							}
																							v3780 = v3783;
																							v3781 = v3793;
																							v3782 = v3794;
																						}
																						var v3795 = v3780;
																						var v3796 = v3781;
																						if v3782 {
																							v3795 = (((v3752 * v3759) + (v3753 * v3761)) + (v3754 * v3763));
																							v3796 = false;
																						}
																						var v3797 = v3795;
																						if v3796 {
																							v3797 = (sqrt(((v3754 * v3754) + ((v3752 * v3752) + (v3753 * v3753)))) - v3759);
																						}
																						v3756 = v3797;
																						v3757 = false;
																					}
																					var v3798 = v3756;
																					if v3757 {
																						let v3799 = colliders_[v3384 * 4u + 20u];
																						let v3800 = bitcast<f32>(v3799);
																						let v3801 = colliders_[v3384 * 4u + 21u];
																						let v3802 = bitcast<f32>(v3801);
																						let v3803 = colliders_[v3384 * 4u + 22u];
																						let v3804 = bitcast<f32>(v3803);
																						let v3805 = colliders_[v3384 * 4u + 23u];
																						let v3806 = bitcast<f32>(v3805);
																						let v3807 = colliders_[v3384 * 4u + 24u];
																						let v3808 = bitcast<f32>(v3807);
																						let v3809 = colliders_[v3384 * 4u + 25u];
																						let v3810 = bitcast<f32>(v3809);
																						let v3811 = colliders_[v3384 * 4u + 26u];
																						let v3812 = bitcast<f32>(v3811);
																						let v3813 = colliders_[v3384 * 4u + 27u];
																						let v3814 = bitcast<f32>(v3813);
																						let v3815 = colliders_[v3384 * 4u + 28u];
																						let v3816 = bitcast<f32>(v3815);
																						let v3817 = colliders_[v3384 * 4u + 38u];
																						let v3818 = bitcast<f32>(v3817);
																						let v3819 = colliders_[v3384 * 4u + 39u];
																						let v3820 = bitcast<f32>(v3819);
																						let v3821 = colliders_[v3384 * 4u + 40u];
																						let v3822 = bitcast<f32>(v3821);
																						let v3823 = colliders_[v3384 * 4u + 37u];
																						let v3824 = colliders_[v3384 * 4u + 36u];
																						let v3825 = colliders_[v3384 * 4u + 35u];
																						let v3826 = colliders_[v3384 * 4u + 34u];
																						let v3827 = colliders_[v3384 * 4u + 33u];
																						let v3828 = colliders_[v3384 * 4u + 32u];
																						let v3829 = colliders_[v3384 * 4u + 31u];
																						let v3830 = colliders_[v3384 * 4u + 30u];
																						let v3831 = colliders_[v3384 * 4u + 29u];
																						let v3832 = colliders_[v3384 * 4u + 11u];
																						let v3833 = select(0f, (bitcast<f32>(v3832) + 0f), v3740);
																						let v3834 = ((v3754 * bitcast<f32>(v3825)) + ((v3753 * bitcast<f32>(v3828)) + (v3752 * bitcast<f32>(v3831))));
																						let v3835 = ((v3754 * bitcast<f32>(v3824)) + ((v3753 * bitcast<f32>(v3827)) + (v3752 * bitcast<f32>(v3830))));
																						let v3836 = ((v3754 * bitcast<f32>(v3823)) + ((v3753 * bitcast<f32>(v3826)) + (v3752 * bitcast<f32>(v3829))));
																						let v3837 = colliders_[v3384 * 4u + 13u];
																						let v3838 = colliders_[v3384 * 4u];
																						let v3839 = colliders_[v3384 * 4u + 12u];
																						let v3840 = v3838 + (v3839 * u32(min(max((bitcast<f32>(v3837) * v3833), 0f), 7f))) * 2u;
																						let v3841 = pool_[v3840];
																						let v3842 = pool_[v3840 + 1u];
																						let v3843 = (v3818 * max(max((bitcast<f32>(v3841.x) - v3834), ((v3834 - bitcast<f32>(v3842.x)) + 0f)), 0f));
																						let v3844 = (v3820 * max(max((bitcast<f32>(v3841.y) - v3835), ((v3835 - bitcast<f32>(v3842.y)) + 0f)), 0f));
																						let v3845 = (v3822 * max(max((bitcast<f32>(v3841.z) - v3836), ((v3836 - bitcast<f32>(v3842.z)) + 0f)), 0f));
																						let v3846 = (!(v3833 == 0f));
																						var v3847 = false;
																						var v3848 = (v3755 * v3755);
																						var v3849 = false;
																						var v3850 = (((v3843 * v3843) + (v3844 * v3844)) + (v3845 * v3845));
																						var v3851 = (v3842.w | (v3841.w << 3u));
																						var v3852 = 3e+38f;
																						var v3853 = 0u;
																						var v3854 = bool();
																						var v3855 = f32();
																						var v3856 = bool();
																						var v3857 = f32();
																						loop {
																							let v3858 = v3847;
																							let v3859 = v3848;
																							let v3860 = v3849;
																							let v3861 = v3850;
																							let v3862 = v3851;
																							let v3863 = v3852;
																							let v3864 = v3853;
																							let v3865 = (v3861 < v3859);
																							let v3866 = (v3862 & 7u);
																							var v3867 = v3861;
																							var v3868 = v3862;
																							var v3869 = v3863;
																							var v3870 = v3864;
																							var v3871 = v3865;
																							var v3872 = v3866;
																							if (v3865 & (v3866 == 0u)) {
																								var v3873 = v3864;
																								var v3874 = v3863;
																								var v3875 = v3862;
																								var v3876 = f32();
																								var v3877 = u32();
																								var v3878 = bool();
																								var v3879 = u32();
																								var v3880 = u32();
																								var v3881 = f32();
																								loop {
																									let v3882 = v3873;
																									let v3883 = v3874;
																									let v3884 = v3875;
																									let v3885 = v3840 + (v3884 >> 3u) * 2u;
																									let v3886 = pool_[v3885];
																									let v3887 = pool_[v3885 + 1u];
																									let v3888 = (v3887.w | (v3886.w << 3u));
																									let v3889 = (v3818 * max(max((bitcast<f32>(v3886.x) - v3834), ((v3834 - bitcast<f32>(v3887.x)) + 0f)), 0f));
																									let v3890 = (v3820 * max(max((bitcast<f32>(v3886.y) - v3835), ((v3835 - bitcast<f32>(v3887.y)) + 0f)), 0f));
																									let v3891 = (v3822 * max(max((bitcast<f32>(v3886.z) - v3836), ((v3836 - bitcast<f32>(v3887.z)) + 0f)), 0f));
																									let v3892 = (((v3889 * v3889) + (v3890 * v3890)) + (v3891 * v3891));
																									let v3893 = pool_[v3885 + 2u];
																									let v3894 = pool_[v3885 + 3u];
																									let v3895 = (v3894.w | (v3893.w << 3u));
																									let v3896 = (v3818 * max(max((bitcast<f32>(v3893.x) - v3834), ((v3834 - bitcast<f32>(v3894.x)) + 0f)), 0f));
																									let v3897 = (v3820 * max(max((bitcast<f32>(v3893.y) - v3835), ((v3835 - bitcast<f32>(v3894.y)) + 0f)), 0f));
																									let v3898 = (v3822 * max(max((bitcast<f32>(v3893.z) - v3836), ((v3836 - bitcast<f32>(v3894.z)) + 0f)), 0f));
																									let v3899 = (((v3896 * v3896) + (v3897 * v3897)) + (v3898 * v3898));
																									let v3900 = (v3892 <= v3899);
																									let v3901 = select(v3892, v3899, v3900);
																									let v3902 = select(v3895, v3888, v3900);
																									let v3903 = select(v3899, v3892, v3900);
																									var v3904 = f32();
																									var v3905 = true;
																									if (!(v3901 < v3859)) {
																										v3904 = min(v3901, v3883);
																										v3905 = false;
																									}
																									var v3906 = v3904;
																									var v3907 = v3882;
																									if v3905 {
																										stack[v3882 * 2u] = select(v3888, v3895, v3900);
																										stack[v3882 * 2u + 1u] = bitcast<u32>(v3901);
																										v3906 = v3883;
																										v3907 = (v3882 + 1u);
																									}
																									let v3908 = (v3903 < v3859);
																									let v3909 = (v3902 & 7u);
																									if (!(v3908 & (v3909 == 0u))) {
																										v3876 = v3906;
																										v3877 = v3907;
																										v3878 = v3908;
																										v3879 = v3909;
																										v3880 = v3902;
																										v3881 = v3903;
																										break;
																									}
																									else {
																										v3873 = v3907;
																										v3874 = v3906;
																										v3875 = v3902;
																										continue;
																									}
																								}
																								v3867 = v3881;
																								v3868 = v3880;
																								v3869 = v3876;
																								v3870 = v3877;
																								v3871 = v3878;
																								v3872 = v3879;
																							}
																							var v3910 = f32();
																							var v3911 = true;
																							if (!v3871) {
																								v3910 = min(v3867, v3869);
																								v3911 = false;
																							}
																							var v3912 = v3858;
																							var v3913 = v3859;
																							var v3914 = v3860;
																							var v3915 = v3910;
																							if v3911 {
																								var v3916 = v3860;
																								var v3917 = v3859;
																								var v3918 = v3858;
																								if (v3872 != 0u) {
																									let v3919 = (v3868 >> 3u);
																									let v3920 = colliders_[v3384 * 4u + 2u];
																									var v3921 = 0u;
																									var v3922 = v3859;
																									var v3923 = v3858;
																									var v3924 = bool();
																									var v3925 = f32();
																									loop {
																										let v3926 = v3921;
																										let v3927 = v3922;
																										let v3928 = v3923;
																										let v3929 = ((v3926 + v3919) * 3u);
																										let v3930 = v3920 + v3929;
																										let v3931 = pool_[v3930];
																										let v3932 = bitcast<f32>(v3931.x);
																										let v3933 = bitcast<f32>(v3931.y);
																										let v3934 = bitcast<f32>(v3931.z);
																										let v3935 = pool_[v3930 + 1u];
																										let v3936 = bitcast<f32>(v3935.x);
																										let v3937 = bitcast<f32>(v3935.y);
																										let v3938 = bitcast<f32>(v3935.z);
																										let v3939 = pool_[v3930 + 2u];
																										let v3940 = bitcast<f32>(v3939.x);
																										let v3941 = bitcast<f32>(v3939.y);
																										let v3942 = bitcast<f32>(v3939.z);
																										var v3943 = v3932;
																										var v3944 = v3933;
																										var v3945 = v3934;
																										var v3946 = v3936;
																										var v3947 = v3937;
																										var v3948 = v3938;
																										var v3949 = v3940;
																										var v3950 = v3941;
																										var v3951 = v3942;
																										if v3846 {
																											let v3952 = colliders_[v3384 * 4u + 8u];
																											let v3953 = v3952 + v3929;
																											let v3954 = pool_[v3953];
																											let v3955 = pool_[v3953 + 1u];
																											let v3956 = pool_[v3953 + 2u];
																											v3943 = (v3932 - (v3833 * bitcast<f32>(v3954.x)));
																											v3944 = (v3933 - (v3833 * bitcast<f32>(v3954.y)));
																											v3945 = (v3934 - (v3833 * bitcast<f32>(v3954.z)));
																											v3946 = (v3936 - (v3833 * bitcast<f32>(v3955.x)));
																											v3947 = (v3937 - (v3833 * bitcast<f32>(v3955.y)));
																											v3948 = (v3938 - (v3833 * bitcast<f32>(v3955.z)));
																											v3949 = (v3940 - (v3833 * bitcast<f32>(v3956.x)));
																											v3950 = (v3941 - (v3833 * bitcast<f32>(v3956.y)));
																											v3951 = (v3942 - (v3833 * bitcast<f32>(v3956.z)));
																										}
																										let v3957 = (v3943 - v3834);
																										let v3958 = (v3944 - v3835);
																										let v3959 = (v3945 - v3836);
																										let v3960 = (v3946 - v3834);
																										let v3961 = (v3947 - v3835);
																										let v3962 = (v3948 - v3836);
																										let v3963 = (v3949 - v3834);
																										let v3964 = (v3950 - v3835);
																										let v3965 = (v3951 - v3836);
																										let v3966 = (v3818 * max(max(min(min(v3957, v3960), v3963), (0f - max(max(v3957, v3960), v3963))), 0f));
																										let v3967 = (v3820 * max(max(min(min(v3958, v3961), v3964), (0f - max(max(v3958, v3961), v3964))), 0f));
																										let v3968 = (v3822 * max(max(min(min(v3959, v3962), v3965), (0f - max(max(v3959, v3962), v3965))), 0f));
																										var v3969 = v3928;
																										var v3970 = v3927;
																										if (!((((v3966 * v3966) + (v3967 * v3967)) + (v3968 * v3968)) >= v3927)) {
																											let v3971 = (((v3800 * v3957) + (v3806 * v3958)) + (v3812 * v3959));
																											let v3972 = (((v3802 * v3957) + (v3808 * v3958)) + (v3814 * v3959));
																											let v3973 = (((v3804 * v3957) + (v3810 * v3958)) + (v3816 * v3959));
																											let v3974 = (((v3800 * v3960) + (v3806 * v3961)) + (v3812 * v3962));
																											let v3975 = (((v3802 * v3960) + (v3808 * v3961)) + (v3814 * v3962));
																											let v3976 = (((v3804 * v3960) + (v3810 * v3961)) + (v3816 * v3962));
																											let v3977 = (((v3800 * v3963) + (v3806 * v3964)) + (v3812 * v3965));
																											let v3978 = (((v3802 * v3963) + (v3808 * v3964)) + (v3814 * v3965));
																											let v3979 = (((v3804 * v3963) + (v3810 * v3964)) + (v3816 * v3965));
																											let v3980 = (v3974 - v3971);
																											let v3981 = (v3975 - v3972);
																											let v3982 = (v3976 - v3973);
																											let v3983 = (v3977 - v3974);
																											let v3984 = (v3978 - v3975);
																											let v3985 = (v3979 - v3976);
																											let v3986 = (v3971 - v3977);
																											let v3987 = (v3972 - v3978);
																											let v3988 = (v3973 - v3979);
																											let v3989 = ((v3981 * v3985) - (v3982 * v3984));
																											let v3990 = ((v3982 * v3983) - (v3980 * v3985));
																											let v3991 = ((v3980 * v3984) - (v3981 * v3983));
																											let v3992 = inverseSqrt((((v3991 * v3991) + ((v3989 * v3989) + (v3990 * v3990))) + 1e-30f));
																											let v3993 = (v3989 * v3992);
																											let v3994 = (v3990 * v3992);
																											let v3995 = (v3991 * v3992);
																											let v3996 = ((v3973 * v3995) + ((v3971 * v3993) + (v3972 * v3994)));
																											let v3997 = (-v3996);
																											var v3998 = v3927;
																											var v3999 = v3928;
																											if (!((v3996 * v3996) >= v3927)) {
																												let v4000 = ((((((v3971 * v3981) - (v3972 * v3980)) * v3995) + ((((v3972 * v3982) - (v3973 * v3981)) * v3993) + (((v3973 * v3980) - (v3971 * v3982)) * v3994))) > 0f) & (((((v3974 * v3984) - (v3975 * v3983)) * v3995) + ((((v3975 * v3985) - (v3976 * v3984)) * v3993) + (((v3976 * v3983) - (v3974 * v3985)) * v3994))) > 0f));
																												let v4001 = ((((((v3977 * v3987) - (v3978 * v3986)) * v3995) + ((((v3978 * v3988) - (v3979 * v3987)) * v3993) + (((v3979 * v3986) - (v3977 * v3988)) * v3994))) > 0f) & v4000);
																												var v4002 = f32();
																												var v4003 = f32();
																												var v4004 = f32();
																												var v4005 = false;
																												var v4006 = true;
																												if (!v4001) {
																													let v4007 = min(max(((-((v3973 * v3982) + ((v3971 * v3980) + (v3972 * v3981)))) / (((v3982 * v3982) + ((v3980 * v3980) + (v3981 * v3981))) + 1e-36f)), 0f), 1f);
																													let v4008 = (v3971 + (v3980 * v4007));
																													let v4009 = (v3972 + (v3981 * v4007));
																													let v4010 = (v3973 + (v3982 * v4007));
																													let v4011 = min(max(((-((v3976 * v3985) + ((v3974 * v3983) + (v3975 * v3984)))) / (((v3985 * v3985) + ((v3983 * v3983) + (v3984 * v3984))) + 1e-36f)), 0f), 1f);
																													let v4012 = (v3974 + (v3983 * v4011));
																													let v4013 = (v3975 + (v3984 * v4011));
																													let v4014 = (v3976 + (v3985 * v4011));
																													let v4015 = (((v4010 * v4010) + ((v4008 * v4008) + (v4009 * v4009))) < ((v4014 * v4014) + ((v4012 * v4012) + (v4013 * v4013))));
																													let v4016 = select(v4012, v4008, v4015);
																													let v4017 = select(v4013, v4009, v4015);
																													let v4018 = select(v4014, v4010, v4015);
																													let v4019 = min(max(((-((v3979 * v3988) + ((v3977 * v3986) + (v3978 * v3987)))) / (((v3988 * v3988) + ((v3986 * v3986) + (v3987 * v3987))) + 1e-36f)), 0f), 1f);
																													let v4020 = (v3977 + (v3986 * v4019));
																													let v4021 = (v3978 + (v3987 * v4019));
																													let v4022 = (v3979 + (v3988 * v4019));
																													let v4023 = (((v4018 * v4018) + ((v4016 * v4016) + (v4017 * v4017))) < ((v4022 * v4022) + ((v4020 * v4020) + (v4021 * v4021))));
																													let v4024 = select(v4020, v4016, v4023);
																													let v4025 = select(v4021, v4017, v4023);
																													let v4026 = select(v4022, v4018, v4023);
																													v4002 = (-v4026);
																													v4003 = (-v4025);
																													v4004 = (-v4024);
																													v4005 = (((v4026 * v4026) + ((v4024 * v4024) + (v4025 * v4025))) < v3927);
																													v4006 = false;
																												}
																												var v4027 = v4002;
																												var v4028 = v4003;
																												var v4029 = v4004;
																												var v4030 = v4005;
																												if v4006 {
																													v4027 = (v3995 * v3997);
																													v4028 = (v3994 * v3997);
																													v4029 = (v3993 * v3997);
																													v4030 = true;
																												}
																												var v4031 = v3927;
																												var v4032 = v3928;
																												if v4030 {
																													v4031 = (((v4029 * v4029) + (v4028 * v4028)) + (v4027 * v4027));
																													v4032 = true;
																												}
																												v3998 = v4031;
																												v3999 = v4032;
																											}
																											v3969 = v3999;
																											v3970 = v3998;
																										}
																										let v4033 = (v3926 + 1u);
																										if (v4033 == v3872) {
																											v3924 = v3969;
																											v3925 = v3970;
																											break;
																										}
																										else {
																											v3921 = v4033;
																											v3922 = v3970;
																											v3923 = v3969;
																											continue;
																										}
																									}
																									v3916 = true;
																									v3917 = v3925;
																									v3918 = v3924;
																								}
																								v3912 = v3918;
																								v3913 = v3917;
																								v3914 = v3916;
																								v3915 = v3869;
																							}
																							var v4034 = u32();
																							var v4035 = u32();
																							var v4036 = f32();
																							var v4037 = true;
																							if (v3870 != 0u) {
																								let v4038 = (v3870 + 4294967295u);
																								let v4039 = stack[v4038 * 2u];
																								let v4040 = stack[v4038 * 2u + 1u];
																								v4034 = v4038;
																								v4035 = v4039;
																								v4036 = bitcast<f32>(v4040);
																								v4037 = false;
																							}
																							if v4037 {
																								v3854 = v3912;
																								v3855 = v3913;
																								v3856 = v3914;
																								v3857 = v3915;
																								break;
																							}
																							else {
																								v3847 = v3912;
																								v3848 = v3913;
																								v3849 = v3914;
																								v3850 = v4036;
																								v3851 = v4035;
																								v3852 = v3915;
																								v3853 = v4034;
																								continue;
																							}
																						}
																						v3798 = select(select(max(sqrt(v3857), v3755), v3755, v3856), sqrt(v3855), v3854);
																					}
																					var v4041 = v3748;
																					var v4042 = false;
																					var v4043 = false;
																					var v4044 = v3749;
																					var v4045 = v3750;
																					if (!((v3747 == 0u) & (v3798 <= 0f))) {
																						var v4046 = v3750;
																						var v4047 = v3749;
																						var v4048 = true;
																						var v4049 = false;
																						var v4050 = v3748;
																						if (!(v3798 < min(v1993, v3748))) {
																							let v4051 = (v3798 - v1991);
																							var v4052 = v3750;
																							var v4053 = v3749;
																							var v4054 = false;
																							var v4055 = false;
																							if (!(v3751 <= max(v4051, 0f))) {
																								var v4056 = v3749;
																								var v4057 = true;
																								var v4058 = false;
																								if (v3747 != 255u) {
																									v4056 = min((v3749 + (max(v4051, (v3798 * 0.5f)) / v3739)), 1f);
																									v4057 = false;
																									v4058 = true;
																								}
																								v4052 = v3749;
																								v4053 = v4056;
																								v4054 = v4057;
																								v4055 = v4058;
																							}
																							v4046 = v4052;
																							v4047 = v4053;
																							v4048 = v4054;
																							v4049 = v4055;
																							v4050 = v3798;
																						}
																						v4041 = v4050;
																						v4042 = v4049;
																						v4043 = v4048;
																						v4044 = v4047;
																						v4045 = v4046;
																					}
																					if (!v4042) {
																						v3745 = v4043;
																						v3746 = v4045;
																						break;
																					}
																					else {
																						v3741 = (v3747 + 1u);
																						v3742 = v4041;
																						v3743 = v4044;
																						v3744 = v4045;
																						continue;
																					}
																				}
																				let v4059 = (v3745 & (v3746 < 1f));
																				let v4060 = colliders_[v3384 * 4u + 41u];
																				let v4061 = (v3398 & (v4060 == 0u));
																				var v4062 = (!v4061);
																				if v4061 {
																					let v4063 = colliders_[v3384 * 4u + 63u];
																					v4062 = (v4063 == 1u);
																				}
																				var v4064 = 0u;
																				if v4062 {
																					let v4065 = colliders_[v3384 * 4u + 90u];
																					let v4066 = bitcast<f32>(v4065);
																					let v4067 = colliders_[v3384 * 4u + 91u];
																					let v4068 = bitcast<f32>(v4067);
																					let v4069 = colliders_[v3384 * 4u + 92u];
																					let v4070 = bitcast<f32>(v4069);
																					let v4071 = colliders_[v3384 * 4u + 93u];
																					let v4072 = bitcast<f32>(v4071);
																					let v4073 = colliders_[v3384 * 4u + 94u];
																					let v4074 = bitcast<f32>(v4073);
																					let v4075 = colliders_[v3384 * 4u + 95u];
																					let v4076 = bitcast<f32>(v4075);
																					let v4077 = colliders_[v3384 * 4u + 99u];
																					let v4078 = (!((v4077 == 4294967295u) & ((v3735 + ((((v4066 * v4066) + (v4068 * v4068)) + (v4070 * v4070)) + (((v4072 * v4072) + (v4074 * v4074)) + (v4076 * v4076)))) == 0f)));
																					var v4079 = 1u;
																					if v4078 {
																						let v4080 = colliders_[v3384 * 4u + 105u];
																						let v4081 = bitcast<f32>(v4080);
																						let v4082 = colliders_[v3384 * 4u + 106u];
																						let v4083 = bitcast<f32>(v4082);
																						let v4084 = colliders_[v3384 * 4u + 107u];
																						let v4085 = bitcast<f32>(v4084);
																						let v4086 = (((v4081 * v4081) + (v4083 * v4083)) + (v4085 * v4085));
																						v4079 = min(select(2u, 1u, ((v4086 > 0f) & (sqrt(v4086) == 3e+38f))), v3382);
																					}
																					v4064 = v4079;
																				}
																				v3700 = select(v3382, v4064, v4059);
																			}
																			v3396 = v3700;
																		}
																		v3385 = v3396;
																	}
																	let v4087 = (v3381 + 1u);
																	if (v4087 == v3345) {
																		v3380 = v3385;
																		break;
																	}
																	else {
																		v3378 = v4087;
																		v3379 = v3385;
																		continue;
																	}
																}
																v3376 = v3380;
															}
															var v4088 = u32();
															var v4089 = u32();
															var v4090 = f32();
															var v4091 = true;
															if (v3343 != 0u) {
																let v4092 = (v3343 + 4294967295u);
																let v4093 = stack[v4092 * 2u + 64u];
																let v4094 = stack[v4092 * 2u + 65u];
																v4088 = v4092;
																v4089 = v4093;
																v4090 = bitcast<f32>(v4094);
																v4091 = false;
															}
															if v4091 {
																v3335 = v3376;
																break;
															}
															else {
																v3331 = v3376;
																v3332 = v4090;
																v3333 = v4089;
																v3334 = v4088;
																continue;
															}
														}
														v3325 = v3335;
													}
													v3321 = v3325;
												}
												v3314 = v3321;
											}
											v3134 = v3314;
										}
										v2142 = v3134;
									}
									var v4095 = v2074;
									var v4096 = v2073;
									var v4097 = v2072;
									var v4098 = v2071;
									var v4099 = v2070;
									if (v2142 > v2070) {
										v4095 = v2121;
										v4096 = v2120;
										v4097 = v2119;
										v4098 = v2118;
										v4099 = v2142;
									}
									v2095 = false;
									v2096 = v4099;
									v2097 = v4098;
									v2098 = v4097;
									v2099 = v4096;
									v2100 = v4095;
									v2101 = (v2142 != 3u);
								}
								v2086 = v2095;
								v2087 = v2096;
								v2088 = v2097;
								v2089 = v2098;
								v2090 = v2099;
								v2091 = v2100;
								v2092 = v2101;
							}
							v2078 = v2086;
							v2079 = v2087;
							v2080 = v2088;
							v2081 = v2089;
							v2082 = v2090;
							v2083 = v2091;
							v2084 = v2092;
						}
						var v4100 = u32();
						var v4101 = v2078;
						var v4102 = true;
						if v2084 {
							v4100 = (v2075 + 1u);
							v4101 = true;
							v4102 = (!(v2056 & (v2075 < 15u)));
						}
						if v4102 {
							v2064 = v4101;
							v2065 = v2079;
							v2066 = v2080;
							v2067 = v2081;
							v2068 = v2082;
							v2069 = v2083;
							break;
						}
						else {
							v2058 = v2079;
							v2059 = v2080;
							v2060 = v2081;
							v2061 = v2082;
							v2062 = v2083;
							v2063 = v4100;
							continue;
						}
					}
					var v4103 = u32();
					var v4104 = f32();
					var v4105 = true;
					if v2064 {
						let v4106 = (v2052 + 1u);
						v4103 = v4106;
						v4104 = (v2051 * 1.35f);
						v4105 = (v4106 == 31u);
					}
					if v4105 {
						v2041 = v2065;
						v2042 = v2066;
						v2043 = v2067;
						v2044 = v2068;
						v2045 = v2069;
						break;
					}
					else {
						v2034 = v2065;
						v2035 = v2066;
						v2036 = v2067;
						v2037 = v2068;
						v2038 = v2069;
						v2039 = v4104;
						v2040 = v4103;
						continue;
					}
				}
				var v4107 = v2041;
				var v4108 = v2042;
				var v4109 = v2043;
				var v4110 = v2044;
				var v4111 = v2045;
				if (v2041 == 1u) {
					let v4112 = colliders_[v1339 * 4u + 90u];
					let v4113 = bitcast<f32>(v4112);
					let v4114 = colliders_[v1339 * 4u + 91u];
					let v4115 = bitcast<f32>(v4114);
					let v4116 = colliders_[v1339 * 4u + 92u];
					let v4117 = bitcast<f32>(v4116);
					let v4118 = colliders_[v1339 * 4u + 93u];
					let v4119 = bitcast<f32>(v4118);
					let v4120 = colliders_[v1339 * 4u + 94u];
					let v4121 = bitcast<f32>(v4120);
					let v4122 = colliders_[v1339 * 4u + 95u];
					let v4123 = bitcast<f32>(v4122);
					let v4124 = colliders_[v1339 * 4u + 10u];
					let v4125 = colliders_[v1339 * 4u + 99u];
					let v4126 = ((v4125 == 4294967295u) & ((bitcast<f32>(v4124) + ((((v4113 * v4113) + (v4115 * v4115)) + (v4117 * v4117)) + (((v4119 * v4119) + (v4121 * v4121)) + (v4123 * v4123)))) == 0f));
					var v4127 = false;
					var v4128 = v4126;
					if (!v4126) {
						let v4129 = colliders_[v1339 * 4u + 105u];
						let v4130 = bitcast<f32>(v4129);
						let v4131 = colliders_[v1339 * 4u + 106u];
						let v4132 = bitcast<f32>(v4131);
						let v4133 = colliders_[v1339 * 4u + 107u];
						let v4134 = bitcast<f32>(v4133);
						let v4135 = (((v4130 * v4130) + (v4132 * v4132)) + (v4134 * v4134));
						v4127 = true;
						v4128 = ((v4135 > 0f) & (sqrt(v4135) == 3e+38f));
					}
					var v4136 = v4127;
					if v4128 {
						var v4137 = bool();
						var v4138 = false;
						var v4139 = true;
						if v1370 {
							let v4140 = colliders_[v1339 * 4u + 17u];
							let v4141 = bitcast<f32>(v4140);
							let v4142 = colliders_[v1339 * 4u + 18u];
							let v4143 = bitcast<f32>(v4142);
							let v4144 = colliders_[v1339 * 4u + 19u];
							let v4145 = bitcast<f32>(v4144);
							var v4146 = f32();
							var v4147 = false;
							var v4148 = true;
							if (i32(v1368) >= i32(2u)) {
								var v4149 = f32();
								var v4150 = false;
								var v4151 = true;
								if (i32(v1368) >= i32(3u)) {
									var v4152 = f32();
									var v4153 = true;
									if (v1368 == 3u) {
										let v4154 = (v1359 - min(max(v1359, (v4141 - v4143)), (v4143 - v4141)));
										v4152 = (sqrt(((v1366 * v1366) + ((v1352 * v1352) + (v4154 * v4154)))) - v4141);
										v4153 = false;
									}
									v4149 = v4152;
									v4150 = v4153;
									v4151 = false;
								}
								var v4155 = v4149;
								if v4151 {
									let v4156 = (abs(sqrt(((v1352 * v1352) + (v1366 * v1366)))) - v4141);
									let v4157 = (abs(v1359) - v4143);
									let v4158 = max(v4156, 0f);
									let v4159 = max(v4157, 0f);
									let v4160 = sqrt(((v4158 * v4158) + (v4159 * v4159)));
									var v4161 = v4160;
									if (!(v4160 > 1e-12f)) {
										v4161 = select(v4157, select((-1e+30f), v4156, (v4156 >= (-1e+30f))), ((!(v4157 >= (-1e+30f))) | (!(v4157 >= v4156))));
									}
									v4155 = v4161;
								}
								v4146 = v4155;
								v4147 = v4150;
								v4148 = false;
							}
							var v4162 = v4146;
							var v4163 = false;
							var v4164 = v4147;
							if v4148 {
								var v4165 = f32();
								var v4166 = true;
								if (i32(v1368) >= i32(1u)) {
									let v4167 = (abs(v1352) - v4141);
									let v4168 = (abs(v1359) - v4143);
									let v4169 = (abs(v1366) - v4145);
									let v4170 = max(v4167, 0f);
									let v4171 = max(v4168, 0f);
									let v4172 = max(v4169, 0f);
									let v4173 = sqrt((((v4170 * v4170) + (v4171 * v4171)) + (v4172 * v4172)));
									var v4174 = v4173;
									if (!(v4173 > 1e-12f)) {
										v4174 = select(v4168, select(v4169, v4167, (v4167 >= v4169)), select((!(v4168 >= v4169)), true, (!(v4168 >= v4167))));
									}
									v4165 = v4174;
									v4166 = false;
								}
								var v4175 = false;
								var v4176 = v4147;
								if v4166 {
									v4175 = true;
									v4176 = (v1368 != 0u);
								}
								v4162 = v4165;
								v4163 = v4175;
								v4164 = v4176;
							}
							var v4177 = v4162;
							var v4178 = v4163;
							if v4164 {
								v4177 = (((v1352 * v4141) + (v1359 * v4143)) + (v1366 * v4145));
								v4178 = false;
							}
							var v4179 = v4177;
							if v4178 {
								v4179 = (sqrt((((v1352 * v1352) + (v1359 * v1359)) + (v1366 * v1366))) - v4141);
							}
							v4137 = (v4179 <= 0f);
							v4138 = true;
							v4139 = false;
						}
						var v4180 = v4137;
						var v4181 = false;
						var v4182 = v4138;
						if v4139 {
							let v4183 = colliders_[v1339 * 4u + 41u];
							let v4184 = (v4183 == 0u);
							var v4185 = false;
							var v4186 = (!v4184);
							if v4184 {
								let v4187 = colliders_[v1339 * 4u + 63u];
								v4185 = true;
								v4186 = (v4187 == 1u);
							}
							var v4188 = bool();
							var v4189 = v4185;
							var v4190 = v4138;
							if v4186 {
								var v4191 = v424;
								var v4192 = 0f;
								var v4193 = f32();
								loop {
									let v4194 = v4191;
									let v4195 = v4192;
									let v4196 = v1338 + v4194 * 27u;
									let v4197 = colliders_[v4196 * 4u + 87u];
									let v4198 = colliders_[v4196 * 4u + 88u];
									let v4199 = colliders_[v4196 * 4u + 89u];
									let v4200 = (v12 - bitcast<f32>(v4197));
									let v4201 = (v13 - bitcast<f32>(v4198));
									let v4202 = (v14 - bitcast<f32>(v4199));
									let v4203 = colliders_[v4196 * 4u + 78u];
									let v4204 = bitcast<f32>(v4203);
									let v4205 = colliders_[v4196 * 4u + 79u];
									let v4206 = bitcast<f32>(v4205);
									let v4207 = colliders_[v4196 * 4u + 80u];
									let v4208 = bitcast<f32>(v4207);
									let v4209 = (((v4200 * v4204) + (v4201 * v4206)) + (v4202 * v4208));
									let v4210 = colliders_[v4196 * 4u + 81u];
									let v4211 = bitcast<f32>(v4210);
									let v4212 = colliders_[v4196 * 4u + 82u];
									let v4213 = bitcast<f32>(v4212);
									let v4214 = colliders_[v4196 * 4u + 83u];
									let v4215 = bitcast<f32>(v4214);
									let v4216 = (((v4200 * v4211) + (v4201 * v4213)) + (v4202 * v4215));
									let v4217 = colliders_[v4196 * 4u + 84u];
									let v4218 = bitcast<f32>(v4217);
									let v4219 = colliders_[v4196 * 4u + 85u];
									let v4220 = bitcast<f32>(v4219);
									let v4221 = colliders_[v4196 * 4u + 86u];
									let v4222 = bitcast<f32>(v4221);
									let v4223 = (((v4200 * v4218) + (v4201 * v4220)) + (v4202 * v4222));
									let v4224 = colliders_[v4196 * 4u + 29u];
									let v4225 = bitcast<f32>(v4224);
									let v4226 = colliders_[v4196 * 4u + 30u];
									let v4227 = bitcast<f32>(v4226);
									let v4228 = colliders_[v4196 * 4u + 31u];
									let v4229 = bitcast<f32>(v4228);
									let v4230 = colliders_[v4196 * 4u + 32u];
									let v4231 = bitcast<f32>(v4230);
									let v4232 = colliders_[v4196 * 4u + 33u];
									let v4233 = bitcast<f32>(v4232);
									let v4234 = colliders_[v4196 * 4u + 34u];
									let v4235 = bitcast<f32>(v4234);
									let v4236 = colliders_[v4196 * 4u + 35u];
									let v4237 = bitcast<f32>(v4236);
									let v4238 = colliders_[v4196 * 4u + 36u];
									let v4239 = bitcast<f32>(v4238);
									let v4240 = colliders_[v4196 * 4u + 37u];
									let v4241 = bitcast<f32>(v4240);
									let v4242 = (((v4209 * v4225) + (v4216 * v4231)) + (v4223 * v4237));
									let v4243 = (((v4209 * v4227) + (v4216 * v4233)) + (v4223 * v4239));
									let v4244 = (((v4209 * v4229) + (v4216 * v4235)) + (v4223 * v4241));
									let v4245 = (((v4204 * 0.1373f) + v4206) + (v4208 * 0.2718f));
									let v4246 = (((v4211 * 0.1373f) + v4213) + (v4215 * 0.2718f));
									let v4247 = (((v4218 * 0.1373f) + v4220) + (v4222 * 0.2718f));
									let v4248 = (((v4245 * v4225) + (v4246 * v4231)) + (v4247 * v4237));
									let v4249 = (((v4245 * v4227) + (v4246 * v4233)) + (v4247 * v4239));
									let v4250 = (((v4245 * v4229) + (v4246 * v4235)) + (v4247 * v4241));
									let v4251 = colliders_[v4196 * 4u + 10u];
									let v4252 = colliders_[v4196 * 4u + 11u];
									let v4253 = select(0f, (bitcast<f32>(v4252) + 0f), (bitcast<f32>(v4251) > 0f));
									let v4254 = (select(1f, (-1f), (v4248 < 0f)) / max(abs(v4248), 1e-12f));
									let v4255 = (select(1f, (-1f), (v4249 < 0f)) / max(abs(v4249), 1e-12f));
									let v4256 = (select(1f, (-1f), (v4250 < 0f)) / max(abs(v4250), 1e-12f));
									let v4257 = inverseSqrt(((((v4248 * v4248) + (v4249 * v4249)) + (v4250 * v4250)) + 1e-30f));
									let v4258 = (v4248 * v4257);
									let v4259 = (v4249 * v4257);
									let v4260 = (v4250 * v4257);
									let v4261 = (abs(v4260) < 0.7f);
									let v4262 = select(1f, 0f, v4261);
									let v4263 = select(0f, 1f, v4261);
									let v4264 = ((v4259 * v4263) - (v4260 * 0f));
									let v4265 = ((v4260 * v4262) - (v4258 * v4263));
									let v4266 = ((v4258 * 0f) - (v4259 * v4262));
									let v4267 = inverseSqrt((((v4266 * v4266) + ((v4264 * v4264) + (v4265 * v4265))) + 1e-30f));
									let v4268 = (v4267 * v4264);
									let v4269 = (v4267 * v4265);
									let v4270 = (v4267 * v4266);
									let v4271 = ((v4260 * v4269) - (v4259 * v4270));
									let v4272 = ((v4258 * v4270) - (v4260 * v4268));
									let v4273 = ((v4259 * v4268) - (v4258 * v4269));
									let v4274 = colliders_[v4196 * 4u + 13u];
									let v4275 = colliders_[v4196 * 4u];
									let v4276 = colliders_[v4196 * 4u + 12u];
									let v4277 = v4275 + (v4276 * u32(min(max((v4253 * bitcast<f32>(v4274)), 0f), 7f))) * 2u;
									let v4278 = pool_[v4277];
									let v4279 = pool_[v4277 + 1u];
									let v4280 = (v4254 * (bitcast<f32>(v4278.x) - v4242));
									let v4281 = (v4255 * (bitcast<f32>(v4278.y) - v4243));
									let v4282 = (v4256 * (bitcast<f32>(v4278.z) - v4244));
									let v4283 = (v4254 * (bitcast<f32>(v4279.x) - v4242));
									let v4284 = (v4255 * (bitcast<f32>(v4279.y) - v4243));
									let v4285 = (v4256 * (bitcast<f32>(v4279.z) - v4244));
									let v4286 = max(max(min(v4280, v4283), min(v4281, v4284)), max(min(v4282, v4285), 0f));
									let v4287 = (!(v4253 == 0f));
									var v4288 = 0u;
									var v4289 = select(3e+38f, v4286, (v4286 <= (min(min(max(v4280, v4283), max(v4281, v4284)), max(v4282, v4285)) * 1.0001f)));
									var v4290 = (v4279.w | (v4278.w << 3u));
									var v4291 = 0u;
									var v4292 = u32();
									loop {
										let v4293 = v4288;
										let v4294 = v4289;
										let v4295 = v4290;
										let v4296 = v4291;
										let v4297 = (v4294 < 3e+38f);
										let v4298 = (v4295 & 7u);
										var v4299 = v4295;
										var v4300 = v4296;
										var v4301 = v4297;
										var v4302 = v4298;
										if (v4297 & (v4298 == 0u)) {
											var v4303 = v4296;
											var v4304 = v4295;
											var v4305 = u32();
											var v4306 = bool();
											var v4307 = u32();
											var v4308 = u32();
											loop {
												let v4309 = v4303;
												let v4310 = v4304;
												let v4311 = v4277 + (v4310 >> 3u) * 2u;
												let v4312 = pool_[v4311];
												let v4313 = pool_[v4311 + 1u];
												let v4314 = (v4313.w | (v4312.w << 3u));
												let v4315 = (v4254 * (bitcast<f32>(v4312.x) - v4242));
												let v4316 = (v4255 * (bitcast<f32>(v4312.y) - v4243));
												let v4317 = (v4256 * (bitcast<f32>(v4312.z) - v4244));
												let v4318 = (v4254 * (bitcast<f32>(v4313.x) - v4242));
												let v4319 = (v4255 * (bitcast<f32>(v4313.y) - v4243));
												let v4320 = (v4256 * (bitcast<f32>(v4313.z) - v4244));
												let v4321 = max(max(min(v4315, v4318), min(v4316, v4319)), max(min(v4317, v4320), 0f));
												let v4322 = select(3e+38f, v4321, (v4321 <= (min(min(max(v4315, v4318), max(v4316, v4319)), max(v4317, v4320)) * 1.0001f)));
												let v4323 = pool_[v4311 + 2u];
												let v4324 = pool_[v4311 + 3u];
												let v4325 = (v4324.w | (v4323.w << 3u));
												let v4326 = (v4254 * (bitcast<f32>(v4323.x) - v4242));
												let v4327 = (v4255 * (bitcast<f32>(v4323.y) - v4243));
												let v4328 = (v4256 * (bitcast<f32>(v4323.z) - v4244));
												let v4329 = (v4254 * (bitcast<f32>(v4324.x) - v4242));
												let v4330 = (v4255 * (bitcast<f32>(v4324.y) - v4243));
												let v4331 = (v4256 * (bitcast<f32>(v4324.z) - v4244));
												let v4332 = max(max(min(v4326, v4329), min(v4327, v4330)), max(min(v4328, v4331), 0f));
												let v4333 = select(3e+38f, v4332, (v4332 <= (min(min(max(v4326, v4329), max(v4327, v4330)), max(v4328, v4331)) * 1.0001f)));
												let v4334 = (v4322 <= v4333);
												let v4335 = select(v4322, v4333, v4334);
												let v4336 = select(v4325, v4314, v4334);
												let v4337 = select(v4333, v4322, v4334);
												var v4338 = v4309;
												if (v4335 < 3e+38f) {
													stack[v4309 * 2u] = select(v4314, v4325, v4334);
													stack[v4309 * 2u + 1u] = bitcast<u32>(v4335);
													v4338 = (v4309 + 1u);
												}
												let v4339 = (v4337 < 3e+38f);
												let v4340 = (v4336 & 7u);
												if (!(v4339 & (v4340 == 0u))) {
													v4305 = v4338;
													v4306 = v4339;
													v4307 = v4340;
													v4308 = v4336;
													break;
												}
												else {
													v4303 = v4338;
													v4304 = v4336;
													continue;
												}
											}
											v4299 = v4308;
											v4300 = v4305;
											v4301 = v4306;
											v4302 = v4307;
										}
										var v4341 = v4293;
										if (v4301 & (v4302 != 0u)) {
											let v4342 = (v4299 >> 3u);
											let v4343 = colliders_[v4196 * 4u + 2u];
											var v4344 = 0u;
											var v4345 = v4293;
											var v4346 = u32();
											loop {
												let v4347 = v4344;
												let v4348 = v4345;
												let v4349 = ((v4347 + v4342) * 3u);
												let v4350 = v4343 + v4349;
												let v4351 = pool_[v4350];
												let v4352 = bitcast<f32>(v4351.x);
												let v4353 = bitcast<f32>(v4351.y);
												let v4354 = bitcast<f32>(v4351.z);
												let v4355 = pool_[v4350 + 1u];
												let v4356 = bitcast<f32>(v4355.x);
												let v4357 = bitcast<f32>(v4355.y);
												let v4358 = bitcast<f32>(v4355.z);
												let v4359 = pool_[v4350 + 2u];
												let v4360 = bitcast<f32>(v4359.x);
												let v4361 = bitcast<f32>(v4359.y);
												let v4362 = bitcast<f32>(v4359.z);
												var v4363 = v4352;
												var v4364 = v4353;
												var v4365 = v4354;
												var v4366 = v4356;
												var v4367 = v4357;
												var v4368 = v4358;
												var v4369 = v4360;
												var v4370 = v4361;
												var v4371 = v4362;
												if v4287 {
													let v4372 = colliders_[v4196 * 4u + 8u];
													let v4373 = v4372 + v4349;
													let v4374 = pool_[v4373];
													let v4375 = pool_[v4373 + 1u];
													let v4376 = pool_[v4373 + 2u];
													v4363 = (v4352 - (v4253 * bitcast<f32>(v4374.x)));
													v4364 = (v4353 - (v4253 * bitcast<f32>(v4374.y)));
													v4365 = (v4354 - (v4253 * bitcast<f32>(v4374.z)));
													v4366 = (v4356 - (v4253 * bitcast<f32>(v4375.x)));
													v4367 = (v4357 - (v4253 * bitcast<f32>(v4375.y)));
													v4368 = (v4358 - (v4253 * bitcast<f32>(v4375.z)));
													v4369 = (v4360 - (v4253 * bitcast<f32>(v4376.x)));
													v4370 = (v4361 - (v4253 * bitcast<f32>(v4376.y)));
													v4371 = (v4362 - (v4253 * bitcast<f32>(v4376.z)));
												}
												let v4377 = (v4363 - v4242);
												let v4378 = (v4364 - v4243);
												let v4379 = (v4365 - v4244);
												let v4380 = (((v4268 * v4377) + (v4269 * v4378)) + (v4270 * v4379));
												let v4381 = (((v4258 * v4377) + (v4259 * v4378)) + (v4260 * v4379));
												let v4382 = (((v4271 * v4377) + (v4272 * v4378)) + (v4273 * v4379));
												let v4383 = (v4366 - v4242);
												let v4384 = (v4367 - v4243);
												let v4385 = (v4368 - v4244);
												let v4386 = (((v4268 * v4383) + (v4269 * v4384)) + (v4270 * v4385));
												let v4387 = (((v4258 * v4383) + (v4259 * v4384)) + (v4260 * v4385));
												let v4388 = (((v4271 * v4383) + (v4272 * v4384)) + (v4273 * v4385));
												let v4389 = (v4369 - v4242);
												let v4390 = (v4370 - v4243);
												let v4391 = (v4371 - v4244);
												let v4392 = (((v4268 * v4389) + (v4269 * v4390)) + (v4270 * v4391));
												let v4393 = (((v4258 * v4389) + (v4259 * v4390)) + (v4260 * v4391));
												let v4394 = (((v4271 * v4389) + (v4272 * v4390)) + (v4273 * v4391));
												var v4395 = true;
												if (!(v4380 > v4386)) {
													v4395 = ((v4380 == v4386) & (v4382 > v4388));
												}
												let v4396 = (v4395 != ((select(v4382, v4388, v4395) * select(v4386, v4380, v4395)) > (select(v4380, v4386, v4395) * select(v4388, v4382, v4395))));
												var v4397 = true;
												if (!(v4386 > v4392)) {
													v4397 = ((v4386 == v4392) & (v4388 > v4394));
												}
												var v4398 = v4348;
												if (!(v4396 != (v4397 != ((select(v4388, v4394, v4397) * select(v4392, v4386, v4397)) > (select(v4386, v4392, v4397) * select(v4394, v4388, v4397)))))) {
													var v4399 = true;
													if (!(v4392 > v4380)) {
														v4399 = ((v4392 == v4380) & (v4394 > v4382));
													}
													var v4400 = v4348;
													if (!(v4396 != (v4399 != ((select(v4394, v4382, v4399) * select(v4380, v4392, v4399)) > (select(v4392, v4380, v4399) * select(v4382, v4394, v4399)))))) {
														let v4401 = (v4386 - v4380);
														let v4402 = (v4387 - v4381);
														let v4403 = (v4388 - v4382);
														let v4404 = (v4392 - v4380);
														let v4405 = (v4393 - v4381);
														let v4406 = (v4394 - v4382);
														let v4407 = ((!(((v4382 * ((v4401 * v4405) - (v4402 * v4404))) + ((v4380 * ((v4402 * v4406) - (v4403 * v4405))) + (v4381 * ((v4403 * v4404) - (v4401 * v4406))))) > 0f)) != v4396);
														v4400 = (select(0u, select(4294967295u, 1u, v4396), v4407) + v4348);
													}
													v4398 = v4400;
												}
												let v4408 = (v4347 + 1u);
												if (v4408 == v4302) {
													v4346 = v4398;
													break;
												}
												else {
													v4344 = v4408;
													v4345 = v4398;
													continue;
												}
											}
											v4341 = v4346;
										}
										var v4409 = u32();
										var v4410 = u32();
										var v4411 = f32();
										var v4412 = true;
										if (v4300 != 0u) {
											let v4413 = (v4300 + 4294967295u);
											let v4414 = stack[v4413 * 2u];
											let v4415 = stack[v4413 * 2u + 1u];
											v4409 = v4413;
											v4410 = v4414;
											v4411 = bitcast<f32>(v4415);
											v4412 = false;
										}
										if v4412 {
											v4292 = v4341;
											break;
										}
										else {
											v4288 = v4341;
											v4289 = v4411;
											v4290 = v4410;
											v4291 = v4409;
											continue;
										}
									}
									let v4416 = (v4195 + f32(i32(v4292)));
									let v4417 = colliders_[v4196 * 4u + 64u];
									if (v4417 == v424) {
										v4193 = v4416;
										break;
									}
									else {
										v4191 = v4417;
										v4192 = v4416;
										continue;
									}
								}
								v4188 = (v4193 > 0.5f);
								v4189 = false;
								v4190 = true;
							}
							v4180 = v4188;
							v4181 = v4189;
							v4182 = v4190;
						}
						var v4418 = v4181;
						if v4182 {
							v4418 = (!v4180);
						}
						v4136 = v4418;
					}
					var v4419 = v2045;
					var v4420 = v2044;
					var v4421 = v2043;
					var v4422 = v2042;
					var v4423 = 1u;
					if v4136 {
						v4419 = 0f;
						v4420 = 0f;
						v4421 = 0f;
						v4422 = 0f;
						v4423 = 0u;
					}
					v4107 = v4423;
					v4108 = v4422;
					v4109 = v4421;
					v4110 = v4420;
					v4111 = v4419;
				}
				let v4424 = max(min(max((v4111 * 4f), 0.5f), 2f), (v33 * 8f));
				var v4425 = f32();
				var v4426 = f32();
				var v4427 = f32();
				var v4428 = true;
				if ((v4107 + 4294967295u) >= 2u) {
					let v4429 = max(v4424, (((v1909 * v4108) + (v1910 * v4109)) + (v1911 * v4110)));
					v4425 = (v4108 * v4429);
					v4426 = (v4109 * v4429);
					v4427 = (v4110 * v4429);
					v4428 = false;
				}
				var v4430 = v14;
				var v4431 = v13;
				var v4432 = v12;
				var v4433 = v4427;
				var v4434 = v4426;
				var v4435 = v4425;
				if v4428 {
					let v4436 = min((v1919 * v4424), v4111);
					let v4437 = (v12 + (v4108 * v4436));
					let v4438 = (v13 + (v4109 * v4436));
					let v4439 = (v14 + (v4110 * v4436));
					point_[v10].x = bitcast<u32>(v4437);
					point_[v10].y = bitcast<u32>(v4438);
					point_[v10].z = bitcast<u32>(v4439);
					v4430 = v4439;
					v4431 = v4438;
					v4432 = v4437;
					v4433 = 0f;
					v4434 = 0f;
					v4435 = 0f;
				}
				var v4440 = v4433;
				var v4441 = v4434;
				var v4442 = v4435;
				if v34 {
					let v4443 = max(max((v1972 - v4432), ((v4432 - v1975) + 0f)), 0f);
					let v4444 = max(max((v1973 - v4431), ((v4431 - v1976) + 0f)), 0f);
					let v4445 = max(max((v1974 - v4430), ((v4430 - v1977) + 0f)), 0f);
					var v4446 = v4435;
					var v4447 = v4434;
					var v4448 = v4433;
					if (!((((v4443 * v4443) + (v4444 * v4444)) + (v4445 * v4445)) >= v1990)) {
						let v4449 = collider_bvh_[v1978];
						let v4450 = collider_bvh_[v1978 + 1u];
						let v4451 = max(max((bitcast<f32>(v4449.x) - v4432), ((v4432 - bitcast<f32>(v4450.x)) + 0f)), 0f);
						let v4452 = max(max((bitcast<f32>(v4449.y) - v4431), ((v4431 - bitcast<f32>(v4450.y)) + 0f)), 0f);
						let v4453 = max(max((bitcast<f32>(v4449.z) - v4430), ((v4430 - bitcast<f32>(v4450.z)) + 0f)), 0f);
						var v4454 = v4433;
						var v4455 = v4434;
						var v4456 = v4435;
						var v4457 = (((v4451 * v4451) + (v4452 * v4452)) + (v4453 * v4453));
						var v4458 = (v4450.w | (v4449.w << 3u));
						var v4459 = 0u;
						var v4460 = f32();
						var v4461 = f32();
						var v4462 = f32();
						loop {
							let v4463 = v4454;
							let v4464 = v4455;
							let v4465 = v4456;
							let v4466 = v4457;
							let v4467 = v4458;
							let v4468 = v4459;
							let v4469 = (v4466 < v1990);
							let v4470 = (v4467 & 7u);
							var v4471 = v4467;
							var v4472 = v4468;
							var v4473 = v4469;
							var v4474 = v4470;
							if (v4469 & (v4470 == 0u)) {
								var v4475 = v4468;
								var v4476 = v4467;
								var v4477 = u32();
								var v4478 = bool();
								var v4479 = u32();
								var v4480 = u32();
								loop {
									let v4481 = v4475;
									let v4482 = v4476;
									let v4483 = v1978 + (v4482 >> 3u) * 2u;
									let v4484 = collider_bvh_[v4483];
									let v4485 = collider_bvh_[v4483 + 1u];
									let v4486 = (v4485.w | (v4484.w << 3u));
									let v4487 = max(max((bitcast<f32>(v4484.x) - v4432), ((v4432 - bitcast<f32>(v4485.x)) + 0f)), 0f);
									let v4488 = max(max((bitcast<f32>(v4484.y) - v4431), ((v4431 - bitcast<f32>(v4485.y)) + 0f)), 0f);
									let v4489 = max(max((bitcast<f32>(v4484.z) - v4430), ((v4430 - bitcast<f32>(v4485.z)) + 0f)), 0f);
									let v4490 = (((v4487 * v4487) + (v4488 * v4488)) + (v4489 * v4489));
									let v4491 = collider_bvh_[v4483 + 2u];
									let v4492 = collider_bvh_[v4483 + 3u];
									let v4493 = (v4492.w | (v4491.w << 3u));
									let v4494 = max(max((bitcast<f32>(v4491.x) - v4432), ((v4432 - bitcast<f32>(v4492.x)) + 0f)), 0f);
									let v4495 = max(max((bitcast<f32>(v4491.y) - v4431), ((v4431 - bitcast<f32>(v4492.y)) + 0f)), 0f);
									let v4496 = max(max((bitcast<f32>(v4491.z) - v4430), ((v4430 - bitcast<f32>(v4492.z)) + 0f)), 0f);
									let v4497 = (((v4494 * v4494) + (v4495 * v4495)) + (v4496 * v4496));
									let v4498 = (v4490 <= v4497);
									let v4499 = select(v4490, v4497, v4498);
									let v4500 = select(v4493, v4486, v4498);
									let v4501 = select(v4497, v4490, v4498);
									var v4502 = v4481;
									if (v4499 < v1990) {
										stack[v4481 * 2u + 64u] = select(v4486, v4493, v4498);
										stack[v4481 * 2u + 65u] = bitcast<u32>(v4499);
										v4502 = (v4481 + 1u);
									}
									let v4503 = (v4501 < v1990);
									let v4504 = (v4500 & 7u);
									if (!(v4503 & (v4504 == 0u))) {
										v4477 = v4502;
										v4478 = v4503;
										v4479 = v4504;
										v4480 = v4500;
										break;
									}
									else {
										v4475 = v4502;
										v4476 = v4500;
										continue;
									}
								}
								v4471 = v4480;
								v4472 = v4477;
								v4473 = v4478;
								v4474 = v4479;
							}
							var v4505 = v4465;
							var v4506 = v4464;
							var v4507 = v4463;
							if (v4473 & (v4474 != 0u)) {
								let v4508 = (v4471 >> 3u);
								var v4509 = 0u;
								var v4510 = v4465;
								var v4511 = v4464;
								var v4512 = v4463;
								var v4513 = f32();
								var v4514 = f32();
								var v4515 = f32();
								loop {
									let v4516 = v4509;
									let v4517 = v4510;
									let v4518 = v4511;
									let v4519 = v4512;
									let v4520 = (v4516 + v4508);
									let v4521 = v1338 + v4520 * 27u;
									let v4522 = colliders_[v4521 * 4u + 87u];
									let v4523 = colliders_[v4521 * 4u + 88u];
									let v4524 = colliders_[v4521 * 4u + 89u];
									let v4525 = (v4432 - bitcast<f32>(v4522));
									let v4526 = (v4431 - bitcast<f32>(v4523));
									let v4527 = (v4430 - bitcast<f32>(v4524));
									let v4528 = colliders_[v4521 * 4u + 78u];
									let v4529 = bitcast<f32>(v4528);
									let v4530 = colliders_[v4521 * 4u + 79u];
									let v4531 = bitcast<f32>(v4530);
									let v4532 = colliders_[v4521 * 4u + 80u];
									let v4533 = bitcast<f32>(v4532);
									let v4534 = (((v4525 * v4529) + (v4526 * v4531)) + (v4527 * v4533));
									let v4535 = colliders_[v4521 * 4u + 81u];
									let v4536 = bitcast<f32>(v4535);
									let v4537 = colliders_[v4521 * 4u + 82u];
									let v4538 = bitcast<f32>(v4537);
									let v4539 = colliders_[v4521 * 4u + 83u];
									let v4540 = bitcast<f32>(v4539);
									let v4541 = (((v4525 * v4536) + (v4526 * v4538)) + (v4527 * v4540));
									let v4542 = colliders_[v4521 * 4u + 84u];
									let v4543 = bitcast<f32>(v4542);
									let v4544 = colliders_[v4521 * 4u + 85u];
									let v4545 = bitcast<f32>(v4544);
									let v4546 = colliders_[v4521 * 4u + 86u];
									let v4547 = bitcast<f32>(v4546);
									let v4548 = (((v4525 * v4543) + (v4526 * v4545)) + (v4527 * v4547));
									let v4549 = colliders_[v4521 * 4u + 16u];
									var v4550 = f32();
									var v4551 = f32();
									var v4552 = f32();
									var v4553 = f32();
									var v4554 = true;
									if (v4549 != 5u) {
										let v4555 = colliders_[v4521 * 4u + 17u];
										let v4556 = bitcast<f32>(v4555);
										let v4557 = colliders_[v4521 * 4u + 18u];
										let v4558 = bitcast<f32>(v4557);
										let v4559 = colliders_[v4521 * 4u + 19u];
										let v4560 = bitcast<f32>(v4559);
										var v4561 = f32();
										var v4562 = f32();
										var v4563 = f32();
										var v4564 = f32();
										var v4565 = false;
										var v4566 = true;
										if (i32(v4549) >= i32(2u)) {
											var v4567 = f32();
											var v4568 = f32();
											var v4569 = f32();
											var v4570 = f32();
											var v4571 = false;
											var v4572 = true;
											if (i32(v4549) >= i32(3u)) {
												var v4573 = f32();
												var v4574 = f32();
												var v4575 = f32();
												var v4576 = f32();
												var v4577 = true;
												if (v4549 == 3u) {
													let v4578 = (v4541 - min(max(v4541, (v4556 - v4558)), (v4558 - v4556)));
													let v4579 = sqrt(((v4548 * v4548) + ((v4534 * v4534) + (v4578 * v4578))));
													let v4580 = (v4579 > 1e-12f);
													let v4581 = (1f / v4579);
													v4573 = select(0f, (v4548 * v4581), v4580);
													v4574 = select(1f, (v4578 * v4581), v4580);
													v4575 = select(0f, (v4534 * v4581), v4580);
													v4576 = (v4579 - v4556);
													v4577 = false;
												}
												v4567 = v4573;
												v4568 = v4574;
												v4569 = v4575;
												v4570 = v4576;
												v4571 = v4577;
												v4572 = false;
											}
											var v4582 = v4567;
											var v4583 = v4568;
											var v4584 = v4569;
											var v4585 = v4570;
											if v4572 {
												let v4586 = sqrt(((v4534 * v4534) + (v4548 * v4548)));
												var v4587 = 1f;
												var v4588 = 0f;
												if (v4586 > 1e-12f) {
													v4587 = (v4534 / v4586);
													v4588 = (v4548 / v4586);
												}
												let v4589 = select(1f, (-1f), (v4541 < 0f));
												let v4590 = (abs(v4586) - v4556);
												let v4591 = (abs(v4541) - v4558);
												let v4592 = max(v4590, 0f);
												let v4593 = max(v4591, 0f);
												let v4594 = sqrt(((v4592 * v4592) + (v4593 * v4593)));
												var v4595 = f32();
												var v4596 = f32();
												var v4597 = f32();
												var v4598 = true;
												if (!(v4594 > 1e-12f)) {
													var v4599 = v4589;
													var v4600 = 0f;
													var v4601 = v4591;
													if ((!(v4591 >= v4590)) | (!(v4591 >= (-1e+30f)))) {
														let v4602 = (!(v4590 >= (-1e+30f)));
														v4599 = 0f;
														v4600 = select(1f, 0f, v4602);
														v4601 = select(v4590, (-1e+30f), v4602);
													}
													v4595 = v4599;
													v4596 = v4600;
													v4597 = v4601;
													v4598 = false;
												}
												var v4603 = v4597;
												var v4604 = v4596;
												var v4605 = v4595;
												if v4598 {
													let v4606 = (1f / v4594);
													v4603 = v4594;
													v4604 = (v4592 * v4606);
													v4605 = ((v4589 * v4593) * v4606);
												}
												v4582 = ((v4588 * v4604) + 0f);
												v4583 = ((v4604 * 0f) + v4605);
												v4584 = ((v4587 * v4604) + 0f);
												v4585 = v4603;
											}
											v4561 = v4582;
											v4562 = v4583;
											v4563 = v4584;
											v4564 = v4585;
											v4565 = v4571;
											v4566 = false;
										}
										var v4607 = v4561;
										var v4608 = v4562;
										var v4609 = v4563;
										var v4610 = v4564;
										var v4611 = false;
										var v4612 = v4565;
										if v4566 {
											var v4613 = f32();
											var v4614 = f32();
											var v4615 = f32();
											var v4616 = f32();
											var v4617 = true;
											if (i32(v4549) >= i32(1u)) {
												let v4618 = select(1f, (-1f), (v4534 < 0f));
												let v4619 = select(1f, (-1f), (v4541 < 0f));
												let v4620 = select(1f, (-1f), (v4548 < 0f));
												let v4621 = (abs(v4534) - v4556);
												let v4622 = (abs(v4541) - v4558);
												let v4623 = (abs(v4548) - v4560);
												let v4624 = max(v4621, 0f);
												let v4625 = max(v4622, 0f);
												let v4626 = max(v4623, 0f);
												let v4627 = sqrt((((v4624 * v4624) + (v4625 * v4625)) + (v4626 * v4626)));
												var v4628 = f32();
												var v4629 = f32();
												var v4630 = f32();
												var v4631 = f32();
												var v4632 = true;
												if (!(v4627 > 1e-12f)) {
													var v4633 = 0f;
													var v4634 = v4619;
													var v4635 = 0f;
													var v4636 = v4622;
													if select((!(v4622 >= v4623)), true, (!(v4622 >= v4621))) {
														let v4637 = (!(v4621 >= v4623));
														v4633 = select(0f, v4620, v4637);
														v4634 = 0f;
														v4635 = select(v4618, 0f, v4637);
														v4636 = select(v4621, v4623, v4637);
													}
													v4628 = v4633;
													v4629 = v4634;
													v4630 = v4635;
													v4631 = v4636;
													v4632 = false;
												}
												var v4638 = v4628;
												var v4639 = v4629;
												var v4640 = v4630;
												var v4641 = v4631;
												if v4632 {
													let v4642 = (1f / v4627);
													v4638 = ((v4620 * v4626) * v4642);
													v4639 = ((v4619 * v4625) * v4642);
													v4640 = ((v4618 * v4624) * v4642);
													v4641 = v4627;
												}
												v4613 = v4638;
												v4614 = v4639;
												v4615 = v4640;
												v4616 = v4641;
												v4617 = false;
											}
											var v4643 = false;
											var v4644 = v4565;
											if v4617 {
												v4643 = true;
												v4644 = (v4549 != 0u);
											}
											v4607 = v4613;
											v4608 = v4614;
											v4609 = v4615;
											v4610 = v4616;
											v4611 = v4643;
											v4612 = v4644;
										}
										var v4645 = v4607;
										var v4646 = v4608;
										var v4647 = v4609;
										var v4648 = v4610;
										var v4649 = v4611;
										if v4612 {
											v4645 = v4560;
											v4646 = v4558;
											v4647 = v4556;
											v4648 = (((v4534 * v4556) + (v4541 * v4558)) + (v4548 * v4560));
											v4649 = false;
										}
										var v4650 = v4645;
										var v4651 = v4646;
										var v4652 = v4647;
										var v4653 = v4648;
										if v4649 {
											let v4654 = sqrt((((v4534 * v4534) + (v4541 * v4541)) + (v4548 * v4548)));
											let v4655 = (v4654 > 1e-12f);
											let v4656 = (1f / v4654);
											v4650 = select(0f, (v4548 * v4656), v4655);
											v4651 = select(1f, (v4541 * v4656), v4655);
											v4652 = select(0f, (v4534 * v4656), v4655);
											v4653 = (v4654 - v4556);
										}
										v4550 = v4650;
										v4551 = v4651;
										v4552 = v4652;
										v4553 = v4653;
										v4554 = false;
									}
									var v4657 = v4550;
									var v4658 = v4551;
									var v4659 = v4552;
									var v4660 = v4553;
									if v4554 {
										let v4661 = colliders_[v4521 * 4u + 20u];
										let v4662 = bitcast<f32>(v4661);
										let v4663 = colliders_[v4521 * 4u + 21u];
										let v4664 = bitcast<f32>(v4663);
										let v4665 = colliders_[v4521 * 4u + 22u];
										let v4666 = bitcast<f32>(v4665);
										let v4667 = colliders_[v4521 * 4u + 23u];
										let v4668 = bitcast<f32>(v4667);
										let v4669 = colliders_[v4521 * 4u + 24u];
										let v4670 = bitcast<f32>(v4669);
										let v4671 = colliders_[v4521 * 4u + 25u];
										let v4672 = bitcast<f32>(v4671);
										let v4673 = colliders_[v4521 * 4u + 26u];
										let v4674 = bitcast<f32>(v4673);
										let v4675 = colliders_[v4521 * 4u + 27u];
										let v4676 = bitcast<f32>(v4675);
										let v4677 = colliders_[v4521 * 4u + 28u];
										let v4678 = bitcast<f32>(v4677);
										let v4679 = colliders_[v4521 * 4u + 38u];
										let v4680 = bitcast<f32>(v4679);
										let v4681 = colliders_[v4521 * 4u + 39u];
										let v4682 = bitcast<f32>(v4681);
										let v4683 = colliders_[v4521 * 4u + 40u];
										let v4684 = bitcast<f32>(v4683);
										let v4685 = colliders_[v4521 * 4u + 37u];
										let v4686 = colliders_[v4521 * 4u + 36u];
										let v4687 = colliders_[v4521 * 4u + 35u];
										let v4688 = colliders_[v4521 * 4u + 34u];
										let v4689 = colliders_[v4521 * 4u + 33u];
										let v4690 = colliders_[v4521 * 4u + 32u];
										let v4691 = colliders_[v4521 * 4u + 31u];
										let v4692 = colliders_[v4521 * 4u + 30u];
										let v4693 = colliders_[v4521 * 4u + 29u];
										let v4694 = colliders_[v4521 * 4u + 11u];
										let v4695 = colliders_[v4521 * 4u + 10u];
										let v4696 = select(0f, (bitcast<f32>(v4694) + 0f), (bitcast<f32>(v4695) > 0f));
										let v4697 = ((v4548 * bitcast<f32>(v4687)) + ((v4541 * bitcast<f32>(v4690)) + (v4534 * bitcast<f32>(v4693))));
										let v4698 = ((v4548 * bitcast<f32>(v4686)) + ((v4541 * bitcast<f32>(v4689)) + (v4534 * bitcast<f32>(v4692))));
										let v4699 = ((v4548 * bitcast<f32>(v4685)) + ((v4541 * bitcast<f32>(v4688)) + (v4534 * bitcast<f32>(v4691))));
										let v4700 = colliders_[v4521 * 4u + 13u];
										let v4701 = colliders_[v4521 * 4u];
										let v4702 = colliders_[v4521 * 4u + 12u];
										let v4703 = v4701 + (v4702 * u32(min(max((bitcast<f32>(v4700) * v4696), 0f), 7f))) * 2u;
										let v4704 = pool_[v4703];
										let v4705 = pool_[v4703 + 1u];
										let v4706 = (v4680 * max(max((bitcast<f32>(v4704.x) - v4697), ((v4697 - bitcast<f32>(v4705.x)) + 0f)), 0f));
										let v4707 = (v4682 * max(max((bitcast<f32>(v4704.y) - v4698), ((v4698 - bitcast<f32>(v4705.y)) + 0f)), 0f));
										let v4708 = (v4684 * max(max((bitcast<f32>(v4704.z) - v4699), ((v4699 - bitcast<f32>(v4705.z)) + 0f)), 0f));
										let v4709 = (!(v4696 == 0f));
										var v4710 = false;
										var v4711 = v1990;
										var v4712 = 0f;
										var v4713 = 0f;
										var v4714 = 0f;
										var v4715 = false;
										var v4716 = (((v4706 * v4706) + (v4707 * v4707)) + (v4708 * v4708));
										var v4717 = (v4705.w | (v4704.w << 3u));
										var v4718 = 3e+38f;
										var v4719 = 0u;
										var v4720 = bool();
										var v4721 = f32();
										var v4722 = f32();
										var v4723 = f32();
										var v4724 = f32();
										var v4725 = bool();
										var v4726 = f32();
										loop {
											let v4727 = v4710;
											let v4728 = v4711;
											let v4729 = v4712;
											let v4730 = v4713;
											let v4731 = v4714;
											let v4732 = v4715;
											let v4733 = v4716;
											let v4734 = v4717;
											let v4735 = v4718;
											let v4736 = v4719;
											let v4737 = (v4733 < v4728);
											let v4738 = (v4734 & 7u);
											var v4739 = v4733;
											var v4740 = v4734;
											var v4741 = v4735;
											var v4742 = v4736;
											var v4743 = v4737;
											var v4744 = v4738;
											if (v4737 & (v4738 == 0u)) {
												var v4745 = v4736;
												var v4746 = v4735;
												var v4747 = v4734;
												var v4748 = f32();
												var v4749 = u32();
												var v4750 = bool();
												var v4751 = u32();
												var v4752 = u32();
												var v4753 = f32();
												loop {
													let v4754 = v4745;
													let v4755 = v4746;
													let v4756 = v4747;
													let v4757 = v4703 + (v4756 >> 3u) * 2u;
													let v4758 = pool_[v4757];
													let v4759 = pool_[v4757 + 1u];
													let v4760 = (v4759.w | (v4758.w << 3u));
													let v4761 = (v4680 * max(max((bitcast<f32>(v4758.x) - v4697), ((v4697 - bitcast<f32>(v4759.x)) + 0f)), 0f));
													let v4762 = (v4682 * max(max((bitcast<f32>(v4758.y) - v4698), ((v4698 - bitcast<f32>(v4759.y)) + 0f)), 0f));
													let v4763 = (v4684 * max(max((bitcast<f32>(v4758.z) - v4699), ((v4699 - bitcast<f32>(v4759.z)) + 0f)), 0f));
													let v4764 = (((v4761 * v4761) + (v4762 * v4762)) + (v4763 * v4763));
													let v4765 = pool_[v4757 + 2u];
													let v4766 = pool_[v4757 + 3u];
													let v4767 = (v4766.w | (v4765.w << 3u));
													let v4768 = (v4680 * max(max((bitcast<f32>(v4765.x) - v4697), ((v4697 - bitcast<f32>(v4766.x)) + 0f)), 0f));
													let v4769 = (v4682 * max(max((bitcast<f32>(v4765.y) - v4698), ((v4698 - bitcast<f32>(v4766.y)) + 0f)), 0f));
													let v4770 = (v4684 * max(max((bitcast<f32>(v4765.z) - v4699), ((v4699 - bitcast<f32>(v4766.z)) + 0f)), 0f));
													let v4771 = (((v4768 * v4768) + (v4769 * v4769)) + (v4770 * v4770));
													let v4772 = (v4764 <= v4771);
													let v4773 = select(v4764, v4771, v4772);
													let v4774 = select(v4767, v4760, v4772);
													let v4775 = select(v4771, v4764, v4772);
													var v4776 = f32();
													var v4777 = true;
													if (!(v4773 < v4728)) {
														v4776 = min(v4773, v4755);
														v4777 = false;
													}
													var v4778 = v4776;
													var v4779 = v4754;
													if v4777 {
														stack[v4754 * 2u] = select(v4760, v4767, v4772);
														stack[v4754 * 2u + 1u] = bitcast<u32>(v4773);
														v4778 = v4755;
														v4779 = (v4754 + 1u);
													}
													let v4780 = (v4775 < v4728);
													let v4781 = (v4774 & 7u);
													if (!(v4780 & (v4781 == 0u))) {
														v4748 = v4778;
														v4749 = v4779;
														v4750 = v4780;
														v4751 = v4781;
														v4752 = v4774;
														v4753 = v4775;
														break;
													}
													else {
														v4745 = v4779;
														v4746 = v4778;
														v4747 = v4774;
														continue;
													}
												}
												v4739 = v4753;
												v4740 = v4752;
												v4741 = v4748;
												v4742 = v4749;
												v4743 = v4750;
												v4744 = v4751;
											}
											var v4782 = f32();
											var v4783 = true;
											if (!v4743) {
												v4782 = min(v4739, v4741);
												v4783 = false;
											}
											var v4784 = v4727;
											var v4785 = v4728;
											var v4786 = v4729;
											var v4787 = v4730;
											var v4788 = v4731;
											var v4789 = v4732;
											var v4790 = v4782;
											if v4783 {
												var v4791 = v4732;
												var v4792 = v4731;
												var v4793 = v4730;
												var v4794 = v4729;
												var v4795 = v4728;
												var v4796 = v4727;
												if (v4744 != 0u) {
													let v4797 = (v4740 >> 3u);
													let v4798 = colliders_[v4521 * 4u + 2u];
													var v4799 = 0u;
													var v4800 = v4732;
													var v4801 = v4731;
													var v4802 = v4730;
													var v4803 = v4729;
													var v4804 = v4728;
													var v4805 = f32();
													var v4806 = f32();
													var v4807 = f32();
													var v4808 = f32();
													var v4809 = bool();
													loop {
														let v4810 = v4799;
														let v4811 = v4800;
														let v4812 = v4801;
														let v4813 = v4802;
														let v4814 = v4803;
														let v4815 = v4804;
														let v4816 = ((v4810 + v4797) * 3u);
														let v4817 = v4798 + v4816;
														let v4818 = pool_[v4817];
														let v4819 = bitcast<f32>(v4818.x);
														let v4820 = bitcast<f32>(v4818.y);
														let v4821 = bitcast<f32>(v4818.z);
														let v4822 = pool_[v4817 + 1u];
														let v4823 = bitcast<f32>(v4822.x);
														let v4824 = bitcast<f32>(v4822.y);
														let v4825 = bitcast<f32>(v4822.z);
														let v4826 = pool_[v4817 + 2u];
														let v4827 = bitcast<f32>(v4826.x);
														let v4828 = bitcast<f32>(v4826.y);
														let v4829 = bitcast<f32>(v4826.z);
														var v4830 = v4819;
														var v4831 = v4820;
														var v4832 = v4821;
														var v4833 = v4823;
														var v4834 = v4824;
														var v4835 = v4825;
														var v4836 = v4827;
														var v4837 = v4828;
														var v4838 = v4829;
														if v4709 {
															let v4839 = colliders_[v4521 * 4u + 8u];
															let v4840 = v4839 + v4816;
															let v4841 = pool_[v4840];
															let v4842 = pool_[v4840 + 1u];
															let v4843 = pool_[v4840 + 2u];
															v4830 = (v4819 - (v4696 * bitcast<f32>(v4841.x)));
															v4831 = (v4820 - (v4696 * bitcast<f32>(v4841.y)));
															v4832 = (v4821 - (v4696 * bitcast<f32>(v4841.z)));
															v4833 = (v4823 - (v4696 * bitcast<f32>(v4842.x)));
															v4834 = (v4824 - (v4696 * bitcast<f32>(v4842.y)));
															v4835 = (v4825 - (v4696 * bitcast<f32>(v4842.z)));
															v4836 = (v4827 - (v4696 * bitcast<f32>(v4843.x)));
															v4837 = (v4828 - (v4696 * bitcast<f32>(v4843.y)));
															v4838 = (v4829 - (v4696 * bitcast<f32>(v4843.z)));
														}
														let v4844 = (v4830 - v4697);
														let v4845 = (v4831 - v4698);
														let v4846 = (v4832 - v4699);
														let v4847 = (v4833 - v4697);
														let v4848 = (v4834 - v4698);
														let v4849 = (v4835 - v4699);
														let v4850 = (v4836 - v4697);
														let v4851 = (v4837 - v4698);
														let v4852 = (v4838 - v4699);
														let v4853 = (v4680 * max(max(min(min(v4844, v4847), v4850), (0f - max(max(v4844, v4847), v4850))), 0f));
														let v4854 = (v4682 * max(max(min(min(v4845, v4848), v4851), (0f - max(max(v4845, v4848), v4851))), 0f));
														let v4855 = (v4684 * max(max(min(min(v4846, v4849), v4852), (0f - max(max(v4846, v4849), v4852))), 0f));
														var v4856 = v4815;
														var v4857 = v4814;
														var v4858 = v4813;
														var v4859 = v4812;
														var v4860 = v4811;
														if (!((((v4853 * v4853) + (v4854 * v4854)) + (v4855 * v4855)) >= v4815)) {
															let v4861 = (((v4662 * v4844) + (v4668 * v4845)) + (v4674 * v4846));
															let v4862 = (((v4664 * v4844) + (v4670 * v4845)) + (v4676 * v4846));
															let v4863 = (((v4666 * v4844) + (v4672 * v4845)) + (v4678 * v4846));
															let v4864 = (((v4662 * v4847) + (v4668 * v4848)) + (v4674 * v4849));
															let v4865 = (((v4664 * v4847) + (v4670 * v4848)) + (v4676 * v4849));
															let v4866 = (((v4666 * v4847) + (v4672 * v4848)) + (v4678 * v4849));
															let v4867 = (((v4662 * v4850) + (v4668 * v4851)) + (v4674 * v4852));
															let v4868 = (((v4664 * v4850) + (v4670 * v4851)) + (v4676 * v4852));
															let v4869 = (((v4666 * v4850) + (v4672 * v4851)) + (v4678 * v4852));
															let v4870 = (v4864 - v4861);
															let v4871 = (v4865 - v4862);
															let v4872 = (v4866 - v4863);
															let v4873 = (v4867 - v4864);
															let v4874 = (v4868 - v4865);
															let v4875 = (v4869 - v4866);
															let v4876 = (v4861 - v4867);
															let v4877 = (v4862 - v4868);
															let v4878 = (v4863 - v4869);
															let v4879 = ((v4871 * v4875) - (v4872 * v4874));
															let v4880 = ((v4872 * v4873) - (v4870 * v4875));
															let v4881 = ((v4870 * v4874) - (v4871 * v4873));
															let v4882 = inverseSqrt((((v4881 * v4881) + ((v4879 * v4879) + (v4880 * v4880))) + 1e-30f));
															let v4883 = (v4879 * v4882);
															let v4884 = (v4880 * v4882);
															let v4885 = (v4881 * v4882);
															let v4886 = ((v4863 * v4885) + ((v4861 * v4883) + (v4862 * v4884)));
															let v4887 = (-v4886);
															var v4888 = v4811;
															var v4889 = v4812;
															var v4890 = v4813;
															var v4891 = v4814;
															var v4892 = v4815;
															if (!((v4886 * v4886) >= v4815)) {
																let v4893 = ((((((v4861 * v4871) - (v4862 * v4870)) * v4885) + ((((v4862 * v4872) - (v4863 * v4871)) * v4883) + (((v4863 * v4870) - (v4861 * v4872)) * v4884))) > 0f) & (((((v4864 * v4874) - (v4865 * v4873)) * v4885) + ((((v4865 * v4875) - (v4866 * v4874)) * v4883) + (((v4866 * v4873) - (v4864 * v4875)) * v4884))) > 0f));
																let v4894 = ((((((v4867 * v4877) - (v4868 * v4876)) * v4885) + ((((v4868 * v4878) - (v4869 * v4877)) * v4883) + (((v4869 * v4876) - (v4867 * v4878)) * v4884))) > 0f) & v4893);
																var v4895 = f32();
																var v4896 = f32();
																var v4897 = f32();
																var v4898 = false;
																var v4899 = true;
																if (!v4894) {
																	let v4900 = min(max(((-((v4863 * v4872) + ((v4861 * v4870) + (v4862 * v4871)))) / (((v4872 * v4872) + ((v4870 * v4870) + (v4871 * v4871))) + 1e-36f)), 0f), 1f);
																	let v4901 = (v4861 + (v4870 * v4900));
																	let v4902 = (v4862 + (v4871 * v4900));
																	let v4903 = (v4863 + (v4872 * v4900));
																	let v4904 = min(max(((-((v4866 * v4875) + ((v4864 * v4873) + (v4865 * v4874)))) / (((v4875 * v4875) + ((v4873 * v4873) + (v4874 * v4874))) + 1e-36f)), 0f), 1f);
																	let v4905 = (v4864 + (v4873 * v4904));
																	let v4906 = (v4865 + (v4874 * v4904));
																	let v4907 = (v4866 + (v4875 * v4904));
																	let v4908 = (((v4903 * v4903) + ((v4901 * v4901) + (v4902 * v4902))) < ((v4907 * v4907) + ((v4905 * v4905) + (v4906 * v4906))));
																	let v4909 = select(v4905, v4901, v4908);
																	let v4910 = select(v4906, v4902, v4908);
																	let v4911 = select(v4907, v4903, v4908);
																	let v4912 = min(max(((-((v4869 * v4878) + ((v4867 * v4876) + (v4868 * v4877)))) / (((v4878 * v4878) + ((v4876 * v4876) + (v4877 * v4877))) + 1e-36f)), 0f), 1f);
																	let v4913 = (v4867 + (v4876 * v4912));
																	let v4914 = (v4868 + (v4877 * v4912));
																	let v4915 = (v4869 + (v4878 * v4912));
																	let v4916 = (((v4911 * v4911) + ((v4909 * v4909) + (v4910 * v4910))) < ((v4915 * v4915) + ((v4913 * v4913) + (v4914 * v4914))));
																	let v4917 = select(v4913, v4909, v4916);
																	let v4918 = select(v4914, v4910, v4916);
																	let v4919 = select(v4915, v4911, v4916);
																	v4895 = (-v4919);
																	v4896 = (-v4918);
																	v4897 = (-v4917);
																	v4898 = (((v4919 * v4919) + ((v4917 * v4917) + (v4918 * v4918))) < v4815);
																	v4899 = false;
																}
																var v4920 = v4895;
																var v4921 = v4896;
																var v4922 = v4897;
																var v4923 = v4898;
																if v4899 {
																	v4920 = (v4885 * v4887);
																	v4921 = (v4884 * v4887);
																	v4922 = (v4883 * v4887);
																	v4923 = true;
																}
																var v4924 = v4811;
																var v4925 = v4812;
																var v4926 = v4813;
																var v4927 = v4814;
																var v4928 = v4815;
																if v4923 {
																	let v4929 = (((v4922 * v4922) + (v4921 * v4921)) + (v4920 * v4920));
																	let v4930 = (v4929 > 1e-24f);
																	v4924 = true;
																	v4925 = select(v4885, v4920, v4930);
																	v4926 = select(v4884, v4921, v4930);
																	v4927 = select(v4883, v4922, v4930);
																	v4928 = v4929;
																}
																v4888 = v4924;
																v4889 = v4925;
																v4890 = v4926;
																v4891 = v4927;
																v4892 = v4928;
															}
															v4856 = v4892;
															v4857 = v4891;
															v4858 = v4890;
															v4859 = v4889;
															v4860 = v4888;
														}
														let v4931 = (v4810 + 1u);
														if (v4931 == v4744) {
															v4805 = v4856;
															v4806 = v4857;
															v4807 = v4858;
															v4808 = v4859;
															v4809 = v4860;
															break;
														}
														else {
															v4799 = v4931;
															v4800 = v4860;
															v4801 = v4859;
															v4802 = v4858;
															v4803 = v4857;
															v4804 = v4856;
															continue;
														}
													}
													v4791 = v4809;
													v4792 = v4808;
													v4793 = v4807;
													v4794 = v4806;
													v4795 = v4805;
													v4796 = true;
												}
												v4784 = v4796;
												v4785 = v4795;
												v4786 = v4794;
												v4787 = v4793;
												v4788 = v4792;
												v4789 = v4791;
												v4790 = v4741;
											}
											var v4932 = u32();
											var v4933 = u32();
											var v4934 = f32();
											var v4935 = true;
											if (v4742 != 0u) {
												let v4936 = (v4742 + 4294967295u);
												let v4937 = stack[v4936 * 2u];
												let v4938 = stack[v4936 * 2u + 1u];
												v4932 = v4936;
												v4933 = v4937;
												v4934 = bitcast<f32>(v4938);
												v4935 = false;
											}
											if v4935 {
												v4720 = v4784;
												v4721 = v4785;
												v4722 = v4786;
												v4723 = v4787;
												v4724 = v4788;
												v4725 = v4789;
												v4726 = v4790;
												break;
											}
											else {
												v4710 = v4784;
												v4711 = v4785;
												v4712 = v4786;
												v4713 = v4787;
												v4714 = v4788;
												v4715 = v4789;
												v4716 = v4934;
												v4717 = v4933;
												v4718 = v4790;
												v4719 = v4932;
												continue;
											}
										}
										let v4939 = inverseSqrt(((((v4722 * v4722) + (v4723 * v4723)) + (v4724 * v4724)) + 1e-30f));
										v4657 = (v4724 * v4939);
										v4658 = (v4723 * v4939);
										v4659 = (v4722 * v4939);
										v4660 = select(select(max(sqrt(v4726), v1989), v1989, v4720), sqrt(v4721), v4725);
									}
									var v4940 = v4519;
									var v4941 = v4518;
									var v4942 = v4517;
									if (!(v4660 >= v1989)) {
										let v4943 = (((v4529 * v4659) + (v4536 * v4658)) + (v4543 * v4657));
										let v4944 = (((v4531 * v4659) + (v4538 * v4658)) + (v4545 * v4657));
										let v4945 = (((v4533 * v4659) + (v4540 * v4658)) + (v4547 * v4657));
										let v4946 = (v4520 & 4095u);
										let v4947 = v1338 + v4946 * 27u;
										var v4948 = v4947 + 25u;
										var v4949 = 0u;
										var v4950 = false;
										var v4951 = false;
										var v4952 = true;
										if v1979 {
											let v4953 = colliders_[v4947 * 4u + 101u];
											let v4954 = (bitcast<f32>(v4953) > 0f);
											v4948 = v1981 + 4u;
											v4949 = 1u;
											v4950 = (!v4954);
											v4951 = v4954;
											v4952 = false;
										}
										var v4955 = v4951;
										if v4952 {
											v4955 = true;
										}
										var v4956 = v4950;
										if v4955 {
											let v4957 = colliders_[v4948 * 4u];
											v4956 = (select(v4957, materials_[v4948].x, v4949 == 1u) != 0u);
										}
										var v4958 = v4517;
										var v4959 = v4518;
										var v4960 = v4519;
										if v4956 {
											let v4961 = colliders_[v4947 * 4u + 16u];
											var v4962 = bool();
											var v4963 = false;
											var v4964 = true;
											if (v4961 != 5u) {
												let v4965 = colliders_[v4947 * 4u + 87u];
												let v4966 = colliders_[v4947 * 4u + 88u];
												let v4967 = colliders_[v4947 * 4u + 89u];
												let v4968 = (v4432 - bitcast<f32>(v4965));
												let v4969 = (v4431 - bitcast<f32>(v4966));
												let v4970 = (v4430 - bitcast<f32>(v4967));
												let v4971 = colliders_[v4947 * 4u + 78u];
												let v4972 = colliders_[v4947 * 4u + 79u];
												let v4973 = colliders_[v4947 * 4u + 80u];
												let v4974 = (((v4968 * bitcast<f32>(v4971)) + (v4969 * bitcast<f32>(v4972))) + (v4970 * bitcast<f32>(v4973)));
												let v4975 = colliders_[v4947 * 4u + 81u];
												let v4976 = colliders_[v4947 * 4u + 82u];
												let v4977 = colliders_[v4947 * 4u + 83u];
												let v4978 = (((v4968 * bitcast<f32>(v4975)) + (v4969 * bitcast<f32>(v4976))) + (v4970 * bitcast<f32>(v4977)));
												let v4979 = colliders_[v4947 * 4u + 84u];
												let v4980 = colliders_[v4947 * 4u + 85u];
												let v4981 = colliders_[v4947 * 4u + 86u];
												let v4982 = (((v4968 * bitcast<f32>(v4979)) + (v4969 * bitcast<f32>(v4980))) + (v4970 * bitcast<f32>(v4981)));
												let v4983 = colliders_[v4947 * 4u + 17u];
												let v4984 = bitcast<f32>(v4983);
												let v4985 = colliders_[v4947 * 4u + 18u];
												let v4986 = bitcast<f32>(v4985);
												let v4987 = colliders_[v4947 * 4u + 19u];
												let v4988 = bitcast<f32>(v4987);
												var v4989 = f32();
												var v4990 = false;
												var v4991 = true;
												if (i32(v4961) >= i32(2u)) {
													var v4992 = f32();
													var v4993 = false;
													var v4994 = true;
													if (i32(v4961) >= i32(3u)) {
														var v4995 = f32();
														var v4996 = true;
														if (v4961 == 3u) {
															let v4997 = (v4978 - min(max(v4978, (v4984 - v4986)), (v4986 - v4984)));
															v4995 = (sqrt(((v4982 * v4982) + ((v4974 * v4974) + (v4997 * v4997)))) - v4984);
															v4996 = false;
														}
														v4992 = v4995;
														v4993 = v4996;
														v4994 = false;
													}
													var v4998 = v4992;
													if v4994 {
														let v4999 = (abs(sqrt(((v4974 * v4974) + (v4982 * v4982)))) - v4984);
														let v5000 = (abs(v4978) - v4986);
														let v5001 = max(v4999, 0f);
														let v5002 = max(v5000, 0f);
														let v5003 = sqrt(((v5002 * v5002) + (v5001 * v5001)));
														var v5004 = v5003;
														if (!(v5003 > 1e-12f)) {
															v5004 = select(v5000, select((-1e+30f), v4999, (v4999 >= (-1e+30f))), ((!(v5000 >= (-1e+30f))) | (!(v5000 >= v4999))));
														}
														v4998 = v5004;
													}
													v4989 = v4998;
													v4990 = v4993;
													v4991 = false;
												}
												var v5005 = v4989;
												var v5006 = false;
												var v5007 = v4990;
												if v4991 {
													var v5008 = f32();
													var v5009 = true;
													if (i32(v4961) >= i32(1u)) {
														let v5010 = (abs(v4974) - v4984);
														let v5011 = (abs(v4978) - v4986);
														let v5012 = (abs(v4982) - v4988);
														let v5013 = max(v5010, 0f);
														let v5014 = max(v5011, 0f);
														let v5015 = max(v5012, 0f);
														let v5016 = sqrt((((v5013 * v5013) + (v5014 * v5014)) + (v5015 * v5015)));
														var v5017 = v5016;
														if (!(v5016 > 1e-12f)) {
															v5017 = select(v5011, select(v5012, v5010, (v5010 >= v5012)), select((!(v5011 >= v5012)), true, (!(v5011 >= v5010))));
														}
														v5008 = v5017;
														v5009 = false;
													}
													var v5018 = false;
													var v5019 = v4990;
													if v5009 {
														v5018 = true;
														v5019 = (v4961 != 0u);
													}
													v5005 = v5008;
													v5006 = v5018;
													v5007 = v5019;
												}
												var v5020 = v5005;
												var v5021 = v5006;
												if v5007 {
													v5020 = (((v4974 * v4984) + (v4978 * v4986)) + (v4982 * v4988));
													v5021 = false;
												}
												var v5022 = v5020;
												if v5021 {
													v5022 = (sqrt((((v4974 * v4974) + (v4978 * v4978)) + (v4982 * v4982))) - v4984);
												}
												v4962 = (v5022 <= 0f);
												v4963 = true;
												v4964 = false;
											}
											var v5023 = v4962;
											var v5024 = false;
											var v5025 = v4963;
											if v4964 {
												let v5026 = colliders_[v4947 * 4u + 41u];
												let v5027 = (v5026 == 0u);
												var v5028 = false;
												var v5029 = (!v5027);
												if v5027 {
													let v5030 = colliders_[v4947 * 4u + 63u];
													v5028 = true;
													v5029 = (v5030 == 1u);
												}
												var v5031 = bool();
												var v5032 = v5028;
												var v5033 = v4963;
												if v5029 {
													var v5034 = v4946;
													var v5035 = 0f;
													var v5036 = f32();
													loop {
														let v5037 = v5034;
														let v5038 = v5035;
														let v5039 = v1338 + v5037 * 27u;
														let v5040 = colliders_[v5039 * 4u + 87u];
														let v5041 = colliders_[v5039 * 4u + 88u];
														let v5042 = colliders_[v5039 * 4u + 89u];
														let v5043 = (v4432 - bitcast<f32>(v5040));
														let v5044 = (v4431 - bitcast<f32>(v5041));
														let v5045 = (v4430 - bitcast<f32>(v5042));
														let v5046 = colliders_[v5039 * 4u + 78u];
														let v5047 = bitcast<f32>(v5046);
														let v5048 = colliders_[v5039 * 4u + 79u];
														let v5049 = bitcast<f32>(v5048);
														let v5050 = colliders_[v5039 * 4u + 80u];
														let v5051 = bitcast<f32>(v5050);
														let v5052 = (((v5043 * v5047) + (v5044 * v5049)) + (v5045 * v5051));
														let v5053 = colliders_[v5039 * 4u + 81u];
														let v5054 = bitcast<f32>(v5053);
														let v5055 = colliders_[v5039 * 4u + 82u];
														let v5056 = bitcast<f32>(v5055);
														let v5057 = colliders_[v5039 * 4u + 83u];
														let v5058 = bitcast<f32>(v5057);
														let v5059 = (((v5043 * v5054) + (v5044 * v5056)) + (v5045 * v5058));
														let v5060 = colliders_[v5039 * 4u + 84u];
														let v5061 = bitcast<f32>(v5060);
														let v5062 = colliders_[v5039 * 4u + 85u];
														let v5063 = bitcast<f32>(v5062);
														let v5064 = colliders_[v5039 * 4u + 86u];
														let v5065 = bitcast<f32>(v5064);
														let v5066 = (((v5043 * v5061) + (v5044 * v5063)) + (v5045 * v5065));
														let v5067 = colliders_[v5039 * 4u + 29u];
														let v5068 = bitcast<f32>(v5067);
														let v5069 = colliders_[v5039 * 4u + 30u];
														let v5070 = bitcast<f32>(v5069);
														let v5071 = colliders_[v5039 * 4u + 31u];
														let v5072 = bitcast<f32>(v5071);
														let v5073 = colliders_[v5039 * 4u + 32u];
														let v5074 = bitcast<f32>(v5073);
														let v5075 = colliders_[v5039 * 4u + 33u];
														let v5076 = bitcast<f32>(v5075);
														let v5077 = colliders_[v5039 * 4u + 34u];
														let v5078 = bitcast<f32>(v5077);
														let v5079 = colliders_[v5039 * 4u + 35u];
														let v5080 = bitcast<f32>(v5079);
														let v5081 = colliders_[v5039 * 4u + 36u];
														let v5082 = bitcast<f32>(v5081);
														let v5083 = colliders_[v5039 * 4u + 37u];
														let v5084 = bitcast<f32>(v5083);
														let v5085 = (((v5052 * v5068) + (v5059 * v5074)) + (v5066 * v5080));
														let v5086 = (((v5052 * v5070) + (v5059 * v5076)) + (v5066 * v5082));
														let v5087 = (((v5052 * v5072) + (v5059 * v5078)) + (v5066 * v5084));
														let v5088 = (((v5047 * 0.1373f) + v5049) + (v5051 * 0.2718f));
														let v5089 = (((v5054 * 0.1373f) + v5056) + (v5058 * 0.2718f));
														let v5090 = (((v5061 * 0.1373f) + v5063) + (v5065 * 0.2718f));
														let v5091 = (((v5088 * v5068) + (v5089 * v5074)) + (v5090 * v5080));
														let v5092 = (((v5088 * v5070) + (v5089 * v5076)) + (v5090 * v5082));
														let v5093 = (((v5088 * v5072) + (v5089 * v5078)) + (v5090 * v5084));
														let v5094 = colliders_[v5039 * 4u + 10u];
														let v5095 = colliders_[v5039 * 4u + 11u];
														let v5096 = select(0f, (bitcast<f32>(v5095) + 0f), (bitcast<f32>(v5094) > 0f));
														let v5097 = (select(1f, (-1f), (v5091 < 0f)) / max(abs(v5091), 1e-12f));
														let v5098 = (select(1f, (-1f), (v5092 < 0f)) / max(abs(v5092), 1e-12f));
														let v5099 = (select(1f, (-1f), (v5093 < 0f)) / max(abs(v5093), 1e-12f));
														let v5100 = inverseSqrt(((((v5091 * v5091) + (v5092 * v5092)) + (v5093 * v5093)) + 1e-30f));
														let v5101 = (v5091 * v5100);
														let v5102 = (v5092 * v5100);
														let v5103 = (v5093 * v5100);
														let v5104 = (abs(v5103) < 0.7f);
														let v5105 = select(1f, 0f, v5104);
														let v5106 = select(0f, 1f, v5104);
														let v5107 = ((v5102 * v5106) - (v5103 * 0f));
														let v5108 = ((v5103 * v5105) - (v5101 * v5106));
														let v5109 = ((v5101 * 0f) - (v5102 * v5105));
														let v5110 = inverseSqrt((((v5109 * v5109) + ((v5107 * v5107) + (v5108 * v5108))) + 1e-30f));
														let v5111 = (v5110 * v5107);
														let v5112 = (v5110 * v5108);
														let v5113 = (v5110 * v5109);
														let v5114 = ((v5103 * v5112) - (v5102 * v5113));
														let v5115 = ((v5101 * v5113) - (v5103 * v5111));
														let v5116 = ((v5102 * v5111) - (v5101 * v5112));
														let v5117 = colliders_[v5039 * 4u + 13u];
														let v5118 = colliders_[v5039 * 4u];
														let v5119 = colliders_[v5039 * 4u + 12u];
														let v5120 = v5118 + (v5119 * u32(min(max((v5096 * bitcast<f32>(v5117)), 0f), 7f))) * 2u;
														let v5121 = pool_[v5120];
														let v5122 = pool_[v5120 + 1u];
														let v5123 = (v5097 * (bitcast<f32>(v5121.x) - v5085));
														let v5124 = (v5098 * (bitcast<f32>(v5121.y) - v5086));
														let v5125 = (v5099 * (bitcast<f32>(v5121.z) - v5087));
														let v5126 = (v5097 * (bitcast<f32>(v5122.x) - v5085));
														let v5127 = (v5098 * (bitcast<f32>(v5122.y) - v5086));
														let v5128 = (v5099 * (bitcast<f32>(v5122.z) - v5087));
														let v5129 = max(max(min(v5123, v5126), min(v5124, v5127)), max(min(v5125, v5128), 0f));
														let v5130 = (!(v5096 == 0f));
														var v5131 = 0u;
														var v5132 = select(3e+38f, v5129, (v5129 <= (min(min(max(v5123, v5126), max(v5124, v5127)), max(v5125, v5128)) * 1.0001f)));
														var v5133 = (v5122.w | (v5121.w << 3u));
														var v5134 = 0u;
														var v5135 = u32();
														loop {
															let v5136 = v5131;
															let v5137 = v5132;
															let v5138 = v5133;
															let v5139 = v5134;
															let v5140 = (v5137 < 3e+38f);
															let v5141 = (v5138 & 7u);
															var v5142 = v5138;
															var v5143 = v5139;
															var v5144 = v5140;
															var v5145 = v5141;
															if (v5140 & (v5141 == 0u)) {
																var v5146 = v5139;
																var v5147 = v5138;
																var v5148 = u32();
																var v5149 = bool();
																var v5150 = u32();
																var v5151 = u32();
																loop {
																	let v5152 = v5146;
																	let v5153 = v5147;
																	let v5154 = v5120 + (v5153 >> 3u) * 2u;
																	let v5155 = pool_[v5154];
																	let v5156 = pool_[v5154 + 1u];
																	let v5157 = (v5156.w | (v5155.w << 3u));
																	let v5158 = (v5097 * (bitcast<f32>(v5155.x) - v5085));
																	let v5159 = (v5098 * (bitcast<f32>(v5155.y) - v5086));
																	let v5160 = (v5099 * (bitcast<f32>(v5155.z) - v5087));
																	let v5161 = (v5097 * (bitcast<f32>(v5156.x) - v5085));
																	let v5162 = (v5098 * (bitcast<f32>(v5156.y) - v5086));
																	let v5163 = (v5099 * (bitcast<f32>(v5156.z) - v5087));
																	let v5164 = max(max(min(v5158, v5161), min(v5159, v5162)), max(min(v5160, v5163), 0f));
																	let v5165 = select(3e+38f, v5164, (v5164 <= (min(min(max(v5158, v5161), max(v5159, v5162)), max(v5160, v5163)) * 1.0001f)));
																	let v5166 = pool_[v5154 + 2u];
																	let v5167 = pool_[v5154 + 3u];
																	let v5168 = (v5167.w | (v5166.w << 3u));
																	let v5169 = (v5097 * (bitcast<f32>(v5166.x) - v5085));
																	let v5170 = (v5098 * (bitcast<f32>(v5166.y) - v5086));
																	let v5171 = (v5099 * (bitcast<f32>(v5166.z) - v5087));
																	let v5172 = (v5097 * (bitcast<f32>(v5167.x) - v5085));
																	let v5173 = (v5098 * (bitcast<f32>(v5167.y) - v5086));
																	let v5174 = (v5099 * (bitcast<f32>(v5167.z) - v5087));
																	let v5175 = max(max(min(v5169, v5172), min(v5170, v5173)), max(min(v5171, v5174), 0f));
																	let v5176 = select(3e+38f, v5175, (v5175 <= (min(min(max(v5169, v5172), max(v5170, v5173)), max(v5171, v5174)) * 1.0001f)));
																	let v5177 = (v5165 <= v5176);
																	let v5178 = select(v5165, v5176, v5177);
																	let v5179 = select(v5168, v5157, v5177);
																	let v5180 = select(v5176, v5165, v5177);
																	var v5181 = v5152;
																	if (v5178 < 3e+38f) {
																		stack[v5152 * 2u] = select(v5157, v5168, v5177);
																		stack[v5152 * 2u + 1u] = bitcast<u32>(v5178);
																		v5181 = (v5152 + 1u);
																	}
																	let v5182 = (v5180 < 3e+38f);
																	let v5183 = (v5179 & 7u);
																	if (!(v5182 & (v5183 == 0u))) {
																		v5148 = v5181;
																		v5149 = v5182;
																		v5150 = v5183;
																		v5151 = v5179;
																		break;
																	}
																	else {
																		v5146 = v5181;
																		v5147 = v5179;
																		continue;
																	}
																}
																v5142 = v5151;
																v5143 = v5148;
																v5144 = v5149;
																v5145 = v5150;
															}
															var v5184 = v5136;
															if (v5144 & (v5145 != 0u)) {
																let v5185 = (v5142 >> 3u);
																let v5186 = colliders_[v5039 * 4u + 2u];
																var v5187 = 0u;
																var v5188 = v5136;
																var v5189 = u32();
																loop {
																	let v5190 = v5187;
																	let v5191 = v5188;
																	let v5192 = ((v5190 + v5185) * 3u);
																	let v5193 = v5186 + v5192;
																	let v5194 = pool_[v5193];
																	let v5195 = bitcast<f32>(v5194.x);
																	let v5196 = bitcast<f32>(v5194.y);
																	let v5197 = bitcast<f32>(v5194.z);
																	let v5198 = pool_[v5193 + 1u];
																	let v5199 = bitcast<f32>(v5198.x);
																	let v5200 = bitcast<f32>(v5198.y);
																	let v5201 = bitcast<f32>(v5198.z);
																	let v5202 = pool_[v5193 + 2u];
																	let v5203 = bitcast<f32>(v5202.x);
																	let v5204 = bitcast<f32>(v5202.y);
																	let v5205 = bitcast<f32>(v5202.z);
																	var v5206 = v5195;
																	var v5207 = v5196;
																	var v5208 = v5197;
																	var v5209 = v5199;
																	var v5210 = v5200;
																	var v5211 = v5201;
																	var v5212 = v5203;
																	var v5213 = v5204;
																	var v5214 = v5205;
																	if v5130 {
																		let v5215 = colliders_[v5039 * 4u + 8u];
																		let v5216 = v5215 + v5192;
																		let v5217 = pool_[v5216];
																		let v5218 = pool_[v5216 + 1u];
																		let v5219 = pool_[v5216 + 2u];
																		v5206 = (v5195 - (v5096 * bitcast<f32>(v5217.x)));
																		v5207 = (v5196 - (v5096 * bitcast<f32>(v5217.y)));
																		v5208 = (v5197 - (v5096 * bitcast<f32>(v5217.z)));
																		v5209 = (v5199 - (v5096 * bitcast<f32>(v5218.x)));
																		v5210 = (v5200 - (v5096 * bitcast<f32>(v5218.y)));
																		v5211 = (v5201 - (v5096 * bitcast<f32>(v5218.z)));
																		v5212 = (v5203 - (v5096 * bitcast<f32>(v5219.x)));
																		v5213 = (v5204 - (v5096 * bitcast<f32>(v5219.y)));
																		v5214 = (v5205 - (v5096 * bitcast<f32>(v5219.z)));
																	}
																	let v5220 = (v5206 - v5085);
																	let v5221 = (v5207 - v5086);
																	let v5222 = (v5208 - v5087);
																	let v5223 = (((v5111 * v5220) + (v5112 * v5221)) + (v5113 * v5222));
																	let v5224 = (((v5101 * v5220) + (v5102 * v5221)) + (v5103 * v5222));
																	let v5225 = (((v5114 * v5220) + (v5115 * v5221)) + (v5116 * v5222));
																	let v5226 = (v5209 - v5085);
																	let v5227 = (v5210 - v5086);
																	let v5228 = (v5211 - v5087);
																	let v5229 = (((v5111 * v5226) + (v5112 * v5227)) + (v5113 * v5228));
																	let v5230 = (((v5101 * v5226) + (v5102 * v5227)) + (v5103 * v5228));
																	let v5231 = (((v5114 * v5226) + (v5115 * v5227)) + (v5116 * v5228));
																	let v5232 = (v5212 - v5085);
																	let v5233 = (v5213 - v5086);
																	let v5234 = (v5214 - v5087);
																	let v5235 = (((v5111 * v5232) + (v5112 * v5233)) + (v5113 * v5234));
																	let v5236 = (((v5101 * v5232) + (v5102 * v5233)) + (v5103 * v5234));
																	let v5237 = (((v5114 * v5232) + (v5115 * v5233)) + (v5116 * v5234));
																	var v5238 = true;
																	if (!(v5223 > v5229)) {
																		v5238 = ((v5223 == v5229) & (v5225 > v5231));
																	}
																	let v5239 = (v5238 != ((select(v5225, v5231, v5238) * select(v5229, v5223, v5238)) > (select(v5223, v5229, v5238) * select(v5231, v5225, v5238))));
																	var v5240 = true;
																	if (!(v5229 > v5235)) {
																		v5240 = ((v5229 == v5235) & (v5231 > v5237));
																	}
																	var v5241 = v5191;
																	if (!(v5239 != (v5240 != ((select(v5231, v5237, v5240) * select(v5235, v5229, v5240)) > (select(v5229, v5235, v5240) * select(v5237, v5231, v5240)))))) {
																		var v5242 = true;
																		if (!(v5235 > v5223)) {
																			v5242 = ((v5235 == v5223) & (v5237 > v5225));
																		}
																		var v5243 = v5191;
																		if (!(v5239 != (v5242 != ((select(v5237, v5225, v5242) * select(v5223, v5235, v5242)) > (select(v5235, v5223, v5242) * select(v5225, v5237, v5242)))))) {
																			let v5244 = (v5229 - v5223);
																			let v5245 = (v5230 - v5224);
																			let v5246 = (v5231 - v5225);
																			let v5247 = (v5235 - v5223);
																			let v5248 = (v5236 - v5224);
																			let v5249 = (v5237 - v5225);
																			let v5250 = ((!(((v5225 * ((v5244 * v5248) - (v5245 * v5247))) + ((v5223 * ((v5245 * v5249) - (v5246 * v5248))) + (v5224 * ((v5246 * v5247) - (v5244 * v5249))))) > 0f)) != v5239);
																			v5243 = (select(0u, select(4294967295u, 1u, v5239), v5250) + v5191);
																		}
																		v5241 = v5243;
																	}
																	let v5251 = (v5190 + 1u);
																	if (v5251 == v5145) {
																		v5189 = v5241;
																		break;
																	}
																	else {
																		v5187 = v5251;
																		v5188 = v5241;
																		continue;
																	}
																}
																v5184 = v5189;
															}
															var v5252 = u32();
															var v5253 = u32();
															var v5254 = f32();
															var v5255 = true;
															if (v5143 != 0u) {
																let v5256 = (v5143 + 4294967295u);
																let v5257 = stack[v5256 * 2u];
																let v5258 = stack[v5256 * 2u + 1u];
																v5252 = v5256;
																v5253 = v5257;
																v5254 = bitcast<f32>(v5258);
																v5255 = false;
															}
															if v5255 {
																v5135 = v5184;
																break;
															}
															else {
																v5131 = v5184;
																v5132 = v5254;
																v5133 = v5253;
																v5134 = v5252;
																continue;
															}
														}
														let v5259 = (v5038 + f32(i32(v5135)));
														let v5260 = colliders_[v5039 * 4u + 64u];
														if (v5260 == v4946) {
															v5036 = v5259;
															break;
														}
														else {
															v5034 = v5260;
															v5035 = v5259;
															continue;
														}
													}
													v5031 = (v5036 > 0.5f);
													v5032 = false;
													v5033 = true;
												}
												v5023 = v5031;
												v5024 = v5032;
												v5025 = v5033;
											}
											var v5261 = v5024;
											if v5025 {
												v5261 = (!v5023);
											}
											var v5262 = v4517;
											var v5263 = v4518;
											var v5264 = v4519;
											if v5261 {
												let v5265 = (((v1989 - v4660) * 0.5f) / v1919);
												v5262 = (v4517 + (v5265 * v4943));
												v5263 = (v4518 + (v5265 * v4944));
												v5264 = (v4519 + (v5265 * v4945));
											}
											v4958 = v5262;
											v4959 = v5263;
											v4960 = v5264;
										}
										v4940 = v4960;
										v4941 = v4959;
										v4942 = v4958;
									}
									let v5266 = (v4516 + 1u);
									if (v5266 == v4474) {
										v4513 = v4940;
										v4514 = v4941;
										v4515 = v4942;
										break;
									}
									else {
										v4509 = v5266;
										v4510 = v4942;
										v4511 = v4941;
										v4512 = v4940;
										continue;
									}
								}
								v4505 = v4515;
								v4506 = v4514;
								v4507 = v4513;
							}
							var v5267 = u32();
							var v5268 = u32();
							var v5269 = f32();
							var v5270 = true;
							if (v4472 != 0u) {
								let v5271 = (v4472 + 4294967295u);
								let v5272 = stack[v5271 * 2u + 64u];
								let v5273 = stack[v5271 * 2u + 65u];
								v5267 = v5271;
								v5268 = v5272;
								v5269 = bitcast<f32>(v5273);
								v5270 = false;
							}
							if v5270 {
								v4460 = v4505;
								v4461 = v4506;
								v4462 = v4507;
								break;
							}
							else {
								v4454 = v4507;
								v4455 = v4506;
								v4456 = v4505;
								v4457 = v5269;
								v4458 = v5268;
								v4459 = v5267;
								continue;
							}
						}
						v4446 = v4460;
						v4447 = v4461;
						v4448 = v4462;
					}
					v4440 = v4448;
					v4441 = v4447;
					v4442 = v4446;
				}
				let v5274 = signature_[16u].z;
				motion_[v16] = vec4u(bitcast<u32>(min(max((v1906 + v4442), (-1e+15f)), 1e+15f)), bitcast<u32>(min(max((v1907 + v4441), (-1e+15f)), 1e+15f)), bitcast<u32>(min(max((v1908 + v4440), (-1e+15f)), 1e+15f)), (v17.w | 3221225472u));
				if (signature_[16u].w != 0u) {
					let v5275 = v5274 * 2u + v6;
					density_state_[v5275] = vec2u(0u, 0u);
				}
				v1337 = false;
			}
			if v1337 {
				if v21 {
					motion_[v16].w = (v17.w & 1073741823u);
				}
			}
		}
	}
}
