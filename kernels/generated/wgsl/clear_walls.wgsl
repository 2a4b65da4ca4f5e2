@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read> state_: array<vec4u>;
@group(0) @binding(32) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(33) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(34) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(35) var<storage, read_write> point_: array<vec4u>;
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
		let v7 = signature_[15u].x;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[16u].x;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			let v12 = signature_[10u].x;
			let v13 = v12 + ((v11.w >> 24u) & 15u) * 6u;
			if (materials_[v13 + 4u].x == 0u) {
				let v14 = signature_[17u].z;
				let v15 = v14 + v6;
				let v16 = point_[v15];
				let v17 = bitcast<f32>(v16.x);
				let v18 = bitcast<f32>(v16.y);
				let v19 = bitcast<f32>(v16.z);
				let v20 = bitcast<f32>(signature_[0u].z);
				let v21 = (v20 * 3.2f);
				var v22 = 0u;
				if (signature_[8u].z != 0u) {
					let v23 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v24 = bitcast<f32>(signature_[6u].z);
					let v25 = bitcast<f32>(signature_[6u].w);
					let v26 = bitcast<f32>(signature_[7u].x);
					let v27 = (((v24 * v24) + (v25 * v25)) + (v26 * v26));
					var v28 = f32();
					var v29 = f32();
					var v30 = f32();
					var v31 = f32();
					var v32 = f32();
					var v33 = f32();
					var v34 = f32();
					var v35 = f32();
					var v36 = f32();
					var v37 = true;
					if (!((abs(v23) * v27) < 1e-20f)) {
						let v38 = sqrt(v27);
						let v39 = (v38 * (-v23));
						let v40 = (1f / v38);
						let v41 = (v24 * v40);
						let v42 = (v25 * v40);
						let v43 = (v26 * v40);
						let v44 = (abs(v39) < 0.03f);
						var v45 = f32();
						var v46 = true;
						if (!v44) {
							v45 = sin(v39);
							v46 = false;
						}
						var v47 = v45;
						if v46 {
							v47 = (v39 * (1f - ((v39 * v39) / 6f)));
						}
						let v48 = select((1f - cos(v39)), (v39 * (v47 * 0.5f)), v44);
						let v49 = bitcast<f32>(signature_[2u].w);
						let v50 = bitcast<f32>(signature_[3u].x);
						let v51 = bitcast<f32>(signature_[3u].y);
						let v52 = ((v42 * v51) - (v43 * v50));
						let v53 = ((v43 * v49) - (v41 * v51));
						let v54 = ((v41 * v50) - (v42 * v49));
						let v55 = bitcast<f32>(signature_[3u].z);
						let v56 = bitcast<f32>(signature_[3u].w);
						let v57 = bitcast<f32>(signature_[4u].x);
						let v58 = ((v42 * v57) - (v43 * v56));
						let v59 = ((v43 * v55) - (v41 * v57));
						let v60 = ((v41 * v56) - (v42 * v55));
						let v61 = bitcast<f32>(signature_[4u].y);
						let v62 = bitcast<f32>(signature_[4u].z);
						let v63 = bitcast<f32>(signature_[4u].w);
						let v64 = ((v42 * v63) - (v43 * v62));
						let v65 = ((v43 * v61) - (v41 * v63));
						let v66 = ((v41 * v62) - (v42 * v61));
						v28 = ((v63 + (v47 * v66)) + (v48 * ((v41 * v65) - (v42 * v64))));
						v29 = ((v62 + (v47 * v65)) + (v48 * ((v43 * v64) - (v41 * v66))));
						v30 = ((v61 + (v47 * v64)) + (v48 * ((v42 * v66) - (v43 * v65))));
						v31 = ((v57 + (v47 * v60)) + (v48 * ((v41 * v59) - (v42 * v58))));
						v32 = ((v56 + (v47 * v59)) + (v48 * ((v43 * v58) - (v41 * v60))));
						v33 = ((v55 + (v47 * v58)) + (v48 * ((v42 * v60) - (v43 * v59))));
						v34 = ((v49 + (v47 * v52)) + (v48 * ((v42 * v54) - (v43 * v53))));
						v35 = ((v50 + (v47 * v53)) + (v48 * ((v43 * v52) - (v41 * v54))));
						v36 = ((v51 + (v47 * v54)) + (v48 * ((v41 * v53) - (v42 * v52))));
						v37 = false;
					}
					var v67 = v36;
					var v68 = v35;
					var v69 = v34;
					var v70 = v33;
					var v71 = v32;
					var v72 = v31;
					var v73 = v30;
					var v74 = v29;
					var v75 = v28;
					if v37 {
						v67 = bitcast<f32>(signature_[3u].y);
						v68 = bitcast<f32>(signature_[3u].x);
						v69 = bitcast<f32>(signature_[2u].w);
						v70 = bitcast<f32>(signature_[3u].z);
						v71 = bitcast<f32>(signature_[3u].w);
						v72 = bitcast<f32>(signature_[4u].x);
						v73 = bitcast<f32>(signature_[4u].y);
						v74 = bitcast<f32>(signature_[4u].z);
						v75 = bitcast<f32>(signature_[4u].w);
					}
					let v76 = (v17 - (bitcast<f32>(signature_[5u].x) - (v23 * bitcast<f32>(signature_[5u].w))));
					let v77 = (v18 - (bitcast<f32>(signature_[5u].y) - (v23 * bitcast<f32>(signature_[6u].x))));
					let v78 = (v19 - (bitcast<f32>(signature_[5u].z) - (v23 * bitcast<f32>(signature_[6u].y))));
					let v79 = (((v69 * v76) + (v68 * v77)) + (v67 * v78));
					let v80 = (((v70 * v76) + (v71 * v77)) + (v72 * v78));
					let v81 = (((v73 * v76) + (v74 * v77)) + (v75 * v78));
					let v82 = (bitcast<f32>(signature_[7u].y) - v21);
					let v83 = (bitcast<f32>(signature_[7u].z) - v21);
					let v84 = (bitcast<f32>(signature_[7u].w) - v21);
					var v85 = 0u;
					if (max(max((abs(v79) - v82), (abs(v80) - v83)), (abs(v81) - v84)) > 0f) {
						let v86 = ((((select(0u, 2u, (v80 > v83)) | u32((v80 < (-v83)))) << 2u) | (select(0u, 2u, (v79 > v82)) | u32((v79 < (-v82))))) | ((select(0u, 2u, (v81 > v84)) | u32((v81 < (-v84)))) << 4u));
						v85 = v86;
					}
					v22 = v85;
				}
				let v87 = signature_[16u].z;
				var v88 = 0u;
				var v89 = 0u;
				var v90 = 0u;
				if (signature_[16u].w != 0u) {
					let v91 = signature_[17u].x;
					let v92 = v91 + v6 * 2u;
					let v93 = v87 * 2u + v6;
					let v94 = nearby_[v93];
					v88 = (vec2u(v94.x, v94.y).x & 15u);
					v89 = signature_[15u].z;
					v90 = v92;
				}
				var v95 = 0u;
				if (v22 != 0u) {
					let v96 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v97 = bitcast<f32>(signature_[6u].z);
					let v98 = bitcast<f32>(signature_[6u].w);
					let v99 = bitcast<f32>(signature_[7u].x);
					let v100 = (((v97 * v97) + (v98 * v98)) + (v99 * v99));
					var v101 = f32();
					var v102 = f32();
					var v103 = f32();
					var v104 = f32();
					var v105 = f32();
					var v106 = f32();
					var v107 = f32();
					var v108 = f32();
					var v109 = f32();
					var v110 = true;
					if (!((abs(v96) * v100) < 1e-20f)) {
						let v111 = sqrt(v100);
						let v112 = (v111 * (-v96));
						let v113 = (1f / v111);
						let v114 = (v97 * v113);
						let v115 = (v98 * v113);
						let v116 = (v99 * v113);
						let v117 = (abs(v112) < 0.03f);
						var v118 = f32();
						var v119 = true;
						if (!v117) {
							v118 = sin(v112);
							v119 = false;
						}
						var v120 = v118;
						if v119 {
							v120 = (v112 * (1f - ((v112 * v112) / 6f)));
						}
						let v121 = select((1f - cos(v112)), (v112 * (v120 * 0.5f)), v117);
						let v122 = bitcast<f32>(signature_[2u].w);
						let v123 = bitcast<f32>(signature_[3u].x);
						let v124 = bitcast<f32>(signature_[3u].y);
						let v125 = ((v115 * v124) - (v116 * v123));
						let v126 = ((v116 * v122) - (v114 * v124));
						let v127 = ((v114 * v123) - (v115 * v122));
						let v128 = bitcast<f32>(signature_[3u].z);
						let v129 = bitcast<f32>(signature_[3u].w);
						let v130 = bitcast<f32>(signature_[4u].x);
						let v131 = ((v115 * v130) - (v116 * v129));
						let v132 = ((v116 * v128) - (v114 * v130));
						let v133 = ((v114 * v129) - (v115 * v128));
						let v134 = bitcast<f32>(signature_[4u].y);
						let v135 = bitcast<f32>(signature_[4u].z);
						let v136 = bitcast<f32>(signature_[4u].w);
						let v137 = ((v115 * v136) - (v116 * v135));
						let v138 = ((v116 * v134) - (v114 * v136));
						let v139 = ((v114 * v135) - (v115 * v134));
						v101 = ((v136 + (v120 * v139)) + (v121 * ((v114 * v138) - (v115 * v137))));
						v102 = ((v135 + (v120 * v138)) + (v121 * ((v116 * v137) - (v114 * v139))));
						v103 = ((v134 + (v120 * v137)) + (v121 * ((v115 * v139) - (v116 * v138))));
						v104 = ((v130 + (v120 * v133)) + (v121 * ((v114 * v132) - (v115 * v131))));
						v105 = ((v129 + (v120 * v132)) + (v121 * ((v116 * v131) - (v114 * v133))));
						v106 = ((v128 + (v120 * v131)) + (v121 * ((v115 * v133) - (v116 * v132))));
						v107 = ((v122 + (v120 * v125)) + (v121 * ((v115 * v127) - (v116 * v126))));
						v108 = ((v123 + (v120 * v126)) + (v121 * ((v116 * v125) - (v114 * v127))));
						v109 = ((v124 + (v120 * v127)) + (v121 * ((v114 * v126) - (v115 * v125))));
						v110 = false;
					}
					var v140 = v109;
					var v141 = v108;
					var v142 = v107;
					var v143 = v106;
					var v144 = v105;
					var v145 = v104;
					var v146 = v103;
					var v147 = v102;
					var v148 = v101;
					if v110 {
						v140 = bitcast<f32>(signature_[3u].y);
						v141 = bitcast<f32>(signature_[3u].x);
						v142 = bitcast<f32>(signature_[2u].w);
						v143 = bitcast<f32>(signature_[3u].z);
						v144 = bitcast<f32>(signature_[3u].w);
						v145 = bitcast<f32>(signature_[4u].x);
						v146 = bitcast<f32>(signature_[4u].y);
						v147 = bitcast<f32>(signature_[4u].z);
						v148 = bitcast<f32>(signature_[4u].w);
					}
					let v149 = (v17 - (bitcast<f32>(signature_[5u].x) - (v96 * bitcast<f32>(signature_[5u].w))));
					let v150 = (v18 - (bitcast<f32>(signature_[5u].y) - (v96 * bitcast<f32>(signature_[6u].x))));
					let v151 = (v19 - (bitcast<f32>(signature_[5u].z) - (v96 * bitcast<f32>(signature_[6u].y))));
					let v152 = (((v142 * v149) + (v141 * v150)) + (v140 * v151));
					let v153 = (((v143 * v149) + (v144 * v150)) + (v145 * v151));
					let v154 = (((v146 * v149) + (v147 * v150)) + (v148 * v151));
					let v155 = bitcast<f32>(signature_[7u].y);
					let v156 = bitcast<f32>(signature_[7u].z);
					let v157 = bitcast<f32>(signature_[7u].w);
					var v158 = v22;
					var v159 = 0u;
					var v160 = u32();
					loop {
						let v161 = v158;
						let v162 = v159;
						let v163 = countTrailingZeros(v161);
						let v164 = select(0f, 1f, (v163 < 2u));
						let v165 = select(0f, 1f, ((v163 & 30u) == 2u));
						let v166 = select(0f, 1f, (v163 > 3u));
						let v167 = ((v163 & 1u) == 0u);
						let v168 = select((-v166), v166, v167);
						let v169 = select((-v165), v165, v167);
						let v170 = select((-v164), v164, v167);
						let v171 = (((v157 * v166) + ((v155 * v164) + (v156 * v165))) + ((v154 * v168) + ((v152 * v170) + (v153 * v169))));
						let v172 = ((v146 * v168) + ((v142 * v170) + (v143 * v169)));
						let v173 = ((v147 * v168) + ((v141 * v170) + (v144 * v169)));
						let v174 = ((v148 * v168) + ((v140 * v170) + (v145 * v169)));
						var v175 = 0u;
						if (v162 != 0u) {
							var v176 = v162;
							var v177 = u32();
							loop {
								let v178 = v176;
								let v179 = (v178 + 4294967295u);
								let v180 = v179 * 2u;
								let v181 = stack[v180 * 4u + 4u];
								var v182 = v178;
								var v183 = true;
								if (bitcast<f32>(v181) > v171) {
									if (v178 < 5u) {
										let v184 = v178 * 2u;
										let v185 = stack[v180 * 4u + 1u];
										let v186 = stack[v180 * 4u + 2u];
										let v187 = stack[v180 * 4u + 3u];
										let v188 = stack[v180 * 4u + 4u];
										let v189 = stack[v180 * 4u + 5u];
										let v190 = stack[v180 * 4u + 6u];
										let v191 = stack[v180 * 4u + 7u];
										let v192 = stack[v180 * 4u + 8u];
										stack[v184 * 4u + 1u] = v185;
										stack[v184 * 4u + 2u] = v186;
										stack[v184 * 4u + 3u] = v187;
										stack[v184 * 4u + 4u] = v188;
										stack[v184 * 4u + 5u] = v189;
										stack[v184 * 4u + 6u] = v190;
										stack[v184 * 4u + 7u] = v191;
										stack[v184 * 4u + 8u] = v192;
									}
									v182 = 0u;
									v183 = (v179 == 0u);
								}
								if v183 {
									v177 = v182;
									break;
								}
								else {
									v176 = v179;
									continue;
								}
							}
							v175 = v177;
						}
						if (v175 < 5u) {
							let v193 = v175 * 2u;
							stack[v193 * 4u + 1u] = bitcast<u32>(v172);
							stack[v193 * 4u + 2u] = bitcast<u32>(v173);
							stack[v193 * 4u + 3u] = bitcast<u32>(v174);
							stack[v193 * 4u + 4u] = bitcast<u32>(v171);
							stack[v193 * 4u + 5u] = 1065353216u;
							stack[v193 * 4u + 6u] = 4294967295u;
							stack[v193 * 4u + 7u] = 0u;
							stack[v193 * 4u + 8u] = 2137108966u;
						}
						let v194 = (min(v162, 4u) + 1u);
						let v195 = ((v161 + 4294967295u) & v161);
						if (v195 == 0u) {
							v160 = v194;
							break;
						}
						else {
							v158 = v195;
							v159 = v194;
							continue;
						}
					}
					v95 = v160;
				}
				var v196 = v95;
				if (v88 != 0u) {
					let v197 = (v88 != 1u);
					let v198 = signature_[13u].x;
					var v199 = 0u;
					var v200 = v95;
					var v201 = u32();
					loop {
						let v202 = v199;
						let v203 = v200;
						let v204 = v90 + (v202 * v89) * 2u;
						let v205 = contacts_[v204];
						let v206 = bitcast<f32>(v205.x);
						let v207 = bitcast<f32>(v205.y);
						let v208 = bitcast<f32>(v205.z);
						let v209 = bitcast<f32>(v205.w);
						let v210 = contacts_[v204 + 1u];
						let v211 = bitcast<f32>(v210.x);
						let v212 = bitcast<f32>(v210.y);
						let v213 = bitcast<f32>(v210.z);
						let v214 = (v210.w & 4095u);
						var v215 = 0f;
						if v197 {
							let v216 = v198 + v214 * 27u;
							let v217 = colliders_[v216 + 26u];
							v215 = ((bitcast<f32>(v217.y) + bitcast<f32>(v217.z)) + bitcast<f32>(v217.w));
						}
						let v218 = (v210.w >> 12u);
						let v219 = (((v211 * v211) + (v212 * v212)) + (v213 * v213));
						let v220 = (v219 > 0f);
						let v221 = (((v206 * v211) + (v207 * v212)) + (v208 * v213));
						let v222 = ((v221 < 0f) & ((v221 * v221) > (v219 * 0.85f)));
						let v223 = select(3e+38f, v215, (v215 > 0f));
						var v224 = 0u;
						if (v203 != 0u) {
							var v225 = v203;
							var v226 = u32();
							loop {
								let v227 = v225;
								let v228 = (v227 + 4294967295u);
								let v229 = v228 * 2u;
								let v230 = stack[v229 * 4u + 4u];
								var v231 = v227;
								var v232 = true;
								if (bitcast<f32>(v230) > v209) {
									if (v227 < 5u) {
										let v233 = v227 * 2u;
										let v234 = stack[v229 * 4u + 1u];
										let v235 = stack[v229 * 4u + 2u];
										let v236 = stack[v229 * 4u + 3u];
										let v237 = stack[v229 * 4u + 4u];
										let v238 = stack[v229 * 4u + 5u];
										let v239 = stack[v229 * 4u + 6u];
										let v240 = stack[v229 * 4u + 7u];
										let v241 = stack[v229 * 4u + 8u];
										stack[v233 * 4u + 1u] = v234;
										stack[v233 * 4u + 2u] = v235;
										stack[v233 * 4u + 3u] = v236;
										stack[v233 * 4u + 4u] = v237;
										stack[v233 * 4u + 5u] = v238;
										stack[v233 * 4u + 6u] = v239;
										stack[v233 * 4u + 7u] = v240;
										stack[v233 * 4u + 8u] = v241;
									}
									v231 = 0u;
									v232 = (v228 == 0u);
								}
								if v232 {
									v226 = v231;
									break;
								}
								else {
									v225 = v228;
									continue;
								}
							}
							v224 = v226;
						}
						if (v224 < 5u) {
							let v242 = v224 * 2u;
							stack[v242 * 4u + 1u] = bitcast<u32>(v206);
							stack[v242 * 4u + 2u] = bitcast<u32>(v207);
							stack[v242 * 4u + 3u] = bitcast<u32>(v208);
							stack[v242 * 4u + 4u] = bitcast<u32>(v209);
							stack[v242 * 4u + 5u] = 1065353216u;
							stack[v242 * 4u + 6u] = v214;
							stack[v242 * 4u + 7u] = ((select(0u, 1048576u, v220) | v218) | select(0u, 2097152u, v222));
							stack[v242 * 4u + 8u] = bitcast<u32>(v223);
						}
						let v243 = (min(v203, 4u) + 1u);
						let v244 = (v202 + 1u);
						if (v244 == v88) {
							v201 = v243;
							break;
						}
						else {
							v199 = v244;
							v200 = v243;
							continue;
						}
					}
					v196 = v201;
				}
				let v245 = (v196 > 1u);
				if ((v88 != 0u) & v245) {
					var v246 = 0u;
					loop {
						let v247 = v246;
						let v248 = v247 * 2u;
						let v249 = stack[v248 * 4u + 4u];
						stack[v247 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v249));
						let v250 = stack[v248 * 4u + 1u];
						let v251 = stack[v248 * 4u + 2u];
						let v252 = stack[v248 * 4u + 3u];
						stack[v247 * 4u + 42u] = v250;
						stack[v247 * 4u + 43u] = v251;
						stack[v247 * 4u + 44u] = v252;
						let v253 = (v247 + 1u);
						if (v253 == v196) {
							break;
						}
						else {
							v246 = v253;
							continue;
						}
					}
					let v254 = stack[41u];
					let v255 = bitcast<f32>(v254);
					var v256 = 0u;
					loop {
						let v257 = v256;
						let v258 = stack[v257 * 4u + 41u];
						let v259 = stack[v257 * 4u + 42u];
						let v260 = bitcast<f32>(v259);
						let v261 = stack[v257 * 4u + 43u];
						let v262 = bitcast<f32>(v261);
						let v263 = stack[v257 * 4u + 44u];
						let v264 = bitcast<f32>(v263);
						var v265 = v264;
						var v266 = v262;
						var v267 = v260;
						var v268 = bitcast<f32>(v258);
						var v269 = 0u;
						var v270 = f32();
						var v271 = f32();
						var v272 = f32();
						var v273 = f32();
						loop {
							let v274 = v265;
							let v275 = v266;
							let v276 = v267;
							let v277 = v268;
							let v278 = v269;
							let v279 = stack[v278 * 4u + 42u];
							let v280 = bitcast<f32>(v279);
							let v281 = stack[v278 * 4u + 43u];
							let v282 = bitcast<f32>(v281);
							let v283 = stack[v278 * 4u + 44u];
							let v284 = bitcast<f32>(v283);
							let v285 = min(max((((((v260 * v280) + (v262 * v282)) + (v264 * v284)) + (-0.42f)) * 16.666666f), 0f), 1f);
							var v286 = v277;
							var v287 = v276;
							var v288 = v275;
							var v289 = v274;
							if (!((v278 == v257) | (v285 == 0f))) {
								let v290 = stack[v278 * 4u + 41u];
								let v291 = bitcast<f32>(v290);
								let v292 = (max((v255 * (1f - (((v276 * v280) + (v275 * v282)) + (v274 * v284)))), 0f) + 1e-09f);
								let v293 = min(max(((((v277 - v291) * 0.5f) / v292) + 0.5f), 0f), 1f);
								let v294 = (v285 * v293);
								let v295 = (v276 + ((v280 - v276) * v294));
								let v296 = (v275 + ((v282 - v275) * v294));
								let v297 = (v274 + ((v284 - v274) * v294));
								let v298 = inverseSqrt((((v297 * v297) + ((v295 * v295) + (v296 * v296))) + 1e-30f));
								v286 = (v277 + (v294 * ((v291 - v277) - (v292 * (1f - v293)))));
								v287 = (v298 * v295);
								v288 = (v298 * v296);
								v289 = (v298 * v297);
							}
							let v299 = (v278 + 1u);
							if (v299 == v196) {
								v270 = v286;
								v271 = v287;
								v272 = v288;
								v273 = v289;
								break;
							}
							else {
								v265 = v289;
								v266 = v288;
								v267 = v287;
								v268 = v286;
								v269 = v299;
								continue;
							}
						}
						let v300 = v257 * 2u;
						stack[v300 * 4u + 4u] = bitcast<u32>(v270);
						stack[v300 * 4u + 1u] = bitcast<u32>(v271);
						stack[v300 * 4u + 2u] = bitcast<u32>(v272);
						stack[v300 * 4u + 3u] = bitcast<u32>(v273);
						let v301 = (v257 + 1u);
						if (v301 == v196) {
							break;
						}
						else {
							v256 = v301;
							continue;
						}
					}
				}
				if v245 {
					var v302 = 1u;
					loop {
						let v303 = v302;
						let v304 = v303 * 2u;
						let v305 = stack[v304 * 4u + 5u];
						let v306 = stack[v304 * 4u + 1u];
						let v307 = bitcast<f32>(v306);
						let v308 = stack[v304 * 4u + 2u];
						let v309 = bitcast<f32>(v308);
						let v310 = stack[v304 * 4u + 3u];
						let v311 = bitcast<f32>(v310);
						var v312 = bitcast<f32>(v305);
						var v313 = 0u;
						var v314 = f32();
						loop {
							let v315 = v312;
							let v316 = v313;
							let v317 = v316 * 2u;
							let v318 = stack[v317 * 4u + 1u];
							let v319 = stack[v317 * 4u + 2u];
							let v320 = stack[v317 * 4u + 3u];
							let v321 = (v315 * (1f - min(max((((((v307 * bitcast<f32>(v318)) + (v309 * bitcast<f32>(v319))) + (v311 * bitcast<f32>(v320))) + (-0.42f)) * 16.666666f), 0f), 1f)));
							let v322 = (v316 + 1u);
							if (v322 == v303) {
								v314 = v321;
								break;
							}
							else {
								v312 = v321;
								v313 = v322;
								continue;
							}
						}
						stack[v304 * 4u + 5u] = bitcast<u32>(v314);
						let v323 = (v303 + 1u);
						if (v323 == v196) {
							break;
						}
						else {
							v302 = v323;
							continue;
						}
					}
				}
				let v324 = (v196 != 0u);
				var v325 = 0f;
				var v326 = 0f;
				var v327 = 0f;
				if v324 {
					let v328 = (v20 * 0.98f);
					var v329 = 0u;
					var v330 = 0f;
					var v331 = 0f;
					var v332 = 0f;
					var v333 = f32();
					var v334 = f32();
					var v335 = f32();
					loop {
						let v336 = v329;
						let v337 = v330;
						let v338 = v331;
						let v339 = v332;
						let v340 = v336 * 2u;
						let v341 = stack[v340 * 4u + 1u];
						let v342 = bitcast<f32>(v341);
						let v343 = stack[v340 * 4u + 2u];
						let v344 = bitcast<f32>(v343);
						let v345 = stack[v340 * 4u + 3u];
						let v346 = bitcast<f32>(v345);
						let v347 = stack[v340 * 4u + 4u];
						let v348 = min(max(((v328 - bitcast<f32>(v347)) - (((v337 * v342) + (v338 * v344)) + (v339 * v346))), 0f), v20);
						let v349 = (v337 + (v342 * v348));
						let v350 = (v338 + (v344 * v348));
						let v351 = (v339 + (v346 * v348));
						let v352 = (v336 + 1u);
						if (v352 == v196) {
							v333 = v349;
							v334 = v350;
							v335 = v351;
							break;
						}
						else {
							v329 = v352;
							v330 = v349;
							v331 = v350;
							v332 = v351;
							continue;
						}
					}
					v325 = v333;
					v326 = v334;
					v327 = v335;
				}
				var v353 = v325;
				var v354 = v326;
				var v355 = v327;
				if v324 {
					var v356 = 0u;
					var v357 = v325;
					var v358 = v326;
					var v359 = v327;
					var v360 = f32();
					var v361 = f32();
					var v362 = f32();
					loop {
						let v363 = v356;
						let v364 = v357;
						let v365 = v358;
						let v366 = v359;
						let v367 = v363 * 2u;
						let v368 = stack[v367 * 4u + 1u];
						let v369 = stack[v367 * 4u + 2u];
						let v370 = stack[v367 * 4u + 3u];
						let v371 = stack[v367 * 4u + 4u];
						let v372 = (-(((v364 * bitcast<f32>(v368)) + (v365 * bitcast<f32>(v369))) + (v366 * bitcast<f32>(v370))));
						let v373 = (max(bitcast<f32>(v371), 0f) * 0.5f);
						let v374 = (v373 < v372);
						let v375 = (v373 / v372);
						let v376 = select(v366, (v366 * v375), v374);
						let v377 = select(v365, (v365 * v375), v374);
						let v378 = select(v364, (v364 * v375), v374);
						let v379 = (v363 + 1u);
						if (v379 == v196) {
							v360 = v376;
							v361 = v377;
							v362 = v378;
							break;
						}
						else {
							v356 = v379;
							v357 = v378;
							v358 = v377;
							v359 = v376;
							continue;
						}
					}
					v353 = v362;
					v354 = v361;
					v355 = v360;
				}
				point_[v15].x = bitcast<u32>((v17 + v353));
				point_[v15].y = bitcast<u32>((v18 + v354));
				point_[v15].z = bitcast<u32>((v19 + v355));
			}
		}
	}
}
