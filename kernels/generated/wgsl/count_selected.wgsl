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
							let v131 = (v33 - f32(i32(v36)));
							let v132 = (v34 - f32(i32(v37)));
							let v133 = (v35 - f32(i32(v38)));
							let v134 = ((v133 * v133) + ((v131 * v131) + (v132 * v132)));
							var v135 = v131;
							var v136 = v132;
							var v137 = v133;
							if (v134 > 1f) {
								let v138 = inverseSqrt(v134);
								v135 = (v131 * v138);
								v136 = (v132 * v138);
								v137 = (v133 * v138);
							}
							let v139 = u32(i32(floor(min(max(((v135 + (-0.5f)) + 0.5f), (-1e+09f)), 1e+09f))));
							let v140 = u32(i32(floor(min(max(((v136 + (-0.5f)) + 0.5f), (-1e+09f)), 1e+09f))));
							let v141 = u32(i32(floor(min(max(((v137 + (-0.5f)) + 0.5f), (-1e+09f)), 1e+09f))));
							let v142 = (v135 - f32(i32(v139)));
							let v143 = (v136 - f32(i32(v140)));
							let v144 = (v137 - f32(i32(v141)));
							let v145 = (v39 + v139);
							let v146 = (v40 + v140);
							let v147 = (v41 + v141);
							let v148 = signature_[17u].z;
							let v149 = v148 + v68 * 8u;
							let v150 = signature_[18u].z;
							let v151 = ((v145 + 4u) >> 2u);
							let v152 = (((v146 + 4u) >> 2u) * 3u);
							let v153 = v149 * 4u + u32(i32((((v147 + 4u) >> 2u) * 36u)) >> 2u);
							let v154 = v153 + v151;
							let v155 = v154 + v152;
							let v156 = blocks_[v155 + 4u];
							let v157 = (v145 & 3u);
							let v158 = (v146 << 2u);
							let v159 = (v158 & 12u);
							let v160 = (v147 << 4u);
							let v161 = (v160 & 48u);
							let v162 = ((v159 | (v157 | (v156 << 6u))) | v161);
							var v163 = (-0.5f);
							if (!select((v162 == 4294967295u), true, (v156 == 4294967295u))) {
								let v164 = v150 * 4u + v162;
								let v165 = node_levels_[v164];
								v163 = bitcast<f32>(v165);
							}
							let v166 = (1f - v142);
							let v167 = (1f - v143);
							let v168 = (1f - v144);
							let v169 = ((v168 * (v167 * (v166 * v163))) + 0f);
							let v170 = ((v145 + 5u) >> 2u);
							let v171 = v153 + v170;
							let v172 = v171 + v152;
							let v173 = blocks_[v172 + 4u];
							let v174 = ((v145 + 1u) & 3u);
							let v175 = ((((v173 << 6u) | v174) | v159) | v161);
							var v176 = (-0.5f);
							if (!select((v175 == 4294967295u), true, (v173 == 4294967295u))) {
								let v177 = v150 * 4u + v175;
								let v178 = node_levels_[v177];
								v176 = bitcast<f32>(v178);
							}
							let v179 = (v142 + 0f);
							let v180 = (v169 + (v168 * (v167 * (v179 * v176))));
							let v181 = (((v146 + 5u) >> 2u) * 3u);
							let v182 = v154 + v181;
							let v183 = blocks_[v182 + 4u];
							let v184 = ((v158 + 4u) & 12u);
							let v185 = ((((v183 << 6u) | v157) | v184) | v161);
							var v186 = (-0.5f);
							if (!select((v185 == 4294967295u), true, (v183 == 4294967295u))) {
								let v187 = v150 * 4u + v185;
								let v188 = node_levels_[v187];
								v186 = bitcast<f32>(v188);
							}
							let v189 = (v143 + 0f);
							let v190 = (v180 + (v168 * (v189 * (v166 * v186))));
							let v191 = v171 + v181;
							let v192 = blocks_[v191 + 4u];
							let v193 = ((((v192 << 6u) | v174) | v184) | v161);
							var v194 = (-0.5f);
							if (!select((v193 == 4294967295u), true, (v192 == 4294967295u))) {
								let v195 = v150 * 4u + v193;
								let v196 = node_levels_[v195];
								v194 = bitcast<f32>(v196);
							}
							let v197 = (v190 + (v168 * (v189 * (v179 * v194))));
							let v198 = v149 * 4u + u32(i32((((v147 + 5u) >> 2u) * 36u)) >> 2u);
							let v199 = v198 + v151;
							let v200 = v199 + v152;
							let v201 = blocks_[v200 + 4u];
							let v202 = ((v160 + 16u) & 48u);
							let v203 = ((((v201 << 6u) | v157) | v159) | v202);
							var v204 = (-0.5f);
							if (!select((v203 == 4294967295u), true, (v201 == 4294967295u))) {
								let v205 = v150 * 4u + v203;
								let v206 = node_levels_[v205];
								v204 = bitcast<f32>(v206);
							}
							let v207 = (v144 + 0f);
							let v208 = (v197 + (v207 * (v167 * (v166 * v204))));
							let v209 = v198 + v170;
							let v210 = v209 + v152;
							let v211 = blocks_[v210 + 4u];
							let v212 = ((((v211 << 6u) | v174) | v159) | v202);
							var v213 = (-0.5f);
							if (!select((v212 == 4294967295u), true, (v211 == 4294967295u))) {
								let v214 = v150 * 4u + v212;
								let v215 = node_levels_[v214];
								v213 = bitcast<f32>(v215);
							}
							let v216 = (v208 + (v207 * (v167 * (v179 * v213))));
							let v217 = v199 + v181;
							let v218 = blocks_[v217 + 4u];
							let v219 = ((((v218 << 6u) | v157) | v184) | v202);
							var v220 = (-0.5f);
							if (!select((v219 == 4294967295u), true, (v218 == 4294967295u))) {
								let v221 = v150 * 4u + v219;
								let v222 = node_levels_[v221];
								v220 = bitcast<f32>(v222);
							}
							let v223 = (v216 + (v207 * (v189 * (v166 * v220))));
							let v224 = v209 + v181;
							let v225 = blocks_[v224 + 4u];
							let v226 = ((((v225 << 6u) | v174) | v184) | v202);
							var v227 = (-0.5f);
							if (!select((v226 == 4294967295u), true, (v225 == 4294967295u))) {
								let v228 = v150 * 4u + v226;
								let v229 = node_levels_[v228];
								v227 = bitcast<f32>(v229);
							}
							let v230 = min(max((((v223 + (v207 * (v189 * (v179 * v227)))) + 0.07f) / (-0.18f)), 0f), 1f);
							v130 = u32((min(max((sqrt(((v230 * v230) * (3f - (v230 * 2f)))) * 15f), 0f), 255f) + 0.5f));
						}
						v69 = v130;
						v70 = false;
					}
					var v231 = v69;
					if v70 {
						var v232 = 15u;
						if v31 {
							let v233 = (v14.w + 1374496523u);
							let v234 = (((v233 >> 16u) ^ v233) * 2246822507u);
							v232 = u32((min(max(((((f32(((((v234 >> 13u) ^ v234) * 3266489909u) >> 16u)) * 3.0517578e-05f) + (-1f)) * 7f) + 8f), 0f), 255f) + 0.5f));
						}
						v231 = v232;
					}
					v29 = v231;
					v30 = false;
				}
				var v235 = v29;
				if v30 {
					let v236 = (((v14.w >> 16u) ^ v14.w) * 2246822507u);
					let v237 = (((v236 >> 13u) ^ v236) * 3266489909u);
					v235 = select(0u, 8u, ((((v237 >> 16u) ^ v237) % signature_[10u].y) == 0u));
				}
				let v238 = signature_[19u].z;
				let v239 = v238 * 4u + v6;
				frame_counts_[v239] = u32((v235 != 0u));
				let v240 = motion_[v10];
				let v241 = ((v240.w >> 24u) & 15u);
				let v242 = (v241 << 24u);
				let v243 = signature_[14u].x;
				let v244 = v243 * 4u + v241 * 21u;
				let v245 = ramps_[v244];
				var v246 = v240.w;
				if (v245 != 0u) {
					let v247 = motion_[v10];
					let v248 = bitcast<f32>(v247.x);
					let v249 = bitcast<f32>(v247.y);
					let v250 = bitcast<f32>(v247.z);
					var v251 = sqrt((((v248 * v248) + (v249 * v249)) + (v250 * v250)));
					if (v245 == 2u) {
						let v252 = signature_[15u].x;
						var v253 = 0f;
						if (signature_[15u].y != 0u) {
							let v254 = v252 * 2u + v6;
							let v255 = life_[v254];
							v253 = bitcast<f32>(v255.x);
						}
						v251 = v253;
					}
					var v256 = v251;
					if (v245 == 3u) {
						let v257 = signature_[13u].z;
						var v258 = 0f;
						if (signature_[13u].w != 0u) {
							let v259 = v257 + v6;
							let v260 = neighborhood_[v259];
							v258 = bitcast<f32>(v260.w);
						}
						v256 = v258;
					}
					let v261 = ramps_[v244 + 1u];
					let v262 = ramps_[v244 + 2u];
					let v263 = ramps_[v244 + 3u];
					let v264 = (min(max(((v256 - bitcast<f32>(v261)) * bitcast<f32>(v262)), 0f), 1f) * f32(v263));
					let v265 = u32(v264);
					let v266 = v244 + v265;
					let v267 = ramps_[v266 + 4u];
					let v268 = v244 + min((v265 + 1u), v263);
					let v269 = ramps_[v268 + 4u];
					let v270 = (v264 - f32(v265));
					let v271 = (1f - v270);
					let v272 = ((u32((min(max(((v270 * f32(((v269 >> 8u) & 255u))) + (v271 * f32(((v267 >> 8u) & 255u)))), 0f), 255f) + 0.5f)) << 8u) | u32((min(max(((v270 * f32((v269 & 255u))) + (v271 * f32((v267 & 255u)))), 0f), 255f) + 0.5f)));
					v246 = (v272 | (u32((min(max(((v270 * f32(((v269 >> 16u) & 255u))) + (v271 * f32(((v267 >> 16u) & 255u)))), 0f), 255f) + 0.5f)) << 16u));
				}
				let v273 = ((v246 & 16777215u) | v242);
				let v274 = signature_[20u].z;
				let v275 = u32(atomicLoad(&part_counts_[v274 * 4u + 4u]));
				if (i32(v273) > i32(v275)) {
					atomicMax(&part_counts_[v274 * 4u + 4u], i32(v273));
				}
				let v276 = (v273 ^ 2147483647u);
				let v277 = u32(atomicLoad(&part_counts_[v274 * 4u + 5u]));
				if (i32(v276) > i32(v277)) {
					atomicMax(&part_counts_[v274 * 4u + 5u], i32(v276));
				}
			}
		}
	}
}
