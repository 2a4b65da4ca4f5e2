@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(24) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(28) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<u32>>;
@group(0) @binding(32) var<storage, read> state_: array<vec4u>;
@group(0) @binding(36) var<storage, read> point_: array<vec4u>;
@group(0) @binding(37) var<storage, read> motion_before_: array<vec4u>;
@group(0) @binding(38) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var local0: array<u32, 8>;
	var stack: array<u32, 96>;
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
		let v7 = signature_[16u].x;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[19u].x;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			if (v11.w <= 3221225471u) {
				let v12 = signature_[18u].x;
				let v13 = v12 + v6;
				let v14 = point_[v13];
				let v15 = bitcast<f32>(v14.x);
				let v16 = bitcast<f32>(v14.y);
				let v17 = bitcast<f32>(v14.z);
				let v18 = (signature_[13u].z != 0u);
				let v19 = bitcast<f32>(signature_[0u].z);
				if v18 {
					let v20 = max(max((bitcast<f32>(signature_[10u].z) - v15), ((v15 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
					let v21 = max(max((bitcast<f32>(signature_[10u].w) - v16), ((v16 - bitcast<f32>(signature_[11u].z)) + 0f)), 0f);
					let v22 = max(max((bitcast<f32>(signature_[11u].x) - v17), ((v17 - bitcast<f32>(signature_[11u].w)) + 0f)), 0f);
					let v23 = (v19 * v19);
					if (!((((v20 * v20) + (v21 * v21)) + (v22 * v22)) >= v23)) {
						let v24 = signature_[12u].x;
						let v25 = collider_bvh_[v24];
						let v26 = collider_bvh_[v24 + 1u];
						let v27 = max(max((bitcast<f32>(v25.x) - v15), ((v15 - bitcast<f32>(v26.x)) + 0f)), 0f);
						let v28 = max(max((bitcast<f32>(v25.y) - v16), ((v16 - bitcast<f32>(v26.y)) + 0f)), 0f);
						let v29 = max(max((bitcast<f32>(v25.z) - v17), ((v17 - bitcast<f32>(v26.z)) + 0f)), 0f);
						let v30 = signature_[13u].x;
						let v31 = signature_[18u].z;
						let v32 = v31 + v6;
						let v33 = bitcast<f32>(signature_[16u].z);
						let v34 = bitcast<f32>(signature_[17u].x);
						let v35 = (v34 + bitcast<f32>(signature_[16u].w));
						let v36 = bitcast<f32>(signature_[1u].x);
						let v37 = signature_[15u].x;
						var v38 = (((v27 * v27) + (v28 * v28)) + (v29 * v29));
						var v39 = (v26.w | (v25.w << 3u));
						var v40 = 0u;
						loop {
							let v41 = v38;
							let v42 = v39;
							let v43 = v40;
							let v44 = (v41 < v23);
							let v45 = (v42 & 7u);
							var v46 = v42;
							var v47 = v43;
							var v48 = v44;
							var v49 = v45;
							if (v44 & (v45 == 0u)) {
								var v50 = v43;
								var v51 = v42;
								var v52 = u32();
								var v53 = bool();
								var v54 = u32();
								var v55 = u32();
								loop {
									let v56 = v50;
									let v57 = v51;
									let v58 = v24 + (v57 >> 3u) * 2u;
									let v59 = collider_bvh_[v58];
									let v60 = collider_bvh_[v58 + 1u];
									let v61 = (v60.w | (v59.w << 3u));
									let v62 = max(max((bitcast<f32>(v59.x) - v15), ((v15 - bitcast<f32>(v60.x)) + 0f)), 0f);
									let v63 = max(max((bitcast<f32>(v59.y) - v16), ((v16 - bitcast<f32>(v60.y)) + 0f)), 0f);
									let v64 = max(max((bitcast<f32>(v59.z) - v17), ((v17 - bitcast<f32>(v60.z)) + 0f)), 0f);
									let v65 = (((v62 * v62) + (v63 * v63)) + (v64 * v64));
									let v66 = collider_bvh_[v58 + 2u];
									let v67 = collider_bvh_[v58 + 3u];
									let v68 = (v67.w | (v66.w << 3u));
									let v69 = max(max((bitcast<f32>(v66.x) - v15), ((v15 - bitcast<f32>(v67.x)) + 0f)), 0f);
									let v70 = max(max((bitcast<f32>(v66.y) - v16), ((v16 - bitcast<f32>(v67.y)) + 0f)), 0f);
									let v71 = max(max((bitcast<f32>(v66.z) - v17), ((v17 - bitcast<f32>(v67.z)) + 0f)), 0f);
									let v72 = (((v69 * v69) + (v70 * v70)) + (v71 * v71));
									let v73 = (v65 <= v72);
									let v74 = select(v65, v72, v73);
									let v75 = select(v68, v61, v73);
									let v76 = select(v72, v65, v73);
									var v77 = v56;
									if (v74 < v23) {
										stack[v56 * 2u] = select(v61, v68, v73);
										stack[v56 * 2u + 1u] = bitcast<u32>(v74);
										v77 = (v56 + 1u);
									}
									let v78 = (v76 < v23);
									let v79 = (v75 & 7u);
									if (!(v78 & (v79 == 0u))) {
										v52 = v77;
										v53 = v78;
										v54 = v79;
										v55 = v75;
										break;
									}
									else {
										v50 = v77;
										v51 = v75;
										continue;
									}
								}
								v46 = v55;
								v47 = v52;
								v48 = v53;
								v49 = v54;
							}
							if (v48 & (v49 != 0u)) {
								let v80 = (v46 >> 3u);
								var v81 = 0u;
								loop {
									let v82 = v81;
									let v83 = (v82 + v80);
									let v84 = v30 + v83 * 27u;
									let v85 = colliders_[v84 + 25u];
									if (v85.x == 0u) {
										let v86 = colliders_[v84 + 4u];
										let v87 = colliders_[v84 + 21u];
										let v88 = colliders_[v84 + 22u];
										let v89 = (v15 - bitcast<f32>(v87.w));
										let v90 = (v16 - bitcast<f32>(v88.x));
										let v91 = (v17 - bitcast<f32>(v88.y));
										let v92 = sqrt((((v89 * v89) + (v90 * v90)) + (v91 * v91)));
										let v93 = (v92 > 1e-12f);
										let v94 = (1f / v92);
										let v95 = select(0f, (v89 * v94), v93);
										let v96 = select(1f, (v90 * v94), v93);
										let v97 = select(0f, (v91 * v94), v93);
										let v98 = (v92 - bitcast<f32>(v86.y));
										if (!(v98 >= v19)) {
											let v99 = (v83 & 4095u);
											let v100 = v30 + v99 * 27u;
											let v101 = colliders_[v100 + 22u];
											let v102 = colliders_[v100 + 23u];
											let v103 = bitcast<f32>(v102.y);
											let v104 = bitcast<f32>(v102.z);
											let v105 = bitcast<f32>(v102.w);
											let v106 = colliders_[v100 + 21u];
											let v107 = (v15 - bitcast<f32>(v106.w));
											let v108 = (v16 - bitcast<f32>(v101.x));
											let v109 = (v17 - bitcast<f32>(v101.y));
											let v110 = (bitcast<f32>(v101.z) + ((v104 * v109) - (v105 * v108)));
											let v111 = (bitcast<f32>(v101.w) + ((v105 * v107) - (v103 * v109)));
											let v112 = (bitcast<f32>(v102.x) + ((v103 * v108) - (v104 * v107)));
											let v113 = colliders_[v100 + 2u];
											var v114 = 0f;
											var v115 = 0f;
											var v116 = 0f;
											if (!(bitcast<f32>(v113.z) == 0f)) {
												let v117 = colliders_[v100 + 19u];
												let v118 = bitcast<f32>(v117.z);
												let v119 = bitcast<f32>(v117.w);
												let v120 = colliders_[v100 + 20u];
												let v121 = bitcast<f32>(v120.x);
												let v122 = (((v107 * v118) + (v108 * v119)) + (v109 * v121));
												let v123 = bitcast<f32>(v120.y);
												let v124 = bitcast<f32>(v120.z);
												let v125 = bitcast<f32>(v120.w);
												let v126 = (((v107 * v123) + (v108 * v124)) + (v109 * v125));
												let v127 = colliders_[v100 + 21u];
												let v128 = bitcast<f32>(v127.x);
												let v129 = bitcast<f32>(v127.y);
												let v130 = bitcast<f32>(v127.z);
												let v131 = (((v107 * v128) + (v108 * v129)) + (v109 * v130));
												let v132 = colliders_[v100 + 2u];
												let v133 = bitcast<f32>(v132.w);
												let v134 = colliders_[v100];
												let v135 = ((v83 >> 12u) * 3u);
												let v136 = v134.z + v135;
												let v137 = pool_[v136];
												let v138 = bitcast<f32>(v137.x);
												let v139 = bitcast<f32>(v137.y);
												let v140 = bitcast<f32>(v137.z);
												let v141 = pool_[v136 + 1u];
												let v142 = bitcast<f32>(v141.x);
												let v143 = bitcast<f32>(v141.y);
												let v144 = bitcast<f32>(v141.z);
												let v145 = pool_[v136 + 2u];
												let v146 = bitcast<f32>(v145.x);
												let v147 = bitcast<f32>(v145.y);
												let v148 = bitcast<f32>(v145.z);
												var v149 = v138;
												var v150 = v139;
												var v151 = v140;
												var v152 = v142;
												var v153 = v143;
												var v154 = v144;
												var v155 = v146;
												var v156 = v147;
												var v157 = v148;
												if (!(v133 == 0f)) {
													let v158 = colliders_[v100 + 2u];
													let v159 = v158.x + v135;
													let v160 = pool_[v159];
													let v161 = pool_[v159 + 1u];
													let v162 = pool_[v159 + 2u];
													v149 = (v138 - (v133 * bitcast<f32>(v160.x)));
													v150 = (v139 - (v133 * bitcast<f32>(v160.y)));
													v151 = (v140 - (v133 * bitcast<f32>(v160.z)));
													v152 = (v142 - (v133 * bitcast<f32>(v161.x)));
													v153 = (v143 - (v133 * bitcast<f32>(v161.y)));
													v154 = (v144 - (v133 * bitcast<f32>(v161.z)));
													v155 = (v146 - (v133 * bitcast<f32>(v162.x)));
													v156 = (v147 - (v133 * bitcast<f32>(v162.y)));
													v157 = (v148 - (v133 * bitcast<f32>(v162.z)));
												}
												let v163 = colliders_[v100 + 7u];
												let v164 = colliders_[v100 + 8u];
												let v165 = colliders_[v100 + 9u];
												let v166 = (((v122 * bitcast<f32>(v163.y)) + (v126 * bitcast<f32>(v164.x))) + (v131 * bitcast<f32>(v164.w)));
												let v167 = (((v122 * bitcast<f32>(v163.z)) + (v126 * bitcast<f32>(v164.y))) + (v131 * bitcast<f32>(v165.x)));
												let v168 = (((v122 * bitcast<f32>(v163.w)) + (v126 * bitcast<f32>(v164.z))) + (v131 * bitcast<f32>(v165.y)));
												let v169 = (v152 - v149);
												let v170 = (v153 - v150);
												let v171 = (v154 - v151);
												let v172 = (v155 - v149);
												let v173 = (v156 - v150);
												let v174 = (v157 - v151);
												let v175 = ((v170 * v174) - (v171 * v173));
												let v176 = ((v171 * v172) - (v169 * v174));
												let v177 = ((v169 * v173) - (v170 * v172));
												let v178 = (v149 - v166);
												let v179 = (v150 - v167);
												let v180 = (v151 - v168);
												let v181 = (v152 - v166);
												let v182 = (v153 - v167);
												let v183 = (v154 - v168);
												let v184 = (v155 - v166);
												let v185 = (v156 - v167);
												let v186 = (v157 - v168);
												let v187 = max(((v177 * ((v181 * v185) - (v184 * v182))) + ((v175 * ((v182 * v186) - (v185 * v183))) + (v176 * ((v184 * v183) - (v181 * v186))))), 1e-30f);
												let v188 = max(((v177 * ((v184 * v179) - (v178 * v185))) + ((v175 * ((v185 * v180) - (v179 * v186))) + (v176 * ((v178 * v186) - (v184 * v180))))), 1e-30f);
												let v189 = max(((v177 * ((v178 * v182) - (v181 * v179))) + ((v175 * ((v179 * v183) - (v182 * v180))) + (v176 * ((v181 * v180) - (v178 * v183))))), 1e-30f);
												let v190 = (1f / (v189 + (v187 + v188)));
												let v191 = (v187 * v190);
												let v192 = (v188 * v190);
												let v193 = (v189 * v190);
												let v194 = colliders_[v100 + 2u];
												let v195 = v194.x + v135;
												let v196 = pool_[v195];
												let v197 = pool_[v195 + 1u];
												let v198 = pool_[v195 + 2u];
												let v199 = ((bitcast<f32>(v198.x) * v193) + ((bitcast<f32>(v196.x) * v191) + (bitcast<f32>(v197.x) * v192)));
												let v200 = ((bitcast<f32>(v198.y) * v193) + ((bitcast<f32>(v196.y) * v191) + (bitcast<f32>(v197.y) * v192)));
												let v201 = ((bitcast<f32>(v198.z) * v193) + ((bitcast<f32>(v196.z) * v191) + (bitcast<f32>(v197.z) * v192)));
												let v202 = colliders_[v100 + 5u];
												let v203 = colliders_[v100 + 6u];
												let v204 = (((bitcast<f32>(v202.x) * v199) + (bitcast<f32>(v202.w) * v200)) + (v201 * bitcast<f32>(v203.z)));
												let v205 = (((bitcast<f32>(v202.y) * v199) + (bitcast<f32>(v203.x) * v200)) + (v201 * bitcast<f32>(v203.w)));
												let v206 = (((bitcast<f32>(v202.z) * v199) + (bitcast<f32>(v203.y) * v200)) + (v201 * bitcast<f32>(v163.x)));
												v114 = (((v121 * v204) + (v125 * v205)) + (v130 * v206));
												v115 = (((v119 * v204) + (v124 * v205)) + (v129 * v206));
												v116 = (((v118 * v204) + (v123 * v205)) + (v128 * v206));
											}
											let v207 = motion_before_[v32];
											let v208 = ((v110 + v116) - bitcast<f32>(v207.x));
											let v209 = ((v111 + v115) - bitcast<f32>(v207.y));
											let v210 = ((v112 + v114) - bitcast<f32>(v207.z));
											let v211 = (0f - ((v33 * (v19 - v98)) + (v34 * (((v209 * (-v96)) - (v95 * v208)) - (v97 * v210)))));
											let v212 = (v36 * ((v35 * v208) - (v95 * v211)));
											let v213 = (v36 * ((v35 * v209) - (v96 * v211)));
											let v214 = (v36 * ((v35 * v210) - (v97 * v211)));
											let v215 = colliders_[v100 + 24u];
											let v216 = bitcast<f32>(v215.z);
											if (!(v216 == 0f)) {
												if (!(((v214 * v214) + ((v212 * v212) + (v213 * v213))) == 0f)) {
													let v217 = (1f / v216);
													let v218 = (v217 * ((v109 * v213) - (v108 * v214)));
													let v219 = (v217 * ((v107 * v214) - (v109 * v212)));
													let v220 = (v217 * ((v108 * v212) - (v107 * v213)));
													let v221 = v37 * 2u + v99 * 31u;
													let v222 = wide_from_float(min(max((v212 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v223 = u32(atomicAdd(&impulse_sums_[v221 * 2u], u32(v222.x)));
													let v224 = (u32((v223 > (v222.x ^ 4294967295u))) + vec2u(v222.y >> 0u, 0u).x);
													if (v224 != 0u) {
														atomicAdd(&impulse_sums_[v221 * 2u + 1u], u32(v224));
													}
													let v225 = wide_from_float(min(max((v213 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v226 = u32(atomicAdd(&impulse_sums_[v221 * 2u + 2u], u32(v225.x)));
													let v227 = (u32((v226 > (v225.x ^ 4294967295u))) + vec2u(v225.y >> 0u, 0u).x);
													if (v227 != 0u) {
														atomicAdd(&impulse_sums_[v221 * 2u + 3u], u32(v227));
													}
													let v228 = wide_from_float(min(max((v214 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v229 = u32(atomicAdd(&impulse_sums_[v221 * 2u + 4u], u32(v228.x)));
													let v230 = (u32((v229 > (v228.x ^ 4294967295u))) + vec2u(v228.y >> 0u, 0u).x);
													if (v230 != 0u) {
														atomicAdd(&impulse_sums_[v221 * 2u + 5u], u32(v230));
													}
													let v231 = wide_from_float(min(max((v218 * 16777216f), (-1e+15f)), 1e+15f));
													let v232 = u32(atomicAdd(&impulse_sums_[v221 * 2u + 6u], u32(v231.x)));
													let v233 = (u32((v232 > (v231.x ^ 4294967295u))) + vec2u(v231.y >> 0u, 0u).x);
													if (v233 != 0u) {
														atomicAdd(&impulse_sums_[v221 * 2u + 7u], u32(v233));
													}
													let v234 = wide_from_float(min(max((v219 * 16777216f), (-1e+15f)), 1e+15f));
													let v235 = u32(atomicAdd(&impulse_sums_[v221 * 2u + 8u], u32(v234.x)));
													let v236 = (u32((v235 > (v234.x ^ 4294967295u))) + vec2u(v234.y >> 0u, 0u).x);
													if (v236 != 0u) {
														atomicAdd(&impulse_sums_[v221 * 2u + 9u], u32(v236));
													}
													let v237 = wide_from_float(min(max((v220 * 16777216f), (-1e+15f)), 1e+15f));
													let v238 = u32(atomicAdd(&impulse_sums_[v221 * 2u + 10u], u32(v237.x)));
													let v239 = (u32((v238 > (v237.x ^ 4294967295u))) + vec2u(v237.y >> 0u, 0u).x);
													if (v239 != 0u) {
														atomicAdd(&impulse_sums_[v221 * 2u + 11u], u32(v239));
													}
												}
											}
											let v240 = motion_[v10];
											motion_[v10].x = bitcast<u32>(min(max((v212 + bitcast<f32>(v240.x)), (-1e+15f)), 1e+15f));
											motion_[v10].y = bitcast<u32>(min(max((v213 + bitcast<f32>(v240.y)), (-1e+15f)), 1e+15f));
											motion_[v10].z = bitcast<u32>(min(max((v214 + bitcast<f32>(v240.z)), (-1e+15f)), 1e+15f));
										}
									}
									let v241 = (v82 + 1u);
									if (v241 == v49) {
										break;
									}
									else {
										v81 = v241;
										continue;
									}
								}
							}
							var v242 = u32();
							var v243 = u32();
							var v244 = f32();
							var v245 = true;
							if (v47 != 0u) {
								let v246 = (v47 + 4294967295u);
								let v247 = stack[v246 * 2u];
								let v248 = stack[v246 * 2u + 1u];
								v242 = v246;
								v243 = v247;
								v244 = bitcast<f32>(v248);
								v245 = false;
							}
							if v245 {
								break;
							}
							else {
								v38 = v244;
								v39 = v243;
								v40 = v242;
								continue;
							}
						}
					}
				}
				let v249 = (v19 * 1.01f);
				let v250 = (v249 * v249);
				let v251 = max(max((bitcast<f32>(signature_[10u].z) - v15), ((v15 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
				let v252 = max(max((bitcast<f32>(signature_[10u].w) - v16), ((v16 - bitcast<f32>(signature_[11u].z)) + 0f)), 0f);
				let v253 = max(max((bitcast<f32>(signature_[11u].x) - v17), ((v17 - bitcast<f32>(signature_[11u].w)) + 0f)), 0f);
				let v254 = (!((((v251 * v251) + (v252 * v252)) + (v253 * v253)) >= v250));
				let v255 = signature_[12u].x;
				let v256 = signature_[13u].x;
				let v257 = (signature_[14u].z == 0u);
				let v258 = (!v257);
				let v259 = (v19 * 1.5f);
				var v260 = 0u;
				var v261 = 3e+38f;
				var v262 = 0f;
				var v263 = 0f;
				var v264 = 0f;
				var v265 = 0u;
				var v266 = 0u;
				var v267 = u32();
				var v268 = f32();
				var v269 = f32();
				var v270 = f32();
				var v271 = f32();
				loop {
					let v272 = v260;
					let v273 = v261;
					let v274 = v262;
					let v275 = v263;
					let v276 = v264;
					let v277 = v265;
					let v278 = v266;
					var v279 = v273;
					var v280 = v274;
					var v281 = v275;
					var v282 = v276;
					var v283 = v277;
					var v284 = 0u;
					if v18 {
						var v285 = 0u;
						var v286 = v277;
						var v287 = v276;
						var v288 = v275;
						var v289 = v274;
						var v290 = v273;
						if v254 {
							let v291 = collider_bvh_[v255];
							let v292 = collider_bvh_[v255 + 1u];
							let v293 = max(max((bitcast<f32>(v291.x) - v15), ((v15 - bitcast<f32>(v292.x)) + 0f)), 0f);
							let v294 = max(max((bitcast<f32>(v291.y) - v16), ((v16 - bitcast<f32>(v292.y)) + 0f)), 0f);
							let v295 = max(max((bitcast<f32>(v291.z) - v17), ((v17 - bitcast<f32>(v292.z)) + 0f)), 0f);
							let v296 = (v278 == 0u);
							var v297 = v273;
							var v298 = v274;
							var v299 = v275;
							var v300 = v276;
							var v301 = v277;
							var v302 = 0u;
							var v303 = (((v293 * v293) + (v294 * v294)) + (v295 * v295));
							var v304 = (v292.w | (v291.w << 3u));
							var v305 = 0u;
							var v306 = u32();
							var v307 = u32();
							var v308 = f32();
							var v309 = f32();
							var v310 = f32();
							var v311 = f32();
							loop {
								let v312 = v297;
								let v313 = v298;
								let v314 = v299;
								let v315 = v300;
								let v316 = v301;
								let v317 = v302;
								let v318 = v303;
								let v319 = v304;
								let v320 = v305;
								let v321 = (v318 < v250);
								let v322 = (v319 & 7u);
								var v323 = v319;
								var v324 = v320;
								var v325 = v321;
								var v326 = v322;
								if (v321 & (v322 == 0u)) {
									var v327 = v320;
									var v328 = v319;
									var v329 = u32();
									var v330 = bool();
									var v331 = u32();
									var v332 = u32();
									loop {
										let v333 = v327;
										let v334 = v328;
										let v335 = v255 + (v334 >> 3u) * 2u;
										let v336 = collider_bvh_[v335];
										let v337 = collider_bvh_[v335 + 1u];
										let v338 = (v337.w | (v336.w << 3u));
										let v339 = max(max((bitcast<f32>(v336.x) - v15), ((v15 - bitcast<f32>(v337.x)) + 0f)), 0f);
										let v340 = max(max((bitcast<f32>(v336.y) - v16), ((v16 - bitcast<f32>(v337.y)) + 0f)), 0f);
										let v341 = max(max((bitcast<f32>(v336.z) - v17), ((v17 - bitcast<f32>(v337.z)) + 0f)), 0f);
										let v342 = (((v339 * v339) + (v340 * v340)) + (v341 * v341));
										let v343 = collider_bvh_[v335 + 2u];
										let v344 = collider_bvh_[v335 + 3u];
										let v345 = (v344.w | (v343.w << 3u));
										let v346 = max(max((bitcast<f32>(v343.x) - v15), ((v15 - bitcast<f32>(v344.x)) + 0f)), 0f);
										let v347 = max(max((bitcast<f32>(v343.y) - v16), ((v16 - bitcast<f32>(v344.y)) + 0f)), 0f);
										let v348 = max(max((bitcast<f32>(v343.z) - v17), ((v17 - bitcast<f32>(v344.z)) + 0f)), 0f);
										let v349 = (((v346 * v346) + (v347 * v347)) + (v348 * v348));
										let v350 = (v342 <= v349);
										let v351 = select(v342, v349, v350);
										let v352 = select(v345, v338, v350);
										let v353 = select(v349, v342, v350);
										var v354 = v333;
										if (v351 < v250) {
											stack[v333 * 2u] = select(v338, v345, v350);
											stack[v333 * 2u + 1u] = bitcast<u32>(v351);
											v354 = (v333 + 1u);
										}
										let v355 = (v353 < v250);
										let v356 = (v352 & 7u);
										if (!(v355 & (v356 == 0u))) {
											v329 = v354;
											v330 = v355;
											v331 = v356;
											v332 = v352;
											break;
										}
										else {
											v327 = v354;
											v328 = v352;
											continue;
										}
									}
									v323 = v332;
									v324 = v329;
									v325 = v330;
									v326 = v331;
								}
								var v357 = v317;
								var v358 = v316;
								var v359 = v315;
								var v360 = v314;
								var v361 = v313;
								var v362 = v312;
								if (v325 & (v326 != 0u)) {
									let v363 = (v323 >> 3u);
									var v364 = 0u;
									var v365 = v317;
									var v366 = v316;
									var v367 = v315;
									var v368 = v314;
									var v369 = v313;
									var v370 = v312;
									var v371 = f32();
									var v372 = f32();
									var v373 = f32();
									var v374 = f32();
									var v375 = u32();
									var v376 = u32();
									loop {
										let v377 = v364;
										let v378 = v365;
										let v379 = v366;
										let v380 = v367;
										let v381 = v368;
										let v382 = v369;
										let v383 = v370;
										let v384 = (v377 + v363);
										let v385 = v256 + v384 * 27u;
										let v386 = colliders_[v385 + 4u];
										var v387 = u32();
										var v388 = f32();
										var v389 = f32();
										var v390 = f32();
										var v391 = f32();
										var v392 = true;
										if (v386.x != 5u) {
											var v393 = v379;
											var v394 = v380;
											var v395 = v381;
											var v396 = v382;
											var v397 = v383;
											if v296 {
												let v398 = colliders_[v385 + 21u];
												let v399 = colliders_[v385 + 22u];
												let v400 = (v15 - bitcast<f32>(v398.w));
												let v401 = (v16 - bitcast<f32>(v399.x));
												let v402 = (v17 - bitcast<f32>(v399.y));
												let v403 = colliders_[v385 + 19u];
												let v404 = bitcast<f32>(v403.z);
												let v405 = bitcast<f32>(v403.w);
												let v406 = colliders_[v385 + 20u];
												let v407 = bitcast<f32>(v406.x);
												let v408 = (((v400 * v404) + (v401 * v405)) + (v402 * v407));
												let v409 = bitcast<f32>(v406.y);
												let v410 = bitcast<f32>(v406.z);
												let v411 = bitcast<f32>(v406.w);
												let v412 = (((v400 * v409) + (v401 * v410)) + (v402 * v411));
												let v413 = bitcast<f32>(v398.x);
												let v414 = bitcast<f32>(v398.y);
												let v415 = bitcast<f32>(v398.z);
												let v416 = (((v400 * v413) + (v401 * v414)) + (v402 * v415));
												let v417 = colliders_[v385 + 4u];
												let v418 = bitcast<f32>(v417.y);
												let v419 = bitcast<f32>(v417.z);
												let v420 = bitcast<f32>(v417.w);
												var v421 = f32();
												var v422 = f32();
												var v423 = f32();
												var v424 = f32();
												var v425 = false;
												var v426 = true;
												if (i32(v386.x) >= i32(2u)) {
													var v427 = f32();
													var v428 = f32();
													var v429 = f32();
													var v430 = f32();
													var v431 = false;
													var v432 = true;
													if (i32(v386.x) >= i32(3u)) {
														var v433 = f32();
														var v434 = f32();
														var v435 = f32();
														var v436 = f32();
														var v437 = true;
														if (v386.x == 3u) {
															let v438 = (v412 - min(max(v412, (v418 - v419)), (v419 - v418)));
															let v439 = sqrt(((v416 * v416) + ((v408 * v408) + (v438 * v438))));
															let v440 = (v439 > 1e-12f);
															let v441 = (1f / v439);
															v433 = select(0f, (v416 * v441), v440);
															v434 = select(1f, (v438 * v441), v440);
															v435 = select(0f, (v408 * v441), v440);
															v436 = (v439 - v418);
															v437 = false;
														}
														v427 = v433;
														v428 = v434;
														v429 = v435;
														v430 = v436;
														v431 = v437;
														v432 = false;
													}
													var v442 = v427;
													var v443 = v428;
													var v444 = v429;
													var v445 = v430;
													if v432 {
														let v446 = sqrt(((v408 * v408) + (v416 * v416)));
														var v447 = 1f;
														var v448 = 0f;
														if (v446 > 1e-12f) {
															v447 = (v408 / v446);
															v448 = (v416 / v446);
														}
														let v449 = select(1f, (-1f), (v412 < 0f));
														let v450 = (abs(v446) - v418);
														let v451 = (abs(v412) - v419);
														let v452 = max(v450, 0f);
														let v453 = max(v451, 0f);
														let v454 = sqrt(((v453 * v453) + (v452 * v452)));
														var v455 = f32();
														var v456 = f32();
														var v457 = f32();
														var v458 = true;
														if (!(v454 > 1e-12f)) {
															var v459 = v449;
															var v460 = 0f;
															var v461 = v451;
															if ((!(v451 >= (-1e+30f))) | (!(v451 >= v450))) {
																let v462 = (!(v450 >= (-1e+30f)));
																v459 = 0f;
																v460 = select(1f, 0f, v462);
																v461 = select(v450, (-1e+30f), v462);
															}
															v455 = v459;
															v456 = v460;
															v457 = v461;
															v458 = false;
														}
														var v463 = v457;
														var v464 = v456;
														var v465 = v455;
														if v458 {
															let v466 = (1f / v454);
															v463 = v454;
															v464 = (v452 * v466);
															v465 = ((v449 * v453) * v466);
														}
														v442 = ((v448 * v464) + 0f);
														v443 = ((v464 * 0f) + v465);
														v444 = ((v447 * v464) + 0f);
														v445 = v463;
													}
													v421 = v442;
													v422 = v443;
													v423 = v444;
													v424 = v445;
													v425 = v431;
													v426 = false;
												}
												var v467 = v421;
												var v468 = v422;
												var v469 = v423;
												var v470 = v424;
												var v471 = false;
												var v472 = v425;
												if v426 {
													var v473 = f32();
													var v474 = f32();
													var v475 = f32();
													var v476 = f32();
													var v477 = true;
													if (i32(v386.x) >= i32(1u)) {
														let v478 = select(1f, (-1f), (v408 < 0f));
														let v479 = select(1f, (-1f), (v412 < 0f));
														let v480 = select(1f, (-1f), (v416 < 0f));
														let v481 = (abs(v408) - v418);
														let v482 = (abs(v412) - v419);
														let v483 = (abs(v416) - v420);
														let v484 = max(v481, 0f);
														let v485 = max(v482, 0f);
														let v486 = max(v483, 0f);
														let v487 = sqrt((((v484 * v484) + (v485 * v485)) + (v486 * v486)));
														var v488 = f32();
														var v489 = f32();
														var v490 = f32();
														var v491 = f32();
														var v492 = true;
														if (!(v487 > 1e-12f)) {
															var v493 = 0f;
															var v494 = v479;
															var v495 = 0f;
															var v496 = v482;
															if select((!(v482 >= v483)), true, (!(v482 >= v481))) {
																let v497 = (!(v481 >= v483));
																v493 = select(0f, v480, v497);
																v494 = 0f;
																v495 = select(v478, 0f, v497);
																v496 = select(v481, v483, v497);
															}
															v488 = v493;
															v489 = v494;
															v490 = v495;
															v491 = v496;
															v492 = false;
														}
														var v498 = v488;
														var v499 = v489;
														var v500 = v490;
														var v501 = v491;
														if v492 {
															let v502 = (1f / v487);
															v498 = ((v480 * v486) * v502);
															v499 = ((v479 * v485) * v502);
															v500 = ((v478 * v484) * v502);
															v501 = v487;
														}
														v473 = v498;
														v474 = v499;
														v475 = v500;
														v476 = v501;
														v477 = false;
													}
													var v503 = false;
													var v504 = v425;
													if v477 {
														v503 = true;
														v504 = (v386.x != 0u);
													}
													v467 = v473;
													v468 = v474;
													v469 = v475;
													v470 = v476;
													v471 = v503;
													v472 = v504;
												}
												var v505 = v467;
												var v506 = v468;
												var v507 = v469;
												var v508 = v470;
												var v509 = v471;
												if v472 {
													v505 = v420;
													v506 = v419;
													v507 = v418;
													v508 = (((v408 * v418) + (v412 * v419)) + (v416 * v420));
													v509 = false;
												}
												var v510 = v508;
												var v511 = v507;
												var v512 = v506;
												var v513 = v505;
												if v509 {
													let v514 = sqrt((((v408 * v408) + (v412 * v412)) + (v416 * v416)));
													let v515 = (v514 > 1e-12f);
													let v516 = (1f / v514);
													v510 = (v514 - v418);
													v511 = select(0f, (v408 * v516), v515);
													v512 = select(1f, (v412 * v516), v515);
													v513 = select(0f, (v416 * v516), v515);
												}
												var v517 = v379;
												var v518 = v380;
												var v519 = v381;
												var v520 = v382;
												var v521 = v383;
												if (v510 < v249) {
													let v522 = (((v404 * v511) + (v409 * v512)) + (v413 * v513));
													let v523 = (((v405 * v511) + (v410 * v512)) + (v414 * v513));
													let v524 = (((v407 * v511) + (v411 * v512)) + (v415 * v513));
													let v525 = (((v404 * 0f) + (v409 * 0f)) + (v413 * 0f));
													let v526 = (((v405 * 0f) + (v410 * 0f)) + (v414 * 0f));
													let v527 = (((v407 * 0f) + (v411 * 0f)) + (v415 * 0f));
													let v528 = (v379 == 0u);
													let v529 = (!v528);
													var v530 = v383;
													var v531 = v382;
													var v532 = v381;
													var v533 = v380;
													if (!select(v528, true, v257)) {
														let v534 = stack[71u];
														let v535 = v256 + (v534 & 4095u) * 27u;
														let v536 = colliders_[v535 + 24u];
														let v537 = v256 + (v384 & 4095u) * 27u;
														let v538 = colliders_[v537 + 24u];
														var v539 = v380;
														var v540 = v381;
														var v541 = v382;
														var v542 = v383;
														if (v536.w != v538.w) {
															let v543 = stack[67u];
															let v544 = bitcast<f32>(v543);
															var v545 = f32();
															var v546 = f32();
															var v547 = f32();
															var v548 = f32();
															var v549 = true;
															if (!(v510 < v544)) {
																var v550 = v380;
																var v551 = v381;
																var v552 = v382;
																var v553 = v383;
																if (v510 < v383) {
																	v550 = v524;
																	v551 = v523;
																	v552 = v522;
																	v553 = v510;
																}
																v545 = v550;
																v546 = v551;
																v547 = v552;
																v548 = v553;
																v549 = false;
															}
															var v554 = v545;
															var v555 = v546;
															var v556 = v547;
															var v557 = v548;
															if v549 {
																let v558 = stack[64u];
																let v559 = stack[65u];
																let v560 = stack[66u];
																v554 = bitcast<f32>(v560);
																v555 = bitcast<f32>(v559);
																v556 = bitcast<f32>(v558);
																v557 = v544;
															}
															v539 = v554;
															v540 = v555;
															v541 = v556;
															v542 = v557;
														}
														v530 = v542;
														v531 = v541;
														v532 = v540;
														v533 = v539;
													}
													var v561 = 0u;
													var v562 = true;
													if v529 {
														let v563 = (v510 * v522);
														let v564 = (v510 * v523);
														let v565 = (v510 * v524);
														var v566 = 0u;
														var v567 = bool();
														var v568 = u32();
														loop {
															let v569 = v566;
															let v570 = v569 * 2u;
															let v571 = stack[v570 * 4u + 67u];
															let v572 = bitcast<f32>(v571);
															var v573 = u32();
															var v574 = true;
															var v575 = v569;
															var v576 = true;
															if (v572 <= v510) {
																let v577 = stack[v570 * 4u + 64u];
																let v578 = stack[v570 * 4u + 65u];
																let v579 = stack[v570 * 4u + 66u];
																var v580 = u32();
																var v581 = false;
																var v582 = true;
																if (!((v572 - ((v565 * bitcast<f32>(v579)) + ((v563 * bitcast<f32>(v577)) + (v564 * bitcast<f32>(v578))))) <= (abs(v572) * 0.3f))) {
																	let v583 = (v569 + 1u);
																	v580 = v583;
																	v581 = true;
																	v582 = (v583 == v379);
																}
																v573 = v580;
																v574 = v581;
																v575 = v379;
																v576 = v582;
															}
															if v576 {
																v567 = v574;
																v568 = v575;
																break;
															}
															else {
																v566 = v573;
																continue;
															}
														}
														v561 = v568;
														v562 = v567;
													}
													var v584 = v379;
													if v562 {
														var v585 = v561;
														var v586 = v384;
														var v587 = v527;
														var v588 = v526;
														var v589 = v525;
														var v590 = v510;
														var v591 = v524;
														var v592 = v523;
														var v593 = v522;
														if (v561 < v379) {
															let v594 = (abs(v510) * 0.3f);
															var v595 = v561;
															var v596 = v561;
															var v597 = v384;
															var v598 = v527;
															var v599 = v526;
															var v600 = v525;
															var v601 = v510;
															var v602 = v524;
															var v603 = v523;
															var v604 = v522;
															var v605 = f32();
															var v606 = f32();
															var v607 = f32();
															var v608 = f32();
															var v609 = f32();
															var v610 = f32();
															var v611 = f32();
															var v612 = u32();
															var v613 = u32();
															loop {
																let v614 = v595;
																let v615 = v596;
																let v616 = v597;
																let v617 = v598;
																let v618 = v599;
																let v619 = v600;
																let v620 = v601;
																let v621 = v602;
																let v622 = v603;
																let v623 = v604;
																let v624 = v614 * 2u;
																let v625 = stack[v624 * 4u + 64u];
																let v626 = bitcast<f32>(v625);
																let v627 = stack[v624 * 4u + 65u];
																let v628 = bitcast<f32>(v627);
																let v629 = stack[v624 * 4u + 66u];
																let v630 = bitcast<f32>(v629);
																let v631 = stack[v624 * 4u + 67u];
																let v632 = bitcast<f32>(v631);
																var v633 = v623;
																var v634 = v622;
																var v635 = v621;
																var v636 = v620;
																var v637 = v619;
																var v638 = v618;
																var v639 = v617;
																var v640 = v616;
																var v641 = v615;
																if (!((v510 - ((v524 * (v630 * v632)) + ((v522 * (v626 * v632)) + (v523 * (v628 * v632))))) <= v594)) {
																	let v642 = stack[v624 * 4u + 71u];
																	let v643 = stack[v624 * 4u + 70u];
																	let v644 = stack[v624 * 4u + 69u];
																	let v645 = stack[v624 * 4u + 68u];
																	let v646 = v615 * 2u;
																	stack[v646 * 4u + 64u] = bitcast<u32>(v623);
																	stack[v646 * 4u + 65u] = bitcast<u32>(v622);
																	stack[v646 * 4u + 66u] = bitcast<u32>(v621);
																	stack[v646 * 4u + 67u] = bitcast<u32>(v620);
																	stack[v646 * 4u + 68u] = bitcast<u32>(v619);
																	stack[v646 * 4u + 69u] = bitcast<u32>(v618);
																	stack[v646 * 4u + 70u] = bitcast<u32>(v617);
																	stack[v646 * 4u + 71u] = v616;
																	v633 = v626;
																	v634 = v628;
																	v635 = v630;
																	v636 = v632;
																	v637 = bitcast<f32>(v645);
																	v638 = bitcast<f32>(v644);
																	v639 = bitcast<f32>(v643);
																	v640 = v642;
																	v641 = (v615 + 1u);
																}
																let v647 = (v614 + 1u);
																if (v647 == v379) {
																	v605 = v633;
																	v606 = v634;
																	v607 = v635;
																	v608 = v636;
																	v609 = v637;
																	v610 = v638;
																	v611 = v639;
																	v612 = v640;
																	v613 = v641;
																	break;
																}
																else {
																	v595 = v647;
																	v596 = v641;
																	v597 = v640;
																	v598 = v639;
																	v599 = v638;
																	v600 = v637;
																	v601 = v636;
																	v602 = v635;
																	v603 = v634;
																	v604 = v633;
																	continue;
																}
															}
															v585 = v613;
															v586 = v612;
															v587 = v611;
															v588 = v610;
															v589 = v609;
															v590 = v608;
															v591 = v607;
															v592 = v606;
															v593 = v605;
														}
														var v648 = v585;
														if (v585 < 4u) {
															let v649 = v585 * 2u;
															stack[v649 * 4u + 64u] = bitcast<u32>(v593);
															stack[v649 * 4u + 65u] = bitcast<u32>(v592);
															stack[v649 * 4u + 66u] = bitcast<u32>(v591);
															stack[v649 * 4u + 67u] = bitcast<u32>(v590);
															stack[v649 * 4u + 68u] = bitcast<u32>(v589);
															stack[v649 * 4u + 69u] = bitcast<u32>(v588);
															stack[v649 * 4u + 70u] = bitcast<u32>(v587);
															stack[v649 * 4u + 71u] = v586;
															v648 = (v585 + 1u);
														}
														v584 = v648;
													}
													v517 = v584;
													v518 = v533;
													v519 = v532;
													v520 = v531;
													v521 = v530;
												}
												v393 = v517;
												v394 = v518;
												v395 = v519;
												v396 = v520;
												v397 = v521;
											}
											v387 = v393;
											v388 = v394;
											v389 = v395;
											v390 = v396;
											v391 = v397;
											v392 = false;
										}
										var v650 = v391;
										var v651 = v390;
										var v652 = v389;
										var v653 = v388;
										var v654 = v387;
										var v655 = v378;
										if v392 {
											let v656 = (v378 + 1u);
											let v657 = (v378 - v278);
											if (v657 < 8u) {
												local0[v657] = v384;
											}
											v650 = v383;
											v651 = v382;
											v652 = v381;
											v653 = v380;
											v654 = v379;
											v655 = v656;
										}
										let v658 = (v377 + 1u);
										if (v658 == v326) {
											v371 = v650;
											v372 = v651;
											v373 = v652;
											v374 = v653;
											v375 = v654;
											v376 = v655;
											break;
										}
										else {
											v364 = v658;
											v365 = v655;
											v366 = v654;
											v367 = v653;
											v368 = v652;
											v369 = v651;
											v370 = v650;
											continue;
										}
									}
									v357 = v376;
									v358 = v375;
									v359 = v374;
									v360 = v373;
									v361 = v372;
									v362 = v371;
								}
								var v659 = u32();
								var v660 = u32();
								var v661 = f32();
								var v662 = true;
								if (v324 != 0u) {
									let v663 = (v324 + 4294967295u);
									let v664 = stack[v663 * 2u];
									let v665 = stack[v663 * 2u + 1u];
									v659 = v663;
									v660 = v664;
									v661 = bitcast<f32>(v665);
									v662 = false;
								}
								if v662 {
									v306 = v357;
									v307 = v358;
									v308 = v359;
									v309 = v360;
									v310 = v361;
									v311 = v362;
									break;
								}
								else {
									v297 = v362;
									v298 = v361;
									v299 = v360;
									v300 = v359;
									v301 = v358;
									v302 = v357;
									v303 = v661;
									v304 = v660;
									v305 = v659;
									continue;
								}
							}
							v285 = v306;
							v286 = v307;
							v287 = v308;
							v288 = v309;
							v289 = v310;
							v290 = v311;
						}
						v279 = v290;
						v280 = v289;
						v281 = v288;
						v282 = v287;
						v283 = v286;
						v284 = v285;
					}
					var v666 = v283;
					var v667 = v282;
					var v668 = v281;
					var v669 = v280;
					var v670 = v279;
					if (v284 != v278) {
						let v671 = min(max((v284 + v272), 1u), 8u);
						var v672 = 0u;
						var v673 = v283;
						var v674 = v282;
						var v675 = v281;
						var v676 = v280;
						var v677 = v279;
						var v678 = u32();
						var v679 = f32();
						var v680 = f32();
						var v681 = f32();
						var v682 = f32();
						loop {
							let v683 = v672;
							let v684 = v673;
							let v685 = v674;
							let v686 = v675;
							let v687 = v676;
							let v688 = v677;
							let v689 = local0[v683];
							let v690 = v256 + v689 * 27u;
							let v691 = colliders_[v690 + 21u];
							let v692 = colliders_[v690 + 22u];
							let v693 = colliders_[v690 + 19u];
							let v694 = bitcast<f32>(v693.z);
							let v695 = bitcast<f32>(v693.w);
							let v696 = colliders_[v690 + 20u];
							let v697 = bitcast<f32>(v696.x);
							let v698 = bitcast<f32>(v696.y);
							let v699 = bitcast<f32>(v696.z);
							let v700 = bitcast<f32>(v696.w);
							let v701 = bitcast<f32>(v691.x);
							let v702 = bitcast<f32>(v691.y);
							let v703 = bitcast<f32>(v691.z);
							let v704 = colliders_[v690 + 5u];
							let v705 = bitcast<f32>(v704.x);
							let v706 = bitcast<f32>(v704.y);
							let v707 = bitcast<f32>(v704.z);
							let v708 = bitcast<f32>(v704.w);
							let v709 = colliders_[v690 + 6u];
							let v710 = bitcast<f32>(v709.x);
							let v711 = bitcast<f32>(v709.y);
							let v712 = bitcast<f32>(v709.z);
							let v713 = bitcast<f32>(v709.w);
							let v714 = colliders_[v690 + 7u];
							let v715 = bitcast<f32>(v714.x);
							let v716 = colliders_[v690 + 9u];
							let v717 = bitcast<f32>(v716.z);
							let v718 = bitcast<f32>(v716.w);
							let v719 = colliders_[v690 + 10u];
							let v720 = bitcast<f32>(v719.x);
							let v721 = colliders_[v690 + 8u];
							let v722 = colliders_[v690 + 2u];
							let v723 = (v15 - bitcast<f32>(v691.w));
							let v724 = (v16 - bitcast<f32>(v692.x));
							let v725 = (v17 - bitcast<f32>(v692.y));
							let v726 = (((v723 * v694) + (v724 * v695)) + (v725 * v697));
							let v727 = (((v723 * v698) + (v724 * v699)) + (v725 * v700));
							let v728 = (((v723 * v701) + (v724 * v702)) + (v725 * v703));
							let v729 = select(0f, (bitcast<f32>(v722.w) + 0f), (bitcast<f32>(v722.z) > 0f));
							let v730 = ((v728 * bitcast<f32>(v721.w)) + ((v727 * bitcast<f32>(v721.x)) + (v726 * bitcast<f32>(v714.y))));
							let v731 = ((v728 * bitcast<f32>(v716.x)) + ((v727 * bitcast<f32>(v721.y)) + (v726 * bitcast<f32>(v714.z))));
							let v732 = ((v728 * bitcast<f32>(v716.y)) + ((v727 * bitcast<f32>(v721.z)) + (v726 * bitcast<f32>(v714.w))));
							let v733 = colliders_[v690 + 3u];
							let v734 = colliders_[v690];
							let v735 = v734.x + (v733.x * u32(min(max((bitcast<f32>(v733.y) * v729), 0f), 7f))) * 2u;
							let v736 = pool_[v735];
							let v737 = pool_[v735 + 1u];
							let v738 = (v717 * max(max((bitcast<f32>(v736.x) - v730), ((v730 - bitcast<f32>(v737.x)) + 0f)), 0f));
							let v739 = (v718 * max(max((bitcast<f32>(v736.y) - v731), ((v731 - bitcast<f32>(v737.y)) + 0f)), 0f));
							let v740 = (v720 * max(max((bitcast<f32>(v736.z) - v732), ((v732 - bitcast<f32>(v737.z)) + 0f)), 0f));
							let v741 = (!(v729 == 0f));
							let v742 = (!((((v712 * ((v706 * v711) - (v707 * v710))) + (((v707 * v708) - (v705 * v711)) * v713)) + (((v705 * v710) - (v706 * v708)) * v715)) > 0f));
							var v743 = 0f;
							var v744 = 0u;
							var v745 = false;
							var v746 = 0f;
							var v747 = 0f;
							var v748 = 0f;
							var v749 = v250;
							var v750 = false;
							var v751 = (((v738 * v738) + (v739 * v739)) + (v740 * v740));
							var v752 = (v737.w | (v736.w << 3u));
							var v753 = 3e+38f;
							var v754 = 0u;
							var v755 = f32();
							var v756 = u32();
							var v757 = bool();
							var v758 = f32();
							var v759 = f32();
							var v760 = f32();
							var v761 = f32();
							var v762 = bool();
							var v763 = f32();
							loop {
								let v764 = v743;
								let v765 = v744;
								let v766 = v745;
								let v767 = v746;
								let v768 = v747;
								let v769 = v748;
								let v770 = v749;
								let v771 = v750;
								let v772 = v751;
								let v773 = v752;
								let v774 = v753;
								let v775 = v754;
								let v776 = (v772 < v770);
								let v777 = (v773 & 7u);
								var v778 = v772;
								var v779 = v773;
								var v780 = v774;
								var v781 = v775;
								var v782 = v776;
								var v783 = v777;
								if (v776 & (v777 == 0u)) {
									var v784 = v775;
									var v785 = v774;
									var v786 = v773;
									var v787 = f32();
									var v788 = u32();
									var v789 = bool();
									var v790 = u32();
									var v791 = u32();
									var v792 = f32();
									loop {
										let v793 = v784;
										let v794 = v785;
										let v795 = v786;
										let v796 = v735 + (v795 >> 3u) * 2u;
										let v797 = pool_[v796];
										let v798 = pool_[v796 + 1u];
										let v799 = (v798.w | (v797.w << 3u));
										let v800 = (v717 * max(max((bitcast<f32>(v797.x) - v730), ((v730 - bitcast<f32>(v798.x)) + 0f)), 0f));
										let v801 = (v718 * max(max((bitcast<f32>(v797.y) - v731), ((v731 - bitcast<f32>(v798.y)) + 0f)), 0f));
										let v802 = (v720 * max(max((bitcast<f32>(v797.z) - v732), ((v732 - bitcast<f32>(v798.z)) + 0f)), 0f));
										let v803 = (((v800 * v800) + (v801 * v801)) + (v802 * v802));
										let v804 = pool_[v796 + 2u];
										let v805 = pool_[v796 + 3u];
										let v806 = (v805.w | (v804.w << 3u));
										let v807 = (v717 * max(max((bitcast<f32>(v804.x) - v730), ((v730 - bitcast<f32>(v805.x)) + 0f)), 0f));
										let v808 = (v718 * max(max((bitcast<f32>(v804.y) - v731), ((v731 - bitcast<f32>(v805.y)) + 0f)), 0f));
										let v809 = (v720 * max(max((bitcast<f32>(v804.z) - v732), ((v732 - bitcast<f32>(v805.z)) + 0f)), 0f));
										let v810 = (((v807 * v807) + (v808 * v808)) + (v809 * v809));
										let v811 = (v803 <= v810);
										let v812 = select(v803, v810, v811);
										let v813 = select(v806, v799, v811);
										let v814 = select(v810, v803, v811);
										var v815 = f32();
										var v816 = true;
										if (!(v812 < v770)) {
											v815 = min(v812, v794);
											v816 = false;
										}
										var v817 = v815;
										var v818 = v793;
										if v816 {
											stack[v793 * 2u] = select(v799, v806, v811);
											stack[v793 * 2u + 1u] = bitcast<u32>(v812);
											v817 = v794;
											v818 = (v793 + 1u);
										}
										let v819 = (v814 < v770);
										let v820 = (v813 & 7u);
										if (!(v819 & (v820 == 0u))) {
											v787 = v817;
											v788 = v818;
											v789 = v819;
											v790 = v820;
											v791 = v813;
											v792 = v814;
											break;
										}
										else {
											v784 = v818;
											v785 = v817;
											v786 = v813;
											continue;
										}
									}
									v778 = v792;
									v779 = v791;
									v780 = v787;
									v781 = v788;
									v782 = v789;
									v783 = v790;
								}
								var v821 = f32();
								var v822 = true;
								if (!v782) {
									v821 = min(v778, v780);
									v822 = false;
								}
								var v823 = v764;
								var v824 = v765;
								var v825 = v766;
								var v826 = v767;
								var v827 = v768;
								var v828 = v769;
								var v829 = v770;
								var v830 = v771;
								var v831 = v821;
								if v822 {
									var v832 = v771;
									var v833 = v770;
									var v834 = v769;
									var v835 = v768;
									var v836 = v767;
									var v837 = v766;
									var v838 = v765;
									var v839 = v764;
									if (v783 != 0u) {
										let v840 = (v779 >> 3u);
										let v841 = colliders_[v690];
										var v842 = 0u;
										var v843 = v770;
										var v844 = v769;
										var v845 = v768;
										var v846 = v767;
										var v847 = v766;
										var v848 = v765;
										var v849 = v764;
										var v850 = f32();
										var v851 = u32();
										var v852 = bool();
										var v853 = f32();
										var v854 = f32();
										var v855 = f32();
										var v856 = f32();
										loop {
											let v857 = v842;
											let v858 = v843;
											let v859 = v844;
											let v860 = v845;
											let v861 = v846;
											let v862 = v847;
											let v863 = v848;
											let v864 = v849;
											let v865 = (v857 + v840);
											let v866 = (v865 * 3u);
											let v867 = v841.z + v866;
											let v868 = pool_[v867];
											let v869 = bitcast<f32>(v868.x);
											let v870 = bitcast<f32>(v868.y);
											let v871 = bitcast<f32>(v868.z);
											let v872 = pool_[v867 + 1u];
											let v873 = bitcast<f32>(v872.x);
											let v874 = bitcast<f32>(v872.y);
											let v875 = bitcast<f32>(v872.z);
											let v876 = pool_[v867 + 2u];
											let v877 = bitcast<f32>(v876.x);
											let v878 = bitcast<f32>(v876.y);
											let v879 = bitcast<f32>(v876.z);
											var v880 = v869;
											var v881 = v870;
											var v882 = v871;
											var v883 = v873;
											var v884 = v874;
											var v885 = v875;
											var v886 = v877;
											var v887 = v878;
											var v888 = v879;
											if v741 {
												let v889 = colliders_[v690 + 2u];
												let v890 = v889.x + v866;
												let v891 = pool_[v890];
												let v892 = pool_[v890 + 1u];
												let v893 = pool_[v890 + 2u];
												v880 = (v869 - (v729 * bitcast<f32>(v891.x)));
												v881 = (v870 - (v729 * bitcast<f32>(v891.y)));
												v882 = (v871 - (v729 * bitcast<f32>(v891.z)));
												v883 = (v873 - (v729 * bitcast<f32>(v892.x)));
												v884 = (v874 - (v729 * bitcast<f32>(v892.y)));
												v885 = (v875 - (v729 * bitcast<f32>(v892.z)));
												v886 = (v877 - (v729 * bitcast<f32>(v893.x)));
												v887 = (v878 - (v729 * bitcast<f32>(v893.y)));
												v888 = (v879 - (v729 * bitcast<f32>(v893.z)));
											}
											let v894 = (v880 - v730);
											let v895 = (v881 - v731);
											let v896 = (v882 - v732);
											let v897 = (v883 - v730);
											let v898 = (v884 - v731);
											let v899 = (v885 - v732);
											let v900 = (v886 - v730);
											let v901 = (v887 - v731);
											let v902 = (v888 - v732);
											let v903 = (v717 * max(max(min(min(v894, v897), v900), (0f - max(max(v894, v897), v900))), 0f));
											let v904 = (v718 * max(max(min(min(v895, v898), v901), (0f - max(max(v895, v898), v901))), 0f));
											let v905 = (v720 * max(max(min(min(v896, v899), v902), (0f - max(max(v896, v899), v902))), 0f));
											var v906 = v864;
											var v907 = v863;
											var v908 = v862;
											var v909 = v861;
											var v910 = v860;
											var v911 = v859;
											var v912 = v858;
											if (!((((v903 * v903) + (v904 * v904)) + (v905 * v905)) >= v858)) {
												let v913 = (((v705 * v894) + (v708 * v895)) + (v712 * v896));
												let v914 = (((v706 * v894) + (v710 * v895)) + (v713 * v896));
												let v915 = (((v707 * v894) + (v711 * v895)) + (v715 * v896));
												let v916 = (((v705 * v897) + (v708 * v898)) + (v712 * v899));
												let v917 = (((v706 * v897) + (v710 * v898)) + (v713 * v899));
												let v918 = (((v707 * v897) + (v711 * v898)) + (v715 * v899));
												let v919 = (((v705 * v900) + (v708 * v901)) + (v712 * v902));
												let v920 = (((v706 * v900) + (v710 * v901)) + (v713 * v902));
												let v921 = (((v707 * v900) + (v711 * v901)) + (v715 * v902));
												let v922 = (v916 - v913);
												let v923 = (v917 - v914);
												let v924 = (v918 - v915);
												let v925 = (v919 - v916);
												let v926 = (v920 - v917);
												let v927 = (v921 - v918);
												let v928 = (v913 - v919);
												let v929 = (v914 - v920);
												let v930 = (v915 - v921);
												let v931 = ((v923 * v927) - (v924 * v926));
												let v932 = ((v924 * v925) - (v922 * v927));
												let v933 = ((v922 * v926) - (v923 * v925));
												let v934 = inverseSqrt((((v933 * v933) + ((v931 * v931) + (v932 * v932))) + 1e-30f));
												let v935 = (v931 * v934);
												let v936 = (v932 * v934);
												let v937 = (v933 * v934);
												let v938 = ((v915 * v937) + ((v913 * v935) + (v914 * v936)));
												let v939 = (-v938);
												var v940 = v858;
												var v941 = v859;
												var v942 = v860;
												var v943 = v861;
												var v944 = v862;
												var v945 = v863;
												var v946 = v864;
												if (!((v938 * v938) >= v858)) {
													let v947 = ((((((v913 * v923) - (v914 * v922)) * v937) + ((((v914 * v924) - (v915 * v923)) * v935) + (((v915 * v922) - (v913 * v924)) * v936))) > 0f) & (((((v916 * v926) - (v917 * v925)) * v937) + ((((v917 * v927) - (v918 * v926)) * v935) + (((v918 * v925) - (v916 * v927)) * v936))) > 0f));
													var v948 = f32();
													var v949 = f32();
													var v950 = f32();
													var v951 = false;
													var v952 = true;
													if (!((((((v919 * v929) - (v920 * v928)) * v937) + ((((v920 * v930) - (v921 * v929)) * v935) + (((v921 * v928) - (v919 * v930)) * v936))) > 0f) & v947)) {
														let v953 = min(max(((-((v915 * v924) + ((v913 * v922) + (v914 * v923)))) / (((v924 * v924) + ((v922 * v922) + (v923 * v923))) + 1e-36f)), 0f), 1f);
														let v954 = (v913 + (v922 * v953));
														let v955 = (v914 + (v923 * v953));
														let v956 = (v915 + (v924 * v953));
														let v957 = min(max(((-((v918 * v927) + ((v916 * v925) + (v917 * v926)))) / (((v927 * v927) + ((v925 * v925) + (v926 * v926))) + 1e-36f)), 0f), 1f);
														let v958 = (v916 + (v925 * v957));
														let v959 = (v917 + (v926 * v957));
														let v960 = (v918 + (v927 * v957));
														let v961 = (((v956 * v956) + ((v954 * v954) + (v955 * v955))) < ((v960 * v960) + ((v958 * v958) + (v959 * v959))));
														let v962 = select(v958, v954, v961);
														let v963 = select(v959, v955, v961);
														let v964 = select(v960, v956, v961);
														let v965 = min(max(((-((v921 * v930) + ((v919 * v928) + (v920 * v929)))) / (((v930 * v930) + ((v928 * v928) + (v929 * v929))) + 1e-36f)), 0f), 1f);
														let v966 = (v919 + (v928 * v965));
														let v967 = (v920 + (v929 * v965));
														let v968 = (v921 + (v930 * v965));
														let v969 = (((v964 * v964) + ((v962 * v962) + (v963 * v963))) < ((v968 * v968) + ((v966 * v966) + (v967 * v967))));
														let v970 = select(v966, v962, v969);
														let v971 = select(v967, v963, v969);
														let v972 = select(v968, v964, v969);
														v948 = (-v972);
														v949 = (-v971);
														v950 = (-v970);
														v951 = (((v972 * v972) + ((v970 * v970) + (v971 * v971))) < v858);
														v952 = false;
													}
													var v973 = v948;
													var v974 = v949;
													var v975 = v950;
													var v976 = v951;
													if v952 {
														v973 = (v937 * v939);
														v974 = (v936 * v939);
														v975 = (v935 * v939);
														v976 = true;
													}
													var v977 = v858;
													var v978 = v859;
													var v979 = v860;
													var v980 = v861;
													var v981 = v862;
													var v982 = v863;
													var v983 = v864;
													if v976 {
														let v984 = (((v935 * v975) + (v936 * v974)) + (v937 * v973));
														let v985 = (((v975 * v975) + (v974 * v974)) + (v973 * v973));
														let v986 = (v985 > 1e-24f);
														let v987 = select(v935, v975, v986);
														let v988 = select(v936, v974, v986);
														let v989 = select(v937, v973, v986);
														var v990 = 0f;
														if ((v984 * v984) > (v985 * 0.9f)) {
															let v991 = v867 + u32((v742 != (!(v984 > 0f))));
															let v992 = pool_[v991];
															v990 = bitcast<f32>(v992.w);
														}
														v977 = v985;
														v978 = v987;
														v979 = v988;
														v980 = v989;
														v981 = true;
														v982 = v865;
														v983 = v990;
													}
													v940 = v977;
													v941 = v978;
													v942 = v979;
													v943 = v980;
													v944 = v981;
													v945 = v982;
													v946 = v983;
												}
												v906 = v946;
												v907 = v945;
												v908 = v944;
												v909 = v943;
												v910 = v942;
												v911 = v941;
												v912 = v940;
											}
											let v993 = (v857 + 1u);
											if (v993 == v783) {
												v850 = v906;
												v851 = v907;
												v852 = v908;
												v853 = v909;
												v854 = v910;
												v855 = v911;
												v856 = v912;
												break;
											}
											else {
												v842 = v993;
												v843 = v912;
												v844 = v911;
												v845 = v910;
												v846 = v909;
												v847 = v908;
												v848 = v907;
												v849 = v906;
												continue;
											}
										}
										v832 = true;
										v833 = v856;
										v834 = v855;
										v835 = v854;
										v836 = v853;
										v837 = v852;
										v838 = v851;
										v839 = v850;
									}
									v823 = v839;
									v824 = v838;
									v825 = v837;
									v826 = v836;
									v827 = v835;
									v828 = v834;
									v829 = v833;
									v830 = v832;
									v831 = v780;
								}
								var v994 = u32();
								var v995 = u32();
								var v996 = f32();
								var v997 = true;
								if (v781 != 0u) {
									let v998 = (v781 + 4294967295u);
									let v999 = stack[v998 * 2u];
									let v1000 = stack[v998 * 2u + 1u];
									v994 = v998;
									v995 = v999;
									v996 = bitcast<f32>(v1000);
									v997 = false;
								}
								if v997 {
									v755 = v823;
									v756 = v824;
									v757 = v825;
									v758 = v826;
									v759 = v827;
									v760 = v828;
									v761 = v829;
									v762 = v830;
									v763 = v831;
									break;
								}
								else {
									v743 = v823;
									v744 = v824;
									v745 = v825;
									v746 = v826;
									v747 = v827;
									v748 = v828;
									v749 = v829;
									v750 = v830;
									v751 = v996;
									v752 = v995;
									v753 = v831;
									v754 = v994;
									continue;
								}
							}
							let v1001 = select(select(max(sqrt(v763), v249), v249, v762), sqrt(v761), v757);
							let v1002 = inverseSqrt((((v758 * v758) + ((v759 * v759) + (v760 * v760))) + 1e-30f));
							let v1003 = (v760 * v1002);
							let v1004 = (v759 * v1002);
							let v1005 = (v758 * v1002);
							let v1006 = min(min(v717, v718), v720);
							let v1007 = max(max((((v705 * v705) + (v706 * v706)) + (v707 * v707)), (((v708 * v708) + (v710 * v710)) + (v711 * v711))), (((v712 * v712) + (v713 * v713)) + (v715 * v715)));
							let v1008 = (select(0f, v1006, ((v1006 * v1006) > (v1007 * 0.6f))) * v755);
							var v1009 = v684;
							var v1010 = v685;
							var v1011 = v686;
							var v1012 = v687;
							var v1013 = v688;
							if (v1001 < v249) {
								let v1014 = ((v701 * v1005) + ((v694 * v1003) + (v698 * v1004)));
								let v1015 = ((v702 * v1005) + ((v695 * v1003) + (v699 * v1004)));
								let v1016 = ((v703 * v1005) + ((v697 * v1003) + (v700 * v1004)));
								let v1017 = (((v694 * 0f) + (v698 * 0f)) + (v701 * 0f));
								let v1018 = (((v695 * 0f) + (v699 * 0f)) + (v702 * 0f));
								let v1019 = (((v697 * 0f) + (v700 * 0f)) + (v703 * 0f));
								let v1020 = ((v756 << 12u) | v689);
								let v1021 = (v684 == 0u);
								let v1022 = (!v1021);
								var v1023 = v688;
								var v1024 = v687;
								var v1025 = v686;
								var v1026 = v685;
								if (!select(v1021, true, v257)) {
									let v1027 = stack[71u];
									let v1028 = v256 + (v1027 & 4095u) * 27u;
									let v1029 = colliders_[v1028 + 24u];
									let v1030 = v256 + (v689 & 4095u) * 27u;
									let v1031 = colliders_[v1030 + 24u];
									var v1032 = v685;
									var v1033 = v686;
									var v1034 = v687;
									var v1035 = v688;
									if (v1029.w != v1031.w) {
										let v1036 = stack[67u];
										let v1037 = bitcast<f32>(v1036);
										var v1038 = f32();
										var v1039 = f32();
										var v1040 = f32();
										var v1041 = f32();
										var v1042 = true;
										if (!(v1001 < v1037)) {
											var v1043 = v685;
											var v1044 = v686;
											var v1045 = v687;
											var v1046 = v688;
											if (v1001 < v688) {
												v1043 = v1016;
												v1044 = v1015;
												v1045 = v1014;
												v1046 = v1001;
											}
											v1038 = v1043;
											v1039 = v1044;
											v1040 = v1045;
											v1041 = v1046;
											v1042 = false;
										}
										var v1047 = v1038;
										var v1048 = v1039;
										var v1049 = v1040;
										var v1050 = v1041;
										if v1042 {
											let v1051 = stack[64u];
											let v1052 = stack[65u];
											let v1053 = stack[66u];
											v1047 = bitcast<f32>(v1053);
											v1048 = bitcast<f32>(v1052);
											v1049 = bitcast<f32>(v1051);
											v1050 = v1037;
										}
										v1032 = v1047;
										v1033 = v1048;
										v1034 = v1049;
										v1035 = v1050;
									}
									v1023 = v1035;
									v1024 = v1034;
									v1025 = v1033;
									v1026 = v1032;
								}
								var v1054 = 0u;
								var v1055 = true;
								if v1022 {
									let v1056 = (v1001 * v1014);
									let v1057 = (v1001 * v1015);
									let v1058 = (v1001 * v1016);
									var v1059 = 0u;
									var v1060 = bool();
									var v1061 = u32();
									loop {
										let v1062 = v1059;
										let v1063 = v1062 * 2u;
										let v1064 = stack[v1063 * 4u + 67u];
										let v1065 = bitcast<f32>(v1064);
										var v1066 = u32();
										var v1067 = true;
										var v1068 = v1062;
										var v1069 = true;
										if (v1065 <= v1001) {
											let v1070 = stack[v1063 * 4u + 64u];
											let v1071 = stack[v1063 * 4u + 65u];
											let v1072 = stack[v1063 * 4u + 66u];
											var v1073 = u32();
											var v1074 = false;
											var v1075 = true;
											if (!((v1065 - ((v1058 * bitcast<f32>(v1072)) + ((v1056 * bitcast<f32>(v1070)) + (v1057 * bitcast<f32>(v1071))))) <= (abs(v1065) * 0.3f))) {
												let v1076 = (v1062 + 1u);
												v1073 = v1076;
												v1074 = true;
												v1075 = (v1076 == v684);
											}
											v1066 = v1073;
											v1067 = v1074;
											v1068 = v684;
											v1069 = v1075;
										}
										if v1069 {
											v1060 = v1067;
											v1061 = v1068;
											break;
										}
										else {
											v1059 = v1066;
											continue;
										}
									}
									v1054 = v1061;
									v1055 = v1060;
								}
								var v1077 = v684;
								if v1055 {
									var v1078 = v1054;
									var v1079 = v1020;
									var v1080 = v1019;
									var v1081 = v1018;
									var v1082 = v1017;
									var v1083 = v1001;
									var v1084 = v1016;
									var v1085 = v1015;
									var v1086 = v1014;
									if (v1054 < v684) {
										let v1087 = (abs(v1001) * 0.3f);
										var v1088 = v1054;
										var v1089 = v1054;
										var v1090 = v1020;
										var v1091 = v1019;
										var v1092 = v1018;
										var v1093 = v1017;
										var v1094 = v1001;
										var v1095 = v1016;
										var v1096 = v1015;
										var v1097 = v1014;
										var v1098 = f32();
										var v1099 = f32();
										var v1100 = f32();
										var v1101 = f32();
										var v1102 = f32();
										var v1103 = f32();
										var v1104 = f32();
										var v1105 = u32();
										var v1106 = u32();
										loop {
											let v1107 = v1088;
											let v1108 = v1089;
											let v1109 = v1090;
											let v1110 = v1091;
											let v1111 = v1092;
											let v1112 = v1093;
											let v1113 = v1094;
											let v1114 = v1095;
											let v1115 = v1096;
											let v1116 = v1097;
											let v1117 = v1107 * 2u;
											let v1118 = stack[v1117 * 4u + 64u];
											let v1119 = bitcast<f32>(v1118);
											let v1120 = stack[v1117 * 4u + 65u];
											let v1121 = bitcast<f32>(v1120);
											let v1122 = stack[v1117 * 4u + 66u];
											let v1123 = bitcast<f32>(v1122);
											let v1124 = stack[v1117 * 4u + 67u];
											let v1125 = bitcast<f32>(v1124);
											var v1126 = v1116;
											var v1127 = v1115;
											var v1128 = v1114;
											var v1129 = v1113;
											var v1130 = v1112;
											var v1131 = v1111;
											var v1132 = v1110;
											var v1133 = v1109;
											var v1134 = v1108;
											if (!((v1001 - ((v1016 * (v1123 * v1125)) + ((v1014 * (v1119 * v1125)) + (v1015 * (v1121 * v1125))))) <= v1087)) {
												let v1135 = stack[v1117 * 4u + 71u];
												let v1136 = stack[v1117 * 4u + 70u];
												let v1137 = stack[v1117 * 4u + 69u];
												let v1138 = stack[v1117 * 4u + 68u];
												let v1139 = v1108 * 2u;
												stack[v1139 * 4u + 64u] = bitcast<u32>(v1116);
												stack[v1139 * 4u + 65u] = bitcast<u32>(v1115);
												stack[v1139 * 4u + 66u] = bitcast<u32>(v1114);
												stack[v1139 * 4u + 67u] = bitcast<u32>(v1113);
												stack[v1139 * 4u + 68u] = bitcast<u32>(v1112);
												stack[v1139 * 4u + 69u] = bitcast<u32>(v1111);
												stack[v1139 * 4u + 70u] = bitcast<u32>(v1110);
												stack[v1139 * 4u + 71u] = v1109;
												v1126 = v1119;
												v1127 = v1121;
												v1128 = v1123;
												v1129 = v1125;
												v1130 = bitcast<f32>(v1138);
												v1131 = bitcast<f32>(v1137);
												v1132 = bitcast<f32>(v1136);
												v1133 = v1135;
												v1134 = (v1108 + 1u);
											}
											let v1140 = (v1107 + 1u);
											if (v1140 == v684) {
												v1098 = v1126;
												v1099 = v1127;
												v1100 = v1128;
												v1101 = v1129;
												v1102 = v1130;
												v1103 = v1131;
												v1104 = v1132;
												v1105 = v1133;
												v1106 = v1134;
												break;
											}
											else {
												v1088 = v1140;
												v1089 = v1134;
												v1090 = v1133;
												v1091 = v1132;
												v1092 = v1131;
												v1093 = v1130;
												v1094 = v1129;
												v1095 = v1128;
												v1096 = v1127;
												v1097 = v1126;
												continue;
											}
										}
										v1078 = v1106;
										v1079 = v1105;
										v1080 = v1104;
										v1081 = v1103;
										v1082 = v1102;
										v1083 = v1101;
										v1084 = v1100;
										v1085 = v1099;
										v1086 = v1098;
									}
									var v1141 = v1078;
									if (v1078 < 4u) {
										let v1142 = v1078 * 2u;
										stack[v1142 * 4u + 64u] = bitcast<u32>(v1086);
										stack[v1142 * 4u + 65u] = bitcast<u32>(v1085);
										stack[v1142 * 4u + 66u] = bitcast<u32>(v1084);
										stack[v1142 * 4u + 67u] = bitcast<u32>(v1083);
										stack[v1142 * 4u + 68u] = bitcast<u32>(v1082);
										stack[v1142 * 4u + 69u] = bitcast<u32>(v1081);
										stack[v1142 * 4u + 70u] = bitcast<u32>(v1080);
										stack[v1142 * 4u + 71u] = v1079;
										v1141 = (v1078 + 1u);
									}
									v1077 = v1141;
								}
								let v1143 = colliders_[v690 + 3u];
								let v1144 = bitcast<f32>(v1143.z);
								let v1145 = max((v1144 * 2f), v259);
								let v1146 = select(v1145, v249, ((!(v1144 > 0f)) | (!(v1145 < v249))));
								var v1147 = v1077;
								var v1148 = v1026;
								var v1149 = v1025;
								var v1150 = v1024;
								var v1151 = v1023;
								if (!select((v1008 > (v1001 + v1146)), true, (v1001 >= v1146))) {
									let v1152 = (v1146 * v1146);
									let v1153 = v256 + (v689 & 4095u) * 27u;
									let v1154 = (v1001 * (-0.7f));
									let v1155 = (abs(v1001) * 0.3f);
									let v1156 = (v1001 * v1003);
									let v1157 = (v1001 * v1004);
									let v1158 = (v1001 * v1005);
									var v1159 = v1005;
									var v1160 = v1004;
									var v1161 = v1003;
									var v1162 = v1001;
									var v1163 = v1005;
									var v1164 = v1004;
									var v1165 = v1003;
									var v1166 = v1001;
									var v1167 = v1077;
									var v1168 = v1026;
									var v1169 = v1025;
									var v1170 = v1024;
									var v1171 = v1023;
									var v1172 = 1u;
									var v1173 = f32();
									var v1174 = f32();
									var v1175 = f32();
									var v1176 = f32();
									var v1177 = u32();
									loop {
										let v1178 = v1159;
										let v1179 = v1160;
										let v1180 = v1161;
										let v1181 = v1162;
										let v1182 = v1163;
										let v1183 = v1164;
										let v1184 = v1165;
										let v1185 = v1166;
										let v1186 = v1167;
										let v1187 = v1168;
										let v1188 = v1169;
										let v1189 = v1170;
										let v1190 = v1171;
										let v1191 = v1172;
										let v1192 = colliders_[v690 + 5u];
										let v1193 = bitcast<f32>(v1192.x);
										let v1194 = bitcast<f32>(v1192.y);
										let v1195 = bitcast<f32>(v1192.z);
										let v1196 = bitcast<f32>(v1192.w);
										let v1197 = colliders_[v690 + 6u];
										let v1198 = bitcast<f32>(v1197.x);
										let v1199 = bitcast<f32>(v1197.y);
										let v1200 = bitcast<f32>(v1197.z);
										let v1201 = bitcast<f32>(v1197.w);
										let v1202 = colliders_[v690 + 7u];
										let v1203 = bitcast<f32>(v1202.x);
										let v1204 = bitcast<f32>(v1202.y);
										let v1205 = bitcast<f32>(v1202.z);
										let v1206 = bitcast<f32>(v1202.w);
										let v1207 = colliders_[v690 + 8u];
										let v1208 = bitcast<f32>(v1207.x);
										let v1209 = bitcast<f32>(v1207.y);
										let v1210 = bitcast<f32>(v1207.z);
										let v1211 = bitcast<f32>(v1207.w);
										let v1212 = colliders_[v690 + 9u];
										let v1213 = bitcast<f32>(v1212.x);
										let v1214 = bitcast<f32>(v1212.y);
										let v1215 = bitcast<f32>(v1212.z);
										let v1216 = bitcast<f32>(v1212.w);
										let v1217 = colliders_[v690 + 10u];
										let v1218 = bitcast<f32>(v1217.x);
										let v1219 = colliders_[v690 + 2u];
										let v1220 = (((v1003 * v1193) + (v1004 * v1194)) + (v1005 * v1195));
										let v1221 = (((v1003 * v1196) + (v1004 * v1198)) + (v1005 * v1199));
										let v1222 = (((v1003 * v1200) + (v1004 * v1201)) + (v1005 * v1203));
										let v1223 = (((v1184 * v1193) + (v1183 * v1194)) + (v1182 * v1195));
										let v1224 = (((v1184 * v1196) + (v1183 * v1198)) + (v1182 * v1199));
										let v1225 = (((v1184 * v1200) + (v1183 * v1201)) + (v1182 * v1203));
										let v1226 = (((v1180 * v1193) + (v1179 * v1194)) + (v1178 * v1195));
										let v1227 = (((v1180 * v1196) + (v1179 * v1198)) + (v1178 * v1199));
										let v1228 = (((v1180 * v1200) + (v1179 * v1201)) + (v1178 * v1203));
										let v1229 = select(0f, (bitcast<f32>(v1219.w) + 0f), (bitcast<f32>(v1219.z) > 0f));
										let v1230 = (((v726 * v1204) + (v727 * v1208)) + (v728 * v1211));
										let v1231 = (((v726 * v1205) + (v727 * v1209)) + (v728 * v1213));
										let v1232 = (((v726 * v1206) + (v727 * v1210)) + (v728 * v1214));
										let v1233 = colliders_[v690 + 3u];
										let v1234 = colliders_[v690];
										let v1235 = v1234.x + (v1233.x * u32(min(max((bitcast<f32>(v1233.y) * v1229), 0f), 7f))) * 2u;
										let v1236 = pool_[v1235];
										let v1237 = pool_[v1235 + 1u];
										let v1238 = bitcast<f32>(v1237.x);
										let v1239 = bitcast<f32>(v1237.y);
										let v1240 = bitcast<f32>(v1237.z);
										let v1241 = (v1237.w | (v1236.w << 3u));
										let v1242 = (bitcast<f32>(v1236.x) - v1230);
										let v1243 = (bitcast<f32>(v1236.y) - v1231);
										let v1244 = (bitcast<f32>(v1236.z) - v1232);
										let v1245 = (v1238 - v1230);
										let v1246 = (v1239 - v1231);
										let v1247 = (v1240 - v1232);
										var v1248 = 3e+38f;
										if (!(((max((v1220 * v1242), (v1220 * v1245)) + max((v1221 * v1243), (v1221 * v1246))) + max((v1222 * v1244), (v1222 * v1247))) <= v1154)) {
											let v1249 = (v1191 > 1u);
											var v1250 = (!v1249);
											if v1249 {
												v1250 = (!(((max((v1223 * v1242), (v1223 * v1245)) + max((v1224 * v1243), (v1224 * v1246))) + max((v1225 * v1244), (v1225 * v1247))) <= (v1185 * (-0.7f))));
											}
											var v1251 = 3e+38f;
											if v1250 {
												let v1252 = (v1191 > 2u);
												var v1253 = (!v1252);
												if v1252 {
													v1253 = (!(((max((v1226 * v1242), (v1226 * v1245)) + max((v1227 * v1243), (v1227 * v1246))) + max((v1228 * v1244), (v1228 * v1247))) <= (v1181 * (-0.7f))));
												}
												var v1254 = 3e+38f;
												if v1253 {
													let v1255 = (v1215 * max(max(v1242, ((v1230 - v1238) + 0f)), 0f));
													let v1256 = (v1216 * max(max(v1243, ((v1231 - v1239) + 0f)), 0f));
													let v1257 = (v1218 * max(max(v1244, ((v1232 - v1240) + 0f)), 0f));
													v1254 = (((v1255 * v1255) + (v1256 * v1256)) + (v1257 * v1257));
												}
												v1251 = v1254;
											}
											v1248 = v1251;
										}
										let v1258 = (!(v1229 == 0f));
										let v1259 = (v1191 > 1u);
										let v1260 = (!v1259);
										let v1261 = (v1185 * (-0.7f));
										let v1262 = (v1191 > 2u);
										let v1263 = (!v1262);
										let v1264 = (v1181 * (-0.7f));
										let v1265 = (abs(v1185) * 0.3f);
										let v1266 = (abs(v1181) * 0.3f);
										let v1267 = (v1184 * v1185);
										let v1268 = (v1183 * v1185);
										let v1269 = (v1182 * v1185);
										let v1270 = (v1180 * v1181);
										let v1271 = (v1179 * v1181);
										let v1272 = (v1178 * v1181);
										var v1273 = 0u;
										var v1274 = false;
										var v1275 = 0f;
										var v1276 = 0f;
										var v1277 = 0f;
										var v1278 = v1152;
										var v1279 = false;
										var v1280 = v1248;
										var v1281 = v1241;
										var v1282 = 3e+38f;
										var v1283 = 0u;
										var v1284 = u32();
										var v1285 = bool();
										var v1286 = f32();
										var v1287 = f32();
										var v1288 = f32();
										var v1289 = f32();
										var v1290 = bool();
										var v1291 = f32();
										loop {
											let v1292 = v1273;
											let v1293 = v1274;
											let v1294 = v1275;
											let v1295 = v1276;
											let v1296 = v1277;
											let v1297 = v1278;
											let v1298 = v1279;
											let v1299 = v1280;
											let v1300 = v1281;
											let v1301 = v1282;
											let v1302 = v1283;
											let v1303 = (v1299 < v1297);
											let v1304 = (v1300 & 7u);
											var v1305 = v1299;
											var v1306 = v1300;
											var v1307 = v1301;
											var v1308 = v1302;
											var v1309 = v1303;
											var v1310 = v1304;
											if (v1303 & (v1304 == 0u)) {
												var v1311 = v1302;
												var v1312 = v1301;
												var v1313 = v1300;
												var v1314 = f32();
												var v1315 = u32();
												var v1316 = bool();
												var v1317 = u32();
												var v1318 = u32();
												var v1319 = f32();
												loop {
													let v1320 = v1311;
													let v1321 = v1312;
													let v1322 = v1313;
													let v1323 = v1235 + (v1322 >> 3u) * 2u;
													let v1324 = pool_[v1323];
													let v1325 = pool_[v1323 + 1u];
													let v1326 = bitcast<f32>(v1325.x);
													let v1327 = bitcast<f32>(v1325.y);
													let v1328 = bitcast<f32>(v1325.z);
													let v1329 = (v1325.w | (v1324.w << 3u));
													let v1330 = (bitcast<f32>(v1324.x) - v1230);
													let v1331 = (bitcast<f32>(v1324.y) - v1231);
													let v1332 = (bitcast<f32>(v1324.z) - v1232);
													let v1333 = (v1326 - v1230);
													let v1334 = (v1327 - v1231);
													let v1335 = (v1328 - v1232);
													var v1336 = 3e+38f;
													if (!(((max((v1220 * v1330), (v1220 * v1333)) + max((v1221 * v1331), (v1221 * v1334))) + max((v1222 * v1332), (v1222 * v1335))) <= v1154)) {
														var v1337 = v1260;
														if v1259 {
															v1337 = (!(((max((v1223 * v1330), (v1223 * v1333)) + max((v1224 * v1331), (v1224 * v1334))) + max((v1225 * v1332), (v1225 * v1335))) <= v1261));
														}
														var v1338 = 3e+38f;
														if v1337 {
															var v1339 = v1263;
															if v1262 {
																v1339 = (!(((max((v1226 * v1330), (v1226 * v1333)) + max((v1227 * v1331), (v1227 * v1334))) + max((v1228 * v1332), (v1228 * v1335))) <= v1264));
															}
															var v1340 = 3e+38f;
															if v1339 {
																let v1341 = (v1215 * max(max(v1330, ((v1230 - v1326) + 0f)), 0f));
																let v1342 = (v1216 * max(max(v1331, ((v1231 - v1327) + 0f)), 0f));
																let v1343 = (v1218 * max(max(v1332, ((v1232 - v1328) + 0f)), 0f));
																v1340 = (((v1341 * v1341) + (v1342 * v1342)) + (v1343 * v1343));
															}
															v1338 = v1340;
														}
														v1336 = v1338;
													}
													let v1344 = pool_[v1323 + 2u];
													let v1345 = pool_[v1323 + 3u];
													let v1346 = bitcast<f32>(v1345.x);
													let v1347 = bitcast<f32>(v1345.y);
													let v1348 = bitcast<f32>(v1345.z);
													let v1349 = (v1345.w | (v1344.w << 3u));
													let v1350 = (bitcast<f32>(v1344.x) - v1230);
													let v1351 = (bitcast<f32>(v1344.y) - v1231);
													let v1352 = (bitcast<f32>(v1344.z) - v1232);
													let v1353 = (v1346 - v1230);
													let v1354 = (v1347 - v1231);
													let v1355 = (v1348 - v1232);
													var v1356 = 3e+38f;
													if (!(((max((v1220 * v1350), (v1220 * v1353)) + max((v1221 * v1351), (v1221 * v1354))) + max((v1222 * v1352), (v1222 * v1355))) <= v1154)) {
														var v1357 = v1260;
														if v1259 {
															v1357 = (!(((max((v1223 * v1350), (v1223 * v1353)) + max((v1224 * v1351), (v1224 * v1354))) + max((v1225 * v1352), (v1225 * v1355))) <= v1261));
														}
														var v1358 = 3e+38f;
														if v1357 {
															var v1359 = v1263;
															if v1262 {
																v1359 = (!(((max((v1226 * v1350), (v1226 * v1353)) + max((v1227 * v1351), (v1227 * v1354))) + max((v1228 * v1352), (v1228 * v1355))) <= v1264));
															}
															var v1360 = 3e+38f;
															if v1359 {
																let v1361 = (v1215 * max(max(v1350, ((v1230 - v1346) + 0f)), 0f));
																let v1362 = (v1216 * max(max(v1351, ((v1231 - v1347) + 0f)), 0f));
																let v1363 = (v1218 * max(max(v1352, ((v1232 - v1348) + 0f)), 0f));
																v1360 = (((v1361 * v1361) + (v1362 * v1362)) + (v1363 * v1363));
															}
															v1358 = v1360;
														}
														v1356 = v1358;
													}
													let v1364 = (v1336 <= v1356);
													let v1365 = select(v1336, v1356, v1364);
													let v1366 = select(v1349, v1329, v1364);
													let v1367 = select(v1356, v1336, v1364);
													var v1368 = f32();
													var v1369 = true;
													if (!(v1365 < v1297)) {
														v1368 = min(v1365, v1321);
														v1369 = false;
													}
													var v1370 = v1368;
													var v1371 = v1320;
													if v1369 {
														stack[v1320 * 2u] = select(v1329, v1349, v1364);
														stack[v1320 * 2u + 1u] = bitcast<u32>(v1365);
														v1370 = v1321;
														v1371 = (v1320 + 1u);
													}
													let v1372 = (v1367 < v1297);
													let v1373 = (v1366 & 7u);
													if (!(v1372 & (v1373 == 0u))) {
														v1314 = v1370;
														v1315 = v1371;
														v1316 = v1372;
														v1317 = v1373;
														v1318 = v1366;
														v1319 = v1367;
														break;
													}
													else {
														v1311 = v1371;
														v1312 = v1370;
														v1313 = v1366;
														continue;
													}
												}
												v1305 = v1319;
												v1306 = v1318;
												v1307 = v1314;
												v1308 = v1315;
												v1309 = v1316;
												v1310 = v1317;
											}
											var v1374 = f32();
											var v1375 = true;
											if (!v1309) {
												v1374 = min(v1305, v1307);
												v1375 = false;
											}
											var v1376 = v1292;
											var v1377 = v1293;
											var v1378 = v1294;
											var v1379 = v1295;
											var v1380 = v1296;
											var v1381 = v1297;
											var v1382 = v1298;
											var v1383 = v1374;
											if v1375 {
												var v1384 = v1298;
												var v1385 = v1297;
												var v1386 = v1296;
												var v1387 = v1295;
												var v1388 = v1294;
												var v1389 = v1293;
												var v1390 = v1292;
												if (v1310 != 0u) {
													let v1391 = (v1306 >> 3u);
													let v1392 = colliders_[v690];
													var v1393 = 0u;
													var v1394 = v1297;
													var v1395 = v1296;
													var v1396 = v1295;
													var v1397 = v1294;
													var v1398 = v1293;
													var v1399 = v1292;
													var v1400 = u32();
													var v1401 = bool();
													var v1402 = f32();
													var v1403 = f32();
													var v1404 = f32();
													var v1405 = f32();
													loop {
														let v1406 = v1393;
														let v1407 = v1394;
														let v1408 = v1395;
														let v1409 = v1396;
														let v1410 = v1397;
														let v1411 = v1398;
														let v1412 = v1399;
														let v1413 = (v1406 + v1391);
														let v1414 = (v1413 * 3u);
														let v1415 = v1392.z + v1414;
														let v1416 = pool_[v1415];
														let v1417 = bitcast<f32>(v1416.x);
														let v1418 = bitcast<f32>(v1416.y);
														let v1419 = bitcast<f32>(v1416.z);
														let v1420 = pool_[v1415 + 1u];
														let v1421 = bitcast<f32>(v1420.x);
														let v1422 = bitcast<f32>(v1420.y);
														let v1423 = bitcast<f32>(v1420.z);
														let v1424 = pool_[v1415 + 2u];
														let v1425 = bitcast<f32>(v1424.x);
														let v1426 = bitcast<f32>(v1424.y);
														let v1427 = bitcast<f32>(v1424.z);
														var v1428 = v1417;
														var v1429 = v1418;
														var v1430 = v1419;
														var v1431 = v1421;
														var v1432 = v1422;
														var v1433 = v1423;
														var v1434 = v1425;
														var v1435 = v1426;
														var v1436 = v1427;
														if v1258 {
															let v1437 = colliders_[v690 + 2u];
															let v1438 = v1437.x + v1414;
															let v1439 = pool_[v1438];
															let v1440 = pool_[v1438 + 1u];
															let v1441 = pool_[v1438 + 2u];
															v1428 = (v1417 - (v1229 * bitcast<f32>(v1439.x)));
															v1429 = (v1418 - (v1229 * bitcast<f32>(v1439.y)));
															v1430 = (v1419 - (v1229 * bitcast<f32>(v1439.z)));
															v1431 = (v1421 - (v1229 * bitcast<f32>(v1440.x)));
															v1432 = (v1422 - (v1229 * bitcast<f32>(v1440.y)));
															v1433 = (v1423 - (v1229 * bitcast<f32>(v1440.z)));
															v1434 = (v1425 - (v1229 * bitcast<f32>(v1441.x)));
															v1435 = (v1426 - (v1229 * bitcast<f32>(v1441.y)));
															v1436 = (v1427 - (v1229 * bitcast<f32>(v1441.z)));
														}
														let v1442 = (v1428 - v1230);
														let v1443 = (v1429 - v1231);
														let v1444 = (v1430 - v1232);
														let v1445 = (v1431 - v1230);
														let v1446 = (v1432 - v1231);
														let v1447 = (v1433 - v1232);
														let v1448 = (v1434 - v1230);
														let v1449 = (v1435 - v1231);
														let v1450 = (v1436 - v1232);
														let v1451 = max(max((((v1220 * v1442) + (v1221 * v1443)) + (v1222 * v1444)), (((v1220 * v1445) + (v1221 * v1446)) + (v1222 * v1447))), (((v1220 * v1448) + (v1221 * v1449)) + (v1222 * v1450)));
														var v1452 = v1412;
														var v1453 = v1411;
														var v1454 = v1410;
														var v1455 = v1409;
														var v1456 = v1408;
														var v1457 = v1407;
														if (!(v1451 <= v1154)) {
															var v1458 = v1260;
															if v1259 {
																let v1459 = max(max((((v1223 * v1442) + (v1224 * v1443)) + (v1225 * v1444)), (((v1223 * v1445) + (v1224 * v1446)) + (v1225 * v1447))), (((v1223 * v1448) + (v1224 * v1449)) + (v1225 * v1450)));
																v1458 = (!(v1459 <= v1261));
															}
															var v1460 = v1407;
															var v1461 = v1408;
															var v1462 = v1409;
															var v1463 = v1410;
															var v1464 = v1411;
															var v1465 = v1412;
															if v1458 {
																var v1466 = v1263;
																if v1262 {
																	let v1467 = max(max((((v1226 * v1442) + (v1227 * v1443)) + (v1228 * v1444)), (((v1226 * v1445) + (v1227 * v1446)) + (v1228 * v1447))), (((v1226 * v1448) + (v1227 * v1449)) + (v1228 * v1450)));
																	v1466 = (!(v1467 <= v1264));
																}
																var v1468 = v1407;
																var v1469 = v1408;
																var v1470 = v1409;
																var v1471 = v1410;
																var v1472 = v1411;
																var v1473 = v1412;
																if v1466 {
																	let v1474 = (v1215 * max(max(min(min(v1442, v1445), v1448), (0f - max(max(v1442, v1445), v1448))), 0f));
																	let v1475 = (v1216 * max(max(min(min(v1443, v1446), v1449), (0f - max(max(v1443, v1446), v1449))), 0f));
																	let v1476 = (v1218 * max(max(min(min(v1444, v1447), v1450), (0f - max(max(v1444, v1447), v1450))), 0f));
																	var v1477 = v1407;
																	var v1478 = v1408;
																	var v1479 = v1409;
																	var v1480 = v1410;
																	var v1481 = v1411;
																	var v1482 = v1412;
																	if (!((((v1474 * v1474) + (v1475 * v1475)) + (v1476 * v1476)) >= v1407)) {
																		let v1483 = (((v1193 * v1442) + (v1196 * v1443)) + (v1200 * v1444));
																		let v1484 = (((v1194 * v1442) + (v1198 * v1443)) + (v1201 * v1444));
																		let v1485 = (((v1195 * v1442) + (v1199 * v1443)) + (v1203 * v1444));
																		let v1486 = (((v1193 * v1445) + (v1196 * v1446)) + (v1200 * v1447));
																		let v1487 = (((v1194 * v1445) + (v1198 * v1446)) + (v1201 * v1447));
																		let v1488 = (((v1195 * v1445) + (v1199 * v1446)) + (v1203 * v1447));
																		let v1489 = (((v1193 * v1448) + (v1196 * v1449)) + (v1200 * v1450));
																		let v1490 = (((v1194 * v1448) + (v1198 * v1449)) + (v1201 * v1450));
																		let v1491 = (((v1195 * v1448) + (v1199 * v1449)) + (v1203 * v1450));
																		let v1492 = (v1486 - v1483);
																		let v1493 = (v1487 - v1484);
																		let v1494 = (v1488 - v1485);
																		let v1495 = (v1489 - v1486);
																		let v1496 = (v1490 - v1487);
																		let v1497 = (v1491 - v1488);
																		let v1498 = (v1483 - v1489);
																		let v1499 = (v1484 - v1490);
																		let v1500 = (v1485 - v1491);
																		let v1501 = ((v1493 * v1497) - (v1494 * v1496));
																		let v1502 = ((v1494 * v1495) - (v1492 * v1497));
																		let v1503 = ((v1492 * v1496) - (v1493 * v1495));
																		let v1504 = inverseSqrt((((v1503 * v1503) + ((v1501 * v1501) + (v1502 * v1502))) + 1e-30f));
																		let v1505 = (v1501 * v1504);
																		let v1506 = (v1502 * v1504);
																		let v1507 = (v1503 * v1504);
																		let v1508 = ((v1485 * v1507) + ((v1483 * v1505) + (v1484 * v1506)));
																		let v1509 = (-v1508);
																		var v1510 = v1407;
																		var v1511 = v1408;
																		var v1512 = v1409;
																		var v1513 = v1410;
																		var v1514 = v1411;
																		var v1515 = v1412;
																		if (!((v1508 * v1508) >= v1407)) {
																			let v1516 = ((((((v1483 * v1493) - (v1484 * v1492)) * v1507) + ((((v1484 * v1494) - (v1485 * v1493)) * v1505) + (((v1485 * v1492) - (v1483 * v1494)) * v1506))) > 0f) & (((((v1486 * v1496) - (v1487 * v1495)) * v1507) + ((((v1487 * v1497) - (v1488 * v1496)) * v1505) + (((v1488 * v1495) - (v1486 * v1497)) * v1506))) > 0f));
																			let v1517 = ((((((v1489 * v1499) - (v1490 * v1498)) * v1507) + ((((v1490 * v1500) - (v1491 * v1499)) * v1505) + (((v1491 * v1498) - (v1489 * v1500)) * v1506))) > 0f) & v1516);
																			var v1518 = f32();
																			var v1519 = f32();
																			var v1520 = f32();
																			var v1521 = false;
																			var v1522 = true;
																			if (!v1517) {
																				let v1523 = min(max(((-((v1485 * v1494) + ((v1483 * v1492) + (v1484 * v1493)))) / (((v1494 * v1494) + ((v1492 * v1492) + (v1493 * v1493))) + 1e-36f)), 0f), 1f);
																				let v1524 = (v1483 + (v1492 * v1523));
																				let v1525 = (v1484 + (v1493 * v1523));
																				let v1526 = (v1485 + (v1494 * v1523));
																				let v1527 = min(max(((-((v1488 * v1497) + ((v1486 * v1495) + (v1487 * v1496)))) / (((v1497 * v1497) + ((v1495 * v1495) + (v1496 * v1496))) + 1e-36f)), 0f), 1f);
																				let v1528 = (v1486 + (v1495 * v1527));
																				let v1529 = (v1487 + (v1496 * v1527));
																				let v1530 = (v1488 + (v1497 * v1527));
																				let v1531 = (((v1526 * v1526) + ((v1524 * v1524) + (v1525 * v1525))) < ((v1530 * v1530) + ((v1528 * v1528) + (v1529 * v1529))));
																				let v1532 = select(v1528, v1524, v1531);
																				let v1533 = select(v1529, v1525, v1531);
																				let v1534 = select(v1530, v1526, v1531);
																				let v1535 = min(max(((-((v1491 * v1500) + ((v1489 * v1498) + (v1490 * v1499)))) / (((v1500 * v1500) + ((v1498 * v1498) + (v1499 * v1499))) + 1e-36f)), 0f), 1f);
																				let v1536 = (v1489 + (v1498 * v1535));
																				let v1537 = (v1490 + (v1499 * v1535));
																				let v1538 = (v1491 + (v1500 * v1535));
																				let v1539 = (((v1534 * v1534) + ((v1532 * v1532) + (v1533 * v1533))) < ((v1538 * v1538) + ((v1536 * v1536) + (v1537 * v1537))));
																				let v1540 = select(v1536, v1532, v1539);
																				let v1541 = select(v1537, v1533, v1539);
																				let v1542 = select(v1538, v1534, v1539);
																				v1518 = (-v1542);
																				v1519 = (-v1541);
																				v1520 = (-v1540);
																				v1521 = (((v1542 * v1542) + ((v1540 * v1540) + (v1541 * v1541))) < v1407);
																				v1522 = false;
																			}
																			var v1543 = v1518;
																			var v1544 = v1519;
																			var v1545 = v1520;
																			var v1546 = v1521;
																			if v1522 {
																				v1543 = (v1507 * v1509);
																				v1544 = (v1506 * v1509);
																				v1545 = (v1505 * v1509);
																				v1546 = true;
																			}
																			var v1547 = v1407;
																			var v1548 = v1408;
																			var v1549 = v1409;
																			var v1550 = v1410;
																			var v1551 = v1411;
																			var v1552 = v1412;
																			if v1546 {
																				var v1553 = v1407;
																				var v1554 = v1408;
																				var v1555 = v1409;
																				var v1556 = v1410;
																				var v1557 = v1411;
																				var v1558 = v1412;
																				if (!((v1001 - (((v1003 * v1545) + (v1004 * v1544)) + (v1005 * v1543))) <= v1155)) {
																					var v1559 = v1260;
																					if v1259 {
																						v1559 = (!((v1185 - (((v1184 * v1545) + (v1183 * v1544)) + (v1182 * v1543))) <= v1265));
																					}
																					var v1560 = v1407;
																					var v1561 = v1408;
																					var v1562 = v1409;
																					var v1563 = v1410;
																					var v1564 = v1411;
																					var v1565 = v1412;
																					if v1559 {
																						var v1566 = v1263;
																						if v1262 {
																							v1566 = (!((v1181 - (((v1180 * v1545) + (v1179 * v1544)) + (v1178 * v1543))) <= v1266));
																						}
																						var v1567 = v1407;
																						var v1568 = v1408;
																						var v1569 = v1409;
																						var v1570 = v1410;
																						var v1571 = v1411;
																						var v1572 = v1412;
																						if v1566 {
																							let v1573 = (((v1505 * v1545) + (v1506 * v1544)) + (v1507 * v1543));
																							let v1574 = (v1573 < 0f);
																							let v1575 = abs(v1573);
																							let v1576 = ((v1005 * v1507) + ((v1003 * v1505) + (v1004 * v1506)));
																							let v1577 = select(v1576, (-v1576), v1574);
																							var v1578 = v1407;
																							var v1579 = v1408;
																							var v1580 = v1409;
																							var v1581 = v1410;
																							var v1582 = v1411;
																							var v1583 = v1412;
																							if select((!(v1575 >= v1001)), true, (!(v1577 > 0.85f))) {
																								let v1584 = (v1156 - v1545);
																								let v1585 = (v1157 - v1544);
																								let v1586 = (v1158 - v1543);
																								let v1587 = ((((v1206 * v1584) + (v1210 * v1585)) + (v1214 * v1586)) * 0f);
																								let v1588 = ((((v1205 * v1584) + (v1209 * v1585)) + (v1213 * v1586)) * 0f);
																								let v1589 = ((((v1204 * v1584) + (v1208 * v1585)) + (v1211 * v1586)) * 0f);
																								var v1590 = v1407;
																								var v1591 = v1408;
																								var v1592 = v1409;
																								var v1593 = v1410;
																								var v1594 = v1411;
																								var v1595 = v1412;
																								if (!((2f - (v1577 * 2f)) < ((v1587 * v1587) + ((v1589 * v1589) + (v1588 * v1588))))) {
																									var v1596 = true;
																									if v1259 {
																										let v1597 = ((v1182 * v1507) + ((v1184 * v1505) + (v1183 * v1506)));
																										let v1598 = select(v1597, (-v1597), v1574);
																										var v1599 = false;
																										if select((!(v1575 >= v1185)), true, (!(v1598 > 0.85f))) {
																											let v1600 = (v1267 - v1545);
																											let v1601 = (v1268 - v1544);
																											let v1602 = (v1269 - v1543);
																											let v1603 = ((((v1206 * v1600) + (v1210 * v1601)) + (v1214 * v1602)) * 0f);
																											let v1604 = ((((v1205 * v1600) + (v1209 * v1601)) + (v1213 * v1602)) * 0f);
																											let v1605 = ((((v1204 * v1600) + (v1208 * v1601)) + (v1211 * v1602)) * 0f);
																											v1599 = (!((2f - (v1598 * 2f)) < ((v1603 * v1603) + ((v1605 * v1605) + (v1604 * v1604)))));
																										}
																										v1596 = v1599;
																									}
																									var v1606 = v1407;
																									var v1607 = v1408;
																									var v1608 = v1409;
																									var v1609 = v1410;
																									var v1610 = v1411;
																									var v1611 = v1412;
																									if v1596 {
																										var v1612 = true;
																										if v1262 {
																											let v1613 = ((v1178 * v1507) + ((v1180 * v1505) + (v1179 * v1506)));
																											let v1614 = select(v1613, (-v1613), v1574);
																											var v1615 = false;
																											if select((!(v1575 >= v1181)), true, (!(v1614 > 0.85f))) {
																												let v1616 = (v1270 - v1545);
																												let v1617 = (v1271 - v1544);
																												let v1618 = (v1272 - v1543);
																												let v1619 = ((((v1206 * v1616) + (v1210 * v1617)) + (v1214 * v1618)) * 0f);
																												let v1620 = ((((v1205 * v1616) + (v1209 * v1617)) + (v1213 * v1618)) * 0f);
																												let v1621 = ((((v1204 * v1616) + (v1208 * v1617)) + (v1211 * v1618)) * 0f);
																												v1615 = (!((2f - (v1614 * 2f)) < ((v1619 * v1619) + ((v1621 * v1621) + (v1620 * v1620)))));
																											}
																											v1612 = v1615;
																										}
																										var v1622 = v1407;
																										var v1623 = v1408;
																										var v1624 = v1409;
																										var v1625 = v1410;
																										var v1626 = v1411;
																										var v1627 = v1412;
																										if v1612 {
																											let v1628 = (((v1545 * v1545) + (v1544 * v1544)) + (v1543 * v1543));
																											let v1629 = (v1628 > 1e-24f);
																											v1622 = v1628;
																											v1623 = select(v1505, v1545, v1629);
																											v1624 = select(v1506, v1544, v1629);
																											v1625 = select(v1507, v1543, v1629);
																											v1626 = true;
																											v1627 = v1413;
																										}
																										v1606 = v1622;
																										v1607 = v1623;
																										v1608 = v1624;
																										v1609 = v1625;
																										v1610 = v1626;
																										v1611 = v1627;
																									}
																									v1590 = v1606;
																									v1591 = v1607;
																									v1592 = v1608;
																									v1593 = v1609;
																									v1594 = v1610;
																									v1595 = v1611;
																								}
																								v1578 = v1590;
																								v1579 = v1591;
																								v1580 = v1592;
																								v1581 = v1593;
																								v1582 = v1594;
																								v1583 = v1595;
																							}
																							v1567 = v1578;
																							v1568 = v1579;
																							v1569 = v1580;
																							v1570 = v1581;
																							v1571 = v1582;
																							v1572 = v1583;
																						}
																						v1560 = v1567;
																						v1561 = v1568;
																						v1562 = v1569;
																						v1563 = v1570;
																						v1564 = v1571;
																						v1565 = v1572;
																					}
																					v1553 = v1560;
																					v1554 = v1561;
																					v1555 = v1562;
																					v1556 = v1563;
																					v1557 = v1564;
																					v1558 = v1565;
																				}
																				v1547 = v1553;
																				v1548 = v1554;
																				v1549 = v1555;
																				v1550 = v1556;
																				v1551 = v1557;
																				v1552 = v1558;
																			}
																			v1510 = v1547;
																			v1511 = v1548;
																			v1512 = v1549;
																			v1513 = v1550;
																			v1514 = v1551;
																			v1515 = v1552;
																		}
																		v1477 = v1510;
																		v1478 = v1511;
																		v1479 = v1512;
																		v1480 = v1513;
																		v1481 = v1514;
																		v1482 = v1515;
																	}
																	v1468 = v1477;
																	v1469 = v1478;
																	v1470 = v1479;
																	v1471 = v1480;
																	v1472 = v1481;
																	v1473 = v1482;
																}
																v1460 = v1468;
																v1461 = v1469;
																v1462 = v1470;
																v1463 = v1471;
																v1464 = v1472;
																v1465 = v1473;
															}
															v1452 = v1465;
															v1453 = v1464;
															v1454 = v1463;
															v1455 = v1462;
															v1456 = v1461;
															v1457 = v1460;
														}
														let v1630 = (v1406 + 1u);
														if (v1630 == v1310) {
															v1400 = v1452;
															v1401 = v1453;
															v1402 = v1454;
															v1403 = v1455;
															v1404 = v1456;
															v1405 = v1457;
															break;
														}
														else {
															v1393 = v1630;
															v1394 = v1457;
															v1395 = v1456;
															v1396 = v1455;
															v1397 = v1454;
															v1398 = v1453;
															v1399 = v1452;
															continue;
														}
													}
													v1384 = true;
													v1385 = v1405;
													v1386 = v1404;
													v1387 = v1403;
													v1388 = v1402;
													v1389 = v1401;
													v1390 = v1400;
												}
												v1376 = v1390;
												v1377 = v1389;
												v1378 = v1388;
												v1379 = v1387;
												v1380 = v1386;
												v1381 = v1385;
												v1382 = v1384;
												v1383 = v1307;
											}
											var v1631 = u32();
											var v1632 = u32();
											var v1633 = f32();
											var v1634 = true;
											if (v1308 != 0u) {
												let v1635 = (v1308 + 4294967295u);
												let v1636 = stack[v1635 * 2u];
												let v1637 = stack[v1635 * 2u + 1u];
												v1631 = v1635;
												v1632 = v1636;
												v1633 = bitcast<f32>(v1637);
												v1634 = false;
											}
											if v1634 {
												v1284 = v1376;
												v1285 = v1377;
												v1286 = v1378;
												v1287 = v1379;
												v1288 = v1380;
												v1289 = v1381;
												v1290 = v1382;
												v1291 = v1383;
												break;
											}
											else {
												v1273 = v1376;
												v1274 = v1377;
												v1275 = v1378;
												v1276 = v1379;
												v1277 = v1380;
												v1278 = v1381;
												v1279 = v1382;
												v1280 = v1633;
												v1281 = v1632;
												v1282 = v1383;
												v1283 = v1631;
												continue;
											}
										}
										let v1638 = select(select(max(sqrt(v1291), v1146), v1146, v1290), sqrt(v1289), v1285);
										let v1639 = inverseSqrt((((v1286 * v1286) + ((v1287 * v1287) + (v1288 * v1288))) + 1e-30f));
										let v1640 = (v1288 * v1639);
										let v1641 = (v1287 * v1639);
										let v1642 = (v1286 * v1639);
										var v1643 = u32();
										var v1644 = v1190;
										var v1645 = v1189;
										var v1646 = v1188;
										var v1647 = v1187;
										var v1648 = v1186;
										var v1649 = f32();
										var v1650 = f32();
										var v1651 = f32();
										var v1652 = f32();
										var v1653 = true;
										if (v1638 < v1146) {
											let v1654 = colliders_[v690 + 19u];
											let v1655 = bitcast<f32>(v1654.z);
											let v1656 = bitcast<f32>(v1654.w);
											let v1657 = colliders_[v690 + 20u];
											let v1658 = bitcast<f32>(v1657.x);
											let v1659 = bitcast<f32>(v1657.y);
											let v1660 = bitcast<f32>(v1657.z);
											let v1661 = bitcast<f32>(v1657.w);
											let v1662 = colliders_[v690 + 21u];
											let v1663 = bitcast<f32>(v1662.x);
											let v1664 = bitcast<f32>(v1662.y);
											let v1665 = bitcast<f32>(v1662.z);
											let v1666 = (((v1640 * v1655) + (v1641 * v1659)) + (v1642 * v1663));
											let v1667 = (((v1640 * v1656) + (v1641 * v1660)) + (v1642 * v1664));
											let v1668 = (((v1640 * v1658) + (v1641 * v1661)) + (v1642 * v1665));
											let v1669 = (((v1655 * 0f) + (v1659 * 0f)) + (v1663 * 0f));
											let v1670 = (((v1656 * 0f) + (v1660 * 0f)) + (v1664 * 0f));
											let v1671 = (((v1658 * 0f) + (v1661 * 0f)) + (v1665 * 0f));
											let v1672 = ((v1284 << 12u) | v689);
											var v1673 = v1190;
											var v1674 = v1189;
											var v1675 = v1188;
											var v1676 = v1187;
											if v258 {
												let v1677 = stack[71u];
												let v1678 = v256 + (v1677 & 4095u) * 27u;
												let v1679 = colliders_[v1678 + 24u];
												let v1680 = colliders_[v1153 + 24u];
												var v1681 = v1187;
												var v1682 = v1188;
												var v1683 = v1189;
												var v1684 = v1190;
												if (v1679.w != v1680.w) {
													let v1685 = stack[67u];
													let v1686 = bitcast<f32>(v1685);
													var v1687 = f32();
													var v1688 = f32();
													var v1689 = f32();
													var v1690 = f32();
													var v1691 = true;
													if (!(v1638 < v1686)) {
														var v1692 = v1187;
														var v1693 = v1188;
														var v1694 = v1189;
														var v1695 = v1190;
														if (v1638 < v1190) {
															v1692 = v1668;
															v1693 = v1667;
															v1694 = v1666;
															v1695 = v1638;
														}
														v1687 = v1692;
														v1688 = v1693;
														v1689 = v1694;
														v1690 = v1695;
														v1691 = false;
													}
													var v1696 = v1687;
													var v1697 = v1688;
													var v1698 = v1689;
													var v1699 = v1690;
													if v1691 {
														let v1700 = stack[64u];
														let v1701 = stack[65u];
														let v1702 = stack[66u];
														v1696 = bitcast<f32>(v1702);
														v1697 = bitcast<f32>(v1701);
														v1698 = bitcast<f32>(v1700);
														v1699 = v1686;
													}
													v1681 = v1696;
													v1682 = v1697;
													v1683 = v1698;
													v1684 = v1699;
												}
												v1673 = v1684;
												v1674 = v1683;
												v1675 = v1682;
												v1676 = v1681;
											}
											let v1703 = (v1638 * v1666);
											let v1704 = (v1638 * v1667);
											let v1705 = (v1638 * v1668);
											let v1706 = max(v1186, 1u);
											var v1707 = 0u;
											var v1708 = bool();
											var v1709 = u32();
											loop {
												let v1710 = v1707;
												let v1711 = v1710 * 2u;
												let v1712 = stack[v1711 * 4u + 67u];
												let v1713 = bitcast<f32>(v1712);
												var v1714 = u32();
												var v1715 = true;
												var v1716 = v1710;
												var v1717 = true;
												if (v1713 <= v1638) {
													let v1718 = stack[v1711 * 4u + 64u];
													let v1719 = stack[v1711 * 4u + 65u];
													let v1720 = stack[v1711 * 4u + 66u];
													var v1721 = u32();
													var v1722 = false;
													var v1723 = true;
													if (!((v1713 - ((v1705 * bitcast<f32>(v1720)) + ((v1703 * bitcast<f32>(v1718)) + (v1704 * bitcast<f32>(v1719))))) <= (abs(v1713) * 0.3f))) {
														let v1724 = (v1710 + 1u);
														v1721 = v1724;
														v1722 = true;
														v1723 = (v1724 == v1706);
													}
													v1714 = v1721;
													v1715 = v1722;
													v1716 = v1706;
													v1717 = v1723;
												}
												if v1717 {
													v1708 = v1715;
													v1709 = v1716;
													break;
												}
												else {
													v1707 = v1714;
													continue;
												}
											}
											var v1725 = v1186;
											if v1708 {
												var v1726 = v1709;
												var v1727 = v1672;
												var v1728 = v1671;
												var v1729 = v1670;
												var v1730 = v1669;
												var v1731 = v1638;
												var v1732 = v1668;
												var v1733 = v1667;
												var v1734 = v1666;
												if (v1709 < v1186) {
													let v1735 = (abs(v1638) * 0.3f);
													var v1736 = v1709;
													var v1737 = v1709;
													var v1738 = v1672;
													var v1739 = v1671;
													var v1740 = v1670;
													var v1741 = v1669;
													var v1742 = v1638;
													var v1743 = v1668;
													var v1744 = v1667;
													var v1745 = v1666;
													var v1746 = f32();
													var v1747 = f32();
													var v1748 = f32();
													var v1749 = f32();
													var v1750 = f32();
													var v1751 = f32();
													var v1752 = f32();
													var v1753 = u32();
													var v1754 = u32();
													loop {
														let v1755 = v1736;
														let v1756 = v1737;
														let v1757 = v1738;
														let v1758 = v1739;
														let v1759 = v1740;
														let v1760 = v1741;
														let v1761 = v1742;
														let v1762 = v1743;
														let v1763 = v1744;
														let v1764 = v1745;
														let v1765 = v1755 * 2u;
														let v1766 = stack[v1765 * 4u + 64u];
														let v1767 = bitcast<f32>(v1766);
														let v1768 = stack[v1765 * 4u + 65u];
														let v1769 = bitcast<f32>(v1768);
														let v1770 = stack[v1765 * 4u + 66u];
														let v1771 = bitcast<f32>(v1770);
														let v1772 = stack[v1765 * 4u + 67u];
														let v1773 = bitcast<f32>(v1772);
														var v1774 = v1764;
														var v1775 = v1763;
														var v1776 = v1762;
														var v1777 = v1761;
														var v1778 = v1760;
														var v1779 = v1759;
														var v1780 = v1758;
														var v1781 = v1757;
														var v1782 = v1756;
														if (!((v1638 - ((v1668 * (v1771 * v1773)) + ((v1666 * (v1767 * v1773)) + (v1667 * (v1769 * v1773))))) <= v1735)) {
															let v1783 = stack[v1765 * 4u + 71u];
															let v1784 = stack[v1765 * 4u + 70u];
															let v1785 = stack[v1765 * 4u + 69u];
															let v1786 = stack[v1765 * 4u + 68u];
															let v1787 = v1756 * 2u;
															stack[v1787 * 4u + 64u] = bitcast<u32>(v1764);
															stack[v1787 * 4u + 65u] = bitcast<u32>(v1763);
															stack[v1787 * 4u + 66u] = bitcast<u32>(v1762);
															stack[v1787 * 4u + 67u] = bitcast<u32>(v1761);
															stack[v1787 * 4u + 68u] = bitcast<u32>(v1760);
															stack[v1787 * 4u + 69u] = bitcast<u32>(v1759);
															stack[v1787 * 4u + 70u] = bitcast<u32>(v1758);
															stack[v1787 * 4u + 71u] = v1757;
															v1774 = v1767;
															v1775 = v1769;
															v1776 = v1771;
															v1777 = v1773;
															v1778 = bitcast<f32>(v1786);
															v1779 = bitcast<f32>(v1785);
															v1780 = bitcast<f32>(v1784);
															v1781 = v1783;
															v1782 = (v1756 + 1u);
														}
														let v1788 = (v1755 + 1u);
														if (v1788 == v1186) {
															v1746 = v1774;
															v1747 = v1775;
															v1748 = v1776;
															v1749 = v1777;
															v1750 = v1778;
															v1751 = v1779;
															v1752 = v1780;
															v1753 = v1781;
															v1754 = v1782;
															break;
														}
														else {
															v1736 = v1788;
															v1737 = v1782;
															v1738 = v1781;
															v1739 = v1780;
															v1740 = v1779;
															v1741 = v1778;
															v1742 = v1777;
															v1743 = v1776;
															v1744 = v1775;
															v1745 = v1774;
															continue;
														}
													}
													v1726 = v1754;
													v1727 = v1753;
													v1728 = v1752;
													v1729 = v1751;
													v1730 = v1750;
													v1731 = v1749;
													v1732 = v1748;
													v1733 = v1747;
													v1734 = v1746;
												}
												var v1789 = v1726;
												if (v1726 < 4u) {
													let v1790 = v1726 * 2u;
													stack[v1790 * 4u + 64u] = bitcast<u32>(v1734);
													stack[v1790 * 4u + 65u] = bitcast<u32>(v1733);
													stack[v1790 * 4u + 66u] = bitcast<u32>(v1732);
													stack[v1790 * 4u + 67u] = bitcast<u32>(v1731);
													stack[v1790 * 4u + 68u] = bitcast<u32>(v1730);
													stack[v1790 * 4u + 69u] = bitcast<u32>(v1729);
													stack[v1790 * 4u + 70u] = bitcast<u32>(v1728);
													stack[v1790 * 4u + 71u] = v1727;
													v1789 = (v1726 + 1u);
												}
												v1725 = v1789;
											}
											var v1791 = v1182;
											var v1792 = v1183;
											var v1793 = v1184;
											var v1794 = v1185;
											if (v1191 == 1u) {
												v1791 = v1642;
												v1792 = v1641;
												v1793 = v1640;
												v1794 = v1638;
											}
											let v1795 = (v1191 + 1u);
											v1643 = v1795;
											v1644 = v1673;
											v1645 = v1674;
											v1646 = v1675;
											v1647 = v1676;
											v1648 = v1725;
											v1649 = v1794;
											v1650 = v1793;
											v1651 = v1792;
											v1652 = v1791;
											v1653 = (v1795 == 4u);
										}
										if v1653 {
											v1173 = v1644;
											v1174 = v1645;
											v1175 = v1646;
											v1176 = v1647;
											v1177 = v1648;
											break;
										}
										else {
											v1159 = v1642;
											v1160 = v1641;
											v1161 = v1640;
											v1162 = v1638;
											v1163 = v1652;
											v1164 = v1651;
											v1165 = v1650;
											v1166 = v1649;
											v1167 = v1648;
											v1168 = v1647;
											v1169 = v1646;
											v1170 = v1645;
											v1171 = v1644;
											v1172 = v1643;
											continue;
										}
									}
									v1147 = v1177;
									v1148 = v1176;
									v1149 = v1175;
									v1150 = v1174;
									v1151 = v1173;
								}
								v1009 = v1147;
								v1010 = v1148;
								v1011 = v1149;
								v1012 = v1150;
								v1013 = v1151;
							}
							let v1796 = (v683 + 1u);
							if (v1796 == v671) {
								v678 = v1009;
								v679 = v1010;
								v680 = v1011;
								v681 = v1012;
								v682 = v1013;
								break;
							}
							else {
								v672 = v1796;
								v673 = v1009;
								v674 = v1010;
								v675 = v1011;
								v676 = v1012;
								v677 = v1013;
								continue;
							}
						}
						v666 = v678;
						v667 = v679;
						v668 = v680;
						v669 = v681;
						v670 = v682;
					}
					let v1797 = (v278 + 8u);
					if (v284 <= v1797) {
						v267 = v666;
						v268 = v667;
						v269 = v668;
						v270 = v669;
						v271 = v670;
						break;
					}
					else {
						v260 = (v272 + 4294967288u);
						v261 = v670;
						v262 = v669;
						v263 = v668;
						v264 = v667;
						v265 = v666;
						v266 = v1797;
						continue;
					}
				}
				if (v271 < 3e+38f) {
					let v1798 = stack[67u];
					let v1799 = stack[64u];
					let v1800 = bitcast<f32>(v1799);
					let v1801 = stack[65u];
					let v1802 = bitcast<f32>(v1801);
					let v1803 = stack[66u];
					let v1804 = bitcast<f32>(v1803);
					let v1805 = ((v19 * 0.5f) + v271);
					let v1806 = (v15 - (v1805 * v1800));
					let v1807 = (v16 - (v1805 * v1802));
					let v1808 = (v17 - (v1805 * v1804));
					if (!(((v271 - bitcast<f32>(v1798)) >= (v19 * 0.3f)) | (min(max((((((v270 * v1800) + (v269 * v1802)) + (v268 * v1804)) + (-0.7f)) * 5.0000005f), 0f), 1f) == 0f))) {
						let v1809 = stack[71u];
						let v1810 = (v1809 & 4095u);
						let v1811 = v256 + v1810 * 27u;
						let v1812 = colliders_[v1811 + 4u];
						if (v1812.x == 5u) {
							let v1813 = colliders_[v1811 + 10u];
							let v1814 = (v1813.y == 0u);
							var v1815 = (!v1814);
							if v1814 {
								let v1816 = colliders_[v1811 + 15u];
								v1815 = (v1816.w == 1u);
							}
							if v1815 {
								var v1817 = v1810;
								loop {
									let v1818 = v1817;
									let v1819 = v256 + v1818 * 27u;
									let v1820 = colliders_[v1819 + 21u];
									let v1821 = colliders_[v1819 + 22u];
									let v1822 = (v1806 - bitcast<f32>(v1820.w));
									let v1823 = (v1807 - bitcast<f32>(v1821.x));
									let v1824 = (v1808 - bitcast<f32>(v1821.y));
									let v1825 = colliders_[v1819 + 19u];
									let v1826 = bitcast<f32>(v1825.z);
									let v1827 = bitcast<f32>(v1825.w);
									let v1828 = colliders_[v1819 + 20u];
									let v1829 = bitcast<f32>(v1828.x);
									let v1830 = (((v1822 * v1826) + (v1823 * v1827)) + (v1824 * v1829));
									let v1831 = bitcast<f32>(v1828.y);
									let v1832 = bitcast<f32>(v1828.z);
									let v1833 = bitcast<f32>(v1828.w);
									let v1834 = (((v1822 * v1831) + (v1823 * v1832)) + (v1824 * v1833));
									let v1835 = bitcast<f32>(v1820.x);
									let v1836 = bitcast<f32>(v1820.y);
									let v1837 = bitcast<f32>(v1820.z);
									let v1838 = (((v1822 * v1835) + (v1823 * v1836)) + (v1824 * v1837));
									let v1839 = colliders_[v1819 + 7u];
									let v1840 = bitcast<f32>(v1839.y);
									let v1841 = bitcast<f32>(v1839.z);
									let v1842 = bitcast<f32>(v1839.w);
									let v1843 = colliders_[v1819 + 8u];
									let v1844 = bitcast<f32>(v1843.x);
									let v1845 = bitcast<f32>(v1843.y);
									let v1846 = bitcast<f32>(v1843.z);
									let v1847 = bitcast<f32>(v1843.w);
									let v1848 = colliders_[v1819 + 9u];
									let v1849 = bitcast<f32>(v1848.x);
									let v1850 = bitcast<f32>(v1848.y);
									let v1851 = (((v1830 * v1840) + (v1834 * v1844)) + (v1838 * v1847));
									let v1852 = (((v1830 * v1841) + (v1834 * v1845)) + (v1838 * v1849));
									let v1853 = (((v1830 * v1842) + (v1834 * v1846)) + (v1838 * v1850));
									let v1854 = (((v1826 * 0.1373f) + v1827) + (v1829 * 0.2718f));
									let v1855 = (((v1831 * 0.1373f) + v1832) + (v1833 * 0.2718f));
									let v1856 = (((v1835 * 0.1373f) + v1836) + (v1837 * 0.2718f));
									let v1857 = (((v1854 * v1840) + (v1855 * v1844)) + (v1856 * v1847));
									let v1858 = (((v1854 * v1841) + (v1855 * v1845)) + (v1856 * v1849));
									let v1859 = (((v1854 * v1842) + (v1855 * v1846)) + (v1856 * v1850));
									let v1860 = colliders_[v1819 + 2u];
									let v1861 = (select(1f, (-1f), (v1857 < 0f)) / max(abs(v1857), 1e-12f));
									let v1862 = (select(1f, (-1f), (v1858 < 0f)) / max(abs(v1858), 1e-12f));
									let v1863 = (select(1f, (-1f), (v1859 < 0f)) / max(abs(v1859), 1e-12f));
									let v1864 = colliders_[v1819 + 3u];
									let v1865 = colliders_[v1819];
									let v1866 = v1865.x + (v1864.x * u32(min(max((bitcast<f32>(v1864.y) * select(0f, (bitcast<f32>(v1860.w) + 0f), (bitcast<f32>(v1860.z) > 0f))), 0f), 7f))) * 2u;
									let v1867 = pool_[v1866];
									let v1868 = pool_[v1866 + 1u];
									let v1869 = (v1861 * (bitcast<f32>(v1867.x) - v1851));
									let v1870 = (v1862 * (bitcast<f32>(v1867.y) - v1852));
									let v1871 = (v1863 * (bitcast<f32>(v1867.z) - v1853));
									let v1872 = (v1861 * (bitcast<f32>(v1868.x) - v1851));
									let v1873 = (v1862 * (bitcast<f32>(v1868.y) - v1852));
									let v1874 = (v1863 * (bitcast<f32>(v1868.z) - v1853));
									let v1875 = max(max(min(v1869, v1872), min(v1870, v1873)), max(min(v1871, v1874), 0f));
									var v1876 = select(3e+38f, v1875, (v1875 <= (min(min(max(v1869, v1872), max(v1870, v1873)), max(v1871, v1874)) * 1.0001f)));
									var v1877 = (v1868.w | (v1867.w << 3u));
									var v1878 = 0u;
									loop {
										let v1879 = v1876;
										let v1880 = v1877;
										let v1881 = v1878;
										var v1882 = v1881;
										if ((v1879 < 3e+38f) & ((v1880 & 7u) == 0u)) {
											var v1883 = v1881;
											var v1884 = v1880;
											var v1885 = u32();
											loop {
												let v1886 = v1883;
												let v1887 = v1884;
												let v1888 = v1866 + (v1887 >> 3u) * 2u;
												let v1889 = pool_[v1888];
												let v1890 = pool_[v1888 + 1u];
												let v1891 = (v1890.w | (v1889.w << 3u));
												let v1892 = (v1861 * (bitcast<f32>(v1889.x) - v1851));
												let v1893 = (v1862 * (bitcast<f32>(v1889.y) - v1852));
												let v1894 = (v1863 * (bitcast<f32>(v1889.z) - v1853));
												let v1895 = (v1861 * (bitcast<f32>(v1890.x) - v1851));
												let v1896 = (v1862 * (bitcast<f32>(v1890.y) - v1852));
												let v1897 = (v1863 * (bitcast<f32>(v1890.z) - v1853));
												let v1898 = max(max(min(v1892, v1895), min(v1893, v1896)), max(min(v1894, v1897), 0f));
												let v1899 = select(3e+38f, v1898, (v1898 <= (min(min(max(v1892, v1895), max(v1893, v1896)), max(v1894, v1897)) * 1.0001f)));
												let v1900 = pool_[v1888 + 2u];
												let v1901 = pool_[v1888 + 3u];
												let v1902 = (v1901.w | (v1900.w << 3u));
												let v1903 = (v1861 * (bitcast<f32>(v1900.x) - v1851));
												let v1904 = (v1862 * (bitcast<f32>(v1900.y) - v1852));
												let v1905 = (v1863 * (bitcast<f32>(v1900.z) - v1853));
												let v1906 = (v1861 * (bitcast<f32>(v1901.x) - v1851));
												let v1907 = (v1862 * (bitcast<f32>(v1901.y) - v1852));
												let v1908 = (v1863 * (bitcast<f32>(v1901.z) - v1853));
												let v1909 = max(max(min(v1903, v1906), min(v1904, v1907)), max(min(v1905, v1908), 0f));
												let v1910 = select(3e+38f, v1909, (v1909 <= (min(min(max(v1903, v1906), max(v1904, v1907)), max(v1905, v1908)) * 1.0001f)));
												let v1911 = (v1899 <= v1910);
												let v1912 = select(v1899, v1910, v1911);
												let v1913 = select(v1902, v1891, v1911);
												let v1914 = select(v1910, v1899, v1911);
												var v1915 = v1886;
												if (v1912 < 3e+38f) {
													stack[v1886 * 2u] = select(v1891, v1902, v1911);
													stack[v1886 * 2u + 1u] = bitcast<u32>(v1912);
													v1915 = (v1886 + 1u);
												}
												if (!((v1914 < 3e+38f) & ((v1913 & 7u) == 0u))) {
													v1885 = v1915;
													break;
												}
												else {
													v1883 = v1915;
													v1884 = v1913;
													continue;
												}
											}
											v1882 = v1885;
										}
										var v1916 = u32();
										var v1917 = u32();
										var v1918 = f32();
										var v1919 = true;
										if (v1882 != 0u) {
											let v1920 = (v1882 + 4294967295u);
											let v1921 = stack[v1920 * 2u];
											let v1922 = stack[v1920 * 2u + 1u];
											v1916 = v1920;
											v1917 = v1921;
											v1918 = bitcast<f32>(v1922);
											v1919 = false;
										}
										if v1919 {
											break;
										}
										else {
											v1876 = v1918;
											v1877 = v1917;
											v1878 = v1916;
											continue;
										}
									}
									let v1923 = colliders_[v1819 + 16u];
									if (v1923.x == v1810) {
										break;
									}
									else {
										v1817 = v1923.x;
										continue;
									}
								}
							}
						}
					}
				}
				if (v267 != 0u) {
					let v1924 = signature_[14u].x;
					let v1925 = signature_[15u].x;
					let v1926 = signature_[18u].z;
					let v1927 = v1926 + v6;
					let v1928 = bitcast<f32>(signature_[16u].z);
					let v1929 = bitcast<f32>(signature_[17u].x);
					let v1930 = (v1929 + bitcast<f32>(signature_[16u].w));
					let v1931 = bitcast<f32>(signature_[1u].x);
					var v1932 = 0u;
					loop {
						let v1933 = v1932;
						let v1934 = v1933 * 2u;
						let v1935 = stack[v1934 * 4u + 64u];
						let v1936 = bitcast<f32>(v1935);
						let v1937 = stack[v1934 * 4u + 65u];
						let v1938 = bitcast<f32>(v1937);
						let v1939 = stack[v1934 * 4u + 66u];
						let v1940 = bitcast<f32>(v1939);
						let v1941 = stack[v1934 * 4u + 67u];
						let v1942 = bitcast<f32>(v1941);
						let v1943 = stack[v1934 * 4u + 71u];
						let v1944 = (v1943 & 4095u);
						let v1945 = v256 + v1944 * 27u;
						let v1946 = colliders_[v1945 + 24u];
						if (v1946.w != 4294967295u) {
							let v1947 = v1924 * 2u + v1946.w * 77u;
							let v1948 = bodies_[v1947 + 4u];
							let v1949 = bodies_[v1947 + 5u];
							let v1950 = (v15 - bitcast<f32>(v1948.y));
							let v1951 = (v16 - bitcast<f32>(v1949.x));
							let v1952 = (v17 - bitcast<f32>(v1949.y));
							let v1953 = ((v1940 * v1951) - (v1938 * v1952));
							let v1954 = ((v1936 * v1952) - (v1940 * v1950));
							let v1955 = ((v1938 * v1950) - (v1936 * v1951));
							let v1956 = bodies_[v1947 + 66u];
							let v1957 = bodies_[v1947 + 67u];
							let v1958 = bodies_[v1947 + 68u];
							let v1959 = bodies_[v1947 + 69u];
							let v1960 = bodies_[v1947 + 70u];
							let v1961 = ((v1953 * (((bitcast<f32>(v1956.y) * v1953) + (v1954 * bitcast<f32>(v1958.x))) + (v1955 * bitcast<f32>(v1959.y)))) + (v1954 * (((bitcast<f32>(v1957.x) * v1953) + (v1954 * bitcast<f32>(v1958.y))) + (v1955 * bitcast<f32>(v1960.x)))));
							let v1962 = v1925 * 2u + v1944 * 31u;
							let v1963 = ((bitcast<f32>(v1956.x) + (v1961 + (v1955 * (((v1953 * bitcast<f32>(v1957.y)) + (v1954 * bitcast<f32>(v1959.x))) + (v1955 * bitcast<f32>(v1960.y)))))) * 16777216f);
							let v1964 = wide_from_float(min(max(v1963, (-1e+15f)), 1e+15f));
							let v1965 = u32(atomicAdd(&impulse_sums_[v1962 * 2u + 12u], u32(v1964.x)));
							let v1966 = (u32((v1965 > (v1964.x ^ 4294967295u))) + vec2u(v1964.y >> 0u, 0u).x);
							if (v1966 != 0u) {
								atomicAdd(&impulse_sums_[v1962 * 2u + 13u], u32(v1966));
							}
							let v1967 = u32(atomicAdd(&impulse_sums_[v1962 * 2u + 14u], u32(16777216u)));
							if (v1967 > 4278190079u) {
								atomicAdd(&impulse_sums_[v1962 * 2u + 15u], u32(1u));
							}
						}
						let v1968 = colliders_[v1945 + 24u];
						if (v1968.w != 4294967295u) {
							let v1969 = (v1942 / v19);
							let v1970 = v1925 * 2u + v1944 * 31u;
							let v1971 = wide_from_float(min(max(((v1969 * v1969) * 16777216f), (-1e+15f)), 1e+15f));
							let v1972 = u32(atomicAdd(&impulse_sums_[v1970 * 2u + 52u], u32(v1971.x)));
							let v1973 = (u32((v1972 > (v1971.x ^ 4294967295u))) + vec2u(v1971.y >> 0u, 0u).x);
							if (v1973 != 0u) {
								atomicAdd(&impulse_sums_[v1970 * 2u + 53u], u32(v1973));
							}
						}
						let v1974 = colliders_[v1945 + 25u];
						if (v1974.x != 0u) {
							let v1975 = colliders_[v1945 + 24u];
							if (((!(bitcast<f32>(v1975.x) >= 0f)) & (!(bitcast<f32>(v1975.y) >= 0f))) & (!(v1942 >= v19))) {
								let v1976 = colliders_[v1945 + 22u];
								let v1977 = colliders_[v1945 + 23u];
								let v1978 = bitcast<f32>(v1977.y);
								let v1979 = bitcast<f32>(v1977.z);
								let v1980 = bitcast<f32>(v1977.w);
								let v1981 = colliders_[v1945 + 21u];
								let v1982 = (v15 - bitcast<f32>(v1981.w));
								let v1983 = (v16 - bitcast<f32>(v1976.x));
								let v1984 = (v17 - bitcast<f32>(v1976.y));
								let v1985 = (bitcast<f32>(v1976.z) + ((v1979 * v1984) - (v1980 * v1983)));
								let v1986 = (bitcast<f32>(v1976.w) + ((v1980 * v1982) - (v1978 * v1984)));
								let v1987 = (bitcast<f32>(v1977.x) + ((v1978 * v1983) - (v1979 * v1982)));
								let v1988 = colliders_[v1945 + 2u];
								var v1989 = 0f;
								var v1990 = 0f;
								var v1991 = 0f;
								if (!(bitcast<f32>(v1988.z) == 0f)) {
									let v1992 = colliders_[v1945 + 19u];
									let v1993 = bitcast<f32>(v1992.z);
									let v1994 = bitcast<f32>(v1992.w);
									let v1995 = colliders_[v1945 + 20u];
									let v1996 = bitcast<f32>(v1995.x);
									let v1997 = (((v1982 * v1993) + (v1983 * v1994)) + (v1984 * v1996));
									let v1998 = bitcast<f32>(v1995.y);
									let v1999 = bitcast<f32>(v1995.z);
									let v2000 = bitcast<f32>(v1995.w);
									let v2001 = (((v1982 * v1998) + (v1983 * v1999)) + (v1984 * v2000));
									let v2002 = colliders_[v1945 + 21u];
									let v2003 = bitcast<f32>(v2002.x);
									let v2004 = bitcast<f32>(v2002.y);
									let v2005 = bitcast<f32>(v2002.z);
									let v2006 = (((v1982 * v2003) + (v1983 * v2004)) + (v1984 * v2005));
									let v2007 = colliders_[v1945 + 2u];
									let v2008 = bitcast<f32>(v2007.w);
									let v2009 = colliders_[v1945];
									let v2010 = ((v1943 >> 12u) * 3u);
									let v2011 = v2009.z + v2010;
									let v2012 = pool_[v2011];
									let v2013 = bitcast<f32>(v2012.x);
									let v2014 = bitcast<f32>(v2012.y);
									let v2015 = bitcast<f32>(v2012.z);
									let v2016 = pool_[v2011 + 1u];
									let v2017 = bitcast<f32>(v2016.x);
									let v2018 = bitcast<f32>(v2016.y);
									let v2019 = bitcast<f32>(v2016.z);
									let v2020 = pool_[v2011 + 2u];
									let v2021 = bitcast<f32>(v2020.x);
									let v2022 = bitcast<f32>(v2020.y);
									let v2023 = bitcast<f32>(v2020.z);
									var v2024 = v2013;
									var v2025 = v2014;
									var v2026 = v2015;
									var v2027 = v2017;
									var v2028 = v2018;
									var v2029 = v2019;
									var v2030 = v2021;
									var v2031 = v2022;
									var v2032 = v2023;
									if (!(v2008 == 0f)) {
										let v2033 = colliders_[v1945 + 2u];
										let v2034 = v2033.x + v2010;
										let v2035 = pool_[v2034];
										let v2036 = pool_[v2034 + 1u];
										let v2037 = pool_[v2034 + 2u];
										v2024 = (v2013 - (v2008 * bitcast<f32>(v2035.x)));
										v2025 = (v2014 - (v2008 * bitcast<f32>(v2035.y)));
										v2026 = (v2015 - (v2008 * bitcast<f32>(v2035.z)));
										v2027 = (v2017 - (v2008 * bitcast<f32>(v2036.x)));
										v2028 = (v2018 - (v2008 * bitcast<f32>(v2036.y)));
										v2029 = (v2019 - (v2008 * bitcast<f32>(v2036.z)));
										v2030 = (v2021 - (v2008 * bitcast<f32>(v2037.x)));
										v2031 = (v2022 - (v2008 * bitcast<f32>(v2037.y)));
										v2032 = (v2023 - (v2008 * bitcast<f32>(v2037.z)));
									}
									let v2038 = colliders_[v1945 + 7u];
									let v2039 = colliders_[v1945 + 8u];
									let v2040 = colliders_[v1945 + 9u];
									let v2041 = (((v1997 * bitcast<f32>(v2038.y)) + (v2001 * bitcast<f32>(v2039.x))) + (v2006 * bitcast<f32>(v2039.w)));
									let v2042 = (((v1997 * bitcast<f32>(v2038.z)) + (v2001 * bitcast<f32>(v2039.y))) + (v2006 * bitcast<f32>(v2040.x)));
									let v2043 = (((v1997 * bitcast<f32>(v2038.w)) + (v2001 * bitcast<f32>(v2039.z))) + (v2006 * bitcast<f32>(v2040.y)));
									let v2044 = (v2027 - v2024);
									let v2045 = (v2028 - v2025);
									let v2046 = (v2029 - v2026);
									let v2047 = (v2030 - v2024);
									let v2048 = (v2031 - v2025);
									let v2049 = (v2032 - v2026);
									let v2050 = ((v2045 * v2049) - (v2046 * v2048));
									let v2051 = ((v2046 * v2047) - (v2044 * v2049));
									let v2052 = ((v2044 * v2048) - (v2045 * v2047));
									let v2053 = (v2024 - v2041);
									let v2054 = (v2025 - v2042);
									let v2055 = (v2026 - v2043);
									let v2056 = (v2027 - v2041);
									let v2057 = (v2028 - v2042);
									let v2058 = (v2029 - v2043);
									let v2059 = (v2030 - v2041);
									let v2060 = (v2031 - v2042);
									let v2061 = (v2032 - v2043);
									let v2062 = max(((v2052 * ((v2056 * v2060) - (v2059 * v2057))) + ((v2050 * ((v2057 * v2061) - (v2060 * v2058))) + (v2051 * ((v2059 * v2058) - (v2056 * v2061))))), 1e-30f);
									let v2063 = max(((v2052 * ((v2059 * v2054) - (v2053 * v2060))) + ((v2050 * ((v2060 * v2055) - (v2054 * v2061))) + (v2051 * ((v2053 * v2061) - (v2059 * v2055))))), 1e-30f);
									let v2064 = max(((v2052 * ((v2053 * v2057) - (v2056 * v2054))) + ((v2050 * ((v2054 * v2058) - (v2057 * v2055))) + (v2051 * ((v2056 * v2055) - (v2053 * v2058))))), 1e-30f);
									let v2065 = (1f / (v2064 + (v2062 + v2063)));
									let v2066 = (v2062 * v2065);
									let v2067 = (v2063 * v2065);
									let v2068 = (v2064 * v2065);
									let v2069 = colliders_[v1945 + 2u];
									let v2070 = v2069.x + v2010;
									let v2071 = pool_[v2070];
									let v2072 = pool_[v2070 + 1u];
									let v2073 = pool_[v2070 + 2u];
									let v2074 = ((bitcast<f32>(v2073.x) * v2068) + ((bitcast<f32>(v2071.x) * v2066) + (bitcast<f32>(v2072.x) * v2067)));
									let v2075 = ((bitcast<f32>(v2073.y) * v2068) + ((bitcast<f32>(v2071.y) * v2066) + (bitcast<f32>(v2072.y) * v2067)));
									let v2076 = ((bitcast<f32>(v2073.z) * v2068) + ((bitcast<f32>(v2071.z) * v2066) + (bitcast<f32>(v2072.z) * v2067)));
									let v2077 = colliders_[v1945 + 5u];
									let v2078 = colliders_[v1945 + 6u];
									let v2079 = (((bitcast<f32>(v2077.x) * v2074) + (bitcast<f32>(v2077.w) * v2075)) + (v2076 * bitcast<f32>(v2078.z)));
									let v2080 = (((bitcast<f32>(v2077.y) * v2074) + (bitcast<f32>(v2078.x) * v2075)) + (v2076 * bitcast<f32>(v2078.w)));
									let v2081 = (((bitcast<f32>(v2077.z) * v2074) + (bitcast<f32>(v2078.y) * v2075)) + (v2076 * bitcast<f32>(v2038.x)));
									v1989 = (((v1996 * v2079) + (v2000 * v2080)) + (v2005 * v2081));
									v1990 = (((v1994 * v2079) + (v1999 * v2080)) + (v2004 * v2081));
									v1991 = (((v1993 * v2079) + (v1998 * v2080)) + (v2003 * v2081));
								}
								let v2082 = motion_before_[v1927];
								let v2083 = ((v1985 + v1991) - bitcast<f32>(v2082.x));
								let v2084 = ((v1986 + v1990) - bitcast<f32>(v2082.y));
								let v2085 = ((v1987 + v1989) - bitcast<f32>(v2082.z));
								let v2086 = (0f - ((v1928 * (v19 - v1942)) + (v1929 * (((v2084 * (-v1938)) - (v1936 * v2083)) - (v1940 * v2085)))));
								let v2087 = (v1931 * ((v1930 * v2083) - (v1936 * v2086)));
								let v2088 = (v1931 * ((v1930 * v2084) - (v1938 * v2086)));
								let v2089 = (v1931 * ((v1930 * v2085) - (v1940 * v2086)));
								let v2090 = colliders_[v1945 + 24u];
								let v2091 = bitcast<f32>(v2090.z);
								if (!(v2091 == 0f)) {
									if (!(((v2089 * v2089) + ((v2087 * v2087) + (v2088 * v2088))) == 0f)) {
										let v2092 = (1f / v2091);
										let v2093 = (v2092 * ((v1984 * v2088) - (v1983 * v2089)));
										let v2094 = (v2092 * ((v1982 * v2089) - (v1984 * v2087)));
										let v2095 = (v2092 * ((v1983 * v2087) - (v1982 * v2088)));
										let v2096 = v1925 * 2u + v1944 * 31u;
										let v2097 = wide_from_float(min(max((v2087 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2098 = u32(atomicAdd(&impulse_sums_[v2096 * 2u], u32(v2097.x)));
										let v2099 = (u32((v2098 > (v2097.x ^ 4294967295u))) + vec2u(v2097.y >> 0u, 0u).x);
										if (v2099 != 0u) {
											atomicAdd(&impulse_sums_[v2096 * 2u + 1u], u32(v2099));
										}
										let v2100 = wide_from_float(min(max((v2088 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2101 = u32(atomicAdd(&impulse_sums_[v2096 * 2u + 2u], u32(v2100.x)));
										let v2102 = (u32((v2101 > (v2100.x ^ 4294967295u))) + vec2u(v2100.y >> 0u, 0u).x);
										if (v2102 != 0u) {
											atomicAdd(&impulse_sums_[v2096 * 2u + 3u], u32(v2102));
										}
										let v2103 = wide_from_float(min(max((v2089 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v2104 = u32(atomicAdd(&impulse_sums_[v2096 * 2u + 4u], u32(v2103.x)));
										let v2105 = (u32((v2104 > (v2103.x ^ 4294967295u))) + vec2u(v2103.y >> 0u, 0u).x);
										if (v2105 != 0u) {
											atomicAdd(&impulse_sums_[v2096 * 2u + 5u], u32(v2105));
										}
										let v2106 = wide_from_float(min(max((v2093 * 16777216f), (-1e+15f)), 1e+15f));
										let v2107 = u32(atomicAdd(&impulse_sums_[v2096 * 2u + 6u], u32(v2106.x)));
										let v2108 = (u32((v2107 > (v2106.x ^ 4294967295u))) + vec2u(v2106.y >> 0u, 0u).x);
										if (v2108 != 0u) {
											atomicAdd(&impulse_sums_[v2096 * 2u + 7u], u32(v2108));
										}
										let v2109 = wide_from_float(min(max((v2094 * 16777216f), (-1e+15f)), 1e+15f));
										let v2110 = u32(atomicAdd(&impulse_sums_[v2096 * 2u + 8u], u32(v2109.x)));
										let v2111 = (u32((v2110 > (v2109.x ^ 4294967295u))) + vec2u(v2109.y >> 0u, 0u).x);
										if (v2111 != 0u) {
											atomicAdd(&impulse_sums_[v2096 * 2u + 9u], u32(v2111));
										}
										let v2112 = wide_from_float(min(max((v2095 * 16777216f), (-1e+15f)), 1e+15f));
										let v2113 = u32(atomicAdd(&impulse_sums_[v2096 * 2u + 10u], u32(v2112.x)));
										let v2114 = (u32((v2113 > (v2112.x ^ 4294967295u))) + vec2u(v2112.y >> 0u, 0u).x);
										if (v2114 != 0u) {
											atomicAdd(&impulse_sums_[v2096 * 2u + 11u], u32(v2114));
										}
									}
								}
								let v2115 = motion_[v10];
								motion_[v10].x = bitcast<u32>(min(max((v2087 + bitcast<f32>(v2115.x)), (-1e+15f)), 1e+15f));
								motion_[v10].y = bitcast<u32>(min(max((v2088 + bitcast<f32>(v2115.y)), (-1e+15f)), 1e+15f));
								motion_[v10].z = bitcast<u32>(min(max((v2089 + bitcast<f32>(v2115.z)), (-1e+15f)), 1e+15f));
							}
						}
						let v2116 = (v1933 + 1u);
						if (v2116 == v267) {
							break;
						}
						else {
							v1932 = v2116;
							continue;
						}
					}
				}
			}
		}
	}
}
