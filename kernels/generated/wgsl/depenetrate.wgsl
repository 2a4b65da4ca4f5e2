@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(24) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(26) var<storage, read> colliders_: array<u32>;
@group(0) @binding(30) var<storage, read> state_: array<vec4u>;
@group(0) @binding(31) var<storage, read> history_index_: array<u32>;
@group(0) @binding(32) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(33) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(34) var<storage, read_write> density_state_: array<vec2u>;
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
		let v7 = signature_[15u].x;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[16u].x;
			let v10 = v9 + v6;
			let v11 = point_[v10];
			let v12 = bitcast<f32>(v11.x);
			let v13 = bitcast<f32>(v11.y);
			let v14 = bitcast<f32>(v11.z);
			let v15 = signature_[16u].z;
			let v16 = v15 + v6;
			let v17 = motion_[v16];
			let v18 = bitcast<f32>(v17.x);
			let v19 = bitcast<f32>(v17.y);
			let v20 = bitcast<f32>(v17.z);
			let v21 = (v17.w > 3221225471u);
			var v22 = true;
			if (!v21) {
				let v23 = signature_[17u].x;
				var v24 = bool();
				var v25 = true;
				if (signature_[17u].y != 0u) {
					let v26 = v23 * 2u + v6;
					let v27 = density_state_[v26];
					v24 = (bitcast<f32>(v27.x) == 0f);
					v25 = false;
				}
				var v28 = v24;
				if v25 {
					let v29 = signature_[15u].z;
					var v30 = true;
					if (signature_[15u].w != 0u) {
						let v31 = v29 * 4u + v6;
						let v32 = history_index_[v31];
						v30 = (v32 == 0u);
					}
					v28 = v30;
				}
				v22 = v28;
			}
			let v33 = bitcast<f32>(signature_[0u].z);
			let v34 = (signature_[13u].z != 0u);
			var v35 = 4294967295u;
			if v34 {
				let v36 = (v33 * 0.001f);
				let v37 = max(max((bitcast<f32>(signature_[10u].z) - v12), ((v12 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
				let v38 = max(max((bitcast<f32>(signature_[10u].w) - v13), ((v13 - bitcast<f32>(signature_[11u].z)) + 0f)), 0f);
				let v39 = max(max((bitcast<f32>(signature_[11u].x) - v14), ((v14 - bitcast<f32>(signature_[11u].w)) + 0f)), 0f);
				let v40 = (v36 * v36);
				var v41 = 4294967295u;
				if (!((((v37 * v37) + (v38 * v38)) + (v39 * v39)) >= v40)) {
					let v42 = signature_[12u].x;
					let v43 = collider_bvh_[v42];
					let v44 = collider_bvh_[v42 + 1u];
					let v45 = max(max((bitcast<f32>(v43.x) - v12), ((v12 - bitcast<f32>(v44.x)) + 0f)), 0f);
					let v46 = max(max((bitcast<f32>(v43.y) - v13), ((v13 - bitcast<f32>(v44.y)) + 0f)), 0f);
					let v47 = max(max((bitcast<f32>(v43.z) - v14), ((v14 - bitcast<f32>(v44.z)) + 0f)), 0f);
					let v48 = signature_[13u].x;
					let v49 = (!((signature_[9u].x == 0u) & (signature_[9u].z == 0u)));
					let v50 = signature_[10u].x;
					let v51 = v50 + ((v17.w >> 24u) & 15u) * 6u;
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
											var v111 = bool();
											var v112 = false;
											var v113 = false;
											var v114 = true;
											if v49 {
												let v115 = colliders_[v105 * 4u + 101u];
												var v116 = bool();
												var v117 = true;
												var v118 = false;
												if (bitcast<f32>(v115) > 0f) {
													v116 = select((materials_[v51 + 4u].w == 2u), true, (materials_[v51 + 4u].x != 0u));
													v117 = false;
													v118 = true;
												}
												v111 = v116;
												v112 = v117;
												v113 = v118;
												v114 = false;
											}
											var v119 = v111;
											var v120 = v113;
											if v114 {
												let v121 = colliders_[v105 * 4u + 100u];
												v119 = (v121 != 0u);
												v120 = true;
											}
											var v122 = v112;
											if v120 {
												v122 = v119;
											}
											var v123 = v103;
											if v122 {
												let v124 = colliders_[v105 * 4u + 16u];
												var v125 = bool();
												var v126 = true;
												if (v124 != 5u) {
													let v127 = colliders_[v105 * 4u + 87u];
													let v128 = colliders_[v105 * 4u + 88u];
													let v129 = colliders_[v105 * 4u + 89u];
													let v130 = (v12 - bitcast<f32>(v127));
													let v131 = (v13 - bitcast<f32>(v128));
													let v132 = (v14 - bitcast<f32>(v129));
													let v133 = colliders_[v105 * 4u + 78u];
													let v134 = colliders_[v105 * 4u + 79u];
													let v135 = colliders_[v105 * 4u + 80u];
													let v136 = (((v130 * bitcast<f32>(v133)) + (v131 * bitcast<f32>(v134))) + (v132 * bitcast<f32>(v135)));
													let v137 = colliders_[v105 * 4u + 81u];
													let v138 = colliders_[v105 * 4u + 82u];
													let v139 = colliders_[v105 * 4u + 83u];
													let v140 = (((v130 * bitcast<f32>(v137)) + (v131 * bitcast<f32>(v138))) + (v132 * bitcast<f32>(v139)));
													let v141 = colliders_[v105 * 4u + 84u];
													let v142 = colliders_[v105 * 4u + 85u];
													let v143 = colliders_[v105 * 4u + 86u];
													let v144 = (((v130 * bitcast<f32>(v141)) + (v131 * bitcast<f32>(v142))) + (v132 * bitcast<f32>(v143)));
													let v145 = colliders_[v105 * 4u + 17u];
													let v146 = bitcast<f32>(v145);
													let v147 = colliders_[v105 * 4u + 18u];
													let v148 = bitcast<f32>(v147);
													let v149 = colliders_[v105 * 4u + 19u];
													let v150 = bitcast<f32>(v149);
													var v151 = f32();
													var v152 = false;
													var v153 = true;
													if (i32(v124) >= i32(2u)) {
														var v154 = f32();
														var v155 = false;
														var v156 = true;
														if (i32(v124) >= i32(3u)) {
															var v157 = f32();
															var v158 = true;
															if (v124 == 3u) {
																let v159 = (v140 - min(max(v140, (v146 - v148)), (v148 - v146)));
																v157 = (sqrt(((v144 * v144) + ((v136 * v136) + (v159 * v159)))) - v146);
																v158 = false;
															}
															v154 = v157;
															v155 = v158;
															v156 = false;
														}
														var v160 = v154;
														if v156 {
															let v161 = (abs(sqrt(((v136 * v136) + (v144 * v144)))) - v146);
															let v162 = (abs(v140) - v148);
															let v163 = max(v161, 0f);
															let v164 = max(v162, 0f);
															let v165 = sqrt(((v164 * v164) + (v163 * v163)));
															var v166 = v165;
															if (!(v165 > 1e-12f)) {
																v166 = select(v162, select((-1e+30f), v161, (v161 >= (-1e+30f))), ((!(v162 >= (-1e+30f))) | (!(v162 >= v161))));
															}
															v160 = v166;
														}
														v151 = v160;
														v152 = v155;
														v153 = false;
													}
													var v167 = v151;
													var v168 = false;
													var v169 = v152;
													if v153 {
														var v170 = f32();
														var v171 = true;
														if (i32(v124) >= i32(1u)) {
															let v172 = (abs(v136) - v146);
															let v173 = (abs(v140) - v148);
															let v174 = (abs(v144) - v150);
															let v175 = max(v172, 0f);
															let v176 = max(v173, 0f);
															let v177 = max(v174, 0f);
															let v178 = sqrt((((v175 * v175) + (v176 * v176)) + (v177 * v177)));
															var v179 = v178;
															if (!(v178 > 1e-12f)) {
																v179 = select(v173, select(v174, v172, (v172 >= v174)), select((!(v173 >= v174)), true, (!(v173 >= v172))));
															}
															v170 = v179;
															v171 = false;
														}
														var v180 = false;
														var v181 = v152;
														if v171 {
															v180 = true;
															v181 = (v124 != 0u);
														}
														v167 = v170;
														v168 = v180;
														v169 = v181;
													}
													var v182 = v167;
													var v183 = v168;
													if v169 {
														v182 = (((v136 * v146) + (v140 * v148)) + (v144 * v150));
														v183 = false;
													}
													var v184 = v182;
													if v183 {
														v184 = (sqrt((((v136 * v136) + (v140 * v140)) + (v144 * v144))) - v146);
													}
													v125 = (v184 <= 0f);
													v126 = false;
												}
												var v185 = v125;
												if v126 {
													let v186 = colliders_[v105 * 4u + 41u];
													let v187 = (v186 == 0u);
													var v188 = (!v187);
													if v187 {
														let v189 = colliders_[v105 * 4u + 63u];
														v188 = (v189 == 1u);
													}
													var v190 = false;
													if v188 {
														var v191 = v104;
														var v192 = 0f;
														var v193 = f32();
														loop {
															let v194 = v191;
															let v195 = v192;
															let v196 = v48 + v194 * 27u;
															let v197 = colliders_[v196 * 4u + 87u];
															let v198 = colliders_[v196 * 4u + 88u];
															let v199 = colliders_[v196 * 4u + 89u];
															let v200 = (v12 - bitcast<f32>(v197));
															let v201 = (v13 - bitcast<f32>(v198));
															let v202 = (v14 - bitcast<f32>(v199));
															let v203 = colliders_[v196 * 4u + 78u];
															let v204 = bitcast<f32>(v203);
															let v205 = colliders_[v196 * 4u + 79u];
															let v206 = bitcast<f32>(v205);
															let v207 = colliders_[v196 * 4u + 80u];
															let v208 = bitcast<f32>(v207);
															let v209 = (((v200 * v204) + (v201 * v206)) + (v202 * v208));
															let v210 = colliders_[v196 * 4u + 81u];
															let v211 = bitcast<f32>(v210);
															let v212 = colliders_[v196 * 4u + 82u];
															let v213 = bitcast<f32>(v212);
															let v214 = colliders_[v196 * 4u + 83u];
															let v215 = bitcast<f32>(v214);
															let v216 = (((v200 * v211) + (v201 * v213)) + (v202 * v215));
															let v217 = colliders_[v196 * 4u + 84u];
															let v218 = bitcast<f32>(v217);
															let v219 = colliders_[v196 * 4u + 85u];
															let v220 = bitcast<f32>(v219);
															let v221 = colliders_[v196 * 4u + 86u];
															let v222 = bitcast<f32>(v221);
															let v223 = (((v200 * v218) + (v201 * v220)) + (v202 * v222));
															let v224 = colliders_[v196 * 4u + 29u];
															let v225 = bitcast<f32>(v224);
															let v226 = colliders_[v196 * 4u + 30u];
															let v227 = bitcast<f32>(v226);
															let v228 = colliders_[v196 * 4u + 31u];
															let v229 = bitcast<f32>(v228);
															let v230 = colliders_[v196 * 4u + 32u];
															let v231 = bitcast<f32>(v230);
															let v232 = colliders_[v196 * 4u + 33u];
															let v233 = bitcast<f32>(v232);
															let v234 = colliders_[v196 * 4u + 34u];
															let v235 = bitcast<f32>(v234);
															let v236 = colliders_[v196 * 4u + 35u];
															let v237 = bitcast<f32>(v236);
															let v238 = colliders_[v196 * 4u + 36u];
															let v239 = bitcast<f32>(v238);
															let v240 = colliders_[v196 * 4u + 37u];
															let v241 = bitcast<f32>(v240);
															let v242 = (((v209 * v225) + (v216 * v231)) + (v223 * v237));
															let v243 = (((v209 * v227) + (v216 * v233)) + (v223 * v239));
															let v244 = (((v209 * v229) + (v216 * v235)) + (v223 * v241));
															let v245 = (((v204 * 0.1373f) + v206) + (v208 * 0.2718f));
															let v246 = (((v211 * 0.1373f) + v213) + (v215 * 0.2718f));
															let v247 = (((v218 * 0.1373f) + v220) + (v222 * 0.2718f));
															let v248 = (((v245 * v225) + (v246 * v231)) + (v247 * v237));
															let v249 = (((v245 * v227) + (v246 * v233)) + (v247 * v239));
															let v250 = (((v245 * v229) + (v246 * v235)) + (v247 * v241));
															let v251 = colliders_[v196 * 4u + 10u];
															let v252 = colliders_[v196 * 4u + 11u];
															let v253 = select(0f, (bitcast<f32>(v252) + 0f), (bitcast<f32>(v251) > 0f));
															let v254 = (select(1f, (-1f), (v248 < 0f)) / max(abs(v248), 1e-12f));
															let v255 = (select(1f, (-1f), (v249 < 0f)) / max(abs(v249), 1e-12f));
															let v256 = (select(1f, (-1f), (v250 < 0f)) / max(abs(v250), 1e-12f));
															let v257 = inverseSqrt(((((v248 * v248) + (v249 * v249)) + (v250 * v250)) + 1e-30f));
															let v258 = (v248 * v257);
															let v259 = (v249 * v257);
															let v260 = (v250 * v257);
															let v261 = (abs(v260) < 0.7f);
															let v262 = select(1f, 0f, v261);
															let v263 = select(0f, 1f, v261);
															let v264 = ((v259 * v263) - (v260 * 0f));
															let v265 = ((v260 * v262) - (v258 * v263));
															let v266 = ((v258 * 0f) - (v259 * v262));
															let v267 = inverseSqrt((((v266 * v266) + ((v264 * v264) + (v265 * v265))) + 1e-30f));
															let v268 = (v267 * v264);
															let v269 = (v267 * v265);
															let v270 = (v267 * v266);
															let v271 = ((v260 * v269) - (v259 * v270));
															let v272 = ((v258 * v270) - (v260 * v268));
															let v273 = ((v259 * v268) - (v258 * v269));
															let v274 = colliders_[v196 * 4u + 13u];
															let v275 = colliders_[v196 * 4u];
															let v276 = colliders_[v196 * 4u + 12u];
															let v277 = v275 + (v276 * u32(min(max((v253 * bitcast<f32>(v274)), 0f), 7f))) * 2u;
															let v278 = pool_[v277];
															let v279 = pool_[v277 + 1u];
															let v280 = (v254 * (bitcast<f32>(v278.x) - v242));
															let v281 = (v255 * (bitcast<f32>(v278.y) - v243));
															let v282 = (v256 * (bitcast<f32>(v278.z) - v244));
															let v283 = (v254 * (bitcast<f32>(v279.x) - v242));
															let v284 = (v255 * (bitcast<f32>(v279.y) - v243));
															let v285 = (v256 * (bitcast<f32>(v279.z) - v244));
															let v286 = max(max(min(v280, v283), min(v281, v284)), max(min(v282, v285), 0f));
															let v287 = (!(v253 == 0f));
															var v288 = 0u;
															var v289 = select(3e+38f, v286, (v286 <= (min(min(max(v280, v283), max(v281, v284)), max(v282, v285)) * 1.0001f)));
															var v290 = (v279.w | (v278.w << 3u));
															var v291 = 0u;
															var v292 = u32();
															loop {
																let v293 = v288;
																let v294 = v289;
																let v295 = v290;
																let v296 = v291;
																let v297 = (v294 < 3e+38f);
																let v298 = (v295 & 7u);
																var v299 = v295;
																var v300 = v296;
																var v301 = v297;
																var v302 = v298;
																if (v297 & (v298 == 0u)) {
																	var v303 = v296;
																	var v304 = v295;
																	var v305 = u32();
																	var v306 = bool();
																	var v307 = u32();
																	var v308 = u32();
																	loop {
																		let v309 = v303;
																		let v310 = v304;
																		let v311 = v277 + (v310 >> 3u) * 2u;
																		let v312 = pool_[v311];
																		let v313 = pool_[v311 + 1u];
																		let v314 = (v313.w | (v312.w << 3u));
																		let v315 = (v254 * (bitcast<f32>(v312.x) - v242));
																		let v316 = (v255 * (bitcast<f32>(v312.y) - v243));
																		let v317 = (v256 * (bitcast<f32>(v312.z) - v244));
																		let v318 = (v254 * (bitcast<f32>(v313.x) - v242));
																		let v319 = (v255 * (bitcast<f32>(v313.y) - v243));
																		let v320 = (v256 * (bitcast<f32>(v313.z) - v244));
																		let v321 = max(max(min(v315, v318), min(v316, v319)), max(min(v317, v320), 0f));
																		let v322 = select(3e+38f, v321, (v321 <= (min(min(max(v315, v318), max(v316, v319)), max(v317, v320)) * 1.0001f)));
																		let v323 = pool_[v311 + 2u];
																		let v324 = pool_[v311 + 3u];
																		let v325 = (v324.w | (v323.w << 3u));
																		let v326 = (v254 * (bitcast<f32>(v323.x) - v242));
																		let v327 = (v255 * (bitcast<f32>(v323.y) - v243));
																		let v328 = (v256 * (bitcast<f32>(v323.z) - v244));
																		let v329 = (v254 * (bitcast<f32>(v324.x) - v242));
																		let v330 = (v255 * (bitcast<f32>(v324.y) - v243));
																		let v331 = (v256 * (bitcast<f32>(v324.z) - v244));
																		let v332 = max(max(min(v326, v329), min(v327, v330)), max(min(v328, v331), 0f));
																		let v333 = select(3e+38f, v332, (v332 <= (min(min(max(v326, v329), max(v327, v330)), max(v328, v331)) * 1.0001f)));
																		let v334 = (v322 <= v333);
																		let v335 = select(v322, v333, v334);
																		let v336 = select(v325, v314, v334);
																		let v337 = select(v333, v322, v334);
																		var v338 = v309;
																		if (v335 < 3e+38f) {
																			stack[v309 * 2u] = select(v314, v325, v334);
																			stack[v309 * 2u + 1u] = bitcast<u32>(v335);
																			v338 = (v309 + 1u);
																		}
																		let v339 = (v337 < 3e+38f);
																		let v340 = (v336 & 7u);
																		if (!(v339 & (v340 == 0u))) {
																			v305 = v338;
																			v306 = v339;
																			v307 = v340;
																			v308 = v336;
																			break;
																		}
																		else {
																			v303 = v338;
																			v304 = v336;
																			continue;
																		}
																	}
																	v299 = v308;
																	v300 = v305;
																	v301 = v306;
																	v302 = v307;
																}
																var v341 = v293;
																if (v301 & (v302 != 0u)) {
																	let v342 = (v299 >> 3u);
																	let v343 = colliders_[v196 * 4u + 2u];
																	var v344 = 0u;
																	var v345 = v293;
																	var v346 = u32();
																	loop {
																		let v347 = v344;
																		let v348 = v345;
																		let v349 = ((v347 + v342) * 3u);
																		let v350 = v343 + v349;
																		let v351 = pool_[v350];
																		let v352 = bitcast<f32>(v351.x);
																		let v353 = bitcast<f32>(v351.y);
																		let v354 = bitcast<f32>(v351.z);
																		let v355 = pool_[v350 + 1u];
																		let v356 = bitcast<f32>(v355.x);
																		let v357 = bitcast<f32>(v355.y);
																		let v358 = bitcast<f32>(v355.z);
																		let v359 = pool_[v350 + 2u];
																		let v360 = bitcast<f32>(v359.x);
																		let v361 = bitcast<f32>(v359.y);
																		let v362 = bitcast<f32>(v359.z);
																		var v363 = v352;
																		var v364 = v353;
																		var v365 = v354;
																		var v366 = v356;
																		var v367 = v357;
																		var v368 = v358;
																		var v369 = v360;
																		var v370 = v361;
																		var v371 = v362;
																		if v287 {
																			let v372 = colliders_[v196 * 4u + 8u];
																			let v373 = v372 + v349;
																			let v374 = pool_[v373];
																			let v375 = pool_[v373 + 1u];
																			let v376 = pool_[v373 + 2u];
																			v363 = (v352 - (v253 * bitcast<f32>(v374.x)));
																			v364 = (v353 - (v253 * bitcast<f32>(v374.y)));
																			v365 = (v354 - (v253 * bitcast<f32>(v374.z)));
																			v366 = (v356 - (v253 * bitcast<f32>(v375.x)));
																			v367 = (v357 - (v253 * bitcast<f32>(v375.y)));
																			v368 = (v358 - (v253 * bitcast<f32>(v375.z)));
																			v369 = (v360 - (v253 * bitcast<f32>(v376.x)));
																			v370 = (v361 - (v253 * bitcast<f32>(v376.y)));
																			v371 = (v362 - (v253 * bitcast<f32>(v376.z)));
																		}
																		let v377 = (v363 - v242);
																		let v378 = (v364 - v243);
																		let v379 = (v365 - v244);
																		let v380 = (((v268 * v377) + (v269 * v378)) + (v270 * v379));
																		let v381 = (((v258 * v377) + (v259 * v378)) + (v260 * v379));
																		let v382 = (((v271 * v377) + (v272 * v378)) + (v273 * v379));
																		let v383 = (v366 - v242);
																		let v384 = (v367 - v243);
																		let v385 = (v368 - v244);
																		let v386 = (((v268 * v383) + (v269 * v384)) + (v270 * v385));
																		let v387 = (((v258 * v383) + (v259 * v384)) + (v260 * v385));
																		let v388 = (((v271 * v383) + (v272 * v384)) + (v273 * v385));
																		let v389 = (v369 - v242);
																		let v390 = (v370 - v243);
																		let v391 = (v371 - v244);
																		let v392 = (((v268 * v389) + (v269 * v390)) + (v270 * v391));
																		let v393 = (((v258 * v389) + (v259 * v390)) + (v260 * v391));
																		let v394 = (((v271 * v389) + (v272 * v390)) + (v273 * v391));
																		var v395 = true;
																		if (!(v380 > v386)) {
																			v395 = ((v380 == v386) & (v382 > v388));
																		}
																		let v396 = (v395 != ((select(v382, v388, v395) * select(v386, v380, v395)) > (select(v380, v386, v395) * select(v388, v382, v395))));
																		var v397 = true;
																		if (!(v386 > v392)) {
																			v397 = ((v386 == v392) & (v388 > v394));
																		}
																		var v398 = v348;
																		if (!(v396 != (v397 != ((select(v388, v394, v397) * select(v392, v386, v397)) > (select(v386, v392, v397) * select(v394, v388, v397)))))) {
																			var v399 = true;
																			if (!(v392 > v380)) {
																				v399 = ((v392 == v380) & (v394 > v382));
																			}
																			var v400 = v348;
																			if (!(v396 != (v399 != ((select(v394, v382, v399) * select(v380, v392, v399)) > (select(v392, v380, v399) * select(v382, v394, v399)))))) {
																				let v401 = (v386 - v380);
																				let v402 = (v387 - v381);
																				let v403 = (v388 - v382);
																				let v404 = (v392 - v380);
																				let v405 = (v393 - v381);
																				let v406 = (v394 - v382);
																				let v407 = select(0u, select(4294967295u, 1u, v396), ((!(((v382 * ((v401 * v405) - (v402 * v404))) + ((v380 * ((v402 * v406) - (v403 * v405))) + (v381 * ((v403 * v404) - (v401 * v406))))) > 0f)) != v396));
																				v400 = (v407 + v348);
																			}
																			v398 = v400;
																		}
																		let v408 = (v347 + 1u);
																		if (v408 == v302) {
																			v346 = v398;
																			break;
																		}
																		else {
																			v344 = v408;
																			v345 = v398;
																			continue;
																		}
																	}
																	v341 = v346;
																}
																var v409 = u32();
																var v410 = u32();
																var v411 = f32();
																var v412 = true;
																if (v300 != 0u) {
																	let v413 = (v300 + 4294967295u);
																	let v414 = stack[v413 * 2u];
																	let v415 = stack[v413 * 2u + 1u];
																	v409 = v413;
																	v410 = v414;
																	v411 = bitcast<f32>(v415);
																	v412 = false;
																}
																if v412 {
																	v292 = v341;
																	break;
																}
																else {
																	v288 = v341;
																	v289 = v411;
																	v290 = v410;
																	v291 = v409;
																	continue;
																}
															}
															let v416 = (v195 + f32(i32(v292)));
															let v417 = colliders_[v196 * 4u + 64u];
															if (v417 == v104) {
																v193 = v416;
																break;
															}
															else {
																v191 = v417;
																v192 = v416;
																continue;
															}
														}
														v190 = (v193 > 0.5f);
													}
													v185 = v190;
												}
												v123 = select(v103, v104, v185);
											}
											v110 = v123;
										}
										v108 = v110;
									}
									v106 = v108;
								}
								let v418 = (v102 + 1u);
								if (v418 == v66) {
									v101 = v106;
									break;
								}
								else {
									v99 = v418;
									v100 = v106;
									continue;
								}
							}
							v97 = v101;
						}
						var v419 = u32();
						var v420 = u32();
						var v421 = f32();
						var v422 = true;
						if (v64 != 0u) {
							let v423 = (v64 + 4294967295u);
							let v424 = stack[v423 * 2u + 64u];
							let v425 = stack[v423 * 2u + 65u];
							v419 = v423;
							v420 = v424;
							v421 = bitcast<f32>(v425);
							v422 = false;
						}
						if v422 {
							v56 = v97;
							break;
						}
						else {
							v52 = v97;
							v53 = v421;
							v54 = v420;
							v55 = v419;
							continue;
						}
					}
					v41 = v56;
				}
				v35 = v41;
			}
			var v426 = v35;
			if (v35 == 4294967295u) {
				var v427 = 4294967295u;
				if (!((signature_[9u].x == 0u) & (signature_[9u].z == 0u))) {
					var v428 = v21;
					if v34 {
						let v429 = max(max((bitcast<f32>(signature_[10u].z) - v12), ((v12 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
						let v430 = max(max((bitcast<f32>(signature_[10u].w) - v13), ((v13 - bitcast<f32>(signature_[11u].z)) + 0f)), 0f);
						let v431 = max(max((bitcast<f32>(signature_[11u].x) - v14), ((v14 - bitcast<f32>(signature_[11u].w)) + 0f)), 0f);
						let v432 = (v33 * v33);
						var v433 = v21;
						if (!((((v429 * v429) + (v430 * v430)) + (v431 * v431)) >= v432)) {
							let v434 = signature_[12u].x;
							let v435 = collider_bvh_[v434];
							let v436 = collider_bvh_[v434 + 1u];
							let v437 = max(max((bitcast<f32>(v435.x) - v12), ((v12 - bitcast<f32>(v436.x)) + 0f)), 0f);
							let v438 = max(max((bitcast<f32>(v435.y) - v13), ((v13 - bitcast<f32>(v436.y)) + 0f)), 0f);
							let v439 = max(max((bitcast<f32>(v435.z) - v14), ((v14 - bitcast<f32>(v436.z)) + 0f)), 0f);
							let v440 = signature_[13u].x;
							var v441 = v21;
							var v442 = (((v437 * v437) + (v438 * v438)) + (v439 * v439));
							var v443 = (v436.w | (v435.w << 3u));
							var v444 = 0u;
							var v445 = bool();
							loop {
								let v446 = v441;
								let v447 = v442;
								let v448 = v443;
								let v449 = v444;
								let v450 = (v447 < v432);
								let v451 = (v448 & 7u);
								var v452 = v448;
								var v453 = v449;
								var v454 = v450;
								var v455 = v451;
								if (v450 & (v451 == 0u)) {
									var v456 = v449;
									var v457 = v448;
									var v458 = u32();
									var v459 = bool();
									var v460 = u32();
									var v461 = u32();
									loop {
										let v462 = v456;
										let v463 = v457;
										let v464 = v434 + (v463 >> 3u) * 2u;
										let v465 = collider_bvh_[v464];
										let v466 = collider_bvh_[v464 + 1u];
										let v467 = (v466.w | (v465.w << 3u));
										let v468 = max(max((bitcast<f32>(v465.x) - v12), ((v12 - bitcast<f32>(v466.x)) + 0f)), 0f);
										let v469 = max(max((bitcast<f32>(v465.y) - v13), ((v13 - bitcast<f32>(v466.y)) + 0f)), 0f);
										let v470 = max(max((bitcast<f32>(v465.z) - v14), ((v14 - bitcast<f32>(v466.z)) + 0f)), 0f);
										let v471 = (((v468 * v468) + (v469 * v469)) + (v470 * v470));
										let v472 = collider_bvh_[v464 + 2u];
										let v473 = collider_bvh_[v464 + 3u];
										let v474 = (v473.w | (v472.w << 3u));
										let v475 = max(max((bitcast<f32>(v472.x) - v12), ((v12 - bitcast<f32>(v473.x)) + 0f)), 0f);
										let v476 = max(max((bitcast<f32>(v472.y) - v13), ((v13 - bitcast<f32>(v473.y)) + 0f)), 0f);
										let v477 = max(max((bitcast<f32>(v472.z) - v14), ((v14 - bitcast<f32>(v473.z)) + 0f)), 0f);
										let v478 = (((v475 * v475) + (v476 * v476)) + (v477 * v477));
										let v479 = (v471 <= v478);
										let v480 = select(v471, v478, v479);
										let v481 = select(v474, v467, v479);
										let v482 = select(v478, v471, v479);
										var v483 = v462;
										if (v480 < v432) {
											stack[v462 * 2u] = select(v467, v474, v479);
											stack[v462 * 2u + 1u] = bitcast<u32>(v480);
											v483 = (v462 + 1u);
										}
										let v484 = (v482 < v432);
										let v485 = (v481 & 7u);
										if (!(v484 & (v485 == 0u))) {
											v458 = v483;
											v459 = v484;
											v460 = v485;
											v461 = v481;
											break;
										}
										else {
											v456 = v483;
											v457 = v481;
											continue;
										}
									}
									v452 = v461;
									v453 = v458;
									v454 = v459;
									v455 = v460;
								}
								var v486 = v446;
								if (v454 & (v455 != 0u)) {
									let v487 = v440 + (v452 >> 3u) * 27u;
									var v488 = 0u;
									var v489 = v446;
									var v490 = bool();
									loop {
										let v491 = v488;
										let v492 = v489;
										let v493 = v487 + v491 * 27u;
										let v494 = colliders_[v493 * 4u + 65u];
										let v495 = (v492 | (v494 == 0u));
										let v496 = (v491 + 1u);
										if (v496 == v455) {
											v490 = v495;
											break;
										}
										else {
											v488 = v496;
											v489 = v495;
											continue;
										}
									}
									v486 = v490;
								}
								var v497 = u32();
								var v498 = u32();
								var v499 = f32();
								var v500 = true;
								if (v453 != 0u) {
									let v501 = (v453 + 4294967295u);
									let v502 = stack[v501 * 2u];
									let v503 = stack[v501 * 2u + 1u];
									v497 = v501;
									v498 = v502;
									v499 = bitcast<f32>(v503);
									v500 = false;
								}
								if v500 {
									v445 = v486;
									break;
								}
								else {
									v441 = v486;
									v442 = v499;
									v443 = v498;
									v444 = v497;
									continue;
								}
							}
							v433 = v445;
						}
						v428 = v433;
					}
					var v504 = 4294967295u;
					if v428 {
						let v505 = (v33 * 1.2f);
						var v506 = 0u;
						if v34 {
							let v507 = max(max((bitcast<f32>(signature_[10u].z) - v12), ((v12 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
							let v508 = max(max((bitcast<f32>(signature_[10u].w) - v13), ((v13 - bitcast<f32>(signature_[11u].z)) + 0f)), 0f);
							let v509 = max(max((bitcast<f32>(signature_[11u].x) - v14), ((v14 - bitcast<f32>(signature_[11u].w)) + 0f)), 0f);
							let v510 = (v505 * v505);
							var v511 = 0u;
							if (!((((v507 * v507) + (v508 * v508)) + (v509 * v509)) >= v510)) {
								let v512 = signature_[12u].x;
								let v513 = collider_bvh_[v512];
								let v514 = collider_bvh_[v512 + 1u];
								let v515 = max(max((bitcast<f32>(v513.x) - v12), ((v12 - bitcast<f32>(v514.x)) + 0f)), 0f);
								let v516 = max(max((bitcast<f32>(v513.y) - v13), ((v13 - bitcast<f32>(v514.y)) + 0f)), 0f);
								let v517 = max(max((bitcast<f32>(v513.z) - v14), ((v14 - bitcast<f32>(v514.z)) + 0f)), 0f);
								let v518 = signature_[13u].x;
								let v519 = signature_[10u].x;
								let v520 = v519 + ((v17.w >> 24u) & 15u) * 6u;
								var v521 = 0u;
								var v522 = (((v515 * v515) + (v516 * v516)) + (v517 * v517));
								var v523 = (v514.w | (v513.w << 3u));
								var v524 = 0u;
								var v525 = u32();
								loop {
									let v526 = v521;
									let v527 = v522;
									let v528 = v523;
									let v529 = v524;
									let v530 = (v527 < v510);
									let v531 = (v528 & 7u);
									var v532 = v528;
									var v533 = v529;
									var v534 = v530;
									var v535 = v531;
									if (v530 & (v531 == 0u)) {
										var v536 = v529;
										var v537 = v528;
										var v538 = u32();
										var v539 = bool();
										var v540 = u32();
										var v541 = u32();
										loop {
											let v542 = v536;
											let v543 = v537;
											let v544 = v512 + (v543 >> 3u) * 2u;
											let v545 = collider_bvh_[v544];
											let v546 = collider_bvh_[v544 + 1u];
											let v547 = (v546.w | (v545.w << 3u));
											let v548 = max(max((bitcast<f32>(v545.x) - v12), ((v12 - bitcast<f32>(v546.x)) + 0f)), 0f);
											let v549 = max(max((bitcast<f32>(v545.y) - v13), ((v13 - bitcast<f32>(v546.y)) + 0f)), 0f);
											let v550 = max(max((bitcast<f32>(v545.z) - v14), ((v14 - bitcast<f32>(v546.z)) + 0f)), 0f);
											let v551 = (((v548 * v548) + (v549 * v549)) + (v550 * v550));
											let v552 = collider_bvh_[v544 + 2u];
											let v553 = collider_bvh_[v544 + 3u];
											let v554 = (v553.w | (v552.w << 3u));
											let v555 = max(max((bitcast<f32>(v552.x) - v12), ((v12 - bitcast<f32>(v553.x)) + 0f)), 0f);
											let v556 = max(max((bitcast<f32>(v552.y) - v13), ((v13 - bitcast<f32>(v553.y)) + 0f)), 0f);
											let v557 = max(max((bitcast<f32>(v552.z) - v14), ((v14 - bitcast<f32>(v553.z)) + 0f)), 0f);
											let v558 = (((v555 * v555) + (v556 * v556)) + (v557 * v557));
											let v559 = (v551 <= v558);
											let v560 = select(v551, v558, v559);
											let v561 = select(v554, v547, v559);
											let v562 = select(v558, v551, v559);
											var v563 = v542;
											if (v560 < v510) {
												stack[v542 * 2u + 64u] = select(v547, v554, v559);
												stack[v542 * 2u + 65u] = bitcast<u32>(v560);
												v563 = (v542 + 1u);
											}
											let v564 = (v562 < v510);
											let v565 = (v561 & 7u);
											if (!(v564 & (v565 == 0u))) {
												v538 = v563;
												v539 = v564;
												v540 = v565;
												v541 = v561;
												break;
											}
											else {
												v536 = v563;
												v537 = v561;
												continue;
											}
										}
										v532 = v541;
										v533 = v538;
										v534 = v539;
										v535 = v540;
									}
									var v566 = v526;
									if (v534 & (v535 != 0u)) {
										let v567 = (v532 >> 3u);
										var v568 = 0u;
										var v569 = v526;
										var v570 = u32();
										loop {
											let v571 = v568;
											let v572 = v569;
											let v573 = (v571 + v567);
											let v574 = v518 + v573 * 27u;
											let v575 = colliders_[v574 * 4u + 87u];
											let v576 = colliders_[v574 * 4u + 88u];
											let v577 = colliders_[v574 * 4u + 89u];
											let v578 = (v12 - bitcast<f32>(v575));
											let v579 = (v13 - bitcast<f32>(v576));
											let v580 = (v14 - bitcast<f32>(v577));
											let v581 = colliders_[v574 * 4u + 78u];
											let v582 = bitcast<f32>(v581);
											let v583 = colliders_[v574 * 4u + 79u];
											let v584 = bitcast<f32>(v583);
											let v585 = colliders_[v574 * 4u + 80u];
											let v586 = bitcast<f32>(v585);
											let v587 = (((v578 * v582) + (v579 * v584)) + (v580 * v586));
											let v588 = colliders_[v574 * 4u + 81u];
											let v589 = bitcast<f32>(v588);
											let v590 = colliders_[v574 * 4u + 82u];
											let v591 = bitcast<f32>(v590);
											let v592 = colliders_[v574 * 4u + 83u];
											let v593 = bitcast<f32>(v592);
											let v594 = (((v578 * v589) + (v579 * v591)) + (v580 * v593));
											let v595 = colliders_[v574 * 4u + 84u];
											let v596 = bitcast<f32>(v595);
											let v597 = colliders_[v574 * 4u + 85u];
											let v598 = bitcast<f32>(v597);
											let v599 = colliders_[v574 * 4u + 86u];
											let v600 = bitcast<f32>(v599);
											let v601 = (((v578 * v596) + (v579 * v598)) + (v580 * v600));
											let v602 = colliders_[v574 * 4u + 16u];
											var v603 = f32();
											var v604 = f32();
											var v605 = f32();
											var v606 = f32();
											var v607 = true;
											if (v602 != 5u) {
												let v608 = colliders_[v574 * 4u + 17u];
												let v609 = bitcast<f32>(v608);
												let v610 = colliders_[v574 * 4u + 18u];
												let v611 = bitcast<f32>(v610);
												let v612 = colliders_[v574 * 4u + 19u];
												let v613 = bitcast<f32>(v612);
												var v614 = f32();
												var v615 = f32();
												var v616 = f32();
												var v617 = f32();
												var v618 = false;
												var v619 = true;
												if (i32(v602) >= i32(2u)) {
													var v620 = f32();
													var v621 = f32();
													var v622 = f32();
													var v623 = f32();
													var v624 = false;
													var v625 = true;
													if (i32(v602) >= i32(3u)) {
														var v626 = f32();
														var v627 = f32();
														var v628 = f32();
														var v629 = f32();
														var v630 = true;
														if (v602 == 3u) {
															let v631 = (v594 - min(max(v594, (v609 - v611)), (v611 - v609)));
															let v632 = sqrt(((v601 * v601) + ((v587 * v587) + (v631 * v631))));
															let v633 = (v632 > 1e-12f);
															let v634 = (1f / v632);
															v626 = select(0f, (v601 * v634), v633);
															v627 = select(1f, (v631 * v634), v633);
															v628 = select(0f, (v587 * v634), v633);
															v629 = (v632 - v609);
															v630 = false;
														}
														v620 = v626;
														v621 = v627;
														v622 = v628;
														v623 = v629;
														v624 = v630;
														v625 = false;
													}
													var v635 = v620;
													var v636 = v621;
													var v637 = v622;
													var v638 = v623;
													if v625 {
														let v639 = sqrt(((v587 * v587) + (v601 * v601)));
														var v640 = 1f;
														var v641 = 0f;
														if (v639 > 1e-12f) {
															v640 = (v587 / v639);
															v641 = (v601 / v639);
														}
														let v642 = select(1f, (-1f), (v594 < 0f));
														let v643 = (abs(v639) - v609);
														let v644 = (abs(v594) - v611);
														let v645 = max(v643, 0f);
														let v646 = max(v644, 0f);
														let v647 = sqrt(((v645 * v645) + (v646 * v646)));
														var v648 = f32();
														var v649 = f32();
														var v650 = f32();
														var v651 = true;
														if (!(v647 > 1e-12f)) {
															var v652 = v642;
															var v653 = 0f;
															var v654 = v644;
															if ((!(v644 >= v643)) | (!(v644 >= (-1e+30f)))) {
																let v655 = (!(v643 >= (-1e+30f)));
																v652 = 0f;
																v653 = select(1f, 0f, v655);
																v654 = select(v643, (-1e+30f), v655);
															}
															v648 = v652;
															v649 = v653;
															v650 = v654;
															v651 = false;
														}
														var v656 = v650;
														var v657 = v649;
														var v658 = v648;
														if v651 {
															let v659 = (1f / v647);
															v656 = v647;
															v657 = (v645 * v659);
															v658 = ((v642 * v646) * v659);
														}
														v635 = ((v641 * v657) + 0f);
														v636 = ((v657 * 0f) + v658);
														v637 = ((v640 * v657) + 0f);
														v638 = v656;
													}
													v614 = v635;
													v615 = v636;
													v616 = v637;
													v617 = v638;
													v618 = v624;
													v619 = false;
												}
												var v660 = v614;
												var v661 = v615;
												var v662 = v616;
												var v663 = v617;
												var v664 = false;
												var v665 = v618;
												if v619 {
													var v666 = f32();
													var v667 = f32();
													var v668 = f32();
													var v669 = f32();
													var v670 = true;
													if (i32(v602) >= i32(1u)) {
														let v671 = select(1f, (-1f), (v587 < 0f));
														let v672 = select(1f, (-1f), (v594 < 0f));
														let v673 = select(1f, (-1f), (v601 < 0f));
														let v674 = (abs(v587) - v609);
														let v675 = (abs(v594) - v611);
														let v676 = (abs(v601) - v613);
														let v677 = max(v674, 0f);
														let v678 = max(v675, 0f);
														let v679 = max(v676, 0f);
														let v680 = sqrt((((v677 * v677) + (v678 * v678)) + (v679 * v679)));
														var v681 = f32();
														var v682 = f32();
														var v683 = f32();
														var v684 = f32();
														var v685 = true;
														if (!(v680 > 1e-12f)) {
															var v686 = 0f;
															var v687 = v672;
															var v688 = 0f;
															var v689 = v675;
															if select((!(v675 >= v676)), true, (!(v675 >= v674))) {
																let v690 = (!(v674 >= v676));
																v686 = select(0f, v673, v690);
																v687 = 0f;
																v688 = select(v671, 0f, v690);
																v689 = select(v674, v676, v690);
															}
															v681 = v686;
															v682 = v687;
															v683 = v688;
															v684 = v689;
															v685 = false;
														}
														var v691 = v681;
														var v692 = v682;
														var v693 = v683;
														var v694 = v684;
														if v685 {
															let v695 = (1f / v680);
															v691 = ((v673 * v679) * v695);
															v692 = ((v672 * v678) * v695);
															v693 = ((v671 * v677) * v695);
															v694 = v680;
														}
														v666 = v691;
														v667 = v692;
														v668 = v693;
														v669 = v694;
														v670 = false;
													}
													var v696 = false;
													var v697 = v618;
													if v670 {
														v696 = true;
														v697 = (v602 != 0u);
													}
													v660 = v666;
													v661 = v667;
													v662 = v668;
													v663 = v669;
													v664 = v696;
													v665 = v697;
												}
												var v698 = v660;
												var v699 = v661;
												var v700 = v662;
												var v701 = v663;
												var v702 = v664;
												if v665 {
													v698 = v613;
													v699 = v611;
													v700 = v609;
													v701 = (((v587 * v609) + (v594 * v611)) + (v601 * v613));
													v702 = false;
												}
												var v703 = v698;
												var v704 = v699;
												var v705 = v700;
												var v706 = v701;
												if v702 {
													let v707 = sqrt((((v587 * v587) + (v594 * v594)) + (v601 * v601)));
													let v708 = (v707 > 1e-12f);
													let v709 = (1f / v707);
													v703 = select(0f, (v601 * v709), v708);
													v704 = select(1f, (v594 * v709), v708);
													v705 = select(0f, (v587 * v709), v708);
													v706 = (v707 - v609);
												}
												v603 = v703;
												v604 = v704;
												v605 = v705;
												v606 = v706;
												v607 = false;
											}
											var v710 = v573;
											var v711 = v603;
											var v712 = v604;
											var v713 = v605;
											var v714 = v606;
											if v607 {
												let v715 = colliders_[v574 * 4u + 20u];
												let v716 = bitcast<f32>(v715);
												let v717 = colliders_[v574 * 4u + 21u];
												let v718 = bitcast<f32>(v717);
												let v719 = colliders_[v574 * 4u + 22u];
												let v720 = bitcast<f32>(v719);
												let v721 = colliders_[v574 * 4u + 23u];
												let v722 = bitcast<f32>(v721);
												let v723 = colliders_[v574 * 4u + 24u];
												let v724 = bitcast<f32>(v723);
												let v725 = colliders_[v574 * 4u + 25u];
												let v726 = bitcast<f32>(v725);
												let v727 = colliders_[v574 * 4u + 26u];
												let v728 = bitcast<f32>(v727);
												let v729 = colliders_[v574 * 4u + 27u];
												let v730 = bitcast<f32>(v729);
												let v731 = colliders_[v574 * 4u + 28u];
												let v732 = bitcast<f32>(v731);
												let v733 = colliders_[v574 * 4u + 38u];
												let v734 = bitcast<f32>(v733);
												let v735 = colliders_[v574 * 4u + 39u];
												let v736 = bitcast<f32>(v735);
												let v737 = colliders_[v574 * 4u + 40u];
												let v738 = bitcast<f32>(v737);
												let v739 = colliders_[v574 * 4u + 37u];
												let v740 = colliders_[v574 * 4u + 36u];
												let v741 = colliders_[v574 * 4u + 35u];
												let v742 = colliders_[v574 * 4u + 34u];
												let v743 = colliders_[v574 * 4u + 33u];
												let v744 = colliders_[v574 * 4u + 32u];
												let v745 = colliders_[v574 * 4u + 31u];
												let v746 = colliders_[v574 * 4u + 30u];
												let v747 = colliders_[v574 * 4u + 29u];
												let v748 = colliders_[v574 * 4u + 11u];
												let v749 = colliders_[v574 * 4u + 10u];
												let v750 = select(0f, (bitcast<f32>(v748) + 0f), (bitcast<f32>(v749) > 0f));
												let v751 = ((v601 * bitcast<f32>(v741)) + ((v594 * bitcast<f32>(v744)) + (v587 * bitcast<f32>(v747))));
												let v752 = ((v601 * bitcast<f32>(v740)) + ((v594 * bitcast<f32>(v743)) + (v587 * bitcast<f32>(v746))));
												let v753 = ((v601 * bitcast<f32>(v739)) + ((v594 * bitcast<f32>(v742)) + (v587 * bitcast<f32>(v745))));
												let v754 = colliders_[v574 * 4u + 13u];
												let v755 = colliders_[v574 * 4u];
												let v756 = colliders_[v574 * 4u + 12u];
												let v757 = v755 + (v756 * u32(min(max((bitcast<f32>(v754) * v750), 0f), 7f))) * 2u;
												let v758 = pool_[v757];
												let v759 = pool_[v757 + 1u];
												let v760 = (v734 * max(max((bitcast<f32>(v758.x) - v751), ((v751 - bitcast<f32>(v759.x)) + 0f)), 0f));
												let v761 = (v736 * max(max((bitcast<f32>(v758.y) - v752), ((v752 - bitcast<f32>(v759.y)) + 0f)), 0f));
												let v762 = (v738 * max(max((bitcast<f32>(v758.z) - v753), ((v753 - bitcast<f32>(v759.z)) + 0f)), 0f));
												let v763 = (!(v750 == 0f));
												var v764 = 0u;
												var v765 = false;
												var v766 = 0f;
												var v767 = 0f;
												var v768 = 0f;
												var v769 = v510;
												var v770 = false;
												var v771 = (((v760 * v760) + (v761 * v761)) + (v762 * v762));
												var v772 = (v759.w | (v758.w << 3u));
												var v773 = 3e+38f;
												var v774 = 0u;
												var v775 = u32();
												var v776 = bool();
												var v777 = f32();
												var v778 = f32();
												var v779 = f32();
												var v780 = f32();
												var v781 = bool();
												var v782 = f32();
												loop {
													let v783 = v764;
													let v784 = v765;
													let v785 = v766;
													let v786 = v767;
													let v787 = v768;
													let v788 = v769;
													let v789 = v770;
													let v790 = v771;
													let v791 = v772;
													let v792 = v773;
													let v793 = v774;
													let v794 = (v790 < v788);
													let v795 = (v791 & 7u);
													var v796 = v790;
													var v797 = v791;
													var v798 = v792;
													var v799 = v793;
													var v800 = v794;
													var v801 = v795;
													if (v794 & (v795 == 0u)) {
														var v802 = v793;
														var v803 = v792;
														var v804 = v791;
														var v805 = f32();
														var v806 = u32();
														var v807 = bool();
														var v808 = u32();
														var v809 = u32();
														var v810 = f32();
														loop {
															let v811 = v802;
															let v812 = v803;
															let v813 = v804;
															let v814 = v757 + (v813 >> 3u) * 2u;
															let v815 = pool_[v814];
															let v816 = pool_[v814 + 1u];
															let v817 = (v816.w | (v815.w << 3u));
															let v818 = (v734 * max(max((bitcast<f32>(v815.x) - v751), ((v751 - bitcast<f32>(v816.x)) + 0f)), 0f));
															let v819 = (v736 * max(max((bitcast<f32>(v815.y) - v752), ((v752 - bitcast<f32>(v816.y)) + 0f)), 0f));
															let v820 = (v738 * max(max((bitcast<f32>(v815.z) - v753), ((v753 - bitcast<f32>(v816.z)) + 0f)), 0f));
															let v821 = (((v818 * v818) + (v819 * v819)) + (v820 * v820));
															let v822 = pool_[v814 + 2u];
															let v823 = pool_[v814 + 3u];
															let v824 = (v823.w | (v822.w << 3u));
															let v825 = (v734 * max(max((bitcast<f32>(v822.x) - v751), ((v751 - bitcast<f32>(v823.x)) + 0f)), 0f));
															let v826 = (v736 * max(max((bitcast<f32>(v822.y) - v752), ((v752 - bitcast<f32>(v823.y)) + 0f)), 0f));
															let v827 = (v738 * max(max((bitcast<f32>(v822.z) - v753), ((v753 - bitcast<f32>(v823.z)) + 0f)), 0f));
															let v828 = (((v825 * v825) + (v826 * v826)) + (v827 * v827));
															let v829 = (v821 <= v828);
															let v830 = select(v821, v828, v829);
															let v831 = select(v824, v817, v829);
															let v832 = select(v828, v821, v829);
															var v833 = f32();
															var v834 = true;
															if (!(v830 < v788)) {
																v833 = min(v830, v812);
																v834 = false;
															}
															var v835 = v833;
															var v836 = v811;
															if v834 {
																stack[v811 * 2u] = select(v817, v824, v829);
																stack[v811 * 2u + 1u] = bitcast<u32>(v830);
																v835 = v812;
																v836 = (v811 + 1u);
															}
															let v837 = (v832 < v788);
															let v838 = (v831 & 7u);
															if (!(v837 & (v838 == 0u))) {
																v805 = v835;
																v806 = v836;
																v807 = v837;
																v808 = v838;
																v809 = v831;
																v810 = v832;
																break;
															}
															else {
																v802 = v836;
																v803 = v835;
																v804 = v831;
																continue;
															}
														}
														v796 = v810;
														v797 = v809;
														v798 = v805;
														v799 = v806;
														v800 = v807;
														v801 = v808;
													}
													var v839 = f32();
													var v840 = true;
													if (!v800) {
														v839 = min(v796, v798);
														v840 = false;
													}
													var v841 = v783;
													var v842 = v784;
													var v843 = v785;
													var v844 = v786;
													var v845 = v787;
													var v846 = v788;
													var v847 = v789;
													var v848 = v839;
													if v840 {
														var v849 = v789;
														var v850 = v788;
														var v851 = v787;
														var v852 = v786;
														var v853 = v785;
														var v854 = v784;
														var v855 = v783;
														if (v801 != 0u) {
															let v856 = (v797 >> 3u);
															let v857 = colliders_[v574 * 4u + 2u];
															var v858 = 0u;
															var v859 = v788;
															var v860 = v787;
															var v861 = v786;
															var v862 = v785;
															var v863 = v784;
															var v864 = v783;
															var v865 = u32();
															var v866 = bool();
															var v867 = f32();
															var v868 = f32();
															var v869 = f32();
															var v870 = f32();
															loop {
																let v871 = v858;
																let v872 = v859;
																let v873 = v860;
																let v874 = v861;
																let v875 = v862;
																let v876 = v863;
																let v877 = v864;
																let v878 = (v871 + v856);
																let v879 = (v878 * 3u);
																let v880 = v857 + v879;
																let v881 = pool_[v880];
																let v882 = bitcast<f32>(v881.x);
																let v883 = bitcast<f32>(v881.y);
																let v884 = bitcast<f32>(v881.z);
																let v885 = pool_[v880 + 1u];
																let v886 = bitcast<f32>(v885.x);
																let v887 = bitcast<f32>(v885.y);
																let v888 = bitcast<f32>(v885.z);
																let v889 = pool_[v880 + 2u];
																let v890 = bitcast<f32>(v889.x);
																let v891 = bitcast<f32>(v889.y);
																let v892 = bitcast<f32>(v889.z);
																var v893 = v882;
																var v894 = v883;
																var v895 = v884;
																var v896 = v886;
																var v897 = v887;
																var v898 = v888;
																var v899 = v890;
																var v900 = v891;
																var v901 = v892;
																if v763 {
																	let v902 = colliders_[v574 * 4u + 8u];
																	let v903 = v902 + v879;
																	let v904 = pool_[v903];
																	let v905 = pool_[v903 + 1u];
																	let v906 = pool_[v903 + 2u];
																	v893 = (v882 - (v750 * bitcast<f32>(v904.x)));
																	v894 = (v883 - (v750 * bitcast<f32>(v904.y)));
																	v895 = (v884 - (v750 * bitcast<f32>(v904.z)));
																	v896 = (v886 - (v750 * bitcast<f32>(v905.x)));
																	v897 = (v887 - (v750 * bitcast<f32>(v905.y)));
																	v898 = (v888 - (v750 * bitcast<f32>(v905.z)));
																	v899 = (v890 - (v750 * bitcast<f32>(v906.x)));
																	v900 = (v891 - (v750 * bitcast<f32>(v906.y)));
																	v901 = (v892 - (v750 * bitcast<f32>(v906.z)));
																}
																let v907 = (v893 - v751);
																let v908 = (v894 - v752);
																let v909 = (v895 - v753);
																let v910 = (v896 - v751);
																let v911 = (v897 - v752);
																let v912 = (v898 - v753);
																let v913 = (v899 - v751);
																let v914 = (v900 - v752);
																let v915 = (v901 - v753);
																let v916 = (v734 * max(max(min(min(v907, v910), v913), (0f - max(max(v907, v910), v913))), 0f));
																let v917 = (v736 * max(max(min(min(v908, v911), v914), (0f - max(max(v908, v911), v914))), 0f));
																let v918 = (v738 * max(max(min(min(v909, v912), v915), (0f - max(max(v909, v912), v915))), 0f));
																var v919 = v877;
																var v920 = v876;
																var v921 = v875;
																var v922 = v874;
																var v923 = v873;
																var v924 = v872;
																if (!((((v916 * v916) + (v917 * v917)) + (v918 * v918)) >= v872)) {
																	let v925 = (((v716 * v907) + (v722 * v908)) + (v728 * v909));
																	let v926 = (((v718 * v907) + (v724 * v908)) + (v730 * v909));
																	let v927 = (((v720 * v907) + (v726 * v908)) + (v732 * v909));
																	let v928 = (((v716 * v910) + (v722 * v911)) + (v728 * v912));
																	let v929 = (((v718 * v910) + (v724 * v911)) + (v730 * v912));
																	let v930 = (((v720 * v910) + (v726 * v911)) + (v732 * v912));
																	let v931 = (((v716 * v913) + (v722 * v914)) + (v728 * v915));
																	let v932 = (((v718 * v913) + (v724 * v914)) + (v730 * v915));
																	let v933 = (((v720 * v913) + (v726 * v914)) + (v732 * v915));
																	let v934 = (v928 - v925);
																	let v935 = (v929 - v926);
																	let v936 = (v930 - v927);
																	let v937 = (v931 - v928);
																	let v938 = (v932 - v929);
																	let v939 = (v933 - v930);
																	let v940 = (v925 - v931);
																	let v941 = (v926 - v932);
																	let v942 = (v927 - v933);
																	let v943 = ((v935 * v939) - (v936 * v938));
																	let v944 = ((v936 * v937) - (v934 * v939));
																	let v945 = ((v934 * v938) - (v935 * v937));
																	let v946 = inverseSqrt((((v945 * v945) + ((v943 * v943) + (v944 * v944))) + 1e-30f));
																	let v947 = (v943 * v946);
																	let v948 = (v944 * v946);
																	let v949 = (v945 * v946);
																	let v950 = ((v927 * v949) + ((v925 * v947) + (v926 * v948)));
																	let v951 = (-v950);
																	var v952 = v872;
																	var v953 = v873;
																	var v954 = v874;
																	var v955 = v875;
																	var v956 = v876;
																	var v957 = v877;
																	if (!((v950 * v950) >= v872)) {
																		let v958 = ((((((v925 * v935) - (v926 * v934)) * v949) + ((((v926 * v936) - (v927 * v935)) * v947) + (((v927 * v934) - (v925 * v936)) * v948))) > 0f) & (((((v928 * v938) - (v929 * v937)) * v949) + ((((v929 * v939) - (v930 * v938)) * v947) + (((v930 * v937) - (v928 * v939)) * v948))) > 0f));
																		var v959 = f32();
																		var v960 = f32();
																		var v961 = f32();
																		var v962 = false;
																		var v963 = true;
																		if (!((((((v931 * v941) - (v932 * v940)) * v949) + ((((v932 * v942) - (v933 * v941)) * v947) + (((v933 * v940) - (v931 * v942)) * v948))) > 0f) & v958)) {
																			let v964 = min(max(((-((v927 * v936) + ((v925 * v934) + (v926 * v935)))) / (((v936 * v936) + ((v934 * v934) + (v935 * v935))) + 1e-36f)), 0f), 1f);
																			let v965 = (v925 + (v934 * v964));
																			let v966 = (v926 + (v935 * v964));
																			let v967 = (v927 + (v936 * v964));
																			let v968 = min(max(((-((v930 * v939) + ((v928 * v937) + (v929 * v938)))) / (((v939 * v939) + ((v937 * v937) + (v938 * v938))) + 1e-36f)), 0f), 1f);
																			let v969 = (v928 + (v937 * v968));
																			let v970 = (v929 + (v938 * v968));
																			let v971 = (v930 + (v939 * v968));
																			let v972 = (((v967 * v967) + ((v965 * v965) + (v966 * v966))) < ((v971 * v971) + ((v969 * v969) + (v970 * v970))));
																			let v973 = select(v969, v965, v972);
																			let v974 = select(v970, v966, v972);
																			let v975 = select(v971, v967, v972);
																			let v976 = min(max(((-((v933 * v942) + ((v931 * v940) + (v932 * v941)))) / (((v942 * v942) + ((v940 * v940) + (v941 * v941))) + 1e-36f)), 0f), 1f);
																			let v977 = (v931 + (v940 * v976));
																			let v978 = (v932 + (v941 * v976));
																			let v979 = (v933 + (v942 * v976));
																			let v980 = (((v975 * v975) + ((v973 * v973) + (v974 * v974))) < ((v979 * v979) + ((v977 * v977) + (v978 * v978))));
																			let v981 = select(v977, v973, v980);
																			let v982 = select(v978, v974, v980);
																			let v983 = select(v979, v975, v980);
																			v959 = (-v983);
																			v960 = (-v982);
																			v961 = (-v981);
																			v962 = (((v983 * v983) + ((v981 * v981) + (v982 * v982))) < v872);
																			v963 = false;
																		}
																		var v984 = v959;
																		var v985 = v960;
																		var v986 = v961;
																		var v987 = v962;
																		if v963 {
																			v984 = (v949 * v951);
																			v985 = (v948 * v951);
																			v986 = (v947 * v951);
																			v987 = true;
																		}
																		var v988 = v872;
																		var v989 = v873;
																		var v990 = v874;
																		var v991 = v875;
																		var v992 = v876;
																		var v993 = v877;
																		if v987 {
																			let v994 = (((v986 * v986) + (v985 * v985)) + (v984 * v984));
																			let v995 = (v994 > 1e-24f);
																			v988 = v994;
																			v989 = select(v947, v986, v995);
																			v990 = select(v948, v985, v995);
																			v991 = select(v949, v984, v995);
																			v992 = true;
																			v993 = v878;
																		}
																		v952 = v988;
																		v953 = v989;
																		v954 = v990;
																		v955 = v991;
																		v956 = v992;
																		v957 = v993;
																	}
																	v919 = v957;
																	v920 = v956;
																	v921 = v955;
																	v922 = v954;
																	v923 = v953;
																	v924 = v952;
																}
																let v996 = (v871 + 1u);
																if (v996 == v801) {
																	v865 = v919;
																	v866 = v920;
																	v867 = v921;
																	v868 = v922;
																	v869 = v923;
																	v870 = v924;
																	break;
																}
																else {
																	v858 = v996;
																	v859 = v924;
																	v860 = v923;
																	v861 = v922;
																	v862 = v921;
																	v863 = v920;
																	v864 = v919;
																	continue;
																}
															}
															v849 = true;
															v850 = v870;
															v851 = v869;
															v852 = v868;
															v853 = v867;
															v854 = v866;
															v855 = v865;
														}
														v841 = v855;
														v842 = v854;
														v843 = v853;
														v844 = v852;
														v845 = v851;
														v846 = v850;
														v847 = v849;
														v848 = v798;
													}
													var v997 = u32();
													var v998 = u32();
													var v999 = f32();
													var v1000 = true;
													if (v799 != 0u) {
														let v1001 = (v799 + 4294967295u);
														let v1002 = stack[v1001 * 2u];
														let v1003 = stack[v1001 * 2u + 1u];
														v997 = v1001;
														v998 = v1002;
														v999 = bitcast<f32>(v1003);
														v1000 = false;
													}
													if v1000 {
														v775 = v841;
														v776 = v842;
														v777 = v843;
														v778 = v844;
														v779 = v845;
														v780 = v846;
														v781 = v847;
														v782 = v848;
														break;
													}
													else {
														v764 = v841;
														v765 = v842;
														v766 = v843;
														v767 = v844;
														v768 = v845;
														v769 = v846;
														v770 = v847;
														v771 = v999;
														v772 = v998;
														v773 = v848;
														v774 = v997;
														continue;
													}
												}
												let v1004 = inverseSqrt((((v777 * v777) + ((v778 * v778) + (v779 * v779))) + 1e-30f));
												v710 = ((v775 << 12u) | v573);
												v711 = (v777 * v1004);
												v712 = (v778 * v1004);
												v713 = (v779 * v1004);
												v714 = select(select(max(sqrt(v782), v505), v505, v781), sqrt(v780), v776);
											}
											var v1005 = v572;
											if (!(v714 >= v505)) {
												let v1006 = (((v582 * v713) + (v589 * v712)) + (v596 * v711));
												let v1007 = (((v584 * v713) + (v591 * v712)) + (v598 * v711));
												let v1008 = (((v586 * v713) + (v593 * v712)) + (v600 * v711));
												let v1009 = v518 + (v573 & 4095u) * 27u;
												let v1010 = colliders_[v1009 * 4u + 101u];
												let v1011 = (bitcast<f32>(v1010) > 0f);
												var v1012 = (!v1011);
												if v1011 {
													v1012 = select((materials_[v520 + 4u].w == 2u), true, (materials_[v520 + 4u].x != 0u));
												}
												var v1013 = v572;
												if v1012 {
													var v1014 = 0u;
													var v1015 = true;
													if (v572 != 0u) {
														let v1016 = (v714 * v1006);
														let v1017 = (v714 * v1007);
														let v1018 = (v714 * v1008);
														var v1019 = 0u;
														var v1020 = bool();
														var v1021 = u32();
														loop {
															let v1022 = v1019;
															let v1023 = v1022 * 2u;
															let v1024 = stack[v1023 * 4u + 163u];
															let v1025 = bitcast<f32>(v1024);
															var v1026 = u32();
															var v1027 = true;
															var v1028 = v1022;
															var v1029 = true;
															if (v1025 <= v714) {
																let v1030 = stack[v1023 * 4u + 160u];
																let v1031 = stack[v1023 * 4u + 161u];
																let v1032 = stack[v1023 * 4u + 162u];
																var v1033 = u32();
																var v1034 = false;
																var v1035 = true;
																if (!((v1025 - ((v1018 * bitcast<f32>(v1032)) + ((v1016 * bitcast<f32>(v1030)) + (v1017 * bitcast<f32>(v1031))))) <= (abs(v1025) * 0.3f))) {
																	let v1036 = (v1022 + 1u);
																	v1033 = v1036;
																	v1034 = true;
																	v1035 = (v1036 == v572);
																}
																v1026 = v1033;
																v1027 = v1034;
																v1028 = v572;
																v1029 = v1035;
															}
															if v1029 {
																v1020 = v1027;
																v1021 = v1028;
																break;
															}
															else {
																v1019 = v1026;
																continue;
															}
														}
														v1014 = v1021;
														v1015 = v1020;
													}
													var v1037 = v572;
													if v1015 {
														var v1038 = v1014;
														var v1039 = v710;
														var v1040 = 0f;
														var v1041 = 0f;
														var v1042 = 0f;
														var v1043 = v714;
														var v1044 = v1008;
														var v1045 = v1007;
														var v1046 = v1006;
														if (v1014 < v572) {
															let v1047 = (abs(v714) * 0.3f);
															var v1048 = v1014;
															var v1049 = v1014;
															var v1050 = v710;
															var v1051 = 0f;
															var v1052 = 0f;
															var v1053 = 0f;
															var v1054 = v714;
															var v1055 = v1008;
															var v1056 = v1007;
															var v1057 = v1006;
															var v1058 = f32();
															var v1059 = f32();
															var v1060 = f32();
															var v1061 = f32();
															var v1062 = f32();
															var v1063 = f32();
															var v1064 = f32();
															var v1065 = u32();
															var v1066 = u32();
															loop {
																let v1067 = v1048;
																let v1068 = v1049;
																let v1069 = v1050;
																let v1070 = v1051;
																let v1071 = v1052;
																let v1072 = v1053;
																let v1073 = v1054;
																let v1074 = v1055;
																let v1075 = v1056;
																let v1076 = v1057;
																let v1077 = v1067 * 2u;
																let v1078 = stack[v1077 * 4u + 160u];
																let v1079 = bitcast<f32>(v1078);
																let v1080 = stack[v1077 * 4u + 161u];
																let v1081 = bitcast<f32>(v1080);
																let v1082 = stack[v1077 * 4u + 162u];
																let v1083 = bitcast<f32>(v1082);
																let v1084 = stack[v1077 * 4u + 163u];
																let v1085 = bitcast<f32>(v1084);
																var v1086 = v1076;
																var v1087 = v1075;
																var v1088 = v1074;
																var v1089 = v1073;
																var v1090 = v1072;
																var v1091 = v1071;
																var v1092 = v1070;
																var v1093 = v1069;
																var v1094 = v1068;
																if (!((v714 - ((v1008 * (v1083 * v1085)) + ((v1006 * (v1079 * v1085)) + (v1007 * (v1081 * v1085))))) <= v1047)) {
																	let v1095 = stack[v1077 * 4u + 167u];
																	let v1096 = stack[v1077 * 4u + 166u];
																	let v1097 = stack[v1077 * 4u + 165u];
																	let v1098 = stack[v1077 * 4u + 164u];
																	let v1099 = v1068 * 2u;
																	stack[v1099 * 4u + 160u] = bitcast<u32>(v1076);
																	stack[v1099 * 4u + 161u] = bitcast<u32>(v1075);
																	stack[v1099 * 4u + 162u] = bitcast<u32>(v1074);
																	stack[v1099 * 4u + 163u] = bitcast<u32>(v1073);
																	stack[v1099 * 4u + 164u] = bitcast<u32>(v1072);
																	stack[v1099 * 4u + 165u] = bitcast<u32>(v1071);
																	stack[v1099 * 4u + 166u] = bitcast<u32>(v1070);
																	stack[v1099 * 4u + 167u] = v1069;
																	v1086 = v1079;
																	v1087 = v1081;
																	v1088 = v1083;
																	v1089 = v1085;
																	v1090 = bitcast<f32>(v1098);
																	v1091 = bitcast<f32>(v1097);
																	v1092 = bitcast<f32>(v1096);
																	v1093 = v1095;
																	v1094 = (v1068 + 1u);
																}
																let v1100 = (v1067 + 1u);
																if (v1100 == v572) {
																	v1058 = v1086;
																	v1059 = v1087;
																	v1060 = v1088;
																	v1061 = v1089;
																	v1062 = v1090;
																	v1063 = v1091;
																	v1064 = v1092;
																	v1065 = v1093;
																	v1066 = v1094;
																	break;
																}
																else {
																	v1048 = v1100;
																	v1049 = v1094;
																	v1050 = v1093;
																	v1051 = v1092;
																	v1052 = v1091;
																	v1053 = v1090;
																	v1054 = v1089;
																	v1055 = v1088;
																	v1056 = v1087;
																	v1057 = v1086;
																	continue;
																}
															}
															v1038 = v1066;
															v1039 = v1065;
															v1040 = v1064;
															v1041 = v1063;
															v1042 = v1062;
															v1043 = v1061;
															v1044 = v1060;
															v1045 = v1059;
															v1046 = v1058;
														}
														var v1101 = v1038;
														if (v1038 < 4u) {
															let v1102 = v1038 * 2u;
															stack[v1102 * 4u + 160u] = bitcast<u32>(v1046);
															stack[v1102 * 4u + 161u] = bitcast<u32>(v1045);
															stack[v1102 * 4u + 162u] = bitcast<u32>(v1044);
															stack[v1102 * 4u + 163u] = bitcast<u32>(v1043);
															stack[v1102 * 4u + 164u] = bitcast<u32>(v1042);
															stack[v1102 * 4u + 165u] = bitcast<u32>(v1041);
															stack[v1102 * 4u + 166u] = bitcast<u32>(v1040);
															stack[v1102 * 4u + 167u] = v1039;
															v1101 = (v1038 + 1u);
														}
														v1037 = v1101;
													}
													v1013 = v1037;
												}
												v1005 = v1013;
											}
											let v1103 = (v571 + 1u);
											if (v1103 == v535) {
												v570 = v1005;
												break;
											}
											else {
												v568 = v1103;
												v569 = v1005;
												continue;
											}
										}
										v566 = v570;
									}
									var v1104 = u32();
									var v1105 = u32();
									var v1106 = f32();
									var v1107 = true;
									if (v533 != 0u) {
										let v1108 = (v533 + 4294967295u);
										let v1109 = stack[v1108 * 2u + 64u];
										let v1110 = stack[v1108 * 2u + 65u];
										v1104 = v1108;
										v1105 = v1109;
										v1106 = bitcast<f32>(v1110);
										v1107 = false;
									}
									if v1107 {
										v525 = v566;
										break;
									}
									else {
										v521 = v566;
										v522 = v1106;
										v523 = v1105;
										v524 = v1104;
										continue;
									}
								}
								v511 = v525;
							}
							v506 = v511;
						}
						var v1111 = 0u;
						if (signature_[8u].z != 0u) {
							let v1112 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
							let v1113 = bitcast<f32>(signature_[6u].z);
							let v1114 = bitcast<f32>(signature_[6u].w);
							let v1115 = bitcast<f32>(signature_[7u].x);
							let v1116 = (((v1113 * v1113) + (v1114 * v1114)) + (v1115 * v1115));
							var v1117 = f32();
							var v1118 = f32();
							var v1119 = f32();
							var v1120 = f32();
							var v1121 = f32();
							var v1122 = f32();
							var v1123 = f32();
							var v1124 = f32();
							var v1125 = f32();
							var v1126 = true;
							if (!((abs(v1112) * v1116) < 1e-20f)) {
								let v1127 = sqrt(v1116);
								let v1128 = (v1127 * (-v1112));
								let v1129 = (1f / v1127);
								let v1130 = (v1113 * v1129);
								let v1131 = (v1114 * v1129);
								let v1132 = (v1115 * v1129);
								let v1133 = (abs(v1128) < 0.03f);
								var v1134 = f32();
								var v1135 = true;
								if (!v1133) {
									v1134 = sin(v1128);
									v1135 = false;
								}
								var v1136 = v1134;
								if v1135 {
									v1136 = (v1128 * (1f - ((v1128 * v1128) / 6f)));
								}
								let v1137 = select((1f - cos(v1128)), (v1128 * (v1136 * 0.5f)), v1133);
								let v1138 = bitcast<f32>(signature_[2u].w);
								let v1139 = bitcast<f32>(signature_[3u].x);
								let v1140 = bitcast<f32>(signature_[3u].y);
								let v1141 = ((v1131 * v1140) - (v1132 * v1139));
								let v1142 = ((v1132 * v1138) - (v1130 * v1140));
								let v1143 = ((v1130 * v1139) - (v1131 * v1138));
								let v1144 = bitcast<f32>(signature_[3u].z);
								let v1145 = bitcast<f32>(signature_[3u].w);
								let v1146 = bitcast<f32>(signature_[4u].x);
								let v1147 = ((v1131 * v1146) - (v1132 * v1145));
								let v1148 = ((v1132 * v1144) - (v1130 * v1146));
								let v1149 = ((v1130 * v1145) - (v1131 * v1144));
								let v1150 = bitcast<f32>(signature_[4u].y);
								let v1151 = bitcast<f32>(signature_[4u].z);
								let v1152 = bitcast<f32>(signature_[4u].w);
								let v1153 = ((v1131 * v1152) - (v1132 * v1151));
								let v1154 = ((v1132 * v1150) - (v1130 * v1152));
								let v1155 = ((v1130 * v1151) - (v1131 * v1150));
								v1117 = ((v1152 + (v1136 * v1155)) + (v1137 * ((v1130 * v1154) - (v1131 * v1153))));
								v1118 = ((v1151 + (v1136 * v1154)) + (v1137 * ((v1132 * v1153) - (v1130 * v1155))));
								v1119 = ((v1150 + (v1136 * v1153)) + (v1137 * ((v1131 * v1155) - (v1132 * v1154))));
								v1120 = ((v1146 + (v1136 * v1149)) + (v1137 * ((v1130 * v1148) - (v1131 * v1147))));
								v1121 = ((v1145 + (v1136 * v1148)) + (v1137 * ((v1132 * v1147) - (v1130 * v1149))));
								v1122 = ((v1144 + (v1136 * v1147)) + (v1137 * ((v1131 * v1149) - (v1132 * v1148))));
								v1123 = ((v1138 + (v1136 * v1141)) + (v1137 * ((v1131 * v1143) - (v1132 * v1142))));
								v1124 = ((v1139 + (v1136 * v1142)) + (v1137 * ((v1132 * v1141) - (v1130 * v1143))));
								v1125 = ((v1140 + (v1136 * v1143)) + (v1137 * ((v1130 * v1142) - (v1131 * v1141))));
								v1126 = false;
							}
							var v1156 = v1125;
							var v1157 = v1124;
							var v1158 = v1123;
							var v1159 = v1122;
							var v1160 = v1121;
							var v1161 = v1120;
							var v1162 = v1119;
							var v1163 = v1118;
							var v1164 = v1117;
							if v1126 {
								v1156 = bitcast<f32>(signature_[3u].y);
								v1157 = bitcast<f32>(signature_[3u].x);
								v1158 = bitcast<f32>(signature_[2u].w);
								v1159 = bitcast<f32>(signature_[3u].z);
								v1160 = bitcast<f32>(signature_[3u].w);
								v1161 = bitcast<f32>(signature_[4u].x);
								v1162 = bitcast<f32>(signature_[4u].y);
								v1163 = bitcast<f32>(signature_[4u].z);
								v1164 = bitcast<f32>(signature_[4u].w);
							}
							let v1165 = (v12 - (bitcast<f32>(signature_[5u].x) - (v1112 * bitcast<f32>(signature_[5u].w))));
							let v1166 = (v13 - (bitcast<f32>(signature_[5u].y) - (v1112 * bitcast<f32>(signature_[6u].x))));
							let v1167 = (v14 - (bitcast<f32>(signature_[5u].z) - (v1112 * bitcast<f32>(signature_[6u].y))));
							let v1168 = (((v1158 * v1165) + (v1157 * v1166)) + (v1156 * v1167));
							let v1169 = (((v1159 * v1165) + (v1160 * v1166)) + (v1161 * v1167));
							let v1170 = (((v1162 * v1165) + (v1163 * v1166)) + (v1164 * v1167));
							let v1171 = (bitcast<f32>(signature_[7u].y) - v505);
							let v1172 = (bitcast<f32>(signature_[7u].z) - v505);
							let v1173 = (bitcast<f32>(signature_[7u].w) - v505);
							var v1174 = 0u;
							if (max(max((abs(v1168) - v1171), (abs(v1169) - v1172)), (abs(v1170) - v1173)) > 0f) {
								let v1175 = ((((select(0u, 2u, (v1169 > v1172)) | u32((v1169 < (-v1172)))) << 2u) | (select(0u, 2u, (v1168 > v1171)) | u32((v1168 < (-v1171))))) | ((select(0u, 2u, (v1170 > v1173)) | u32((v1170 < (-v1173)))) << 4u));
								v1174 = v1175;
							}
							v1111 = v1174;
						}
						var v1176 = 4294967295u;
						if (v506 != 0u) {
							let v1177 = (v1111 != 0u);
							let v1178 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
							let v1179 = bitcast<f32>(signature_[6u].z);
							let v1180 = bitcast<f32>(signature_[6u].w);
							let v1181 = bitcast<f32>(signature_[7u].x);
							let v1182 = (((v1179 * v1179) + (v1180 * v1180)) + (v1181 * v1181));
							let v1183 = (!((abs(v1178) * v1182) < 1e-20f));
							let v1184 = sqrt(v1182);
							let v1185 = (v1184 * (-v1178));
							let v1186 = (1f / v1184);
							let v1187 = (v1179 * v1186);
							let v1188 = (v1180 * v1186);
							let v1189 = (v1181 * v1186);
							let v1190 = (abs(v1185) < 0.03f);
							let v1191 = bitcast<f32>(signature_[2u].w);
							let v1192 = bitcast<f32>(signature_[3u].x);
							let v1193 = bitcast<f32>(signature_[3u].y);
							let v1194 = ((v1193 * v1188) - (v1192 * v1189));
							let v1195 = ((v1191 * v1189) - (v1193 * v1187));
							let v1196 = ((v1192 * v1187) - (v1191 * v1188));
							let v1197 = bitcast<f32>(signature_[3u].z);
							let v1198 = bitcast<f32>(signature_[3u].w);
							let v1199 = bitcast<f32>(signature_[4u].x);
							let v1200 = ((v1188 * v1199) - (v1189 * v1198));
							let v1201 = ((v1197 * v1189) - (v1187 * v1199));
							let v1202 = ((v1187 * v1198) - (v1197 * v1188));
							let v1203 = bitcast<f32>(signature_[4u].y);
							let v1204 = bitcast<f32>(signature_[4u].z);
							let v1205 = bitcast<f32>(signature_[4u].w);
							let v1206 = ((v1188 * v1205) - (v1189 * v1204));
							let v1207 = ((v1189 * v1203) - (v1187 * v1205));
							let v1208 = ((v1187 * v1204) - (v1188 * v1203));
							let v1209 = (v12 - (bitcast<f32>(signature_[5u].x) - (v1178 * bitcast<f32>(signature_[5u].w))));
							let v1210 = (v13 - (bitcast<f32>(signature_[5u].y) - (v1178 * bitcast<f32>(signature_[6u].x))));
							let v1211 = (v14 - (bitcast<f32>(signature_[5u].z) - (v1178 * bitcast<f32>(signature_[6u].y))));
							let v1212 = bitcast<f32>(signature_[7u].y);
							let v1213 = bitcast<f32>(signature_[7u].z);
							let v1214 = bitcast<f32>(signature_[7u].w);
							let v1215 = signature_[13u].x;
							let v1216 = select(sin(v1185), (v1185 * (1f - ((v1185 * v1185) / 6f))), v1190);
							let v1217 = select((1f - cos(v1185)), (v1185 * (v1216 * 0.5f)), v1190);
							let v1218 = ((v1191 + (v1194 * v1216)) + (((v1188 * v1196) - (v1189 * v1195)) * v1217));
							let v1219 = ((v1192 + (v1195 * v1216)) + (((v1189 * v1194) - (v1187 * v1196)) * v1217));
							let v1220 = ((v1193 + (v1196 * v1216)) + (((v1187 * v1195) - (v1188 * v1194)) * v1217));
							let v1221 = ((v1197 + (v1200 * v1216)) + (((v1188 * v1202) - (v1189 * v1201)) * v1217));
							let v1222 = ((v1198 + (v1201 * v1216)) + (((v1189 * v1200) - (v1187 * v1202)) * v1217));
							let v1223 = ((v1199 + (v1202 * v1216)) + (((v1187 * v1201) - (v1188 * v1200)) * v1217));
							let v1224 = ((v1203 + (v1216 * v1206)) + (v1217 * ((v1188 * v1208) - (v1189 * v1207))));
							let v1225 = ((v1204 + (v1216 * v1207)) + (v1217 * ((v1189 * v1206) - (v1187 * v1208))));
							let v1226 = ((v1205 + (v1216 * v1208)) + (v1217 * ((v1187 * v1207) - (v1188 * v1206))));
							var v1227 = 0u;
							var v1228 = 4294967295u;
							var v1229 = u32();
							loop {
								let v1230 = v1227;
								let v1231 = v1228;
								let v1232 = v1230 * 2u;
								let v1233 = stack[v1232 * 4u + 160u];
								let v1234 = bitcast<f32>(v1233);
								let v1235 = stack[v1232 * 4u + 161u];
								let v1236 = bitcast<f32>(v1235);
								let v1237 = stack[v1232 * 4u + 162u];
								let v1238 = bitcast<f32>(v1237);
								let v1239 = stack[v1232 * 4u + 163u];
								let v1240 = bitcast<f32>(v1239);
								let v1241 = stack[v1232 * 4u + 167u];
								var v1242 = u32();
								var v1243 = u32();
								var v1244 = true;
								if v1177 {
									var v1245 = v1193;
									var v1246 = v1192;
									var v1247 = v1191;
									var v1248 = v1197;
									var v1249 = v1198;
									var v1250 = v1199;
									var v1251 = v1203;
									var v1252 = v1204;
									var v1253 = v1205;
									if v1183 {
										v1245 = v1220;
										v1246 = v1219;
										v1247 = v1218;
										v1248 = v1221;
										v1249 = v1222;
										v1250 = v1223;
										v1251 = v1224;
										v1252 = v1225;
										v1253 = v1226;
									}
									let v1254 = ((v1211 * v1245) + ((v1210 * v1246) + (v1209 * v1247)));
									let v1255 = (((v1209 * v1248) + (v1210 * v1249)) + (v1211 * v1250));
									let v1256 = (((v1209 * v1251) + (v1210 * v1252)) + (v1211 * v1253));
									let v1257 = (v1241 & 4095u);
									let v1258 = v1215 + v1257 * 27u;
									var v1259 = v1111;
									var v1260 = v1231;
									var v1261 = u32();
									loop {
										let v1262 = v1259;
										let v1263 = v1260;
										let v1264 = countTrailingZeros(v1262);
										let v1265 = select(0f, 1f, (v1264 < 2u));
										let v1266 = select(0f, 1f, ((v1264 & 30u) == 2u));
										let v1267 = select(0f, 1f, (v1264 > 3u));
										let v1268 = ((v1264 & 1u) == 0u);
										let v1269 = select((-v1267), v1267, v1268);
										let v1270 = select((-v1266), v1266, v1268);
										let v1271 = select((-v1265), v1265, v1268);
										let v1272 = ((v1238 * ((v1253 * v1269) + ((v1245 * v1271) + (v1250 * v1270)))) + ((v1234 * ((v1251 * v1269) + ((v1247 * v1271) + (v1248 * v1270)))) + (v1236 * ((v1252 * v1269) + ((v1246 * v1271) + (v1249 * v1270))))));
										var v1273 = v1263;
										if ((v1272 < (-0.7f)) & ((v1240 + (((v1214 * v1267) + ((v1212 * v1265) + (v1213 * v1266))) + ((v1256 * v1269) + ((v1254 * v1271) + (v1255 * v1270))))) < v505)) {
											var v1274 = true;
											if (v1263 != 4294967295u) {
												let v1275 = colliders_[v1258 * 4u + 90u];
												let v1276 = bitcast<f32>(v1275);
												let v1277 = colliders_[v1258 * 4u + 91u];
												let v1278 = bitcast<f32>(v1277);
												let v1279 = colliders_[v1258 * 4u + 92u];
												let v1280 = bitcast<f32>(v1279);
												let v1281 = colliders_[v1258 * 4u + 93u];
												let v1282 = bitcast<f32>(v1281);
												let v1283 = colliders_[v1258 * 4u + 94u];
												let v1284 = bitcast<f32>(v1283);
												let v1285 = colliders_[v1258 * 4u + 95u];
												let v1286 = bitcast<f32>(v1285);
												let v1287 = colliders_[v1258 * 4u + 10u];
												let v1288 = colliders_[v1258 * 4u + 99u];
												let v1289 = ((v1288 == 4294967295u) & ((bitcast<f32>(v1287) + ((((v1276 * v1276) + (v1278 * v1278)) + (v1280 * v1280)) + (((v1282 * v1282) + (v1284 * v1284)) + (v1286 * v1286)))) == 0f));
												var v1290 = 3e+38f;
												if (!v1289) {
													let v1291 = colliders_[v1258 * 4u + 105u];
													let v1292 = bitcast<f32>(v1291);
													let v1293 = colliders_[v1258 * 4u + 106u];
													let v1294 = bitcast<f32>(v1293);
													let v1295 = colliders_[v1258 * 4u + 107u];
													let v1296 = bitcast<f32>(v1295);
													let v1297 = (((v1292 * v1292) + (v1294 * v1294)) + (v1296 * v1296));
													v1290 = select(1.5e+38f, sqrt(v1297), (v1297 > 0f));
												}
												let v1298 = v1215 + v1263 * 27u;
												let v1299 = colliders_[v1298 * 4u + 90u];
												let v1300 = bitcast<f32>(v1299);
												let v1301 = colliders_[v1298 * 4u + 91u];
												let v1302 = bitcast<f32>(v1301);
												let v1303 = colliders_[v1298 * 4u + 92u];
												let v1304 = bitcast<f32>(v1303);
												let v1305 = colliders_[v1298 * 4u + 93u];
												let v1306 = bitcast<f32>(v1305);
												let v1307 = colliders_[v1298 * 4u + 94u];
												let v1308 = bitcast<f32>(v1307);
												let v1309 = colliders_[v1298 * 4u + 95u];
												let v1310 = bitcast<f32>(v1309);
												let v1311 = colliders_[v1298 * 4u + 10u];
												let v1312 = colliders_[v1298 * 4u + 99u];
												let v1313 = ((v1312 == 4294967295u) & ((bitcast<f32>(v1311) + ((((v1300 * v1300) + (v1302 * v1302)) + (v1304 * v1304)) + (((v1306 * v1306) + (v1308 * v1308)) + (v1310 * v1310)))) == 0f));
												var v1314 = 3e+38f;
												if (!v1313) {
													let v1315 = colliders_[v1298 * 4u + 105u];
													let v1316 = bitcast<f32>(v1315);
													let v1317 = colliders_[v1298 * 4u + 106u];
													let v1318 = bitcast<f32>(v1317);
													let v1319 = colliders_[v1298 * 4u + 107u];
													let v1320 = bitcast<f32>(v1319);
													let v1321 = (((v1316 * v1316) + (v1318 * v1318)) + (v1320 * v1320));
													v1314 = select(1.5e+38f, sqrt(v1321), (v1321 > 0f));
												}
												v1274 = (v1290 < v1314);
											}
											var v1322 = v1263;
											if v1274 {
												v1322 = v1257;
											}
											v1273 = v1322;
										}
										let v1323 = ((v1262 + 4294967295u) & v1262);
										if (v1323 == 0u) {
											v1261 = v1273;
											break;
										}
										else {
											v1259 = v1323;
											v1260 = v1273;
											continue;
										}
									}
									v1242 = v1261;
									v1243 = v1257;
									v1244 = false;
								}
								var v1324 = v1243;
								var v1325 = v1242;
								if v1244 {
									v1324 = (v1241 & 4095u);
									v1325 = v1231;
								}
								let v1326 = v1215 + v1324 * 27u;
								var v1327 = 0u;
								var v1328 = v1325;
								var v1329 = u32();
								loop {
									let v1330 = v1327;
									let v1331 = v1328;
									let v1332 = v1330 * 2u;
									let v1333 = stack[v1332 * 4u + 160u];
									let v1334 = stack[v1332 * 4u + 161u];
									let v1335 = stack[v1332 * 4u + 162u];
									let v1336 = stack[v1332 * 4u + 163u];
									var v1337 = v1331;
									if (((((v1234 * bitcast<f32>(v1333)) + (v1236 * bitcast<f32>(v1334))) + (v1238 * bitcast<f32>(v1335))) < (-0.7f)) & ((v1240 + bitcast<f32>(v1336)) < v505)) {
										var v1338 = true;
										if (v1331 != 4294967295u) {
											let v1339 = colliders_[v1326 * 4u + 90u];
											let v1340 = bitcast<f32>(v1339);
											let v1341 = colliders_[v1326 * 4u + 91u];
											let v1342 = bitcast<f32>(v1341);
											let v1343 = colliders_[v1326 * 4u + 92u];
											let v1344 = bitcast<f32>(v1343);
											let v1345 = colliders_[v1326 * 4u + 93u];
											let v1346 = bitcast<f32>(v1345);
											let v1347 = colliders_[v1326 * 4u + 94u];
											let v1348 = bitcast<f32>(v1347);
											let v1349 = colliders_[v1326 * 4u + 95u];
											let v1350 = bitcast<f32>(v1349);
											let v1351 = colliders_[v1326 * 4u + 10u];
											let v1352 = colliders_[v1326 * 4u + 99u];
											let v1353 = ((v1352 == 4294967295u) & ((bitcast<f32>(v1351) + ((((v1340 * v1340) + (v1342 * v1342)) + (v1344 * v1344)) + (((v1346 * v1346) + (v1348 * v1348)) + (v1350 * v1350)))) == 0f));
											var v1354 = 3e+38f;
											if (!v1353) {
												let v1355 = colliders_[v1326 * 4u + 105u];
												let v1356 = bitcast<f32>(v1355);
												let v1357 = colliders_[v1326 * 4u + 106u];
												let v1358 = bitcast<f32>(v1357);
												let v1359 = colliders_[v1326 * 4u + 107u];
												let v1360 = bitcast<f32>(v1359);
												let v1361 = (((v1356 * v1356) + (v1358 * v1358)) + (v1360 * v1360));
												v1354 = select(1.5e+38f, sqrt(v1361), (v1361 > 0f));
											}
											let v1362 = v1215 + v1331 * 27u;
											let v1363 = colliders_[v1362 * 4u + 90u];
											let v1364 = bitcast<f32>(v1363);
											let v1365 = colliders_[v1362 * 4u + 91u];
											let v1366 = bitcast<f32>(v1365);
											let v1367 = colliders_[v1362 * 4u + 92u];
											let v1368 = bitcast<f32>(v1367);
											let v1369 = colliders_[v1362 * 4u + 93u];
											let v1370 = bitcast<f32>(v1369);
											let v1371 = colliders_[v1362 * 4u + 94u];
											let v1372 = bitcast<f32>(v1371);
											let v1373 = colliders_[v1362 * 4u + 95u];
											let v1374 = bitcast<f32>(v1373);
											let v1375 = colliders_[v1362 * 4u + 10u];
											let v1376 = colliders_[v1362 * 4u + 99u];
											let v1377 = ((v1376 == 4294967295u) & ((bitcast<f32>(v1375) + ((((v1364 * v1364) + (v1366 * v1366)) + (v1368 * v1368)) + (((v1370 * v1370) + (v1372 * v1372)) + (v1374 * v1374)))) == 0f));
											var v1378 = 3e+38f;
											if (!v1377) {
												let v1379 = colliders_[v1362 * 4u + 105u];
												let v1380 = bitcast<f32>(v1379);
												let v1381 = colliders_[v1362 * 4u + 106u];
												let v1382 = bitcast<f32>(v1381);
												let v1383 = colliders_[v1362 * 4u + 107u];
												let v1384 = bitcast<f32>(v1383);
												let v1385 = (((v1380 * v1380) + (v1382 * v1382)) + (v1384 * v1384));
												v1378 = select(1.5e+38f, sqrt(v1385), (v1385 > 0f));
											}
											v1338 = (v1354 < v1378);
										}
										var v1386 = v1331;
										if v1338 {
											v1386 = v1324;
										}
										v1337 = v1386;
									}
									let v1387 = (v1330 + 1u);
									if (v1387 == v506) {
										v1329 = v1337;
										break;
									}
									else {
										v1327 = v1387;
										v1328 = v1337;
										continue;
									}
								}
								let v1388 = (v1230 + 1u);
								if (v1388 == v506) {
									v1229 = v1329;
									break;
								}
								else {
									v1227 = v1388;
									v1228 = v1329;
									continue;
								}
							}
							v1176 = v1229;
						}
						v504 = v1176;
					}
					v427 = v504;
				}
				v426 = v427;
			}
			var v1389 = true;
			if (v426 != 4294967295u) {
				let v1390 = signature_[13u].x;
				let v1391 = v1390 + v426 * 27u;
				let v1392 = colliders_[v1391 * 4u + 87u];
				let v1393 = colliders_[v1391 * 4u + 88u];
				let v1394 = colliders_[v1391 * 4u + 89u];
				let v1395 = (v12 - bitcast<f32>(v1392));
				let v1396 = (v13 - bitcast<f32>(v1393));
				let v1397 = (v14 - bitcast<f32>(v1394));
				let v1398 = colliders_[v1391 * 4u + 78u];
				let v1399 = bitcast<f32>(v1398);
				let v1400 = colliders_[v1391 * 4u + 79u];
				let v1401 = bitcast<f32>(v1400);
				let v1402 = colliders_[v1391 * 4u + 80u];
				let v1403 = bitcast<f32>(v1402);
				let v1404 = (((v1395 * v1399) + (v1396 * v1401)) + (v1397 * v1403));
				let v1405 = colliders_[v1391 * 4u + 81u];
				let v1406 = bitcast<f32>(v1405);
				let v1407 = colliders_[v1391 * 4u + 82u];
				let v1408 = bitcast<f32>(v1407);
				let v1409 = colliders_[v1391 * 4u + 83u];
				let v1410 = bitcast<f32>(v1409);
				let v1411 = (((v1395 * v1406) + (v1396 * v1408)) + (v1397 * v1410));
				let v1412 = colliders_[v1391 * 4u + 84u];
				let v1413 = bitcast<f32>(v1412);
				let v1414 = colliders_[v1391 * 4u + 85u];
				let v1415 = bitcast<f32>(v1414);
				let v1416 = colliders_[v1391 * 4u + 86u];
				let v1417 = bitcast<f32>(v1416);
				let v1418 = (((v1395 * v1413) + (v1396 * v1415)) + (v1397 * v1417));
				let v1419 = (v33 * 1e+04f);
				let v1420 = colliders_[v1391 * 4u + 16u];
				let v1421 = (v1420 == 5u);
				let v1422 = (!v1421);
				var v1423 = f32();
				var v1424 = f32();
				var v1425 = f32();
				var v1426 = f32();
				var v1427 = true;
				if v1422 {
					let v1428 = colliders_[v1391 * 4u + 17u];
					let v1429 = bitcast<f32>(v1428);
					let v1430 = colliders_[v1391 * 4u + 18u];
					let v1431 = bitcast<f32>(v1430);
					let v1432 = colliders_[v1391 * 4u + 19u];
					let v1433 = bitcast<f32>(v1432);
					var v1434 = f32();
					var v1435 = f32();
					var v1436 = f32();
					var v1437 = f32();
					var v1438 = false;
					var v1439 = true;
					if (i32(v1420) >= i32(2u)) {
						var v1440 = f32();
						var v1441 = f32();
						var v1442 = f32();
						var v1443 = f32();
						var v1444 = false;
						var v1445 = true;
						if (i32(v1420) >= i32(3u)) {
							var v1446 = f32();
							var v1447 = f32();
							var v1448 = f32();
							var v1449 = f32();
							var v1450 = true;
							if (v1420 == 3u) {
								let v1451 = (v1411 - min(max(v1411, (v1429 - v1431)), (v1431 - v1429)));
								let v1452 = sqrt(((v1418 * v1418) + ((v1404 * v1404) + (v1451 * v1451))));
								let v1453 = (v1452 > 1e-12f);
								let v1454 = (1f / v1452);
								v1446 = select(0f, (v1418 * v1454), v1453);
								v1447 = select(1f, (v1451 * v1454), v1453);
								v1448 = select(0f, (v1404 * v1454), v1453);
								v1449 = (v1452 - v1429);
								v1450 = false;
							}
							v1440 = v1446;
							v1441 = v1447;
							v1442 = v1448;
							v1443 = v1449;
							v1444 = v1450;
							v1445 = false;
						}
						var v1455 = v1440;
						var v1456 = v1441;
						var v1457 = v1442;
						var v1458 = v1443;
						if v1445 {
							let v1459 = sqrt(((v1404 * v1404) + (v1418 * v1418)));
							var v1460 = 1f;
							var v1461 = 0f;
							if (v1459 > 1e-12f) {
								v1460 = (v1404 / v1459);
								v1461 = (v1418 / v1459);
							}
							let v1462 = select(1f, (-1f), (v1411 < 0f));
							let v1463 = (abs(v1459) - v1429);
							let v1464 = (abs(v1411) - v1431);
							let v1465 = max(v1463, 0f);
							let v1466 = max(v1464, 0f);
							let v1467 = sqrt(((v1465 * v1465) + (v1466 * v1466)));
							var v1468 = f32();
							var v1469 = f32();
							var v1470 = f32();
							var v1471 = true;
							if (!(v1467 > 1e-12f)) {
								var v1472 = v1462;
								var v1473 = 0f;
								var v1474 = v1464;
								if ((!(v1464 >= v1463)) | (!(v1464 >= (-1e+30f)))) {
									let v1475 = (!(v1463 >= (-1e+30f)));
									v1472 = 0f;
									v1473 = select(1f, 0f, v1475);
									v1474 = select(v1463, (-1e+30f), v1475);
								}
								v1468 = v1472;
								v1469 = v1473;
								v1470 = v1474;
								v1471 = false;
							}
							var v1476 = v1470;
							var v1477 = v1469;
							var v1478 = v1468;
							if v1471 {
								let v1479 = (1f / v1467);
								v1476 = v1467;
								v1477 = (v1465 * v1479);
								v1478 = ((v1462 * v1466) * v1479);
							}
							v1455 = ((v1461 * v1477) + 0f);
							v1456 = ((v1477 * 0f) + v1478);
							v1457 = ((v1460 * v1477) + 0f);
							v1458 = v1476;
						}
						v1434 = v1455;
						v1435 = v1456;
						v1436 = v1457;
						v1437 = v1458;
						v1438 = v1444;
						v1439 = false;
					}
					var v1480 = v1434;
					var v1481 = v1435;
					var v1482 = v1436;
					var v1483 = v1437;
					var v1484 = false;
					var v1485 = v1438;
					if v1439 {
						var v1486 = f32();
						var v1487 = f32();
						var v1488 = f32();
						var v1489 = f32();
						var v1490 = true;
						if (i32(v1420) >= i32(1u)) {
							let v1491 = select(1f, (-1f), (v1404 < 0f));
							let v1492 = select(1f, (-1f), (v1411 < 0f));
							let v1493 = select(1f, (-1f), (v1418 < 0f));
							let v1494 = (abs(v1404) - v1429);
							let v1495 = (abs(v1411) - v1431);
							let v1496 = (abs(v1418) - v1433);
							let v1497 = max(v1494, 0f);
							let v1498 = max(v1495, 0f);
							let v1499 = max(v1496, 0f);
							let v1500 = sqrt((((v1497 * v1497) + (v1498 * v1498)) + (v1499 * v1499)));
							var v1501 = f32();
							var v1502 = f32();
							var v1503 = f32();
							var v1504 = f32();
							var v1505 = true;
							if (!(v1500 > 1e-12f)) {
								var v1506 = 0f;
								var v1507 = v1492;
								var v1508 = 0f;
								var v1509 = v1495;
								if select((!(v1495 >= v1496)), true, (!(v1495 >= v1494))) {
									let v1510 = (!(v1494 >= v1496));
									v1506 = select(0f, v1493, v1510);
									v1507 = 0f;
									v1508 = select(v1491, 0f, v1510);
									v1509 = select(v1494, v1496, v1510);
								}
								v1501 = v1506;
								v1502 = v1507;
								v1503 = v1508;
								v1504 = v1509;
								v1505 = false;
							}
							var v1511 = v1501;
							var v1512 = v1502;
							var v1513 = v1503;
							var v1514 = v1504;
							if v1505 {
								let v1515 = (1f / v1500);
								v1511 = ((v1493 * v1499) * v1515);
								v1512 = ((v1492 * v1498) * v1515);
								v1513 = ((v1491 * v1497) * v1515);
								v1514 = v1500;
							}
							v1486 = v1511;
							v1487 = v1512;
							v1488 = v1513;
							v1489 = v1514;
							v1490 = false;
						}
						var v1516 = false;
						var v1517 = v1438;
						if v1490 {
							v1516 = true;
							v1517 = (v1420 != 0u);
						}
						v1480 = v1486;
						v1481 = v1487;
						v1482 = v1488;
						v1483 = v1489;
						v1484 = v1516;
						v1485 = v1517;
					}
					var v1518 = v1480;
					var v1519 = v1481;
					var v1520 = v1482;
					var v1521 = v1483;
					var v1522 = v1484;
					if v1485 {
						v1518 = v1433;
						v1519 = v1431;
						v1520 = v1429;
						v1521 = (((v1404 * v1429) + (v1411 * v1431)) + (v1418 * v1433));
						v1522 = false;
					}
					var v1523 = v1518;
					var v1524 = v1519;
					var v1525 = v1520;
					var v1526 = v1521;
					if v1522 {
						let v1527 = sqrt((((v1404 * v1404) + (v1411 * v1411)) + (v1418 * v1418)));
						let v1528 = (v1527 > 1e-12f);
						let v1529 = (1f / v1527);
						v1523 = select(0f, (v1418 * v1529), v1528);
						v1524 = select(1f, (v1411 * v1529), v1528);
						v1525 = select(0f, (v1404 * v1529), v1528);
						v1526 = (v1527 - v1429);
					}
					v1423 = v1523;
					v1424 = v1524;
					v1425 = v1525;
					v1426 = v1526;
					v1427 = false;
				}
				var v1530 = v426;
				var v1531 = v1423;
				var v1532 = v1424;
				var v1533 = v1425;
				var v1534 = v1426;
				if v1427 {
					let v1535 = colliders_[v1391 * 4u + 20u];
					let v1536 = bitcast<f32>(v1535);
					let v1537 = colliders_[v1391 * 4u + 21u];
					let v1538 = bitcast<f32>(v1537);
					let v1539 = colliders_[v1391 * 4u + 22u];
					let v1540 = bitcast<f32>(v1539);
					let v1541 = colliders_[v1391 * 4u + 23u];
					let v1542 = bitcast<f32>(v1541);
					let v1543 = colliders_[v1391 * 4u + 24u];
					let v1544 = bitcast<f32>(v1543);
					let v1545 = colliders_[v1391 * 4u + 25u];
					let v1546 = bitcast<f32>(v1545);
					let v1547 = colliders_[v1391 * 4u + 26u];
					let v1548 = bitcast<f32>(v1547);
					let v1549 = colliders_[v1391 * 4u + 27u];
					let v1550 = bitcast<f32>(v1549);
					let v1551 = colliders_[v1391 * 4u + 28u];
					let v1552 = bitcast<f32>(v1551);
					let v1553 = colliders_[v1391 * 4u + 38u];
					let v1554 = bitcast<f32>(v1553);
					let v1555 = colliders_[v1391 * 4u + 39u];
					let v1556 = bitcast<f32>(v1555);
					let v1557 = colliders_[v1391 * 4u + 40u];
					let v1558 = bitcast<f32>(v1557);
					let v1559 = colliders_[v1391 * 4u + 37u];
					let v1560 = colliders_[v1391 * 4u + 36u];
					let v1561 = colliders_[v1391 * 4u + 35u];
					let v1562 = colliders_[v1391 * 4u + 34u];
					let v1563 = colliders_[v1391 * 4u + 33u];
					let v1564 = colliders_[v1391 * 4u + 32u];
					let v1565 = colliders_[v1391 * 4u + 31u];
					let v1566 = colliders_[v1391 * 4u + 30u];
					let v1567 = colliders_[v1391 * 4u + 29u];
					let v1568 = colliders_[v1391 * 4u + 11u];
					let v1569 = colliders_[v1391 * 4u + 10u];
					let v1570 = select(0f, (bitcast<f32>(v1568) + 0f), (bitcast<f32>(v1569) > 0f));
					let v1571 = ((v1418 * bitcast<f32>(v1561)) + ((v1411 * bitcast<f32>(v1564)) + (v1404 * bitcast<f32>(v1567))));
					let v1572 = ((v1418 * bitcast<f32>(v1560)) + ((v1411 * bitcast<f32>(v1563)) + (v1404 * bitcast<f32>(v1566))));
					let v1573 = ((v1418 * bitcast<f32>(v1559)) + ((v1411 * bitcast<f32>(v1562)) + (v1404 * bitcast<f32>(v1565))));
					let v1574 = colliders_[v1391 * 4u + 13u];
					let v1575 = colliders_[v1391 * 4u];
					let v1576 = colliders_[v1391 * 4u + 12u];
					let v1577 = v1575 + (v1576 * u32(min(max((bitcast<f32>(v1574) * v1570), 0f), 7f))) * 2u;
					let v1578 = pool_[v1577];
					let v1579 = pool_[v1577 + 1u];
					let v1580 = (v1554 * max(max((bitcast<f32>(v1578.x) - v1571), ((v1571 - bitcast<f32>(v1579.x)) + 0f)), 0f));
					let v1581 = (v1556 * max(max((bitcast<f32>(v1578.y) - v1572), ((v1572 - bitcast<f32>(v1579.y)) + 0f)), 0f));
					let v1582 = (v1558 * max(max((bitcast<f32>(v1578.z) - v1573), ((v1573 - bitcast<f32>(v1579.z)) + 0f)), 0f));
					let v1583 = (!(v1570 == 0f));
					var v1584 = 0u;
					var v1585 = false;
					var v1586 = 0f;
					var v1587 = 0f;
					var v1588 = 0f;
					var v1589 = (v1419 * v1419);
					var v1590 = false;
					var v1591 = (((v1580 * v1580) + (v1581 * v1581)) + (v1582 * v1582));
					var v1592 = (v1579.w | (v1578.w << 3u));
					var v1593 = 3e+38f;
					var v1594 = 0u;
					var v1595 = u32();
					var v1596 = bool();
					var v1597 = f32();
					var v1598 = f32();
					var v1599 = f32();
					var v1600 = f32();
					var v1601 = bool();
					var v1602 = f32();
					loop {
						let v1603 = v1584;
						let v1604 = v1585;
						let v1605 = v1586;
						let v1606 = v1587;
						let v1607 = v1588;
						let v1608 = v1589;
						let v1609 = v1590;
						let v1610 = v1591;
						let v1611 = v1592;
						let v1612 = v1593;
						let v1613 = v1594;
						let v1614 = (v1610 < v1608);
						let v1615 = (v1611 & 7u);
						var v1616 = v1610;
						var v1617 = v1611;
						var v1618 = v1612;
						var v1619 = v1613;
						var v1620 = v1614;
						var v1621 = v1615;
						if (v1614 & (v1615 == 0u)) {
							var v1622 = v1613;
							var v1623 = v1612;
							var v1624 = v1611;
							var v1625 = f32();
							var v1626 = u32();
							var v1627 = bool();
							var v1628 = u32();
							var v1629 = u32();
							var v1630 = f32();
							loop {
								let v1631 = v1622;
								let v1632 = v1623;
								let v1633 = v1624;
								let v1634 = v1577 + (v1633 >> 3u) * 2u;
								let v1635 = pool_[v1634];
								let v1636 = pool_[v1634 + 1u];
								let v1637 = (v1636.w | (v1635.w << 3u));
								let v1638 = (v1554 * max(max((bitcast<f32>(v1635.x) - v1571), ((v1571 - bitcast<f32>(v1636.x)) + 0f)), 0f));
								let v1639 = (v1556 * max(max((bitcast<f32>(v1635.y) - v1572), ((v1572 - bitcast<f32>(v1636.y)) + 0f)), 0f));
								let v1640 = (v1558 * max(max((bitcast<f32>(v1635.z) - v1573), ((v1573 - bitcast<f32>(v1636.z)) + 0f)), 0f));
								let v1641 = (((v1638 * v1638) + (v1639 * v1639)) + (v1640 * v1640));
								let v1642 = pool_[v1634 + 2u];
								let v1643 = pool_[v1634 + 3u];
								let v1644 = (v1643.w | (v1642.w << 3u));
								let v1645 = (v1554 * max(max((bitcast<f32>(v1642.x) - v1571), ((v1571 - bitcast<f32>(v1643.x)) + 0f)), 0f));
								let v1646 = (v1556 * max(max((bitcast<f32>(v1642.y) - v1572), ((v1572 - bitcast<f32>(v1643.y)) + 0f)), 0f));
								let v1647 = (v1558 * max(max((bitcast<f32>(v1642.z) - v1573), ((v1573 - bitcast<f32>(v1643.z)) + 0f)), 0f));
								let v1648 = (((v1645 * v1645) + (v1646 * v1646)) + (v1647 * v1647));
								let v1649 = (v1641 <= v1648);
								let v1650 = select(v1641, v1648, v1649);
								let v1651 = select(v1644, v1637, v1649);
								let v1652 = select(v1648, v1641, v1649);
								var v1653 = f32();
								var v1654 = true;
								if (!(v1650 < v1608)) {
									v1653 = min(v1650, v1632);
									v1654 = false;
								}
								var v1655 = v1653;
								var v1656 = v1631;
								if v1654 {
									stack[v1631 * 2u] = select(v1637, v1644, v1649);
									stack[v1631 * 2u + 1u] = bitcast<u32>(v1650);
									v1655 = v1632;
									v1656 = (v1631 + 1u);
								}
								let v1657 = (v1652 < v1608);
								let v1658 = (v1651 & 7u);
								if (!(v1657 & (v1658 == 0u))) {
									v1625 = v1655;
									v1626 = v1656;
									v1627 = v1657;
									v1628 = v1658;
									v1629 = v1651;
									v1630 = v1652;
									break;
								}
								else {
									v1622 = v1656;
									v1623 = v1655;
									v1624 = v1651;
									continue;
								}
							}
							v1616 = v1630;
							v1617 = v1629;
							v1618 = v1625;
							v1619 = v1626;
							v1620 = v1627;
							v1621 = v1628;
						}
						var v1659 = f32();
						var v1660 = true;
						if (!v1620) {
							v1659 = min(v1616, v1618);
							v1660 = false;
						}
						var v1661 = v1603;
						var v1662 = v1604;
						var v1663 = v1605;
						var v1664 = v1606;
						var v1665 = v1607;
						var v1666 = v1608;
						var v1667 = v1609;
						var v1668 = v1659;
						if v1660 {
							var v1669 = v1609;
							var v1670 = v1608;
							var v1671 = v1607;
							var v1672 = v1606;
							var v1673 = v1605;
							var v1674 = v1604;
							var v1675 = v1603;
							if (v1621 != 0u) {
								let v1676 = (v1617 >> 3u);
								let v1677 = colliders_[v1391 * 4u + 2u];
								var v1678 = 0u;
								var v1679 = v1608;
								var v1680 = v1607;
								var v1681 = v1606;
								var v1682 = v1605;
								var v1683 = v1604;
								var v1684 = v1603;
								var v1685 = u32();
								var v1686 = bool();
								var v1687 = f32();
								var v1688 = f32();
								var v1689 = f32();
								var v1690 = f32();
								loop {
									let v1691 = v1678;
									let v1692 = v1679;
									let v1693 = v1680;
									let v1694 = v1681;
									let v1695 = v1682;
									let v1696 = v1683;
									let v1697 = v1684;
									let v1698 = (v1691 + v1676);
									let v1699 = (v1698 * 3u);
									let v1700 = v1677 + v1699;
									let v1701 = pool_[v1700];
									let v1702 = bitcast<f32>(v1701.x);
									let v1703 = bitcast<f32>(v1701.y);
									let v1704 = bitcast<f32>(v1701.z);
									let v1705 = pool_[v1700 + 1u];
									let v1706 = bitcast<f32>(v1705.x);
									let v1707 = bitcast<f32>(v1705.y);
									let v1708 = bitcast<f32>(v1705.z);
									let v1709 = pool_[v1700 + 2u];
									let v1710 = bitcast<f32>(v1709.x);
									let v1711 = bitcast<f32>(v1709.y);
									let v1712 = bitcast<f32>(v1709.z);
									var v1713 = v1702;
									var v1714 = v1703;
									var v1715 = v1704;
									var v1716 = v1706;
									var v1717 = v1707;
									var v1718 = v1708;
									var v1719 = v1710;
									var v1720 = v1711;
									var v1721 = v1712;
									if v1583 {
										let v1722 = colliders_[v1391 * 4u + 8u];
										let v1723 = v1722 + v1699;
										let v1724 = pool_[v1723];
										let v1725 = pool_[v1723 + 1u];
										let v1726 = pool_[v1723 + 2u];
										v1713 = (v1702 - (v1570 * bitcast<f32>(v1724.x)));
										v1714 = (v1703 - (v1570 * bitcast<f32>(v1724.y)));
										v1715 = (v1704 - (v1570 * bitcast<f32>(v1724.z)));
										v1716 = (v1706 - (v1570 * bitcast<f32>(v1725.x)));
										v1717 = (v1707 - (v1570 * bitcast<f32>(v1725.y)));
										v1718 = (v1708 - (v1570 * bitcast<f32>(v1725.z)));
										v1719 = (v1710 - (v1570 * bitcast<f32>(v1726.x)));
										v1720 = (v1711 - (v1570 * bitcast<f32>(v1726.y)));
										v1721 = (v1712 - (v1570 * bitcast<f32>(v1726.z)));
									}
									let v1727 = (v1713 - v1571);
									let v1728 = (v1714 - v1572);
									let v1729 = (v1715 - v1573);
									let v1730 = (v1716 - v1571);
									let v1731 = (v1717 - v1572);
									let v1732 = (v1718 - v1573);
									let v1733 = (v1719 - v1571);
									let v1734 = (v1720 - v1572);
									let v1735 = (v1721 - v1573);
									let v1736 = (v1554 * max(max(min(min(v1727, v1730), v1733), (0f - max(max(v1727, v1730), v1733))), 0f));
									let v1737 = (v1556 * max(max(min(min(v1728, v1731), v1734), (0f - max(max(v1728, v1731), v1734))), 0f));
									let v1738 = (v1558 * max(max(min(min(v1729, v1732), v1735), (0f - max(max(v1729, v1732), v1735))), 0f));
									var v1739 = v1697;
									var v1740 = v1696;
									var v1741 = v1695;
									var v1742 = v1694;
									var v1743 = v1693;
									var v1744 = v1692;
									if (!((((v1736 * v1736) + (v1737 * v1737)) + (v1738 * v1738)) >= v1692)) {
										let v1745 = (((v1536 * v1727) + (v1542 * v1728)) + (v1548 * v1729));
										let v1746 = (((v1538 * v1727) + (v1544 * v1728)) + (v1550 * v1729));
										let v1747 = (((v1540 * v1727) + (v1546 * v1728)) + (v1552 * v1729));
										let v1748 = (((v1536 * v1730) + (v1542 * v1731)) + (v1548 * v1732));
										let v1749 = (((v1538 * v1730) + (v1544 * v1731)) + (v1550 * v1732));
										let v1750 = (((v1540 * v1730) + (v1546 * v1731)) + (v1552 * v1732));
										let v1751 = (((v1536 * v1733) + (v1542 * v1734)) + (v1548 * v1735));
										let v1752 = (((v1538 * v1733) + (v1544 * v1734)) + (v1550 * v1735));
										let v1753 = (((v1540 * v1733) + (v1546 * v1734)) + (v1552 * v1735));
										let v1754 = (v1748 - v1745);
										let v1755 = (v1749 - v1746);
										let v1756 = (v1750 - v1747);
										let v1757 = (v1751 - v1748);
										let v1758 = (v1752 - v1749);
										let v1759 = (v1753 - v1750);
										let v1760 = (v1745 - v1751);
										let v1761 = (v1746 - v1752);
										let v1762 = (v1747 - v1753);
										let v1763 = ((v1755 * v1759) - (v1756 * v1758));
										let v1764 = ((v1756 * v1757) - (v1754 * v1759));
										let v1765 = ((v1754 * v1758) - (v1755 * v1757));
										let v1766 = inverseSqrt((((v1765 * v1765) + ((v1763 * v1763) + (v1764 * v1764))) + 1e-30f));
										let v1767 = (v1763 * v1766);
										let v1768 = (v1764 * v1766);
										let v1769 = (v1765 * v1766);
										let v1770 = ((v1747 * v1769) + ((v1745 * v1767) + (v1746 * v1768)));
										let v1771 = (-v1770);
										var v1772 = v1692;
										var v1773 = v1693;
										var v1774 = v1694;
										var v1775 = v1695;
										var v1776 = v1696;
										var v1777 = v1697;
										if (!((v1770 * v1770) >= v1692)) {
											let v1778 = ((((((v1745 * v1755) - (v1746 * v1754)) * v1769) + ((((v1746 * v1756) - (v1747 * v1755)) * v1767) + (((v1747 * v1754) - (v1745 * v1756)) * v1768))) > 0f) & (((((v1748 * v1758) - (v1749 * v1757)) * v1769) + ((((v1749 * v1759) - (v1750 * v1758)) * v1767) + (((v1750 * v1757) - (v1748 * v1759)) * v1768))) > 0f));
											let v1779 = ((((((v1751 * v1761) - (v1752 * v1760)) * v1769) + ((((v1752 * v1762) - (v1753 * v1761)) * v1767) + (((v1753 * v1760) - (v1751 * v1762)) * v1768))) > 0f) & v1778);
											var v1780 = f32();
											var v1781 = f32();
											var v1782 = f32();
											var v1783 = false;
											var v1784 = true;
											if (!v1779) {
												let v1785 = min(max(((-((v1747 * v1756) + ((v1745 * v1754) + (v1746 * v1755)))) / (((v1756 * v1756) + ((v1754 * v1754) + (v1755 * v1755))) + 1e-36f)), 0f), 1f);
												let v1786 = (v1745 + (v1754 * v1785));
												let v1787 = (v1746 + (v1755 * v1785));
												let v1788 = (v1747 + (v1756 * v1785));
												let v1789 = min(max(((-((v1750 * v1759) + ((v1748 * v1757) + (v1749 * v1758)))) / (((v1759 * v1759) + ((v1757 * v1757) + (v1758 * v1758))) + 1e-36f)), 0f), 1f);
												let v1790 = (v1748 + (v1757 * v1789));
												let v1791 = (v1749 + (v1758 * v1789));
												let v1792 = (v1750 + (v1759 * v1789));
												let v1793 = (((v1788 * v1788) + ((v1786 * v1786) + (v1787 * v1787))) < ((v1792 * v1792) + ((v1790 * v1790) + (v1791 * v1791))));
												let v1794 = select(v1790, v1786, v1793);
												let v1795 = select(v1791, v1787, v1793);
												let v1796 = select(v1792, v1788, v1793);
												let v1797 = min(max(((-((v1753 * v1762) + ((v1751 * v1760) + (v1752 * v1761)))) / (((v1762 * v1762) + ((v1760 * v1760) + (v1761 * v1761))) + 1e-36f)), 0f), 1f);
												let v1798 = (v1751 + (v1760 * v1797));
												let v1799 = (v1752 + (v1761 * v1797));
												let v1800 = (v1753 + (v1762 * v1797));
												let v1801 = (((v1796 * v1796) + ((v1794 * v1794) + (v1795 * v1795))) < ((v1800 * v1800) + ((v1798 * v1798) + (v1799 * v1799))));
												let v1802 = select(v1798, v1794, v1801);
												let v1803 = select(v1799, v1795, v1801);
												let v1804 = select(v1800, v1796, v1801);
												v1780 = (-v1804);
												v1781 = (-v1803);
												v1782 = (-v1802);
												v1783 = (((v1804 * v1804) + ((v1802 * v1802) + (v1803 * v1803))) < v1692);
												v1784 = false;
											}
											var v1805 = v1780;
											var v1806 = v1781;
											var v1807 = v1782;
											var v1808 = v1783;
											if v1784 {
												v1805 = (v1769 * v1771);
												v1806 = (v1768 * v1771);
												v1807 = (v1767 * v1771);
												v1808 = true;
											}
											var v1809 = v1692;
											var v1810 = v1693;
											var v1811 = v1694;
											var v1812 = v1695;
											var v1813 = v1696;
											var v1814 = v1697;
											if v1808 {
												let v1815 = (((v1807 * v1807) + (v1806 * v1806)) + (v1805 * v1805));
												let v1816 = (v1815 > 1e-24f);
												v1809 = v1815;
												v1810 = select(v1767, v1807, v1816);
												v1811 = select(v1768, v1806, v1816);
												v1812 = select(v1769, v1805, v1816);
												v1813 = true;
												v1814 = v1698;
											}
											v1772 = v1809;
											v1773 = v1810;
											v1774 = v1811;
											v1775 = v1812;
											v1776 = v1813;
											v1777 = v1814;
										}
										v1739 = v1777;
										v1740 = v1776;
										v1741 = v1775;
										v1742 = v1774;
										v1743 = v1773;
										v1744 = v1772;
									}
									let v1817 = (v1691 + 1u);
									if (v1817 == v1621) {
										v1685 = v1739;
										v1686 = v1740;
										v1687 = v1741;
										v1688 = v1742;
										v1689 = v1743;
										v1690 = v1744;
										break;
									}
									else {
										v1678 = v1817;
										v1679 = v1744;
										v1680 = v1743;
										v1681 = v1742;
										v1682 = v1741;
										v1683 = v1740;
										v1684 = v1739;
										continue;
									}
								}
								v1669 = true;
								v1670 = v1690;
								v1671 = v1689;
								v1672 = v1688;
								v1673 = v1687;
								v1674 = v1686;
								v1675 = v1685;
							}
							v1661 = v1675;
							v1662 = v1674;
							v1663 = v1673;
							v1664 = v1672;
							v1665 = v1671;
							v1666 = v1670;
							v1667 = v1669;
							v1668 = v1618;
						}
						var v1818 = u32();
						var v1819 = u32();
						var v1820 = f32();
						var v1821 = true;
						if (v1619 != 0u) {
							let v1822 = (v1619 + 4294967295u);
							let v1823 = stack[v1822 * 2u];
							let v1824 = stack[v1822 * 2u + 1u];
							v1818 = v1822;
							v1819 = v1823;
							v1820 = bitcast<f32>(v1824);
							v1821 = false;
						}
						if v1821 {
							v1595 = v1661;
							v1596 = v1662;
							v1597 = v1663;
							v1598 = v1664;
							v1599 = v1665;
							v1600 = v1666;
							v1601 = v1667;
							v1602 = v1668;
							break;
						}
						else {
							v1584 = v1661;
							v1585 = v1662;
							v1586 = v1663;
							v1587 = v1664;
							v1588 = v1665;
							v1589 = v1666;
							v1590 = v1667;
							v1591 = v1820;
							v1592 = v1819;
							v1593 = v1668;
							v1594 = v1818;
							continue;
						}
					}
					let v1825 = inverseSqrt((((v1597 * v1597) + ((v1598 * v1598) + (v1599 * v1599))) + 1e-30f));
					v1530 = ((v1595 << 12u) | v426);
					v1531 = (v1597 * v1825);
					v1532 = (v1598 * v1825);
					v1533 = (v1599 * v1825);
					v1534 = select(select(max(sqrt(v1602), v1419), v1419, v1601), sqrt(v1600), v1596);
				}
				let v1826 = v1390 + (v426 & 4095u) * 27u;
				let v1827 = colliders_[v1826 * 4u + 90u];
				let v1828 = colliders_[v1826 * 4u + 91u];
				let v1829 = colliders_[v1826 * 4u + 92u];
				let v1830 = colliders_[v1826 * 4u + 93u];
				let v1831 = bitcast<f32>(v1830);
				let v1832 = colliders_[v1826 * 4u + 94u];
				let v1833 = bitcast<f32>(v1832);
				let v1834 = colliders_[v1826 * 4u + 95u];
				let v1835 = bitcast<f32>(v1834);
				let v1836 = colliders_[v1826 * 4u + 87u];
				let v1837 = colliders_[v1826 * 4u + 88u];
				let v1838 = colliders_[v1826 * 4u + 89u];
				let v1839 = (v12 - bitcast<f32>(v1836));
				let v1840 = (v13 - bitcast<f32>(v1837));
				let v1841 = (v14 - bitcast<f32>(v1838));
				let v1842 = (bitcast<f32>(v1827) + ((v1833 * v1841) - (v1835 * v1840)));
				let v1843 = (bitcast<f32>(v1828) + ((v1835 * v1839) - (v1831 * v1841)));
				let v1844 = (bitcast<f32>(v1829) + ((v1831 * v1840) - (v1833 * v1839)));
				let v1845 = colliders_[v1826 * 4u + 10u];
				var v1846 = 0f;
				var v1847 = 0f;
				var v1848 = 0f;
				if (!(bitcast<f32>(v1845) == 0f)) {
					let v1849 = colliders_[v1826 * 4u + 78u];
					let v1850 = bitcast<f32>(v1849);
					let v1851 = colliders_[v1826 * 4u + 79u];
					let v1852 = bitcast<f32>(v1851);
					let v1853 = colliders_[v1826 * 4u + 80u];
					let v1854 = bitcast<f32>(v1853);
					let v1855 = (((v1839 * v1850) + (v1840 * v1852)) + (v1841 * v1854));
					let v1856 = colliders_[v1826 * 4u + 81u];
					let v1857 = bitcast<f32>(v1856);
					let v1858 = colliders_[v1826 * 4u + 82u];
					let v1859 = bitcast<f32>(v1858);
					let v1860 = colliders_[v1826 * 4u + 83u];
					let v1861 = bitcast<f32>(v1860);
					let v1862 = (((v1839 * v1857) + (v1840 * v1859)) + (v1841 * v1861));
					let v1863 = colliders_[v1826 * 4u + 84u];
					let v1864 = bitcast<f32>(v1863);
					let v1865 = colliders_[v1826 * 4u + 85u];
					let v1866 = bitcast<f32>(v1865);
					let v1867 = colliders_[v1826 * 4u + 86u];
					let v1868 = bitcast<f32>(v1867);
					let v1869 = (((v1839 * v1864) + (v1840 * v1866)) + (v1841 * v1868));
					let v1870 = colliders_[v1826 * 4u + 11u];
					let v1871 = bitcast<f32>(v1870);
					let v1872 = colliders_[v1826 * 4u + 2u];
					let v1873 = ((v1530 >> 12u) * 3u);
					let v1874 = v1872 + v1873;
					let v1875 = pool_[v1874];
					let v1876 = bitcast<f32>(v1875.x);
					let v1877 = bitcast<f32>(v1875.y);
					let v1878 = bitcast<f32>(v1875.z);
					let v1879 = pool_[v1874 + 1u];
					let v1880 = bitcast<f32>(v1879.x);
					let v1881 = bitcast<f32>(v1879.y);
					let v1882 = bitcast<f32>(v1879.z);
					let v1883 = pool_[v1874 + 2u];
					let v1884 = bitcast<f32>(v1883.x);
					let v1885 = bitcast<f32>(v1883.y);
					let v1886 = bitcast<f32>(v1883.z);
					var v1887 = v1876;
					var v1888 = v1877;
					var v1889 = v1878;
					var v1890 = v1880;
					var v1891 = v1881;
					var v1892 = v1882;
					var v1893 = v1884;
					var v1894 = v1885;
					var v1895 = v1886;
					if (!(v1871 == 0f)) {
						let v1896 = colliders_[v1826 * 4u + 8u];
						let v1897 = v1896 + v1873;
						let v1898 = pool_[v1897];
						let v1899 = pool_[v1897 + 1u];
						let v1900 = pool_[v1897 + 2u];
						v1887 = (v1876 - (v1871 * bitcast<f32>(v1898.x)));
						v1888 = (v1877 - (v1871 * bitcast<f32>(v1898.y)));
						v1889 = (v1878 - (v1871 * bitcast<f32>(v1898.z)));
						v1890 = (v1880 - (v1871 * bitcast<f32>(v1899.x)));
						v1891 = (v1881 - (v1871 * bitcast<f32>(v1899.y)));
						v1892 = (v1882 - (v1871 * bitcast<f32>(v1899.z)));
						v1893 = (v1884 - (v1871 * bitcast<f32>(v1900.x)));
						v1894 = (v1885 - (v1871 * bitcast<f32>(v1900.y)));
						v1895 = (v1886 - (v1871 * bitcast<f32>(v1900.z)));
					}
					let v1901 = colliders_[v1826 * 4u + 29u];
					let v1902 = colliders_[v1826 * 4u + 30u];
					let v1903 = colliders_[v1826 * 4u + 31u];
					let v1904 = colliders_[v1826 * 4u + 32u];
					let v1905 = colliders_[v1826 * 4u + 33u];
					let v1906 = colliders_[v1826 * 4u + 34u];
					let v1907 = colliders_[v1826 * 4u + 35u];
					let v1908 = colliders_[v1826 * 4u + 36u];
					let v1909 = colliders_[v1826 * 4u + 37u];
					let v1910 = (((v1855 * bitcast<f32>(v1901)) + (v1862 * bitcast<f32>(v1904))) + (v1869 * bitcast<f32>(v1907)));
					let v1911 = (((v1855 * bitcast<f32>(v1902)) + (v1862 * bitcast<f32>(v1905))) + (v1869 * bitcast<f32>(v1908)));
					let v1912 = (((v1855 * bitcast<f32>(v1903)) + (v1862 * bitcast<f32>(v1906))) + (v1869 * bitcast<f32>(v1909)));
					let v1913 = (v1890 - v1887);
					let v1914 = (v1891 - v1888);
					let v1915 = (v1892 - v1889);
					let v1916 = (v1893 - v1887);
					let v1917 = (v1894 - v1888);
					let v1918 = (v1895 - v1889);
					let v1919 = ((v1914 * v1918) - (v1915 * v1917));
					let v1920 = ((v1915 * v1916) - (v1913 * v1918));
					let v1921 = ((v1913 * v1917) - (v1914 * v1916));
					let v1922 = (v1887 - v1910);
					let v1923 = (v1888 - v1911);
					let v1924 = (v1889 - v1912);
					let v1925 = (v1890 - v1910);
					let v1926 = (v1891 - v1911);
					let v1927 = (v1892 - v1912);
					let v1928 = (v1893 - v1910);
					let v1929 = (v1894 - v1911);
					let v1930 = (v1895 - v1912);
					let v1931 = max(((v1921 * ((v1925 * v1929) - (v1928 * v1926))) + ((v1919 * ((v1926 * v1930) - (v1929 * v1927))) + (v1920 * ((v1928 * v1927) - (v1925 * v1930))))), 1e-30f);
					let v1932 = max(((v1921 * ((v1928 * v1923) - (v1922 * v1929))) + ((v1919 * ((v1929 * v1924) - (v1923 * v1930))) + (v1920 * ((v1922 * v1930) - (v1928 * v1924))))), 1e-30f);
					let v1933 = max(((v1921 * ((v1922 * v1926) - (v1925 * v1923))) + ((v1919 * ((v1923 * v1927) - (v1926 * v1924))) + (v1920 * ((v1925 * v1924) - (v1922 * v1927))))), 1e-30f);
					let v1934 = (1f / (v1933 + (v1931 + v1932)));
					let v1935 = (v1931 * v1934);
					let v1936 = (v1932 * v1934);
					let v1937 = (v1933 * v1934);
					let v1938 = colliders_[v1826 * 4u + 8u];
					let v1939 = v1938 + v1873;
					let v1940 = pool_[v1939];
					let v1941 = pool_[v1939 + 1u];
					let v1942 = pool_[v1939 + 2u];
					let v1943 = ((bitcast<f32>(v1942.x) * v1937) + ((bitcast<f32>(v1940.x) * v1935) + (bitcast<f32>(v1941.x) * v1936)));
					let v1944 = ((bitcast<f32>(v1942.y) * v1937) + ((bitcast<f32>(v1940.y) * v1935) + (bitcast<f32>(v1941.y) * v1936)));
					let v1945 = ((bitcast<f32>(v1942.z) * v1937) + ((bitcast<f32>(v1940.z) * v1935) + (bitcast<f32>(v1941.z) * v1936)));
					let v1946 = colliders_[v1826 * 4u + 20u];
					let v1947 = colliders_[v1826 * 4u + 21u];
					let v1948 = colliders_[v1826 * 4u + 22u];
					let v1949 = colliders_[v1826 * 4u + 23u];
					let v1950 = colliders_[v1826 * 4u + 24u];
					let v1951 = colliders_[v1826 * 4u + 25u];
					let v1952 = colliders_[v1826 * 4u + 26u];
					let v1953 = colliders_[v1826 * 4u + 27u];
					let v1954 = colliders_[v1826 * 4u + 28u];
					let v1955 = (((bitcast<f32>(v1946) * v1943) + (bitcast<f32>(v1949) * v1944)) + (v1945 * bitcast<f32>(v1952)));
					let v1956 = (((bitcast<f32>(v1947) * v1943) + (bitcast<f32>(v1950) * v1944)) + (v1945 * bitcast<f32>(v1953)));
					let v1957 = (((bitcast<f32>(v1948) * v1943) + (bitcast<f32>(v1951) * v1944)) + (v1945 * bitcast<f32>(v1954)));
					v1846 = (((v1854 * v1955) + (v1861 * v1956)) + (v1868 * v1957));
					v1847 = (((v1852 * v1955) + (v1859 * v1956)) + (v1866 * v1957));
					v1848 = (((v1850 * v1955) + (v1857 * v1956)) + (v1864 * v1957));
				}
				let v1958 = (v1842 + v1848);
				let v1959 = (v1843 + v1847);
				let v1960 = (v1844 + v1846);
				let v1961 = (v18 - v1958);
				let v1962 = (v19 - v1959);
				let v1963 = (v20 - v1960);
				let v1964 = select(1f, (-1f), v1421);
				let v1965 = (v1964 * (((v1399 * v1533) + (v1406 * v1532)) + (v1413 * v1531)));
				let v1966 = (v1964 * (((v1401 * v1533) + (v1408 * v1532)) + (v1415 * v1531)));
				let v1967 = (v1964 * (((v1403 * v1533) + (v1410 * v1532)) + (v1417 * v1531)));
				let v1968 = (v33 + abs(v1534));
				let v1969 = (!(sqrt((((v1961 * v1961) + (v1962 * v1962)) + (v1963 * v1963))) < 0.25f));
				let v1970 = (!(v1534 < 0f));
				let v1971 = (signature_[2u].z == 0u);
				let v1972 = bitcast<f32>(signature_[1u].y);
				let v1973 = (signature_[8u].z != 0u);
				let v1974 = bitcast<f32>(signature_[6u].z);
				let v1975 = bitcast<f32>(signature_[6u].w);
				let v1976 = bitcast<f32>(signature_[7u].x);
				let v1977 = (((v1974 * v1974) + (v1975 * v1975)) + (v1976 * v1976));
				let v1978 = (!((abs(v1972) * v1977) < 1e-20f));
				let v1979 = sqrt(v1977);
				let v1980 = (v1979 * (-v1972));
				let v1981 = (1f / v1979);
				let v1982 = (v1974 * v1981);
				let v1983 = (v1975 * v1981);
				let v1984 = (v1976 * v1981);
				let v1985 = (abs(v1980) < 0.03f);
				let v1986 = bitcast<f32>(signature_[2u].w);
				let v1987 = bitcast<f32>(signature_[3u].x);
				let v1988 = bitcast<f32>(signature_[3u].y);
				let v1989 = ((v1988 * v1983) - (v1987 * v1984));
				let v1990 = ((v1986 * v1984) - (v1988 * v1982));
				let v1991 = ((v1987 * v1982) - (v1986 * v1983));
				let v1992 = ((v1983 * v1991) - (v1984 * v1990));
				let v1993 = ((v1984 * v1989) - (v1982 * v1991));
				let v1994 = ((v1982 * v1990) - (v1983 * v1989));
				let v1995 = bitcast<f32>(signature_[3u].z);
				let v1996 = bitcast<f32>(signature_[3u].w);
				let v1997 = bitcast<f32>(signature_[4u].x);
				let v1998 = ((v1983 * v1997) - (v1984 * v1996));
				let v1999 = ((v1995 * v1984) - (v1982 * v1997));
				let v2000 = ((v1982 * v1996) - (v1995 * v1983));
				let v2001 = ((v1983 * v2000) - (v1984 * v1999));
				let v2002 = ((v1984 * v1998) - (v1982 * v2000));
				let v2003 = ((v1982 * v1999) - (v1983 * v1998));
				let v2004 = bitcast<f32>(signature_[4u].y);
				let v2005 = bitcast<f32>(signature_[4u].z);
				let v2006 = bitcast<f32>(signature_[4u].w);
				let v2007 = ((v1983 * v2006) - (v1984 * v2005));
				let v2008 = ((v1984 * v2004) - (v1982 * v2006));
				let v2009 = ((v1982 * v2005) - (v1983 * v2004));
				let v2010 = ((v1983 * v2009) - (v1984 * v2008));
				let v2011 = ((v1984 * v2007) - (v1982 * v2009));
				let v2012 = ((v1982 * v2008) - (v1983 * v2007));
				let v2013 = bitcast<f32>(signature_[5u].x);
				let v2014 = bitcast<f32>(signature_[5u].y);
				let v2015 = bitcast<f32>(signature_[5u].z);
				let v2016 = bitcast<f32>(signature_[5u].w);
				let v2017 = bitcast<f32>(signature_[6u].x);
				let v2018 = bitcast<f32>(signature_[6u].y);
				let v2019 = (v2013 - (v1972 * v2016));
				let v2020 = (v2014 - (v1972 * v2017));
				let v2021 = (v2015 - (v1972 * v2018));
				let v2022 = bitcast<f32>(signature_[7u].y);
				let v2023 = bitcast<f32>(signature_[7u].z);
				let v2024 = bitcast<f32>(signature_[7u].w);
				let v2025 = bitcast<f32>(signature_[10u].z);
				let v2026 = bitcast<f32>(signature_[10u].w);
				let v2027 = bitcast<f32>(signature_[11u].x);
				let v2028 = bitcast<f32>(signature_[11u].y);
				let v2029 = bitcast<f32>(signature_[11u].z);
				let v2030 = bitcast<f32>(signature_[11u].w);
				let v2031 = signature_[12u].x;
				let v2032 = (!((signature_[9u].x == 0u) & (signature_[9u].z == 0u)));
				let v2033 = signature_[10u].x;
				let v2034 = v2033 + ((v17.w >> 24u) & 15u) * 6u;
				let v2035 = (v1972 + bitcast<f32>(signature_[1u].x));
				let v2036 = (!((v1977 * abs(v2035)) < 1e-20f));
				let v2037 = (v1979 * (-v2035));
				let v2038 = (abs(v2037) < 0.03f);
				let v2039 = (v2013 - (v2016 * v2035));
				let v2040 = (v2014 - (v2017 * v2035));
				let v2041 = (v2015 - (v2018 * v2035));
				let v2042 = select(sin(v2037), (v2037 * (1f - ((v2037 * v2037) / 6f))), v2038);
				let v2043 = select((1f - cos(v2037)), (v2037 * (v2042 * 0.5f)), v2038);
				let v2044 = ((v1986 + (v1989 * v2042)) + (v1992 * v2043));
				let v2045 = ((v1987 + (v1990 * v2042)) + (v1993 * v2043));
				let v2046 = ((v1988 + (v1991 * v2042)) + (v1994 * v2043));
				let v2047 = ((v1995 + (v1998 * v2042)) + (v2001 * v2043));
				let v2048 = ((v1996 + (v1999 * v2042)) + (v2002 * v2043));
				let v2049 = ((v1997 + (v2000 * v2042)) + (v2003 * v2043));
				let v2050 = ((v2004 + (v2007 * v2042)) + (v2010 * v2043));
				let v2051 = ((v2005 + (v2008 * v2042)) + (v2011 * v2043));
				let v2052 = ((v2006 + (v2009 * v2042)) + (v2012 * v2043));
				let v2053 = (v33 * 0.25f);
				let v2054 = (v2053 * v2053);
				let v2055 = (v33 * 0.125f);
				let v2056 = (v2055 * 2f);
				let v2057 = (v2055 * 0.99f);
				let v2058 = (v33 * 0.99f);
				let v2059 = (v1968 - v33);
				let v2060 = select(sin(v1980), (v1980 * (1f - ((v1980 * v1980) / 6f))), v1985);
				let v2061 = select((1f - cos(v1980)), (v1980 * (v2060 * 0.5f)), v1985);
				let v2062 = ((v1986 + (v1989 * v2060)) + (v1992 * v2061));
				let v2063 = ((v1987 + (v1990 * v2060)) + (v1993 * v2061));
				let v2064 = ((v1988 + (v1991 * v2060)) + (v1994 * v2061));
				let v2065 = ((v1995 + (v1998 * v2060)) + (v2001 * v2061));
				let v2066 = ((v1996 + (v1999 * v2060)) + (v2002 * v2061));
				let v2067 = ((v1997 + (v2000 * v2060)) + (v2003 * v2061));
				let v2068 = ((v2004 + (v2060 * v2007)) + (v2061 * v2010));
				let v2069 = ((v2005 + (v2060 * v2008)) + (v2061 * v2011));
				let v2070 = ((v2006 + (v2060 * v2009)) + (v2061 * v2012));
				let v2071 = max((v2022 - v2055), 0f);
				let v2072 = max((v2023 - v2055), 0f);
				let v2073 = max((v2024 - v2055), 0f);
				let v2074 = (v33 * 0.001f);
				let v2075 = (v2074 * v2074);
				let v2076 = (v33 * 1.7f);
				let v2077 = (v2076 * v2076);
				let v2078 = (v2022 - v2076);
				let v2079 = (v2023 - v2076);
				let v2080 = (v2024 - v2076);
				let v2081 = (-v2078);
				let v2082 = (-v2079);
				let v2083 = (-v2080);
				var v2084 = 0u;
				var v2085 = 0f;
				var v2086 = 0f;
				var v2087 = 0f;
				var v2088 = 0f;
				var v2089 = (v33 * 0.1224f);
				var v2090 = 0u;
				var v2091 = u32();
				var v2092 = f32();
				var v2093 = f32();
				var v2094 = f32();
				var v2095 = f32();
				loop {
					let v2096 = v2084;
					let v2097 = v2085;
					let v2098 = v2086;
					let v2099 = v2087;
					let v2100 = v2088;
					let v2101 = v2089;
					let v2102 = v2090;
					let v2103 = (v2101 * 3f);
					let v2104 = max(v2101, v1968);
					let v2105 = ((!(v1968 > v2101)) != (v2102 == 30u));
					let v2106 = (!(v2101 < v2058));
					let v2107 = (!(v2101 < v2059));
					var v2108 = v2096;
					var v2109 = v2097;
					var v2110 = v2098;
					var v2111 = v2099;
					var v2112 = v2100;
					var v2113 = 0u;
					var v2114 = bool();
					var v2115 = u32();
					var v2116 = f32();
					var v2117 = f32();
					var v2118 = f32();
					var v2119 = f32();
					loop {
						let v2120 = v2108;
						let v2121 = v2109;
						let v2122 = v2110;
						let v2123 = v2111;
						let v2124 = v2112;
						let v2125 = v2113;
						let v2126 = (v2125 != 0u);
						let v2127 = select(v1969, true, v2126);
						var v2128 = bool();
						var v2129 = v2120;
						var v2130 = v2121;
						var v2131 = v2122;
						var v2132 = v2123;
						var v2133 = v2124;
						var v2134 = (!v2127);
						if v2127 {
							let v2135 = ((v2125 & 4u) == 0u);
							let v2136 = (v1971 | (v2135 | ((v2125 & 2147483646u) == 6u)));
							var v2137 = bool();
							var v2138 = v2120;
							var v2139 = v2121;
							var v2140 = v2122;
							var v2141 = v2123;
							var v2142 = v2124;
							var v2143 = (!v2136);
							if v2136 {
								let v2144 = (v2125 != 1u);
								var v2145 = bool();
								var v2146 = v2120;
								var v2147 = v2121;
								var v2148 = v2122;
								var v2149 = v2123;
								var v2150 = v2124;
								var v2151 = true;
								if select(v2105, true, v2144) {
									let v2152 = (v2125 < 2u);
									let v2153 = (!v2152);
									var v2154 = true;
									var v2155 = v2120;
									var v2156 = v2121;
									var v2157 = v2122;
									var v2158 = v2123;
									var v2159 = v2124;
									var v2160 = false;
									if select(v1970, true, select(v2107, true, v2152)) {
										var v2161 = select(v1961, v1965, v2126);
										var v2162 = select(v1962, v1966, v2126);
										var v2163 = select(v1963, v1967, v2126);
										if v2153 {
											let v2164 = select((-1f), 1f, ((v2125 & 1u) == 0u));
											let v2165 = select((-1f), 1f, ((v2125 & 2u) == 0u));
											let v2166 = select(0f, select((-1f), 1f, v2135), v1971);
											var v2167 = (((v1403 * v2164) + (v1410 * v2165)) + (v1417 * v2166));
											var v2168 = (((v1401 * v2164) + (v1408 * v2165)) + (v1415 * v2166));
											var v2169 = (((v1399 * v2164) + (v1406 * v2165)) + (v1413 * v2166));
											if (v2125 < 8u) {
												let v2170 = v1391 * 4u + u32(i32(select(324u, 336u, (v2125 < 6u))) >> 2u);
												let v2171 = (v2125 < 4u);
												let v2172 = select(v2170, v1391 * 4u + 78u, v2171);
												let v2173 = colliders_[v2172 + 2u];
												let v2174 = colliders_[v2172 + 1u];
												let v2175 = colliders_[v2172];
												v2167 = (v2164 * bitcast<f32>(v2173));
												v2168 = (v2164 * bitcast<f32>(v2174));
												v2169 = (v2164 * bitcast<f32>(v2175));
											}
											v2161 = v2169;
											v2162 = v2168;
											v2163 = v2167;
										}
										let v2176 = inverseSqrt(((((v2161 * v2161) + (v2162 * v2162)) + (v2163 * v2163)) + 1e-30f));
										let v2177 = (v2161 * v2176);
										let v2178 = (v2162 * v2176);
										let v2179 = (v2163 * v2176);
										let v2180 = select(v2103, select(v2104, v2101, v2144), v2126);
										let v2181 = (v12 + (v2180 * v2177));
										let v2182 = (v13 + (v2180 * v2178));
										let v2183 = (v14 + (v2180 * v2179));
										var v2184 = true;
										if v1973 {
											var v2185 = v1988;
											var v2186 = v1987;
											var v2187 = v1986;
											var v2188 = v1995;
											var v2189 = v1996;
											var v2190 = v1997;
											var v2191 = v2004;
											var v2192 = v2005;
											var v2193 = v2006;
											if v1978 {
												v2185 = v2064;
												v2186 = v2063;
												v2187 = v2062;
												v2188 = v2065;
												v2189 = v2066;
												v2190 = v2067;
												v2191 = v2068;
												v2192 = v2069;
												v2193 = v2070;
											}
											let v2194 = (v2181 - v2019);
											let v2195 = (v2182 - v2020);
											let v2196 = (v2183 - v2021);
											let v2197 = (((!(abs(((v2196 * v2185) + ((v2195 * v2186) + (v2194 * v2187)))) <= v2071)) | (!(abs((((v2194 * v2188) + (v2195 * v2189)) + (v2196 * v2190))) <= v2072))) | (!(abs((((v2194 * v2191) + (v2195 * v2192)) + (v2196 * v2193))) <= v2073)));
											v2184 = (!v2197);
										}
										var v2198 = 0u;
										if v2184 {
											var v2199 = u32();
											var v2200 = false;
											var v2201 = true;
											if v34 {
												let v2202 = max(max((v2025 - v2181), ((v2181 - v2028) + 0f)), 0f);
												let v2203 = max(max((v2026 - v2182), ((v2182 - v2029) + 0f)), 0f);
												let v2204 = max(max((v2027 - v2183), ((v2183 - v2030) + 0f)), 0f);
												let v2205 = ((v2204 * v2204) + ((v2202 * v2202) + (v2203 * v2203)));
												var v2206 = true;
												if (!(v2205 >= v2075)) {
													let v2207 = collider_bvh_[v2031];
													let v2208 = collider_bvh_[v2031 + 1u];
													let v2209 = max(max((bitcast<f32>(v2207.x) - v2181), ((v2181 - bitcast<f32>(v2208.x)) + 0f)), 0f);
													let v2210 = max(max((bitcast<f32>(v2207.y) - v2182), ((v2182 - bitcast<f32>(v2208.y)) + 0f)), 0f);
													let v2211 = max(max((bitcast<f32>(v2207.z) - v2183), ((v2183 - bitcast<f32>(v2208.z)) + 0f)), 0f);
													var v2212 = 4294967295u;
													var v2213 = (((v2209 * v2209) + (v2210 * v2210)) + (v2211 * v2211));
													var v2214 = (v2208.w | (v2207.w << 3u));
													var v2215 = 0u;
													var v2216 = u32();
													loop {
														let v2217 = v2212;
														let v2218 = v2213;
														let v2219 = v2214;
														let v2220 = v2215;
														let v2221 = (v2218 < v2075);
														let v2222 = (v2219 & 7u);
														var v2223 = v2219;
														var v2224 = v2220;
														var v2225 = v2221;
														var v2226 = v2222;
														if (v2221 & (v2222 == 0u)) {
															var v2227 = v2220;
															var v2228 = v2219;
															var v2229 = u32();
															var v2230 = bool();
															var v2231 = u32();
															var v2232 = u32();
															loop {
																let v2233 = v2227;
																let v2234 = v2228;
																let v2235 = v2031 + (v2234 >> 3u) * 2u;
																let v2236 = collider_bvh_[v2235];
																let v2237 = collider_bvh_[v2235 + 1u];
																let v2238 = (v2237.w | (v2236.w << 3u));
																let v2239 = max(max((bitcast<f32>(v2236.x) - v2181), ((v2181 - bitcast<f32>(v2237.x)) + 0f)), 0f);
																let v2240 = max(max((bitcast<f32>(v2236.y) - v2182), ((v2182 - bitcast<f32>(v2237.y)) + 0f)), 0f);
																let v2241 = max(max((bitcast<f32>(v2236.z) - v2183), ((v2183 - bitcast<f32>(v2237.z)) + 0f)), 0f);
																let v2242 = (((v2239 * v2239) + (v2240 * v2240)) + (v2241 * v2241));
																let v2243 = collider_bvh_[v2235 + 2u];
																let v2244 = collider_bvh_[v2235 + 3u];
																let v2245 = (v2244.w | (v2243.w << 3u));
																let v2246 = max(max((bitcast<f32>(v2243.x) - v2181), ((v2181 - bitcast<f32>(v2244.x)) + 0f)), 0f);
																let v2247 = max(max((bitcast<f32>(v2243.y) - v2182), ((v2182 - bitcast<f32>(v2244.y)) + 0f)), 0f);
																let v2248 = max(max((bitcast<f32>(v2243.z) - v2183), ((v2183 - bitcast<f32>(v2244.z)) + 0f)), 0f);
																let v2249 = (((v2246 * v2246) + (v2247 * v2247)) + (v2248 * v2248));
																let v2250 = (v2242 <= v2249);
																let v2251 = select(v2242, v2249, v2250);
																let v2252 = select(v2245, v2238, v2250);
																let v2253 = select(v2249, v2242, v2250);
																var v2254 = v2233;
																if (v2251 < v2075) {
																	stack[v2233 * 2u + 64u] = select(v2238, v2245, v2250);
																	stack[v2233 * 2u + 65u] = bitcast<u32>(v2251);
																	v2254 = (v2233 + 1u);
																}
																let v2255 = (v2253 < v2075);
																let v2256 = (v2252 & 7u);
																if (!(v2255 & (v2256 == 0u))) {
																	v2229 = v2254;
																	v2230 = v2255;
																	v2231 = v2256;
																	v2232 = v2252;
																	break;
																}
																else {
																	v2227 = v2254;
																	v2228 = v2252;
																	continue;
																}
															}
															v2223 = v2232;
															v2224 = v2229;
															v2225 = v2230;
															v2226 = v2231;
														}
														var v2257 = v2217;
														if (v2225 & (v2226 != 0u)) {
															let v2258 = (v2223 >> 3u);
															var v2259 = 0u;
															var v2260 = v2217;
															var v2261 = u32();
															loop {
																let v2262 = v2259;
																let v2263 = v2260;
																let v2264 = (v2262 + v2258);
																let v2265 = v1390 + v2264 * 27u;
																var v2266 = v2263;
																if (v2264 < v2263) {
																	let v2267 = colliders_[v2265 * 4u + 64u];
																	var v2268 = v2263;
																	if (v2267 <= v2264) {
																		var v2269 = bool();
																		var v2270 = false;
																		var v2271 = false;
																		var v2272 = true;
																		if v2032 {
																			let v2273 = colliders_[v2265 * 4u + 101u];
																			var v2274 = bool();
																			var v2275 = true;
																			var v2276 = false;
																			if (bitcast<f32>(v2273) > 0f) {
																				v2274 = select((materials_[v2034 + 4u].w == 2u), true, (materials_[v2034 + 4u].x != 0u));
																				v2275 = false;
																				v2276 = true;
																			}
																			v2269 = v2274;
																			v2270 = v2275;
																			v2271 = v2276;
																			v2272 = false;
																		}
																		var v2277 = v2269;
																		var v2278 = v2271;
																		if v2272 {
																			let v2279 = colliders_[v2265 * 4u + 100u];
																			v2277 = (v2279 != 0u);
																			v2278 = true;
																		}
																		var v2280 = v2270;
																		if v2278 {
																			v2280 = v2277;
																		}
																		var v2281 = v2263;
																		if v2280 {
																			let v2282 = colliders_[v2265 * 4u + 16u];
																			var v2283 = bool();
																			var v2284 = true;
																			if (v2282 != 5u) {
																				let v2285 = colliders_[v2265 * 4u + 87u];
																				let v2286 = colliders_[v2265 * 4u + 88u];
																				let v2287 = colliders_[v2265 * 4u + 89u];
																				let v2288 = (v2181 - bitcast<f32>(v2285));
																				let v2289 = (v2182 - bitcast<f32>(v2286));
																				let v2290 = (v2183 - bitcast<f32>(v2287));
																				let v2291 = colliders_[v2265 * 4u + 78u];
																				let v2292 = colliders_[v2265 * 4u + 79u];
																				let v2293 = colliders_[v2265 * 4u + 80u];
																				let v2294 = (((v2288 * bitcast<f32>(v2291)) + (v2289 * bitcast<f32>(v2292))) + (v2290 * bitcast<f32>(v2293)));
																				let v2295 = colliders_[v2265 * 4u + 81u];
																				let v2296 = colliders_[v2265 * 4u + 82u];
																				let v2297 = colliders_[v2265 * 4u + 83u];
																				let v2298 = (((v2288 * bitcast<f32>(v2295)) + (v2289 * bitcast<f32>(v2296))) + (v2290 * bitcast<f32>(v2297)));
																				let v2299 = colliders_[v2265 * 4u + 84u];
																				let v2300 = colliders_[v2265 * 4u + 85u];
																				let v2301 = colliders_[v2265 * 4u + 86u];
																				let v2302 = (((v2288 * bitcast<f32>(v2299)) + (v2289 * bitcast<f32>(v2300))) + (v2290 * bitcast<f32>(v2301)));
																				let v2303 = colliders_[v2265 * 4u + 17u];
																				let v2304 = bitcast<f32>(v2303);
																				let v2305 = colliders_[v2265 * 4u + 18u];
																				let v2306 = bitcast<f32>(v2305);
																				let v2307 = colliders_[v2265 * 4u + 19u];
																				let v2308 = bitcast<f32>(v2307);
																				var v2309 = f32();
																				var v2310 = false;
																				var v2311 = true;
																				if (i32(v2282) >= i32(2u)) {
																					var v2312 = f32();
																					var v2313 = false;
																					var v2314 = true;
																					if (i32(v2282) >= i32(3u)) {
																						var v2315 = f32();
																						var v2316 = true;
																						if (v2282 == 3u) {
																							let v2317 = (v2298 - min(max(v2298, (v2304 - v2306)), (v2306 - v2304)));
																							v2315 = (sqrt(((v2302 * v2302) + ((v2294 * v2294) + (v2317 * v2317)))) - v2304);
																							v2316 = false;
																						}
																						v2312 = v2315;
																						v2313 = v2316;
																						v2314 = false;
																					}
																					var v2318 = v2312;
																					if v2314 {
																						let v2319 = (abs(sqrt(((v2294 * v2294) + (v2302 * v2302)))) - v2304);
																						let v2320 = (abs(v2298) - v2306);
																						let v2321 = max(v2319, 0f);
																						let v2322 = max(v2320, 0f);
																						let v2323 = sqrt(((v2322 * v2322) + (v2321 * v2321)));
																						var v2324 = v2323;
																						if (!(v2323 > 1e-12f)) {
																							v2324 = select(v2320, select((-1e+30f), v2319, (v2319 >= (-1e+30f))), ((!(v2320 >= (-1e+30f))) | (!(v2320 >= v2319))));
																						}
																						v2318 = v2324;
																					}
																					v2309 = v2318;
																					v2310 = v2313;
																					v2311 = false;
																				}
																				var v2325 = v2309;
																				var v2326 = false;
																				var v2327 = v2310;
																				if v2311 {
																					var v2328 = f32();
																					var v2329 = true;
																					if (i32(v2282) >= i32(1u)) {
																						let v2330 = (abs(v2294) - v2304);
																						let v2331 = (abs(v2298) - v2306);
																						let v2332 = (abs(v2302) - v2308);
																						let v2333 = max(v2330, 0f);
																						let v2334 = max(v2331, 0f);
																						let v2335 = max(v2332, 0f);
																						let v2336 = sqrt((((v2333 * v2333) + (v2334 * v2334)) + (v2335 * v2335)));
																						var v2337 = v2336;
																						if (!(v2336 > 1e-12f)) {
																							v2337 = select(v2331, select(v2332, v2330, (v2330 >= v2332)), select((!(v2331 >= v2332)), true, (!(v2331 >= v2330))));
																						}
																						v2328 = v2337;
																						v2329 = false;
																					}
																					var v2338 = false;
																					var v2339 = v2310;
																					if v2329 {
																						v2338 = true;
																						v2339 = (v2282 != 0u);
																					}
																					v2325 = v2328;
																					v2326 = v2338;
																					v2327 = v2339;
																				}
																				var v2340 = v2325;
																				var v2341 = v2326;
																				if v2327 {
																					v2340 = (((v2294 * v2304) + (v2298 * v2306)) + (v2302 * v2308));
																					v2341 = false;
																				}
																				var v2342 = v2340;
																				if v2341 {
																					v2342 = (sqrt((((v2294 * v2294) + (v2298 * v2298)) + (v2302 * v2302))) - v2304);
																				}
																				v2283 = (v2342 <= 0f);
																				v2284 = false;
																			}
																			var v2343 = v2283;
																			if v2284 {
																				let v2344 = colliders_[v2265 * 4u + 41u];
																				let v2345 = (v2344 == 0u);
																				var v2346 = (!v2345);
																				if v2345 {
																					let v2347 = colliders_[v2265 * 4u + 63u];
																					v2346 = (v2347 == 1u);
																				}
																				var v2348 = false;
																				if v2346 {
																					var v2349 = v2264;
																					var v2350 = 0f;
																					var v2351 = f32();
																					loop {
																						let v2352 = v2349;
																						let v2353 = v2350;
																						let v2354 = v1390 + v2352 * 27u;
																						let v2355 = colliders_[v2354 * 4u + 87u];
																						let v2356 = colliders_[v2354 * 4u + 88u];
																						let v2357 = colliders_[v2354 * 4u + 89u];
																						let v2358 = (v2181 - bitcast<f32>(v2355));
																						let v2359 = (v2182 - bitcast<f32>(v2356));
																						let v2360 = (v2183 - bitcast<f32>(v2357));
																						let v2361 = colliders_[v2354 * 4u + 78u];
																						let v2362 = bitcast<f32>(v2361);
																						let v2363 = colliders_[v2354 * 4u + 79u];
																						let v2364 = bitcast<f32>(v2363);
																						let v2365 = colliders_[v2354 * 4u + 80u];
																						let v2366 = bitcast<f32>(v2365);
																						let v2367 = (((v2358 * v2362) + (v2359 * v2364)) + (v2360 * v2366));
																						let v2368 = colliders_[v2354 * 4u + 81u];
																						let v2369 = bitcast<f32>(v2368);
																						let v2370 = colliders_[v2354 * 4u + 82u];
																						let v2371 = bitcast<f32>(v2370);
																						let v2372 = colliders_[v2354 * 4u + 83u];
																						let v2373 = bitcast<f32>(v2372);
																						let v2374 = (((v2358 * v2369) + (v2359 * v2371)) + (v2360 * v2373));
																						let v2375 = colliders_[v2354 * 4u + 84u];
																						let v2376 = bitcast<f32>(v2375);
																						let v2377 = colliders_[v2354 * 4u + 85u];
																						let v2378 = bitcast<f32>(v2377);
																						let v2379 = colliders_[v2354 * 4u + 86u];
																						let v2380 = bitcast<f32>(v2379);
																						let v2381 = (((v2358 * v2376) + (v2359 * v2378)) + (v2360 * v2380));
																						let v2382 = colliders_[v2354 * 4u + 29u];
																						let v2383 = bitcast<f32>(v2382);
																						let v2384 = colliders_[v2354 * 4u + 30u];
																						let v2385 = bitcast<f32>(v2384);
																						let v2386 = colliders_[v2354 * 4u + 31u];
																						let v2387 = bitcast<f32>(v2386);
																						let v2388 = colliders_[v2354 * 4u + 32u];
																						let v2389 = bitcast<f32>(v2388);
																						let v2390 = colliders_[v2354 * 4u + 33u];
																						let v2391 = bitcast<f32>(v2390);
																						let v2392 = colliders_[v2354 * 4u + 34u];
																						let v2393 = bitcast<f32>(v2392);
																						let v2394 = colliders_[v2354 * 4u + 35u];
																						let v2395 = bitcast<f32>(v2394);
																						let v2396 = colliders_[v2354 * 4u + 36u];
																						let v2397 = bitcast<f32>(v2396);
																						let v2398 = colliders_[v2354 * 4u + 37u];
																						let v2399 = bitcast<f32>(v2398);
																						let v2400 = (((v2367 * v2383) + (v2374 * v2389)) + (v2381 * v2395));
																						let v2401 = (((v2367 * v2385) + (v2374 * v2391)) + (v2381 * v2397));
																						let v2402 = (((v2367 * v2387) + (v2374 * v2393)) + (v2381 * v2399));
																						let v2403 = (((v2362 * 0.1373f) + v2364) + (v2366 * 0.2718f));
																						let v2404 = (((v2369 * 0.1373f) + v2371) + (v2373 * 0.2718f));
																						let v2405 = (((v2376 * 0.1373f) + v2378) + (v2380 * 0.2718f));
																						let v2406 = (((v2403 * v2383) + (v2404 * v2389)) + (v2405 * v2395));
																						let v2407 = (((v2403 * v2385) + (v2404 * v2391)) + (v2405 * v2397));
																						let v2408 = (((v2403 * v2387) + (v2404 * v2393)) + (v2405 * v2399));
																						let v2409 = colliders_[v2354 * 4u + 10u];
																						let v2410 = colliders_[v2354 * 4u + 11u];
																						let v2411 = select(0f, (bitcast<f32>(v2410) + 0f), (bitcast<f32>(v2409) > 0f));
																						let v2412 = (select(1f, (-1f), (v2406 < 0f)) / max(abs(v2406), 1e-12f));
																						let v2413 = (select(1f, (-1f), (v2407 < 0f)) / max(abs(v2407), 1e-12f));
																						let v2414 = (select(1f, (-1f), (v2408 < 0f)) / max(abs(v2408), 1e-12f));
																						let v2415 = inverseSqrt(((((v2406 * v2406) + (v2407 * v2407)) + (v2408 * v2408)) + 1e-30f));
																						let v2416 = (v2406 * v2415);
																						let v2417 = (v2407 * v2415);
																						let v2418 = (v2408 * v2415);
																						let v2419 = (abs(v2418) < 0.7f);
																						let v2420 = select(1f, 0f, v2419);
																						let v2421 = select(0f, 1f, v2419);
																						let v2422 = ((v2417 * v2421) - (v2418 * 0f));
																						let v2423 = ((v2418 * v2420) - (v2416 * v2421));
																						let v2424 = ((v2416 * 0f) - (v2417 * v2420));
																						let v2425 = inverseSqrt((((v2424 * v2424) + ((v2422 * v2422) + (v2423 * v2423))) + 1e-30f));
																						let v2426 = (v2425 * v2422);
																						let v2427 = (v2425 * v2423);
																						let v2428 = (v2425 * v2424);
																						let v2429 = ((v2418 * v2427) - (v2417 * v2428));
																						let v2430 = ((v2416 * v2428) - (v2418 * v2426));
																						let v2431 = ((v2417 * v2426) - (v2416 * v2427));
																						let v2432 = colliders_[v2354 * 4u + 13u];
																						let v2433 = colliders_[v2354 * 4u];
																						let v2434 = colliders_[v2354 * 4u + 12u];
																						let v2435 = v2433 + (v2434 * u32(min(max((v2411 * bitcast<f32>(v2432)), 0f), 7f))) * 2u;
																						let v2436 = pool_[v2435];
																						let v2437 = pool_[v2435 + 1u];
																						let v2438 = (v2412 * (bitcast<f32>(v2436.x) - v2400));
																						let v2439 = (v2413 * (bitcast<f32>(v2436.y) - v2401));
																						let v2440 = (v2414 * (bitcast<f32>(v2436.z) - v2402));
																						let v2441 = (v2412 * (bitcast<f32>(v2437.x) - v2400));
																						let v2442 = (v2413 * (bitcast<f32>(v2437.y) - v2401));
																						let v2443 = (v2414 * (bitcast<f32>(v2437.z) - v2402));
																						let v2444 = max(max(min(v2438, v2441), min(v2439, v2442)), max(min(v2440, v2443), 0f));
																						let v2445 = (!(v2411 == 0f));
																						var v2446 = 0u;
																						var v2447 = select(3e+38f, v2444, (v2444 <= (min(min(max(v2438, v2441), max(v2439, v2442)), max(v2440, v2443)) * 1.0001f)));
																						var v2448 = (v2437.w | (v2436.w << 3u));
																						var v2449 = 0u;
																						var v2450 = u32();
																						loop {
																							let v2451 = v2446;
																							let v2452 = v2447;
																							let v2453 = v2448;
																							let v2454 = v2449;
																							let v2455 = (v2452 < 3e+38f);
																							let v2456 = (v2453 & 7u);
																							var v2457 = v2453;
																							var v2458 = v2454;
																							var v2459 = v2455;
																							var v2460 = v2456;
																							if (v2455 & (v2456 == 0u)) {
																								var v2461 = v2454;
																								var v2462 = v2453;
																								var v2463 = u32();
																								var v2464 = bool();
																								var v2465 = u32();
																								var v2466 = u32();
																								loop {
																									let v2467 = v2461;
																									let v2468 = v2462;
																									let v2469 = v2435 + (v2468 >> 3u) * 2u;
																									let v2470 = pool_[v2469];
																									let v2471 = pool_[v2469 + 1u];
																									let v2472 = (v2471.w | (v2470.w << 3u));
																									let v2473 = (v2412 * (bitcast<f32>(v2470.x) - v2400));
																									let v2474 = (v2413 * (bitcast<f32>(v2470.y) - v2401));
																									let v2475 = (v2414 * (bitcast<f32>(v2470.z) - v2402));
																									let v2476 = (v2412 * (bitcast<f32>(v2471.x) - v2400));
																									let v2477 = (v2413 * (bitcast<f32>(v2471.y) - v2401));
																									let v2478 = (v2414 * (bitcast<f32>(v2471.z) - v2402));
																									let v2479 = max(max(min(v2473, v2476), min(v2474, v2477)), max(min(v2475, v2478), 0f));
																									let v2480 = select(3e+38f, v2479, (v2479 <= (min(min(max(v2473, v2476), max(v2474, v2477)), max(v2475, v2478)) * 1.0001f)));
																									let v2481 = pool_[v2469 + 2u];
																									let v2482 = pool_[v2469 + 3u];
																									let v2483 = (v2482.w | (v2481.w << 3u));
																									let v2484 = (v2412 * (bitcast<f32>(v2481.x) - v2400));
																									let v2485 = (v2413 * (bitcast<f32>(v2481.y) - v2401));
																									let v2486 = (v2414 * (bitcast<f32>(v2481.z) - v2402));
																									let v2487 = (v2412 * (bitcast<f32>(v2482.x) - v2400));
																									let v2488 = (v2413 * (bitcast<f32>(v2482.y) - v2401));
																									let v2489 = (v2414 * (bitcast<f32>(v2482.z) - v2402));
																									let v2490 = max(max(min(v2484, v2487), min(v2485, v2488)), max(min(v2486, v2489), 0f));
																									let v2491 = select(3e+38f, v2490, (v2490 <= (min(min(max(v2484, v2487), max(v2485, v2488)), max(v2486, v2489)) * 1.0001f)));
																									let v2492 = (v2480 <= v2491);
																									let v2493 = select(v2480, v2491, v2492);
																									let v2494 = select(v2483, v2472, v2492);
																									let v2495 = select(v2491, v2480, v2492);
																									var v2496 = v2467;
																									if (v2493 < 3e+38f) {
																										stack[v2467 * 2u] = select(v2472, v2483, v2492);
																										stack[v2467 * 2u + 1u] = bitcast<u32>(v2493);
																										v2496 = (v2467 + 1u);
																									}
																									let v2497 = (v2495 < 3e+38f);
																									let v2498 = (v2494 & 7u);
																									if (!(v2497 & (v2498 == 0u))) {
																										v2463 = v2496;
																										v2464 = v2497;
																										v2465 = v2498;
																										v2466 = v2494;
																										break;
																									}
																									else {
																										v2461 = v2496;
																										v2462 = v2494;
																										continue;
																									}
																								}
																								v2457 = v2466;
																								v2458 = v2463;
																								v2459 = v2464;
																								v2460 = v2465;
																							}
																							var v2499 = v2451;
																							if (v2459 & (v2460 != 0u)) {
																								let v2500 = (v2457 >> 3u);
																								let v2501 = colliders_[v2354 * 4u + 2u];
																								var v2502 = 0u;
																								var v2503 = v2451;
																								var v2504 = u32();
																								loop {
																									let v2505 = v2502;
																									let v2506 = v2503;
																									let v2507 = ((v2505 + v2500) * 3u);
																									let v2508 = v2501 + v2507;
																									let v2509 = pool_[v2508];
																									let v2510 = bitcast<f32>(v2509.x);
																									let v2511 = bitcast<f32>(v2509.y);
																									let v2512 = bitcast<f32>(v2509.z);
																									let v2513 = pool_[v2508 + 1u];
																									let v2514 = bitcast<f32>(v2513.x);
																									let v2515 = bitcast<f32>(v2513.y);
																									let v2516 = bitcast<f32>(v2513.z);
																									let v2517 = pool_[v2508 + 2u];
																									let v2518 = bitcast<f32>(v2517.x);
																									let v2519 = bitcast<f32>(v2517.y);
																									let v2520 = bitcast<f32>(v2517.z);
																									var v2521 = v2510;
																									var v2522 = v2511;
																									var v2523 = v2512;
																									var v2524 = v2514;
																									var v2525 = v2515;
																									var v2526 = v2516;
																									var v2527 = v2518;
																									var v2528 = v2519;
																									var v2529 = v2520;
																									if v2445 {
																										let v2530 = colliders_[v2354 * 4u + 8u];
																										let v2531 = v2530 + v2507;
																										let v2532 = pool_[v2531];
																										let v2533 = pool_[v2531 + 1u];
																										let v2534 = pool_[v2531 + 2u];
																										v2521 = (v2510 - (v2411 * bitcast<f32>(v2532.x)));
																										v2522 = (v2511 - (v2411 * bitcast<f32>(v2532.y)));
																										v2523 = (v2512 - (v2411 * bitcast<f32>(v2532.z)));
																										v2524 = (v2514 - (v2411 * bitcast<f32>(v2533.x)));
																										v2525 = (v2515 - (v2411 * bitcast<f32>(v2533.y)));
																										v2526 = (v2516 - (v2411 * bitcast<f32>(v2533.z)));
																										v2527 = (v2518 - (v2411 * bitcast<f32>(v2534.x)));
																										v2528 = (v2519 - (v2411 * bitcast<f32>(v2534.y)));
																										v2529 = (v2520 - (v2411 * bitcast<f32>(v2534.z)));
																									}
																									let v2535 = (v2521 - v2400);
																									let v2536 = (v2522 - v2401);
																									let v2537 = (v2523 - v2402);
																									let v2538 = (((v2426 * v2535) + (v2427 * v2536)) + (v2428 * v2537));
																									let v2539 = (((v2416 * v2535) + (v2417 * v2536)) + (v2418 * v2537));
																									let v2540 = (((v2429 * v2535) + (v2430 * v2536)) + (v2431 * v2537));
																									let v2541 = (v2524 - v2400);
																									let v2542 = (v2525 - v2401);
																									let v2543 = (v2526 - v2402);
																									let v2544 = (((v2426 * v2541) + (v2427 * v2542)) + (v2428 * v2543));
																									let v2545 = (((v2416 * v2541) + (v2417 * v2542)) + (v2418 * v2543));
																									let v2546 = (((v2429 * v2541) + (v2430 * v2542)) + (v2431 * v2543));
																									let v2547 = (v2527 - v2400);
																									let v2548 = (v2528 - v2401);
																									let v2549 = (v2529 - v2402);
																									let v2550 = (((v2426 * v2547) + (v2427 * v2548)) + (v2428 * v2549));
																									let v2551 = (((v2416 * v2547) + (v2417 * v2548)) + (v2418 * v2549));
																									let v2552 = (((v2429 * v2547) + (v2430 * v2548)) + (v2431 * v2549));
																									var v2553 = true;
																									if (!(v2538 > v2544)) {
																										v2553 = ((v2538 == v2544) & (v2540 > v2546));
																									}
																									let v2554 = (v2553 != ((select(v2540, v2546, v2553) * select(v2544, v2538, v2553)) > (select(v2538, v2544, v2553) * select(v2546, v2540, v2553))));
																									var v2555 = true;
																									if (!(v2544 > v2550)) {
																										v2555 = ((v2544 == v2550) & (v2546 > v2552));
																									}
																									var v2556 = v2506;
																									if (!(v2554 != (v2555 != ((select(v2546, v2552, v2555) * select(v2550, v2544, v2555)) > (select(v2544, v2550, v2555) * select(v2552, v2546, v2555)))))) {
																										var v2557 = true;
																										if (!(v2550 > v2538)) {
																											v2557 = ((v2550 == v2538) & (v2552 > v2540));
																										}
																										var v2558 = v2506;
																										if (!(v2554 != (v2557 != ((select(v2552, v2540, v2557) * select(v2538, v2550, v2557)) > (select(v2550, v2538, v2557) * select(v2540, v2552, v2557)))))) {
																											let v2559 = (v2544 - v2538);
																											let v2560 = (v2545 - v2539);
																											let v2561 = (v2546 - v2540);
																											let v2562 = (v2550 - v2538);
																											let v2563 = (v2551 - v2539);
																											let v2564 = (v2552 - v2540);
																											let v2565 = ((!(((v2540 * ((v2559 * v2563) - (v2560 * v2562))) + ((v2538 * ((v2560 * v2564) - (v2561 * v2563))) + (v2539 * ((v2561 * v2562) - (v2559 * v2564))))) > 0f)) != v2554);
																											v2558 = (select(0u, select(4294967295u, 1u, v2554), v2565) + v2506);
																										}
																										v2556 = v2558;
																									}
																									let v2566 = (v2505 + 1u);
																									if (v2566 == v2460) {
																										v2504 = v2556;
																										break;
																									}
																									else {
																										v2502 = v2566;
																										v2503 = v2556;
																										continue;
																									}
																								}
																								v2499 = v2504;
																							}
																							var v2567 = u32();
																							var v2568 = u32();
																							var v2569 = f32();
																							var v2570 = true;
																							if (v2458 != 0u) {
																								let v2571 = (v2458 + 4294967295u);
																								let v2572 = stack[v2571 * 2u];
																								let v2573 = stack[v2571 * 2u + 1u];
																								v2567 = v2571;
																								v2568 = v2572;
																								v2569 = bitcast<f32>(v2573);
																								v2570 = false;
																							}
																							if v2570 {
																								v2450 = v2499;
																								break;
																							}
																							else {
																								v2446 = v2499;
																								v2447 = v2569;
																								v2448 = v2568;
																								v2449 = v2567;
																								continue;
																							}
																						}
																						let v2574 = (v2353 + f32(i32(v2450)));
																						let v2575 = colliders_[v2354 * 4u + 64u];
																						if (v2575 == v2264) {
																							v2351 = v2574;
																							break;
																						}
																						else {
																							v2349 = v2575;
																							v2350 = v2574;
																							continue;
																						}
																					}
																					v2348 = (v2351 > 0.5f);
																				}
																				v2343 = v2348;
																			}
																			v2281 = select(v2263, v2264, v2343);
																		}
																		v2268 = v2281;
																	}
																	v2266 = v2268;
																}
																let v2576 = (v2262 + 1u);
																if (v2576 == v2226) {
																	v2261 = v2266;
																	break;
																}
																else {
																	v2259 = v2576;
																	v2260 = v2266;
																	continue;
																}
															}
															v2257 = v2261;
														}
														var v2577 = u32();
														var v2578 = u32();
														var v2579 = f32();
														var v2580 = true;
														if (v2224 != 0u) {
															let v2581 = (v2224 + 4294967295u);
															let v2582 = stack[v2581 * 2u + 64u];
															let v2583 = stack[v2581 * 2u + 65u];
															v2577 = v2581;
															v2578 = v2582;
															v2579 = bitcast<f32>(v2583);
															v2580 = false;
														}
														if v2580 {
															v2216 = v2257;
															break;
														}
														else {
															v2212 = v2257;
															v2213 = v2579;
															v2214 = v2578;
															v2215 = v2577;
															continue;
														}
													}
													v2206 = (v2216 == 4294967295u);
												}
												var v2584 = u32();
												var v2585 = false;
												if v2206 {
													var v2586 = 0u;
													if (!(v2205 >= v2077)) {
														let v2587 = collider_bvh_[v2031];
														let v2588 = collider_bvh_[v2031 + 1u];
														let v2589 = max(max((bitcast<f32>(v2587.x) - v2181), ((v2181 - bitcast<f32>(v2588.x)) + 0f)), 0f);
														let v2590 = max(max((bitcast<f32>(v2587.y) - v2182), ((v2182 - bitcast<f32>(v2588.y)) + 0f)), 0f);
														let v2591 = max(max((bitcast<f32>(v2587.z) - v2183), ((v2183 - bitcast<f32>(v2588.z)) + 0f)), 0f);
														var v2592 = 0u;
														var v2593 = (((v2589 * v2589) + (v2590 * v2590)) + (v2591 * v2591));
														var v2594 = (v2588.w | (v2587.w << 3u));
														var v2595 = 0u;
														var v2596 = u32();
														loop {
															let v2597 = v2592;
															let v2598 = v2593;
															let v2599 = v2594;
															let v2600 = v2595;
															let v2601 = (v2598 < v2077);
															let v2602 = (v2599 & 7u);
															var v2603 = v2599;
															var v2604 = v2600;
															var v2605 = v2601;
															var v2606 = v2602;
															if (v2601 & (v2602 == 0u)) {
																var v2607 = v2600;
																var v2608 = v2599;
																var v2609 = u32();
																var v2610 = bool();
																var v2611 = u32();
																var v2612 = u32();
																loop {
																	let v2613 = v2607;
																	let v2614 = v2608;
																	let v2615 = v2031 + (v2614 >> 3u) * 2u;
																	let v2616 = collider_bvh_[v2615];
																	let v2617 = collider_bvh_[v2615 + 1u];
																	let v2618 = (v2617.w | (v2616.w << 3u));
																	let v2619 = max(max((bitcast<f32>(v2616.x) - v2181), ((v2181 - bitcast<f32>(v2617.x)) + 0f)), 0f);
																	let v2620 = max(max((bitcast<f32>(v2616.y) - v2182), ((v2182 - bitcast<f32>(v2617.y)) + 0f)), 0f);
																	let v2621 = max(max((bitcast<f32>(v2616.z) - v2183), ((v2183 - bitcast<f32>(v2617.z)) + 0f)), 0f);
																	let v2622 = (((v2619 * v2619) + (v2620 * v2620)) + (v2621 * v2621));
																	let v2623 = collider_bvh_[v2615 + 2u];
																	let v2624 = collider_bvh_[v2615 + 3u];
																	let v2625 = (v2624.w | (v2623.w << 3u));
																	let v2626 = max(max((bitcast<f32>(v2623.x) - v2181), ((v2181 - bitcast<f32>(v2624.x)) + 0f)), 0f);
																	let v2627 = max(max((bitcast<f32>(v2623.y) - v2182), ((v2182 - bitcast<f32>(v2624.y)) + 0f)), 0f);
																	let v2628 = max(max((bitcast<f32>(v2623.z) - v2183), ((v2183 - bitcast<f32>(v2624.z)) + 0f)), 0f);
																	let v2629 = (((v2626 * v2626) + (v2627 * v2627)) + (v2628 * v2628));
																	let v2630 = (v2622 <= v2629);
																	let v2631 = select(v2622, v2629, v2630);
																	let v2632 = select(v2625, v2618, v2630);
																	let v2633 = select(v2629, v2622, v2630);
																	var v2634 = v2613;
																	if (v2631 < v2077) {
																		stack[v2613 * 2u + 64u] = select(v2618, v2625, v2630);
																		stack[v2613 * 2u + 65u] = bitcast<u32>(v2631);
																		v2634 = (v2613 + 1u);
																	}
																	let v2635 = (v2633 < v2077);
																	let v2636 = (v2632 & 7u);
																	if (!(v2635 & (v2636 == 0u))) {
																		v2609 = v2634;
																		v2610 = v2635;
																		v2611 = v2636;
																		v2612 = v2632;
																		break;
																	}
																	else {
																		v2607 = v2634;
																		v2608 = v2632;
																		continue;
																	}
																}
																v2603 = v2612;
																v2604 = v2609;
																v2605 = v2610;
																v2606 = v2611;
															}
															var v2637 = v2597;
															if (v2605 & (v2606 != 0u)) {
																let v2638 = (v2603 >> 3u);
																var v2639 = 0u;
																var v2640 = v2597;
																var v2641 = u32();
																loop {
																	let v2642 = v2639;
																	let v2643 = v2640;
																	let v2644 = (v2642 + v2638);
																	let v2645 = v1390 + v2644 * 27u;
																	let v2646 = colliders_[v2645 * 4u + 87u];
																	let v2647 = colliders_[v2645 * 4u + 88u];
																	let v2648 = colliders_[v2645 * 4u + 89u];
																	let v2649 = (v2181 - bitcast<f32>(v2646));
																	let v2650 = (v2182 - bitcast<f32>(v2647));
																	let v2651 = (v2183 - bitcast<f32>(v2648));
																	let v2652 = colliders_[v2645 * 4u + 78u];
																	let v2653 = bitcast<f32>(v2652);
																	let v2654 = colliders_[v2645 * 4u + 79u];
																	let v2655 = bitcast<f32>(v2654);
																	let v2656 = colliders_[v2645 * 4u + 80u];
																	let v2657 = bitcast<f32>(v2656);
																	let v2658 = (((v2649 * v2653) + (v2650 * v2655)) + (v2651 * v2657));
																	let v2659 = colliders_[v2645 * 4u + 81u];
																	let v2660 = bitcast<f32>(v2659);
																	let v2661 = colliders_[v2645 * 4u + 82u];
																	let v2662 = bitcast<f32>(v2661);
																	let v2663 = colliders_[v2645 * 4u + 83u];
																	let v2664 = bitcast<f32>(v2663);
																	let v2665 = (((v2649 * v2660) + (v2650 * v2662)) + (v2651 * v2664));
																	let v2666 = colliders_[v2645 * 4u + 84u];
																	let v2667 = bitcast<f32>(v2666);
																	let v2668 = colliders_[v2645 * 4u + 85u];
																	let v2669 = bitcast<f32>(v2668);
																	let v2670 = colliders_[v2645 * 4u + 86u];
																	let v2671 = bitcast<f32>(v2670);
																	let v2672 = (((v2649 * v2667) + (v2650 * v2669)) + (v2651 * v2671));
																	let v2673 = colliders_[v2645 * 4u + 16u];
																	var v2674 = f32();
																	var v2675 = f32();
																	var v2676 = f32();
																	var v2677 = f32();
																	var v2678 = true;
																	if (v2673 != 5u) {
																		let v2679 = colliders_[v2645 * 4u + 17u];
																		let v2680 = bitcast<f32>(v2679);
																		let v2681 = colliders_[v2645 * 4u + 18u];
																		let v2682 = bitcast<f32>(v2681);
																		let v2683 = colliders_[v2645 * 4u + 19u];
																		let v2684 = bitcast<f32>(v2683);
																		var v2685 = f32();
																		var v2686 = f32();
																		var v2687 = f32();
																		var v2688 = f32();
																		var v2689 = false;
																		var v2690 = true;
																		if (i32(v2673) >= i32(2u)) {
																			var v2691 = f32();
																			var v2692 = f32();
																			var v2693 = f32();
																			var v2694 = f32();
																			var v2695 = false;
																			var v2696 = true;
																			if (i32(v2673) >= i32(3u)) {
																				var v2697 = f32();
																				var v2698 = f32();
																				var v2699 = f32();
																				var v2700 = f32();
																				var v2701 = true;
																				if (v2673 == 3u) {
																					let v2702 = (v2665 - min(max(v2665, (v2680 - v2682)), (v2682 - v2680)));
																					let v2703 = sqrt(((v2672 * v2672) + ((v2658 * v2658) + (v2702 * v2702))));
																					let v2704 = (v2703 > 1e-12f);
																					let v2705 = (1f / v2703);
																					v2697 = select(0f, (v2672 * v2705), v2704);
																					v2698 = select(1f, (v2702 * v2705), v2704);
																					v2699 = select(0f, (v2658 * v2705), v2704);
																					v2700 = (v2703 - v2680);
																					v2701 = false;
																				}
																				v2691 = v2697;
																				v2692 = v2698;
																				v2693 = v2699;
																				v2694 = v2700;
																				v2695 = v2701;
																				v2696 = false;
																			}
																			var v2706 = v2691;
																			var v2707 = v2692;
																			var v2708 = v2693;
																			var v2709 = v2694;
																			if v2696 {
																				let v2710 = sqrt(((v2658 * v2658) + (v2672 * v2672)));
																				var v2711 = 1f;
																				var v2712 = 0f;
																				if (v2710 > 1e-12f) {
																					v2711 = (v2658 / v2710);
																					v2712 = (v2672 / v2710);
																				}
																				let v2713 = select(1f, (-1f), (v2665 < 0f));
																				let v2714 = (abs(v2710) - v2680);
																				let v2715 = (abs(v2665) - v2682);
																				let v2716 = max(v2714, 0f);
																				let v2717 = max(v2715, 0f);
																				let v2718 = sqrt(((v2716 * v2716) + (v2717 * v2717)));
																				var v2719 = f32();
																				var v2720 = f32();
																				var v2721 = f32();
																				var v2722 = true;
																				if (!(v2718 > 1e-12f)) {
																					var v2723 = v2713;
																					var v2724 = 0f;
																					var v2725 = v2715;
																					if ((!(v2715 >= v2714)) | (!(v2715 >= (-1e+30f)))) {
																						let v2726 = (!(v2714 >= (-1e+30f)));
																						v2723 = 0f;
																						v2724 = select(1f, 0f, v2726);
																						v2725 = select(v2714, (-1e+30f), v2726);
																					}
																					v2719 = v2723;
																					v2720 = v2724;
																					v2721 = v2725;
																					v2722 = false;
																				}
																				var v2727 = v2721;
																				var v2728 = v2720;
																				var v2729 = v2719;
																				if v2722 {
																					let v2730 = (1f / v2718);
																					v2727 = v2718;
																					v2728 = (v2716 * v2730);
																					v2729 = ((v2713 * v2717) * v2730);
																				}
																				v2706 = ((v2712 * v2728) + 0f);
																				v2707 = ((v2728 * 0f) + v2729);
																				v2708 = ((v2711 * v2728) + 0f);
																				v2709 = v2727;
																			}
																			v2685 = v2706;
																			v2686 = v2707;
																			v2687 = v2708;
																			v2688 = v2709;
																			v2689 = v2695;
																			v2690 = false;
																		}
																		var v2731 = v2685;
																		var v2732 = v2686;
																		var v2733 = v2687;
																		var v2734 = v2688;
																		var v2735 = false;
																		var v2736 = v2689;
																		if v2690 {
																			var v2737 = f32();
																			var v2738 = f32();
																			var v2739 = f32();
																			var v2740 = f32();
																			var v2741 = true;
																			if (i32(v2673) >= i32(1u)) {
																				let v2742 = select(1f, (-1f), (v2658 < 0f));
																				let v2743 = select(1f, (-1f), (v2665 < 0f));
																				let v2744 = select(1f, (-1f), (v2672 < 0f));
																				let v2745 = (abs(v2658) - v2680);
																				let v2746 = (abs(v2665) - v2682);
																				let v2747 = (abs(v2672) - v2684);
																				let v2748 = max(v2745, 0f);
																				let v2749 = max(v2746, 0f);
																				let v2750 = max(v2747, 0f);
																				let v2751 = sqrt((((v2748 * v2748) + (v2749 * v2749)) + (v2750 * v2750)));
																				var v2752 = f32();
																				var v2753 = f32();
																				var v2754 = f32();
																				var v2755 = f32();
																				var v2756 = true;
																				if (!(v2751 > 1e-12f)) {
																					var v2757 = 0f;
																					var v2758 = v2743;
																					var v2759 = 0f;
																					var v2760 = v2746;
																					if select((!(v2746 >= v2747)), true, (!(v2746 >= v2745))) {
																						let v2761 = (!(v2745 >= v2747));
																						v2757 = select(0f, v2744, v2761);
																						v2758 = 0f;
																						v2759 = select(v2742, 0f, v2761);
																						v2760 = select(v2745, v2747, v2761);
																					}
																					v2752 = v2757;
																					v2753 = v2758;
																					v2754 = v2759;
																					v2755 = v2760;
																					v2756 = false;
																				}
																				var v2762 = v2752;
																				var v2763 = v2753;
																				var v2764 = v2754;
																				var v2765 = v2755;
																				if v2756 {
																					let v2766 = (1f / v2751);
																					v2762 = ((v2744 * v2750) * v2766);
																					v2763 = ((v2743 * v2749) * v2766);
																					v2764 = ((v2742 * v2748) * v2766);
																					v2765 = v2751;
																				}
																				v2737 = v2762;
																				v2738 = v2763;
																				v2739 = v2764;
																				v2740 = v2765;
																				v2741 = false;
																			}
																			var v2767 = false;
																			var v2768 = v2689;
																			if v2741 {
																				v2767 = true;
																				v2768 = (v2673 != 0u);
																			}
																			v2731 = v2737;
																			v2732 = v2738;
																			v2733 = v2739;
																			v2734 = v2740;
																			v2735 = v2767;
																			v2736 = v2768;
																		}
																		var v2769 = v2731;
																		var v2770 = v2732;
																		var v2771 = v2733;
																		var v2772 = v2734;
																		var v2773 = v2735;
																		if v2736 {
																			v2769 = v2684;
																			v2770 = v2682;
																			v2771 = v2680;
																			v2772 = (((v2658 * v2680) + (v2665 * v2682)) + (v2672 * v2684));
																			v2773 = false;
																		}
																		var v2774 = v2769;
																		var v2775 = v2770;
																		var v2776 = v2771;
																		var v2777 = v2772;
																		if v2773 {
																			let v2778 = sqrt((((v2658 * v2658) + (v2665 * v2665)) + (v2672 * v2672)));
																			let v2779 = (v2778 > 1e-12f);
																			let v2780 = (1f / v2778);
																			v2774 = select(0f, (v2672 * v2780), v2779);
																			v2775 = select(1f, (v2665 * v2780), v2779);
																			v2776 = select(0f, (v2658 * v2780), v2779);
																			v2777 = (v2778 - v2680);
																		}
																		v2674 = v2774;
																		v2675 = v2775;
																		v2676 = v2776;
																		v2677 = v2777;
																		v2678 = false;
																	}
																	var v2781 = v2644;
																	var v2782 = v2674;
																	var v2783 = v2675;
																	var v2784 = v2676;
																	var v2785 = v2677;
																	if v2678 {
																		let v2786 = colliders_[v2645 * 4u + 20u];
																		let v2787 = bitcast<f32>(v2786);
																		let v2788 = colliders_[v2645 * 4u + 21u];
																		let v2789 = bitcast<f32>(v2788);
																		let v2790 = colliders_[v2645 * 4u + 22u];
																		let v2791 = bitcast<f32>(v2790);
																		let v2792 = colliders_[v2645 * 4u + 23u];
																		let v2793 = bitcast<f32>(v2792);
																		let v2794 = colliders_[v2645 * 4u + 24u];
																		let v2795 = bitcast<f32>(v2794);
																		let v2796 = colliders_[v2645 * 4u + 25u];
																		let v2797 = bitcast<f32>(v2796);
																		let v2798 = colliders_[v2645 * 4u + 26u];
																		let v2799 = bitcast<f32>(v2798);
																		let v2800 = colliders_[v2645 * 4u + 27u];
																		let v2801 = bitcast<f32>(v2800);
																		let v2802 = colliders_[v2645 * 4u + 28u];
																		let v2803 = bitcast<f32>(v2802);
																		let v2804 = colliders_[v2645 * 4u + 38u];
																		let v2805 = bitcast<f32>(v2804);
																		let v2806 = colliders_[v2645 * 4u + 39u];
																		let v2807 = bitcast<f32>(v2806);
																		let v2808 = colliders_[v2645 * 4u + 40u];
																		let v2809 = bitcast<f32>(v2808);
																		let v2810 = colliders_[v2645 * 4u + 37u];
																		let v2811 = colliders_[v2645 * 4u + 36u];
																		let v2812 = colliders_[v2645 * 4u + 35u];
																		let v2813 = colliders_[v2645 * 4u + 34u];
																		let v2814 = colliders_[v2645 * 4u + 33u];
																		let v2815 = colliders_[v2645 * 4u + 32u];
																		let v2816 = colliders_[v2645 * 4u + 31u];
																		let v2817 = colliders_[v2645 * 4u + 30u];
																		let v2818 = colliders_[v2645 * 4u + 29u];
																		let v2819 = colliders_[v2645 * 4u + 11u];
																		let v2820 = colliders_[v2645 * 4u + 10u];
																		let v2821 = select(0f, (bitcast<f32>(v2819) + 0f), (bitcast<f32>(v2820) > 0f));
																		let v2822 = ((v2672 * bitcast<f32>(v2812)) + ((v2665 * bitcast<f32>(v2815)) + (v2658 * bitcast<f32>(v2818))));
																		let v2823 = ((v2672 * bitcast<f32>(v2811)) + ((v2665 * bitcast<f32>(v2814)) + (v2658 * bitcast<f32>(v2817))));
																		let v2824 = ((v2672 * bitcast<f32>(v2810)) + ((v2665 * bitcast<f32>(v2813)) + (v2658 * bitcast<f32>(v2816))));
																		let v2825 = colliders_[v2645 * 4u + 13u];
																		let v2826 = colliders_[v2645 * 4u];
																		let v2827 = colliders_[v2645 * 4u + 12u];
																		let v2828 = v2826 + (v2827 * u32(min(max((bitcast<f32>(v2825) * v2821), 0f), 7f))) * 2u;
																		let v2829 = pool_[v2828];
																		let v2830 = pool_[v2828 + 1u];
																		let v2831 = (v2805 * max(max((bitcast<f32>(v2829.x) - v2822), ((v2822 - bitcast<f32>(v2830.x)) + 0f)), 0f));
																		let v2832 = (v2807 * max(max((bitcast<f32>(v2829.y) - v2823), ((v2823 - bitcast<f32>(v2830.y)) + 0f)), 0f));
																		let v2833 = (v2809 * max(max((bitcast<f32>(v2829.z) - v2824), ((v2824 - bitcast<f32>(v2830.z)) + 0f)), 0f));
																		let v2834 = (!(v2821 == 0f));
																		var v2835 = 0u;
																		var v2836 = false;
																		var v2837 = 0f;
																		var v2838 = 0f;
																		var v2839 = 0f;
																		var v2840 = v2077;
																		var v2841 = false;
																		var v2842 = (((v2831 * v2831) + (v2832 * v2832)) + (v2833 * v2833));
																		var v2843 = (v2830.w | (v2829.w << 3u));
																		var v2844 = 3e+38f;
																		var v2845 = 0u;
																		var v2846 = u32();
																		var v2847 = bool();
																		var v2848 = f32();
																		var v2849 = f32();
																		var v2850 = f32();
																		var v2851 = f32();
																		var v2852 = bool();
																		var v2853 = f32();
																		loop {
																			let v2854 = v2835;
																			let v2855 = v2836;
																			let v2856 = v2837;
																			let v2857 = v2838;
																			let v2858 = v2839;
																			let v2859 = v2840;
																			let v2860 = v2841;
																			let v2861 = v2842;
																			let v2862 = v2843;
																			let v2863 = v2844;
																			let v2864 = v2845;
																			let v2865 = (v2861 < v2859);
																			let v2866 = (v2862 & 7u);
																			var v2867 = v2861;
																			var v2868 = v2862;
																			var v2869 = v2863;
																			var v2870 = v2864;
																			var v2871 = v2865;
																			var v2872 = v2866;
																			if (v2865 & (v2866 == 0u)) {
																				var v2873 = v2864;
																				var v2874 = v2863;
																				var v2875 = v2862;
																				var v2876 = f32();
																				var v2877 = u32();
																				var v2878 = bool();
																				var v2879 = u32();
																				var v2880 = u32();
																				var v2881 = f32();
																				loop {
																					let v2882 = v2873;
																					let v2883 = v2874;
																					let v2884 = v2875;
																					let v2885 = v2828 + (v2884 >> 3u) * 2u;
																					let v2886 = pool_[v2885];
																					let v2887 = pool_[v2885 + 1u];
																					let v2888 = (v2887.w | (v2886.w << 3u));
																					let v2889 = (v2805 * max(max((bitcast<f32>(v2886.x) - v2822), ((v2822 - bitcast<f32>(v2887.x)) + 0f)), 0f));
																					let v2890 = (v2807 * max(max((bitcast<f32>(v2886.y) - v2823), ((v2823 - bitcast<f32>(v2887.y)) + 0f)), 0f));
																					let v2891 = (v2809 * max(max((bitcast<f32>(v2886.z) - v2824), ((v2824 - bitcast<f32>(v2887.z)) + 0f)), 0f));
																					let v2892 = (((v2889 * v2889) + (v2890 * v2890)) + (v2891 * v2891));
																					let v2893 = pool_[v2885 + 2u];
																					let v2894 = pool_[v2885 + 3u];
																					let v2895 = (v2894.w | (v2893.w << 3u));
																					let v2896 = (v2805 * max(max((bitcast<f32>(v2893.x) - v2822), ((v2822 - bitcast<f32>(v2894.x)) + 0f)), 0f));
																					let v2897 = (v2807 * max(max((bitcast<f32>(v2893.y) - v2823), ((v2823 - bitcast<f32>(v2894.y)) + 0f)), 0f));
																					let v2898 = (v2809 * max(max((bitcast<f32>(v2893.z) - v2824), ((v2824 - bitcast<f32>(v2894.z)) + 0f)), 0f));
																					let v2899 = (((v2896 * v2896) + (v2897 * v2897)) + (v2898 * v2898));
																					let v2900 = (v2892 <= v2899);
																					let v2901 = select(v2892, v2899, v2900);
																					let v2902 = select(v2895, v2888, v2900);
																					let v2903 = select(v2899, v2892, v2900);
																					var v2904 = f32();
																					var v2905 = true;
																					if (!(v2901 < v2859)) {
																						v2904 = min(v2901, v2883);
																						v2905 = false;
																					}
																					var v2906 = v2904;
																					var v2907 = v2882;
																					if v2905 {
																						stack[v2882 * 2u] = select(v2888, v2895, v2900);
																						stack[v2882 * 2u + 1u] = bitcast<u32>(v2901);
																						v2906 = v2883;
																						v2907 = (v2882 + 1u);
																					}
																					let v2908 = (v2903 < v2859);
																					let v2909 = (v2902 & 7u);
																					if (!(v2908 & (v2909 == 0u))) {
																						v2876 = v2906;
																						v2877 = v2907;
																						v2878 = v2908;
																						v2879 = v2909;
																						v2880 = v2902;
																						v2881 = v2903;
																						break;
																					}
																					else {
																						v2873 = v2907;
																						v2874 = v2906;
																						v2875 = v2902;
																						continue;
																					}
																				}
																				v2867 = v2881;
																				v2868 = v2880;
																				v2869 = v2876;
																				v2870 = v2877;
																				v2871 = v2878;
																				v2872 = v2879;
																			}
																			var v2910 = f32();
																			var v2911 = true;
																			if (!v2871) {
																				v2910 = min(v2867, v2869);
																				v2911 = false;
																			}
																			var v2912 = v2854;
																			var v2913 = v2855;
																			var v2914 = v2856;
																			var v2915 = v2857;
																			var v2916 = v2858;
																			var v2917 = v2859;
																			var v2918 = v2860;
																			var v2919 = v2910;
																			if v2911 {
																				var v2920 = v2860;
																				var v2921 = v2859;
																				var v2922 = v2858;
																				var v2923 = v2857;
																				var v2924 = v2856;
																				var v2925 = v2855;
																				var v2926 = v2854;
																				if (v2872 != 0u) {
																					let v2927 = (v2868 >> 3u);
																					let v2928 = colliders_[v2645 * 4u + 2u];
																					var v2929 = 0u;
																					var v2930 = v2859;
																					var v2931 = v2858;
																					var v2932 = v2857;
																					var v2933 = v2856;
																					var v2934 = v2855;
																					var v2935 = v2854;
																					var v2936 = u32();
																					var v2937 = bool();
																					var v2938 = f32();
																					var v2939 = f32();
																					var v2940 = f32();
																					var v2941 = f32();
																					loop {
																						let v2942 = v2929;
																						let v2943 = v2930;
																						let v2944 = v2931;
																						let v2945 = v2932;
																						let v2946 = v2933;
																						let v2947 = v2934;
																						let v2948 = v2935;
																						let v2949 = (v2942 + v2927);
																						let v2950 = (v2949 * 3u);
																						let v2951 = v2928 + v2950;
																						let v2952 = pool_[v2951];
																						let v2953 = bitcast<f32>(v2952.x);
																						let v2954 = bitcast<f32>(v2952.y);
																						let v2955 = bitcast<f32>(v2952.z);
																						let v2956 = pool_[v2951 + 1u];
																						let v2957 = bitcast<f32>(v2956.x);
																						let v2958 = bitcast<f32>(v2956.y);
																						let v2959 = bitcast<f32>(v2956.z);
																						let v2960 = pool_[v2951 + 2u];
																						let v2961 = bitcast<f32>(v2960.x);
																						let v2962 = bitcast<f32>(v2960.y);
																						let v2963 = bitcast<f32>(v2960.z);
																						var v2964 = v2953;
																						var v2965 = v2954;
																						var v2966 = v2955;
																						var v2967 = v2957;
																						var v2968 = v2958;
																						var v2969 = v2959;
																						var v2970 = v2961;
																						var v2971 = v2962;
																						var v2972 = v2963;
																						if v2834 {
																							let v2973 = colliders_[v2645 * 4u + 8u];
																							let v2974 = v2973 + v2950;
																							let v2975 = pool_[v2974];
																							let v2976 = pool_[v2974 + 1u];
																							let v2977 = pool_[v2974 + 2u];
																							v2964 = (v2953 - (v2821 * bitcast<f32>(v2975.x)));
																							v2965 = (v2954 - (v2821 * bitcast<f32>(v2975.y)));
																							v2966 = (v2955 - (v2821 * bitcast<f32>(v2975.z)));
																							v2967 = (v2957 - (v2821 * bitcast<f32>(v2976.x)));
																							v2968 = (v2958 - (v2821 * bitcast<f32>(v2976.y)));
																							v2969 = (v2959 - (v2821 * bitcast<f32>(v2976.z)));
																							v2970 = (v2961 - (v2821 * bitcast<f32>(v2977.x)));
																							v2971 = (v2962 - (v2821 * bitcast<f32>(v2977.y)));
																							v2972 = (v2963 - (v2821 * bitcast<f32>(v2977.z)));
																						}
																						let v2978 = (v2964 - v2822);
																						let v2979 = (v2965 - v2823);
																						let v2980 = (v2966 - v2824);
																						let v2981 = (v2967 - v2822);
																						let v2982 = (v2968 - v2823);
																						let v2983 = (v2969 - v2824);
																						let v2984 = (v2970 - v2822);
																						let v2985 = (v2971 - v2823);
																						let v2986 = (v2972 - v2824);
																						let v2987 = (v2805 * max(max(min(min(v2978, v2981), v2984), (0f - max(max(v2978, v2981), v2984))), 0f));
																						let v2988 = (v2807 * max(max(min(min(v2979, v2982), v2985), (0f - max(max(v2979, v2982), v2985))), 0f));
																						let v2989 = (v2809 * max(max(min(min(v2980, v2983), v2986), (0f - max(max(v2980, v2983), v2986))), 0f));
																						var v2990 = v2948;
																						var v2991 = v2947;
																						var v2992 = v2946;
																						var v2993 = v2945;
																						var v2994 = v2944;
																						var v2995 = v2943;
																						if (!((((v2987 * v2987) + (v2988 * v2988)) + (v2989 * v2989)) >= v2943)) {
																							let v2996 = (((v2787 * v2978) + (v2793 * v2979)) + (v2799 * v2980));
																							let v2997 = (((v2789 * v2978) + (v2795 * v2979)) + (v2801 * v2980));
																							let v2998 = (((v2791 * v2978) + (v2797 * v2979)) + (v2803 * v2980));
																							let v2999 = (((v2787 * v2981) + (v2793 * v2982)) + (v2799 * v2983));
																							let v3000 = (((v2789 * v2981) + (v2795 * v2982)) + (v2801 * v2983));
																							let v3001 = (((v2791 * v2981) + (v2797 * v2982)) + (v2803 * v2983));
																							let v3002 = (((v2787 * v2984) + (v2793 * v2985)) + (v2799 * v2986));
																							let v3003 = (((v2789 * v2984) + (v2795 * v2985)) + (v2801 * v2986));
																							let v3004 = (((v2791 * v2984) + (v2797 * v2985)) + (v2803 * v2986));
																							let v3005 = (v2999 - v2996);
																							let v3006 = (v3000 - v2997);
																							let v3007 = (v3001 - v2998);
																							let v3008 = (v3002 - v2999);
																							let v3009 = (v3003 - v3000);
																							let v3010 = (v3004 - v3001);
																							let v3011 = (v2996 - v3002);
																							let v3012 = (v2997 - v3003);
																							let v3013 = (v2998 - v3004);
																							let v3014 = ((v3006 * v3010) - (v3007 * v3009));
																							let v3015 = ((v3007 * v3008) - (v3005 * v3010));
																							let v3016 = ((v3005 * v3009) - (v3006 * v3008));
																							let v3017 = inverseSqrt((((v3016 * v3016) + ((v3014 * v3014) + (v3015 * v3015))) + 1e-30f));
																							let v3018 = (v3014 * v3017);
																							let v3019 = (v3015 * v3017);
																							let v3020 = (v3016 * v3017);
																							let v3021 = ((v2998 * v3020) + ((v2996 * v3018) + (v2997 * v3019)));
																							let v3022 = (-v3021);
																							var v3023 = v2943;
																							var v3024 = v2944;
																							var v3025 = v2945;
																							var v3026 = v2946;
																							var v3027 = v2947;
																							var v3028 = v2948;
																							if (!((v3021 * v3021) >= v2943)) {
																								let v3029 = ((((((v2996 * v3006) - (v2997 * v3005)) * v3020) + ((((v2997 * v3007) - (v2998 * v3006)) * v3018) + (((v2998 * v3005) - (v2996 * v3007)) * v3019))) > 0f) & (((((v2999 * v3009) - (v3000 * v3008)) * v3020) + ((((v3000 * v3010) - (v3001 * v3009)) * v3018) + (((v3001 * v3008) - (v2999 * v3010)) * v3019))) > 0f));
																								let v3030 = ((((((v3002 * v3012) - (v3003 * v3011)) * v3020) + ((((v3003 * v3013) - (v3004 * v3012)) * v3018) + (((v3004 * v3011) - (v3002 * v3013)) * v3019))) > 0f) & v3029);
																								var v3031 = f32();
																								var v3032 = f32();
																								var v3033 = f32();
																								var v3034 = false;
																								var v3035 = true;
																								if (!v3030) {
																									let v3036 = min(max(((-((v2998 * v3007) + ((v2996 * v3005) + (v2997 * v3006)))) / (((v3007 * v3007) + ((v3005 * v3005) + (v3006 * v3006))) + 1e-36f)), 0f), 1f);
																									let v3037 = (v2996 + (v3005 * v3036));
																									let v3038 = (v2997 + (v3006 * v3036));
																									let v3039 = (v2998 + (v3007 * v3036));
																									let v3040 = min(max(((-((v3001 * v3010) + ((v2999 * v3008) + (v3000 * v3009)))) / (((v3010 * v3010) + ((v3008 * v3008) + (v3009 * v3009))) + 1e-36f)), 0f), 1f);
																									let v3041 = (v2999 + (v3008 * v3040));
																									let v3042 = (v3000 + (v3009 * v3040));
																									let v3043 = (v3001 + (v3010 * v3040));
																									let v3044 = (((v3039 * v3039) + ((v3037 * v3037) + (v3038 * v3038))) < ((v3043 * v3043) + ((v3041 * v3041) + (v3042 * v3042))));
																									let v3045 = select(v3041, v3037, v3044);
																									let v3046 = select(v3042, v3038, v3044);
																									let v3047 = select(v3043, v3039, v3044);
																									let v3048 = min(max(((-((v3004 * v3013) + ((v3002 * v3011) + (v3003 * v3012)))) / (((v3013 * v3013) + ((v3011 * v3011) + (v3012 * v3012))) + 1e-36f)), 0f), 1f);
																									let v3049 = (v3002 + (v3011 * v3048));
																									let v3050 = (v3003 + (v3012 * v3048));
																									let v3051 = (v3004 + (v3013 * v3048));
																									let v3052 = (((v3047 * v3047) + ((v3045 * v3045) + (v3046 * v3046))) < ((v3051 * v3051) + ((v3049 * v3049) + (v3050 * v3050))));
																									let v3053 = select(v3049, v3045, v3052);
																									let v3054 = select(v3050, v3046, v3052);
																									let v3055 = select(v3051, v3047, v3052);
																									v3031 = (-v3055);
																									v3032 = (-v3054);
																									v3033 = (-v3053);
																									v3034 = (((v3055 * v3055) + ((v3053 * v3053) + (v3054 * v3054))) < v2943);
																									v3035 = false;
																								}
																								var v3056 = v3031;
																								var v3057 = v3032;
																								var v3058 = v3033;
																								var v3059 = v3034;
																								if v3035 {
																									v3056 = (v3020 * v3022);
																									v3057 = (v3019 * v3022);
																									v3058 = (v3018 * v3022);
																									v3059 = true;
																								}
																								var v3060 = v2943;
																								var v3061 = v2944;
																								var v3062 = v2945;
																								var v3063 = v2946;
																								var v3064 = v2947;
																								var v3065 = v2948;
																								if v3059 {
																									let v3066 = (((v3058 * v3058) + (v3057 * v3057)) + (v3056 * v3056));
																									let v3067 = (v3066 > 1e-24f);
																									v3060 = v3066;
																									v3061 = select(v3018, v3058, v3067);
																									v3062 = select(v3019, v3057, v3067);
																									v3063 = select(v3020, v3056, v3067);
																									v3064 = true;
																									v3065 = v2949;
																								}
																								v3023 = v3060;
																								v3024 = v3061;
																								v3025 = v3062;
																								v3026 = v3063;
																								v3027 = v3064;
																								v3028 = v3065;
																							}
																							v2990 = v3028;
																							v2991 = v3027;
																							v2992 = v3026;
																							v2993 = v3025;
																							v2994 = v3024;
																							v2995 = v3023;
																						}
																						let v3068 = (v2942 + 1u);
																						if (v3068 == v2872) {
																							v2936 = v2990;
																							v2937 = v2991;
																							v2938 = v2992;
																							v2939 = v2993;
																							v2940 = v2994;
																							v2941 = v2995;
																							break;
																						}
																						else {
																							v2929 = v3068;
																							v2930 = v2995;
																							v2931 = v2994;
																							v2932 = v2993;
																							v2933 = v2992;
																							v2934 = v2991;
																							v2935 = v2990;
																							continue;
																						}
																					}
																					v2920 = true;
																					v2921 = v2941;
																					v2922 = v2940;
																					v2923 = v2939;
																					v2924 = v2938;
																					v2925 = v2937;
																					v2926 = v2936;
																				}
																				v2912 = v2926;
																				v2913 = v2925;
																				v2914 = v2924;
																				v2915 = v2923;
																				v2916 = v2922;
																				v2917 = v2921;
																				v2918 = v2920;
																				v2919 = v2869;
																			}
																			var v3069 = u32();
																			var v3070 = u32();
																			var v3071 = f32();
																			var v3072 = true;
																			if (v2870 != 0u) {
																				let v3073 = (v2870 + 4294967295u);
																				let v3074 = stack[v3073 * 2u];
																				let v3075 = stack[v3073 * 2u + 1u];
																				v3069 = v3073;
																				v3070 = v3074;
																				v3071 = bitcast<f32>(v3075);
																				v3072 = false;
																			}
																			if v3072 {
																				v2846 = v2912;
																				v2847 = v2913;
																				v2848 = v2914;
																				v2849 = v2915;
																				v2850 = v2916;
																				v2851 = v2917;
																				v2852 = v2918;
																				v2853 = v2919;
																				break;
																			}
																			else {
																				v2835 = v2912;
																				v2836 = v2913;
																				v2837 = v2914;
																				v2838 = v2915;
																				v2839 = v2916;
																				v2840 = v2917;
																				v2841 = v2918;
																				v2842 = v3071;
																				v2843 = v3070;
																				v2844 = v2919;
																				v2845 = v3069;
																				continue;
																			}
																		}
																		let v3076 = inverseSqrt((((v2848 * v2848) + ((v2849 * v2849) + (v2850 * v2850))) + 1e-30f));
																		v2781 = ((v2846 << 12u) | v2644);
																		v2782 = (v2848 * v3076);
																		v2783 = (v2849 * v3076);
																		v2784 = (v2850 * v3076);
																		v2785 = select(select(max(sqrt(v2853), v2076), v2076, v2852), sqrt(v2851), v2847);
																	}
																	var v3077 = v2643;
																	if (!(v2785 >= v2076)) {
																		let v3078 = (((v2653 * v2784) + (v2660 * v2783)) + (v2667 * v2782));
																		let v3079 = (((v2655 * v2784) + (v2662 * v2783)) + (v2669 * v2782));
																		let v3080 = (((v2657 * v2784) + (v2664 * v2783)) + (v2671 * v2782));
																		let v3081 = v1390 + (v2644 & 4095u) * 27u;
																		var v3082 = bool();
																		var v3083 = false;
																		var v3084 = false;
																		var v3085 = true;
																		if v2032 {
																			let v3086 = colliders_[v3081 * 4u + 101u];
																			var v3087 = bool();
																			var v3088 = true;
																			var v3089 = false;
																			if (bitcast<f32>(v3086) > 0f) {
																				v3087 = select((materials_[v2034 + 4u].w == 2u), true, (materials_[v2034 + 4u].x != 0u));
																				v3088 = false;
																				v3089 = true;
																			}
																			v3082 = v3087;
																			v3083 = v3088;
																			v3084 = v3089;
																			v3085 = false;
																		}
																		var v3090 = v3082;
																		var v3091 = v3084;
																		if v3085 {
																			let v3092 = colliders_[v3081 * 4u + 100u];
																			v3090 = (v3092 != 0u);
																			v3091 = true;
																		}
																		var v3093 = v3083;
																		if v3091 {
																			v3093 = v3090;
																		}
																		var v3094 = v2643;
																		if v3093 {
																			var v3095 = 0u;
																			var v3096 = true;
																			if (v2643 != 0u) {
																				let v3097 = (v2785 * v3078);
																				let v3098 = (v2785 * v3079);
																				let v3099 = (v2785 * v3080);
																				var v3100 = 0u;
																				var v3101 = bool();
																				var v3102 = u32();
																				loop {
																					let v3103 = v3100;
																					let v3104 = v3103 * 2u;
																					let v3105 = stack[v3104 * 4u + 131u];
																					let v3106 = bitcast<f32>(v3105);
																					var v3107 = u32();
																					var v3108 = true;
																					var v3109 = v3103;
																					var v3110 = true;
																					if (v3106 <= v2785) {
																						let v3111 = stack[v3104 * 4u + 128u];
																						let v3112 = stack[v3104 * 4u + 129u];
																						let v3113 = stack[v3104 * 4u + 130u];
																						var v3114 = u32();
																						var v3115 = false;
																						var v3116 = true;
																						if (!((v3106 - ((v3099 * bitcast<f32>(v3113)) + ((v3097 * bitcast<f32>(v3111)) + (v3098 * bitcast<f32>(v3112))))) <= (abs(v3106) * 0.3f))) {
																							let v3117 = (v3103 + 1u);
																							v3114 = v3117;
																							v3115 = true;
																							v3116 = (v3117 == v2643);
																						}
																						v3107 = v3114;
																						v3108 = v3115;
																						v3109 = v2643;
																						v3110 = v3116;
																					}
																					if v3110 {
																						v3101 = v3108;
																						v3102 = v3109;
																						break;
																					}
																					else {
																						v3100 = v3107;
																						continue;
																					}
																				}
																				v3095 = v3102;
																				v3096 = v3101;
																			}
																			var v3118 = v2643;
																			if v3096 {
																				var v3119 = v3095;
																				var v3120 = v2781;
																				var v3121 = 0f;
																				var v3122 = 0f;
																				var v3123 = 0f;
																				var v3124 = v2785;
																				var v3125 = v3080;
																				var v3126 = v3079;
																				var v3127 = v3078;
																				if (v3095 < v2643) {
																					let v3128 = (abs(v2785) * 0.3f);
																					var v3129 = v3095;
																					var v3130 = v3095;
																					var v3131 = v2781;
																					var v3132 = 0f;
																					var v3133 = 0f;
																					var v3134 = 0f;
																					var v3135 = v2785;
																					var v3136 = v3080;
																					var v3137 = v3079;
																					var v3138 = v3078;
																					var v3139 = f32();
																					var v3140 = f32();
																					var v3141 = f32();
																					var v3142 = f32();
																					var v3143 = f32();
																					var v3144 = f32();
																					var v3145 = f32();
																					var v3146 = u32();
																					var v3147 = u32();
																					loop {
																						let v3148 = v3129;
																						let v3149 = v3130;
																						let v3150 = v3131;
																						let v3151 = v3132;
																						let v3152 = v3133;
																						let v3153 = v3134;
																						let v3154 = v3135;
																						let v3155 = v3136;
																						let v3156 = v3137;
																						let v3157 = v3138;
																						let v3158 = v3148 * 2u;
																						let v3159 = stack[v3158 * 4u + 128u];
																						let v3160 = bitcast<f32>(v3159);
																						let v3161 = stack[v3158 * 4u + 129u];
																						let v3162 = bitcast<f32>(v3161);
																						let v3163 = stack[v3158 * 4u + 130u];
																						let v3164 = bitcast<f32>(v3163);
																						let v3165 = stack[v3158 * 4u + 131u];
																						let v3166 = bitcast<f32>(v3165);
																						var v3167 = v3157;
																						var v3168 = v3156;
																						var v3169 = v3155;
																						var v3170 = v3154;
																						var v3171 = v3153;
																						var v3172 = v3152;
																						var v3173 = v3151;
																						var v3174 = v3150;
																						var v3175 = v3149;
																						if (!((v2785 - ((v3080 * (v3164 * v3166)) + ((v3078 * (v3160 * v3166)) + (v3079 * (v3162 * v3166))))) <= v3128)) {
																							let v3176 = stack[v3158 * 4u + 135u];
																							let v3177 = stack[v3158 * 4u + 134u];
																							let v3178 = stack[v3158 * 4u + 133u];
																							let v3179 = stack[v3158 * 4u + 132u];
																							let v3180 = v3149 * 2u;
																							stack[v3180 * 4u + 128u] = bitcast<u32>(v3157);
																							stack[v3180 * 4u + 129u] = bitcast<u32>(v3156);
																							stack[v3180 * 4u + 130u] = bitcast<u32>(v3155);
																							stack[v3180 * 4u + 131u] = bitcast<u32>(v3154);
																							stack[v3180 * 4u + 132u] = bitcast<u32>(v3153);
																							stack[v3180 * 4u + 133u] = bitcast<u32>(v3152);
																							stack[v3180 * 4u + 134u] = bitcast<u32>(v3151);
																							stack[v3180 * 4u + 135u] = v3150;
																							v3167 = v3160;
																							v3168 = v3162;
																							v3169 = v3164;
																							v3170 = v3166;
																							v3171 = bitcast<f32>(v3179);
																							v3172 = bitcast<f32>(v3178);
																							v3173 = bitcast<f32>(v3177);
																							v3174 = v3176;
																							v3175 = (v3149 + 1u);
																						}
																						let v3181 = (v3148 + 1u);
																						if (v3181 == v2643) {
																							v3139 = v3167;
																							v3140 = v3168;
																							v3141 = v3169;
																							v3142 = v3170;
																							v3143 = v3171;
																							v3144 = v3172;
																							v3145 = v3173;
																							v3146 = v3174;
																							v3147 = v3175;
																							break;
																						}
																						else {
																							v3129 = v3181;
																							v3130 = v3175;
																							v3131 = v3174;
																							v3132 = v3173;
																							v3133 = v3172;
																							v3134 = v3171;
																							v3135 = v3170;
																							v3136 = v3169;
																							v3137 = v3168;
																							v3138 = v3167;
																							continue;
																						}
																					}
																					v3119 = v3147;
																					v3120 = v3146;
																					v3121 = v3145;
																					v3122 = v3144;
																					v3123 = v3143;
																					v3124 = v3142;
																					v3125 = v3141;
																					v3126 = v3140;
																					v3127 = v3139;
																				}
																				var v3182 = v3119;
																				if (v3119 < 4u) {
																					let v3183 = v3119 * 2u;
																					stack[v3183 * 4u + 128u] = bitcast<u32>(v3127);
																					stack[v3183 * 4u + 129u] = bitcast<u32>(v3126);
																					stack[v3183 * 4u + 130u] = bitcast<u32>(v3125);
																					stack[v3183 * 4u + 131u] = bitcast<u32>(v3124);
																					stack[v3183 * 4u + 132u] = bitcast<u32>(v3123);
																					stack[v3183 * 4u + 133u] = bitcast<u32>(v3122);
																					stack[v3183 * 4u + 134u] = bitcast<u32>(v3121);
																					stack[v3183 * 4u + 135u] = v3120;
																					v3182 = (v3119 + 1u);
																				}
																				v3118 = v3182;
																			}
																			v3094 = v3118;
																		}
																		v3077 = v3094;
																	}
																	let v3184 = (v2642 + 1u);
																	if (v3184 == v2606) {
																		v2641 = v3077;
																		break;
																	}
																	else {
																		v2639 = v3184;
																		v2640 = v3077;
																		continue;
																	}
																}
																v2637 = v2641;
															}
															var v3185 = u32();
															var v3186 = u32();
															var v3187 = f32();
															var v3188 = true;
															if (v2604 != 0u) {
																let v3189 = (v2604 + 4294967295u);
																let v3190 = stack[v3189 * 2u + 64u];
																let v3191 = stack[v3189 * 2u + 65u];
																v3185 = v3189;
																v3186 = v3190;
																v3187 = bitcast<f32>(v3191);
																v3188 = false;
															}
															if v3188 {
																v2596 = v2637;
																break;
															}
															else {
																v2592 = v2637;
																v2593 = v3187;
																v2594 = v3186;
																v2595 = v3185;
																continue;
															}
														}
														v2586 = v2596;
													}
													v2584 = v2586;
													v2585 = true;
												}
												v2199 = v2584;
												v2200 = v2585;
												v2201 = false;
											}
											var v3192 = v2199;
											var v3193 = v2200;
											if v2201 {
												v3192 = 0u;
												v3193 = true;
											}
											var v3194 = 0u;
											if v3193 {
												var v3195 = 0u;
												if v1973 {
													var v3196 = v1988;
													var v3197 = v1987;
													var v3198 = v1986;
													var v3199 = v1995;
													var v3200 = v1996;
													var v3201 = v1997;
													var v3202 = v2004;
													var v3203 = v2005;
													var v3204 = v2006;
													if v2036 {
														v3196 = v2046;
														v3197 = v2045;
														v3198 = v2044;
														v3199 = v2047;
														v3200 = v2048;
														v3201 = v2049;
														v3202 = v2050;
														v3203 = v2051;
														v3204 = v2052;
													}
													let v3205 = (v2181 - v2039);
													let v3206 = (v2182 - v2040);
													let v3207 = (v2183 - v2041);
													let v3208 = ((v3207 * v3196) + ((v3206 * v3197) + (v3205 * v3198)));
													let v3209 = (((v3205 * v3199) + (v3206 * v3200)) + (v3207 * v3201));
													let v3210 = (((v3205 * v3202) + (v3206 * v3203)) + (v3207 * v3204));
													var v3211 = 0u;
													if (max(max((abs(v3208) - v2078), (abs(v3209) - v2079)), (abs(v3210) - v2080)) > 0f) {
														let v3212 = (((select(0u, 2u, (v3210 > v2080)) | u32((v3210 < v2083))) << 4u) | (((select(0u, 2u, (v3209 > v2079)) | u32((v3209 < v2082))) << 2u) | (select(0u, 2u, (v3208 > v2078)) | u32((v3208 < v2081)))));
														v3211 = v3212;
													}
													v3195 = v3211;
												}
												var v3213 = false;
												var v3214 = true;
												if (v3192 != 0u) {
													let v3215 = (v3195 != 0u);
													let v3216 = (v2181 - v2039);
													let v3217 = (v2182 - v2040);
													let v3218 = (v2183 - v2041);
													var v3219 = 0u;
													var v3220 = 4294967295u;
													var v3221 = u32();
													loop {
														let v3222 = v3219;
														let v3223 = v3220;
														let v3224 = v3222 * 2u;
														let v3225 = stack[v3224 * 4u + 128u];
														let v3226 = bitcast<f32>(v3225);
														let v3227 = stack[v3224 * 4u + 129u];
														let v3228 = bitcast<f32>(v3227);
														let v3229 = stack[v3224 * 4u + 130u];
														let v3230 = bitcast<f32>(v3229);
														let v3231 = stack[v3224 * 4u + 131u];
														let v3232 = bitcast<f32>(v3231);
														let v3233 = stack[v3224 * 4u + 135u];
														var v3234 = u32();
														var v3235 = u32();
														var v3236 = true;
														if v3215 {
															var v3237 = v1988;
															var v3238 = v1987;
															var v3239 = v1986;
															var v3240 = v1995;
															var v3241 = v1996;
															var v3242 = v1997;
															var v3243 = v2004;
															var v3244 = v2005;
															var v3245 = v2006;
															if v2036 {
																v3237 = v2046;
																v3238 = v2045;
																v3239 = v2044;
																v3240 = v2047;
																v3241 = v2048;
																v3242 = v2049;
																v3243 = v2050;
																v3244 = v2051;
																v3245 = v2052;
															}
															let v3246 = ((v3218 * v3237) + ((v3217 * v3238) + (v3216 * v3239)));
															let v3247 = (((v3216 * v3240) + (v3217 * v3241)) + (v3218 * v3242));
															let v3248 = (((v3216 * v3243) + (v3217 * v3244)) + (v3218 * v3245));
															let v3249 = (v3233 & 4095u);
															let v3250 = v1390 + v3249 * 27u;
															var v3251 = v3195;
															var v3252 = v3223;
															var v3253 = u32();
															loop {
																let v3254 = v3251;
																let v3255 = v3252;
																let v3256 = countTrailingZeros(v3254);
																let v3257 = select(0f, 1f, (v3256 < 2u));
																let v3258 = select(0f, 1f, ((v3256 & 30u) == 2u));
																let v3259 = select(0f, 1f, (v3256 > 3u));
																let v3260 = ((v3256 & 1u) == 0u);
																let v3261 = select((-v3259), v3259, v3260);
																let v3262 = select((-v3258), v3258, v3260);
																let v3263 = select((-v3257), v3257, v3260);
																let v3264 = ((v3230 * ((v3245 * v3261) + ((v3237 * v3263) + (v3242 * v3262)))) + ((v3226 * ((v3243 * v3261) + ((v3239 * v3263) + (v3240 * v3262)))) + (v3228 * ((v3244 * v3261) + ((v3238 * v3263) + (v3241 * v3262))))));
																var v3265 = v3255;
																if ((v3264 < (-0.7f)) & ((v3232 + (((v2024 * v3259) + ((v2022 * v3257) + (v2023 * v3258))) + ((v3248 * v3261) + ((v3246 * v3263) + (v3247 * v3262))))) < v2076)) {
																	var v3266 = true;
																	if (v3255 != 4294967295u) {
																		let v3267 = colliders_[v3250 * 4u + 90u];
																		let v3268 = bitcast<f32>(v3267);
																		let v3269 = colliders_[v3250 * 4u + 91u];
																		let v3270 = bitcast<f32>(v3269);
																		let v3271 = colliders_[v3250 * 4u + 92u];
																		let v3272 = bitcast<f32>(v3271);
																		let v3273 = colliders_[v3250 * 4u + 93u];
																		let v3274 = bitcast<f32>(v3273);
																		let v3275 = colliders_[v3250 * 4u + 94u];
																		let v3276 = bitcast<f32>(v3275);
																		let v3277 = colliders_[v3250 * 4u + 95u];
																		let v3278 = bitcast<f32>(v3277);
																		let v3279 = colliders_[v3250 * 4u + 10u];
																		let v3280 = colliders_[v3250 * 4u + 99u];
																		let v3281 = ((v3280 == 4294967295u) & ((bitcast<f32>(v3279) + ((((v3268 * v3268) + (v3270 * v3270)) + (v3272 * v3272)) + (((v3274 * v3274) + (v3276 * v3276)) + (v3278 * v3278)))) == 0f));
																		var v3282 = 3e+38f;
																		if (!v3281) {
																			let v3283 = colliders_[v3250 * 4u + 105u];
																			let v3284 = bitcast<f32>(v3283);
																			let v3285 = colliders_[v3250 * 4u + 106u];
																			let v3286 = bitcast<f32>(v3285);
																			let v3287 = colliders_[v3250 * 4u + 107u];
																			let v3288 = bitcast<f32>(v3287);
																			let v3289 = (((v3284 * v3284) + (v3286 * v3286)) + (v3288 * v3288));
																			v3282 = select(1.5e+38f, sqrt(v3289), (v3289 > 0f));
																		}
																		let v3290 = v1390 + v3255 * 27u;
																		let v3291 = colliders_[v3290 * 4u + 90u];
																		let v3292 = bitcast<f32>(v3291);
																		let v3293 = colliders_[v3290 * 4u + 91u];
																		let v3294 = bitcast<f32>(v3293);
																		let v3295 = colliders_[v3290 * 4u + 92u];
																		let v3296 = bitcast<f32>(v3295);
																		let v3297 = colliders_[v3290 * 4u + 93u];
																		let v3298 = bitcast<f32>(v3297);
																		let v3299 = colliders_[v3290 * 4u + 94u];
																		let v3300 = bitcast<f32>(v3299);
																		let v3301 = colliders_[v3290 * 4u + 95u];
																		let v3302 = bitcast<f32>(v3301);
																		let v3303 = colliders_[v3290 * 4u + 10u];
																		let v3304 = colliders_[v3290 * 4u + 99u];
																		let v3305 = ((v3304 == 4294967295u) & ((bitcast<f32>(v3303) + ((((v3292 * v3292) + (v3294 * v3294)) + (v3296 * v3296)) + (((v3298 * v3298) + (v3300 * v3300)) + (v3302 * v3302)))) == 0f));
																		var v3306 = 3e+38f;
																		if (!v3305) {
																			let v3307 = colliders_[v3290 * 4u + 105u];
																			let v3308 = bitcast<f32>(v3307);
																			let v3309 = colliders_[v3290 * 4u + 106u];
																			let v3310 = bitcast<f32>(v3309);
																			let v3311 = colliders_[v3290 * 4u + 107u];
																			let v3312 = bitcast<f32>(v3311);
																			let v3313 = (((v3308 * v3308) + (v3310 * v3310)) + (v3312 * v3312));
																			v3306 = select(1.5e+38f, sqrt(v3313), (v3313 > 0f));
																		}
																		v3266 = (v3282 < v3306);
																	}
																	var v3314 = v3255;
																	if v3266 {
																		v3314 = v3249;
																	}
																	v3265 = v3314;
																}
																let v3315 = ((v3254 + 4294967295u) & v3254);
																if (v3315 == 0u) {
																	v3253 = v3265;
																	break;
																}
																else {
																	v3251 = v3315;
																	v3252 = v3265;
																	continue;
																}
															}
															v3234 = v3253;
															v3235 = v3249;
															v3236 = false;
														}
														var v3316 = v3235;
														var v3317 = v3234;
														if v3236 {
															v3316 = (v3233 & 4095u);
															v3317 = v3223;
														}
														let v3318 = v1390 + v3316 * 27u;
														var v3319 = 0u;
														var v3320 = v3317;
														var v3321 = u32();
														loop {
															let v3322 = v3319;
															let v3323 = v3320;
															let v3324 = v3322 * 2u;
															let v3325 = stack[v3324 * 4u + 128u];
															let v3326 = stack[v3324 * 4u + 129u];
															let v3327 = stack[v3324 * 4u + 130u];
															let v3328 = stack[v3324 * 4u + 131u];
															var v3329 = v3323;
															if (((((v3226 * bitcast<f32>(v3325)) + (v3228 * bitcast<f32>(v3326))) + (v3230 * bitcast<f32>(v3327))) < (-0.7f)) & ((v3232 + bitcast<f32>(v3328)) < v2076)) {
																var v3330 = true;
																if (v3323 != 4294967295u) {
																	let v3331 = colliders_[v3318 * 4u + 90u];
																	let v3332 = bitcast<f32>(v3331);
																	let v3333 = colliders_[v3318 * 4u + 91u];
																	let v3334 = bitcast<f32>(v3333);
																	let v3335 = colliders_[v3318 * 4u + 92u];
																	let v3336 = bitcast<f32>(v3335);
																	let v3337 = colliders_[v3318 * 4u + 93u];
																	let v3338 = bitcast<f32>(v3337);
																	let v3339 = colliders_[v3318 * 4u + 94u];
																	let v3340 = bitcast<f32>(v3339);
																	let v3341 = colliders_[v3318 * 4u + 95u];
																	let v3342 = bitcast<f32>(v3341);
																	let v3343 = colliders_[v3318 * 4u + 10u];
																	let v3344 = colliders_[v3318 * 4u + 99u];
																	let v3345 = ((v3344 == 4294967295u) & ((bitcast<f32>(v3343) + ((((v3332 * v3332) + (v3334 * v3334)) + (v3336 * v3336)) + (((v3338 * v3338) + (v3340 * v3340)) + (v3342 * v3342)))) == 0f));
																	var v3346 = 3e+38f;
																	if (!v3345) {
																		let v3347 = colliders_[v3318 * 4u + 105u];
																		let v3348 = bitcast<f32>(v3347);
																		let v3349 = colliders_[v3318 * 4u + 106u];
																		let v3350 = bitcast<f32>(v3349);
																		let v3351 = colliders_[v3318 * 4u + 107u];
																		let v3352 = bitcast<f32>(v3351);
																		let v3353 = (((v3348 * v3348) + (v3350 * v3350)) + (v3352 * v3352));
																		v3346 = select(1.5e+38f, sqrt(v3353), (v3353 > 0f));
																	}
																	let v3354 = v1390 + v3323 * 27u;
																	let v3355 = colliders_[v3354 * 4u + 90u];
																	let v3356 = bitcast<f32>(v3355);
																	let v3357 = colliders_[v3354 * 4u + 91u];
																	let v3358 = bitcast<f32>(v3357);
																	let v3359 = colliders_[v3354 * 4u + 92u];
																	let v3360 = bitcast<f32>(v3359);
																	let v3361 = colliders_[v3354 * 4u + 93u];
																	let v3362 = bitcast<f32>(v3361);
																	let v3363 = colliders_[v3354 * 4u + 94u];
																	let v3364 = bitcast<f32>(v3363);
																	let v3365 = colliders_[v3354 * 4u + 95u];
																	let v3366 = bitcast<f32>(v3365);
																	let v3367 = colliders_[v3354 * 4u + 10u];
																	let v3368 = colliders_[v3354 * 4u + 99u];
																	let v3369 = ((v3368 == 4294967295u) & ((bitcast<f32>(v3367) + ((((v3356 * v3356) + (v3358 * v3358)) + (v3360 * v3360)) + (((v3362 * v3362) + (v3364 * v3364)) + (v3366 * v3366)))) == 0f));
																	var v3370 = 3e+38f;
																	if (!v3369) {
																		let v3371 = colliders_[v3354 * 4u + 105u];
																		let v3372 = bitcast<f32>(v3371);
																		let v3373 = colliders_[v3354 * 4u + 106u];
																		let v3374 = bitcast<f32>(v3373);
																		let v3375 = colliders_[v3354 * 4u + 107u];
																		let v3376 = bitcast<f32>(v3375);
																		let v3377 = (((v3372 * v3372) + (v3374 * v3374)) + (v3376 * v3376));
																		v3370 = select(1.5e+38f, sqrt(v3377), (v3377 > 0f));
																	}
																	v3330 = (v3346 < v3370);
																}
																var v3378 = v3323;
																if v3330 {
																	v3378 = v3316;
																}
																v3329 = v3378;
															}
															let v3379 = (v3322 + 1u);
															if (v3379 == v3192) {
																v3321 = v3329;
																break;
															}
															else {
																v3319 = v3379;
																v3320 = v3329;
																continue;
															}
														}
														let v3380 = (v3222 + 1u);
														if (v3380 == v3192) {
															v3221 = v3321;
															break;
														}
														else {
															v3219 = v3380;
															v3220 = v3321;
															continue;
														}
													}
													v3213 = (v3221 == 4294967295u);
													v3214 = false;
												}
												var v3381 = v3213;
												if v3214 {
													v3381 = true;
												}
												var v3382 = 0u;
												if v3381 {
													let v3383 = min(v12, v2181);
													let v3384 = min(v13, v2182);
													let v3385 = min(v14, v2183);
													let v3386 = max(v12, v2181);
													let v3387 = max(v13, v2182);
													let v3388 = max(v14, v2183);
													var v3389 = 3u;
													if v34 {
														let v3390 = max(max((v2025 - v3386), ((v3383 - v2028) + 0f)), 0f);
														let v3391 = max(max((v2026 - v3387), ((v3384 - v2029) + 0f)), 0f);
														let v3392 = max(max((v2027 - v3388), ((v3385 - v2030) + 0f)), 0f);
														var v3393 = 3u;
														if (!(((v3392 * v3392) + ((v3390 * v3390) + (v3391 * v3391))) >= v2054)) {
															let v3394 = collider_bvh_[v2031];
															let v3395 = collider_bvh_[v2031 + 1u];
															let v3396 = max(max((bitcast<f32>(v3394.x) - v3386), ((v3383 - bitcast<f32>(v3395.x)) + 0f)), 0f);
															let v3397 = max(max((bitcast<f32>(v3394.y) - v3387), ((v3384 - bitcast<f32>(v3395.y)) + 0f)), 0f);
															let v3398 = max(max((bitcast<f32>(v3394.z) - v3388), ((v3385 - bitcast<f32>(v3395.z)) + 0f)), 0f);
															var v3399 = 3u;
															var v3400 = (((v3396 * v3396) + (v3397 * v3397)) + (v3398 * v3398));
															var v3401 = (v3395.w | (v3394.w << 3u));
															var v3402 = 0u;
															var v3403 = u32();
															loop {
																let v3404 = v3399;
																let v3405 = v3400;
																let v3406 = v3401;
																let v3407 = v3402;
																let v3408 = (v3405 < v2054);
																let v3409 = (v3406 & 7u);
																var v3410 = v3406;
																var v3411 = v3407;
																var v3412 = v3408;
																var v3413 = v3409;
																if (v3408 & (v3409 == 0u)) {
																	var v3414 = v3407;
																	var v3415 = v3406;
																	var v3416 = u32();
																	var v3417 = bool();
																	var v3418 = u32();
																	var v3419 = u32();
																	loop {
																		let v3420 = v3414;
																		let v3421 = v3415;
																		let v3422 = v2031 + (v3421 >> 3u) * 2u;
																		let v3423 = collider_bvh_[v3422];
																		let v3424 = collider_bvh_[v3422 + 1u];
																		let v3425 = (v3424.w | (v3423.w << 3u));
																		let v3426 = max(max((bitcast<f32>(v3423.x) - v3386), ((v3383 - bitcast<f32>(v3424.x)) + 0f)), 0f);
																		let v3427 = max(max((bitcast<f32>(v3423.y) - v3387), ((v3384 - bitcast<f32>(v3424.y)) + 0f)), 0f);
																		let v3428 = max(max((bitcast<f32>(v3423.z) - v3388), ((v3385 - bitcast<f32>(v3424.z)) + 0f)), 0f);
																		let v3429 = (((v3426 * v3426) + (v3427 * v3427)) + (v3428 * v3428));
																		let v3430 = collider_bvh_[v3422 + 2u];
																		let v3431 = collider_bvh_[v3422 + 3u];
																		let v3432 = (v3431.w | (v3430.w << 3u));
																		let v3433 = max(max((bitcast<f32>(v3430.x) - v3386), ((v3383 - bitcast<f32>(v3431.x)) + 0f)), 0f);
																		let v3434 = max(max((bitcast<f32>(v3430.y) - v3387), ((v3384 - bitcast<f32>(v3431.y)) + 0f)), 0f);
																		let v3435 = max(max((bitcast<f32>(v3430.z) - v3388), ((v3385 - bitcast<f32>(v3431.z)) + 0f)), 0f);
																		let v3436 = (((v3433 * v3433) + (v3434 * v3434)) + (v3435 * v3435));
																		let v3437 = (v3429 <= v3436);
																		let v3438 = select(v3429, v3436, v3437);
																		let v3439 = select(v3432, v3425, v3437);
																		let v3440 = select(v3436, v3429, v3437);
																		var v3441 = v3420;
																		if (v3438 < v2054) {
																			stack[v3420 * 2u + 64u] = select(v3425, v3432, v3437);
																			stack[v3420 * 2u + 65u] = bitcast<u32>(v3438);
																			v3441 = (v3420 + 1u);
																		}
																		let v3442 = (v3440 < v2054);
																		let v3443 = (v3439 & 7u);
																		if (!(v3442 & (v3443 == 0u))) {
																			v3416 = v3441;
																			v3417 = v3442;
																			v3418 = v3443;
																			v3419 = v3439;
																			break;
																		}
																		else {
																			v3414 = v3441;
																			v3415 = v3439;
																			continue;
																		}
																	}
																	v3410 = v3419;
																	v3411 = v3416;
																	v3412 = v3417;
																	v3413 = v3418;
																}
																var v3444 = v3404;
																if (v3412 & (v3413 != 0u)) {
																	let v3445 = (v3410 >> 3u);
																	var v3446 = 0u;
																	var v3447 = v3404;
																	var v3448 = u32();
																	loop {
																		let v3449 = v3446;
																		let v3450 = v3447;
																		let v3451 = (v3449 + v3445);
																		let v3452 = v1390 + v3451 * 27u;
																		var v3453 = 0u;
																		if (v3450 != 0u) {
																			var v3454 = bool();
																			var v3455 = false;
																			var v3456 = false;
																			var v3457 = true;
																			if v2032 {
																				let v3458 = colliders_[v3452 * 4u + 101u];
																				var v3459 = bool();
																				var v3460 = true;
																				var v3461 = false;
																				if (bitcast<f32>(v3458) > 0f) {
																					v3459 = select((materials_[v2034 + 4u].w == 2u), true, (materials_[v2034 + 4u].x != 0u));
																					v3460 = false;
																					v3461 = true;
																				}
																				v3454 = v3459;
																				v3455 = v3460;
																				v3456 = v3461;
																				v3457 = false;
																			}
																			var v3462 = v3454;
																			var v3463 = v3456;
																			if v3457 {
																				let v3464 = colliders_[v3452 * 4u + 100u];
																				v3462 = (v3464 != 0u);
																				v3463 = true;
																			}
																			var v3465 = v3455;
																			if v3463 {
																				v3465 = v3462;
																			}
																			var v3466 = v3450;
																			if v3465 {
																				let v3467 = colliders_[v3452 * 4u + 16u];
																				let v3468 = (v3467 == 5u);
																				let v3469 = (!v3468);
																				var v3470 = bool();
																				var v3471 = false;
																				var v3472 = true;
																				if v3469 {
																					let v3473 = colliders_[v3452 * 4u + 87u];
																					let v3474 = colliders_[v3452 * 4u + 88u];
																					let v3475 = colliders_[v3452 * 4u + 89u];
																					let v3476 = (v12 - bitcast<f32>(v3473));
																					let v3477 = (v13 - bitcast<f32>(v3474));
																					let v3478 = (v14 - bitcast<f32>(v3475));
																					let v3479 = colliders_[v3452 * 4u + 78u];
																					let v3480 = colliders_[v3452 * 4u + 79u];
																					let v3481 = colliders_[v3452 * 4u + 80u];
																					let v3482 = (((v3476 * bitcast<f32>(v3479)) + (v3477 * bitcast<f32>(v3480))) + (v3478 * bitcast<f32>(v3481)));
																					let v3483 = colliders_[v3452 * 4u + 81u];
																					let v3484 = colliders_[v3452 * 4u + 82u];
																					let v3485 = colliders_[v3452 * 4u + 83u];
																					let v3486 = (((v3476 * bitcast<f32>(v3483)) + (v3477 * bitcast<f32>(v3484))) + (v3478 * bitcast<f32>(v3485)));
																					let v3487 = colliders_[v3452 * 4u + 84u];
																					let v3488 = colliders_[v3452 * 4u + 85u];
																					let v3489 = colliders_[v3452 * 4u + 86u];
																					let v3490 = (((v3476 * bitcast<f32>(v3487)) + (v3477 * bitcast<f32>(v3488))) + (v3478 * bitcast<f32>(v3489)));
																					let v3491 = colliders_[v3452 * 4u + 17u];
																					let v3492 = bitcast<f32>(v3491);
																					let v3493 = colliders_[v3452 * 4u + 18u];
																					let v3494 = bitcast<f32>(v3493);
																					let v3495 = colliders_[v3452 * 4u + 19u];
																					let v3496 = bitcast<f32>(v3495);
																					var v3497 = f32();
																					var v3498 = false;
																					var v3499 = true;
																					if (i32(v3467) >= i32(2u)) {
																						var v3500 = f32();
																						var v3501 = false;
																						var v3502 = true;
																						if (i32(v3467) >= i32(3u)) {
																							var v3503 = f32();
																							var v3504 = true;
																							if (v3467 == 3u) {
																								let v3505 = (v3486 - min(max(v3486, (v3492 - v3494)), (v3494 - v3492)));
																								v3503 = (sqrt(((v3490 * v3490) + ((v3482 * v3482) + (v3505 * v3505)))) - v3492);
																								v3504 = false;
																							}
																							v3500 = v3503;
																							v3501 = v3504;
																							v3502 = false;
																						}
																						var v3506 = v3500;
																						if v3502 {
																							let v3507 = (abs(sqrt(((v3482 * v3482) + (v3490 * v3490)))) - v3492);
																							let v3508 = (abs(v3486) - v3494);
																							let v3509 = max(v3507, 0f);
																							let v3510 = max(v3508, 0f);
																							let v3511 = sqrt(((v3510 * v3510) + (v3509 * v3509)));
																							var v3512 = v3511;
																							if (!(v3511 > 1e-12f)) {
																								v3512 = select(v3508, select((-1e+30f), v3507, (v3507 >= (-1e+30f))), ((!(v3508 >= (-1e+30f))) | (!(v3508 >= v3507))));
																							}
																							v3506 = v3512;
																						}
																						v3497 = v3506;
																						v3498 = v3501;
																						v3499 = false;
																					}
																					var v3513 = v3497;
																					var v3514 = false;
																					var v3515 = v3498;
																					if v3499 {
																						var v3516 = f32();
																						var v3517 = true;
																						if (i32(v3467) >= i32(1u)) {
																							let v3518 = (abs(v3482) - v3492);
																							let v3519 = (abs(v3486) - v3494);
																							let v3520 = (abs(v3490) - v3496);
																							let v3521 = max(v3518, 0f);
																							let v3522 = max(v3519, 0f);
																							let v3523 = max(v3520, 0f);
																							let v3524 = sqrt((((v3521 * v3521) + (v3522 * v3522)) + (v3523 * v3523)));
																							var v3525 = v3524;
																							if (!(v3524 > 1e-12f)) {
																								v3525 = select(v3519, select(v3520, v3518, (v3518 >= v3520)), select((!(v3519 >= v3520)), true, (!(v3519 >= v3518))));
																							}
																							v3516 = v3525;
																							v3517 = false;
																						}
																						var v3526 = false;
																						var v3527 = v3498;
																						if v3517 {
																							v3526 = true;
																							v3527 = (v3467 != 0u);
																						}
																						v3513 = v3516;
																						v3514 = v3526;
																						v3515 = v3527;
																					}
																					var v3528 = v3513;
																					var v3529 = v3514;
																					if v3515 {
																						v3528 = (((v3482 * v3492) + (v3486 * v3494)) + (v3490 * v3496));
																						v3529 = false;
																					}
																					var v3530 = v3528;
																					if v3529 {
																						v3530 = (sqrt((((v3482 * v3482) + (v3486 * v3486)) + (v3490 * v3490))) - v3492);
																					}
																					v3470 = (v3530 <= 0f);
																					v3471 = true;
																					v3472 = false;
																				}
																				var v3531 = v3470;
																				var v3532 = false;
																				var v3533 = v3471;
																				if v3472 {
																					let v3534 = colliders_[v3452 * 4u + 41u];
																					let v3535 = (v3534 == 0u);
																					var v3536 = false;
																					var v3537 = (!v3535);
																					if v3535 {
																						let v3538 = colliders_[v3452 * 4u + 63u];
																						v3536 = true;
																						v3537 = (v3538 == 1u);
																					}
																					var v3539 = bool();
																					var v3540 = v3536;
																					var v3541 = v3471;
																					if v3537 {
																						var v3542 = v3451;
																						var v3543 = 0f;
																						var v3544 = f32();
																						loop {
																							let v3545 = v3542;
																							let v3546 = v3543;
																							let v3547 = v1390 + v3545 * 27u;
																							let v3548 = colliders_[v3547 * 4u + 87u];
																							let v3549 = colliders_[v3547 * 4u + 88u];
																							let v3550 = colliders_[v3547 * 4u + 89u];
																							let v3551 = (v12 - bitcast<f32>(v3548));
																							let v3552 = (v13 - bitcast<f32>(v3549));
																							let v3553 = (v14 - bitcast<f32>(v3550));
																							let v3554 = colliders_[v3547 * 4u + 78u];
																							let v3555 = bitcast<f32>(v3554);
																							let v3556 = colliders_[v3547 * 4u + 79u];
																							let v3557 = bitcast<f32>(v3556);
																							let v3558 = colliders_[v3547 * 4u + 80u];
																							let v3559 = bitcast<f32>(v3558);
																							let v3560 = (((v3551 * v3555) + (v3552 * v3557)) + (v3553 * v3559));
																							let v3561 = colliders_[v3547 * 4u + 81u];
																							let v3562 = bitcast<f32>(v3561);
																							let v3563 = colliders_[v3547 * 4u + 82u];
																							let v3564 = bitcast<f32>(v3563);
																							let v3565 = colliders_[v3547 * 4u + 83u];
																							let v3566 = bitcast<f32>(v3565);
																							let v3567 = (((v3551 * v3562) + (v3552 * v3564)) + (v3553 * v3566));
																							let v3568 = colliders_[v3547 * 4u + 84u];
																							let v3569 = bitcast<f32>(v3568);
																							let v3570 = colliders_[v3547 * 4u + 85u];
																							let v3571 = bitcast<f32>(v3570);
																							let v3572 = colliders_[v3547 * 4u + 86u];
																							let v3573 = bitcast<f32>(v3572);
																							let v3574 = (((v3551 * v3569) + (v3552 * v3571)) + (v3553 * v3573));
																							let v3575 = colliders_[v3547 * 4u + 29u];
																							let v3576 = bitcast<f32>(v3575);
																							let v3577 = colliders_[v3547 * 4u + 30u];
																							let v3578 = bitcast<f32>(v3577);
																							let v3579 = colliders_[v3547 * 4u + 31u];
																							let v3580 = bitcast<f32>(v3579);
																							let v3581 = colliders_[v3547 * 4u + 32u];
																							let v3582 = bitcast<f32>(v3581);
																							let v3583 = colliders_[v3547 * 4u + 33u];
																							let v3584 = bitcast<f32>(v3583);
																							let v3585 = colliders_[v3547 * 4u + 34u];
																							let v3586 = bitcast<f32>(v3585);
																							let v3587 = colliders_[v3547 * 4u + 35u];
																							let v3588 = bitcast<f32>(v3587);
																							let v3589 = colliders_[v3547 * 4u + 36u];
																							let v3590 = bitcast<f32>(v3589);
																							let v3591 = colliders_[v3547 * 4u + 37u];
																							let v3592 = bitcast<f32>(v3591);
																							let v3593 = (((v3560 * v3576) + (v3567 * v3582)) + (v3574 * v3588));
																							let v3594 = (((v3560 * v3578) + (v3567 * v3584)) + (v3574 * v3590));
																							let v3595 = (((v3560 * v3580) + (v3567 * v3586)) + (v3574 * v3592));
																							let v3596 = (((v3555 * 0.1373f) + v3557) + (v3559 * 0.2718f));
																							let v3597 = (((v3562 * 0.1373f) + v3564) + (v3566 * 0.2718f));
																							let v3598 = (((v3569 * 0.1373f) + v3571) + (v3573 * 0.2718f));
																							let v3599 = (((v3596 * v3576) + (v3597 * v3582)) + (v3598 * v3588));
																							let v3600 = (((v3596 * v3578) + (v3597 * v3584)) + (v3598 * v3590));
																							let v3601 = (((v3596 * v3580) + (v3597 * v3586)) + (v3598 * v3592));
																							let v3602 = colliders_[v3547 * 4u + 10u];
																							let v3603 = colliders_[v3547 * 4u + 11u];
																							let v3604 = select(0f, (bitcast<f32>(v3603) + 0f), (bitcast<f32>(v3602) > 0f));
																							let v3605 = (select(1f, (-1f), (v3599 < 0f)) / max(abs(v3599), 1e-12f));
																							let v3606 = (select(1f, (-1f), (v3600 < 0f)) / max(abs(v3600), 1e-12f));
																							let v3607 = (select(1f, (-1f), (v3601 < 0f)) / max(abs(v3601), 1e-12f));
																							let v3608 = inverseSqrt(((((v3599 * v3599) + (v3600 * v3600)) + (v3601 * v3601)) + 1e-30f));
																							let v3609 = (v3599 * v3608);
																							let v3610 = (v3600 * v3608);
																							let v3611 = (v3601 * v3608);
																							let v3612 = (abs(v3611) < 0.7f);
																							let v3613 = select(1f, 0f, v3612);
																							let v3614 = select(0f, 1f, v3612);
																							let v3615 = ((v3610 * v3614) - (v3611 * 0f));
																							let v3616 = ((v3611 * v3613) - (v3609 * v3614));
																							let v3617 = ((v3609 * 0f) - (v3610 * v3613));
																							let v3618 = inverseSqrt((((v3617 * v3617) + ((v3615 * v3615) + (v3616 * v3616))) + 1e-30f));
																							let v3619 = (v3618 * v3615);
																							let v3620 = (v3618 * v3616);
																							let v3621 = (v3618 * v3617);
																							let v3622 = ((v3611 * v3620) - (v3610 * v3621));
																							let v3623 = ((v3609 * v3621) - (v3611 * v3619));
																							let v3624 = ((v3610 * v3619) - (v3609 * v3620));
																							let v3625 = colliders_[v3547 * 4u + 13u];
																							let v3626 = colliders_[v3547 * 4u];
																							let v3627 = colliders_[v3547 * 4u + 12u];
																							let v3628 = v3626 + (v3627 * u32(min(max((v3604 * bitcast<f32>(v3625)), 0f), 7f))) * 2u;
																							let v3629 = pool_[v3628];
																							let v3630 = pool_[v3628 + 1u];
																							let v3631 = (v3605 * (bitcast<f32>(v3629.x) - v3593));
																							let v3632 = (v3606 * (bitcast<f32>(v3629.y) - v3594));
																							let v3633 = (v3607 * (bitcast<f32>(v3629.z) - v3595));
																							let v3634 = (v3605 * (bitcast<f32>(v3630.x) - v3593));
																							let v3635 = (v3606 * (bitcast<f32>(v3630.y) - v3594));
																							let v3636 = (v3607 * (bitcast<f32>(v3630.z) - v3595));
																							let v3637 = max(max(min(v3631, v3634), min(v3632, v3635)), max(min(v3633, v3636), 0f));
																							let v3638 = (!(v3604 == 0f));
																							var v3639 = 0u;
																							var v3640 = select(3e+38f, v3637, (v3637 <= (min(min(max(v3631, v3634), max(v3632, v3635)), max(v3633, v3636)) * 1.0001f)));
																							var v3641 = (v3630.w | (v3629.w << 3u));
																							var v3642 = 0u;
																							var v3643 = u32();
																							loop {
																								let v3644 = v3639;
																								let v3645 = v3640;
																								let v3646 = v3641;
																								let v3647 = v3642;
																								let v3648 = (v3645 < 3e+38f);
																								let v3649 = (v3646 & 7u);
																								var v3650 = v3646;
																								var v3651 = v3647;
																								var v3652 = v3648;
																								var v3653 = v3649;
																								if (v3648 & (v3649 == 0u)) {
																									var v3654 = v3647;
																									var v3655 = v3646;
																									var v3656 = u32();
																									var v3657 = bool();
																									var v3658 = u32();
																									var v3659 = u32();
																									loop {
																										let v3660 = v3654;
																										let v3661 = v3655;
																										let v3662 = v3628 + (v3661 >> 3u) * 2u;
																										let v3663 = pool_[v3662];
																										let v3664 = pool_[v3662 + 1u];
																										let v3665 = (v3664.w | (v3663.w << 3u));
																										let v3666 = (v3605 * (bitcast<f32>(v3663.x) - v3593));
																										let v3667 = (v3606 * (bitcast<f32>(v3663.y) - v3594));
																										let v3668 = (v3607 * (bitcast<f32>(v3663.z) - v3595));
																										let v3669 = (v3605 * (bitcast<f32>(v3664.x) - v3593));
																										let v3670 = (v3606 * (bitcast<f32>(v3664.y) - v3594));
																										let v3671 = (v3607 * (bitcast<f32>(v3664.z) - v3595));
																										let v3672 = max(max(min(v3666, v3669), min(v3667, v3670)), max(min(v3668, v3671), 0f));
																										let v3673 = select(3e+38f, v3672, (v3672 <= (min(min(max(v3666, v3669), max(v3667, v3670)), max(v3668, v3671)) * 1.0001f)));
																										let v3674 = pool_[v3662 + 2u];
																										let v3675 = pool_[v3662 + 3u];
																										let v3676 = (v3675.w | (v3674.w << 3u));
																										let v3677 = (v3605 * (bitcast<f32>(v3674.x) - v3593));
																										let v3678 = (v3606 * (bitcast<f32>(v3674.y) - v3594));
																										let v3679 = (v3607 * (bitcast<f32>(v3674.z) - v3595));
																										let v3680 = (v3605 * (bitcast<f32>(v3675.x) - v3593));
																										let v3681 = (v3606 * (bitcast<f32>(v3675.y) - v3594));
																										let v3682 = (v3607 * (bitcast<f32>(v3675.z) - v3595));
																										let v3683 = max(max(min(v3677, v3680), min(v3678, v3681)), max(min(v3679, v3682), 0f));
																										let v3684 = select(3e+38f, v3683, (v3683 <= (min(min(max(v3677, v3680), max(v3678, v3681)), max(v3679, v3682)) * 1.0001f)));
																										let v3685 = (v3673 <= v3684);
																										let v3686 = select(v3673, v3684, v3685);
																										let v3687 = select(v3676, v3665, v3685);
																										let v3688 = select(v3684, v3673, v3685);
																										var v3689 = v3660;
																										if (v3686 < 3e+38f) {
																											stack[v3660 * 2u] = select(v3665, v3676, v3685);
																											stack[v3660 * 2u + 1u] = bitcast<u32>(v3686);
																											v3689 = (v3660 + 1u);
																										}
																										let v3690 = (v3688 < 3e+38f);
																										let v3691 = (v3687 & 7u);
																										if (!(v3690 & (v3691 == 0u))) {
																											v3656 = v3689;
																											v3657 = v3690;
																											v3658 = v3691;
																											v3659 = v3687;
																											break;
																										}
																										else {
																											v3654 = v3689;
																											v3655 = v3687;
																											continue;
																										}
																									}
																									v3650 = v3659;
																									v3651 = v3656;
																									v3652 = v3657;
																									v3653 = v3658;
																								}
																								var v3692 = v3644;
																								if (v3652 & (v3653 != 0u)) {
																									let v3693 = (v3650 >> 3u);
																									let v3694 = colliders_[v3547 * 4u + 2u];
																									var v3695 = 0u;
																									var v3696 = v3644;
																									var v3697 = u32();
																									loop {
																										let v3698 = v3695;
																										let v3699 = v3696;
																										let v3700 = ((v3698 + v3693) * 3u);
																										let v3701 = v3694 + v3700;
																										let v3702 = pool_[v3701];
																										let v3703 = bitcast<f32>(v3702.x);
																										let v3704 = bitcast<f32>(v3702.y);
																										let v3705 = bitcast<f32>(v3702.z);
																										let v3706 = pool_[v3701 + 1u];
																										let v3707 = bitcast<f32>(v3706.x);
																										let v3708 = bitcast<f32>(v3706.y);
																										let v3709 = bitcast<f32>(v3706.z);
																										let v3710 = pool_[v3701 + 2u];
																										let v3711 = bitcast<f32>(v3710.x);
																										let v3712 = bitcast<f32>(v3710.y);
																										let v3713 = bitcast<f32>(v3710.z);
																										var v3714 = v3703;
																										var v3715 = v3704;
																										var v3716 = v3705;
																										var v3717 = v3707;
																										var v3718 = v3708;
																										var v3719 = v3709;
																										var v3720 = v3711;
																										var v3721 = v3712;
																										var v3722 = v3713;
																										if v3638 {
																											let v3723 = colliders_[v3547 * 4u + 8u];
																											let v3724 = v3723 + v3700;
																											let v3725 = pool_[v3724];
																											let v3726 = pool_[v3724 + 1u];
																											let v3727 = pool_[v3724 + 2u];
																											v3714 = (v3703 - (v3604 * bitcast<f32>(v3725.x)));
																											v3715 = (v3704 - (v3604 * bitcast<f32>(v3725.y)));
																											v3716 = (v3705 - (v3604 * bitcast<f32>(v3725.z)));
																											v3717 = (v3707 - (v3604 * bitcast<f32>(v3726.x)));
																											v3718 = (v3708 - (v3604 * bitcast<f32>(v3726.y)));
																											v3719 = (v3709 - (v3604 * bitcast<f32>(v3726.z)));
																											v3720 = (v3711 - (v3604 * bitcast<f32>(v3727.x)));
																											v3721 = (v3712 - (v3604 * bitcast<f32>(v3727.y)));
																											v3722 = (v3713 - (v3604 * bitcast<f32>(v3727.z)));
																										}
																										let v3728 = (v3714 - v3593);
																										let v3729 = (v3715 - v3594);
																										let v3730 = (v3716 - v3595);
																										let v3731 = (((v3619 * v3728) + (v3620 * v3729)) + (v3621 * v3730));
																										let v3732 = (((v3609 * v3728) + (v3610 * v3729)) + (v3611 * v3730));
																										let v3733 = (((v3622 * v3728) + (v3623 * v3729)) + (v3624 * v3730));
																										let v3734 = (v3717 - v3593);
																										let v3735 = (v3718 - v3594);
																										let v3736 = (v3719 - v3595);
																										let v3737 = (((v3619 * v3734) + (v3620 * v3735)) + (v3621 * v3736));
																										let v3738 = (((v3609 * v3734) + (v3610 * v3735)) + (v3611 * v3736));
																										let v3739 = (((v3622 * v3734) + (v3623 * v3735)) + (v3624 * v3736));
																										let v3740 = (v3720 - v3593);
																										let v3741 = (v3721 - v3594);
																										let v3742 = (v3722 - v3595);
																										let v3743 = (((v3619 * v3740) + (v3620 * v3741)) + (v3621 * v3742));
																										let v3744 = (((v3609 * v3740) + (v3610 * v3741)) + (v3611 * v3742));
																										let v3745 = (((v3622 * v3740) + (v3623 * v3741)) + (v3624 * v3742));
																										var v3746 = true;
																										if (!(v3731 > v3737)) {
																											v3746 = ((v3731 == v3737) & (v3733 > v3739));
																										}
																										let v3747 = (v3746 != ((select(v3733, v3739, v3746) * select(v3737, v3731, v3746)) > (select(v3731, v3737, v3746) * select(v3739, v3733, v3746))));
																										var v3748 = true;
																										if (!(v3737 > v3743)) {
																											v3748 = ((v3737 == v3743) & (v3739 > v3745));
																										}
																										var v3749 = v3699;
																										if (!(v3747 != (v3748 != ((select(v3739, v3745, v3748) * select(v3743, v3737, v3748)) > (select(v3737, v3743, v3748) * select(v3745, v3739, v3748)))))) {
																											var v3750 = true;
																											if (!(v3743 > v3731)) {
																												v3750 = ((v3743 == v3731) & (v3745 > v3733));
																											}
																											var v3751 = v3699;
																											if (!(v3747 != (v3750 != ((select(v3745, v3733, v3750) * select(v3731, v3743, v3750)) > (select(v3743, v3731, v3750) * select(v3733, v3745, v3750)))))) {
																												let v3752 = (v3737 - v3731);
																												let v3753 = (v3738 - v3732);
																												let v3754 = (v3739 - v3733);
																												let v3755 = (v3743 - v3731);
																												let v3756 = (v3744 - v3732);
																												let v3757 = (v3745 - v3733);
																												let v3758 = ((!(((v3733 * ((v3752 * v3756) - (v3753 * v3755))) + ((v3731 * ((v3753 * v3757) - (v3754 * v3756))) + (v3732 * ((v3754 * v3755) - (v3752 * v3757))))) > 0f)) != v3747);
																												v3751 = (select(0u, select(4294967295u, 1u, v3747), v3758) + v3699);
																											}
																											v3749 = v3751;
																										}
																										let v3759 = (v3698 + 1u);
																										if (v3759 == v3653) {
																											v3697 = v3749;
																											break;
																										}
																										else {
																											v3695 = v3759;
																											v3696 = v3749;
																											continue;
																										}
																									}
																									v3692 = v3697;
																								}
																								var v3760 = u32();
																								var v3761 = u32();
																								var v3762 = f32();
																								var v3763 = true;
																								if (v3651 != 0u) {
																									let v3764 = (v3651 + 4294967295u);
																									let v3765 = stack[v3764 * 2u];
																									let v3766 = stack[v3764 * 2u + 1u];
																									v3760 = v3764;
																									v3761 = v3765;
																									v3762 = bitcast<f32>(v3766);
																									v3763 = false;
																								}
																								if v3763 {
																									v3643 = v3692;
																									break;
																								}
																								else {
																									v3639 = v3692;
																									v3640 = v3762;
																									v3641 = v3761;
																									v3642 = v3760;
																									continue;
																								}
																							}
																							let v3767 = (v3546 + f32(i32(v3643)));
																							let v3768 = colliders_[v3547 * 4u + 64u];
																							if (v3768 == v3451) {
																								v3544 = v3767;
																								break;
																							}
																							else {
																								v3542 = v3768;
																								v3543 = v3767;
																								continue;
																							}
																						}
																						v3539 = (v3544 > 0.5f);
																						v3540 = false;
																						v3541 = true;
																					}
																					v3531 = v3539;
																					v3532 = v3540;
																					v3533 = v3541;
																				}
																				var v3769 = v3532;
																				if v3533 {
																					v3769 = (!v3531);
																				}
																				var v3770 = v3450;
																				if v3769 {
																					let v3771 = colliders_[v3452 * 4u + 87u];
																					let v3772 = bitcast<f32>(v3771);
																					let v3773 = colliders_[v3452 * 4u + 88u];
																					let v3774 = bitcast<f32>(v3773);
																					let v3775 = colliders_[v3452 * 4u + 89u];
																					let v3776 = bitcast<f32>(v3775);
																					let v3777 = (v12 - v3772);
																					let v3778 = (v13 - v3774);
																					let v3779 = (v14 - v3776);
																					let v3780 = colliders_[v3452 * 4u + 78u];
																					let v3781 = bitcast<f32>(v3780);
																					let v3782 = colliders_[v3452 * 4u + 79u];
																					let v3783 = bitcast<f32>(v3782);
																					let v3784 = colliders_[v3452 * 4u + 80u];
																					let v3785 = bitcast<f32>(v3784);
																					let v3786 = (((v3777 * v3781) + (v3778 * v3783)) + (v3779 * v3785));
																					let v3787 = colliders_[v3452 * 4u + 81u];
																					let v3788 = bitcast<f32>(v3787);
																					let v3789 = colliders_[v3452 * 4u + 82u];
																					let v3790 = bitcast<f32>(v3789);
																					let v3791 = colliders_[v3452 * 4u + 83u];
																					let v3792 = bitcast<f32>(v3791);
																					let v3793 = (((v3777 * v3788) + (v3778 * v3790)) + (v3779 * v3792));
																					let v3794 = colliders_[v3452 * 4u + 84u];
																					let v3795 = bitcast<f32>(v3794);
																					let v3796 = colliders_[v3452 * 4u + 85u];
																					let v3797 = bitcast<f32>(v3796);
																					let v3798 = colliders_[v3452 * 4u + 86u];
																					let v3799 = bitcast<f32>(v3798);
																					let v3800 = (((v3777 * v3795) + (v3778 * v3797)) + (v3779 * v3799));
																					let v3801 = (v2181 - v3772);
																					let v3802 = (v2182 - v3774);
																					let v3803 = (v2183 - v3776);
																					let v3804 = colliders_[v3452 * 4u + 10u];
																					let v3805 = bitcast<f32>(v3804);
																					let v3806 = ((((v3801 * v3781) + (v3802 * v3783)) + (v3803 * v3785)) - v3786);
																					let v3807 = ((((v3801 * v3788) + (v3802 * v3790)) + (v3803 * v3792)) - v3793);
																					let v3808 = ((((v3801 * v3795) + (v3802 * v3797)) + (v3803 * v3799)) - v3800);
																					let v3809 = sqrt((((v3806 * v3806) + (v3807 * v3807)) + (v3808 * v3808)));
																					let v3810 = (v3805 > 0f);
																					var v3811 = 0u;
																					var v3812 = 0f;
																					var v3813 = 0f;
																					var v3814 = 0f;
																					var v3815 = bool();
																					var v3816 = f32();
																					loop {
																						let v3817 = v3811;
																						let v3818 = v3812;
																						let v3819 = v3813;
																						let v3820 = v3814;
																						let v3821 = (v3809 * (1f - v3819));
																						let v3822 = (v3786 + (v3806 * v3819));
																						let v3823 = (v3793 + (v3807 * v3819));
																						let v3824 = (v3800 + (v3808 * v3819));
																						let v3825 = (v2056 + v3821);
																						var v3826 = f32();
																						var v3827 = true;
																						if v3469 {
																							let v3828 = colliders_[v3452 * 4u + 17u];
																							let v3829 = bitcast<f32>(v3828);
																							let v3830 = colliders_[v3452 * 4u + 18u];
																							let v3831 = bitcast<f32>(v3830);
																							let v3832 = colliders_[v3452 * 4u + 19u];
																							let v3833 = bitcast<f32>(v3832);
																							var v3834 = f32();
																							var v3835 = false;
																							var v3836 = true;
																							if (i32(v3467) >= i32(2u)) {
																								var v3837 = f32();
																								var v3838 = false;
																								var v3839 = true;
																								if (i32(v3467) >= i32(3u)) {
																									var v3840 = f32();
																									var v3841 = true;
																									if (v3467 == 3u) {
																										let v3842 = (v3823 - min(max(v3823, (v3829 - v3831)), (v3831 - v3829)));
																										v3840 = (sqrt(((v3824 * v3824) + ((v3822 * v3822) + (v3842 * v3842)))) - v3829);
																										v3841 = false;
																									}
																									v3837 = v3840;
																									v3838 = v3841;
																									v3839 = false;
																								}
																								var v3843 = v3837;
																								if v3839 {
																									let v3844 = (abs(sqrt(((v3822 * v3822) + (v3824 * v3824)))) - v3829);
																									let v3845 = (abs(v3823) - v3831);
																									let v3846 = max(v3844, 0f);
																									let v3847 = max(v3845, 0f);
																									let v3848 = sqrt(((v3846 * v3846) + (v3847 * v3847)));
																									var v3849 = v3848;
																									if (!(v3848 > 1e-12f)) {
																										v3849 = select(v3845, select((-1e+30f), v3844, (v3844 >= (-1e+30f))), ((!(v3845 >= v3844)) | (!(v3845 >= (-1e+30f)))));
																									}
																									v3843 = v3849;
																								}
																								v3834 = v3843;
																								v3835 = v3838;
																								v3836 = false;
																							}
																							var v3850 = v3834;
																							var v3851 = false;
																							var v3852 = v3835;
																							if v3836 {
																								var v3853 = f32();
																								var v3854 = true;
																								if (i32(v3467) >= i32(1u)) {
																									let v3855 = (abs(v3822) - v3829);
																									let v3856 = (abs(v3823) - v3831);
																									let v3857 = (abs(v3824) - v3833);
																									let v3858 = max(v3855, 0f);
																									let v3859 = max(v3856, 0f);
																									let v3860 = max(v3857, 0f);
																									let v3861 = sqrt((((v3858 * v3858) + (v3859 * v3859)) + (v3860 * v3860)));
																									var v3862 = v3861;
																									if (!(v3861 > 1e-12f)) {
																										v3862 = select(v3856, select(v3857, v3855, (v3855 >= v3857)), select((!(v3856 >= v3857)), true, (!(v3856 >= v3855))));
																									}
																									v3853 = v3862;
																									v3854 = false;
																								}
																								var v3863 = false;
																								var v3864 = v3835;
																								if v3854 {
																									v3863 = true;
																									v3864 = (v3467 != 0u);
																								}
																								v3850 = v3853;
																								v3851 = v3863;
																								v3852 = v3864;
																							}
																							var v3865 = v3850;
																							var v3866 = v3851;
																							if v3852 {
																								v3865 = (((v3822 * v3829) + (v3823 * v3831)) + (v3824 * v3833));
																								v3866 = false;
																							}
																							var v3867 = v3865;
																							if v3866 {
																								v3867 = (sqrt(((v3824 * v3824) + ((v3822 * v3822) + (v3823 * v3823)))) - v3829);
																							}
																							v3826 = v3867;
																							v3827 = false;
																						}
																						var v3868 = v3826;
																						if v3827 {
																							let v3869 = colliders_[v3452 * 4u + 20u];
																							let v3870 = bitcast<f32>(v3869);
																							let v3871 = colliders_[v3452 * 4u + 21u];
																							let v3872 = bitcast<f32>(v3871);
																							let v3873 = colliders_[v3452 * 4u + 22u];
																							let v3874 = bitcast<f32>(v3873);
																							let v3875 = colliders_[v3452 * 4u + 23u];
																							let v3876 = bitcast<f32>(v3875);
																							let v3877 = colliders_[v3452 * 4u + 24u];
																							let v3878 = bitcast<f32>(v3877);
																							let v3879 = colliders_[v3452 * 4u + 25u];
																							let v3880 = bitcast<f32>(v3879);
																							let v3881 = colliders_[v3452 * 4u + 26u];
																							let v3882 = bitcast<f32>(v3881);
																							let v3883 = colliders_[v3452 * 4u + 27u];
																							let v3884 = bitcast<f32>(v3883);
																							let v3885 = colliders_[v3452 * 4u + 28u];
																							let v3886 = bitcast<f32>(v3885);
																							let v3887 = colliders_[v3452 * 4u + 38u];
																							let v3888 = bitcast<f32>(v3887);
																							let v3889 = colliders_[v3452 * 4u + 39u];
																							let v3890 = bitcast<f32>(v3889);
																							let v3891 = colliders_[v3452 * 4u + 40u];
																							let v3892 = bitcast<f32>(v3891);
																							let v3893 = colliders_[v3452 * 4u + 37u];
																							let v3894 = colliders_[v3452 * 4u + 36u];
																							let v3895 = colliders_[v3452 * 4u + 35u];
																							let v3896 = colliders_[v3452 * 4u + 34u];
																							let v3897 = colliders_[v3452 * 4u + 33u];
																							let v3898 = colliders_[v3452 * 4u + 32u];
																							let v3899 = colliders_[v3452 * 4u + 31u];
																							let v3900 = colliders_[v3452 * 4u + 30u];
																							let v3901 = colliders_[v3452 * 4u + 29u];
																							let v3902 = colliders_[v3452 * 4u + 11u];
																							let v3903 = select(0f, (bitcast<f32>(v3902) + 0f), v3810);
																							let v3904 = ((v3824 * bitcast<f32>(v3895)) + ((v3823 * bitcast<f32>(v3898)) + (v3822 * bitcast<f32>(v3901))));
																							let v3905 = ((v3824 * bitcast<f32>(v3894)) + ((v3823 * bitcast<f32>(v3897)) + (v3822 * bitcast<f32>(v3900))));
																							let v3906 = ((v3824 * bitcast<f32>(v3893)) + ((v3823 * bitcast<f32>(v3896)) + (v3822 * bitcast<f32>(v3899))));
																							let v3907 = colliders_[v3452 * 4u + 13u];
																							let v3908 = colliders_[v3452 * 4u];
																							let v3909 = colliders_[v3452 * 4u + 12u];
																							let v3910 = v3908 + (v3909 * u32(min(max((bitcast<f32>(v3907) * v3903), 0f), 7f))) * 2u;
																							let v3911 = pool_[v3910];
																							let v3912 = pool_[v3910 + 1u];
																							let v3913 = (v3888 * max(max((bitcast<f32>(v3911.x) - v3904), ((v3904 - bitcast<f32>(v3912.x)) + 0f)), 0f));
																							let v3914 = (v3890 * max(max((bitcast<f32>(v3911.y) - v3905), ((v3905 - bitcast<f32>(v3912.y)) + 0f)), 0f));
																							let v3915 = (v3892 * max(max((bitcast<f32>(v3911.z) - v3906), ((v3906 - bitcast<f32>(v3912.z)) + 0f)), 0f));
																							let v3916 = (!(v3903 == 0f));
																							var v3917 = false;
																							var v3918 = (v3825 * v3825);
																							var v3919 = false;
																							var v3920 = (((v3913 * v3913) + (v3914 * v3914)) + (v3915 * v3915));
																							var v3921 = (v3912.w | (v3911.w << 3u));
																							var v3922 = 3e+38f;
																							var v3923 = 0u;
																							var v3924 = bool();
																							var v3925 = f32();
																							var v3926 = bool();
																							var v3927 = f32();
																							loop {
																								let v3928 = v3917;
																								let v3929 = v3918;
																								let v3930 = v3919;
																								let v3931 = v3920;
																								let v3932 = v3921;
																								let v3933 = v3922;
																								let v3934 = v3923;
																								let v3935 = (v3931 < v3929);
																								let v3936 = (v3932 & 7u);
																								var v3937 = v3931;
																								var v3938 = v3932;
																								var v3939 = v3933;
																								var v3940 = v3934;
																								var v3941 = v3935;
																								var v3942 = v3936;
																								if (v3935 & (v3936 == 0u)) {
																									var v3943 = v3934;
																									var v3944 = v3933;
																									var v3945 = v3932;
																									var v3946 = f32();
																									var v3947 = u32();
																									var v3948 = bool();
																									var v3949 = u32();
																									var v3950 = u32();
																									var v3951 = f32();
																									loop {
																										let v3952 = v3943;
																										let v3953 = v3944;
																										let v3954 = v3945;
																										let v3955 = v3910 + (v3954 >> 3u) * 2u;
																										let v3956 = pool_[v3955];
																										let v3957 = pool_[v3955 + 1u];
																										let v3958 = (v3957.w | (v3956.w << 3u));
																										let v3959 = (v3888 * max(max((bitcast<f32>(v3956.x) - v3904), ((v3904 - bitcast<f32>(v3957.x)) + 0f)), 0f));
																										let v3960 = (v3890 * max(max((bitcast<f32>(v3956.y) - v3905), ((v3905 - bitcast<f32>(v3957.y)) + 0f)), 0f));
																										let v3961 = (v3892 * max(max((bitcast<f32>(v3956.z) - v3906), ((v3906 - bitcast<f32>(v3957.z)) + 0f)), 0f));
																										let v3962 = (((v3959 * v3959) + (v3960 * v3960)) + (v3961 * v3961));
																										let v3963 = pool_[v3955 + 2u];
																										let v3964 = pool_[v3955 + 3u];
																										let v3965 = (v3964.w | (v3963.w << 3u));
																										let v3966 = (v3888 * max(max((bitcast<f32>(v3963.x) - v3904), ((v3904 - bitcast<f32>(v3964.x)) + 0f)), 0f));
																										let v3967 = (v3890 * max(max((bitcast<f32>(v3963.y) - v3905), ((v3905 - bitcast<f32>(v3964.y)) + 0f)), 0f));
																										let v3968 = (v3892 * max(max((bitcast<f32>(v3963.z) - v3906), ((v3906 - bitcast<f32>(v3964.z)) + 0f)), 0f));
																										let v3969 = (((v3966 * v3966) + (v3967 * v3967)) + (v3968 * v3968));
																										let v3970 = (v3962 <= v3969);
																										let v3971 = select(v3962, v3969, v3970);
																										let v3972 = select(v3965, v3958, v3970);
																										let v3973 = select(v3969, v3962, v3970);
																										var v3974 = f32();
																										var v3975 = true;
																										if (!(v3971 < v3929)) {
																											v3974 = min(v3971, v3953);
																											v3975 = false;
																										}
																										var v3976 = v3974;
																										var v3977 = v3952;
																										if v3975 {
																											stack[v3952 * 2u] = select(v3958, v3965, v3970);
																											stack[v3952 * 2u + 1u] = bitcast<u32>(v3971);
																											v3976 = v3953;
																											v3977 = (v3952 + 1u);
																										}
																										let v3978 = (v3973 < v3929);
																										let v3979 = (v3972 & 7u);
																										if (!(v3978 & (v3979 == 0u))) {
																											v3946 = v3976;
																											v3947 = v3977;
																											v3948 = v3978;
																											v3949 = v3979;
																											v3950 = v3972;
																											v3951 = v3973;
																											break;
																										}
																										else {
																											v3943 = v3977;
																											v3944 = v3976;
																											v3945 = v3972;
																											continue;
																										}
																									}
																									v3937 = v3951;
																									v3938 = v3950;
																									v3939 = v3946;
																									v3940 = v3947;
																									v3941 = v3948;
																									v3942 = v3949;
																								}
																								var v3980 = f32();
																								var v3981 = true;
																								if (!v3941) {
																									v3980 = min(v3937, v3939);
																									v3981 = false;
																								}
																								var v3982 = v3928;
																								var v3983 = v3929;
																								var v3984 = v3930;
																								var v3985 = v3980;
																								if v3981 {
																									var v3986 = v3930;
																									var v3987 = v3929;
																									var v3988 = v3928;
																									if (v3942 != 0u) {
																										let v3989 = (v3938 >> 3u);
																										let v3990 = colliders_[v3452 * 4u + 2u];
																										var v3991 = 0u;
																										var v3992 = v3929;
																										var v3993 = v3928;
																										var v3994 = bool();
																										var v3995 = f32();
																										loop {
																											let v3996 = v3991;
																											let v3997 = v3992;
																											let v3998 = v3993;
																											let v3999 = ((v3996 + v3989) * 3u);
																											let v4000 = v3990 + v3999;
																											let v4001 = pool_[v4000];
																											let v4002 = bitcast<f32>(v4001.x);
																											let v4003 = bitcast<f32>(v4001.y);
																											let v4004 = bitcast<f32>(v4001.z);
																											let v4005 = pool_[v4000 + 1u];
																											let v4006 = bitcast<f32>(v4005.x);
																											let v4007 = bitcast<f32>(v4005.y);
																											let v4008 = bitcast<f32>(v4005.z);
																											let v4009 = pool_[v4000 + 2u];
																											let v4010 = bitcast<f32>(v4009.x);
																											let v4011 = bitcast<f32>(v4009.y);
																											let v4012 = bitcast<f32>(v4009.z);
																											var v4013 = v4002;
																											var v4014 = v4003;
																											var v4015 = v4004;
																											var v4016 = v4006;
																											var v4017 = v4007;
																											var v4018 = v4008;
																											var v4019 = v4010;
																											var v4020 = v4011;
																											var v4021 = v4012;
																											if v3916 {
																												let v4022 = colliders_[v3452 * 4u + 8u];
																												let v4023 = v4022 + v3999;
																												let v4024 = pool_[v4023];
																												let v4025 = pool_[v4023 + 1u];
																												let v4026 = pool_[v4023 + 2u];
																												v4013 = (v4002 - (v3903 * bitcast<f32>(v4024.x)));
																												v4014 = (v4003 - (v3903 * bitcast<f32>(v4024.y)));
																												v4015 = (v4004 - (v3903 * bitcast<f32>(v4024.z)));
																												v4016 = (v4006 - (v3903 * bitcast<f32>(v4025.x)));
																												v4017 = (v4007 - (v3903 * bitcast<f32>(v4025.y)));
																												v4018 = (v4008 - (v3903 * bitcast<f32>(v4025.z)));
																												v4019 = (v4010 - (v3903 * bitcast<f32>(v4026.x)));
																												v4020 = (v4011 - (v3903 * bitcast<f32>(v4026.y)));
																												v4021 = (v4012 - (v3903 * bitcast<f32>(v4026.z)));
																											}
																											let v4027 = (v4013 - v3904);
																											let v4028 = (v4014 - v3905);
																											let v4029 = (v4015 - v3906);
																											let v4030 = (v4016 - v3904);
																											let v4031 = (v4017 - v3905);
																											let v4032 = (v4018 - v3906);
																											let v4033 = (v4019 - v3904);
																											let v4034 = (v4020 - v3905);
																											let v4035 = (v4021 - v3906);
																											let v4036 = (v3888 * max(max(min(min(v4027, v4030), v4033), (0f - max(max(v4027, v4030), v4033))), 0f));
																											let v4037 = (v3890 * max(max(min(min(v4028, v4031), v4034), (0f - max(max(v4028, v4031), v4034))), 0f));
																											let v4038 = (v3892 * max(max(min(min(v4029, v4032), v4035), (0f - max(max(v4029, v4032), v4035))), 0f));
																											var v4039 = v3998;
																											var v4040 = v3997;
																											if (!((((v4036 * v4036) + (v4037 * v4037)) + (v4038 * v4038)) >= v3997)) {
																												let v4041 = (((v3870 * v4027) + (v3876 * v4028)) + (v3882 * v4029));
																												let v4042 = (((v3872 * v4027) + (v3878 * v4028)) + (v3884 * v4029));
																												let v4043 = (((v3874 * v4027) + (v3880 * v4028)) + (v3886 * v4029));
																												let v4044 = (((v3870 * v4030) + (v3876 * v4031)) + (v3882 * v4032));
																												let v4045 = (((v3872 * v4030) + (v3878 * v4031)) + (v3884 * v4032));
																												let v4046 = (((v3874 * v4030) + (v3880 * v4031)) + (v3886 * v4032));
																												let v4047 = (((v3870 * v4033) + (v3876 * v4034)) + (v3882 * v4035));
																												let v4048 = (((v3872 * v4033) + (v3878 * v4034)) + (v3884 * v4035));
																												let v4049 = (((v3874 * v4033) + (v3880 * v4034)) + (v3886 * v4035));
																												let v4050 = (v4044 - v4041);
																												let v4051 = (v4045 - v4042);
																												let v4052 = (v4046 - v4043);
																												let v4053 = (v4047 - v4044);
																												let v4054 = (v4048 - v4045);
																												let v4055 = (v4049 - v4046);
																												let v4056 = (v4041 - v4047);
																												let v4057 = (v4042 - v4048);
																												let v4058 = (v4043 - v4049);
																												let v4059 = ((v4051 * v4055) - (v4052 * v4054));
																												let v4060 = ((v4052 * v4053) - (v4050 * v4055));
																												let v4061 = ((v4050 * v4054) - (v4051 * v4053));
																												let v4062 = inverseSqrt((((v4061 * v4061) + ((v4059 * v4059) + (v4060 * v4060))) + 1e-30f));
																												let v4063 = (v4059 * v4062);
																												let v4064 = (v4060 * v4062);
																												let v4065 = (v4061 * v4062);
																												let v4066 = ((v4043 * v4065) + ((v4041 * v4063) + (v4042 * v4064)));
																												let v4067 = (-v4066);
																												var v4068 = v3997;
																												var v4069 = v3998;
																												if (!((v4066 * v4066) >= v3997)) {
																													let v4070 = ((((((v4041 * v4051) - (v4042 * v4050)) * v4065) + ((((v4042 * v4052) - (v4043 * v4051)) * v4063) + (((v4043 * v4050) - (v4041 * v4052)) * v4064))) > 0f) & (((((v4044 * v4054) - (v4045 * v4053)) * v4065) + ((((v4045 * v4055) - (v4046 * v4054)) * v4063) + (((v4046 * v4053) - (v4044 * v4055)) * v4064))) > 0f));
																													let v4071 = ((((((v4047 * v4057) - (v4048 * v4056)) * v4065) + ((((v4048 * v4058) - (v4049 * v4057)) * v4063) + (((v4049 * v4056) - (v4047 * v4058)) * v4064))) > 0f) & v4070);
																													var v4072 = f32();
																													var v4073 = f32();
																													var v4074 = f32();
																													var v4075 = false;
																													var v4076 = true;
																													if (!v4071) {
																														let v4077 = min(max(((-((v4043 * v4052) + ((v4041 * v4050) + (v4042 * v4051)))) / (((v4052 * v4052) + ((v4050 * v4050) + (v4051 * v4051))) + 1e-36f)), 0f), 1f);
																														let v4078 = (v4041 + (v4050 * v4077));
																														let v4079 = (v4042 + (v4051 * v4077));
																														let v4080 = (v4043 + (v4052 * v4077));
																														let v4081 = min(max(((-((v4046 * v4055) + ((v4044 * v4053) + (v4045 * v4054)))) / (((v4055 * v4055) + ((v4053 * v4053) + (v4054 * v4054))) + 1e-36f)), 0f), 1f);
																														let v4082 = (v4044 + (v4053 * v4081));
																														let v4083 = (v4045 + (v4054 * v4081));
																														let v4084 = (v4046 + (v4055 * v4081));
																														let v4085 = (((v4080 * v4080) + ((v4078 * v4078) + (v4079 * v4079))) < ((v4084 * v4084) + ((v4082 * v4082) + (v4083 * v4083))));
																														let v4086 = select(v4082, v4078, v4085);
																														let v4087 = select(v4083, v4079, v4085);
																														let v4088 = select(v4084, v4080, v4085);
																														let v4089 = min(max(((-((v4049 * v4058) + ((v4047 * v4056) + (v4048 * v4057)))) / (((v4058 * v4058) + ((v4056 * v4056) + (v4057 * v4057))) + 1e-36f)), 0f), 1f);
																														let v4090 = (v4047 + (v4056 * v4089));
																														let v4091 = (v4048 + (v4057 * v4089));
																														let v4092 = (v4049 + (v4058 * v4089));
																														let v4093 = (((v4088 * v4088) + ((v4086 * v4086) + (v4087 * v4087))) < ((v4092 * v4092) + ((v4090 * v4090) + (v4091 * v4091))));
																														let v4094 = select(v4090, v4086, v4093);
																														let v4095 = select(v4091, v4087, v4093);
																														let v4096 = select(v4092, v4088, v4093);
																														v4072 = (-v4096);
																														v4073 = (-v4095);
																														v4074 = (-v4094);
																														v4075 = (((v4096 * v4096) + ((v4094 * v4094) + (v4095 * v4095))) < v3997);
																														v4076 = false;
																													}
																													var v4097 = v4072;
																													var v4098 = v4073;
																													var v4099 = v4074;
																													var v4100 = v4075;
																													if v4076 {
																														v4097 = (v4065 * v4067);
																														v4098 = (v4064 * v4067);
																														v4099 = (v4063 * v4067);
																														v4100 = true;
																													}
																													var v4101 = v3997;
																													var v4102 = v3998;
																													if v4100 {
																														v4101 = (((v4099 * v4099) + (v4098 * v4098)) + (v4097 * v4097));
																														v4102 = true;
																													}
																													v4068 = v4101;
																													v4069 = v4102;
																												}
																												v4039 = v4069;
																												v4040 = v4068;
																											}
																											let v4103 = (v3996 + 1u);
																											if (v4103 == v3942) {
																												v3994 = v4039;
																												v3995 = v4040;
																												break;
																											}
																											else {
																												v3991 = v4103;
																												v3992 = v4040;
																												v3993 = v4039;
																												continue;
																											}
																										}
																										v3986 = true;
																										v3987 = v3995;
																										v3988 = v3994;
																									}
																									v3982 = v3988;
																									v3983 = v3987;
																									v3984 = v3986;
																									v3985 = v3939;
																								}
																								var v4104 = u32();
																								var v4105 = u32();
																								var v4106 = f32();
																								var v4107 = true;
																								if (v3940 != 0u) {
																									let v4108 = (v3940 + 4294967295u);
																									let v4109 = stack[v4108 * 2u];
																									let v4110 = stack[v4108 * 2u + 1u];
																									v4104 = v4108;
																									v4105 = v4109;
																									v4106 = bitcast<f32>(v4110);
																									v4107 = false;
																								}
																								if v4107 {
																									v3924 = v3982;
																									v3925 = v3983;
																									v3926 = v3984;
																									v3927 = v3985;
																									break;
																								}
																								else {
																									v3917 = v3982;
																									v3918 = v3983;
																									v3919 = v3984;
																									v3920 = v4106;
																									v3921 = v4105;
																									v3922 = v3985;
																									v3923 = v4104;
																									continue;
																								}
																							}
																							v3868 = select(select(max(sqrt(v3927), v3825), v3825, v3926), sqrt(v3925), v3924);
																						}
																						var v4111 = v3818;
																						var v4112 = false;
																						var v4113 = false;
																						var v4114 = v3819;
																						var v4115 = v3820;
																						if (!((v3817 == 0u) & (v3868 <= 0f))) {
																							var v4116 = v3820;
																							var v4117 = v3819;
																							var v4118 = true;
																							var v4119 = false;
																							var v4120 = v3818;
																							if (!(v3868 < min(v2057, v3818))) {
																								let v4121 = (v3868 - v2055);
																								var v4122 = v3820;
																								var v4123 = v3819;
																								var v4124 = false;
																								var v4125 = false;
																								if (!(v3821 <= max(v4121, 0f))) {
																									var v4126 = v3819;
																									var v4127 = true;
																									var v4128 = false;
																									if (v3817 != 255u) {
																										v4126 = min((v3819 + (max(v4121, (v3868 * 0.5f)) / v3809)), 1f);
																										v4127 = false;
																										v4128 = true;
																									}
																									v4122 = v3819;
																									v4123 = v4126;
																									v4124 = v4127;
																									v4125 = v4128;
																								}
																								v4116 = v4122;
																								v4117 = v4123;
																								v4118 = v4124;
																								v4119 = v4125;
																								v4120 = v3868;
																							}
																							v4111 = v4120;
																							v4112 = v4119;
																							v4113 = v4118;
																							v4114 = v4117;
																							v4115 = v4116;
																						}
																						if (!v4112) {
																							v3815 = v4113;
																							v3816 = v4115;
																							break;
																						}
																						else {
																							v3811 = (v3817 + 1u);
																							v3812 = v4111;
																							v3813 = v4114;
																							v3814 = v4115;
																							continue;
																						}
																					}
																					let v4129 = (v3815 & (v3816 < 1f));
																					let v4130 = colliders_[v3452 * 4u + 41u];
																					let v4131 = (v3468 & (v4130 == 0u));
																					var v4132 = (!v4131);
																					if v4131 {
																						let v4133 = colliders_[v3452 * 4u + 63u];
																						v4132 = (v4133 == 1u);
																					}
																					var v4134 = 0u;
																					if v4132 {
																						let v4135 = colliders_[v3452 * 4u + 90u];
																						let v4136 = bitcast<f32>(v4135);
																						let v4137 = colliders_[v3452 * 4u + 91u];
																						let v4138 = bitcast<f32>(v4137);
																						let v4139 = colliders_[v3452 * 4u + 92u];
																						let v4140 = bitcast<f32>(v4139);
																						let v4141 = colliders_[v3452 * 4u + 93u];
																						let v4142 = bitcast<f32>(v4141);
																						let v4143 = colliders_[v3452 * 4u + 94u];
																						let v4144 = bitcast<f32>(v4143);
																						let v4145 = colliders_[v3452 * 4u + 95u];
																						let v4146 = bitcast<f32>(v4145);
																						let v4147 = colliders_[v3452 * 4u + 99u];
																						let v4148 = (!((v4147 == 4294967295u) & ((v3805 + ((((v4136 * v4136) + (v4138 * v4138)) + (v4140 * v4140)) + (((v4142 * v4142) + (v4144 * v4144)) + (v4146 * v4146)))) == 0f)));
																						var v4149 = 1u;
																						if v4148 {
																							let v4150 = colliders_[v3452 * 4u + 105u];
																							let v4151 = bitcast<f32>(v4150);
																							let v4152 = colliders_[v3452 * 4u + 106u];
																							let v4153 = bitcast<f32>(v4152);
																							let v4154 = colliders_[v3452 * 4u + 107u];
																							let v4155 = bitcast<f32>(v4154);
																							let v4156 = (((v4151 * v4151) + (v4153 * v4153)) + (v4155 * v4155));
																							v4149 = min(select(2u, 1u, ((v4156 > 0f) & (sqrt(v4156) == 3e+38f))), v3450);
																						}
																						v4134 = v4149;
																					}
																					v3770 = select(v3450, v4134, v4129);
																				}
																				v3466 = v3770;
																			}
																			v3453 = v3466;
																		}
																		let v4157 = (v3449 + 1u);
																		if (v4157 == v3413) {
																			v3448 = v3453;
																			break;
																		}
																		else {
																			v3446 = v4157;
																			v3447 = v3453;
																			continue;
																		}
																	}
																	v3444 = v3448;
																}
																var v4158 = u32();
																var v4159 = u32();
																var v4160 = f32();
																var v4161 = true;
																if (v3411 != 0u) {
																	let v4162 = (v3411 + 4294967295u);
																	let v4163 = stack[v4162 * 2u + 64u];
																	let v4164 = stack[v4162 * 2u + 65u];
																	v4158 = v4162;
																	v4159 = v4163;
																	v4160 = bitcast<f32>(v4164);
																	v4161 = false;
																}
																if v4161 {
																	v3403 = v3444;
																	break;
																}
																else {
																	v3399 = v3444;
																	v3400 = v4160;
																	v3401 = v4159;
																	v3402 = v4158;
																	continue;
																}
															}
															v3393 = v3403;
														}
														v3389 = v3393;
													}
													v3382 = v3389;
												}
												v3194 = v3382;
											}
											v2198 = v3194;
										}
										var v4165 = v2124;
										var v4166 = v2123;
										var v4167 = v2122;
										var v4168 = v2121;
										var v4169 = v2120;
										if (v2198 > v2120) {
											v4165 = v2180;
											v4166 = v2179;
											v4167 = v2178;
											v4168 = v2177;
											v4169 = v2198;
										}
										v2154 = false;
										v2155 = v4169;
										v2156 = v4168;
										v2157 = v4167;
										v2158 = v4166;
										v2159 = v4165;
										v2160 = (v2198 != 3u);
									}
									v2145 = v2154;
									v2146 = v2155;
									v2147 = v2156;
									v2148 = v2157;
									v2149 = v2158;
									v2150 = v2159;
									v2151 = v2160;
								}
								v2137 = v2145;
								v2138 = v2146;
								v2139 = v2147;
								v2140 = v2148;
								v2141 = v2149;
								v2142 = v2150;
								v2143 = v2151;
							}
							v2128 = v2137;
							v2129 = v2138;
							v2130 = v2139;
							v2131 = v2140;
							v2132 = v2141;
							v2133 = v2142;
							v2134 = v2143;
						}
						var v4170 = u32();
						var v4171 = v2128;
						var v4172 = true;
						if v2134 {
							v4170 = (v2125 + 1u);
							v4171 = true;
							v4172 = (!(v2106 & (v2125 < 15u)));
						}
						if v4172 {
							v2114 = v4171;
							v2115 = v2129;
							v2116 = v2130;
							v2117 = v2131;
							v2118 = v2132;
							v2119 = v2133;
							break;
						}
						else {
							v2108 = v2129;
							v2109 = v2130;
							v2110 = v2131;
							v2111 = v2132;
							v2112 = v2133;
							v2113 = v4170;
							continue;
						}
					}
					var v4173 = u32();
					var v4174 = f32();
					var v4175 = true;
					if v2114 {
						let v4176 = (v2102 + 1u);
						v4173 = v4176;
						v4174 = (v2101 * 1.35f);
						v4175 = (v4176 == 31u);
					}
					if v4175 {
						v2091 = v2115;
						v2092 = v2116;
						v2093 = v2117;
						v2094 = v2118;
						v2095 = v2119;
						break;
					}
					else {
						v2084 = v2115;
						v2085 = v2116;
						v2086 = v2117;
						v2087 = v2118;
						v2088 = v2119;
						v2089 = v4174;
						v2090 = v4173;
						continue;
					}
				}
				var v4177 = v2091;
				var v4178 = v2092;
				var v4179 = v2093;
				var v4180 = v2094;
				var v4181 = v2095;
				if (v2091 == 1u) {
					let v4182 = colliders_[v1391 * 4u + 90u];
					let v4183 = bitcast<f32>(v4182);
					let v4184 = colliders_[v1391 * 4u + 91u];
					let v4185 = bitcast<f32>(v4184);
					let v4186 = colliders_[v1391 * 4u + 92u];
					let v4187 = bitcast<f32>(v4186);
					let v4188 = colliders_[v1391 * 4u + 93u];
					let v4189 = bitcast<f32>(v4188);
					let v4190 = colliders_[v1391 * 4u + 94u];
					let v4191 = bitcast<f32>(v4190);
					let v4192 = colliders_[v1391 * 4u + 95u];
					let v4193 = bitcast<f32>(v4192);
					let v4194 = colliders_[v1391 * 4u + 10u];
					let v4195 = colliders_[v1391 * 4u + 99u];
					let v4196 = ((v4195 == 4294967295u) & ((bitcast<f32>(v4194) + ((((v4183 * v4183) + (v4185 * v4185)) + (v4187 * v4187)) + (((v4189 * v4189) + (v4191 * v4191)) + (v4193 * v4193)))) == 0f));
					var v4197 = false;
					var v4198 = v4196;
					if (!v4196) {
						let v4199 = colliders_[v1391 * 4u + 105u];
						let v4200 = bitcast<f32>(v4199);
						let v4201 = colliders_[v1391 * 4u + 106u];
						let v4202 = bitcast<f32>(v4201);
						let v4203 = colliders_[v1391 * 4u + 107u];
						let v4204 = bitcast<f32>(v4203);
						let v4205 = (((v4200 * v4200) + (v4202 * v4202)) + (v4204 * v4204));
						v4197 = true;
						v4198 = ((v4205 > 0f) & (sqrt(v4205) == 3e+38f));
					}
					var v4206 = v4197;
					if v4198 {
						var v4207 = bool();
						var v4208 = false;
						var v4209 = true;
						if v1422 {
							let v4210 = colliders_[v1391 * 4u + 17u];
							let v4211 = bitcast<f32>(v4210);
							let v4212 = colliders_[v1391 * 4u + 18u];
							let v4213 = bitcast<f32>(v4212);
							let v4214 = colliders_[v1391 * 4u + 19u];
							let v4215 = bitcast<f32>(v4214);
							var v4216 = f32();
							var v4217 = false;
							var v4218 = true;
							if (i32(v1420) >= i32(2u)) {
								var v4219 = f32();
								var v4220 = false;
								var v4221 = true;
								if (i32(v1420) >= i32(3u)) {
									var v4222 = f32();
									var v4223 = true;
									if (v1420 == 3u) {
										let v4224 = (v1411 - min(max(v1411, (v4211 - v4213)), (v4213 - v4211)));
										v4222 = (sqrt(((v1418 * v1418) + ((v1404 * v1404) + (v4224 * v4224)))) - v4211);
										v4223 = false;
									}
									v4219 = v4222;
									v4220 = v4223;
									v4221 = false;
								}
								var v4225 = v4219;
								if v4221 {
									let v4226 = (abs(sqrt(((v1404 * v1404) + (v1418 * v1418)))) - v4211);
									let v4227 = (abs(v1411) - v4213);
									let v4228 = max(v4226, 0f);
									let v4229 = max(v4227, 0f);
									let v4230 = sqrt(((v4228 * v4228) + (v4229 * v4229)));
									var v4231 = v4230;
									if (!(v4230 > 1e-12f)) {
										v4231 = select(v4227, select((-1e+30f), v4226, (v4226 >= (-1e+30f))), ((!(v4227 >= (-1e+30f))) | (!(v4227 >= v4226))));
									}
									v4225 = v4231;
								}
								v4216 = v4225;
								v4217 = v4220;
								v4218 = false;
							}
							var v4232 = v4216;
							var v4233 = false;
							var v4234 = v4217;
							if v4218 {
								var v4235 = f32();
								var v4236 = true;
								if (i32(v1420) >= i32(1u)) {
									let v4237 = (abs(v1404) - v4211);
									let v4238 = (abs(v1411) - v4213);
									let v4239 = (abs(v1418) - v4215);
									let v4240 = max(v4237, 0f);
									let v4241 = max(v4238, 0f);
									let v4242 = max(v4239, 0f);
									let v4243 = sqrt((((v4240 * v4240) + (v4241 * v4241)) + (v4242 * v4242)));
									var v4244 = v4243;
									if (!(v4243 > 1e-12f)) {
										v4244 = select(v4238, select(v4239, v4237, (v4237 >= v4239)), select((!(v4238 >= v4239)), true, (!(v4238 >= v4237))));
									}
									v4235 = v4244;
									v4236 = false;
								}
								var v4245 = false;
								var v4246 = v4217;
								if v4236 {
									v4245 = true;
									v4246 = (v1420 != 0u);
								}
								v4232 = v4235;
								v4233 = v4245;
								v4234 = v4246;
							}
							var v4247 = v4232;
							var v4248 = v4233;
							if v4234 {
								v4247 = (((v1404 * v4211) + (v1411 * v4213)) + (v1418 * v4215));
								v4248 = false;
							}
							var v4249 = v4247;
							if v4248 {
								v4249 = (sqrt((((v1404 * v1404) + (v1411 * v1411)) + (v1418 * v1418))) - v4211);
							}
							v4207 = (v4249 <= 0f);
							v4208 = true;
							v4209 = false;
						}
						var v4250 = v4207;
						var v4251 = false;
						var v4252 = v4208;
						if v4209 {
							let v4253 = colliders_[v1391 * 4u + 41u];
							let v4254 = (v4253 == 0u);
							var v4255 = false;
							var v4256 = (!v4254);
							if v4254 {
								let v4257 = colliders_[v1391 * 4u + 63u];
								v4255 = true;
								v4256 = (v4257 == 1u);
							}
							var v4258 = bool();
							var v4259 = v4255;
							var v4260 = v4208;
							if v4256 {
								var v4261 = v426;
								var v4262 = 0f;
								var v4263 = f32();
								loop {
									let v4264 = v4261;
									let v4265 = v4262;
									let v4266 = v1390 + v4264 * 27u;
									let v4267 = colliders_[v4266 * 4u + 87u];
									let v4268 = colliders_[v4266 * 4u + 88u];
									let v4269 = colliders_[v4266 * 4u + 89u];
									let v4270 = (v12 - bitcast<f32>(v4267));
									let v4271 = (v13 - bitcast<f32>(v4268));
									let v4272 = (v14 - bitcast<f32>(v4269));
									let v4273 = colliders_[v4266 * 4u + 78u];
									let v4274 = bitcast<f32>(v4273);
									let v4275 = colliders_[v4266 * 4u + 79u];
									let v4276 = bitcast<f32>(v4275);
									let v4277 = colliders_[v4266 * 4u + 80u];
									let v4278 = bitcast<f32>(v4277);
									let v4279 = (((v4270 * v4274) + (v4271 * v4276)) + (v4272 * v4278));
									let v4280 = colliders_[v4266 * 4u + 81u];
									let v4281 = bitcast<f32>(v4280);
									let v4282 = colliders_[v4266 * 4u + 82u];
									let v4283 = bitcast<f32>(v4282);
									let v4284 = colliders_[v4266 * 4u + 83u];
									let v4285 = bitcast<f32>(v4284);
									let v4286 = (((v4270 * v4281) + (v4271 * v4283)) + (v4272 * v4285));
									let v4287 = colliders_[v4266 * 4u + 84u];
									let v4288 = bitcast<f32>(v4287);
									let v4289 = colliders_[v4266 * 4u + 85u];
									let v4290 = bitcast<f32>(v4289);
									let v4291 = colliders_[v4266 * 4u + 86u];
									let v4292 = bitcast<f32>(v4291);
									let v4293 = (((v4270 * v4288) + (v4271 * v4290)) + (v4272 * v4292));
									let v4294 = colliders_[v4266 * 4u + 29u];
									let v4295 = bitcast<f32>(v4294);
									let v4296 = colliders_[v4266 * 4u + 30u];
									let v4297 = bitcast<f32>(v4296);
									let v4298 = colliders_[v4266 * 4u + 31u];
									let v4299 = bitcast<f32>(v4298);
									let v4300 = colliders_[v4266 * 4u + 32u];
									let v4301 = bitcast<f32>(v4300);
									let v4302 = colliders_[v4266 * 4u + 33u];
									let v4303 = bitcast<f32>(v4302);
									let v4304 = colliders_[v4266 * 4u + 34u];
									let v4305 = bitcast<f32>(v4304);
									let v4306 = colliders_[v4266 * 4u + 35u];
									let v4307 = bitcast<f32>(v4306);
									let v4308 = colliders_[v4266 * 4u + 36u];
									let v4309 = bitcast<f32>(v4308);
									let v4310 = colliders_[v4266 * 4u + 37u];
									let v4311 = bitcast<f32>(v4310);
									let v4312 = (((v4279 * v4295) + (v4286 * v4301)) + (v4293 * v4307));
									let v4313 = (((v4279 * v4297) + (v4286 * v4303)) + (v4293 * v4309));
									let v4314 = (((v4279 * v4299) + (v4286 * v4305)) + (v4293 * v4311));
									let v4315 = (((v4274 * 0.1373f) + v4276) + (v4278 * 0.2718f));
									let v4316 = (((v4281 * 0.1373f) + v4283) + (v4285 * 0.2718f));
									let v4317 = (((v4288 * 0.1373f) + v4290) + (v4292 * 0.2718f));
									let v4318 = (((v4315 * v4295) + (v4316 * v4301)) + (v4317 * v4307));
									let v4319 = (((v4315 * v4297) + (v4316 * v4303)) + (v4317 * v4309));
									let v4320 = (((v4315 * v4299) + (v4316 * v4305)) + (v4317 * v4311));
									let v4321 = colliders_[v4266 * 4u + 10u];
									let v4322 = colliders_[v4266 * 4u + 11u];
									let v4323 = select(0f, (bitcast<f32>(v4322) + 0f), (bitcast<f32>(v4321) > 0f));
									let v4324 = (select(1f, (-1f), (v4318 < 0f)) / max(abs(v4318), 1e-12f));
									let v4325 = (select(1f, (-1f), (v4319 < 0f)) / max(abs(v4319), 1e-12f));
									let v4326 = (select(1f, (-1f), (v4320 < 0f)) / max(abs(v4320), 1e-12f));
									let v4327 = inverseSqrt(((((v4318 * v4318) + (v4319 * v4319)) + (v4320 * v4320)) + 1e-30f));
									let v4328 = (v4318 * v4327);
									let v4329 = (v4319 * v4327);
									let v4330 = (v4320 * v4327);
									let v4331 = (abs(v4330) < 0.7f);
									let v4332 = select(1f, 0f, v4331);
									let v4333 = select(0f, 1f, v4331);
									let v4334 = ((v4329 * v4333) - (v4330 * 0f));
									let v4335 = ((v4330 * v4332) - (v4328 * v4333));
									let v4336 = ((v4328 * 0f) - (v4329 * v4332));
									let v4337 = inverseSqrt((((v4336 * v4336) + ((v4334 * v4334) + (v4335 * v4335))) + 1e-30f));
									let v4338 = (v4337 * v4334);
									let v4339 = (v4337 * v4335);
									let v4340 = (v4337 * v4336);
									let v4341 = ((v4330 * v4339) - (v4329 * v4340));
									let v4342 = ((v4328 * v4340) - (v4330 * v4338));
									let v4343 = ((v4329 * v4338) - (v4328 * v4339));
									let v4344 = colliders_[v4266 * 4u + 13u];
									let v4345 = colliders_[v4266 * 4u];
									let v4346 = colliders_[v4266 * 4u + 12u];
									let v4347 = v4345 + (v4346 * u32(min(max((v4323 * bitcast<f32>(v4344)), 0f), 7f))) * 2u;
									let v4348 = pool_[v4347];
									let v4349 = pool_[v4347 + 1u];
									let v4350 = (v4324 * (bitcast<f32>(v4348.x) - v4312));
									let v4351 = (v4325 * (bitcast<f32>(v4348.y) - v4313));
									let v4352 = (v4326 * (bitcast<f32>(v4348.z) - v4314));
									let v4353 = (v4324 * (bitcast<f32>(v4349.x) - v4312));
									let v4354 = (v4325 * (bitcast<f32>(v4349.y) - v4313));
									let v4355 = (v4326 * (bitcast<f32>(v4349.z) - v4314));
									let v4356 = max(max(min(v4350, v4353), min(v4351, v4354)), max(min(v4352, v4355), 0f));
									let v4357 = (!(v4323 == 0f));
									var v4358 = 0u;
									var v4359 = select(3e+38f, v4356, (v4356 <= (min(min(max(v4350, v4353), max(v4351, v4354)), max(v4352, v4355)) * 1.0001f)));
									var v4360 = (v4349.w | (v4348.w << 3u));
									var v4361 = 0u;
									var v4362 = u32();
									loop {
										let v4363 = v4358;
										let v4364 = v4359;
										let v4365 = v4360;
										let v4366 = v4361;
										let v4367 = (v4364 < 3e+38f);
										let v4368 = (v4365 & 7u);
										var v4369 = v4365;
										var v4370 = v4366;
										var v4371 = v4367;
										var v4372 = v4368;
										if (v4367 & (v4368 == 0u)) {
											var v4373 = v4366;
											var v4374 = v4365;
											var v4375 = u32();
											var v4376 = bool();
											var v4377 = u32();
											var v4378 = u32();
											loop {
												let v4379 = v4373;
												let v4380 = v4374;
												let v4381 = v4347 + (v4380 >> 3u) * 2u;
												let v4382 = pool_[v4381];
												let v4383 = pool_[v4381 + 1u];
												let v4384 = (v4383.w | (v4382.w << 3u));
												let v4385 = (v4324 * (bitcast<f32>(v4382.x) - v4312));
												let v4386 = (v4325 * (bitcast<f32>(v4382.y) - v4313));
												let v4387 = (v4326 * (bitcast<f32>(v4382.z) - v4314));
												let v4388 = (v4324 * (bitcast<f32>(v4383.x) - v4312));
												let v4389 = (v4325 * (bitcast<f32>(v4383.y) - v4313));
												let v4390 = (v4326 * (bitcast<f32>(v4383.z) - v4314));
												let v4391 = max(max(min(v4385, v4388), min(v4386, v4389)), max(min(v4387, v4390), 0f));
												let v4392 = select(3e+38f, v4391, (v4391 <= (min(min(max(v4385, v4388), max(v4386, v4389)), max(v4387, v4390)) * 1.0001f)));
												let v4393 = pool_[v4381 + 2u];
												let v4394 = pool_[v4381 + 3u];
												let v4395 = (v4394.w | (v4393.w << 3u));
												let v4396 = (v4324 * (bitcast<f32>(v4393.x) - v4312));
												let v4397 = (v4325 * (bitcast<f32>(v4393.y) - v4313));
												let v4398 = (v4326 * (bitcast<f32>(v4393.z) - v4314));
												let v4399 = (v4324 * (bitcast<f32>(v4394.x) - v4312));
												let v4400 = (v4325 * (bitcast<f32>(v4394.y) - v4313));
												let v4401 = (v4326 * (bitcast<f32>(v4394.z) - v4314));
												let v4402 = max(max(min(v4396, v4399), min(v4397, v4400)), max(min(v4398, v4401), 0f));
												let v4403 = select(3e+38f, v4402, (v4402 <= (min(min(max(v4396, v4399), max(v4397, v4400)), max(v4398, v4401)) * 1.0001f)));
												let v4404 = (v4392 <= v4403);
												let v4405 = select(v4392, v4403, v4404);
												let v4406 = select(v4395, v4384, v4404);
												let v4407 = select(v4403, v4392, v4404);
												var v4408 = v4379;
												if (v4405 < 3e+38f) {
													stack[v4379 * 2u] = select(v4384, v4395, v4404);
													stack[v4379 * 2u + 1u] = bitcast<u32>(v4405);
													v4408 = (v4379 + 1u);
												}
												let v4409 = (v4407 < 3e+38f);
												let v4410 = (v4406 & 7u);
												if (!(v4409 & (v4410 == 0u))) {
													v4375 = v4408;
													v4376 = v4409;
													v4377 = v4410;
													v4378 = v4406;
													break;
												}
												else {
													v4373 = v4408;
													v4374 = v4406;
													continue;
												}
											}
											v4369 = v4378;
											v4370 = v4375;
											v4371 = v4376;
											v4372 = v4377;
										}
										var v4411 = v4363;
										if (v4371 & (v4372 != 0u)) {
											let v4412 = (v4369 >> 3u);
											let v4413 = colliders_[v4266 * 4u + 2u];
											var v4414 = 0u;
											var v4415 = v4363;
											var v4416 = u32();
											loop {
												let v4417 = v4414;
												let v4418 = v4415;
												let v4419 = ((v4417 + v4412) * 3u);
												let v4420 = v4413 + v4419;
												let v4421 = pool_[v4420];
												let v4422 = bitcast<f32>(v4421.x);
												let v4423 = bitcast<f32>(v4421.y);
												let v4424 = bitcast<f32>(v4421.z);
												let v4425 = pool_[v4420 + 1u];
												let v4426 = bitcast<f32>(v4425.x);
												let v4427 = bitcast<f32>(v4425.y);
												let v4428 = bitcast<f32>(v4425.z);
												let v4429 = pool_[v4420 + 2u];
												let v4430 = bitcast<f32>(v4429.x);
												let v4431 = bitcast<f32>(v4429.y);
												let v4432 = bitcast<f32>(v4429.z);
												var v4433 = v4422;
												var v4434 = v4423;
												var v4435 = v4424;
												var v4436 = v4426;
												var v4437 = v4427;
												var v4438 = v4428;
												var v4439 = v4430;
												var v4440 = v4431;
												var v4441 = v4432;
												if v4357 {
													let v4442 = colliders_[v4266 * 4u + 8u];
													let v4443 = v4442 + v4419;
													let v4444 = pool_[v4443];
													let v4445 = pool_[v4443 + 1u];
													let v4446 = pool_[v4443 + 2u];
													v4433 = (v4422 - (v4323 * bitcast<f32>(v4444.x)));
													v4434 = (v4423 - (v4323 * bitcast<f32>(v4444.y)));
													v4435 = (v4424 - (v4323 * bitcast<f32>(v4444.z)));
													v4436 = (v4426 - (v4323 * bitcast<f32>(v4445.x)));
													v4437 = (v4427 - (v4323 * bitcast<f32>(v4445.y)));
													v4438 = (v4428 - (v4323 * bitcast<f32>(v4445.z)));
													v4439 = (v4430 - (v4323 * bitcast<f32>(v4446.x)));
													v4440 = (v4431 - (v4323 * bitcast<f32>(v4446.y)));
													v4441 = (v4432 - (v4323 * bitcast<f32>(v4446.z)));
												}
												let v4447 = (v4433 - v4312);
												let v4448 = (v4434 - v4313);
												let v4449 = (v4435 - v4314);
												let v4450 = (((v4338 * v4447) + (v4339 * v4448)) + (v4340 * v4449));
												let v4451 = (((v4328 * v4447) + (v4329 * v4448)) + (v4330 * v4449));
												let v4452 = (((v4341 * v4447) + (v4342 * v4448)) + (v4343 * v4449));
												let v4453 = (v4436 - v4312);
												let v4454 = (v4437 - v4313);
												let v4455 = (v4438 - v4314);
												let v4456 = (((v4338 * v4453) + (v4339 * v4454)) + (v4340 * v4455));
												let v4457 = (((v4328 * v4453) + (v4329 * v4454)) + (v4330 * v4455));
												let v4458 = (((v4341 * v4453) + (v4342 * v4454)) + (v4343 * v4455));
												let v4459 = (v4439 - v4312);
												let v4460 = (v4440 - v4313);
												let v4461 = (v4441 - v4314);
												let v4462 = (((v4338 * v4459) + (v4339 * v4460)) + (v4340 * v4461));
												let v4463 = (((v4328 * v4459) + (v4329 * v4460)) + (v4330 * v4461));
												let v4464 = (((v4341 * v4459) + (v4342 * v4460)) + (v4343 * v4461));
												var v4465 = true;
												if (!(v4450 > v4456)) {
													v4465 = ((v4450 == v4456) & (v4452 > v4458));
												}
												let v4466 = (v4465 != ((select(v4452, v4458, v4465) * select(v4456, v4450, v4465)) > (select(v4450, v4456, v4465) * select(v4458, v4452, v4465))));
												var v4467 = true;
												if (!(v4456 > v4462)) {
													v4467 = ((v4456 == v4462) & (v4458 > v4464));
												}
												var v4468 = v4418;
												if (!(v4466 != (v4467 != ((select(v4458, v4464, v4467) * select(v4462, v4456, v4467)) > (select(v4456, v4462, v4467) * select(v4464, v4458, v4467)))))) {
													var v4469 = true;
													if (!(v4462 > v4450)) {
														v4469 = ((v4462 == v4450) & (v4464 > v4452));
													}
													var v4470 = v4418;
													if (!(v4466 != (v4469 != ((select(v4464, v4452, v4469) * select(v4450, v4462, v4469)) > (select(v4462, v4450, v4469) * select(v4452, v4464, v4469)))))) {
														let v4471 = (v4456 - v4450);
														let v4472 = (v4457 - v4451);
														let v4473 = (v4458 - v4452);
														let v4474 = (v4462 - v4450);
														let v4475 = (v4463 - v4451);
														let v4476 = (v4464 - v4452);
														let v4477 = ((!(((v4452 * ((v4471 * v4475) - (v4472 * v4474))) + ((v4450 * ((v4472 * v4476) - (v4473 * v4475))) + (v4451 * ((v4473 * v4474) - (v4471 * v4476))))) > 0f)) != v4466);
														v4470 = (select(0u, select(4294967295u, 1u, v4466), v4477) + v4418);
													}
													v4468 = v4470;
												}
												let v4478 = (v4417 + 1u);
												if (v4478 == v4372) {
													v4416 = v4468;
													break;
												}
												else {
													v4414 = v4478;
													v4415 = v4468;
													continue;
												}
											}
											v4411 = v4416;
										}
										var v4479 = u32();
										var v4480 = u32();
										var v4481 = f32();
										var v4482 = true;
										if (v4370 != 0u) {
											let v4483 = (v4370 + 4294967295u);
											let v4484 = stack[v4483 * 2u];
											let v4485 = stack[v4483 * 2u + 1u];
											v4479 = v4483;
											v4480 = v4484;
											v4481 = bitcast<f32>(v4485);
											v4482 = false;
										}
										if v4482 {
											v4362 = v4411;
											break;
										}
										else {
											v4358 = v4411;
											v4359 = v4481;
											v4360 = v4480;
											v4361 = v4479;
											continue;
										}
									}
									let v4486 = (v4265 + f32(i32(v4362)));
									let v4487 = colliders_[v4266 * 4u + 64u];
									if (v4487 == v426) {
										v4263 = v4486;
										break;
									}
									else {
										v4261 = v4487;
										v4262 = v4486;
										continue;
									}
								}
								v4258 = (v4263 > 0.5f);
								v4259 = false;
								v4260 = true;
							}
							v4250 = v4258;
							v4251 = v4259;
							v4252 = v4260;
						}
						var v4488 = v4251;
						if v4252 {
							v4488 = (!v4250);
						}
						v4206 = v4488;
					}
					var v4489 = v2095;
					var v4490 = v2094;
					var v4491 = v2093;
					var v4492 = v2092;
					var v4493 = 1u;
					if v4206 {
						v4489 = 0f;
						v4490 = 0f;
						v4491 = 0f;
						v4492 = 0f;
						v4493 = 0u;
					}
					v4177 = v4493;
					v4178 = v4492;
					v4179 = v4491;
					v4180 = v4490;
					v4181 = v4489;
				}
				let v4494 = max(min(max((v4181 * 4f), 0.5f), 2f), (v33 * 8f));
				var v4495 = f32();
				var v4496 = f32();
				var v4497 = f32();
				var v4498 = true;
				if ((v4177 + 4294967295u) >= 2u) {
					let v4499 = max(v4494, (((v1961 * v4178) + (v1962 * v4179)) + (v1963 * v4180)));
					v4495 = (v4178 * v4499);
					v4496 = (v4179 * v4499);
					v4497 = (v4180 * v4499);
					v4498 = false;
				}
				var v4500 = v14;
				var v4501 = v13;
				var v4502 = v12;
				var v4503 = v4497;
				var v4504 = v4496;
				var v4505 = v4495;
				if v4498 {
					let v4506 = min((v1972 * v4494), v4181);
					let v4507 = (v12 + (v4178 * v4506));
					let v4508 = (v13 + (v4179 * v4506));
					let v4509 = (v14 + (v4180 * v4506));
					point_[v10].x = bitcast<u32>(v4507);
					point_[v10].y = bitcast<u32>(v4508);
					point_[v10].z = bitcast<u32>(v4509);
					v4500 = v4509;
					v4501 = v4508;
					v4502 = v4507;
					v4503 = 0f;
					v4504 = 0f;
					v4505 = 0f;
				}
				var v4510 = v4503;
				var v4511 = v4504;
				var v4512 = v4505;
				if v34 {
					let v4513 = max(max((v2025 - v4502), ((v4502 - v2028) + 0f)), 0f);
					let v4514 = max(max((v2026 - v4501), ((v4501 - v2029) + 0f)), 0f);
					let v4515 = max(max((v2027 - v4500), ((v4500 - v2030) + 0f)), 0f);
					var v4516 = v4505;
					var v4517 = v4504;
					var v4518 = v4503;
					if (!((((v4513 * v4513) + (v4514 * v4514)) + (v4515 * v4515)) >= v2054)) {
						let v4519 = collider_bvh_[v2031];
						let v4520 = collider_bvh_[v2031 + 1u];
						let v4521 = max(max((bitcast<f32>(v4519.x) - v4502), ((v4502 - bitcast<f32>(v4520.x)) + 0f)), 0f);
						let v4522 = max(max((bitcast<f32>(v4519.y) - v4501), ((v4501 - bitcast<f32>(v4520.y)) + 0f)), 0f);
						let v4523 = max(max((bitcast<f32>(v4519.z) - v4500), ((v4500 - bitcast<f32>(v4520.z)) + 0f)), 0f);
						var v4524 = v4503;
						var v4525 = v4504;
						var v4526 = v4505;
						var v4527 = (((v4521 * v4521) + (v4522 * v4522)) + (v4523 * v4523));
						var v4528 = (v4520.w | (v4519.w << 3u));
						var v4529 = 0u;
						var v4530 = f32();
						var v4531 = f32();
						var v4532 = f32();
						loop {
							let v4533 = v4524;
							let v4534 = v4525;
							let v4535 = v4526;
							let v4536 = v4527;
							let v4537 = v4528;
							let v4538 = v4529;
							let v4539 = (v4536 < v2054);
							let v4540 = (v4537 & 7u);
							var v4541 = v4537;
							var v4542 = v4538;
							var v4543 = v4539;
							var v4544 = v4540;
							if (v4539 & (v4540 == 0u)) {
								var v4545 = v4538;
								var v4546 = v4537;
								var v4547 = u32();
								var v4548 = bool();
								var v4549 = u32();
								var v4550 = u32();
								loop {
									let v4551 = v4545;
									let v4552 = v4546;
									let v4553 = v2031 + (v4552 >> 3u) * 2u;
									let v4554 = collider_bvh_[v4553];
									let v4555 = collider_bvh_[v4553 + 1u];
									let v4556 = (v4555.w | (v4554.w << 3u));
									let v4557 = max(max((bitcast<f32>(v4554.x) - v4502), ((v4502 - bitcast<f32>(v4555.x)) + 0f)), 0f);
									let v4558 = max(max((bitcast<f32>(v4554.y) - v4501), ((v4501 - bitcast<f32>(v4555.y)) + 0f)), 0f);
									let v4559 = max(max((bitcast<f32>(v4554.z) - v4500), ((v4500 - bitcast<f32>(v4555.z)) + 0f)), 0f);
									let v4560 = (((v4557 * v4557) + (v4558 * v4558)) + (v4559 * v4559));
									let v4561 = collider_bvh_[v4553 + 2u];
									let v4562 = collider_bvh_[v4553 + 3u];
									let v4563 = (v4562.w | (v4561.w << 3u));
									let v4564 = max(max((bitcast<f32>(v4561.x) - v4502), ((v4502 - bitcast<f32>(v4562.x)) + 0f)), 0f);
									let v4565 = max(max((bitcast<f32>(v4561.y) - v4501), ((v4501 - bitcast<f32>(v4562.y)) + 0f)), 0f);
									let v4566 = max(max((bitcast<f32>(v4561.z) - v4500), ((v4500 - bitcast<f32>(v4562.z)) + 0f)), 0f);
									let v4567 = (((v4564 * v4564) + (v4565 * v4565)) + (v4566 * v4566));
									let v4568 = (v4560 <= v4567);
									let v4569 = select(v4560, v4567, v4568);
									let v4570 = select(v4563, v4556, v4568);
									let v4571 = select(v4567, v4560, v4568);
									var v4572 = v4551;
									if (v4569 < v2054) {
										stack[v4551 * 2u + 64u] = select(v4556, v4563, v4568);
										stack[v4551 * 2u + 65u] = bitcast<u32>(v4569);
										v4572 = (v4551 + 1u);
									}
									let v4573 = (v4571 < v2054);
									let v4574 = (v4570 & 7u);
									if (!(v4573 & (v4574 == 0u))) {
										v4547 = v4572;
										v4548 = v4573;
										v4549 = v4574;
										v4550 = v4570;
										break;
									}
									else {
										v4545 = v4572;
										v4546 = v4570;
										continue;
									}
								}
								v4541 = v4550;
								v4542 = v4547;
								v4543 = v4548;
								v4544 = v4549;
							}
							var v4575 = v4535;
							var v4576 = v4534;
							var v4577 = v4533;
							if (v4543 & (v4544 != 0u)) {
								let v4578 = (v4541 >> 3u);
								var v4579 = 0u;
								var v4580 = v4535;
								var v4581 = v4534;
								var v4582 = v4533;
								var v4583 = f32();
								var v4584 = f32();
								var v4585 = f32();
								loop {
									let v4586 = v4579;
									let v4587 = v4580;
									let v4588 = v4581;
									let v4589 = v4582;
									let v4590 = (v4586 + v4578);
									let v4591 = v1390 + v4590 * 27u;
									let v4592 = colliders_[v4591 * 4u + 87u];
									let v4593 = colliders_[v4591 * 4u + 88u];
									let v4594 = colliders_[v4591 * 4u + 89u];
									let v4595 = (v4502 - bitcast<f32>(v4592));
									let v4596 = (v4501 - bitcast<f32>(v4593));
									let v4597 = (v4500 - bitcast<f32>(v4594));
									let v4598 = colliders_[v4591 * 4u + 78u];
									let v4599 = bitcast<f32>(v4598);
									let v4600 = colliders_[v4591 * 4u + 79u];
									let v4601 = bitcast<f32>(v4600);
									let v4602 = colliders_[v4591 * 4u + 80u];
									let v4603 = bitcast<f32>(v4602);
									let v4604 = (((v4595 * v4599) + (v4596 * v4601)) + (v4597 * v4603));
									let v4605 = colliders_[v4591 * 4u + 81u];
									let v4606 = bitcast<f32>(v4605);
									let v4607 = colliders_[v4591 * 4u + 82u];
									let v4608 = bitcast<f32>(v4607);
									let v4609 = colliders_[v4591 * 4u + 83u];
									let v4610 = bitcast<f32>(v4609);
									let v4611 = (((v4595 * v4606) + (v4596 * v4608)) + (v4597 * v4610));
									let v4612 = colliders_[v4591 * 4u + 84u];
									let v4613 = bitcast<f32>(v4612);
									let v4614 = colliders_[v4591 * 4u + 85u];
									let v4615 = bitcast<f32>(v4614);
									let v4616 = colliders_[v4591 * 4u + 86u];
									let v4617 = bitcast<f32>(v4616);
									let v4618 = (((v4595 * v4613) + (v4596 * v4615)) + (v4597 * v4617));
									let v4619 = colliders_[v4591 * 4u + 16u];
									var v4620 = f32();
									var v4621 = f32();
									var v4622 = f32();
									var v4623 = f32();
									var v4624 = true;
									if (v4619 != 5u) {
										let v4625 = colliders_[v4591 * 4u + 17u];
										let v4626 = bitcast<f32>(v4625);
										let v4627 = colliders_[v4591 * 4u + 18u];
										let v4628 = bitcast<f32>(v4627);
										let v4629 = colliders_[v4591 * 4u + 19u];
										let v4630 = bitcast<f32>(v4629);
										var v4631 = f32();
										var v4632 = f32();
										var v4633 = f32();
										var v4634 = f32();
										var v4635 = false;
										var v4636 = true;
										if (i32(v4619) >= i32(2u)) {
											var v4637 = f32();
											var v4638 = f32();
											var v4639 = f32();
											var v4640 = f32();
											var v4641 = false;
											var v4642 = true;
											if (i32(v4619) >= i32(3u)) {
												var v4643 = f32();
												var v4644 = f32();
												var v4645 = f32();
												var v4646 = f32();
												var v4647 = true;
												if (v4619 == 3u) {
													let v4648 = (v4611 - min(max(v4611, (v4626 - v4628)), (v4628 - v4626)));
													let v4649 = sqrt(((v4618 * v4618) + ((v4604 * v4604) + (v4648 * v4648))));
													let v4650 = (v4649 > 1e-12f);
													let v4651 = (1f / v4649);
													v4643 = select(0f, (v4618 * v4651), v4650);
													v4644 = select(1f, (v4648 * v4651), v4650);
													v4645 = select(0f, (v4604 * v4651), v4650);
													v4646 = (v4649 - v4626);
													v4647 = false;
												}
												v4637 = v4643;
												v4638 = v4644;
												v4639 = v4645;
												v4640 = v4646;
												v4641 = v4647;
												v4642 = false;
											}
											var v4652 = v4637;
											var v4653 = v4638;
											var v4654 = v4639;
											var v4655 = v4640;
											if v4642 {
												let v4656 = sqrt(((v4604 * v4604) + (v4618 * v4618)));
												var v4657 = 1f;
												var v4658 = 0f;
												if (v4656 > 1e-12f) {
													v4657 = (v4604 / v4656);
													v4658 = (v4618 / v4656);
												}
												let v4659 = select(1f, (-1f), (v4611 < 0f));
												let v4660 = (abs(v4656) - v4626);
												let v4661 = (abs(v4611) - v4628);
												let v4662 = max(v4660, 0f);
												let v4663 = max(v4661, 0f);
												let v4664 = sqrt(((v4662 * v4662) + (v4663 * v4663)));
												var v4665 = f32();
												var v4666 = f32();
												var v4667 = f32();
												var v4668 = true;
												if (!(v4664 > 1e-12f)) {
													var v4669 = v4659;
													var v4670 = 0f;
													var v4671 = v4661;
													if ((!(v4661 >= v4660)) | (!(v4661 >= (-1e+30f)))) {
														let v4672 = (!(v4660 >= (-1e+30f)));
														v4669 = 0f;
														v4670 = select(1f, 0f, v4672);
														v4671 = select(v4660, (-1e+30f), v4672);
													}
													v4665 = v4669;
													v4666 = v4670;
													v4667 = v4671;
													v4668 = false;
												}
												var v4673 = v4667;
												var v4674 = v4666;
												var v4675 = v4665;
												if v4668 {
													let v4676 = (1f / v4664);
													v4673 = v4664;
													v4674 = (v4662 * v4676);
													v4675 = ((v4659 * v4663) * v4676);
												}
												v4652 = ((v4658 * v4674) + 0f);
												v4653 = ((v4674 * 0f) + v4675);
												v4654 = ((v4657 * v4674) + 0f);
												v4655 = v4673;
											}
											v4631 = v4652;
											v4632 = v4653;
											v4633 = v4654;
											v4634 = v4655;
											v4635 = v4641;
											v4636 = false;
										}
										var v4677 = v4631;
										var v4678 = v4632;
										var v4679 = v4633;
										var v4680 = v4634;
										var v4681 = false;
										var v4682 = v4635;
										if v4636 {
											var v4683 = f32();
											var v4684 = f32();
											var v4685 = f32();
											var v4686 = f32();
											var v4687 = true;
											if (i32(v4619) >= i32(1u)) {
												let v4688 = select(1f, (-1f), (v4604 < 0f));
												let v4689 = select(1f, (-1f), (v4611 < 0f));
												let v4690 = select(1f, (-1f), (v4618 < 0f));
												let v4691 = (abs(v4604) - v4626);
												let v4692 = (abs(v4611) - v4628);
												let v4693 = (abs(v4618) - v4630);
												let v4694 = max(v4691, 0f);
												let v4695 = max(v4692, 0f);
												let v4696 = max(v4693, 0f);
												let v4697 = sqrt((((v4694 * v4694) + (v4695 * v4695)) + (v4696 * v4696)));
												var v4698 = f32();
												var v4699 = f32();
												var v4700 = f32();
												var v4701 = f32();
												var v4702 = true;
												if (!(v4697 > 1e-12f)) {
													var v4703 = 0f;
													var v4704 = v4689;
													var v4705 = 0f;
													var v4706 = v4692;
													if select((!(v4692 >= v4693)), true, (!(v4692 >= v4691))) {
														let v4707 = (!(v4691 >= v4693));
														v4703 = select(0f, v4690, v4707);
														v4704 = 0f;
														v4705 = select(v4688, 0f, v4707);
														v4706 = select(v4691, v4693, v4707);
													}
													v4698 = v4703;
													v4699 = v4704;
													v4700 = v4705;
													v4701 = v4706;
													v4702 = false;
												}
												var v4708 = v4698;
												var v4709 = v4699;
												var v4710 = v4700;
												var v4711 = v4701;
												if v4702 {
													let v4712 = (1f / v4697);
													v4708 = ((v4690 * v4696) * v4712);
													v4709 = ((v4689 * v4695) * v4712);
													v4710 = ((v4688 * v4694) * v4712);
													v4711 = v4697;
												}
												v4683 = v4708;
												v4684 = v4709;
												v4685 = v4710;
												v4686 = v4711;
												v4687 = false;
											}
											var v4713 = false;
											var v4714 = v4635;
											if v4687 {
												v4713 = true;
												v4714 = (v4619 != 0u);
											}
											v4677 = v4683;
											v4678 = v4684;
											v4679 = v4685;
											v4680 = v4686;
											v4681 = v4713;
											v4682 = v4714;
										}
										var v4715 = v4677;
										var v4716 = v4678;
										var v4717 = v4679;
										var v4718 = v4680;
										var v4719 = v4681;
										if v4682 {
											v4715 = v4630;
											v4716 = v4628;
											v4717 = v4626;
											v4718 = (((v4604 * v4626) + (v4611 * v4628)) + (v4618 * v4630));
											v4719 = false;
										}
										var v4720 = v4715;
										var v4721 = v4716;
										var v4722 = v4717;
										var v4723 = v4718;
										if v4719 {
											let v4724 = sqrt((((v4604 * v4604) + (v4611 * v4611)) + (v4618 * v4618)));
											let v4725 = (v4724 > 1e-12f);
											let v4726 = (1f / v4724);
											v4720 = select(0f, (v4618 * v4726), v4725);
											v4721 = select(1f, (v4611 * v4726), v4725);
											v4722 = select(0f, (v4604 * v4726), v4725);
											v4723 = (v4724 - v4626);
										}
										v4620 = v4720;
										v4621 = v4721;
										v4622 = v4722;
										v4623 = v4723;
										v4624 = false;
									}
									var v4727 = v4620;
									var v4728 = v4621;
									var v4729 = v4622;
									var v4730 = v4623;
									if v4624 {
										let v4731 = colliders_[v4591 * 4u + 20u];
										let v4732 = bitcast<f32>(v4731);
										let v4733 = colliders_[v4591 * 4u + 21u];
										let v4734 = bitcast<f32>(v4733);
										let v4735 = colliders_[v4591 * 4u + 22u];
										let v4736 = bitcast<f32>(v4735);
										let v4737 = colliders_[v4591 * 4u + 23u];
										let v4738 = bitcast<f32>(v4737);
										let v4739 = colliders_[v4591 * 4u + 24u];
										let v4740 = bitcast<f32>(v4739);
										let v4741 = colliders_[v4591 * 4u + 25u];
										let v4742 = bitcast<f32>(v4741);
										let v4743 = colliders_[v4591 * 4u + 26u];
										let v4744 = bitcast<f32>(v4743);
										let v4745 = colliders_[v4591 * 4u + 27u];
										let v4746 = bitcast<f32>(v4745);
										let v4747 = colliders_[v4591 * 4u + 28u];
										let v4748 = bitcast<f32>(v4747);
										let v4749 = colliders_[v4591 * 4u + 38u];
										let v4750 = bitcast<f32>(v4749);
										let v4751 = colliders_[v4591 * 4u + 39u];
										let v4752 = bitcast<f32>(v4751);
										let v4753 = colliders_[v4591 * 4u + 40u];
										let v4754 = bitcast<f32>(v4753);
										let v4755 = colliders_[v4591 * 4u + 37u];
										let v4756 = colliders_[v4591 * 4u + 36u];
										let v4757 = colliders_[v4591 * 4u + 35u];
										let v4758 = colliders_[v4591 * 4u + 34u];
										let v4759 = colliders_[v4591 * 4u + 33u];
										let v4760 = colliders_[v4591 * 4u + 32u];
										let v4761 = colliders_[v4591 * 4u + 31u];
										let v4762 = colliders_[v4591 * 4u + 30u];
										let v4763 = colliders_[v4591 * 4u + 29u];
										let v4764 = colliders_[v4591 * 4u + 11u];
										let v4765 = colliders_[v4591 * 4u + 10u];
										let v4766 = select(0f, (bitcast<f32>(v4764) + 0f), (bitcast<f32>(v4765) > 0f));
										let v4767 = ((v4618 * bitcast<f32>(v4757)) + ((v4611 * bitcast<f32>(v4760)) + (v4604 * bitcast<f32>(v4763))));
										let v4768 = ((v4618 * bitcast<f32>(v4756)) + ((v4611 * bitcast<f32>(v4759)) + (v4604 * bitcast<f32>(v4762))));
										let v4769 = ((v4618 * bitcast<f32>(v4755)) + ((v4611 * bitcast<f32>(v4758)) + (v4604 * bitcast<f32>(v4761))));
										let v4770 = colliders_[v4591 * 4u + 13u];
										let v4771 = colliders_[v4591 * 4u];
										let v4772 = colliders_[v4591 * 4u + 12u];
										let v4773 = v4771 + (v4772 * u32(min(max((bitcast<f32>(v4770) * v4766), 0f), 7f))) * 2u;
										let v4774 = pool_[v4773];
										let v4775 = pool_[v4773 + 1u];
										let v4776 = (v4750 * max(max((bitcast<f32>(v4774.x) - v4767), ((v4767 - bitcast<f32>(v4775.x)) + 0f)), 0f));
										let v4777 = (v4752 * max(max((bitcast<f32>(v4774.y) - v4768), ((v4768 - bitcast<f32>(v4775.y)) + 0f)), 0f));
										let v4778 = (v4754 * max(max((bitcast<f32>(v4774.z) - v4769), ((v4769 - bitcast<f32>(v4775.z)) + 0f)), 0f));
										let v4779 = (!(v4766 == 0f));
										var v4780 = false;
										var v4781 = v2054;
										var v4782 = 0f;
										var v4783 = 0f;
										var v4784 = 0f;
										var v4785 = false;
										var v4786 = (((v4776 * v4776) + (v4777 * v4777)) + (v4778 * v4778));
										var v4787 = (v4775.w | (v4774.w << 3u));
										var v4788 = 3e+38f;
										var v4789 = 0u;
										var v4790 = bool();
										var v4791 = f32();
										var v4792 = f32();
										var v4793 = f32();
										var v4794 = f32();
										var v4795 = bool();
										var v4796 = f32();
										loop {
											let v4797 = v4780;
											let v4798 = v4781;
											let v4799 = v4782;
											let v4800 = v4783;
											let v4801 = v4784;
											let v4802 = v4785;
											let v4803 = v4786;
											let v4804 = v4787;
											let v4805 = v4788;
											let v4806 = v4789;
											let v4807 = (v4803 < v4798);
											let v4808 = (v4804 & 7u);
											var v4809 = v4803;
											var v4810 = v4804;
											var v4811 = v4805;
											var v4812 = v4806;
											var v4813 = v4807;
											var v4814 = v4808;
											if (v4807 & (v4808 == 0u)) {
												var v4815 = v4806;
												var v4816 = v4805;
												var v4817 = v4804;
												var v4818 = f32();
												var v4819 = u32();
												var v4820 = bool();
												var v4821 = u32();
												var v4822 = u32();
												var v4823 = f32();
												loop {
													let v4824 = v4815;
													let v4825 = v4816;
													let v4826 = v4817;
													let v4827 = v4773 + (v4826 >> 3u) * 2u;
													let v4828 = pool_[v4827];
													let v4829 = pool_[v4827 + 1u];
													let v4830 = (v4829.w | (v4828.w << 3u));
													let v4831 = (v4750 * max(max((bitcast<f32>(v4828.x) - v4767), ((v4767 - bitcast<f32>(v4829.x)) + 0f)), 0f));
													let v4832 = (v4752 * max(max((bitcast<f32>(v4828.y) - v4768), ((v4768 - bitcast<f32>(v4829.y)) + 0f)), 0f));
													let v4833 = (v4754 * max(max((bitcast<f32>(v4828.z) - v4769), ((v4769 - bitcast<f32>(v4829.z)) + 0f)), 0f));
													let v4834 = (((v4831 * v4831) + (v4832 * v4832)) + (v4833 * v4833));
													let v4835 = pool_[v4827 + 2u];
													let v4836 = pool_[v4827 + 3u];
													let v4837 = (v4836.w | (v4835.w << 3u));
													let v4838 = (v4750 * max(max((bitcast<f32>(v4835.x) - v4767), ((v4767 - bitcast<f32>(v4836.x)) + 0f)), 0f));
													let v4839 = (v4752 * max(max((bitcast<f32>(v4835.y) - v4768), ((v4768 - bitcast<f32>(v4836.y)) + 0f)), 0f));
													let v4840 = (v4754 * max(max((bitcast<f32>(v4835.z) - v4769), ((v4769 - bitcast<f32>(v4836.z)) + 0f)), 0f));
													let v4841 = (((v4838 * v4838) + (v4839 * v4839)) + (v4840 * v4840));
													let v4842 = (v4834 <= v4841);
													let v4843 = select(v4834, v4841, v4842);
													let v4844 = select(v4837, v4830, v4842);
													let v4845 = select(v4841, v4834, v4842);
													var v4846 = f32();
													var v4847 = true;
													if (!(v4843 < v4798)) {
														v4846 = min(v4843, v4825);
														v4847 = false;
													}
													var v4848 = v4846;
													var v4849 = v4824;
													if v4847 {
														stack[v4824 * 2u] = select(v4830, v4837, v4842);
														stack[v4824 * 2u + 1u] = bitcast<u32>(v4843);
														v4848 = v4825;
														v4849 = (v4824 + 1u);
													}
													let v4850 = (v4845 < v4798);
													let v4851 = (v4844 & 7u);
													if (!(v4850 & (v4851 == 0u))) {
														v4818 = v4848;
														v4819 = v4849;
														v4820 = v4850;
														v4821 = v4851;
														v4822 = v4844;
														v4823 = v4845;
														break;
													}
													else {
														v4815 = v4849;
														v4816 = v4848;
														v4817 = v4844;
														continue;
													}
												}
												v4809 = v4823;
												v4810 = v4822;
												v4811 = v4818;
												v4812 = v4819;
												v4813 = v4820;
												v4814 = v4821;
											}
											var v4852 = f32();
											var v4853 = true;
											if (!v4813) {
												v4852 = min(v4809, v4811);
												v4853 = false;
											}
											var v4854 = v4797;
											var v4855 = v4798;
											var v4856 = v4799;
											var v4857 = v4800;
											var v4858 = v4801;
											var v4859 = v4802;
											var v4860 = v4852;
											if v4853 {
												var v4861 = v4802;
												var v4862 = v4801;
												var v4863 = v4800;
												var v4864 = v4799;
												var v4865 = v4798;
												var v4866 = v4797;
												if (v4814 != 0u) {
													let v4867 = (v4810 >> 3u);
													let v4868 = colliders_[v4591 * 4u + 2u];
													var v4869 = 0u;
													var v4870 = v4802;
													var v4871 = v4801;
													var v4872 = v4800;
													var v4873 = v4799;
													var v4874 = v4798;
													var v4875 = f32();
													var v4876 = f32();
													var v4877 = f32();
													var v4878 = f32();
													var v4879 = bool();
													loop {
														let v4880 = v4869;
														let v4881 = v4870;
														let v4882 = v4871;
														let v4883 = v4872;
														let v4884 = v4873;
														let v4885 = v4874;
														let v4886 = ((v4880 + v4867) * 3u);
														let v4887 = v4868 + v4886;
														let v4888 = pool_[v4887];
														let v4889 = bitcast<f32>(v4888.x);
														let v4890 = bitcast<f32>(v4888.y);
														let v4891 = bitcast<f32>(v4888.z);
														let v4892 = pool_[v4887 + 1u];
														let v4893 = bitcast<f32>(v4892.x);
														let v4894 = bitcast<f32>(v4892.y);
														let v4895 = bitcast<f32>(v4892.z);
														let v4896 = pool_[v4887 + 2u];
														let v4897 = bitcast<f32>(v4896.x);
														let v4898 = bitcast<f32>(v4896.y);
														let v4899 = bitcast<f32>(v4896.z);
														var v4900 = v4889;
														var v4901 = v4890;
														var v4902 = v4891;
														var v4903 = v4893;
														var v4904 = v4894;
														var v4905 = v4895;
														var v4906 = v4897;
														var v4907 = v4898;
														var v4908 = v4899;
														if v4779 {
															let v4909 = colliders_[v4591 * 4u + 8u];
															let v4910 = v4909 + v4886;
															let v4911 = pool_[v4910];
															let v4912 = pool_[v4910 + 1u];
															let v4913 = pool_[v4910 + 2u];
															v4900 = (v4889 - (v4766 * bitcast<f32>(v4911.x)));
															v4901 = (v4890 - (v4766 * bitcast<f32>(v4911.y)));
															v4902 = (v4891 - (v4766 * bitcast<f32>(v4911.z)));
															v4903 = (v4893 - (v4766 * bitcast<f32>(v4912.x)));
															v4904 = (v4894 - (v4766 * bitcast<f32>(v4912.y)));
															v4905 = (v4895 - (v4766 * bitcast<f32>(v4912.z)));
															v4906 = (v4897 - (v4766 * bitcast<f32>(v4913.x)));
															v4907 = (v4898 - (v4766 * bitcast<f32>(v4913.y)));
															v4908 = (v4899 - (v4766 * bitcast<f32>(v4913.z)));
														}
														let v4914 = (v4900 - v4767);
														let v4915 = (v4901 - v4768);
														let v4916 = (v4902 - v4769);
														let v4917 = (v4903 - v4767);
														let v4918 = (v4904 - v4768);
														let v4919 = (v4905 - v4769);
														let v4920 = (v4906 - v4767);
														let v4921 = (v4907 - v4768);
														let v4922 = (v4908 - v4769);
														let v4923 = (v4750 * max(max(min(min(v4914, v4917), v4920), (0f - max(max(v4914, v4917), v4920))), 0f));
														let v4924 = (v4752 * max(max(min(min(v4915, v4918), v4921), (0f - max(max(v4915, v4918), v4921))), 0f));
														let v4925 = (v4754 * max(max(min(min(v4916, v4919), v4922), (0f - max(max(v4916, v4919), v4922))), 0f));
														var v4926 = v4885;
														var v4927 = v4884;
														var v4928 = v4883;
														var v4929 = v4882;
														var v4930 = v4881;
														if (!((((v4923 * v4923) + (v4924 * v4924)) + (v4925 * v4925)) >= v4885)) {
															let v4931 = (((v4732 * v4914) + (v4738 * v4915)) + (v4744 * v4916));
															let v4932 = (((v4734 * v4914) + (v4740 * v4915)) + (v4746 * v4916));
															let v4933 = (((v4736 * v4914) + (v4742 * v4915)) + (v4748 * v4916));
															let v4934 = (((v4732 * v4917) + (v4738 * v4918)) + (v4744 * v4919));
															let v4935 = (((v4734 * v4917) + (v4740 * v4918)) + (v4746 * v4919));
															let v4936 = (((v4736 * v4917) + (v4742 * v4918)) + (v4748 * v4919));
															let v4937 = (((v4732 * v4920) + (v4738 * v4921)) + (v4744 * v4922));
															let v4938 = (((v4734 * v4920) + (v4740 * v4921)) + (v4746 * v4922));
															let v4939 = (((v4736 * v4920) + (v4742 * v4921)) + (v4748 * v4922));
															let v4940 = (v4934 - v4931);
															let v4941 = (v4935 - v4932);
															let v4942 = (v4936 - v4933);
															let v4943 = (v4937 - v4934);
															let v4944 = (v4938 - v4935);
															let v4945 = (v4939 - v4936);
															let v4946 = (v4931 - v4937);
															let v4947 = (v4932 - v4938);
															let v4948 = (v4933 - v4939);
															let v4949 = ((v4941 * v4945) - (v4942 * v4944));
															let v4950 = ((v4942 * v4943) - (v4940 * v4945));
															let v4951 = ((v4940 * v4944) - (v4941 * v4943));
															let v4952 = inverseSqrt((((v4951 * v4951) + ((v4949 * v4949) + (v4950 * v4950))) + 1e-30f));
															let v4953 = (v4949 * v4952);
															let v4954 = (v4950 * v4952);
															let v4955 = (v4951 * v4952);
															let v4956 = ((v4933 * v4955) + ((v4931 * v4953) + (v4932 * v4954)));
															let v4957 = (-v4956);
															var v4958 = v4881;
															var v4959 = v4882;
															var v4960 = v4883;
															var v4961 = v4884;
															var v4962 = v4885;
															if (!((v4956 * v4956) >= v4885)) {
																let v4963 = ((((((v4931 * v4941) - (v4932 * v4940)) * v4955) + ((((v4932 * v4942) - (v4933 * v4941)) * v4953) + (((v4933 * v4940) - (v4931 * v4942)) * v4954))) > 0f) & (((((v4934 * v4944) - (v4935 * v4943)) * v4955) + ((((v4935 * v4945) - (v4936 * v4944)) * v4953) + (((v4936 * v4943) - (v4934 * v4945)) * v4954))) > 0f));
																let v4964 = ((((((v4937 * v4947) - (v4938 * v4946)) * v4955) + ((((v4938 * v4948) - (v4939 * v4947)) * v4953) + (((v4939 * v4946) - (v4937 * v4948)) * v4954))) > 0f) & v4963);
																var v4965 = f32();
																var v4966 = f32();
																var v4967 = f32();
																var v4968 = false;
																var v4969 = true;
																if (!v4964) {
																	let v4970 = min(max(((-((v4933 * v4942) + ((v4931 * v4940) + (v4932 * v4941)))) / (((v4942 * v4942) + ((v4940 * v4940) + (v4941 * v4941))) + 1e-36f)), 0f), 1f);
																	let v4971 = (v4931 + (v4940 * v4970));
																	let v4972 = (v4932 + (v4941 * v4970));
																	let v4973 = (v4933 + (v4942 * v4970));
																	let v4974 = min(max(((-((v4936 * v4945) + ((v4934 * v4943) + (v4935 * v4944)))) / (((v4945 * v4945) + ((v4943 * v4943) + (v4944 * v4944))) + 1e-36f)), 0f), 1f);
																	let v4975 = (v4934 + (v4943 * v4974));
																	let v4976 = (v4935 + (v4944 * v4974));
																	let v4977 = (v4936 + (v4945 * v4974));
																	let v4978 = (((v4973 * v4973) + ((v4971 * v4971) + (v4972 * v4972))) < ((v4977 * v4977) + ((v4975 * v4975) + (v4976 * v4976))));
																	let v4979 = select(v4975, v4971, v4978);
																	let v4980 = select(v4976, v4972, v4978);
																	let v4981 = select(v4977, v4973, v4978);
																	let v4982 = min(max(((-((v4939 * v4948) + ((v4937 * v4946) + (v4938 * v4947)))) / (((v4948 * v4948) + ((v4946 * v4946) + (v4947 * v4947))) + 1e-36f)), 0f), 1f);
																	let v4983 = (v4937 + (v4946 * v4982));
																	let v4984 = (v4938 + (v4947 * v4982));
																	let v4985 = (v4939 + (v4948 * v4982));
																	let v4986 = (((v4981 * v4981) + ((v4979 * v4979) + (v4980 * v4980))) < ((v4985 * v4985) + ((v4983 * v4983) + (v4984 * v4984))));
																	let v4987 = select(v4983, v4979, v4986);
																	let v4988 = select(v4984, v4980, v4986);
																	let v4989 = select(v4985, v4981, v4986);
																	v4965 = (-v4989);
																	v4966 = (-v4988);
																	v4967 = (-v4987);
																	v4968 = (((v4989 * v4989) + ((v4987 * v4987) + (v4988 * v4988))) < v4885);
																	v4969 = false;
																}
																var v4990 = v4965;
																var v4991 = v4966;
																var v4992 = v4967;
																var v4993 = v4968;
																if v4969 {
																	v4990 = (v4955 * v4957);
																	v4991 = (v4954 * v4957);
																	v4992 = (v4953 * v4957);
																	v4993 = true;
																}
																var v4994 = v4881;
																var v4995 = v4882;
																var v4996 = v4883;
																var v4997 = v4884;
																var v4998 = v4885;
																if v4993 {
																	let v4999 = (((v4992 * v4992) + (v4991 * v4991)) + (v4990 * v4990));
																	let v5000 = (v4999 > 1e-24f);
																	v4994 = true;
																	v4995 = select(v4955, v4990, v5000);
																	v4996 = select(v4954, v4991, v5000);
																	v4997 = select(v4953, v4992, v5000);
																	v4998 = v4999;
																}
																v4958 = v4994;
																v4959 = v4995;
																v4960 = v4996;
																v4961 = v4997;
																v4962 = v4998;
															}
															v4926 = v4962;
															v4927 = v4961;
															v4928 = v4960;
															v4929 = v4959;
															v4930 = v4958;
														}
														let v5001 = (v4880 + 1u);
														if (v5001 == v4814) {
															v4875 = v4926;
															v4876 = v4927;
															v4877 = v4928;
															v4878 = v4929;
															v4879 = v4930;
															break;
														}
														else {
															v4869 = v5001;
															v4870 = v4930;
															v4871 = v4929;
															v4872 = v4928;
															v4873 = v4927;
															v4874 = v4926;
															continue;
														}
													}
													v4861 = v4879;
													v4862 = v4878;
													v4863 = v4877;
													v4864 = v4876;
													v4865 = v4875;
													v4866 = true;
												}
												v4854 = v4866;
												v4855 = v4865;
												v4856 = v4864;
												v4857 = v4863;
												v4858 = v4862;
												v4859 = v4861;
												v4860 = v4811;
											}
											var v5002 = u32();
											var v5003 = u32();
											var v5004 = f32();
											var v5005 = true;
											if (v4812 != 0u) {
												let v5006 = (v4812 + 4294967295u);
												let v5007 = stack[v5006 * 2u];
												let v5008 = stack[v5006 * 2u + 1u];
												v5002 = v5006;
												v5003 = v5007;
												v5004 = bitcast<f32>(v5008);
												v5005 = false;
											}
											if v5005 {
												v4790 = v4854;
												v4791 = v4855;
												v4792 = v4856;
												v4793 = v4857;
												v4794 = v4858;
												v4795 = v4859;
												v4796 = v4860;
												break;
											}
											else {
												v4780 = v4854;
												v4781 = v4855;
												v4782 = v4856;
												v4783 = v4857;
												v4784 = v4858;
												v4785 = v4859;
												v4786 = v5004;
												v4787 = v5003;
												v4788 = v4860;
												v4789 = v5002;
												continue;
											}
										}
										let v5009 = inverseSqrt(((((v4792 * v4792) + (v4793 * v4793)) + (v4794 * v4794)) + 1e-30f));
										v4727 = (v4794 * v5009);
										v4728 = (v4793 * v5009);
										v4729 = (v4792 * v5009);
										v4730 = select(select(max(sqrt(v4796), v2053), v2053, v4790), sqrt(v4791), v4795);
									}
									var v5010 = v4589;
									var v5011 = v4588;
									var v5012 = v4587;
									if (!(v4730 >= v2053)) {
										let v5013 = (((v4599 * v4729) + (v4606 * v4728)) + (v4613 * v4727));
										let v5014 = (((v4601 * v4729) + (v4608 * v4728)) + (v4615 * v4727));
										let v5015 = (((v4603 * v4729) + (v4610 * v4728)) + (v4617 * v4727));
										let v5016 = (v4590 & 4095u);
										let v5017 = v1390 + v5016 * 27u;
										var v5018 = bool();
										var v5019 = false;
										var v5020 = false;
										var v5021 = true;
										if v2032 {
											let v5022 = colliders_[v5017 * 4u + 101u];
											var v5023 = bool();
											var v5024 = true;
											var v5025 = false;
											if (bitcast<f32>(v5022) > 0f) {
												v5023 = select((materials_[v2034 + 4u].w == 2u), true, (materials_[v2034 + 4u].x != 0u));
												v5024 = false;
												v5025 = true;
											}
											v5018 = v5023;
											v5019 = v5024;
											v5020 = v5025;
											v5021 = false;
										}
										var v5026 = v5018;
										var v5027 = v5020;
										if v5021 {
											let v5028 = colliders_[v5017 * 4u + 100u];
											v5026 = (v5028 != 0u);
											v5027 = true;
										}
										var v5029 = v5019;
										if v5027 {
											v5029 = v5026;
										}
										var v5030 = v4587;
										var v5031 = v4588;
										var v5032 = v4589;
										if v5029 {
											let v5033 = colliders_[v5017 * 4u + 16u];
											var v5034 = bool();
											var v5035 = false;
											var v5036 = true;
											if (v5033 != 5u) {
												let v5037 = colliders_[v5017 * 4u + 87u];
												let v5038 = colliders_[v5017 * 4u + 88u];
												let v5039 = colliders_[v5017 * 4u + 89u];
												let v5040 = (v4502 - bitcast<f32>(v5037));
												let v5041 = (v4501 - bitcast<f32>(v5038));
												let v5042 = (v4500 - bitcast<f32>(v5039));
												let v5043 = colliders_[v5017 * 4u + 78u];
												let v5044 = colliders_[v5017 * 4u + 79u];
												let v5045 = colliders_[v5017 * 4u + 80u];
												let v5046 = (((v5040 * bitcast<f32>(v5043)) + (v5041 * bitcast<f32>(v5044))) + (v5042 * bitcast<f32>(v5045)));
												let v5047 = colliders_[v5017 * 4u + 81u];
												let v5048 = colliders_[v5017 * 4u + 82u];
												let v5049 = colliders_[v5017 * 4u + 83u];
												let v5050 = (((v5040 * bitcast<f32>(v5047)) + (v5041 * bitcast<f32>(v5048))) + (v5042 * bitcast<f32>(v5049)));
												let v5051 = colliders_[v5017 * 4u + 84u];
												let v5052 = colliders_[v5017 * 4u + 85u];
												let v5053 = colliders_[v5017 * 4u + 86u];
												let v5054 = (((v5040 * bitcast<f32>(v5051)) + (v5041 * bitcast<f32>(v5052))) + (v5042 * bitcast<f32>(v5053)));
												let v5055 = colliders_[v5017 * 4u + 17u];
												let v5056 = bitcast<f32>(v5055);
												let v5057 = colliders_[v5017 * 4u + 18u];
												let v5058 = bitcast<f32>(v5057);
												let v5059 = colliders_[v5017 * 4u + 19u];
												let v5060 = bitcast<f32>(v5059);
												var v5061 = f32();
												var v5062 = false;
												var v5063 = true;
												if (i32(v5033) >= i32(2u)) {
													var v5064 = f32();
													var v5065 = false;
													var v5066 = true;
													if (i32(v5033) >= i32(3u)) {
														var v5067 = f32();
														var v5068 = true;
														if (v5033 == 3u) {
															let v5069 = (v5050 - min(max(v5050, (v5056 - v5058)), (v5058 - v5056)));
															v5067 = (sqrt(((v5054 * v5054) + ((v5046 * v5046) + (v5069 * v5069)))) - v5056);
															v5068 = false;
														}
														v5064 = v5067;
														v5065 = v5068;
														v5066 = false;
													}
													var v5070 = v5064;
													if v5066 {
														let v5071 = (abs(sqrt(((v5046 * v5046) + (v5054 * v5054)))) - v5056);
														let v5072 = (abs(v5050) - v5058);
														let v5073 = max(v5071, 0f);
														let v5074 = max(v5072, 0f);
														let v5075 = sqrt(((v5074 * v5074) + (v5073 * v5073)));
														var v5076 = v5075;
														if (!(v5075 > 1e-12f)) {
															v5076 = select(v5072, select((-1e+30f), v5071, (v5071 >= (-1e+30f))), ((!(v5072 >= (-1e+30f))) | (!(v5072 >= v5071))));
														}
														v5070 = v5076;
													}
													v5061 = v5070;
													v5062 = v5065;
													v5063 = false;
												}
												var v5077 = v5061;
												var v5078 = false;
												var v5079 = v5062;
												if v5063 {
													var v5080 = f32();
													var v5081 = true;
													if (i32(v5033) >= i32(1u)) {
														let v5082 = (abs(v5046) - v5056);
														let v5083 = (abs(v5050) - v5058);
														let v5084 = (abs(v5054) - v5060);
														let v5085 = max(v5082, 0f);
														let v5086 = max(v5083, 0f);
														let v5087 = max(v5084, 0f);
														let v5088 = sqrt((((v5085 * v5085) + (v5086 * v5086)) + (v5087 * v5087)));
														var v5089 = v5088;
														if (!(v5088 > 1e-12f)) {
															v5089 = select(v5083, select(v5084, v5082, (v5082 >= v5084)), select((!(v5083 >= v5084)), true, (!(v5083 >= v5082))));
														}
														v5080 = v5089;
														v5081 = false;
													}
													var v5090 = false;
													var v5091 = v5062;
													if v5081 {
														v5090 = true;
														v5091 = (v5033 != 0u);
													}
													v5077 = v5080;
													v5078 = v5090;
													v5079 = v5091;
												}
												var v5092 = v5077;
												var v5093 = v5078;
												if v5079 {
													v5092 = (((v5046 * v5056) + (v5050 * v5058)) + (v5054 * v5060));
													v5093 = false;
												}
												var v5094 = v5092;
												if v5093 {
													v5094 = (sqrt((((v5046 * v5046) + (v5050 * v5050)) + (v5054 * v5054))) - v5056);
												}
												v5034 = (v5094 <= 0f);
												v5035 = true;
												v5036 = false;
											}
											var v5095 = v5034;
											var v5096 = false;
											var v5097 = v5035;
											if v5036 {
												let v5098 = colliders_[v5017 * 4u + 41u];
												let v5099 = (v5098 == 0u);
												var v5100 = false;
												var v5101 = (!v5099);
												if v5099 {
													let v5102 = colliders_[v5017 * 4u + 63u];
													v5100 = true;
													v5101 = (v5102 == 1u);
												}
												var v5103 = bool();
												var v5104 = v5100;
												var v5105 = v5035;
												if v5101 {
													var v5106 = v5016;
													var v5107 = 0f;
													var v5108 = f32();
													loop {
														let v5109 = v5106;
														let v5110 = v5107;
														let v5111 = v1390 + v5109 * 27u;
														let v5112 = colliders_[v5111 * 4u + 87u];
														let v5113 = colliders_[v5111 * 4u + 88u];
														let v5114 = colliders_[v5111 * 4u + 89u];
														let v5115 = (v4502 - bitcast<f32>(v5112));
														let v5116 = (v4501 - bitcast<f32>(v5113));
														let v5117 = (v4500 - bitcast<f32>(v5114));
														let v5118 = colliders_[v5111 * 4u + 78u];
														let v5119 = bitcast<f32>(v5118);
														let v5120 = colliders_[v5111 * 4u + 79u];
														let v5121 = bitcast<f32>(v5120);
														let v5122 = colliders_[v5111 * 4u + 80u];
														let v5123 = bitcast<f32>(v5122);
														let v5124 = (((v5115 * v5119) + (v5116 * v5121)) + (v5117 * v5123));
														let v5125 = colliders_[v5111 * 4u + 81u];
														let v5126 = bitcast<f32>(v5125);
														let v5127 = colliders_[v5111 * 4u + 82u];
														let v5128 = bitcast<f32>(v5127);
														let v5129 = colliders_[v5111 * 4u + 83u];
														let v5130 = bitcast<f32>(v5129);
														let v5131 = (((v5115 * v5126) + (v5116 * v5128)) + (v5117 * v5130));
														let v5132 = colliders_[v5111 * 4u + 84u];
														let v5133 = bitcast<f32>(v5132);
														let v5134 = colliders_[v5111 * 4u + 85u];
														let v5135 = bitcast<f32>(v5134);
														let v5136 = colliders_[v5111 * 4u + 86u];
														let v5137 = bitcast<f32>(v5136);
														let v5138 = (((v5115 * v5133) + (v5116 * v5135)) + (v5117 * v5137));
														let v5139 = colliders_[v5111 * 4u + 29u];
														let v5140 = bitcast<f32>(v5139);
														let v5141 = colliders_[v5111 * 4u + 30u];
														let v5142 = bitcast<f32>(v5141);
														let v5143 = colliders_[v5111 * 4u + 31u];
														let v5144 = bitcast<f32>(v5143);
														let v5145 = colliders_[v5111 * 4u + 32u];
														let v5146 = bitcast<f32>(v5145);
														let v5147 = colliders_[v5111 * 4u + 33u];
														let v5148 = bitcast<f32>(v5147);
														let v5149 = colliders_[v5111 * 4u + 34u];
														let v5150 = bitcast<f32>(v5149);
														let v5151 = colliders_[v5111 * 4u + 35u];
														let v5152 = bitcast<f32>(v5151);
														let v5153 = colliders_[v5111 * 4u + 36u];
														let v5154 = bitcast<f32>(v5153);
														let v5155 = colliders_[v5111 * 4u + 37u];
														let v5156 = bitcast<f32>(v5155);
														let v5157 = (((v5124 * v5140) + (v5131 * v5146)) + (v5138 * v5152));
														let v5158 = (((v5124 * v5142) + (v5131 * v5148)) + (v5138 * v5154));
														let v5159 = (((v5124 * v5144) + (v5131 * v5150)) + (v5138 * v5156));
														let v5160 = (((v5119 * 0.1373f) + v5121) + (v5123 * 0.2718f));
														let v5161 = (((v5126 * 0.1373f) + v5128) + (v5130 * 0.2718f));
														let v5162 = (((v5133 * 0.1373f) + v5135) + (v5137 * 0.2718f));
														let v5163 = (((v5160 * v5140) + (v5161 * v5146)) + (v5162 * v5152));
														let v5164 = (((v5160 * v5142) + (v5161 * v5148)) + (v5162 * v5154));
														let v5165 = (((v5160 * v5144) + (v5161 * v5150)) + (v5162 * v5156));
														let v5166 = colliders_[v5111 * 4u + 10u];
														let v5167 = colliders_[v5111 * 4u + 11u];
														let v5168 = select(0f, (bitcast<f32>(v5167) + 0f), (bitcast<f32>(v5166) > 0f));
														let v5169 = (select(1f, (-1f), (v5163 < 0f)) / max(abs(v5163), 1e-12f));
														let v5170 = (select(1f, (-1f), (v5164 < 0f)) / max(abs(v5164), 1e-12f));
														let v5171 = (select(1f, (-1f), (v5165 < 0f)) / max(abs(v5165), 1e-12f));
														let v5172 = inverseSqrt(((((v5163 * v5163) + (v5164 * v5164)) + (v5165 * v5165)) + 1e-30f));
														let v5173 = (v5163 * v5172);
														let v5174 = (v5164 * v5172);
														let v5175 = (v5165 * v5172);
														let v5176 = (abs(v5175) < 0.7f);
														let v5177 = select(1f, 0f, v5176);
														let v5178 = select(0f, 1f, v5176);
														let v5179 = ((v5174 * v5178) - (v5175 * 0f));
														let v5180 = ((v5175 * v5177) - (v5173 * v5178));
														let v5181 = ((v5173 * 0f) - (v5174 * v5177));
														let v5182 = inverseSqrt((((v5181 * v5181) + ((v5179 * v5179) + (v5180 * v5180))) + 1e-30f));
														let v5183 = (v5182 * v5179);
														let v5184 = (v5182 * v5180);
														let v5185 = (v5182 * v5181);
														let v5186 = ((v5175 * v5184) - (v5174 * v5185));
														let v5187 = ((v5173 * v5185) - (v5175 * v5183));
														let v5188 = ((v5174 * v5183) - (v5173 * v5184));
														let v5189 = colliders_[v5111 * 4u + 13u];
														let v5190 = colliders_[v5111 * 4u];
														let v5191 = colliders_[v5111 * 4u + 12u];
														let v5192 = v5190 + (v5191 * u32(min(max((v5168 * bitcast<f32>(v5189)), 0f), 7f))) * 2u;
														let v5193 = pool_[v5192];
														let v5194 = pool_[v5192 + 1u];
														let v5195 = (v5169 * (bitcast<f32>(v5193.x) - v5157));
														let v5196 = (v5170 * (bitcast<f32>(v5193.y) - v5158));
														let v5197 = (v5171 * (bitcast<f32>(v5193.z) - v5159));
														let v5198 = (v5169 * (bitcast<f32>(v5194.x) - v5157));
														let v5199 = (v5170 * (bitcast<f32>(v5194.y) - v5158));
														let v5200 = (v5171 * (bitcast<f32>(v5194.z) - v5159));
														let v5201 = max(max(min(v5195, v5198), min(v5196, v5199)), max(min(v5197, v5200), 0f));
														let v5202 = (!(v5168 == 0f));
														var v5203 = 0u;
														var v5204 = select(3e+38f, v5201, (v5201 <= (min(min(max(v5195, v5198), max(v5196, v5199)), max(v5197, v5200)) * 1.0001f)));
														var v5205 = (v5194.w | (v5193.w << 3u));
														var v5206 = 0u;
														var v5207 = u32();
														loop {
															let v5208 = v5203;
															let v5209 = v5204;
															let v5210 = v5205;
															let v5211 = v5206;
															let v5212 = (v5209 < 3e+38f);
															let v5213 = (v5210 & 7u);
															var v5214 = v5210;
															var v5215 = v5211;
															var v5216 = v5212;
															var v5217 = v5213;
															if (v5212 & (v5213 == 0u)) {
																var v5218 = v5211;
																var v5219 = v5210;
																var v5220 = u32();
																var v5221 = bool();
																var v5222 = u32();
																var v5223 = u32();
																loop {
																	let v5224 = v5218;
																	let v5225 = v5219;
																	let v5226 = v5192 + (v5225 >> 3u) * 2u;
																	let v5227 = pool_[v5226];
																	let v5228 = pool_[v5226 + 1u];
																	let v5229 = (v5228.w | (v5227.w << 3u));
																	let v5230 = (v5169 * (bitcast<f32>(v5227.x) - v5157));
																	let v5231 = (v5170 * (bitcast<f32>(v5227.y) - v5158));
																	let v5232 = (v5171 * (bitcast<f32>(v5227.z) - v5159));
																	let v5233 = (v5169 * (bitcast<f32>(v5228.x) - v5157));
																	let v5234 = (v5170 * (bitcast<f32>(v5228.y) - v5158));
																	let v5235 = (v5171 * (bitcast<f32>(v5228.z) - v5159));
																	let v5236 = max(max(min(v5230, v5233), min(v5231, v5234)), max(min(v5232, v5235), 0f));
																	let v5237 = select(3e+38f, v5236, (v5236 <= (min(min(max(v5230, v5233), max(v5231, v5234)), max(v5232, v5235)) * 1.0001f)));
																	let v5238 = pool_[v5226 + 2u];
																	let v5239 = pool_[v5226 + 3u];
																	let v5240 = (v5239.w | (v5238.w << 3u));
																	let v5241 = (v5169 * (bitcast<f32>(v5238.x) - v5157));
																	let v5242 = (v5170 * (bitcast<f32>(v5238.y) - v5158));
																	let v5243 = (v5171 * (bitcast<f32>(v5238.z) - v5159));
																	let v5244 = (v5169 * (bitcast<f32>(v5239.x) - v5157));
																	let v5245 = (v5170 * (bitcast<f32>(v5239.y) - v5158));
																	let v5246 = (v5171 * (bitcast<f32>(v5239.z) - v5159));
																	let v5247 = max(max(min(v5241, v5244), min(v5242, v5245)), max(min(v5243, v5246), 0f));
																	let v5248 = select(3e+38f, v5247, (v5247 <= (min(min(max(v5241, v5244), max(v5242, v5245)), max(v5243, v5246)) * 1.0001f)));
																	let v5249 = (v5237 <= v5248);
																	let v5250 = select(v5237, v5248, v5249);
																	let v5251 = select(v5240, v5229, v5249);
																	let v5252 = select(v5248, v5237, v5249);
																	var v5253 = v5224;
																	if (v5250 < 3e+38f) {
																		stack[v5224 * 2u] = select(v5229, v5240, v5249);
																		stack[v5224 * 2u + 1u] = bitcast<u32>(v5250);
																		v5253 = (v5224 + 1u);
																	}
																	let v5254 = (v5252 < 3e+38f);
																	let v5255 = (v5251 & 7u);
																	if (!(v5254 & (v5255 == 0u))) {
																		v5220 = v5253;
																		v5221 = v5254;
																		v5222 = v5255;
																		v5223 = v5251;
																		break;
																	}
																	else {
																		v5218 = v5253;
																		v5219 = v5251;
																		continue;
																	}
																}
																v5214 = v5223;
																v5215 = v5220;
																v5216 = v5221;
																v5217 = v5222;
															}
															var v5256 = v5208;
															if (v5216 & (v5217 != 0u)) {
																let v5257 = (v5214 >> 3u);
																let v5258 = colliders_[v5111 * 4u + 2u];
																var v5259 = 0u;
																var v5260 = v5208;
																var v5261 = u32();
																loop {
																	let v5262 = v5259;
																	let v5263 = v5260;
																	let v5264 = ((v5262 + v5257) * 3u);
																	let v5265 = v5258 + v5264;
																	let v5266 = pool_[v5265];
																	let v5267 = bitcast<f32>(v5266.x);
																	let v5268 = bitcast<f32>(v5266.y);
																	let v5269 = bitcast<f32>(v5266.z);
																	let v5270 = pool_[v5265 + 1u];
																	let v5271 = bitcast<f32>(v5270.x);
																	let v5272 = bitcast<f32>(v5270.y);
																	let v5273 = bitcast<f32>(v5270.z);
																	let v5274 = pool_[v5265 + 2u];
																	let v5275 = bitcast<f32>(v5274.x);
																	let v5276 = bitcast<f32>(v5274.y);
																	let v5277 = bitcast<f32>(v5274.z);
																	var v5278 = v5267;
																	var v5279 = v5268;
																	var v5280 = v5269;
																	var v5281 = v5271;
																	var v5282 = v5272;
																	var v5283 = v5273;
																	var v5284 = v5275;
																	var v5285 = v5276;
																	var v5286 = v5277;
																	if v5202 {
																		let v5287 = colliders_[v5111 * 4u + 8u];
																		let v5288 = v5287 + v5264;
																		let v5289 = pool_[v5288];
																		let v5290 = pool_[v5288 + 1u];
																		let v5291 = pool_[v5288 + 2u];
																		v5278 = (v5267 - (v5168 * bitcast<f32>(v5289.x)));
																		v5279 = (v5268 - (v5168 * bitcast<f32>(v5289.y)));
																		v5280 = (v5269 - (v5168 * bitcast<f32>(v5289.z)));
																		v5281 = (v5271 - (v5168 * bitcast<f32>(v5290.x)));
																		v5282 = (v5272 - (v5168 * bitcast<f32>(v5290.y)));
																		v5283 = (v5273 - (v5168 * bitcast<f32>(v5290.z)));
																		v5284 = (v5275 - (v5168 * bitcast<f32>(v5291.x)));
																		v5285 = (v5276 - (v5168 * bitcast<f32>(v5291.y)));
																		v5286 = (v5277 - (v5168 * bitcast<f32>(v5291.z)));
																	}
																	let v5292 = (v5278 - v5157);
																	let v5293 = (v5279 - v5158);
																	let v5294 = (v5280 - v5159);
																	let v5295 = (((v5183 * v5292) + (v5184 * v5293)) + (v5185 * v5294));
																	let v5296 = (((v5173 * v5292) + (v5174 * v5293)) + (v5175 * v5294));
																	let v5297 = (((v5186 * v5292) + (v5187 * v5293)) + (v5188 * v5294));
																	let v5298 = (v5281 - v5157);
																	let v5299 = (v5282 - v5158);
																	let v5300 = (v5283 - v5159);
																	let v5301 = (((v5183 * v5298) + (v5184 * v5299)) + (v5185 * v5300));
																	let v5302 = (((v5173 * v5298) + (v5174 * v5299)) + (v5175 * v5300));
																	let v5303 = (((v5186 * v5298) + (v5187 * v5299)) + (v5188 * v5300));
																	let v5304 = (v5284 - v5157);
																	let v5305 = (v5285 - v5158);
																	let v5306 = (v5286 - v5159);
																	let v5307 = (((v5183 * v5304) + (v5184 * v5305)) + (v5185 * v5306));
																	let v5308 = (((v5173 * v5304) + (v5174 * v5305)) + (v5175 * v5306));
																	let v5309 = (((v5186 * v5304) + (v5187 * v5305)) + (v5188 * v5306));
																	var v5310 = true;
																	if (!(v5295 > v5301)) {
																		v5310 = ((v5295 == v5301) & (v5297 > v5303));
																	}
																	let v5311 = (v5310 != ((select(v5297, v5303, v5310) * select(v5301, v5295, v5310)) > (select(v5295, v5301, v5310) * select(v5303, v5297, v5310))));
																	var v5312 = true;
																	if (!(v5301 > v5307)) {
																		v5312 = ((v5301 == v5307) & (v5303 > v5309));
																	}
																	var v5313 = v5263;
																	if (!(v5311 != (v5312 != ((select(v5303, v5309, v5312) * select(v5307, v5301, v5312)) > (select(v5301, v5307, v5312) * select(v5309, v5303, v5312)))))) {
																		var v5314 = true;
																		if (!(v5307 > v5295)) {
																			v5314 = ((v5307 == v5295) & (v5309 > v5297));
																		}
																		var v5315 = v5263;
																		if (!(v5311 != (v5314 != ((select(v5309, v5297, v5314) * select(v5295, v5307, v5314)) > (select(v5307, v5295, v5314) * select(v5297, v5309, v5314)))))) {
																			let v5316 = (v5301 - v5295);
																			let v5317 = (v5302 - v5296);
																			let v5318 = (v5303 - v5297);
																			let v5319 = (v5307 - v5295);
																			let v5320 = (v5308 - v5296);
																			let v5321 = (v5309 - v5297);
																			let v5322 = ((!(((v5297 * ((v5316 * v5320) - (v5317 * v5319))) + ((v5295 * ((v5317 * v5321) - (v5318 * v5320))) + (v5296 * ((v5318 * v5319) - (v5316 * v5321))))) > 0f)) != v5311);
																			v5315 = (select(0u, select(4294967295u, 1u, v5311), v5322) + v5263);
																		}
																		v5313 = v5315;
																	}
																	let v5323 = (v5262 + 1u);
																	if (v5323 == v5217) {
																		v5261 = v5313;
																		break;
																	}
																	else {
																		v5259 = v5323;
																		v5260 = v5313;
																		continue;
																	}
																}
																v5256 = v5261;
															}
															var v5324 = u32();
															var v5325 = u32();
															var v5326 = f32();
															var v5327 = true;
															if (v5215 != 0u) {
																let v5328 = (v5215 + 4294967295u);
																let v5329 = stack[v5328 * 2u];
																let v5330 = stack[v5328 * 2u + 1u];
																v5324 = v5328;
																v5325 = v5329;
																v5326 = bitcast<f32>(v5330);
																v5327 = false;
															}
															if v5327 {
																v5207 = v5256;
																break;
															}
															else {
																v5203 = v5256;
																v5204 = v5326;
																v5205 = v5325;
																v5206 = v5324;
																continue;
															}
														}
														let v5331 = (v5110 + f32(i32(v5207)));
														let v5332 = colliders_[v5111 * 4u + 64u];
														if (v5332 == v5016) {
															v5108 = v5331;
															break;
														}
														else {
															v5106 = v5332;
															v5107 = v5331;
															continue;
														}
													}
													v5103 = (v5108 > 0.5f);
													v5104 = false;
													v5105 = true;
												}
												v5095 = v5103;
												v5096 = v5104;
												v5097 = v5105;
											}
											var v5333 = v5096;
											if v5097 {
												v5333 = (!v5095);
											}
											var v5334 = v4587;
											var v5335 = v4588;
											var v5336 = v4589;
											if v5333 {
												let v5337 = (((v2053 - v4730) * 0.5f) / v1972);
												v5334 = (v4587 + (v5337 * v5013));
												v5335 = (v4588 + (v5337 * v5014));
												v5336 = (v4589 + (v5337 * v5015));
											}
											v5030 = v5334;
											v5031 = v5335;
											v5032 = v5336;
										}
										v5010 = v5032;
										v5011 = v5031;
										v5012 = v5030;
									}
									let v5338 = (v4586 + 1u);
									if (v5338 == v4544) {
										v4583 = v5010;
										v4584 = v5011;
										v4585 = v5012;
										break;
									}
									else {
										v4579 = v5338;
										v4580 = v5012;
										v4581 = v5011;
										v4582 = v5010;
										continue;
									}
								}
								v4575 = v4585;
								v4576 = v4584;
								v4577 = v4583;
							}
							var v5339 = u32();
							var v5340 = u32();
							var v5341 = f32();
							var v5342 = true;
							if (v4542 != 0u) {
								let v5343 = (v4542 + 4294967295u);
								let v5344 = stack[v5343 * 2u + 64u];
								let v5345 = stack[v5343 * 2u + 65u];
								v5339 = v5343;
								v5340 = v5344;
								v5341 = bitcast<f32>(v5345);
								v5342 = false;
							}
							if v5342 {
								v4530 = v4575;
								v4531 = v4576;
								v4532 = v4577;
								break;
							}
							else {
								v4524 = v4577;
								v4525 = v4576;
								v4526 = v4575;
								v4527 = v5341;
								v4528 = v5340;
								v4529 = v5339;
								continue;
							}
						}
						v4516 = v4530;
						v4517 = v4531;
						v4518 = v4532;
					}
					v4510 = v4518;
					v4511 = v4517;
					v4512 = v4516;
				}
				let v5346 = signature_[17u].x;
				motion_[v16] = vec4u(bitcast<u32>(min(max((v1958 + v4512), (-1e+15f)), 1e+15f)), bitcast<u32>(min(max((v1959 + v4511), (-1e+15f)), 1e+15f)), bitcast<u32>(min(max((v1960 + v4510), (-1e+15f)), 1e+15f)), (v17.w | 3221225472u));
				if (signature_[17u].y != 0u) {
					let v5347 = v5346 * 2u + v6;
					density_state_[v5347] = vec2u(0u, 0u);
				}
				v1389 = false;
			}
			if v1389 {
				if v21 {
					motion_[v16].w = (v17.w & 1073741823u);
				}
			}
		}
	}
}
