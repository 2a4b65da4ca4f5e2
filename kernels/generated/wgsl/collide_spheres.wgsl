@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(21) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(23) var<storage, read> point_: array<vec4u>;
@group(0) @binding(24) var<storage, read> cell_start_: array<u32>;
@group(0) @binding(25) var<storage, read> quantized_: array<u32>;
@group(0) @binding(26) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(27) var<storage, read_write> cell_: array<u32>;
@group(0) @binding(28) var<storage, read_write> cell_count_: array<atomic<u32>>;
@group(0) @binding(29) var<storage, read_write> arrival_: array<u32>;
@group(0) @binding(30) var<storage, read_write> cell_last_: array<atomic<u32>>;
@group(0) @binding(31) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(32) var<storage, read_write> motion_next_: array<vec4u>;
var<workgroup> shared0: array<u32, 2560>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 36>;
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
		let v7 = signature_[13u].x;
		let v8 = u32(atomicLoad(&state_[v7 * 4u]));
		if (v6 < v8) {
			let v9 = signature_[11u].z;
			let v10 = v9 + v6;
			let v11 = point_[v10];
			let v12 = bitcast<f32>(v11.x);
			let v13 = bitcast<f32>(v11.y);
			let v14 = bitcast<f32>(v11.z);
			let v15 = signature_[15u].z;
			let v16 = v15 + v6;
			let v17 = motion_[v16];
			let v18 = bitcast<f32>(v17.x);
			let v19 = bitcast<f32>(v17.y);
			let v20 = bitcast<f32>(v17.z);
			var v21 = v18;
			var v22 = v19;
			var v23 = v20;
			if (signature_[16u].z != 0u) {
				let v24 = signature_[12u].z;
				var v25 = f32();
				var v26 = f32();
				var v27 = f32();
				var v28 = true;
				if (signature_[12u].w != 0u) {
					let v29 = v24 * 4u + v6;
					let v30 = quantized_[v29];
					let v31 = u32(atomicLoad(&state_[v7 * 4u + 31u]));
					let v32 = u32(atomicLoad(&state_[v7 * 4u + 32u]));
					let v33 = u32(atomicLoad(&state_[v7 * 4u + 33u]));
					let v34 = bitcast<f32>(signature_[0u].w);
					let v35 = (((v32 * u32(i32(floor(min(max((v14 * v34), (-1e+09f)), 1e+09f))))) + u32(i32(floor(min(max((v12 * v34), (-1e+09f)), 1e+09f))))) + (v33 * u32(i32(floor(min(max((v13 * v34), (-1e+09f)), 1e+09f))))));
					let v36 = signature_[2u].z;
					let v37 = (v31 + 4294967294u);
					let v38 = signature_[12u].x;
					let v39 = ((v35 & v31) + 4294967295u);
					let v40 = ((v39 - (v33 + v32)) & v31);
					let v41 = v38 * 4u + min(v40, v37);
					let v42 = cell_start_[v41];
					let v43 = cell_start_[v41 + 3u];
					let v44 = (v43 - v42);
					let v45 = (v39 - v33);
					let v46 = (v45 & v31);
					let v47 = v38 * 4u + min(v46, v37);
					let v48 = cell_start_[v47];
					let v49 = cell_start_[v47 + 3u];
					let v50 = (v49 - v48);
					let v51 = ((v45 + v32) & v31);
					let v52 = v38 * 4u + min(v51, v37);
					let v53 = cell_start_[v52];
					let v54 = cell_start_[v52 + 3u];
					let v55 = (v54 - v53);
					let v56 = ((v39 - v32) & v31);
					let v57 = v38 * 4u + min(v56, v37);
					let v58 = cell_start_[v57];
					let v59 = cell_start_[v57 + 3u];
					let v60 = (v59 - v58);
					let v61 = (v39 & v31);
					let v62 = v38 * 4u + min(v61, v37);
					let v63 = cell_start_[v62];
					let v64 = cell_start_[v62 + 3u];
					let v65 = (v64 - v63);
					let v66 = (((v61 <= v37) & (v65 < 513u)) & (((v60 < 513u) & (v56 <= v37)) & (((v55 < 513u) & (v51 <= v37)) & (((v50 < 513u) & (v46 <= v37)) & ((v36 == 0u) & ((v44 < 513u) & (v40 <= v37)))))));
					let v67 = ((v39 + v32) & v31);
					let v68 = v38 * 4u + min(v67, v37);
					let v69 = cell_start_[v68];
					let v70 = cell_start_[v68 + 3u];
					let v71 = (v70 - v69);
					let v72 = (v39 + v33);
					let v73 = ((v72 - v32) & v31);
					let v74 = v38 * 4u + min(v73, v37);
					let v75 = cell_start_[v74];
					let v76 = cell_start_[v74 + 3u];
					let v77 = (v76 - v75);
					let v78 = (v72 & v31);
					let v79 = v38 * 4u + min(v78, v37);
					let v80 = cell_start_[v79];
					let v81 = cell_start_[v79 + 3u];
					let v82 = (v81 - v80);
					let v83 = ((v72 + v32) & v31);
					let v84 = v38 * 4u + min(v83, v37);
					let v85 = cell_start_[v84];
					let v86 = cell_start_[v84 + 3u];
					let v87 = (v86 - v85);
					var v88 = bool();
					var v89 = u32();
					var v90 = true;
					if (!(((((v73 <= v37) & (v77 < 513u)) & (((v67 <= v37) & (v71 < 513u)) & v66)) & ((v78 <= v37) & (v82 < 513u))) & ((v83 <= v37) & (v87 < 513u)))) {
						let v91 = (v36 != 0u);
						let v92 = u32(v91);
						let v93 = select(3u, 2u, v91);
						var v94 = 0u;
						var v95 = true;
						var v96 = 0u;
						var v97 = u32();
						var v98 = bool();
						loop {
							let v99 = v94;
							let v100 = v95;
							let v101 = v96;
							let v102 = (((v99 + 4294967295u) * v33) + v39);
							var v103 = v92;
							var v104 = v100;
							var v105 = v101;
							var v106 = u32();
							var v107 = bool();
							loop {
								let v108 = v103;
								let v109 = v104;
								let v110 = v105;
								let v111 = ((v102 + ((v108 + 4294967295u) * v32)) & v31);
								var v112 = bool();
								var v113 = u32();
								var v114 = true;
								if (v111 <= v37) {
									let v115 = v38 * 4u + v111;
									let v116 = cell_start_[v115];
									let v117 = cell_start_[v115 + 3u];
									let v118 = (v117 - v116);
									let v119 = (v118 < 513u);
									let v120 = (v109 & v119);
									var v121 = false;
									var v122 = v110;
									if v119 {
										let v123 = v24 * 4u + v116;
										let v124 = quantized_[v123 + 5u];
										let v125 = (v124 - v30);
										let v126 = quantized_[v123 + 4u];
										let v127 = (v126 - v30);
										let v128 = quantized_[v123 + 3u];
										let v129 = (v128 - v30);
										let v130 = rotate_in(rotate_in(((u32(dot4I8Packed(v125, v125)) + 4294959727u) >> 31u), (u32(dot4I8Packed(v127, v127)) + 4294959727u), 1u), (u32(dot4I8Packed(v129, v129)) + 4294959727u), 1u);
										let v131 = quantized_[v123 + 2u];
										let v132 = (v131 - v30);
										let v133 = quantized_[v123 + 1u];
										let v134 = (v133 - v30);
										let v135 = quantized_[v123];
										let v136 = (v135 - v30);
										let v137 = rotate_in(rotate_in(rotate_in(v130, (u32(dot4I8Packed(v132, v132)) + 4294959727u), 1u), (u32(dot4I8Packed(v134, v134)) + 4294959727u), 1u), (u32(dot4I8Packed(v136, v136)) + 4294959727u), 1u);
										let v138 = (v137 & (((4294967295u << min(v118, 6u)) | (1u << min((v6 - v116), 6u))) ^ 4294967295u));
										let v139 = min(v110, 16u) * 32u;
										let v140 = v139 * 4u + lane;
										shared0[v140] = (v138 | (v116 << 8u));
										let v141 = (v110 + u32((v138 != 0u)));
										let v142 = (v116 + 6u);
										var v143 = v141;
										if (v142 < v117) {
											var v144 = v142;
											var v145 = v141;
											var v146 = u32();
											loop {
												let v147 = v144;
												let v148 = v145;
												let v149 = v24 * 4u + v147;
												let v150 = quantized_[v149 + 5u];
												let v151 = (v150 - v30);
												let v152 = quantized_[v149 + 4u];
												let v153 = (v152 - v30);
												let v154 = quantized_[v149 + 3u];
												let v155 = (v154 - v30);
												let v156 = rotate_in(rotate_in(((u32(dot4I8Packed(v151, v151)) + 4294959727u) >> 31u), (u32(dot4I8Packed(v153, v153)) + 4294959727u), 1u), (u32(dot4I8Packed(v155, v155)) + 4294959727u), 1u);
												let v157 = quantized_[v149 + 2u];
												let v158 = (v157 - v30);
												let v159 = quantized_[v149 + 1u];
												let v160 = (v159 - v30);
												let v161 = quantized_[v149];
												let v162 = (v161 - v30);
												let v163 = rotate_in(rotate_in(rotate_in(v156, (u32(dot4I8Packed(v158, v158)) + 4294959727u), 1u), (u32(dot4I8Packed(v160, v160)) + 4294959727u), 1u), (u32(dot4I8Packed(v162, v162)) + 4294959727u), 1u);
												let v164 = (v163 & (((4294967295u << min((v117 - v147), 6u)) | (1u << min((v6 - v147), 6u))) ^ 4294967295u));
												let v165 = min(v148, 16u) * 32u;
												let v166 = v165 * 4u + lane;
												shared0[v166] = (v164 | (v147 << 8u));
												let v167 = (v148 + u32((v164 != 0u)));
												let v168 = (v147 + 6u);
												if (v168 >= v117) {
													v146 = v167;
													break;
												}
												else {
													v144 = v168;
													v145 = v167;
													continue;
												}
											}
											v143 = v146;
										}
										v121 = v120;
										v122 = v143;
									}
									v112 = v121;
									v113 = v122;
									v114 = false;
								}
								var v169 = v113;
								var v170 = v112;
								if v114 {
									var v171 = 0u;
									var v172 = v109;
									var v173 = v110;
									var v174 = u32();
									var v175 = bool();
									loop {
										let v176 = v171;
										let v177 = v172;
										let v178 = v173;
										let v179 = v38 * 4u + ((v176 + v111) & v31);
										let v180 = cell_start_[v179];
										let v181 = cell_start_[v179 + 1u];
										let v182 = (v181 - v180);
										let v183 = (v182 < 513u);
										let v184 = (v177 & v183);
										var v185 = v178;
										if v183 {
											let v186 = v24 * 4u + v180;
											let v187 = quantized_[v186 + 5u];
											let v188 = (v187 - v30);
											let v189 = quantized_[v186 + 4u];
											let v190 = (v189 - v30);
											let v191 = quantized_[v186 + 3u];
											let v192 = (v191 - v30);
											let v193 = rotate_in(rotate_in(((u32(dot4I8Packed(v188, v188)) + 4294959727u) >> 31u), (u32(dot4I8Packed(v190, v190)) + 4294959727u), 1u), (u32(dot4I8Packed(v192, v192)) + 4294959727u), 1u);
											let v194 = quantized_[v186 + 2u];
											let v195 = (v194 - v30);
											let v196 = quantized_[v186 + 1u];
											let v197 = (v196 - v30);
											let v198 = quantized_[v186];
											let v199 = (v198 - v30);
											let v200 = rotate_in(rotate_in(rotate_in(v193, (u32(dot4I8Packed(v195, v195)) + 4294959727u), 1u), (u32(dot4I8Packed(v197, v197)) + 4294959727u), 1u), (u32(dot4I8Packed(v199, v199)) + 4294959727u), 1u);
											let v201 = (v200 & (((4294967295u << min(v182, 6u)) | (1u << min((v6 - v180), 6u))) ^ 4294967295u));
											let v202 = min(v178, 16u) * 32u;
											let v203 = v202 * 4u + lane;
											shared0[v203] = (v201 | (v180 << 8u));
											let v204 = (v178 + u32((v201 != 0u)));
											let v205 = (v180 + 6u);
											var v206 = v204;
											if (v205 < v181) {
												var v207 = v205;
												var v208 = v204;
												var v209 = u32();
												loop {
													let v210 = v207;
													let v211 = v208;
													let v212 = v24 * 4u + v210;
													let v213 = quantized_[v212 + 5u];
													let v214 = (v213 - v30);
													let v215 = quantized_[v212 + 4u];
													let v216 = (v215 - v30);
													let v217 = quantized_[v212 + 3u];
													let v218 = (v217 - v30);
													let v219 = rotate_in(rotate_in(((u32(dot4I8Packed(v214, v214)) + 4294959727u) >> 31u), (u32(dot4I8Packed(v216, v216)) + 4294959727u), 1u), (u32(dot4I8Packed(v218, v218)) + 4294959727u), 1u);
													let v220 = quantized_[v212 + 2u];
													let v221 = (v220 - v30);
													let v222 = quantized_[v212 + 1u];
													let v223 = (v222 - v30);
													let v224 = quantized_[v212];
													let v225 = (v224 - v30);
													let v226 = rotate_in(rotate_in(rotate_in(v219, (u32(dot4I8Packed(v221, v221)) + 4294959727u), 1u), (u32(dot4I8Packed(v223, v223)) + 4294959727u), 1u), (u32(dot4I8Packed(v225, v225)) + 4294959727u), 1u);
													let v227 = (v226 & (((4294967295u << min((v181 - v210), 6u)) | (1u << min((v6 - v210), 6u))) ^ 4294967295u));
													let v228 = min(v211, 16u) * 32u;
													let v229 = v228 * 4u + lane;
													shared0[v229] = (v227 | (v210 << 8u));
													let v230 = (v211 + u32((v227 != 0u)));
													let v231 = (v210 + 6u);
													if (v231 >= v181) {
														v209 = v230;
														break;
													}
													else {
														v207 = v231;
														v208 = v230;
														continue;
													}
												}
												v206 = v209;
											}
											v185 = v206;
										}
										let v232 = (v176 + 1u);
										if (v232 == 3u) {
											v174 = v185;
											v175 = v184;
											break;
										}
										else {
											v171 = v232;
											v172 = v184;
											v173 = v185;
											continue;
										}
									}
									v169 = v174;
									v170 = v175;
								}
								let v233 = (v108 + 1u);
								if (v233 == v93) {
									v106 = v169;
									v107 = v170;
									break;
								}
								else {
									v103 = v233;
									v104 = v170;
									v105 = v169;
									continue;
								}
							}
							let v234 = (v99 + 1u);
							if (v234 == 3u) {
								v97 = v106;
								v98 = v107;
								break;
							}
							else {
								v94 = v234;
								v95 = v107;
								v96 = v106;
								continue;
							}
						}
						v88 = v98;
						v89 = v97;
						v90 = false;
					}
					var v235 = v88;
					var v236 = v89;
					if v90 {
						let v237 = v24 * 4u + v42;
						let v238 = quantized_[v237 + 5u];
						let v239 = (v238 - v30);
						let v240 = quantized_[v237 + 4u];
						let v241 = (v240 - v30);
						let v242 = quantized_[v237 + 3u];
						let v243 = (v242 - v30);
						let v244 = quantized_[v237 + 2u];
						let v245 = (v244 - v30);
						let v246 = quantized_[v237 + 1u];
						let v247 = (v246 - v30);
						let v248 = quantized_[v237];
						let v249 = (v248 - v30);
						let v250 = rotate_in(rotate_in(((u32(dot4I8Packed(v239, v239)) + 4294959727u) >> 31u), (u32(dot4I8Packed(v241, v241)) + 4294959727u), 1u), (u32(dot4I8Packed(v243, v243)) + 4294959727u), 1u);
						let v251 = rotate_in(rotate_in(rotate_in(v250, (u32(dot4I8Packed(v245, v245)) + 4294959727u), 1u), (u32(dot4I8Packed(v247, v247)) + 4294959727u), 1u), (u32(dot4I8Packed(v249, v249)) + 4294959727u), 1u);
						let v252 = (v251 & ((4294967295u << min(v44, 6u)) ^ 4294967295u));
						shared0[lane] = (v252 | (v42 << 8u));
						let v253 = u32((v252 != 0u));
						let v254 = (v42 + 6u);
						var v255 = v253;
						if (v254 < v43) {
							var v256 = v254;
							var v257 = v253;
							var v258 = u32();
							loop {
								let v259 = v256;
								let v260 = v257;
								let v261 = v24 * 4u + v259;
								let v262 = quantized_[v261 + 5u];
								let v263 = (v262 - v30);
								let v264 = quantized_[v261 + 4u];
								let v265 = (v264 - v30);
								let v266 = quantized_[v261 + 3u];
								let v267 = (v266 - v30);
								let v268 = quantized_[v261 + 2u];
								let v269 = (v268 - v30);
								let v270 = quantized_[v261 + 1u];
								let v271 = (v270 - v30);
								let v272 = quantized_[v261];
								let v273 = (v272 - v30);
								let v274 = rotate_in(rotate_in(((u32(dot4I8Packed(v263, v263)) + 4294959727u) >> 31u), (u32(dot4I8Packed(v265, v265)) + 4294959727u), 1u), (u32(dot4I8Packed(v267, v267)) + 4294959727u), 1u);
								let v275 = rotate_in(rotate_in(rotate_in(v274, (u32(dot4I8Packed(v269, v269)) + 4294959727u), 1u), (u32(dot4I8Packed(v271, v271)) + 4294959727u), 1u), (u32(dot4I8Packed(v273, v273)) + 4294959727u), 1u);
								let v276 = (v275 & ((4294967295u << min((v43 - v259), 6u)) ^ 4294967295u));
								let v277 = min(v260, 16u) * 32u;
								let v278 = v277 * 4u + lane;
								shared0[v278] = (v276 | (v259 << 8u));
								let v279 = (v260 + u32((v276 != 0u)));
								let v280 = (v259 + 6u);
								if (v280 >= v43) {
									v258 = v279;
									break;
								}
								else {
									v256 = v280;
									v257 = v279;
									continue;
								}
							}
							v255 = v258;
						}
						let v281 = v24 * 4u + v48;
						let v282 = quantized_[v281 + 5u];
						let v283 = (v282 - v30);
						let v284 = quantized_[v281 + 4u];
						let v285 = (v284 - v30);
						let v286 = quantized_[v281 + 3u];
						let v287 = (v286 - v30);
						let v288 = quantized_[v281 + 2u];
						let v289 = (v288 - v30);
						let v290 = quantized_[v281 + 1u];
						let v291 = (v290 - v30);
						let v292 = quantized_[v281];
						let v293 = (v292 - v30);
						let v294 = rotate_in(rotate_in(((u32(dot4I8Packed(v283, v283)) + 4294959727u) >> 31u), (u32(dot4I8Packed(v285, v285)) + 4294959727u), 1u), (u32(dot4I8Packed(v287, v287)) + 4294959727u), 1u);
						let v295 = rotate_in(rotate_in(rotate_in(v294, (u32(dot4I8Packed(v289, v289)) + 4294959727u), 1u), (u32(dot4I8Packed(v291, v291)) + 4294959727u), 1u), (u32(dot4I8Packed(v293, v293)) + 4294959727u), 1u);
						let v296 = (v295 & ((4294967295u << min(v50, 6u)) ^ 4294967295u));
						let v297 = min(v255, 16u) * 32u;
						let v298 = v297 * 4u + lane;
						shared0[v298] = (v296 | (v48 << 8u));
						let v299 = (v255 + u32((v296 != 0u)));
						let v300 = (v48 + 6u);
						var v301 = v299;
						if (v300 < v49) {
							var v302 = v300;
							var v303 = v299;
							var v304 = u32();
							loop {
								let v305 = v302;
								let v306 = v303;
								let v307 = v24 * 4u + v305;
								let v308 = quantized_[v307 + 5u];
								let v309 = (v308 - v30);
								let v310 = quantized_[v307 + 4u];
								let v311 = (v310 - v30);
								let v312 = quantized_[v307 + 3u];
								let v313 = (v312 - v30);
								let v314 = quantized_[v307 + 2u];
								let v315 = (v314 - v30);
								let v316 = quantized_[v307 + 1u];
								let v317 = (v316 - v30);
								let v318 = quantized_[v307];
								let v319 = (v318 - v30);
								let v320 = rotate_in(rotate_in(((u32(dot4I8Packed(v309, v309)) + 4294959727u) >> 31u), (u32(dot4I8Packed(v311, v311)) + 4294959727u), 1u), (u32(dot4I8Packed(v313, v313)) + 4294959727u), 1u);
								let v321 = rotate_in(rotate_in(rotate_in(v320, (u32(dot4I8Packed(v315, v315)) + 4294959727u), 1u), (u32(dot4I8Packed(v317, v317)) + 4294959727u), 1u), (u32(dot4I8Packed(v319, v319)) + 4294959727u), 1u);
								let v322 = (v321 & ((4294967295u << min((v49 - v305), 6u)) ^ 4294967295u));
								let v323 = min(v306, 16u) * 32u;
								let v324 = v323 * 4u + lane;
								shared0[v324] = (v322 | (v305 << 8u));
								let v325 = (v306 + u32((v322 != 0u)));
								let v326 = (v305 + 6u);
								if (v326 >= v49) {
									v304 = v325;
									break;
								}
								else {
									v302 = v326;
									v303 = v325;
									continue;
								}
							}
							v301 = v304;
						}
						let v327 = v24 * 4u + v53;
						let v328 = quantized_[v327 + 5u];
						let v329 = (v328 - v30);
						let v330 = quantized_[v327 + 4u];
						let v331 = (v330 - v30);
						let v332 = quantized_[v327 + 3u];
						let v333 = (v332 - v30);
						let v334 = quantized_[v327 + 2u];
						let v335 = (v334 - v30);
						let v336 = quantized_[v327 + 1u];
						let v337 = (v336 - v30);
						let v338 = quantized_[v327];
						let v339 = (v338 - v30);
						let v340 = rotate_in(rotate_in(((u32(dot4I8Packed(v329, v329)) + 4294959727u) >> 31u), (u32(dot4I8Packed(v331, v331)) + 4294959727u), 1u), (u32(dot4I8Packed(v333, v333)) + 4294959727u), 1u);
						let v341 = rotate_in(rotate_in(rotate_in(v340, (u32(dot4I8Packed(v335, v335)) + 4294959727u), 1u), (u32(dot4I8Packed(v337, v337)) + 4294959727u), 1u), (u32(dot4I8Packed(v339, v339)) + 4294959727u), 1u);
						let v342 = (v341 & ((4294967295u << min(v55, 6u)) ^ 4294967295u));
						let v343 = min(v301, 16u) * 32u;
						let v344 = v343 * 4u + lane;
						shared0[v344] = (v342 | (v53 << 8u));
						let v345 = (v301 + u32((v342 != 0u)));
						let v346 = (v53 + 6u);
						var v347 = v345;
						if (v346 < v54) {
							var v348 = v346;
							var v349 = v345;
							var v350 = u32();
							loop {
								let v351 = v348;
								let v352 = v349;
								let v353 = v24 * 4u + v351;
								let v354 = quantized_[v353 + 5u];
								let v355 = (v354 - v30);
								let v356 = quantized_[v353 + 4u];
								let v357 = (v356 - v30);
								let v358 = quantized_[v353 + 3u];
								let v359 = (v358 - v30);
								let v360 = quantized_[v353 + 2u];
								let v361 = (v360 - v30);
								let v362 = quantized_[v353 + 1u];
								let v363 = (v362 - v30);
								let v364 = quantized_[v353];
								let v365 = (v364 - v30);
								let v366 = rotate_in(rotate_in(((u32(dot4I8Packed(v355, v355)) + 4294959727u) >> 31u), (u32(dot4I8Packed(v357, v357)) + 4294959727u), 1u), (u32(dot4I8Packed(v359, v359)) + 4294959727u), 1u);
								let v367 = rotate_in(rotate_in(rotate_in(v366, (u32(dot4I8Packed(v361, v361)) + 4294959727u), 1u), (u32(dot4I8Packed(v363, v363)) + 4294959727u), 1u), (u32(dot4I8Packed(v365, v365)) + 4294959727u), 1u);
								let v368 = (v367 & ((4294967295u << min((v54 - v351), 6u)) ^ 4294967295u));
								let v369 = min(v352, 16u) * 32u;
								let v370 = v369 * 4u + lane;
								shared0[v370] = (v368 | (v351 << 8u));
								let v371 = (v352 + u32((v368 != 0u)));
								let v372 = (v351 + 6u);
								if (v372 >= v54) {
									v350 = v371;
									break;
								}
								else {
									v348 = v372;
									v349 = v371;
									continue;
								}
							}
							v347 = v350;
						}
						let v373 = v24 * 4u + v58;
						let v374 = quantized_[v373 + 5u];
						let v375 = (v374 - v30);
						let v376 = quantized_[v373 + 4u];
						let v377 = (v376 - v30);
						let v378 = quantized_[v373 + 3u];
						let v379 = (v378 - v30);
						let v380 = quantized_[v373 + 2u];
						let v381 = (v380 - v30);
						let v382 = quantized_[v373 + 1u];
						let v383 = (v382 - v30);
						let v384 = quantized_[v373];
						let v385 = (v384 - v30);
						let v386 = rotate_in(rotate_in(((u32(dot4I8Packed(v375, v375)) + 4294959727u) >> 31u), (u32(dot4I8Packed(v377, v377)) + 4294959727u), 1u), (u32(dot4I8Packed(v379, v379)) + 4294959727u), 1u);
						let v387 = rotate_in(rotate_in(rotate_in(v386, (u32(dot4I8Packed(v381, v381)) + 4294959727u), 1u), (u32(dot4I8Packed(v383, v383)) + 4294959727u), 1u), (u32(dot4I8Packed(v385, v385)) + 4294959727u), 1u);
						let v388 = (v387 & ((4294967295u << min(v60, 6u)) ^ 4294967295u));
						let v389 = min(v347, 16u) * 32u;
						let v390 = v389 * 4u + lane;
						shared0[v390] = (v388 | (v58 << 8u));
						let v391 = (v347 + u32((v388 != 0u)));
						let v392 = (v58 + 6u);
						var v393 = v391;
						if (v392 < v59) {
							var v394 = v392;
							var v395 = v391;
							var v396 = u32();
							loop {
								let v397 = v394;
								let v398 = v395;
								let v399 = v24 * 4u + v397;
								let v400 = quantized_[v399 + 5u];
								let v401 = (v400 - v30);
								let v402 = quantized_[v399 + 4u];
								let v403 = (v402 - v30);
								let v404 = quantized_[v399 + 3u];
								let v405 = (v404 - v30);
								let v406 = quantized_[v399 + 2u];
								let v407 = (v406 - v30);
								let v408 = quantized_[v399 + 1u];
								let v409 = (v408 - v30);
								let v410 = quantized_[v399];
								let v411 = (v410 - v30);
								let v412 = rotate_in(rotate_in(((u32(dot4I8Packed(v401, v401)) + 4294959727u) >> 31u), (u32(dot4I8Packed(v403, v403)) + 4294959727u), 1u), (u32(dot4I8Packed(v405, v405)) + 4294959727u), 1u);
								let v413 = rotate_in(rotate_in(rotate_in(v412, (u32(dot4I8Packed(v407, v407)) + 4294959727u), 1u), (u32(dot4I8Packed(v409, v409)) + 4294959727u), 1u), (u32(dot4I8Packed(v411, v411)) + 4294959727u), 1u);
								let v414 = (v413 & ((4294967295u << min((v59 - v397), 6u)) ^ 4294967295u));
								let v415 = min(v398, 16u) * 32u;
								let v416 = v415 * 4u + lane;
								shared0[v416] = (v414 | (v397 << 8u));
								let v417 = (v398 + u32((v414 != 0u)));
								let v418 = (v397 + 6u);
								if (v418 >= v59) {
									v396 = v417;
									break;
								}
								else {
									v394 = v418;
									v395 = v417;
									continue;
								}
							}
							v393 = v396;
						}
						let v419 = v24 * 4u + v63;
						let v420 = quantized_[v419 + 5u];
						let v421 = (v420 - v30);
						let v422 = quantized_[v419 + 4u];
						let v423 = (v422 - v30);
						let v424 = quantized_[v419 + 3u];
						let v425 = (v424 - v30);
						let v426 = quantized_[v419 + 2u];
						let v427 = (v426 - v30);
						let v428 = quantized_[v419 + 1u];
						let v429 = (v428 - v30);
						let v430 = quantized_[v419];
						let v431 = (v430 - v30);
						let v432 = rotate_in(rotate_in(((u32(dot4I8Packed(v421, v421)) + 4294959727u) >> 31u), (u32(dot4I8Packed(v423, v423)) + 4294959727u), 1u), (u32(dot4I8Packed(v425, v425)) + 4294959727u), 1u);
						let v433 = rotate_in(rotate_in(rotate_in(v432, (u32(dot4I8Packed(v427, v427)) + 4294959727u), 1u), (u32(dot4I8Packed(v429, v429)) + 4294959727u), 1u), (u32(dot4I8Packed(v431, v431)) + 4294959727u), 1u);
						let v434 = (v433 & (((4294967295u << min(v65, 6u)) | (1u << min((v6 - v63), 6u))) ^ 4294967295u));
						let v435 = min(v393, 16u) * 32u;
						let v436 = v435 * 4u + lane;
						shared0[v436] = (v434 | (v63 << 8u));
						let v437 = (v393 + u32((v434 != 0u)));
						let v438 = (v63 + 6u);
						var v439 = v437;
						if (v438 < v64) {
							var v440 = v438;
							var v441 = v437;
							var v442 = u32();
							loop {
								let v443 = v440;
								let v444 = v441;
								let v445 = v24 * 4u + v443;
								let v446 = quantized_[v445 + 5u];
								let v447 = (v446 - v30);
								let v448 = quantized_[v445 + 4u];
								let v449 = (v448 - v30);
								let v450 = quantized_[v445 + 3u];
								let v451 = (v450 - v30);
								let v452 = quantized_[v445 + 2u];
								let v453 = (v452 - v30);
								let v454 = quantized_[v445 + 1u];
								let v455 = (v454 - v30);
								let v456 = quantized_[v445];
								let v457 = (v456 - v30);
								let v458 = rotate_in(rotate_in(((u32(dot4I8Packed(v447, v447)) + 4294959727u) >> 31u), (u32(dot4I8Packed(v449, v449)) + 4294959727u), 1u), (u32(dot4I8Packed(v451, v451)) + 4294959727u), 1u);
								let v459 = rotate_in(rotate_in(rotate_in(v458, (u32(dot4I8Packed(v453, v453)) + 4294959727u), 1u), (u32(dot4I8Packed(v455, v455)) + 4294959727u), 1u), (u32(dot4I8Packed(v457, v457)) + 4294959727u), 1u);
								let v460 = (v459 & (((4294967295u << min((v64 - v443), 6u)) | (1u << min((v6 - v443), 6u))) ^ 4294967295u));
								let v461 = min(v444, 16u) * 32u;
								let v462 = v461 * 4u + lane;
								shared0[v462] = (v460 | (v443 << 8u));
								let v463 = (v444 + u32((v460 != 0u)));
								let v464 = (v443 + 6u);
								if (v464 >= v64) {
									v442 = v463;
									break;
								}
								else {
									v440 = v464;
									v441 = v463;
									continue;
								}
							}
							v439 = v442;
						}
						let v465 = v24 * 4u + v69;
						let v466 = quantized_[v465 + 5u];
						let v467 = (v466 - v30);
						let v468 = quantized_[v465 + 4u];
						let v469 = (v468 - v30);
						let v470 = quantized_[v465 + 3u];
						let v471 = (v470 - v30);
						let v472 = quantized_[v465 + 2u];
						let v473 = (v472 - v30);
						let v474 = quantized_[v465 + 1u];
						let v475 = (v474 - v30);
						let v476 = quantized_[v465];
						let v477 = (v476 - v30);
						let v478 = rotate_in(rotate_in(((u32(dot4I8Packed(v467, v467)) + 4294959727u) >> 31u), (u32(dot4I8Packed(v469, v469)) + 4294959727u), 1u), (u32(dot4I8Packed(v471, v471)) + 4294959727u), 1u);
						let v479 = rotate_in(rotate_in(rotate_in(v478, (u32(dot4I8Packed(v473, v473)) + 4294959727u), 1u), (u32(dot4I8Packed(v475, v475)) + 4294959727u), 1u), (u32(dot4I8Packed(v477, v477)) + 4294959727u), 1u);
						let v480 = (v479 & ((4294967295u << min(v71, 6u)) ^ 4294967295u));
						let v481 = min(v439, 16u) * 32u;
						let v482 = v481 * 4u + lane;
						shared0[v482] = (v480 | (v69 << 8u));
						let v483 = (v439 + u32((v480 != 0u)));
						let v484 = (v69 + 6u);
						var v485 = v483;
						if (v484 < v70) {
							var v486 = v484;
							var v487 = v483;
							var v488 = u32();
							loop {
								let v489 = v486;
								let v490 = v487;
								let v491 = v24 * 4u + v489;
								let v492 = quantized_[v491 + 5u];
								let v493 = (v492 - v30);
								let v494 = quantized_[v491 + 4u];
								let v495 = (v494 - v30);
								let v496 = quantized_[v491 + 3u];
								let v497 = (v496 - v30);
								let v498 = quantized_[v491 + 2u];
								let v499 = (v498 - v30);
								let v500 = quantized_[v491 + 1u];
								let v501 = (v500 - v30);
								let v502 = quantized_[v491];
								let v503 = (v502 - v30);
								let v504 = rotate_in(rotate_in(((u32(dot4I8Packed(v493, v493)) + 4294959727u) >> 31u), (u32(dot4I8Packed(v495, v495)) + 4294959727u), 1u), (u32(dot4I8Packed(v497, v497)) + 4294959727u), 1u);
								let v505 = rotate_in(rotate_in(rotate_in(v504, (u32(dot4I8Packed(v499, v499)) + 4294959727u), 1u), (u32(dot4I8Packed(v501, v501)) + 4294959727u), 1u), (u32(dot4I8Packed(v503, v503)) + 4294959727u), 1u);
								let v506 = (v505 & ((4294967295u << min((v70 - v489), 6u)) ^ 4294967295u));
								let v507 = min(v490, 16u) * 32u;
								let v508 = v507 * 4u + lane;
								shared0[v508] = (v506 | (v489 << 8u));
								let v509 = (v490 + u32((v506 != 0u)));
								let v510 = (v489 + 6u);
								if (v510 >= v70) {
									v488 = v509;
									break;
								}
								else {
									v486 = v510;
									v487 = v509;
									continue;
								}
							}
							v485 = v488;
						}
						let v511 = v24 * 4u + v75;
						let v512 = quantized_[v511 + 5u];
						let v513 = (v512 - v30);
						let v514 = quantized_[v511 + 4u];
						let v515 = (v514 - v30);
						let v516 = quantized_[v511 + 3u];
						let v517 = (v516 - v30);
						let v518 = quantized_[v511 + 2u];
						let v519 = (v518 - v30);
						let v520 = quantized_[v511 + 1u];
						let v521 = (v520 - v30);
						let v522 = quantized_[v511];
						let v523 = (v522 - v30);
						let v524 = rotate_in(rotate_in(((u32(dot4I8Packed(v513, v513)) + 4294959727u) >> 31u), (u32(dot4I8Packed(v515, v515)) + 4294959727u), 1u), (u32(dot4I8Packed(v517, v517)) + 4294959727u), 1u);
						let v525 = rotate_in(rotate_in(rotate_in(v524, (u32(dot4I8Packed(v519, v519)) + 4294959727u), 1u), (u32(dot4I8Packed(v521, v521)) + 4294959727u), 1u), (u32(dot4I8Packed(v523, v523)) + 4294959727u), 1u);
						let v526 = (v525 & ((4294967295u << min(v77, 6u)) ^ 4294967295u));
						let v527 = min(v485, 16u) * 32u;
						let v528 = v527 * 4u + lane;
						shared0[v528] = (v526 | (v75 << 8u));
						let v529 = (v485 + u32((v526 != 0u)));
						let v530 = (v75 + 6u);
						var v531 = v529;
						if (v530 < v76) {
							var v532 = v530;
							var v533 = v529;
							var v534 = u32();
							loop {
								let v535 = v532;
								let v536 = v533;
								let v537 = v24 * 4u + v535;
								let v538 = quantized_[v537 + 5u];
								let v539 = (v538 - v30);
								let v540 = quantized_[v537 + 4u];
								let v541 = (v540 - v30);
								let v542 = quantized_[v537 + 3u];
								let v543 = (v542 - v30);
								let v544 = quantized_[v537 + 2u];
								let v545 = (v544 - v30);
								let v546 = quantized_[v537 + 1u];
								let v547 = (v546 - v30);
								let v548 = quantized_[v537];
								let v549 = (v548 - v30);
								let v550 = rotate_in(rotate_in(((u32(dot4I8Packed(v539, v539)) + 4294959727u) >> 31u), (u32(dot4I8Packed(v541, v541)) + 4294959727u), 1u), (u32(dot4I8Packed(v543, v543)) + 4294959727u), 1u);
								let v551 = rotate_in(rotate_in(rotate_in(v550, (u32(dot4I8Packed(v545, v545)) + 4294959727u), 1u), (u32(dot4I8Packed(v547, v547)) + 4294959727u), 1u), (u32(dot4I8Packed(v549, v549)) + 4294959727u), 1u);
								let v552 = (v551 & ((4294967295u << min((v76 - v535), 6u)) ^ 4294967295u));
								let v553 = min(v536, 16u) * 32u;
								let v554 = v553 * 4u + lane;
								shared0[v554] = (v552 | (v535 << 8u));
								let v555 = (v536 + u32((v552 != 0u)));
								let v556 = (v535 + 6u);
								if (v556 >= v76) {
									v534 = v555;
									break;
								}
								else {
									v532 = v556;
									v533 = v555;
									continue;
								}
							}
							v531 = v534;
						}
						let v557 = v24 * 4u + v80;
						let v558 = quantized_[v557 + 5u];
						let v559 = (v558 - v30);
						let v560 = quantized_[v557 + 4u];
						let v561 = (v560 - v30);
						let v562 = quantized_[v557 + 3u];
						let v563 = (v562 - v30);
						let v564 = quantized_[v557 + 2u];
						let v565 = (v564 - v30);
						let v566 = quantized_[v557 + 1u];
						let v567 = (v566 - v30);
						let v568 = quantized_[v557];
						let v569 = (v568 - v30);
						let v570 = rotate_in(rotate_in(((u32(dot4I8Packed(v559, v559)) + 4294959727u) >> 31u), (u32(dot4I8Packed(v561, v561)) + 4294959727u), 1u), (u32(dot4I8Packed(v563, v563)) + 4294959727u), 1u);
						let v571 = rotate_in(rotate_in(rotate_in(v570, (u32(dot4I8Packed(v565, v565)) + 4294959727u), 1u), (u32(dot4I8Packed(v567, v567)) + 4294959727u), 1u), (u32(dot4I8Packed(v569, v569)) + 4294959727u), 1u);
						let v572 = (v571 & ((4294967295u << min(v82, 6u)) ^ 4294967295u));
						let v573 = min(v531, 16u) * 32u;
						let v574 = v573 * 4u + lane;
						shared0[v574] = (v572 | (v80 << 8u));
						let v575 = (v531 + u32((v572 != 0u)));
						let v576 = (v80 + 6u);
						var v577 = v575;
						if (v576 < v81) {
							var v578 = v576;
							var v579 = v575;
							var v580 = u32();
							loop {
								let v581 = v578;
								let v582 = v579;
								let v583 = v24 * 4u + v581;
								let v584 = quantized_[v583 + 5u];
								let v585 = (v584 - v30);
								let v586 = quantized_[v583 + 4u];
								let v587 = (v586 - v30);
								let v588 = quantized_[v583 + 3u];
								let v589 = (v588 - v30);
								let v590 = quantized_[v583 + 2u];
								let v591 = (v590 - v30);
								let v592 = quantized_[v583 + 1u];
								let v593 = (v592 - v30);
								let v594 = quantized_[v583];
								let v595 = (v594 - v30);
								let v596 = rotate_in(rotate_in(((u32(dot4I8Packed(v585, v585)) + 4294959727u) >> 31u), (u32(dot4I8Packed(v587, v587)) + 4294959727u), 1u), (u32(dot4I8Packed(v589, v589)) + 4294959727u), 1u);
								let v597 = rotate_in(rotate_in(rotate_in(v596, (u32(dot4I8Packed(v591, v591)) + 4294959727u), 1u), (u32(dot4I8Packed(v593, v593)) + 4294959727u), 1u), (u32(dot4I8Packed(v595, v595)) + 4294959727u), 1u);
								let v598 = (v597 & ((4294967295u << min((v81 - v581), 6u)) ^ 4294967295u));
								let v599 = min(v582, 16u) * 32u;
								let v600 = v599 * 4u + lane;
								shared0[v600] = (v598 | (v581 << 8u));
								let v601 = (v582 + u32((v598 != 0u)));
								let v602 = (v581 + 6u);
								if (v602 >= v81) {
									v580 = v601;
									break;
								}
								else {
									v578 = v602;
									v579 = v601;
									continue;
								}
							}
							v577 = v580;
						}
						let v603 = v24 * 4u + v85;
						let v604 = quantized_[v603 + 5u];
						let v605 = (v604 - v30);
						let v606 = quantized_[v603 + 4u];
						let v607 = (v606 - v30);
						let v608 = quantized_[v603 + 3u];
						let v609 = (v608 - v30);
						let v610 = quantized_[v603 + 2u];
						let v611 = (v610 - v30);
						let v612 = quantized_[v603 + 1u];
						let v613 = (v612 - v30);
						let v614 = quantized_[v603];
						let v615 = (v614 - v30);
						let v616 = rotate_in(rotate_in(((u32(dot4I8Packed(v605, v605)) + 4294959727u) >> 31u), (u32(dot4I8Packed(v607, v607)) + 4294959727u), 1u), (u32(dot4I8Packed(v609, v609)) + 4294959727u), 1u);
						let v617 = rotate_in(rotate_in(rotate_in(v616, (u32(dot4I8Packed(v611, v611)) + 4294959727u), 1u), (u32(dot4I8Packed(v613, v613)) + 4294959727u), 1u), (u32(dot4I8Packed(v615, v615)) + 4294959727u), 1u);
						let v618 = (v617 & ((4294967295u << min(v87, 6u)) ^ 4294967295u));
						let v619 = min(v577, 16u) * 32u;
						let v620 = v619 * 4u + lane;
						shared0[v620] = (v618 | (v85 << 8u));
						let v621 = (v577 + u32((v618 != 0u)));
						let v622 = (v85 + 6u);
						var v623 = v621;
						if (v622 < v86) {
							var v624 = v622;
							var v625 = v621;
							var v626 = u32();
							loop {
								let v627 = v624;
								let v628 = v625;
								let v629 = v24 * 4u + v627;
								let v630 = quantized_[v629 + 5u];
								let v631 = (v630 - v30);
								let v632 = quantized_[v629 + 4u];
								let v633 = (v632 - v30);
								let v634 = quantized_[v629 + 3u];
								let v635 = (v634 - v30);
								let v636 = quantized_[v629 + 2u];
								let v637 = (v636 - v30);
								let v638 = quantized_[v629 + 1u];
								let v639 = (v638 - v30);
								let v640 = quantized_[v629];
								let v641 = (v640 - v30);
								let v642 = rotate_in(rotate_in(((u32(dot4I8Packed(v631, v631)) + 4294959727u) >> 31u), (u32(dot4I8Packed(v633, v633)) + 4294959727u), 1u), (u32(dot4I8Packed(v635, v635)) + 4294959727u), 1u);
								let v643 = rotate_in(rotate_in(rotate_in(v642, (u32(dot4I8Packed(v637, v637)) + 4294959727u), 1u), (u32(dot4I8Packed(v639, v639)) + 4294959727u), 1u), (u32(dot4I8Packed(v641, v641)) + 4294959727u), 1u);
								let v644 = (v643 & ((4294967295u << min((v86 - v627), 6u)) ^ 4294967295u));
								let v645 = min(v628, 16u) * 32u;
								let v646 = v645 * 4u + lane;
								shared0[v646] = (v644 | (v627 << 8u));
								let v647 = (v628 + u32((v644 != 0u)));
								let v648 = (v627 + 6u);
								if (v648 >= v86) {
									v626 = v647;
									break;
								}
								else {
									v624 = v648;
									v625 = v647;
									continue;
								}
							}
							v623 = v626;
						}
						v235 = true;
						v236 = v623;
					}
					var v649 = false;
					var v650 = 0f;
					var v651 = 0f;
					var v652 = 0f;
					if (v235 & (v236 < 17u)) {
						var v653 = true;
						var v654 = 0f;
						var v655 = 0f;
						var v656 = 0f;
						if (v236 != 0u) {
							let v657 = bitcast<f32>(signature_[0u].z);
							let v658 = (v657 * 2f);
							let v659 = bitcast<f32>(signature_[9u].w);
							let v660 = bitcast<f32>(signature_[9u].x);
							let v661 = bitcast<f32>(signature_[9u].z);
							let v662 = (v661 + bitcast<f32>(signature_[9u].y));
							let v663 = (v657 * (v657 * 4f));
							var v664 = 0u;
							var v665 = 0u;
							var v666 = 0f;
							var v667 = 0f;
							var v668 = 0f;
							var v669 = 3e+38f;
							var v670 = 0f;
							var v671 = f32();
							var v672 = f32();
							var v673 = f32();
							var v674 = f32();
							var v675 = f32();
							loop {
								let v676 = v664;
								let v677 = v665;
								let v678 = v666;
								let v679 = v667;
								let v680 = v668;
								let v681 = v669;
								let v682 = v670;
								var v683 = v677;
								var v684 = v676;
								if ((v676 & 255u) == 0u) {
									let v685 = v677 * 32u;
									let v686 = v685 * 4u + lane;
									let v687 = shared0[v686];
									v683 = (v677 + 1u);
									v684 = v687;
								}
								let v688 = ((v684 >> 8u) + countTrailingZeros(v684));
								let v689 = ((v684 + 4294967295u) & v684);
								let v690 = v9 + v688;
								let v691 = point_[v690];
								let v692 = (bitcast<f32>(v691.x) - v12);
								let v693 = (bitcast<f32>(v691.y) - v13);
								let v694 = (bitcast<f32>(v691.z) - v14);
								let v695 = v15 + v688;
								let v696 = motion_[v695];
								let v697 = (bitcast<f32>(v696.x) - v18);
								let v698 = (bitcast<f32>(v696.y) - v19);
								let v699 = (bitcast<f32>(v696.z) - v20);
								let v700 = (((v692 * v692) + (v693 * v693)) + (v694 * v694));
								let v701 = select(0f, 1f, (v700 < v663));
								let v702 = inverseSqrt(v700);
								let v703 = (((v692 * v697) + (v693 * v698)) + (v694 * v699));
								let v704 = (v662 * v697);
								let v705 = (v662 * v698);
								let v706 = (v662 * v699);
								let v707 = (v659 - (v702 * ((v660 * (v658 - (v700 * v702))) + ((v661 * v702) * v703))));
								let v708 = (v678 + (v701 * (v704 + (v692 * v707))));
								let v709 = (v679 + (v701 * (v705 + (v693 * v707))));
								let v710 = (v680 + (v701 * (v706 + (v694 * v707))));
								let v711 = min(v681, v700);
								let v712 = (v682 + v701);
								var v713 = v683;
								var v714 = v689;
								if (((v689 & 254u) == 0u) & (v683 < v236)) {
									let v715 = v683 * 32u;
									let v716 = v715 * 4u + lane;
									let v717 = shared0[v716];
									v713 = (v683 + 1u);
									v714 = v717;
								}
								let v718 = ((v714 & 255u) != 0u);
								var v719 = v706;
								var v720 = v705;
								var v721 = v704;
								var v722 = v703;
								var v723 = v700;
								var v724 = v694;
								var v725 = v693;
								var v726 = v692;
								if v718 {
									let v727 = ((v714 >> 8u) + countTrailingZeros(v714));
									let v728 = v9 + v727;
									let v729 = point_[v728];
									let v730 = v15 + v727;
									let v731 = motion_[v730];
									let v732 = (bitcast<f32>(v729.x) - v12);
									let v733 = (bitcast<f32>(v729.y) - v13);
									let v734 = (bitcast<f32>(v729.z) - v14);
									let v735 = (bitcast<f32>(v731.x) - v18);
									let v736 = (bitcast<f32>(v731.y) - v19);
									let v737 = (bitcast<f32>(v731.z) - v20);
									v719 = (v662 * v737);
									v720 = (v662 * v736);
									v721 = (v662 * v735);
									v722 = (((v732 * v735) + (v733 * v736)) + (v734 * v737));
									v723 = (((v732 * v732) + (v733 * v733)) + (v734 * v734));
									v724 = v734;
									v725 = v733;
									v726 = v732;
								}
								let v738 = ((v714 + (0u - u32(v718))) & v714);
								let v739 = select(0f, 1f, (v718 & (v723 < v663)));
								let v740 = inverseSqrt(v723);
								let v741 = (v659 - (v740 * ((v660 * (v658 - (v723 * v740))) + ((v661 * v740) * v722))));
								let v742 = (v708 + (v739 * (v721 + (v726 * v741))));
								let v743 = (v709 + (v739 * (v720 + (v725 * v741))));
								let v744 = (v710 + (v739 * (v719 + (v724 * v741))));
								let v745 = min(v711, v723);
								let v746 = (v712 + v739);
								if (!select((v713 < v236), true, ((v738 & 255u) != 0u))) {
									v671 = v742;
									v672 = v743;
									v673 = v744;
									v674 = v745;
									v675 = v746;
									break;
								}
								else {
									v664 = v738;
									v665 = v713;
									v666 = v742;
									v667 = v743;
									v668 = v744;
									v669 = v745;
									v670 = v746;
									continue;
								}
							}
							v653 = ((v674 > 1e-30f) & (v675 <= 32f));
							v654 = v671;
							v655 = v672;
							v656 = v673;
						}
						v649 = (v653 & (abs((v656 + (v655 + v654))) < 3e+38f));
						v650 = v654;
						v651 = v655;
						v652 = v656;
					}
					let v747 = (!v649);
					v25 = v650;
					v26 = v651;
					v27 = v652;
					v28 = v747;
				}
				var v748 = v20;
				var v749 = v19;
				var v750 = v18;
				var v751 = v25;
				var v752 = v26;
				var v753 = v27;
				if v28 {
					let v754 = bitcast<f32>(signature_[0u].z);
					let v755 = (v754 * (v754 * 4f));
					let v756 = u32(atomicLoad(&state_[v7 * 4u + 31u]));
					let v757 = u32(atomicLoad(&state_[v7 * 4u + 32u]));
					let v758 = u32(atomicLoad(&state_[v7 * 4u + 33u]));
					let v759 = bitcast<f32>(signature_[0u].w);
					let v760 = (((v757 * u32(i32(floor(min(max((v14 * v759), (-1e+09f)), 1e+09f))))) + u32(i32(floor(min(max((v12 * v759), (-1e+09f)), 1e+09f))))) + (v758 * u32(i32(floor(min(max((v13 * v759), (-1e+09f)), 1e+09f))))));
					let v761 = (signature_[2u].z != 0u);
					let v762 = u32(v761);
					let v763 = select(3u, 2u, v761);
					let v764 = ((v760 & v756) + 4294967295u);
					let v765 = (v756 + 4294967294u);
					let v766 = signature_[12u].x;
					var v767 = 0u;
					var v768 = true;
					var v769 = 0u;
					var v770 = u32();
					var v771 = bool();
					loop {
						let v772 = v767;
						let v773 = v768;
						let v774 = v769;
						let v775 = (v764 + ((v772 + 4294967295u) * v758));
						var v776 = v762;
						var v777 = v773;
						var v778 = v774;
						var v779 = u32();
						var v780 = bool();
						loop {
							let v781 = v776;
							let v782 = v777;
							let v783 = v778;
							let v784 = ((v775 + ((v781 + 4294967295u) * v757)) & v756);
							var v785 = bool();
							var v786 = u32();
							var v787 = true;
							if (v784 <= v765) {
								let v788 = v766 * 4u + v784;
								let v789 = cell_start_[v788];
								let v790 = cell_start_[v788 + 3u];
								let v791 = ((v790 - v789) < 513u);
								let v792 = (v782 & v791);
								var v793 = v783;
								if ((v789 < v790) & v791) {
									var v794 = v789;
									var v795 = v783;
									var v796 = u32();
									loop {
										let v797 = v794;
										let v798 = v795;
										let v799 = min(v798, 32u);
										let v800 = v9 + v797;
										let v801 = point_[v800];
										let v802 = (bitcast<f32>(v801.x) - v12);
										let v803 = (bitcast<f32>(v801.y) - v13);
										let v804 = (bitcast<f32>(v801.z) - v14);
										var v805 = v799;
										if (!((v797 == v6) | (!((((v802 * v802) + (v803 * v803)) + (v804 * v804)) < v755)))) {
											stack[v799] = v797;
											v805 = (v799 + 1u);
										}
										let v806 = (v797 + 1u);
										let v807 = v9 + v806;
										let v808 = point_[v807];
										let v809 = (bitcast<f32>(v808.x) - v12);
										let v810 = (bitcast<f32>(v808.y) - v13);
										let v811 = (bitcast<f32>(v808.z) - v14);
										var v812 = v805;
										if (!((v806 == v6) | ((v806 >= v790) | (!((((v809 * v809) + (v810 * v810)) + (v811 * v811)) < v755))))) {
											stack[v805] = v806;
											v812 = (v805 + 1u);
										}
										let v813 = (v812 + (v798 - v799));
										let v814 = (v797 + 2u);
										if (v814 >= v790) {
											v796 = v813;
											break;
										}
										else {
											v794 = v814;
											v795 = v813;
											continue;
										}
									}
									v793 = v796;
								}
								v785 = v792;
								v786 = v793;
								v787 = false;
							}
							var v815 = v786;
							var v816 = v785;
							if v787 {
								var v817 = 0u;
								var v818 = v782;
								var v819 = v783;
								var v820 = u32();
								var v821 = bool();
								loop {
									let v822 = v817;
									let v823 = v818;
									let v824 = v819;
									let v825 = v766 * 4u + ((v822 + v784) & v756);
									let v826 = cell_start_[v825];
									let v827 = cell_start_[v825 + 1u];
									let v828 = ((v827 - v826) < 513u);
									let v829 = (v823 & v828);
									var v830 = v824;
									if ((v826 < v827) & v828) {
										var v831 = v826;
										var v832 = v824;
										var v833 = u32();
										loop {
											let v834 = v831;
											let v835 = v832;
											let v836 = min(v835, 32u);
											let v837 = v9 + v834;
											let v838 = point_[v837];
											let v839 = (bitcast<f32>(v838.x) - v12);
											let v840 = (bitcast<f32>(v838.y) - v13);
											let v841 = (bitcast<f32>(v838.z) - v14);
											var v842 = v836;
											if (!((v834 == v6) | (!((((v839 * v839) + (v840 * v840)) + (v841 * v841)) < v755)))) {
												stack[v836] = v834;
												v842 = (v836 + 1u);
											}
											let v843 = (v834 + 1u);
											let v844 = v9 + v843;
											let v845 = point_[v844];
											let v846 = (bitcast<f32>(v845.x) - v12);
											let v847 = (bitcast<f32>(v845.y) - v13);
											let v848 = (bitcast<f32>(v845.z) - v14);
											var v849 = v842;
											if (!((v843 == v6) | ((v843 >= v827) | (!((((v846 * v846) + (v847 * v847)) + (v848 * v848)) < v755))))) {
												stack[v842] = v843;
												v849 = (v842 + 1u);
											}
											let v850 = (v849 + (v835 - v836));
											let v851 = (v834 + 2u);
											if (v851 >= v827) {
												v833 = v850;
												break;
											}
											else {
												v831 = v851;
												v832 = v850;
												continue;
											}
										}
										v830 = v833;
									}
									let v852 = (v822 + 1u);
									if (v852 == 3u) {
										v820 = v830;
										v821 = v829;
										break;
									}
									else {
										v817 = v852;
										v818 = v829;
										v819 = v830;
										continue;
									}
								}
								v815 = v820;
								v816 = v821;
							}
							let v853 = (v781 + 1u);
							if (v853 == v763) {
								v779 = v815;
								v780 = v816;
								break;
							}
							else {
								v776 = v853;
								v777 = v816;
								v778 = v815;
								continue;
							}
						}
						let v854 = (v772 + 1u);
						if (v854 == 3u) {
							v770 = v779;
							v771 = v780;
							break;
						}
						else {
							v767 = v854;
							v768 = v780;
							v769 = v779;
							continue;
						}
					}
					let v855 = select(4294967295u, v770, v771);
					var v856 = f32();
					var v857 = f32();
					var v858 = f32();
					var v859 = true;
					if (v855 >= 33u) {
						let v860 = (v11.w + 2654435769u);
						let v861 = (((v860 >> 16u) ^ v860) * 2246822507u);
						let v862 = (((v861 >> 13u) ^ v861) * 3266489909u);
						let v863 = ((v862 >> 16u) ^ v862);
						let v864 = ((v754 * min(sqrt(bitcast<f32>(signature_[9u].x)), (1f / bitcast<f32>(signature_[1u].x)))) * 0.577f);
						let v865 = (((f32((v863 & 1023u)) + (-511.5f)) * 0.001953125f) * v864);
						let v866 = (((f32(((v863 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f) * v864);
						let v867 = (((f32(((v862 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f) * v864);
						let v868 = min(max((1f - (((v20 * v867) + ((v18 * v865) + (v19 * v866))) / max(((v867 * v867) + ((v865 * v865) + (v866 * v866))), 1e-30f))), 0f), 1f);
						atomicAdd(&state_[v7 * 4u + 4u], u32(1u));
						v856 = (v20 + (v867 * v868));
						v857 = (v19 + (v866 * v868));
						v858 = (v18 + (v865 * v868));
						v859 = false;
					}
					var v869 = 0f;
					var v870 = 0f;
					var v871 = 0f;
					var v872 = v856;
					var v873 = v857;
					var v874 = v858;
					if v859 {
						let v875 = (v754 * 2f);
						var v876 = 0f;
						var v877 = 0f;
						var v878 = 0f;
						var v879 = 0f;
						if (v855 != 0u) {
							let v880 = bitcast<f32>(signature_[9u].w);
							let v881 = bitcast<f32>(signature_[9u].x);
							let v882 = bitcast<f32>(signature_[9u].z);
							let v883 = (v882 + bitcast<f32>(signature_[9u].y));
							var v884 = 0f;
							var v885 = 0u;
							var v886 = 0f;
							var v887 = 0f;
							var v888 = 0f;
							var v889 = f32();
							var v890 = f32();
							var v891 = f32();
							var v892 = f32();
							loop {
								let v893 = v884;
								let v894 = v885;
								let v895 = v886;
								let v896 = v887;
								let v897 = v888;
								let v898 = stack[v894];
								let v899 = v9 + v898;
								let v900 = point_[v899];
								let v901 = (bitcast<f32>(v900.x) - v12);
								let v902 = (bitcast<f32>(v900.y) - v13);
								let v903 = (bitcast<f32>(v900.z) - v14);
								let v904 = v15 + v898;
								let v905 = motion_[v904];
								let v906 = (bitcast<f32>(v905.x) - v18);
								let v907 = (bitcast<f32>(v905.y) - v19);
								let v908 = (bitcast<f32>(v905.z) - v20);
								let v909 = (((v901 * v901) + (v902 * v902)) + (v903 * v903));
								let v910 = inverseSqrt((v909 + 1e-30f));
								let v911 = (v909 * v910);
								let v912 = (v880 - (v910 * ((v881 * (v875 - v911)) + ((v882 * v910) * (((v901 * v906) + (v902 * v907)) + (v903 * v908))))));
								let v913 = (v895 + ((v883 * v906) + (v901 * v912)));
								let v914 = (v896 + ((v883 * v907) + (v902 * v912)));
								let v915 = (v897 + ((v883 * v908) + (v903 * v912)));
								let v916 = (v893 + (v910 * v911));
								let v917 = (v894 + 1u);
								if (v917 == v855) {
									v889 = v913;
									v890 = v914;
									v891 = v915;
									v892 = v916;
									break;
								}
								else {
									v884 = v916;
									v885 = v917;
									v886 = v913;
									v887 = v914;
									v888 = v915;
									continue;
								}
							}
							v876 = v892;
							v877 = v889;
							v878 = v890;
							v879 = v891;
						}
						var v918 = v879;
						var v919 = v878;
						var v920 = v877;
						if ((v855 != 0u) & (v876 < (f32(v855) + (-0.5f)))) {
							let v921 = (v875 * bitcast<f32>(signature_[9u].x));
							let v922 = bitcast<f32>(signature_[9u].z);
							let v923 = (v922 + bitcast<f32>(signature_[9u].y));
							var v924 = 0u;
							var v925 = v879;
							var v926 = v878;
							var v927 = v877;
							var v928 = f32();
							var v929 = f32();
							var v930 = f32();
							loop {
								let v931 = v924;
								let v932 = v925;
								let v933 = v926;
								let v934 = v927;
								let v935 = stack[v931];
								let v936 = v9 + v935;
								let v937 = point_[v936];
								let v938 = (bitcast<f32>(v937.x) - v12);
								let v939 = (bitcast<f32>(v937.y) - v13);
								let v940 = (bitcast<f32>(v937.z) - v14);
								var v941 = v934;
								var v942 = v933;
								var v943 = v932;
								if (!((((v938 * v938) + (v939 * v939)) + (v940 * v940)) > 1e-30f)) {
									let v944 = point_[v936];
									let v945 = v15 + v935;
									let v946 = motion_[v945];
									let v947 = (bitcast<f32>(v946.x) - v18);
									let v948 = (bitcast<f32>(v946.y) - v19);
									let v949 = (bitcast<f32>(v946.z) - v20);
									let v950 = min(v11.w, v944.w);
									let v951 = (((v950 >> 16u) ^ v950) * 2246822507u);
									let v952 = (((v951 >> 13u) ^ v951) * 3266489909u);
									let v953 = ((max(v11.w, v944.w) + 2654435769u) + ((v952 >> 16u) ^ v952));
									let v954 = (((v953 >> 16u) ^ v953) * 2246822507u);
									let v955 = (((v954 >> 13u) ^ v954) * 3266489909u);
									let v956 = ((v955 >> 16u) ^ v955);
									let v957 = ((f32((v956 & 1023u)) + (-511.5f)) * 0.001953125f);
									let v958 = ((f32(((v956 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f);
									let v959 = ((f32(((v955 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f);
									let v960 = inverseSqrt(((v959 * v959) + ((v957 * v957) + (v958 * v958))));
									let v961 = select((-v960), v960, (v11.w < v944.w));
									let v962 = (v961 * v957);
									let v963 = (v961 * v958);
									let v964 = (v961 * v959);
									let v965 = (v923 * v947);
									let v966 = (v923 * v948);
									let v967 = (v923 * v949);
									let v968 = (0f - (v921 + (v922 * ((v949 * v964) + ((v947 * v962) + (v948 * v963))))));
									let v969 = ((0f - (v921 + (v922 * (((v947 * 0f) + (v948 * 0f)) + (v949 * 0f))))) * 0f);
									v941 = (v934 + ((v965 + (v962 * v968)) - (v965 + v969)));
									v942 = (v933 + ((v966 + (v963 * v968)) - (v966 + v969)));
									v943 = (v932 + ((v967 + (v964 * v968)) - (v967 + v969)));
								}
								let v970 = (v931 + 1u);
								if (v970 == v855) {
									v928 = v941;
									v929 = v942;
									v930 = v943;
									break;
								}
								else {
									v924 = v970;
									v925 = v943;
									v926 = v942;
									v927 = v941;
									continue;
								}
							}
							v918 = v930;
							v919 = v929;
							v920 = v928;
						}
						v869 = v918;
						v870 = v919;
						v871 = v920;
						v872 = v20;
						v873 = v19;
						v874 = v18;
					}
					v748 = v872;
					v749 = v873;
					v750 = v874;
					v751 = v871;
					v752 = v870;
					v753 = v869;
				}
				let v971 = bitcast<f32>(signature_[1u].x);
				let v972 = (v751 * v971);
				let v973 = (v752 * v971);
				let v974 = (v753 * v971);
				let v975 = min(signature_[17u].x, signature_[11u].x);
				var v976 = v974;
				var v977 = v973;
				var v978 = v972;
				if (v975 != 0u) {
					let v979 = signature_[10u].z;
					let v980 = bitcast<f32>(signature_[0u].z);
					let v981 = bitcast<f32>(signature_[9u].x);
					let v982 = bitcast<f32>(signature_[9u].z);
					let v983 = (v982 + bitcast<f32>(signature_[9u].y));
					var v984 = 0u;
					var v985 = v974;
					var v986 = v973;
					var v987 = v972;
					var v988 = f32();
					var v989 = f32();
					var v990 = f32();
					loop {
						let v991 = v984;
						let v992 = v985;
						let v993 = v986;
						let v994 = v987;
						let v995 = v979 + v991 * 27u;
						let v996 = colliders_[v995 + 4u];
						let v997 = colliders_[v995 + 21u];
						let v998 = colliders_[v995 + 22u];
						let v999 = (v12 - bitcast<f32>(v997.w));
						let v1000 = (v13 - bitcast<f32>(v998.x));
						let v1001 = (v14 - bitcast<f32>(v998.y));
						let v1002 = sqrt((((v999 * v999) + (v1000 * v1000)) + (v1001 * v1001)));
						let v1003 = (v1002 - bitcast<f32>(v996.y));
						var v1004 = v994;
						var v1005 = v993;
						var v1006 = v992;
						if (!(v1003 >= v980)) {
							let v1007 = (v1002 > 1e-12f);
							let v1008 = (1f / v1002);
							let v1009 = select(0f, (v1001 * v1008), v1007);
							let v1010 = select(1f, (v1000 * v1008), v1007);
							let v1011 = select(0f, (v999 * v1008), v1007);
							let v1012 = colliders_[v995 + 22u];
							let v1013 = colliders_[v995 + 23u];
							let v1014 = bitcast<f32>(v1013.y);
							let v1015 = bitcast<f32>(v1013.z);
							let v1016 = bitcast<f32>(v1013.w);
							let v1017 = ((bitcast<f32>(v1012.z) + ((v1001 * v1015) - (v1000 * v1016))) - v750);
							let v1018 = ((bitcast<f32>(v1012.w) + ((v999 * v1016) - (v1001 * v1014))) - v749);
							let v1019 = ((bitcast<f32>(v1013.x) + ((v1000 * v1014) - (v999 * v1015))) - v748);
							let v1020 = (0f - ((v981 * (v980 - v1003)) + (v982 * (((v1018 * (-v1010)) - (v1011 * v1017)) - (v1009 * v1019)))));
							v1004 = (v994 + (v971 * ((v983 * v1017) - (v1011 * v1020))));
							v1005 = (v993 + (v971 * ((v983 * v1018) - (v1010 * v1020))));
							v1006 = (v992 + (v971 * ((v983 * v1019) - (v1009 * v1020))));
						}
						let v1021 = (v991 + 1u);
						if (v1021 == v975) {
							v988 = v1004;
							v989 = v1005;
							v990 = v1006;
							break;
						}
						else {
							v984 = v1021;
							v985 = v1006;
							v986 = v1005;
							v987 = v1004;
							continue;
						}
					}
					v976 = v990;
					v977 = v989;
					v978 = v988;
				}
				let v1022 = min(max((v750 + v978), (-1e+15f)), 1e+15f);
				let v1023 = min(max((v749 + v977), (-1e+15f)), 1e+15f);
				let v1024 = min(max((v748 + v976), (-1e+15f)), 1e+15f);
				let v1025 = signature_[16u].x;
				let v1026 = v1025 + v6;
				motion_next_[v1026] = vec4u(bitcast<u32>(v1022), bitcast<u32>(v1023), bitcast<u32>(v1024), v17.w);
				v21 = v1022;
				v22 = v1023;
				v23 = v1024;
			}
			if (signature_[16u].w != 0u) {
				let v1027 = bitcast<f32>(signature_[1u].x);
				let v1028 = bitcast<f32>(signature_[10u].x);
				let v1029 = (v12 + (v1027 * (v1028 * (v21 + (bitcast<f32>(signature_[1u].w) * v1027)))));
				let v1030 = (v13 + (v1027 * (v1028 * (v22 + (bitcast<f32>(signature_[2u].x) * v1027)))));
				let v1031 = (v14 + (v1027 * (v1028 * (v23 + (bitcast<f32>(signature_[2u].y) * v1027)))));
				let v1032 = bitcast<f32>(signature_[1u].y);
				let v1033 = bitcast<f32>(signature_[0u].z);
				var v1034 = v1029;
				var v1035 = v1030;
				var v1036 = v1031;
				if (signature_[8u].z != 0u) {
					let v1037 = bitcast<f32>(signature_[6u].z);
					let v1038 = bitcast<f32>(signature_[6u].w);
					let v1039 = bitcast<f32>(signature_[7u].x);
					let v1040 = (((v1037 * v1037) + (v1038 * v1038)) + (v1039 * v1039));
					var v1041 = f32();
					var v1042 = f32();
					var v1043 = f32();
					var v1044 = f32();
					var v1045 = f32();
					var v1046 = f32();
					var v1047 = f32();
					var v1048 = f32();
					var v1049 = f32();
					var v1050 = true;
					if (!((abs(v1032) * v1040) < 1e-20f)) {
						let v1051 = sqrt(v1040);
						let v1052 = (v1051 * (-v1032));
						let v1053 = (1f / v1051);
						let v1054 = (v1037 * v1053);
						let v1055 = (v1038 * v1053);
						let v1056 = (v1039 * v1053);
						let v1057 = (abs(v1052) < 0.03f);
						var v1058 = f32();
						var v1059 = true;
						if (!v1057) {
							v1058 = sin(v1052);
							v1059 = false;
						}
						var v1060 = v1058;
						if v1059 {
							v1060 = (v1052 * (1f - ((v1052 * v1052) / 6f)));
						}
						let v1061 = select((1f - cos(v1052)), (v1052 * (v1060 * 0.5f)), v1057);
						let v1062 = bitcast<f32>(signature_[2u].w);
						let v1063 = bitcast<f32>(signature_[3u].x);
						let v1064 = bitcast<f32>(signature_[3u].y);
						let v1065 = ((v1055 * v1064) - (v1056 * v1063));
						let v1066 = ((v1056 * v1062) - (v1054 * v1064));
						let v1067 = ((v1054 * v1063) - (v1055 * v1062));
						let v1068 = bitcast<f32>(signature_[3u].z);
						let v1069 = bitcast<f32>(signature_[3u].w);
						let v1070 = bitcast<f32>(signature_[4u].x);
						let v1071 = ((v1055 * v1070) - (v1056 * v1069));
						let v1072 = ((v1056 * v1068) - (v1054 * v1070));
						let v1073 = ((v1054 * v1069) - (v1055 * v1068));
						let v1074 = bitcast<f32>(signature_[4u].y);
						let v1075 = bitcast<f32>(signature_[4u].z);
						let v1076 = bitcast<f32>(signature_[4u].w);
						let v1077 = ((v1055 * v1076) - (v1056 * v1075));
						let v1078 = ((v1056 * v1074) - (v1054 * v1076));
						let v1079 = ((v1054 * v1075) - (v1055 * v1074));
						v1041 = ((v1076 + (v1060 * v1079)) + (v1061 * ((v1054 * v1078) - (v1055 * v1077))));
						v1042 = ((v1075 + (v1060 * v1078)) + (v1061 * ((v1056 * v1077) - (v1054 * v1079))));
						v1043 = ((v1074 + (v1060 * v1077)) + (v1061 * ((v1055 * v1079) - (v1056 * v1078))));
						v1044 = ((v1070 + (v1060 * v1073)) + (v1061 * ((v1054 * v1072) - (v1055 * v1071))));
						v1045 = ((v1069 + (v1060 * v1072)) + (v1061 * ((v1056 * v1071) - (v1054 * v1073))));
						v1046 = ((v1068 + (v1060 * v1071)) + (v1061 * ((v1055 * v1073) - (v1056 * v1072))));
						v1047 = ((v1062 + (v1060 * v1065)) + (v1061 * ((v1055 * v1067) - (v1056 * v1066))));
						v1048 = ((v1063 + (v1060 * v1066)) + (v1061 * ((v1056 * v1065) - (v1054 * v1067))));
						v1049 = ((v1064 + (v1060 * v1067)) + (v1061 * ((v1054 * v1066) - (v1055 * v1065))));
						v1050 = false;
					}
					var v1080 = v1049;
					var v1081 = v1048;
					var v1082 = v1047;
					var v1083 = v1046;
					var v1084 = v1045;
					var v1085 = v1044;
					var v1086 = v1043;
					var v1087 = v1042;
					var v1088 = v1041;
					if v1050 {
						v1080 = bitcast<f32>(signature_[3u].y);
						v1081 = bitcast<f32>(signature_[3u].x);
						v1082 = bitcast<f32>(signature_[2u].w);
						v1083 = bitcast<f32>(signature_[3u].z);
						v1084 = bitcast<f32>(signature_[3u].w);
						v1085 = bitcast<f32>(signature_[4u].x);
						v1086 = bitcast<f32>(signature_[4u].y);
						v1087 = bitcast<f32>(signature_[4u].z);
						v1088 = bitcast<f32>(signature_[4u].w);
					}
					let v1089 = (bitcast<f32>(signature_[5u].x) - (v1032 * bitcast<f32>(signature_[5u].w)));
					let v1090 = (bitcast<f32>(signature_[5u].y) - (v1032 * bitcast<f32>(signature_[6u].x)));
					let v1091 = (bitcast<f32>(signature_[5u].z) - (v1032 * bitcast<f32>(signature_[6u].y)));
					let v1092 = (v1029 - v1089);
					let v1093 = (v1030 - v1090);
					let v1094 = (v1031 - v1091);
					let v1095 = (((v1082 * v1092) + (v1081 * v1093)) + (v1080 * v1094));
					let v1096 = (((v1083 * v1092) + (v1084 * v1093)) + (v1085 * v1094));
					let v1097 = (((v1086 * v1092) + (v1087 * v1093)) + (v1088 * v1094));
					let v1098 = max((bitcast<f32>(signature_[7u].y) - v1033), 0f);
					let v1099 = max((bitcast<f32>(signature_[7u].z) - v1033), 0f);
					let v1100 = max((bitcast<f32>(signature_[7u].w) - v1033), 0f);
					var v1101 = v1029;
					var v1102 = v1030;
					var v1103 = v1031;
					if ((!(abs(v1097) <= v1100)) | ((!(abs(v1095) <= v1098)) | (!(abs(v1096) <= v1099)))) {
						let v1104 = min(max(v1095, (-v1098)), v1098);
						let v1105 = min(max(v1096, (-v1099)), v1099);
						let v1106 = min(max(v1097, (-v1100)), v1100);
						v1101 = (v1089 + ((v1086 * v1106) + ((v1082 * v1104) + (v1083 * v1105))));
						v1102 = (v1090 + ((v1087 * v1106) + ((v1081 * v1104) + (v1084 * v1105))));
						v1103 = (v1091 + ((v1088 * v1106) + ((v1080 * v1104) + (v1085 * v1105))));
					}
					v1034 = v1101;
					v1035 = v1102;
					v1036 = v1103;
				}
				let v1107 = bitcast<f32>(signature_[0u].w);
				let v1108 = u32(atomicLoad(&state_[v7 * 4u + 32u]));
				let v1109 = u32(atomicLoad(&state_[v7 * 4u + 33u]));
				let v1110 = (((v1108 * u32(i32(floor(min(max((v1036 * v1107), (-1e+09f)), 1e+09f))))) + u32(i32(floor(min(max((v1034 * v1107), (-1e+09f)), 1e+09f))))) + (v1109 * u32(i32(floor(min(max((v1035 * v1107), (-1e+09f)), 1e+09f))))));
				let v1111 = u32(atomicLoad(&state_[v7 * 4u + 31u]));
				let v1112 = (v1110 & v1111);
				let v1113 = signature_[13u].z;
				let v1114 = v1113 * 4u + v6;
				cell_[v1114] = v1112;
				let v1115 = signature_[15u].x;
				let v1116 = signature_[14u].x;
				let v1117 = v1116 * 4u + v1112;
				let v1118 = u32(atomicAdd(&cell_count_[v1117], u32(1u)));
				var v1119 = v1118;
				if (signature_[15u].y != 0u) {
					let v1120 = v1115 * 4u + v1112;
					let v1121 = u32(atomicExchange(&cell_last_[v1120], u32(v6)));
					v1119 = v1121;
				}
				let v1122 = signature_[14u].z;
				let v1123 = v1122 * 4u + v6;
				arrival_[v1123] = v1119;
			}
		}
	}
}
