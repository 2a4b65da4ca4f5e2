@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(31) var<storage, read> point_: array<vec4u>;
@group(0) @binding(32) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(33) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(34) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(35) var<storage, read_write> nearest_walls_: array<vec4u>;
@group(0) @binding(36) var<storage, read_write> near_colliders_: array<u32>;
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
		let v7 = signature_[17u].x;
		let v8 = u32(atomicLoad(&state_[v7 * 4u]));
		if (v6 < v8) {
			let v9 = bitcast<f32>(signature_[0u].z);
			let v10 = (v9 * select(3.2f, 2.5f, (signature_[9u].x == 0u)));
			let v11 = signature_[15u].z;
			let v12 = v11 + v6;
			let v13 = point_[v12];
			let v14 = bitcast<f32>(v13.x);
			let v15 = bitcast<f32>(v13.y);
			let v16 = bitcast<f32>(v13.z);
			let v17 = (v9 * 3.2f);
			var v18 = 0u;
			if (signature_[8u].z != 0u) {
				let v19 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
				let v20 = bitcast<f32>(signature_[6u].z);
				let v21 = bitcast<f32>(signature_[6u].w);
				let v22 = bitcast<f32>(signature_[7u].x);
				let v23 = (((v20 * v20) + (v21 * v21)) + (v22 * v22));
				var v24 = f32();
				var v25 = f32();
				var v26 = f32();
				var v27 = f32();
				var v28 = f32();
				var v29 = f32();
				var v30 = f32();
				var v31 = f32();
				var v32 = f32();
				var v33 = true;
				if (!((abs(v19) * v23) < 1e-20f)) {
					let v34 = sqrt(v23);
					let v35 = (v34 * (-v19));
					let v36 = (1f / v34);
					let v37 = (v20 * v36);
					let v38 = (v21 * v36);
					let v39 = (v22 * v36);
					let v40 = (abs(v35) < 0.03f);
					var v41 = f32();
					var v42 = true;
					if (!v40) {
						v41 = sin(v35);
						v42 = false;
					}
					var v43 = v41;
					if v42 {
						v43 = (v35 * (1f - ((v35 * v35) / 6f)));
					}
					let v44 = select((1f - cos(v35)), (v35 * (v43 * 0.5f)), v40);
					let v45 = bitcast<f32>(signature_[2u].w);
					let v46 = bitcast<f32>(signature_[3u].x);
					let v47 = bitcast<f32>(signature_[3u].y);
					let v48 = ((v38 * v47) - (v39 * v46));
					let v49 = ((v39 * v45) - (v37 * v47));
					let v50 = ((v37 * v46) - (v38 * v45));
					let v51 = bitcast<f32>(signature_[3u].z);
					let v52 = bitcast<f32>(signature_[3u].w);
					let v53 = bitcast<f32>(signature_[4u].x);
					let v54 = ((v38 * v53) - (v39 * v52));
					let v55 = ((v39 * v51) - (v37 * v53));
					let v56 = ((v37 * v52) - (v38 * v51));
					let v57 = bitcast<f32>(signature_[4u].y);
					let v58 = bitcast<f32>(signature_[4u].z);
					let v59 = bitcast<f32>(signature_[4u].w);
					let v60 = ((v38 * v59) - (v39 * v58));
					let v61 = ((v39 * v57) - (v37 * v59));
					let v62 = ((v37 * v58) - (v38 * v57));
					v24 = ((v59 + (v43 * v62)) + (v44 * ((v37 * v61) - (v38 * v60))));
					v25 = ((v58 + (v43 * v61)) + (v44 * ((v39 * v60) - (v37 * v62))));
					v26 = ((v57 + (v43 * v60)) + (v44 * ((v38 * v62) - (v39 * v61))));
					v27 = ((v53 + (v43 * v56)) + (v44 * ((v37 * v55) - (v38 * v54))));
					v28 = ((v52 + (v43 * v55)) + (v44 * ((v39 * v54) - (v37 * v56))));
					v29 = ((v51 + (v43 * v54)) + (v44 * ((v38 * v56) - (v39 * v55))));
					v30 = ((v45 + (v43 * v48)) + (v44 * ((v38 * v50) - (v39 * v49))));
					v31 = ((v46 + (v43 * v49)) + (v44 * ((v39 * v48) - (v37 * v50))));
					v32 = ((v47 + (v43 * v50)) + (v44 * ((v37 * v49) - (v38 * v48))));
					v33 = false;
				}
				var v63 = v32;
				var v64 = v31;
				var v65 = v30;
				var v66 = v29;
				var v67 = v28;
				var v68 = v27;
				var v69 = v26;
				var v70 = v25;
				var v71 = v24;
				if v33 {
					v63 = bitcast<f32>(signature_[3u].y);
					v64 = bitcast<f32>(signature_[3u].x);
					v65 = bitcast<f32>(signature_[2u].w);
					v66 = bitcast<f32>(signature_[3u].z);
					v67 = bitcast<f32>(signature_[3u].w);
					v68 = bitcast<f32>(signature_[4u].x);
					v69 = bitcast<f32>(signature_[4u].y);
					v70 = bitcast<f32>(signature_[4u].z);
					v71 = bitcast<f32>(signature_[4u].w);
				}
				let v72 = (v14 - (bitcast<f32>(signature_[5u].x) - (v19 * bitcast<f32>(signature_[5u].w))));
				let v73 = (v15 - (bitcast<f32>(signature_[5u].y) - (v19 * bitcast<f32>(signature_[6u].x))));
				let v74 = (v16 - (bitcast<f32>(signature_[5u].z) - (v19 * bitcast<f32>(signature_[6u].y))));
				let v75 = (((v65 * v72) + (v64 * v73)) + (v63 * v74));
				let v76 = (((v66 * v72) + (v67 * v73)) + (v68 * v74));
				let v77 = (((v69 * v72) + (v70 * v73)) + (v71 * v74));
				let v78 = (bitcast<f32>(signature_[7u].y) - v17);
				let v79 = (bitcast<f32>(signature_[7u].z) - v17);
				let v80 = (bitcast<f32>(signature_[7u].w) - v17);
				var v81 = 0u;
				if (max(max((abs(v75) - v78), (abs(v76) - v79)), (abs(v77) - v80)) > 0f) {
					let v82 = ((((select(0u, 2u, (v76 > v79)) | u32((v76 < (-v79)))) << 2u) | (select(0u, 2u, (v75 > v78)) | u32((v75 < (-v78))))) | ((select(0u, 2u, (v77 > v80)) | u32((v77 < (-v80)))) << 4u));
					v81 = v82;
				}
				v18 = v81;
			}
			let v83 = signature_[16u].x;
			var v84 = 0u;
			var v85 = 0u;
			var v86 = 0u;
			if (signature_[16u].y != 0u) {
				let v87 = v83 * 2u + v6;
				let v88 = signature_[16u].z;
				let v89 = v88 + v6 * 2u;
				let v90 = nearby_[v87];
				v84 = v90.x;
				v85 = signature_[15u].x;
				v86 = v89;
			}
			var v91 = 0f;
			var v92 = 0f;
			var v93 = 0f;
			var v94 = v10;
			var v95 = 0f;
			var v96 = 0f;
			var v97 = 0f;
			var v98 = v10;
			if ((v84 | v18) != 0u) {
				var v99 = 0u;
				if (v18 != 0u) {
					let v100 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v101 = bitcast<f32>(signature_[6u].z);
					let v102 = bitcast<f32>(signature_[6u].w);
					let v103 = bitcast<f32>(signature_[7u].x);
					let v104 = (((v101 * v101) + (v102 * v102)) + (v103 * v103));
					var v105 = f32();
					var v106 = f32();
					var v107 = f32();
					var v108 = f32();
					var v109 = f32();
					var v110 = f32();
					var v111 = f32();
					var v112 = f32();
					var v113 = f32();
					var v114 = true;
					if (!((abs(v100) * v104) < 1e-20f)) {
						let v115 = sqrt(v104);
						let v116 = (v115 * (-v100));
						let v117 = (1f / v115);
						let v118 = (v101 * v117);
						let v119 = (v102 * v117);
						let v120 = (v103 * v117);
						let v121 = (abs(v116) < 0.03f);
						var v122 = f32();
						var v123 = true;
						if (!v121) {
							v122 = sin(v116);
							v123 = false;
						}
						var v124 = v122;
						if v123 {
							v124 = (v116 * (1f - ((v116 * v116) / 6f)));
						}
						let v125 = select((1f - cos(v116)), (v116 * (v124 * 0.5f)), v121);
						let v126 = bitcast<f32>(signature_[2u].w);
						let v127 = bitcast<f32>(signature_[3u].x);
						let v128 = bitcast<f32>(signature_[3u].y);
						let v129 = ((v119 * v128) - (v120 * v127));
						let v130 = ((v120 * v126) - (v118 * v128));
						let v131 = ((v118 * v127) - (v119 * v126));
						let v132 = bitcast<f32>(signature_[3u].z);
						let v133 = bitcast<f32>(signature_[3u].w);
						let v134 = bitcast<f32>(signature_[4u].x);
						let v135 = ((v119 * v134) - (v120 * v133));
						let v136 = ((v120 * v132) - (v118 * v134));
						let v137 = ((v118 * v133) - (v119 * v132));
						let v138 = bitcast<f32>(signature_[4u].y);
						let v139 = bitcast<f32>(signature_[4u].z);
						let v140 = bitcast<f32>(signature_[4u].w);
						let v141 = ((v119 * v140) - (v120 * v139));
						let v142 = ((v120 * v138) - (v118 * v140));
						let v143 = ((v118 * v139) - (v119 * v138));
						v105 = ((v140 + (v124 * v143)) + (v125 * ((v118 * v142) - (v119 * v141))));
						v106 = ((v139 + (v124 * v142)) + (v125 * ((v120 * v141) - (v118 * v143))));
						v107 = ((v138 + (v124 * v141)) + (v125 * ((v119 * v143) - (v120 * v142))));
						v108 = ((v134 + (v124 * v137)) + (v125 * ((v118 * v136) - (v119 * v135))));
						v109 = ((v133 + (v124 * v136)) + (v125 * ((v120 * v135) - (v118 * v137))));
						v110 = ((v132 + (v124 * v135)) + (v125 * ((v119 * v137) - (v120 * v136))));
						v111 = ((v126 + (v124 * v129)) + (v125 * ((v119 * v131) - (v120 * v130))));
						v112 = ((v127 + (v124 * v130)) + (v125 * ((v120 * v129) - (v118 * v131))));
						v113 = ((v128 + (v124 * v131)) + (v125 * ((v118 * v130) - (v119 * v129))));
						v114 = false;
					}
					var v144 = v113;
					var v145 = v112;
					var v146 = v111;
					var v147 = v110;
					var v148 = v109;
					var v149 = v108;
					var v150 = v107;
					var v151 = v106;
					var v152 = v105;
					if v114 {
						v144 = bitcast<f32>(signature_[3u].y);
						v145 = bitcast<f32>(signature_[3u].x);
						v146 = bitcast<f32>(signature_[2u].w);
						v147 = bitcast<f32>(signature_[3u].z);
						v148 = bitcast<f32>(signature_[3u].w);
						v149 = bitcast<f32>(signature_[4u].x);
						v150 = bitcast<f32>(signature_[4u].y);
						v151 = bitcast<f32>(signature_[4u].z);
						v152 = bitcast<f32>(signature_[4u].w);
					}
					let v153 = (v14 - (bitcast<f32>(signature_[5u].x) - (v100 * bitcast<f32>(signature_[5u].w))));
					let v154 = (v15 - (bitcast<f32>(signature_[5u].y) - (v100 * bitcast<f32>(signature_[6u].x))));
					let v155 = (v16 - (bitcast<f32>(signature_[5u].z) - (v100 * bitcast<f32>(signature_[6u].y))));
					let v156 = (((v146 * v153) + (v145 * v154)) + (v144 * v155));
					let v157 = (((v147 * v153) + (v148 * v154)) + (v149 * v155));
					let v158 = (((v150 * v153) + (v151 * v154)) + (v152 * v155));
					let v159 = bitcast<f32>(signature_[7u].y);
					let v160 = bitcast<f32>(signature_[7u].z);
					let v161 = bitcast<f32>(signature_[7u].w);
					var v162 = v18;
					var v163 = 0u;
					var v164 = u32();
					loop {
						let v165 = v162;
						let v166 = v163;
						let v167 = countTrailingZeros(v165);
						let v168 = select(0f, 1f, (v167 < 2u));
						let v169 = select(0f, 1f, ((v167 & 30u) == 2u));
						let v170 = select(0f, 1f, (v167 > 3u));
						let v171 = ((v167 & 1u) == 0u);
						let v172 = select((-v170), v170, v171);
						let v173 = select((-v169), v169, v171);
						let v174 = select((-v168), v168, v171);
						let v175 = (((v161 * v170) + ((v159 * v168) + (v160 * v169))) + ((v158 * v172) + ((v156 * v174) + (v157 * v173))));
						let v176 = ((v150 * v172) + ((v146 * v174) + (v147 * v173)));
						let v177 = ((v151 * v172) + ((v145 * v174) + (v148 * v173)));
						let v178 = ((v152 * v172) + ((v144 * v174) + (v149 * v173)));
						var v179 = 0u;
						if (v166 != 0u) {
							var v180 = v166;
							var v181 = u32();
							loop {
								let v182 = v180;
								let v183 = (v182 + 4294967295u);
								let v184 = v183 * 2u;
								let v185 = stack[v184 * 4u + 4u];
								var v186 = v182;
								var v187 = true;
								if (bitcast<f32>(v185) > v175) {
									if (v182 < 5u) {
										let v188 = v182 * 2u;
										let v189 = stack[v184 * 4u + 1u];
										let v190 = stack[v184 * 4u + 2u];
										let v191 = stack[v184 * 4u + 3u];
										let v192 = stack[v184 * 4u + 4u];
										let v193 = stack[v184 * 4u + 5u];
										let v194 = stack[v184 * 4u + 6u];
										let v195 = stack[v184 * 4u + 7u];
										let v196 = stack[v184 * 4u + 8u];
										stack[v188 * 4u + 1u] = v189;
										stack[v188 * 4u + 2u] = v190;
										stack[v188 * 4u + 3u] = v191;
										stack[v188 * 4u + 4u] = v192;
										stack[v188 * 4u + 5u] = v193;
										stack[v188 * 4u + 6u] = v194;
										stack[v188 * 4u + 7u] = v195;
										stack[v188 * 4u + 8u] = v196;
									}
									v186 = 0u;
									v187 = (v183 == 0u);
								}
								if v187 {
									v181 = v186;
									break;
								}
								else {
									v180 = v183;
									continue;
								}
							}
							v179 = v181;
						}
						if (v179 < 5u) {
							let v197 = v179 * 2u;
							stack[v197 * 4u + 1u] = bitcast<u32>(v176);
							stack[v197 * 4u + 2u] = bitcast<u32>(v177);
							stack[v197 * 4u + 3u] = bitcast<u32>(v178);
							stack[v197 * 4u + 4u] = bitcast<u32>(v175);
							stack[v197 * 4u + 5u] = 1065353216u;
							stack[v197 * 4u + 6u] = 4294967295u;
							stack[v197 * 4u + 7u] = 0u;
							stack[v197 * 4u + 8u] = 2137108966u;
						}
						let v198 = (min(v166, 4u) + 1u);
						let v199 = ((v165 + 4294967295u) & v165);
						if (v199 == 0u) {
							v164 = v198;
							break;
						}
						else {
							v162 = v199;
							v163 = v198;
							continue;
						}
					}
					v99 = v164;
				}
				var v200 = v99;
				if (v84 != 0u) {
					let v201 = (v84 != 1u);
					let v202 = signature_[13u].x;
					var v203 = 0u;
					var v204 = v99;
					var v205 = u32();
					loop {
						let v206 = v203;
						let v207 = v204;
						let v208 = v86 + (v206 * v85) * 2u;
						let v209 = contacts_[v208];
						let v210 = bitcast<f32>(v209.x);
						let v211 = bitcast<f32>(v209.y);
						let v212 = bitcast<f32>(v209.z);
						let v213 = bitcast<f32>(v209.w);
						let v214 = contacts_[v208 + 1u];
						let v215 = bitcast<f32>(v214.x);
						let v216 = bitcast<f32>(v214.y);
						let v217 = bitcast<f32>(v214.z);
						let v218 = (v214.w & 4095u);
						var v219 = 0f;
						if v201 {
							let v220 = v202 + v218 * 27u;
							let v221 = colliders_[v220 + 26u];
							v219 = ((bitcast<f32>(v221.y) + bitcast<f32>(v221.z)) + bitcast<f32>(v221.w));
						}
						let v222 = (v214.w >> 12u);
						let v223 = (((v215 * v215) + (v216 * v216)) + (v217 * v217));
						let v224 = (v223 > 0f);
						let v225 = (((v210 * v215) + (v211 * v216)) + (v212 * v217));
						let v226 = ((v225 < 0f) & ((v225 * v225) > (v223 * 0.85f)));
						let v227 = select(3e+38f, v219, (v219 > 0f));
						var v228 = 0u;
						if (v207 != 0u) {
							var v229 = v207;
							var v230 = u32();
							loop {
								let v231 = v229;
								let v232 = (v231 + 4294967295u);
								let v233 = v232 * 2u;
								let v234 = stack[v233 * 4u + 4u];
								var v235 = v231;
								var v236 = true;
								if (bitcast<f32>(v234) > v213) {
									if (v231 < 5u) {
										let v237 = v231 * 2u;
										let v238 = stack[v233 * 4u + 1u];
										let v239 = stack[v233 * 4u + 2u];
										let v240 = stack[v233 * 4u + 3u];
										let v241 = stack[v233 * 4u + 4u];
										let v242 = stack[v233 * 4u + 5u];
										let v243 = stack[v233 * 4u + 6u];
										let v244 = stack[v233 * 4u + 7u];
										let v245 = stack[v233 * 4u + 8u];
										stack[v237 * 4u + 1u] = v238;
										stack[v237 * 4u + 2u] = v239;
										stack[v237 * 4u + 3u] = v240;
										stack[v237 * 4u + 4u] = v241;
										stack[v237 * 4u + 5u] = v242;
										stack[v237 * 4u + 6u] = v243;
										stack[v237 * 4u + 7u] = v244;
										stack[v237 * 4u + 8u] = v245;
									}
									v235 = 0u;
									v236 = (v232 == 0u);
								}
								if v236 {
									v230 = v235;
									break;
								}
								else {
									v229 = v232;
									continue;
								}
							}
							v228 = v230;
						}
						if (v228 < 5u) {
							let v246 = v228 * 2u;
							stack[v246 * 4u + 1u] = bitcast<u32>(v210);
							stack[v246 * 4u + 2u] = bitcast<u32>(v211);
							stack[v246 * 4u + 3u] = bitcast<u32>(v212);
							stack[v246 * 4u + 4u] = bitcast<u32>(v213);
							stack[v246 * 4u + 5u] = 1065353216u;
							stack[v246 * 4u + 6u] = v218;
							stack[v246 * 4u + 7u] = ((select(0u, 1048576u, v224) | v222) | select(0u, 2097152u, v226));
							stack[v246 * 4u + 8u] = bitcast<u32>(v227);
						}
						let v247 = (min(v207, 4u) + 1u);
						let v248 = (v206 + 1u);
						if (v248 == v84) {
							v205 = v247;
							break;
						}
						else {
							v203 = v248;
							v204 = v247;
							continue;
						}
					}
					v200 = v205;
				}
				let v249 = (v200 > 1u);
				if ((v84 != 0u) & v249) {
					var v250 = 0u;
					loop {
						let v251 = v250;
						let v252 = v251 * 2u;
						let v253 = stack[v252 * 4u + 4u];
						stack[v251 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v253));
						let v254 = stack[v252 * 4u + 1u];
						let v255 = stack[v252 * 4u + 2u];
						let v256 = stack[v252 * 4u + 3u];
						stack[v251 * 4u + 42u] = v254;
						stack[v251 * 4u + 43u] = v255;
						stack[v251 * 4u + 44u] = v256;
						let v257 = (v251 + 1u);
						if (v257 == v200) {
							break;
						}
						else {
							v250 = v257;
							continue;
						}
					}
					let v258 = stack[41u];
					let v259 = bitcast<f32>(v258);
					var v260 = 0u;
					loop {
						let v261 = v260;
						let v262 = stack[v261 * 4u + 41u];
						let v263 = stack[v261 * 4u + 42u];
						let v264 = bitcast<f32>(v263);
						let v265 = stack[v261 * 4u + 43u];
						let v266 = bitcast<f32>(v265);
						let v267 = stack[v261 * 4u + 44u];
						let v268 = bitcast<f32>(v267);
						var v269 = v268;
						var v270 = v266;
						var v271 = v264;
						var v272 = bitcast<f32>(v262);
						var v273 = 0u;
						var v274 = f32();
						var v275 = f32();
						var v276 = f32();
						var v277 = f32();
						loop {
							let v278 = v269;
							let v279 = v270;
							let v280 = v271;
							let v281 = v272;
							let v282 = v273;
							let v283 = stack[v282 * 4u + 42u];
							let v284 = bitcast<f32>(v283);
							let v285 = stack[v282 * 4u + 43u];
							let v286 = bitcast<f32>(v285);
							let v287 = stack[v282 * 4u + 44u];
							let v288 = bitcast<f32>(v287);
							let v289 = min(max((((((v264 * v284) + (v266 * v286)) + (v268 * v288)) + (-0.42f)) * 16.666666f), 0f), 1f);
							var v290 = v281;
							var v291 = v280;
							var v292 = v279;
							var v293 = v278;
							if (!((v282 == v261) | (v289 == 0f))) {
								let v294 = stack[v282 * 4u + 41u];
								let v295 = bitcast<f32>(v294);
								let v296 = (max((v259 * (1f - (((v280 * v284) + (v279 * v286)) + (v278 * v288)))), 0f) + 1e-09f);
								let v297 = min(max(((((v281 - v295) * 0.5f) / v296) + 0.5f), 0f), 1f);
								let v298 = (v289 * v297);
								let v299 = (v280 + ((v284 - v280) * v298));
								let v300 = (v279 + ((v286 - v279) * v298));
								let v301 = (v278 + ((v288 - v278) * v298));
								let v302 = inverseSqrt((((v301 * v301) + ((v299 * v299) + (v300 * v300))) + 1e-30f));
								v290 = (v281 + (v298 * ((v295 - v281) - (v296 * (1f - v297)))));
								v291 = (v302 * v299);
								v292 = (v302 * v300);
								v293 = (v302 * v301);
							}
							let v303 = (v282 + 1u);
							if (v303 == v200) {
								v274 = v290;
								v275 = v291;
								v276 = v292;
								v277 = v293;
								break;
							}
							else {
								v269 = v293;
								v270 = v292;
								v271 = v291;
								v272 = v290;
								v273 = v303;
								continue;
							}
						}
						let v304 = v261 * 2u;
						stack[v304 * 4u + 4u] = bitcast<u32>(v274);
						stack[v304 * 4u + 1u] = bitcast<u32>(v275);
						stack[v304 * 4u + 2u] = bitcast<u32>(v276);
						stack[v304 * 4u + 3u] = bitcast<u32>(v277);
						let v305 = (v261 + 1u);
						if (v305 == v200) {
							break;
						}
						else {
							v260 = v305;
							continue;
						}
					}
				}
				if v249 {
					var v306 = 1u;
					loop {
						let v307 = v306;
						let v308 = v307 * 2u;
						let v309 = stack[v308 * 4u + 5u];
						let v310 = stack[v308 * 4u + 1u];
						let v311 = bitcast<f32>(v310);
						let v312 = stack[v308 * 4u + 2u];
						let v313 = bitcast<f32>(v312);
						let v314 = stack[v308 * 4u + 3u];
						let v315 = bitcast<f32>(v314);
						var v316 = bitcast<f32>(v309);
						var v317 = 0u;
						var v318 = f32();
						loop {
							let v319 = v316;
							let v320 = v317;
							let v321 = v320 * 2u;
							let v322 = stack[v321 * 4u + 1u];
							let v323 = stack[v321 * 4u + 2u];
							let v324 = stack[v321 * 4u + 3u];
							let v325 = (v319 * (1f - min(max((((((v311 * bitcast<f32>(v322)) + (v313 * bitcast<f32>(v323))) + (v315 * bitcast<f32>(v324))) + (-0.42f)) * 16.666666f), 0f), 1f)));
							let v326 = (v320 + 1u);
							if (v326 == v307) {
								v318 = v325;
								break;
							}
							else {
								v316 = v325;
								v317 = v326;
								continue;
							}
						}
						stack[v308 * 4u + 5u] = bitcast<u32>(v318);
						let v327 = (v307 + 1u);
						if (v327 == v200) {
							break;
						}
						else {
							v306 = v327;
							continue;
						}
					}
				}
				var v328 = 0f;
				var v329 = 0f;
				var v330 = 0f;
				var v331 = v10;
				var v332 = 0f;
				var v333 = 0f;
				var v334 = 0f;
				var v335 = v10;
				if (v200 != 0u) {
					var v336 = 0u;
					var v337 = false;
					var v338 = 0f;
					var v339 = 0f;
					var v340 = 0f;
					var v341 = v10;
					var v342 = 0f;
					var v343 = 0f;
					var v344 = 0f;
					var v345 = v10;
					var v346 = f32();
					var v347 = f32();
					var v348 = f32();
					var v349 = f32();
					var v350 = f32();
					var v351 = f32();
					var v352 = f32();
					var v353 = f32();
					loop {
						let v354 = v336;
						let v355 = v337;
						let v356 = v338;
						let v357 = v339;
						let v358 = v340;
						let v359 = v341;
						let v360 = v342;
						let v361 = v343;
						let v362 = v344;
						let v363 = v345;
						let v364 = v354 * 2u;
						let v365 = stack[v364 * 4u + 1u];
						let v366 = stack[v364 * 4u + 2u];
						let v367 = stack[v364 * 4u + 3u];
						let v368 = stack[v364 * 4u + 4u];
						let v369 = bitcast<f32>(v368);
						let v370 = stack[v364 * 4u + 7u];
						let v371 = select(1.01f, 1f, ((v370 & 2097152u) == 0u));
						let v372 = (bitcast<f32>(v365) * v371);
						let v373 = (bitcast<f32>(v366) * v371);
						let v374 = (bitcast<f32>(v367) * v371);
						var v375 = v363;
						var v376 = v362;
						var v377 = v361;
						var v378 = v360;
						var v379 = v369;
						var v380 = v372;
						var v381 = v373;
						var v382 = v374;
						if v355 {
							let v383 = stack[v364 * 4u + 5u];
							var v384 = v360;
							var v385 = v361;
							var v386 = v362;
							var v387 = v363;
							if ((bitcast<f32>(v383) > 0f) & (v369 < v363)) {
								v384 = v374;
								v385 = v373;
								v386 = v372;
								v387 = v369;
							}
							v375 = v387;
							v376 = v386;
							v377 = v385;
							v378 = v384;
							v379 = v359;
							v380 = v358;
							v381 = v357;
							v382 = v356;
						}
						let v388 = (v354 + 1u);
						if (v388 == v200) {
							v346 = v375;
							v347 = v376;
							v348 = v377;
							v349 = v378;
							v350 = v379;
							v351 = v380;
							v352 = v381;
							v353 = v382;
							break;
						}
						else {
							v336 = v388;
							v337 = true;
							v338 = v382;
							v339 = v381;
							v340 = v380;
							v341 = v379;
							v342 = v378;
							v343 = v377;
							v344 = v376;
							v345 = v375;
							continue;
						}
					}
					v328 = v353;
					v329 = v352;
					v330 = v351;
					v331 = v350;
					v332 = v349;
					v333 = v348;
					v334 = v347;
					v335 = v346;
				}
				v91 = v328;
				v92 = v329;
				v93 = v330;
				v94 = v331;
				v95 = v332;
				v96 = v333;
				v97 = v334;
				v98 = v335;
			}
			let v389 = signature_[17u].z;
			let v390 = v389 + v6;
			let v391 = signature_[15u].x;
			let v392 = v389 + v391;
			let v393 = v392 + v6;
			nearest_walls_[v390] = vec4u(bitcast<u32>(v93), bitcast<u32>(v92), bitcast<u32>(v91), bitcast<u32>(v94));
			nearest_walls_[v393] = vec4u(bitcast<u32>(v97), bitcast<u32>(v96), bitcast<u32>(v95), bitcast<u32>(v98));
			if (!((((v93 * v93) + (v92 * v92)) + (v91 * v91)) == 0f)) {
				let v394 = signature_[18u].x;
				let v395 = u32(atomicAdd(&state_[v7 * 4u + 8u], u32(1u)));
				let v396 = v394 * 4u + v395;
				let v397 = v396 + v391;
				near_colliders_[v397] = v6;
			}
		}
	}
}
