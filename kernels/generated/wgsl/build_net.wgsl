@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(3) var<storage, read> block_numbers_: array<u32>;
@group(0) @binding(5) var<storage, read> blocks_: array<u32>;
@group(0) @binding(7) var<storage, read> node_levels_: array<u32>;
@group(0) @binding(9) var<storage, read> slab_insides_: array<u32>;
@group(0) @binding(11) var<storage, read> slab_cells_: array<u32>;
@group(0) @binding(13) var<storage, read> frame_offsets_: array<u32>;
@group(0) @binding(15) var<storage, read_write> net_vertices_: array<vec4u>;
@group(0) @binding(17) var<storage, read_write> part_counts_: array<vec4u>;
@group(0) @binding(19) var<storage, read_write> quads_: array<vec2u>;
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
		let v7 = signature_[6u].x;
		let v8 = (v6 >> 2u);
		let v9 = signature_[6u].z;
		let v10 = v9 * 4u + v7;
		let v11 = frame_offsets_[v10];
		let v12 = v9 * 2u + u32(i32((v7 << 3u)) >> 3u);
		let v13 = frame_offsets_[v12 * 2u];
		let v14 = (v13 - v11);
		if (v6 == 0u) {
			let v15 = signature_[8u].z;
			part_counts_[v15].y = v11;
			part_counts_[v15].z = v14;
		}
		let v16 = (v14 + v6);
		let v17 = signature_[10u].x;
		if (v16 < v17) {
			let v18 = signature_[9u].z;
			var v19 = v16;
			loop {
				let v20 = v19;
				let v21 = v18 * 2u + v20 * 3u;
				let v22 = 0u * 0x01010101u;
				quads_[v21] = vec2u(v22, v22);
				quads_[v21 + 1u] = vec2u(v22, v22);
				let v23 = (v20 + v7);
				quads_[v21 + 2u] = vec2u(v22, v22);
				if (v23 >= v17) {
					break;
				}
				else {
					v19 = v23;
					continue;
				}
			}
		}
		let v24 = signature_[1u].z;
		let v25 = v24 * 4u + signature_[1u].x;
		let v26 = block_numbers_[v25];
		if (v8 < min(v26, signature_[3u].x)) {
			let v27 = signature_[5u].z;
			let v28 = v27 * 4u + v6;
			let v29 = slab_cells_[v28];
			if (v29 != 0u) {
				let v30 = signature_[2u].z;
				let v31 = v30 + v8 * 8u;
				var v32 = 0u;
				var v33 = 0u;
				var v34 = 0u;
				var v35 = 0u;
				var v36 = u32();
				var v37 = u32();
				var v38 = u32();
				loop {
					let v39 = v32;
					let v40 = v33;
					let v41 = v34;
					let v42 = v35;
					let v43 = v31 * 4u + v42;
					let v44 = blocks_[v43 + 4u];
					var v45 = false;
					var v46 = v41;
					var v47 = v40;
					var v48 = v39;
					if (v44 != 4294967295u) {
						let v49 = v30 + v44 * 8u;
						let v50 = blocks_[v49 * 4u + 3u];
						var v51 = v39;
						var v52 = v40;
						var v53 = v41;
						var v54 = false;
						if (v50 != 0u) {
							let v55 = blocks_[v49 * 4u];
							let v56 = blocks_[v49 * 4u + 1u];
							let v57 = blocks_[v49 * 4u + 2u];
							let v58 = (v42 / 3u);
							v51 = (((((v58 * 3u) - v42) << 2u) + 4u) + v55);
							v52 = ((v56 - ((v58 % 3u) << 2u)) + 4u);
							v53 = ((v57 - ((v42 / 9u) << 2u)) + 4u);
							v54 = true;
						}
						v45 = v54;
						v46 = v53;
						v47 = v52;
						v48 = v51;
					}
					let v59 = (v42 + 1u);
					if ((v59 == 27u) | v45) {
						v36 = v46;
						v37 = v47;
						v38 = v48;
						break;
					}
					else {
						v32 = v48;
						v33 = v47;
						v34 = v46;
						v35 = v59;
						continue;
					}
				}
				let v60 = v9 * 4u + v6;
				let v61 = frame_offsets_[v60];
				let v62 = v10 + v6;
				let v63 = frame_offsets_[v62];
				let v64 = (v63 - v11);
				let v65 = signature_[8u].x;
				if (v61 < v65) {
					let v66 = (v6 << 4u);
					let v67 = signature_[3u].z;
					let v68 = signature_[7u].z;
					var v69 = v61;
					var v70 = v29;
					loop {
						let v71 = v69;
						let v72 = v70;
						let v73 = countTrailingZeros(v72);
						let v74 = (v73 + v66);
						let v75 = (v73 & 3u);
						let v76 = ((v73 >> 2u) & 3u);
						let v77 = ((v74 >> 4u) & 3u);
						let v78 = blocks_[v31 * 4u + 17u];
						let v79 = (v73 & 12u);
						let v80 = (v77 << 4u);
						let v81 = ((v80 | ((v78 << 6u) | v79)) | v75);
						var v82 = (-0.5f);
						if (!select((v81 == 4294967295u), true, (v78 == 4294967295u))) {
							let v83 = v67 * 4u + v81;
							let v84 = node_levels_[v83];
							v82 = bitcast<f32>(v84);
						}
						let v85 = ((v75 + 5u) >> 2u);
						let v86 = v31 * 4u + v85;
						let v87 = blocks_[v86 + 16u];
						let v88 = ((v73 + 1u) & 3u);
						let v89 = ((((v87 << 6u) | v88) | v79) | v80);
						var v90 = (-0.5f);
						if (!select((v89 == 4294967295u), true, (v87 == 4294967295u))) {
							let v91 = v67 * 4u + v89;
							let v92 = node_levels_[v91];
							v90 = bitcast<f32>(v92);
						}
						let v93 = (((v76 + 5u) >> 2u) * 3u);
						let v94 = v31 * 4u + v93;
						let v95 = blocks_[v94 + 14u];
						let v96 = ((v73 + 4u) & 12u);
						let v97 = ((((v95 << 6u) | v96) | v80) | v75);
						var v98 = (-0.5f);
						if (!select((v97 == 4294967295u), true, (v95 == 4294967295u))) {
							let v99 = v67 * 4u + v97;
							let v100 = node_levels_[v99];
							v98 = bitcast<f32>(v100);
						}
						let v101 = v86 + v93;
						let v102 = blocks_[v101 + 13u];
						let v103 = ((((v102 << 6u) | v88) | v96) | v80);
						var v104 = (-0.5f);
						if (!select((v103 == 4294967295u), true, (v102 == 4294967295u))) {
							let v105 = v67 * 4u + v103;
							let v106 = node_levels_[v105];
							v104 = bitcast<f32>(v106);
						}
						let v107 = v31 * 4u + u32(i32((((v77 + 5u) >> 2u) * 36u)) >> 2u);
						let v108 = blocks_[v107 + 8u];
						let v109 = ((v80 + 16u) & 48u);
						let v110 = ((((v108 << 6u) | v79) | v109) | v75);
						var v111 = (-0.5f);
						if (!select((v110 == 4294967295u), true, (v108 == 4294967295u))) {
							let v112 = v67 * 4u + v110;
							let v113 = node_levels_[v112];
							v111 = bitcast<f32>(v113);
						}
						let v114 = v107 + v85;
						let v115 = blocks_[v114 + 7u];
						let v116 = ((((v115 << 6u) | v88) | v79) | v109);
						var v117 = (-0.5f);
						if (!select((v116 == 4294967295u), true, (v115 == 4294967295u))) {
							let v118 = v67 * 4u + v116;
							let v119 = node_levels_[v118];
							v117 = bitcast<f32>(v119);
						}
						let v120 = v107 + v93;
						let v121 = blocks_[v120 + 5u];
						let v122 = ((((v121 << 6u) | v96) | v109) | v75);
						var v123 = (-0.5f);
						if (!select((v122 == 4294967295u), true, (v121 == 4294967295u))) {
							let v124 = v67 * 4u + v122;
							let v125 = node_levels_[v124];
							v123 = bitcast<f32>(v125);
						}
						let v126 = v114 + v93;
						let v127 = blocks_[v126 + 4u];
						let v128 = ((((v127 << 6u) | v88) | v96) | v109);
						var v129 = (-0.5f);
						if (!select((v128 == 4294967295u), true, (v127 == 4294967295u))) {
							let v130 = v67 * 4u + v128;
							let v131 = node_levels_[v130];
							v129 = bitcast<f32>(v131);
						}
						let v132 = (v82 > 0f);
						let v133 = (v132 != (!(v90 > 0f)));
						let v134 = select(((v82 / (v82 - v90)) + 0f), 0f, v133);
						let v135 = select(1f, 0f, v133);
						let v136 = (v132 != (!(v98 > 0f)));
						let v137 = select(((v82 / (v82 - v98)) + 0f), 0f, v136);
						let v138 = select((v135 + 1f), v135, v136);
						let v139 = (v132 != (!(v111 > 0f)));
						let v140 = select(((v82 / (v82 - v111)) + 0f), 0f, v139);
						let v141 = select((v138 + 1f), v138, v139);
						let v142 = (v90 > 0f);
						let v143 = (!(v104 > 0f));
						var v144 = v137;
						var v145 = v134;
						var v146 = v141;
						if (!(v142 != v143)) {
							v144 = (v137 + (v90 / (v90 - v104)));
							v145 = (v134 + 1f);
							v146 = (v141 + 1f);
						}
						let v147 = (!(v117 > 0f));
						var v148 = v140;
						var v149 = v144;
						var v150 = v145;
						var v151 = v146;
						if (!(v142 != v147)) {
							v148 = (v140 + (v90 / (v90 - v117)));
							v149 = (v144 + 0f);
							v150 = (v145 + 1f);
							v151 = (v146 + 1f);
						}
						let v152 = (v98 > 0f);
						var v153 = v148;
						var v154 = v149;
						var v155 = v150;
						var v156 = v151;
						if (!(v152 != v143)) {
							v153 = (v148 + 0f);
							v154 = (v149 + 1f);
							v155 = ((v98 / (v98 - v104)) + v150);
							v156 = (v151 + 1f);
						}
						let v157 = (!(v123 > 0f));
						var v158 = v153;
						var v159 = v154;
						var v160 = v155;
						var v161 = v156;
						if (!(v152 != v157)) {
							v158 = ((v98 / (v98 - v123)) + v153);
							v159 = (v154 + 1f);
							v160 = (v155 + 0f);
							v161 = (v156 + 1f);
						}
						let v162 = (!(v129 > 0f));
						var v163 = v158;
						var v164 = v159;
						var v165 = v160;
						var v166 = v161;
						if (!((v104 > 0f) != v162)) {
							v163 = ((v104 / (v104 - v129)) + v158);
							v164 = (v159 + 1f);
							v165 = (v160 + 1f);
							v166 = (v161 + 1f);
						}
						let v167 = (v111 > 0f);
						var v168 = v163;
						var v169 = v164;
						var v170 = v165;
						var v171 = v166;
						if (!(v167 != v147)) {
							v168 = (v163 + 1f);
							v169 = (v164 + 0f);
							v170 = ((v111 / (v111 - v117)) + v165);
							v171 = (v166 + 1f);
						}
						var v172 = v168;
						var v173 = v169;
						var v174 = v170;
						var v175 = v171;
						if (!(v167 != v157)) {
							v172 = (v168 + 1f);
							v173 = ((v111 / (v111 - v123)) + v169);
							v174 = (v170 + 0f);
							v175 = (v171 + 1f);
						}
						var v176 = v172;
						var v177 = v173;
						var v178 = v174;
						var v179 = v175;
						if (!((v117 > 0f) != v162)) {
							v176 = (v172 + 1f);
							v177 = ((v117 / (v117 - v129)) + v173);
							v178 = (v174 + 1f);
							v179 = (v175 + 1f);
						}
						var v180 = v176;
						var v181 = v177;
						var v182 = v178;
						var v183 = v179;
						if (!((v123 > 0f) != v162)) {
							v180 = (v176 + 1f);
							v181 = (v177 + 1f);
							v182 = ((v123 / (v123 - v129)) + v178);
							v183 = (v179 + 1f);
						}
						let v184 = (1f / max(v183, 1f));
						let v185 = (v71 + 1u);
						let v186 = v68 + v71;
						let v187 = ((v72 + 4294967295u) & v72);
						net_vertices_[v186] = vec4u(bitcast<u32>(((v182 * v184) + f32(i32((v75 + v38))))), bitcast<u32>(((v181 * v184) + f32(i32((v76 + v37))))), bitcast<u32>(((v180 * v184) + f32(i32((v77 + v36))))), v74);
						if (!((v187 != 0u) & (v185 < v65))) {
							break;
						}
						else {
							v69 = v185;
							v70 = v187;
							continue;
						}
					}
				}
				let v188 = (lane & 3u);
				let v189 = signature_[4u].z;
				let v190 = blocks_[v31 * 4u + 17u];
				var v191 = 0u;
				if (v190 != 4294967295u) {
					let v192 = v189 + u32(i32(((v190 << 2u) & 268435452u)) >> 2u);
					let v193 = v192 * 4u + v188;
					let v194 = slab_insides_[v193];
					v191 = v194;
				}
				let v195 = blocks_[v31 * 4u + 20u];
				var v196 = 0u;
				if (v195 != 4294967295u) {
					let v197 = v189 + u32(i32(((v195 << 2u) & 268435452u)) >> 2u);
					let v198 = v197 * 4u + v188;
					let v199 = slab_insides_[v198];
					v196 = ((v199 << 12u) & 61440u);
				}
				let v200 = blocks_[v31 * 4u + 18u];
				var v201 = 0u;
				if (v200 != 4294967295u) {
					let v202 = v189 + u32(i32(((v200 << 2u) & 268435452u)) >> 2u);
					let v203 = v202 * 4u + v188;
					let v204 = slab_insides_[v203];
					v201 = ((v204 << 3u) & 34952u);
				}
				let v205 = (v201 | ((v191 >> 1u) & 30583u));
				let v206 = (v196 | (v191 >> 4u));
				let v207 = v31 * 4u + u32(i32((((v188 + 5u) >> 2u) * 36u)) >> 2u);
				let v208 = blocks_[v207 + 8u];
				var v209 = 0u;
				if (v208 != 4294967295u) {
					let v210 = v189 * 4u + u32(i32((((v208 << 6u) | (((v188 << 4u) + 16u) & 48u)) >> 2u)) >> 2u);
					let v211 = slab_insides_[v210];
					v209 = v211;
				}
				let v212 = signature_[9u].z;
				var v213 = v64;
				var v214 = 0u;
				loop {
					let v215 = v213;
					let v216 = v214;
					var v217 = v205;
					if (i32(v216) >= i32(1u)) {
						var v218 = true;
						if (v216 != 1u) {
							v218 = false;
						}
						var v219 = v209;
						if v218 {
							v219 = v206;
						}
						v217 = v219;
					}
					var v220 = v215;
					if ((v217 != v191) & (v215 < v17)) {
						let v221 = (v216 == 2u);
						let v222 = (0u - u32(v221));
						let v223 = u32(v221);
						let v224 = (v216 == 0u);
						let v225 = (0u - u32(v224));
						let v226 = u32(v224);
						let v227 = (v216 == 1u);
						let v228 = (0u - u32(v227));
						let v229 = u32(v227);
						let v230 = (v222 + v228);
						let v231 = (v225 + v222);
						let v232 = (v228 + v225);
						var v233 = v215;
						var v234 = (v217 ^ v191);
						var v235 = u32();
						loop {
							let v236 = v233;
							let v237 = v234;
							let v238 = countTrailingZeros(v237);
							let v239 = (v238 & 3u);
							let v240 = ((v238 >> 2u) & 3u);
							let v241 = (((v238 >> 4u) + lane) & 3u);
							let v242 = (((1u << v238) & v191) == 0u);
							let v243 = blocks_[v31 * 4u + 17u];
							let v244 = ((v241 << 4u) | ((v243 << 6u) | (v238 & 12u)));
							let v245 = (v244 | v239);
							var v246 = 4294967295u;
							if (!select((v245 == 4294967295u), true, (v243 == 4294967295u))) {
								let v247 = (v244 >> 4u);
								let v248 = v9 * 4u + v247;
								let v249 = frame_offsets_[v248];
								let v250 = v27 * 4u + v247;
								let v251 = slab_cells_[v250];
								v246 = (u32(countOneBits((v251 & ((4294967295u << (v245 & 15u)) ^ 4294967295u)))) + v249);
							}
							let v252 = (v230 + v239);
							let v253 = (v231 + v240);
							let v254 = (v232 + v241);
							let v255 = v31 * 4u + u32(i32((((v253 + 4u) >> 2u) * 12u)) >> 2u);
							let v256 = v255 + ((v252 + 4u) >> 2u);
							let v257 = v256 + u32(i32((((v254 + 4u) >> 2u) * 36u)) >> 2u);
							let v258 = blocks_[v257 + 4u];
							let v259 = (((v258 << 6u) | (v252 & 3u)) | ((v253 << 2u) & 12u));
							let v260 = (v259 | ((v254 << 4u) & 48u));
							var v261 = 4294967295u;
							if (!select((v260 == 4294967295u), true, (v258 == 4294967295u))) {
								let v262 = (v260 >> 4u);
								let v263 = v9 * 4u + v262;
								let v264 = frame_offsets_[v263];
								let v265 = v27 * 4u + v262;
								let v266 = slab_cells_[v265];
								v261 = (u32(countOneBits((v266 & ((4294967295u << (v259 & 15u)) ^ 4294967295u)))) + v264);
							}
							let v267 = (v239 - select(v223, v229, v242));
							let v268 = (v240 - select(v226, v223, v242));
							let v269 = (v241 - select(v229, v226, v242));
							let v270 = v31 * 4u + u32(i32((((v268 + 4u) >> 2u) * 12u)) >> 2u);
							let v271 = v270 + ((v267 + 4u) >> 2u);
							let v272 = v271 + u32(i32((((v269 + 4u) >> 2u) * 36u)) >> 2u);
							let v273 = blocks_[v272 + 4u];
							let v274 = (((v273 << 6u) | (v267 & 3u)) | ((v268 << 2u) & 12u));
							let v275 = (v274 | ((v269 << 4u) & 48u));
							var v276 = 4294967295u;
							if (!select((v275 == 4294967295u), true, (v273 == 4294967295u))) {
								let v277 = (v275 >> 4u);
								let v278 = v9 * 4u + v277;
								let v279 = frame_offsets_[v278];
								let v280 = v27 * 4u + v277;
								let v281 = slab_cells_[v280];
								v276 = (u32(countOneBits((v281 & ((4294967295u << (v274 & 15u)) ^ 4294967295u)))) + v279);
							}
							let v282 = (v239 - select(v229, v223, v242));
							let v283 = (v240 - select(v223, v226, v242));
							let v284 = (v241 - select(v226, v229, v242));
							let v285 = v31 * 4u + u32(i32((((v283 + 4u) >> 2u) * 12u)) >> 2u);
							let v286 = v285 + ((v282 + 4u) >> 2u);
							let v287 = v286 + u32(i32((((v284 + 4u) >> 2u) * 36u)) >> 2u);
							let v288 = blocks_[v287 + 4u];
							let v289 = (((v288 << 6u) | (v282 & 3u)) | ((v283 << 2u) & 12u));
							let v290 = (v289 | ((v284 << 4u) & 48u));
							var v291 = 4294967295u;
							if (!select((v290 == 4294967295u), true, (v288 == 4294967295u))) {
								let v292 = (v290 >> 4u);
								let v293 = v9 * 4u + v292;
								let v294 = frame_offsets_[v293];
								let v295 = v27 * 4u + v292;
								let v296 = slab_cells_[v295];
								v291 = (u32(countOneBits((v296 & ((4294967295u << (v289 & 15u)) ^ 4294967295u)))) + v294);
							}
							let v297 = (max(max(v246, v276), max(v261, v291)) < v65);
							let v298 = select(0u, v261, v297);
							let v299 = select(0u, v246, v297);
							let v300 = (v236 + 1u);
							let v301 = v212 * 2u + v236 * 3u;
							quads_[v301] = vec2u(v299, select(0u, v276, v297));
							quads_[v301 + 1u] = vec2u(v298, v299);
							let v302 = ((v237 + 4294967295u) & v237);
							quads_[v301 + 2u] = vec2u(v298, select(0u, v291, v297));
							if (!((v302 != 0u) & (v300 < v17))) {
								v235 = v300;
								break;
							}
							else {
								v233 = v300;
								v234 = v302;
								continue;
							}
						}
						v220 = v235;
					}
					let v303 = (v216 + 1u);
					if (v303 == 3u) {
						break;
					}
					else {
						v213 = v220;
						v214 = v303;
						continue;
					}
				}
			}
		}
	}
}
