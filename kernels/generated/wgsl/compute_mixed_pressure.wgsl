@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(31) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(38) var<storage, read> point_: array<vec4u>;
@group(0) @binding(39) var<storage, read> grain_: array<vec4u>;
@group(0) @binding(40) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(41) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(42) var<storage, read> nearest_walls_: array<vec4u>;
@group(0) @binding(43) var<storage, read> near_colliders_: array<u32>;
@group(0) @binding(44) var<storage, read_write> state_: array<vec4u>;
@group(0) @binding(45) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(46) var<storage, read_write> density_state_: array<vec2u>;
@group(0) @binding(47) var<storage, read_write> compression_: array<u32>;
@group(0) @binding(48) var<storage, read_write> pressure_point_: array<vec4u>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 143>;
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
		if (v6 == 0u) {
			let v7 = signature_[22u].x;
			state_[v7 + 1u].y = 0u;
		}
		let v8 = signature_[24u].z;
		var v9 = u32();
		var v10 = u32();
		var v11 = true;
		if (v8 != 0u) {
			var v12 = u32();
			var v13 = u32();
			var v14 = true;
			if (v6 >= v8) {
				let v15 = (v6 - v8);
				let v16 = signature_[22u].x;
				let v17 = state_[v16];
				var v18 = 4294967295u;
				if (v15 < v17.x) {
					let v19 = signature_[21u].x;
					let v20 = v19 + v15;
					let v21 = nearest_walls_[v20];
					let v22 = bitcast<f32>(v21.x);
					let v23 = bitcast<f32>(v21.y);
					let v24 = bitcast<f32>(v21.z);
					v18 = select(4294967295u, v15, ((((v22 * v22) + (v23 * v23)) + (v24 * v24)) == 0f));
				}
				v12 = v18;
				v13 = v16;
				v14 = false;
			}
			var v25 = v12;
			var v26 = v13;
			if v14 {
				let v27 = signature_[22u].x;
				let v28 = state_[v27 + 2u];
				var v29 = 4294967295u;
				if (v6 < v28.x) {
					let v30 = signature_[21u].z;
					let v31 = v30 * 4u + signature_[16u].z;
					let v32 = v31 + v6;
					let v33 = near_colliders_[v32];
					v29 = v33;
				}
				v25 = v29;
				v26 = v27;
			}
			v9 = v25;
			v10 = v26;
			v11 = false;
		}
		var v34 = v10;
		var v35 = v9;
		if v11 {
			let v36 = signature_[22u].x;
			v34 = v36;
			v35 = v6;
		}
		let v37 = state_[v34];
		if (v35 < v37.x) {
			let v38 = signature_[15u].z;
			let v39 = v38 * 4u + v35;
			let v40 = neighbor_count_[v39];
			var v41 = f32();
			var v42 = f32();
			var v43 = f32();
			var v44 = f32();
			var v45 = false;
			var v46 = true;
			if (v40 != 1073741824u) {
				let v47 = signature_[19u].x;
				let v48 = v47 + v35;
				let v49 = point_[v48];
				let v50 = bitcast<f32>(v49.x);
				let v51 = bitcast<f32>(v49.y);
				let v52 = bitcast<f32>(v49.z);
				let v53 = signature_[22u].z;
				let v54 = v53 + v35;
				let v55 = motion_[v54];
				let v56 = signature_[20u].x;
				let v57 = (signature_[20u].y == 0u);
				let v58 = (!v57);
				var v59 = true;
				if (!select(v57, true, (v55.w < 3221225472u))) {
					let v60 = signature_[23u].z;
					let v61 = v60 * 4u + v35;
					compression_[v61] = 0u;
					v59 = false;
				}
				var v62 = 0f;
				if v59 {
					let v63 = signature_[10u].x;
					let v64 = v63 + ((v55.w >> 24u) & 15u) * 6u;
					var v65 = f32();
					var v66 = true;
					if (materials_[v64 + 4u].x != 0u) {
						let v67 = signature_[19u].z;
						let v68 = v67 + v35;
						let v69 = grain_[v68];
						let v70 = signature_[23u].x;
						let v71 = v70 * 2u + v35;
						density_state_[v71] = vec2u(1065353216u, 0u);
						v65 = (-f32((((v69.w >> 8u) & 255u) + 1u)));
						v66 = false;
					}
					var v72 = v65;
					if v66 {
						let v73 = bitcast<f32>(signature_[0u].z);
						let v74 = (v73 * 4.6f);
						let v75 = (1f / v74);
						let v76 = select((v40 & 1073741823u), 0u, (v40 == 4294967295u));
						let v77 = signature_[15u].x;
						let v78 = v77 + v35;
						let v79 = neighbors_[v78 * 4u];
						let v80 = neighbors_[v78 * 4u + 1u];
						let v81 = neighbors_[v78 * 4u + 2u];
						let v82 = neighbors_[v78 * 4u + 3u];
						let v83 = signature_[16u].z;
						let v84 = (v83 > 2097152u);
						var v85 = 0u;
						if v84 {
							let v86 = v77 + u32(i32(((v83 << 2u) * ((signature_[16u].x + 5u) / 6u))) >> 2u);
							let v87 = v86 * 4u + v35;
							let v88 = neighbors_[v87];
							v85 = v88;
						}
						var v89 = 0u;
						var v90 = 0f;
						if (v76 != 0u) {
							let v91 = (((signature_[16u].x + 5u) / 6u) << 2u);
							let v92 = ((v76 + 4294967295u) / 6u);
							let v93 = (v92 + 1u);
							let v94 = v77 * 4u + v35;
							var v95 = v82;
							var v96 = v81;
							var v97 = v80;
							var v98 = v79;
							var v99 = 0u;
							var v100 = 1u;
							var v101 = v85;
							var v102 = 0f;
							var v103 = f32();
							loop {
								let v104 = v95;
								let v105 = v96;
								let v106 = v97;
								let v107 = v98;
								let v108 = v99;
								let v109 = v100;
								let v110 = v101;
								let v111 = v102;
								let v112 = (v107 & 2097151u);
								let v113 = (rotate_in(v106, v107, 11u) & 2097151u);
								let v114 = (v106 >> 10u);
								let v115 = (v105 & 2097151u);
								let v116 = (rotate_in(v104, v105, 11u) & 2097151u);
								let v117 = (v104 >> 10u);
								var v118 = v117;
								var v119 = v116;
								var v120 = v115;
								var v121 = v114;
								var v122 = v113;
								var v123 = v112;
								if (v110 != 0u) {
									v118 = (((v110 << 1u) & 31457280u) | v117);
									v119 = (((v110 << 5u) & 31457280u) | v116);
									v120 = (((v110 << 9u) & 31457280u) | v115);
									v121 = (((v110 << 13u) & 31457280u) | v114);
									v122 = (((v110 << 17u) & 31457280u) | v113);
									v123 = (((v110 << 21u) & 31457280u) | v112);
								}
								let v124 = (v108 + 6u);
								var v125 = v104;
								var v126 = v105;
								var v127 = v106;
								var v128 = v107;
								var v129 = v110;
								if (v124 < v76) {
									let v130 = v78 + (v109 * v83);
									let v131 = neighbors_[v130 * 4u];
									let v132 = neighbors_[v130 * 4u + 1u];
									let v133 = neighbors_[v130 * 4u + 2u];
									let v134 = neighbors_[v130 * 4u + 3u];
									var v135 = 0u;
									if v84 {
										let v136 = v94 + ((v109 + v91) * v83);
										let v137 = neighbors_[v136];
										v135 = v137;
									}
									v125 = v134;
									v126 = v133;
									v127 = v132;
									v128 = v131;
									v129 = v135;
								}
								let v138 = v47 + v123;
								let v139 = point_[v138];
								let v140 = (bitcast<f32>(v139.x) - v50);
								let v141 = (bitcast<f32>(v139.y) - v51);
								let v142 = (bitcast<f32>(v139.z) - v52);
								let v143 = min(max((1f - (v75 * sqrt((((v140 * v140) + (v141 * v141)) + (v142 * v142))))), 0f), 1f);
								let v144 = (0.5f - v143);
								let v145 = ((v144 * ((v144 * ((v144 * ((v144 * ((v144 * ((v144 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
								let v146 = v53 + v123;
								let v147 = motion_[v146];
								let v148 = v63 + ((v147.w >> 24u) & 15u) * 6u;
								let v149 = v47 + v122;
								let v150 = point_[v149];
								let v151 = (bitcast<f32>(v150.x) - v50);
								let v152 = (bitcast<f32>(v150.y) - v51);
								let v153 = (bitcast<f32>(v150.z) - v52);
								let v154 = min(max((1f - (v75 * sqrt((((v151 * v151) + (v152 * v152)) + (v153 * v153))))), 0f), 1f);
								let v155 = (0.5f - v154);
								let v156 = ((v155 * ((v155 * ((v155 * ((v155 * ((v155 * ((v155 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
								let v157 = v53 + v122;
								let v158 = motion_[v157];
								let v159 = v63 + ((v158.w >> 24u) & 15u) * 6u;
								let v160 = ((v111 + (bitcast<f32>(materials_[v148].x) * ((v143 * (v143 * v143)) * ((v144 * v145) + 1.4623327f)))) + (bitcast<f32>(materials_[v159].x) * ((v154 * (v154 * v154)) * ((v155 * v156) + 1.4623327f))));
								let v161 = v47 + v121;
								let v162 = point_[v161];
								let v163 = (bitcast<f32>(v162.x) - v50);
								let v164 = (bitcast<f32>(v162.y) - v51);
								let v165 = (bitcast<f32>(v162.z) - v52);
								let v166 = min(max((1f - (v75 * sqrt((((v163 * v163) + (v164 * v164)) + (v165 * v165))))), 0f), 1f);
								let v167 = (0.5f - v166);
								let v168 = ((v167 * ((v167 * ((v167 * ((v167 * ((v167 * ((v167 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
								let v169 = v53 + v121;
								let v170 = motion_[v169];
								let v171 = v63 + ((v170.w >> 24u) & 15u) * 6u;
								let v172 = v47 + v120;
								let v173 = point_[v172];
								let v174 = (bitcast<f32>(v173.x) - v50);
								let v175 = (bitcast<f32>(v173.y) - v51);
								let v176 = (bitcast<f32>(v173.z) - v52);
								let v177 = min(max((1f - (v75 * sqrt((((v174 * v174) + (v175 * v175)) + (v176 * v176))))), 0f), 1f);
								let v178 = (0.5f - v177);
								let v179 = ((v178 * ((v178 * ((v178 * ((v178 * ((v178 * ((v178 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
								let v180 = v53 + v120;
								let v181 = motion_[v180];
								let v182 = v63 + ((v181.w >> 24u) & 15u) * 6u;
								let v183 = ((v160 + (bitcast<f32>(materials_[v171].x) * ((v166 * (v166 * v166)) * ((v167 * v168) + 1.4623327f)))) + (bitcast<f32>(materials_[v182].x) * ((v177 * (v177 * v177)) * ((v178 * v179) + 1.4623327f))));
								let v184 = v47 + v119;
								let v185 = point_[v184];
								let v186 = (bitcast<f32>(v185.x) - v50);
								let v187 = (bitcast<f32>(v185.y) - v51);
								let v188 = (bitcast<f32>(v185.z) - v52);
								let v189 = min(max((1f - (v75 * sqrt((((v186 * v186) + (v187 * v187)) + (v188 * v188))))), 0f), 1f);
								let v190 = (0.5f - v189);
								let v191 = ((v190 * ((v190 * ((v190 * ((v190 * ((v190 * ((v190 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
								let v192 = v53 + v119;
								let v193 = motion_[v192];
								let v194 = v63 + ((v193.w >> 24u) & 15u) * 6u;
								let v195 = v47 + v118;
								let v196 = point_[v195];
								let v197 = (bitcast<f32>(v196.x) - v50);
								let v198 = (bitcast<f32>(v196.y) - v51);
								let v199 = (bitcast<f32>(v196.z) - v52);
								let v200 = min(max((1f - (v75 * sqrt((((v197 * v197) + (v198 * v198)) + (v199 * v199))))), 0f), 1f);
								let v201 = (0.5f - v200);
								let v202 = ((v201 * ((v201 * ((v201 * ((v201 * ((v201 * ((v201 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
								let v203 = v53 + v118;
								let v204 = motion_[v203];
								let v205 = v63 + ((v204.w >> 24u) & 15u) * 6u;
								let v206 = ((v183 + (bitcast<f32>(materials_[v194].x) * ((v189 * (v189 * v189)) * ((v190 * v191) + 1.4623327f)))) + (bitcast<f32>(materials_[v205].x) * ((v200 * (v200 * v200)) * ((v201 * v202) + 1.4623327f))));
								if (v109 == v93) {
									v103 = v206;
									break;
								}
								else {
									v95 = v125;
									v96 = v126;
									v97 = v127;
									v98 = v128;
									v99 = v124;
									v100 = (v109 + 1u);
									v101 = v129;
									v102 = v206;
									continue;
								}
							}
							v89 = ((v92 * 6u) + 6u);
							v90 = v103;
						}
						let v207 = (signature_[2u].z == 0u);
						let v208 = select(0.415091f, 0.27670762f, v207);
						let v209 = (v208 * (v90 + ((1f - f32((v89 - v76))) * 0.9999999f)));
						let v210 = min((select(0.125f, 0.045454547f, v207) * f32(v76)), 1f);
						let v211 = (v73 * 3.2f);
						var v212 = 0u;
						if (signature_[8u].z != 0u) {
							let v213 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
							let v214 = bitcast<f32>(signature_[6u].z);
							let v215 = bitcast<f32>(signature_[6u].w);
							let v216 = bitcast<f32>(signature_[7u].x);
							let v217 = (((v214 * v214) + (v215 * v215)) + (v216 * v216));
							var v218 = f32();
							var v219 = f32();
							var v220 = f32();
							var v221 = f32();
							var v222 = f32();
							var v223 = f32();
							var v224 = f32();
							var v225 = f32();
							var v226 = f32();
							var v227 = true;
							if (!((abs(v213) * v217) < 1e-20f)) {
								let v228 = sqrt(v217);
								let v229 = (v228 * (-v213));
								let v230 = (1f / v228);
								let v231 = (v214 * v230);
								let v232 = (v215 * v230);
								let v233 = (v216 * v230);
								let v234 = (abs(v229) < 0.03f);
								var v235 = f32();
								var v236 = true;
								if (!v234) {
									v235 = sin(v229);
									v236 = false;
								}
								var v237 = v235;
								if v236 {
									v237 = (v229 * (1f - ((v229 * v229) / 6f)));
								}
								let v238 = select((1f - cos(v229)), (v229 * (v237 * 0.5f)), v234);
								let v239 = bitcast<f32>(signature_[2u].w);
								let v240 = bitcast<f32>(signature_[3u].x);
								let v241 = bitcast<f32>(signature_[3u].y);
								let v242 = ((v232 * v241) - (v233 * v240));
								let v243 = ((v233 * v239) - (v231 * v241));
								let v244 = ((v231 * v240) - (v232 * v239));
								let v245 = bitcast<f32>(signature_[3u].z);
								let v246 = bitcast<f32>(signature_[3u].w);
								let v247 = bitcast<f32>(signature_[4u].x);
								let v248 = ((v232 * v247) - (v233 * v246));
								let v249 = ((v233 * v245) - (v231 * v247));
								let v250 = ((v231 * v246) - (v232 * v245));
								let v251 = bitcast<f32>(signature_[4u].y);
								let v252 = bitcast<f32>(signature_[4u].z);
								let v253 = bitcast<f32>(signature_[4u].w);
								let v254 = ((v232 * v253) - (v233 * v252));
								let v255 = ((v233 * v251) - (v231 * v253));
								let v256 = ((v231 * v252) - (v232 * v251));
								v218 = ((v253 + (v237 * v256)) + (v238 * ((v231 * v255) - (v232 * v254))));
								v219 = ((v252 + (v237 * v255)) + (v238 * ((v233 * v254) - (v231 * v256))));
								v220 = ((v251 + (v237 * v254)) + (v238 * ((v232 * v256) - (v233 * v255))));
								v221 = ((v247 + (v237 * v250)) + (v238 * ((v231 * v249) - (v232 * v248))));
								v222 = ((v246 + (v237 * v249)) + (v238 * ((v233 * v248) - (v231 * v250))));
								v223 = ((v245 + (v237 * v248)) + (v238 * ((v232 * v250) - (v233 * v249))));
								v224 = ((v239 + (v237 * v242)) + (v238 * ((v232 * v244) - (v233 * v243))));
								v225 = ((v240 + (v237 * v243)) + (v238 * ((v233 * v242) - (v231 * v244))));
								v226 = ((v241 + (v237 * v244)) + (v238 * ((v231 * v243) - (v232 * v242))));
								v227 = false;
							}
							var v257 = v226;
							var v258 = v225;
							var v259 = v224;
							var v260 = v223;
							var v261 = v222;
							var v262 = v221;
							var v263 = v220;
							var v264 = v219;
							var v265 = v218;
							if v227 {
								v257 = bitcast<f32>(signature_[3u].y);
								v258 = bitcast<f32>(signature_[3u].x);
								v259 = bitcast<f32>(signature_[2u].w);
								v260 = bitcast<f32>(signature_[3u].z);
								v261 = bitcast<f32>(signature_[3u].w);
								v262 = bitcast<f32>(signature_[4u].x);
								v263 = bitcast<f32>(signature_[4u].y);
								v264 = bitcast<f32>(signature_[4u].z);
								v265 = bitcast<f32>(signature_[4u].w);
							}
							let v266 = (v50 - (bitcast<f32>(signature_[5u].x) - (v213 * bitcast<f32>(signature_[5u].w))));
							let v267 = (v51 - (bitcast<f32>(signature_[5u].y) - (v213 * bitcast<f32>(signature_[6u].x))));
							let v268 = (v52 - (bitcast<f32>(signature_[5u].z) - (v213 * bitcast<f32>(signature_[6u].y))));
							let v269 = (((v259 * v266) + (v258 * v267)) + (v257 * v268));
							let v270 = (((v260 * v266) + (v261 * v267)) + (v262 * v268));
							let v271 = (((v263 * v266) + (v264 * v267)) + (v265 * v268));
							let v272 = (bitcast<f32>(signature_[7u].y) - v211);
							let v273 = (bitcast<f32>(signature_[7u].z) - v211);
							let v274 = (bitcast<f32>(signature_[7u].w) - v211);
							var v275 = 0u;
							if (max(max((abs(v269) - v272), (abs(v270) - v273)), (abs(v271) - v274)) > 0f) {
								let v276 = ((((select(0u, 2u, (v270 > v273)) | u32((v270 < (-v273)))) << 2u) | (select(0u, 2u, (v269 > v272)) | u32((v269 < (-v272))))) | ((select(0u, 2u, (v271 > v274)) | u32((v271 < (-v274)))) << 4u));
								v275 = v276;
							}
							v212 = v275;
						}
						var v277 = 0u;
						var v278 = 0u;
						var v279 = 0u;
						if v58 {
							let v280 = signature_[20u].z;
							let v281 = v280 + v35 * 2u;
							let v282 = v56 * 2u + v35;
							let v283 = nearby_[v282];
							v277 = (vec2u(v283.x, v283.y).x & 15u);
							v278 = v83;
							v279 = v281;
						}
						var v284 = false;
						var v285 = v209;
						if ((v277 | v212) != 0u) {
							var v286 = 0u;
							if (v212 != 0u) {
								let v287 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
								let v288 = bitcast<f32>(signature_[6u].z);
								let v289 = bitcast<f32>(signature_[6u].w);
								let v290 = bitcast<f32>(signature_[7u].x);
								let v291 = (((v288 * v288) + (v289 * v289)) + (v290 * v290));
								var v292 = f32();
								var v293 = f32();
								var v294 = f32();
								var v295 = f32();
								var v296 = f32();
								var v297 = f32();
								var v298 = f32();
								var v299 = f32();
								var v300 = f32();
								var v301 = true;
								if (!((abs(v287) * v291) < 1e-20f)) {
									let v302 = sqrt(v291);
									let v303 = (v302 * (-v287));
									let v304 = (1f / v302);
									let v305 = (v288 * v304);
									let v306 = (v289 * v304);
									let v307 = (v290 * v304);
									let v308 = (abs(v303) < 0.03f);
									var v309 = f32();
									var v310 = true;
									if (!v308) {
										v309 = sin(v303);
										v310 = false;
									}
									var v311 = v309;
									if v310 {
										v311 = (v303 * (1f - ((v303 * v303) / 6f)));
									}
									let v312 = select((1f - cos(v303)), (v303 * (v311 * 0.5f)), v308);
									let v313 = bitcast<f32>(signature_[2u].w);
									let v314 = bitcast<f32>(signature_[3u].x);
									let v315 = bitcast<f32>(signature_[3u].y);
									let v316 = ((v306 * v315) - (v307 * v314));
									let v317 = ((v307 * v313) - (v305 * v315));
									let v318 = ((v305 * v314) - (v306 * v313));
									let v319 = bitcast<f32>(signature_[3u].z);
									let v320 = bitcast<f32>(signature_[3u].w);
									let v321 = bitcast<f32>(signature_[4u].x);
									let v322 = ((v306 * v321) - (v307 * v320));
									let v323 = ((v307 * v319) - (v305 * v321));
									let v324 = ((v305 * v320) - (v306 * v319));
									let v325 = bitcast<f32>(signature_[4u].y);
									let v326 = bitcast<f32>(signature_[4u].z);
									let v327 = bitcast<f32>(signature_[4u].w);
									let v328 = ((v306 * v327) - (v307 * v326));
									let v329 = ((v307 * v325) - (v305 * v327));
									let v330 = ((v305 * v326) - (v306 * v325));
									v292 = ((v327 + (v311 * v330)) + (v312 * ((v305 * v329) - (v306 * v328))));
									v293 = ((v326 + (v311 * v329)) + (v312 * ((v307 * v328) - (v305 * v330))));
									v294 = ((v325 + (v311 * v328)) + (v312 * ((v306 * v330) - (v307 * v329))));
									v295 = ((v321 + (v311 * v324)) + (v312 * ((v305 * v323) - (v306 * v322))));
									v296 = ((v320 + (v311 * v323)) + (v312 * ((v307 * v322) - (v305 * v324))));
									v297 = ((v319 + (v311 * v322)) + (v312 * ((v306 * v324) - (v307 * v323))));
									v298 = ((v313 + (v311 * v316)) + (v312 * ((v306 * v318) - (v307 * v317))));
									v299 = ((v314 + (v311 * v317)) + (v312 * ((v307 * v316) - (v305 * v318))));
									v300 = ((v315 + (v311 * v318)) + (v312 * ((v305 * v317) - (v306 * v316))));
									v301 = false;
								}
								var v331 = v300;
								var v332 = v299;
								var v333 = v298;
								var v334 = v297;
								var v335 = v296;
								var v336 = v295;
								var v337 = v294;
								var v338 = v293;
								var v339 = v292;
								if v301 {
									v331 = bitcast<f32>(signature_[3u].y);
									v332 = bitcast<f32>(signature_[3u].x);
									v333 = bitcast<f32>(signature_[2u].w);
									v334 = bitcast<f32>(signature_[3u].z);
									v335 = bitcast<f32>(signature_[3u].w);
									v336 = bitcast<f32>(signature_[4u].x);
									v337 = bitcast<f32>(signature_[4u].y);
									v338 = bitcast<f32>(signature_[4u].z);
									v339 = bitcast<f32>(signature_[4u].w);
								}
								let v340 = (v50 - (bitcast<f32>(signature_[5u].x) - (v287 * bitcast<f32>(signature_[5u].w))));
								let v341 = (v51 - (bitcast<f32>(signature_[5u].y) - (v287 * bitcast<f32>(signature_[6u].x))));
								let v342 = (v52 - (bitcast<f32>(signature_[5u].z) - (v287 * bitcast<f32>(signature_[6u].y))));
								let v343 = (((v333 * v340) + (v332 * v341)) + (v331 * v342));
								let v344 = (((v334 * v340) + (v335 * v341)) + (v336 * v342));
								let v345 = (((v337 * v340) + (v338 * v341)) + (v339 * v342));
								let v346 = bitcast<f32>(signature_[7u].y);
								let v347 = bitcast<f32>(signature_[7u].z);
								let v348 = bitcast<f32>(signature_[7u].w);
								var v349 = v212;
								var v350 = 0u;
								var v351 = u32();
								loop {
									let v352 = v349;
									let v353 = v350;
									let v354 = countTrailingZeros(v352);
									let v355 = select(0f, 1f, (v354 < 2u));
									let v356 = select(0f, 1f, ((v354 & 30u) == 2u));
									let v357 = select(0f, 1f, (v354 > 3u));
									let v358 = ((v354 & 1u) == 0u);
									let v359 = select((-v357), v357, v358);
									let v360 = select((-v356), v356, v358);
									let v361 = select((-v355), v355, v358);
									let v362 = (((v348 * v357) + ((v346 * v355) + (v347 * v356))) + ((v345 * v359) + ((v343 * v361) + (v344 * v360))));
									let v363 = ((v337 * v359) + ((v333 * v361) + (v334 * v360)));
									let v364 = ((v338 * v359) + ((v332 * v361) + (v335 * v360)));
									let v365 = ((v339 * v359) + ((v331 * v361) + (v336 * v360)));
									var v366 = 0u;
									if (v353 != 0u) {
										var v367 = v353;
										var v368 = u32();
										loop {
											let v369 = v367;
											let v370 = (v369 + 4294967295u);
											let v371 = v370 * 2u;
											let v372 = stack[v371 * 4u + 106u];
											var v373 = v369;
											var v374 = true;
											if (bitcast<f32>(v372) > v362) {
												if (v369 < 5u) {
													let v375 = v369 * 2u;
													let v376 = stack[v371 * 4u + 103u];
													let v377 = stack[v371 * 4u + 104u];
													let v378 = stack[v371 * 4u + 105u];
													let v379 = stack[v371 * 4u + 106u];
													let v380 = stack[v371 * 4u + 107u];
													let v381 = stack[v371 * 4u + 108u];
													let v382 = stack[v371 * 4u + 109u];
													let v383 = stack[v371 * 4u + 110u];
													stack[v375 * 4u + 103u] = v376;
													stack[v375 * 4u + 104u] = v377;
													stack[v375 * 4u + 105u] = v378;
													stack[v375 * 4u + 106u] = v379;
													stack[v375 * 4u + 107u] = v380;
													stack[v375 * 4u + 108u] = v381;
													stack[v375 * 4u + 109u] = v382;
													stack[v375 * 4u + 110u] = v383;
												}
												v373 = 0u;
												v374 = (v370 == 0u);
											}
											if v374 {
												v368 = v373;
												break;
											}
											else {
												v367 = v370;
												continue;
											}
										}
										v366 = v368;
									}
									if (v366 < 5u) {
										let v384 = v366 * 2u;
										stack[v384 * 4u + 103u] = bitcast<u32>(v363);
										stack[v384 * 4u + 104u] = bitcast<u32>(v364);
										stack[v384 * 4u + 105u] = bitcast<u32>(v365);
										stack[v384 * 4u + 106u] = bitcast<u32>(v362);
										stack[v384 * 4u + 107u] = 1065353216u;
										stack[v384 * 4u + 108u] = 4294967295u;
										stack[v384 * 4u + 109u] = 0u;
										stack[v384 * 4u + 110u] = 2137108966u;
									}
									let v385 = (min(v353, 4u) + 1u);
									let v386 = ((v352 + 4294967295u) & v352);
									if (v386 == 0u) {
										v351 = v385;
										break;
									}
									else {
										v349 = v386;
										v350 = v385;
										continue;
									}
								}
								v286 = v351;
							}
							var v387 = v286;
							if (v277 != 0u) {
								let v388 = (v277 != 1u);
								let v389 = signature_[13u].x;
								var v390 = 0u;
								var v391 = v286;
								var v392 = u32();
								loop {
									let v393 = v390;
									let v394 = v391;
									let v395 = v279 + (v393 * v278) * 2u;
									let v396 = contacts_[v395];
									let v397 = bitcast<f32>(v396.x);
									let v398 = bitcast<f32>(v396.y);
									let v399 = bitcast<f32>(v396.z);
									let v400 = bitcast<f32>(v396.w);
									let v401 = contacts_[v395 + 1u];
									let v402 = bitcast<f32>(v401.x);
									let v403 = bitcast<f32>(v401.y);
									let v404 = bitcast<f32>(v401.z);
									let v405 = (v401.w & 4095u);
									var v406 = 0f;
									if v388 {
										let v407 = v389 + v405 * 27u;
										let v408 = colliders_[v407 + 26u];
										v406 = ((bitcast<f32>(v408.y) + bitcast<f32>(v408.z)) + bitcast<f32>(v408.w));
									}
									let v409 = (v401.w >> 12u);
									let v410 = (((v402 * v402) + (v403 * v403)) + (v404 * v404));
									let v411 = (v410 > 0f);
									let v412 = (((v397 * v402) + (v398 * v403)) + (v399 * v404));
									let v413 = ((v412 < 0f) & ((v412 * v412) > (v410 * 0.85f)));
									let v414 = select(3e+38f, v406, (v406 > 0f));
									var v415 = 0u;
									if (v394 != 0u) {
										var v416 = v394;
										var v417 = u32();
										loop {
											let v418 = v416;
											let v419 = (v418 + 4294967295u);
											let v420 = v419 * 2u;
											let v421 = stack[v420 * 4u + 106u];
											var v422 = v418;
											var v423 = true;
											if (bitcast<f32>(v421) > v400) {
												if (v418 < 5u) {
													let v424 = v418 * 2u;
													let v425 = stack[v420 * 4u + 103u];
													let v426 = stack[v420 * 4u + 104u];
													let v427 = stack[v420 * 4u + 105u];
													let v428 = stack[v420 * 4u + 106u];
													let v429 = stack[v420 * 4u + 107u];
													let v430 = stack[v420 * 4u + 108u];
													let v431 = stack[v420 * 4u + 109u];
													let v432 = stack[v420 * 4u + 110u];
													stack[v424 * 4u + 103u] = v425;
													stack[v424 * 4u + 104u] = v426;
													stack[v424 * 4u + 105u] = v427;
													stack[v424 * 4u + 106u] = v428;
													stack[v424 * 4u + 107u] = v429;
													stack[v424 * 4u + 108u] = v430;
													stack[v424 * 4u + 109u] = v431;
													stack[v424 * 4u + 110u] = v432;
												}
												v422 = 0u;
												v423 = (v419 == 0u);
											}
											if v423 {
												v417 = v422;
												break;
											}
											else {
												v416 = v419;
												continue;
											}
										}
										v415 = v417;
									}
									if (v415 < 5u) {
										let v433 = v415 * 2u;
										stack[v433 * 4u + 103u] = bitcast<u32>(v397);
										stack[v433 * 4u + 104u] = bitcast<u32>(v398);
										stack[v433 * 4u + 105u] = bitcast<u32>(v399);
										stack[v433 * 4u + 106u] = bitcast<u32>(v400);
										stack[v433 * 4u + 107u] = 1065353216u;
										stack[v433 * 4u + 108u] = v405;
										stack[v433 * 4u + 109u] = ((select(0u, 1048576u, v411) | v409) | select(0u, 2097152u, v413));
										stack[v433 * 4u + 110u] = bitcast<u32>(v414);
									}
									let v434 = (min(v394, 4u) + 1u);
									let v435 = (v393 + 1u);
									if (v435 == v277) {
										v392 = v434;
										break;
									}
									else {
										v390 = v435;
										v391 = v434;
										continue;
									}
								}
								v387 = v392;
							}
							stack[102u] = v387;
							let v436 = (v387 > 1u);
							let v437 = ((v277 != 0u) & v436);
							if v437 {
								var v438 = 0u;
								loop {
									let v439 = v438;
									let v440 = v439 * 2u;
									let v441 = stack[v440 * 4u + 106u];
									stack[v439 * 4u] = bitcast<u32>(bitcast<f32>(v441));
									let v442 = stack[v440 * 4u + 103u];
									let v443 = stack[v440 * 4u + 104u];
									let v444 = stack[v440 * 4u + 105u];
									stack[v439 * 4u + 1u] = v442;
									stack[v439 * 4u + 2u] = v443;
									stack[v439 * 4u + 3u] = v444;
									let v445 = (v439 + 1u);
									if (v445 == v387) {
										break;
									}
									else {
										v438 = v445;
										continue;
									}
								}
								let v446 = stack[0u];
								let v447 = bitcast<f32>(v446);
								var v448 = 0u;
								loop {
									let v449 = v448;
									let v450 = stack[v449 * 4u];
									let v451 = stack[v449 * 4u + 1u];
									let v452 = bitcast<f32>(v451);
									let v453 = stack[v449 * 4u + 2u];
									let v454 = bitcast<f32>(v453);
									let v455 = stack[v449 * 4u + 3u];
									let v456 = bitcast<f32>(v455);
									var v457 = v456;
									var v458 = v454;
									var v459 = v452;
									var v460 = bitcast<f32>(v450);
									var v461 = 0u;
									var v462 = f32();
									var v463 = f32();
									var v464 = f32();
									var v465 = f32();
									loop {
										let v466 = v457;
										let v467 = v458;
										let v468 = v459;
										let v469 = v460;
										let v470 = v461;
										let v471 = stack[v470 * 4u + 1u];
										let v472 = bitcast<f32>(v471);
										let v473 = stack[v470 * 4u + 2u];
										let v474 = bitcast<f32>(v473);
										let v475 = stack[v470 * 4u + 3u];
										let v476 = bitcast<f32>(v475);
										let v477 = min(max((((((v452 * v472) + (v454 * v474)) + (v456 * v476)) + (-0.42f)) * 16.666666f), 0f), 1f);
										var v478 = v469;
										var v479 = v468;
										var v480 = v467;
										var v481 = v466;
										if (!((v470 == v449) | (v477 == 0f))) {
											let v482 = stack[v470 * 4u];
											let v483 = bitcast<f32>(v482);
											let v484 = (max((v447 * (1f - (((v468 * v472) + (v467 * v474)) + (v466 * v476)))), 0f) + 1e-09f);
											let v485 = min(max(((((v469 - v483) * 0.5f) / v484) + 0.5f), 0f), 1f);
											let v486 = (v477 * v485);
											let v487 = (v468 + ((v472 - v468) * v486));
											let v488 = (v467 + ((v474 - v467) * v486));
											let v489 = (v466 + ((v476 - v466) * v486));
											let v490 = inverseSqrt((((v489 * v489) + ((v487 * v487) + (v488 * v488))) + 1e-30f));
											v478 = (v469 + (v486 * ((v483 - v469) - (v484 * (1f - v485)))));
											v479 = (v490 * v487);
											v480 = (v490 * v488);
											v481 = (v490 * v489);
										}
										let v491 = (v470 + 1u);
										if (v491 == v387) {
											v462 = v478;
											v463 = v479;
											v464 = v480;
											v465 = v481;
											break;
										}
										else {
											v457 = v481;
											v458 = v480;
											v459 = v479;
											v460 = v478;
											v461 = v491;
											continue;
										}
									}
									let v492 = v449 * 2u;
									stack[v492 * 4u + 106u] = bitcast<u32>(v462);
									stack[v492 * 4u + 103u] = bitcast<u32>(v463);
									stack[v492 * 4u + 104u] = bitcast<u32>(v464);
									stack[v492 * 4u + 105u] = bitcast<u32>(v465);
									let v493 = (v449 + 1u);
									if (v493 == v387) {
										break;
									}
									else {
										v448 = v493;
										continue;
									}
								}
							}
							if v436 {
								var v494 = 1u;
								loop {
									let v495 = v494;
									let v496 = v495 * 2u;
									let v497 = stack[v496 * 4u + 107u];
									let v498 = stack[v496 * 4u + 103u];
									let v499 = bitcast<f32>(v498);
									let v500 = stack[v496 * 4u + 104u];
									let v501 = bitcast<f32>(v500);
									let v502 = stack[v496 * 4u + 105u];
									let v503 = bitcast<f32>(v502);
									var v504 = bitcast<f32>(v497);
									var v505 = 0u;
									var v506 = f32();
									loop {
										let v507 = v504;
										let v508 = v505;
										let v509 = v508 * 2u;
										let v510 = stack[v509 * 4u + 103u];
										let v511 = stack[v509 * 4u + 104u];
										let v512 = stack[v509 * 4u + 105u];
										let v513 = (v507 * (1f - min(max((((((v499 * bitcast<f32>(v510)) + (v501 * bitcast<f32>(v511))) + (v503 * bitcast<f32>(v512))) + (-0.42f)) * 16.666666f), 0f), 1f)));
										let v514 = (v508 + 1u);
										if (v514 == v495) {
											v506 = v513;
											break;
										}
										else {
											v504 = v513;
											v505 = v514;
											continue;
										}
									}
									stack[v496 * 4u + 107u] = bitcast<u32>(v506);
									let v515 = (v495 + 1u);
									if (v515 == v387) {
										break;
									}
									else {
										v494 = v515;
										continue;
									}
								}
							}
							var v516 = false;
							if v437 {
								let v517 = (v73 * 2.4f);
								let v518 = stack[109u];
								let v519 = ((v518 & 2097152u) != 0u);
								var v520 = 1u;
								var v521 = false;
								var v522 = bool();
								loop {
									let v523 = v520;
									let v524 = v521;
									let v525 = v523 * 2u;
									let v526 = stack[v525 * 4u + 103u];
									let v527 = bitcast<f32>(v526);
									let v528 = stack[v525 * 4u + 104u];
									let v529 = bitcast<f32>(v528);
									let v530 = stack[v525 * 4u + 105u];
									let v531 = bitcast<f32>(v530);
									let v532 = stack[v525 * 4u + 109u];
									let v533 = ((v532 & 2097152u) == 0u);
									let v534 = stack[v525 * 4u + 108u];
									let v535 = ((v532 & 1048576u) != 0u);
									var v536 = 0u;
									var v537 = v524;
									var v538 = bool();
									loop {
										let v539 = v536;
										let v540 = v537;
										let v541 = v539 * 2u;
										let v542 = stack[v541 * 4u + 103u];
										let v543 = stack[v541 * 4u + 104u];
										let v544 = stack[v541 * 4u + 105u];
										let v545 = (((v527 * bitcast<f32>(v542)) + (v529 * bitcast<f32>(v543))) + (v531 * bitcast<f32>(v544)));
										var v546 = true;
										if (v545 <= (-0.999f)) {
											let v547 = stack[v525 * 4u + 106u];
											let v548 = stack[v541 * 4u + 106u];
											v546 = (!((bitcast<f32>(v547) + bitcast<f32>(v548)) > v517));
										}
										var v549 = true;
										if v533 {
											let v550 = stack[v541 * 4u + 109u];
											v549 = select(v519, true, ((v550 & 2097152u) != 0u));
										}
										let v551 = stack[v541 * 4u + 108u];
										var v552 = false;
										if (!((v534 == v551) & v549)) {
											let v553 = ((v545 > 0.95f) & (v534 != v551));
											var v554 = (!v553);
											if (!select(v535, true, v553)) {
												let v555 = stack[v541 * 4u + 109u];
												v554 = select(((abs(v545) > 0.01f) & v546), true, ((v555 & 1048576u) != 0u));
											}
											v552 = v554;
										}
										let v556 = (v540 | v552);
										let v557 = (v539 + 1u);
										if (v557 == v523) {
											v538 = v556;
											break;
										}
										else {
											v536 = v557;
											v537 = v556;
											continue;
										}
									}
									let v558 = (v523 + 1u);
									if (v558 == v387) {
										v522 = v538;
										break;
									}
									else {
										v520 = v558;
										v521 = v538;
										continue;
									}
								}
								v516 = v522;
							}
							var v559 = 0f;
							if (v387 != 0u) {
								let v560 = (v73 * 6.4f);
								let v561 = (v560 * v560);
								let v562 = (signature_[13u].z != 0u);
								let v563 = ((signature_[16u].x + 5u) / 6u);
								let v564 = v77 + u32(i32(((v83 << 2u) * v563)) >> 2u);
								let v565 = v564 * 4u + v35;
								let v566 = (v563 << 2u);
								let v567 = signature_[21u].x;
								let v568 = v567 + v83;
								let v569 = v77 * 4u + v35;
								var v570 = 1u;
								var v571 = 0f;
								var v572 = f32();
								loop {
									let v573 = v570;
									let v574 = v571;
									let v575 = countTrailingZeros(v573);
									var v576 = 1f;
									var v577 = 0f;
									var v578 = 0f;
									var v579 = 0f;
									var v580 = 0f;
									var v581 = v575;
									var v582 = 0f;
									if (v573 != 0u) {
										var v583 = v573;
										var v584 = 0f;
										var v585 = v575;
										var v586 = 0f;
										var v587 = 0f;
										var v588 = 0f;
										var v589 = 0f;
										var v590 = 1f;
										var v591 = u32();
										var v592 = f32();
										var v593 = f32();
										var v594 = f32();
										var v595 = f32();
										var v596 = f32();
										var v597 = f32();
										loop {
											let v598 = v583;
											let v599 = v584;
											let v600 = v585;
											let v601 = v586;
											let v602 = v587;
											let v603 = v588;
											let v604 = v589;
											let v605 = v590;
											let v606 = countTrailingZeros(v598);
											let v607 = v606 * 2u;
											let v608 = stack[v607 * 4u + 103u];
											let v609 = bitcast<f32>(v608);
											let v610 = stack[v607 * 4u + 104u];
											let v611 = bitcast<f32>(v610);
											let v612 = stack[v607 * 4u + 105u];
											let v613 = bitcast<f32>(v612);
											let v614 = stack[v607 * 4u + 106u];
											let v615 = stack[v607 * 4u + 107u];
											let v616 = bitcast<f32>(v615);
											let v617 = stack[v607 * 4u + 108u];
											let v618 = stack[v607 * 4u + 110u];
											let v619 = bitcast<f32>(v618);
											let v620 = max(bitcast<f32>(v614), 0f);
											let v621 = (1u << v606);
											var v622 = v620;
											var v623 = v605;
											if (v621 != v573) {
												var v624 = (v621 ^ v573);
												var v625 = v620;
												var v626 = v605;
												var v627 = f32();
												var v628 = f32();
												loop {
													let v629 = v624;
													let v630 = v625;
													let v631 = v626;
													let v632 = countTrailingZeros(v629);
													let v633 = v632 * 2u;
													let v634 = stack[v633 * 4u + 103u];
													let v635 = stack[v633 * 4u + 104u];
													let v636 = stack[v633 * 4u + 105u];
													let v637 = stack[v633 * 4u + 106u];
													let v638 = max((-(((v609 * bitcast<f32>(v634)) + (v611 * bitcast<f32>(v635))) + (v613 * bitcast<f32>(v636)))), 0f);
													let v639 = (v630 + (max(bitcast<f32>(v637), 0f) * v638));
													let v640 = select(v631, (v631 * (v638 + 1f)), (v632 > v606));
													let v641 = ((v629 + 4294967295u) & v629);
													if (v641 == 0u) {
														v627 = v639;
														v628 = v640;
														break;
													}
													else {
														v624 = v641;
														v625 = v639;
														v626 = v640;
														continue;
													}
												}
												v622 = v627;
												v623 = v628;
											}
											let v642 = (v616 * v623);
											let v643 = (v622 * 4f);
											let v644 = (v604 + (v620 * v643));
											let v645 = (v603 + (v609 * v643));
											let v646 = (v602 + (v611 * v643));
											let v647 = (v601 + (v613 * v643));
											var v648 = true;
											if (v598 != v573) {
												let v649 = v600 * 2u;
												let v650 = stack[v649 * 4u + 110u];
												let v651 = bitcast<f32>(v650);
												var v652 = bool();
												var v653 = true;
												if (v619 == v651) {
													let v654 = stack[v649 * 4u + 108u];
													var v655 = bool();
													var v656 = true;
													if (v617 != v654) {
														v655 = (v617 < v654);
														v656 = false;
													}
													var v657 = v655;
													if v656 {
														let v658 = stack[v649 * 4u + 103u];
														let v659 = stack[v649 * 4u + 104u];
														let v660 = stack[v649 * 4u + 105u];
														v657 = (((((v609 - bitcast<f32>(v658)) * 0.31f) - (v611 - bitcast<f32>(v659))) + ((v613 - bitcast<f32>(v660)) * 0.57f)) > 0f);
													}
													v652 = v657;
													v653 = false;
												}
												var v661 = v652;
												if v653 {
													v661 = (v619 < v651);
												}
												v648 = v661;
											}
											var v662 = v600;
											var v663 = v599;
											if v648 {
												v662 = v606;
												v663 = v643;
											}
											let v664 = ((v598 + 4294967295u) & v598);
											if (v664 == 0u) {
												v591 = v662;
												v592 = v663;
												v593 = v642;
												v594 = v644;
												v595 = v645;
												v596 = v646;
												v597 = v647;
												break;
											}
											else {
												v583 = v664;
												v584 = v663;
												v585 = v662;
												v586 = v647;
												v587 = v646;
												v588 = v645;
												v589 = v644;
												v590 = v642;
												continue;
											}
										}
										v576 = v593;
										v577 = v594;
										v578 = v595;
										v579 = v596;
										v580 = v597;
										v581 = v591;
										v582 = v592;
									}
									var v665 = v574;
									if ((v576 > 0.01f) & (v577 < v561)) {
										let v666 = v581 * 2u;
										let v667 = stack[v666 * 4u + 103u];
										let v668 = bitcast<f32>(v667);
										let v669 = stack[v666 * 4u + 104u];
										let v670 = bitcast<f32>(v669);
										let v671 = stack[v666 * 4u + 105u];
										let v672 = bitcast<f32>(v671);
										let v673 = stack[v666 * 4u + 106u];
										let v674 = bitcast<f32>(v673);
										var v675 = u32();
										var v676 = f32();
										var v677 = true;
										if v562 {
											let v678 = stack[v666 * 4u + 109u];
											let v679 = ((v678 & 2097152u) == 0u);
											let v680 = (!v679);
											let v681 = select(2f, 0.87f, v679);
											let v682 = neighbor_count_[v39];
											let v683 = select((v682 & 1073741823u), 0u, (v682 == 4294967295u));
											let v684 = neighbors_[v78 * 4u];
											let v685 = neighbors_[v78 * 4u + 1u];
											let v686 = neighbors_[v78 * 4u + 2u];
											let v687 = neighbors_[v78 * 4u + 3u];
											var v688 = 0u;
											if v84 {
												let v689 = neighbors_[v565];
												v688 = v689;
											}
											var v690 = 0u;
											var v691 = 0u;
											var v692 = 0f;
											if (v683 != 0u) {
												let v693 = ((v683 + 4294967295u) / 6u);
												let v694 = (v693 + 1u);
												var v695 = v686;
												var v696 = v685;
												var v697 = v684;
												var v698 = v687;
												var v699 = 0u;
												var v700 = 1u;
												var v701 = v688;
												var v702 = 0u;
												var v703 = 0f;
												var v704 = u32();
												var v705 = f32();
												loop {
													let v706 = v695;
													let v707 = v696;
													let v708 = v697;
													let v709 = v698;
													let v710 = v699;
													let v711 = v700;
													let v712 = v701;
													let v713 = v702;
													let v714 = v703;
													let v715 = (v708 & 2097151u);
													let v716 = (rotate_in(v707, v708, 11u) & 2097151u);
													let v717 = (v707 >> 10u);
													let v718 = (v706 & 2097151u);
													let v719 = (rotate_in(v709, v706, 11u) & 2097151u);
													let v720 = (v709 >> 10u);
													var v721 = v715;
													var v722 = v716;
													var v723 = v717;
													var v724 = v718;
													var v725 = v719;
													var v726 = v720;
													if (v712 != 0u) {
														v721 = (((v712 << 21u) & 31457280u) | v715);
														v722 = (((v712 << 17u) & 31457280u) | v716);
														v723 = (((v712 << 13u) & 31457280u) | v717);
														v724 = (((v712 << 9u) & 31457280u) | v718);
														v725 = (((v712 << 5u) & 31457280u) | v719);
														v726 = (((v712 << 1u) & 31457280u) | v720);
													}
													let v727 = (v710 + 6u);
													var v728 = v706;
													var v729 = v707;
													var v730 = v708;
													var v731 = v709;
													var v732 = v712;
													if (v727 < v683) {
														let v733 = v78 + (v711 * v83);
														let v734 = neighbors_[v733 * 4u];
														let v735 = neighbors_[v733 * 4u + 1u];
														let v736 = neighbors_[v733 * 4u + 2u];
														let v737 = neighbors_[v733 * 4u + 3u];
														var v738 = 0u;
														if v84 {
															let v739 = v569 + ((v711 + v566) * v83);
															let v740 = neighbors_[v739];
															v738 = v740;
														}
														v728 = v736;
														v729 = v735;
														v730 = v734;
														v731 = v737;
														v732 = v738;
													}
													let v741 = v47 + v721;
													let v742 = point_[v741];
													let v743 = (bitcast<f32>(v742.x) - v50);
													let v744 = (bitcast<f32>(v742.y) - v51);
													let v745 = (bitcast<f32>(v742.z) - v52);
													let v746 = v567 + v721;
													let v747 = nearest_walls_[v746];
													let v748 = bitcast<f32>(v747.x);
													let v749 = bitcast<f32>(v747.y);
													let v750 = bitcast<f32>(v747.z);
													let v751 = bitcast<f32>(v747.w);
													let v752 = (((v668 * v743) + (v670 * v744)) + (v672 * v745));
													let v753 = select(0f, 1f, ((((v668 * v748) + (v670 * v749)) + (v672 * v750)) > v681));
													let v754 = max(v753, select(0f, 1f, ((((v748 * v748) + (v749 * v749)) + (v750 * v750)) < 0.5f)));
													var v755 = v713;
													if (v754 < 1f) {
														stack[v713] = v721;
														v755 = (v713 + 1u);
													}
													let v756 = (v751 - (v674 + v752));
													let v757 = max((1f - (v75 * sqrt(max(((v577 + (((v743 * (v578 + v743)) + (v744 * (v579 + v744))) + (v745 * (v580 + v745)))) + (v582 * max(v756, (v756 * v753)))), 0f)))), 0f);
													let v758 = min(v757, 1f);
													let v759 = (0.5f - v758);
													let v760 = ((v759 * ((v759 * ((v759 * ((v759 * ((v759 * ((v759 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
													let v761 = v53 + v721;
													let v762 = motion_[v761];
													let v763 = v63 + ((v762.w >> 24u) & 15u) * 6u;
													let v764 = (v714 + (((v758 * (v758 * v758)) * ((v759 * v760) + 1.4623327f)) * (v754 * bitcast<f32>(materials_[v763].x))));
													let v765 = v47 + v722;
													let v766 = point_[v765];
													let v767 = (bitcast<f32>(v766.x) - v50);
													let v768 = (bitcast<f32>(v766.y) - v51);
													let v769 = (bitcast<f32>(v766.z) - v52);
													let v770 = v567 + v722;
													let v771 = nearest_walls_[v770];
													let v772 = bitcast<f32>(v771.x);
													let v773 = bitcast<f32>(v771.y);
													let v774 = bitcast<f32>(v771.z);
													let v775 = bitcast<f32>(v771.w);
													let v776 = (((v668 * v767) + (v670 * v768)) + (v672 * v769));
													let v777 = select(0f, 1f, ((((v668 * v772) + (v670 * v773)) + (v672 * v774)) > v681));
													let v778 = max(v777, select(0f, 1f, ((((v772 * v772) + (v773 * v773)) + (v774 * v774)) < 0.5f)));
													var v779 = v755;
													if (v778 < 1f) {
														stack[v755] = v722;
														v779 = (v755 + 1u);
													}
													let v780 = (v775 - (v674 + v776));
													let v781 = max((1f - (v75 * sqrt(max(((v577 + (((v767 * (v578 + v767)) + (v768 * (v579 + v768))) + (v769 * (v580 + v769)))) + (v582 * max(v780, (v780 * v777)))), 0f)))), 0f);
													let v782 = min(v781, 1f);
													let v783 = (0.5f - v782);
													let v784 = ((v783 * ((v783 * ((v783 * ((v783 * ((v783 * ((v783 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
													let v785 = v53 + v722;
													let v786 = motion_[v785];
													let v787 = v63 + ((v786.w >> 24u) & 15u) * 6u;
													let v788 = (v764 + (((v782 * (v782 * v782)) * ((v783 * v784) + 1.4623327f)) * (v778 * bitcast<f32>(materials_[v787].x))));
													let v789 = v47 + v723;
													let v790 = point_[v789];
													let v791 = (bitcast<f32>(v790.x) - v50);
													let v792 = (bitcast<f32>(v790.y) - v51);
													let v793 = (bitcast<f32>(v790.z) - v52);
													let v794 = v567 + v723;
													let v795 = nearest_walls_[v794];
													let v796 = bitcast<f32>(v795.x);
													let v797 = bitcast<f32>(v795.y);
													let v798 = bitcast<f32>(v795.z);
													let v799 = bitcast<f32>(v795.w);
													let v800 = (((v668 * v791) + (v670 * v792)) + (v672 * v793));
													let v801 = select(0f, 1f, ((((v668 * v796) + (v670 * v797)) + (v672 * v798)) > v681));
													let v802 = max(v801, select(0f, 1f, ((((v796 * v796) + (v797 * v797)) + (v798 * v798)) < 0.5f)));
													var v803 = v779;
													if (v802 < 1f) {
														stack[v779] = v723;
														v803 = (v779 + 1u);
													}
													let v804 = (v799 - (v674 + v800));
													let v805 = max((1f - (v75 * sqrt(max(((v577 + (((v791 * (v578 + v791)) + (v792 * (v579 + v792))) + (v793 * (v580 + v793)))) + (v582 * max(v804, (v804 * v801)))), 0f)))), 0f);
													let v806 = min(v805, 1f);
													let v807 = (0.5f - v806);
													let v808 = ((v807 * ((v807 * ((v807 * ((v807 * ((v807 * ((v807 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
													let v809 = v53 + v723;
													let v810 = motion_[v809];
													let v811 = v63 + ((v810.w >> 24u) & 15u) * 6u;
													let v812 = (v788 + (((v806 * (v806 * v806)) * ((v807 * v808) + 1.4623327f)) * (v802 * bitcast<f32>(materials_[v811].x))));
													let v813 = v47 + v724;
													let v814 = point_[v813];
													let v815 = (bitcast<f32>(v814.x) - v50);
													let v816 = (bitcast<f32>(v814.y) - v51);
													let v817 = (bitcast<f32>(v814.z) - v52);
													let v818 = v567 + v724;
													let v819 = nearest_walls_[v818];
													let v820 = bitcast<f32>(v819.x);
													let v821 = bitcast<f32>(v819.y);
													let v822 = bitcast<f32>(v819.z);
													let v823 = bitcast<f32>(v819.w);
													let v824 = (((v668 * v815) + (v670 * v816)) + (v672 * v817));
													let v825 = select(0f, 1f, ((((v668 * v820) + (v670 * v821)) + (v672 * v822)) > v681));
													let v826 = max(v825, select(0f, 1f, ((((v820 * v820) + (v821 * v821)) + (v822 * v822)) < 0.5f)));
													var v827 = v803;
													if (v826 < 1f) {
														stack[v803] = v724;
														v827 = (v803 + 1u);
													}
													let v828 = (v823 - (v674 + v824));
													let v829 = max((1f - (v75 * sqrt(max(((v577 + (((v815 * (v578 + v815)) + (v816 * (v579 + v816))) + (v817 * (v580 + v817)))) + (v582 * max(v828, (v828 * v825)))), 0f)))), 0f);
													let v830 = min(v829, 1f);
													let v831 = (0.5f - v830);
													let v832 = ((v831 * ((v831 * ((v831 * ((v831 * ((v831 * ((v831 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
													let v833 = v53 + v724;
													let v834 = motion_[v833];
													let v835 = v63 + ((v834.w >> 24u) & 15u) * 6u;
													let v836 = (v812 + (((v830 * (v830 * v830)) * ((v831 * v832) + 1.4623327f)) * (v826 * bitcast<f32>(materials_[v835].x))));
													let v837 = v47 + v725;
													let v838 = point_[v837];
													let v839 = (bitcast<f32>(v838.x) - v50);
													let v840 = (bitcast<f32>(v838.y) - v51);
													let v841 = (bitcast<f32>(v838.z) - v52);
													let v842 = v567 + v725;
													let v843 = nearest_walls_[v842];
													let v844 = bitcast<f32>(v843.x);
													let v845 = bitcast<f32>(v843.y);
													let v846 = bitcast<f32>(v843.z);
													let v847 = bitcast<f32>(v843.w);
													let v848 = (((v668 * v839) + (v670 * v840)) + (v672 * v841));
													let v849 = select(0f, 1f, ((((v668 * v844) + (v670 * v845)) + (v672 * v846)) > v681));
													let v850 = max(v849, select(0f, 1f, ((((v844 * v844) + (v845 * v845)) + (v846 * v846)) < 0.5f)));
													var v851 = v827;
													if (v850 < 1f) {
														stack[v827] = v725;
														v851 = (v827 + 1u);
													}
													let v852 = (v847 - (v674 + v848));
													let v853 = max((1f - (v75 * sqrt(max(((v577 + (((v839 * (v578 + v839)) + (v840 * (v579 + v840))) + (v841 * (v580 + v841)))) + (v582 * max(v852, (v852 * v849)))), 0f)))), 0f);
													let v854 = min(v853, 1f);
													let v855 = (0.5f - v854);
													let v856 = ((v855 * ((v855 * ((v855 * ((v855 * ((v855 * ((v855 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
													let v857 = v53 + v725;
													let v858 = motion_[v857];
													let v859 = v63 + ((v858.w >> 24u) & 15u) * 6u;
													let v860 = (v836 + (((v854 * (v854 * v854)) * ((v855 * v856) + 1.4623327f)) * (v850 * bitcast<f32>(materials_[v859].x))));
													let v861 = v47 + v726;
													let v862 = point_[v861];
													let v863 = (bitcast<f32>(v862.x) - v50);
													let v864 = (bitcast<f32>(v862.y) - v51);
													let v865 = (bitcast<f32>(v862.z) - v52);
													let v866 = v567 + v726;
													let v867 = nearest_walls_[v866];
													let v868 = bitcast<f32>(v867.x);
													let v869 = bitcast<f32>(v867.y);
													let v870 = bitcast<f32>(v867.z);
													let v871 = bitcast<f32>(v867.w);
													let v872 = (((v668 * v863) + (v670 * v864)) + (v672 * v865));
													let v873 = select(0f, 1f, ((((v668 * v868) + (v670 * v869)) + (v672 * v870)) > v681));
													let v874 = max(v873, select(0f, 1f, ((((v868 * v868) + (v869 * v869)) + (v870 * v870)) < 0.5f)));
													var v875 = v851;
													if (v874 < 1f) {
														stack[v851] = v726;
														v875 = (v851 + 1u);
													}
													let v876 = (v871 - (v674 + v872));
													let v877 = max((1f - (v75 * sqrt(max(((v577 + (((v863 * (v578 + v863)) + (v864 * (v579 + v864))) + (v865 * (v580 + v865)))) + (v582 * max(v876, (v876 * v873)))), 0f)))), 0f);
													let v878 = min(v877, 1f);
													let v879 = (0.5f - v878);
													let v880 = ((v879 * ((v879 * ((v879 * ((v879 * ((v879 * ((v879 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
													let v881 = v53 + v726;
													let v882 = motion_[v881];
													let v883 = v63 + ((v882.w >> 24u) & 15u) * 6u;
													let v884 = (v860 + (((v878 * (v878 * v878)) * ((v879 * v880) + 1.4623327f)) * (v874 * bitcast<f32>(materials_[v883].x))));
													if (v711 == v694) {
														v704 = v875;
														v705 = v884;
														break;
													}
													else {
														v695 = v728;
														v696 = v729;
														v697 = v730;
														v698 = v731;
														v699 = v727;
														v700 = (v711 + 1u);
														v701 = v732;
														v702 = v875;
														v703 = v884;
														continue;
													}
												}
												v690 = ((v693 * 6u) + 6u);
												v691 = v704;
												v692 = v705;
											}
											let v885 = (v690 - v683);
											var v886 = v692;
											if (v691 != 0u) {
												let v887 = (v573 == 1u);
												var v888 = 0u;
												var v889 = v692;
												var v890 = f32();
												loop {
													let v891 = v888;
													let v892 = v889;
													let v893 = stack[v891];
													let v894 = v47 + v893;
													let v895 = point_[v894];
													let v896 = (bitcast<f32>(v895.x) - v50);
													let v897 = (bitcast<f32>(v895.y) - v51);
													let v898 = (bitcast<f32>(v895.z) - v52);
													let v899 = v567 + v893;
													let v900 = nearest_walls_[v899];
													let v901 = bitcast<f32>(v900.x);
													let v902 = bitcast<f32>(v900.y);
													let v903 = bitcast<f32>(v900.z);
													let v904 = bitcast<f32>(v900.w);
													let v905 = v568 + v893;
													let v906 = nearest_walls_[v905];
													let v907 = bitcast<f32>(v906.x);
													let v908 = bitcast<f32>(v906.y);
													let v909 = bitcast<f32>(v906.z);
													let v910 = bitcast<f32>(v906.w);
													let v911 = (((v668 * v901) + (v670 * v902)) + (v672 * v903));
													var v912 = v911;
													if v680 {
														v912 = max(v911, select((-1f), 1f, (((((v901 * v901) + (v902 * v902)) + (v903 * v903)) + (-1.01f)) > 0f)));
													}
													let v913 = (v904 - (v674 + (((v668 * v896) + (v670 * v897)) + (v672 * v898))));
													let v914 = (((v668 * v907) + (v670 * v908)) + (v672 * v909));
													var v915 = v914;
													if v680 {
														v915 = max(v914, select((-1f), 1f, (((((v907 * v907) + (v908 * v908)) + (v909 * v909)) + (-1.01f)) > 0f)));
													}
													let v916 = max(v912, v915);
													let v917 = select(0f, 1f, ((v916 + (-0.48f)) > 0f));
													let v918 = (v913 + (((v910 - v904) * select(0f, 1f, (v916 > v912))) * v917));
													let v919 = max(v918, (v917 * v918));
													var v920 = v892;
													var v921 = 0f;
													if v887 {
														let v922 = (min(max(((v912 + (-0.42f)) * 16.666666f), 0f), 1f) * select(0f, 1f, (v919 > v913)));
														var v923 = v892;
														if (v922 > 0f) {
															let v924 = min(max((1f - (v75 * sqrt(max(((v577 + (((v896 * (v578 + v896)) + (v897 * (v579 + v897))) + (v898 * (v580 + v898)))) + (v582 * v913)), 0f)))), 0f), 1f);
															let v925 = (0.5f - v924);
															let v926 = ((v925 * ((v925 * ((v925 * ((v925 * ((v925 * ((v925 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
															let v927 = v53 + v893;
															let v928 = motion_[v927];
															let v929 = v63 + ((v928.w >> 24u) & 15u) * 6u;
															v923 = (v892 + (((v924 * (v924 * v924)) * ((v925 * v926) + 1.4623327f)) * (v922 * bitcast<f32>(materials_[v929].x))));
														}
														v920 = v923;
														v921 = v922;
													}
													let v930 = min(max((1f - (v75 * sqrt(max(((v577 + (((v896 * (v578 + v896)) + (v897 * (v579 + v897))) + (v898 * (v580 + v898)))) + (v582 * v919)), 0f)))), 0f), 1f);
													let v931 = (0.5f - v930);
													let v932 = ((v931 * ((v931 * ((v931 * ((v931 * ((v931 * ((v931 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
													let v933 = v53 + v893;
													let v934 = motion_[v933];
													let v935 = v63 + ((v934.w >> 24u) & 15u) * 6u;
													let v936 = (v920 + (((v930 * (v930 * v930)) * ((v931 * v932) + 1.4623327f)) * ((1f - v921) * bitcast<f32>(materials_[v935].x))));
													let v937 = (v891 + 1u);
													if (v937 == v691) {
														v890 = v936;
														break;
													}
													else {
														v888 = v937;
														v889 = v936;
														continue;
													}
												}
												v886 = v890;
											}
											v675 = v885;
											v676 = v886;
											v677 = false;
										}
										var v938 = v675;
										var v939 = v676;
										if v677 {
											let v940 = neighbor_count_[v39];
											let v941 = select((v940 & 1073741823u), 0u, (v940 == 4294967295u));
											let v942 = neighbors_[v78 * 4u];
											let v943 = neighbors_[v78 * 4u + 1u];
											let v944 = neighbors_[v78 * 4u + 2u];
											let v945 = neighbors_[v78 * 4u + 3u];
											var v946 = 0u;
											if v84 {
												let v947 = neighbors_[v565];
												v946 = v947;
											}
											var v948 = 0u;
											var v949 = 0f;
											if (v941 != 0u) {
												let v950 = ((v941 + 4294967295u) / 6u);
												let v951 = (v950 + 1u);
												var v952 = v945;
												var v953 = v944;
												var v954 = v943;
												var v955 = v942;
												var v956 = 0u;
												var v957 = 1u;
												var v958 = v946;
												var v959 = 0f;
												var v960 = f32();
												loop {
													let v961 = v952;
													let v962 = v953;
													let v963 = v954;
													let v964 = v955;
													let v965 = v956;
													let v966 = v957;
													let v967 = v958;
													let v968 = v959;
													let v969 = (v964 & 2097151u);
													let v970 = (rotate_in(v963, v964, 11u) & 2097151u);
													let v971 = (v963 >> 10u);
													let v972 = (v962 & 2097151u);
													let v973 = (rotate_in(v961, v962, 11u) & 2097151u);
													let v974 = (v961 >> 10u);
													var v975 = v974;
													var v976 = v973;
													var v977 = v972;
													var v978 = v971;
													var v979 = v970;
													var v980 = v969;
													if (v967 != 0u) {
														v975 = (((v967 << 1u) & 31457280u) | v974);
														v976 = (((v967 << 5u) & 31457280u) | v973);
														v977 = (((v967 << 9u) & 31457280u) | v972);
														v978 = (((v967 << 13u) & 31457280u) | v971);
														v979 = (((v967 << 17u) & 31457280u) | v970);
														v980 = (((v967 << 21u) & 31457280u) | v969);
													}
													let v981 = (v965 + 6u);
													var v982 = v961;
													var v983 = v962;
													var v984 = v963;
													var v985 = v964;
													var v986 = v967;
													if (v981 < v941) {
														let v987 = v78 + (v966 * v83);
														let v988 = neighbors_[v987 * 4u];
														let v989 = neighbors_[v987 * 4u + 1u];
														let v990 = neighbors_[v987 * 4u + 2u];
														let v991 = neighbors_[v987 * 4u + 3u];
														var v992 = 0u;
														if v84 {
															let v993 = v569 + ((v966 + v566) * v83);
															let v994 = neighbors_[v993];
															v992 = v994;
														}
														v982 = v991;
														v983 = v990;
														v984 = v989;
														v985 = v988;
														v986 = v992;
													}
													let v995 = v47 + v980;
													let v996 = point_[v995];
													let v997 = (bitcast<f32>(v996.x) - v50);
													let v998 = (bitcast<f32>(v996.y) - v51);
													let v999 = (bitcast<f32>(v996.z) - v52);
													let v1000 = min(max((1f - (v75 * sqrt(max((v577 + (((v997 * (v578 + v997)) + (v998 * (v579 + v998))) + (v999 * (v580 + v999)))), 0f)))), 0f), 1f);
													let v1001 = (0.5f - v1000);
													let v1002 = ((v1001 * ((v1001 * ((v1001 * ((v1001 * ((v1001 * ((v1001 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
													let v1003 = v53 + v980;
													let v1004 = motion_[v1003];
													let v1005 = v63 + ((v1004.w >> 24u) & 15u) * 6u;
													let v1006 = v47 + v979;
													let v1007 = point_[v1006];
													let v1008 = (bitcast<f32>(v1007.x) - v50);
													let v1009 = (bitcast<f32>(v1007.y) - v51);
													let v1010 = (bitcast<f32>(v1007.z) - v52);
													let v1011 = min(max((1f - (v75 * sqrt(max((v577 + (((v1008 * (v578 + v1008)) + (v1009 * (v579 + v1009))) + (v1010 * (v580 + v1010)))), 0f)))), 0f), 1f);
													let v1012 = (0.5f - v1011);
													let v1013 = ((v1012 * ((v1012 * ((v1012 * ((v1012 * ((v1012 * ((v1012 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
													let v1014 = v53 + v979;
													let v1015 = motion_[v1014];
													let v1016 = v63 + ((v1015.w >> 24u) & 15u) * 6u;
													let v1017 = ((v968 + (bitcast<f32>(materials_[v1005].x) * ((v1000 * (v1000 * v1000)) * ((v1001 * v1002) + 1.4623327f)))) + (bitcast<f32>(materials_[v1016].x) * ((v1011 * (v1011 * v1011)) * ((v1012 * v1013) + 1.4623327f))));
													let v1018 = v47 + v978;
													let v1019 = point_[v1018];
													let v1020 = (bitcast<f32>(v1019.x) - v50);
													let v1021 = (bitcast<f32>(v1019.y) - v51);
													let v1022 = (bitcast<f32>(v1019.z) - v52);
													let v1023 = min(max((1f - (v75 * sqrt(max((v577 + (((v1020 * (v578 + v1020)) + (v1021 * (v579 + v1021))) + (v1022 * (v580 + v1022)))), 0f)))), 0f), 1f);
													let v1024 = (0.5f - v1023);
													let v1025 = ((v1024 * ((v1024 * ((v1024 * ((v1024 * ((v1024 * ((v1024 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
													let v1026 = v53 + v978;
													let v1027 = motion_[v1026];
													let v1028 = v63 + ((v1027.w >> 24u) & 15u) * 6u;
													let v1029 = v47 + v977;
													let v1030 = point_[v1029];
													let v1031 = (bitcast<f32>(v1030.x) - v50);
													let v1032 = (bitcast<f32>(v1030.y) - v51);
													let v1033 = (bitcast<f32>(v1030.z) - v52);
													let v1034 = min(max((1f - (v75 * sqrt(max((v577 + (((v1031 * (v578 + v1031)) + (v1032 * (v579 + v1032))) + (v1033 * (v580 + v1033)))), 0f)))), 0f), 1f);
													let v1035 = (0.5f - v1034);
													let v1036 = ((v1035 * ((v1035 * ((v1035 * ((v1035 * ((v1035 * ((v1035 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
													let v1037 = v53 + v977;
													let v1038 = motion_[v1037];
													let v1039 = v63 + ((v1038.w >> 24u) & 15u) * 6u;
													let v1040 = ((v1017 + (bitcast<f32>(materials_[v1028].x) * ((v1023 * (v1023 * v1023)) * ((v1024 * v1025) + 1.4623327f)))) + (bitcast<f32>(materials_[v1039].x) * ((v1034 * (v1034 * v1034)) * ((v1035 * v1036) + 1.4623327f))));
													let v1041 = v47 + v976;
													let v1042 = point_[v1041];
													let v1043 = (bitcast<f32>(v1042.x) - v50);
													let v1044 = (bitcast<f32>(v1042.y) - v51);
													let v1045 = (bitcast<f32>(v1042.z) - v52);
													let v1046 = min(max((1f - (v75 * sqrt(max((v577 + (((v1043 * (v578 + v1043)) + (v1044 * (v579 + v1044))) + (v1045 * (v580 + v1045)))), 0f)))), 0f), 1f);
													let v1047 = (0.5f - v1046);
													let v1048 = ((v1047 * ((v1047 * ((v1047 * ((v1047 * ((v1047 * ((v1047 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
													let v1049 = v53 + v976;
													let v1050 = motion_[v1049];
													let v1051 = v63 + ((v1050.w >> 24u) & 15u) * 6u;
													let v1052 = v47 + v975;
													let v1053 = point_[v1052];
													let v1054 = (bitcast<f32>(v1053.x) - v50);
													let v1055 = (bitcast<f32>(v1053.y) - v51);
													let v1056 = (bitcast<f32>(v1053.z) - v52);
													let v1057 = min(max((1f - (v75 * sqrt(max((v577 + (((v1054 * (v578 + v1054)) + (v1055 * (v579 + v1055))) + (v1056 * (v580 + v1056)))), 0f)))), 0f), 1f);
													let v1058 = (0.5f - v1057);
													let v1059 = ((v1058 * ((v1058 * ((v1058 * ((v1058 * ((v1058 * ((v1058 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
													let v1060 = v53 + v975;
													let v1061 = motion_[v1060];
													let v1062 = v63 + ((v1061.w >> 24u) & 15u) * 6u;
													let v1063 = ((v1040 + (bitcast<f32>(materials_[v1051].x) * ((v1046 * (v1046 * v1046)) * ((v1047 * v1048) + 1.4623327f)))) + (bitcast<f32>(materials_[v1062].x) * ((v1057 * (v1057 * v1057)) * ((v1058 * v1059) + 1.4623327f))));
													if (v966 == v951) {
														v960 = v1063;
														break;
													}
													else {
														v952 = v982;
														v953 = v983;
														v954 = v984;
														v955 = v985;
														v956 = v981;
														v957 = (v966 + 1u);
														v958 = v986;
														v959 = v1063;
														continue;
													}
												}
												v948 = ((v950 * 6u) + 6u);
												v949 = v960;
											}
											v938 = (v948 - v941);
											v939 = v949;
										}
										let v1064 = max((1f - (sqrt(v577) / v74)), 0f);
										let v1065 = (0.5f - v1064);
										let v1066 = ((v1065 * ((v1065 * ((v1065 * ((v1065 * ((v1065 * ((v1065 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
										v665 = (v574 + (v576 * (v939 + (((v1064 * (v1064 * v1064)) * ((v1065 * v1066) + 1.4623327f)) * (1f - f32(v938))))));
									}
									let v1067 = (v573 + 1u);
									if ((v1067 >> v387) != 0u) {
										v572 = v665;
										break;
									}
									else {
										v570 = v1067;
										v571 = v665;
										continue;
									}
								}
								v559 = v572;
							}
							let v1068 = (v209 + (v208 * v559));
							var v1069 = v1068;
							if ((v55.w & 268435456u) != 0u) {
								var v1070 = 0u;
								var v1071 = 0u;
								var v1072 = 0u;
								if v58 {
									let v1073 = signature_[20u].z;
									let v1074 = v1073 + v35 * 2u;
									let v1075 = v56 * 2u + v35;
									let v1076 = nearby_[v1075];
									v1070 = (vec2u(v1076.x, v1076.y).x & 15u);
									v1071 = v83;
									v1072 = v1074;
								}
								let v1077 = neighbor_count_[v39];
								let v1078 = (v1077 & 1073741823u);
								var v1079 = v1068;
								if ((v1077 != 4294967295u) & (v1078 != 0u)) {
									let v1080 = (((signature_[16u].x + 5u) / 6u) << 2u);
									let v1081 = signature_[20u].z;
									let v1082 = (v1070 != 0u);
									let v1083 = v77 * 4u + v35;
									var v1084 = 0u;
									var v1085 = 0u;
									var v1086 = 0u;
									var v1087 = 0u;
									var v1088 = 0u;
									var v1089 = 0u;
									var v1090 = 0u;
									var v1091 = v1068;
									var v1092 = f32();
									loop {
										let v1093 = v1084;
										let v1094 = v1085;
										let v1095 = v1086;
										let v1096 = v1087;
										let v1097 = v1088;
										let v1098 = v1089;
										let v1099 = v1090;
										let v1100 = v1091;
										let v1101 = (v1099 / 6u);
										var v1102 = v1098;
										var v1103 = v1097;
										var v1104 = v1096;
										var v1105 = v1095;
										var v1106 = v1094;
										var v1107 = v1093;
										if ((v1101 * 4294967290u) == (0u - v1099)) {
											let v1108 = v78 + (v1101 * v83);
											let v1109 = neighbors_[v1108 * 4u];
											let v1110 = neighbors_[v1108 * 4u + 1u];
											let v1111 = neighbors_[v1108 * 4u + 2u];
											let v1112 = neighbors_[v1108 * 4u + 3u];
											var v1113 = 0u;
											if v84 {
												let v1114 = v1083 + ((v1101 + v1080) * v83);
												let v1115 = neighbors_[v1114];
												v1113 = v1115;
											}
											let v1116 = (v1109 & 2097151u);
											let v1117 = (rotate_in(v1110, v1109, 11u) & 2097151u);
											let v1118 = (v1110 >> 10u);
											let v1119 = (v1111 & 2097151u);
											let v1120 = (rotate_in(v1112, v1111, 11u) & 2097151u);
											let v1121 = (v1112 >> 10u);
											var v1122 = v1116;
											var v1123 = v1117;
											var v1124 = v1118;
											var v1125 = v1119;
											var v1126 = v1120;
											var v1127 = v1121;
											if (v1113 != 0u) {
												v1122 = (((v1113 << 21u) & 31457280u) | v1116);
												v1123 = (((v1113 << 17u) & 31457280u) | v1117);
												v1124 = (((v1113 << 13u) & 31457280u) | v1118);
												v1125 = (((v1113 << 9u) & 31457280u) | v1119);
												v1126 = (((v1113 << 5u) & 31457280u) | v1120);
												v1127 = (((v1113 << 1u) & 31457280u) | v1121);
											}
											v1102 = v1122;
											v1103 = v1123;
											v1104 = v1124;
											v1105 = v1125;
											v1106 = v1126;
											v1107 = v1127;
										}
										let v1128 = v47 + v1102;
										let v1129 = point_[v1128];
										let v1130 = (bitcast<f32>(v1129.x) - v50);
										let v1131 = (bitcast<f32>(v1129.y) - v51);
										let v1132 = (bitcast<f32>(v1129.z) - v52);
										var v1133 = 0u;
										var v1134 = 0u;
										var v1135 = 0u;
										if v58 {
											let v1136 = v56 * 2u + v1102;
											let v1137 = v1081 + v1102 * 2u;
											let v1138 = nearby_[v1136];
											v1133 = (vec2u(v1138.x, v1138.y).x & 15u);
											v1134 = v83;
											v1135 = v1137;
										}
										var v1139 = 1f;
										if v1082 {
											let v1140 = (v1133 != 0u);
											var v1141 = 0u;
											var v1142 = 1f;
											var v1143 = f32();
											loop {
												let v1144 = v1141;
												let v1145 = v1142;
												let v1146 = v1072 + (v1144 * v1071) * 2u;
												let v1147 = contacts_[v1146];
												let v1148 = bitcast<f32>(v1147.x);
												let v1149 = bitcast<f32>(v1147.y);
												let v1150 = bitcast<f32>(v1147.z);
												let v1151 = bitcast<f32>(v1147.w);
												let v1152 = contacts_[v1146 + 1u];
												var v1153 = v1145;
												if v1140 {
													var v1154 = 0u;
													var v1155 = v1145;
													var v1156 = f32();
													loop {
														let v1157 = v1154;
														let v1158 = v1155;
														let v1159 = v1135 + (v1157 * v1134) * 2u;
														let v1160 = contacts_[v1159];
														let v1161 = bitcast<f32>(v1160.x);
														let v1162 = bitcast<f32>(v1160.y);
														let v1163 = bitcast<f32>(v1160.z);
														let v1164 = bitcast<f32>(v1160.w);
														var v1165 = v1158;
														if ((!(((v1151 + v1164) + (((v1130 * (v1148 - v1161)) + (v1131 * (v1149 - v1162))) + (v1132 * (v1150 - v1163)))) >= 0f)) & (!(min(v1151, v1164) <= 0f))) {
															let v1166 = (((v1148 * v1161) + (v1149 * v1162)) + (v1150 * v1163));
															let v1167 = contacts_[v1159 + 1u];
															v1165 = select(v1158, v1166, ((((v1167.w ^ v1152.w) & 4095u) == 0u) & (v1166 < v1158)));
														}
														let v1168 = (v1157 + 1u);
														if (v1168 == v1133) {
															v1156 = v1165;
															break;
														}
														else {
															v1154 = v1168;
															v1155 = v1165;
															continue;
														}
													}
													v1153 = v1156;
												}
												let v1169 = (v1144 + 1u);
												if (v1169 == v1070) {
													v1143 = v1153;
													break;
												}
												else {
													v1141 = v1169;
													v1142 = v1153;
													continue;
												}
											}
											v1139 = v1143;
										}
										var v1170 = v1100;
										if (!(v1139 >= (-0.05f))) {
											let v1171 = min(max((((-0.05f) - v1139) * 1.6666667f), 0f), 1f);
											let v1172 = max((1f - (sqrt((((v1130 * v1130) + (v1131 * v1131)) + (v1132 * v1132))) / v74)), 0f);
											let v1173 = (0.5f - v1172);
											let v1174 = ((v1173 * ((v1173 * ((v1173 * ((v1173 * ((v1173 * ((v1173 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
											let v1175 = v53 + v1102;
											let v1176 = motion_[v1175];
											let v1177 = v63 + ((v1176.w >> 24u) & 15u) * 6u;
											let v1178 = (v1100 + (v208 * ((((v1172 * (v1172 * v1172)) * ((v1173 * v1174) + 1.4623327f)) * ((v1171 * v1171) * (-(3f - (v1171 * 2f))))) * bitcast<f32>(materials_[v1177].x))));
											v1170 = v1178;
										}
										let v1179 = (v1099 + 1u);
										if (v1179 == v1078) {
											v1092 = v1170;
											break;
										}
										else {
											v1084 = v35;
											v1085 = v1107;
											v1086 = v1106;
											v1087 = v1105;
											v1088 = v1104;
											v1089 = v1103;
											v1090 = v1179;
											v1091 = v1170;
											continue;
										}
									}
									v1079 = v1092;
								}
								v1069 = v1079;
							}
							v284 = v516;
							v285 = v1069;
						}
						let v1180 = signature_[23u].x;
						let v1181 = v1180 * 2u + v35;
						let v1182 = density_state_[v1181];
						let v1183 = bitcast<f32>(v1182.x);
						let v1184 = bitcast<f32>(v1182.y);
						let v1185 = select(select(select(0u, 2147483648u, (v285 < 0.93f)), 1073741824u, ((v55.w & 536870912u) == 0u)), 0u, v57);
						let v1186 = (v1185 | (v55.w & 1073741823u));
						if (v1186 != v55.w) {
							motion_[v54].w = v1186;
						}
						let v1187 = bitcast<f32>(signature_[18u].x);
						let v1188 = min((v1184 * v1187), 0.15f);
						let v1189 = ((v1185 & 1073741824u) == 0u);
						var v1190 = 0f;
						if (!v1189) {
							let v1191 = bitcast<f32>(signature_[1u].w);
							let v1192 = bitcast<f32>(signature_[2u].x);
							let v1193 = bitcast<f32>(signature_[2u].y);
							let v1194 = bitcast<f32>(signature_[17u].x);
							let v1195 = min(max((min((v1188 * (-1.5f)), 0.008f) - v1188), 0f), min((min(((v73 * 4e+02f) * sqrt((((v1191 * v1191) + (v1192 * v1192)) + (v1193 * v1193)))), 101f) / (v1194 * v1194)), 0.07f));
							v1190 = v1195;
						}
						let v1196 = (-v1190);
						let v1197 = max(v1188, v1196);
						let v1198 = neighbor_count_[v39];
						var v1199 = f32();
						var v1200 = true;
						if (!(v1183 == 0f)) {
							let v1201 = max((v285 - v1183), v1196);
							let v1202 = (v1183 + (v1201 - select((v1187 * v1201), v1197, (v1187 > 2f))));
							v1199 = (v1202 - ((v1202 + (-1f)) * select((bitcast<f32>(signature_[1u].x) * 3f), 0f, ((v1198 & 3221225472u) == 1073741824u))));
							v1200 = false;
						}
						var v1203 = v1199;
						if v1200 {
							v1203 = max((v285 * (1f - (v285 * v1197))), 1f);
						}
						let v1204 = min(max(v1203, max((v285 * 0.86956525f), 0.8f)), max(v285, 1f));
						let v1205 = select(v1204, max(v1204, min((v285 - (v1204 * ((max(v1197, 0f) + 0.01f) * v1204))), 1.3f)), v284);
						let v1206 = (max((v285 - v1205), v1196) / (v1205 * v1205));
						let v1207 = (v1197 + ((v1206 - v1197) * select(0.033333335f, 0.06666667f, (v1206 < min(v1197, 0f)))));
						let v1208 = select((v1207 - min(max((v1207 + 0.002f), 0f), (max((1f - v285), 0f) * 0.1f))), v1207, v1189);
						let v1209 = signature_[23u].z;
						let v1210 = v1209 * 4u + v35;
						compression_[v1210] = bitcast<u32>(max((v285 + (-1f)), 0f));
						density_state_[v1181] = vec2u(bitcast<u32>(select(v1205, 0f, (v1198 == 4294967295u))), bitcast<u32>(v1208));
						v72 = (v210 * max((v1206 + ((v1206 - v1208) * 0.25f)), v1196));
					}
					v62 = v72;
				}
				v41 = v62;
				v42 = v52;
				v43 = v51;
				v44 = v50;
				v45 = true;
				v46 = false;
			}
			var v1211 = v41;
			var v1212 = v42;
			var v1213 = v43;
			var v1214 = v44;
			var v1215 = v45;
			if v46 {
				var v1216 = f32();
				var v1217 = f32();
				var v1218 = f32();
				var v1219 = f32();
				var v1220 = v45;
				if (signature_[18u].z == 0u) {
					let v1221 = signature_[23u].x;
					let v1222 = v1221 * 2u + v35;
					let v1223 = density_state_[v1222];
					let v1224 = bitcast<f32>(v1223.x);
					let v1225 = bitcast<f32>(v1223.y);
					let v1226 = bitcast<f32>(signature_[18u].x);
					var v1227 = v1224;
					var v1228 = v1225;
					if ((!(v1226 == 1f)) & (!(v1224 == 0f))) {
						let v1229 = min((v1225 * v1226), 0.15f);
						let v1230 = ((v1224 + v1225) - v1229);
						density_state_[v1222] = vec2u(bitcast<u32>(v1230), bitcast<u32>(v1229));
						v1227 = v1230;
						v1228 = v1229;
					}
					let v1231 = signature_[23u].z;
					let v1232 = v1231 * 4u + v35;
					compression_[v1232] = bitcast<u32>(max(((v1227 + v1228) + (-1f)), 0f));
					let v1233 = signature_[19u].x;
					let v1234 = v1233 + v35;
					let v1235 = point_[v1234];
					v1216 = v1228;
					v1217 = bitcast<f32>(v1235.z);
					v1218 = bitcast<f32>(v1235.y);
					v1219 = bitcast<f32>(v1235.x);
					v1220 = true;
				}
				v1211 = v1216;
				v1212 = v1217;
				v1213 = v1218;
				v1214 = v1219;
				v1215 = v1220;
			}
			if v1215 {
				let v1236 = signature_[24u].x;
				let v1237 = v1236 + v35;
				pressure_point_[v1237] = vec4u(bitcast<u32>(v1214), bitcast<u32>(v1213), bitcast<u32>(v1212), bitcast<u32>(v1211));
			}
		}
	}
}
