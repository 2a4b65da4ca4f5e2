@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> state_: array<vec4u>;
@group(0) @binding(24) var<storage, read> point_: array<vec4u>;
@group(0) @binding(25) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(26) var<storage, read> previous_point_: array<vec4u>;
@group(0) @binding(27) var<storage, read> neighborhood_: array<vec4u>;
@group(0) @binding(28) var<storage, read> ramps_: array<u32>;
@group(0) @binding(30) var<storage, read> life_: array<vec2u>;
@group(0) @binding(31) var<storage, read_write> vertices_: array<vec4u>;
@group(0) @binding(33) var<storage, read_write> details_: array<vec4u>;
@group(0) @binding(35) var<storage, read> block_keys_: array<u32>;
@group(0) @binding(37) var<storage, read> block_numbers_: array<u32>;
@group(0) @binding(39) var<storage, read> blocks_: array<u32>;
@group(0) @binding(41) var<storage, read> node_levels_: array<u32>;
@group(0) @binding(43) var<storage, read> frame_offsets_: array<u32>;
@group(0) @binding(45) var<storage, read_write> part_counts_: array<vec4u>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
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
		let v9 = signature_[21u].z;
		let v10 = v9 * 4u + v8.x;
		let v11 = frame_offsets_[v10];
		let v12 = signature_[10u].x;
		let v13 = (v12 == 2u);
		let v14 = (!v13);
		if (!select(v13, true, (v6 != 0u))) {
			let v15 = signature_[22u].z;
			part_counts_[v15].w = v11;
		}
		let v16 = signature_[16u].x;
		if ((v6 >= v11) & (v6 < v16)) {
			let v17 = signature_[15u].z;
			let v18 = v17 + v6;
			vertices_[v18] = vec4u(0u, 0u, 0u, 0u);
		}
		if (v6 < v8.x) {
			let v19 = v9 * 4u + v6;
			let v20 = frame_offsets_[v19 + 1u];
			let v21 = frame_offsets_[v19];
			if (v20 > v21) {
				let v22 = state_[v7];
				var v23 = 0u;
				if (v6 < v22.x) {
					let v24 = signature_[12u].z;
					let v25 = v24 + v6;
					let v26 = motion_[v25];
					var v27 = 0u;
					if (((1u << ((v26.w >> 24u) & 15u)) & signature_[9u].y) != 0u) {
						let v28 = signature_[12u].x;
						let v29 = v28 + v6;
						let v30 = point_[v29];
						let v31 = bitcast<f32>(v30.x);
						let v32 = bitcast<f32>(v30.y);
						let v33 = bitcast<f32>(v30.z);
						let v34 = signature_[13u].x;
						var v35 = 0f;
						var v36 = 0f;
						var v37 = 0f;
						if (signature_[13u].y != 0u) {
							let v38 = v34 + v6;
							let v39 = previous_point_[v38];
							v35 = (v31 - bitcast<f32>(v39.x));
							v36 = (v32 - bitcast<f32>(v39.y));
							v37 = (v33 - bitcast<f32>(v39.z));
						}
						let v40 = (1f - bitcast<f32>(signature_[9u].x));
						let v41 = (v31 - (v35 * v40));
						let v42 = (v32 - (v36 * v40));
						let v43 = (v33 - (v37 * v40));
						var v44 = u32();
						var v45 = true;
						if v14 {
							let v46 = (v12 != 0u);
							let v47 = (0.5f / bitcast<f32>(signature_[1u].x));
							let v48 = (v41 * v47);
							let v49 = (v42 * v47);
							let v50 = (v43 * v47);
							let v51 = u32(i32(floor(min(max((v48 + 0.5f), (-1e+09f)), 1e+09f))));
							let v52 = u32(i32(floor(min(max((v49 + 0.5f), (-1e+09f)), 1e+09f))));
							let v53 = u32(i32(floor(min(max((v50 + 0.5f), (-1e+09f)), 1e+09f))));
							let v54 = (v51 & 3u);
							let v55 = (v52 & 3u);
							let v56 = (v53 & 3u);
							let v57 = ((((((v52 >> 2u) * 471071387u) + (v51 >> 2u)) + ((v53 >> 2u) * 610177505u)) & 1073741823u) | 1073741824u);
							let v58 = (signature_[18u].x + 4294967295u);
							let v59 = (((v57 >> 16u) ^ v57) * 2246822507u);
							let v60 = (((v59 >> 13u) ^ v59) * 3266489909u);
							let v61 = signature_[17u].z;
							var v62 = (((v60 >> 16u) ^ v60) & v58);
							var v63 = 1u;
							var v64 = bool();
							var v65 = u32();
							var v66 = u32();
							var v67 = u32();
							loop {
								let v68 = v62;
								let v69 = v63;
								let v70 = v61 * 4u + v68;
								let v71 = block_keys_[v70];
								var v72 = u32();
								var v73 = true;
								var v74 = u32();
								var v75 = true;
								if (i32(v71) > i32(v57)) {
									let v76 = (v69 + 1u);
									v72 = v76;
									v73 = false;
									v74 = ((v68 + 1u) & v58);
									v75 = (v76 == 64u);
								}
								if v75 {
									v64 = v73;
									v65 = v74;
									v66 = v68;
									v67 = v71;
									break;
								}
								else {
									v62 = v74;
									v63 = v72;
									continue;
								}
							}
							var v77 = v67;
							var v78 = v66;
							if (!v64) {
								let v79 = v61 * 4u + v65;
								let v80 = block_keys_[v79];
								v77 = v80;
								v78 = v65;
							}
							let v81 = signature_[18u].z;
							let v82 = v81 * 4u + v78;
							let v83 = block_numbers_[v82];
							var v84 = u32();
							var v85 = true;
							if (!select((v83 >= signature_[20u].x), true, (v77 != v57))) {
								var v86 = u32();
								var v87 = true;
								if v46 {
									let v88 = signature_[19u].z;
									let v89 = v88 + v83 * 8u;
									let v90 = signature_[20u].z;
									let v91 = v89 * 4u + ((v54 + 2u) >> 2u);
									let v92 = blocks_[v91 + 16u];
									let v93 = (v55 << 2u);
									let v94 = (v56 << 4u);
									let v95 = ((((v92 << 6u) | v54) | v93) | v94);
									var v96 = (-0.5f);
									if (!select((v95 == 4294967293u), true, (v92 == 4294967295u))) {
										let v97 = v90 * 4u + (v95 ^ 2u);
										let v98 = node_levels_[v97];
										v96 = min(bitcast<f32>(v98), 3e+38f);
									}
									let v99 = v89 * 4u + ((v54 + 6u) >> 2u);
									let v100 = blocks_[v99 + 16u];
									let v101 = ((((v100 << 6u) | v54) | v93) | v94);
									var v102 = (-0.5f);
									if (!select((v101 == 4294967293u), true, (v100 == 4294967295u))) {
										let v103 = v90 * 4u + (v101 ^ 2u);
										let v104 = node_levels_[v103];
										v102 = bitcast<f32>(v104);
									}
									let v105 = min(v96, v102);
									let v106 = v89 * 4u + u32(i32((((v55 + 2u) >> 2u) * 12u)) >> 2u);
									let v107 = blocks_[v106 + 14u];
									let v108 = ((((v107 << 6u) | v93) | v94) | v54);
									var v109 = (-0.5f);
									if (!select((v108 == 4294967287u), true, (v107 == 4294967295u))) {
										let v110 = v90 * 4u + (v108 ^ 8u);
										let v111 = node_levels_[v110];
										v109 = bitcast<f32>(v111);
									}
									let v112 = min(v105, v109);
									let v113 = v89 * 4u + u32(i32((((v55 + 6u) >> 2u) * 12u)) >> 2u);
									let v114 = blocks_[v113 + 14u];
									let v115 = ((((v114 << 6u) | v93) | v94) | v54);
									var v116 = (-0.5f);
									if (!select((v115 == 4294967287u), true, (v114 == 4294967295u))) {
										let v117 = v90 * 4u + (v115 ^ 8u);
										let v118 = node_levels_[v117];
										v116 = bitcast<f32>(v118);
									}
									let v119 = min(v112, v116);
									let v120 = v89 * 4u + u32(i32((((v56 + 2u) >> 2u) * 36u)) >> 2u);
									let v121 = blocks_[v120 + 8u];
									let v122 = ((((v121 << 6u) | v93) | v94) | v54);
									var v123 = (-0.5f);
									if (!select((v122 == 4294967263u), true, (v121 == 4294967295u))) {
										let v124 = v90 * 4u + (v122 ^ 32u);
										let v125 = node_levels_[v124];
										v123 = bitcast<f32>(v125);
									}
									let v126 = min(v119, v123);
									let v127 = v89 * 4u + u32(i32((((v56 + 6u) >> 2u) * 36u)) >> 2u);
									let v128 = blocks_[v127 + 8u];
									let v129 = ((((v128 << 6u) | v93) | v94) | v54);
									var v130 = (-0.5f);
									if (!select((v129 == 4294967263u), true, (v128 == 4294967295u))) {
										let v131 = v90 * 4u + (v129 ^ 32u);
										let v132 = node_levels_[v131];
										v130 = bitcast<f32>(v132);
									}
									let v133 = min(v126, v130);
									let v134 = blocks_[v89 * 4u + 17u];
									let v135 = ((((v134 << 6u) | v93) | v94) | v54);
									var v136 = (-0.5f);
									if (!select((v135 == 4294967295u), true, (v134 == 4294967295u))) {
										let v137 = v90 * 4u + v135;
										let v138 = node_levels_[v137];
										v136 = bitcast<f32>(v138);
									}
									let v139 = (v47 * (v41 - bitcast<f32>(signature_[10u].z)));
									let v140 = (v47 * (v42 - bitcast<f32>(signature_[10u].w)));
									let v141 = (v47 * (v43 - bitcast<f32>(signature_[11u].x)));
									var v142 = 0u;
									if ((!(min(v133, v136) > 0.3f)) | (sqrt((((v139 * v139) + (v140 * v140)) + (v141 * v141))) < 12f)) {
										let v143 = (v30.w + 1374496523u);
										let v144 = (((v143 >> 16u) ^ v143) * 2246822507u);
										v142 = u32((min(max(((((f32(((((v144 >> 13u) ^ v144) * 3266489909u) >> 16u)) * 3.0517578e-05f) + (-1f)) * 7f) + 8f), 0f), 255f) + 0.5f));
									}
									v86 = v142;
									v87 = false;
								}
								var v145 = v86;
								if v87 {
									let v146 = (v48 - f32(i32(v51)));
									let v147 = (v49 - f32(i32(v52)));
									let v148 = (v50 - f32(i32(v53)));
									let v149 = ((v148 * v148) + ((v146 * v146) + (v147 * v147)));
									var v150 = v146;
									var v151 = v147;
									var v152 = v148;
									if (v149 > 1f) {
										let v153 = inverseSqrt(v149);
										v150 = (v146 * v153);
										v151 = (v147 * v153);
										v152 = (v148 * v153);
									}
									let v154 = u32(i32(floor(min(max(((v150 + (-0.5f)) + 0.5f), (-1e+09f)), 1e+09f))));
									let v155 = u32(i32(floor(min(max(((v151 + (-0.5f)) + 0.5f), (-1e+09f)), 1e+09f))));
									let v156 = u32(i32(floor(min(max(((v152 + (-0.5f)) + 0.5f), (-1e+09f)), 1e+09f))));
									let v157 = (v150 - f32(i32(v154)));
									let v158 = (v151 - f32(i32(v155)));
									let v159 = (v152 - f32(i32(v156)));
									let v160 = (v54 + v154);
									let v161 = (v55 + v155);
									let v162 = (v56 + v156);
									let v163 = signature_[19u].z;
									let v164 = v163 + v83 * 8u;
									let v165 = signature_[20u].z;
									let v166 = ((v160 + 4u) >> 2u);
									let v167 = (((v161 + 4u) >> 2u) * 3u);
									let v168 = v164 * 4u + u32(i32((((v162 + 4u) >> 2u) * 36u)) >> 2u);
									let v169 = v168 + v166;
									let v170 = v169 + v167;
									let v171 = blocks_[v170 + 4u];
									let v172 = (v160 & 3u);
									let v173 = (v161 << 2u);
									let v174 = (v173 & 12u);
									let v175 = (v162 << 4u);
									let v176 = (v175 & 48u);
									let v177 = ((v174 | (v172 | (v171 << 6u))) | v176);
									var v178 = (-0.5f);
									if (!select((v177 == 4294967295u), true, (v171 == 4294967295u))) {
										let v179 = v165 * 4u + v177;
										let v180 = node_levels_[v179];
										v178 = bitcast<f32>(v180);
									}
									let v181 = (1f - v157);
									let v182 = (1f - v158);
									let v183 = (1f - v159);
									let v184 = ((v183 * (v182 * (v181 * v178))) + 0f);
									let v185 = ((v160 + 5u) >> 2u);
									let v186 = v168 + v185;
									let v187 = v186 + v167;
									let v188 = blocks_[v187 + 4u];
									let v189 = ((v160 + 1u) & 3u);
									let v190 = ((((v188 << 6u) | v189) | v174) | v176);
									var v191 = (-0.5f);
									if (!select((v190 == 4294967295u), true, (v188 == 4294967295u))) {
										let v192 = v165 * 4u + v190;
										let v193 = node_levels_[v192];
										v191 = bitcast<f32>(v193);
									}
									let v194 = (v157 + 0f);
									let v195 = (v184 + (v183 * (v182 * (v194 * v191))));
									let v196 = (((v161 + 5u) >> 2u) * 3u);
									let v197 = v169 + v196;
									let v198 = blocks_[v197 + 4u];
									let v199 = ((v173 + 4u) & 12u);
									let v200 = ((((v198 << 6u) | v172) | v199) | v176);
									var v201 = (-0.5f);
									if (!select((v200 == 4294967295u), true, (v198 == 4294967295u))) {
										let v202 = v165 * 4u + v200;
										let v203 = node_levels_[v202];
										v201 = bitcast<f32>(v203);
									}
									let v204 = (v158 + 0f);
									let v205 = (v195 + (v183 * (v204 * (v181 * v201))));
									let v206 = v186 + v196;
									let v207 = blocks_[v206 + 4u];
									let v208 = ((((v207 << 6u) | v189) | v199) | v176);
									var v209 = (-0.5f);
									if (!select((v208 == 4294967295u), true, (v207 == 4294967295u))) {
										let v210 = v165 * 4u + v208;
										let v211 = node_levels_[v210];
										v209 = bitcast<f32>(v211);
									}
									let v212 = (v205 + (v183 * (v204 * (v194 * v209))));
									let v213 = v164 * 4u + u32(i32((((v162 + 5u) >> 2u) * 36u)) >> 2u);
									let v214 = v213 + v166;
									let v215 = v214 + v167;
									let v216 = blocks_[v215 + 4u];
									let v217 = ((v175 + 16u) & 48u);
									let v218 = ((((v216 << 6u) | v172) | v174) | v217);
									var v219 = (-0.5f);
									if (!select((v218 == 4294967295u), true, (v216 == 4294967295u))) {
										let v220 = v165 * 4u + v218;
										let v221 = node_levels_[v220];
										v219 = bitcast<f32>(v221);
									}
									let v222 = (v159 + 0f);
									let v223 = (v212 + (v222 * (v182 * (v181 * v219))));
									let v224 = v213 + v185;
									let v225 = v224 + v167;
									let v226 = blocks_[v225 + 4u];
									let v227 = ((((v226 << 6u) | v189) | v174) | v217);
									var v228 = (-0.5f);
									if (!select((v227 == 4294967295u), true, (v226 == 4294967295u))) {
										let v229 = v165 * 4u + v227;
										let v230 = node_levels_[v229];
										v228 = bitcast<f32>(v230);
									}
									let v231 = (v223 + (v222 * (v182 * (v194 * v228))));
									let v232 = v214 + v196;
									let v233 = blocks_[v232 + 4u];
									let v234 = ((((v233 << 6u) | v172) | v199) | v217);
									var v235 = (-0.5f);
									if (!select((v234 == 4294967295u), true, (v233 == 4294967295u))) {
										let v236 = v165 * 4u + v234;
										let v237 = node_levels_[v236];
										v235 = bitcast<f32>(v237);
									}
									let v238 = (v231 + (v222 * (v204 * (v181 * v235))));
									let v239 = v224 + v196;
									let v240 = blocks_[v239 + 4u];
									let v241 = ((((v240 << 6u) | v189) | v199) | v217);
									var v242 = (-0.5f);
									if (!select((v241 == 4294967295u), true, (v240 == 4294967295u))) {
										let v243 = v165 * 4u + v241;
										let v244 = node_levels_[v243];
										v242 = bitcast<f32>(v244);
									}
									let v245 = min(max((((v238 + (v222 * (v204 * (v194 * v242)))) + 0.07f) / (-0.18f)), 0f), 1f);
									v145 = u32((min(max((sqrt(((v245 * v245) * (3f - (v245 * 2f)))) * 15f), 0f), 255f) + 0.5f));
								}
								v84 = v145;
								v85 = false;
							}
							var v246 = v84;
							if v85 {
								var v247 = 15u;
								if v46 {
									let v248 = (v30.w + 1374496523u);
									let v249 = (((v248 >> 16u) ^ v248) * 2246822507u);
									v247 = u32((min(max(((((f32(((((v249 >> 13u) ^ v249) * 3266489909u) >> 16u)) * 3.0517578e-05f) + (-1f)) * 7f) + 8f), 0f), 255f) + 0.5f));
								}
								v246 = v247;
							}
							v44 = v246;
							v45 = false;
						}
						var v250 = v44;
						if v45 {
							let v251 = (((v30.w >> 16u) ^ v30.w) * 2246822507u);
							let v252 = (((v251 >> 13u) ^ v251) * 3266489909u);
							v250 = select(0u, 8u, ((((v252 >> 16u) ^ v252) % signature_[10u].y) == 0u));
						}
						v27 = v250;
					}
					v23 = v27;
				}
				if (v21 < v16) {
					let v253 = signature_[12u].x;
					let v254 = v253 + v6;
					let v255 = point_[v254];
					let v256 = bitcast<f32>(v255.x);
					let v257 = bitcast<f32>(v255.y);
					let v258 = bitcast<f32>(v255.z);
					let v259 = signature_[13u].x;
					var v260 = 0f;
					var v261 = 0f;
					var v262 = 0f;
					if (signature_[13u].y != 0u) {
						let v263 = v259 + v6;
						let v264 = previous_point_[v263];
						v260 = (v256 - bitcast<f32>(v264.x));
						v261 = (v257 - bitcast<f32>(v264.y));
						v262 = (v258 - bitcast<f32>(v264.z));
					}
					let v265 = (1f - bitcast<f32>(signature_[9u].x));
					let v266 = (v256 - (v260 * v265));
					let v267 = (v257 - (v261 * v265));
					let v268 = (v258 - (v262 * v265));
					let v269 = signature_[12u].z;
					let v270 = v269 + v6;
					let v271 = motion_[v270];
					let v272 = signature_[14u].x;
					let v273 = ((v271.w >> 24u) & 15u);
					let v274 = v272 * 4u + v273 * 21u;
					let v275 = ramps_[v274];
					var v276 = u32();
					var v277 = true;
					if (v275 != 0u) {
						let v278 = motion_[v270];
						let v279 = bitcast<f32>(v278.x);
						let v280 = bitcast<f32>(v278.y);
						let v281 = bitcast<f32>(v278.z);
						var v282 = sqrt((((v279 * v279) + (v280 * v280)) + (v281 * v281)));
						if (v275 == 2u) {
							let v283 = signature_[15u].x;
							var v284 = 0f;
							if (signature_[15u].y != 0u) {
								let v285 = v283 * 2u + v6;
								let v286 = life_[v285];
								v284 = bitcast<f32>(v286.x);
							}
							v282 = v284;
						}
						var v287 = v282;
						if (v275 == 3u) {
							let v288 = signature_[13u].z;
							var v289 = 0f;
							if (signature_[13u].w != 0u) {
								let v290 = v288 + v6;
								let v291 = neighborhood_[v290];
								v289 = bitcast<f32>(v291.w);
							}
							v287 = v289;
						}
						let v292 = ramps_[v274 + 1u];
						let v293 = ramps_[v274 + 2u];
						let v294 = ramps_[v274 + 3u];
						let v295 = (min(max(((v287 - bitcast<f32>(v292)) * bitcast<f32>(v293)), 0f), 1f) * f32(v294));
						let v296 = u32(v295);
						let v297 = v274 + v296;
						let v298 = ramps_[v297 + 4u];
						let v299 = v274 + min((v296 + 1u), v294);
						let v300 = ramps_[v299 + 4u];
						let v301 = (v295 - f32(v296));
						let v302 = (1f - v301);
						let v303 = ((u32((min(max(((v301 * f32(((v300 >> 8u) & 255u))) + (v302 * f32(((v298 >> 8u) & 255u)))), 0f), 255f) + 0.5f)) << 8u) | u32((min(max(((v301 * f32((v300 & 255u))) + (v302 * f32((v298 & 255u)))), 0f), 255f) + 0.5f)));
						let v304 = ((v303 | (u32((min(max(((v301 * f32(((v300 >> 16u) & 255u))) + (v302 * f32(((v298 >> 16u) & 255u)))), 0f), 255f) + 0.5f)) << 16u)) | (u32((min(max(((v301 * f32((v300 >> 24u))) + (v302 * f32((v298 >> 24u)))), 0f), 255f) + 0.5f)) << 24u));
						v276 = v304;
						v277 = false;
					}
					var v305 = v276;
					if v277 {
						v305 = (v271.w | 4278190080u);
					}
					let v306 = signature_[15u].z;
					let v307 = v306 + v21;
					vertices_[v307] = vec4u(bitcast<u32>(v266), bitcast<u32>(v267), bitcast<u32>(v268), (((v273 << 28u) | (v23 << 24u)) | (v305 & 16777215u)));
					if (v21 < signature_[17u].x) {
						let v308 = (1f / bitcast<f32>(signature_[1u].x));
						let v309 = (v260 * v308);
						let v310 = (v261 * v308);
						let v311 = (v262 * v308);
						let v312 = signature_[13u].z;
						var v313 = 0u;
						if (signature_[13u].w != 0u) {
							let v314 = v312 + v6;
							let v315 = neighborhood_[v314];
							v313 = v315.x;
						}
						let v316 = (v255.w + 1374496523u);
						let v317 = (((v316 >> 16u) ^ v316) * 2246822507u);
						let v318 = ((sqrt(min((abs(v309) * 0.0009765625f), 1f)) * 32767f) + 0.5f);
						let v319 = ((sqrt(min((abs(v310) * 0.0009765625f), 1f)) * 32767f) + 0.5f);
						let v320 = ((sqrt(min((abs(v311) * 0.0009765625f), 1f)) * 32767f) + 0.5f);
						let v321 = signature_[16u].z;
						let v322 = v321 + v21;
						details_[v322] = vec4u(v313, rotate_in(u32((min(max(((((f32(((((v317 >> 13u) ^ v317) * 3266489909u) >> 16u)) * 3.0517578e-05f) + (-1f)) * 127.5f) + 127.5f), 0f), 255f) + 0.5f)), v305, 8u), ((u32(i32(select(v318, (-v318), (v309 < 0f)))) & 65535u) | (u32(i32(select(v319, (-v319), (v310 < 0f)))) << 16u)), (u32(i32(select(v320, (-v320), (v311 < 0f)))) & 65535u));
					}
				}
			}
		}
	}
}
