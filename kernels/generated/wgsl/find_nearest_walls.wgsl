@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read> point_: array<vec4u>;
@group(0) @binding(31) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(32) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(33) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(34) var<storage, read_write> nearest_walls_: array<vec4u>;
@group(0) @binding(35) var<storage, read_write> wall_particles_: array<u32>;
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
		let v7 = signature_[16u].z;
		let v8 = u32(atomicLoad(&state_[v7 * 4u]));
		if (v6 < v8) {
			let v9 = bitcast<f32>(signature_[0u].z);
			let v10 = (v9 * select(3.2f, 2.5f, (signature_[8u].z == 0u)));
			let v11 = signature_[15u].x;
			let v12 = v11 + v6;
			let v13 = point_[v12];
			let v14 = bitcast<f32>(v13.x);
			let v15 = bitcast<f32>(v13.y);
			let v16 = bitcast<f32>(v13.z);
			let v17 = (v9 * 3.2f);
			var v18 = 0f;
			var v19 = 0f;
			var v20 = 0f;
			var v21 = 0f;
			var v22 = 0f;
			var v23 = 0f;
			var v24 = 0f;
			var v25 = 0f;
			var v26 = 0f;
			var v27 = 0f;
			var v28 = 0f;
			var v29 = 0f;
			var v30 = 0u;
			if (signature_[8u].x != 0u) {
				let v31 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
				let v32 = bitcast<f32>(signature_[6u].x);
				let v33 = bitcast<f32>(signature_[6u].y);
				let v34 = bitcast<f32>(signature_[6u].z);
				let v35 = (((v32 * v32) + (v33 * v33)) + (v34 * v34));
				var v36 = f32();
				var v37 = f32();
				var v38 = f32();
				var v39 = f32();
				var v40 = f32();
				var v41 = f32();
				var v42 = f32();
				var v43 = f32();
				var v44 = f32();
				var v45 = true;
				if (!((abs(v31) * v35) < 1e-20f)) {
					let v46 = sqrt(v35);
					let v47 = (v46 * (-v31));
					let v48 = (1f / v46);
					let v49 = (v32 * v48);
					let v50 = (v33 * v48);
					let v51 = (v34 * v48);
					let v52 = (abs(v47) < 0.03f);
					var v53 = f32();
					var v54 = true;
					if (!v52) {
						v53 = sin(v47);
						v54 = false;
					}
					var v55 = v53;
					if v54 {
						v55 = (v47 * (1f - ((v47 * v47) / 6f)));
					}
					let v56 = select((1f - cos(v47)), (v47 * (v55 * 0.5f)), v52);
					let v57 = bitcast<f32>(signature_[2u].y);
					let v58 = bitcast<f32>(signature_[2u].z);
					let v59 = bitcast<f32>(signature_[2u].w);
					let v60 = ((v50 * v59) - (v51 * v58));
					let v61 = ((v51 * v57) - (v49 * v59));
					let v62 = ((v49 * v58) - (v50 * v57));
					let v63 = bitcast<f32>(signature_[3u].x);
					let v64 = bitcast<f32>(signature_[3u].y);
					let v65 = bitcast<f32>(signature_[3u].z);
					let v66 = ((v50 * v65) - (v51 * v64));
					let v67 = ((v51 * v63) - (v49 * v65));
					let v68 = ((v49 * v64) - (v50 * v63));
					let v69 = bitcast<f32>(signature_[3u].w);
					let v70 = bitcast<f32>(signature_[4u].x);
					let v71 = bitcast<f32>(signature_[4u].y);
					let v72 = ((v50 * v71) - (v51 * v70));
					let v73 = ((v51 * v69) - (v49 * v71));
					let v74 = ((v49 * v70) - (v50 * v69));
					v36 = ((v71 + (v55 * v74)) + (v56 * ((v49 * v73) - (v50 * v72))));
					v37 = ((v70 + (v55 * v73)) + (v56 * ((v51 * v72) - (v49 * v74))));
					v38 = ((v69 + (v55 * v72)) + (v56 * ((v50 * v74) - (v51 * v73))));
					v39 = ((v65 + (v55 * v68)) + (v56 * ((v49 * v67) - (v50 * v66))));
					v40 = ((v64 + (v55 * v67)) + (v56 * ((v51 * v66) - (v49 * v68))));
					v41 = ((v63 + (v55 * v66)) + (v56 * ((v50 * v68) - (v51 * v67))));
					v42 = ((v57 + (v55 * v60)) + (v56 * ((v50 * v62) - (v51 * v61))));
					v43 = ((v58 + (v55 * v61)) + (v56 * ((v51 * v60) - (v49 * v62))));
					v44 = ((v59 + (v55 * v62)) + (v56 * ((v49 * v61) - (v50 * v60))));
					v45 = false;
				}
				var v75 = v44;
				var v76 = v43;
				var v77 = v42;
				var v78 = v41;
				var v79 = v40;
				var v80 = v39;
				var v81 = v38;
				var v82 = v37;
				var v83 = v36;
				if v45 {
					v75 = bitcast<f32>(signature_[2u].w);
					v76 = bitcast<f32>(signature_[2u].z);
					v77 = bitcast<f32>(signature_[2u].y);
					v78 = bitcast<f32>(signature_[3u].x);
					v79 = bitcast<f32>(signature_[3u].y);
					v80 = bitcast<f32>(signature_[3u].z);
					v81 = bitcast<f32>(signature_[3u].w);
					v82 = bitcast<f32>(signature_[4u].x);
					v83 = bitcast<f32>(signature_[4u].y);
				}
				let v84 = (v14 - (bitcast<f32>(signature_[4u].z) - (v31 * bitcast<f32>(signature_[5u].y))));
				let v85 = (v15 - (bitcast<f32>(signature_[4u].w) - (v31 * bitcast<f32>(signature_[5u].z))));
				let v86 = (v16 - (bitcast<f32>(signature_[5u].x) - (v31 * bitcast<f32>(signature_[5u].w))));
				let v87 = (((v77 * v84) + (v76 * v85)) + (v75 * v86));
				let v88 = (((v78 * v84) + (v79 * v85)) + (v80 * v86));
				let v89 = (((v81 * v84) + (v82 * v85)) + (v83 * v86));
				let v90 = (bitcast<f32>(signature_[6u].w) - v17);
				let v91 = (bitcast<f32>(signature_[7u].x) - v17);
				let v92 = (bitcast<f32>(signature_[7u].y) - v17);
				let v93 = ((((select(0u, 2u, (v88 > v91)) | u32((v88 < (-v91)))) << 2u) | (select(0u, 2u, (v87 > v90)) | u32((v87 < (-v90))))) | ((select(0u, 2u, (v89 > v92)) | u32((v89 < (-v92)))) << 4u));
				v18 = v77;
				v19 = v76;
				v20 = v75;
				v21 = v78;
				v22 = v79;
				v23 = v80;
				v24 = v81;
				v25 = v82;
				v26 = v83;
				v27 = v87;
				v28 = v88;
				v29 = v89;
				v30 = v93;
			}
			let v94 = signature_[15u].z;
			var v95 = 0u;
			var v96 = 0u;
			var v97 = 0u;
			if (signature_[15u].w != 0u) {
				let v98 = v94 * 2u + v6;
				let v99 = signature_[16u].x;
				let v100 = v99 + v6 * 2u;
				let v101 = nearby_[v98];
				v95 = v101.x;
				v96 = signature_[14u].z;
				v97 = v100;
			}
			var v102 = 0f;
			var v103 = 0f;
			var v104 = 0f;
			var v105 = v10;
			var v106 = 0f;
			var v107 = 0f;
			var v108 = 0f;
			var v109 = v10;
			if ((v95 | v30) != 0u) {
				var v110 = 0u;
				if (v30 != 0u) {
					let v111 = bitcast<f32>(signature_[6u].w);
					let v112 = bitcast<f32>(signature_[7u].x);
					let v113 = bitcast<f32>(signature_[7u].y);
					var v114 = v30;
					var v115 = 0u;
					var v116 = u32();
					loop {
						let v117 = v114;
						let v118 = v115;
						let v119 = countTrailingZeros(v117);
						let v120 = select(0f, 1f, (v119 < 2u));
						let v121 = select(0f, 1f, ((v119 & 30u) == 2u));
						let v122 = select(0f, 1f, (v119 > 3u));
						let v123 = ((v119 & 1u) == 0u);
						let v124 = select((-v122), v122, v123);
						let v125 = select((-v121), v121, v123);
						let v126 = select((-v120), v120, v123);
						let v127 = (((v113 * v122) + ((v111 * v120) + (v112 * v121))) + ((v29 * v124) + ((v27 * v126) + (v28 * v125))));
						let v128 = ((v24 * v124) + ((v18 * v126) + (v21 * v125)));
						let v129 = ((v25 * v124) + ((v19 * v126) + (v22 * v125)));
						let v130 = ((v26 * v124) + ((v20 * v126) + (v23 * v125)));
						var v131 = 0u;
						if (v118 != 0u) {
							var v132 = v118;
							var v133 = u32();
							loop {
								let v134 = v132;
								let v135 = (v134 + 4294967295u);
								let v136 = v135 * 2u;
								let v137 = stack[v136 * 4u + 4u];
								var v138 = v134;
								var v139 = true;
								if (bitcast<f32>(v137) > v127) {
									if (v134 < 5u) {
										let v140 = v134 * 2u;
										let v141 = stack[v136 * 4u + 1u];
										let v142 = stack[v136 * 4u + 2u];
										let v143 = stack[v136 * 4u + 3u];
										let v144 = stack[v136 * 4u + 4u];
										let v145 = stack[v136 * 4u + 5u];
										let v146 = stack[v136 * 4u + 6u];
										let v147 = stack[v136 * 4u + 7u];
										let v148 = stack[v136 * 4u + 8u];
										stack[v140 * 4u + 1u] = v141;
										stack[v140 * 4u + 2u] = v142;
										stack[v140 * 4u + 3u] = v143;
										stack[v140 * 4u + 4u] = v144;
										stack[v140 * 4u + 5u] = v145;
										stack[v140 * 4u + 6u] = v146;
										stack[v140 * 4u + 7u] = v147;
										stack[v140 * 4u + 8u] = v148;
									}
									v138 = 0u;
									v139 = (v135 == 0u);
								}
								if v139 {
									v133 = v138;
									break;
								}
								else {
									v132 = v135;
									continue;
								}
							}
							v131 = v133;
						}
						if (v131 < 5u) {
							let v149 = v131 * 2u;
							stack[v149 * 4u + 1u] = bitcast<u32>(v128);
							stack[v149 * 4u + 2u] = bitcast<u32>(v129);
							stack[v149 * 4u + 3u] = bitcast<u32>(v130);
							stack[v149 * 4u + 4u] = bitcast<u32>(v127);
							stack[v149 * 4u + 5u] = 1065353216u;
							stack[v149 * 4u + 6u] = 4294967295u;
							let v150 = stack[v149 * 4u + 7u];
							stack[v149 * 4u + 7u] = ((v150 & ~(255u << 0u)) | (u32(0u) << 0u));
							let v151 = stack[v149 * 4u + 7u];
							stack[v149 * 4u + 7u] = ((v151 & ~(255u << 8u)) | (u32(0u) << 8u));
							stack[v149 * 4u + 8u] = 2137108966u;
						}
						let v152 = (min(v118, 4u) + 1u);
						let v153 = ((v117 + 4294967295u) & v117);
						if (v153 == 0u) {
							v116 = v152;
							break;
						}
						else {
							v114 = v153;
							v115 = v152;
							continue;
						}
					}
					v110 = v116;
				}
				var v154 = v110;
				if (v95 != 0u) {
					let v155 = (v95 != 1u);
					let v156 = signature_[12u].z;
					var v157 = 0u;
					var v158 = v110;
					var v159 = u32();
					loop {
						let v160 = v157;
						let v161 = v158;
						let v162 = v97 + (v160 * v96) * 2u;
						let v163 = contacts_[v162];
						let v164 = bitcast<f32>(v163.x);
						let v165 = bitcast<f32>(v163.y);
						let v166 = bitcast<f32>(v163.z);
						let v167 = bitcast<f32>(v163.w);
						let v168 = contacts_[v162 + 1u];
						let v169 = bitcast<f32>(v168.x);
						let v170 = bitcast<f32>(v168.y);
						let v171 = bitcast<f32>(v168.z);
						var v172 = 0f;
						if v155 {
							let v173 = v156 + v168.w * 25u;
							let v174 = colliders_[v173 + 24u];
							v172 = ((bitcast<f32>(v174.y) + bitcast<f32>(v174.z)) + bitcast<f32>(v174.w));
						}
						let v175 = (((v169 * v169) + (v170 * v170)) + (v171 * v171));
						let v176 = (((v164 * v169) + (v165 * v170)) + (v166 * v171));
						let v177 = select(3e+38f, v172, (v172 > 0f));
						let v178 = u32((v175 > 0f));
						let v179 = u32(((v176 < 0f) & ((v176 * v176) > (v175 * 0.85f))));
						var v180 = 0u;
						if (v161 != 0u) {
							var v181 = v161;
							var v182 = u32();
							loop {
								let v183 = v181;
								let v184 = (v183 + 4294967295u);
								let v185 = v184 * 2u;
								let v186 = stack[v185 * 4u + 4u];
								var v187 = v183;
								var v188 = true;
								if (bitcast<f32>(v186) > v167) {
									if (v183 < 5u) {
										let v189 = v183 * 2u;
										let v190 = stack[v185 * 4u + 1u];
										let v191 = stack[v185 * 4u + 2u];
										let v192 = stack[v185 * 4u + 3u];
										let v193 = stack[v185 * 4u + 4u];
										let v194 = stack[v185 * 4u + 5u];
										let v195 = stack[v185 * 4u + 6u];
										let v196 = stack[v185 * 4u + 7u];
										let v197 = stack[v185 * 4u + 8u];
										stack[v189 * 4u + 1u] = v190;
										stack[v189 * 4u + 2u] = v191;
										stack[v189 * 4u + 3u] = v192;
										stack[v189 * 4u + 4u] = v193;
										stack[v189 * 4u + 5u] = v194;
										stack[v189 * 4u + 6u] = v195;
										stack[v189 * 4u + 7u] = v196;
										stack[v189 * 4u + 8u] = v197;
									}
									v187 = 0u;
									v188 = (v184 == 0u);
								}
								if v188 {
									v182 = v187;
									break;
								}
								else {
									v181 = v184;
									continue;
								}
							}
							v180 = v182;
						}
						if (v180 < 5u) {
							let v198 = v180 * 2u;
							stack[v198 * 4u + 1u] = bitcast<u32>(v164);
							stack[v198 * 4u + 2u] = bitcast<u32>(v165);
							stack[v198 * 4u + 3u] = bitcast<u32>(v166);
							stack[v198 * 4u + 4u] = bitcast<u32>(v167);
							stack[v198 * 4u + 5u] = 1065353216u;
							stack[v198 * 4u + 6u] = v168.w;
							let v199 = stack[v198 * 4u + 7u];
							stack[v198 * 4u + 7u] = ((v199 & ~(255u << 0u)) | (u32(v178) << 0u));
							let v200 = stack[v198 * 4u + 7u];
							stack[v198 * 4u + 7u] = ((v200 & ~(255u << 8u)) | (u32(v179) << 8u));
							stack[v198 * 4u + 8u] = bitcast<u32>(v177);
						}
						let v201 = (min(v161, 4u) + 1u);
						let v202 = (v160 + 1u);
						if (v202 == v95) {
							v159 = v201;
							break;
						}
						else {
							v157 = v202;
							v158 = v201;
							continue;
						}
					}
					v154 = v159;
				}
				let v203 = (v154 > 1u);
				if ((v95 != 0u) & v203) {
					var v204 = 0u;
					loop {
						let v205 = v204;
						let v206 = v205 * 2u;
						let v207 = stack[v206 * 4u + 4u];
						stack[v205 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v207));
						let v208 = stack[v206 * 4u + 1u];
						let v209 = stack[v206 * 4u + 2u];
						let v210 = stack[v206 * 4u + 3u];
						stack[v205 * 4u + 42u] = v208;
						stack[v205 * 4u + 43u] = v209;
						stack[v205 * 4u + 44u] = v210;
						let v211 = (v205 + 1u);
						if (v211 == v154) {
							break;
						}
						else {
							v204 = v211;
							continue;
						}
					}
					let v212 = stack[41u];
					let v213 = bitcast<f32>(v212);
					var v214 = 0u;
					loop {
						let v215 = v214;
						let v216 = stack[v215 * 4u + 41u];
						let v217 = stack[v215 * 4u + 42u];
						let v218 = bitcast<f32>(v217);
						let v219 = stack[v215 * 4u + 43u];
						let v220 = bitcast<f32>(v219);
						let v221 = stack[v215 * 4u + 44u];
						let v222 = bitcast<f32>(v221);
						var v223 = v222;
						var v224 = v220;
						var v225 = v218;
						var v226 = bitcast<f32>(v216);
						var v227 = 0u;
						var v228 = f32();
						var v229 = f32();
						var v230 = f32();
						var v231 = f32();
						loop {
							let v232 = v223;
							let v233 = v224;
							let v234 = v225;
							let v235 = v226;
							let v236 = v227;
							let v237 = stack[v236 * 4u + 42u];
							let v238 = bitcast<f32>(v237);
							let v239 = stack[v236 * 4u + 43u];
							let v240 = bitcast<f32>(v239);
							let v241 = stack[v236 * 4u + 44u];
							let v242 = bitcast<f32>(v241);
							let v243 = min(max((((((v218 * v238) + (v220 * v240)) + (v222 * v242)) + (-0.42f)) * 16.666666f), 0f), 1f);
							var v244 = v235;
							var v245 = v234;
							var v246 = v233;
							var v247 = v232;
							if (!((v236 == v215) | (v243 == 0f))) {
								let v248 = stack[v236 * 4u + 41u];
								let v249 = bitcast<f32>(v248);
								let v250 = (max((v213 * (1f - (((v234 * v238) + (v233 * v240)) + (v232 * v242)))), 0f) + 1e-09f);
								let v251 = min(max(((((v235 - v249) * 0.5f) / v250) + 0.5f), 0f), 1f);
								let v252 = (v243 * v251);
								let v253 = (v234 + ((v238 - v234) * v252));
								let v254 = (v233 + ((v240 - v233) * v252));
								let v255 = (v232 + ((v242 - v232) * v252));
								let v256 = inverseSqrt((((v255 * v255) + ((v253 * v253) + (v254 * v254))) + 1e-30f));
								v244 = (v235 + (v252 * ((v249 - v235) - (v250 * (1f - v251)))));
								v245 = (v256 * v253);
								v246 = (v256 * v254);
								v247 = (v256 * v255);
							}
							let v257 = (v236 + 1u);
							if (v257 == v154) {
								v228 = v244;
								v229 = v245;
								v230 = v246;
								v231 = v247;
								break;
							}
							else {
								v223 = v247;
								v224 = v246;
								v225 = v245;
								v226 = v244;
								v227 = v257;
								continue;
							}
						}
						let v258 = v215 * 2u;
						stack[v258 * 4u + 4u] = bitcast<u32>(v228);
						stack[v258 * 4u + 1u] = bitcast<u32>(v229);
						stack[v258 * 4u + 2u] = bitcast<u32>(v230);
						stack[v258 * 4u + 3u] = bitcast<u32>(v231);
						let v259 = (v215 + 1u);
						if (v259 == v154) {
							break;
						}
						else {
							v214 = v259;
							continue;
						}
					}
				}
				if v203 {
					var v260 = 1u;
					loop {
						let v261 = v260;
						let v262 = v261 * 2u;
						let v263 = stack[v262 * 4u + 5u];
						let v264 = stack[v262 * 4u + 1u];
						let v265 = bitcast<f32>(v264);
						let v266 = stack[v262 * 4u + 2u];
						let v267 = bitcast<f32>(v266);
						let v268 = stack[v262 * 4u + 3u];
						let v269 = bitcast<f32>(v268);
						var v270 = bitcast<f32>(v263);
						var v271 = 0u;
						var v272 = f32();
						loop {
							let v273 = v270;
							let v274 = v271;
							let v275 = v274 * 2u;
							let v276 = stack[v275 * 4u + 1u];
							let v277 = stack[v275 * 4u + 2u];
							let v278 = stack[v275 * 4u + 3u];
							let v279 = (v273 * (1f - min(max((((((v265 * bitcast<f32>(v276)) + (v267 * bitcast<f32>(v277))) + (v269 * bitcast<f32>(v278))) + (-0.42f)) * 16.666666f), 0f), 1f)));
							let v280 = (v274 + 1u);
							if (v280 == v261) {
								v272 = v279;
								break;
							}
							else {
								v270 = v279;
								v271 = v280;
								continue;
							}
						}
						stack[v262 * 4u + 5u] = bitcast<u32>(v272);
						let v281 = (v261 + 1u);
						if (v281 == v154) {
							break;
						}
						else {
							v260 = v281;
							continue;
						}
					}
				}
				var v282 = 0f;
				var v283 = 0f;
				var v284 = 0f;
				var v285 = v10;
				var v286 = 0f;
				var v287 = 0f;
				var v288 = 0f;
				var v289 = v10;
				if (v154 != 0u) {
					var v290 = 0u;
					var v291 = false;
					var v292 = 0f;
					var v293 = 0f;
					var v294 = 0f;
					var v295 = v10;
					var v296 = 0f;
					var v297 = 0f;
					var v298 = 0f;
					var v299 = v10;
					var v300 = f32();
					var v301 = f32();
					var v302 = f32();
					var v303 = f32();
					var v304 = f32();
					var v305 = f32();
					var v306 = f32();
					var v307 = f32();
					loop {
						let v308 = v290;
						let v309 = v291;
						let v310 = v292;
						let v311 = v293;
						let v312 = v294;
						let v313 = v295;
						let v314 = v296;
						let v315 = v297;
						let v316 = v298;
						let v317 = v299;
						let v318 = v308 * 2u;
						let v319 = stack[v318 * 4u + 1u];
						let v320 = stack[v318 * 4u + 2u];
						let v321 = stack[v318 * 4u + 3u];
						let v322 = stack[v318 * 4u + 4u];
						let v323 = bitcast<f32>(v322);
						let v324 = stack[v318 * 4u + 7u];
						let v325 = select(1f, 1.01f, ((((v324 >> 8u) & 255u) & 1u) != 0u));
						let v326 = (bitcast<f32>(v319) * v325);
						let v327 = (bitcast<f32>(v320) * v325);
						let v328 = (bitcast<f32>(v321) * v325);
						var v329 = v317;
						var v330 = v316;
						var v331 = v315;
						var v332 = v314;
						var v333 = v323;
						var v334 = v326;
						var v335 = v327;
						var v336 = v328;
						if v309 {
							let v337 = stack[v318 * 4u + 5u];
							var v338 = v314;
							var v339 = v315;
							var v340 = v316;
							var v341 = v317;
							if ((bitcast<f32>(v337) > 0f) & (v323 < v317)) {
								v338 = v328;
								v339 = v327;
								v340 = v326;
								v341 = v323;
							}
							v329 = v341;
							v330 = v340;
							v331 = v339;
							v332 = v338;
							v333 = v313;
							v334 = v312;
							v335 = v311;
							v336 = v310;
						}
						let v342 = (v308 + 1u);
						if (v342 == v154) {
							v300 = v329;
							v301 = v330;
							v302 = v331;
							v303 = v332;
							v304 = v333;
							v305 = v334;
							v306 = v335;
							v307 = v336;
							break;
						}
						else {
							v290 = v342;
							v291 = true;
							v292 = v336;
							v293 = v335;
							v294 = v334;
							v295 = v333;
							v296 = v332;
							v297 = v331;
							v298 = v330;
							v299 = v329;
							continue;
						}
					}
					v282 = v307;
					v283 = v306;
					v284 = v305;
					v285 = v304;
					v286 = v303;
					v287 = v302;
					v288 = v301;
					v289 = v300;
				}
				v102 = v282;
				v103 = v283;
				v104 = v284;
				v105 = v285;
				v106 = v286;
				v107 = v287;
				v108 = v288;
				v109 = v289;
			}
			let v343 = signature_[17u].x;
			let v344 = v343 + v6;
			let v345 = v343 + signature_[14u].z;
			let v346 = v345 + v6;
			nearest_walls_[v344] = vec4u(bitcast<u32>(v104), bitcast<u32>(v103), bitcast<u32>(v102), bitcast<u32>(v105));
			let v347 = signature_[17u].z;
			nearest_walls_[v346] = vec4u(bitcast<u32>(v108), bitcast<u32>(v107), bitcast<u32>(v106), bitcast<u32>(v109));
			if (signature_[17u].w != 0u) {
				if (!((((v104 * v104) + (v103 * v103)) + (v102 * v102)) == 0f)) {
					let v348 = u32(atomicAdd(&state_[v7 * 4u + 8u], u32(1u)));
					let v349 = v347 * 4u + v348;
					wall_particles_[v349] = v6;
				}
			}
		}
	}
}
