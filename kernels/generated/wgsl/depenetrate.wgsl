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
					let v2103 = (v2101 * 0.1f);
					let v2104 = max(v2101, v1968);
					let v2105 = (v2101 * 3f);
					let v2106 = ((!(v1968 > v2101)) != (v2102 == 30u));
					let v2107 = (!(v2101 < v2058));
					let v2108 = (!(v2101 < v2059));
					var v2109 = v2096;
					var v2110 = v2097;
					var v2111 = v2098;
					var v2112 = v2099;
					var v2113 = v2100;
					var v2114 = 0u;
					var v2115 = bool();
					var v2116 = u32();
					var v2117 = f32();
					var v2118 = f32();
					var v2119 = f32();
					var v2120 = f32();
					loop {
						let v2121 = v2109;
						let v2122 = v2110;
						let v2123 = v2111;
						let v2124 = v2112;
						let v2125 = v2113;
						let v2126 = v2114;
						let v2127 = (v2126 != 0u);
						let v2128 = select(v1969, true, v2127);
						var v2129 = bool();
						var v2130 = v2121;
						var v2131 = v2122;
						var v2132 = v2123;
						var v2133 = v2124;
						var v2134 = v2125;
						var v2135 = (!v2128);
						if v2128 {
							let v2136 = ((v2126 & 4u) == 0u);
							let v2137 = (v1971 | (v2136 | ((v2126 & 2147483646u) == 6u)));
							var v2138 = bool();
							var v2139 = v2121;
							var v2140 = v2122;
							var v2141 = v2123;
							var v2142 = v2124;
							var v2143 = v2125;
							var v2144 = (!v2137);
							if v2137 {
								let v2145 = (v2126 != 1u);
								var v2146 = bool();
								var v2147 = v2121;
								var v2148 = v2122;
								var v2149 = v2123;
								var v2150 = v2124;
								var v2151 = v2125;
								var v2152 = true;
								if select(v2106, true, v2145) {
									let v2153 = (v2126 < 2u);
									let v2154 = (!v2153);
									var v2155 = true;
									var v2156 = v2121;
									var v2157 = v2122;
									var v2158 = v2123;
									var v2159 = v2124;
									var v2160 = v2125;
									var v2161 = false;
									if select(v1970, true, select(v2108, true, v2153)) {
										var v2162 = select(v1961, v1965, v2127);
										var v2163 = select(v1962, v1966, v2127);
										var v2164 = select(v1963, v1967, v2127);
										if v2154 {
											let v2165 = select((-1f), 1f, ((v2126 & 1u) == 0u));
											let v2166 = select((-1f), 1f, ((v2126 & 2u) == 0u));
											let v2167 = select(0f, select((-1f), 1f, v2136), v1971);
											var v2168 = (((v1403 * v2165) + (v1410 * v2166)) + (v1417 * v2167));
											var v2169 = (((v1401 * v2165) + (v1408 * v2166)) + (v1415 * v2167));
											var v2170 = (((v1399 * v2165) + (v1406 * v2166)) + (v1413 * v2167));
											if (v2126 < 8u) {
												let v2171 = v1391 * 4u + u32(i32(select(324u, 336u, (v2126 < 6u))) >> 2u);
												let v2172 = (v2126 < 4u);
												let v2173 = select(v2171, v1391 * 4u + 78u, v2172);
												let v2174 = colliders_[v2173 + 2u];
												let v2175 = colliders_[v2173 + 1u];
												let v2176 = colliders_[v2173];
												v2168 = (v2165 * bitcast<f32>(v2174));
												v2169 = (v2165 * bitcast<f32>(v2175));
												v2170 = (v2165 * bitcast<f32>(v2176));
											}
											v2162 = v2170;
											v2163 = v2169;
											v2164 = v2168;
										}
										let v2177 = inverseSqrt(((((v2162 * v2162) + (v2163 * v2163)) + (v2164 * v2164)) + 1e-30f));
										let v2178 = (v2162 * v2177);
										let v2179 = (v2163 * v2177);
										let v2180 = (v2164 * v2177);
										let v2181 = select(v2105, select(v2104, select(v2101, v2103, (v21 & (((v1963 * v2180) + ((v1961 * v2178) + (v1962 * v2179))) < (-0.25f)))), v2145), v2127);
										let v2182 = (v12 + (v2178 * v2181));
										let v2183 = (v13 + (v2179 * v2181));
										let v2184 = (v14 + (v2180 * v2181));
										var v2185 = true;
										if v1973 {
											var v2186 = v1988;
											var v2187 = v1987;
											var v2188 = v1986;
											var v2189 = v1995;
											var v2190 = v1996;
											var v2191 = v1997;
											var v2192 = v2004;
											var v2193 = v2005;
											var v2194 = v2006;
											if v1978 {
												v2186 = v2064;
												v2187 = v2063;
												v2188 = v2062;
												v2189 = v2065;
												v2190 = v2066;
												v2191 = v2067;
												v2192 = v2068;
												v2193 = v2069;
												v2194 = v2070;
											}
											let v2195 = (v2182 - v2019);
											let v2196 = (v2183 - v2020);
											let v2197 = (v2184 - v2021);
											let v2198 = (((!(abs(((v2197 * v2186) + ((v2196 * v2187) + (v2195 * v2188)))) <= v2071)) | (!(abs((((v2195 * v2189) + (v2196 * v2190)) + (v2197 * v2191))) <= v2072))) | (!(abs((((v2195 * v2192) + (v2196 * v2193)) + (v2197 * v2194))) <= v2073)));
											v2185 = (!v2198);
										}
										var v2199 = 0u;
										if v2185 {
											var v2200 = u32();
											var v2201 = false;
											var v2202 = true;
											if v34 {
												let v2203 = max(max((v2025 - v2182), ((v2182 - v2028) + 0f)), 0f);
												let v2204 = max(max((v2026 - v2183), ((v2183 - v2029) + 0f)), 0f);
												let v2205 = max(max((v2027 - v2184), ((v2184 - v2030) + 0f)), 0f);
												let v2206 = ((v2205 * v2205) + ((v2203 * v2203) + (v2204 * v2204)));
												var v2207 = true;
												if (!(v2206 >= v2075)) {
													let v2208 = collider_bvh_[v2031];
													let v2209 = collider_bvh_[v2031 + 1u];
													let v2210 = max(max((bitcast<f32>(v2208.x) - v2182), ((v2182 - bitcast<f32>(v2209.x)) + 0f)), 0f);
													let v2211 = max(max((bitcast<f32>(v2208.y) - v2183), ((v2183 - bitcast<f32>(v2209.y)) + 0f)), 0f);
													let v2212 = max(max((bitcast<f32>(v2208.z) - v2184), ((v2184 - bitcast<f32>(v2209.z)) + 0f)), 0f);
													var v2213 = 4294967295u;
													var v2214 = (((v2210 * v2210) + (v2211 * v2211)) + (v2212 * v2212));
													var v2215 = (v2209.w | (v2208.w << 3u));
													var v2216 = 0u;
													var v2217 = u32();
													loop {
														let v2218 = v2213;
														let v2219 = v2214;
														let v2220 = v2215;
														let v2221 = v2216;
														let v2222 = (v2219 < v2075);
														let v2223 = (v2220 & 7u);
														var v2224 = v2220;
														var v2225 = v2221;
														var v2226 = v2222;
														var v2227 = v2223;
														if (v2222 & (v2223 == 0u)) {
															var v2228 = v2221;
															var v2229 = v2220;
															var v2230 = u32();
															var v2231 = bool();
															var v2232 = u32();
															var v2233 = u32();
															loop {
																let v2234 = v2228;
																let v2235 = v2229;
																let v2236 = v2031 + (v2235 >> 3u) * 2u;
																let v2237 = collider_bvh_[v2236];
																let v2238 = collider_bvh_[v2236 + 1u];
																let v2239 = (v2238.w | (v2237.w << 3u));
																let v2240 = max(max((bitcast<f32>(v2237.x) - v2182), ((v2182 - bitcast<f32>(v2238.x)) + 0f)), 0f);
																let v2241 = max(max((bitcast<f32>(v2237.y) - v2183), ((v2183 - bitcast<f32>(v2238.y)) + 0f)), 0f);
																let v2242 = max(max((bitcast<f32>(v2237.z) - v2184), ((v2184 - bitcast<f32>(v2238.z)) + 0f)), 0f);
																let v2243 = (((v2240 * v2240) + (v2241 * v2241)) + (v2242 * v2242));
																let v2244 = collider_bvh_[v2236 + 2u];
																let v2245 = collider_bvh_[v2236 + 3u];
																let v2246 = (v2245.w | (v2244.w << 3u));
																let v2247 = max(max((bitcast<f32>(v2244.x) - v2182), ((v2182 - bitcast<f32>(v2245.x)) + 0f)), 0f);
																let v2248 = max(max((bitcast<f32>(v2244.y) - v2183), ((v2183 - bitcast<f32>(v2245.y)) + 0f)), 0f);
																let v2249 = max(max((bitcast<f32>(v2244.z) - v2184), ((v2184 - bitcast<f32>(v2245.z)) + 0f)), 0f);
																let v2250 = (((v2247 * v2247) + (v2248 * v2248)) + (v2249 * v2249));
																let v2251 = (v2243 <= v2250);
																let v2252 = select(v2243, v2250, v2251);
																let v2253 = select(v2246, v2239, v2251);
																let v2254 = select(v2250, v2243, v2251);
																var v2255 = v2234;
																if (v2252 < v2075) {
																	stack[v2234 * 2u + 64u] = select(v2239, v2246, v2251);
																	stack[v2234 * 2u + 65u] = bitcast<u32>(v2252);
																	v2255 = (v2234 + 1u);
																}
																let v2256 = (v2254 < v2075);
																let v2257 = (v2253 & 7u);
																if (!(v2256 & (v2257 == 0u))) {
																	v2230 = v2255;
																	v2231 = v2256;
																	v2232 = v2257;
																	v2233 = v2253;
																	break;
																}
																else {
																	v2228 = v2255;
																	v2229 = v2253;
																	continue;
																}
															}
															v2224 = v2233;
															v2225 = v2230;
															v2226 = v2231;
															v2227 = v2232;
														}
														var v2258 = v2218;
														if (v2226 & (v2227 != 0u)) {
															let v2259 = (v2224 >> 3u);
															var v2260 = 0u;
															var v2261 = v2218;
															var v2262 = u32();
															loop {
																let v2263 = v2260;
																let v2264 = v2261;
																let v2265 = (v2263 + v2259);
																let v2266 = v1390 + v2265 * 27u;
																var v2267 = v2264;
																if (v2265 < v2264) {
																	let v2268 = colliders_[v2266 * 4u + 64u];
																	var v2269 = v2264;
																	if (v2268 <= v2265) {
																		var v2270 = bool();
																		var v2271 = false;
																		var v2272 = false;
																		var v2273 = true;
																		if v2032 {
																			let v2274 = colliders_[v2266 * 4u + 101u];
																			var v2275 = bool();
																			var v2276 = true;
																			var v2277 = false;
																			if (bitcast<f32>(v2274) > 0f) {
																				v2275 = select((materials_[v2034 + 4u].w == 2u), true, (materials_[v2034 + 4u].x != 0u));
																				v2276 = false;
																				v2277 = true;
																			}
																			v2270 = v2275;
																			v2271 = v2276;
																			v2272 = v2277;
																			v2273 = false;
																		}
																		var v2278 = v2270;
																		var v2279 = v2272;
																		if v2273 {
																			let v2280 = colliders_[v2266 * 4u + 100u];
																			v2278 = (v2280 != 0u);
																			v2279 = true;
																		}
																		var v2281 = v2271;
																		if v2279 {
																			v2281 = v2278;
																		}
																		var v2282 = v2264;
																		if v2281 {
																			let v2283 = colliders_[v2266 * 4u + 16u];
																			var v2284 = bool();
																			var v2285 = true;
																			if (v2283 != 5u) {
																				let v2286 = colliders_[v2266 * 4u + 87u];
																				let v2287 = colliders_[v2266 * 4u + 88u];
																				let v2288 = colliders_[v2266 * 4u + 89u];
																				let v2289 = (v2182 - bitcast<f32>(v2286));
																				let v2290 = (v2183 - bitcast<f32>(v2287));
																				let v2291 = (v2184 - bitcast<f32>(v2288));
																				let v2292 = colliders_[v2266 * 4u + 78u];
																				let v2293 = colliders_[v2266 * 4u + 79u];
																				let v2294 = colliders_[v2266 * 4u + 80u];
																				let v2295 = (((v2289 * bitcast<f32>(v2292)) + (v2290 * bitcast<f32>(v2293))) + (v2291 * bitcast<f32>(v2294)));
																				let v2296 = colliders_[v2266 * 4u + 81u];
																				let v2297 = colliders_[v2266 * 4u + 82u];
																				let v2298 = colliders_[v2266 * 4u + 83u];
																				let v2299 = (((v2289 * bitcast<f32>(v2296)) + (v2290 * bitcast<f32>(v2297))) + (v2291 * bitcast<f32>(v2298)));
																				let v2300 = colliders_[v2266 * 4u + 84u];
																				let v2301 = colliders_[v2266 * 4u + 85u];
																				let v2302 = colliders_[v2266 * 4u + 86u];
																				let v2303 = (((v2289 * bitcast<f32>(v2300)) + (v2290 * bitcast<f32>(v2301))) + (v2291 * bitcast<f32>(v2302)));
																				let v2304 = colliders_[v2266 * 4u + 17u];
																				let v2305 = bitcast<f32>(v2304);
																				let v2306 = colliders_[v2266 * 4u + 18u];
																				let v2307 = bitcast<f32>(v2306);
																				let v2308 = colliders_[v2266 * 4u + 19u];
																				let v2309 = bitcast<f32>(v2308);
																				var v2310 = f32();
																				var v2311 = false;
																				var v2312 = true;
																				if (i32(v2283) >= i32(2u)) {
																					var v2313 = f32();
																					var v2314 = false;
																					var v2315 = true;
																					if (i32(v2283) >= i32(3u)) {
																						var v2316 = f32();
																						var v2317 = true;
																						if (v2283 == 3u) {
																							let v2318 = (v2299 - min(max(v2299, (v2305 - v2307)), (v2307 - v2305)));
																							v2316 = (sqrt(((v2303 * v2303) + ((v2295 * v2295) + (v2318 * v2318)))) - v2305);
																							v2317 = false;
																						}
																						v2313 = v2316;
																						v2314 = v2317;
																						v2315 = false;
																					}
																					var v2319 = v2313;
																					if v2315 {
																						let v2320 = (abs(sqrt(((v2295 * v2295) + (v2303 * v2303)))) - v2305);
																						let v2321 = (abs(v2299) - v2307);
																						let v2322 = max(v2320, 0f);
																						let v2323 = max(v2321, 0f);
																						let v2324 = sqrt(((v2323 * v2323) + (v2322 * v2322)));
																						var v2325 = v2324;
																						if (!(v2324 > 1e-12f)) {
																							v2325 = select(v2321, select((-1e+30f), v2320, (v2320 >= (-1e+30f))), ((!(v2321 >= (-1e+30f))) | (!(v2321 >= v2320))));
																						}
																						v2319 = v2325;
																					}
																					v2310 = v2319;
																					v2311 = v2314;
																					v2312 = false;
																				}
																				var v2326 = v2310;
																				var v2327 = false;
																				var v2328 = v2311;
																				if v2312 {
																					var v2329 = f32();
																					var v2330 = true;
																					if (i32(v2283) >= i32(1u)) {
																						let v2331 = (abs(v2295) - v2305);
																						let v2332 = (abs(v2299) - v2307);
																						let v2333 = (abs(v2303) - v2309);
																						let v2334 = max(v2331, 0f);
																						let v2335 = max(v2332, 0f);
																						let v2336 = max(v2333, 0f);
																						let v2337 = sqrt((((v2334 * v2334) + (v2335 * v2335)) + (v2336 * v2336)));
																						var v2338 = v2337;
																						if (!(v2337 > 1e-12f)) {
																							v2338 = select(v2332, select(v2333, v2331, (v2331 >= v2333)), select((!(v2332 >= v2333)), true, (!(v2332 >= v2331))));
																						}
																						v2329 = v2338;
																						v2330 = false;
																					}
																					var v2339 = false;
																					var v2340 = v2311;
																					if v2330 {
																						v2339 = true;
																						v2340 = (v2283 != 0u);
																					}
																					v2326 = v2329;
																					v2327 = v2339;
																					v2328 = v2340;
																				}
																				var v2341 = v2326;
																				var v2342 = v2327;
																				if v2328 {
																					v2341 = (((v2295 * v2305) + (v2299 * v2307)) + (v2303 * v2309));
																					v2342 = false;
																				}
																				var v2343 = v2341;
																				if v2342 {
																					v2343 = (sqrt((((v2295 * v2295) + (v2299 * v2299)) + (v2303 * v2303))) - v2305);
																				}
																				v2284 = (v2343 <= 0f);
																				v2285 = false;
																			}
																			var v2344 = v2284;
																			if v2285 {
																				let v2345 = colliders_[v2266 * 4u + 41u];
																				let v2346 = (v2345 == 0u);
																				var v2347 = (!v2346);
																				if v2346 {
																					let v2348 = colliders_[v2266 * 4u + 63u];
																					v2347 = (v2348 == 1u);
																				}
																				var v2349 = false;
																				if v2347 {
																					var v2350 = v2265;
																					var v2351 = 0f;
																					var v2352 = f32();
																					loop {
																						let v2353 = v2350;
																						let v2354 = v2351;
																						let v2355 = v1390 + v2353 * 27u;
																						let v2356 = colliders_[v2355 * 4u + 87u];
																						let v2357 = colliders_[v2355 * 4u + 88u];
																						let v2358 = colliders_[v2355 * 4u + 89u];
																						let v2359 = (v2182 - bitcast<f32>(v2356));
																						let v2360 = (v2183 - bitcast<f32>(v2357));
																						let v2361 = (v2184 - bitcast<f32>(v2358));
																						let v2362 = colliders_[v2355 * 4u + 78u];
																						let v2363 = bitcast<f32>(v2362);
																						let v2364 = colliders_[v2355 * 4u + 79u];
																						let v2365 = bitcast<f32>(v2364);
																						let v2366 = colliders_[v2355 * 4u + 80u];
																						let v2367 = bitcast<f32>(v2366);
																						let v2368 = (((v2359 * v2363) + (v2360 * v2365)) + (v2361 * v2367));
																						let v2369 = colliders_[v2355 * 4u + 81u];
																						let v2370 = bitcast<f32>(v2369);
																						let v2371 = colliders_[v2355 * 4u + 82u];
																						let v2372 = bitcast<f32>(v2371);
																						let v2373 = colliders_[v2355 * 4u + 83u];
																						let v2374 = bitcast<f32>(v2373);
																						let v2375 = (((v2359 * v2370) + (v2360 * v2372)) + (v2361 * v2374));
																						let v2376 = colliders_[v2355 * 4u + 84u];
																						let v2377 = bitcast<f32>(v2376);
																						let v2378 = colliders_[v2355 * 4u + 85u];
																						let v2379 = bitcast<f32>(v2378);
																						let v2380 = colliders_[v2355 * 4u + 86u];
																						let v2381 = bitcast<f32>(v2380);
																						let v2382 = (((v2359 * v2377) + (v2360 * v2379)) + (v2361 * v2381));
																						let v2383 = colliders_[v2355 * 4u + 29u];
																						let v2384 = bitcast<f32>(v2383);
																						let v2385 = colliders_[v2355 * 4u + 30u];
																						let v2386 = bitcast<f32>(v2385);
																						let v2387 = colliders_[v2355 * 4u + 31u];
																						let v2388 = bitcast<f32>(v2387);
																						let v2389 = colliders_[v2355 * 4u + 32u];
																						let v2390 = bitcast<f32>(v2389);
																						let v2391 = colliders_[v2355 * 4u + 33u];
																						let v2392 = bitcast<f32>(v2391);
																						let v2393 = colliders_[v2355 * 4u + 34u];
																						let v2394 = bitcast<f32>(v2393);
																						let v2395 = colliders_[v2355 * 4u + 35u];
																						let v2396 = bitcast<f32>(v2395);
																						let v2397 = colliders_[v2355 * 4u + 36u];
																						let v2398 = bitcast<f32>(v2397);
																						let v2399 = colliders_[v2355 * 4u + 37u];
																						let v2400 = bitcast<f32>(v2399);
																						let v2401 = (((v2368 * v2384) + (v2375 * v2390)) + (v2382 * v2396));
																						let v2402 = (((v2368 * v2386) + (v2375 * v2392)) + (v2382 * v2398));
																						let v2403 = (((v2368 * v2388) + (v2375 * v2394)) + (v2382 * v2400));
																						let v2404 = (((v2363 * 0.1373f) + v2365) + (v2367 * 0.2718f));
																						let v2405 = (((v2370 * 0.1373f) + v2372) + (v2374 * 0.2718f));
																						let v2406 = (((v2377 * 0.1373f) + v2379) + (v2381 * 0.2718f));
																						let v2407 = (((v2404 * v2384) + (v2405 * v2390)) + (v2406 * v2396));
																						let v2408 = (((v2404 * v2386) + (v2405 * v2392)) + (v2406 * v2398));
																						let v2409 = (((v2404 * v2388) + (v2405 * v2394)) + (v2406 * v2400));
																						let v2410 = colliders_[v2355 * 4u + 10u];
																						let v2411 = colliders_[v2355 * 4u + 11u];
																						let v2412 = select(0f, (bitcast<f32>(v2411) + 0f), (bitcast<f32>(v2410) > 0f));
																						let v2413 = (select(1f, (-1f), (v2407 < 0f)) / max(abs(v2407), 1e-12f));
																						let v2414 = (select(1f, (-1f), (v2408 < 0f)) / max(abs(v2408), 1e-12f));
																						let v2415 = (select(1f, (-1f), (v2409 < 0f)) / max(abs(v2409), 1e-12f));
																						let v2416 = inverseSqrt(((((v2407 * v2407) + (v2408 * v2408)) + (v2409 * v2409)) + 1e-30f));
																						let v2417 = (v2407 * v2416);
																						let v2418 = (v2408 * v2416);
																						let v2419 = (v2409 * v2416);
																						let v2420 = (abs(v2419) < 0.7f);
																						let v2421 = select(1f, 0f, v2420);
																						let v2422 = select(0f, 1f, v2420);
																						let v2423 = ((v2418 * v2422) - (v2419 * 0f));
																						let v2424 = ((v2419 * v2421) - (v2417 * v2422));
																						let v2425 = ((v2417 * 0f) - (v2418 * v2421));
																						let v2426 = inverseSqrt((((v2425 * v2425) + ((v2423 * v2423) + (v2424 * v2424))) + 1e-30f));
																						let v2427 = (v2426 * v2423);
																						let v2428 = (v2426 * v2424);
																						let v2429 = (v2426 * v2425);
																						let v2430 = ((v2419 * v2428) - (v2418 * v2429));
																						let v2431 = ((v2417 * v2429) - (v2419 * v2427));
																						let v2432 = ((v2418 * v2427) - (v2417 * v2428));
																						let v2433 = colliders_[v2355 * 4u + 13u];
																						let v2434 = colliders_[v2355 * 4u];
																						let v2435 = colliders_[v2355 * 4u + 12u];
																						let v2436 = v2434 + (v2435 * u32(min(max((v2412 * bitcast<f32>(v2433)), 0f), 7f))) * 2u;
																						let v2437 = pool_[v2436];
																						let v2438 = pool_[v2436 + 1u];
																						let v2439 = (v2413 * (bitcast<f32>(v2437.x) - v2401));
																						let v2440 = (v2414 * (bitcast<f32>(v2437.y) - v2402));
																						let v2441 = (v2415 * (bitcast<f32>(v2437.z) - v2403));
																						let v2442 = (v2413 * (bitcast<f32>(v2438.x) - v2401));
																						let v2443 = (v2414 * (bitcast<f32>(v2438.y) - v2402));
																						let v2444 = (v2415 * (bitcast<f32>(v2438.z) - v2403));
																						let v2445 = max(max(min(v2439, v2442), min(v2440, v2443)), max(min(v2441, v2444), 0f));
																						let v2446 = (!(v2412 == 0f));
																						var v2447 = 0u;
																						var v2448 = select(3e+38f, v2445, (v2445 <= (min(min(max(v2439, v2442), max(v2440, v2443)), max(v2441, v2444)) * 1.0001f)));
																						var v2449 = (v2438.w | (v2437.w << 3u));
																						var v2450 = 0u;
																						var v2451 = u32();
																						loop {
																							let v2452 = v2447;
																							let v2453 = v2448;
																							let v2454 = v2449;
																							let v2455 = v2450;
																							let v2456 = (v2453 < 3e+38f);
																							let v2457 = (v2454 & 7u);
																							var v2458 = v2454;
																							var v2459 = v2455;
																							var v2460 = v2456;
																							var v2461 = v2457;
																							if (v2456 & (v2457 == 0u)) {
																								var v2462 = v2455;
																								var v2463 = v2454;
																								var v2464 = u32();
																								var v2465 = bool();
																								var v2466 = u32();
																								var v2467 = u32();
																								loop {
																									let v2468 = v2462;
																									let v2469 = v2463;
																									let v2470 = v2436 + (v2469 >> 3u) * 2u;
																									let v2471 = pool_[v2470];
																									let v2472 = pool_[v2470 + 1u];
																									let v2473 = (v2472.w | (v2471.w << 3u));
																									let v2474 = (v2413 * (bitcast<f32>(v2471.x) - v2401));
																									let v2475 = (v2414 * (bitcast<f32>(v2471.y) - v2402));
																									let v2476 = (v2415 * (bitcast<f32>(v2471.z) - v2403));
																									let v2477 = (v2413 * (bitcast<f32>(v2472.x) - v2401));
																									let v2478 = (v2414 * (bitcast<f32>(v2472.y) - v2402));
																									let v2479 = (v2415 * (bitcast<f32>(v2472.z) - v2403));
																									let v2480 = max(max(min(v2474, v2477), min(v2475, v2478)), max(min(v2476, v2479), 0f));
																									let v2481 = select(3e+38f, v2480, (v2480 <= (min(min(max(v2474, v2477), max(v2475, v2478)), max(v2476, v2479)) * 1.0001f)));
																									let v2482 = pool_[v2470 + 2u];
																									let v2483 = pool_[v2470 + 3u];
																									let v2484 = (v2483.w | (v2482.w << 3u));
																									let v2485 = (v2413 * (bitcast<f32>(v2482.x) - v2401));
																									let v2486 = (v2414 * (bitcast<f32>(v2482.y) - v2402));
																									let v2487 = (v2415 * (bitcast<f32>(v2482.z) - v2403));
																									let v2488 = (v2413 * (bitcast<f32>(v2483.x) - v2401));
																									let v2489 = (v2414 * (bitcast<f32>(v2483.y) - v2402));
																									let v2490 = (v2415 * (bitcast<f32>(v2483.z) - v2403));
																									let v2491 = max(max(min(v2485, v2488), min(v2486, v2489)), max(min(v2487, v2490), 0f));
																									let v2492 = select(3e+38f, v2491, (v2491 <= (min(min(max(v2485, v2488), max(v2486, v2489)), max(v2487, v2490)) * 1.0001f)));
																									let v2493 = (v2481 <= v2492);
																									let v2494 = select(v2481, v2492, v2493);
																									let v2495 = select(v2484, v2473, v2493);
																									let v2496 = select(v2492, v2481, v2493);
																									var v2497 = v2468;
																									if (v2494 < 3e+38f) {
																										stack[v2468 * 2u] = select(v2473, v2484, v2493);
																										stack[v2468 * 2u + 1u] = bitcast<u32>(v2494);
																										v2497 = (v2468 + 1u);
																									}
																									let v2498 = (v2496 < 3e+38f);
																									let v2499 = (v2495 & 7u);
																									if (!(v2498 & (v2499 == 0u))) {
																										v2464 = v2497;
																										v2465 = v2498;
																										v2466 = v2499;
																										v2467 = v2495;
																										break;
																									}
																									else {
																										v2462 = v2497;
																										v2463 = v2495;
																										continue;
																									}
																								}
																								v2458 = v2467;
																								v2459 = v2464;
																								v2460 = v2465;
																								v2461 = v2466;
																							}
																							var v2500 = v2452;
																							if (v2460 & (v2461 != 0u)) {
																								let v2501 = (v2458 >> 3u);
																								let v2502 = colliders_[v2355 * 4u + 2u];
																								var v2503 = 0u;
																								var v2504 = v2452;
																								var v2505 = u32();
																								loop {
																									let v2506 = v2503;
																									let v2507 = v2504;
																									let v2508 = ((v2506 + v2501) * 3u);
																									let v2509 = v2502 + v2508;
																									let v2510 = pool_[v2509];
																									let v2511 = bitcast<f32>(v2510.x);
																									let v2512 = bitcast<f32>(v2510.y);
																									let v2513 = bitcast<f32>(v2510.z);
																									let v2514 = pool_[v2509 + 1u];
																									let v2515 = bitcast<f32>(v2514.x);
																									let v2516 = bitcast<f32>(v2514.y);
																									let v2517 = bitcast<f32>(v2514.z);
																									let v2518 = pool_[v2509 + 2u];
																									let v2519 = bitcast<f32>(v2518.x);
																									let v2520 = bitcast<f32>(v2518.y);
																									let v2521 = bitcast<f32>(v2518.z);
																									var v2522 = v2511;
																									var v2523 = v2512;
																									var v2524 = v2513;
																									var v2525 = v2515;
																									var v2526 = v2516;
																									var v2527 = v2517;
																									var v2528 = v2519;
																									var v2529 = v2520;
																									var v2530 = v2521;
																									if v2446 {
																										let v2531 = colliders_[v2355 * 4u + 8u];
																										let v2532 = v2531 + v2508;
																										let v2533 = pool_[v2532];
																										let v2534 = pool_[v2532 + 1u];
																										let v2535 = pool_[v2532 + 2u];
																										v2522 = (v2511 - (v2412 * bitcast<f32>(v2533.x)));
																										v2523 = (v2512 - (v2412 * bitcast<f32>(v2533.y)));
																										v2524 = (v2513 - (v2412 * bitcast<f32>(v2533.z)));
																										v2525 = (v2515 - (v2412 * bitcast<f32>(v2534.x)));
																										v2526 = (v2516 - (v2412 * bitcast<f32>(v2534.y)));
																										v2527 = (v2517 - (v2412 * bitcast<f32>(v2534.z)));
																										v2528 = (v2519 - (v2412 * bitcast<f32>(v2535.x)));
																										v2529 = (v2520 - (v2412 * bitcast<f32>(v2535.y)));
																										v2530 = (v2521 - (v2412 * bitcast<f32>(v2535.z)));
																									}
																									let v2536 = (v2522 - v2401);
																									let v2537 = (v2523 - v2402);
																									let v2538 = (v2524 - v2403);
																									let v2539 = (((v2427 * v2536) + (v2428 * v2537)) + (v2429 * v2538));
																									let v2540 = (((v2417 * v2536) + (v2418 * v2537)) + (v2419 * v2538));
																									let v2541 = (((v2430 * v2536) + (v2431 * v2537)) + (v2432 * v2538));
																									let v2542 = (v2525 - v2401);
																									let v2543 = (v2526 - v2402);
																									let v2544 = (v2527 - v2403);
																									let v2545 = (((v2427 * v2542) + (v2428 * v2543)) + (v2429 * v2544));
																									let v2546 = (((v2417 * v2542) + (v2418 * v2543)) + (v2419 * v2544));
																									let v2547 = (((v2430 * v2542) + (v2431 * v2543)) + (v2432 * v2544));
																									let v2548 = (v2528 - v2401);
																									let v2549 = (v2529 - v2402);
																									let v2550 = (v2530 - v2403);
																									let v2551 = (((v2427 * v2548) + (v2428 * v2549)) + (v2429 * v2550));
																									let v2552 = (((v2417 * v2548) + (v2418 * v2549)) + (v2419 * v2550));
																									let v2553 = (((v2430 * v2548) + (v2431 * v2549)) + (v2432 * v2550));
																									var v2554 = true;
																									if (!(v2539 > v2545)) {
																										v2554 = ((v2539 == v2545) & (v2541 > v2547));
																									}
																									let v2555 = (v2554 != ((select(v2541, v2547, v2554) * select(v2545, v2539, v2554)) > (select(v2539, v2545, v2554) * select(v2547, v2541, v2554))));
																									var v2556 = true;
																									if (!(v2545 > v2551)) {
																										v2556 = ((v2545 == v2551) & (v2547 > v2553));
																									}
																									var v2557 = v2507;
																									if (!(v2555 != (v2556 != ((select(v2547, v2553, v2556) * select(v2551, v2545, v2556)) > (select(v2545, v2551, v2556) * select(v2553, v2547, v2556)))))) {
																										var v2558 = true;
																										if (!(v2551 > v2539)) {
																											v2558 = ((v2551 == v2539) & (v2553 > v2541));
																										}
																										var v2559 = v2507;
																										if (!(v2555 != (v2558 != ((select(v2553, v2541, v2558) * select(v2539, v2551, v2558)) > (select(v2551, v2539, v2558) * select(v2541, v2553, v2558)))))) {
																											let v2560 = (v2545 - v2539);
																											let v2561 = (v2546 - v2540);
																											let v2562 = (v2547 - v2541);
																											let v2563 = (v2551 - v2539);
																											let v2564 = (v2552 - v2540);
																											let v2565 = (v2553 - v2541);
																											let v2566 = ((!(((v2541 * ((v2560 * v2564) - (v2561 * v2563))) + ((v2539 * ((v2561 * v2565) - (v2562 * v2564))) + (v2540 * ((v2562 * v2563) - (v2560 * v2565))))) > 0f)) != v2555);
																											v2559 = (select(0u, select(4294967295u, 1u, v2555), v2566) + v2507);
																										}
																										v2557 = v2559;
																									}
																									let v2567 = (v2506 + 1u);
																									if (v2567 == v2461) {
																										v2505 = v2557;
																										break;
																									}
																									else {
																										v2503 = v2567;
																										v2504 = v2557;
																										continue;
																									}
																								}
																								v2500 = v2505;
																							}
																							var v2568 = u32();
																							var v2569 = u32();
																							var v2570 = f32();
																							var v2571 = true;
																							if (v2459 != 0u) {
																								let v2572 = (v2459 + 4294967295u);
																								let v2573 = stack[v2572 * 2u];
																								let v2574 = stack[v2572 * 2u + 1u];
																								v2568 = v2572;
																								v2569 = v2573;
																								v2570 = bitcast<f32>(v2574);
																								v2571 = false;
																							}
																							if v2571 {
																								v2451 = v2500;
																								break;
																							}
																							else {
																								v2447 = v2500;
																								v2448 = v2570;
																								v2449 = v2569;
																								v2450 = v2568;
																								continue;
																							}
																						}
																						let v2575 = (v2354 + f32(i32(v2451)));
																						let v2576 = colliders_[v2355 * 4u + 64u];
																						if (v2576 == v2265) {
																							v2352 = v2575;
																							break;
																						}
																						else {
																							v2350 = v2576;
																							v2351 = v2575;
																							continue;
																						}
																					}
																					v2349 = (v2352 > 0.5f);
																				}
																				v2344 = v2349;
																			}
																			v2282 = select(v2264, v2265, v2344);
																		}
																		v2269 = v2282;
																	}
																	v2267 = v2269;
																}
																let v2577 = (v2263 + 1u);
																if (v2577 == v2227) {
																	v2262 = v2267;
																	break;
																}
																else {
																	v2260 = v2577;
																	v2261 = v2267;
																	continue;
																}
															}
															v2258 = v2262;
														}
														var v2578 = u32();
														var v2579 = u32();
														var v2580 = f32();
														var v2581 = true;
														if (v2225 != 0u) {
															let v2582 = (v2225 + 4294967295u);
															let v2583 = stack[v2582 * 2u + 64u];
															let v2584 = stack[v2582 * 2u + 65u];
															v2578 = v2582;
															v2579 = v2583;
															v2580 = bitcast<f32>(v2584);
															v2581 = false;
														}
														if v2581 {
															v2217 = v2258;
															break;
														}
														else {
															v2213 = v2258;
															v2214 = v2580;
															v2215 = v2579;
															v2216 = v2578;
															continue;
														}
													}
													v2207 = (v2217 == 4294967295u);
												}
												var v2585 = u32();
												var v2586 = false;
												if v2207 {
													var v2587 = 0u;
													if (!(v2206 >= v2077)) {
														let v2588 = collider_bvh_[v2031];
														let v2589 = collider_bvh_[v2031 + 1u];
														let v2590 = max(max((bitcast<f32>(v2588.x) - v2182), ((v2182 - bitcast<f32>(v2589.x)) + 0f)), 0f);
														let v2591 = max(max((bitcast<f32>(v2588.y) - v2183), ((v2183 - bitcast<f32>(v2589.y)) + 0f)), 0f);
														let v2592 = max(max((bitcast<f32>(v2588.z) - v2184), ((v2184 - bitcast<f32>(v2589.z)) + 0f)), 0f);
														var v2593 = 0u;
														var v2594 = (((v2590 * v2590) + (v2591 * v2591)) + (v2592 * v2592));
														var v2595 = (v2589.w | (v2588.w << 3u));
														var v2596 = 0u;
														var v2597 = u32();
														loop {
															let v2598 = v2593;
															let v2599 = v2594;
															let v2600 = v2595;
															let v2601 = v2596;
															let v2602 = (v2599 < v2077);
															let v2603 = (v2600 & 7u);
															var v2604 = v2600;
															var v2605 = v2601;
															var v2606 = v2602;
															var v2607 = v2603;
															if (v2602 & (v2603 == 0u)) {
																var v2608 = v2601;
																var v2609 = v2600;
																var v2610 = u32();
																var v2611 = bool();
																var v2612 = u32();
																var v2613 = u32();
																loop {
																	let v2614 = v2608;
																	let v2615 = v2609;
																	let v2616 = v2031 + (v2615 >> 3u) * 2u;
																	let v2617 = collider_bvh_[v2616];
																	let v2618 = collider_bvh_[v2616 + 1u];
																	let v2619 = (v2618.w | (v2617.w << 3u));
																	let v2620 = max(max((bitcast<f32>(v2617.x) - v2182), ((v2182 - bitcast<f32>(v2618.x)) + 0f)), 0f);
																	let v2621 = max(max((bitcast<f32>(v2617.y) - v2183), ((v2183 - bitcast<f32>(v2618.y)) + 0f)), 0f);
																	let v2622 = max(max((bitcast<f32>(v2617.z) - v2184), ((v2184 - bitcast<f32>(v2618.z)) + 0f)), 0f);
																	let v2623 = (((v2620 * v2620) + (v2621 * v2621)) + (v2622 * v2622));
																	let v2624 = collider_bvh_[v2616 + 2u];
																	let v2625 = collider_bvh_[v2616 + 3u];
																	let v2626 = (v2625.w | (v2624.w << 3u));
																	let v2627 = max(max((bitcast<f32>(v2624.x) - v2182), ((v2182 - bitcast<f32>(v2625.x)) + 0f)), 0f);
																	let v2628 = max(max((bitcast<f32>(v2624.y) - v2183), ((v2183 - bitcast<f32>(v2625.y)) + 0f)), 0f);
																	let v2629 = max(max((bitcast<f32>(v2624.z) - v2184), ((v2184 - bitcast<f32>(v2625.z)) + 0f)), 0f);
																	let v2630 = (((v2627 * v2627) + (v2628 * v2628)) + (v2629 * v2629));
																	let v2631 = (v2623 <= v2630);
																	let v2632 = select(v2623, v2630, v2631);
																	let v2633 = select(v2626, v2619, v2631);
																	let v2634 = select(v2630, v2623, v2631);
																	var v2635 = v2614;
																	if (v2632 < v2077) {
																		stack[v2614 * 2u + 64u] = select(v2619, v2626, v2631);
																		stack[v2614 * 2u + 65u] = bitcast<u32>(v2632);
																		v2635 = (v2614 + 1u);
																	}
																	let v2636 = (v2634 < v2077);
																	let v2637 = (v2633 & 7u);
																	if (!(v2636 & (v2637 == 0u))) {
																		v2610 = v2635;
																		v2611 = v2636;
																		v2612 = v2637;
																		v2613 = v2633;
																		break;
																	}
																	else {
																		v2608 = v2635;
																		v2609 = v2633;
																		continue;
																	}
																}
																v2604 = v2613;
																v2605 = v2610;
																v2606 = v2611;
																v2607 = v2612;
															}
															var v2638 = v2598;
															if (v2606 & (v2607 != 0u)) {
																let v2639 = (v2604 >> 3u);
																var v2640 = 0u;
																var v2641 = v2598;
																var v2642 = u32();
																loop {
																	let v2643 = v2640;
																	let v2644 = v2641;
																	let v2645 = (v2643 + v2639);
																	let v2646 = v1390 + v2645 * 27u;
																	let v2647 = colliders_[v2646 * 4u + 87u];
																	let v2648 = colliders_[v2646 * 4u + 88u];
																	let v2649 = colliders_[v2646 * 4u + 89u];
																	let v2650 = (v2182 - bitcast<f32>(v2647));
																	let v2651 = (v2183 - bitcast<f32>(v2648));
																	let v2652 = (v2184 - bitcast<f32>(v2649));
																	let v2653 = colliders_[v2646 * 4u + 78u];
																	let v2654 = bitcast<f32>(v2653);
																	let v2655 = colliders_[v2646 * 4u + 79u];
																	let v2656 = bitcast<f32>(v2655);
																	let v2657 = colliders_[v2646 * 4u + 80u];
																	let v2658 = bitcast<f32>(v2657);
																	let v2659 = (((v2650 * v2654) + (v2651 * v2656)) + (v2652 * v2658));
																	let v2660 = colliders_[v2646 * 4u + 81u];
																	let v2661 = bitcast<f32>(v2660);
																	let v2662 = colliders_[v2646 * 4u + 82u];
																	let v2663 = bitcast<f32>(v2662);
																	let v2664 = colliders_[v2646 * 4u + 83u];
																	let v2665 = bitcast<f32>(v2664);
																	let v2666 = (((v2650 * v2661) + (v2651 * v2663)) + (v2652 * v2665));
																	let v2667 = colliders_[v2646 * 4u + 84u];
																	let v2668 = bitcast<f32>(v2667);
																	let v2669 = colliders_[v2646 * 4u + 85u];
																	let v2670 = bitcast<f32>(v2669);
																	let v2671 = colliders_[v2646 * 4u + 86u];
																	let v2672 = bitcast<f32>(v2671);
																	let v2673 = (((v2650 * v2668) + (v2651 * v2670)) + (v2652 * v2672));
																	let v2674 = colliders_[v2646 * 4u + 16u];
																	var v2675 = f32();
																	var v2676 = f32();
																	var v2677 = f32();
																	var v2678 = f32();
																	var v2679 = true;
																	if (v2674 != 5u) {
																		let v2680 = colliders_[v2646 * 4u + 17u];
																		let v2681 = bitcast<f32>(v2680);
																		let v2682 = colliders_[v2646 * 4u + 18u];
																		let v2683 = bitcast<f32>(v2682);
																		let v2684 = colliders_[v2646 * 4u + 19u];
																		let v2685 = bitcast<f32>(v2684);
																		var v2686 = f32();
																		var v2687 = f32();
																		var v2688 = f32();
																		var v2689 = f32();
																		var v2690 = false;
																		var v2691 = true;
																		if (i32(v2674) >= i32(2u)) {
																			var v2692 = f32();
																			var v2693 = f32();
																			var v2694 = f32();
																			var v2695 = f32();
																			var v2696 = false;
																			var v2697 = true;
																			if (i32(v2674) >= i32(3u)) {
																				var v2698 = f32();
																				var v2699 = f32();
																				var v2700 = f32();
																				var v2701 = f32();
																				var v2702 = true;
																				if (v2674 == 3u) {
																					let v2703 = (v2666 - min(max(v2666, (v2681 - v2683)), (v2683 - v2681)));
																					let v2704 = sqrt(((v2673 * v2673) + ((v2659 * v2659) + (v2703 * v2703))));
																					let v2705 = (v2704 > 1e-12f);
																					let v2706 = (1f / v2704);
																					v2698 = select(0f, (v2673 * v2706), v2705);
																					v2699 = select(1f, (v2703 * v2706), v2705);
																					v2700 = select(0f, (v2659 * v2706), v2705);
																					v2701 = (v2704 - v2681);
																					v2702 = false;
																				}
																				v2692 = v2698;
																				v2693 = v2699;
																				v2694 = v2700;
																				v2695 = v2701;
																				v2696 = v2702;
																				v2697 = false;
																			}
																			var v2707 = v2692;
																			var v2708 = v2693;
																			var v2709 = v2694;
																			var v2710 = v2695;
																			if v2697 {
																				let v2711 = sqrt(((v2659 * v2659) + (v2673 * v2673)));
																				var v2712 = 1f;
																				var v2713 = 0f;
																				if (v2711 > 1e-12f) {
																					v2712 = (v2659 / v2711);
																					v2713 = (v2673 / v2711);
																				}
																				let v2714 = select(1f, (-1f), (v2666 < 0f));
																				let v2715 = (abs(v2711) - v2681);
																				let v2716 = (abs(v2666) - v2683);
																				let v2717 = max(v2715, 0f);
																				let v2718 = max(v2716, 0f);
																				let v2719 = sqrt(((v2717 * v2717) + (v2718 * v2718)));
																				var v2720 = f32();
																				var v2721 = f32();
																				var v2722 = f32();
																				var v2723 = true;
																				if (!(v2719 > 1e-12f)) {
																					var v2724 = v2714;
																					var v2725 = 0f;
																					var v2726 = v2716;
																					if ((!(v2716 >= v2715)) | (!(v2716 >= (-1e+30f)))) {
																						let v2727 = (!(v2715 >= (-1e+30f)));
																						v2724 = 0f;
																						v2725 = select(1f, 0f, v2727);
																						v2726 = select(v2715, (-1e+30f), v2727);
																					}
																					v2720 = v2724;
																					v2721 = v2725;
																					v2722 = v2726;
																					v2723 = false;
																				}
																				var v2728 = v2722;
																				var v2729 = v2721;
																				var v2730 = v2720;
																				if v2723 {
																					let v2731 = (1f / v2719);
																					v2728 = v2719;
																					v2729 = (v2717 * v2731);
																					v2730 = ((v2714 * v2718) * v2731);
																				}
																				v2707 = ((v2713 * v2729) + 0f);
																				v2708 = ((v2729 * 0f) + v2730);
																				v2709 = ((v2712 * v2729) + 0f);
																				v2710 = v2728;
																			}
																			v2686 = v2707;
																			v2687 = v2708;
																			v2688 = v2709;
																			v2689 = v2710;
																			v2690 = v2696;
																			v2691 = false;
																		}
																		var v2732 = v2686;
																		var v2733 = v2687;
																		var v2734 = v2688;
																		var v2735 = v2689;
																		var v2736 = false;
																		var v2737 = v2690;
																		if v2691 {
																			var v2738 = f32();
																			var v2739 = f32();
																			var v2740 = f32();
																			var v2741 = f32();
																			var v2742 = true;
																			if (i32(v2674) >= i32(1u)) {
																				let v2743 = select(1f, (-1f), (v2659 < 0f));
																				let v2744 = select(1f, (-1f), (v2666 < 0f));
																				let v2745 = select(1f, (-1f), (v2673 < 0f));
																				let v2746 = (abs(v2659) - v2681);
																				let v2747 = (abs(v2666) - v2683);
																				let v2748 = (abs(v2673) - v2685);
																				let v2749 = max(v2746, 0f);
																				let v2750 = max(v2747, 0f);
																				let v2751 = max(v2748, 0f);
																				let v2752 = sqrt((((v2749 * v2749) + (v2750 * v2750)) + (v2751 * v2751)));
																				var v2753 = f32();
																				var v2754 = f32();
																				var v2755 = f32();
																				var v2756 = f32();
																				var v2757 = true;
																				if (!(v2752 > 1e-12f)) {
																					var v2758 = 0f;
																					var v2759 = v2744;
																					var v2760 = 0f;
																					var v2761 = v2747;
																					if select((!(v2747 >= v2748)), true, (!(v2747 >= v2746))) {
																						let v2762 = (!(v2746 >= v2748));
																						v2758 = select(0f, v2745, v2762);
																						v2759 = 0f;
																						v2760 = select(v2743, 0f, v2762);
																						v2761 = select(v2746, v2748, v2762);
																					}
																					v2753 = v2758;
																					v2754 = v2759;
																					v2755 = v2760;
																					v2756 = v2761;
																					v2757 = false;
																				}
																				var v2763 = v2753;
																				var v2764 = v2754;
																				var v2765 = v2755;
																				var v2766 = v2756;
																				if v2757 {
																					let v2767 = (1f / v2752);
																					v2763 = ((v2745 * v2751) * v2767);
																					v2764 = ((v2744 * v2750) * v2767);
																					v2765 = ((v2743 * v2749) * v2767);
																					v2766 = v2752;
																				}
																				v2738 = v2763;
																				v2739 = v2764;
																				v2740 = v2765;
																				v2741 = v2766;
																				v2742 = false;
																			}
																			var v2768 = false;
																			var v2769 = v2690;
																			if v2742 {
																				v2768 = true;
																				v2769 = (v2674 != 0u);
																			}
																			v2732 = v2738;
																			v2733 = v2739;
																			v2734 = v2740;
																			v2735 = v2741;
																			v2736 = v2768;
																			v2737 = v2769;
																		}
																		var v2770 = v2732;
																		var v2771 = v2733;
																		var v2772 = v2734;
																		var v2773 = v2735;
																		var v2774 = v2736;
																		if v2737 {
																			v2770 = v2685;
																			v2771 = v2683;
																			v2772 = v2681;
																			v2773 = (((v2659 * v2681) + (v2666 * v2683)) + (v2673 * v2685));
																			v2774 = false;
																		}
																		var v2775 = v2770;
																		var v2776 = v2771;
																		var v2777 = v2772;
																		var v2778 = v2773;
																		if v2774 {
																			let v2779 = sqrt((((v2659 * v2659) + (v2666 * v2666)) + (v2673 * v2673)));
																			let v2780 = (v2779 > 1e-12f);
																			let v2781 = (1f / v2779);
																			v2775 = select(0f, (v2673 * v2781), v2780);
																			v2776 = select(1f, (v2666 * v2781), v2780);
																			v2777 = select(0f, (v2659 * v2781), v2780);
																			v2778 = (v2779 - v2681);
																		}
																		v2675 = v2775;
																		v2676 = v2776;
																		v2677 = v2777;
																		v2678 = v2778;
																		v2679 = false;
																	}
																	var v2782 = v2645;
																	var v2783 = v2675;
																	var v2784 = v2676;
																	var v2785 = v2677;
																	var v2786 = v2678;
																	if v2679 {
																		let v2787 = colliders_[v2646 * 4u + 20u];
																		let v2788 = bitcast<f32>(v2787);
																		let v2789 = colliders_[v2646 * 4u + 21u];
																		let v2790 = bitcast<f32>(v2789);
																		let v2791 = colliders_[v2646 * 4u + 22u];
																		let v2792 = bitcast<f32>(v2791);
																		let v2793 = colliders_[v2646 * 4u + 23u];
																		let v2794 = bitcast<f32>(v2793);
																		let v2795 = colliders_[v2646 * 4u + 24u];
																		let v2796 = bitcast<f32>(v2795);
																		let v2797 = colliders_[v2646 * 4u + 25u];
																		let v2798 = bitcast<f32>(v2797);
																		let v2799 = colliders_[v2646 * 4u + 26u];
																		let v2800 = bitcast<f32>(v2799);
																		let v2801 = colliders_[v2646 * 4u + 27u];
																		let v2802 = bitcast<f32>(v2801);
																		let v2803 = colliders_[v2646 * 4u + 28u];
																		let v2804 = bitcast<f32>(v2803);
																		let v2805 = colliders_[v2646 * 4u + 38u];
																		let v2806 = bitcast<f32>(v2805);
																		let v2807 = colliders_[v2646 * 4u + 39u];
																		let v2808 = bitcast<f32>(v2807);
																		let v2809 = colliders_[v2646 * 4u + 40u];
																		let v2810 = bitcast<f32>(v2809);
																		let v2811 = colliders_[v2646 * 4u + 37u];
																		let v2812 = colliders_[v2646 * 4u + 36u];
																		let v2813 = colliders_[v2646 * 4u + 35u];
																		let v2814 = colliders_[v2646 * 4u + 34u];
																		let v2815 = colliders_[v2646 * 4u + 33u];
																		let v2816 = colliders_[v2646 * 4u + 32u];
																		let v2817 = colliders_[v2646 * 4u + 31u];
																		let v2818 = colliders_[v2646 * 4u + 30u];
																		let v2819 = colliders_[v2646 * 4u + 29u];
																		let v2820 = colliders_[v2646 * 4u + 11u];
																		let v2821 = colliders_[v2646 * 4u + 10u];
																		let v2822 = select(0f, (bitcast<f32>(v2820) + 0f), (bitcast<f32>(v2821) > 0f));
																		let v2823 = ((v2673 * bitcast<f32>(v2813)) + ((v2666 * bitcast<f32>(v2816)) + (v2659 * bitcast<f32>(v2819))));
																		let v2824 = ((v2673 * bitcast<f32>(v2812)) + ((v2666 * bitcast<f32>(v2815)) + (v2659 * bitcast<f32>(v2818))));
																		let v2825 = ((v2673 * bitcast<f32>(v2811)) + ((v2666 * bitcast<f32>(v2814)) + (v2659 * bitcast<f32>(v2817))));
																		let v2826 = colliders_[v2646 * 4u + 13u];
																		let v2827 = colliders_[v2646 * 4u];
																		let v2828 = colliders_[v2646 * 4u + 12u];
																		let v2829 = v2827 + (v2828 * u32(min(max((bitcast<f32>(v2826) * v2822), 0f), 7f))) * 2u;
																		let v2830 = pool_[v2829];
																		let v2831 = pool_[v2829 + 1u];
																		let v2832 = (v2806 * max(max((bitcast<f32>(v2830.x) - v2823), ((v2823 - bitcast<f32>(v2831.x)) + 0f)), 0f));
																		let v2833 = (v2808 * max(max((bitcast<f32>(v2830.y) - v2824), ((v2824 - bitcast<f32>(v2831.y)) + 0f)), 0f));
																		let v2834 = (v2810 * max(max((bitcast<f32>(v2830.z) - v2825), ((v2825 - bitcast<f32>(v2831.z)) + 0f)), 0f));
																		let v2835 = (!(v2822 == 0f));
																		var v2836 = 0u;
																		var v2837 = false;
																		var v2838 = 0f;
																		var v2839 = 0f;
																		var v2840 = 0f;
																		var v2841 = v2077;
																		var v2842 = false;
																		var v2843 = (((v2832 * v2832) + (v2833 * v2833)) + (v2834 * v2834));
																		var v2844 = (v2831.w | (v2830.w << 3u));
																		var v2845 = 3e+38f;
																		var v2846 = 0u;
																		var v2847 = u32();
																		var v2848 = bool();
																		var v2849 = f32();
																		var v2850 = f32();
																		var v2851 = f32();
																		var v2852 = f32();
																		var v2853 = bool();
																		var v2854 = f32();
																		loop {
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
																			let v2865 = v2846;
																			let v2866 = (v2862 < v2860);
																			let v2867 = (v2863 & 7u);
																			var v2868 = v2862;
																			var v2869 = v2863;
																			var v2870 = v2864;
																			var v2871 = v2865;
																			var v2872 = v2866;
																			var v2873 = v2867;
																			if (v2866 & (v2867 == 0u)) {
																				var v2874 = v2865;
																				var v2875 = v2864;
																				var v2876 = v2863;
																				var v2877 = f32();
																				var v2878 = u32();
																				var v2879 = bool();
																				var v2880 = u32();
																				var v2881 = u32();
																				var v2882 = f32();
																				loop {
																					let v2883 = v2874;
																					let v2884 = v2875;
																					let v2885 = v2876;
																					let v2886 = v2829 + (v2885 >> 3u) * 2u;
																					let v2887 = pool_[v2886];
																					let v2888 = pool_[v2886 + 1u];
																					let v2889 = (v2888.w | (v2887.w << 3u));
																					let v2890 = (v2806 * max(max((bitcast<f32>(v2887.x) - v2823), ((v2823 - bitcast<f32>(v2888.x)) + 0f)), 0f));
																					let v2891 = (v2808 * max(max((bitcast<f32>(v2887.y) - v2824), ((v2824 - bitcast<f32>(v2888.y)) + 0f)), 0f));
																					let v2892 = (v2810 * max(max((bitcast<f32>(v2887.z) - v2825), ((v2825 - bitcast<f32>(v2888.z)) + 0f)), 0f));
																					let v2893 = (((v2890 * v2890) + (v2891 * v2891)) + (v2892 * v2892));
																					let v2894 = pool_[v2886 + 2u];
																					let v2895 = pool_[v2886 + 3u];
																					let v2896 = (v2895.w | (v2894.w << 3u));
																					let v2897 = (v2806 * max(max((bitcast<f32>(v2894.x) - v2823), ((v2823 - bitcast<f32>(v2895.x)) + 0f)), 0f));
																					let v2898 = (v2808 * max(max((bitcast<f32>(v2894.y) - v2824), ((v2824 - bitcast<f32>(v2895.y)) + 0f)), 0f));
																					let v2899 = (v2810 * max(max((bitcast<f32>(v2894.z) - v2825), ((v2825 - bitcast<f32>(v2895.z)) + 0f)), 0f));
																					let v2900 = (((v2897 * v2897) + (v2898 * v2898)) + (v2899 * v2899));
																					let v2901 = (v2893 <= v2900);
																					let v2902 = select(v2893, v2900, v2901);
																					let v2903 = select(v2896, v2889, v2901);
																					let v2904 = select(v2900, v2893, v2901);
																					var v2905 = f32();
																					var v2906 = true;
																					if (!(v2902 < v2860)) {
																						v2905 = min(v2902, v2884);
																						v2906 = false;
																					}
																					var v2907 = v2905;
																					var v2908 = v2883;
																					if v2906 {
																						stack[v2883 * 2u] = select(v2889, v2896, v2901);
																						stack[v2883 * 2u + 1u] = bitcast<u32>(v2902);
																						v2907 = v2884;
																						v2908 = (v2883 + 1u);
																					}
																					let v2909 = (v2904 < v2860);
																					let v2910 = (v2903 & 7u);
																					if (!(v2909 & (v2910 == 0u))) {
																						v2877 = v2907;
																						v2878 = v2908;
																						v2879 = v2909;
																						v2880 = v2910;
																						v2881 = v2903;
																						v2882 = v2904;
																						break;
																					}
																					else {
																						v2874 = v2908;
																						v2875 = v2907;
																						v2876 = v2903;
																						continue;
																					}
																				}
																				v2868 = v2882;
																				v2869 = v2881;
																				v2870 = v2877;
																				v2871 = v2878;
																				v2872 = v2879;
																				v2873 = v2880;
																			}
																			var v2911 = f32();
																			var v2912 = true;
																			if (!v2872) {
																				v2911 = min(v2868, v2870);
																				v2912 = false;
																			}
																			var v2913 = v2855;
																			var v2914 = v2856;
																			var v2915 = v2857;
																			var v2916 = v2858;
																			var v2917 = v2859;
																			var v2918 = v2860;
																			var v2919 = v2861;
																			var v2920 = v2911;
																			if v2912 {
																				var v2921 = v2861;
																				var v2922 = v2860;
																				var v2923 = v2859;
																				var v2924 = v2858;
																				var v2925 = v2857;
																				var v2926 = v2856;
																				var v2927 = v2855;
																				if (v2873 != 0u) {
																					let v2928 = (v2869 >> 3u);
																					let v2929 = colliders_[v2646 * 4u + 2u];
																					var v2930 = 0u;
																					var v2931 = v2860;
																					var v2932 = v2859;
																					var v2933 = v2858;
																					var v2934 = v2857;
																					var v2935 = v2856;
																					var v2936 = v2855;
																					var v2937 = u32();
																					var v2938 = bool();
																					var v2939 = f32();
																					var v2940 = f32();
																					var v2941 = f32();
																					var v2942 = f32();
																					loop {
																						let v2943 = v2930;
																						let v2944 = v2931;
																						let v2945 = v2932;
																						let v2946 = v2933;
																						let v2947 = v2934;
																						let v2948 = v2935;
																						let v2949 = v2936;
																						let v2950 = (v2943 + v2928);
																						let v2951 = (v2950 * 3u);
																						let v2952 = v2929 + v2951;
																						let v2953 = pool_[v2952];
																						let v2954 = bitcast<f32>(v2953.x);
																						let v2955 = bitcast<f32>(v2953.y);
																						let v2956 = bitcast<f32>(v2953.z);
																						let v2957 = pool_[v2952 + 1u];
																						let v2958 = bitcast<f32>(v2957.x);
																						let v2959 = bitcast<f32>(v2957.y);
																						let v2960 = bitcast<f32>(v2957.z);
																						let v2961 = pool_[v2952 + 2u];
																						let v2962 = bitcast<f32>(v2961.x);
																						let v2963 = bitcast<f32>(v2961.y);
																						let v2964 = bitcast<f32>(v2961.z);
																						var v2965 = v2954;
																						var v2966 = v2955;
																						var v2967 = v2956;
																						var v2968 = v2958;
																						var v2969 = v2959;
																						var v2970 = v2960;
																						var v2971 = v2962;
																						var v2972 = v2963;
																						var v2973 = v2964;
																						if v2835 {
																							let v2974 = colliders_[v2646 * 4u + 8u];
																							let v2975 = v2974 + v2951;
																							let v2976 = pool_[v2975];
																							let v2977 = pool_[v2975 + 1u];
																							let v2978 = pool_[v2975 + 2u];
																							v2965 = (v2954 - (v2822 * bitcast<f32>(v2976.x)));
																							v2966 = (v2955 - (v2822 * bitcast<f32>(v2976.y)));
																							v2967 = (v2956 - (v2822 * bitcast<f32>(v2976.z)));
																							v2968 = (v2958 - (v2822 * bitcast<f32>(v2977.x)));
																							v2969 = (v2959 - (v2822 * bitcast<f32>(v2977.y)));
																							v2970 = (v2960 - (v2822 * bitcast<f32>(v2977.z)));
																							v2971 = (v2962 - (v2822 * bitcast<f32>(v2978.x)));
																							v2972 = (v2963 - (v2822 * bitcast<f32>(v2978.y)));
																							v2973 = (v2964 - (v2822 * bitcast<f32>(v2978.z)));
																						}
																						let v2979 = (v2965 - v2823);
																						let v2980 = (v2966 - v2824);
																						let v2981 = (v2967 - v2825);
																						let v2982 = (v2968 - v2823);
																						let v2983 = (v2969 - v2824);
																						let v2984 = (v2970 - v2825);
																						let v2985 = (v2971 - v2823);
																						let v2986 = (v2972 - v2824);
																						let v2987 = (v2973 - v2825);
																						let v2988 = (v2806 * max(max(min(min(v2979, v2982), v2985), (0f - max(max(v2979, v2982), v2985))), 0f));
																						let v2989 = (v2808 * max(max(min(min(v2980, v2983), v2986), (0f - max(max(v2980, v2983), v2986))), 0f));
																						let v2990 = (v2810 * max(max(min(min(v2981, v2984), v2987), (0f - max(max(v2981, v2984), v2987))), 0f));
																						var v2991 = v2949;
																						var v2992 = v2948;
																						var v2993 = v2947;
																						var v2994 = v2946;
																						var v2995 = v2945;
																						var v2996 = v2944;
																						if (!((((v2988 * v2988) + (v2989 * v2989)) + (v2990 * v2990)) >= v2944)) {
																							let v2997 = (((v2788 * v2979) + (v2794 * v2980)) + (v2800 * v2981));
																							let v2998 = (((v2790 * v2979) + (v2796 * v2980)) + (v2802 * v2981));
																							let v2999 = (((v2792 * v2979) + (v2798 * v2980)) + (v2804 * v2981));
																							let v3000 = (((v2788 * v2982) + (v2794 * v2983)) + (v2800 * v2984));
																							let v3001 = (((v2790 * v2982) + (v2796 * v2983)) + (v2802 * v2984));
																							let v3002 = (((v2792 * v2982) + (v2798 * v2983)) + (v2804 * v2984));
																							let v3003 = (((v2788 * v2985) + (v2794 * v2986)) + (v2800 * v2987));
																							let v3004 = (((v2790 * v2985) + (v2796 * v2986)) + (v2802 * v2987));
																							let v3005 = (((v2792 * v2985) + (v2798 * v2986)) + (v2804 * v2987));
																							let v3006 = (v3000 - v2997);
																							let v3007 = (v3001 - v2998);
																							let v3008 = (v3002 - v2999);
																							let v3009 = (v3003 - v3000);
																							let v3010 = (v3004 - v3001);
																							let v3011 = (v3005 - v3002);
																							let v3012 = (v2997 - v3003);
																							let v3013 = (v2998 - v3004);
																							let v3014 = (v2999 - v3005);
																							let v3015 = ((v3007 * v3011) - (v3008 * v3010));
																							let v3016 = ((v3008 * v3009) - (v3006 * v3011));
																							let v3017 = ((v3006 * v3010) - (v3007 * v3009));
																							let v3018 = inverseSqrt((((v3017 * v3017) + ((v3015 * v3015) + (v3016 * v3016))) + 1e-30f));
																							let v3019 = (v3015 * v3018);
																							let v3020 = (v3016 * v3018);
																							let v3021 = (v3017 * v3018);
																							let v3022 = ((v2999 * v3021) + ((v2997 * v3019) + (v2998 * v3020)));
																							let v3023 = (-v3022);
																							var v3024 = v2944;
																							var v3025 = v2945;
																							var v3026 = v2946;
																							var v3027 = v2947;
																							var v3028 = v2948;
																							var v3029 = v2949;
																							if (!((v3022 * v3022) >= v2944)) {
																								let v3030 = ((((((v2997 * v3007) - (v2998 * v3006)) * v3021) + ((((v2998 * v3008) - (v2999 * v3007)) * v3019) + (((v2999 * v3006) - (v2997 * v3008)) * v3020))) > 0f) & (((((v3000 * v3010) - (v3001 * v3009)) * v3021) + ((((v3001 * v3011) - (v3002 * v3010)) * v3019) + (((v3002 * v3009) - (v3000 * v3011)) * v3020))) > 0f));
																								let v3031 = ((((((v3003 * v3013) - (v3004 * v3012)) * v3021) + ((((v3004 * v3014) - (v3005 * v3013)) * v3019) + (((v3005 * v3012) - (v3003 * v3014)) * v3020))) > 0f) & v3030);
																								var v3032 = f32();
																								var v3033 = f32();
																								var v3034 = f32();
																								var v3035 = false;
																								var v3036 = true;
																								if (!v3031) {
																									let v3037 = min(max(((-((v2999 * v3008) + ((v2997 * v3006) + (v2998 * v3007)))) / (((v3008 * v3008) + ((v3006 * v3006) + (v3007 * v3007))) + 1e-36f)), 0f), 1f);
																									let v3038 = (v2997 + (v3006 * v3037));
																									let v3039 = (v2998 + (v3007 * v3037));
																									let v3040 = (v2999 + (v3008 * v3037));
																									let v3041 = min(max(((-((v3002 * v3011) + ((v3000 * v3009) + (v3001 * v3010)))) / (((v3011 * v3011) + ((v3009 * v3009) + (v3010 * v3010))) + 1e-36f)), 0f), 1f);
																									let v3042 = (v3000 + (v3009 * v3041));
																									let v3043 = (v3001 + (v3010 * v3041));
																									let v3044 = (v3002 + (v3011 * v3041));
																									let v3045 = (((v3040 * v3040) + ((v3038 * v3038) + (v3039 * v3039))) < ((v3044 * v3044) + ((v3042 * v3042) + (v3043 * v3043))));
																									let v3046 = select(v3042, v3038, v3045);
																									let v3047 = select(v3043, v3039, v3045);
																									let v3048 = select(v3044, v3040, v3045);
																									let v3049 = min(max(((-((v3005 * v3014) + ((v3003 * v3012) + (v3004 * v3013)))) / (((v3014 * v3014) + ((v3012 * v3012) + (v3013 * v3013))) + 1e-36f)), 0f), 1f);
																									let v3050 = (v3003 + (v3012 * v3049));
																									let v3051 = (v3004 + (v3013 * v3049));
																									let v3052 = (v3005 + (v3014 * v3049));
																									let v3053 = (((v3048 * v3048) + ((v3046 * v3046) + (v3047 * v3047))) < ((v3052 * v3052) + ((v3050 * v3050) + (v3051 * v3051))));
																									let v3054 = select(v3050, v3046, v3053);
																									let v3055 = select(v3051, v3047, v3053);
																									let v3056 = select(v3052, v3048, v3053);
																									v3032 = (-v3056);
																									v3033 = (-v3055);
																									v3034 = (-v3054);
																									v3035 = (((v3056 * v3056) + ((v3054 * v3054) + (v3055 * v3055))) < v2944);
																									v3036 = false;
																								}
																								var v3057 = v3032;
																								var v3058 = v3033;
																								var v3059 = v3034;
																								var v3060 = v3035;
																								if v3036 {
																									v3057 = (v3021 * v3023);
																									v3058 = (v3020 * v3023);
																									v3059 = (v3019 * v3023);
																									v3060 = true;
																								}
																								var v3061 = v2944;
																								var v3062 = v2945;
																								var v3063 = v2946;
																								var v3064 = v2947;
																								var v3065 = v2948;
																								var v3066 = v2949;
																								if v3060 {
																									let v3067 = (((v3059 * v3059) + (v3058 * v3058)) + (v3057 * v3057));
																									let v3068 = (v3067 > 1e-24f);
																									v3061 = v3067;
																									v3062 = select(v3019, v3059, v3068);
																									v3063 = select(v3020, v3058, v3068);
																									v3064 = select(v3021, v3057, v3068);
																									v3065 = true;
																									v3066 = v2950;
																								}
																								v3024 = v3061;
																								v3025 = v3062;
																								v3026 = v3063;
																								v3027 = v3064;
																								v3028 = v3065;
																								v3029 = v3066;
																							}
																							v2991 = v3029;
																							v2992 = v3028;
																							v2993 = v3027;
																							v2994 = v3026;
																							v2995 = v3025;
																							v2996 = v3024;
																						}
																						let v3069 = (v2943 + 1u);
																						if (v3069 == v2873) {
																							v2937 = v2991;
																							v2938 = v2992;
																							v2939 = v2993;
																							v2940 = v2994;
																							v2941 = v2995;
																							v2942 = v2996;
																							break;
																						}
																						else {
																							v2930 = v3069;
																							v2931 = v2996;
																							v2932 = v2995;
																							v2933 = v2994;
																							v2934 = v2993;
																							v2935 = v2992;
																							v2936 = v2991;
																							continue;
																						}
																					}
																					v2921 = true;
																					v2922 = v2942;
																					v2923 = v2941;
																					v2924 = v2940;
																					v2925 = v2939;
																					v2926 = v2938;
																					v2927 = v2937;
																				}
																				v2913 = v2927;
																				v2914 = v2926;
																				v2915 = v2925;
																				v2916 = v2924;
																				v2917 = v2923;
																				v2918 = v2922;
																				v2919 = v2921;
																				v2920 = v2870;
																			}
																			var v3070 = u32();
																			var v3071 = u32();
																			var v3072 = f32();
																			var v3073 = true;
																			if (v2871 != 0u) {
																				let v3074 = (v2871 + 4294967295u);
																				let v3075 = stack[v3074 * 2u];
																				let v3076 = stack[v3074 * 2u + 1u];
																				v3070 = v3074;
																				v3071 = v3075;
																				v3072 = bitcast<f32>(v3076);
																				v3073 = false;
																			}
																			if v3073 {
																				v2847 = v2913;
																				v2848 = v2914;
																				v2849 = v2915;
																				v2850 = v2916;
																				v2851 = v2917;
																				v2852 = v2918;
																				v2853 = v2919;
																				v2854 = v2920;
																				break;
																			}
																			else {
																				v2836 = v2913;
																				v2837 = v2914;
																				v2838 = v2915;
																				v2839 = v2916;
																				v2840 = v2917;
																				v2841 = v2918;
																				v2842 = v2919;
																				v2843 = v3072;
																				v2844 = v3071;
																				v2845 = v2920;
																				v2846 = v3070;
																				continue;
																			}
																		}
																		let v3077 = inverseSqrt((((v2849 * v2849) + ((v2850 * v2850) + (v2851 * v2851))) + 1e-30f));
																		v2782 = ((v2847 << 12u) | v2645);
																		v2783 = (v2849 * v3077);
																		v2784 = (v2850 * v3077);
																		v2785 = (v2851 * v3077);
																		v2786 = select(select(max(sqrt(v2854), v2076), v2076, v2853), sqrt(v2852), v2848);
																	}
																	var v3078 = v2644;
																	if (!(v2786 >= v2076)) {
																		let v3079 = (((v2654 * v2785) + (v2661 * v2784)) + (v2668 * v2783));
																		let v3080 = (((v2656 * v2785) + (v2663 * v2784)) + (v2670 * v2783));
																		let v3081 = (((v2658 * v2785) + (v2665 * v2784)) + (v2672 * v2783));
																		let v3082 = v1390 + (v2645 & 4095u) * 27u;
																		var v3083 = bool();
																		var v3084 = false;
																		var v3085 = false;
																		var v3086 = true;
																		if v2032 {
																			let v3087 = colliders_[v3082 * 4u + 101u];
																			var v3088 = bool();
																			var v3089 = true;
																			var v3090 = false;
																			if (bitcast<f32>(v3087) > 0f) {
																				v3088 = select((materials_[v2034 + 4u].w == 2u), true, (materials_[v2034 + 4u].x != 0u));
																				v3089 = false;
																				v3090 = true;
																			}
																			v3083 = v3088;
																			v3084 = v3089;
																			v3085 = v3090;
																			v3086 = false;
																		}
																		var v3091 = v3083;
																		var v3092 = v3085;
																		if v3086 {
																			let v3093 = colliders_[v3082 * 4u + 100u];
																			v3091 = (v3093 != 0u);
																			v3092 = true;
																		}
																		var v3094 = v3084;
																		if v3092 {
																			v3094 = v3091;
																		}
																		var v3095 = v2644;
																		if v3094 {
																			var v3096 = 0u;
																			var v3097 = true;
																			if (v2644 != 0u) {
																				let v3098 = (v2786 * v3079);
																				let v3099 = (v2786 * v3080);
																				let v3100 = (v2786 * v3081);
																				var v3101 = 0u;
																				var v3102 = bool();
																				var v3103 = u32();
																				loop {
																					let v3104 = v3101;
																					let v3105 = v3104 * 2u;
																					let v3106 = stack[v3105 * 4u + 131u];
																					let v3107 = bitcast<f32>(v3106);
																					var v3108 = u32();
																					var v3109 = true;
																					var v3110 = v3104;
																					var v3111 = true;
																					if (v3107 <= v2786) {
																						let v3112 = stack[v3105 * 4u + 128u];
																						let v3113 = stack[v3105 * 4u + 129u];
																						let v3114 = stack[v3105 * 4u + 130u];
																						var v3115 = u32();
																						var v3116 = false;
																						var v3117 = true;
																						if (!((v3107 - ((v3100 * bitcast<f32>(v3114)) + ((v3098 * bitcast<f32>(v3112)) + (v3099 * bitcast<f32>(v3113))))) <= (abs(v3107) * 0.3f))) {
																							let v3118 = (v3104 + 1u);
																							v3115 = v3118;
																							v3116 = true;
																							v3117 = (v3118 == v2644);
																						}
																						v3108 = v3115;
																						v3109 = v3116;
																						v3110 = v2644;
																						v3111 = v3117;
																					}
																					if v3111 {
																						v3102 = v3109;
																						v3103 = v3110;
																						break;
																					}
																					else {
																						v3101 = v3108;
																						continue;
																					}
																				}
																				v3096 = v3103;
																				v3097 = v3102;
																			}
																			var v3119 = v2644;
																			if v3097 {
																				var v3120 = v3096;
																				var v3121 = v2782;
																				var v3122 = 0f;
																				var v3123 = 0f;
																				var v3124 = 0f;
																				var v3125 = v2786;
																				var v3126 = v3081;
																				var v3127 = v3080;
																				var v3128 = v3079;
																				if (v3096 < v2644) {
																					let v3129 = (abs(v2786) * 0.3f);
																					var v3130 = v3096;
																					var v3131 = v3096;
																					var v3132 = v2782;
																					var v3133 = 0f;
																					var v3134 = 0f;
																					var v3135 = 0f;
																					var v3136 = v2786;
																					var v3137 = v3081;
																					var v3138 = v3080;
																					var v3139 = v3079;
																					var v3140 = f32();
																					var v3141 = f32();
																					var v3142 = f32();
																					var v3143 = f32();
																					var v3144 = f32();
																					var v3145 = f32();
																					var v3146 = f32();
																					var v3147 = u32();
																					var v3148 = u32();
																					loop {
																						let v3149 = v3130;
																						let v3150 = v3131;
																						let v3151 = v3132;
																						let v3152 = v3133;
																						let v3153 = v3134;
																						let v3154 = v3135;
																						let v3155 = v3136;
																						let v3156 = v3137;
																						let v3157 = v3138;
																						let v3158 = v3139;
																						let v3159 = v3149 * 2u;
																						let v3160 = stack[v3159 * 4u + 128u];
																						let v3161 = bitcast<f32>(v3160);
																						let v3162 = stack[v3159 * 4u + 129u];
																						let v3163 = bitcast<f32>(v3162);
																						let v3164 = stack[v3159 * 4u + 130u];
																						let v3165 = bitcast<f32>(v3164);
																						let v3166 = stack[v3159 * 4u + 131u];
																						let v3167 = bitcast<f32>(v3166);
																						var v3168 = v3158;
																						var v3169 = v3157;
																						var v3170 = v3156;
																						var v3171 = v3155;
																						var v3172 = v3154;
																						var v3173 = v3153;
																						var v3174 = v3152;
																						var v3175 = v3151;
																						var v3176 = v3150;
																						if (!((v2786 - ((v3081 * (v3165 * v3167)) + ((v3079 * (v3161 * v3167)) + (v3080 * (v3163 * v3167))))) <= v3129)) {
																							let v3177 = stack[v3159 * 4u + 135u];
																							let v3178 = stack[v3159 * 4u + 134u];
																							let v3179 = stack[v3159 * 4u + 133u];
																							let v3180 = stack[v3159 * 4u + 132u];
																							let v3181 = v3150 * 2u;
																							stack[v3181 * 4u + 128u] = bitcast<u32>(v3158);
																							stack[v3181 * 4u + 129u] = bitcast<u32>(v3157);
																							stack[v3181 * 4u + 130u] = bitcast<u32>(v3156);
																							stack[v3181 * 4u + 131u] = bitcast<u32>(v3155);
																							stack[v3181 * 4u + 132u] = bitcast<u32>(v3154);
																							stack[v3181 * 4u + 133u] = bitcast<u32>(v3153);
																							stack[v3181 * 4u + 134u] = bitcast<u32>(v3152);
																							stack[v3181 * 4u + 135u] = v3151;
																							v3168 = v3161;
																							v3169 = v3163;
																							v3170 = v3165;
																							v3171 = v3167;
																							v3172 = bitcast<f32>(v3180);
																							v3173 = bitcast<f32>(v3179);
																							v3174 = bitcast<f32>(v3178);
																							v3175 = v3177;
																							v3176 = (v3150 + 1u);
																						}
																						let v3182 = (v3149 + 1u);
																						if (v3182 == v2644) {
																							v3140 = v3168;
																							v3141 = v3169;
																							v3142 = v3170;
																							v3143 = v3171;
																							v3144 = v3172;
																							v3145 = v3173;
																							v3146 = v3174;
																							v3147 = v3175;
																							v3148 = v3176;
																							break;
																						}
																						else {
																							v3130 = v3182;
																							v3131 = v3176;
																							v3132 = v3175;
																							v3133 = v3174;
																							v3134 = v3173;
																							v3135 = v3172;
																							v3136 = v3171;
																							v3137 = v3170;
																							v3138 = v3169;
																							v3139 = v3168;
																							continue;
																						}
																					}
																					v3120 = v3148;
																					v3121 = v3147;
																					v3122 = v3146;
																					v3123 = v3145;
																					v3124 = v3144;
																					v3125 = v3143;
																					v3126 = v3142;
																					v3127 = v3141;
																					v3128 = v3140;
																				}
																				var v3183 = v3120;
																				if (v3120 < 4u) {
																					let v3184 = v3120 * 2u;
																					stack[v3184 * 4u + 128u] = bitcast<u32>(v3128);
																					stack[v3184 * 4u + 129u] = bitcast<u32>(v3127);
																					stack[v3184 * 4u + 130u] = bitcast<u32>(v3126);
																					stack[v3184 * 4u + 131u] = bitcast<u32>(v3125);
																					stack[v3184 * 4u + 132u] = bitcast<u32>(v3124);
																					stack[v3184 * 4u + 133u] = bitcast<u32>(v3123);
																					stack[v3184 * 4u + 134u] = bitcast<u32>(v3122);
																					stack[v3184 * 4u + 135u] = v3121;
																					v3183 = (v3120 + 1u);
																				}
																				v3119 = v3183;
																			}
																			v3095 = v3119;
																		}
																		v3078 = v3095;
																	}
																	let v3185 = (v2643 + 1u);
																	if (v3185 == v2607) {
																		v2642 = v3078;
																		break;
																	}
																	else {
																		v2640 = v3185;
																		v2641 = v3078;
																		continue;
																	}
																}
																v2638 = v2642;
															}
															var v3186 = u32();
															var v3187 = u32();
															var v3188 = f32();
															var v3189 = true;
															if (v2605 != 0u) {
																let v3190 = (v2605 + 4294967295u);
																let v3191 = stack[v3190 * 2u + 64u];
																let v3192 = stack[v3190 * 2u + 65u];
																v3186 = v3190;
																v3187 = v3191;
																v3188 = bitcast<f32>(v3192);
																v3189 = false;
															}
															if v3189 {
																v2597 = v2638;
																break;
															}
															else {
																v2593 = v2638;
																v2594 = v3188;
																v2595 = v3187;
																v2596 = v3186;
																continue;
															}
														}
														v2587 = v2597;
													}
													v2585 = v2587;
													v2586 = true;
												}
												v2200 = v2585;
												v2201 = v2586;
												v2202 = false;
											}
											var v3193 = v2200;
											var v3194 = v2201;
											if v2202 {
												v3193 = 0u;
												v3194 = true;
											}
											var v3195 = 0u;
											if v3194 {
												var v3196 = 0u;
												if v1973 {
													var v3197 = v1988;
													var v3198 = v1987;
													var v3199 = v1986;
													var v3200 = v1995;
													var v3201 = v1996;
													var v3202 = v1997;
													var v3203 = v2004;
													var v3204 = v2005;
													var v3205 = v2006;
													if v2036 {
														v3197 = v2046;
														v3198 = v2045;
														v3199 = v2044;
														v3200 = v2047;
														v3201 = v2048;
														v3202 = v2049;
														v3203 = v2050;
														v3204 = v2051;
														v3205 = v2052;
													}
													let v3206 = (v2182 - v2039);
													let v3207 = (v2183 - v2040);
													let v3208 = (v2184 - v2041);
													let v3209 = ((v3208 * v3197) + ((v3207 * v3198) + (v3206 * v3199)));
													let v3210 = (((v3206 * v3200) + (v3207 * v3201)) + (v3208 * v3202));
													let v3211 = (((v3206 * v3203) + (v3207 * v3204)) + (v3208 * v3205));
													var v3212 = 0u;
													if (max(max((abs(v3209) - v2078), (abs(v3210) - v2079)), (abs(v3211) - v2080)) > 0f) {
														let v3213 = (((select(0u, 2u, (v3211 > v2080)) | u32((v3211 < v2083))) << 4u) | (((select(0u, 2u, (v3210 > v2079)) | u32((v3210 < v2082))) << 2u) | (select(0u, 2u, (v3209 > v2078)) | u32((v3209 < v2081)))));
														v3212 = v3213;
													}
													v3196 = v3212;
												}
												var v3214 = false;
												var v3215 = true;
												if (v3193 != 0u) {
													let v3216 = (v3196 != 0u);
													let v3217 = (v2182 - v2039);
													let v3218 = (v2183 - v2040);
													let v3219 = (v2184 - v2041);
													var v3220 = 0u;
													var v3221 = 4294967295u;
													var v3222 = u32();
													loop {
														let v3223 = v3220;
														let v3224 = v3221;
														let v3225 = v3223 * 2u;
														let v3226 = stack[v3225 * 4u + 128u];
														let v3227 = bitcast<f32>(v3226);
														let v3228 = stack[v3225 * 4u + 129u];
														let v3229 = bitcast<f32>(v3228);
														let v3230 = stack[v3225 * 4u + 130u];
														let v3231 = bitcast<f32>(v3230);
														let v3232 = stack[v3225 * 4u + 131u];
														let v3233 = bitcast<f32>(v3232);
														let v3234 = stack[v3225 * 4u + 135u];
														var v3235 = u32();
														var v3236 = u32();
														var v3237 = true;
														if v3216 {
															var v3238 = v1988;
															var v3239 = v1987;
															var v3240 = v1986;
															var v3241 = v1995;
															var v3242 = v1996;
															var v3243 = v1997;
															var v3244 = v2004;
															var v3245 = v2005;
															var v3246 = v2006;
															if v2036 {
																v3238 = v2046;
																v3239 = v2045;
																v3240 = v2044;
																v3241 = v2047;
																v3242 = v2048;
																v3243 = v2049;
																v3244 = v2050;
																v3245 = v2051;
																v3246 = v2052;
															}
															let v3247 = ((v3219 * v3238) + ((v3218 * v3239) + (v3217 * v3240)));
															let v3248 = (((v3217 * v3241) + (v3218 * v3242)) + (v3219 * v3243));
															let v3249 = (((v3217 * v3244) + (v3218 * v3245)) + (v3219 * v3246));
															let v3250 = (v3234 & 4095u);
															let v3251 = v1390 + v3250 * 27u;
															var v3252 = v3196;
															var v3253 = v3224;
															var v3254 = u32();
															loop {
																let v3255 = v3252;
																let v3256 = v3253;
																let v3257 = countTrailingZeros(v3255);
																let v3258 = select(0f, 1f, (v3257 < 2u));
																let v3259 = select(0f, 1f, ((v3257 & 30u) == 2u));
																let v3260 = select(0f, 1f, (v3257 > 3u));
																let v3261 = ((v3257 & 1u) == 0u);
																let v3262 = select((-v3260), v3260, v3261);
																let v3263 = select((-v3259), v3259, v3261);
																let v3264 = select((-v3258), v3258, v3261);
																let v3265 = ((v3231 * ((v3246 * v3262) + ((v3238 * v3264) + (v3243 * v3263)))) + ((v3227 * ((v3244 * v3262) + ((v3240 * v3264) + (v3241 * v3263)))) + (v3229 * ((v3245 * v3262) + ((v3239 * v3264) + (v3242 * v3263))))));
																var v3266 = v3256;
																if ((v3265 < (-0.7f)) & ((v3233 + (((v2024 * v3260) + ((v2022 * v3258) + (v2023 * v3259))) + ((v3249 * v3262) + ((v3247 * v3264) + (v3248 * v3263))))) < v2076)) {
																	var v3267 = true;
																	if (v3256 != 4294967295u) {
																		let v3268 = colliders_[v3251 * 4u + 90u];
																		let v3269 = bitcast<f32>(v3268);
																		let v3270 = colliders_[v3251 * 4u + 91u];
																		let v3271 = bitcast<f32>(v3270);
																		let v3272 = colliders_[v3251 * 4u + 92u];
																		let v3273 = bitcast<f32>(v3272);
																		let v3274 = colliders_[v3251 * 4u + 93u];
																		let v3275 = bitcast<f32>(v3274);
																		let v3276 = colliders_[v3251 * 4u + 94u];
																		let v3277 = bitcast<f32>(v3276);
																		let v3278 = colliders_[v3251 * 4u + 95u];
																		let v3279 = bitcast<f32>(v3278);
																		let v3280 = colliders_[v3251 * 4u + 10u];
																		let v3281 = colliders_[v3251 * 4u + 99u];
																		let v3282 = ((v3281 == 4294967295u) & ((bitcast<f32>(v3280) + ((((v3269 * v3269) + (v3271 * v3271)) + (v3273 * v3273)) + (((v3275 * v3275) + (v3277 * v3277)) + (v3279 * v3279)))) == 0f));
																		var v3283 = 3e+38f;
																		if (!v3282) {
																			let v3284 = colliders_[v3251 * 4u + 105u];
																			let v3285 = bitcast<f32>(v3284);
																			let v3286 = colliders_[v3251 * 4u + 106u];
																			let v3287 = bitcast<f32>(v3286);
																			let v3288 = colliders_[v3251 * 4u + 107u];
																			let v3289 = bitcast<f32>(v3288);
																			let v3290 = (((v3285 * v3285) + (v3287 * v3287)) + (v3289 * v3289));
																			v3283 = select(1.5e+38f, sqrt(v3290), (v3290 > 0f));
																		}
																		let v3291 = v1390 + v3256 * 27u;
																		let v3292 = colliders_[v3291 * 4u + 90u];
																		let v3293 = bitcast<f32>(v3292);
																		let v3294 = colliders_[v3291 * 4u + 91u];
																		let v3295 = bitcast<f32>(v3294);
																		let v3296 = colliders_[v3291 * 4u + 92u];
																		let v3297 = bitcast<f32>(v3296);
																		let v3298 = colliders_[v3291 * 4u + 93u];
																		let v3299 = bitcast<f32>(v3298);
																		let v3300 = colliders_[v3291 * 4u + 94u];
																		let v3301 = bitcast<f32>(v3300);
																		let v3302 = colliders_[v3291 * 4u + 95u];
																		let v3303 = bitcast<f32>(v3302);
																		let v3304 = colliders_[v3291 * 4u + 10u];
																		let v3305 = colliders_[v3291 * 4u + 99u];
																		let v3306 = ((v3305 == 4294967295u) & ((bitcast<f32>(v3304) + ((((v3293 * v3293) + (v3295 * v3295)) + (v3297 * v3297)) + (((v3299 * v3299) + (v3301 * v3301)) + (v3303 * v3303)))) == 0f));
																		var v3307 = 3e+38f;
																		if (!v3306) {
																			let v3308 = colliders_[v3291 * 4u + 105u];
																			let v3309 = bitcast<f32>(v3308);
																			let v3310 = colliders_[v3291 * 4u + 106u];
																			let v3311 = bitcast<f32>(v3310);
																			let v3312 = colliders_[v3291 * 4u + 107u];
																			let v3313 = bitcast<f32>(v3312);
																			let v3314 = (((v3309 * v3309) + (v3311 * v3311)) + (v3313 * v3313));
																			v3307 = select(1.5e+38f, sqrt(v3314), (v3314 > 0f));
																		}
																		v3267 = (v3283 < v3307);
																	}
																	var v3315 = v3256;
																	if v3267 {
																		v3315 = v3250;
																	}
																	v3266 = v3315;
																}
																let v3316 = ((v3255 + 4294967295u) & v3255);
																if (v3316 == 0u) {
																	v3254 = v3266;
																	break;
																}
																else {
																	v3252 = v3316;
																	v3253 = v3266;
																	continue;
																}
															}
															v3235 = v3254;
															v3236 = v3250;
															v3237 = false;
														}
														var v3317 = v3236;
														var v3318 = v3235;
														if v3237 {
															v3317 = (v3234 & 4095u);
															v3318 = v3224;
														}
														let v3319 = v1390 + v3317 * 27u;
														var v3320 = 0u;
														var v3321 = v3318;
														var v3322 = u32();
														loop {
															let v3323 = v3320;
															let v3324 = v3321;
															let v3325 = v3323 * 2u;
															let v3326 = stack[v3325 * 4u + 128u];
															let v3327 = stack[v3325 * 4u + 129u];
															let v3328 = stack[v3325 * 4u + 130u];
															let v3329 = stack[v3325 * 4u + 131u];
															var v3330 = v3324;
															if (((((v3227 * bitcast<f32>(v3326)) + (v3229 * bitcast<f32>(v3327))) + (v3231 * bitcast<f32>(v3328))) < (-0.7f)) & ((v3233 + bitcast<f32>(v3329)) < v2076)) {
																var v3331 = true;
																if (v3324 != 4294967295u) {
																	let v3332 = colliders_[v3319 * 4u + 90u];
																	let v3333 = bitcast<f32>(v3332);
																	let v3334 = colliders_[v3319 * 4u + 91u];
																	let v3335 = bitcast<f32>(v3334);
																	let v3336 = colliders_[v3319 * 4u + 92u];
																	let v3337 = bitcast<f32>(v3336);
																	let v3338 = colliders_[v3319 * 4u + 93u];
																	let v3339 = bitcast<f32>(v3338);
																	let v3340 = colliders_[v3319 * 4u + 94u];
																	let v3341 = bitcast<f32>(v3340);
																	let v3342 = colliders_[v3319 * 4u + 95u];
																	let v3343 = bitcast<f32>(v3342);
																	let v3344 = colliders_[v3319 * 4u + 10u];
																	let v3345 = colliders_[v3319 * 4u + 99u];
																	let v3346 = ((v3345 == 4294967295u) & ((bitcast<f32>(v3344) + ((((v3333 * v3333) + (v3335 * v3335)) + (v3337 * v3337)) + (((v3339 * v3339) + (v3341 * v3341)) + (v3343 * v3343)))) == 0f));
																	var v3347 = 3e+38f;
																	if (!v3346) {
																		let v3348 = colliders_[v3319 * 4u + 105u];
																		let v3349 = bitcast<f32>(v3348);
																		let v3350 = colliders_[v3319 * 4u + 106u];
																		let v3351 = bitcast<f32>(v3350);
																		let v3352 = colliders_[v3319 * 4u + 107u];
																		let v3353 = bitcast<f32>(v3352);
																		let v3354 = (((v3349 * v3349) + (v3351 * v3351)) + (v3353 * v3353));
																		v3347 = select(1.5e+38f, sqrt(v3354), (v3354 > 0f));
																	}
																	let v3355 = v1390 + v3324 * 27u;
																	let v3356 = colliders_[v3355 * 4u + 90u];
																	let v3357 = bitcast<f32>(v3356);
																	let v3358 = colliders_[v3355 * 4u + 91u];
																	let v3359 = bitcast<f32>(v3358);
																	let v3360 = colliders_[v3355 * 4u + 92u];
																	let v3361 = bitcast<f32>(v3360);
																	let v3362 = colliders_[v3355 * 4u + 93u];
																	let v3363 = bitcast<f32>(v3362);
																	let v3364 = colliders_[v3355 * 4u + 94u];
																	let v3365 = bitcast<f32>(v3364);
																	let v3366 = colliders_[v3355 * 4u + 95u];
																	let v3367 = bitcast<f32>(v3366);
																	let v3368 = colliders_[v3355 * 4u + 10u];
																	let v3369 = colliders_[v3355 * 4u + 99u];
																	let v3370 = ((v3369 == 4294967295u) & ((bitcast<f32>(v3368) + ((((v3357 * v3357) + (v3359 * v3359)) + (v3361 * v3361)) + (((v3363 * v3363) + (v3365 * v3365)) + (v3367 * v3367)))) == 0f));
																	var v3371 = 3e+38f;
																	if (!v3370) {
																		let v3372 = colliders_[v3355 * 4u + 105u];
																		let v3373 = bitcast<f32>(v3372);
																		let v3374 = colliders_[v3355 * 4u + 106u];
																		let v3375 = bitcast<f32>(v3374);
																		let v3376 = colliders_[v3355 * 4u + 107u];
																		let v3377 = bitcast<f32>(v3376);
																		let v3378 = (((v3373 * v3373) + (v3375 * v3375)) + (v3377 * v3377));
																		v3371 = select(1.5e+38f, sqrt(v3378), (v3378 > 0f));
																	}
																	v3331 = (v3347 < v3371);
																}
																var v3379 = v3324;
																if v3331 {
																	v3379 = v3317;
																}
																v3330 = v3379;
															}
															let v3380 = (v3323 + 1u);
															if (v3380 == v3193) {
																v3322 = v3330;
																break;
															}
															else {
																v3320 = v3380;
																v3321 = v3330;
																continue;
															}
														}
														let v3381 = (v3223 + 1u);
														if (v3381 == v3193) {
															v3222 = v3322;
															break;
														}
														else {
															v3220 = v3381;
															v3221 = v3322;
															continue;
														}
													}
													v3214 = (v3222 == 4294967295u);
													v3215 = false;
												}
												var v3382 = v3214;
												if v3215 {
													v3382 = true;
												}
												var v3383 = 0u;
												if v3382 {
													let v3384 = min(v12, v2182);
													let v3385 = min(v13, v2183);
													let v3386 = min(v14, v2184);
													let v3387 = max(v12, v2182);
													let v3388 = max(v13, v2183);
													let v3389 = max(v14, v2184);
													var v3390 = 3u;
													if v34 {
														let v3391 = max(max((v2025 - v3387), ((v3384 - v2028) + 0f)), 0f);
														let v3392 = max(max((v2026 - v3388), ((v3385 - v2029) + 0f)), 0f);
														let v3393 = max(max((v2027 - v3389), ((v3386 - v2030) + 0f)), 0f);
														var v3394 = 3u;
														if (!(((v3393 * v3393) + ((v3391 * v3391) + (v3392 * v3392))) >= v2054)) {
															let v3395 = collider_bvh_[v2031];
															let v3396 = collider_bvh_[v2031 + 1u];
															let v3397 = max(max((bitcast<f32>(v3395.x) - v3387), ((v3384 - bitcast<f32>(v3396.x)) + 0f)), 0f);
															let v3398 = max(max((bitcast<f32>(v3395.y) - v3388), ((v3385 - bitcast<f32>(v3396.y)) + 0f)), 0f);
															let v3399 = max(max((bitcast<f32>(v3395.z) - v3389), ((v3386 - bitcast<f32>(v3396.z)) + 0f)), 0f);
															var v3400 = 3u;
															var v3401 = (((v3397 * v3397) + (v3398 * v3398)) + (v3399 * v3399));
															var v3402 = (v3396.w | (v3395.w << 3u));
															var v3403 = 0u;
															var v3404 = u32();
															loop {
																let v3405 = v3400;
																let v3406 = v3401;
																let v3407 = v3402;
																let v3408 = v3403;
																let v3409 = (v3406 < v2054);
																let v3410 = (v3407 & 7u);
																var v3411 = v3407;
																var v3412 = v3408;
																var v3413 = v3409;
																var v3414 = v3410;
																if (v3409 & (v3410 == 0u)) {
																	var v3415 = v3408;
																	var v3416 = v3407;
																	var v3417 = u32();
																	var v3418 = bool();
																	var v3419 = u32();
																	var v3420 = u32();
																	loop {
																		let v3421 = v3415;
																		let v3422 = v3416;
																		let v3423 = v2031 + (v3422 >> 3u) * 2u;
																		let v3424 = collider_bvh_[v3423];
																		let v3425 = collider_bvh_[v3423 + 1u];
																		let v3426 = (v3425.w | (v3424.w << 3u));
																		let v3427 = max(max((bitcast<f32>(v3424.x) - v3387), ((v3384 - bitcast<f32>(v3425.x)) + 0f)), 0f);
																		let v3428 = max(max((bitcast<f32>(v3424.y) - v3388), ((v3385 - bitcast<f32>(v3425.y)) + 0f)), 0f);
																		let v3429 = max(max((bitcast<f32>(v3424.z) - v3389), ((v3386 - bitcast<f32>(v3425.z)) + 0f)), 0f);
																		let v3430 = (((v3427 * v3427) + (v3428 * v3428)) + (v3429 * v3429));
																		let v3431 = collider_bvh_[v3423 + 2u];
																		let v3432 = collider_bvh_[v3423 + 3u];
																		let v3433 = (v3432.w | (v3431.w << 3u));
																		let v3434 = max(max((bitcast<f32>(v3431.x) - v3387), ((v3384 - bitcast<f32>(v3432.x)) + 0f)), 0f);
																		let v3435 = max(max((bitcast<f32>(v3431.y) - v3388), ((v3385 - bitcast<f32>(v3432.y)) + 0f)), 0f);
																		let v3436 = max(max((bitcast<f32>(v3431.z) - v3389), ((v3386 - bitcast<f32>(v3432.z)) + 0f)), 0f);
																		let v3437 = (((v3434 * v3434) + (v3435 * v3435)) + (v3436 * v3436));
																		let v3438 = (v3430 <= v3437);
																		let v3439 = select(v3430, v3437, v3438);
																		let v3440 = select(v3433, v3426, v3438);
																		let v3441 = select(v3437, v3430, v3438);
																		var v3442 = v3421;
																		if (v3439 < v2054) {
																			stack[v3421 * 2u + 64u] = select(v3426, v3433, v3438);
																			stack[v3421 * 2u + 65u] = bitcast<u32>(v3439);
																			v3442 = (v3421 + 1u);
																		}
																		let v3443 = (v3441 < v2054);
																		let v3444 = (v3440 & 7u);
																		if (!(v3443 & (v3444 == 0u))) {
																			v3417 = v3442;
																			v3418 = v3443;
																			v3419 = v3444;
																			v3420 = v3440;
																			break;
																		}
																		else {
																			v3415 = v3442;
																			v3416 = v3440;
																			continue;
																		}
																	}
																	v3411 = v3420;
																	v3412 = v3417;
																	v3413 = v3418;
																	v3414 = v3419;
																}
																var v3445 = v3405;
																if (v3413 & (v3414 != 0u)) {
																	let v3446 = (v3411 >> 3u);
																	var v3447 = 0u;
																	var v3448 = v3405;
																	var v3449 = u32();
																	loop {
																		let v3450 = v3447;
																		let v3451 = v3448;
																		let v3452 = (v3450 + v3446);
																		let v3453 = v1390 + v3452 * 27u;
																		var v3454 = 0u;
																		if (v3451 != 0u) {
																			var v3455 = bool();
																			var v3456 = false;
																			var v3457 = false;
																			var v3458 = true;
																			if v2032 {
																				let v3459 = colliders_[v3453 * 4u + 101u];
																				var v3460 = bool();
																				var v3461 = true;
																				var v3462 = false;
																				if (bitcast<f32>(v3459) > 0f) {
																					v3460 = select((materials_[v2034 + 4u].w == 2u), true, (materials_[v2034 + 4u].x != 0u));
																					v3461 = false;
																					v3462 = true;
																				}
																				v3455 = v3460;
																				v3456 = v3461;
																				v3457 = v3462;
																				v3458 = false;
																			}
																			var v3463 = v3455;
																			var v3464 = v3457;
																			if v3458 {
																				let v3465 = colliders_[v3453 * 4u + 100u];
																				v3463 = (v3465 != 0u);
																				v3464 = true;
																			}
																			var v3466 = v3456;
																			if v3464 {
																				v3466 = v3463;
																			}
																			var v3467 = v3451;
																			if v3466 {
																				let v3468 = colliders_[v3453 * 4u + 16u];
																				let v3469 = (v3468 == 5u);
																				let v3470 = (!v3469);
																				var v3471 = bool();
																				var v3472 = false;
																				var v3473 = true;
																				if v3470 {
																					let v3474 = colliders_[v3453 * 4u + 87u];
																					let v3475 = colliders_[v3453 * 4u + 88u];
																					let v3476 = colliders_[v3453 * 4u + 89u];
																					let v3477 = (v12 - bitcast<f32>(v3474));
																					let v3478 = (v13 - bitcast<f32>(v3475));
																					let v3479 = (v14 - bitcast<f32>(v3476));
																					let v3480 = colliders_[v3453 * 4u + 78u];
																					let v3481 = colliders_[v3453 * 4u + 79u];
																					let v3482 = colliders_[v3453 * 4u + 80u];
																					let v3483 = (((v3477 * bitcast<f32>(v3480)) + (v3478 * bitcast<f32>(v3481))) + (v3479 * bitcast<f32>(v3482)));
																					let v3484 = colliders_[v3453 * 4u + 81u];
																					let v3485 = colliders_[v3453 * 4u + 82u];
																					let v3486 = colliders_[v3453 * 4u + 83u];
																					let v3487 = (((v3477 * bitcast<f32>(v3484)) + (v3478 * bitcast<f32>(v3485))) + (v3479 * bitcast<f32>(v3486)));
																					let v3488 = colliders_[v3453 * 4u + 84u];
																					let v3489 = colliders_[v3453 * 4u + 85u];
																					let v3490 = colliders_[v3453 * 4u + 86u];
																					let v3491 = (((v3477 * bitcast<f32>(v3488)) + (v3478 * bitcast<f32>(v3489))) + (v3479 * bitcast<f32>(v3490)));
																					let v3492 = colliders_[v3453 * 4u + 17u];
																					let v3493 = bitcast<f32>(v3492);
																					let v3494 = colliders_[v3453 * 4u + 18u];
																					let v3495 = bitcast<f32>(v3494);
																					let v3496 = colliders_[v3453 * 4u + 19u];
																					let v3497 = bitcast<f32>(v3496);
																					var v3498 = f32();
																					var v3499 = false;
																					var v3500 = true;
																					if (i32(v3468) >= i32(2u)) {
																						var v3501 = f32();
																						var v3502 = false;
																						var v3503 = true;
																						if (i32(v3468) >= i32(3u)) {
																							var v3504 = f32();
																							var v3505 = true;
																							if (v3468 == 3u) {
																								let v3506 = (v3487 - min(max(v3487, (v3493 - v3495)), (v3495 - v3493)));
																								v3504 = (sqrt(((v3491 * v3491) + ((v3483 * v3483) + (v3506 * v3506)))) - v3493);
																								v3505 = false;
																							}
																							v3501 = v3504;
																							v3502 = v3505;
																							v3503 = false;
																						}
																						var v3507 = v3501;
																						if v3503 {
																							let v3508 = (abs(sqrt(((v3483 * v3483) + (v3491 * v3491)))) - v3493);
																							let v3509 = (abs(v3487) - v3495);
																							let v3510 = max(v3508, 0f);
																							let v3511 = max(v3509, 0f);
																							let v3512 = sqrt(((v3511 * v3511) + (v3510 * v3510)));
																							var v3513 = v3512;
																							if (!(v3512 > 1e-12f)) {
																								v3513 = select(v3509, select((-1e+30f), v3508, (v3508 >= (-1e+30f))), ((!(v3509 >= (-1e+30f))) | (!(v3509 >= v3508))));
																							}
																							v3507 = v3513;
																						}
																						v3498 = v3507;
																						v3499 = v3502;
																						v3500 = false;
																					}
																					var v3514 = v3498;
																					var v3515 = false;
																					var v3516 = v3499;
																					if v3500 {
																						var v3517 = f32();
																						var v3518 = true;
																						if (i32(v3468) >= i32(1u)) {
																							let v3519 = (abs(v3483) - v3493);
																							let v3520 = (abs(v3487) - v3495);
																							let v3521 = (abs(v3491) - v3497);
																							let v3522 = max(v3519, 0f);
																							let v3523 = max(v3520, 0f);
																							let v3524 = max(v3521, 0f);
																							let v3525 = sqrt((((v3522 * v3522) + (v3523 * v3523)) + (v3524 * v3524)));
																							var v3526 = v3525;
																							if (!(v3525 > 1e-12f)) {
																								v3526 = select(v3520, select(v3521, v3519, (v3519 >= v3521)), select((!(v3520 >= v3521)), true, (!(v3520 >= v3519))));
																							}
																							v3517 = v3526;
																							v3518 = false;
																						}
																						var v3527 = false;
																						var v3528 = v3499;
																						if v3518 {
																							v3527 = true;
																							v3528 = (v3468 != 0u);
																						}
																						v3514 = v3517;
																						v3515 = v3527;
																						v3516 = v3528;
																					}
																					var v3529 = v3514;
																					var v3530 = v3515;
																					if v3516 {
																						v3529 = (((v3483 * v3493) + (v3487 * v3495)) + (v3491 * v3497));
																						v3530 = false;
																					}
																					var v3531 = v3529;
																					if v3530 {
																						v3531 = (sqrt((((v3483 * v3483) + (v3487 * v3487)) + (v3491 * v3491))) - v3493);
																					}
																					v3471 = (v3531 <= 0f);
																					v3472 = true;
																					v3473 = false;
																				}
																				var v3532 = v3471;
																				var v3533 = false;
																				var v3534 = v3472;
																				if v3473 {
																					let v3535 = colliders_[v3453 * 4u + 41u];
																					let v3536 = (v3535 == 0u);
																					var v3537 = false;
																					var v3538 = (!v3536);
																					if v3536 {
																						let v3539 = colliders_[v3453 * 4u + 63u];
																						v3537 = true;
																						v3538 = (v3539 == 1u);
																					}
																					var v3540 = bool();
																					var v3541 = v3537;
																					var v3542 = v3472;
																					if v3538 {
																						var v3543 = v3452;
																						var v3544 = 0f;
																						var v3545 = f32();
																						loop {
																							let v3546 = v3543;
																							let v3547 = v3544;
																							let v3548 = v1390 + v3546 * 27u;
																							let v3549 = colliders_[v3548 * 4u + 87u];
																							let v3550 = colliders_[v3548 * 4u + 88u];
																							let v3551 = colliders_[v3548 * 4u + 89u];
																							let v3552 = (v12 - bitcast<f32>(v3549));
																							let v3553 = (v13 - bitcast<f32>(v3550));
																							let v3554 = (v14 - bitcast<f32>(v3551));
																							let v3555 = colliders_[v3548 * 4u + 78u];
																							let v3556 = bitcast<f32>(v3555);
																							let v3557 = colliders_[v3548 * 4u + 79u];
																							let v3558 = bitcast<f32>(v3557);
																							let v3559 = colliders_[v3548 * 4u + 80u];
																							let v3560 = bitcast<f32>(v3559);
																							let v3561 = (((v3552 * v3556) + (v3553 * v3558)) + (v3554 * v3560));
																							let v3562 = colliders_[v3548 * 4u + 81u];
																							let v3563 = bitcast<f32>(v3562);
																							let v3564 = colliders_[v3548 * 4u + 82u];
																							let v3565 = bitcast<f32>(v3564);
																							let v3566 = colliders_[v3548 * 4u + 83u];
																							let v3567 = bitcast<f32>(v3566);
																							let v3568 = (((v3552 * v3563) + (v3553 * v3565)) + (v3554 * v3567));
																							let v3569 = colliders_[v3548 * 4u + 84u];
																							let v3570 = bitcast<f32>(v3569);
																							let v3571 = colliders_[v3548 * 4u + 85u];
																							let v3572 = bitcast<f32>(v3571);
																							let v3573 = colliders_[v3548 * 4u + 86u];
																							let v3574 = bitcast<f32>(v3573);
																							let v3575 = (((v3552 * v3570) + (v3553 * v3572)) + (v3554 * v3574));
																							let v3576 = colliders_[v3548 * 4u + 29u];
																							let v3577 = bitcast<f32>(v3576);
																							let v3578 = colliders_[v3548 * 4u + 30u];
																							let v3579 = bitcast<f32>(v3578);
																							let v3580 = colliders_[v3548 * 4u + 31u];
																							let v3581 = bitcast<f32>(v3580);
																							let v3582 = colliders_[v3548 * 4u + 32u];
																							let v3583 = bitcast<f32>(v3582);
																							let v3584 = colliders_[v3548 * 4u + 33u];
																							let v3585 = bitcast<f32>(v3584);
																							let v3586 = colliders_[v3548 * 4u + 34u];
																							let v3587 = bitcast<f32>(v3586);
																							let v3588 = colliders_[v3548 * 4u + 35u];
																							let v3589 = bitcast<f32>(v3588);
																							let v3590 = colliders_[v3548 * 4u + 36u];
																							let v3591 = bitcast<f32>(v3590);
																							let v3592 = colliders_[v3548 * 4u + 37u];
																							let v3593 = bitcast<f32>(v3592);
																							let v3594 = (((v3561 * v3577) + (v3568 * v3583)) + (v3575 * v3589));
																							let v3595 = (((v3561 * v3579) + (v3568 * v3585)) + (v3575 * v3591));
																							let v3596 = (((v3561 * v3581) + (v3568 * v3587)) + (v3575 * v3593));
																							let v3597 = (((v3556 * 0.1373f) + v3558) + (v3560 * 0.2718f));
																							let v3598 = (((v3563 * 0.1373f) + v3565) + (v3567 * 0.2718f));
																							let v3599 = (((v3570 * 0.1373f) + v3572) + (v3574 * 0.2718f));
																							let v3600 = (((v3597 * v3577) + (v3598 * v3583)) + (v3599 * v3589));
																							let v3601 = (((v3597 * v3579) + (v3598 * v3585)) + (v3599 * v3591));
																							let v3602 = (((v3597 * v3581) + (v3598 * v3587)) + (v3599 * v3593));
																							let v3603 = colliders_[v3548 * 4u + 10u];
																							let v3604 = colliders_[v3548 * 4u + 11u];
																							let v3605 = select(0f, (bitcast<f32>(v3604) + 0f), (bitcast<f32>(v3603) > 0f));
																							let v3606 = (select(1f, (-1f), (v3600 < 0f)) / max(abs(v3600), 1e-12f));
																							let v3607 = (select(1f, (-1f), (v3601 < 0f)) / max(abs(v3601), 1e-12f));
																							let v3608 = (select(1f, (-1f), (v3602 < 0f)) / max(abs(v3602), 1e-12f));
																							let v3609 = inverseSqrt(((((v3600 * v3600) + (v3601 * v3601)) + (v3602 * v3602)) + 1e-30f));
																							let v3610 = (v3600 * v3609);
																							let v3611 = (v3601 * v3609);
																							let v3612 = (v3602 * v3609);
																							let v3613 = (abs(v3612) < 0.7f);
																							let v3614 = select(1f, 0f, v3613);
																							let v3615 = select(0f, 1f, v3613);
																							let v3616 = ((v3611 * v3615) - (v3612 * 0f));
																							let v3617 = ((v3612 * v3614) - (v3610 * v3615));
																							let v3618 = ((v3610 * 0f) - (v3611 * v3614));
																							let v3619 = inverseSqrt((((v3618 * v3618) + ((v3616 * v3616) + (v3617 * v3617))) + 1e-30f));
																							let v3620 = (v3619 * v3616);
																							let v3621 = (v3619 * v3617);
																							let v3622 = (v3619 * v3618);
																							let v3623 = ((v3612 * v3621) - (v3611 * v3622));
																							let v3624 = ((v3610 * v3622) - (v3612 * v3620));
																							let v3625 = ((v3611 * v3620) - (v3610 * v3621));
																							let v3626 = colliders_[v3548 * 4u + 13u];
																							let v3627 = colliders_[v3548 * 4u];
																							let v3628 = colliders_[v3548 * 4u + 12u];
																							let v3629 = v3627 + (v3628 * u32(min(max((v3605 * bitcast<f32>(v3626)), 0f), 7f))) * 2u;
																							let v3630 = pool_[v3629];
																							let v3631 = pool_[v3629 + 1u];
																							let v3632 = (v3606 * (bitcast<f32>(v3630.x) - v3594));
																							let v3633 = (v3607 * (bitcast<f32>(v3630.y) - v3595));
																							let v3634 = (v3608 * (bitcast<f32>(v3630.z) - v3596));
																							let v3635 = (v3606 * (bitcast<f32>(v3631.x) - v3594));
																							let v3636 = (v3607 * (bitcast<f32>(v3631.y) - v3595));
																							let v3637 = (v3608 * (bitcast<f32>(v3631.z) - v3596));
																							let v3638 = max(max(min(v3632, v3635), min(v3633, v3636)), max(min(v3634, v3637), 0f));
																							let v3639 = (!(v3605 == 0f));
																							var v3640 = 0u;
																							var v3641 = select(3e+38f, v3638, (v3638 <= (min(min(max(v3632, v3635), max(v3633, v3636)), max(v3634, v3637)) * 1.0001f)));
																							var v3642 = (v3631.w | (v3630.w << 3u));
																							var v3643 = 0u;
																							var v3644 = u32();
																							loop {
																								let v3645 = v3640;
																								let v3646 = v3641;
																								let v3647 = v3642;
																								let v3648 = v3643;
																								let v3649 = (v3646 < 3e+38f);
																								let v3650 = (v3647 & 7u);
																								var v3651 = v3647;
																								var v3652 = v3648;
																								var v3653 = v3649;
																								var v3654 = v3650;
																								if (v3649 & (v3650 == 0u)) {
																									var v3655 = v3648;
																									var v3656 = v3647;
																									var v3657 = u32();
																									var v3658 = bool();
																									var v3659 = u32();
																									var v3660 = u32();
																									loop {
																										let v3661 = v3655;
																										let v3662 = v3656;
																										let v3663 = v3629 + (v3662 >> 3u) * 2u;
																										let v3664 = pool_[v3663];
																										let v3665 = pool_[v3663 + 1u];
																										let v3666 = (v3665.w | (v3664.w << 3u));
																										let v3667 = (v3606 * (bitcast<f32>(v3664.x) - v3594));
																										let v3668 = (v3607 * (bitcast<f32>(v3664.y) - v3595));
																										let v3669 = (v3608 * (bitcast<f32>(v3664.z) - v3596));
																										let v3670 = (v3606 * (bitcast<f32>(v3665.x) - v3594));
																										let v3671 = (v3607 * (bitcast<f32>(v3665.y) - v3595));
																										let v3672 = (v3608 * (bitcast<f32>(v3665.z) - v3596));
																										let v3673 = max(max(min(v3667, v3670), min(v3668, v3671)), max(min(v3669, v3672), 0f));
																										let v3674 = select(3e+38f, v3673, (v3673 <= (min(min(max(v3667, v3670), max(v3668, v3671)), max(v3669, v3672)) * 1.0001f)));
																										let v3675 = pool_[v3663 + 2u];
																										let v3676 = pool_[v3663 + 3u];
																										let v3677 = (v3676.w | (v3675.w << 3u));
																										let v3678 = (v3606 * (bitcast<f32>(v3675.x) - v3594));
																										let v3679 = (v3607 * (bitcast<f32>(v3675.y) - v3595));
																										let v3680 = (v3608 * (bitcast<f32>(v3675.z) - v3596));
																										let v3681 = (v3606 * (bitcast<f32>(v3676.x) - v3594));
																										let v3682 = (v3607 * (bitcast<f32>(v3676.y) - v3595));
																										let v3683 = (v3608 * (bitcast<f32>(v3676.z) - v3596));
																										let v3684 = max(max(min(v3678, v3681), min(v3679, v3682)), max(min(v3680, v3683), 0f));
																										let v3685 = select(3e+38f, v3684, (v3684 <= (min(min(max(v3678, v3681), max(v3679, v3682)), max(v3680, v3683)) * 1.0001f)));
																										let v3686 = (v3674 <= v3685);
																										let v3687 = select(v3674, v3685, v3686);
																										let v3688 = select(v3677, v3666, v3686);
																										let v3689 = select(v3685, v3674, v3686);
																										var v3690 = v3661;
																										if (v3687 < 3e+38f) {
																											stack[v3661 * 2u] = select(v3666, v3677, v3686);
																											stack[v3661 * 2u + 1u] = bitcast<u32>(v3687);
																											v3690 = (v3661 + 1u);
																										}
																										let v3691 = (v3689 < 3e+38f);
																										let v3692 = (v3688 & 7u);
																										if (!(v3691 & (v3692 == 0u))) {
																											v3657 = v3690;
																											v3658 = v3691;
																											v3659 = v3692;
																											v3660 = v3688;
																											break;
																										}
																										else {
																											v3655 = v3690;
																											v3656 = v3688;
																											continue;
																										}
																									}
																									v3651 = v3660;
																									v3652 = v3657;
																									v3653 = v3658;
																									v3654 = v3659;
																								}
																								var v3693 = v3645;
																								if (v3653 & (v3654 != 0u)) {
																									let v3694 = (v3651 >> 3u);
																									let v3695 = colliders_[v3548 * 4u + 2u];
																									var v3696 = 0u;
																									var v3697 = v3645;
																									var v3698 = u32();
																									loop {
																										let v3699 = v3696;
																										let v3700 = v3697;
																										let v3701 = ((v3699 + v3694) * 3u);
																										let v3702 = v3695 + v3701;
																										let v3703 = pool_[v3702];
																										let v3704 = bitcast<f32>(v3703.x);
																										let v3705 = bitcast<f32>(v3703.y);
																										let v3706 = bitcast<f32>(v3703.z);
																										let v3707 = pool_[v3702 + 1u];
																										let v3708 = bitcast<f32>(v3707.x);
																										let v3709 = bitcast<f32>(v3707.y);
																										let v3710 = bitcast<f32>(v3707.z);
																										let v3711 = pool_[v3702 + 2u];
																										let v3712 = bitcast<f32>(v3711.x);
																										let v3713 = bitcast<f32>(v3711.y);
																										let v3714 = bitcast<f32>(v3711.z);
																										var v3715 = v3704;
																										var v3716 = v3705;
																										var v3717 = v3706;
																										var v3718 = v3708;
																										var v3719 = v3709;
																										var v3720 = v3710;
																										var v3721 = v3712;
																										var v3722 = v3713;
																										var v3723 = v3714;
																										if v3639 {
																											let v3724 = colliders_[v3548 * 4u + 8u];
																											let v3725 = v3724 + v3701;
																											let v3726 = pool_[v3725];
																											let v3727 = pool_[v3725 + 1u];
																											let v3728 = pool_[v3725 + 2u];
																											v3715 = (v3704 - (v3605 * bitcast<f32>(v3726.x)));
																											v3716 = (v3705 - (v3605 * bitcast<f32>(v3726.y)));
																											v3717 = (v3706 - (v3605 * bitcast<f32>(v3726.z)));
																											v3718 = (v3708 - (v3605 * bitcast<f32>(v3727.x)));
																											v3719 = (v3709 - (v3605 * bitcast<f32>(v3727.y)));
																											v3720 = (v3710 - (v3605 * bitcast<f32>(v3727.z)));
																											v3721 = (v3712 - (v3605 * bitcast<f32>(v3728.x)));
																											v3722 = (v3713 - (v3605 * bitcast<f32>(v3728.y)));
																											v3723 = (v3714 - (v3605 * bitcast<f32>(v3728.z)));
																										}
																										let v3729 = (v3715 - v3594);
																										let v3730 = (v3716 - v3595);
																										let v3731 = (v3717 - v3596);
																										let v3732 = (((v3620 * v3729) + (v3621 * v3730)) + (v3622 * v3731));
																										let v3733 = (((v3610 * v3729) + (v3611 * v3730)) + (v3612 * v3731));
																										let v3734 = (((v3623 * v3729) + (v3624 * v3730)) + (v3625 * v3731));
																										let v3735 = (v3718 - v3594);
																										let v3736 = (v3719 - v3595);
																										let v3737 = (v3720 - v3596);
																										let v3738 = (((v3620 * v3735) + (v3621 * v3736)) + (v3622 * v3737));
																										let v3739 = (((v3610 * v3735) + (v3611 * v3736)) + (v3612 * v3737));
																										let v3740 = (((v3623 * v3735) + (v3624 * v3736)) + (v3625 * v3737));
																										let v3741 = (v3721 - v3594);
																										let v3742 = (v3722 - v3595);
																										let v3743 = (v3723 - v3596);
																										let v3744 = (((v3620 * v3741) + (v3621 * v3742)) + (v3622 * v3743));
																										let v3745 = (((v3610 * v3741) + (v3611 * v3742)) + (v3612 * v3743));
																										let v3746 = (((v3623 * v3741) + (v3624 * v3742)) + (v3625 * v3743));
																										var v3747 = true;
																										if (!(v3732 > v3738)) {
																											v3747 = ((v3732 == v3738) & (v3734 > v3740));
																										}
																										let v3748 = (v3747 != ((select(v3734, v3740, v3747) * select(v3738, v3732, v3747)) > (select(v3732, v3738, v3747) * select(v3740, v3734, v3747))));
																										var v3749 = true;
																										if (!(v3738 > v3744)) {
																											v3749 = ((v3738 == v3744) & (v3740 > v3746));
																										}
																										var v3750 = v3700;
																										if (!(v3748 != (v3749 != ((select(v3740, v3746, v3749) * select(v3744, v3738, v3749)) > (select(v3738, v3744, v3749) * select(v3746, v3740, v3749)))))) {
																											var v3751 = true;
																											if (!(v3744 > v3732)) {
																												v3751 = ((v3744 == v3732) & (v3746 > v3734));
																											}
																											var v3752 = v3700;
																											if (!(v3748 != (v3751 != ((select(v3746, v3734, v3751) * select(v3732, v3744, v3751)) > (select(v3744, v3732, v3751) * select(v3734, v3746, v3751)))))) {
																												let v3753 = (v3738 - v3732);
																												let v3754 = (v3739 - v3733);
																												let v3755 = (v3740 - v3734);
																												let v3756 = (v3744 - v3732);
																												let v3757 = (v3745 - v3733);
																												let v3758 = (v3746 - v3734);
																												let v3759 = ((!(((v3734 * ((v3753 * v3757) - (v3754 * v3756))) + ((v3732 * ((v3754 * v3758) - (v3755 * v3757))) + (v3733 * ((v3755 * v3756) - (v3753 * v3758))))) > 0f)) != v3748);
																												v3752 = (select(0u, select(4294967295u, 1u, v3748), v3759) + v3700);
																											}
																											v3750 = v3752;
																										}
																										let v3760 = (v3699 + 1u);
																										if (v3760 == v3654) {
																											v3698 = v3750;
																											break;
																										}
																										else {
																											v3696 = v3760;
																											v3697 = v3750;
																											continue;
																										}
																									}
																									v3693 = v3698;
																								}
																								var v3761 = u32();
																								var v3762 = u32();
																								var v3763 = f32();
																								var v3764 = true;
																								if (v3652 != 0u) {
																									let v3765 = (v3652 + 4294967295u);
																									let v3766 = stack[v3765 * 2u];
																									let v3767 = stack[v3765 * 2u + 1u];
																									v3761 = v3765;
																									v3762 = v3766;
																									v3763 = bitcast<f32>(v3767);
																									v3764 = false;
																								}
																								if v3764 {
																									v3644 = v3693;
																									break;
																								}
																								else {
																									v3640 = v3693;
																									v3641 = v3763;
																									v3642 = v3762;
																									v3643 = v3761;
																									continue;
																								}
																							}
																							let v3768 = (v3547 + f32(i32(v3644)));
																							let v3769 = colliders_[v3548 * 4u + 64u];
																							if (v3769 == v3452) {
																								v3545 = v3768;
																								break;
																							}
																							else {
																								v3543 = v3769;
																								v3544 = v3768;
																								continue;
																							}
																						}
																						v3540 = (v3545 > 0.5f);
																						v3541 = false;
																						v3542 = true;
																					}
																					v3532 = v3540;
																					v3533 = v3541;
																					v3534 = v3542;
																				}
																				var v3770 = v3533;
																				if v3534 {
																					v3770 = (!v3532);
																				}
																				var v3771 = v3451;
																				if v3770 {
																					let v3772 = colliders_[v3453 * 4u + 87u];
																					let v3773 = bitcast<f32>(v3772);
																					let v3774 = colliders_[v3453 * 4u + 88u];
																					let v3775 = bitcast<f32>(v3774);
																					let v3776 = colliders_[v3453 * 4u + 89u];
																					let v3777 = bitcast<f32>(v3776);
																					let v3778 = (v12 - v3773);
																					let v3779 = (v13 - v3775);
																					let v3780 = (v14 - v3777);
																					let v3781 = colliders_[v3453 * 4u + 78u];
																					let v3782 = bitcast<f32>(v3781);
																					let v3783 = colliders_[v3453 * 4u + 79u];
																					let v3784 = bitcast<f32>(v3783);
																					let v3785 = colliders_[v3453 * 4u + 80u];
																					let v3786 = bitcast<f32>(v3785);
																					let v3787 = (((v3778 * v3782) + (v3779 * v3784)) + (v3780 * v3786));
																					let v3788 = colliders_[v3453 * 4u + 81u];
																					let v3789 = bitcast<f32>(v3788);
																					let v3790 = colliders_[v3453 * 4u + 82u];
																					let v3791 = bitcast<f32>(v3790);
																					let v3792 = colliders_[v3453 * 4u + 83u];
																					let v3793 = bitcast<f32>(v3792);
																					let v3794 = (((v3778 * v3789) + (v3779 * v3791)) + (v3780 * v3793));
																					let v3795 = colliders_[v3453 * 4u + 84u];
																					let v3796 = bitcast<f32>(v3795);
																					let v3797 = colliders_[v3453 * 4u + 85u];
																					let v3798 = bitcast<f32>(v3797);
																					let v3799 = colliders_[v3453 * 4u + 86u];
																					let v3800 = bitcast<f32>(v3799);
																					let v3801 = (((v3778 * v3796) + (v3779 * v3798)) + (v3780 * v3800));
																					let v3802 = (v2182 - v3773);
																					let v3803 = (v2183 - v3775);
																					let v3804 = (v2184 - v3777);
																					let v3805 = colliders_[v3453 * 4u + 10u];
																					let v3806 = bitcast<f32>(v3805);
																					let v3807 = ((((v3802 * v3782) + (v3803 * v3784)) + (v3804 * v3786)) - v3787);
																					let v3808 = ((((v3802 * v3789) + (v3803 * v3791)) + (v3804 * v3793)) - v3794);
																					let v3809 = ((((v3802 * v3796) + (v3803 * v3798)) + (v3804 * v3800)) - v3801);
																					let v3810 = sqrt((((v3807 * v3807) + (v3808 * v3808)) + (v3809 * v3809)));
																					let v3811 = (v3806 > 0f);
																					var v3812 = 0u;
																					var v3813 = 0f;
																					var v3814 = 0f;
																					var v3815 = 0f;
																					var v3816 = bool();
																					var v3817 = f32();
																					loop {
																						let v3818 = v3812;
																						let v3819 = v3813;
																						let v3820 = v3814;
																						let v3821 = v3815;
																						let v3822 = (v3810 * (1f - v3820));
																						let v3823 = (v3787 + (v3807 * v3820));
																						let v3824 = (v3794 + (v3808 * v3820));
																						let v3825 = (v3801 + (v3809 * v3820));
																						let v3826 = (v2056 + v3822);
																						var v3827 = f32();
																						var v3828 = true;
																						if v3470 {
																							let v3829 = colliders_[v3453 * 4u + 17u];
																							let v3830 = bitcast<f32>(v3829);
																							let v3831 = colliders_[v3453 * 4u + 18u];
																							let v3832 = bitcast<f32>(v3831);
																							let v3833 = colliders_[v3453 * 4u + 19u];
																							let v3834 = bitcast<f32>(v3833);
																							var v3835 = f32();
																							var v3836 = false;
																							var v3837 = true;
																							if (i32(v3468) >= i32(2u)) {
																								var v3838 = f32();
																								var v3839 = false;
																								var v3840 = true;
																								if (i32(v3468) >= i32(3u)) {
																									var v3841 = f32();
																									var v3842 = true;
																									if (v3468 == 3u) {
																										let v3843 = (v3824 - min(max(v3824, (v3830 - v3832)), (v3832 - v3830)));
																										v3841 = (sqrt(((v3825 * v3825) + ((v3823 * v3823) + (v3843 * v3843)))) - v3830);
																										v3842 = false;
																									}
																									v3838 = v3841;
																									v3839 = v3842;
																									v3840 = false;
																								}
																								var v3844 = v3838;
																								if v3840 {
																									let v3845 = (abs(sqrt(((v3823 * v3823) + (v3825 * v3825)))) - v3830);
																									let v3846 = (abs(v3824) - v3832);
																									let v3847 = max(v3845, 0f);
																									let v3848 = max(v3846, 0f);
																									let v3849 = sqrt(((v3847 * v3847) + (v3848 * v3848)));
																									var v3850 = v3849;
																									if (!(v3849 > 1e-12f)) {
																										v3850 = select(v3846, select((-1e+30f), v3845, (v3845 >= (-1e+30f))), ((!(v3846 >= v3845)) | (!(v3846 >= (-1e+30f)))));
																									}
																									v3844 = v3850;
																								}
																								v3835 = v3844;
																								v3836 = v3839;
																								v3837 = false;
																							}
																							var v3851 = v3835;
																							var v3852 = false;
																							var v3853 = v3836;
																							if v3837 {
																								var v3854 = f32();
																								var v3855 = true;
																								if (i32(v3468) >= i32(1u)) {
																									let v3856 = (abs(v3823) - v3830);
																									let v3857 = (abs(v3824) - v3832);
																									let v3858 = (abs(v3825) - v3834);
																									let v3859 = max(v3856, 0f);
																									let v3860 = max(v3857, 0f);
																									let v3861 = max(v3858, 0f);
																									let v3862 = sqrt((((v3859 * v3859) + (v3860 * v3860)) + (v3861 * v3861)));
																									var v3863 = v3862;
																									if (!(v3862 > 1e-12f)) {
																										v3863 = select(v3857, select(v3858, v3856, (v3856 >= v3858)), select((!(v3857 >= v3858)), true, (!(v3857 >= v3856))));
																									}
																									v3854 = v3863;
																									v3855 = false;
																								}
																								var v3864 = false;
																								var v3865 = v3836;
																								if v3855 {
																									v3864 = true;
																									v3865 = (v3468 != 0u);
																								}
																								v3851 = v3854;
																								v3852 = v3864;
																								v3853 = v3865;
																							}
																							var v3866 = v3851;
																							var v3867 = v3852;
																							if v3853 {
																								v3866 = (((v3823 * v3830) + (v3824 * v3832)) + (v3825 * v3834));
																								v3867 = false;
																							}
																							var v3868 = v3866;
																							if v3867 {
																								v3868 = (sqrt(((v3825 * v3825) + ((v3823 * v3823) + (v3824 * v3824)))) - v3830);
																							}
																							v3827 = v3868;
																							v3828 = false;
																						}
																						var v3869 = v3827;
																						if v3828 {
																							let v3870 = colliders_[v3453 * 4u + 20u];
																							let v3871 = bitcast<f32>(v3870);
																							let v3872 = colliders_[v3453 * 4u + 21u];
																							let v3873 = bitcast<f32>(v3872);
																							let v3874 = colliders_[v3453 * 4u + 22u];
																							let v3875 = bitcast<f32>(v3874);
																							let v3876 = colliders_[v3453 * 4u + 23u];
																							let v3877 = bitcast<f32>(v3876);
																							let v3878 = colliders_[v3453 * 4u + 24u];
																							let v3879 = bitcast<f32>(v3878);
																							let v3880 = colliders_[v3453 * 4u + 25u];
																							let v3881 = bitcast<f32>(v3880);
																							let v3882 = colliders_[v3453 * 4u + 26u];
																							let v3883 = bitcast<f32>(v3882);
																							let v3884 = colliders_[v3453 * 4u + 27u];
																							let v3885 = bitcast<f32>(v3884);
																							let v3886 = colliders_[v3453 * 4u + 28u];
																							let v3887 = bitcast<f32>(v3886);
																							let v3888 = colliders_[v3453 * 4u + 38u];
																							let v3889 = bitcast<f32>(v3888);
																							let v3890 = colliders_[v3453 * 4u + 39u];
																							let v3891 = bitcast<f32>(v3890);
																							let v3892 = colliders_[v3453 * 4u + 40u];
																							let v3893 = bitcast<f32>(v3892);
																							let v3894 = colliders_[v3453 * 4u + 37u];
																							let v3895 = colliders_[v3453 * 4u + 36u];
																							let v3896 = colliders_[v3453 * 4u + 35u];
																							let v3897 = colliders_[v3453 * 4u + 34u];
																							let v3898 = colliders_[v3453 * 4u + 33u];
																							let v3899 = colliders_[v3453 * 4u + 32u];
																							let v3900 = colliders_[v3453 * 4u + 31u];
																							let v3901 = colliders_[v3453 * 4u + 30u];
																							let v3902 = colliders_[v3453 * 4u + 29u];
																							let v3903 = colliders_[v3453 * 4u + 11u];
																							let v3904 = select(0f, (bitcast<f32>(v3903) + 0f), v3811);
																							let v3905 = ((v3825 * bitcast<f32>(v3896)) + ((v3824 * bitcast<f32>(v3899)) + (v3823 * bitcast<f32>(v3902))));
																							let v3906 = ((v3825 * bitcast<f32>(v3895)) + ((v3824 * bitcast<f32>(v3898)) + (v3823 * bitcast<f32>(v3901))));
																							let v3907 = ((v3825 * bitcast<f32>(v3894)) + ((v3824 * bitcast<f32>(v3897)) + (v3823 * bitcast<f32>(v3900))));
																							let v3908 = colliders_[v3453 * 4u + 13u];
																							let v3909 = colliders_[v3453 * 4u];
																							let v3910 = colliders_[v3453 * 4u + 12u];
																							let v3911 = v3909 + (v3910 * u32(min(max((bitcast<f32>(v3908) * v3904), 0f), 7f))) * 2u;
																							let v3912 = pool_[v3911];
																							let v3913 = pool_[v3911 + 1u];
																							let v3914 = (v3889 * max(max((bitcast<f32>(v3912.x) - v3905), ((v3905 - bitcast<f32>(v3913.x)) + 0f)), 0f));
																							let v3915 = (v3891 * max(max((bitcast<f32>(v3912.y) - v3906), ((v3906 - bitcast<f32>(v3913.y)) + 0f)), 0f));
																							let v3916 = (v3893 * max(max((bitcast<f32>(v3912.z) - v3907), ((v3907 - bitcast<f32>(v3913.z)) + 0f)), 0f));
																							let v3917 = (!(v3904 == 0f));
																							var v3918 = false;
																							var v3919 = (v3826 * v3826);
																							var v3920 = false;
																							var v3921 = (((v3914 * v3914) + (v3915 * v3915)) + (v3916 * v3916));
																							var v3922 = (v3913.w | (v3912.w << 3u));
																							var v3923 = 3e+38f;
																							var v3924 = 0u;
																							var v3925 = bool();
																							var v3926 = f32();
																							var v3927 = bool();
																							var v3928 = f32();
																							loop {
																								let v3929 = v3918;
																								let v3930 = v3919;
																								let v3931 = v3920;
																								let v3932 = v3921;
																								let v3933 = v3922;
																								let v3934 = v3923;
																								let v3935 = v3924;
																								let v3936 = (v3932 < v3930);
																								let v3937 = (v3933 & 7u);
																								var v3938 = v3932;
																								var v3939 = v3933;
																								var v3940 = v3934;
																								var v3941 = v3935;
																								var v3942 = v3936;
																								var v3943 = v3937;
																								if (v3936 & (v3937 == 0u)) {
																									var v3944 = v3935;
																									var v3945 = v3934;
																									var v3946 = v3933;
																									var v3947 = f32();
																									var v3948 = u32();
																									var v3949 = bool();
																									var v3950 = u32();
																									var v3951 = u32();
																									var v3952 = f32();
																									loop {
																										let v3953 = v3944;
																										let v3954 = v3945;
																										let v3955 = v3946;
																										let v3956 = v3911 + (v3955 >> 3u) * 2u;
																										let v3957 = pool_[v3956];
																										let v3958 = pool_[v3956 + 1u];
																										let v3959 = (v3958.w | (v3957.w << 3u));
																										let v3960 = (v3889 * max(max((bitcast<f32>(v3957.x) - v3905), ((v3905 - bitcast<f32>(v3958.x)) + 0f)), 0f));
																										let v3961 = (v3891 * max(max((bitcast<f32>(v3957.y) - v3906), ((v3906 - bitcast<f32>(v3958.y)) + 0f)), 0f));
																										let v3962 = (v3893 * max(max((bitcast<f32>(v3957.z) - v3907), ((v3907 - bitcast<f32>(v3958.z)) + 0f)), 0f));
																										let v3963 = (((v3960 * v3960) + (v3961 * v3961)) + (v3962 * v3962));
																										let v3964 = pool_[v3956 + 2u];
																										let v3965 = pool_[v3956 + 3u];
																										let v3966 = (v3965.w | (v3964.w << 3u));
																										let v3967 = (v3889 * max(max((bitcast<f32>(v3964.x) - v3905), ((v3905 - bitcast<f32>(v3965.x)) + 0f)), 0f));
																										let v3968 = (v3891 * max(max((bitcast<f32>(v3964.y) - v3906), ((v3906 - bitcast<f32>(v3965.y)) + 0f)), 0f));
																										let v3969 = (v3893 * max(max((bitcast<f32>(v3964.z) - v3907), ((v3907 - bitcast<f32>(v3965.z)) + 0f)), 0f));
																										let v3970 = (((v3967 * v3967) + (v3968 * v3968)) + (v3969 * v3969));
																										let v3971 = (v3963 <= v3970);
																										let v3972 = select(v3963, v3970, v3971);
																										let v3973 = select(v3966, v3959, v3971);
																										let v3974 = select(v3970, v3963, v3971);
																										var v3975 = f32();
																										var v3976 = true;
																										if (!(v3972 < v3930)) {
																											v3975 = min(v3972, v3954);
																											v3976 = false;
																										}
																										var v3977 = v3975;
																										var v3978 = v3953;
																										if v3976 {
																											stack[v3953 * 2u] = select(v3959, v3966, v3971);
																											stack[v3953 * 2u + 1u] = bitcast<u32>(v3972);
																											v3977 = v3954;
																											v3978 = (v3953 + 1u);
																										}
																										let v3979 = (v3974 < v3930);
																										let v3980 = (v3973 & 7u);
																										if (!(v3979 & (v3980 == 0u))) {
																											v3947 = v3977;
																											v3948 = v3978;
																											v3949 = v3979;
																											v3950 = v3980;
																											v3951 = v3973;
																											v3952 = v3974;
																											break;
																										}
																										else {
																											v3944 = v3978;
																											v3945 = v3977;
																											v3946 = v3973;
																											continue;
																										}
																									}
																									v3938 = v3952;
																									v3939 = v3951;
																									v3940 = v3947;
																									v3941 = v3948;
																									v3942 = v3949;
																									v3943 = v3950;
																								}
																								var v3981 = f32();
																								var v3982 = true;
																								if (!v3942) {
																									v3981 = min(v3938, v3940);
																									v3982 = false;
																								}
																								var v3983 = v3929;
																								var v3984 = v3930;
																								var v3985 = v3931;
																								var v3986 = v3981;
																								if v3982 {
																									var v3987 = v3931;
																									var v3988 = v3930;
																									var v3989 = v3929;
																									if (v3943 != 0u) {
																										let v3990 = (v3939 >> 3u);
																										let v3991 = colliders_[v3453 * 4u + 2u];
																										var v3992 = 0u;
																										var v3993 = v3930;
																										var v3994 = v3929;
																										var v3995 = bool();
																										var v3996 = f32();
																										loop {
																											let v3997 = v3992;
																											let v3998 = v3993;
																											let v3999 = v3994;
																											let v4000 = ((v3997 + v3990) * 3u);
																											let v4001 = v3991 + v4000;
																											let v4002 = pool_[v4001];
																											let v4003 = bitcast<f32>(v4002.x);
																											let v4004 = bitcast<f32>(v4002.y);
																											let v4005 = bitcast<f32>(v4002.z);
																											let v4006 = pool_[v4001 + 1u];
																											let v4007 = bitcast<f32>(v4006.x);
																											let v4008 = bitcast<f32>(v4006.y);
																											let v4009 = bitcast<f32>(v4006.z);
																											let v4010 = pool_[v4001 + 2u];
																											let v4011 = bitcast<f32>(v4010.x);
																											let v4012 = bitcast<f32>(v4010.y);
																											let v4013 = bitcast<f32>(v4010.z);
																											var v4014 = v4003;
																											var v4015 = v4004;
																											var v4016 = v4005;
																											var v4017 = v4007;
																											var v4018 = v4008;
																											var v4019 = v4009;
																											var v4020 = v4011;
																											var v4021 = v4012;
																											var v4022 = v4013;
																											if v3917 {
																												let v4023 = colliders_[v3453 * 4u + 8u];
																												let v4024 = v4023 + v4000;
																												let v4025 = pool_[v4024];
																												let v4026 = pool_[v4024 + 1u];
																												let v4027 = pool_[v4024 + 2u];
																												v4014 = (v4003 - (v3904 * bitcast<f32>(v4025.x)));
																												v4015 = (v4004 - (v3904 * bitcast<f32>(v4025.y)));
																												v4016 = (v4005 - (v3904 * bitcast<f32>(v4025.z)));
																												v4017 = (v4007 - (v3904 * bitcast<f32>(v4026.x)));
																												v4018 = (v4008 - (v3904 * bitcast<f32>(v4026.y)));
																												v4019 = (v4009 - (v3904 * bitcast<f32>(v4026.z)));
																												v4020 = (v4011 - (v3904 * bitcast<f32>(v4027.x)));
																												v4021 = (v4012 - (v3904 * bitcast<f32>(v4027.y)));
																												v4022 = (v4013 - (v3904 * bitcast<f32>(v4027.z)));
																											}
																											let v4028 = (v4014 - v3905);
																											let v4029 = (v4015 - v3906);
																											let v4030 = (v4016 - v3907);
																											let v4031 = (v4017 - v3905);
																											let v4032 = (v4018 - v3906);
																											let v4033 = (v4019 - v3907);
																											let v4034 = (v4020 - v3905);
																											let v4035 = (v4021 - v3906);
																											let v4036 = (v4022 - v3907);
																											let v4037 = (v3889 * max(max(min(min(v4028, v4031), v4034), (0f - max(max(v4028, v4031), v4034))), 0f));
																											let v4038 = (v3891 * max(max(min(min(v4029, v4032), v4035), (0f - max(max(v4029, v4032), v4035))), 0f));
																											let v4039 = (v3893 * max(max(min(min(v4030, v4033), v4036), (0f - max(max(v4030, v4033), v4036))), 0f));
																											var v4040 = v3999;
																											var v4041 = v3998;
																											if (!((((v4037 * v4037) + (v4038 * v4038)) + (v4039 * v4039)) >= v3998)) {
																												let v4042 = (((v3871 * v4028) + (v3877 * v4029)) + (v3883 * v4030));
																												let v4043 = (((v3873 * v4028) + (v3879 * v4029)) + (v3885 * v4030));
																												let v4044 = (((v3875 * v4028) + (v3881 * v4029)) + (v3887 * v4030));
																												let v4045 = (((v3871 * v4031) + (v3877 * v4032)) + (v3883 * v4033));
																												let v4046 = (((v3873 * v4031) + (v3879 * v4032)) + (v3885 * v4033));
																												let v4047 = (((v3875 * v4031) + (v3881 * v4032)) + (v3887 * v4033));
																												let v4048 = (((v3871 * v4034) + (v3877 * v4035)) + (v3883 * v4036));
																												let v4049 = (((v3873 * v4034) + (v3879 * v4035)) + (v3885 * v4036));
																												let v4050 = (((v3875 * v4034) + (v3881 * v4035)) + (v3887 * v4036));
																												let v4051 = (v4045 - v4042);
																												let v4052 = (v4046 - v4043);
																												let v4053 = (v4047 - v4044);
																												let v4054 = (v4048 - v4045);
																												let v4055 = (v4049 - v4046);
																												let v4056 = (v4050 - v4047);
																												let v4057 = (v4042 - v4048);
																												let v4058 = (v4043 - v4049);
																												let v4059 = (v4044 - v4050);
																												let v4060 = ((v4052 * v4056) - (v4053 * v4055));
																												let v4061 = ((v4053 * v4054) - (v4051 * v4056));
																												let v4062 = ((v4051 * v4055) - (v4052 * v4054));
																												let v4063 = inverseSqrt((((v4062 * v4062) + ((v4060 * v4060) + (v4061 * v4061))) + 1e-30f));
																												let v4064 = (v4060 * v4063);
																												let v4065 = (v4061 * v4063);
																												let v4066 = (v4062 * v4063);
																												let v4067 = ((v4044 * v4066) + ((v4042 * v4064) + (v4043 * v4065)));
																												let v4068 = (-v4067);
																												var v4069 = v3998;
																												var v4070 = v3999;
																												if (!((v4067 * v4067) >= v3998)) {
																													let v4071 = ((((((v4042 * v4052) - (v4043 * v4051)) * v4066) + ((((v4043 * v4053) - (v4044 * v4052)) * v4064) + (((v4044 * v4051) - (v4042 * v4053)) * v4065))) > 0f) & (((((v4045 * v4055) - (v4046 * v4054)) * v4066) + ((((v4046 * v4056) - (v4047 * v4055)) * v4064) + (((v4047 * v4054) - (v4045 * v4056)) * v4065))) > 0f));
																													let v4072 = ((((((v4048 * v4058) - (v4049 * v4057)) * v4066) + ((((v4049 * v4059) - (v4050 * v4058)) * v4064) + (((v4050 * v4057) - (v4048 * v4059)) * v4065))) > 0f) & v4071);
																													var v4073 = f32();
																													var v4074 = f32();
																													var v4075 = f32();
																													var v4076 = false;
																													var v4077 = true;
																													if (!v4072) {
																														let v4078 = min(max(((-((v4044 * v4053) + ((v4042 * v4051) + (v4043 * v4052)))) / (((v4053 * v4053) + ((v4051 * v4051) + (v4052 * v4052))) + 1e-36f)), 0f), 1f);
																														let v4079 = (v4042 + (v4051 * v4078));
																														let v4080 = (v4043 + (v4052 * v4078));
																														let v4081 = (v4044 + (v4053 * v4078));
																														let v4082 = min(max(((-((v4047 * v4056) + ((v4045 * v4054) + (v4046 * v4055)))) / (((v4056 * v4056) + ((v4054 * v4054) + (v4055 * v4055))) + 1e-36f)), 0f), 1f);
																														let v4083 = (v4045 + (v4054 * v4082));
																														let v4084 = (v4046 + (v4055 * v4082));
																														let v4085 = (v4047 + (v4056 * v4082));
																														let v4086 = (((v4081 * v4081) + ((v4079 * v4079) + (v4080 * v4080))) < ((v4085 * v4085) + ((v4083 * v4083) + (v4084 * v4084))));
																														let v4087 = select(v4083, v4079, v4086);
																														let v4088 = select(v4084, v4080, v4086);
																														let v4089 = select(v4085, v4081, v4086);
																														let v4090 = min(max(((-((v4050 * v4059) + ((v4048 * v4057) + (v4049 * v4058)))) / (((v4059 * v4059) + ((v4057 * v4057) + (v4058 * v4058))) + 1e-36f)), 0f), 1f);
																														let v4091 = (v4048 + (v4057 * v4090));
																														let v4092 = (v4049 + (v4058 * v4090));
																														let v4093 = (v4050 + (v4059 * v4090));
																														let v4094 = (((v4089 * v4089) + ((v4087 * v4087) + (v4088 * v4088))) < ((v4093 * v4093) + ((v4091 * v4091) + (v4092 * v4092))));
																														let v4095 = select(v4091, v4087, v4094);
																														let v4096 = select(v4092, v4088, v4094);
																														let v4097 = select(v4093, v4089, v4094);
																														v4073 = (-v4097);
																														v4074 = (-v4096);
																														v4075 = (-v4095);
																														v4076 = (((v4097 * v4097) + ((v4095 * v4095) + (v4096 * v4096))) < v3998);
																														v4077 = false;
																													}
																													var v4098 = v4073;
																													var v4099 = v4074;
																													var v4100 = v4075;
																													var v4101 = v4076;
																													if v4077 {
																														v4098 = (v4066 * v4068);
																														v4099 = (v4065 * v4068);
																														v4100 = (v4064 * v4068);
																														v4101 = true;
																													}
																													var v4102 = v3998;
																													var v4103 = v3999;
																													if v4101 {
																														v4102 = (((v4100 * v4100) + (v4099 * v4099)) + (v4098 * v4098));
																														v4103 = true;
																													}
																													v4069 = v4102;
																													v4070 = v4103;
																												}
																												v4040 = v4070;
																												v4041 = v4069;
																											}
																											let v4104 = (v3997 + 1u);
																											if (v4104 == v3943) {
																												v3995 = v4040;
																												v3996 = v4041;
																												break;
																											}
																											else {
																												v3992 = v4104;
																												v3993 = v4041;
																												v3994 = v4040;
																												continue;
																											}
																										}
																										v3987 = true;
																										v3988 = v3996;
																										v3989 = v3995;
																									}
																									v3983 = v3989;
																									v3984 = v3988;
																									v3985 = v3987;
																									v3986 = v3940;
																								}
																								var v4105 = u32();
																								var v4106 = u32();
																								var v4107 = f32();
																								var v4108 = true;
																								if (v3941 != 0u) {
																									let v4109 = (v3941 + 4294967295u);
																									let v4110 = stack[v4109 * 2u];
																									let v4111 = stack[v4109 * 2u + 1u];
																									v4105 = v4109;
																									v4106 = v4110;
																									v4107 = bitcast<f32>(v4111);
																									v4108 = false;
																								}
																								if v4108 {
																									v3925 = v3983;
																									v3926 = v3984;
																									v3927 = v3985;
																									v3928 = v3986;
																									break;
																								}
																								else {
																									v3918 = v3983;
																									v3919 = v3984;
																									v3920 = v3985;
																									v3921 = v4107;
																									v3922 = v4106;
																									v3923 = v3986;
																									v3924 = v4105;
																									continue;
																								}
																							}
																							v3869 = select(select(max(sqrt(v3928), v3826), v3826, v3927), sqrt(v3926), v3925);
																						}
																						var v4112 = v3819;
																						var v4113 = false;
																						var v4114 = false;
																						var v4115 = v3820;
																						var v4116 = v3821;
																						if (!((v3818 == 0u) & (v3869 <= 0f))) {
																							var v4117 = v3821;
																							var v4118 = v3820;
																							var v4119 = true;
																							var v4120 = false;
																							var v4121 = v3819;
																							if (!(v3869 < min(v2057, v3819))) {
																								let v4122 = (v3869 - v2055);
																								var v4123 = v3821;
																								var v4124 = v3820;
																								var v4125 = false;
																								var v4126 = false;
																								if (!(v3822 <= max(v4122, 0f))) {
																									var v4127 = v3820;
																									var v4128 = true;
																									var v4129 = false;
																									if (v3818 != 255u) {
																										v4127 = min((v3820 + (max(v4122, (v3869 * 0.5f)) / v3810)), 1f);
																										v4128 = false;
																										v4129 = true;
																									}
																									v4123 = v3820;
																									v4124 = v4127;
																									v4125 = v4128;
																									v4126 = v4129;
																								}
																								v4117 = v4123;
																								v4118 = v4124;
																								v4119 = v4125;
																								v4120 = v4126;
																								v4121 = v3869;
																							}
																							v4112 = v4121;
																							v4113 = v4120;
																							v4114 = v4119;
																							v4115 = v4118;
																							v4116 = v4117;
																						}
																						if (!v4113) {
																							v3816 = v4114;
																							v3817 = v4116;
																							break;
																						}
																						else {
																							v3812 = (v3818 + 1u);
																							v3813 = v4112;
																							v3814 = v4115;
																							v3815 = v4116;
																							continue;
																						}
																					}
																					let v4130 = (v3816 & (v3817 < 1f));
																					let v4131 = colliders_[v3453 * 4u + 41u];
																					let v4132 = (v3469 & (v4131 == 0u));
																					var v4133 = (!v4132);
																					if v4132 {
																						let v4134 = colliders_[v3453 * 4u + 63u];
																						v4133 = (v4134 == 1u);
																					}
																					var v4135 = 0u;
																					if v4133 {
																						let v4136 = colliders_[v3453 * 4u + 90u];
																						let v4137 = bitcast<f32>(v4136);
																						let v4138 = colliders_[v3453 * 4u + 91u];
																						let v4139 = bitcast<f32>(v4138);
																						let v4140 = colliders_[v3453 * 4u + 92u];
																						let v4141 = bitcast<f32>(v4140);
																						let v4142 = colliders_[v3453 * 4u + 93u];
																						let v4143 = bitcast<f32>(v4142);
																						let v4144 = colliders_[v3453 * 4u + 94u];
																						let v4145 = bitcast<f32>(v4144);
																						let v4146 = colliders_[v3453 * 4u + 95u];
																						let v4147 = bitcast<f32>(v4146);
																						let v4148 = colliders_[v3453 * 4u + 99u];
																						let v4149 = (!((v4148 == 4294967295u) & ((v3806 + ((((v4137 * v4137) + (v4139 * v4139)) + (v4141 * v4141)) + (((v4143 * v4143) + (v4145 * v4145)) + (v4147 * v4147)))) == 0f)));
																						var v4150 = 1u;
																						if v4149 {
																							let v4151 = colliders_[v3453 * 4u + 105u];
																							let v4152 = bitcast<f32>(v4151);
																							let v4153 = colliders_[v3453 * 4u + 106u];
																							let v4154 = bitcast<f32>(v4153);
																							let v4155 = colliders_[v3453 * 4u + 107u];
																							let v4156 = bitcast<f32>(v4155);
																							let v4157 = (((v4152 * v4152) + (v4154 * v4154)) + (v4156 * v4156));
																							v4150 = min(select(2u, 1u, ((v4157 > 0f) & (sqrt(v4157) == 3e+38f))), v3451);
																						}
																						v4135 = v4150;
																					}
																					v3771 = select(v3451, v4135, v4130);
																				}
																				v3467 = v3771;
																			}
																			v3454 = v3467;
																		}
																		let v4158 = (v3450 + 1u);
																		if (v4158 == v3414) {
																			v3449 = v3454;
																			break;
																		}
																		else {
																			v3447 = v4158;
																			v3448 = v3454;
																			continue;
																		}
																	}
																	v3445 = v3449;
																}
																var v4159 = u32();
																var v4160 = u32();
																var v4161 = f32();
																var v4162 = true;
																if (v3412 != 0u) {
																	let v4163 = (v3412 + 4294967295u);
																	let v4164 = stack[v4163 * 2u + 64u];
																	let v4165 = stack[v4163 * 2u + 65u];
																	v4159 = v4163;
																	v4160 = v4164;
																	v4161 = bitcast<f32>(v4165);
																	v4162 = false;
																}
																if v4162 {
																	v3404 = v3445;
																	break;
																}
																else {
																	v3400 = v3445;
																	v3401 = v4161;
																	v3402 = v4160;
																	v3403 = v4159;
																	continue;
																}
															}
															v3394 = v3404;
														}
														v3390 = v3394;
													}
													v3383 = v3390;
												}
												v3195 = v3383;
											}
											v2199 = v3195;
										}
										var v4166 = v2125;
										var v4167 = v2124;
										var v4168 = v2123;
										var v4169 = v2122;
										var v4170 = v2121;
										if (v2199 > v2121) {
											v4166 = v2181;
											v4167 = v2180;
											v4168 = v2179;
											v4169 = v2178;
											v4170 = v2199;
										}
										v2155 = false;
										v2156 = v4170;
										v2157 = v4169;
										v2158 = v4168;
										v2159 = v4167;
										v2160 = v4166;
										v2161 = (v2199 != 3u);
									}
									v2146 = v2155;
									v2147 = v2156;
									v2148 = v2157;
									v2149 = v2158;
									v2150 = v2159;
									v2151 = v2160;
									v2152 = v2161;
								}
								v2138 = v2146;
								v2139 = v2147;
								v2140 = v2148;
								v2141 = v2149;
								v2142 = v2150;
								v2143 = v2151;
								v2144 = v2152;
							}
							v2129 = v2138;
							v2130 = v2139;
							v2131 = v2140;
							v2132 = v2141;
							v2133 = v2142;
							v2134 = v2143;
							v2135 = v2144;
						}
						var v4171 = u32();
						var v4172 = v2129;
						var v4173 = true;
						if v2135 {
							v4171 = (v2126 + 1u);
							v4172 = true;
							v4173 = (!(v2107 & (v2126 < 15u)));
						}
						if v4173 {
							v2115 = v4172;
							v2116 = v2130;
							v2117 = v2131;
							v2118 = v2132;
							v2119 = v2133;
							v2120 = v2134;
							break;
						}
						else {
							v2109 = v2130;
							v2110 = v2131;
							v2111 = v2132;
							v2112 = v2133;
							v2113 = v2134;
							v2114 = v4171;
							continue;
						}
					}
					var v4174 = u32();
					var v4175 = f32();
					var v4176 = true;
					if v2115 {
						let v4177 = (v2102 + 1u);
						v4174 = v4177;
						v4175 = (v2101 * 1.35f);
						v4176 = (v4177 == 31u);
					}
					if v4176 {
						v2091 = v2116;
						v2092 = v2117;
						v2093 = v2118;
						v2094 = v2119;
						v2095 = v2120;
						break;
					}
					else {
						v2084 = v2116;
						v2085 = v2117;
						v2086 = v2118;
						v2087 = v2119;
						v2088 = v2120;
						v2089 = v4175;
						v2090 = v4174;
						continue;
					}
				}
				var v4178 = v2091;
				var v4179 = v2092;
				var v4180 = v2093;
				var v4181 = v2094;
				var v4182 = v2095;
				if (v2091 == 1u) {
					let v4183 = colliders_[v1391 * 4u + 90u];
					let v4184 = bitcast<f32>(v4183);
					let v4185 = colliders_[v1391 * 4u + 91u];
					let v4186 = bitcast<f32>(v4185);
					let v4187 = colliders_[v1391 * 4u + 92u];
					let v4188 = bitcast<f32>(v4187);
					let v4189 = colliders_[v1391 * 4u + 93u];
					let v4190 = bitcast<f32>(v4189);
					let v4191 = colliders_[v1391 * 4u + 94u];
					let v4192 = bitcast<f32>(v4191);
					let v4193 = colliders_[v1391 * 4u + 95u];
					let v4194 = bitcast<f32>(v4193);
					let v4195 = colliders_[v1391 * 4u + 10u];
					let v4196 = colliders_[v1391 * 4u + 99u];
					let v4197 = ((v4196 == 4294967295u) & ((bitcast<f32>(v4195) + ((((v4184 * v4184) + (v4186 * v4186)) + (v4188 * v4188)) + (((v4190 * v4190) + (v4192 * v4192)) + (v4194 * v4194)))) == 0f));
					var v4198 = false;
					var v4199 = v4197;
					if (!v4197) {
						let v4200 = colliders_[v1391 * 4u + 105u];
						let v4201 = bitcast<f32>(v4200);
						let v4202 = colliders_[v1391 * 4u + 106u];
						let v4203 = bitcast<f32>(v4202);
						let v4204 = colliders_[v1391 * 4u + 107u];
						let v4205 = bitcast<f32>(v4204);
						let v4206 = (((v4201 * v4201) + (v4203 * v4203)) + (v4205 * v4205));
						v4198 = true;
						v4199 = ((v4206 > 0f) & (sqrt(v4206) == 3e+38f));
					}
					var v4207 = v4198;
					if v4199 {
						var v4208 = bool();
						var v4209 = false;
						var v4210 = true;
						if v1422 {
							let v4211 = colliders_[v1391 * 4u + 17u];
							let v4212 = bitcast<f32>(v4211);
							let v4213 = colliders_[v1391 * 4u + 18u];
							let v4214 = bitcast<f32>(v4213);
							let v4215 = colliders_[v1391 * 4u + 19u];
							let v4216 = bitcast<f32>(v4215);
							var v4217 = f32();
							var v4218 = false;
							var v4219 = true;
							if (i32(v1420) >= i32(2u)) {
								var v4220 = f32();
								var v4221 = false;
								var v4222 = true;
								if (i32(v1420) >= i32(3u)) {
									var v4223 = f32();
									var v4224 = true;
									if (v1420 == 3u) {
										let v4225 = (v1411 - min(max(v1411, (v4212 - v4214)), (v4214 - v4212)));
										v4223 = (sqrt(((v1418 * v1418) + ((v1404 * v1404) + (v4225 * v4225)))) - v4212);
										v4224 = false;
									}
									v4220 = v4223;
									v4221 = v4224;
									v4222 = false;
								}
								var v4226 = v4220;
								if v4222 {
									let v4227 = (abs(sqrt(((v1404 * v1404) + (v1418 * v1418)))) - v4212);
									let v4228 = (abs(v1411) - v4214);
									let v4229 = max(v4227, 0f);
									let v4230 = max(v4228, 0f);
									let v4231 = sqrt(((v4229 * v4229) + (v4230 * v4230)));
									var v4232 = v4231;
									if (!(v4231 > 1e-12f)) {
										v4232 = select(v4228, select((-1e+30f), v4227, (v4227 >= (-1e+30f))), ((!(v4228 >= (-1e+30f))) | (!(v4228 >= v4227))));
									}
									v4226 = v4232;
								}
								v4217 = v4226;
								v4218 = v4221;
								v4219 = false;
							}
							var v4233 = v4217;
							var v4234 = false;
							var v4235 = v4218;
							if v4219 {
								var v4236 = f32();
								var v4237 = true;
								if (i32(v1420) >= i32(1u)) {
									let v4238 = (abs(v1404) - v4212);
									let v4239 = (abs(v1411) - v4214);
									let v4240 = (abs(v1418) - v4216);
									let v4241 = max(v4238, 0f);
									let v4242 = max(v4239, 0f);
									let v4243 = max(v4240, 0f);
									let v4244 = sqrt((((v4241 * v4241) + (v4242 * v4242)) + (v4243 * v4243)));
									var v4245 = v4244;
									if (!(v4244 > 1e-12f)) {
										v4245 = select(v4239, select(v4240, v4238, (v4238 >= v4240)), select((!(v4239 >= v4240)), true, (!(v4239 >= v4238))));
									}
									v4236 = v4245;
									v4237 = false;
								}
								var v4246 = false;
								var v4247 = v4218;
								if v4237 {
									v4246 = true;
									v4247 = (v1420 != 0u);
								}
								v4233 = v4236;
								v4234 = v4246;
								v4235 = v4247;
							}
							var v4248 = v4233;
							var v4249 = v4234;
							if v4235 {
								v4248 = (((v1404 * v4212) + (v1411 * v4214)) + (v1418 * v4216));
								v4249 = false;
							}
							var v4250 = v4248;
							if v4249 {
								v4250 = (sqrt((((v1404 * v1404) + (v1411 * v1411)) + (v1418 * v1418))) - v4212);
							}
							v4208 = (v4250 <= 0f);
							v4209 = true;
							v4210 = false;
						}
						var v4251 = v4208;
						var v4252 = false;
						var v4253 = v4209;
						if v4210 {
							let v4254 = colliders_[v1391 * 4u + 41u];
							let v4255 = (v4254 == 0u);
							var v4256 = false;
							var v4257 = (!v4255);
							if v4255 {
								let v4258 = colliders_[v1391 * 4u + 63u];
								v4256 = true;
								v4257 = (v4258 == 1u);
							}
							var v4259 = bool();
							var v4260 = v4256;
							var v4261 = v4209;
							if v4257 {
								var v4262 = v426;
								var v4263 = 0f;
								var v4264 = f32();
								loop {
									let v4265 = v4262;
									let v4266 = v4263;
									let v4267 = v1390 + v4265 * 27u;
									let v4268 = colliders_[v4267 * 4u + 87u];
									let v4269 = colliders_[v4267 * 4u + 88u];
									let v4270 = colliders_[v4267 * 4u + 89u];
									let v4271 = (v12 - bitcast<f32>(v4268));
									let v4272 = (v13 - bitcast<f32>(v4269));
									let v4273 = (v14 - bitcast<f32>(v4270));
									let v4274 = colliders_[v4267 * 4u + 78u];
									let v4275 = bitcast<f32>(v4274);
									let v4276 = colliders_[v4267 * 4u + 79u];
									let v4277 = bitcast<f32>(v4276);
									let v4278 = colliders_[v4267 * 4u + 80u];
									let v4279 = bitcast<f32>(v4278);
									let v4280 = (((v4271 * v4275) + (v4272 * v4277)) + (v4273 * v4279));
									let v4281 = colliders_[v4267 * 4u + 81u];
									let v4282 = bitcast<f32>(v4281);
									let v4283 = colliders_[v4267 * 4u + 82u];
									let v4284 = bitcast<f32>(v4283);
									let v4285 = colliders_[v4267 * 4u + 83u];
									let v4286 = bitcast<f32>(v4285);
									let v4287 = (((v4271 * v4282) + (v4272 * v4284)) + (v4273 * v4286));
									let v4288 = colliders_[v4267 * 4u + 84u];
									let v4289 = bitcast<f32>(v4288);
									let v4290 = colliders_[v4267 * 4u + 85u];
									let v4291 = bitcast<f32>(v4290);
									let v4292 = colliders_[v4267 * 4u + 86u];
									let v4293 = bitcast<f32>(v4292);
									let v4294 = (((v4271 * v4289) + (v4272 * v4291)) + (v4273 * v4293));
									let v4295 = colliders_[v4267 * 4u + 29u];
									let v4296 = bitcast<f32>(v4295);
									let v4297 = colliders_[v4267 * 4u + 30u];
									let v4298 = bitcast<f32>(v4297);
									let v4299 = colliders_[v4267 * 4u + 31u];
									let v4300 = bitcast<f32>(v4299);
									let v4301 = colliders_[v4267 * 4u + 32u];
									let v4302 = bitcast<f32>(v4301);
									let v4303 = colliders_[v4267 * 4u + 33u];
									let v4304 = bitcast<f32>(v4303);
									let v4305 = colliders_[v4267 * 4u + 34u];
									let v4306 = bitcast<f32>(v4305);
									let v4307 = colliders_[v4267 * 4u + 35u];
									let v4308 = bitcast<f32>(v4307);
									let v4309 = colliders_[v4267 * 4u + 36u];
									let v4310 = bitcast<f32>(v4309);
									let v4311 = colliders_[v4267 * 4u + 37u];
									let v4312 = bitcast<f32>(v4311);
									let v4313 = (((v4280 * v4296) + (v4287 * v4302)) + (v4294 * v4308));
									let v4314 = (((v4280 * v4298) + (v4287 * v4304)) + (v4294 * v4310));
									let v4315 = (((v4280 * v4300) + (v4287 * v4306)) + (v4294 * v4312));
									let v4316 = (((v4275 * 0.1373f) + v4277) + (v4279 * 0.2718f));
									let v4317 = (((v4282 * 0.1373f) + v4284) + (v4286 * 0.2718f));
									let v4318 = (((v4289 * 0.1373f) + v4291) + (v4293 * 0.2718f));
									let v4319 = (((v4316 * v4296) + (v4317 * v4302)) + (v4318 * v4308));
									let v4320 = (((v4316 * v4298) + (v4317 * v4304)) + (v4318 * v4310));
									let v4321 = (((v4316 * v4300) + (v4317 * v4306)) + (v4318 * v4312));
									let v4322 = colliders_[v4267 * 4u + 10u];
									let v4323 = colliders_[v4267 * 4u + 11u];
									let v4324 = select(0f, (bitcast<f32>(v4323) + 0f), (bitcast<f32>(v4322) > 0f));
									let v4325 = (select(1f, (-1f), (v4319 < 0f)) / max(abs(v4319), 1e-12f));
									let v4326 = (select(1f, (-1f), (v4320 < 0f)) / max(abs(v4320), 1e-12f));
									let v4327 = (select(1f, (-1f), (v4321 < 0f)) / max(abs(v4321), 1e-12f));
									let v4328 = inverseSqrt(((((v4319 * v4319) + (v4320 * v4320)) + (v4321 * v4321)) + 1e-30f));
									let v4329 = (v4319 * v4328);
									let v4330 = (v4320 * v4328);
									let v4331 = (v4321 * v4328);
									let v4332 = (abs(v4331) < 0.7f);
									let v4333 = select(1f, 0f, v4332);
									let v4334 = select(0f, 1f, v4332);
									let v4335 = ((v4330 * v4334) - (v4331 * 0f));
									let v4336 = ((v4331 * v4333) - (v4329 * v4334));
									let v4337 = ((v4329 * 0f) - (v4330 * v4333));
									let v4338 = inverseSqrt((((v4337 * v4337) + ((v4335 * v4335) + (v4336 * v4336))) + 1e-30f));
									let v4339 = (v4338 * v4335);
									let v4340 = (v4338 * v4336);
									let v4341 = (v4338 * v4337);
									let v4342 = ((v4331 * v4340) - (v4330 * v4341));
									let v4343 = ((v4329 * v4341) - (v4331 * v4339));
									let v4344 = ((v4330 * v4339) - (v4329 * v4340));
									let v4345 = colliders_[v4267 * 4u + 13u];
									let v4346 = colliders_[v4267 * 4u];
									let v4347 = colliders_[v4267 * 4u + 12u];
									let v4348 = v4346 + (v4347 * u32(min(max((v4324 * bitcast<f32>(v4345)), 0f), 7f))) * 2u;
									let v4349 = pool_[v4348];
									let v4350 = pool_[v4348 + 1u];
									let v4351 = (v4325 * (bitcast<f32>(v4349.x) - v4313));
									let v4352 = (v4326 * (bitcast<f32>(v4349.y) - v4314));
									let v4353 = (v4327 * (bitcast<f32>(v4349.z) - v4315));
									let v4354 = (v4325 * (bitcast<f32>(v4350.x) - v4313));
									let v4355 = (v4326 * (bitcast<f32>(v4350.y) - v4314));
									let v4356 = (v4327 * (bitcast<f32>(v4350.z) - v4315));
									let v4357 = max(max(min(v4351, v4354), min(v4352, v4355)), max(min(v4353, v4356), 0f));
									let v4358 = (!(v4324 == 0f));
									var v4359 = 0u;
									var v4360 = select(3e+38f, v4357, (v4357 <= (min(min(max(v4351, v4354), max(v4352, v4355)), max(v4353, v4356)) * 1.0001f)));
									var v4361 = (v4350.w | (v4349.w << 3u));
									var v4362 = 0u;
									var v4363 = u32();
									loop {
										let v4364 = v4359;
										let v4365 = v4360;
										let v4366 = v4361;
										let v4367 = v4362;
										let v4368 = (v4365 < 3e+38f);
										let v4369 = (v4366 & 7u);
										var v4370 = v4366;
										var v4371 = v4367;
										var v4372 = v4368;
										var v4373 = v4369;
										if (v4368 & (v4369 == 0u)) {
											var v4374 = v4367;
											var v4375 = v4366;
											var v4376 = u32();
											var v4377 = bool();
											var v4378 = u32();
											var v4379 = u32();
											loop {
												let v4380 = v4374;
												let v4381 = v4375;
												let v4382 = v4348 + (v4381 >> 3u) * 2u;
												let v4383 = pool_[v4382];
												let v4384 = pool_[v4382 + 1u];
												let v4385 = (v4384.w | (v4383.w << 3u));
												let v4386 = (v4325 * (bitcast<f32>(v4383.x) - v4313));
												let v4387 = (v4326 * (bitcast<f32>(v4383.y) - v4314));
												let v4388 = (v4327 * (bitcast<f32>(v4383.z) - v4315));
												let v4389 = (v4325 * (bitcast<f32>(v4384.x) - v4313));
												let v4390 = (v4326 * (bitcast<f32>(v4384.y) - v4314));
												let v4391 = (v4327 * (bitcast<f32>(v4384.z) - v4315));
												let v4392 = max(max(min(v4386, v4389), min(v4387, v4390)), max(min(v4388, v4391), 0f));
												let v4393 = select(3e+38f, v4392, (v4392 <= (min(min(max(v4386, v4389), max(v4387, v4390)), max(v4388, v4391)) * 1.0001f)));
												let v4394 = pool_[v4382 + 2u];
												let v4395 = pool_[v4382 + 3u];
												let v4396 = (v4395.w | (v4394.w << 3u));
												let v4397 = (v4325 * (bitcast<f32>(v4394.x) - v4313));
												let v4398 = (v4326 * (bitcast<f32>(v4394.y) - v4314));
												let v4399 = (v4327 * (bitcast<f32>(v4394.z) - v4315));
												let v4400 = (v4325 * (bitcast<f32>(v4395.x) - v4313));
												let v4401 = (v4326 * (bitcast<f32>(v4395.y) - v4314));
												let v4402 = (v4327 * (bitcast<f32>(v4395.z) - v4315));
												let v4403 = max(max(min(v4397, v4400), min(v4398, v4401)), max(min(v4399, v4402), 0f));
												let v4404 = select(3e+38f, v4403, (v4403 <= (min(min(max(v4397, v4400), max(v4398, v4401)), max(v4399, v4402)) * 1.0001f)));
												let v4405 = (v4393 <= v4404);
												let v4406 = select(v4393, v4404, v4405);
												let v4407 = select(v4396, v4385, v4405);
												let v4408 = select(v4404, v4393, v4405);
												var v4409 = v4380;
												if (v4406 < 3e+38f) {
													stack[v4380 * 2u] = select(v4385, v4396, v4405);
													stack[v4380 * 2u + 1u] = bitcast<u32>(v4406);
													v4409 = (v4380 + 1u);
												}
												let v4410 = (v4408 < 3e+38f);
												let v4411 = (v4407 & 7u);
												if (!(v4410 & (v4411 == 0u))) {
													v4376 = v4409;
													v4377 = v4410;
													v4378 = v4411;
													v4379 = v4407;
													break;
												}
												else {
													v4374 = v4409;
													v4375 = v4407;
													continue;
												}
											}
											v4370 = v4379;
											v4371 = v4376;
											v4372 = v4377;
											v4373 = v4378;
										}
										var v4412 = v4364;
										if (v4372 & (v4373 != 0u)) {
											let v4413 = (v4370 >> 3u);
											let v4414 = colliders_[v4267 * 4u + 2u];
											var v4415 = 0u;
											var v4416 = v4364;
											var v4417 = u32();
											loop {
												let v4418 = v4415;
												let v4419 = v4416;
												let v4420 = ((v4418 + v4413) * 3u);
												let v4421 = v4414 + v4420;
												let v4422 = pool_[v4421];
												let v4423 = bitcast<f32>(v4422.x);
												let v4424 = bitcast<f32>(v4422.y);
												let v4425 = bitcast<f32>(v4422.z);
												let v4426 = pool_[v4421 + 1u];
												let v4427 = bitcast<f32>(v4426.x);
												let v4428 = bitcast<f32>(v4426.y);
												let v4429 = bitcast<f32>(v4426.z);
												let v4430 = pool_[v4421 + 2u];
												let v4431 = bitcast<f32>(v4430.x);
												let v4432 = bitcast<f32>(v4430.y);
												let v4433 = bitcast<f32>(v4430.z);
												var v4434 = v4423;
												var v4435 = v4424;
												var v4436 = v4425;
												var v4437 = v4427;
												var v4438 = v4428;
												var v4439 = v4429;
												var v4440 = v4431;
												var v4441 = v4432;
												var v4442 = v4433;
												if v4358 {
													let v4443 = colliders_[v4267 * 4u + 8u];
													let v4444 = v4443 + v4420;
													let v4445 = pool_[v4444];
													let v4446 = pool_[v4444 + 1u];
													let v4447 = pool_[v4444 + 2u];
													v4434 = (v4423 - (v4324 * bitcast<f32>(v4445.x)));
													v4435 = (v4424 - (v4324 * bitcast<f32>(v4445.y)));
													v4436 = (v4425 - (v4324 * bitcast<f32>(v4445.z)));
													v4437 = (v4427 - (v4324 * bitcast<f32>(v4446.x)));
													v4438 = (v4428 - (v4324 * bitcast<f32>(v4446.y)));
													v4439 = (v4429 - (v4324 * bitcast<f32>(v4446.z)));
													v4440 = (v4431 - (v4324 * bitcast<f32>(v4447.x)));
													v4441 = (v4432 - (v4324 * bitcast<f32>(v4447.y)));
													v4442 = (v4433 - (v4324 * bitcast<f32>(v4447.z)));
												}
												let v4448 = (v4434 - v4313);
												let v4449 = (v4435 - v4314);
												let v4450 = (v4436 - v4315);
												let v4451 = (((v4339 * v4448) + (v4340 * v4449)) + (v4341 * v4450));
												let v4452 = (((v4329 * v4448) + (v4330 * v4449)) + (v4331 * v4450));
												let v4453 = (((v4342 * v4448) + (v4343 * v4449)) + (v4344 * v4450));
												let v4454 = (v4437 - v4313);
												let v4455 = (v4438 - v4314);
												let v4456 = (v4439 - v4315);
												let v4457 = (((v4339 * v4454) + (v4340 * v4455)) + (v4341 * v4456));
												let v4458 = (((v4329 * v4454) + (v4330 * v4455)) + (v4331 * v4456));
												let v4459 = (((v4342 * v4454) + (v4343 * v4455)) + (v4344 * v4456));
												let v4460 = (v4440 - v4313);
												let v4461 = (v4441 - v4314);
												let v4462 = (v4442 - v4315);
												let v4463 = (((v4339 * v4460) + (v4340 * v4461)) + (v4341 * v4462));
												let v4464 = (((v4329 * v4460) + (v4330 * v4461)) + (v4331 * v4462));
												let v4465 = (((v4342 * v4460) + (v4343 * v4461)) + (v4344 * v4462));
												var v4466 = true;
												if (!(v4451 > v4457)) {
													v4466 = ((v4451 == v4457) & (v4453 > v4459));
												}
												let v4467 = (v4466 != ((select(v4453, v4459, v4466) * select(v4457, v4451, v4466)) > (select(v4451, v4457, v4466) * select(v4459, v4453, v4466))));
												var v4468 = true;
												if (!(v4457 > v4463)) {
													v4468 = ((v4457 == v4463) & (v4459 > v4465));
												}
												var v4469 = v4419;
												if (!(v4467 != (v4468 != ((select(v4459, v4465, v4468) * select(v4463, v4457, v4468)) > (select(v4457, v4463, v4468) * select(v4465, v4459, v4468)))))) {
													var v4470 = true;
													if (!(v4463 > v4451)) {
														v4470 = ((v4463 == v4451) & (v4465 > v4453));
													}
													var v4471 = v4419;
													if (!(v4467 != (v4470 != ((select(v4465, v4453, v4470) * select(v4451, v4463, v4470)) > (select(v4463, v4451, v4470) * select(v4453, v4465, v4470)))))) {
														let v4472 = (v4457 - v4451);
														let v4473 = (v4458 - v4452);
														let v4474 = (v4459 - v4453);
														let v4475 = (v4463 - v4451);
														let v4476 = (v4464 - v4452);
														let v4477 = (v4465 - v4453);
														let v4478 = ((!(((v4453 * ((v4472 * v4476) - (v4473 * v4475))) + ((v4451 * ((v4473 * v4477) - (v4474 * v4476))) + (v4452 * ((v4474 * v4475) - (v4472 * v4477))))) > 0f)) != v4467);
														v4471 = (select(0u, select(4294967295u, 1u, v4467), v4478) + v4419);
													}
													v4469 = v4471;
												}
												let v4479 = (v4418 + 1u);
												if (v4479 == v4373) {
													v4417 = v4469;
													break;
												}
												else {
													v4415 = v4479;
													v4416 = v4469;
													continue;
												}
											}
											v4412 = v4417;
										}
										var v4480 = u32();
										var v4481 = u32();
										var v4482 = f32();
										var v4483 = true;
										if (v4371 != 0u) {
											let v4484 = (v4371 + 4294967295u);
											let v4485 = stack[v4484 * 2u];
											let v4486 = stack[v4484 * 2u + 1u];
											v4480 = v4484;
											v4481 = v4485;
											v4482 = bitcast<f32>(v4486);
											v4483 = false;
										}
										if v4483 {
											v4363 = v4412;
											break;
										}
										else {
											v4359 = v4412;
											v4360 = v4482;
											v4361 = v4481;
											v4362 = v4480;
											continue;
										}
									}
									let v4487 = (v4266 + f32(i32(v4363)));
									let v4488 = colliders_[v4267 * 4u + 64u];
									if (v4488 == v426) {
										v4264 = v4487;
										break;
									}
									else {
										v4262 = v4488;
										v4263 = v4487;
										continue;
									}
								}
								v4259 = (v4264 > 0.5f);
								v4260 = false;
								v4261 = true;
							}
							v4251 = v4259;
							v4252 = v4260;
							v4253 = v4261;
						}
						var v4489 = v4252;
						if v4253 {
							v4489 = (!v4251);
						}
						v4207 = v4489;
					}
					var v4490 = v2095;
					var v4491 = v2094;
					var v4492 = v2093;
					var v4493 = v2092;
					var v4494 = 1u;
					if v4207 {
						v4490 = 0f;
						v4491 = 0f;
						v4492 = 0f;
						v4493 = 0f;
						v4494 = 0u;
					}
					v4178 = v4494;
					v4179 = v4493;
					v4180 = v4492;
					v4181 = v4491;
					v4182 = v4490;
				}
				let v4495 = max(min(max((v4182 * 4f), 0.5f), 2f), (v33 * 8f));
				var v4496 = f32();
				var v4497 = f32();
				var v4498 = f32();
				var v4499 = true;
				if ((v4178 + 4294967295u) >= 2u) {
					let v4500 = max(v4495, (((v1961 * v4179) + (v1962 * v4180)) + (v1963 * v4181)));
					v4496 = (v4179 * v4500);
					v4497 = (v4180 * v4500);
					v4498 = (v4181 * v4500);
					v4499 = false;
				}
				var v4501 = v14;
				var v4502 = v13;
				var v4503 = v12;
				var v4504 = v4498;
				var v4505 = v4497;
				var v4506 = v4496;
				if v4499 {
					let v4507 = min((v1972 * v4495), v4182);
					let v4508 = (v12 + (v4179 * v4507));
					let v4509 = (v13 + (v4180 * v4507));
					let v4510 = (v14 + (v4181 * v4507));
					point_[v10].x = bitcast<u32>(v4508);
					point_[v10].y = bitcast<u32>(v4509);
					point_[v10].z = bitcast<u32>(v4510);
					v4501 = v4510;
					v4502 = v4509;
					v4503 = v4508;
					v4504 = 0f;
					v4505 = 0f;
					v4506 = 0f;
				}
				var v4511 = v4504;
				var v4512 = v4505;
				var v4513 = v4506;
				if v34 {
					let v4514 = max(max((v2025 - v4503), ((v4503 - v2028) + 0f)), 0f);
					let v4515 = max(max((v2026 - v4502), ((v4502 - v2029) + 0f)), 0f);
					let v4516 = max(max((v2027 - v4501), ((v4501 - v2030) + 0f)), 0f);
					var v4517 = v4506;
					var v4518 = v4505;
					var v4519 = v4504;
					if (!((((v4514 * v4514) + (v4515 * v4515)) + (v4516 * v4516)) >= v2054)) {
						let v4520 = collider_bvh_[v2031];
						let v4521 = collider_bvh_[v2031 + 1u];
						let v4522 = max(max((bitcast<f32>(v4520.x) - v4503), ((v4503 - bitcast<f32>(v4521.x)) + 0f)), 0f);
						let v4523 = max(max((bitcast<f32>(v4520.y) - v4502), ((v4502 - bitcast<f32>(v4521.y)) + 0f)), 0f);
						let v4524 = max(max((bitcast<f32>(v4520.z) - v4501), ((v4501 - bitcast<f32>(v4521.z)) + 0f)), 0f);
						var v4525 = v4504;
						var v4526 = v4505;
						var v4527 = v4506;
						var v4528 = (((v4522 * v4522) + (v4523 * v4523)) + (v4524 * v4524));
						var v4529 = (v4521.w | (v4520.w << 3u));
						var v4530 = 0u;
						var v4531 = f32();
						var v4532 = f32();
						var v4533 = f32();
						loop {
							let v4534 = v4525;
							let v4535 = v4526;
							let v4536 = v4527;
							let v4537 = v4528;
							let v4538 = v4529;
							let v4539 = v4530;
							let v4540 = (v4537 < v2054);
							let v4541 = (v4538 & 7u);
							var v4542 = v4538;
							var v4543 = v4539;
							var v4544 = v4540;
							var v4545 = v4541;
							if (v4540 & (v4541 == 0u)) {
								var v4546 = v4539;
								var v4547 = v4538;
								var v4548 = u32();
								var v4549 = bool();
								var v4550 = u32();
								var v4551 = u32();
								loop {
									let v4552 = v4546;
									let v4553 = v4547;
									let v4554 = v2031 + (v4553 >> 3u) * 2u;
									let v4555 = collider_bvh_[v4554];
									let v4556 = collider_bvh_[v4554 + 1u];
									let v4557 = (v4556.w | (v4555.w << 3u));
									let v4558 = max(max((bitcast<f32>(v4555.x) - v4503), ((v4503 - bitcast<f32>(v4556.x)) + 0f)), 0f);
									let v4559 = max(max((bitcast<f32>(v4555.y) - v4502), ((v4502 - bitcast<f32>(v4556.y)) + 0f)), 0f);
									let v4560 = max(max((bitcast<f32>(v4555.z) - v4501), ((v4501 - bitcast<f32>(v4556.z)) + 0f)), 0f);
									let v4561 = (((v4558 * v4558) + (v4559 * v4559)) + (v4560 * v4560));
									let v4562 = collider_bvh_[v4554 + 2u];
									let v4563 = collider_bvh_[v4554 + 3u];
									let v4564 = (v4563.w | (v4562.w << 3u));
									let v4565 = max(max((bitcast<f32>(v4562.x) - v4503), ((v4503 - bitcast<f32>(v4563.x)) + 0f)), 0f);
									let v4566 = max(max((bitcast<f32>(v4562.y) - v4502), ((v4502 - bitcast<f32>(v4563.y)) + 0f)), 0f);
									let v4567 = max(max((bitcast<f32>(v4562.z) - v4501), ((v4501 - bitcast<f32>(v4563.z)) + 0f)), 0f);
									let v4568 = (((v4565 * v4565) + (v4566 * v4566)) + (v4567 * v4567));
									let v4569 = (v4561 <= v4568);
									let v4570 = select(v4561, v4568, v4569);
									let v4571 = select(v4564, v4557, v4569);
									let v4572 = select(v4568, v4561, v4569);
									var v4573 = v4552;
									if (v4570 < v2054) {
										stack[v4552 * 2u + 64u] = select(v4557, v4564, v4569);
										stack[v4552 * 2u + 65u] = bitcast<u32>(v4570);
										v4573 = (v4552 + 1u);
									}
									let v4574 = (v4572 < v2054);
									let v4575 = (v4571 & 7u);
									if (!(v4574 & (v4575 == 0u))) {
										v4548 = v4573;
										v4549 = v4574;
										v4550 = v4575;
										v4551 = v4571;
										break;
									}
									else {
										v4546 = v4573;
										v4547 = v4571;
										continue;
									}
								}
								v4542 = v4551;
								v4543 = v4548;
								v4544 = v4549;
								v4545 = v4550;
							}
							var v4576 = v4536;
							var v4577 = v4535;
							var v4578 = v4534;
							if (v4544 & (v4545 != 0u)) {
								let v4579 = (v4542 >> 3u);
								var v4580 = 0u;
								var v4581 = v4536;
								var v4582 = v4535;
								var v4583 = v4534;
								var v4584 = f32();
								var v4585 = f32();
								var v4586 = f32();
								loop {
									let v4587 = v4580;
									let v4588 = v4581;
									let v4589 = v4582;
									let v4590 = v4583;
									let v4591 = (v4587 + v4579);
									let v4592 = v1390 + v4591 * 27u;
									let v4593 = colliders_[v4592 * 4u + 87u];
									let v4594 = colliders_[v4592 * 4u + 88u];
									let v4595 = colliders_[v4592 * 4u + 89u];
									let v4596 = (v4503 - bitcast<f32>(v4593));
									let v4597 = (v4502 - bitcast<f32>(v4594));
									let v4598 = (v4501 - bitcast<f32>(v4595));
									let v4599 = colliders_[v4592 * 4u + 78u];
									let v4600 = bitcast<f32>(v4599);
									let v4601 = colliders_[v4592 * 4u + 79u];
									let v4602 = bitcast<f32>(v4601);
									let v4603 = colliders_[v4592 * 4u + 80u];
									let v4604 = bitcast<f32>(v4603);
									let v4605 = (((v4596 * v4600) + (v4597 * v4602)) + (v4598 * v4604));
									let v4606 = colliders_[v4592 * 4u + 81u];
									let v4607 = bitcast<f32>(v4606);
									let v4608 = colliders_[v4592 * 4u + 82u];
									let v4609 = bitcast<f32>(v4608);
									let v4610 = colliders_[v4592 * 4u + 83u];
									let v4611 = bitcast<f32>(v4610);
									let v4612 = (((v4596 * v4607) + (v4597 * v4609)) + (v4598 * v4611));
									let v4613 = colliders_[v4592 * 4u + 84u];
									let v4614 = bitcast<f32>(v4613);
									let v4615 = colliders_[v4592 * 4u + 85u];
									let v4616 = bitcast<f32>(v4615);
									let v4617 = colliders_[v4592 * 4u + 86u];
									let v4618 = bitcast<f32>(v4617);
									let v4619 = (((v4596 * v4614) + (v4597 * v4616)) + (v4598 * v4618));
									let v4620 = colliders_[v4592 * 4u + 16u];
									var v4621 = f32();
									var v4622 = f32();
									var v4623 = f32();
									var v4624 = f32();
									var v4625 = true;
									if (v4620 != 5u) {
										let v4626 = colliders_[v4592 * 4u + 17u];
										let v4627 = bitcast<f32>(v4626);
										let v4628 = colliders_[v4592 * 4u + 18u];
										let v4629 = bitcast<f32>(v4628);
										let v4630 = colliders_[v4592 * 4u + 19u];
										let v4631 = bitcast<f32>(v4630);
										var v4632 = f32();
										var v4633 = f32();
										var v4634 = f32();
										var v4635 = f32();
										var v4636 = false;
										var v4637 = true;
										if (i32(v4620) >= i32(2u)) {
											var v4638 = f32();
											var v4639 = f32();
											var v4640 = f32();
											var v4641 = f32();
											var v4642 = false;
											var v4643 = true;
											if (i32(v4620) >= i32(3u)) {
												var v4644 = f32();
												var v4645 = f32();
												var v4646 = f32();
												var v4647 = f32();
												var v4648 = true;
												if (v4620 == 3u) {
													let v4649 = (v4612 - min(max(v4612, (v4627 - v4629)), (v4629 - v4627)));
													let v4650 = sqrt(((v4619 * v4619) + ((v4605 * v4605) + (v4649 * v4649))));
													let v4651 = (v4650 > 1e-12f);
													let v4652 = (1f / v4650);
													v4644 = select(0f, (v4619 * v4652), v4651);
													v4645 = select(1f, (v4649 * v4652), v4651);
													v4646 = select(0f, (v4605 * v4652), v4651);
													v4647 = (v4650 - v4627);
													v4648 = false;
												}
												v4638 = v4644;
												v4639 = v4645;
												v4640 = v4646;
												v4641 = v4647;
												v4642 = v4648;
												v4643 = false;
											}
											var v4653 = v4638;
											var v4654 = v4639;
											var v4655 = v4640;
											var v4656 = v4641;
											if v4643 {
												let v4657 = sqrt(((v4605 * v4605) + (v4619 * v4619)));
												var v4658 = 1f;
												var v4659 = 0f;
												if (v4657 > 1e-12f) {
													v4658 = (v4605 / v4657);
													v4659 = (v4619 / v4657);
												}
												let v4660 = select(1f, (-1f), (v4612 < 0f));
												let v4661 = (abs(v4657) - v4627);
												let v4662 = (abs(v4612) - v4629);
												let v4663 = max(v4661, 0f);
												let v4664 = max(v4662, 0f);
												let v4665 = sqrt(((v4663 * v4663) + (v4664 * v4664)));
												var v4666 = f32();
												var v4667 = f32();
												var v4668 = f32();
												var v4669 = true;
												if (!(v4665 > 1e-12f)) {
													var v4670 = v4660;
													var v4671 = 0f;
													var v4672 = v4662;
													if ((!(v4662 >= v4661)) | (!(v4662 >= (-1e+30f)))) {
														let v4673 = (!(v4661 >= (-1e+30f)));
														v4670 = 0f;
														v4671 = select(1f, 0f, v4673);
														v4672 = select(v4661, (-1e+30f), v4673);
													}
													v4666 = v4670;
													v4667 = v4671;
													v4668 = v4672;
													v4669 = false;
												}
												var v4674 = v4668;
												var v4675 = v4667;
												var v4676 = v4666;
												if v4669 {
													let v4677 = (1f / v4665);
													v4674 = v4665;
													v4675 = (v4663 * v4677);
													v4676 = ((v4660 * v4664) * v4677);
												}
												v4653 = ((v4659 * v4675) + 0f);
												v4654 = ((v4675 * 0f) + v4676);
												v4655 = ((v4658 * v4675) + 0f);
												v4656 = v4674;
											}
											v4632 = v4653;
											v4633 = v4654;
											v4634 = v4655;
											v4635 = v4656;
											v4636 = v4642;
											v4637 = false;
										}
										var v4678 = v4632;
										var v4679 = v4633;
										var v4680 = v4634;
										var v4681 = v4635;
										var v4682 = false;
										var v4683 = v4636;
										if v4637 {
											var v4684 = f32();
											var v4685 = f32();
											var v4686 = f32();
											var v4687 = f32();
											var v4688 = true;
											if (i32(v4620) >= i32(1u)) {
												let v4689 = select(1f, (-1f), (v4605 < 0f));
												let v4690 = select(1f, (-1f), (v4612 < 0f));
												let v4691 = select(1f, (-1f), (v4619 < 0f));
												let v4692 = (abs(v4605) - v4627);
												let v4693 = (abs(v4612) - v4629);
												let v4694 = (abs(v4619) - v4631);
												let v4695 = max(v4692, 0f);
												let v4696 = max(v4693, 0f);
												let v4697 = max(v4694, 0f);
												let v4698 = sqrt((((v4695 * v4695) + (v4696 * v4696)) + (v4697 * v4697)));
												var v4699 = f32();
												var v4700 = f32();
												var v4701 = f32();
												var v4702 = f32();
												var v4703 = true;
												if (!(v4698 > 1e-12f)) {
													var v4704 = 0f;
													var v4705 = v4690;
													var v4706 = 0f;
													var v4707 = v4693;
													if select((!(v4693 >= v4694)), true, (!(v4693 >= v4692))) {
														let v4708 = (!(v4692 >= v4694));
														v4704 = select(0f, v4691, v4708);
														v4705 = 0f;
														v4706 = select(v4689, 0f, v4708);
														v4707 = select(v4692, v4694, v4708);
													}
													v4699 = v4704;
													v4700 = v4705;
													v4701 = v4706;
													v4702 = v4707;
													v4703 = false;
												}
												var v4709 = v4699;
												var v4710 = v4700;
												var v4711 = v4701;
												var v4712 = v4702;
												if v4703 {
													let v4713 = (1f / v4698);
													v4709 = ((v4691 * v4697) * v4713);
													v4710 = ((v4690 * v4696) * v4713);
													v4711 = ((v4689 * v4695) * v4713);
													v4712 = v4698;
												}
												v4684 = v4709;
												v4685 = v4710;
												v4686 = v4711;
												v4687 = v4712;
												v4688 = false;
											}
											var v4714 = false;
											var v4715 = v4636;
											if v4688 {
												v4714 = true;
												v4715 = (v4620 != 0u);
											}
											v4678 = v4684;
											v4679 = v4685;
											v4680 = v4686;
											v4681 = v4687;
											v4682 = v4714;
											v4683 = v4715;
										}
										var v4716 = v4678;
										var v4717 = v4679;
										var v4718 = v4680;
										var v4719 = v4681;
										var v4720 = v4682;
										if v4683 {
											v4716 = v4631;
											v4717 = v4629;
											v4718 = v4627;
											v4719 = (((v4605 * v4627) + (v4612 * v4629)) + (v4619 * v4631));
											v4720 = false;
										}
										var v4721 = v4716;
										var v4722 = v4717;
										var v4723 = v4718;
										var v4724 = v4719;
										if v4720 {
											let v4725 = sqrt((((v4605 * v4605) + (v4612 * v4612)) + (v4619 * v4619)));
											let v4726 = (v4725 > 1e-12f);
											let v4727 = (1f / v4725);
											v4721 = select(0f, (v4619 * v4727), v4726);
											v4722 = select(1f, (v4612 * v4727), v4726);
											v4723 = select(0f, (v4605 * v4727), v4726);
											v4724 = (v4725 - v4627);
										}
										v4621 = v4721;
										v4622 = v4722;
										v4623 = v4723;
										v4624 = v4724;
										v4625 = false;
									}
									var v4728 = v4621;
									var v4729 = v4622;
									var v4730 = v4623;
									var v4731 = v4624;
									if v4625 {
										let v4732 = colliders_[v4592 * 4u + 20u];
										let v4733 = bitcast<f32>(v4732);
										let v4734 = colliders_[v4592 * 4u + 21u];
										let v4735 = bitcast<f32>(v4734);
										let v4736 = colliders_[v4592 * 4u + 22u];
										let v4737 = bitcast<f32>(v4736);
										let v4738 = colliders_[v4592 * 4u + 23u];
										let v4739 = bitcast<f32>(v4738);
										let v4740 = colliders_[v4592 * 4u + 24u];
										let v4741 = bitcast<f32>(v4740);
										let v4742 = colliders_[v4592 * 4u + 25u];
										let v4743 = bitcast<f32>(v4742);
										let v4744 = colliders_[v4592 * 4u + 26u];
										let v4745 = bitcast<f32>(v4744);
										let v4746 = colliders_[v4592 * 4u + 27u];
										let v4747 = bitcast<f32>(v4746);
										let v4748 = colliders_[v4592 * 4u + 28u];
										let v4749 = bitcast<f32>(v4748);
										let v4750 = colliders_[v4592 * 4u + 38u];
										let v4751 = bitcast<f32>(v4750);
										let v4752 = colliders_[v4592 * 4u + 39u];
										let v4753 = bitcast<f32>(v4752);
										let v4754 = colliders_[v4592 * 4u + 40u];
										let v4755 = bitcast<f32>(v4754);
										let v4756 = colliders_[v4592 * 4u + 37u];
										let v4757 = colliders_[v4592 * 4u + 36u];
										let v4758 = colliders_[v4592 * 4u + 35u];
										let v4759 = colliders_[v4592 * 4u + 34u];
										let v4760 = colliders_[v4592 * 4u + 33u];
										let v4761 = colliders_[v4592 * 4u + 32u];
										let v4762 = colliders_[v4592 * 4u + 31u];
										let v4763 = colliders_[v4592 * 4u + 30u];
										let v4764 = colliders_[v4592 * 4u + 29u];
										let v4765 = colliders_[v4592 * 4u + 11u];
										let v4766 = colliders_[v4592 * 4u + 10u];
										let v4767 = select(0f, (bitcast<f32>(v4765) + 0f), (bitcast<f32>(v4766) > 0f));
										let v4768 = ((v4619 * bitcast<f32>(v4758)) + ((v4612 * bitcast<f32>(v4761)) + (v4605 * bitcast<f32>(v4764))));
										let v4769 = ((v4619 * bitcast<f32>(v4757)) + ((v4612 * bitcast<f32>(v4760)) + (v4605 * bitcast<f32>(v4763))));
										let v4770 = ((v4619 * bitcast<f32>(v4756)) + ((v4612 * bitcast<f32>(v4759)) + (v4605 * bitcast<f32>(v4762))));
										let v4771 = colliders_[v4592 * 4u + 13u];
										let v4772 = colliders_[v4592 * 4u];
										let v4773 = colliders_[v4592 * 4u + 12u];
										let v4774 = v4772 + (v4773 * u32(min(max((bitcast<f32>(v4771) * v4767), 0f), 7f))) * 2u;
										let v4775 = pool_[v4774];
										let v4776 = pool_[v4774 + 1u];
										let v4777 = (v4751 * max(max((bitcast<f32>(v4775.x) - v4768), ((v4768 - bitcast<f32>(v4776.x)) + 0f)), 0f));
										let v4778 = (v4753 * max(max((bitcast<f32>(v4775.y) - v4769), ((v4769 - bitcast<f32>(v4776.y)) + 0f)), 0f));
										let v4779 = (v4755 * max(max((bitcast<f32>(v4775.z) - v4770), ((v4770 - bitcast<f32>(v4776.z)) + 0f)), 0f));
										let v4780 = (!(v4767 == 0f));
										var v4781 = false;
										var v4782 = v2054;
										var v4783 = 0f;
										var v4784 = 0f;
										var v4785 = 0f;
										var v4786 = false;
										var v4787 = (((v4777 * v4777) + (v4778 * v4778)) + (v4779 * v4779));
										var v4788 = (v4776.w | (v4775.w << 3u));
										var v4789 = 3e+38f;
										var v4790 = 0u;
										var v4791 = bool();
										var v4792 = f32();
										var v4793 = f32();
										var v4794 = f32();
										var v4795 = f32();
										var v4796 = bool();
										var v4797 = f32();
										loop {
											let v4798 = v4781;
											let v4799 = v4782;
											let v4800 = v4783;
											let v4801 = v4784;
											let v4802 = v4785;
											let v4803 = v4786;
											let v4804 = v4787;
											let v4805 = v4788;
											let v4806 = v4789;
											let v4807 = v4790;
											let v4808 = (v4804 < v4799);
											let v4809 = (v4805 & 7u);
											var v4810 = v4804;
											var v4811 = v4805;
											var v4812 = v4806;
											var v4813 = v4807;
											var v4814 = v4808;
											var v4815 = v4809;
											if (v4808 & (v4809 == 0u)) {
												var v4816 = v4807;
												var v4817 = v4806;
												var v4818 = v4805;
												var v4819 = f32();
												var v4820 = u32();
												var v4821 = bool();
												var v4822 = u32();
												var v4823 = u32();
												var v4824 = f32();
												loop {
													let v4825 = v4816;
													let v4826 = v4817;
													let v4827 = v4818;
													let v4828 = v4774 + (v4827 >> 3u) * 2u;
													let v4829 = pool_[v4828];
													let v4830 = pool_[v4828 + 1u];
													let v4831 = (v4830.w | (v4829.w << 3u));
													let v4832 = (v4751 * max(max((bitcast<f32>(v4829.x) - v4768), ((v4768 - bitcast<f32>(v4830.x)) + 0f)), 0f));
													let v4833 = (v4753 * max(max((bitcast<f32>(v4829.y) - v4769), ((v4769 - bitcast<f32>(v4830.y)) + 0f)), 0f));
													let v4834 = (v4755 * max(max((bitcast<f32>(v4829.z) - v4770), ((v4770 - bitcast<f32>(v4830.z)) + 0f)), 0f));
													let v4835 = (((v4832 * v4832) + (v4833 * v4833)) + (v4834 * v4834));
													let v4836 = pool_[v4828 + 2u];
													let v4837 = pool_[v4828 + 3u];
													let v4838 = (v4837.w | (v4836.w << 3u));
													let v4839 = (v4751 * max(max((bitcast<f32>(v4836.x) - v4768), ((v4768 - bitcast<f32>(v4837.x)) + 0f)), 0f));
													let v4840 = (v4753 * max(max((bitcast<f32>(v4836.y) - v4769), ((v4769 - bitcast<f32>(v4837.y)) + 0f)), 0f));
													let v4841 = (v4755 * max(max((bitcast<f32>(v4836.z) - v4770), ((v4770 - bitcast<f32>(v4837.z)) + 0f)), 0f));
													let v4842 = (((v4839 * v4839) + (v4840 * v4840)) + (v4841 * v4841));
													let v4843 = (v4835 <= v4842);
													let v4844 = select(v4835, v4842, v4843);
													let v4845 = select(v4838, v4831, v4843);
													let v4846 = select(v4842, v4835, v4843);
													var v4847 = f32();
													var v4848 = true;
													if (!(v4844 < v4799)) {
														v4847 = min(v4844, v4826);
														v4848 = false;
													}
													var v4849 = v4847;
													var v4850 = v4825;
													if v4848 {
														stack[v4825 * 2u] = select(v4831, v4838, v4843);
														stack[v4825 * 2u + 1u] = bitcast<u32>(v4844);
														v4849 = v4826;
														v4850 = (v4825 + 1u);
													}
													let v4851 = (v4846 < v4799);
													let v4852 = (v4845 & 7u);
													if (!(v4851 & (v4852 == 0u))) {
														v4819 = v4849;
														v4820 = v4850;
														v4821 = v4851;
														v4822 = v4852;
														v4823 = v4845;
														v4824 = v4846;
														break;
													}
													else {
														v4816 = v4850;
														v4817 = v4849;
														v4818 = v4845;
														continue;
													}
												}
												v4810 = v4824;
												v4811 = v4823;
												v4812 = v4819;
												v4813 = v4820;
												v4814 = v4821;
												v4815 = v4822;
											}
											var v4853 = f32();
											var v4854 = true;
											if (!v4814) {
												v4853 = min(v4810, v4812);
												v4854 = false;
											}
											var v4855 = v4798;
											var v4856 = v4799;
											var v4857 = v4800;
											var v4858 = v4801;
											var v4859 = v4802;
											var v4860 = v4803;
											var v4861 = v4853;
											if v4854 {
												var v4862 = v4803;
												var v4863 = v4802;
												var v4864 = v4801;
												var v4865 = v4800;
												var v4866 = v4799;
												var v4867 = v4798;
												if (v4815 != 0u) {
													let v4868 = (v4811 >> 3u);
													let v4869 = colliders_[v4592 * 4u + 2u];
													var v4870 = 0u;
													var v4871 = v4803;
													var v4872 = v4802;
													var v4873 = v4801;
													var v4874 = v4800;
													var v4875 = v4799;
													var v4876 = f32();
													var v4877 = f32();
													var v4878 = f32();
													var v4879 = f32();
													var v4880 = bool();
													loop {
														let v4881 = v4870;
														let v4882 = v4871;
														let v4883 = v4872;
														let v4884 = v4873;
														let v4885 = v4874;
														let v4886 = v4875;
														let v4887 = ((v4881 + v4868) * 3u);
														let v4888 = v4869 + v4887;
														let v4889 = pool_[v4888];
														let v4890 = bitcast<f32>(v4889.x);
														let v4891 = bitcast<f32>(v4889.y);
														let v4892 = bitcast<f32>(v4889.z);
														let v4893 = pool_[v4888 + 1u];
														let v4894 = bitcast<f32>(v4893.x);
														let v4895 = bitcast<f32>(v4893.y);
														let v4896 = bitcast<f32>(v4893.z);
														let v4897 = pool_[v4888 + 2u];
														let v4898 = bitcast<f32>(v4897.x);
														let v4899 = bitcast<f32>(v4897.y);
														let v4900 = bitcast<f32>(v4897.z);
														var v4901 = v4890;
														var v4902 = v4891;
														var v4903 = v4892;
														var v4904 = v4894;
														var v4905 = v4895;
														var v4906 = v4896;
														var v4907 = v4898;
														var v4908 = v4899;
														var v4909 = v4900;
														if v4780 {
															let v4910 = colliders_[v4592 * 4u + 8u];
															let v4911 = v4910 + v4887;
															let v4912 = pool_[v4911];
															let v4913 = pool_[v4911 + 1u];
															let v4914 = pool_[v4911 + 2u];
															v4901 = (v4890 - (v4767 * bitcast<f32>(v4912.x)));
															v4902 = (v4891 - (v4767 * bitcast<f32>(v4912.y)));
															v4903 = (v4892 - (v4767 * bitcast<f32>(v4912.z)));
															v4904 = (v4894 - (v4767 * bitcast<f32>(v4913.x)));
															v4905 = (v4895 - (v4767 * bitcast<f32>(v4913.y)));
															v4906 = (v4896 - (v4767 * bitcast<f32>(v4913.z)));
															v4907 = (v4898 - (v4767 * bitcast<f32>(v4914.x)));
															v4908 = (v4899 - (v4767 * bitcast<f32>(v4914.y)));
															v4909 = (v4900 - (v4767 * bitcast<f32>(v4914.z)));
														}
														let v4915 = (v4901 - v4768);
														let v4916 = (v4902 - v4769);
														let v4917 = (v4903 - v4770);
														let v4918 = (v4904 - v4768);
														let v4919 = (v4905 - v4769);
														let v4920 = (v4906 - v4770);
														let v4921 = (v4907 - v4768);
														let v4922 = (v4908 - v4769);
														let v4923 = (v4909 - v4770);
														let v4924 = (v4751 * max(max(min(min(v4915, v4918), v4921), (0f - max(max(v4915, v4918), v4921))), 0f));
														let v4925 = (v4753 * max(max(min(min(v4916, v4919), v4922), (0f - max(max(v4916, v4919), v4922))), 0f));
														let v4926 = (v4755 * max(max(min(min(v4917, v4920), v4923), (0f - max(max(v4917, v4920), v4923))), 0f));
														var v4927 = v4886;
														var v4928 = v4885;
														var v4929 = v4884;
														var v4930 = v4883;
														var v4931 = v4882;
														if (!((((v4924 * v4924) + (v4925 * v4925)) + (v4926 * v4926)) >= v4886)) {
															let v4932 = (((v4733 * v4915) + (v4739 * v4916)) + (v4745 * v4917));
															let v4933 = (((v4735 * v4915) + (v4741 * v4916)) + (v4747 * v4917));
															let v4934 = (((v4737 * v4915) + (v4743 * v4916)) + (v4749 * v4917));
															let v4935 = (((v4733 * v4918) + (v4739 * v4919)) + (v4745 * v4920));
															let v4936 = (((v4735 * v4918) + (v4741 * v4919)) + (v4747 * v4920));
															let v4937 = (((v4737 * v4918) + (v4743 * v4919)) + (v4749 * v4920));
															let v4938 = (((v4733 * v4921) + (v4739 * v4922)) + (v4745 * v4923));
															let v4939 = (((v4735 * v4921) + (v4741 * v4922)) + (v4747 * v4923));
															let v4940 = (((v4737 * v4921) + (v4743 * v4922)) + (v4749 * v4923));
															let v4941 = (v4935 - v4932);
															let v4942 = (v4936 - v4933);
															let v4943 = (v4937 - v4934);
															let v4944 = (v4938 - v4935);
															let v4945 = (v4939 - v4936);
															let v4946 = (v4940 - v4937);
															let v4947 = (v4932 - v4938);
															let v4948 = (v4933 - v4939);
															let v4949 = (v4934 - v4940);
															let v4950 = ((v4942 * v4946) - (v4943 * v4945));
															let v4951 = ((v4943 * v4944) - (v4941 * v4946));
															let v4952 = ((v4941 * v4945) - (v4942 * v4944));
															let v4953 = inverseSqrt((((v4952 * v4952) + ((v4950 * v4950) + (v4951 * v4951))) + 1e-30f));
															let v4954 = (v4950 * v4953);
															let v4955 = (v4951 * v4953);
															let v4956 = (v4952 * v4953);
															let v4957 = ((v4934 * v4956) + ((v4932 * v4954) + (v4933 * v4955)));
															let v4958 = (-v4957);
															var v4959 = v4882;
															var v4960 = v4883;
															var v4961 = v4884;
															var v4962 = v4885;
															var v4963 = v4886;
															if (!((v4957 * v4957) >= v4886)) {
																let v4964 = ((((((v4932 * v4942) - (v4933 * v4941)) * v4956) + ((((v4933 * v4943) - (v4934 * v4942)) * v4954) + (((v4934 * v4941) - (v4932 * v4943)) * v4955))) > 0f) & (((((v4935 * v4945) - (v4936 * v4944)) * v4956) + ((((v4936 * v4946) - (v4937 * v4945)) * v4954) + (((v4937 * v4944) - (v4935 * v4946)) * v4955))) > 0f));
																let v4965 = ((((((v4938 * v4948) - (v4939 * v4947)) * v4956) + ((((v4939 * v4949) - (v4940 * v4948)) * v4954) + (((v4940 * v4947) - (v4938 * v4949)) * v4955))) > 0f) & v4964);
																var v4966 = f32();
																var v4967 = f32();
																var v4968 = f32();
																var v4969 = false;
																var v4970 = true;
																if (!v4965) {
																	let v4971 = min(max(((-((v4934 * v4943) + ((v4932 * v4941) + (v4933 * v4942)))) / (((v4943 * v4943) + ((v4941 * v4941) + (v4942 * v4942))) + 1e-36f)), 0f), 1f);
																	let v4972 = (v4932 + (v4941 * v4971));
																	let v4973 = (v4933 + (v4942 * v4971));
																	let v4974 = (v4934 + (v4943 * v4971));
																	let v4975 = min(max(((-((v4937 * v4946) + ((v4935 * v4944) + (v4936 * v4945)))) / (((v4946 * v4946) + ((v4944 * v4944) + (v4945 * v4945))) + 1e-36f)), 0f), 1f);
																	let v4976 = (v4935 + (v4944 * v4975));
																	let v4977 = (v4936 + (v4945 * v4975));
																	let v4978 = (v4937 + (v4946 * v4975));
																	let v4979 = (((v4974 * v4974) + ((v4972 * v4972) + (v4973 * v4973))) < ((v4978 * v4978) + ((v4976 * v4976) + (v4977 * v4977))));
																	let v4980 = select(v4976, v4972, v4979);
																	let v4981 = select(v4977, v4973, v4979);
																	let v4982 = select(v4978, v4974, v4979);
																	let v4983 = min(max(((-((v4940 * v4949) + ((v4938 * v4947) + (v4939 * v4948)))) / (((v4949 * v4949) + ((v4947 * v4947) + (v4948 * v4948))) + 1e-36f)), 0f), 1f);
																	let v4984 = (v4938 + (v4947 * v4983));
																	let v4985 = (v4939 + (v4948 * v4983));
																	let v4986 = (v4940 + (v4949 * v4983));
																	let v4987 = (((v4982 * v4982) + ((v4980 * v4980) + (v4981 * v4981))) < ((v4986 * v4986) + ((v4984 * v4984) + (v4985 * v4985))));
																	let v4988 = select(v4984, v4980, v4987);
																	let v4989 = select(v4985, v4981, v4987);
																	let v4990 = select(v4986, v4982, v4987);
																	v4966 = (-v4990);
																	v4967 = (-v4989);
																	v4968 = (-v4988);
																	v4969 = (((v4990 * v4990) + ((v4988 * v4988) + (v4989 * v4989))) < v4886);
																	v4970 = false;
																}
																var v4991 = v4966;
																var v4992 = v4967;
																var v4993 = v4968;
																var v4994 = v4969;
																if v4970 {
																	v4991 = (v4956 * v4958);
																	v4992 = (v4955 * v4958);
																	v4993 = (v4954 * v4958);
																	v4994 = true;
																}
																var v4995 = v4882;
																var v4996 = v4883;
																var v4997 = v4884;
																var v4998 = v4885;
																var v4999 = v4886;
																if v4994 {
																	let v5000 = (((v4993 * v4993) + (v4992 * v4992)) + (v4991 * v4991));
																	let v5001 = (v5000 > 1e-24f);
																	v4995 = true;
																	v4996 = select(v4956, v4991, v5001);
																	v4997 = select(v4955, v4992, v5001);
																	v4998 = select(v4954, v4993, v5001);
																	v4999 = v5000;
																}
																v4959 = v4995;
																v4960 = v4996;
																v4961 = v4997;
																v4962 = v4998;
																v4963 = v4999;
															}
															v4927 = v4963;
															v4928 = v4962;
															v4929 = v4961;
															v4930 = v4960;
															v4931 = v4959;
														}
														let v5002 = (v4881 + 1u);
														if (v5002 == v4815) {
															v4876 = v4927;
															v4877 = v4928;
															v4878 = v4929;
															v4879 = v4930;
															v4880 = v4931;
															break;
														}
														else {
															v4870 = v5002;
															v4871 = v4931;
															v4872 = v4930;
															v4873 = v4929;
															v4874 = v4928;
															v4875 = v4927;
															continue;
														}
													}
													v4862 = v4880;
													v4863 = v4879;
													v4864 = v4878;
													v4865 = v4877;
													v4866 = v4876;
													v4867 = true;
												}
												v4855 = v4867;
												v4856 = v4866;
												v4857 = v4865;
												v4858 = v4864;
												v4859 = v4863;
												v4860 = v4862;
												v4861 = v4812;
											}
											var v5003 = u32();
											var v5004 = u32();
											var v5005 = f32();
											var v5006 = true;
											if (v4813 != 0u) {
												let v5007 = (v4813 + 4294967295u);
												let v5008 = stack[v5007 * 2u];
												let v5009 = stack[v5007 * 2u + 1u];
												v5003 = v5007;
												v5004 = v5008;
												v5005 = bitcast<f32>(v5009);
												v5006 = false;
											}
											if v5006 {
												v4791 = v4855;
												v4792 = v4856;
												v4793 = v4857;
												v4794 = v4858;
												v4795 = v4859;
												v4796 = v4860;
												v4797 = v4861;
												break;
											}
											else {
												v4781 = v4855;
												v4782 = v4856;
												v4783 = v4857;
												v4784 = v4858;
												v4785 = v4859;
												v4786 = v4860;
												v4787 = v5005;
												v4788 = v5004;
												v4789 = v4861;
												v4790 = v5003;
												continue;
											}
										}
										let v5010 = inverseSqrt(((((v4793 * v4793) + (v4794 * v4794)) + (v4795 * v4795)) + 1e-30f));
										v4728 = (v4795 * v5010);
										v4729 = (v4794 * v5010);
										v4730 = (v4793 * v5010);
										v4731 = select(select(max(sqrt(v4797), v2053), v2053, v4791), sqrt(v4792), v4796);
									}
									var v5011 = v4590;
									var v5012 = v4589;
									var v5013 = v4588;
									if (!(v4731 >= v2053)) {
										let v5014 = (((v4600 * v4730) + (v4607 * v4729)) + (v4614 * v4728));
										let v5015 = (((v4602 * v4730) + (v4609 * v4729)) + (v4616 * v4728));
										let v5016 = (((v4604 * v4730) + (v4611 * v4729)) + (v4618 * v4728));
										let v5017 = (v4591 & 4095u);
										let v5018 = v1390 + v5017 * 27u;
										var v5019 = bool();
										var v5020 = false;
										var v5021 = false;
										var v5022 = true;
										if v2032 {
											let v5023 = colliders_[v5018 * 4u + 101u];
											var v5024 = bool();
											var v5025 = true;
											var v5026 = false;
											if (bitcast<f32>(v5023) > 0f) {
												v5024 = select((materials_[v2034 + 4u].w == 2u), true, (materials_[v2034 + 4u].x != 0u));
												v5025 = false;
												v5026 = true;
											}
											v5019 = v5024;
											v5020 = v5025;
											v5021 = v5026;
											v5022 = false;
										}
										var v5027 = v5019;
										var v5028 = v5021;
										if v5022 {
											let v5029 = colliders_[v5018 * 4u + 100u];
											v5027 = (v5029 != 0u);
											v5028 = true;
										}
										var v5030 = v5020;
										if v5028 {
											v5030 = v5027;
										}
										var v5031 = v4588;
										var v5032 = v4589;
										var v5033 = v4590;
										if v5030 {
											let v5034 = colliders_[v5018 * 4u + 16u];
											var v5035 = bool();
											var v5036 = false;
											var v5037 = true;
											if (v5034 != 5u) {
												let v5038 = colliders_[v5018 * 4u + 87u];
												let v5039 = colliders_[v5018 * 4u + 88u];
												let v5040 = colliders_[v5018 * 4u + 89u];
												let v5041 = (v4503 - bitcast<f32>(v5038));
												let v5042 = (v4502 - bitcast<f32>(v5039));
												let v5043 = (v4501 - bitcast<f32>(v5040));
												let v5044 = colliders_[v5018 * 4u + 78u];
												let v5045 = colliders_[v5018 * 4u + 79u];
												let v5046 = colliders_[v5018 * 4u + 80u];
												let v5047 = (((v5041 * bitcast<f32>(v5044)) + (v5042 * bitcast<f32>(v5045))) + (v5043 * bitcast<f32>(v5046)));
												let v5048 = colliders_[v5018 * 4u + 81u];
												let v5049 = colliders_[v5018 * 4u + 82u];
												let v5050 = colliders_[v5018 * 4u + 83u];
												let v5051 = (((v5041 * bitcast<f32>(v5048)) + (v5042 * bitcast<f32>(v5049))) + (v5043 * bitcast<f32>(v5050)));
												let v5052 = colliders_[v5018 * 4u + 84u];
												let v5053 = colliders_[v5018 * 4u + 85u];
												let v5054 = colliders_[v5018 * 4u + 86u];
												let v5055 = (((v5041 * bitcast<f32>(v5052)) + (v5042 * bitcast<f32>(v5053))) + (v5043 * bitcast<f32>(v5054)));
												let v5056 = colliders_[v5018 * 4u + 17u];
												let v5057 = bitcast<f32>(v5056);
												let v5058 = colliders_[v5018 * 4u + 18u];
												let v5059 = bitcast<f32>(v5058);
												let v5060 = colliders_[v5018 * 4u + 19u];
												let v5061 = bitcast<f32>(v5060);
												var v5062 = f32();
												var v5063 = false;
												var v5064 = true;
												if (i32(v5034) >= i32(2u)) {
													var v5065 = f32();
													var v5066 = false;
													var v5067 = true;
													if (i32(v5034) >= i32(3u)) {
														var v5068 = f32();
														var v5069 = true;
														if (v5034 == 3u) {
															let v5070 = (v5051 - min(max(v5051, (v5057 - v5059)), (v5059 - v5057)));
															v5068 = (sqrt(((v5055 * v5055) + ((v5047 * v5047) + (v5070 * v5070)))) - v5057);
															v5069 = false;
														}
														v5065 = v5068;
														v5066 = v5069;
														v5067 = false;
													}
													var v5071 = v5065;
													if v5067 {
														let v5072 = (abs(sqrt(((v5047 * v5047) + (v5055 * v5055)))) - v5057);
														let v5073 = (abs(v5051) - v5059);
														let v5074 = max(v5072, 0f);
														let v5075 = max(v5073, 0f);
														let v5076 = sqrt(((v5075 * v5075) + (v5074 * v5074)));
														var v5077 = v5076;
														if (!(v5076 > 1e-12f)) {
															v5077 = select(v5073, select((-1e+30f), v5072, (v5072 >= (-1e+30f))), ((!(v5073 >= (-1e+30f))) | (!(v5073 >= v5072))));
														}
														v5071 = v5077;
													}
													v5062 = v5071;
													v5063 = v5066;
													v5064 = false;
												}
												var v5078 = v5062;
												var v5079 = false;
												var v5080 = v5063;
												if v5064 {
													var v5081 = f32();
													var v5082 = true;
													if (i32(v5034) >= i32(1u)) {
														let v5083 = (abs(v5047) - v5057);
														let v5084 = (abs(v5051) - v5059);
														let v5085 = (abs(v5055) - v5061);
														let v5086 = max(v5083, 0f);
														let v5087 = max(v5084, 0f);
														let v5088 = max(v5085, 0f);
														let v5089 = sqrt((((v5086 * v5086) + (v5087 * v5087)) + (v5088 * v5088)));
														var v5090 = v5089;
														if (!(v5089 > 1e-12f)) {
															v5090 = select(v5084, select(v5085, v5083, (v5083 >= v5085)), select((!(v5084 >= v5085)), true, (!(v5084 >= v5083))));
														}
														v5081 = v5090;
														v5082 = false;
													}
													var v5091 = false;
													var v5092 = v5063;
													if v5082 {
														v5091 = true;
														v5092 = (v5034 != 0u);
													}
													v5078 = v5081;
													v5079 = v5091;
													v5080 = v5092;
												}
												var v5093 = v5078;
												var v5094 = v5079;
												if v5080 {
													v5093 = (((v5047 * v5057) + (v5051 * v5059)) + (v5055 * v5061));
													v5094 = false;
												}
												var v5095 = v5093;
												if v5094 {
													v5095 = (sqrt((((v5047 * v5047) + (v5051 * v5051)) + (v5055 * v5055))) - v5057);
												}
												v5035 = (v5095 <= 0f);
												v5036 = true;
												v5037 = false;
											}
											var v5096 = v5035;
											var v5097 = false;
											var v5098 = v5036;
											if v5037 {
												let v5099 = colliders_[v5018 * 4u + 41u];
												let v5100 = (v5099 == 0u);
												var v5101 = false;
												var v5102 = (!v5100);
												if v5100 {
													let v5103 = colliders_[v5018 * 4u + 63u];
													v5101 = true;
													v5102 = (v5103 == 1u);
												}
												var v5104 = bool();
												var v5105 = v5101;
												var v5106 = v5036;
												if v5102 {
													var v5107 = v5017;
													var v5108 = 0f;
													var v5109 = f32();
													loop {
														let v5110 = v5107;
														let v5111 = v5108;
														let v5112 = v1390 + v5110 * 27u;
														let v5113 = colliders_[v5112 * 4u + 87u];
														let v5114 = colliders_[v5112 * 4u + 88u];
														let v5115 = colliders_[v5112 * 4u + 89u];
														let v5116 = (v4503 - bitcast<f32>(v5113));
														let v5117 = (v4502 - bitcast<f32>(v5114));
														let v5118 = (v4501 - bitcast<f32>(v5115));
														let v5119 = colliders_[v5112 * 4u + 78u];
														let v5120 = bitcast<f32>(v5119);
														let v5121 = colliders_[v5112 * 4u + 79u];
														let v5122 = bitcast<f32>(v5121);
														let v5123 = colliders_[v5112 * 4u + 80u];
														let v5124 = bitcast<f32>(v5123);
														let v5125 = (((v5116 * v5120) + (v5117 * v5122)) + (v5118 * v5124));
														let v5126 = colliders_[v5112 * 4u + 81u];
														let v5127 = bitcast<f32>(v5126);
														let v5128 = colliders_[v5112 * 4u + 82u];
														let v5129 = bitcast<f32>(v5128);
														let v5130 = colliders_[v5112 * 4u + 83u];
														let v5131 = bitcast<f32>(v5130);
														let v5132 = (((v5116 * v5127) + (v5117 * v5129)) + (v5118 * v5131));
														let v5133 = colliders_[v5112 * 4u + 84u];
														let v5134 = bitcast<f32>(v5133);
														let v5135 = colliders_[v5112 * 4u + 85u];
														let v5136 = bitcast<f32>(v5135);
														let v5137 = colliders_[v5112 * 4u + 86u];
														let v5138 = bitcast<f32>(v5137);
														let v5139 = (((v5116 * v5134) + (v5117 * v5136)) + (v5118 * v5138));
														let v5140 = colliders_[v5112 * 4u + 29u];
														let v5141 = bitcast<f32>(v5140);
														let v5142 = colliders_[v5112 * 4u + 30u];
														let v5143 = bitcast<f32>(v5142);
														let v5144 = colliders_[v5112 * 4u + 31u];
														let v5145 = bitcast<f32>(v5144);
														let v5146 = colliders_[v5112 * 4u + 32u];
														let v5147 = bitcast<f32>(v5146);
														let v5148 = colliders_[v5112 * 4u + 33u];
														let v5149 = bitcast<f32>(v5148);
														let v5150 = colliders_[v5112 * 4u + 34u];
														let v5151 = bitcast<f32>(v5150);
														let v5152 = colliders_[v5112 * 4u + 35u];
														let v5153 = bitcast<f32>(v5152);
														let v5154 = colliders_[v5112 * 4u + 36u];
														let v5155 = bitcast<f32>(v5154);
														let v5156 = colliders_[v5112 * 4u + 37u];
														let v5157 = bitcast<f32>(v5156);
														let v5158 = (((v5125 * v5141) + (v5132 * v5147)) + (v5139 * v5153));
														let v5159 = (((v5125 * v5143) + (v5132 * v5149)) + (v5139 * v5155));
														let v5160 = (((v5125 * v5145) + (v5132 * v5151)) + (v5139 * v5157));
														let v5161 = (((v5120 * 0.1373f) + v5122) + (v5124 * 0.2718f));
														let v5162 = (((v5127 * 0.1373f) + v5129) + (v5131 * 0.2718f));
														let v5163 = (((v5134 * 0.1373f) + v5136) + (v5138 * 0.2718f));
														let v5164 = (((v5161 * v5141) + (v5162 * v5147)) + (v5163 * v5153));
														let v5165 = (((v5161 * v5143) + (v5162 * v5149)) + (v5163 * v5155));
														let v5166 = (((v5161 * v5145) + (v5162 * v5151)) + (v5163 * v5157));
														let v5167 = colliders_[v5112 * 4u + 10u];
														let v5168 = colliders_[v5112 * 4u + 11u];
														let v5169 = select(0f, (bitcast<f32>(v5168) + 0f), (bitcast<f32>(v5167) > 0f));
														let v5170 = (select(1f, (-1f), (v5164 < 0f)) / max(abs(v5164), 1e-12f));
														let v5171 = (select(1f, (-1f), (v5165 < 0f)) / max(abs(v5165), 1e-12f));
														let v5172 = (select(1f, (-1f), (v5166 < 0f)) / max(abs(v5166), 1e-12f));
														let v5173 = inverseSqrt(((((v5164 * v5164) + (v5165 * v5165)) + (v5166 * v5166)) + 1e-30f));
														let v5174 = (v5164 * v5173);
														let v5175 = (v5165 * v5173);
														let v5176 = (v5166 * v5173);
														let v5177 = (abs(v5176) < 0.7f);
														let v5178 = select(1f, 0f, v5177);
														let v5179 = select(0f, 1f, v5177);
														let v5180 = ((v5175 * v5179) - (v5176 * 0f));
														let v5181 = ((v5176 * v5178) - (v5174 * v5179));
														let v5182 = ((v5174 * 0f) - (v5175 * v5178));
														let v5183 = inverseSqrt((((v5182 * v5182) + ((v5180 * v5180) + (v5181 * v5181))) + 1e-30f));
														let v5184 = (v5183 * v5180);
														let v5185 = (v5183 * v5181);
														let v5186 = (v5183 * v5182);
														let v5187 = ((v5176 * v5185) - (v5175 * v5186));
														let v5188 = ((v5174 * v5186) - (v5176 * v5184));
														let v5189 = ((v5175 * v5184) - (v5174 * v5185));
														let v5190 = colliders_[v5112 * 4u + 13u];
														let v5191 = colliders_[v5112 * 4u];
														let v5192 = colliders_[v5112 * 4u + 12u];
														let v5193 = v5191 + (v5192 * u32(min(max((v5169 * bitcast<f32>(v5190)), 0f), 7f))) * 2u;
														let v5194 = pool_[v5193];
														let v5195 = pool_[v5193 + 1u];
														let v5196 = (v5170 * (bitcast<f32>(v5194.x) - v5158));
														let v5197 = (v5171 * (bitcast<f32>(v5194.y) - v5159));
														let v5198 = (v5172 * (bitcast<f32>(v5194.z) - v5160));
														let v5199 = (v5170 * (bitcast<f32>(v5195.x) - v5158));
														let v5200 = (v5171 * (bitcast<f32>(v5195.y) - v5159));
														let v5201 = (v5172 * (bitcast<f32>(v5195.z) - v5160));
														let v5202 = max(max(min(v5196, v5199), min(v5197, v5200)), max(min(v5198, v5201), 0f));
														let v5203 = (!(v5169 == 0f));
														var v5204 = 0u;
														var v5205 = select(3e+38f, v5202, (v5202 <= (min(min(max(v5196, v5199), max(v5197, v5200)), max(v5198, v5201)) * 1.0001f)));
														var v5206 = (v5195.w | (v5194.w << 3u));
														var v5207 = 0u;
														var v5208 = u32();
														loop {
															let v5209 = v5204;
															let v5210 = v5205;
															let v5211 = v5206;
															let v5212 = v5207;
															let v5213 = (v5210 < 3e+38f);
															let v5214 = (v5211 & 7u);
															var v5215 = v5211;
															var v5216 = v5212;
															var v5217 = v5213;
															var v5218 = v5214;
															if (v5213 & (v5214 == 0u)) {
																var v5219 = v5212;
																var v5220 = v5211;
																var v5221 = u32();
																var v5222 = bool();
																var v5223 = u32();
																var v5224 = u32();
																loop {
																	let v5225 = v5219;
																	let v5226 = v5220;
																	let v5227 = v5193 + (v5226 >> 3u) * 2u;
																	let v5228 = pool_[v5227];
																	let v5229 = pool_[v5227 + 1u];
																	let v5230 = (v5229.w | (v5228.w << 3u));
																	let v5231 = (v5170 * (bitcast<f32>(v5228.x) - v5158));
																	let v5232 = (v5171 * (bitcast<f32>(v5228.y) - v5159));
																	let v5233 = (v5172 * (bitcast<f32>(v5228.z) - v5160));
																	let v5234 = (v5170 * (bitcast<f32>(v5229.x) - v5158));
																	let v5235 = (v5171 * (bitcast<f32>(v5229.y) - v5159));
																	let v5236 = (v5172 * (bitcast<f32>(v5229.z) - v5160));
																	let v5237 = max(max(min(v5231, v5234), min(v5232, v5235)), max(min(v5233, v5236), 0f));
																	let v5238 = select(3e+38f, v5237, (v5237 <= (min(min(max(v5231, v5234), max(v5232, v5235)), max(v5233, v5236)) * 1.0001f)));
																	let v5239 = pool_[v5227 + 2u];
																	let v5240 = pool_[v5227 + 3u];
																	let v5241 = (v5240.w | (v5239.w << 3u));
																	let v5242 = (v5170 * (bitcast<f32>(v5239.x) - v5158));
																	let v5243 = (v5171 * (bitcast<f32>(v5239.y) - v5159));
																	let v5244 = (v5172 * (bitcast<f32>(v5239.z) - v5160));
																	let v5245 = (v5170 * (bitcast<f32>(v5240.x) - v5158));
																	let v5246 = (v5171 * (bitcast<f32>(v5240.y) - v5159));
																	let v5247 = (v5172 * (bitcast<f32>(v5240.z) - v5160));
																	let v5248 = max(max(min(v5242, v5245), min(v5243, v5246)), max(min(v5244, v5247), 0f));
																	let v5249 = select(3e+38f, v5248, (v5248 <= (min(min(max(v5242, v5245), max(v5243, v5246)), max(v5244, v5247)) * 1.0001f)));
																	let v5250 = (v5238 <= v5249);
																	let v5251 = select(v5238, v5249, v5250);
																	let v5252 = select(v5241, v5230, v5250);
																	let v5253 = select(v5249, v5238, v5250);
																	var v5254 = v5225;
																	if (v5251 < 3e+38f) {
																		stack[v5225 * 2u] = select(v5230, v5241, v5250);
																		stack[v5225 * 2u + 1u] = bitcast<u32>(v5251);
																		v5254 = (v5225 + 1u);
																	}
																	let v5255 = (v5253 < 3e+38f);
																	let v5256 = (v5252 & 7u);
																	if (!(v5255 & (v5256 == 0u))) {
																		v5221 = v5254;
																		v5222 = v5255;
																		v5223 = v5256;
																		v5224 = v5252;
																		break;
																	}
																	else {
																		v5219 = v5254;
																		v5220 = v5252;
																		continue;
																	}
																}
																v5215 = v5224;
																v5216 = v5221;
																v5217 = v5222;
																v5218 = v5223;
															}
															var v5257 = v5209;
															if (v5217 & (v5218 != 0u)) {
																let v5258 = (v5215 >> 3u);
																let v5259 = colliders_[v5112 * 4u + 2u];
																var v5260 = 0u;
																var v5261 = v5209;
																var v5262 = u32();
																loop {
																	let v5263 = v5260;
																	let v5264 = v5261;
																	let v5265 = ((v5263 + v5258) * 3u);
																	let v5266 = v5259 + v5265;
																	let v5267 = pool_[v5266];
																	let v5268 = bitcast<f32>(v5267.x);
																	let v5269 = bitcast<f32>(v5267.y);
																	let v5270 = bitcast<f32>(v5267.z);
																	let v5271 = pool_[v5266 + 1u];
																	let v5272 = bitcast<f32>(v5271.x);
																	let v5273 = bitcast<f32>(v5271.y);
																	let v5274 = bitcast<f32>(v5271.z);
																	let v5275 = pool_[v5266 + 2u];
																	let v5276 = bitcast<f32>(v5275.x);
																	let v5277 = bitcast<f32>(v5275.y);
																	let v5278 = bitcast<f32>(v5275.z);
																	var v5279 = v5268;
																	var v5280 = v5269;
																	var v5281 = v5270;
																	var v5282 = v5272;
																	var v5283 = v5273;
																	var v5284 = v5274;
																	var v5285 = v5276;
																	var v5286 = v5277;
																	var v5287 = v5278;
																	if v5203 {
																		let v5288 = colliders_[v5112 * 4u + 8u];
																		let v5289 = v5288 + v5265;
																		let v5290 = pool_[v5289];
																		let v5291 = pool_[v5289 + 1u];
																		let v5292 = pool_[v5289 + 2u];
																		v5279 = (v5268 - (v5169 * bitcast<f32>(v5290.x)));
																		v5280 = (v5269 - (v5169 * bitcast<f32>(v5290.y)));
																		v5281 = (v5270 - (v5169 * bitcast<f32>(v5290.z)));
																		v5282 = (v5272 - (v5169 * bitcast<f32>(v5291.x)));
																		v5283 = (v5273 - (v5169 * bitcast<f32>(v5291.y)));
																		v5284 = (v5274 - (v5169 * bitcast<f32>(v5291.z)));
																		v5285 = (v5276 - (v5169 * bitcast<f32>(v5292.x)));
																		v5286 = (v5277 - (v5169 * bitcast<f32>(v5292.y)));
																		v5287 = (v5278 - (v5169 * bitcast<f32>(v5292.z)));
																	}
																	let v5293 = (v5279 - v5158);
																	let v5294 = (v5280 - v5159);
																	let v5295 = (v5281 - v5160);
																	let v5296 = (((v5184 * v5293) + (v5185 * v5294)) + (v5186 * v5295));
																	let v5297 = (((v5174 * v5293) + (v5175 * v5294)) + (v5176 * v5295));
																	let v5298 = (((v5187 * v5293) + (v5188 * v5294)) + (v5189 * v5295));
																	let v5299 = (v5282 - v5158);
																	let v5300 = (v5283 - v5159);
																	let v5301 = (v5284 - v5160);
																	let v5302 = (((v5184 * v5299) + (v5185 * v5300)) + (v5186 * v5301));
																	let v5303 = (((v5174 * v5299) + (v5175 * v5300)) + (v5176 * v5301));
																	let v5304 = (((v5187 * v5299) + (v5188 * v5300)) + (v5189 * v5301));
																	let v5305 = (v5285 - v5158);
																	let v5306 = (v5286 - v5159);
																	let v5307 = (v5287 - v5160);
																	let v5308 = (((v5184 * v5305) + (v5185 * v5306)) + (v5186 * v5307));
																	let v5309 = (((v5174 * v5305) + (v5175 * v5306)) + (v5176 * v5307));
																	let v5310 = (((v5187 * v5305) + (v5188 * v5306)) + (v5189 * v5307));
																	var v5311 = true;
																	if (!(v5296 > v5302)) {
																		v5311 = ((v5296 == v5302) & (v5298 > v5304));
																	}
																	let v5312 = (v5311 != ((select(v5298, v5304, v5311) * select(v5302, v5296, v5311)) > (select(v5296, v5302, v5311) * select(v5304, v5298, v5311))));
																	var v5313 = true;
																	if (!(v5302 > v5308)) {
																		v5313 = ((v5302 == v5308) & (v5304 > v5310));
																	}
																	var v5314 = v5264;
																	if (!(v5312 != (v5313 != ((select(v5304, v5310, v5313) * select(v5308, v5302, v5313)) > (select(v5302, v5308, v5313) * select(v5310, v5304, v5313)))))) {
																		var v5315 = true;
																		if (!(v5308 > v5296)) {
																			v5315 = ((v5308 == v5296) & (v5310 > v5298));
																		}
																		var v5316 = v5264;
																		if (!(v5312 != (v5315 != ((select(v5310, v5298, v5315) * select(v5296, v5308, v5315)) > (select(v5308, v5296, v5315) * select(v5298, v5310, v5315)))))) {
																			let v5317 = (v5302 - v5296);
																			let v5318 = (v5303 - v5297);
																			let v5319 = (v5304 - v5298);
																			let v5320 = (v5308 - v5296);
																			let v5321 = (v5309 - v5297);
																			let v5322 = (v5310 - v5298);
																			let v5323 = ((!(((v5298 * ((v5317 * v5321) - (v5318 * v5320))) + ((v5296 * ((v5318 * v5322) - (v5319 * v5321))) + (v5297 * ((v5319 * v5320) - (v5317 * v5322))))) > 0f)) != v5312);
																			v5316 = (select(0u, select(4294967295u, 1u, v5312), v5323) + v5264);
																		}
																		v5314 = v5316;
																	}
																	let v5324 = (v5263 + 1u);
																	if (v5324 == v5218) {
																		v5262 = v5314;
																		break;
																	}
																	else {
																		v5260 = v5324;
																		v5261 = v5314;
																		continue;
																	}
																}
																v5257 = v5262;
															}
															var v5325 = u32();
															var v5326 = u32();
															var v5327 = f32();
															var v5328 = true;
															if (v5216 != 0u) {
																let v5329 = (v5216 + 4294967295u);
																let v5330 = stack[v5329 * 2u];
																let v5331 = stack[v5329 * 2u + 1u];
																v5325 = v5329;
																v5326 = v5330;
																v5327 = bitcast<f32>(v5331);
																v5328 = false;
															}
															if v5328 {
																v5208 = v5257;
																break;
															}
															else {
																v5204 = v5257;
																v5205 = v5327;
																v5206 = v5326;
																v5207 = v5325;
																continue;
															}
														}
														let v5332 = (v5111 + f32(i32(v5208)));
														let v5333 = colliders_[v5112 * 4u + 64u];
														if (v5333 == v5017) {
															v5109 = v5332;
															break;
														}
														else {
															v5107 = v5333;
															v5108 = v5332;
															continue;
														}
													}
													v5104 = (v5109 > 0.5f);
													v5105 = false;
													v5106 = true;
												}
												v5096 = v5104;
												v5097 = v5105;
												v5098 = v5106;
											}
											var v5334 = v5097;
											if v5098 {
												v5334 = (!v5096);
											}
											var v5335 = v4588;
											var v5336 = v4589;
											var v5337 = v4590;
											if v5334 {
												let v5338 = (((v2053 - v4731) * 0.5f) / v1972);
												v5335 = (v4588 + (v5338 * v5014));
												v5336 = (v4589 + (v5338 * v5015));
												v5337 = (v4590 + (v5338 * v5016));
											}
											v5031 = v5335;
											v5032 = v5336;
											v5033 = v5337;
										}
										v5011 = v5033;
										v5012 = v5032;
										v5013 = v5031;
									}
									let v5339 = (v4587 + 1u);
									if (v5339 == v4545) {
										v4584 = v5011;
										v4585 = v5012;
										v4586 = v5013;
										break;
									}
									else {
										v4580 = v5339;
										v4581 = v5013;
										v4582 = v5012;
										v4583 = v5011;
										continue;
									}
								}
								v4576 = v4586;
								v4577 = v4585;
								v4578 = v4584;
							}
							var v5340 = u32();
							var v5341 = u32();
							var v5342 = f32();
							var v5343 = true;
							if (v4543 != 0u) {
								let v5344 = (v4543 + 4294967295u);
								let v5345 = stack[v5344 * 2u + 64u];
								let v5346 = stack[v5344 * 2u + 65u];
								v5340 = v5344;
								v5341 = v5345;
								v5342 = bitcast<f32>(v5346);
								v5343 = false;
							}
							if v5343 {
								v4531 = v4576;
								v4532 = v4577;
								v4533 = v4578;
								break;
							}
							else {
								v4525 = v4578;
								v4526 = v4577;
								v4527 = v4576;
								v4528 = v5342;
								v4529 = v5341;
								v4530 = v5340;
								continue;
							}
						}
						v4517 = v4531;
						v4518 = v4532;
						v4519 = v4533;
					}
					v4511 = v4519;
					v4512 = v4518;
					v4513 = v4517;
				}
				let v5347 = signature_[17u].x;
				motion_[v16] = vec4u(bitcast<u32>(min(max((v1958 + v4513), (-1e+15f)), 1e+15f)), bitcast<u32>(min(max((v1959 + v4512), (-1e+15f)), 1e+15f)), bitcast<u32>(min(max((v1960 + v4511), (-1e+15f)), 1e+15f)), (v17.w | 3221225472u));
				if (signature_[17u].y != 0u) {
					let v5348 = v5347 * 2u + v6;
					density_state_[v5348] = vec2u(0u, 0u);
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
