@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<storage, read> grain_sphere_: array<vec4u>;
@group(0) @binding(20) var<storage, read> cell_start_: array<u32>;
@group(0) @binding(21) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(22) var<storage, read_write> grain_: array<vec4u>;
@group(0) @binding(23) var<storage, read> grain_contacts_: array<vec4u>;
@group(0) @binding(24) var<storage, read_write> grain_contacts_next_: array<vec4u>;
@group(0) @binding(25) var<storage, read> history_index_: array<u32>;
@group(0) @binding(26) var<storage, read_write> history_index_next_: array<u32>;
@group(0) @binding(27) var<storage, read_write> wake_: array<u32>;
@group(0) @binding(28) var<storage, read_write> wake_next_: array<u32>;
var<workgroup> shared0: array<u32, 2560>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 16>;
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
		let v7 = signature_[10u].z;
		let v8 = u32(atomicLoad(&state_[v7 * 4u]));
		if (v6 < v8) {
			let v9 = signature_[13u].x;
			let v10 = v9 * 4u + v6;
			history_index_next_[v10] = (v6 + 1u);
			let v11 = signature_[13u].z;
			let v12 = v11 * 4u + v6;
			wake_[v12] = 0u;
			let v13 = signature_[14u].x;
			let v14 = v13 * 4u + v6;
			wake_next_[v14] = 0u;
			let v15 = signature_[9u].z;
			let v16 = v15 + v6;
			let v17 = grain_sphere_[v16];
			let v18 = bitcast<f32>(v17.x);
			let v19 = bitcast<f32>(v17.y);
			let v20 = bitcast<f32>(v17.z);
			let v21 = bitcast<f32>(v17.w);
			let v22 = bitcast<f32>(signature_[0u].z);
			let v23 = (1f / (v22 * 0.0078125f));
			var v24 = true;
			if (!(v21 < 0f)) {
				let v25 = u32(((v21 * v23) + 0.5f));
				let v26 = signature_[12u].z;
				let v27 = v26 * 4u + v6;
				let v28 = history_index_[v27];
				let v29 = signature_[11u].x;
				let v30 = v29 + v6;
				let v31 = grain_[v30];
				let v32 = (v31.w & 65280u);
				let v33 = ((v31.w >> 16u) & 255u);
				let v34 = (v28 != 0u);
				let v35 = bitcast<f32>(signature_[0u].w);
				let v36 = u32(i32(floor(min(max((v18 * v35), (-1e+09f)), 1e+09f))));
				let v37 = u32(i32(floor(min(max((v20 * v35), (-1e+09f)), 1e+09f))));
				let v38 = u32(i32(floor(min(max((v19 * v35), (-1e+09f)), 1e+09f))));
				let v39 = signature_[2u].z;
				let v40 = (v39 == 0u);
				let v41 = signature_[10u].x;
				let v42 = (v39 != 0u);
				let v43 = u32(v42);
				let v44 = select(3u, 2u, v42);
				let v45 = (v21 + (v22 * 0.1f));
				let v46 = (v25 | 16711680u);
				var v47 = 0u;
				var v48 = (v21 + (v22 * 0.6f));
				var v49 = bool();
				var v50 = u32();
				loop {
					let v51 = v47;
					let v52 = v48;
					let v53 = u32(atomicLoad(&state_[v7 * 4u + 31u]));
					let v54 = u32(atomicLoad(&state_[v7 * 4u + 32u]));
					let v55 = u32(atomicLoad(&state_[v7 * 4u + 33u]));
					let v56 = (v53 + 4294967294u);
					let v57 = (((((v54 * v37) + v36) + (v55 * v38)) & v53) + 4294967295u);
					let v58 = ((v57 - (v55 + v54)) & v53);
					let v59 = v41 * 4u + min(v58, v56);
					let v60 = cell_start_[v59];
					let v61 = cell_start_[v59 + 3u];
					let v62 = (v57 - v55);
					let v63 = (v62 & v53);
					let v64 = v41 * 4u + min(v63, v56);
					let v65 = cell_start_[v64];
					let v66 = cell_start_[v64 + 3u];
					let v67 = ((v62 + v54) & v53);
					let v68 = v41 * 4u + min(v67, v56);
					let v69 = cell_start_[v68];
					let v70 = cell_start_[v68 + 3u];
					let v71 = ((v57 - v54) & v53);
					let v72 = v41 * 4u + min(v71, v56);
					let v73 = cell_start_[v72];
					let v74 = cell_start_[v72 + 3u];
					let v75 = ((((v67 <= v56) & ((v70 - v69) < 513u)) & ((((v66 - v65) < 513u) & (v63 <= v56)) & (v40 & (((v61 - v60) < 513u) & (v58 <= v56))))) & ((v71 <= v56) & ((v74 - v73) < 513u)));
					let v76 = (v57 & v53);
					let v77 = v41 * 4u + min(v76, v56);
					let v78 = cell_start_[v77];
					let v79 = cell_start_[v77 + 3u];
					let v80 = ((v57 + v54) & v53);
					let v81 = v41 * 4u + min(v80, v56);
					let v82 = cell_start_[v81];
					let v83 = cell_start_[v81 + 3u];
					let v84 = (v57 + v55);
					let v85 = ((v84 - v54) & v53);
					let v86 = v41 * 4u + min(v85, v56);
					let v87 = cell_start_[v86];
					let v88 = cell_start_[v86 + 3u];
					let v89 = (v84 & v53);
					let v90 = v41 * 4u + min(v89, v56);
					let v91 = cell_start_[v90];
					let v92 = cell_start_[v90 + 3u];
					let v93 = ((((v75 & ((v76 <= v56) & ((v79 - v78) < 513u))) & ((v80 <= v56) & ((v83 - v82) < 513u))) & ((v85 <= v56) & ((v88 - v87) < 513u))) & ((v89 <= v56) & ((v92 - v91) < 513u)));
					let v94 = ((v84 + v54) & v53);
					let v95 = v41 * 4u + min(v94, v56);
					let v96 = cell_start_[v95];
					let v97 = cell_start_[v95 + 3u];
					var v98 = u32();
					var v99 = true;
					if (!(v93 & ((v94 <= v56) & ((v97 - v96) < 513u)))) {
						var v100 = 0u;
						var v101 = true;
						var v102 = 0u;
						var v103 = u32();
						var v104 = bool();
						loop {
							let v105 = v100;
							let v106 = v101;
							let v107 = v102;
							let v108 = (((v105 + 4294967295u) * v55) + v57);
							var v109 = v43;
							var v110 = v106;
							var v111 = v107;
							var v112 = u32();
							var v113 = bool();
							loop {
								let v114 = v109;
								let v115 = v110;
								let v116 = v111;
								let v117 = ((v108 + ((v114 + 4294967295u) * v54)) & v53);
								var v118 = bool();
								var v119 = u32();
								var v120 = true;
								if (v117 <= v56) {
									let v121 = v41 * 4u + v117;
									let v122 = cell_start_[v121];
									let v123 = cell_start_[v121 + 3u];
									let v124 = ((v123 - v122) < 513u);
									let v125 = (v115 & v124);
									var v126 = v116;
									if ((v122 < v123) & v124) {
										var v127 = v122;
										var v128 = v116;
										var v129 = u32();
										loop {
											let v130 = v127;
											let v131 = v128;
											let v132 = min(v131, 16u);
											let v133 = v15 + v130;
											let v134 = grain_sphere_[v133];
											let v135 = (bitcast<f32>(v134.x) - v18);
											let v136 = (bitcast<f32>(v134.y) - v19);
											let v137 = (bitcast<f32>(v134.z) - v20);
											let v138 = max((v52 + bitcast<f32>(v134.w)), 0f);
											var v139 = v132;
											if (!((v130 == v6) | (!((((v135 * v135) + (v136 * v136)) + (v137 * v137)) < (v138 * v138))))) {
												let v140 = v132 * 32u;
												let v141 = v140 * 4u + lane;
												shared0[v141] = v130;
												v139 = (v132 + 1u);
											}
											let v142 = (v130 + 1u);
											let v143 = v15 + v142;
											let v144 = grain_sphere_[v143];
											let v145 = (bitcast<f32>(v144.x) - v18);
											let v146 = (bitcast<f32>(v144.y) - v19);
											let v147 = (bitcast<f32>(v144.z) - v20);
											let v148 = max((v52 + bitcast<f32>(v144.w)), 0f);
											var v149 = v139;
											if (!((v142 == v6) | ((v142 >= v123) | (!((((v145 * v145) + (v146 * v146)) + (v147 * v147)) < (v148 * v148)))))) {
												let v150 = v139 * 32u;
												let v151 = v150 * 4u + lane;
												shared0[v151] = v142;
												v149 = (v139 + 1u);
											}
											let v152 = (v149 + (v131 - v132));
											let v153 = (v130 + 2u);
											if (v153 >= v123) {
												v129 = v152;
												break;
											}
											else {
												v127 = v153;
												v128 = v152;
												continue;
											}
										}
										v126 = v129;
									}
									v118 = v125;
									v119 = v126;
									v120 = false;
								}
								var v154 = v119;
								var v155 = v118;
								if v120 {
									var v156 = 0u;
									var v157 = v115;
									var v158 = v116;
									var v159 = u32();
									var v160 = bool();
									loop {
										let v161 = v156;
										let v162 = v157;
										let v163 = v158;
										let v164 = v41 * 4u + ((v161 + v117) & v53);
										let v165 = cell_start_[v164];
										let v166 = cell_start_[v164 + 1u];
										let v167 = ((v166 - v165) < 513u);
										let v168 = (v162 & v167);
										var v169 = v163;
										if ((v165 < v166) & v167) {
											var v170 = v165;
											var v171 = v163;
											var v172 = u32();
											loop {
												let v173 = v170;
												let v174 = v171;
												let v175 = min(v174, 16u);
												let v176 = v15 + v173;
												let v177 = grain_sphere_[v176];
												let v178 = (bitcast<f32>(v177.x) - v18);
												let v179 = (bitcast<f32>(v177.y) - v19);
												let v180 = (bitcast<f32>(v177.z) - v20);
												let v181 = max((v52 + bitcast<f32>(v177.w)), 0f);
												var v182 = v175;
												if (!((v173 == v6) | (!((((v178 * v178) + (v179 * v179)) + (v180 * v180)) < (v181 * v181))))) {
													let v183 = v175 * 32u;
													let v184 = v183 * 4u + lane;
													shared0[v184] = v173;
													v182 = (v175 + 1u);
												}
												let v185 = (v173 + 1u);
												let v186 = v15 + v185;
												let v187 = grain_sphere_[v186];
												let v188 = (bitcast<f32>(v187.x) - v18);
												let v189 = (bitcast<f32>(v187.y) - v19);
												let v190 = (bitcast<f32>(v187.z) - v20);
												let v191 = max((v52 + bitcast<f32>(v187.w)), 0f);
												var v192 = v182;
												if (!((v185 == v6) | ((v185 >= v166) | (!((((v188 * v188) + (v189 * v189)) + (v190 * v190)) < (v191 * v191)))))) {
													let v193 = v182 * 32u;
													let v194 = v193 * 4u + lane;
													shared0[v194] = v185;
													v192 = (v182 + 1u);
												}
												let v195 = (v192 + (v174 - v175));
												let v196 = (v173 + 2u);
												if (v196 >= v166) {
													v172 = v195;
													break;
												}
												else {
													v170 = v196;
													v171 = v195;
													continue;
												}
											}
											v169 = v172;
										}
										let v197 = (v161 + 1u);
										if (v197 == 3u) {
											v159 = v169;
											v160 = v168;
											break;
										}
										else {
											v156 = v197;
											v157 = v168;
											v158 = v169;
											continue;
										}
									}
									v154 = v159;
									v155 = v160;
								}
								let v198 = (v114 + 1u);
								if (v198 == v44) {
									v112 = v154;
									v113 = v155;
									break;
								}
								else {
									v109 = v198;
									v110 = v155;
									v111 = v154;
									continue;
								}
							}
							let v199 = (v105 + 1u);
							if (v199 == 3u) {
								v103 = v112;
								v104 = v113;
								break;
							}
							else {
								v100 = v199;
								v101 = v113;
								v102 = v112;
								continue;
							}
						}
						v98 = select(4294967295u, v103, v104);
						v99 = false;
					}
					var v200 = v98;
					if v99 {
						var v201 = 0u;
						if (v60 < v61) {
							var v202 = v60;
							var v203 = 0u;
							var v204 = u32();
							loop {
								let v205 = v202;
								let v206 = v203;
								let v207 = min(v206, 16u);
								let v208 = v15 + v205;
								let v209 = grain_sphere_[v208];
								let v210 = (bitcast<f32>(v209.x) - v18);
								let v211 = (bitcast<f32>(v209.y) - v19);
								let v212 = (bitcast<f32>(v209.z) - v20);
								let v213 = max((v52 + bitcast<f32>(v209.w)), 0f);
								var v214 = v207;
								if ((((v210 * v210) + (v211 * v211)) + (v212 * v212)) < (v213 * v213)) {
									let v215 = v207 * 32u;
									let v216 = v215 * 4u + lane;
									shared0[v216] = v205;
									v214 = (v207 + 1u);
								}
								let v217 = (v205 + 1u);
								let v218 = v15 + v217;
								let v219 = grain_sphere_[v218];
								let v220 = (bitcast<f32>(v219.x) - v18);
								let v221 = (bitcast<f32>(v219.y) - v19);
								let v222 = (bitcast<f32>(v219.z) - v20);
								let v223 = max((v52 + bitcast<f32>(v219.w)), 0f);
								var v224 = v214;
								if (!((v217 >= v61) | (!((((v220 * v220) + (v221 * v221)) + (v222 * v222)) < (v223 * v223))))) {
									let v225 = v214 * 32u;
									let v226 = v225 * 4u + lane;
									shared0[v226] = v217;
									v224 = (v214 + 1u);
								}
								let v227 = (v224 + (v206 - v207));
								let v228 = (v205 + 2u);
								if (v228 >= v61) {
									v204 = v227;
									break;
								}
								else {
									v202 = v228;
									v203 = v227;
									continue;
								}
							}
							v201 = v204;
						}
						var v229 = v201;
						if (v65 < v66) {
							var v230 = v65;
							var v231 = v201;
							var v232 = u32();
							loop {
								let v233 = v230;
								let v234 = v231;
								let v235 = min(v234, 16u);
								let v236 = v15 + v233;
								let v237 = grain_sphere_[v236];
								let v238 = (bitcast<f32>(v237.x) - v18);
								let v239 = (bitcast<f32>(v237.y) - v19);
								let v240 = (bitcast<f32>(v237.z) - v20);
								let v241 = max((v52 + bitcast<f32>(v237.w)), 0f);
								var v242 = v235;
								if ((((v238 * v238) + (v239 * v239)) + (v240 * v240)) < (v241 * v241)) {
									let v243 = v235 * 32u;
									let v244 = v243 * 4u + lane;
									shared0[v244] = v233;
									v242 = (v235 + 1u);
								}
								let v245 = (v233 + 1u);
								let v246 = v15 + v245;
								let v247 = grain_sphere_[v246];
								let v248 = (bitcast<f32>(v247.x) - v18);
								let v249 = (bitcast<f32>(v247.y) - v19);
								let v250 = (bitcast<f32>(v247.z) - v20);
								let v251 = max((v52 + bitcast<f32>(v247.w)), 0f);
								var v252 = v242;
								if (!((v245 >= v66) | (!((((v248 * v248) + (v249 * v249)) + (v250 * v250)) < (v251 * v251))))) {
									let v253 = v242 * 32u;
									let v254 = v253 * 4u + lane;
									shared0[v254] = v245;
									v252 = (v242 + 1u);
								}
								let v255 = (v252 + (v234 - v235));
								let v256 = (v233 + 2u);
								if (v256 >= v66) {
									v232 = v255;
									break;
								}
								else {
									v230 = v256;
									v231 = v255;
									continue;
								}
							}
							v229 = v232;
						}
						var v257 = v229;
						if (v69 < v70) {
							var v258 = v69;
							var v259 = v229;
							var v260 = u32();
							loop {
								let v261 = v258;
								let v262 = v259;
								let v263 = min(v262, 16u);
								let v264 = v15 + v261;
								let v265 = grain_sphere_[v264];
								let v266 = (bitcast<f32>(v265.x) - v18);
								let v267 = (bitcast<f32>(v265.y) - v19);
								let v268 = (bitcast<f32>(v265.z) - v20);
								let v269 = max((v52 + bitcast<f32>(v265.w)), 0f);
								var v270 = v263;
								if ((((v266 * v266) + (v267 * v267)) + (v268 * v268)) < (v269 * v269)) {
									let v271 = v263 * 32u;
									let v272 = v271 * 4u + lane;
									shared0[v272] = v261;
									v270 = (v263 + 1u);
								}
								let v273 = (v261 + 1u);
								let v274 = v15 + v273;
								let v275 = grain_sphere_[v274];
								let v276 = (bitcast<f32>(v275.x) - v18);
								let v277 = (bitcast<f32>(v275.y) - v19);
								let v278 = (bitcast<f32>(v275.z) - v20);
								let v279 = max((v52 + bitcast<f32>(v275.w)), 0f);
								var v280 = v270;
								if (!((v273 >= v70) | (!((((v276 * v276) + (v277 * v277)) + (v278 * v278)) < (v279 * v279))))) {
									let v281 = v270 * 32u;
									let v282 = v281 * 4u + lane;
									shared0[v282] = v273;
									v280 = (v270 + 1u);
								}
								let v283 = (v280 + (v262 - v263));
								let v284 = (v261 + 2u);
								if (v284 >= v70) {
									v260 = v283;
									break;
								}
								else {
									v258 = v284;
									v259 = v283;
									continue;
								}
							}
							v257 = v260;
						}
						var v285 = v257;
						if (v73 < v74) {
							var v286 = v73;
							var v287 = v257;
							var v288 = u32();
							loop {
								let v289 = v286;
								let v290 = v287;
								let v291 = min(v290, 16u);
								let v292 = v15 + v289;
								let v293 = grain_sphere_[v292];
								let v294 = (bitcast<f32>(v293.x) - v18);
								let v295 = (bitcast<f32>(v293.y) - v19);
								let v296 = (bitcast<f32>(v293.z) - v20);
								let v297 = max((v52 + bitcast<f32>(v293.w)), 0f);
								var v298 = v291;
								if ((((v294 * v294) + (v295 * v295)) + (v296 * v296)) < (v297 * v297)) {
									let v299 = v291 * 32u;
									let v300 = v299 * 4u + lane;
									shared0[v300] = v289;
									v298 = (v291 + 1u);
								}
								let v301 = (v289 + 1u);
								let v302 = v15 + v301;
								let v303 = grain_sphere_[v302];
								let v304 = (bitcast<f32>(v303.x) - v18);
								let v305 = (bitcast<f32>(v303.y) - v19);
								let v306 = (bitcast<f32>(v303.z) - v20);
								let v307 = max((v52 + bitcast<f32>(v303.w)), 0f);
								var v308 = v298;
								if (!((v301 >= v74) | (!((((v304 * v304) + (v305 * v305)) + (v306 * v306)) < (v307 * v307))))) {
									let v309 = v298 * 32u;
									let v310 = v309 * 4u + lane;
									shared0[v310] = v301;
									v308 = (v298 + 1u);
								}
								let v311 = (v308 + (v290 - v291));
								let v312 = (v289 + 2u);
								if (v312 >= v74) {
									v288 = v311;
									break;
								}
								else {
									v286 = v312;
									v287 = v311;
									continue;
								}
							}
							v285 = v288;
						}
						var v313 = v285;
						if (v78 < v79) {
							var v314 = v78;
							var v315 = v285;
							var v316 = u32();
							loop {
								let v317 = v314;
								let v318 = v315;
								let v319 = min(v318, 16u);
								let v320 = v15 + v317;
								let v321 = grain_sphere_[v320];
								let v322 = (bitcast<f32>(v321.x) - v18);
								let v323 = (bitcast<f32>(v321.y) - v19);
								let v324 = (bitcast<f32>(v321.z) - v20);
								let v325 = max((v52 + bitcast<f32>(v321.w)), 0f);
								var v326 = v319;
								if (!((v6 == v317) | (!((((v322 * v322) + (v323 * v323)) + (v324 * v324)) < (v325 * v325))))) {
									let v327 = v319 * 32u;
									let v328 = v327 * 4u + lane;
									shared0[v328] = v317;
									v326 = (v319 + 1u);
								}
								let v329 = (v317 + 1u);
								let v330 = v15 + v329;
								let v331 = grain_sphere_[v330];
								let v332 = (bitcast<f32>(v331.x) - v18);
								let v333 = (bitcast<f32>(v331.y) - v19);
								let v334 = (bitcast<f32>(v331.z) - v20);
								let v335 = max((v52 + bitcast<f32>(v331.w)), 0f);
								var v336 = v326;
								if (!((v6 == v329) | ((v329 >= v79) | (!((((v332 * v332) + (v333 * v333)) + (v334 * v334)) < (v335 * v335)))))) {
									let v337 = v326 * 32u;
									let v338 = v337 * 4u + lane;
									shared0[v338] = v329;
									v336 = (v326 + 1u);
								}
								let v339 = (v336 + (v318 - v319));
								let v340 = (v317 + 2u);
								if (v340 >= v79) {
									v316 = v339;
									break;
								}
								else {
									v314 = v340;
									v315 = v339;
									continue;
								}
							}
							v313 = v316;
						}
						var v341 = v313;
						if (v82 < v83) {
							var v342 = v82;
							var v343 = v313;
							var v344 = u32();
							loop {
								let v345 = v342;
								let v346 = v343;
								let v347 = min(v346, 16u);
								let v348 = v15 + v345;
								let v349 = grain_sphere_[v348];
								let v350 = (bitcast<f32>(v349.x) - v18);
								let v351 = (bitcast<f32>(v349.y) - v19);
								let v352 = (bitcast<f32>(v349.z) - v20);
								let v353 = max((v52 + bitcast<f32>(v349.w)), 0f);
								var v354 = v347;
								if ((((v350 * v350) + (v351 * v351)) + (v352 * v352)) < (v353 * v353)) {
									let v355 = v347 * 32u;
									let v356 = v355 * 4u + lane;
									shared0[v356] = v345;
									v354 = (v347 + 1u);
								}
								let v357 = (v345 + 1u);
								let v358 = v15 + v357;
								let v359 = grain_sphere_[v358];
								let v360 = (bitcast<f32>(v359.x) - v18);
								let v361 = (bitcast<f32>(v359.y) - v19);
								let v362 = (bitcast<f32>(v359.z) - v20);
								let v363 = max((v52 + bitcast<f32>(v359.w)), 0f);
								var v364 = v354;
								if (!((v357 >= v83) | (!((((v360 * v360) + (v361 * v361)) + (v362 * v362)) < (v363 * v363))))) {
									let v365 = v354 * 32u;
									let v366 = v365 * 4u + lane;
									shared0[v366] = v357;
									v364 = (v354 + 1u);
								}
								let v367 = (v364 + (v346 - v347));
								let v368 = (v345 + 2u);
								if (v368 >= v83) {
									v344 = v367;
									break;
								}
								else {
									v342 = v368;
									v343 = v367;
									continue;
								}
							}
							v341 = v344;
						}
						var v369 = v341;
						if (v87 < v88) {
							var v370 = v87;
							var v371 = v341;
							var v372 = u32();
							loop {
								let v373 = v370;
								let v374 = v371;
								let v375 = min(v374, 16u);
								let v376 = v15 + v373;
								let v377 = grain_sphere_[v376];
								let v378 = (bitcast<f32>(v377.x) - v18);
								let v379 = (bitcast<f32>(v377.y) - v19);
								let v380 = (bitcast<f32>(v377.z) - v20);
								let v381 = max((v52 + bitcast<f32>(v377.w)), 0f);
								var v382 = v375;
								if ((((v378 * v378) + (v379 * v379)) + (v380 * v380)) < (v381 * v381)) {
									let v383 = v375 * 32u;
									let v384 = v383 * 4u + lane;
									shared0[v384] = v373;
									v382 = (v375 + 1u);
								}
								let v385 = (v373 + 1u);
								let v386 = v15 + v385;
								let v387 = grain_sphere_[v386];
								let v388 = (bitcast<f32>(v387.x) - v18);
								let v389 = (bitcast<f32>(v387.y) - v19);
								let v390 = (bitcast<f32>(v387.z) - v20);
								let v391 = max((v52 + bitcast<f32>(v387.w)), 0f);
								var v392 = v382;
								if (!((v385 >= v88) | (!((((v388 * v388) + (v389 * v389)) + (v390 * v390)) < (v391 * v391))))) {
									let v393 = v382 * 32u;
									let v394 = v393 * 4u + lane;
									shared0[v394] = v385;
									v392 = (v382 + 1u);
								}
								let v395 = (v392 + (v374 - v375));
								let v396 = (v373 + 2u);
								if (v396 >= v88) {
									v372 = v395;
									break;
								}
								else {
									v370 = v396;
									v371 = v395;
									continue;
								}
							}
							v369 = v372;
						}
						var v397 = v369;
						if (v91 < v92) {
							var v398 = v91;
							var v399 = v369;
							var v400 = u32();
							loop {
								let v401 = v398;
								let v402 = v399;
								let v403 = min(v402, 16u);
								let v404 = v15 + v401;
								let v405 = grain_sphere_[v404];
								let v406 = (bitcast<f32>(v405.x) - v18);
								let v407 = (bitcast<f32>(v405.y) - v19);
								let v408 = (bitcast<f32>(v405.z) - v20);
								let v409 = max((v52 + bitcast<f32>(v405.w)), 0f);
								var v410 = v403;
								if ((((v406 * v406) + (v407 * v407)) + (v408 * v408)) < (v409 * v409)) {
									let v411 = v403 * 32u;
									let v412 = v411 * 4u + lane;
									shared0[v412] = v401;
									v410 = (v403 + 1u);
								}
								let v413 = (v401 + 1u);
								let v414 = v15 + v413;
								let v415 = grain_sphere_[v414];
								let v416 = (bitcast<f32>(v415.x) - v18);
								let v417 = (bitcast<f32>(v415.y) - v19);
								let v418 = (bitcast<f32>(v415.z) - v20);
								let v419 = max((v52 + bitcast<f32>(v415.w)), 0f);
								var v420 = v410;
								if (!((v413 >= v92) | (!((((v416 * v416) + (v417 * v417)) + (v418 * v418)) < (v419 * v419))))) {
									let v421 = v410 * 32u;
									let v422 = v421 * 4u + lane;
									shared0[v422] = v413;
									v420 = (v410 + 1u);
								}
								let v423 = (v420 + (v402 - v403));
								let v424 = (v401 + 2u);
								if (v424 >= v92) {
									v400 = v423;
									break;
								}
								else {
									v398 = v424;
									v399 = v423;
									continue;
								}
							}
							v397 = v400;
						}
						var v425 = v397;
						if (v96 < v97) {
							var v426 = v96;
							var v427 = v397;
							var v428 = u32();
							loop {
								let v429 = v426;
								let v430 = v427;
								let v431 = min(v430, 16u);
								let v432 = v15 + v429;
								let v433 = grain_sphere_[v432];
								let v434 = (bitcast<f32>(v433.x) - v18);
								let v435 = (bitcast<f32>(v433.y) - v19);
								let v436 = (bitcast<f32>(v433.z) - v20);
								let v437 = max((v52 + bitcast<f32>(v433.w)), 0f);
								var v438 = v431;
								if ((((v434 * v434) + (v435 * v435)) + (v436 * v436)) < (v437 * v437)) {
									let v439 = v431 * 32u;
									let v440 = v439 * 4u + lane;
									shared0[v440] = v429;
									v438 = (v431 + 1u);
								}
								let v441 = (v429 + 1u);
								let v442 = v15 + v441;
								let v443 = grain_sphere_[v442];
								let v444 = (bitcast<f32>(v443.x) - v18);
								let v445 = (bitcast<f32>(v443.y) - v19);
								let v446 = (bitcast<f32>(v443.z) - v20);
								let v447 = max((v52 + bitcast<f32>(v443.w)), 0f);
								var v448 = v438;
								if (!((v441 >= v97) | (!((((v444 * v444) + (v445 * v445)) + (v446 * v446)) < (v447 * v447))))) {
									let v449 = v438 * 32u;
									let v450 = v449 * 4u + lane;
									shared0[v450] = v441;
									v448 = (v438 + 1u);
								}
								let v451 = (v448 + (v430 - v431));
								let v452 = (v429 + 2u);
								if (v452 >= v97) {
									v428 = v451;
									break;
								}
								else {
									v426 = v452;
									v427 = v451;
									continue;
								}
							}
							v425 = v428;
						}
						v200 = v425;
					}
					var v453 = f32();
					var v454 = u32();
					var v455 = true;
					var v456 = true;
					if (v200 >= 17u) {
						let v457 = select((v51 == 4u), true, (v200 == 4294967295u));
						let v458 = (!v457);
						let v459 = (v51 == 0u);
						if select((v459 & v457), true, (v51 == 1u)) {
							atomicAdd(&state_[v7 * 4u + 4u], u32(1u));
						}
						var v460 = f32();
						var v461 = true;
						if v458 {
							let v462 = (11.2f / f32(v200));
							var v463 = 0f;
							if (v462 > 0f) {
								v463 = pow(v462, 0.33333334f);
							}
							v460 = select((((v22 + v52) * v463) - v22), v45, v459);
							v461 = false;
						}
						var v464 = v460;
						if v461 {
							grain_[v30].w = v46;
							v464 = v52;
						}
						v453 = v464;
						v454 = (v51 + 1u);
						v455 = false;
						v456 = v457;
					}
					if v456 {
						v49 = v455;
						v50 = v200;
						break;
					}
					else {
						v47 = v454;
						v48 = v453;
						continue;
					}
				}
				if v49 {
					var v465 = 0u;
					if v34 {
						let v466 = (v33 != 255u);
						let v467 = signature_[9u].x;
						var v468 = 0u;
						if ((v33 + 4294967295u) < 254u) {
							let v469 = signature_[11u].z;
							let v470 = v469 + v28;
							var v471 = 0u;
							var v472 = 0u;
							var v473 = u32();
							loop {
								let v474 = v471;
								let v475 = v472;
								let v476 = v470 + (v474 * v467);
								let v477 = grain_contacts_[v476 + 4294967295u];
								var v478 = v475;
								if (((v477.z | v477.y) | v477.w) != 0u) {
									let v479 = grain_contacts_[v476 + 4294967295u];
									stack[v475] = ((v479.x & 16777215u) | (v474 << 24u));
									v478 = (v475 + 1u);
								}
								let v480 = (v474 + 1u);
								if (!(v466 & (v33 > v480))) {
									v473 = v478;
									break;
								}
								else {
									v471 = v480;
									v472 = v478;
									continue;
								}
							}
							v468 = v473;
						}
						v465 = v468;
					}
					if (v50 != 0u) {
						let v481 = (v465 != 0u);
						let v482 = signature_[11u].z;
						let v483 = signature_[9u].x;
						let v484 = signature_[12u].x;
						let v485 = (v465 & 3u);
						let v486 = (v465 >= 4u);
						let v487 = (v465 & 4294967292u);
						let v488 = (v485 != 0u);
						let v489 = (v485 != 0u);
						let v490 = v484 + v6;
						let v491 = v482 + v28;
						var v492 = 0u;
						loop {
							let v493 = v492;
							let v494 = v493 * 32u;
							let v495 = v494 * 4u + lane;
							let v496 = shared0[v495];
							let v497 = v26 * 4u + v496;
							let v498 = history_index_[v497];
							let v499 = (v498 + 4294967295u);
							let v500 = v15 + v496;
							let v501 = grain_sphere_[v500];
							let v502 = (u32(((v23 * bitcast<f32>(v501.w)) + 0.5f)) + v25);
							var v503 = 16u;
							if v481 {
								var v504 = u32();
								var v505 = 16u;
								var v506 = 0u;
								var v507 = true;
								if v486 {
									var v508 = 0u;
									var v509 = 16u;
									var v510 = u32();
									loop {
										let v511 = v508;
										let v512 = v509;
										let v513 = u32(i32(v511) >> 2u);
										let v514 = stack[v513 * 4u];
										let v515 = stack[v513 * 4u + 1u];
										let v516 = stack[v513 * 4u + 2u];
										let v517 = select(select(select(v512, (v514 >> 24u), ((v514 & 16777215u) == v499)), (v515 >> 24u), ((v515 & 16777215u) == v499)), (v516 >> 24u), ((v516 & 16777215u) == v499));
										let v518 = stack[v513 * 4u + 3u];
										let v519 = select(v517, (v518 >> 24u), ((v518 & 16777215u) == v499));
										let v520 = (v511 + 4u);
										if (v520 == v487) {
											v510 = v519;
											break;
										}
										else {
											v508 = v520;
											v509 = v519;
											continue;
										}
									}
									v504 = v510;
									v505 = v510;
									v506 = v487;
									v507 = v488;
								}
								var v521 = v504;
								if v507 {
									var v522 = v506;
									var v523 = v505;
									var v524 = 0u;
									var v525 = u32();
									loop {
										let v526 = v522;
										let v527 = v523;
										let v528 = v524;
										let v529 = stack[v526];
										let v530 = select(v527, (v529 >> 24u), ((v529 & 16777215u) == v499));
										let v531 = (v528 + 1u);
										if (v531 == v485) {
											v525 = v530;
											break;
										}
										else {
											v522 = (v526 + 1u);
											v523 = v530;
											v524 = v531;
											continue;
										}
									}
									v521 = v525;
								}
								v503 = v521;
							}
							var v532 = 0u;
							var v533 = 0u;
							var v534 = 0u;
							if (v503 < 16u) {
								let v535 = v491 + (v503 * v483);
								let v536 = grain_contacts_[v535 + 4294967295u];
								v532 = v536.y;
								v533 = v536.z;
								v534 = v536.w;
							}
							let v537 = v490 + (v493 * v483);
							let v538 = (v493 + 1u);
							grain_contacts_next_[v537] = vec4u((((v502 << 24u) ^ 2147483648u) | v496), v532, v533, v534);
							if (v538 == v50) {
								break;
							}
							else {
								v492 = v538;
								continue;
							}
						}
					}
					grain_[v30].w = ((((v50 << 16u) | v32) | select(16777216u, 0u, (v31.w < 16777216u))) | v25);
				}
				v24 = false;
			}
			if v24 {
				let v539 = signature_[11u].x;
				let v540 = v539 + v6;
				grain_[v540] = vec4u(0u, 0u, 0u, 0u);
			}
		}
	}
}
