@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(28) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(1) var<storage, read> state_: array<vec4u>;
@group(0) @binding(24) var<storage, read> point_: array<vec4u>;
@group(0) @binding(25) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(26) var<storage, read> previous_point_: array<vec4u>;
@group(0) @binding(27) var<storage, read> neighborhood_: array<vec4u>;
@group(0) @binding(29) var<storage, read> block_keys_: array<u32>;
@group(0) @binding(31) var<storage, read> block_numbers_: array<u32>;
@group(0) @binding(33) var<storage, read_write> blocks_: array<u32>;
@group(0) @binding(35) var<storage, read_write> node_sums_: array<atomic<u32>>;
@group(0) @binding(37) var<storage, read_write> node_owners_: array<atomic<i32>>;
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
		let v7 = signature_[9u].y;
		let v8 = signature_[0u].z;
		let v9 = state_[v8];
		if (v6 < v9.x) {
			let v10 = signature_[12u].z;
			let v11 = v10 + v6;
			let v12 = motion_[v11];
			let v13 = ((v12.w >> 24u) & 15u);
			let v14 = (1u << v13);
			if ((v14 & (signature_[9u].z | v7)) != 0u) {
				let v15 = ((v14 & v7) == 0u);
				let v16 = (!v15);
				var v17 = 1024f;
				if v15 {
					let v18 = signature_[14u].x;
					let v19 = v18 + v13 * 5u;
					v17 = (bitcast<f32>(materials_[v19].x) * 1024f);
				}
				let v20 = signature_[13u].z;
				var v21 = 0f;
				var v22 = 0u;
				var v23 = 0u;
				var v24 = 0u;
				if (signature_[13u].w != 0u) {
					let v25 = v20 + v6;
					let v26 = neighborhood_[v25];
					v21 = bitcast<f32>(v26.w);
					v22 = v26.z;
					v23 = v26.y;
					v24 = v26.x;
				}
				let v27 = signature_[12u].x;
				let v28 = v27 + v6;
				let v29 = point_[v28];
				let v30 = bitcast<f32>(v29.x);
				let v31 = bitcast<f32>(v29.y);
				let v32 = bitcast<f32>(v29.z);
				let v33 = signature_[13u].x;
				var v34 = 0f;
				var v35 = 0f;
				var v36 = 0f;
				if (signature_[13u].y != 0u) {
					let v37 = v33 + v6;
					let v38 = previous_point_[v37];
					v34 = (v30 - bitcast<f32>(v38.x));
					v35 = (v31 - bitcast<f32>(v38.y));
					v36 = (v32 - bitcast<f32>(v38.z));
				}
				let v39 = (1f - bitcast<f32>(signature_[9u].x));
				let v40 = (0.5f / bitcast<f32>(signature_[1u].x));
				let v41 = (v40 * (v30 - (v34 * v39)));
				let v42 = (v40 * (v31 - (v35 * v39)));
				let v43 = (v40 * (v32 - (v36 * v39)));
				var v44 = 1f;
				if (!(v21 == 0f)) {
					let v45 = signature_[9u].w;
					var v46 = 1f;
					if (v45 != 0u) {
						var v47 = 0f;
						if (v24 != 0u) {
							let v48 = min(max((((f32(i32(((v24 >> 24u) + 4294967264u))) * 0.0078125f) + (-1.35f)) / (-0.85f)), 0f), 1f);
							v47 = (((v48 * v48) * (3f - (v48 * 2f))) * 0.2223727f);
						}
						let v49 = (v21 / (1f - v47));
						var v50 = 0f;
						if (v23 != 0u) {
							let v51 = min(max((((f32(i32(((v23 >> 24u) + 4294967264u))) * 0.0078125f) + (-1.35f)) / (-0.85f)), 0f), 1f);
							v50 = (((v51 * v51) * (3f - (v51 * 2f))) * 0.2223727f);
						}
						let v52 = (v49 / (1f - v50));
						var v53 = 0f;
						if (v22 != 0u) {
							let v54 = min(max((((f32(i32(((v22 >> 24u) + 4294967264u))) * 0.0078125f) + (-1.35f)) / (-0.85f)), 0f), 1f);
							v53 = (((v54 * v54) * (3f - (v54 * 2f))) * 0.2223727f);
						}
						let v55 = (v52 / (1f - v53));
						let v56 = min(max(((0.55f - v55) / 0.27f), 0f), 1f);
						let v57 = min(max(((v55 + (-0.7f)) / (-0.14999998f)), 0f), 1f);
						let v58 = ((v56 * (v56 * 2.9f)) + ((((v57 * v57) * (3f - (v57 * 2f))) * 0.6f) + 1f));
						let v59 = min(max(((v55 + (-0.25f)) / (-0.09f)), 0f), 1f);
						v46 = (v58 + (((v59 * v59) * (3f - (v59 * 2f))) * (select(0f, 9.5f, (v45 == 2u)) - v58)));
					}
					v44 = v46;
				}
				let v60 = (v22 == 0u);
				let v61 = (v23 == 0u);
				let v62 = (v24 == 0u);
				let v63 = select(8u, select(4u, select(2u, 1u, v62), v61), v60);
				let v64 = (signature_[15u].x + 4294967295u);
				let v65 = signature_[14u].z;
				let v66 = signature_[15u].z;
				let v67 = signature_[17u].x;
				let v68 = signature_[16u].z;
				let v69 = signature_[18u].z;
				let v70 = signature_[17u].z;
				let v71 = (f32(i32(((v24 >> 24u) + 4294967264u))) * 0.0078125f);
				let v72 = (v24 ^ 8421504u);
				let v73 = (f32(i32(((v72 & 255u) + 4294967168u))) * 0.007874016f);
				let v74 = (f32(i32((((v72 >> 8u) & 255u) + 4294967168u))) * 0.007874016f);
				let v75 = (f32(i32((((v72 >> 16u) & 255u) + 4294967168u))) * 0.007874016f);
				let v76 = (((v75 * v75) + ((v73 * v73) + (v74 * v74))) + 1e-30f);
				let v77 = (v71 + 0.68f);
				let v78 = min(max(((v71 + (-1.35f)) / (-0.85f)), 0f), 1f);
				let v79 = (f32(i32(((v23 >> 24u) + 4294967264u))) * 0.0078125f);
				let v80 = (v23 ^ 8421504u);
				let v81 = (f32(i32(((v80 & 255u) + 4294967168u))) * 0.007874016f);
				let v82 = (f32(i32((((v80 >> 8u) & 255u) + 4294967168u))) * 0.007874016f);
				let v83 = (f32(i32((((v80 >> 16u) & 255u) + 4294967168u))) * 0.007874016f);
				let v84 = (((v83 * v83) + ((v81 * v81) + (v82 * v82))) + 1e-30f);
				let v85 = (v79 + 0.68f);
				let v86 = min(max(((v79 + (-1.35f)) / (-0.85f)), 0f), 1f);
				let v87 = (f32(i32(((v22 >> 24u) + 4294967264u))) * 0.0078125f);
				let v88 = (v22 ^ 8421504u);
				let v89 = (f32(i32(((v88 & 255u) + 4294967168u))) * 0.007874016f);
				let v90 = (f32(i32((((v88 >> 8u) & 255u) + 4294967168u))) * 0.007874016f);
				let v91 = (f32(i32((((v88 >> 16u) & 255u) + 4294967168u))) * 0.007874016f);
				let v92 = (((v91 * v91) + ((v89 * v89) + (v90 * v90))) + 1e-30f);
				let v93 = (v87 + 0.68f);
				let v94 = min(max(((v87 + (-1.35f)) / (-0.85f)), 0f), 1f);
				let v95 = select((((v78 * v78) * (3f - (v78 * 2f))) * 1.6f), 0f, v62);
				let v96 = select((((v86 * v86) * (3f - (v86 * 2f))) * 1.6f), 0f, v61);
				let v97 = select((((v94 * v94) * (3f - (v94 * 2f))) * 1.6f), 0f, v60);
				var v98 = 0u;
				loop {
					let v99 = v98;
					var v100 = 0f;
					var v101 = 0f;
					var v102 = 0f;
					var v103 = v41;
					var v104 = v42;
					var v105 = v43;
					var v106 = v44;
					if ((v99 & 1u) != 0u) {
						let v107 = inverseSqrt(v76);
						let v108 = (v73 * v107);
						let v109 = (v74 * v107);
						let v110 = (v75 * v107);
						v100 = (v110 + 0f);
						v101 = (v109 + 0f);
						v102 = (v108 + 0f);
						v103 = (v41 - (v77 * v108));
						v104 = (v42 - (v77 * v109));
						v105 = (v43 - (v77 * v110));
						v106 = (v44 * (v95 * min(max((1f - abs(((v110 * 0f) + ((v108 * 0f) + (v109 * 0f))))), 0f), 1f)));
					}
					var v111 = v100;
					var v112 = v101;
					var v113 = v102;
					var v114 = v103;
					var v115 = v104;
					var v116 = v105;
					var v117 = v106;
					if ((v99 & 2u) != 0u) {
						let v118 = inverseSqrt(v84);
						let v119 = (v81 * v118);
						let v120 = (v82 * v118);
						let v121 = (v83 * v118);
						v111 = (v100 + v121);
						v112 = (v101 + v120);
						v113 = (v102 + v119);
						v114 = (v103 - (v85 * v119));
						v115 = (v104 - (v85 * v120));
						v116 = (v105 - (v85 * v121));
						v117 = (v106 * (v96 * min(max((1f - abs(((v100 * v121) + ((v102 * v119) + (v101 * v120))))), 0f), 1f)));
					}
					var v122 = v114;
					var v123 = v115;
					var v124 = v116;
					var v125 = v117;
					if ((v99 & 4u) != 0u) {
						let v126 = inverseSqrt(v92);
						let v127 = (v89 * v126);
						let v128 = (v90 * v126);
						let v129 = (v91 * v126);
						v122 = (v114 - (v93 * v127));
						v123 = (v115 - (v93 * v128));
						v124 = (v116 - (v93 * v129));
						v125 = (v117 * (v97 * min(max((1f - abs(((v111 * v129) + ((v113 * v127) + (v112 * v128))))), 0f), 1f)));
					}
					if (v125 > 0.01f) {
						let v130 = (v99 == 0u);
						let v131 = u32(i32(floor(min(max((v122 + 0.5f), (-1e+09f)), 1e+09f))));
						let v132 = u32(i32(floor(min(max((v123 + 0.5f), (-1e+09f)), 1e+09f))));
						let v133 = u32(i32(floor(min(max((v124 + 0.5f), (-1e+09f)), 1e+09f))));
						let v134 = (v131 & 3u);
						let v135 = (v132 & 3u);
						let v136 = (v133 & 3u);
						let v137 = ((((((v132 >> 2u) * 471071387u) + (v131 >> 2u)) + ((v133 >> 2u) * 610177505u)) & 1073741823u) | 1073741824u);
						let v138 = (((v137 >> 16u) ^ v137) * 2246822507u);
						let v139 = (((v138 >> 13u) ^ v138) * 3266489909u);
						var v140 = (((v139 >> 16u) ^ v139) & v64);
						var v141 = 1u;
						var v142 = bool();
						var v143 = u32();
						var v144 = u32();
						var v145 = u32();
						loop {
							let v146 = v140;
							let v147 = v141;
							let v148 = v65 * 4u + v146;
							let v149 = block_keys_[v148];
							var v150 = u32();
							var v151 = true;
							var v152 = u32();
							var v153 = true;
							if (i32(v149) > i32(v137)) {
								let v154 = (v147 + 1u);
								v150 = v154;
								v151 = false;
								v152 = ((v146 + 1u) & v64);
								v153 = (v154 == 64u);
							}
							if v153 {
								v142 = v151;
								v143 = v152;
								v144 = v146;
								v145 = v149;
								break;
							}
							else {
								v140 = v152;
								v141 = v150;
								continue;
							}
						}
						var v155 = v145;
						var v156 = v144;
						if (!v142) {
							let v157 = v65 * 4u + v143;
							let v158 = block_keys_[v157];
							v155 = v158;
							v156 = v143;
						}
						let v159 = v66 * 4u + v156;
						let v160 = block_numbers_[v159];
						if (!select((v160 >= v67), true, (v155 != v137))) {
							let v161 = min(max((v122 - f32(i32(v131))), (-0.5f)), 0.5f);
							let v162 = min(max((v123 - f32(i32(v132))), (-0.5f)), 0.5f);
							let v163 = min(max((v124 - f32(i32(v133))), (-0.5f)), 0.5f);
							let v164 = v68 + v160 * 8u;
							let v165 = blocks_[v164 * 4u + 3u];
							if (v165 == 0u) {
								blocks_[v164 * 4u] = (v131 & 4294967292u);
								blocks_[v164 * 4u + 1u] = (v132 & 4294967292u);
								blocks_[v164 * 4u + 2u] = (v133 & 4294967292u);
								blocks_[v164 * 4u + 3u] = 1u;
							}
							var v166 = u32();
							var v167 = u32();
							var v168 = true;
							if v16 {
								var v169 = 16777216u;
								if v130 {
									v169 = (u32((min(max((1.2e+02f - ((((v161 * v161) + (v162 * v162)) + (v163 * v163)) * 1.5e+02f)), 0f), 255f) + 0.5f)) << 24u);
								}
								let v170 = blocks_[v164 * 4u + 17u];
								let v171 = (v135 << 2u);
								let v172 = (v136 << 4u);
								let v173 = v69 * 4u + select(((((v170 << 6u) | v171) | v172) | v134), 4294967295u, (v170 == 4294967295u));
								atomicMax(&node_owners_[v173], i32((v169 | v6)));
								v166 = v171;
								v167 = v172;
								v168 = false;
							}
							var v174 = v167;
							var v175 = v166;
							if v168 {
								v174 = (v136 << 4u);
								v175 = (v135 << 2u);
							}
							let v176 = (v17 * v125);
							let v177 = (0.75f - (v161 * v161));
							let v178 = (0.75f - (v162 * v162));
							let v179 = (0.75f - (v163 * v163));
							let v180 = (0.5f - v161);
							let v181 = (v180 * (v180 * 0.5f));
							let v182 = (0.5f - v162);
							let v183 = (v182 * (v182 * 0.5f));
							let v184 = (v181 * v183);
							let v185 = (0.5f - v163);
							let v186 = (v185 * (v185 * 0.5f));
							let v187 = u32(((v176 * (v184 * v186)) + 0.5f));
							let v188 = ((v134 + 3u) >> 2u);
							let v189 = (((v135 + 3u) >> 2u) * 3u);
							let v190 = v164 * 4u + u32(i32((((v136 + 3u) >> 2u) * 36u)) >> 2u);
							let v191 = v190 + v188;
							let v192 = v191 + v189;
							let v193 = blocks_[v192 + 4u];
							let v194 = ((v131 + 3u) & 3u);
							let v195 = ((v175 + 12u) & 12u);
							let v196 = ((v174 + 48u) & 48u);
							let v197 = select(((((v193 << 6u) | v194) | v195) | v196), 4294967295u, (v193 == 4294967295u));
							if ((v187 != 0u) & (v197 != 4294967295u)) {
								let v198 = v70 * 4u + v197;
								atomicAdd(&node_sums_[v198], u32(select(v187, (v187 << 16u), v15)));
							}
							let v199 = (v177 * v183);
							let v200 = u32(((v176 * (v199 * v186)) + 0.5f));
							let v201 = v190 + v189;
							let v202 = blocks_[v201 + 5u];
							let v203 = select(((((v202 << 6u) | v195) | v196) | v134), 4294967295u, (v202 == 4294967295u));
							if ((v200 != 0u) & (v203 != 4294967295u)) {
								let v204 = v70 * 4u + v203;
								atomicAdd(&node_sums_[v204], u32(select(v200, (v200 << 16u), v15)));
							}
							let v205 = (v161 + 0.5f);
							let v206 = (v205 * (v205 * 0.5f));
							let v207 = (v206 * v183);
							let v208 = u32(((v176 * (v207 * v186)) + 0.5f));
							let v209 = ((v134 + 5u) >> 2u);
							let v210 = v190 + v209;
							let v211 = v210 + v189;
							let v212 = blocks_[v211 + 4u];
							let v213 = ((v131 + 1u) & 3u);
							let v214 = select(((((v212 << 6u) | v213) | v195) | v196), 4294967295u, (v212 == 4294967295u));
							if ((v208 != 0u) & (v214 != 4294967295u)) {
								let v215 = v70 * 4u + v214;
								atomicAdd(&node_sums_[v215], u32(select(v208, (v208 << 16u), v15)));
							}
							let v216 = (v181 * v178);
							let v217 = u32(((v176 * (v216 * v186)) + 0.5f));
							let v218 = blocks_[v191 + 7u];
							let v219 = select(((((v218 << 6u) | v194) | v175) | v196), 4294967295u, (v218 == 4294967295u));
							if ((v217 != 0u) & (v219 != 4294967295u)) {
								let v220 = v70 * 4u + v219;
								atomicAdd(&node_sums_[v220], u32(select(v217, (v217 << 16u), v15)));
							}
							let v221 = (v177 * v178);
							let v222 = u32(((v176 * (v221 * v186)) + 0.5f));
							let v223 = blocks_[v190 + 8u];
							let v224 = select(((((v223 << 6u) | v175) | v196) | v134), 4294967295u, (v223 == 4294967295u));
							if ((v222 != 0u) & (v224 != 4294967295u)) {
								let v225 = v70 * 4u + v224;
								atomicAdd(&node_sums_[v225], u32(select(v222, (v222 << 16u), v15)));
							}
							let v226 = (v206 * v178);
							let v227 = u32(((v176 * (v226 * v186)) + 0.5f));
							let v228 = blocks_[v210 + 7u];
							let v229 = select(((((v228 << 6u) | v213) | v175) | v196), 4294967295u, (v228 == 4294967295u));
							if ((v227 != 0u) & (v229 != 4294967295u)) {
								let v230 = v70 * 4u + v229;
								atomicAdd(&node_sums_[v230], u32(select(v227, (v227 << 16u), v15)));
							}
							let v231 = (v162 + 0.5f);
							let v232 = (v231 * (v231 * 0.5f));
							let v233 = (v181 * v232);
							let v234 = u32(((v176 * (v233 * v186)) + 0.5f));
							let v235 = (((v135 + 5u) >> 2u) * 3u);
							let v236 = v191 + v235;
							let v237 = blocks_[v236 + 4u];
							let v238 = ((v175 + 4u) & 12u);
							let v239 = select(((((v237 << 6u) | v194) | v238) | v196), 4294967295u, (v237 == 4294967295u));
							if ((v234 != 0u) & (v239 != 4294967295u)) {
								let v240 = v70 * 4u + v239;
								atomicAdd(&node_sums_[v240], u32(select(v234, (v234 << 16u), v15)));
							}
							let v241 = (v177 * v232);
							let v242 = u32(((v176 * (v241 * v186)) + 0.5f));
							let v243 = v190 + v235;
							let v244 = blocks_[v243 + 5u];
							let v245 = select(((((v244 << 6u) | v238) | v196) | v134), 4294967295u, (v244 == 4294967295u));
							if ((v242 != 0u) & (v245 != 4294967295u)) {
								let v246 = v70 * 4u + v245;
								atomicAdd(&node_sums_[v246], u32(select(v242, (v242 << 16u), v15)));
							}
							let v247 = (v206 * v232);
							let v248 = u32(((v176 * (v247 * v186)) + 0.5f));
							let v249 = v210 + v235;
							let v250 = blocks_[v249 + 4u];
							let v251 = select(((((v250 << 6u) | v213) | v238) | v196), 4294967295u, (v250 == 4294967295u));
							if ((v248 != 0u) & (v251 != 4294967295u)) {
								let v252 = v70 * 4u + v251;
								atomicAdd(&node_sums_[v252], u32(select(v248, (v248 << 16u), v15)));
							}
							let v253 = u32(((v176 * (v179 * v184)) + 0.5f));
							let v254 = v164 * 4u + v188;
							let v255 = v254 + v189;
							let v256 = blocks_[v255 + 13u];
							let v257 = select(((((v256 << 6u) | v194) | v195) | v174), 4294967295u, (v256 == 4294967295u));
							if ((v253 != 0u) & (v257 != 4294967295u)) {
								let v258 = v70 * 4u + v257;
								atomicAdd(&node_sums_[v258], u32(select(v253, (v253 << 16u), v15)));
							}
							let v259 = u32(((v176 * (v179 * v199)) + 0.5f));
							let v260 = v164 * 4u + v189;
							let v261 = blocks_[v260 + 14u];
							let v262 = select(((((v261 << 6u) | v195) | v174) | v134), 4294967295u, (v261 == 4294967295u));
							if ((v259 != 0u) & (v262 != 4294967295u)) {
								let v263 = v70 * 4u + v262;
								atomicAdd(&node_sums_[v263], u32(select(v259, (v259 << 16u), v15)));
							}
							let v264 = u32(((v176 * (v179 * v207)) + 0.5f));
							let v265 = v164 * 4u + v209;
							let v266 = v265 + v189;
							let v267 = blocks_[v266 + 13u];
							let v268 = select(((((v267 << 6u) | v213) | v195) | v174), 4294967295u, (v267 == 4294967295u));
							if ((v264 != 0u) & (v268 != 4294967295u)) {
								let v269 = v70 * 4u + v268;
								atomicAdd(&node_sums_[v269], u32(select(v264, (v264 << 16u), v15)));
							}
							let v270 = u32(((v176 * (v216 * v179)) + 0.5f));
							let v271 = blocks_[v254 + 16u];
							let v272 = select(((((v271 << 6u) | v194) | v175) | v174), 4294967295u, (v271 == 4294967295u));
							if ((v270 != 0u) & (v272 != 4294967295u)) {
								let v273 = v70 * 4u + v272;
								atomicAdd(&node_sums_[v273], u32(select(v270, (v270 << 16u), v15)));
							}
							let v274 = u32(((v176 * (v221 * v179)) + 0.5f));
							let v275 = blocks_[v164 * 4u + 17u];
							let v276 = select(((((v275 << 6u) | v175) | v174) | v134), 4294967295u, (v275 == 4294967295u));
							if ((v274 != 0u) & (v276 != 4294967295u)) {
								let v277 = v70 * 4u + v276;
								atomicAdd(&node_sums_[v277], u32(select(v274, (v274 << 16u), v15)));
							}
							let v278 = u32(((v176 * (v226 * v179)) + 0.5f));
							let v279 = blocks_[v265 + 16u];
							let v280 = select(((((v279 << 6u) | v213) | v175) | v174), 4294967295u, (v279 == 4294967295u));
							if ((v278 != 0u) & (v280 != 4294967295u)) {
								let v281 = v70 * 4u + v280;
								atomicAdd(&node_sums_[v281], u32(select(v278, (v278 << 16u), v15)));
							}
							let v282 = u32(((v176 * (v179 * v233)) + 0.5f));
							let v283 = v254 + v235;
							let v284 = blocks_[v283 + 13u];
							let v285 = select(((((v284 << 6u) | v194) | v238) | v174), 4294967295u, (v284 == 4294967295u));
							if ((v282 != 0u) & (v285 != 4294967295u)) {
								let v286 = v70 * 4u + v285;
								atomicAdd(&node_sums_[v286], u32(select(v282, (v282 << 16u), v15)));
							}
							let v287 = u32(((v176 * (v179 * v241)) + 0.5f));
							let v288 = v164 * 4u + v235;
							let v289 = blocks_[v288 + 14u];
							let v290 = select(((((v289 << 6u) | v238) | v174) | v134), 4294967295u, (v289 == 4294967295u));
							if ((v287 != 0u) & (v290 != 4294967295u)) {
								let v291 = v70 * 4u + v290;
								atomicAdd(&node_sums_[v291], u32(select(v287, (v287 << 16u), v15)));
							}
							let v292 = u32(((v176 * (v179 * v247)) + 0.5f));
							let v293 = v265 + v235;
							let v294 = blocks_[v293 + 13u];
							let v295 = select(((((v294 << 6u) | v213) | v238) | v174), 4294967295u, (v294 == 4294967295u));
							if ((v292 != 0u) & (v295 != 4294967295u)) {
								let v296 = v70 * 4u + v295;
								atomicAdd(&node_sums_[v296], u32(select(v292, (v292 << 16u), v15)));
							}
							let v297 = (v163 + 0.5f);
							let v298 = (v297 * (v297 * 0.5f));
							let v299 = u32(((v176 * (v184 * v298)) + 0.5f));
							let v300 = v164 * 4u + u32(i32((((v136 + 5u) >> 2u) * 36u)) >> 2u);
							let v301 = v300 + v188;
							let v302 = v301 + v189;
							let v303 = blocks_[v302 + 4u];
							let v304 = ((v174 + 16u) & 48u);
							let v305 = select(((((v303 << 6u) | v194) | v195) | v304), 4294967295u, (v303 == 4294967295u));
							if ((v299 != 0u) & (v305 != 4294967295u)) {
								let v306 = v70 * 4u + v305;
								atomicAdd(&node_sums_[v306], u32(select(v299, (v299 << 16u), v15)));
							}
							let v307 = u32(((v176 * (v199 * v298)) + 0.5f));
							let v308 = v300 + v189;
							let v309 = blocks_[v308 + 5u];
							let v310 = select(((((v309 << 6u) | v195) | v304) | v134), 4294967295u, (v309 == 4294967295u));
							if ((v307 != 0u) & (v310 != 4294967295u)) {
								let v311 = v70 * 4u + v310;
								atomicAdd(&node_sums_[v311], u32(select(v307, (v307 << 16u), v15)));
							}
							let v312 = u32(((v176 * (v207 * v298)) + 0.5f));
							let v313 = v300 + v209;
							let v314 = v313 + v189;
							let v315 = blocks_[v314 + 4u];
							let v316 = select(((((v315 << 6u) | v213) | v195) | v304), 4294967295u, (v315 == 4294967295u));
							if ((v312 != 0u) & (v316 != 4294967295u)) {
								let v317 = v70 * 4u + v316;
								atomicAdd(&node_sums_[v317], u32(select(v312, (v312 << 16u), v15)));
							}
							let v318 = u32(((v176 * (v216 * v298)) + 0.5f));
							let v319 = blocks_[v301 + 7u];
							let v320 = select(((((v319 << 6u) | v194) | v175) | v304), 4294967295u, (v319 == 4294967295u));
							if ((v318 != 0u) & (v320 != 4294967295u)) {
								let v321 = v70 * 4u + v320;
								atomicAdd(&node_sums_[v321], u32(select(v318, (v318 << 16u), v15)));
							}
							let v322 = u32(((v176 * (v221 * v298)) + 0.5f));
							let v323 = blocks_[v300 + 8u];
							let v324 = select(((((v323 << 6u) | v175) | v304) | v134), 4294967295u, (v323 == 4294967295u));
							if ((v322 != 0u) & (v324 != 4294967295u)) {
								let v325 = v70 * 4u + v324;
								atomicAdd(&node_sums_[v325], u32(select(v322, (v322 << 16u), v15)));
							}
							let v326 = u32(((v176 * (v226 * v298)) + 0.5f));
							let v327 = blocks_[v313 + 7u];
							let v328 = select(((((v327 << 6u) | v213) | v175) | v304), 4294967295u, (v327 == 4294967295u));
							if ((v326 != 0u) & (v328 != 4294967295u)) {
								let v329 = v70 * 4u + v328;
								atomicAdd(&node_sums_[v329], u32(select(v326, (v326 << 16u), v15)));
							}
							let v330 = u32(((v176 * (v233 * v298)) + 0.5f));
							let v331 = v301 + v235;
							let v332 = blocks_[v331 + 4u];
							let v333 = select(((((v332 << 6u) | v194) | v238) | v304), 4294967295u, (v332 == 4294967295u));
							if ((v330 != 0u) & (v333 != 4294967295u)) {
								let v334 = v70 * 4u + v333;
								atomicAdd(&node_sums_[v334], u32(select(v330, (v330 << 16u), v15)));
							}
							let v335 = u32(((v176 * (v241 * v298)) + 0.5f));
							let v336 = v300 + v235;
							let v337 = blocks_[v336 + 5u];
							let v338 = select(((((v337 << 6u) | v238) | v304) | v134), 4294967295u, (v337 == 4294967295u));
							if ((v335 != 0u) & (v338 != 4294967295u)) {
								let v339 = v70 * 4u + v338;
								atomicAdd(&node_sums_[v339], u32(select(v335, (v335 << 16u), v15)));
							}
							let v340 = u32(((v176 * (v247 * v298)) + 0.5f));
							let v341 = v313 + v235;
							let v342 = blocks_[v341 + 4u];
							let v343 = select(((((v342 << 6u) | v213) | v238) | v304), 4294967295u, (v342 == 4294967295u));
							if ((v340 != 0u) & (v343 != 4294967295u)) {
								let v344 = v70 * 4u + v343;
								atomicAdd(&node_sums_[v344], u32(select(v340, (v340 << 16u), v15)));
							}
						}
					}
					let v345 = (v99 + 1u);
					if (v345 == v63) {
						break;
					}
					else {
						v98 = v345;
						continue;
					}
				}
			}
		}
	}
}
