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
					let v56 = v40 * 2u + v52 * 31u;
					let v57 = fields_[v56 + 30u];
					var v58 = v53;
					var v59 = v54;
					var v60 = v55;
					if ((v57.x & v42) != 0u) {
						let v61 = fields_[v56 + 21u];
						let v62 = fields_[v56 + 22u];
						let v63 = (v12 - bitcast<f32>(v61.y));
						let v64 = (v13 - bitcast<f32>(v62.x));
						let v65 = (v14 - bitcast<f32>(v62.y));
						let v66 = fields_[v56 + 17u];
						let v67 = bitcast<f32>(v66.x);
						let v68 = bitcast<f32>(v66.y);
						let v69 = fields_[v56 + 18u];
						let v70 = bitcast<f32>(v69.x);
						let v71 = (((v63 * v67) + (v64 * v68)) + (v65 * v70));
						let v72 = bitcast<f32>(v69.y);
						let v73 = fields_[v56 + 19u];
						let v74 = bitcast<f32>(v73.x);
						let v75 = bitcast<f32>(v73.y);
						let v76 = (((v63 * v72) + (v64 * v74)) + (v65 * v75));
						let v77 = fields_[v56 + 20u];
						let v78 = bitcast<f32>(v77.x);
						let v79 = bitcast<f32>(v77.y);
						let v80 = bitcast<f32>(v61.x);
						let v81 = (((v63 * v78) + (v64 * v79)) + (v65 * v80));
						let v82 = fields_[v56 + 29u];
						let v83 = (v82.y != 0u);
						var v84 = true;
						if v83 {
							let v85 = fields_[v56 + 4u];
							var v86 = bool();
							var v87 = false;
							var v88 = true;
							if (v85.x != 5u) {
								let v89 = fields_[v56 + 4u];
								let v90 = bitcast<f32>(v89.y);
								let v91 = fields_[v56 + 5u];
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
								let v130 = fields_[v56 + 10u];
								let v131 = fields_[v56 + 11u];
								let v132 = fields_[v56 + 12u];
								let v133 = fields_[v56 + 13u];
								let v134 = fields_[v56 + 14u];
								let v135 = (((v71 * bitcast<f32>(v130.y)) + (v76 * bitcast<f32>(v132.x))) + (v81 * bitcast<f32>(v133.y)));
								let v136 = (((v71 * bitcast<f32>(v131.x)) + (v76 * bitcast<f32>(v132.y))) + (v81 * bitcast<f32>(v134.x)));
								let v137 = (((v71 * bitcast<f32>(v131.y)) + (v76 * bitcast<f32>(v133.x))) + (v81 * bitcast<f32>(v134.y)));
								let v138 = fields_[v56];
								let v139 = pool_[v138.x + 1u];
								let v140 = bitcast<f32>(v139.x);
								let v141 = bitcast<f32>(v139.y);
								let v142 = bitcast<f32>(v139.z);
								let v143 = fields_[v56 + 16u];
								var v144 = bool();
								var v145 = v87;
								if (v143.y != 0u) {
									let v146 = pool_[v138.x];
									let v147 = (bitcast<f32>(v146.z) - v137);
									let v148 = max(max(v147, (v137 - v142)), 0f);
									let v149 = (bitcast<f32>(v146.y) - v136);
									let v150 = max(max(v149, (v136 - v141)), 0f);
									let v151 = (bitcast<f32>(v146.x) - v135);
									let v152 = max(max(v151, (v135 - v140)), 0f);
									var v153 = bool();
									var v154 = v87;
									if (!(((v148 * v148) + ((v150 * v150) + (v152 * v152))) > 0f)) {
										let v155 = fields_[v56 + 3u];
										var v156 = bool();
										var v157 = true;
										if (v155.x != 0u) {
											stack[0u] = 0u;
											var v158 = 1u;
											var v159 = 0f;
											var v160 = f32();
											loop {
												let v161 = v158;
												let v162 = v159;
												let v163 = (v161 + 4294967295u);
												let v164 = stack[v163];
												let v165 = v155.x + v164 * 2u;
												let v166 = pool_[v165];
												let v167 = (bitcast<f32>(v166.x) - v135);
												let v168 = (bitcast<f32>(v166.y) - v136);
												let v169 = (bitcast<f32>(v166.z) - v137);
												let v170 = (((v167 * v167) + (v168 * v168)) + (v169 * v169));
												var v171 = u32();
												var v172 = f32();
												var v173 = true;
												if (!(v170 > bitcast<f32>(v166.w))) {
													let v174 = v138.x + v164 * 2u;
													let v175 = pool_[v174];
													let v176 = pool_[v174 + 1u];
													var v177 = v163;
													if (v176.w == 0u) {
														stack[v163] = v175.w;
														stack[v161] = (v175.w + 1u);
														v177 = (v161 + 1u);
													}
													let v178 = (v175.w * 3u);
													let v179 = ((v176.w + v175.w) * 3u);
													var v180 = v162;
													if (v178 < v179) {
														let v181 = fields_[v56 + 1u];
														var v182 = v162;
														var v183 = v178;
														var v184 = f32();
														loop {
															let v185 = v182;
															let v186 = v183;
															let v187 = v181.x + v186;
															let v188 = pool_[v187];
															let v189 = (bitcast<f32>(v188.x) - v135);
															let v190 = (bitcast<f32>(v188.y) - v136);
															let v191 = (bitcast<f32>(v188.z) - v137);
															let v192 = inverseSqrt(((((v189 * v189) + (v190 * v190)) + (v191 * v191)) + 1e-30f));
															let v193 = (v189 * v192);
															let v194 = (v190 * v192);
															let v195 = (v191 * v192);
															let v196 = pool_[v187 + 1u];
															let v197 = (bitcast<f32>(v196.x) - v135);
															let v198 = (bitcast<f32>(v196.y) - v136);
															let v199 = (bitcast<f32>(v196.z) - v137);
															let v200 = inverseSqrt(((((v197 * v197) + (v198 * v198)) + (v199 * v199)) + 1e-30f));
															let v201 = (v197 * v200);
															let v202 = (v198 * v200);
															let v203 = (v199 * v200);
															let v204 = pool_[v187 + 2u];
															let v205 = (bitcast<f32>(v204.x) - v135);
															let v206 = (bitcast<f32>(v204.y) - v136);
															let v207 = (bitcast<f32>(v204.z) - v137);
															let v208 = inverseSqrt(((((v205 * v205) + (v206 * v206)) + (v207 * v207)) + 1e-30f));
															let v209 = (v205 * v208);
															let v210 = (v206 * v208);
															let v211 = (v207 * v208);
															let v212 = ((v195 * ((v201 * v210) - (v202 * v209))) + ((v193 * ((v202 * v211) - (v203 * v210))) + (v194 * ((v203 * v209) - (v201 * v211)))));
															let v213 = (((v195 * v211) + ((v193 * v209) + (v194 * v210))) + ((((v195 * v203) + ((v193 * v201) + (v194 * v202))) + 1f) + ((v203 * v211) + ((v201 * v209) + (v202 * v210)))));
															var v214 = 0f;
															if (!((v212 == 0f) & (v213 >= 0f))) {
																v214 = (atan2(v212, v213) * 2f);
															}
															let v215 = (v185 + v214);
															let v216 = (v186 + 3u);
															if (v216 >= v179) {
																v184 = v215;
																break;
															}
															else {
																v182 = v215;
																v183 = v216;
																continue;
															}
														}
														v180 = v184;
													}
													v171 = v177;
													v172 = v180;
													v173 = false;
												}
												var v217 = v172;
												var v218 = v171;
												if v173 {
													let v219 = pool_[v165 + 1u];
													let v220 = inverseSqrt((v170 + 1e-30f));
													v217 = (v162 + (((bitcast<f32>(v219.z) * (v169 * v220)) + ((bitcast<f32>(v219.x) * (v167 * v220)) + (bitcast<f32>(v219.y) * (v168 * v220)))) / v170));
													v218 = v163;
												}
												if (v218 == 0u) {
													v160 = v217;
													break;
												}
												else {
													v158 = v218;
													v159 = v217;
													continue;
												}
											}
											v156 = (((v160 * 0.07957747f) * f32(i32(v143.y))) > 0.5f);
											v157 = false;
										}
										var v221 = v156;
										if v157 {
											let v222 = inverseSqrt(1.0927265f);
											let v223 = (v222 * 0.1373f);
											let v224 = (v222 * 0.2718f);
											let v225 = (abs(v224) < 0.7f);
											let v226 = select(1f, 0f, v225);
											let v227 = select(0f, 1f, v225);
											let v228 = ((v222 * v227) - (v224 * 0f));
											let v229 = ((v224 * v226) - (v223 * v227));
											let v230 = ((v223 * 0f) - (v222 * v226));
											let v231 = inverseSqrt((((v230 * v230) + ((v228 * v228) + (v229 * v229))) + 1e-30f));
											let v232 = (v231 * v228);
											let v233 = (v231 * v229);
											let v234 = (v231 * v230);
											let v235 = ((v224 * v233) - (v222 * v234));
											let v236 = ((v223 * v234) - (v224 * v232));
											let v237 = ((v222 * v232) - (v223 * v233));
											let v238 = pool_[v138.x];
											let v239 = pool_[v138.x + 1u];
											let v240 = (v151 * 7.2833214f);
											let v241 = (v147 * 3.6791756f);
											let v242 = (v141 - v136);
											let v243 = ((v140 - v135) * 7.2833214f);
											let v244 = ((v142 - v137) * 3.6791756f);
											var v245 = 0u;
											var v246 = (max(max(min(v240, v243), min(v149, v242)), max(min(v241, v244), 0f)) - (min(min(max(v240, v243), max(v149, v242)), max(v241, v244)) * 1.0001f));
											var v247 = ((v238.w << 3u) | v239.w);
											var v248 = 0u;
											var v249 = u32();
											loop {
												let v250 = v245;
												let v251 = v246;
												let v252 = v247;
												let v253 = v248;
												let v254 = (v251 < 1e-30f);
												let v255 = (v252 & 7u);
												var v256 = v252;
												var v257 = v253;
												var v258 = v254;
												var v259 = v255;
												if (v254 & (v255 == 0u)) {
													var v260 = v253;
													var v261 = v252;
													var v262 = u32();
													var v263 = bool();
													var v264 = u32();
													var v265 = u32();
													loop {
														let v266 = v260;
														let v267 = v261;
														let v268 = v138.x + (v267 >> 3u) * 2u;
														let v269 = pool_[v268];
														let v270 = pool_[v268 + 1u];
														let v271 = (v270.w | (v269.w << 3u));
														let v272 = (bitcast<f32>(v269.y) - v136);
														let v273 = ((bitcast<f32>(v269.x) - v135) * 7.2833214f);
														let v274 = ((bitcast<f32>(v269.z) - v137) * 3.6791756f);
														let v275 = (bitcast<f32>(v270.y) - v136);
														let v276 = ((bitcast<f32>(v270.x) - v135) * 7.2833214f);
														let v277 = ((bitcast<f32>(v270.z) - v137) * 3.6791756f);
														let v278 = (max(max(min(v273, v276), min(v272, v275)), max(min(v274, v277), 0f)) - (min(min(max(v273, v276), max(v272, v275)), max(v274, v277)) * 1.0001f));
														let v279 = pool_[v268 + 2u];
														let v280 = pool_[v268 + 3u];
														let v281 = (v280.w | (v279.w << 3u));
														let v282 = (bitcast<f32>(v279.y) - v136);
														let v283 = ((bitcast<f32>(v279.x) - v135) * 7.2833214f);
														let v284 = ((bitcast<f32>(v279.z) - v137) * 3.6791756f);
														let v285 = (bitcast<f32>(v280.y) - v136);
														let v286 = ((bitcast<f32>(v280.x) - v135) * 7.2833214f);
														let v287 = ((bitcast<f32>(v280.z) - v137) * 3.6791756f);
														let v288 = (max(max(min(v283, v286), min(v282, v285)), max(min(v284, v287), 0f)) - (min(min(max(v283, v286), max(v282, v285)), max(v284, v287)) * 1.0001f));
														let v289 = (v278 <= v288);
														let v290 = select(v278, v288, v289);
														let v291 = select(v281, v271, v289);
														let v292 = select(v288, v278, v289);
														var v293 = v266;
														if (v290 < 1e-30f) {
															stack[v266 * 2u] = select(v271, v281, v289);
															stack[v266 * 2u + 1u] = bitcast<u32>(v290);
															v293 = (v266 + 1u);
														}
														let v294 = (v292 < 1e-30f);
														let v295 = (v291 & 7u);
														if (!(v294 & (v295 == 0u))) {
															v262 = v293;
															v263 = v294;
															v264 = v295;
															v265 = v291;
															break;
														}
														else {
															v260 = v293;
															v261 = v291;
															continue;
														}
													}
													v256 = v265;
													v257 = v262;
													v258 = v263;
													v259 = v264;
												}
												var v296 = v250;
												if (v258 & (v259 != 0u)) {
													let v297 = (v256 >> 3u);
													let v298 = fields_[v56 + 1u];
													var v299 = 0u;
													var v300 = v250;
													var v301 = u32();
													loop {
														let v302 = v299;
														let v303 = v300;
														let v304 = v298.x + u32(i32(((v302 + v297) * 48u)) >> 4u);
														let v305 = pool_[v304];
														let v306 = (bitcast<f32>(v305.x) - v135);
														let v307 = (bitcast<f32>(v305.y) - v136);
														let v308 = (bitcast<f32>(v305.z) - v137);
														let v309 = (((v232 * v306) + (v233 * v307)) + (v234 * v308));
														let v310 = (((v223 * v306) + (v222 * v307)) + (v224 * v308));
														let v311 = (((v235 * v306) + (v236 * v307)) + (v237 * v308));
														let v312 = pool_[v304 + 1u];
														let v313 = (bitcast<f32>(v312.x) - v135);
														let v314 = (bitcast<f32>(v312.y) - v136);
														let v315 = (bitcast<f32>(v312.z) - v137);
														let v316 = (((v232 * v313) + (v233 * v314)) + (v234 * v315));
														let v317 = (((v223 * v313) + (v222 * v314)) + (v224 * v315));
														let v318 = (((v235 * v313) + (v236 * v314)) + (v237 * v315));
														let v319 = pool_[v304 + 2u];
														let v320 = (bitcast<f32>(v319.x) - v135);
														let v321 = (bitcast<f32>(v319.y) - v136);
														let v322 = (bitcast<f32>(v319.z) - v137);
														let v323 = (((v232 * v320) + (v233 * v321)) + (v234 * v322));
														let v324 = (((v223 * v320) + (v222 * v321)) + (v224 * v322));
														let v325 = (((v235 * v320) + (v236 * v321)) + (v237 * v322));
														var v326 = true;
														if (!(v309 > v316)) {
															v326 = ((v309 == v316) & (v311 > v318));
														}
														let v327 = (v326 != ((select(v311, v318, v326) * select(v316, v309, v326)) > (select(v309, v316, v326) * select(v318, v311, v326))));
														var v328 = true;
														if (!(v316 > v323)) {
															v328 = ((v316 == v323) & (v318 > v325));
														}
														var v329 = v303;
														if (!(v327 != (v328 != ((select(v318, v325, v328) * select(v323, v316, v328)) > (select(v316, v323, v328) * select(v325, v318, v328)))))) {
															var v330 = true;
															if (!(v323 > v309)) {
																v330 = ((v323 == v309) & (v325 > v311));
															}
															var v331 = v303;
															if (!(v327 != (v330 != ((select(v325, v311, v330) * select(v309, v323, v330)) > (select(v323, v309, v330) * select(v311, v325, v330)))))) {
																let v332 = (v316 - v309);
																let v333 = (v317 - v310);
																let v334 = (v318 - v311);
																let v335 = (v323 - v309);
																let v336 = (v324 - v310);
																let v337 = (v325 - v311);
																let v338 = select(0u, select(4294967295u, 1u, v327), ((!(((v311 * ((v332 * v336) - (v333 * v335))) + ((v309 * ((v333 * v337) - (v334 * v336))) + (v310 * ((v334 * v335) - (v332 * v337))))) > 0f)) != v327));
																v331 = (v338 + v303);
															}
															v329 = v331;
														}
														let v339 = (v302 + 1u);
														if (v339 == v259) {
															v301 = v329;
															break;
														}
														else {
															v299 = v339;
															v300 = v329;
															continue;
														}
													}
													v296 = v301;
												}
												var v340 = u32();
												var v341 = u32();
												var v342 = f32();
												var v343 = true;
												if (v257 != 0u) {
													let v344 = (v257 + 4294967295u);
													let v345 = stack[v344 * 2u];
													let v346 = stack[v344 * 2u + 1u];
													v340 = v344;
													v341 = v345;
													v342 = bitcast<f32>(v346);
													v343 = false;
												}
												if v343 {
													v249 = v296;
													break;
												}
												else {
													v245 = v296;
													v246 = v342;
													v247 = v341;
													v248 = v340;
													continue;
												}
											}
											v221 = (i32((v249 * v143.y)) > i32(0u));
										}
										v153 = v221;
										v154 = true;
									}
									v144 = v153;
									v145 = v154;
								}
								v128 = v144;
								v129 = v145;
							}
							var v347 = false;
							if v129 {
								v347 = v128;
							}
							v84 = v347;
						}
						var v348 = 0f;
						if v84 {
							let v349 = fields_[v56 + 29u];
							let v350 = bitcast<f32>(v349.x);
							let v351 = fields_[v56 + 28u];
							var v352 = f32();
							var v353 = false;
							var v354 = true;
							if (i32(v351.y) >= i32(3u)) {
								var v355 = f32();
								var v356 = true;
								if (v351.y == 3u) {
									let v357 = (v350 * v350);
									v355 = (v357 / max((((v71 * v71) + (v76 * v76)) + (v81 * v81)), v357));
									v356 = false;
								}
								v352 = v355;
								v353 = v356;
								v354 = false;
							}
							var v358 = v352;
							var v359 = v353;
							if v354 {
								v358 = 1f;
								v359 = (v351.y != 0u);
							}
							var v360 = v358;
							if v359 {
								var v361 = f32();
								var v362 = true;
								if v83 {
									let v363 = fields_[v56 + 4u];
									var v364 = f32();
									var v365 = true;
									if (v363.x != 5u) {
										let v366 = fields_[v56 + 4u];
										let v367 = bitcast<f32>(v366.y);
										let v368 = fields_[v56 + 5u];
										let v369 = bitcast<f32>(v368.x);
										let v370 = bitcast<f32>(v368.y);
										var v371 = f32();
										var v372 = false;
										var v373 = true;
										if (i32(v363.x) >= i32(2u)) {
											var v374 = f32();
											var v375 = false;
											var v376 = true;
											if (i32(v363.x) >= i32(3u)) {
												var v377 = f32();
												var v378 = true;
												if (v363.x == 3u) {
													let v379 = (v76 - min(max(v76, (v367 - v369)), (v369 - v367)));
													v377 = (sqrt(((v81 * v81) + ((v71 * v71) + (v379 * v379)))) - v367);
													v378 = false;
												}
												v374 = v377;
												v375 = v378;
												v376 = false;
											}
											var v380 = v374;
											if v376 {
												let v381 = (abs(sqrt(((v71 * v71) + (v81 * v81)))) - v367);
												let v382 = (abs(v76) - v369);
												let v383 = max(v381, 0f);
												let v384 = max(v382, 0f);
												let v385 = sqrt(((v383 * v383) + (v384 * v384)));
												var v386 = v385;
												if (!(v385 > 1e-12f)) {
													v386 = select(v382, select((-1e+30f), v381, (v381 >= (-1e+30f))), ((!(v382 >= v381)) | (!(v382 >= (-1e+30f)))));
												}
												v380 = v386;
											}
											v371 = v380;
											v372 = v375;
											v373 = false;
										}
										var v387 = v371;
										var v388 = false;
										var v389 = v372;
										if v373 {
											var v390 = f32();
											var v391 = true;
											if (i32(v363.x) >= i32(1u)) {
												let v392 = (abs(v71) - v367);
												let v393 = (abs(v76) - v369);
												let v394 = (abs(v81) - v370);
												let v395 = max(v392, 0f);
												let v396 = max(v393, 0f);
												let v397 = max(v394, 0f);
												let v398 = sqrt((((v395 * v395) + (v396 * v396)) + (v397 * v397)));
												var v399 = v398;
												if (!(v398 > 1e-12f)) {
													v399 = select(v393, select(v394, v392, (v392 >= v394)), select((!(v393 >= v394)), true, (!(v393 >= v392))));
												}
												v390 = v399;
												v391 = false;
											}
											var v400 = false;
											var v401 = v372;
											if v391 {
												v400 = true;
												v401 = (v363.x != 0u);
											}
											v387 = v390;
											v388 = v400;
											v389 = v401;
										}
										var v402 = v387;
										var v403 = v388;
										if v389 {
											v402 = (((v71 * v367) + (v76 * v369)) + (v81 * v370));
											v403 = false;
										}
										var v404 = v402;
										if v403 {
											v404 = (sqrt((((v71 * v71) + (v76 * v76)) + (v81 * v81))) - v367);
										}
										v364 = v404;
										v365 = false;
									}
									var v405 = v364;
									if v365 {
										let v406 = fields_[v56 + 6u];
										let v407 = bitcast<f32>(v406.x);
										let v408 = bitcast<f32>(v406.y);
										let v409 = fields_[v56 + 7u];
										let v410 = bitcast<f32>(v409.x);
										let v411 = bitcast<f32>(v409.y);
										let v412 = fields_[v56 + 8u];
										let v413 = bitcast<f32>(v412.x);
										let v414 = bitcast<f32>(v412.y);
										let v415 = fields_[v56 + 9u];
										let v416 = bitcast<f32>(v415.x);
										let v417 = bitcast<f32>(v415.y);
										let v418 = fields_[v56 + 10u];
										let v419 = bitcast<f32>(v418.x);
										let v420 = fields_[v56 + 15u];
										let v421 = bitcast<f32>(v420.x);
										let v422 = bitcast<f32>(v420.y);
										let v423 = fields_[v56 + 16u];
										let v424 = bitcast<f32>(v423.x);
										let v425 = fields_[v56 + 14u];
										let v426 = fields_[v56 + 13u];
										let v427 = fields_[v56 + 12u];
										let v428 = fields_[v56 + 11u];
										let v429 = ((v81 * bitcast<f32>(v426.y)) + ((v76 * bitcast<f32>(v427.x)) + (v71 * bitcast<f32>(v418.y))));
										let v430 = ((v81 * bitcast<f32>(v425.x)) + ((v76 * bitcast<f32>(v427.y)) + (v71 * bitcast<f32>(v428.x))));
										let v431 = ((v81 * bitcast<f32>(v425.y)) + ((v76 * bitcast<f32>(v426.x)) + (v71 * bitcast<f32>(v428.y))));
										let v432 = fields_[v56];
										let v433 = pool_[v432.x];
										let v434 = pool_[v432.x + 1u];
										let v435 = (v421 * max(max((bitcast<f32>(v433.x) - v429), ((v429 - bitcast<f32>(v434.x)) + 0f)), 0f));
										let v436 = (v422 * max(max((bitcast<f32>(v433.y) - v430), ((v430 - bitcast<f32>(v434.y)) + 0f)), 0f));
										let v437 = (v424 * max(max((bitcast<f32>(v433.z) - v431), ((v431 - bitcast<f32>(v434.z)) + 0f)), 0f));
										var v438 = false;
										var v439 = (v350 * v350);
										var v440 = false;
										var v441 = (((v435 * v435) + (v436 * v436)) + (v437 * v437));
										var v442 = (v434.w | (v433.w << 3u));
										var v443 = 3e+38f;
										var v444 = 0u;
										var v445 = bool();
										var v446 = f32();
										var v447 = bool();
										var v448 = f32();
										loop {
											let v449 = v438;
											let v450 = v439;
											let v451 = v440;
											let v452 = v441;
											let v453 = v442;
											let v454 = v443;
											let v455 = v444;
											let v456 = (v452 < v450);
											let v457 = (v453 & 7u);
											var v458 = v452;
											var v459 = v453;
											var v460 = v454;
											var v461 = v455;
											var v462 = v456;
											var v463 = v457;
											if (v456 & (v457 == 0u)) {
												var v464 = v455;
												var v465 = v454;
												var v466 = v453;
												var v467 = f32();
												var v468 = u32();
												var v469 = bool();
												var v470 = u32();
												var v471 = u32();
												var v472 = f32();
												loop {
													let v473 = v464;
													let v474 = v465;
													let v475 = v466;
													let v476 = v432.x + (v475 >> 3u) * 2u;
													let v477 = pool_[v476];
													let v478 = pool_[v476 + 1u];
													let v479 = (v478.w | (v477.w << 3u));
													let v480 = (v421 * max(max((bitcast<f32>(v477.x) - v429), ((v429 - bitcast<f32>(v478.x)) + 0f)), 0f));
													let v481 = (v422 * max(max((bitcast<f32>(v477.y) - v430), ((v430 - bitcast<f32>(v478.y)) + 0f)), 0f));
													let v482 = (v424 * max(max((bitcast<f32>(v477.z) - v431), ((v431 - bitcast<f32>(v478.z)) + 0f)), 0f));
													let v483 = (((v480 * v480) + (v481 * v481)) + (v482 * v482));
													let v484 = pool_[v476 + 2u];
													let v485 = pool_[v476 + 3u];
													let v486 = (v485.w | (v484.w << 3u));
													let v487 = (v421 * max(max((bitcast<f32>(v484.x) - v429), ((v429 - bitcast<f32>(v485.x)) + 0f)), 0f));
													let v488 = (v422 * max(max((bitcast<f32>(v484.y) - v430), ((v430 - bitcast<f32>(v485.y)) + 0f)), 0f));
													let v489 = (v424 * max(max((bitcast<f32>(v484.z) - v431), ((v431 - bitcast<f32>(v485.z)) + 0f)), 0f));
													let v490 = (((v487 * v487) + (v488 * v488)) + (v489 * v489));
													let v491 = (v483 <= v490);
													let v492 = select(v483, v490, v491);
													let v493 = select(v486, v479, v491);
													let v494 = select(v490, v483, v491);
													var v495 = f32();
													var v496 = true;
													if (!(v492 < v450)) {
														v495 = min(v492, v474);
														v496 = false;
													}
													var v497 = v495;
													var v498 = v473;
													if v496 {
														stack[v473 * 2u] = select(v479, v486, v491);
														stack[v473 * 2u + 1u] = bitcast<u32>(v492);
														v497 = v474;
														v498 = (v473 + 1u);
													}
													let v499 = (v494 < v450);
													let v500 = (v493 & 7u);
													if (!(v499 & (v500 == 0u))) {
														v467 = v497;
														v468 = v498;
														v469 = v499;
														v470 = v500;
														v471 = v493;
														v472 = v494;
														break;
													}
													else {
														v464 = v498;
														v465 = v497;
														v466 = v493;
														continue;
													}
												}
												v458 = v472;
												v459 = v471;
												v460 = v467;
												v461 = v468;
												v462 = v469;
												v463 = v470;
											}
											var v501 = f32();
											var v502 = true;
											if (!v462) {
												v501 = min(v458, v460);
												v502 = false;
											}
											var v503 = v449;
											var v504 = v450;
											var v505 = v451;
											var v506 = v501;
											if v502 {
												var v507 = v451;
												var v508 = v450;
												var v509 = v449;
												if (v463 != 0u) {
													let v510 = (v459 >> 3u);
													let v511 = fields_[v56 + 1u];
													var v512 = 0u;
													var v513 = v450;
													var v514 = v449;
													var v515 = bool();
													var v516 = f32();
													loop {
														let v517 = v512;
														let v518 = v513;
														let v519 = v514;
														let v520 = v511.x + u32(i32(((v517 + v510) * 48u)) >> 4u);
														let v521 = pool_[v520];
														let v522 = (bitcast<f32>(v521.x) - v429);
														let v523 = (bitcast<f32>(v521.y) - v430);
														let v524 = (bitcast<f32>(v521.z) - v431);
														let v525 = pool_[v520 + 1u];
														let v526 = (bitcast<f32>(v525.x) - v429);
														let v527 = (bitcast<f32>(v525.y) - v430);
														let v528 = (bitcast<f32>(v525.z) - v431);
														let v529 = pool_[v520 + 2u];
														let v530 = (bitcast<f32>(v529.x) - v429);
														let v531 = (bitcast<f32>(v529.y) - v430);
														let v532 = (bitcast<f32>(v529.z) - v431);
														let v533 = (v421 * max(max(min(min(v522, v526), v530), (0f - max(max(v522, v526), v530))), 0f));
														let v534 = (v422 * max(max(min(min(v523, v527), v531), (0f - max(max(v523, v527), v531))), 0f));
														let v535 = (v424 * max(max(min(min(v524, v528), v532), (0f - max(max(v524, v528), v532))), 0f));
														var v536 = v519;
														var v537 = v518;
														if (!((((v533 * v533) + (v534 * v534)) + (v535 * v535)) >= v518)) {
															let v538 = (((v407 * v522) + (v411 * v523)) + (v416 * v524));
															let v539 = (((v408 * v522) + (v413 * v523)) + (v417 * v524));
															let v540 = (((v410 * v522) + (v414 * v523)) + (v419 * v524));
															let v541 = (((v407 * v526) + (v411 * v527)) + (v416 * v528));
															let v542 = (((v408 * v526) + (v413 * v527)) + (v417 * v528));
															let v543 = (((v410 * v526) + (v414 * v527)) + (v419 * v528));
															let v544 = (((v407 * v530) + (v411 * v531)) + (v416 * v532));
															let v545 = (((v408 * v530) + (v413 * v531)) + (v417 * v532));
															let v546 = (((v410 * v530) + (v414 * v531)) + (v419 * v532));
															let v547 = (v541 - v538);
															let v548 = (v542 - v539);
															let v549 = (v543 - v540);
															let v550 = (v544 - v541);
															let v551 = (v545 - v542);
															let v552 = (v546 - v543);
															let v553 = (v538 - v544);
															let v554 = (v539 - v545);
															let v555 = (v540 - v546);
															let v556 = ((v548 * v552) - (v549 * v551));
															let v557 = ((v549 * v550) - (v547 * v552));
															let v558 = ((v547 * v551) - (v548 * v550));
															let v559 = inverseSqrt((((v558 * v558) + ((v556 * v556) + (v557 * v557))) + 1e-30f));
															let v560 = (v556 * v559);
															let v561 = (v557 * v559);
															let v562 = (v558 * v559);
															let v563 = ((v540 * v562) + ((v538 * v560) + (v539 * v561)));
															let v564 = (-v563);
															var v565 = v518;
															var v566 = v519;
															if (!((v563 * v563) >= v518)) {
																let v567 = ((((((v538 * v548) - (v539 * v547)) * v562) + ((((v539 * v549) - (v540 * v548)) * v560) + (((v540 * v547) - (v538 * v549)) * v561))) > 0f) & (((((v541 * v551) - (v542 * v550)) * v562) + ((((v542 * v552) - (v543 * v551)) * v560) + (((v543 * v550) - (v541 * v552)) * v561))) > 0f));
																var v568 = f32();
																var v569 = f32();
																var v570 = f32();
																var v571 = false;
																var v572 = true;
																if (!((((((v544 * v554) - (v545 * v553)) * v562) + ((((v545 * v555) - (v546 * v554)) * v560) + (((v546 * v553) - (v544 * v555)) * v561))) > 0f) & v567)) {
																	let v573 = min(max(((-((v540 * v549) + ((v538 * v547) + (v539 * v548)))) / ((v549 * v549) + ((v547 * v547) + (v548 * v548)))), 0f), 1f);
																	let v574 = (v538 + (v547 * v573));
																	let v575 = (v539 + (v548 * v573));
																	let v576 = (v540 + (v549 * v573));
																	let v577 = min(max(((-((v543 * v552) + ((v541 * v550) + (v542 * v551)))) / ((v552 * v552) + ((v550 * v550) + (v551 * v551)))), 0f), 1f);
																	let v578 = (v541 + (v550 * v577));
																	let v579 = (v542 + (v551 * v577));
																	let v580 = (v543 + (v552 * v577));
																	let v581 = (((v576 * v576) + ((v574 * v574) + (v575 * v575))) < ((v580 * v580) + ((v578 * v578) + (v579 * v579))));
																	let v582 = select(v578, v574, v581);
																	let v583 = select(v579, v575, v581);
																	let v584 = select(v580, v576, v581);
																	let v585 = min(max(((-((v546 * v555) + ((v544 * v553) + (v545 * v554)))) / ((v555 * v555) + ((v553 * v553) + (v554 * v554)))), 0f), 1f);
																	let v586 = (v544 + (v553 * v585));
																	let v587 = (v545 + (v554 * v585));
																	let v588 = (v546 + (v555 * v585));
																	let v589 = (((v584 * v584) + ((v582 * v582) + (v583 * v583))) < ((v588 * v588) + ((v586 * v586) + (v587 * v587))));
																	let v590 = select(v586, v582, v589);
																	let v591 = select(v587, v583, v589);
																	let v592 = select(v588, v584, v589);
																	v568 = (-v592);
																	v569 = (-v591);
																	v570 = (-v590);
																	v571 = (((v592 * v592) + ((v590 * v590) + (v591 * v591))) < v518);
																	v572 = false;
																}
																var v593 = v568;
																var v594 = v569;
																var v595 = v570;
																var v596 = v571;
																if v572 {
																	v593 = (v562 * v564);
																	v594 = (v561 * v564);
																	v595 = (v560 * v564);
																	v596 = true;
																}
																var v597 = v518;
																var v598 = v519;
																if v596 {
																	v597 = (((v595 * v595) + (v594 * v594)) + (v593 * v593));
																	v598 = true;
																}
																v565 = v597;
																v566 = v598;
															}
															v536 = v566;
															v537 = v565;
														}
														let v599 = (v517 + 1u);
														if (v599 == v463) {
															v515 = v536;
															v516 = v537;
															break;
														}
														else {
															v512 = v599;
															v513 = v537;
															v514 = v536;
															continue;
														}
													}
													v507 = true;
													v508 = v516;
													v509 = v515;
												}
												v503 = v509;
												v504 = v508;
												v505 = v507;
												v506 = v460;
											}
											var v600 = u32();
											var v601 = u32();
											var v602 = f32();
											var v603 = true;
											if (v461 != 0u) {
												let v604 = (v461 + 4294967295u);
												let v605 = stack[v604 * 2u];
												let v606 = stack[v604 * 2u + 1u];
												v600 = v604;
												v601 = v605;
												v602 = bitcast<f32>(v606);
												v603 = false;
											}
											if v603 {
												v445 = v503;
												v446 = v504;
												v447 = v505;
												v448 = v506;
												break;
											}
											else {
												v438 = v503;
												v439 = v504;
												v440 = v505;
												v441 = v602;
												v442 = v601;
												v443 = v506;
												v444 = v600;
												continue;
											}
										}
										v405 = select(select(max(sqrt(v448), v350), v350, v447), sqrt(v446), v445);
									}
									v361 = abs(v405);
									v362 = false;
								}
								var v607 = v361;
								if v362 {
									v607 = (v350 - sqrt((((v71 * v71) + (v76 * v76)) + (v81 * v81))));
								}
								let v608 = min(max((v607 / v350), 0f), 1f);
								v360 = select(((v608 * v608) * (3f - (v608 * 2f))), v608, (v351.y == 1u));
							}
							v348 = v360;
						}
						var v609 = v53;
						var v610 = v54;
						var v611 = v55;
						if (!(v348 == 0f)) {
							let v612 = (v71 * v71);
							let v613 = (v81 * v81);
							let v614 = inverseSqrt((((v612 + (v76 * v76)) + v613) + 1e-30f));
							let v615 = (v71 * v614);
							let v616 = (v76 * v614);
							let v617 = (v81 * v614);
							let v618 = inverseSqrt(((v612 + v613) + 1e-30f));
							let v619 = (v71 * v618);
							let v620 = (v618 * 0f);
							let v621 = (v81 * v618);
							let v622 = fields_[v56 + 23u];
							let v623 = fields_[v56 + 24u];
							let v624 = bitcast<f32>(v623.y);
							let v625 = fields_[v56 + 25u];
							let v626 = bitcast<f32>(v625.x);
							let v627 = (v620 * 0f);
							let v628 = bitcast<f32>(v625.y);
							let v629 = (v43 * (((bitcast<f32>(v622.x) - (v615 * v624)) - (v619 * v626)) + ((v621 - v627) * v628)));
							let v630 = (v43 * (((bitcast<f32>(v622.y) - (v616 * v624)) - (v620 * v626)) + (((v619 * 0f) - (v621 * 0f)) * v628)));
							let v631 = (v43 * (((bitcast<f32>(v623.x) - (v617 * v624)) - (v621 * v626)) + ((v627 - v619) * v628)));
							var v632 = 0f;
							if v44 {
								let v633 = fields_[v56 + 28u];
								v632 = bitcast<f32>(v633.x);
							}
							let v634 = (v629 + (v615 * v632));
							let v635 = (v630 + (v616 * v632));
							let v636 = (v631 + (v617 * v632));
							let v637 = (v55 + (v348 * ((v78 * v636) + ((v67 * v634) + (v72 * v635)))));
							let v638 = (v54 + (v348 * ((v79 * v636) + ((v68 * v634) + (v74 * v635)))));
							let v639 = (v53 + (v348 * ((v80 * v636) + ((v70 * v634) + (v75 * v635)))));
							let v640 = fields_[v56 + 26u];
							let v641 = fields_[v56 + 27u];
							let v642 = (bitcast<f32>(v640.x) - v637);
							let v643 = (bitcast<f32>(v640.y) - v638);
							let v644 = (bitcast<f32>(v641.x) - v639);
							let v645 = (v43 * (v348 * (-bitcast<f32>(v641.y))));
							var v646 = f32();
							var v647 = true;
							if (!(abs(v645) < 0.1f)) {
								v646 = (exp(v645) + (-1f));
								v647 = false;
							}
							var v648 = v646;
							if v647 {
								v648 = (v645 + ((v645 * v645) * ((v645 * ((v645 * 0.041666668f) + 0.16666667f)) + 0.5f)));
							}
							v609 = (v639 - (v644 * v648));
							v610 = (v638 - (v643 * v648));
							v611 = (v637 - (v642 * v648));
						}
						v58 = v609;
						v59 = v610;
						v60 = v611;
					}
					let v649 = (v52 + 1u);
					if (v649 == v36) {
						v49 = v58;
						v50 = v59;
						v51 = v60;
						break;
					}
					else {
						v45 = v649;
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
