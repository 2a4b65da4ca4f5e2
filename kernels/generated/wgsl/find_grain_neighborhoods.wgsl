@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read> state_: array<vec4u>;
@group(0) @binding(32) var<storage, read> point_: array<vec4u>;
@group(0) @binding(33) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(34) var<storage, read> cell_start_: array<u32>;
@group(0) @binding(35) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(36) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(37) var<storage, read_write> neighborhood_: array<vec4u>;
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
		let v7 = signature_[15u].x;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[19u].y;
			let v10 = select((signature_[9u].x == 0u), true, (v9 != 0u));
			var v11 = v10;
			if (!v10) {
				let v12 = signature_[16u].z;
				let v13 = v12 + v6;
				let v14 = motion_[v13];
				let v15 = signature_[10u].x;
				let v16 = v15 + ((v14.w >> 24u) & 15u) * 6u;
				v11 = (materials_[v16 + 4u].x != 0u);
			}
			if v11 {
				let v17 = signature_[16u].x;
				let v18 = v17 + v6;
				let v19 = point_[v18];
				let v20 = bitcast<f32>(v19.x);
				let v21 = bitcast<f32>(v19.y);
				let v22 = bitcast<f32>(v19.z);
				var v23 = f32();
				var v24 = true;
				if (v9 != 0u) {
					let v25 = signature_[18u].z;
					let v26 = v25 + v6;
					let v27 = neighborhood_[v26];
					v23 = bitcast<f32>(v27.w);
					v24 = false;
				}
				var v28 = v23;
				if v24 {
					var v29 = 0f;
					if (signature_[19u].x != 0u) {
						let v30 = state_[v7 + 7u];
						let v31 = state_[v7 + 8u];
						let v32 = bitcast<f32>(signature_[0u].w);
						let v33 = (((v31.x * u32(i32(floor(min(max((v22 * v32), (-1e+09f)), 1e+09f))))) + u32(i32(floor(min(max((v20 * v32), (-1e+09f)), 1e+09f))))) + (v31.y * u32(i32(floor(min(max((v21 * v32), (-1e+09f)), 1e+09f))))));
						let v34 = (signature_[2u].z == 0u);
						let v35 = select(2u, 0u, v34);
						let v36 = (5u - v35);
						let v37 = ((v33 & v30.w) + 4294967294u);
						let v38 = (v30.w + 4294967292u);
						let v39 = signature_[17u].x;
						let v40 = (1f / (bitcast<f32>(signature_[0u].z) * 4.4f));
						let v41 = (v40 * v40);
						let v42 = select(0.2613233f, 0.1451009f, v34);
						let v43 = signature_[16u].z;
						let v44 = signature_[10u].x;
						var v45 = 0u;
						var v46 = true;
						var v47 = 0f;
						var v48 = f32();
						var v49 = bool();
						loop {
							let v50 = v45;
							let v51 = v46;
							let v52 = v47;
							let v53 = (v37 + ((v50 + 4294967294u) * v31.y));
							var v54 = v35;
							var v55 = v51;
							var v56 = v52;
							var v57 = f32();
							var v58 = bool();
							loop {
								let v59 = v54;
								let v60 = v55;
								let v61 = v56;
								let v62 = ((v53 + ((v59 + 4294967294u) * v31.x)) & v30.w);
								var v63 = bool();
								var v64 = f32();
								var v65 = true;
								if (v62 <= v38) {
									let v66 = v39 * 4u + v62;
									let v67 = cell_start_[v66];
									let v68 = cell_start_[v66 + 5u];
									let v69 = ((v68 - v67) < 513u);
									let v70 = (v60 & v69);
									var v71 = v61;
									if ((v67 < v68) & v69) {
										var v72 = v67;
										var v73 = v61;
										var v74 = f32();
										loop {
											let v75 = v72;
											let v76 = v73;
											let v77 = v17 + v75;
											let v78 = point_[v77];
											let v79 = (bitcast<f32>(v78.x) - v20);
											let v80 = (bitcast<f32>(v78.y) - v21);
											let v81 = (bitcast<f32>(v78.z) - v22);
											let v82 = max((1f - (v41 * (((v79 * v79) + (v80 * v80)) + (v81 * v81)))), 0f);
											let v83 = v43 + v75;
											let v84 = motion_[v83];
											let v85 = v44 + ((v84.w >> 24u) & 15u) * 6u;
											let v86 = (v76 + (bitcast<f32>(materials_[v85].x) * (v42 * (v82 * (v82 * v82)))));
											let v87 = (v75 + 1u);
											if (v87 == v68) {
												v74 = v86;
												break;
											}
											else {
												v72 = v87;
												v73 = v86;
												continue;
											}
										}
										v71 = v74;
									}
									v63 = v70;
									v64 = v71;
									v65 = false;
								}
								var v88 = v64;
								var v89 = v63;
								if v65 {
									var v90 = 0u;
									var v91 = v60;
									var v92 = v61;
									var v93 = f32();
									var v94 = bool();
									loop {
										let v95 = v90;
										let v96 = v91;
										let v97 = v92;
										let v98 = v39 * 4u + ((v95 + v62) & v30.w);
										let v99 = cell_start_[v98];
										let v100 = cell_start_[v98 + 1u];
										let v101 = ((v100 - v99) < 513u);
										let v102 = (v96 & v101);
										var v103 = v97;
										if ((v99 < v100) & v101) {
											var v104 = v99;
											var v105 = v97;
											var v106 = f32();
											loop {
												let v107 = v104;
												let v108 = v105;
												let v109 = v17 + v107;
												let v110 = point_[v109];
												let v111 = (bitcast<f32>(v110.x) - v20);
												let v112 = (bitcast<f32>(v110.y) - v21);
												let v113 = (bitcast<f32>(v110.z) - v22);
												let v114 = max((1f - (v41 * (((v111 * v111) + (v112 * v112)) + (v113 * v113)))), 0f);
												let v115 = v43 + v107;
												let v116 = motion_[v115];
												let v117 = v44 + ((v116.w >> 24u) & 15u) * 6u;
												let v118 = (v108 + (bitcast<f32>(materials_[v117].x) * (v42 * (v114 * (v114 * v114)))));
												let v119 = (v107 + 1u);
												if (v119 == v100) {
													v106 = v118;
													break;
												}
												else {
													v104 = v119;
													v105 = v118;
													continue;
												}
											}
											v103 = v106;
										}
										let v120 = (v95 + 1u);
										if (v120 == 5u) {
											v93 = v103;
											v94 = v102;
											break;
										}
										else {
											v90 = v120;
											v91 = v102;
											v92 = v103;
											continue;
										}
									}
									v88 = v93;
									v89 = v94;
								}
								let v121 = (v59 + 1u);
								if (v121 == v36) {
									v57 = v88;
									v58 = v89;
									break;
								}
								else {
									v54 = v121;
									v55 = v89;
									v56 = v88;
									continue;
								}
							}
							let v122 = (v50 + 1u);
							if (v122 == 5u) {
								v48 = v57;
								v49 = v58;
								break;
							}
							else {
								v45 = v122;
								v46 = v58;
								v47 = v57;
								continue;
							}
						}
						v29 = select(1f, v48, v49);
					}
					v28 = v29;
				}
				let v123 = bitcast<f32>(signature_[0u].z);
				let v124 = (v123 * 3.2f);
				var v125 = 0u;
				if (signature_[8u].z != 0u) {
					let v126 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v127 = bitcast<f32>(signature_[6u].z);
					let v128 = bitcast<f32>(signature_[6u].w);
					let v129 = bitcast<f32>(signature_[7u].x);
					let v130 = (((v127 * v127) + (v128 * v128)) + (v129 * v129));
					var v131 = f32();
					var v132 = f32();
					var v133 = f32();
					var v134 = f32();
					var v135 = f32();
					var v136 = f32();
					var v137 = f32();
					var v138 = f32();
					var v139 = f32();
					var v140 = true;
					if (!((abs(v126) * v130) < 1e-20f)) {
						let v141 = sqrt(v130);
						let v142 = (v141 * (-v126));
						let v143 = (1f / v141);
						let v144 = (v127 * v143);
						let v145 = (v128 * v143);
						let v146 = (v129 * v143);
						let v147 = (abs(v142) < 0.03f);
						var v148 = f32();
						var v149 = true;
						if (!v147) {
							v148 = sin(v142);
							v149 = false;
						}
						var v150 = v148;
						if v149 {
							v150 = (v142 * (1f - ((v142 * v142) / 6f)));
						}
						let v151 = select((1f - cos(v142)), (v142 * (v150 * 0.5f)), v147);
						let v152 = bitcast<f32>(signature_[2u].w);
						let v153 = bitcast<f32>(signature_[3u].x);
						let v154 = bitcast<f32>(signature_[3u].y);
						let v155 = ((v145 * v154) - (v146 * v153));
						let v156 = ((v146 * v152) - (v144 * v154));
						let v157 = ((v144 * v153) - (v145 * v152));
						let v158 = bitcast<f32>(signature_[3u].z);
						let v159 = bitcast<f32>(signature_[3u].w);
						let v160 = bitcast<f32>(signature_[4u].x);
						let v161 = ((v145 * v160) - (v146 * v159));
						let v162 = ((v146 * v158) - (v144 * v160));
						let v163 = ((v144 * v159) - (v145 * v158));
						let v164 = bitcast<f32>(signature_[4u].y);
						let v165 = bitcast<f32>(signature_[4u].z);
						let v166 = bitcast<f32>(signature_[4u].w);
						let v167 = ((v145 * v166) - (v146 * v165));
						let v168 = ((v146 * v164) - (v144 * v166));
						let v169 = ((v144 * v165) - (v145 * v164));
						v131 = ((v166 + (v150 * v169)) + (v151 * ((v144 * v168) - (v145 * v167))));
						v132 = ((v165 + (v150 * v168)) + (v151 * ((v146 * v167) - (v144 * v169))));
						v133 = ((v164 + (v150 * v167)) + (v151 * ((v145 * v169) - (v146 * v168))));
						v134 = ((v160 + (v150 * v163)) + (v151 * ((v144 * v162) - (v145 * v161))));
						v135 = ((v159 + (v150 * v162)) + (v151 * ((v146 * v161) - (v144 * v163))));
						v136 = ((v158 + (v150 * v161)) + (v151 * ((v145 * v163) - (v146 * v162))));
						v137 = ((v152 + (v150 * v155)) + (v151 * ((v145 * v157) - (v146 * v156))));
						v138 = ((v153 + (v150 * v156)) + (v151 * ((v146 * v155) - (v144 * v157))));
						v139 = ((v154 + (v150 * v157)) + (v151 * ((v144 * v156) - (v145 * v155))));
						v140 = false;
					}
					var v170 = v139;
					var v171 = v138;
					var v172 = v137;
					var v173 = v136;
					var v174 = v135;
					var v175 = v134;
					var v176 = v133;
					var v177 = v132;
					var v178 = v131;
					if v140 {
						v170 = bitcast<f32>(signature_[3u].y);
						v171 = bitcast<f32>(signature_[3u].x);
						v172 = bitcast<f32>(signature_[2u].w);
						v173 = bitcast<f32>(signature_[3u].z);
						v174 = bitcast<f32>(signature_[3u].w);
						v175 = bitcast<f32>(signature_[4u].x);
						v176 = bitcast<f32>(signature_[4u].y);
						v177 = bitcast<f32>(signature_[4u].z);
						v178 = bitcast<f32>(signature_[4u].w);
					}
					let v179 = (v20 - (bitcast<f32>(signature_[5u].x) - (v126 * bitcast<f32>(signature_[5u].w))));
					let v180 = (v21 - (bitcast<f32>(signature_[5u].y) - (v126 * bitcast<f32>(signature_[6u].x))));
					let v181 = (v22 - (bitcast<f32>(signature_[5u].z) - (v126 * bitcast<f32>(signature_[6u].y))));
					let v182 = (((v172 * v179) + (v171 * v180)) + (v170 * v181));
					let v183 = (((v173 * v179) + (v174 * v180)) + (v175 * v181));
					let v184 = (((v176 * v179) + (v177 * v180)) + (v178 * v181));
					let v185 = (bitcast<f32>(signature_[7u].y) - v124);
					let v186 = (bitcast<f32>(signature_[7u].z) - v124);
					let v187 = (bitcast<f32>(signature_[7u].w) - v124);
					var v188 = 0u;
					if (max(max((abs(v182) - v185), (abs(v183) - v186)), (abs(v184) - v187)) > 0f) {
						let v189 = ((((select(0u, 2u, (v183 > v186)) | u32((v183 < (-v186)))) << 2u) | (select(0u, 2u, (v182 > v185)) | u32((v182 < (-v185))))) | ((select(0u, 2u, (v184 > v187)) | u32((v184 < (-v187)))) << 4u));
						v188 = v189;
					}
					v125 = v188;
				}
				let v190 = signature_[17u].z;
				var v191 = 0u;
				var v192 = 0u;
				var v193 = 0u;
				if (signature_[17u].w != 0u) {
					let v194 = signature_[18u].x;
					let v195 = v194 + v6 * 2u;
					let v196 = v190 * 2u + v6;
					let v197 = nearby_[v196];
					v191 = (vec2u(v197.x, v197.y).x & 15u);
					v192 = signature_[15u].z;
					v193 = v195;
				}
				var v198 = 0u;
				var v199 = 0u;
				var v200 = 0u;
				if ((v191 | v125) != 0u) {
					var v201 = 0u;
					if (v125 != 0u) {
						let v202 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
						let v203 = bitcast<f32>(signature_[6u].z);
						let v204 = bitcast<f32>(signature_[6u].w);
						let v205 = bitcast<f32>(signature_[7u].x);
						let v206 = (((v203 * v203) + (v204 * v204)) + (v205 * v205));
						var v207 = f32();
						var v208 = f32();
						var v209 = f32();
						var v210 = f32();
						var v211 = f32();
						var v212 = f32();
						var v213 = f32();
						var v214 = f32();
						var v215 = f32();
						var v216 = true;
						if (!((abs(v202) * v206) < 1e-20f)) {
							let v217 = sqrt(v206);
							let v218 = (v217 * (-v202));
							let v219 = (1f / v217);
							let v220 = (v203 * v219);
							let v221 = (v204 * v219);
							let v222 = (v205 * v219);
							let v223 = (abs(v218) < 0.03f);
							var v224 = f32();
							var v225 = true;
							if (!v223) {
								v224 = sin(v218);
								v225 = false;
							}
							var v226 = v224;
							if v225 {
								v226 = (v218 * (1f - ((v218 * v218) / 6f)));
							}
							let v227 = select((1f - cos(v218)), (v218 * (v226 * 0.5f)), v223);
							let v228 = bitcast<f32>(signature_[2u].w);
							let v229 = bitcast<f32>(signature_[3u].x);
							let v230 = bitcast<f32>(signature_[3u].y);
							let v231 = ((v221 * v230) - (v222 * v229));
							let v232 = ((v222 * v228) - (v220 * v230));
							let v233 = ((v220 * v229) - (v221 * v228));
							let v234 = bitcast<f32>(signature_[3u].z);
							let v235 = bitcast<f32>(signature_[3u].w);
							let v236 = bitcast<f32>(signature_[4u].x);
							let v237 = ((v221 * v236) - (v222 * v235));
							let v238 = ((v222 * v234) - (v220 * v236));
							let v239 = ((v220 * v235) - (v221 * v234));
							let v240 = bitcast<f32>(signature_[4u].y);
							let v241 = bitcast<f32>(signature_[4u].z);
							let v242 = bitcast<f32>(signature_[4u].w);
							let v243 = ((v221 * v242) - (v222 * v241));
							let v244 = ((v222 * v240) - (v220 * v242));
							let v245 = ((v220 * v241) - (v221 * v240));
							v207 = ((v242 + (v226 * v245)) + (v227 * ((v220 * v244) - (v221 * v243))));
							v208 = ((v241 + (v226 * v244)) + (v227 * ((v222 * v243) - (v220 * v245))));
							v209 = ((v240 + (v226 * v243)) + (v227 * ((v221 * v245) - (v222 * v244))));
							v210 = ((v236 + (v226 * v239)) + (v227 * ((v220 * v238) - (v221 * v237))));
							v211 = ((v235 + (v226 * v238)) + (v227 * ((v222 * v237) - (v220 * v239))));
							v212 = ((v234 + (v226 * v237)) + (v227 * ((v221 * v239) - (v222 * v238))));
							v213 = ((v228 + (v226 * v231)) + (v227 * ((v221 * v233) - (v222 * v232))));
							v214 = ((v229 + (v226 * v232)) + (v227 * ((v222 * v231) - (v220 * v233))));
							v215 = ((v230 + (v226 * v233)) + (v227 * ((v220 * v232) - (v221 * v231))));
							v216 = false;
						}
						var v246 = v215;
						var v247 = v214;
						var v248 = v213;
						var v249 = v212;
						var v250 = v211;
						var v251 = v210;
						var v252 = v209;
						var v253 = v208;
						var v254 = v207;
						if v216 {
							v246 = bitcast<f32>(signature_[3u].y);
							v247 = bitcast<f32>(signature_[3u].x);
							v248 = bitcast<f32>(signature_[2u].w);
							v249 = bitcast<f32>(signature_[3u].z);
							v250 = bitcast<f32>(signature_[3u].w);
							v251 = bitcast<f32>(signature_[4u].x);
							v252 = bitcast<f32>(signature_[4u].y);
							v253 = bitcast<f32>(signature_[4u].z);
							v254 = bitcast<f32>(signature_[4u].w);
						}
						let v255 = (v20 - (bitcast<f32>(signature_[5u].x) - (v202 * bitcast<f32>(signature_[5u].w))));
						let v256 = (v21 - (bitcast<f32>(signature_[5u].y) - (v202 * bitcast<f32>(signature_[6u].x))));
						let v257 = (v22 - (bitcast<f32>(signature_[5u].z) - (v202 * bitcast<f32>(signature_[6u].y))));
						let v258 = (((v248 * v255) + (v247 * v256)) + (v246 * v257));
						let v259 = (((v249 * v255) + (v250 * v256)) + (v251 * v257));
						let v260 = (((v252 * v255) + (v253 * v256)) + (v254 * v257));
						let v261 = bitcast<f32>(signature_[7u].y);
						let v262 = bitcast<f32>(signature_[7u].z);
						let v263 = bitcast<f32>(signature_[7u].w);
						var v264 = v125;
						var v265 = 0u;
						var v266 = u32();
						loop {
							let v267 = v264;
							let v268 = v265;
							let v269 = countTrailingZeros(v267);
							let v270 = select(0f, 1f, (v269 < 2u));
							let v271 = select(0f, 1f, ((v269 & 30u) == 2u));
							let v272 = select(0f, 1f, (v269 > 3u));
							let v273 = ((v269 & 1u) == 0u);
							let v274 = select((-v272), v272, v273);
							let v275 = select((-v271), v271, v273);
							let v276 = select((-v270), v270, v273);
							let v277 = (((v263 * v272) + ((v261 * v270) + (v262 * v271))) + ((v260 * v274) + ((v258 * v276) + (v259 * v275))));
							let v278 = ((v252 * v274) + ((v248 * v276) + (v249 * v275)));
							let v279 = ((v253 * v274) + ((v247 * v276) + (v250 * v275)));
							let v280 = ((v254 * v274) + ((v246 * v276) + (v251 * v275)));
							var v281 = 0u;
							if (v268 != 0u) {
								var v282 = v268;
								var v283 = u32();
								loop {
									let v284 = v282;
									let v285 = (v284 + 4294967295u);
									let v286 = v285 * 2u;
									let v287 = stack[v286 * 4u + 4u];
									var v288 = v284;
									var v289 = true;
									if (bitcast<f32>(v287) > v277) {
										if (v284 < 5u) {
											let v290 = v284 * 2u;
											let v291 = stack[v286 * 4u + 1u];
											let v292 = stack[v286 * 4u + 2u];
											let v293 = stack[v286 * 4u + 3u];
											let v294 = stack[v286 * 4u + 4u];
											let v295 = stack[v286 * 4u + 5u];
											let v296 = stack[v286 * 4u + 6u];
											let v297 = stack[v286 * 4u + 7u];
											let v298 = stack[v286 * 4u + 8u];
											stack[v290 * 4u + 1u] = v291;
											stack[v290 * 4u + 2u] = v292;
											stack[v290 * 4u + 3u] = v293;
											stack[v290 * 4u + 4u] = v294;
											stack[v290 * 4u + 5u] = v295;
											stack[v290 * 4u + 6u] = v296;
											stack[v290 * 4u + 7u] = v297;
											stack[v290 * 4u + 8u] = v298;
										}
										v288 = 0u;
										v289 = (v285 == 0u);
									}
									if v289 {
										v283 = v288;
										break;
									}
									else {
										v282 = v285;
										continue;
									}
								}
								v281 = v283;
							}
							if (v281 < 5u) {
								let v299 = v281 * 2u;
								stack[v299 * 4u + 1u] = bitcast<u32>(v278);
								stack[v299 * 4u + 2u] = bitcast<u32>(v279);
								stack[v299 * 4u + 3u] = bitcast<u32>(v280);
								stack[v299 * 4u + 4u] = bitcast<u32>(v277);
								stack[v299 * 4u + 5u] = 1065353216u;
								stack[v299 * 4u + 6u] = 4294967295u;
								stack[v299 * 4u + 7u] = 0u;
								stack[v299 * 4u + 8u] = 2137108966u;
							}
							let v300 = (min(v268, 4u) + 1u);
							let v301 = ((v267 + 4294967295u) & v267);
							if (v301 == 0u) {
								v266 = v300;
								break;
							}
							else {
								v264 = v301;
								v265 = v300;
								continue;
							}
						}
						v201 = v266;
					}
					var v302 = v201;
					if (v191 != 0u) {
						let v303 = (v191 != 1u);
						let v304 = signature_[13u].x;
						var v305 = 0u;
						var v306 = v201;
						var v307 = u32();
						loop {
							let v308 = v305;
							let v309 = v306;
							let v310 = v193 + (v308 * v192) * 2u;
							let v311 = contacts_[v310];
							let v312 = bitcast<f32>(v311.x);
							let v313 = bitcast<f32>(v311.y);
							let v314 = bitcast<f32>(v311.z);
							let v315 = bitcast<f32>(v311.w);
							let v316 = contacts_[v310 + 1u];
							let v317 = bitcast<f32>(v316.x);
							let v318 = bitcast<f32>(v316.y);
							let v319 = bitcast<f32>(v316.z);
							let v320 = (v316.w & 4095u);
							var v321 = 0f;
							if v303 {
								let v322 = v304 + v320 * 27u;
								let v323 = colliders_[v322 + 26u];
								v321 = ((bitcast<f32>(v323.y) + bitcast<f32>(v323.z)) + bitcast<f32>(v323.w));
							}
							let v324 = (v316.w >> 12u);
							let v325 = (((v317 * v317) + (v318 * v318)) + (v319 * v319));
							let v326 = (v325 > 0f);
							let v327 = (((v312 * v317) + (v313 * v318)) + (v314 * v319));
							let v328 = ((v327 < 0f) & ((v327 * v327) > (v325 * 0.85f)));
							let v329 = select(3e+38f, v321, (v321 > 0f));
							var v330 = 0u;
							if (v309 != 0u) {
								var v331 = v309;
								var v332 = u32();
								loop {
									let v333 = v331;
									let v334 = (v333 + 4294967295u);
									let v335 = v334 * 2u;
									let v336 = stack[v335 * 4u + 4u];
									var v337 = v333;
									var v338 = true;
									if (bitcast<f32>(v336) > v315) {
										if (v333 < 5u) {
											let v339 = v333 * 2u;
											let v340 = stack[v335 * 4u + 1u];
											let v341 = stack[v335 * 4u + 2u];
											let v342 = stack[v335 * 4u + 3u];
											let v343 = stack[v335 * 4u + 4u];
											let v344 = stack[v335 * 4u + 5u];
											let v345 = stack[v335 * 4u + 6u];
											let v346 = stack[v335 * 4u + 7u];
											let v347 = stack[v335 * 4u + 8u];
											stack[v339 * 4u + 1u] = v340;
											stack[v339 * 4u + 2u] = v341;
											stack[v339 * 4u + 3u] = v342;
											stack[v339 * 4u + 4u] = v343;
											stack[v339 * 4u + 5u] = v344;
											stack[v339 * 4u + 6u] = v345;
											stack[v339 * 4u + 7u] = v346;
											stack[v339 * 4u + 8u] = v347;
										}
										v337 = 0u;
										v338 = (v334 == 0u);
									}
									if v338 {
										v332 = v337;
										break;
									}
									else {
										v331 = v334;
										continue;
									}
								}
								v330 = v332;
							}
							if (v330 < 5u) {
								let v348 = v330 * 2u;
								stack[v348 * 4u + 1u] = bitcast<u32>(v312);
								stack[v348 * 4u + 2u] = bitcast<u32>(v313);
								stack[v348 * 4u + 3u] = bitcast<u32>(v314);
								stack[v348 * 4u + 4u] = bitcast<u32>(v315);
								stack[v348 * 4u + 5u] = 1065353216u;
								stack[v348 * 4u + 6u] = v320;
								stack[v348 * 4u + 7u] = ((select(0u, 1048576u, v326) | v324) | select(0u, 2097152u, v328));
								stack[v348 * 4u + 8u] = bitcast<u32>(v329);
							}
							let v349 = (min(v309, 4u) + 1u);
							let v350 = (v308 + 1u);
							if (v350 == v191) {
								v307 = v349;
								break;
							}
							else {
								v305 = v350;
								v306 = v349;
								continue;
							}
						}
						v302 = v307;
					}
					let v351 = (v302 > 1u);
					if ((v191 != 0u) & v351) {
						var v352 = 0u;
						loop {
							let v353 = v352;
							let v354 = v353 * 2u;
							let v355 = stack[v354 * 4u + 4u];
							stack[v353 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v355));
							let v356 = stack[v354 * 4u + 1u];
							let v357 = stack[v354 * 4u + 2u];
							let v358 = stack[v354 * 4u + 3u];
							stack[v353 * 4u + 42u] = v356;
							stack[v353 * 4u + 43u] = v357;
							stack[v353 * 4u + 44u] = v358;
							let v359 = (v353 + 1u);
							if (v359 == v302) {
								break;
							}
							else {
								v352 = v359;
								continue;
							}
						}
						let v360 = stack[41u];
						let v361 = bitcast<f32>(v360);
						var v362 = 0u;
						loop {
							let v363 = v362;
							let v364 = stack[v363 * 4u + 41u];
							let v365 = stack[v363 * 4u + 42u];
							let v366 = bitcast<f32>(v365);
							let v367 = stack[v363 * 4u + 43u];
							let v368 = bitcast<f32>(v367);
							let v369 = stack[v363 * 4u + 44u];
							let v370 = bitcast<f32>(v369);
							var v371 = v370;
							var v372 = v368;
							var v373 = v366;
							var v374 = bitcast<f32>(v364);
							var v375 = 0u;
							var v376 = f32();
							var v377 = f32();
							var v378 = f32();
							var v379 = f32();
							loop {
								let v380 = v371;
								let v381 = v372;
								let v382 = v373;
								let v383 = v374;
								let v384 = v375;
								let v385 = stack[v384 * 4u + 42u];
								let v386 = bitcast<f32>(v385);
								let v387 = stack[v384 * 4u + 43u];
								let v388 = bitcast<f32>(v387);
								let v389 = stack[v384 * 4u + 44u];
								let v390 = bitcast<f32>(v389);
								let v391 = min(max((((((v366 * v386) + (v368 * v388)) + (v370 * v390)) + (-0.42f)) * 16.666666f), 0f), 1f);
								var v392 = v383;
								var v393 = v382;
								var v394 = v381;
								var v395 = v380;
								if (!((v384 == v363) | (v391 == 0f))) {
									let v396 = stack[v384 * 4u + 41u];
									let v397 = bitcast<f32>(v396);
									let v398 = (max((v361 * (1f - (((v382 * v386) + (v381 * v388)) + (v380 * v390)))), 0f) + 1e-09f);
									let v399 = min(max(((((v383 - v397) * 0.5f) / v398) + 0.5f), 0f), 1f);
									let v400 = (v391 * v399);
									let v401 = (v382 + ((v386 - v382) * v400));
									let v402 = (v381 + ((v388 - v381) * v400));
									let v403 = (v380 + ((v390 - v380) * v400));
									let v404 = inverseSqrt((((v403 * v403) + ((v401 * v401) + (v402 * v402))) + 1e-30f));
									v392 = (v383 + (v400 * ((v397 - v383) - (v398 * (1f - v399)))));
									v393 = (v404 * v401);
									v394 = (v404 * v402);
									v395 = (v404 * v403);
								}
								let v405 = (v384 + 1u);
								if (v405 == v302) {
									v376 = v392;
									v377 = v393;
									v378 = v394;
									v379 = v395;
									break;
								}
								else {
									v371 = v395;
									v372 = v394;
									v373 = v393;
									v374 = v392;
									v375 = v405;
									continue;
								}
							}
							let v406 = v363 * 2u;
							stack[v406 * 4u + 4u] = bitcast<u32>(v376);
							stack[v406 * 4u + 1u] = bitcast<u32>(v377);
							stack[v406 * 4u + 2u] = bitcast<u32>(v378);
							stack[v406 * 4u + 3u] = bitcast<u32>(v379);
							let v407 = (v363 + 1u);
							if (v407 == v302) {
								break;
							}
							else {
								v362 = v407;
								continue;
							}
						}
					}
					if v351 {
						var v408 = 1u;
						loop {
							let v409 = v408;
							let v410 = v409 * 2u;
							let v411 = stack[v410 * 4u + 5u];
							let v412 = stack[v410 * 4u + 1u];
							let v413 = bitcast<f32>(v412);
							let v414 = stack[v410 * 4u + 2u];
							let v415 = bitcast<f32>(v414);
							let v416 = stack[v410 * 4u + 3u];
							let v417 = bitcast<f32>(v416);
							var v418 = bitcast<f32>(v411);
							var v419 = 0u;
							var v420 = f32();
							loop {
								let v421 = v418;
								let v422 = v419;
								let v423 = v422 * 2u;
								let v424 = stack[v423 * 4u + 1u];
								let v425 = stack[v423 * 4u + 2u];
								let v426 = stack[v423 * 4u + 3u];
								let v427 = (v421 * (1f - min(max((((((v413 * bitcast<f32>(v424)) + (v415 * bitcast<f32>(v425))) + (v417 * bitcast<f32>(v426))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v428 = (v422 + 1u);
								if (v428 == v409) {
									v420 = v427;
									break;
								}
								else {
									v418 = v427;
									v419 = v428;
									continue;
								}
							}
							stack[v410 * 4u + 5u] = bitcast<u32>(v420);
							let v429 = (v409 + 1u);
							if (v429 == v302) {
								break;
							}
							else {
								v408 = v429;
								continue;
							}
						}
					}
					var v430 = 0u;
					var v431 = 0u;
					var v432 = 0u;
					if (v302 != 0u) {
						var v433 = 0u;
						var v434 = 0u;
						var v435 = 0u;
						var v436 = 0u;
						var v437 = u32();
						var v438 = u32();
						var v439 = u32();
						loop {
							let v440 = v433;
							let v441 = v434;
							let v442 = v435;
							let v443 = v436;
							let v444 = v440 * 2u;
							let v445 = stack[v444 * 4u + 5u];
							var v446 = v443;
							var v447 = v442;
							var v448 = v441;
							if ((!(bitcast<f32>(v445) < 0.5f)) & (v441 == 0u)) {
								let v449 = stack[v444 * 4u + 4u];
								let v450 = stack[v444 * 4u + 3u];
								let v451 = stack[v444 * 4u + 2u];
								let v452 = stack[v444 * 4u + 1u];
								let v453 = (((u32((min(max(((bitcast<f32>(v450) * 127f) + 128f), 0f), 255f) + 0.5f)) << 16u) | u32((min(max(((bitcast<f32>(v452) * 127f) + 128f), 0f), 255f) + 0.5f))) | (u32((min(max(((bitcast<f32>(v451) * 127f) + 128f), 0f), 255f) + 0.5f)) << 8u));
								let v454 = ((v453 | (u32((min(max(((((bitcast<f32>(v449) * 0.5f) / v123) * 128f) + 32f), 1f), 255f) + 0.5f)) << 24u)) ^ 8421504u);
								let v455 = (v442 != 0u);
								let v456 = (v443 == 0u);
								v446 = select(v443, v454, v456);
								v447 = select(v454, v442, select(v455, true, v456));
								v448 = select(0u, v454, v455);
							}
							let v457 = (v440 + 1u);
							if (v457 == v302) {
								v437 = v446;
								v438 = v447;
								v439 = v448;
								break;
							}
							else {
								v433 = v457;
								v434 = v448;
								v435 = v447;
								v436 = v446;
								continue;
							}
						}
						v430 = v439;
						v431 = v438;
						v432 = v437;
					}
					v198 = v430;
					v199 = v431;
					v200 = v432;
				}
				let v458 = signature_[18u].z;
				let v459 = v458 + v6;
				neighborhood_[v459] = vec4u(v200, v199, v198, bitcast<u32>(v28));
			}
		}
	}
}
