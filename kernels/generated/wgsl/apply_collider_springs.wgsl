@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(23) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(27) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(29) var<storage, read_write> impulse_sums_: array<atomic<u32>>;
@group(0) @binding(31) var<storage, read> state_: array<vec4u>;
@group(0) @binding(35) var<storage, read> point_: array<vec4u>;
@group(0) @binding(36) var<storage, read> motion_before_: array<vec4u>;
@group(0) @binding(37) var<storage, read_write> motion_: array<vec4u>;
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
		let v7 = signature_[15u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[18u].z;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			if (v11.w <= 3221225471u) {
				let v12 = signature_[17u].z;
				let v13 = v12 + v6;
				let v14 = point_[v13];
				let v15 = bitcast<f32>(v14.x);
				let v16 = bitcast<f32>(v14.y);
				let v17 = bitcast<f32>(v14.z);
				let v18 = (signature_[13u].x == 0u);
				let v19 = bitcast<f32>(signature_[0u].z);
				let v20 = max(max((bitcast<f32>(signature_[10u].x) - v15), ((v15 - bitcast<f32>(signature_[10u].w)) + 0f)), 0f);
				let v21 = max(max((bitcast<f32>(signature_[10u].y) - v16), ((v16 - bitcast<f32>(signature_[11u].x)) + 0f)), 0f);
				let v22 = max(max((bitcast<f32>(signature_[10u].z) - v17), ((v17 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
				let v23 = (((v20 * v20) + (v21 * v21)) + (v22 * v22));
				if (!v18) {
					let v24 = (v19 * v19);
					if (!(v23 >= v24)) {
						let v25 = signature_[11u].z;
						let v26 = collider_bvh_[v25];
						let v27 = collider_bvh_[v25 + 1u];
						let v28 = max(max((bitcast<f32>(v26.x) - v15), ((v15 - bitcast<f32>(v27.x)) + 0f)), 0f);
						let v29 = max(max((bitcast<f32>(v26.y) - v16), ((v16 - bitcast<f32>(v27.y)) + 0f)), 0f);
						let v30 = max(max((bitcast<f32>(v26.z) - v17), ((v17 - bitcast<f32>(v27.z)) + 0f)), 0f);
						let v31 = signature_[12u].z;
						let v32 = signature_[18u].x;
						let v33 = v32 + v6;
						let v34 = bitcast<f32>(signature_[16u].x);
						let v35 = bitcast<f32>(signature_[16u].z);
						let v36 = (v35 + bitcast<f32>(signature_[16u].y));
						let v37 = bitcast<f32>(signature_[1u].x);
						let v38 = signature_[14u].z;
						var v39 = (((v28 * v28) + (v29 * v29)) + (v30 * v30));
						var v40 = (v27.w | (v26.w << 3u));
						var v41 = 0u;
						loop {
							let v42 = v39;
							let v43 = v40;
							let v44 = v41;
							let v45 = (v42 < v24);
							let v46 = (v43 & 7u);
							var v47 = v43;
							var v48 = v44;
							var v49 = v45;
							var v50 = v46;
							if (v45 & (v46 == 0u)) {
								var v51 = v44;
								var v52 = v43;
								var v53 = u32();
								var v54 = bool();
								var v55 = u32();
								var v56 = u32();
								loop {
									let v57 = v51;
									let v58 = v52;
									let v59 = v25 + (v58 >> 3u) * 2u;
									let v60 = collider_bvh_[v59];
									let v61 = collider_bvh_[v59 + 1u];
									let v62 = (v61.w | (v60.w << 3u));
									let v63 = max(max((bitcast<f32>(v60.x) - v15), ((v15 - bitcast<f32>(v61.x)) + 0f)), 0f);
									let v64 = max(max((bitcast<f32>(v60.y) - v16), ((v16 - bitcast<f32>(v61.y)) + 0f)), 0f);
									let v65 = max(max((bitcast<f32>(v60.z) - v17), ((v17 - bitcast<f32>(v61.z)) + 0f)), 0f);
									let v66 = (((v63 * v63) + (v64 * v64)) + (v65 * v65));
									let v67 = collider_bvh_[v59 + 2u];
									let v68 = collider_bvh_[v59 + 3u];
									let v69 = (v68.w | (v67.w << 3u));
									let v70 = max(max((bitcast<f32>(v67.x) - v15), ((v15 - bitcast<f32>(v68.x)) + 0f)), 0f);
									let v71 = max(max((bitcast<f32>(v67.y) - v16), ((v16 - bitcast<f32>(v68.y)) + 0f)), 0f);
									let v72 = max(max((bitcast<f32>(v67.z) - v17), ((v17 - bitcast<f32>(v68.z)) + 0f)), 0f);
									let v73 = (((v70 * v70) + (v71 * v71)) + (v72 * v72));
									let v74 = (v66 <= v73);
									let v75 = select(v66, v73, v74);
									let v76 = select(v69, v62, v74);
									let v77 = select(v73, v66, v74);
									var v78 = v57;
									if (v75 < v24) {
										stack[v57 * 2u] = select(v62, v69, v74);
										stack[v57 * 2u + 1u] = bitcast<u32>(v75);
										v78 = (v57 + 1u);
									}
									let v79 = (v77 < v24);
									let v80 = (v76 & 7u);
									if (!(v79 & (v80 == 0u))) {
										v53 = v78;
										v54 = v79;
										v55 = v80;
										v56 = v76;
										break;
									}
									else {
										v51 = v78;
										v52 = v76;
										continue;
									}
								}
								v47 = v56;
								v48 = v53;
								v49 = v54;
								v50 = v55;
							}
							if (v49 & (v50 != 0u)) {
								let v81 = (v47 >> 3u);
								var v82 = 0u;
								loop {
									let v83 = v82;
									let v84 = (v83 + v81);
									let v85 = v31 + v84 * 25u;
									let v86 = colliders_[v85 + 23u];
									if (v86.x == 0u) {
										let v87 = colliders_[v85 + 2u];
										let v88 = colliders_[v85 + 19u];
										let v89 = colliders_[v85 + 20u];
										let v90 = (v15 - bitcast<f32>(v88.w));
										let v91 = (v16 - bitcast<f32>(v89.x));
										let v92 = (v17 - bitcast<f32>(v89.y));
										let v93 = sqrt((((v90 * v90) + (v91 * v91)) + (v92 * v92)));
										let v94 = (v93 - bitcast<f32>(v87.y));
										if (!(v94 >= v19)) {
											let v95 = (v93 > 1e-12f);
											let v96 = (1f / v93);
											let v97 = select(0f, (v92 * v96), v95);
											let v98 = select(1f, (v91 * v96), v95);
											let v99 = select(0f, (v90 * v96), v95);
											let v100 = colliders_[v85 + 20u];
											let v101 = colliders_[v85 + 21u];
											let v102 = bitcast<f32>(v101.y);
											let v103 = bitcast<f32>(v101.z);
											let v104 = bitcast<f32>(v101.w);
											let v105 = motion_before_[v33];
											let v106 = ((bitcast<f32>(v100.z) + ((v92 * v103) - (v91 * v104))) - bitcast<f32>(v105.x));
											let v107 = ((bitcast<f32>(v100.w) + ((v90 * v104) - (v92 * v102))) - bitcast<f32>(v105.y));
											let v108 = ((bitcast<f32>(v101.x) + ((v91 * v102) - (v90 * v103))) - bitcast<f32>(v105.z));
											let v109 = (0f - ((v34 * (v19 - v94)) + (v35 * (((v107 * (-v98)) - (v99 * v106)) - (v97 * v108)))));
											let v110 = (v37 * ((v36 * v106) - (v99 * v109)));
											let v111 = (v37 * ((v36 * v107) - (v98 * v109)));
											let v112 = (v37 * ((v36 * v108) - (v97 * v109)));
											let v113 = colliders_[v85 + 22u];
											let v114 = bitcast<f32>(v113.z);
											if (!(v114 == 0f)) {
												if (!(((v112 * v112) + ((v110 * v110) + (v111 * v111))) == 0f)) {
													let v115 = (1f / v114);
													let v116 = (v115 * ((v92 * v111) - (v91 * v112)));
													let v117 = (v115 * ((v90 * v112) - (v92 * v110)));
													let v118 = (v115 * ((v91 * v110) - (v90 * v111)));
													let v119 = v38 * 2u + v84 * 31u;
													let v120 = wide_from_float(min(max((v110 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v121 = u32(atomicAdd(&impulse_sums_[v119 * 2u], u32(v120.x)));
													let v122 = (u32((v121 > (v120.x ^ 4294967295u))) + vec2u(v120.y >> 0u, 0u).x);
													if (v122 != 0u) {
														atomicAdd(&impulse_sums_[v119 * 2u + 1u], u32(v122));
													}
													let v123 = wide_from_float(min(max((v111 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v124 = u32(atomicAdd(&impulse_sums_[v119 * 2u + 2u], u32(v123.x)));
													let v125 = (u32((v124 > (v123.x ^ 4294967295u))) + vec2u(v123.y >> 0u, 0u).x);
													if (v125 != 0u) {
														atomicAdd(&impulse_sums_[v119 * 2u + 3u], u32(v125));
													}
													let v126 = wide_from_float(min(max((v112 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v127 = u32(atomicAdd(&impulse_sums_[v119 * 2u + 4u], u32(v126.x)));
													let v128 = (u32((v127 > (v126.x ^ 4294967295u))) + vec2u(v126.y >> 0u, 0u).x);
													if (v128 != 0u) {
														atomicAdd(&impulse_sums_[v119 * 2u + 5u], u32(v128));
													}
													let v129 = wide_from_float(min(max((v116 * 16777216f), (-1e+15f)), 1e+15f));
													let v130 = u32(atomicAdd(&impulse_sums_[v119 * 2u + 6u], u32(v129.x)));
													let v131 = (u32((v130 > (v129.x ^ 4294967295u))) + vec2u(v129.y >> 0u, 0u).x);
													if (v131 != 0u) {
														atomicAdd(&impulse_sums_[v119 * 2u + 7u], u32(v131));
													}
													let v132 = wide_from_float(min(max((v117 * 16777216f), (-1e+15f)), 1e+15f));
													let v133 = u32(atomicAdd(&impulse_sums_[v119 * 2u + 8u], u32(v132.x)));
													let v134 = (u32((v133 > (v132.x ^ 4294967295u))) + vec2u(v132.y >> 0u, 0u).x);
													if (v134 != 0u) {
														atomicAdd(&impulse_sums_[v119 * 2u + 9u], u32(v134));
													}
													let v135 = wide_from_float(min(max((v118 * 16777216f), (-1e+15f)), 1e+15f));
													let v136 = u32(atomicAdd(&impulse_sums_[v119 * 2u + 10u], u32(v135.x)));
													let v137 = (u32((v136 > (v135.x ^ 4294967295u))) + vec2u(v135.y >> 0u, 0u).x);
													if (v137 != 0u) {
														atomicAdd(&impulse_sums_[v119 * 2u + 11u], u32(v137));
													}
												}
											}
											let v138 = motion_[v10];
											motion_[v10].x = bitcast<u32>(min(max((v110 + bitcast<f32>(v138.x)), (-1e+15f)), 1e+15f));
											motion_[v10].y = bitcast<u32>(min(max((v111 + bitcast<f32>(v138.y)), (-1e+15f)), 1e+15f));
											motion_[v10].z = bitcast<u32>(min(max((v112 + bitcast<f32>(v138.z)), (-1e+15f)), 1e+15f));
										}
									}
									let v139 = (v83 + 1u);
									if (v139 == v50) {
										break;
									}
									else {
										v82 = v139;
										continue;
									}
								}
							}
							var v140 = u32();
							var v141 = u32();
							var v142 = f32();
							var v143 = true;
							if (v48 != 0u) {
								let v144 = (v48 + 4294967295u);
								let v145 = stack[v144 * 2u];
								let v146 = stack[v144 * 2u + 1u];
								v140 = v144;
								v141 = v145;
								v142 = bitcast<f32>(v146);
								v143 = false;
							}
							if v143 {
								break;
							}
							else {
								v39 = v142;
								v40 = v141;
								v41 = v140;
								continue;
							}
						}
					}
				}
				let v147 = (v19 * 1.01f);
				let v148 = (v147 * v147);
				let v149 = signature_[11u].z;
				let v150 = signature_[12u].z;
				let v151 = (!select((v23 >= v148), true, v18));
				var v152 = 0u;
				var v153 = 0u;
				var v154 = 0u;
				var v155 = u32();
				loop {
					let v156 = v152;
					let v157 = v153;
					let v158 = v154;
					var v159 = 0u;
					var v160 = v157;
					if v151 {
						let v161 = collider_bvh_[v149];
						let v162 = collider_bvh_[v149 + 1u];
						let v163 = max(max((bitcast<f32>(v161.x) - v15), ((v15 - bitcast<f32>(v162.x)) + 0f)), 0f);
						let v164 = max(max((bitcast<f32>(v161.y) - v16), ((v16 - bitcast<f32>(v162.y)) + 0f)), 0f);
						let v165 = max(max((bitcast<f32>(v161.z) - v17), ((v17 - bitcast<f32>(v162.z)) + 0f)), 0f);
						let v166 = (v158 == 0u);
						var v167 = v157;
						var v168 = 0u;
						var v169 = (((v163 * v163) + (v164 * v164)) + (v165 * v165));
						var v170 = (v162.w | (v161.w << 3u));
						var v171 = 0u;
						var v172 = u32();
						var v173 = u32();
						loop {
							let v174 = v167;
							let v175 = v168;
							let v176 = v169;
							let v177 = v170;
							let v178 = v171;
							let v179 = (v176 < v148);
							let v180 = (v177 & 7u);
							var v181 = v177;
							var v182 = v178;
							var v183 = v179;
							var v184 = v180;
							if (v179 & (v180 == 0u)) {
								var v185 = v178;
								var v186 = v177;
								var v187 = u32();
								var v188 = bool();
								var v189 = u32();
								var v190 = u32();
								loop {
									let v191 = v185;
									let v192 = v186;
									let v193 = v149 + (v192 >> 3u) * 2u;
									let v194 = collider_bvh_[v193];
									let v195 = collider_bvh_[v193 + 1u];
									let v196 = (v195.w | (v194.w << 3u));
									let v197 = max(max((bitcast<f32>(v194.x) - v15), ((v15 - bitcast<f32>(v195.x)) + 0f)), 0f);
									let v198 = max(max((bitcast<f32>(v194.y) - v16), ((v16 - bitcast<f32>(v195.y)) + 0f)), 0f);
									let v199 = max(max((bitcast<f32>(v194.z) - v17), ((v17 - bitcast<f32>(v195.z)) + 0f)), 0f);
									let v200 = (((v197 * v197) + (v198 * v198)) + (v199 * v199));
									let v201 = collider_bvh_[v193 + 2u];
									let v202 = collider_bvh_[v193 + 3u];
									let v203 = (v202.w | (v201.w << 3u));
									let v204 = max(max((bitcast<f32>(v201.x) - v15), ((v15 - bitcast<f32>(v202.x)) + 0f)), 0f);
									let v205 = max(max((bitcast<f32>(v201.y) - v16), ((v16 - bitcast<f32>(v202.y)) + 0f)), 0f);
									let v206 = max(max((bitcast<f32>(v201.z) - v17), ((v17 - bitcast<f32>(v202.z)) + 0f)), 0f);
									let v207 = (((v204 * v204) + (v205 * v205)) + (v206 * v206));
									let v208 = (v200 <= v207);
									let v209 = select(v200, v207, v208);
									let v210 = select(v203, v196, v208);
									let v211 = select(v207, v200, v208);
									var v212 = v191;
									if (v209 < v148) {
										stack[v191 * 2u] = select(v196, v203, v208);
										stack[v191 * 2u + 1u] = bitcast<u32>(v209);
										v212 = (v191 + 1u);
									}
									let v213 = (v211 < v148);
									let v214 = (v210 & 7u);
									if (!(v213 & (v214 == 0u))) {
										v187 = v212;
										v188 = v213;
										v189 = v214;
										v190 = v210;
										break;
									}
									else {
										v185 = v212;
										v186 = v210;
										continue;
									}
								}
								v181 = v190;
								v182 = v187;
								v183 = v188;
								v184 = v189;
							}
							var v215 = v175;
							var v216 = v174;
							if (v183 & (v184 != 0u)) {
								let v217 = (v181 >> 3u);
								var v218 = 0u;
								var v219 = v175;
								var v220 = v174;
								var v221 = u32();
								var v222 = u32();
								loop {
									let v223 = v218;
									let v224 = v219;
									let v225 = v220;
									let v226 = (v223 + v217);
									let v227 = v150 + v226 * 25u;
									let v228 = colliders_[v227 + 2u];
									var v229 = u32();
									var v230 = true;
									if (v228.x != 5u) {
										var v231 = v225;
										if v166 {
											let v232 = colliders_[v227 + 19u];
											let v233 = colliders_[v227 + 20u];
											let v234 = (v15 - bitcast<f32>(v232.w));
											let v235 = (v16 - bitcast<f32>(v233.x));
											let v236 = (v17 - bitcast<f32>(v233.y));
											let v237 = colliders_[v227 + 17u];
											let v238 = bitcast<f32>(v237.z);
											let v239 = bitcast<f32>(v237.w);
											let v240 = colliders_[v227 + 18u];
											let v241 = bitcast<f32>(v240.x);
											let v242 = (((v234 * v238) + (v235 * v239)) + (v236 * v241));
											let v243 = bitcast<f32>(v240.y);
											let v244 = bitcast<f32>(v240.z);
											let v245 = bitcast<f32>(v240.w);
											let v246 = (((v234 * v243) + (v235 * v244)) + (v236 * v245));
											let v247 = bitcast<f32>(v232.x);
											let v248 = bitcast<f32>(v232.y);
											let v249 = bitcast<f32>(v232.z);
											let v250 = (((v234 * v247) + (v235 * v248)) + (v236 * v249));
											let v251 = colliders_[v227 + 2u];
											let v252 = bitcast<f32>(v251.y);
											let v253 = bitcast<f32>(v251.z);
											let v254 = bitcast<f32>(v251.w);
											var v255 = f32();
											var v256 = f32();
											var v257 = f32();
											var v258 = f32();
											var v259 = false;
											var v260 = true;
											if (i32(v228.x) >= i32(2u)) {
												var v261 = f32();
												var v262 = f32();
												var v263 = f32();
												var v264 = f32();
												var v265 = false;
												var v266 = true;
												if (i32(v228.x) >= i32(3u)) {
													var v267 = f32();
													var v268 = f32();
													var v269 = f32();
													var v270 = f32();
													var v271 = true;
													if (v228.x == 3u) {
														let v272 = (v246 - min(max(v246, (v252 - v253)), (v253 - v252)));
														let v273 = sqrt(((v250 * v250) + ((v242 * v242) + (v272 * v272))));
														let v274 = (v273 > 1e-12f);
														let v275 = (1f / v273);
														v267 = select(0f, (v250 * v275), v274);
														v268 = select(1f, (v272 * v275), v274);
														v269 = select(0f, (v242 * v275), v274);
														v270 = (v273 - v252);
														v271 = false;
													}
													v261 = v267;
													v262 = v268;
													v263 = v269;
													v264 = v270;
													v265 = v271;
													v266 = false;
												}
												var v276 = v261;
												var v277 = v262;
												var v278 = v263;
												var v279 = v264;
												if v266 {
													let v280 = sqrt(((v242 * v242) + (v250 * v250)));
													var v281 = 1f;
													var v282 = 0f;
													if (v280 > 1e-12f) {
														v281 = (v242 / v280);
														v282 = (v250 / v280);
													}
													let v283 = select(1f, (-1f), (v246 < 0f));
													let v284 = (abs(v280) - v252);
													let v285 = (abs(v246) - v253);
													let v286 = max(v284, 0f);
													let v287 = max(v285, 0f);
													let v288 = sqrt(((v287 * v287) + (v286 * v286)));
													var v289 = f32();
													var v290 = f32();
													var v291 = f32();
													var v292 = true;
													if (!(v288 > 1e-12f)) {
														var v293 = v283;
														var v294 = 0f;
														var v295 = v285;
														if ((!(v285 >= (-1e+30f))) | (!(v285 >= v284))) {
															let v296 = (!(v284 >= (-1e+30f)));
															v293 = 0f;
															v294 = select(1f, 0f, v296);
															v295 = select(v284, (-1e+30f), v296);
														}
														v289 = v293;
														v290 = v294;
														v291 = v295;
														v292 = false;
													}
													var v297 = v291;
													var v298 = v290;
													var v299 = v289;
													if v292 {
														let v300 = (1f / v288);
														v297 = v288;
														v298 = (v286 * v300);
														v299 = ((v283 * v287) * v300);
													}
													v276 = ((v282 * v298) + 0f);
													v277 = ((v298 * 0f) + v299);
													v278 = ((v281 * v298) + 0f);
													v279 = v297;
												}
												v255 = v276;
												v256 = v277;
												v257 = v278;
												v258 = v279;
												v259 = v265;
												v260 = false;
											}
											var v301 = v255;
											var v302 = v256;
											var v303 = v257;
											var v304 = v258;
											var v305 = false;
											var v306 = v259;
											if v260 {
												var v307 = f32();
												var v308 = f32();
												var v309 = f32();
												var v310 = f32();
												var v311 = true;
												if (i32(v228.x) >= i32(1u)) {
													let v312 = select(1f, (-1f), (v242 < 0f));
													let v313 = select(1f, (-1f), (v246 < 0f));
													let v314 = select(1f, (-1f), (v250 < 0f));
													let v315 = (abs(v242) - v252);
													let v316 = (abs(v246) - v253);
													let v317 = (abs(v250) - v254);
													let v318 = max(v315, 0f);
													let v319 = max(v316, 0f);
													let v320 = max(v317, 0f);
													let v321 = sqrt((((v318 * v318) + (v319 * v319)) + (v320 * v320)));
													var v322 = f32();
													var v323 = f32();
													var v324 = f32();
													var v325 = f32();
													var v326 = true;
													if (!(v321 > 1e-12f)) {
														var v327 = 0f;
														var v328 = v313;
														var v329 = 0f;
														var v330 = v316;
														if select((!(v316 >= v317)), true, (!(v316 >= v315))) {
															let v331 = (!(v315 >= v317));
															v327 = select(0f, v314, v331);
															v328 = 0f;
															v329 = select(v312, 0f, v331);
															v330 = select(v315, v317, v331);
														}
														v322 = v327;
														v323 = v328;
														v324 = v329;
														v325 = v330;
														v326 = false;
													}
													var v332 = v322;
													var v333 = v323;
													var v334 = v324;
													var v335 = v325;
													if v326 {
														let v336 = (1f / v321);
														v332 = ((v314 * v320) * v336);
														v333 = ((v313 * v319) * v336);
														v334 = ((v312 * v318) * v336);
														v335 = v321;
													}
													v307 = v332;
													v308 = v333;
													v309 = v334;
													v310 = v335;
													v311 = false;
												}
												var v337 = false;
												var v338 = v259;
												if v311 {
													v337 = true;
													v338 = (v228.x != 0u);
												}
												v301 = v307;
												v302 = v308;
												v303 = v309;
												v304 = v310;
												v305 = v337;
												v306 = v338;
											}
											var v339 = v301;
											var v340 = v302;
											var v341 = v303;
											var v342 = v304;
											var v343 = v305;
											if v306 {
												v339 = v254;
												v340 = v253;
												v341 = v252;
												v342 = (((v242 * v252) + (v246 * v253)) + (v250 * v254));
												v343 = false;
											}
											var v344 = v342;
											var v345 = v341;
											var v346 = v340;
											var v347 = v339;
											if v343 {
												let v348 = sqrt((((v242 * v242) + (v246 * v246)) + (v250 * v250)));
												let v349 = (v348 > 1e-12f);
												let v350 = (1f / v348);
												v344 = (v348 - v252);
												v345 = select(0f, (v242 * v350), v349);
												v346 = select(1f, (v246 * v350), v349);
												v347 = select(0f, (v250 * v350), v349);
											}
											var v351 = v225;
											if (v344 < v147) {
												let v352 = (((v238 * v345) + (v243 * v346)) + (v247 * v347));
												let v353 = (((v239 * v345) + (v244 * v346)) + (v248 * v347));
												let v354 = (((v241 * v345) + (v245 * v346)) + (v249 * v347));
												let v355 = (((v238 * 0f) + (v243 * 0f)) + (v247 * 0f));
												let v356 = (((v239 * 0f) + (v244 * 0f)) + (v248 * 0f));
												let v357 = (((v241 * 0f) + (v245 * 0f)) + (v249 * 0f));
												var v358 = 0u;
												var v359 = true;
												if (v225 != 0u) {
													let v360 = (v344 * v352);
													let v361 = (v344 * v353);
													let v362 = (v344 * v354);
													var v363 = 0u;
													var v364 = bool();
													var v365 = u32();
													loop {
														let v366 = v363;
														let v367 = v366 * 2u;
														let v368 = stack[v367 * 4u + 67u];
														let v369 = bitcast<f32>(v368);
														var v370 = u32();
														var v371 = true;
														var v372 = v366;
														var v373 = true;
														if (v369 <= v344) {
															let v374 = stack[v367 * 4u + 64u];
															let v375 = stack[v367 * 4u + 65u];
															let v376 = stack[v367 * 4u + 66u];
															var v377 = u32();
															var v378 = false;
															var v379 = true;
															if (!((v369 - ((v362 * bitcast<f32>(v376)) + ((v360 * bitcast<f32>(v374)) + (v361 * bitcast<f32>(v375))))) <= (abs(v369) * 0.3f))) {
																let v380 = (v366 + 1u);
																v377 = v380;
																v378 = true;
																v379 = (v380 == v225);
															}
															v370 = v377;
															v371 = v378;
															v372 = v225;
															v373 = v379;
														}
														if v373 {
															v364 = v371;
															v365 = v372;
															break;
														}
														else {
															v363 = v370;
															continue;
														}
													}
													v358 = v365;
													v359 = v364;
												}
												var v381 = v225;
												if v359 {
													var v382 = v358;
													var v383 = v226;
													var v384 = v357;
													var v385 = v356;
													var v386 = v355;
													var v387 = v344;
													var v388 = v354;
													var v389 = v353;
													var v390 = v352;
													if (v358 < v225) {
														let v391 = (abs(v344) * 0.3f);
														var v392 = v358;
														var v393 = v358;
														var v394 = v226;
														var v395 = v357;
														var v396 = v356;
														var v397 = v355;
														var v398 = v344;
														var v399 = v354;
														var v400 = v353;
														var v401 = v352;
														var v402 = f32();
														var v403 = f32();
														var v404 = f32();
														var v405 = f32();
														var v406 = f32();
														var v407 = f32();
														var v408 = f32();
														var v409 = u32();
														var v410 = u32();
														loop {
															let v411 = v392;
															let v412 = v393;
															let v413 = v394;
															let v414 = v395;
															let v415 = v396;
															let v416 = v397;
															let v417 = v398;
															let v418 = v399;
															let v419 = v400;
															let v420 = v401;
															let v421 = v411 * 2u;
															let v422 = stack[v421 * 4u + 64u];
															let v423 = bitcast<f32>(v422);
															let v424 = stack[v421 * 4u + 65u];
															let v425 = bitcast<f32>(v424);
															let v426 = stack[v421 * 4u + 66u];
															let v427 = bitcast<f32>(v426);
															let v428 = stack[v421 * 4u + 67u];
															let v429 = bitcast<f32>(v428);
															var v430 = v420;
															var v431 = v419;
															var v432 = v418;
															var v433 = v417;
															var v434 = v416;
															var v435 = v415;
															var v436 = v414;
															var v437 = v413;
															var v438 = v412;
															if (!((v344 - ((v354 * (v427 * v429)) + ((v352 * (v423 * v429)) + (v353 * (v425 * v429))))) <= v391)) {
																let v439 = stack[v421 * 4u + 71u];
																let v440 = stack[v421 * 4u + 70u];
																let v441 = stack[v421 * 4u + 69u];
																let v442 = stack[v421 * 4u + 68u];
																let v443 = v412 * 2u;
																stack[v443 * 4u + 64u] = bitcast<u32>(v420);
																stack[v443 * 4u + 65u] = bitcast<u32>(v419);
																stack[v443 * 4u + 66u] = bitcast<u32>(v418);
																stack[v443 * 4u + 67u] = bitcast<u32>(v417);
																stack[v443 * 4u + 68u] = bitcast<u32>(v416);
																stack[v443 * 4u + 69u] = bitcast<u32>(v415);
																stack[v443 * 4u + 70u] = bitcast<u32>(v414);
																stack[v443 * 4u + 71u] = v413;
																v430 = v423;
																v431 = v425;
																v432 = v427;
																v433 = v429;
																v434 = bitcast<f32>(v442);
																v435 = bitcast<f32>(v441);
																v436 = bitcast<f32>(v440);
																v437 = v439;
																v438 = (v412 + 1u);
															}
															let v444 = (v411 + 1u);
															if (v444 == v225) {
																v402 = v430;
																v403 = v431;
																v404 = v432;
																v405 = v433;
																v406 = v434;
																v407 = v435;
																v408 = v436;
																v409 = v437;
																v410 = v438;
																break;
															}
															else {
																v392 = v444;
																v393 = v438;
																v394 = v437;
																v395 = v436;
																v396 = v435;
																v397 = v434;
																v398 = v433;
																v399 = v432;
																v400 = v431;
																v401 = v430;
																continue;
															}
														}
														v382 = v410;
														v383 = v409;
														v384 = v408;
														v385 = v407;
														v386 = v406;
														v387 = v405;
														v388 = v404;
														v389 = v403;
														v390 = v402;
													}
													var v445 = v382;
													if (v382 < 4u) {
														let v446 = v382 * 2u;
														stack[v446 * 4u + 64u] = bitcast<u32>(v390);
														stack[v446 * 4u + 65u] = bitcast<u32>(v389);
														stack[v446 * 4u + 66u] = bitcast<u32>(v388);
														stack[v446 * 4u + 67u] = bitcast<u32>(v387);
														stack[v446 * 4u + 68u] = bitcast<u32>(v386);
														stack[v446 * 4u + 69u] = bitcast<u32>(v385);
														stack[v446 * 4u + 70u] = bitcast<u32>(v384);
														stack[v446 * 4u + 71u] = v383;
														v445 = (v382 + 1u);
													}
													v381 = v445;
												}
												v351 = v381;
											}
											v231 = v351;
										}
										v229 = v231;
										v230 = false;
									}
									var v447 = v229;
									var v448 = v224;
									if v230 {
										let v449 = (v224 + 1u);
										let v450 = (v224 - v158);
										if (v450 < 8u) {
											local0[v450] = v226;
										}
										v447 = v225;
										v448 = v449;
									}
									let v451 = (v223 + 1u);
									if (v451 == v184) {
										v221 = v447;
										v222 = v448;
										break;
									}
									else {
										v218 = v451;
										v219 = v448;
										v220 = v447;
										continue;
									}
								}
								v215 = v222;
								v216 = v221;
							}
							var v452 = u32();
							var v453 = u32();
							var v454 = f32();
							var v455 = true;
							if (v182 != 0u) {
								let v456 = (v182 + 4294967295u);
								let v457 = stack[v456 * 2u];
								let v458 = stack[v456 * 2u + 1u];
								v452 = v456;
								v453 = v457;
								v454 = bitcast<f32>(v458);
								v455 = false;
							}
							if v455 {
								v172 = v215;
								v173 = v216;
								break;
							}
							else {
								v167 = v216;
								v168 = v215;
								v169 = v454;
								v170 = v453;
								v171 = v452;
								continue;
							}
						}
						v159 = v172;
						v160 = v173;
					}
					var v459 = v160;
					if (v159 != v158) {
						let v460 = min(max((v159 + v156), 1u), 8u);
						var v461 = 0u;
						var v462 = v160;
						var v463 = u32();
						loop {
							let v464 = v461;
							let v465 = v462;
							let v466 = local0[v464];
							let v467 = v150 + v466 * 25u;
							let v468 = colliders_[v467 + 19u];
							let v469 = colliders_[v467 + 20u];
							let v470 = colliders_[v467 + 17u];
							let v471 = bitcast<f32>(v470.z);
							let v472 = bitcast<f32>(v470.w);
							let v473 = colliders_[v467 + 18u];
							let v474 = bitcast<f32>(v473.x);
							let v475 = bitcast<f32>(v473.y);
							let v476 = bitcast<f32>(v473.z);
							let v477 = bitcast<f32>(v473.w);
							let v478 = bitcast<f32>(v468.x);
							let v479 = bitcast<f32>(v468.y);
							let v480 = bitcast<f32>(v468.z);
							let v481 = colliders_[v467 + 3u];
							let v482 = bitcast<f32>(v481.x);
							let v483 = bitcast<f32>(v481.y);
							let v484 = bitcast<f32>(v481.z);
							let v485 = bitcast<f32>(v481.w);
							let v486 = colliders_[v467 + 4u];
							let v487 = bitcast<f32>(v486.x);
							let v488 = bitcast<f32>(v486.y);
							let v489 = bitcast<f32>(v486.z);
							let v490 = bitcast<f32>(v486.w);
							let v491 = colliders_[v467 + 5u];
							let v492 = bitcast<f32>(v491.x);
							let v493 = colliders_[v467 + 7u];
							let v494 = bitcast<f32>(v493.z);
							let v495 = bitcast<f32>(v493.w);
							let v496 = colliders_[v467 + 8u];
							let v497 = bitcast<f32>(v496.x);
							let v498 = colliders_[v467 + 6u];
							let v499 = (v15 - bitcast<f32>(v468.w));
							let v500 = (v16 - bitcast<f32>(v469.x));
							let v501 = (v17 - bitcast<f32>(v469.y));
							let v502 = (((v499 * v471) + (v500 * v472)) + (v501 * v474));
							let v503 = (((v499 * v475) + (v500 * v476)) + (v501 * v477));
							let v504 = (((v499 * v478) + (v500 * v479)) + (v501 * v480));
							let v505 = ((v504 * bitcast<f32>(v498.w)) + ((v503 * bitcast<f32>(v498.x)) + (v502 * bitcast<f32>(v491.y))));
							let v506 = ((v504 * bitcast<f32>(v493.x)) + ((v503 * bitcast<f32>(v498.y)) + (v502 * bitcast<f32>(v491.z))));
							let v507 = ((v504 * bitcast<f32>(v493.y)) + ((v503 * bitcast<f32>(v498.z)) + (v502 * bitcast<f32>(v491.w))));
							let v508 = colliders_[v467];
							let v509 = pool_[v508.x];
							let v510 = pool_[v508.x + 1u];
							let v511 = (v494 * max(max((bitcast<f32>(v509.x) - v505), ((v505 - bitcast<f32>(v510.x)) + 0f)), 0f));
							let v512 = (v495 * max(max((bitcast<f32>(v509.y) - v506), ((v506 - bitcast<f32>(v510.y)) + 0f)), 0f));
							let v513 = (v497 * max(max((bitcast<f32>(v509.z) - v507), ((v507 - bitcast<f32>(v510.z)) + 0f)), 0f));
							let v514 = (!((((v489 * ((v483 * v488) - (v484 * v487))) + (((v484 * v485) - (v482 * v488)) * v490)) + (((v482 * v487) - (v483 * v485)) * v492)) > 0f));
							var v515 = 0f;
							var v516 = false;
							var v517 = 0f;
							var v518 = 0f;
							var v519 = 0f;
							var v520 = v148;
							var v521 = false;
							var v522 = (((v511 * v511) + (v512 * v512)) + (v513 * v513));
							var v523 = (v510.w | (v509.w << 3u));
							var v524 = 3e+38f;
							var v525 = 0u;
							var v526 = f32();
							var v527 = bool();
							var v528 = f32();
							var v529 = f32();
							var v530 = f32();
							var v531 = f32();
							var v532 = bool();
							var v533 = f32();
							loop {
								let v534 = v515;
								let v535 = v516;
								let v536 = v517;
								let v537 = v518;
								let v538 = v519;
								let v539 = v520;
								let v540 = v521;
								let v541 = v522;
								let v542 = v523;
								let v543 = v524;
								let v544 = v525;
								let v545 = (v541 < v539);
								let v546 = (v542 & 7u);
								var v547 = v541;
								var v548 = v542;
								var v549 = v543;
								var v550 = v544;
								var v551 = v545;
								var v552 = v546;
								if (v545 & (v546 == 0u)) {
									var v553 = v544;
									var v554 = v543;
									var v555 = v542;
									var v556 = f32();
									var v557 = u32();
									var v558 = bool();
									var v559 = u32();
									var v560 = u32();
									var v561 = f32();
									loop {
										let v562 = v553;
										let v563 = v554;
										let v564 = v555;
										let v565 = v508.x + (v564 >> 3u) * 2u;
										let v566 = pool_[v565];
										let v567 = pool_[v565 + 1u];
										let v568 = (v567.w | (v566.w << 3u));
										let v569 = (v494 * max(max((bitcast<f32>(v566.x) - v505), ((v505 - bitcast<f32>(v567.x)) + 0f)), 0f));
										let v570 = (v495 * max(max((bitcast<f32>(v566.y) - v506), ((v506 - bitcast<f32>(v567.y)) + 0f)), 0f));
										let v571 = (v497 * max(max((bitcast<f32>(v566.z) - v507), ((v507 - bitcast<f32>(v567.z)) + 0f)), 0f));
										let v572 = (((v569 * v569) + (v570 * v570)) + (v571 * v571));
										let v573 = pool_[v565 + 2u];
										let v574 = pool_[v565 + 3u];
										let v575 = (v574.w | (v573.w << 3u));
										let v576 = (v494 * max(max((bitcast<f32>(v573.x) - v505), ((v505 - bitcast<f32>(v574.x)) + 0f)), 0f));
										let v577 = (v495 * max(max((bitcast<f32>(v573.y) - v506), ((v506 - bitcast<f32>(v574.y)) + 0f)), 0f));
										let v578 = (v497 * max(max((bitcast<f32>(v573.z) - v507), ((v507 - bitcast<f32>(v574.z)) + 0f)), 0f));
										let v579 = (((v576 * v576) + (v577 * v577)) + (v578 * v578));
										let v580 = (v572 <= v579);
										let v581 = select(v572, v579, v580);
										let v582 = select(v575, v568, v580);
										let v583 = select(v579, v572, v580);
										var v584 = f32();
										var v585 = true;
										if (!(v581 < v539)) {
											v584 = min(v581, v563);
											v585 = false;
										}
										var v586 = v584;
										var v587 = v562;
										if v585 {
											stack[v562 * 2u] = select(v568, v575, v580);
											stack[v562 * 2u + 1u] = bitcast<u32>(v581);
											v586 = v563;
											v587 = (v562 + 1u);
										}
										let v588 = (v583 < v539);
										let v589 = (v582 & 7u);
										if (!(v588 & (v589 == 0u))) {
											v556 = v586;
											v557 = v587;
											v558 = v588;
											v559 = v589;
											v560 = v582;
											v561 = v583;
											break;
										}
										else {
											v553 = v587;
											v554 = v586;
											v555 = v582;
											continue;
										}
									}
									v547 = v561;
									v548 = v560;
									v549 = v556;
									v550 = v557;
									v551 = v558;
									v552 = v559;
								}
								var v590 = f32();
								var v591 = true;
								if (!v551) {
									v590 = min(v547, v549);
									v591 = false;
								}
								var v592 = v534;
								var v593 = v535;
								var v594 = v536;
								var v595 = v537;
								var v596 = v538;
								var v597 = v539;
								var v598 = v540;
								var v599 = v590;
								if v591 {
									var v600 = v540;
									var v601 = v539;
									var v602 = v538;
									var v603 = v537;
									var v604 = v536;
									var v605 = v535;
									var v606 = v534;
									if (v552 != 0u) {
										let v607 = (v548 >> 3u);
										let v608 = colliders_[v467];
										var v609 = 0u;
										var v610 = v539;
										var v611 = v538;
										var v612 = v537;
										var v613 = v536;
										var v614 = v535;
										var v615 = v534;
										var v616 = f32();
										var v617 = bool();
										var v618 = f32();
										var v619 = f32();
										var v620 = f32();
										var v621 = f32();
										loop {
											let v622 = v609;
											let v623 = v610;
											let v624 = v611;
											let v625 = v612;
											let v626 = v613;
											let v627 = v614;
											let v628 = v615;
											let v629 = v608.z + u32(i32(((v622 + v607) * 48u)) >> 4u);
											let v630 = pool_[v629];
											let v631 = (bitcast<f32>(v630.x) - v505);
											let v632 = (bitcast<f32>(v630.y) - v506);
											let v633 = (bitcast<f32>(v630.z) - v507);
											let v634 = pool_[v629 + 1u];
											let v635 = (bitcast<f32>(v634.x) - v505);
											let v636 = (bitcast<f32>(v634.y) - v506);
											let v637 = (bitcast<f32>(v634.z) - v507);
											let v638 = pool_[v629 + 2u];
											let v639 = (bitcast<f32>(v638.x) - v505);
											let v640 = (bitcast<f32>(v638.y) - v506);
											let v641 = (bitcast<f32>(v638.z) - v507);
											let v642 = (v494 * max(max(min(min(v631, v635), v639), (0f - max(max(v631, v635), v639))), 0f));
											let v643 = (v495 * max(max(min(min(v632, v636), v640), (0f - max(max(v632, v636), v640))), 0f));
											let v644 = (v497 * max(max(min(min(v633, v637), v641), (0f - max(max(v633, v637), v641))), 0f));
											var v645 = v628;
											var v646 = v627;
											var v647 = v626;
											var v648 = v625;
											var v649 = v624;
											var v650 = v623;
											if (!((((v642 * v642) + (v643 * v643)) + (v644 * v644)) >= v623)) {
												let v651 = (((v482 * v631) + (v485 * v632)) + (v489 * v633));
												let v652 = (((v483 * v631) + (v487 * v632)) + (v490 * v633));
												let v653 = (((v484 * v631) + (v488 * v632)) + (v492 * v633));
												let v654 = (((v482 * v635) + (v485 * v636)) + (v489 * v637));
												let v655 = (((v483 * v635) + (v487 * v636)) + (v490 * v637));
												let v656 = (((v484 * v635) + (v488 * v636)) + (v492 * v637));
												let v657 = (((v482 * v639) + (v485 * v640)) + (v489 * v641));
												let v658 = (((v483 * v639) + (v487 * v640)) + (v490 * v641));
												let v659 = (((v484 * v639) + (v488 * v640)) + (v492 * v641));
												let v660 = (v654 - v651);
												let v661 = (v655 - v652);
												let v662 = (v656 - v653);
												let v663 = (v657 - v654);
												let v664 = (v658 - v655);
												let v665 = (v659 - v656);
												let v666 = (v651 - v657);
												let v667 = (v652 - v658);
												let v668 = (v653 - v659);
												let v669 = ((v661 * v665) - (v662 * v664));
												let v670 = ((v662 * v663) - (v660 * v665));
												let v671 = ((v660 * v664) - (v661 * v663));
												let v672 = inverseSqrt((((v671 * v671) + ((v669 * v669) + (v670 * v670))) + 1e-30f));
												let v673 = (v669 * v672);
												let v674 = (v670 * v672);
												let v675 = (v671 * v672);
												let v676 = ((v653 * v675) + ((v651 * v673) + (v652 * v674)));
												let v677 = (-v676);
												var v678 = v623;
												var v679 = v624;
												var v680 = v625;
												var v681 = v626;
												var v682 = v627;
												var v683 = v628;
												if (!((v676 * v676) >= v623)) {
													let v684 = ((((((v651 * v661) - (v652 * v660)) * v675) + ((((v652 * v662) - (v653 * v661)) * v673) + (((v653 * v660) - (v651 * v662)) * v674))) > 0f) & (((((v654 * v664) - (v655 * v663)) * v675) + ((((v655 * v665) - (v656 * v664)) * v673) + (((v656 * v663) - (v654 * v665)) * v674))) > 0f));
													var v685 = f32();
													var v686 = f32();
													var v687 = f32();
													var v688 = false;
													var v689 = true;
													if (!((((((v657 * v667) - (v658 * v666)) * v675) + ((((v658 * v668) - (v659 * v667)) * v673) + (((v659 * v666) - (v657 * v668)) * v674))) > 0f) & v684)) {
														let v690 = min(max(((-((v653 * v662) + ((v651 * v660) + (v652 * v661)))) / ((v662 * v662) + ((v660 * v660) + (v661 * v661)))), 0f), 1f);
														let v691 = (v651 + (v660 * v690));
														let v692 = (v652 + (v661 * v690));
														let v693 = (v653 + (v662 * v690));
														let v694 = min(max(((-((v656 * v665) + ((v654 * v663) + (v655 * v664)))) / ((v665 * v665) + ((v663 * v663) + (v664 * v664)))), 0f), 1f);
														let v695 = (v654 + (v663 * v694));
														let v696 = (v655 + (v664 * v694));
														let v697 = (v656 + (v665 * v694));
														let v698 = (((v693 * v693) + ((v691 * v691) + (v692 * v692))) < ((v697 * v697) + ((v695 * v695) + (v696 * v696))));
														let v699 = select(v695, v691, v698);
														let v700 = select(v696, v692, v698);
														let v701 = select(v697, v693, v698);
														let v702 = min(max(((-((v659 * v668) + ((v657 * v666) + (v658 * v667)))) / ((v668 * v668) + ((v666 * v666) + (v667 * v667)))), 0f), 1f);
														let v703 = (v657 + (v666 * v702));
														let v704 = (v658 + (v667 * v702));
														let v705 = (v659 + (v668 * v702));
														let v706 = (((v701 * v701) + ((v699 * v699) + (v700 * v700))) < ((v705 * v705) + ((v703 * v703) + (v704 * v704))));
														let v707 = select(v703, v699, v706);
														let v708 = select(v704, v700, v706);
														let v709 = select(v705, v701, v706);
														v685 = (-v709);
														v686 = (-v708);
														v687 = (-v707);
														v688 = (((v709 * v709) + ((v707 * v707) + (v708 * v708))) < v623);
														v689 = false;
													}
													var v710 = v685;
													var v711 = v686;
													var v712 = v687;
													var v713 = v688;
													if v689 {
														v710 = (v675 * v677);
														v711 = (v674 * v677);
														v712 = (v673 * v677);
														v713 = true;
													}
													var v714 = v623;
													var v715 = v624;
													var v716 = v625;
													var v717 = v626;
													var v718 = v627;
													var v719 = v628;
													if v713 {
														let v720 = (((v673 * v712) + (v674 * v711)) + (v675 * v710));
														let v721 = (((v712 * v712) + (v711 * v711)) + (v710 * v710));
														let v722 = (v721 > 1e-24f);
														let v723 = select(v673, v712, v722);
														let v724 = select(v674, v711, v722);
														let v725 = select(v675, v710, v722);
														var v726 = 0f;
														if ((v720 * v720) > (v721 * 0.9f)) {
															let v727 = v629 + u32((v514 != (!(v720 > 0f))));
															let v728 = pool_[v727];
															v726 = bitcast<f32>(v728.w);
														}
														v714 = v721;
														v715 = v723;
														v716 = v724;
														v717 = v725;
														v718 = true;
														v719 = v726;
													}
													v678 = v714;
													v679 = v715;
													v680 = v716;
													v681 = v717;
													v682 = v718;
													v683 = v719;
												}
												v645 = v683;
												v646 = v682;
												v647 = v681;
												v648 = v680;
												v649 = v679;
												v650 = v678;
											}
											let v729 = (v622 + 1u);
											if (v729 == v552) {
												v616 = v645;
												v617 = v646;
												v618 = v647;
												v619 = v648;
												v620 = v649;
												v621 = v650;
												break;
											}
											else {
												v609 = v729;
												v610 = v650;
												v611 = v649;
												v612 = v648;
												v613 = v647;
												v614 = v646;
												v615 = v645;
												continue;
											}
										}
										v600 = true;
										v601 = v621;
										v602 = v620;
										v603 = v619;
										v604 = v618;
										v605 = v617;
										v606 = v616;
									}
									v592 = v606;
									v593 = v605;
									v594 = v604;
									v595 = v603;
									v596 = v602;
									v597 = v601;
									v598 = v600;
									v599 = v549;
								}
								var v730 = u32();
								var v731 = u32();
								var v732 = f32();
								var v733 = true;
								if (v550 != 0u) {
									let v734 = (v550 + 4294967295u);
									let v735 = stack[v734 * 2u];
									let v736 = stack[v734 * 2u + 1u];
									v730 = v734;
									v731 = v735;
									v732 = bitcast<f32>(v736);
									v733 = false;
								}
								if v733 {
									v526 = v592;
									v527 = v593;
									v528 = v594;
									v529 = v595;
									v530 = v596;
									v531 = v597;
									v532 = v598;
									v533 = v599;
									break;
								}
								else {
									v515 = v592;
									v516 = v593;
									v517 = v594;
									v518 = v595;
									v519 = v596;
									v520 = v597;
									v521 = v598;
									v522 = v732;
									v523 = v731;
									v524 = v599;
									v525 = v730;
									continue;
								}
							}
							let v737 = select(select(max(sqrt(v533), v147), v147, v532), sqrt(v531), v527);
							let v738 = inverseSqrt((((v528 * v528) + ((v529 * v529) + (v530 * v530))) + 1e-30f));
							let v739 = (v530 * v738);
							let v740 = (v529 * v738);
							let v741 = (v528 * v738);
							let v742 = min(min(v494, v495), v497);
							let v743 = max(max((((v482 * v482) + (v483 * v483)) + (v484 * v484)), (((v485 * v485) + (v487 * v487)) + (v488 * v488))), (((v489 * v489) + (v490 * v490)) + (v492 * v492)));
							let v744 = (select(0f, v742, ((v742 * v742) > (v743 * 0.6f))) * v526);
							var v745 = v465;
							if (v737 < v147) {
								let v746 = ((v478 * v741) + ((v471 * v739) + (v475 * v740)));
								let v747 = ((v479 * v741) + ((v472 * v739) + (v476 * v740)));
								let v748 = ((v480 * v741) + ((v474 * v739) + (v477 * v740)));
								let v749 = (((v471 * 0f) + (v475 * 0f)) + (v478 * 0f));
								let v750 = (((v472 * 0f) + (v476 * 0f)) + (v479 * 0f));
								let v751 = (((v474 * 0f) + (v477 * 0f)) + (v480 * 0f));
								var v752 = 0u;
								var v753 = true;
								if (v465 != 0u) {
									let v754 = (v737 * v746);
									let v755 = (v737 * v747);
									let v756 = (v737 * v748);
									var v757 = 0u;
									var v758 = bool();
									var v759 = u32();
									loop {
										let v760 = v757;
										let v761 = v760 * 2u;
										let v762 = stack[v761 * 4u + 67u];
										let v763 = bitcast<f32>(v762);
										var v764 = u32();
										var v765 = true;
										var v766 = v760;
										var v767 = true;
										if (v763 <= v737) {
											let v768 = stack[v761 * 4u + 64u];
											let v769 = stack[v761 * 4u + 65u];
											let v770 = stack[v761 * 4u + 66u];
											var v771 = u32();
											var v772 = false;
											var v773 = true;
											if (!((v763 - ((v756 * bitcast<f32>(v770)) + ((v754 * bitcast<f32>(v768)) + (v755 * bitcast<f32>(v769))))) <= (abs(v763) * 0.3f))) {
												let v774 = (v760 + 1u);
												v771 = v774;
												v772 = true;
												v773 = (v774 == v465);
											}
											v764 = v771;
											v765 = v772;
											v766 = v465;
											v767 = v773;
										}
										if v767 {
											v758 = v765;
											v759 = v766;
											break;
										}
										else {
											v757 = v764;
											continue;
										}
									}
									v752 = v759;
									v753 = v758;
								}
								var v775 = v465;
								if v753 {
									var v776 = v752;
									var v777 = v466;
									var v778 = v751;
									var v779 = v750;
									var v780 = v749;
									var v781 = v737;
									var v782 = v748;
									var v783 = v747;
									var v784 = v746;
									if (v752 < v465) {
										let v785 = (abs(v737) * 0.3f);
										var v786 = v752;
										var v787 = v752;
										var v788 = v466;
										var v789 = v751;
										var v790 = v750;
										var v791 = v749;
										var v792 = v737;
										var v793 = v748;
										var v794 = v747;
										var v795 = v746;
										var v796 = f32();
										var v797 = f32();
										var v798 = f32();
										var v799 = f32();
										var v800 = f32();
										var v801 = f32();
										var v802 = f32();
										var v803 = u32();
										var v804 = u32();
										loop {
											let v805 = v786;
											let v806 = v787;
											let v807 = v788;
											let v808 = v789;
											let v809 = v790;
											let v810 = v791;
											let v811 = v792;
											let v812 = v793;
											let v813 = v794;
											let v814 = v795;
											let v815 = v805 * 2u;
											let v816 = stack[v815 * 4u + 64u];
											let v817 = bitcast<f32>(v816);
											let v818 = stack[v815 * 4u + 65u];
											let v819 = bitcast<f32>(v818);
											let v820 = stack[v815 * 4u + 66u];
											let v821 = bitcast<f32>(v820);
											let v822 = stack[v815 * 4u + 67u];
											let v823 = bitcast<f32>(v822);
											var v824 = v814;
											var v825 = v813;
											var v826 = v812;
											var v827 = v811;
											var v828 = v810;
											var v829 = v809;
											var v830 = v808;
											var v831 = v807;
											var v832 = v806;
											if (!((v737 - ((v748 * (v821 * v823)) + ((v746 * (v817 * v823)) + (v747 * (v819 * v823))))) <= v785)) {
												let v833 = stack[v815 * 4u + 71u];
												let v834 = stack[v815 * 4u + 70u];
												let v835 = stack[v815 * 4u + 69u];
												let v836 = stack[v815 * 4u + 68u];
												let v837 = v806 * 2u;
												stack[v837 * 4u + 64u] = bitcast<u32>(v814);
												stack[v837 * 4u + 65u] = bitcast<u32>(v813);
												stack[v837 * 4u + 66u] = bitcast<u32>(v812);
												stack[v837 * 4u + 67u] = bitcast<u32>(v811);
												stack[v837 * 4u + 68u] = bitcast<u32>(v810);
												stack[v837 * 4u + 69u] = bitcast<u32>(v809);
												stack[v837 * 4u + 70u] = bitcast<u32>(v808);
												stack[v837 * 4u + 71u] = v807;
												v824 = v817;
												v825 = v819;
												v826 = v821;
												v827 = v823;
												v828 = bitcast<f32>(v836);
												v829 = bitcast<f32>(v835);
												v830 = bitcast<f32>(v834);
												v831 = v833;
												v832 = (v806 + 1u);
											}
											let v838 = (v805 + 1u);
											if (v838 == v465) {
												v796 = v824;
												v797 = v825;
												v798 = v826;
												v799 = v827;
												v800 = v828;
												v801 = v829;
												v802 = v830;
												v803 = v831;
												v804 = v832;
												break;
											}
											else {
												v786 = v838;
												v787 = v832;
												v788 = v831;
												v789 = v830;
												v790 = v829;
												v791 = v828;
												v792 = v827;
												v793 = v826;
												v794 = v825;
												v795 = v824;
												continue;
											}
										}
										v776 = v804;
										v777 = v803;
										v778 = v802;
										v779 = v801;
										v780 = v800;
										v781 = v799;
										v782 = v798;
										v783 = v797;
										v784 = v796;
									}
									var v839 = v776;
									if (v776 < 4u) {
										let v840 = v776 * 2u;
										stack[v840 * 4u + 64u] = bitcast<u32>(v784);
										stack[v840 * 4u + 65u] = bitcast<u32>(v783);
										stack[v840 * 4u + 66u] = bitcast<u32>(v782);
										stack[v840 * 4u + 67u] = bitcast<u32>(v781);
										stack[v840 * 4u + 68u] = bitcast<u32>(v780);
										stack[v840 * 4u + 69u] = bitcast<u32>(v779);
										stack[v840 * 4u + 70u] = bitcast<u32>(v778);
										stack[v840 * 4u + 71u] = v777;
										v839 = (v776 + 1u);
									}
									v775 = v839;
								}
								var v841 = v775;
								if (!(v744 > (v147 + v737))) {
									let v842 = (v737 * (-0.7f));
									let v843 = (abs(v737) * 0.3f);
									let v844 = (v737 * v739);
									let v845 = (v737 * v740);
									let v846 = (v737 * v741);
									var v847 = v741;
									var v848 = v740;
									var v849 = v739;
									var v850 = v737;
									var v851 = v741;
									var v852 = v740;
									var v853 = v739;
									var v854 = v737;
									var v855 = v775;
									var v856 = 1u;
									var v857 = u32();
									loop {
										let v858 = v847;
										let v859 = v848;
										let v860 = v849;
										let v861 = v850;
										let v862 = v851;
										let v863 = v852;
										let v864 = v853;
										let v865 = v854;
										let v866 = v855;
										let v867 = v856;
										let v868 = colliders_[v467 + 3u];
										let v869 = bitcast<f32>(v868.x);
										let v870 = bitcast<f32>(v868.y);
										let v871 = bitcast<f32>(v868.z);
										let v872 = bitcast<f32>(v868.w);
										let v873 = colliders_[v467 + 4u];
										let v874 = bitcast<f32>(v873.x);
										let v875 = bitcast<f32>(v873.y);
										let v876 = bitcast<f32>(v873.z);
										let v877 = bitcast<f32>(v873.w);
										let v878 = colliders_[v467 + 5u];
										let v879 = bitcast<f32>(v878.x);
										let v880 = bitcast<f32>(v878.y);
										let v881 = bitcast<f32>(v878.z);
										let v882 = bitcast<f32>(v878.w);
										let v883 = colliders_[v467 + 6u];
										let v884 = bitcast<f32>(v883.x);
										let v885 = bitcast<f32>(v883.y);
										let v886 = bitcast<f32>(v883.z);
										let v887 = bitcast<f32>(v883.w);
										let v888 = colliders_[v467 + 7u];
										let v889 = bitcast<f32>(v888.x);
										let v890 = bitcast<f32>(v888.y);
										let v891 = bitcast<f32>(v888.z);
										let v892 = bitcast<f32>(v888.w);
										let v893 = colliders_[v467 + 8u];
										let v894 = bitcast<f32>(v893.x);
										let v895 = (((v739 * v869) + (v740 * v870)) + (v741 * v871));
										let v896 = (((v739 * v872) + (v740 * v874)) + (v741 * v875));
										let v897 = (((v739 * v876) + (v740 * v877)) + (v741 * v879));
										let v898 = (((v864 * v869) + (v863 * v870)) + (v862 * v871));
										let v899 = (((v864 * v872) + (v863 * v874)) + (v862 * v875));
										let v900 = (((v864 * v876) + (v863 * v877)) + (v862 * v879));
										let v901 = (((v860 * v869) + (v859 * v870)) + (v858 * v871));
										let v902 = (((v860 * v872) + (v859 * v874)) + (v858 * v875));
										let v903 = (((v860 * v876) + (v859 * v877)) + (v858 * v879));
										let v904 = (((v502 * v880) + (v503 * v884)) + (v504 * v887));
										let v905 = (((v502 * v881) + (v503 * v885)) + (v504 * v889));
										let v906 = (((v502 * v882) + (v503 * v886)) + (v504 * v890));
										let v907 = colliders_[v467];
										let v908 = pool_[v907.x];
										let v909 = pool_[v907.x + 1u];
										let v910 = bitcast<f32>(v909.x);
										let v911 = bitcast<f32>(v909.y);
										let v912 = bitcast<f32>(v909.z);
										let v913 = (v909.w | (v908.w << 3u));
										let v914 = (bitcast<f32>(v908.x) - v904);
										let v915 = (bitcast<f32>(v908.y) - v905);
										let v916 = (bitcast<f32>(v908.z) - v906);
										let v917 = (v910 - v904);
										let v918 = (v911 - v905);
										let v919 = (v912 - v906);
										var v920 = 3e+38f;
										if (!(((max((v895 * v914), (v895 * v917)) + max((v896 * v915), (v896 * v918))) + max((v897 * v916), (v897 * v919))) <= v842)) {
											let v921 = (v867 > 1u);
											var v922 = (!v921);
											if v921 {
												v922 = (!(((max((v898 * v914), (v898 * v917)) + max((v899 * v915), (v899 * v918))) + max((v900 * v916), (v900 * v919))) <= (v865 * (-0.7f))));
											}
											var v923 = 3e+38f;
											if v922 {
												let v924 = (v867 > 2u);
												var v925 = (!v924);
												if v924 {
													v925 = (!(((max((v901 * v914), (v901 * v917)) + max((v902 * v915), (v902 * v918))) + max((v903 * v916), (v903 * v919))) <= (v861 * (-0.7f))));
												}
												var v926 = 3e+38f;
												if v925 {
													let v927 = (v891 * max(max(v914, ((v904 - v910) + 0f)), 0f));
													let v928 = (v892 * max(max(v915, ((v905 - v911) + 0f)), 0f));
													let v929 = (v894 * max(max(v916, ((v906 - v912) + 0f)), 0f));
													v926 = (((v927 * v927) + (v928 * v928)) + (v929 * v929));
												}
												v923 = v926;
											}
											v920 = v923;
										}
										let v930 = (v867 > 1u);
										let v931 = (!v930);
										let v932 = (v865 * (-0.7f));
										let v933 = (v867 > 2u);
										let v934 = (!v933);
										let v935 = (v861 * (-0.7f));
										let v936 = (abs(v865) * 0.3f);
										let v937 = (abs(v861) * 0.3f);
										let v938 = (v864 * v865);
										let v939 = (v863 * v865);
										let v940 = (v862 * v865);
										let v941 = (v860 * v861);
										let v942 = (v859 * v861);
										let v943 = (v858 * v861);
										var v944 = false;
										var v945 = 0f;
										var v946 = 0f;
										var v947 = 0f;
										var v948 = v148;
										var v949 = false;
										var v950 = v920;
										var v951 = v913;
										var v952 = 3e+38f;
										var v953 = 0u;
										var v954 = bool();
										var v955 = f32();
										var v956 = f32();
										var v957 = f32();
										var v958 = f32();
										var v959 = bool();
										var v960 = f32();
										loop {
											let v961 = v944;
											let v962 = v945;
											let v963 = v946;
											let v964 = v947;
											let v965 = v948;
											let v966 = v949;
											let v967 = v950;
											let v968 = v951;
											let v969 = v952;
											let v970 = v953;
											let v971 = (v967 < v965);
											let v972 = (v968 & 7u);
											var v973 = v967;
											var v974 = v968;
											var v975 = v969;
											var v976 = v970;
											var v977 = v971;
											var v978 = v972;
											if (v971 & (v972 == 0u)) {
												var v979 = v970;
												var v980 = v969;
												var v981 = v968;
												var v982 = f32();
												var v983 = u32();
												var v984 = bool();
												var v985 = u32();
												var v986 = u32();
												var v987 = f32();
												loop {
													let v988 = v979;
													let v989 = v980;
													let v990 = v981;
													let v991 = v907.x + (v990 >> 3u) * 2u;
													let v992 = pool_[v991];
													let v993 = pool_[v991 + 1u];
													let v994 = bitcast<f32>(v993.x);
													let v995 = bitcast<f32>(v993.y);
													let v996 = bitcast<f32>(v993.z);
													let v997 = (v993.w | (v992.w << 3u));
													let v998 = (bitcast<f32>(v992.x) - v904);
													let v999 = (bitcast<f32>(v992.y) - v905);
													let v1000 = (bitcast<f32>(v992.z) - v906);
													let v1001 = (v994 - v904);
													let v1002 = (v995 - v905);
													let v1003 = (v996 - v906);
													var v1004 = 3e+38f;
													if (!(((max((v895 * v998), (v895 * v1001)) + max((v896 * v999), (v896 * v1002))) + max((v897 * v1000), (v897 * v1003))) <= v842)) {
														var v1005 = v931;
														if v930 {
															v1005 = (!(((max((v898 * v998), (v898 * v1001)) + max((v899 * v999), (v899 * v1002))) + max((v900 * v1000), (v900 * v1003))) <= v932));
														}
														var v1006 = 3e+38f;
														if v1005 {
															var v1007 = v934;
															if v933 {
																v1007 = (!(((max((v901 * v998), (v901 * v1001)) + max((v902 * v999), (v902 * v1002))) + max((v903 * v1000), (v903 * v1003))) <= v935));
															}
															var v1008 = 3e+38f;
															if v1007 {
																let v1009 = (v891 * max(max(v998, ((v904 - v994) + 0f)), 0f));
																let v1010 = (v892 * max(max(v999, ((v905 - v995) + 0f)), 0f));
																let v1011 = (v894 * max(max(v1000, ((v906 - v996) + 0f)), 0f));
																v1008 = (((v1009 * v1009) + (v1010 * v1010)) + (v1011 * v1011));
															}
															v1006 = v1008;
														}
														v1004 = v1006;
													}
													let v1012 = pool_[v991 + 2u];
													let v1013 = pool_[v991 + 3u];
													let v1014 = bitcast<f32>(v1013.x);
													let v1015 = bitcast<f32>(v1013.y);
													let v1016 = bitcast<f32>(v1013.z);
													let v1017 = (v1013.w | (v1012.w << 3u));
													let v1018 = (bitcast<f32>(v1012.x) - v904);
													let v1019 = (bitcast<f32>(v1012.y) - v905);
													let v1020 = (bitcast<f32>(v1012.z) - v906);
													let v1021 = (v1014 - v904);
													let v1022 = (v1015 - v905);
													let v1023 = (v1016 - v906);
													var v1024 = 3e+38f;
													if (!(((max((v895 * v1018), (v895 * v1021)) + max((v896 * v1019), (v896 * v1022))) + max((v897 * v1020), (v897 * v1023))) <= v842)) {
														var v1025 = v931;
														if v930 {
															v1025 = (!(((max((v898 * v1018), (v898 * v1021)) + max((v899 * v1019), (v899 * v1022))) + max((v900 * v1020), (v900 * v1023))) <= v932));
														}
														var v1026 = 3e+38f;
														if v1025 {
															var v1027 = v934;
															if v933 {
																v1027 = (!(((max((v901 * v1018), (v901 * v1021)) + max((v902 * v1019), (v902 * v1022))) + max((v903 * v1020), (v903 * v1023))) <= v935));
															}
															var v1028 = 3e+38f;
															if v1027 {
																let v1029 = (v891 * max(max(v1018, ((v904 - v1014) + 0f)), 0f));
																let v1030 = (v892 * max(max(v1019, ((v905 - v1015) + 0f)), 0f));
																let v1031 = (v894 * max(max(v1020, ((v906 - v1016) + 0f)), 0f));
																v1028 = (((v1029 * v1029) + (v1030 * v1030)) + (v1031 * v1031));
															}
															v1026 = v1028;
														}
														v1024 = v1026;
													}
													let v1032 = (v1004 <= v1024);
													let v1033 = select(v1004, v1024, v1032);
													let v1034 = select(v1017, v997, v1032);
													let v1035 = select(v1024, v1004, v1032);
													var v1036 = f32();
													var v1037 = true;
													if (!(v1033 < v965)) {
														v1036 = min(v1033, v989);
														v1037 = false;
													}
													var v1038 = v1036;
													var v1039 = v988;
													if v1037 {
														stack[v988 * 2u] = select(v997, v1017, v1032);
														stack[v988 * 2u + 1u] = bitcast<u32>(v1033);
														v1038 = v989;
														v1039 = (v988 + 1u);
													}
													let v1040 = (v1035 < v965);
													let v1041 = (v1034 & 7u);
													if (!(v1040 & (v1041 == 0u))) {
														v982 = v1038;
														v983 = v1039;
														v984 = v1040;
														v985 = v1041;
														v986 = v1034;
														v987 = v1035;
														break;
													}
													else {
														v979 = v1039;
														v980 = v1038;
														v981 = v1034;
														continue;
													}
												}
												v973 = v987;
												v974 = v986;
												v975 = v982;
												v976 = v983;
												v977 = v984;
												v978 = v985;
											}
											var v1042 = f32();
											var v1043 = true;
											if (!v977) {
												v1042 = min(v973, v975);
												v1043 = false;
											}
											var v1044 = v961;
											var v1045 = v962;
											var v1046 = v963;
											var v1047 = v964;
											var v1048 = v965;
											var v1049 = v966;
											var v1050 = v1042;
											if v1043 {
												var v1051 = v966;
												var v1052 = v965;
												var v1053 = v964;
												var v1054 = v963;
												var v1055 = v962;
												var v1056 = v961;
												if (v978 != 0u) {
													let v1057 = (v974 >> 3u);
													let v1058 = colliders_[v467];
													var v1059 = 0u;
													var v1060 = v965;
													var v1061 = v964;
													var v1062 = v963;
													var v1063 = v962;
													var v1064 = v961;
													var v1065 = bool();
													var v1066 = f32();
													var v1067 = f32();
													var v1068 = f32();
													var v1069 = f32();
													loop {
														let v1070 = v1059;
														let v1071 = v1060;
														let v1072 = v1061;
														let v1073 = v1062;
														let v1074 = v1063;
														let v1075 = v1064;
														let v1076 = v1058.z + u32(i32(((v1070 + v1057) * 48u)) >> 4u);
														let v1077 = pool_[v1076];
														let v1078 = (bitcast<f32>(v1077.x) - v904);
														let v1079 = (bitcast<f32>(v1077.y) - v905);
														let v1080 = (bitcast<f32>(v1077.z) - v906);
														let v1081 = pool_[v1076 + 1u];
														let v1082 = (bitcast<f32>(v1081.x) - v904);
														let v1083 = (bitcast<f32>(v1081.y) - v905);
														let v1084 = (bitcast<f32>(v1081.z) - v906);
														let v1085 = pool_[v1076 + 2u];
														let v1086 = (bitcast<f32>(v1085.x) - v904);
														let v1087 = (bitcast<f32>(v1085.y) - v905);
														let v1088 = (bitcast<f32>(v1085.z) - v906);
														let v1089 = max(max((((v895 * v1078) + (v896 * v1079)) + (v897 * v1080)), (((v895 * v1082) + (v896 * v1083)) + (v897 * v1084))), (((v895 * v1086) + (v896 * v1087)) + (v897 * v1088)));
														var v1090 = v1075;
														var v1091 = v1074;
														var v1092 = v1073;
														var v1093 = v1072;
														var v1094 = v1071;
														if (!(v1089 <= v842)) {
															var v1095 = v931;
															if v930 {
																let v1096 = max(max((((v898 * v1078) + (v899 * v1079)) + (v900 * v1080)), (((v898 * v1082) + (v899 * v1083)) + (v900 * v1084))), (((v898 * v1086) + (v899 * v1087)) + (v900 * v1088)));
																v1095 = (!(v1096 <= v932));
															}
															var v1097 = v1071;
															var v1098 = v1072;
															var v1099 = v1073;
															var v1100 = v1074;
															var v1101 = v1075;
															if v1095 {
																var v1102 = v934;
																if v933 {
																	let v1103 = max(max((((v901 * v1078) + (v902 * v1079)) + (v903 * v1080)), (((v901 * v1082) + (v902 * v1083)) + (v903 * v1084))), (((v901 * v1086) + (v902 * v1087)) + (v903 * v1088)));
																	v1102 = (!(v1103 <= v935));
																}
																var v1104 = v1071;
																var v1105 = v1072;
																var v1106 = v1073;
																var v1107 = v1074;
																var v1108 = v1075;
																if v1102 {
																	let v1109 = (v891 * max(max(min(min(v1078, v1082), v1086), (0f - max(max(v1078, v1082), v1086))), 0f));
																	let v1110 = (v892 * max(max(min(min(v1079, v1083), v1087), (0f - max(max(v1079, v1083), v1087))), 0f));
																	let v1111 = (v894 * max(max(min(min(v1080, v1084), v1088), (0f - max(max(v1080, v1084), v1088))), 0f));
																	var v1112 = v1071;
																	var v1113 = v1072;
																	var v1114 = v1073;
																	var v1115 = v1074;
																	var v1116 = v1075;
																	if (!((((v1109 * v1109) + (v1110 * v1110)) + (v1111 * v1111)) >= v1071)) {
																		let v1117 = (((v869 * v1078) + (v872 * v1079)) + (v876 * v1080));
																		let v1118 = (((v870 * v1078) + (v874 * v1079)) + (v877 * v1080));
																		let v1119 = (((v871 * v1078) + (v875 * v1079)) + (v879 * v1080));
																		let v1120 = (((v869 * v1082) + (v872 * v1083)) + (v876 * v1084));
																		let v1121 = (((v870 * v1082) + (v874 * v1083)) + (v877 * v1084));
																		let v1122 = (((v871 * v1082) + (v875 * v1083)) + (v879 * v1084));
																		let v1123 = (((v869 * v1086) + (v872 * v1087)) + (v876 * v1088));
																		let v1124 = (((v870 * v1086) + (v874 * v1087)) + (v877 * v1088));
																		let v1125 = (((v871 * v1086) + (v875 * v1087)) + (v879 * v1088));
																		let v1126 = (v1120 - v1117);
																		let v1127 = (v1121 - v1118);
																		let v1128 = (v1122 - v1119);
																		let v1129 = (v1123 - v1120);
																		let v1130 = (v1124 - v1121);
																		let v1131 = (v1125 - v1122);
																		let v1132 = (v1117 - v1123);
																		let v1133 = (v1118 - v1124);
																		let v1134 = (v1119 - v1125);
																		let v1135 = ((v1127 * v1131) - (v1128 * v1130));
																		let v1136 = ((v1128 * v1129) - (v1126 * v1131));
																		let v1137 = ((v1126 * v1130) - (v1127 * v1129));
																		let v1138 = inverseSqrt((((v1137 * v1137) + ((v1135 * v1135) + (v1136 * v1136))) + 1e-30f));
																		let v1139 = (v1135 * v1138);
																		let v1140 = (v1136 * v1138);
																		let v1141 = (v1137 * v1138);
																		let v1142 = ((v1119 * v1141) + ((v1117 * v1139) + (v1118 * v1140)));
																		let v1143 = (-v1142);
																		var v1144 = v1071;
																		var v1145 = v1072;
																		var v1146 = v1073;
																		var v1147 = v1074;
																		var v1148 = v1075;
																		if (!((v1142 * v1142) >= v1071)) {
																			let v1149 = ((((((v1117 * v1127) - (v1118 * v1126)) * v1141) + ((((v1118 * v1128) - (v1119 * v1127)) * v1139) + (((v1119 * v1126) - (v1117 * v1128)) * v1140))) > 0f) & (((((v1120 * v1130) - (v1121 * v1129)) * v1141) + ((((v1121 * v1131) - (v1122 * v1130)) * v1139) + (((v1122 * v1129) - (v1120 * v1131)) * v1140))) > 0f));
																			let v1150 = ((((((v1123 * v1133) - (v1124 * v1132)) * v1141) + ((((v1124 * v1134) - (v1125 * v1133)) * v1139) + (((v1125 * v1132) - (v1123 * v1134)) * v1140))) > 0f) & v1149);
																			var v1151 = f32();
																			var v1152 = f32();
																			var v1153 = f32();
																			var v1154 = false;
																			var v1155 = true;
																			if (!v1150) {
																				let v1156 = min(max(((-((v1119 * v1128) + ((v1117 * v1126) + (v1118 * v1127)))) / ((v1128 * v1128) + ((v1126 * v1126) + (v1127 * v1127)))), 0f), 1f);
																				let v1157 = (v1117 + (v1126 * v1156));
																				let v1158 = (v1118 + (v1127 * v1156));
																				let v1159 = (v1119 + (v1128 * v1156));
																				let v1160 = min(max(((-((v1122 * v1131) + ((v1120 * v1129) + (v1121 * v1130)))) / ((v1131 * v1131) + ((v1129 * v1129) + (v1130 * v1130)))), 0f), 1f);
																				let v1161 = (v1120 + (v1129 * v1160));
																				let v1162 = (v1121 + (v1130 * v1160));
																				let v1163 = (v1122 + (v1131 * v1160));
																				let v1164 = (((v1159 * v1159) + ((v1157 * v1157) + (v1158 * v1158))) < ((v1163 * v1163) + ((v1161 * v1161) + (v1162 * v1162))));
																				let v1165 = select(v1161, v1157, v1164);
																				let v1166 = select(v1162, v1158, v1164);
																				let v1167 = select(v1163, v1159, v1164);
																				let v1168 = min(max(((-((v1125 * v1134) + ((v1123 * v1132) + (v1124 * v1133)))) / ((v1134 * v1134) + ((v1132 * v1132) + (v1133 * v1133)))), 0f), 1f);
																				let v1169 = (v1123 + (v1132 * v1168));
																				let v1170 = (v1124 + (v1133 * v1168));
																				let v1171 = (v1125 + (v1134 * v1168));
																				let v1172 = (((v1167 * v1167) + ((v1165 * v1165) + (v1166 * v1166))) < ((v1171 * v1171) + ((v1169 * v1169) + (v1170 * v1170))));
																				let v1173 = select(v1169, v1165, v1172);
																				let v1174 = select(v1170, v1166, v1172);
																				let v1175 = select(v1171, v1167, v1172);
																				v1151 = (-v1175);
																				v1152 = (-v1174);
																				v1153 = (-v1173);
																				v1154 = (((v1175 * v1175) + ((v1173 * v1173) + (v1174 * v1174))) < v1071);
																				v1155 = false;
																			}
																			var v1176 = v1151;
																			var v1177 = v1152;
																			var v1178 = v1153;
																			var v1179 = v1154;
																			if v1155 {
																				v1176 = (v1141 * v1143);
																				v1177 = (v1140 * v1143);
																				v1178 = (v1139 * v1143);
																				v1179 = true;
																			}
																			var v1180 = v1071;
																			var v1181 = v1072;
																			var v1182 = v1073;
																			var v1183 = v1074;
																			var v1184 = v1075;
																			if v1179 {
																				var v1185 = v1071;
																				var v1186 = v1072;
																				var v1187 = v1073;
																				var v1188 = v1074;
																				var v1189 = v1075;
																				if (!((v737 - (((v739 * v1178) + (v740 * v1177)) + (v741 * v1176))) <= v843)) {
																					var v1190 = v931;
																					if v930 {
																						v1190 = (!((v865 - (((v864 * v1178) + (v863 * v1177)) + (v862 * v1176))) <= v936));
																					}
																					var v1191 = v1071;
																					var v1192 = v1072;
																					var v1193 = v1073;
																					var v1194 = v1074;
																					var v1195 = v1075;
																					if v1190 {
																						var v1196 = v934;
																						if v933 {
																							v1196 = (!((v861 - (((v860 * v1178) + (v859 * v1177)) + (v858 * v1176))) <= v937));
																						}
																						var v1197 = v1071;
																						var v1198 = v1072;
																						var v1199 = v1073;
																						var v1200 = v1074;
																						var v1201 = v1075;
																						if v1196 {
																							let v1202 = (((v1139 * v1178) + (v1140 * v1177)) + (v1141 * v1176));
																							let v1203 = (v1202 < 0f);
																							let v1204 = abs(v1202);
																							let v1205 = ((v741 * v1141) + ((v739 * v1139) + (v740 * v1140)));
																							let v1206 = select(v1205, (-v1205), v1203);
																							var v1207 = v1071;
																							var v1208 = v1072;
																							var v1209 = v1073;
																							var v1210 = v1074;
																							var v1211 = v1075;
																							if select((!(v1204 >= v737)), true, (!(v1206 > 0.85f))) {
																								let v1212 = (v844 - v1178);
																								let v1213 = (v845 - v1177);
																								let v1214 = (v846 - v1176);
																								let v1215 = ((((v882 * v1212) + (v886 * v1213)) + (v890 * v1214)) * 0f);
																								let v1216 = ((((v881 * v1212) + (v885 * v1213)) + (v889 * v1214)) * 0f);
																								let v1217 = ((((v880 * v1212) + (v884 * v1213)) + (v887 * v1214)) * 0f);
																								var v1218 = v1071;
																								var v1219 = v1072;
																								var v1220 = v1073;
																								var v1221 = v1074;
																								var v1222 = v1075;
																								if (!((2f - (v1206 * 2f)) < ((v1215 * v1215) + ((v1217 * v1217) + (v1216 * v1216))))) {
																									var v1223 = true;
																									if v930 {
																										let v1224 = ((v862 * v1141) + ((v864 * v1139) + (v863 * v1140)));
																										let v1225 = select(v1224, (-v1224), v1203);
																										var v1226 = false;
																										if select((!(v1204 >= v865)), true, (!(v1225 > 0.85f))) {
																											let v1227 = (v938 - v1178);
																											let v1228 = (v939 - v1177);
																											let v1229 = (v940 - v1176);
																											let v1230 = ((((v882 * v1227) + (v886 * v1228)) + (v890 * v1229)) * 0f);
																											let v1231 = ((((v881 * v1227) + (v885 * v1228)) + (v889 * v1229)) * 0f);
																											let v1232 = ((((v880 * v1227) + (v884 * v1228)) + (v887 * v1229)) * 0f);
																											v1226 = (!((2f - (v1225 * 2f)) < ((v1230 * v1230) + ((v1232 * v1232) + (v1231 * v1231)))));
																										}
																										v1223 = v1226;
																									}
																									var v1233 = v1071;
																									var v1234 = v1072;
																									var v1235 = v1073;
																									var v1236 = v1074;
																									var v1237 = v1075;
																									if v1223 {
																										var v1238 = true;
																										if v933 {
																											let v1239 = ((v858 * v1141) + ((v860 * v1139) + (v859 * v1140)));
																											let v1240 = select(v1239, (-v1239), v1203);
																											var v1241 = false;
																											if select((!(v1204 >= v861)), true, (!(v1240 > 0.85f))) {
																												let v1242 = (v941 - v1178);
																												let v1243 = (v942 - v1177);
																												let v1244 = (v943 - v1176);
																												let v1245 = ((((v882 * v1242) + (v886 * v1243)) + (v890 * v1244)) * 0f);
																												let v1246 = ((((v881 * v1242) + (v885 * v1243)) + (v889 * v1244)) * 0f);
																												let v1247 = ((((v880 * v1242) + (v884 * v1243)) + (v887 * v1244)) * 0f);
																												v1241 = (!((2f - (v1240 * 2f)) < ((v1245 * v1245) + ((v1247 * v1247) + (v1246 * v1246)))));
																											}
																											v1238 = v1241;
																										}
																										var v1248 = v1071;
																										var v1249 = v1072;
																										var v1250 = v1073;
																										var v1251 = v1074;
																										var v1252 = v1075;
																										if v1238 {
																											let v1253 = (((v1178 * v1178) + (v1177 * v1177)) + (v1176 * v1176));
																											let v1254 = (v1253 > 1e-24f);
																											v1248 = v1253;
																											v1249 = select(v1139, v1178, v1254);
																											v1250 = select(v1140, v1177, v1254);
																											v1251 = select(v1141, v1176, v1254);
																											v1252 = true;
																										}
																										v1233 = v1248;
																										v1234 = v1249;
																										v1235 = v1250;
																										v1236 = v1251;
																										v1237 = v1252;
																									}
																									v1218 = v1233;
																									v1219 = v1234;
																									v1220 = v1235;
																									v1221 = v1236;
																									v1222 = v1237;
																								}
																								v1207 = v1218;
																								v1208 = v1219;
																								v1209 = v1220;
																								v1210 = v1221;
																								v1211 = v1222;
																							}
																							v1197 = v1207;
																							v1198 = v1208;
																							v1199 = v1209;
																							v1200 = v1210;
																							v1201 = v1211;
																						}
																						v1191 = v1197;
																						v1192 = v1198;
																						v1193 = v1199;
																						v1194 = v1200;
																						v1195 = v1201;
																					}
																					v1185 = v1191;
																					v1186 = v1192;
																					v1187 = v1193;
																					v1188 = v1194;
																					v1189 = v1195;
																				}
																				v1180 = v1185;
																				v1181 = v1186;
																				v1182 = v1187;
																				v1183 = v1188;
																				v1184 = v1189;
																			}
																			v1144 = v1180;
																			v1145 = v1181;
																			v1146 = v1182;
																			v1147 = v1183;
																			v1148 = v1184;
																		}
																		v1112 = v1144;
																		v1113 = v1145;
																		v1114 = v1146;
																		v1115 = v1147;
																		v1116 = v1148;
																	}
																	v1104 = v1112;
																	v1105 = v1113;
																	v1106 = v1114;
																	v1107 = v1115;
																	v1108 = v1116;
																}
																v1097 = v1104;
																v1098 = v1105;
																v1099 = v1106;
																v1100 = v1107;
																v1101 = v1108;
															}
															v1090 = v1101;
															v1091 = v1100;
															v1092 = v1099;
															v1093 = v1098;
															v1094 = v1097;
														}
														let v1255 = (v1070 + 1u);
														if (v1255 == v978) {
															v1065 = v1090;
															v1066 = v1091;
															v1067 = v1092;
															v1068 = v1093;
															v1069 = v1094;
															break;
														}
														else {
															v1059 = v1255;
															v1060 = v1094;
															v1061 = v1093;
															v1062 = v1092;
															v1063 = v1091;
															v1064 = v1090;
															continue;
														}
													}
													v1051 = true;
													v1052 = v1069;
													v1053 = v1068;
													v1054 = v1067;
													v1055 = v1066;
													v1056 = v1065;
												}
												v1044 = v1056;
												v1045 = v1055;
												v1046 = v1054;
												v1047 = v1053;
												v1048 = v1052;
												v1049 = v1051;
												v1050 = v975;
											}
											var v1256 = u32();
											var v1257 = u32();
											var v1258 = f32();
											var v1259 = true;
											if (v976 != 0u) {
												let v1260 = (v976 + 4294967295u);
												let v1261 = stack[v1260 * 2u];
												let v1262 = stack[v1260 * 2u + 1u];
												v1256 = v1260;
												v1257 = v1261;
												v1258 = bitcast<f32>(v1262);
												v1259 = false;
											}
											if v1259 {
												v954 = v1044;
												v955 = v1045;
												v956 = v1046;
												v957 = v1047;
												v958 = v1048;
												v959 = v1049;
												v960 = v1050;
												break;
											}
											else {
												v944 = v1044;
												v945 = v1045;
												v946 = v1046;
												v947 = v1047;
												v948 = v1048;
												v949 = v1049;
												v950 = v1258;
												v951 = v1257;
												v952 = v1050;
												v953 = v1256;
												continue;
											}
										}
										let v1263 = select(select(max(sqrt(v960), v147), v147, v959), sqrt(v958), v954);
										let v1264 = inverseSqrt((((v955 * v955) + ((v956 * v956) + (v957 * v957))) + 1e-30f));
										let v1265 = (v957 * v1264);
										let v1266 = (v956 * v1264);
										let v1267 = (v955 * v1264);
										var v1268 = u32();
										var v1269 = v866;
										var v1270 = f32();
										var v1271 = f32();
										var v1272 = f32();
										var v1273 = f32();
										var v1274 = true;
										if (v1263 < v147) {
											let v1275 = colliders_[v467 + 17u];
											let v1276 = bitcast<f32>(v1275.z);
											let v1277 = bitcast<f32>(v1275.w);
											let v1278 = colliders_[v467 + 18u];
											let v1279 = bitcast<f32>(v1278.x);
											let v1280 = bitcast<f32>(v1278.y);
											let v1281 = bitcast<f32>(v1278.z);
											let v1282 = bitcast<f32>(v1278.w);
											let v1283 = colliders_[v467 + 19u];
											let v1284 = bitcast<f32>(v1283.x);
											let v1285 = bitcast<f32>(v1283.y);
											let v1286 = bitcast<f32>(v1283.z);
											let v1287 = (((v1265 * v1276) + (v1266 * v1280)) + (v1267 * v1284));
											let v1288 = (((v1265 * v1277) + (v1266 * v1281)) + (v1267 * v1285));
											let v1289 = (((v1265 * v1279) + (v1266 * v1282)) + (v1267 * v1286));
											let v1290 = (((v1276 * 0f) + (v1280 * 0f)) + (v1284 * 0f));
											let v1291 = (((v1277 * 0f) + (v1281 * 0f)) + (v1285 * 0f));
											let v1292 = (((v1279 * 0f) + (v1282 * 0f)) + (v1286 * 0f));
											let v1293 = (v1263 * v1287);
											let v1294 = (v1263 * v1288);
											let v1295 = (v1263 * v1289);
											let v1296 = max(v866, 1u);
											var v1297 = 0u;
											var v1298 = bool();
											var v1299 = u32();
											loop {
												let v1300 = v1297;
												let v1301 = v1300 * 2u;
												let v1302 = stack[v1301 * 4u + 67u];
												let v1303 = bitcast<f32>(v1302);
												var v1304 = u32();
												var v1305 = true;
												var v1306 = v1300;
												var v1307 = true;
												if (v1303 <= v1263) {
													let v1308 = stack[v1301 * 4u + 64u];
													let v1309 = stack[v1301 * 4u + 65u];
													let v1310 = stack[v1301 * 4u + 66u];
													var v1311 = u32();
													var v1312 = false;
													var v1313 = true;
													if (!((v1303 - ((v1295 * bitcast<f32>(v1310)) + ((v1293 * bitcast<f32>(v1308)) + (v1294 * bitcast<f32>(v1309))))) <= (abs(v1303) * 0.3f))) {
														let v1314 = (v1300 + 1u);
														v1311 = v1314;
														v1312 = true;
														v1313 = (v1314 == v1296);
													}
													v1304 = v1311;
													v1305 = v1312;
													v1306 = v1296;
													v1307 = v1313;
												}
												if v1307 {
													v1298 = v1305;
													v1299 = v1306;
													break;
												}
												else {
													v1297 = v1304;
													continue;
												}
											}
											var v1315 = v866;
											if v1298 {
												var v1316 = v1299;
												var v1317 = v466;
												var v1318 = v1292;
												var v1319 = v1291;
												var v1320 = v1290;
												var v1321 = v1263;
												var v1322 = v1289;
												var v1323 = v1288;
												var v1324 = v1287;
												if (v1299 < v866) {
													let v1325 = (abs(v1263) * 0.3f);
													var v1326 = v1299;
													var v1327 = v1299;
													var v1328 = v466;
													var v1329 = v1292;
													var v1330 = v1291;
													var v1331 = v1290;
													var v1332 = v1263;
													var v1333 = v1289;
													var v1334 = v1288;
													var v1335 = v1287;
													var v1336 = f32();
													var v1337 = f32();
													var v1338 = f32();
													var v1339 = f32();
													var v1340 = f32();
													var v1341 = f32();
													var v1342 = f32();
													var v1343 = u32();
													var v1344 = u32();
													loop {
														let v1345 = v1326;
														let v1346 = v1327;
														let v1347 = v1328;
														let v1348 = v1329;
														let v1349 = v1330;
														let v1350 = v1331;
														let v1351 = v1332;
														let v1352 = v1333;
														let v1353 = v1334;
														let v1354 = v1335;
														let v1355 = v1345 * 2u;
														let v1356 = stack[v1355 * 4u + 64u];
														let v1357 = bitcast<f32>(v1356);
														let v1358 = stack[v1355 * 4u + 65u];
														let v1359 = bitcast<f32>(v1358);
														let v1360 = stack[v1355 * 4u + 66u];
														let v1361 = bitcast<f32>(v1360);
														let v1362 = stack[v1355 * 4u + 67u];
														let v1363 = bitcast<f32>(v1362);
														var v1364 = v1354;
														var v1365 = v1353;
														var v1366 = v1352;
														var v1367 = v1351;
														var v1368 = v1350;
														var v1369 = v1349;
														var v1370 = v1348;
														var v1371 = v1347;
														var v1372 = v1346;
														if (!((v1263 - ((v1289 * (v1361 * v1363)) + ((v1287 * (v1357 * v1363)) + (v1288 * (v1359 * v1363))))) <= v1325)) {
															let v1373 = stack[v1355 * 4u + 71u];
															let v1374 = stack[v1355 * 4u + 70u];
															let v1375 = stack[v1355 * 4u + 69u];
															let v1376 = stack[v1355 * 4u + 68u];
															let v1377 = v1346 * 2u;
															stack[v1377 * 4u + 64u] = bitcast<u32>(v1354);
															stack[v1377 * 4u + 65u] = bitcast<u32>(v1353);
															stack[v1377 * 4u + 66u] = bitcast<u32>(v1352);
															stack[v1377 * 4u + 67u] = bitcast<u32>(v1351);
															stack[v1377 * 4u + 68u] = bitcast<u32>(v1350);
															stack[v1377 * 4u + 69u] = bitcast<u32>(v1349);
															stack[v1377 * 4u + 70u] = bitcast<u32>(v1348);
															stack[v1377 * 4u + 71u] = v1347;
															v1364 = v1357;
															v1365 = v1359;
															v1366 = v1361;
															v1367 = v1363;
															v1368 = bitcast<f32>(v1376);
															v1369 = bitcast<f32>(v1375);
															v1370 = bitcast<f32>(v1374);
															v1371 = v1373;
															v1372 = (v1346 + 1u);
														}
														let v1378 = (v1345 + 1u);
														if (v1378 == v866) {
															v1336 = v1364;
															v1337 = v1365;
															v1338 = v1366;
															v1339 = v1367;
															v1340 = v1368;
															v1341 = v1369;
															v1342 = v1370;
															v1343 = v1371;
															v1344 = v1372;
															break;
														}
														else {
															v1326 = v1378;
															v1327 = v1372;
															v1328 = v1371;
															v1329 = v1370;
															v1330 = v1369;
															v1331 = v1368;
															v1332 = v1367;
															v1333 = v1366;
															v1334 = v1365;
															v1335 = v1364;
															continue;
														}
													}
													v1316 = v1344;
													v1317 = v1343;
													v1318 = v1342;
													v1319 = v1341;
													v1320 = v1340;
													v1321 = v1339;
													v1322 = v1338;
													v1323 = v1337;
													v1324 = v1336;
												}
												var v1379 = v1316;
												if (v1316 < 4u) {
													let v1380 = v1316 * 2u;
													stack[v1380 * 4u + 64u] = bitcast<u32>(v1324);
													stack[v1380 * 4u + 65u] = bitcast<u32>(v1323);
													stack[v1380 * 4u + 66u] = bitcast<u32>(v1322);
													stack[v1380 * 4u + 67u] = bitcast<u32>(v1321);
													stack[v1380 * 4u + 68u] = bitcast<u32>(v1320);
													stack[v1380 * 4u + 69u] = bitcast<u32>(v1319);
													stack[v1380 * 4u + 70u] = bitcast<u32>(v1318);
													stack[v1380 * 4u + 71u] = v1317;
													v1379 = (v1316 + 1u);
												}
												v1315 = v1379;
											}
											var v1381 = v862;
											var v1382 = v863;
											var v1383 = v864;
											var v1384 = v865;
											if (v867 == 1u) {
												v1381 = v1267;
												v1382 = v1266;
												v1383 = v1265;
												v1384 = v1263;
											}
											let v1385 = (v867 + 1u);
											v1268 = v1385;
											v1269 = v1315;
											v1270 = v1384;
											v1271 = v1383;
											v1272 = v1382;
											v1273 = v1381;
											v1274 = (v1385 == 4u);
										}
										if v1274 {
											v857 = v1269;
											break;
										}
										else {
											v847 = v1267;
											v848 = v1266;
											v849 = v1265;
											v850 = v1263;
											v851 = v1273;
											v852 = v1272;
											v853 = v1271;
											v854 = v1270;
											v855 = v1269;
											v856 = v1268;
											continue;
										}
									}
									v841 = v857;
								}
								v745 = v841;
							}
							let v1386 = (v464 + 1u);
							if (v1386 == v460) {
								v463 = v745;
								break;
							}
							else {
								v461 = v1386;
								v462 = v745;
								continue;
							}
						}
						v459 = v463;
					}
					let v1387 = (v158 + 8u);
					if (v159 <= v1387) {
						v155 = v459;
						break;
					}
					else {
						v152 = (v156 + 4294967288u);
						v153 = v459;
						v154 = v1387;
						continue;
					}
				}
				if (v155 != 0u) {
					let v1388 = signature_[13u].z;
					let v1389 = signature_[14u].z;
					let v1390 = signature_[18u].x;
					let v1391 = v1390 + v6;
					let v1392 = bitcast<f32>(signature_[16u].x);
					let v1393 = bitcast<f32>(signature_[16u].z);
					let v1394 = (v1393 + bitcast<f32>(signature_[16u].y));
					let v1395 = bitcast<f32>(signature_[1u].x);
					var v1396 = 0u;
					loop {
						let v1397 = v1396;
						let v1398 = v1397 * 2u;
						let v1399 = stack[v1398 * 4u + 64u];
						let v1400 = bitcast<f32>(v1399);
						let v1401 = stack[v1398 * 4u + 65u];
						let v1402 = bitcast<f32>(v1401);
						let v1403 = stack[v1398 * 4u + 66u];
						let v1404 = bitcast<f32>(v1403);
						let v1405 = stack[v1398 * 4u + 67u];
						let v1406 = bitcast<f32>(v1405);
						let v1407 = stack[v1398 * 4u + 71u];
						let v1408 = v150 + v1407 * 25u;
						let v1409 = colliders_[v1408 + 22u];
						if (v1409.w != 4294967295u) {
							let v1410 = v1388 * 2u + v1409.w * 77u;
							let v1411 = bodies_[v1410 + 4u];
							let v1412 = bodies_[v1410 + 5u];
							let v1413 = (v15 - bitcast<f32>(v1411.y));
							let v1414 = (v16 - bitcast<f32>(v1412.x));
							let v1415 = (v17 - bitcast<f32>(v1412.y));
							let v1416 = ((v1404 * v1414) - (v1402 * v1415));
							let v1417 = ((v1400 * v1415) - (v1404 * v1413));
							let v1418 = ((v1402 * v1413) - (v1400 * v1414));
							let v1419 = bodies_[v1410 + 66u];
							let v1420 = bodies_[v1410 + 67u];
							let v1421 = bodies_[v1410 + 68u];
							let v1422 = bodies_[v1410 + 69u];
							let v1423 = bodies_[v1410 + 70u];
							let v1424 = ((v1416 * (((bitcast<f32>(v1419.y) * v1416) + (v1417 * bitcast<f32>(v1421.x))) + (v1418 * bitcast<f32>(v1422.y)))) + (v1417 * (((bitcast<f32>(v1420.x) * v1416) + (v1417 * bitcast<f32>(v1421.y))) + (v1418 * bitcast<f32>(v1423.x)))));
							let v1425 = v1389 * 2u + v1407 * 31u;
							let v1426 = ((bitcast<f32>(v1419.x) + (v1424 + (v1418 * (((v1416 * bitcast<f32>(v1420.y)) + (v1417 * bitcast<f32>(v1422.x))) + (v1418 * bitcast<f32>(v1423.y)))))) * 16777216f);
							let v1427 = wide_from_float(min(max(v1426, (-1e+15f)), 1e+15f));
							let v1428 = u32(atomicAdd(&impulse_sums_[v1425 * 2u + 12u], u32(v1427.x)));
							let v1429 = (u32((v1428 > (v1427.x ^ 4294967295u))) + vec2u(v1427.y >> 0u, 0u).x);
							if (v1429 != 0u) {
								atomicAdd(&impulse_sums_[v1425 * 2u + 13u], u32(v1429));
							}
							let v1430 = u32(atomicAdd(&impulse_sums_[v1425 * 2u + 14u], u32(16777216u)));
							if (v1430 > 4278190079u) {
								atomicAdd(&impulse_sums_[v1425 * 2u + 15u], u32(1u));
							}
						}
						let v1431 = colliders_[v1408 + 22u];
						if (v1431.w != 4294967295u) {
							let v1432 = (v1406 / v19);
							let v1433 = v1389 * 2u + v1407 * 31u;
							let v1434 = wide_from_float(min(max(((v1432 * v1432) * 16777216f), (-1e+15f)), 1e+15f));
							let v1435 = u32(atomicAdd(&impulse_sums_[v1433 * 2u + 52u], u32(v1434.x)));
							let v1436 = (u32((v1435 > (v1434.x ^ 4294967295u))) + vec2u(v1434.y >> 0u, 0u).x);
							if (v1436 != 0u) {
								atomicAdd(&impulse_sums_[v1433 * 2u + 53u], u32(v1436));
							}
						}
						let v1437 = colliders_[v1408 + 23u];
						if (v1437.x != 0u) {
							let v1438 = colliders_[v1408 + 22u];
							if (((!(bitcast<f32>(v1438.x) >= 0f)) & (!(bitcast<f32>(v1438.y) >= 0f))) & (!(v1406 >= v19))) {
								let v1439 = colliders_[v1408 + 20u];
								let v1440 = colliders_[v1408 + 21u];
								let v1441 = bitcast<f32>(v1440.y);
								let v1442 = bitcast<f32>(v1440.z);
								let v1443 = bitcast<f32>(v1440.w);
								let v1444 = colliders_[v1408 + 19u];
								let v1445 = (v15 - bitcast<f32>(v1444.w));
								let v1446 = (v16 - bitcast<f32>(v1439.x));
								let v1447 = (v17 - bitcast<f32>(v1439.y));
								let v1448 = motion_before_[v1391];
								let v1449 = ((bitcast<f32>(v1439.z) + ((v1442 * v1447) - (v1443 * v1446))) - bitcast<f32>(v1448.x));
								let v1450 = ((bitcast<f32>(v1439.w) + ((v1443 * v1445) - (v1441 * v1447))) - bitcast<f32>(v1448.y));
								let v1451 = ((bitcast<f32>(v1440.x) + ((v1441 * v1446) - (v1442 * v1445))) - bitcast<f32>(v1448.z));
								let v1452 = (0f - ((v1392 * (v19 - v1406)) + (v1393 * (((v1450 * (-v1402)) - (v1400 * v1449)) - (v1404 * v1451)))));
								let v1453 = (v1395 * ((v1394 * v1449) - (v1400 * v1452)));
								let v1454 = (v1395 * ((v1394 * v1450) - (v1402 * v1452)));
								let v1455 = (v1395 * ((v1394 * v1451) - (v1404 * v1452)));
								let v1456 = colliders_[v1408 + 22u];
								let v1457 = bitcast<f32>(v1456.z);
								if (!(v1457 == 0f)) {
									if (!(((v1455 * v1455) + ((v1453 * v1453) + (v1454 * v1454))) == 0f)) {
										let v1458 = (1f / v1457);
										let v1459 = (v1458 * ((v1447 * v1454) - (v1446 * v1455)));
										let v1460 = (v1458 * ((v1445 * v1455) - (v1447 * v1453)));
										let v1461 = (v1458 * ((v1446 * v1453) - (v1445 * v1454)));
										let v1462 = v1389 * 2u + v1407 * 31u;
										let v1463 = wide_from_float(min(max((v1453 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v1464 = u32(atomicAdd(&impulse_sums_[v1462 * 2u], u32(v1463.x)));
										let v1465 = (u32((v1464 > (v1463.x ^ 4294967295u))) + vec2u(v1463.y >> 0u, 0u).x);
										if (v1465 != 0u) {
											atomicAdd(&impulse_sums_[v1462 * 2u + 1u], u32(v1465));
										}
										let v1466 = wide_from_float(min(max((v1454 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v1467 = u32(atomicAdd(&impulse_sums_[v1462 * 2u + 2u], u32(v1466.x)));
										let v1468 = (u32((v1467 > (v1466.x ^ 4294967295u))) + vec2u(v1466.y >> 0u, 0u).x);
										if (v1468 != 0u) {
											atomicAdd(&impulse_sums_[v1462 * 2u + 3u], u32(v1468));
										}
										let v1469 = wide_from_float(min(max((v1455 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v1470 = u32(atomicAdd(&impulse_sums_[v1462 * 2u + 4u], u32(v1469.x)));
										let v1471 = (u32((v1470 > (v1469.x ^ 4294967295u))) + vec2u(v1469.y >> 0u, 0u).x);
										if (v1471 != 0u) {
											atomicAdd(&impulse_sums_[v1462 * 2u + 5u], u32(v1471));
										}
										let v1472 = wide_from_float(min(max((v1459 * 16777216f), (-1e+15f)), 1e+15f));
										let v1473 = u32(atomicAdd(&impulse_sums_[v1462 * 2u + 6u], u32(v1472.x)));
										let v1474 = (u32((v1473 > (v1472.x ^ 4294967295u))) + vec2u(v1472.y >> 0u, 0u).x);
										if (v1474 != 0u) {
											atomicAdd(&impulse_sums_[v1462 * 2u + 7u], u32(v1474));
										}
										let v1475 = wide_from_float(min(max((v1460 * 16777216f), (-1e+15f)), 1e+15f));
										let v1476 = u32(atomicAdd(&impulse_sums_[v1462 * 2u + 8u], u32(v1475.x)));
										let v1477 = (u32((v1476 > (v1475.x ^ 4294967295u))) + vec2u(v1475.y >> 0u, 0u).x);
										if (v1477 != 0u) {
											atomicAdd(&impulse_sums_[v1462 * 2u + 9u], u32(v1477));
										}
										let v1478 = wide_from_float(min(max((v1461 * 16777216f), (-1e+15f)), 1e+15f));
										let v1479 = u32(atomicAdd(&impulse_sums_[v1462 * 2u + 10u], u32(v1478.x)));
										let v1480 = (u32((v1479 > (v1478.x ^ 4294967295u))) + vec2u(v1478.y >> 0u, 0u).x);
										if (v1480 != 0u) {
											atomicAdd(&impulse_sums_[v1462 * 2u + 11u], u32(v1480));
										}
									}
								}
								let v1481 = motion_[v10];
								motion_[v10].x = bitcast<u32>(min(max((v1453 + bitcast<f32>(v1481.x)), (-1e+15f)), 1e+15f));
								motion_[v10].y = bitcast<u32>(min(max((v1454 + bitcast<f32>(v1481.y)), (-1e+15f)), 1e+15f));
								motion_[v10].z = bitcast<u32>(min(max((v1455 + bitcast<f32>(v1481.z)), (-1e+15f)), 1e+15f));
							}
						}
						let v1482 = (v1397 + 1u);
						if (v1482 == v155) {
							break;
						}
						else {
							v1396 = v1482;
							continue;
						}
					}
				}
			}
		}
	}
}
