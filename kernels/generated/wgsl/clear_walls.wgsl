@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(29) var<storage, read> state_: array<vec4u>;
@group(0) @binding(31) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(32) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(33) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(34) var<storage, read_write> point_: array<vec4u>;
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
		let v7 = signature_[14u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[15u].z;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			let v12 = signature_[9u].z;
			let v13 = v12 + ((v11.w >> 24u) & 15u) * 5u;
			if (materials_[v13 + 4u].x == 0u) {
				let v14 = signature_[17u].x;
				let v15 = v14 + v6;
				let v16 = point_[v15];
				let v17 = bitcast<f32>(v16.x);
				let v18 = bitcast<f32>(v16.y);
				let v19 = bitcast<f32>(v16.z);
				let v20 = bitcast<f32>(signature_[0u].z);
				let v21 = (v20 * 3.2f);
				var v22 = 0f;
				var v23 = 0f;
				var v24 = 0f;
				var v25 = 0f;
				var v26 = 0f;
				var v27 = 0f;
				var v28 = 0f;
				var v29 = 0f;
				var v30 = 0f;
				var v31 = 0f;
				var v32 = 0f;
				var v33 = 0f;
				var v34 = 0u;
				if (signature_[8u].x != 0u) {
					let v35 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v36 = bitcast<f32>(signature_[6u].x);
					let v37 = bitcast<f32>(signature_[6u].y);
					let v38 = bitcast<f32>(signature_[6u].z);
					let v39 = (((v36 * v36) + (v37 * v37)) + (v38 * v38));
					var v40 = f32();
					var v41 = f32();
					var v42 = f32();
					var v43 = f32();
					var v44 = f32();
					var v45 = f32();
					var v46 = f32();
					var v47 = f32();
					var v48 = f32();
					var v49 = true;
					if (!((abs(v35) * v39) < 1e-20f)) {
						let v50 = sqrt(v39);
						let v51 = (v50 * (-v35));
						let v52 = (1f / v50);
						let v53 = (v36 * v52);
						let v54 = (v37 * v52);
						let v55 = (v38 * v52);
						let v56 = (abs(v51) < 0.03f);
						var v57 = f32();
						var v58 = true;
						if (!v56) {
							v57 = sin(v51);
							v58 = false;
						}
						var v59 = v57;
						if v58 {
							v59 = (v51 * (1f - ((v51 * v51) / 6f)));
						}
						let v60 = select((1f - cos(v51)), (v51 * (v59 * 0.5f)), v56);
						let v61 = bitcast<f32>(signature_[2u].y);
						let v62 = bitcast<f32>(signature_[2u].z);
						let v63 = bitcast<f32>(signature_[2u].w);
						let v64 = ((v54 * v63) - (v55 * v62));
						let v65 = ((v55 * v61) - (v53 * v63));
						let v66 = ((v53 * v62) - (v54 * v61));
						let v67 = bitcast<f32>(signature_[3u].x);
						let v68 = bitcast<f32>(signature_[3u].y);
						let v69 = bitcast<f32>(signature_[3u].z);
						let v70 = ((v54 * v69) - (v55 * v68));
						let v71 = ((v55 * v67) - (v53 * v69));
						let v72 = ((v53 * v68) - (v54 * v67));
						let v73 = bitcast<f32>(signature_[3u].w);
						let v74 = bitcast<f32>(signature_[4u].x);
						let v75 = bitcast<f32>(signature_[4u].y);
						let v76 = ((v54 * v75) - (v55 * v74));
						let v77 = ((v55 * v73) - (v53 * v75));
						let v78 = ((v53 * v74) - (v54 * v73));
						v40 = ((v75 + (v59 * v78)) + (v60 * ((v53 * v77) - (v54 * v76))));
						v41 = ((v74 + (v59 * v77)) + (v60 * ((v55 * v76) - (v53 * v78))));
						v42 = ((v73 + (v59 * v76)) + (v60 * ((v54 * v78) - (v55 * v77))));
						v43 = ((v69 + (v59 * v72)) + (v60 * ((v53 * v71) - (v54 * v70))));
						v44 = ((v68 + (v59 * v71)) + (v60 * ((v55 * v70) - (v53 * v72))));
						v45 = ((v67 + (v59 * v70)) + (v60 * ((v54 * v72) - (v55 * v71))));
						v46 = ((v61 + (v59 * v64)) + (v60 * ((v54 * v66) - (v55 * v65))));
						v47 = ((v62 + (v59 * v65)) + (v60 * ((v55 * v64) - (v53 * v66))));
						v48 = ((v63 + (v59 * v66)) + (v60 * ((v53 * v65) - (v54 * v64))));
						v49 = false;
					}
					var v79 = v48;
					var v80 = v47;
					var v81 = v46;
					var v82 = v45;
					var v83 = v44;
					var v84 = v43;
					var v85 = v42;
					var v86 = v41;
					var v87 = v40;
					if v49 {
						v79 = bitcast<f32>(signature_[2u].w);
						v80 = bitcast<f32>(signature_[2u].z);
						v81 = bitcast<f32>(signature_[2u].y);
						v82 = bitcast<f32>(signature_[3u].x);
						v83 = bitcast<f32>(signature_[3u].y);
						v84 = bitcast<f32>(signature_[3u].z);
						v85 = bitcast<f32>(signature_[3u].w);
						v86 = bitcast<f32>(signature_[4u].x);
						v87 = bitcast<f32>(signature_[4u].y);
					}
					let v88 = (v17 - (bitcast<f32>(signature_[4u].z) - (v35 * bitcast<f32>(signature_[5u].y))));
					let v89 = (v18 - (bitcast<f32>(signature_[4u].w) - (v35 * bitcast<f32>(signature_[5u].z))));
					let v90 = (v19 - (bitcast<f32>(signature_[5u].x) - (v35 * bitcast<f32>(signature_[5u].w))));
					let v91 = (((v81 * v88) + (v80 * v89)) + (v79 * v90));
					let v92 = (((v82 * v88) + (v83 * v89)) + (v84 * v90));
					let v93 = (((v85 * v88) + (v86 * v89)) + (v87 * v90));
					let v94 = (bitcast<f32>(signature_[6u].w) - v21);
					let v95 = (bitcast<f32>(signature_[7u].x) - v21);
					let v96 = (bitcast<f32>(signature_[7u].y) - v21);
					let v97 = ((((select(0u, 2u, (v92 > v95)) | u32((v92 < (-v95)))) << 2u) | (select(0u, 2u, (v91 > v94)) | u32((v91 < (-v94))))) | ((select(0u, 2u, (v93 > v96)) | u32((v93 < (-v96)))) << 4u));
					v22 = v81;
					v23 = v80;
					v24 = v79;
					v25 = v82;
					v26 = v83;
					v27 = v84;
					v28 = v85;
					v29 = v86;
					v30 = v87;
					v31 = v91;
					v32 = v92;
					v33 = v93;
					v34 = v97;
				}
				let v98 = signature_[16u].x;
				var v99 = 0u;
				var v100 = 0u;
				var v101 = 0u;
				if (signature_[16u].y != 0u) {
					let v102 = v98 * 2u + v6;
					let v103 = signature_[16u].z;
					let v104 = v103 + v6 * 2u;
					let v105 = nearby_[v102];
					v99 = v105.x;
					v100 = signature_[15u].x;
					v101 = v104;
				}
				var v106 = 0u;
				if (v34 != 0u) {
					let v107 = bitcast<f32>(signature_[6u].w);
					let v108 = bitcast<f32>(signature_[7u].x);
					let v109 = bitcast<f32>(signature_[7u].y);
					var v110 = v34;
					var v111 = 0u;
					var v112 = u32();
					loop {
						let v113 = v110;
						let v114 = v111;
						let v115 = countTrailingZeros(v113);
						let v116 = select(0f, 1f, (v115 < 2u));
						let v117 = select(0f, 1f, ((v115 & 30u) == 2u));
						let v118 = select(0f, 1f, (v115 > 3u));
						let v119 = ((v115 & 1u) == 0u);
						let v120 = select((-v118), v118, v119);
						let v121 = select((-v117), v117, v119);
						let v122 = select((-v116), v116, v119);
						let v123 = (((v109 * v118) + ((v107 * v116) + (v108 * v117))) + ((v33 * v120) + ((v31 * v122) + (v32 * v121))));
						let v124 = ((v28 * v120) + ((v22 * v122) + (v25 * v121)));
						let v125 = ((v29 * v120) + ((v23 * v122) + (v26 * v121)));
						let v126 = ((v30 * v120) + ((v24 * v122) + (v27 * v121)));
						var v127 = 0u;
						if (v114 != 0u) {
							var v128 = v114;
							var v129 = u32();
							loop {
								let v130 = v128;
								let v131 = (v130 + 4294967295u);
								let v132 = v131 * 2u;
								let v133 = stack[v132 * 4u + 4u];
								var v134 = v130;
								var v135 = true;
								if (bitcast<f32>(v133) > v123) {
									if (v130 < 5u) {
										let v136 = v130 * 2u;
										let v137 = stack[v132 * 4u + 1u];
										let v138 = stack[v132 * 4u + 2u];
										let v139 = stack[v132 * 4u + 3u];
										let v140 = stack[v132 * 4u + 4u];
										let v141 = stack[v132 * 4u + 5u];
										let v142 = stack[v132 * 4u + 6u];
										let v143 = stack[v132 * 4u + 7u];
										let v144 = stack[v132 * 4u + 8u];
										stack[v136 * 4u + 1u] = v137;
										stack[v136 * 4u + 2u] = v138;
										stack[v136 * 4u + 3u] = v139;
										stack[v136 * 4u + 4u] = v140;
										stack[v136 * 4u + 5u] = v141;
										stack[v136 * 4u + 6u] = v142;
										stack[v136 * 4u + 7u] = v143;
										stack[v136 * 4u + 8u] = v144;
									}
									v134 = 0u;
									v135 = (v131 == 0u);
								}
								if v135 {
									v129 = v134;
									break;
								}
								else {
									v128 = v131;
									continue;
								}
							}
							v127 = v129;
						}
						if (v127 < 5u) {
							let v145 = v127 * 2u;
							stack[v145 * 4u + 1u] = bitcast<u32>(v124);
							stack[v145 * 4u + 2u] = bitcast<u32>(v125);
							stack[v145 * 4u + 3u] = bitcast<u32>(v126);
							stack[v145 * 4u + 4u] = bitcast<u32>(v123);
							stack[v145 * 4u + 5u] = 1065353216u;
							stack[v145 * 4u + 6u] = 4294967295u;
							let v146 = stack[v145 * 4u + 7u];
							stack[v145 * 4u + 7u] = ((v146 & ~(255u << 0u)) | (u32(0u) << 0u));
							let v147 = stack[v145 * 4u + 7u];
							stack[v145 * 4u + 7u] = ((v147 & ~(255u << 8u)) | (u32(0u) << 8u));
							stack[v145 * 4u + 8u] = 2137108966u;
						}
						let v148 = (min(v114, 4u) + 1u);
						let v149 = ((v113 + 4294967295u) & v113);
						if (v149 == 0u) {
							v112 = v148;
							break;
						}
						else {
							v110 = v149;
							v111 = v148;
							continue;
						}
					}
					v106 = v112;
				}
				var v150 = v106;
				if (v99 != 0u) {
					let v151 = (v99 != 1u);
					let v152 = signature_[12u].z;
					var v153 = 0u;
					var v154 = v106;
					var v155 = u32();
					loop {
						let v156 = v153;
						let v157 = v154;
						let v158 = v101 + (v156 * v100) * 2u;
						let v159 = contacts_[v158];
						let v160 = bitcast<f32>(v159.x);
						let v161 = bitcast<f32>(v159.y);
						let v162 = bitcast<f32>(v159.z);
						let v163 = bitcast<f32>(v159.w);
						let v164 = contacts_[v158 + 1u];
						let v165 = bitcast<f32>(v164.x);
						let v166 = bitcast<f32>(v164.y);
						let v167 = bitcast<f32>(v164.z);
						var v168 = 0f;
						if v151 {
							let v169 = v152 + v164.w * 25u;
							let v170 = colliders_[v169 + 24u];
							v168 = ((bitcast<f32>(v170.y) + bitcast<f32>(v170.z)) + bitcast<f32>(v170.w));
						}
						let v171 = (((v165 * v165) + (v166 * v166)) + (v167 * v167));
						let v172 = (((v160 * v165) + (v161 * v166)) + (v162 * v167));
						let v173 = select(3e+38f, v168, (v168 > 0f));
						let v174 = u32((v171 > 0f));
						let v175 = u32(((v172 < 0f) & ((v172 * v172) > (v171 * 0.85f))));
						var v176 = 0u;
						if (v157 != 0u) {
							var v177 = v157;
							var v178 = u32();
							loop {
								let v179 = v177;
								let v180 = (v179 + 4294967295u);
								let v181 = v180 * 2u;
								let v182 = stack[v181 * 4u + 4u];
								var v183 = v179;
								var v184 = true;
								if (bitcast<f32>(v182) > v163) {
									if (v179 < 5u) {
										let v185 = v179 * 2u;
										let v186 = stack[v181 * 4u + 1u];
										let v187 = stack[v181 * 4u + 2u];
										let v188 = stack[v181 * 4u + 3u];
										let v189 = stack[v181 * 4u + 4u];
										let v190 = stack[v181 * 4u + 5u];
										let v191 = stack[v181 * 4u + 6u];
										let v192 = stack[v181 * 4u + 7u];
										let v193 = stack[v181 * 4u + 8u];
										stack[v185 * 4u + 1u] = v186;
										stack[v185 * 4u + 2u] = v187;
										stack[v185 * 4u + 3u] = v188;
										stack[v185 * 4u + 4u] = v189;
										stack[v185 * 4u + 5u] = v190;
										stack[v185 * 4u + 6u] = v191;
										stack[v185 * 4u + 7u] = v192;
										stack[v185 * 4u + 8u] = v193;
									}
									v183 = 0u;
									v184 = (v180 == 0u);
								}
								if v184 {
									v178 = v183;
									break;
								}
								else {
									v177 = v180;
									continue;
								}
							}
							v176 = v178;
						}
						if (v176 < 5u) {
							let v194 = v176 * 2u;
							stack[v194 * 4u + 1u] = bitcast<u32>(v160);
							stack[v194 * 4u + 2u] = bitcast<u32>(v161);
							stack[v194 * 4u + 3u] = bitcast<u32>(v162);
							stack[v194 * 4u + 4u] = bitcast<u32>(v163);
							stack[v194 * 4u + 5u] = 1065353216u;
							stack[v194 * 4u + 6u] = v164.w;
							let v195 = stack[v194 * 4u + 7u];
							stack[v194 * 4u + 7u] = ((v195 & ~(255u << 0u)) | (u32(v174) << 0u));
							let v196 = stack[v194 * 4u + 7u];
							stack[v194 * 4u + 7u] = ((v196 & ~(255u << 8u)) | (u32(v175) << 8u));
							stack[v194 * 4u + 8u] = bitcast<u32>(v173);
						}
						let v197 = (min(v157, 4u) + 1u);
						let v198 = (v156 + 1u);
						if (v198 == v99) {
							v155 = v197;
							break;
						}
						else {
							v153 = v198;
							v154 = v197;
							continue;
						}
					}
					v150 = v155;
				}
				let v199 = (v150 > 1u);
				if ((v99 != 0u) & v199) {
					var v200 = 0u;
					loop {
						let v201 = v200;
						let v202 = v201 * 2u;
						let v203 = stack[v202 * 4u + 4u];
						stack[v201 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v203));
						let v204 = stack[v202 * 4u + 1u];
						let v205 = stack[v202 * 4u + 2u];
						let v206 = stack[v202 * 4u + 3u];
						stack[v201 * 4u + 42u] = v204;
						stack[v201 * 4u + 43u] = v205;
						stack[v201 * 4u + 44u] = v206;
						let v207 = (v201 + 1u);
						if (v207 == v150) {
							break;
						}
						else {
							v200 = v207;
							continue;
						}
					}
					let v208 = stack[41u];
					let v209 = bitcast<f32>(v208);
					var v210 = 0u;
					loop {
						let v211 = v210;
						let v212 = stack[v211 * 4u + 41u];
						let v213 = stack[v211 * 4u + 42u];
						let v214 = bitcast<f32>(v213);
						let v215 = stack[v211 * 4u + 43u];
						let v216 = bitcast<f32>(v215);
						let v217 = stack[v211 * 4u + 44u];
						let v218 = bitcast<f32>(v217);
						var v219 = v218;
						var v220 = v216;
						var v221 = v214;
						var v222 = bitcast<f32>(v212);
						var v223 = 0u;
						var v224 = f32();
						var v225 = f32();
						var v226 = f32();
						var v227 = f32();
						loop {
							let v228 = v219;
							let v229 = v220;
							let v230 = v221;
							let v231 = v222;
							let v232 = v223;
							let v233 = stack[v232 * 4u + 42u];
							let v234 = bitcast<f32>(v233);
							let v235 = stack[v232 * 4u + 43u];
							let v236 = bitcast<f32>(v235);
							let v237 = stack[v232 * 4u + 44u];
							let v238 = bitcast<f32>(v237);
							let v239 = min(max((((((v214 * v234) + (v216 * v236)) + (v218 * v238)) + (-0.42f)) * 16.666666f), 0f), 1f);
							var v240 = v231;
							var v241 = v230;
							var v242 = v229;
							var v243 = v228;
							if (!((v232 == v211) | (v239 == 0f))) {
								let v244 = stack[v232 * 4u + 41u];
								let v245 = bitcast<f32>(v244);
								let v246 = (max((v209 * (1f - (((v230 * v234) + (v229 * v236)) + (v228 * v238)))), 0f) + 1e-09f);
								let v247 = min(max(((((v231 - v245) * 0.5f) / v246) + 0.5f), 0f), 1f);
								let v248 = (v239 * v247);
								let v249 = (v230 + ((v234 - v230) * v248));
								let v250 = (v229 + ((v236 - v229) * v248));
								let v251 = (v228 + ((v238 - v228) * v248));
								let v252 = inverseSqrt((((v251 * v251) + ((v249 * v249) + (v250 * v250))) + 1e-30f));
								v240 = (v231 + (v248 * ((v245 - v231) - (v246 * (1f - v247)))));
								v241 = (v252 * v249);
								v242 = (v252 * v250);
								v243 = (v252 * v251);
							}
							let v253 = (v232 + 1u);
							if (v253 == v150) {
								v224 = v240;
								v225 = v241;
								v226 = v242;
								v227 = v243;
								break;
							}
							else {
								v219 = v243;
								v220 = v242;
								v221 = v241;
								v222 = v240;
								v223 = v253;
								continue;
							}
						}
						let v254 = v211 * 2u;
						stack[v254 * 4u + 4u] = bitcast<u32>(v224);
						stack[v254 * 4u + 1u] = bitcast<u32>(v225);
						stack[v254 * 4u + 2u] = bitcast<u32>(v226);
						stack[v254 * 4u + 3u] = bitcast<u32>(v227);
						let v255 = (v211 + 1u);
						if (v255 == v150) {
							break;
						}
						else {
							v210 = v255;
							continue;
						}
					}
				}
				if v199 {
					var v256 = 1u;
					loop {
						let v257 = v256;
						let v258 = v257 * 2u;
						let v259 = stack[v258 * 4u + 5u];
						let v260 = stack[v258 * 4u + 1u];
						let v261 = bitcast<f32>(v260);
						let v262 = stack[v258 * 4u + 2u];
						let v263 = bitcast<f32>(v262);
						let v264 = stack[v258 * 4u + 3u];
						let v265 = bitcast<f32>(v264);
						var v266 = bitcast<f32>(v259);
						var v267 = 0u;
						var v268 = f32();
						loop {
							let v269 = v266;
							let v270 = v267;
							let v271 = v270 * 2u;
							let v272 = stack[v271 * 4u + 1u];
							let v273 = stack[v271 * 4u + 2u];
							let v274 = stack[v271 * 4u + 3u];
							let v275 = (v269 * (1f - min(max((((((v261 * bitcast<f32>(v272)) + (v263 * bitcast<f32>(v273))) + (v265 * bitcast<f32>(v274))) + (-0.42f)) * 16.666666f), 0f), 1f)));
							let v276 = (v270 + 1u);
							if (v276 == v257) {
								v268 = v275;
								break;
							}
							else {
								v266 = v275;
								v267 = v276;
								continue;
							}
						}
						stack[v258 * 4u + 5u] = bitcast<u32>(v268);
						let v277 = (v257 + 1u);
						if (v277 == v150) {
							break;
						}
						else {
							v256 = v277;
							continue;
						}
					}
				}
				let v278 = (v150 != 0u);
				var v279 = 0f;
				var v280 = 0f;
				var v281 = 0f;
				if v278 {
					let v282 = (v20 * 0.98f);
					var v283 = 0u;
					var v284 = 0f;
					var v285 = 0f;
					var v286 = 0f;
					var v287 = f32();
					var v288 = f32();
					var v289 = f32();
					loop {
						let v290 = v283;
						let v291 = v284;
						let v292 = v285;
						let v293 = v286;
						let v294 = v290 * 2u;
						let v295 = stack[v294 * 4u + 1u];
						let v296 = bitcast<f32>(v295);
						let v297 = stack[v294 * 4u + 2u];
						let v298 = bitcast<f32>(v297);
						let v299 = stack[v294 * 4u + 3u];
						let v300 = bitcast<f32>(v299);
						let v301 = stack[v294 * 4u + 4u];
						let v302 = min(max(((v282 - bitcast<f32>(v301)) - (((v291 * v296) + (v292 * v298)) + (v293 * v300))), 0f), v20);
						let v303 = (v291 + (v296 * v302));
						let v304 = (v292 + (v298 * v302));
						let v305 = (v293 + (v300 * v302));
						let v306 = (v290 + 1u);
						if (v306 == v150) {
							v287 = v303;
							v288 = v304;
							v289 = v305;
							break;
						}
						else {
							v283 = v306;
							v284 = v303;
							v285 = v304;
							v286 = v305;
							continue;
						}
					}
					v279 = v287;
					v280 = v288;
					v281 = v289;
				}
				var v307 = v279;
				var v308 = v280;
				var v309 = v281;
				if v278 {
					var v310 = 0u;
					var v311 = v279;
					var v312 = v280;
					var v313 = v281;
					var v314 = f32();
					var v315 = f32();
					var v316 = f32();
					loop {
						let v317 = v310;
						let v318 = v311;
						let v319 = v312;
						let v320 = v313;
						let v321 = v317 * 2u;
						let v322 = stack[v321 * 4u + 1u];
						let v323 = stack[v321 * 4u + 2u];
						let v324 = stack[v321 * 4u + 3u];
						let v325 = stack[v321 * 4u + 4u];
						let v326 = (-(((v318 * bitcast<f32>(v322)) + (v319 * bitcast<f32>(v323))) + (v320 * bitcast<f32>(v324))));
						let v327 = (max(bitcast<f32>(v325), 0f) * 0.5f);
						let v328 = (v327 < v326);
						let v329 = (v327 / v326);
						let v330 = select(v320, (v320 * v329), v328);
						let v331 = select(v319, (v319 * v329), v328);
						let v332 = select(v318, (v318 * v329), v328);
						let v333 = (v317 + 1u);
						if (v333 == v150) {
							v314 = v330;
							v315 = v331;
							v316 = v332;
							break;
						}
						else {
							v310 = v333;
							v311 = v332;
							v312 = v331;
							v313 = v330;
							continue;
						}
					}
					v307 = v316;
					v308 = v315;
					v309 = v314;
				}
				point_[v15].x = bitcast<u32>((v17 + v307));
				point_[v15].y = bitcast<u32>((v18 + v308));
				point_[v15].z = bitcast<u32>((v19 + v309));
			}
		}
	}
}
