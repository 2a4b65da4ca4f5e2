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
									let v146 = min(max((v48 - f32(i32(v51))), (-2.9f)), 2.9f);
									let v147 = min(max((v49 - f32(i32(v52))), (-2.9f)), 2.9f);
									let v148 = min(max((v50 - f32(i32(v53))), (-2.9f)), 2.9f);
									let v149 = u32(i32(floor(min(max(((v146 + (-0.5f)) + 0.5f), (-1e+09f)), 1e+09f))));
									let v150 = u32(i32(floor(min(max(((v147 + (-0.5f)) + 0.5f), (-1e+09f)), 1e+09f))));
									let v151 = u32(i32(floor(min(max(((v148 + (-0.5f)) + 0.5f), (-1e+09f)), 1e+09f))));
									let v152 = (v146 - f32(i32(v149)));
									let v153 = (v147 - f32(i32(v150)));
									let v154 = (v148 - f32(i32(v151)));
									let v155 = (v54 + v149);
									let v156 = (v55 + v150);
									let v157 = (v56 + v151);
									let v158 = signature_[19u].z;
									let v159 = v158 + v83 * 8u;
									let v160 = signature_[20u].z;
									let v161 = ((v155 + 4u) >> 2u);
									let v162 = (((v156 + 4u) >> 2u) * 3u);
									let v163 = v159 * 4u + u32(i32((((v157 + 4u) >> 2u) * 36u)) >> 2u);
									let v164 = v163 + v161;
									let v165 = v164 + v162;
									let v166 = blocks_[v165 + 4u];
									let v167 = (v155 & 3u);
									let v168 = (v156 << 2u);
									let v169 = (v168 & 12u);
									let v170 = (v157 << 4u);
									let v171 = (v170 & 48u);
									let v172 = ((((v166 << 6u) | v167) | v169) | v171);
									var v173 = (-0.5f);
									if (!select((v172 == 4294967295u), true, (v166 == 4294967295u))) {
										let v174 = v160 * 4u + v172;
										let v175 = node_levels_[v174];
										v173 = bitcast<f32>(v175);
									}
									let v176 = (1f - v152);
									let v177 = (1f - v153);
									let v178 = (1f - v154);
									let v179 = ((v178 * (v177 * (v176 * v173))) + 0f);
									let v180 = ((v155 + 5u) >> 2u);
									let v181 = v163 + v180;
									let v182 = v181 + v162;
									let v183 = blocks_[v182 + 4u];
									let v184 = ((v155 + 1u) & 3u);
									let v185 = ((((v183 << 6u) | v184) | v169) | v171);
									var v186 = (-0.5f);
									if (!select((v185 == 4294967295u), true, (v183 == 4294967295u))) {
										let v187 = v160 * 4u + v185;
										let v188 = node_levels_[v187];
										v186 = bitcast<f32>(v188);
									}
									let v189 = (v152 + 0f);
									let v190 = (v179 + (v178 * (v177 * (v189 * v186))));
									let v191 = (((v156 + 5u) >> 2u) * 3u);
									let v192 = v164 + v191;
									let v193 = blocks_[v192 + 4u];
									let v194 = ((v168 + 4u) & 12u);
									let v195 = ((((v193 << 6u) | v167) | v194) | v171);
									var v196 = (-0.5f);
									if (!select((v195 == 4294967295u), true, (v193 == 4294967295u))) {
										let v197 = v160 * 4u + v195;
										let v198 = node_levels_[v197];
										v196 = bitcast<f32>(v198);
									}
									let v199 = (v153 + 0f);
									let v200 = (v190 + (v178 * (v199 * (v176 * v196))));
									let v201 = v181 + v191;
									let v202 = blocks_[v201 + 4u];
									let v203 = ((((v202 << 6u) | v184) | v194) | v171);
									var v204 = (-0.5f);
									if (!select((v203 == 4294967295u), true, (v202 == 4294967295u))) {
										let v205 = v160 * 4u + v203;
										let v206 = node_levels_[v205];
										v204 = bitcast<f32>(v206);
									}
									let v207 = (v200 + (v178 * (v199 * (v189 * v204))));
									let v208 = v159 * 4u + u32(i32((((v157 + 5u) >> 2u) * 36u)) >> 2u);
									let v209 = v208 + v161;
									let v210 = v209 + v162;
									let v211 = blocks_[v210 + 4u];
									let v212 = ((v170 + 16u) & 48u);
									let v213 = ((((v211 << 6u) | v167) | v169) | v212);
									var v214 = (-0.5f);
									if (!select((v213 == 4294967295u), true, (v211 == 4294967295u))) {
										let v215 = v160 * 4u + v213;
										let v216 = node_levels_[v215];
										v214 = bitcast<f32>(v216);
									}
									let v217 = (v154 + 0f);
									let v218 = (v207 + (v217 * (v177 * (v176 * v214))));
									let v219 = v208 + v180;
									let v220 = v219 + v162;
									let v221 = blocks_[v220 + 4u];
									let v222 = ((((v221 << 6u) | v184) | v169) | v212);
									var v223 = (-0.5f);
									if (!select((v222 == 4294967295u), true, (v221 == 4294967295u))) {
										let v224 = v160 * 4u + v222;
										let v225 = node_levels_[v224];
										v223 = bitcast<f32>(v225);
									}
									let v226 = (v218 + (v217 * (v177 * (v189 * v223))));
									let v227 = v209 + v191;
									let v228 = blocks_[v227 + 4u];
									let v229 = ((((v228 << 6u) | v167) | v194) | v212);
									var v230 = (-0.5f);
									if (!select((v229 == 4294967295u), true, (v228 == 4294967295u))) {
										let v231 = v160 * 4u + v229;
										let v232 = node_levels_[v231];
										v230 = bitcast<f32>(v232);
									}
									let v233 = (v226 + (v217 * (v199 * (v176 * v230))));
									let v234 = v219 + v191;
									let v235 = blocks_[v234 + 4u];
									let v236 = ((((v235 << 6u) | v184) | v194) | v212);
									var v237 = (-0.5f);
									if (!select((v236 == 4294967295u), true, (v235 == 4294967295u))) {
										let v238 = v160 * 4u + v236;
										let v239 = node_levels_[v238];
										v237 = bitcast<f32>(v239);
									}
									let v240 = min(max((((v233 + (v217 * (v199 * (v189 * v237)))) + 0.07f) / (-0.18f)), 0f), 1f);
									v145 = u32((min(max((sqrt(((v240 * v240) * (3f - (v240 * 2f)))) * 15f), 0f), 255f) + 0.5f));
								}
								v84 = v145;
								v85 = false;
							}
							var v241 = v84;
							if v85 {
								var v242 = 15u;
								if v46 {
									let v243 = (v30.w + 1374496523u);
									let v244 = (((v243 >> 16u) ^ v243) * 2246822507u);
									v242 = u32((min(max(((((f32(((((v244 >> 13u) ^ v244) * 3266489909u) >> 16u)) * 3.0517578e-05f) + (-1f)) * 7f) + 8f), 0f), 255f) + 0.5f));
								}
								v241 = v242;
							}
							v44 = v241;
							v45 = false;
						}
						var v245 = v44;
						if v45 {
							let v246 = (((v30.w >> 16u) ^ v30.w) * 2246822507u);
							let v247 = (((v246 >> 13u) ^ v246) * 3266489909u);
							v245 = select(0u, 8u, ((((v247 >> 16u) ^ v247) % signature_[10u].y) == 0u));
						}
						v27 = v245;
					}
					v23 = v27;
				}
				if (v21 < v16) {
					let v248 = signature_[12u].x;
					let v249 = v248 + v6;
					let v250 = point_[v249];
					let v251 = bitcast<f32>(v250.x);
					let v252 = bitcast<f32>(v250.y);
					let v253 = bitcast<f32>(v250.z);
					let v254 = signature_[13u].x;
					var v255 = 0f;
					var v256 = 0f;
					var v257 = 0f;
					if (signature_[13u].y != 0u) {
						let v258 = v254 + v6;
						let v259 = previous_point_[v258];
						v255 = (v251 - bitcast<f32>(v259.x));
						v256 = (v252 - bitcast<f32>(v259.y));
						v257 = (v253 - bitcast<f32>(v259.z));
					}
					let v260 = (1f - bitcast<f32>(signature_[9u].x));
					let v261 = (v251 - (v255 * v260));
					let v262 = (v252 - (v256 * v260));
					let v263 = (v253 - (v257 * v260));
					let v264 = signature_[12u].z;
					let v265 = v264 + v6;
					let v266 = motion_[v265];
					let v267 = signature_[14u].x;
					let v268 = ((v266.w >> 24u) & 15u);
					let v269 = v267 * 4u + v268 * 21u;
					let v270 = ramps_[v269];
					var v271 = u32();
					var v272 = true;
					if (v270 != 0u) {
						let v273 = motion_[v265];
						let v274 = bitcast<f32>(v273.x);
						let v275 = bitcast<f32>(v273.y);
						let v276 = bitcast<f32>(v273.z);
						var v277 = sqrt((((v274 * v274) + (v275 * v275)) + (v276 * v276)));
						if (v270 == 2u) {
							let v278 = signature_[15u].x;
							var v279 = 0f;
							if (signature_[15u].y != 0u) {
								let v280 = v278 * 2u + v6;
								let v281 = life_[v280];
								v279 = bitcast<f32>(v281.x);
							}
							v277 = v279;
						}
						var v282 = v277;
						if (v270 == 3u) {
							let v283 = signature_[13u].z;
							var v284 = 0f;
							if (signature_[13u].w != 0u) {
								let v285 = v283 + v6;
								let v286 = neighborhood_[v285];
								v284 = bitcast<f32>(v286.w);
							}
							v282 = v284;
						}
						let v287 = ramps_[v269 + 1u];
						let v288 = ramps_[v269 + 2u];
						let v289 = ramps_[v269 + 3u];
						let v290 = (min(max(((v282 - bitcast<f32>(v287)) * bitcast<f32>(v288)), 0f), 1f) * f32(v289));
						let v291 = u32(v290);
						let v292 = v269 + v291;
						let v293 = ramps_[v292 + 4u];
						let v294 = v269 + min((v291 + 1u), v289);
						let v295 = ramps_[v294 + 4u];
						let v296 = (v290 - f32(v291));
						let v297 = (1f - v296);
						let v298 = ((u32((min(max(((v296 * f32(((v295 >> 8u) & 255u))) + (v297 * f32(((v293 >> 8u) & 255u)))), 0f), 255f) + 0.5f)) << 8u) | u32((min(max(((v296 * f32((v295 & 255u))) + (v297 * f32((v293 & 255u)))), 0f), 255f) + 0.5f)));
						let v299 = ((v298 | (u32((min(max(((v296 * f32(((v295 >> 16u) & 255u))) + (v297 * f32(((v293 >> 16u) & 255u)))), 0f), 255f) + 0.5f)) << 16u)) | (u32((min(max(((v296 * f32((v295 >> 24u))) + (v297 * f32((v293 >> 24u)))), 0f), 255f) + 0.5f)) << 24u));
						v271 = v299;
						v272 = false;
					}
					var v300 = v271;
					if v272 {
						v300 = (v266.w | 4278190080u);
					}
					let v301 = signature_[15u].z;
					let v302 = v301 + v21;
					vertices_[v302] = vec4u(bitcast<u32>(v261), bitcast<u32>(v262), bitcast<u32>(v263), (((v268 << 28u) | (v23 << 24u)) | (v300 & 16777215u)));
					if (v21 < signature_[17u].x) {
						let v303 = (1f / bitcast<f32>(signature_[1u].x));
						let v304 = (v255 * v303);
						let v305 = (v256 * v303);
						let v306 = (v257 * v303);
						let v307 = signature_[13u].z;
						var v308 = 0u;
						if (signature_[13u].w != 0u) {
							let v309 = v307 + v6;
							let v310 = neighborhood_[v309];
							v308 = v310.x;
						}
						let v311 = (v250.w + 1374496523u);
						let v312 = (((v311 >> 16u) ^ v311) * 2246822507u);
						let v313 = ((sqrt(min((abs(v304) * 0.0009765625f), 1f)) * 32767f) + 0.5f);
						let v314 = ((sqrt(min((abs(v305) * 0.0009765625f), 1f)) * 32767f) + 0.5f);
						let v315 = ((sqrt(min((abs(v306) * 0.0009765625f), 1f)) * 32767f) + 0.5f);
						let v316 = signature_[16u].z;
						let v317 = v316 + v21;
						details_[v317] = vec4u(v308, rotate_in(u32((min(max(((((f32(((((v312 >> 13u) ^ v312) * 3266489909u) >> 16u)) * 3.0517578e-05f) + (-1f)) * 127.5f) + 127.5f), 0f), 255f) + 0.5f)), v300, 8u), ((u32(i32(select(v313, (-v313), (v304 < 0f)))) & 65535u) | (u32(i32(select(v314, (-v314), (v305 < 0f)))) << 16u)), (u32(i32(select(v315, (-v315), (v306 < 0f)))) & 65535u));
					}
				}
			}
		}
	}
}
