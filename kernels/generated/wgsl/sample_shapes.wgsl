@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read_write> probes_: array<atomic<u32>>;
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
		let v7 = (v6 >> 6u);
		if (v7 < signature_[1u].x) {
			let v8 = signature_[0u].z;
			let v9 = v8 + v7 * 34u;
			let v10 = u32(atomicLoad(&probes_[v9 * 4u + 105u]));
			if (v10 != 0u) {
				let v11 = u32(atomicLoad(&probes_[v9 * 4u + 56u]));
				let v12 = bitcast<f32>(v11);
				if (!(v12 == 0f)) {
					let v13 = (4f / v12);
					let v14 = u32(atomicLoad(&probes_[v9 * 4u + 46u]));
					let v15 = u32(atomicLoad(&probes_[v9 * 4u + 47u]));
					let v16 = bitcast<f32>(v15);
					let v17 = u32(atomicLoad(&probes_[v9 * 4u + 48u]));
					let v18 = u32(atomicLoad(&probes_[v9 * 4u + 49u]));
					let v19 = u32(atomicLoad(&probes_[v9 * 4u + 50u]));
					let v20 = bitcast<f32>(v19);
					let v21 = u32(atomicLoad(&probes_[v9 * 4u + 51u]));
					let v22 = (bitcast<f32>(v14) + (((f32((((lane << 1u) & 14u) | 1u)) * 0.125f) + (-1f)) * bitcast<f32>(v18)));
					let v23 = (bitcast<f32>(v17) + (((f32((((lane >> 2u) & 14u) | 1u)) * 0.125f) + (-1f)) * bitcast<f32>(v21)));
					let v24 = u32(atomicLoad(&probes_[v9 * 4u + 8u]));
					let v25 = (v24 != 5u);
					let v26 = (v22 * v22);
					let v27 = (v23 * v23);
					let v28 = abs(sqrt((v26 + v27)));
					let v29 = abs(v22);
					let v30 = abs(v23);
					let v31 = bitcast<f32>(signature_[1u].z);
					let v32 = bitcast<f32>(signature_[1u].w);
					let v33 = bitcast<f32>(signature_[2u].x);
					let v34 = bitcast<f32>(signature_[2u].y);
					let v35 = bitcast<f32>(signature_[2u].z);
					let v36 = bitcast<f32>(signature_[2u].w);
					let v37 = bitcast<f32>(signature_[3u].x);
					let v38 = bitcast<f32>(signature_[3u].y);
					let v39 = bitcast<f32>(signature_[3u].z);
					var v40 = 0u;
					var v41 = 0f;
					var v42 = 0u;
					var v43 = f32();
					var v44 = u32();
					loop {
						let v45 = v40;
						let v46 = v41;
						let v47 = v42;
						let v48 = (v16 + (v20 * ((f32(((v47 << 1u) | 1u)) * 0.125f) + (-1f))));
						var v49 = bool();
						var v50 = false;
						var v51 = true;
						if v25 {
							let v52 = u32(atomicLoad(&probes_[v9 * 4u + 9u]));
							let v53 = bitcast<f32>(v52);
							let v54 = u32(atomicLoad(&probes_[v9 * 4u + 10u]));
							let v55 = bitcast<f32>(v54);
							let v56 = u32(atomicLoad(&probes_[v9 * 4u + 11u]));
							let v57 = bitcast<f32>(v56);
							var v58 = f32();
							var v59 = false;
							var v60 = true;
							if (i32(v24) >= i32(2u)) {
								var v61 = f32();
								var v62 = false;
								var v63 = true;
								if (i32(v24) >= i32(3u)) {
									var v64 = f32();
									var v65 = true;
									if (v24 == 3u) {
										let v66 = (v48 - min(max(v48, (v53 - v55)), (v55 - v53)));
										v64 = (sqrt((v27 + (v26 + (v66 * v66)))) - v53);
										v65 = false;
									}
									v61 = v64;
									v62 = v65;
									v63 = false;
								}
								var v67 = v61;
								if v63 {
									let v68 = (v28 - v53);
									let v69 = (abs(v48) - v55);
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
								if (i32(v24) >= i32(1u)) {
									let v79 = (v29 - v53);
									let v80 = (abs(v48) - v55);
									let v81 = (v30 - v57);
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
									v88 = (v24 != 0u);
								}
								v74 = v77;
								v75 = v87;
								v76 = v88;
							}
							var v89 = v74;
							var v90 = v75;
							if v76 {
								v89 = (((v22 * v53) + (v48 * v55)) + (v23 * v57));
								v90 = false;
							}
							var v91 = v89;
							if v90 {
								v91 = (sqrt((v27 + (v26 + (v48 * v48)))) - v53);
							}
							v49 = (v91 <= 0f);
							v50 = true;
							v51 = false;
						}
						var v92 = v49;
						var v93 = v50;
						if v51 {
							let v94 = u32(atomicLoad(&probes_[v9 * 4u + 21u]));
							let v95 = u32(atomicLoad(&probes_[v9 * 4u + 22u]));
							let v96 = u32(atomicLoad(&probes_[v9 * 4u + 23u]));
							let v97 = u32(atomicLoad(&probes_[v9 * 4u + 24u]));
							let v98 = u32(atomicLoad(&probes_[v9 * 4u + 25u]));
							let v99 = u32(atomicLoad(&probes_[v9 * 4u + 26u]));
							let v100 = u32(atomicLoad(&probes_[v9 * 4u + 27u]));
							let v101 = u32(atomicLoad(&probes_[v9 * 4u + 28u]));
							let v102 = u32(atomicLoad(&probes_[v9 * 4u + 29u]));
							let v103 = (((v22 * bitcast<f32>(v94)) + (v48 * bitcast<f32>(v97))) + (v23 * bitcast<f32>(v100)));
							let v104 = (((v22 * bitcast<f32>(v95)) + (v48 * bitcast<f32>(v98))) + (v23 * bitcast<f32>(v101)));
							let v105 = (((v22 * bitcast<f32>(v96)) + (v48 * bitcast<f32>(v99))) + (v23 * bitcast<f32>(v102)));
							let v106 = u32(atomicLoad(&probes_[v9 * 4u]));
							let v107 = pool_[v106 + 1u];
							let v108 = bitcast<f32>(v107.x);
							let v109 = bitcast<f32>(v107.y);
							let v110 = bitcast<f32>(v107.z);
							let v111 = u32(atomicLoad(&probes_[v9 * 4u + 33u]));
							var v112 = bool();
							var v113 = v50;
							if (v111 != 0u) {
								let v114 = pool_[v106];
								let v115 = (bitcast<f32>(v114.z) - v105);
								let v116 = max(max(v115, (v105 - v110)), 0f);
								let v117 = (bitcast<f32>(v114.y) - v104);
								let v118 = max(max(v117, (v104 - v109)), 0f);
								let v119 = (bitcast<f32>(v114.x) - v103);
								let v120 = max(max(v119, (v103 - v108)), 0f);
								var v121 = bool();
								var v122 = v50;
								if (!(((v116 * v116) + ((v118 * v118) + (v120 * v120))) > 0f)) {
									let v123 = u32(atomicLoad(&probes_[v9 * 4u + 6u]));
									var v124 = bool();
									var v125 = true;
									if (v123 != 0u) {
										stack[0u] = 0u;
										var v126 = 1u;
										var v127 = 0f;
										var v128 = f32();
										loop {
											let v129 = v126;
											let v130 = v127;
											let v131 = (v129 + 4294967295u);
											let v132 = stack[v131];
											let v133 = v123 + v132 * 2u;
											let v134 = pool_[v133];
											let v135 = (bitcast<f32>(v134.x) - v103);
											let v136 = (bitcast<f32>(v134.y) - v104);
											let v137 = (bitcast<f32>(v134.z) - v105);
											let v138 = (((v135 * v135) + (v136 * v136)) + (v137 * v137));
											var v139 = u32();
											var v140 = f32();
											var v141 = true;
											if (!(v138 > bitcast<f32>(v134.w))) {
												let v142 = v106 + v132 * 2u;
												let v143 = pool_[v142];
												let v144 = pool_[v142 + 1u];
												var v145 = v131;
												if (v144.w == 0u) {
													stack[v131] = v143.w;
													stack[v129] = (v143.w + 1u);
													v145 = (v129 + 1u);
												}
												let v146 = (v143.w * 3u);
												let v147 = ((v144.w + v143.w) * 3u);
												var v148 = v130;
												if (v146 < v147) {
													let v149 = u32(atomicLoad(&probes_[v9 * 4u + 2u]));
													var v150 = v130;
													var v151 = v146;
													var v152 = f32();
													loop {
														let v153 = v150;
														let v154 = v151;
														let v155 = v149 + v154;
														let v156 = pool_[v155];
														let v157 = (bitcast<f32>(v156.x) - v103);
														let v158 = (bitcast<f32>(v156.y) - v104);
														let v159 = (bitcast<f32>(v156.z) - v105);
														let v160 = inverseSqrt(((((v157 * v157) + (v158 * v158)) + (v159 * v159)) + 1e-30f));
														let v161 = (v157 * v160);
														let v162 = (v158 * v160);
														let v163 = (v159 * v160);
														let v164 = pool_[v155 + 1u];
														let v165 = (bitcast<f32>(v164.x) - v103);
														let v166 = (bitcast<f32>(v164.y) - v104);
														let v167 = (bitcast<f32>(v164.z) - v105);
														let v168 = inverseSqrt(((((v165 * v165) + (v166 * v166)) + (v167 * v167)) + 1e-30f));
														let v169 = (v165 * v168);
														let v170 = (v166 * v168);
														let v171 = (v167 * v168);
														let v172 = pool_[v155 + 2u];
														let v173 = (bitcast<f32>(v172.x) - v103);
														let v174 = (bitcast<f32>(v172.y) - v104);
														let v175 = (bitcast<f32>(v172.z) - v105);
														let v176 = inverseSqrt(((((v173 * v173) + (v174 * v174)) + (v175 * v175)) + 1e-30f));
														let v177 = (v173 * v176);
														let v178 = (v174 * v176);
														let v179 = (v175 * v176);
														let v180 = ((v163 * ((v169 * v178) - (v170 * v177))) + ((v161 * ((v170 * v179) - (v171 * v178))) + (v162 * ((v171 * v177) - (v169 * v179)))));
														let v181 = (((v163 * v179) + ((v161 * v177) + (v162 * v178))) + ((((v163 * v171) + ((v161 * v169) + (v162 * v170))) + 1f) + ((v171 * v179) + ((v169 * v177) + (v170 * v178)))));
														var v182 = 0f;
														if (!((v180 == 0f) & (v181 >= 0f))) {
															v182 = (atan2(v180, v181) * 2f);
														}
														let v183 = (v153 + v182);
														let v184 = (v154 + 3u);
														if (v184 >= v147) {
															v152 = v183;
															break;
														}
														else {
															v150 = v183;
															v151 = v184;
															continue;
														}
													}
													v148 = v152;
												}
												v139 = v145;
												v140 = v148;
												v141 = false;
											}
											var v185 = v140;
											var v186 = v139;
											if v141 {
												let v187 = pool_[v133 + 1u];
												let v188 = inverseSqrt((v138 + 1e-30f));
												v185 = (v130 + (((bitcast<f32>(v187.z) * (v137 * v188)) + ((bitcast<f32>(v187.x) * (v135 * v188)) + (bitcast<f32>(v187.y) * (v136 * v188)))) / v138));
												v186 = v131;
											}
											if (v186 == 0u) {
												v128 = v185;
												break;
											}
											else {
												v126 = v186;
												v127 = v185;
												continue;
											}
										}
										v124 = (((v128 * 0.07957747f) * f32(i32(v111))) > 0.5f);
										v125 = false;
									}
									var v189 = v124;
									if v125 {
										let v190 = inverseSqrt(1.0927265f);
										let v191 = (v190 * 0.1373f);
										let v192 = (v190 * 0.2718f);
										let v193 = (abs(v192) < 0.7f);
										let v194 = select(1f, 0f, v193);
										let v195 = select(0f, 1f, v193);
										let v196 = ((v190 * v195) - (v192 * 0f));
										let v197 = ((v192 * v194) - (v191 * v195));
										let v198 = ((v191 * 0f) - (v190 * v194));
										let v199 = inverseSqrt((((v198 * v198) + ((v196 * v196) + (v197 * v197))) + 1e-30f));
										let v200 = (v199 * v196);
										let v201 = (v199 * v197);
										let v202 = (v199 * v198);
										let v203 = ((v192 * v201) - (v190 * v202));
										let v204 = ((v191 * v202) - (v192 * v200));
										let v205 = ((v190 * v200) - (v191 * v201));
										let v206 = pool_[v106];
										let v207 = pool_[v106 + 1u];
										let v208 = (v119 * 7.2833214f);
										let v209 = (v115 * 3.6791756f);
										let v210 = (v109 - v104);
										let v211 = ((v108 - v103) * 7.2833214f);
										let v212 = ((v110 - v105) * 3.6791756f);
										var v213 = 0u;
										var v214 = (max(max(min(v208, v211), min(v117, v210)), max(min(v209, v212), 0f)) - (min(min(max(v208, v211), max(v117, v210)), max(v209, v212)) * 1.0001f));
										var v215 = ((v206.w << 3u) | v207.w);
										var v216 = 0u;
										var v217 = u32();
										loop {
											let v218 = v213;
											let v219 = v214;
											let v220 = v215;
											let v221 = v216;
											let v222 = (v219 < 1e-30f);
											let v223 = (v220 & 7u);
											var v224 = v220;
											var v225 = v221;
											var v226 = v222;
											var v227 = v223;
											if (v222 & (v223 == 0u)) {
												var v228 = v221;
												var v229 = v220;
												var v230 = u32();
												var v231 = bool();
												var v232 = u32();
												var v233 = u32();
												loop {
													let v234 = v228;
													let v235 = v229;
													let v236 = v106 + (v235 >> 3u) * 2u;
													let v237 = pool_[v236];
													let v238 = pool_[v236 + 1u];
													let v239 = (v238.w | (v237.w << 3u));
													let v240 = (bitcast<f32>(v237.y) - v104);
													let v241 = ((bitcast<f32>(v237.x) - v103) * 7.2833214f);
													let v242 = ((bitcast<f32>(v237.z) - v105) * 3.6791756f);
													let v243 = (bitcast<f32>(v238.y) - v104);
													let v244 = ((bitcast<f32>(v238.x) - v103) * 7.2833214f);
													let v245 = ((bitcast<f32>(v238.z) - v105) * 3.6791756f);
													let v246 = (max(max(min(v241, v244), min(v240, v243)), max(min(v242, v245), 0f)) - (min(min(max(v241, v244), max(v240, v243)), max(v242, v245)) * 1.0001f));
													let v247 = pool_[v236 + 2u];
													let v248 = pool_[v236 + 3u];
													let v249 = (v248.w | (v247.w << 3u));
													let v250 = (bitcast<f32>(v247.y) - v104);
													let v251 = ((bitcast<f32>(v247.x) - v103) * 7.2833214f);
													let v252 = ((bitcast<f32>(v247.z) - v105) * 3.6791756f);
													let v253 = (bitcast<f32>(v248.y) - v104);
													let v254 = ((bitcast<f32>(v248.x) - v103) * 7.2833214f);
													let v255 = ((bitcast<f32>(v248.z) - v105) * 3.6791756f);
													let v256 = (max(max(min(v251, v254), min(v250, v253)), max(min(v252, v255), 0f)) - (min(min(max(v251, v254), max(v250, v253)), max(v252, v255)) * 1.0001f));
													let v257 = (v246 <= v256);
													let v258 = select(v246, v256, v257);
													let v259 = select(v249, v239, v257);
													let v260 = select(v256, v246, v257);
													var v261 = v234;
													if (v258 < 1e-30f) {
														stack[v234 * 2u] = select(v239, v249, v257);
														stack[v234 * 2u + 1u] = bitcast<u32>(v258);
														v261 = (v234 + 1u);
													}
													let v262 = (v260 < 1e-30f);
													let v263 = (v259 & 7u);
													if (!(v262 & (v263 == 0u))) {
														v230 = v261;
														v231 = v262;
														v232 = v263;
														v233 = v259;
														break;
													}
													else {
														v228 = v261;
														v229 = v259;
														continue;
													}
												}
												v224 = v233;
												v225 = v230;
												v226 = v231;
												v227 = v232;
											}
											var v264 = v218;
											if (v226 & (v227 != 0u)) {
												let v265 = (v224 >> 3u);
												let v266 = u32(atomicLoad(&probes_[v9 * 4u + 2u]));
												var v267 = 0u;
												var v268 = v218;
												var v269 = u32();
												loop {
													let v270 = v267;
													let v271 = v268;
													let v272 = v266 + u32(i32(((v270 + v265) * 48u)) >> 4u);
													let v273 = pool_[v272];
													let v274 = (bitcast<f32>(v273.x) - v103);
													let v275 = (bitcast<f32>(v273.y) - v104);
													let v276 = (bitcast<f32>(v273.z) - v105);
													let v277 = (((v200 * v274) + (v201 * v275)) + (v202 * v276));
													let v278 = (((v191 * v274) + (v190 * v275)) + (v192 * v276));
													let v279 = (((v203 * v274) + (v204 * v275)) + (v205 * v276));
													let v280 = pool_[v272 + 1u];
													let v281 = (bitcast<f32>(v280.x) - v103);
													let v282 = (bitcast<f32>(v280.y) - v104);
													let v283 = (bitcast<f32>(v280.z) - v105);
													let v284 = (((v200 * v281) + (v201 * v282)) + (v202 * v283));
													let v285 = (((v191 * v281) + (v190 * v282)) + (v192 * v283));
													let v286 = (((v203 * v281) + (v204 * v282)) + (v205 * v283));
													let v287 = pool_[v272 + 2u];
													let v288 = (bitcast<f32>(v287.x) - v103);
													let v289 = (bitcast<f32>(v287.y) - v104);
													let v290 = (bitcast<f32>(v287.z) - v105);
													let v291 = (((v200 * v288) + (v201 * v289)) + (v202 * v290));
													let v292 = (((v191 * v288) + (v190 * v289)) + (v192 * v290));
													let v293 = (((v203 * v288) + (v204 * v289)) + (v205 * v290));
													var v294 = true;
													if (!(v277 > v284)) {
														v294 = ((v277 == v284) & (v279 > v286));
													}
													let v295 = (v294 != ((select(v279, v286, v294) * select(v284, v277, v294)) > (select(v277, v284, v294) * select(v286, v279, v294))));
													var v296 = true;
													if (!(v284 > v291)) {
														v296 = ((v284 == v291) & (v286 > v293));
													}
													var v297 = v271;
													if (!(v295 != (v296 != ((select(v286, v293, v296) * select(v291, v284, v296)) > (select(v284, v291, v296) * select(v293, v286, v296)))))) {
														var v298 = true;
														if (!(v291 > v277)) {
															v298 = ((v291 == v277) & (v293 > v279));
														}
														var v299 = v271;
														if (!(v295 != (v298 != ((select(v293, v279, v298) * select(v277, v291, v298)) > (select(v291, v277, v298) * select(v279, v293, v298)))))) {
															let v300 = (v284 - v277);
															let v301 = (v285 - v278);
															let v302 = (v286 - v279);
															let v303 = (v291 - v277);
															let v304 = (v292 - v278);
															let v305 = (v293 - v279);
															let v306 = select(0u, select(4294967295u, 1u, v295), ((!(((v279 * ((v300 * v304) - (v301 * v303))) + ((v277 * ((v301 * v305) - (v302 * v304))) + (v278 * ((v302 * v303) - (v300 * v305))))) > 0f)) != v295));
															v299 = (v306 + v271);
														}
														v297 = v299;
													}
													let v307 = (v270 + 1u);
													if (v307 == v227) {
														v269 = v297;
														break;
													}
													else {
														v267 = v307;
														v268 = v297;
														continue;
													}
												}
												v264 = v269;
											}
											var v308 = u32();
											var v309 = u32();
											var v310 = f32();
											var v311 = true;
											if (v225 != 0u) {
												let v312 = (v225 + 4294967295u);
												let v313 = stack[v312 * 2u];
												let v314 = stack[v312 * 2u + 1u];
												v308 = v312;
												v309 = v313;
												v310 = bitcast<f32>(v314);
												v311 = false;
											}
											if v311 {
												v217 = v264;
												break;
											}
											else {
												v213 = v264;
												v214 = v310;
												v215 = v309;
												v216 = v308;
												continue;
											}
										}
										v189 = (i32((v217 * v111)) > i32(0u));
									}
									v121 = v189;
									v122 = true;
								}
								v112 = v121;
								v113 = v122;
							}
							v92 = v112;
							v93 = v113;
						}
						var v315 = v46;
						var v316 = v45;
						if v93 {
							var v317 = v45;
							var v318 = v46;
							if v92 {
								let v319 = u32(atomicLoad(&probes_[v9 * 4u + 43u]));
								let v320 = u32(atomicLoad(&probes_[v9 * 4u + 44u]));
								let v321 = u32(atomicLoad(&probes_[v9 * 4u + 45u]));
								let v322 = u32(atomicLoad(&probes_[v9 * 4u + 34u]));
								let v323 = u32(atomicLoad(&probes_[v9 * 4u + 35u]));
								let v324 = u32(atomicLoad(&probes_[v9 * 4u + 36u]));
								let v325 = u32(atomicLoad(&probes_[v9 * 4u + 37u]));
								let v326 = u32(atomicLoad(&probes_[v9 * 4u + 38u]));
								let v327 = u32(atomicLoad(&probes_[v9 * 4u + 39u]));
								let v328 = u32(atomicLoad(&probes_[v9 * 4u + 40u]));
								let v329 = u32(atomicLoad(&probes_[v9 * 4u + 41u]));
								let v330 = u32(atomicLoad(&probes_[v9 * 4u + 42u]));
								let v331 = (bitcast<f32>(v319) + (((v22 * bitcast<f32>(v322)) + (v48 * bitcast<f32>(v325))) + (v23 * bitcast<f32>(v328))));
								let v332 = (bitcast<f32>(v320) + (((v22 * bitcast<f32>(v323)) + (v48 * bitcast<f32>(v326))) + (v23 * bitcast<f32>(v329))));
								let v333 = (bitcast<f32>(v321) + (((v22 * bitcast<f32>(v324)) + (v48 * bitcast<f32>(v327))) + (v23 * bitcast<f32>(v330))));
								let v334 = u32(atomicLoad(&probes_[v9 * 4u + 52u]));
								let v335 = u32(atomicLoad(&probes_[v9 * 4u + 53u]));
								let v336 = u32(atomicLoad(&probes_[v9 * 4u + 54u]));
								let v337 = ((((v34 * v331) + (v35 * v332)) + (v36 * v333)) - bitcast<f32>(v335));
								let v338 = u32(atomicLoad(&probes_[v9 * 4u + 106u]));
								let v339 = u32(atomicLoad(&probes_[v9 * 4u + 108u]));
								let v340 = u32(atomicLoad(&probes_[v9 * 4u + 109u]));
								let v341 = bitcast<f32>(v340);
								let v342 = u32(atomicLoad(&probes_[v9 * 4u + 110u]));
								let v343 = (((bitcast<f32>(v339) * ((((v31 * v331) + (v32 * v332)) + (v33 * v333)) - bitcast<f32>(v334))) + (v337 * v341)) + (((((v37 * v331) + (v38 * v332)) + (v39 * v333)) - bitcast<f32>(v336)) * bitcast<f32>(v342)));
								let v344 = u32(atomicLoad(&probes_[v9 * 4u + 107u]));
								v317 = (v45 + 1u);
								v318 = (v46 + max((min(max(((v13 * (bitcast<f32>(v338) - (v343 / v341))) + 0.5f), 0f), 1f) - min(max(((v13 * (bitcast<f32>(v344) - v337)) + 0.5f), 0f), 1f)), 0f));
							}
							v315 = v318;
							v316 = v317;
						}
						let v345 = (v47 + 1u);
						if (v345 == 8u) {
							v43 = v315;
							v44 = v316;
							break;
						}
						else {
							v40 = v316;
							v41 = v315;
							v42 = v345;
							continue;
						}
					}
					atomicAdd(&probes_[v9 * 4u + 111u], u32(v44));
					atomicAdd(&probes_[v9 * 4u + 112u], u32(u32(((v43 * 1024f) + 0.5f))));
				}
			}
		}
	}
}
