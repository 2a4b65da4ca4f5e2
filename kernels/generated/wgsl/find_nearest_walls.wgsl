@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(35) var<storage, read> point_: array<vec4u>;
@group(0) @binding(36) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(37) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(38) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(39) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(40) var<storage, read_write> nearest_walls_: array<vec4u>;
@group(0) @binding(41) var<storage, read_write> near_colliders_: array<u32>;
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
		let v7 = signature_[19u].z;
		let v8 = u32(atomicLoad(&state_[v7 * 4u]));
		if (v6 < v8) {
			let v9 = (signature_[16u].z > 1u);
			var v10 = (!v9);
			if v9 {
				let v11 = signature_[18u].x;
				let v12 = v11 * 4u + v6;
				let v13 = neighbor_count_[v12];
				v10 = (v13 != 1073741824u);
			}
			if v10 {
				let v14 = bitcast<f32>(signature_[0u].z);
				let v15 = (v14 * select(3.2f, 2.5f, (signature_[9u].x == 0u)));
				let v16 = signature_[17u].z;
				let v17 = v16 + v6;
				let v18 = point_[v17];
				let v19 = bitcast<f32>(v18.x);
				let v20 = bitcast<f32>(v18.y);
				let v21 = bitcast<f32>(v18.z);
				let v22 = (v14 * 3.2f);
				var v23 = 0u;
				if (signature_[8u].z != 0u) {
					let v24 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v25 = bitcast<f32>(signature_[6u].z);
					let v26 = bitcast<f32>(signature_[6u].w);
					let v27 = bitcast<f32>(signature_[7u].x);
					let v28 = (((v25 * v25) + (v26 * v26)) + (v27 * v27));
					var v29 = f32();
					var v30 = f32();
					var v31 = f32();
					var v32 = f32();
					var v33 = f32();
					var v34 = f32();
					var v35 = f32();
					var v36 = f32();
					var v37 = f32();
					var v38 = true;
					if (!((abs(v24) * v28) < 1e-20f)) {
						let v39 = sqrt(v28);
						let v40 = (v39 * (-v24));
						let v41 = (1f / v39);
						let v42 = (v25 * v41);
						let v43 = (v26 * v41);
						let v44 = (v27 * v41);
						let v45 = (abs(v40) < 0.03f);
						var v46 = f32();
						var v47 = true;
						if (!v45) {
							v46 = sin(v40);
							v47 = false;
						}
						var v48 = v46;
						if v47 {
							v48 = (v40 * (1f - ((v40 * v40) / 6f)));
						}
						let v49 = select((1f - cos(v40)), (v40 * (v48 * 0.5f)), v45);
						let v50 = bitcast<f32>(signature_[2u].w);
						let v51 = bitcast<f32>(signature_[3u].x);
						let v52 = bitcast<f32>(signature_[3u].y);
						let v53 = ((v43 * v52) - (v44 * v51));
						let v54 = ((v44 * v50) - (v42 * v52));
						let v55 = ((v42 * v51) - (v43 * v50));
						let v56 = bitcast<f32>(signature_[3u].z);
						let v57 = bitcast<f32>(signature_[3u].w);
						let v58 = bitcast<f32>(signature_[4u].x);
						let v59 = ((v43 * v58) - (v44 * v57));
						let v60 = ((v44 * v56) - (v42 * v58));
						let v61 = ((v42 * v57) - (v43 * v56));
						let v62 = bitcast<f32>(signature_[4u].y);
						let v63 = bitcast<f32>(signature_[4u].z);
						let v64 = bitcast<f32>(signature_[4u].w);
						let v65 = ((v43 * v64) - (v44 * v63));
						let v66 = ((v44 * v62) - (v42 * v64));
						let v67 = ((v42 * v63) - (v43 * v62));
						v29 = ((v64 + (v48 * v67)) + (v49 * ((v42 * v66) - (v43 * v65))));
						v30 = ((v63 + (v48 * v66)) + (v49 * ((v44 * v65) - (v42 * v67))));
						v31 = ((v62 + (v48 * v65)) + (v49 * ((v43 * v67) - (v44 * v66))));
						v32 = ((v58 + (v48 * v61)) + (v49 * ((v42 * v60) - (v43 * v59))));
						v33 = ((v57 + (v48 * v60)) + (v49 * ((v44 * v59) - (v42 * v61))));
						v34 = ((v56 + (v48 * v59)) + (v49 * ((v43 * v61) - (v44 * v60))));
						v35 = ((v50 + (v48 * v53)) + (v49 * ((v43 * v55) - (v44 * v54))));
						v36 = ((v51 + (v48 * v54)) + (v49 * ((v44 * v53) - (v42 * v55))));
						v37 = ((v52 + (v48 * v55)) + (v49 * ((v42 * v54) - (v43 * v53))));
						v38 = false;
					}
					var v68 = v37;
					var v69 = v36;
					var v70 = v35;
					var v71 = v34;
					var v72 = v33;
					var v73 = v32;
					var v74 = v31;
					var v75 = v30;
					var v76 = v29;
					if v38 {
						v68 = bitcast<f32>(signature_[3u].y);
						v69 = bitcast<f32>(signature_[3u].x);
						v70 = bitcast<f32>(signature_[2u].w);
						v71 = bitcast<f32>(signature_[3u].z);
						v72 = bitcast<f32>(signature_[3u].w);
						v73 = bitcast<f32>(signature_[4u].x);
						v74 = bitcast<f32>(signature_[4u].y);
						v75 = bitcast<f32>(signature_[4u].z);
						v76 = bitcast<f32>(signature_[4u].w);
					}
					let v77 = (v19 - (bitcast<f32>(signature_[5u].x) - (v24 * bitcast<f32>(signature_[5u].w))));
					let v78 = (v20 - (bitcast<f32>(signature_[5u].y) - (v24 * bitcast<f32>(signature_[6u].x))));
					let v79 = (v21 - (bitcast<f32>(signature_[5u].z) - (v24 * bitcast<f32>(signature_[6u].y))));
					let v80 = (((v70 * v77) + (v69 * v78)) + (v68 * v79));
					let v81 = (((v71 * v77) + (v72 * v78)) + (v73 * v79));
					let v82 = (((v74 * v77) + (v75 * v78)) + (v76 * v79));
					let v83 = (bitcast<f32>(signature_[7u].y) - v22);
					let v84 = (bitcast<f32>(signature_[7u].z) - v22);
					let v85 = (bitcast<f32>(signature_[7u].w) - v22);
					var v86 = 0u;
					if (max(max((abs(v80) - v83), (abs(v81) - v84)), (abs(v82) - v85)) > 0f) {
						let v87 = ((((select(0u, 2u, (v81 > v84)) | u32((v81 < (-v84)))) << 2u) | (select(0u, 2u, (v80 > v83)) | u32((v80 < (-v83))))) | ((select(0u, 2u, (v82 > v85)) | u32((v82 < (-v85)))) << 4u));
						v86 = v87;
					}
					v23 = v86;
				}
				let v88 = signature_[18u].z;
				var v89 = 0u;
				var v90 = 0u;
				var v91 = 0u;
				if (signature_[18u].w != 0u) {
					let v92 = signature_[19u].x;
					let v93 = v92 + v6 * 2u;
					let v94 = v88 * 2u + v6;
					let v95 = nearby_[v94];
					v89 = (vec2u(v95.x, v95.y).x & 15u);
					v90 = signature_[17u].x;
					v91 = v93;
				}
				var v96 = 0f;
				var v97 = 0f;
				var v98 = 0f;
				var v99 = v15;
				var v100 = 0f;
				var v101 = 0f;
				var v102 = 0f;
				var v103 = v15;
				if ((v89 | v23) != 0u) {
					var v104 = 0u;
					if (v23 != 0u) {
						let v105 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
						let v106 = bitcast<f32>(signature_[6u].z);
						let v107 = bitcast<f32>(signature_[6u].w);
						let v108 = bitcast<f32>(signature_[7u].x);
						let v109 = (((v106 * v106) + (v107 * v107)) + (v108 * v108));
						var v110 = f32();
						var v111 = f32();
						var v112 = f32();
						var v113 = f32();
						var v114 = f32();
						var v115 = f32();
						var v116 = f32();
						var v117 = f32();
						var v118 = f32();
						var v119 = true;
						if (!((abs(v105) * v109) < 1e-20f)) {
							let v120 = sqrt(v109);
							let v121 = (v120 * (-v105));
							let v122 = (1f / v120);
							let v123 = (v106 * v122);
							let v124 = (v107 * v122);
							let v125 = (v108 * v122);
							let v126 = (abs(v121) < 0.03f);
							var v127 = f32();
							var v128 = true;
							if (!v126) {
								v127 = sin(v121);
								v128 = false;
							}
							var v129 = v127;
							if v128 {
								v129 = (v121 * (1f - ((v121 * v121) / 6f)));
							}
							let v130 = select((1f - cos(v121)), (v121 * (v129 * 0.5f)), v126);
							let v131 = bitcast<f32>(signature_[2u].w);
							let v132 = bitcast<f32>(signature_[3u].x);
							let v133 = bitcast<f32>(signature_[3u].y);
							let v134 = ((v124 * v133) - (v125 * v132));
							let v135 = ((v125 * v131) - (v123 * v133));
							let v136 = ((v123 * v132) - (v124 * v131));
							let v137 = bitcast<f32>(signature_[3u].z);
							let v138 = bitcast<f32>(signature_[3u].w);
							let v139 = bitcast<f32>(signature_[4u].x);
							let v140 = ((v124 * v139) - (v125 * v138));
							let v141 = ((v125 * v137) - (v123 * v139));
							let v142 = ((v123 * v138) - (v124 * v137));
							let v143 = bitcast<f32>(signature_[4u].y);
							let v144 = bitcast<f32>(signature_[4u].z);
							let v145 = bitcast<f32>(signature_[4u].w);
							let v146 = ((v124 * v145) - (v125 * v144));
							let v147 = ((v125 * v143) - (v123 * v145));
							let v148 = ((v123 * v144) - (v124 * v143));
							v110 = ((v145 + (v129 * v148)) + (v130 * ((v123 * v147) - (v124 * v146))));
							v111 = ((v144 + (v129 * v147)) + (v130 * ((v125 * v146) - (v123 * v148))));
							v112 = ((v143 + (v129 * v146)) + (v130 * ((v124 * v148) - (v125 * v147))));
							v113 = ((v139 + (v129 * v142)) + (v130 * ((v123 * v141) - (v124 * v140))));
							v114 = ((v138 + (v129 * v141)) + (v130 * ((v125 * v140) - (v123 * v142))));
							v115 = ((v137 + (v129 * v140)) + (v130 * ((v124 * v142) - (v125 * v141))));
							v116 = ((v131 + (v129 * v134)) + (v130 * ((v124 * v136) - (v125 * v135))));
							v117 = ((v132 + (v129 * v135)) + (v130 * ((v125 * v134) - (v123 * v136))));
							v118 = ((v133 + (v129 * v136)) + (v130 * ((v123 * v135) - (v124 * v134))));
							v119 = false;
						}
						var v149 = v118;
						var v150 = v117;
						var v151 = v116;
						var v152 = v115;
						var v153 = v114;
						var v154 = v113;
						var v155 = v112;
						var v156 = v111;
						var v157 = v110;
						if v119 {
							v149 = bitcast<f32>(signature_[3u].y);
							v150 = bitcast<f32>(signature_[3u].x);
							v151 = bitcast<f32>(signature_[2u].w);
							v152 = bitcast<f32>(signature_[3u].z);
							v153 = bitcast<f32>(signature_[3u].w);
							v154 = bitcast<f32>(signature_[4u].x);
							v155 = bitcast<f32>(signature_[4u].y);
							v156 = bitcast<f32>(signature_[4u].z);
							v157 = bitcast<f32>(signature_[4u].w);
						}
						let v158 = (v19 - (bitcast<f32>(signature_[5u].x) - (v105 * bitcast<f32>(signature_[5u].w))));
						let v159 = (v20 - (bitcast<f32>(signature_[5u].y) - (v105 * bitcast<f32>(signature_[6u].x))));
						let v160 = (v21 - (bitcast<f32>(signature_[5u].z) - (v105 * bitcast<f32>(signature_[6u].y))));
						let v161 = (((v151 * v158) + (v150 * v159)) + (v149 * v160));
						let v162 = (((v152 * v158) + (v153 * v159)) + (v154 * v160));
						let v163 = (((v155 * v158) + (v156 * v159)) + (v157 * v160));
						let v164 = bitcast<f32>(signature_[7u].y);
						let v165 = bitcast<f32>(signature_[7u].z);
						let v166 = bitcast<f32>(signature_[7u].w);
						var v167 = v23;
						var v168 = 0u;
						var v169 = u32();
						loop {
							let v170 = v167;
							let v171 = v168;
							let v172 = countTrailingZeros(v170);
							let v173 = select(0f, 1f, (v172 < 2u));
							let v174 = select(0f, 1f, ((v172 & 30u) == 2u));
							let v175 = select(0f, 1f, (v172 > 3u));
							let v176 = ((v172 & 1u) == 0u);
							let v177 = select((-v175), v175, v176);
							let v178 = select((-v174), v174, v176);
							let v179 = select((-v173), v173, v176);
							let v180 = (((v166 * v175) + ((v164 * v173) + (v165 * v174))) + ((v163 * v177) + ((v161 * v179) + (v162 * v178))));
							let v181 = ((v155 * v177) + ((v151 * v179) + (v152 * v178)));
							let v182 = ((v156 * v177) + ((v150 * v179) + (v153 * v178)));
							let v183 = ((v157 * v177) + ((v149 * v179) + (v154 * v178)));
							var v184 = 0u;
							if (v171 != 0u) {
								var v185 = v171;
								var v186 = u32();
								loop {
									let v187 = v185;
									let v188 = (v187 + 4294967295u);
									let v189 = v188 * 2u;
									let v190 = stack[v189 * 4u + 4u];
									var v191 = v187;
									var v192 = true;
									if (bitcast<f32>(v190) > v180) {
										if (v187 < 5u) {
											let v193 = v187 * 2u;
											let v194 = stack[v189 * 4u + 1u];
											let v195 = stack[v189 * 4u + 2u];
											let v196 = stack[v189 * 4u + 3u];
											let v197 = stack[v189 * 4u + 4u];
											let v198 = stack[v189 * 4u + 5u];
											let v199 = stack[v189 * 4u + 6u];
											let v200 = stack[v189 * 4u + 7u];
											let v201 = stack[v189 * 4u + 8u];
											stack[v193 * 4u + 1u] = v194;
											stack[v193 * 4u + 2u] = v195;
											stack[v193 * 4u + 3u] = v196;
											stack[v193 * 4u + 4u] = v197;
											stack[v193 * 4u + 5u] = v198;
											stack[v193 * 4u + 6u] = v199;
											stack[v193 * 4u + 7u] = v200;
											stack[v193 * 4u + 8u] = v201;
										}
										v191 = 0u;
										v192 = (v188 == 0u);
									}
									if v192 {
										v186 = v191;
										break;
									}
									else {
										v185 = v188;
										continue;
									}
								}
								v184 = v186;
							}
							if (v184 < 5u) {
								let v202 = v184 * 2u;
								stack[v202 * 4u + 1u] = bitcast<u32>(v181);
								stack[v202 * 4u + 2u] = bitcast<u32>(v182);
								stack[v202 * 4u + 3u] = bitcast<u32>(v183);
								stack[v202 * 4u + 4u] = bitcast<u32>(v180);
								stack[v202 * 4u + 5u] = 1065353216u;
								stack[v202 * 4u + 6u] = 4294967295u;
								stack[v202 * 4u + 7u] = 0u;
								stack[v202 * 4u + 8u] = 2137108966u;
							}
							let v203 = (min(v171, 4u) + 1u);
							let v204 = ((v170 + 4294967295u) & v170);
							if (v204 == 0u) {
								v169 = v203;
								break;
							}
							else {
								v167 = v204;
								v168 = v203;
								continue;
							}
						}
						v104 = v169;
					}
					var v205 = v104;
					if (v89 != 0u) {
						let v206 = (v89 != 1u);
						let v207 = signature_[13u].x;
						var v208 = 0u;
						var v209 = v104;
						var v210 = u32();
						loop {
							let v211 = v208;
							let v212 = v209;
							let v213 = v91 + (v211 * v90) * 2u;
							let v214 = contacts_[v213];
							let v215 = bitcast<f32>(v214.x);
							let v216 = bitcast<f32>(v214.y);
							let v217 = bitcast<f32>(v214.z);
							let v218 = bitcast<f32>(v214.w);
							let v219 = contacts_[v213 + 1u];
							let v220 = bitcast<f32>(v219.x);
							let v221 = bitcast<f32>(v219.y);
							let v222 = bitcast<f32>(v219.z);
							let v223 = (v219.w & 4095u);
							var v224 = 0f;
							if v206 {
								let v225 = v207 + v223 * 27u;
								let v226 = colliders_[v225 + 26u];
								v224 = ((bitcast<f32>(v226.y) + bitcast<f32>(v226.z)) + bitcast<f32>(v226.w));
							}
							let v227 = (v219.w >> 12u);
							let v228 = (((v220 * v220) + (v221 * v221)) + (v222 * v222));
							let v229 = (v228 > 0f);
							let v230 = (((v215 * v220) + (v216 * v221)) + (v217 * v222));
							let v231 = ((v230 < 0f) & ((v230 * v230) > (v228 * 0.85f)));
							let v232 = select(3e+38f, v224, (v224 > 0f));
							var v233 = 0u;
							if (v212 != 0u) {
								var v234 = v212;
								var v235 = u32();
								loop {
									let v236 = v234;
									let v237 = (v236 + 4294967295u);
									let v238 = v237 * 2u;
									let v239 = stack[v238 * 4u + 4u];
									var v240 = v236;
									var v241 = true;
									if (bitcast<f32>(v239) > v218) {
										if (v236 < 5u) {
											let v242 = v236 * 2u;
											let v243 = stack[v238 * 4u + 1u];
											let v244 = stack[v238 * 4u + 2u];
											let v245 = stack[v238 * 4u + 3u];
											let v246 = stack[v238 * 4u + 4u];
											let v247 = stack[v238 * 4u + 5u];
											let v248 = stack[v238 * 4u + 6u];
											let v249 = stack[v238 * 4u + 7u];
											let v250 = stack[v238 * 4u + 8u];
											stack[v242 * 4u + 1u] = v243;
											stack[v242 * 4u + 2u] = v244;
											stack[v242 * 4u + 3u] = v245;
											stack[v242 * 4u + 4u] = v246;
											stack[v242 * 4u + 5u] = v247;
											stack[v242 * 4u + 6u] = v248;
											stack[v242 * 4u + 7u] = v249;
											stack[v242 * 4u + 8u] = v250;
										}
										v240 = 0u;
										v241 = (v237 == 0u);
									}
									if v241 {
										v235 = v240;
										break;
									}
									else {
										v234 = v237;
										continue;
									}
								}
								v233 = v235;
							}
							if (v233 < 5u) {
								let v251 = v233 * 2u;
								stack[v251 * 4u + 1u] = bitcast<u32>(v215);
								stack[v251 * 4u + 2u] = bitcast<u32>(v216);
								stack[v251 * 4u + 3u] = bitcast<u32>(v217);
								stack[v251 * 4u + 4u] = bitcast<u32>(v218);
								stack[v251 * 4u + 5u] = 1065353216u;
								stack[v251 * 4u + 6u] = v223;
								stack[v251 * 4u + 7u] = ((select(0u, 1048576u, v229) | v227) | select(0u, 2097152u, v231));
								stack[v251 * 4u + 8u] = bitcast<u32>(v232);
							}
							let v252 = (min(v212, 4u) + 1u);
							let v253 = (v211 + 1u);
							if (v253 == v89) {
								v210 = v252;
								break;
							}
							else {
								v208 = v253;
								v209 = v252;
								continue;
							}
						}
						v205 = v210;
					}
					let v254 = (v205 > 1u);
					if ((v89 != 0u) & v254) {
						var v255 = 0u;
						loop {
							let v256 = v255;
							let v257 = v256 * 2u;
							let v258 = stack[v257 * 4u + 4u];
							stack[v256 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v258));
							let v259 = stack[v257 * 4u + 1u];
							let v260 = stack[v257 * 4u + 2u];
							let v261 = stack[v257 * 4u + 3u];
							stack[v256 * 4u + 42u] = v259;
							stack[v256 * 4u + 43u] = v260;
							stack[v256 * 4u + 44u] = v261;
							let v262 = (v256 + 1u);
							if (v262 == v205) {
								break;
							}
							else {
								v255 = v262;
								continue;
							}
						}
						let v263 = stack[41u];
						let v264 = bitcast<f32>(v263);
						var v265 = 0u;
						loop {
							let v266 = v265;
							let v267 = stack[v266 * 4u + 41u];
							let v268 = stack[v266 * 4u + 42u];
							let v269 = bitcast<f32>(v268);
							let v270 = stack[v266 * 4u + 43u];
							let v271 = bitcast<f32>(v270);
							let v272 = stack[v266 * 4u + 44u];
							let v273 = bitcast<f32>(v272);
							var v274 = v273;
							var v275 = v271;
							var v276 = v269;
							var v277 = bitcast<f32>(v267);
							var v278 = 0u;
							var v279 = f32();
							var v280 = f32();
							var v281 = f32();
							var v282 = f32();
							loop {
								let v283 = v274;
								let v284 = v275;
								let v285 = v276;
								let v286 = v277;
								let v287 = v278;
								let v288 = stack[v287 * 4u + 42u];
								let v289 = bitcast<f32>(v288);
								let v290 = stack[v287 * 4u + 43u];
								let v291 = bitcast<f32>(v290);
								let v292 = stack[v287 * 4u + 44u];
								let v293 = bitcast<f32>(v292);
								let v294 = min(max((((((v269 * v289) + (v271 * v291)) + (v273 * v293)) + (-0.42f)) * 16.666666f), 0f), 1f);
								var v295 = v286;
								var v296 = v285;
								var v297 = v284;
								var v298 = v283;
								if (!((v287 == v266) | (v294 == 0f))) {
									let v299 = stack[v287 * 4u + 41u];
									let v300 = bitcast<f32>(v299);
									let v301 = (max((v264 * (1f - (((v285 * v289) + (v284 * v291)) + (v283 * v293)))), 0f) + 1e-09f);
									let v302 = min(max(((((v286 - v300) * 0.5f) / v301) + 0.5f), 0f), 1f);
									let v303 = (v294 * v302);
									let v304 = (v285 + ((v289 - v285) * v303));
									let v305 = (v284 + ((v291 - v284) * v303));
									let v306 = (v283 + ((v293 - v283) * v303));
									let v307 = inverseSqrt((((v306 * v306) + ((v304 * v304) + (v305 * v305))) + 1e-30f));
									v295 = (v286 + (v303 * ((v300 - v286) - (v301 * (1f - v302)))));
									v296 = (v307 * v304);
									v297 = (v307 * v305);
									v298 = (v307 * v306);
								}
								let v308 = (v287 + 1u);
								if (v308 == v205) {
									v279 = v295;
									v280 = v296;
									v281 = v297;
									v282 = v298;
									break;
								}
								else {
									v274 = v298;
									v275 = v297;
									v276 = v296;
									v277 = v295;
									v278 = v308;
									continue;
								}
							}
							let v309 = v266 * 2u;
							stack[v309 * 4u + 4u] = bitcast<u32>(v279);
							stack[v309 * 4u + 1u] = bitcast<u32>(v280);
							stack[v309 * 4u + 2u] = bitcast<u32>(v281);
							stack[v309 * 4u + 3u] = bitcast<u32>(v282);
							let v310 = (v266 + 1u);
							if (v310 == v205) {
								break;
							}
							else {
								v265 = v310;
								continue;
							}
						}
					}
					if v254 {
						var v311 = 1u;
						loop {
							let v312 = v311;
							let v313 = v312 * 2u;
							let v314 = stack[v313 * 4u + 5u];
							let v315 = stack[v313 * 4u + 1u];
							let v316 = bitcast<f32>(v315);
							let v317 = stack[v313 * 4u + 2u];
							let v318 = bitcast<f32>(v317);
							let v319 = stack[v313 * 4u + 3u];
							let v320 = bitcast<f32>(v319);
							var v321 = bitcast<f32>(v314);
							var v322 = 0u;
							var v323 = f32();
							loop {
								let v324 = v321;
								let v325 = v322;
								let v326 = v325 * 2u;
								let v327 = stack[v326 * 4u + 1u];
								let v328 = stack[v326 * 4u + 2u];
								let v329 = stack[v326 * 4u + 3u];
								let v330 = (v324 * (1f - min(max((((((v316 * bitcast<f32>(v327)) + (v318 * bitcast<f32>(v328))) + (v320 * bitcast<f32>(v329))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v331 = (v325 + 1u);
								if (v331 == v312) {
									v323 = v330;
									break;
								}
								else {
									v321 = v330;
									v322 = v331;
									continue;
								}
							}
							stack[v313 * 4u + 5u] = bitcast<u32>(v323);
							let v332 = (v312 + 1u);
							if (v332 == v205) {
								break;
							}
							else {
								v311 = v332;
								continue;
							}
						}
					}
					var v333 = 0f;
					var v334 = 0f;
					var v335 = 0f;
					var v336 = v15;
					var v337 = 0f;
					var v338 = 0f;
					var v339 = 0f;
					var v340 = v15;
					if (v205 != 0u) {
						var v341 = 0u;
						var v342 = false;
						var v343 = 0f;
						var v344 = 0f;
						var v345 = 0f;
						var v346 = v15;
						var v347 = 0f;
						var v348 = 0f;
						var v349 = 0f;
						var v350 = v15;
						var v351 = f32();
						var v352 = f32();
						var v353 = f32();
						var v354 = f32();
						var v355 = f32();
						var v356 = f32();
						var v357 = f32();
						var v358 = f32();
						loop {
							let v359 = v341;
							let v360 = v342;
							let v361 = v343;
							let v362 = v344;
							let v363 = v345;
							let v364 = v346;
							let v365 = v347;
							let v366 = v348;
							let v367 = v349;
							let v368 = v350;
							let v369 = v359 * 2u;
							let v370 = stack[v369 * 4u + 1u];
							let v371 = stack[v369 * 4u + 2u];
							let v372 = stack[v369 * 4u + 3u];
							let v373 = stack[v369 * 4u + 4u];
							let v374 = bitcast<f32>(v373);
							let v375 = stack[v369 * 4u + 7u];
							let v376 = select(1.01f, 1f, ((v375 & 2097152u) == 0u));
							let v377 = (bitcast<f32>(v370) * v376);
							let v378 = (bitcast<f32>(v371) * v376);
							let v379 = (bitcast<f32>(v372) * v376);
							var v380 = v368;
							var v381 = v367;
							var v382 = v366;
							var v383 = v365;
							var v384 = v374;
							var v385 = v377;
							var v386 = v378;
							var v387 = v379;
							if v360 {
								let v388 = stack[v369 * 4u + 5u];
								var v389 = v365;
								var v390 = v366;
								var v391 = v367;
								var v392 = v368;
								if ((bitcast<f32>(v388) > 0f) & (v374 < v368)) {
									v389 = v379;
									v390 = v378;
									v391 = v377;
									v392 = v374;
								}
								v380 = v392;
								v381 = v391;
								v382 = v390;
								v383 = v389;
								v384 = v364;
								v385 = v363;
								v386 = v362;
								v387 = v361;
							}
							let v393 = (v359 + 1u);
							if (v393 == v205) {
								v351 = v380;
								v352 = v381;
								v353 = v382;
								v354 = v383;
								v355 = v384;
								v356 = v385;
								v357 = v386;
								v358 = v387;
								break;
							}
							else {
								v341 = v393;
								v342 = true;
								v343 = v387;
								v344 = v386;
								v345 = v385;
								v346 = v384;
								v347 = v383;
								v348 = v382;
								v349 = v381;
								v350 = v380;
								continue;
							}
						}
						v333 = v358;
						v334 = v357;
						v335 = v356;
						v336 = v355;
						v337 = v354;
						v338 = v353;
						v339 = v352;
						v340 = v351;
					}
					v96 = v333;
					v97 = v334;
					v98 = v335;
					v99 = v336;
					v100 = v337;
					v101 = v338;
					v102 = v339;
					v103 = v340;
				}
				let v394 = signature_[20u].x;
				let v395 = v394 + v6;
				let v396 = signature_[17u].x;
				let v397 = v394 + v396;
				let v398 = v397 + v6;
				nearest_walls_[v395] = vec4u(bitcast<u32>(v98), bitcast<u32>(v97), bitcast<u32>(v96), bitcast<u32>(v99));
				nearest_walls_[v398] = vec4u(bitcast<u32>(v102), bitcast<u32>(v101), bitcast<u32>(v100), bitcast<u32>(v103));
				if (!((((v98 * v98) + (v97 * v97)) + (v96 * v96)) == 0f)) {
					let v399 = signature_[20u].z;
					let v400 = u32(atomicAdd(&state_[v7 * 4u + 8u], u32(1u)));
					let v401 = v399 * 4u + v400;
					let v402 = v401 + v396;
					near_colliders_[v402] = v6;
				}
			}
		}
	}
}
