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
			let v426 = (v35 == 4294967295u);
			let v427 = (v21 & v426);
			var v428 = v35;
			if v426 {
				var v429 = 4294967295u;
				if (!((signature_[9u].x == 0u) & (signature_[9u].z == 0u))) {
					var v430 = v21;
					if v34 {
						let v431 = max(max((bitcast<f32>(signature_[10u].z) - v12), ((v12 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
						let v432 = max(max((bitcast<f32>(signature_[10u].w) - v13), ((v13 - bitcast<f32>(signature_[11u].z)) + 0f)), 0f);
						let v433 = max(max((bitcast<f32>(signature_[11u].x) - v14), ((v14 - bitcast<f32>(signature_[11u].w)) + 0f)), 0f);
						let v434 = (v33 * v33);
						var v435 = v21;
						if (!((((v431 * v431) + (v432 * v432)) + (v433 * v433)) >= v434)) {
							let v436 = signature_[12u].x;
							let v437 = collider_bvh_[v436];
							let v438 = collider_bvh_[v436 + 1u];
							let v439 = max(max((bitcast<f32>(v437.x) - v12), ((v12 - bitcast<f32>(v438.x)) + 0f)), 0f);
							let v440 = max(max((bitcast<f32>(v437.y) - v13), ((v13 - bitcast<f32>(v438.y)) + 0f)), 0f);
							let v441 = max(max((bitcast<f32>(v437.z) - v14), ((v14 - bitcast<f32>(v438.z)) + 0f)), 0f);
							let v442 = signature_[13u].x;
							var v443 = v21;
							var v444 = (((v439 * v439) + (v440 * v440)) + (v441 * v441));
							var v445 = (v438.w | (v437.w << 3u));
							var v446 = 0u;
							var v447 = bool();
							loop {
								let v448 = v443;
								let v449 = v444;
								let v450 = v445;
								let v451 = v446;
								let v452 = (v449 < v434);
								let v453 = (v450 & 7u);
								var v454 = v450;
								var v455 = v451;
								var v456 = v452;
								var v457 = v453;
								if (v452 & (v453 == 0u)) {
									var v458 = v451;
									var v459 = v450;
									var v460 = u32();
									var v461 = bool();
									var v462 = u32();
									var v463 = u32();
									loop {
										let v464 = v458;
										let v465 = v459;
										let v466 = v436 + (v465 >> 3u) * 2u;
										let v467 = collider_bvh_[v466];
										let v468 = collider_bvh_[v466 + 1u];
										let v469 = (v468.w | (v467.w << 3u));
										let v470 = max(max((bitcast<f32>(v467.x) - v12), ((v12 - bitcast<f32>(v468.x)) + 0f)), 0f);
										let v471 = max(max((bitcast<f32>(v467.y) - v13), ((v13 - bitcast<f32>(v468.y)) + 0f)), 0f);
										let v472 = max(max((bitcast<f32>(v467.z) - v14), ((v14 - bitcast<f32>(v468.z)) + 0f)), 0f);
										let v473 = (((v470 * v470) + (v471 * v471)) + (v472 * v472));
										let v474 = collider_bvh_[v466 + 2u];
										let v475 = collider_bvh_[v466 + 3u];
										let v476 = (v475.w | (v474.w << 3u));
										let v477 = max(max((bitcast<f32>(v474.x) - v12), ((v12 - bitcast<f32>(v475.x)) + 0f)), 0f);
										let v478 = max(max((bitcast<f32>(v474.y) - v13), ((v13 - bitcast<f32>(v475.y)) + 0f)), 0f);
										let v479 = max(max((bitcast<f32>(v474.z) - v14), ((v14 - bitcast<f32>(v475.z)) + 0f)), 0f);
										let v480 = (((v477 * v477) + (v478 * v478)) + (v479 * v479));
										let v481 = (v473 <= v480);
										let v482 = select(v473, v480, v481);
										let v483 = select(v476, v469, v481);
										let v484 = select(v480, v473, v481);
										var v485 = v464;
										if (v482 < v434) {
											stack[v464 * 2u] = select(v469, v476, v481);
											stack[v464 * 2u + 1u] = bitcast<u32>(v482);
											v485 = (v464 + 1u);
										}
										let v486 = (v484 < v434);
										let v487 = (v483 & 7u);
										if (!(v486 & (v487 == 0u))) {
											v460 = v485;
											v461 = v486;
											v462 = v487;
											v463 = v483;
											break;
										}
										else {
											v458 = v485;
											v459 = v483;
											continue;
										}
									}
									v454 = v463;
									v455 = v460;
									v456 = v461;
									v457 = v462;
								}
								var v488 = v448;
								if (v456 & (v457 != 0u)) {
									let v489 = v442 + (v454 >> 3u) * 27u;
									var v490 = 0u;
									var v491 = v448;
									var v492 = bool();
									loop {
										let v493 = v490;
										let v494 = v491;
										let v495 = v489 + v493 * 27u;
										let v496 = colliders_[v495 * 4u + 65u];
										let v497 = (v494 | (v496 == 0u));
										let v498 = (v493 + 1u);
										if (v498 == v457) {
											v492 = v497;
											break;
										}
										else {
											v490 = v498;
											v491 = v497;
											continue;
										}
									}
									v488 = v492;
								}
								var v499 = u32();
								var v500 = u32();
								var v501 = f32();
								var v502 = true;
								if (v455 != 0u) {
									let v503 = (v455 + 4294967295u);
									let v504 = stack[v503 * 2u];
									let v505 = stack[v503 * 2u + 1u];
									v499 = v503;
									v500 = v504;
									v501 = bitcast<f32>(v505);
									v502 = false;
								}
								if v502 {
									v447 = v488;
									break;
								}
								else {
									v443 = v488;
									v444 = v501;
									v445 = v500;
									v446 = v499;
									continue;
								}
							}
							v435 = v447;
						}
						v430 = v435;
					}
					var v506 = 4294967295u;
					if v430 {
						let v507 = (v33 * 1.2f);
						var v508 = 0u;
						if v34 {
							let v509 = max(max((bitcast<f32>(signature_[10u].z) - v12), ((v12 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
							let v510 = max(max((bitcast<f32>(signature_[10u].w) - v13), ((v13 - bitcast<f32>(signature_[11u].z)) + 0f)), 0f);
							let v511 = max(max((bitcast<f32>(signature_[11u].x) - v14), ((v14 - bitcast<f32>(signature_[11u].w)) + 0f)), 0f);
							let v512 = (v507 * v507);
							var v513 = 0u;
							if (!((((v509 * v509) + (v510 * v510)) + (v511 * v511)) >= v512)) {
								let v514 = signature_[12u].x;
								let v515 = collider_bvh_[v514];
								let v516 = collider_bvh_[v514 + 1u];
								let v517 = max(max((bitcast<f32>(v515.x) - v12), ((v12 - bitcast<f32>(v516.x)) + 0f)), 0f);
								let v518 = max(max((bitcast<f32>(v515.y) - v13), ((v13 - bitcast<f32>(v516.y)) + 0f)), 0f);
								let v519 = max(max((bitcast<f32>(v515.z) - v14), ((v14 - bitcast<f32>(v516.z)) + 0f)), 0f);
								let v520 = signature_[13u].x;
								let v521 = signature_[10u].x;
								let v522 = v521 + ((v17.w >> 24u) & 15u) * 6u;
								var v523 = 0u;
								var v524 = (((v517 * v517) + (v518 * v518)) + (v519 * v519));
								var v525 = (v516.w | (v515.w << 3u));
								var v526 = 0u;
								var v527 = u32();
								loop {
									let v528 = v523;
									let v529 = v524;
									let v530 = v525;
									let v531 = v526;
									let v532 = (v529 < v512);
									let v533 = (v530 & 7u);
									var v534 = v530;
									var v535 = v531;
									var v536 = v532;
									var v537 = v533;
									if (v532 & (v533 == 0u)) {
										var v538 = v531;
										var v539 = v530;
										var v540 = u32();
										var v541 = bool();
										var v542 = u32();
										var v543 = u32();
										loop {
											let v544 = v538;
											let v545 = v539;
											let v546 = v514 + (v545 >> 3u) * 2u;
											let v547 = collider_bvh_[v546];
											let v548 = collider_bvh_[v546 + 1u];
											let v549 = (v548.w | (v547.w << 3u));
											let v550 = max(max((bitcast<f32>(v547.x) - v12), ((v12 - bitcast<f32>(v548.x)) + 0f)), 0f);
											let v551 = max(max((bitcast<f32>(v547.y) - v13), ((v13 - bitcast<f32>(v548.y)) + 0f)), 0f);
											let v552 = max(max((bitcast<f32>(v547.z) - v14), ((v14 - bitcast<f32>(v548.z)) + 0f)), 0f);
											let v553 = (((v550 * v550) + (v551 * v551)) + (v552 * v552));
											let v554 = collider_bvh_[v546 + 2u];
											let v555 = collider_bvh_[v546 + 3u];
											let v556 = (v555.w | (v554.w << 3u));
											let v557 = max(max((bitcast<f32>(v554.x) - v12), ((v12 - bitcast<f32>(v555.x)) + 0f)), 0f);
											let v558 = max(max((bitcast<f32>(v554.y) - v13), ((v13 - bitcast<f32>(v555.y)) + 0f)), 0f);
											let v559 = max(max((bitcast<f32>(v554.z) - v14), ((v14 - bitcast<f32>(v555.z)) + 0f)), 0f);
											let v560 = (((v557 * v557) + (v558 * v558)) + (v559 * v559));
											let v561 = (v553 <= v560);
											let v562 = select(v553, v560, v561);
											let v563 = select(v556, v549, v561);
											let v564 = select(v560, v553, v561);
											var v565 = v544;
											if (v562 < v512) {
												stack[v544 * 2u + 64u] = select(v549, v556, v561);
												stack[v544 * 2u + 65u] = bitcast<u32>(v562);
												v565 = (v544 + 1u);
											}
											let v566 = (v564 < v512);
											let v567 = (v563 & 7u);
											if (!(v566 & (v567 == 0u))) {
												v540 = v565;
												v541 = v566;
												v542 = v567;
												v543 = v563;
												break;
											}
											else {
												v538 = v565;
												v539 = v563;
												continue;
											}
										}
										v534 = v543;
										v535 = v540;
										v536 = v541;
										v537 = v542;
									}
									var v568 = v528;
									if (v536 & (v537 != 0u)) {
										let v569 = (v534 >> 3u);
										var v570 = 0u;
										var v571 = v528;
										var v572 = u32();
										loop {
											let v573 = v570;
											let v574 = v571;
											let v575 = (v573 + v569);
											let v576 = v520 + v575 * 27u;
											let v577 = colliders_[v576 * 4u + 87u];
											let v578 = colliders_[v576 * 4u + 88u];
											let v579 = colliders_[v576 * 4u + 89u];
											let v580 = (v12 - bitcast<f32>(v577));
											let v581 = (v13 - bitcast<f32>(v578));
											let v582 = (v14 - bitcast<f32>(v579));
											let v583 = colliders_[v576 * 4u + 78u];
											let v584 = bitcast<f32>(v583);
											let v585 = colliders_[v576 * 4u + 79u];
											let v586 = bitcast<f32>(v585);
											let v587 = colliders_[v576 * 4u + 80u];
											let v588 = bitcast<f32>(v587);
											let v589 = (((v580 * v584) + (v581 * v586)) + (v582 * v588));
											let v590 = colliders_[v576 * 4u + 81u];
											let v591 = bitcast<f32>(v590);
											let v592 = colliders_[v576 * 4u + 82u];
											let v593 = bitcast<f32>(v592);
											let v594 = colliders_[v576 * 4u + 83u];
											let v595 = bitcast<f32>(v594);
											let v596 = (((v580 * v591) + (v581 * v593)) + (v582 * v595));
											let v597 = colliders_[v576 * 4u + 84u];
											let v598 = bitcast<f32>(v597);
											let v599 = colliders_[v576 * 4u + 85u];
											let v600 = bitcast<f32>(v599);
											let v601 = colliders_[v576 * 4u + 86u];
											let v602 = bitcast<f32>(v601);
											let v603 = (((v580 * v598) + (v581 * v600)) + (v582 * v602));
											let v604 = colliders_[v576 * 4u + 16u];
											var v605 = f32();
											var v606 = f32();
											var v607 = f32();
											var v608 = f32();
											var v609 = true;
											if (v604 != 5u) {
												let v610 = colliders_[v576 * 4u + 17u];
												let v611 = bitcast<f32>(v610);
												let v612 = colliders_[v576 * 4u + 18u];
												let v613 = bitcast<f32>(v612);
												let v614 = colliders_[v576 * 4u + 19u];
												let v615 = bitcast<f32>(v614);
												var v616 = f32();
												var v617 = f32();
												var v618 = f32();
												var v619 = f32();
												var v620 = false;
												var v621 = true;
												if (i32(v604) >= i32(2u)) {
													var v622 = f32();
													var v623 = f32();
													var v624 = f32();
													var v625 = f32();
													var v626 = false;
													var v627 = true;
													if (i32(v604) >= i32(3u)) {
														var v628 = f32();
														var v629 = f32();
														var v630 = f32();
														var v631 = f32();
														var v632 = true;
														if (v604 == 3u) {
															let v633 = (v596 - min(max(v596, (v611 - v613)), (v613 - v611)));
															let v634 = sqrt(((v603 * v603) + ((v589 * v589) + (v633 * v633))));
															let v635 = (v634 > 1e-12f);
															let v636 = (1f / v634);
															v628 = select(0f, (v603 * v636), v635);
															v629 = select(1f, (v633 * v636), v635);
															v630 = select(0f, (v589 * v636), v635);
															v631 = (v634 - v611);
															v632 = false;
														}
														v622 = v628;
														v623 = v629;
														v624 = v630;
														v625 = v631;
														v626 = v632;
														v627 = false;
													}
													var v637 = v622;
													var v638 = v623;
													var v639 = v624;
													var v640 = v625;
													if v627 {
														let v641 = sqrt(((v589 * v589) + (v603 * v603)));
														var v642 = 1f;
														var v643 = 0f;
														if (v641 > 1e-12f) {
															v642 = (v589 / v641);
															v643 = (v603 / v641);
														}
														let v644 = select(1f, (-1f), (v596 < 0f));
														let v645 = (abs(v641) - v611);
														let v646 = (abs(v596) - v613);
														let v647 = max(v645, 0f);
														let v648 = max(v646, 0f);
														let v649 = sqrt(((v647 * v647) + (v648 * v648)));
														var v650 = f32();
														var v651 = f32();
														var v652 = f32();
														var v653 = true;
														if (!(v649 > 1e-12f)) {
															var v654 = v644;
															var v655 = 0f;
															var v656 = v646;
															if ((!(v646 >= v645)) | (!(v646 >= (-1e+30f)))) {
																let v657 = (!(v645 >= (-1e+30f)));
																v654 = 0f;
																v655 = select(1f, 0f, v657);
																v656 = select(v645, (-1e+30f), v657);
															}
															v650 = v654;
															v651 = v655;
															v652 = v656;
															v653 = false;
														}
														var v658 = v652;
														var v659 = v651;
														var v660 = v650;
														if v653 {
															let v661 = (1f / v649);
															v658 = v649;
															v659 = (v647 * v661);
															v660 = ((v644 * v648) * v661);
														}
														v637 = ((v643 * v659) + 0f);
														v638 = ((v659 * 0f) + v660);
														v639 = ((v642 * v659) + 0f);
														v640 = v658;
													}
													v616 = v637;
													v617 = v638;
													v618 = v639;
													v619 = v640;
													v620 = v626;
													v621 = false;
												}
												var v662 = v616;
												var v663 = v617;
												var v664 = v618;
												var v665 = v619;
												var v666 = false;
												var v667 = v620;
												if v621 {
													var v668 = f32();
													var v669 = f32();
													var v670 = f32();
													var v671 = f32();
													var v672 = true;
													if (i32(v604) >= i32(1u)) {
														let v673 = select(1f, (-1f), (v589 < 0f));
														let v674 = select(1f, (-1f), (v596 < 0f));
														let v675 = select(1f, (-1f), (v603 < 0f));
														let v676 = (abs(v589) - v611);
														let v677 = (abs(v596) - v613);
														let v678 = (abs(v603) - v615);
														let v679 = max(v676, 0f);
														let v680 = max(v677, 0f);
														let v681 = max(v678, 0f);
														let v682 = sqrt((((v679 * v679) + (v680 * v680)) + (v681 * v681)));
														var v683 = f32();
														var v684 = f32();
														var v685 = f32();
														var v686 = f32();
														var v687 = true;
														if (!(v682 > 1e-12f)) {
															var v688 = 0f;
															var v689 = v674;
															var v690 = 0f;
															var v691 = v677;
															if select((!(v677 >= v678)), true, (!(v677 >= v676))) {
																let v692 = (!(v676 >= v678));
																v688 = select(0f, v675, v692);
																v689 = 0f;
																v690 = select(v673, 0f, v692);
																v691 = select(v676, v678, v692);
															}
															v683 = v688;
															v684 = v689;
															v685 = v690;
															v686 = v691;
															v687 = false;
														}
														var v693 = v683;
														var v694 = v684;
														var v695 = v685;
														var v696 = v686;
														if v687 {
															let v697 = (1f / v682);
															v693 = ((v675 * v681) * v697);
															v694 = ((v674 * v680) * v697);
															v695 = ((v673 * v679) * v697);
															v696 = v682;
														}
														v668 = v693;
														v669 = v694;
														v670 = v695;
														v671 = v696;
														v672 = false;
													}
													var v698 = false;
													var v699 = v620;
													if v672 {
														v698 = true;
														v699 = (v604 != 0u);
													}
													v662 = v668;
													v663 = v669;
													v664 = v670;
													v665 = v671;
													v666 = v698;
													v667 = v699;
												}
												var v700 = v662;
												var v701 = v663;
												var v702 = v664;
												var v703 = v665;
												var v704 = v666;
												if v667 {
													v700 = v615;
													v701 = v613;
													v702 = v611;
													v703 = (((v589 * v611) + (v596 * v613)) + (v603 * v615));
													v704 = false;
												}
												var v705 = v700;
												var v706 = v701;
												var v707 = v702;
												var v708 = v703;
												if v704 {
													let v709 = sqrt((((v589 * v589) + (v596 * v596)) + (v603 * v603)));
													let v710 = (v709 > 1e-12f);
													let v711 = (1f / v709);
													v705 = select(0f, (v603 * v711), v710);
													v706 = select(1f, (v596 * v711), v710);
													v707 = select(0f, (v589 * v711), v710);
													v708 = (v709 - v611);
												}
												v605 = v705;
												v606 = v706;
												v607 = v707;
												v608 = v708;
												v609 = false;
											}
											var v712 = v575;
											var v713 = v605;
											var v714 = v606;
											var v715 = v607;
											var v716 = v608;
											if v609 {
												let v717 = colliders_[v576 * 4u + 20u];
												let v718 = bitcast<f32>(v717);
												let v719 = colliders_[v576 * 4u + 21u];
												let v720 = bitcast<f32>(v719);
												let v721 = colliders_[v576 * 4u + 22u];
												let v722 = bitcast<f32>(v721);
												let v723 = colliders_[v576 * 4u + 23u];
												let v724 = bitcast<f32>(v723);
												let v725 = colliders_[v576 * 4u + 24u];
												let v726 = bitcast<f32>(v725);
												let v727 = colliders_[v576 * 4u + 25u];
												let v728 = bitcast<f32>(v727);
												let v729 = colliders_[v576 * 4u + 26u];
												let v730 = bitcast<f32>(v729);
												let v731 = colliders_[v576 * 4u + 27u];
												let v732 = bitcast<f32>(v731);
												let v733 = colliders_[v576 * 4u + 28u];
												let v734 = bitcast<f32>(v733);
												let v735 = colliders_[v576 * 4u + 38u];
												let v736 = bitcast<f32>(v735);
												let v737 = colliders_[v576 * 4u + 39u];
												let v738 = bitcast<f32>(v737);
												let v739 = colliders_[v576 * 4u + 40u];
												let v740 = bitcast<f32>(v739);
												let v741 = colliders_[v576 * 4u + 37u];
												let v742 = colliders_[v576 * 4u + 36u];
												let v743 = colliders_[v576 * 4u + 35u];
												let v744 = colliders_[v576 * 4u + 34u];
												let v745 = colliders_[v576 * 4u + 33u];
												let v746 = colliders_[v576 * 4u + 32u];
												let v747 = colliders_[v576 * 4u + 31u];
												let v748 = colliders_[v576 * 4u + 30u];
												let v749 = colliders_[v576 * 4u + 29u];
												let v750 = colliders_[v576 * 4u + 11u];
												let v751 = colliders_[v576 * 4u + 10u];
												let v752 = select(0f, (bitcast<f32>(v750) + 0f), (bitcast<f32>(v751) > 0f));
												let v753 = ((v603 * bitcast<f32>(v743)) + ((v596 * bitcast<f32>(v746)) + (v589 * bitcast<f32>(v749))));
												let v754 = ((v603 * bitcast<f32>(v742)) + ((v596 * bitcast<f32>(v745)) + (v589 * bitcast<f32>(v748))));
												let v755 = ((v603 * bitcast<f32>(v741)) + ((v596 * bitcast<f32>(v744)) + (v589 * bitcast<f32>(v747))));
												let v756 = colliders_[v576 * 4u + 13u];
												let v757 = colliders_[v576 * 4u];
												let v758 = colliders_[v576 * 4u + 12u];
												let v759 = v757 + (v758 * u32(min(max((bitcast<f32>(v756) * v752), 0f), 7f))) * 2u;
												let v760 = pool_[v759];
												let v761 = pool_[v759 + 1u];
												let v762 = (v736 * max(max((bitcast<f32>(v760.x) - v753), ((v753 - bitcast<f32>(v761.x)) + 0f)), 0f));
												let v763 = (v738 * max(max((bitcast<f32>(v760.y) - v754), ((v754 - bitcast<f32>(v761.y)) + 0f)), 0f));
												let v764 = (v740 * max(max((bitcast<f32>(v760.z) - v755), ((v755 - bitcast<f32>(v761.z)) + 0f)), 0f));
												let v765 = (!(v752 == 0f));
												var v766 = 0u;
												var v767 = false;
												var v768 = 0f;
												var v769 = 0f;
												var v770 = 0f;
												var v771 = v512;
												var v772 = false;
												var v773 = (((v762 * v762) + (v763 * v763)) + (v764 * v764));
												var v774 = (v761.w | (v760.w << 3u));
												var v775 = 3e+38f;
												var v776 = 0u;
												var v777 = u32();
												var v778 = bool();
												var v779 = f32();
												var v780 = f32();
												var v781 = f32();
												var v782 = f32();
												var v783 = bool();
												var v784 = f32();
												loop {
													let v785 = v766;
													let v786 = v767;
													let v787 = v768;
													let v788 = v769;
													let v789 = v770;
													let v790 = v771;
													let v791 = v772;
													let v792 = v773;
													let v793 = v774;
													let v794 = v775;
													let v795 = v776;
													let v796 = (v792 < v790);
													let v797 = (v793 & 7u);
													var v798 = v792;
													var v799 = v793;
													var v800 = v794;
													var v801 = v795;
													var v802 = v796;
													var v803 = v797;
													if (v796 & (v797 == 0u)) {
														var v804 = v795;
														var v805 = v794;
														var v806 = v793;
														var v807 = f32();
														var v808 = u32();
														var v809 = bool();
														var v810 = u32();
														var v811 = u32();
														var v812 = f32();
														loop {
															let v813 = v804;
															let v814 = v805;
															let v815 = v806;
															let v816 = v759 + (v815 >> 3u) * 2u;
															let v817 = pool_[v816];
															let v818 = pool_[v816 + 1u];
															let v819 = (v818.w | (v817.w << 3u));
															let v820 = (v736 * max(max((bitcast<f32>(v817.x) - v753), ((v753 - bitcast<f32>(v818.x)) + 0f)), 0f));
															let v821 = (v738 * max(max((bitcast<f32>(v817.y) - v754), ((v754 - bitcast<f32>(v818.y)) + 0f)), 0f));
															let v822 = (v740 * max(max((bitcast<f32>(v817.z) - v755), ((v755 - bitcast<f32>(v818.z)) + 0f)), 0f));
															let v823 = (((v820 * v820) + (v821 * v821)) + (v822 * v822));
															let v824 = pool_[v816 + 2u];
															let v825 = pool_[v816 + 3u];
															let v826 = (v825.w | (v824.w << 3u));
															let v827 = (v736 * max(max((bitcast<f32>(v824.x) - v753), ((v753 - bitcast<f32>(v825.x)) + 0f)), 0f));
															let v828 = (v738 * max(max((bitcast<f32>(v824.y) - v754), ((v754 - bitcast<f32>(v825.y)) + 0f)), 0f));
															let v829 = (v740 * max(max((bitcast<f32>(v824.z) - v755), ((v755 - bitcast<f32>(v825.z)) + 0f)), 0f));
															let v830 = (((v827 * v827) + (v828 * v828)) + (v829 * v829));
															let v831 = (v823 <= v830);
															let v832 = select(v823, v830, v831);
															let v833 = select(v826, v819, v831);
															let v834 = select(v830, v823, v831);
															var v835 = f32();
															var v836 = true;
															if (!(v832 < v790)) {
																v835 = min(v832, v814);
																v836 = false;
															}
															var v837 = v835;
															var v838 = v813;
															if v836 {
																stack[v813 * 2u] = select(v819, v826, v831);
																stack[v813 * 2u + 1u] = bitcast<u32>(v832);
																v837 = v814;
																v838 = (v813 + 1u);
															}
															let v839 = (v834 < v790);
															let v840 = (v833 & 7u);
															if (!(v839 & (v840 == 0u))) {
																v807 = v837;
																v808 = v838;
																v809 = v839;
																v810 = v840;
																v811 = v833;
																v812 = v834;
																break;
															}
															else {
																v804 = v838;
																v805 = v837;
																v806 = v833;
																continue;
															}
														}
														v798 = v812;
														v799 = v811;
														v800 = v807;
														v801 = v808;
														v802 = v809;
														v803 = v810;
													}
													var v841 = f32();
													var v842 = true;
													if (!v802) {
														v841 = min(v798, v800);
														v842 = false;
													}
													var v843 = v785;
													var v844 = v786;
													var v845 = v787;
													var v846 = v788;
													var v847 = v789;
													var v848 = v790;
													var v849 = v791;
													var v850 = v841;
													if v842 {
														var v851 = v791;
														var v852 = v790;
														var v853 = v789;
														var v854 = v788;
														var v855 = v787;
														var v856 = v786;
														var v857 = v785;
														if (v803 != 0u) {
															let v858 = (v799 >> 3u);
															let v859 = colliders_[v576 * 4u + 2u];
															var v860 = 0u;
															var v861 = v790;
															var v862 = v789;
															var v863 = v788;
															var v864 = v787;
															var v865 = v786;
															var v866 = v785;
															var v867 = u32();
															var v868 = bool();
															var v869 = f32();
															var v870 = f32();
															var v871 = f32();
															var v872 = f32();
															loop {
																let v873 = v860;
																let v874 = v861;
																let v875 = v862;
																let v876 = v863;
																let v877 = v864;
																let v878 = v865;
																let v879 = v866;
																let v880 = (v873 + v858);
																let v881 = (v880 * 3u);
																let v882 = v859 + v881;
																let v883 = pool_[v882];
																let v884 = bitcast<f32>(v883.x);
																let v885 = bitcast<f32>(v883.y);
																let v886 = bitcast<f32>(v883.z);
																let v887 = pool_[v882 + 1u];
																let v888 = bitcast<f32>(v887.x);
																let v889 = bitcast<f32>(v887.y);
																let v890 = bitcast<f32>(v887.z);
																let v891 = pool_[v882 + 2u];
																let v892 = bitcast<f32>(v891.x);
																let v893 = bitcast<f32>(v891.y);
																let v894 = bitcast<f32>(v891.z);
																var v895 = v884;
																var v896 = v885;
																var v897 = v886;
																var v898 = v888;
																var v899 = v889;
																var v900 = v890;
																var v901 = v892;
																var v902 = v893;
																var v903 = v894;
																if v765 {
																	let v904 = colliders_[v576 * 4u + 8u];
																	let v905 = v904 + v881;
																	let v906 = pool_[v905];
																	let v907 = pool_[v905 + 1u];
																	let v908 = pool_[v905 + 2u];
																	v895 = (v884 - (v752 * bitcast<f32>(v906.x)));
																	v896 = (v885 - (v752 * bitcast<f32>(v906.y)));
																	v897 = (v886 - (v752 * bitcast<f32>(v906.z)));
																	v898 = (v888 - (v752 * bitcast<f32>(v907.x)));
																	v899 = (v889 - (v752 * bitcast<f32>(v907.y)));
																	v900 = (v890 - (v752 * bitcast<f32>(v907.z)));
																	v901 = (v892 - (v752 * bitcast<f32>(v908.x)));
																	v902 = (v893 - (v752 * bitcast<f32>(v908.y)));
																	v903 = (v894 - (v752 * bitcast<f32>(v908.z)));
																}
																let v909 = (v895 - v753);
																let v910 = (v896 - v754);
																let v911 = (v897 - v755);
																let v912 = (v898 - v753);
																let v913 = (v899 - v754);
																let v914 = (v900 - v755);
																let v915 = (v901 - v753);
																let v916 = (v902 - v754);
																let v917 = (v903 - v755);
																let v918 = (v736 * max(max(min(min(v909, v912), v915), (0f - max(max(v909, v912), v915))), 0f));
																let v919 = (v738 * max(max(min(min(v910, v913), v916), (0f - max(max(v910, v913), v916))), 0f));
																let v920 = (v740 * max(max(min(min(v911, v914), v917), (0f - max(max(v911, v914), v917))), 0f));
																var v921 = v879;
																var v922 = v878;
																var v923 = v877;
																var v924 = v876;
																var v925 = v875;
																var v926 = v874;
																if (!((((v918 * v918) + (v919 * v919)) + (v920 * v920)) >= v874)) {
																	let v927 = (((v718 * v909) + (v724 * v910)) + (v730 * v911));
																	let v928 = (((v720 * v909) + (v726 * v910)) + (v732 * v911));
																	let v929 = (((v722 * v909) + (v728 * v910)) + (v734 * v911));
																	let v930 = (((v718 * v912) + (v724 * v913)) + (v730 * v914));
																	let v931 = (((v720 * v912) + (v726 * v913)) + (v732 * v914));
																	let v932 = (((v722 * v912) + (v728 * v913)) + (v734 * v914));
																	let v933 = (((v718 * v915) + (v724 * v916)) + (v730 * v917));
																	let v934 = (((v720 * v915) + (v726 * v916)) + (v732 * v917));
																	let v935 = (((v722 * v915) + (v728 * v916)) + (v734 * v917));
																	let v936 = (v930 - v927);
																	let v937 = (v931 - v928);
																	let v938 = (v932 - v929);
																	let v939 = (v933 - v930);
																	let v940 = (v934 - v931);
																	let v941 = (v935 - v932);
																	let v942 = (v927 - v933);
																	let v943 = (v928 - v934);
																	let v944 = (v929 - v935);
																	let v945 = ((v937 * v941) - (v938 * v940));
																	let v946 = ((v938 * v939) - (v936 * v941));
																	let v947 = ((v936 * v940) - (v937 * v939));
																	let v948 = inverseSqrt((((v947 * v947) + ((v945 * v945) + (v946 * v946))) + 1e-30f));
																	let v949 = (v945 * v948);
																	let v950 = (v946 * v948);
																	let v951 = (v947 * v948);
																	let v952 = ((v929 * v951) + ((v927 * v949) + (v928 * v950)));
																	let v953 = (-v952);
																	var v954 = v874;
																	var v955 = v875;
																	var v956 = v876;
																	var v957 = v877;
																	var v958 = v878;
																	var v959 = v879;
																	if (!((v952 * v952) >= v874)) {
																		let v960 = ((((((v927 * v937) - (v928 * v936)) * v951) + ((((v928 * v938) - (v929 * v937)) * v949) + (((v929 * v936) - (v927 * v938)) * v950))) > 0f) & (((((v930 * v940) - (v931 * v939)) * v951) + ((((v931 * v941) - (v932 * v940)) * v949) + (((v932 * v939) - (v930 * v941)) * v950))) > 0f));
																		var v961 = f32();
																		var v962 = f32();
																		var v963 = f32();
																		var v964 = false;
																		var v965 = true;
																		if (!((((((v933 * v943) - (v934 * v942)) * v951) + ((((v934 * v944) - (v935 * v943)) * v949) + (((v935 * v942) - (v933 * v944)) * v950))) > 0f) & v960)) {
																			let v966 = min(max(((-((v929 * v938) + ((v927 * v936) + (v928 * v937)))) / (((v938 * v938) + ((v936 * v936) + (v937 * v937))) + 1e-36f)), 0f), 1f);
																			let v967 = (v927 + (v936 * v966));
																			let v968 = (v928 + (v937 * v966));
																			let v969 = (v929 + (v938 * v966));
																			let v970 = min(max(((-((v932 * v941) + ((v930 * v939) + (v931 * v940)))) / (((v941 * v941) + ((v939 * v939) + (v940 * v940))) + 1e-36f)), 0f), 1f);
																			let v971 = (v930 + (v939 * v970));
																			let v972 = (v931 + (v940 * v970));
																			let v973 = (v932 + (v941 * v970));
																			let v974 = (((v969 * v969) + ((v967 * v967) + (v968 * v968))) < ((v973 * v973) + ((v971 * v971) + (v972 * v972))));
																			let v975 = select(v971, v967, v974);
																			let v976 = select(v972, v968, v974);
																			let v977 = select(v973, v969, v974);
																			let v978 = min(max(((-((v935 * v944) + ((v933 * v942) + (v934 * v943)))) / (((v944 * v944) + ((v942 * v942) + (v943 * v943))) + 1e-36f)), 0f), 1f);
																			let v979 = (v933 + (v942 * v978));
																			let v980 = (v934 + (v943 * v978));
																			let v981 = (v935 + (v944 * v978));
																			let v982 = (((v977 * v977) + ((v975 * v975) + (v976 * v976))) < ((v981 * v981) + ((v979 * v979) + (v980 * v980))));
																			let v983 = select(v979, v975, v982);
																			let v984 = select(v980, v976, v982);
																			let v985 = select(v981, v977, v982);
																			v961 = (-v985);
																			v962 = (-v984);
																			v963 = (-v983);
																			v964 = (((v985 * v985) + ((v983 * v983) + (v984 * v984))) < v874);
																			v965 = false;
																		}
																		var v986 = v961;
																		var v987 = v962;
																		var v988 = v963;
																		var v989 = v964;
																		if v965 {
																			v986 = (v951 * v953);
																			v987 = (v950 * v953);
																			v988 = (v949 * v953);
																			v989 = true;
																		}
																		var v990 = v874;
																		var v991 = v875;
																		var v992 = v876;
																		var v993 = v877;
																		var v994 = v878;
																		var v995 = v879;
																		if v989 {
																			let v996 = (((v988 * v988) + (v987 * v987)) + (v986 * v986));
																			let v997 = (v996 > 1e-24f);
																			v990 = v996;
																			v991 = select(v949, v988, v997);
																			v992 = select(v950, v987, v997);
																			v993 = select(v951, v986, v997);
																			v994 = true;
																			v995 = v880;
																		}
																		v954 = v990;
																		v955 = v991;
																		v956 = v992;
																		v957 = v993;
																		v958 = v994;
																		v959 = v995;
																	}
																	v921 = v959;
																	v922 = v958;
																	v923 = v957;
																	v924 = v956;
																	v925 = v955;
																	v926 = v954;
																}
																let v998 = (v873 + 1u);
																if (v998 == v803) {
																	v867 = v921;
																	v868 = v922;
																	v869 = v923;
																	v870 = v924;
																	v871 = v925;
																	v872 = v926;
																	break;
																}
																else {
																	v860 = v998;
																	v861 = v926;
																	v862 = v925;
																	v863 = v924;
																	v864 = v923;
																	v865 = v922;
																	v866 = v921;
																	continue;
																}
															}
															v851 = true;
															v852 = v872;
															v853 = v871;
															v854 = v870;
															v855 = v869;
															v856 = v868;
															v857 = v867;
														}
														v843 = v857;
														v844 = v856;
														v845 = v855;
														v846 = v854;
														v847 = v853;
														v848 = v852;
														v849 = v851;
														v850 = v800;
													}
													var v999 = u32();
													var v1000 = u32();
													var v1001 = f32();
													var v1002 = true;
													if (v801 != 0u) {
														let v1003 = (v801 + 4294967295u);
														let v1004 = stack[v1003 * 2u];
														let v1005 = stack[v1003 * 2u + 1u];
														v999 = v1003;
														v1000 = v1004;
														v1001 = bitcast<f32>(v1005);
														v1002 = false;
													}
													if v1002 {
														v777 = v843;
														v778 = v844;
														v779 = v845;
														v780 = v846;
														v781 = v847;
														v782 = v848;
														v783 = v849;
														v784 = v850;
														break;
													}
													else {
														v766 = v843;
														v767 = v844;
														v768 = v845;
														v769 = v846;
														v770 = v847;
														v771 = v848;
														v772 = v849;
														v773 = v1001;
														v774 = v1000;
														v775 = v850;
														v776 = v999;
														continue;
													}
												}
												let v1006 = inverseSqrt((((v779 * v779) + ((v780 * v780) + (v781 * v781))) + 1e-30f));
												v712 = ((v777 << 12u) | v575);
												v713 = (v779 * v1006);
												v714 = (v780 * v1006);
												v715 = (v781 * v1006);
												v716 = select(select(max(sqrt(v784), v507), v507, v783), sqrt(v782), v778);
											}
											var v1007 = v574;
											if (!(v716 >= v507)) {
												let v1008 = (((v584 * v715) + (v591 * v714)) + (v598 * v713));
												let v1009 = (((v586 * v715) + (v593 * v714)) + (v600 * v713));
												let v1010 = (((v588 * v715) + (v595 * v714)) + (v602 * v713));
												let v1011 = v520 + (v575 & 4095u) * 27u;
												let v1012 = colliders_[v1011 * 4u + 101u];
												let v1013 = (bitcast<f32>(v1012) > 0f);
												var v1014 = (!v1013);
												if v1013 {
													v1014 = select((materials_[v522 + 4u].w == 2u), true, (materials_[v522 + 4u].x != 0u));
												}
												var v1015 = v574;
												if v1014 {
													var v1016 = 0u;
													var v1017 = true;
													if (v574 != 0u) {
														let v1018 = (v716 * v1008);
														let v1019 = (v716 * v1009);
														let v1020 = (v716 * v1010);
														var v1021 = 0u;
														var v1022 = bool();
														var v1023 = u32();
														loop {
															let v1024 = v1021;
															let v1025 = v1024 * 2u;
															let v1026 = stack[v1025 * 4u + 163u];
															let v1027 = bitcast<f32>(v1026);
															var v1028 = u32();
															var v1029 = true;
															var v1030 = v1024;
															var v1031 = true;
															if (v1027 <= v716) {
																let v1032 = stack[v1025 * 4u + 160u];
																let v1033 = stack[v1025 * 4u + 161u];
																let v1034 = stack[v1025 * 4u + 162u];
																var v1035 = u32();
																var v1036 = false;
																var v1037 = true;
																if (!((v1027 - ((v1020 * bitcast<f32>(v1034)) + ((v1018 * bitcast<f32>(v1032)) + (v1019 * bitcast<f32>(v1033))))) <= (abs(v1027) * 0.3f))) {
																	let v1038 = (v1024 + 1u);
																	v1035 = v1038;
																	v1036 = true;
																	v1037 = (v1038 == v574);
																}
																v1028 = v1035;
																v1029 = v1036;
																v1030 = v574;
																v1031 = v1037;
															}
															if v1031 {
																v1022 = v1029;
																v1023 = v1030;
																break;
															}
															else {
																v1021 = v1028;
																continue;
															}
														}
														v1016 = v1023;
														v1017 = v1022;
													}
													var v1039 = v574;
													if v1017 {
														var v1040 = v1016;
														var v1041 = v712;
														var v1042 = 0f;
														var v1043 = 0f;
														var v1044 = 0f;
														var v1045 = v716;
														var v1046 = v1010;
														var v1047 = v1009;
														var v1048 = v1008;
														if (v1016 < v574) {
															let v1049 = (abs(v716) * 0.3f);
															var v1050 = v1016;
															var v1051 = v1016;
															var v1052 = v712;
															var v1053 = 0f;
															var v1054 = 0f;
															var v1055 = 0f;
															var v1056 = v716;
															var v1057 = v1010;
															var v1058 = v1009;
															var v1059 = v1008;
															var v1060 = f32();
															var v1061 = f32();
															var v1062 = f32();
															var v1063 = f32();
															var v1064 = f32();
															var v1065 = f32();
															var v1066 = f32();
															var v1067 = u32();
															var v1068 = u32();
															loop {
																let v1069 = v1050;
																let v1070 = v1051;
																let v1071 = v1052;
																let v1072 = v1053;
																let v1073 = v1054;
																let v1074 = v1055;
																let v1075 = v1056;
																let v1076 = v1057;
																let v1077 = v1058;
																let v1078 = v1059;
																let v1079 = v1069 * 2u;
																let v1080 = stack[v1079 * 4u + 160u];
																let v1081 = bitcast<f32>(v1080);
																let v1082 = stack[v1079 * 4u + 161u];
																let v1083 = bitcast<f32>(v1082);
																let v1084 = stack[v1079 * 4u + 162u];
																let v1085 = bitcast<f32>(v1084);
																let v1086 = stack[v1079 * 4u + 163u];
																let v1087 = bitcast<f32>(v1086);
																var v1088 = v1078;
																var v1089 = v1077;
																var v1090 = v1076;
																var v1091 = v1075;
																var v1092 = v1074;
																var v1093 = v1073;
																var v1094 = v1072;
																var v1095 = v1071;
																var v1096 = v1070;
																if (!((v716 - ((v1010 * (v1085 * v1087)) + ((v1008 * (v1081 * v1087)) + (v1009 * (v1083 * v1087))))) <= v1049)) {
																	let v1097 = stack[v1079 * 4u + 167u];
																	let v1098 = stack[v1079 * 4u + 166u];
																	let v1099 = stack[v1079 * 4u + 165u];
																	let v1100 = stack[v1079 * 4u + 164u];
																	let v1101 = v1070 * 2u;
																	stack[v1101 * 4u + 160u] = bitcast<u32>(v1078);
																	stack[v1101 * 4u + 161u] = bitcast<u32>(v1077);
																	stack[v1101 * 4u + 162u] = bitcast<u32>(v1076);
																	stack[v1101 * 4u + 163u] = bitcast<u32>(v1075);
																	stack[v1101 * 4u + 164u] = bitcast<u32>(v1074);
																	stack[v1101 * 4u + 165u] = bitcast<u32>(v1073);
																	stack[v1101 * 4u + 166u] = bitcast<u32>(v1072);
																	stack[v1101 * 4u + 167u] = v1071;
																	v1088 = v1081;
																	v1089 = v1083;
																	v1090 = v1085;
																	v1091 = v1087;
																	v1092 = bitcast<f32>(v1100);
																	v1093 = bitcast<f32>(v1099);
																	v1094 = bitcast<f32>(v1098);
																	v1095 = v1097;
																	v1096 = (v1070 + 1u);
																}
																let v1102 = (v1069 + 1u);
																if (v1102 == v574) {
																	v1060 = v1088;
																	v1061 = v1089;
																	v1062 = v1090;
																	v1063 = v1091;
																	v1064 = v1092;
																	v1065 = v1093;
																	v1066 = v1094;
																	v1067 = v1095;
																	v1068 = v1096;
																	break;
																}
																else {
																	v1050 = v1102;
																	v1051 = v1096;
																	v1052 = v1095;
																	v1053 = v1094;
																	v1054 = v1093;
																	v1055 = v1092;
																	v1056 = v1091;
																	v1057 = v1090;
																	v1058 = v1089;
																	v1059 = v1088;
																	continue;
																}
															}
															v1040 = v1068;
															v1041 = v1067;
															v1042 = v1066;
															v1043 = v1065;
															v1044 = v1064;
															v1045 = v1063;
															v1046 = v1062;
															v1047 = v1061;
															v1048 = v1060;
														}
														var v1103 = v1040;
														if (v1040 < 4u) {
															let v1104 = v1040 * 2u;
															stack[v1104 * 4u + 160u] = bitcast<u32>(v1048);
															stack[v1104 * 4u + 161u] = bitcast<u32>(v1047);
															stack[v1104 * 4u + 162u] = bitcast<u32>(v1046);
															stack[v1104 * 4u + 163u] = bitcast<u32>(v1045);
															stack[v1104 * 4u + 164u] = bitcast<u32>(v1044);
															stack[v1104 * 4u + 165u] = bitcast<u32>(v1043);
															stack[v1104 * 4u + 166u] = bitcast<u32>(v1042);
															stack[v1104 * 4u + 167u] = v1041;
															v1103 = (v1040 + 1u);
														}
														v1039 = v1103;
													}
													v1015 = v1039;
												}
												v1007 = v1015;
											}
											let v1105 = (v573 + 1u);
											if (v1105 == v537) {
												v572 = v1007;
												break;
											}
											else {
												v570 = v1105;
												v571 = v1007;
												continue;
											}
										}
										v568 = v572;
									}
									var v1106 = u32();
									var v1107 = u32();
									var v1108 = f32();
									var v1109 = true;
									if (v535 != 0u) {
										let v1110 = (v535 + 4294967295u);
										let v1111 = stack[v1110 * 2u + 64u];
										let v1112 = stack[v1110 * 2u + 65u];
										v1106 = v1110;
										v1107 = v1111;
										v1108 = bitcast<f32>(v1112);
										v1109 = false;
									}
									if v1109 {
										v527 = v568;
										break;
									}
									else {
										v523 = v568;
										v524 = v1108;
										v525 = v1107;
										v526 = v1106;
										continue;
									}
								}
								v513 = v527;
							}
							v508 = v513;
						}
						var v1113 = 0u;
						if (signature_[8u].z != 0u) {
							let v1114 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
							let v1115 = bitcast<f32>(signature_[6u].z);
							let v1116 = bitcast<f32>(signature_[6u].w);
							let v1117 = bitcast<f32>(signature_[7u].x);
							let v1118 = (((v1115 * v1115) + (v1116 * v1116)) + (v1117 * v1117));
							var v1119 = f32();
							var v1120 = f32();
							var v1121 = f32();
							var v1122 = f32();
							var v1123 = f32();
							var v1124 = f32();
							var v1125 = f32();
							var v1126 = f32();
							var v1127 = f32();
							var v1128 = true;
							if (!((abs(v1114) * v1118) < 1e-20f)) {
								let v1129 = sqrt(v1118);
								let v1130 = (v1129 * (-v1114));
								let v1131 = (1f / v1129);
								let v1132 = (v1115 * v1131);
								let v1133 = (v1116 * v1131);
								let v1134 = (v1117 * v1131);
								let v1135 = (abs(v1130) < 0.03f);
								var v1136 = f32();
								var v1137 = true;
								if (!v1135) {
									v1136 = sin(v1130);
									v1137 = false;
								}
								var v1138 = v1136;
								if v1137 {
									v1138 = (v1130 * (1f - ((v1130 * v1130) / 6f)));
								}
								let v1139 = select((1f - cos(v1130)), (v1130 * (v1138 * 0.5f)), v1135);
								let v1140 = bitcast<f32>(signature_[2u].w);
								let v1141 = bitcast<f32>(signature_[3u].x);
								let v1142 = bitcast<f32>(signature_[3u].y);
								let v1143 = ((v1133 * v1142) - (v1134 * v1141));
								let v1144 = ((v1134 * v1140) - (v1132 * v1142));
								let v1145 = ((v1132 * v1141) - (v1133 * v1140));
								let v1146 = bitcast<f32>(signature_[3u].z);
								let v1147 = bitcast<f32>(signature_[3u].w);
								let v1148 = bitcast<f32>(signature_[4u].x);
								let v1149 = ((v1133 * v1148) - (v1134 * v1147));
								let v1150 = ((v1134 * v1146) - (v1132 * v1148));
								let v1151 = ((v1132 * v1147) - (v1133 * v1146));
								let v1152 = bitcast<f32>(signature_[4u].y);
								let v1153 = bitcast<f32>(signature_[4u].z);
								let v1154 = bitcast<f32>(signature_[4u].w);
								let v1155 = ((v1133 * v1154) - (v1134 * v1153));
								let v1156 = ((v1134 * v1152) - (v1132 * v1154));
								let v1157 = ((v1132 * v1153) - (v1133 * v1152));
								v1119 = ((v1154 + (v1138 * v1157)) + (v1139 * ((v1132 * v1156) - (v1133 * v1155))));
								v1120 = ((v1153 + (v1138 * v1156)) + (v1139 * ((v1134 * v1155) - (v1132 * v1157))));
								v1121 = ((v1152 + (v1138 * v1155)) + (v1139 * ((v1133 * v1157) - (v1134 * v1156))));
								v1122 = ((v1148 + (v1138 * v1151)) + (v1139 * ((v1132 * v1150) - (v1133 * v1149))));
								v1123 = ((v1147 + (v1138 * v1150)) + (v1139 * ((v1134 * v1149) - (v1132 * v1151))));
								v1124 = ((v1146 + (v1138 * v1149)) + (v1139 * ((v1133 * v1151) - (v1134 * v1150))));
								v1125 = ((v1140 + (v1138 * v1143)) + (v1139 * ((v1133 * v1145) - (v1134 * v1144))));
								v1126 = ((v1141 + (v1138 * v1144)) + (v1139 * ((v1134 * v1143) - (v1132 * v1145))));
								v1127 = ((v1142 + (v1138 * v1145)) + (v1139 * ((v1132 * v1144) - (v1133 * v1143))));
								v1128 = false;
							}
							var v1158 = v1127;
							var v1159 = v1126;
							var v1160 = v1125;
							var v1161 = v1124;
							var v1162 = v1123;
							var v1163 = v1122;
							var v1164 = v1121;
							var v1165 = v1120;
							var v1166 = v1119;
							if v1128 {
								v1158 = bitcast<f32>(signature_[3u].y);
								v1159 = bitcast<f32>(signature_[3u].x);
								v1160 = bitcast<f32>(signature_[2u].w);
								v1161 = bitcast<f32>(signature_[3u].z);
								v1162 = bitcast<f32>(signature_[3u].w);
								v1163 = bitcast<f32>(signature_[4u].x);
								v1164 = bitcast<f32>(signature_[4u].y);
								v1165 = bitcast<f32>(signature_[4u].z);
								v1166 = bitcast<f32>(signature_[4u].w);
							}
							let v1167 = (v12 - (bitcast<f32>(signature_[5u].x) - (v1114 * bitcast<f32>(signature_[5u].w))));
							let v1168 = (v13 - (bitcast<f32>(signature_[5u].y) - (v1114 * bitcast<f32>(signature_[6u].x))));
							let v1169 = (v14 - (bitcast<f32>(signature_[5u].z) - (v1114 * bitcast<f32>(signature_[6u].y))));
							let v1170 = (((v1160 * v1167) + (v1159 * v1168)) + (v1158 * v1169));
							let v1171 = (((v1161 * v1167) + (v1162 * v1168)) + (v1163 * v1169));
							let v1172 = (((v1164 * v1167) + (v1165 * v1168)) + (v1166 * v1169));
							let v1173 = (bitcast<f32>(signature_[7u].y) - v507);
							let v1174 = (bitcast<f32>(signature_[7u].z) - v507);
							let v1175 = (bitcast<f32>(signature_[7u].w) - v507);
							var v1176 = 0u;
							if (max(max((abs(v1170) - v1173), (abs(v1171) - v1174)), (abs(v1172) - v1175)) > 0f) {
								let v1177 = ((((select(0u, 2u, (v1171 > v1174)) | u32((v1171 < (-v1174)))) << 2u) | (select(0u, 2u, (v1170 > v1173)) | u32((v1170 < (-v1173))))) | ((select(0u, 2u, (v1172 > v1175)) | u32((v1172 < (-v1175)))) << 4u));
								v1176 = v1177;
							}
							v1113 = v1176;
						}
						var v1178 = 4294967295u;
						if (v508 != 0u) {
							let v1179 = (v1113 != 0u);
							let v1180 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
							let v1181 = bitcast<f32>(signature_[6u].z);
							let v1182 = bitcast<f32>(signature_[6u].w);
							let v1183 = bitcast<f32>(signature_[7u].x);
							let v1184 = (((v1181 * v1181) + (v1182 * v1182)) + (v1183 * v1183));
							let v1185 = (!((abs(v1180) * v1184) < 1e-20f));
							let v1186 = sqrt(v1184);
							let v1187 = (v1186 * (-v1180));
							let v1188 = (1f / v1186);
							let v1189 = (v1181 * v1188);
							let v1190 = (v1182 * v1188);
							let v1191 = (v1183 * v1188);
							let v1192 = (abs(v1187) < 0.03f);
							let v1193 = bitcast<f32>(signature_[2u].w);
							let v1194 = bitcast<f32>(signature_[3u].x);
							let v1195 = bitcast<f32>(signature_[3u].y);
							let v1196 = ((v1195 * v1190) - (v1194 * v1191));
							let v1197 = ((v1193 * v1191) - (v1195 * v1189));
							let v1198 = ((v1194 * v1189) - (v1193 * v1190));
							let v1199 = bitcast<f32>(signature_[3u].z);
							let v1200 = bitcast<f32>(signature_[3u].w);
							let v1201 = bitcast<f32>(signature_[4u].x);
							let v1202 = ((v1190 * v1201) - (v1191 * v1200));
							let v1203 = ((v1199 * v1191) - (v1189 * v1201));
							let v1204 = ((v1189 * v1200) - (v1199 * v1190));
							let v1205 = bitcast<f32>(signature_[4u].y);
							let v1206 = bitcast<f32>(signature_[4u].z);
							let v1207 = bitcast<f32>(signature_[4u].w);
							let v1208 = ((v1190 * v1207) - (v1191 * v1206));
							let v1209 = ((v1191 * v1205) - (v1189 * v1207));
							let v1210 = ((v1189 * v1206) - (v1190 * v1205));
							let v1211 = (v12 - (bitcast<f32>(signature_[5u].x) - (v1180 * bitcast<f32>(signature_[5u].w))));
							let v1212 = (v13 - (bitcast<f32>(signature_[5u].y) - (v1180 * bitcast<f32>(signature_[6u].x))));
							let v1213 = (v14 - (bitcast<f32>(signature_[5u].z) - (v1180 * bitcast<f32>(signature_[6u].y))));
							let v1214 = bitcast<f32>(signature_[7u].y);
							let v1215 = bitcast<f32>(signature_[7u].z);
							let v1216 = bitcast<f32>(signature_[7u].w);
							let v1217 = signature_[13u].x;
							let v1218 = select(sin(v1187), (v1187 * (1f - ((v1187 * v1187) / 6f))), v1192);
							let v1219 = select((1f - cos(v1187)), (v1187 * (v1218 * 0.5f)), v1192);
							let v1220 = ((v1193 + (v1196 * v1218)) + (((v1190 * v1198) - (v1191 * v1197)) * v1219));
							let v1221 = ((v1194 + (v1197 * v1218)) + (((v1191 * v1196) - (v1189 * v1198)) * v1219));
							let v1222 = ((v1195 + (v1198 * v1218)) + (((v1189 * v1197) - (v1190 * v1196)) * v1219));
							let v1223 = ((v1199 + (v1202 * v1218)) + (((v1190 * v1204) - (v1191 * v1203)) * v1219));
							let v1224 = ((v1200 + (v1203 * v1218)) + (((v1191 * v1202) - (v1189 * v1204)) * v1219));
							let v1225 = ((v1201 + (v1204 * v1218)) + (((v1189 * v1203) - (v1190 * v1202)) * v1219));
							let v1226 = ((v1205 + (v1218 * v1208)) + (v1219 * ((v1190 * v1210) - (v1191 * v1209))));
							let v1227 = ((v1206 + (v1218 * v1209)) + (v1219 * ((v1191 * v1208) - (v1189 * v1210))));
							let v1228 = ((v1207 + (v1218 * v1210)) + (v1219 * ((v1189 * v1209) - (v1190 * v1208))));
							var v1229 = 0u;
							var v1230 = 4294967295u;
							var v1231 = u32();
							loop {
								let v1232 = v1229;
								let v1233 = v1230;
								let v1234 = v1232 * 2u;
								let v1235 = stack[v1234 * 4u + 160u];
								let v1236 = bitcast<f32>(v1235);
								let v1237 = stack[v1234 * 4u + 161u];
								let v1238 = bitcast<f32>(v1237);
								let v1239 = stack[v1234 * 4u + 162u];
								let v1240 = bitcast<f32>(v1239);
								let v1241 = stack[v1234 * 4u + 163u];
								let v1242 = bitcast<f32>(v1241);
								let v1243 = stack[v1234 * 4u + 167u];
								var v1244 = u32();
								var v1245 = u32();
								var v1246 = true;
								if v1179 {
									var v1247 = v1195;
									var v1248 = v1194;
									var v1249 = v1193;
									var v1250 = v1199;
									var v1251 = v1200;
									var v1252 = v1201;
									var v1253 = v1205;
									var v1254 = v1206;
									var v1255 = v1207;
									if v1185 {
										v1247 = v1222;
										v1248 = v1221;
										v1249 = v1220;
										v1250 = v1223;
										v1251 = v1224;
										v1252 = v1225;
										v1253 = v1226;
										v1254 = v1227;
										v1255 = v1228;
									}
									let v1256 = ((v1213 * v1247) + ((v1212 * v1248) + (v1211 * v1249)));
									let v1257 = (((v1211 * v1250) + (v1212 * v1251)) + (v1213 * v1252));
									let v1258 = (((v1211 * v1253) + (v1212 * v1254)) + (v1213 * v1255));
									let v1259 = (v1243 & 4095u);
									let v1260 = v1217 + v1259 * 27u;
									var v1261 = v1113;
									var v1262 = v1233;
									var v1263 = u32();
									loop {
										let v1264 = v1261;
										let v1265 = v1262;
										let v1266 = countTrailingZeros(v1264);
										let v1267 = select(0f, 1f, (v1266 < 2u));
										let v1268 = select(0f, 1f, ((v1266 & 30u) == 2u));
										let v1269 = select(0f, 1f, (v1266 > 3u));
										let v1270 = ((v1266 & 1u) == 0u);
										let v1271 = select((-v1269), v1269, v1270);
										let v1272 = select((-v1268), v1268, v1270);
										let v1273 = select((-v1267), v1267, v1270);
										let v1274 = ((v1240 * ((v1255 * v1271) + ((v1247 * v1273) + (v1252 * v1272)))) + ((v1236 * ((v1253 * v1271) + ((v1249 * v1273) + (v1250 * v1272)))) + (v1238 * ((v1254 * v1271) + ((v1248 * v1273) + (v1251 * v1272))))));
										var v1275 = v1265;
										if ((v1274 < (-0.7f)) & ((v1242 + (((v1216 * v1269) + ((v1214 * v1267) + (v1215 * v1268))) + ((v1258 * v1271) + ((v1256 * v1273) + (v1257 * v1272))))) < v507)) {
											var v1276 = true;
											if (v1265 != 4294967295u) {
												let v1277 = colliders_[v1260 * 4u + 90u];
												let v1278 = bitcast<f32>(v1277);
												let v1279 = colliders_[v1260 * 4u + 91u];
												let v1280 = bitcast<f32>(v1279);
												let v1281 = colliders_[v1260 * 4u + 92u];
												let v1282 = bitcast<f32>(v1281);
												let v1283 = colliders_[v1260 * 4u + 93u];
												let v1284 = bitcast<f32>(v1283);
												let v1285 = colliders_[v1260 * 4u + 94u];
												let v1286 = bitcast<f32>(v1285);
												let v1287 = colliders_[v1260 * 4u + 95u];
												let v1288 = bitcast<f32>(v1287);
												let v1289 = colliders_[v1260 * 4u + 10u];
												let v1290 = colliders_[v1260 * 4u + 99u];
												let v1291 = ((v1290 == 4294967295u) & ((bitcast<f32>(v1289) + ((((v1278 * v1278) + (v1280 * v1280)) + (v1282 * v1282)) + (((v1284 * v1284) + (v1286 * v1286)) + (v1288 * v1288)))) == 0f));
												var v1292 = 3e+38f;
												if (!v1291) {
													let v1293 = colliders_[v1260 * 4u + 105u];
													let v1294 = bitcast<f32>(v1293);
													let v1295 = colliders_[v1260 * 4u + 106u];
													let v1296 = bitcast<f32>(v1295);
													let v1297 = colliders_[v1260 * 4u + 107u];
													let v1298 = bitcast<f32>(v1297);
													let v1299 = (((v1294 * v1294) + (v1296 * v1296)) + (v1298 * v1298));
													v1292 = select(1.5e+38f, sqrt(v1299), (v1299 > 0f));
												}
												let v1300 = v1217 + v1265 * 27u;
												let v1301 = colliders_[v1300 * 4u + 90u];
												let v1302 = bitcast<f32>(v1301);
												let v1303 = colliders_[v1300 * 4u + 91u];
												let v1304 = bitcast<f32>(v1303);
												let v1305 = colliders_[v1300 * 4u + 92u];
												let v1306 = bitcast<f32>(v1305);
												let v1307 = colliders_[v1300 * 4u + 93u];
												let v1308 = bitcast<f32>(v1307);
												let v1309 = colliders_[v1300 * 4u + 94u];
												let v1310 = bitcast<f32>(v1309);
												let v1311 = colliders_[v1300 * 4u + 95u];
												let v1312 = bitcast<f32>(v1311);
												let v1313 = colliders_[v1300 * 4u + 10u];
												let v1314 = colliders_[v1300 * 4u + 99u];
												let v1315 = ((v1314 == 4294967295u) & ((bitcast<f32>(v1313) + ((((v1302 * v1302) + (v1304 * v1304)) + (v1306 * v1306)) + (((v1308 * v1308) + (v1310 * v1310)) + (v1312 * v1312)))) == 0f));
												var v1316 = 3e+38f;
												if (!v1315) {
													let v1317 = colliders_[v1300 * 4u + 105u];
													let v1318 = bitcast<f32>(v1317);
													let v1319 = colliders_[v1300 * 4u + 106u];
													let v1320 = bitcast<f32>(v1319);
													let v1321 = colliders_[v1300 * 4u + 107u];
													let v1322 = bitcast<f32>(v1321);
													let v1323 = (((v1318 * v1318) + (v1320 * v1320)) + (v1322 * v1322));
													v1316 = select(1.5e+38f, sqrt(v1323), (v1323 > 0f));
												}
												v1276 = (v1292 < v1316);
											}
											var v1324 = v1265;
											if v1276 {
												v1324 = v1259;
											}
											v1275 = v1324;
										}
										let v1325 = ((v1264 + 4294967295u) & v1264);
										if (v1325 == 0u) {
											v1263 = v1275;
											break;
										}
										else {
											v1261 = v1325;
											v1262 = v1275;
											continue;
										}
									}
									v1244 = v1263;
									v1245 = v1259;
									v1246 = false;
								}
								var v1326 = v1245;
								var v1327 = v1244;
								if v1246 {
									v1326 = (v1243 & 4095u);
									v1327 = v1233;
								}
								let v1328 = v1217 + v1326 * 27u;
								var v1329 = 0u;
								var v1330 = v1327;
								var v1331 = u32();
								loop {
									let v1332 = v1329;
									let v1333 = v1330;
									let v1334 = v1332 * 2u;
									let v1335 = stack[v1334 * 4u + 160u];
									let v1336 = stack[v1334 * 4u + 161u];
									let v1337 = stack[v1334 * 4u + 162u];
									let v1338 = stack[v1334 * 4u + 163u];
									var v1339 = v1333;
									if (((((v1236 * bitcast<f32>(v1335)) + (v1238 * bitcast<f32>(v1336))) + (v1240 * bitcast<f32>(v1337))) < (-0.7f)) & ((v1242 + bitcast<f32>(v1338)) < v507)) {
										var v1340 = true;
										if (v1333 != 4294967295u) {
											let v1341 = colliders_[v1328 * 4u + 90u];
											let v1342 = bitcast<f32>(v1341);
											let v1343 = colliders_[v1328 * 4u + 91u];
											let v1344 = bitcast<f32>(v1343);
											let v1345 = colliders_[v1328 * 4u + 92u];
											let v1346 = bitcast<f32>(v1345);
											let v1347 = colliders_[v1328 * 4u + 93u];
											let v1348 = bitcast<f32>(v1347);
											let v1349 = colliders_[v1328 * 4u + 94u];
											let v1350 = bitcast<f32>(v1349);
											let v1351 = colliders_[v1328 * 4u + 95u];
											let v1352 = bitcast<f32>(v1351);
											let v1353 = colliders_[v1328 * 4u + 10u];
											let v1354 = colliders_[v1328 * 4u + 99u];
											let v1355 = ((v1354 == 4294967295u) & ((bitcast<f32>(v1353) + ((((v1342 * v1342) + (v1344 * v1344)) + (v1346 * v1346)) + (((v1348 * v1348) + (v1350 * v1350)) + (v1352 * v1352)))) == 0f));
											var v1356 = 3e+38f;
											if (!v1355) {
												let v1357 = colliders_[v1328 * 4u + 105u];
												let v1358 = bitcast<f32>(v1357);
												let v1359 = colliders_[v1328 * 4u + 106u];
												let v1360 = bitcast<f32>(v1359);
												let v1361 = colliders_[v1328 * 4u + 107u];
												let v1362 = bitcast<f32>(v1361);
												let v1363 = (((v1358 * v1358) + (v1360 * v1360)) + (v1362 * v1362));
												v1356 = select(1.5e+38f, sqrt(v1363), (v1363 > 0f));
											}
											let v1364 = v1217 + v1333 * 27u;
											let v1365 = colliders_[v1364 * 4u + 90u];
											let v1366 = bitcast<f32>(v1365);
											let v1367 = colliders_[v1364 * 4u + 91u];
											let v1368 = bitcast<f32>(v1367);
											let v1369 = colliders_[v1364 * 4u + 92u];
											let v1370 = bitcast<f32>(v1369);
											let v1371 = colliders_[v1364 * 4u + 93u];
											let v1372 = bitcast<f32>(v1371);
											let v1373 = colliders_[v1364 * 4u + 94u];
											let v1374 = bitcast<f32>(v1373);
											let v1375 = colliders_[v1364 * 4u + 95u];
											let v1376 = bitcast<f32>(v1375);
											let v1377 = colliders_[v1364 * 4u + 10u];
											let v1378 = colliders_[v1364 * 4u + 99u];
											let v1379 = ((v1378 == 4294967295u) & ((bitcast<f32>(v1377) + ((((v1366 * v1366) + (v1368 * v1368)) + (v1370 * v1370)) + (((v1372 * v1372) + (v1374 * v1374)) + (v1376 * v1376)))) == 0f));
											var v1380 = 3e+38f;
											if (!v1379) {
												let v1381 = colliders_[v1364 * 4u + 105u];
												let v1382 = bitcast<f32>(v1381);
												let v1383 = colliders_[v1364 * 4u + 106u];
												let v1384 = bitcast<f32>(v1383);
												let v1385 = colliders_[v1364 * 4u + 107u];
												let v1386 = bitcast<f32>(v1385);
												let v1387 = (((v1382 * v1382) + (v1384 * v1384)) + (v1386 * v1386));
												v1380 = select(1.5e+38f, sqrt(v1387), (v1387 > 0f));
											}
											v1340 = (v1356 < v1380);
										}
										var v1388 = v1333;
										if v1340 {
											v1388 = v1326;
										}
										v1339 = v1388;
									}
									let v1389 = (v1332 + 1u);
									if (v1389 == v508) {
										v1331 = v1339;
										break;
									}
									else {
										v1329 = v1389;
										v1330 = v1339;
										continue;
									}
								}
								let v1390 = (v1232 + 1u);
								if (v1390 == v508) {
									v1231 = v1331;
									break;
								}
								else {
									v1229 = v1390;
									v1230 = v1331;
									continue;
								}
							}
							v1178 = v1231;
						}
						v506 = v1178;
					}
					v429 = v506;
				}
				v428 = v429;
			}
			var v1391 = true;
			if (v428 != 4294967295u) {
				let v1392 = signature_[13u].x;
				let v1393 = v1392 + v428 * 27u;
				let v1394 = colliders_[v1393 * 4u + 87u];
				let v1395 = colliders_[v1393 * 4u + 88u];
				let v1396 = colliders_[v1393 * 4u + 89u];
				let v1397 = (v12 - bitcast<f32>(v1394));
				let v1398 = (v13 - bitcast<f32>(v1395));
				let v1399 = (v14 - bitcast<f32>(v1396));
				let v1400 = colliders_[v1393 * 4u + 78u];
				let v1401 = bitcast<f32>(v1400);
				let v1402 = colliders_[v1393 * 4u + 79u];
				let v1403 = bitcast<f32>(v1402);
				let v1404 = colliders_[v1393 * 4u + 80u];
				let v1405 = bitcast<f32>(v1404);
				let v1406 = (((v1397 * v1401) + (v1398 * v1403)) + (v1399 * v1405));
				let v1407 = colliders_[v1393 * 4u + 81u];
				let v1408 = bitcast<f32>(v1407);
				let v1409 = colliders_[v1393 * 4u + 82u];
				let v1410 = bitcast<f32>(v1409);
				let v1411 = colliders_[v1393 * 4u + 83u];
				let v1412 = bitcast<f32>(v1411);
				let v1413 = (((v1397 * v1408) + (v1398 * v1410)) + (v1399 * v1412));
				let v1414 = colliders_[v1393 * 4u + 84u];
				let v1415 = bitcast<f32>(v1414);
				let v1416 = colliders_[v1393 * 4u + 85u];
				let v1417 = bitcast<f32>(v1416);
				let v1418 = colliders_[v1393 * 4u + 86u];
				let v1419 = bitcast<f32>(v1418);
				let v1420 = (((v1397 * v1415) + (v1398 * v1417)) + (v1399 * v1419));
				let v1421 = (v33 * 1e+04f);
				let v1422 = colliders_[v1393 * 4u + 16u];
				let v1423 = (v1422 == 5u);
				let v1424 = (!v1423);
				var v1425 = f32();
				var v1426 = f32();
				var v1427 = f32();
				var v1428 = f32();
				var v1429 = true;
				if v1424 {
					let v1430 = colliders_[v1393 * 4u + 17u];
					let v1431 = bitcast<f32>(v1430);
					let v1432 = colliders_[v1393 * 4u + 18u];
					let v1433 = bitcast<f32>(v1432);
					let v1434 = colliders_[v1393 * 4u + 19u];
					let v1435 = bitcast<f32>(v1434);
					var v1436 = f32();
					var v1437 = f32();
					var v1438 = f32();
					var v1439 = f32();
					var v1440 = false;
					var v1441 = true;
					if (i32(v1422) >= i32(2u)) {
						var v1442 = f32();
						var v1443 = f32();
						var v1444 = f32();
						var v1445 = f32();
						var v1446 = false;
						var v1447 = true;
						if (i32(v1422) >= i32(3u)) {
							var v1448 = f32();
							var v1449 = f32();
							var v1450 = f32();
							var v1451 = f32();
							var v1452 = true;
							if (v1422 == 3u) {
								let v1453 = (v1413 - min(max(v1413, (v1431 - v1433)), (v1433 - v1431)));
								let v1454 = sqrt(((v1420 * v1420) + ((v1406 * v1406) + (v1453 * v1453))));
								let v1455 = (v1454 > 1e-12f);
								let v1456 = (1f / v1454);
								v1448 = select(0f, (v1420 * v1456), v1455);
								v1449 = select(1f, (v1453 * v1456), v1455);
								v1450 = select(0f, (v1406 * v1456), v1455);
								v1451 = (v1454 - v1431);
								v1452 = false;
							}
							v1442 = v1448;
							v1443 = v1449;
							v1444 = v1450;
							v1445 = v1451;
							v1446 = v1452;
							v1447 = false;
						}
						var v1457 = v1442;
						var v1458 = v1443;
						var v1459 = v1444;
						var v1460 = v1445;
						if v1447 {
							let v1461 = sqrt(((v1406 * v1406) + (v1420 * v1420)));
							var v1462 = 1f;
							var v1463 = 0f;
							if (v1461 > 1e-12f) {
								v1462 = (v1406 / v1461);
								v1463 = (v1420 / v1461);
							}
							let v1464 = select(1f, (-1f), (v1413 < 0f));
							let v1465 = (abs(v1461) - v1431);
							let v1466 = (abs(v1413) - v1433);
							let v1467 = max(v1465, 0f);
							let v1468 = max(v1466, 0f);
							let v1469 = sqrt(((v1467 * v1467) + (v1468 * v1468)));
							var v1470 = f32();
							var v1471 = f32();
							var v1472 = f32();
							var v1473 = true;
							if (!(v1469 > 1e-12f)) {
								var v1474 = v1464;
								var v1475 = 0f;
								var v1476 = v1466;
								if ((!(v1466 >= v1465)) | (!(v1466 >= (-1e+30f)))) {
									let v1477 = (!(v1465 >= (-1e+30f)));
									v1474 = 0f;
									v1475 = select(1f, 0f, v1477);
									v1476 = select(v1465, (-1e+30f), v1477);
								}
								v1470 = v1474;
								v1471 = v1475;
								v1472 = v1476;
								v1473 = false;
							}
							var v1478 = v1472;
							var v1479 = v1471;
							var v1480 = v1470;
							if v1473 {
								let v1481 = (1f / v1469);
								v1478 = v1469;
								v1479 = (v1467 * v1481);
								v1480 = ((v1464 * v1468) * v1481);
							}
							v1457 = ((v1463 * v1479) + 0f);
							v1458 = ((v1479 * 0f) + v1480);
							v1459 = ((v1462 * v1479) + 0f);
							v1460 = v1478;
						}
						v1436 = v1457;
						v1437 = v1458;
						v1438 = v1459;
						v1439 = v1460;
						v1440 = v1446;
						v1441 = false;
					}
					var v1482 = v1436;
					var v1483 = v1437;
					var v1484 = v1438;
					var v1485 = v1439;
					var v1486 = false;
					var v1487 = v1440;
					if v1441 {
						var v1488 = f32();
						var v1489 = f32();
						var v1490 = f32();
						var v1491 = f32();
						var v1492 = true;
						if (i32(v1422) >= i32(1u)) {
							let v1493 = select(1f, (-1f), (v1406 < 0f));
							let v1494 = select(1f, (-1f), (v1413 < 0f));
							let v1495 = select(1f, (-1f), (v1420 < 0f));
							let v1496 = (abs(v1406) - v1431);
							let v1497 = (abs(v1413) - v1433);
							let v1498 = (abs(v1420) - v1435);
							let v1499 = max(v1496, 0f);
							let v1500 = max(v1497, 0f);
							let v1501 = max(v1498, 0f);
							let v1502 = sqrt((((v1499 * v1499) + (v1500 * v1500)) + (v1501 * v1501)));
							var v1503 = f32();
							var v1504 = f32();
							var v1505 = f32();
							var v1506 = f32();
							var v1507 = true;
							if (!(v1502 > 1e-12f)) {
								var v1508 = 0f;
								var v1509 = v1494;
								var v1510 = 0f;
								var v1511 = v1497;
								if select((!(v1497 >= v1498)), true, (!(v1497 >= v1496))) {
									let v1512 = (!(v1496 >= v1498));
									v1508 = select(0f, v1495, v1512);
									v1509 = 0f;
									v1510 = select(v1493, 0f, v1512);
									v1511 = select(v1496, v1498, v1512);
								}
								v1503 = v1508;
								v1504 = v1509;
								v1505 = v1510;
								v1506 = v1511;
								v1507 = false;
							}
							var v1513 = v1503;
							var v1514 = v1504;
							var v1515 = v1505;
							var v1516 = v1506;
							if v1507 {
								let v1517 = (1f / v1502);
								v1513 = ((v1495 * v1501) * v1517);
								v1514 = ((v1494 * v1500) * v1517);
								v1515 = ((v1493 * v1499) * v1517);
								v1516 = v1502;
							}
							v1488 = v1513;
							v1489 = v1514;
							v1490 = v1515;
							v1491 = v1516;
							v1492 = false;
						}
						var v1518 = false;
						var v1519 = v1440;
						if v1492 {
							v1518 = true;
							v1519 = (v1422 != 0u);
						}
						v1482 = v1488;
						v1483 = v1489;
						v1484 = v1490;
						v1485 = v1491;
						v1486 = v1518;
						v1487 = v1519;
					}
					var v1520 = v1482;
					var v1521 = v1483;
					var v1522 = v1484;
					var v1523 = v1485;
					var v1524 = v1486;
					if v1487 {
						v1520 = v1435;
						v1521 = v1433;
						v1522 = v1431;
						v1523 = (((v1406 * v1431) + (v1413 * v1433)) + (v1420 * v1435));
						v1524 = false;
					}
					var v1525 = v1520;
					var v1526 = v1521;
					var v1527 = v1522;
					var v1528 = v1523;
					if v1524 {
						let v1529 = sqrt((((v1406 * v1406) + (v1413 * v1413)) + (v1420 * v1420)));
						let v1530 = (v1529 > 1e-12f);
						let v1531 = (1f / v1529);
						v1525 = select(0f, (v1420 * v1531), v1530);
						v1526 = select(1f, (v1413 * v1531), v1530);
						v1527 = select(0f, (v1406 * v1531), v1530);
						v1528 = (v1529 - v1431);
					}
					v1425 = v1525;
					v1426 = v1526;
					v1427 = v1527;
					v1428 = v1528;
					v1429 = false;
				}
				var v1532 = v428;
				var v1533 = v1425;
				var v1534 = v1426;
				var v1535 = v1427;
				var v1536 = v1428;
				if v1429 {
					let v1537 = colliders_[v1393 * 4u + 20u];
					let v1538 = bitcast<f32>(v1537);
					let v1539 = colliders_[v1393 * 4u + 21u];
					let v1540 = bitcast<f32>(v1539);
					let v1541 = colliders_[v1393 * 4u + 22u];
					let v1542 = bitcast<f32>(v1541);
					let v1543 = colliders_[v1393 * 4u + 23u];
					let v1544 = bitcast<f32>(v1543);
					let v1545 = colliders_[v1393 * 4u + 24u];
					let v1546 = bitcast<f32>(v1545);
					let v1547 = colliders_[v1393 * 4u + 25u];
					let v1548 = bitcast<f32>(v1547);
					let v1549 = colliders_[v1393 * 4u + 26u];
					let v1550 = bitcast<f32>(v1549);
					let v1551 = colliders_[v1393 * 4u + 27u];
					let v1552 = bitcast<f32>(v1551);
					let v1553 = colliders_[v1393 * 4u + 28u];
					let v1554 = bitcast<f32>(v1553);
					let v1555 = colliders_[v1393 * 4u + 38u];
					let v1556 = bitcast<f32>(v1555);
					let v1557 = colliders_[v1393 * 4u + 39u];
					let v1558 = bitcast<f32>(v1557);
					let v1559 = colliders_[v1393 * 4u + 40u];
					let v1560 = bitcast<f32>(v1559);
					let v1561 = colliders_[v1393 * 4u + 37u];
					let v1562 = colliders_[v1393 * 4u + 36u];
					let v1563 = colliders_[v1393 * 4u + 35u];
					let v1564 = colliders_[v1393 * 4u + 34u];
					let v1565 = colliders_[v1393 * 4u + 33u];
					let v1566 = colliders_[v1393 * 4u + 32u];
					let v1567 = colliders_[v1393 * 4u + 31u];
					let v1568 = colliders_[v1393 * 4u + 30u];
					let v1569 = colliders_[v1393 * 4u + 29u];
					let v1570 = colliders_[v1393 * 4u + 11u];
					let v1571 = colliders_[v1393 * 4u + 10u];
					let v1572 = select(0f, (bitcast<f32>(v1570) + 0f), (bitcast<f32>(v1571) > 0f));
					let v1573 = ((v1420 * bitcast<f32>(v1563)) + ((v1413 * bitcast<f32>(v1566)) + (v1406 * bitcast<f32>(v1569))));
					let v1574 = ((v1420 * bitcast<f32>(v1562)) + ((v1413 * bitcast<f32>(v1565)) + (v1406 * bitcast<f32>(v1568))));
					let v1575 = ((v1420 * bitcast<f32>(v1561)) + ((v1413 * bitcast<f32>(v1564)) + (v1406 * bitcast<f32>(v1567))));
					let v1576 = colliders_[v1393 * 4u + 13u];
					let v1577 = colliders_[v1393 * 4u];
					let v1578 = colliders_[v1393 * 4u + 12u];
					let v1579 = v1577 + (v1578 * u32(min(max((bitcast<f32>(v1576) * v1572), 0f), 7f))) * 2u;
					let v1580 = pool_[v1579];
					let v1581 = pool_[v1579 + 1u];
					let v1582 = (v1556 * max(max((bitcast<f32>(v1580.x) - v1573), ((v1573 - bitcast<f32>(v1581.x)) + 0f)), 0f));
					let v1583 = (v1558 * max(max((bitcast<f32>(v1580.y) - v1574), ((v1574 - bitcast<f32>(v1581.y)) + 0f)), 0f));
					let v1584 = (v1560 * max(max((bitcast<f32>(v1580.z) - v1575), ((v1575 - bitcast<f32>(v1581.z)) + 0f)), 0f));
					let v1585 = (!(v1572 == 0f));
					var v1586 = 0u;
					var v1587 = false;
					var v1588 = 0f;
					var v1589 = 0f;
					var v1590 = 0f;
					var v1591 = (v1421 * v1421);
					var v1592 = false;
					var v1593 = (((v1582 * v1582) + (v1583 * v1583)) + (v1584 * v1584));
					var v1594 = (v1581.w | (v1580.w << 3u));
					var v1595 = 3e+38f;
					var v1596 = 0u;
					var v1597 = u32();
					var v1598 = bool();
					var v1599 = f32();
					var v1600 = f32();
					var v1601 = f32();
					var v1602 = f32();
					var v1603 = bool();
					var v1604 = f32();
					loop {
						let v1605 = v1586;
						let v1606 = v1587;
						let v1607 = v1588;
						let v1608 = v1589;
						let v1609 = v1590;
						let v1610 = v1591;
						let v1611 = v1592;
						let v1612 = v1593;
						let v1613 = v1594;
						let v1614 = v1595;
						let v1615 = v1596;
						let v1616 = (v1612 < v1610);
						let v1617 = (v1613 & 7u);
						var v1618 = v1612;
						var v1619 = v1613;
						var v1620 = v1614;
						var v1621 = v1615;
						var v1622 = v1616;
						var v1623 = v1617;
						if (v1616 & (v1617 == 0u)) {
							var v1624 = v1615;
							var v1625 = v1614;
							var v1626 = v1613;
							var v1627 = f32();
							var v1628 = u32();
							var v1629 = bool();
							var v1630 = u32();
							var v1631 = u32();
							var v1632 = f32();
							loop {
								let v1633 = v1624;
								let v1634 = v1625;
								let v1635 = v1626;
								let v1636 = v1579 + (v1635 >> 3u) * 2u;
								let v1637 = pool_[v1636];
								let v1638 = pool_[v1636 + 1u];
								let v1639 = (v1638.w | (v1637.w << 3u));
								let v1640 = (v1556 * max(max((bitcast<f32>(v1637.x) - v1573), ((v1573 - bitcast<f32>(v1638.x)) + 0f)), 0f));
								let v1641 = (v1558 * max(max((bitcast<f32>(v1637.y) - v1574), ((v1574 - bitcast<f32>(v1638.y)) + 0f)), 0f));
								let v1642 = (v1560 * max(max((bitcast<f32>(v1637.z) - v1575), ((v1575 - bitcast<f32>(v1638.z)) + 0f)), 0f));
								let v1643 = (((v1640 * v1640) + (v1641 * v1641)) + (v1642 * v1642));
								let v1644 = pool_[v1636 + 2u];
								let v1645 = pool_[v1636 + 3u];
								let v1646 = (v1645.w | (v1644.w << 3u));
								let v1647 = (v1556 * max(max((bitcast<f32>(v1644.x) - v1573), ((v1573 - bitcast<f32>(v1645.x)) + 0f)), 0f));
								let v1648 = (v1558 * max(max((bitcast<f32>(v1644.y) - v1574), ((v1574 - bitcast<f32>(v1645.y)) + 0f)), 0f));
								let v1649 = (v1560 * max(max((bitcast<f32>(v1644.z) - v1575), ((v1575 - bitcast<f32>(v1645.z)) + 0f)), 0f));
								let v1650 = (((v1647 * v1647) + (v1648 * v1648)) + (v1649 * v1649));
								let v1651 = (v1643 <= v1650);
								let v1652 = select(v1643, v1650, v1651);
								let v1653 = select(v1646, v1639, v1651);
								let v1654 = select(v1650, v1643, v1651);
								var v1655 = f32();
								var v1656 = true;
								if (!(v1652 < v1610)) {
									v1655 = min(v1652, v1634);
									v1656 = false;
								}
								var v1657 = v1655;
								var v1658 = v1633;
								if v1656 {
									stack[v1633 * 2u] = select(v1639, v1646, v1651);
									stack[v1633 * 2u + 1u] = bitcast<u32>(v1652);
									v1657 = v1634;
									v1658 = (v1633 + 1u);
								}
								let v1659 = (v1654 < v1610);
								let v1660 = (v1653 & 7u);
								if (!(v1659 & (v1660 == 0u))) {
									v1627 = v1657;
									v1628 = v1658;
									v1629 = v1659;
									v1630 = v1660;
									v1631 = v1653;
									v1632 = v1654;
									break;
								}
								else {
									v1624 = v1658;
									v1625 = v1657;
									v1626 = v1653;
									continue;
								}
							}
							v1618 = v1632;
							v1619 = v1631;
							v1620 = v1627;
							v1621 = v1628;
							v1622 = v1629;
							v1623 = v1630;
						}
						var v1661 = f32();
						var v1662 = true;
						if (!v1622) {
							v1661 = min(v1618, v1620);
							v1662 = false;
						}
						var v1663 = v1605;
						var v1664 = v1606;
						var v1665 = v1607;
						var v1666 = v1608;
						var v1667 = v1609;
						var v1668 = v1610;
						var v1669 = v1611;
						var v1670 = v1661;
						if v1662 {
							var v1671 = v1611;
							var v1672 = v1610;
							var v1673 = v1609;
							var v1674 = v1608;
							var v1675 = v1607;
							var v1676 = v1606;
							var v1677 = v1605;
							if (v1623 != 0u) {
								let v1678 = (v1619 >> 3u);
								let v1679 = colliders_[v1393 * 4u + 2u];
								var v1680 = 0u;
								var v1681 = v1610;
								var v1682 = v1609;
								var v1683 = v1608;
								var v1684 = v1607;
								var v1685 = v1606;
								var v1686 = v1605;
								var v1687 = u32();
								var v1688 = bool();
								var v1689 = f32();
								var v1690 = f32();
								var v1691 = f32();
								var v1692 = f32();
								loop {
									let v1693 = v1680;
									let v1694 = v1681;
									let v1695 = v1682;
									let v1696 = v1683;
									let v1697 = v1684;
									let v1698 = v1685;
									let v1699 = v1686;
									let v1700 = (v1693 + v1678);
									let v1701 = (v1700 * 3u);
									let v1702 = v1679 + v1701;
									let v1703 = pool_[v1702];
									let v1704 = bitcast<f32>(v1703.x);
									let v1705 = bitcast<f32>(v1703.y);
									let v1706 = bitcast<f32>(v1703.z);
									let v1707 = pool_[v1702 + 1u];
									let v1708 = bitcast<f32>(v1707.x);
									let v1709 = bitcast<f32>(v1707.y);
									let v1710 = bitcast<f32>(v1707.z);
									let v1711 = pool_[v1702 + 2u];
									let v1712 = bitcast<f32>(v1711.x);
									let v1713 = bitcast<f32>(v1711.y);
									let v1714 = bitcast<f32>(v1711.z);
									var v1715 = v1704;
									var v1716 = v1705;
									var v1717 = v1706;
									var v1718 = v1708;
									var v1719 = v1709;
									var v1720 = v1710;
									var v1721 = v1712;
									var v1722 = v1713;
									var v1723 = v1714;
									if v1585 {
										let v1724 = colliders_[v1393 * 4u + 8u];
										let v1725 = v1724 + v1701;
										let v1726 = pool_[v1725];
										let v1727 = pool_[v1725 + 1u];
										let v1728 = pool_[v1725 + 2u];
										v1715 = (v1704 - (v1572 * bitcast<f32>(v1726.x)));
										v1716 = (v1705 - (v1572 * bitcast<f32>(v1726.y)));
										v1717 = (v1706 - (v1572 * bitcast<f32>(v1726.z)));
										v1718 = (v1708 - (v1572 * bitcast<f32>(v1727.x)));
										v1719 = (v1709 - (v1572 * bitcast<f32>(v1727.y)));
										v1720 = (v1710 - (v1572 * bitcast<f32>(v1727.z)));
										v1721 = (v1712 - (v1572 * bitcast<f32>(v1728.x)));
										v1722 = (v1713 - (v1572 * bitcast<f32>(v1728.y)));
										v1723 = (v1714 - (v1572 * bitcast<f32>(v1728.z)));
									}
									let v1729 = (v1715 - v1573);
									let v1730 = (v1716 - v1574);
									let v1731 = (v1717 - v1575);
									let v1732 = (v1718 - v1573);
									let v1733 = (v1719 - v1574);
									let v1734 = (v1720 - v1575);
									let v1735 = (v1721 - v1573);
									let v1736 = (v1722 - v1574);
									let v1737 = (v1723 - v1575);
									let v1738 = (v1556 * max(max(min(min(v1729, v1732), v1735), (0f - max(max(v1729, v1732), v1735))), 0f));
									let v1739 = (v1558 * max(max(min(min(v1730, v1733), v1736), (0f - max(max(v1730, v1733), v1736))), 0f));
									let v1740 = (v1560 * max(max(min(min(v1731, v1734), v1737), (0f - max(max(v1731, v1734), v1737))), 0f));
									var v1741 = v1699;
									var v1742 = v1698;
									var v1743 = v1697;
									var v1744 = v1696;
									var v1745 = v1695;
									var v1746 = v1694;
									if (!((((v1738 * v1738) + (v1739 * v1739)) + (v1740 * v1740)) >= v1694)) {
										let v1747 = (((v1538 * v1729) + (v1544 * v1730)) + (v1550 * v1731));
										let v1748 = (((v1540 * v1729) + (v1546 * v1730)) + (v1552 * v1731));
										let v1749 = (((v1542 * v1729) + (v1548 * v1730)) + (v1554 * v1731));
										let v1750 = (((v1538 * v1732) + (v1544 * v1733)) + (v1550 * v1734));
										let v1751 = (((v1540 * v1732) + (v1546 * v1733)) + (v1552 * v1734));
										let v1752 = (((v1542 * v1732) + (v1548 * v1733)) + (v1554 * v1734));
										let v1753 = (((v1538 * v1735) + (v1544 * v1736)) + (v1550 * v1737));
										let v1754 = (((v1540 * v1735) + (v1546 * v1736)) + (v1552 * v1737));
										let v1755 = (((v1542 * v1735) + (v1548 * v1736)) + (v1554 * v1737));
										let v1756 = (v1750 - v1747);
										let v1757 = (v1751 - v1748);
										let v1758 = (v1752 - v1749);
										let v1759 = (v1753 - v1750);
										let v1760 = (v1754 - v1751);
										let v1761 = (v1755 - v1752);
										let v1762 = (v1747 - v1753);
										let v1763 = (v1748 - v1754);
										let v1764 = (v1749 - v1755);
										let v1765 = ((v1757 * v1761) - (v1758 * v1760));
										let v1766 = ((v1758 * v1759) - (v1756 * v1761));
										let v1767 = ((v1756 * v1760) - (v1757 * v1759));
										let v1768 = inverseSqrt((((v1767 * v1767) + ((v1765 * v1765) + (v1766 * v1766))) + 1e-30f));
										let v1769 = (v1765 * v1768);
										let v1770 = (v1766 * v1768);
										let v1771 = (v1767 * v1768);
										let v1772 = ((v1749 * v1771) + ((v1747 * v1769) + (v1748 * v1770)));
										let v1773 = (-v1772);
										var v1774 = v1694;
										var v1775 = v1695;
										var v1776 = v1696;
										var v1777 = v1697;
										var v1778 = v1698;
										var v1779 = v1699;
										if (!((v1772 * v1772) >= v1694)) {
											let v1780 = ((((((v1747 * v1757) - (v1748 * v1756)) * v1771) + ((((v1748 * v1758) - (v1749 * v1757)) * v1769) + (((v1749 * v1756) - (v1747 * v1758)) * v1770))) > 0f) & (((((v1750 * v1760) - (v1751 * v1759)) * v1771) + ((((v1751 * v1761) - (v1752 * v1760)) * v1769) + (((v1752 * v1759) - (v1750 * v1761)) * v1770))) > 0f));
											let v1781 = ((((((v1753 * v1763) - (v1754 * v1762)) * v1771) + ((((v1754 * v1764) - (v1755 * v1763)) * v1769) + (((v1755 * v1762) - (v1753 * v1764)) * v1770))) > 0f) & v1780);
											var v1782 = f32();
											var v1783 = f32();
											var v1784 = f32();
											var v1785 = false;
											var v1786 = true;
											if (!v1781) {
												let v1787 = min(max(((-((v1749 * v1758) + ((v1747 * v1756) + (v1748 * v1757)))) / (((v1758 * v1758) + ((v1756 * v1756) + (v1757 * v1757))) + 1e-36f)), 0f), 1f);
												let v1788 = (v1747 + (v1756 * v1787));
												let v1789 = (v1748 + (v1757 * v1787));
												let v1790 = (v1749 + (v1758 * v1787));
												let v1791 = min(max(((-((v1752 * v1761) + ((v1750 * v1759) + (v1751 * v1760)))) / (((v1761 * v1761) + ((v1759 * v1759) + (v1760 * v1760))) + 1e-36f)), 0f), 1f);
												let v1792 = (v1750 + (v1759 * v1791));
												let v1793 = (v1751 + (v1760 * v1791));
												let v1794 = (v1752 + (v1761 * v1791));
												let v1795 = (((v1790 * v1790) + ((v1788 * v1788) + (v1789 * v1789))) < ((v1794 * v1794) + ((v1792 * v1792) + (v1793 * v1793))));
												let v1796 = select(v1792, v1788, v1795);
												let v1797 = select(v1793, v1789, v1795);
												let v1798 = select(v1794, v1790, v1795);
												let v1799 = min(max(((-((v1755 * v1764) + ((v1753 * v1762) + (v1754 * v1763)))) / (((v1764 * v1764) + ((v1762 * v1762) + (v1763 * v1763))) + 1e-36f)), 0f), 1f);
												let v1800 = (v1753 + (v1762 * v1799));
												let v1801 = (v1754 + (v1763 * v1799));
												let v1802 = (v1755 + (v1764 * v1799));
												let v1803 = (((v1798 * v1798) + ((v1796 * v1796) + (v1797 * v1797))) < ((v1802 * v1802) + ((v1800 * v1800) + (v1801 * v1801))));
												let v1804 = select(v1800, v1796, v1803);
												let v1805 = select(v1801, v1797, v1803);
												let v1806 = select(v1802, v1798, v1803);
												v1782 = (-v1806);
												v1783 = (-v1805);
												v1784 = (-v1804);
												v1785 = (((v1806 * v1806) + ((v1804 * v1804) + (v1805 * v1805))) < v1694);
												v1786 = false;
											}
											var v1807 = v1782;
											var v1808 = v1783;
											var v1809 = v1784;
											var v1810 = v1785;
											if v1786 {
												v1807 = (v1771 * v1773);
												v1808 = (v1770 * v1773);
												v1809 = (v1769 * v1773);
												v1810 = true;
											}
											var v1811 = v1694;
											var v1812 = v1695;
											var v1813 = v1696;
											var v1814 = v1697;
											var v1815 = v1698;
											var v1816 = v1699;
											if v1810 {
												let v1817 = (((v1809 * v1809) + (v1808 * v1808)) + (v1807 * v1807));
												let v1818 = (v1817 > 1e-24f);
												v1811 = v1817;
												v1812 = select(v1769, v1809, v1818);
												v1813 = select(v1770, v1808, v1818);
												v1814 = select(v1771, v1807, v1818);
												v1815 = true;
												v1816 = v1700;
											}
											v1774 = v1811;
											v1775 = v1812;
											v1776 = v1813;
											v1777 = v1814;
											v1778 = v1815;
											v1779 = v1816;
										}
										v1741 = v1779;
										v1742 = v1778;
										v1743 = v1777;
										v1744 = v1776;
										v1745 = v1775;
										v1746 = v1774;
									}
									let v1819 = (v1693 + 1u);
									if (v1819 == v1623) {
										v1687 = v1741;
										v1688 = v1742;
										v1689 = v1743;
										v1690 = v1744;
										v1691 = v1745;
										v1692 = v1746;
										break;
									}
									else {
										v1680 = v1819;
										v1681 = v1746;
										v1682 = v1745;
										v1683 = v1744;
										v1684 = v1743;
										v1685 = v1742;
										v1686 = v1741;
										continue;
									}
								}
								v1671 = true;
								v1672 = v1692;
								v1673 = v1691;
								v1674 = v1690;
								v1675 = v1689;
								v1676 = v1688;
								v1677 = v1687;
							}
							v1663 = v1677;
							v1664 = v1676;
							v1665 = v1675;
							v1666 = v1674;
							v1667 = v1673;
							v1668 = v1672;
							v1669 = v1671;
							v1670 = v1620;
						}
						var v1820 = u32();
						var v1821 = u32();
						var v1822 = f32();
						var v1823 = true;
						if (v1621 != 0u) {
							let v1824 = (v1621 + 4294967295u);
							let v1825 = stack[v1824 * 2u];
							let v1826 = stack[v1824 * 2u + 1u];
							v1820 = v1824;
							v1821 = v1825;
							v1822 = bitcast<f32>(v1826);
							v1823 = false;
						}
						if v1823 {
							v1597 = v1663;
							v1598 = v1664;
							v1599 = v1665;
							v1600 = v1666;
							v1601 = v1667;
							v1602 = v1668;
							v1603 = v1669;
							v1604 = v1670;
							break;
						}
						else {
							v1586 = v1663;
							v1587 = v1664;
							v1588 = v1665;
							v1589 = v1666;
							v1590 = v1667;
							v1591 = v1668;
							v1592 = v1669;
							v1593 = v1822;
							v1594 = v1821;
							v1595 = v1670;
							v1596 = v1820;
							continue;
						}
					}
					let v1827 = inverseSqrt((((v1599 * v1599) + ((v1600 * v1600) + (v1601 * v1601))) + 1e-30f));
					v1532 = ((v1597 << 12u) | v428);
					v1533 = (v1599 * v1827);
					v1534 = (v1600 * v1827);
					v1535 = (v1601 * v1827);
					v1536 = select(select(max(sqrt(v1604), v1421), v1421, v1603), sqrt(v1602), v1598);
				}
				let v1828 = v1392 + (v428 & 4095u) * 27u;
				let v1829 = colliders_[v1828 * 4u + 90u];
				let v1830 = colliders_[v1828 * 4u + 91u];
				let v1831 = colliders_[v1828 * 4u + 92u];
				let v1832 = colliders_[v1828 * 4u + 93u];
				let v1833 = bitcast<f32>(v1832);
				let v1834 = colliders_[v1828 * 4u + 94u];
				let v1835 = bitcast<f32>(v1834);
				let v1836 = colliders_[v1828 * 4u + 95u];
				let v1837 = bitcast<f32>(v1836);
				let v1838 = colliders_[v1828 * 4u + 87u];
				let v1839 = colliders_[v1828 * 4u + 88u];
				let v1840 = colliders_[v1828 * 4u + 89u];
				let v1841 = (v12 - bitcast<f32>(v1838));
				let v1842 = (v13 - bitcast<f32>(v1839));
				let v1843 = (v14 - bitcast<f32>(v1840));
				let v1844 = (bitcast<f32>(v1829) + ((v1835 * v1843) - (v1837 * v1842)));
				let v1845 = (bitcast<f32>(v1830) + ((v1837 * v1841) - (v1833 * v1843)));
				let v1846 = (bitcast<f32>(v1831) + ((v1833 * v1842) - (v1835 * v1841)));
				let v1847 = colliders_[v1828 * 4u + 10u];
				var v1848 = 0f;
				var v1849 = 0f;
				var v1850 = 0f;
				if (!(bitcast<f32>(v1847) == 0f)) {
					let v1851 = colliders_[v1828 * 4u + 78u];
					let v1852 = bitcast<f32>(v1851);
					let v1853 = colliders_[v1828 * 4u + 79u];
					let v1854 = bitcast<f32>(v1853);
					let v1855 = colliders_[v1828 * 4u + 80u];
					let v1856 = bitcast<f32>(v1855);
					let v1857 = (((v1841 * v1852) + (v1842 * v1854)) + (v1843 * v1856));
					let v1858 = colliders_[v1828 * 4u + 81u];
					let v1859 = bitcast<f32>(v1858);
					let v1860 = colliders_[v1828 * 4u + 82u];
					let v1861 = bitcast<f32>(v1860);
					let v1862 = colliders_[v1828 * 4u + 83u];
					let v1863 = bitcast<f32>(v1862);
					let v1864 = (((v1841 * v1859) + (v1842 * v1861)) + (v1843 * v1863));
					let v1865 = colliders_[v1828 * 4u + 84u];
					let v1866 = bitcast<f32>(v1865);
					let v1867 = colliders_[v1828 * 4u + 85u];
					let v1868 = bitcast<f32>(v1867);
					let v1869 = colliders_[v1828 * 4u + 86u];
					let v1870 = bitcast<f32>(v1869);
					let v1871 = (((v1841 * v1866) + (v1842 * v1868)) + (v1843 * v1870));
					let v1872 = colliders_[v1828 * 4u + 11u];
					let v1873 = bitcast<f32>(v1872);
					let v1874 = colliders_[v1828 * 4u + 2u];
					let v1875 = ((v1532 >> 12u) * 3u);
					let v1876 = v1874 + v1875;
					let v1877 = pool_[v1876];
					let v1878 = bitcast<f32>(v1877.x);
					let v1879 = bitcast<f32>(v1877.y);
					let v1880 = bitcast<f32>(v1877.z);
					let v1881 = pool_[v1876 + 1u];
					let v1882 = bitcast<f32>(v1881.x);
					let v1883 = bitcast<f32>(v1881.y);
					let v1884 = bitcast<f32>(v1881.z);
					let v1885 = pool_[v1876 + 2u];
					let v1886 = bitcast<f32>(v1885.x);
					let v1887 = bitcast<f32>(v1885.y);
					let v1888 = bitcast<f32>(v1885.z);
					var v1889 = v1878;
					var v1890 = v1879;
					var v1891 = v1880;
					var v1892 = v1882;
					var v1893 = v1883;
					var v1894 = v1884;
					var v1895 = v1886;
					var v1896 = v1887;
					var v1897 = v1888;
					if (!(v1873 == 0f)) {
						let v1898 = colliders_[v1828 * 4u + 8u];
						let v1899 = v1898 + v1875;
						let v1900 = pool_[v1899];
						let v1901 = pool_[v1899 + 1u];
						let v1902 = pool_[v1899 + 2u];
						v1889 = (v1878 - (v1873 * bitcast<f32>(v1900.x)));
						v1890 = (v1879 - (v1873 * bitcast<f32>(v1900.y)));
						v1891 = (v1880 - (v1873 * bitcast<f32>(v1900.z)));
						v1892 = (v1882 - (v1873 * bitcast<f32>(v1901.x)));
						v1893 = (v1883 - (v1873 * bitcast<f32>(v1901.y)));
						v1894 = (v1884 - (v1873 * bitcast<f32>(v1901.z)));
						v1895 = (v1886 - (v1873 * bitcast<f32>(v1902.x)));
						v1896 = (v1887 - (v1873 * bitcast<f32>(v1902.y)));
						v1897 = (v1888 - (v1873 * bitcast<f32>(v1902.z)));
					}
					let v1903 = colliders_[v1828 * 4u + 29u];
					let v1904 = colliders_[v1828 * 4u + 30u];
					let v1905 = colliders_[v1828 * 4u + 31u];
					let v1906 = colliders_[v1828 * 4u + 32u];
					let v1907 = colliders_[v1828 * 4u + 33u];
					let v1908 = colliders_[v1828 * 4u + 34u];
					let v1909 = colliders_[v1828 * 4u + 35u];
					let v1910 = colliders_[v1828 * 4u + 36u];
					let v1911 = colliders_[v1828 * 4u + 37u];
					let v1912 = (((v1857 * bitcast<f32>(v1903)) + (v1864 * bitcast<f32>(v1906))) + (v1871 * bitcast<f32>(v1909)));
					let v1913 = (((v1857 * bitcast<f32>(v1904)) + (v1864 * bitcast<f32>(v1907))) + (v1871 * bitcast<f32>(v1910)));
					let v1914 = (((v1857 * bitcast<f32>(v1905)) + (v1864 * bitcast<f32>(v1908))) + (v1871 * bitcast<f32>(v1911)));
					let v1915 = (v1892 - v1889);
					let v1916 = (v1893 - v1890);
					let v1917 = (v1894 - v1891);
					let v1918 = (v1895 - v1889);
					let v1919 = (v1896 - v1890);
					let v1920 = (v1897 - v1891);
					let v1921 = ((v1916 * v1920) - (v1917 * v1919));
					let v1922 = ((v1917 * v1918) - (v1915 * v1920));
					let v1923 = ((v1915 * v1919) - (v1916 * v1918));
					let v1924 = (v1889 - v1912);
					let v1925 = (v1890 - v1913);
					let v1926 = (v1891 - v1914);
					let v1927 = (v1892 - v1912);
					let v1928 = (v1893 - v1913);
					let v1929 = (v1894 - v1914);
					let v1930 = (v1895 - v1912);
					let v1931 = (v1896 - v1913);
					let v1932 = (v1897 - v1914);
					let v1933 = max(((v1923 * ((v1927 * v1931) - (v1930 * v1928))) + ((v1921 * ((v1928 * v1932) - (v1931 * v1929))) + (v1922 * ((v1930 * v1929) - (v1927 * v1932))))), 1e-30f);
					let v1934 = max(((v1923 * ((v1930 * v1925) - (v1924 * v1931))) + ((v1921 * ((v1931 * v1926) - (v1925 * v1932))) + (v1922 * ((v1924 * v1932) - (v1930 * v1926))))), 1e-30f);
					let v1935 = max(((v1923 * ((v1924 * v1928) - (v1927 * v1925))) + ((v1921 * ((v1925 * v1929) - (v1928 * v1926))) + (v1922 * ((v1927 * v1926) - (v1924 * v1929))))), 1e-30f);
					let v1936 = (1f / (v1935 + (v1933 + v1934)));
					let v1937 = (v1933 * v1936);
					let v1938 = (v1934 * v1936);
					let v1939 = (v1935 * v1936);
					let v1940 = colliders_[v1828 * 4u + 8u];
					let v1941 = v1940 + v1875;
					let v1942 = pool_[v1941];
					let v1943 = pool_[v1941 + 1u];
					let v1944 = pool_[v1941 + 2u];
					let v1945 = ((bitcast<f32>(v1944.x) * v1939) + ((bitcast<f32>(v1942.x) * v1937) + (bitcast<f32>(v1943.x) * v1938)));
					let v1946 = ((bitcast<f32>(v1944.y) * v1939) + ((bitcast<f32>(v1942.y) * v1937) + (bitcast<f32>(v1943.y) * v1938)));
					let v1947 = ((bitcast<f32>(v1944.z) * v1939) + ((bitcast<f32>(v1942.z) * v1937) + (bitcast<f32>(v1943.z) * v1938)));
					let v1948 = colliders_[v1828 * 4u + 20u];
					let v1949 = colliders_[v1828 * 4u + 21u];
					let v1950 = colliders_[v1828 * 4u + 22u];
					let v1951 = colliders_[v1828 * 4u + 23u];
					let v1952 = colliders_[v1828 * 4u + 24u];
					let v1953 = colliders_[v1828 * 4u + 25u];
					let v1954 = colliders_[v1828 * 4u + 26u];
					let v1955 = colliders_[v1828 * 4u + 27u];
					let v1956 = colliders_[v1828 * 4u + 28u];
					let v1957 = (((bitcast<f32>(v1948) * v1945) + (bitcast<f32>(v1951) * v1946)) + (v1947 * bitcast<f32>(v1954)));
					let v1958 = (((bitcast<f32>(v1949) * v1945) + (bitcast<f32>(v1952) * v1946)) + (v1947 * bitcast<f32>(v1955)));
					let v1959 = (((bitcast<f32>(v1950) * v1945) + (bitcast<f32>(v1953) * v1946)) + (v1947 * bitcast<f32>(v1956)));
					v1848 = (((v1856 * v1957) + (v1863 * v1958)) + (v1870 * v1959));
					v1849 = (((v1854 * v1957) + (v1861 * v1958)) + (v1868 * v1959));
					v1850 = (((v1852 * v1957) + (v1859 * v1958)) + (v1866 * v1959));
				}
				let v1960 = (v1844 + v1850);
				let v1961 = (v1845 + v1849);
				let v1962 = (v1846 + v1848);
				let v1963 = (v18 - v1960);
				let v1964 = (v19 - v1961);
				let v1965 = (v20 - v1962);
				let v1966 = select(1f, (-1f), v1423);
				let v1967 = (v1966 * (((v1401 * v1535) + (v1408 * v1534)) + (v1415 * v1533)));
				let v1968 = (v1966 * (((v1403 * v1535) + (v1410 * v1534)) + (v1417 * v1533)));
				let v1969 = (v1966 * (((v1405 * v1535) + (v1412 * v1534)) + (v1419 * v1533)));
				let v1970 = (v33 + abs(v1536));
				let v1971 = (!(sqrt((((v1963 * v1963) + (v1964 * v1964)) + (v1965 * v1965))) < 0.25f));
				let v1972 = (!(v1536 < 0f));
				let v1973 = (signature_[2u].z == 0u);
				let v1974 = bitcast<f32>(signature_[1u].y);
				let v1975 = (signature_[8u].z != 0u);
				let v1976 = bitcast<f32>(signature_[6u].z);
				let v1977 = bitcast<f32>(signature_[6u].w);
				let v1978 = bitcast<f32>(signature_[7u].x);
				let v1979 = (((v1976 * v1976) + (v1977 * v1977)) + (v1978 * v1978));
				let v1980 = (!((abs(v1974) * v1979) < 1e-20f));
				let v1981 = sqrt(v1979);
				let v1982 = (v1981 * (-v1974));
				let v1983 = (1f / v1981);
				let v1984 = (v1976 * v1983);
				let v1985 = (v1977 * v1983);
				let v1986 = (v1978 * v1983);
				let v1987 = (abs(v1982) < 0.03f);
				let v1988 = bitcast<f32>(signature_[2u].w);
				let v1989 = bitcast<f32>(signature_[3u].x);
				let v1990 = bitcast<f32>(signature_[3u].y);
				let v1991 = ((v1990 * v1985) - (v1989 * v1986));
				let v1992 = ((v1988 * v1986) - (v1990 * v1984));
				let v1993 = ((v1989 * v1984) - (v1988 * v1985));
				let v1994 = ((v1985 * v1993) - (v1986 * v1992));
				let v1995 = ((v1986 * v1991) - (v1984 * v1993));
				let v1996 = ((v1984 * v1992) - (v1985 * v1991));
				let v1997 = bitcast<f32>(signature_[3u].z);
				let v1998 = bitcast<f32>(signature_[3u].w);
				let v1999 = bitcast<f32>(signature_[4u].x);
				let v2000 = ((v1985 * v1999) - (v1986 * v1998));
				let v2001 = ((v1997 * v1986) - (v1984 * v1999));
				let v2002 = ((v1984 * v1998) - (v1997 * v1985));
				let v2003 = ((v1985 * v2002) - (v1986 * v2001));
				let v2004 = ((v1986 * v2000) - (v1984 * v2002));
				let v2005 = ((v1984 * v2001) - (v1985 * v2000));
				let v2006 = bitcast<f32>(signature_[4u].y);
				let v2007 = bitcast<f32>(signature_[4u].z);
				let v2008 = bitcast<f32>(signature_[4u].w);
				let v2009 = ((v1985 * v2008) - (v1986 * v2007));
				let v2010 = ((v1986 * v2006) - (v1984 * v2008));
				let v2011 = ((v1984 * v2007) - (v1985 * v2006));
				let v2012 = ((v1985 * v2011) - (v1986 * v2010));
				let v2013 = ((v1986 * v2009) - (v1984 * v2011));
				let v2014 = ((v1984 * v2010) - (v1985 * v2009));
				let v2015 = bitcast<f32>(signature_[5u].x);
				let v2016 = bitcast<f32>(signature_[5u].y);
				let v2017 = bitcast<f32>(signature_[5u].z);
				let v2018 = bitcast<f32>(signature_[5u].w);
				let v2019 = bitcast<f32>(signature_[6u].x);
				let v2020 = bitcast<f32>(signature_[6u].y);
				let v2021 = (v2015 - (v1974 * v2018));
				let v2022 = (v2016 - (v1974 * v2019));
				let v2023 = (v2017 - (v1974 * v2020));
				let v2024 = bitcast<f32>(signature_[7u].y);
				let v2025 = bitcast<f32>(signature_[7u].z);
				let v2026 = bitcast<f32>(signature_[7u].w);
				let v2027 = bitcast<f32>(signature_[10u].z);
				let v2028 = bitcast<f32>(signature_[10u].w);
				let v2029 = bitcast<f32>(signature_[11u].x);
				let v2030 = bitcast<f32>(signature_[11u].y);
				let v2031 = bitcast<f32>(signature_[11u].z);
				let v2032 = bitcast<f32>(signature_[11u].w);
				let v2033 = signature_[12u].x;
				let v2034 = (!((signature_[9u].x == 0u) & (signature_[9u].z == 0u)));
				let v2035 = signature_[10u].x;
				let v2036 = v2035 + ((v17.w >> 24u) & 15u) * 6u;
				let v2037 = (v1974 + bitcast<f32>(signature_[1u].x));
				let v2038 = (!((v1979 * abs(v2037)) < 1e-20f));
				let v2039 = (v1981 * (-v2037));
				let v2040 = (abs(v2039) < 0.03f);
				let v2041 = (v2015 - (v2018 * v2037));
				let v2042 = (v2016 - (v2019 * v2037));
				let v2043 = (v2017 - (v2020 * v2037));
				let v2044 = select(sin(v2039), (v2039 * (1f - ((v2039 * v2039) / 6f))), v2040);
				let v2045 = select((1f - cos(v2039)), (v2039 * (v2044 * 0.5f)), v2040);
				let v2046 = ((v1988 + (v1991 * v2044)) + (v1994 * v2045));
				let v2047 = ((v1989 + (v1992 * v2044)) + (v1995 * v2045));
				let v2048 = ((v1990 + (v1993 * v2044)) + (v1996 * v2045));
				let v2049 = ((v1997 + (v2000 * v2044)) + (v2003 * v2045));
				let v2050 = ((v1998 + (v2001 * v2044)) + (v2004 * v2045));
				let v2051 = ((v1999 + (v2002 * v2044)) + (v2005 * v2045));
				let v2052 = ((v2006 + (v2009 * v2044)) + (v2012 * v2045));
				let v2053 = ((v2007 + (v2010 * v2044)) + (v2013 * v2045));
				let v2054 = ((v2008 + (v2011 * v2044)) + (v2014 * v2045));
				let v2055 = (v33 * 0.25f);
				let v2056 = (v2055 * v2055);
				let v2057 = (v33 * 0.125f);
				let v2058 = (v2057 * 2f);
				let v2059 = (v2057 * 0.99f);
				let v2060 = (v33 * 0.99f);
				let v2061 = (v1970 - v33);
				let v2062 = select(sin(v1982), (v1982 * (1f - ((v1982 * v1982) / 6f))), v1987);
				let v2063 = select((1f - cos(v1982)), (v1982 * (v2062 * 0.5f)), v1987);
				let v2064 = ((v1988 + (v1991 * v2062)) + (v1994 * v2063));
				let v2065 = ((v1989 + (v1992 * v2062)) + (v1995 * v2063));
				let v2066 = ((v1990 + (v1993 * v2062)) + (v1996 * v2063));
				let v2067 = ((v1997 + (v2000 * v2062)) + (v2003 * v2063));
				let v2068 = ((v1998 + (v2001 * v2062)) + (v2004 * v2063));
				let v2069 = ((v1999 + (v2002 * v2062)) + (v2005 * v2063));
				let v2070 = ((v2006 + (v2062 * v2009)) + (v2063 * v2012));
				let v2071 = ((v2007 + (v2062 * v2010)) + (v2063 * v2013));
				let v2072 = ((v2008 + (v2062 * v2011)) + (v2063 * v2014));
				let v2073 = max((v2024 - v2057), 0f);
				let v2074 = max((v2025 - v2057), 0f);
				let v2075 = max((v2026 - v2057), 0f);
				let v2076 = (v33 * 0.001f);
				let v2077 = (v2076 * v2076);
				let v2078 = (v33 * 1.7f);
				let v2079 = (v2078 * v2078);
				let v2080 = (v2024 - v2078);
				let v2081 = (v2025 - v2078);
				let v2082 = (v2026 - v2078);
				let v2083 = (-v2080);
				let v2084 = (-v2081);
				let v2085 = (-v2082);
				var v2086 = 0u;
				var v2087 = 0f;
				var v2088 = 0f;
				var v2089 = 0f;
				var v2090 = 0f;
				var v2091 = (v33 * 0.1224f);
				var v2092 = 0u;
				var v2093 = u32();
				var v2094 = f32();
				var v2095 = f32();
				var v2096 = f32();
				var v2097 = f32();
				loop {
					let v2098 = v2086;
					let v2099 = v2087;
					let v2100 = v2088;
					let v2101 = v2089;
					let v2102 = v2090;
					let v2103 = v2091;
					let v2104 = v2092;
					let v2105 = (v2103 * 0.1f);
					let v2106 = max(v2103, v1970);
					let v2107 = (v2103 * 3f);
					let v2108 = ((!(v1970 > v2103)) != (v2104 == 30u));
					let v2109 = (!(v2103 < v2060));
					let v2110 = (!(v2103 < v2061));
					var v2111 = v2098;
					var v2112 = v2099;
					var v2113 = v2100;
					var v2114 = v2101;
					var v2115 = v2102;
					var v2116 = 0u;
					var v2117 = bool();
					var v2118 = u32();
					var v2119 = f32();
					var v2120 = f32();
					var v2121 = f32();
					var v2122 = f32();
					loop {
						let v2123 = v2111;
						let v2124 = v2112;
						let v2125 = v2113;
						let v2126 = v2114;
						let v2127 = v2115;
						let v2128 = v2116;
						let v2129 = (v2128 != 0u);
						let v2130 = select(v1971, true, v2129);
						var v2131 = bool();
						var v2132 = v2123;
						var v2133 = v2124;
						var v2134 = v2125;
						var v2135 = v2126;
						var v2136 = v2127;
						var v2137 = (!v2130);
						if v2130 {
							let v2138 = ((v2128 & 4u) == 0u);
							let v2139 = (v1973 | (v2138 | ((v2128 & 2147483646u) == 6u)));
							var v2140 = bool();
							var v2141 = v2123;
							var v2142 = v2124;
							var v2143 = v2125;
							var v2144 = v2126;
							var v2145 = v2127;
							var v2146 = (!v2139);
							if v2139 {
								let v2147 = (v2128 != 1u);
								var v2148 = bool();
								var v2149 = v2123;
								var v2150 = v2124;
								var v2151 = v2125;
								var v2152 = v2126;
								var v2153 = v2127;
								var v2154 = true;
								if select(v2108, true, v2147) {
									let v2155 = (v2128 < 2u);
									let v2156 = (!v2155);
									var v2157 = true;
									var v2158 = v2123;
									var v2159 = v2124;
									var v2160 = v2125;
									var v2161 = v2126;
									var v2162 = v2127;
									var v2163 = false;
									if select(v1972, true, select(v2110, true, v2155)) {
										var v2164 = select(v1963, v1967, v2129);
										var v2165 = select(v1964, v1968, v2129);
										var v2166 = select(v1965, v1969, v2129);
										if v2156 {
											let v2167 = select((-1f), 1f, ((v2128 & 1u) == 0u));
											let v2168 = select((-1f), 1f, ((v2128 & 2u) == 0u));
											let v2169 = select(0f, select((-1f), 1f, v2138), v1973);
											var v2170 = (((v1405 * v2167) + (v1412 * v2168)) + (v1419 * v2169));
											var v2171 = (((v1403 * v2167) + (v1410 * v2168)) + (v1417 * v2169));
											var v2172 = (((v1401 * v2167) + (v1408 * v2168)) + (v1415 * v2169));
											if (v2128 < 8u) {
												let v2173 = v1393 * 4u + u32(i32(select(324u, 336u, (v2128 < 6u))) >> 2u);
												let v2174 = (v2128 < 4u);
												let v2175 = select(v2173, v1393 * 4u + 78u, v2174);
												let v2176 = colliders_[v2175 + 2u];
												let v2177 = colliders_[v2175 + 1u];
												let v2178 = colliders_[v2175];
												v2170 = (v2167 * bitcast<f32>(v2176));
												v2171 = (v2167 * bitcast<f32>(v2177));
												v2172 = (v2167 * bitcast<f32>(v2178));
											}
											v2164 = v2172;
											v2165 = v2171;
											v2166 = v2170;
										}
										let v2179 = inverseSqrt(((((v2164 * v2164) + (v2165 * v2165)) + (v2166 * v2166)) + 1e-30f));
										let v2180 = (v2164 * v2179);
										let v2181 = (v2165 * v2179);
										let v2182 = (v2166 * v2179);
										let v2183 = select(v2107, select(v2106, select(v2103, v2105, (v427 & (((v1965 * v2182) + ((v1963 * v2180) + (v1964 * v2181))) < (-0.25f)))), v2147), v2129);
										let v2184 = (v12 + (v2180 * v2183));
										let v2185 = (v13 + (v2181 * v2183));
										let v2186 = (v14 + (v2182 * v2183));
										var v2187 = true;
										if v1975 {
											var v2188 = v1990;
											var v2189 = v1989;
											var v2190 = v1988;
											var v2191 = v1997;
											var v2192 = v1998;
											var v2193 = v1999;
											var v2194 = v2006;
											var v2195 = v2007;
											var v2196 = v2008;
											if v1980 {
												v2188 = v2066;
												v2189 = v2065;
												v2190 = v2064;
												v2191 = v2067;
												v2192 = v2068;
												v2193 = v2069;
												v2194 = v2070;
												v2195 = v2071;
												v2196 = v2072;
											}
											let v2197 = (v2184 - v2021);
											let v2198 = (v2185 - v2022);
											let v2199 = (v2186 - v2023);
											let v2200 = (((!(abs(((v2199 * v2188) + ((v2198 * v2189) + (v2197 * v2190)))) <= v2073)) | (!(abs((((v2197 * v2191) + (v2198 * v2192)) + (v2199 * v2193))) <= v2074))) | (!(abs((((v2197 * v2194) + (v2198 * v2195)) + (v2199 * v2196))) <= v2075)));
											v2187 = (!v2200);
										}
										var v2201 = 0u;
										if v2187 {
											var v2202 = u32();
											var v2203 = false;
											var v2204 = true;
											if v34 {
												let v2205 = max(max((v2027 - v2184), ((v2184 - v2030) + 0f)), 0f);
												let v2206 = max(max((v2028 - v2185), ((v2185 - v2031) + 0f)), 0f);
												let v2207 = max(max((v2029 - v2186), ((v2186 - v2032) + 0f)), 0f);
												let v2208 = ((v2207 * v2207) + ((v2205 * v2205) + (v2206 * v2206)));
												var v2209 = true;
												if (!(v2208 >= v2077)) {
													let v2210 = collider_bvh_[v2033];
													let v2211 = collider_bvh_[v2033 + 1u];
													let v2212 = max(max((bitcast<f32>(v2210.x) - v2184), ((v2184 - bitcast<f32>(v2211.x)) + 0f)), 0f);
													let v2213 = max(max((bitcast<f32>(v2210.y) - v2185), ((v2185 - bitcast<f32>(v2211.y)) + 0f)), 0f);
													let v2214 = max(max((bitcast<f32>(v2210.z) - v2186), ((v2186 - bitcast<f32>(v2211.z)) + 0f)), 0f);
													var v2215 = 4294967295u;
													var v2216 = (((v2212 * v2212) + (v2213 * v2213)) + (v2214 * v2214));
													var v2217 = (v2211.w | (v2210.w << 3u));
													var v2218 = 0u;
													var v2219 = u32();
													loop {
														let v2220 = v2215;
														let v2221 = v2216;
														let v2222 = v2217;
														let v2223 = v2218;
														let v2224 = (v2221 < v2077);
														let v2225 = (v2222 & 7u);
														var v2226 = v2222;
														var v2227 = v2223;
														var v2228 = v2224;
														var v2229 = v2225;
														if (v2224 & (v2225 == 0u)) {
															var v2230 = v2223;
															var v2231 = v2222;
															var v2232 = u32();
															var v2233 = bool();
															var v2234 = u32();
															var v2235 = u32();
															loop {
																let v2236 = v2230;
																let v2237 = v2231;
																let v2238 = v2033 + (v2237 >> 3u) * 2u;
																let v2239 = collider_bvh_[v2238];
																let v2240 = collider_bvh_[v2238 + 1u];
																let v2241 = (v2240.w | (v2239.w << 3u));
																let v2242 = max(max((bitcast<f32>(v2239.x) - v2184), ((v2184 - bitcast<f32>(v2240.x)) + 0f)), 0f);
																let v2243 = max(max((bitcast<f32>(v2239.y) - v2185), ((v2185 - bitcast<f32>(v2240.y)) + 0f)), 0f);
																let v2244 = max(max((bitcast<f32>(v2239.z) - v2186), ((v2186 - bitcast<f32>(v2240.z)) + 0f)), 0f);
																let v2245 = (((v2242 * v2242) + (v2243 * v2243)) + (v2244 * v2244));
																let v2246 = collider_bvh_[v2238 + 2u];
																let v2247 = collider_bvh_[v2238 + 3u];
																let v2248 = (v2247.w | (v2246.w << 3u));
																let v2249 = max(max((bitcast<f32>(v2246.x) - v2184), ((v2184 - bitcast<f32>(v2247.x)) + 0f)), 0f);
																let v2250 = max(max((bitcast<f32>(v2246.y) - v2185), ((v2185 - bitcast<f32>(v2247.y)) + 0f)), 0f);
																let v2251 = max(max((bitcast<f32>(v2246.z) - v2186), ((v2186 - bitcast<f32>(v2247.z)) + 0f)), 0f);
																let v2252 = (((v2249 * v2249) + (v2250 * v2250)) + (v2251 * v2251));
																let v2253 = (v2245 <= v2252);
																let v2254 = select(v2245, v2252, v2253);
																let v2255 = select(v2248, v2241, v2253);
																let v2256 = select(v2252, v2245, v2253);
																var v2257 = v2236;
																if (v2254 < v2077) {
																	stack[v2236 * 2u + 64u] = select(v2241, v2248, v2253);
																	stack[v2236 * 2u + 65u] = bitcast<u32>(v2254);
																	v2257 = (v2236 + 1u);
																}
																let v2258 = (v2256 < v2077);
																let v2259 = (v2255 & 7u);
																if (!(v2258 & (v2259 == 0u))) {
																	v2232 = v2257;
																	v2233 = v2258;
																	v2234 = v2259;
																	v2235 = v2255;
																	break;
																}
																else {
																	v2230 = v2257;
																	v2231 = v2255;
																	continue;
																}
															}
															v2226 = v2235;
															v2227 = v2232;
															v2228 = v2233;
															v2229 = v2234;
														}
														var v2260 = v2220;
														if (v2228 & (v2229 != 0u)) {
															let v2261 = (v2226 >> 3u);
															var v2262 = 0u;
															var v2263 = v2220;
															var v2264 = u32();
															loop {
																let v2265 = v2262;
																let v2266 = v2263;
																let v2267 = (v2265 + v2261);
																let v2268 = v1392 + v2267 * 27u;
																var v2269 = v2266;
																if (v2267 < v2266) {
																	let v2270 = colliders_[v2268 * 4u + 64u];
																	var v2271 = v2266;
																	if (v2270 <= v2267) {
																		var v2272 = bool();
																		var v2273 = false;
																		var v2274 = false;
																		var v2275 = true;
																		if v2034 {
																			let v2276 = colliders_[v2268 * 4u + 101u];
																			var v2277 = bool();
																			var v2278 = true;
																			var v2279 = false;
																			if (bitcast<f32>(v2276) > 0f) {
																				v2277 = select((materials_[v2036 + 4u].w == 2u), true, (materials_[v2036 + 4u].x != 0u));
																				v2278 = false;
																				v2279 = true;
																			}
																			v2272 = v2277;
																			v2273 = v2278;
																			v2274 = v2279;
																			v2275 = false;
																		}
																		var v2280 = v2272;
																		var v2281 = v2274;
																		if v2275 {
																			let v2282 = colliders_[v2268 * 4u + 100u];
																			v2280 = (v2282 != 0u);
																			v2281 = true;
																		}
																		var v2283 = v2273;
																		if v2281 {
																			v2283 = v2280;
																		}
																		var v2284 = v2266;
																		if v2283 {
																			let v2285 = colliders_[v2268 * 4u + 16u];
																			var v2286 = bool();
																			var v2287 = true;
																			if (v2285 != 5u) {
																				let v2288 = colliders_[v2268 * 4u + 87u];
																				let v2289 = colliders_[v2268 * 4u + 88u];
																				let v2290 = colliders_[v2268 * 4u + 89u];
																				let v2291 = (v2184 - bitcast<f32>(v2288));
																				let v2292 = (v2185 - bitcast<f32>(v2289));
																				let v2293 = (v2186 - bitcast<f32>(v2290));
																				let v2294 = colliders_[v2268 * 4u + 78u];
																				let v2295 = colliders_[v2268 * 4u + 79u];
																				let v2296 = colliders_[v2268 * 4u + 80u];
																				let v2297 = (((v2291 * bitcast<f32>(v2294)) + (v2292 * bitcast<f32>(v2295))) + (v2293 * bitcast<f32>(v2296)));
																				let v2298 = colliders_[v2268 * 4u + 81u];
																				let v2299 = colliders_[v2268 * 4u + 82u];
																				let v2300 = colliders_[v2268 * 4u + 83u];
																				let v2301 = (((v2291 * bitcast<f32>(v2298)) + (v2292 * bitcast<f32>(v2299))) + (v2293 * bitcast<f32>(v2300)));
																				let v2302 = colliders_[v2268 * 4u + 84u];
																				let v2303 = colliders_[v2268 * 4u + 85u];
																				let v2304 = colliders_[v2268 * 4u + 86u];
																				let v2305 = (((v2291 * bitcast<f32>(v2302)) + (v2292 * bitcast<f32>(v2303))) + (v2293 * bitcast<f32>(v2304)));
																				let v2306 = colliders_[v2268 * 4u + 17u];
																				let v2307 = bitcast<f32>(v2306);
																				let v2308 = colliders_[v2268 * 4u + 18u];
																				let v2309 = bitcast<f32>(v2308);
																				let v2310 = colliders_[v2268 * 4u + 19u];
																				let v2311 = bitcast<f32>(v2310);
																				var v2312 = f32();
																				var v2313 = false;
																				var v2314 = true;
																				if (i32(v2285) >= i32(2u)) {
																					var v2315 = f32();
																					var v2316 = false;
																					var v2317 = true;
																					if (i32(v2285) >= i32(3u)) {
																						var v2318 = f32();
																						var v2319 = true;
																						if (v2285 == 3u) {
																							let v2320 = (v2301 - min(max(v2301, (v2307 - v2309)), (v2309 - v2307)));
																							v2318 = (sqrt(((v2305 * v2305) + ((v2297 * v2297) + (v2320 * v2320)))) - v2307);
																							v2319 = false;
																						}
																						v2315 = v2318;
																						v2316 = v2319;
																						v2317 = false;
																					}
																					var v2321 = v2315;
																					if v2317 {
																						let v2322 = (abs(sqrt(((v2297 * v2297) + (v2305 * v2305)))) - v2307);
																						let v2323 = (abs(v2301) - v2309);
																						let v2324 = max(v2322, 0f);
																						let v2325 = max(v2323, 0f);
																						let v2326 = sqrt(((v2325 * v2325) + (v2324 * v2324)));
																						var v2327 = v2326;
																						if (!(v2326 > 1e-12f)) {
																							v2327 = select(v2323, select((-1e+30f), v2322, (v2322 >= (-1e+30f))), ((!(v2323 >= (-1e+30f))) | (!(v2323 >= v2322))));
																						}
																						v2321 = v2327;
																					}
																					v2312 = v2321;
																					v2313 = v2316;
																					v2314 = false;
																				}
																				var v2328 = v2312;
																				var v2329 = false;
																				var v2330 = v2313;
																				if v2314 {
																					var v2331 = f32();
																					var v2332 = true;
																					if (i32(v2285) >= i32(1u)) {
																						let v2333 = (abs(v2297) - v2307);
																						let v2334 = (abs(v2301) - v2309);
																						let v2335 = (abs(v2305) - v2311);
																						let v2336 = max(v2333, 0f);
																						let v2337 = max(v2334, 0f);
																						let v2338 = max(v2335, 0f);
																						let v2339 = sqrt((((v2336 * v2336) + (v2337 * v2337)) + (v2338 * v2338)));
																						var v2340 = v2339;
																						if (!(v2339 > 1e-12f)) {
																							v2340 = select(v2334, select(v2335, v2333, (v2333 >= v2335)), select((!(v2334 >= v2335)), true, (!(v2334 >= v2333))));
																						}
																						v2331 = v2340;
																						v2332 = false;
																					}
																					var v2341 = false;
																					var v2342 = v2313;
																					if v2332 {
																						v2341 = true;
																						v2342 = (v2285 != 0u);
																					}
																					v2328 = v2331;
																					v2329 = v2341;
																					v2330 = v2342;
																				}
																				var v2343 = v2328;
																				var v2344 = v2329;
																				if v2330 {
																					v2343 = (((v2297 * v2307) + (v2301 * v2309)) + (v2305 * v2311));
																					v2344 = false;
																				}
																				var v2345 = v2343;
																				if v2344 {
																					v2345 = (sqrt((((v2297 * v2297) + (v2301 * v2301)) + (v2305 * v2305))) - v2307);
																				}
																				v2286 = (v2345 <= 0f);
																				v2287 = false;
																			}
																			var v2346 = v2286;
																			if v2287 {
																				let v2347 = colliders_[v2268 * 4u + 41u];
																				let v2348 = (v2347 == 0u);
																				var v2349 = (!v2348);
																				if v2348 {
																					let v2350 = colliders_[v2268 * 4u + 63u];
																					v2349 = (v2350 == 1u);
																				}
																				var v2351 = false;
																				if v2349 {
																					var v2352 = v2267;
																					var v2353 = 0f;
																					var v2354 = f32();
																					loop {
																						let v2355 = v2352;
																						let v2356 = v2353;
																						let v2357 = v1392 + v2355 * 27u;
																						let v2358 = colliders_[v2357 * 4u + 87u];
																						let v2359 = colliders_[v2357 * 4u + 88u];
																						let v2360 = colliders_[v2357 * 4u + 89u];
																						let v2361 = (v2184 - bitcast<f32>(v2358));
																						let v2362 = (v2185 - bitcast<f32>(v2359));
																						let v2363 = (v2186 - bitcast<f32>(v2360));
																						let v2364 = colliders_[v2357 * 4u + 78u];
																						let v2365 = bitcast<f32>(v2364);
																						let v2366 = colliders_[v2357 * 4u + 79u];
																						let v2367 = bitcast<f32>(v2366);
																						let v2368 = colliders_[v2357 * 4u + 80u];
																						let v2369 = bitcast<f32>(v2368);
																						let v2370 = (((v2361 * v2365) + (v2362 * v2367)) + (v2363 * v2369));
																						let v2371 = colliders_[v2357 * 4u + 81u];
																						let v2372 = bitcast<f32>(v2371);
																						let v2373 = colliders_[v2357 * 4u + 82u];
																						let v2374 = bitcast<f32>(v2373);
																						let v2375 = colliders_[v2357 * 4u + 83u];
																						let v2376 = bitcast<f32>(v2375);
																						let v2377 = (((v2361 * v2372) + (v2362 * v2374)) + (v2363 * v2376));
																						let v2378 = colliders_[v2357 * 4u + 84u];
																						let v2379 = bitcast<f32>(v2378);
																						let v2380 = colliders_[v2357 * 4u + 85u];
																						let v2381 = bitcast<f32>(v2380);
																						let v2382 = colliders_[v2357 * 4u + 86u];
																						let v2383 = bitcast<f32>(v2382);
																						let v2384 = (((v2361 * v2379) + (v2362 * v2381)) + (v2363 * v2383));
																						let v2385 = colliders_[v2357 * 4u + 29u];
																						let v2386 = bitcast<f32>(v2385);
																						let v2387 = colliders_[v2357 * 4u + 30u];
																						let v2388 = bitcast<f32>(v2387);
																						let v2389 = colliders_[v2357 * 4u + 31u];
																						let v2390 = bitcast<f32>(v2389);
																						let v2391 = colliders_[v2357 * 4u + 32u];
																						let v2392 = bitcast<f32>(v2391);
																						let v2393 = colliders_[v2357 * 4u + 33u];
																						let v2394 = bitcast<f32>(v2393);
																						let v2395 = colliders_[v2357 * 4u + 34u];
																						let v2396 = bitcast<f32>(v2395);
																						let v2397 = colliders_[v2357 * 4u + 35u];
																						let v2398 = bitcast<f32>(v2397);
																						let v2399 = colliders_[v2357 * 4u + 36u];
																						let v2400 = bitcast<f32>(v2399);
																						let v2401 = colliders_[v2357 * 4u + 37u];
																						let v2402 = bitcast<f32>(v2401);
																						let v2403 = (((v2370 * v2386) + (v2377 * v2392)) + (v2384 * v2398));
																						let v2404 = (((v2370 * v2388) + (v2377 * v2394)) + (v2384 * v2400));
																						let v2405 = (((v2370 * v2390) + (v2377 * v2396)) + (v2384 * v2402));
																						let v2406 = (((v2365 * 0.1373f) + v2367) + (v2369 * 0.2718f));
																						let v2407 = (((v2372 * 0.1373f) + v2374) + (v2376 * 0.2718f));
																						let v2408 = (((v2379 * 0.1373f) + v2381) + (v2383 * 0.2718f));
																						let v2409 = (((v2406 * v2386) + (v2407 * v2392)) + (v2408 * v2398));
																						let v2410 = (((v2406 * v2388) + (v2407 * v2394)) + (v2408 * v2400));
																						let v2411 = (((v2406 * v2390) + (v2407 * v2396)) + (v2408 * v2402));
																						let v2412 = colliders_[v2357 * 4u + 10u];
																						let v2413 = colliders_[v2357 * 4u + 11u];
																						let v2414 = select(0f, (bitcast<f32>(v2413) + 0f), (bitcast<f32>(v2412) > 0f));
																						let v2415 = (select(1f, (-1f), (v2409 < 0f)) / max(abs(v2409), 1e-12f));
																						let v2416 = (select(1f, (-1f), (v2410 < 0f)) / max(abs(v2410), 1e-12f));
																						let v2417 = (select(1f, (-1f), (v2411 < 0f)) / max(abs(v2411), 1e-12f));
																						let v2418 = inverseSqrt(((((v2409 * v2409) + (v2410 * v2410)) + (v2411 * v2411)) + 1e-30f));
																						let v2419 = (v2409 * v2418);
																						let v2420 = (v2410 * v2418);
																						let v2421 = (v2411 * v2418);
																						let v2422 = (abs(v2421) < 0.7f);
																						let v2423 = select(1f, 0f, v2422);
																						let v2424 = select(0f, 1f, v2422);
																						let v2425 = ((v2420 * v2424) - (v2421 * 0f));
																						let v2426 = ((v2421 * v2423) - (v2419 * v2424));
																						let v2427 = ((v2419 * 0f) - (v2420 * v2423));
																						let v2428 = inverseSqrt((((v2427 * v2427) + ((v2425 * v2425) + (v2426 * v2426))) + 1e-30f));
																						let v2429 = (v2428 * v2425);
																						let v2430 = (v2428 * v2426);
																						let v2431 = (v2428 * v2427);
																						let v2432 = ((v2421 * v2430) - (v2420 * v2431));
																						let v2433 = ((v2419 * v2431) - (v2421 * v2429));
																						let v2434 = ((v2420 * v2429) - (v2419 * v2430));
																						let v2435 = colliders_[v2357 * 4u + 13u];
																						let v2436 = colliders_[v2357 * 4u];
																						let v2437 = colliders_[v2357 * 4u + 12u];
																						let v2438 = v2436 + (v2437 * u32(min(max((v2414 * bitcast<f32>(v2435)), 0f), 7f))) * 2u;
																						let v2439 = pool_[v2438];
																						let v2440 = pool_[v2438 + 1u];
																						let v2441 = (v2415 * (bitcast<f32>(v2439.x) - v2403));
																						let v2442 = (v2416 * (bitcast<f32>(v2439.y) - v2404));
																						let v2443 = (v2417 * (bitcast<f32>(v2439.z) - v2405));
																						let v2444 = (v2415 * (bitcast<f32>(v2440.x) - v2403));
																						let v2445 = (v2416 * (bitcast<f32>(v2440.y) - v2404));
																						let v2446 = (v2417 * (bitcast<f32>(v2440.z) - v2405));
																						let v2447 = max(max(min(v2441, v2444), min(v2442, v2445)), max(min(v2443, v2446), 0f));
																						let v2448 = (!(v2414 == 0f));
																						var v2449 = 0u;
																						var v2450 = select(3e+38f, v2447, (v2447 <= (min(min(max(v2441, v2444), max(v2442, v2445)), max(v2443, v2446)) * 1.0001f)));
																						var v2451 = (v2440.w | (v2439.w << 3u));
																						var v2452 = 0u;
																						var v2453 = u32();
																						loop {
																							let v2454 = v2449;
																							let v2455 = v2450;
																							let v2456 = v2451;
																							let v2457 = v2452;
																							let v2458 = (v2455 < 3e+38f);
																							let v2459 = (v2456 & 7u);
																							var v2460 = v2456;
																							var v2461 = v2457;
																							var v2462 = v2458;
																							var v2463 = v2459;
																							if (v2458 & (v2459 == 0u)) {
																								var v2464 = v2457;
																								var v2465 = v2456;
																								var v2466 = u32();
																								var v2467 = bool();
																								var v2468 = u32();
																								var v2469 = u32();
																								loop {
																									let v2470 = v2464;
																									let v2471 = v2465;
																									let v2472 = v2438 + (v2471 >> 3u) * 2u;
																									let v2473 = pool_[v2472];
																									let v2474 = pool_[v2472 + 1u];
																									let v2475 = (v2474.w | (v2473.w << 3u));
																									let v2476 = (v2415 * (bitcast<f32>(v2473.x) - v2403));
																									let v2477 = (v2416 * (bitcast<f32>(v2473.y) - v2404));
																									let v2478 = (v2417 * (bitcast<f32>(v2473.z) - v2405));
																									let v2479 = (v2415 * (bitcast<f32>(v2474.x) - v2403));
																									let v2480 = (v2416 * (bitcast<f32>(v2474.y) - v2404));
																									let v2481 = (v2417 * (bitcast<f32>(v2474.z) - v2405));
																									let v2482 = max(max(min(v2476, v2479), min(v2477, v2480)), max(min(v2478, v2481), 0f));
																									let v2483 = select(3e+38f, v2482, (v2482 <= (min(min(max(v2476, v2479), max(v2477, v2480)), max(v2478, v2481)) * 1.0001f)));
																									let v2484 = pool_[v2472 + 2u];
																									let v2485 = pool_[v2472 + 3u];
																									let v2486 = (v2485.w | (v2484.w << 3u));
																									let v2487 = (v2415 * (bitcast<f32>(v2484.x) - v2403));
																									let v2488 = (v2416 * (bitcast<f32>(v2484.y) - v2404));
																									let v2489 = (v2417 * (bitcast<f32>(v2484.z) - v2405));
																									let v2490 = (v2415 * (bitcast<f32>(v2485.x) - v2403));
																									let v2491 = (v2416 * (bitcast<f32>(v2485.y) - v2404));
																									let v2492 = (v2417 * (bitcast<f32>(v2485.z) - v2405));
																									let v2493 = max(max(min(v2487, v2490), min(v2488, v2491)), max(min(v2489, v2492), 0f));
																									let v2494 = select(3e+38f, v2493, (v2493 <= (min(min(max(v2487, v2490), max(v2488, v2491)), max(v2489, v2492)) * 1.0001f)));
																									let v2495 = (v2483 <= v2494);
																									let v2496 = select(v2483, v2494, v2495);
																									let v2497 = select(v2486, v2475, v2495);
																									let v2498 = select(v2494, v2483, v2495);
																									var v2499 = v2470;
																									if (v2496 < 3e+38f) {
																										stack[v2470 * 2u] = select(v2475, v2486, v2495);
																										stack[v2470 * 2u + 1u] = bitcast<u32>(v2496);
																										v2499 = (v2470 + 1u);
																									}
																									let v2500 = (v2498 < 3e+38f);
																									let v2501 = (v2497 & 7u);
																									if (!(v2500 & (v2501 == 0u))) {
																										v2466 = v2499;
																										v2467 = v2500;
																										v2468 = v2501;
																										v2469 = v2497;
																										break;
																									}
																									else {
																										v2464 = v2499;
																										v2465 = v2497;
																										continue;
																									}
																								}
																								v2460 = v2469;
																								v2461 = v2466;
																								v2462 = v2467;
																								v2463 = v2468;
																							}
																							var v2502 = v2454;
																							if (v2462 & (v2463 != 0u)) {
																								let v2503 = (v2460 >> 3u);
																								let v2504 = colliders_[v2357 * 4u + 2u];
																								var v2505 = 0u;
																								var v2506 = v2454;
																								var v2507 = u32();
																								loop {
																									let v2508 = v2505;
																									let v2509 = v2506;
																									let v2510 = ((v2508 + v2503) * 3u);
																									let v2511 = v2504 + v2510;
																									let v2512 = pool_[v2511];
																									let v2513 = bitcast<f32>(v2512.x);
																									let v2514 = bitcast<f32>(v2512.y);
																									let v2515 = bitcast<f32>(v2512.z);
																									let v2516 = pool_[v2511 + 1u];
																									let v2517 = bitcast<f32>(v2516.x);
																									let v2518 = bitcast<f32>(v2516.y);
																									let v2519 = bitcast<f32>(v2516.z);
																									let v2520 = pool_[v2511 + 2u];
																									let v2521 = bitcast<f32>(v2520.x);
																									let v2522 = bitcast<f32>(v2520.y);
																									let v2523 = bitcast<f32>(v2520.z);
																									var v2524 = v2513;
																									var v2525 = v2514;
																									var v2526 = v2515;
																									var v2527 = v2517;
																									var v2528 = v2518;
																									var v2529 = v2519;
																									var v2530 = v2521;
																									var v2531 = v2522;
																									var v2532 = v2523;
																									if v2448 {
																										let v2533 = colliders_[v2357 * 4u + 8u];
																										let v2534 = v2533 + v2510;
																										let v2535 = pool_[v2534];
																										let v2536 = pool_[v2534 + 1u];
																										let v2537 = pool_[v2534 + 2u];
																										v2524 = (v2513 - (v2414 * bitcast<f32>(v2535.x)));
																										v2525 = (v2514 - (v2414 * bitcast<f32>(v2535.y)));
																										v2526 = (v2515 - (v2414 * bitcast<f32>(v2535.z)));
																										v2527 = (v2517 - (v2414 * bitcast<f32>(v2536.x)));
																										v2528 = (v2518 - (v2414 * bitcast<f32>(v2536.y)));
																										v2529 = (v2519 - (v2414 * bitcast<f32>(v2536.z)));
																										v2530 = (v2521 - (v2414 * bitcast<f32>(v2537.x)));
																										v2531 = (v2522 - (v2414 * bitcast<f32>(v2537.y)));
																										v2532 = (v2523 - (v2414 * bitcast<f32>(v2537.z)));
																									}
																									let v2538 = (v2524 - v2403);
																									let v2539 = (v2525 - v2404);
																									let v2540 = (v2526 - v2405);
																									let v2541 = (((v2429 * v2538) + (v2430 * v2539)) + (v2431 * v2540));
																									let v2542 = (((v2419 * v2538) + (v2420 * v2539)) + (v2421 * v2540));
																									let v2543 = (((v2432 * v2538) + (v2433 * v2539)) + (v2434 * v2540));
																									let v2544 = (v2527 - v2403);
																									let v2545 = (v2528 - v2404);
																									let v2546 = (v2529 - v2405);
																									let v2547 = (((v2429 * v2544) + (v2430 * v2545)) + (v2431 * v2546));
																									let v2548 = (((v2419 * v2544) + (v2420 * v2545)) + (v2421 * v2546));
																									let v2549 = (((v2432 * v2544) + (v2433 * v2545)) + (v2434 * v2546));
																									let v2550 = (v2530 - v2403);
																									let v2551 = (v2531 - v2404);
																									let v2552 = (v2532 - v2405);
																									let v2553 = (((v2429 * v2550) + (v2430 * v2551)) + (v2431 * v2552));
																									let v2554 = (((v2419 * v2550) + (v2420 * v2551)) + (v2421 * v2552));
																									let v2555 = (((v2432 * v2550) + (v2433 * v2551)) + (v2434 * v2552));
																									var v2556 = true;
																									if (!(v2541 > v2547)) {
																										v2556 = ((v2541 == v2547) & (v2543 > v2549));
																									}
																									let v2557 = (v2556 != ((select(v2543, v2549, v2556) * select(v2547, v2541, v2556)) > (select(v2541, v2547, v2556) * select(v2549, v2543, v2556))));
																									var v2558 = true;
																									if (!(v2547 > v2553)) {
																										v2558 = ((v2547 == v2553) & (v2549 > v2555));
																									}
																									var v2559 = v2509;
																									if (!(v2557 != (v2558 != ((select(v2549, v2555, v2558) * select(v2553, v2547, v2558)) > (select(v2547, v2553, v2558) * select(v2555, v2549, v2558)))))) {
																										var v2560 = true;
																										if (!(v2553 > v2541)) {
																											v2560 = ((v2553 == v2541) & (v2555 > v2543));
																										}
																										var v2561 = v2509;
																										if (!(v2557 != (v2560 != ((select(v2555, v2543, v2560) * select(v2541, v2553, v2560)) > (select(v2553, v2541, v2560) * select(v2543, v2555, v2560)))))) {
																											let v2562 = (v2547 - v2541);
																											let v2563 = (v2548 - v2542);
																											let v2564 = (v2549 - v2543);
																											let v2565 = (v2553 - v2541);
																											let v2566 = (v2554 - v2542);
																											let v2567 = (v2555 - v2543);
																											let v2568 = ((!(((v2543 * ((v2562 * v2566) - (v2563 * v2565))) + ((v2541 * ((v2563 * v2567) - (v2564 * v2566))) + (v2542 * ((v2564 * v2565) - (v2562 * v2567))))) > 0f)) != v2557);
																											v2561 = (select(0u, select(4294967295u, 1u, v2557), v2568) + v2509);
																										}
																										v2559 = v2561;
																									}
																									let v2569 = (v2508 + 1u);
																									if (v2569 == v2463) {
																										v2507 = v2559;
																										break;
																									}
																									else {
																										v2505 = v2569;
																										v2506 = v2559;
																										continue;
																									}
																								}
																								v2502 = v2507;
																							}
																							var v2570 = u32();
																							var v2571 = u32();
																							var v2572 = f32();
																							var v2573 = true;
																							if (v2461 != 0u) {
																								let v2574 = (v2461 + 4294967295u);
																								let v2575 = stack[v2574 * 2u];
																								let v2576 = stack[v2574 * 2u + 1u];
																								v2570 = v2574;
																								v2571 = v2575;
																								v2572 = bitcast<f32>(v2576);
																								v2573 = false;
																							}
																							if v2573 {
																								v2453 = v2502;
																								break;
																							}
																							else {
																								v2449 = v2502;
																								v2450 = v2572;
																								v2451 = v2571;
																								v2452 = v2570;
																								continue;
																							}
																						}
																						let v2577 = (v2356 + f32(i32(v2453)));
																						let v2578 = colliders_[v2357 * 4u + 64u];
																						if (v2578 == v2267) {
																							v2354 = v2577;
																							break;
																						}
																						else {
																							v2352 = v2578;
																							v2353 = v2577;
																							continue;
																						}
																					}
																					v2351 = (v2354 > 0.5f);
																				}
																				v2346 = v2351;
																			}
																			v2284 = select(v2266, v2267, v2346);
																		}
																		v2271 = v2284;
																	}
																	v2269 = v2271;
																}
																let v2579 = (v2265 + 1u);
																if (v2579 == v2229) {
																	v2264 = v2269;
																	break;
																}
																else {
																	v2262 = v2579;
																	v2263 = v2269;
																	continue;
																}
															}
															v2260 = v2264;
														}
														var v2580 = u32();
														var v2581 = u32();
														var v2582 = f32();
														var v2583 = true;
														if (v2227 != 0u) {
															let v2584 = (v2227 + 4294967295u);
															let v2585 = stack[v2584 * 2u + 64u];
															let v2586 = stack[v2584 * 2u + 65u];
															v2580 = v2584;
															v2581 = v2585;
															v2582 = bitcast<f32>(v2586);
															v2583 = false;
														}
														if v2583 {
															v2219 = v2260;
															break;
														}
														else {
															v2215 = v2260;
															v2216 = v2582;
															v2217 = v2581;
															v2218 = v2580;
															continue;
														}
													}
													v2209 = (v2219 == 4294967295u);
												}
												var v2587 = u32();
												var v2588 = false;
												if v2209 {
													var v2589 = 0u;
													if (!(v2208 >= v2079)) {
														let v2590 = collider_bvh_[v2033];
														let v2591 = collider_bvh_[v2033 + 1u];
														let v2592 = max(max((bitcast<f32>(v2590.x) - v2184), ((v2184 - bitcast<f32>(v2591.x)) + 0f)), 0f);
														let v2593 = max(max((bitcast<f32>(v2590.y) - v2185), ((v2185 - bitcast<f32>(v2591.y)) + 0f)), 0f);
														let v2594 = max(max((bitcast<f32>(v2590.z) - v2186), ((v2186 - bitcast<f32>(v2591.z)) + 0f)), 0f);
														var v2595 = 0u;
														var v2596 = (((v2592 * v2592) + (v2593 * v2593)) + (v2594 * v2594));
														var v2597 = (v2591.w | (v2590.w << 3u));
														var v2598 = 0u;
														var v2599 = u32();
														loop {
															let v2600 = v2595;
															let v2601 = v2596;
															let v2602 = v2597;
															let v2603 = v2598;
															let v2604 = (v2601 < v2079);
															let v2605 = (v2602 & 7u);
															var v2606 = v2602;
															var v2607 = v2603;
															var v2608 = v2604;
															var v2609 = v2605;
															if (v2604 & (v2605 == 0u)) {
																var v2610 = v2603;
																var v2611 = v2602;
																var v2612 = u32();
																var v2613 = bool();
																var v2614 = u32();
																var v2615 = u32();
																loop {
																	let v2616 = v2610;
																	let v2617 = v2611;
																	let v2618 = v2033 + (v2617 >> 3u) * 2u;
																	let v2619 = collider_bvh_[v2618];
																	let v2620 = collider_bvh_[v2618 + 1u];
																	let v2621 = (v2620.w | (v2619.w << 3u));
																	let v2622 = max(max((bitcast<f32>(v2619.x) - v2184), ((v2184 - bitcast<f32>(v2620.x)) + 0f)), 0f);
																	let v2623 = max(max((bitcast<f32>(v2619.y) - v2185), ((v2185 - bitcast<f32>(v2620.y)) + 0f)), 0f);
																	let v2624 = max(max((bitcast<f32>(v2619.z) - v2186), ((v2186 - bitcast<f32>(v2620.z)) + 0f)), 0f);
																	let v2625 = (((v2622 * v2622) + (v2623 * v2623)) + (v2624 * v2624));
																	let v2626 = collider_bvh_[v2618 + 2u];
																	let v2627 = collider_bvh_[v2618 + 3u];
																	let v2628 = (v2627.w | (v2626.w << 3u));
																	let v2629 = max(max((bitcast<f32>(v2626.x) - v2184), ((v2184 - bitcast<f32>(v2627.x)) + 0f)), 0f);
																	let v2630 = max(max((bitcast<f32>(v2626.y) - v2185), ((v2185 - bitcast<f32>(v2627.y)) + 0f)), 0f);
																	let v2631 = max(max((bitcast<f32>(v2626.z) - v2186), ((v2186 - bitcast<f32>(v2627.z)) + 0f)), 0f);
																	let v2632 = (((v2629 * v2629) + (v2630 * v2630)) + (v2631 * v2631));
																	let v2633 = (v2625 <= v2632);
																	let v2634 = select(v2625, v2632, v2633);
																	let v2635 = select(v2628, v2621, v2633);
																	let v2636 = select(v2632, v2625, v2633);
																	var v2637 = v2616;
																	if (v2634 < v2079) {
																		stack[v2616 * 2u + 64u] = select(v2621, v2628, v2633);
																		stack[v2616 * 2u + 65u] = bitcast<u32>(v2634);
																		v2637 = (v2616 + 1u);
																	}
																	let v2638 = (v2636 < v2079);
																	let v2639 = (v2635 & 7u);
																	if (!(v2638 & (v2639 == 0u))) {
																		v2612 = v2637;
																		v2613 = v2638;
																		v2614 = v2639;
																		v2615 = v2635;
																		break;
																	}
																	else {
																		v2610 = v2637;
																		v2611 = v2635;
																		continue;
																	}
																}
																v2606 = v2615;
																v2607 = v2612;
																v2608 = v2613;
																v2609 = v2614;
															}
															var v2640 = v2600;
															if (v2608 & (v2609 != 0u)) {
																let v2641 = (v2606 >> 3u);
																var v2642 = 0u;
																var v2643 = v2600;
																var v2644 = u32();
																loop {
																	let v2645 = v2642;
																	let v2646 = v2643;
																	let v2647 = (v2645 + v2641);
																	let v2648 = v1392 + v2647 * 27u;
																	let v2649 = colliders_[v2648 * 4u + 87u];
																	let v2650 = colliders_[v2648 * 4u + 88u];
																	let v2651 = colliders_[v2648 * 4u + 89u];
																	let v2652 = (v2184 - bitcast<f32>(v2649));
																	let v2653 = (v2185 - bitcast<f32>(v2650));
																	let v2654 = (v2186 - bitcast<f32>(v2651));
																	let v2655 = colliders_[v2648 * 4u + 78u];
																	let v2656 = bitcast<f32>(v2655);
																	let v2657 = colliders_[v2648 * 4u + 79u];
																	let v2658 = bitcast<f32>(v2657);
																	let v2659 = colliders_[v2648 * 4u + 80u];
																	let v2660 = bitcast<f32>(v2659);
																	let v2661 = (((v2652 * v2656) + (v2653 * v2658)) + (v2654 * v2660));
																	let v2662 = colliders_[v2648 * 4u + 81u];
																	let v2663 = bitcast<f32>(v2662);
																	let v2664 = colliders_[v2648 * 4u + 82u];
																	let v2665 = bitcast<f32>(v2664);
																	let v2666 = colliders_[v2648 * 4u + 83u];
																	let v2667 = bitcast<f32>(v2666);
																	let v2668 = (((v2652 * v2663) + (v2653 * v2665)) + (v2654 * v2667));
																	let v2669 = colliders_[v2648 * 4u + 84u];
																	let v2670 = bitcast<f32>(v2669);
																	let v2671 = colliders_[v2648 * 4u + 85u];
																	let v2672 = bitcast<f32>(v2671);
																	let v2673 = colliders_[v2648 * 4u + 86u];
																	let v2674 = bitcast<f32>(v2673);
																	let v2675 = (((v2652 * v2670) + (v2653 * v2672)) + (v2654 * v2674));
																	let v2676 = colliders_[v2648 * 4u + 16u];
																	var v2677 = f32();
																	var v2678 = f32();
																	var v2679 = f32();
																	var v2680 = f32();
																	var v2681 = true;
																	if (v2676 != 5u) {
																		let v2682 = colliders_[v2648 * 4u + 17u];
																		let v2683 = bitcast<f32>(v2682);
																		let v2684 = colliders_[v2648 * 4u + 18u];
																		let v2685 = bitcast<f32>(v2684);
																		let v2686 = colliders_[v2648 * 4u + 19u];
																		let v2687 = bitcast<f32>(v2686);
																		var v2688 = f32();
																		var v2689 = f32();
																		var v2690 = f32();
																		var v2691 = f32();
																		var v2692 = false;
																		var v2693 = true;
																		if (i32(v2676) >= i32(2u)) {
																			var v2694 = f32();
																			var v2695 = f32();
																			var v2696 = f32();
																			var v2697 = f32();
																			var v2698 = false;
																			var v2699 = true;
																			if (i32(v2676) >= i32(3u)) {
																				var v2700 = f32();
																				var v2701 = f32();
																				var v2702 = f32();
																				var v2703 = f32();
																				var v2704 = true;
																				if (v2676 == 3u) {
																					let v2705 = (v2668 - min(max(v2668, (v2683 - v2685)), (v2685 - v2683)));
																					let v2706 = sqrt(((v2675 * v2675) + ((v2661 * v2661) + (v2705 * v2705))));
																					let v2707 = (v2706 > 1e-12f);
																					let v2708 = (1f / v2706);
																					v2700 = select(0f, (v2675 * v2708), v2707);
																					v2701 = select(1f, (v2705 * v2708), v2707);
																					v2702 = select(0f, (v2661 * v2708), v2707);
																					v2703 = (v2706 - v2683);
																					v2704 = false;
																				}
																				v2694 = v2700;
																				v2695 = v2701;
																				v2696 = v2702;
																				v2697 = v2703;
																				v2698 = v2704;
																				v2699 = false;
																			}
																			var v2709 = v2694;
																			var v2710 = v2695;
																			var v2711 = v2696;
																			var v2712 = v2697;
																			if v2699 {
																				let v2713 = sqrt(((v2661 * v2661) + (v2675 * v2675)));
																				var v2714 = 1f;
																				var v2715 = 0f;
																				if (v2713 > 1e-12f) {
																					v2714 = (v2661 / v2713);
																					v2715 = (v2675 / v2713);
																				}
																				let v2716 = select(1f, (-1f), (v2668 < 0f));
																				let v2717 = (abs(v2713) - v2683);
																				let v2718 = (abs(v2668) - v2685);
																				let v2719 = max(v2717, 0f);
																				let v2720 = max(v2718, 0f);
																				let v2721 = sqrt(((v2719 * v2719) + (v2720 * v2720)));
																				var v2722 = f32();
																				var v2723 = f32();
																				var v2724 = f32();
																				var v2725 = true;
																				if (!(v2721 > 1e-12f)) {
																					var v2726 = v2716;
																					var v2727 = 0f;
																					var v2728 = v2718;
																					if ((!(v2718 >= v2717)) | (!(v2718 >= (-1e+30f)))) {
																						let v2729 = (!(v2717 >= (-1e+30f)));
																						v2726 = 0f;
																						v2727 = select(1f, 0f, v2729);
																						v2728 = select(v2717, (-1e+30f), v2729);
																					}
																					v2722 = v2726;
																					v2723 = v2727;
																					v2724 = v2728;
																					v2725 = false;
																				}
																				var v2730 = v2724;
																				var v2731 = v2723;
																				var v2732 = v2722;
																				if v2725 {
																					let v2733 = (1f / v2721);
																					v2730 = v2721;
																					v2731 = (v2719 * v2733);
																					v2732 = ((v2716 * v2720) * v2733);
																				}
																				v2709 = ((v2715 * v2731) + 0f);
																				v2710 = ((v2731 * 0f) + v2732);
																				v2711 = ((v2714 * v2731) + 0f);
																				v2712 = v2730;
																			}
																			v2688 = v2709;
																			v2689 = v2710;
																			v2690 = v2711;
																			v2691 = v2712;
																			v2692 = v2698;
																			v2693 = false;
																		}
																		var v2734 = v2688;
																		var v2735 = v2689;
																		var v2736 = v2690;
																		var v2737 = v2691;
																		var v2738 = false;
																		var v2739 = v2692;
																		if v2693 {
																			var v2740 = f32();
																			var v2741 = f32();
																			var v2742 = f32();
																			var v2743 = f32();
																			var v2744 = true;
																			if (i32(v2676) >= i32(1u)) {
																				let v2745 = select(1f, (-1f), (v2661 < 0f));
																				let v2746 = select(1f, (-1f), (v2668 < 0f));
																				let v2747 = select(1f, (-1f), (v2675 < 0f));
																				let v2748 = (abs(v2661) - v2683);
																				let v2749 = (abs(v2668) - v2685);
																				let v2750 = (abs(v2675) - v2687);
																				let v2751 = max(v2748, 0f);
																				let v2752 = max(v2749, 0f);
																				let v2753 = max(v2750, 0f);
																				let v2754 = sqrt((((v2751 * v2751) + (v2752 * v2752)) + (v2753 * v2753)));
																				var v2755 = f32();
																				var v2756 = f32();
																				var v2757 = f32();
																				var v2758 = f32();
																				var v2759 = true;
																				if (!(v2754 > 1e-12f)) {
																					var v2760 = 0f;
																					var v2761 = v2746;
																					var v2762 = 0f;
																					var v2763 = v2749;
																					if select((!(v2749 >= v2750)), true, (!(v2749 >= v2748))) {
																						let v2764 = (!(v2748 >= v2750));
																						v2760 = select(0f, v2747, v2764);
																						v2761 = 0f;
																						v2762 = select(v2745, 0f, v2764);
																						v2763 = select(v2748, v2750, v2764);
																					}
																					v2755 = v2760;
																					v2756 = v2761;
																					v2757 = v2762;
																					v2758 = v2763;
																					v2759 = false;
																				}
																				var v2765 = v2755;
																				var v2766 = v2756;
																				var v2767 = v2757;
																				var v2768 = v2758;
																				if v2759 {
																					let v2769 = (1f / v2754);
																					v2765 = ((v2747 * v2753) * v2769);
																					v2766 = ((v2746 * v2752) * v2769);
																					v2767 = ((v2745 * v2751) * v2769);
																					v2768 = v2754;
																				}
																				v2740 = v2765;
																				v2741 = v2766;
																				v2742 = v2767;
																				v2743 = v2768;
																				v2744 = false;
																			}
																			var v2770 = false;
																			var v2771 = v2692;
																			if v2744 {
																				v2770 = true;
																				v2771 = (v2676 != 0u);
																			}
																			v2734 = v2740;
																			v2735 = v2741;
																			v2736 = v2742;
																			v2737 = v2743;
																			v2738 = v2770;
																			v2739 = v2771;
																		}
																		var v2772 = v2734;
																		var v2773 = v2735;
																		var v2774 = v2736;
																		var v2775 = v2737;
																		var v2776 = v2738;
																		if v2739 {
																			v2772 = v2687;
																			v2773 = v2685;
																			v2774 = v2683;
																			v2775 = (((v2661 * v2683) + (v2668 * v2685)) + (v2675 * v2687));
																			v2776 = false;
																		}
																		var v2777 = v2772;
																		var v2778 = v2773;
																		var v2779 = v2774;
																		var v2780 = v2775;
																		if v2776 {
																			let v2781 = sqrt((((v2661 * v2661) + (v2668 * v2668)) + (v2675 * v2675)));
																			let v2782 = (v2781 > 1e-12f);
																			let v2783 = (1f / v2781);
																			v2777 = select(0f, (v2675 * v2783), v2782);
																			v2778 = select(1f, (v2668 * v2783), v2782);
																			v2779 = select(0f, (v2661 * v2783), v2782);
																			v2780 = (v2781 - v2683);
																		}
																		v2677 = v2777;
																		v2678 = v2778;
																		v2679 = v2779;
																		v2680 = v2780;
																		v2681 = false;
																	}
																	var v2784 = v2647;
																	var v2785 = v2677;
																	var v2786 = v2678;
																	var v2787 = v2679;
																	var v2788 = v2680;
																	if v2681 {
																		let v2789 = colliders_[v2648 * 4u + 20u];
																		let v2790 = bitcast<f32>(v2789);
																		let v2791 = colliders_[v2648 * 4u + 21u];
																		let v2792 = bitcast<f32>(v2791);
																		let v2793 = colliders_[v2648 * 4u + 22u];
																		let v2794 = bitcast<f32>(v2793);
																		let v2795 = colliders_[v2648 * 4u + 23u];
																		let v2796 = bitcast<f32>(v2795);
																		let v2797 = colliders_[v2648 * 4u + 24u];
																		let v2798 = bitcast<f32>(v2797);
																		let v2799 = colliders_[v2648 * 4u + 25u];
																		let v2800 = bitcast<f32>(v2799);
																		let v2801 = colliders_[v2648 * 4u + 26u];
																		let v2802 = bitcast<f32>(v2801);
																		let v2803 = colliders_[v2648 * 4u + 27u];
																		let v2804 = bitcast<f32>(v2803);
																		let v2805 = colliders_[v2648 * 4u + 28u];
																		let v2806 = bitcast<f32>(v2805);
																		let v2807 = colliders_[v2648 * 4u + 38u];
																		let v2808 = bitcast<f32>(v2807);
																		let v2809 = colliders_[v2648 * 4u + 39u];
																		let v2810 = bitcast<f32>(v2809);
																		let v2811 = colliders_[v2648 * 4u + 40u];
																		let v2812 = bitcast<f32>(v2811);
																		let v2813 = colliders_[v2648 * 4u + 37u];
																		let v2814 = colliders_[v2648 * 4u + 36u];
																		let v2815 = colliders_[v2648 * 4u + 35u];
																		let v2816 = colliders_[v2648 * 4u + 34u];
																		let v2817 = colliders_[v2648 * 4u + 33u];
																		let v2818 = colliders_[v2648 * 4u + 32u];
																		let v2819 = colliders_[v2648 * 4u + 31u];
																		let v2820 = colliders_[v2648 * 4u + 30u];
																		let v2821 = colliders_[v2648 * 4u + 29u];
																		let v2822 = colliders_[v2648 * 4u + 11u];
																		let v2823 = colliders_[v2648 * 4u + 10u];
																		let v2824 = select(0f, (bitcast<f32>(v2822) + 0f), (bitcast<f32>(v2823) > 0f));
																		let v2825 = ((v2675 * bitcast<f32>(v2815)) + ((v2668 * bitcast<f32>(v2818)) + (v2661 * bitcast<f32>(v2821))));
																		let v2826 = ((v2675 * bitcast<f32>(v2814)) + ((v2668 * bitcast<f32>(v2817)) + (v2661 * bitcast<f32>(v2820))));
																		let v2827 = ((v2675 * bitcast<f32>(v2813)) + ((v2668 * bitcast<f32>(v2816)) + (v2661 * bitcast<f32>(v2819))));
																		let v2828 = colliders_[v2648 * 4u + 13u];
																		let v2829 = colliders_[v2648 * 4u];
																		let v2830 = colliders_[v2648 * 4u + 12u];
																		let v2831 = v2829 + (v2830 * u32(min(max((bitcast<f32>(v2828) * v2824), 0f), 7f))) * 2u;
																		let v2832 = pool_[v2831];
																		let v2833 = pool_[v2831 + 1u];
																		let v2834 = (v2808 * max(max((bitcast<f32>(v2832.x) - v2825), ((v2825 - bitcast<f32>(v2833.x)) + 0f)), 0f));
																		let v2835 = (v2810 * max(max((bitcast<f32>(v2832.y) - v2826), ((v2826 - bitcast<f32>(v2833.y)) + 0f)), 0f));
																		let v2836 = (v2812 * max(max((bitcast<f32>(v2832.z) - v2827), ((v2827 - bitcast<f32>(v2833.z)) + 0f)), 0f));
																		let v2837 = (!(v2824 == 0f));
																		var v2838 = 0u;
																		var v2839 = false;
																		var v2840 = 0f;
																		var v2841 = 0f;
																		var v2842 = 0f;
																		var v2843 = v2079;
																		var v2844 = false;
																		var v2845 = (((v2834 * v2834) + (v2835 * v2835)) + (v2836 * v2836));
																		var v2846 = (v2833.w | (v2832.w << 3u));
																		var v2847 = 3e+38f;
																		var v2848 = 0u;
																		var v2849 = u32();
																		var v2850 = bool();
																		var v2851 = f32();
																		var v2852 = f32();
																		var v2853 = f32();
																		var v2854 = f32();
																		var v2855 = bool();
																		var v2856 = f32();
																		loop {
																			let v2857 = v2838;
																			let v2858 = v2839;
																			let v2859 = v2840;
																			let v2860 = v2841;
																			let v2861 = v2842;
																			let v2862 = v2843;
																			let v2863 = v2844;
																			let v2864 = v2845;
																			let v2865 = v2846;
																			let v2866 = v2847;
																			let v2867 = v2848;
																			let v2868 = (v2864 < v2862);
																			let v2869 = (v2865 & 7u);
																			var v2870 = v2864;
																			var v2871 = v2865;
																			var v2872 = v2866;
																			var v2873 = v2867;
																			var v2874 = v2868;
																			var v2875 = v2869;
																			if (v2868 & (v2869 == 0u)) {
																				var v2876 = v2867;
																				var v2877 = v2866;
																				var v2878 = v2865;
																				var v2879 = f32();
																				var v2880 = u32();
																				var v2881 = bool();
																				var v2882 = u32();
																				var v2883 = u32();
																				var v2884 = f32();
																				loop {
																					let v2885 = v2876;
																					let v2886 = v2877;
																					let v2887 = v2878;
																					let v2888 = v2831 + (v2887 >> 3u) * 2u;
																					let v2889 = pool_[v2888];
																					let v2890 = pool_[v2888 + 1u];
																					let v2891 = (v2890.w | (v2889.w << 3u));
																					let v2892 = (v2808 * max(max((bitcast<f32>(v2889.x) - v2825), ((v2825 - bitcast<f32>(v2890.x)) + 0f)), 0f));
																					let v2893 = (v2810 * max(max((bitcast<f32>(v2889.y) - v2826), ((v2826 - bitcast<f32>(v2890.y)) + 0f)), 0f));
																					let v2894 = (v2812 * max(max((bitcast<f32>(v2889.z) - v2827), ((v2827 - bitcast<f32>(v2890.z)) + 0f)), 0f));
																					let v2895 = (((v2892 * v2892) + (v2893 * v2893)) + (v2894 * v2894));
																					let v2896 = pool_[v2888 + 2u];
																					let v2897 = pool_[v2888 + 3u];
																					let v2898 = (v2897.w | (v2896.w << 3u));
																					let v2899 = (v2808 * max(max((bitcast<f32>(v2896.x) - v2825), ((v2825 - bitcast<f32>(v2897.x)) + 0f)), 0f));
																					let v2900 = (v2810 * max(max((bitcast<f32>(v2896.y) - v2826), ((v2826 - bitcast<f32>(v2897.y)) + 0f)), 0f));
																					let v2901 = (v2812 * max(max((bitcast<f32>(v2896.z) - v2827), ((v2827 - bitcast<f32>(v2897.z)) + 0f)), 0f));
																					let v2902 = (((v2899 * v2899) + (v2900 * v2900)) + (v2901 * v2901));
																					let v2903 = (v2895 <= v2902);
																					let v2904 = select(v2895, v2902, v2903);
																					let v2905 = select(v2898, v2891, v2903);
																					let v2906 = select(v2902, v2895, v2903);
																					var v2907 = f32();
																					var v2908 = true;
																					if (!(v2904 < v2862)) {
																						v2907 = min(v2904, v2886);
																						v2908 = false;
																					}
																					var v2909 = v2907;
																					var v2910 = v2885;
																					if v2908 {
																						stack[v2885 * 2u] = select(v2891, v2898, v2903);
																						stack[v2885 * 2u + 1u] = bitcast<u32>(v2904);
																						v2909 = v2886;
																						v2910 = (v2885 + 1u);
																					}
																					let v2911 = (v2906 < v2862);
																					let v2912 = (v2905 & 7u);
																					if (!(v2911 & (v2912 == 0u))) {
																						v2879 = v2909;
																						v2880 = v2910;
																						v2881 = v2911;
																						v2882 = v2912;
																						v2883 = v2905;
																						v2884 = v2906;
																						break;
																					}
																					else {
																						v2876 = v2910;
																						v2877 = v2909;
																						v2878 = v2905;
																						continue;
																					}
																				}
																				v2870 = v2884;
																				v2871 = v2883;
																				v2872 = v2879;
																				v2873 = v2880;
																				v2874 = v2881;
																				v2875 = v2882;
																			}
																			var v2913 = f32();
																			var v2914 = true;
																			if (!v2874) {
																				v2913 = min(v2870, v2872);
																				v2914 = false;
																			}
																			var v2915 = v2857;
																			var v2916 = v2858;
																			var v2917 = v2859;
																			var v2918 = v2860;
																			var v2919 = v2861;
																			var v2920 = v2862;
																			var v2921 = v2863;
																			var v2922 = v2913;
																			if v2914 {
																				var v2923 = v2863;
																				var v2924 = v2862;
																				var v2925 = v2861;
																				var v2926 = v2860;
																				var v2927 = v2859;
																				var v2928 = v2858;
																				var v2929 = v2857;
																				if (v2875 != 0u) {
																					let v2930 = (v2871 >> 3u);
																					let v2931 = colliders_[v2648 * 4u + 2u];
																					var v2932 = 0u;
																					var v2933 = v2862;
																					var v2934 = v2861;
																					var v2935 = v2860;
																					var v2936 = v2859;
																					var v2937 = v2858;
																					var v2938 = v2857;
																					var v2939 = u32();
																					var v2940 = bool();
																					var v2941 = f32();
																					var v2942 = f32();
																					var v2943 = f32();
																					var v2944 = f32();
																					loop {
																						let v2945 = v2932;
																						let v2946 = v2933;
																						let v2947 = v2934;
																						let v2948 = v2935;
																						let v2949 = v2936;
																						let v2950 = v2937;
																						let v2951 = v2938;
																						let v2952 = (v2945 + v2930);
																						let v2953 = (v2952 * 3u);
																						let v2954 = v2931 + v2953;
																						let v2955 = pool_[v2954];
																						let v2956 = bitcast<f32>(v2955.x);
																						let v2957 = bitcast<f32>(v2955.y);
																						let v2958 = bitcast<f32>(v2955.z);
																						let v2959 = pool_[v2954 + 1u];
																						let v2960 = bitcast<f32>(v2959.x);
																						let v2961 = bitcast<f32>(v2959.y);
																						let v2962 = bitcast<f32>(v2959.z);
																						let v2963 = pool_[v2954 + 2u];
																						let v2964 = bitcast<f32>(v2963.x);
																						let v2965 = bitcast<f32>(v2963.y);
																						let v2966 = bitcast<f32>(v2963.z);
																						var v2967 = v2956;
																						var v2968 = v2957;
																						var v2969 = v2958;
																						var v2970 = v2960;
																						var v2971 = v2961;
																						var v2972 = v2962;
																						var v2973 = v2964;
																						var v2974 = v2965;
																						var v2975 = v2966;
																						if v2837 {
																							let v2976 = colliders_[v2648 * 4u + 8u];
																							let v2977 = v2976 + v2953;
																							let v2978 = pool_[v2977];
																							let v2979 = pool_[v2977 + 1u];
																							let v2980 = pool_[v2977 + 2u];
																							v2967 = (v2956 - (v2824 * bitcast<f32>(v2978.x)));
																							v2968 = (v2957 - (v2824 * bitcast<f32>(v2978.y)));
																							v2969 = (v2958 - (v2824 * bitcast<f32>(v2978.z)));
																							v2970 = (v2960 - (v2824 * bitcast<f32>(v2979.x)));
																							v2971 = (v2961 - (v2824 * bitcast<f32>(v2979.y)));
																							v2972 = (v2962 - (v2824 * bitcast<f32>(v2979.z)));
																							v2973 = (v2964 - (v2824 * bitcast<f32>(v2980.x)));
																							v2974 = (v2965 - (v2824 * bitcast<f32>(v2980.y)));
																							v2975 = (v2966 - (v2824 * bitcast<f32>(v2980.z)));
																						}
																						let v2981 = (v2967 - v2825);
																						let v2982 = (v2968 - v2826);
																						let v2983 = (v2969 - v2827);
																						let v2984 = (v2970 - v2825);
																						let v2985 = (v2971 - v2826);
																						let v2986 = (v2972 - v2827);
																						let v2987 = (v2973 - v2825);
																						let v2988 = (v2974 - v2826);
																						let v2989 = (v2975 - v2827);
																						let v2990 = (v2808 * max(max(min(min(v2981, v2984), v2987), (0f - max(max(v2981, v2984), v2987))), 0f));
																						let v2991 = (v2810 * max(max(min(min(v2982, v2985), v2988), (0f - max(max(v2982, v2985), v2988))), 0f));
																						let v2992 = (v2812 * max(max(min(min(v2983, v2986), v2989), (0f - max(max(v2983, v2986), v2989))), 0f));
																						var v2993 = v2951;
																						var v2994 = v2950;
																						var v2995 = v2949;
																						var v2996 = v2948;
																						var v2997 = v2947;
																						var v2998 = v2946;
																						if (!((((v2990 * v2990) + (v2991 * v2991)) + (v2992 * v2992)) >= v2946)) {
																							let v2999 = (((v2790 * v2981) + (v2796 * v2982)) + (v2802 * v2983));
																							let v3000 = (((v2792 * v2981) + (v2798 * v2982)) + (v2804 * v2983));
																							let v3001 = (((v2794 * v2981) + (v2800 * v2982)) + (v2806 * v2983));
																							let v3002 = (((v2790 * v2984) + (v2796 * v2985)) + (v2802 * v2986));
																							let v3003 = (((v2792 * v2984) + (v2798 * v2985)) + (v2804 * v2986));
																							let v3004 = (((v2794 * v2984) + (v2800 * v2985)) + (v2806 * v2986));
																							let v3005 = (((v2790 * v2987) + (v2796 * v2988)) + (v2802 * v2989));
																							let v3006 = (((v2792 * v2987) + (v2798 * v2988)) + (v2804 * v2989));
																							let v3007 = (((v2794 * v2987) + (v2800 * v2988)) + (v2806 * v2989));
																							let v3008 = (v3002 - v2999);
																							let v3009 = (v3003 - v3000);
																							let v3010 = (v3004 - v3001);
																							let v3011 = (v3005 - v3002);
																							let v3012 = (v3006 - v3003);
																							let v3013 = (v3007 - v3004);
																							let v3014 = (v2999 - v3005);
																							let v3015 = (v3000 - v3006);
																							let v3016 = (v3001 - v3007);
																							let v3017 = ((v3009 * v3013) - (v3010 * v3012));
																							let v3018 = ((v3010 * v3011) - (v3008 * v3013));
																							let v3019 = ((v3008 * v3012) - (v3009 * v3011));
																							let v3020 = inverseSqrt((((v3019 * v3019) + ((v3017 * v3017) + (v3018 * v3018))) + 1e-30f));
																							let v3021 = (v3017 * v3020);
																							let v3022 = (v3018 * v3020);
																							let v3023 = (v3019 * v3020);
																							let v3024 = ((v3001 * v3023) + ((v2999 * v3021) + (v3000 * v3022)));
																							let v3025 = (-v3024);
																							var v3026 = v2946;
																							var v3027 = v2947;
																							var v3028 = v2948;
																							var v3029 = v2949;
																							var v3030 = v2950;
																							var v3031 = v2951;
																							if (!((v3024 * v3024) >= v2946)) {
																								let v3032 = ((((((v2999 * v3009) - (v3000 * v3008)) * v3023) + ((((v3000 * v3010) - (v3001 * v3009)) * v3021) + (((v3001 * v3008) - (v2999 * v3010)) * v3022))) > 0f) & (((((v3002 * v3012) - (v3003 * v3011)) * v3023) + ((((v3003 * v3013) - (v3004 * v3012)) * v3021) + (((v3004 * v3011) - (v3002 * v3013)) * v3022))) > 0f));
																								let v3033 = ((((((v3005 * v3015) - (v3006 * v3014)) * v3023) + ((((v3006 * v3016) - (v3007 * v3015)) * v3021) + (((v3007 * v3014) - (v3005 * v3016)) * v3022))) > 0f) & v3032);
																								var v3034 = f32();
																								var v3035 = f32();
																								var v3036 = f32();
																								var v3037 = false;
																								var v3038 = true;
																								if (!v3033) {
																									let v3039 = min(max(((-((v3001 * v3010) + ((v2999 * v3008) + (v3000 * v3009)))) / (((v3010 * v3010) + ((v3008 * v3008) + (v3009 * v3009))) + 1e-36f)), 0f), 1f);
																									let v3040 = (v2999 + (v3008 * v3039));
																									let v3041 = (v3000 + (v3009 * v3039));
																									let v3042 = (v3001 + (v3010 * v3039));
																									let v3043 = min(max(((-((v3004 * v3013) + ((v3002 * v3011) + (v3003 * v3012)))) / (((v3013 * v3013) + ((v3011 * v3011) + (v3012 * v3012))) + 1e-36f)), 0f), 1f);
																									let v3044 = (v3002 + (v3011 * v3043));
																									let v3045 = (v3003 + (v3012 * v3043));
																									let v3046 = (v3004 + (v3013 * v3043));
																									let v3047 = (((v3042 * v3042) + ((v3040 * v3040) + (v3041 * v3041))) < ((v3046 * v3046) + ((v3044 * v3044) + (v3045 * v3045))));
																									let v3048 = select(v3044, v3040, v3047);
																									let v3049 = select(v3045, v3041, v3047);
																									let v3050 = select(v3046, v3042, v3047);
																									let v3051 = min(max(((-((v3007 * v3016) + ((v3005 * v3014) + (v3006 * v3015)))) / (((v3016 * v3016) + ((v3014 * v3014) + (v3015 * v3015))) + 1e-36f)), 0f), 1f);
																									let v3052 = (v3005 + (v3014 * v3051));
																									let v3053 = (v3006 + (v3015 * v3051));
																									let v3054 = (v3007 + (v3016 * v3051));
																									let v3055 = (((v3050 * v3050) + ((v3048 * v3048) + (v3049 * v3049))) < ((v3054 * v3054) + ((v3052 * v3052) + (v3053 * v3053))));
																									let v3056 = select(v3052, v3048, v3055);
																									let v3057 = select(v3053, v3049, v3055);
																									let v3058 = select(v3054, v3050, v3055);
																									v3034 = (-v3058);
																									v3035 = (-v3057);
																									v3036 = (-v3056);
																									v3037 = (((v3058 * v3058) + ((v3056 * v3056) + (v3057 * v3057))) < v2946);
																									v3038 = false;
																								}
																								var v3059 = v3034;
																								var v3060 = v3035;
																								var v3061 = v3036;
																								var v3062 = v3037;
																								if v3038 {
																									v3059 = (v3023 * v3025);
																									v3060 = (v3022 * v3025);
																									v3061 = (v3021 * v3025);
																									v3062 = true;
																								}
																								var v3063 = v2946;
																								var v3064 = v2947;
																								var v3065 = v2948;
																								var v3066 = v2949;
																								var v3067 = v2950;
																								var v3068 = v2951;
																								if v3062 {
																									let v3069 = (((v3061 * v3061) + (v3060 * v3060)) + (v3059 * v3059));
																									let v3070 = (v3069 > 1e-24f);
																									v3063 = v3069;
																									v3064 = select(v3021, v3061, v3070);
																									v3065 = select(v3022, v3060, v3070);
																									v3066 = select(v3023, v3059, v3070);
																									v3067 = true;
																									v3068 = v2952;
																								}
																								v3026 = v3063;
																								v3027 = v3064;
																								v3028 = v3065;
																								v3029 = v3066;
																								v3030 = v3067;
																								v3031 = v3068;
																							}
																							v2993 = v3031;
																							v2994 = v3030;
																							v2995 = v3029;
																							v2996 = v3028;
																							v2997 = v3027;
																							v2998 = v3026;
																						}
																						let v3071 = (v2945 + 1u);
																						if (v3071 == v2875) {
																							v2939 = v2993;
																							v2940 = v2994;
																							v2941 = v2995;
																							v2942 = v2996;
																							v2943 = v2997;
																							v2944 = v2998;
																							break;
																						}
																						else {
																							v2932 = v3071;
																							v2933 = v2998;
																							v2934 = v2997;
																							v2935 = v2996;
																							v2936 = v2995;
																							v2937 = v2994;
																							v2938 = v2993;
																							continue;
																						}
																					}
																					v2923 = true;
																					v2924 = v2944;
																					v2925 = v2943;
																					v2926 = v2942;
																					v2927 = v2941;
																					v2928 = v2940;
																					v2929 = v2939;
																				}
																				v2915 = v2929;
																				v2916 = v2928;
																				v2917 = v2927;
																				v2918 = v2926;
																				v2919 = v2925;
																				v2920 = v2924;
																				v2921 = v2923;
																				v2922 = v2872;
																			}
																			var v3072 = u32();
																			var v3073 = u32();
																			var v3074 = f32();
																			var v3075 = true;
																			if (v2873 != 0u) {
																				let v3076 = (v2873 + 4294967295u);
																				let v3077 = stack[v3076 * 2u];
																				let v3078 = stack[v3076 * 2u + 1u];
																				v3072 = v3076;
																				v3073 = v3077;
																				v3074 = bitcast<f32>(v3078);
																				v3075 = false;
																			}
																			if v3075 {
																				v2849 = v2915;
																				v2850 = v2916;
																				v2851 = v2917;
																				v2852 = v2918;
																				v2853 = v2919;
																				v2854 = v2920;
																				v2855 = v2921;
																				v2856 = v2922;
																				break;
																			}
																			else {
																				v2838 = v2915;
																				v2839 = v2916;
																				v2840 = v2917;
																				v2841 = v2918;
																				v2842 = v2919;
																				v2843 = v2920;
																				v2844 = v2921;
																				v2845 = v3074;
																				v2846 = v3073;
																				v2847 = v2922;
																				v2848 = v3072;
																				continue;
																			}
																		}
																		let v3079 = inverseSqrt((((v2851 * v2851) + ((v2852 * v2852) + (v2853 * v2853))) + 1e-30f));
																		v2784 = ((v2849 << 12u) | v2647);
																		v2785 = (v2851 * v3079);
																		v2786 = (v2852 * v3079);
																		v2787 = (v2853 * v3079);
																		v2788 = select(select(max(sqrt(v2856), v2078), v2078, v2855), sqrt(v2854), v2850);
																	}
																	var v3080 = v2646;
																	if (!(v2788 >= v2078)) {
																		let v3081 = (((v2656 * v2787) + (v2663 * v2786)) + (v2670 * v2785));
																		let v3082 = (((v2658 * v2787) + (v2665 * v2786)) + (v2672 * v2785));
																		let v3083 = (((v2660 * v2787) + (v2667 * v2786)) + (v2674 * v2785));
																		let v3084 = v1392 + (v2647 & 4095u) * 27u;
																		var v3085 = bool();
																		var v3086 = false;
																		var v3087 = false;
																		var v3088 = true;
																		if v2034 {
																			let v3089 = colliders_[v3084 * 4u + 101u];
																			var v3090 = bool();
																			var v3091 = true;
																			var v3092 = false;
																			if (bitcast<f32>(v3089) > 0f) {
																				v3090 = select((materials_[v2036 + 4u].w == 2u), true, (materials_[v2036 + 4u].x != 0u));
																				v3091 = false;
																				v3092 = true;
																			}
																			v3085 = v3090;
																			v3086 = v3091;
																			v3087 = v3092;
																			v3088 = false;
																		}
																		var v3093 = v3085;
																		var v3094 = v3087;
																		if v3088 {
																			let v3095 = colliders_[v3084 * 4u + 100u];
																			v3093 = (v3095 != 0u);
																			v3094 = true;
																		}
																		var v3096 = v3086;
																		if v3094 {
																			v3096 = v3093;
																		}
																		var v3097 = v2646;
																		if v3096 {
																			var v3098 = 0u;
																			var v3099 = true;
																			if (v2646 != 0u) {
																				let v3100 = (v2788 * v3081);
																				let v3101 = (v2788 * v3082);
																				let v3102 = (v2788 * v3083);
																				var v3103 = 0u;
																				var v3104 = bool();
																				var v3105 = u32();
																				loop {
																					let v3106 = v3103;
																					let v3107 = v3106 * 2u;
																					let v3108 = stack[v3107 * 4u + 131u];
																					let v3109 = bitcast<f32>(v3108);
																					var v3110 = u32();
																					var v3111 = true;
																					var v3112 = v3106;
																					var v3113 = true;
																					if (v3109 <= v2788) {
																						let v3114 = stack[v3107 * 4u + 128u];
																						let v3115 = stack[v3107 * 4u + 129u];
																						let v3116 = stack[v3107 * 4u + 130u];
																						var v3117 = u32();
																						var v3118 = false;
																						var v3119 = true;
																						if (!((v3109 - ((v3102 * bitcast<f32>(v3116)) + ((v3100 * bitcast<f32>(v3114)) + (v3101 * bitcast<f32>(v3115))))) <= (abs(v3109) * 0.3f))) {
																							let v3120 = (v3106 + 1u);
																							v3117 = v3120;
																							v3118 = true;
																							v3119 = (v3120 == v2646);
																						}
																						v3110 = v3117;
																						v3111 = v3118;
																						v3112 = v2646;
																						v3113 = v3119;
																					}
																					if v3113 {
																						v3104 = v3111;
																						v3105 = v3112;
																						break;
																					}
																					else {
																						v3103 = v3110;
																						continue;
																					}
																				}
																				v3098 = v3105;
																				v3099 = v3104;
																			}
																			var v3121 = v2646;
																			if v3099 {
																				var v3122 = v3098;
																				var v3123 = v2784;
																				var v3124 = 0f;
																				var v3125 = 0f;
																				var v3126 = 0f;
																				var v3127 = v2788;
																				var v3128 = v3083;
																				var v3129 = v3082;
																				var v3130 = v3081;
																				if (v3098 < v2646) {
																					let v3131 = (abs(v2788) * 0.3f);
																					var v3132 = v3098;
																					var v3133 = v3098;
																					var v3134 = v2784;
																					var v3135 = 0f;
																					var v3136 = 0f;
																					var v3137 = 0f;
																					var v3138 = v2788;
																					var v3139 = v3083;
																					var v3140 = v3082;
																					var v3141 = v3081;
																					var v3142 = f32();
																					var v3143 = f32();
																					var v3144 = f32();
																					var v3145 = f32();
																					var v3146 = f32();
																					var v3147 = f32();
																					var v3148 = f32();
																					var v3149 = u32();
																					var v3150 = u32();
																					loop {
																						let v3151 = v3132;
																						let v3152 = v3133;
																						let v3153 = v3134;
																						let v3154 = v3135;
																						let v3155 = v3136;
																						let v3156 = v3137;
																						let v3157 = v3138;
																						let v3158 = v3139;
																						let v3159 = v3140;
																						let v3160 = v3141;
																						let v3161 = v3151 * 2u;
																						let v3162 = stack[v3161 * 4u + 128u];
																						let v3163 = bitcast<f32>(v3162);
																						let v3164 = stack[v3161 * 4u + 129u];
																						let v3165 = bitcast<f32>(v3164);
																						let v3166 = stack[v3161 * 4u + 130u];
																						let v3167 = bitcast<f32>(v3166);
																						let v3168 = stack[v3161 * 4u + 131u];
																						let v3169 = bitcast<f32>(v3168);
																						var v3170 = v3160;
																						var v3171 = v3159;
																						var v3172 = v3158;
																						var v3173 = v3157;
																						var v3174 = v3156;
																						var v3175 = v3155;
																						var v3176 = v3154;
																						var v3177 = v3153;
																						var v3178 = v3152;
																						if (!((v2788 - ((v3083 * (v3167 * v3169)) + ((v3081 * (v3163 * v3169)) + (v3082 * (v3165 * v3169))))) <= v3131)) {
																							let v3179 = stack[v3161 * 4u + 135u];
																							let v3180 = stack[v3161 * 4u + 134u];
																							let v3181 = stack[v3161 * 4u + 133u];
																							let v3182 = stack[v3161 * 4u + 132u];
																							let v3183 = v3152 * 2u;
																							stack[v3183 * 4u + 128u] = bitcast<u32>(v3160);
																							stack[v3183 * 4u + 129u] = bitcast<u32>(v3159);
																							stack[v3183 * 4u + 130u] = bitcast<u32>(v3158);
																							stack[v3183 * 4u + 131u] = bitcast<u32>(v3157);
																							stack[v3183 * 4u + 132u] = bitcast<u32>(v3156);
																							stack[v3183 * 4u + 133u] = bitcast<u32>(v3155);
																							stack[v3183 * 4u + 134u] = bitcast<u32>(v3154);
																							stack[v3183 * 4u + 135u] = v3153;
																							v3170 = v3163;
																							v3171 = v3165;
																							v3172 = v3167;
																							v3173 = v3169;
																							v3174 = bitcast<f32>(v3182);
																							v3175 = bitcast<f32>(v3181);
																							v3176 = bitcast<f32>(v3180);
																							v3177 = v3179;
																							v3178 = (v3152 + 1u);
																						}
																						let v3184 = (v3151 + 1u);
																						if (v3184 == v2646) {
																							v3142 = v3170;
																							v3143 = v3171;
																							v3144 = v3172;
																							v3145 = v3173;
																							v3146 = v3174;
																							v3147 = v3175;
																							v3148 = v3176;
																							v3149 = v3177;
																							v3150 = v3178;
																							break;
																						}
																						else {
																							v3132 = v3184;
																							v3133 = v3178;
																							v3134 = v3177;
																							v3135 = v3176;
																							v3136 = v3175;
																							v3137 = v3174;
																							v3138 = v3173;
																							v3139 = v3172;
																							v3140 = v3171;
																							v3141 = v3170;
																							continue;
																						}
																					}
																					v3122 = v3150;
																					v3123 = v3149;
																					v3124 = v3148;
																					v3125 = v3147;
																					v3126 = v3146;
																					v3127 = v3145;
																					v3128 = v3144;
																					v3129 = v3143;
																					v3130 = v3142;
																				}
																				var v3185 = v3122;
																				if (v3122 < 4u) {
																					let v3186 = v3122 * 2u;
																					stack[v3186 * 4u + 128u] = bitcast<u32>(v3130);
																					stack[v3186 * 4u + 129u] = bitcast<u32>(v3129);
																					stack[v3186 * 4u + 130u] = bitcast<u32>(v3128);
																					stack[v3186 * 4u + 131u] = bitcast<u32>(v3127);
																					stack[v3186 * 4u + 132u] = bitcast<u32>(v3126);
																					stack[v3186 * 4u + 133u] = bitcast<u32>(v3125);
																					stack[v3186 * 4u + 134u] = bitcast<u32>(v3124);
																					stack[v3186 * 4u + 135u] = v3123;
																					v3185 = (v3122 + 1u);
																				}
																				v3121 = v3185;
																			}
																			v3097 = v3121;
																		}
																		v3080 = v3097;
																	}
																	let v3187 = (v2645 + 1u);
																	if (v3187 == v2609) {
																		v2644 = v3080;
																		break;
																	}
																	else {
																		v2642 = v3187;
																		v2643 = v3080;
																		continue;
																	}
																}
																v2640 = v2644;
															}
															var v3188 = u32();
															var v3189 = u32();
															var v3190 = f32();
															var v3191 = true;
															if (v2607 != 0u) {
																let v3192 = (v2607 + 4294967295u);
																let v3193 = stack[v3192 * 2u + 64u];
																let v3194 = stack[v3192 * 2u + 65u];
																v3188 = v3192;
																v3189 = v3193;
																v3190 = bitcast<f32>(v3194);
																v3191 = false;
															}
															if v3191 {
																v2599 = v2640;
																break;
															}
															else {
																v2595 = v2640;
																v2596 = v3190;
																v2597 = v3189;
																v2598 = v3188;
																continue;
															}
														}
														v2589 = v2599;
													}
													v2587 = v2589;
													v2588 = true;
												}
												v2202 = v2587;
												v2203 = v2588;
												v2204 = false;
											}
											var v3195 = v2202;
											var v3196 = v2203;
											if v2204 {
												v3195 = 0u;
												v3196 = true;
											}
											var v3197 = 0u;
											if v3196 {
												var v3198 = 0u;
												if v1975 {
													var v3199 = v1990;
													var v3200 = v1989;
													var v3201 = v1988;
													var v3202 = v1997;
													var v3203 = v1998;
													var v3204 = v1999;
													var v3205 = v2006;
													var v3206 = v2007;
													var v3207 = v2008;
													if v2038 {
														v3199 = v2048;
														v3200 = v2047;
														v3201 = v2046;
														v3202 = v2049;
														v3203 = v2050;
														v3204 = v2051;
														v3205 = v2052;
														v3206 = v2053;
														v3207 = v2054;
													}
													let v3208 = (v2184 - v2041);
													let v3209 = (v2185 - v2042);
													let v3210 = (v2186 - v2043);
													let v3211 = ((v3210 * v3199) + ((v3209 * v3200) + (v3208 * v3201)));
													let v3212 = (((v3208 * v3202) + (v3209 * v3203)) + (v3210 * v3204));
													let v3213 = (((v3208 * v3205) + (v3209 * v3206)) + (v3210 * v3207));
													var v3214 = 0u;
													if (max(max((abs(v3211) - v2080), (abs(v3212) - v2081)), (abs(v3213) - v2082)) > 0f) {
														let v3215 = (((select(0u, 2u, (v3213 > v2082)) | u32((v3213 < v2085))) << 4u) | (((select(0u, 2u, (v3212 > v2081)) | u32((v3212 < v2084))) << 2u) | (select(0u, 2u, (v3211 > v2080)) | u32((v3211 < v2083)))));
														v3214 = v3215;
													}
													v3198 = v3214;
												}
												var v3216 = false;
												var v3217 = true;
												if (v3195 != 0u) {
													let v3218 = (v3198 != 0u);
													let v3219 = (v2184 - v2041);
													let v3220 = (v2185 - v2042);
													let v3221 = (v2186 - v2043);
													var v3222 = 0u;
													var v3223 = 4294967295u;
													var v3224 = u32();
													loop {
														let v3225 = v3222;
														let v3226 = v3223;
														let v3227 = v3225 * 2u;
														let v3228 = stack[v3227 * 4u + 128u];
														let v3229 = bitcast<f32>(v3228);
														let v3230 = stack[v3227 * 4u + 129u];
														let v3231 = bitcast<f32>(v3230);
														let v3232 = stack[v3227 * 4u + 130u];
														let v3233 = bitcast<f32>(v3232);
														let v3234 = stack[v3227 * 4u + 131u];
														let v3235 = bitcast<f32>(v3234);
														let v3236 = stack[v3227 * 4u + 135u];
														var v3237 = u32();
														var v3238 = u32();
														var v3239 = true;
														if v3218 {
															var v3240 = v1990;
															var v3241 = v1989;
															var v3242 = v1988;
															var v3243 = v1997;
															var v3244 = v1998;
															var v3245 = v1999;
															var v3246 = v2006;
															var v3247 = v2007;
															var v3248 = v2008;
															if v2038 {
																v3240 = v2048;
																v3241 = v2047;
																v3242 = v2046;
																v3243 = v2049;
																v3244 = v2050;
																v3245 = v2051;
																v3246 = v2052;
																v3247 = v2053;
																v3248 = v2054;
															}
															let v3249 = ((v3221 * v3240) + ((v3220 * v3241) + (v3219 * v3242)));
															let v3250 = (((v3219 * v3243) + (v3220 * v3244)) + (v3221 * v3245));
															let v3251 = (((v3219 * v3246) + (v3220 * v3247)) + (v3221 * v3248));
															let v3252 = (v3236 & 4095u);
															let v3253 = v1392 + v3252 * 27u;
															var v3254 = v3198;
															var v3255 = v3226;
															var v3256 = u32();
															loop {
																let v3257 = v3254;
																let v3258 = v3255;
																let v3259 = countTrailingZeros(v3257);
																let v3260 = select(0f, 1f, (v3259 < 2u));
																let v3261 = select(0f, 1f, ((v3259 & 30u) == 2u));
																let v3262 = select(0f, 1f, (v3259 > 3u));
																let v3263 = ((v3259 & 1u) == 0u);
																let v3264 = select((-v3262), v3262, v3263);
																let v3265 = select((-v3261), v3261, v3263);
																let v3266 = select((-v3260), v3260, v3263);
																let v3267 = ((v3233 * ((v3248 * v3264) + ((v3240 * v3266) + (v3245 * v3265)))) + ((v3229 * ((v3246 * v3264) + ((v3242 * v3266) + (v3243 * v3265)))) + (v3231 * ((v3247 * v3264) + ((v3241 * v3266) + (v3244 * v3265))))));
																var v3268 = v3258;
																if ((v3267 < (-0.7f)) & ((v3235 + (((v2026 * v3262) + ((v2024 * v3260) + (v2025 * v3261))) + ((v3251 * v3264) + ((v3249 * v3266) + (v3250 * v3265))))) < v2078)) {
																	var v3269 = true;
																	if (v3258 != 4294967295u) {
																		let v3270 = colliders_[v3253 * 4u + 90u];
																		let v3271 = bitcast<f32>(v3270);
																		let v3272 = colliders_[v3253 * 4u + 91u];
																		let v3273 = bitcast<f32>(v3272);
																		let v3274 = colliders_[v3253 * 4u + 92u];
																		let v3275 = bitcast<f32>(v3274);
																		let v3276 = colliders_[v3253 * 4u + 93u];
																		let v3277 = bitcast<f32>(v3276);
																		let v3278 = colliders_[v3253 * 4u + 94u];
																		let v3279 = bitcast<f32>(v3278);
																		let v3280 = colliders_[v3253 * 4u + 95u];
																		let v3281 = bitcast<f32>(v3280);
																		let v3282 = colliders_[v3253 * 4u + 10u];
																		let v3283 = colliders_[v3253 * 4u + 99u];
																		let v3284 = ((v3283 == 4294967295u) & ((bitcast<f32>(v3282) + ((((v3271 * v3271) + (v3273 * v3273)) + (v3275 * v3275)) + (((v3277 * v3277) + (v3279 * v3279)) + (v3281 * v3281)))) == 0f));
																		var v3285 = 3e+38f;
																		if (!v3284) {
																			let v3286 = colliders_[v3253 * 4u + 105u];
																			let v3287 = bitcast<f32>(v3286);
																			let v3288 = colliders_[v3253 * 4u + 106u];
																			let v3289 = bitcast<f32>(v3288);
																			let v3290 = colliders_[v3253 * 4u + 107u];
																			let v3291 = bitcast<f32>(v3290);
																			let v3292 = (((v3287 * v3287) + (v3289 * v3289)) + (v3291 * v3291));
																			v3285 = select(1.5e+38f, sqrt(v3292), (v3292 > 0f));
																		}
																		let v3293 = v1392 + v3258 * 27u;
																		let v3294 = colliders_[v3293 * 4u + 90u];
																		let v3295 = bitcast<f32>(v3294);
																		let v3296 = colliders_[v3293 * 4u + 91u];
																		let v3297 = bitcast<f32>(v3296);
																		let v3298 = colliders_[v3293 * 4u + 92u];
																		let v3299 = bitcast<f32>(v3298);
																		let v3300 = colliders_[v3293 * 4u + 93u];
																		let v3301 = bitcast<f32>(v3300);
																		let v3302 = colliders_[v3293 * 4u + 94u];
																		let v3303 = bitcast<f32>(v3302);
																		let v3304 = colliders_[v3293 * 4u + 95u];
																		let v3305 = bitcast<f32>(v3304);
																		let v3306 = colliders_[v3293 * 4u + 10u];
																		let v3307 = colliders_[v3293 * 4u + 99u];
																		let v3308 = ((v3307 == 4294967295u) & ((bitcast<f32>(v3306) + ((((v3295 * v3295) + (v3297 * v3297)) + (v3299 * v3299)) + (((v3301 * v3301) + (v3303 * v3303)) + (v3305 * v3305)))) == 0f));
																		var v3309 = 3e+38f;
																		if (!v3308) {
																			let v3310 = colliders_[v3293 * 4u + 105u];
																			let v3311 = bitcast<f32>(v3310);
																			let v3312 = colliders_[v3293 * 4u + 106u];
																			let v3313 = bitcast<f32>(v3312);
																			let v3314 = colliders_[v3293 * 4u + 107u];
																			let v3315 = bitcast<f32>(v3314);
																			let v3316 = (((v3311 * v3311) + (v3313 * v3313)) + (v3315 * v3315));
																			v3309 = select(1.5e+38f, sqrt(v3316), (v3316 > 0f));
																		}
																		v3269 = (v3285 < v3309);
																	}
																	var v3317 = v3258;
																	if v3269 {
																		v3317 = v3252;
																	}
																	v3268 = v3317;
																}
																let v3318 = ((v3257 + 4294967295u) & v3257);
																if (v3318 == 0u) {
																	v3256 = v3268;
																	break;
																}
																else {
																	v3254 = v3318;
																	v3255 = v3268;
																	continue;
																}
															}
															v3237 = v3256;
															v3238 = v3252;
															v3239 = false;
														}
														var v3319 = v3238;
														var v3320 = v3237;
														if v3239 {
															v3319 = (v3236 & 4095u);
															v3320 = v3226;
														}
														let v3321 = v1392 + v3319 * 27u;
														var v3322 = 0u;
														var v3323 = v3320;
														var v3324 = u32();
														loop {
															let v3325 = v3322;
															let v3326 = v3323;
															let v3327 = v3325 * 2u;
															let v3328 = stack[v3327 * 4u + 128u];
															let v3329 = stack[v3327 * 4u + 129u];
															let v3330 = stack[v3327 * 4u + 130u];
															let v3331 = stack[v3327 * 4u + 131u];
															var v3332 = v3326;
															if (((((v3229 * bitcast<f32>(v3328)) + (v3231 * bitcast<f32>(v3329))) + (v3233 * bitcast<f32>(v3330))) < (-0.7f)) & ((v3235 + bitcast<f32>(v3331)) < v2078)) {
																var v3333 = true;
																if (v3326 != 4294967295u) {
																	let v3334 = colliders_[v3321 * 4u + 90u];
																	let v3335 = bitcast<f32>(v3334);
																	let v3336 = colliders_[v3321 * 4u + 91u];
																	let v3337 = bitcast<f32>(v3336);
																	let v3338 = colliders_[v3321 * 4u + 92u];
																	let v3339 = bitcast<f32>(v3338);
																	let v3340 = colliders_[v3321 * 4u + 93u];
																	let v3341 = bitcast<f32>(v3340);
																	let v3342 = colliders_[v3321 * 4u + 94u];
																	let v3343 = bitcast<f32>(v3342);
																	let v3344 = colliders_[v3321 * 4u + 95u];
																	let v3345 = bitcast<f32>(v3344);
																	let v3346 = colliders_[v3321 * 4u + 10u];
																	let v3347 = colliders_[v3321 * 4u + 99u];
																	let v3348 = ((v3347 == 4294967295u) & ((bitcast<f32>(v3346) + ((((v3335 * v3335) + (v3337 * v3337)) + (v3339 * v3339)) + (((v3341 * v3341) + (v3343 * v3343)) + (v3345 * v3345)))) == 0f));
																	var v3349 = 3e+38f;
																	if (!v3348) {
																		let v3350 = colliders_[v3321 * 4u + 105u];
																		let v3351 = bitcast<f32>(v3350);
																		let v3352 = colliders_[v3321 * 4u + 106u];
																		let v3353 = bitcast<f32>(v3352);
																		let v3354 = colliders_[v3321 * 4u + 107u];
																		let v3355 = bitcast<f32>(v3354);
																		let v3356 = (((v3351 * v3351) + (v3353 * v3353)) + (v3355 * v3355));
																		v3349 = select(1.5e+38f, sqrt(v3356), (v3356 > 0f));
																	}
																	let v3357 = v1392 + v3326 * 27u;
																	let v3358 = colliders_[v3357 * 4u + 90u];
																	let v3359 = bitcast<f32>(v3358);
																	let v3360 = colliders_[v3357 * 4u + 91u];
																	let v3361 = bitcast<f32>(v3360);
																	let v3362 = colliders_[v3357 * 4u + 92u];
																	let v3363 = bitcast<f32>(v3362);
																	let v3364 = colliders_[v3357 * 4u + 93u];
																	let v3365 = bitcast<f32>(v3364);
																	let v3366 = colliders_[v3357 * 4u + 94u];
																	let v3367 = bitcast<f32>(v3366);
																	let v3368 = colliders_[v3357 * 4u + 95u];
																	let v3369 = bitcast<f32>(v3368);
																	let v3370 = colliders_[v3357 * 4u + 10u];
																	let v3371 = colliders_[v3357 * 4u + 99u];
																	let v3372 = ((v3371 == 4294967295u) & ((bitcast<f32>(v3370) + ((((v3359 * v3359) + (v3361 * v3361)) + (v3363 * v3363)) + (((v3365 * v3365) + (v3367 * v3367)) + (v3369 * v3369)))) == 0f));
																	var v3373 = 3e+38f;
																	if (!v3372) {
																		let v3374 = colliders_[v3357 * 4u + 105u];
																		let v3375 = bitcast<f32>(v3374);
																		let v3376 = colliders_[v3357 * 4u + 106u];
																		let v3377 = bitcast<f32>(v3376);
																		let v3378 = colliders_[v3357 * 4u + 107u];
																		let v3379 = bitcast<f32>(v3378);
																		let v3380 = (((v3375 * v3375) + (v3377 * v3377)) + (v3379 * v3379));
																		v3373 = select(1.5e+38f, sqrt(v3380), (v3380 > 0f));
																	}
																	v3333 = (v3349 < v3373);
																}
																var v3381 = v3326;
																if v3333 {
																	v3381 = v3319;
																}
																v3332 = v3381;
															}
															let v3382 = (v3325 + 1u);
															if (v3382 == v3195) {
																v3324 = v3332;
																break;
															}
															else {
																v3322 = v3382;
																v3323 = v3332;
																continue;
															}
														}
														let v3383 = (v3225 + 1u);
														if (v3383 == v3195) {
															v3224 = v3324;
															break;
														}
														else {
															v3222 = v3383;
															v3223 = v3324;
															continue;
														}
													}
													v3216 = (v3224 == 4294967295u);
													v3217 = false;
												}
												var v3384 = v3216;
												if v3217 {
													v3384 = true;
												}
												var v3385 = 0u;
												if v3384 {
													let v3386 = min(v12, v2184);
													let v3387 = min(v13, v2185);
													let v3388 = min(v14, v2186);
													let v3389 = max(v12, v2184);
													let v3390 = max(v13, v2185);
													let v3391 = max(v14, v2186);
													var v3392 = 3u;
													if v34 {
														let v3393 = max(max((v2027 - v3389), ((v3386 - v2030) + 0f)), 0f);
														let v3394 = max(max((v2028 - v3390), ((v3387 - v2031) + 0f)), 0f);
														let v3395 = max(max((v2029 - v3391), ((v3388 - v2032) + 0f)), 0f);
														var v3396 = 3u;
														if (!(((v3395 * v3395) + ((v3393 * v3393) + (v3394 * v3394))) >= v2056)) {
															let v3397 = collider_bvh_[v2033];
															let v3398 = collider_bvh_[v2033 + 1u];
															let v3399 = max(max((bitcast<f32>(v3397.x) - v3389), ((v3386 - bitcast<f32>(v3398.x)) + 0f)), 0f);
															let v3400 = max(max((bitcast<f32>(v3397.y) - v3390), ((v3387 - bitcast<f32>(v3398.y)) + 0f)), 0f);
															let v3401 = max(max((bitcast<f32>(v3397.z) - v3391), ((v3388 - bitcast<f32>(v3398.z)) + 0f)), 0f);
															var v3402 = 3u;
															var v3403 = (((v3399 * v3399) + (v3400 * v3400)) + (v3401 * v3401));
															var v3404 = (v3398.w | (v3397.w << 3u));
															var v3405 = 0u;
															var v3406 = u32();
															loop {
																let v3407 = v3402;
																let v3408 = v3403;
																let v3409 = v3404;
																let v3410 = v3405;
																let v3411 = (v3408 < v2056);
																let v3412 = (v3409 & 7u);
																var v3413 = v3409;
																var v3414 = v3410;
																var v3415 = v3411;
																var v3416 = v3412;
																if (v3411 & (v3412 == 0u)) {
																	var v3417 = v3410;
																	var v3418 = v3409;
																	var v3419 = u32();
																	var v3420 = bool();
																	var v3421 = u32();
																	var v3422 = u32();
																	loop {
																		let v3423 = v3417;
																		let v3424 = v3418;
																		let v3425 = v2033 + (v3424 >> 3u) * 2u;
																		let v3426 = collider_bvh_[v3425];
																		let v3427 = collider_bvh_[v3425 + 1u];
																		let v3428 = (v3427.w | (v3426.w << 3u));
																		let v3429 = max(max((bitcast<f32>(v3426.x) - v3389), ((v3386 - bitcast<f32>(v3427.x)) + 0f)), 0f);
																		let v3430 = max(max((bitcast<f32>(v3426.y) - v3390), ((v3387 - bitcast<f32>(v3427.y)) + 0f)), 0f);
																		let v3431 = max(max((bitcast<f32>(v3426.z) - v3391), ((v3388 - bitcast<f32>(v3427.z)) + 0f)), 0f);
																		let v3432 = (((v3429 * v3429) + (v3430 * v3430)) + (v3431 * v3431));
																		let v3433 = collider_bvh_[v3425 + 2u];
																		let v3434 = collider_bvh_[v3425 + 3u];
																		let v3435 = (v3434.w | (v3433.w << 3u));
																		let v3436 = max(max((bitcast<f32>(v3433.x) - v3389), ((v3386 - bitcast<f32>(v3434.x)) + 0f)), 0f);
																		let v3437 = max(max((bitcast<f32>(v3433.y) - v3390), ((v3387 - bitcast<f32>(v3434.y)) + 0f)), 0f);
																		let v3438 = max(max((bitcast<f32>(v3433.z) - v3391), ((v3388 - bitcast<f32>(v3434.z)) + 0f)), 0f);
																		let v3439 = (((v3436 * v3436) + (v3437 * v3437)) + (v3438 * v3438));
																		let v3440 = (v3432 <= v3439);
																		let v3441 = select(v3432, v3439, v3440);
																		let v3442 = select(v3435, v3428, v3440);
																		let v3443 = select(v3439, v3432, v3440);
																		var v3444 = v3423;
																		if (v3441 < v2056) {
																			stack[v3423 * 2u + 64u] = select(v3428, v3435, v3440);
																			stack[v3423 * 2u + 65u] = bitcast<u32>(v3441);
																			v3444 = (v3423 + 1u);
																		}
																		let v3445 = (v3443 < v2056);
																		let v3446 = (v3442 & 7u);
																		if (!(v3445 & (v3446 == 0u))) {
																			v3419 = v3444;
																			v3420 = v3445;
																			v3421 = v3446;
																			v3422 = v3442;
																			break;
																		}
																		else {
																			v3417 = v3444;
																			v3418 = v3442;
																			continue;
																		}
																	}
																	v3413 = v3422;
																	v3414 = v3419;
																	v3415 = v3420;
																	v3416 = v3421;
																}
																var v3447 = v3407;
																if (v3415 & (v3416 != 0u)) {
																	let v3448 = (v3413 >> 3u);
																	var v3449 = 0u;
																	var v3450 = v3407;
																	var v3451 = u32();
																	loop {
																		let v3452 = v3449;
																		let v3453 = v3450;
																		let v3454 = (v3452 + v3448);
																		let v3455 = v1392 + v3454 * 27u;
																		var v3456 = 0u;
																		if (v3453 != 0u) {
																			var v3457 = bool();
																			var v3458 = false;
																			var v3459 = false;
																			var v3460 = true;
																			if v2034 {
																				let v3461 = colliders_[v3455 * 4u + 101u];
																				var v3462 = bool();
																				var v3463 = true;
																				var v3464 = false;
																				if (bitcast<f32>(v3461) > 0f) {
																					v3462 = select((materials_[v2036 + 4u].w == 2u), true, (materials_[v2036 + 4u].x != 0u));
																					v3463 = false;
																					v3464 = true;
																				}
																				v3457 = v3462;
																				v3458 = v3463;
																				v3459 = v3464;
																				v3460 = false;
																			}
																			var v3465 = v3457;
																			var v3466 = v3459;
																			if v3460 {
																				let v3467 = colliders_[v3455 * 4u + 100u];
																				v3465 = (v3467 != 0u);
																				v3466 = true;
																			}
																			var v3468 = v3458;
																			if v3466 {
																				v3468 = v3465;
																			}
																			var v3469 = v3453;
																			if v3468 {
																				let v3470 = colliders_[v3455 * 4u + 16u];
																				let v3471 = (v3470 == 5u);
																				let v3472 = (!v3471);
																				var v3473 = bool();
																				var v3474 = false;
																				var v3475 = true;
																				if v3472 {
																					let v3476 = colliders_[v3455 * 4u + 87u];
																					let v3477 = colliders_[v3455 * 4u + 88u];
																					let v3478 = colliders_[v3455 * 4u + 89u];
																					let v3479 = (v12 - bitcast<f32>(v3476));
																					let v3480 = (v13 - bitcast<f32>(v3477));
																					let v3481 = (v14 - bitcast<f32>(v3478));
																					let v3482 = colliders_[v3455 * 4u + 78u];
																					let v3483 = colliders_[v3455 * 4u + 79u];
																					let v3484 = colliders_[v3455 * 4u + 80u];
																					let v3485 = (((v3479 * bitcast<f32>(v3482)) + (v3480 * bitcast<f32>(v3483))) + (v3481 * bitcast<f32>(v3484)));
																					let v3486 = colliders_[v3455 * 4u + 81u];
																					let v3487 = colliders_[v3455 * 4u + 82u];
																					let v3488 = colliders_[v3455 * 4u + 83u];
																					let v3489 = (((v3479 * bitcast<f32>(v3486)) + (v3480 * bitcast<f32>(v3487))) + (v3481 * bitcast<f32>(v3488)));
																					let v3490 = colliders_[v3455 * 4u + 84u];
																					let v3491 = colliders_[v3455 * 4u + 85u];
																					let v3492 = colliders_[v3455 * 4u + 86u];
																					let v3493 = (((v3479 * bitcast<f32>(v3490)) + (v3480 * bitcast<f32>(v3491))) + (v3481 * bitcast<f32>(v3492)));
																					let v3494 = colliders_[v3455 * 4u + 17u];
																					let v3495 = bitcast<f32>(v3494);
																					let v3496 = colliders_[v3455 * 4u + 18u];
																					let v3497 = bitcast<f32>(v3496);
																					let v3498 = colliders_[v3455 * 4u + 19u];
																					let v3499 = bitcast<f32>(v3498);
																					var v3500 = f32();
																					var v3501 = false;
																					var v3502 = true;
																					if (i32(v3470) >= i32(2u)) {
																						var v3503 = f32();
																						var v3504 = false;
																						var v3505 = true;
																						if (i32(v3470) >= i32(3u)) {
																							var v3506 = f32();
																							var v3507 = true;
																							if (v3470 == 3u) {
																								let v3508 = (v3489 - min(max(v3489, (v3495 - v3497)), (v3497 - v3495)));
																								v3506 = (sqrt(((v3493 * v3493) + ((v3485 * v3485) + (v3508 * v3508)))) - v3495);
																								v3507 = false;
																							}
																							v3503 = v3506;
																							v3504 = v3507;
																							v3505 = false;
																						}
																						var v3509 = v3503;
																						if v3505 {
																							let v3510 = (abs(sqrt(((v3485 * v3485) + (v3493 * v3493)))) - v3495);
																							let v3511 = (abs(v3489) - v3497);
																							let v3512 = max(v3510, 0f);
																							let v3513 = max(v3511, 0f);
																							let v3514 = sqrt(((v3513 * v3513) + (v3512 * v3512)));
																							var v3515 = v3514;
																							if (!(v3514 > 1e-12f)) {
																								v3515 = select(v3511, select((-1e+30f), v3510, (v3510 >= (-1e+30f))), ((!(v3511 >= (-1e+30f))) | (!(v3511 >= v3510))));
																							}
																							v3509 = v3515;
																						}
																						v3500 = v3509;
																						v3501 = v3504;
																						v3502 = false;
																					}
																					var v3516 = v3500;
																					var v3517 = false;
																					var v3518 = v3501;
																					if v3502 {
																						var v3519 = f32();
																						var v3520 = true;
																						if (i32(v3470) >= i32(1u)) {
																							let v3521 = (abs(v3485) - v3495);
																							let v3522 = (abs(v3489) - v3497);
																							let v3523 = (abs(v3493) - v3499);
																							let v3524 = max(v3521, 0f);
																							let v3525 = max(v3522, 0f);
																							let v3526 = max(v3523, 0f);
																							let v3527 = sqrt((((v3524 * v3524) + (v3525 * v3525)) + (v3526 * v3526)));
																							var v3528 = v3527;
																							if (!(v3527 > 1e-12f)) {
																								v3528 = select(v3522, select(v3523, v3521, (v3521 >= v3523)), select((!(v3522 >= v3523)), true, (!(v3522 >= v3521))));
																							}
																							v3519 = v3528;
																							v3520 = false;
																						}
																						var v3529 = false;
																						var v3530 = v3501;
																						if v3520 {
																							v3529 = true;
																							v3530 = (v3470 != 0u);
																						}
																						v3516 = v3519;
																						v3517 = v3529;
																						v3518 = v3530;
																					}
																					var v3531 = v3516;
																					var v3532 = v3517;
																					if v3518 {
																						v3531 = (((v3485 * v3495) + (v3489 * v3497)) + (v3493 * v3499));
																						v3532 = false;
																					}
																					var v3533 = v3531;
																					if v3532 {
																						v3533 = (sqrt((((v3485 * v3485) + (v3489 * v3489)) + (v3493 * v3493))) - v3495);
																					}
																					v3473 = (v3533 <= 0f);
																					v3474 = true;
																					v3475 = false;
																				}
																				var v3534 = v3473;
																				var v3535 = false;
																				var v3536 = v3474;
																				if v3475 {
																					let v3537 = colliders_[v3455 * 4u + 41u];
																					let v3538 = (v3537 == 0u);
																					var v3539 = false;
																					var v3540 = (!v3538);
																					if v3538 {
																						let v3541 = colliders_[v3455 * 4u + 63u];
																						v3539 = true;
																						v3540 = (v3541 == 1u);
																					}
																					var v3542 = bool();
																					var v3543 = v3539;
																					var v3544 = v3474;
																					if v3540 {
																						var v3545 = v3454;
																						var v3546 = 0f;
																						var v3547 = f32();
																						loop {
																							let v3548 = v3545;
																							let v3549 = v3546;
																							let v3550 = v1392 + v3548 * 27u;
																							let v3551 = colliders_[v3550 * 4u + 87u];
																							let v3552 = colliders_[v3550 * 4u + 88u];
																							let v3553 = colliders_[v3550 * 4u + 89u];
																							let v3554 = (v12 - bitcast<f32>(v3551));
																							let v3555 = (v13 - bitcast<f32>(v3552));
																							let v3556 = (v14 - bitcast<f32>(v3553));
																							let v3557 = colliders_[v3550 * 4u + 78u];
																							let v3558 = bitcast<f32>(v3557);
																							let v3559 = colliders_[v3550 * 4u + 79u];
																							let v3560 = bitcast<f32>(v3559);
																							let v3561 = colliders_[v3550 * 4u + 80u];
																							let v3562 = bitcast<f32>(v3561);
																							let v3563 = (((v3554 * v3558) + (v3555 * v3560)) + (v3556 * v3562));
																							let v3564 = colliders_[v3550 * 4u + 81u];
																							let v3565 = bitcast<f32>(v3564);
																							let v3566 = colliders_[v3550 * 4u + 82u];
																							let v3567 = bitcast<f32>(v3566);
																							let v3568 = colliders_[v3550 * 4u + 83u];
																							let v3569 = bitcast<f32>(v3568);
																							let v3570 = (((v3554 * v3565) + (v3555 * v3567)) + (v3556 * v3569));
																							let v3571 = colliders_[v3550 * 4u + 84u];
																							let v3572 = bitcast<f32>(v3571);
																							let v3573 = colliders_[v3550 * 4u + 85u];
																							let v3574 = bitcast<f32>(v3573);
																							let v3575 = colliders_[v3550 * 4u + 86u];
																							let v3576 = bitcast<f32>(v3575);
																							let v3577 = (((v3554 * v3572) + (v3555 * v3574)) + (v3556 * v3576));
																							let v3578 = colliders_[v3550 * 4u + 29u];
																							let v3579 = bitcast<f32>(v3578);
																							let v3580 = colliders_[v3550 * 4u + 30u];
																							let v3581 = bitcast<f32>(v3580);
																							let v3582 = colliders_[v3550 * 4u + 31u];
																							let v3583 = bitcast<f32>(v3582);
																							let v3584 = colliders_[v3550 * 4u + 32u];
																							let v3585 = bitcast<f32>(v3584);
																							let v3586 = colliders_[v3550 * 4u + 33u];
																							let v3587 = bitcast<f32>(v3586);
																							let v3588 = colliders_[v3550 * 4u + 34u];
																							let v3589 = bitcast<f32>(v3588);
																							let v3590 = colliders_[v3550 * 4u + 35u];
																							let v3591 = bitcast<f32>(v3590);
																							let v3592 = colliders_[v3550 * 4u + 36u];
																							let v3593 = bitcast<f32>(v3592);
																							let v3594 = colliders_[v3550 * 4u + 37u];
																							let v3595 = bitcast<f32>(v3594);
																							let v3596 = (((v3563 * v3579) + (v3570 * v3585)) + (v3577 * v3591));
																							let v3597 = (((v3563 * v3581) + (v3570 * v3587)) + (v3577 * v3593));
																							let v3598 = (((v3563 * v3583) + (v3570 * v3589)) + (v3577 * v3595));
																							let v3599 = (((v3558 * 0.1373f) + v3560) + (v3562 * 0.2718f));
																							let v3600 = (((v3565 * 0.1373f) + v3567) + (v3569 * 0.2718f));
																							let v3601 = (((v3572 * 0.1373f) + v3574) + (v3576 * 0.2718f));
																							let v3602 = (((v3599 * v3579) + (v3600 * v3585)) + (v3601 * v3591));
																							let v3603 = (((v3599 * v3581) + (v3600 * v3587)) + (v3601 * v3593));
																							let v3604 = (((v3599 * v3583) + (v3600 * v3589)) + (v3601 * v3595));
																							let v3605 = colliders_[v3550 * 4u + 10u];
																							let v3606 = colliders_[v3550 * 4u + 11u];
																							let v3607 = select(0f, (bitcast<f32>(v3606) + 0f), (bitcast<f32>(v3605) > 0f));
																							let v3608 = (select(1f, (-1f), (v3602 < 0f)) / max(abs(v3602), 1e-12f));
																							let v3609 = (select(1f, (-1f), (v3603 < 0f)) / max(abs(v3603), 1e-12f));
																							let v3610 = (select(1f, (-1f), (v3604 < 0f)) / max(abs(v3604), 1e-12f));
																							let v3611 = inverseSqrt(((((v3602 * v3602) + (v3603 * v3603)) + (v3604 * v3604)) + 1e-30f));
																							let v3612 = (v3602 * v3611);
																							let v3613 = (v3603 * v3611);
																							let v3614 = (v3604 * v3611);
																							let v3615 = (abs(v3614) < 0.7f);
																							let v3616 = select(1f, 0f, v3615);
																							let v3617 = select(0f, 1f, v3615);
																							let v3618 = ((v3613 * v3617) - (v3614 * 0f));
																							let v3619 = ((v3614 * v3616) - (v3612 * v3617));
																							let v3620 = ((v3612 * 0f) - (v3613 * v3616));
																							let v3621 = inverseSqrt((((v3620 * v3620) + ((v3618 * v3618) + (v3619 * v3619))) + 1e-30f));
																							let v3622 = (v3621 * v3618);
																							let v3623 = (v3621 * v3619);
																							let v3624 = (v3621 * v3620);
																							let v3625 = ((v3614 * v3623) - (v3613 * v3624));
																							let v3626 = ((v3612 * v3624) - (v3614 * v3622));
																							let v3627 = ((v3613 * v3622) - (v3612 * v3623));
																							let v3628 = colliders_[v3550 * 4u + 13u];
																							let v3629 = colliders_[v3550 * 4u];
																							let v3630 = colliders_[v3550 * 4u + 12u];
																							let v3631 = v3629 + (v3630 * u32(min(max((v3607 * bitcast<f32>(v3628)), 0f), 7f))) * 2u;
																							let v3632 = pool_[v3631];
																							let v3633 = pool_[v3631 + 1u];
																							let v3634 = (v3608 * (bitcast<f32>(v3632.x) - v3596));
																							let v3635 = (v3609 * (bitcast<f32>(v3632.y) - v3597));
																							let v3636 = (v3610 * (bitcast<f32>(v3632.z) - v3598));
																							let v3637 = (v3608 * (bitcast<f32>(v3633.x) - v3596));
																							let v3638 = (v3609 * (bitcast<f32>(v3633.y) - v3597));
																							let v3639 = (v3610 * (bitcast<f32>(v3633.z) - v3598));
																							let v3640 = max(max(min(v3634, v3637), min(v3635, v3638)), max(min(v3636, v3639), 0f));
																							let v3641 = (!(v3607 == 0f));
																							var v3642 = 0u;
																							var v3643 = select(3e+38f, v3640, (v3640 <= (min(min(max(v3634, v3637), max(v3635, v3638)), max(v3636, v3639)) * 1.0001f)));
																							var v3644 = (v3633.w | (v3632.w << 3u));
																							var v3645 = 0u;
																							var v3646 = u32();
																							loop {
																								let v3647 = v3642;
																								let v3648 = v3643;
																								let v3649 = v3644;
																								let v3650 = v3645;
																								let v3651 = (v3648 < 3e+38f);
																								let v3652 = (v3649 & 7u);
																								var v3653 = v3649;
																								var v3654 = v3650;
																								var v3655 = v3651;
																								var v3656 = v3652;
																								if (v3651 & (v3652 == 0u)) {
																									var v3657 = v3650;
																									var v3658 = v3649;
																									var v3659 = u32();
																									var v3660 = bool();
																									var v3661 = u32();
																									var v3662 = u32();
																									loop {
																										let v3663 = v3657;
																										let v3664 = v3658;
																										let v3665 = v3631 + (v3664 >> 3u) * 2u;
																										let v3666 = pool_[v3665];
																										let v3667 = pool_[v3665 + 1u];
																										let v3668 = (v3667.w | (v3666.w << 3u));
																										let v3669 = (v3608 * (bitcast<f32>(v3666.x) - v3596));
																										let v3670 = (v3609 * (bitcast<f32>(v3666.y) - v3597));
																										let v3671 = (v3610 * (bitcast<f32>(v3666.z) - v3598));
																										let v3672 = (v3608 * (bitcast<f32>(v3667.x) - v3596));
																										let v3673 = (v3609 * (bitcast<f32>(v3667.y) - v3597));
																										let v3674 = (v3610 * (bitcast<f32>(v3667.z) - v3598));
																										let v3675 = max(max(min(v3669, v3672), min(v3670, v3673)), max(min(v3671, v3674), 0f));
																										let v3676 = select(3e+38f, v3675, (v3675 <= (min(min(max(v3669, v3672), max(v3670, v3673)), max(v3671, v3674)) * 1.0001f)));
																										let v3677 = pool_[v3665 + 2u];
																										let v3678 = pool_[v3665 + 3u];
																										let v3679 = (v3678.w | (v3677.w << 3u));
																										let v3680 = (v3608 * (bitcast<f32>(v3677.x) - v3596));
																										let v3681 = (v3609 * (bitcast<f32>(v3677.y) - v3597));
																										let v3682 = (v3610 * (bitcast<f32>(v3677.z) - v3598));
																										let v3683 = (v3608 * (bitcast<f32>(v3678.x) - v3596));
																										let v3684 = (v3609 * (bitcast<f32>(v3678.y) - v3597));
																										let v3685 = (v3610 * (bitcast<f32>(v3678.z) - v3598));
																										let v3686 = max(max(min(v3680, v3683), min(v3681, v3684)), max(min(v3682, v3685), 0f));
																										let v3687 = select(3e+38f, v3686, (v3686 <= (min(min(max(v3680, v3683), max(v3681, v3684)), max(v3682, v3685)) * 1.0001f)));
																										let v3688 = (v3676 <= v3687);
																										let v3689 = select(v3676, v3687, v3688);
																										let v3690 = select(v3679, v3668, v3688);
																										let v3691 = select(v3687, v3676, v3688);
																										var v3692 = v3663;
																										if (v3689 < 3e+38f) {
																											stack[v3663 * 2u] = select(v3668, v3679, v3688);
																											stack[v3663 * 2u + 1u] = bitcast<u32>(v3689);
																											v3692 = (v3663 + 1u);
																										}
																										let v3693 = (v3691 < 3e+38f);
																										let v3694 = (v3690 & 7u);
																										if (!(v3693 & (v3694 == 0u))) {
																											v3659 = v3692;
																											v3660 = v3693;
																											v3661 = v3694;
																											v3662 = v3690;
																											break;
																										}
																										else {
																											v3657 = v3692;
																											v3658 = v3690;
																											continue;
																										}
																									}
																									v3653 = v3662;
																									v3654 = v3659;
																									v3655 = v3660;
																									v3656 = v3661;
																								}
																								var v3695 = v3647;
																								if (v3655 & (v3656 != 0u)) {
																									let v3696 = (v3653 >> 3u);
																									let v3697 = colliders_[v3550 * 4u + 2u];
																									var v3698 = 0u;
																									var v3699 = v3647;
																									var v3700 = u32();
																									loop {
																										let v3701 = v3698;
																										let v3702 = v3699;
																										let v3703 = ((v3701 + v3696) * 3u);
																										let v3704 = v3697 + v3703;
																										let v3705 = pool_[v3704];
																										let v3706 = bitcast<f32>(v3705.x);
																										let v3707 = bitcast<f32>(v3705.y);
																										let v3708 = bitcast<f32>(v3705.z);
																										let v3709 = pool_[v3704 + 1u];
																										let v3710 = bitcast<f32>(v3709.x);
																										let v3711 = bitcast<f32>(v3709.y);
																										let v3712 = bitcast<f32>(v3709.z);
																										let v3713 = pool_[v3704 + 2u];
																										let v3714 = bitcast<f32>(v3713.x);
																										let v3715 = bitcast<f32>(v3713.y);
																										let v3716 = bitcast<f32>(v3713.z);
																										var v3717 = v3706;
																										var v3718 = v3707;
																										var v3719 = v3708;
																										var v3720 = v3710;
																										var v3721 = v3711;
																										var v3722 = v3712;
																										var v3723 = v3714;
																										var v3724 = v3715;
																										var v3725 = v3716;
																										if v3641 {
																											let v3726 = colliders_[v3550 * 4u + 8u];
																											let v3727 = v3726 + v3703;
																											let v3728 = pool_[v3727];
																											let v3729 = pool_[v3727 + 1u];
																											let v3730 = pool_[v3727 + 2u];
																											v3717 = (v3706 - (v3607 * bitcast<f32>(v3728.x)));
																											v3718 = (v3707 - (v3607 * bitcast<f32>(v3728.y)));
																											v3719 = (v3708 - (v3607 * bitcast<f32>(v3728.z)));
																											v3720 = (v3710 - (v3607 * bitcast<f32>(v3729.x)));
																											v3721 = (v3711 - (v3607 * bitcast<f32>(v3729.y)));
																											v3722 = (v3712 - (v3607 * bitcast<f32>(v3729.z)));
																											v3723 = (v3714 - (v3607 * bitcast<f32>(v3730.x)));
																											v3724 = (v3715 - (v3607 * bitcast<f32>(v3730.y)));
																											v3725 = (v3716 - (v3607 * bitcast<f32>(v3730.z)));
																										}
																										let v3731 = (v3717 - v3596);
																										let v3732 = (v3718 - v3597);
																										let v3733 = (v3719 - v3598);
																										let v3734 = (((v3622 * v3731) + (v3623 * v3732)) + (v3624 * v3733));
																										let v3735 = (((v3612 * v3731) + (v3613 * v3732)) + (v3614 * v3733));
																										let v3736 = (((v3625 * v3731) + (v3626 * v3732)) + (v3627 * v3733));
																										let v3737 = (v3720 - v3596);
																										let v3738 = (v3721 - v3597);
																										let v3739 = (v3722 - v3598);
																										let v3740 = (((v3622 * v3737) + (v3623 * v3738)) + (v3624 * v3739));
																										let v3741 = (((v3612 * v3737) + (v3613 * v3738)) + (v3614 * v3739));
																										let v3742 = (((v3625 * v3737) + (v3626 * v3738)) + (v3627 * v3739));
																										let v3743 = (v3723 - v3596);
																										let v3744 = (v3724 - v3597);
																										let v3745 = (v3725 - v3598);
																										let v3746 = (((v3622 * v3743) + (v3623 * v3744)) + (v3624 * v3745));
																										let v3747 = (((v3612 * v3743) + (v3613 * v3744)) + (v3614 * v3745));
																										let v3748 = (((v3625 * v3743) + (v3626 * v3744)) + (v3627 * v3745));
																										var v3749 = true;
																										if (!(v3734 > v3740)) {
																											v3749 = ((v3734 == v3740) & (v3736 > v3742));
																										}
																										let v3750 = (v3749 != ((select(v3736, v3742, v3749) * select(v3740, v3734, v3749)) > (select(v3734, v3740, v3749) * select(v3742, v3736, v3749))));
																										var v3751 = true;
																										if (!(v3740 > v3746)) {
																											v3751 = ((v3740 == v3746) & (v3742 > v3748));
																										}
																										var v3752 = v3702;
																										if (!(v3750 != (v3751 != ((select(v3742, v3748, v3751) * select(v3746, v3740, v3751)) > (select(v3740, v3746, v3751) * select(v3748, v3742, v3751)))))) {
																											var v3753 = true;
																											if (!(v3746 > v3734)) {
																												v3753 = ((v3746 == v3734) & (v3748 > v3736));
																											}
																											var v3754 = v3702;
																											if (!(v3750 != (v3753 != ((select(v3748, v3736, v3753) * select(v3734, v3746, v3753)) > (select(v3746, v3734, v3753) * select(v3736, v3748, v3753)))))) {
																												let v3755 = (v3740 - v3734);
																												let v3756 = (v3741 - v3735);
																												let v3757 = (v3742 - v3736);
																												let v3758 = (v3746 - v3734);
																												let v3759 = (v3747 - v3735);
																												let v3760 = (v3748 - v3736);
																												let v3761 = ((!(((v3736 * ((v3755 * v3759) - (v3756 * v3758))) + ((v3734 * ((v3756 * v3760) - (v3757 * v3759))) + (v3735 * ((v3757 * v3758) - (v3755 * v3760))))) > 0f)) != v3750);
																												v3754 = (select(0u, select(4294967295u, 1u, v3750), v3761) + v3702);
																											}
																											v3752 = v3754;
																										}
																										let v3762 = (v3701 + 1u);
																										if (v3762 == v3656) {
																											v3700 = v3752;
																											break;
																										}
																										else {
																											v3698 = v3762;
																											v3699 = v3752;
																											continue;
																										}
																									}
																									v3695 = v3700;
																								}
																								var v3763 = u32();
																								var v3764 = u32();
																								var v3765 = f32();
																								var v3766 = true;
																								if (v3654 != 0u) {
																									let v3767 = (v3654 + 4294967295u);
																									let v3768 = stack[v3767 * 2u];
																									let v3769 = stack[v3767 * 2u + 1u];
																									v3763 = v3767;
																									v3764 = v3768;
																									v3765 = bitcast<f32>(v3769);
																									v3766 = false;
																								}
																								if v3766 {
																									v3646 = v3695;
																									break;
																								}
																								else {
																									v3642 = v3695;
																									v3643 = v3765;
																									v3644 = v3764;
																									v3645 = v3763;
																									continue;
																								}
																							}
																							let v3770 = (v3549 + f32(i32(v3646)));
																							let v3771 = colliders_[v3550 * 4u + 64u];
																							if (v3771 == v3454) {
																								v3547 = v3770;
																								break;
																							}
																							else {
																								v3545 = v3771;
																								v3546 = v3770;
																								continue;
																							}
																						}
																						v3542 = (v3547 > 0.5f);
																						v3543 = false;
																						v3544 = true;
																					}
																					v3534 = v3542;
																					v3535 = v3543;
																					v3536 = v3544;
																				}
																				var v3772 = v3535;
																				if v3536 {
																					v3772 = (!v3534);
																				}
																				var v3773 = v3453;
																				if v3772 {
																					let v3774 = colliders_[v3455 * 4u + 87u];
																					let v3775 = bitcast<f32>(v3774);
																					let v3776 = colliders_[v3455 * 4u + 88u];
																					let v3777 = bitcast<f32>(v3776);
																					let v3778 = colliders_[v3455 * 4u + 89u];
																					let v3779 = bitcast<f32>(v3778);
																					let v3780 = (v12 - v3775);
																					let v3781 = (v13 - v3777);
																					let v3782 = (v14 - v3779);
																					let v3783 = colliders_[v3455 * 4u + 78u];
																					let v3784 = bitcast<f32>(v3783);
																					let v3785 = colliders_[v3455 * 4u + 79u];
																					let v3786 = bitcast<f32>(v3785);
																					let v3787 = colliders_[v3455 * 4u + 80u];
																					let v3788 = bitcast<f32>(v3787);
																					let v3789 = (((v3780 * v3784) + (v3781 * v3786)) + (v3782 * v3788));
																					let v3790 = colliders_[v3455 * 4u + 81u];
																					let v3791 = bitcast<f32>(v3790);
																					let v3792 = colliders_[v3455 * 4u + 82u];
																					let v3793 = bitcast<f32>(v3792);
																					let v3794 = colliders_[v3455 * 4u + 83u];
																					let v3795 = bitcast<f32>(v3794);
																					let v3796 = (((v3780 * v3791) + (v3781 * v3793)) + (v3782 * v3795));
																					let v3797 = colliders_[v3455 * 4u + 84u];
																					let v3798 = bitcast<f32>(v3797);
																					let v3799 = colliders_[v3455 * 4u + 85u];
																					let v3800 = bitcast<f32>(v3799);
																					let v3801 = colliders_[v3455 * 4u + 86u];
																					let v3802 = bitcast<f32>(v3801);
																					let v3803 = (((v3780 * v3798) + (v3781 * v3800)) + (v3782 * v3802));
																					let v3804 = (v2184 - v3775);
																					let v3805 = (v2185 - v3777);
																					let v3806 = (v2186 - v3779);
																					let v3807 = colliders_[v3455 * 4u + 10u];
																					let v3808 = bitcast<f32>(v3807);
																					let v3809 = ((((v3804 * v3784) + (v3805 * v3786)) + (v3806 * v3788)) - v3789);
																					let v3810 = ((((v3804 * v3791) + (v3805 * v3793)) + (v3806 * v3795)) - v3796);
																					let v3811 = ((((v3804 * v3798) + (v3805 * v3800)) + (v3806 * v3802)) - v3803);
																					let v3812 = sqrt((((v3809 * v3809) + (v3810 * v3810)) + (v3811 * v3811)));
																					let v3813 = (v3808 > 0f);
																					var v3814 = 0u;
																					var v3815 = 0f;
																					var v3816 = 0f;
																					var v3817 = 0f;
																					var v3818 = bool();
																					var v3819 = f32();
																					loop {
																						let v3820 = v3814;
																						let v3821 = v3815;
																						let v3822 = v3816;
																						let v3823 = v3817;
																						let v3824 = (v3812 * (1f - v3822));
																						let v3825 = (v3789 + (v3809 * v3822));
																						let v3826 = (v3796 + (v3810 * v3822));
																						let v3827 = (v3803 + (v3811 * v3822));
																						let v3828 = (v2058 + v3824);
																						var v3829 = f32();
																						var v3830 = true;
																						if v3472 {
																							let v3831 = colliders_[v3455 * 4u + 17u];
																							let v3832 = bitcast<f32>(v3831);
																							let v3833 = colliders_[v3455 * 4u + 18u];
																							let v3834 = bitcast<f32>(v3833);
																							let v3835 = colliders_[v3455 * 4u + 19u];
																							let v3836 = bitcast<f32>(v3835);
																							var v3837 = f32();
																							var v3838 = false;
																							var v3839 = true;
																							if (i32(v3470) >= i32(2u)) {
																								var v3840 = f32();
																								var v3841 = false;
																								var v3842 = true;
																								if (i32(v3470) >= i32(3u)) {
																									var v3843 = f32();
																									var v3844 = true;
																									if (v3470 == 3u) {
																										let v3845 = (v3826 - min(max(v3826, (v3832 - v3834)), (v3834 - v3832)));
																										v3843 = (sqrt(((v3827 * v3827) + ((v3825 * v3825) + (v3845 * v3845)))) - v3832);
																										v3844 = false;
																									}
																									v3840 = v3843;
																									v3841 = v3844;
																									v3842 = false;
																								}
																								var v3846 = v3840;
																								if v3842 {
																									let v3847 = (abs(sqrt(((v3825 * v3825) + (v3827 * v3827)))) - v3832);
																									let v3848 = (abs(v3826) - v3834);
																									let v3849 = max(v3847, 0f);
																									let v3850 = max(v3848, 0f);
																									let v3851 = sqrt(((v3849 * v3849) + (v3850 * v3850)));
																									var v3852 = v3851;
																									if (!(v3851 > 1e-12f)) {
																										v3852 = select(v3848, select((-1e+30f), v3847, (v3847 >= (-1e+30f))), ((!(v3848 >= v3847)) | (!(v3848 >= (-1e+30f)))));
																									}
																									v3846 = v3852;
																								}
																								v3837 = v3846;
																								v3838 = v3841;
																								v3839 = false;
																							}
																							var v3853 = v3837;
																							var v3854 = false;
																							var v3855 = v3838;
																							if v3839 {
																								var v3856 = f32();
																								var v3857 = true;
																								if (i32(v3470) >= i32(1u)) {
																									let v3858 = (abs(v3825) - v3832);
																									let v3859 = (abs(v3826) - v3834);
																									let v3860 = (abs(v3827) - v3836);
																									let v3861 = max(v3858, 0f);
																									let v3862 = max(v3859, 0f);
																									let v3863 = max(v3860, 0f);
																									let v3864 = sqrt((((v3861 * v3861) + (v3862 * v3862)) + (v3863 * v3863)));
																									var v3865 = v3864;
																									if (!(v3864 > 1e-12f)) {
																										v3865 = select(v3859, select(v3860, v3858, (v3858 >= v3860)), select((!(v3859 >= v3860)), true, (!(v3859 >= v3858))));
																									}
																									v3856 = v3865;
																									v3857 = false;
																								}
																								var v3866 = false;
																								var v3867 = v3838;
																								if v3857 {
																									v3866 = true;
																									v3867 = (v3470 != 0u);
																								}
																								v3853 = v3856;
																								v3854 = v3866;
																								v3855 = v3867;
																							}
																							var v3868 = v3853;
																							var v3869 = v3854;
																							if v3855 {
																								v3868 = (((v3825 * v3832) + (v3826 * v3834)) + (v3827 * v3836));
																								v3869 = false;
																							}
																							var v3870 = v3868;
																							if v3869 {
																								v3870 = (sqrt(((v3827 * v3827) + ((v3825 * v3825) + (v3826 * v3826)))) - v3832);
																							}
																							v3829 = v3870;
																							v3830 = false;
																						}
																						var v3871 = v3829;
																						if v3830 {
																							let v3872 = colliders_[v3455 * 4u + 20u];
																							let v3873 = bitcast<f32>(v3872);
																							let v3874 = colliders_[v3455 * 4u + 21u];
																							let v3875 = bitcast<f32>(v3874);
																							let v3876 = colliders_[v3455 * 4u + 22u];
																							let v3877 = bitcast<f32>(v3876);
																							let v3878 = colliders_[v3455 * 4u + 23u];
																							let v3879 = bitcast<f32>(v3878);
																							let v3880 = colliders_[v3455 * 4u + 24u];
																							let v3881 = bitcast<f32>(v3880);
																							let v3882 = colliders_[v3455 * 4u + 25u];
																							let v3883 = bitcast<f32>(v3882);
																							let v3884 = colliders_[v3455 * 4u + 26u];
																							let v3885 = bitcast<f32>(v3884);
																							let v3886 = colliders_[v3455 * 4u + 27u];
																							let v3887 = bitcast<f32>(v3886);
																							let v3888 = colliders_[v3455 * 4u + 28u];
																							let v3889 = bitcast<f32>(v3888);
																							let v3890 = colliders_[v3455 * 4u + 38u];
																							let v3891 = bitcast<f32>(v3890);
																							let v3892 = colliders_[v3455 * 4u + 39u];
																							let v3893 = bitcast<f32>(v3892);
																							let v3894 = colliders_[v3455 * 4u + 40u];
																							let v3895 = bitcast<f32>(v3894);
																							let v3896 = colliders_[v3455 * 4u + 37u];
																							let v3897 = colliders_[v3455 * 4u + 36u];
																							let v3898 = colliders_[v3455 * 4u + 35u];
																							let v3899 = colliders_[v3455 * 4u + 34u];
																							let v3900 = colliders_[v3455 * 4u + 33u];
																							let v3901 = colliders_[v3455 * 4u + 32u];
																							let v3902 = colliders_[v3455 * 4u + 31u];
																							let v3903 = colliders_[v3455 * 4u + 30u];
																							let v3904 = colliders_[v3455 * 4u + 29u];
																							let v3905 = colliders_[v3455 * 4u + 11u];
																							let v3906 = select(0f, (bitcast<f32>(v3905) + 0f), v3813);
																							let v3907 = ((v3827 * bitcast<f32>(v3898)) + ((v3826 * bitcast<f32>(v3901)) + (v3825 * bitcast<f32>(v3904))));
																							let v3908 = ((v3827 * bitcast<f32>(v3897)) + ((v3826 * bitcast<f32>(v3900)) + (v3825 * bitcast<f32>(v3903))));
																							let v3909 = ((v3827 * bitcast<f32>(v3896)) + ((v3826 * bitcast<f32>(v3899)) + (v3825 * bitcast<f32>(v3902))));
																							let v3910 = colliders_[v3455 * 4u + 13u];
																							let v3911 = colliders_[v3455 * 4u];
																							let v3912 = colliders_[v3455 * 4u + 12u];
																							let v3913 = v3911 + (v3912 * u32(min(max((bitcast<f32>(v3910) * v3906), 0f), 7f))) * 2u;
																							let v3914 = pool_[v3913];
																							let v3915 = pool_[v3913 + 1u];
																							let v3916 = (v3891 * max(max((bitcast<f32>(v3914.x) - v3907), ((v3907 - bitcast<f32>(v3915.x)) + 0f)), 0f));
																							let v3917 = (v3893 * max(max((bitcast<f32>(v3914.y) - v3908), ((v3908 - bitcast<f32>(v3915.y)) + 0f)), 0f));
																							let v3918 = (v3895 * max(max((bitcast<f32>(v3914.z) - v3909), ((v3909 - bitcast<f32>(v3915.z)) + 0f)), 0f));
																							let v3919 = (!(v3906 == 0f));
																							var v3920 = false;
																							var v3921 = (v3828 * v3828);
																							var v3922 = false;
																							var v3923 = (((v3916 * v3916) + (v3917 * v3917)) + (v3918 * v3918));
																							var v3924 = (v3915.w | (v3914.w << 3u));
																							var v3925 = 3e+38f;
																							var v3926 = 0u;
																							var v3927 = bool();
																							var v3928 = f32();
																							var v3929 = bool();
																							var v3930 = f32();
																							loop {
																								let v3931 = v3920;
																								let v3932 = v3921;
																								let v3933 = v3922;
																								let v3934 = v3923;
																								let v3935 = v3924;
																								let v3936 = v3925;
																								let v3937 = v3926;
																								let v3938 = (v3934 < v3932);
																								let v3939 = (v3935 & 7u);
																								var v3940 = v3934;
																								var v3941 = v3935;
																								var v3942 = v3936;
																								var v3943 = v3937;
																								var v3944 = v3938;
																								var v3945 = v3939;
																								if (v3938 & (v3939 == 0u)) {
																									var v3946 = v3937;
																									var v3947 = v3936;
																									var v3948 = v3935;
																									var v3949 = f32();
																									var v3950 = u32();
																									var v3951 = bool();
																									var v3952 = u32();
																									var v3953 = u32();
																									var v3954 = f32();
																									loop {
																										let v3955 = v3946;
																										let v3956 = v3947;
																										let v3957 = v3948;
																										let v3958 = v3913 + (v3957 >> 3u) * 2u;
																										let v3959 = pool_[v3958];
																										let v3960 = pool_[v3958 + 1u];
																										let v3961 = (v3960.w | (v3959.w << 3u));
																										let v3962 = (v3891 * max(max((bitcast<f32>(v3959.x) - v3907), ((v3907 - bitcast<f32>(v3960.x)) + 0f)), 0f));
																										let v3963 = (v3893 * max(max((bitcast<f32>(v3959.y) - v3908), ((v3908 - bitcast<f32>(v3960.y)) + 0f)), 0f));
																										let v3964 = (v3895 * max(max((bitcast<f32>(v3959.z) - v3909), ((v3909 - bitcast<f32>(v3960.z)) + 0f)), 0f));
																										let v3965 = (((v3962 * v3962) + (v3963 * v3963)) + (v3964 * v3964));
																										let v3966 = pool_[v3958 + 2u];
																										let v3967 = pool_[v3958 + 3u];
																										let v3968 = (v3967.w | (v3966.w << 3u));
																										let v3969 = (v3891 * max(max((bitcast<f32>(v3966.x) - v3907), ((v3907 - bitcast<f32>(v3967.x)) + 0f)), 0f));
																										let v3970 = (v3893 * max(max((bitcast<f32>(v3966.y) - v3908), ((v3908 - bitcast<f32>(v3967.y)) + 0f)), 0f));
																										let v3971 = (v3895 * max(max((bitcast<f32>(v3966.z) - v3909), ((v3909 - bitcast<f32>(v3967.z)) + 0f)), 0f));
																										let v3972 = (((v3969 * v3969) + (v3970 * v3970)) + (v3971 * v3971));
																										let v3973 = (v3965 <= v3972);
																										let v3974 = select(v3965, v3972, v3973);
																										let v3975 = select(v3968, v3961, v3973);
																										let v3976 = select(v3972, v3965, v3973);
																										var v3977 = f32();
																										var v3978 = true;
																										if (!(v3974 < v3932)) {
																											v3977 = min(v3974, v3956);
																											v3978 = false;
																										}
																										var v3979 = v3977;
																										var v3980 = v3955;
																										if v3978 {
																											stack[v3955 * 2u] = select(v3961, v3968, v3973);
																											stack[v3955 * 2u + 1u] = bitcast<u32>(v3974);
																											v3979 = v3956;
																											v3980 = (v3955 + 1u);
																										}
																										let v3981 = (v3976 < v3932);
																										let v3982 = (v3975 & 7u);
																										if (!(v3981 & (v3982 == 0u))) {
																											v3949 = v3979;
																											v3950 = v3980;
																											v3951 = v3981;
																											v3952 = v3982;
																											v3953 = v3975;
																											v3954 = v3976;
																											break;
																										}
																										else {
																											v3946 = v3980;
																											v3947 = v3979;
																											v3948 = v3975;
																											continue;
																										}
																									}
																									v3940 = v3954;
																									v3941 = v3953;
																									v3942 = v3949;
																									v3943 = v3950;
																									v3944 = v3951;
																									v3945 = v3952;
																								}
																								var v3983 = f32();
																								var v3984 = true;
																								if (!v3944) {
																									v3983 = min(v3940, v3942);
																									v3984 = false;
																								}
																								var v3985 = v3931;
																								var v3986 = v3932;
																								var v3987 = v3933;
																								var v3988 = v3983;
																								if v3984 {
																									var v3989 = v3933;
																									var v3990 = v3932;
																									var v3991 = v3931;
																									if (v3945 != 0u) {
																										let v3992 = (v3941 >> 3u);
																										let v3993 = colliders_[v3455 * 4u + 2u];
																										var v3994 = 0u;
																										var v3995 = v3932;
																										var v3996 = v3931;
																										var v3997 = bool();
																										var v3998 = f32();
																										loop {
																											let v3999 = v3994;
																											let v4000 = v3995;
																											let v4001 = v3996;
																											let v4002 = ((v3999 + v3992) * 3u);
																											let v4003 = v3993 + v4002;
																											let v4004 = pool_[v4003];
																											let v4005 = bitcast<f32>(v4004.x);
																											let v4006 = bitcast<f32>(v4004.y);
																											let v4007 = bitcast<f32>(v4004.z);
																											let v4008 = pool_[v4003 + 1u];
																											let v4009 = bitcast<f32>(v4008.x);
																											let v4010 = bitcast<f32>(v4008.y);
																											let v4011 = bitcast<f32>(v4008.z);
																											let v4012 = pool_[v4003 + 2u];
																											let v4013 = bitcast<f32>(v4012.x);
																											let v4014 = bitcast<f32>(v4012.y);
																											let v4015 = bitcast<f32>(v4012.z);
																											var v4016 = v4005;
																											var v4017 = v4006;
																											var v4018 = v4007;
																											var v4019 = v4009;
																											var v4020 = v4010;
																											var v4021 = v4011;
																											var v4022 = v4013;
																											var v4023 = v4014;
																											var v4024 = v4015;
																											if v3919 {
																												let v4025 = colliders_[v3455 * 4u + 8u];
																												let v4026 = v4025 + v4002;
																												let v4027 = pool_[v4026];
																												let v4028 = pool_[v4026 + 1u];
																												let v4029 = pool_[v4026 + 2u];
																												v4016 = (v4005 - (v3906 * bitcast<f32>(v4027.x)));
																												v4017 = (v4006 - (v3906 * bitcast<f32>(v4027.y)));
																												v4018 = (v4007 - (v3906 * bitcast<f32>(v4027.z)));
																												v4019 = (v4009 - (v3906 * bitcast<f32>(v4028.x)));
																												v4020 = (v4010 - (v3906 * bitcast<f32>(v4028.y)));
																												v4021 = (v4011 - (v3906 * bitcast<f32>(v4028.z)));
																												v4022 = (v4013 - (v3906 * bitcast<f32>(v4029.x)));
																												v4023 = (v4014 - (v3906 * bitcast<f32>(v4029.y)));
																												v4024 = (v4015 - (v3906 * bitcast<f32>(v4029.z)));
																											}
																											let v4030 = (v4016 - v3907);
																											let v4031 = (v4017 - v3908);
																											let v4032 = (v4018 - v3909);
																											let v4033 = (v4019 - v3907);
																											let v4034 = (v4020 - v3908);
																											let v4035 = (v4021 - v3909);
																											let v4036 = (v4022 - v3907);
																											let v4037 = (v4023 - v3908);
																											let v4038 = (v4024 - v3909);
																											let v4039 = (v3891 * max(max(min(min(v4030, v4033), v4036), (0f - max(max(v4030, v4033), v4036))), 0f));
																											let v4040 = (v3893 * max(max(min(min(v4031, v4034), v4037), (0f - max(max(v4031, v4034), v4037))), 0f));
																											let v4041 = (v3895 * max(max(min(min(v4032, v4035), v4038), (0f - max(max(v4032, v4035), v4038))), 0f));
																											var v4042 = v4001;
																											var v4043 = v4000;
																											if (!((((v4039 * v4039) + (v4040 * v4040)) + (v4041 * v4041)) >= v4000)) {
																												let v4044 = (((v3873 * v4030) + (v3879 * v4031)) + (v3885 * v4032));
																												let v4045 = (((v3875 * v4030) + (v3881 * v4031)) + (v3887 * v4032));
																												let v4046 = (((v3877 * v4030) + (v3883 * v4031)) + (v3889 * v4032));
																												let v4047 = (((v3873 * v4033) + (v3879 * v4034)) + (v3885 * v4035));
																												let v4048 = (((v3875 * v4033) + (v3881 * v4034)) + (v3887 * v4035));
																												let v4049 = (((v3877 * v4033) + (v3883 * v4034)) + (v3889 * v4035));
																												let v4050 = (((v3873 * v4036) + (v3879 * v4037)) + (v3885 * v4038));
																												let v4051 = (((v3875 * v4036) + (v3881 * v4037)) + (v3887 * v4038));
																												let v4052 = (((v3877 * v4036) + (v3883 * v4037)) + (v3889 * v4038));
																												let v4053 = (v4047 - v4044);
																												let v4054 = (v4048 - v4045);
																												let v4055 = (v4049 - v4046);
																												let v4056 = (v4050 - v4047);
																												let v4057 = (v4051 - v4048);
																												let v4058 = (v4052 - v4049);
																												let v4059 = (v4044 - v4050);
																												let v4060 = (v4045 - v4051);
																												let v4061 = (v4046 - v4052);
																												let v4062 = ((v4054 * v4058) - (v4055 * v4057));
																												let v4063 = ((v4055 * v4056) - (v4053 * v4058));
																												let v4064 = ((v4053 * v4057) - (v4054 * v4056));
																												let v4065 = inverseSqrt((((v4064 * v4064) + ((v4062 * v4062) + (v4063 * v4063))) + 1e-30f));
																												let v4066 = (v4062 * v4065);
																												let v4067 = (v4063 * v4065);
																												let v4068 = (v4064 * v4065);
																												let v4069 = ((v4046 * v4068) + ((v4044 * v4066) + (v4045 * v4067)));
																												let v4070 = (-v4069);
																												var v4071 = v4000;
																												var v4072 = v4001;
																												if (!((v4069 * v4069) >= v4000)) {
																													let v4073 = ((((((v4044 * v4054) - (v4045 * v4053)) * v4068) + ((((v4045 * v4055) - (v4046 * v4054)) * v4066) + (((v4046 * v4053) - (v4044 * v4055)) * v4067))) > 0f) & (((((v4047 * v4057) - (v4048 * v4056)) * v4068) + ((((v4048 * v4058) - (v4049 * v4057)) * v4066) + (((v4049 * v4056) - (v4047 * v4058)) * v4067))) > 0f));
																													let v4074 = ((((((v4050 * v4060) - (v4051 * v4059)) * v4068) + ((((v4051 * v4061) - (v4052 * v4060)) * v4066) + (((v4052 * v4059) - (v4050 * v4061)) * v4067))) > 0f) & v4073);
																													var v4075 = f32();
																													var v4076 = f32();
																													var v4077 = f32();
																													var v4078 = false;
																													var v4079 = true;
																													if (!v4074) {
																														let v4080 = min(max(((-((v4046 * v4055) + ((v4044 * v4053) + (v4045 * v4054)))) / (((v4055 * v4055) + ((v4053 * v4053) + (v4054 * v4054))) + 1e-36f)), 0f), 1f);
																														let v4081 = (v4044 + (v4053 * v4080));
																														let v4082 = (v4045 + (v4054 * v4080));
																														let v4083 = (v4046 + (v4055 * v4080));
																														let v4084 = min(max(((-((v4049 * v4058) + ((v4047 * v4056) + (v4048 * v4057)))) / (((v4058 * v4058) + ((v4056 * v4056) + (v4057 * v4057))) + 1e-36f)), 0f), 1f);
																														let v4085 = (v4047 + (v4056 * v4084));
																														let v4086 = (v4048 + (v4057 * v4084));
																														let v4087 = (v4049 + (v4058 * v4084));
																														let v4088 = (((v4083 * v4083) + ((v4081 * v4081) + (v4082 * v4082))) < ((v4087 * v4087) + ((v4085 * v4085) + (v4086 * v4086))));
																														let v4089 = select(v4085, v4081, v4088);
																														let v4090 = select(v4086, v4082, v4088);
																														let v4091 = select(v4087, v4083, v4088);
																														let v4092 = min(max(((-((v4052 * v4061) + ((v4050 * v4059) + (v4051 * v4060)))) / (((v4061 * v4061) + ((v4059 * v4059) + (v4060 * v4060))) + 1e-36f)), 0f), 1f);
																														let v4093 = (v4050 + (v4059 * v4092));
																														let v4094 = (v4051 + (v4060 * v4092));
																														let v4095 = (v4052 + (v4061 * v4092));
																														let v4096 = (((v4091 * v4091) + ((v4089 * v4089) + (v4090 * v4090))) < ((v4095 * v4095) + ((v4093 * v4093) + (v4094 * v4094))));
																														let v4097 = select(v4093, v4089, v4096);
																														let v4098 = select(v4094, v4090, v4096);
																														let v4099 = select(v4095, v4091, v4096);
																														v4075 = (-v4099);
																														v4076 = (-v4098);
																														v4077 = (-v4097);
																														v4078 = (((v4099 * v4099) + ((v4097 * v4097) + (v4098 * v4098))) < v4000);
																														v4079 = false;
																													}
																													var v4100 = v4075;
																													var v4101 = v4076;
																													var v4102 = v4077;
																													var v4103 = v4078;
																													if v4079 {
																														v4100 = (v4068 * v4070);
																														v4101 = (v4067 * v4070);
																														v4102 = (v4066 * v4070);
																														v4103 = true;
																													}
																													var v4104 = v4000;
																													var v4105 = v4001;
																													if v4103 {
																														v4104 = (((v4102 * v4102) + (v4101 * v4101)) + (v4100 * v4100));
																														v4105 = true;
																													}
																													v4071 = v4104;
																													v4072 = v4105;
																												}
																												v4042 = v4072;
																												v4043 = v4071;
																											}
																											let v4106 = (v3999 + 1u);
																											if (v4106 == v3945) {
																												v3997 = v4042;
																												v3998 = v4043;
																												break;
																											}
																											else {
																												v3994 = v4106;
																												v3995 = v4043;
																												v3996 = v4042;
																												continue;
																											}
																										}
																										v3989 = true;
																										v3990 = v3998;
																										v3991 = v3997;
																									}
																									v3985 = v3991;
																									v3986 = v3990;
																									v3987 = v3989;
																									v3988 = v3942;
																								}
																								var v4107 = u32();
																								var v4108 = u32();
																								var v4109 = f32();
																								var v4110 = true;
																								if (v3943 != 0u) {
																									let v4111 = (v3943 + 4294967295u);
																									let v4112 = stack[v4111 * 2u];
																									let v4113 = stack[v4111 * 2u + 1u];
																									v4107 = v4111;
																									v4108 = v4112;
																									v4109 = bitcast<f32>(v4113);
																									v4110 = false;
																								}
																								if v4110 {
																									v3927 = v3985;
																									v3928 = v3986;
																									v3929 = v3987;
																									v3930 = v3988;
																									break;
																								}
																								else {
																									v3920 = v3985;
																									v3921 = v3986;
																									v3922 = v3987;
																									v3923 = v4109;
																									v3924 = v4108;
																									v3925 = v3988;
																									v3926 = v4107;
																									continue;
																								}
																							}
																							v3871 = select(select(max(sqrt(v3930), v3828), v3828, v3929), sqrt(v3928), v3927);
																						}
																						var v4114 = v3821;
																						var v4115 = false;
																						var v4116 = false;
																						var v4117 = v3822;
																						var v4118 = v3823;
																						if (!((v3820 == 0u) & (v3871 <= 0f))) {
																							var v4119 = v3823;
																							var v4120 = v3822;
																							var v4121 = true;
																							var v4122 = false;
																							var v4123 = v3821;
																							if (!(v3871 < min(v2059, v3821))) {
																								let v4124 = (v3871 - v2057);
																								var v4125 = v3823;
																								var v4126 = v3822;
																								var v4127 = false;
																								var v4128 = false;
																								if (!(v3824 <= max(v4124, 0f))) {
																									var v4129 = v3822;
																									var v4130 = true;
																									var v4131 = false;
																									if (v3820 != 255u) {
																										v4129 = min((v3822 + (max(v4124, (v3871 * 0.5f)) / v3812)), 1f);
																										v4130 = false;
																										v4131 = true;
																									}
																									v4125 = v3822;
																									v4126 = v4129;
																									v4127 = v4130;
																									v4128 = v4131;
																								}
																								v4119 = v4125;
																								v4120 = v4126;
																								v4121 = v4127;
																								v4122 = v4128;
																								v4123 = v3871;
																							}
																							v4114 = v4123;
																							v4115 = v4122;
																							v4116 = v4121;
																							v4117 = v4120;
																							v4118 = v4119;
																						}
																						if (!v4115) {
																							v3818 = v4116;
																							v3819 = v4118;
																							break;
																						}
																						else {
																							v3814 = (v3820 + 1u);
																							v3815 = v4114;
																							v3816 = v4117;
																							v3817 = v4118;
																							continue;
																						}
																					}
																					let v4132 = (v3818 & (v3819 < 1f));
																					let v4133 = colliders_[v3455 * 4u + 41u];
																					let v4134 = (v3471 & (v4133 == 0u));
																					var v4135 = (!v4134);
																					if v4134 {
																						let v4136 = colliders_[v3455 * 4u + 63u];
																						v4135 = (v4136 == 1u);
																					}
																					var v4137 = 0u;
																					if v4135 {
																						let v4138 = colliders_[v3455 * 4u + 90u];
																						let v4139 = bitcast<f32>(v4138);
																						let v4140 = colliders_[v3455 * 4u + 91u];
																						let v4141 = bitcast<f32>(v4140);
																						let v4142 = colliders_[v3455 * 4u + 92u];
																						let v4143 = bitcast<f32>(v4142);
																						let v4144 = colliders_[v3455 * 4u + 93u];
																						let v4145 = bitcast<f32>(v4144);
																						let v4146 = colliders_[v3455 * 4u + 94u];
																						let v4147 = bitcast<f32>(v4146);
																						let v4148 = colliders_[v3455 * 4u + 95u];
																						let v4149 = bitcast<f32>(v4148);
																						let v4150 = colliders_[v3455 * 4u + 99u];
																						let v4151 = (!((v4150 == 4294967295u) & ((v3808 + ((((v4139 * v4139) + (v4141 * v4141)) + (v4143 * v4143)) + (((v4145 * v4145) + (v4147 * v4147)) + (v4149 * v4149)))) == 0f)));
																						var v4152 = 1u;
																						if v4151 {
																							let v4153 = colliders_[v3455 * 4u + 105u];
																							let v4154 = bitcast<f32>(v4153);
																							let v4155 = colliders_[v3455 * 4u + 106u];
																							let v4156 = bitcast<f32>(v4155);
																							let v4157 = colliders_[v3455 * 4u + 107u];
																							let v4158 = bitcast<f32>(v4157);
																							let v4159 = (((v4154 * v4154) + (v4156 * v4156)) + (v4158 * v4158));
																							v4152 = min(select(2u, 1u, ((v4159 > 0f) & (sqrt(v4159) == 3e+38f))), v3453);
																						}
																						v4137 = v4152;
																					}
																					v3773 = select(v3453, v4137, v4132);
																				}
																				v3469 = v3773;
																			}
																			v3456 = v3469;
																		}
																		let v4160 = (v3452 + 1u);
																		if (v4160 == v3416) {
																			v3451 = v3456;
																			break;
																		}
																		else {
																			v3449 = v4160;
																			v3450 = v3456;
																			continue;
																		}
																	}
																	v3447 = v3451;
																}
																var v4161 = u32();
																var v4162 = u32();
																var v4163 = f32();
																var v4164 = true;
																if (v3414 != 0u) {
																	let v4165 = (v3414 + 4294967295u);
																	let v4166 = stack[v4165 * 2u + 64u];
																	let v4167 = stack[v4165 * 2u + 65u];
																	v4161 = v4165;
																	v4162 = v4166;
																	v4163 = bitcast<f32>(v4167);
																	v4164 = false;
																}
																if v4164 {
																	v3406 = v3447;
																	break;
																}
																else {
																	v3402 = v3447;
																	v3403 = v4163;
																	v3404 = v4162;
																	v3405 = v4161;
																	continue;
																}
															}
															v3396 = v3406;
														}
														v3392 = v3396;
													}
													v3385 = v3392;
												}
												v3197 = v3385;
											}
											v2201 = v3197;
										}
										var v4168 = v2127;
										var v4169 = v2126;
										var v4170 = v2125;
										var v4171 = v2124;
										var v4172 = v2123;
										if (v2201 > v2123) {
											v4168 = v2183;
											v4169 = v2182;
											v4170 = v2181;
											v4171 = v2180;
											v4172 = v2201;
										}
										v2157 = false;
										v2158 = v4172;
										v2159 = v4171;
										v2160 = v4170;
										v2161 = v4169;
										v2162 = v4168;
										v2163 = (v2201 != 3u);
									}
									v2148 = v2157;
									v2149 = v2158;
									v2150 = v2159;
									v2151 = v2160;
									v2152 = v2161;
									v2153 = v2162;
									v2154 = v2163;
								}
								v2140 = v2148;
								v2141 = v2149;
								v2142 = v2150;
								v2143 = v2151;
								v2144 = v2152;
								v2145 = v2153;
								v2146 = v2154;
							}
							v2131 = v2140;
							v2132 = v2141;
							v2133 = v2142;
							v2134 = v2143;
							v2135 = v2144;
							v2136 = v2145;
							v2137 = v2146;
						}
						var v4173 = u32();
						var v4174 = v2131;
						var v4175 = true;
						if v2137 {
							v4173 = (v2128 + 1u);
							v4174 = true;
							v4175 = (!(v2109 & (v2128 < 15u)));
						}
						if v4175 {
							v2117 = v4174;
							v2118 = v2132;
							v2119 = v2133;
							v2120 = v2134;
							v2121 = v2135;
							v2122 = v2136;
							break;
						}
						else {
							v2111 = v2132;
							v2112 = v2133;
							v2113 = v2134;
							v2114 = v2135;
							v2115 = v2136;
							v2116 = v4173;
							continue;
						}
					}
					var v4176 = u32();
					var v4177 = f32();
					var v4178 = true;
					if v2117 {
						let v4179 = (v2104 + 1u);
						v4176 = v4179;
						v4177 = (v2103 * 1.35f);
						v4178 = (v4179 == 31u);
					}
					if v4178 {
						v2093 = v2118;
						v2094 = v2119;
						v2095 = v2120;
						v2096 = v2121;
						v2097 = v2122;
						break;
					}
					else {
						v2086 = v2118;
						v2087 = v2119;
						v2088 = v2120;
						v2089 = v2121;
						v2090 = v2122;
						v2091 = v4177;
						v2092 = v4176;
						continue;
					}
				}
				var v4180 = v2093;
				var v4181 = v2094;
				var v4182 = v2095;
				var v4183 = v2096;
				var v4184 = v2097;
				if (v2093 == 1u) {
					let v4185 = colliders_[v1393 * 4u + 90u];
					let v4186 = bitcast<f32>(v4185);
					let v4187 = colliders_[v1393 * 4u + 91u];
					let v4188 = bitcast<f32>(v4187);
					let v4189 = colliders_[v1393 * 4u + 92u];
					let v4190 = bitcast<f32>(v4189);
					let v4191 = colliders_[v1393 * 4u + 93u];
					let v4192 = bitcast<f32>(v4191);
					let v4193 = colliders_[v1393 * 4u + 94u];
					let v4194 = bitcast<f32>(v4193);
					let v4195 = colliders_[v1393 * 4u + 95u];
					let v4196 = bitcast<f32>(v4195);
					let v4197 = colliders_[v1393 * 4u + 10u];
					let v4198 = colliders_[v1393 * 4u + 99u];
					let v4199 = ((v4198 == 4294967295u) & ((bitcast<f32>(v4197) + ((((v4186 * v4186) + (v4188 * v4188)) + (v4190 * v4190)) + (((v4192 * v4192) + (v4194 * v4194)) + (v4196 * v4196)))) == 0f));
					var v4200 = false;
					var v4201 = v4199;
					if (!v4199) {
						let v4202 = colliders_[v1393 * 4u + 105u];
						let v4203 = bitcast<f32>(v4202);
						let v4204 = colliders_[v1393 * 4u + 106u];
						let v4205 = bitcast<f32>(v4204);
						let v4206 = colliders_[v1393 * 4u + 107u];
						let v4207 = bitcast<f32>(v4206);
						let v4208 = (((v4203 * v4203) + (v4205 * v4205)) + (v4207 * v4207));
						v4200 = true;
						v4201 = ((v4208 > 0f) & (sqrt(v4208) == 3e+38f));
					}
					var v4209 = v4200;
					if v4201 {
						var v4210 = bool();
						var v4211 = false;
						var v4212 = true;
						if v1424 {
							let v4213 = colliders_[v1393 * 4u + 17u];
							let v4214 = bitcast<f32>(v4213);
							let v4215 = colliders_[v1393 * 4u + 18u];
							let v4216 = bitcast<f32>(v4215);
							let v4217 = colliders_[v1393 * 4u + 19u];
							let v4218 = bitcast<f32>(v4217);
							var v4219 = f32();
							var v4220 = false;
							var v4221 = true;
							if (i32(v1422) >= i32(2u)) {
								var v4222 = f32();
								var v4223 = false;
								var v4224 = true;
								if (i32(v1422) >= i32(3u)) {
									var v4225 = f32();
									var v4226 = true;
									if (v1422 == 3u) {
										let v4227 = (v1413 - min(max(v1413, (v4214 - v4216)), (v4216 - v4214)));
										v4225 = (sqrt(((v1420 * v1420) + ((v1406 * v1406) + (v4227 * v4227)))) - v4214);
										v4226 = false;
									}
									v4222 = v4225;
									v4223 = v4226;
									v4224 = false;
								}
								var v4228 = v4222;
								if v4224 {
									let v4229 = (abs(sqrt(((v1406 * v1406) + (v1420 * v1420)))) - v4214);
									let v4230 = (abs(v1413) - v4216);
									let v4231 = max(v4229, 0f);
									let v4232 = max(v4230, 0f);
									let v4233 = sqrt(((v4231 * v4231) + (v4232 * v4232)));
									var v4234 = v4233;
									if (!(v4233 > 1e-12f)) {
										v4234 = select(v4230, select((-1e+30f), v4229, (v4229 >= (-1e+30f))), ((!(v4230 >= (-1e+30f))) | (!(v4230 >= v4229))));
									}
									v4228 = v4234;
								}
								v4219 = v4228;
								v4220 = v4223;
								v4221 = false;
							}
							var v4235 = v4219;
							var v4236 = false;
							var v4237 = v4220;
							if v4221 {
								var v4238 = f32();
								var v4239 = true;
								if (i32(v1422) >= i32(1u)) {
									let v4240 = (abs(v1406) - v4214);
									let v4241 = (abs(v1413) - v4216);
									let v4242 = (abs(v1420) - v4218);
									let v4243 = max(v4240, 0f);
									let v4244 = max(v4241, 0f);
									let v4245 = max(v4242, 0f);
									let v4246 = sqrt((((v4243 * v4243) + (v4244 * v4244)) + (v4245 * v4245)));
									var v4247 = v4246;
									if (!(v4246 > 1e-12f)) {
										v4247 = select(v4241, select(v4242, v4240, (v4240 >= v4242)), select((!(v4241 >= v4242)), true, (!(v4241 >= v4240))));
									}
									v4238 = v4247;
									v4239 = false;
								}
								var v4248 = false;
								var v4249 = v4220;
								if v4239 {
									v4248 = true;
									v4249 = (v1422 != 0u);
								}
								v4235 = v4238;
								v4236 = v4248;
								v4237 = v4249;
							}
							var v4250 = v4235;
							var v4251 = v4236;
							if v4237 {
								v4250 = (((v1406 * v4214) + (v1413 * v4216)) + (v1420 * v4218));
								v4251 = false;
							}
							var v4252 = v4250;
							if v4251 {
								v4252 = (sqrt((((v1406 * v1406) + (v1413 * v1413)) + (v1420 * v1420))) - v4214);
							}
							v4210 = (v4252 <= 0f);
							v4211 = true;
							v4212 = false;
						}
						var v4253 = v4210;
						var v4254 = false;
						var v4255 = v4211;
						if v4212 {
							let v4256 = colliders_[v1393 * 4u + 41u];
							let v4257 = (v4256 == 0u);
							var v4258 = false;
							var v4259 = (!v4257);
							if v4257 {
								let v4260 = colliders_[v1393 * 4u + 63u];
								v4258 = true;
								v4259 = (v4260 == 1u);
							}
							var v4261 = bool();
							var v4262 = v4258;
							var v4263 = v4211;
							if v4259 {
								var v4264 = v428;
								var v4265 = 0f;
								var v4266 = f32();
								loop {
									let v4267 = v4264;
									let v4268 = v4265;
									let v4269 = v1392 + v4267 * 27u;
									let v4270 = colliders_[v4269 * 4u + 87u];
									let v4271 = colliders_[v4269 * 4u + 88u];
									let v4272 = colliders_[v4269 * 4u + 89u];
									let v4273 = (v12 - bitcast<f32>(v4270));
									let v4274 = (v13 - bitcast<f32>(v4271));
									let v4275 = (v14 - bitcast<f32>(v4272));
									let v4276 = colliders_[v4269 * 4u + 78u];
									let v4277 = bitcast<f32>(v4276);
									let v4278 = colliders_[v4269 * 4u + 79u];
									let v4279 = bitcast<f32>(v4278);
									let v4280 = colliders_[v4269 * 4u + 80u];
									let v4281 = bitcast<f32>(v4280);
									let v4282 = (((v4273 * v4277) + (v4274 * v4279)) + (v4275 * v4281));
									let v4283 = colliders_[v4269 * 4u + 81u];
									let v4284 = bitcast<f32>(v4283);
									let v4285 = colliders_[v4269 * 4u + 82u];
									let v4286 = bitcast<f32>(v4285);
									let v4287 = colliders_[v4269 * 4u + 83u];
									let v4288 = bitcast<f32>(v4287);
									let v4289 = (((v4273 * v4284) + (v4274 * v4286)) + (v4275 * v4288));
									let v4290 = colliders_[v4269 * 4u + 84u];
									let v4291 = bitcast<f32>(v4290);
									let v4292 = colliders_[v4269 * 4u + 85u];
									let v4293 = bitcast<f32>(v4292);
									let v4294 = colliders_[v4269 * 4u + 86u];
									let v4295 = bitcast<f32>(v4294);
									let v4296 = (((v4273 * v4291) + (v4274 * v4293)) + (v4275 * v4295));
									let v4297 = colliders_[v4269 * 4u + 29u];
									let v4298 = bitcast<f32>(v4297);
									let v4299 = colliders_[v4269 * 4u + 30u];
									let v4300 = bitcast<f32>(v4299);
									let v4301 = colliders_[v4269 * 4u + 31u];
									let v4302 = bitcast<f32>(v4301);
									let v4303 = colliders_[v4269 * 4u + 32u];
									let v4304 = bitcast<f32>(v4303);
									let v4305 = colliders_[v4269 * 4u + 33u];
									let v4306 = bitcast<f32>(v4305);
									let v4307 = colliders_[v4269 * 4u + 34u];
									let v4308 = bitcast<f32>(v4307);
									let v4309 = colliders_[v4269 * 4u + 35u];
									let v4310 = bitcast<f32>(v4309);
									let v4311 = colliders_[v4269 * 4u + 36u];
									let v4312 = bitcast<f32>(v4311);
									let v4313 = colliders_[v4269 * 4u + 37u];
									let v4314 = bitcast<f32>(v4313);
									let v4315 = (((v4282 * v4298) + (v4289 * v4304)) + (v4296 * v4310));
									let v4316 = (((v4282 * v4300) + (v4289 * v4306)) + (v4296 * v4312));
									let v4317 = (((v4282 * v4302) + (v4289 * v4308)) + (v4296 * v4314));
									let v4318 = (((v4277 * 0.1373f) + v4279) + (v4281 * 0.2718f));
									let v4319 = (((v4284 * 0.1373f) + v4286) + (v4288 * 0.2718f));
									let v4320 = (((v4291 * 0.1373f) + v4293) + (v4295 * 0.2718f));
									let v4321 = (((v4318 * v4298) + (v4319 * v4304)) + (v4320 * v4310));
									let v4322 = (((v4318 * v4300) + (v4319 * v4306)) + (v4320 * v4312));
									let v4323 = (((v4318 * v4302) + (v4319 * v4308)) + (v4320 * v4314));
									let v4324 = colliders_[v4269 * 4u + 10u];
									let v4325 = colliders_[v4269 * 4u + 11u];
									let v4326 = select(0f, (bitcast<f32>(v4325) + 0f), (bitcast<f32>(v4324) > 0f));
									let v4327 = (select(1f, (-1f), (v4321 < 0f)) / max(abs(v4321), 1e-12f));
									let v4328 = (select(1f, (-1f), (v4322 < 0f)) / max(abs(v4322), 1e-12f));
									let v4329 = (select(1f, (-1f), (v4323 < 0f)) / max(abs(v4323), 1e-12f));
									let v4330 = inverseSqrt(((((v4321 * v4321) + (v4322 * v4322)) + (v4323 * v4323)) + 1e-30f));
									let v4331 = (v4321 * v4330);
									let v4332 = (v4322 * v4330);
									let v4333 = (v4323 * v4330);
									let v4334 = (abs(v4333) < 0.7f);
									let v4335 = select(1f, 0f, v4334);
									let v4336 = select(0f, 1f, v4334);
									let v4337 = ((v4332 * v4336) - (v4333 * 0f));
									let v4338 = ((v4333 * v4335) - (v4331 * v4336));
									let v4339 = ((v4331 * 0f) - (v4332 * v4335));
									let v4340 = inverseSqrt((((v4339 * v4339) + ((v4337 * v4337) + (v4338 * v4338))) + 1e-30f));
									let v4341 = (v4340 * v4337);
									let v4342 = (v4340 * v4338);
									let v4343 = (v4340 * v4339);
									let v4344 = ((v4333 * v4342) - (v4332 * v4343));
									let v4345 = ((v4331 * v4343) - (v4333 * v4341));
									let v4346 = ((v4332 * v4341) - (v4331 * v4342));
									let v4347 = colliders_[v4269 * 4u + 13u];
									let v4348 = colliders_[v4269 * 4u];
									let v4349 = colliders_[v4269 * 4u + 12u];
									let v4350 = v4348 + (v4349 * u32(min(max((v4326 * bitcast<f32>(v4347)), 0f), 7f))) * 2u;
									let v4351 = pool_[v4350];
									let v4352 = pool_[v4350 + 1u];
									let v4353 = (v4327 * (bitcast<f32>(v4351.x) - v4315));
									let v4354 = (v4328 * (bitcast<f32>(v4351.y) - v4316));
									let v4355 = (v4329 * (bitcast<f32>(v4351.z) - v4317));
									let v4356 = (v4327 * (bitcast<f32>(v4352.x) - v4315));
									let v4357 = (v4328 * (bitcast<f32>(v4352.y) - v4316));
									let v4358 = (v4329 * (bitcast<f32>(v4352.z) - v4317));
									let v4359 = max(max(min(v4353, v4356), min(v4354, v4357)), max(min(v4355, v4358), 0f));
									let v4360 = (!(v4326 == 0f));
									var v4361 = 0u;
									var v4362 = select(3e+38f, v4359, (v4359 <= (min(min(max(v4353, v4356), max(v4354, v4357)), max(v4355, v4358)) * 1.0001f)));
									var v4363 = (v4352.w | (v4351.w << 3u));
									var v4364 = 0u;
									var v4365 = u32();
									loop {
										let v4366 = v4361;
										let v4367 = v4362;
										let v4368 = v4363;
										let v4369 = v4364;
										let v4370 = (v4367 < 3e+38f);
										let v4371 = (v4368 & 7u);
										var v4372 = v4368;
										var v4373 = v4369;
										var v4374 = v4370;
										var v4375 = v4371;
										if (v4370 & (v4371 == 0u)) {
											var v4376 = v4369;
											var v4377 = v4368;
											var v4378 = u32();
											var v4379 = bool();
											var v4380 = u32();
											var v4381 = u32();
											loop {
												let v4382 = v4376;
												let v4383 = v4377;
												let v4384 = v4350 + (v4383 >> 3u) * 2u;
												let v4385 = pool_[v4384];
												let v4386 = pool_[v4384 + 1u];
												let v4387 = (v4386.w | (v4385.w << 3u));
												let v4388 = (v4327 * (bitcast<f32>(v4385.x) - v4315));
												let v4389 = (v4328 * (bitcast<f32>(v4385.y) - v4316));
												let v4390 = (v4329 * (bitcast<f32>(v4385.z) - v4317));
												let v4391 = (v4327 * (bitcast<f32>(v4386.x) - v4315));
												let v4392 = (v4328 * (bitcast<f32>(v4386.y) - v4316));
												let v4393 = (v4329 * (bitcast<f32>(v4386.z) - v4317));
												let v4394 = max(max(min(v4388, v4391), min(v4389, v4392)), max(min(v4390, v4393), 0f));
												let v4395 = select(3e+38f, v4394, (v4394 <= (min(min(max(v4388, v4391), max(v4389, v4392)), max(v4390, v4393)) * 1.0001f)));
												let v4396 = pool_[v4384 + 2u];
												let v4397 = pool_[v4384 + 3u];
												let v4398 = (v4397.w | (v4396.w << 3u));
												let v4399 = (v4327 * (bitcast<f32>(v4396.x) - v4315));
												let v4400 = (v4328 * (bitcast<f32>(v4396.y) - v4316));
												let v4401 = (v4329 * (bitcast<f32>(v4396.z) - v4317));
												let v4402 = (v4327 * (bitcast<f32>(v4397.x) - v4315));
												let v4403 = (v4328 * (bitcast<f32>(v4397.y) - v4316));
												let v4404 = (v4329 * (bitcast<f32>(v4397.z) - v4317));
												let v4405 = max(max(min(v4399, v4402), min(v4400, v4403)), max(min(v4401, v4404), 0f));
												let v4406 = select(3e+38f, v4405, (v4405 <= (min(min(max(v4399, v4402), max(v4400, v4403)), max(v4401, v4404)) * 1.0001f)));
												let v4407 = (v4395 <= v4406);
												let v4408 = select(v4395, v4406, v4407);
												let v4409 = select(v4398, v4387, v4407);
												let v4410 = select(v4406, v4395, v4407);
												var v4411 = v4382;
												if (v4408 < 3e+38f) {
													stack[v4382 * 2u] = select(v4387, v4398, v4407);
													stack[v4382 * 2u + 1u] = bitcast<u32>(v4408);
													v4411 = (v4382 + 1u);
												}
												let v4412 = (v4410 < 3e+38f);
												let v4413 = (v4409 & 7u);
												if (!(v4412 & (v4413 == 0u))) {
													v4378 = v4411;
													v4379 = v4412;
													v4380 = v4413;
													v4381 = v4409;
													break;
												}
												else {
													v4376 = v4411;
													v4377 = v4409;
													continue;
												}
											}
											v4372 = v4381;
											v4373 = v4378;
											v4374 = v4379;
											v4375 = v4380;
										}
										var v4414 = v4366;
										if (v4374 & (v4375 != 0u)) {
											let v4415 = (v4372 >> 3u);
											let v4416 = colliders_[v4269 * 4u + 2u];
											var v4417 = 0u;
											var v4418 = v4366;
											var v4419 = u32();
											loop {
												let v4420 = v4417;
												let v4421 = v4418;
												let v4422 = ((v4420 + v4415) * 3u);
												let v4423 = v4416 + v4422;
												let v4424 = pool_[v4423];
												let v4425 = bitcast<f32>(v4424.x);
												let v4426 = bitcast<f32>(v4424.y);
												let v4427 = bitcast<f32>(v4424.z);
												let v4428 = pool_[v4423 + 1u];
												let v4429 = bitcast<f32>(v4428.x);
												let v4430 = bitcast<f32>(v4428.y);
												let v4431 = bitcast<f32>(v4428.z);
												let v4432 = pool_[v4423 + 2u];
												let v4433 = bitcast<f32>(v4432.x);
												let v4434 = bitcast<f32>(v4432.y);
												let v4435 = bitcast<f32>(v4432.z);
												var v4436 = v4425;
												var v4437 = v4426;
												var v4438 = v4427;
												var v4439 = v4429;
												var v4440 = v4430;
												var v4441 = v4431;
												var v4442 = v4433;
												var v4443 = v4434;
												var v4444 = v4435;
												if v4360 {
													let v4445 = colliders_[v4269 * 4u + 8u];
													let v4446 = v4445 + v4422;
													let v4447 = pool_[v4446];
													let v4448 = pool_[v4446 + 1u];
													let v4449 = pool_[v4446 + 2u];
													v4436 = (v4425 - (v4326 * bitcast<f32>(v4447.x)));
													v4437 = (v4426 - (v4326 * bitcast<f32>(v4447.y)));
													v4438 = (v4427 - (v4326 * bitcast<f32>(v4447.z)));
													v4439 = (v4429 - (v4326 * bitcast<f32>(v4448.x)));
													v4440 = (v4430 - (v4326 * bitcast<f32>(v4448.y)));
													v4441 = (v4431 - (v4326 * bitcast<f32>(v4448.z)));
													v4442 = (v4433 - (v4326 * bitcast<f32>(v4449.x)));
													v4443 = (v4434 - (v4326 * bitcast<f32>(v4449.y)));
													v4444 = (v4435 - (v4326 * bitcast<f32>(v4449.z)));
												}
												let v4450 = (v4436 - v4315);
												let v4451 = (v4437 - v4316);
												let v4452 = (v4438 - v4317);
												let v4453 = (((v4341 * v4450) + (v4342 * v4451)) + (v4343 * v4452));
												let v4454 = (((v4331 * v4450) + (v4332 * v4451)) + (v4333 * v4452));
												let v4455 = (((v4344 * v4450) + (v4345 * v4451)) + (v4346 * v4452));
												let v4456 = (v4439 - v4315);
												let v4457 = (v4440 - v4316);
												let v4458 = (v4441 - v4317);
												let v4459 = (((v4341 * v4456) + (v4342 * v4457)) + (v4343 * v4458));
												let v4460 = (((v4331 * v4456) + (v4332 * v4457)) + (v4333 * v4458));
												let v4461 = (((v4344 * v4456) + (v4345 * v4457)) + (v4346 * v4458));
												let v4462 = (v4442 - v4315);
												let v4463 = (v4443 - v4316);
												let v4464 = (v4444 - v4317);
												let v4465 = (((v4341 * v4462) + (v4342 * v4463)) + (v4343 * v4464));
												let v4466 = (((v4331 * v4462) + (v4332 * v4463)) + (v4333 * v4464));
												let v4467 = (((v4344 * v4462) + (v4345 * v4463)) + (v4346 * v4464));
												var v4468 = true;
												if (!(v4453 > v4459)) {
													v4468 = ((v4453 == v4459) & (v4455 > v4461));
												}
												let v4469 = (v4468 != ((select(v4455, v4461, v4468) * select(v4459, v4453, v4468)) > (select(v4453, v4459, v4468) * select(v4461, v4455, v4468))));
												var v4470 = true;
												if (!(v4459 > v4465)) {
													v4470 = ((v4459 == v4465) & (v4461 > v4467));
												}
												var v4471 = v4421;
												if (!(v4469 != (v4470 != ((select(v4461, v4467, v4470) * select(v4465, v4459, v4470)) > (select(v4459, v4465, v4470) * select(v4467, v4461, v4470)))))) {
													var v4472 = true;
													if (!(v4465 > v4453)) {
														v4472 = ((v4465 == v4453) & (v4467 > v4455));
													}
													var v4473 = v4421;
													if (!(v4469 != (v4472 != ((select(v4467, v4455, v4472) * select(v4453, v4465, v4472)) > (select(v4465, v4453, v4472) * select(v4455, v4467, v4472)))))) {
														let v4474 = (v4459 - v4453);
														let v4475 = (v4460 - v4454);
														let v4476 = (v4461 - v4455);
														let v4477 = (v4465 - v4453);
														let v4478 = (v4466 - v4454);
														let v4479 = (v4467 - v4455);
														let v4480 = ((!(((v4455 * ((v4474 * v4478) - (v4475 * v4477))) + ((v4453 * ((v4475 * v4479) - (v4476 * v4478))) + (v4454 * ((v4476 * v4477) - (v4474 * v4479))))) > 0f)) != v4469);
														v4473 = (select(0u, select(4294967295u, 1u, v4469), v4480) + v4421);
													}
													v4471 = v4473;
												}
												let v4481 = (v4420 + 1u);
												if (v4481 == v4375) {
													v4419 = v4471;
													break;
												}
												else {
													v4417 = v4481;
													v4418 = v4471;
													continue;
												}
											}
											v4414 = v4419;
										}
										var v4482 = u32();
										var v4483 = u32();
										var v4484 = f32();
										var v4485 = true;
										if (v4373 != 0u) {
											let v4486 = (v4373 + 4294967295u);
											let v4487 = stack[v4486 * 2u];
											let v4488 = stack[v4486 * 2u + 1u];
											v4482 = v4486;
											v4483 = v4487;
											v4484 = bitcast<f32>(v4488);
											v4485 = false;
										}
										if v4485 {
											v4365 = v4414;
											break;
										}
										else {
											v4361 = v4414;
											v4362 = v4484;
											v4363 = v4483;
											v4364 = v4482;
											continue;
										}
									}
									let v4489 = (v4268 + f32(i32(v4365)));
									let v4490 = colliders_[v4269 * 4u + 64u];
									if (v4490 == v428) {
										v4266 = v4489;
										break;
									}
									else {
										v4264 = v4490;
										v4265 = v4489;
										continue;
									}
								}
								v4261 = (v4266 > 0.5f);
								v4262 = false;
								v4263 = true;
							}
							v4253 = v4261;
							v4254 = v4262;
							v4255 = v4263;
						}
						var v4491 = v4254;
						if v4255 {
							v4491 = (!v4253);
						}
						v4209 = v4491;
					}
					var v4492 = v2097;
					var v4493 = v2096;
					var v4494 = v2095;
					var v4495 = v2094;
					var v4496 = 1u;
					if v4209 {
						v4492 = 0f;
						v4493 = 0f;
						v4494 = 0f;
						v4495 = 0f;
						v4496 = 0u;
					}
					v4180 = v4496;
					v4181 = v4495;
					v4182 = v4494;
					v4183 = v4493;
					v4184 = v4492;
				}
				let v4497 = max(min(max((v4184 * 4f), 0.5f), 2f), (v33 * 8f));
				var v4498 = f32();
				var v4499 = f32();
				var v4500 = f32();
				var v4501 = true;
				if ((v4180 + 4294967295u) >= 2u) {
					let v4502 = max(v4497, (((v1963 * v4181) + (v1964 * v4182)) + (v1965 * v4183)));
					v4498 = (v4181 * v4502);
					v4499 = (v4182 * v4502);
					v4500 = (v4183 * v4502);
					v4501 = false;
				}
				var v4503 = v14;
				var v4504 = v13;
				var v4505 = v12;
				var v4506 = v4500;
				var v4507 = v4499;
				var v4508 = v4498;
				if v4501 {
					let v4509 = min((v1974 * v4497), v4184);
					let v4510 = (v12 + (v4181 * v4509));
					let v4511 = (v13 + (v4182 * v4509));
					let v4512 = (v14 + (v4183 * v4509));
					point_[v10].x = bitcast<u32>(v4510);
					point_[v10].y = bitcast<u32>(v4511);
					point_[v10].z = bitcast<u32>(v4512);
					v4503 = v4512;
					v4504 = v4511;
					v4505 = v4510;
					v4506 = 0f;
					v4507 = 0f;
					v4508 = 0f;
				}
				var v4513 = v4506;
				var v4514 = v4507;
				var v4515 = v4508;
				if v34 {
					let v4516 = max(max((v2027 - v4505), ((v4505 - v2030) + 0f)), 0f);
					let v4517 = max(max((v2028 - v4504), ((v4504 - v2031) + 0f)), 0f);
					let v4518 = max(max((v2029 - v4503), ((v4503 - v2032) + 0f)), 0f);
					var v4519 = v4508;
					var v4520 = v4507;
					var v4521 = v4506;
					if (!((((v4516 * v4516) + (v4517 * v4517)) + (v4518 * v4518)) >= v2056)) {
						let v4522 = collider_bvh_[v2033];
						let v4523 = collider_bvh_[v2033 + 1u];
						let v4524 = max(max((bitcast<f32>(v4522.x) - v4505), ((v4505 - bitcast<f32>(v4523.x)) + 0f)), 0f);
						let v4525 = max(max((bitcast<f32>(v4522.y) - v4504), ((v4504 - bitcast<f32>(v4523.y)) + 0f)), 0f);
						let v4526 = max(max((bitcast<f32>(v4522.z) - v4503), ((v4503 - bitcast<f32>(v4523.z)) + 0f)), 0f);
						var v4527 = v4506;
						var v4528 = v4507;
						var v4529 = v4508;
						var v4530 = (((v4524 * v4524) + (v4525 * v4525)) + (v4526 * v4526));
						var v4531 = (v4523.w | (v4522.w << 3u));
						var v4532 = 0u;
						var v4533 = f32();
						var v4534 = f32();
						var v4535 = f32();
						loop {
							let v4536 = v4527;
							let v4537 = v4528;
							let v4538 = v4529;
							let v4539 = v4530;
							let v4540 = v4531;
							let v4541 = v4532;
							let v4542 = (v4539 < v2056);
							let v4543 = (v4540 & 7u);
							var v4544 = v4540;
							var v4545 = v4541;
							var v4546 = v4542;
							var v4547 = v4543;
							if (v4542 & (v4543 == 0u)) {
								var v4548 = v4541;
								var v4549 = v4540;
								var v4550 = u32();
								var v4551 = bool();
								var v4552 = u32();
								var v4553 = u32();
								loop {
									let v4554 = v4548;
									let v4555 = v4549;
									let v4556 = v2033 + (v4555 >> 3u) * 2u;
									let v4557 = collider_bvh_[v4556];
									let v4558 = collider_bvh_[v4556 + 1u];
									let v4559 = (v4558.w | (v4557.w << 3u));
									let v4560 = max(max((bitcast<f32>(v4557.x) - v4505), ((v4505 - bitcast<f32>(v4558.x)) + 0f)), 0f);
									let v4561 = max(max((bitcast<f32>(v4557.y) - v4504), ((v4504 - bitcast<f32>(v4558.y)) + 0f)), 0f);
									let v4562 = max(max((bitcast<f32>(v4557.z) - v4503), ((v4503 - bitcast<f32>(v4558.z)) + 0f)), 0f);
									let v4563 = (((v4560 * v4560) + (v4561 * v4561)) + (v4562 * v4562));
									let v4564 = collider_bvh_[v4556 + 2u];
									let v4565 = collider_bvh_[v4556 + 3u];
									let v4566 = (v4565.w | (v4564.w << 3u));
									let v4567 = max(max((bitcast<f32>(v4564.x) - v4505), ((v4505 - bitcast<f32>(v4565.x)) + 0f)), 0f);
									let v4568 = max(max((bitcast<f32>(v4564.y) - v4504), ((v4504 - bitcast<f32>(v4565.y)) + 0f)), 0f);
									let v4569 = max(max((bitcast<f32>(v4564.z) - v4503), ((v4503 - bitcast<f32>(v4565.z)) + 0f)), 0f);
									let v4570 = (((v4567 * v4567) + (v4568 * v4568)) + (v4569 * v4569));
									let v4571 = (v4563 <= v4570);
									let v4572 = select(v4563, v4570, v4571);
									let v4573 = select(v4566, v4559, v4571);
									let v4574 = select(v4570, v4563, v4571);
									var v4575 = v4554;
									if (v4572 < v2056) {
										stack[v4554 * 2u + 64u] = select(v4559, v4566, v4571);
										stack[v4554 * 2u + 65u] = bitcast<u32>(v4572);
										v4575 = (v4554 + 1u);
									}
									let v4576 = (v4574 < v2056);
									let v4577 = (v4573 & 7u);
									if (!(v4576 & (v4577 == 0u))) {
										v4550 = v4575;
										v4551 = v4576;
										v4552 = v4577;
										v4553 = v4573;
										break;
									}
									else {
										v4548 = v4575;
										v4549 = v4573;
										continue;
									}
								}
								v4544 = v4553;
								v4545 = v4550;
								v4546 = v4551;
								v4547 = v4552;
							}
							var v4578 = v4538;
							var v4579 = v4537;
							var v4580 = v4536;
							if (v4546 & (v4547 != 0u)) {
								let v4581 = (v4544 >> 3u);
								var v4582 = 0u;
								var v4583 = v4538;
								var v4584 = v4537;
								var v4585 = v4536;
								var v4586 = f32();
								var v4587 = f32();
								var v4588 = f32();
								loop {
									let v4589 = v4582;
									let v4590 = v4583;
									let v4591 = v4584;
									let v4592 = v4585;
									let v4593 = (v4589 + v4581);
									let v4594 = v1392 + v4593 * 27u;
									let v4595 = colliders_[v4594 * 4u + 87u];
									let v4596 = colliders_[v4594 * 4u + 88u];
									let v4597 = colliders_[v4594 * 4u + 89u];
									let v4598 = (v4505 - bitcast<f32>(v4595));
									let v4599 = (v4504 - bitcast<f32>(v4596));
									let v4600 = (v4503 - bitcast<f32>(v4597));
									let v4601 = colliders_[v4594 * 4u + 78u];
									let v4602 = bitcast<f32>(v4601);
									let v4603 = colliders_[v4594 * 4u + 79u];
									let v4604 = bitcast<f32>(v4603);
									let v4605 = colliders_[v4594 * 4u + 80u];
									let v4606 = bitcast<f32>(v4605);
									let v4607 = (((v4598 * v4602) + (v4599 * v4604)) + (v4600 * v4606));
									let v4608 = colliders_[v4594 * 4u + 81u];
									let v4609 = bitcast<f32>(v4608);
									let v4610 = colliders_[v4594 * 4u + 82u];
									let v4611 = bitcast<f32>(v4610);
									let v4612 = colliders_[v4594 * 4u + 83u];
									let v4613 = bitcast<f32>(v4612);
									let v4614 = (((v4598 * v4609) + (v4599 * v4611)) + (v4600 * v4613));
									let v4615 = colliders_[v4594 * 4u + 84u];
									let v4616 = bitcast<f32>(v4615);
									let v4617 = colliders_[v4594 * 4u + 85u];
									let v4618 = bitcast<f32>(v4617);
									let v4619 = colliders_[v4594 * 4u + 86u];
									let v4620 = bitcast<f32>(v4619);
									let v4621 = (((v4598 * v4616) + (v4599 * v4618)) + (v4600 * v4620));
									let v4622 = colliders_[v4594 * 4u + 16u];
									var v4623 = f32();
									var v4624 = f32();
									var v4625 = f32();
									var v4626 = f32();
									var v4627 = true;
									if (v4622 != 5u) {
										let v4628 = colliders_[v4594 * 4u + 17u];
										let v4629 = bitcast<f32>(v4628);
										let v4630 = colliders_[v4594 * 4u + 18u];
										let v4631 = bitcast<f32>(v4630);
										let v4632 = colliders_[v4594 * 4u + 19u];
										let v4633 = bitcast<f32>(v4632);
										var v4634 = f32();
										var v4635 = f32();
										var v4636 = f32();
										var v4637 = f32();
										var v4638 = false;
										var v4639 = true;
										if (i32(v4622) >= i32(2u)) {
											var v4640 = f32();
											var v4641 = f32();
											var v4642 = f32();
											var v4643 = f32();
											var v4644 = false;
											var v4645 = true;
											if (i32(v4622) >= i32(3u)) {
												var v4646 = f32();
												var v4647 = f32();
												var v4648 = f32();
												var v4649 = f32();
												var v4650 = true;
												if (v4622 == 3u) {
													let v4651 = (v4614 - min(max(v4614, (v4629 - v4631)), (v4631 - v4629)));
													let v4652 = sqrt(((v4621 * v4621) + ((v4607 * v4607) + (v4651 * v4651))));
													let v4653 = (v4652 > 1e-12f);
													let v4654 = (1f / v4652);
													v4646 = select(0f, (v4621 * v4654), v4653);
													v4647 = select(1f, (v4651 * v4654), v4653);
													v4648 = select(0f, (v4607 * v4654), v4653);
													v4649 = (v4652 - v4629);
													v4650 = false;
												}
												v4640 = v4646;
												v4641 = v4647;
												v4642 = v4648;
												v4643 = v4649;
												v4644 = v4650;
												v4645 = false;
											}
											var v4655 = v4640;
											var v4656 = v4641;
											var v4657 = v4642;
											var v4658 = v4643;
											if v4645 {
												let v4659 = sqrt(((v4607 * v4607) + (v4621 * v4621)));
												var v4660 = 1f;
												var v4661 = 0f;
												if (v4659 > 1e-12f) {
													v4660 = (v4607 / v4659);
													v4661 = (v4621 / v4659);
												}
												let v4662 = select(1f, (-1f), (v4614 < 0f));
												let v4663 = (abs(v4659) - v4629);
												let v4664 = (abs(v4614) - v4631);
												let v4665 = max(v4663, 0f);
												let v4666 = max(v4664, 0f);
												let v4667 = sqrt(((v4665 * v4665) + (v4666 * v4666)));
												var v4668 = f32();
												var v4669 = f32();
												var v4670 = f32();
												var v4671 = true;
												if (!(v4667 > 1e-12f)) {
													var v4672 = v4662;
													var v4673 = 0f;
													var v4674 = v4664;
													if ((!(v4664 >= v4663)) | (!(v4664 >= (-1e+30f)))) {
														let v4675 = (!(v4663 >= (-1e+30f)));
														v4672 = 0f;
														v4673 = select(1f, 0f, v4675);
														v4674 = select(v4663, (-1e+30f), v4675);
													}
													v4668 = v4672;
													v4669 = v4673;
													v4670 = v4674;
													v4671 = false;
												}
												var v4676 = v4670;
												var v4677 = v4669;
												var v4678 = v4668;
												if v4671 {
													let v4679 = (1f / v4667);
													v4676 = v4667;
													v4677 = (v4665 * v4679);
													v4678 = ((v4662 * v4666) * v4679);
												}
												v4655 = ((v4661 * v4677) + 0f);
												v4656 = ((v4677 * 0f) + v4678);
												v4657 = ((v4660 * v4677) + 0f);
												v4658 = v4676;
											}
											v4634 = v4655;
											v4635 = v4656;
											v4636 = v4657;
											v4637 = v4658;
											v4638 = v4644;
											v4639 = false;
										}
										var v4680 = v4634;
										var v4681 = v4635;
										var v4682 = v4636;
										var v4683 = v4637;
										var v4684 = false;
										var v4685 = v4638;
										if v4639 {
											var v4686 = f32();
											var v4687 = f32();
											var v4688 = f32();
											var v4689 = f32();
											var v4690 = true;
											if (i32(v4622) >= i32(1u)) {
												let v4691 = select(1f, (-1f), (v4607 < 0f));
												let v4692 = select(1f, (-1f), (v4614 < 0f));
												let v4693 = select(1f, (-1f), (v4621 < 0f));
												let v4694 = (abs(v4607) - v4629);
												let v4695 = (abs(v4614) - v4631);
												let v4696 = (abs(v4621) - v4633);
												let v4697 = max(v4694, 0f);
												let v4698 = max(v4695, 0f);
												let v4699 = max(v4696, 0f);
												let v4700 = sqrt((((v4697 * v4697) + (v4698 * v4698)) + (v4699 * v4699)));
												var v4701 = f32();
												var v4702 = f32();
												var v4703 = f32();
												var v4704 = f32();
												var v4705 = true;
												if (!(v4700 > 1e-12f)) {
													var v4706 = 0f;
													var v4707 = v4692;
													var v4708 = 0f;
													var v4709 = v4695;
													if select((!(v4695 >= v4696)), true, (!(v4695 >= v4694))) {
														let v4710 = (!(v4694 >= v4696));
														v4706 = select(0f, v4693, v4710);
														v4707 = 0f;
														v4708 = select(v4691, 0f, v4710);
														v4709 = select(v4694, v4696, v4710);
													}
													v4701 = v4706;
													v4702 = v4707;
													v4703 = v4708;
													v4704 = v4709;
													v4705 = false;
												}
												var v4711 = v4701;
												var v4712 = v4702;
												var v4713 = v4703;
												var v4714 = v4704;
												if v4705 {
													let v4715 = (1f / v4700);
													v4711 = ((v4693 * v4699) * v4715);
													v4712 = ((v4692 * v4698) * v4715);
													v4713 = ((v4691 * v4697) * v4715);
													v4714 = v4700;
												}
												v4686 = v4711;
												v4687 = v4712;
												v4688 = v4713;
												v4689 = v4714;
												v4690 = false;
											}
											var v4716 = false;
											var v4717 = v4638;
											if v4690 {
												v4716 = true;
												v4717 = (v4622 != 0u);
											}
											v4680 = v4686;
											v4681 = v4687;
											v4682 = v4688;
											v4683 = v4689;
											v4684 = v4716;
											v4685 = v4717;
										}
										var v4718 = v4680;
										var v4719 = v4681;
										var v4720 = v4682;
										var v4721 = v4683;
										var v4722 = v4684;
										if v4685 {
											v4718 = v4633;
											v4719 = v4631;
											v4720 = v4629;
											v4721 = (((v4607 * v4629) + (v4614 * v4631)) + (v4621 * v4633));
											v4722 = false;
										}
										var v4723 = v4718;
										var v4724 = v4719;
										var v4725 = v4720;
										var v4726 = v4721;
										if v4722 {
											let v4727 = sqrt((((v4607 * v4607) + (v4614 * v4614)) + (v4621 * v4621)));
											let v4728 = (v4727 > 1e-12f);
											let v4729 = (1f / v4727);
											v4723 = select(0f, (v4621 * v4729), v4728);
											v4724 = select(1f, (v4614 * v4729), v4728);
											v4725 = select(0f, (v4607 * v4729), v4728);
											v4726 = (v4727 - v4629);
										}
										v4623 = v4723;
										v4624 = v4724;
										v4625 = v4725;
										v4626 = v4726;
										v4627 = false;
									}
									var v4730 = v4623;
									var v4731 = v4624;
									var v4732 = v4625;
									var v4733 = v4626;
									if v4627 {
										let v4734 = colliders_[v4594 * 4u + 20u];
										let v4735 = bitcast<f32>(v4734);
										let v4736 = colliders_[v4594 * 4u + 21u];
										let v4737 = bitcast<f32>(v4736);
										let v4738 = colliders_[v4594 * 4u + 22u];
										let v4739 = bitcast<f32>(v4738);
										let v4740 = colliders_[v4594 * 4u + 23u];
										let v4741 = bitcast<f32>(v4740);
										let v4742 = colliders_[v4594 * 4u + 24u];
										let v4743 = bitcast<f32>(v4742);
										let v4744 = colliders_[v4594 * 4u + 25u];
										let v4745 = bitcast<f32>(v4744);
										let v4746 = colliders_[v4594 * 4u + 26u];
										let v4747 = bitcast<f32>(v4746);
										let v4748 = colliders_[v4594 * 4u + 27u];
										let v4749 = bitcast<f32>(v4748);
										let v4750 = colliders_[v4594 * 4u + 28u];
										let v4751 = bitcast<f32>(v4750);
										let v4752 = colliders_[v4594 * 4u + 38u];
										let v4753 = bitcast<f32>(v4752);
										let v4754 = colliders_[v4594 * 4u + 39u];
										let v4755 = bitcast<f32>(v4754);
										let v4756 = colliders_[v4594 * 4u + 40u];
										let v4757 = bitcast<f32>(v4756);
										let v4758 = colliders_[v4594 * 4u + 37u];
										let v4759 = colliders_[v4594 * 4u + 36u];
										let v4760 = colliders_[v4594 * 4u + 35u];
										let v4761 = colliders_[v4594 * 4u + 34u];
										let v4762 = colliders_[v4594 * 4u + 33u];
										let v4763 = colliders_[v4594 * 4u + 32u];
										let v4764 = colliders_[v4594 * 4u + 31u];
										let v4765 = colliders_[v4594 * 4u + 30u];
										let v4766 = colliders_[v4594 * 4u + 29u];
										let v4767 = colliders_[v4594 * 4u + 11u];
										let v4768 = colliders_[v4594 * 4u + 10u];
										let v4769 = select(0f, (bitcast<f32>(v4767) + 0f), (bitcast<f32>(v4768) > 0f));
										let v4770 = ((v4621 * bitcast<f32>(v4760)) + ((v4614 * bitcast<f32>(v4763)) + (v4607 * bitcast<f32>(v4766))));
										let v4771 = ((v4621 * bitcast<f32>(v4759)) + ((v4614 * bitcast<f32>(v4762)) + (v4607 * bitcast<f32>(v4765))));
										let v4772 = ((v4621 * bitcast<f32>(v4758)) + ((v4614 * bitcast<f32>(v4761)) + (v4607 * bitcast<f32>(v4764))));
										let v4773 = colliders_[v4594 * 4u + 13u];
										let v4774 = colliders_[v4594 * 4u];
										let v4775 = colliders_[v4594 * 4u + 12u];
										let v4776 = v4774 + (v4775 * u32(min(max((bitcast<f32>(v4773) * v4769), 0f), 7f))) * 2u;
										let v4777 = pool_[v4776];
										let v4778 = pool_[v4776 + 1u];
										let v4779 = (v4753 * max(max((bitcast<f32>(v4777.x) - v4770), ((v4770 - bitcast<f32>(v4778.x)) + 0f)), 0f));
										let v4780 = (v4755 * max(max((bitcast<f32>(v4777.y) - v4771), ((v4771 - bitcast<f32>(v4778.y)) + 0f)), 0f));
										let v4781 = (v4757 * max(max((bitcast<f32>(v4777.z) - v4772), ((v4772 - bitcast<f32>(v4778.z)) + 0f)), 0f));
										let v4782 = (!(v4769 == 0f));
										var v4783 = false;
										var v4784 = v2056;
										var v4785 = 0f;
										var v4786 = 0f;
										var v4787 = 0f;
										var v4788 = false;
										var v4789 = (((v4779 * v4779) + (v4780 * v4780)) + (v4781 * v4781));
										var v4790 = (v4778.w | (v4777.w << 3u));
										var v4791 = 3e+38f;
										var v4792 = 0u;
										var v4793 = bool();
										var v4794 = f32();
										var v4795 = f32();
										var v4796 = f32();
										var v4797 = f32();
										var v4798 = bool();
										var v4799 = f32();
										loop {
											let v4800 = v4783;
											let v4801 = v4784;
											let v4802 = v4785;
											let v4803 = v4786;
											let v4804 = v4787;
											let v4805 = v4788;
											let v4806 = v4789;
											let v4807 = v4790;
											let v4808 = v4791;
											let v4809 = v4792;
											let v4810 = (v4806 < v4801);
											let v4811 = (v4807 & 7u);
											var v4812 = v4806;
											var v4813 = v4807;
											var v4814 = v4808;
											var v4815 = v4809;
											var v4816 = v4810;
											var v4817 = v4811;
											if (v4810 & (v4811 == 0u)) {
												var v4818 = v4809;
												var v4819 = v4808;
												var v4820 = v4807;
												var v4821 = f32();
												var v4822 = u32();
												var v4823 = bool();
												var v4824 = u32();
												var v4825 = u32();
												var v4826 = f32();
												loop {
													let v4827 = v4818;
													let v4828 = v4819;
													let v4829 = v4820;
													let v4830 = v4776 + (v4829 >> 3u) * 2u;
													let v4831 = pool_[v4830];
													let v4832 = pool_[v4830 + 1u];
													let v4833 = (v4832.w | (v4831.w << 3u));
													let v4834 = (v4753 * max(max((bitcast<f32>(v4831.x) - v4770), ((v4770 - bitcast<f32>(v4832.x)) + 0f)), 0f));
													let v4835 = (v4755 * max(max((bitcast<f32>(v4831.y) - v4771), ((v4771 - bitcast<f32>(v4832.y)) + 0f)), 0f));
													let v4836 = (v4757 * max(max((bitcast<f32>(v4831.z) - v4772), ((v4772 - bitcast<f32>(v4832.z)) + 0f)), 0f));
													let v4837 = (((v4834 * v4834) + (v4835 * v4835)) + (v4836 * v4836));
													let v4838 = pool_[v4830 + 2u];
													let v4839 = pool_[v4830 + 3u];
													let v4840 = (v4839.w | (v4838.w << 3u));
													let v4841 = (v4753 * max(max((bitcast<f32>(v4838.x) - v4770), ((v4770 - bitcast<f32>(v4839.x)) + 0f)), 0f));
													let v4842 = (v4755 * max(max((bitcast<f32>(v4838.y) - v4771), ((v4771 - bitcast<f32>(v4839.y)) + 0f)), 0f));
													let v4843 = (v4757 * max(max((bitcast<f32>(v4838.z) - v4772), ((v4772 - bitcast<f32>(v4839.z)) + 0f)), 0f));
													let v4844 = (((v4841 * v4841) + (v4842 * v4842)) + (v4843 * v4843));
													let v4845 = (v4837 <= v4844);
													let v4846 = select(v4837, v4844, v4845);
													let v4847 = select(v4840, v4833, v4845);
													let v4848 = select(v4844, v4837, v4845);
													var v4849 = f32();
													var v4850 = true;
													if (!(v4846 < v4801)) {
														v4849 = min(v4846, v4828);
														v4850 = false;
													}
													var v4851 = v4849;
													var v4852 = v4827;
													if v4850 {
														stack[v4827 * 2u] = select(v4833, v4840, v4845);
														stack[v4827 * 2u + 1u] = bitcast<u32>(v4846);
														v4851 = v4828;
														v4852 = (v4827 + 1u);
													}
													let v4853 = (v4848 < v4801);
													let v4854 = (v4847 & 7u);
													if (!(v4853 & (v4854 == 0u))) {
														v4821 = v4851;
														v4822 = v4852;
														v4823 = v4853;
														v4824 = v4854;
														v4825 = v4847;
														v4826 = v4848;
														break;
													}
													else {
														v4818 = v4852;
														v4819 = v4851;
														v4820 = v4847;
														continue;
													}
												}
												v4812 = v4826;
												v4813 = v4825;
												v4814 = v4821;
												v4815 = v4822;
												v4816 = v4823;
												v4817 = v4824;
											}
											var v4855 = f32();
											var v4856 = true;
											if (!v4816) {
												v4855 = min(v4812, v4814);
												v4856 = false;
											}
											var v4857 = v4800;
											var v4858 = v4801;
											var v4859 = v4802;
											var v4860 = v4803;
											var v4861 = v4804;
											var v4862 = v4805;
											var v4863 = v4855;
											if v4856 {
												var v4864 = v4805;
												var v4865 = v4804;
												var v4866 = v4803;
												var v4867 = v4802;
												var v4868 = v4801;
												var v4869 = v4800;
												if (v4817 != 0u) {
													let v4870 = (v4813 >> 3u);
													let v4871 = colliders_[v4594 * 4u + 2u];
													var v4872 = 0u;
													var v4873 = v4805;
													var v4874 = v4804;
													var v4875 = v4803;
													var v4876 = v4802;
													var v4877 = v4801;
													var v4878 = f32();
													var v4879 = f32();
													var v4880 = f32();
													var v4881 = f32();
													var v4882 = bool();
													loop {
														let v4883 = v4872;
														let v4884 = v4873;
														let v4885 = v4874;
														let v4886 = v4875;
														let v4887 = v4876;
														let v4888 = v4877;
														let v4889 = ((v4883 + v4870) * 3u);
														let v4890 = v4871 + v4889;
														let v4891 = pool_[v4890];
														let v4892 = bitcast<f32>(v4891.x);
														let v4893 = bitcast<f32>(v4891.y);
														let v4894 = bitcast<f32>(v4891.z);
														let v4895 = pool_[v4890 + 1u];
														let v4896 = bitcast<f32>(v4895.x);
														let v4897 = bitcast<f32>(v4895.y);
														let v4898 = bitcast<f32>(v4895.z);
														let v4899 = pool_[v4890 + 2u];
														let v4900 = bitcast<f32>(v4899.x);
														let v4901 = bitcast<f32>(v4899.y);
														let v4902 = bitcast<f32>(v4899.z);
														var v4903 = v4892;
														var v4904 = v4893;
														var v4905 = v4894;
														var v4906 = v4896;
														var v4907 = v4897;
														var v4908 = v4898;
														var v4909 = v4900;
														var v4910 = v4901;
														var v4911 = v4902;
														if v4782 {
															let v4912 = colliders_[v4594 * 4u + 8u];
															let v4913 = v4912 + v4889;
															let v4914 = pool_[v4913];
															let v4915 = pool_[v4913 + 1u];
															let v4916 = pool_[v4913 + 2u];
															v4903 = (v4892 - (v4769 * bitcast<f32>(v4914.x)));
															v4904 = (v4893 - (v4769 * bitcast<f32>(v4914.y)));
															v4905 = (v4894 - (v4769 * bitcast<f32>(v4914.z)));
															v4906 = (v4896 - (v4769 * bitcast<f32>(v4915.x)));
															v4907 = (v4897 - (v4769 * bitcast<f32>(v4915.y)));
															v4908 = (v4898 - (v4769 * bitcast<f32>(v4915.z)));
															v4909 = (v4900 - (v4769 * bitcast<f32>(v4916.x)));
															v4910 = (v4901 - (v4769 * bitcast<f32>(v4916.y)));
															v4911 = (v4902 - (v4769 * bitcast<f32>(v4916.z)));
														}
														let v4917 = (v4903 - v4770);
														let v4918 = (v4904 - v4771);
														let v4919 = (v4905 - v4772);
														let v4920 = (v4906 - v4770);
														let v4921 = (v4907 - v4771);
														let v4922 = (v4908 - v4772);
														let v4923 = (v4909 - v4770);
														let v4924 = (v4910 - v4771);
														let v4925 = (v4911 - v4772);
														let v4926 = (v4753 * max(max(min(min(v4917, v4920), v4923), (0f - max(max(v4917, v4920), v4923))), 0f));
														let v4927 = (v4755 * max(max(min(min(v4918, v4921), v4924), (0f - max(max(v4918, v4921), v4924))), 0f));
														let v4928 = (v4757 * max(max(min(min(v4919, v4922), v4925), (0f - max(max(v4919, v4922), v4925))), 0f));
														var v4929 = v4888;
														var v4930 = v4887;
														var v4931 = v4886;
														var v4932 = v4885;
														var v4933 = v4884;
														if (!((((v4926 * v4926) + (v4927 * v4927)) + (v4928 * v4928)) >= v4888)) {
															let v4934 = (((v4735 * v4917) + (v4741 * v4918)) + (v4747 * v4919));
															let v4935 = (((v4737 * v4917) + (v4743 * v4918)) + (v4749 * v4919));
															let v4936 = (((v4739 * v4917) + (v4745 * v4918)) + (v4751 * v4919));
															let v4937 = (((v4735 * v4920) + (v4741 * v4921)) + (v4747 * v4922));
															let v4938 = (((v4737 * v4920) + (v4743 * v4921)) + (v4749 * v4922));
															let v4939 = (((v4739 * v4920) + (v4745 * v4921)) + (v4751 * v4922));
															let v4940 = (((v4735 * v4923) + (v4741 * v4924)) + (v4747 * v4925));
															let v4941 = (((v4737 * v4923) + (v4743 * v4924)) + (v4749 * v4925));
															let v4942 = (((v4739 * v4923) + (v4745 * v4924)) + (v4751 * v4925));
															let v4943 = (v4937 - v4934);
															let v4944 = (v4938 - v4935);
															let v4945 = (v4939 - v4936);
															let v4946 = (v4940 - v4937);
															let v4947 = (v4941 - v4938);
															let v4948 = (v4942 - v4939);
															let v4949 = (v4934 - v4940);
															let v4950 = (v4935 - v4941);
															let v4951 = (v4936 - v4942);
															let v4952 = ((v4944 * v4948) - (v4945 * v4947));
															let v4953 = ((v4945 * v4946) - (v4943 * v4948));
															let v4954 = ((v4943 * v4947) - (v4944 * v4946));
															let v4955 = inverseSqrt((((v4954 * v4954) + ((v4952 * v4952) + (v4953 * v4953))) + 1e-30f));
															let v4956 = (v4952 * v4955);
															let v4957 = (v4953 * v4955);
															let v4958 = (v4954 * v4955);
															let v4959 = ((v4936 * v4958) + ((v4934 * v4956) + (v4935 * v4957)));
															let v4960 = (-v4959);
															var v4961 = v4884;
															var v4962 = v4885;
															var v4963 = v4886;
															var v4964 = v4887;
															var v4965 = v4888;
															if (!((v4959 * v4959) >= v4888)) {
																let v4966 = ((((((v4934 * v4944) - (v4935 * v4943)) * v4958) + ((((v4935 * v4945) - (v4936 * v4944)) * v4956) + (((v4936 * v4943) - (v4934 * v4945)) * v4957))) > 0f) & (((((v4937 * v4947) - (v4938 * v4946)) * v4958) + ((((v4938 * v4948) - (v4939 * v4947)) * v4956) + (((v4939 * v4946) - (v4937 * v4948)) * v4957))) > 0f));
																let v4967 = ((((((v4940 * v4950) - (v4941 * v4949)) * v4958) + ((((v4941 * v4951) - (v4942 * v4950)) * v4956) + (((v4942 * v4949) - (v4940 * v4951)) * v4957))) > 0f) & v4966);
																var v4968 = f32();
																var v4969 = f32();
																var v4970 = f32();
																var v4971 = false;
																var v4972 = true;
																if (!v4967) {
																	let v4973 = min(max(((-((v4936 * v4945) + ((v4934 * v4943) + (v4935 * v4944)))) / (((v4945 * v4945) + ((v4943 * v4943) + (v4944 * v4944))) + 1e-36f)), 0f), 1f);
																	let v4974 = (v4934 + (v4943 * v4973));
																	let v4975 = (v4935 + (v4944 * v4973));
																	let v4976 = (v4936 + (v4945 * v4973));
																	let v4977 = min(max(((-((v4939 * v4948) + ((v4937 * v4946) + (v4938 * v4947)))) / (((v4948 * v4948) + ((v4946 * v4946) + (v4947 * v4947))) + 1e-36f)), 0f), 1f);
																	let v4978 = (v4937 + (v4946 * v4977));
																	let v4979 = (v4938 + (v4947 * v4977));
																	let v4980 = (v4939 + (v4948 * v4977));
																	let v4981 = (((v4976 * v4976) + ((v4974 * v4974) + (v4975 * v4975))) < ((v4980 * v4980) + ((v4978 * v4978) + (v4979 * v4979))));
																	let v4982 = select(v4978, v4974, v4981);
																	let v4983 = select(v4979, v4975, v4981);
																	let v4984 = select(v4980, v4976, v4981);
																	let v4985 = min(max(((-((v4942 * v4951) + ((v4940 * v4949) + (v4941 * v4950)))) / (((v4951 * v4951) + ((v4949 * v4949) + (v4950 * v4950))) + 1e-36f)), 0f), 1f);
																	let v4986 = (v4940 + (v4949 * v4985));
																	let v4987 = (v4941 + (v4950 * v4985));
																	let v4988 = (v4942 + (v4951 * v4985));
																	let v4989 = (((v4984 * v4984) + ((v4982 * v4982) + (v4983 * v4983))) < ((v4988 * v4988) + ((v4986 * v4986) + (v4987 * v4987))));
																	let v4990 = select(v4986, v4982, v4989);
																	let v4991 = select(v4987, v4983, v4989);
																	let v4992 = select(v4988, v4984, v4989);
																	v4968 = (-v4992);
																	v4969 = (-v4991);
																	v4970 = (-v4990);
																	v4971 = (((v4992 * v4992) + ((v4990 * v4990) + (v4991 * v4991))) < v4888);
																	v4972 = false;
																}
																var v4993 = v4968;
																var v4994 = v4969;
																var v4995 = v4970;
																var v4996 = v4971;
																if v4972 {
																	v4993 = (v4958 * v4960);
																	v4994 = (v4957 * v4960);
																	v4995 = (v4956 * v4960);
																	v4996 = true;
																}
																var v4997 = v4884;
																var v4998 = v4885;
																var v4999 = v4886;
																var v5000 = v4887;
																var v5001 = v4888;
																if v4996 {
																	let v5002 = (((v4995 * v4995) + (v4994 * v4994)) + (v4993 * v4993));
																	let v5003 = (v5002 > 1e-24f);
																	v4997 = true;
																	v4998 = select(v4958, v4993, v5003);
																	v4999 = select(v4957, v4994, v5003);
																	v5000 = select(v4956, v4995, v5003);
																	v5001 = v5002;
																}
																v4961 = v4997;
																v4962 = v4998;
																v4963 = v4999;
																v4964 = v5000;
																v4965 = v5001;
															}
															v4929 = v4965;
															v4930 = v4964;
															v4931 = v4963;
															v4932 = v4962;
															v4933 = v4961;
														}
														let v5004 = (v4883 + 1u);
														if (v5004 == v4817) {
															v4878 = v4929;
															v4879 = v4930;
															v4880 = v4931;
															v4881 = v4932;
															v4882 = v4933;
															break;
														}
														else {
															v4872 = v5004;
															v4873 = v4933;
															v4874 = v4932;
															v4875 = v4931;
															v4876 = v4930;
															v4877 = v4929;
															continue;
														}
													}
													v4864 = v4882;
													v4865 = v4881;
													v4866 = v4880;
													v4867 = v4879;
													v4868 = v4878;
													v4869 = true;
												}
												v4857 = v4869;
												v4858 = v4868;
												v4859 = v4867;
												v4860 = v4866;
												v4861 = v4865;
												v4862 = v4864;
												v4863 = v4814;
											}
											var v5005 = u32();
											var v5006 = u32();
											var v5007 = f32();
											var v5008 = true;
											if (v4815 != 0u) {
												let v5009 = (v4815 + 4294967295u);
												let v5010 = stack[v5009 * 2u];
												let v5011 = stack[v5009 * 2u + 1u];
												v5005 = v5009;
												v5006 = v5010;
												v5007 = bitcast<f32>(v5011);
												v5008 = false;
											}
											if v5008 {
												v4793 = v4857;
												v4794 = v4858;
												v4795 = v4859;
												v4796 = v4860;
												v4797 = v4861;
												v4798 = v4862;
												v4799 = v4863;
												break;
											}
											else {
												v4783 = v4857;
												v4784 = v4858;
												v4785 = v4859;
												v4786 = v4860;
												v4787 = v4861;
												v4788 = v4862;
												v4789 = v5007;
												v4790 = v5006;
												v4791 = v4863;
												v4792 = v5005;
												continue;
											}
										}
										let v5012 = inverseSqrt(((((v4795 * v4795) + (v4796 * v4796)) + (v4797 * v4797)) + 1e-30f));
										v4730 = (v4797 * v5012);
										v4731 = (v4796 * v5012);
										v4732 = (v4795 * v5012);
										v4733 = select(select(max(sqrt(v4799), v2055), v2055, v4793), sqrt(v4794), v4798);
									}
									var v5013 = v4592;
									var v5014 = v4591;
									var v5015 = v4590;
									if (!(v4733 >= v2055)) {
										let v5016 = (((v4602 * v4732) + (v4609 * v4731)) + (v4616 * v4730));
										let v5017 = (((v4604 * v4732) + (v4611 * v4731)) + (v4618 * v4730));
										let v5018 = (((v4606 * v4732) + (v4613 * v4731)) + (v4620 * v4730));
										let v5019 = (v4593 & 4095u);
										let v5020 = v1392 + v5019 * 27u;
										var v5021 = bool();
										var v5022 = false;
										var v5023 = false;
										var v5024 = true;
										if v2034 {
											let v5025 = colliders_[v5020 * 4u + 101u];
											var v5026 = bool();
											var v5027 = true;
											var v5028 = false;
											if (bitcast<f32>(v5025) > 0f) {
												v5026 = select((materials_[v2036 + 4u].w == 2u), true, (materials_[v2036 + 4u].x != 0u));
												v5027 = false;
												v5028 = true;
											}
											v5021 = v5026;
											v5022 = v5027;
											v5023 = v5028;
											v5024 = false;
										}
										var v5029 = v5021;
										var v5030 = v5023;
										if v5024 {
											let v5031 = colliders_[v5020 * 4u + 100u];
											v5029 = (v5031 != 0u);
											v5030 = true;
										}
										var v5032 = v5022;
										if v5030 {
											v5032 = v5029;
										}
										var v5033 = v4590;
										var v5034 = v4591;
										var v5035 = v4592;
										if v5032 {
											let v5036 = colliders_[v5020 * 4u + 16u];
											var v5037 = bool();
											var v5038 = false;
											var v5039 = true;
											if (v5036 != 5u) {
												let v5040 = colliders_[v5020 * 4u + 87u];
												let v5041 = colliders_[v5020 * 4u + 88u];
												let v5042 = colliders_[v5020 * 4u + 89u];
												let v5043 = (v4505 - bitcast<f32>(v5040));
												let v5044 = (v4504 - bitcast<f32>(v5041));
												let v5045 = (v4503 - bitcast<f32>(v5042));
												let v5046 = colliders_[v5020 * 4u + 78u];
												let v5047 = colliders_[v5020 * 4u + 79u];
												let v5048 = colliders_[v5020 * 4u + 80u];
												let v5049 = (((v5043 * bitcast<f32>(v5046)) + (v5044 * bitcast<f32>(v5047))) + (v5045 * bitcast<f32>(v5048)));
												let v5050 = colliders_[v5020 * 4u + 81u];
												let v5051 = colliders_[v5020 * 4u + 82u];
												let v5052 = colliders_[v5020 * 4u + 83u];
												let v5053 = (((v5043 * bitcast<f32>(v5050)) + (v5044 * bitcast<f32>(v5051))) + (v5045 * bitcast<f32>(v5052)));
												let v5054 = colliders_[v5020 * 4u + 84u];
												let v5055 = colliders_[v5020 * 4u + 85u];
												let v5056 = colliders_[v5020 * 4u + 86u];
												let v5057 = (((v5043 * bitcast<f32>(v5054)) + (v5044 * bitcast<f32>(v5055))) + (v5045 * bitcast<f32>(v5056)));
												let v5058 = colliders_[v5020 * 4u + 17u];
												let v5059 = bitcast<f32>(v5058);
												let v5060 = colliders_[v5020 * 4u + 18u];
												let v5061 = bitcast<f32>(v5060);
												let v5062 = colliders_[v5020 * 4u + 19u];
												let v5063 = bitcast<f32>(v5062);
												var v5064 = f32();
												var v5065 = false;
												var v5066 = true;
												if (i32(v5036) >= i32(2u)) {
													var v5067 = f32();
													var v5068 = false;
													var v5069 = true;
													if (i32(v5036) >= i32(3u)) {
														var v5070 = f32();
														var v5071 = true;
														if (v5036 == 3u) {
															let v5072 = (v5053 - min(max(v5053, (v5059 - v5061)), (v5061 - v5059)));
															v5070 = (sqrt(((v5057 * v5057) + ((v5049 * v5049) + (v5072 * v5072)))) - v5059);
															v5071 = false;
														}
														v5067 = v5070;
														v5068 = v5071;
														v5069 = false;
													}
													var v5073 = v5067;
													if v5069 {
														let v5074 = (abs(sqrt(((v5049 * v5049) + (v5057 * v5057)))) - v5059);
														let v5075 = (abs(v5053) - v5061);
														let v5076 = max(v5074, 0f);
														let v5077 = max(v5075, 0f);
														let v5078 = sqrt(((v5077 * v5077) + (v5076 * v5076)));
														var v5079 = v5078;
														if (!(v5078 > 1e-12f)) {
															v5079 = select(v5075, select((-1e+30f), v5074, (v5074 >= (-1e+30f))), ((!(v5075 >= (-1e+30f))) | (!(v5075 >= v5074))));
														}
														v5073 = v5079;
													}
													v5064 = v5073;
													v5065 = v5068;
													v5066 = false;
												}
												var v5080 = v5064;
												var v5081 = false;
												var v5082 = v5065;
												if v5066 {
													var v5083 = f32();
													var v5084 = true;
													if (i32(v5036) >= i32(1u)) {
														let v5085 = (abs(v5049) - v5059);
														let v5086 = (abs(v5053) - v5061);
														let v5087 = (abs(v5057) - v5063);
														let v5088 = max(v5085, 0f);
														let v5089 = max(v5086, 0f);
														let v5090 = max(v5087, 0f);
														let v5091 = sqrt((((v5088 * v5088) + (v5089 * v5089)) + (v5090 * v5090)));
														var v5092 = v5091;
														if (!(v5091 > 1e-12f)) {
															v5092 = select(v5086, select(v5087, v5085, (v5085 >= v5087)), select((!(v5086 >= v5087)), true, (!(v5086 >= v5085))));
														}
														v5083 = v5092;
														v5084 = false;
													}
													var v5093 = false;
													var v5094 = v5065;
													if v5084 {
														v5093 = true;
														v5094 = (v5036 != 0u);
													}
													v5080 = v5083;
													v5081 = v5093;
													v5082 = v5094;
												}
												var v5095 = v5080;
												var v5096 = v5081;
												if v5082 {
													v5095 = (((v5049 * v5059) + (v5053 * v5061)) + (v5057 * v5063));
													v5096 = false;
												}
												var v5097 = v5095;
												if v5096 {
													v5097 = (sqrt((((v5049 * v5049) + (v5053 * v5053)) + (v5057 * v5057))) - v5059);
												}
												v5037 = (v5097 <= 0f);
												v5038 = true;
												v5039 = false;
											}
											var v5098 = v5037;
											var v5099 = false;
											var v5100 = v5038;
											if v5039 {
												let v5101 = colliders_[v5020 * 4u + 41u];
												let v5102 = (v5101 == 0u);
												var v5103 = false;
												var v5104 = (!v5102);
												if v5102 {
													let v5105 = colliders_[v5020 * 4u + 63u];
													v5103 = true;
													v5104 = (v5105 == 1u);
												}
												var v5106 = bool();
												var v5107 = v5103;
												var v5108 = v5038;
												if v5104 {
													var v5109 = v5019;
													var v5110 = 0f;
													var v5111 = f32();
													loop {
														let v5112 = v5109;
														let v5113 = v5110;
														let v5114 = v1392 + v5112 * 27u;
														let v5115 = colliders_[v5114 * 4u + 87u];
														let v5116 = colliders_[v5114 * 4u + 88u];
														let v5117 = colliders_[v5114 * 4u + 89u];
														let v5118 = (v4505 - bitcast<f32>(v5115));
														let v5119 = (v4504 - bitcast<f32>(v5116));
														let v5120 = (v4503 - bitcast<f32>(v5117));
														let v5121 = colliders_[v5114 * 4u + 78u];
														let v5122 = bitcast<f32>(v5121);
														let v5123 = colliders_[v5114 * 4u + 79u];
														let v5124 = bitcast<f32>(v5123);
														let v5125 = colliders_[v5114 * 4u + 80u];
														let v5126 = bitcast<f32>(v5125);
														let v5127 = (((v5118 * v5122) + (v5119 * v5124)) + (v5120 * v5126));
														let v5128 = colliders_[v5114 * 4u + 81u];
														let v5129 = bitcast<f32>(v5128);
														let v5130 = colliders_[v5114 * 4u + 82u];
														let v5131 = bitcast<f32>(v5130);
														let v5132 = colliders_[v5114 * 4u + 83u];
														let v5133 = bitcast<f32>(v5132);
														let v5134 = (((v5118 * v5129) + (v5119 * v5131)) + (v5120 * v5133));
														let v5135 = colliders_[v5114 * 4u + 84u];
														let v5136 = bitcast<f32>(v5135);
														let v5137 = colliders_[v5114 * 4u + 85u];
														let v5138 = bitcast<f32>(v5137);
														let v5139 = colliders_[v5114 * 4u + 86u];
														let v5140 = bitcast<f32>(v5139);
														let v5141 = (((v5118 * v5136) + (v5119 * v5138)) + (v5120 * v5140));
														let v5142 = colliders_[v5114 * 4u + 29u];
														let v5143 = bitcast<f32>(v5142);
														let v5144 = colliders_[v5114 * 4u + 30u];
														let v5145 = bitcast<f32>(v5144);
														let v5146 = colliders_[v5114 * 4u + 31u];
														let v5147 = bitcast<f32>(v5146);
														let v5148 = colliders_[v5114 * 4u + 32u];
														let v5149 = bitcast<f32>(v5148);
														let v5150 = colliders_[v5114 * 4u + 33u];
														let v5151 = bitcast<f32>(v5150);
														let v5152 = colliders_[v5114 * 4u + 34u];
														let v5153 = bitcast<f32>(v5152);
														let v5154 = colliders_[v5114 * 4u + 35u];
														let v5155 = bitcast<f32>(v5154);
														let v5156 = colliders_[v5114 * 4u + 36u];
														let v5157 = bitcast<f32>(v5156);
														let v5158 = colliders_[v5114 * 4u + 37u];
														let v5159 = bitcast<f32>(v5158);
														let v5160 = (((v5127 * v5143) + (v5134 * v5149)) + (v5141 * v5155));
														let v5161 = (((v5127 * v5145) + (v5134 * v5151)) + (v5141 * v5157));
														let v5162 = (((v5127 * v5147) + (v5134 * v5153)) + (v5141 * v5159));
														let v5163 = (((v5122 * 0.1373f) + v5124) + (v5126 * 0.2718f));
														let v5164 = (((v5129 * 0.1373f) + v5131) + (v5133 * 0.2718f));
														let v5165 = (((v5136 * 0.1373f) + v5138) + (v5140 * 0.2718f));
														let v5166 = (((v5163 * v5143) + (v5164 * v5149)) + (v5165 * v5155));
														let v5167 = (((v5163 * v5145) + (v5164 * v5151)) + (v5165 * v5157));
														let v5168 = (((v5163 * v5147) + (v5164 * v5153)) + (v5165 * v5159));
														let v5169 = colliders_[v5114 * 4u + 10u];
														let v5170 = colliders_[v5114 * 4u + 11u];
														let v5171 = select(0f, (bitcast<f32>(v5170) + 0f), (bitcast<f32>(v5169) > 0f));
														let v5172 = (select(1f, (-1f), (v5166 < 0f)) / max(abs(v5166), 1e-12f));
														let v5173 = (select(1f, (-1f), (v5167 < 0f)) / max(abs(v5167), 1e-12f));
														let v5174 = (select(1f, (-1f), (v5168 < 0f)) / max(abs(v5168), 1e-12f));
														let v5175 = inverseSqrt(((((v5166 * v5166) + (v5167 * v5167)) + (v5168 * v5168)) + 1e-30f));
														let v5176 = (v5166 * v5175);
														let v5177 = (v5167 * v5175);
														let v5178 = (v5168 * v5175);
														let v5179 = (abs(v5178) < 0.7f);
														let v5180 = select(1f, 0f, v5179);
														let v5181 = select(0f, 1f, v5179);
														let v5182 = ((v5177 * v5181) - (v5178 * 0f));
														let v5183 = ((v5178 * v5180) - (v5176 * v5181));
														let v5184 = ((v5176 * 0f) - (v5177 * v5180));
														let v5185 = inverseSqrt((((v5184 * v5184) + ((v5182 * v5182) + (v5183 * v5183))) + 1e-30f));
														let v5186 = (v5185 * v5182);
														let v5187 = (v5185 * v5183);
														let v5188 = (v5185 * v5184);
														let v5189 = ((v5178 * v5187) - (v5177 * v5188));
														let v5190 = ((v5176 * v5188) - (v5178 * v5186));
														let v5191 = ((v5177 * v5186) - (v5176 * v5187));
														let v5192 = colliders_[v5114 * 4u + 13u];
														let v5193 = colliders_[v5114 * 4u];
														let v5194 = colliders_[v5114 * 4u + 12u];
														let v5195 = v5193 + (v5194 * u32(min(max((v5171 * bitcast<f32>(v5192)), 0f), 7f))) * 2u;
														let v5196 = pool_[v5195];
														let v5197 = pool_[v5195 + 1u];
														let v5198 = (v5172 * (bitcast<f32>(v5196.x) - v5160));
														let v5199 = (v5173 * (bitcast<f32>(v5196.y) - v5161));
														let v5200 = (v5174 * (bitcast<f32>(v5196.z) - v5162));
														let v5201 = (v5172 * (bitcast<f32>(v5197.x) - v5160));
														let v5202 = (v5173 * (bitcast<f32>(v5197.y) - v5161));
														let v5203 = (v5174 * (bitcast<f32>(v5197.z) - v5162));
														let v5204 = max(max(min(v5198, v5201), min(v5199, v5202)), max(min(v5200, v5203), 0f));
														let v5205 = (!(v5171 == 0f));
														var v5206 = 0u;
														var v5207 = select(3e+38f, v5204, (v5204 <= (min(min(max(v5198, v5201), max(v5199, v5202)), max(v5200, v5203)) * 1.0001f)));
														var v5208 = (v5197.w | (v5196.w << 3u));
														var v5209 = 0u;
														var v5210 = u32();
														loop {
															let v5211 = v5206;
															let v5212 = v5207;
															let v5213 = v5208;
															let v5214 = v5209;
															let v5215 = (v5212 < 3e+38f);
															let v5216 = (v5213 & 7u);
															var v5217 = v5213;
															var v5218 = v5214;
															var v5219 = v5215;
															var v5220 = v5216;
															if (v5215 & (v5216 == 0u)) {
																var v5221 = v5214;
																var v5222 = v5213;
																var v5223 = u32();
																var v5224 = bool();
																var v5225 = u32();
																var v5226 = u32();
																loop {
																	let v5227 = v5221;
																	let v5228 = v5222;
																	let v5229 = v5195 + (v5228 >> 3u) * 2u;
																	let v5230 = pool_[v5229];
																	let v5231 = pool_[v5229 + 1u];
																	let v5232 = (v5231.w | (v5230.w << 3u));
																	let v5233 = (v5172 * (bitcast<f32>(v5230.x) - v5160));
																	let v5234 = (v5173 * (bitcast<f32>(v5230.y) - v5161));
																	let v5235 = (v5174 * (bitcast<f32>(v5230.z) - v5162));
																	let v5236 = (v5172 * (bitcast<f32>(v5231.x) - v5160));
																	let v5237 = (v5173 * (bitcast<f32>(v5231.y) - v5161));
																	let v5238 = (v5174 * (bitcast<f32>(v5231.z) - v5162));
																	let v5239 = max(max(min(v5233, v5236), min(v5234, v5237)), max(min(v5235, v5238), 0f));
																	let v5240 = select(3e+38f, v5239, (v5239 <= (min(min(max(v5233, v5236), max(v5234, v5237)), max(v5235, v5238)) * 1.0001f)));
																	let v5241 = pool_[v5229 + 2u];
																	let v5242 = pool_[v5229 + 3u];
																	let v5243 = (v5242.w | (v5241.w << 3u));
																	let v5244 = (v5172 * (bitcast<f32>(v5241.x) - v5160));
																	let v5245 = (v5173 * (bitcast<f32>(v5241.y) - v5161));
																	let v5246 = (v5174 * (bitcast<f32>(v5241.z) - v5162));
																	let v5247 = (v5172 * (bitcast<f32>(v5242.x) - v5160));
																	let v5248 = (v5173 * (bitcast<f32>(v5242.y) - v5161));
																	let v5249 = (v5174 * (bitcast<f32>(v5242.z) - v5162));
																	let v5250 = max(max(min(v5244, v5247), min(v5245, v5248)), max(min(v5246, v5249), 0f));
																	let v5251 = select(3e+38f, v5250, (v5250 <= (min(min(max(v5244, v5247), max(v5245, v5248)), max(v5246, v5249)) * 1.0001f)));
																	let v5252 = (v5240 <= v5251);
																	let v5253 = select(v5240, v5251, v5252);
																	let v5254 = select(v5243, v5232, v5252);
																	let v5255 = select(v5251, v5240, v5252);
																	var v5256 = v5227;
																	if (v5253 < 3e+38f) {
																		stack[v5227 * 2u] = select(v5232, v5243, v5252);
																		stack[v5227 * 2u + 1u] = bitcast<u32>(v5253);
																		v5256 = (v5227 + 1u);
																	}
																	let v5257 = (v5255 < 3e+38f);
																	let v5258 = (v5254 & 7u);
																	if (!(v5257 & (v5258 == 0u))) {
																		v5223 = v5256;
																		v5224 = v5257;
																		v5225 = v5258;
																		v5226 = v5254;
																		break;
																	}
																	else {
																		v5221 = v5256;
																		v5222 = v5254;
																		continue;
																	}
																}
																v5217 = v5226;
																v5218 = v5223;
																v5219 = v5224;
																v5220 = v5225;
															}
															var v5259 = v5211;
															if (v5219 & (v5220 != 0u)) {
																let v5260 = (v5217 >> 3u);
																let v5261 = colliders_[v5114 * 4u + 2u];
																var v5262 = 0u;
																var v5263 = v5211;
																var v5264 = u32();
																loop {
																	let v5265 = v5262;
																	let v5266 = v5263;
																	let v5267 = ((v5265 + v5260) * 3u);
																	let v5268 = v5261 + v5267;
																	let v5269 = pool_[v5268];
																	let v5270 = bitcast<f32>(v5269.x);
																	let v5271 = bitcast<f32>(v5269.y);
																	let v5272 = bitcast<f32>(v5269.z);
																	let v5273 = pool_[v5268 + 1u];
																	let v5274 = bitcast<f32>(v5273.x);
																	let v5275 = bitcast<f32>(v5273.y);
																	let v5276 = bitcast<f32>(v5273.z);
																	let v5277 = pool_[v5268 + 2u];
																	let v5278 = bitcast<f32>(v5277.x);
																	let v5279 = bitcast<f32>(v5277.y);
																	let v5280 = bitcast<f32>(v5277.z);
																	var v5281 = v5270;
																	var v5282 = v5271;
																	var v5283 = v5272;
																	var v5284 = v5274;
																	var v5285 = v5275;
																	var v5286 = v5276;
																	var v5287 = v5278;
																	var v5288 = v5279;
																	var v5289 = v5280;
																	if v5205 {
																		let v5290 = colliders_[v5114 * 4u + 8u];
																		let v5291 = v5290 + v5267;
																		let v5292 = pool_[v5291];
																		let v5293 = pool_[v5291 + 1u];
																		let v5294 = pool_[v5291 + 2u];
																		v5281 = (v5270 - (v5171 * bitcast<f32>(v5292.x)));
																		v5282 = (v5271 - (v5171 * bitcast<f32>(v5292.y)));
																		v5283 = (v5272 - (v5171 * bitcast<f32>(v5292.z)));
																		v5284 = (v5274 - (v5171 * bitcast<f32>(v5293.x)));
																		v5285 = (v5275 - (v5171 * bitcast<f32>(v5293.y)));
																		v5286 = (v5276 - (v5171 * bitcast<f32>(v5293.z)));
																		v5287 = (v5278 - (v5171 * bitcast<f32>(v5294.x)));
																		v5288 = (v5279 - (v5171 * bitcast<f32>(v5294.y)));
																		v5289 = (v5280 - (v5171 * bitcast<f32>(v5294.z)));
																	}
																	let v5295 = (v5281 - v5160);
																	let v5296 = (v5282 - v5161);
																	let v5297 = (v5283 - v5162);
																	let v5298 = (((v5186 * v5295) + (v5187 * v5296)) + (v5188 * v5297));
																	let v5299 = (((v5176 * v5295) + (v5177 * v5296)) + (v5178 * v5297));
																	let v5300 = (((v5189 * v5295) + (v5190 * v5296)) + (v5191 * v5297));
																	let v5301 = (v5284 - v5160);
																	let v5302 = (v5285 - v5161);
																	let v5303 = (v5286 - v5162);
																	let v5304 = (((v5186 * v5301) + (v5187 * v5302)) + (v5188 * v5303));
																	let v5305 = (((v5176 * v5301) + (v5177 * v5302)) + (v5178 * v5303));
																	let v5306 = (((v5189 * v5301) + (v5190 * v5302)) + (v5191 * v5303));
																	let v5307 = (v5287 - v5160);
																	let v5308 = (v5288 - v5161);
																	let v5309 = (v5289 - v5162);
																	let v5310 = (((v5186 * v5307) + (v5187 * v5308)) + (v5188 * v5309));
																	let v5311 = (((v5176 * v5307) + (v5177 * v5308)) + (v5178 * v5309));
																	let v5312 = (((v5189 * v5307) + (v5190 * v5308)) + (v5191 * v5309));
																	var v5313 = true;
																	if (!(v5298 > v5304)) {
																		v5313 = ((v5298 == v5304) & (v5300 > v5306));
																	}
																	let v5314 = (v5313 != ((select(v5300, v5306, v5313) * select(v5304, v5298, v5313)) > (select(v5298, v5304, v5313) * select(v5306, v5300, v5313))));
																	var v5315 = true;
																	if (!(v5304 > v5310)) {
																		v5315 = ((v5304 == v5310) & (v5306 > v5312));
																	}
																	var v5316 = v5266;
																	if (!(v5314 != (v5315 != ((select(v5306, v5312, v5315) * select(v5310, v5304, v5315)) > (select(v5304, v5310, v5315) * select(v5312, v5306, v5315)))))) {
																		var v5317 = true;
																		if (!(v5310 > v5298)) {
																			v5317 = ((v5310 == v5298) & (v5312 > v5300));
																		}
																		var v5318 = v5266;
																		if (!(v5314 != (v5317 != ((select(v5312, v5300, v5317) * select(v5298, v5310, v5317)) > (select(v5310, v5298, v5317) * select(v5300, v5312, v5317)))))) {
																			let v5319 = (v5304 - v5298);
																			let v5320 = (v5305 - v5299);
																			let v5321 = (v5306 - v5300);
																			let v5322 = (v5310 - v5298);
																			let v5323 = (v5311 - v5299);
																			let v5324 = (v5312 - v5300);
																			let v5325 = ((!(((v5300 * ((v5319 * v5323) - (v5320 * v5322))) + ((v5298 * ((v5320 * v5324) - (v5321 * v5323))) + (v5299 * ((v5321 * v5322) - (v5319 * v5324))))) > 0f)) != v5314);
																			v5318 = (select(0u, select(4294967295u, 1u, v5314), v5325) + v5266);
																		}
																		v5316 = v5318;
																	}
																	let v5326 = (v5265 + 1u);
																	if (v5326 == v5220) {
																		v5264 = v5316;
																		break;
																	}
																	else {
																		v5262 = v5326;
																		v5263 = v5316;
																		continue;
																	}
																}
																v5259 = v5264;
															}
															var v5327 = u32();
															var v5328 = u32();
															var v5329 = f32();
															var v5330 = true;
															if (v5218 != 0u) {
																let v5331 = (v5218 + 4294967295u);
																let v5332 = stack[v5331 * 2u];
																let v5333 = stack[v5331 * 2u + 1u];
																v5327 = v5331;
																v5328 = v5332;
																v5329 = bitcast<f32>(v5333);
																v5330 = false;
															}
															if v5330 {
																v5210 = v5259;
																break;
															}
															else {
																v5206 = v5259;
																v5207 = v5329;
																v5208 = v5328;
																v5209 = v5327;
																continue;
															}
														}
														let v5334 = (v5113 + f32(i32(v5210)));
														let v5335 = colliders_[v5114 * 4u + 64u];
														if (v5335 == v5019) {
															v5111 = v5334;
															break;
														}
														else {
															v5109 = v5335;
															v5110 = v5334;
															continue;
														}
													}
													v5106 = (v5111 > 0.5f);
													v5107 = false;
													v5108 = true;
												}
												v5098 = v5106;
												v5099 = v5107;
												v5100 = v5108;
											}
											var v5336 = v5099;
											if v5100 {
												v5336 = (!v5098);
											}
											var v5337 = v4590;
											var v5338 = v4591;
											var v5339 = v4592;
											if v5336 {
												let v5340 = (((v2055 - v4733) * 0.5f) / v1974);
												v5337 = (v4590 + (v5340 * v5016));
												v5338 = (v4591 + (v5340 * v5017));
												v5339 = (v4592 + (v5340 * v5018));
											}
											v5033 = v5337;
											v5034 = v5338;
											v5035 = v5339;
										}
										v5013 = v5035;
										v5014 = v5034;
										v5015 = v5033;
									}
									let v5341 = (v4589 + 1u);
									if (v5341 == v4547) {
										v4586 = v5013;
										v4587 = v5014;
										v4588 = v5015;
										break;
									}
									else {
										v4582 = v5341;
										v4583 = v5015;
										v4584 = v5014;
										v4585 = v5013;
										continue;
									}
								}
								v4578 = v4588;
								v4579 = v4587;
								v4580 = v4586;
							}
							var v5342 = u32();
							var v5343 = u32();
							var v5344 = f32();
							var v5345 = true;
							if (v4545 != 0u) {
								let v5346 = (v4545 + 4294967295u);
								let v5347 = stack[v5346 * 2u + 64u];
								let v5348 = stack[v5346 * 2u + 65u];
								v5342 = v5346;
								v5343 = v5347;
								v5344 = bitcast<f32>(v5348);
								v5345 = false;
							}
							if v5345 {
								v4533 = v4578;
								v4534 = v4579;
								v4535 = v4580;
								break;
							}
							else {
								v4527 = v4580;
								v4528 = v4579;
								v4529 = v4578;
								v4530 = v5344;
								v4531 = v5343;
								v4532 = v5342;
								continue;
							}
						}
						v4519 = v4533;
						v4520 = v4534;
						v4521 = v4535;
					}
					v4513 = v4521;
					v4514 = v4520;
					v4515 = v4519;
				}
				let v5349 = signature_[17u].x;
				motion_[v16] = vec4u(bitcast<u32>(min(max((v1960 + v4515), (-1e+15f)), 1e+15f)), bitcast<u32>(min(max((v1961 + v4514), (-1e+15f)), 1e+15f)), bitcast<u32>(min(max((v1962 + v4513), (-1e+15f)), 1e+15f)), (v17.w | 3221225472u));
				if (signature_[17u].y != 0u) {
					let v5350 = v5349 * 2u + v6;
					density_state_[v5350] = vec2u(0u, 0u);
				}
				v1391 = false;
			}
			if v1391 {
				if v21 {
					motion_[v16].w = (v17.w & 1073741823u);
				}
			}
		}
	}
}
