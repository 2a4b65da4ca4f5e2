@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> state_: array<vec4u>;
@group(0) @binding(24) var<storage, read> point_: array<vec4u>;
@group(0) @binding(25) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(26) var<storage, read> previous_point_: array<vec4u>;
@group(0) @binding(27) var<storage, read> neighborhood_: array<vec4u>;
@group(0) @binding(28) var<storage, read> ramps_: array<u32>;
@group(0) @binding(30) var<storage, read> life_: array<vec2u>;
@group(0) @binding(31) var<storage, read> block_keys_: array<u32>;
@group(0) @binding(33) var<storage, read> block_numbers_: array<u32>;
@group(0) @binding(35) var<storage, read> blocks_: array<u32>;
@group(0) @binding(37) var<storage, read> node_levels_: array<u32>;
@group(0) @binding(39) var<storage, read_write> frame_counts_: array<u32>;
@group(0) @binding(41) var<storage, read_write> part_counts_: array<atomic<i32>>;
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
		if (v6 < v8.x) {
			let v9 = signature_[12u].z;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			if (((1u << ((v11.w >> 24u) & 15u)) & signature_[9u].y) != 0u) {
				let v12 = signature_[12u].x;
				let v13 = v12 + v6;
				let v14 = point_[v13];
				let v15 = bitcast<f32>(v14.x);
				let v16 = bitcast<f32>(v14.y);
				let v17 = bitcast<f32>(v14.z);
				let v18 = signature_[13u].x;
				var v19 = 0f;
				var v20 = 0f;
				var v21 = 0f;
				if (signature_[13u].y != 0u) {
					let v22 = v18 + v6;
					let v23 = previous_point_[v22];
					v19 = (v15 - bitcast<f32>(v23.x));
					v20 = (v16 - bitcast<f32>(v23.y));
					v21 = (v17 - bitcast<f32>(v23.z));
				}
				let v24 = (1f - bitcast<f32>(signature_[9u].x));
				let v25 = (v15 - (v19 * v24));
				let v26 = (v16 - (v20 * v24));
				let v27 = (v17 - (v21 * v24));
				let v28 = signature_[10u].x;
				var v29 = u32();
				var v30 = true;
				if (v28 != 2u) {
					let v31 = (v28 != 0u);
					let v32 = (0.5f / bitcast<f32>(signature_[1u].x));
					let v33 = (v25 * v32);
					let v34 = (v26 * v32);
					let v35 = (v27 * v32);
					let v36 = u32(i32(floor(min(max((v33 + 0.5f), (-1e+09f)), 1e+09f))));
					let v37 = u32(i32(floor(min(max((v34 + 0.5f), (-1e+09f)), 1e+09f))));
					let v38 = u32(i32(floor(min(max((v35 + 0.5f), (-1e+09f)), 1e+09f))));
					let v39 = (v36 & 3u);
					let v40 = (v37 & 3u);
					let v41 = (v38 & 3u);
					let v42 = ((((((v37 >> 2u) * 471071387u) + (v36 >> 2u)) + ((v38 >> 2u) * 610177505u)) & 1073741823u) | 1073741824u);
					let v43 = (signature_[16u].x + 4294967295u);
					let v44 = (((v42 >> 16u) ^ v42) * 2246822507u);
					let v45 = (((v44 >> 13u) ^ v44) * 3266489909u);
					let v46 = signature_[15u].z;
					var v47 = (((v45 >> 16u) ^ v45) & v43);
					var v48 = 1u;
					var v49 = bool();
					var v50 = u32();
					var v51 = u32();
					var v52 = u32();
					loop {
						let v53 = v47;
						let v54 = v48;
						let v55 = v46 * 4u + v53;
						let v56 = block_keys_[v55];
						var v57 = u32();
						var v58 = true;
						var v59 = u32();
						var v60 = true;
						if (i32(v56) > i32(v42)) {
							let v61 = (v54 + 1u);
							v57 = v61;
							v58 = false;
							v59 = ((v53 + 1u) & v43);
							v60 = (v61 == 64u);
						}
						if v60 {
							v49 = v58;
							v50 = v59;
							v51 = v53;
							v52 = v56;
							break;
						}
						else {
							v47 = v59;
							v48 = v57;
							continue;
						}
					}
					var v62 = v52;
					var v63 = v51;
					if (!v49) {
						let v64 = v46 * 4u + v50;
						let v65 = block_keys_[v64];
						v62 = v65;
						v63 = v50;
					}
					let v66 = signature_[16u].z;
					let v67 = v66 * 4u + v63;
					let v68 = block_numbers_[v67];
					var v69 = u32();
					var v70 = true;
					if (!select((v68 >= signature_[18u].x), true, (v62 != v42))) {
						var v71 = u32();
						var v72 = true;
						if v31 {
							let v73 = signature_[17u].z;
							let v74 = v73 + v68 * 8u;
							let v75 = signature_[18u].z;
							let v76 = v74 * 4u + ((v39 + 2u) >> 2u);
							let v77 = blocks_[v76 + 16u];
							let v78 = (v40 << 2u);
							let v79 = (v41 << 4u);
							let v80 = ((((v77 << 6u) | v39) | v78) | v79);
							var v81 = (-0.5f);
							if (!select((v80 == 4294967293u), true, (v77 == 4294967295u))) {
								let v82 = v75 * 4u + (v80 ^ 2u);
								let v83 = node_levels_[v82];
								v81 = min(bitcast<f32>(v83), 3e+38f);
							}
							let v84 = v74 * 4u + ((v39 + 6u) >> 2u);
							let v85 = blocks_[v84 + 16u];
							let v86 = ((((v85 << 6u) | v39) | v78) | v79);
							var v87 = (-0.5f);
							if (!select((v86 == 4294967293u), true, (v85 == 4294967295u))) {
								let v88 = v75 * 4u + (v86 ^ 2u);
								let v89 = node_levels_[v88];
								v87 = bitcast<f32>(v89);
							}
							let v90 = min(v81, v87);
							let v91 = v74 * 4u + u32(i32((((v40 + 2u) >> 2u) * 12u)) >> 2u);
							let v92 = blocks_[v91 + 14u];
							let v93 = ((((v92 << 6u) | v78) | v79) | v39);
							var v94 = (-0.5f);
							if (!select((v93 == 4294967287u), true, (v92 == 4294967295u))) {
								let v95 = v75 * 4u + (v93 ^ 8u);
								let v96 = node_levels_[v95];
								v94 = bitcast<f32>(v96);
							}
							let v97 = min(v90, v94);
							let v98 = v74 * 4u + u32(i32((((v40 + 6u) >> 2u) * 12u)) >> 2u);
							let v99 = blocks_[v98 + 14u];
							let v100 = ((((v99 << 6u) | v78) | v79) | v39);
							var v101 = (-0.5f);
							if (!select((v100 == 4294967287u), true, (v99 == 4294967295u))) {
								let v102 = v75 * 4u + (v100 ^ 8u);
								let v103 = node_levels_[v102];
								v101 = bitcast<f32>(v103);
							}
							let v104 = min(v97, v101);
							let v105 = v74 * 4u + u32(i32((((v41 + 2u) >> 2u) * 36u)) >> 2u);
							let v106 = blocks_[v105 + 8u];
							let v107 = ((((v106 << 6u) | v78) | v79) | v39);
							var v108 = (-0.5f);
							if (!select((v107 == 4294967263u), true, (v106 == 4294967295u))) {
								let v109 = v75 * 4u + (v107 ^ 32u);
								let v110 = node_levels_[v109];
								v108 = bitcast<f32>(v110);
							}
							let v111 = min(v104, v108);
							let v112 = v74 * 4u + u32(i32((((v41 + 6u) >> 2u) * 36u)) >> 2u);
							let v113 = blocks_[v112 + 8u];
							let v114 = ((((v113 << 6u) | v78) | v79) | v39);
							var v115 = (-0.5f);
							if (!select((v114 == 4294967263u), true, (v113 == 4294967295u))) {
								let v116 = v75 * 4u + (v114 ^ 32u);
								let v117 = node_levels_[v116];
								v115 = bitcast<f32>(v117);
							}
							let v118 = min(v111, v115);
							let v119 = blocks_[v74 * 4u + 17u];
							let v120 = ((((v119 << 6u) | v78) | v79) | v39);
							var v121 = (-0.5f);
							if (!select((v120 == 4294967295u), true, (v119 == 4294967295u))) {
								let v122 = v75 * 4u + v120;
								let v123 = node_levels_[v122];
								v121 = bitcast<f32>(v123);
							}
							let v124 = (v32 * (v25 - bitcast<f32>(signature_[10u].z)));
							let v125 = (v32 * (v26 - bitcast<f32>(signature_[10u].w)));
							let v126 = (v32 * (v27 - bitcast<f32>(signature_[11u].x)));
							var v127 = 0u;
							if ((!(min(v118, v121) > 0.3f)) | (sqrt((((v124 * v124) + (v125 * v125)) + (v126 * v126))) < 12f)) {
								let v128 = (v14.w + 1374496523u);
								let v129 = (((v128 >> 16u) ^ v128) * 2246822507u);
								v127 = u32((min(max(((((f32(((((v129 >> 13u) ^ v129) * 3266489909u) >> 16u)) * 3.0517578e-05f) + (-1f)) * 7f) + 8f), 0f), 255f) + 0.5f));
							}
							v71 = v127;
							v72 = false;
						}
						var v130 = v71;
						if v72 {
							let v131 = min(max((v33 - f32(i32(v36))), (-2.9f)), 2.9f);
							let v132 = min(max((v34 - f32(i32(v37))), (-2.9f)), 2.9f);
							let v133 = min(max((v35 - f32(i32(v38))), (-2.9f)), 2.9f);
							let v134 = u32(i32(floor(min(max(((v131 + (-0.5f)) + 0.5f), (-1e+09f)), 1e+09f))));
							let v135 = u32(i32(floor(min(max(((v132 + (-0.5f)) + 0.5f), (-1e+09f)), 1e+09f))));
							let v136 = u32(i32(floor(min(max(((v133 + (-0.5f)) + 0.5f), (-1e+09f)), 1e+09f))));
							let v137 = (v131 - f32(i32(v134)));
							let v138 = (v132 - f32(i32(v135)));
							let v139 = (v133 - f32(i32(v136)));
							let v140 = (v39 + v134);
							let v141 = (v40 + v135);
							let v142 = (v41 + v136);
							let v143 = signature_[17u].z;
							let v144 = v143 + v68 * 8u;
							let v145 = signature_[18u].z;
							let v146 = ((v140 + 4u) >> 2u);
							let v147 = (((v141 + 4u) >> 2u) * 3u);
							let v148 = v144 * 4u + u32(i32((((v142 + 4u) >> 2u) * 36u)) >> 2u);
							let v149 = v148 + v146;
							let v150 = v149 + v147;
							let v151 = blocks_[v150 + 4u];
							let v152 = (v140 & 3u);
							let v153 = (v141 << 2u);
							let v154 = (v153 & 12u);
							let v155 = (v142 << 4u);
							let v156 = (v155 & 48u);
							let v157 = ((((v151 << 6u) | v152) | v154) | v156);
							var v158 = (-0.5f);
							if (!select((v157 == 4294967295u), true, (v151 == 4294967295u))) {
								let v159 = v145 * 4u + v157;
								let v160 = node_levels_[v159];
								v158 = bitcast<f32>(v160);
							}
							let v161 = (1f - v137);
							let v162 = (1f - v138);
							let v163 = (1f - v139);
							let v164 = ((v163 * (v162 * (v161 * v158))) + 0f);
							let v165 = ((v140 + 5u) >> 2u);
							let v166 = v148 + v165;
							let v167 = v166 + v147;
							let v168 = blocks_[v167 + 4u];
							let v169 = ((v140 + 1u) & 3u);
							let v170 = ((((v168 << 6u) | v169) | v154) | v156);
							var v171 = (-0.5f);
							if (!select((v170 == 4294967295u), true, (v168 == 4294967295u))) {
								let v172 = v145 * 4u + v170;
								let v173 = node_levels_[v172];
								v171 = bitcast<f32>(v173);
							}
							let v174 = (v137 + 0f);
							let v175 = (v164 + (v163 * (v162 * (v174 * v171))));
							let v176 = (((v141 + 5u) >> 2u) * 3u);
							let v177 = v149 + v176;
							let v178 = blocks_[v177 + 4u];
							let v179 = ((v153 + 4u) & 12u);
							let v180 = ((((v178 << 6u) | v152) | v179) | v156);
							var v181 = (-0.5f);
							if (!select((v180 == 4294967295u), true, (v178 == 4294967295u))) {
								let v182 = v145 * 4u + v180;
								let v183 = node_levels_[v182];
								v181 = bitcast<f32>(v183);
							}
							let v184 = (v138 + 0f);
							let v185 = (v175 + (v163 * (v184 * (v161 * v181))));
							let v186 = v166 + v176;
							let v187 = blocks_[v186 + 4u];
							let v188 = ((((v187 << 6u) | v169) | v179) | v156);
							var v189 = (-0.5f);
							if (!select((v188 == 4294967295u), true, (v187 == 4294967295u))) {
								let v190 = v145 * 4u + v188;
								let v191 = node_levels_[v190];
								v189 = bitcast<f32>(v191);
							}
							let v192 = (v185 + (v163 * (v184 * (v174 * v189))));
							let v193 = v144 * 4u + u32(i32((((v142 + 5u) >> 2u) * 36u)) >> 2u);
							let v194 = v193 + v146;
							let v195 = v194 + v147;
							let v196 = blocks_[v195 + 4u];
							let v197 = ((v155 + 16u) & 48u);
							let v198 = ((((v196 << 6u) | v152) | v154) | v197);
							var v199 = (-0.5f);
							if (!select((v198 == 4294967295u), true, (v196 == 4294967295u))) {
								let v200 = v145 * 4u + v198;
								let v201 = node_levels_[v200];
								v199 = bitcast<f32>(v201);
							}
							let v202 = (v139 + 0f);
							let v203 = (v192 + (v202 * (v162 * (v161 * v199))));
							let v204 = v193 + v165;
							let v205 = v204 + v147;
							let v206 = blocks_[v205 + 4u];
							let v207 = ((((v206 << 6u) | v169) | v154) | v197);
							var v208 = (-0.5f);
							if (!select((v207 == 4294967295u), true, (v206 == 4294967295u))) {
								let v209 = v145 * 4u + v207;
								let v210 = node_levels_[v209];
								v208 = bitcast<f32>(v210);
							}
							let v211 = (v203 + (v202 * (v162 * (v174 * v208))));
							let v212 = v194 + v176;
							let v213 = blocks_[v212 + 4u];
							let v214 = ((((v213 << 6u) | v152) | v179) | v197);
							var v215 = (-0.5f);
							if (!select((v214 == 4294967295u), true, (v213 == 4294967295u))) {
								let v216 = v145 * 4u + v214;
								let v217 = node_levels_[v216];
								v215 = bitcast<f32>(v217);
							}
							let v218 = (v211 + (v202 * (v184 * (v161 * v215))));
							let v219 = v204 + v176;
							let v220 = blocks_[v219 + 4u];
							let v221 = ((((v220 << 6u) | v169) | v179) | v197);
							var v222 = (-0.5f);
							if (!select((v221 == 4294967295u), true, (v220 == 4294967295u))) {
								let v223 = v145 * 4u + v221;
								let v224 = node_levels_[v223];
								v222 = bitcast<f32>(v224);
							}
							let v225 = min(max((((v218 + (v202 * (v184 * (v174 * v222)))) + 0.07f) / (-0.18f)), 0f), 1f);
							v130 = u32((min(max((sqrt(((v225 * v225) * (3f - (v225 * 2f)))) * 15f), 0f), 255f) + 0.5f));
						}
						v69 = v130;
						v70 = false;
					}
					var v226 = v69;
					if v70 {
						var v227 = 15u;
						if v31 {
							let v228 = (v14.w + 1374496523u);
							let v229 = (((v228 >> 16u) ^ v228) * 2246822507u);
							v227 = u32((min(max(((((f32(((((v229 >> 13u) ^ v229) * 3266489909u) >> 16u)) * 3.0517578e-05f) + (-1f)) * 7f) + 8f), 0f), 255f) + 0.5f));
						}
						v226 = v227;
					}
					v29 = v226;
					v30 = false;
				}
				var v230 = v29;
				if v30 {
					let v231 = (((v14.w >> 16u) ^ v14.w) * 2246822507u);
					let v232 = (((v231 >> 13u) ^ v231) * 3266489909u);
					v230 = select(0u, 8u, ((((v232 >> 16u) ^ v232) % signature_[10u].y) == 0u));
				}
				let v233 = signature_[19u].z;
				let v234 = v233 * 4u + v6;
				frame_counts_[v234] = u32((v230 != 0u));
				let v235 = motion_[v10];
				let v236 = ((v235.w >> 24u) & 15u);
				let v237 = (v236 << 24u);
				let v238 = signature_[14u].x;
				let v239 = v238 * 4u + v236 * 21u;
				let v240 = ramps_[v239];
				var v241 = v235.w;
				if (v240 != 0u) {
					let v242 = motion_[v10];
					let v243 = bitcast<f32>(v242.x);
					let v244 = bitcast<f32>(v242.y);
					let v245 = bitcast<f32>(v242.z);
					var v246 = sqrt((((v243 * v243) + (v244 * v244)) + (v245 * v245)));
					if (v240 == 2u) {
						let v247 = signature_[15u].x;
						var v248 = 0f;
						if (signature_[15u].y != 0u) {
							let v249 = v247 * 2u + v6;
							let v250 = life_[v249];
							v248 = bitcast<f32>(v250.x);
						}
						v246 = v248;
					}
					var v251 = v246;
					if (v240 == 3u) {
						let v252 = signature_[13u].z;
						var v253 = 0f;
						if (signature_[13u].w != 0u) {
							let v254 = v252 + v6;
							let v255 = neighborhood_[v254];
							v253 = bitcast<f32>(v255.w);
						}
						v251 = v253;
					}
					let v256 = ramps_[v239 + 1u];
					let v257 = ramps_[v239 + 2u];
					let v258 = ramps_[v239 + 3u];
					let v259 = (min(max(((v251 - bitcast<f32>(v256)) * bitcast<f32>(v257)), 0f), 1f) * f32(v258));
					let v260 = u32(v259);
					let v261 = v239 + v260;
					let v262 = ramps_[v261 + 4u];
					let v263 = v239 + min((v260 + 1u), v258);
					let v264 = ramps_[v263 + 4u];
					let v265 = (v259 - f32(v260));
					let v266 = (1f - v265);
					let v267 = ((u32((min(max(((v265 * f32(((v264 >> 8u) & 255u))) + (v266 * f32(((v262 >> 8u) & 255u)))), 0f), 255f) + 0.5f)) << 8u) | u32((min(max(((v265 * f32((v264 & 255u))) + (v266 * f32((v262 & 255u)))), 0f), 255f) + 0.5f)));
					v241 = (v267 | (u32((min(max(((v265 * f32(((v264 >> 16u) & 255u))) + (v266 * f32(((v262 >> 16u) & 255u)))), 0f), 255f) + 0.5f)) << 16u));
				}
				let v268 = ((v241 & 16777215u) | v237);
				let v269 = signature_[20u].z;
				let v270 = u32(atomicLoad(&part_counts_[v269 * 4u + 4u]));
				if (i32(v268) > i32(v270)) {
					atomicMax(&part_counts_[v269 * 4u + 4u], i32(v268));
				}
				let v271 = (v268 ^ 2147483647u);
				let v272 = u32(atomicLoad(&part_counts_[v269 * 4u + 5u]));
				if (i32(v271) > i32(v272)) {
					atomicMax(&part_counts_[v269 * 4u + 5u], i32(v271));
				}
			}
		}
	}
}
